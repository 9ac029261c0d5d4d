"""Measures the coach, and fits its rating to the levels."""
