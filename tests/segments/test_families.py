"""`--segment` and `mine --by`: names, refusals, and the other commands."""

import json
from datetime import datetime, timedelta

import pandas
import pytest

import miner
from miner.baskets.dimensions import _CALENDAR
from tests import oracle, owner

LONG = {"basket": "basket", "item": "item"}
BY = {"by": "place", "min_baskets": 2, "min_count": 1}


@pytest.fixture
def url(sqlite_url):
    return sqlite_url


def frame(first=0, **places):
    baskets = [(place, basket) for place, some in places.items() for basket in some]
    rows = [(key, item, place) for key, (place, basket) in enumerate(baskets, first) for item in basket]
    return pandas.DataFrame(rows, columns=["basket", "item", "place"])


def names(store):
    return store.datasets()[0].rulesets


def test_known_answers_by_country(store, data, caplog):
    flags = {"basket": "InvoiceNo", "item": "StockCode", "where": "Quantity > 0", "segment": "Country"}
    store.ingest("d", data / "online_retail.parquet", **flags)
    made = store.mine("d", by="Country", min_support=0.05, min_confidence=0.5)
    assert {one.ruleset: (one.basket_count, one.rule_count) for one in made} == {
        "d/Country=EIRE": (288, 232),
        "d/Country=France": (392, 213),
        "d/Country=Germany": (457, 67),
        "d/Country=United Kingdom": (18786, 0),
    }
    assert "Skipped 34 values of Country" in caplog.text


@pytest.mark.parametrize("calendar", _CALENDAR, ids=lambda one: one.name)
def test_the_calendar(calendar):
    for time in (datetime(1969, 12, 31, 23, 59, 59, 999999), datetime(2011, 10, 1), datetime(2024, 2, 29, 9, 30)):
        quarter = f"{time.year}-Q{pandas.Timestamp(time).quarter}"
        wanted = {"year": "%Y", "quarter": quarter, "month": "%Y-%m", "weekday": "%a", "hour": "%H"}[calendar.name]
        moment = (time - datetime(1970, 1, 1)) // timedelta(microseconds=1)
        assert calendar.value_of(calendar.slots(moment)) == time.strftime(wanted)


def test_weekdays_and_hours_are_in_utc(store, keeping):
    times = ["2024-01-07T23:30:00-02:00", "2024-01-15 01:00", "1969-12-28 23:00", None]
    store.ingest("d", pandas.DataFrame({"basket": range(4), "item": "a", "at": times}), **LONG, time="at")
    for by, wanted in (("weekday", ["Mon", "Sun"]), ("hour", ["01", "23"])):
        made = store.mine("d", by=by, min_baskets=1, min_count=1)
        assert [(one.segment, one.basket_count) for one in made] == [(f"{by}={wanted[0]}", 2), (f"{by}={wanted[1]}", 1)]


@pytest.mark.parametrize("engine", ["sqlite", "postgres"])
def test_the_least_value_wins_with_a_warning(request, engine, keeping, small_pieces, caplog):
    store = miner.connect(url := request.getfixturevalue(f"{engine}_url"))
    owner.run(url, "CREATE TABLE t (basket integer, item text, place text, till integer)")
    agreeing = [(key, "a", None if key % 2 else "b", 1) for key in range(1, 40)]
    owner.insert(url, "t", [(0, "a", "a", 1), *agreeing, (2, "b", None, 1), (1, "b", "", 1), (0, "b", "Z", 1)])
    store.attach("d", table="t", **LONG, segment=["till", "PLACE"])
    made = store.mine("d", by="place", min_baskets=1, min_count=1)
    assert [(one.ruleset, one.basket_count) for one in made] == [("d/place=Z", 1), ("d/place=b", 19)]
    assert "disagree on --segment place" in caplog.text and "--segment till" not in caplog.text
    assert [row["segment"] for row in store.sql("SELECT DISTINCT segment FROM miner_rules ORDER BY 1")] == [
        "place=Z",
        "place=b",
    ]


