"""Triggers that log touched basket keys on Postgres."""

import hashlib
import logging
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import sqlalchemy as sa
from psycopg import sql

from miner.backends.base import StoreDatabase
from miner.backends.change_log import KEY_PARTS, change_log, digest
from miner.backends.expressions import Named, Query
from miner.backends.postgres import catalog
from miner.backends.postgres.rights import Rights

log = logging.getLogger("miner")

# Both functions run with miner's rights, so they spell a key with concat: a cast could call anybody's function.
# Where the key cannot be read, as after a rename, the owner's write goes on, and a row with no key forces a full
# comparison. The blocks that catch errors write nothing, so they use up no transaction id.

_READ_ROW = """
    BEGIN
        CASE TG_ARGV[0] {cases} END CASE;
    EXCEPTION WHEN OTHERS THEN
        parts := '{{}}';
    END;"""

_READ_INSERTS = """
    WHEN '{number}' THEN
        BEGIN
            SELECT {parts} INTO STRICT parts FROM inserted AS added;
        EXCEPTION
            WHEN no_data_found THEN RETURN NULL;
            WHEN too_many_rows THEN are_many := true;
            WHEN OTHERS THEN parts := '{{}}';
        END;
        IF are_many THEN
            INSERT INTO {log} (dataset_id, {columns})
            SELECT DISTINCT {dataset_id}, {texts} FROM inserted AS added WHERE num_nulls({fields}) = 0;
            RETURN NULL;
        END IF;"""

# A basket's rows tend to come together, so a key is not logged twice running. The variable that remembers it ends with
# the transaction, and goes back with a savepoint just as the log does.
_LOG_KEY = """
    IF parts::text <> coalesce(current_setting('{last_key}', true), '') THEN
        INSERT INTO {log} (dataset_id, {columns}) VALUES ({dataset_id}, {values});
        ignored := set_config('{last_key}', parts::text, true);
    END IF;"""

# Bits of pg_trigger.tgtype.
_FOR_EACH_ROW, _WRITES = 1, (4, 8, 16)


