"""Every verb that reads baskets × every way of keeping them × each of their attributes gives the oracle's answer.

Each world lives through one history and is then asked every question that its attributes allow. No question changes it.
A case is named ENGINE-REACH-STORAGE-ATTRIBUTES-QUESTION, so `-k 'packed-all and evaluate'` picks some.
"""

import html
import json
import math
import re
import shutil
import statistics
from collections import Counter
from contextlib import ExitStack
from datetime import timedelta
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache, partial

import pytest

import miner
from miner.records import VALUES
from tests import oracle
from tests.baskets import answers
from tests.baskets.orders import ADDED, ATTRIBUTES, DELETED, EDITED, FIRST, WAYS, Shop
from tests.later import oracle as later_oracle

# The worlds of `make test`.
QUICK = {
    "sqlite-attached-in_place-all",
    "sqlite-ingested-packed-window",
    "sqlite-tracked-packed-none",
    "duckdb-source-in_place-value",
}

PLAIN = {"min_count": 5, "min_confidence": 0.3, "max_size": 3}
LEVELS = {"min_count": 8, "min_confidence": 0.5, "max_size": 2, "level": ["item", "aisle"]}
LATER = {"min_count": 4, "min_confidence": 0.3, "max_size": 3, "later": "3d"}
SEGMENTS = {"store": ["North", "South"], "month": ["2024-01", "2024-02"]}


def segments_of(flags):
    return [name for name, flag in (("store", "segment"), ("month", "time")) if flag in flags]


class World(Shop):
    """`history` has what was stored after each step, beside the orders of that time."""

    def live(self, folder):
        store, self.folder, self.history = self.store, folder, {}
        self.rulesets = {"d": PLAIN, "levels": LEVELS} | ({"later": LATER} if "customer" in self.flags else {})
        for name, settings in self.rulesets.items():
            store.mine("d", name=name, **settings)
        self.by = next(iter(segments_of(self.flags)), None)
        if self.by:
            store.mine("d", by=self.by, min_baskets=10, **PLAIN)
            self.rulesets |= {f"d/{self.by}={value}": PLAIN for value in SEGMENTS[self.by]}
        self._record("mine")
        self.put(ADDED)
        self._update("adds")
        batch = self.put(EDITED)
        self._update("edits")
        self.delete(DELETED)
        self._update("deletes")
        self.pruned = {name: (store.versions(name), store.prune(name, keep=1)) for name in self.rulesets}
        self.take_back(batch, {key: FIRST[key] for key in EDITED})
        self._update("undo")

    def _update(self, step):
        self.store.update("d")
        self._record(step)

    def _record(self, step):
        self.history[step] = {
            name: (self.orders_of(name), self.store.itemsets(name), self.store.rules(name)) for name in self.rulesets
        }

    def orders_of(self, ruleset):
        value = ruleset.partition("=")[2]
        return [one for one in self.orders if not value or getattr(one, self.by) == value]

    def ruleset(self, kind):
        """Its name, its settings and its orders."""
        name = {"plain": "d", "segment": self.by and f"d/{self.by}={SEGMENTS[self.by][1]}"}.get(kind, kind)
        return name, self.rulesets[name], self.orders_of(name)


@pytest.fixture(scope="module")
def world_of(request, tmp_path_factory, empty_sqlite_store):
    """Keeps the last world. As a fixture with parameters, pytest would reorder the cases and build some twice."""

    @lru_cache(1)
    def build(way, attributes):
        stack.close()
        folder, is_apart = tmp_path_factory.mktemp("world"), way.reach == "source"
        db = url = f"sqlite:///{shutil.copy(empty_sqlite_store, folder / 'store.db')}"
        if way.engine == "postgres":
            url = stack.enter_context(request.getfixturevalue("reused_databases")[not is_apart].lent())
        elif is_apart:
            url = str(folder / "lines.duckdb") if way.engine == "duckdb" else f"sqlite:///{folder / 'lines.db'}"
        try:
            world = World(stack.enter_context(miner.connect(db if is_apart else url)), url, way, attributes)
            world.live(folder)
        except Exception as error:  # Kept too, or each of its questions would build the world again.
            return error
        return world

    with ExitStack() as stack:
        yield build


