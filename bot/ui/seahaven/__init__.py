"""Seahaven's screens. `board.py` puts a board together from the parts beside it."""
