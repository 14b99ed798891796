"""Storing a version. An itemset or rule is stored once per dataset; a version adds counts and membership."""

import json
import logging
from collections.abc import Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor, wait
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

import numpy as np
import sqlalchemy as sa
from numpy.typing import NDArray

from miner.backends.base import StoreDatabase
from miner.backends.functions import as_json_array
from miner.backends.scratch import as_list
from miner.compute.arrays import Floats, Ints, Mask, batches, distinct, locate, slices
from miner.errors import UsageError
from miner.itemsets.vocabulary import Vocabulary
from miner.options.later import Later
from miner.records import Version
from miner.rules.search import MiningResult
from miner.store import schema
from miner.store.datasets import StoredDataset, check_unchanged, item_ids
from miner.store.drafts import begin_draft, discard_draft, has_draft, load_in_turns
from miner.store.identity import Identities, rule_hashes, rule_ids
from miner.store.lists import check_no_lists_named, save_item_counts
from miner.store.rulesets import RuleSet, Seen, Segment, StoredVersion, all_versions, find_ruleset, get_version
from miner.store.values import as_column, sides_of
from miner.text.phrases import counted

progress = logging.getLogger("miner.progress")

_ANALYZE_FROM = 2_000  # New rows. A first look at the views should not wait for autovacuum.
_IDS_AT_ONCE = 50_000
_WORTH_LISTING = 10  # Ids that are read in order in the time of looking one up.


@dataclass(frozen=True)
class NewVersion:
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
    adjusted_lifts: Floats | None = None
    preset: Mapping[str, Any] | None = None


def publish(database: StoreDatabase, dataset: StoredDataset, vocabulary: Vocabulary, new: NewVersion) -> Version:
    """A second core works out the counts' rows while this one stores the itemsets and rules that are new."""
    progress.info("storing %s", counted(len(new.result.rules), "rule"))
    rows, second_core = _Rows(dataset, vocabulary, new), ThreadPoolExecutor(1)
    version_itemsets, version_rules = map(second_core.submit, (rows.version_itemsets, rows.version_rules))
    second_core.shutdown(wait=False)
    # What a failed run left must not pass for stored.
    if has_draft(database, dataset.id):
        with database.writing():
            discard_draft(database, dataset.id, in_turns=True)
    with database.reading():
        latest = all_versions(database, new.ruleset)[-1] if new.ruleset else None
        new_itemsets = _absent(
            database, schema.itemsets, rows.itemset_ids, schema.version_itemsets.c.itemset_id, latest
        )
        new_rules = _absent(database, schema.rules, rows.rules["id"], schema.version_rules.c.rule_id, latest)
    rules = rows.rules if new_rules.all() else {name: values[new_rules] for name, values in rows.rules.items()}
    if 2 * len(rules["id"]) <= len(new_rules):
        wait([version_rules])  # With so little to store meanwhile, others would wait for it inside the write.
    with database.writing():
        check_unchanged(database, dataset)
        version_id = begin_draft(database, dataset.id, _facts(new))
        ours = {"dataset_id": dataset.id, "added_by": version_id}
        for itemsets, members in rows.itemsets(new_itemsets, 2 * database.rows_per_turn):
            load_in_turns(database, schema.itemsets, ours | itemsets)
            load_in_turns(database, schema.itemset_items, members)
        load_in_turns(database, schema.rules, {**ours, **rules})
        load_in_turns(database, schema.version_itemsets, {"version_id": version_id, **version_itemsets.result()})
        load_in_turns(database, schema.version_rules, {"version_id": version_id, **version_rules.result()})
        database.give_way()
        save_item_counts(database, version_id, new.item_counts)
        _make_latest(database, dataset, new, version_id)
        if new_itemsets.sum() + new_rules.sum() >= _ANALYZE_FROM:
            stored = (
                schema.itemsets,
                schema.itemset_items,
                schema.rules,
                schema.version_itemsets,
                schema.version_rules,
            )
            database.analyze(*stored, schema.versions, schema.rulesets)
        return get_version(database, new.name).record


def _absent(
    database: StoreDatabase, table: sa.Table, ids: NDArray[Any], member: sa.Column[Any], latest: StoredVersion | None
) -> Mask:
    """Of sorted ids. Most are in the latest version, whose list is far quicker to read than they are to look up."""
    absent = np.ones(len(ids), dtype=bool)
    if not database.run("look for any row", sa.select(table.c.id).limit(1)).first():
        return absent

    def strike(rows: Ints, column: sa.Column[Any], *conditions: sa.ColumnElement[bool]) -> None:
        listed = database.run("find what is stored", sa.select(as_json_array(column)).where(*conditions)).scalar()
        found = np.sort(np.array(json.loads(listed or "[]"), ids.dtype))
        absent[rows] = locate(found, ids[rows]) < 0

    if latest and max(latest.record.rule_count, latest.record.itemset_count) <= _WORTH_LISTING * len(ids):
        for part in slices(len(ids), _IDS_AT_ONCE):
            first, last = as_list(ids[[part.start, part.stop - 1]])
            within = (member.table.c.version_id == latest.id, member >= first, member <= last)
            strike(np.arange(part.start, part.stop), member, *within)
    rest = np.flatnonzero(absent)
    for part in slices(len(rest), _IDS_AT_ONCE):
        strike(rest[part], table.c.id, database.among(table.c.id, as_list(ids[rest[part]])))
    return absent


