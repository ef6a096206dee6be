"""Gets the daily post onto Discord. A board changes only when it is pressed."""
