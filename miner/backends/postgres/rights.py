"""Who may use the store's objects: their owner, and the roles that somebody granted them to on purpose.

Postgres gives each new object the rights of ALTER DEFAULT PRIVILEGES, which were meant for other tables. On Supabase
they open all of `public` to anonymous callers.
"""

import logging
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

import psycopg

log = logging.getLogger("miner")

OURS = "created by miner"  # The comment on a schema that `uninstall` may drop.

_ROLE = "CASE acl.grantee WHEN 0 THEN 'PUBLIC' ELSE acl.grantee::regrole::text END"

# `kind` is r for a table, v for a view, S for a sequence, f for a function and n for the schema.
_OBJECTS = """
    WITH home AS (
        SELECT *, obj_description(oid, 'pg_namespace') IS NOT DISTINCT FROM %(ours)s AS is_ours
        FROM pg_namespace WHERE nspname = %(schema)s
    ), objects (id, kind, target, owner, acl) AS (
        SELECT c.oid, relkind::text,
            format('%%s %%I.%%I', CASE relkind WHEN 'S' THEN 'SEQUENCE' ELSE 'TABLE' END, nspname, relname),
            relowner, relacl
        FROM pg_class c JOIN home ON home.oid = relnamespace
        WHERE relkind IN ('r', 'v', 'S') AND (starts_with(relname, 'miner_store_') OR relname = ANY(%(views)s))
        UNION ALL
        SELECT p.oid, 'f', format('FUNCTION %%I.%%I()', nspname, proname), proowner,
            coalesce(proacl, acldefault('f', proowner))
        FROM pg_proc p JOIN home ON home.oid = pronamespace WHERE proname ~ '^miner_track_[0-9]+(_inserts)?$'
        UNION ALL
        SELECT oid, 'n', format('SCHEMA %%I', nspname), nspowner, nspacl FROM home WHERE is_ours
    )"""

_GRANTS = f"""{_OBJECTS}
    SELECT target, {_ROLE}, privilege_type, is_grantable, '' FROM objects, aclexplode(acl) acl WHERE grantee <> owner
    UNION ALL
    SELECT target, {_ROLE}, privilege_type, is_grantable, format('(%%I)', attname)
    FROM objects JOIN pg_attribute ON attrelid = id AND kind IN ('r', 'v') AND NOT attisdropped,
        aclexplode(attacl) acl"""

# Defaults for a schema that exists for the store can only have been meant for the store.
_DEFAULTS = f"""{_OBJECTS}
    SELECT target, {_ROLE}, privilege_type, is_grantable, '',
        defaclnamespace = home.oid AND (is_ours OR nspname = 'miner')
    FROM objects, home, pg_default_acl, aclexplode(defaclacl) acl
    WHERE defaclrole = owner AND defaclnamespace IN (0, home.oid) AND grantee <> owner
        AND defaclobjtype::text = replace(kind, 'v', 'r')"""

# A new partition gets a copy of the trigger, for which its maker needs the right to call the function.
_PARTITION_OWNERS = """
    SELECT DISTINCT relowner::regrole::text FROM pg_trigger JOIN pg_class c ON c.oid = tgrelid
    JOIN pg_proc p ON p.oid = tgfoid AND pg_has_role(proowner, 'USAGE')
    WHERE tgfoid = to_regprocedure(%s) AND relkind = 'p' AND NOT has_function_privilege(relowner, tgfoid, 'EXECUTE')"""


class Grant(NamedTuple):
    target: str  # As GRANT spells an object, such as TABLE miner.miner_rules.
    role: str
    privilege: str
    is_grantable: bool
    column: str  # In brackets; empty for the whole object.

    @property
    def is_open_function(self) -> bool:
        """Postgres lets anybody call a new function."""
        return self.target.startswith("FUNCTION") and self.role == "PUBLIC"


