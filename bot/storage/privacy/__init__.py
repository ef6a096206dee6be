"""Queries on all that is stored about one player or one server."""
