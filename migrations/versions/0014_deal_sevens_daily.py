"""Keep the daily Sevens deals, each player's attempts at them, and a server's house rules."""

import sqlalchemy as sa
from alembic import op

revision = "0014"
down_revision = "0013"


def upgrade() -> None:
    op.create_table(
        "sevens_dailies",
        sa.Column("day", sa.Date(), autoincrement=False, nullable=False),
        sa.Column("deal", sa.Text(), nullable=False),
        sa.Column("hard", sa.Integer(), nullable=False),
        sa.PrimaryKeyConstraint("day", name=op.f("pk_sevens_dailies")),
    )
    op.create_table(
        "sevens_attempts",
        sa.Column("user_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("day", sa.Date(), autoincrement=False, nullable=False),
        sa.Column("table_id", sa.BigInteger(), nullable=False),
        sa.Column("status", sa.Text(), nullable=False),
        sa.Column("total", sa.Integer(), nullable=False),
        sa.Column("streak", sa.Integer(), nullable=False),
        sa.PrimaryKeyConstraint("user_id", "day", name=op.f("pk_sevens_attempts")),
    )
    op.add_column("guilds", sa.Column("house_rules", sa.Text(), nullable=False, server_default="standard"))
