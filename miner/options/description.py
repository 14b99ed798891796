"""How a dataset's rows become baskets. It is stored as JSON with the dataset."""

from dataclasses import dataclass, field, fields
from typing import Any, Literal, NamedTuple, TypeAlias

from miner.errors import UsageError
from miner.options.declaring import assignments, choice, conditions, count, declared, repeated, single, switch, texts
from miner.text.quantities import duration, whole
from miner.text.values import text_of

Layout: TypeAlias = Literal["long", "baskets", "table", "onehot"]
OnRepeat: TypeAlias = Literal["replace", "add"]
Quantities: TypeAlias = Literal["drop", "keep"]
TimeUnit: TypeAlias = Literal["s", "ms", "us", "spreadsheet", "julian"]
DateOrder: TypeAlias = Literal["day first", "month first"]
# A basket has the latest "time" of its rows, and for each item the sum of their "amount". Its rows must agree on a
# "text". Of "texts" it has the least in each place, as a JSON array.
AttributeKind: TypeAlias = Literal["time", "amount", "text", "texts"]


class Attribute(NamedTuple):
    """Something that a basket carries besides its items."""

    option: str
    kind: AttributeKind
    column: str  # Its name in the store's tables.

    @property
    def basket_column(self) -> str:
        """Where a row is a whole basket, amounts are an array."""
        return self.column + "s" * (self.kind == "amount")


def _carried(kind: AttributeKind, column: str, option: Any) -> Any:
    return field(default=option.default, metadata={**option.metadata, "carried": (kind, column)})


def _column(_: str, name: Any) -> str:
    return text_of(name)  # A frame's columns may be named by numbers.


def _span(flag: str, value: str) -> str:
    if value:
        duration(flag, value)
    return value


def _outcome(flag: str, value: str) -> str:
    if not all(str(value).partition("=")):
        raise UsageError(f"{flag} {value!r} is not COL=VALUE. Write it like {flag} status=failed.")
    return value


def _names(_: str, value: Any) -> tuple[str, ...]:
    names = texts(value)
    return tuple(name.strip() for name in names[0].split(",")) if len(names) == 1 else names


