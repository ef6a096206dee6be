"""Queries on Sevens tables and their results."""
