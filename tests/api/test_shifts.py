"""`compare` on made-up shops, whose changes are known."""

import json
from datetime import UTC, datetime

import numpy as np
import pandas
import pytest

import miner

FLAGS = {"basket": "basket", "item": "item", "time": "day"}
RULES = {"min_count": 20, "min_confidence": 0.05, "max_size": 2}
ITEMS = ["tea", "scone", "soup", "roll", *"abcdefgh"]
DAYS = 120  # `--last 29d` takes those from 90 on.


def shop(seed=0, count=6_000, *, scone_with_tea=0.8, appetite=1.0):
    """Tea goes with a scone and soup with a roll. The keywords hold in the last 30 days."""
    rng = np.random.default_rng(seed)
    day = np.arange(count) * DAYS // count
    odds = 0.25 * np.where(day >= 90, appetite, 1)
    held = pandas.DataFrame(rng.random((count, len(ITEMS))) < (odds / (1 + odds))[:, None], columns=ITEMS)
    held["scone"] = rng.random(count) < np.where(held.tea, np.where(day >= 90, scone_with_tea, 0.8), 0.08)
    held["roll"] = rng.random(count) < np.where(held.soup, 0.7, 0.05)
    return held.assign(bag=True), day


def lines(held, day):
    baskets, items = np.nonzero(held.to_numpy())
    days = np.datetime_as_string(np.datetime64("2024-01-01") + day[baskets])
    return pandas.DataFrame({"basket": baskets, "item": held.columns[items], "day": days, "half": baskets % 2})


@pytest.fixture
def local(sqlite_url):
    with miner.connect(sqlite_url) as store:
        yield store


def mined(store, held, day, name="d", **flags):
    store.ingest(name, lines(held, day), **FLAGS, packed=True, replace=True, **flags)
    store.mine(name, **RULES)
    return store


def shifts(found):
    return {(*one.antecedent, *one.consequent): one.shift for one in found if one.shift}


def test_a_changed_habit_comes_before_changed_sales(local):
    held, day = shop(scone_with_tea=0.3)
    held.loc[day >= 90, "roll"] = False
    found = mined(local, held, day).compare("d", last="29d")
    assert {rule for rule, shift in shifts(found).items() if shift == "habit"} == {("tea", "scone"), ("scone", "tea")}
    assert shifts(found)["soup", "roll"] == "sales"
    order = [(["habit", "sales", None].index(one.shift), one.p_value) for one in found]
    assert order == sorted(order) and found.exit_code == 3
    sales = local.compare("d", last="29d", shift="sales", limit=2)
    assert sales == [one for one in found if one.shift == "sales"][:2] and sales.total == len(shifts(found)) - 2
    assert shifts(local.compare("d", by="quarter", shift="habit")).keys() == {("tea", "scone"), ("scone", "tea")}


@pytest.mark.parametrize(
    ("items", "away"),
    [
        pytest.param(["scone"], range(90, 120), id="a stock-out"),
        pytest.param(["scone"], range(90, 119), id="nearly all the span"),
        pytest.param(["scone"], range(95, 110), id="half the span"),
        pytest.param(["scone"], range(90), id="a launch"),
        pytest.param(["scone"], range(60), id="a launch before the span"),
        pytest.param(["scone", "tea"], range(70), id="both launched together"),
    ],
)
def test_what_is_on_sale_changes_no_habit(local, items, away):
    held, day = shop(count=12_000)
    held.loc[np.isin(day, away), items] = False
    found = shifts(mined(local, held, day).compare("d", last="29d"))
    assert set(found.values()) == {"sales"} and found["bag", "scone"] == "sales"
    assert found.get(("tea", "scone")) == (None if "tea" in items else "sales")


def test_a_stock_out_in_a_pair_s_season_changes_no_habit(local):
    held, day = shop(count=12_000)
    held.loc[day < 75, ["tea", "scone"]] = False
    held.loc[day >= 105, "scone"] = False
    found = shifts(mined(local, held, day).compare("d", last="29d"))
    assert set(found.values()) == {"sales"} and ("tea", "scone") in found


