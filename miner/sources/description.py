"""How a dataset's rows become baskets. It is stored as JSON with the dataset."""

from dataclasses import dataclass, field
from typing import Literal, TypeAlias

Layout: TypeAlias = Literal["long", "baskets", "table", "onehot"]


@dataclass(frozen=True)
class Description:
    """The flags of `ingest` and `attach` that describe data, under the flags' own names."""

    layout: Layout | None = None
    basket: tuple[str, ...] = ()
    item: str | None = None
    items: str | None = None
    column: tuple[str, ...] = ()
    exclude_column: tuple[str, ...] = ()
    where: str | None = None
    ignore_item: tuple[str, ...] = ()
    null: tuple[str, ...] = ()
    fold_case: bool = False
    max_basket_size: int | None = None
    bin: tuple[str, ...] = ()
    label: str | None = None
    labels: str | None = None
    groups: tuple[str, ...] = ()
    time: str | None = None
    keep_last: str | None = None
    encoding: str | None = None
    names_encoding: str | None = None
    delimiter: str | None = None
    sheet: str | None = None
    skip_rows: int = 0
    no_header: bool = False
    column_names: tuple[str, ...] = ()
    # Settled by the first load, so that later loads read alike.
    header: tuple[str, ...] = ()
    edges: dict[str, list[float]] = field(default_factory=dict)
