"""Keep what `attach` and a preset were asked for, so that a project file can tell an edit from a quiet run."""

import sqlalchemy as sa
from alembic import context, op

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    schema = context.config.attributes["schema"]
    op.add_column("miner_store_datasets", sa.Column("attached_with", sa.JSON), schema=schema)
    op.add_column("miner_store_rulesets", sa.Column("preset", sa.JSON), schema=schema)
