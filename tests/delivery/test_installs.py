"""Both games where only a user has installed the app, and advice where the bot lacks a permission."""

from types import SimpleNamespace

import discord
import pytest

from bot import create_bot
from bot.db.shards import Shards
from bot.sevens.store import tables
from tests.support import installs
from tests.support.club import labels, opened, playable, shown, table_number, told
from tests.support.seahaven_play import win

TWENTY_MINUTES = 20 * 60


@pytest.fixture(params=["server", "group DM"])
def without_the_bot(request, club, monkeypatch):
    installs.shut_out(club)
    installs.installed_by(monkeypatch, {"1": str(club.ann.id)})
    if request.param == "group DM":
        installs.in_group_dms(monkeypatch)
    yield
    assert not channel_requests(club)


def channel_requests(club):
    return [request for request in club.requests_since(0) if request[1].startswith("/channels")]


def places(commands):
    return {each["name"]: (each["integration_types"], each["contexts"]) for each in commands}


async def test_every_command_says_where_it_works(club):
    declared = places(club.env.backend.commands[None].values())
    assert declared["admin"] == ([0], [0])
    for name in ("seahaven", "sevens", "leaderboard", "stats", "history", "help", "settings", "privacy"):
        assert declared[name] == ([0, 1], [0, 1, 2])


async def test_commands_ask_for_no_user_install_that_the_portal_has_switched_off():
    bot = create_bot("sqlite://")
    bot._application = SimpleNamespace(guild_integration_config=object(), user_integration_config=None)
    bot.tree.declare_places()
    assert places(each.to_dict(bot.tree) for each in bot.tree.get_commands())["sevens"] == ([0], [0, 1])


async def test_a_match_is_played_from_tokens_alone(club, without_the_bot):
    table, panels = await club.sit(2, target=25)
    await club.env.advance_time(92)
    assert "ran out of time" in shown(table)
    await club.play_match(table, panels)
    assert "Rematch" in labels(table)
    await club.bo.click(panels[club.bo], label="Rematch")
    assert "Bo · host" in shown(club.public_messages()[-1])


async def test_seahaven_is_played_from_tokens_alone(club, without_the_bot):
    board = await club.open(club.ann, "seahaven play", deal=1)
    await club.env.advance_time(TWENTY_MINUTES)
    await win(club, club.ann, board)
    assert "Ann" in shown(await club.open(club.bo, "leaderboard", game="seahaven"))


async def test_what_is_missing_is_said_once(club, without_the_bot):
    assert "no pings or threads" in told(await club.slash(club.ann, "sevens start"))
    (notice,) = (await club.slash(club.bo, "sevens start")).followups
    assert notice.content.startswith("**Ann** is already")
    assert "no pings or threads" not in notice.content
    assert not told(await club.slash(club.ann, "sevens table"))
    assert len(club.public_messages()) == 2


@pytest.mark.parametrize("restarts", [False, True])
async def test_a_press_on_a_panel_posts_an_expired_table_again(club, without_the_bot, restarts):
    old, panels = await club.sit(2, clock=0)
    if restarts:
        await club.restart()
        installs.shut_out(club)
    else:
        await club.env.advance_time(TWENTY_MINUTES)
    for person, panel in panels.items():
        await club.refresh(person, panel)
    mover = await club.play_until_a_card(panels)
    card = playable(panels[mover])[0]
    await mover.click(panels[mover], label=card)
    _, new = club.public_messages()
    assert card in shown(new)
    assert card not in shown(old)
    assert (await club.stored(old)).place.message_id == new.id
    assert not any("/sevens table" in shown(panel) or "admin" in shown(panel) for panel in panels.values())


async def test_a_press_on_an_expired_table_brings_it_up_to_date_where_it_is(club, without_the_bot):
    table, _ = await club.sit(2, clock=1000)
    await club.env.advance_time(1002)
    assert "ran out of time" not in shown(table)
    await club.ed.click(table, label="My hand")
    assert "ran out of time" in shown(table)
    assert len(club.public_messages()) == 1


@pytest.mark.parametrize("someone_comes", [True, False])
async def test_a_turn_that_nothing_can_show_waits_an_hour_for_a_press(club, without_the_bot, someone_comes):
    table, panels = await club.sit(2, clock=600)
    (unaware,) = set(panels) - {club.on_turn(panels)}
    await club.env.advance_time(301)
    await club.restart()
    installs.shut_out(club)
    await club.env.advance_time(601)
    before = await club.match(table)
    assert before.round.turn == before.seat_of(unaware.id)
    await club.env.advance_time(3000)
    if someone_comes:
        await club.refresh(unaware, panels[unaware])
    await club.env.advance_time(599)
    assert (await club.match(table)).step == before.step
    await club.env.advance_time(2 if someone_comes else 600)
    assert (await club.match(table)).step > before.step


async def test_a_server_that_added_the_commands_without_the_bot_gets_its_table_again(club, monkeypatch):
    installs.shut_out(club)
    installs.installed_by(monkeypatch, {"0": str(club.guild.id)})
    _, panels = await club.sit(2, clock=0)
    await club.env.advance_time(TWENTY_MINUTES)
    for person, panel in panels.items():
        await club.refresh(person, panel)
    _, new = club.public_messages()
    before = shown(new)
    await club.take_turn(panels)
    assert shown(club.public_messages()[-1]) != before
    assert [method for method, _ in channel_requests(club)] == ["POST"] * 3, "refusals are rare"


