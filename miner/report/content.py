"""What a page is made from."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from miner.records import Dataset, Itemset, Rule, RuleChange, RuleComparison, Version

# The size of a page grows with rules × versions. These keep it small enough to mail.
MAX_RULES = 10_000
MAX_ITEMS = 1_000
MAX_CHANGES = 100
MAX_VERSIONS = 12
FINDINGS = 5


@dataclass(frozen=True)
class Content:
    """A version, and as much of its rules and history as a page holds."""

    version: Version
    dataset: Dataset
    flags: str
    """The settings, as flags of the command line."""
    items: Sequence[Itemset]
    """Single items, most frequent first, at most MAX_ITEMS."""
    item_trends: Mapping[str, Mapping[int, int]]
    """Item → version number → its count, where that is known."""
    rules: Sequence[Rule]
    """The first by leverage, at most MAX_RULES of `version.rule_count`."""
    opening: Sequence[Rule]
    """The first FINDINGS of the rules that `mine` shows. They need not be among `rules`."""
    itemsets: Sequence[Itemset]
    """Only where there are no rules: the most frequent, at most MAX_RULES."""
    previous: Version | None
    changes: Sequence[RuleChange]
    """At most MAX_CHANGES of each kind, most notable first. The page says that changed means by 0.05 or more."""
    change_counts: Mapping[str, int]
    """The complete counts of added, removed and changed rules."""
    versions: Sequence[Version]
    """The last MAX_VERSIONS up to this one, oldest first."""
    trends: Mapping[str, Mapping[int, tuple[int, int, int]]]
    """Rule id → version number → (support_count, antecedent_count, consequent_count), for every rule above."""
    segment: str | None = None
    """Such as `Country=Germany`."""
    later: str | None = None
    """The span of later-order rules: a length, `next` or `any`. Every count is then of customers."""
    new_only: bool = False
    borderline_counts: Mapping[str, int] = field(default_factory=dict)
    """How many of `change_counts` are borderline. Those are not among `changes`, nor is a listed rule's mirror."""


@dataclass(frozen=True)
class SegmentsContent:
    """The rule sets of one attribute, to be set side by side."""

    name: str
    """`DATASET/NAME`."""
    attribute: str
    dataset: Dataset
    flags: str
    segments: Mapping[str, Version]
    """Such as `Country=Germany` → the latest version of its rule set, in the order in which to show them."""
    comparisons: Sequence[RuleComparison]
    """Each rule in each segment, in any order. The page picks those that it has room for."""
