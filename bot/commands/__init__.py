"""Slash commands and buttons: read the arguments, call a service, answer."""
