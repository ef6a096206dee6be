"""The one way to change a Seahaven game in play, and what each button of a board asks of it."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace

from bot.core.app import App, Caller
from bot.core.presses import Press, Refusal, Stale, UnknownButton
from bot.core.store import lock_player
from bot.db.database import execute
from bot.db.errors import Conflict
from bot.seahaven.model import (
    KEPT_GAMES,
    NO_PAR,
    Board,
    Choice,
    Decision,
    Lost,
    Question,
    StoredGame,
    load_move,
)
from bot.seahaven.service import results, searches, start
from bot.seahaven.store import deals, games, steps
from engine.errors import IllegalMove
from engine.seahaven.game import commands as game_commands
from engine.seahaven.game import course
from engine.seahaven.game.events import Ended, Events, Helped, Jumped, Moved
from engine.seahaven.game.history import History
from engine.seahaven.game.state import Game
from engine.seahaven.presses import choices
from engine.seahaven.variants import STANDARD

Meaning = Callable[[App, Press, StoredGame], Awaitable[Decision]]
"""What a kind of button asks of a game. It stores nothing, and may be asked again about a newer game."""


async def press_board(
    app: App, caller: Caller, press: Press, meaning: Meaning, *, when_over: bool = False
) -> Board:
    """Carry out the press if the owner made it on the current board. If not, give the board as it is."""

    async def carry_out(stored: StoredGame) -> Board:
        if bool(stored.game.puzzle) != press.action.startswith("puzzle-"):
            raise UnknownButton
        KEPT_GAMES.of(app).drop(stored.id)
        return await _change(app, caller, stored, await meaning(app, press, stored))

    kept = KEPT_GAMES.of(app).get(press.game_id)
    if kept and (kept.user_id, kept.revision) == (caller.user_id, press.seen):
        # A copy may be out of date, so only the row can refuse a press.
        with suppress(Conflict, Refusal, IllegalMove):
            return await carry_out(kept)
    stored = await own_game(app, caller, press.game_id)
    if stored.revision == press.seen and (when_over or not stored.game.is_over):
        try:
            return await carry_out(stored)
        except Conflict:
            stored = await own_game(app, caller, press.game_id)
    return Board(stored, stale=Stale("attempt-closed" if stored.was_an_attempt else "stale"))


async def own_game(app: App, caller: Caller, game_id: int) -> StoredGame:
    stored = await app.database.read(games.load, game_id)
    if stored is None:
        raise Refusal("game-gone")
    if stored.user_id != caller.user_id:
        can_be_tried = stored.game.mode.counts_for == "deal" and stored.game.is_over
        raise Refusal("not-your-result" if can_be_tried else "not-your-board")
    return stored


async def _change(app: App, caller: Caller, stored: StoredGame, decision: Decision) -> Board:
    command, remark, next_game = decision
    before = await _with_steps_for(app, stored, command)
    game, events = course.apply(before.game, command, caller.at) if command else (before.game, ())
    if game is before.game and not next_game:
        return Board(stored, remark)
    if game.coach == "on" and (lost := await _warning(app, before.game, game, events)):
        game, helped = course.apply(game, game_commands.TakeCheck(), caller.at)
        remark, events = lost, events + helped
    stored = replace(before, game=game, revision=before.revision + 1, has_next_deal=bool(next_game))
    following = None
    if next_game or Helped() in events or Ended() in events:
        stored, following = await _save_with_more(app, caller, stored, before, events, next_game)
    else:
        await app.database.commit(games.saving(stored, before))
    # Kept without its steps, so that memory does not grow with the game.
    stored = replace(stored, game=replace(game, history=History(game.history.done, game.history.length)))
    if not game.is_over:
        KEPT_GAMES.of(app).put(stored.id, stored)
    if step := next((event for event in events if isinstance(event, Moved | Jumped)), None):
        app.press_limit.refill(caller.user_id)
    return Board(stored, remark or step, following=following)


async def _warning(app: App, before: Game, game: Game, events: Events) -> Lost | None:
    """The coach speaks only of a win that it has proved to be thrown away."""
    if game.is_over or game.position is before.position:
        return None
    if await app.workers.check(searches.is_winnable, game.position) is False:
        moved = next((each for each in events if isinstance(each, Moved) and each.how != "undone"), None)
        for earlier, by in ((moved.before if moved else None, moved), (game.dealt, None)):
            was_winnable = await app.workers.check(searches.is_winnable, earlier) if earlier else None
            if was_winnable:
                return Lost(by)
    return None


async def _with_steps_for(app: App, stored: StoredGame, command: game_commands.Command | None) -> StoredGame:
    if not isinstance(
        command, game_commands.Undo | game_commands.Redo | game_commands.CellInstead | game_commands.Rewind
    ):
        return stored
    load = steps.with_line if isinstance(command, game_commands.Rewind) else steps.with_neighbours
    return replace(stored, game=await app.database.read(load, stored))


async def _save_with_more(
    app: App,
    caller: Caller,
    stored: StoredGame,
    before: StoredGame,
    events: Events,
    next_game: Game | None,
) -> tuple[StoredGame, StoredGame | None]:
    """One transaction with the game's result, the help that its twins share, and the game after it."""
    if needs_par := stored.game.status == "won" and stored.par is None and stored.game.variant == STANDARD:
        # The third star depends on it. It is nearly always known by now.
        stored = replace(stored, par=await app.workers.search(searches.par, stored.game.dealt) or NO_PAR)
    async with app.database.writing() as connection:
        player = await lock_player(connection, stored.user_id)
        if Ended() in events:
            stored = await results.record(connection, caller, player, stored)
        await execute(connection, games.saving(stored, before))
        if needs_par:
            await games.save_par(connection, stored.id, stored.par or NO_PAR)
        if Helped() in events and stored.game.deal:
            await deals.mark_twins_assisted(connection, stored)
        return stored, (await start.add_game(connection, caller, next_game)).stored if next_game else None


