"""Nothing waits for ever on one person."""

import pytest

from engine.sevens import ai
from engine.sevens.match.clock import LAPSE_DAYS, LOBBY_SECONDS
from engine.sevens.match.seating import HOST_ONLY_SECONDS
from tests.support.club import enabled, labels, playable, shown

DAY = 24 * 60 * 60


def pings(club):
    return [message for message in club.public_messages() if "your turn" in message.content]


async def turns_taken(club, table):
    return len((await club.match(table)).round.history)


async def turn_on(club, person, setting):
    await person.click(await club.open(person, "settings"), label=setting)


async def test_one_ping_then_a_medium_ai_plays_and_the_ping_goes(club):
    table, panels = await club.sit(2, difficulty="easy")
    person = await club.play_until_a_card(panels)
    round = (await club.match(table)).round
    await club.env.advance_time(44)
    assert not pings(club)
    await club.env.advance_time(45)
    (ping,) = pings(club)
    assert [user.id for user in ping.mentions] == [person.id]
    assert await turns_taken(club, table) == len(round.history)
    await club.env.advance_time(2)
    card = ai.choose("medium", round.hands[round.turn], round.history, round.turn, [0] * 4)
    assert (await club.match(table)).round.history[len(round.history)] == (round.turn, card)
    assert "ran out of time" in shown(table)
    assert not pings(club)


@pytest.mark.database
async def test_a_move_removes_the_ping_also_after_a_restart(club):
    _, panels = await club.sit(2)
    await club.env.advance_time(50)
    await club.restart()
    await club.env.advance_time(50)
    assert len(pings(club)) == 1
    await club.take_turn(panels)
    assert not pings(club)


async def test_pings_can_be_turned_off(club):
    _, panels = await club.sit(2)
    await turn_on(club, club.on_turn(panels), "Pings: on")
    await club.env.advance_time(89)
    assert not pings(club)


async def test_after_two_misses_the_ai_keeps_the_seat_until_any_press(club):
    table, panels = await club.sit(2)
    for _ in range(2):
        if club.on_turn(panels) == club.bo:
            await club.take_turn(panels)
        await club.env.advance_time(91)
    assert "away" in shown(table)
    assert (await club.match(table)).host == club.bo.id
    for _ in range(2):
        assert await club.take_turn(panels) == club.bo
    await club.refresh(club.ann, panels[club.ann])
    assert "away" not in shown(table)
    await club.take_turn(panels)
    assert club.on_turn(panels) == club.ann


async def test_a_player_who_leaves_the_server_holds_nobody_up(club):
    table, panels = await club.sit(2)
    await club.play_until_a_card(panels, club.ann)
    club.guild.remove_member(club.ann)
    await club.env.advance_time(91)
    assert "Turn: **Bo**" in shown(table)


async def test_an_empty_table_pauses_and_resumes_days_later(club):
    table, _ = await club.sit(2)
    await club.env.advance_time(10 * 60)
    assert "Paused" in shown(table)
    turns, requests = await turns_taken(club, table), len(club.env.http_requests)
    await club.env.advance_time(5 * DAY)
    assert not club.requests_since(requests)
    await club.restart()
    assert await turns_taken(club, table) == turns
    panel = await club.open(club.bo, "sevens hand")
    assert "Paused" not in shown(table)
    assert playable(panel) or "Pass" in enabled(panel)
    assert not pings(club)


async def test_a_paused_match_lapses(club):
    table, _ = await club.sit(2)
    await club.env.advance_time(LAPSE_DAYS * DAY + 3600)
    assert "nobody came back" in shown(table)


async def test_there_is_no_clock_alone_or_when_it_is_off(club):
    tables = [(await club.sit(1))[0], (await club.sit(2, clock=0))[0]]
    before = [await turns_taken(club, table) for table in tables]
    await club.env.advance_time(DAY)
    assert [await turns_taken(club, table) for table in tables] == before
    (ping,) = pings(club)
    assert ping.id == (await club.stored(tables[1])).ping.message_id, "only people in company are called"


async def test_each_table_has_its_own_clock(club):
    slow, quick = (await club.sit(2, clock=300))[0], (await club.sit(2, clock=20))[0]
    await club.env.advance_time(21)
    assert ["ran out of time" in shown(table) for table in (slow, quick)] == [False, True]


@pytest.mark.database
async def test_downtime_does_not_count(club):
    table, _ = await club.sit(2)
    turns = await turns_taken(club, table)
    await club.env.advance_time(30)
    await club.restart(downtime=3600)
    await club.env.advance_time(60)
    assert await turns_taken(club, table) == turns
    await club.env.advance_time(31)
    assert await turns_taken(club, table) > turns


async def test_a_lobby_does_not_wait_for_its_host(club):
    started, idle = await club.open(club.ann, "sevens start"), await club.open(club.ann, "sevens start")
    await club.bo.click(started, label="Join")
    await club.env.advance_time(HOST_ONLY_SECONDS)
    await club.bo.click(started, label="Start")
    assert labels(started) == ["My hand", "Join"]
    await club.env.advance_time(LOBBY_SECONDS)
    posted = {each.id for each in club.public_messages()}
    assert (started.id in posted, idle.id in posted) == (True, False)
    assert await club.sql(f"SELECT is_open FROM sevens_tables WHERE id = {await club.id_of(2)}") == [(False,)]


async def test_the_next_round_deals_itself(club):
    table, panels = await club.sit(2, target=500)
    await club.play_round(panels)
    await club.env.advance_time(91)
    assert "round 2" in shown(table)


async def test_auto_pass_costs_no_press_and_no_miss(club):
    table, panels = await club.sit(2, target=500)
    await turn_on(club, club.ann, "passes only")
    passes = 0
    while passes < 3:
        while club.on_turn(panels):
            assert "Pass" not in enabled(panels[club.ann])
            await club.take_turn(panels)
        passes += (await club.match(table)).round.history.count((0, None))
        await club.ann.click(table, label="Next round")
    assert not (await club.match(table)).seats[0].missed


async def test_the_countdown_is_redrawn_after_a_restart(club):
    table, _ = await club.sit(2)
    await club.restart(downtime=600)
    assert f"<t:{int(club.env.now().timestamp()) + 90}:R>" in shown(table)


async def test_someone_leaving_does_not_disturb_another_players_turn(club):
    table, panels = await club.sit(3)
    await club.play_until_a_card(panels, club.ann)
    await club.env.advance_time(80)
    before = await club.stored(table)
    await club.confirm(club.cy, "sevens leave")
    after = await club.stored(table)
    assert (after.match.clock, after.ping) == (before.match.clock, before.ping)


async def test_a_reminder_that_auto_pass_answers_pings_nobody(club):
    table, panels = await club.sit(2, target=500)
    while not any("Pass" in enabled(panel) for panel in panels.values()):
        await (club.take_turn(panels) if club.on_turn(panels) else club.ann.click(table, label="Next round"))
    user = club.on_turn(panels).user
    await user.click((await user.slash("settings")).response, label="passes only")
    await club.env.advance_time(50)
    assert not pings(club)
