"""A project's dataset of files: which of them are still to be ingested, and which edits the stored rows can follow."""

import logging
import re
import shlex
from collections.abc import Mapping
from dataclasses import dataclass, replace
from glob import glob
from pathlib import Path
from typing import Any

from miner.api.arguments import asked_mode, described
from miner.api.ingesting import CHANGEABLE, ingest, read_alike
from miner.backends import address
from miner.baskets.ingested.batch import file_digest
from miner.baskets.ingested.rows import has_replaced
from miner.compute.tuning import tuning
from miner.errors import InputError, UsageError
from miner.options.declaring import as_flags
from miner.options.description import FILE_OPTIONS, Description
from miner.readers.files import open_file
from miner.readers.files.base import implied_layout
from miner.store.batches import all_batches
from miner.store.datasets import StorageMode, StoredDataset, load_tallies
from miner.store.session import Session
from miner.text.phrases import describe_load

log = logging.getLogger("miner")

# These say how a file is written, which may change from one export to the next.
_FORMAT = ("encoding", "delimiter", "sheet", "skip_rows", "no_header", "column_names", "skip_columns", "fill_down")


@dataclass(frozen=True)
class Exports:
    files: tuple[str, ...]
    folder: Path
    options: Mapping[str, Any]  # Fields of a `Description`.
    mode: StorageMode | None
    restored: tuple[str, ...] = ()
    reload: str = ""  # How to load every file afresh, in words and as a command.

    @classmethod
    def parse(cls, keywords: Mapping[str, Any], folder: Path) -> "Exports":
        options = dict(keywords)
        if not (files := tuple(options.pop("files"))):
            raise UsageError('files is empty. Name some, as in files = ["exports/*.csv"].')
        mode = asked_mode(in_place=options.pop("in_place", False), packed=options.pop("packed", False))
        return cls(files, folder, described(options, FILE_OPTIONS, folder), mode)

    def pending(self, session: Session, dataset: StoredDataset | None) -> "Exports | None":
        """What is left to load, with each file by its own path. None if the dataset is as these would make it."""
        paths = self._paths()
        if not dataset:
            if not paths:
                raise InputError(f"No file matches {', '.join(self.files)} in {self.folder.absolute()}.")
            return replace(self, files=paths)
        if not paths:
            log.warning("No file matches %s, so %r keeps the rows that it has.", ", ".join(self.files), dataset.name)
        # A key that is not given goes back to its default, where `ingest` would remember it.
        stored, wanted = dataset.description, Description(**self.options)
        wanted = replace(wanted, layout=implied_layout(wanted, stored.layout))
        if stored.time_unit == "s" and not wanted.time_unit:  # Every dataset from before --time-unit has it.
            wanted = replace(wanted, time_unit="s")
        edited = [name for name in FILE_OPTIONS if not read_alike(name, stored, wanted)]
        reload = self._reload(session, dataset.name, wanted)
        _refuse(dataset, wanted, [name for name in edited if name not in (*CHANGEABLE, *_FORMAT)], reload)
        digests = {path: _digest(path, wanted) for path in paths}
        with session.snapshot() as database:
            live = all_batches(database, dataset.id)
            known = {digest: batch.id for batch in live for digest in batch.files}
            last = {(self.folder / name).resolve(): digest for batch in live for digest, name in batch.files.items()}
            unread = tuple(path for path in paths if digests[path] not in known)
            # An export that was put back undoes the one that was written over it.
            restored = tuple(
                path
                for path, digest in digests.items()
                if wanted.on_repeat == "replace"
                and digest in known
                and last.get(Path(path).resolve(), digest) != digest
                if has_replaced(database, known[digest])
            )
            is_small = bool(load_tallies(database, dataset.id).sum() <= tuning.in_place_rows)
        if len(unread) < len(paths) or "sheet" in edited:
            _refuse(dataset, wanted, [name for name in edited if name in _FORMAT], reload)
        mode = self.mode or (dataset.asked_mode and StorageMode(is_small, by_default=True))
        if not (unread or restored or set(edited) & set(CHANGEABLE) or self.mode != dataset.asked_mode):
            return None
        options = {name: getattr(wanted, name) for name in edited}
        return replace(self, files=unread, restored=restored, options=options, mode=mode, reload=reload)

    def load(self, session: Session, name: str) -> None:
        # `ingest` reads a file again only as the last of its call.
        for files in [(*self.files, *self.restored[:1]), *zip(self.restored[1:])]:
            load = ingest(session, name, files, self.options, self.mode, afresh=False, reload=self.reload)
            log.info("%s", describe_load(load))

    def _paths(self) -> tuple[str, ...]:
        paths = []
        for pattern in (Path(one).expanduser() for one in self.files):
            if (self.folder / pattern).exists() or not {"*", "?"} & set(str(pattern)):
                paths.append(self.folder / pattern)
            else:
                matches = sorted(glob(str(pattern).replace("[", "[[]"), root_dir=self.folder, recursive=True))
                paths += [path for path in map(self.folder.joinpath, matches) if _is_export(path)]
        return tuple(dict.fromkeys("./-" if path == Path("-") else str(path) for path in paths))

    def _reload(self, session: Session, name: str, wanted: Description) -> str:
        files = (re.sub(r"[^*?]+", lambda part: shlex.quote(part[0]), one) for one in self.files)
        flags = {name: value for name in FILE_OPTIONS if (value := getattr(wanted, name))} | {"replace": True}
        # Left out, the store would be that of whichever miner.toml is in the folder.
        flags["db"] = address.shown(session.engine.url._replace(password=None))
        flags |= {"schema": session.schema} if session.engine.name != "sqlite" else {}
        return (
            f"load every file afresh. In {self.folder.absolute()}, run:\n"
            f"  miner ingest {shlex.quote(name)} {' '.join(files)} {as_flags(flags)}"
        )


def _refuse(dataset: StoredDataset, wanted: Description, edited: list[str], reload: str) -> None:
    if edited:
        was, now = (
            as_flags({name: value for name in edited if (value := getattr(one, name))}) or f"no {', '.join(edited)}"
            for one in (dataset.description, wanted)
        )
        raise UsageError(
            f"The rows of {dataset.name!r} were read with {was}, and its entry now has {now}. "
            f"Undo the edit, or {reload}"
        )


def _is_export(path: Path) -> bool:
    return path.is_file() and not path.name.startswith("~$")  # Excel keeps such a file beside an open workbook.


def _digest(path: str, description: Description) -> str:
    with open_file(path, description) as table:
        return file_digest(table, description)
