"""The people and AIs at a Sevens table, and what they have done, in words."""

from bot.services.sevens.views import TableView
from bot.ui.look import Look, countdown
from bot.ui.names import plain
from bot.ui.screen import dotted, lines


def raw_name(look: Look, table: TableView, index: int) -> str:
    return table.seats[index].name or look.say("ai-name", seat=index + 1)


def player_name(look: Look, table: TableView, index: int) -> str:
    """Who holds the seat now: after its player has left, the AI."""
    return look.say("ai-name", seat=index + 1) if table.seats[index].level else name(look, table, index)


def name(look: Look, table: TableView, index: int) -> str:
    return plain(raw_name(look, table, index))


def during_round(look: Look, table: TableView, since: int) -> str:
    """A line for each seat, which ends in its turns from `since` on."""

    def line(index: int) -> str:
        seat = table.seats[index]
        counts = look.say("seat-counts", cards=seat.cards, total=seat.total)
        who = name(look, table, index)
        marked = f"{'' if look.style == 'words' else '▸ '}**{who}**" if index == table.turn else who
        return dotted(marked, counts, *_tags(look, table, index), _turns(look, table, index, since))

    return lines(*map(line, range(len(table.seats))))


def after_round(look: Look, table: TableView) -> str:
    def entry(index: int) -> str:
        seat = table.seats[index]
        who = f"**{name(look, table, index)}**"
        if not seat.revealed:
            return dotted(who, look.say("went-out", total=seat.total))
        score = look.say("seat-score", penalty=table.penalties[-1][index], total=seat.total)
        return lines(dotted(who, score), look.cards(seat.revealed))

    heading = look.say("round-scores", number=len(table.penalties))
    return lines(heading, *map(entry, range(len(table.seats))))


def standings(look: Look, table: TableView) -> str:
    def line(index: int) -> str:
        seat = table.seats[index]
        rating = None
        if seat.rating:
            before, after = seat.rating
            rating = look.say("rating-change", rating=str(after), change=f"{after - before:+}")
        who = f"**#{seat.place}** {name(look, table, index)}"
        return dotted(who, look.say("points", count=seat.total), rating, *_tags(look, table, index))

    return lines(*map(line, sorted(range(len(table.seats)), key=lambda index: table.seats[index].place)))


def last_turns(look: Look, table: TableView) -> str:
    since = table.news_from
    movers = dict.fromkeys(seat for seat, _ in table.history[since:])
    return lines(*(f"{name(look, table, seat)}: {_turns(look, table, seat, since)}" for seat in movers))


def waiting(look: Look, table: TableView) -> str | None:
    """What holds the table up, other than a turn."""
    when = countdown(table.deadline or 0)
    if table.paused:
        return look.say("paused", when=when)
    if table.undo_by is not None:
        names = ", ".join(name(look, table, index) for index in table.undo_voters)
        return look.say("undo-asked", name=name(look, table, table.undo_by), voters=names, when=when)
    if table.phase == "scored" and table.deadline:
        return look.say("next-round-clock", when=when)
    return None


def _turns(look: Look, table: TableView, index: int, since: int) -> str:
    return ", ".join(
        look.card(card) or look.say("passed") for by, card in table.history[since:] if by == index
    )


def _tags(look: Look, table: TableView, index: int) -> list[str]:
    seat = table.seats[index]
    tags = {
        "tag-away": seat.away,
        "tag-left": seat.name and seat.level,
        "assisted": seat.assisted,
        "tag-rated-last": seat.rated_last,
    }
    return [look.say(tag) for tag, applies in tags.items() if applies]
