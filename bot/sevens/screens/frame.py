"""What the messages of a table share: the title, the footer, the buttons and the grid."""

import re
from collections.abc import Collection, Sequence
from math import ceil
from string import ascii_uppercase

from bot.core.look import Look
from bot.core.presses import Press, menu_press
from bot.core.screen import Button, Tone, dotted
from bot.ledger.screens import after_a_daily
from bot.sevens.model import BUTTONS, QUICK, TableView
from engine.cards import KING, SEVEN, SUIT_SIGNS, Card, card_of, label, rank, rank_label, suit
from engine.sevens.ai import LEVELS
from engine.sevens.coach import Hint
from engine.sevens.rules import ROWS, STANDARD, Turn, cards_down

_CODE = re.compile(r"<[^>]+>")
_LINE_WIDTH, NARROW_LINE = 32, 30
_GRID = {row: [card_of(each, row) for each in range(1, KING + 1)] for row in ROWS}
_EMPTY = {
    card: f"slot{suit(card)}" if rank(card) == SEVEN else "slot" for row in _GRID.values() for card in row
}
_MOST_IN_LARGEST_HEADING = 14
"""A phone fits these in two lines. A larger hand takes the next size, and so no third line."""


def table_name(look: Look, table: TableView) -> str:
    return look.say("table-name", number=str(table.number))


def table_letter(look: Look, number: int) -> str:
    """A table's name at a game night. It has a letter, since a number would be taken for its own."""
    return look.say("table-name", number=ascii_uppercase[number])


def title(look: Look, table: TableView) -> str:
    match = table.match
    house = None if match.rules.is_standard else look.say(f"house-{match.rules.house_rules}")
    if match.phase not in ("playing", "scored"):
        if table.day:
            return dotted(look.say("daily-sevens"), str(table.day))
        return dotted(look.say("sevens"), _ai_level(look, table) if table.mode.is_private else house)
    number, rounds = len(match.penalties) + (match.phase == "playing"), match.rules.rounds
    if table.day:
        return look.say("daily-round-title", number=number, count=rounds or 0)
    round = look.say("tag-round-of" if rounds else "tag-round", number=number, count=rounds or 0)
    return dotted(house or look.say("sevens"), round)


def in_order(look: Look, position: str, now: str | None) -> tuple[str | None, str | None]:
    """What happened and what to do stand by the buttons. Plain words are heard from the top."""
    return (now, position) if look.style == "words" else (position, now)


def lines_taken(text: str, width: int = _LINE_WIDTH) -> int:
    """About how many lines of a phone a text takes. An emoji counts as three letters, a time as ten."""
    seen = _CODE.sub(lambda code: "x" * (10 if code[0].startswith("<t:") else 3), text).replace("*", "")
    return sum(max(1, ceil(len(line) / width)) for line in seen.split("\n"))


def who_wins(look: Look, table: TableView) -> str:
    rules = table.match.rules
    return (
        look.say("wins-at-target", target=rules.target)
        if rules.target
        else look.say("wins-after-rounds", count=rules.rounds or 0)
    )


def target(look: Look, table: TableView) -> str | None:
    total = table.match.rules.target
    return look.say("to-target", target=total) if total else None


def _ai_level(look: Look, table: TableView) -> str:
    return look.say("ai-level", level=look.say(f"level-{table.match.level}"))


def footer(look: Look, table: TableView) -> str:
    match = table.match
    has_ai = match.phase == "lobby" or any(seat.level and not seat.name for seat in match.seats)
    at_night = table.at_night
    return dotted(
        table_letter(look, at_night.number) if at_night else table_name(look, table),
        look.say("night-stage", number=at_night.stage, count=at_night.stages) if at_night else None,
        target(look, table),
        _ai_level(look, table) if has_ai else None,
    )


def press(table: TableView, action: str, argument: str = "") -> Press:
    return BUTTONS.press(table.id, table.match.step, action, argument)


def button(
    look: Look,
    table: TableView,
    action: str,
    tone: Tone = Tone.GREY,
    *,
    enabled: bool = True,
    argument: str = "",
) -> Button:
    return Button(look.say(f"button-{action}"), press(table, action, argument), tone, enabled)


def looking_back(look: Look, table: TableView) -> tuple[Button, ...]:
    """The score sheet and the review, both of the last scored round."""
    return (button(look, table, "scores"), button(look, table, "review")) if table.match.penalties else ()


def playing_again(look: Look, table: TableView) -> tuple[Button, ...]:
    """`Rematch`, or its like after Quick Sevens, or at a game night the way to one's next table."""
    mode, at_night = table.mode, table.at_night
    if not at_night:
        has_result = table.match.penalties and table.match.people
        may_be_shared = mode.is_private and has_result and table.shown_on and not table.is_shared
        share = (button(look, table, "share"),) if may_be_shared else ()
        if table.challenge:
            return (quick_button(look),)
        if outlook := table.day and next(iter(table.outlooks.values()), None):
            return *share * (not outlook.day_to_share), *after_a_daily(look, outlook)
        if mode is QUICK:
            return _level_button(look, table, _next_level(table), Tone.GREEN), *share
        return (button(look, table, mode.again, Tone.GREEN),) if mode.again else share
    next_hand = Button(look.say("button-next-table"), Press("ni", at_night.night_id, 0, "hand"), Tone.BLUE)
    return (next_hand,) if at_night.stage < at_night.stages else ()


