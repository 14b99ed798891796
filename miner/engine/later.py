"""A run for later orders: the same steps, on customers in place of baskets."""

import logging
from collections.abc import Callable
from dataclasses import replace
from functools import cache, cached_property

import sqlalchemy as sa

from miner.backends.quoting import other_than
from miner.baskets.scopes.base import BasketScope
from miner.baskets.scopes.customers import Customers
from miner.baskets.taxonomy import Taxonomy
from miner.engine.run import Run
from miner.errors import InputError, UsageError
from miner.itemsets.counter import counts_in
from miner.itemsets.steps import earlier_and_later
from miner.options.declaring import as_flags
from miner.options.settings import Settings
from miner.rules.later import in_items, in_two_steps
from miner.rules.preset import Survey
from miner.rules.search import MiningResult, MiningTask
from miner.store.datasets import StoredDataset
from miner.store.snapshot import Snapshot
from miner.text.phrases import counted, describe_too_recent

log = logging.getLogger("miner")


def check_customers(dataset: StoredDataset, flag: str = "--later") -> None:
    dataset.abilities.require("customer", flag)
    if not dataset.description.customer:
        again = "Attach it again" if dataset.source else "Ingest its files again with --replace, and"
        raise UsageError(
            f"{flag} follows customers through time, and {dataset.name!r} has no --customer. "
            f"{again} with --customer COL and --time COL."
        )


class LaterRun(Run):
    _steps = 2

    @cached_property
    def basket_count(self) -> int:
        return self._counted(self.baskets.snapshot, None).basket_count

    def _forget_scopes(self) -> None:
        super()._forget_scopes()
        self._taking_part: Callable[[Snapshot, Snapshot | None], BasketScope] = cache(
            lambda snapshot, without: self.baskets.seen_by(snapshot, without).with_customers()
        )

    def _population(
        self, taxonomy: Taxonomy, snapshot: Snapshot, without: Snapshot | None, *, gains_only: bool = False
    ) -> Customers:
        """With `without`: the customers who differ between the two, with all their baskets."""
        assert self._later
        customers = Customers(self._taking_part(snapshot, None), self._later, taxonomy, self._strategy)
        if without is None:
            return customers
        changes = [self._taking_part(snapshot, without), self._taking_part(without, snapshot)]
        return customers.touched_by(changes, gains_only=gains_only)

    def _recent(self, full_run: Snapshot) -> Customers:
        return self._population(self._taxonomy, self.baskets.snapshot, full_run, gains_only=True)

    def _task(self, settings: Settings) -> MiningTask:
        return in_two_steps(super()._task(settings))

    def _in_items(self, result: MiningResult) -> MiningResult:
        return in_items(result)

    def survey(self) -> Survey:
        with self._counting():
            _, followed = earlier_and_later(
                counts_in(self._counted(self.baskets.snapshot, None), 2 * len(self._vocabulary))
            )
        return replace(super().survey(), customer_count=self.basket_count, consequent_counts=followed)

    def check(self, settings: Settings) -> None:
        """Also says what in the data will bend the figures."""
        super().check(settings)
        dataset, snapshot = self.baskets.dataset, self.baskets.snapshot
        if not self.basket_count:
            raise InputError(
                f"No basket of {self._name!r} has both a customer and a time, so --later has nothing to mine; "
                "any last version stays. Check --customer and --time."
            )
        assert self._later
        taking_part = self._taking_part(snapshot, None)
        census = taking_part.census(self._later.length or 0)
        baskets, busiest = taking_part.basket_count, census.busiest_count
        if apart := self.baskets.basket_count - baskets:
            log.info("Left out for want of a customer or a time: %s.", counted(apart, "basket"))
        if census.too_recent:
            log.info("%s", describe_too_recent(str(settings.later), census.too_recent, baskets))
        # Among a handful of customers, someone always has a tenth.
        if (
            10 * busiest >= baskets
            and busiest >= 10
            and busiest * (self.basket_count - 1) >= 2 * (baskets - busiest) > 0
        ):
            log.warning(
                "Customer %r has %s of %s (%s). If that is a guest or shared account, leave it out: %s with %s",
                census.busiest,
                f"{busiest:,}",
                counted(baskets, "basket"),
                f"{busiest / baskets:.0%}",
                "attach again" if dataset.source else "ingest again with --replace and",
                self._flags_without(census.busiest),
            )

    def _flags_without(self, customer: str) -> str:
        """They repeat any earlier --where, which they would replace."""
        description, source = self.baskets.dataset.description, self.baskets.dataset.source
        engine = "file" if source is None else self.baskets.database.connection.dialect.name
        if source and source.url:
            engine = sa.make_url(source.url).get_backend_name()
        condition = other_than(engine, str(description.customer), customer)
        return as_flags({"where": [description.where, condition] if description.where else condition})
