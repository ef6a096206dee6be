"""The rules, the scores and a review open in the panel, stay while they are read, and lead back."""

import discord
import pytest

from bot.core.look import Look
from bot.sevens.screens.table import table_screen
from engine.sevens.match.outcome import Outcome
from engine.sevens.match.state import Ended, Lobby, Playing, Scored
from tests.sevens.screens import AWAY, LONG_HINT, Scene, on_turn, rounds
from tests.support.club import buttons, hand, labels, opened, shown


def green(message):
    return [each["label"] for each in buttons(message) if each["style"] == discord.ButtonStyle.green.value]


@pytest.mark.parametrize(
    "way_in", [["Rules"], ["More", "Scores"], ["More", "Review"], ["More", "Scores", "Review"]]
)
async def test_a_page_stays_in_the_panel_while_the_game_goes_on_and_tells_of_a_turn(club, way_in):
    table, panels = await club.sit(3, target=500)
    await club.play_round(panels)
    await club.ann.click(table, label="Next round")
    while club.on_turn(panels) != club.bo:
        await club.take_turn(panels)
    panel, cards = panels[club.ann], hand(panels[club.ann])
    for name in way_in:
        assert not (await club.ann.click(panel, label=name)).followups
    page = panel.embeds[0].description
    assert not green(panel)
    while club.on_turn(panels):
        assert panel.embeds[0].description == page
        await club.take_turn(panels)
    assert panel.embeds[0].description.startswith(f"{page}\n\n**Your turn**")
    assert green(panel) == ["Back"]
    await club.ann.click(panel, label="Back")
    assert club.on_turn(panels) == club.ann and hand(panel) == cards


async def test_a_page_from_the_table_outlasts_a_deal_and_leads_to_the_hand(club):
    table, panels = await club.sit(2, target=500)
    await club.play_round(panels)
    await club.ann.click(table, label="Scores")
    review = opened(await club.ann.click(table, label="Review"))
    await club.bo.click(table, label="Next round")
    assert "review of round 1" in shown(review)
    await club.ann.click(review, label="Back")
    assert hand(review) == hand(panels[club.ann]) != []
    assert "Back" not in labels(opened(await club.ed.click(table, label="Scores")))


@pytest.mark.parametrize(("rules", "words"), [("hearts", "7♥"), ("ristiseiska", "An 8 needs its 6")])
async def test_the_rules_are_those_of_the_table(club, rules, words):
    _, panels = await club.sit(1, rules=rules, rounds=2)
    await club.ann.click(panels[club.ann], label="Rules")
    assert words in shown(panels[club.ann]) and "after 2 rounds" in shown(panels[club.ann])


async def test_a_button_wakes_a_panel_that_waited_too_long_in_a_lobby(club):
    table = await club.open(club.ann, "sevens start", clock=3600)
    panel = opened(await club.bo.click(table, label="Join"))
    await club.env.advance_time(20 * 60)
    await club.ann.click(table, label="Start")
    assert "Your hand comes here" in shown(panel)
    await club.bo.click(panel, label="Refresh")
    assert len(hand(panel)) == 13


async def test_a_leaver_keeps_the_rounds_that_they_played(club):
    table, panels = await club.sit(2, target=500)
    await club.play_round(panels)
    await club.confirm(club.bo, "sevens leave")
    del panels[club.bo]
    await club.ann.click(table, label="Next round")
    await club.play_round(panels)
    await club.ann.click(sheet := panels[club.ann], label="Scores")
    assert "**Bo (AI)** · penalty" in shown(sheet)
    await club.ann.click(sheet, label="Previous")
    assert "**Bo** · penalty" in shown(sheet)


def test_no_notice_hides_what_auto_did():
    scene = Scene(Look("en"), "Ann")
    for options in ({}, {"hint": LONG_HINT}, {"trouble": "Trouble."}, {"opened": "hint"}):
        for scored, news in ((0, ()), (0, AWAY), (2, AWAY)):
            update = scene.update(scene.after_auto(), scored, news, auto="all")
            assert "Auto played for you" in scene.panel(update, **options).text


def test_plain_words_begin_with_what_happened_and_what_to_do_and_have_no_idle_buttons():
    scene, (_, whole) = Scene(Look("en", "words"), "Ann"), rounds(4)
    update = scene.update(Playing(on_turn(whole, forced=False)), news=AWAY)
    for screen, to_do in (
        (scene.panel(update), "You can play"),
        (table_screen(scene.look, update.table), "Turn:"),
    ):
        start = screen.text.partition("Clubs:")[0]
        assert "ran out of time" in start and "Ann played" in start and to_do in start
        assert "cards ·" not in start
    assert table_screen(scene.look, scene.update(Lobby(), 0).table).text.startswith("Waiting for")
    scored = scene.panel(scene.update(Scored(whole))).text
    assert scored.index("The next round") < scored.index("Cards left")
    for screen in (scene.panels() | scene.others() | scene.company()).values():
        assert all(row and all(button.enabled for button in row) for row in screen.rows)


def test_the_chart_has_its_figures_as_text():
    scene = Scene(Look("en"), "Ann")
    table = scene.update(Ended(Outcome("finished"), rounds(4)[1])).table
    assert "from round 1. Ann: 37, 74. Ann: 21, 42." in table_screen(scene.look, table).picture_text
