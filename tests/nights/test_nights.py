"""Game nights through Discord, from the sign-up to the champion."""

import re
from datetime import datetime
from fractions import Fraction
from zoneinfo import ZoneInfo

import discord
import pytest

from bot.nights import store as nights_store
from bot.nights.live import LiveNights
from bot.nights.service import gate
from bot.pages.service import deletion, exports
from bot.sevens.live.tables import LiveTables
from bot.sevens.store import tables
from engine.sevens.match.clock import DAY, HOUR
from engine.sevens.night import scoring
from engine.sevens.night.course import BREAK_SECONDS
from tests.support.club import hand, labels, opened, shown, told


class Hall:
    """A night, and its people."""

    def __init__(self, club):
        self.club = club

    async def open(self, count, organiser=None, **options):
        club = self.club
        self.people = [club.member(f"Guest {number}") for number in range(count)]
        self.message = await club.open(organiser or club.ann, "sevens night", **options)
        for person in self.people:
            await person.click(self.message, label="Join")

    async def start(self, count, **options):
        await self.open(count, **options)
        await self.club.ann.click(self.message, label="Start")

    async def stored(self, number=1):
        async with self.club.app.database.reading() as connection:
            return await nights_store.shelf.load(connection, await self.club.id_of(number, "nights"))

    async def tables(self):
        async with self.club.app.database.reading() as connection:
            return await tables.shelf.open_in_guild(connection, self.club.guild.id)

    async def play_stage(self):
        for table in await self.tables():
            await self.club.finish(table.id)
        await self.club.env.advance_time(1)

    async def play_to_the_end(self):
        for _ in range((await self.stored()).night.stages):
            await self.play_stage()
            await self.club.env.advance_time(BREAK_SECONDS)

    def posted(self):
        channels = (self.club.channel, *self.club.channel.threads)
        return [each for channel in channels for each in channel.history() if not each.flags.ephemeral]

    def pinged(self):
        return sorted(user.id for each in self.posted() for user in each.mentions)


@pytest.fixture
def hall(club):
    return Hall(club)


def starts_at(message):
    return int(re.search(r"<t:(\d+):F>", shown(message))[1])


@pytest.mark.parametrize(
    ("count", "stages", "sizes"),
    [
        (2, 1, [4]),
        (5, 2, [5]),
        (7, 1, [7]),
        (11, 3, [6, 5]),
        pytest.param(64, 1, [4] * 16, marks=pytest.mark.slow),
    ],
)
async def test_a_night_plays_to_one_champion(club, hall, count, stages, sizes):
    await hall.start(count, stages=stages)
    tables = await hall.tables()
    assert [len(table.match.seats) for table in tables] == sizes
    assert {table.place.channel_id for table in tables} == {thread.id for thread in club.channel.threads}
    assert hall.pinged() == [person.id for person in hall.people]
    await hall.play_to_the_end()

    night = (await hall.stored()).night
    assert (night.phase.reason, len(night.scores)) == ("finished", stages)
    assert len(club.channel.threads) == len(sizes)
    own, result = (each for each in club.public_messages() if each.embeds)
    assert own.id == hall.message.id
    assert not hall.pinged()
    champion = night.entrant(scoring.result(night).placings[0].player)
    assert all(re.search(f"🏆 .*{champion.name}", shown(each)) for each in (hall.message, result))
    assert len(re.findall(r"\*\*#\d+\*\*", shown(hall.message))) == count
    assert hall.message.attachments
    leaders = shown(await club.open(club.ann, "leaderboard", game="nights"))
    assert (champion.name in leaders) == (count >= 4) == ("Not on the leaderboard" not in shown(hall.message))
    assert await club.sql("SELECT * FROM standings WHERE board LIKE 'sevens%'") == []


