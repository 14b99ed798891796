"""A rule set's mining settings, under the names of their flags."""

import math
import shlex
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, fields
from fractions import Fraction
from typing import Any, Literal, TypeAlias, get_args

from miner.errors import UsageError, suggest
from miner.quantities import byte_size, fraction, plain, share, whole
from miner.values import text_of

Kind: TypeAlias = Literal["frequent", "closed", "maximal"]
Correction: TypeAlias = Literal["bonferroni", "holm", "bh"]
Strategy: TypeAlias = Literal["auto", "bitmap", "join"]

LEAST_MEMORY = 200 * 2**20  # The interpreter, its libraries and a few segments.
_CHOICES = {"kind": Kind, "correction": Correction, "strategy": Strategy}
_THRESHOLDS = ("min_support", "min_count", "top")


@dataclass(frozen=True)
class Settings:
    min_support: Fraction | None = None
    min_count: int | None = None
    top: int | None = None
    min_confidence: Fraction = Fraction(1, 2)
    min_lift: Fraction | None = None
    max_size: int | None = None
    max_antecedent: int | None = None
    max_consequent: int | None = None
    no_rules: bool = False
    kind: Kind = "frequent"
    consequent: tuple[str, ...] = ()
    antecedent: tuple[str, ...] = ()
    require: tuple[str, ...] = ()
    exclude: tuple[str, ...] = ()
    drop_redundant: bool = False
    min_improvement: Fraction | None = None
    significance: Fraction | None = None
    correction: Correction = "holm"
    level: tuple[str, ...] = ()
    strategy: Strategy = "auto"
    max_itemsets: int = 2_000_000
    max_rules: int = 2_000_000
    memory: str = "1GB"

    @classmethod
    def parse(cls, given: Mapping[str, Any]) -> "Settings":
        """Settings from flags, keyword arguments or stored JSON. None means not given."""
        values = {name: _parse(name, value) for name, value in given.items() if value is not None}
        thresholds = [flag_of(name) for name in _THRESHOLDS if name in values]
        if len(thresholds) > 1:
            raise UsageError(f"{' and '.join(thresholds)} each set the threshold. Give one of them.")
        if "top" in values and values.get("kind") == "maximal":
            raise UsageError("Which sets are maximal depends on the threshold. Give --min-support in place of --top.")
        return cls(**values)

    @property
    def has_threshold(self) -> bool:
        return any(getattr(self, name) is not None for name in _THRESHOLDS)

    @property
    def makes_rules(self) -> bool:
        return not self.no_rules and (self.kind == "frequent" or self.max_consequent is not None)

    @property
    def memory_bytes(self) -> int:
        return byte_size("--memory", self.memory)

    def threshold(self, basket_count: int) -> int:
        """The least count that is frequent among so many baskets."""
        if self.min_support is not None:
            return max(1, math.ceil(self.min_support * basket_count))
        return self.min_count or 1

    def as_json(self) -> dict[str, Any]:
        """What differs from the defaults, and the defaults that shape this result."""
        always = {"min_confidence": self.makes_rules, "correction": self.significance is not None}
        chosen = {
            field.name: getattr(self, field.name)
            for field in fields(self)
            if getattr(self, field.name) != field.default or always.get(field.name)
        }
        return {
            name: plain(value) if isinstance(value, Fraction) else list(value) if isinstance(value, tuple) else value
            for name, value in chosen.items()
        }


def flag_of(name: str) -> str:
    return "--" + name.replace("_", "-")


def as_flags(settings: Mapping[str, Any]) -> str:
    """Stored settings as they would be typed in a shell."""
    words: list[str] = []
    for name, value in settings.items():
        for one in value if isinstance(value, list | tuple) else [value]:
            words += [flag_of(name)] if one is True else [flag_of(name), str(one)]
    return shlex.join(words)


def choice(flag: str, value: str, choices: Any) -> str:
    if value not in get_args(choices):
        raise UsageError(f"{flag} cannot be {value!r}. {suggest(str(value), get_args(choices))}")
    return value


def texts(value: Any) -> tuple[str, ...]:
    """A repeatable argument: one value, or several."""
    if value is None:
        return ()
    return tuple(map(text_of, [value] if isinstance(value, str) or not isinstance(value, Iterable) else value))


def _parse(name: str, value: Any) -> Any:
    flag = flag_of(name)
    match name:
        case "min_support" | "significance":
            return share(flag, value, zero=False)
        case "min_confidence" | "min_improvement":
            return share(flag, value)
        case "min_lift":
            if (lift := fraction(flag, value)) < 0:
                raise UsageError(f"{flag} {value} is negative. A lift of 1 is chance; try 1.2.")
            return lift
        case "consequent" | "antecedent" | "require" | "exclude" | "level":
            return texts(value)
        case "no_rules" | "drop_redundant":
            return bool(value)
        case "kind" | "correction" | "strategy":
            return choice(flag, value, _CHOICES[name])
        case "memory":
            if byte_size(flag, value) < LEAST_MEMORY:
                raise UsageError(f"{flag} {value} is too little to start with. Give at least 200MB.")
            return value if isinstance(value, str) else f"{value // 2**20}MB"
        case _:
            return whole(flag, value)
