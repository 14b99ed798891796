"""Fills the page's template."""

import base64
import hashlib
import re
from functools import cache
from importlib.resources import files
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup, escape

from miner.options.declaring import as_flags
from miner.options.settings import Settings
from miner.records import Itemset, Rule
from miner.report import figures
from miner.report.content import FINDINGS, MAX_ROWS, Content, SegmentsContent
from miner.report.names import item_names, visible
from miner.report.script_data import script_data
from miner.report.words import words_for
from miner.rules import alerts
from miner.rules.shifts import ALPHA
from miner.text.amounts import places_for
from miner.text.shell import command_line

MAX_COLUMNS = 24  # The hours of a day.
_STYLES = ("page.css", "tables.css", "charts.css")
# They are joined into one module, in this order.
_SCRIPTS = (
    *("figures", "nodes", "data", "address", "search"),
    *("plots", "scatter", "graph", "table", "download"),
    *("explorer", "detail", "product", "picker", "main"),
)


def render(content: Content | SegmentsContent) -> str:
    """The whole page, as HTML."""
    return _segments_page(content) if isinstance(content, SegmentsContent) else _version_page(content)


def _version_page(content: Content) -> str:
    version, lately = content.version, content.lately
    changed = [one for some in content.changes.values() for one in some.listed]
    compared = [*lately.habits, *lately.sales] if lately else []
    singled_out = filter(None, (content.richest, content.outcome))
    names = item_names((*content.rules, *changed, *compared), (*content.items, *content.itemsets, *singled_out))
    words = words_for(version, content.dataset, is_outcome=bool(content.outcome))
    valued: list[Rule | Itemset] = [*content.rules, *content.items, *content.itemsets]
    places = places_for(one.value for one in valued)
    return _fill(
        "version.html",
        vars(content),
        names=names,
        words=words,
        is_outcome=bool(content.outcome),
        flags=as_flags(version.settings),
        previous=content.versions[-2] if content.changes else None,
        makes_rules=Settings.parse(version.settings).makes_rules,
        places=places,
        has_values=any(one.value is not None for one in valued),
        combinations=[itemset for itemset in content.itemsets if len(itemset.items) > 1][:FINDINGS],
        data=script_data(content, names, words, places),
        script=_static(*(f"{name}.js" for name in _SCRIPTS)),
    )


def _segments_page(content: SegmentsContent) -> str:
    leading = [one.leading for one in content.segments if one.leading]
    names = item_names((*content.differences, *(row[0] for row in content.side_by_side), *leading))
    # Room goes to the segments that differ, and then to the largest.
    by_size = sorted(next(iter(content.side_by_side), ()), key=lambda one: -one.left.basket_count)
    shown = list(dict.fromkeys(one.segment for one in (*content.differences, *by_size)))[:MAX_COLUMNS]
    words = words_for(content.segments[0].version, content.dataset)
    return _fill("segments.html", vars(content), names=names, words=words, shown=shown, script="")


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
        p_value=figures.p_value,
        visible=visible,
        with_code=_with_code,
        habit_word=alerts.habit_word,
        sales_word=alerts.sales_word,
        csp_hash=_csp_hash,
    )
    environment.globals.update(command_line=command_line, ALPHA=ALPHA, MAX_ROWS=MAX_ROWS)
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":"), "ensure_ascii": False}
    return environment


def _with_code(message: str) -> Markup:
    """The terminal's messages put commands between backticks."""
    return Markup(re.sub(r"`([a-z]+)`", r"<code>\1</code>", str(escape(message))))


def _static(*names: str) -> str:
    return "\n".join((files("miner.report") / "static" / name).read_text(encoding="utf-8") for name in names)


def _csp_hash(text: str) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()
