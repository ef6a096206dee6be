"""Game nights: load, apply, save."""
