"""Making one version of a rule set, from stored counts where they suffice."""

import logging
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from functools import cache, cached_property, partial
from typing import Any

import numpy as np

from miner.backends.base import StoreDatabase
from miner.baskets.scopes.base import BasketScope
from miner.baskets.store import BasketStore
from miner.baskets.taxonomy import Taxonomy
from miner.compute.arrays import Ints
from miner.compute.tuning import tuning
from miner.engine import diagnosis
from miner.engine.item_counts import counted_levels
from miner.engine.memory import memory_bound
from miner.engine.values import Valuer
from miner.errors import BudgetError
from miner.itemsets.counter import Population, SupportCounter, counts_in
from miner.itemsets.margins import Margins
from miner.itemsets.outsized import outsized_baskets
from miner.itemsets.watch import Watch, WatchedCounter, floor_for
from miner.options.declaring import flag_of
from miner.options.settings import Settings
from miner.records import Version
from miner.rules.patterns import PATTERN_SETTINGS, matches_digest, matching, resolve
from miner.rules.per_antecedent import search_per_antecedent
from miner.rules.preset import Survey
from miner.rules.search import MiningResult, MiningTask, search
from miner.rules.top import search_top
from miner.store import rulesets
from miner.store.datasets import load_tallies
from miner.store.identity import Identities
from miner.store.lists import load_item_counts
from miner.store.publishing import NewVersion, publish
from miner.store.rulesets import RuleSet, Seen
from miner.store.session import Session
from miner.store.snapshot import Snapshot
from miner.store.values import sides_of, stored_values

log = logging.getLogger("miner")


def search_afresh(
    counter: SupportCounter, basket_count: int, task: MiningTask, floor: int | None = None
) -> MiningResult:
    settings = task.settings
    if settings.per_antecedent:
        return search_per_antecedent(counter, basket_count, task, settings.per_antecedent)
    if settings.top:
        return search_top(counter, basket_count, task, settings.top)
    return search(counter, basket_count, task, settings.threshold(basket_count), floor)


def _can_be_watched(settings: Settings) -> bool:
    """Only a search that finds every frequent itemset leaves the counts that an update needs."""
    return settings.kind == "frequent" and not (settings.top or settings.per_antecedent)


