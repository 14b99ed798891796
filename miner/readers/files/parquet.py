"""Parquet, through the `parquet` extra."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from miner.errors import InputError
from miner.options.description import Description
from miner.readers.columns import ByColumn
from miner.readers.files.base import FileTable, chunk_rows
from miner.readers.files.streams import BLOCK_BYTES, Stored
from miner.readers.rows import LoadStats, Rows
from miner.readers.text import clean


class Parquet(FileTable):
    unit = "row"

    def __init__(self, file: Stored, description: Description) -> None:
        super().__init__(file.name, description)
        self._file = file
        with self._opened() as parquet:
            # pandas saves an unnamed index under such names.
            self._fields = [name for name in parquet.schema_arrow.names if not name.startswith("__index_level_")]
            self._texts = {
                field.name for field in parquet.schema_arrow if str(field.type).endswith(("string", "binary"))
            }
        if not self._fields:
            raise InputError(f"{self.name} has no columns.")
        self._names = list(map(clean, self._fields))

    @property
    def columns(self) -> Sequence[str]:
        return self._names

    def chunks(self, positions: Sequence[int], stats: LoadStats) -> Iterator[Rows]:
        fields = [self._fields[position] for position in positions]
        row = 1
        wanted = list(dict.fromkeys(fields))
        with self._opened([field for field in wanted if field in self._texts]) as parquet:
            for batch in parquet.iter_batches(chunk_rows(len(fields)), columns=wanted, use_threads=False):
                columns = [arrow_cells(batch.column(field)) for field in fields]
                yield Rows(ByColumn(columns, batch.num_rows), range(row, row + batch.num_rows))
                row += batch.num_rows

    @contextmanager
    def _opened(self, as_dictionaries: list[str] | None = None) -> Iterator[Any]:
        try:
            import pyarrow
            import pyarrow.parquet
        except ImportError:
            raise InputError(f"Reading {self.name} needs pyarrow: pip install 'basket-miner[parquet]'.") from None
        try:
            with self._file.path.open("rb") as file:
                yield pyarrow.parquet.ParquetFile(
                    file, buffer_size=BLOCK_BYTES, pre_buffer=False, read_dictionary=as_dictionaries
                )
        except (pyarrow.ArrowException, OSError, ValueError, OverflowError, KeyError) as error:
            reason = str(error).partition("\n")[0][:200]
            raise InputError(f"{self.name} cannot be read as Parquet ({reason!r}). Copy or save it again.") from None


def arrow_cells(array: Any) -> list[Any]:
    import pyarrow

    if pyarrow.types.is_dictionary(array.type):  # A text that many rows hold is built once, however long it is.
        used = array.indices.dictionary_encode(null_encoding="encode")
        values = array.dictionary
        values = values.cast(pyarrow.large_string()) if pyarrow.types.is_string_view(values.type) else values
        return list(map(arrow_cells(values.take(used.dictionary)).__getitem__, used.indices.to_pylist()))
    if (wanted := _for_python(array.type, pyarrow.float64())) != array.type:
        # By way of text: widened directly, 0.1 would read 0.10000000149.
        array = array.cast(_for_python(array.type, pyarrow.string()), safe=False).cast(wanted)
    cells: list[Any] = array.to_pylist()
    return cells


def _for_python(kind: Any, for_float32: Any) -> Any:
    """The type without what Python lacks, which is short floats and nanoseconds, in lists too."""
    import pyarrow

    if isinstance(kind, pyarrow.ListType | pyarrow.LargeListType | pyarrow.FixedSizeListType):
        element = _for_python(kind.value_type, for_float32)
        return kind if element == kind.value_type else pyarrow.large_list(element)
    if pyarrow.types.is_timestamp(kind):
        return pyarrow.timestamp("us")  # The values are in UTC already.
    if pyarrow.types.is_time64(kind):
        return pyarrow.time64("us")
    return for_float32 if pyarrow.types.is_float32(kind) else kind
