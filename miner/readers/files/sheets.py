"""Excel workbooks. Sheets are held in memory whole, so their size is checked before they are loaded."""

import re
import warnings
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property, partial, reduce
from itertools import islice
from operator import itemgetter
from typing import IO, TYPE_CHECKING

from miner.errors import InputError, MinerError, suggest
from miner.options.description import Description
from miner.readers.files.base import chunk_rows
from miner.readers.files.grid import Grid
from miner.readers.files.margins import HEADER_DEPTH, header_rows, is_printed, named_columns
from miner.readers.files.streams import BLOCK_BYTES, MAX_EXPANSION, Stored
from miner.readers.rows import Rows
from miner.readers.text import loosely
from miner.text.values import text_of

if TYPE_CHECKING:
    from python_calamine import CalamineSheet, CalamineWorkbook

MAX_CELLS = 30_000_000
MAX_WORKBOOK_BYTES = 1_500_000_000
_FREE_BYTES = 16_000_000
_FILLED_CELL = re.compile(rb"""r=["'](?<=\sr=.)([A-Za-z]{1,7})(\d{1,10})["'][^<>]{0,200}+(?<!/)>""")


class SeveralSheets(InputError):
    def __init__(self, file: str, names: list[str]) -> None:
        super().__init__(
            f"{file} has data in several sheets, such as {names[0]!r} and {names[1]!r}. Choose one with --sheet."
        )
        self.names = names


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

    def records(self, width: int = 0) -> Iterator[Rows]:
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

    @cached_property
    def _first_rows(self) -> Rows:
        rows, flags = super()._first_rows, self.description
        if is_printed(*rows) and not (flags.no_header or flags.column_names or header_rows(rows.cells, flags)):
            raise InputError(
                f"{self.name} is a printed report and no table: its cells stand in blocks, under no header. "
                "Export the data with a row for each item sold. To read the rows as they stand, pass --no-header."
            )
        return rows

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
        sheets = [sheet for sheet in visible if sheet.height]
        if not sheets:
            raise InputError(f"{self.name} is empty.")
        fitting = [sheet for sheet in sheets if self._has_named_columns(sheet)] or sheets
        if len(fitting) > 1:
            raise SeveralSheets(self.name, [sheet.name for sheet in fitting])
        return fitting[0]

    def _has_named_columns(self, sheet: "CalamineSheet") -> bool:
        top = [list(map(text_of, row)) for row in sheet.to_python(nrows=self.description.skip_rows + HEADER_DEPTH)]
        named = named_columns(self.description, top) | set(map(loosely, self.description.header))
        return named <= {loosely(cell) for row in top for cell in row}

    def _check_size(self, stream: IO[bytes], packed: int) -> None:
        with zipfile.ZipFile(stream) as archive:
            if "xl/workbook.xml" not in map(str.lower, archive.namelist()):
                raise InputError(f"{self.name} is a zip archive, not an .xlsx workbook. Unpack it, or save it as CSV.")
            size = sum(member.file_size for member in archive.infolist())
            if size > min(MAX_WORKBOOK_BYTES, max(_FREE_BYTES, MAX_EXPANSION * packed)):
                raise InputError(f"{self.name} unpacks to {size:,} bytes, too many to load. Save the sheet as CSV.")
            # Reading every member to its end also proves that the sizes above were true.
            cells = 0
            for member in archive.infolist():
                with archive.open(member) as part:
                    rows, columns = _extent(part)
                cells += rows * columns
                if cells > MAX_CELLS:
                    raise InputError(
                        f"A sheet of {self.name} spans {rows:,} rows and {columns:,} columns, and a workbook may span "
                        f"{MAX_CELLS:,} cells. Delete stray cells, or save the sheet as CSV."
                    )

    @contextmanager
    def _reading(self) -> Iterator[None]:
        from python_calamine import CalamineError

        damage = (CalamineError, zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError)
        try:
            with warnings.catch_warnings(action="ignore", category=DeprecationWarning):  # About its own defaults.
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
    rows, columns, tail = 0, 0, b""
    for piece in iter(partial(part.read, BLOCK_BYTES), b""):
        if cells := _FILLED_CELL.findall(tail + piece):
            columns = max(columns, *map(_column_number, set(map(itemgetter(0), cells))))
            rows = max(rows, *map(int, set(map(itemgetter(1), cells))))
        tail = piece[-256:]
    return rows, columns


def _column_number(letters: bytes) -> int:
    return reduce(lambda number, letter: number * 26 + letter - ord("A") + 1, letters.upper(), 0)
