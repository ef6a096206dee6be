"""How Sevens is plugged into the bot."""

from typing import Any

from discord import app_commands

from bot.delivery.context import Runtime
from bot.ledger.kinds import SEVENS
from bot.ledger.live import ChallengePosts
from bot.sevens.commands import lobby, playing, slash
from bot.sevens.live.tables import LiveTables
from bot.sevens.live.waking import TableWaker
from bot.sevens.model import BUTTONS
from bot.sevens.store.tables import shelf


def add_commands(tree: app_commands.CommandTree[Any]) -> None:
    tree.add_command(slash.Sevens())


def plug_in(runtime: Runtime) -> None:
    runtime.buttons[BUTTONS.kind] = BUTTONS.otherwise(playing.show_as_it_is)
    tables = runtime.add(LiveTables(runtime))
    runtime.queues["redraws"] = lambda: tables.redraws.waiting
    runtime.clocks.add(waker := TableWaker(runtime, shelf))
    runtime.servers.on_lost_channel.append(tables.lose_channel)
    runtime.servers.on_resume.append(waker.resume_server)
    runtime.part(ChallengePosts).drawers[SEVENS.name] = lobby.draw_challenge
