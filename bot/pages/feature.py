"""How the pages are plugged into the bot."""

from functools import partial
from typing import Any

from discord import app_commands

from bot.core.presses import MENU
from bot.delivery.context import Runtime
from bot.pages.commands import admin, check, home, standings
from bot.pages.housekeeping import DailyPosts, Housekeeping
from bot.pages.service import daily_posts
from bot.pages.service.home import GREETING


def add_commands(tree: app_commands.CommandTree[Any]) -> None:
    commands: list[app_commands.Command[Any, ..., None]] = [
        *(home.play, home.help_command, home.settings_command, home.privacy_command),
        *(standings.leaderboard, standings.stats_command, standings.history_command),
    ]
    for command in commands:
        tree.add_command(command)
    tree.add_command(admin.Admin())


def plug_in(runtime: Runtime) -> None:
    app = runtime.app
    runtime.buttons[MENU.kind] = MENU.otherwise(standings.show_as_it_is)
    runtime.add(check.Checks())
    runtime.servers.on_arrival.append(partial(home.greet, app))
    runtime.outbox.writers[GREETING] = partial(home.write_greeting, runtime.client, app)
    runtime.outbox.writers[daily_posts.KIND] = partial(admin.write_post, app)
    app.on_new_zone.append(partial(daily_posts.follow_zone, app))
    runtime.clocks.add(DailyPosts(runtime))
    runtime.clocks.add(Housekeeping(runtime))
