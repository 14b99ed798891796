"""`suggest`, and the hints and doubts that `ingest` and `attach` take from it."""

import logging
import os
import re
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from itertools import islice
from os import PathLike, fspath
from pathlib import Path
from typing import Any, NamedTuple

from miner.backends.database import Database
from miner.backends.sources import Located, abilities_of, locate
from miner.errors import MinerError, UsageError
from miner.options.declaring import flag_of
from miner.options.description import FILE_OPTIONS, TABLE_OPTIONS, Description
from miner.readers.files import FileTable, open_file
from miner.readers.files.grid import Grid
from miner.readers.files.sheets import SeveralSheets
from miner.readers.memory import memory_table
from miner.readers.resolving import NoLayout
from miner.readers.tables.source import Source
from miner.records import Suggestion
from miner.store.datasets import StorageMode
from miner.store.session import Session
from miner.suggesting.catalog import read_catalog, relation_of
from miner.suggesting.cleaning import Options
from miner.suggesting.databases import database_readings, runs_there
from miner.suggesting.files import file_readings
from miner.suggesting.trial import Passed, Reading, offered, passing
from miner.suggesting.weights import CLOSE, WEAK
from miner.suggesting.words import words_of
from miner.text.shell import as_words, pasteable, printable

log = logging.getLogger("miner")

_SUGGESTIONS = 5
_QUICK_ROWS = 1_000


class Place(NamedTuple):
    """The options of `attach` that say where the rows are."""

    source: Located | None = None
    table: str | None = None
    query: str | None = None

    def flags(self) -> Options:
        table = self.source.table(self.table) if self.source else self.table
        flags = {"source": self.source and self.source.stored, "table": table, "query": self.query}
        return {name: value for name, value in flags.items() if value}


def mode_flags(asked: StorageMode | None) -> Options:
    return {} if asked is None else {"in_place" if asked.in_place else "packed": True}


def suggest(session: Session, inputs: Sequence[Any], place: Place, options: Options) -> list[Suggestion]:
    failures: list[MinerError] = []
    if len(inputs) == 1 and not place.source and _is_database(inputs[0]):
        place = place._replace(source=locate(fspath(inputs[0])))
        inputs = []
    if inputs and place.flags():
        raise UsageError(f"--{next(iter(place.flags()))} is for a database. Give it or a file, not both.")
    if inputs:
        found = _for_file(inputs, options, failures)
    elif for_files := sorted(options.keys() & FILE_OPTIONS.keys() - TABLE_OPTIONS.keys()):
        raise UsageError(f"{flag_of(for_files[0])} is for files. Name one, as in `miner suggest FILE`.")
    else:
        found = _for_database(session, None, place, options, failures)
    if not found and failures:
        raise failures[0]
    if not found:
        log.warning(
            "Nothing here reads as baskets: no key repeats with items that vary, and no table has attributes. %s",
            "Check --delimiter and --skip-rows." if inputs else "For a view or a join, give --table or --query.",
        )
    return found


def ingest_hint(
    session: Session, error: NoLayout, name: str, inputs: Sequence[Any], table: FileTable, flags: Options
) -> UsageError:
    failures: list[MinerError] = []
    given = _given(flags)
    passed = passing(file_readings(table, given, failures), given, failures)
    found = _suggestions(passed, _ingesting(name, inputs), flags)
    return _no_layout(session, error, found, failures, in_python=not _paths(inputs))


def attach_hint(session: Session, error: NoLayout, name: str, place: Place, flags: Options) -> UsageError:
    failures: list[MinerError] = []
    found = _for_database(session, name, place, flags, failures)
    return _no_layout(session, error, found, failures, in_python=False)


