"""What `mine --by` was asked for: a rule set for each value of a segment, now and later."""

import hashlib
from dataclasses import dataclass, replace
from typing import Any

import sqlalchemy as sa

from miner.backends.base import StoreDatabase
from miner.errors import UsageError
from miner.store.rulesets import RuleSet, all_rulesets, find_ruleset
from miner.store.schema import families

_MAX_NAME, _SHORTENED = 200, 40
_MAX_FAMILY_NAME = 140  # Leaves room for a shortened value.


@dataclass(frozen=True)
class Family:
    name: str  # DATASET/NAME
    dataset_id: int
    segment_name: str
    min_baskets: int
    flags: dict[str, Any]
    preset: str | None
    outdated: tuple[str, ...] = ()  # When each version was made that was a member's latest as these flags were given.
    id: int = 0

    @property
    def base_name(self) -> str:
        """What the same `mine` would call its rule set without --by."""
        return self.name.removesuffix(f"/{self.segment_name}")

    def name_for(self, value: str) -> str:
        if value.isprintable() and len(name := f"{self.name}={value}") <= _MAX_NAME:
            return name
        escaped = "".join(one if one.isprintable() else repr(one)[1:-1] for one in value[:_SHORTENED])
        return f"{self.name}={escaped[:_SHORTENED]}~{hashlib.sha256(value.encode()).hexdigest()[:12]}"


def all_families(database: StoreDatabase, dataset_id: int | None = None) -> list[Family]:
    wanted = families.select().where(sa.true() if dataset_id is None else families.c.dataset_id == dataset_id)
    return [
        Family(
            name=row.name,
            dataset_id=row.dataset_id,
            segment_name=row.segment_name,
            min_baskets=row.min_baskets,
            flags=row.settings["flags"],
            preset=row.settings["preset"],
            outdated=tuple(row.settings["outdated"]),
            id=row.id,
        )
        for row in database.run("read families", wanted.order_by(families.c.name))
    ]


def find_family(database: StoreDatabase, name: str) -> Family | None:
    return next((family for family in all_families(database) if family.name == name), None)


def check_family_name(database: StoreDatabase, family: Family) -> None:
    if len(family.name) > _MAX_FAMILY_NAME or not family.name.isprintable():
        raise UsageError(
            f"{family.name[:60]!r} cannot begin the name of a rule set. "
            f"Make it up to {_MAX_FAMILY_NAME} printable characters, with --name or --segment NAME=COL."
        )
    known = find_family(database, family.name) or family
    if (known.dataset_id, known.segment_name) != (family.dataset_id, family.segment_name):
        raise UsageError(f"{family.name!r} names the rule sets of other segments. Choose another --name.")


def family_meant(database: StoreDatabase, name: str) -> Family | None:
    """A rule set with exactly that name comes first."""
    return None if find_ruleset(database, name) else find_family(database, name)


def members_of(database: StoreDatabase, family: Family) -> dict[str, RuleSet]:
    """By value."""
    found = all_rulesets(database, family.dataset_id, families.c.name == family.name)
    return {one.segment.value: one for one in found if one.segment}


def save_family(database: StoreDatabase, family: Family) -> Family:
    values = {
        "name": family.name,
        "dataset_id": family.dataset_id,
        "segment_name": family.segment_name,
        "min_baskets": family.min_baskets,
        "settings": {"flags": family.flags, "preset": family.preset, "outdated": family.outdated},
    }
    if known := find_family(database, family.name):
        database.run("update the family", families.update().where(families.c.id == known.id).values(values))
    return replace(family, id=known.id if known else database.insert(families, values))
