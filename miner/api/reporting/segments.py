"""What the page of `mine --by` shows: its rule sets, and `compare --by`."""

from dataclasses import replace

from miner.api import listings, versions
from miner.api.arguments import MIN_BASKETS
from miner.api.comparing import compare_by
from miner.api.reporting.recounts import counts_now, left_behind
from miner.baskets.dimensions import in_order
from miner.errors import NotFoundError
from miner.options.declaring import as_flags
from miner.report.content import MAX_DIFFERENCES, SegmentRules, SegmentsContent
from miner.store.datasets import get_dataset
from miner.store.families import Family, members_of
from miner.store.rulesets import all_versions, find_ruleset
from miner.store.session import Session
from miner.text.shell import command_line


def segments_content(session: Session, family: Family) -> SegmentsContent:
    with session.snapshot() as database:
        if not (members := members_of(database, family)):
            raise NotFoundError(f"{family.name!r} has no rule set yet. Mine it with a lower --min-baskets.")
        latest = {value: all_versions(database, members[value])[-1] for value in in_order(members)}
        leading = {value: list(listings.rules(database, one, "leverage", 1, {})) for value, one in latest.items()}
        stored = get_dataset(database, next(iter(members.values())).dataset)
        dataset, counts = (
            versions.describe(database, stored),
            counts_now(session, database, stored, family.segment_name),
        )
        base = find_ruleset(database, family.base_name)
        whole = all_versions(database, base)[-1].record if base and base.dataset_id == family.dataset_id else None
    flags = {"by": family.segment_name} | (
        {"min_baskets": family.min_baskets} if family.min_baskets != MIN_BASKETS else {}
    )
    content = SegmentsContent(
        name=family.name,
        attribute=family.segment_name,
        dataset=dataset,
        flags=as_flags(flags | ({"preset": family.preset} if family.preset else {}) | family.flags),
        min_baskets=family.min_baskets,
        segments=[
            SegmentRules(
                value,
                one.record,
                next(iter(leading[value]), None),
                left_behind(one.ruleset, counts, family.min_baskets) if one.ruleset.seen.is_stalled else None,
            )
            for value, one in latest.items()
        ],
        skipped={
            value: counts[value]
            for value in in_order(counts)
            if counts[value] < family.min_baskets and value not in members
        },
    )
    if "later" in family.flags:
        return content
    # Rules that were mined on all baskets show smaller differences than the segments' own can.
    for name in [family.base_name] * bool(whole and whole.rule_count and not whole.later) + [family.name]:
        try:
            with session.store() as database:
                found = compare_by(
                    session, database, name, family.segment_name, family.min_baskets, None, None
                ).findings()
        except NotFoundError as error:
            content = replace(content, why_not_compared=str(error))
            continue
        return replace(
            content,
            why_not_compared=None,
            command=command_line("compare", name, flags=as_flags(flags)),
            differences=[one for one in found[:MAX_DIFFERENCES] if one.shift],
            shift_counts={shift: len(found.findings(shift)) for shift in ("habit", "sales")},
            side_by_side=found.side_by_side(MAX_DIFFERENCES),
        )
    return content
