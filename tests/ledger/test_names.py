"""A name is looked up for the server where it is shown, and a hidden player's only at their table."""

import pytest

from bot.pages.service import exports
from tests.support.club import game_id, opened, shown

pytestmark = pytest.mark.database


async def night_of(club, *people):
    night = await club.open(club.ann, "sevens night", stages=1)
    for person in people:
        await person.click(night, label="Join")
    return night


async def play_out(club, night):
    await club.ann.click(night, label="Start")
    await club.finish(1)
    await club.env.advance_time(30)


async def test_quick_sevens_is_shared_under_the_name_of_the_server_where_it_is_shared(club):
    club.rename(club.ann, "Secret")
    first = opened(await club.ann.click(await club.open(club.ann, "play"), label="Quick Sevens"))
    ann, channel = club.elsewhere(club.ann)
    panel = (await ann.slash(channel, "sevens hand")).response
    await club.finish(game_id(first))

    await ann.click(panel, label="Share")

    texts = [shown(each) for each in channel.history(viewer=ann)]
    assert "Ann" in texts[-1] and "Secret" not in str(texts)
    assert "Secret" in shown(await club.open(club.bo, "stats", player=club.ann))
    assert await club.sql(f"SELECT name FROM names WHERE guild_id = {club.guild.id}") == [("Secret",)]


async def test_a_night_and_its_leaderboard_have_the_nickname_of_today(club):
    night = await night_of(club, club.ann, club.bo, club.cy, club.di)
    club.rename(club.bo, "Robert")
    await club.open(club.bo, "help")

    await play_out(club, night)

    for message in (
        night,
        club.posted_by_the_bot()[-1],
        await club.open(club.ed, "leaderboard", game="nights"),
    ):
        assert "Robert" in shown(message) and " Bo " not in shown(message)


@pytest.mark.parametrize("hides_first", [True, False])
async def test_a_hidden_player_is_named_only_at_their_table(club, hides_first):
    async def hide():
        await club.ann.click(await club.open(club.ann, "settings"), label="Hide me: off")

    if hides_first:
        await hide()
    night = await night_of(club, club.ann, club.bo)
    if not hides_first:
        await hide()
    assert "Ann" not in shown(night) and "A player, Bo" in shown(night)
    assert "Ann" not in shown(await club.open(club.manager, "admin tables"))

    await play_out(club, night)

    assert "Ann" not in str([*map(shown, (night, *club.posted_by_the_bot()))])
    assert any("Ann" in shown(each) for each in club.channel.threads[0].history())


async def test_nothing_is_stored_of_someone_who_only_looks(club):
    for command in ("help", "play", "stats", "history"):
        await club.open(club.ann, command)

    assert await club.sql("SELECT * FROM names") == []


async def test_the_export_has_the_names_the_messages_and_the_place_in_a_night(club):
    board = await club.open(club.ann, "seahaven play", deal=1)
    await play_out(club, night := await night_of(club, club.ann, club.bo))

    data = await club.as_bot(exports.export(club.app, club.ann.id))

    [game], [match], [played] = data["seahaven_games"], data["sevens_matches"], data["game_nights"]
    assert (game["channel"], game["message"]) == (str(club.channel.id), str(board.id))
    assert match["channel"] == str(club.channel.threads[0].id) and match["message"]
    assert played["message"] == str(night.id) and f"**#{played['your_place']}** Ann" in shown(night)
    assert data["names"] == [{"where": f"server {club.guild.id}", "your_name": "Ann"}]
