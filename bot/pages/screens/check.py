"""The screens of `/admin check`: made-up games, the ping, and the list of results."""

from collections.abc import Mapping
from dataclasses import replace
from enum import StrEnum
from typing import Literal, NamedTuple, TypeAlias

from bot.core.controls import tone_of
from bot.core.look import Look
from bot.core.model import Place
from bot.core.presses import menu_press
from bot.core.screen import Button, Screen, Tone, dotted, lines, paragraphs
from bot.nights.screens import night_screen
from bot.pages.service import check
from bot.seahaven.screens.board import board_screen
from bot.sevens.screens.panel import panel_screen
from bot.sevens.screens.table import table_screen
from engine.cards import RANKS

Verdict: TypeAlias = Literal["passed", "failed", "warned", "untried"]

_SIGNS = {"passed": "✅", "failed": "❌", "warned": "⚠️", "untried": "➖"}
_LONGEST_REASON = 110
"""With this, a list in which every step has failed still fits one message."""


class Step(StrEnum):
    PERMISSIONS = "permissions"
    SCREENS = "screens"
    PING = "ping"
    TAP = "tap"
    PRIVATE_ANSWER = "private-answer"
    TOKEN_EDIT = "token-edit"
    CHANNEL_EDIT = "channel-edit"
    THREAD = "thread"
    CLEANING = "cleaning"


class Result(NamedTuple):
    verdict: Verdict
    advice: str = ""
    reason: str = ""
    """Discord's own."""


class Samples(NamedTuple):
    board: Screen
    hand: Screen
    table: Screen
    result: Screen
    night: Screen
    sizes: Screen


def samples(look: Look, place: Place, now: float) -> Samples:
    """Draw the largest screens as a real game would, but with buttons that belong to no game."""
    return Samples(
        board=_made_up(look, board_screen(look, check.tallest_board(now), check.NAME)),
        hand=_made_up(look, panel_screen(look, check.full_hand(place, now))),
        table=_made_up(look, table_screen(look, check.full_table(place, now))),
        result=_made_up(look, table_screen(look, check.finished_table(place, now))),
        night=_made_up(look, night_screen(look, check.full_night(place, now))),
        sizes=_sizes(look),
    )


def _sizes(look: Look) -> Screen:
    """Discord publishes no sizes, so a screenshot of this is how to learn them."""
    cards = ("TC", "QH", "8D", "6S")
    text = lines(
        look.say("check-sizes-row"),
        look.cards(rank + "S" for rank in RANKS),
        *(f"{mark} {look.cards(cards)}" for mark in ("###", "##", "#")),
        look.say("check-sizes-report"),
    )
    row = (Button(look.card_label(card), menu_press("check-sample", card), tone_of(card)) for card in cards)
    return Screen(look.say("check-sizes"), text, rows=(tuple(row),))


def ping_screen(look: Look, check_id: int, user_id: int) -> Screen:
    button = Button(look.say("button-finish-check"), menu_press("check", str(check_id)), Tone.BLUE)
    return Screen(text=look.say("check-ping", who=f"<@{user_id}>"), rows=((button,),))


def results_screen(look: Look, results: Mapping[Step, Result], *facts: str) -> Screen:
    """List the steps in a plain message, since a phone cannot copy an embed. No advice is given twice."""
    listed, advised = [], set[str]()
    for step in Step:
        verdict, advice, reason = results.get(step, Result("untried"))
        name = look.say(f"check-step-{step}")
        listed += [
            f"{_SIGNS[verdict]} {dotted(name, look.say('check-untried') if verdict == 'untried' else None)}",
            _as_code(reason),
            "" if advice in advised else advice,
        ]
        advised.add(advice)
    failed = sum(result.verdict == "failed" for result in results.values())
    if failed:
        heading = look.say("check-failed", count=failed)
    else:
        heading = look.say("check-passed" if len(results) == len(Step) else "check-unfinished")
    cards = None if look.faces else look.say("check-no-emojis")
    return Screen(text=paragraphs(f"**{heading}**", lines(*listed), f"-# {dotted(*facts, cards)}"))


def _made_up(look: Look, screen: Screen) -> Screen:
    rows = tuple(
        tuple(
            button._replace(press=menu_press("check-sample", f"{row}.{column}"))
            for column, button in enumerate(buttons)
        )
        for row, buttons in enumerate(screen.rows)
    )
    return replace(screen, title=look.say("check-made-up"), rows=rows, footer=look.say("check-tap-the-ping"))


def _as_code(reason: str) -> str:
    text = " ".join(reason.replace("`", "'").split())
    return text and f"`{text[:_LONGEST_REASON]}{'…' * (len(text) > _LONGEST_REASON)}`"
