"""What the column of --items shows as a whole: its separator, and whether it has quantities."""

import logging
from collections.abc import Iterator, Sequence
from dataclasses import replace

from miner.options.description import Description
from miner.readers.columns import pick, reading
from miner.readers.files.base import FileTable
from miner.readers.lists import census_of, separator_of
from miner.readers.quantities import EVERY_ITEM, MAY_BE_COUNTED
from miner.readers.rows import Table

log = logging.getLogger("miner")

QUANTITY_FIELDS = ("quantity_forms", "has_counted_names")


def list_separator(description: Description, table: Table) -> str:
    """A --delimiter that separates a file's columns also separates its lists only if they hold it."""
    separator, name = separator_of(description), description.items
    if name is None or not isinstance(table, FileTable) or table.delimiter != separator or separator == ",":
        return separator
    with reading(_texts(table, name)) as chunks:
        return separator if any(separator in "".join(texts) for texts in chunks) else ","


def with_quantities(description: Description, tables: Sequence[Table]) -> Description:
    """Adds the forms in which these tables write quantities. Known ones stay: a small file may not show them."""
    name, known = description.items, description.quantity_forms
    if name is None or description.quantities == "keep":
        return replace(description, quantity_forms=(), has_counted_names=False)
    if not any(MAY_BE_COUNTED.search("\0".join(texts)) for table in tables for texts in _texts(table, name)):
        return replace(description, has_counted_names=False)
    separators = [list_separator(description, table) for table in tables]
    cells = (
        (text, separator)
        for table, separator in zip(tables, separators, strict=True)
        for texts in _texts(table, name)
        for text in texts
    )
    census = census_of(cells)
    found = census.forms(are_quantities=description.quantities == "drop")
    forms = (*known, *(form for form in found if form not in known and not (known and form == EVERY_ITEM)))
    return replace(description, quantity_forms=forms, has_counted_names=census.has_other_forms(forms))


def with_source_quantities(description: Description, table: Table) -> Description:
    """For a source that is being attached. It is read whole only if its first rows may have quantities."""
    if description.items is None:
        return description
    with reading(_texts(table, description.items)) as chunks:
        may_have_some = MAY_BE_COUNTED.search("\0".join(next(chunks, [])))
    return announced(with_quantities(description, [table]), description) if may_have_some else description


def announced(description: Description, before: Description) -> Description:
    if new := [form for form in description.quantity_forms if form not in before.quantity_forms]:
        log.warning(
            "Column %r has quantities, as in %r, and they are dropped. If they are part of the names, attach it "
            "with --quantities keep.",
            description.items,
            new[0],
        )
    return description


def _texts(table: Table, name: str) -> Iterator[list[str]]:
    with reading(table.read([name])) as chunks:
        for rows in chunks:
            yield [cell for cell in pick(rows.cells, [0])[0] if isinstance(cell, str)]
