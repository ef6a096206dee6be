"""Playing Sevens."""
