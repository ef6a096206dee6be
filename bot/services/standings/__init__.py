"""Leaderboards, statistics and history."""
