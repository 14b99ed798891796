"""Records as the HTML table that a notebook shows."""

from collections.abc import Mapping, Sequence
from dataclasses import fields
from html import escape
from typing import Any

from miner.records import Measures

_MAIN_MEASURES = ("support_count", "support", "confidence", "lift", "leverage")
_OTHER_MEASURES = {field.name for field in fields(Measures)}.difference(_MAIN_MEASURES)
_NO_MATHS = "tex2jax_ignore mathjax_ignore"
_LABELLED = {"antecedent": "antecedent_labels", "consequent": "consequent_labels", "items": "labels"}


def html_table(columns: Sequence[str], records: Sequence[Any], total: int) -> str:
    """Labels stand in for items, and a rule has only its main measures. Users' text stays text, to MathJax too."""
    rows = [record if isinstance(record, Mapping) else vars(record) for record in records]
    shown = {name: name for name in columns}
    if records and not isinstance(records[0], Mapping):
        hidden = {*_LABELLED.values(), *(_OTHER_MEASURES if isinstance(records[0], Measures) else ())}
        hidden.update(name for name in columns if all(row[name] is None for row in rows))
        labelled = {name: labels for name, labels in _LABELLED.items() if labels in columns}
        shown = {name: labelled.get(name, name) for name in columns if name not in hidden}
    head = "".join(f"<th>{escape(name)}</th>" for name in shown)
    body = "".join(
        "<tr>" + "".join(f"<td>{escape(_cell(row[name]))}</td>" for name in shown.values()) + "</tr>" for row in rows
    )
    rest = f"<p>{len(rows):,} of {total:,} rows.</p>" if len(rows) < total else ""
    return f'<table class="{_NO_MATHS}"><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table>{rest}'


def _cell(value: Any) -> str:
    if isinstance(value, float):
        return f"{value:.4g}" if abs(value) < 1000 else f"{value:.2f}"
    if isinstance(value, Measures):
        return f"count {value.support_count}, confidence {_cell(value.confidence)}, lift {_cell(value.lift)}"
    if isinstance(value, tuple):
        return ", ".join(map(_cell, value))
    return "" if value is None else str(value)
