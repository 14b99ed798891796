"""The typed records that listings hold. Their fields are the keys of the JSON output."""

from dataclasses import dataclass
from datetime import datetime
from decimal import Decimal
from typing import Any, Literal, TypeAlias

VALUES = ("value", "antecedent_value", "consequent_value")  # They are stored, since no count implies them.

Shift: TypeAlias = Literal["habit", "sales"]
Side: TypeAlias = Literal["for", "against"]


@dataclass(frozen=True)
class Measures:
    """A rule's four counts and what derives from them. An infinite or undefined measure is None."""

    support_count: int
    antecedent_count: int
    consequent_count: int
    basket_count: int
    support: float
    confidence: float | None
    lift: float | None
    leverage: float
    conviction: float | None
    excess_baskets: float
    jaccard: float | None
    cosine: float | None
    kulczynski: float | None
    imbalance: float | None
    all_confidence: float | None
    certainty: float | None
    added_value: float | None
    zhang: float | None
    odds_ratio: float | None
    phi: float | None
    chi_squared: float | None
    fisher_p: float | None

    @property
    def usual_rate(self) -> float:
        """The consequent's share of all baskets."""
        return self.consequent_count / self.basket_count

    @property
    def case_share(self) -> float:
        """Of the baskets with the consequent, the share that hold the antecedent too."""
        return self.support_count / self.consequent_count


@dataclass(frozen=True)
class Sides:
    """A rule's identity. Labels follow the order of the items; an item with no label stands for itself."""

    rule_id: str
    antecedent: tuple[str, ...]
    consequent: tuple[str, ...]
    antecedent_labels: tuple[str, ...]
    consequent_labels: tuple[str, ...]


@dataclass(frozen=True)
class Rule(Measures, Sides):
    """Baskets that hold the antecedent tend to hold the consequent. The values need a dataset with --value."""

    value: Decimal | None = None
    antecedent_value: Decimal | None = None
    consequent_value: Decimal | None = None
    adjusted_lift: float | None = None  # With --adjusted: its count, over what basket sizes and weeks would give.


@dataclass(frozen=True)
class RuleChange(Sides):
    """A rule that differs between two versions.

    An added or removed rule has `other`, its measures in the version that lacks it, if that version's counts give them.
    It is then `borderline` if its confidence moved by less than the least change that was asked for.
    """

    change: Literal["added", "removed", "changed"]
    old: Measures | None
    new: Measures | None
    other: Measures | None = None
    borderline: bool | None = None


@dataclass(frozen=True)
class RuleComparison(Sides):
    """A rule of either rule set, counted on the baskets of both."""

    found_in: Literal["left", "right", "both"]
    left: Measures
    right: Measures
    p_value: float | None = None
    segment: str | None = None
    unsold: tuple[str, ...] = ()  # Its items that are in no basket of one side.
    shift: Shift | None = None  # Whether its sides go together differently, or only sell differently.


@dataclass(frozen=True)
class Itemset:
    items: tuple[str, ...]
    labels: tuple[str, ...]
    support_count: int
    basket_count: int
    support: float
    value: Decimal | None = None


@dataclass(frozen=True)
class Version:
    """One immutable result of a rule set."""

    ruleset: str
    version: int
    dataset: str
    created_at: datetime
    basket_count: int
    itemset_count: int
    rule_count: int
    method: Literal["full", "incremental"]
    changes_found_by: str
    verified: bool
    baskets_added: int
    baskets_removed: int
    settings: dict[str, Any]
    tags: tuple[str, ...]
    segment: str | None = None
    later: str | None = None


@dataclass(frozen=True)
class Dataset:
    """The counts are None until an attached dataset is first read."""

    dataset: str
    kind: Literal["ingested", "attached"]
    source: str
    layout: str
    basket_count: int | None
    item_count: int | None
    changes_found_by: str
    rulesets: tuple[str, ...]
    description: dict[str, Any]
    in_place: bool = False
    saved_lists: tuple[str, ...] = ()
    mined_by: tuple[str, ...] = ()  # Each DATASET/NAME of `mine --by`.


@dataclass(frozen=True)
class Batch:
    """One call of `ingest`."""

    dataset: str
    batch: int
    created_at: datetime
    files: tuple[str, ...]
    row_count: int
    basket_count: int


