"""State in, screens out. No I/O."""
