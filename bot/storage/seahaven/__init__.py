"""Queries on Seahaven games and deals."""
