"""Whatever happens at a table stands, and is said with a name."""

import asyncio
import re

import pytest

from bot.core import workers
from bot.db.errors import DatabaseDown
from bot.delivery.displays import SETTLING
from engine.cards import label
from engine.sevens.match import machines
from engine.sevens.match.clock import AI_SECONDS
from tests.support.club import enabled, opened, playable, shown, told


async def miss_two_turns(club, panels, person):
    for _ in range(2):
        while club.on_turn(panels) != person:
            await club.take_turn(panels)
        await club.env.advance_time(91)


@pytest.mark.database
async def test_a_database_that_is_down_for_most_of_a_turn_times_nobody_out(club, monkeypatch):
    table, panels = await club.sit(2)
    person, before = await club.play_until_a_card(panels), (await club.match(table)).round

    def fail(*args):
        raise DatabaseDown("database is locked")

    club.expects_faults = True
    with monkeypatch.context() as patch:
        for name in ("commit", "writing", "reading"):
            patch.setattr(club.app.database, name, fail)
        await club.env.advance_time(5)
        assert "game is safe" in told(await person.click(panels[person], label=playable(panels[person])[0]))
        await club.env.advance_time(80)
    await club.env.advance_time(85)
    assert (await club.match(table)).round == before
    await club.env.advance_time(40)
    assert f"**{person.name}** ran out of time" in shown(table)


async def test_a_hint_that_is_not_shown_marks_nobody(club, monkeypatch):
    table, panels = await club.sit(1)
    await club.play_until_a_card(panels)
    monkeypatch.setattr(workers, "MOST_WAITING_HARD_TURNS", 0)
    assert "too busy" in told(await club.take_help(club.ann, panels[club.ann], "Hint"))
    assert not (await club.match(table)).seats[0].assisted


@pytest.mark.parametrize("act", ["card", "leave"])
async def test_a_move_stands_when_hards_queue_is_full(club, monkeypatch, act):
    table, panels = await club.sit(2, difficulty="hard")
    await club.play_until_a_card(panels, club.bo)
    monkeypatch.setattr(workers, "MOST_WAITING_HARD_TURNS", 0)
    await (club.take_turn(panels) if act == "card" else club.confirm(club.bo, "sevens leave"))
    assert "Turn: **Ann**" in shown(table)


async def play_until_hard_thinks(club, table, panels):
    """Gives the requests of the press that led to it."""
    thinking = len(club.thoughts)
    while len(club.thoughts) == thinking:
        requests = len(club.env.http_requests)
        await club.take_turn(panels)
    return requests


@pytest.fixture
def slow_hard(club, monkeypatch):
    """Hard takes `club.thinking_time` seconds of the simulator's time."""
    club.thoughts, club.thinking_time = [], 0

    async def think(self, job):
        club.thoughts.append(job)
        await asyncio.sleep(club.thinking_time)
        return job()

    monkeypatch.setattr(workers.Workers, "think", think)


@pytest.mark.parametrize(("seconds", "updates"), [(0, 1), (100, 2)])
async def test_a_slow_ai_holds_up_no_move_and_costs_a_second_update(club, slow_hard, seconds, updates):
    await club.env.bot.emojis_of_cards.upload_now()
    table, panels = await club.sit(1, difficulty="hard")
    await club.env.advance_time(SETTLING)
    club.thinking_time = seconds
    requests = await play_until_hard_thinks(club, table, panels)
    await club.env.advance_time(0.31)
    assert bool(re.search("Turn: .*`AI`", shown(table))) == bool(seconds)
    await club.env.advance_time(seconds)
    assert club.on_turn(panels) == club.ann
    assert sum("/emojis" not in path for _, path in club.requests_since(requests)) == 2 * updates


async def test_ai_turns_that_a_kill_interrupted_are_played_after_the_restart(club, slow_hard):
    table, panels = await club.sit(1, difficulty="hard")
    club.thinking_time = 10**6
    await play_until_hard_thinks(club, table, panels)
    assert (await club.match(table)).clock.wait == "ai"
    club.thinking_time = 0
    await club.restart()
    assert "Turn: **Ann**" in shown(table)


