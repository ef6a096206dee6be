"""Discord fails, expires and delays; the game goes on."""

import asyncio
import gc
import re

import discord
import pytest

from bot.db.errors import DatabaseDown
from bot.delivery.displays import Display
from bot.delivery.scheduler import AFTER_A_FAULT
from bot.pages.service import leaderboards
from bot.seahaven.service import start
from bot.sevens.store import tables
from bot.sevens.store.tables import Table
from engine.seahaven.game.state import Game
from tests.support.club import CARD_LABELS, labels, playable, shown, told

TWENTY_MINUTES = 20 * 60


def channel_requests(club, since):
    return [request for request in club.requests_since(since) if request[1].startswith("/channels")]


def slowed(monkeypatch, module, name):
    real = getattr(module, name)

    async def slow(*args, **kwargs):
        await asyncio.sleep(100)
        return await real(*args, **kwargs)

    monkeypatch.setattr(module, name, slow)


async def test_expired_tokens_lose_nothing(club):
    table, panels = await club.sit(2, clock=3000)
    mover = await club.play_until_a_card(panels)
    (other,) = set(panels) - {mover}
    await club.env.advance_time(TWENTY_MINUTES)
    card, old, requests = playable(panels[mover])[0], shown(panels[other]), len(club.env.http_requests)
    await mover.click(panels[mover], label=card)
    assert card not in labels(panels[mover])
    assert card in shown(table)
    assert shown(panels[other]) == old
    assert [method for method, _ in club.requests_since(requests)] == ["POST", "PATCH"]
    await club.refresh(other, panels[other])
    assert card in shown(panels[other])


async def test_a_token_that_fails_early_falls_back_to_the_channel_but_never_for_a_hand(club):
    table, panels = await club.sit(2)
    mover = await club.play_until_a_card(panels)
    card = playable(panels[mover])[0]
    club.env.inject_error("PATCH", "/webhooks/*", status=401, code=50027, times=None)
    requests = len(club.env.http_requests)
    await mover.click(panels[mover], label=card)
    assert card in shown(table)
    assert channel_requests(club, requests) == [("PATCH", f"/channels/{club.channel.id}/messages/{table.id}")]


async def test_a_failed_private_answer_is_not_sent_in_public(club):
    table, _ = await club.sit(1)
    club.expects_faults = True
    club.env.inject_error("POST", "/interactions/*", status=500)
    await club.ann.click(table, label="My hand")
    assert [message.id for message in club.public_messages()] == [table.id]
    assert not set(labels(table)) & CARD_LABELS


async def test_a_passing_error_is_retried(club):
    table, panels = await club.sit(1)
    await club.play_until_a_card(panels)
    card = playable(panels[club.ann])[0]
    club.env.inject_error("PATCH", "/webhooks/*", status=502)
    await club.ann.click(panels[club.ann], label=card)
    assert card in shown(table)


@pytest.mark.parametrize(
    ("status", "code", "words"),
    [(404, 10008, "message is gone"), (403, 50013, "/sevens table"), (400, 50083, "/sevens table")],
)
async def test_a_table_that_cannot_be_edited_is_tried_once_and_can_be_brought_back(club, status, code, words):
    table, panels = await club.sit(2, clock=3000)
    await club.env.advance_time(TWENTY_MINUTES)
    for person, panel in panels.items():
        await club.refresh(person, panel)
    club.env.inject_error("PATCH", "/channels/*", status=status, code=code, times=None)
    requests = len(club.env.http_requests)
    for _ in range(4):
        await club.take_turn(panels)
    assert len(channel_requests(club, requests)) == 1
    assert all(words in shown(panel) for panel in panels.values())
    new = await club.open(club.bo, "sevens table")
    mover = await club.take_turn(panels)
    assert re.search(f"{mover.name} .* cards · ", shown(new))
    assert words not in shown(panels[mover])
    assert (await club.stored(table)).place.message_id == new.id


async def test_a_buried_table_moves_to_the_bottom(club):
    await club.sit(2)
    chat = await club.ed.send(club.channel, "chatter")
    new = await club.open(club.ed, "sevens table")
    assert [each.id for each in club.public_messages() if not each.mentions] == [chat.id, new.id]


