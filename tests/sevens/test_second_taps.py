"""No slip at a Sevens table is final."""

import random

import pytest

from engine.cards import label
from engine.sevens.match.turns import SECOND_TAP_SECONDS
from tests.support.club import button_id, buttons, enabled, hand, labels, opened, playable, shown, told

PAGES = {"rules", "scores", "review"}
FREE = PAGES | {"refresh", "more", "hand", "auto", "pass", "join", "ask-leave", "hint", "undo"}
"""Each changes nothing, was no choice, asks first or can be put back."""
LIKELIHOODS = {"card": 12, "pass": 12, "next": 12, "more": 3, "auto": 24, "yes-hint": 6, "yes-undo": 6}


def action(button):
    return button["custom_id"].split(":")[3]


def layout(message):
    """Each button with its row from the bottom and about the pixels that it covers."""
    for row, drawn in enumerate(message.components[::-1]):
        left = 0
        for button in drawn["components"]:
            right = left + max(60, 32 + 7 * len(button["label"].replace("\ufe0e", "")))
            yield button, row, range(left, right)
            left = right + 8


def now_under(message, row, pixels):
    covering = (each for each, its_row, its in layout(message) if its_row == row and set(its) & set(pixels))
    return [each for each in covering if not each["disabled"]]


async def tap_again_in_vain(club, table, person, panel, custom_id):
    before = await club.match(table)
    await club.env.advance_time(SECOND_TAP_SECONDS / 2)
    assert not told(await person.click(panel, custom_id=custom_id))
    assert await club.match(table) == before
    await club.env.advance_time(SECOND_TAP_SECONDS)


@pytest.mark.slow
@pytest.mark.parametrize(("seed", "people", "target"), [(0, 1, 60), (1, 2, 100), (2, 3, 50)])
async def test_a_second_tap_lands_on_nothing_final(club, seed, people, target):
    pick, pressed = random.Random(seed), set()
    table, panels = await club.sit(people, target=target, difficulty="easy")
    while "Rematch" not in labels(table):
        offers = [
            (person, message, *place)
            for person, panel in panels.items()
            for message in (panel, table)
            for place in layout(message)
            if not place[0]["disabled"] and action(place[0]) not in {*PAGES, "hand", "ask-leave"}
        ]
        weights = [LIKELIHOODS.get(action(offer[2]), 1) for offer in offers]
        person, message, button, row, pixels = pick.choices(offers, weights)[0]
        await person.click(message, custom_id=button["custom_id"])
        pressed.add(action(button))
        # A vote that stays open keeps its buttons, and the same answer again changes nothing.
        again = {action(button)} & {"agree", "refuse"}
        # Auto may play the round out, and the switch then gives way to the round's own buttons.
        onward = {"next", "rematch"} if action(button) == "auto" else set()
        for under in now_under(message, row, pixels):
            if action(button) == action(under) == "card":
                await tap_again_in_vain(club, table, person, message, under["custom_id"])
            else:
                assert action(under) in FREE | again | onward, (button, labels(message))
    assert pressed >= {"card", "next", "auto"}


async def under_the_thumb_after_auto(person, panel):
    ((button, row, pixels),) = (each for each in layout(panel) if action(each[0]) == "auto")
    await person.click(panel, custom_id=button["custom_id"])
    return set(map(action, now_under(panel, row, pixels)))


async def test_a_second_tap_on_auto_answers_no_vote(club):
    _, panels = await club.sit(2, target=50)
    await club.play_until_a_card(panels, club.ann)
    await club.take_turn(panels)
    await club.ann.click(panels[club.ann], label="Undo")
    await club.bo.click(panels[club.bo], label="More")
    assert await under_the_thumb_after_auto(club.bo, panels[club.bo]) <= FREE


async def test_only_the_card_that_has_just_come_under_the_thumb_has_to_wait(club):
    table, panels = await club.sit(1, target=500)
    panel, pressed, met = panels[club.ann], None, set()
    while len(met) < 2 and playable(panel):
        card = playable(panel)[0]
        place = labels(panel).index(card)
        if place == pressed:
            await tap_again_in_vain(club, table, club.ann, panel, button_id(panel, card))
        else:
            await club.env.advance_time(SECOND_TAP_SECONDS / 2)
        await club.ann.click(panel, label=card)
        assert card in map(label, (await club.match(table)).round.down)
        met |= {place == pressed} if pressed is not None else set()
        pressed = place
    assert met == {True, False}


