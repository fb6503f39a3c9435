"""The school accounts with which teachers sign in."""

import sqlalchemy as sa
from alembic import op

revision = "0007_identities"
down_revision = "0006_settled_rooms"


def upgrade() -> None:
    op.create_table(
        "identities",
        sa.Column("issuer", sa.Text, primary_key=True),
        sa.Column("subject", sa.Text, primary_key=True),
        sa.Column(
            "teacher_id",
            sa.Integer,
            sa.ForeignKey("teachers.id", ondelete="CASCADE"),
            nullable=False,
            unique=True,
        ),
        sa.Column("label", sa.Text, nullable=False),
    )
