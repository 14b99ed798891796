"""Association rules mined where the data lives, kept exact as it changes, and stored for SQL.

The names here are the public interface. The modules behind them may change.
"""

from typing import TYPE_CHECKING, Any

from miner.errors import (
    BudgetError,
    BusyError,
    IncompleteUpdateError,
    InputError,
    MinerError,
    NotFoundError,
    StoreError,
    UsageError,
)
from miner.listing import Listing
from miner.records import (
    Batch,
    Cover,
    Dataset,
    Evaluation,
    Explanation,
    Itemset,
    Key,
    Load,
    Measures,
    Prediction,
    Profile,
    Recommendation,
    Rule,
    RuleAtVersion,
    RuleChange,
    RuleComparison,
    Step,
    Suggestion,
    SupportTrial,
    Version,
)

if TYPE_CHECKING:
    from miner.api.miner import Miner, connect
    from miner.offers.recommender import Recommender

__all__ = [
    "Batch",
    "BudgetError",
    "BusyError",
    "Cover",
    "Dataset",
    "Evaluation",
    "Explanation",
    "IncompleteUpdateError",
    "InputError",
    "Itemset",
    "Key",
    "Listing",
    "Load",
    "Measures",
    "Miner",
    "MinerError",
    "NotFoundError",
    "Prediction",
    "Profile",
    "Recommendation",
    "Recommender",
    "Rule",
    "RuleAtVersion",
    "RuleChange",
    "RuleComparison",
    "Step",
    "StoreError",
    "Suggestion",
    "SupportTrial",
    "UsageError",
    "Version",
    "connect",
]

if not TYPE_CHECKING:

    def __getattr__(name: str) -> Any:
        # On first use, so that `miner --help` does not wait for NumPy and SQLAlchemy.
        if name == "Recommender":
            from miner.offers.recommender import Recommender

            return Recommender
        if name not in ("Miner", "connect"):
            raise AttributeError(f"module 'miner' has no attribute {name!r}")
        from miner.api import miner

        return getattr(miner, name)
