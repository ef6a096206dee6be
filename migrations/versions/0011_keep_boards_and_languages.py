"""Keep the message of each Seahaven board, and the language that a server has chosen."""

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"


def upgrade() -> None:
    op.add_column("seahaven_games", sa.Column("message_id", sa.BigInteger()))
    op.add_column("seahaven_games", sa.Column("channel_id", sa.BigInteger()))
    op.add_column("guilds", sa.Column("language", sa.Text()))
