"""Written by `python -m lab.coach fit-rating`. Run it after any change to a level."""

# The `rating.mean_cost` of each level's decisions.
MEAN_COSTS = (164.0, 153.0, 138.0, 116.0, 23.0, 15.0, 9.0, 0.0)
