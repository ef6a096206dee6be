"""What happens around a night: its reminder and result, other nights, and things that are deleted."""

import random
import re

import pytest

from bot.nights import store as nights_store
from bot.pages.service import deletion
from engine.sevens.match.clock import DAY, HOUR
from engine.sevens.night import scoring
from engine.sevens.night.course import BREAK_SECONDS
from tests.nights.test_nights import Hall, starts_at
from tests.support.club import buttons, enabled, labels, opened, shown, told


@pytest.fixture
def hall(club):
    return Hall(club)


def saying(club, words):
    return [each for each in club.posted_by_the_bot() if words in shown(each)]


def champion_in(message):
    return re.search(r"🏆 \*\*(.+?)\*\*", shown(message))[1]


async def delete_channel(club, channel_id):
    with club.env._bot_scope():
        club.env.backend.delete_channel(channel_id)
    await club.env.settle()


async def hide(club, person):
    await person.click(await club.open(person, "settings"), label="Hide me: off")


@pytest.mark.database
async def test_a_weekly_night_reminds_once_and_ends_on_its_champion_and_next_weeks_join(club, hall):
    await hall.open(4, club.manager, at="fri 20:00", timezone="Danmark", weekly=True, stages=1)
    assert "Every Friday at 20:00, Copenhagen" in shown(hall.message) and "by Max" in shown(hall.message)
    await hide(club, hall.people[0])
    await club.env.advance_time(starts_at(hall.message) - club.env.now().timestamp() - HOUR + 1)
    await club.restart()
    [reminder] = saying(club, "starts <t:")
    assert hall.pinged() == [each.id for each in hall.people[1:]]
    assert "You are in" in told(await club.bo.click(reminder, label="Join"))
    await club.env.advance_time(HOUR)
    await hall.play_to_the_end()
    await club.restart()
    [result] = saying(club, "🏆")
    assert not saying(club, "still time")
    assert club.public_messages()[-1].id == result.id and "Guest 0" not in shown(result)
    await club.cy.click(result, label="Join")
    assert [each.name for each in (await hall.stored(2)).night.entrants] == ["Cy"]
    page = shown(await club.open(club.ann, "leaderboard", game="nights"))
    points = [int(each) for each in re.findall(r"(\d+) pts", page)]
    assert points == sorted(points, reverse=True) and len(set(points)) > 1


async def test_a_night_within_the_hour_has_no_reminder_and_a_series_that_stops_says_so(club, hall):
    await hall.open(0, club.manager, at="in 50m", timezone="Oslo", weekly=True)
    await club.env.advance_time(HOUR)
    assert not saying(club, "still time")
    await club.env.advance_time(8 * DAY)
    assert "no longer held every week" in club.public_messages()[-1].content


async def test_the_result_stands_without_the_name_of_a_champion_who_deletes_their_data(club, hall):
    await hall.start(4, stages=1)
    await hall.play_to_the_end()
    name, places = champion_in(hall.message), re.findall(r"#\d", shown(hall.message))
    await club.as_bot(deletion.delete(club.app, next(each.id for each in hall.people if each.name == name)))
    await club.env.advance_time(30)
    assert [champion_in(each) for each in saying(club, "🏆")] == ["A player"]
    assert champion_in(hall.message) == "A player" and re.findall(r"#\d", shown(hall.message)) == places


async def test_a_table_that_is_ended_before_a_round_is_a_draw_that_counts_for_nothing(club, hall):
    await hall.start(4, stages=1)
    await club.confirm(club.manager, "admin end", table=1)
    await club.env.advance_time(1)
    assert "no champion" in shown(hall.message) and shown(hall.message).count(" · 50") == 4
    assert not await club.record(hall.people[0], "nights:all")
    stats = shown(await club.open(hall.people[0], "stats"))
    assert "Game nights" not in stats


async def test_a_deleted_sign_up_is_posted_again_and_the_result_can_be_fetched(club, hall):
    await hall.open(4, stages=1)
    club.env.backend.delete_message(club.channel.id, hall.message.id)
    await club.env.advance_time(601)
    [again] = saying(club, "4 joined")
    await club.ann.click(again, label="Start")
    club.env.backend.delete_message(club.channel.id, again.id)
    await hall.play_to_the_end()
    assert "🏆" in shown(await club.open(club.bo, "sevens table"))


async def test_a_deleted_thread_is_replaced_and_a_deleted_channel_calls_the_night_off(club, hall):
    await hall.open(4, club.manager, at="in 10m", timezone="Oslo", weekly=True)
    await club.env.advance_time(601)
    [old] = club.channel.threads
    await delete_channel(club, old.id)
    [new] = club.channel.threads
    assert f"<#{new.id}>" in shown(hall.message) and (await hall.tables())[0].place.channel_id == new.id
    await delete_channel(club, club.channel.id)
    await club.env.advance_time(30)
    assert await club.sql("SELECT is_open FROM nights") == [(False,)] and not await hall.tables()


async def test_commands_ask_which_night_and_an_admin_sees_and_ends_all(club):
    messages = [await club.open(club.ann, "sevens night", at=at) for at in ("in 2h", "in 3h")]
    for message in messages:
        await club.bo.click(message, label="Join")
    for person, command in ((club.bo, "table"), (club.ann, "end"), (club.bo, "leave")):
        which = await club.open(person, f"sevens {command}")
        assert "Which night?" in shown(which) and labels(which) == ["1", "2"]
    assert f"<t:{starts_at(messages[1])}:F>" in told(await club.bo.click(which, label="2"))
    assert ["1 joined" in shown(each) for each in messages] == [True, False]
    await club.agree(
        club.manager, await club.manager.click(await club.open(club.manager, "admin tables"), label="2")
    )
    assert ["was ended" in shown(each) for each in messages] == [False, True]


