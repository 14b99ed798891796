"""Fills the page's template."""

import base64
import hashlib
from collections.abc import Mapping, Sequence
from importlib.resources import files
from typing import Any

from miner.records import Rule
from miner.report import figures
from miner.report.content import Content
from miner.report.names import item_names

FINDINGS = 5


def render(content: Content) -> str:
    """The whole page, as HTML."""
    from jinja2 import Environment, PackageLoader, StrictUndefined

    environment = Environment(
        loader=PackageLoader("miner.report"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters.update(
        counted=figures.counted, fixed=figures.fixed, percent=figures.percent, moment=figures.moment, csp_hash=csp_hash
    )
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":"), "ensure_ascii": False}
    names = item_names(content)
    # A rule and its reverse tie on leverage, and the more confident one says more.
    rules = sorted(
        content.rules, key=lambda rule: (-rule.leverage, len(rule.antecedent + rule.consequent), rule.antecedent_count)
    )
    return environment.get_template("page.html").render(
        vars(content),
        names=names,
        findings=findings(rules),
        data=script_data(content, rules, names),
        style=static("page.css"),
        script=static("common.js", "graph.js", "plots.js", "detail.js", "explorer.js"),
    )


def findings(rules: Sequence[Rule]) -> list[Rule]:
    """The first few rules that beat chance, without those that are mostly about the items of an earlier one."""
    found: dict[frozenset[str], Rule] = {}
    # Leverage favours whatever is common, and phi whatever is a fluke. So phi ranks the rules that are no fluke.
    for rule in sorted(rules, key=lambda one: -round(one.phi or 0, 9) if one.fisher_p * len(rules) <= 0.05 else 0):
        if rule.leverage <= 0 or len(found) == FINDINGS:
            break
        items = frozenset(rule.antecedent + rule.consequent)
        if not any(2 * len(items & earlier) > min(len(items), len(earlier)) for earlier in found):
            found[items] = rule
    return list(found.values())


def script_data(content: Content, rules: Sequence[Rule], names: Mapping[str, str]) -> dict[str, Any]:
    """Only counts travel, and each name once. The script derives the measures."""
    items = sorted({item for rule in rules for item in rule.antecedent + rule.consequent})
    index = {item: position for position, item in enumerate(items)}
    earlier = [version for version in content.versions if version.version < content.version.version]
    return {
        "items": [[item, names[item]] for item in items],
        "versions": [[v.version, figures.moment(v.created_at), v.basket_count] for v in (*earlier, content.version)],
        "ruleCount": content.version.rule_count,
        "rules": [
            [
                rule.rule_id,
                [index[item] for item in rule.antecedent],
                [index[item] for item in rule.consequent],
                *(content.trends.get(rule.rule_id, {}).get(version.version) for version in earlier),
                (rule.support_count, rule.antecedent_count, rule.consequent_count),
            ]
            for rule in rules
        ],
    }


def static(*names: str) -> str:
    return "\n".join((files("miner.report") / "static" / name).read_text(encoding="utf-8") for name in names)


def csp_hash(text: str) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()
