"""Project files, and what they leave in a store."""

import tomli_w

from tests import oracle, owner
from tests.safety import shop

ORDERS = {1: "ab", 2: "abc", 3: "ac", 4: "b", 5: "abc", 6: "abd", 7: "cd", 8: "ab"}
COLUMNS = {"basket": "basket", "item": "item"}
LINES = {"table": "lines", **COLUMNS}


def write(folder, **tables):
    (path := folder / "miner.toml").write_text(tomli_w.dumps(tables), encoding="utf-8")
    return path


def export(path, orders):
    path.parent.mkdir(exist_ok=True)
    rows = (f"{key},{item},2024-01-{key:02},{'xy'[key % 2]}\n" for key, items in orders.items() for item in items)
    path.write_text("basket,item,day,store\n" + "".join(rows))


def create_lines(url, orders=ORDERS):
    owner.run(url, "CREATE TABLE IF NOT EXISTS lines (basket integer, item text, day text, store text)")
    rows = [(key, item, f"2024-01-{key:02}", "xy"[key % 2]) for key, items in orders.items() for item in items]
    owner.insert(url, "lines", rows)


def made(versions):
    return [(one.ruleset, one.version) for one in versions]


def dump(url):
    with owner.connection(url) as connection:
        return shop.contents(connection)


def assert_mined(store, name, orders, **settings):
    assert oracle.stored(store, name) == oracle.mine([set(one) for one in orders.values()], **settings)
