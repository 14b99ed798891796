"""An order that a later export marks so that --where leaves it out."""

import random
import re
from collections import Counter

import pandas
import pytest

import miner

PAID = {"basket": "id", "item": "item", "value": "price", "time": "day", "where": "status = 'paid'"}
FIRST = "1,a,10,2024-03-01,paid", "2,a,10,2024-03-01,paid", "2,b,1,2024-03-01,paid"
CANCELLED = "2,a,10,2024-03-01,cancelled", "2,b,1,2024-03-01,cancelled"


@pytest.fixture
def file(tmp_path):
    def write(name, *lines):
        (path := tmp_path / name).write_text("".join(f"{line}\n" for line in ("id,item,price,day,status", *lines)))
        return path

    return write


def worth(store):
    version = store.mine("d", min_count=1, max_size=1)
    return version.basket_count, {one.items[0]: one.value for one in store.itemsets("d")}


@pytest.mark.parametrize(
    "rows",
    [
        CANCELLED,
        ["2,a,0,2024-03-01,void", "2,b,0,2024-03-01,void", "7,c,n/a,some day,void"],
        [*CANCELLED, "2,a,-10,2024-03-09,refund", "2,b,-1,2024-03-09,refund"],
    ],
)
def test_it_is_refused_until_a_flag_chooses(cli, store, keeping, file, rows):
    store.ingest("d", file("1.csv", *FIRST), **PAID)
    said = " ".join(cli("ingest", "d", second := file("2.csv", *rows), status=1).stderr.split())
    assert "1 basket came again" in said and "One is '2'" in said and len(store.batches("d")) == 1
    replace, add = (flag.split() for flag in re.findall(r"--on-repeat \w+", said))
    assert "1 out" in cli("ingest", "d", second, *replace).output
    assert worth(store) == (1, {"a": 10})
    store.remove("d", batch=2)
    assert worth(store) == (2, {"a": 20, "b": 1})
    cli("ingest", "d", second, *add)
    assert worth(store) == (2, {"a": 20, "b": 1})


@pytest.mark.parametrize("on_repeat", [None, "replace"])
@pytest.mark.parametrize(
    "rows",
    [
        ["2,a,10,2024-03-09,return", "2,b,1,2024-03-09,return"],
        ["2,a,-10,2024-03-01,return", "2,b,-1,2024-03-01,return"],
        ["2,a,10,2024-03-01,return"],
        ["2,postage,3,2024-03-01,fee"],
    ],
)
def test_a_return_or_a_fee_cancels_nothing(store, file, rows, on_repeat):
    store.ingest("d", file("1.csv", *FIRST), **PAID, on_repeat=on_repeat)
    store.ingest("d", file("2.csv", *rows, "3,c,2,2024-03-09,paid"))
    assert worth(store) == (3, {"a": 20, "b": 1, "c": 2})


def test_another_condition_cancels_nothing(store, file):
    rows = [*FIRST, "3,c,2,2024-03-01,open"]
    store.ingest("d", first := file("1.csv", *rows), **PAID, on_repeat="replace")
    store.ingest("d", first, where="status = 'open'")
    store.ingest("d", file("2.csv", *rows, "4,c,2,2024-03-02,open"))
    assert worth(store) == (4, {"a": 20, "b": 1, "c": 4})


def test_a_frame_with_a_key_of_two_parts_and_a_list_in_each_row(store):
    frame = pandas.DataFrame({"till": [1, 1], "n": [1, 2], "items": ["a,b", "a,c"], "void": [0, 0]})
    store.ingest("d", frame, basket=["till", "n"], items="items", where="void = 0", on_repeat="replace")
    assert store.ingest("d", frame.assign(void=[0, 1])).baskets_removed == 1
    assert {tuple(row.values()) for row in store.sql("SELECT basket, item FROM miner_basket_items")} == {
        ("1|1", "a"),
        ("1|1", "b"),
    }


@pytest.mark.parametrize("at_once", [False, True])
def test_giving_a_basket_back_does_not_undo_it(store, keeping, file, at_once):
    files = file("1.csv", *FIRST, "3,c,2,2024-03-01,paid"), file("2.csv", *CANCELLED)
    for some in [files] if at_once else zip(files):
        store.ingest("d", *some, **PAID, on_repeat="replace")
    store.remove("d", basket=1)
    store.ingest("d", files[0])
    assert worth(store) == (2, {"a": 10, "c": 2})


def test_a_nightly_job_follows_the_export(cli, file, tmp_path):
    file("orders.csv", *FIRST)
    keys = "".join(f'{name} = "{value}"\n' for name, value in (PAID | {"on_repeat": "replace"}).items())
    (project := tmp_path / "miner.toml").write_text(
        f'[datasets.d]\nfiles = ["orders.csv"]\n{keys}[rulesets.d]\ndataset = "d"\nmin_count = 1\n'
    )
    assert "in 2 baskets" in cli("run", project).output
    file("orders.csv", FIRST[0], *CANCELLED)
    assert "in 1 basket (+0 −1)" in cli("run", project).output


@pytest.mark.parametrize("seed", range(2))
def test_the_last_word_on_each_order_counts(store, keeping, small_pieces, file, seed):
    chance, batches, cancelled = random.Random(seed), {}, 0
    orders = {key: chance.sample("abcd", chance.randint(1, 3)) for key in range(6)}
    store.ingest("d", file("0.csv", "9,a,1,2024-03-01,paid"), **PAID, on_repeat="replace")
    for step in range(1, 13):
        if batches and chance.random() < 0.3:
            del batches[(number := chance.choice(list(batches)))]
            store.remove("d", batch=number)
        else:
            files = [
                {key: chance.choice(["paid", "cancelled"]) for key in chance.sample(range(6), 3)}
                for _ in range(chance.randint(1, 3))
            ]
            paths = [
                file(
                    f"{step}-{n}.csv",
                    *(f"{key},{item},1,2024-03-01,{status}" for key, status in one.items() for item in orders[key]),
                    f"{step}{n}0,a,1,2024-03-01,draft",  # No two files are the same.
                )
                for n, one in enumerate(files)
            ]
            load = store.ingest("d", *paths)
            cancelled += load.baskets_removed
            batches |= {load.batch: files} if load.batch else {}
        last = {key: status for files in batches.values() for one in files for key, status in one.items()}
        paid = [orders[key] for key, status in last.items() if status == "paid"] + [["a"]]
        assert worth(store) == (len(paid), Counter(item for order in paid for item in order))
    assert cancelled and list(store.update("d", verify=True)) == []


def test_it_is_refused_within_one_call_too(store, file):
    with pytest.raises(miner.InputError, match=r"1 basket came again in .*2\.csv"):
        store.ingest("d", file("1.csv", *FIRST), file("2.csv", *CANCELLED), **PAID)
