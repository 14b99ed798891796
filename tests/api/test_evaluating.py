"""`evaluate`, against a plain loop and against known answers."""

import random
from datetime import datetime, timedelta

import pandas
import pytest

import miner
from miner.store.schema import metadata
from tests import oracle, owner

SETTINGS = {"min_count": 2, "min_confidence": 0.3, "max_size": 3}


def some_baskets(count, seed=0):
    rng = random.Random(seed)
    return [sorted(set(rng.choices("abcdefghi"[: 6 + n // 15], k=rng.randint(1, 4)))) for n in range(count)]


def by_plain_loop(baskets, held_out, limit, settings=SETTINGS, holds=set):
    earlier = [holds(basket) for basket in baskets[:-held_out]]
    rules, sellers = oracle.mine(earlier, **settings)[1], oracle.best_sellers(earlier)
    trials = [(holds(set(one) - {item}), item) for one in baskets[-held_out:] if len(one) > 1 for item in one]
    methods = {"rules": rules, "rules_filled": rules | sellers, "best_sellers": sellers}
    rows = []
    for name, table in (methods | {"recent_best_sellers": oracle.best_sellers(earlier[-held_out:])}).items():
        lists = [[one[0] for one in oracle.offers(table, others)[:limit]] for others, _ in trials]
        hits, count = sum(item in offered for (_, item), offered in zip(trials, lists, strict=True)), len(trials)
        answered, items = sum(map(bool, lists)) / count, len(set().union(*lists))
        rows.append(miner.Evaluation(name, count, hits, hits / count, answered, items))
    return rows


def test_an_attached_table_is_cut_by_key_and_nothing_is_stored(store, url, small_pieces):
    baskets = some_baskets(49)
    owner.create_lines(url, baskets[:45])
    store.attach("d", table="lines", basket="basket", item="item")
    store.mine("d", **SETTINGS)
    owner.create_lines(url, baskets[45:], first=46)
    before = [store.sql(f"SELECT * FROM {table.name}") for table in metadata.tables.values()]
    assert store.evaluate("d", holdout="20%", limit=2) == by_plain_loop(baskets, 9, 2)
    assert [store.sql(f"SELECT * FROM {table.name}") for table in metadata.tables.values()] == before

    counts, found = oracle.supports(baskets[-9:]), store.evaluate("d", rules=True)
    expected = oracle.mine(baskets[:-9], **SETTINGS)[1]
    assert len(found) == len(expected) > 10
    for rule in found:
        left, right = frozenset(rule.antecedent), frozenset(rule.consequent)
        assert tuple(vars(rule.left).values())[:4] == expected[left, right]
        assert tuple(vars(rule.right).values())[:4] == (counts[left | right], counts[left], counts[right], 9)
    ids = {(rule.antecedent, rule.consequent): rule.rule_id for rule in store.rules("d")}
    assert ids[found[0].antecedent, found[0].consequent] == found[0].rule_id


@pytest.mark.parametrize("keys", [range(-20, 20), [10**30 * n for n in range(40)], sorted(f"k{n}" for n in range(40))])
def test_time_comes_before_the_key_and_a_span_is_inclusive(sqlite_url, keys):
    store, baskets = miner.connect(sqlite_url), some_baskets(40, 1)
    days = [None] * 3 + [datetime(2020, 1, 1) + timedelta(days=n // 4) for n in range(3, 40)]
    keys = [*keys[-3:], *keys[:-3]]  # Those with no time come first, whatever their keys.
    rows = [(str(key), item, day) for key, basket, day in zip(keys, baskets, days, strict=True) for item in basket]
    store.ingest("d", pandas.DataFrame(rows[::-1], columns=["k", "i", "t"]), basket="k", item="i", time="t")
    store.mine("d", **SETTINGS)
    assert store.evaluate("d", holdout="2d", limit=2) == by_plain_loop(baskets, 12, 2)
    for held_out in (10, 26):
        assert store.evaluate("d", holdout=f"{held_out}/40", limit=2) == by_plain_loop(baskets, held_out, 2)


def test_a_hidden_items_group_is_hidden_with_it(sqlite_url, keeping):
    store, baskets = miner.connect(sqlite_url), some_baskets(40, 2)
    kinds = {item: "xyz"[n // 3] for n, item in enumerate("abcdefghi")}
    store.ingest("d", baskets, groups={"kind": kinds})
    store.mine("d", level=["kind", "item"], **SETTINGS)
    related = {"related": [(item, f"kind={kind}") for item, kind in kinds.items()]}
    assert store.evaluate("d", limit=3) == by_plain_loop(
        baskets, 8, 3, SETTINGS | related, lambda items: {*items, *(f"kind={kinds[item]}" for item in items)}
    )
    store.mine("d", level="kind", **SETTINGS)
    assert store.evaluate("d", limit=1) == by_plain_loop([{f"kind={kinds[i]}" for i in one} for one in baskets], 8, 1)


@pytest.mark.parametrize(
    ("later", "verdict"),
    [
        ([["a", "b"]] * 6, "beats"),
        ([["a", "b"]] * 5, "cannot be told apart from"),  # Ten trials won, but in five baskets.
        ([["a", "z"]] * 6, "loses to"),
    ],
)
def test_the_verdict_counts_baskets_not_trials(sqlite_url, later, verdict):
    store, baskets = miner.connect(sqlite_url), [["a", "b"]] * 2 + [["y"]] * 5 + [["z"]] * 6 + later
    store.ingest("d", baskets)
    store.mine("d", min_count=2)
    found = store.evaluate("d", holdout=f"{len(later)}/{len(baskets)}", limit=1)
    assert found.verdict.startswith(f"rules_filled {verdict} best_sellers")


def test_refusals(sqlite_url):
    store = miner.connect(sqlite_url)
    owner.create_lines(sqlite_url, [["a", "b"], ["a"]])
    store.attach("unordered", table="lines", layout="table")
    store.ingest("d", [["a", "b"], ["a"]])
    for name in ("unordered", "d"):
        store.mine(name, min_count=1)
    store.ingest("kept", [["a", "b"]] * 2, in_place=True)
    store.mine("kept", min_count=1)
    store.mine("d", name="itemsets", min_count=1, no_rules=True)
    for name, holdout, message in [
        ("unordered", "50%", "--time or --basket"),
        ("kept", "50%", "`evaluate`.*--in-place"),
        ("itemsets", "50%", "itemsets only"),
        ("d", "60d", "needs --time"),
        ("d", "20%", "none to test on"),
        ("d", "100%", "none to mine"),
        ("d", "50%", "no trial"),
        ("d", 20, "write 20%"),
    ]:
        with pytest.raises(miner.MinerError, match=message):
            store.evaluate(name, holdout=holdout)


def test_the_preset_beats_best_sellers_on_groceries(sqlite_url, data):
    store = miner.connect(sqlite_url)
    store.ingest("d", data / "groceries.csv", layout="baskets")
    store.mine("d", preset="recommend")
    _, filled, sellers, _ = found = store.evaluate("d")
    assert (sellers.trials, sellers.hits) == (8332, 2104)
    assert filled.hit_rate >= 0.264
    assert found.verdict.startswith("rules_filled beats")
