"""The course of a match: deals, turns and scoring."""

from collections.abc import Mapping

from bot.services.app import Press
from bot.services.refusal import Refusal
from bot.storage.preferences import Player
from bot.storage.table import RoundRecord, Table
from engine.cards import Card
from engine.sevens import ai
from engine.sevens.rules import deal_round, match_over

STAND_IN = "medium"
"""The level that plays for a person."""


def next_step(table: Table, event: str = "") -> None:
    """Begin a change of position, which makes the buttons drawn so far stale."""
    table.step += 1
    table.news_from = len(table.current.history)
    table.event = event


def deal(table: Table) -> None:
    table.current = RoundRecord(dealt=deal_round(table.seed, len(table.penalties) + 1).dealt)
    table.phase, table.undo_asked_for = "playing", None
    next_step(table)


def next_round(table: Table, seat: int, press: Press) -> None:
    if table.phase != "scored":
        raise Refusal("round-not-over")
    deal(table)


def play_card(table: Table, seat: int, press: Press) -> None:
    """The button holds the card's place in the hand, never the card."""
    hand = table.current.round.hands[seat] if table.phase == "playing" else ()
    if press.number >= len(hand):
        raise Refusal("old-button")
    _own_turn(table, seat, hand[press.number])


def pass_turn(table: Table, seat: int, press: Press) -> None:
    if table.phase != "playing":
        raise Refusal("old-button")
    _own_turn(table, seat, None)


def waits_for_ai(table: Table, players: Mapping[int, Player]) -> bool:
    if table.phase != "playing" or table.undo:
        return False
    round = table.current.round
    seat = table.seats[round.turn]
    if table.clock.ran_out:
        return True
    if table.paused:
        return False
    return not seat.active or (players[seat.user_id or 0].auto_pass and not round.playable)


def play_ai_turns(table: Table, players: Mapping[int, Player]) -> None:
    """Play until a person has a decision to make. Runs in a thread."""
    if table.clock.waiting and table.clock.waiting[1] == table.step:
        next_step(table)
    while waits_for_ai(table, players):
        table.clock.ran_out = False
        round, card = table.current.round, None
        if round.playable:
            level = table.seats[round.turn].level or STAND_IN
            hand = round.hands[round.turn]
            card = ai.choose(level, hand, round.history, round.turn, table.totals, target=table.target)
        table.current.by_ai += (len(round.history),)
        _record(table, round.play(round.turn, card).history)


def tidy(table: Table) -> None:
    """Pass on the host's role, and drop an undo request that has lost its meaning."""
    host = table.seat_of(table.host or 0)
    if table.is_open and (host is None or table.seats[host].away):
        active = [seat.user_id for seat in table.seats if seat.active]
        present = [seat.user_id for seat in table.seats if seat.present and host is None]
        table.host = next(iter(active + present), None if host is None else table.host)
    if table.undo and (table.undo.step != table.step or table.phase != "playing"):
        table.undo = None


def _own_turn(table: Table, seat: int, card: Card | None) -> None:
    """Playing on is also an answer to an undo request: no."""
    history = table.current.round.play(seat, card).history
    next_step(table, "undo-refused" if table.undo and table.undo.seat != seat else "")
    table.undo, table.seats[seat].missed = None, 0
    _record(table, history)


def _record(table: Table, history: tuple[tuple[int, Card | None], ...]) -> None:
    table.current.history = history
    round = table.current.round
    if not round.over:
        return
    for index, (who, card) in enumerate(history):
        if card and index in table.current.by_ai:
            table.seats[who].stand_in_cards += 1
        elif card:
            table.seats[who].own_cards += 1
    table.penalties.append(round.penalties)
    table.phase = "finished" if match_over(table.totals, table.target) else "scored"