@pytest.mark.parametrize("sizes", ["all larger", "some far larger", "fixed"])
def test_larger_baskets_change_no_habit(local, sizes):
    rng, day = np.random.default_rng(1), np.arange(8_000) * DAYS // 8_000
    recent = {"all larger": rng.integers(3, 9, 8_000), "some far larger": rng.choice([2, 2, 2, 10], 8_000), "fixed": 6}
    size = np.where(day >= 90, recent[sizes], 2 if sizes == "fixed" else rng.integers(1, 4, 8_000))
    held = pandas.DataFrame(rng.random((8_000, 12)).argsort(axis=1) < size[:, None], columns=ITEMS)
    assert set(shifts(mined(local, held, day).compare("d", last="29d")).values()) == {"sales"}


def test_a_habit_is_found_among_larger_baskets_and_among_bare_ones(local):
    held, day = shop(scone_with_tea=0.25, appetite=2)
    assert shifts(mined(local, held, day).compare("d", last="29d"))["tea", "scone"] == "habit"
    bare = held[["tea", "scone"]].assign(other=~held.tea & ~held.scone)
    assert shifts(mined(local, bare, day).compare("d", last="29d"))["tea", "scone"] == "habit"


def test_a_random_split_seldom_has_a_shift(local):
    held, day = shop(count=1_500)
    rng, frame = np.random.default_rng(2), lines(held, day)
    draws = {f"draw{n}": rng.choice(["x", "y"], len(day), p=[0.25, 0.75])[frame.basket] for n in range(20)}
    local.ingest("d", frame.assign(**draws), **FLAGS, segment=list(draws), packed=True)
    local.mine("d", **RULES)
    assert sum(bool(shifts(local.compare("d", by=name))) for name in draws) <= 2


@pytest.mark.large
def test_a_steady_shop_seldom_raises_an_alert(local):
    alerts = [mined(local, *shop(seed, 2_000)).compare("d", last="29d").exit_code for seed in range(60)]
    assert alerts.count(3) <= 5


@pytest.mark.large
@pytest.mark.parametrize("shared", [0, 200])
def test_rules_that_were_picked_on_one_side_seldom_differ_by_chance(local, shared):
    """Each side keeps the few of 3,540 rules that were luckiest on it."""
    rng, alerts = np.random.default_rng(3), 0
    for _ in range(40):
        baskets = [np.flatnonzero(row).tolist() for row in rng.random((1_200, 60)) < 0.15]
        for name, some in (("a", baskets[:600]), ("b", baskets[600 - shared :])):
            local.ingest(name, some, packed=True, replace=True)
            local.mine(name, min_count=5, min_confidence=0.25, max_size=2)
        found = local.compare("a", "b")
        assert found
        alerts += any(one.shift or one.p_value <= 0.05 for one in found)
    assert alerts <= 2


def test_two_rule_sets_show_a_changed_habit(local):
    held, day = shop(scone_with_tea=0.3)
    mined(mined(local, held[day >= 90], day[day >= 90], "a"), held[day < 90], day[day < 90], "b")
    assert shifts(local.compare("a", "b", shift="habit")).keys() == {("tea", "scone"), ("scone", "tea")}


@pytest.mark.large
def test_noise_seldom_has_a_contrast(local):
    rng, p_values = np.random.default_rng(4), []
    for _ in range(100):
        table = pandas.DataFrame(rng.integers(2, size=(200, 9)), columns=list("abcdefghy"))
        local.ingest("d", table, layout="table", packed=True, replace=True)
        p_values += [one.p_value for one in local.cover("d", mode="contrast", target="y=1", size=1)]
    assert len(p_values) <= 5  # Only rules that beat chance are listed at all.


def dated(*days):
    return pandas.DataFrame(
        [(n, item, day) for n, day in enumerate(days) for item in "ab"], columns=list(FLAGS.values())
    )