async def test_a_table_that_is_too_old_to_edit_is_posted_again(club):
    table, panels = await club.sit(1)
    await club.env.advance_time(2 * 3600)
    club.env.inject_error("PATCH", f"/channels/*/messages/{table.id}", status=429, code=30046, times=None)
    for _ in range(2):
        await club.take_turn(panels)
    (new,) = club.public_messages()
    assert new.id != table.id
    assert f"Ann** · {len((await club.match(table)).round.hands[0])} cards" in shown(new)
    assert (await club.stored(table)).place.message_id == new.id


async def test_a_missing_permission_is_named(club):
    denied = {club.guild.default_role: discord.PermissionOverwrite(send_messages=False)}
    club.channel = club.guild.create_text_channel("quiet", overwrites=denied)
    result = await club.slash(club.ann, "sevens start")
    assert not result.response.ephemeral
    assert "I lack permissions: Send Messages." in told(result)


async def test_a_slow_leaderboard_is_deferred_in_private_and_answered_once(club, monkeypatch):
    slowed(monkeypatch, leaderboards, "page")
    result = await club.slash(club.ann, "leaderboard", game="sevens")
    assert result.deferred
    await club.env.advance_time(100)
    assert result.response.ephemeral
    assert "Nobody is here yet" in shown(result.response)
    assert not result.followups


async def test_a_slow_hand_stays_private_and_goes_on_updating(club, monkeypatch):
    table, panels = await club.sit(2, clock=3000)
    with monkeypatch.context() as patch:
        slowed(patch, tables.shelf, "load")
        result = await club.ann.click(table, label="My hand")
        assert result.deferred
        await club.env.advance_time(100)
    (panel,) = result.followups
    assert panel.ephemeral
    assert labels(table) == ["My hand", "Join"]
    await club.take_turn(panels)
    assert shown(panel) == shown(panels[club.ann])


async def test_a_private_answer_after_a_public_deferral_stays_private(club, monkeypatch):
    await club.open(club.ann, "seahaven daily")
    slowed(monkeypatch, start, "unfinished")
    result = await club.slash(club.ann, "seahaven resume")
    await club.env.advance_time(100)
    (board,) = result.followups
    assert board.ephemeral
    assert not club.public_messages()


@pytest.mark.parametrize(
    ("error", "words"),
    [
        (RuntimeError("the hand was 7D 8D"), "Sorry"),
        (DatabaseDown("database is locked"), "did not answer"),
    ],
)
async def test_an_error_gets_an_apology_whose_reference_is_in_the_log(
    club, monkeypatch, caplog, error, words
):
    table, panels = await club.sit(1)
    before = await club.match(table)

    async def fail(*args):
        raise error

    club.expects_faults = True
    with monkeypatch.context() as patch:
        patch.setattr(club.app.database, "commit", fail)
        apology = told(await club.ann.click(panels[club.ann], label=[*playable(panels[club.ann]), "Pass"][0]))
    assert words in apology
    reference = re.search("`(.*)`", apology)[1]
    assert re.search(rf"Error {reference} in interaction \d+ \(\w+ on Sevens table \d+\)", caplog.text)
    assert "7D 8D" not in caplog.text
    assert await club.match(table) == before
    await club.take_turn(panels)
    assert await club.match(table) != before


@pytest.mark.database
async def test_commands_are_synced_only_when_they_change(club):
    requests = len(club.env.http_requests)
    await club.restart()
    assert "PUT" not in [method for method, _ in club.requests_since(requests)]
    club.env.backend.commands.clear()
    await club.restart()
    assert "Seahaven" in shown(await club.open(club.ann, "help"))


async def test_idle_games_hold_no_memory(club):
    def held():
        gc.collect()
        return sum(type(each) in (Table, Game, Display) for each in gc.get_objects())

    before = held()
    await club.sit(1)
    await club.ann.click(await club.open(club.ann, "seahaven play", deal=1), label="6♦")
    assert held() > before
    await club.env.advance_time(30 * 60)
    assert held() <= before


async def test_the_clocks_start_even_if_the_database_fails_at_first(club, monkeypatch):
    table, _ = await club.sit(2)
    failures, real = (
        [DatabaseDown("database is locked")],
        tables.shelf.next_wakes,
    )

    async def fail_once(*args):
        if failures:
            raise failures.pop()
        return await real(*args)

    club.expects_faults = True
    monkeypatch.setattr(tables.shelf, "next_wakes", fail_once)
    await club.restart()
    await club.env.advance_time(AFTER_A_FAULT.first + 92)
    assert not failures
    assert "ran out of time" in shown(table)
