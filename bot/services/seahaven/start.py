"""Starting a game, and finding the unfinished ones."""

import secrets

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.model.seahaven import Win
from bot.services import limits
from bot.services.app import App, Caller, Press
from bot.services.refusal import Refusal, Stale
from bot.services.seahaven import searches
from bot.services.seahaven.gate import SURE, Board, Question
from bot.services.seahaven.results import finish
from bot.storage.seahaven import deals, games
from bot.storage.seahaven.games import Game
from bot.storage.settings import lock_player
from engine.seahaven.deals import LAST_DEAL, deal
from engine.seahaven.rules import Position, settle
from engine.seahaven.variants import VARIANTS, Variant

UNCHECKED = "unchecked"
_CANDIDATES = 500


async def play(app: App, caller: Caller, variant: Variant, number: int | None, difficulty: str) -> Board:
    """`difficulty` is a level, UNCHECKED, or empty for any winnable deal."""
    if number is not None and not 1 <= number <= LAST_DEAL:
        raise Refusal("bad-deal", last=str(LAST_DEAL))
    game = await numbered_game(app, caller, variant, number, difficulty)
    async with app.database.writing() as connection:
        others = await add_game(connection, game)
    app.press_limit.refill(caller.user_id)
    return Board(game, "earlier-game-kept" if others else None)


async def new_deal(app: App, caller: Caller, press: Press, game: Game) -> Board:
    """Another deal like `game`, which is given up if it is still on."""
    if game.day:
        raise Refusal("old-button")
    if game.followed_up:
        raise Refusal("dealt-already")
    if game.status == "playing" and press.argument != SURE:
        return Board(game, Question("new-deal"))
    game.followed_up = True
    new = await numbered_game(app, caller, game.variant, None, game.difficulty)
    async with app.database.writing() as connection:
        await lock_player(connection, caller.user_id)
        if game.status == "playing":
            await finish(connection, caller, game, "given-up")
        else:
            await games.save(connection, game)
        await add_game(connection, new)
    return Board(new)


async def unfinished(app: App, caller: Caller) -> list[Game]:
    async with app.database.reading() as connection:
        found = await games.unfinished(connection, caller.user_id)
    if not found:
        raise Refusal("nothing-to-resume")
    return found


def new_game(caller: Caller, dealt: Position) -> Game:
    return Game(
        guild_id=caller.guild_id,
        user_id=caller.user_id,
        dealt=dealt,
        position=settle(dealt),
        started_at=caller.at,
    )


async def add_game(connection: AsyncConnection, game: Game) -> int:
    """Store a new game, and return how many others its player has unfinished."""
    game.style = (await lock_player(connection, game.user_id)).style
    others = await games.unfinished(connection, game.user_id)
    if len(others) >= limits.OPEN_SEAHAVEN_GAMES:
        raise Refusal("too-many-games", limit=limits.OPEN_SEAHAVEN_GAMES)
    game.first_game = not others and not await games.has_played(connection, game.user_id)
    game.learned = await games.learned_by(connection, game.user_id, game.variant)
    game.assisted = bool(game.deal) and await deals.has_had_help(connection, game)
    await games.add(connection, game)
    return len(others)


async def numbered_game(
    app: App, caller: Caller, variant: Variant, number: int | None, difficulty: str
) -> Game:
    if number is None and difficulty == UNCHECKED:
        number = _random_deal()
    elif number is None:
        candidates = [_random_deal() for _ in range(_CANDIDATES)]
        number = await app.workers.search(searches.pick_deal, candidates, variant, difficulty or None)
        if number is None:
            raise Refusal("solver-busy")
    game = new_game(caller, deal(number, variant))
    game.deal, game.difficulty = number, difficulty
    return game


def _random_deal() -> int:
    return 1 + secrets.randbelow(LAST_DEAL)


_MOST_LISTED = 3


def offer(game: Game) -> Press:
    """It names the deal and not the game, so it is anyone's, and outlives that game's deletion."""
    return Press("sh", 0, 0, "try", f"{game.variant.name}.{game.deal}")


async def take_up(app: App, caller: Caller, press: Press) -> Board:
    rules, _, number = press.argument.partition(".")
    if rules not in VARIANTS or not number.isdecimal() or not 1 <= int(number) <= LAST_DEAL:
        raise Refusal("old-button")
    game = await numbered_game(app, caller, VARIANTS[rules], int(number), "")
    async with app.database.writing() as connection:
        await lock_player(connection, caller.user_id)
        for other in await games.unfinished(connection, caller.user_id):
            if (other.guild_id, other.variant, other.deal) == (game.guild_id, game.variant, game.deal):
                raise Stale("trying-already", quiet=caller.is_soon_after(other.started_at))
        others = await add_game(connection, game)
    return Board(game, "earlier-game-kept" if others else None)


async def best_wins(app: App, caller: Caller, game: Game) -> list[Win]:
    """On the server where the board is shown. The bot's DMs share one id, and are no server."""
    if game.status == "playing" or not game.deal or not caller.guild_id:
        return []
    async with app.database.reading() as connection:
        return await deals.best_wins(connection, caller.guild_id, game, _MOST_LISTED)
