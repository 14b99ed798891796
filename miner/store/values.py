"""A version's values as one array: a row for each itemset, then for each rule, and a column for each side."""

from typing import Any

import numpy as np

from miner.backends.base import StoreDatabase
from miner.compute.arrays import Ints, locate
from miner.rules.search import MiningResult
from miner.rules.table import Lattice
from miner.store.contents import load_itemsets, load_rules
from miner.store.identity import Identities, rule_hashes, rule_ids
from miner.store.rulesets import StoredVersion
from miner.text.amounts import NO_VALUE


def sides_of(result: MiningResult) -> Ints:
    """The references that the array's places stand for. An itemset's second is 0."""
    listed = [result.lattice.look_up(level.itemsets)[0] for level in result.itemsets]
    firsts = np.concatenate([*listed, result.rules.antecedents])
    seconds = np.concatenate([*map(np.zeros_like, listed), result.rules.consequents])
    return np.column_stack([firsts, seconds])


def stored_values(
    database: StoreDatabase, version: StoredVersion, identities: Identities, lattice: Lattice, sides: Ints
) -> Ints:
    """What an earlier version has for these sides, or NO_VALUE."""

    def ids_of(references: Ints) -> Ints:
        ids = np.zeros(len(references), np.int64)
        for rows, itemsets in lattice.by_size(references):
            ids[rows] = identities.itemset_ids(itemsets)
        return ids

    def fill(rows: Ints, wanted: Any, ids: Any, stored: Ints) -> None:
        order = np.argsort(ids)
        places = locate(ids[order], wanted)
        values[rows[places >= 0]] = stored[order[places[places >= 0]]]

    values, is_rule = np.full(sides.shape, NO_VALUE), sides[:, 1] != 0
    ids, *_, worth = load_itemsets(database, version)
    fill(np.flatnonzero(~is_rule), ids_of(sides[~is_rule, 0]), ids, np.column_stack([worth, np.zeros_like(worth)]))
    rules, (antecedents, consequents) = load_rules(database, version), map(ids_of, sides[is_rule].T)
    fill(np.flatnonzero(is_rule), rule_ids(rule_hashes(antecedents, consequents)), rules.ids, rules.values)
    return values


def as_column(values: Ints) -> Any:
    """For loading. Only a list can hold a NULL."""
    return np.where(values == NO_VALUE, None, values).tolist() if (values == NO_VALUE).any() else values  # type: ignore[call-overload]
