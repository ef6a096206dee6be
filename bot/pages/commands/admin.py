"""/admin, for those with Manage Server."""

from dataclasses import replace
from typing import Any

import discord
from discord import app_commands
from discord.app_commands import Choice

from bot.core import settings, zones
from bot.core.app import App
from bot.core.look import LANGUAGES, Look, span
from bot.core.outbox import Owed
from bot.core.presses import MENU, Press, Refusal, menu_press, read_number
from bot.core.screen import Button, Screen, lines
from bot.delivery import options as delivery_options
from bot.delivery import permissions
from bot.delivery.context import Context, Interaction, handle
from bot.delivery.options import text
from bot.delivery.outbox import Letter
from bot.delivery.routing import open_from_list
from bot.ledger.kinds import SEAHAVEN
from bot.ledger.live import ChallengePosts
from bot.nights.screens import which_night
from bot.nights.service import attending
from bot.pages.commands import check, home
from bot.pages.commands.standings import GAMES
from bot.pages.screens.home import post_screen, setting_screen
from bot.pages.screens.leaderboards import game_name, reset_player_question, reset_question
from bot.pages.service import daily_posts
from bot.pages.service import settings as pages_settings
from bot.pages.service.leaderboards import Ranking
from bot.seahaven.commands.slash import RULES
from bot.sevens.commands import options
from bot.sevens.commands.options import HOUSE_RULES, Clock, Target
from bot.sevens.commands.slash import MOST_LISTED, ask_to_go
from bot.sevens.screens.frame import house_line
from bot.sevens.screens.table import which_table
from bot.sevens.service import finding
from engine.sevens.rules import Rules

_DISCORDS = "discord"
_LANGUAGES = [
    *(Choice(name=Look(each).say("language-name"), value=each) for each in sorted(LANGUAGES)),
    Choice(name=text("language-by-discord"), value=_DISCORDS),
]


class ChannelId(app_commands.Transformer[Any]):
    """The library's own would fail without a cause for a channel that the bot has not been told of."""

    @property
    def type(self) -> discord.AppCommandOptionType:
        return discord.AppCommandOptionType.channel

    @property
    def channel_types(self) -> list[discord.ChannelType]:
        return [discord.ChannelType.text, discord.ChannelType.news]

    async def transform(self, interaction: Interaction, value: app_commands.AppCommandChannel, /) -> int:
        return value.id


async def show_or_set(context: Context, channel_id: int | None, hour: int | None) -> None:
    app, caller, look = context.app, context.caller, context.look
    settings.require_manager(caller)
    stored = await daily_posts.current(app, caller)
    if channel_id is None and hour is not None:
        channel_id = stored.channel_id if stored else caller.channel_id
    if channel_id is None:
        fault = _fault(context, stored.channel_id) if stored else None
        await context.reply.send(setting_screen(look, stored, caller.at, fault))
    elif fault := _fault(context, channel_id):
        await context.reply.tell(lines(fault, look.say("defaults-unchanged")))
    else:
        await context.reply.send(
            setting_screen(look, await daily_posts.turn_on(app, caller, channel_id, hour), caller.at)
        )


@MENU.on("post-off")
async def _turn_off(context: Context, press: Press) -> None:
    await daily_posts.turn_off(context.app, context.caller)
    await context.reply.update(setting_screen(context.look, None, context.caller.at))


def _fault(context: Context, channel_id: int) -> str | None:
    """Why the bot cannot post there."""
    look, guild = context.look, context.interaction.client.get_guild(context.caller.guild_id)
    channel = guild and guild.get_channel(channel_id)
    if not isinstance(channel, discord.TextChannel):
        return look.say("post-no-channel" if guild else "post-no-bot")
    names = [look.say(f"permission-{name}") for name in permissions.missing_to_post(channel)]
    return look.say("post-not-allowed", channel=channel.mention, names=", ".join(names)) if names else None


