"""Alembic migrations. They only go forward: restore a backup to go back."""
