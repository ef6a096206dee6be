"""Keep a Seahaven game's moves, restarts and redo as one history of steps, and store each player's streak."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from datetime import date, timedelta
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"

Step = tuple[str, str, int]
"""A move, or none for a restart or a rewind, with the position and the count of moves that it left."""

_RANKS, _SUITS = "A23456789TJQK", "CDHS"
_STREAK = (
    "current",
    "best",
    "days_won",
    "days_played",
    "days_won_with_help",
    "current_unassisted",
    "best_unassisted",
)
_COPY_MOVES = """
    INSERT INTO seahaven_steps (game_id, number, move, position, moves)
    SELECT made.game_id, made.number, made.move, coalesce(later."before", game.position), made.number
    FROM seahaven_moves made JOIN seahaven_games game ON game.id = made.game_id
    LEFT JOIN seahaven_moves later ON later.game_id = made.game_id AND later.number = made.number + 1
"""
_WITH_MORE_THAN_MOVES = sa.text("""
    SELECT id, variant, dealt, position, redo FROM seahaven_games
    WHERE status = 'playing' AND (redo <> '' OR shelved_at IS NOT NULL)
""")
_MOVES = sa.text("SELECT move FROM seahaven_moves WHERE game_id = :id ORDER BY number")
_SHELVES = sa.text("SELECT after_move, line FROM seahaven_shelves WHERE game_id = :id ORDER BY revision DESC")
_SET_COUNTS = sa.text("UPDATE seahaven_games SET steps_done = :done, steps = :length WHERE id = :id")
_DAYS = sa.text("""
    SELECT user_id, day, status, assisted FROM seahaven_games
    WHERE day IS NOT NULL AND status <> 'playing' ORDER BY day
