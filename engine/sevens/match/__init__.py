"""A Sevens match as a value: commands go in, and a new match and its events come out."""
