"""Hold game nights."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.create_table(
        "nights",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), nullable=False),
        sa.Column("revision", sa.Integer(), nullable=False),
        sa.Column("guild_id", sa.BigInteger(), nullable=False),
        sa.Column("is_open", sa.Boolean(), nullable=False),
        sa.Column("state", sa.Text(), nullable=False),
        sa.Column("wake_at", sa.Double()),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_nights")),
        sqlite_autoincrement=True,
    )
    op.create_index(op.f("ix_nights_guild_id_is_open"), "nights", ["guild_id", "is_open"])
    op.create_index(op.f("ix_nights_wake_at"), "nights", ["wake_at"])
    op.create_table(
        "night_members",
        sa.Column("user_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("night_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.ForeignKeyConstraint(
            ["night_id"], ["nights.id"], name=op.f("fk_night_members_night_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("user_id", "night_id", name=op.f("pk_night_members")),
    )
    op.create_index(op.f("ix_night_members_night_id"), "night_members", ["night_id"])
    op.create_table(
        "time_zones",
        sa.Column("guild_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("zone", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("guild_id", name=op.f("pk_time_zones")),
    )
