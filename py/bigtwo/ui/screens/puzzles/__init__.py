"""Puzzles: the player's own mistakes, and an endless supply made on the device."""
