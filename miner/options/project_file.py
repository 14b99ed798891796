"""Reading a project file's tables, each key as the command line would give its flag."""

import re
import tomllib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from miner.errors import InputError, UsageError, suggest
from miner.options.declaring import Option

KINDS = ("datasets", "rulesets", "lists")
STORE_KEYS = {"db": str, "schema": str}
_EXPECTED = {str: "one text or number", int: "a whole number", bool: "true or false", list[str]: "a text, or a list"}


def load(path: Path) -> dict[str, Any]:
    try:
        # Decimals stay as they were written, since thresholds are exact.
        return tomllib.loads(path.read_text(encoding="utf-8-sig"), parse_float=lambda text: text.replace("_", ""))
    except FileNotFoundError:
        raise InputError(f"There is no file {path}. `miner suggest --format toml > miner.toml` writes one.") from None
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from None
    except UnicodeDecodeError:
        raise InputError(f"{path} is not UTF-8. Save it in that encoding.") from None
    except tomllib.TOMLDecodeError as error:
        way_out = "Texts need quotes, and one with a backslash needs single ones, as in 'C:\\data'."
        raise UsageError(f"{path} is not valid TOML: {error}. {way_out}") from None


def types_of(*groups: Mapping[str, Option]) -> dict[str, Any]:
    return {name: option.typed_as for group in groups for name, option in group.items()}


def typed(table: Mapping[str, Any], types: Mapping[str, Any]) -> dict[str, Any]:
    for key in table:
        if "password" in key.lower():
            raise password_error(key)
        if key not in types:
            hint = "Move it above the first table." if key in STORE_KEYS else suggest(key, types)
            raise UsageError(f"There is no key {key!r}. {hint}")
    return {key: _value(key, value, types[key]) for key, value in table.items()}


def password_error(key: str) -> UsageError:
    return UsageError(
        f"{key} holds a password, and this file is meant to be shared. Leave the password out, and give it in "
        "~/.pgpass, in MINER_DB with the store's whole URL, or for a source in MINER_SOURCE_PASSWORD."
    )


def heading(kind: str, name: str) -> str:
    """As it stands between a table's brackets."""
    return f"{kind}.{name}" if re.fullmatch(r"[\w-]+", name, re.ASCII) else f'{kind}."{name}"'


@contextmanager
def blaming(place: str, keys: Mapping[str, Any]) -> Iterator[None]:
    """Says where a mistake is, and spells the flags in its message as keys."""

    def as_key(flag: re.Match[str]) -> str:
        return key if (key := flag[1].replace("-", "_")) in keys else flag[0]

    try:
        yield
    except UsageError as error:
        message = re.sub(r"(?<![\w'-])--([a-z][a-z-]*)", as_key, str(error))
        raise UsageError(f"{place}: {message}") from None


def _value(key: str, value: Any, kind: Any) -> Any:
    if kind == list[str]:
        if isinstance(value, dict):
            return [f"{name}={_value(f'{key}.{name}', one, str)}" for name, one in value.items()]
        if isinstance(value, list) or type(value) in (str, int):
            return [_value(f"Each of {key}", one, str) for one in (value if isinstance(value, list) else [value])]
    elif type(value) is kind or (kind is str and type(value) is int):
        return kind(value)
    raise UsageError(f"{key} takes {_EXPECTED[kind]}.")
