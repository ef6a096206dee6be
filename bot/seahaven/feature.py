"""How Seahaven is plugged into the bot."""

from typing import Any

from discord import app_commands

from bot.delivery.context import Runtime
from bot.ledger.closing import Closing, Hooks
from bot.ledger.kinds import DAILY, SEAHAVEN
from bot.ledger.live import ChallengePosts
from bot.seahaven.commands import challenges, playing, slash
from bot.seahaven.model import BUTTONS
from bot.seahaven.service import daily


def add_commands(tree: app_commands.CommandTree[Any]) -> None:
    tree.add_command(slash.Seahaven())


def plug_in(runtime: Runtime) -> None:
    runtime.buttons[BUTTONS.kind] = BUTTONS.otherwise(playing.show_as_it_is)
    runtime.part(Closing).hooks[DAILY.name] = Hooks(daily.go_on_as_practice, daily.stop_the_clocks)
    runtime.part(ChallengePosts).drawers[SEAHAVEN.name] = challenges.draw_post
