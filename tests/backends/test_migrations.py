import shutil
import subprocess
from contextlib import suppress
from pathlib import Path

import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory

import miner
from miner.store import migrate, schema
from tests import owner
from tests.requirements import missing


def test_the_declared_revision_is_the_newest_migration():
    assert ScriptDirectory(str(migrate.scripts())).get_current_head() == schema.REVISION


@pytest.mark.no_store
def test_migrations_build_the_declared_schema_and_leave_the_users_alembic_alone(store, url):
    owner.run(url, "CREATE TABLE alembic_version (version_num text)", "INSERT INTO alembic_version VALUES ('theirs')")
    store.ingest("d", [["a"]])
    name = "miner" if owner.is_postgres(url) else None
    declared = sa.MetaData()
    for table in schema.metadata.tables.values():
        table.to_metadata(declared, schema=name)
    with owner.connection(url) as connection:
        options = {"include_schemas": True, "version_table": schema.VERSION_TABLE, "version_table_schema": name}
        differences = compare_metadata(MigrationContext.configure(connection, opts=options), declared)
        assert [(kind, table.name) for kind, table in differences] == [("remove_table", "alembic_version")]
        inspector = sa.inspect(connection)
        assert set(inspector.get_view_names(name)) == set(schema.VIEWS)
        for table in declared.tables.values():
            assert (
                inspector.get_pk_constraint(table.name, name)["constrained_columns"] == table.primary_key.columns.keys()
            )
    assert owner.run(url, "SELECT * FROM alembic_version") == [("theirs",)]


def test_a_plain_client_reads_every_view(store, url):
    store.ingest("weather", Path(__file__).parents[2] / "examples/weather.csv", layout="table")
    store.mine("weather", min_count=2, min_confidence=1)
    store.recommend("weather", each="item", save="together")
    if owner.is_postgres(url):
        client, prefix = ["psql", url.replace("+psycopg", ""), "-XAtc"], "miner."
    else:
        client, prefix = ["sqlite3", url.removeprefix("sqlite:///")], ""
    if not shutil.which(client[0]):
        missing(client[0])
    rows = {
        view: len(subprocess.check_output([*client, f"SELECT * FROM {prefix}{view}"]).splitlines())
        for view in schema.VIEWS
    }
    assert (
        rows.items()
        >= {"miner_rules": 58, "miner_rule_history": 58, "miner_itemsets": 104, "miner_basket_items": 70}.items()
    )
    assert all(rows.values())


@pytest.mark.no_store
def test_reading_creates_nothing(store, url, tmp_path):
    for read in (store.datasets, lambda: store.rules("d"), lambda: store.profile("d")):
        with pytest.raises(miner.NotFoundError, match="There is no store"):
            read()
    with suppress(miner.MinerError):  # It needs no store, but on SQLite a file.
        store.sql("SELECT 1")
    assert list(tmp_path.iterdir()) == []
    if owner.is_postgres(url):
        assert owner.run(url, "SELECT 1 FROM pg_namespace WHERE nspname = 'miner'") == []
