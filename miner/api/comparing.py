"""`compare`: the same rules, counted on two sets of baskets."""

import logging
from collections.abc import Sequence

import numpy as np

from miner.backends.base import StoreDatabase
from miner.baskets.segments import Division, large_values
from miner.engine.comparison import ComparedRules, Fields, FoundIn, TallyPair, across_segments, listed_comparisons
from miner.engine.recall import baskets_of, scope_of
from miner.errors import UsageError
from miner.listing import Listing
from miner.records import RuleComparison
from miner.store.contents import Spellings, StoredRules, load_rules
from miner.store.rulesets import StoredVersion, get_version
from miner.store.session import Session
from miner.text.phrases import counted

progress = logging.getLogger("miner.progress")


def compare(
    session: Session, database: StoreDatabase, left: str, right: str, limit: int | None
) -> Listing[RuleComparison]:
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
    order = np.argsort(-np.abs(pair.gaps("leverage")), kind="stable")
    return listed_comparisons(rules, found_in, [pair], pair.p_values(), order[:limit])


def compare_by(
    session: Session, database: StoreDatabase, name: str, by: str, min_baskets: int, limit: int | None
) -> Listing[RuleComparison]:
    with database.reading():
        version = check_comparable(get_version(database, name))
        rules = ComparedRules(spelled(database, load_rules(database, version)))
        division = Division(baskets_of(session, database, version), by)
        whole, _ = scope_of(division.whole, version)
        values = large_values(division.name, division.parts(version.ruleset.seen.latest).counts, min_baskets)
    return across_segments(database, rules, version, whole, division, values, limit)


def spelled(database: StoreDatabase, rules: StoredRules) -> Sequence[Fields]:
    return Spellings(database, rules.antecedents, rules.consequents).sides(rules)


def check_comparable(version: StoredVersion) -> StoredVersion:
    if version.record.later:
        raise UsageError(
            f"{version.ruleset.name!r} was mined with --later, so it counts customers, and `compare` cannot set it "
            "beside other baskets. Show each rule set by itself."
        )
    return version
