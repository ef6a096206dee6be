"""Playing the deal of someone's finished board, and comparing results on it. Only numbered deals."""

from bot.services.app import App, Caller, Press
from bot.services.refusal import Refusal, Stale
from bot.services.seahaven.gate import Board
from bot.services.seahaven.start import add_game, numbered_game
from bot.storage import challenges
from bot.storage import seahaven as games
from bot.storage.challenges import Win
from bot.storage.preferences import lock_player
from bot.storage.seahaven import Game
from engine.seahaven.deals import LAST_DEAL
from engine.seahaven.variants import VARIANTS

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
        return await challenges.best_wins(connection, caller.guild_id, game, _MOST_LISTED)
