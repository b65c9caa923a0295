"""Studies, their participants, groups and payments."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "studies",
        sa.Column("id", sa.Text, nullable=False),
        sa.Column("request_id", sa.Text, nullable=False),
        sa.Column("created", sa.Double, nullable=False),
        sa.Column("version", sa.Text, nullable=False),
        sa.Column("owner", sa.BigInteger),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("rehearsal", sa.Boolean, nullable=False),
        sa.Column("intake", sa.Text, nullable=False),
        sa.Column("design", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_studies"),
        sa.UniqueConstraint("request_id", name="uq_studies_request_id"),
    )
    _create_part(
        "study_participants",
        sa.Column("id", sa.Text, nullable=False),
        sa.Column("secret_digest", sa.Text),
        sa.Column("issue", sa.Integer, nullable=False),
        sa.Column("stage", sa.Text, nullable=False),
        sa.Column("arrived", sa.Double, nullable=False),
        sa.Column("consented", sa.Double),
        sa.Column("practice_session", sa.Text),
        sa.Column("answers", sa.JSON, nullable=False),
        sa.Column("waiting_since", sa.Double),
        sa.Column("group_number", sa.Integer),
        sa.Column("seat", sa.Integer),
        sa.Column("outcome", sa.Text),
        sa.Column("ended", sa.Double),
        sa.Column("ended_in", sa.Text),
        sa.Column("rounds_paid", sa.Integer, nullable=False),
        sa.Column("payoff", sa.Double),
        sa.Column("bonus_cents", sa.BigInteger, nullable=False),
        sa.Column("batch", sa.Integer),
        sa.Column("erased", sa.Boolean, nullable=False),
        sa.UniqueConstraint("study_id", "id", name="uq_study_participants_study_id_id"),
        sa.UniqueConstraint(
            "study_id",
            "group_number",
            "seat",
            name="uq_study_participants_study_id_group_number_seat",
        ),
    )
    _create_part(
        "study_groups",
        sa.Column("treatment", sa.Integer, nullable=False),
        sa.Column("formed", sa.Double, nullable=False),
        sa.Column("session_id", sa.Text),
        sa.Column("status", sa.Text, nullable=False),
        sa.Column("composition", sa.Text, nullable=False),
    )
    _create_part(
        "study_batches",
        sa.Column("drawn_up", sa.Double, nullable=False),
        sa.Column("paid", sa.Double),
    )
    _create_part("study_figures", sa.Column("figures", sa.Text, nullable=False))
    _create_part(
        "study_outside_ids",
        sa.Column("outside_id", sa.Text, nullable=False),
        sa.UniqueConstraint(
            "study_id", "outside_id", name="uq_study_outside_ids_study_id_outside_id"
        ),
    )


def _create_part(name: str, *items: sa.schema.SchemaItem) -> None:
    op.create_table(
        name,
        sa.Column("study_id", sa.Text, nullable=False),
        sa.Column("number", sa.Integer, nullable=False),
        *items,
        sa.PrimaryKeyConstraint("study_id", "number", name=f"pk_{name}"),
        sa.ForeignKeyConstraint(["study_id"], ["studies.id"], name=f"fk_{name}_study_id"),
    )