""").columns(day=sa.Date)


def upgrade() -> None:
    steps = op.create_table(
        "seahaven_steps",
        sa.Column("game_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("number", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("move", sa.Text(), nullable=False),
        sa.Column("position", sa.Text(), nullable=False),
        sa.Column("moves", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(
            ["game_id"], ["seahaven_games.id"], name=op.f("fk_seahaven_steps_game_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("game_id", "number", name=op.f("pk_seahaven_steps")),
        sqlite_with_rowid=False,
    )
    streaks = op.create_table(
        "streaks",
        sa.Column("user_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("last_day", sa.Date(), nullable=False),
        *(sa.Column(name, sa.Integer(), nullable=False) for name in _STREAK),
        sa.PrimaryKeyConstraint("user_id", name=op.f("pk_streaks")),
    )
    op.add_column("seahaven_games", sa.Column("double_tap", sa.Text(), nullable=False, server_default=""))
    for name in ("steps_done", "steps"):
        op.add_column("seahaven_games", sa.Column(name, sa.Integer(), nullable=False, server_default="0"))
    op.execute("""
        UPDATE seahaven_games SET steps_done = moves, steps = moves,
        double_tap = CASE WHEN slipped THEN 'made' WHEN redo LIKE '!%' THEN 'forgiven' ELSE '' END
    """)
    op.execute(_COPY_MOVES)
    connection = op.get_bind()
    for game in connection.execute(_WITH_MORE_THAN_MOVES).all():
        # A game that cannot be replayed is damaged, and keeps its plain moves.
        with suppress(ValueError, LookupError):
            _rewrite_steps(connection, steps, game)
    if rows := list(_streaks(connection)):
        connection.execute(streaks.insert(), rows)
    op.drop_table("seahaven_shelves")
    op.drop_table("seahaven_moves")
    op.execute("ALTER TABLE seahaven_games RENAME COLUMN thumb TO tapped_column")
    for name in ("last_press", "shelved_at", "slipped", "redo"):
        op.drop_column("seahaven_games", name)


def _rewrite_steps(connection: sa.Connection, table: sa.Table, game: sa.Row[Any]) -> None:
    """The old form is unwound as Undo would have done it, and then played forwards."""
    key = {"id": game.id}
    line, done = list(connection.scalars(_MOVES, key)), list[str]()
    for kept, taken_off in connection.execute(_SHELVES, key):
        done = [f"@{kept}", *line[kept:], *done]
        line = [*line[:kept], *taken_off.split()]
    done = [*line, *done]
    undone = [word.lstrip("!") for word in reversed(game.redo.split())]
    start, *steps = _replayed(game.dealt, [*done, *undone], in_suit=game.variant != "freecell")
    if [start, *steps][len(done)][1] != game.position:
        raise ValueError("the moves do not lead to the position")
    rows = [
        {"game_id": game.id, "number": number, "move": move, "position": position, "moves": moves}
        for number, (move, position, moves) in enumerate(steps, 1)
    ]
    connection.execute(table.delete().filter_by(game_id=game.id))
    connection.execute(table.insert(), rows)
    connection.execute(_SET_COUNTS, key | {"done": len(done), "length": len(steps)})


def _replayed(dealt: str, words: list[str], *, in_suit: bool) -> Iterator[Step]:
    """The deal, and a step for each word: a move, or `@3` for going back to move 3."""
    line = [_after(dealt, "", in_suit=in_suit)]
    yield "", line[0], 0
    for word in words:
        move = "" if word.startswith("@") else word
        line = [*line, _after(line[-1], move, in_suit=in_suit)] if move else line[: int(word[1:]) + 1]
        yield move, line[-1], len(line) - 1


def _after(position: str, move: str, *, in_suit: bool) -> str:
    """With the automatic moves that follow. The engine is not used, since this file must never change."""
    parts = position.split("|")
    columns, cells = [each.split() for each in parts[0].split("/")], parts[1].split()
    home = dict(zip(_SUITS, map(int, parts[2].split()), strict=True))

    def goes_home(card: str) -> bool:
        rank, other_colour = _RANKS.index(card[0]) + 1, "CS" if card[1] in "DH" else "DH"
        is_safe = in_suit or rank <= 2 or all(home[suit] >= rank - 1 for suit in other_colour)
        return home[card[1]] == rank - 1 and is_safe

    def make(card: str, to: str) -> None:
        if card in cells:
            run, cells[cells.index(card)] = [card], "-"
        else:
            [column] = (each for each in columns if card in each)
            run, column[column.index(card) :] = column[column.index(card) :], []
        if to == "f":
            home[card[1]] += 1
        elif to == "c":
            cells[cells.index("-")] = card
        else:
            columns[int(to)] += run

    def exposed() -> list[str]:
        return [column[-1] for column in columns if column] + [card for card in cells if card != "-"]

    if move:
        make(move[:2], move[2:])
    while card := next(filter(goes_home, exposed()), None):
        make(card, "f")
    return "|".join(["/".join(map(" ".join, columns)), " ".join(cells), " ".join(map(str, home.values()))])


def _streaks(connection: sa.Connection) -> Iterator[dict[str, Any]]:
    days = defaultdict(list)
    for game in connection.execute(_DAYS):
        days[game.user_id].append(game)
    for user_id, played in days.items():
        last_day, won = played[-1].day, [game for game in played if game.status == "won"]
        alone = [game for game in won if not game.assisted]
        counts = *_runs(won, last_day), len(won), len(played), len(won) - len(alone), *_runs(alone, last_day)
        yield {"user_id": user_id, "last_day": last_day, **dict(zip(_STREAK, counts, strict=True))}


def _runs(games: list[sa.Row[Any]], last_day: date) -> tuple[int, int]:
    """The run of days that ends on the last day, and the longest."""
    ending_on: dict[date, int] = {}
    for game in games:
        ending_on[game.day] = ending_on.get(game.day - timedelta(1), 0) + 1
    return ending_on.get(last_day, 0), max(ending_on.values(), default=0)
