"""What a column's declared type adds to the value that the driver gives."""

from collections.abc import Callable
from contextlib import suppress
from datetime import datetime, timedelta
from typing import Any


def _boolean(value: Any) -> Any:
    return bool(value) if value in (0, 1) else value


def _time(value: Any) -> Any:
    with suppress(TypeError, ValueError):
        return datetime.fromisoformat(value)
    return value


def _bits(value: Any) -> Any:
    return int.from_bytes(value) if isinstance(value, bytes) else value


def _clock(value: Any) -> Any:
    """A time of day that the driver gives as a length. One outside a day stays a length."""
    return (datetime.min + value).time() if isinstance(value, timedelta) and not value.days else value


MEANINGS: dict[str, Callable[[Any], Any]] = {
    "boolean": _boolean,
    "bit": lambda value: _boolean(_bits(value)),
    "bits": _bits,
    "time": _time,
    "clock": _clock,
    "padded": lambda value: value and value.rstrip(" "),
}
