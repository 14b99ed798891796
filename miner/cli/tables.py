"""The columns that a terminal shows of each kind of record."""

from collections.abc import Callable, Sequence
from datetime import datetime
from functools import partial
from typing import Any

from miner.cli.formats import TABLE_ROWS, Columns
from miner.options.declaring import as_flags
from miner.records import (
    VALUES,
    Batch,
    Cover,
    Dataset,
    Itemset,
    Measures,
    Rule,
    RuleChange,
    RuleComparison,
    Sides,
    Version,
)
from miner.text.amounts import places_for
from miner.text.phrases import counted


def joined(labels: Sequence[str]) -> str:
    return ", ".join(f'"{label}"' if ", " in label and len(labels) > 1 else label for label in labels)


def arrow(rule: Sides) -> str:
    return f"{joined(rule.antecedent_labels)} ⇒ {joined(rule.consequent_labels)}"


def number(value: float | None, form: str = ",") -> str:
    return "–" if value is None else format(value, form)


def percent(value: float | None) -> str:
    return number(value, ".2%" if value and value < 0.01 else ".1%")


def moment(time: datetime) -> str:
    return f"{time:%Y-%m-%d %H:%M}"


def headline(version: Version, outcome: str | None = None) -> str:
    change = f" (+{version.baskets_added:,} −{version.baskets_removed:,})" if version.version > 1 else ""
    among = f"in {counted(version.basket_count, 'row' if outcome else 'basket')}"
    if version.later:
        among = f"in the later orders ({version.later}) of {counted(version.basket_count, 'customer')}"
    return (
        f"{version.ruleset}, version {version.version}: {counted(version.rule_count, 'rule')} and "
        f"{counted(version.itemset_count, 'itemset')} {among}{change}; "
        f"{version.method}{'' if version.verified else ', unverified'}."
    )


def value_columns(shown: Sequence[Rule] | Sequence[Itemset], sort: str = "value") -> Columns[Any]:
    """The value where there is one, and a side's where the rules are sorted by it."""
    values = [one.value for one in shown[:TABLE_ROWS]]
    if all(value is None for value in values):
        return {}
    form, names = f",.{places_for(values)}f", ["value", sort] if sort in VALUES else ["value"]
    return {f">{name}": partial(lambda name, one: number(getattr(one, name), form), name) for name in names}


def itemset_columns(shown: Sequence[Itemset]) -> Columns[Itemset]:
    return {**ITEMSETS, **value_columns(shown)}


def rule_columns(sort: str = "leverage", shown: Sequence[Rule] = (), outcome: str | None = None) -> Columns[Rule]:
    columns: Columns[Rule] = {
        "rule": arrow,
        ">baskets": lambda rule: number(rule.support_count),
        ">conf.": lambda rule: percent(rule.confidence),
        ">lift": lambda rule: number(rule.lift, ".2f"),
    }
    if outcome:
        columns = {
            "rule": arrow,
            ">rows": lambda rule: number(rule.antecedent_count),
            ">cases": lambda rule: number(rule.support_count),
            ">rate": lambda rule: percent(rule.confidence),
            ">lift": columns[">lift"],
        }
    if any(rule.adjusted_lift is not None for rule in shown[:1]):
        columns = {**columns, ">adjusted": lambda rule: number(rule.adjusted_lift, ".2f")}
    name = sort.lower().replace("-", "_")
    if name in ("leverage", "excess_baskets"):
        columns = {
            **columns,
            ">excess": lambda rule: number(rule.excess_baskets, "+,.0f" if rule.basket_count > 200 else "+.1f"),
        }
    elif name not in ("confidence", "lift", "adjusted_lift", "support_count", *VALUES):
        columns = {**columns, f">{name}": lambda rule: number(getattr(rule, name), ".4g")}
    return {**columns, **value_columns(shown, name), "=id": lambda rule: rule.rule_id}


def _two(first: Measures | None, second: Measures | None, name: str, between: str) -> str:
    shown = percent if name == "confidence" else partial(number, form=".1f" if name == "lift" else ",")
    return between.join(shown(getattr(side, name)) for side in (first, second) if side)


def _moved(change: RuleChange, name: str) -> str:
    return _two(change.old or change.other, change.new or change.other, name, "→")


CHANGES: Columns[RuleChange] = {
    "=change": lambda one: one.change,
    "rule": arrow,
    ">baskets": lambda one: _moved(one, "support_count"),
    ">confidence": lambda one: _moved(one, "confidence"),
    ">lift": lambda one: _moved(one, "lift"),
}


def comparison_columns(left: str, right: str) -> dict[str, Callable[[RuleComparison], str]]:
    return {
        "rule": arrow,
        "=mined in": lambda one: {"left": left, "right": right, "both": "both"}[one.found_in],
        ">baskets": lambda one: _two(one.left, one.right, "support_count", " | "),
        ">confidence": lambda one: _two(one.left, one.right, "confidence", " | "),
        ">lift": lambda one: _two(one.left, one.right, "lift", " | "),
    }


def cover_columns(*, has_target: bool, mode: str) -> Columns[Cover]:
    columns: Columns[Cover] = {
        "items": lambda one: joined(one.labels),
        ">covered": lambda one: f"{one.covered:,} of {one.basket_count:,}",
        ">share": lambda one: percent(one.share),
    }
    if mode != "all":
        columns = {**columns, ">adds": lambda one: number(one.added)}
    if mode == "contrast":
        return {
            **{name: cell for name, cell in columns.items() if name != ">share"},
            ">rate": lambda one: percent(one.rate),
            ">elsewhere": lambda one: percent(one.other_rate),
            ">risk ratio": lambda one: number(one.risk_ratio, ",.1f"),
            ">p-value": lambda one: number(one.p_value, ".1g") if one.p_value else "<1e-300",
        }
    return {**columns, ">among the others": lambda one: percent(one.other_share)} if has_target else columns


ITEMSETS: Columns[Itemset] = {
    "items": lambda one: joined(one.labels),
    ">baskets": lambda one: number(one.support_count),
    ">support": lambda one: percent(one.support),
}
VERSIONS: Columns[Version] = {
    ">version": lambda one: str(one.version),
    "=made (UTC)": lambda one: moment(one.created_at),
    ">baskets": lambda one: number(one.basket_count),
    ">rules": lambda one: number(one.rule_count),
    "=method": lambda one: one.method + ("" if one.verified else "?"),
    "settings": lambda one: as_flags(one.settings),
    "tags": lambda one: joined(one.tags),
}
DATASETS: Columns[Dataset] = {
    "dataset": lambda one: one.dataset,
    "source": lambda one: one.source,
    "=layout": lambda one: one.layout,
    ">baskets": lambda one: number(one.basket_count),
    ">items": lambda one: number(one.item_count),
    "=kept": lambda one: "in place" if one.in_place else "packed",
    "=changes by": lambda one: one.changes_found_by,
    "rule sets": lambda one: joined(one.rulesets),
    "saved lists": lambda one: joined(one.saved_lists),
}
BATCHES: Columns[Batch] = {
    ">batch": lambda one: str(one.batch),
    "=made (UTC)": lambda one: moment(one.created_at),
    ">rows": lambda one: number(one.row_count),
    ">baskets": lambda one: number(one.basket_count),
    "files": lambda one: joined(one.files),
}