class Admin(app_commands.Group):
    def __init__(self) -> None:
        super().__init__(
            name="admin",
            description=text("command-admin"),
            guild_only=True,
            default_permissions=discord.Permissions(manage_guild=True),
        )

    @app_commands.command(description=text("command-admin-tables"))
    async def tables(self, interaction: Interaction) -> None:
        await handle(interaction, _list_tables)

    @app_commands.command(description=text("command-admin-end"))
    @app_commands.describe(table=text("option-table"))
    async def end(self, interaction: Interaction, table: app_commands.Range[int, 1]) -> None:
        await handle(interaction, _end, table)

    @app_commands.command(description=text("command-admin-defaults"))
    @app_commands.describe(
        clock=text("option-clock"),
        target=text("option-target"),
        language=text("option-language"),
        private=text("option-private-default"),
        timezone=text("option-server-zone"),
        rules=text("option-house-rules"),
    )
    @app_commands.autocomplete(clock=options.suggest_clocks)
    @app_commands.autocomplete(timezone=delivery_options.time_zones)
    @app_commands.choices(language=_LANGUAGES, rules=HOUSE_RULES)
    async def defaults(
        self,
        interaction: Interaction,
        clock: Clock | None = None,
        target: Target | None = None,
        language: str | None = None,
        private: bool | None = None,
        timezone: str | None = None,
        rules: str | None = None,
    ) -> None:
        await handle(
            interaction,
            _defaults,
            {
                "clock": clock,
                "target": target,
                "language": language,
                "private_boards": private,
                "timezone": timezone,
                "house_rules": rules,
            },
        )

    @app_commands.command(description=text("command-admin-daily"))
    @app_commands.describe(channel=text("option-post-channel"), hour=text("option-post-hour"))
    async def daily(
        self,
        interaction: Interaction,
        channel: app_commands.Transform[int, ChannelId] | None = None,
        hour: app_commands.Range[int, 0, 23] | None = None,
    ) -> None:
        await handle(interaction, show_or_set, channel, hour)

    @app_commands.command(description=text("command-admin-reset"))
    @app_commands.describe(
        game=text("option-game"), rules=text("option-rules"), player=text("option-reset-player")
    )
    @app_commands.choices(game=GAMES, rules=RULES)
    async def reset(
        self,
        interaction: Interaction,
        game: str | None = None,
        rules: str | None = None,
        player: discord.User | None = None,
    ) -> None:
        await handle(interaction, _ask_to_reset, game, rules, player)

    @app_commands.command(description=text("command-admin-home"))
    async def home(self, interaction: Interaction) -> None:
        await handle(interaction, home.post_home, private=False)

    @app_commands.command(description=text("command-admin-check"))
    async def check(self, interaction: Interaction) -> None:
        await handle(interaction, check.run_check)


async def _list_tables(context: Context) -> None:
    screens = [screen for kind in ("nights", "tables") if (screen := await _open_list(context, kind))]
    for screen in screens or [Screen(text=context.look.say("no-open-tables"))]:
        await context.reply.send(screen)


async def _open_list(context: Context, kind: str) -> Screen | None:
    settings.require_manager(context.caller)
    look = context.look
    if kind == "nights":
        nights = await attending.on_server(context.app, context.caller)
        screen, footer = which_night(look, nights, "end", "open-nights"), look.say("open-nights-footer")
    else:
        found = await finding.in_server(context.app, context.caller)
        screen = which_table(look, found[:MOST_LISTED], "end", "open-tables")
        footer = look.say("open-tables-footer", shown=min(len(found), MOST_LISTED), count=len(found))

    def pick(button: Button) -> Button:
        return button._replace(press=Press("menu", button.press.game_id, 0, "pick-open", kind))

    rows = tuple(tuple(map(pick, row)) for row in screen.rows)
    return replace(screen, footer=footer, rows=rows) if rows else None


@MENU.on("pick-open", ignores_double_tap=True)
async def _pick(context: Context, press: Press) -> None:
    ending = Press("ni" if press.argument == "nights" else "sv", press.game_id, 0, "pick-end")
    await open_from_list(
        context, ending, Button(context.look.say("help-back"), menu_press("back-open", press.argument))
    )


