"""Excel workbooks. A sheet is held in memory whole, so its size is checked before it is loaded."""

import re
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial, reduce
from itertools import islice
from typing import IO, TYPE_CHECKING

from miner.errors import InputError, MinerError, suggest
from miner.sources.description import Description
from miner.sources.files.base import chunk_rows
from miner.sources.files.grid import Grid
from miner.sources.files.streams import BLOCK_BYTES, MAX_EXPANSION, Stored
from miner.sources.rows import Rows
from miner.sources.text import loosely, text_of

if TYPE_CHECKING:
    from python_calamine import CalamineSheet, CalamineWorkbook

MAX_SHEET_CELLS = 30_000_000
MAX_WORKBOOK_BYTES = 1_500_000_000
_FREE_BYTES = 16_000_000
_CELL_COLUMN = re.compile(rb"""r=["']([A-Za-z]{1,7})\d""")
_CELL_ROW = re.compile(rb"""r=["'][A-Za-z]{0,7}(\d{1,10})""")


class Sheet(Grid):
    unit = "row"

    def __init__(self, file: Stored, description: Description) -> None:
        from python_calamine import CalamineWorkbook

        super().__init__(file.name, description)
        with self._reading(), file.path.open("rb") as stream:
            if stream.read(2) == b"PK":
                self._check_size(stream, file.path.stat().st_size)
            stream.seek(0)
            with CalamineWorkbook.from_filelike(stream) as workbook:  # By content, whatever the extension.
                self._sheet = self._choose(workbook)
        self.sheet_name = self._sheet.name

    def records(self) -> Iterator[Rows]:
        if not self._sheet.height:
            return
        row = self.description.skip_rows + 1
        rows = islice(self._sheet.iter_rows(), row - 1, None)
        while True:
            with self._reading():
                cells = [list(map(text_of, values)) for values in islice(rows, chunk_rows(self._sheet.width * 4))]
            if not cells:
                return
            yield Rows(cells, range(row, row + len(cells)))
            row += len(cells)

    def _choose(self, workbook: "CalamineWorkbook") -> "CalamineSheet":
        from python_calamine import SheetTypeEnum, SheetVisibleEnum

        names, wanted = workbook.sheet_names, self.description.sheet
        if wanted is not None:
            matches = [name for name in names if loosely(name) == loosely(wanted)]
            matches += [name for number, name in enumerate(names, 1) if str(number) == wanted]
            if not matches:
                raise InputError(f"{self.name} has no sheet {wanted!r}. {suggest(wanted, names)}")
            return workbook.get_sheet_by_name(matches[0])
        visible = (
            workbook.get_sheet_by_name(sheet.name)
            for sheet in workbook.sheets_metadata
            if sheet.visible == SheetVisibleEnum.Visible and sheet.typ == SheetTypeEnum.WorkSheet
        )
        filled = (sheet for sheet in visible if sheet.height)
        if (first := next(filled, None)) is None:
            raise InputError(f"{self.name} is empty.")
        if (other := next(filled, None)) is not None:
            raise InputError(
                f"{self.name} has data in several sheets, such as {first.name!r} and {other.name!r}. "
                "Choose one with --sheet."
            )
        return first

    def _check_size(self, stream: IO[bytes], packed: int) -> None:
        with zipfile.ZipFile(stream) as archive:
            if not any(name.lower().startswith("xl/") for name in archive.namelist()):
                raise InputError(f"{self.name} is a zip archive, not an Excel workbook. Unpack it, or save it as CSV.")
            size = sum(member.file_size for member in archive.infolist())
            if size > min(MAX_WORKBOOK_BYTES, max(_FREE_BYTES, MAX_EXPANSION * packed)):
                raise InputError(f"{self.name} unpacks to {size:,} bytes, too many to load. Save the sheet as CSV.")
            # Reading every member to its end also proves that the sizes above were true.
            for member in archive.infolist():
                with archive.open(member) as part:
                    rows, columns = _extent(part)
                if rows * columns > MAX_SHEET_CELLS:
                    raise InputError(
                        f"A sheet of {self.name} spans {rows:,} rows and {columns:,} columns, and the limit is "
                        f"{MAX_SHEET_CELLS:,} cells. Delete stray cells, or save the sheet as CSV."
                    )

    @contextmanager
    def _reading(self) -> Iterator[None]:
        from python_calamine import CalamineError

        damage = (CalamineError, zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError)
        try:
            yield
        except MinerError:
            raise
        except BaseException as error:
            # A panic in the Rust library arrives as a BaseException of a class that cannot be imported.
            if not isinstance(error, (*damage, OverflowError)) and type(error).__name__ != "PanicException":
                raise
            raise InputError(
                f"{self.name} cannot be read as a workbook ({str(error)[:200]!r}). Save it again, with no password."
            ) from None


def _extent(part: IO[bytes]) -> tuple[int, int]:
    """The last row and column that a sheet's cells name. Two far corners would make the reader fill all between."""
    rows, letters, tail = 0, {b""}, b""
    for piece in iter(partial(part.read, BLOCK_BYTES), b""):
        piece, tail = tail + piece, piece[-24:]
        letters = {max(letters.union(map(bytes.upper, set(_CELL_COLUMN.findall(piece)))), key=_column_number)}
        rows = max([rows, *map(int, set(_CELL_ROW.findall(piece)))])
    return rows, _column_number(letters.pop())


def _column_number(letters: bytes) -> int:
    return reduce(lambda number, letter: number * 26 + letter - ord("A") + 1, letters, 0)
