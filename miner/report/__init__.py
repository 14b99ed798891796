"""One self-contained HTML page, about a version of a rule set or about a dataset's segments."""

from miner.report.content import (
    FINDINGS,
    MAX_CHANGES,
    MAX_ITEMS,
    MAX_RULES,
    MAX_VERSIONS,
    Content,
    SegmentsContent,
)
from miner.report.page import render

__all__ = [
    "FINDINGS",
    "MAX_CHANGES",
    "MAX_ITEMS",
    "MAX_RULES",
    "MAX_VERSIONS",
    "Content",
    "SegmentsContent",
    "render",
]