class Rights:
    """Change them inside a write, so that nobody sees an object before its rights are settled."""

    def __init__(self, driver: psycopg.Connection[Any], schema: str | None, views: Collection[str] = ()) -> None:
        self._execute = driver.execute
        self._names = {"schema": schema, "views": list(views), "ours": OURS}

    @contextmanager
    def guarding(self) -> Iterator[None]:
        """Around statements that make objects. One that is made again keeps its grants.

        A new table or view gets what a role has on all others of its kind, so that a reader can go on reading.
        """
        objects, before = self._objects(), {grant for grant in self._grants() if not grant.is_open_function}
        yield
        made = {target: kind for target, (id_, kind) in self._objects().items() if objects.get(target) != (id_, kind)}
        wanted = {grant for grant in before | self._defaults(meant=True) if grant.target in made}
        for target, kind in made.items():
            peers = [name for name, (_, other) in objects.items() if other == kind != "f"]
            if peers and target not in objects:
                each = ({one._replace(target=target) for one in before if one.target == peer} for peer in peers)
                wanted |= {grant for grant in set.intersection(*each) if not grant.column}
        self._revoke(grant for grant in self._grants() if grant.target in made)
        self._grant(wanted)

    def revoke_inherited(self) -> None:
        """From a store that was made without `guarding`.

        The catalog does not say where a grant came from. It counts as inherited where a role has all that the defaults
        give it. A role that was let into the store's own schema by name is a reader, and keeps SELECT.
        """
        grants, defaults = self._grants(), self._defaults(meant=False)
        narrowed = {(grant.target, grant.role) for grant in defaults - grants}
        inherited = {grant for grant in grants & defaults if (grant.target, grant.role) not in narrowed}
        readers = self._let_in() - {grant.role for grant in inherited if grant.target.startswith("SCHEMA")}
        inherited -= {grant for grant in inherited if grant.role in readers and grant.privilege == "SELECT"}
        inherited -= self._defaults(meant=True)
        shared = {grant for grant in grants if grant.is_open_function}
        self._revoke(inherited | shared)
        self._grant({grant for grant in grants if grant.column} - self._grants())  # They go with their table's.
        for grant in shared:
            self.allow_partitions(grant.target.removeprefix("FUNCTION "))
        if inherited:
            log.warning(
                "The store had inherited rights for %s from ALTER DEFAULT PRIVILEGES. They are revoked. "
                "docs/safety.md says how to let a role read the store.",
                ", ".join(sorted({grant.role for grant in inherited})),
            )

    def allow_partitions(self, function: str) -> None:
        for (role,) in self._execute(_PARTITION_OWNERS, [function]).fetchall():
            self._execute(f"GRANT EXECUTE ON FUNCTION {function} TO {role}")

    def withholds(self, table: str) -> bool:
        query = """
            SELECT FROM pg_class c JOIN pg_namespace n ON n.oid = relnamespace
            WHERE nspname = %s AND relname = %s
                AND has_schema_privilege(n.oid, 'USAGE') AND NOT has_table_privilege(c.oid, 'SELECT')"""
        return bool(self._execute(query, [self._names["schema"], table]).rowcount)

    def _objects(self) -> dict[str, tuple[int, str]]:
        found = self._execute(f"{_OBJECTS} SELECT target, id, kind FROM objects", self._names)
        return {target: (id_, kind) for target, id_, kind in found}

    def _grants(self) -> set[Grant]:
        return set(map(Grant._make, self._execute(_GRANTS, self._names)))

    def _defaults(self, *, meant: bool) -> set[Grant]:
        return {Grant(*row) for *row, is_meant in self._execute(_DEFAULTS, self._names) if is_meant == meant}

    def _let_in(self) -> set[str]:
        query = f"""{_OBJECTS} SELECT {_ROLE} FROM home, aclexplode(nspacl) acl
            WHERE (is_ours OR nspname = 'miner') AND privilege_type = 'USAGE' AND grantee <> 0"""
        return {role for (role,) in self._execute(query, self._names)}

    def _revoke(self, grants: Iterable[Grant]) -> None:
        self._run(f"REVOKE {one.privilege} {one.column} ON {one.target} FROM {one.role} CASCADE" for one in grants)

    def _grant(self, grants: Iterable[Grant]) -> None:
        self._run(
            f"GRANT {one.privilege} {one.column} ON {one.target} TO {one.role}{' WITH GRANT OPTION' * one.is_grantable}"
            for one in grants
        )

    def _run(self, statements: Iterable[str]) -> None:
        if script := "; ".join(statements):
            self._execute(script)
