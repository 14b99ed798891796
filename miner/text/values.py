"""The one text form of a value, whichever file or engine it came from."""

import json
from datetime import UTC, date, datetime, time
from decimal import Decimal
from typing import Any

from miner.errors import InputError


def text_of(value: Any) -> str:
    """The text of a native value. A missing value is the empty text."""
    if isinstance(value, str):
        return str.__str__(value)  # Plain text, even from an enum or NumPy.
    if value is None:
        return ""
    if type(value) is int:
        return str(value)
    if type(value) is float and 1e-4 <= abs(value) < 1e16:  # The range in which repr has no exponent.
        return repr(value).removesuffix(".0")
    import numpy as np  # Here, so that --help does not wait for it.

    if isinstance(value, bool | np.bool_):
        return "true" if value else "false"
    if isinstance(value, np.datetime64 | np.timedelta64):
        unit = "datetime64[us]" if isinstance(value, np.datetime64) else "timedelta64[us]"
        return text_of((value if np.datetime_data(value.dtype)[0] == "D" else value.astype(unit)).item())
    if isinstance(value, int | np.integer):
        return str(int(value))
    if isinstance(value, float | np.floating | Decimal):
        return _decimal_text(Decimal(str(value)))
    if type(value).__name__ in ("NaTType", "NAType"):  # Known by name, so that pandas need not be imported.
        return ""
    if isinstance(value, datetime):
        return _utc_text(value)
    if isinstance(value, date | time):
        return value.isoformat()
    if isinstance(value, bytes | bytearray | memoryview):
        return value.hex()
    if isinstance(value, list | tuple | dict | np.ndarray):
        value = value.tolist() if isinstance(value, np.ndarray) else value
        try:
            return json.dumps(value, ensure_ascii=False, default=text_of, skipkeys=True)
        except (RecursionError, ValueError):
            raise InputError("A value is nested too deeply to be read. Give text or numbers.") from None
    return str(value)


def _decimal_text(number: Decimal) -> str:
    if number.is_nan():
        return ""
    if number.is_infinite():
        return "inf" if number > 0 else "-inf"
    if not number:
        return "0"
    text = format(number, "f")
    return text.rstrip("0").rstrip(".") if "." in text else text


def _utc_text(moment: datetime) -> str:
    try:
        utc = moment if moment.utcoffset() is None else moment.astimezone(UTC)
    except OverflowError:  # The first or last hours of the calendar have no UTC form.
        return moment.isoformat()
    return datetime.combine(utc.date(), utc.time()).isoformat() + "Z"
