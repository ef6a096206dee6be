"""A match in play: a seated player's presses, hints, and Hard's turns."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from bot.core import settings
from bot.core.app import App, Caller
from bot.core.presses import Press, Refusal, Stale, UnknownButton, read_number
from bot.sevens.model import Update
from bot.sevens.service import gate
from bot.sevens.service.draft import Draft, autos_of
from bot.sevens.service.gate import KEPT_TABLES
from bot.sevens.store import tables
from engine.sevens import coach
from engine.sevens.match import machines
from engine.sevens.match.commands import AnswerUndo, AskUndo, Command, Deal, Play, TakeHint
from engine.sevens.match.state import Playing
from engine.sevens.match.turns import is_second_tap

ToCommand = Callable[[Draft, int, Press], Command]
"""The command that a seat's press stands for."""


class NeedsConsent(Refusal):
    """The first hint or undo asks before it costs the player their stars or a gain in rating."""


async def press_seat(app: App, caller: Caller, press: Press, meaning: ToCommand) -> Update:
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


async def set_auto(app: App, caller: Caller, value: str) -> None:
    async with app.database.writing() as connection:
        await settings.choose(connection, caller.user_id, "auto", value)
        await tables.outdate_tables_of(connection, caller.user_id)


def current_seat(draft: Draft, caller: Caller, press: Press) -> int:
    """The presser's seat, if the button was drawn for the present position."""
    seat, match = draft.seat_of(caller), draft.match
    if press.seen != match.step or not match.is_open:
        # Of several people who press `Next round` at once, all get what they wanted.
        raise Stale(quiet=press.action == "next" and isinstance(match.phase, Playing))
    return seat


def require_consent(draft: Draft, seat: int, press: Press) -> None:
    if not (draft.match.seats[seat].assisted or press.is_sure or draft.table.is_repeat):
        raise NeedsConsent(f"ask-{press.action}")


def card_as_dealt(draft: Draft, seat: int, press: Press) -> Play:
    """The button holds the card's place in the hand as it was dealt, never the card."""
    dealt = _playing(draft).round.dealt[seat]
    return Play(seat, dealt[read_number(press.argument, range(len(dealt)))])


def card_unless_just_come(draft: Draft, seat: int, press: Press) -> Command:
    command = card_as_dealt(draft, seat, press)
    if command.card and is_second_tap(draft.match, seat, command.card, draft.now):
        raise Stale(quiet=True)
    return command


def pass_turn(draft: Draft, seat: int, press: Press) -> Command:
    _playing(draft)
    return Play(seat, None)


def next_round(draft: Draft, seat: int, press: Press) -> Command:
    return Deal()


def ask_undo(draft: Draft, seat: int, press: Press) -> Command:
    auto = autos_of(draft.table, draft.players)[draft.match.seats[seat].player or 0]
    command = AskUndo(seat, skips_forced=auto == "all")
    # Tried first, so that nobody is asked about an undo that would be refused.
    draft.apply(command)
    require_consent(draft, seat, press)
    return command


def answer_undo(draft: Draft, seat: int, press: Press) -> Command:
    if not _playing(draft).vote:
        raise Stale
    return AnswerUndo(seat, agrees=press.action == "agree")


def _playing(draft: Draft) -> Playing:
    if not isinstance(draft.match.phase, Playing):
        raise UnknownButton
    return draft.match.phase


async def hint(app: App, caller: Caller, press: Press) -> tuple[Update, coach.Hint | None]:
    """The seat is marked only once there is a hint to show."""

    def take(draft: Draft) -> Draft:
        seat = current_seat(draft, caller, press)
        helped = draft.apply(TakeHint(seat))
        require_consent(draft, seat, press)
        return helped

    def try_it(draft: Draft) -> Draft:
        take(draft)
        return draft

    update = await gate.change(app, press.game_id, try_it, presser=caller)
    if update.refusal or update.table.match.step != press.seen:
        return update, None
    match, hand = update.table.match, update.panels[caller.user_id].hand
    totals = [seat.total for seat in match.seats]
    job = partial(coach.hint, hand.cards, match.history, hand.seat, totals, match.rules)
    if app.workers.is_hard_busy:
        return replace(update, refusal=Refusal("ai-busy")), None
    found = await app.workers.think(job)
    taken = await gate.change(app, press.game_id, take)
    return replace(update.then(taken), refusal=taken.refusal), None if taken.refusal else found


async def play_hards_turns(app: App, table_id: int) -> Update:
    """Play until no turn waits for Hard. An answer to a position that has gone meanwhile is not used."""
    update = await _think_and_play(app, table_id)
    while update.awaits_ai:
        update = update.then(await _think_and_play(app, table_id))
    return update


async def _think_and_play(app: App, table_id: int) -> Update:
    loaded = KEPT_TABLES.of(app).get(table_id) or await gate.load(app, table_id)
    job = partial(machines.think_ahead, loaded.table.match, autos_of(loaded.table, loaded.players))
    return await gate.change(app, table_id, answers=await app.workers.think(job))
