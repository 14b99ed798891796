"""Storing a version. An itemset or rule is stored once per dataset; a version adds counts and membership."""

import logging
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

import numpy as np
import sqlalchemy as sa
from numpy.typing import NDArray

from miner.backends.base import StoreDatabase
from miner.compute.arrays import Ints, Mask, batches, distinct, locate, slices
from miner.itemsets.vocabulary import Vocabulary
from miner.options.later import Later
from miner.records import Version
from miner.rules.search import MiningResult
from miner.store import schema
from miner.store.datasets import StoredDataset, check_unchanged, item_ids
from miner.store.identity import Identities, rule_hashes, rule_ids
from miner.store.lists import save_item_counts
from miner.store.rulesets import RuleSet, Seen, Segment, get_version
from miner.store.values import as_column, sides_of
from miner.text.phrases import counted

progress = logging.getLogger("miner.progress")

_ANALYZE_FROM = 2_000  # New rows. A first look at the views should not wait for autovacuum.


@dataclass(frozen=True)
class Draft:
    """A version that is not stored yet."""

    name: str
    ruleset: RuleSet | None
    result: MiningResult
    seen: Seen
    watch: bytes | None
    facts: Mapping[str, Any]  # The version's settings, method and changes.
    item_counts: Ints
    later: Later | None = None
    segment: Segment | None = None
    values: Ints | None = None  # As store/values.py lays them out.


def publish(database: StoreDatabase, dataset: StoredDataset, vocabulary: Vocabulary, draft: Draft) -> Version:
    """Works everything out first, so that the transaction which others wait for only writes."""
    progress.info("storing %s", counted(len(draft.result.rules), "rule"))
    rows = _Rows(dataset, vocabulary, draft)
    with database.reading():
        new_itemsets = _absent(database, schema.itemsets, rows.itemset_ids)
        new_rules = _absent(database, schema.rules, rows.rules["id"])
    with database.writing():
        check_unchanged(database, dataset)
        version_id = _add_version(database, dataset, draft)
        save_item_counts(database, version_id, draft.item_counts)
        for itemsets, members in rows.itemsets(new_itemsets):
            database.load(schema.itemsets, {"dataset_id": dataset.id, **itemsets})
            database.load(schema.itemset_items, members)
        rules = rows.rules if new_rules.all() else {name: values[new_rules] for name, values in rows.rules.items()}
        database.load(schema.rules, {"dataset_id": dataset.id, **rules})
        database.load(schema.version_itemsets, {"version_id": version_id, **rows.version_itemsets})
        database.load(schema.version_rules, {"version_id": version_id, **rows.version_rules})
        if new_itemsets.sum() + new_rules.sum() >= _ANALYZE_FROM:
            stored = (
                schema.itemsets,
                schema.itemset_items,
                schema.rules,
                schema.version_itemsets,
                schema.version_rules,
            )
            database.analyze(*stored, schema.versions, schema.rulesets)
        return get_version(database, draft.name).record


def _absent(database: StoreDatabase, table: sa.Table, ids: NDArray[Any]) -> Mask:
    absent = np.ones(len(ids), dtype=bool)
    if database.run("look for any row", sa.select(table.c.id).limit(1)).first():
        for part in slices(len(ids), 50_000):
            wanted = (ids[part].astype(str) if ids.dtype.kind == "S" else ids[part]).tolist()
            found = database.run("find what is stored", sa.select(table.c.id).where(database.among(table.c.id, wanted)))
            absent[part] = locate(np.sort(np.array(found.scalars().all(), ids.dtype)), ids[part]) < 0
    return absent


def _add_version(database: StoreDatabase, dataset: StoredDataset, draft: Draft) -> int:
    rulesets, versions = schema.rulesets, schema.versions
    state = {"seen": draft.seen.as_json(), "watch": draft.watch}
    if draft.ruleset:
        ruleset_id = draft.ruleset.id
    else:
        new: dict[str, Any] = {"name": draft.name, "dataset_id": dataset.id, "latest_version_id": 0, "seen": {}}
        new |= {"segment": str(draft.segment), "family_id": draft.segment.family_id} if draft.segment else {}
        ruleset_id = database.insert(rulesets, new)
    # `prune` keeps the latest version, so a number is never used twice.
    last = database.run(
        "number the version", sa.select(sa.func.max(versions.c.number)).where(versions.c.ruleset_id == ruleset_id)
    )
    values = {
        "ruleset_id": ruleset_id,
        "number": (last.scalar() or 0) + 1,
        "created_at": datetime.now(UTC),
        "basket_count": draft.result.lattice.basket_count,
        "itemset_count": sum(map(len, draft.result.itemsets)),
        "rule_count": len(draft.result.rules),
    }
    version_id = database.insert(versions, {**values, **draft.facts})
    database.run(
        "publish", rulesets.update().where(rulesets.c.id == ruleset_id).values(latest_version_id=version_id, **state)
    )
    return version_id


