"""What a page calls things: same-basket rules speak of baskets, and later-order rules of customers."""

import re
from dataclasses import dataclass

_UNITS = {"s": "second", "min": "minute", "h": "hour", "d": "day", "w": "week", "y": "year"}


@dataclass(frozen=True)
class Words:
    """A rule reads: of the 9 {unit}s {having} X, 5 {verb} Y {when}."""

    unit: str = "basket"
    having: str = "with"
    verb: str = "also have"
    verb_for_one: str = "also has"
    when: str = ""
    antecedent: str = "If a basket has"
    consequent: str = "then it tends to have"
    follows: str = "What goes with it"


def words_for(later: str | None, *, new_only: bool) -> Words:
    if later is None:
        return Words()
    return Words(
        unit="customer",
        having="who bought",
        verb="bought",
        verb_for_one="bought",
        when=_when(later) + (" for the first time" if new_only else ""),
        antecedent="If a customer bought",
        consequent="they later bought",
        follows="What follows it",
    )


def _when(span: str) -> str:
    if length := re.fullmatch(rf"([\d.]+)\s*({'|'.join(_UNITS)})", span.lower()):
        return f"within {length[1]} {_UNITS[length[2]]}{'' if length[1] == '1' else 's'}"
    return {"next": "in their next order", "any": "later"}[span]
