"""Fixing, at a dataset's first load, everything that later loads must read alike."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain
from typing import Any, get_args

from miner.errors import InputError, UsageError
from miner.options.declaring import flag_of
from miner.options.description import Attribute, Description, Layout
from miner.readers.bins import fit_edges, parse_bin
from miner.readers.columns import encode, keep, pick, reading
from miner.readers.files.base import FileTable, implied_layout
from miner.readers.files.margins import HEADER_DEPTH
from miner.readers.fitness import refuse_unfit_columns
from miner.readers.items import null_texts
from miner.readers.keys import keyed_rows
from miner.readers.list_columns import with_quantities
from miner.readers.lists import separator_of
from miner.readers.numerals import is_number
from miner.readers.outcomes import fitted_to_outcome
from miner.readers.rows import Formula, Table
from miner.readers.segments import declared_segments, segments_in, settled_segments
from miner.readers.text import clean, find_column, is_expression, loosely, shown
from miner.readers.time_units import is_count, settled_unit
from miner.text.shell import printable
from miner.text.values import text_of

_LAYOUTS_OF_FLAG = {
    "item": ("long",),
    "label": ("long",),
    "value": ("long",),
    "items": ("baskets",),
    "quantities": ("baskets",),
    "column": ("table", "onehot"),
    "exclude_column": ("table", "onehot"),
    "bin": ("table",),
    "outcome": ("table",),
}


class NoLayout(UsageError):
    """Shows the first rows. The verb that catches it adds the command that probably fits them."""

    def __init__(self, table: Table) -> None:
        lines = [", ".join(row[:40]) for row in _first_rows(table)]
        begins = "".join(f"\n  {printable(line[:110])}{'…' * (len(line) > 110)}" for line in lines)
        super().__init__(
            f"Say how {table.name} is laid out: --basket COL with --item COL or --items COL, "
            f"or --layout baskets, table or onehot. It begins:{begins}"
        )


def resolve_columns(description: Description, tables: Sequence[Table], default_layout: Layout | None) -> Description:
    """The description with its layout, real column names, header and bin edges. It stops on what is ambiguous."""
    if not tables:
        raise UsageError("There is nothing to read. Name at least one file.")
    first = tables[0]
    layout = implied_layout(description, default_layout)
    if layout is None:
        raise NoLayout(first)
    description = replace(
        description, layout=layout, edges={}, unused_columns=(), quantity_forms=(), inferred_time_unit=None
    )
    _check_flags(description)
    if layout == "baskets" and description.items is None:
        return _resolve_lists(description, tables)
    if not first.columns:
        raise UsageError(f"{first.name} holds lists of items and has no columns, so its layout is baskets.")
    description = _with_real_names(description, first)
    for table in tables[1:]:
        check_header(description, table)
    check_formulas(description, first)
    if isinstance(first, FileTable):  # A database may be too large to read here, or may not be read at all.
        description = with_quantities(description, tables)
    if description.time is not None and isinstance(first, FileTable):  # A database has a quicker way.
        times = chain.from_iterable(_numeric_times(description, one) for one in tables if isinstance(one, FileTable))
        description = with_time_unit(description, times, first.name)
    return _resolve_item_columns(description, tables) if layout in ("table", "onehot") else description


def with_time_unit(description: Description, times: Iterable[str], where: str) -> Description:
    numbers = [text for text in times if is_count(text)]
    try:
        unit = settled_unit(numbers, description.time_unit, str(description.time))
    except InputError as error:
        raise InputError(f"In {where}, {error}") from None
    return replace(description, inferred_time_unit=unit)


def _numeric_times(description: Description, table: FileTable) -> Iterator[str]:
    """The least and greatest number of each chunk. A file of dates is not read to its end."""
    names, nulls = [str(description.time), *description.basket], null_texts(description)
    conventions, has_numbers = table.conventions(names[0]), False
    with reading(table.read(names)) as chunks:
        for rows in chunks:
            times, *key = (encode(cells, table.from_file) for cells in pick(rows.cells, range(len(names))))
            if key and (keyed := keyed_rows(key, nulls)) is not None:
                times = keep(times, keyed)
            texts = [conventions.plain_time(text) for text in times.values if text not in nulls]
            if numbers := list(filter(is_count, texts)):
                has_numbers = True
                yield from (min(numbers, key=float), max(numbers, key=float))
            elif texts and not has_numbers:
                return


def item_columns(description: Description, columns: Sequence[str]) -> list[str]:
    """The columns that give items in the table and onehot layouts, as the first load spelled them."""
    column = description.outcome_parts[0]
    outcome = [column] * bool(description.outcome and loosely(column) in map(loosely, columns))
    if description.column:
        return list(dict.fromkeys([*description.column, *description.edges, *outcome]))
    others = {*description.exclude_column, *description.basket, *description.attribute_columns.values()}
    others.update(declared_segments(description).values(), description.unused_columns)
    return [
        name for name in description.header or columns if name not in others or name in (*description.edges, *outcome)
    ]


def needed_columns(description: Description, columns: Sequence[str]) -> list[str]:
    """The columns that a settled description reads, spelled as in `columns`."""
    return list(dict.fromkeys(spellings(description, columns, "The source").values()))


def spellings(description: Description, columns: Sequence[str], where: str) -> dict[str, str]:
    """Each column that a settled description reads, with its name in `columns`."""
    names = [*description.basket, description.item, description.items, description.label]
    names += description.attribute_columns.values()
    if description.layout in ("table", "onehot"):
        names += item_columns(description, columns)
    exact = {*columns, *expressions_in(description, columns)}
    return {name: name if name in exact else find_column(name, columns, where) for name in names if name is not None}


def expressions_in(description: Description, columns: Sequence[str]) -> dict[str, Formula]:
    """Those of --basket and --time, by their text. A table reads such a text as if it named a column."""
    flags = description.computable
    return {text: Formula(flag, text, "text") for text, flag in flags.items() if is_expression(text, columns)}


def attribute_sources(
    description: Description, columns: Sequence[str], where: str
) -> dict[Attribute, list[str | Formula]]:
    """The columns and formulas that give each attribute."""

    def sources(attribute: Attribute) -> list[str | Formula]:
        given = getattr(description, attribute.option)
        if attribute.kind == "texts":
            return segments_in(description, columns, where)
        if attribute.kind == "amount" and loosely(given) not in map(loosely, columns):
            return [Formula(flag_of(attribute.option), given, "number")]
        return [
            given if given in (*columns, *expressions_in(description, columns)) else find_column(given, columns, where)
        ]

    return {attribute: sources(attribute) for attribute in description.attributes}


def check_formulas(description: Description, table: Table) -> None:
    sources = attribute_sources(description, table.columns, table.name).values()
    for one in chain(expressions_in(description, table.columns).values(), *sources):
        if isinstance(one, Formula):
            table.check(one)


def check_header(description: Description, table: Table) -> None:
    """A file must have the dataset's columns, in any order and case."""
    if not table.from_file or not description.header:
        return
    old = {loosely(name): name for name in description.header}
    new = {loosely(name): name for name in table.columns}
    if old.keys() == new.keys():
        return
    changes = [
        f"{verb} {', '.join(map(shown, names[:5]))}{', …' * (len(names) > 5)}"
        for verb, names in [
            ("lacks", [old[name] for name in old if name not in new]),
            ("adds", [new[name] for name in new if name not in old]),
        ]
        if names
    ]
    problem = (
        f"the header differs from the dataset's: it {' and '.join(changes)}. "
        "Give every file the same columns, or start afresh with --replace."
    )
    raise (
        table.error(table.header_line, problem)
        if isinstance(table, FileTable)
        else InputError(f"{table.name}: {problem}")
    )