class PostgresTriggers:
    """A row trigger sees everything. Where it can, a statement trigger takes over the inserts, which is far quicker."""

    def __init__(self, database: StoreDatabase, dataset_id: int, tables: Mapping[str, Sequence[str]]) -> None:
        self._database, self._execute = database, database.driver.execute
        self._dataset_id, self._tables = dataset_id, tables
        self._rights = Rights(database.driver, database.schema)
        self._name = f"miner_track_{dataset_id}"
        self._for_rows = database.qualified(database.schema, self._name)
        self._for_inserts = database.qualified(database.schema, f"{self._name}_inserts")

    def installed(self) -> bool:
        stored = "SELECT FROM pg_proc WHERE oid = to_regproc(%s) AND prosrc = %s"
        is_current = all(self._execute(stored, function).rowcount for function in self._bodies().items())
        return is_current and all(map(self._is_covered, self._tables))

    def install(self) -> None:
        with self._rights.guarding():
            self.remove()
            for function, body in self._bodies().items():
                self._define(function, body)
        for number, table in enumerate(self._tables):
            ((is_ours, is_plain),) = self._ask(catalog.TRAITS, table)
            each_row = f"FOR EACH ROW EXECUTE FUNCTION {self._for_rows}({number})"
            events = "UPDATE OR DELETE" if is_plain else "INSERT OR UPDATE OR DELETE"
            # Only an owner can make a trigger fire for replicated writes, and those fire no statement triggers.
            self._create("", table, events, each_row, "ALWAYS" if is_ours else None)
            if is_plain:
                each_statement = f"REFERENCING NEW TABLE inserted EXECUTE FUNCTION {self._for_inserts}({number})"
                self._create("_inserts", table, "INSERT", each_statement, None)
                if is_ours:
                    self._create("_replica", table, "INSERT", each_row, "REPLICA")
        self.allow_partitions()
        if not self.see_replicated_writes():
            log.info("Only a table's owner can track replicated writes, so updates by these triggers are unverified.")
        log.info("A `pg_dump -t` of a tracked table holds miner's triggers. docs/safety.md says how to restore it.")

    def allow_partitions(self) -> None:
        with self._database.writing():
            self._rights.allow_partitions(f"{self._for_rows}()")

    def remove(self) -> None:
        # The owner's writes queue behind us while we wait for the table, so give up soon.
        self._execute("SET LOCAL lock_timeout = '2s'")
        self._execute(f"DROP FUNCTION IF EXISTS {self._for_rows}(), {self._for_inserts}() CASCADE")

    def signature(self) -> str:
        queries = (catalog.FILES, catalog.DEFINITIONS)
        facts = [self._ask(query, table) for table in self._tables for query in queries]
        return digest([facts, self._execute(catalog.FUNCTIONS).fetchall()])

    def saw_all_since(self, signature: str) -> bool:
        return signature == self.signature()

    def blind_spot(self) -> str | None:
        return next((why for table in self._tables for (why,) in self._ask(catalog.BLIND_SPOTS, table)), None)

    def see_replicated_writes(self) -> bool:
        return all(self._logs_writes(table, "RA", by_row=True) for table in self._tables)

    def logged_key(self, part: int, like: Query) -> sa.ColumnElement[Any]:
        with self._database.run("find the key's type", like.limit(0)) as result:
            oid = result.cursor.description[0][1]
        (name,) = self._execute("SELECT format_type(%s, -1)", [oid]).fetchone()
        return sa.cast(change_log.c[f"key_{part}"], Named(name))

    def _ask(self, query: str, table: str) -> list[tuple[Any, ...]]:
        names = {"table": table, "key": list(self._tables[table]), "rows": self._for_rows, "inserts": self._for_inserts}
        rows: list[tuple[Any, ...]] = self._execute(query, names | {"is_joined": len(self._tables) > 1}).fetchall()
        return rows

    def _is_covered(self, table: str) -> bool:
        ((is_ours, is_plain),) = self._ask(catalog.TRAITS, table)
        is_local_covered = self._logs_writes(table, "OA", by_row=not is_plain)
        return is_local_covered and (not is_ours or self._logs_writes(table, "RA", by_row=True))

    def _logs_writes(self, table: str, modes: str, *, by_row: bool) -> bool:
        """Whether each kind of write has a trigger that is in one of these modes, on every partition too."""
        triggers = self._ask(catalog.TRIGGERS, table)
        kinds = [kind for kind, found in triggers if {*found} <= {*modes} and (kind & _FOR_EACH_ROW or not by_row)]
        return all(any(kind & write for kind in kinds) for write in _WRITES)

    def _create(self, suffix: str, table: str, events: str, action: str, mode: str | None) -> None:
        name = self._database.qualified(f"{self._name}{suffix}_{self._database.schema}")
        self._execute(f"CREATE TRIGGER {name} AFTER {events} ON {table} {action}")
        if mode:
            self._execute(f"ALTER TABLE {table} ENABLE {mode} TRIGGER {name}")

    def _define(self, function: str, body: str) -> None:
        # SECURITY DEFINER: the owner's application needs no rights on the store. Nor do its settings change a key.
        self._execute(
            f"CREATE OR REPLACE FUNCTION {function}() RETURNS trigger LANGUAGE plpgsql SECURITY DEFINER "
            "SET search_path = pg_catalog, pg_temp SET extra_float_digits = 1 SET DateStyle = ISO "
            f"AS {sql.Literal(body).as_string(self._database.driver)}"
        )

    def _bodies(self) -> dict[str, str]:
        return {
            function: f"DECLARE parts text[]; are_many boolean; ignored text; BEGIN {body} RETURN NULL; END"
            for function, body in ((self._for_rows, self._row_body()), (self._for_inserts, self._inserts_body()))
        }

    def _row_body(self) -> str:
        def logging_of(row: str) -> str:
            cases = " ".join(f"WHEN '{key['number']}' THEN parts := {key['parts']};" for key in self._keys(row))
            return _READ_ROW.format(cases=cases) + self._log_key()

        old, new = logging_of("OLD"), logging_of("NEW")
        return f"IF TG_OP <> 'INSERT' THEN {old} END IF; IF TG_OP <> 'DELETE' THEN {new} END IF;"

    def _inserts_body(self) -> str:
        names = {"log": self._database.quoted(change_log), "dataset_id": self._dataset_id}
        cases = " ".join(_READ_INSERTS.format(**names, **key) for key in self._keys("added"))
        return f"CASE TG_ARGV[0] {cases} END CASE; {self._log_key()}"

    def _log_key(self) -> str:
        return _LOG_KEY.format(
            log=self._database.quoted(change_log),
            dataset_id=self._dataset_id,
            last_key=f"miner.last_key_{hashlib.sha256(self._for_rows.encode()).hexdigest()[:16]}",
            columns=", ".join(f"key_{part}" for part in range(KEY_PARTS)),
            values=", ".join(f"parts[{part + 1}]" for part in range(KEY_PARTS)),
        )

    def _keys(self, row: str) -> Iterator[dict[str, object]]:
        """For each table, what the templates need of its key. A key with a NULL in it is no basket."""
        for number, key in enumerate(self._tables.values()):
            names = [f"{row}.{self._database.qualified(column)}" for column in key]
            fields, texts = ", ".join(names), ", ".join(f'concat({name}) COLLATE "C"' for name in names)
            yield {
                "number": number,
                "fields": fields,
                "texts": texts,
                "parts": f"CASE num_nulls({fields}) WHEN 0 THEN ARRAY[{texts}] END",
                "columns": ", ".join(f"key_{part}" for part in range(len(key))),
            }
