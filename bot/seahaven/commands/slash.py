"""/seahaven, and the buttons that begin a game or bring one back."""

import re
from contextlib import suppress
from datetime import date, timedelta

from discord import app_commands
from discord.app_commands import Choice

from bot.core.look import LANGUAGES, language_of, say
from bot.core.presses import Press, Refusal
from bot.core.screen import Screen, lines
from bot.delivery.context import Context, Interaction, handle
from bot.delivery.options import MOST_SUGGESTED, choices, text
from bot.seahaven.commands import showing
from bot.seahaven.commands.puzzles import open_puzzles
from bot.seahaven.model import BUTTONS, Board
from bot.seahaven.screens.board import which_game
from bot.seahaven.screens.remarks import title
from bot.seahaven.service import daily, start
from bot.seahaven.service.gate import own_game
from engine.seahaven.deals import LAST_DEAL
from engine.seahaven.variants import STANDARD, VARIANTS

_DAYS_AGO = {"period-today": 0, "period-yesterday": 1}


RULES = choices(VARIANTS, "rules-")


def read_day(text: str, today: date) -> date:
    """The year comes first, since 01/02 is two different days. A suggestion's name goes on after a dot."""
    typed = text.partition("·")[0].strip().lower()
    for message, ago in _DAYS_AGO.items():
        if typed in {say(language, message).lower() for language in LANGUAGES}:
            return today - timedelta(ago)
    if found := re.fullmatch(r"(\d{4})[-/. ](\d\d?)[-/. ](\d\d?)", typed):
        with suppress(ValueError):
            return date(*map(int, found.groups()))
    raise Refusal("bad-day", example=str(today - timedelta(1)))


async def past_days(interaction: Interaction, typed: str) -> list[Choice[str]]:
    app, language = interaction.client.runtime.app, language_of(str(interaction.locale))
    names = {day: str(day) for day in await daily.latest_past_days(app, 366)}
    if (yesterday := app.today() - timedelta(1)) in names:
        names[yesterday] += f" · {say(language, 'period-yesterday')}"
    fitting = [
        Choice(name=name, value=str(day))
        for day, name in names.items()
        if typed.strip().lower() in name.lower()
    ]
    return fitting[:MOST_SUGGESTED]


async def open_day(context: Context, day: str) -> None:
    app, today = context.app, context.app.today()
    await showing.post(
        context, await daily.open_day(app, context.caller, read_day(day, today) if day else None)
    )


@BUTTONS.on("daily")
async def _day_pressed(context: Context, press: Press) -> None:
    await open_day(context, press.argument)


class Seahaven(app_commands.Group):
    def __init__(self) -> None:
        super().__init__(name="seahaven", description=text("command-seahaven"))

    @app_commands.command(description=text("command-seahaven-play"))
    @app_commands.describe(
        deal=text("option-deal"),
        difficulty=text("option-deal-difficulty"),
        rules=text("option-rules"),
        unchecked=text("option-unchecked"),
        private=text("option-private"),
    )
    @app_commands.choices(difficulty=choices(("easy", "medium", "hard"), "level-"), rules=RULES)
    async def play(
        self,
        interaction: Interaction,
        deal: app_commands.Range[int, 1, LAST_DEAL] | None = None,
        difficulty: str = "",
        rules: str = STANDARD.name,
        unchecked: bool | None = None,
        private: bool | None = None,
    ) -> None:
        await handle(interaction, _play, deal, difficulty, rules, unchecked, private, private=bool(private))

    @app_commands.command(description=text("command-seahaven-resume"))
    async def resume(self, interaction: Interaction) -> None:
        await handle(interaction, _resume, private=False)

    @app_commands.command(description=text("command-seahaven-daily"))
    @app_commands.describe(day=text("option-day"))
    @app_commands.autocomplete(day=past_days)
    async def daily(self, interaction: Interaction, day: str = "") -> None:
        await handle(interaction, open_day, day)

    @app_commands.command(description=text("command-seahaven-puzzle"))
    @app_commands.describe(daily=text("option-daily-puzzles"))
    async def puzzle(self, interaction: Interaction, daily: bool = False) -> None:
        await handle(interaction, open_puzzles, daily)


async def _play(
    context: Context,
    deal: int | None,
    difficulty: str,
    rules: str,
    unchecked: bool | None,
    private: bool | None,
) -> None:
    if difficulty and (deal or unchecked):
        raise Refusal("difficulty-picks-deal")
    if deal and unchecked is not None:
        raise Refusal("unchecked-picks-deal")
    wish = start.UNCHECKED if unchecked else difficulty
    board = await start.play(context.app, context.caller, VARIANTS[rules], deal, wish)
    await showing.post(
        context, board, private=context.defaults.private_boards if private is None else private
    )


async def _resume(context: Context) -> None:
    games = await start.unfinished(context.app, context.caller)
    if len(games) == 1:
        await showing.post(context, Board(games[0]))
    else:
        await context.reply.send(which_game(context.look, games))


@BUTTONS.on("games-previous", "games-next")
async def _list_again(context: Context, press: Press, note: str | None = None) -> None:
    try:
        games = await start.unfinished(context.app, context.caller)
    except Refusal as none_left:
        await context.reply.update(Screen(text=lines(note, context.look.refusal(none_left))))
    else:
        await context.reply.update(which_game(context.look, games, press.number, note))


@BUTTONS.on("resume", ignores_double_tap=True)
async def _resume_picked(context: Context, press: Press) -> None:
    stored = await own_game(context.app, context.caller, press.game_id)
    name = title(context.look, stored.game)
    if stored.game.is_over:
        await _list_again(context, press, context.look.say("game-has-ended", game=name))
    else:
        await context.reply.update(Screen(text=context.look.say("game-is-back", game=name)))
        await showing.post(context, Board(stored))
