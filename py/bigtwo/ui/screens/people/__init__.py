"""Screens for playing with people."""
