"""The functions that baskets kept in place need, as each engine spells them. A basket's items are one array."""

import sqlalchemy as sa

from miner.backends.change_log import Text
from miner.backends.expressions import Bits, Named, sql_function

# On SQLite an array is JSON text.
Array = sa.Text().with_variant(sa.ARRAY(sa.Integer), "postgresql").with_variant(Named("INTEGER[]"), "duckdb")

_SORTED = "list_sort(list({0}) FILTER (WHERE {0} >= 0))"
_NEIGHBOURS = f"list_zip({_SORTED}, list_prepend(-1, {_SORTED}), true)"
# The set of a group's item numbers, in one order for equal sets. A negative number is no item.
collect = sql_function(
    "collect",
    Array,
    postgresql="coalesce(array_agg(DISTINCT {0}) FILTER (WHERE {0} >= 0), '{{}}')",
    sqlite="miner_set(group_concat({0}) FILTER (WHERE {0} >= 0))",
    # list_distinct is slower. A lambda that looks into the list copies it for each element.
    duckdb=f"coalesce(list_where({_SORTED}, list_transform({_NEIGHBOURS}, lambda pair: pair[1] <> pair[2])), [])",
    spark="sort_array(collect_set(CASE WHEN {0} >= 0 THEN {0} END))",
)
# What each of those items is worth, from a row for each. On SQLite it is a JSON object, by the item's number.
collect_amounts = sql_function(
    "collect_amounts",
    sa.Text().with_variant(sa.ARRAY(sa.BigInteger), "postgresql").with_variant(Named("BIGINT[]"), "duckdb"),
    postgresql="coalesce(array_agg({1} ORDER BY {0}) FILTER (WHERE {0} >= 0), '{{}}')",
    sqlite="""('{{' || trim(miner_set(group_concat('"' || {0} || '":' || {1}) FILTER (WHERE {0} >= 0)), '[]') """
    "|| '}}')",
    duckdb="coalesce(list({1} ORDER BY {0}) FILTER (WHERE {0} >= 0), [])",
)
# A sum of amounts. Past 64 bits every engine raises an error.
total = sql_function("total", sa.BigInteger(), default="CAST(coalesce(sum({0}), 0) AS BIGINT)")
no_items = sql_function("no_items", Array, postgresql="'{{}}'", sqlite="'[]'", duckdb="[]")
size_of = sql_function(
    "size_of",
    sa.Integer(),
    postgresql="cardinality({0})",
    sqlite="json_array_length({0})",
    duckdb="len({0})",
    spark="size({0})",
)
holds = sql_function(
    "holds",
    sa.Boolean(),
    postgresql="({1} = ANY({0}))",
    sqlite="({1} IN (SELECT value FROM json_each({0})))",
    default="array_contains({0}, {1})",
)
# Different for each row. On Spark each partition counts by itself, from a multiple of 2^33.
row_number = sql_function(
    "row_number", sa.BigInteger(), default="(row_number() OVER () - 1)", spark="monotonically_increasing_id()"
)
byte_length = sql_function(
    "byte_length", sa.Integer(), default="octet_length({0})", sqlite="length(CAST({0} AS BLOB))", duckdb="strlen({0})"
)
# Whether a key may be one that no store can hold: too long, or with a NUL.
is_unfit_key = sql_function(
    "is_unfit_key",
    sa.Boolean(),
    postgresql="(octet_length({0}) > {1})",
    sqlite="(length(CAST({0} AS BLOB)) > {1} OR instr({0}, char(0)))",
)

# The arguments are the basket's place in the part, and the part's width.
bitmap_of = sql_function(
    "bitmap_of",
    Bits(),
    postgresql="bit_or(set_bit(CAST(B'0' AS bit({1})), CAST({0} AS integer), 1))",
    sqlite="miner_bitmap(group_concat({0}), {1})",
    duckdb="bitstring_agg({0}, 0, {1} - 1)",
)

