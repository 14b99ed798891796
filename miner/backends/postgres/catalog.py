"""What the Postgres catalog says about a tracked table.

The parameters are `table`, its `key` columns, whether it `is_joined` to another,
and the trigger functions for `rows` and `inserts`.
"""

_TREE = "(c.oid = to_regclass(%(table)s) OR c.oid IN (SELECT relid FROM pg_partition_tree(to_regclass(%(table)s))))"

# Whether we own it, and whether every insert names it: one through a parent fires none of its statement triggers.
TRAITS = """
    SELECT pg_has_role(relowner, 'USAGE'), relkind = 'r' AND NOT relispartition
    FROM pg_class WHERE oid = to_regclass(%(table)s)"""

# Each trigger's kind, and the modes of its copies on all partitions.
TRIGGERS = f"""
    SELECT tgtype, (
        SELECT string_agg(tgenabled::text, '') FROM pg_trigger JOIN pg_class c ON c.oid = tgrelid
        WHERE tgname = own.tgname AND {_TREE})
    FROM pg_trigger own
    WHERE tgrelid = to_regclass(%(table)s) AND tgfoid IN (to_regproc(%(rows)s), to_regproc(%(inserts)s))"""

# TRUNCATE and rewrites change the file node. Disabling a trigger, even for a moment, rewrites its row.
FILES = f"""
    SELECT c.oid, c.relfilenode,
        (SELECT array_agg(oid || ' ' || xmin ORDER BY oid) FROM pg_trigger
            WHERE tgrelid = c.oid AND tgfoid = to_regproc(%(rows)s)),
        (SELECT array_agg(attname || ' ' || atttypid ORDER BY attnum) FROM pg_attribute WHERE attrelid = c.oid)
    FROM pg_class c WHERE {_TREE} ORDER BY c.oid"""

# Nothing records which functions a query or another function calls, so a change to any counts.
FUNCTIONS = """
    SELECT oid, xmin::text FROM pg_proc
    WHERE oid >= 16384 AND prorettype <> 'trigger'::regtype AND NOT pg_is_other_temp_schema(pronamespace) ORDER BY 1"""

# Whatever else changes how the same rows read. xmin changes with any change of a catalog row, even one that is undone.
DEFINITIONS = f"""
    WITH RECURSIVE views AS (
        SELECT to_regclass(%(table)s)::oid AS id
        UNION
        SELECT r.ev_class FROM views
        JOIN pg_depend d ON d.refobjid = views.id AND d.classid = 'pg_rewrite'::regclass
        JOIN pg_rewrite r ON r.oid = d.objid
    ),
    tables AS (SELECT c.* FROM pg_class c WHERE {_TREE}),
    policies AS (SELECT p.*, p.xmin AS version FROM pg_policy p JOIN tables t ON t.oid = polrelid AND relrowsecurity),
    virtual AS (
        SELECT d.oid, adbin FROM pg_attrdef d JOIN pg_attribute ON (attrelid, attnum) = (adrelid, adnum)
        WHERE adrelid IN (SELECT oid FROM tables) AND attgenerated = 'v'
    ),
    used (classid, objid) AS (
        SELECT 'pg_class'::regclass::oid, id FROM views
        UNION SELECT 'pg_rewrite'::regclass, oid FROM pg_rewrite WHERE ev_class IN (SELECT id FROM views)
        UNION SELECT 'pg_policy'::regclass, oid FROM policies
        UNION SELECT 'pg_attrdef'::regclass, oid FROM virtual
        UNION SELECT refclassid, refobjid FROM used JOIN pg_depend USING (classid, objid)
            WHERE refclassid IN ('pg_type'::regclass, 'pg_proc'::regclass)
    )
    SELECT 'enum', oid, enumlabel::text FROM pg_enum
        WHERE ('pg_type'::regclass, enumtypid) IN (SELECT * FROM used)
    UNION ALL SELECT 'column', oid, md5(adbin::text) FROM virtual
    UNION ALL SELECT 'security', oid,
            concat_ws(' ', current_user, row_security_active(oid), relowner, relforcerowsecurity)
        FROM tables WHERE relrowsecurity
    UNION ALL SELECT 'policy', oid, concat_ws(' ', version, ARRAY(
            SELECT pg_has_role(role, 'USAGE') FROM unnest(polroles) AS role WHERE role <> 0))
        FROM policies
    -- Being a partition for a while, which would pass the statement trigger by, rewrites the rows of the columns.
    UNION ALL SELECT 'inserts', t.oid, concat_ws(' ', t.xmin, a.xmin)
        FROM pg_trigger t JOIN pg_attribute a ON attrelid = tgrelid AND attname = ANY(%(key)s)
        WHERE tgrelid = to_regclass(%(table)s) AND tgfoid = to_regproc(%(inserts)s)
    ORDER BY 1, 2, 3"""

BLIND_SPOTS = f"""
    SELECT c.oid::regclass || ' ' || why FROM pg_class c, LATERAL (VALUES
        (relkind = 'f', 'is a foreign table'),
        (relkind = 'r' AND relpersistence = 'u', 'is unlogged, so a crash empties it'),
        (relkind = 'r' AND EXISTS (SELECT FROM pg_inherits WHERE inhparent = c.oid), 'has child tables'),
        (EXISTS (SELECT FROM pg_attribute WHERE attrelid = c.oid AND attname = ANY(%(key)s) AND attgenerated = 'v'),
            'has a virtual column as its key'),
        (%(is_joined)s AND EXISTS (
            SELECT FROM pg_attribute JOIN pg_type t ON t.oid = atttypid JOIN pg_collation o ON o.oid = attcollation
            WHERE attrelid = c.oid AND attname = ANY(%(key)s) AND (typname = 'citext' OR NOT collisdeterministic)),
            'has a key that ignores case, which another table may spell otherwise'),
        (NOT pg_has_role(relowner, 'USAGE') AND EXISTS (SELECT FROM pg_subscription_rel WHERE srrelid = c.oid),
            'takes replicated writes, which only a role that owns it can track'),
        (row_security_active(c.oid) AND EXISTS (
            SELECT FROM pg_policy p JOIN pg_depend ON (classid, objid) = ('pg_policy'::regclass, p.oid)
            WHERE polrelid = c.oid AND polcmd IN ('r', '*')
                AND refclassid = 'pg_class'::regclass AND refobjid <> c.oid),
            'has a row-level policy that reads another table')
    ) AS spots (applies, why)
    WHERE {_TREE} AND applies ORDER BY 1"""
