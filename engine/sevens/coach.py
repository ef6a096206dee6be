"""Hints during a round and a review after it, both from what the seat itself could know."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from statistics import NormalDist, fmean, stdev

from engine.cards import SEVEN, Card, rank
from engine.sevens import ai
from engine.sevens.rules import STANDARD, Rules, Turn, cards_down, in_table_order
from engine.sevens.tips import FAR, distance
from engine.sevens.view import View

__all__ = ["Finding", "Hint", "Review", "hint", "review"]

LEAST_COST = 0.05
"""A smaller cost would be shown as 0.0 points."""
STREAMS, DEALS_PER_STREAM = 32, 256
_T_95 = 2.04
"""Student's t for the mean of that many streams."""


@dataclass(frozen=True)
class Hint:
    """Hard's card and a true reason for it.

    only-card      nothing else is playable
    goes-out       it is the last card in the hand
    opens-way      `other`, a far card in the hand, waits behind it
    holds-seven    it keeps back `other`, a seven whose suit has no far card in the hand
    keeps-back     it keeps back `other`: `count` cards wait behind that, none of them in the hand
    opens-nothing  it is an ace or a king
    frees-fewest   `count` of the others' cards wait behind it, fewer than behind any alternative
    sheds-points   it is worth `count` points, more than any alternative
    search         none of these holds; it did best over the sampled deals
    """

    card: Card | None
    """None is `Done`."""
    reason: str
    other: Card | None = None
    count: int = 0


@dataclass(frozen=True)
class Finding:
    """A choice that cost more than chance could explain."""

    history: tuple[Turn, ...]
    """The round up to it."""
    hand: tuple[Card, ...]
    played: Card | None
    better: Hint
    cost: float
    """The seat's expected extra penalty points."""


@dataclass(frozen=True)
class Review:
    choices: int
    """The turns judged: those that were not forced."""
    findings: tuple[Finding, ...]
    """The costliest comes first."""

    @property
    def good(self) -> int:
        """How many choices were Hard's own, or not clearly worse."""
        return self.choices - len(self.findings)


def hint(
    hand: Iterable[Card], history: Iterable[Turn], seat: int, totals: Sequence[int], rules: Rules = STANDARD
) -> Hint:
    view = View.of(hand, history, seat, totals, rules.ai_target, rules.house)
    return _explain(view, ai.pick("hard", view))


def _explain(view: View, card: Card | None) -> Hint:
    points, behind = view.house.points, view.house.behind
    if card is None:
        return Hint(card, "search")
    if len(view.hand) == 1:
        return Hint(card, "goes-out")
    alternatives = [other for other in view.playable if other != card]
    if not alternatives:
        return Hint(card, "only-card")
    if far := [other for other in view.own_behind(card) if distance(other) >= FAR]:
        return Hint(card, "opens-way", max(far, key=lambda other: (distance(other), rank(other))))
    # Keeping a card back is only a reason if it holds up more than the card played would have.
    blockers = [other for other in alternatives if view.others_behind(other) > view.others_behind(card)]
    for other in sorted(blockers, key=view.others_behind, reverse=True):
        own = view.own_behind(other)
        if rank(other) == SEVEN and all(distance(each) < FAR for each in own):
            return Hint(card, "holds-seven", other)
        if not own:
            return Hint(card, "keeps-back", other, len(behind[other]))
    if not behind[card]:
        return Hint(card, "opens-nothing")
    if blockers == alternatives:
        return Hint(card, "frees-fewest", count=view.others_behind(card))
    if all(points(other) < points(card) for other in alternatives):
        return Hint(card, "sheds-points", count=points(card))
    return Hint(card, "search")


def review(
    dealt_hand: Iterable[Card],
    history: Iterable[Turn],
    seat: int,
    totals: Sequence[int],
    rules: Rules = STANDARD,
    *,
    skip: Collection[int] = (),
) -> Review:
    """The seat's costly choices in a round. `skip` holds the turns that an AI played for it."""
    dealt, turns = tuple(dealt_hand), tuple(history)
    choices: list[tuple[View, Card | None]] = []
    for turn, (who, card) in enumerate(turns):
        if who != seat or turn in skip:
            continue
        down = cards_down(turns[:turn])
        hand = [held for held in dealt if held not in down]
        legal = rules.house.options(hand, turns[:turn])
        if card not in legal:
            raise ValueError(f"seat {seat} could not play {card} at turn {turn} with this hand")
        if len(legal) > 1:
            choices.append((View.of(hand, turns[:turn], seat, totals, rules.ai_target, rules.house), card))
    findings = [finding for view, card in choices if (finding := _judge(view, card, len(choices)))]
    findings.sort(key=lambda finding: finding.cost, reverse=True)
    return Review(len(choices), tuple(findings))


def _judge(view: View, played: Card | None, choices: int) -> Finding | None:
    from engine.sevens.hard.search import Futures, best_card

    better = best_card(view)
    if better == played:
        return None
    # The deals that picked the better card flatter it, so its lead is measured on fresh ones.
    extras = []
    for stream in range(1, STREAMS + 1):
        own = Futures(view, stream).penalties([played, better], DEALS_PER_STREAM)[..., 0]
        extras.append(float((own[0] - own[1]).mean()))
    cost, error = fmean(extras), stdev(extras) / STREAMS**0.5
    # The costliest of many turns is shown, so all of them share the 5% chance of a false alarm.
    noise = _T_95 * error * NormalDist().inv_cdf(0.025 / choices) / NormalDist().inv_cdf(0.025)
    if cost < max(noise, LEAST_COST):
        return None
    return Finding(view.history, tuple(in_table_order(view.hand)), played, _explain(view, better), cost)