def _check_flags(description: Description) -> None:
    layout = description.layout
    if layout not in get_args(Layout):
        raise UsageError(f"--layout {layout!r} is not one of {', '.join(get_args(Layout))}.")
    for field, layouts in _LAYOUTS_OF_FLAG.items():
        if getattr(description, field) not in (None, ()) and layout not in layouts:
            raise UsageError(f"{flag_of(field)} goes with the {' or '.join(layouts)} layout, not {layout}.")
    if layout == "long" and not (description.basket and description.item is not None):
        raise UsageError("The long layout needs both --basket COL and --item COL.")
    if description.column and description.exclude_column:
        raise UsageError("Give --column or --exclude-column, not both.")
    if description.label is not None and description.labels is not None:
        raise UsageError("Give --label or --labels, not both.")
    if description.keep_last is not None and description.time is None:
        raise UsageError("--keep-last needs --time COL, the column that dates each basket.")
    if description.time_unit is not None and description.time is None:
        raise UsageError("--time-unit needs --time COL, the column whose numbers it describes.")
    if description.customer is not None and description.time is None:
        raise UsageError("--customer needs --time COL, the column that puts a customer's baskets in order.")
    separator_of(description)


def _resolve_lists(description: Description, tables: Sequence[Table]) -> Description:
    for table in tables:
        if table.columns:
            raise UsageError(f"{table.name} has named columns. Say which holds each basket's items with --items COL.")
    for field in ("basket", "time", "segment", "where", "column_names", "quantities"):
        if getattr(description, field):
            raise UsageError(
                f"{flag_of(field)} needs columns, and each row of {tables[0].name} is read as a list of "
                "items. Name the column of items with --items COL or --item COL."
            )
    return replace(description, header=())


