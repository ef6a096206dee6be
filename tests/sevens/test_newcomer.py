"""A first Sevens match needs no manual and wastes no press."""

import re

import pytest

from engine.cards import label
from standin.progress import hand_in
from tests.engine.sevens.rounds import rewound
from tests.support.club import enabled, hand, labels, opened, playable, shown, table_number, told


async def until_forced(club, panels, person):
    while not (club.on_turn(panels) == person and len(playable(panels[person])) < 2):
        await club.take_turn(panels)


async def test_join_start_and_rematch_open_the_hand(club):
    table = await club.open(club.ann, "sevens start", target=25)
    waiting = opened(await club.bo.click(table, label="Join"))
    assert "Waiting for **Ann** to press Start" in shown(waiting)
    assert "Waiting for **Ann** to press Start" in shown(table)
    panels = {club.ann: opened(await club.ann.click(table, label="Start")), club.bo: waiting}
    assert all(len(hand(panel)) == 13 for panel in panels.values())
    await club.finish(table_number(table))
    for person in panels:
        assert "You have a seat" in shown(opened(await person.click(table, label="Rematch")))


async def test_those_who_joined_are_called_once_and_the_call_is_cleared_away(club):
    table, panels = await club.sit(3, clock=0)
    (ping,) = [each for each in club.public_messages() if each.mentions]
    assert {user.id for user in ping.mentions} == {club.bo.id, club.cy.id}
    assert labels(opened(await club.bo.click(ping, label="My hand"))) == labels(panels[club.bo])
    await club.play_round(panels)
    assert [each.id for each in club.public_messages()] == [table.id]


async def test_the_goal_and_the_rule_go_once_the_player_has_played_a_few_cards(club):
    goal = "Cards you are left with cost points. **The lowest total wins.**"
    rule = "Play a 7, or next in a suit."
    table, panels = await club.sit(1, target=25)
    for is_taught in (True, True, True, True, False):
        assert [each in shown(panels[club.ann]) for each in (goal, rule)] == [is_taught] * 2
        await club.play_until_a_card(panels)
        await club.take_turn(panels)
    await club.finish(table_number(table))
    assert goal not in shown(opened(await club.ann.click(table, label="Rematch")))


async def test_in_company_auto_is_offered_at_forced_turns_until_the_player_has_chosen(club):
    _, panels = await club.sit(2, target=500)
    await club.set_auto(club.bo, "off")
    await club.restart()
    panels, was_explained = {person: await club.open(person, "sevens hand") for person in panels}, False
    while person := club.on_turn(panels):
        is_forced = person == club.ann and len(playable(panels[person])) < 2
        assert ("Auto: off" in enabled(panels[club.ann])) == is_forced
        assert "Auto" not in shown(panels[club.bo]) + str(labels(panels[club.bo]))
        was_explained |= "Others may tell from its speed" in shown(panels[club.ann])
        await club.take_turn(panels)
    assert was_explained


async def test_each_set_of_rules_is_named_and_taught_once(club):
    for rules, name, lesson in (
        ("standard", "Sevens", "next in a suit"),
        ("ristiseiska", "Ristiseiska", "7, then 6"),
        ("hearts", "Hearts open", "next in a suit"),
    ):
        for is_first in (True, False):
            table, panels = await club.sit(1, rules=rules, rounds=1)
            assert panels[club.ann].embeds[0].title == f"{name} · round 1 of 1"
            if not (await club.match(table)).round.history:
                assert ("opens every round" in shown(panels[club.ann])) == is_first
                await club.take_turn(panels)
            assert (lesson in shown(panels[club.ann])) == is_first
            await club.finish(table_number(table))


async def test_alone_auto_starts_after_a_first_round_and_is_turned_off_under_more(club):
    table, panels = await club.sit(1, target=500)
    panel = panels[club.ann]
    await club.play_round(panels)
    assert (await club.match(table)).round.by_auto == ()
    assert "lowest total wins,** once someone reaches 500" in shown(panel)
    assert "From now on, Auto plays" in shown(panel)
    since = []
    while not any(since):
        await club.ann.click(panel, label="Next round")
        while club.on_turn(panels):
            assert len(playable(panel)) > 1
            pressed_at = len((await club.match(table)).round.history)
            await club.take_turn(panels)
        since = [
            card for seat, card in (await club.match(table)).round.history[pressed_at + 1 :] if seat == 0
        ]
    said = re.search("Auto played for you: (.*)", shown(panel))[1]
    assert hand_in(said) == [label(card) for card in since if card] != []
    assert "Auto" not in shown(table)

    await club.ann.click(table, label="Next round")
    for name in ("More", "Auto: on"):
        await club.ann.click(panel, label=name)
    await until_forced(club, panels, club.ann)
    assert "Auto: off" not in labels(panel)
    assert await club.sql("SELECT auto FROM players") == [("off",)]


