"""The verbs. Their keyword arguments are named like the flags, which `miner COMMAND --help` describes."""

import dataclasses
import logging
import os
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, Self, Unpack, overload

import sqlalchemy as sa

from miner.api import (
    attaching,
    changes,
    comparing,
    evaluating,
    explain,
    ingesting,
    keywords,
    listings,
    lists,
    mining,
    predicting,
    profile,
    project,
    recommending,
    reporting,
    running,
    suggesting,
    versions,
)
from miner.api.arguments import File, Mode, Texts, asked_mode, check_limit, check_name, described, least_baskets
from miner.api.connecting import session_for
from miner.backends import address
from miner.backends.connect import blaming_input
from miner.backends.database import counting_log
from miner.backends.query_rows import Fetch, QueryRows
from miner.backends.sources import locate
from miner.errors import UsageError
from miner.listing import Listing
from miner.options.declaring import choice, declared, parsed, texts
from miner.options.description import FILE_OPTIONS
from miner.options.filters import ItemsetFilters, RuleFilters
from miner.options.offering import LIST_LENGTH, Offering
from miner.records import (
    Batch,
    Cover,
    Dataset,
    Explanation,
    Itemset,
    Key,
    Load,
    Prediction,
    Profile,
    Recommendation,
    Rule,
    RuleComparison,
    Shift,
    Side,
    Sides,
    Step,
    Suggestion,
    Version,
)
from miner.store.datasets import all_datasets, get_dataset
from miner.store.rulesets import all_versions, get_ruleset, get_version
from miner.text.quantities import Number, share, whole
from miner.text.values import text_of

if TYPE_CHECKING:
    from miner.engine.comparison import Comparisons
    from miner.offers.recommender import Recommender


def connect(
    db: File | sa.URL | sa.Engine | None = None, *, schema: str | None = None, project: File | None = None
) -> "Miner":
    """A store, by SQLite path, URL or engine. Nothing is opened until a verb runs.

    By default it is MINER_DB, else the `db` of the project file (miner.toml, unless you name one), else miner.db.
    """
    return Miner(db, schema, Path(project or "miner.toml").expanduser())


