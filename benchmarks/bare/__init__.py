"""The bots that Sevenhaven is compared with: stock libraries, one committed row for a press, and no game."""
