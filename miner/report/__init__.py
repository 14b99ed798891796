"""One self-contained HTML page about a version of a rule set."""

from miner.report.content import MAX_CHANGES, MAX_RULES, MAX_VERSIONS, Content
from miner.report.page import render

__all__ = ["MAX_CHANGES", "MAX_RULES", "MAX_VERSIONS", "Content", "render"]