def sides(rule):
    return frozenset(rule.antecedent), frozenset(rule.consequent)


def counts(measures):
    return measures.support_count, measures.antecedent_count, measures.consequent_count, measures.basket_count


def values(world, settings, orders, left, right):
    """Of a rule, of its antecedent and of its consequent."""
    if "value" not in world.flags or "later" in settings:
        return [None] * 3
    return [answers.worth(orders, settings, left | right, side) for side in (left | right, left, right)]


def stored(world, kind, step):
    name, settings, _ = world.ruleset(kind)
    for one in [name] if kind != "segment" else [one for one in world.rulesets if "=" in one]:
        orders, itemsets, rules = world.history[step][one]
        found = {frozenset(x.items): x.support_count for x in itemsets}, {sides(x): counts(x) for x in rules}
        assert found == answers.mined(orders, settings)
        assert rules
        for itemset in itemsets:
            assert itemset.value == values(world, settings, orders, frozenset(itemset.items), frozenset())[0]
        for rule in rules:
            found = [rule.value, rule.antecedent_value, rule.consequent_value]
            assert found == values(world, settings, orders, *sides(rule))


def datasets(world):
    (dataset,) = world.store.datasets()
    assert (dataset.basket_count, dataset.in_place) == (len(world.orders), world.way.storage == "in_place")


def update_with_no_change(world):
    assert not world.store.update("d")
    assert not world.store.update("d", verify=True)


def prune(world):
    for name, (before, pruned) in world.pruned.items():
        assert list(pruned) == list(before)[:-1] != []
        assert world.store.versions(name)[0] == before[-1]


def richest(world):
    itemsets, rules = answers.mined(world.orders, PLAIN)
    worth = partial(answers.worth, world.orders, PLAIN)
    expected = sorted((worth(one, one) for one in itemsets if len(one) > 1), reverse=True)
    assert [one.value for one in world.store.itemsets("d", sort="value", min_size=2, limit=3)] == expected[:3]
    rich = {rule for rule in rules if worth(rule[0] | rule[1], rule[1]) >= 5000}
    assert {sides(one) for one in world.store.rules("d", min="consequent_value=5000")} == rich != set()


def explain(world, kind):
    name, settings, orders = world.ruleset(kind)
    rule = world.store.rules(name, sort="support", min_size=settings["max_size"])[0]
    (left, right), found = sides(rule), world.store.explain(name, rule.rule_id, examples=200)
    assert counts(found.rule) == answers.four_counts(orders, settings, left, right)
    longer = sorted({item for one in world.store.itemsets(name) for item in one.items} - left - right)[0]
    unstored = world.store.explain(name, f"{', '.join([*left, longer])} => {', '.join(right)}")
    assert counts(unstored.rule) == answers.four_counts(orders, settings, left | {longer}, right)
    assert (unstored.stored, unstored.kept_out_by[0]) == (False, "--max-size")
    if kind == "later":
        links = later_oracle.links(answers.visits(orders), settings["later"])
        waits = sorted(((wait, who) for who, items, item, wait in links if left <= items and {item} == right))
        shortest = {who: wait for wait, who in reversed(waits)}
        had = {one.who for one in orders if one.who and one.time and left <= one.items}
        assert (set(found.baskets_for), set(found.baskets_against)) == (set(shortest), had - set(shortest))
        assert found.median_wait_days == statistics.median(shortest.values())
        return
    baskets = {str(one.key): answers.at_levels(one.items, settings) for one in orders}
    assert found.baskets_for == tuple(key for key, items in baskets.items() if left | right <= items)
    assert found.baskets_against == tuple(key for key, items in baskets.items() if left <= items and right - items)


