"""The three AI opponents."""

from collections.abc import Iterable, Sequence

from engine.cards import Card
from engine.sevens import tips
from engine.sevens.rules import STANDARD, Rules, Turn, deal_round
from engine.sevens.view import View

__all__ = ["LEVELS", "choose", "pick", "warm_up"]

LEVELS = ("easy", "medium", "hard")


def choose(
    level: str,
    hand: Iterable[Card],
    history: Iterable[Turn],
    seat: int,
    totals: Sequence[int],
    *,
    target: int = 100,
    rules: str = "standard",
) -> Card | None:
    """The card that `level` plays. The same arguments always give the same card.

    `history` is this round's turns as (seat, card), with None for a pass, and `totals` the penalty
    totals before it, one for each of the three to seven seats. Raises ValueError when the seat must pass
    or the arguments make no sense.

    Under `rules="ristiseiska"` a seat may play on after its ace or king. There None, as the answer or in
    the history, is being done.
    """
    if level not in LEVELS:
        raise ValueError(f"unknown level {level!r}: choose from {', '.join(LEVELS)}")
    return pick(level, View.of(hand, history, seat, totals, target, Rules(house_rules=rules).house))


def pick(level: str, view: View) -> Card | None:
    if len(view.options) == 1:
        return view.options[0]
    if level == "easy":
        return view.options[view.seed % len(view.options)]
    if level == "medium":
        return max(view.playable, key=lambda card: tips.worth(card, view.hand, view.house))
    # Numba takes long to import, and only Hard needs it.
    from engine.sevens.hard.search import best_card

    return best_card(view)


def warm_up() -> None:
    """Compile or load all that Hard and the coach need, so that no player waits for it."""
    game = deal_round("warm-up", 1)
    while len(game.playable) < 2:
        game = game.play(game.turn, next(iter(game.playable), None))
    choose("hard", game.hands[game.turn], game.history, game.turn, [0] * STANDARD.seats)
