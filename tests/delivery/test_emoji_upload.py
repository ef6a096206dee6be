"""The upload of the card emojis, against simcord."""

import logging

import discord
import pytest
import simcord

from bot.core.art.faces import KEYS, MARKED, NAMES, name_of
from bot.delivery.emojis import PAUSE, UPLOADING, CardEmojis
from engine.cards import DECK

ROUTE = "/applications/*/emojis"
PLAIN = len(KEYS) - len(MARKED)
FORMER = [f"{name}2" for name in ("b", "s", "g", "sC", "sD", "sH", "sS", *DECK, *(c + "g" for c in DECK))]


class Uploader(discord.Client):
    def __init__(self, *, upload=True):
        super().__init__(intents=discord.Intents(guilds=True))
        self.cards = CardEmojis(self)
        self.upload = upload

    async def setup_hook(self):
        self.cards.start(upload=self.upload)


def requests(env, method):
    return sum(each.method == method and each.path.endswith("/emojis") for each in env.http_requests)


def uploaded(env):
    return sorted(emoji.name for emoji in env.backend.application_emojis.values())


def fail_after(bot, successes, error, monkeypatch, *, stored=False):
    """Make one upload fail. With `stored`, Discord has taken the emoji all the same."""
    create, calls = bot.create_application_emoji, iter(range(10_000))

    async def failing(**emoji):
        if next(calls) != successes:
            return await create(**emoji)
        if stored:
            await create(**emoji)
        raise error

    monkeypatch.setattr(bot, "create_application_emoji", failing)


async def test_the_start_only_looks_and_the_upload_follows():
    bot = Uploader()
    async with simcord.run(bot) as env:
        await env.advance_time(PAUSE - 1)
        assert (requests(env, "GET"), requests(env, "POST"), bot.cards.faces) == (1, 0, None)

        await env.advance_time(2)
        ids = {emoji.name: emoji.id for emoji in env.backend.application_emojis.values()}
        assert bot.cards.faces == {key: f"<:{name_of(key)}:{ids[name_of(key)]}>" for key in KEYS}

        await env.advance_time(3600)
        assert (requests(env, "GET"), requests(env, "POST")) == (2, len(NAMES))


async def test_a_restart_has_the_faces_at_once():
    first, second = Uploader(), Uploader()
    async with simcord.run(first) as env:
        await first.cards.upload_now()
        await env.restart_bot(second)
        assert second.cards.faces == first.cards.faces is not None
        await env.advance_time(3600)
        assert requests(env, "POST") == len(NAMES)


async def test_a_restart_goes_on_where_the_upload_stopped(monkeypatch):
    first, second = Uploader(), Uploader()
    fail_after(first, 50, ConnectionResetError(), monkeypatch)
    async with simcord.run(first) as env:
        await env.advance_time(PAUSE + 1)
        assert (len(uploaded(env)), first.cards.faces) == (50, None)
        await env.restart_bot(second)
        await env.advance_time(PAUSE + 1)
        assert uploaded(env) == sorted(NAMES)
        assert second.cards.faces


async def test_the_plain_faces_come_first_and_are_used_at_once(monkeypatch):
    bot = Uploader()
    fail_after(bot, PLAIN, ConnectionResetError(), monkeypatch)
    async with simcord.run(bot) as env:
        await env.advance_time(PAUSE + 1)
        faces = bot.cards.faces
        assert set(faces) == set(KEYS)
        assert faces["QHg"] == faces["QHd"] == faces["QH"] != faces["KH"]
        assert faces["QDtg"] == faces["QDt"] != faces["QD"]
        await env.advance_time(2 * PAUSE)
        assert len(set(bot.cards.faces.values())) == len(KEYS)


async def test_an_upgrade_draws_the_old_faces_until_the_last_new_one_and_deletes_none(monkeypatch):
    first, upgraded = Uploader(upload=False), Uploader()
    fail_after(upgraded, len(NAMES) - 1, ConnectionResetError(), monkeypatch)
    async with simcord.run(first) as env:
        for name in FORMER:
            env.backend.create_application_emoji(name)
        await env.restart_bot(upgraded)
        at_the_start = upgraded.cards.faces
        assert {face.split(":")[1] for face in at_the_start.values() if ":" in face} == set(FORMER)
        await env.advance_time(PAUSE + 1)
        assert upgraded.cards.faces == at_the_start
        await env.advance_time(2 * PAUSE)
        assert [face.split(":")[1] for face in upgraded.cards.faces.values()] == list(NAMES)
        assert uploaded(env) == sorted([*FORMER, *NAMES])


@pytest.mark.parametrize("status", [429, 500, 503])
async def test_passing_errors_are_retried_ever_more_slowly(status):
    bot = Uploader()
    async with simcord.run(bot) as env:
        env.inject_error("POST", ROUTE, status=status, times=5)
        await env.advance_time(10 * PAUSE)
        assert requests(env, "POST") == 3
        await env.advance_time(2 * UPLOADING.longest)
        assert uploaded(env) == sorted(NAMES)
        assert bot.cards.faces


@pytest.mark.parametrize("status", [400, 401, 403])
async def test_a_refusal_is_logged_once_and_not_repeated(status, caplog):
    bot = Uploader()
    async with simcord.run(bot) as env:
        env.inject_error("POST", ROUTE, status=status, times=None)
        await env.advance_time(86_400)
        assert (requests(env, "POST"), bot.cards.faces) == (1, None)
    [complaint] = [record for record in caplog.records if record.levelno >= logging.ERROR]
    assert str(status) in complaint.getMessage()


async def test_an_upload_whose_answer_was_lost_is_not_a_refusal(monkeypatch):
    class BadRequest:
        status, reason = 400, "Bad Request"

    bot = Uploader()
    fail_after(bot, 7, discord.HTTPException(BadRequest(), "name taken"), monkeypatch, stored=True)
    async with simcord.run(bot) as env:
        await env.advance_time(PAUSE + 1)
        assert uploaded(env) == sorted(NAMES)
        assert bot.cards.faces


async def test_other_shards_wait_for_the_first():
    bot = Uploader(upload=False)
    async with simcord.run(bot) as env:
        for names, different in (
            (NAMES[: PLAIN - 1], 0),
            (NAMES[PLAIN - 1 : -1], PLAIN),
            (NAMES[-1:], len(KEYS)),
        ):
            for name in names:
                env.backend.create_application_emoji(name)
            await env.advance_time(2 * PAUSE)
            assert len(set((bot.cards.faces or {}).values())) == different
        assert requests(env, "POST") == 0


async def test_nothing_is_uploaded_after_stop():
    bot = Uploader()
    await bot.cards.stop()  # A client can be closed before it has started.
    async with simcord.run(bot) as env:
        await bot.cards.stop()
        await env.advance_time(3600)
        assert uploaded(env) == []