async def test_a_button_that_is_no_longer_known_plays_nothing_and_shows_the_hand(club):
    table, panels = await club.sit(1)
    panel = panels[club.ann]
    await club.set_auto(club.ann, "off")
    for _ in range(4):
        await club.play_until_a_card(panels)
        await club.take_turn(panels)
    await club.play_until_a_card(panels)
    card, held = playable(panel)[-1], hand(panel)
    posted = button_id(panel, card).rsplit(":", 2)[0] + f":play:{held.index(card)}"
    step = (await club.match(table)).step
    pressed = await club.press_id(club.ann, panel, posted)
    assert (hand(panel), (await club.match(table)).step) == (held, step)
    assert "no longer does anything" in told(pressed)


@pytest.mark.parametrize(
    ("command", "target", "cost"),
    [
        ("sevens leave", 100, "You would be rated last"),
        ("sevens end", 100, "You would be rated last"),
        ("sevens leave", 50, "costs no rating"),
    ],
)
async def test_a_way_out_asks_first_and_names_the_cost(club, command, target, cost):
    table, _ = await club.sit(2, target=target)
    before, question = await club.match(table), await club.open(club.ann, command)
    assert question.ephemeral
    assert cost in shown(question)
    await club.ann.click(question, label="Cancel")
    assert await club.match(table) == before
    await club.confirm(club.ann, command)
    assert await club.match(table) != before


@pytest.mark.parametrize("command", ["sevens end", "admin end", "admin tables"])
async def test_a_manager_is_asked_too(club, command):
    table, _ = await club.sit(2)
    asked = await club.slash(club.manager, command, **({"table": 1} if command == "admin end" else {}))
    if command == "admin tables":
        asked = await club.manager.click(asked.response, label="Table 1")
    assert "Ann, Bo" in shown(opened(asked))
    assert (await club.match(table)).is_open
    await club.agree(club.manager, asked)
    assert "An admin ended the match" in shown(table)


async def test_a_yes_is_asked_again_when_it_has_come_to_cost_more(club):
    table, panels = await club.sit(2)
    await club.play_round(panels)
    question = await club.open(club.ann, "sevens end")
    assert "by the standings so far" in shown(question)
    await club.bo.click(table, label="Next round")
    again = opened(await club.ann.click(question, label="Yes, end it"))
    assert (await club.match(table)).is_open
    assert "You would be rated last" in shown(again)


@pytest.mark.parametrize("name", ["Hint", "Undo"])
@pytest.mark.parametrize("target", [99, 100])
async def test_only_the_first_help_asks(club, name, target):
    table, panels = await club.sit(1, target=target)
    panel, asks = panels[club.ann], []
    for _ in range(2):
        while name not in enabled(panel):
            await club.take_turn(panels)
        before, result = await club.match(table), await club.ann.click(panel, label=name)
        asks.append("one star at most" in shown(panel))
        assert ("rating" in shown(panel)) == (asks[-1] and target == 100)
        assert not result.followups
        assert (labels(panel)[-3:] == ["More", "No", f"Yes, {name.lower()}"]) == asks[-1]
        assert not asks[-1] or await club.match(table) == before
        await club.agree(club.ann, result)
        assert (await club.match(table)).seats[0].assisted
        await club.take_turn(panels)
    assert asks == [True, False]


async def test_a_no_or_a_card_closes_the_question_and_costs_nothing(club):
    table, panels = await club.sit(1)
    panel = panels[club.ann]
    for answer in ("No", playable(panel)[0]):
        await club.ann.click(panel, label="Hint")
        await club.ann.click(panel, label=answer)
        assert labels(panel)[-2:] == ["More", "Rules"]
        assert "Take a hint?" not in shown(panel)
    assert not (await club.match(table)).seats[0].assisted


async def test_the_yes_of_a_question_in_a_message_of_its_own_still_gives_the_hint(club):
    table, panels = await club.sit(1)
    yes = button_id(panels[club.ann], "Hint").replace("hint", "yes-hint")
    question = await club.open(club.ann, "sevens leave")
    await club.press_id(club.ann, question, yes)
    assert "**Hint:**" in shown(question)
    assert (await club.match(table)).seats[0].assisted


async def test_a_question_is_a_new_message_whose_last_row_cancels(club):
    _, panels = await club.sit(1)
    await club.ann.click(panels[club.ann], label="More")
    question = opened(await club.ann.click(panels[club.ann], label="Leave"))
    assert question.id != panels[club.ann].id
    assert [(each["label"], row) for each, row, _ in layout(question)] == [("Cancel", 0), ("Yes, leave", 1)]
    assert buttons(question)[0]["style"] == 4
