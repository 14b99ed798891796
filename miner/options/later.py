"""What "later" means for a rule set: `--later SPAN` and `--new-only`."""

from dataclasses import dataclass
from datetime import timedelta
from typing import Any

from miner.errors import UsageError
from miner.text.quantities import duration

NEXT, ANY = "next", "any"


def parse_span(flag: str, value: Any) -> str:
    text = "".join(str(value).lower().split())
    if text not in (NEXT, ANY):
        try:
            duration(flag, text)
        except UsageError as error:
            raise UsageError(f"{error} It may also be {NEXT} or {ANY}.") from None
    return text


@dataclass(frozen=True)
class Later:
    span: str
    new_only: bool = False

    @property
    def length(self) -> int | None:
        """In microseconds, if the span is a length."""
        return None if self.span in (NEXT, ANY) else duration("--later", self.span) // timedelta(microseconds=1)

    @property
    def meaning(self) -> str:
        """The same for 2w and 14d. Stored rule ids depend on it."""
        return f"{self.span if self.length is None else self.length}{' new' * self.new_only}"
