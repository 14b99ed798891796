"""A project file's entries, checked as far as they can be without the data."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, TypeVar

from miner.api.arguments import check_limit, check_name
from miner.api.attaching import Attachment
from miner.api.connecting import store_keys
from miner.api.exports import Exports
from miner.api.mining import Request
from miner.engine.lists import check_each
from miner.engine.recipes import Recipe
from miner.errors import UsageError, suggest
from miner.options import project_file
from miner.options.declaring import declared, texts
from miner.options.description import FILE_OPTIONS, TABLE_OPTIONS, Description
from miner.options.offering import Offering
from miner.options.project_file import heading, types_of
from miner.options.settings import PresetOption, SegmentOptions, Settings
from miner.options.sources import SourceOptions, StorageOptions
from miner.readers.names import anchored
from miner.text.quantities import whole

T = TypeVar("T")

_ATTACH_KEYS = types_of(declared(SourceOptions), TABLE_OPTIONS, declared(StorageOptions))
_INGEST_KEYS = {"files": list[str]} | types_of(FILE_OPTIONS, declared(StorageOptions))
_KEYS = {
    "datasets": _ATTACH_KEYS | _INGEST_KEYS,
    "rulesets": {"dataset": str, "keep": int, "report": str}
    | types_of(declared(PresetOption), declared(Settings), declared(SegmentOptions)),
    "lists": {"ruleset": str, "limit": int} | types_of(declared(Offering)),
}


@dataclass(frozen=True)
class RuleSetEntry:
    dataset: str
    request: Request
    keep: int | None
    report: Path | None


@dataclass(frozen=True)
class ListEntry:
    ruleset: str
    offering: Offering


@dataclass(frozen=True)
class Project:
    path: Path
    datasets: dict[str, Attachment | Exports]
    rulesets: dict[str, RuleSetEntry]
    lists: dict[str, ListEntry]

    @classmethod
    def read(cls, path: Path) -> "Project":
        tables, _ = project_file.load(path), store_keys(path)

        def entries(kind: str, parse: Callable[[str, dict[str, Any], Path], T]) -> dict[str, T]:
            found, named = {}, tables.get(kind, {})
            if not isinstance(named, dict) or not all(isinstance(one, dict) for one in named.values()):
                raise UsageError(f"{path}: each of the {kind} needs a table with its name, such as [{kind}.shop].")
            for name, table in named.items():
                with project_file.blaming(f"{path}, [{heading(kind, name)}]", _KEYS[kind]):
                    check_name(kind.removesuffix("s"), name)
                    found[name] = parse(name, project_file.typed(table, _KEYS[kind]), path.parent)
            return found

        project = cls(path, entries("datasets", _dataset), entries("rulesets", _ruleset), entries("lists", _list))
        if not (project.datasets or project.rulesets or project.lists):
            raise UsageError(f"{path} names nothing. Begin with a table such as [datasets.shop].")
        return project

    def entry_of(self, ruleset: str) -> str | None:
        """The entry that makes a rule set: itself, or the one whose `by` gives it."""
        families = (name for name, one in self.rulesets.items() if one.request.by and ruleset.startswith(f"{name}/"))
        return ruleset if ruleset in self.rulesets and not self.rulesets[ruleset].request.by else next(families, None)

    def check_names(self, datasets: Mapping[str, Description], rulesets: Iterable[str]) -> None:
        """An entry may refer to another, or to one of these, which the store has."""
        datasets = {**datasets, **{name: Description(**one.options) for name, one in self.datasets.items()}}
        rulesets = [*(name for name in self.rulesets if self.entry_of(name)), *rulesets]
        reports: dict[Path, str] = {}
        for name, entry in self.rulesets.items():
            with project_file.blaming(f"{self.path}, [{heading('rulesets', name)}]", _KEYS["rulesets"]):
                if entry.dataset not in datasets:
                    raise UsageError(f"There is no dataset {entry.dataset!r}. {suggest(entry.dataset, datasets)}")
                Recipe.asked(entry.request.options, entry.request.preset, datasets[entry.dataset])
                if entry.report and (other := reports.setdefault(entry.report.resolve(), name)) != name:
                    raise UsageError(f"The report of {other!r} is {entry.report} too. Give each its own file.")
        for name, saved in self.lists.items():
            with project_file.blaming(f"{self.path}, [{heading('lists', name)}]", _KEYS["lists"]):
                if name in (*datasets, *rulesets):
                    raise UsageError(f"{name!r} names a dataset or rule set. Give the lists another name.")
                if saved.ruleset in self.rulesets and (by := self.rulesets[saved.ruleset].request.by):
                    example = f"{saved.ruleset}/{by}=VALUE"
                    raise UsageError(f"{saved.ruleset!r} has a rule set for each {by}. Name one, as in {example!r}.")
                if maker := self.entry_of(saved.ruleset):
                    check_each(saved.offering.each, texts(self.rulesets[maker].request.options.get("level")))
                if saved.ruleset not in rulesets and not self.entry_of(saved.ruleset):
                    raise UsageError(f"There is no rule set {saved.ruleset!r}. {suggest(saved.ruleset, rulesets)}")


def _dataset(_: str, keys: dict[str, Any], folder: Path) -> Attachment | Exports:
    if "files" in keys:
        for key in keys.keys() - _INGEST_KEYS.keys():
            raise UsageError(f"{key} is for a database, and this entry has files. Give one of them.")
        return Exports.parse(keys, folder)
    if not keys.keys() & {"table", "query"}:
        raise UsageError("Say where the rows are, with table, query or files.")
    for key in keys.keys() - _ATTACH_KEYS.keys():
        raise UsageError(f"{key} is for files, and this entry reads a database. Leave it out.")
    attachment = Attachment.parse(keys, folder)
    if attachment.located and attachment.located.has_secrets:
        raise project_file.password_error("source")
    return attachment


def _ruleset(name: str, keys: dict[str, Any], folder: Path) -> RuleSetEntry:
    dataset, keep, report = keys.pop("dataset", name), keys.pop("keep", None), keys.pop("report", None)
    page = None if report is None else folder / Path(report).expanduser()
    return RuleSetEntry(dataset, Request.parse(name, keys), None if keep is None else whole("keep", keep), page)


def _list(_: str, keys: dict[str, Any], folder: Path) -> ListEntry:
    ruleset, limit = keys.pop("ruleset", None), check_limit(keys.pop("limit", None))
    offering = Offering.parse(keys, limit)
    if ruleset is None or not offering.is_bulk:
        raise UsageError('Say which rules and whose lists, as in ruleset = "offers" and each = "item".')
    return ListEntry(ruleset, replace(offering, baskets=offering.baskets and anchored(offering.baskets, folder)))
