"""Names and sentences that several screens share."""
