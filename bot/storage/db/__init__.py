"""Connections, group commit, URLs, migration and backup. Nothing here knows of a game."""
