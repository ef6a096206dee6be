"""Simultaneous presses. In one process a lock helps; between two, only the database does."""

import asyncio
from itertools import cycle, islice

import pytest

from bot.core.presses import Press, Refusal, Stale
from bot.db.shards import Shards
from bot.ledger.kinds import SEAHAVEN, SEVENS
from bot.ledger.store import standings
from bot.pages.service import settings
from bot.seahaven.service import start
from bot.sevens.service import leaving, opening
from bot.sevens.store.tables import shelf
from engine.seahaven.variants import STANDARD
from engine.sevens.match import clock
from tests.support import play
from tests.support.audit import audit
from tests.support.play import ANN, BO, CY, DI, ED, GUILD, PEOPLE

pytestmark = pytest.mark.database


async def at_once(apps, count, press, **options):
    return await asyncio.gather(*map(press, islice(cycle(apps), count)), **options)


async def record(app, board, caller=ANN):
    async with app.database.reading() as connection:
        return await standings.load(connection, GUILD, board, caller.user_id)


def is_one_card_from_the_end(match):
    round = match.round
    if round.over or not round.playable:
        return False
    after = round.play(round.turn, round.playable[0])
    totals = [sum(each) for each in zip(match.totals, after.penalties, strict=True)]
    return after.over and match.rules.is_over(totals)


async def test_fifty_presses_of_a_seahaven_button_make_one_move(apps):
    game, line = await play.deal(apps[0])

    boards = await at_once(apps, 50, lambda app: play.move(app, game, line[0]))

    assert sum(board.stale is None for board in boards) == 1
    games, _ = await audit(apps[0].database)
    assert (games[game.id].game.moves, games[game.id].revision) == (1, game.revision + 1)
    assert {board.game.position for board in boards} == {games[game.id].game.position}


async def test_the_winning_seahaven_card_pressed_twice_is_one_win(apps):
    game, line = await play.deal(apps[0])
    game = await play.follow(apps[0], game, line[:-1])

    boards = await at_once(apps, 2, lambda app: play.move(app, game, line[-1]))

    assert [board.game.status for board in boards] == ["won", "won"]
    assert sum(board.stale is None for board in boards) == 1
    counted = await record(apps[0], SEAHAVEN.all_time(STANDARD.name))
    assert (counted.played, counted.won) == (1, 1)
    await audit(apps[0].database)


async def test_games_won_at_the_same_moment_count_each_deal_once(apps):
    endings = []
    for number in (1, 1, 2):
        game, line = await play.deal(apps[0], number=number)
        endings.append((await play.follow(apps[0], game, line[:-1]), line[-1]))

    await at_once(apps, 3, lambda app: play.move(app, *endings.pop()))

    assert (await record(apps[0], SEAHAVEN.all_time(STANDARD.name))).won == 2
    await audit(apps[0].database)


async def test_games_started_at_once_stop_at_the_limit(apps):
    most = start.OPEN_SEAHAVEN_GAMES

    ends = await at_once(
        apps, most + 5, lambda app: start.play(app, ANN, STANDARD, 1, ""), return_exceptions=True
    )

    assert [end.reason for end in ends if isinstance(end, Refusal)] == ["too-many-games"] * 5
    assert len((await audit(apps[0].database))[0]) == most


@pytest.mark.parametrize("people", [1, 4])
async def test_fifty_presses_of_a_sevens_button_make_one_move(apps, people):
    await settings.choose(apps[0], ANN, "auto", "off")
    table = await play.sit(apps[0], PEOPLE[:people])

    updates = await at_once(apps, 50, lambda app: play.press_seat(app, *play.next_press(table)))

    refusals = [update.refusal for update in updates if update.refusal]
    assert len(refusals) == 49
    assert all(isinstance(refusal, Stale) for refusal in refusals)
    stored, _ = (await audit(apps[0].database))[1][table.id]
    assert stored.revision == table.revision + 1
    assert len(stored.match.round.history) - len(stored.match.round.by_ai) == 1


async def test_the_winning_sevens_card_pressed_twice_is_scored_once(apps):
    table = await play.play_until(apps[0], await play.sit(apps[0], PEOPLE[:4]), is_one_card_from_the_end)

    updates = await at_once(apps, 2, lambda app: play.press_seat(app, *play.next_press(table)))

    assert [update.table.match.outcome.reason for update in updates] == ["finished", "finished"]
    assert sum(update.is_new for update in updates) == 1
    stored, _ = (await audit(apps[0].database))[1][table.id]
    assert len(stored.match.penalties) == len(table.match.penalties) + 1
    records = [await record(apps[0], SEVENS.all_time(), each) for each in PEOPLE[:4]]
    assert [each.wins for each in records] == [
        total == min(stored.match.totals) for total in stored.match.totals
    ]


