"""Quantities in a list of items, as in `2× Soap, 1× Comb`. In `10x Zoom Lens` the same letters are part of a name.

One cell cannot tell the two apart, so the column as a whole decides.
"""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable
from functools import cache
from typing import NamedTuple, TypeAlias

Forms: TypeAlias = tuple[str, ...]  # How a column writes its quantities: keys of _PATTERNS, and perhaps EVERY_ITEM.

EVERY_ITEM = "1× item"  # Even a single one is counted, so only a quantity starts an item.
_LIKE_A_NAME, _TRAILING = "2x item", "item × 2"
_COUNT = r"[-−]?[0-9]{1,6}(?:[.,][0-9]{1,3})?"
_GAP = r"[^\S\n\t]"  # Web pages have no-break spaces.
_SIGNS = {
    "2× item": rf"(?:{_GAP}?×{_GAP}++(?![0-9]+\s*$)|×(?=\D))",
    "2 x item": rf"{_GAP}x{_GAP}++(?![0-9]+\b)",
    _LIKE_A_NAME: rf"x{_GAP}++",
}
_PATTERNS = {form: re.compile(rf"(?P<count>{_COUNT}){sign}(?P<name>\S.*)", re.DOTALL) for form, sign in _SIGNS.items()}
_PATTERNS[_TRAILING] = re.compile(rf"(?P<name>.*[^\s0-9]){_GAP}×{_GAP}?(?P<count>[-−]?[0-9]{{1,6}})", re.DOTALL)
ALL_FORMS: Forms = tuple(_PATTERNS)
MAY_BE_COUNTED = re.compile(rf"×|[0-9]{_GAP}?x{_GAP}")


class Counted(NamedTuple):
    form: str
    quantity: float
    name: str


def counted_item(piece: str, forms: Forms = ALL_FORMS) -> Counted | None:
    for form, pattern in _PATTERNS.items():
        if form in forms and (match := pattern.fullmatch(piece)):
            return Counted(form, float(match["count"].replace(",", ".").replace("−", "-")), match["name"])
    return None


@cache
def item_starts(separator: str, forms: Forms) -> re.Pattern[str]:
    """The separators that a quantity follows."""
    signs = "|".join(sign for form, sign in _SIGNS.items() if form in forms)
    return re.compile(rf"(?:{re.escape(separator)}|\n)\s*+(?={_COUNT}(?:{signs}))")


class Census:
    """What a column's lists show of quantities. It keeps each distinct piece, and no cell."""

    def __init__(self) -> None:
        self._pieces: set[str] = set()
        self._cells = self._opened = 0

    def add(self, pieces: Iterable[str]) -> None:
        if filled := list(filter(None, pieces)):
            self._pieces.update(filled)
            self._cells += 1
            self._opened += counted_item(filled[0], tuple(_SIGNS)) is not None

    def has_other_forms(self, forms: Forms) -> bool:
        return any(one.form not in forms for one in map(counted_item, self._pieces) if one)

    def forms(self, *, are_quantities: bool = False) -> Forms:
        """With `are_quantities`, the user has said so, and only EVERY_ITEM is in question."""
        by_form: dict[str, list[Counted]] = defaultdict(list)
        bare = set()
        for piece in self._pieces:
            if one := counted_item(piece):
                by_form[one.form].append(one)
            else:
                bare.add(piece)
        leading = {form: found for form, found in by_form.items() if form != _TRAILING}
        if leading and 2 * self._opened > self._cells and _counts_every_item(leading, bare, are_quantities):
            return (*(form for form in ALL_FORMS if form in leading or are_quantities), EVERY_ITEM)
        if are_quantities:
            return ALL_FORMS
        return tuple(form for form in ALL_FORMS if _are_quantities(form, by_form[form], bare))


def _counts_every_item(leading: dict[str, list[Counted]], bare: set[str], is_said: bool) -> bool:
    """The bare pieces would then be the ends of names, so they must not mostly be names themselves."""
    found = [one for some in leading.values() for one in some]
    names = {one.name for one in found}
    if not bare:
        return bool(_singles(found)) or len(names) > 1
    is_clear = is_said or len(names) > 1 or _LIKE_A_NAME not in leading
    return is_clear and bool(_singles(found)) and 2 * len(bare & names) <= len(bare)


def _are_quantities(form: str, found: Collection[Counted], bare: set[str]) -> bool:
    """Few names begin with a count of 1. Where only multiples are counted, most of their names also stand alone."""
    names, singles = {one.name for one in found}, _singles(found)
    shown = len(names & bare | singles)
    if form == _LIKE_A_NAME:
        return shown > 1 and 2 * shown >= len(names)
    return 0 < len(names) <= 2 * shown or (len(found) > len(bare) and len(names) > 1)


def _singles(found: Collection[Counted]) -> set[str]:
    return {one.name for one in found if abs(one.quantity) == 1}
