"""SQL that the engines spell differently."""

from collections.abc import Iterable
from typing import Any, TypeAlias

import sqlalchemy as sa
from sqlalchemy.ext.compiler import compiles
from sqlalchemy.sql.compiler import SQLCompiler
from sqlalchemy.sql.functions import FunctionElement
from sqlalchemy.sql.visitors import InternalTraversal

Expression: TypeAlias = sa.ColumnElement[Any]
Condition: TypeAlias = sa.ColumnElement[bool]
Query: TypeAlias = "sa.Select[*tuple[Any, ...]]"
Row: TypeAlias = "sa.Row[*tuple[Any, ...]]"


class Named(sa.types.UserDefinedType[Any]):
    """A type by its name in the engine."""

    cache_ok = True

    def __init__(self, name: str) -> None:
        self.name = name

    def get_col_spec(self, **_: Any) -> str:
        return self.name


class Bits(sa.types.UserDefinedType[bytes]):
    """A bit for each basket."""

    cache_ok = True


@compiles(Bits)
def _bits(element: Bits, compiler: Any, **kw: Any) -> str:
    return {"sqlite": "BLOB", "duckdb": "BIT", "postgresql": "BIT VARYING"}[compiler.dialect.name]


class Spelled(sa.ColumnElement[Any]):
    """A template of SQL that one engine gave, with {0} for the argument."""

    inherit_cache = True
    _traverse_internals = [  # noqa: RUF012
        ("template", InternalTraversal.dp_string),
        ("type", InternalTraversal.dp_type),
        ("argument", InternalTraversal.dp_clauseelement),
    ]

    def __init__(self, template: str, kind: Any, argument: Expression) -> None:
        self.template, self.type, self.argument = template, kind, argument

    @property
    def _from_objects(self) -> list[sa.FromClause]:
        return self.argument._from_objects


@compiles(Spelled)
def _spelled(element: Spelled, compiler: SQLCompiler, **kw: Any) -> str:
    return _filled(element.template, [element.argument], compiler, kw)


def _filled(template: str, arguments: Iterable[Expression], compiler: SQLCompiler, options: dict[str, Any]) -> str:
    """{all} stands for every argument."""
    texts = [compiler.process(argument, **options | {"within_columns_clause": False}) for argument in arguments]
    escaped: str = compiler.post_process_text(template)  # type: ignore[no-untyped-call]
    return escaped.format(*texts, all=", ".join(texts))


def constant(number: int) -> Expression:
    """Spelt out, since a planner cannot tell that two parameters make the same expression."""
    return sa.literal_column(str(number), sa.Integer)


def spell(function: type[FunctionElement[Any]], **templates: str) -> None:
    for dialect, template in templates.items():

        def write(element: FunctionElement[Any], compiler: SQLCompiler, template: str = template, **kw: Any) -> str:
            return _filled(template, element.clauses, compiler, kw)

        compiles(function, dialect)(write)


def sql_function(name: str, kind: Any, **templates: str) -> type[FunctionElement[Any]]:
    """`templates` has its spelling for each dialect, or a `default`."""
    made = type(name, (FunctionElement,), {"type": kind, "inherit_cache": True})
    spell(made, **templates)
    return made


# The baskets that two bitmaps share, and how many. On SQLite `blob & blob` is 0, so the connection registers functions.
both = sql_function("both", Bits(), default="{} & {}", sqlite="miner_and({}, {})")
count_both = sql_function("count_both", sa.BigInteger(), default="bit_count({} & {})", sqlite="miner_count_and({}, {})")
# A time, or NULL where the driver would give infinity as a real date.
finite = sql_function(
    "finite",
    sa.types.NullType(),
    default="{0}",
    duckdb="CASE WHEN CAST({0} AS VARCHAR) NOT IN ('infinity', '-infinity') THEN {0} END",
)
# To GROUP BY beside a value, so that values which are equal but read differently stay apart.
spelling = sql_function(
    "spelling",
    sa.types.NullType(),
    default="{}",
    sqlite="{} COLLATE BINARY",
    mysql="BINARY {}",
    mariadb="BINARY {}",
    postgresql='CAST({} AS text) COLLATE "C"',
    spark="CAST(CAST({} AS STRING) AS BINARY)",
    duckdb='CAST({} AS VARCHAR) COLLATE "binary"',
)


class LookUp(sa.Join):
    """An inner join that finds its right side by index, for each row on its left."""

    inherit_cache = True


@compiles(LookUp, "sqlite")
def _fixed_order(join: LookUp, compiler: SQLCompiler, **kw: Any) -> str:
    # SQLite never reorders a CROSS JOIN, and scratch tables have no statistics to order them by.
    text: str = compiler.visit_join(join, **kw)  # type: ignore[no-untyped-call]
    return " CROSS JOIN ".join(text.rsplit(" JOIN ", 1))


def user_sql(text: str) -> sa.TextClause:
    """SQL that the user wrote, safe to nest: a colon is no parameter, and a closing comment ends with its line."""
    return sa.text(text.strip().rstrip(";").replace(":", r"\:") + "\n")


def column_of(rows: sa.FromClause, name: str) -> sa.ColumnClause[Any]:
    """Qualified, since SQLite takes a misspelt bare name in quotes for a string."""
    return sa.column(sa.quoted_name(name, quote=True), _selectable=rows)
