"""Rule sets, what each has seen and watches, and the list of its versions."""

import io
from collections import defaultdict
from dataclasses import asdict, dataclass, field, replace
from datetime import UTC, datetime
from typing import Any

import numpy as np
import sqlalchemy as sa

from miner.backends.base import StoreDatabase
from miner.errors import NotFoundError, suggest
from miner.itemsets.constraints import Constraints
from miner.itemsets.counter import Level
from miner.itemsets.margins import Margins, WeeklyCounts
from miner.itemsets.supports import Supports
from miner.itemsets.watch import Watch
from miner.records import Version
from miner.store.schema import datasets, families, rulesets, tags, versions
from miner.store.snapshot import Snapshot


@dataclass(frozen=True)
class Seen:
    """The baskets behind a rule set's latest version, and behind its last full run."""

    latest: Snapshot
    full_run: Snapshot
    item_count: int
    levels_digest: str
    matches_digest: str
    later: str | None = None  # The meaning of --later and --new-only.
    checksum: int | None = None  # Of a segment's baskets, where they stay in another database.
    is_stalled: bool = False  # Whether `update` has left the rule set behind, so that `prune` need not wait for it.

    @property
    def oldest_needed(self) -> Snapshot:
        """A customer can gain a rule by losing a basket, so updates must know what left since the full run."""
        return self.full_run if self.later else self.latest

    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> "Seen":
        snapshots: dict[str, Any] = {name: Snapshot(**stored[name]) for name in ("latest", "full_run")}
        return cls(**stored | snapshots)

    def as_json(self) -> dict[str, Any]:
        return asdict(self)


@dataclass(frozen=True)
class Segment:
    """The baskets with one value of an attribute."""

    name: str
    value: str
    family_id: int | None = field(default=None, compare=False)  # Of the rule set that is mined from them.

    def __str__(self) -> str:
        return f"{self.name}={self.value}"


@dataclass(frozen=True)
class RuleSet:
    id: int
    name: str
    dataset_id: int
    dataset: str
    seen: Seen
    segment: Segment | None
    preset: dict[str, Any] | None  # The name and flags of the preset that chose its settings.


@dataclass(frozen=True)
class StoredVersion:
    id: int
    ruleset: RuleSet
    record: Version


def utc(moment: datetime) -> datetime:
    """SQLite keeps no zone, and Postgres answers in the session's."""
    return moment.astimezone(UTC) if moment.tzinfo else moment.replace(tzinfo=UTC)


def all_rulesets(
    database: StoreDatabase, dataset_id: int | None = None, *conditions: sa.ColumnElement[bool]
) -> list[RuleSet]:
    ours = (rulesets.c[name] for name in ("id", "name", "dataset_id", "seen", "segment", "family_id", "preset"))
    wanted = sa.select(*ours, datasets.c.name.label("dataset"), families.c.segment_name).order_by(rulesets.c.name)
    wanted = wanted.join_from(rulesets, datasets, datasets.c.id == rulesets.c.dataset_id)
    wanted = wanted.outerjoin(families, families.c.id == rulesets.c.family_id).where(*conditions)
    found = []
    for row in database.run(
        "read rule sets", wanted if dataset_id is None else wanted.where(datasets.c.id == dataset_id)
    ):
        name = row.segment_name
        segment = Segment(name, row.segment.removeprefix(f"{name}="), row.family_id) if row.segment else None
        seen = Seen.from_json(row.seen)
        found.append(RuleSet(row.id, row.name, row.dataset_id, row.dataset, seen, segment, row.preset))
    return found


def rulesets_on(database: StoreDatabase, dataset_id: int, segment: Segment | None) -> list[RuleSet]:
    """Those of this segment, or with none those of the whole dataset."""
    return all_rulesets(database, dataset_id, rulesets.c.segment == (str(segment) if segment else None))


def find_ruleset(database: StoreDatabase, name: str) -> RuleSet | None:
    is_text = name.isprintable()  # A driver may refuse what no name holds.
    return next(iter(all_rulesets(database, None, rulesets.c.name == name)), None) if is_text else None


def get_ruleset(database: StoreDatabase, name: str) -> RuleSet:
    if found := find_ruleset(database, str(name)):
        return found
    known = [ruleset.name for ruleset in all_rulesets(database)]
    if member := next((one for one in known if one.startswith(f"{name}=")), None):
        raise NotFoundError(f"{name!r} stands for a rule set for each value. Name one of them, such as {member!r}.")
    raise NotFoundError(f"There is no rule set {name!r}. {suggest(name, known)} `mine` makes one.")


