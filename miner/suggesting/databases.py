"""Readings of a database: which of its tables hold baskets, and by which keys."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace

from miner.backends.database import Database
from miner.errors import InputError, MinerError
from miner.readers.tables.source import Source
from miner.readers.tables.table import SourceTable
from miner.suggesting.catalog import FIRST_ROWS, Relation, sample_of
from miner.suggesting.cleaning import Options
from miner.suggesting.files import named_columns
from miner.suggesting.filling_in import around, line_reading, name_among
from miner.suggesting.joining import Joined, Path
from miner.suggesting.keys import KeyCandidate
from miner.suggesting.lines import Lines, likely_lines
from miner.suggesting.roles import customer_among
from miner.suggesting.rows import row_readings
from miner.suggesting.sample import ROWS, Field
from miner.suggesting.trial import Passed, Reading
from miner.suggesting.weights import Features, ramp, score_of
from miner.suggesting.words import meanings_of

_TABLES = 6  # So many of the most promising get a closer look.
_ROWS = 5_000
_LINKS = 6  # Followed from one table.


def database_readings(
    relations: Sequence[Relation], given: Options, failures: list[MinerError], *, may_join: bool
) -> list[Reading]:
    found: list[Reading] = []
    relations = _without_copies(relations)
    for relation in sorted(relations, key=lambda one: -_promise(one, given))[:_TABLES]:
        try:
            found += _readings(relation, given, may_join=may_join, has_rivals=len(relations) > 1)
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
        return -math.inf
    fields, size = sample.fields.values(), _size(relation)
    may_have_key = any(one.in_runs > 0.3 or one.says("basket", "customer") for one in fields if one.count > 1)
    found = (
        likely_lines(sample, [key, *_composite(relation)], item)
        if may_have_key or len(relation.links) > 1 or key
        else []
    )
    scores = [_as_sales(joined, one).score for one in found[:3]]
    scores += [one.score for one in row_readings(sample, key, items, found)]
    scores.append(score_of({"relation_leads_on": any(link.parent.links for link in relation.links)}))
    return max(scores) + score_of(size)


def _composite(relation: Relation) -> list[tuple[str, ...]]:
    return [link.columns for link in relation.links if len(link.columns) > 1]


def _size(relation: Relation) -> Features:
    return {"relation_is_small": ramp(math.log(relation.first_rows.length + 1), math.log(FIRST_ROWS), 1)}


def _as_sales(joined: Joined, lines: Lines) -> Lines:
    orders, products = joined.beyond(lines.key.fields), joined.beyond([lines.item])
    own = joined.relation.first_rows.fields.values()
    dated = [*own, *(orders[-1].parent.first_rows.fields.values() if orders else ())]
    name = products and name_among(products[-1].parent.first_rows.fields.values())
    features = {
        "relation_has_times": any(one.kind == "time" and one.count > 2 and not one.says("later") for one in dated),
        "relation_has_amounts": any(field.is_amount for field in own),
        "relation_names_items": bool((name and name.is_wordy) or lines.label),
        "relation_named_basket": "basket" in meanings_of(joined.relation.short_name),
    }
    return replace(lines, features={**lines.features, **features})


def _readings(relation: Relation, given: Options, *, may_join: bool, has_rivals: bool) -> Iterator[Reading]:
    sample = relation.first_rows
    if sample.is_partial:
        # A key that comes in no runs takes more rows to show that it repeats.
        in_runs = any(field.in_runs > 0.5 and field.mean_size < 100 for field in sample.fields.values())
        sample = sample_of(relation.table, sample.names, _ROWS if in_runs or len(sample.names) > 30 else ROWS // 2)
    joined, (key, item, items) = Joined(relation, sample), named_columns(sample, given)
    onward = [field.name for path in _paths(joined, ()) if may_join for field in joined.at(path) if field.is_linked]
    found = likely_lines(joined.sample([*sample.fields, *onward]), [key, *_composite(relation)], item, onward)
    found = [_as_sales(joined, one) for one in found if key in ((), one.key.names) and not _is_one_thing(joined, one)]
    found.sort(key=lambda one: -one.score)
    readings = [
        line_reading(joined, one, given, may_join=may_join) for one in _varied(joined, found, may_join=may_join)
    ]
    for one in row_readings(sample, key or relation.primary_key, items, found):
        features = {**one.features, "relation_is_attributes": has_rivals and "table" in one.features}
        readings.append(
            replace(one, features=features, why=f"{relation.name}. {one.why}", untried={"table": relation.name})
        )
    for one in readings:
        size = _size(relation) if has_rivals else {}
        yield replace(one, features={**one.features, **size}, basket_is=f"{one.basket_is} in {relation.name}")


def _paths(joined: Joined, start: Path) -> list[Path]:
    links = sorted(joined.table_at(start).links, key=lambda link: -link.parent.first_rows.length)
    return [(*start, link) for link in links[:_LINKS]]


def _is_one_thing(joined: Joined, lines: Lines) -> bool:
    """Whether key and item come through one link, and so tell of that table and not of this one."""

    def link(field: Field) -> Path:
        return (((origin := joined.origins.get(field.name)) and origin.path) or joined.beyond([field]) or ())[:1]

    return bool(link(lines.item)) and link(lines.item) in map(link, lines.key.fields)


def _varied(joined: Joined, found: Sequence[Lines], *, may_join: bool) -> list[Lines]:
    """The best item for each of the best keys, and the best of all by customer. Coarser items come as its groups."""
    by_key: dict[tuple[str, ...], Lines] = {}
    for lines in found:
        by_key.setdefault(lines.key.names, lines)
    chosen = list(by_key.values())[:3]
    for best in chosen[:1]:
        baskets, near, _ = around(joined, best, may_join=may_join)
        customer = customer_among(baskets, [field for field in near if field not in best.key.fields])
        if customer:
            features = {**best.features, "key_is_the_customer": 1}
            chosen.append(replace(best, key=KeyCandidate((customer,), customer, {}), features=features))
    return chosen
