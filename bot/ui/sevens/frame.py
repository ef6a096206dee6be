"""What the messages of one table share: their title, their footer and the way they make a button."""

from bot.services.app import Press
from bot.services.sevens.views import TableView
from bot.ui.look import Look
from bot.ui.screen import Button, Tone, dotted


def table_name(look: Look, table: TableView) -> str:
    return look.say("table-name", number=str(table.id))


def title(look: Look, table: TableView) -> str:
    match = table.match
    if match.stage not in ("playing", "scored"):
        return look.say("sevens")
    return look.say("round-title", number=len(match.penalties) + (match.stage == "playing"))


def target(look: Look, table: TableView) -> str | None:
    total = table.match.rules.target
    return look.say("to-target", target=total) if total else None


def footer(look: Look, table: TableView) -> str:
    match = table.match
    has_ai = match.stage == "lobby" or any(seat.level and not seat.name for seat in match.seats)
    return dotted(
        table_name(look, table),
        target(look, table),
        look.say("ai-level", level=look.say(f"level-{match.level}")) if has_ai else None,
    )


def press(table: TableView, action: str, argument: str = "") -> Press:
    return Press("sv", table.id, table.match.step, action, argument)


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


def looking_back(look: Look, table: TableView) -> tuple[Button, Button]:
    """The score sheet and the review, both of the last scored round."""
    rounds = len(table.match.penalties)
    scores, review = (
        button(look, table, action, enabled=rounds > 0, argument=str(rounds))
        for action in ("scores", "review")
    )
    return scores, review


def closed(look: Look, table: TableView) -> str:
    outcome = table.match.outcome
    return look.say("lobby-idle" if outcome and outcome.reason == "lapsed" else "lobby-closed")


def link(table: TableView) -> str:
    place = table.place
    server = place.guild_id if place.guild_id > 0 else "@me"
    return f"https://discord.com/channels/{server}/{place.channel_id}/{place.message_id or ''}"
