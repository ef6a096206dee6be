"""Getting screens onto Discord: in time, in order and only to the right people."""
