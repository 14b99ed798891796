"""Resolving patterns, and with them a run's settings, to items."""

import hashlib
import re
from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np

from miner.compute.arrays import Ints, Mask
from miner.errors import NotFoundError, UsageError, suggest
from miner.itemsets.constraints import UNLIMITED, Constraints
from miner.itemsets.vocabulary import Vocabulary
from miner.options.settings import Settings
from miner.text import globs

if TYPE_CHECKING:
    from miner.rules.search import MiningTask

PATTERN_SETTINGS = ("consequent", "antecedent", "require", "exclude")


def matching(vocabulary: Vocabulary, patterns: Sequence[str], flag: str | None = None) -> Mask:
    """A pattern is an exact item or label, or failing that a glob. With `flag`, each has to match something."""
    mask = np.zeros(len(vocabulary), dtype=bool)
    for pattern in patterns:
        numbers = vocabulary.named(pattern) or _glob(vocabulary, pattern)
        if flag and not numbers:
            known = [*vocabulary.items, *vocabulary.labels.values()]
            raise NotFoundError(f"{flag} {pattern!r} matches no item or label. {suggest(pattern, known)}")
        mask[numbers] = True
    return mask


def _glob(vocabulary: Vocabulary, pattern: str) -> list[int]:
    matches = re.compile(globs.as_regex(pattern)).match
    names = [*enumerate(vocabulary.items), *vocabulary.labels.items()]
    return [number for number, name in names if matches(name)]


def matches_digest(settings: Settings, vocabulary: Vocabulary, known: int) -> str:
    """Equal for two runs if the patterns pick the same of the first `known` items, whose labels can change."""
    masks = [matching(vocabulary, patterns) for name in PATTERN_SETTINGS if (patterns := getattr(settings, name))]
    return hashlib.sha256(b"".join(mask[:known].tobytes() for mask in masks)).hexdigest() if masks else ""


def resolve(settings: Settings, vocabulary: Vocabulary, related: Ints) -> "MiningTask":
    from miner.rules.generation import Roles  # Listings match patterns too, and need no search.
    from miner.rules.search import MiningTask

    if settings.kind != "frequent" and len(related):
        raise UsageError(
            f"--kind {settings.kind} cannot mix levels that contain each other, since a closed set holds "
            "the groups of its items. Give one --level."
        )
    everything = np.ones(len(vocabulary), dtype=bool)
    roles = Roles(
        antecedent=matching(vocabulary, settings.antecedent) if settings.antecedent else everything,
        consequent=matching(vocabulary, settings.consequent) if settings.consequent else everything,
    )
    allowed = (roles.antecedent | roles.consequent) & ~matching(vocabulary, settings.exclude)
    required = [
        matching(vocabulary, patterns) & allowed
        for patterns in (settings.require, settings.consequent, settings.antecedent)
        if patterns
    ] or [allowed]
    max_size = settings.max_size or UNLIMITED
    if settings.makes_rules and settings.max_antecedent and settings.max_consequent:
        max_size = min(max_size, settings.max_antecedent + settings.max_consequent)
    constraints = Constraints(allowed, required[0], max_size, related)
    return MiningTask(settings, constraints, roles, tuple(required[1:]), vocabulary.ranks())
