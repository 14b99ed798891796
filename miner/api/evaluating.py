"""`evaluate`: mining the earlier baskets, and testing on the rest."""

import logging
import re
from collections.abc import Iterator
from datetime import timedelta
from fractions import Fraction

import numpy as np

from miner.api.splits import Holdout, Split, open_split
from miner.backends.sources import Abilities, abilities_of
from miner.compute.arrays import Ints, spans, starts_of
from miner.engine.item_counts import sellable
from miner.engine.later import check_customers
from miner.engine.memory import memory_bound
from miner.errors import InputError, UsageError
from miner.itemsets.block import Block
from miner.itemsets.counter import counts_in
from miner.listing import Listing
from miner.offers.ranking import Ranking, RuleTable
from miner.offers.trials import Score, sign_flip_p
from miner.options.settings import Settings
from miner.records import Evaluation, RuleComparison
from miner.rules.measures import Counts
from miner.rules.search import MiningResult
from miner.rules.table import Lattice
from miner.store.datasets import StoredDataset, get_dataset
from miner.store.identity import Identities, rule_hashes, rule_ids
from miner.store.rulesets import get_version
from miner.store.session import Session
from miner.text.phrases import counted
from miner.text.quantities import Number, duration, share

log, progress = logging.getLogger("miner"), logging.getLogger("miner.progress")

_ALPHA = 0.05


class Evaluations(Listing[Evaluation]):
    """A row for each method. `verdict` says how `rules_filled` fares against the better baseline."""

    def __init__(self, scores: dict[str, Score]) -> None:
        rows = [
            Evaluation(name, one.trials, one.hits, one.hits / one.trials, one.answered / one.trials, len(one.offered))
            for name, one in scores.items()
        ]
        super().__init__(Evaluation, len(rows), rows.__getitem__)
        rival = max(("best_sellers", "recent_best_sellers"), key=lambda name: scores[name].hits)
        ours, theirs = scores["rules_filled"], scores[rival]
        self.p_value = sign_flip_p(ours.hits_by_unit - theirs.hits_by_unit)
        fares = "beats" if ours.hits > theirs.hits else "loses to"
        self.verdict = (
            f"rules_filled {fares if self.p_value <= _ALPHA else 'cannot be told apart from'} {rival}, "
            f"the better baseline: {ours.hits / ours.trials:.1%} against {theirs.hits / ours.trials:.1%} "
            f"(p {'< 0.001' if self.p_value < 0.001 else f'= {self.p_value:.2g}'})."
        )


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
        abilities = abilities_of(dataset.source.url if dataset.source else None)
        _check_possible(dataset, abilities, settings, size)
        with (
            memory_bound(settings.memory_bytes, enforce=session.owns_process and not abilities.shares_our_memory),
            open_split(session, database, dataset, version.ruleset.segment, settings, Holdout(size, holdout)) as split,
        ):
            result, fillers, sold = split.mine()
            log.info(
                "Mined %s from the first %s, to test on the last %s.",
                counted(len(result.rules), "rule"),
                counted(len(split.earlier), "basket"),
                f"{len(split.held_out):,}",
            )
            return _compared(split, result) if rules else _scored(split, result, fillers, sold, limit)


def _check_possible(
    dataset: StoredDataset, abilities: Abilities, settings: Settings, size: Fraction | timedelta
) -> None:
    description = dataset.description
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


def _scored(split: Split, result: MiningResult, fillers: Ints, sold: Ints, limit: int) -> Evaluations:
    names, lattice, rules = split.baskets.names, result.lattice, result.rules
    allowed, ranks = sellable(names, split.settings), names.vocabulary.ranks()
    recent = split.scope(split.earlier[-len(split.held_out) :])
    # Ties only choose the rule behind an offer, which no score shows.
    table = RuleTable(_items(lattice, rules.antecedents), _items(lattice, rules.consequents), rules.counts)
    methods = {
        "rules": table,
        "rules_filled": table.filled(fillers * allowed),
        "best_sellers": RuleTable.empty(len(split.earlier)).filled(sold * allowed),
        "recent_best_sellers": RuleTable.empty(recent.basket_count).filled(counts_in(recent, len(ranks)) * allowed),
    }
    anything, repeats = np.ones(len(ranks), bool), split.settings.has_repurchases
    scores = {name: Score(Ranking(one, ranks, anything, repeats=repeats), limit) for name, one in methods.items()}
    for trials in split.trials():
        for score in scores.values():
            score.add(trials)
        progress.info("%s so far", counted(scores["rules"].trials, "trial"))
    if not scores["rules"].trials:
        raise InputError(f"{split.no_trial}, so there is no trial. Try another --holdout.")
    return Evaluations(scores)


def _items(lattice: Lattice, references: Ints) -> Block:
    sizes = references >> 32
    starts, items = starts_of(sizes), np.zeros(int(sizes.sum()), np.int64)
    for rows, itemsets in lattice.by_size(references):
        items[spans(starts[rows], sizes[rows])] = itemsets.ravel()
    return Block(sizes, items)


def _compared(split: Split, result: MiningResult) -> Listing[RuleComparison]:
    """By leverage in the earlier baskets, as `rules` would list them."""
    vocabulary, lattice = split.baskets.names.vocabulary, result.lattice
    rules = result.rules[lattice.tie_order(result.rules, vocabulary.ranks())]
    rules = rules[np.argsort(-rules.counts.measure("leverage"), kind="stable")]
    held_out, identities = split.population(split.held_out), Identities(split.baskets.dataset.name, vocabulary)
    later = Lattice(held_out.counter, held_out.basket_count)
    counts, ids = np.zeros((3, len(rules)), np.int64), np.zeros((2, len(rules)), np.int64)
    for rows, left, right in lattice.by_shape(rules):
        sides = split.counted_as(left, right)
        counts[:, rows] = [later.look_up(one)[1] for one in (np.sort(np.hstack(sides), axis=1), *sides)]
        ids[:, rows] = identities.itemset_ids(left), identities.itemset_ids(right)
    after = Counts(counts[0], counts[1], counts[2], held_out.basket_count, rules.counts.has_cells)
    hashes = rule_hashes(ids[0], ids[1], split.settings.later_orders)

    def spelled(references: Ints) -> Iterator[tuple[tuple[str, ...], tuple[str, ...]]]:
        sizes, items = _items(lattice, references)
        return (vocabulary.spell(one.tolist()) for one in np.split(items, np.cumsum(sizes)[:-1]))

    def make(rows: slice) -> list[RuleComparison]:
        some = rules[rows]
        sides = (rule_ids(hashes[rows]).astype(str).tolist(), spelled(some.antecedents), spelled(some.consequents))
        return [
            RuleComparison(rule_id, left[0], right[0], left[1], right[1], "left", before, then)
            for rule_id, left, right, before, then in zip(
                *sides, some.counts.records(), after[rows].records(), strict=True
            )
        ]

    return Listing(RuleComparison, len(rules), make, later=split.settings.later)
