"""Getting to a table with people, and staying connected. `ui.evening` draws the match itself."""
