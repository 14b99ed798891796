"""The columns that an expression mentions.

The parser serves only to find them, and to tell what each is taken for. SQLite runs the text as it was written, with
other names for the columns.
"""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from sqlglot import Token, TokenType, exp
from sqlglot.dialects.sqlite import SQLite
from sqlglot.errors import SqlglotError

from miner.backends.quoting import literal
from miner.errors import InputError, UsageError
from miner.readers.conventions import Conventions
from miner.readers.files.operands import CellKind, Operands
from miner.readers.rows import Formula
from miner.readers.text import clean, find_column, loosely

# Any other word of SQL, such as `order` or `date`, may name a column without quotes.
_RESERVED = frozenset(
    "and as between case cast collate current_date current_time current_timestamp distinct else end escape exists "  # noqa: SIM905
    "false from glob in is isnull like not notnull null or select then true values when where".split()
)


class Mention(NamedTuple):
    column: str
    kind: CellKind


def bind(
    formula: Formula, columns: Sequence[str], source: str, conventions: Callable[[str], Conventions]
) -> tuple[str, list[Mention]]:
    """The expression, in brackets, with _0, _1, … for its columns; and what each of those stands for."""
    text = f"({formula.text}\n)"
    tokens, tree = _parse(formula, text, set(map(loosely, columns)))
    operands = Operands(formula, lambda name: conventions(_column(name, formula, columns, source)))
    edits: dict[tuple[int, int], str] = {}
    mentions: dict[Mention, int] = {}
    for node in _column_nodes(tree):
        mention = Mention(_column(node.name, formula, columns, source), operands.kind(node))
        name = f"_{mentions.setdefault(mention, len(mentions))}"
        name = f"({name} COLLATE times)" if mention.kind in ("time", "time or text") else name
        edits[node.this.meta["start"], node.this.meta["end"]] = f" {name} "
    for one in tokens:
        if one.token_type == TokenType.STRING:
            # The cells that a text is compared with are cleaned too.
            value = operands.dates.get(one.start, one.text)
            value = clean(value) if value == value.strip() else value
            edits[one.start, one.end] = literal(value)
    for (start, end), other in sorted(edits.items(), reverse=True):
        text = text[:start] + other + text[end + 1 :]
    return text, list(mentions)


def mentioned(formula: Formula, columns: Sequence[str], source: str) -> list[str]:
    _, tree = _parse(formula, f"({formula.text}\n)", set(map(loosely, columns)))
    return list(dict.fromkeys(_column(node.name, formula, columns, source) for node in _column_nodes(tree)))


def _column_nodes(tree: Any) -> list[Any]:
    nodes = (node for node in tree.find_all(exp.Column) if "start" in node.this.meta)
    return sorted(nodes, key=lambda node: node.this.meta["start"])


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