async def test_a_stage_is_played_with_buttons_and_has_no_help(club, hall):
    await hall.start(2, stages=2)
    first, second = hall.people
    panels = {first: await club.open(first, "sevens hand")}
    panels[second] = opened(await second.click(hall.message, label="My hand"))
    assert all(len(hand(panel)) == 13 for panel in panels.values())
    assert not {"Hint", "Undo"} & set(labels(panels[first]))
    (table,) = await hall.tables()
    hint = f"sv:{table.id}:{table.match.step}:hint:"
    assert "no hints" in told(await club.press_id(first, panels[first], hint))
    assert "plays to its end" in told(await club.slash(first, "sevens end"))
    await club.play_match(panels[first], panels)
    await club.env.advance_time(1)
    assert "changes no rating" in shown(panels[first])
    assert "not seated yet" in told(await first.click(panels[first], label="My next table"))
    await club.env.advance_time(BREAK_SECONDS)
    assert "round 1 of 3" in shown(opened(await first.click(panels[first], label="My next table")))


async def test_tables_stay_in_the_channel_without_the_permission_for_threads(club, hall):
    no_threads = {club.guild.default_role: discord.PermissionOverwrite(create_public_threads=False)}
    club.channel = club.guild.create_text_channel("plain", overwrites=no_threads)
    await club.env.settle()
    await hall.start(8)
    assert not club.channel.threads
    assert [table.place.channel_id for table in await hall.tables()] == [club.channel.id] * 2
    assert hall.pinged() == [person.id for person in hall.people]


@pytest.mark.database
async def test_a_latecomer_joins_at_the_next_stage_and_a_leaver_gets_nothing(club, hall):
    await hall.start(5, stages=2)
    leaver = hall.people[0]
    asked = await leaver.click(hall.message, label="Leave")
    assert "You would get 0 for this stage" in told(asked)
    await club.agree(leaver, asked)
    await club.bo.click(hall.message, label="Join")
    assert "Joining at the next stage: Bo" in shown(hall.message)
    await hall.play_stage()
    assert "Guest 0 · 0 · must join again" in shown(hall.message)
    await club.env.advance_time(BREAK_SECONDS)
    (table,) = await hall.tables()
    assert table.match.members == {club.bo.id, *(person.id for person in hall.people[1:])}
    assert "last stage has begun" in told(await club.cy.click(hall.message, label="Join"))


async def test_a_manager_ends_a_table_and_the_night_goes_on(club, hall):
    await hall.open(3, stages=2)
    await club.ann.click(hall.message, label="Start")
    await club.confirm(club.manager, "admin end", table=1)
    await club.env.advance_time(BREAK_SECONDS + 2)
    assert [table.at_night.stage for table in await hall.tables()] == [2]


async def test_nobody_can_hold_up_a_night(club, hall):
    await hall.open(4, at="in 30m")
    assert "starts by itself" in told(await hall.people[0].click(hall.message, label="Start"))
    await club.env.advance_time(HOUR)
    assert "there is no champion" in shown(hall.message)
    assert not await hall.tables()


async def test_a_sign_up_that_comes_to_nothing_shrinks_to_a_line(club, hall):
    await hall.open(1, at="in 30m")
    idle = await club.open(club.ann, "sevens night")
    assert "needs 2 people" in told(await club.ann.click(idle, label="Start"))
    await club.env.advance_time(HOUR)
    assert "fewer than two people" in hall.message.content
    await club.bo.click(idle, label="Join")
    await club.env.advance_time(2 * HOUR - 5)
    assert labels(idle)
    await club.env.advance_time(10)
    assert "nobody started it" in idle.content
    assert not idle.embeds


@pytest.mark.parametrize("how", ["button", "command"])
async def test_the_organiser_or_a_manager_ends_it_after_a_question(club, hall, how):
    await hall.start(4)
    await hall.play_stage()
    await club.env.advance_time(BREAK_SECONDS)
    assert "Only the organiser" in told(await club.bo.click(hall.message, label="End the night"))
    person = club.ann if how == "button" else club.manager
    asked = await (
        person.click(hall.message, label="End the night")
        if how == "button"
        else club.slash(person, "sevens end")
    )
    assert "only the finished stages count" in told(asked)
    assert await hall.tables()
    await club.agree(person, asked)
    assert not await hall.tables()
    assert "🏆" in shown(hall.message)


