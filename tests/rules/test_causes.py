"""--preset causes and --drop-explained."""

import math
from itertools import combinations

import numpy as np
import pandas as pd
import pytest
from scipy import stats

import miner

THREE, TWO = ("a=0", "b=0", "c=0"), ("d=1", "e=1")


def log(rows, seed=0):
    """Errors have two planted causes. Column f goes along with a, and column g is nearly constant."""
    rng = np.random.default_rng(seed)
    frame = pd.DataFrame(
        {name: rng.integers(values, size=rows) for name, values in zip("abcde", (4, 4, 5, 6, 7), strict=True)}
    )
    frame["f"] = np.where(rng.random(rows) < 0.3, frame.a, rng.integers(4, size=rows))
    frame["g"] = (rng.random(rows) < 0.01).astype(int)
    rate = np.select([frame.eval("a == 0 & b == 0 & c == 0"), frame.eval("d == 1 & e == 1")], [0.6, 0.2], 0.003)
    return frame.assign(error=(rng.random(rows) < rate).astype(int))


def test_planted_causes_come_whole_and_first_and_stay_exact(sqlite_url, caplog):
    store = miner.connect(sqlite_url)
    store.ingest("log", log(12_000), layout="table", packed=True)
    version = store.mine("log", preset="causes", consequent="error=1")
    assert [rule.antecedent for rule in store.rules("log")] == [THREE, TWO]
    store.ingest("log", log(500, seed=1))
    store.update("log")
    store.mine("log", name="fresh", **version.settings)
    assert store.rules("log") == store.rules("fresh") != store.rules("log", version=1)


@pytest.mark.parametrize("packed", [True, False])
def test_drop_explained_is_its_definition(store, packed):
    frame = log(3_000).drop(columns=["e", "g"])
    frame["error"] |= (frame.a == 0) & (frame.index % 5 == 0) | (frame.d == 1) & (frame.index % 7 == 0)
    frame["h"] = np.where((frame.d == 1) & (frame.index % 3 == 0), 1, 0)  # A part of d=1, at much its rate.
    store.ingest("log", frame.astype(int), layout="table", packed=packed)
    settings = {"consequent": "error=1", "min_count": 4, "min_confidence": 0, "max_size": 4, "max_consequent": 1}
    store.mine("log", **settings, significance=0.5, correction="bonferroni")
    order = sorted(store.rules("log"), key=lambda r: (-r.confidence, -r.support_count, len(r.antecedent), r.antecedent))
    item_count = len({item for one in store.itemsets("log") for item in one.items})
    store.mine("log", **settings, significance=0.5, correction="bonferroni", drop_explained=True)
    columns, error = {name: frame[name].to_numpy() for name in frame}, frame.error.to_numpy() == 1

    def holds(items):
        return np.logical_and.reduce([np.ones(len(frame), bool), *(columns[one[0]] == int(one[2]) for one in items)])

    def matters(rate, other):
        return rate >= 1.25 * other or rate >= other + 0.05

    def passes(items, rows):
        inside = holds(items) & rows
        simpler = dict.fromkeys(combinations(items, len(items) - 1), item_count) | {
            (): math.comb(item_count, len(items))
        }
        return inside.any() and all(
            matters(error[inside].mean(), error[among].mean())
            and stats.hypergeom.sf(error[inside].sum() - 1, among.sum(), error[among].sum(), inside.sum())
            <= 0.5 / 3 / tests
            for among, tests in ((holds(rest) & rows, tests) for rest, tests in simpler.items())
        )

    hopeful, chosen, left = [rule for rule in order if passes(rule.antecedent, holds(()))], [], holds(())
    while hopeful:
        chosen.append(hopeful.pop(0))
        left &= ~holds(chosen[-1].antecedent)
        hopeful = [rule for rule in hopeful if passes(rule.antecedent, left)]
    kept = []
    for rule in reversed(chosen):
        alike = [other for other in kept if not matters(rule.confidence, other.confidence)]
        kept += [rule] * all(holds(other.antecedent)[holds(rule.antecedent)].mean() < 0.9 for other in alike)
    assert {rule.antecedent for rule in store.rules("log")} == {rule.antecedent for rule in kept}
    assert 1 < len(kept) <= len(chosen) < len(order)


def test_of_two_names_for_one_cause_the_wider_stays(sqlite_url):
    rng, store = np.random.default_rng(0), miner.connect(sqlite_url)
    role = rng.choice(["husband", "wife", "single"], 20_000, p=[0.4, 0.1, 0.5])
    rich = rng.random(len(role)) < np.select([role == "husband", role == "wife"], [0.46, 0.42], 0.05)
    store.ingest("d", pd.DataFrame({"role": role, "married": role != "single", "rich": rich}), outcome="rich=true")
    store.mine("d")
    assert [rule.antecedent for rule in store.rules("d")] == [("married=true",)]


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"preset": "causes"}, "--consequent"),
        ({"preset": "causes", "consequent": "a", "top": 5}, "--top"),
        ({"min_count": 1, "drop_explained": True}, "--significance"),
    ],
)
def test_refusals(sqlite_url, settings, message):
    with pytest.raises(miner.UsageError, match=message):
        miner.connect(sqlite_url).mine("log", **settings)


def test_a_contrast_shows_rates_and_the_default_preset_points_to_causes(sqlite_url, caplog):
    frame, store = log(2_000), miner.connect(sqlite_url)
    store.ingest("log", frame, layout="table", packed=True)
    (found,) = store.cover("log", mode="contrast", target="error=1", size=1)
    inside = np.logical_and.reduce([frame[item[0]] == int(item[2]) for item in found.items])
    rates = frame.error[inside].mean(), frame.error[~inside].mean()
    p_value = stats.fisher_exact(pd.crosstab(inside, frame.error), alternative="greater").pvalue
    store.mine("log", preset="causes", consequent="error=1")
    assert found.items == store.rules("log")[0].antecedent
    tests = 3 * math.comb(len({item for one in store.itemsets("log") for item in one.items}), len(found.items))
    expected = (*rates, rates[0] / rates[1], tests * p_value)
    assert (found.rate, found.other_rate, found.risk_ratio, found.p_value) == pytest.approx(expected, rel=1e-6, abs=0)
    with caplog.at_level("INFO", "miner"):
        store.mine("log", consequent="error=1")
    assert "--preset causes" in caplog.text
