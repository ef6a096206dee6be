"""Sevens for four to seven seats."""
