"""`run`: making the store match a project file, and bringing what the file names up to date."""

import logging
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial

from miner.api import attaching, ingesting, lists, mining, reporting, versions
from miner.api.exports import Exports
from miner.api.project import Project
from miner.errors import IncompleteUpdateError, MinerError, NotFoundError, UsageError
from miner.options.project_file import heading
from miner.records import Step, Version
from miner.store.datasets import StoredDataset, all_datasets, get_dataset
from miner.store.lists import SavedLists
from miner.store.rulesets import all_rulesets
from miner.store.session import Session, holder
from miner.text.phrases import counted

log = logging.getLogger("miner")


class ProjectRun:
    """Each step commits by itself, so the next run goes on where a killed one stopped."""

    def __init__(self, session: Session, project: Project) -> None:
        self._session, self._project = session, project
        self._stored: dict[str, StoredDataset] = {}
        self._made: list[Version] = []
        self._mined: dict[str, str] = {}  # By entry: the name of its rule set or family.
        self._failures: dict[str, str] = {}
        self._datasets_of: dict[str, str] = {}  # By the name of a stored rule set.
        with suppress(NotFoundError), session.snapshot() as database:
            self._stored = {one.name: one for one in all_datasets(database)}
            self._datasets_of = {one.name: one.dataset for one in all_rulesets(database)}
        project.check_names({name: one.description for name, one in self._stored.items()}, self._datasets_of)

    def run(self, *, verify: bool) -> list[Version]:
        project, session = self._project, self._session
        for dataset in dict.fromkeys([*project.datasets, *(one.dataset for one in project.rulesets.values())]):
            entries = [name for name, one in project.rulesets.items() if one.dataset == dataset]
            with self._entry("datasets", dataset):
                if loading := self._loading(dataset):
                    loading[1]()
                self._mine(dataset, entries, verify=verify)
            for name in (name for name in entries if name not in self._mined):
                self._failures.setdefault(heading("rulesets", name), _skipped("dataset", dataset))
        for name, saved in project.lists.items():
            if (maker := project.entry_of(saved.ruleset)) and maker not in self._mined:
                self._failures[heading("lists", name)] = _skipped("ruleset", saved.ruleset)
                continue
            with self._entry("lists", name):
                lists.save(session, saved.ruleset, name, saved.offering, take_over=True)
        for name, ruleset in self._mined.items():
            with self._entry("rulesets", name):
                if keep := project.rulesets[name].keep:
                    versions.prune(session, ruleset, keep, dry_run=False)
                if page := project.rulesets[name].report:
                    with suppress(OSError):  # Writing the page then says what is wrong.
                        page.parent.mkdir(parents=True, exist_ok=True)
                    reporting.write(session, ruleset, page, None)
        if self._failures:
            lines = [f"[{entry}] {error}" for entry, error in self._failures.items()]
            raise IncompleteUpdateError("\n".join(lines), self._made, self._failures)
        if not self._made:
            log.info("Nothing changed, so there is no new version.")
        return self._made

    def steps(self) -> list[Step]:
        """What `run` would do. It reads the sources only to check them."""
        steps, project = list[Step](), self._project

        def note(kind: str, name: str, action: Callable[[], str], needs: tuple[str, str | None] = ("", None)) -> None:
            entry = heading(kind, name)
            if any(one.error and one.entry == heading(needs[0], needs[1] or "") for one in steps):
                steps.append(Step(entry, "be skipped", _skipped(needs[0].removesuffix("s"), str(needs[1]))))
                return
            try:
                steps.append(Step(entry, action()))
            except MinerError as error:
                steps.append(Step(entry, "fail", _in_keys(str(error))))

        changing = set[str]()

        def load(name: str) -> str:
            if isinstance(asked := project.datasets[name], attaching.Attachment):
                attaching.settled(self._session, name, asked)
            if not (loading := self._loading(name)):
                return "look for changes" if self._stored[name].source else "nothing: no file is new"
            if isinstance(asked, Exports) and (pending := asked.pending(self._session, self._stored.get(name))):
                ingesting.check(self._session, name, pending.files, pending.options)
            changing.add(name)
            return loading[0]

        def mine(name: str) -> str:
            entry, action = project.rulesets[name], "mine"
            self._check_dataset(name)
            # What only a stored dataset lacks, such as a segment, may come with its edit.
            with suppress(*[MinerError] * (entry.dataset in changing)), self._session.snapshot() as database:
                dataset = get_dataset(database, entry.dataset)
                if not mining.planned(database, dataset, entry.request, only_if_edited=True).recipe:
                    action = "update if it is behind"
            upkeep = [f"keep {counted(entry.keep, 'version')}"] if entry.keep else []
            return "; ".join([action, *upkeep, *[f"write {entry.report}"] * bool(entry.report)])

        for name in project.datasets:
            note("datasets", name, partial(load, name))
        for name, entry in project.rulesets.items():
            note("rulesets", name, partial(mine, name), ("datasets", entry.dataset))
        for name, saved in project.lists.items():
            note("lists", name, lambda: "save the lists if they differ", ("rulesets", project.entry_of(saved.ruleset)))
        return steps

    def _check_dataset(self, name: str) -> None:
        entry = self._project.rulesets[name]
        if not entry.request.by and (before := self._datasets_of.get(name, entry.dataset)) != entry.dataset:
            raise UsageError(
                f"The rule set {name!r} was mined from {before!r}, and `run` deletes no rule set. "
                "Give the entry another name, or `drop` the rule set first."
            )

    @contextmanager
    def _entry(self, kind: str, name: str) -> Iterator[None]:
        try:
            yield
        except MinerError as error:
            self._failures[heading(kind, name)] = _in_keys(str(error))

    def _loading(self, name: str) -> tuple[str, Callable[[], None]] | None:
        """What makes a dataset match its entry, in words and as a call."""
        asked, stored = self._project.datasets.get(name), self._session.peek(name)
        if asked and stored and isinstance(asked, Exports) == bool(stored.source):
            raise UsageError(
                f"{name!r} {f'is attached to {stored.source}' if stored.source else 'holds ingested rows'}, and `run` "
                "deletes no dataset. Give the entry another name, or `drop` the dataset first."
            )
        if isinstance(asked, Exports):
            if not (pending := asked.pending(self._session, stored)):
                return None
            action = f"ingest {counted(len(pending.files), 'file')}" if pending.files else "apply the edit"
            return action, partial(pending.load, self._session, name)
        if asked and not (stored and stored.attached_with == asked.as_json()):
            return f"attach {asked.source}", partial(attaching.attach, self._session, name, asked)
        return None

    def _mine(self, name: str, entries: list[str], *, verify: bool) -> None:
        """Under one lock, so that of two runs at once only the first takes an entry for new or edited."""
        session, project, targets = self._session, self._project, {}
        with session.store() as database, database.writer(name, holder("run")):
            with database.reading():
                dataset = get_dataset(database, name)
            for entry in entries:
                with self._entry("rulesets", entry), database.reading():
                    self._check_dataset(entry)
                    request = project.rulesets[entry].request
                    targets[entry] = mining.planned(database, dataset, request, only_if_edited=True)
            baskets = mining.refreshed_for(session, database, dataset, list(targets.values()), verify=verify)
            for entry, target in targets.items():
                outcome = target.attempt(baskets)
                self._made += outcome.versions
                mining.explain_preset(target, project.rulesets[entry].request, outcome.versions)
                outcome.failures += mining.renew_lists(session, database, dataset, partial(self._follows, entry))
                if outcome.failures:
                    self._failures[heading("rulesets", entry)] = _in_keys("\n".join(outcome.failures))
                else:
                    self._mined[entry] = target.name

    def _follows(self, entry: str, saved: SavedLists) -> bool:
        """Lists that `recommend --save` made follow their rule set, whoever updates it."""
        return saved.name not in self._project.lists and self._project.entry_of(saved.ruleset) == entry


def _skipped(kind: str, name: str) -> str:
    return f"Skipped, since its {kind.replace('ruleset', 'rule set')} {name!r} failed."


def _in_keys(text: str) -> str:
    """A message that advises a flag is meant for the command line, where the next run would undo it."""
    flag = re.search(r"(?<!\S)--([a-z][a-z-]*)", text)
    if not flag or "\n  miner " in text:
        return text
    return f"{text} In the project file, give a flag as a key of this entry: {flag[1].replace('-', '_')} for {flag[0]}."
