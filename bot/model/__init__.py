"""Plain values that storage reads and writes, and that screens may be handed. None holds a match."""
