"""Compare wins of a deal, and redo"""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"

_BEST_GAMES = """FROM seahaven_games AS game
    WHERE game.user_id = seahaven_results.user_id AND game.variant = seahaven_results.variant
    AND game.deal = seahaven_results.deal AND game.guild_id = seahaven_results.guild_id
    AND game.status = 'won' AND game.assisted = (seahaven_results.best = 2)"""


def upgrade() -> None:
    op.add_column("seahaven_games", sa.Column("redo", sa.Text(), nullable=False, server_default=""))
    op.add_column("seahaven_results", sa.Column("moves", sa.Integer(), nullable=True))
    for table in ("seahaven_games", "seahaven_results"):
        op.add_column(table, sa.Column("is_repeat", sa.Boolean(), nullable=False, server_default=sa.false()))
    for table, columns in (
        ("seahaven_games", ["user_id", "variant", "deal"]),
        ("seahaven_results", ["guild_id", "variant", "deal"]),
    ):
        op.create_index(op.f(f"ix_{table}_{'_'.join(columns)}"), table, columns)
    op.execute(
        """UPDATE seahaven_games SET is_repeat = true WHERE status <> 'playing' AND EXISTS (
            SELECT 1 FROM seahaven_games AS earlier
            WHERE earlier.user_id = seahaven_games.user_id AND earlier.variant = seahaven_games.variant
            AND earlier.deal = seahaven_games.deal AND earlier.id < seahaven_games.id
            AND earlier.moves_made > 0)"""
    )
    op.execute(f"UPDATE seahaven_results SET moves = (SELECT min(game.moves) {_BEST_GAMES}) WHERE best > 1")
    op.execute(
        f"""UPDATE seahaven_results SET is_repeat = true WHERE moves IS NOT NULL AND NOT EXISTS (
            SELECT 1 {_BEST_GAMES} AND game.moves = seahaven_results.moves AND NOT game.is_repeat)"""
    )
