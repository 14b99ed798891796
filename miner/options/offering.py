"""What `recommend` offers, and to whom. Saved lists store these as JSON."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from miner.errors import UsageError
from miner.options.declaring import declared, parsed, repeated, single, switch

LIST_LENGTH = 5
CUSTOMER = "customer"


@dataclass(frozen=True)
class Offering:
    fill: bool = switch("Offers", "Let best sellers compete with the rules.")
    only: tuple[str, ...] = repeated("Offers", "Offer only these: an item, label or glob. Repeatable.", "PATTERN")
    exclude: tuple[str, ...] = repeated("Offers", "Never offer these. Repeatable.", "PATTERN")
    each: str | None = single(
        "Lists", "A list for every 'item' (bought together), 'customer', or group of a level.", "WHAT"
    )
    baskets: Any = single("Lists", "A list for every key of a two-column query or file: key, item.", "SOURCE")
    new_only: bool = switch("Lists", "With --each customer: offer nothing that the customer has bought.")
    limit: int = LIST_LENGTH

    @classmethod
    def parse(cls, given: Mapping[str, Any], limit: int | None = None) -> "Offering":
        values = parsed(given, declared(cls))
        if values.keys() >= {"each", "baskets"}:
            raise UsageError("--each and --baskets each say who gets a list. Give one of them.")
        if values.get("new_only") and values.get("each") != CUSTOMER:
            raise UsageError("--new-only leaves out what each customer has bought. Give --each customer too.")
        return cls(**values, limit=LIST_LENGTH if limit is None else limit)

    @property
    def is_bulk(self) -> bool:
        return self.each is not None or self.baskets is not None
