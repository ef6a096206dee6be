"""The buttons of a panel.

They keep their places from the deal to the result, so that a second tap lands on nothing that is final:

    card     card     card     card      (three rows)
    card     Pass     Auto               between rounds: Scores, Review
    Undo     Hint     More     [Yes]     between rounds: Next round; at the end: Refresh, Rematch
"""

from bot.services.sevens.views import PanelView
from bot.ui.look import Look
from bot.ui.screen import Button, Tone, in_rows
from bot.ui.sevens.frame import button, knock_answers, looking_back, playing_again, press

Row = tuple[Button, ...]

CARDS_ACROSS = 4
_PLAYED = "·"


def draw(look: Look, panel: PanelView, *, shows_more: bool) -> tuple[Row, ...]:
    table, phase = panel.table, panel.table.match.phase
    if phase in ("lobby", "closed"):
        return (knock_answers(look, table),) if panel.is_asked_for_a_seat else ()
    beside, below = _more(look, panel) if shows_more and phase == "playing" else _controls(look, panel)
    *full, last = in_rows([_card(look, panel, place) for place in range(len(panel.hand.dealt))], CARDS_ACROSS)
    if phase == "ended" and not table.match.penalties:
        return (below,)
    return (*full, (*last, *beside), below) if len(last) == 1 else (*full, last, beside, below)


def _card(look: Look, panel: PanelView, place: int) -> Button:
    card, its_press = panel.hand.dealt[place], press(panel.table, "card", str(place))
    if card not in panel.hand.cards:
        return Button(look.say("card-played") if look.style == "words" else _PLAYED, its_press, enabled=False)
    can_play = panel.on_turn and card in panel.hand.fitting
    return Button(look.card_label(card), its_press, Tone.GREEN if can_play else Tone.GREY, can_play)


def _controls(look: Look, panel: PanelView) -> tuple[Row, Row]:
    table, match, hand = panel.table, panel.table.match, panel.hand
    knock = knock_answers(look, table, is_short=True) if panel.is_asked_for_a_seat else ()
    if match.phase == "scored":
        next_round = button(look, table, "next", Tone.GREEN)
        return looking_back(look, table), (next_round, *(knock or (button(look, table, "refresh"),)))
    if match.phase == "ended":
        return looking_back(look, table), (button(look, table, "refresh"), *playing_again(look, table))
    must_pass = panel.on_turn and not hand.fitting
    passing = button(look, table, "pass", Tone.BLUE if must_pass else Tone.GREY, enabled=must_pass)
    helping = (
        button(look, table, "hint", enabled=panel.on_turn and not must_pass),
        button(look, table, "more"),
    )
    below: Row
    if hand.seat in match.undo_voters:
        # Short words leave room for a fourth button, in a place that is empty at all other times.
        no, yes = (look.say(word) for word in ("vote-no", "vote-yes"))
        below = (*helping, Button(no, press(table, "refuse")), Button(yes, press(table, "agree"), Tone.GREEN))
    elif knock:
        below = (*helping, *knock)
    elif not match.rules.allows_help:
        below = helping[1:]
    else:
        below = (button(look, table, "undo", enabled=hand.can_undo), *helping)
    return (passing if panel.on_turn else button(look, table, "refresh"), _auto(look, panel)), below


def _auto(look: Look, panel: PanelView) -> Button:
    auto = panel.player.auto or "off"
    tone = Tone.BLUE if panel.offers_auto else Tone.GREY
    return Button(
        look.say(f"switch-auto-{auto}"), press(panel.table, "auto", "off" if auto == "all" else "all"), tone
    )


def _more(look: Look, panel: PanelView) -> tuple[Row, Row]:
    table = panel.table
    back = Button(look.say("button-less"), press(table, "refresh", "back"))
    # With an answer due, Back keeps clear of the places of No and Yes.
    rare = () if panel.must_answer else (button(look, table, "refresh"), button(look, table, "ask-leave"))
    return looking_back(look, table), (*rare, back)
