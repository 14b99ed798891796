"""What an expression takes a file's cell for, judged by what it does with the cell.

A cell has no type: 007 is a code in `code = '007'` and a number in `code > 5`, and 11/20/2011 is a date in
`day >= '2011-06'`.
"""

import re
from collections.abc import Callable
from typing import Any, Literal, TypeAlias

from sqlglot import exp

from miner.errors import InputError, UsageError
from miner.readers.conventions import Conventions
from miner.readers.moments import as_sql_time, is_date
from miner.readers.numerals import is_number
from miner.readers.rows import Formula, Gives

# "any" is a number if the cell spells one, and otherwise text. "time or text" is likewise.
CellKind: TypeAlias = Gives | Literal["time", "time or text"]

_ARITHMETIC = (exp.Add, exp.Sub, exp.Mul, exp.Div, exp.Mod, exp.Neg, exp.Abs, exp.Round)
_TEXT_TO_TEXT = (exp.DPipe, exp.Concat, exp.ConcatWs, exp.Trim, exp.Lower, exp.Upper, exp.Replace)
_ON_TEXT = (*_TEXT_TO_TEXT, exp.Like, exp.Glob, exp.Length, exp.StrPosition)
_ORDERINGS = (exp.GT, exp.GTE, exp.LT, exp.LTE, exp.Between)
_EQUALITIES = (exp.EQ, exp.NEQ, exp.Is, exp.NullSafeEQ, exp.NullSafeNEQ, exp.In)
_GIVING_DATES = (exp.Date, exp.CurrentDate, exp.CurrentTimestamp)
_ON_TIMES = ("date", "datetime", "time", "julianday", "unixepoch", "timediff", "strftime")
_ABOUT_NUMBERS = ("unixepoch", "julianday", "auto")  # Modifiers that need the number as it stands.
_MONTH = re.compile(r"([12]\d{3})[-/.](0?[1-9]|1[0-2])")
_YEAR = re.compile(r"[12]\d{3}")
_ISO_START = re.compile(r"[12]\d{3}-(0[1-9]|1[0-2])-\d")


class Operands:
    """Judges the mentions of columns in one expression."""

    def __init__(self, formula: Formula, conventions: Callable[[str], Conventions]) -> None:
        self._formula, self._conventions = formula, conventions
        self.dates: dict[int, str] = {}  # The texts that are compared with a time, in ISO form, by where they start.

    def kind(self, column: Any) -> CellKind:
        node, is_coded = column, False
        while node.parent is not None and _passes_on(node.parent, node):
            node = node.parent
            is_coded |= isinstance(node, exp.Nullif) and node.expression.is_string and is_number(node.expression.name)
        kind = self._formula.gives if node.parent is None else self._operand_kind(column, node)
        return "text" if is_coded and kind == "any" else kind

    def _operand_kind(self, column: Any, node: Any) -> CellKind:
        """`node` is the column, or an expression that may give its cell as it is."""
        parent = node.parent
        if isinstance(parent, exp.Trim) and not parent.expression and parent.parent is not None:
            outer = self._operand_kind(column, parent)
            return outer if outer in ("time", "time or text") else "text"
        if isinstance(parent, _ON_TEXT) or (isinstance(parent, exp.Substring) and node is parent.this):
            return "text"
        if isinstance(parent, exp.Cast):
            return self._cast_kind(parent)
        if isinstance(parent, _ARITHMETIC):
            return "number"
        if isinstance(parent, exp.Date | exp.TsOrDsToTimestamp | exp.TimeToStr) or _is_call(parent, _ON_TIMES):
            modifiers = (one.name.lower() for one in parent.find_all(exp.Literal))
            return "any" if any(one in _ABOUT_NUMBERS for one in modifiers) else "time or text"
        others, is_ordered = [other.unnest() for other in _compared_with(node)], isinstance(parent, _ORDERINGS)
        if self._compares_times(column.name, others, is_ordered=is_ordered):
            return "time" if is_ordered else "time or text"
        # SQLite lets a bare column of numbers equal a text that spells one, and no other expression.
        needs_text = (is_wrapped := node.unnest() is not column) and not is_ordered
        if any(one.is_string or isinstance(one, exp.DPipe) or (needs_text and _gives_text(one)) for one in others[:1]):
            return "text"
        is_measured = any(one.is_number or isinstance(one, _ARITHMETIC) for one in others)
        # A cell such as n/a must fail `ifnull(price, 0) < 10`, which it does as a text and would not as NULL.
        is_capped = is_wrapped and _has_upper_bound(node)
        return "number" if is_ordered and is_measured and not is_capped else "any"

    def _cast_kind(self, cast: Any) -> CellKind:
        if cast.to.is_type(*exp.DataType.TEMPORAL_TYPES):
            raise UsageError(f"{self._formula} casts to a date, which gives a number in SQLite's SQL. Use date(COL).")
        if cast.to.is_type(*exp.DataType.TEXT_TYPES):
            return "text"
        return "number" if self._formula.gives == "number" else "any"

    def _compares_times(self, name: str, others: list[Any], *, is_ordered: bool) -> bool:
        """If so, it also notes the texts among the others."""
        conventions = self._conventions(name)
        results = [one for other in others for one in _results(other)]
        texts = [one for one in results if one.is_string and one.name]
        if not any(map(_is_surely_a_date, results)):
            like_dates = (
                is_date(one.name) or (is_ordered and (_YEAR.fullmatch(one.name) or not is_number(one.name)))
                for one in texts
            )
            dated = (self._conventions(one.name).holds_dates for one in results if isinstance(one, exp.Column))
            if not ((any(like_dates) or any(dated)) and conventions.holds_dates):
                return False
        try:
            self.dates |= {one.meta["start"]: _in_iso(one.name, conventions, strict=is_ordered) for one in texts}
        except InputError as error:
            if is_ordered:
                raise UsageError(f"In {self._formula.flag}, {error}") from None
            return False  # 01/02/2024 equals itself, whichever stands first.
        return True


