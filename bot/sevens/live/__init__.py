"""Keeps a table and its players' panels up to date, from views and events."""
