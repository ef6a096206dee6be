"""Stars, as every result and page shows them."""

from bot.core.look import Look
from bot.core.names import plain
from bot.core.presses import menu_press
from bot.core.screen import GOLD, Button, Screen, Tone, dotted, lines, paragraphs
from bot.ledger.challenges import MOST_LISTED, Tries
from bot.ledger.kinds import Standing, TryRecord
from bot.ledger.stars import Outlook, Week
from engine.stars import MOST, Earned

_WIDEST_NAME = 11


def star_row(look: Look, count: int) -> str:
    return (
        look.say("stars-of", count=count, most=MOST)
        if look.style == "words"
        else "★" * count + "☆" * (MOST - count)
    )


def earned_lines(look: Look, earned: Earned, outlook: Outlook | None = None) -> str:
    """What a result leads with: its stars, what the next would have taken, and the place this week."""
    onward = earned.next and look.say(f"next-star-{earned.next}", count=earned.aim)
    week, ahead, _, _, is_for_yesterday, best_other = outlook or Outlook()
    return lines(
        dotted(star_row(look, earned.stars), onward),
        look.say("for-yesterday") if is_for_yesterday and earned.stars else None,
        look.say("best-other", stars=look.stars(best_other)) if best_other and earned.stars else None,
        _week_line(look, week),
        look.say("just-ahead", name=plain(ahead.name, _WIDEST_NAME), stars=look.stars(ahead.record.stars))
        if ahead
        else None,
    )


def streak_line(look: Look, days: int) -> str | None:
    return look.say("days-in-a-row", count=days) if days else None


def _week_line(look: Look, week: Week) -> str | None:
    if not week.stars:
        return None
    place = look.say("week-place", rank=str(week.rank), count=week.players) if week.rank else None
    return dotted(look.say("week-stars", stars=look.stars(week.stars)), place)


def after_a_daily(look: Look, outlook: Outlook | None) -> tuple[Button, ...]:
    """The next daily, or after the last one the way to share the day."""
    if outlook and (day := outlook.day_to_share):
        return (Button(look.say("button-share-my-day"), menu_press("share-day", str(day)), Tone.GREEN),)
    if outlook and (name := outlook.next_daily):
        return (Button(look.say(f"button-next-{name}"), menu_press("next-daily", name), Tone.GREEN),)
    return ()


def tries_list(look: Look, tries: Tries, unit: str) -> str | None:
    """`unit` is the message that words a score."""

    def entry(each: Standing[TryRecord]) -> str:
        name, score = plain(each.name, _WIDEST_NAME), each.record.score
        if score is None:
            return dotted(f"– {name}", look.say("gave-up"))
        helped = look.say("assisted") if each.record.is_helped else None
        return dotted(f"**#{each.rank}** {name}", look.say(unit, count=score), helped)

    more = "…" if tries[MOST_LISTED:] else None
    return lines(look.say("first-tries"), *map(entry, tries[:MOST_LISTED]), more) if tries else None


def challenge_screen(look: Look, title: str, tries: Tries, unit: str, button: Button) -> Screen:
    """It shows no card."""
    text = paragraphs(tries_list(look, tries, unit), look.say("challenge-invitation"))
    return Screen(title, text, colour=GOLD, rows=((button,),))
