"""A game night as a value: a sign-up, stages of tables, and a champion."""