def _in_iso(text: str, conventions: Conventions, *, strict: bool) -> str:
    """A year or a month sorts just before its first day."""
    if month := _MONTH.fullmatch(text):
        return f"{month[1]}-{month[2]:0>2}" if strict else text
    if is_date(text) or (strict and not (_YEAR.fullmatch(text) or _ISO_START.match(text))):
        return as_sql_time(conventions.moment(text))
    return text


def _is_surely_a_date(node: Any) -> bool:
    if isinstance(node, exp.TimeToStr) or _is_call(node, ("strftime",)):
        form = node.args.get("format") or next(iter(node.expressions), node)
        return bool(form.name.startswith(("%Y-%m", "%F")))
    if not node.is_string:
        return isinstance(node, _GIVING_DATES) or _is_call(node, ("date", "datetime"))
    text = node.name
    return not is_number(text) and bool(_MONTH.fullmatch(text) or (is_date(text) and _YEAR.search(text)))


def _has_upper_bound(node: Any) -> bool:
    return isinstance(node.parent, exp.LT | exp.LTE | exp.Between if node.arg_key == "this" else exp.GT | exp.GTE)


def _is_call(node: Any, names: tuple[str, ...]) -> bool:
    return isinstance(node, exp.Anonymous) and node.name.lower() in names


def _gives_text(node: Any) -> bool:
    if isinstance(node, exp.Cast):
        return bool(node.to.is_type(*exp.DataType.TEXT_TYPES))
    return isinstance(node, (*_TEXT_TO_TEXT, exp.Substring, exp.Format)) or _is_call(node, ("printf",))


def _passes_on(parent: Any, node: Any) -> bool:
    """Whether the parent's result may be this very argument."""
    if isinstance(parent, exp.If | exp.Case):
        return bool(node.arg_key != "this")
    if isinstance(parent, exp.Collate):
        return node is parent.this
    return isinstance(parent, exp.Paren | exp.Coalesce | exp.Nullif | exp.Greatest | exp.Least)


def _results(node: Any) -> list[Any]:
    """What an expression may give as it is."""
    passed = [one for one in node.iter_expressions() if _passes_on(node, one)]
    return [result for one in passed for result in _results(one)] or [node]


def _compared_with(node: Any) -> list[Any]:
    parent = node.parent
    if isinstance(parent, exp.Tuple):
        rows = (row.expressions for row in _compared_with(parent) if isinstance(row, exp.Tuple))
        return [row[node.index] for row in rows if len(row) > node.index]
    if isinstance(parent, exp.Case) and node is parent.this:
        return [branch.this for branch in parent.args["ifs"]]
    if not isinstance(parent, _ORDERINGS + _EQUALITIES):
        return []
    return [other for other in parent.iter_expressions() if other is not node] if node is parent.this else [parent.this]
