"""/seahaven and the buttons of its boards."""
