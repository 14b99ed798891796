"""The two-column files of --labels and --groups."""

from collections.abc import Iterator

from miner.errors import InputError
from miner.options.description import Description
from miner.readers.files.opening import open_file
from miner.readers.text import check_texts, clean, text_of


def read_pairs(path: str, description: Description) -> Iterator[tuple[str, str]]:
    """Each row that has both cells. A header comes as a pair too, so that a file without one loses nothing."""
    with open_file(path, Description(layout="baskets", encoding=description.names_encoding)) as table:
        offset, found = None, False
        for rows in table.read(table.columns):
            for row, line in zip(*rows, strict=True):
                cells = [clean(text_of(cell)) for cell in row]
                if offset is None:  # An unnamed index may stand before the two.
                    offset = int(len(cells) > 2 and not cells[0] and bool(cells[2]))
                item, value, *others = [*cells[offset:], "", ""]
                if any(others):
                    raise table.error(line, "there are more than two columns. Keep the item and its name or group.")
                try:
                    check_texts([item, value], "value")
                except InputError as error:
                    raise table.error(line, str(error)) from None
                if item and value:
                    found = True
                    yield item, value
        if not found:
            raise InputError(f"{table.name} has no row with two cells. Give the item, then its name or group.")
