"""Each child's sea creature, and the guesses and pearls of those who listen to an ask."""

import sqlalchemy as sa
from alembic import op

revision = "0008_creatures_and_pearls"
down_revision = "0007_identities"


def upgrade() -> None:
    op.add_column("students", sa.Column("creature", sa.Text))
    op.add_column("players", sa.Column("creature", sa.Text))
    op.add_column("seats", sa.Column("pearls", sa.Integer, nullable=False, server_default="0"))
    op.add_column("seats", sa.Column("guessed_ask", sa.Integer))
    op.add_column("seats", sa.Column("guess", sa.Text))
