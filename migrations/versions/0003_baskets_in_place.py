"""Add the table of baskets that are kept in place."""

import sqlalchemy as sa
from alembic import context, op

revision = "0003"
down_revision = "0002"

_TABLE = "miner_store_baskets"


def upgrade() -> None:
    schema = context.config.attributes["schema"]
    op.create_table(
        _TABLE,
        sa.Column("dataset_id", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("key", sa.Text().with_variant(sa.Text(collation="C"), "postgresql"), primary_key=True),
        sa.Column("born", sa.Integer, primary_key=True, autoincrement=False),
        *(sa.Column(name, sa.Integer, nullable=False) for name in ("died", "changed", "size")),
        sa.Column("moment", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), nullable=False),
        sa.Column("items", sa.Text().with_variant(sa.ARRAY(sa.Integer), "postgresql"), nullable=False),
        schema=schema,
    )
    op.create_index(f"{_TABLE}_changed", _TABLE, ["dataset_id", "changed"], schema=schema)
    dead = sa.text("died < 2147483647")
    op.create_index(
        f"{_TABLE}_dead", _TABLE, ["dataset_id", "died"], schema=schema, sqlite_where=dead, postgresql_where=dead
    )
