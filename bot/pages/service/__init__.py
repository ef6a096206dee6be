"""What a player can do. Nothing here knows of Discord."""
