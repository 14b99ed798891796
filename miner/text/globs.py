"""The two readings of a glob. In --ignore-item, [L] is one of a set of characters; elsewhere it is the text itself."""

import fnmatch
import re
from collections.abc import Iterable


def compiled(patterns: Iterable[str], *, sets: bool) -> re.Pattern[str]:
    """Matches what any of the globs does."""
    globs = patterns if sets else (pattern.replace("[", "[[]") for pattern in patterns)
    return re.compile("|".join(map(fnmatch.translate, globs)) or "(?!)")


def disputed(pattern: str, names: Iterable[str]) -> str | None:
    """The first name that only one of the readings matches. A name always matches itself."""
    if "[" not in pattern:
        return None
    first, second = (compiled([pattern], sets=sets).match for sets in (True, False))
    return min((name for name in names if bool(first(name)) != bool(second(name)) and name != pattern), default=None)
