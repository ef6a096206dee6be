import socket

import pytest

from benchmarks.shuffler import Shuffler
from standin.payloads import APPLICATION_ID
from standin.players import Party
from standin.server import TOKEN, until
from standin.world import Person
from tests.support.audit import audit

GUILDS_INTENT = 1


@pytest.fixture
def closed_port():
    """Bound, so that nothing else takes it, but not listening."""
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        yield reserved.getsockname()[1]


async def only_line(bot):
    assert await bot.exit_code() == 2
    [line] = [line for line in bot.output.splitlines() if not line.startswith("Invite")]
    return line


async def test_it_migrates_syncs_invites_and_connects(launch, discord, tmp_path):
    (tmp_path / ".env").write_bytes(f'\ufeffDISCORD_TOKEN = "{TOKEN}" \r\n'.encode())
    bot = launch(DISCORD_TOKEN="")

    await bot.connected(discord)

    assert f"oauth2/authorize?client_id={APPLICATION_ID}&scope=bot+applications.commands" in bot.output
    assert {"seahaven", "sevens", "leaderboard"} <= {command["name"] for command in discord.commands}
    assert [each["intents"] for each in discord.gateway.identified] == [GUILDS_INTENT]
    assert (tmp_path / "sevenhaven.db").exists()


@pytest.mark.database
async def test_the_fullest_log_names_games_and_keeps_secrets(launch, discord, database_url, database):
    bot = launch(DATABASE_URL=database_url, LOG_LEVEL="DEBUG")
    await bot.connected(discord)
    player, party = await Shuffler.begin(discord), await Party.sit(discord, Person(), 2, difficulty="hard")

    move, turn = await player.move(), await discord.press(*party.next_press())
    await until(lambda: party.is_current)

    games, tables = await audit(database)
    [game_id], [(table, _)] = games, tables.values()
    assert f"interaction {move.id} (card on Seahaven game {game_id})" in bot.output
    assert f"interaction {turn.id} (" in bot.output
    for secret in (
        TOKEN,
        "interaction-token",
        table.match.seed,
        *"♣♦♥♠",
        '"dealt"',
        repr(table.match.round.dealt[0][0]),
    ):
        assert secret not in bot.output


async def test_a_wrong_token_gives_one_line(launch):
    line = await only_line(launch(DISCORD_TOKEN="an.old.token"))

    assert "refused DISCORD_TOKEN" in line
    assert "an.old.token" not in line


async def test_a_gateway_that_wants_more_shards_gives_one_line(launch, discord):
    discord.gateway.refuse_with = 4011

    assert "Set SHARD_COUNT" in await only_line(launch(LOG_LEVEL="WARNING"))


async def test_discord_out_of_reach_gives_one_line(launch, closed_port):
    assert "Cannot reach Discord" in await only_line(launch(port=closed_port))


@pytest.mark.parametrize("settings", [{}, {"SHARD_COUNT": "1"}], ids=["plain", "sharded"])
async def test_a_first_handshake_that_fails_is_named_and_tried_again(launch, discord, settings):
    discord.gateway.failing_handshakes = 2
    bot = launch(**settings)

    await bot.connected(discord)

    assert (await discord.command(Person(), "help")).is_private
    assert bot.output.count("Cannot reach Discord (HTTP 503). Trying again.") == 2
    assert "Traceback" not in bot.output


async def test_postgres_out_of_reach_gives_one_line(launch, closed_port):
    line = await only_line(launch(DATABASE_URL=f"postgres://ann:hunter2@127.0.0.1:{closed_port}/cards"))

    assert "Check DATABASE_URL" in line
    assert "hunter2" not in line


async def test_a_file_that_is_no_database_gives_one_line(launch, tmp_path):
    (tmp_path / "sevenhaven.db").write_text("a shopping list\n" * 100)

    assert "not a database" in await only_line(launch())


@pytest.mark.parametrize(("name", "value"), [("DATABASE_URL", "cards.db"), ("SHARD_COUNT", "two")])
async def test_a_bad_setting_gives_one_line(launch, name, value):
    assert name in await only_line(launch(**{name: value}))
