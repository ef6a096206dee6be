"""Queries for leaderboards, statistics and history."""
