"""Stars, as every result and page shows them."""

from bot.core.look import Look
from bot.core.screen import dotted, lines
from bot.ledger.stars import Week
from engine.stars import MOST, Earned


def star_row(look: Look, count: int) -> str:
    return (
        look.say("stars-of", count=count, most=MOST)
        if look.style == "words"
        else "★" * count + "☆" * (MOST - count)
    )


def earned_lines(look: Look, earned: Earned, week: Week | None) -> str:
    """What a result leads with: its stars, what the next would have taken, and the place this week."""
    onward = earned.next and look.say(f"next-star-{earned.next}", count=earned.aim)
    return lines(
        dotted(f"**{star_row(look, earned.stars)}**", onward), week_line(look, week) if week else None
    )


def week_line(look: Look, week: Week) -> str | None:
    if not week.stars:
        return None
    place = look.place_here(week.rank, week.players) if week.rank else None
    return dotted(look.say("week-stars", count=week.stars), place)