class Miner:
    """Made by `connect`. Each call takes a connection of its own, and none asks before it deletes."""

    def __init__(self, db: Any, schema: str | None, project: Path) -> None:
        self._session, self._project = session_for(db, schema, project), project.absolute()
        self._owns_engine, self._schema = not isinstance(db, sa.Engine), schema
        self._named_engine = self._session.engine if db or os.environ.get("MINER_DB") else None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __repr__(self) -> str:
        return f"<Miner on {address.shown(self._session.engine.url)}>"

    def close(self) -> None:
        if self._owns_engine:
            self._session.engine.dispose()

    def suggest(
        self,
        *files: File | Iterable[Any],
        source: File | sa.URL | None = None,
        table: str | None = None,
        query: str | None = None,
        in_place: bool = False,
        packed: bool = False,
        **options: Unpack[keywords.FileKeywords],
    ) -> Listing[Suggestion]:
        """Ways to load a file, a frame, or else a database's tables, best first. It writes nothing."""
        place = suggesting.Place(locate(source) if source else None, table, query)
        flags = described(options, FILE_OPTIONS) | suggesting.mode_flags(asked_mode(in_place=in_place, packed=packed))
        return Listing.of(Suggestion, suggesting.suggest(self._session, files, place, flags))

    def ingest(
        self,
        dataset: str,
        *files: File | Iterable[Any],
        replace: bool = False,
        in_place: bool = False,
        packed: bool = False,
        **options: Unpack[keywords.FileKeywords],
    ) -> Load:
        """Adds files, pandas frames or lists of baskets as one batch, all or nothing."""
        if not files:
            raise UsageError("There is nothing to ingest. Name at least one file.")
        return ingesting.ingest(
            self._session,
            check_name("dataset", dataset),
            files,
            described(options, FILE_OPTIONS),
            asked_mode(in_place=in_place, packed=packed),
            afresh=replace,
        )

    def attach(
        self,
        dataset: str,
        *,
        table: str | None = None,
        query: str | None = None,
        source: Any = None,
        track: Texts | None = None,
        cursor: str | None = None,
        overlap: str | int | None = None,
        replace: bool = False,
        in_place: bool = False,
        packed: bool = False,
        **options: Unpack[keywords.TableKeywords],
    ) -> Dataset:
        """Points a dataset at a table or query. `source` is another database's URL or path, or a SparkSession."""
        place = {"table": table, "query": query, "source": source, "track": track, "cursor": cursor, "overlap": overlap}
        asked = attaching.Attachment.parse({**place, "in_place": in_place, "packed": packed, **options})
        if not asked.mode and (known := self._session.peek(check_name("dataset", dataset))):
            asked = dataclasses.replace(asked, mode=known.asked_mode)
        attaching.attach(self._session, check_name("dataset", dataset), asked, afresh=replace)
        with self._session.snapshot() as database:
            return versions.describe(database, get_dataset(database, dataset))

    def remove(
        self, dataset: str, *, basket: Texts | int | Sequence[int] | None = None, batch: int | None = None
    ) -> Load:
        """Takes ingested baskets, or one batch's rows, out."""
        return ingesting.remove(
            self._session, dataset, texts(basket), None if batch is None else whole("--batch", batch)
        )

    @overload
    def mine(
        self,
        dataset: str,
        *,
        name: str | None = ...,
        show_sql: bool = ...,
        preset: str | None = ...,
        by: str,
        min_baskets: int | None = ...,
        **settings: Unpack[keywords.MiningKeywords],
    ) -> Listing[Version]: ...

    @overload
    def mine(
        self,
        dataset: str,
        *,
        name: str | None = ...,
        show_sql: bool = ...,
        preset: str | None = ...,
        by: None = ...,
        **settings: Unpack[keywords.MiningKeywords],
    ) -> Version: ...

    def mine(
        self,
        dataset: str,
        *,
        name: str | None = None,
        show_sql: bool = False,
        preset: str | None = None,
        by: str | None = None,
        min_baskets: int | None = None,
        **settings: Unpack[keywords.MiningKeywords],
    ) -> Version | Listing[Version]:
        """Brings the dataset up to date, mines it, and stores a version of the rule set `name`.

        With `by` it does so for each value of that segment, and lists the versions.
        """
        asked = {"preset": preset, "by": by, "min_baskets": min_baskets, **settings}
        request = mining.Request.parse(dataset if name is None else name, asked)
        with _showing_sql(show_sql):
            made = mining.mine(self._session, dataset, request)
        return made[0] if by is None else Listing.of(Version, made)

    def update(self, dataset: str, *, verify: bool = False, show_sql: bool = False) -> Listing[Version]:
        """Finds what changed, and adds a version to each rule set that is behind."""
        with _showing_sql(show_sql):
            return Listing.of(Version, mining.update(self._session, dataset, verify=verify))

    @overload
    def run(
        self, file: File | None = ..., *, dry_run: Literal[False] = ..., verify: bool = ...
    ) -> Listing[Version]: ...

    @overload
    def run(self, file: File | None = ..., *, dry_run: Literal[True], verify: bool = ...) -> Listing[Step]: ...

    def run(
        self, file: File | None = None, *, dry_run: bool = False, verify: bool = False
    ) -> Listing[Version] | Listing[Step]:
        """Makes the store match a project file, brings all that it names up to date, and lists the new versions.

        Unless `connect` or MINER_DB named a store, this call and later ones use the file's.
        """
        path = Path(file).expanduser() if file else self._project
        entries = project.Project.read(path)
        theirs = session_for(self._named_engine, self._schema, path)
        self._session = dataclasses.replace(self._session, engine=theirs.engine, schema=theirs.schema)
        job = running.ProjectRun(self._session, entries)
        return Listing.of(Step, job.steps()) if dry_run else Listing.of(Version, job.run(verify=verify))

    def rules(
        self,
        ruleset: str,
        *,
        version: int | str | None = None,
        sort: str = "leverage",
        limit: int | None = None,
        varied: bool = False,
        one_way: bool = False,
        **filters: Unpack[keywords.RuleKeywords],
    ) -> Listing[Rule]:
        """A version's rules, best first. `varied` puts first those that share no item with one above them.

        `one_way` keeps, of X ⇒ Y and Y ⇒ X, the more confident.
        """
        with self._session.snapshot() as database:
            stored = get_version(database, ruleset, version)
            chosen = parsed(filters, declared(RuleFilters))
            return listings.rules(database, stored, sort, check_limit(limit), chosen, varied=varied, one_way=one_way)

    def itemsets(
        self,
        ruleset: str,
        *,
        version: int | str | None = None,
        sort: str = "support",
        limit: int | None = None,
        varied: bool = False,
        **filters: Unpack[keywords.ItemsetKeywords],
    ) -> Listing[Itemset]:
        """A version's itemsets, most frequent first. `varied` orders them as it does rules."""
        with self._session.snapshot() as database:
            stored = get_version(database, ruleset, version)
            chosen = parsed(filters, declared(ItemsetFilters))
            return listings.itemsets(database, stored, sort, check_limit(limit), chosen, varied=varied)

    def datasets(self) -> Listing[Dataset]:
        with self._session.snapshot() as database:
            return Listing.of(Dataset, [versions.describe(database, one) for one in all_datasets(database)])

    def batches(self, dataset: str) -> Listing[Batch]:
        with self._session.snapshot() as database:
            return Listing.of(Batch, versions.batches(database, dataset))

    def versions(self, ruleset: str) -> Listing[Version]:
        """Oldest first."""
        with self._session.snapshot() as database:
            return Listing.of(Version, [one.record for one in all_versions(database, get_ruleset(database, ruleset))])

    def diff(
        self,
        ruleset: str,
        old: int | str | None = None,
        new: int | str | None = None,
        *,
        min_change: Number = 0.05,
        limit: int | None = None,
        brief: bool = False,
    ) -> "changes.Changes":
        """Rules added, removed and changed between two versions; the last two by default.

        `brief` gives the rows of the terminal's table: no borderline rule, and one of X ⇒ Y and Y ⇒ X.
        """
        with self._session.snapshot() as database:
            earlier, later = changes.versions_to_diff(database, ruleset, old, new)
            return changes.diff(
                database, earlier, later, share("--min-change", min_change), check_limit(limit), brief=brief
            )

    def compare(
        self,
        left: str,
        right: str | None = None,
        *,
        limit: int | None = None,
        by: str | None = None,
        min_baskets: int | None = None,
        last: str | None = None,
        shift: Shift | None = None,
    ) -> "Comparisons":
        """Every rule of either rule set, counted on the baskets of both; the greatest difference in leverage first.

        In place of `right`, `by` counts each rule inside each segment and outside it, and `last` in the newest span
        and before it. Changed habits then come first, and changed sales next.
        """
        least, limit = least_baskets(by, min_baskets), check_limit(limit)
        if shift is not None:
            choice("--shift", shift, Shift)
        sides = {"a second rule set": right, "--by NAME": by, "--last SPAN": last}
        if len(given := [name for name, value in sides.items() if value is not None]) != 1:
            both = f", and was given {' and '.join(given)}" if given else ""
            raise UsageError(f"`compare` takes a second rule set, --by NAME or --last SPAN{both}. Give one of them.")
        with self._session.store() as database:
            if right is not None:
                return comparing.compare(self._session, database, left, right, shift, limit)
            if last is not None:
                return comparing.compare_last(self._session, database, left, last, shift, limit)
            return comparing.compare_by(self._session, database, left, text_of(by), least, shift, limit)

    def tag(self, ruleset: str, version: int | str, tag: str) -> Version:
        """Names a version, and so keeps it from `prune`. A tag in use moves."""
        return versions.tag(self._session, ruleset, version, tag)

    def untag(self, ruleset: str, tag: str) -> Version:
        return versions.untag(self._session, ruleset, tag)

    def prune(self, ruleset: str, *, keep: int, dry_run: bool = False) -> Listing[Version]:
        """Deletes all but the last `keep` versions and the tagged ones, and returns what it deleted."""
        return Listing.of(Version, versions.prune(self._session, ruleset, whole("--keep", keep), dry_run=dry_run))

    def drop(self, name: str, *, ruleset: bool = False) -> None:
        """Deletes a dataset with its rule sets, a rule set, or saved lists. `ruleset` spares a dataset so named."""
        versions.drop(self._session, name, ruleset_only=ruleset)

    def uninstall(self) -> None:
        """Removes every object that miner made in the database."""
        versions.uninstall(self._session)

    def profile(self, dataset: str, *, level: Texts | None = None, limit: int = 10) -> Profile:
        """Item frequencies, basket sizes, and what several supports would give."""
        return profile.profile(self._session, dataset, texts(level), whole("--limit", limit, 0))

    def cover(
        self,
        dataset: str,
        *,
        size: int = 3,
        mode: Mode = "all",
        target: str | None = None,
        exclude: Texts | None = None,
        level: Texts | None = None,
    ) -> Listing[Cover]:
        """The few items that cover the most baskets."""
        choice("--mode", mode, Mode)
        found = profile.cover(
            self._session,
            dataset,
            whole("--size", size),
            mode,
            None if target is None else text_of(target),
            texts(exclude),
            texts(level),
        )
        return Listing.of(Cover, found)

    def recommend(
        self,
        ruleset: str,
        *items: str | int | Iterable[str | int],
        version: int | str | None = None,
        limit: int | None = None,
        save: str | None = None,
        **options: Unpack[keywords.OfferKeywords],
    ) -> Listing[Recommendation]:
        """Items to add to a basket, each with its rule. With `each` or `baskets`, a list for every key."""
        basket, offering = [name for some in items for name in texts(some)], Offering.parse(options, check_limit(limit))
        if offering.is_bulk:
            if basket:
                raise UsageError(f"--each and --baskets make many lists, and take no item such as {basket[0]!r}.")
            if save is None:
                return lists.recommend(self._session, ruleset, version, offering)
            if version is not None:
                raise UsageError("--save follows the latest version, and --version names one. Give one of them.")
            return lists.save(self._session, ruleset, check_name("saved list", save), offering)
        if save is not None:
            raise UsageError(
                "--save stores many lists. Say whose, with --each item, --each customer or --baskets SOURCE."
            )
        return recommending.recommend(self._session, ruleset, version, offering, basket, limit)

    def recommender(
        self,
        ruleset: str,
        *,
        version: int | str | None = None,
        fill: bool = False,
        only: Texts | None = None,
        exclude: Texts | None = None,
    ) -> "Recommender":
        """Loads a version once, to recommend without the database."""
        offering = Offering.parse({"fill": fill, "only": only, "exclude": exclude})
        return recommending.recommender(self._session, ruleset, version, offering)

    @overload
    def evaluate(
        self, ruleset: str, *, holdout: Number = ..., limit: int = ..., rules: Literal[False] = ...
    ) -> "evaluating.Evaluations": ...

    @overload
    def evaluate(
        self, ruleset: str, *, holdout: Number = ..., limit: int = ..., rules: Literal[True]
    ) -> Listing[RuleComparison]: ...

    def evaluate(
        self, ruleset: str, *, holdout: Number = "20%", limit: int = LIST_LENGTH, rules: bool = False
    ) -> "evaluating.Evaluations | Listing[RuleComparison]":
        """Mines the earlier baskets with the rule set's settings, and tests on the rest. It stores nothing."""
        return evaluating.evaluate(self._session, ruleset, holdout, whole("--limit", limit), rules=rules)

    def predict(self, ruleset: str, source: Any, *, version: int | str | None = None) -> Listing[Prediction]:
        """For each row of a file, a frame, a table or a query, the rate of the outcome. It stores nothing."""
        return predicting.predict(self._session, ruleset, source, version)

    def _outcome(self, ruleset: str) -> str | None:
        """For the terminal, whose tables then speak of rows and rates."""
        with self._session.snapshot() as database:
            return get_dataset(database, get_ruleset(database, ruleset).dataset).description.outcome

    @overload
    def explain(
        self, ruleset: str, rule_id: str | Sides, *, examples: int = ..., baskets: None = ...
    ) -> Explanation: ...

    @overload
    def explain(self, ruleset: str, rule_id: str | Sides, *, baskets: Side) -> Listing[Key]: ...

    def explain(
        self, ruleset: str, rule_id: str | Sides, *, examples: int = 5, baskets: Side | None = None
    ) -> Explanation | Listing[Key]:
        """A rule's 2×2 table, history, and baskets for and against it. Give its id, or "a, b => c".

        A rule that no version holds is counted on the latest version's baskets. With `baskets`, "for" or "against",
        it lists the key of every such basket instead.
        """
        wanted = rule_id.rule_id if isinstance(rule_id, Sides) else str(rule_id)
        if baskets is not None:
            return explain.keys(self._session, ruleset, wanted, choice("--baskets", baskets, Side))
        with self._session.store() as database:
            return explain.explain(self._session, database, ruleset, wanted, whole("--examples", examples, 0))

    def report(self, ruleset: str, output: File, *, version: int | str | None = None) -> Path:
        """Writes one self-contained HTML page; "-" is stdout. For DATASET/NAME it sets the segments side by side."""
        if output == "-":
            sys.stdout.buffer.write(reporting.page(self._session, ruleset, version))
            return Path(output)
        return reporting.write(self._session, ruleset, Path(output).expanduser(), version)

    def sql(self, query: str) -> Listing[dict[str, Any]]:
        """A read-only query, which needs no store. A column's name that comes again gets a number."""
        with self._querying(query) as (names, fetch):
            rows = QueryRows(fetch)
        return Listing.by_column(names, len(rows), lambda some: list(zip(*rows[some], strict=True)))

    @contextmanager
    def _querying(self, query: str) -> Iterator[tuple[list[str], Fetch]]:
        with (
            self._session.store_if_any() as database,
            blaming_input(database, "The query failed", "`sql` only reads; docs/sql.md lists the views."),
            database.query(query) as (names, fetch),
        ):
            repeats = [names[:n].count(name) for n, name in enumerate(names)]
            yield [f"{name}_{n + 1}" if n else name for name, n in zip(names, repeats, strict=True)], fetch


@contextmanager
def _showing_sql(wanted: bool) -> Iterator[None]:
    handler, level = logging.StreamHandler(sys.stderr), counting_log.level
    if wanted:
        counting_log.addHandler(handler)
        counting_log.setLevel(logging.INFO)
    try:
        yield
    finally:
        counting_log.removeHandler(handler)
        counting_log.setLevel(level)