as_json_array = sql_function(
    "as_json_array", sa.Text(), postgresql="CAST(json_agg({0}) AS text)", sqlite="json_group_array({0})"
)
# Bytes that change whenever the rows of two columns do.
contents_of = sql_function(
    "contents_of",
    sa.LargeBinary(),
    postgresql="decode(md5(string_agg(CAST(ROW({0}, {1}) AS text), '')), 'hex')",
    sqlite="CAST(group_concat(quote({0}) || ',' || quote({1})) AS BLOB)",
)

# 64 bits of all its arguments. Stored checksums depend on it.
hash_of = sql_function(
    "hash_of",
    sa.BigInteger(),
    postgresql="hashtextextended(CAST(ROW({all}) AS text), 0)",
    duckdb="CAST(hash(hash({all})) >> 1 AS BIGINT)",
    spark="xxhash64({all})",
)
high_bits = sql_function("high_bits", sa.BigInteger(), default="({0} >> 24)", spark="shiftright({0}, 24)")
# 16 hexadecimal digits that stand for a text.
digest_of = sql_function(
    "digest_of", Text, postgresql="left(encode(sha256(convert_to({0}, 'UTF8')), 'hex'), 16)", sqlite="miner_digest({0})"
)

# Whether a text is a JSON array that holds only texts, whole numbers and nulls, which every engine spells alike.
_ELEMENT = r'("([^"\\\x01-\x1f]|\\["\\/bfnrt]|\\u[0-9a-fA-F]{{4}})*"|0|-?[1-9][0-9]{{0,17}}|null)'
_FLAT = rf"^ *\[[ \n]*({_ELEMENT}([ \n]*,[ \n]*{_ELEMENT})*)?[ \n]*\] *$"
is_json_list = sql_function(
    "is_json_list",
    sa.Boolean(),
    postgresql=f"({{0}} ~ $list${_FLAT}$list$)",
    duckdb=f"regexp_matches({{0}}, '{_FLAT}')",
    sqlite="CASE WHEN json_valid({0}) THEN json_type({0}) = 'array' AND NOT EXISTS "
    # A whole number past 64 bits comes out as a rounded float.
    "(SELECT 1 FROM json_each({0}) WHERE type NOT IN ('text', 'integer', 'null') OR typeof(atom) = 'real') ELSE 0 END",
)
json_list = sql_function(
    "json_list",
    Array,
    postgresql="ARRAY(SELECT json_array_elements_text(CAST({0} AS json)))",
    duckdb="""from_json({0}, '["VARCHAR"]')""",
    sqlite="{0}",
)
# On SQLite the separator is looked for in JSON's spelling of the text, so it must be no letter, digit or backslash.
split = sql_function(
    "split",
    Array,
    default="string_to_array({0}, {1})",
    sqlite=r"""('[' || replace(replace(json_quote({0}), '\\', '\u005c'), trim(json_quote({1}), '"'), '","') || ']')""",
)
# A JSON array of texts, and the one at a place in it, from 0.
json_array_of = sql_function(
    "json_array_of",
    Text,
    postgresql='CAST(json_build_array({all}) AS text) COLLATE "C"',
    sqlite="json_array({all})",
    duckdb="CAST(json_array({all}) AS VARCHAR)",
)
text_at = sql_function(
    "text_at",
    Text,
    postgresql='(CAST({0} AS json) ->> {1}) COLLATE "C"',
    sqlite="json_extract({0}, '$[{1}]')",
    duckdb="json_extract_string({0}, '$[{1}]')",
)
# The first element is number 1.
element_of = sql_function(
    "element_of", Text, default="({0})[{1}]", sqlite="json_extract({0}, '$[' || ({1} - 1) || ']')"
)
# With a NULL if it is empty, so that spreading it into rows does not lose its basket.
padded = sql_function(
    "padded",
    Array,
    postgresql="array_append({0}, NULL)",
    duckdb="list_append({0}, NULL)",
    sqlite="json_insert({0}, '$[#]', NULL)",
    spark="CASE WHEN size({0}) > 0 THEN {0} ELSE array(NULL) END",
)