async def test_matches_of_the_same_people_that_end_at_once_are_both_counted(apps):
    tables = [
        await play.play_until(apps[0], await play.sit(apps[0], people), is_one_card_from_the_end)
        for people in (PEOPLE[:4], PEOPLE[3::-1])
    ]

    await at_once(apps, 2, lambda app: play.press_seat(app, *play.next_press(tables.pop())))

    assert (await record(apps[0], SEVENS.all_time())).matches == 2
    await audit(apps[0].database)


async def test_a_match_ended_twice_is_counted_once(apps):
    table = await play.sit(apps[0], [ANN, BO])
    await play.play_until(apps[0], table, lambda match: len(match.round.history) > 8)

    updates = await at_once(apps, 2, lambda app: leaving.go(app, ANN, table.id, "end", "no-round"))

    assert sum(update.is_new for update in updates) == 1
    await audit(apps[0].database)


async def test_two_joins_for_the_last_seat_seat_one(apps):
    table, latecomers = await play.gather(apps[0], [ANN, BO, CY]), [DI, ED]

    updates = await at_once(apps, 2, lambda app: play.join(app, table, latecomers.pop()))

    assert sorted(update.events[-1].kind for update in updates) == ["joined", "knocked"]
    stored, _ = (await audit(apps[0].database))[1][table.id]
    assert len(stored.match.seats) == len(stored.match.members) == 4


async def test_one_person_who_joins_twice_has_one_seat(apps):
    table = await play.gather(apps[0], [ANN])

    await at_once(apps, 2, lambda app: play.join(app, table, BO))

    stored, _ = (await audit(apps[0].database))[1][table.id]
    assert [seat.player for seat in stored.match.seats] == [ANN.user_id, BO.user_id]


async def test_each_clock_fires_once(apps, calendar):
    table = await play.sit(apps[0], PEOPLE[:4])

    calendar.time = clock.wake_at(table.match)
    reminders = await at_once(apps, 10, lambda app: play.wake(app, table.id))
    calendar.time = clock.deadline(table.match)
    await at_once(apps, 10, lambda app: play.wake(app, table.id))

    assert [event.kind for update in reminders for event in update.events] == ["reminded"]
    stored, _ = (await audit(apps[0].database))[1][table.id]
    assert len(stored.match.round.history) == sum(seat.missed for seat in stored.match.seats) == 1


async def test_a_press_at_the_deadline_and_the_clock_make_one_move(apps, calendar):
    table = await play.sit(apps[0], PEOPLE[:4])
    calendar.time = clock.deadline(table.match)

    await asyncio.gather(play.wake(apps[0], table.id), play.press_seat(apps[-1], *play.next_press(table)))

    stored, _ = (await audit(apps[0].database))[1][table.id]
    assert len(stored.match.round.history) == 1


async def test_a_process_sees_only_the_clocks_of_its_shards(app):
    # The low 22 bits are all set, so that dividing with rounding would give the next shard.
    guilds = [0, *((GUILD + (number << 22)) | ((1 << 22) - 1) for number in range(7))]
    tables = [await play.gather(app, [play.person(0, guild)]) for guild in guilds]
    ours, theirs = Shards(3, [0, 2]), Shards(3, [1])

    for shards in (ours, theirs):
        assert dict(await app.database.read(shelf.next_wakes, shards)) == {
            table.id: clock.wake_at(table.match)
            for table in tables
            if (table.place.guild_id >> 22) % 3 in shards.ids
        }


async def test_a_rematch_pressed_by_everyone_at_once_is_one_lobby(apps):
    table = await play.play_until(
        apps[0], await play.sit(apps[0], PEOPLE[:4]), lambda match: not match.is_open
    )
    press, people = Press("sv", table.id, table.match.step, "rematch"), PEOPLE[:4]

    ends = await at_once(apps, 4, lambda app: opening.rematch(app, people.pop(), press))

    assert sum(is_new for _, is_new in ends) == 1
    _, tables = await audit(apps[0].database)
    _, (rematch, _) = (tables[id] for id in sorted(tables))
    assert rematch.match.members == table.match.members
