"""Written by `python -m lab.coach fit-rating`. Run it after any change to a level."""

# The mean `rating.cost` of each level's decisions.
MEAN_COSTS = (150.0, 130.0, 110.0, 90.0, 60.0, 40.0, 20.0, 0.0)
