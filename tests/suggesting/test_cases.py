"""Exports that are easy to misread, and the seeded corpus."""

import tomllib
from pathlib import Path

import pytest

import miner
from miner.suggesting import weights
from tests.readers.test_exports import CASES as READERS_CASES
from tests.suggesting.corpus import SHAPES, example, judge

CASES = Path(__file__).parent / "cases"


@pytest.fixture
def url(sqlite_url):
    return sqlite_url


@pytest.mark.parametrize(
    ("path", "counts", "flags"),
    [
        (CASES / "cost-as-value.csv", (114, 12), {"value": '"Net sales"'}),
        (CASES / "daily-ticket-number.csv", (111, 12), {"basket": ("Order #", "Order Date")}),
        (CASES / "erp-path-headers.csv", (130, 94), {"basket": ("order_line/order_id/name",)}),
        (CASES / "medication-orders.csv", (8, 30), {"basket": ("stay_id",), "item": "drug"}),
        (CASES / "library-loans.csv", (133, 298), {"basket": ("card_number",)}),
        (CASES / "no-order-id.sqlite", (720, 8), {"basket": ("customer_id", "day")}),
        (CASES / "ledger-dashes.csv", (60, 59), {"null": ("--",)}),
        (CASES / "survey-money-band.csv", (120, 5), {"layout": "onehot"}),
        (CASES / "survey-repeated-header.csv", (60, 5), {"layout": "onehot"}),
        (READERS_CASES / "weblog-stray-line.csv", (120, 7), {"item": "column3"}),
        (READERS_CASES / "two-digit-year.csv", (12, 7), {"time": "Sale Date"}),
    ],
    ids=lambda value: getattr(value, "stem", ""),
)
@pytest.mark.quick
def test_the_first_command_loads_the_right_baskets(cli, store, path, counts, flags):
    best = store.suggest(path)[0]
    assert best.options.items() >= flags.items()
    cli(*best.command)
    cli("mine", best.command[1], "--top", 1, "--no-rules")
    (dataset,) = store.datasets()
    assert (dataset.basket_count, dataset.item_count) == (best.basket_count, best.item_count) == counts


def test_doubts_and_refusals(store):
    titles = store.suggest(CASES / "titles-with-commas.csv")
    assert not titles[0].sure
    assert "Is a basket" in titles[0].why
    assert (93, 14) in [(one.basket_count, one.item_count) for one in titles[:2]]
    assert not store.suggest(CASES / "ledger-dashes.csv")[0].sure
    assert "No --time" in store.suggest(CASES / "daily-ticket-number.csv")[0].notes[0]
    assert all(one.options.get("layout") != "baskets" for one in store.suggest(CASES / "erp-path-headers.csv"))
    with pytest.raises(miner.InputError, match="printed report"):
        store.suggest(READERS_CASES / "till-journal.xlsx")


def test_the_corpus(store, tmp_path):
    examples = [example(seed, tmp_path) for seed in range(2 * len(SHAPES))]
    verdicts = {(seed, one.shape): judge(one, store.suggest(one.path)) for seed, one in enumerate(examples)}
    assert {name: one.problem for name, one in verdicts.items() if not one.right} == {}
    assert {name: one.problem for name, one in verdicts.items() if False in (one.purchases_only, one.value_right)} == {}


def test_every_weight_belongs_to_a_feature():
    folder = Path(weights.__file__).parent
    source = "".join(path.read_text() for path in folder.glob("*.py") if path.name != "weights.py")
    assert [name for name in weights.WEIGHTS if f'"{name}"' not in source] == []


def test_toml_has_the_first_suggestion(cli, store):
    best = store.suggest(path := CASES / "cost-as-value.csv")[0]
    printed = cli("suggest", path, "--format", "toml").stdout
    project = tomllib.loads(printed)
    assert project["rulesets"] == {"cost_as_value": {"dataset": "cost_as_value"}}
    options = project["datasets"]["cost_as_value"]
    assert store.ingest("d", *options.pop("files"), **options).basket_count == best.basket_count
    assert all(f"# {note}\n" in printed for note in best.notes)
