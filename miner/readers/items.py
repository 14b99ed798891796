"""From a cell's text to an item: --null, --fold-case and --ignore-item."""

import unicodedata
from collections.abc import Callable, Iterable
from functools import cache, partial

import numpy as np

from miner.compute.arrays import Ints
from miner.options.description import Description
from miner.readers.columns import Places
from miner.readers.rows import Column
from miner.readers.text import check_texts, clean, shown
from miner.text import globs
from miner.text.shell import in_quotes

NULL, IGNORED = -1, -2
MISSING = "(missing)"  # With --outcome, an empty cell is a condition too.
PLACEHOLDERS = {
    *("null", "n/a", "#n/a", "na", "<na>", "nan", "nat", "\\n", "(null)", "(blank)", "undefined"),
    *("?", "-", "--", "---"),
}


def normal_item(text: str, description: Description) -> str:
    """An item as the dataset spells it."""
    return unicodedata.normalize("NFC", text.casefold()) if description.fold_case else text


def null_texts(description: Description) -> set[str]:
    return {"", *description.null, *map(clean, description.null)}


def no_outcomes(description: Description) -> set[str]:
    """With what programs write for a gap. A dash or N/A may well mean that nothing went wrong."""
    gaps = {"NA", "<NA>", "#N/A", "NaN", "nan", "NULL", "null", "\\N", "?"}
    return null_texts(description) | (gaps - {description.outcome_parts[1]})


class ItemReader:
    """Numbers the items of one load, judging each distinct text once."""

    def __init__(self, description: Description) -> None:
        self._description = description
        self._nulls = self._folded(null_texts(description))
        self._ignored = self._folded([*description.ignore_item, *map(clean, description.ignore_item)])
        self._globs = globs.any_of(description.ignore_regexes.get(one) or globs.as_regex(one) for one in self._ignored)
        self._memos: dict[str, Callable[[str], int]] = {}  # By prefix. Looking up a known text runs no Python.
        self._numbers: dict[str, int] = {}
        self._placeholders: dict[str, str] = {}
        self.items: list[str] = []

    def numbers(self, column: Column, places: Places, prefix: str = "") -> Ints:
        """Each row's place in `items`, or NULL or IGNORED."""
        if prefix not in self._memos:
            self._memos[prefix] = cache(partial(self._number, prefix))
        return np.array(places.convert(column, self._memos[prefix]), dtype=np.int64)[column.codes]

    def warnings(self) -> list[str]:
        found = []
        if example := _clash(self.items, str.casefold):
            found.append(f"The items {example} differ only in case. --fold-case merges them.")
        if example := _clash(self.items, lambda item: " ".join(item.split())):
            found.append(f"The items {example} differ only in their spaces. If they are one item, spell them alike.")
        for value, item in sorted(self._placeholders.items())[:5]:
            # As a pattern, ? would match other items too.
            alone = "" if "?" in item or "*" in item else f"--ignore-item {in_quotes(item)}, or "
            found.append(
                f"The item {shown(item)} looks like a placeholder. "
                f"Leave it out with {alone}--null {in_quotes(value)} for every column."
            )
        return found

    def _folded(self, texts: Iterable[str]) -> set[str]:
        return {normal_item(text, self._description) for text in texts}

    def _number(self, prefix: str, value: str) -> int:
        if normal_item(value, self._description) in self._nulls:
            if not self._description.outcome:
                return NULL
            value = MISSING
        item = normal_item(prefix + value, self._description)
        if item in self._ignored or self._globs.match(item):
            return IGNORED
        if item not in self._numbers:
            check_texts([item], "item")
            self._numbers[item] = len(self.items)
            self.items.append(item)
            # In a column of categories, "none" is usually a true answer.
            if value.lower() in PLACEHOLDERS or (value.lower() == "none" and not prefix):
                self._placeholders.setdefault(value, item)
        return self._numbers[item]


def _clash(items: list[str], form: Callable[[str], str]) -> str | None:
    """Two items that have the same form, and how many more such there are."""
    spellings: dict[str, list[str]] = {}
    if len(set(map(form, items))) == len(items):
        return None
    for item in items:
        spellings.setdefault(form(item), []).append(item)
    first, *others = sorted(sorted(alike) for alike in spellings.values() if len(alike) > 1)
    return f"{shown(first[0])} and {shown(first[1])}" + (f", and {len(others):,} more pairs," if others else "")
