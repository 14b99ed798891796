"""`evaluate`: mining the earlier baskets, and testing on the rest."""

import logging
import re
from contextlib import ExitStack
from datetime import timedelta
from fractions import Fraction

from miner.backends.sources import Abilities
from miner.baskets.opening import open_baskets
from miner.baskets.segments import narrowed
from miner.engine.evaluation import Evaluations, recounted, scored
from miner.engine.later import check_customers
from miner.engine.memory import memory_bound
from miner.engine.splits import Holdout, split_of
from miner.errors import UsageError
from miner.listing import Listing
from miner.options.settings import Settings
from miner.records import RuleComparison
from miner.store.datasets import StoredDataset, get_dataset
from miner.store.rulesets import get_version
from miner.store.session import Session
from miner.text.phrases import counted
from miner.text.quantities import Number, duration, share

__all__ = ["Evaluations", "evaluate"]

log = logging.getLogger("miner")


def evaluate(
    session: Session, name: str, holdout: Number, limit: int, *, rules: bool
) -> Evaluations | Listing[RuleComparison]:
    is_span = re.search(r"[a-zA-Z]\s*$", str(holdout))
    size = duration("--holdout", str(holdout)) if is_span else share("--holdout", holdout, zero=False)
    with session.store() as database:
        with database.reading():
            version = get_version(database, name)
            dataset = get_dataset(database, version.ruleset.dataset)
        settings = Settings.parse(version.record.settings)
        abilities = dataset.abilities
        _check_possible(dataset, abilities, settings, size)
        with (
            memory_bound(settings.memory_bytes, enforce=session.owns_process and not abilities.shares_our_memory),
            ExitStack() as counting,
        ):
            baskets = narrowed(open_baskets(session, database, dataset), version.ruleset.segment)
            split = split_of(baskets, settings, Holdout(size, holdout))
            counting.enter_context(database.scratch())
            result, fillers, sold = split.mine()
            log.info(
                "Mined %s from the first %s, to test on the last %s.",
                counted(len(result.rules), "rule"),
                counted(len(split.earlier), "basket"),
                f"{len(split.held_out):,}",
            )
            return recounted(split, result) if rules else scored(split, result, fillers, sold, limit)


def _check_possible(
    dataset: StoredDataset, abilities: Abilities, settings: Settings, size: Fraction | timedelta
) -> None:
    description = dataset.description
    if description.outcome:
        raise UsageError(
            f"The edges of {dataset.name!r} were fitted to --outcome on all its rows, so none of them is a fair test. "
            "Keep some rows out of the dataset, and score them with `miner predict RULESET FILE`."
        )
    if settings.later:
        check_customers(dataset)
    abilities.refuse([] if abilities.can_be_packed else ["`evaluate`"], "Test on an export, with `ingest`.")
    if dataset.in_place and not dataset.progress.by_default:
        raise UsageError(
            f"`evaluate` reads baskets out, and --in-place keeps those of {dataset.name!r} in their database. "
            "Test on a second dataset, made without --in-place."
        )
    if not settings.makes_rules:
        raise UsageError("`evaluate` tests rules, and this rule set has itemsets only. Try `mine --preset recommend`.")
    if isinstance(size, timedelta) and not description.time:
        raise UsageError(f"--holdout as a span needs --time, which {dataset.name!r} lacks. Give a share, such as 20%.")
    if dataset.source and not (description.time or description.basket):
        raise UsageError(
            f"`evaluate` holds the last baskets out, and the rows of {dataset.name!r} have no order. "
            "Attach it again with --time or --basket."
        )
