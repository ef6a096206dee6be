"""The people and AIs at a Sevens table, and what they have done, in words."""

from bot.services.sevens.views import TableView
from bot.ui.look import Look, countdown
from bot.ui.names import plain
from bot.ui.screen import dotted, lines
from engine.sevens.match.events import Event


def raw_name(look: Look, table: TableView, index: int) -> str:
    """A seat has this one name everywhere."""
    seat = table.match.seats[index]
    if not seat.name:
        return look.say("ai-name", seat=index + 1)
    return look.say("left-name", name=seat.name) if seat.level else seat.name


def name(look: Look, table: TableView, index: int) -> str:
    seat = table.match.seats[index]
    if seat.name and seat.level:
        return look.say("left-name", name=plain(seat.name))
    return plain(raw_name(look, table, index))


def last_lap(table: TableView) -> int:
    """The place in the history from which each seat has had one turn, forced or not."""
    return max(0, len(table.match.history) - len(table.match.seats))


def news(look: Look, table: TableView) -> str:
    def told(event: Event) -> str | None:
        if event.seat is None:
            return None
        person = table.match.seats[event.seat].name
        return look.say(
            "news-timed-out-pass" if event.kind == "timed-out" and not event.card else f"news-{event.kind}",
            name=plain(person) if person and event.kind == "left" else name(look, table, event.seat),
            card=look.card(event.card),
            other="" if event.by is None else name(look, table, event.by),
        )

    return lines(*map(told, table.news))


def during_round(look: Look, table: TableView, since: int) -> str:
    """A line for each seat, which ends in its turns from `since` on."""

    def line(index: int) -> str:
        seat = table.match.seats[index]
        counts = look.say("seat-counts", cards=seat.cards, total=seat.total)
        who = name(look, table, index)
        marked = f"{'' if look.style == 'words' else '▸ '}**{who}**" if index == table.match.turn else who
        return dotted(marked, counts, *_tags(look, table, index), _turns(look, table, index, since))

    return lines(*map(line, range(len(table.match.seats))))


def after_round(look: Look, table: TableView) -> str:
    def entry(index: int) -> str:
        seat = table.match.seats[index]
        who = f"**{name(look, table, index)}**"
        if not seat.revealed:
            return dotted(who, look.say("went-out", total=seat.total))
        score = look.say("seat-score", penalty=table.match.penalties[-1][index], total=seat.total)
        return lines(dotted(who, score), look.cards(seat.revealed))

    heading = look.say("round-scores", number=len(table.match.penalties))
    return lines(heading, *map(entry, range(len(table.match.seats))))


def last_turns(look: Look, table: TableView) -> str:
    since = last_lap(table)
    movers = dict.fromkeys(seat for seat, _ in table.match.history[since:])
    return lines(*(f"{name(look, table, seat)}: {_turns(look, table, seat, since)}" for seat in movers))


def waiting(look: Look, table: TableView) -> str | None:
    """What holds the table up, other than a turn."""
    when = countdown(table.match.deadline or 0)
    if table.match.paused:
        return look.say("paused", when=when)
    if table.match.undo_by is not None:
        names = ", ".join(name(look, table, index) for index in table.match.undo_voters)
        return look.say("undo-asked", name=name(look, table, table.match.undo_by), voters=names, when=when)
    if table.match.wait == "deal":
        return look.say("next-round-clock", when=when)
    return None


def _turns(look: Look, table: TableView, index: int, since: int) -> str:
    return ", ".join(
        look.card(card) or look.say("passed") for by, card in table.match.history[since:] if by == index
    )


def _tags(look: Look, table: TableView, index: int) -> list[str]:
    seat = table.match.seats[index]
    tags = {
        "tag-away": seat.away,
        "assisted": seat.assisted,
    }
    return [look.say(tag) for tag, applies in tags.items() if applies]
