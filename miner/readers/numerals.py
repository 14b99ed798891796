"""Numbers as people write them: 1.5, 1,5, 1,234.5, 1.234,5, 1 234,5, -$3.00 and (2.50)."""

import math
import re
from collections.abc import Callable

from miner.errors import InputError

_GAPS = " \u00a0\u202f'’"
_NO_GAPS = str.maketrans("", "", _GAPS)
_CURRENCY = r"(?:[A-Z]{0,2}\$|[€£¥￥₹₩₽₺₪₫฿₴₱₦元円]|zł|Kč|kr\.?|USD|EUR|GBP|CHF)"
_MONEY = re.compile(
    rf"(\()?([-+−]?)(?:{_CURRENCY}\s?([-+−]?[\d.,]\S*?(?:\s\d\S*?)*?)|([\d.,].*?)\s?{_CURRENCY})(?(1)\))"
)
_DEBIT = re.compile(rf"(?:{_CURRENCY}\s*)?\(([\d.,][\d.,{_GAPS}]*)\)(?:\s?{_CURRENCY})?")
BOOLEANS = {"true": 1, "false": 0}
_TRUTH = dict.fromkeys(["true", "t", "yes", "y", "x", "✓", "✔"], 1) | dict.fromkeys(["false", "f", "no", "n"], 0)
_NARROW = str.maketrans("０１２３４５６７８９．，－", "0123456789.,-")


def _written_with(mark: str, grouping: str) -> re.Pattern[str]:
    whole = rf"(?:\d+|[1-9]\d{{0,2}}(?:[{grouping}{_GAPS}]\d{{3}})+)"
    return re.compile(rf"[-+−]?(?:{whole}(?:[{mark}]\d*)?|[{mark}]\d+)(?:[eE][-+]?\d+)?", re.ASCII)


_FORMS = {".": _written_with(".", ","), ",": _written_with(",", ".")}


def _bare(text: str) -> str:
    """In ASCII digits, and with no currency. Accounts put a negative amount in parentheses."""
    text = text if text.isascii() else text.translate(_NARROW)
    if len(text) < 60 and (money := _MONEY.fullmatch(text)):
        return f"{'-' if money[1] else ''}{money[2]}{money[3] or money[4]}"
    if len(text) < 60 and (debit := _DEBIT.fullmatch(text)):
        return f"-{debit[1]}"
    return text


def _marks(text: str) -> list[str]:
    bare = _bare(text)
    return [mark for mark, form in _FORMS.items() if form.fullmatch(bare)]


def is_number(text: str) -> bool:
    return bool(_marks(text))


def proven_mark(text: str) -> str | None:
    """The decimal mark that a number such as 1,5 or 1,234,567 can only have."""
    marks = _marks(text)
    return marks[0] if len(marks) == 1 else None


def number_of(text: str, decimal_mark: Callable[[str], str | None]) -> int | float | None:
    """The finite number that a text spells, if any."""
    if (digits := digits_of(text, decimal_mark)) is None:
        return None
    if len(digits) < 19 and digits.lstrip("+-").isdigit():
        return int(digits)
    number = float(digits)
    return number if math.isfinite(number) else None


def digits_of(text: str, decimal_mark: Callable[[str], str | None]) -> str | None:
    """A number as Python writes it, with every digit. `decimal_mark` is asked only about the likes of 1,234."""
    if text.isascii() and text.isdigit():
        return text
    text = _bare(text)
    marks = _marks(text)
    if not marks:
        return None
    mark = decimal_mark(text) if len(marks) > 1 and ("," in text or "." in text) else marks[0]
    if mark is None:
        raise InputError(
            f"{text!r} could have a decimal mark or a thousands separator, and its column does not show which. "
            "Save the numbers with a decimal point and no thousands separator."
        )
    return text.translate(_NO_GAPS).replace("," if mark == "." else ".", "").replace(",", ".").replace("−", "-")


def truth_of(text: str) -> int:
    """What a one-hot cell says: 0 for no, 1 for yes, 2 for another amount above zero, and -1 if it is none of these."""
    if text.lower() in _TRUTH:
        return _TRUTH[text.lower()]
    number = number_of(text, lambda _: ".")
    return -1 if number is None else 0 if number <= 0 else 1 if number == 1 else 2


def marks_column(cell: str, name: str) -> bool:
    """Whether a one-hot cell repeats its column's name or its last words, as `Tent` does under `Pack? - Tent`."""
    cell, name = (" ".join(text.casefold().split()) for text in (cell, name))
    if not cell or not name.endswith(cell):
        return False
    before = name.removesuffix(cell)
    if truth_of(cell) == 0:  # The 0 under `Item 0` still says no.
        return cell == "no" and before.endswith(" - ")
    return not (cell[0].isascii() and before[-1:].isalnum())
