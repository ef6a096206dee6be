"""The people and AIs at a Sevens table, and what they have done, in words."""

from bot.core.look import Look, countdown, deadline
from bot.core.names import WIDEST_NAME, plain
from bot.core.screen import dotted, lines
from bot.sevens.model import TableView
from engine.cards import Card
from engine.sevens.match.views import MatchView

_LONGEST_TURN = 9
"""Every ace and king, and then one more card or `Done`."""
SHORT_NAME = 10
"""During play, where a phone has one line for a seat."""


def name(look: Look, match: MatchView, index: int, width: int = SHORT_NAME) -> str:
    """A seat has this one name everywhere."""
    seat = match.seats[index]
    if not seat.name:
        return _ai_name(look, seat.level or match.level, index)
    person = plain(seat.name, WIDEST_NAME if look.style == "words" else width)
    return look.say("left-name", name=person) if seat.level else person


def name_in_round(look: Look, match: MatchView, index: int, number: int) -> str:
    """Whose the seat was in that round: before a latecomer came, an AI's or a leaver's."""
    seat = match.seats[index]
    if number >= seat.first_round:
        return (
            plain(seat.name, SHORT_NAME) if seat.level and number < seat.left_in else name(look, match, index)
        )
    if leaver := next((each for each in match.displaced if each.seat == index), None):
        person = plain(leaver.name, SHORT_NAME)
        return person if number < leaver.left_in else look.say("left-name", name=person)
    return _ai_name(look, match.level, index)


def _ai_name(look: Look, level: str, index: int) -> str:
    """No nickname can have its badge, since the backticks of a person's name are escaped."""
    face, animal = look.say(f"ai-names-{level}").split(", ")[index].split(" ", 1)
    named = look.say("ai-name", name=animal)
    return named if look.style == "words" else face + named.replace(" ", "\u00a0")


def full_name(look: Look, match: MatchView, index: int) -> str:
    return name(look, match, index, WIDEST_NAME)


def choice(look: Look, card: Card | None) -> str:
    """A card, or the choice not to play on."""
    return look.card(card) or look.say("button-done")


def token(look: Look) -> str:
    return f" ({look.say('token')})" if look.style == "words" else " 🪙"


def during_round(look: Look, match: MatchView) -> str:
    """A line for each seat, which ends in its last turn or in `away`."""
    last = {} if look.style == "words" else _last_turns(match)
    holder = match.rules.house.token_holder(match.history)

    def line(index: int) -> str:
        seat, who = match.seats[index], name(look, match, index)
        did = (look.card(last[index]) or look.say("passed")) if index in last else None
        return dotted(
            (f"**{who}**" if index == match.turn else who) + token(look) * (index == holder),
            look.say("seat-cards", count=seat.cards),
            look.say("seat-total", count=seat.total) if match.penalties else None,
            look.say("tag-away") if seat.away else did,
        )

    return lines(*map(line, range(len(match.seats))))


def in_brief(look: Look, match: MatchView) -> str:
    """How many cards each seat holds, for a panel that has no line to spare for each."""
    holder = match.rules.house.token_holder(match.history)
    counts = (
        f"{name(look, match, index)}{token(look) * (index == holder)} {seat.cards}".replace(" ", "\u00a0")
        for index, seat in enumerate(match.seats)
    )
    return look.say("cards-held", seats=", ".join(counts))


def latest_turns(look: Look, match: MatchView) -> str:
    """Each seat's last turn as a sentence, in the order of play."""
    return " ".join(
        look.say("seat-played" if card else "seat-passed", name=name(look, match, seat), card=look.card(card))
        for seat, card in _last_turns(match).items()
    )


def _last_turns(match: MatchView) -> dict[int, Card | None]:
    house, history, last = match.rules.house, match.history, dict[int, Card | None]()
    for turn in range(len(history))[-(_LONGEST_TURN if house.plays_on_after else 1) * len(match.seats) :]:
        if not house.is_done(history, turn):
            seat, card = history[turn]
            last.pop(seat, None)
            last[seat] = card
    return last


def news(look: Look, table: TableView) -> str | None:
    match, event = table.match, next(iter(table.news), None)
    if event and event.kind == "no-room":
        names = [plain(each.name, SHORT_NAME) for each in match.knocks if each.is_too_late]
        return look.say("news-no-room", name=", ".join(names)) if names else None
    if event is None or event.seat is None or event.kind == "went-away":
        return None
    person = match.seats[event.seat].name
    leaver = plain(person, SHORT_NAME) if person else look.say("nameless")
    no_card = "news-timed-out-turn" if match.rules.house.plays_on_after else "news-timed-out-pass"
    return look.say(
        no_card if event.kind == "timed-out" and not event.card else f"news-{event.kind}",
        name=leaver if event.kind == "left" else name(look, match, event.seat),
        card=choice(look, event.card),
        other="" if event.by is None else name(look, match, event.by),
    )


def turn_clock(look: Look, match: MatchView) -> str | None:
    if match.wait != "turn":
        return None
    return look.say("turn-clock", when=deadline(match.deadline or 0, match.turn_seconds))


def knock(look: Look, match: MatchView) -> str | None:
    if not (asked := match.first_knock):
        return None
    host = next(index for index, seat in enumerate(match.seats) if seat.is_host)
    message = "knock-in-lobby" if match.phase == "lobby" else "knock"
    return look.say(message, name=plain(asked.name, SHORT_NAME), host=name(look, match, host))


def arrivals(look: Look, match: MatchView) -> str:
    """Who takes which seat at the next deal."""
    return lines(
        *(
            look.say(
                "arrives-too-late" if match.is_last_round else "arrives",
                name=plain(each.name, SHORT_NAME),
                other=name(look, match, index),
            )
            for each in match.knocks
            if (index := match.seats_to_come.get(each.player)) is not None
        )
    )


def waiting(look: Look, match: MatchView) -> str | None:
    """What the table waits for."""
    when = countdown(match.deadline or 0)
    if match.paused:
        return look.say("paused", when=when)
    if match.phase == "lobby":
        host = next(index for index, seat in enumerate(match.seats) if seat.is_host)
        return look.say("lobby-waits", name=name(look, match, host))
    if match.undo_by is not None:
        first, *others = match.undo_voters or (match.undo_by,)
        voters, card = (
            name(look, match, first) + (f" +{len(others)}" if others else ""),
            choice(look, match.undo_card),
        )
        return look.say(
            "undo-asked", name=name(look, match, match.undo_by), card=card, voters=voters, when=when
        )
    if match.turn is not None:
        return dotted(look.say("turn-of", name=name(look, match, match.turn)), turn_clock(look, match))
    return look.say("next-round-clock", when=when) if match.wait == "deal" else None
