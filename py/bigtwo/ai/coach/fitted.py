"""Written by `python -m lab.coach fit-rating`. Run it after any change to a level."""

# The mean `rating.cost` of each level's decisions.
MEAN_COSTS = (168.1, 145.8, 144.8, 124.6, 23.6, 17.3, 9.4, 0.0)
