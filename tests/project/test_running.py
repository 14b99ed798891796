"""`run` makes the store match the file."""

import json
import os
import random
import signal
from itertools import count
from multiprocessing import Barrier

import pytest

import miner
from tests import oracle, owner
from tests.project.files import COLUMNS, LINES, ORDERS, assert_mined, create_lines, dump, export, made, write
from tests.safety.statements import before_each, die, fork
from tests.shell import run_script

MORE = {9: "abd", 10: "bd"}
FILES = {"files": ["exports/*.csv"], **COLUMNS}


@pytest.fixture(params=["attached", "ingested"])
def rows(request, url, tmp_path):
    """The keys of a dataset with ORDERS, and a function that adds orders to it."""

    def add(orders):
        if request.param == "attached":
            create_lines(url, orders)
        else:
            export(tmp_path / "exports" / f"{min(orders):02}.csv", orders)

    add(ORDERS)
    return LINES if request.param == "attached" else FILES, add


def everything(keys):
    return {
        "datasets": {"shop": keys | {"segment": "store"}},
        "rulesets": {
            "shop": {"min_count": 2, "keep": 2, "report": "shop.html"},
            "offers": {"dataset": "shop", "preset": "recommend"},
            "stores": {"dataset": "shop", "min_count": 1, "by": "STORE", "min_baskets": 2},
        },
        "lists": {"together": {"ruleset": "offers", "each": "item", "fill": True, "limit": 2}},
    }


def saved(store, name="together"):
    found = store.sql(f"SELECT key, item FROM miner_recommendations WHERE name = '{name}' ORDER BY key, place")
    return [(one["key"], one["item"]) for one in found]


def offered(store, ruleset, **options):
    return sorted(((one.key, one.item) for one in store.recommend(ruleset, each="item", **options)), key=lambda x: x[0])


def test_a_first_run_a_quiet_one_and_new_orders(store, url, tmp_path, rows):
    keys, add = rows
    path = write(tmp_path, **everything(keys))
    assert made(store.run(path)) == [("shop", 1), ("offers", 1), ("stores/store=x", 1), ("stores/store=y", 1)]
    before, written = dump(url), os.stat(page := tmp_path / "shop.html").st_mtime_ns
    assert store.run(path) == []
    assert (dump(url), os.stat(page).st_mtime_ns) == (before, written)
    add(MORE)
    assert made(store.run(path)) == [("shop", 2), ("offers", 2), ("stores/store=x", 2), ("stores/store=y", 2)]
    add({11: "cd"})
    assert made(store.run(path)) == [("shop", 3), ("offers", 3), ("stores/store=y", 3)]
    assert_mined(store, "shop", ORDERS | MORE | {11: "cd"}, min_count=2)
    assert [one.version for one in store.versions("shop")] == [2, 3]
    assert saved(store) == offered(store, "offers", fill=True, limit=2) != []
    assert page.read_text() == store.report("shop", tmp_path / "other.html").read_text()


def test_a_presets_flags_stay_until_its_entry_is_edited(store, url, tmp_path):
    def run(**keys):
        (version,) = store.run(write(tmp_path, datasets={"shop": LINES}, rulesets={"shop": keys}))
        return {name: version.settings.get(name) for name in ("min_count", "min_support", "max_size")}

    create_lines(url)
    assert run() == {"min_count": 5, "min_support": None, "max_size": 3}
    owner.insert(url, "lines", [(key, "e", "", "") for key in range(100, 700)])
    assert run() == {"min_count": 5, "min_support": None, "max_size": 3}
    assert run(max_size=2) == {"min_count": None, "min_support": 0.01, "max_size": 2}
    assert store.mine("shop", min_count=7).version == 4
    assert run(max_size=2) == {"min_count": None, "min_support": 0.01, "max_size": 2}


def test_what_the_commands_made_is_taken_as_it_is(store, url, tmp_path):
    create_lines(url)
    export(tmp_path / "exports" / "1.csv", ORDERS)
    store.attach("a", **LINES, track="lines.basket")
    store.ingest("b", tmp_path / "exports" / "1.csv", **COLUMNS)
    store.mine("a", preset="recommend")
    store.mine("b", min_support="25%")
    before = dump(url)
    datasets = {"a": LINES | {"track": ["lines.basket"]}, "b": FILES | {"item": "ITEM"}}
    path = write(tmp_path, datasets=datasets, rulesets={"a": {"preset": "recommend"}, "b": {"min_support": 0.25}})
    assert (store.run(path), dump(url)) == ([], before)


