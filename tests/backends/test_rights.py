"""On Postgres, a role can use the store only as far as somebody let it on purpose."""

import pytest
import sqlalchemy as sa
from alembic import command

import miner
from miner.store.schema import REVISION
from tests import owner
from tests.safety import shop
from tests.safety.test_upgrades import restore

RIGHTS = """
    SELECT relname::text, privilege_type FROM pg_class, aclexplode(relacl)
    WHERE relname LIKE 'miner%' AND grantee IN (0, CAST(current_user AS regrole))
    UNION ALL SELECT proname, 'EXECUTE' FROM pg_proc
    WHERE proname LIKE 'miner%' AND has_function_privilege(oid, 'EXECUTE')
    UNION ALL SELECT nspname, 'USAGE' FROM pg_namespace
    WHERE nspname = 'miner' AND has_schema_privilege(oid, 'USAGE')"""


def name_of(url):
    return sa.make_url(url).username


def grant_by_default(url, grantee, place=""):
    kinds = ["TABLES", "SEQUENCES", "FUNCTIONS", *([] if place else ["SCHEMAS"])]
    owner.run(url, *(f"ALTER DEFAULT PRIVILEGES {place} GRANT ALL ON {kind} TO {grantee}" for kind in kinds))


def let_read(url, reader):
    """As docs/safety.md has it."""
    owner.run(
        url,
        f"GRANT USAGE ON SCHEMA miner TO {name_of(reader)}",
        f"GRANT SELECT ON ALL TABLES IN SCHEMA miner TO {name_of(reader)}",
    )


def migrate_once_more(url, monkeypatch, *statements):
    def upgrade(config, _):
        for statement in statements:
            config.attributes["connection"].exec_driver_sql(statement)

    with monkeypatch.context() as patch:
        patch.setattr("miner.store.schema.REVISION", f"{int(REVISION) + 1:04}")
        patch.setattr(command, "upgrade", upgrade)
        miner.connect(url).datasets()


@pytest.mark.parametrize(
    ("schema", "place", "is_public"),
    [("public", "IN SCHEMA public", False), ("miner", "", False), ("public", "", True)],
)
def test_a_new_store_inherits_nothing(role, schema, place, is_public):
    mining, anonymous = role("ALL ON DATABASE {database}", "ALL ON SCHEMA public"), role()
    grant_by_default(mining, "PUBLIC" if is_public else name_of(anonymous), place)
    owner.run(
        mining,
        "CREATE TABLE sales (basket integer, item text) PARTITION BY LIST (basket)",
        "CREATE TABLE rest PARTITION OF sales DEFAULT; INSERT INTO sales VALUES (1, 'a')",
    )
    store = miner.connect(mining, schema=schema)
    store.attach("d", table="sales", basket="basket", item="item", track="sales.basket")
    store.mine("d", min_count=1)
    assert owner.run(anonymous, RIGHTS) == []
    for statement in (f"TABLE {schema}.miner_items", f"UPDATE {schema}.miner_store_datasets SET source = NULL"):
        with pytest.raises(sa.exc.ProgrammingError, match="permission denied"):
            owner.run(anonymous, statement)
    assert owner.run(anonymous, "TABLE sales") == [(1, "a")]


def test_defaults_for_the_stores_own_schema_are_meant(postgres_url, role):
    owner.run(postgres_url, "CREATE SCHEMA miner")
    reader = role("USAGE ON SCHEMA miner")
    owner.run(postgres_url, f"ALTER DEFAULT PRIVILEGES IN SCHEMA miner GRANT SELECT ON TABLES TO {name_of(reader)}")
    miner.connect(postgres_url).ingest("d", shop.BASKETS)
    assert [one.dataset for one in miner.connect(reader).datasets()] == ["d"]


def test_a_later_migration_keeps_grants_and_inherits_none(postgres_url, role, monkeypatch):
    anonymous, reader, site = role(), role(), role()
    miner.connect(postgres_url).ingest("d", shop.BASKETS)
    let_read(postgres_url, reader)
    owner.run(postgres_url, f"GRANT USAGE ON SCHEMA miner TO {name_of(site)}")
    owner.run(postgres_url, f"GRANT SELECT (item) ON miner.miner_items TO {name_of(site)}")
    grant_by_default(postgres_url, name_of(anonymous))
    migrate_once_more(
        postgres_url,
        monkeypatch,
        "CREATE TABLE miner.miner_store_notes (id serial)",
        "DROP VIEW miner.miner_items; CREATE VIEW miner.miner_items AS SELECT 'a' AS item, 'Ale' AS label",
    )
    assert owner.run(anonymous, RIGHTS) == []
    assert owner.run(reader, "TABLE miner.miner_store_notes", "TABLE miner.miner_items") == [("a", "Ale")]
    assert owner.run(site, "SELECT item FROM miner.miner_items") == [("a",)]
    assert owner.run(site, RIGHTS) == [("miner", "USAGE")]


@pytest.mark.parametrize("revision", ["0001", "0006"])
def test_an_upgrade_takes_back_what_was_inherited(postgres_url, role, revision, caplog):
    anonymous, reader, site = role(), role(), role()
    owner.run(postgres_url, "DROP TABLE lines")
    grant_by_default(postgres_url, name_of(anonymous))
    owner.run(postgres_url, f"ALTER DEFAULT PRIVILEGES GRANT SELECT, DELETE ON TABLES TO {name_of(reader)}")
    restore(postgres_url, revision)
    let_read(postgres_url, reader)
    owner.run(
        postgres_url,
        "CREATE TABLE miner.notes ()",
        "GRANT EXECUTE ON FUNCTION miner.miner_track_2 TO PUBLIC",  # As for a partitioned table.
        f"GRANT SELECT ON miner.miner_rules TO {name_of(site)}",
    )
    assert ("miner_store_datasets", "UPDATE") in owner.run(anonymous, RIGHTS)
    miner.connect(postgres_url).datasets()
    assert owner.run(anonymous, RIGHTS) == []
    assert name_of(anonymous) in caplog.text
    assert owner.run(site, RIGHTS) == [("miner_rules", "SELECT")]
    assert {privilege for _, privilege in owner.run(reader, RIGHTS)} == {"SELECT", "USAGE"}
    assert miner.connect(reader).rules("tracked")
    assert owner.run(postgres_url, f"SELECT has_table_privilege('{name_of(anonymous)}', 'miner.notes', 'SELECT')")[0][0]
