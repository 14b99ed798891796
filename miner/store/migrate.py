"""Creating, upgrading and removing the store."""

import re
import threading
from pathlib import Path

import sqlalchemy as sa

from miner.backends.base import StoreDatabase
from miner.backends.change_log import SCHEMA, metadata
from miner.errors import StoreError
from miner.store import schema

_RIGHTS_GUARDED_FROM = "0007"  # Earlier formats were made with whatever rights the database gave by default.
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
        if (revision := revision_of(database)) != schema.REVISION:  # Another process may have got here first.
            config = Config(attributes={"connection": database.connection, "schema": database.schema})
            config.set_main_option("script_location", str(scripts()).replace("%", "%%"))
            if not database.connection.in_transaction():
                database.connection.begin()  # Or Alembic would take the transaction for its own, and commit it.
            has_inherited_rights = revision is not None and revision < _RIGHTS_GUARDED_FROM
            with _alembic, database.migrating(schema.VIEWS, has_inherited_rights=has_inherited_rights):
                command.upgrade(config, "head")
    return True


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
