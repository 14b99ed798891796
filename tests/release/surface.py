"""What the user docs show of a release, gathered through the public interface alone. The rest may change freely.

`released.json` is this file's output on commit 337cf47. For a later release, run it with that release on PYTHONPATH.
"""

import csv
import dataclasses
import inspect
import io
import json
import re
import sqlite3
import tempfile
from contextlib import closing, redirect_stdout
from pathlib import Path

import sqlalchemy as sa
import typer

import miner
from miner.cli.app import app

ORDERS = "id,item\n" + "".join(f"{n},a\n{n},{'bbc'[n % 3]}\n" for n in range(1, 11))
COMMANDS = """
suggest {orders} --basket id --item item
ingest shop {orders} --basket id --item item
attach lines --table lines --basket id --item item
mine shop --min-count 1
mine lines --min-count 1
remove shop --basket 4 --yes
update shop
datasets
batches shop
profile shop
cover shop --size 2
rules shop
itemsets shop
recommend shop a
evaluate shop
explain shop a=>b
compare shop lines
versions shop
diff shop --min-change 0
"""
# Arguments for the verbs that may take `**options`. Such a call checks its keywords, and stores nothing.
CALLS = {
    "suggest": ("no such file",),
    "ingest": ("more", "no such file"),
    "attach": ("more",),
    "mine": ("no such dataset",),
    "rules": ("shop",),
    "itemsets": ("shop",),
    "recommend": ("shop", "a"),
}


def flags():
    """Each command's flags, with how many values they take."""
    return {
        name: {
            flag: "none" if one.is_flag else "several" if one.multiple else "one"
            for one in command.params
            for flag in one.opts
            if flag.startswith("-")
        }
        for name, command in typer.main.get_command(app).commands.items()
    }


def python_names():
    """Each public name, with a record's fields or an error's bases."""

    def parts(thing):
        if dataclasses.is_dataclass(thing):
            return [field.name for field in dataclasses.fields(thing)]
        if inspect.isclass(thing) and issubclass(thing, Exception):
            return {base.__name__: True for base in thing.__mro__[1:] if base.__name__ in miner.__all__}
        return {}

    return {name: parts(getattr(miner, name)) for name in miner.__all__}


def takes(store, verb, keyword):
    """Whether the verb has this keyword, by name or among its `**options`."""
    method = getattr(store, verb)
    if one := inspect.signature(method).parameters.get(keyword):
        return one.kind == one.KEYWORD_ONLY or one.default is not one.empty
    if verb not in CALLS:
        return False
    try:
        method(*CALLS[verb], **{keyword: None}, **({"table": "no such table"} if verb == "attach" else {}))
    except TypeError:
        return False
    except miner.MinerError as error:
        return "There is no option" not in str(error)
    return True


def outputs(folder):
    """The keys of every command that exports. It leaves a store in `folder / "json.db"`."""
    (orders := folder / "orders.csv").write_text(ORDERS)
    root, found = typer.main.get_command(app), {}
    for form in ("json", "csv"):
        db = str(folder / f"{form}.db")
        with closing(sqlite3.connect(db)) as connection, connection:
            connection.execute("CREATE TABLE lines (id integer, item text)")
            connection.executemany("INSERT INTO lines VALUES (?, ?)", list(csv.reader(ORDERS.split()))[1:])
        for line in COMMANDS.strip().splitlines():
            words = [word.format(orders=orders) for word in line.split()]
            with redirect_stdout(io.StringIO()) as printed:
                assert not root.main([*words, "--db", db, "--format", form], standalone_mode=False)
            text = printed.getvalue()
            rows = json.loads(text) if form == "json" else list(csv.DictReader(text.splitlines()))
            found[f"{words[0]} {form}"] = list(rows[0])
    with miner.connect(folder / "json.db") as store:
        for verb in ("rules", "itemsets"):
            found[f"{verb} frame"] = list(getattr(store, verb)("shop").to_pandas().columns)
    return found


def views(url, schema=None):
    inspector = sa.inspect(sa.create_engine(url, poolclass=sa.NullPool))
    return {
        view: [column["name"] for column in inspector.get_columns(view, schema)]
        for view in inspector.get_view_names(schema)
    }


def main():
    root = Path(miner.__file__).parents[1]
    pages = [page for page in (root / "README.md", *root.glob("docs/*.md")) if page.name != "internals.md"]
    docs = "\n".join(page.read_text("utf-8") for page in pages)
    words, assigned = set(re.findall(r"[\w-]+", docs)), set(re.findall(r"(\w+)=", docs))
    shown = {name: {flag: count for flag, count in some.items() if flag in words} for name, some in flags().items()}
    with tempfile.TemporaryDirectory() as name:
        printed = outputs(folder := Path(name))
        with miner.connect(folder / "json.db") as store:
            named = assigned | {word[2:].replace("-", "_") for word in words if word.startswith("--")}
            verbs = (verb for verb in dir(store) if verb in words and callable(getattr(store, verb)))
            keywords = {verb: [one for one in sorted(named) if takes(store, verb, one)] for verb in verbs}
        surface = {
            "flags": shown,
            "python": python_names(),
            "keywords": keywords,
            "outputs": printed,
            "views": views(f"sqlite:///{folder / 'json.db'}"),
        }
    sections = (
        f"{json.dumps(section)}: {{\n" + ",\n".join(f" {json.dumps(k)}: {json.dumps(v)}" for k, v in facts.items())
        for section, facts in surface.items()
    )
    print("{" + "\n},\n".join(sections) + "\n}}")


if __name__ == "__main__":
    main()
