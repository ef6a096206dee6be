"""A seated player's presses during a match."""

from collections.abc import Callable

from bot.services.app import App, Caller, Press
from bot.services.refusal import Refusal, Stale
from bot.services.sevens import gate
from bot.services.sevens.draft import Draft
from bot.services.sevens.views import Update
from engine.cards import Card
from engine.sevens.match.commands import AnswerUndo, AskUndo, Command, Deal, Play
from engine.sevens.match.state import Playing
from engine.sevens.match.turns import is_second_tap

Meaning = Callable[[Draft, int, Press], Command]
"""The command that a seat's press stands for."""


class NeedsConsent(Refusal):
    """The first hint or undo of a rated match asks before it costs the player their gain."""


async def press_seat(app: App, caller: Caller, press: Press, meaning: Meaning) -> Update:
    def decide(draft: Draft) -> Draft:
        seat = current_seat(draft, caller, press)
        return draft.apply(meaning(draft, seat, press))

    update = await gate.change(app, press.game_id, decide, presser=caller)
    if update.refusal is None and update.table.match.step != press.seen:
        app.press_limit.refill(caller.user_id)
    return update


async def attend(app: App, caller: Caller, table_id: int) -> Update:
    """A press that makes no move, by someone seated or waiting. It takes a seat back from the AI."""

    def decide(draft: Draft) -> Draft:
        if not draft.match.is_waiting(caller.user_id):
            draft.seat_of(caller)
        return draft

    return await gate.change(app, table_id, decide, presser=caller)


def current_seat(draft: Draft, caller: Caller, press: Press) -> int:
    """The presser's seat, if the button was drawn for the present position."""
    seat, match = draft.seat_of(caller), draft.match
    if press.seen != match.step or not match.is_open:
        # Of several people who press `Next round` at once, all get what they wanted.
        raise Stale(quiet=press.action == "next" and isinstance(match.phase, Playing))
    return seat


def require_consent(draft: Draft, seat: int, press: Press) -> None:
    if draft.match.rules.rated and not (draft.match.seats[seat].assisted or press.action.startswith("yes-")):
        raise NeedsConsent(f"ask-{press.action}")


def card_as_dealt(draft: Draft, seat: int, press: Press) -> Play:
    """The button holds the card's place in the hand as it was dealt, never the card."""
    return Play(seat, _card_at(_playing(draft).round.dealt[seat], press))


def card_unless_just_come(draft: Draft, seat: int, press: Press) -> Command:
    command = card_as_dealt(draft, seat, press)
    if command.card and is_second_tap(draft.match, seat, command.card, draft.now):
        raise Stale(quiet=True)
    return command


def card_in_hand(draft: Draft, seat: int, press: Press) -> Command:
    """The card of an older button, which holds its place among the cards that are left."""
    return Play(seat, _card_at(_playing(draft).round.hands[seat], press))


def pass_turn(draft: Draft, seat: int, press: Press) -> Command:
    _playing(draft)
    return Play(seat, None)


def next_round(draft: Draft, seat: int, press: Press) -> Command:
    return Deal()


def ask_undo(draft: Draft, seat: int, press: Press) -> Command:
    player = draft.players[draft.match.seats[seat].player or 0]
    command = AskUndo(seat, skips_forced=player.auto_among(draft.match.people) == "all")
    # Tried first, so that nobody is asked about an undo that would be refused.
    draft.apply(command)
    require_consent(draft, seat, press)
    return command


def answer_undo(draft: Draft, seat: int, press: Press) -> Command:
    if not _playing(draft).vote:
        raise Stale
    return AnswerUndo(seat, agrees=press.action == "agree")


def _card_at(cards: tuple[Card, ...], press: Press) -> Card:
    if press.number >= len(cards):
        raise Refusal("old-button")
    return cards[press.number]


def _playing(draft: Draft) -> Playing:
    if not isinstance(draft.match.phase, Playing):
        raise Refusal("old-button")
    return draft.match.phase