EDITS = {
    "datasets": {
        "max_basket_size": [2],
        "keep_last": ["3d", "5d"],
        "labels": ["names.csv"],
        "groups": [{"kind": "kinds.csv"}],
        "packed": [True],
    },
    "attached": {"where": ["item <> 'c'"], "ignore_item": ["b", ["a", "e"]], "track": ["lines.basket"]},
    "rulesets": {"min_confidence": [0, 0.8], "max_size": [2], "exclude": ["d"], "drop_redundant": [True]},
    "lists": {"fill": [True], "limit": [1], "ruleset": ["other"]},
}


@pytest.mark.parametrize("seed", [0, *(pytest.param(seed, marks=pytest.mark.large) for seed in range(1, 6))])
def test_after_any_edits_the_store_is_as_a_fresh_one(store, url, tmp_path, rows, seed):
    def state(one):
        (dataset,) = one.datasets()
        rules = [(rule.rule_id, rule.antecedent_labels, rule.support_count) for rule in one.rules("shop")]
        description = {key: value for key, value in dataset.description.items() if key not in ("url", "track")}
        return description, rules, oracle.stored(one, "shop"), one.versions("shop")[-1].settings, saved(one)

    (keys, _), rng = rows, random.Random(seed)
    (tmp_path / "names.csv").write_text("a,apple\nb,bread\n")
    (tmp_path / "kinds.csv").write_text("a,fruit\nc,fruit\n")
    for _ in range(4):
        chosen = {
            kind: {key: rng.choice(values) for key, values in edits.items() if rng.random() < 0.4}
            for kind, edits in EDITS.items()
        }
        dataset = keys | {"time": "day"} | chosen["datasets"] | (chosen["attached"] if keys is LINES else {})
        tables = {
            "rulesets": {"shop": {"min_count": 1} | chosen["rulesets"], "other": {"dataset": "shop", "min_count": 3}},
            "lists": {"together": {"ruleset": "shop", "each": "item"} | chosen["lists"]},
        }
        store.run(write(tmp_path, datasets={"shop": dataset}, **tables))
        (stored,) = store.datasets()
        assert stored.in_place != ("packed" in dataset)
        assert (stored.changes_found_by == "triggers") == ("track" in dataset)
        if keys is LINES:
            dataset = {key: value for key, value in dataset.items() if key != "track"} | {"source": url}
        with miner.connect(":memory:") as fresh:
            fresh.run(write(tmp_path, datasets={"shop": dataset}, **tables))
            assert state(store) == state(fresh)


def test_labels_can_come_with_another_storage(store):
    store.ingest("d", [["a"]])
    store.ingest("d", [["a", "b"]], labels={"a": "apple", "b": "bread"}, packed=True)
    store.mine("d", min_count=1)
    assert store.itemsets("d", min_size=2)[0].labels == ("apple", "bread")


def test_lists_can_move_to_another_rule_set(store, url, tmp_path):
    create_lines(url)
    rulesets = {"shop": {"min_count": 1}, "few": {"dataset": "shop", "min_count": 3}}
    for ruleset in rulesets:
        lists = {"together": {"ruleset": ruleset, "each": "item"}}
        store.run(write(tmp_path, datasets={"shop": LINES}, rulesets=rulesets, lists=lists))
        assert saved(store) == offered(store, ruleset)
    assert offered(store, "shop") != offered(store, "few")


def test_what_the_file_does_not_name_is_left_alone(store, tmp_path, rows):
    keys, add = rows
    store.ingest("apart", [["x", "y"]])
    store.run(write(tmp_path, datasets={"shop": keys}, rulesets={"old": {"dataset": "shop", "min_count": 1}}))
    store.run(path := write(tmp_path, datasets={"shop": keys}, rulesets={"shop": {"min_count": 1}}))
    store.recommend("shop", each="item", save="by_hand")
    add(MORE)
    assert made(store.run(path)) == [("shop", 2)]
    assert saved(store, "by_hand") == offered(store, "shop")
    assert_mined(store, "old", ORDERS, min_count=1)
    assert made(store.run(write(tmp_path, rulesets={"apart": {"min_count": 1}}))) == [("apart", 1)]
    assert made(store.update("shop")) == [("old", 2)]


