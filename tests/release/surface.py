"""What a program can rely on, gathered through the public interface alone.

`released.json` is this file's output on commit bcbd0ed. It is never edited. To freeze a later release as well, run
this file with that release on PYTHONPATH.
"""

import csv
import dataclasses
import inspect
import io
import json
import sqlite3
import tempfile
import typing
from contextlib import closing, redirect_stdout
from pathlib import Path

import sqlalchemy as sa
import typer

import miner
from miner.cli.app import app

ORDERS = "id,item\n1,a\n1,b\n2,a\n2,b\n3,a\n3,c\n4,c\n4,d\n"
COMMANDS = """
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
explain shop {rule}
compare shop lines
versions shop
diff shop --min-change 0
"""
STORED_JSON = {"datasets": ("description", "source", "progress"), "rulesets": ("seen",), "versions": ("settings",)}


def command_line():
    root = typer.main.get_command(app)

    def described(parameter):
        kind = "switch" if getattr(parameter, "is_flag", False) else "value"
        default = parameter.default or None  # A switch that is off is one that was not given.
        repeats = parameter.multiple or parameter.nargs == -1
        return f"{kind}{'...' * repeats}{' required' * parameter.required} {default} {parameter.envvar}"

    return {
        name: {
            "arguments": [described(one) for one in command.params if one.param_type_name == "argument"],
            "flags": {flag: described(one) for one in command.params for flag in one.opts if flag.startswith("-")},
        }
        for name, command in {"": root, **root.commands}.items()
    }


def signature(function):
    parameters = inspect.signature(function).parameters.values()
    shown = {
        one: f"{one.kind.name} {'required' if one.default is one.empty else repr(one.default)}" for one in parameters
    }
    return {
        "positional": [f"{one.name} {shown[one]}" for one in parameters if one.kind <= one.POSITIONAL_OR_KEYWORD],
        "named": {one.name: shown[one] for one in parameters if one.kind == one.KEYWORD_ONLY},
        "others": {one.kind.name: True for one in parameters if one.kind in (one.VAR_POSITIONAL, one.VAR_KEYWORD)},
    }


def is_ours(function):
    return str(getattr(function, "__module__", None)).startswith("miner.")


def python_name(thing):
    if not inspect.isclass(thing):
        return signature(thing)
    if dataclasses.is_dataclass(thing):
        return {"fields": [field.name for field in dataclasses.fields(thing)], "call": signature(thing)}
    methods = inspect.getmembers(thing, lambda member: inspect.isroutine(member) and is_ours(member))
    return {
        "bases": {base.__name__: True for base in thing.__mro__},
        "methods": {
            name: signature(method)
            for name, method in methods
            # Only `connect` makes a Miner.
            if (name.endswith("__") or not name.startswith("_")) and (thing, name) != (miner.Miner, "__init__")
        },
    }


def python_names():
    return {name: python_name(getattr(miner, name)) for name in miner.__all__}


def keyword_options():
    """The names that each verb takes as `**options`, where its annotation lists them."""
    return {
        name: sorted(typing.get_args(one.annotation)[0].__optional_keys__)
        for name, verb in inspect.getmembers(miner.Miner, inspect.isfunction)
        for one in inspect.signature(verb).parameters.values()
        if one.kind == one.VAR_KEYWORD
    }


def keys_of(value):
    """An object's keys in order, and those of the objects inside it."""
    value = value[0] if isinstance(value, list) and value else value
    if not isinstance(value, dict):
        return None
    inner = {key: keys_of(one) for key, one in value.items() if key not in ("largest_baskets", "settings")}
    return {"keys": list(value), "inner": {key: keys for key, keys in inner.items() if keys}}


def outputs(folder):
    """Runs every command that exports, and leaves a store in `folder / "json.db"`."""
    (orders := folder / "orders.csv").write_text(ORDERS)
    root, found = typer.main.get_command(app), {}
    for form in ("json", "csv"):
        db, rule = str(folder / f"{form}.db"), ""
        with closing(sqlite3.connect(db)) as connection, connection:
            connection.execute("CREATE TABLE lines (id integer, item text)")
            connection.executemany("INSERT INTO lines VALUES (?, ?)", list(csv.reader(ORDERS.split()))[1:])
        for line in COMMANDS.strip().splitlines():
            words = [word.format(orders=orders, rule=rule) for word in line.split()]
            with redirect_stdout(io.StringIO()) as printed:
                assert not root.main([*words, "--db", db, "--format", form], standalone_mode=False)
            text = printed.getvalue()
            rows = json.loads(text) if form == "json" else list(csv.DictReader(text.splitlines()))
            assert rows, line
            rule = rows[0]["rule_id"] if words[0] == "rules" else rule
            found[f"{words[0]} {form}"] = keys_of(rows)
    with miner.connect(folder / "json.db") as store:
        for verb in ("rules", "itemsets"):
            found[f"{verb} frame"] = list(getattr(store, verb)("shop").to_pandas().columns)
    return found


def stored_json(folder):
    """The keys in the store that `outputs` left. Their order is no part of the format."""
    found = {}
    with miner.connect(folder / "json.db") as store:
        for table, columns in STORED_JSON.items():
            for row in store.sql(f"SELECT {', '.join(columns)} FROM miner_store_{table}"):
                for column, text in row.items():
                    for key, value in json.loads(text).items():
                        inner = dict.fromkeys(value, True) if isinstance(value, dict) else {}
                        found.setdefault(f"{table}.{column}", {}).setdefault(key, inner)
    return found


def views(url, schema=None):
    inspector = sa.inspect(sa.create_engine(url, poolclass=sa.NullPool))
    return {
        view: [column["name"] for column in inspector.get_columns(view, schema)]
        for view in inspector.get_view_names(schema)
    }


def main():
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        surface = {
            "command line": command_line(),
            "python": python_names(),
            "keyword options": keyword_options(),
            "outputs": outputs(folder),
            "stored json": stored_json(folder),
            "views": views(f"sqlite:///{folder / 'json.db'}"),
        }
    sections = (
        f"{json.dumps(section)}: {{\n" + ",\n".join(f" {json.dumps(k)}: {json.dumps(v)}" for k, v in facts.items())
        for section, facts in surface.items()
    )
    print("{" + "\n},\n".join(sections) + "\n}}")


if __name__ == "__main__":
    main()
