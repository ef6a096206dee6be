"""What every feature is built from. Nothing here knows a game or talks to Discord."""