def second_opinion(session: Session, name: str, inputs: Sequence[Any], table: FileTable, options: Options) -> None:
    """A file of baskets has no header to check, so any text passes as one. Warns if it looks like another thing."""
    if not isinstance(table, Grid) or table.columns or not _paths(inputs):
        return
    given = {flag: one for flag, one in _given(options).items() if flag != "layout"}
    if table.heading_line:  # It is left out already.
        given["skip_rows"] = table.heading_line
    readings = sorted(file_readings(table, given, [], _QUICK_ROWS), key=lambda one: -one.score)[:1]
    other = [
        one for one in readings if offered(one.options, given).keys() & {"skip_rows", "skip_columns", "item", "items"}
    ]
    flags = {flag: one for flag, one in options.items() if flag != "layout"} | {"replace": True}
    for found in _suggestions(passing(other, given, []), _ingesting(name, inputs), flags):
        log.warning(
            "%s may have been misread. %s If so:\n  %s", table.name, printable(found.why), to_paste(session, found)
        )


def to_paste(session: Session, suggestion: Suggestion) -> str:
    return pasteable(["miner", *suggestion.command, *as_words(session.typed_flags)])


def project_file(session: Session, suggestion: Suggestion) -> str:
    """A dataset and its default rule set, with the reason and the notes as comments."""
    import tomli_w

    _, name, *words = suggestion.command
    files = words[: len(words) - len(as_words(suggestion.options))]
    keys = {key: _unwrapped(value) for key, value in suggestion.options.items()}
    # A project's folder may move, so a path inside it starts there.
    here = re.compile(rf"(^|(?<=:///)){re.escape(os.path.join(os.getcwd(), ''))}")
    keys |= {key: here.sub("", keys[key], count=1) for key in ("source", "table") if key in keys}
    tables = {
        "datasets": {name: ({"files": files} if files else {}) | keys},
        "rulesets": {name: {"dataset": name}},
    }
    comments = "".join(f"# {printable(line)}\n" for line in (suggestion.why, *suggestion.notes))
    return f"{comments}\n{tomli_w.dumps(session.typed_flags | tables)}"


def _unwrapped(value: Any) -> Any:
    return value[0] if isinstance(value, tuple) and len(value) == 1 else value


def _is_database(value: Any) -> bool:
    if not isinstance(value, str | PathLike):
        return False
    if re.match(r"[\w+]+://", text := fspath(value)) or text.endswith(".duckdb"):
        return True
    with suppress(OSError, ValueError):
        if Path(text).is_file():
            with Path(text).open("rb") as file:
                return file.read(16) == b"SQLite format 3\0"
    return False


def _given(flags: Mapping[str, Any]) -> Options:
    return {name: value for name, value in flags.items() if name in FILE_OPTIONS and value is not None}


def _paths(inputs: Sequence[Any]) -> list[str]:
    paths = [fspath(one) for one in inputs if isinstance(one, str | PathLike)]
    return [f"./{path}" if path.startswith("-") and path != "-" else path for path in paths]


def _ingesting(name: str, inputs: Sequence[Any]) -> list[str]:
    return ["ingest", name, *_paths(inputs)]


def _dataset_name(text: str) -> str:
    return "_".join(word for word in words_of(text) if word.isalnum())[:40] or "data"


def _for_file(inputs: Sequence[Any], options: Options, failures: list[MinerError]) -> list[Suggestion]:
    first, given = inputs[0], _given(options)

    def readings(flags: Options) -> list[Reading]:
        if not isinstance(first, str | PathLike):
            return file_readings(memory_table(first, Description(**flags)), flags, failures)
        with open_file(fspath(first), Description(**flags), with_digest=False) as table:
            return file_readings(table, flags, failures)

    try:
        found = readings(given)
    except SeveralSheets as error:
        found = [one for sheet in error.names[:10] for one in readings({**given, "sheet": sheet})]
    name = _dataset_name(Path(fspath(first)).name.split(".")[0] if isinstance(first, str | PathLike) else "")
    return _suggestions(passing(found, given, failures), _ingesting(name, inputs), options)


def _for_database(
    session: Session, name: str | None, place: Place, flags: Options, failures: list[MinerError]
) -> list[Suggestion]:
    abilities, given = abilities_of(place.source.stored if place.source else None), _given(flags)
    if abilities.options is not None:
        raise UsageError(f"`suggest` does not search a {abilities.name} --source. Give it one of the table's files.")
    with session.source(place.source and place.source.full, None) as database:
        readings = _database_readings(database, session.schema, place.flags(), given, failures)
        passed = (one for one in passing(readings, given, failures) if runs_there(database, one, failures))
        return _suggestions(passed, ["attach", name] if name else ["attach"], place.flags() | flags)


