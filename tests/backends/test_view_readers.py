"""On Postgres, the manual's grants let a role read the views and nothing behind them."""

import pytest
import sqlalchemy as sa

import miner
from miner.errors import StoreError
from miner.store.schema import REVISION
from tests import owner
from tests.backends.test_rights import name_of
from tests.safety import shop
from tests.safety.test_upgrades import restore
from tests.test_docs import blocks

(GRANTS,) = blocks("docs/sql.md", "sql grants")
FORMAT = "TABLE miner.miner_store_migration"


def relations(url, kind):
    query = (
        f"SELECT oid::regclass::text FROM pg_class WHERE relnamespace = 'miner'::regnamespace AND relkind = '{kind}'"
    )
    found = [name for (name,) in owner.run(url, query)]
    assert found
    return found


def let_read_views(url, reader, grants=GRANTS):
    owner.run(url, grants.replace("analyst", name_of(reader)))


def assert_reads_only_views(url, reader):
    for view in relations(url, "v"):
        assert set(owner.run(reader, f"TABLE {view}")) == set(owner.run(url, f"TABLE {view}")) != set()
    for table in relations(url, "r"):
        with pytest.raises(sa.exc.ProgrammingError, match="permission denied for table"):
            owner.run(reader, f"SELECT FROM {table}")


def test_a_reader_has_every_view_and_no_table(postgres_url, role):
    mining, reader = role("CREATE, TEMPORARY ON DATABASE {database}"), role()
    store = miner.connect(mining)
    store.ingest("d", shop.BASKETS)
    store.mine("d", min_count=1)
    store.recommend("d", each="item", save="together")
    let_read_views(mining, reader)
    assert_reads_only_views(postgres_url, reader)


@pytest.mark.parametrize("revision", ["0001", pytest.param("0006", marks=pytest.mark.quick)])
def test_a_reader_keeps_them_through_an_upgrade(postgres_url, role, revision):
    reader = role()
    owner.run(postgres_url, "DROP TABLE lines")
    restore(postgres_url, revision)
    # The first format lacks this view, so there the upgrade has to grant it.
    grants = GRANTS.replace("miner.miner_recommendations,", "") if revision == "0001" else GRANTS
    let_read_views(postgres_url, reader, grants)
    assert miner.connect(reader).sql("SELECT * FROM miner_rules")
    assert owner.run(postgres_url, FORMAT) == [(revision,)]
    miner.connect(postgres_url).recommend("ingested", each="item", save="together")
    assert owner.run(postgres_url, FORMAT) == [(REVISION,)]
    assert_reads_only_views(postgres_url, reader)


def test_a_reader_can_run_sql_and_is_told_what_else_needs(postgres_url, role):
    reader, stranger = role(), role()
    store = miner.connect(postgres_url)
    store.ingest("d", shop.BASKETS)
    rule_count = store.mine("d", min_count=1).rule_count
    let_read_views(postgres_url, reader)
    query = "SELECT count(*) FROM miner_rules"
    assert list(miner.connect(reader).sql(query)) == [{"count": rule_count}]
    with pytest.raises(StoreError, match=r"permission denied for table .* lists the rights"):
        miner.connect(reader).rules("d")
    with pytest.raises(StoreError, match=r"permission denied for schema miner.* lists the rights"):
        miner.connect(stranger).sql(query)
