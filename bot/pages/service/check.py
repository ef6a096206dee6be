"""Made-up games at their largest, for `/admin check`. None of them is ever stored."""

from dataclasses import replace

from bot.core.model import Place, Player
from bot.nights.model import StoredNight
from bot.seahaven.model import Board, StoredGame
from bot.sevens.model import PanelView, TableView, Update
from bot.sevens.service.draft import Draft, update_of
from bot.sevens.store.tables import Table
from engine.cards import DECK, RANKS
from engine.seahaven.deals import LAST_DEAL
from engine.seahaven.game.modes import Numbered
from engine.seahaven.game.state import Game
from engine.seahaven.rules import Position
from engine.seahaven.variants import VARIANTS
from engine.sevens.match import clock
from engine.sevens.match.course import start_match
from engine.sevens.match.outcome import Outcome
from engine.sevens.match.state import Ended, Match, Playing, Seat
from engine.sevens.night import commands as night_commands
from engine.sevens.night import course
from engine.sevens.night.state import MOST_PEOPLE, Stage
from engine.sevens.rules import Round, Rules

NAME = "Alexandria Montgomery-Fitzgerald"
"""This name is as long as Discord allows."""
_SEED = "check"
_PENALTIES = (37, 21, 0, 19, 25, 25, 30)


def tallest_board(now: float) -> Board:
    """Give a FreeCell game, which folds nothing, with every row padded to a run from king to ace."""
    variant, run = VARIANTS["freecell"], [rank + "SH"[index % 2] for index, rank in enumerate(RANKS[::-1])]
    rest = [card for card in DECK if card not in run]
    buried, rest, others = rest[:6], rest[6:], variant.columns - 1
    columns = (*(tuple(rest[index::others]) for index in range(others)), (*buried, *run))
    position = Position(variant, columns, (None,) * variant.cells)
    game = Game(mode=Numbered(LAST_DEAL), dealt=position, position=position, started_at=now)
    return Board(StoredGame(game, guild_id=0, user_id=0))


def full_hand(place: Place, now: float) -> PanelView:
    return _update(_match(4, now), place, now).panels[1]


def full_table(place: Place, now: float) -> TableView:
    match = _match(len(_PENALTIES), now)
    round = _played_out(match)
    last_turn = Playing(replace(round, history=round.history[:-1]))
    return _update(replace(match, phase=last_turn), place, now).table


def finished_table(place: Place, now: float) -> TableView:
    match = _match(len(_PENALTIES), now)
    ended = Ended(Outcome("finished"), _played_out(match))
    return _update(replace(match, phase=ended, penalties=(_PENALTIES,) * 3), place, now).table


def full_night(place: Place, now: float) -> StoredNight:
    """Give a night in its second stage, which shows both the tables and the standings."""
    night = course.open_night(1, 2, _SEED, now)
    for player in range(1, MOST_PEOPLE + 1):
        night, _ = course.apply(night, night_commands.Join(player, NAME), now)
    night, _ = course.apply(night, night_commands.Start(1), now)
    assert isinstance(night.phase, Stage)
    for number, table in enumerate(night.phase.tables):
        done = night_commands.TableDone(number, _PENALTIES[: len(table)], tuple(range(len(table))))
        night, _ = course.apply(night, done, now)
    night, _ = course.apply(night, night_commands.Tick(), course.deadline(night) or now)
    return StoredNight(night, place)


def _match(seats: int, now: float) -> Match:
    people = [Seat(player, NAME) for player in range(1, seats + 1)]
    return start_match(people, Rules(seats), _SEED, now, turn_seconds=90)


def _played_out(match: Match) -> Round:
    round = match.round
    assert round is not None
    while not round.over:
        round = round.play(round.turn, next(iter(round.playable), None))
    return round


def _update(match: Match, place: Place, now: float) -> Update:
    players = {player: Player(player) for player in match.members}
    return update_of(Draft(Table(clock.with_clock_set(match, now), place), players, now))
