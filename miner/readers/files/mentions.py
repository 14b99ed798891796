"""The columns that an expression mentions, and what each mention takes its cell for.

A file's cell has no type: 007 is a code in `code = '007'` and a number in `code > 5`. The parser serves only to tell
which. SQLite runs the text as it was written, with other names for the columns.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

from sqlglot import Token, TokenType, exp
from sqlglot.dialects.sqlite import SQLite
from sqlglot.errors import SqlglotError

from miner.errors import InputError, UsageError
from miner.readers.rows import Formula, Gives
from miner.readers.text import clean, find_column, loosely

# Any other word of SQL, such as `order` or `date`, may name a column without quotes.
_RESERVED = frozenset(
    "and as between case cast collate current_date current_time current_timestamp distinct else end escape exists "  # noqa: SIM905
    "false from glob in is isnull like not notnull null or select then true values when where".split()
)
_ARITHMETIC = (exp.Add, exp.Sub, exp.Mul, exp.Div, exp.Mod, exp.Neg, exp.Abs, exp.Round)
_ON_TEXT = (exp.DPipe, exp.Like, exp.Glob, exp.Length, exp.Trim, exp.Lower, exp.Upper, exp.StrPosition, exp.Replace)
_ORDERINGS = (exp.GT, exp.GTE, exp.LT, exp.LTE, exp.Between)
_EQUALITIES = (exp.EQ, exp.NEQ, exp.Is, exp.NullSafeEQ, exp.NullSafeNEQ, exp.In)


class Mention(NamedTuple):
    column: str
    kind: Gives  # "any" is a number if the cell spells one, and otherwise text.


def bind(formula: Formula, columns: Sequence[str], source: str) -> tuple[str, list[Mention]]:
    """The expression, in brackets, with _0, _1, … for its columns; and what each of those stands for."""
    text = f"({formula.text}\n)"
    tokens, tree = _parse(formula, text, set(map(loosely, columns)))
    # The cells that a text is compared with are cleaned too.
    strings = (one for one in tokens if one.token_type == TokenType.STRING and one.text == one.text.strip())
    edits = {(one.start, one.end): "'" + clean(one.text).replace("'", "''") + "'" for one in strings}
    mentions: dict[Mention, int] = {}
    for node in sorted(tree.find_all(exp.Column), key=lambda one: one.this.meta.get("start", 0)):
        if "start" in (place := node.this.meta):
            mention = Mention(_column(node.name, formula, columns, source), _kind(node, formula.gives))
            edits[place["start"], place["end"]] = f" _{mentions.setdefault(mention, len(mentions))} "
    for (start, end), other in sorted(edits.items(), reverse=True):
        text = text[:start] + other + text[end + 1 :]
    return text, list(mentions)


def _parse(formula: Formula, text: str, known: set[str]) -> tuple[list[Token], Any]:
    dialect = SQLite()
    try:
        tokens = dialect.tokenize(text)
        for before, token, after in zip(tokens, tokens[1:], tokens[2:], strict=False):
            word = text[token.start : token.end + 1]
            is_name = word.isidentifier() and loosely(word) in known and word.lower() not in _RESERVED
            is_type = before.token_type in (TokenType.ALIAS, TokenType.COLLATE)
            if is_name and not is_type and after.token_type != TokenType.L_PAREN:
                token.token_type, token.text = TokenType.IDENTIFIER, word
        trees = dialect.parser().parse(tokens, text)
    except (SqlglotError, RecursionError):
        trees = []
    if len(trees) != 1 or not isinstance(trees[0], exp.Paren | exp.Subquery):
        raise UsageError(
            f"{formula} is not one expression in SQLite's SQL. Check its brackets and quotes: "
            "text takes 'single' quotes, and a name with spaces \"double\"."
        )
    return tokens, trees[0]


def _column(name: str, formula: Formula, columns: Sequence[str], source: str) -> str:
    try:
        return find_column(name, columns, source)
    except InputError as error:
        if loosely(name) in map(loosely, columns):
            raise
        raise InputError(f"{error} In {formula.flag}, text takes 'single' quotes and names \"double\".") from None


def _kind(node: Any, gives: Gives) -> Gives:
    parent = node.parent
    if parent is None:
        return gives
    if isinstance(parent, exp.Paren | exp.Collate) or (gives != "any" and _passes_on(parent, node)):
        return _kind(parent, gives)
    if isinstance(parent, _ON_TEXT) or (isinstance(parent, exp.Substring) and node is parent.this):
        return "text"
    if isinstance(parent, exp.Cast):
        return "text" if parent.to.is_type(*exp.DataType.TEXT_TYPES) else "number" if gives == "number" else "any"
    if isinstance(parent, _ARITHMETIC):
        return "number"
    others = [other.unnest() for other in _compared_with(parent, node)]
    if any(other.is_string or isinstance(other, exp.DPipe) for other in others[:1]):
        return "text"
    is_ordered = isinstance(parent, _ORDERINGS) and any(one.is_number or isinstance(one, _ARITHMETIC) for one in others)
    return "number" if is_ordered else "any"


def _passes_on(parent: Any, node: Any) -> bool:
    """Whether the parent's result may be this very argument."""
    if isinstance(parent, exp.If | exp.Case):
        return bool(node.arg_key != "this")
    return isinstance(parent, exp.Coalesce | exp.Nullif | exp.Greatest | exp.Least)


def _compared_with(parent: Any, node: Any) -> list[Any]:
    if isinstance(parent, exp.Case) and node is parent.this:
        return [branch.this for branch in parent.args["ifs"]]
    if not isinstance(parent, _ORDERINGS + _EQUALITIES):
        return []
    return [other for other in parent.iter_expressions() if other is not node] if node is parent.this else [parent.this]
