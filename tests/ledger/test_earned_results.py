"""A result is true, and cannot be had without earning it."""

import re
from dataclasses import replace

import pytest

from bot.db.columns import metadata, number_of
from bot.pages.service import stats
from engine.sevens.night.course import BREAK_SECONDS
from tests.support.club import game_id, labels, shown, told
from tests.support.play import ANN
from tests.support.seahaven_play import give_up

pytestmark = pytest.mark.database


async def after_one_stage(club):
    night = await club.open(club.ann, "sevens night")
    for person in club.people[:4]:
        await person.click(night, label="Join")
    await club.ann.click(night, label="Start")
    await club.finish(1)
    await club.env.advance_time(1)
    name = re.search(r"\*\*#1\*\* (\w+)", shown(night))[1]
    leader = next(each for each in club.people if each.name == name)
    club.env.backend.add_member_role(club.guild.id, leader.id, club.managers.id)
    return night, leader


@pytest.mark.parametrize("leaves_first", [False, True])
async def test_whoever_ends_a_night_that_they_lead_cannot_win_it(club, leaves_first):
    night, leader = await after_one_stage(club)
    if leaves_first:
        await leader.click(night, label="Leave")

    asked = await leader.click(night, label="End the night")
    assert "you would be last" in told(asked)
    await club.agree(leader, asked)

    assert f"**#4** {leader.name} · 0 · ended the night" in shown(night)
    assert "is the champion" in shown(night) and f"**{leader.name}** is" not in shown(night)
    assert await club.record(leader, "nights:all") == {"played": 1, "won": 0, "points": 0}


async def test_a_manager_who_plays_in_a_night_cannot_end_its_tables(club):
    _, leader = await after_one_stage(club)
    await club.env.advance_time(BREAK_SECONDS)

    assert "You play in this night" in told(await club.slash(leader, "admin end", table=2))


async def test_a_night_whose_channel_is_deleted_gives_its_leader_no_win(club):
    await after_one_stage(club)

    with club.env._bot_scope():
        club.env.backend.delete_channel(club.channel.id)
    await club.env.settle()

    assert await club.sql("SELECT id FROM nights WHERE is_open") == []
    assert await club.sql("SELECT * FROM standings WHERE board NOT LIKE 'star%'") == []


async def test_a_deleted_channel_costs_its_players_no_rating(club):
    _, panels = await club.sit(3)
    await club.play_round(panels)

    with club.env._bot_scope():
        club.env.backend.delete_channel(club.channel.id)
    await club.env.settle()

    assert await club.sql("SELECT DISTINCT rating FROM sevens_results") == [(1000,)]


async def test_the_table_of_a_stage_that_was_cut_says_so(club):
    night, _ = await after_one_stage(club)
    await club.env.advance_time(BREAK_SECONDS + 4 * 60)
    await club.agree(club.ann, await club.ann.click(night, label="End the night"))

    table = shown([each for each in club.channel.threads[0].history() if each.embeds][-1])
    assert "The night was ended" in table and "Not counted" in table
    assert "admin" not in table and "counts for the night" not in table


async def test_a_hard_seat_is_hard_again_when_its_latecomer_leaves(club):
    table, panels = await club.sit(1, difficulty="hard", target=200)
    await club.bo.click(table, label="Join")
    await club.ann.click(table, label=labels(table)[1])
    await club.play_round(panels)
    await club.ann.click(table, label="Next round")
    assert (await club.match(table)).seat_of(club.bo.id) == 1

    await club.confirm(club.bo, "sevens leave")

    assert [seat.level for seat in (await club.match(table)).seats] == [None, "hard", "hard", "hard"]


async def test_short_matches_are_in_no_head_to_head_and_push_nothing_out(club, monkeypatch):
    monkeypatch.setattr(stats, "RECENT_GAMES", 2)
    await club.finished_match(2)
    for _ in range(2):
        await club.finished_match(2, rounds=1)

    found = await stats.stats_of(
        club.app, replace(ANN, user_id=club.ann.id, guild_id=club.guild.id), club.bo.id, "Bo"
    )

    assert sum(found.rivalry) == len(found.ratings) == 1


async def test_a_reset_of_one_solitaire_for_one_player_clears_only_that(club):
    for rules in ("standard", "freecell"):
        await give_up(club.ann, await club.open(club.ann, "seahaven play", deal=1, rules=rules))

    question = await club.open(club.manager, "admin reset", player=club.ann, rules="freecell")
    assert "from FreeCell" in shown(question)
    await club.manager.click(question, label="Yes, reset")

    assert await club.record(club.ann, "seahaven:standard")
    assert not await club.record(club.ann, "seahaven:freecell")


@pytest.mark.parametrize(
    ("command", "label"), [("sevens start", "Join"), ("sevens night", "Join"), ("seahaven play", "More")]
)
async def test_a_button_from_before_a_restore_reaches_no_other_game(club, command, label):
    old = await club.open(club.ann, command)
    async with club.app.database.writing() as connection:
        for table in reversed(metadata.sorted_tables):
            await connection.execute(table.delete())
        if club.app.database.is_sqlite:
            await connection.exec_driver_sql("DELETE FROM sqlite_sequence")
    await club.restart()
    ann, channel = club.elsewhere(club.ann)
    new = (await ann.slash(channel, command)).response

    assert number_of(game_id(new)) == number_of(game_id(old))
    assert "does not exist" in told(await club.ann.click(old, label=label))
