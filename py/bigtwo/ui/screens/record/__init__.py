"""The player's record: statistics, past matches, export and import."""
