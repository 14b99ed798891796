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


def test_drop_explained_is_its_definition(sqlite_url):
    frame, store = log(3_000).drop(columns=["e", "g"]), miner.connect(sqlite_url)
    store.ingest("log", frame, layout="table", packed=True)
    settings = {"consequent": "error=1", "min_count": 4, "min_confidence": 0, "max_size": 4, "max_consequent": 1}
    store.mine("log", **settings)
    candidates = [rule.antecedent for rule in store.rules("log")]
    store.mine("log", **settings, significance=0.5, correction="bonferroni", drop_explained=True)
    columns, error = {name: frame[name].to_numpy() for name in frame}, frame.error.to_numpy() == 1
    alpha, everywhere = 0.5 / len(candidates), np.ones(len(frame), bool)

    def holds(items):
        return np.logical_and.reduce([everywhere, *(columns[item[0]] == int(item[2]) for item in items)])

    def matters(condition, among):
        counts = (condition & among & error).sum(), among.sum(), (among & error).sum(), (condition & among).sum()
        return stats.hypergeom.sf(counts[0] - 1, *counts[1:]) <= alpha

    passed = [
        items
        for items in candidates
        if matters(holds(items), everywhere)
        and all(matters(holds(items), holds(rest)) for rest in combinations(items, len(items) - 1))
    ]

    def is_rival(other, items):
        is_stronger = other in passed[:10] and error[holds(other)].mean() > error[holds(items)].mean()
        return set(items) < set(other) or is_stronger

    kept = [
        items
        for items in passed
        if all(matters(holds(items), ~holds(other)) for other in passed if is_rival(other, items))
    ]
    assert [rule.antecedent for rule in store.rules("log")] == kept
    assert 0 < len(kept) < len(passed) < len(candidates)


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
    tests = 3 * math.comb(frame.drop(columns="error").nunique().sum() + 1, len(found.items))
    expected = (*rates, rates[0] / rates[1], tests * p_value)
    assert (found.rate, found.other_rate, found.risk_ratio, found.p_value) == pytest.approx(expected, rel=1e-6, abs=0)
    with caplog.at_level("INFO", "miner"):
        store.mine("log", consequent="error=1")
    assert "--preset causes" in caplog.text
