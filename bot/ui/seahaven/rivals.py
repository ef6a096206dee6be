"""The server's best results on a deal, under a finished board."""

from collections.abc import Sequence

from bot.storage.challenges import Win
from bot.storage.seahaven import Game
from bot.ui.look import Look
from bot.ui.names import plain
from bot.ui.screen import dotted, lines

_WIDEST_NAME = 11


def comparison(look: Look, game: Game, wins: Sequence[Win]) -> str | None:
    """With the best of the others."""
    rival = next((win for win in wins if win.user_id != game.user_id), None)
    if rival is None or game.status != "won":
        return None
    name, gap = plain(rival.name), game.moves - rival.moves
    if game.assisted != rival.assisted:
        return look.say("rival-unhelped" if game.assisted else "rival-helped", name=name)
    return look.say("rival-behind" if gap > 0 else "rival-ahead", name=name, count=abs(gap))


def best_list(look: Look, wins: Sequence[Win]) -> str | None:
    def entry(win: Win) -> str:
        return dotted(
            f"**{win.rank}** {plain(win.name, _WIDEST_NAME)}",
            look.say("moves", count=win.moves),
            look.say("attempt-repeat" if win.is_repeat else "attempt-first"),
            look.say("assisted") if win.assisted else None,
        )

    return lines(look.say("best-here"), *map(entry, wins)) if wins else None
