"""The lines that a newcomer needs, until their own cards have shown that they know."""

from bot.services.sevens.views import PanelView
from bot.ui.look import Look
from bot.ui.screen import lines
from engine.sevens.match.views import MatchView

CARDS_TO_LEARN = 3


def goal(look: Look, match: MatchView) -> str:
    if rounds := match.rules.rounds:
        return look.say("teach-stage-goal", rounds=rounds)
    return look.say("teach-sevens-goal", target=match.rules.ai_target)


def is_learning(panel: PanelView) -> bool:
    played = len(panel.hand.dealt) - len(panel.hand.cards)
    return panel.first_match and not panel.table.match.penalties and played < CARDS_TO_LEARN


def for_panel(look: Look, panel: PanelView) -> str:
    match = panel.table.match
    rule = (
        look.say("teach-fitting")
        if match.history
        else look.say("teach-opening", card=look.card(match.rules.opening_card))
    )
    has_key = look.has_marks if look.faces else look.style != "words"
    key = look.say("teach-key" if look.faces else "teach-key-text") if has_key else None
    return lines(goal(look, match), rule, key)