async def test_a_table_that_discord_made_private_is_nobodys_table(club, without_the_bot, monkeypatch):
    installs.force_private(monkeypatch)
    result = await club.slash(club.ann, "sevens start")
    lobby = result.response
    assert lobby.ephemeral
    assert "only to you, and does not say why" in told(result)
    assert (await club.stored(lobby)).place.message_id is None
    assert not (await club.ann.click(lobby, label="Start")).followups
    await club.env.advance_time(TWENTY_MINUTES)
    await club.play_round({club.ann: lobby})
    assert "Next round" in labels(lobby)
    assert len(club.channel.history(viewer=club.ann)) == 2


async def test_a_private_copy_does_not_take_the_public_tables_place(club, without_the_bot, monkeypatch):
    table, panels = await club.sit(2, clock=0)
    await club.env.advance_time(TWENTY_MINUTES)
    with monkeypatch.context() as patch:
        installs.force_private(patch)
        assert "only to you" in told(await club.bo.click(panels[club.bo], label="More"))
        assert not told(await club.bo.click(panels[club.bo], label="Back"))
    assert (await club.stored(table)).place.message_id == table.id
    await club.refresh(club.ann, panels[club.ann])
    assert len(club.public_messages()) == 2


@pytest.mark.database
async def test_a_group_dm_keeps_its_own_tables_and_results(club, monkeypatch):
    installs.in_group_dms(monkeypatch)
    other = club.guild.create_text_channel("other friends")
    table, _ = await club.sit(2, target=25)
    assert not labels((await club.ann.slash(other, "sevens hand")).response)
    async with club.app.database.reading() as connection:
        woken_by = [
            shard for shard in range(7) if await tables.shelf.next_wakes(connection, Shards(7, [shard]))
        ]
    assert woken_by == [0]
    await club.finish(table_number(table))
    assert "Bo" in shown(await club.open(club.ann, "leaderboard", game="sevens"))
    assert "Bo" not in shown((await club.ann.slash(other, "leaderboard", game="sevens")).response)
    assert "in this chat" in shown(await club.open(club.ann, "stats"))
    assert await club.sql("SELECT DISTINCT guild_id FROM standings") == [(-club.channel.id,)]


@pytest.mark.parametrize(
    ("kind", "denied", "words"),
    [
        ("text", ["send_messages", "embed_links", "attach_files"], ": Send Messages."),
        ("text", ["embed_links", "attach_files"], ": Embed Links, Attach Files."),
        ("text", ["connect", "send_messages_in_threads"], ""),
        ("voice", ["connect"], ": Connect."),
        ("voice", [], ""),
        ("thread", ["send_messages_in_threads"], ": Send Messages in Threads."),
        ("thread", ["send_messages"], ""),
        ("private thread", ["manage_threads"], "Mention me"),
        ("private thread", [], ""),
    ],
)
async def test_the_advice_names_what_is_missing_there(club, monkeypatch, kind, denied, words):
    granted = discord.Permissions.all()
    granted.update(**dict.fromkeys(denied, False))
    thread = {"parent_id": "1", "owner_id": "1", "message_count": 0, "member_count": 1}
    thread["thread_metadata"] = {
        "archived": False,
        "auto_archive_duration": 60,
        "archive_timestamp": "2026-01-01T00:00:00+00:00",
    }
    channel = {
        "text": {},
        "voice": {"type": 2, "bitrate": 64000, "user_limit": 0},
        "thread": thread | {"type": 11},
        "private thread": thread | {"type": 12},
    }[kind]
    guild = club.env.bot.get_guild(club.guild.id)
    guild._remove_channel(guild.get_channel(club.channel.id))
    installs.rewrite_interactions(
        monkeypatch,
        lambda data: data | {"channel": data["channel"] | channel, "app_permissions": str(granted.value)},
    )
    result = await club.slash(club.ann, "sevens start")
    panel = opened(await club.ann.click(result.response, label="Start"))
    assert words in told(result) if words else not told(result)
    assert words in shown(panel)


async def test_a_public_answer_to_a_private_button_is_no_reply_to_it(club):
    table, panels = await club.finished_match(2, target=25)
    await club.bo.click(panels[club.bo], label="Rematch")
    daily = await club.open(club.ann, "seahaven daily")
    await win(club, club.ann, daily)
    await club.ann.click(daily, label="Share")
    lobby, shared = club.posted_by_the_bot()
    assert [each.id for each in club.public_messages()] == [table.id, lobby.id, shared.id]
    await club.ann.click(panels[club.ann], label="Rematch")
    assert "Ann" in shown(lobby)


async def test_a_public_answer_that_the_channel_refuses_comes_as_a_reply_after_all(club):
    daily = await club.open(club.ann, "seahaven daily")
    await win(club, club.ann, daily)
    club.env.inject_error("POST", "/channels/*", status=403, code=50013)
    await club.ann.click(daily, label="Share")
    assert (len(club.public_messages()), club.posted_by_the_bot()) == (1, [])
