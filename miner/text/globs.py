"""Patterns: * stands for any text and ? for one character. Brackets are text, since bins are full of them."""

import fnmatch
import re
from collections.abc import Iterable


def as_regex(pattern: str) -> str:
    return fnmatch.translate(pattern.replace("[", "[[]"))


def any_of(regexes: Iterable[str]) -> re.Pattern[str]:
    return re.compile("|".join(regexes) or "(?!)")
