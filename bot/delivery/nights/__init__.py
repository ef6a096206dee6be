"""Gets game nights onto Discord."""
