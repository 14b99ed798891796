"""What a page is made from."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from miner.records import Dataset, Itemset, Rule, RuleChange, Version

# The size of a page grows with rules × versions. These keep it small enough to mail.
MAX_RULES = 10_000
MAX_CHANGES = 100
MAX_VERSIONS = 12


@dataclass(frozen=True)
class Content:
    """A version, and as much of its rules and history as a page holds."""

    version: Version
    dataset: Dataset
    flags: str
    """The settings, as flags of the command line."""
    items: Sequence[Itemset]
    """Single items, most frequent first, at most 1,000."""
    rules: Sequence[Rule]
    """The best by leverage, at most MAX_RULES of `version.rule_count`."""
    previous: Version | None
    changes: Sequence[RuleChange]
    """At most MAX_CHANGES of each kind, most notable first. The page says that changed means by 0.05 or more."""
    change_counts: Mapping[str, int]
    """The complete counts of added, removed and changed rules."""
    versions: Sequence[Version]
    """The last MAX_VERSIONS up to this one, oldest first."""
    trends: Mapping[str, Mapping[int, tuple[int, int, int]]]
    """Rule id → version number → (support_count, antecedent_count, consequent_count), for `rules`."""
