"""Sevens for four seats."""
