"""Shares, sizes and durations, as people type them."""

import math
import re
from datetime import timedelta
from fractions import Fraction
from typing import TypeAlias

from miner.errors import UsageError

Number: TypeAlias = str | float | Fraction

_NUMBER = r"(\d{1,30}(?:\.\d{0,30})?|\.\d{1,30})"
_BYTES = {"k": 2**10, "m": 2**20, "g": 2**30, "t": 2**40}
_SECONDS = {"s": 1, "min": 60, "h": 3600, "d": 86_400, "w": 7 * 86_400, "y": 365 * 86_400}


def fraction(flag: str, value: Number) -> Fraction:
    """The decimal as it was written, so that 0.28 is 7/25 and not the float nearest to it.

    A float with many digits was computed, and stands for the simple fraction that gave it, such as 21/303.
    """
    text = str(value).strip()
    if not re.fullmatch(rf"-?({_NUMBER}([eE][-+]?\d\d?)?\s*%?|\d{{1,120}}(/[1-9]\d{{0,119}})?)", text):
        raise UsageError(f"{flag} {text!r} is not a number. Write it like 0.01, 1% or 1/100.")
    parsed = Fraction(text[:-1].strip()) / 100 if text.endswith("%") else Fraction(text)
    if max(abs(parsed.numerator), parsed.denominator) >= 10**120:
        raise UsageError(f"{flag} {text} has too many digits. Round it.")
    if isinstance(value, float) and float(f"{value:.9g}") != value:
        return _simplest(value) or parsed
    return parsed


def _simplest(value: float) -> Fraction | None:
    for digits in range(1, 10):
        near = Fraction(value).limit_denominator(10**digits)
        # 1 - 0.9 misses the float of 1/10. No ratio of counts comes that close to so simple a fraction.
        if math.isclose(near, value, rel_tol=1e-12 if digits <= 4 else 0):
            return near
    return None


def share(flag: str, value: Number, *, zero: bool = True) -> Fraction:
    parsed = fraction(flag, value)
    if not 0 <= parsed <= 1 or (parsed == 0 and not zero):
        bounds = "from 0 to 1" if zero else "above 0 and at most 1"
        way_out = f" For a percentage write {value}%." if 1 < parsed <= 100 else ""
        raise UsageError(f"{flag} {value} is out of range: it must be {bounds}.{way_out}")
    return parsed


def plain(value: Fraction) -> int | float | str:
    """The JSON form, which `fraction` reads back exactly."""
    if value.denominator == 1:
        return int(value)
    return float(value) if 1e-99 < abs(value) < 1e99 and fraction("", float(value)) == value else str(value)


def whole(flag: str, value: int, least: int = 1) -> int:
    if isinstance(value, bool) or not hasattr(value, "__index__") or not least <= value < 2**62:
        raise UsageError(f"{flag} {value!r} is out of range: give a whole number of at least {least}.")
    return int(value)


def byte_size(flag: str, value: str | int) -> int:
    if isinstance(value, int):
        return value
    if not (match := re.fullmatch(rf"{_NUMBER}\s*([kmgt])i?b?", str(value).strip().lower())):
        raise UsageError(f"{flag} {value!r} is not a size. Write it like 500MB or 2GB.")
    return int(Fraction(match[1]) * _BYTES[match[2]])


def duration(flag: str, value: str) -> timedelta:
    match = re.fullmatch(rf"{_NUMBER}\s*({'|'.join(_SECONDS)})", str(value).strip().lower())
    seconds = float(match[1]) * _SECONDS[match[2]] if match else 0
    if not 0 < seconds <= 1000 * _SECONDS["y"]:
        raise UsageError(f"{flag} {value!r} is not a duration. Write it like 90d; the units are {', '.join(_SECONDS)}.")
    return timedelta(seconds=seconds)