def test_a_segment_is_no_item_and_rows_need_no_key(store, url, keeping):
    owner.run(url, "CREATE TABLE t (colour text, place text)")
    owner.insert(url, "t", [("red", "n"), ("red", "s")] * 2)
    store.attach("d", table="t", layout="table", segment="place")
    assert [oracle.stored(store, one.ruleset)[0] for one in store.mine("d", **BY)] == [
        {frozenset({"colour=red"}): 2}
    ] * 2
    owner.run(url, "DELETE FROM t")
    owner.insert(url, "t", [("red", "s")] * 3 + [("red", "n")] * 2)
    assert [(one.segment, one.baskets_added, one.baskets_removed) for one in store.update("d")] == [("place=s", 1, 0)]


def test_other_segments_start_the_baskets_afresh(store, url, keeping):
    owner.run(url, "CREATE TABLE t (basket integer, item text, place text, other text)")
    owner.insert(url, "t", [(1, "a", "n", "s"), (2, "b", "n", "s"), (3, "c", "s", "n"), (4, "c", "s", "n")])
    store.attach("d", table="t", **LONG, segment="place")
    store.mine("d", **BY)
    store.attach("d", table="t", **LONG, segment=["other", "place"])
    store.update("d")
    assert oracle.stored(store, "d/place=n") == oracle.mine(["a", "b"], min_count=1)
    store.attach("d", table="t", **LONG)
    with pytest.raises(miner.IncompleteUpdateError, match=r"'d/place' stay behind\. 'd' has no segment 'place'"):
        store.update("d")


def test_a_segment_that_fails_or_empties_stops_no_other(store, caplog):
    store.ingest("d", frame(big=["abcde"] * 2, gone=["ab"] * 2, kept=["ab"] * 2, small=["a"]), **LONG, segment="place")
    with pytest.raises(miner.IncompleteUpdateError, match="'d/place=big' was not made") as refusal:
        store.mine("d", **BY, max_itemsets=5)
    assert [one.segment for one in refusal.value.versions] == ["place=gone", "place=kept"]
    assert "Skipped 1 value of place under --min-baskets 2: 'small' (1)." in caplog.text
    store.remove("d", basket=[0, 1, 2, 3])
    store.ingest("d", frame(10, small=["b"]))
    assert [(one.segment, one.version) for one in store.update("d")] == [("place=small", 1)]
    assert "'d/place=gone' has no baskets now" in caplog.text
    assert store.explain("d/place=gone", store.rules("d/place=gone")[0]).baskets_for == ("2", "3")

    store.mine("d", **BY | {"min_count": 2})
    store.ingest("d", frame(20, gone=["ab", "ac"]))
    assert [(one.segment, one.settings["min_count"]) for one in store.update("d")] == [("place=gone", 2)]
    assert store.update("d") == []


def test_no_rule_set_borrows_the_counts_of_other_baskets(store):
    store.ingest("d", frame(n=["ab"] * 2, s=["ac"] * 3), **LONG, segment="place")
    store.mine("d", **BY)
    store.mine("d", min_count=1)
    assert oracle.stored(store, "d") == oracle.mine(["ab"] * 2 + ["ac"] * 3, min_count=1)
    assert [one.method for one in store.mine("d", **BY, name="again")] == ["incremental"] * 2
    assert oracle.stored(store, "again/place=s") == oracle.mine(["ac"] * 3, min_count=1)


def test_names(store):
    long, odd = "x" * 300, "a\tb\x1b"
    store.ingest("d", frame(**{long: "ab", long + "y": "ab", odd: "ab"}), **LONG, segment="place")
    store.mine("d", min_count=1, name=f"taken/place={'x' * 40}~0d4e2ca9e9cb")
    made = store.mine("d", **BY)
    assert [one.segment for one in made] == [f"place={value}" for value in (odd, long, long + "y")]
    assert made[0].ruleset.startswith(r"d/place=a\tb\x1b~") and len({one.ruleset for one in made}) == 3
    assert all(len(one.ruleset) < 70 and store.itemsets(one.ruleset) for one in made)
    with pytest.raises(miner.UsageError, match="is in use"):
        store.mine("d", **BY, name="taken")
    with pytest.raises(miner.UsageError, match="belongs to a segment"):
        store.mine("d", min_count=1, name=made[0].ruleset)
    with pytest.raises(miner.NotFoundError, match="Name one of them"):
        store.rules("d/place")
    assert store.datasets()[0].mined_by == ("d/place",)


