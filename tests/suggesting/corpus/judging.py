"""Judges a suggestion by the baskets that it loads, whatever its flags."""

import csv
import sqlite3
from collections import Counter, defaultdict
from contextlib import closing
from dataclasses import dataclass
from math import isclose

from miner import MinerError
from miner.api.arguments import described
from miner.options.description import FILE_OPTIONS, Description
from miner.readers.files import open_file
from miner.readers.layouts import Encoder
from miner.readers.resolving import resolve_columns
from miner.readers.rows import LoadStats

FILTERS = ("where", "ignore_item", "max_basket_size")
NAMING = ("label", "labels", "groups")
AMOUNT_SCALE = 10_000  # Readers give amounts as whole numbers.


@dataclass(frozen=True)
class Verdict:
    right: bool
    sure: bool
    purchases_only: bool | None = None  # None if the data holds only purchases, and none was lost.
    value_right: bool | None = None
    problem: str = ""


def judge(example, suggestions):
    has_others, has_value = bool(example.undone or example.fees), example.paid is not None
    failed = (False if has_others else None, False if has_value else None)
    if not suggestions:
        return Verdict(not example.baskets, True, *failed, "no suggestion" if example.baskets else "")
    sure, options = getattr(suggestions[0], "sure", True), suggestions[0].options
    if not example.baskets:
        return Verdict(False, sure, problem="the data holds no baskets")
    try:
        baskets, total = _load(example, options)
        right = _fits(example, baskets, sure)
        if not right and options.keys() & FILTERS:
            unfiltered = {name: value for name, value in options.items() if name not in FILTERS}
            right = _fits(example, _load(example, unfiltered)[0], sure)
    except (MinerError, sqlite3.Error) as error:
        return Verdict(False, sure, *failed, f"does not load: {error}")
    if not right:
        read = {name: options[name] for name in ("layout", "table", "basket", "item", "items") if options.get(name)}
        return Verdict(False, sure, *failed, f"wrong baskets: {read}")
    pure = baskets in (example.baskets, *example.other_readings)
    value_right = isclose(total, example.paid, abs_tol=0.05) if has_value else None
    problems = []
    if not pure:
        problems.append(
            f"{(baskets - example.baskets).total()} baskets not bought, {(example.baskets - baskets).total()} lost"
        )
    if value_right is False:
        problems.append(f"value {total:.2f}, paid {example.paid:.2f}")
    return Verdict(True, sure, pure if has_others or not pure else None, value_right, "; ".join(problems))


def _fits(example, baskets, sure):
    goods = Counter(rest for basket in baskets.elements() if (rest := basket - example.fees))
    return example.baskets <= goods <= example.baskets + example.undone or (
        not sure and goods in example.other_readings
    )


def _load(example, options):
    """The baskets, in the truth's names, and their total value."""
    flags = described({name: options[name] for name in options.keys() & FILE_OPTIONS.keys() - NAMING}, FILE_OPTIONS)
    path = example.path
    if path.suffix == ".sqlite":
        path = _dump(path, options.get("query") or f'SELECT * FROM "{options["table"]}"', flags.pop("where", None))
    description, baskets, total = Description(**flags), defaultdict(set), 0.0
    names = {name.casefold(): name for basket in example.baskets + example.undone for name in basket}
    names |= {fee.casefold(): fee for fee in example.fees}
    names |= {twin.casefold(): name for twin, name in example.twins.items()}
    optional = tuple(column.casefold() for column in example.optional)
    with open_file(str(path), description) as table:
        encoder = Encoder(resolve_columns(description, [table], getattr(table, "default_layout", None)), LoadStats())
        for entries in encoder.entries(table):
            for key, code in zip(entries.key_codes.tolist(), entries.item_codes.tolist(), strict=True):
                item = entries.items[code].casefold()
                if item in names or not item.startswith(optional):
                    baskets[entries.keys[key]].add(names.get(item, item))
            total += sum(float(values.sum()) for one, values in entries.attributes.items() if one.kind == "amount")
        encoder.finish()
    return Counter(map(frozenset, baskets.values())), total / AMOUNT_SCALE


def _dump(path, query, where):
    """Reading the query's rows as a file is much quicker than making a store."""
    dump = path.with_suffix(".rows.csv")
    with closing(sqlite3.connect(path)) as database, dump.open("w", encoding="utf-8", newline="") as file:
        rows = database.execute(f"SELECT * FROM ({query}) WHERE {where or 1}")
        csv.writer(file).writerows([[column[0] for column in rows.description], *rows])
    return dump
