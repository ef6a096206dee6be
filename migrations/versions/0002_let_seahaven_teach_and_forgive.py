"""Let Seahaven teach and forgive"""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    for column in (
        sa.Column("learned", sa.Integer(), nullable=False, server_default="0"),
        sa.Column("shelved_at", sa.Integer(), nullable=True),
        sa.Column("thumb", sa.Integer(), nullable=True),
        sa.Column("slipped", sa.Boolean(), nullable=False, server_default=sa.false()),
        sa.Column("unlisted", sa.Text(), nullable=False, server_default=""),
        sa.Column("followed_up", sa.Boolean(), nullable=False, server_default=sa.false()),
    ):
        op.add_column("seahaven_games", column)
    op.create_table(
        "seahaven_shelves",
        sa.Column("game_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("revision", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("after_move", sa.Integer(), nullable=False),
        sa.Column("line", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(
            ["game_id"], ["seahaven_games.id"], name=op.f("fk_seahaven_shelves_game_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("game_id", "revision", name=op.f("pk_seahaven_shelves")),
    )
