"""A cell that holds a whole basket: an array, its text as any language prints it, or delimited text."""

import ast
import json
import re
import warnings
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress
from functools import cache
from typing import Any, NamedTuple

import numpy as np

from miner.errors import InputError, UsageError
from miner.options.description import Description
from miner.readers.quantities import EVERY_ITEM, MAY_BE_COUNTED, Census, Forms, counted_item, item_starts
from miner.readers.text import shown

LISTS = (list, tuple, set, frozenset, np.ndarray)
SEPARATORS = ",;|\t "  # The usual ones.
QUANTITIES, REFUNDS = "quantities in lists", "items with a quantity of 0 or less"
_NAMED = {"\\t": "\t", "tab": "\t", "space": " ", "\\n": "\n", "newline": "\n"}

# Python, NumPy, R and Scala put a type's name around the elements.
_WRAPPER = r"(?:frozenset|set|array|c|list|List|Vector|WrappedArray|ArraySeq|ArrayBuffer)"
_BRACKETED = re.compile(rf"[\[{{(]|{_WRAPPER}\(")
_EMPTY = re.compile(r"(?:character|integer|numeric)\(0\)")
_NUMPY = re.compile(r"^array\((\[.*\])(?:,\s*dtype=[^,]{1,20})?\)$", re.DOTALL)
_QUOTED = r"""'(?:[^'\\]++|\\.)*+'|"(?:[^"\\]++|\\.)*+\""""
_PARENTHESES = r"\([^()\n]*+\)"
_CLOSERS = {"[": "]", "{": "}", "(": ")"}
_MISSING = {"NULL", "null", "None", "nan", "NaN", "NA"}
_NUMBERS = re.compile(r"-?[0-9.]++(?:\s++-?[0-9.]++)++")


def separator_of(description: Description, single: bool = False) -> str:
    """What --delimiter stands for. Between columns it must be a `single` character."""
    given = "," if description.delimiter is None else description.delimiter
    separator = _NAMED.get(given.lower(), given)
    if not separator or (single and (len(separator) > 1 or separator == "\n")) or separator in ('"', "\r", "\0"):
        raise UsageError(f"--delimiter {given!r} cannot separate cells. Give one character, `tab` or `space`.")
    return separator


def items_of(cell: Any, separator: str, forms: Forms = (), left_out: Counter[str] | None = None) -> Collection[Any]:
    """`forms` is how the cell's column writes quantities. They are dropped, and so is an item that was given back."""
    if not isinstance(cell, str):
        return cell if isinstance(cell, LISTS) else [cell]
    text = cell.strip()
    if (listed := written_list(text, separator)) is not None:
        return listed
    if not forms or not MAY_BE_COUNTED.search(text):
        return _split(text, separator)
    if EVERY_ITEM in forms and counted_item(text, forms):
        pieces = [piece.strip() for piece in item_starts(separator, forms).split(text.removesuffix(separator))]
    else:
        pieces = _split(text, separator)
    items = []
    for piece in pieces:
        if (one := counted_item(piece, forms)) is None or one.quantity > 0:
            items.append(one.name if one else piece)
        if one and left_out is not None:
            left_out[QUANTITIES if one.quantity > 0 else REFUNDS] += 1
    return items


def census_of(cells: Iterable[tuple[str, str]]) -> Census:
    """Of a column, given each cell with its separator."""
    census = Census()
    for cell, separator in cells:
        with suppress(InputError):  # The load will name the cell's row.
            if written_list(text := cell.strip(), separator) is None:
                census.add(_split(text, separator))
    return census


def is_plain_piece(piece: str, description: Description) -> bool:
    """Whether `items_of` surely gives this piece, stripped, of any cell that was cut at every separator."""
    text = piece.strip()
    may_open_list = text[:1] in ("'", '"') or _BRACKETED.match(text) or _EMPTY.fullmatch(text)
    is_sign = text == "x" and separator_of(description).isspace()
    may_be_quantity = description.quantities != "keep" and (is_sign or MAY_BE_COUNTED.search(f"{text} "))
    return not (may_open_list or may_be_quantity or "\n" in text or "(" in re.sub(_PARENTHESES, "", text))


def first_nested(values: Iterable[Any]) -> int:
    """The position of the first value that is no single item, or -1."""
    nested = (*LISTS, dict)
    if not any(issubclass(kind, nested) for kind in set(map(type, values))):
        return -1
    return next(index for index, value in enumerate(values) if isinstance(value, nested))


class Unsplit(NamedTuple):
    separator: str
    item: str
    is_clear: bool  # Whether there is enough of it to stop a load.


def unsplit(items: Sequence[str], *, all_single: bool) -> Unsplit | None:
    """A separator at which these items still seem to be lists, and one such item."""
    known = set(items)
    for mark in SEPARATORS:
        parts = {item: set(map(str.strip, item.split(mark))) for item in items if mark in item}
        joined = [item for item in parts if parts[item] <= known]
        if mark != " " and joined and (all_single or 10 * len(joined) > len(items)):
            return Unsplit(mark, joined[0], is_clear=True)
        if all_single and 2 * len(parts) > len(items):
            # Lists are many combinations of few parts. Names have more words than there are names.
            is_clear = len(parts) >= 10 and len(set().union(*parts.values())) < len(parts)
            is_clear |= mark not in ", " and _has_moving_part(parts, mark)
            return Unsplit(mark, (joined or list(parts))[0], is_clear)
    return None


