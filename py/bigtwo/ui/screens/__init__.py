"""Whole pages. Each module with an address has `open_route`."""
