"""Fills the page's template."""

import base64
import hashlib
from functools import cache
from importlib.resources import files
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from miner.options.settings import Settings
from miner.report import figures
from miner.report.content import FINDINGS, Content, SegmentsContent
from miner.report.matrix import matrix_of
from miner.report.names import item_names, visible
from miner.report.script_data import script_data
from miner.report.words import Words, words_for
from miner.text.shell import command_line

_STYLES = ("page.css", "tables.css", "charts.css")
# They are joined into one module, in this order.
_SCRIPTS = (
    *("figures", "nodes", "data", "address", "search"),
    *("plots", "scatter", "graph", "table", "download"),
    *("explorer", "detail", "product", "picker", "main"),
)


def render(content: Content | SegmentsContent) -> str:
    """The whole page, as HTML."""
    if isinstance(content, SegmentsContent):
        names = item_names(content.comparisons)
        return _fill("segments.html", vars(content), names=names, words=Words(), matrix=matrix_of(content), script="")
    names = item_names((*content.rules, *content.opening, *content.changes), (*content.items, *content.itemsets))
    words = words_for(content.later, new_only=content.new_only)
    valued = [rule for rule in content.rules if rule.value is not None]
    return _fill(
        "version.html",
        vars(content),
        names=names,
        words=words,
        makes_rules=Settings.parse(content.version.settings).makes_rules,
        findings=[rule for rule in content.opening if rule.leverage > 0],
        richest=max(valued, key=lambda rule: rule.value or 0, default=None),
        has_values=bool(valued) or any(one.value is not None for one in (*content.items, *content.itemsets)),
        combinations=[itemset for itemset in content.itemsets if len(itemset.items) > 1][:FINDINGS],
        data=script_data(content, names, words),
        script=_static(*(f"{name}.js" for name in _SCRIPTS)),
    )


def _fill(template: str, fields: dict[str, Any], **more: Any) -> str:
    return _environment().get_template(template).render(fields, style=_static(*_STYLES), **more)


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader("miner.report"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters.update(
        counted=figures.counted,
        fixed=figures.fixed,
        percent=figures.percent,
        moment=figures.moment,
        visible=visible,
        csp_hash=_csp_hash,
    )
    environment.globals["command_line"] = command_line
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":"), "ensure_ascii": False}
    return environment


def _static(*names: str) -> str:
    return "\n".join((files("miner.report") / "static" / name).read_text(encoding="utf-8") for name in names)


def _csp_hash(text: str) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()