async def test_an_ai_that_fails_is_asked_again(club, slow_hard, monkeypatch):
    table, panels = await club.sit(1, difficulty="hard")
    club.expects_faults = True
    with monkeypatch.context() as patch:
        patch.setattr(machines, "think_ahead", lambda *args: 1 / 0)
        await play_until_hard_thinks(club, table, panels)
    await club.env.advance_time(AI_SECONDS + 1)
    assert club.on_turn(panels) == club.ann


async def test_a_setting_takes_no_seat_back_and_a_refusal_names_the_new_host(club):
    table, panels = await club.sit(2)
    await miss_two_turns(club, panels, club.ann)
    await club.ann.click(await club.open(club.ann, "settings"), label="Text")
    assert (await club.match(table)).seats[0].away
    await club.ann.click(table, label="My hand")
    assert not (await club.match(table)).seats[0].away
    assert "The host is **Bo**" in told(await club.confirm(club.ann, "sevens end"))


async def test_the_first_back_at_a_paused_table_is_named_as_its_host(club):
    table, _ = await club.sit(2)
    await club.env.advance_time(10 * 60)
    host = (await club.match(table)).host
    person = club.bo if host == club.ann.id else club.ann
    await person.click(table, label="My hand")
    assert f"**{person.name}** is the host now" in shown(table)


@pytest.mark.parametrize("sequel", ["comes back", "leaves", "another moves"])
async def test_a_notice_replaces_the_last_and_goes_when_it_no_longer_holds(club, sequel):
    def notices():
        pattern = r"(?m)^\*\*\w+\*\* (?!·)(ran out|left|\w+)|keeps the seat"
        (alike,) = {tuple(re.findall(pattern, shown(each))) for each in (table, panels[club.bo])}
        return alike

    table, panels = await club.sit(2)
    await miss_two_turns(club, panels, club.ann)
    assert notices() == ("ran out",)
    if sequel == "comes back":
        await club.refresh(club.ann, panels[club.ann])
    elif sequel == "leaves":
        await club.confirm(club.ann, "sevens leave")
    else:
        await club.take_turn(panels)
    assert notices() == (("left",) if sequel == "leaves" else ())


async def test_a_timeout_names_the_player_and_the_card(club):
    table, panels = await club.sit(2)
    person, turn = await club.play_until_a_card(panels), len((await club.match(table)).round.history)
    await club.env.advance_time(91)
    card = label((await club.match(table)).round.history[turn][1])
    assert f"**{person.name}** ran out of time, so an AI played `{card}`." in shown(table)


async def test_an_undo_is_done_and_said_when_its_last_voter_leaves(club):
    table, panels = await club.sit(3)
    await club.play_until_a_card(panels, club.ann)
    card = playable(panels[club.ann])[0]
    await club.take_turn(panels)
    await club.take_help(club.ann, panels[club.ann], "Undo")
    await club.bo.click(table, label="Agree")
    await club.confirm(club.cy, "sevens leave")
    assert f"**Ann** took back `{card}`." in shown(table)
    assert card in enabled(panels[club.ann])


async def test_a_seat_that_was_left_has_one_name(club):
    for _ in range(10):
        table, panels = await club.sit(2, target=25, difficulty="easy")
        await club.confirm(club.bo, "sevens leave")
        del panels[club.bo]
        await club.play_match(table, panels)
        assert not re.search(r"Duck|Bo(?! \(AI\))", shown(table))
        if "Bo (AI) had the lowest total" in shown(table):
            assert "**#1** Bo (AI)" in shown(table)
            return
    pytest.fail("the seat never came first")


async def test_a_review_says_that_an_ai_played(club):
    table, panels = await club.sit(2, target=500)
    await miss_two_turns(club, panels, club.ann)
    await club.play_round({club.bo: panels[club.bo]})
    review = shown(opened(await club.ann.click(table, label="Review")))
    assert "An AI played" in review
    assert "no real choice" not in review
