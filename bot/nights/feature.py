"""How game nights are plugged into the bot."""

from typing import Any

from discord import app_commands

from bot.delivery.context import Runtime
from bot.delivery.options import text
from bot.nights import commands
from bot.nights.live import LiveNights, NightWaker
from bot.nights.model import BUTTONS
from bot.nights.store import shelf
from bot.sevens.commands.slash import OtherMeaning


def add_commands(tree: app_commands.CommandTree[Any]) -> None:
    sevens = tree.get_command("sevens")
    assert isinstance(sevens, app_commands.Group)
    sevens.add_command(app_commands.command(description=text("command-sevens-night"))(commands.night))


def plug_in(runtime: Runtime) -> None:
    runtime.buttons[BUTTONS.kind] = BUTTONS.otherwise(commands.show_as_it_is)
    runtime.add(OtherMeaning(commands.in_place_of_a_table))
    runtime.servers.on_lost_channel.append(runtime.add(LiveNights(runtime)).lose_channel)
    runtime.clocks.add(waker := NightWaker(runtime, shelf))
    runtime.servers.on_resume.append(waker.resume_server)