def test_files_that_are_gone_or_removed_from_stay_so(store, url, tmp_path, caplog):
    path = write(tmp_path, datasets={"shop": FILES | {"files": "in [box]/*.csv"}}, rulesets={"shop": {"min_count": 1}})
    export(first := tmp_path / "in [box]" / "1.csv", ORDERS)
    (tmp_path / "in [box]" / "~$1.csv").write_bytes(b"\x05owner")
    store.run(path)
    store.remove("shop", basket=1)
    assert made(store.run(path)) == [("shop", 2)]
    export(tmp_path / "in [box]" / "2.csv", {})
    before = dump(url)
    assert (store.run(path), dump(url)) == ([], before)
    first.unlink()
    export(tmp_path / "in [box]" / "2.csv", {8: "ab"} | MORE)
    store.run(path)
    assert_mined(store, "shop", {key: one for key, one in (ORDERS | MORE).items() if key != 1}, min_count=1)
    assert "Skipped" not in caplog.text


@pytest.mark.parametrize(
    ("edit", "baskets"),
    [({"where": "item <> 'c'"}, 8), ({"basket": "store"}, 2), ({"ignore_item": []}, 8), ({"null": "a"}, 8)],
)
def test_an_edit_that_needs_replace_is_refused_with_the_command(tmp_path, edit, baskets):
    keys = FILES | {"ignore_item": "d"}
    export(tmp_path / "exports" / "1.csv", ORDERS)
    (store := miner.connect(tmp_path / "other.db")).run(
        write(tmp_path, datasets={"shop": keys}, rulesets={"shop": {"min_count": 1}})
    )
    before = dump(url := f"sqlite:///{tmp_path / 'other.db'}")
    path = write(tmp_path, datasets={"shop": keys | edit}, rulesets={"shop": {"min_count": 1}})
    with pytest.raises(miner.IncompleteUpdateError, match="--replace") as raised:
        store.run(path)
    assert (list(raised.value.failures), dump(url)) == (["datasets.shop", "rulesets.shop"], before)
    assert [one.action for one in store.run(path, dry_run=True)] == ["fail", "be skipped"]
    run_script(raised.value.failures["datasets.shop"].splitlines()[-1], tmp_path, {})
    assert [one.basket_count for one in store.run(path)] == [baskets]


def test_a_corrected_export_with_no_key_is_not_counted_twice(tmp_path, caplog):
    def run(lines, **keys):
        (tmp_path / "all.dat").write_text("\n".join(lines))
        store.run(write(tmp_path, datasets={"shop": {"files": "all.dat", **keys}}))
        return store.datasets()[0].basket_count

    rng, store = random.Random(0), miner.connect(tmp_path / "store.db")
    old, new = ([" ".join(rng.sample("abcdefgh", 3)) for _ in range(60)] for _ in range(2))
    assert (run(old[:50]), run(old)) == (50, 60)
    corrected = ["x", *old[:20], *old[22:]]
    with pytest.raises(miner.IncompleteUpdateError, match="repeats most of the rows") as raised:
        run(corrected)
    run_script(raised.value.failures["datasets.shop"].splitlines()[-1], tmp_path, {})
    assert (run(corrected), run(new), run(["y", *new], on_repeat="add")) == (59, 119, 180)
    (tmp_path / "all.dat").write_text("\n".join(new[1:]))
    store.ingest("shop", tmp_path / "all.dat", on_repeat="")
    assert "They are all added" in caplog.text


def test_exports_that_are_put_back_undo_their_corrections(store, tmp_path):
    path = write(tmp_path, datasets={"shop": FILES | {"on_repeat": "replace"}}, rulesets={"shop": {"min_count": 1}})
    for first, second in ((ORDERS, MORE), (ORDERS | {1: "x"}, MORE | {9: "y"}), (ORDERS, MORE)):
        export(tmp_path / "exports" / "1.csv", first)
        export(tmp_path / "exports" / "2.csv", second)
        store.run(path)
        assert_mined(store, "shop", first | second, min_count=1)
    assert (store.run(path), store.run(path, dry_run=True)[0].action) == ([], "nothing: no file is new")


