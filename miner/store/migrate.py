"""Creating, upgrading and removing the store."""

import re
import threading
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path

import sqlalchemy as sa

from miner.backends.base import StoreDatabase
from miner.backends.change_log import SCHEMA, metadata
from miner.errors import StoreError
from miner.store import schema

_alembic = threading.Lock()  # Its `op` and `context` are global, so threads would share a connection.
_version = sa.Table(schema.VERSION_TABLE, sa.MetaData(schema=SCHEMA), sa.Column("version_num", sa.String))


def revision_of(database: StoreDatabase) -> str | None:
    """The store's format; None if there is no store."""
    with database.reading():
        if schema.VERSION_TABLE not in database.table_names(database.schema):
            return None
        revision: str | None = database.run("read the store's format", sa.select(_version.c.version_num)).scalar()
    if revision and not (re.fullmatch(r"\d{4}", revision) and revision <= schema.REVISION):
        raise StoreError(
            f"The store has format {revision}, from a newer release of miner; this one knows {schema.REVISION}. "
            "Upgrade miner. Nothing was changed."
        )
    return revision


def upgrade(database: StoreDatabase, *, create: bool) -> bool:
    """Brings the store to today's format, and says whether there is one."""
    revision = revision_of(database)
    if revision == schema.REVISION or (revision is None and not create):
        return revision is not None
    from alembic import command
    from alembic.config import Config

    with database.writing():
        database.prepare_migration()
        if revision_of(database) != schema.REVISION:  # Another process may have got here first.
            config = Config(attributes={"connection": database.connection, "schema": database.schema})
            config.set_main_option("script_location", str(scripts()).replace("%", "%%"))
            if not database.connection.in_transaction():
                database.connection.begin()  # Or Alembic would take the transaction for its own, and commit it.
            with _alembic, _keeping_trust(database) if revision else nullcontext():
                command.upgrade(config, "head")
    return True


@contextmanager
def _keeping_trust(database: StoreDatabase) -> Iterator[None]:
    """Where a signature covers the whole schema, as on SQLite, our own changes to it must not void the signature."""
    datasets = schema.datasets
    trusted = []
    for dataset_id, progress in database.run("read signatures", sa.select(datasets.c.id, datasets.c.progress)).all():
        triggers = database.triggers(dataset_id, {})
        if progress.get("signature") and triggers.saw_all_since(progress["signature"]):
            trusted.append((dataset_id, progress, triggers))
    yield
    for dataset_id, progress, triggers in trusted:
        signed = datasets.update().values(progress=progress | {"signature": triggers.signature()})
        database.run("renew a signature", signed.where(datasets.c.id == dataset_id))


def scripts() -> Path:
    """Inside the package in a wheel, and beside it in a checkout."""
    package = Path(__file__).parent.parent
    return package / "_migrations" if (package / "_migrations").is_dir() else package.parent / "migrations"


def drop_everything(database: StoreDatabase) -> None:
    """Inside a write. Without CASCADE: a user's view on one of ours stops this, rather than vanish."""
    for view in schema.VIEWS:
        database.driver.execute(f"DROP VIEW IF EXISTS {database.qualified(database.schema, view)}")
    for table in (*metadata.tables.values(), _version):
        database.run("drop a table", sa.schema.DropTable(table, if_exists=True))
    database.remove_traces()
