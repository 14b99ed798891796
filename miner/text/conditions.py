"""A table's items as people write them."""

import re

_BIN = re.compile(r"(.*)=[(\[](-inf|[-+.e0-9]+),(inf|[-+.e0-9]+)\)", re.DOTALL)


def condition_of(item: str) -> str:
    """size=[930.15,inf) is size ≥ 930.15. Other items stay as they are."""
    if not (match := _BIN.fullmatch(item)):
        return item
    column, low, high = match.groups()
    if low == "-inf":
        return f"{column} has a value" if high == "inf" else f"{column} < {high}"
    return f"{column} ≥ {low}" if high == "inf" else f"{low} ≤ {column} < {high}"
