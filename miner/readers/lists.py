"""A cell that holds a whole basket: an array, its text, or delimited text."""

import ast
import csv
import json
import re
import warnings
from collections.abc import Collection, Iterable
from contextlib import suppress
from typing import Any

import numpy as np

from miner.errors import InputError, UsageError
from miner.options.description import Description
from miner.readers.text import shown

LISTS = (list, tuple, set, frozenset, np.ndarray)
_NAMED = {"\\t": "\t", "tab": "\t", "space": " "}


def separator_of(description: Description, single: bool = False) -> str:
    """What --delimiter stands for. Between columns it must be a `single` character."""
    given = "," if description.delimiter is None else description.delimiter
    separator = _NAMED.get(given.lower(), given)
    if not separator or (single and len(separator) > 1) or separator in ('"', "\n", "\r", "\0"):
        raise UsageError(f"--delimiter {given!r} cannot separate cells. Give one character, `tab` or `space`.")
    return separator


def items_of(cell: Any, separator: str) -> Collection[Any]:
    if not isinstance(cell, str):
        return cell if isinstance(cell, LISTS) else [cell]
    text = cell.strip()
    if text.startswith(("[", "{")) and (listed := _written_list(text)) is not None:
        return listed
    return list(map(str.strip, text.split(separator)))


def first_nested(values: Iterable[Any]) -> int:
    """The position of the first value that is no single item, or -1."""
    nested = (*LISTS, dict)
    if not any(issubclass(kind, nested) for kind in set(map(type, values))):
        return -1
    return next(index for index, value in enumerate(values) if isinstance(value, nested))


def _written_list(text: str) -> Collection[Any] | None:
    """An array as JSON, Python or Postgres writes it."""
    with suppress(ValueError, RecursionError):
        value = json.loads(text)
        return value if isinstance(value, list) else [value] if value else []
    inner = text[1:-1]
    if text[0] == "[" and inner.lstrip().startswith(("'", '"')):
        # NumPy writes no commas, and Python would join its strings into one.
        if not re.search(r"'\s+'", inner):
            with suppress(ValueError, SyntaxError, TypeError, RecursionError, MemoryError), warnings.catch_warnings():
                warnings.simplefilter("ignore")
                if isinstance(value := ast.literal_eval(text), list):
                    return value
        raise InputError(f"{shown(text)} is not a whole JSON array. Correct it.")
    if text[0] + text[-1] in ("[]", "{}") and text[0] not in inner and "," in inner + "," * (text[0] == "{"):
        with suppress(csv.Error):
            cells = next(csv.reader([inner], escapechar="\\", skipinitialspace=True, strict=True))
            return [cell.strip() for cell in cells if cell != "NULL"]
    return None