@pytest.mark.parametrize("packed", [False, True])
def test_the_span_is_inclusive_and_a_stray_date_does_not_move_it(store, packed, caplog):
    days = ["2024-01-01", "2024-01-07 23:59:59", "2024-01-08", "2024-01-10", "2204-01-10", None]
    store.ingest("d", dated(*days), **FLAGS, packed=packed, in_place=not packed)
    store.mine("d", min_count=1)
    store.ingest("d", dated("2024-03-01").assign(basket=9))  # No version has counted it yet.
    with caplog.at_level("INFO", "miner"):
        found = store.compare("d", last="2d")
    assert [(one.left.basket_count, one.right.basket_count, one.segment) for one in found] == [(2, 2, None)] * 2
    assert found.span == (datetime(2024, 1, 8, tzinfo=UTC), datetime(2024, 1, 10, tzinfo=UTC))
    assert "Left out 2 baskets" in caplog.text


def test_refusals(local):
    local.ingest("d", dated("2024-01-01", "2024-02-01", "2024-02-03"), **FLAGS, keep_last="7d")
    local.mine("d", min_count=1)
    for keywords, message in [
        ({}, "second rule set, --by NAME or --last SPAN"),
        ({"last": "1d", "by": "month"}, "given --by NAME and --last SPAN"),
        ({"last": "1d", "right": "d"}, "given a second rule set and --last SPAN"),
        ({"last": "1d", "min_baskets": 3}, "--min-baskets"),
        ({"last": "30"}, "--last '30' is not a duration"),
        ({"last": "1d", "shift": "habits"}, "--shift cannot be 'habits'"),
    ]:
        with pytest.raises(miner.UsageError, match=message):
            local.compare("d", **keywords)
    with pytest.raises(miner.InputError, match=r"--last 2d takes all 2 .* --keep-last than 7d"):
        local.compare("d", last="2d")


def test_the_table_of_an_alert(cli, store):
    held, day = shop(scone_with_tea=0.3, count=3_000)
    held.loc[day >= 90, "roll"] = False
    mined(store, held, day, segment="half").mine("d", min_count=20, min_confidence=0.1, max_size=3)
    habits, sales = cli("compare", "d", "--last", "29d", "--exit-code", status=3).stdout.split("Changed sales")
    assert "(2024-03-31 to 2024-04-29): 750 baskets against 2,250 before" in habits
    assert [line.split()[:4] for line in habits.splitlines() if "⇒" in line] == [["tea", "⇒", "scone", "weaker"]]
    assert [line.split()[:3] for line in sales.splitlines() if "roll" in line] == [["roll", "not", "sold"]]
    assert "Changed sales" not in cli("compare", "d", "--last", "29d", "--shift", "habit").stdout
    exported = cli("compare", "d", "--last", "29d", "--format", "json", "--exit-code", "--limit", 1, status=3).stdout
    assert [list(one.items())[-1] for one in json.loads(exported)] == [("shift", "habit")]


def test_the_tables_when_nothing_changed(cli, store):
    mined(store, *shop(count=1_000), segment="half")
    (line,) = cli("compare", "d", "--last", "29d", "--exit-code").stdout.splitlines()
    assert line.startswith("Nothing changed beyond chance in the last 29d")
    assert "No rule has a shift in habit" in cli("compare", "d", "--by", "half", "--shift", "habit").stdout
    for sides in (["--by", "half"], ["d"]):
        shown = cli("compare", "d", *sides, "--limit", 999, "--exit-code").stdout
        assert shown.count("tea ⇒ scone") + shown.count("scone ⇒ tea") == 1
        assert "None of these differences is beyond chance" in shown
    store.mine("d", min_count=999, max_size=1)
    assert "no rules" in cli("compare", "d", "--last", "29d", "--exit-code").stdout
    assert "0 comparisons" in cli("compare", "d", "--by", "half").stdout
