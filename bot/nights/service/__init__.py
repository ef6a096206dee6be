"""What can be done to a night. Nothing here knows of Discord."""
