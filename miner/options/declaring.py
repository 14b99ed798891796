"""The kinds of option, and checking those that a caller gave."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, fields
from typing import Any, TypeAlias, get_args

from miner.errors import UsageError, suggest
from miner.text.quantities import whole
from miner.text.shell import as_words, pasteable
from miner.text.values import text_of

Parser: TypeAlias = Callable[[str, Any], Any]  # Takes the flag, for its messages, and the value.


@dataclass(frozen=True)
class Option:
    panel: str
    help: str
    metavar: str | None
    typed_as: Any  # On the command line.
    parse: Parser


def single(panel: str, text: str, metavar: str, parse: Parser = lambda _, value: value, default: Any = None) -> Any:
    return field(default=default, metadata={"option": Option(panel, text, metavar, str, parse)})


def count(panel: str, text: str, metavar: str = "N", default: int | None = None, parse: Parser = whole) -> Any:
    return field(default=default, metadata={"option": Option(panel, text, metavar, int, parse)})


def switch(panel: str, text: str) -> Any:
    return field(default=False, metadata={"option": Option(panel, text, None, bool, lambda _, value: bool(value))})


def repeated(panel: str, text: str, metavar: str, parse: Parser = lambda _, value: texts(value)) -> Any:
    return field(default=(), metadata={"option": Option(panel, text, metavar, list[str], parse)})


def conditions(panel: str, text: str, metavar: str) -> Any:
    """Repeatable, and kept as one condition."""
    return field(default=None, metadata={"option": Option(panel, text, metavar, list[str], all_of)})


def all_of(_: str, value: Any) -> str:
    given = list(dict.fromkeys(filter(None, texts(value))))
    if len(given) == 1:
        return given[0]
    # A comment would swallow the closing bracket.
    return " AND ".join(f"({one}\n)" if "--" in one or "#" in one else f"({one})" for one in given)


def one_of(choices: Any) -> Parser:
    return lambda flag, value: choice(flag, value, choices)


def declared(group: Any) -> dict[str, Option]:
    return {one.name: one.metadata["option"] for one in fields(group) if one.metadata}


def given(options: Mapping[str, Any], known: Iterable[str]) -> dict[str, Any]:
    """The options that have a value. A misspelt one is an error, as it would be for a plain argument."""
    for name in options.keys() - (known := set(known)):
        raise UsageError(f"There is no option {name!r}. {suggest(name, sorted(known))}")
    return {
        name: value
        for name, value in options.items()
        if value is not None and not (isinstance(value, list | tuple) and not value)
    }


def parsed(options: Mapping[str, Any], known: Mapping[str, Option]) -> dict[str, Any]:
    return {name: known[name].parse(flag_of(name), value) for name, value in given(options, known).items()}


def flag_of(name: str) -> str:
    return "--" + name.replace("_", "-")


def as_flags(settings: Mapping[str, Any]) -> str:
    """Stored settings as they would be typed in a shell."""
    return pasteable(as_words(settings))


def choice(flag: str, value: str, choices: Any) -> str:
    if value not in get_args(choices):
        raise UsageError(f"{flag} cannot be {value!r}. {suggest(str(value), get_args(choices))}")
    return value


def texts(value: Any) -> tuple[str, ...]:
    """A repeatable argument: one value, or several."""
    if value is None:
        return ()
    return tuple(map(text_of, [value] if isinstance(value, str) or not isinstance(value, Iterable) else value))


def assignments(value: Any) -> tuple[str, ...]:
    """A repeatable NAME=VALUE, which Python may give as a dictionary."""
    return tuple(f"{name}={one}" for name, one in value.items()) if isinstance(value, Mapping) else texts(value)
