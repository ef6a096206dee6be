"""Game nights, which are built on Sevens."""