@pytest.mark.database
async def test_the_zone_is_suggested_and_remembered_and_options_are_explained(club):
    found = await club.ann.autocomplete(club.channel, "sevens night", "timezone", "osl")
    assert "Add `timezone`" in told(await club.slash(club.ann, "sevens night", at="20:00"))
    await club.open(club.manager, "sevens night", at="20:00", timezone=found[0]["value"])
    later = await club.open(club.bo, "sevens night", at="fri 8pm")
    assert f"{datetime.fromtimestamp(starts_at(later), ZoneInfo('Europe/Oslo')):%a %H:%M}" == "Fri 20:00"
    for person, options, cause in [
        (club.cy, {"at": "soon"}, "cannot read that time"),
        (club.cy, {"timezone": "Mars"}, "do not know that time zone"),
        (club.cy, {"at": "20:00", "weekly": True}, "needs Manage Server"),
        (club.manager, {"weekly": True}, "needs a time"),
    ]:
        assert cause in told(await club.slash(person, "sevens night", **options))
    assert "needs a server" in told(await club.ann.user.slash("sevens night"))


@pytest.mark.database
async def test_a_weekly_night_posts_the_next_and_stops_after_two_empty_ones(club, hall):
    await hall.open(2, club.manager, at="fri 20:00", timezone="Oslo", weekly=True, stages=1)
    first = starts_at(hall.message)
    await club.env.advance_time(first - club.env.now().timestamp() + 1)
    await hall.play_stage()
    for week in (1, 2):
        assert starts_at(club.public_messages()[-1]) == first + week * 7 * DAY
        await club.restart()
        await club.env.advance_time(7 * DAY + 60)
    assert "no longer held every week" in club.public_messages()[-1].content
    assert await club.sql("SELECT COUNT(*), COUNT(wake_at) FROM nights") == [(3, 0)]


async def test_ending_a_weekly_sign_up_stops_the_weeks(club, hall):
    await hall.open(0, club.manager, at="fri 20:00", timezone="Oslo", weekly=True)
    await club.confirm(club.manager, "sevens end")
    await club.env.advance_time(8 * DAY)
    [own] = club.public_messages()
    assert own.id == hall.message.id
    assert "no longer held every week" in own.content
    assert await club.sql("SELECT is_open FROM nights") == [(False,)]


@pytest.mark.database
async def test_a_crash_after_any_step_loses_nothing_and_doubles_nothing(club, hall, monkeypatch):
    async def unseen(step):
        """The step is stored, and the bot dies before it shows anything."""
        with monkeypatch.context() as patch:
            patch.setattr(LiveNights, "publish", lambda *args, **options: None)
            await step()
        await club.restart()
        await club.env.advance_time(gate.SECOND_LOOK + 1)

    await hall.open(8, club.manager, at="in 10m", timezone="Oslo", weekly=True, stages=2)
    for stage, wait in ((1, 600), (2, BREAK_SECONDS - gate.SECOND_LOOK - 1)):
        await unseen(lambda wait=wait: club.env.advance_time(wait + 1))
        assert f"stage {stage} of 2" in shown(hall.message)
        assert all(table.place.message_id for table in await hall.tables())
        assert hall.pinged() == [person.id for person in hall.people]
        await unseen(hall.play_stage)
    assert "🏆" in shown(hall.message)
    titled = [shown(each) for each in hall.posted() if each.embeds]
    assert len(titled) == 1 + 4 + 1 + 1, "its own message, its tables, next week's and the result"
    assert sum("🏆" in each for each in titled) == 2
    assert await club.sql("SELECT COUNT(*) FROM sevens_tables") == [(4,)]


