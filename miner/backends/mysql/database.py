"""MySQL and MariaDB as a source."""

import warnings
from typing import Any

import sqlalchemy as sa

from miner.backends.database import Database

_TINY, _TIME, _BIT = 1, 11, 16  # Type codes of the wire protocol.
_KINDS = {_TIME: "clock", _BIT: "bits"}
_ONE_WIDE = {_TINY: "boolean", _BIT: "bit"}  # BOOLEAN is TINYINT(1).


class Mysql(Database):
    def _begin(self, mode: str) -> None:
        self.connection.exec_driver_sql("SET time_zone = '+00:00'")  # Its times come without a zone.
        self.connection.exec_driver_sql("START TRANSACTION WITH CONSISTENT SNAPSHOT, READ ONLY")

    def column_kinds(self, rows: sa.FromClause) -> dict[str, str]:
        with self.run("find column types", sa.select(sa.text("*")).select_from(rows).limit(0)) as result:
            columns: Any = result.cursor.description
        kinds = {name: _KINDS[code] for name, code, *_ in columns if code in _KINDS}
        kinds |= {name: _ONE_WIDE[code] for name, code, _, width, *_ in columns if width == 1 and code in _ONE_WIDE}
        if isinstance(rows, sa.TableClause):  # Not every driver reports widths.
            with warnings.catch_warnings(action="ignore", category=sa.exc.SAWarning):  # On types that it does not know.
                declared = sa.inspect(self.connection).get_columns(rows.name, rows.schema)
            kinds |= {one["name"]: "boolean" for one in declared if getattr(one["type"], "display_width", None) == 1}
        return kinds
