"""What can raise a rating, and that nothing dodges a loss."""

import json
import re

import pytest

from bot.core.model import Player
from bot.ledger.kinds import SEVENS, SevensRecord
from bot.ledger.store import standings
from bot.pages.service import deletion
from engine.sevens.match.clock import LAPSE_DAYS
from engine.sevens.ratings import NEW_RATING, Rating, ai_rating, rate, shown
from tests.support.club import shown as text_of
from tests.support.club import told

START = shown(NEW_RATING)
DAY = 24 * 60 * 60


async def rating(club, person):
    record = await club.record(person)
    return shown(Rating(*record["rating"])) if record else START


@pytest.mark.parametrize("command", ["sevens leave", "sevens end"])
async def test_walking_away_from_a_hand_is_a_loss(club, command):
    await club.sit(1)
    await club.confirm(club.ann, command)
    assert await rating(club, club.ann) < START


async def test_ending_a_match_at_once_costs_the_others_nothing(club):
    await club.sit(2)
    await club.confirm(club.ann, "sevens end")
    assert await rating(club, club.ann) < START == await rating(club, club.bo)


async def test_letting_a_match_lapse_is_a_loss(club):
    await club.sit(1)
    await club.env.advance_time(LAPSE_DAYS * DAY + 1)
    assert await rating(club, club.ann) < START


@pytest.mark.database
async def test_the_month_starts_afresh_and_the_rating_carries_on(club):
    await club.finished_match(1)
    earlier = (await club.record(club.ann))["wins"]
    await club.env.advance_time(32 * DAY)
    assert "Nobody" in text_of(await club.open(club.ann, "leaderboard", game="sevens", period="month"))
    await club.finished_match(1, target=25)
    now = await rating(club, club.ann)
    assert now != START
    wins = (await club.record(club.ann))["wins"]
    for period, count in (("week", wins - earlier), ("month", wins - earlier), ("all", wins)):
        leaders = text_of(await club.open(club.ann, "leaderboard", game="sevens", period=period))
        assert f"Ann · {now} · {count} win" in leaders
    records = await club.sql("SELECT record FROM standings WHERE board LIKE 'sevens:%'")
    assert sorted(json.loads(record)["matches"] for (record,) in records) == [1, 1, 1, 1, 2]
    stats = await club.open(club.bo, "stats", player=club.ann)
    assert f"Rating {now}" in text_of(stats)
    assert (await stats.attachments[0].read()).startswith(b"\x89PNG")


async def test_stalling_is_the_stallers_loss_and_anyone_may_end_it(club):
    table, panels = await club.sit(2, clock=0)
    await club.play_until_a_card(panels, club.ann)
    await club.env.advance_time(DAY + 1)
    await club.confirm(club.bo, "sevens end")
    assert await rating(club, club.ann) < START == await rating(club, club.bo)
    assert "rated as last" in text_of(table)


@pytest.mark.database
async def test_deleting_ones_data_changes_nothing_in_the_others_ratings(club):
    strong = Rating(35, 2)
    async with club.app.database.writing() as connection:
        record = SevensRecord(rating=strong, matches=9)
        await standings.save(connection, club.guild.id, SEVENS.all_time(), Player(club.bo.id), record)
    table, _ = await club.sit(2)
    await deletion.delete(club.app, club.bo.id)
    await club.confirm(club.ann, "sevens leave")
    medium = ai_rating("medium", 4)
    expected = rate([NEW_RATING, strong, medium, medium], [5, 1, 1, 1])[0]
    assert (await club.record(club.ann))["rating"][0] == expected.mu
    assert not (await club.stored(table)).strengths


@pytest.mark.parametrize("how", ["end", "lapse"])
async def test_a_match_with_no_scored_round_is_in_nobodys_figures(club, how):
    table, panels = await club.sit(2, clock=0)
    await club.play_until_a_card(panels, club.ann)
    await (
        club.confirm(club.ann, "sevens end") if how == "end" else club.env.advance_time(LAPSE_DAYS * DAY + 1)
    )
    assert "Not counted: no round was finished" in text_of(table)
    assert re.search(r"Ann: rated as last.* rating \d+ \(-\d+\)", text_of(table))
    assert "#1" not in text_of(table)
    assert await club.record(club.bo) is None
    assert "Nobody is here" in text_of(await club.open(club.ann, "leaderboard", game="sevens"))


@pytest.mark.database
async def test_a_rated_match_ranks_above_none_whatever_the_rating(club):
    _, panels = await club.sit(1)
    await club.play_round(panels)
    await club.confirm(club.ann, "sevens leave")
    club.people.remove(club.ann)
    table, panels = await club.finished_match(1, target=25)
    assert "Rated" not in text_of(table)
    assert await rating(club, club.ann) < await rating(club, club.bo)
    assert re.search(
        "(?s)#1.. Ann.*#2.. Bo", text_of(await club.open(club.ann, "leaderboard", game="sevens"))
    )


async def test_an_outage_of_a_day_makes_nobody_a_staller(club):
    _, panels = await club.sit(2, clock=0)
    await club.play_until_a_card(panels, club.ann)
    await club.restart(downtime=25 * 3600)
    await club.restart()
    assert "Only the host" in told(await club.confirm(club.bo, "sevens end"))
    await club.env.advance_time(DAY + 1)
    await club.confirm(club.bo, "sevens end")
    assert await rating(club, club.ann) < START


async def test_restarts_do_not_save_a_staller(club):
    _, panels = await club.sit(2, clock=0)
    await club.play_until_a_card(panels, club.ann)
    for _ in range(3):
        await club.env.advance_time(10 * 3600)
        await club.restart()
    await club.confirm(club.bo, "sevens end")
    assert await rating(club, club.ann) < START
