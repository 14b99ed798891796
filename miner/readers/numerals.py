"""Numbers as people write them: 1.5, 1,5, 1,234.5, 1.234,5 and 1 234,5."""

import math
import re
from collections.abc import Callable

from miner.errors import InputError

_GAPS = " \u00a0\u202f'’"
_NO_GAPS = str.maketrans("", "", _GAPS)
_NARROW = str.maketrans("０１２３４５６７８９．，－", "0123456789.,-")


def _written_with(mark: str, grouping: str) -> re.Pattern[str]:
    whole = rf"(?:\d+|[1-9]\d{{0,2}}(?:[{grouping}{_GAPS}]\d{{3}})+)"
    return re.compile(rf"[-+−]?(?:{whole}(?:[{mark}]\d*)?|[{mark}]\d+)(?:[eE][-+]?\d+)?", re.ASCII)


_FORMS = {".": _written_with(".", ","), ",": _written_with(",", ".")}


def _marks(text: str) -> list[str]:
    return [
        mark for mark, form in _FORMS.items() if form.fullmatch(text if text.isascii() else text.translate(_NARROW))
    ]


def is_number(text: str) -> bool:
    return bool(_marks(text))


def proven_mark(text: str) -> str | None:
    """The decimal mark that a number such as 1,5 or 1,234,567 can only have."""
    marks = _marks(text)
    return marks[0] if len(marks) == 1 else None


def number_of(text: str, decimal_mark: Callable[[str], str | None]) -> int | float | None:
    """The finite number that a text spells, if any. `decimal_mark` is asked only about the likes of 1,234."""
    if text.isascii() and text.isdigit() and len(text) < 19:
        return int(text)
    text = text.translate(_NARROW)
    marks = _marks(text)
    if not marks:
        return None
    mark = decimal_mark(text) if len(marks) > 1 and ("," in text or "." in text) else marks[0]
    if mark is None:
        raise InputError(
            f"{text!r} could have a decimal mark or a thousands separator, and its column does not show which. "
            "Save the numbers with a decimal point and no thousands separator."
        )
    digits = text.translate(_NO_GAPS).replace("," if mark == "." else ".", "").replace(",", ".").replace("−", "-")
    if len(digits) < 19 and digits.lstrip("+-").isdigit():
        return int(digits)
    number = float(digits)
    return number if math.isfinite(number) else None
