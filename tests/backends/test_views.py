"""The views describe themselves, and a narrow question to them does not read every rule."""

import pytest

import miner
from miner.store.schema import VIEWS
from tests import owner
from tests.safety.test_upgrades import restore

RULES = "SELECT * FROM {0}miner_rules r JOIN {0}miner_rule_items i ON i.rule_id = r.rule_id WHERE i.item = 'x'"
QUESTIONS = {
    RULES: 2,
    f"{RULES} AND r.ruleset = 'd' AND i.side = 'consequent' ORDER BY r.confidence DESC": 1,
    "SELECT * FROM {0}miner_rules WHERE rule_id IN (SELECT rule_id FROM {0}miner_rule_items WHERE item = 'x')": 2,
    "SELECT * FROM {0}miner_itemsets s JOIN {0}miner_itemset_items i USING (itemset_id) WHERE i.item = 'x'": 2,
}


def mined_rules(url, items):
    store = miner.connect(url)
    store.ingest("d", [list(items), ["x", "y"]])
    return store.mine("d", min_count=1).rule_count


def test_sqlite_takes_fewer_steps_than_there_are_rules(sqlite_url):
    rule_count, steps = mined_rules(sqlite_url, "abcdefghi"), []
    with owner.connection(sqlite_url) as connection:
        driver = connection.connection.driver_connection
        driver.execute("SELECT 1 FROM miner_rules LIMIT 0")
        driver.set_progress_handler(lambda: steps.append(1), 1)
        for question, answers in QUESTIONS.items():
            steps.clear()
            assert len(driver.execute(question.format("")).fetchall()) == answers
            assert 0 < len(steps) < rule_count / 10, question


def rows_of(plan):
    yield plan["Actual Rows"] * plan["Actual Loops"]
    for part in plan.get("Plans", ()):
        yield from rows_of(part)


@pytest.mark.large
def test_postgres_reads_fewer_rows_than_there_are_rules(postgres_url):
    rule_count = mined_rules(postgres_url, "abcdefghijk")  # Among fewer, a scan is as cheap.
    for question, answers in list(QUESTIONS.items())[:3]:
        [([explained],)] = owner.run(postgres_url, f"EXPLAIN (ANALYZE, FORMAT JSON) {question.format('miner.')}")
        assert explained["Plan"]["Actual Rows"] == answers
        assert max(rows_of(explained["Plan"])) < rule_count / 10, question


COMMENTS = """
    SELECT relname, attname, obj_description(c.oid, 'pg_class'), col_description(c.oid, attnum)
    FROM pg_class c JOIN pg_attribute ON attrelid = c.oid
    WHERE relkind = 'v' AND relnamespace = 'miner'::regnamespace"""


@pytest.mark.parametrize("revision", [pytest.param(None, marks=pytest.mark.quick), "0006"])
def test_every_view_and_column_has_a_comment(postgres_url, revision):
    """A migration that adds a view or a column, or drops a view and makes it again, has to comment on it."""
    if revision:
        restore(postgres_url, revision)
    miner.connect(postgres_url).ingest("d", [["a"]])
    columns = owner.run(postgres_url, COMMENTS)
    assert {view for view, *_ in columns} == set(VIEWS)
    assert [(view, column) for view, column, *comments in columns if not all(comments)] == []
