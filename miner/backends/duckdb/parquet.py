"""Parquet files as one SELECT, each by its own schema: DuckDB's own union of them would round and make up values."""

import re
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from miner.backends.duckdb.database import Duckdb
from miner.backends.lakes import NO_VALUE, LakeFile
from miner.backends.quoting import literal, quoted
from miner.errors import InputError

_WHOLE = r"U?(TINYINT|SMALLINT|INTEGER|BIGINT|HUGEINT)"
_EXACT = rf"{_WHOLE}|DECIMAL\(.*\)"
_TIME = r"TIMESTAMP[A-Z_ ]*"
# Types that keep their spelling when they are cast to the widest among them.
_ALIKE = (_EXACT, _TIME, rf"{_WHOLE}|VARCHAR", "DATE|UUID|VARCHAR", rf"({_WHOLE}|VARCHAR)\[\]")
_FOLDER = r".*[/\\]{}=([^/\\]*)[/\\]"
# As `clean` does for the cells of any file.
_CLEANED = r"""
    CREATE OR REPLACE TEMPORARY MACRO miner_unpadded(x) AS regexp_replace(
        nfc_normalize(regexp_replace(x, '^{0}+|{0}+$', '', 'g')), '^-?(0)\.0+$|^(-?[1-9][0-9]*)\.0+$', '\1\2');
    CREATE OR REPLACE TEMPORARY MACRO miner_cleaned(x) AS CASE
        WHEN regexp_full_match(x, '[!-~]([ -~]*[!-~])?') AND NOT contains(x, '.0')
            AND x NOT IN ('TRUE', 'True', 'FALSE', 'False') THEN x
        WHEN miner_unpadded(x) IN ('TRUE', 'True', 'FALSE', 'False') THEN lower(miner_unpadded(x))
        ELSE nullif(miner_unpadded(x), '') END
""".format(r"[\t-\r\x1c-\x20\x{85}\pZ\x{feff}\x{200b}]")


@dataclass(frozen=True)
class FileGroup:
    """Files with one schema, in folders that give the same columns."""

    files: list[LakeFile]
    types: dict[str, str]

    @property
    def reader(self) -> str:
        return f"read_parquet({_listed(self.files)}, hive_partitioning = false, filename = 'miner_file')"

    def first_rows(self, columns: Sequence[str], count: int) -> str:
        """Of the first file, in its order, as text."""
        texts = ", ".join(f"CAST({quoted(name)} AS VARCHAR)" for name in columns)
        rows = f"read_parquet({_listed(self.files[:1])}, hive_partitioning = false)"
        return f"SELECT {texts} FROM {rows} WHERE file_row_number < {count} ORDER BY file_row_number"


def file_groups(database: Duckdb, files: Sequence[LakeFile]) -> list[FileGroup]:
    facts = "hash(column_id, name, type, converted_type, logical_type, scale, precision, repetition_type)"
    schemas = dict(database.sql(f"SELECT file_name, sum({facts}) FROM parquet_schema({_listed(files)}) GROUP BY 1"))
    alike = defaultdict(list)
    for file in files:
        alike[schemas[file.path], *file.partition].append(file)
    groups = []
    for some in alike.values():
        described = database.sql(f"DESCRIBE FROM read_parquet({_listed(some[:1])}, hive_partitioning = false)")
        # pandas saves an unnamed index under such names.
        types = {name: kind for name, kind, *_ in described if not name.startswith("__index_level_")}
        groups.append(FileGroup(some, types))
    return groups


def select_columns(
    database: Duckdb,
    groups: Sequence[FileGroup],
    columns: Mapping[str, Sequence[str]],
    spelt: Collection[str],
    raw: Collection[str],
) -> str:
    """`columns` gives, for each column to be made, its name in each group.

    The `spelt` ones keep each value's text form. Text is cleaned as a file's cells are, except in the `raw` ones.
    `miner_row` is a hash of the columns that all the files have with one type, whether they are used or not.
    """
    database.sql(_CLEANED)
    shared = [name for name, kind in groups[0].types.items() if all(one.types.get(name) == kind for one in groups)]
    cells = [["miner_file", f"hash({', '.join(['0', *map(quoted, shared)])}) AS miner_row"] for _ in groups]
    for column, names in columns.items():
        pairs = list(zip(groups, names, strict=True))
        is_float = _needs_floats(database, pairs, is_spelt=column in spelt)
        for row, (group, name) in zip(cells, pairs, strict=True):
            row.append(f"{_cell(group, name, is_float=is_float, is_raw=column in raw)} AS {column}")
    selects = (f"SELECT {', '.join(row)} FROM {group.reader}" for row, group in zip(cells, groups, strict=True))
    return " UNION ALL ".join(selects)


def _cell(group: FileGroup, name: str, *, is_float: bool, is_raw: bool) -> str:
    kind, cell = group.types.get(name), quoted(name)
    if kind is None:  # As an expression of the file's name, so that a condition on it spares reading other files.
        cell = f"regexp_extract(miner_file, {literal(_FOLDER.format(re.escape(name)))}, 1)"
        cell = f"CASE WHEN {cell} NOT IN {NO_VALUE} THEN url_decode({cell}) END"
        return f"miner_cleaned({cell})"
    if is_float and kind != "DOUBLE":
        return _as_float(cell)
    return f"miner_cleaned({cell})" if kind == "VARCHAR" and not is_raw else cell


def _needs_floats(database: Duckdb, pairs: Sequence[tuple[FileGroup, str]], *, is_spelt: bool) -> bool:
    """Whether a column's types differ, and meet in DOUBLE. Refuses types that cannot meet without a loss."""
    kinds = {group.types.get(name, "VARCHAR"): (group, name) for group, name in pairs}
    kinds = {kind: place for kind, place in kinds.items() if not kind.startswith('"NULL"')}
    families = _ALIKE if is_spelt else (*_ALIKE, f"DATE|{_TIME}")
    if len(kinds) < 2 or any(all(re.fullmatch(family, kind) for kind in kinds) for family in families):
        return False
    if all(re.fullmatch(f"{_EXACT}|FLOAT|DOUBLE", kind) for kind in kinds):
        rounded = (
            f"SELECT 1 FROM {group.reader} WHERE {quoted(name)} IS DISTINCT FROM "
            f"TRY_CAST(CAST({_as_float(quoted(name))} AS VARCHAR) AS {group.types[name]}) LIMIT 1"
            for group, name in pairs
            if re.fullmatch(_EXACT, group.types[name])
        )
        if not any(map(database.sql, rounded)):
            return True
    places = " and ".join(f"{kind} in {group.files[0].path}" for kind, (group, _) in kinds.items())
    raise InputError(
        f"Column {pairs[0][1]!r} is {places}, and no one type holds them all as they are. "
        "Save the files with one type, or load them with `miner ingest`."
    )


def _as_float(cell: str) -> str:
    return f"CAST(CAST({cell} AS VARCHAR) AS DOUBLE)"  # Widened directly, 0.1 would read 0.10000000149.


def _listed(files: Sequence[LakeFile]) -> str:
    # DuckDB would take these characters for a glob.
    return "[" + ", ".join(literal(re.sub(r"[\[*?]", r"[\g<0>]", file.path)) for file in files) + "]"
