"""Runs inside the transaction that `miner.database.migrate` has opened."""

from alembic import context

from miner.store.schema import VERSION_TABLE

context.configure(
    connection=context.config.attributes["connection"],
    version_table=VERSION_TABLE,  # A user's own `alembic_version` is theirs.
    version_table_schema=context.config.attributes["schema"],
)
with context.begin_transaction():
    context.run_migrations()
