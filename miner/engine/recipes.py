"""Mining a rule set as the user asks, and catching one up as it was last mined."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from miner.baskets.store import BasketStore
from miner.engine.later import LaterRun, check_customers
from miner.engine.run import Run
from miner.errors import BudgetError, UsageError
from miner.options.description import Description
from miner.options.settings import Settings
from miner.readers.items import normal_item
from miner.records import Version
from miner.rules.preset import preset_named
from miner.store.datasets import StoredDataset
from miner.store.rulesets import RuleSet, all_versions


@dataclass(frozen=True)
class Recipe:
    """Flags, and the preset that is to choose their threshold from the baskets."""

    flags: Mapping[str, Any]
    preset: str | None

    @classmethod
    def asked(cls, options: Mapping[str, Any], preset: str | None, description: Description) -> "Recipe":
        """Where --adjusted cannot apply, a preset goes without it, and `options` that ask for it are refused."""
        outcome = outcome_of(description)
        if preset is None and not (settings := Settings.parse(options)).has_threshold:
            preset = "causes" if outcome and settings.kind == "frequent" and not settings.no_rules else "default"
        if preset == "causes" and outcome:
            options = {"consequent": (outcome,), **options}
        flags = dict(options) if preset is None else preset_named(preset, later="later" in options).filled_in(options)
        if description.layout == "table" and "adjusted" not in options:
            flags.pop("adjusted", None)
        return cls(Settings.parse(flags).as_json(), preset)

    @property
    def settings(self) -> Settings:
        return Settings.parse(self.flags)

    @property
    def stored_preset(self) -> dict[str, Any] | None:
        return {"name": self.preset, "flags": self.flags} if self.preset else None

    def made(self, ruleset: RuleSet, latest: Version) -> bool:
        """Whether the rule set was last mined so. Updates since have kept its settings."""
        return ruleset.preset == self.stored_preset and bool(self.preset or latest.settings == self.flags)

    def run(self, baskets: BasketStore, name: str, ruleset: RuleSet | None) -> Run:
        """Refuses flags that do not fit these baskets, and counts nothing yet."""
        run = _run(baskets, self.settings, name, ruleset, latest_version(baskets, ruleset) if ruleset else None)
        run.check(self.settings)
        return run

    def mine(self, baskets: BasketStore, name: str, ruleset: RuleSet | None) -> Version:
        run, settings = self.run(baskets, name, ruleset), self.settings
        if self.preset is None:
            return run.store(settings, None)
        preset = preset_named(self.preset, later=bool(settings.later))
        thresholds = [{}] if settings.has_threshold else preset.thresholds(settings, run.survey())
        *lower, highest = (Settings.parse({**self.flags, **threshold}) for threshold in thresholds)
        for settings in lower:
            with suppress(BudgetError):
                return run.store(settings, self.stored_preset, preset.max_itemsets)
        return run.store(highest, self.stored_preset)


def outcome_of(description: Description) -> str | None:
    """As an item."""
    return normal_item(description.outcome, description) if description.outcome else None


def check_fit(dataset: StoredDataset, settings: Settings) -> None:
    """Refuses settings that need what the dataset lacks."""
    if settings.later:
        check_customers(dataset)
    if settings.adjusted and dataset.description.layout == "table":
        raise UsageError(
            f"--adjusted allows for the sizes of baskets, and {dataset.name!r} has --layout table, where each row has "
            "one value of each column. Give --significance alone."
        )


def catch_up(baskets: BasketStore, ruleset: RuleSet) -> list[Version]:
    """The new version, if the rule set was behind."""
    previous = latest_version(baskets, ruleset)
    settings = Settings.parse(previous.settings)
    run = _run(baskets, settings, ruleset.name, ruleset, previous)
    if run.is_behind(settings):
        run.check(settings)  # A label that one of them named may be gone.
        return [run.store(settings, ruleset.preset)]
    run.note_seen(settings)
    return []


def latest_version(baskets: BasketStore, ruleset: RuleSet) -> Version:
    with baskets.database.reading():
        return all_versions(baskets.database, ruleset)[-1].record


def _run(baskets: BasketStore, settings: Settings, name: str, ruleset: RuleSet | None, previous: Version | None) -> Run:
    check_fit(baskets.dataset, settings)
    kind = LaterRun if settings.later else Run
    return kind(baskets.session, baskets.database, baskets, settings, name, ruleset, previous)
