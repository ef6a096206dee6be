"""Slash commands and buttons: read the arguments, call the service, answer."""
