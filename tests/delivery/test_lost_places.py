"""The database goes away between a post and the storing of its id."""

from contextlib import asynccontextmanager

import pytest

from bot.db.errors import DatabaseDown
from bot.delivery import requests
from bot.nights import store as nights_store
from bot.nights.service import attending
from bot.sevens.service import messages
from engine.sevens.match.clock import WATCHING_SECONDS
from tests.support import installs
from tests.support.club import playable, shown

LONG_PAUSE = 100
"""simcord would sit through a short one in real time."""


@pytest.fixture
def outage(club, monkeypatch):
    monkeypatch.setattr(requests, "STORING", requests.Backoff(LONG_PAUSE, LONG_PAUSE))

    async def refuse(*args, **kwargs):
        raise DatabaseDown("connection refused")

    @asynccontextmanager
    async def during(module, name):
        real, is_away = getattr(module, name), True
        monkeypatch.setattr(module, name, lambda *args, **more: (refuse if is_away else real)(*args, **more))
        yield
        is_away = False
        await club.env.advance_time(LONG_PAUSE + 5)

    return during


async def test_a_table_that_was_moved_down_takes_the_place_of_the_old_one(club, outage):
    _, panels = await club.sit(2, clock=0)
    async with outage(messages, "place"):
        new = await club.open(club.ed, "sevens table")

    mover = await club.play_until_a_card(panels)
    card = playable(panels[mover])[0]
    await mover.click(panels[mover], label=card)
    assert card in shown(new)
    assert [each.id for each in club.public_messages() if each.embeds] == [new.id]


async def test_an_expired_table_is_posted_again_only_once(club, outage, monkeypatch):
    installs.shut_out(club)
    installs.installed_by(monkeypatch, {"1": str(club.ann.id)})
    old, panels = await club.sit(2, clock=0)
    await club.env.advance_time(20 * 60)
    async with outage(messages, "place"):
        for person, panel in panels.items():
            await club.refresh(person, panel)

    _, new = club.public_messages()
    assert (await club.stored(old)).place.message_id == new.id


async def test_a_night_keeps_its_one_sign_up(club, outage):
    async with outage(attending, "place"):
        sign_up = await club.open(club.ann, "sevens night")

    async with club.app.database.reading() as connection:
        assert (
            await nights_store.shelf.load(connection, await club.id_of(1, "nights"))
        ).place.message_id == sign_up.id
    assert [each.id for each in club.public_messages()] == [sign_up.id]


async def test_a_nights_table_gets_one_thread(club, outage):
    sign_up = await club.open(club.ann, "sevens night")
    for person in club.ann, club.bo:
        await person.click(sign_up, label="Join")
    async with outage(attending, "remember_thread"):
        await club.ann.click(sign_up, label="Start")

    (thread,) = club.channel.threads
    assert any(each.embeds for each in thread.history())


async def test_a_ping_is_still_deleted_when_it_is_spent(club, outage):
    async with outage(messages, "remember_ping"):
        _, panels = await club.sit(2, clock=86400)
        (ping, *_) = [each for each in club.public_messages() if each.mentions]

    await club.take_turn(panels)
    await club.env.advance_time(WATCHING_SECONDS + 1)
    assert ping.id not in [each.id for each in club.public_messages()]
