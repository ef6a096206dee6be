"""Tokens are renewed, lost answers are found, and Discord's faults cost no player a turn."""

import asyncio

import pytest
from simcord.http.client import FakeHTTPClient, FakeWebhookAdapter

from bot.delivery import displays
from bot.delivery.requests import Backoff, NoAnswer
from tests.support.club import CARD_LABELS, labels, opened, playable, shown

PAUSE = 400


@pytest.fixture
def slow_retries(monkeypatch):
    """The simulator lets only a long pause pass in its own time."""
    monkeypatch.setattr(displays, "EDITING", Backoff(PAUSE, PAUSE))
    monkeypatch.setattr(displays.random, "uniform", max)


def spoil(monkeypatch, transport, fits, fault):
    """`fault` is given the request, to make or not."""
    real = transport.request

    async def request(self, route, *args, **options):
        def send():
            return real(self, route, *args, **options)

        return await (fault(send) if fits(route) else send())

    monkeypatch.setattr(transport, "request", request)


def first(wanted):
    met = []
    return lambda route: wanted(route) and not met and not met.append(route)


def is_an_edit(route):
    return route.method == "PATCH"


async def lose_the_request(send):
    raise NoAnswer


async def lose_the_reply(send):
    await send()
    raise NoAnswer


async def before_a_handover(club, **options):
    """A match of two, and the player whose next move puts the other on turn."""
    table, panels = await club.sit(2, **options)
    mover = await club.play_until_a_card(panels)
    (other,) = set(panels) - {mover}
    return table, panels, mover, other


@pytest.mark.parametrize("presser", ["bo", "ed"], ids=["for a hand", "that is refused"])
async def test_any_press_on_the_table_renews_its_token(club, presser):
    table, panels, mover, _ = await before_a_handover(club, clock=0)
    await club.env.advance_time(14 * 60)
    assert opened(await getattr(club, presser).click(table, label="My hand"))
    assert not set(labels(table)) & CARD_LABELS
    await club.env.advance_time(14 * 60)
    card = playable(panels[mover])[0]
    await mover.click(panels[mover], label=card)
    assert card in shown(table)
    assert f"/channels/{club.channel.id}/messages/{table.id}" not in dict(
        map(reversed, club.requests_since(0))
    )


async def test_a_table_catches_up_after_two_server_errors(club):
    table, panels = await club.sit(1)
    await club.play_until_a_card(panels)
    card = playable(panels[club.ann])[0]
    club.env.inject_error("PATCH", "/webhooks/*", status=503, times=2)
    await club.ann.click(panels[club.ann], label=card)
    assert card in shown(table)


async def test_refresh_redraws_a_panel_whose_edit_hangs(club, monkeypatch):
    _, panels, _, other = await before_a_handover(club)

    async def land_late(send):
        await asyncio.sleep(80)
        return await send()

    spoil(monkeypatch, FakeWebhookAdapter, first(is_an_edit), land_late)
    await club.take_turn(panels)
    assert club.on_turn(panels) is None
    await other.click(panels[other], label="Refresh")
    assert await club.take_turn(panels) is other
    current = panels[other].components
    await club.env.advance_time(81)
    assert panels[other].components == current


@pytest.mark.parametrize("failing_for", [1, 2 * PAUSE - 1])
async def test_a_turns_clock_starts_when_its_player_is_shown_it(club, monkeypatch, slow_retries, failing_for):
    table, panels, _, other = await before_a_handover(club, clock=90)
    with monkeypatch.context() as patch:
        spoil(patch, FakeWebhookAdapter, is_an_edit, lose_the_request)
        await club.take_turn(panels)
        await club.env.advance_time(failing_for)
    await club.env.advance_time(-failing_for % PAUSE + 89)
    assert club.on_turn(panels) is other
    assert "ran out of time" not in shown(table)
    await club.env.advance_time(2)
    assert "ran out of time" in shown(table)


async def test_a_player_who_is_shown_their_turn_gains_nothing_from_a_stuck_table(
    club, monkeypatch, slow_retries
):
    _, panels, _, other = await before_a_handover(club, clock=90)
    await club.env.advance_time(30)
    await club.restart()
    for person, panel in panels.items():
        await club.refresh(person, panel)
    spoil(monkeypatch, FakeHTTPClient, is_an_edit, lose_the_request)
    await club.take_turn(panels)
    await club.env.advance_time(91)
    assert "ran out of time" in shown(panels[other])


async def test_a_hand_that_cannot_be_opened_starts_the_turn_again(club, monkeypatch):
    table, _, mover, _ = await before_a_handover(club, clock=90)
    await club.env.advance_time(80)
    club.expects_faults = True
    with monkeypatch.context() as patch:
        spoil(patch, FakeWebhookAdapter, lambda route: route.method == "POST", lose_the_request)
        await mover.click(table, label="My hand")
    await club.env.advance_time(89)
    assert "ran out of time" not in shown(table)
    await club.env.advance_time(2)
    assert "ran out of time" in shown(table)


async def test_a_table_and_a_hand_whose_confirmations_are_lost_go_on_updating(club, monkeypatch):
    with monkeypatch.context() as patch:
        spoil(patch, FakeWebhookAdapter, lambda route: route.url.endswith("/callback"), lose_the_reply)
        table, panels = await club.sit(2)
        panels = {person: await club.open(person, "sevens hand") for person in panels}
    assert (await club.stored(table)).place.message_id == table.id
    await club.play_round(panels)
    assert "Next round" in labels(table)


async def test_a_hand_never_takes_the_token_of_a_table_whose_update_was_in_doubt(club, monkeypatch):
    table = await club.open(club.ann, "sevens start")
    club.expects_faults = True
    with monkeypatch.context() as patch:
        spoil(patch, FakeWebhookAdapter, first(lambda route: route.method == "POST"), lose_the_reply)
        spoil(patch, FakeWebhookAdapter, first(lambda route: route.method == "GET"), lose_the_request)
        await club.ann.click(table, label="Start")
    await club.take_turn({club.ann: opened(await club.ann.click(table, label="My hand"))})
    assert labels(table)[0] == "My hand"


async def test_a_ping_and_its_deletion_are_tried_again(club, monkeypatch):
    table, panels = await club.sit(2)
    for method in ("POST", "DELETE"):
        club.env.inject_error(method, "/channels/*", status=503)
    await club.env.advance_time(50)
    _, ping = club.public_messages()
    assert f"<@{club.on_turn(panels).id}>, your turn" in ping.content
    await club.take_turn(panels)
    assert [message.id for message in club.public_messages()] == [table.id]


@pytest.mark.parametrize("ends", [False, True])
async def test_a_table_whose_last_edit_died_with_the_bot_is_redrawn(club, monkeypatch, slow_retries, ends):
    table, panels = await club.sit(1)
    await club.play_until_a_card(panels)
    card = playable(panels[club.ann])[0]
    with monkeypatch.context() as patch:
        spoil(patch, FakeWebhookAdapter, is_an_edit, lose_the_request)
        await club.ann.click(panels[club.ann], label=card)
        if ends:
            await club.confirm(club.ann, "sevens end")
    before = shown(table)
    await club.restart()
    assert shown(table) != before
    assert ("Rematch" in labels(table)) == ends
