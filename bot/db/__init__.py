"""Connections, commits and migration. Nothing here knows a game."""
