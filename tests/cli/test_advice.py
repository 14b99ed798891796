"""A command or a flag that a message prints does what the message says, when it is pasted into a shell."""

import json
import re
import shlex

import duckdb
import pytest
import typer
from typer.testing import CliRunner

from miner.cli.app import app
from tests import owner
from tests.api.test_attach import mariadb  # noqa: F401

LONG = ("--basket", "id", "--item", "item")


@pytest.fixture
def write(tmp_path):
    def write(text, name="data.csv"):
        (tmp_path / name).write_text(text)
        return tmp_path / name

    return write


@pytest.fixture
def local(sqlite_url):
    """Like `cli`, where the engine makes no difference."""

    def run(*words, status=0):
        result = CliRunner().invoke(app, list(map(str, words)), env={"MINER_DB": sqlite_url}, catch_exceptions=False)
        assert result.exit_code == status, result.output
        return result

    return run


def advised(result, pattern):
    found = re.search(pattern, result.output)
    assert found, result.output
    return shlex.split(found[1])


def rows(run, *words):
    return json.loads(run(*words, "--format", "json").stdout)


def items(run):
    run("mine", "d", "--min-count", 1, "--max-size", 1)
    return {one["items"][0]: one["support_count"] for one in rows(run, "itemsets", "d")}


def visits(guest):
    """The guest has 30 baskets, ten others have two each, and five have no customer. A last one is no sale."""
    customers = [guest] * 30 + [type(guest)(n // 2 + 1) for n in range(20)] + [None] * 5
    return [(n, "a", who, f"2024-01-{n % 28 + 1:02}") for n, who in enumerate(customers)] + [(99, "x", None, None)]


VISITS = (*LONG, "--customer", "who", "--time", "day")
GUEST = r"leave it out: .* with (--where .*)"


def assert_guest_leaves(run, load):
    run(*load, "--where", "item <> 'x'")
    run(*load, *advised(run("mine", "d", "--later", "any", "--min-count", 1), GUEST))
    assert items(run) == {"a": 25}


def test_a_guest_is_left_out_of_a_file(local, write):
    lines = (",".join("" if cell is None else str(cell) for cell in row) for row in visits("O'Guest"))
    assert_guest_leaves(local, ("ingest", "d", write("\n".join(["id,item,who,day", *lines])), *VISITS, "--replace"))


@pytest.mark.parametrize("guest", ["O'Guest", 0])
def test_a_guest_is_left_out_of_a_table(cli, url, guest):
    kind = "text" if guest else "integer" * owner.is_postgres(url)
    owner.run(url, f"CREATE TABLE lines (id integer, item text, who {kind}, day date)")
    owner.insert(url, "lines", visits(guest))
    assert_guest_leaves(cli, ("attach", "d", "--table", "lines", *VISITS))


def test_a_guest_is_left_out_of_another_database(local, tmp_path):
    with duckdb.connect(path := tmp_path / "lines.duckdb") as connection:
        connection.execute("CREATE TABLE lines (id integer, item text, who integer, day date)")
        connection.executemany("INSERT INTO lines VALUES (?, ?, ?, ?)", visits(0))
    assert_guest_leaves(local, ("attach", "d", "--source", f"duckdb:///{path}", "--table", "lines", *VISITS))


@pytest.mark.large
def test_a_guest_is_left_out_of_mariadb(local, mariadb):  # noqa: F811
    owner.run(mariadb, "CREATE TABLE visits (id integer, item text, who text, day bigint)")
    timed = [(*row[:3], 1_700_000_000_000 + row[0] * 10**8) for row in visits("O'\\Guest")]
    owner.insert(mariadb, "visits", timed)
    assert_guest_leaves(local, ("attach", "d", "--source", mariadb, "--table", "visits", *VISITS))


@pytest.mark.parametrize("placeholder", ["N/A", "\\N", "?", "-"])
@pytest.mark.parametrize("layout", ["baskets", "table"])
def test_a_placeholder_is_left_out_and_nothing_else(local, write, placeholder, layout):
    load = ("ingest", "d", write(f"it's,b\nx,y\n{placeholder},y\n"), "--layout", layout, "--replace")
    message = local(*load)
    before = items(local)
    ways = advised(message, r"Leave it out with (.*) for every column")
    for flag, value in [ways[:2], ways[-2:]]:
        local(*load, flag, value.removesuffix(","))
        assert items(local) == {item: count for item, count in before.items() if not item.endswith(placeholder)}


@pytest.mark.parametrize(
    ("text", "flags", "pattern"),
    [
        ('id,all\n1,"a|b"\n2,"a|c"\n', ("--items", "all"), r"pass (--delimiter .*)\."),
        ('id,all\n1,"a\tb"\n2,"a\tc"\n', ("--items", "all"), r"pass (--delimiter .*)\."),
        ('"a,b"\n"a,c"\n', ("--layout", "baskets"), r"pass (--no-header .*)\."),
    ],
)
def test_a_list_is_split(local, write, text, flags, pattern):
    load = ("ingest", "d", write(text), *flags, "--replace")
    local(*load, *advised(local(*load), pattern))
    assert items(local) == {"a": 2, "b": 1, "c": 1}


@pytest.mark.parametrize(("day", "unit"), [(45292, "spreadsheet"), (2460310.5, "julian")])
def test_a_unit_of_time_is_named(local, write, day, unit):
    load = ("ingest", "d", write(f"id,item,day\n1,a,{day}\n2,b,{day + 9}\n"), *LONG, "--time", "day")
    way = advised(local(*load, status=1), r"load it with (.*)\.")
    local(*load, *way, "--keep-last", "8d")
    assert (way[1], items(local)) == (unit, {"b": 1})


def test_unfit_columns_are_binned_or_left_out(local, write):
    text = "row id,age = years,kind\n" + "".join(f"{n},{n * 1.5},k\n" for n in range(30))
    load = ("ingest", "d", write(text), "--layout", "table")
    local(*load, *advised(local(*load, status=1), r"Try (.*?)\. --bin makes"))
    assert sorted(items(local).values()) == [10, 10, 10, 30]


@pytest.mark.parametrize("keys", [["it's 1"], ["1", "-"]])
def test_bare_keys_are_removed(local, write, keys):
    local("ingest", "d", write("id,item\n" + "".join(f"{key},a\n" for key in [*keys, "kept"])), *LONG)
    local("remove", "d", *advised(local("remove", "d", *keys, status=2), r": (--basket .*?)(?: or --batch \d+)?\.\n"))
    assert items(local) == {"a": 1}


def test_a_level_is_added(local, write):
    groups = write("item,group\na,fruit\nb,nuts\n", "groups.csv")
    local("ingest", "d", write("id,item\n1,a\n1,b\n"), *LONG, "--groups", f"shelf kind={groups}")
    mine = ("mine", "d", "--min-count", 1, "--consequent", "shelf kind=nuts")
    local(*mine, *advised(local(*mine, status=1), r"Add (--level .*)\."))
    assert [one["antecedent"] for one in rows(local, "rules", "d")] == [["shelf kind=fruit"]]


@pytest.mark.parametrize("name", ["d", "-d"])
def test_the_rules_of_a_segment_are_listed(local, write, tmp_path, name):
    store = ("--db", tmp_path / "other store.db")
    local("ingest", *store, *LONG, "--segment", "shop", "--", name, write("id,item,shop\n1,a,it's\n1,b,it's\n"))
    mined = local("mine", *store, "--by", "shop", "--min-baskets", 1, "--min-count", 1, "--", name)
    assert "2 rules" in local(*advised(mined, r"rules of one: miner (.*)")).output


@pytest.mark.parametrize("preset", [(), ("--preset", "recommend"), ("--preset", "causes", "--consequent", "b c")])
def test_a_preset_is_what_it_stands_for(local, write, preset):
    local("ingest", "d", write("a,b c\n" * 30 + "x,y\n" * 30), "--layout", "baskets")
    local("mine", "d", "--name", "spelt", *advised(local("mine", "d", *preset), r"stands for: (.*)"))
    assert rows(local, "rules", "spelt") == rows(local, "rules", "d") != []


@pytest.mark.parametrize("budget", [("--max-itemsets", 5000), ("--max-rules", 5000)])
def test_each_way_under_a_budget_is_taken(local, write, budget):
    baskets = [[f"i{n}" for n in range(size)] for size in range(1, 14 if "itemsets" in budget[0] else 10)]
    local("ingest", "d", write("".join(",".join(one) + "\n" for one in baskets)), "--layout", "baskets")
    refusal = local("mine", "d", "--min-count", 1, *budget, status=1).stderr
    ways = re.findall(r"--[\w-]+(?: (?!or\b)\w+)?", refusal.partition("try ")[2].partition(". ")[0])
    assert len(ways) >= 3
    for way in ways:
        threshold = () if "--top" in way and "threshold's place" in refusal else ("--min-count", 1)
        local("mine", "d", *threshold, *budget, *way.split())


def test_outsized_baskets_are_left_out(local, write):
    path = write("a,b\n" * 20 + ",".join(f"i{n}" for n in range(40)) + "\n")
    local("ingest", "d", path, "--layout", "baskets")
    refusal = local("mine", "d", "--min-count", 1, "--max-itemsets", 100, status=1)
    local("ingest", "d", path, *advised(refusal, r"(--max-basket-size \d+) on"))
    assert rows(local, "mine", "d", "--min-count", 1, "--max-itemsets", 100)[0]["itemset_count"] == 3


def test_the_example_of_each_command_is_a_valid_call():
    for name, command in typer.main.get_command(app).commands.items():
        _, verb, *words = shlex.split(command.epilog.removeprefix("Example:").partition(" > ")[0])
        assert (verb, command.make_context(verb, words).args) == (name, [])


def test_a_version_with_no_values_is_not_ranked_by_them(local, write):
    load = ("ingest", "d", write("id,item,price\n1,a,2\n1,b,3\n"), *LONG, "--replace")
    local(*load)
    local("mine", "d", "--min-count", 1)
    local(*load, "--value", "price")
    refusal = local("itemsets", "d", "--min", "value=1", status=2)
    local(*advised(refusal, r"`(update .*)`"))
    assert len(rows(local, "itemsets", "d", "--min", "value=1")) == 3
