"""Room for a result that may not fit in memory."""

from collections.abc import Iterable
from tempfile import SpooledTemporaryFile
from threading import Lock
from weakref import finalize

_IN_MEMORY = 8 * 2**20


class Spill:
    """Bytes that are written once and read in any order: in memory while they are few, then in a temporary file."""

    def __init__(self) -> None:
        # It lives as long as this object. The buffer is small because most reads are of one row.
        self._file = SpooledTemporaryFile(_IN_MEMORY, buffering=256)  # noqa: SIM115
        finalize(self, self._file.close)
        self._lock = Lock()  # Threads may share a listing.

    def append(self, data: bytes) -> int:
        """Returns their offset."""
        offset = self._file.seek(0, 2)
        self._file.write(data)
        return offset

    def read(self, offsets: Iterable[int], size: int) -> bytes:
        """`size` bytes from each offset, end to end."""
        parts = []
        with self._lock:
            for offset in offsets:
                self._file.seek(offset)
                parts.append(self._file.read(size))
        return b"".join(parts)
