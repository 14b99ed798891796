"""What the page's script reads. Only counts travel, and each name once: the script derives the measures."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict
from decimal import Decimal
from typing import Any

from miner.records import Rule, Sides
from miner.report.content import Content
from miner.report.figures import moment
from miner.report.words import Words


def script_data(content: Content, names: Mapping[str, str], words: Words) -> dict[str, Any]:
    """static/data.js reads this. A value is sent as text, which keeps it exact."""
    numbers = [version.version for version in content.versions]
    places = {item: place for place, item in enumerate(names)}

    def members(items: Sequence[str]) -> list[int]:
        return [places[item] for item in items]

    def history(trend: Mapping[int, Any]) -> list[Any]:
        return [trend.get(number) for number in numbers]

    def texts(*values: Decimal | None) -> list[str]:
        return [f"{value:f}" for value in values if value is not None]

    def rule(one: Sides) -> list[Any]:
        values = texts(one.value, one.antecedent_value, one.consequent_value) if isinstance(one, Rule) else []
        sides = members(one.antecedent), members(one.consequent)
        return [one.rule_id, *sides, history(content.trends[one.rule_id]), *values]

    worth = {one.items[0]: one.value for one in content.items}
    listed = {one.rule_id for one in content.rules}
    return {
        "words": asdict(words),
        "name": content.version.ruleset,
        "total": content.version.rule_count or content.version.itemset_count,
        "versions": [[one.version, moment(one.created_at), one.basket_count] for one in content.versions],
        "items": [
            [item, names[item], history(content.item_trends.get(item, {})), *texts(worth.get(item))] for item in names
        ],
        "rules": list(map(rule, content.rules)),
        "linked": [rule(one) for one in (*content.opening, *content.changes) if one.rule_id not in listed],
        "itemsets": [[members(one.items), one.support_count, *texts(one.value)] for one in content.itemsets],
    }
