"""Give the daily post an hour, rank nights by points, and let open nights plan their reminder."""

import sqlalchemy as sa
from alembic import op

revision = "0013"
down_revision = "0012"


def upgrade() -> None:
    op.add_column("daily_posts", sa.Column("hour", sa.Integer()))
    op.add_column("daily_posts", sa.Column("posted_at", sa.Double(), nullable=False, server_default="0"))
    op.execute("UPDATE daily_posts SET posted_at = due_at - 86400")
    # The part below 10^8 was the nights played, and is now the points, of which stored nights have none.
    op.execute(
        "UPDATE standings SET order_key = order_key / 100000000 * 100000000 WHERE board LIKE 'nights:%'"
    )
    op.execute("UPDATE nights SET wake_at = 0 WHERE is_open")
