"""Triggers that log touched basket keys on Postgres."""

import hashlib
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import sqlalchemy as sa
from psycopg import sql

from miner.backends.base import StoreDatabase
from miner.backends.change_log import KEY_PARTS, change_log, digest
from miner.backends.expressions import Named, Query

# Only the key is read: a whole row may not convert. Where the key cannot be read, as after a rename, the owner's
# write goes on, and a NULL key forces a full comparison. A key that is NULL itself is no basket.
# The block that catches errors writes nothing, so it uses up no transaction id.
# A basket's rows tend to come together, so a key is not logged twice running. The variable that remembers it ends with
# the transaction, and goes back with a savepoint just as the log does.
_LOG = """
    BEGIN
        CASE TG_ARGV[0] {cases} END CASE;
    EXCEPTION WHEN OTHERS THEN
        parts := '[]';
    END;
    IF parts -> 0 IS DISTINCT FROM 'null' AND parts::text IS DISTINCT FROM current_setting('{last_key}', true) THEN
        INSERT INTO {log} (dataset_id, {columns}) VALUES ({dataset_id}, {values});
        ignored := set_config('{last_key}', parts::text, true);
    END IF;"""

# TRUNCATE and rewrites change the file node. Disabling a trigger, even for a moment, rewrites its row.
_SIGNATURE = """
    SELECT c.oid, c.relfilenode,
        (SELECT array_agg(oid || ' ' || xmin ORDER BY oid) FROM pg_trigger
            WHERE tgrelid = c.oid AND tgfoid = to_regproc(%(function)s)),
        (SELECT array_agg(attname || ' ' || atttypid ORDER BY attnum) FROM pg_attribute WHERE attrelid = c.oid),
        -- Children that are not partitions have no triggers, so no two signatures may match.
        CASE WHEN c.relkind = 'r' AND EXISTS (SELECT FROM pg_inherits WHERE inhparent = c.oid) THEN random() END
    FROM pg_class c
    WHERE c.oid = to_regclass(%(table)s) OR c.oid IN (SELECT relid FROM pg_partition_tree(to_regclass(%(table)s)))
    ORDER BY c.oid"""

_VIEWS_ON = """
    WITH RECURSIVE views AS (
        SELECT to_regclass(%(table)s)::oid AS id, '' AS definition
        UNION
        SELECT r.ev_class, md5(r.ev_action::text) COLLATE "default" FROM views
        JOIN pg_depend d ON d.refobjid = views.id AND d.classid = 'pg_rewrite'::regclass
        JOIN pg_rewrite r ON r.oid = d.objid
    )
    SELECT * FROM views ORDER BY 1, 2"""


class PostgresTriggers:
    def __init__(self, database: StoreDatabase, dataset_id: int, tables: Mapping[str, Sequence[str]]) -> None:
        self._database, self._execute = database, database.driver.execute
        self._dataset_id, self._tables = dataset_id, tables
        self._function = database.qualified(database.schema, f"miner_track_{dataset_id}")
        self._trigger = database.qualified(f"miner_track_{dataset_id}_{database.schema}")

    def installed(self) -> bool:
        query = """
            SELECT FROM pg_trigger own WHERE tgrelid = to_regclass(%s) AND tgfoid = to_regproc(%s)
                AND NOT EXISTS (SELECT FROM pg_trigger t WHERE t.tgfoid = own.tgfoid AND t.tgenabled IN ('D', 'R'))"""
        return all(self._execute(query, [table, self._function]).rowcount for table in self._tables)

    def install(self) -> None:
        self.remove()
        parts = range(KEY_PARTS)
        old, new = (
            _LOG.format(
                cases=" ".join(self._cases(row)),
                log=self._database.quoted(change_log),
                dataset_id=self._dataset_id,
                last_key=f"miner.last_key_{hashlib.sha256(self._function.encode()).hexdigest()[:16]}",
                columns=", ".join(f"key_{part}" for part in parts),
                values=", ".join(f"parts ->> {part}" for part in parts),
            )
            for row in ("OLD", "NEW")
        )
        body = (
            f"DECLARE parts jsonb; ignored text; BEGIN IF TG_OP <> 'INSERT' THEN {old} END IF; "
            f"IF TG_OP <> 'DELETE' THEN {new} END IF; RETURN NULL; END"
        )
        # SECURITY DEFINER: the owner's application needs no rights on the store.
        self._execute(
            f"CREATE FUNCTION {self._function}() RETURNS trigger LANGUAGE plpgsql SECURITY DEFINER "
            f"SET search_path = pg_catalog, pg_temp SET extra_float_digits = 1 AS {self._literal(body)}"
        )
        self._execute(f"REVOKE ALL ON FUNCTION {self._function}() FROM PUBLIC")
        for number, table in enumerate(self._tables):
            self._execute(
                f"CREATE TRIGGER {self._trigger} AFTER INSERT OR UPDATE OR DELETE ON {table} "
                f"FOR EACH ROW EXECUTE FUNCTION {self._function}({number})"
            )
            # Only an owner can make it fire for replicated writes too.
            owns = "SELECT FROM pg_class WHERE oid = to_regclass(%s) AND pg_has_role(relowner, 'USAGE')"
            if self._execute(owns, [table]).rowcount:
                self._execute(f"ALTER TABLE {table} ENABLE ALWAYS TRIGGER {self._trigger}")

    def remove(self) -> None:
        # The owner's writes queue behind us while we wait for the table, so give up soon.
        self._execute("SET LOCAL lock_timeout = '2s'")
        self._execute(f"DROP FUNCTION IF EXISTS {self._function}() CASCADE")

    def signature(self) -> str:
        return digest(
            [
                self._execute(query, {"table": table, "function": self._function}).fetchall()
                for table in self._tables
                for query in (_SIGNATURE, _VIEWS_ON)
            ]
        )

    def saw_all_since(self, signature: str) -> bool:
        return signature == self.signature()

    def logged_key(self, part: int, like: Query) -> sa.ColumnElement[Any]:
        with self._database.run("find the key's type", like.limit(0)) as result:
            oid = result.cursor.description[0][1]
        (name,) = self._execute("SELECT format_type(%s, -1)", [oid]).fetchone()
        return sa.cast(change_log.c[f"key_{part}"], Named(name))

    def _cases(self, row: str) -> Iterator[str]:
        """For each table. JSON spells a value the same whatever the session's DateStyle."""
        for number, key in enumerate(self._tables.values()):
            fields = ", ".join(f"{row}.{self._database.qualified(column)}" for column in key)
            yield f"WHEN '{number}' THEN parts := jsonb_build_array({fields});"

    def _literal(self, text: str) -> str:
        return sql.Literal(text).as_string(self._database.driver)
