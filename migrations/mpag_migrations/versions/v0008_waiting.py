"""Notes whether a tournament waits for its turn, so that every server can list it so."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    waiting = sa.Column("waiting", sa.Boolean, nullable=False, server_default=sa.false())
    op.add_column("tournaments", waiting)
