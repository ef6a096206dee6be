"""The stand-in pushes back in ways that a stock discord.py understands."""

import asyncio
import time

import aiohttp
import pytest
from discord import Client, Forbidden, HTTPException, Intents, Interaction, NotFound, RateLimited
from discord.http import Route

from standin import payloads
from standin.limits import Limits, Rate
from standin.network import SILENCE, Fault
from standin.server import TOKEN, until
from standin.world import Answer, Message, Person, Place

HOUR = 3600


@pytest.fixture
async def client(discord, monkeypatch):
    monkeypatch.setattr(Route, "BASE", f"http://127.0.0.1:{discord.port}")
    async with Client(intents=Intents.none(), max_ratelimit_timeout=30) as client:
        await client.login(TOKEN)
        yield client


@pytest.fixture
def interact(discord, client):
    async def interact(person):
        exchange = await discord.send_command(person, "help")
        data = payloads.interaction(exchange, payloads.command_data("help", {}))
        return exchange, Interaction(data=data, state=client._connection)

    return interact


@pytest.fixture
async def send(discord):
    """A request that is not held back or tried again."""
    headers = {"Authorization": f"Bot {TOKEN}"}
    async with aiohttp.ClientSession(f"http://127.0.0.1:{discord.port}", headers=headers) as session:

        async def send(method, path, text="Hello"):
            async with session.request(method, path, json={"content": text}) as response:
                await response.read()
                return response

        yield send


def posted(discord, **fields):
    message = Message(1, {}, **fields)
    discord.messages[message.id] = message
    return message, f"/channels/1/messages/{message.id}"


async def test_a_channel_counts_down_and_leaves_other_channels_alone(discord, send):
    discord.limits = Limits(channel=Rate(2, HOUR))

    responses = [await send("POST", f"/channels/{channel}/messages") for channel in (1, 1, 1, 2)]

    assert [each.status for each in responses] == [200, 200, 429, 200]
    assert [each.headers["X-RateLimit-Remaining"] for each in responses] == ["1", "0", "0", "1"]
    assert 0 < (await responses[2].json())["retry_after"] <= int(responses[2].headers["Retry-After"]) <= HOUR


async def test_the_global_limit_spares_tokens_which_have_their_own(discord, send, interact):
    exchange, interaction = await interact(Person())
    discord.limits = Limits(whole_bot=Rate(1, HOUR), token=Rate(1, HOUR))
    first, second = [await send("POST", f"/channels/{channel}/messages") for channel in (1, 2)]
    await interaction.response.send_message("Hello")

    edits = [await send("PATCH", f"/webhooks/1/token-{exchange.id}/messages/@original") for _ in range(2)]

    assert [each.status for each in (first, second, *edits)] == [200, 429, 200, 429]
    assert [each.headers["X-RateLimit-Scope"] for each in (second, edits[1])] == ["global", "user"]


async def test_only_old_messages_meet_the_limit_on_old_edits(discord, send):
    discord.limits = Limits(channel=Rate(10, HOUR), old_edits=Rate(1, HOUR))
    (_, old), (_, new) = posted(discord, id=1), posted(discord)

    responses = [await send("PATCH", path) for path in (old, old, new)]

    assert [each.status for each in responses] == [200, 429, 200]
    assert (await responses[1].json())["code"] == 30046


async def test_discord_py_reads_the_headers_and_never_meets_a_429(discord, client):
    discord.limits = Limits(channel=Rate(2, 2))

    for _ in range(5):
        await client.get_partial_messageable(1).send("Hello")

    assert (len(discord.writes), discord.refusals) == (5, [])


async def test_emoji_uploads_run_out(discord, client):
    discord.limits, discord.emojis = Limits(emoji=Rate(1, HOUR)), []

    with pytest.raises(RateLimited):
        for name in ("one", "two"):
            await client.create_application_emoji(name=name, image=b"GIF89a")

    assert [emoji.name for emoji in await client.fetch_application_emojis()] == ["one"]


@pytest.mark.parametrize("takes_effect", [False, True])
async def test_a_server_error_comes_as_often_as_planned(discord, send, takes_effect):
    message, path = posted(discord)
    discord.network.spoil(Fault(503, takes_effect), lambda request: request.message_id == message.id)

    assert ((await send("PATCH", path)).status, message.is_filled) == (503, takes_effect)
    assert (await send("PATCH", path)).status == 200


async def test_a_lost_reply_holds_up_no_other_request(discord, send):
    message, path = posted(discord)
    discord.network.spoil(SILENCE, lambda request: True)
    lost = asyncio.create_task(send("PATCH", path, "lost"))
    await until(lambda: discord.faults)

    await send("PATCH", path, "second")

    assert (lost.done(), message.body["content"]) == (False, "second")
    lost.cancel()


async def test_latency_reorders_requests_and_they_outlive_their_sender(discord, send):
    discord.network.round_trip, arrived = 4, []
    discord.on_change = lambda message: arrived.append(message.body["content"])
    senders = [asyncio.create_task(send("POST", "/channels/1/messages", number)) for number in range(20)]
    await until(lambda: len(discord.in_transit) + len(arrived) >= 20)
    for sender in senders:
        sender.cancel()

    await until(lambda: not discord.in_transit)

    assert arrived != sorted(arrived) == list(range(20))


async def test_a_late_answer_and_an_old_token_are_refused(discord, interact):
    on_time, answered = await interact(Person())
    await answered.response.send_message("Hello")
    on_time.sent_at = time.monotonic() - 15 * 60
    discord.limits = Limits(first_answer_within=0)
    late, unanswered = await interact(Person())
    assert await late.answered is Answer.NONE

    with pytest.raises(NotFound, match="10062"):
        await unanswered.response.defer()
    with pytest.raises(HTTPException, match="50027"):
        await answered.edit_original_response(content="Again")


@pytest.mark.parametrize("place", [Place.FOREIGN_SERVER, Place.STRICT_SERVER, Place.GROUP_DM])
async def test_a_user_install_has_only_its_token_and_five_follow_ups(client, interact, place):
    _, interaction = await interact(Person(place=place))
    assert (interaction.is_user_integration(), interaction.is_guild_integration()) == (True, False)
    assert (interaction.guild_id is None) == interaction.context.private_channel == (place is Place.GROUP_DM)

    answer = await interaction.response.send_message("For all")
    for _ in range(5):
        await interaction.followup.send("More")

    assert answer.is_ephemeral() == (place is Place.STRICT_SERVER)
    with pytest.raises(HTTPException, match="40094"):
        await interaction.followup.send("One too many")
    with pytest.raises(Forbidden, match="50001"):
        await client.get_partial_messageable(interaction.channel_id).send("A ping")


async def test_a_board_with_its_menu_open_still_reads_as_its_game(discord, bot):
    person = Person()
    board = await discord.command(person, "seahaven play", deal=1)
    await discord.press(person, board, board.enabled("card")[0])
    await until(lambda: board.seen)
    shown = board.game_id, board.seen

    await discord.press(person, board, board.enabled("more")[0])
    await until(lambda: board.enabled("guide"))

    assert (board.game_id, board.seen) == shown


async def test_an_archived_thread_refuses_edits_until_a_post_reopens_it(discord, client):
    thread = client.get_partial_messageable(Person().channel_id)
    message = await thread.send("A sign-up")
    discord.archived_threads.add(thread.id)

    with pytest.raises(HTTPException, match="50083"):
        await message.edit(content="Stage 1")
    await thread.send("A table")

    assert (await message.edit(content="Stage 1")).content == "Stage 1"
