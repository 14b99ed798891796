"""`compare`: the same rules, counted on two sets of baskets."""

import logging
from collections.abc import Sequence
from datetime import UTC, datetime, timedelta

import numpy as np

from miner.backends.base import StoreDatabase
from miner.baskets.segments import Division, large_values
from miner.engine.comparison import Comparisons, Differences, FoundIn, TallyPair, across_segments
from miner.engine.recall import baskets_of, dataset_baskets, scope_of
from miner.engine.tallies import ComparedRules, Fields
from miner.errors import InputError, NotFoundError, UsageError
from miner.readers.rows import NO_TIME
from miner.records import Shift
from miner.store.contents import Spellings, StoredRules, leading, load_rules
from miner.store.families import Family, all_families, members_of
from miner.store.rulesets import StoredVersion, all_versions, find_ruleset, get_version
from miner.store.session import Session
from miner.store.snapshot import NO_END, newest_by_now
from miner.text.phrases import counted
from miner.text.quantities import duration

log = logging.getLogger("miner")
progress = logging.getLogger("miner.progress")

_MAX_COMPARISONS = 50_000


def compare(
    session: Session, database: StoreDatabase, left: str, right: str, shift: Shift | None, limit: int | None
) -> Comparisons:
    with database.reading():
        versions = [check_comparable(get_version(database, name)) for name in (left, right)]
        found = [spelled(database, load_rules(database, version)) for version in versions]
        sides = [scope_of(baskets_of(session, database, version), version) for version in versions]
    rules = ComparedRules([*found[0], *found[1]])
    progress.info("counting %s on both sides", counted(len(rules), "rule"))
    here, there = (rules.tally(database, *side) for side in sides)
    pair, (in_left, in_right) = TallyPair(here, there), ({fields[1:3] for fields in some} for some in found)
    found_in: list[FoundIn] = [
        "right" if one[1:3] not in in_left else "both" if one[1:3] in in_right else "left" for one in rules.fields
    ]
    sold = {
        vocabulary.items[number]
        for (_, vocabulary), tally in zip(sides, (here, there), strict=True)
        for number in np.flatnonzero(tally.sold).tolist()
    }
    differences = Differences(rules, [pair], len(sold), found_in)
    return Comparisons(differences, differences.by_leverage(), shift, limit)


def compare_by(
    session: Session,
    database: StoreDatabase,
    name: str,
    by: str,
    min_baskets: int,
    shift: Shift | None,
    limit: int | None,
) -> Comparisons:
    """Where no rule set has that name, the rules are the leading ones of each segment of `mine --by`."""
    with database.reading():
        if family := _family(database, name, by):
            members = [one for one in members_of(database, family).values() if not one.seen.is_stalled]
            if not (latest := [check_comparable(all_versions(database, one)[-1]) for one in members]):
                raise NotFoundError(f"{family.name!r} has no current rule set. Mine it with a lower --min-baskets.")
            version = max(latest, key=lambda one: (one.ruleset.seen.latest.revision, one.record.created_at))
            each = leading(max(1, _MAX_COMPARISONS // len(latest) ** 2))
            found = [load_rules(database, one, each) for one in latest]
            baskets = dataset_baskets(session, database, version)
        else:
            version = check_comparable(get_version(database, name))
            found, baskets = [load_rules(database, version)], baskets_of(session, database, version)
        rules = ComparedRules(fields for some in found for fields in spelled(database, some))
        division, (whole, _) = Division(baskets, by), scope_of(baskets, version)
        values = large_values(division.name, division.parts(version.ruleset.seen.latest).counts, min_baskets)
    differences = across_segments(database, rules, version, whole, division, values, mined_apart=bool(family))
    return Comparisons(differences, differences.by_shift(), shift, limit)


def _family(database: StoreDatabase, name: str, by: str) -> Family | None:
    if find_ruleset(database, name):
        return None
    named = (one for one in all_families(database) if name in (one.name, one.base_name))
    return next((one for one in named if one.name == name or one.segment_name.casefold() == by.casefold()), None)


def compare_last(
    session: Session, database: StoreDatabase, name: str, last: str, shift: Shift | None, limit: int | None
) -> Comparisons:
    """The span ends where the window of --keep-last would. Baskets after it, or with no time, are on neither side."""
    length = duration("--last", last) // timedelta(microseconds=1)
    with database.reading():
        version = check_comparable(get_version(database, name))
        baskets = baskets_of(session, database, version)
        if (dataset := baskets.dataset).description.time is None:
            dataset.abilities.require("time", "--last")
            way = "Attach it again with" if dataset.source else "Ingest it again with --replace and"
            raise UsageError(f"--last needs the baskets' times, and {dataset.name!r} has none. {way} --time COL.")
        rules = ComparedRules(spelled(database, load_rules(database, version)))
        taxonomy = baskets.taxonomy(version.record.settings.get("level", ()))
        whole = baskets.seen_by(version.ruleset.seen.latest).loaded()
        end = newest_by_now(whole.newest_until, whole.newest_until(NO_END))
        if end == NO_TIME:
            raise InputError(f"--last needs the baskets' times, and no basket of {name!r} has one. Check its --time.")
        start = max(end - length, NO_TIME + 1)
        sides = [whole.between(*ends).at(taxonomy).loaded() for ends in ((start, end), (NO_TIME + 1, start - 1))]
    if not sides[1].basket_count:
        wider = f", or a longer --keep-last than {window}" if (window := dataset.description.keep_last) else ""
        raise InputError(
            f"--last {last} takes all {counted(sides[0].basket_count, 'dated basket')} of {name!r}, "
            f"which leaves none before it to compare with. Give a shorter span{wider}."
        )
    if outside := whole.basket_count - sum(side.basket_count for side in sides):
        log.info("Left out %s with no time, or dated in the future.", counted(outside, "basket"))
    progress.info("counting %s on both sides", counted(len(rules), "rule"))
    recent, before = (rules.tally(database, side, baskets.names.vocabulary) for side in sides)
    differences = Differences(rules, [TallyPair(recent, before)])
    return Comparisons(differences, differences.by_shift(), shift, limit, (_as_time(start), _as_time(end)))


def _as_time(moment: int) -> datetime:
    """An offset can carry a time just past the years that Python has."""
    epoch = datetime(1970, 1, 1)
    since = min(max(timedelta(microseconds=moment), datetime.min - epoch), datetime.max - epoch)
    return (epoch + since).replace(tzinfo=UTC)


def spelled(database: StoreDatabase, rules: StoredRules) -> Sequence[Fields]:
    return Spellings(database, rules.antecedents, rules.consequents).sides(rules)


def check_comparable(version: StoredVersion) -> StoredVersion:
    if version.record.later:
        raise UsageError(
            f"{version.ruleset.name!r} was mined with --later, so it counts customers, and `compare` cannot set it "
            "beside other baskets. Show each rule set by itself."
        )
    return version
