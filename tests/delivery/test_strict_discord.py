"""Where Discord and its apps are stricter than a simulator."""

import re

import pytest
import simcord

from tests.support.club import button_id, buttons, game_id, labels, opened, playable, shown, told

HOUR = 60 * 60


def ids(message):
    return {button["label"]: button["custom_id"] for button in buttons(message)}


def edits_since(club, count):
    return [path for method, path in club.requests_since(count) if method == "PATCH"]


async def test_a_lobbys_buttons_outlast_joins_and_leaves(club):
    table = await club.open(club.ann, "sevens start")
    before = ids(table)
    for person, label in [(club.bo, "Join"), (club.cy, "Join"), (club.bo, "Leave")]:
        await person.click(table, label=label)
        assert ids(table) == before | {"Remove someone": f"sv:{game_id(table)}:0:ask-remove:"}


async def test_only_the_buttons_that_act_on_the_position_change_with_it(club):
    table, panels = await club.sit(4, target=500)
    seen = {}
    for _ in range(2):
        while club.on_turn(panels):
            await club.take_turn(panels)
            for label, custom_id in (ids(table) | ids(panels[club.ann])).items():
                seen.setdefault(label, set()).add(custom_id)
        await club.bo.click(table, label="Next round")
    for label in ("My hand", "More", "Refresh", "Scores", "Review"):
        assert len(seen[label]) == 1, label
    assert min(len(seen[label]) for label in ("Pass", "Next round")) > 1
    assert "round 2 of 2" in shown(opened(await club.ed.click(table, label="Scores"))).lower()


async def test_more_stays_open_until_the_turn_comes(club):
    _, panels = await club.sit(4)
    reader = await club.take_turn(panels)
    await reader.click(panels[reader], label="More")
    for _ in range(3):
        assert "Leave" in labels(panels[reader])
        await club.take_turn(panels)
    assert "Pass" in labels(panels[reader])
    await club.take_turn(panels)
    assert "Leave" not in labels(panels[reader])


async def test_more_makes_way_for_a_question(club):
    table, panels = await club.sit(2)
    await club.ann.click(panels[club.ann], label="More")
    await club.cy.click(table, label="Join")
    assert {"No", "Yes"} <= set(labels(panels[club.ann]))


async def test_the_club_refuses_a_press_whose_id_has_left_the_message(club):
    board = await club.open(club.ann, "seahaven play", deal=1)
    pressed = button_id(board, "6♦")
    await club.ann.click(board, custom_id=pressed)
    with pytest.raises(simcord.SetupError):
        await club.ann.click(board, custom_id=pressed)


@pytest.mark.parametrize(("clock", "style"), [(60, "T"), (HOUR, "t"), (24 * HOUR, "f")])
async def test_a_turns_deadline_can_be_read_without_the_countdown(club, clock, style):
    table, panels = await club.sit(2, clock=clock)
    for message in (table, *panels.values()):
        assert re.search(rf"<t:(\d+):R> \(<t:\1:{style}>\)", shown(message))


async def test_a_refused_screen_is_told_to_the_player_and_its_field_to_the_log(club, caplog):
    club.expects_faults = True
    table, panels = await club.sit(1)
    await club.play_until_a_card(panels)
    panel, before = panels[club.ann], (await club.match(table)).step
    reason = 'Invalid Form Body\nIn components.0.components.1.label: Value "Q♥" is too long.'
    club.env.inject_error("POST", "/interactions/*", status=400, code=50035, message=reason, times=1)

    assert "Discord refused to show" in told(await club.ann.click(panel, label=playable(panel)[0]))

    assert "In components.0.components.1.label: Value … is too long." in caplog.text
    assert "Q♥" not in caplog.text
    assert (await club.match(table)).step > before


@pytest.mark.parametrize(
    ("clock", "idle", "downtime", "is_redrawn"),
    [
        (24 * HOUR, 2 * HOUR, 60, False),
        (24 * HOUR, 10, 60, True),
        (24 * HOUR, 2 * HOUR, 5 * HOUR, True),
        (60, 5, 60, True),
    ],
)
async def test_a_restart_redraws_only_the_tables_that_may_be_behind(club, clock, idle, downtime, is_redrawn):
    await club.sit(2, clock=clock)
    await club.env.advance_time(idle)
    count = len(club.env.http_requests)
    await club.restart(downtime)
    await club.env.advance_time(1)
    assert any("/channels/" in path for path in edits_since(club, count)) == is_redrawn