@dataclass(frozen=True)
class Load:
    """What one call of `ingest` or `remove` did. The basket and item counts are the dataset's, afterwards."""

    dataset: str
    batch: int | None
    rows_read: int
    baskets_added: int
    baskets_removed: int
    basket_count: int
    item_count: int
    left_out: dict[str, int]
    skipped_files: tuple[str, ...]
    # At a first load: one basket's labels, and the three commonest items' labels with their baskets.
    example: tuple[str, ...] | None = None
    commonest: dict[str, int] | None = None


@dataclass(frozen=True)
class Cover:
    """Items that cover baskets. With a target, the `other` counts are of the baskets without it."""

    items: tuple[str, ...]
    labels: tuple[str, ...]
    covered: int
    basket_count: int
    share: float
    added: int
    other_covered: int | None
    other_count: int | None
    other_share: float | None
    # In a contrast: the target's share of the baskets with these items and of those without, and Fisher's test.
    rate: float | None = None
    other_rate: float | None = None
    risk_ratio: float | None = None
    p_value: float | None = None


@dataclass(frozen=True)
class Recommendation:
    """A best seller has no rule, and no antecedent. `key` and `place` are for one list among many."""

    item: str
    label: str
    rule_id: str | None
    confidence: float
    lift: float
    support_count: int
    antecedent: tuple[str, ...]
    antecedent_labels: tuple[str, ...]
    key: str | None = None
    place: int | None = None


@dataclass(frozen=True)
class Evaluation:
    """How one method did on the held-out baskets. `answered` is the share of trials with any offer."""

    method: str
    trials: int
    hits: int
    hit_rate: float
    answered: float
    items_offered: int


@dataclass(frozen=True)
class RuleAtVersion:
    """`measures` is None where the version does not hold the rule."""

    version: int
    created_at: datetime
    measures: Measures | None


@dataclass(frozen=True)
class Explanation:
    """A rule in the last version that holds it. The four cells are its 2×2 table.

    If none does, `stored` is false and it is counted on the latest version's baskets.
    `kept_out_by` has the flags that are known to keep it out of the latest version.
    A rule of later orders has no cells, and customers stand in place of its baskets.
    """

    ruleset: str
    version: int
    rule: Rule
    both: int | None
    antecedent_only: int | None
    consequent_only: int | None
    neither: int | None
    in_words: tuple[str, ...]
    history: tuple[RuleAtVersion, ...]
    baskets_for: tuple[str, ...]
    baskets_against: tuple[str, ...]
    median_wait_days: float | None = None
    stored: bool = True
    kept_out_by: tuple[str, ...] = ()


@dataclass(frozen=True)
class Key:
    """A basket for or against a rule. For a rule of later orders, a customer."""

    key: str


@dataclass(frozen=True)
class SupportTrial:
    """What one support would give. `itemset_count` is None where it passes the trial's budget."""

    min_support: float
    min_count: int
    item_count: int
    itemset_count: int | None


@dataclass(frozen=True)
class Profile:
    dataset: str
    basket_count: int
    item_count: int
    empty_baskets: int
    mean_size: float
    size_percentiles: dict[str, int]
    outsized_above: int
    outsized_count: int
    largest_baskets: dict[str, int]
    top_items: tuple[Itemset, ...]
    supports: tuple[SupportTrial, ...]


@dataclass(frozen=True)
class Prediction:
    """A new row, and the most confident rule that applies to it. With none, `rate` is the outcome's overall share."""

    key: str
    rate: float
    rule_id: str | None
    antecedent: tuple[str, ...]
    actual: bool | None  # None where the row does not say.


@dataclass(frozen=True)
class Suggestion:
    """A way to load some data. The counts and the example are of a sample."""

    command: tuple[str, ...]  # The arguments after `miner`, without --db.
    why: str
    basket_count: int
    item_count: int
    example: tuple[str, ...]
    options: dict[str, Any]  # The command's flags, as keyword arguments of `ingest` or `attach`.
    sure: bool  # False if another reading is close, or this one is weak. `why` then ends with the question.
    notes: tuple[str, ...]  # What the command leaves out or merges.


@dataclass(frozen=True)
class Step:
    """What `run` would do for one entry of a project file."""

    entry: str  # Its table, such as "rulesets.offers".
    action: str
    error: str | None = None  # Why it would fail, as far as that shows before any work.
