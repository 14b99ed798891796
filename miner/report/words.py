"""What a page calls things: baskets and items, rows and conditions, or customers and their later orders."""

from dataclasses import dataclass, replace

from miner.records import Dataset, Version
from miner.text.phrases import when_later


@dataclass(frozen=True)
class Words:
    """A rule reads: of the 9 {unit}s {having} X{together}, 5 {verb} Y {when}."""

    unit: str = "basket"
    item: str = "item"
    product: str = "product"
    having: str = "with"
    together: str = ""
    verb: str = "also have"
    verb_for_one: str = "also has"
    when: str = ""
    antecedent: str = "If a basket has"
    consequent: str = "it may also have"
    count: str = "Baskets"  # The title of a rule's `support_count`.
    confidence: str = "Confidence"
    usual: str = "usual rate"
    follows: str = "What goes with it"
    reading: str = ""  # How to read a rule, where its columns' titles cannot say it all.


def words_for(version: Version, dataset: Dataset, *, is_outcome: bool = False) -> Words:
    if version.later:
        when = when_later(version.later, new_only=bool(version.settings.get("new_only")))
        return Words(
            unit="customer",
            count="Customers",
            having="who had",
            together=" in one order",
            verb="bought",
            verb_for_one="bought",
            when=when,
            antecedent="If one order has",
            consequent=f"the customer may buy, {when}",
            follows=f"What follows it {when}",
            reading=f"A rule counts the customers who had its “if” items in one order, and bought the other {when}.",
        )
    words = Words()
    if dataset.layout == "table":
        words = Words(unit="row", count="Rows", item="condition", product="condition", antecedent="If a row has")
    if is_outcome:
        words = replace(words, verb="have", verb_for_one="has", count="Cases", confidence="Rate", usual="overall rate")
    return words