def save_seen(database: StoreDatabase, ruleset: RuleSet, seen: Seen) -> None:
    database.run("catch up", rulesets.update().where(rulesets.c.id == ruleset.id).values(seen=seen.as_json()))


def mark_stalled(database: StoreDatabase, ruleset: RuleSet) -> None:
    if not ruleset.seen.is_stalled:
        with database.writing():
            save_seen(database, ruleset, replace(ruleset.seen, is_stalled=True))


def all_versions(database: StoreDatabase, ruleset: RuleSet) -> list[StoredVersion]:
    """Oldest first. There is always one."""
    tagged = defaultdict(list)
    for row in database.run("read tags", tags.select().where(tags.c.ruleset_id == ruleset.id).order_by(tags.c.tag)):
        tagged[row.version_id].append(row.tag)
    found = []
    wanted = versions.select().where(versions.c.ruleset_id == ruleset.id).order_by(versions.c.number)
    for stored in database.run("read versions", wanted).mappings():
        fields = {name: stored[name] for name in Version.__annotations__ if name in versions.c}
        fields |= {
            "version": stored["number"],
            "created_at": utc(stored["created_at"]),
            "segment": str(ruleset.segment) if ruleset.segment else None,
            "tags": tuple(tagged[stored["id"]]),
        }
        found.append(
            StoredVersion(stored["id"], ruleset, Version(ruleset=ruleset.name, dataset=ruleset.dataset, **fields))
        )
    return found


def get_version(database: StoreDatabase, name: str, wanted: int | str | None = None) -> StoredVersion:
    """By number or tag; the latest by default."""
    found = all_versions(database, get_ruleset(database, name))
    if wanted is None:
        return found[-1]
    for version in found:
        if str(wanted) in (str(version.record.version), *version.record.tags):
            return version
    raise NotFoundError(
        f"Rule set {name!r} has no version {wanted!r}; its latest is {found[-1].record.version}. `versions` lists them."
    )


def set_tag(database: StoreDatabase, version: StoredVersion, tag: str, *, present: bool = True) -> None:
    database.run("clear a tag", tags.delete().where(tags.c.ruleset_id == version.ruleset.id, tags.c.tag == tag))
    if present:
        database.run("tag", tags.insert().values(ruleset_id=version.ruleset.id, tag=tag, version_id=version.id))


def packed_watch(watch: Watch) -> bytes:
    arrays: dict[str, Any] = {
        "numbers": [watch.bound, watch.arrivals, watch.constraints.max_size],
        "allowed": watch.constraints.allowed,
        "required": watch.constraints.required,
    }
    for level in watch.supports:
        arrays |= {f"itemsets_{level.size}": level.itemsets, f"counts_{level.size}": level.counts}
    for name, weekly in vars(watch.margins).items() if watch.margins else ():
        counts = weekly.counts.astype(np.min_scalar_type(weekly.counts.max(initial=0)))
        arrays |= {f"weekly_{name}": weekly.codes, f"weekly_{name}_counts": counts}
    packed = io.BytesIO()
    np.savez(packed, **arrays)
    return packed.getvalue()


def load_watch(database: StoreDatabase, ruleset: RuleSet) -> Watch | None:
    packed = database.run("read the watch", sa.select(rulesets.c.watch).where(rulesets.c.id == ruleset.id)).scalar()
    if not packed:
        return None
    with np.load(io.BytesIO(packed), allow_pickle=False) as arrays:
        bound, arrivals, max_size = arrays["numbers"].tolist()
        sizes = [name.removeprefix("counts_") for name in arrays if name.startswith("counts_")]
        supports = Supports(Level(arrays[f"itemsets_{size}"], arrays[f"counts_{size}"]) for size in sizes)
        names = [name for name in ("weekly_items", "weekly_sizes") if name in arrays]
        weekly = [WeeklyCounts(arrays[name], arrays[f"{name}_counts"].astype(np.int64)) for name in names]
        constraints = Constraints(arrays["allowed"], arrays["required"], max_size)
        return Watch(supports, bound, constraints, arrivals, Margins(*weekly) if weekly else None)
