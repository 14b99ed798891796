"""--segment: what it declares, and a basket's values, which travel together as one JSON array."""

import json
import re
from collections.abc import Callable, Iterable, Sequence
from typing import TypeAlias

import numpy as np

from miner.errors import UsageError
from miner.options.description import Description
from miner.readers.columns import Places, combine, values_at
from miner.readers.rows import Column, Formula
from miner.readers.text import check_texts, find_column, loosely

Disputes: TypeAlias = set[int]  # The places of the segments on which the rows of some basket disagree.

_NAMED = re.compile(r"\s*(\w[\w \-]*?)\s*=(?!=)\s*(\S.*)", re.DOTALL)


def declared_segments(description: Description) -> dict[str, str]:
    """Of a settled description: each segment's column or expression, by its name."""
    named = (None if text in description.header else _NAMED.fullmatch(text) for text in description.segment)
    return dict((one[1], one[2]) if one else (text, text) for text, one in zip(description.segment, named, strict=True))


def settled_segments(given: Sequence[str], columns: Sequence[str], real: Callable[[str], str]) -> tuple[str, ...]:
    """With each column spelled as `real` gives it."""
    known, settled = set(map(loosely, columns)), dict[str, str]()
    for text in given:
        if loosely(text) not in known and (named := _NAMED.fullmatch(text)):
            name, source = named.groups()
            text = f"{name}={real(source) if loosely(source) in known else source}"
        elif loosely(text) in known or not re.search(r"[=<>(|'+*/%]", text):
            name = text = real(text)
        else:
            raise UsageError(f"--segment {text!r} is no column. Give an expression a name, as in --segment NAME=EXPR.")
        if settled.setdefault(loosely(name), text) != text:
            raise UsageError(f"Two of --segment are named {name!r}. Give one another name, as in OTHER=COL.")
    return tuple(settled.values())


def segments_in(description: Description, columns: Sequence[str], where: str) -> list[str | Formula]:
    """Each --segment as one of these columns, or else as a formula."""
    return [
        find_column(source, columns, where) if source in description.header else Formula("--segment", source)
        for source in declared_segments(description).values()
    ]


def segments_of(
    keys: Column, columns: Sequence[Column], nulls: set[str], places: Places, disputes: Disputes
) -> list[str]:
    """For each key. The least value wins, and a row with none leaves it to the basket's other rows."""
    winners = []
    for place, column in enumerate(columns):
        places.convert(column, lambda value: check_texts([value], "segment"))
        ranks = {value: rank for rank, value in enumerate(sorted(set(column.values) - nulls))}
        ranked = np.array([ranks.get(value, len(ranks)) for value in column.values])[column.codes]
        least = np.full(len(keys.values), len(ranks))
        np.minimum.at(least, keys.codes, ranked)
        if ((ranked != least[keys.codes]) & (ranked < len(ranks))).any():
            disputes.add(place)
        winners.append(Column([*ranks, ""], least))
    firsts, codes = combine(winners, len(keys.values))
    texts = list(map(_joined, zip(*(values_at(column, firsts) for column in winners), strict=True)))
    return list(map(texts.__getitem__, codes.tolist()))


def merged(parts: Iterable[bytes], disputes: Disputes) -> bytes:
    """The values of a basket whose rows were read in several parts."""
    each = [set(values) - {None} for values in zip(*map(json.loads, parts), strict=True)]
    disputes.update(place for place, values in enumerate(each) if len(values) > 1)
    return _joined(min(values, default="") for values in each).encode()


def dispute_warnings(description: Description, disputes: Disputes) -> list[str]:
    return [
        f"The rows of some baskets disagree on --segment {name}. There the least value wins, in code-point order."
        for place, name in enumerate(declared_segments(description))
        if place in disputes
    ]


def _joined(values: Iterable[str]) -> str:
    return json.dumps([value or None for value in values], ensure_ascii=False, separators=(",", ":"))