@MENU.on("back-open")
async def _back_to_list(context: Context, press: Press) -> None:
    screen = await _open_list(context, press.argument)
    await context.reply.update(screen or Screen(text=context.look.say("nothing-open")))


async def _end(context: Context, number: int) -> None:
    settings.require_manager(context.caller)
    found = [each for each in await finding.in_server(context.app, context.caller) if each.number == number]
    if len(found) == 1:
        await ask_to_go(context, found[0].id, "end")
    elif found:
        # On PostgreSQL, tables that are opened in the same instant can share a number.
        await context.reply.send(which_table(context.look, found, "end"))
    else:
        raise Refusal("no-such-table", number=str(number))


async def _defaults(context: Context, options: dict[str, Any]) -> None:
    look, changes = context.look, {name: value for name, value in options.items() if value is not None}
    if language := changes.get("language"):
        changes["language"] = None if language == _DISCORDS else language
        context.speak(changes["language"])
    try:
        defaults = await pages_settings.set_defaults(context.app, context.caller, **changes)
    except Refusal as refusal:
        # One bad option also drops the good one beside it.
        await context.reply.tell(lines(look.refusal(refusal), look.say("defaults-unchanged")))
        return
    zone = await settings.zone_of(context.app, context.caller.guild_id)
    await context.reply.tell(
        lines(
            look.say(
                "defaults", seconds=defaults.clock, span=span(look, defaults.clock), target=defaults.target
            ),
            house_line(look, defaults.house_rules),
            None if Rules(target=defaults.target).rated else look.say("defaults-unrated"),
            look.say("defaults-language", language=Look(context.caller.guild_locale).say("language-name")),
            look.say("defaults-private" if defaults.private_boards else "defaults-public"),
            look.say("defaults-zone", zone=zones.name_of(zone, look.language))
            if zone
            else look.say("defaults-no-zone"),
            look.say("defaults-saved" if changes else "defaults-how"),
        )
    )
    if language:
        await home.reword_pinned(context)


async def _ask_to_reset(
    context: Context, game: str | None, rules: str | None, player: discord.User | None
) -> None:
    settings.require_manager(context.caller)
    # Only the solitaires have a leaderboard for each of their rules.
    game = game or (rules and SEAHAVEN.name)
    ranking = Ranking.asked_for(game, rules, None) if game else None
    if player:
        await context.reply.send(reset_player_question(context.look, ranking, player.id, player.display_name))
    elif ranking:
        await context.reply.send(reset_question(context.look, ranking, ignores_rules=ranking.ignores(rules)))
    else:
        raise Refusal("reset-what")


@MENU.on("reset-player", ignores_double_tap=True)
async def _reset_player(context: Context, press: Press) -> None:
    player, game, rules = [*press.argument.split("."), "", ""][:3]
    app, caller, user_id = context.app, context.caller, read_number(player, range(1, 2**63))
    async with context.runtime.part(ChallengePosts).following(user_id, caller.guild_id):
        if game:
            ranking = Ranking.on_a_button(game, rules or None, None)
            await pages_settings.reset_leaderboard(app, caller, ranking, user_id)
        else:
            await pages_settings.reset_player(app, caller, user_id)
    await context.reply.update(Screen(text=context.look.say("reset-player-done")))


@MENU.on("reset", ignores_double_tap=True)
async def _reset(context: Context, press: Press) -> None:
    game, _, rules = press.argument.partition(".")
    ranking = Ranking.on_a_button(game, rules, None)
    async with context.runtime.part(ChallengePosts).following(None, context.caller.guild_id, f"{game}:"):
        await pages_settings.reset_leaderboard(context.app, context.caller, ranking)
    await context.reply.update(
        Screen(text=context.look.say("reset-done", board=game_name(context.look, ranking)))
    )


async def write_post(app: App, owed: Owed) -> Letter | None:
    if not (post := await daily_posts.post_for(app, owed.guild_id)):
        return None
    return Letter(post_screen(post), on_arrival=lambda _: daily_posts.note_arrival(app, post))
