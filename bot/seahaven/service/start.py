"""Dealing a Seahaven game, and finding it again."""

from dataclasses import replace
from random import Random

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.core import store as core_store
from bot.core.app import App, Caller
from bot.core.model import Posted
from bot.core.presses import Refusal
from bot.core.store import lock_player
from bot.ledger.kinds import SEAHAVEN
from bot.seahaven.model import Board, StoredGame
from bot.seahaven.store import deals, games
from engine.seahaven.deals import LAST_DEAL, deal
from engine.seahaven.difficulty import pick_deal
from engine.seahaven.game import course
from engine.seahaven.game.commands import SwitchCoach
from engine.seahaven.game.modes import Numbered
from engine.seahaven.game.state import Game
from engine.seahaven.lessons import Lesson
from engine.seahaven.variants import STANDARD, Variant

OPEN_SEAHAVEN_GAMES = 25
"""This is above what people really do. docs/playing.md states it."""
UNCHECKED = "unchecked"
_CANDIDATES = 500


async def play(app: App, caller: Caller, variant: Variant, number: int | None, difficulty: str) -> Board:
    """Start a game. `difficulty` is a level, UNCHECKED, or empty for any winnable deal."""
    if number is not None and not 1 <= number <= LAST_DEAL:
        raise Refusal("bad-deal", last=str(LAST_DEAL))
    game = await numbered_game(app, variant, number, difficulty)
    board = await app.database.write(add_game, caller, game)
    app.press_limit.refill(caller.user_id)
    return board


async def first_choice(app: App, caller: Caller) -> Board:
    """Start a game for someone who has asked for nothing. It is easy until they have won one."""
    has_won = await app.database.read(games.has_played, caller.user_id, and_won=True)
    return await play(app, caller, STANDARD, None, "" if has_won else "easy")


async def take_up(app: App, caller: Caller, variant: Variant, number: int) -> Board:
    game = course.new_game(Numbered(number, coach="never"), deal(number, variant), app.now())
    async with app.database.writing() as connection:
        await lock_player(connection, caller.user_id)
        for other in await games.unfinished(connection, caller.user_id):
            if other.guild_id == caller.guild_id and other.challenge == SEAHAVEN.challenge(
                number, variant.name
            ):
                return Board(other)
        board = await add_game(connection, caller, game)
        is_repeat = await deals.has_tried_before(connection, board.stored)
    return Board(board.stored, "repeat-notice") if is_repeat else board


async def unfinished(app: App, caller: Caller) -> list[StoredGame]:
    found = await app.database.read(games.unfinished, caller.user_id)
    if not found:
        raise Refusal("nothing-to-resume")
    return found


async def with_owner(app: App, game_id: int) -> tuple[StoredGame, str] | None:
    """The game, if it is still there, and its player's name on its server."""
    async with app.database.reading() as connection:
        if (stored := await games.load(connection, game_id)) is None:
            return None
        return stored, await core_store.name_of(connection, stored.guild_id, stored.user_id) or "?"


async def add_game(connection: AsyncConnection, caller: Caller, game: Game, par: int | None = None) -> Board:
    """Store a game that has just been dealt, with what its player brings to it from earlier ones."""
    user_id, player = caller.user_id, await lock_player(connection, caller.user_id)
    others = await games.unfinished(connection, user_id)
    # A day has one game at most, so only numbered deals need a limit.
    if game.deal and sum(bool(each.game.deal) for each in others) >= OPEN_SEAHAVEN_GAMES:
        raise Refusal("too-many-games", limit=OPEN_SEAHAVEN_GAMES)
    await core_store.add_name(connection, caller.guild_id, user_id, caller.name)
    is_first = not others and not await games.has_played(connection, user_id)
    new = StoredGame(game, caller.guild_id, user_id, par=par, first_game=is_first, style=player.style)
    game = replace(
        game,
        learned=await games.learned_by(connection, user_id, game.variant),
        assisted=bool(game.deal) and await deals.has_had_help(connection, new),
    )
    is_learning = Lesson.NO_COACH not in game.learned and not await games.has_played(
        connection, user_id, and_won=True
    )
    if is_learning and game.coach == "off":
        game, _ = course.apply(game, SwitchCoach(), 0)
    return Board(
        await games.add(connection, replace(new, game=game)), "earlier-game-kept" if others else None
    )


async def numbered_game(app: App, variant: Variant, number: int | None, difficulty: str) -> Game:
    number = number or await _pick_deal(app, variant, difficulty)
    return course.new_game(Numbered(number, difficulty), deal(number, variant), app.now())


async def _pick_deal(app: App, variant: Variant, difficulty: str) -> int:
    candidates = Random(app.new_seed()).sample(range(1, LAST_DEAL + 1), _CANDIDATES)
    if difficulty == UNCHECKED:
        return candidates[0]
    if not (number := await app.workers.search(pick_deal, candidates, variant, difficulty or None)):
        raise Refusal("solver-busy")
    return number


async def note_message(app: App, stored: StoredGame, message: Posted) -> Posted | None:
    """Store where an unfinished game's board is now, and give where it was."""
    if stored.game.is_over:
        return None
    return await app.database.write(games.swap_message, stored.id, message)