async def test_a_table_whose_end_a_crash_cut_off_is_redrawn(club, hall, monkeypatch):
    def offered():
        (table,) = (each for each in club.channel.threads[0].history() if each.embeds)
        return [button.label for row in table.components for button in row.children]

    await hall.start(2, stages=1)
    with monkeypatch.context() as patch:
        patch.setattr(LiveTables, "publish", lambda *args: None)
        await hall.play_stage()
    assert "My hand" in offered()
    await club.restart()
    await club.env.advance_time(1)
    assert "My hand" not in offered()


async def test_a_deleted_message_is_brought_back(club, hall):
    await hall.open(2)
    club.env.backend.delete_message(club.channel.id, hall.message.id)
    assert "Guest 0, Guest 1" in shown(await club.open(club.bo, "sevens table"))


@pytest.mark.database
async def test_export_and_deletion_cover_a_night_and_it_still_counts_for_the_others(club, hall):
    await hall.start(4, stages=2)
    await hall.play_stage()
    await club.env.advance_time(BREAK_SECONDS)
    gone = hall.people[0]
    (entry,) = (await exports.export(club.app, gone.id))["game_nights"]
    assert (entry["your_name"], len(entry["your_stages"])) == ("Guest 0", 1)
    assert "Guest 1" not in str(entry)
    for person in (gone, club.ann):
        await club.as_bot(deletion.delete(club.app, person.id))
    await hall.play_to_the_end()
    stored = str(
        [
            await club.sql(f"SELECT * FROM {name}")
            for name in ("nights", "night_members", "sevens_tables", "standings")
        ]
    )
    assert not re.search(f"{gone.id}|{club.ann.id}|Guest 0", stored + shown(hall.message))
    assert "It counts" in shown(hall.message)


@pytest.mark.database
async def test_a_damaged_table_holds_up_no_night(club, hall):
    club.expects_faults = True
    await hall.start(8, stages=2)
    async with club.app.database.writing() as connection:
        await connection.exec_driver_sql("UPDATE sevens_tables SET state = '{', revision = 99 WHERE id = 1")
    await hall.play_stage()
    await club.env.advance_time(BREAK_SECONDS)
    assert sum(len(table.match.members) for table in await hall.tables()) == 8


@pytest.mark.database
async def test_a_refused_press_stores_nothing(hall):
    await hall.open(2)
    before = await hall.stored()

    refused = await hall.club.member("Passer-by").click(hall.message, label="Start")

    assert told(refused)
    assert await hall.stored() == before


async def test_a_night_in_an_archived_thread_is_redrawn_once_its_tables_have_reopened_it(club, hall):
    await hall.open(2, at="in 2h", stages=1)
    await club.env.advance_time(2 * HOUR - 60)
    club.env.inject_error("PATCH", f"/channels/*/messages/{hall.message.id}", status=400, code=50083)
    await club.env.advance_time(90)
    assert "stage 1" in shown(hall.message).lower()
    await hall.play_to_the_end()
    assert "champion" in shown(hall.message)


async def test_a_nights_threads_outlast_it_without_a_post(club, hall):
    await hall.start(8, stages=1)
    opened_for = [
        each.json["auto_archive_duration"]
        for each in club.env.http_requests
        if each.path.endswith("/threads")
    ]
    assert opened_for == [24 * 60] * 2


async def test_a_night_names_its_house_rules_to_the_end(hall):
    await hall.start(2, stages=1, rules="ristiseiska")
    assert "Ristiseiska" in shown(hall.message)
    await hall.play_to_the_end()
    assert all("Ristiseiska" in shown(each) for each in hall.posted() if "🏆" in shown(each))
    assert "Ristiseiska" in shown(await hall.club.open(hall.people[0], "history"))


def test_half_a_night_point_always_rounds_up():
    assert [scoring.shown(Fraction(eighths, 8)) for eighths in (1, 3, 11)] == [13, 38, 138]
