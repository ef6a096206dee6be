"""The pages of /help. Each leads back, and the first to Home."""

from functools import partial

from bot.core.controls import home_button
from bot.core.look import Look
from bot.core.presses import menu_press
from bot.core.screen import BLUE, Button, Screen, dotted, in_rows, paragraphs
from bot.pages.screens.pictures import seahaven_picture, sevens_picture
from bot.seahaven.screens.keypad import guide_button
from engine.seahaven.deals import deal
from engine.seahaven.rules import settle
from engine.seahaven.variants import STANDARD, VARIANTS

_TOPICS = {"seahaven": ("buttons", "tips"), "sevens": ("buttons", "tips", "ratings", "groups", "house")}
"""Each has its name in `help-TOPIC` and its text in `help-GAME-TOPIC`."""
_GAMES = tuple(_TOPICS)
_RELATIVES = tuple(name for name in VARIANTS if name != STANDARD.name)
HELP_TOPICS = (*_GAMES, *_RELATIVES)
_PICTURED_DEAL = 7


def topic_name(topic: str) -> str:
    """The message that names a help topic."""
    return topic if topic == "sevens" else f"rules-{VARIANTS.get(topic, STANDARD).name}"


def help_screen(look: Look, page: str, policy: str | None) -> Screen:
    """A page that does not exist is the first one."""
    match page.split("."):
        case ["seahaven"]:
            return _seahaven(look)
        case ["sevens"]:
            return _sevens(look)
        case [game, topic] if topic in _TOPICS.get(game, ()):
            text = paragraphs(look.say(f"help-{game}-{topic}"), look.say(f"help-start-{game}"))
            return _leaf(look, dotted(look.say(game), look.say(f"help-{topic}")), text, back=game)
        case ["admins" | "stars" | "puzzles" as name]:
            return _leaf(look, look.say(f"help-{name}"), look.say(f"help-{name}-text"), back="")
        case ["relatives"]:
            return _relatives(look)
        case [name] if name in _RELATIVES:
            return _relative(look, name)
    games = (*(_link(look, topic_name(game), game) for game in _GAMES), home_button(look))
    text = paragraphs(look.say("help-overview"), look.say("privacy-policy", link=policy) if policy else None)
    return Screen(
        "Sevenhaven",
        text,
        colour=BLUE,
        rows=(
            (guide_button(look), _link(look, "help-admins", "admins")),
            (_link(look, "help-stars", "stars"), _link(look, "help-puzzles", "puzzles")),
            games,
        ),
    )


def _seahaven(look: Look) -> Screen:
    return Screen(
        look.say("seahaven"),
        paragraphs(look.say("help-seahaven"), look.say("help-start-seahaven")),
        colour=BLUE,
        rows=(
            (guide_button(look), _link(look, "help-relatives", "relatives")),
            (*_topic_links(look, "seahaven"), _link(look, "help-back", "")),
        ),
        picture=partial(seahaven_picture, settle(deal(_PICTURED_DEAL, STANDARD)), look.language),
        picture_text=look.say("help-seahaven-picture"),
    )


def _sevens(look: Look) -> Screen:
    return Screen(
        look.say("sevens"),
        paragraphs(look.say("help-sevens"), look.say("help-start-sevens")),
        colour=BLUE,
        rows=in_rows([*_topic_links(look, "sevens"), _link(look, "help-back", "")], 3),
        picture=sevens_picture,
        picture_text=look.say("help-sevens-picture"),
    )


def _leaf(look: Look, title: str, text: str, *, back: str) -> Screen:
    """A page that leads only back."""
    return Screen(title, text, colour=BLUE, rows=((_link(look, "help-back", back),),))


def _relatives(look: Look) -> Screen:
    links = [_link(look, topic_name(name), name) for name in _RELATIVES]
    # The long names come first, and two of them do not fit in one row.
    half = -(-len(links) // 2)
    return Screen(
        look.say("help-relatives"),
        look.say("help-relatives-text"),
        colour=BLUE,
        rows=(*(tuple(links[row::half]) for row in range(half)), (_link(look, "help-back", "seahaven"),)),
    )


def _relative(look: Look, name: str) -> Screen:
    return Screen(
        look.say(topic_name(name)),
        paragraphs(look.say(f"help-{name}"), look.say("help-family", rules=name)),
        colour=BLUE,
        rows=((_link(look, "help-back", "relatives"),),),
        picture=partial(seahaven_picture, settle(deal(_PICTURED_DEAL, VARIANTS[name])), look.language),
        picture_text=look.say("help-seahaven-picture"),
    )


def _topic_links(look: Look, game: str) -> list[Button]:
    return [_link(look, f"help-{topic}", f"{game}.{topic}") for topic in _TOPICS[game]]


def _link(look: Look, label: str, page: str) -> Button:
    return Button(look.say(label), menu_press("help", page))