def _database_readings(
    database: Database, schema: str, place: Options, given: Options, failures: list[MinerError]
) -> list[Reading]:
    is_named = bool(place.keys() & {"table", "query"})
    relations = [] if "query" in place else read_catalog(database, schema, given.get("where"), place.get("table"))
    if is_named and not relations:  # A view or a query, of which no keys are known.
        relations = [relation_of(database, Source(place.get("table"), place.get("query")), given.get("where"))]
    return database_readings(relations, given, failures, may_join=not is_named and "where" not in given)


def _suggestions(passed: Iterable[Passed], start: Sequence[str], flags: Options) -> list[Suggestion]:
    """`start` is the command's verb, then its dataset and files; with no dataset, the table names it."""
    best = list(islice(passed, _SUGGESTIONS))
    doubt = _doubt([one.reading for one in best[:2]], flags) or _nothing_to_mine(best[:1])
    if flags.get("names_encoding") == flags.get("encoding"):  # It follows.
        flags = {name: value for name, value in flags.items() if name != "names_encoding"}
    flags = {name: value for name, value in flags.items() if value and not name.startswith("given_")}
    found = []
    for number, one in enumerate(best):
        untried = offered(one.reading.untried, flags)
        rows: Options = {
            name: (flags | untried)[name] for name in ("source", "table", "query") if name in flags | untried
        }
        own = {name: value for name, value in one.options.items() if name not in flags or value != flags[name]}
        options: Options = {
            **rows,
            **flags,
            **{name: value for name, value in own.items() if name != "names_encoding"},
            **untried,
        }
        words = [*start, _dataset_name(one.reading.sample.name)] if len(start) == 1 else start
        why, baskets = f"{one.reading.why} {doubt}".strip() if not number else one.reading.why, one.baskets
        counts = baskets.count, len(baskets.items), baskets.example
        found.append(Suggestion((*words, *as_words(options)), why, *counts, options, not (number or doubt), one.notes))
    return found


def _doubt(readings: Sequence[Reading], flags: Options) -> str:
    """The one question that decides, if the best reading is not sure."""
    match readings:
        case [best, other] if best.score - other.score < CLOSE and best.basket_is != other.basket_is:
            return f"It is a close call. Is a basket {best.basket_is} (1), or {other.basket_is} (2)?"
        case [best, other] if best.score - other.score < CLOSE:
            return f"It is a close call. Is an item {best.item_is} (1), or {other.item_is} (2)?"
        case [best, *_] if best.score < WEAK and not flags.keys() & {"layout", "item", "items"}:
            return f"Little speaks for it. Is a basket {best.basket_is}, and an item {best.item_is}?"
    return ""


def _nothing_to_mine(best: Sequence[Passed]) -> str:
    if any(
        not one.reading.sample.is_partial and 20 * (one.baskets.sizes > 1).sum() < one.baskets.count for one in best
    ):
        return "Nearly every basket has one item, so there is little to mine. Is there a wider key, such as a customer?"
    return ""


def _no_layout(
    session: Session, error: NoLayout, found: Sequence[Suggestion], failures: Sequence[MinerError], *, in_python: bool
) -> UsageError:
    """With the command that probably fits; for data in memory, the arguments."""
    if not found:
        return UsageError(f"{error}\nNo reading passed its trial. {failures[0] if failures else ''}".strip())
    best = found[0]
    arguments = ", ".join(f"{name}={_unwrapped(value)!r}" for name, value in best.options.items())
    others = f" `suggest` lists {len(found) - 1} more." * (len(found) > 1)
    fitting = arguments if in_python else to_paste(session, best)
    return UsageError(f"{error}\n{printable(best.why)}{others}\nThis probably fits:\n  {fitting}")
