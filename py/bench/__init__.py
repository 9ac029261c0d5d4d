"""Times every feature, through the page and through Python. Run `python3 build/bench.py`."""
