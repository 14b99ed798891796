"""Exports that overlap, grow or correct each other."""

import random
import re
from collections import Counter
from itertools import combinations

import pandas
import pytest

import miner

LONG = {"basket": "id", "item": "item", "value": "price"}


@pytest.fixture
def file(tmp_path):
    def write(name, *lines, header="id,item,price"):
        (path := tmp_path / name).write_text("".join(f"{line}\n" for line in (*[header] * bool(header), *lines)))
        return path

    return write


def baskets(store, name="d"):
    found = {}
    for row in store.sql(f"SELECT basket, item FROM miner_basket_items WHERE dataset = '{name}' ORDER BY item"):
        found[row["basket"]] = found.get(row["basket"], "") + row["item"]
    return found


def worth(store):
    store.mine("d", min_count=1, max_size=1)
    return {one.items[0]: one.value for one in store.itemsets("d")}


@pytest.mark.parametrize("at_once", [False, True])
def test_overlapping_exports_count_once(store, keeping, file, at_once):
    files = file("jan.csv", "1,tea,10", "2,tea,10"), file("feb.csv", "2,tea,10", "3,tea,10")
    for some in [files] if at_once else zip(files):
        store.ingest("d", *some, **LONG)
    assert worth(store) == {"tea": 30}
    assert list(store.update("d", verify=True)) == []


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        (["2,a,10", "2,b,1", "2,c,2"], {"a": 10, "b": 1, "c": 2}),
        (["2,a,3", "2,b,1", "2,a,10"], {"a": 13, "b": 1}),
        (["2,c,2"], {"a": 10, "b": 1, "c": 2}),
    ],
)
def test_a_basket_may_come_again_with_more_or_go_on(store, file, rows, expected):
    store.ingest("d", file("1.csv", "2,a,10", "2,b,1"), **LONG)
    store.ingest("d", file("2.csv", *rows))
    assert worth(store) == expected


@pytest.mark.parametrize(
    ("rows", "shown", "replaced", "added"),
    [
        (
            ["2,a,12", "2,b,1"],
            "'a' at 10, 'b' at 1, and in F it has 'a' at 12, 'b' at 1.",
            {"a": 22, "b": 1},
            {"a": 32, "b": 2},
        ),
        (
            ["2,a,10", "2,x,1"],
            "'b' at 1, 'a' at 10, and in F it has 'x' at 1, 'a' at 10.",
            {"a": 20, "x": 1},
            {"a": 30, "b": 1, "x": 1},
        ),
        (["2,a,10"], "'b' at 1, 'a' at 10, and in F it has 'a' at 10.", {"a": 20}, {"a": 30, "b": 1}),
    ],
)
def test_a_changed_basket_is_refused_until_a_flag_chooses(cli, store, file, rows, shown, replaced, added):
    store.ingest("d", file("1.csv", "1,a,10", "2,a,10", "2,b,1"), **LONG)
    said = " ".join(cli("ingest", "d", second := file("2.csv", *rows), status=1).stderr.split())
    assert "1 basket came again" in said and f"Basket '2' had {shown}" in said.replace(str(second), "F")
    assert len(store.batches("d")) == 1
    for flag, expected in zip(re.findall(r"--on-repeat \w+", said), (replaced, added), strict=True):
        cli("ingest", "d", second, *flag.split())
        assert worth(store) == expected
        store.remove("d", batch=store.batches("d")[-1].batch)
        assert worth(store) == {"a": 20, "b": 1}


def test_on_repeat_is_remembered_until_it_is_cleared(store, file):
    store.ingest("d", file("1.csv", "1,a,1"), **LONG, on_repeat="add")
    store.ingest("d", file("2.csv", "1,a,2"))
    assert worth(store) == {"a": 3}
    with pytest.raises(miner.InputError, match="came again"):
        store.ingest("d", file("3.csv", "1,a,4"), on_repeat="")
    with pytest.raises(miner.UsageError, match="cannot be 'skip'"):
        store.ingest("d", file("3.csv", "1,a,4"), on_repeat="skip")


def test_a_ticket_number_that_is_used_again_is_not_a_longer_order(store, file, tmp_path):
    options = {"basket": "id", "item": "item", "time": "day"}
    store.ingest("d", file("1.csv", "5,a,2024-03-01", header="id,item,day"), **options)
    with pytest.raises(miner.InputError, match=r"had 'a' \(2024-03-01\), and in .* it has 'b', 'a' \(2024-03-02\)"):
        store.ingest("d", file("2.csv", "5,a,2024-03-02", "5,b,2024-03-02", header="id,item,day"))
    store.ingest("d", file("3.csv", "5,a,2024-03-01", "5,b,2024-03-02", header="id,item,day"))
    assert baskets(store) == {"5": "ab"}
    store.ingest("d", *(tmp_path / f"{n}.csv" for n in (1, 2)), replace=True, basket=["id", "day"])
    assert baskets(store) == {"5|2024-03-01": "a", "5|2024-03-02": "ab"}


@pytest.mark.parametrize("on_repeat", [None, "add", "replace"])
def test_a_file_that_gives_a_basket_back_changes_no_other(store, keeping, file, on_repeat):
    store.ingest("d", first := file("1.csv", "1,a,10", "2,a,10", "3,a,10"), **LONG, on_repeat=on_repeat)
    store.ingest("d", file("2.csv", "3,b,1"))
    before = worth(store)
    store.remove("d", basket=2)
    store.ingest("d", first)
    assert worth(store) == before