def explain_baskets(world, kind):
    name, settings, orders = world.ruleset(kind)
    rule = world.store.rules(name, sort="support", min_size=settings["max_size"])[0]
    left, right = sides(rule)
    longer = left | {min({item for one in world.store.itemsets(name) for item in one.items} - left - right)}
    for antecedent, asked in (left, rule), (longer, f"{', '.join(longer)} => {', '.join(right)}"):
        if kind == "later":
            links = later_oracle.links(answers.visits(orders), settings["later"])
            had = {one.who for one in orders if one.who and one.time and antecedent <= one.items}
            both = {who for who, items, item, _ in links if antecedent <= items and {item} == right}
        else:
            had, both = (
                {str(one.key) for one in orders if items <= answers.at_levels(one.items, settings)}
                for items in (antecedent, antecedent | right)
            )
        for side, expected in ("for", both), ("against", had - both):
            assert [one.key for one in world.store.explain(name, asked, baskets=side)] == sorted(expected)


def check_comparisons(found, expected, item_count=None):
    """`expected` has the four counts of both sides, by segment and rule. With `item_count`, each side mined its own."""
    assert len(found) == len(expected) > 0
    assert {(one.segment, sides(one)): (counts(one.left), counts(one.right)) for one in found} == expected
    p_values = dict(zip(expected, answers.corrected_p_values(expected.values()), strict=True))
    for (segment, (left, right)), pair in expected.items() if item_count else ():
        tests = (
            math.comb(item_count, len(left)) * math.comb(item_count - len(left), len(right)) * 2 ** len(left | right)
        )
        p_values[segment, (left, right)] = min(1, tests * answers.corrected_p_values([pair])[0])
    assert {(one.segment, sides(one)): one.p_value for one in found} == pytest.approx(p_values)


def compare(world, kind):
    both = [world.ruleset("plain"), world.ruleset(kind)]
    rules = {rule for _, settings, orders in both for rule in answers.mined(orders, settings)[1]}
    expected = {
        (None, rule): tuple(answers.four_counts(orders, settings, *rule) for _, settings, orders in both)
        for rule in rules
    }
    sold = {item for _, settings, orders in both for one in orders for item in answers.at_levels(one.items, settings)}
    check_comparisons(world.store.compare("d", both[1][0]), expected, len(sold))


def compare_last(world, kind):
    name, settings, orders = world.ruleset(kind)
    dated = [one for one in orders if one.time]
    start = max(one.time for one in dated) - timedelta(days=3)
    parts = [one for one in dated if one.time >= start], [one for one in dated if one.time < start]
    expected = {
        (None, rule): tuple(answers.four_counts(part, settings, *rule) for part in parts)
        for rule in answers.mined(orders, settings)[1]
    }
    check_comparisons(world.store.compare(name, last="3d"), expected)


def inside_and_outside(world, settings, by, value, rule):
    parts = ([one for one in world.orders if (getattr(one, by) == value) == is_inside] for is_inside in (True, False))
    return tuple(answers.four_counts(part, settings, *rule) for part in parts)


def compare_by(world, kind, by):
    name, settings, orders = world.ruleset(kind)
    expected = {
        (f"{by}={value}", rule): inside_and_outside(world, settings, by, value, rule)
        for value in SEGMENTS[by]
        for rule in answers.mined(orders, settings)[1]
    }
    check_comparisons(world.store.compare(name, by=by, min_baskets=10), expected)


def profile(world, kind):
    _, settings, orders = world.ruleset(kind)
    baskets = {str(one.key): answers.at_levels(one.items, settings) for one in orders}
    sold, sizes = Counter(item for items in baskets.values() for item in items), list(map(len, baskets.values()))
    found = world.store.profile("d", level=settings.get("level"))
    assert (found.basket_count, found.item_count, found.empty_baskets) == (len(orders), len(sold), sizes.count(0))
    assert (found.mean_size, found.size_percentiles["max"]) == (sum(sizes) / len(sizes), max(sizes))
    assert [(*one.items, one.support_count) for one in found.top_items] == sorted(sorted(sold.items()), key=_most_first)
    assert list(found.largest_baskets.items()) == sorted(zip(baskets, sizes, strict=True), key=_most_first)[:5]
    supports = oracle.supports(baskets.values()).values()
    assert found.supports
    for trial in found.supports:
        assert trial.itemset_count == sum(count >= trial.min_count for count in supports)


