"""Playing Seahaven and its relatives."""
