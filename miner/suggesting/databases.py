"""Readings of a database: which of its tables hold baskets, and by which keys."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace

from miner.backends.base import Database
from miner.errors import InputError, MinerError
from miner.readers.tables.source import Source
from miner.readers.tables.table import SourceTable
from miner.suggesting.catalog import FIRST_ROWS, Relation, sample_of
from miner.suggesting.files import named_columns
from miner.suggesting.filling_in import around, line_reading, name_among
from miner.suggesting.joining import Joined, Path
from miner.suggesting.keys import Key
from miner.suggesting.lines import Lines, keys_among, likely_lines
from miner.suggesting.roles import customer_among
from miner.suggesting.rows import may_hold_baskets, row_readings
from miner.suggesting.sample import ROWS, Field, Sample
from miner.suggesting.shops import shop_readings
from miner.suggesting.trial import Options, Passed, Reading
from miner.suggesting.words import meanings_of

_TABLES = 6  # So many of the most promising get a closer look.
_ROWS = 5_000
_LINKS = 6  # Followed from one table.


def database_readings(
    relations: Sequence[Relation], given: Options, failures: list[MinerError], *, may_join: bool
) -> list[Reading]:
    found: list[Reading] = []
    for relation in sorted(_without_copies(relations), key=lambda one: -_promise(one, given))[:_TABLES]:
        try:
            found += _readings(relation, given, may_join=may_join)
        except MinerError as error:
            failures.append(error)
    return found


def runs_there(database: Database, passed: Passed, failures: list[MinerError]) -> bool:
    """Whether the database accepts a reading's SQL. Nothing is read."""
    untried = passed.reading.untried
    queries = [
        untried.get("query"),
        untried.get("labels"),
        *(one.partition("=")[2] for one in untried.get("groups", ())),
    ]
    try:
        with database.reading():
            for query in filter(None, queries):
                SourceTable(database, Source(query=query))
    except InputError as error:
        failures.append(error)
        return False
    return True


def _without_copies(relations: Sequence[Relation]) -> list[Relation]:
    """lines_2023 and lines_backup add nothing to lines."""
    return [
        one
        for one in relations
        if not any(
            other is not one and one.name.startswith(other.name) and one.table.columns == other.table.columns
            for other in relations
        )
    ]


def _promise(relation: Relation, given: Options) -> float:
    """A first guess at its best reading's score, from the first rows alone."""
    joined, sample = Joined(relation, relation.first_rows), relation.first_rows
    try:
        key, item, items = named_columns(sample, given)
    except MinerError:
        return 0
    fields = sample.fields.values()
    may_have_key = any(one.in_runs > 0.3 or one.says("basket", "customer") for one in fields if one.count > 1)
    is_worth_a_look = may_have_key or len(relation.links) > 1 or len(fields) <= 5 or key or item
    found = likely_lines(sample, [key, *_composite(relation)], item)[:3] if is_worth_a_look else []
    scores = [one.score * _weight(joined, one) for one in found]
    scores.append(_size_weight(sample) * (0.8 if items or may_hold_baskets(sample) else 0.2))
    # Its parents may hold what it lacks.
    onward = any(link.parent.links for link in relation.links)
    named = any(field.says("item") for field in fields)
    return max([*scores, onward * (0.4 + 0.4 * named) * _size_weight(sample)])


def _composite(relation: Relation) -> list[tuple[str, ...]]:
    return [link.columns for link in relation.links if len(link.columns) > 1]


def _size_weight(sample: Sample) -> float:
    return min(1, math.log(sample.length + 1) / math.log(FIRST_ROWS)) ** 2 * (1.1 if sample.length >= _ROWS else 1)


def _row_weight(relation: Relation, reading: Reading) -> float:
    return _size_weight(relation.first_rows) * (0.5 if reading.options.get("layout") == "table" else 2)


def _weight(joined: Joined, lines: Lines) -> float:
    """Sales have dates, amounts and named items, which tells them from other tables that link two things."""
    orders, products = joined.beyond(lines.key.fields), joined.beyond([lines.item])
    own = joined.relation.first_rows.fields.values()
    dated = [*own, *(orders[-1].parent.first_rows.fields.values() if orders else ())]
    has_time = any(field.kind == "time" and field.count > 2 and not field.says("later") for field in dated)
    has_amount = any(field.is_amount for field in own)
    name = products and name_among(products[-1].parent.first_rows.fields.values())
    is_named = (name and name.is_wordy) or lines.item.is_wordy or lines.label
    is_sales = "basket" in meanings_of(joined.relation.short_name)
    bonuses = [(has_time, 1.6), (has_amount, 1.15), (is_named, 1.5), (is_sales, 1.1)]
    return _size_weight(joined.own) * math.prod(bonus for holds, bonus in bonuses if holds)


def _readings(relation: Relation, given: Options, *, may_join: bool) -> Iterator[Reading]:
    sample = relation.first_rows
    if sample.is_partial:
        # A key that comes in no runs takes more rows to show that it repeats.
        in_runs = any(field.in_runs > 0.5 and field.mean_size < 100 for field in sample.fields.values())
        sample = sample_of(relation.table, sample.names, _ROWS if in_runs or len(sample.names) > 30 else ROWS // 2)
    joined, place = Joined(relation, sample), {"table": relation.name}
    key, item, items = named_columns(sample, given)
    onward = [field.name for path in _paths(joined, ()) if may_join for field in joined.at(path) if field.is_linked]
    wide = joined.sample([*sample.names, *onward])
    found = [
        replace(lines, score=lines.score * _weight(joined, lines))
        for lines in likely_lines(wide, [key, *_composite(relation)], item, onward)
        if not _is_one_thing(joined, lines)
    ]
    for lines in _varied(joined, found, may_join=may_join):
        yield line_reading(joined, lines, given, may_join=may_join)
    for reading in [
        *shop_readings(sample),
        *row_readings(sample, key or relation.primary_key, items, keys_among(found)),
    ]:
        extras = {name: value for name, value in reading.extras.items() if name != "value"}
        score, why = reading.score * _row_weight(relation, reading), f"{relation.name}. {reading.why}"
        yield replace(
            reading, score=score, why=why, extras=extras, untried=place | {"value": reading.extras.get("value")}
        )


def _paths(joined: Joined, start: Path) -> list[Path]:
    links = sorted(joined.table_at(start).links, key=lambda link: -link.parent.first_rows.length)
    return [(*start, link) for link in links[:_LINKS]]


def _is_one_thing(joined: Joined, lines: Lines) -> bool:
    """Whether key and item come through one link, and so tell of that table and not of this one."""

    def link(field: Field) -> Path:
        return (joined.origins[field.name].path or joined.beyond([field]) or ())[:1]

    return bool(link(lines.item)) and link(lines.item) in map(link, lines.key.fields)


def _varied(joined: Joined, found: Sequence[Lines], *, may_join: bool) -> list[Lines]:
    """The best item for each of the best keys, and the best of all by customer. Coarser items come as its groups."""
    by_key: dict[tuple[str, ...], Lines] = {}
    for lines in sorted(found, key=lambda one: -one.score):
        by_key.setdefault(lines.key.names, lines)
    chosen = list(by_key.values())[:3]
    for best in chosen[:1]:
        baskets, near, _ = around(joined, best, may_join=may_join)
        customer = customer_among(baskets, [field for field in near if field not in best.key.fields])
        if customer:
            key = Key((customer,), customer, 0, "stands for the customer")
            chosen.append(replace(best, key=key, score=0.5 * best.score))
    return chosen
