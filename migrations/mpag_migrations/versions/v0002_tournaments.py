"""Tournaments and their games."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "tournaments",
        sa.Column("number", sa.Integer, nullable=False),
        sa.Column("id", sa.Text, nullable=False),
        sa.Column("request_id", sa.Text, nullable=False),
        sa.Column("created", sa.Double, nullable=False),
        sa.Column("version", sa.Text, nullable=False),
        sa.Column("plugins", sa.Text, nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("games", sa.Integer, nullable=False),
        sa.Column("cells", sa.Integer, nullable=False),
        sa.Column("owner", sa.BigInteger),
        sa.Column("workers", sa.Integer, nullable=False),
        sa.Column("status", sa.Text, nullable=False),
        sa.Column("reason", sa.Text, nullable=False),
        sa.Column("games_done", sa.Integer, nullable=False),
        sa.Column("failed", sa.Integer, nullable=False),
        sa.Column("seconds", sa.Double, nullable=False),
        sa.Column("seconds_left", sa.Double),
        sa.PrimaryKeyConstraint("number", name="pk_tournaments"),
        sa.UniqueConstraint("id", name="uq_tournaments_id"),
        sa.UniqueConstraint("request_id", name="uq_tournaments_request_id"),
    )
    op.create_table(
        "tournament_specs",
        sa.Column("tournament_id", sa.Text, nullable=False),
        sa.Column("spec", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("tournament_id", name="pk_tournament_specs"),
        sa.ForeignKeyConstraint(
            ["tournament_id"], ["tournaments.id"], name="fk_tournament_specs_tournament_id"
        ),
    )
    op.create_table(
        "tournament_games",
        sa.Column("tournament_id", sa.Text, nullable=False),
        sa.Column("cell", sa.Integer, nullable=False),
        sa.Column("game", sa.Integer, nullable=False),
        sa.Column("regret", sa.Double),
        sa.Column("welfare", sa.Double),
        sa.Column("egalitarian", sa.Double),
        sa.Column("manipulable", sa.Boolean),
        sa.Column("gain", sa.Double),
        sa.Column("critical_beta", sa.Double),
        sa.Column("undeterred", sa.Boolean),
        sa.Column("exact_audit", sa.Boolean),
        sa.Column("reward_error", sa.Double),
        sa.Column("responses", sa.Integer),
        sa.Column("exact_responses", sa.Integer),
        sa.Column("settled", sa.Boolean),
        sa.Column("seconds", sa.Double),
        sa.Column("fault", sa.Text),
        sa.Column("failure", sa.Text),
        sa.PrimaryKeyConstraint("tournament_id", "cell", "game", name="pk_tournament_games"),
        sa.ForeignKeyConstraint(
            ["tournament_id"], ["tournaments.id"], name="fk_tournament_games_tournament_id"
        ),
    )
