"""A leaderboard's page, and the question before it is reset."""

from collections.abc import Iterator, Sequence

from bot.services.leaderboards import Page, Reader
from bot.storage.standings import DailyRecord, Record, SeahavenRecord, SevensRecord
from bot.ui.look import Look, duration
from bot.ui.menus import confirmation
from bot.ui.names import plain
from bot.ui.screen import GOLD, Button, Screen, dotted, lines, menu_press, paragraphs
from engine.sevens.ratings import NEW_RATING, shown


def leaderboard_screen(look: Look, page: Page, unused_options: Sequence[str] = ()) -> Screen:
    def turn(label: str, to: int) -> Button:
        press = menu_press(f"page-{label}", f"{page.game}.{page.scope}.{max(to, 0)}")
        return Button(look.say(label), press, enabled=0 <= to < page.count)

    has_pages = page.count > 1
    return Screen(
        look.say("leaderboard-title", board=leaderboard_name(look, page.game, page.scope)),
        paragraphs(
            *_entries(look, page),
            lines(*_about_the_reader(look, page)),
            _about_options(look, page.game, unused_options),
        ),
        footer=dotted(
            look.say("page", number=page.number + 1, count=page.count) if has_pages else None,
            look.say(f"ranked-{page.game}"),
        ),
        colour=GOLD,
        rows=((turn("previous", page.number - 1), turn("next", page.number + 1)),) if has_pages else (),
    )


def reset_question(look: Look, game: str, rules: str, unused_options: Sequence[str] = ()) -> Screen:
    question = paragraphs(
        _about_options(look, game, unused_options),
        look.say("confirm-reset", board=leaderboard_name(look, game, rules)),
        look.say(f"confirm-reset-{game}"),
    )
    return confirmation(look, question, "button-confirm-reset", menu_press("reset", f"{game}.{rules}"))


def leaderboard_name(look: Look, game: str, scope: str) -> str:
    if game == "seahaven":
        return look.say(f"rules-{scope}")
    return dotted(look.say(game), look.say("period-month") if game == "sevens" and scope == "month" else None)


def figures(look: Look, record: Record) -> str:
    match record:
        case SevensRecord():
            mean = look.decimal(record.penalty / record.rounds) if record.rounds else "–"
            rating = str(shown(record.rating))
            return look.say(
                "sevens-figures", rating=rating, wins=record.wins, matches=record.matches, mean=mean
            )
        case DailyRecord():
            assisted = look.say("assisted") if record.assisted else None
            return dotted(look.say("moves", count=record.moves), duration(record.seconds), assisted)
        case SeahavenRecord():
            return look.say("deals-won", count=record.won_unassisted)
    raise TypeError(type(record))


def shortfall(look: Look, record: Record) -> str | None:
    """Why a record counts for less than its player may expect."""
    match record:
        case SevensRecord(matches=0) if record.rating != NEW_RATING:
            return look.say("why-walked-out", rating=str(shown(record.rating)))
        case SevensRecord(is_rated=False) if record.matches:
            return look.say("why-unrated")
        case DailyRecord(won=True, assisted=True):
            return look.say("why-daily-assisted")
        case SeahavenRecord() if record.won > record.won_unassisted:
            return look.say("why-deals-assisted", count=record.won - record.won_unassisted)
    return None


def _entries(look: Look, page: Page) -> list[str]:
    """Unrated players get a heading, or a higher rating below a lower one would look out of order."""
    ranked: list[str] = []
    unrated: list[str] = []
    for row in page.rows:
        group = unrated if isinstance(row.record, SevensRecord) and not row.record.is_rated else ranked
        group.append(dotted(f"**#{row.rank}** {plain(row.name)}", figures(look, row.record)))
    if unrated:
        return [lines(*ranked), lines(look.say("leaderboard-unrated"), *unrated)]
    return [lines(*ranked) or look.say("leaderboard-empty")]


def _about_the_reader(look: Look, page: Page) -> Iterator[str | None]:
    reader = page.reader
    if reader.is_hidden:
        yield look.say("you-are-hidden")
    elif reader.daily_absence:
        yield look.say(f"why-daily-{reader.daily_absence}")
    else:
        yield _own_rank(look, page, reader)
        yield shortfall(look, reader.record)
        yield look.say("why-elsewhere") if reader.has_results_elsewhere else None


def _own_rank(look: Look, page: Page, reader: Reader) -> str:
    if reader.rank is None:
        return look.say(f"you-are-unranked-{page.game}")
    is_on_page = any(row.user_id == reader.user_id for row in page.rows)
    return dotted(
        look.say("your-rank", rank=str(reader.rank)), None if is_on_page else figures(look, reader.record)
    )


def _about_options(look: Look, game: str, unused_options: Sequence[str]) -> str:
    return lines(*(look.say(f"unused-{option}-{game}") for option in unused_options))
