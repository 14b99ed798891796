"""`report DATASET/NAME`: gathering what the page of segments shows."""

from miner import report
from miner.api import comparing, versions
from miner.backends.base import StoreDatabase
from miner.baskets.dimensions import in_order
from miner.baskets.segments import Division
from miner.engine.comparison import across_segments
from miner.engine.recall import dataset_baskets, scope_of
from miner.engine.tallies import ComparedRules
from miner.errors import NotFoundError, UsageError
from miner.options.declaring import as_flags
from miner.store.contents import leading, load_rules
from miner.store.families import Family, members_of
from miner.store.rulesets import all_versions
from miner.store.session import Session

_MAX_COMPARISONS = 50_000


def content(
    session: Session, database: StoreDatabase, family: Family, version: int | str | None
) -> report.SegmentsContent:
    """Each segment's leading rules, counted in every segment as of the last update."""
    if version is not None:
        raise UsageError(f"--version is of one rule set, and {family.name!r} stands for several. Leave it out.")
    with database.reading():
        members = members_of(database, family)
        latest = {value: all_versions(database, members[value])[-1] for value in in_order(members)}
        if not latest:
            raise NotFoundError(f"{family.name!r} has no rule set yet. Mine it with a lower --min-baskets.")
        newest = max(latest.values(), key=lambda one: (one.ruleset.seen.latest.revision, one.record.created_at))
        each = leading(max(1, _MAX_COMPARISONS // len(latest) ** 2))
        found = [load_rules(database, comparing.check_comparable(one), each) for one in latest.values()]
        rules = ComparedRules(fields for some in found for fields in comparing.spelled(database, some))
        baskets = dataset_baskets(session, database, newest)
        division, (whole, _) = Division(baskets, family.segment_name), scope_of(baskets, newest)
        counts = division.parts(newest.ruleset.seen.latest).counts
        dataset = versions.describe(database, baskets.dataset)
    values = [value for value in latest if counts[value]]
    differences = across_segments(database, rules, newest, whole, division, values, mined_apart=True)
    flags = {"by": family.segment_name, **({"preset": family.preset} if family.preset else {}), **family.flags}
    return report.SegmentsContent(
        name=family.name,
        attribute=family.segment_name,
        dataset=dataset,
        flags=as_flags(flags),
        segments={str(one.record.segment): one.record for one in latest.values()},
        comparisons=differences.records(differences.by_shift()),
    )
