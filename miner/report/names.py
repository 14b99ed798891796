"""What each item is called on the page."""

import re
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from miner.records import Itemset, Sides

# A browser would hide control characters, and obey those that reorder text.
CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


class Name(NamedTuple):
    label: str
    shown: str  # With the item's code, where several share the label.


def item_names(rules: Iterable[Sides], itemsets: Iterable[Itemset] = ()) -> dict[str, Name]:
    """By item, in the order in which the itemsets and then the rules name them."""
    labels: dict[str, str] = {}
    for itemset in itemsets:
        labels.update(zip(itemset.items, itemset.labels, strict=True))
    for rule in rules:
        labels.update(zip(rule.antecedent, rule.antecedent_labels, strict=True))
        labels.update(zip(rule.consequent, rule.consequent_labels, strict=True))
    uses = Counter(labels.values())
    return {
        item: Name(visible(label), visible(f"{label} (code {item})" if uses[label] > 1 and label != item else label))
        for item, label in labels.items()
    }


def visible(text: str) -> str:
    return CONTROLS.sub(lambda match: match[0].encode("unicode_escape").decode(), text)