def _facts(new: NewVersion) -> dict[str, Any]:
    return {
        "created_at": datetime.now(UTC),
        "basket_count": new.result.lattice.basket_count,
        "itemset_count": sum(map(len, new.result.itemsets)),
        "rule_count": len(new.result.rules),
        **new.facts,
    }


def _make_latest(database: StoreDatabase, dataset: StoredDataset, new: NewVersion, version_id: int) -> None:
    rulesets, versions = schema.rulesets, schema.versions
    state = {"seen": new.seen.as_json(), "watch": new.watch, "preset": new.preset}
    if new.ruleset:
        ruleset_id = new.ruleset.id
    else:
        check_no_lists_named(database, new.name)
        if find_ruleset(database, new.name):  # The writer of another dataset was quicker.
            raise UsageError(f"{new.name!r} names another rule set. Choose another --name.")
        row: dict[str, Any] = {"name": new.name, "dataset_id": dataset.id, "latest_version_id": 0, "seen": {}}
        row |= {"segment": str(new.segment), "family_id": new.segment.family_id} if new.segment else {}
        ruleset_id = database.insert(rulesets, row)
    # `prune` keeps the latest version, so a number is never used twice.
    last = database.run(
        "number the version", sa.select(sa.func.max(versions.c.number)).where(versions.c.ruleset_id == ruleset_id)
    )
    numbered = versions.update().values(ruleset_id=ruleset_id, number=(last.scalar() or 0) + 1)
    database.run("give the version its rule set", numbered.where(versions.c.id == version_id))
    database.run(
        "publish", rulesets.update().where(rulesets.c.id == ruleset_id).values(latest_version_id=version_id, **state)
    )


def _inverse(order: Ints) -> Ints:
    places = np.empty(len(order), np.int32)
    places[order] = np.arange(len(order))
    return places


class _Rows:
    """An answer as the columns of the store's tables, each in the order of its key, which loads fastest."""

    def __init__(self, dataset: StoredDataset, vocabulary: Vocabulary, new: NewVersion) -> None:
        result = new.result
        self._dataset_id, self._vocabulary, self._lattice = dataset.id, vocabulary, result.lattice
        self._ranks = vocabulary.ranks()
        lattice, rules = result.lattice, result.rules
        listed = sides_of(result)[: sum(map(len, result.itemsets)), 0]
        references = distinct(np.concatenate([listed, rules.antecedents, rules.consequents]))
        identities, ids = Identities(dataset.name, vocabulary), np.zeros(len(references), np.int64)
        for rows, itemsets in lattice.by_size(references):
            ids[rows] = identities.itemset_ids(itemsets)
        listed_ids, antecedents, consequents = (
            ids[np.searchsorted(references, some)] for some in (listed, rules.antecedents, rules.consequents)
        )
        hashes = rule_hashes(antecedents, consequents, new.later)
        # miner_rule_items tells a rule's sides by their itemsets, so a repurchase gets a copy for its consequent.
        again = antecedents == consequents
        consequents[again] = ~consequents[again]
        ids, references = np.append(ids, consequents[again]), np.append(references, rules.consequents[again])
        order = np.argsort(ids)
        self.itemset_ids, self._references = ids[order], references[order]
        self._new, self._listed, self._listed_ids, self._order = new, listed, listed_ids, np.argsort(hashes)
        self.rules: dict[str, NDArray[Any]] = {
            "id": rule_ids(hashes[self._order]),
            "antecedent_id": antecedents[self._order],
            "consequent_id": consequents[self._order],
        }

    def version_itemsets(self) -> dict[str, Any]:
        order, levels, listed = np.argsort(self._listed_ids), self._new.result.itemsets, self._listed
        columns = {
            "itemset_id": self._listed_ids[order],
            "support_count": np.concatenate([np.zeros(0, np.int64), *(level.counts for level in levels)])[order],
            "tie": _inverse(np.lexsort((self._lattice.places(listed, self._ranks), listed >> 32)))[order],
        }
        return columns if self._new.values is None else columns | {"value": as_column(self._new.values[order, 0])}

    def version_rules(self) -> dict[str, Any]:
        new, order, counts = self._new, self._order, self._new.result.rules.counts
        by_tie = self._lattice.tie_order(new.result.rules, self._ranks)
        excess = counts.support_count * counts.basket_count - counts.antecedent_count * counts.consequent_count
        by_leverage = by_tie[np.argsort(-excess[by_tie], kind="stable")]
        columns = {
            "rule_id": self.rules["id"],
            "support_count": counts.support_count[order],
            "antecedent_count": counts.antecedent_count[order],
            "consequent_count": counts.consequent_count[order],
            "tie": _inverse(by_tie)[order],
            "position": _inverse(by_leverage)[order],
        }
        if new.values is not None:
            sides = new.values[len(self._listed) + order].T
            columns |= dict(zip(("antecedent_value", "consequent_value"), map(as_column, sides), strict=True))
        if new.adjusted_lifts is not None:
            lifts = np.minimum(new.adjusted_lifts[order], 1e12) * schema.LIFT_UNITS
            columns["adjusted_lift"] = np.rint(lifts).astype(np.int64)
        return columns

    def itemsets(self, wanted: Mask, entries: int) -> Iterator[tuple[dict[str, Any], dict[str, Ints]]]:
        """Rows of itemsets, and rows of their items, about so many of those at a time."""
        all_ids, all_references = self.itemset_ids[wanted], self._references[wanted]
        in_order = np.array(self._vocabulary.items, dtype=object)[np.argsort(self._ranks)]
        for batch in batches(all_references >> 32, entries):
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