def _with_real_names(description: Description, table: Table) -> Description:
    def real(name: str | None) -> str | None:
        return None if name is None else locate_column(name, table)

    def each(names: Sequence[str]) -> tuple[str, ...]:
        return tuple(dict.fromkeys(locate_column(name, table) for name in names))

    def computable(name: str) -> str:
        return name if is_expression(name, table.columns) else locate_column(name, table)

    attributes: dict[str, Any] = {
        option: computable(name) if option == "time" else real(name)
        for option, name in description.attribute_columns.items()
    }
    column, value = description.outcome_parts
    description = replace(
        description,
        outcome=description.outcome and f"{real(column)}={clean(value) if table.from_file else value}",
        header=tuple(table.columns),
        basket=tuple(dict.fromkeys(map(computable, description.basket))),
        item=real(description.item),
        items=real(description.items),
        label=real(description.label),
        segment=settled_segments(description.segment, table.columns, lambda name: locate_column(name, table)),
        column=each(description.column),
        exclude_column=each(description.exclude_column),
        **attributes,
    )
    if (name := description.item or description.items) in description.basket:
        raise UsageError(f"Column {name!r} cannot be both the basket's key and its items. Name two columns.")
    return description


def _resolve_item_columns(description: Description, tables: Sequence[Table]) -> Description:
    first, nulls = tables[0], null_texts(description)
    bins: dict[str, int | list[float]] = {}
    for flag in description.bin:
        name, how = parse_bin(flag, first.columns, first.name)
        if name in bins or name in description.exclude_column:
            raise UsageError(f"Column {name!r} is in --bin, and also in another --bin or --exclude-column. Keep one.")
        bins[name] = how
    plain = [name for name in item_columns(description, first.columns) if name not in bins]
    if not plain and not bins:
        raise UsageError(f"No column of {first.name} is left to give items. Exclude fewer.")
    if description.outcome:
        if (column := description.outcome_parts[0]) in (*bins, *description.exclude_column, *description.basket):
            raise UsageError(f"{column!r} is the --outcome, so it cannot be in --bin, --exclude-column or --basket.")
        description = fitted_to_outcome(description, tables, [name for name in plain if name != column])
    elif plain and not description.column:
        refuse_unfit_columns(first, plain, nulls, description.layout)
    counts = {name: how for name, how in bins.items() if isinstance(how, int)}
    fitted = fit_edges(counts, tables, description) if counts else {}
    edges = {name: fitted[name] if isinstance(how, int) else how for name, how in bins.items()}
    return replace(description, edges=description.edges | edges)


def locate_column(name: str, table: Table) -> str:
    """`find_column`, which also notices that the name stands in a row below the supposed header."""
    try:
        return find_column(name, table.columns, table.name)
    except InputError as error:
        if not isinstance(table, FileTable) or table.header_line is None:
            raise
        for row, line in zip(*table.preview(), strict=True):
            if table.header_line < line <= table.header_line + HEADER_DEPTH and loosely(name) in map(loosely, row):
                raise table.error(
                    table.header_line,
                    f"this looks like a title, since {name!r} is in {table.unit} {line}. Pass --skip-rows {line - 1}.",
                ) from None
        if len(table.columns) == 1 and table.delimiter:
            raise InputError(f"{error} If it has more columns, name its --delimiter.") from None
        if any(map(is_number, table.columns)):
            raise InputError(f"{error} If it has no header, pass --no-header and --column-names.") from None
        raise


def _first_rows(table: Table) -> list[list[str]]:
    if isinstance(table, FileTable):
        return [list(map(clean, row)) for row in table.preview().cells[:6]]
    with reading(table.read(table.columns)) as chunks:
        cells = next((rows.cells[:5] for rows in chunks), [])
    return [list(table.columns), *(list(map(text_of, row)) for row in cells)]