def _most_first(pair):
    return -pair[1]


def cover(world):
    baskets, ask = [one.items for one in world.orders], partial(world.store.cover, "d", size=2)
    pairs = sorted((tuple(sorted(one)), count) for one, count in oracle.supports(baskets).items() if len(one) == 2)
    assert [(one.items, one.covered) for one in ask()] == [min(pairs, key=_most_first)]
    inside, outside = [one - {"e"} for one in baskets if "e" in one], [one for one in baskets if "e" not in one]
    expected = [
        (items, covered, len(inside), sum(not one.isdisjoint(items) for one in outside), len(outside))
        for items, covered in answers.greedy_cover(inside, 2)
    ]
    found = reversed(ask(mode="any", target="e"))
    assert [(x.items, x.covered, x.basket_count, x.other_covered, x.other_count) for x in found] == expected


def evaluate(world, kind):
    name, settings, orders = world.ruleset(kind)
    ask = partial(world.store.evaluate, name, holdout="30%")
    if world.way.flags["in_place"]:
        with pytest.raises(miner.UsageError, match=r"`evaluate`.*--in-place"):
            ask()
        return
    earlier, held_out = answers.cut(orders, settings, Fraction(3, 10), by_time="time" in world.flags)
    assert ask(limit=2) == answers.evaluations(earlier, held_out, settings, 2)
    found = ask(rules=True)
    assert {sides(one): counts(one.left) for one in found} == answers.mined(earlier, settings)[1] != {}
    if kind == "later":
        after = later_oracle.four_counts(answers.visits(held_out), settings["later"])
        assert [one.right.support_count for one in found] == [after.get(sides(one), [0])[0] for one in found]
    else:
        assert [counts(x.right) for x in found] == [answers.four_counts(held_out, settings, *sides(x)) for x in found]


def recommend(world, kind):
    name, settings, orders = world.ruleset(kind)
    rules, ask = answers.mined(orders, settings)[1], partial(world.store.recommend, name, limit=3)
    filled = rules | answers.fillers(orders, settings)
    assert [one.item for one in ask("a", "d")] == answers.offers(rules, "ad", settings, 3) != []
    assert [one.item for one in ask("e", fill=True)] == answers.offers(filled, "e", settings, 3)
    keys = sorted(set().union(*(one.items for one in orders)))
    expected = [(key, item) for key in keys for item in answers.offers(filled, key, settings, 3)]
    assert [(one.key, one.item) for one in ask(each="item", fill=True)] == expected


def recommend_to_customers(world, kind):
    name, settings, orders = world.ruleset(kind)
    ask = partial(world.store.recommend, name, each="customer", fill=True, limit=2)
    if world.way.flags["in_place"]:
        with pytest.raises(miner.UsageError, match=r"--each customer.*--in-place"):
            ask()
        return
    rules = answers.mined(orders, settings)[1] | answers.fillers(orders, settings)
    in_order = sorted(orders, key=lambda one: (one.day if one.time else -1, one.key))
    latest = {one.who: one for one in in_order if one.who}
    if kind == "later":
        latest = {who: one for who, one in latest.items() if one.time and one.day >= in_order[-1].day - 3}
    for new_only in False, True:
        expected = []
        for who in sorted(latest):
            bought = {item for one in orders if one.who == who for item in answers.at_levels(one.items, settings)}
            offers = answers.offers(rules, latest[who].items, settings, 99)
            expected += [(who, item) for item in offers if not (new_only and item in bought)][:2]
        assert [(one.key, one.item) for one in ask(new_only=new_only)] == expected != []


def page_of(world, name):
    return world.store.report(name, world.folder / "page.html").read_text("utf-8")


def report(world, kind):
    name, settings, orders = world.ruleset(kind)
    data = json.loads(re.search(r'id="data">(.*?)</script>', page_of(world, name))[1])
    found = {}
    for row in (dict(zip(data["rows"], cells, strict=True)) for cells in zip(*data["rows"].values(), strict=True)):
        rule = tuple(frozenset(data["items"]["code"][place] for place in row[side]) for side in data["sides"])
        found[rule] = (row["support_count"], row["antecedent_count"], row["consequent_count"], data["baskets"])
        assert [row.get(name) and Decimal(row[name]) for name in VALUES] == values(world, settings, orders, *rule)
    assert found == answers.mined(orders, settings)[1]