def always(decision: Decision) -> Meaning:
    """The meaning of a button that asks the same of every game."""

    async def decide(app: App, press: Press, stored: StoredGame) -> Decision:
        return decision

    return decide


async def press_card(app: App, press: Press, stored: StoredGame) -> Decision:
    card, position = press.argument, stored.game.position
    if card not in position.exposed():
        raise UnknownButton
    if not (moves := choices(position, card)):
        raise Refusal("no-move", card=card)
    return Decision(remark=Choice(moves)) if len(moves) > 1 else Decision(game_commands.Play(moves[0]))


async def make_move(app: App, press: Press, stored: StoredGame) -> Decision:
    """A move that a hint or a choice has spelled out."""
    if (move := load_move(press.argument)) is None:
        raise UnknownButton
    return Decision(game_commands.Play(move))


async def rewind(app: App, press: Press, stored: StoredGame) -> Decision:
    return Decision(game_commands.Rewind(press.number))


async def switch_coach(app: App, press: Press, stored: StoredGame) -> Decision:
    """It says nothing of the position until the next move, so that switching it on costs nothing."""
    return Decision(
        game_commands.SwitchCoach(), "coach-is-off" if stored.game.coach == "on" else "coach-is-on"
    )


async def give_up(app: App, press: Press, stored: StoredGame) -> Decision:
    return Decision(game_commands.GiveUp()) if press.is_sure else Decision(remark=Question("give-up"))


async def new_deal(app: App, press: Press, stored: StoredGame) -> Decision:
    """Another deal like this one, which is given up if it is still on."""
    game = stored.game
    if not game.mode.has_new_deal:
        raise UnknownButton
    if stored.has_next_deal:
        raise Refusal("dealt-already")
    if not game.is_over and not press.is_sure:
        return Decision(remark=Question("new-deal"))
    difficulty = getattr(game.mode, "difficulty", "")
    new = await start.numbered_game(app, game.variant, None, difficulty)
    return Decision(None if game.is_over else game_commands.GiveUp(), next_game=new)