def _inverse(order: Ints) -> Ints:
    places = np.empty(len(order), np.int32)
    places[order] = np.arange(len(order))
    return places


class _Rows:
    """An answer as the columns of the store's tables, each in the order of its key, which loads fastest."""

    def __init__(self, dataset: StoredDataset, vocabulary: Vocabulary, draft: Draft) -> None:
        result, later, values = draft.result, draft.later, draft.values
        self._dataset_id, self._vocabulary, self._lattice = dataset.id, vocabulary, result.lattice
        self._ranks = vocabulary.ranks()
        lattice, rules, none = result.lattice, result.rules, np.zeros(0, np.int64)
        listed = sides_of(result)[: sum(map(len, result.itemsets)), 0]
        references = distinct(np.concatenate([listed, rules.antecedents, rules.consequents]))
        identities, ids = Identities(dataset.name, vocabulary), np.zeros(len(references), np.int64)
        for rows, itemsets in lattice.by_size(references):
            ids[rows] = identities.itemset_ids(itemsets)
        order = np.argsort(ids)
        self.itemset_ids, self._references = ids[order], references[order]

        listed_ids, antecedents, consequents = (
            ids[np.searchsorted(references, some)] for some in (listed, rules.antecedents, rules.consequents)
        )
        order = np.argsort(listed_ids)
        self.version_itemsets = {
            "itemset_id": listed_ids[order],
            "support_count": np.concatenate([none, *(level.counts for level in result.itemsets)])[order],
            "tie": _inverse(np.lexsort((lattice.places(listed, self._ranks), listed >> 32)))[order],
        }
        if values is not None:
            self.version_itemsets["value"] = as_column(values[order, 0])

        by_tie = lattice.tie_order(rules, self._ranks)
        counts = rules.counts
        excess = counts.support_count * counts.basket_count - counts.antecedent_count * counts.consequent_count
        by_leverage = by_tie[np.argsort(-excess[by_tie], kind="stable")]
        hashes = rule_hashes(antecedents, consequents, later)
        order = np.argsort(hashes)
        self.rules: dict[str, NDArray[Any]] = {
            "id": rule_ids(hashes[order]),
            "antecedent_id": antecedents[order],
            "consequent_id": consequents[order],
        }
        self.version_rules: dict[str, NDArray[Any]] = {
            "rule_id": self.rules["id"],
            "support_count": counts.support_count[order],
            "antecedent_count": counts.antecedent_count[order],
            "consequent_count": counts.consequent_count[order],
            "tie": _inverse(by_tie)[order],
            "position": _inverse(by_leverage)[order],
        }
        if values is not None:
            for name, side in zip(("antecedent_value", "consequent_value"), values[len(listed) + order].T, strict=True):
                self.version_rules[name] = as_column(side)

    def itemsets(self, wanted: Mask) -> Iterator[tuple[dict[str, Any], dict[str, Ints]]]:
        """Rows of itemsets, and rows of their items."""
        all_ids, all_references = self.itemset_ids[wanted], self._references[wanted]
        in_order = np.array(self._vocabulary.items, dtype=object)[np.argsort(self._ranks)]
        for batch in batches(all_references >> 32, 400_000):
            ids, sizes = all_ids[batch], all_references[batch] >> 32
            texts, members = np.empty(len(ids), dtype=object), np.empty(int(sizes.sum()), np.int64)
            starts = np.cumsum(sizes) - sizes
            for rows, itemsets in self._lattice.by_size(all_references[batch]):
                texts[rows] = list(map(", ".join, in_order[np.sort(self._ranks[itemsets], axis=1)].tolist()))
                members[starts[rows, None] + np.arange(itemsets.shape[1])] = item_ids(self._dataset_id, itemsets)
            yield (
                {"id": ids, "size": sizes, "items": texts.tolist()},
                {"itemset_id": np.repeat(ids, sizes), "item_id": members},
            )
