"""Seahaven Towers and its relatives."""
