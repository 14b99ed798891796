"""Scoring the rules of the earlier baskets on the held-out ones."""

import logging
from collections.abc import Iterator

import numpy as np

from miner.compute.arrays import Ints, spans, starts_of
from miner.engine.item_counts import sellable
from miner.engine.splits import Split
from miner.errors import InputError
from miner.itemsets.block import Block
from miner.itemsets.counter import counts_in
from miner.listing import Listing
from miner.offers.ranking import Ranking, RuleTable
from miner.offers.trials import Score, sign_flip_p
from miner.records import Evaluation, RuleComparison
from miner.rules.measures import Counts
from miner.rules.search import MiningResult
from miner.rules.table import Lattice
from miner.store.identity import Identities, rule_hashes, rule_ids
from miner.text.phrases import counted

progress = logging.getLogger("miner.progress")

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


def scored(split: Split, result: MiningResult, fillers: Ints, sold: Ints, limit: int) -> Evaluations:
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


def recounted(split: Split, result: MiningResult) -> Listing[RuleComparison]:
    """By leverage in the earlier baskets, as `rules` would list them."""
    vocabulary, lattice = split.baskets.names.vocabulary, result.lattice
    rules = lattice.by_leverage(result.rules, vocabulary.ranks())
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