async def test_auto_has_the_same_name_on_the_panel_and_in_the_settings(club):
    _, panels = await club.sit(2)
    settings = await club.open(club.ann, "settings")
    assert "Auto: on when you play alone" in shown(settings)
    for value in ("off", "passes only", "on"):
        await club.ann.click(settings, label=value)
        await club.ann.click(panels[club.ann], label="More")
        assert labels(panels[club.ann])[-1] == f"Auto: {value}"
        assert f"Auto: {value}" in shown(settings).splitlines()
        await club.ann.click(panels[club.ann], label="Back")


@pytest.mark.slow
async def test_with_auto_every_press_is_a_decision_and_only_the_player_is_told(club):
    table, panels = await club.sit(2, target=200)
    panel, was_told = panels[club.ann], False
    for name in ("More", "Auto: off"):
        await club.ann.click(panel, label=name)
    while (await club.match(table)).is_open:
        while person := club.on_turn(panels):
            assert person == club.bo or len(playable(panel)) > 1
            was_told |= "Auto played for you:" in shown(panel)
            assert "Auto" not in shown(table)
            assert "Auto played for you" not in shown(panels[club.bo])
            await club.take_turn(panels)
        if "Next round" in labels(table):
            await club.ann.click(table, label="Next round")
    assert was_told
    assert (await club.match(table)).seats[0].ai_cards == 0


async def test_auto_does_not_count_as_being_present(club):
    table, panels = await club.sit(2, target=500)
    await club.set_auto(club.ann, "on")
    misses = 0
    while not (await club.match(table)).seats[0].away:
        if club.on_turn(panels) == club.bo:
            await club.take_turn(panels)
        else:
            misses += club.on_turn(panels) == club.ann
            await club.env.advance_time(91)
    assert misses == 2


async def test_with_auto_undo_goes_back_to_the_last_real_choice(club):
    table, panels = await club.sit(1, target=99)
    panel = panels[club.ann]
    while True:
        before = (await club.match(table)).round
        await (club.take_turn(panels) if club.on_turn(panels) else club.ann.click(table, label="Next round"))
        if not before.over and "Undo" in labels(panel) and re.search("Auto played for you:.*`", shown(panel)):
            break
    await club.take_help(club.ann, panel, "Undo")
    assert (await club.match(table)).round == before


async def test_every_scored_round_stays_within_reach(club):
    table, panels = await club.sit(2, target=500)
    rounds = []
    for _ in range(2):
        await club.play_round(panels)
        rounds.append((await club.match(table)).round)
        assert f"went out** with `{label(rounds[-1].history[-1][1])}`" in shown(panels[club.bo])
        await club.ann.click(table, label="Next round")
    await club.bo.click(panels[club.bo], label="More")
    await club.bo.click(sheet := panels[club.bo], label="Scores")
    for round in rounds[::-1]:
        seen = set(re.findall("(?:10|\\w)[♣♦♥♠]", shown(sheet)))
        last_cards = round.down - rewound(round, len(round.history) - 1).down
        assert seen >= {label(card) for card in (*sum(round.hands, ()), *last_cards)}
        if round is rounds[1]:
            await club.bo.click(sheet, label="Previous")
    assert f"{rounds[0].penalties[1]} + {rounds[1].penalties[1]} = " in shown(sheet)
    assert "Review" not in labels(opened(await club.ed.click(table, label="Scores")))


async def test_a_third_panel_retires_the_oldest(club):
    _, panels = await club.sit(1)
    for _ in range(2):
        await club.open(club.ann, "sevens hand")
    assert shown(panels[club.ann]) == "Your hand is open in a newer message."
    assert not labels(panels[club.ann])


async def test_a_buried_result_and_an_old_rematch_lead_somewhere(club):
    _table, _ = await club.finished_match(2, target=25)
    result = await club.open(club.bo, "sevens table")
    await club.bo.click((await club.bo.click(result, label="Rematch")).response, label="Start")
    assert "rematch has already started" in told(await club.ann.click(result, label="Rematch"))


async def test_a_picker_tells_its_tables_apart(club):
    await club.sit(4)
    await club.open(club.ann, "sevens start")
    picker = await club.open(club.ann, "sevens leave")
    assert re.search(r"Table 2.* Ann · lobby\n.*Table 1.* Ann, Bo \+2 · round 1", shown(picker))
    await club.ann.click(picker, label="Table 2")
    assert "Ann · lobby" in shown(picker) and "Table 1" not in labels(picker)


async def test_a_new_nickname_reaches_the_table(club):
    table, panels = await club.sit(2)
    await (await club.env.bot.get_guild(club.guild.id).fetch_member(club.bo.id)).edit(nick="Bodil")
    await club.refresh(club.bo, panels[club.bo])
    assert "Bodil" in shown(table)
