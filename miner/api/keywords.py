"""The types of the verbs' keyword arguments, for editors and type checkers. None always means "not given".

The options themselves are declared in `miner/options/`, and tests/api/test_keywords.py holds these to them.
"""

from collections.abc import Iterable, Mapping
from os import PathLike
from typing import Any, Literal, Protocol, TypeAlias, TypedDict

from miner.options.description import Layout, OnRepeat, Quantities, TimeUnit
from miner.options.settings import Correction, Kind, Strategy
from miner.text.quantities import Number


class HasItems(Protocol):
    """A mapping, or a pandas Series or frame."""

    def items(self) -> Iterable[tuple[Any, Any]]: ...


Name: TypeAlias = str | int  # Items and a frame's columns may be numbers.
Names: TypeAlias = Name | Iterable[Name]
Strings: TypeAlias = str | Iterable[str]
PairSource: TypeAlias = str | PathLike[str] | HasItems  # Two columns: a file, a query, or the pairs themselves.


class TableKeywords(TypedDict, total=False):
    layout: Layout | None
    basket: Names | None
    item: Name | None
    items: Name | None
    column: Names | None
    exclude_column: Names | None
    where: Strings | None
    ignore_item: Names | None
    null: Names | None
    fold_case: bool | None
    max_basket_size: int | None
    bin: Names | None
    label: Name | None
    labels: PairSource | None
    groups: Strings | Mapping[str, PairSource] | None
    time: Name | None
    keep_last: str | None
    encoding: str | None
    names_encoding: str | None
    delimiter: str | None
    value: Name | None
    customer: Name | None
    segment: Names | Mapping[str, str] | None
    quantities: Quantities | None
    time_unit: Literal[TimeUnit, ""] | None
    outcome: str | None


class FileKeywords(TableKeywords, total=False):
    sheet: str | None
    skip_rows: int | None
    no_header: bool | None
    column_names: Names | None
    skip_columns: int | None
    fill_down: Names | None
    on_repeat: Literal[OnRepeat, ""] | None


class MiningKeywords(TypedDict, total=False):
    min_support: Number | None
    min_count: int | None
    top: int | None
    min_confidence: Number | None
    min_lift: Number | None
    max_size: int | None
    max_antecedent: int | None
    max_consequent: int | None
    no_rules: bool | None
    kind: Kind | None
    consequent: Names | None
    antecedent: Names | None
    require: Names | None
    exclude: Names | None
    drop_redundant: bool | None
    min_improvement: Number | None
    significance: Number | None
    correction: Correction | None
    level: Strings | None
    strategy: Strategy | None
    max_itemsets: int | None
    max_rules: int | None
    memory: str | int | None
    per_antecedent: int | None
    drop_explained: bool | None
    later: str | None
    new_only: bool | None
    adjusted: bool | None


class ItemsetKeywords(TypedDict, total=False):
    item: Names | None
    require: Names | None
    exclude: Names | None
    min_support: Number | None
    min_count: int | None
    min_size: int | None
    max_size: int | None
    min: Strings | Mapping[str, Number] | None
    max: Strings | Mapping[str, Number] | None


class RuleKeywords(ItemsetKeywords, total=False):
    antecedent: Names | None
    consequent: Names | None
    min_confidence: Number | None
    min_lift: Number | None


class OfferKeywords(TypedDict, total=False):
    fill: bool | None
    only: Names | None
    exclude: Names | None
    each: str | None
    baskets: PairSource | None
    new_only: bool | None
