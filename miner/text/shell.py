"""Commands that can be pasted into a POSIX shell, whatever their words hold."""

import shlex
from collections.abc import Iterable, Mapping
from typing import Any


def as_words(options: Mapping[str, Any]) -> list[str]:
    """Keyword arguments as the words of a command."""
    words: list[str] = []
    for name, value in options.items():
        flag = "--" + name.replace("_", "-")
        for one in value if isinstance(value, list | tuple) else [value]:
            words += [flag] if one is True else [flag, str(one)]
    return words


def pasteable(words: Iterable[str]) -> str:
    return " ".join(map(_quoted, words))


def in_quotes(word: str) -> str:
    """For a value in a sentence, where quotes show its ends."""
    return quoted if (quoted := _quoted(word)) != word else f"'{word}'"


def command_line(verb: str, name: str, *arguments: object, flags: str = "") -> str:
    """As it would be typed in a shell. A name that looks like a flag has to follow `--`."""
    words = [name, *map(str, arguments)]
    named, like_flag = pasteable(words), any(word.startswith("-") for word in words)
    return " ".join(filter(None, ["miner", verb, *([flags, "--", named] if like_flag else [named, flags])]))


def printable(text: str) -> str:
    return "".join(character if character.isprintable() else repr(character)[1:-1] for character in text)


def _quoted(word: str) -> str:
    if word.isprintable():
        if "'" in word and set(word).isdisjoint(
            '"$`\\!'
        ):  # As SQL often is. It would be hard to read in single quotes.
            return f'"{word}"'
        quoted = shlex.quote(word)
        return f"'{word}'" if quoted.startswith("=") else quoted  # To zsh, =ls is a path.
    # A control character cannot be shown as it is, so the shell is asked to make it.
    octets = word.encode(errors="surrogateescape")
    spelt = "".join(chr(one) if (chr(one).isalnum() and one < 128) or one == 32 else f"\\{one:03o}" for one in octets)
    return f"\"$(printf '{spelt}')\""
