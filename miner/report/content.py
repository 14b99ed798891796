"""What a page is made from."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import TypeAlias

from miner.records import Dataset, Itemset, Measures, Rule, RuleChange, RuleComparison, Version

# These keep a page small enough to mail, and quick to filter.
MAX_ROWS = 10_000  # The strongest rules, or the most frequent itemsets.
MAX_PRODUCT_ROWS = 40_000  # More of them, for the lists of products.
MAX_PRODUCTS = 30_000
MAX_CHANGES = 100
MAX_VERSIONS = 12
MAX_TREND_POINTS = MAX_ROWS * MAX_VERSIONS
MAX_DIFFERENCES = 20
FINDINGS = PRODUCT_ROWS = 5


@dataclass(frozen=True)
class ProductList:
    """What a command lists for one product."""

    total: int
    first: Sequence[int]  # Places among the page's rules or itemsets. Empty where the page has no room for them.
    offered: Sequence[str]  # For `recommend`: the item that each of those rules offers.


ProductLists: TypeAlias = Mapping[str, ProductList]  # By item.


@dataclass(frozen=True)
class ListedChanges:
    """One kind of change, as `diff` lists it."""

    listed: Sequence[RuleChange]
    count: int  # Without the borderline ones.
    borderline_count: int
    revalued_count: int


@dataclass(frozen=True)
class Lately:
    """What `compare --last` shows."""

    last: str
    span: tuple[datetime, datetime]
    basket_count: int
    count_before: int
    habits: Sequence[RuleComparison]
    sales: Sequence[RuleComparison]


@dataclass(frozen=True)
class Content:
    """A version, and as much of its rules and history as a page holds."""

    version: Version
    dataset: Dataset
    versions: Sequence[Version]  # Up to this one, oldest first. A trend has an entry for each.
    items: Sequence[Itemset]  # Single items, most frequent first.
    item_count: int  # Of the frequent items, held or not.
    changes: Mapping[str, ListedChanges]  # By kind. Empty for a first version.
    rules: Sequence[Rule] = ()  # By leverage.
    itemsets: Sequence[Itemset] = ()  # By support, and only where there are no rules.
    findings: Sequence[Rule] = ()  # The first that `mine` shows.
    lists: Mapping[str, ProductLists] = field(default_factory=dict)  # By the keys of `script_data.LISTS`.
    outcome: Itemset | None = None  # Where the rules are the causes of one consequent.
    richest: Itemset | None = None
    trends: Mapping[str, Sequence[Measures | None]] = field(default_factory=dict)  # By rule id.
    item_trends: Mapping[str, Sequence[int]] = field(default_factory=dict)
    left_behind: str | None = None  # Why `update` no longer renews the rule set.
    reach: str | None = None  # How many cases the rules account for together.
    too_recent: str | None = None
    lately: Lately | None = None


@dataclass(frozen=True)
class SegmentRules:
    value: str
    version: Version
    leading: Rule | None
    left_behind: str | None


@dataclass(frozen=True)
class SegmentsContent:
    """The rule sets of `mine --by`, and what `command` says of their segments."""

    name: str
    attribute: str
    dataset: Dataset
    flags: str
    min_baskets: int
    segments: Sequence[SegmentRules]
    skipped: Mapping[str, int]  # The baskets of each value that has too few for a rule set.
    command: str | None = None
    why_not_compared: str | None = None
    differences: Sequence[RuleComparison] = ()  # Those of its first rows that have a shift.
    shift_counts: Mapping[str, int] = field(default_factory=dict)
    side_by_side: Sequence[Sequence[RuleComparison]] = ()  # Its first rules, each in every segment.
