"""The coach's parts that several screens share."""
