"""Room for a result that may not fit in memory."""

from tempfile import SpooledTemporaryFile
from threading import Lock
from typing import Any
from weakref import finalize

import numpy as np
from numpy.typing import NDArray

from miner.compute.arrays import Ints, batches, heads, starts_of

_NEAR = 2**14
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

    def read(self, offset: int, size: int) -> bytes:
        with self._lock:
            self._file.seek(offset)
            return self._file.read(size)

    def take(self, places: Ints, kind: np.dtype[Any]) -> NDArray[Any]:
        """Where it holds an array: the rows at these places. Those that are near each other are read together."""
        wanted, back = np.unique(places.astype(np.int64), return_inverse=True)
        is_first = heads(wanted * kind.itemsize // _NEAR)
        bounds = np.append(np.flatnonzero(is_first), len(wanted))
        whole = np.dtype((np.void, kind.itemsize))  # NumPy would copy a field at a time.
        firsts, found = wanted[is_first], np.empty(len(wanted), whole)
        lengths = wanted[bounds[1:] - 1] + 1 - firsts
        for part in batches(lengths * kind.itemsize, _IN_MEMORY):
            read = map(self.read, (firsts[part] * kind.itemsize).tolist(), (lengths[part] * kind.itemsize).tolist())
            rows = slice(bounds[part.start], bounds[part.stop])
            skipped = np.repeat(firsts[part] - starts_of(lengths[part]), np.diff(bounds[part.start : part.stop + 1]))
            found[rows] = np.frombuffer(b"".join(read), whole).take(wanted[rows] - skipped)
        return np.frombuffer(found.take(back), kind)
