"""What the bot owes a channel arrives, once, whatever fails on the way."""

import asyncio

import pytest

from bot.core import outbox
from bot.core.screen import Screen
from bot.db.shards import Shards
from bot.delivery.outbox import Letter, Outbox
from bot.delivery.requests import Backoff
from bot.pages.service import home
from engine.sevens.match.clock import DAY, HOUR
from tests.support import installs
from tests.support.club import opened, shown, told

pytestmark = pytest.mark.database

MINUTE = 60


def fail(club, status=503, times=None, method="POST", path="/channels/*"):
    club.env.inject_error(method, path, status=status, code=50013 if status == 403 else 0, times=times)


def recover(club):
    club.env.backend.faults.clear()


def posts(club, words):
    return [each for each in club.posted_by_the_bot() if words in shown(each)]


def pinged(club):
    return sorted(user.id for each in club.public_messages() for user in each.mentions)


def tries(club, since=0):
    return sum(method == "POST" and "/channels/" in path for method, path in club.requests_since(since))


async def sign_up(club, *people, **options):
    message = await club.open(club.manager, "sevens night", **options)
    for person in people:
        await person.click(message, label="Join")
    return message


async def running_night(club):
    message = await sign_up(club, club.ann, club.bo, stages=1)
    await club.manager.click(message, label="Start")
    return message


@pytest.fixture(autouse=True)
def no_quick_retries(monkeypatch):
    """simcord would sit through these in real time."""
    monkeypatch.setattr("bot.delivery.channels.POSTING", Backoff(0, 0, in_all=0))


async def test_the_daily_post_comes_late_and_once(club):
    fail(club)
    await club.slash(club.manager, "admin daily", channel=club.channel)
    await club.env.advance_time(10 * MINUTE)
    await club.restart()
    recover(club)
    await club.env.advance_time(HOUR)

    assert len(posts(club, "Today's games")) == 1
    assert await club.sql("SELECT * FROM outbox") == []


async def test_an_owed_daily_post_follows_its_channel_and_ends_with_its_day(club):
    fail(club, 403, path=f"/channels/{club.channel.id}/*")
    await club.slash(club.manager, "admin daily", channel=club.channel)
    await club.env.advance_time(DAY + HOUR)
    assert tries(club) < 35 and len(await club.sql("SELECT * FROM outbox")) == 1

    other = club.guild.create_text_channel("other")
    await club.slash(club.manager, "admin daily", channel=other)
    assert ["2026-01-02" in shown(each) for each in other.history()] == [True]


@pytest.mark.parametrize("kind", ["reminder", "result"])
async def test_a_crash_before_sending_loses_nothing(club, monkeypatch, kind):
    async def never(self):
        return None

    await (sign_up(club, club.ann, club.bo, at="in 90m") if kind == "reminder" else running_night(club))
    with monkeypatch.context() as crash:
        crash.setattr(Outbox, "do_what_is_due", never)
        await club.restart()
        await (club.env.advance_time(31 * MINUTE) if kind == "reminder" else club.finish(1))
    await club.restart()
    await club.env.advance_time(MINUTE)

    assert len(posts(club, "still time to join" if kind == "reminder" else "champion")) == 1


async def test_a_result_that_was_refused_comes_when_the_permission_does(club):
    await running_night(club)
    fail(club, 403)
    before = len(club.env.http_requests)
    await club.finish(1)
    await club.env.advance_time(HOUR)
    assert 1 < tries(club, before) < 5

    recover(club)
    club.env.backend.edit_channel(club.channel.id, {"topic": "Open again"})
    await club.env.settle()
    assert len(posts(club, "champion")) == 1


async def test_a_reminder_is_dropped_once_its_night_has_begun(club):
    await sign_up(club, club.ann, club.bo, at="in 90m")
    fail(club, 403)
    await club.env.advance_time(91 * MINUTE)
    recover(club)
    await club.env.advance_time(HOUR)

    assert not posts(club, "still time to join")


async def test_a_turns_ping_outlasts_a_failure_but_not_its_turn(club):
    fail(club)
    await club.sit(2, clock=DAY)
    recover(club)
    await club.env.advance_time(MINUTE)
    assert club.bo.id in pinged(club)

    fail(club)
    await club.finish(1)
    recover(club)
    await club.env.advance_time(HOUR)
    assert pinged(club) == []