def test_a_file_with_no_key_may_grow(store, keeping, file):
    store.ingest("d", file("log.dat", "a b", "c", header=None))
    store.ingest("d", file("other.dat", "a b", "c", "x", header=None))  # So few may be alike by chance.
    assert store.ingest("d", file("log.dat", "a b", "c", "d", header=None)).baskets_added == 1
    assert store.ingest("d", file("log.dat", "a b", "c", "d", "e", header=None)).baskets_added == 1
    assert store.ingest("d", file("log.dat", "a b", "z", header=None)).baskets_added == 2
    expected = dict(zip("123456789", ["ab", "c", "ab", "c", "x", "d", "e", "ab", "z"], strict=True))
    assert baskets(store) == expected
    for batch in (1, 3):
        store.remove("d", batch=batch)
        assert baskets(store) == expected
    assert store.ingest("d", file("log.dat", "a b", "z", "y", header=None), on_repeat="add").baskets_added == 3


def test_a_frame_that_is_loaded_twice_counts_once(store, keeping):
    frame = pandas.DataFrame({"a": [n % 2 == 0 for n in range(25)], "b": [n % 3 == 0 for n in range(25)]})
    counts = [store.ingest("d", some).basket_count for some in (frame[:20], frame[:20], frame, frame[:19], frame[1:])]
    assert counts == [20, 20, 25, 44, 68]
    assert store.ingest("e", frame[:20], frame, frame).basket_count == 25
    keyed = pandas.DataFrame({"id": [1, 2], "item": ["tea", "tea"], "price": [10, 10]})
    store.drop("d")
    for _ in range(2):
        store.ingest("d", keyed, **LONG)
    assert worth(store) == {"tea": 20}


def some_of(rows):
    return (some for size in range(1, len(rows) + 1) for some in combinations(rows, size))


def summed(rows):
    """A basket's amounts and time. A row is (item, price, day, label)."""
    amounts = Counter()
    for item, price, *_ in rows:
        amounts[item] += price
    return dict(amounts), max(row[2] for row in rows)


def loaded(batches):
    """By the definition: the rows of each basket, or None if a load is refused."""
    state = {}
    for files, on_repeat in batches:
        for key, new in (pair for one in files for pair in one.items()):
            old = state.get(key, [])
            is_apart = {row[0] for row in old}.isdisjoint(row[0] for row in new)
            if on_repeat == "add" or (not on_repeat and is_apart):
                state[key] = old + new
            elif on_repeat or any(summed(some) == summed(old) for some in some_of(new)):
                state[key] = new
            else:
                return None
    return state


@pytest.mark.parametrize("seed", range(3))
def test_any_history_gives_what_loading_the_remaining_rows_would(store, keeping, small_pieces, file, seed):
    chance, batches, refusals = random.Random(seed), {}, 0
    on_repeat = [None, "replace", "add"][seed]

    def row():
        return chance.choice("abcdef"), chance.randint(1, 3), chance.choice([1, 1, 1, 2]), chance.choice("XYZ")

    for step in range(14):
        state = loaded(batches.values())
        if state and len(batches) > 1 and chance.random() < 0.25:
            del batches[(number := chance.choice(list(batches)))]
            store.remove("d", batch=number)
        elif len(state) > 2 and chance.random() < 0.2:
            store.remove("d", basket=(key := chance.choice(list(state))))
            for one in (one for files, _ in batches.values() for one in files):
                one.pop(key, None)
        else:
            files = [
                {key: state.get(key, [])[:5] * (chance.random() < 0.7) + [row()] for key in chance.sample(range(9), 3)}
                for _ in range(chance.randint(1, 2))
            ]
            lines = [
                [f"{key},{item},{price},2024-01-0{day},{label}" for key in one for item, price, day, label in one[key]]
                for one in files
            ]
            paths = [file(f"{step}-{n}.csv", *one, header="id,item,price,day,name") for n, one in enumerate(lines)]
            options = LONG | {"time": "day", "label": "name", "on_repeat": on_repeat}
            if loaded([*batches.values(), (files, on_repeat)]) is None:
                refusals += 1
                with pytest.raises(miner.InputError, match="came again"):
                    store.ingest("d", *paths, **options)
                continue
            batches[store.ingest("d", *paths, **options).batch] = files, on_repeat
        state = loaded(batches.values())
        rows = [one for some in state.values() for one in some]
        assert baskets(store) == {str(key): "".join(sorted(summed(some)[0])) for key, some in state.items()}
        assert worth(store) == summed(rows)[0]
        votes = Counter((item, label) for item, _, _, label in rows)
        winners = dict(sorted(votes, key=lambda pair: (votes[pair], -ord(pair[1]))))
        assert {one.items[0]: one.labels[0] for one in store.itemsets("d")} == winners
    assert list(store.update("d", verify=True)) == []
    assert bool(refusals) == (on_repeat is None)


def test_a_correction_can_be_undone_but_not_by_naming_all_files_again(store, file):
    files = file("1.csv", "1,a,10"), file("2.csv", "1,a,12")
    for one in files:
        store.ingest("d", one, **LONG, on_repeat="replace")
    assert (store.ingest("d", *files).batch, worth(store)) == (None, {"a": 12})
    assert (store.ingest("d", files[0]).batch, worth(store)) == (3, {"a": 10})
    assert store.ingest("d", files[0]).batch is None


def test_a_row_with_no_item_may_have_given_the_stored_time(store, file):
    rows, options = ["1,a,2024-03-01", "1,post,2024-03-02"], {"time": "day", "ignore_item": "post"}
    store.ingest("d", file("1.csv", *rows, header="id,item,day"), basket="id", item="item", **options)
    store.ingest("d", file("2.csv", *rows, "1,c,2024-03-03", header="id,item,day"))
    assert baskets(store) == {"1": "ac"}