def _has_moving_part(texts: Iterable[str], mark: str) -> bool:
    """In a path such as Drinks|Tea, a part keeps its place. In lists it does not."""
    placed = {(part.strip(), place) for text in texts for place, part in enumerate(text.split(mark)) if part.strip()}
    return len(placed) > len({part for part, _ in placed})


def written_list(text: str, separator: str = ",") -> Collection[Any] | None:
    """The elements of an array that was printed, or None if the text is not one."""
    if text[:1] in ("'", '"'):  # Quoted elements need no brackets.
        with suppress(InputError):
            return _elements(f"[{text}]", separator)
    if not _BRACKETED.match(text):
        return [] if _EMPTY.fullmatch(text) else None
    with suppress(ValueError, RecursionError):
        value = json.loads(text)
        return value if isinstance(value, list) else [value] if value else []
    if text[0] == "(" and text[1:2] not in "'\")" and separator not in text:
        return None  # A remark, such as (none).
    return _elements(_NUMPY.sub(r"\1", text), separator)


def _split(text: str, separator: str) -> list[str]:
    """At the separator and at line ends, but not inside the parentheses of Latte (large, oat)."""
    if "(" in text:
        return [part.strip() for part in _plain_part(separator).findall(text)]
    return list(map(str.strip, text.replace("\n", separator).split(separator)))


@cache
def _plain_part(separator: str) -> re.Pattern[str]:
    mark = re.escape(separator)
    return re.compile(rf"((?:{_PARENTHESES}|(?!{mark})[^\n])*+)(?:{mark}|\n|\Z)")


@cache
def _token(separator: str) -> re.Pattern[str]:
    mark = f"(?:{re.escape(separator)}|,)"
    return re.compile(
        rf"""\s*+(?:(?P<open>{_WRAPPER}\(|[\[{{]|\A\(|\((?=['"]))|(?P<close>[\]}})])|{mark}"""
        rf"|np\.\w+\((?P<typed>{_QUOTED}|[^()]*+)\)|u?(?P<quoted>{_QUOTED})"
        rf"|(?P<bare>(?:{_PARENTHESES}|\[[^\[\]]*+\]|\\.|(?!{mark})[^\]}})])++))",
        re.DOTALL,
    )


def _elements(text: str, separator: str) -> list[Any] | None:
    """Lists of bare words may nest, as in [Salsa, [Rice, Beans]]. Quoted ones that do are records, or pairs."""
    awaited: list[str] = []
    tokens: list[tuple[str, str]] = []
    end, is_nested, follows_quote = 0, False, False
    while match := _token(separator).match(text, end):
        kind, end = match.lastgroup, match.end()
        if kind == "open":
            is_nested |= bool(awaited) and not re.fullmatch(rf"{_WRAPPER}\(\s*.", text[: min(end, 20)])
            awaited.append(_CLOSERS[match[kind][-1]])
        elif kind == "close":
            if awaited.pop() != match[kind]:
                end = 0
            if not awaited or not end:
                break
        elif kind == "bare" and (follows_quote or match[kind][0] in "'\""):
            break
        elif kind:
            tokens.append((kind, match[kind].strip()))
        follows_quote = kind == "quoted"
    is_quoted = re.match(rf"""(?:{_WRAPPER}\(|[\[{{(\s])++u?['"]""", text) is not None
    if awaited or end < len(text):
        if is_quoted:
            raise InputError(f"{shown(text)} is not a whole JSON array, nor another list of items. Correct it.")
        return None
    if is_nested and is_quoted and text[0] != "{":
        raise InputError(f"{shown(text)} is not a flat list. Give a list of single items.")
    if any(kind == "bare" and (token == "..." or " ... " in token) for kind, token in tokens):
        raise InputError(f"{shown(text)} was cut short when it was printed. Save it again, as a list or as JSON.")
    if len(tokens) == 1 and tokens[0][0] == "bare" and text[0] == "[" and _NUMBERS.fullmatch(tokens[0][1]):
        return [number.removesuffix(".") for number in tokens[0][1].split()]  # NumPy writes no commas.
    missing = {"NULL"} if text[0] == "{" and "'" not in text else _MISSING
    return [
        _literal(token) if kind != "bare" or (is_quoted and text[0] != "{") else re.sub(r"\\(.)", r"\1", token)
        for kind, token in tokens
        if token not in missing
    ]


def _literal(token: str) -> Any:
    is_quoted = token[:1] in ("'", '"')
    if is_quoted and "\\" not in token:
        return token[1:-1]
    with suppress(ValueError, SyntaxError, TypeError, RecursionError, MemoryError), warnings.catch_warnings():
        warnings.simplefilter("ignore")
        return ast.literal_eval(token)
    return re.sub(r"\\(.)", r"\1", token[1:-1]) if is_quoted else token
