"""What the buttons of a board ask of its game."""

from bot.model.seahaven import StoredGame, load_move
from bot.services.app import App, Press
from bot.services.refusal import Refusal
from bot.services.seahaven import start
from bot.services.seahaven.gate import Meaning
from bot.services.seahaven.views import SURE, Choice, Decision, Menu, Question
from engine.seahaven.game import commands as to
from engine.seahaven.game.state import Numbered
from engine.seahaven.presses import choices


def always(decision: Decision) -> Meaning:
    """The meaning of a button that asks the same of every game."""

    async def decide(app: App, press: Press, stored: StoredGame) -> Decision:
        return decision

    return decide


to_cell = always(Decision(to.CellInstead()))
undo = always(Decision(to.Undo()))
redo = always(Decision(to.Redo()))
restart = always(Decision(to.Restart()))
open_menu = always(Decision(remark=Menu()))
cancel = always(Decision(to.ReturnToCards()))


async def press_card(app: App, press: Press, stored: StoredGame) -> Decision:
    card, position = press.argument, stored.game.position
    if card not in position.exposed():
        raise Refusal("old-button")
    if not (moves := choices(position, card)):
        raise Refusal("no-move", card=card)
    return Decision(remark=Choice(moves)) if len(moves) > 1 else Decision(to.Play(moves[0]))


async def make_move(app: App, press: Press, stored: StoredGame) -> Decision:
    """A move that a hint or a choice has spelled out."""
    if (move := load_move(press.argument)) is None:
        raise Refusal("old-button")
    return Decision(to.Play(move))


async def rewind(app: App, press: Press, stored: StoredGame) -> Decision:
    return Decision(to.Rewind(press.number))


async def give_up(app: App, press: Press, stored: StoredGame) -> Decision:
    return Decision(to.GiveUp()) if press.argument == SURE else Decision(remark=Question("give-up"))


async def new_deal(app: App, press: Press, stored: StoredGame) -> Decision:
    """Another deal like this one, which is given up if it is still on."""
    game = stored.game
    if game.is_daily:
        raise Refusal("old-button")
    if stored.followed_up:
        raise Refusal("dealt-already")
    if not game.is_over and press.argument != SURE:
        return Decision(remark=Question("new-deal"))
    difficulty = game.mode.difficulty if isinstance(game.mode, Numbered) else ""
    new = await start.numbered_game(app, game.variant, None, difficulty)
    return Decision(None if game.is_over else to.GiveUp(), next_game=new)
