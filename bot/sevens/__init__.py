"""Sevens."""
