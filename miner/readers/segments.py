"""--segment: what it declares, and a basket's values, which travel together as one JSON array."""

import json
import re
from collections.abc import Callable, Iterable, Sequence
from typing import TypeAlias

from miner.errors import UsageError
from miner.options.description import Description
from miner.readers.rows import Formula
from miner.readers.text import find_column, loosely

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


def merged(parts: Iterable[bytes], disputes: Disputes) -> bytes:
    """The values of a basket whose rows were read in several parts."""
    each = [set(values) - {None} for values in zip(*map(json.loads, parts), strict=True)]
    disputes.update(place for place, values in enumerate(each) if len(values) > 1)
    return joined_values(min(values, default="") for values in each).encode()


def dispute_warnings(description: Description, disputes: Disputes) -> list[str]:
    return [
        f"The rows of some baskets disagree on --segment {name}. There the least value wins, in code-point order."
        for place, name in enumerate(declared_segments(description))
        if place in disputes
    ]


def joined_values(values: Iterable[str]) -> str:
    return json.dumps([value or None for value in values], ensure_ascii=False, separators=(",", ":"))
