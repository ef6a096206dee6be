"""A Seahaven game as a value: commands go in, and a new game and its events come out."""
