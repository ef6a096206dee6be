"""A player's puzzles, the day's puzzles, and another try at a reviewed position."""

from datetime import date
from random import Random

from bot.core.app import App, Caller, Memory
from bot.core.presses import Press, Refusal, UnknownButton
from bot.core.store import lock_player
from bot.db.errors import Damaged
from bot.ledger import service as ledger_service
from bot.ledger.kinds import DAILY_PUZZLES
from bot.ledger.store import attempts
from bot.seahaven.model import NO_PAR, Board, Decision, Judged, StoredGame
from bot.seahaven.service import daily
from bot.seahaven.store import games
from bot.seahaven.store.steps import dump_position
from engine.cards import Card
from engine.seahaven import presses, puzzles
from engine.seahaven.game import course
from engine.seahaven.game.commands import Miss, NextPuzzle, Play, ShowMove
from engine.seahaven.game.modes import FEWEST_MOVES, DayPuzzles, Ladder, Puzzle
from engine.seahaven.rules import Position

_KEPT_PUZZLES = Memory[NextPuzzle](10)


async def open_ladder(app: App, caller: Caller) -> Board:
    """The player's puzzle as they left it. If it is solved, `next_puzzle` goes on from there."""
    if stored := await app.database.read(games.ladder_of, caller.user_id):
        return Board(stored)
    first = await _made(app, FEWEST_MOVES, app.new_seed())
    async with app.database.writing() as connection:
        await lock_player(connection, caller.user_id)
        stored = await games.ladder_of(connection, caller.user_id)
        return Board(stored or await games.add(connection, _new(caller, Ladder(), first)))


async def open_day(app: App, caller: Caller) -> Board:
    """Start or resume the attempt at today's puzzles, or go on with yesterday's while that is open."""
    day = app.today()
    first = await _of_day(app, day, 0)
    async with app.database.writing() as connection:
        await lock_player(connection, caller.user_id)
        last = await attempts.latest(connection, caller.user_id, DAILY_PUZZLES.name)
        if last and last.status == "playing" and last.day < day:
            day = last.day
        if attempt := await attempts.load(connection, caller.user_id, DAILY_PUZZLES.name, day):
            if (stored := await games.load(connection, attempt.game_id)) is None:
                raise Damaged
        else:
            stored = await games.add(connection, _new(caller, DayPuzzles(str(day), first.moves), first))
            await ledger_service.begin_attempt(connection, caller, DAILY_PUZZLES, day, stored.id)
    await ledger_service.enter_attempt(app, caller, DAILY_PUZZLES, day)
    return Board(stored)


async def press_card(app: App, press: Press, stored: StoredGame) -> Decision:
    judged = await app.workers.check(judge, stored.game.position, press.argument)
    if judged.mark.kind == "unknown":
        raise Refusal("puzzle-unjudged")
    return Decision(Miss(), judged) if judged.mark.is_mistake else Decision(Play(judged.move))


async def show_move(app: App, press: Press, stored: StoredGame) -> Decision:
    return Decision(ShowMove(await app.workers.check(puzzles.best_move, stored.game.position)))


async def next_puzzle(app: App, press: Press, stored: StoredGame) -> Decision:
    match stored.game.mode:
        case Ladder(level=level) if stored.game.is_over:
            return Decision(await _made(app, level + 1, app.new_seed()))
        case DayPuzzles(day=day, clean=clean, is_done=False) if stored.game.is_over:
            return Decision(await _of_day(app, date.fromisoformat(day), len(clean)))
    return Decision()


def judge(position: Position, card: Card) -> Judged:
    if card not in presses.movable(position):
        raise UnknownButton
    return Judged(*puzzles.judge(position, card))


async def _of_day(app: App, day: date, index: int) -> NextPuzzle:
    """The seed is the day's deal, which is stored and which nothing predicts."""
    async with app.one_at_a_time("day's puzzles"):
        key = day.toordinal() * 10 + index
        if not (found := _KEPT_PUZZLES.of(app).get(key)):
            seed = f"{dump_position((await daily.deal_of(app, day))[0])} {index}"
            found = await _made(app, FEWEST_MOVES + 2 * index + Random(seed).randrange(2), seed)
        return _KEPT_PUZZLES.of(app).put(key, found)


async def _made(app: App, moves: int, seed: str) -> NextPuzzle:
    return NextPuzzle(await app.workers.search(puzzles.make, moves, seed), moves)


def _new(caller: Caller, mode: Puzzle, first: NextPuzzle) -> StoredGame:
    game = course.new_game(mode, first.position, caller.at)
    return StoredGame(game, caller.guild_id, caller.user_id, par=NO_PAR)
