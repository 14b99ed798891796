"""Keep each batch's --where, and the baskets that it cancelled. Earlier batches have neither, and stay as they are."""

import sqlalchemy as sa
from alembic import context, op

revision = "0013"
down_revision = "0012"


def upgrade() -> None:
    schema = context.config.attributes["schema"]
    op.add_column("miner_store_batches", sa.Column("condition", sa.Text), schema=schema)
    op.add_column("miner_store_batches", sa.Column("cancelled", sa.JSON), schema=schema)
