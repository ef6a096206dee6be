"""Hard: guess the hidden hands, play every card out in them, and keep the card that does best."""
