"""One function per thing a player can do. Nothing here knows of Discord."""
