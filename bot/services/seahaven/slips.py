"""The daily deal counts undone moves, but not one that was the second half of a double tap."""

from bot.storage.seahaven.games import Game

ANYWHERE = -1
"""For `Game.thumb`: the cards have just come back in place of other buttons."""
_SECONDS = 1.5


def is_second_tap(game: Game, column: int | None) -> bool:
    return game.thumb is not None and game.thumb in (column, ANYWHERE) and game.pause < _SECONDS