def test_a_suggested_project_can_move(tmp_path):
    (folder := tmp_path / "first").mkdir()
    create_lines(f"sqlite:///{folder / 'source.db'}")
    run_script("miner suggest source.db --format toml > miner.toml", folder, {})
    assert made(miner.connect().run(folder.rename(tmp_path / "second") / "miner.toml"))


def test_a_dry_run_opens_the_sources(tmp_path):
    export(tmp_path / "exports" / "1.csv", ORDERS)
    create_lines(f"sqlite:///{tmp_path / 'source.db'}")
    datasets = {"attached": LINES | {"source": "source.db"}}
    (store := miner.connect()).run(write(tmp_path, datasets=datasets, rulesets={"attached": {"report": "new/a.html"}}))
    assert (tmp_path / "new" / "a.html").exists()
    (tmp_path / "source.db").unlink()
    steps = store.run(write(tmp_path, datasets=datasets | {"files": FILES | {"item": "itme"}}), dry_run=True)
    assert [one.action for one in steps] == ["fail", "fail"]
    assert "Did you mean 'item'?" in steps[1].error


def test_a_new_format_is_taken_only_for_new_files(store, tmp_path):
    export(tmp_path / "exports" / "1.csv", ORDERS)
    store.run(write(tmp_path, datasets={"shop": FILES}))
    (tmp_path / "2.csv").write_bytes("basket,item,day,store\n9,é,,\n".encode("latin-1"))
    with pytest.raises(miner.IncompleteUpdateError, match="now has --encoding latin-1"):
        store.run(write(tmp_path, datasets={"shop": FILES | {"encoding": "latin-1"}}))
    store.run(write(tmp_path, datasets={"shop": FILES | {"encoding": "latin-1", "files": "2.csv"}}))
    assert store.datasets()[0].basket_count == 9


def test_no_edit_deletes_a_dataset_or_a_rule_set(store, url, tmp_path):
    create_lines(url)
    export(tmp_path / "exports" / "1.csv", ORDERS)
    store.run(write(tmp_path, datasets={"a": LINES, "b": FILES, "c": FILES}, rulesets={"r": {"dataset": "a"}}))
    before = dump(url)
    with pytest.raises(miner.IncompleteUpdateError) as raised:
        store.run(write(tmp_path, datasets={"a": FILES, "b": LINES}, rulesets={"r": {"dataset": "c"}}))
    assert (list(raised.value.failures), dump(url)) == (["datasets.a", "datasets.b", "rulesets.r"], before)


def test_an_entry_that_fails_stops_only_what_needs_it(cli, url, tmp_path):
    create_lines(url)
    path = write(
        tmp_path,
        datasets={"gone": LINES | {"table": "nothing"}, "shop": LINES},
        rulesets={
            "gone": {},
            "greedy": {"dataset": "shop", "min_count": 1, "max_rules": 1},
            "late": {"dataset": "shop", "later": "next"},
            "shop": {"min_count": 2, "report": "miner.toml/shop.html"},
        },
        lists={"a": {"ruleset": "greedy", "each": "item"}, "b": {"ruleset": "shop", "each": "item"}},
    )
    result = cli("run", path, "--format", "json", status=1)
    version, *failures = json.loads(result.stdout)
    assert (version["ruleset"], version["error"]) == ("shop", None)
    failed = ["datasets.gone", "lists.a", "rulesets.gone", "rulesets.greedy", "rulesets.late", "rulesets.shop"]
    assert sorted(one["entry"] for one in failures) == failed
    assert all(f"[{one['entry']}] {one['error']}" in result.stderr for one in failures)
    assert saved(miner.connect(url), "b")
    assert "give a flag as a key of this entry: max_rules for --max-rules" in result.stderr


