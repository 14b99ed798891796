"""The (key, item) rows of --baskets, from a file or from Python."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

from miner.compute.arrays import slices
from miner.errors import InputError
from miner.options.description import Description
from miner.readers.files import FileTable, names_file, open_file
from miner.readers.files.pairs import NamesFile, picked_columns
from miner.readers.layouts import Encoder
from miner.readers.resolving import resolve_columns
from miner.readers.rows import Entries, Formula, LoadStats, Rows


def long_layout(dataset: Description, key: str, item: str) -> Description:
    """What the dataset ignores is no unknown item here."""
    cleaning = Description(null=dataset.null, ignore_item=dataset.ignore_item, ignore_regexes=dataset.ignore_regexes)
    return replace(cleaning, layout="long", basket=(key,), item=item)


def file_entries(
    source: str, dataset: Description, stats: LoadStats, is_item: Callable[[str], bool]
) -> Iterator[Entries]:
    path, picked = names_file(source) or NamesFile(source)
    columns: Sequence[str] = picked_columns(source, picked)
    opening = Description(layout="long", encoding=dataset.names_encoding or dataset.encoding)
    with open_file(path, opening) as table:
        if not columns:
            table = table.described_as(replace(opening, no_header=_has_no_header(table, is_item)))
            if len(columns := table.columns) != 2:
                raise InputError(
                    f"--baskets {table.name} needs two columns, and has {len(columns)}. "
                    f"Pick the key's and the item's, as in {path}:KEY,ITEM."
                )
        description = replace(long_layout(dataset, *columns), no_header=table.description.no_header)
        yield from Encoder(resolve_columns(description, [table], None), stats).entries(table)


def _has_no_header(table: FileTable, is_item: Callable[[str], bool]) -> bool:
    """A first row is data if it names an item, or if its key is a number or comes again."""
    if not table.headed_by_first_row:
        return False
    (key, *items), *others = ([cell.strip() for cell in row] for row in table.preview().cells)
    return any(map(is_item, items)) or key.isdigit() or any(key and row[0] == key for row in others)


def pair_entries(pairs: Sequence[Sequence[str]], dataset: Description, stats: LoadStats) -> Iterator[Entries]:
    return Encoder(long_layout(dataset, "key", "item"), stats).entries(_Pairs(pairs))


@dataclass(frozen=True)
class _Pairs:
    rows: Sequence[Sequence[str]]
    name, columns, from_file = "baskets", ("key", "item"), False

    def read(self, columns: Sequence[str | Formula]) -> Iterator[Rows]:
        return (Rows(self.rows[some], range(some.start + 1, some.stop + 1)) for some in slices(len(self.rows), 50_000))

    def check(self, formula: Formula) -> None:
        """It has none."""
