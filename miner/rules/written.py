"""A rule as a person writes it: bread, jam => butter, by items or labels."""

import re
from collections import defaultdict
from collections.abc import Iterator

from miner.errors import NotFoundError, suggest
from miner.itemsets.vocabulary import Vocabulary

ARROW = re.compile(r"=>|⇒|->|→")
_PARTS = 200

NamedItems = list[list[int]]  # For each name, the items that it may mean.


def sides_of(text: str, vocabulary: Vocabulary) -> tuple[NamedItems, NamedItems]:
    """A name may hold commas and arrows itself, so the first way to cut the text into known names wins."""
    loose = defaultdict(list)
    for number, name in [*enumerate(vocabulary.items), *vocabulary.labels.items()]:
        loose[name.casefold().strip()].append(number)

    def named(name: str) -> list[int]:
        forms = (name, name.strip(), name.strip().strip("{}").strip().removeprefix('"').removesuffix('"'))
        exact = (vocabulary.named(form) for form in forms)
        return next(filter(None, exact), None) or loose.get(forms[-1].casefold(), [])

    def side(written: str) -> NamedItems | None:
        parts = written.split(",")[:_PARTS]
        read: dict[int, NamedItems] = {0: []}  # By the number of parts used.
        for start in range(len(parts)):
            for end in range(start + 1, len(parts) + 1) if start in read else ():
                if end not in read and (numbers := named(",".join(parts[start:end]))):
                    read[end] = [*read[start], numbers]
        return read.get(len(parts))

    for left, right in _cuts(text):
        if (antecedent := side(left)) and (consequent := side(right)):
            return antecedent, consequent
    unknown = next((part for half in next(_cuts(text)) for part in half.split(",") if not named(part)), text).strip()
    known = [*vocabulary.items, *vocabulary.labels.values()]
    raise NotFoundError(f"In the rule {text!r}, {unknown!r} is no item or label. {suggest(unknown, known)}")


def _cuts(text: str) -> Iterator[tuple[str, str]]:
    return ((text[: arrow.start()], text[arrow.end() :]) for arrow in ARROW.finditer(text))
