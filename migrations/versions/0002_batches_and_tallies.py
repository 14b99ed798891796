"""Note which batches have lost baskets and how their rows were numbered, and keep each chunk's tallies."""

import sqlalchemy as sa
from alembic import context, op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    schema = context.config.attributes["schema"]
    is_whole = sa.Column("is_whole", sa.Boolean, nullable=False, server_default=sa.true())
    for column in (is_whole, sa.Column("numbering", sa.JSON)):
        op.add_column("miner_store_batches", column, schema=schema)
    batches = sa.table("miner_store_batches", *map(sa.column, ("id", "basket_count", "is_whole")), schema=schema)
    rows = sa.table("miner_store_rows", sa.column("batch_id"), sa.column("basket"), schema=schema)
    left = sa.select(sa.func.count(rows.c.basket.distinct())).where(rows.c.batch_id == batches.c.id).scalar_subquery()
    op.execute(batches.update().where(left < batches.c.basket_count).values(is_whole=sa.false()))

    op.create_table(
        "miner_store_segment_tallies",
        sa.Column("segment_id", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("item", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("basket_count", sa.Integer, nullable=False),
        schema=schema,
        sqlite_with_rowid=False,
    )
