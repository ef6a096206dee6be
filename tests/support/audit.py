"""Checks that everything in a database follows from the deals and the rules."""

from collections import Counter

from sqlalchemy import select

from bot.db import columns
from bot.ledger.kinds import SEAHAVEN, SEVENS
from bot.ledger.store import standings
from bot.seahaven.model import Outcome
from bot.seahaven.store import deals, games, steps
from bot.sevens.store import tables
from engine.seahaven import rules
from engine.seahaven.deals import deal
from engine.sevens.rules import deal_round


async def audit(database, *, but_standings_of=()):
    """Gives the Seahaven games and the Sevens tables by id. A table comes with all its rounds."""
    async with database.snapshot() as connection:
        game_ids = (await connection.scalars(select(games.seahaven_games.c.id))).all()
        table_ids = (await connection.scalars(select(tables.sevens_tables.c.id))).all()
        boards = {id: await _replay_game(connection, id) for id in game_ids}
        matches = {id: await _replay_table(connection, id) for id in table_ids}
        await _check_seahaven_standings(connection, boards.values())
        await _check_sevens_standings(connection, [table for table, _ in matches.values()], but_standings_of)
    return boards, matches


async def contents(database):
    """Every row of every table."""
    async with database.snapshot() as connection:
        return {
            name: set(map(tuple, await connection.execute(select(table))))
            for name, table in columns.metadata.tables.items()
        }


async def _replay_game(connection, game_id):
    stored = await games.load(connection, game_id)
    game, (positions, moves) = stored.game, (await steps.with_line(connection, stored)).line()
    assert game.mode.is_private or game.dealt == deal(game.deal, game.variant)
    replayed = [rules.settle(game.dealt)]
    for move in moves:
        replayed.append(rules.play(replayed[-1], move))
    assert replayed == list(positions)
    assert replayed[-1] == game.position
    rows = select(steps.seahaven_steps.c.number).filter_by(game_id=game_id)
    assert sorted(await connection.scalars(rows)) == list(range(1, game.history.length + 1))
    assert len(moves) == game.moves
    assert game.is_over or not game.position.won
    return stored


async def _replay_table(connection, table_id):
    table = await tables.shelf.load(connection, table_id)
    match, scored = table.match, await tables.scored_rounds(connection, table_id)
    rounds = scored + [match.round] * bool(match.round and not match.round.over)
    for number, stored in enumerate(rounds, 1):
        round = deal_round(match.seed, match.deals[number - 1] if match.deals else number, match.rules)
        for seat, card in stored.history:
            round = round.play(seat, card)
        assert round.dealt == stored.dealt
        assert round.over == (number <= len(scored))
    assert match.penalties == tuple(round.penalties for round in scored)
    rows = await connection.execute(select(tables.sevens_penalties).filter_by(table_id=table_id))
    assert sorted((row.round, row.seat, row.points) for row in rows) == [
        (number, seat, points)
        for number, row in enumerate(match.penalties, 1)
        for seat, points in enumerate(row)
    ]
    is_finished = not match.is_open and match.phase.outcome.reason == "finished"
    assert is_finished == (match.rules.progress(match.totals or (0,), len(match.penalties)) == 1)
    results = await connection.execute(select(tables.sevens_results).filter_by(table_id=table_id))
    assert not match.penalties or {row.user_id: row.total for row in results} == _counted_totals(table)
    members = select(tables.sevens_members.c.user_id).filter_by(table_id=table_id)
    assert set(await connection.scalars(members)) == match.known
    return table, rounds


def _counted_totals(table):
    match = table.match
    if match.is_open or not match.penalties or match.rules.counts_for_night or table.day:
        return {}
    return {
        player: match.totals[index] for player, (index, seat) in match.stakes.items() if not seat.taken_from
    }


async def _check_seahaven_standings(connection, games):
    for guild, variant, user in {(each.guild_id, each.game.variant.name, each.user_id) for each in games}:
        key = {"guild_id": guild, "variant": variant, "user_id": user}
        own = [
            each.game
            for each in games
            if (each.guild_id, each.game.variant.name, each.user_id) == (guild, variant, user)
            and each.game.deal
        ]
        won = {game.deal for game in own if game.status == "won"}
        played = {game.deal for game in own if game.status != "playing"}
        results = (await connection.execute(select(deals.seahaven_results).filter_by(**key))).all()
        record = await standings.load(connection, guild, SEAHAVEN.all_time(variant), user)
        assert {row.deal for row in results if row.best > Outcome.GIVEN_UP} == won
        for row in results:
            wins = [
                (each.assisted, each.moves) for each in own if (each.deal, each.status) == (row.deal, "won")
            ]
            assert row.moves == min(wins, default=(None, None))[1]
        assert (record.played, record.won) == (len(played), len(won))


async def _check_sevens_standings(connection, tables, skipped):
    matches, penalty, short = Counter(), Counter(), Counter()
    for table in tables:
        for user, total in _counted_totals(table).items():
            if table.match.rules.rounds:
                short[table.place.guild_id, user] += 1
            else:
                matches[table.place.guild_id, user] += 1
                penalty[table.place.guild_id, user] += total
    for guild, user in {(table.place.guild_id, user) for table in tables for user in table.match.members}:
        record = await standings.load(connection, guild, SEVENS.all_time(), user)
        assert user in skipped or (record.matches, record.penalty, record.short_matches) == (
            matches[guild, user],
            penalty[guild, user],
            short[guild, user],
        )
