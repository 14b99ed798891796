"""What a page calls things: same-basket rules speak of baskets, and later-order rules of customers."""

from dataclasses import dataclass

from miner.text.phrases import when_later


@dataclass(frozen=True)
class Words:
    """A rule reads: of the 9 {unit}s {having} X, 5 {verb} Y {when}."""

    unit: str = "basket"
    having: str = "with"
    verb: str = "also have"
    verb_for_one: str = "also has"
    when: str = ""
    antecedent: str = "If a basket has"
    consequent: str = "then it tends to have"
    follows: str = "What goes with it"


def words_for(later: str | None, *, new_only: bool) -> Words:
    if later is None:
        return Words()
    return Words(
        unit="customer",
        having="who bought",
        verb="bought",
        verb_for_one="bought",
        when=when_later(later, new_only=new_only),
        antecedent="If a customer bought",
        consequent="they later bought",
        follows="What follows it",
    )