class Run:
    _steps = 1  # The numbers that the searches have for each item.

    def __init__(
        self,
        session: Session,
        database: StoreDatabase,
        baskets: BasketStore,
        settings: Settings,
        name: str,
        ruleset: RuleSet | None,
        previous: Version | None,
    ) -> None:
        """Of `settings` it keeps the levels and the strategy, which decide what the baskets are and how to count."""
        self._session, self._database, self.baskets = session, database, baskets
        self._name, self._ruleset, self._previous = name, ruleset, previous
        self._vocabulary, self._strategy = baskets.names.vocabulary, settings.strategy
        self._taxonomy = baskets.taxonomy(settings.level)
        self._levels, self._later = settings.level, settings.later_orders
        self._meaning = self._later.meaning if self._later else None
        self._forget_scopes()

    @cached_property
    def basket_count(self) -> int:
        return self.baskets.basket_count

    def _forget_scopes(self) -> None:
        self._scope: Callable[[Snapshot, Snapshot | None], BasketScope] = cache(
            partial(self._baskets_in, self._taxonomy)
        )
        self._counted: Callable[[Snapshot, Snapshot | None], Population] = cache(
            partial(self._population, self._taxonomy)
        )

    @contextmanager
    def _counting(self) -> Iterator[None]:
        try:
            with self._database.scratch():
                yield
        finally:
            self._forget_scopes()  # Their counters' tables are gone.

    def _baskets_in(self, taxonomy: Taxonomy, snapshot: Snapshot, without: Snapshot | None) -> BasketScope:
        return self.baskets.scope(taxonomy, self._strategy, snapshot, without)

    def _population(self, taxonomy: Taxonomy, snapshot: Snapshot, without: Snapshot | None) -> Population:
        return self._scope_at(taxonomy, snapshot, without)

    def _scope_at(self, taxonomy: Taxonomy, snapshot: Snapshot, without: Snapshot | None) -> BasketScope:
        if taxonomy is self._taxonomy:
            return self._scope(snapshot, without)
        return self._baskets_in(taxonomy, snapshot, without)

    @property
    def everything(self) -> BasketScope:
        return self._scope(self.baskets.snapshot, None)

    def _changes(self, seen: Seen) -> tuple[Population, Population]:
        """The baskets that came, and those that left."""
        return self._counted(self.baskets.snapshot, seen.latest), self._counted(seen.latest, self.baskets.snapshot)

    def _recent(self, full_run: Snapshot) -> Population:
        """No count has grown since the full run by more than its count here."""
        return self._counted(self.baskets.snapshot, full_run)

    def _recalls(self, seen: Seen) -> bool:
        return self.baskets.recalls(seen.latest) and seen.later == self._meaning

    def _means_the_same(self, seen: Seen) -> bool:
        return self._recalls(seen) and seen.levels_digest == self._taxonomy.digest(seen.item_count)

    def _picks_the_same(self, seen: Seen, settings: Settings) -> bool:
        return seen.matches_digest == matches_digest(settings, self._vocabulary, seen.item_count)

    def _seen_now(self, full_run: Snapshot, settings: Settings) -> Seen:
        known = len(self._vocabulary)
        matches = matches_digest(settings, self._vocabulary, known)
        return Seen(
            self.baskets.snapshot,
            full_run,
            known,
            self._taxonomy.digest(known),
            matches,
            self._meaning,
            self.baskets.checksum,
        )

    def survey(self) -> Survey:
        return Survey(self.everything, self._vocabulary, self._item_count())

    @property
    def _sees_every_basket(self) -> bool:
        return not (self.baskets.segment or self.baskets.dataset.description.hides_baskets)

    def _item_count(self) -> int:
        """Of the items in the baskets that count. The dataset's own figure includes those of hidden baskets."""
        if self._sees_every_basket:
            return self.baskets.dataset.item_count or 0
        with self._database.scratch():
            return len(self.baskets.seen_by(self.baskets.snapshot).counter.items(1))

    def check(self, settings: Settings) -> None:
        """A pattern that can match nothing is a mistake, and would change the result without a word."""
        for name in PATTERN_SETTINGS:
            for pattern in getattr(settings, name):
                matches = np.flatnonzero(matching(self._vocabulary, [pattern], flag_of(name)))
                self._taxonomy.check_mined(matches.tolist(), f"{flag_of(name)} {pattern!r}")

    def is_behind(self, settings: Settings) -> bool:
        seen = self._ruleset.seen if self._ruleset else None
        if not (seen and self._picks_the_same(seen, settings)):
            return True
        if self._means_the_same(seen):
            return any(scope.basket_count for scope in self._changes(seen))
        is_unchanged = seen.checksum is not None and seen.checksum == self.baskets.checksum
        return not is_unchanged or seen.levels_digest != self._taxonomy.digest(seen.item_count)

    def note_seen(self, settings: Settings) -> None:
        """Lets the kept copy forget baskets that came and went unseen."""
        if self._ruleset and (seen := self._seen_now(self._ruleset.seen.full_run, settings)) != self._ruleset.seen:
            with self._database.writing():
                rulesets.save_seen(self._database, self._ruleset, seen)

    def store(self, settings: Settings, preset: Mapping[str, Any] | None, max_itemsets: int | None = None) -> Version:
        """`preset` is what chose the settings. `max_itemsets` tightens the budget, without becoming a setting."""
        tightened = replace(settings, max_itemsets=min(settings.max_itemsets, max_itemsets or settings.max_itemsets))
        task = self._task(tightened)
        if self._ruleset and self._recalls(self._ruleset.seen):
            added, removed = (scope.basket_count for scope in self._changes(self._ruleset.seen))
        else:
            added, removed = self.basket_count, self._previous.basket_count if self._previous else 0
        with memory_bound(settings.memory_bytes, enforce=self._session.owns_process and self.baskets.limits_memory):
            try:
                with self._counting():
                    watch, reused = self._reusable_watch(task)
                    margins = self._margins(watch, reused) if settings.adjusted else None
                    task = task.against(margins) if margins else task
                    task = replace(task, baskets=self.everything) if settings.drop_explained else task
                    result, watch = self._updated(task, watch, reused.seen) if watch and reused else self._afresh(task)
                    full_run = reused.seen.full_run if reused else None
                    nothing = diagnosis.why_empty(result, task, self._counted(self.baskets.snapshot, None))
                    reach = diagnosis.reach(result, task, self._vocabulary)
                    item_counts = self._item_counts(reused)
                    values = self._values(result)
            except BudgetError as error:
                if max_itemsets:
                    raise
                min_count = settings.threshold(self.basket_count)
                cause = outsized_baskets(self.everything.sizes(), min_count, task.constraints.max_size)
                raise BudgetError(f"{error}{cause} Nothing was stored.") from error
            progress = self.baskets.dataset.progress
            facts = {
                "settings": settings.as_json(),
                "method": "incremental" if full_run else "full",
                "changes_found_by": progress.found_by,
                "verified": progress.found_by != "cursor" and not progress.may_miss_writes,
                "baskets_added": added,
                "baskets_removed": removed,
                "later": settings.later,
            }
            seen = self._seen_now(full_run or self.baskets.snapshot, settings)
            new = NewVersion(
                self._name,
                self._ruleset,
                self._in_items(result),
                seen,
                rulesets.packed_watch(replace(watch, margins=margins)) if watch else None,
                facts,
                item_counts,
                later=self._later,
                segment=self.baskets.segment,
                values=values,
                adjusted_lifts=task.baseline.lifts(result.lattice, result.rules) if task.baseline else None,
                preset=preset,
            )
            version = publish(self._database, self.baskets.dataset, self._vocabulary, new)
        if reach:
            log.info("%s", f"{self._name}: {reach}" if self.baskets.segment else reach)
        if nothing:
            log.warning("%s", f"{self._name}: {nothing}" if self.baskets.segment else nothing)
        return version

    def _task(self, settings: Settings) -> MiningTask:
        return resolve(settings, self._vocabulary, self._taxonomy.related)

    def _in_items(self, result: MiningResult) -> MiningResult:
        return result

    def _item_counts(self, reused: RuleSet | None) -> Ints:
        levels, length = counted_levels(self._levels), self._steps * len(self._vocabulary)

        def counts(snapshot: Snapshot, without: Snapshot | None) -> Ints:
            if levels == self._levels:
                return counts_in(self._counted(snapshot, without), length)
            return counts_in(self._population(self.baskets.taxonomy(levels), snapshot, without), length)

        if self._sees_every_basket and not (levels or self._later):  # The dataset's own tallies spare a scan.
            with self._database.reading():
                tallies = load_tallies(self._database, self.baskets.dataset.id)
            return np.pad(tallies, (0, length - len(tallies)))
        now = self.baskets.snapshot
        if reused is None:
            return counts(now, None)
        with self._database.reading():
            before = load_item_counts(self._database, rulesets.all_versions(self._database, reused)[-1].id, length)
        return before + counts(now, reused.seen.latest) - counts(reused.seen.latest, now)

    def _values(self, result: MiningResult) -> Ints | None:
        """Sums add up over baskets, so after a small change the last version's need only the difference."""
        if self.baskets.dataset.description.value is None or self._later:
            return None
        ruleset, sides, now = self._ruleset, sides_of(result), self.baskets.snapshot
        valuer = Valuer(result.lattice, self._taxonomy, lambda taxonomy: self._scope_at(taxonomy, now, None))
        if not ruleset or not self._means_the_same(ruleset.seen):
            return valuer.values(sides)
        changes = self._scope(now, ruleset.seen.latest), self._scope(ruleset.seen.latest, now)
        if sum(scope.basket_count for scope in changes) >= self.basket_count:
            return valuer.values(sides)
        identities = Identities(self.baskets.dataset.name, self._vocabulary)
        with self._database.reading():
            previous = rulesets.all_versions(self._database, ruleset)[-1]
            earlier = stored_values(self._database, previous, identities, result.lattice, sides)
        return valuer.values(sides, earlier, changes)

    def _margins(self, watch: Watch | None, reused: RuleSet | None) -> Margins:
        if not (watch and watch.margins and reused):
            return self._all_margins
        now, then = self.baskets.snapshot, reused.seen.latest
        return watch.margins.plus(self._scope(now, then).margins()).plus(self._scope(then, now).margins(), -1)

    @cached_property
    def _all_margins(self) -> Margins:
        """Kept, since a preset may try several thresholds."""
        return self.everything.margins()

    def _afresh(self, task: MiningTask) -> tuple[MiningResult, Watch | None]:
        watched = _can_be_watched(task.settings)
        floor = floor_for(task.settings.threshold(self.basket_count)) if watched else None
        result = search_afresh(self._counted(self.baskets.snapshot, None).counter, self.basket_count, task, floor)
        return result, Watch(result.lattice.supports, result.floor - 1, task.constraints) if watched else None

    def _reusable_rulesets(self) -> list[RuleSet]:
        """Those whose stored counts serve: this rule set, and any other that has counted the very same baskets."""
        with self._database.reading():
            others = rulesets.rulesets_on(self._database, self.baskets.dataset.id, self.baskets.segment)
        reusable = [self._ruleset] if self._ruleset else []
        reusable += [other for other in others if other not in reusable and other.seen.latest == self.baskets.snapshot]
        return [one for one in reusable if self._means_the_same(one.seen)]

    def _reusable_watch(self, task: MiningTask) -> tuple[Watch, RuleSet] | tuple[None, None]:
        if not _can_be_watched(task.settings):
            return None, None
        min_count = task.settings.threshold(self.basket_count)
        for reused in (one for one in self._reusable_rulesets() if self.baskets.recalls(one.seen.full_run)):
            with self._database.reading():
                watch = rulesets.load_watch(self._database, reused)
            if (
                watch
                and watch.covers(task.constraints, min_count)
                and self._update_is_cheaper(watch, reused.seen, min_count)
            ):
                return watch, reused
        return None, None

    def _updated(self, task: MiningTask, watch: Watch, seen: Seen) -> tuple[MiningResult, Watch]:
        watch = watch.after(*self._changes(seen))
        counter = WatchedCounter(watch, self._recent(seen.full_run), self._counted(self.baskets.snapshot, None))
        return search(counter, self.basket_count, task, task.settings.threshold(self.basket_count)), watch

    def _update_is_cheaper(self, watch: Watch, seen: Seen, min_count: int) -> bool:
        """Whether an update is cheaper than mining afresh, which also renews the margin."""
        came, left = (scope.basket_count for scope in self._changes(seen))
        recent, margin = watch.arrivals + came, min_count - watch.bound
        if not came + left or recent + left <= (tuning.few_customers if self._later else tuning.few_baskets):
            return True
        # The recent baskets are mined at the margin. Where that is a far lower support, it finds far more.
        return recent + left <= 0.75 * self.basket_count and 4 * margin * self.basket_count >= min_count * recent
