"""A lake's column of text as the numbers or dates that it spells, for the user's SQL."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cached_property

from miner.backends.duckdb.database import Duckdb
from miner.backends.quoting import literal
from miner.errors import InputError
from miner.options.declaring import as_flags
from miner.readers.columns import ByColumn
from miner.readers.conventions import Conventions
from miner.readers.moments import is_date
from miner.readers.numerals import BOOLEANS, is_number
from miner.readers.rows import NO_TIME, Rows
from miner.readers.text import shown

_SAMPLE = 1000
_CODE = re.compile(r"0[0-9]+|[0-9]{16,}")  # As a float it would lose digits.


@dataclass
class TextColumn:
    """Python reads its distinct values, as it reads any file's."""

    database: Duckdb
    table: str
    name: str
    cell: str
    nulls: set[str]
    is_csv: bool
    is_typed: bool  # The files declare it as text, so only dates that would sort wrongly become anything else.
    joins: list[str] = field(default_factory=list)  # What the expressions that it has given need.
    hint: str = ""  # Why a column with numbers stayed text.

    @cached_property
    def _conventions(self) -> Conventions:
        def scan() -> Iterator[Rows]:
            yield Rows(ByColumn([self._texts], len(self._texts)), range(len(self._texts)))

        return Conventions(scan, points_may_group=self.is_csv)

    @cached_property
    def is_whole(self) -> bool:
        """Whether each text is an integer, written in the one way."""
        other = f"{self._text} IS DISTINCT FROM CAST(TRY_CAST({self._text} AS BIGINT) AS VARCHAR)"
        return bool(self._sample) and not self.database.sql(f"SELECT 1 FROM {self.table} WHERE {other} LIMIT 1")

    def meant(self, sql: str) -> str:
        """The column for `sql`, which is the user's."""
        if not self._sample:
            return "NULL"
        if self._has_dates:
            # ISO dates sort as text, but their times do not: a T or an offset would decide.
            name = re.escape(self.name)
            is_compared = re.search(rf'{name}"?\s*([<>=!]|(NOT\s+)?(BETWEEN|IN)\b)|[<>=]\s*"?{name}', sql, re.I)
            stays = self.is_typed and self._is_iso and not (is_compared and ":" in "".join(self._sample))
            return self._text if stays else self._dates()
        if self.is_typed:
            return self._text
        if self.is_whole:
            return f"CAST({self._text} AS BIGINT)"
        if set(self._sample) <= BOOLEANS.keys():
            return f"CAST({self._text} AS BOOLEAN)"
        if not any(map(is_number, self._sample)):
            return self._text
        if other := next((text for text in self._texts if not _is_amount(text)), None):
            self.hint = (
                f" {self.name!r} is text, since it holds {shown(other)}. "
                f"If that stands for no value, add {as_flags({'null': other})}."
            )
            return self._text
        digits = self._each(self._conventions.digits)
        has_twins = len(set(map(float, digits))) < len(digits)
        if has_twins and any(literal(text) in sql for text in self._texts):  # As in version = '1.10'.
            return self._text
        return f"CAST({self._looked_up(digits)} AS DOUBLE)"

    def unambiguous(self) -> str:
        """The column, with dates and numbers that can be read without seeing the others."""
        if self._has_dates:
            return self.cell if self._is_iso else self._dates()
        if not self.database.sql(f"SELECT 1 FROM {self.table} WHERE contains({self.cell}, ',') LIMIT 1"):
            return self.cell
        return self._looked_up(self._each(lambda text: self._conventions.digits(text) or text))

    @cached_property
    def _has_dates(self) -> bool:
        return 2 * sum(map(is_date, self._sample)) > len(self._sample)

    @property
    def _is_iso(self) -> bool:
        other = f"NOT regexp_matches({self._text}, '^[0-9]{{4}}-[0-9]{{2}}-[0-9]{{2}}')"
        return not self.database.sql(f"SELECT 1 FROM {self.table} WHERE {other} LIMIT 1")

    def _dates(self) -> str:
        moments = f"nullif(CAST({self._looked_up(self._each(self._conventions.moment))} AS BIGINT), {NO_TIME})"
        return f"CAST(make_timestamp({moments}) AS {'TIMESTAMP' if ':' in ''.join(self._texts) else 'DATE'})"

    def _each(self, read: Callable[[str], object]) -> list[str]:
        try:
            return [str(read(text)) for text in self._texts]
        except InputError as error:
            raise InputError(f"In column {self.name!r}, {error}") from None

    def _looked_up(self, values: list[str]) -> str:
        known = self.database.send("values", {"miner_text": self._texts, "miner_value": values}).name
        self.joins.append(f" LEFT JOIN {known} ON {known}.miner_text = {self.cell}")
        return f"{known}.miner_value"

    @property
    def _text(self) -> str:
        return f"CASE WHEN {self.cell} NOT IN ({', '.join(map(literal, sorted(self.nulls)))}) THEN {self.cell} END"

    @cached_property
    def _sample(self) -> list[str]:
        return self._distinct(f"ORDER BY hash(text) LIMIT {_SAMPLE}")

    @cached_property
    def _texts(self) -> list[str]:
        return self._distinct("ORDER BY text")

    def _distinct(self, ending: str) -> list[str]:
        distinct = f"SELECT DISTINCT {self._text} AS text FROM {self.table}"
        return [text for (text,) in self.database.sql(f"FROM ({distinct}) WHERE text IS NOT NULL {ending}")]


def _is_amount(text: str) -> bool:
    return is_number(text) and not _CODE.fullmatch(text)
