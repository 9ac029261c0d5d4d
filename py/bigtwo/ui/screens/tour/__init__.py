"""The tour: one round, played with the learner on the real table."""
