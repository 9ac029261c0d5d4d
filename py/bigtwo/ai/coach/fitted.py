"""Written by `python -m lab.coach fit-rating`. Run it after any change to a level."""

# The `rating.mean_cost` of each level's decisions.
MEAN_COSTS = (191.0, 140.8, 118.4, 99.5, 88.6, 71.1, 42.2, 0.0)