def test_refusals(store):
    many = pandas.DataFrame({"basket": range(1001), "item": "a", "place": range(1001)})
    for segment, message in [
        ("plaec", "Did you mean 'place'"),
        ("place > 3", "Give an expression a name"),
        ("big=plaec > 3", "plaec"),
        (["place", "Place=basket"], "Two of --segment"),
    ]:
        with pytest.raises(miner.MinerError, match=message):
            store.ingest("d", many, **LONG, segment=segment)
    store.ingest("d", many, **LONG, segment=["place", "odd=place % 2"])
    for flags, message in [
        ({"by": "place"}, "1,001 values, and the limit is 1,000"),
        ({"by": "month"}, "--time COL"),
        ({"min_baskets": 5}, "needs --by"),
        ({"by": "odd", "consequent": "z"}, "matches no item"),
    ]:
        with pytest.raises(miner.MinerError, match=message):
            store.mine("d", **flags)
    with pytest.raises(miner.UsageError, match="A Spark dataset does not support --segment"):
        store.attach("lake", source="spark:local[1]", table="lines", **LONG, segment="place")
    assert (names(store), store.datasets()[0].mined_by) == ((), ())


def test_the_commands(cli, store, tmp_path):
    store.ingest("d", frame(n=["ab"] * 30 + ["c"] * 9, s=["ac"] * 30 + ["b", "ad"]), **LONG, segment="place")
    flags = ("--by", "place", "--min-baskets", 2)
    shown = cli("mine", "d", *flags, "--min-count", 2).stdout
    assert ["place=n", "1", "39", "2", "a", "⇒", "b"] in [line.split() for line in shown.splitlines()]
    assert [one["version"] for one in json.loads(cli("mine", "d", *flags, "--format", "json").stdout)] == [2, 2]
    assert [one.item for one in store.recommend("d/place=s", "d", fill=True)] == ["a", "c", "b"]
    assert store.evaluate("d/place=s", holdout=0.25)[0].trials == 14

    store.mine("d", min_count=1, min_confidence=0)
    shown = cli("compare", "d", *flags).stdout
    assert shown.count("a ⇒ b") == 1 and "b ⇒ a" not in shown and "a ⇒ d †" in shown
    cli("report", "d/place", "-o", tmp_path / "page.html")
    assert "across 2 segments" in (tmp_path / "page.html").read_text()
    assert "with <bdi>place=n</bdi>" in store.report("d/place=n", tmp_path / "page.html").read_text()

    store.tag("d/place=n", 1, "first")
    assert [(one.segment, one.version) for one in store.prune("d/place", keep=1)] == [("place=s", 1)]
    store.mine("d", min_count=1, name="d/place")
    cli("drop", "d/place", "--yes")
    assert names(store) == ("d", "d/place=n", "d/place=s")
    assert "each value of d/place" in cli("drop", "d/place", "--yes").stdout
    assert (store.update("d"), names(store)) == ([], ("d",))


@pytest.mark.parametrize("flags", [{}, {"later": "any"}], ids=["value", "later"])
def test_a_segment_is_mined_like_a_dataset_of_its_baskets(store, flags):
    def rows(keys):
        cells = [(key, item, key * 7 % 5, "ns"[key % 3 == 0]) for key in keys for item in "abc"[key % 2 : key % 4 + 1]]
        found = pandas.DataFrame(cells, columns=["basket", "item", "price", "place"])
        return found.assign(who=found.basket % 5, at=pandas.to_datetime(found.basket, unit="D"))

    def shown(name):
        rules = store.rules(name)
        explained = store.explain(name, rules[0])
        scores = [(one.trials, one.hits) for one in store.evaluate(name, holdout=0.3)]
        return [vars(rule) | {"rule_id": None} for rule in rules], explained.baskets_for, scores

    described = {**LONG, "value": "price", "customer": "who", "time": "at"}
    store.ingest("d", rows(range(30)), **described, segment="place")
    store.mine("d", **BY, **flags)
    store.ingest("d", rows([30, 33]))
    assert [one.segment for one in store.update("d")] == ["place=s"]
    store.ingest("south", rows(range(0, 34, 3)), **described)
    store.mine("south", min_count=1, **flags)
    assert shown("d/place=s") == shown("south")
    assert (store.rules("d/place=s")[0].value is None) == bool(flags)
