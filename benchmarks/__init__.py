"""Measurements of the bot, the solver and the AI."""