def report_of_segments(world):
    rows = re.findall(r"<td>([^\n]* → [^\n]*)</td>(.*?)</tr>", page_of(world, f"d/{world.by}"), re.DOTALL)
    assert rows
    for written, cells in rows:
        text = html.unescape(re.sub(r"<.*?>", "", written))
        rule = [frozenset(re.findall(r"\w+", side)) for side in text.split("→")]
        found = re.findall(r'label="(.*?)" title="Elsewhere: (\d+) of (\d+).*?<small>(\d+) of (\d+)', cells)
        assert sorted(value for value, *_ in found) == SEGMENTS[world.by]
        for value, *numbers in found:
            inside, outside = inside_and_outside(world, PLAIN, world.by, value, rule)
            assert tuple(map(int, numbers)) == outside[:2] + inside[:2]


def refusals(world):
    """Each names what is missing, or the way out."""
    store, flags = world.store, world.flags
    for is_refused, ask, message in [
        ("value" not in flags, partial(store.rules, "d", sort="value"), "--value"),
        ("time" not in flags, partial(store.compare, "d", by="month"), "--time"),
        ("time" not in flags, partial(store.compare, "d", last="3d"), "--last.*--time"),
        ("customer" in flags, partial(store.compare, "later", last="3d"), "--later"),
        ("segment" not in flags, partial(store.mine, "d", by="store", **PLAIN), "--segment"),
        ("customer" not in flags, partial(store.mine, "d", name="later", **LATER), "--customer"),
        ("customer" not in flags, partial(store.recommend, "d", each="customer"), "--each customer.*no --customer"),
        ("customer" in flags, partial(store.compare, "d", "later"), "--later"),
        (world.way.reach != "ingested", partial(store.remove, "d", basket=1), "never changes your data"),
    ]:
        if is_refused:
            with pytest.raises(miner.MinerError, match=message):
                ask()


def questions(flags):
    """Each is a function above, and its arguments after the world."""
    segments = segments_of(flags)
    kinds = ["plain", "levels", *["segment"] * bool(segments), *["later"] * ("customer" in flags)]
    yield from ((stored, kind, step) for step in ("mine", "adds", "edits", "deletes", "undo") for kind in kinds)
    yield from ((ask, kind) for ask in (explain, explain_baskets, evaluate, recommend, report) for kind in kinds)
    yield from ((recommend_to_customers, kind) for kind in kinds if "customer" in flags)
    yield from ((compare, kind) for kind in kinds if kind in ("levels", "segment"))
    yield from ((compare_by, kind, by) for kind, by in zip(("plain", "levels"), segments, strict=False))
    yield from ((compare_last, kind) for kind in kinds if "time" in flags and kind != "later")
    yield from ((profile, kind) for kind in ("plain", "levels"))
    yield from [(richest,)] * ("value" in flags) + [(report_of_segments,)] * bool(segments)
    yield from ((ask,) for ask in (datasets, cover, prune, refusals, update_with_no_change))


def cases():
    """A world's cases are adjacent, so that it is built once."""
    for way in WAYS:
        for attributes, flags in ATTRIBUTES.items():
            if way.reach == "tracked" and attributes not in ("none", "all", "window"):
                continue
            world = "-".join([*way, attributes])
            for ask, *arguments in questions(flags):
                name = "-".join([world, ask.__name__, *arguments])
                marks = [pytest.mark.quick] * (world in QUICK)
                yield pytest.param(way, attributes, ask, arguments, id=name, marks=marks)


@pytest.mark.parametrize(("way", "attributes", "ask", "arguments"), list(cases()))
def test_matrix(world_of, way, attributes, ask, arguments):
    if isinstance(world := world_of(way, attributes), Exception):
        raise world
    ask(world, *arguments)
