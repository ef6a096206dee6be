"""The lines that a newcomer needs during their first cards, and the coach's reasons."""

from bot.services.sevens.views import PanelView
from bot.ui.look import Look
from engine.cards import SEVEN
from engine.sevens.coach import Hint
from engine.sevens.match.views import MatchView
from engine.sevens.rules import STANDARD

CARDS_TO_LEARN = 4


def goal(look: Look, match: MatchView) -> str:
    target = match.rules.target
    if match.rules.house.token:
        return look.say("teach-token-goal", count=match.rules.house.token)
    return look.say("teach-sevens-goal", target=target) if target else look.say("teach-rounds-goal")


def house_line(look: Look, house_rules: str) -> str | None:
    """How these rules differ from the standard ones."""
    return None if house_rules == STANDARD.house_rules else look.say(f"house-line-{house_rules}")


def is_learning(panel: PanelView) -> bool:
    hand = panel.hand
    is_early = hand.last_press is None or len(hand.dealt) - len(hand.cards) < CARDS_TO_LEARN
    return panel.first_match and not panel.table.match.penalties and is_early


def lesson(look: Look, panel: PanelView) -> str | None:
    """The goal until the player's first press, and then how cards fit, unless Auto has more to tell."""
    if not is_learning(panel):
        return None
    if panel.hand.last_press is None:
        return goal(look, panel.table.match)
    return (
        None
        if panel.hand.by_auto or panel.offers_auto
        else look.say(
            "teach-fitting" if panel.table.match.rules.house.eight_needs == SEVEN else "teach-six-first"
        )
    )


def reason(look: Look, hint: Hint) -> str:
    return look.say(f"reason-{hint.reason}", other=look.card(hint.other), count=hint.count)
