"""What is shown while a match with people is on, and the reckoning at the end of the evening."""