def test_a_dry_run_says_what_would_be_done_and_does_none_of_it(tmp_path):
    def actions(**edits):
        tables = everything(FILES)
        tables["rulesets"]["offers"] |= edits
        return {one.entry: one.action for one in store.run(write(tmp_path, **tables), dry_run=True)}

    export(tmp_path / "exports" / "1.csv", ORDERS)
    store = miner.connect()
    assert list(actions().values())[:3] == [
        "ingest 1 file",
        f"mine; keep 2 versions; write {tmp_path}/shop.html",
        "mine",
    ]
    assert sorted(one.name for one in tmp_path.iterdir()) == ["exports", "miner.toml"]
    store.run(tmp_path / "miner.toml")
    before = dump(url := f"sqlite:///{tmp_path / 'miner.db'}")
    assert actions()["datasets.shop"] == "nothing: no file is new"
    assert (actions()["rulesets.offers"], actions(max_size=3)["rulesets.offers"]) == ("update if it is behind", "mine")
    assert dump(url) == before


def test_paths_start_at_the_file_and_a_named_store_wins(tmp_path, monkeypatch):
    (folder := tmp_path / "project").mkdir()
    create_lines(f"sqlite:///{folder / 'shop.db'}")
    (folder / "names").write_text("a,apple\n")
    (folder / "carts.csv").write_text("ann,b\n")
    tables = {
        "datasets": {"shop": LINES | {"source": "shop.db", "labels": "names"}},
        "rulesets": {"shop": {"min_count": 2, "report": "shop.html"}},
        "lists": {"carts": {"ruleset": "shop", "baskets": "carts.csv"}},
    }
    write(folder, db="rules.db", **tables)
    monkeypatch.chdir(tmp_path)
    (store := miner.connect()).run("project/miner.toml")
    assert [one["label"] for one in store.sql("SELECT label FROM miner_recommendations")] == ["apple"]
    assert {"rules.db", "shop.html"} <= {one.name for one in folder.iterdir()}
    script = "miner run project/miner.toml --db flag.db; MINER_DB=set.db miner run project/miner.toml; cd project; "
    assert "apple ⇒ b" in run_script(script + "miner rules shop", tmp_path, {})
    assert sorted(one.name for one in tmp_path.glob("*.db")) == ["flag.db", "set.db"]


def test_the_files_schema_holds_for_other_commands_too(postgres_url, tmp_path):
    create_lines(postgres_url)
    write(tmp_path, schema="ours", datasets={"shop": LINES}, rulesets={"shop": {"min_count": 2}})
    assert "a ⇒ b" in run_script("miner run; miner rules shop", tmp_path, {"MINER_DB": postgres_url})
    assert owner.run(postgres_url, "SELECT DISTINCT ruleset FROM ours.miner_rules") == [("shop",)]


@pytest.mark.no_store
def test_two_runs_at_once_do_the_work_once(store, url, tmp_path, rows):
    def work():
        start.wait()
        miner.connect(url).run(path)

    path, start = write(tmp_path, **everything(rows[0])), Barrier(2)
    assert [wait() for wait in [fork(work), fork(work)]] == [0, 0]
    assert [len(store.versions(name)) for name in store.datasets()[0].rulesets] == [1] * 4
    assert len(store.batches("shop")) <= 1
    assert_mined(store, "shop", ORDERS, min_count=2)


@pytest.mark.parametrize("stride", [170, pytest.param(23, marks=pytest.mark.large)])
def test_killed_runs_lose_nothing(store, url, tmp_path, rows, stride):
    def killed_at(number):
        numbers = count(1)
        with before_each(lambda *_: next(numbers) == number and die()):
            miner.connect(url).run(path)

    keys, add = rows
    tables = everything(keys)
    store.run(write(tmp_path, **tables))
    add(MORE)
    tables["rulesets"]["offers"]["per_antecedent"] = 1
    tables["rulesets"]["stores"]["max_size"] = 2
    path, number = write(tmp_path, **tables), stride
    while code := fork(lambda number=number: killed_at(number))():
        assert code == -signal.SIGKILL
        number += stride
    assert number > 2 * stride
    assert [len(store.versions(name)) for name in store.datasets()[0].rulesets] == [2] * 4
    assert_mined(store, "shop", ORDERS | MORE, min_count=2)
    odd = {key: one for key, one in (ORDERS | MORE).items() if key % 2}
    assert_mined(store, "stores/store=y", odd, min_count=1, max_size=2)
    assert store.versions("offers")[-1].settings["per_antecedent"] == 1
    assert saved(store) == offered(store, "offers", fill=True, limit=2)
    assert store.run(path) == []
