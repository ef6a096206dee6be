"""Sevens' screens. `table.py` and `panel.py` put theirs together from the parts beside them."""