def other_levels(look: Look, table: TableView) -> tuple[Button, ...]:
    """After Quick Sevens, the levels that `playing_again` does not offer."""
    levels = LEVELS if table.mode is QUICK else ()
    return tuple(_level_button(look, table, each) for each in levels if each != _next_level(table))


def _next_level(table: TableView) -> str:
    match = table.match
    return LEVELS[min(LEVELS.index(match.level) + match.seats[0].has_won, len(LEVELS) - 1)]


def _level_button(look: Look, table: TableView, level: str, tone: Tone = Tone.GREY) -> Button:
    name = look.say("button-level", level=look.say(f"level-{level}"))
    return Button(
        look.say("button-again") if level == table.match.level else name, press(table, "again", level), tone
    )


def knock_answers(look: Look, table: TableView, *, is_short: bool = False) -> tuple[Button, ...]:
    """No and Yes, for the first who waits."""
    if not (asked := table.match.first_knock):
        return ()
    no, yes = (look.say("vote-no"), look.say("vote-yes" if is_short else "button-admit"))
    player = str(asked.player)
    return Button(no, press(table, "turn-away", player)), Button(
        yes, press(table, "admit", player), Tone.BLUE
    )


def closed(look: Look, table: TableView) -> str:
    outcome = table.match.outcome
    return look.say("lobby-idle" if outcome and outcome.reason == "lapsed" else "lobby-closed")


def link(table: TableView) -> str:
    place = table.place
    server = place.guild_id if place.guild_id > 0 else "@me"
    return f"https://discord.com/channels/{server}/{place.channel_id}/{place.message_id or ''}"


def draw_grid(look: Look, history: Sequence[Turn], fitting: Collection[Card] = ()) -> str:
    """`fitting` are the cards that the reader can press. Their places are marked."""
    down = cards_down(history)
    if look.style == "words":
        return "\n".join(_row_in_words(look, each, down) for each in ROWS)
    if faces := look.faces:
        keys = _EMPTY | {card: card for card in down} | dict.fromkeys(fitting, "open")
        return "\n".join(["".join([faces[keys[card]] for card in row]) for row in _GRID.values()])

    def slot(card: Card) -> str:
        mark = "+" if card in fitting else "·"
        return rank_label(card) if card in down else mark.rjust(len(rank_label(card)), "\u00a0")

    # As inline code, since a code block's padding leaves a phone too little room for thirteen.
    return "\n".join(f"`{' '.join([SUIT_SIGNS[each], *map(slot, row)])}`" for each, row in _GRID.items())


def draw_hand(look: Look, cards: Sequence[Card], fitting: Collection[Card], spare_lines: int = 1) -> str:
    """The hand is as large as the lines that its screen has to spare allow."""
    if look.style == "words":
        return look.say("hand-in-words", cards=look.cards(cards))
    if not (faces := look.faces):
        return " ".join(f"**{label(card)}**" if card in fitting else label(card) for card in cards)
    # A heading enlarges its emojis. Each client breaks the line where its own size needs it.
    is_largest = spare_lines > 0 and len(cards) <= _MOST_IN_LARGEST_HEADING
    heading = "# " if is_largest else "## " if spare_lines >= 0 or len(cards) > KING else ""
    drawn = "".join([faces[card + "d" * bool(fitting and card not in fitting)] for card in cards])
    return drawn and heading + drawn


def _row_in_words(look: Look, row: str, down: frozenset[Card]) -> str:
    name, cards = look.suit_name(row).capitalize(), [card for card in _GRID[row] if card in down]
    if not cards:
        return look.say("suit-closed", suit=name)
    low, high = look.rank_name(cards[0]), look.rank_name(cards[-1])
    return f"{name}: {low}." if low == high else look.say("suit-open", suit=name, low=low, high=high)


def quick_button(look: Look) -> Button:
    return Button(look.say("button-quick"), menu_press("home-quick"), Tone.BLUE)


def house_line(look: Look, house_rules: str) -> str | None:
    """How these rules differ from the standard ones."""
    return None if house_rules == STANDARD.house_rules else look.say(f"house-line-{house_rules}")


def reason(look: Look, hint: Hint) -> str:
    return look.say(f"reason-{hint.reason}", other=look.card(hint.other), count=hint.count)


def daily_button(look: Look) -> Button:
    return Button(look.say("button-play-daily-sevens"), menu_press("daily-sevens"), Tone.GREEN)
