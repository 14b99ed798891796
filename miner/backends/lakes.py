"""Files and folders as a --table, for the engines that read them."""

import re
from collections.abc import Callable
from pathlib import Path

from miner.errors import InputError

PARQUET, TEXT = (".parquet", ".pq"), (".csv", ".tsv", ".csv.gz", ".tsv.gz")
# These keep replaced and deleted rows in their files, and a log that says which files count.
_LOGS = {"_delta_log": "Delta", ".hoodie": "Hudi"}
_INSIDE = re.compile(r"/([^/]*[=*?{][^/]*|[^/]*\.parquet)$")  # A partition, a glob or one file.


def is_path(table: str) -> bool:
    return "/" in table and "`" not in table


def anchored(table: str, *, has_no_tables: bool) -> str:
    """Where there are no tables, even a bare name is a path."""
    is_local = (has_no_tables or is_path(table)) and ":/" not in table
    return Path(table).expanduser().absolute().as_posix() if is_local else table


def check_plain_parquet(path: str, exists: Callable[[str], bool]) -> None:
    """`exists` asks the engine that will read the folder, which may be on another machine."""
    folders = [path.rstrip("/")]
    while (parent := _INSIDE.sub("", folders[-1])) != folders[-1]:
        folders.append(parent)
    for folder in folders:
        for log, kind in _LOGS.items():
            if exists(f"{folder}/{log}"):
                raise InputError(
                    f"{folder} is a {kind} table, and as plain Parquet it would give its deleted rows too. "
                    f"Read it through a catalog or a --query that knows {kind}, or export it as Parquet."
                )
