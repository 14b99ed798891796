"""Files and folders as a --table, for the engines that read them."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from glob import escape, glob, has_magic
from itertools import takewhile
from pathlib import Path
from urllib.parse import unquote

from miner.errors import InputError

# These keep replaced and deleted rows in their files, and a log that says which files count.
LOGS = {"_delta_log": "a Delta", ".hoodie": "a Hudi", "metadata/*.metadata.json": "an Iceberg"}
_PARQUET = re.compile(r"\.(parquet|pq)$", re.IGNORECASE)
_CSV = re.compile(r"\.[ct]sv(\.(gz|zst|bz2|xz|zip))?$", re.IGNORECASE)  # The reader refuses what it cannot unpack.
NO_VALUE = ("__HIVE_DEFAULT_PARTITION__", "NULL")


@dataclass(frozen=True)
class LakeFile:
    path: str
    is_parquet: bool
    partition: dict[str, str]  # The columns that folders such as day=3 give it. NULL is the empty text.


def is_path(table: str) -> bool:
    return "/" in table and "`" not in table


def anchored(table: str, folder: Path, *, has_no_tables: bool) -> str:
    """Where there are no tables, even a bare name is a path."""
    is_local = (has_no_tables or is_path(table)) and ":/" not in table
    return (folder / Path(table).expanduser()).absolute().as_posix() if is_local else table


def refuse_logged_tables(folders: Iterable[str], holds: Callable[[str, str], bool]) -> None:
    """`holds` says whether a glob matches in a folder. It asks the engine, which may be on another machine."""
    for folder in folders:
        for log, kind in LOGS.items():
            if holds(folder, log):
                raise InputError(
                    f"{folder} is {kind} table, and as plain files it would give its deleted rows too. "
                    f"Read it through a catalog or a --query that knows {kind.split()[1]}, or export it as Parquet."
                )


def missing_column(path: str, column: str, header: Iterable[str]) -> InputError:
    return InputError(
        f"{path} has no column {column!r}; it has {', '.join(header)}. "
        "Give every file that column, or attach a --query that says what stands for it."
    )


def lake_files(name: str) -> list[LakeFile]:
    """The data in a local file, folder or glob. A file that links lead to in several ways counts once."""
    given = Path(name)
    try:
        if given.exists():
            root, found = given, list(_walk(given, ()))
        else:
            root = Path(*takewhile(lambda part: not has_magic(part), given.parts))
            found = [path for match in _matches(given, root) for path in _walk(match, ())]
        places = {path: path.resolve() for path in found if _CSV.search(path.name) or _is_parquet(path)}
    except OSError as error:
        raise InputError(f"Cannot read {error.filename}: {error.strerror}. Restore it, or move it away.") from None
    folders = {above for folder in {path.parent for path in (*places, *places.values())} for above in _upwards(folder)}
    refuse_logged_tables(sorted(folders), lambda folder, log: bool(glob(f"{escape(folder)}/{log}")))
    real_root, once = root.resolve(), dict[Path, Path]()
    for path in sorted(places, key=lambda path: (places[path] != real_root / path.relative_to(root), path)):
        once.setdefault(places[path], path)
    files = [
        LakeFile(str(path), not _CSV.search(path.name), _partition(path.relative_to(root).parts[:-1]))
        for path in sorted(once.values())
    ]
    if len({file.is_parquet for file in files}) != 1:
        problem = "both Parquet and CSV files" if files else "no Parquet or CSV file"
        raise InputError(f"{name} has {problem}. Name a file, a folder or a glob of one kind, or give a --query.")
    return files


def _matches(pattern: Path, root: Path) -> Iterator[Path]:
    """Files, and the folders that stand for files: partitions, and the likes of sales.parquet/ that Spark writes."""
    for match in map(Path, glob(str(pattern), recursive=True)):
        if any(_is_hidden(part) and part not in pattern.parts for part in match.relative_to(root).parts):
            continue
        if not match.is_dir() or "=" in match.name or _PARQUET.search(match.name) or _CSV.search(match.name):
            yield match


def _walk(path: Path, above: tuple[Path, ...]) -> Iterator[Path]:
    path.stat()  # A broken link may have been a partition.
    if path.is_file():
        yield path
    elif path.is_dir() and (real := path.resolve()) not in above:
        for inner in path.iterdir():
            if not _is_hidden(inner.name):
                yield from _walk(inner, (*above, real))


def _is_hidden(name: str) -> bool:
    return name.startswith(".") or (name.startswith("_") and "=" not in name)


def _is_parquet(path: Path) -> bool:
    if _PARQUET.search(path.name):
        return True
    with path.open("rb") as file:  # Hive and Athena write no suffix.
        return file.read(4) == b"PAR1"


def _upwards(folder: Path) -> Iterator[str]:
    return map(str, (folder, *folder.parents))


def _partition(folders: Iterable[str]) -> dict[str, str]:
    pairs = (folder.split("=", 1) for folder in folders if "=" in folder[1:])
    return {column: "" if value in NO_VALUE else unquote(value) for column, value in pairs}
