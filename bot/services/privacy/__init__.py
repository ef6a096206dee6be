"""Exporting and deleting what is stored."""
