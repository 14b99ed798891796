"""A rule set's mining settings, under the names of their flags."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, fields
from fractions import Fraction
from functools import partial
from typing import Any, Literal, TypeAlias

from miner.errors import UsageError
from miner.options.declaring import count, declared, flag_of, one_of, parsed, repeated, single, switch
from miner.options.later import Later, parse_span
from miner.text.quantities import byte_size, fraction, plain, share

Kind: TypeAlias = Literal["frequent", "closed", "maximal"]
Correction: TypeAlias = Literal["bonferroni", "holm", "bh"]
Strategy: TypeAlias = Literal["auto", "bitmap", "join"]

LEAST_MEMORY = 200 * 2**20  # The interpreter, its libraries and a few segments.
_THRESHOLDS = ("min_support", "min_count", "top")


def _lift(flag: str, value: Any) -> Fraction:
    if (lift := fraction(flag, value)) < 0:
        raise UsageError(f"{flag} {value} is negative. A lift of 1 is chance; try 1.2.")
    return lift


def _memory(flag: str, value: Any) -> str:
    if byte_size(flag, value) < LEAST_MEMORY:
        raise UsageError(f"{flag} {value} is too little to start with. Give at least 200MB.")
    return value if isinstance(value, str) else f"{value // 2**20}MB"


_above_zero = partial(share, zero=False)


@dataclass(frozen=True)
class Settings:
    min_support: Fraction | None = single(
        "Threshold", "The least share of baskets, such as 0.01 or 1%.", "SHARE", _above_zero
    )
    min_count: int | None = count("Threshold", "The least number of baskets.")
    top: int | None = count("Threshold", "The K best-supported rules; for each consequent, with --consequent.", "K")
    min_confidence: Fraction = single("Rules", "The least confidence; 0.5 by default.", "SHARE", share, Fraction(1, 2))
    min_lift: Fraction | None = single("Rules", "The least lift.", "X", _lift)
    max_size: int | None = count("Size", "The most items in an itemset or rule.")
    max_antecedent: int | None = count("Size", "The most items on the left.")
    max_consequent: int | None = count("Size", "The most items on the right.")
    no_rules: bool = switch("Rules", "Store itemsets only.")
    kind: Kind = single("Size", "frequent (the default), closed or maximal.", "KIND", one_of(Kind), "frequent")
    consequent: tuple[str, ...] = repeated(
        "Items", "Only these may stand on the right: an item, label or glob. Repeatable.", "PATTERN"
    )
    antecedent: tuple[str, ...] = repeated("Items", "Only these may stand on the left. Repeatable.", "PATTERN")
    require: tuple[str, ...] = repeated("Items", "At least one of these must appear. Repeatable.", "PATTERN")
    exclude: tuple[str, ...] = repeated("Items", "None of these may appear. Repeatable.", "PATTERN")
    drop_redundant: bool = switch("Fewer rules", "Drop a rule that a simpler one matches.")
    min_improvement: Fraction | None = single(
        "Fewer rules", "The least gain in confidence over every simpler rule.", "SHARE", share
    )
    significance: Fraction | None = single(
        "Fewer rules", "Keep rules that pass Fisher's test at this level.", "ALPHA", _above_zero
    )
    correction: Correction = single(
        "Fewer rules", "holm (the default), bonferroni or bh.", "NAME", one_of(Correction), "holm"
    )
    level: tuple[str, ...] = repeated(
        "Items", "Use a level of --groups in place of items; 'item' names those. Repeatable.", "NAME"
    )
    strategy: Strategy = single(
        "Tuning", "How SQL counts: auto (the default), bitmap or join.", "NAME", one_of(Strategy), "auto"
    )
    max_itemsets: int = count("Tuning", "Refuse a run with more itemsets; 2,000,000 by default.", default=2_000_000)
    max_rules: int = count("Tuning", "Refuse a run with more rules; 2,000,000 by default.", default=2_000_000)
    memory: str = single("Tuning", "Refuse a run that needs more; 1GB by default.", "SIZE", _memory, "1GB")
    per_antecedent: int | None = count(
        "Fewer rules", "After all other filters, keep each antecedent's K best rules.", "K"
    )
    drop_explained: bool = switch(
        "Fewer rules", "With --significance: drop a rule that a simpler or a stronger one explains."
    )
    later: str | None = single(
        "Later orders", "What customers buy later: within a span such as 60d, or next, or any.", "SPAN", parse_span
    )
    new_only: bool = switch("Later orders", "Count only a customer's first purchase of the consequent.")
    adjusted: bool = switch("Fewer rules", "A rule must also beat what basket sizes and each week's sales would give.")

    @classmethod
    def parse(cls, given: Mapping[str, Any]) -> "Settings":
        """Settings from flags, keyword arguments or stored JSON. None means not given."""
        values = parsed(given, declared(cls))
        thresholds = [flag_of(name) for name in _THRESHOLDS if name in values]
        if len(thresholds) > 1:
            raise UsageError(f"{' and '.join(thresholds)} each set the threshold. Give one of them.")
        if "top" in values and values.get("kind") == "maximal":
            raise UsageError("Which sets are maximal depends on the threshold. Give --min-support in place of --top.")
        if values.get("adjusted"):
            values.setdefault("significance", Fraction(1, 20))
        settings = cls(**values)
        settings._check_later()
        if settings.drop_explained and settings.significance is None:
            raise UsageError("--drop-explained tests each condition. Give the level too, as in --significance 0.05.")
        if settings.drop_explained and settings.top:
            raise UsageError(
                "--drop-explained, which --preset causes sets, needs the rarer rules that --top leaves out. "
                "Give --min-count, and list the best with `rules --limit`."
            )
        if settings.per_antecedent and not settings.makes_rules:
            other = "--no-rules" if settings.no_rules else f"--kind {settings.kind} without --max-consequent"
            raise UsageError(f"--per-antecedent chooses among rules, and {other} makes none. Leave one of them out.")
        return settings

    def _check_later(self) -> None:
        if self.new_only and not self.later:
            raise UsageError("--new-only is about later orders. Give --later too, as in --later 60d.")
        no_table = "a customer can be on both sides without bearing a rule out, so there is no 2×2 table to test"
        obstacles = (
            (self.drop_explained, "--drop-explained, which --preset causes sets", no_table),
            (self.adjusted, "--adjusted", no_table),
            (self.significance, "--significance", no_table),
            (self.kind != "frequent", f"--kind {self.kind}", "equal counts of customers do not mean equal baskets"),
            (self.no_rules, "--no-rules", "its itemsets are the antecedents of its rules"),
            ((self.max_consequent or 1) > 1, f"--max-consequent {self.max_consequent}", "its consequent is one item"),
        )
        for is_given, flag, reason in obstacles:
            if self.later and is_given:
                raise UsageError(f"--later cannot be combined with {flag}: {reason}. Leave one of them out.")

    @property
    def later_orders(self) -> Later | None:
        return Later(self.later, self.new_only) if self.later else None

    @property
    def has_repurchases(self) -> bool:
        """Whether what a basket holds may be offered to it."""
        return bool(self.later) and not self.new_only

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


@dataclass(frozen=True)
class PresetOption:
    preset: str | None = single(
        "Threshold", "Choose settings for a purpose: recommend or causes. Flags that you give win.", "NAME"
    )


@dataclass(frozen=True)
class SegmentOptions:
    by: str | None = single(
        "Segments", "Take each value of a --segment, or year, quarter, month, weekday or hour.", "NAME"
    )
    min_baskets: int | None = count("Segments", "Skip values with fewer baskets; 100 by default.")
