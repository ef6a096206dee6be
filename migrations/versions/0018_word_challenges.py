"""Note the language of a challenge's post, so that it can be redrawn from anywhere."""

import sqlalchemy as sa
from alembic import op

revision = "0018"
down_revision = "0017"


def upgrade() -> None:
    op.add_column("challenge_posts", sa.Column("language", sa.Text(), nullable=False, server_default="en"))
