"""Panels that open above any screen."""