async def test_start_asks_before_the_planned_time(club, hall):
    await hall.open(2, at="in 5 days")
    question = opened(await club.ann.click(hall.message, label="Start"))
    assert not await hall.tables()
    await club.ann.click(question, label="Yes, start now")
    assert await hall.tables()


async def test_an_outage_is_given_back_to_a_sign_up_without_a_time(club, hall):
    await hall.open(2)
    await club.restart(downtime=2 * HOUR + 60)
    await club.env.advance_time(HOUR)
    assert "Start" in labels(hall.message)


async def test_only_a_manager_gives_a_server_its_zone(club):
    assert "20:00, Tokyo" in shown(await club.open(club.ann, "sevens night", at="20:00", timezone="Tokyo"))
    assert "no time zone" in told(await club.slash(club.manager, "sevens night", at="sat 20:00"))
    assert "now Oslo" in told(await club.slash(club.manager, "sevens night", at="20:00", timezone="Oslo"))
    await club.slash(club.manager, "sevens night", at="20:00", timezone="Tokyo")
    assert "zone is Oslo" in told(await club.slash(club.manager, "admin defaults"))
    await club.slash(club.manager, "admin defaults", timezone="København")
    suggested = await club.bo.autocomplete(club.channel, "sevens night", "at", "fri 8")
    assert [each["name"] for each in suggested] == [
        f"Friday 2 January {hour}:00, Copenhagen" for hour in ("08", 20)
    ]
    assert suggested[1]["name"] in shown(await club.open(club.bo, "sevens night", at=suggested[1]["value"]))


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3))
async def test_whatever_is_deleted_each_night_is_found_and_all_its_figures_agree(club, hall, seed):
    dice, backend = random.Random(seed), club.env.backend
    people = [club.member(f"Guest {number}") for number in range(7)]
    rooms = [club.channel, *(club.guild.create_text_channel(f"room-{number}") for number in range(2))]

    async def all_nights():
        async with club.app.database.reading() as connection:
            return [
                await nights_store.shelf.load(connection, each)
                for (each,) in await club.sql("SELECT id FROM nights")
            ]

    def message_of(stored):
        room = next(each for each in rooms if each.id == stored.place.channel_id)
        return next(each for each in room.history() if each.id == stored.place.message_id)

    for room in (*rooms, club.channel):
        sign_up = (
            await club.manager.slash(room, "sevens night", at=f"in {dice.randint(5, 30)}m", stages=2)
        ).response
        for person in dice.sample(people, 6):
            await person.click(sign_up, label="Join")
    while open_nights := [each for each in await all_nights() if each.night.is_open]:
        stored = dice.choice(open_nights)
        match dice.choice(["message", "thread", "channel", "account", "play", "play"]):
            case "message":
                backend.delete_message(stored.place.channel_id, stored.place.message_id)
            case "thread" if stored.threads:
                await delete_channel(club, dice.choice([*stored.threads.values()]))
            case "channel" if stored.place.channel_id == rooms[-1].id != club.channel.id:
                await delete_channel(club, rooms.pop().id)
            case "account" if len(people) > 5:
                await club.as_bot(deletion.delete(club.app, people.pop().id))
        await hall.play_stage()
        await club.env.advance_time(
            601 if not any(each.table_ids for each in open_nights) else BREAK_SECONDS + 1
        )
        await club.env.advance_time(1)
        still_open = [each for each in await all_nights() if each.night.is_open]
        if any(each.place.message_id not in backend.messages[each.place.channel_id] for each in still_open):
            await hall.play_stage()
            await club.env.advance_time(601)
            still_open = [each for each in await all_nights() if each.night.is_open]
        listed = await club.open(club.manager, "admin tables")
        offered = {each["custom_id"] for each in buttons(listed) if each["custom_id"].endswith(":nights")}
        assert offered == {f"menu:{each.id}:0:pick-open:nights" for each in still_open}
        for each in still_open:
            links = map(int, re.findall(r"<#(\d+)>", message_of(each).embeds[0].description))
            assert all(link in backend.channels for link in links)

    results = [scoring.result(each.night) for each in await all_nights()]
    assert any(each.counts for each in results)
    page = shown(await club.open(club.ann, "leaderboard", game="nights"))
    for person in people:
        own = [
            placing
            for each in results
            if each.counts and (placing := each.of(person.id)) and placing.has_played
        ]
        wins, points = sum(each.is_champion for each in own), sum(each.worth for each in own)
        on_page = re.search(rf"{person.name} · {wins} wins? · {points} pt", page)
        in_stats = f"won {wins} of {len(own)} · {points} pt" in shown(await club.open(person, "stats"))
        assert bool(on_page) == in_stats == bool(own)
        listed = shown(history := await club.open(person, "history"))
        while "Older" in enabled(history):
            await person.click(history, label="Older")
            listed += shown(history)
        told_of = re.findall(r"#(\d) of \d in the night", listed)
        assert {each.place for each in own} <= set(map(int, told_of))
    for stored in await all_nights():
        if stored.place.channel_id in backend.channels and stored.night.scores:
            room = next(each for each in rooms if each.id == stored.place.channel_id)
            assert any("🏆" in (each.embeds[0].description or "") for each in room.history() if each.embeds)