@dataclass(frozen=True)
class Description:
    """The options of `ingest` and `attach` that describe data."""

    layout: Layout | None = single("Layout", "long, baskets, table or onehot.", "LAYOUT")
    basket: tuple[str, ...] = repeated(
        "Layout", "The basket's key: a column, or an expression. Repeat for a composite key.", "COL"
    )
    item: str | None = single("Layout", "The column of the item; implies the long layout.", "COL", _column)
    items: str | None = single("Layout", "An array, JSON or delimited column with a basket's items.", "COL", _column)
    column: tuple[str, ...] = repeated("Layout", "Use only this column (table, onehot). Repeatable.", "COL")
    exclude_column: tuple[str, ...] = repeated("Layout", "Leave this column out (table, onehot). Repeatable.", "COL")
    where: str | None = conditions("Cleaning", "Keep the rows that match this condition. Repeatable: all apply.", "SQL")
    ignore_item: tuple[str, ...] = repeated(
        "Cleaning", "Leave out this item, or a glob of items. Repeatable.", "PATTERN"
    )
    null: tuple[str, ...] = repeated("Cleaning", "Read this text as a missing value. Repeatable.", "TEXT")
    fold_case: bool = switch("Cleaning", "Treat items that differ only in case as one.")
    max_basket_size: int | None = count("Cleaning", "Leave out baskets with more items.")
    bin: tuple[str, ...] = repeated("Layout", "Cut numbers into bins: COL, COL=N or COL=EDGE,EDGE. Repeatable.", "COL")
    label: str | None = single("Names", "The column of each item's display name.", "COL", _column)
    labels: str | None = single(
        "Names", "Items and their display names: a two-column file or query, or FILE:KEY,NAME.", "SOURCE"
    )
    groups: tuple[str, ...] = repeated(
        "Names",
        "A level, and items with their groups, given as for --labels. Repeatable.",
        "NAME=SOURCE",
        lambda _, value: assignments(value),
    )
    time: str | None = _carried(
        "time", "moment", single("Time", "The basket's time: a column, or an expression.", "COL", _column)
    )
    keep_last: str | None = single(
        "Time", "Count only baskets this close to the newest, such as 90d.", "DURATION", _span
    )
    encoding: str | None = single("Files", "The files' encoding; UTF-8 by default.", "NAME")
    names_encoding: str | None = single("Names", "The encoding of those files; that of --encoding by default.", "NAME")
    delimiter: str | None = single("Layout", "What separates a file's columns, or the items in --items.", "CHAR")
    sheet: str | None = single("Files", "The sheet of a workbook.", "NAME")
    skip_rows: int = count("Files", "Skip this many lines above the header.", default=0, parse=lambda _, value: value)
    no_header: bool = switch("Files", "The first row is data.")
    column_names: tuple[str, ...] = repeated("Files", "The columns' names, separated by commas.", "A,B", _names)
    skip_columns: int = count(
        "Files",
        "In a file of baskets, leave out each line's first N cells: an id, a count.",
        default=0,
        parse=lambda flag, value: whole(flag, value, 0),
    )
    fill_down: tuple[str, ...] = repeated("Files", "An empty cell here takes the value above it. Repeatable.", "COL")
    value: str | None = _carried(
        "amount",
        "amount",
        single("Layout", "What each row is worth: a column, or an expression (long).", "EXPR", _column),
    )
    customer: str | None = _carried(
        "text", "customer", single("Time", "The column that says whose basket it is; needs --time.", "COL", _column)
    )
    on_repeat: OnRepeat | None = single(
        "Files",
        "For a basket that an earlier file holds: replace it, or add to it. By default only clear cases pass.",
        "WAY",
        lambda flag, value: value and choice(flag, value, OnRepeat),
    )
    segment: tuple[str, ...] = _carried(
        "texts",
        "segments",
        repeated(
            "Layout",
            "A column, or NAME=EXPR, that gives each basket an attribute such as its store, for --by. Repeatable.",
            "COL",
            lambda _, value: assignments(value),
        ),
    )
    quantities: Quantities | None = single(
        "Cleaning",
        "drop or keep the 2x of `2x Soap` in --items. By default the column as a whole decides.",
        "WHICH",
        lambda flag, value: choice(flag, value, Quantities),
    )
    time_unit: TimeUnit | None = single(
        "Time",
        "What the numbers of --time count: s, ms, us, spreadsheet or julian.",
        "UNIT",
        lambda flag, value: value and choice(flag, value, TimeUnit),
    )
    outcome: str | None = single(
        "Layout", "What a table of samples is to explain. It bins the measurements to fit.", "COL=VALUE", _outcome
    )

    # Settled by the first load, so that later loads read alike.
    header: tuple[str, ...] = ()
    quantity_forms: tuple[str, ...] = ()
    has_counted_names: bool = False  # Some items only look counted, so any new row may yet change that verdict.
    edges: dict[str, list[float]] = field(default_factory=dict)
    unused_columns: tuple[str, ...] = ()  # The ids and times that --outcome left out.
    inferred_time_unit: TimeUnit | None = None
    date_order: DateOrder | None = None  # Of a table. Each file shows its own.
    ignore_regexes: dict[str, str] = field(default_factory=dict)  # For stored patterns that * and ? cannot say.

    # Names given in Python cannot be read again, so they are kept, under the text that stands for them as a SOURCE.
    given_labels: dict[str, list[list[str]]] = field(default_factory=dict)
    given_groups: dict[str, list[list[str]]] = field(default_factory=dict)

    @property
    def outcome_parts(self) -> tuple[str, str]:
        """Its column and its value."""
        column, _, value = (self.outcome or "").partition("=")
        return column, value

    @property
    def hides_baskets(self) -> bool:
        """Whether some baskets may be kept and yet not count."""
        return bool(self.keep_last or self.max_basket_size)

    @property
    def attributes(self) -> list[Attribute]:
        return [one for one in ATTRIBUTES if getattr(self, one.option) not in (None, ())]

    @property
    def computable(self) -> dict[str, str]:
        """The parts of the key and the time, each with its flag. They may be columns or expressions."""
        return dict.fromkeys(self.basket, "--basket") | ({} if self.time is None else {self.time: "--time"})

    @property
    def attribute_columns(self) -> dict[str, str]:
        """By option: the name of the column that gives an attribute. That of the time may be `computable`."""
        return {one.option: getattr(self, one.option) for one in self.attributes if one.kind in ("time", "text")}

    @property
    def carried(self) -> tuple[object, ...]:
        """If this changes, the kept baskets can no longer be read. They always have room for a time."""
        return [one for one in self.attributes if one.kind != "time"], self.segment


ATTRIBUTES = [Attribute(one.name, *one.metadata["carried"]) for one in fields(Description) if "carried" in one.metadata]

# Too long to show, or of no use to a reader.
INTERNAL_FIELDS = (
    *("header", "quantity_forms", "has_counted_names", "given_labels", "given_groups"),
    *("inferred_time_unit", "date_order", "ignore_regexes", "unused_columns"),
)
FILE_OPTIONS = declared(Description)
TABLE_OPTIONS = {
    name: option
    for name, option in FILE_OPTIONS.items()
    if name not in ("sheet", "skip_rows", "no_header", "column_names", "skip_columns", "fill_down", "on_repeat")
}
