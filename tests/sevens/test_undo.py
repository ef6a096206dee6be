"""Taking back a card in Sevens."""

import pytest

from engine.sevens.match.clock import UNDO_SECONDS
from tests.support.club import button_id, enabled, labels, playable, shown, told


async def after_a_card(club, count):
    """A table where the returned person has just played a card, and the round as it stood before."""
    table, panels = await club.sit(count)
    for _ in range(4):
        await club.take_turn(panels)
    person = await club.play_until_a_card(panels)
    before = (await club.match(table)).round
    await club.take_turn(panels)
    return table, panels, person, before


async def test_alone_it_is_instant_and_cannot_reroll_the_ai(club):
    table, panels, ann, before = await after_a_card(club, 1)
    after = (await club.match(table)).round
    await club.take_help(ann, panels[ann], "Undo")
    assert (await club.match(table)).round == before
    await club.take_turn(panels)
    assert (await club.match(table)).round == after


@pytest.mark.database
async def test_everyone_else_must_agree_and_only_the_asker_is_marked(club):
    table, panels, asker, before = await after_a_card(club, 3)
    first, second = (person for person in panels if person != asker)
    await club.take_help(asker, panels[asker], "Undo")
    assert "waits for the others" in told(await asker.click(table, label="Agree"))
    assert "no seat" in told(await club.ed.click(table, label="Agree"))
    await first.click(table, label="Agree")
    assert not told(await first.click(table, label="Agree"))
    assert (await club.match(table)).round != before
    await club.restart()
    await second.click(panels[second], label="Yes")
    stored = await club.match(table)
    assert stored.round == before
    assert [seat.name for seat in stored.seats if seat.assisted] == [asker.name]


async def test_a_refusal_is_final_for_that_card(club):
    table, panels, asker, before = await after_a_card(club, 2)
    (other,) = set(panels) - {asker}
    await club.take_help(asker, panels[asker], "Undo")
    await other.click(panels[other], label="No")
    assert f"**{other.name}** did not agree" in shown(panels[asker])
    assert "Undo" not in enabled(panels[asker])
    await club.env.advance_time(20)
    assert "already asked" in told(
        await club.press_id(asker, panels[asker], button_id(panels[asker], "Undo"))
    )
    stored = await club.match(table)
    assert stored.round != before
    assert not any(seat.assisted for seat in stored.seats)


async def test_it_ends_when_another_person_plays_a_card(club):
    table, panels, asker, _ = await after_a_card(club, 2)
    (other,) = set(panels) - {asker}
    await club.take_help(asker, panels[asker], "Undo")
    assert playable(panels[other])
    await club.take_turn(panels)
    assert labels(table) == ["My hand", "Join"]
    assert "Undo" not in enabled(panels[asker])


async def test_it_never_crosses_a_scored_round(club):
    table, panels = await club.sit(1, target=500)
    await club.play_round(panels)
    panel = panels[club.ann]
    undo = button_id(panel, "Next round").replace("next", "undo")
    assert "same round" in told(await club.press_id(club.ann, panel, undo))
    await club.ann.click(table, label="Next round")
    assert "Undo" not in enabled(panel)


async def test_a_request_lapses_and_stops_the_turn_clock_meanwhile(club):
    table, panels, asker, _ = await after_a_card(club, 2)
    waiting = (await club.match(table)).round
    await club.env.advance_time(80)
    await club.take_help(asker, panels[asker], "Undo")
    await club.env.advance_time(UNDO_SECONDS + 9)
    assert "not agreed in time" in shown(table)
    assert (await club.match(table)).round == waiting
    await club.env.advance_time(2)
    assert (await club.match(table)).round != waiting
