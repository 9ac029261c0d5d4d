"""Teaching: why one move is better than another, puzzles, and the player's rating."""