@pytest.mark.parametrize("recovers_first", [True, False])
async def test_an_invitation_that_failed_pings_once_when_it_is_tried_again(club, recovers_first):
    club.expects_faults = True
    for path in ("/channels/*", "/interactions/*", "/webhooks/*"):
        fail(club, path=path)
    await club.slash(club.ann, "sevens start", invite=club.bo)
    if recovers_first:
        recover(club)
    await club.env.advance_time(MINUTE)
    recover(club)

    answer = told(await club.slash(club.ann, "sevens start", invite=club.bo))
    await club.env.advance_time(5 * MINUTE)

    [lobby] = club.public_messages()
    assert pinged(club) == [club.bo.id] and "in vain" not in answer
    assert not answer or str(lobby.id) in answer


@pytest.mark.parametrize("weekly", [False, True])
async def test_those_who_joined_are_told_once_that_a_night_is_off(club, weekly):
    await sign_up(club, club.manager, club.ann, club.bo, at="fri 20:00", timezone="Oslo", weekly=weekly)
    await club.confirm(club.manager, "sevens end")
    await club.env.advance_time(HOUR)

    [notice] = club.posted_by_the_bot()
    assert "is off" in shown(notice) and ":F>" in shown(notice) and "Max" in shown(notice)
    assert pinged(club) == [club.ann.id, club.bo.id]
    assert sum("was ended" in shown(each) for each in club.public_messages()) == 1


async def test_a_refusal_is_forgotten_when_the_bot_is_added_again(club):
    night = await sign_up(club, club.cy, club.di, at="in 50m")
    await club.env.advance_time(16 * MINUTE)
    for method in ("POST", "PATCH"):
        fail(club, 403, method=method)
    await club.sit(2, clock=DAY)
    await club.env.advance_time(10 * MINUTE)
    await club.remove_bot()
    await club.env.advance_time(2 * MINUTE)
    recover(club)
    await club.add_bot()

    assert club.bo.id in pinged(club)
    await club.env.advance_time(23 * MINUTE)
    assert "stage 1" in shown(night)


async def test_a_refused_edit_is_tried_again_when_nothing_says_that_its_cause_has_gone(club):
    night = await sign_up(club, club.cy, club.di, at="in 50m")
    await club.env.advance_time(16 * MINUTE)
    fail(club, 403, method="PATCH", times=1)
    await club.env.advance_time(35 * MINUTE)

    assert "stage 1" in shown(night)


@pytest.mark.parametrize("command", ["sevens end", "sevens leave"])
async def test_without_the_bot_a_late_end_posts_the_table(club, monkeypatch, command):
    installs.shut_out(club)
    installs.installed_by(monkeypatch, {"1": str(club.ann.id)})
    await club.sit(2, clock=0)
    await club.env.advance_time(20 * MINUTE)

    await club.confirm(club.ann, command)

    _, new = club.public_messages()
    assert ("ended the match" if command == "sevens end" else "Ann (AI)") in shown(new)


async def test_the_greeting_outlasts_a_failure(club):
    fail(club)
    await club.as_bot(home.owe_greeting(club.app, club.guild.id, club.channel.id))
    recover(club)
    await club.env.advance_time(MINUTE)
    await club.as_bot(home.owe_greeting(club.app, club.guild.id, club.channel.id))

    [greeting] = club.posted_by_the_bot()
    assert opened(await club.ann.click(greeting, label="More"))


async def test_of_several_processes_only_one_sends_and_only_for_its_shards(club):
    club.env.bot._clocks.stop()
    await club.slash(club.manager, "admin daily", channel=club.channel)
    await club.as_bot(home.owe_greeting(club.app, club.guild.id, club.channel.id))
    runtime, ours, now = club.env.bot.runtime, (club.guild.id >> 22) % 2, club.env.now().timestamp()

    async def write(owed):
        return Letter(Screen(text="Hello"))

    async def send_all():
        boxes = [Outbox(club.app, runtime.channels, runtime.background, Shards(2, [ours])) for _ in range(4)]
        for box in boxes:
            box.writers[home.GREETING] = write
        await asyncio.gather(*(box.do_what_is_due() for box in boxes))

    async with club.app.database.reading() as connection:
        assert await outbox.due(connection, Shards(2, [1 - ours]), now, (), 10) == ([], None)
    await club.as_bot(send_all())
    assert len(posts(club, "Hello")) == 1
