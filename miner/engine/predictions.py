"""A version's rules, applied to new rows of a table."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from miner.backends.base import StoreDatabase
from miner.compute.arrays import Ints, distinct
from miner.compute.spill import Spill
from miner.engine.offers import OfferedVersion
from miner.errors import UsageError
from miner.itemsets.block import Block
from miner.listing import Listing
from miner.options.description import ATTRIBUTES, Description
from miner.options.offering import Offering
from miner.readers.columns import reading
from miner.readers.files.base import FileTable
from miner.readers.items import MISSING, no_outcomes, normal_item
from miner.readers.keys import key_column, keyed_rows
from miner.readers.layouts import Encoder, batch_of
from miner.readers.resolving import item_columns, spellings
from miner.readers.rows import Entries, Formula, LoadStats, Table
from miner.readers.tables.used_columns import among, mentioned_in
from miner.readers.text import find_column
from miner.records import Prediction
from miner.rules.patterns import matching
from miner.text.phrases import counted

_ROW = np.dtype([("offer", np.int32), ("actual", np.int8), ("key_start", np.int64), ("key_stop", np.int64)])
_UNKNOWN = -1  # As an offer, no rule applies. As an outcome, the row has none.


class Predictor:
    def __init__(self, database: StoreDatabase, name: str, version: int | str | None) -> None:
        loaded = OfferedVersion(database, name, version, Offering())
        self.dataset, self._offers, self._vocabulary = loaded.dataset, loaded.offers, loaded.names.vocabulary
        description, ranking = loaded.dataset.description, loaded.offers.ranking
        if description.layout != "table":
            raise UsageError(f"`predict` scores the rows of a table, and {name!r} is of baskets. Use `recommend`.")
        targets = distinct(ranking.table.consequents.items)
        if not len(targets) and loaded.settings.consequent:
            targets = np.flatnonzero(matching(self._vocabulary, loaded.settings.consequent))
        self._names = item_columns(description, description.header)
        self._item = self._vocabulary.items[targets[0]] if len(targets) == 1 else ""
        if not (columns := [one for one in self._names if self._is_of(one, self._item)]):
            way = "with no threshold" if description.outcome else "with --preset causes --consequent ITEM"
            raise UsageError(f"`predict` needs rules with one consequent, and {name!r} has {len(targets)}. Mine {way}.")
        self.column = max(columns, key=len)
        self._rates = np.append(ranking.confidence, loaded.item_counts[targets[0]] / ranking.table.counts.basket_count)
        self._tallies = np.zeros((len(self._rates), 2), np.int64)  # By offer: rows without the outcome, and with it.
        plain = {one.option: getattr(Description(), one.option) for one in ATTRIBUTES}
        plain |= {"where": None, "keep_last": None}
        self.description = replace(description, basket=(), header=(), exclude_column=(), **plain)

    def _is_of(self, column: str, item: str) -> bool:
        return item.startswith(normal_item(f"{column}=", self.dataset.description))

    def predict(self, table: Table) -> Listing[Prediction]:
        rows, keys, length = Spill(), Spill(), 0
        for entries, texts in self._entries(table):
            found = np.empty(len(texts), _ROW)
            found["offer"], found["actual"] = self._best(entries), self._actual(entries)
            written = [json.dumps(text).encode() + b"," for text in texts]
            found["key_stop"] = keys.append(b"".join(written)) + np.cumsum(sizes := list(map(len, written)))
            found["key_start"] = found["key_stop"] - sizes
            known = found[found["actual"] != _UNKNOWN]
            np.add.at(self._tallies, (known["offer"], known["actual"]), 1)
            rows.append(found.tobytes())
            length += len(found)
        offers = self._offers.records(np.arange(len(self._rates) - 1))
        ids, antecedents = [*(one.rule_id for one in offers), None], [*(one.antecedent for one in offers), ()]
        rates = self._rates.tolist()

        def make(part: slice) -> list[Prediction]:
            found = rows.take(np.arange(part.start, part.stop), _ROW)
            first, last = int(found["key_start"][0]), int(found["key_stop"][-1])
            texts = json.loads(b"[" + keys.read(first, last - first)[:-1] + b"]")
            each = zip(texts, found["offer"].tolist(), found["actual"].tolist(), strict=True)
            return [
                Prediction(key, rates[n], ids[n], antecedents[n], (False, True, None)[actual])
                for key, n, actual in each
            ]

        return Listing(Prediction, length, make)

    def _entries(self, table: Table) -> Iterator[tuple[Entries, Sequence[str]]]:
        """With each row's key. Every column has to be there, but only those that the rules use are read."""
        conditions = [name for name in self._names if name != self.column]
        for name in conditions:
            find_column(name, table.columns, table.name)
        items = [self._vocabulary.items[one] for one in distinct(self._offers.ranking.table.antecedents.items).tolist()]
        used = [name for name in conditions if any(self._is_of(name, item) for item in items)] or conditions[:1]
        used += [self.column] * bool(among(table.columns, self.column))
        edges = {name: some for name, some in self.description.edges.items() if name in used}
        description = replace(self.description, column=tuple(used), edges=edges)
        key = [one for name in self.dataset.description.basket for one in among(table.columns, name)]
        key *= len(key) == len(self.dataset.description.basket)
        names: dict[Any, Any] = spellings(description, table.columns, table.name) | {name: name for name in key}
        names |= {chosen: chosen} if (chosen := self._chosen(table)) else {}
        wanted, stats, before = list(dict.fromkeys(names.values())), LoadStats(), 0
        entries_of = Encoder(description, stats, needs_outcome=False).for_batches(table)
        with reading(table.scan(wanted, stats) if isinstance(table, FileTable) else table.read(wanted)) as chunks:
            for rows in chunks:
                batch = batch_of(table, rows, names, {name: place for place, name in enumerate(wanted)})
                numbers, before = before + 1 + np.arange(batch.length), before + batch.length
                if chosen and (matches := keyed_rows([batch.column(chosen)], {""})) is not None:
                    batch, numbers = batch.only(matches), numbers[matches]
                if (entries := entries_of(batch)).keys and not key:
                    yield entries, list(map(str, numbers.tolist()))
                elif entries.keys:
                    texts, codes = key_column([batch.column(name) for name in key], batch.places)
                    yield entries, [texts[code] for code in codes.tolist()]

    def _chosen(self, table: Table) -> Formula | None:
        """--where as a column, so that the rows it leaves out are numbered too. Not if it needs an unknown outcome."""
        where = self.dataset.description.where
        if not where or (mentioned_in(where, [self.column]) and not among(table.columns, self.column)):
            return None
        table.check(formula := Formula("--where", f"CASE WHEN ({where}\n) THEN 'y' END", "text"))
        return formula

    def _best(self, entries: Entries) -> Ints:
        """A value that was never seen is in no rule, and the outcome is no condition."""
        known = self._vocabulary.numbers
        numbers = np.array([-1 if item == self._item else known.get(item, -1) for item in entries.items], np.int64)
        codes = (entries.key_codes.astype(np.int64) << 32 | numbers[entries.item_codes])[
            numbers[entries.item_codes] >= 0
        ]
        codes, best = np.sort(codes), np.full(len(entries.keys), _UNKNOWN)
        baskets = Block(np.bincount(codes >> 32, minlength=len(best)), codes & 0xFFFFFFFF)
        for rows, offers in self._offers.ranking.lists(baskets, 1) if len(self._rates) > 1 else ():
            best[rows][offers.sizes > 0] = offers.items
        return best

    def _actual(self, entries: Entries) -> Ints:
        gaps = (MISSING, *no_outcomes(self.description))
        unknown = {normal_item(f"{self.column}={gap}", self.description) for gap in gaps} - {self._item}
        says = [self._is_of(self.column, item) and item not in unknown for item in entries.items]
        actual, its = np.full(len(entries.keys), _UNKNOWN), np.array(says, bool)[entries.item_codes]
        actual[entries.key_codes[its]] = np.array([item == self._item for item in entries.items])[
            entries.item_codes[its]
        ]
        return actual

    def scores(self) -> str | None:
        """Of the rows whose outcome is known."""
        others, cases = self._tallies.T
        if not (total := int(self._tallies.sum())):
            return None
        flagged, found = int(self._tallies[:-1].sum()), int(cases[:-1].sum())
        beats = np.sign(self._rates[:, None] - self._rates) / 2 + 0.5  # A tie counts half.
        ratios = (found, flagged), (found, cases.sum()), (cases @ beats @ others, cases.sum() * others.sum())
        precision, recall, auc = (f"{top / bottom:.3f}" if bottom else "undefined" for top, bottom in ratios)
        return (
            f"Of {counted(total, 'row')}, {cases.sum():,} have {self._item} and a rule applies to {flagged:,}: "
            f"precision {precision}, recall {recall}. AUC {auc}."
        )
