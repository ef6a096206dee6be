"""Keep who has lately pinged whom, and whether a server has been greeted and wants private boards."""

import sqlalchemy as sa
from alembic import op

revision = "0012"
down_revision = "0011"


def upgrade() -> None:
    op.create_table(
        "calls",
        sa.Column("user_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("called_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("is_role", sa.Boolean(), nullable=False),
        sa.Column("table_id", sa.BigInteger(), nullable=False),
        sa.Column("called_at", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("user_id", "called_id", name=op.f("pk_calls")),
    )
    for column in ("called_id", "table_id", "called_at"):
        op.create_index(op.f(f"ix_calls_{column}"), "calls", [column])
    for column in ("private_boards", "is_greeted"):
        op.add_column("guilds", sa.Column(column, sa.Boolean(), nullable=False, server_default=sa.false()))
