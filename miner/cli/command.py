"""What every command shares: the store's options, notices on stderr, and the one place where errors are caught."""

import inspect
import logging
import os
import signal
import sys
import traceback
import warnings
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import Annotated, Any, TypeVar, get_type_hints

import typer
from typer.core import TyperCommand

import miner
from miner.cli.terminal import harmless, status
from miner.errors import MinerError, UsageError

Command = TypeVar("Command", bound=Callable[..., None])

OWN_PROCESS = "own process"  # As the context's object: nothing else runs here, so its memory may be limited.


class StoreOptions:
    db: Annotated[
        str | None,
        typer.Option(
            envvar="MINER_DB",
            metavar="URL",
            help="A SQLite path, or a SQLAlchemy URL. By default that of miner.toml, else miner.db.",
            rich_help_panel="Store",
            show_default=False,
        ),
    ] = None
    schema: Annotated[
        str | None,
        typer.Option(
            envvar="MINER_SCHEMA",
            metavar="NAME",
            help="The store's schema on Postgres; miner by default.",
            rich_help_panel="Store",
            show_default=False,
        ),
    ] = None
    debug: Annotated[
        bool, typer.Option("--debug", help="Show timings, and an error's traceback.", rich_help_panel="Tuning")
    ] = False


def without_types(parameters: list[Any]) -> list[Any]:
    """Typer's help would show Python's types, such as <bool>, beside switches and arguments."""
    for parameter in parameters:
        if parameter.param_type_name == "argument" or parameter.is_flag:
            parameter.display_type_rich = lambda ctx: None
    return parameters


class _RefusingRepeats(TyperCommand):
    """The parser would keep the last value of a flag that takes one, and drop the others."""

    def get_params(self, ctx: Any) -> list[Any]:
        return without_types(super().get_params(ctx))

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        given = Counter(self.make_parser(ctx).parse_args(list(args))[2])
        for one, times in given.items():
            if times > 1 and not (one.multiple or vars(one)["is_flag"] or ctx.resilient_parsing):
                with _reporting(debug=False):
                    raise UsageError(f"{one.opts[0]} takes one value, and was given {times} times. Give it once.")
        return super().parse_args(ctx, args)


def takes(*groups: type, first: str = "") -> Callable[[Command], Command]:
    """Gives a command the options that these classes declare. They arrive in its `**options`.

    `first` names the few flags that most people need, with which its help begins.
    """

    def mark(command: Command) -> Command:
        vars(command).update(groups=groups, first=first.split())
        return command

    return mark


def as_command(command: Callable[..., None], panel: str) -> Any:
    """A command's first argument is the store, and the end of its docstring is an example."""
    own = [p for p in list(inspect.signature(command).parameters.values())[1:] if p.kind != p.VAR_KEYWORD]
    shared = [
        inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, default=getattr(group, name), annotation=hint)
        for group in (*vars(command).get("groups", ()), StoreOptions)
        for name, hint in get_type_hints(group, include_extras=True).items()
    ]

    def run(context: typer.Context, *, db: str | None, schema: str | None, debug: bool, **arguments: Any) -> None:
        with _reporting(debug), miner.connect(db, schema=schema, project=arguments.get("project")) as store:
            store._session.owns_process = context.obj == OWN_PROCESS
            store._session.typed_flags = _typed(context, db=db or "", schema=schema or "")
            if store._session.owns_process:  # A scheduler's timeout should stop the server's query too.
                signal.signal(signal.SIGTERM, signal.default_int_handler)
            command(store, **arguments)

    parameters = [
        inspect.Parameter("context", inspect.Parameter.POSITIONAL_OR_KEYWORD, annotation=typer.Context),
        *own,
        *shared,
    ]
    vars(run)["__signature__"] = inspect.Signature(parameters)
    run.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    summary, _, example = inspect.cleandoc(command.__doc__ or "").partition("Example:")
    paragraphs = "\n\n".join(" ".join(paragraph.split()) for paragraph in summary.split("\n\n"))
    app = typer.Typer(add_completion=False)
    app.command(
        command.__name__, cls=_RefusingRepeats, help=paragraphs, epilog=f"Example:{example}", rich_help_panel=panel
    )(run)
    built = typer.main.get_command(app)
    _arrange(built.params, vars(command).get("first", []))
    return built


def _arrange(parameters: list[Any], first: list[str]) -> None:
    """The help shows its panels in the order of their flags."""
    places = {flag: place for place, flag in enumerate(first)}
    for one in parameters:
        if one.opts[0] in places:
            one.rich_help_panel = "Most used"
    parameters.sort(key=lambda one: places.get(one.opts[0], len(places) + (one.rich_help_panel == "Tuning")))


def _typed(context: typer.Context, **flags: str) -> dict[str, str]:
    """Those that were on the command line, less any password."""
    from miner.backends.address import parse, secrets, shown

    typed = {
        name: flags[name] for name in flags if getattr(context.get_parameter_source(name), "name", "") == "COMMANDLINE"
    }
    if "://" in typed.get("db", "") and secrets(url := parse(typed["db"], "--db")):
        typed["db"] = shown(url._replace(password=None))
    return typed


def confirm(question: str, options: Mapping[str, Any]) -> None:
    if options["yes"]:
        return
    try:
        agreed = typer.confirm(harmless(question), err=True)
    except typer.Abort:
        agreed = False
    if not agreed:
        raise MinerError("Nothing was deleted. Answer yes, or pass --yes.")


class _Notices(logging.Handler):
    """Progress takes one line of a terminal, each report in place of the last. It would only clutter a log."""

    def __init__(self, debug: bool) -> None:
        super().__init__()
        self._debug = debug

    def emit(self, record: logging.LogRecord) -> None:
        text = harmless(record.getMessage(), lines=True)
        if record.name == "miner.progress" and not self._debug:
            status(text)
            return
        status()
        if record.name != "miner.sql":
            print(f"Warning: {text}" if record.levelno >= logging.WARNING else text, file=sys.stderr)


@contextmanager
def _reporting(debug: bool) -> Iterator[None]:
    log, handler = logging.getLogger("miner"), _Notices(debug)
    log.addHandler(handler)
    log.setLevel(logging.DEBUG if debug else logging.INFO)
    logging.getLogger("miner.sql").setLevel(logging.WARNING)
    # A library's warnings are about our code, and Python prints its log wherever that has no handler.
    last_resort, logging.lastResort = logging.lastResort, logging.lastResort if debug else logging.NullHandler()
    try:
        with warnings.catch_warnings(record=not debug):
            yield
        sys.stdout.flush()
    except (MinerError, KeyboardInterrupt, MemoryError) as error:
        from miner.backends.address import masked

        cause = "Out of memory" if isinstance(error, MemoryError) else "Interrupted"
        message = str(error) if isinstance(error, MinerError) else f"{cause}. Nothing half-done was kept."
        text = f"{traceback.format_exc() if debug else ''}Error: {message}"
        status()
        print(harmless(masked(text), lines=True), file=sys.stderr)
        raise typer.Exit(2 if isinstance(error, UsageError) else 1) from None
    except BrokenPipeError:
        # The reader, such as `head`, has all it wants. Python would complain again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    finally:
        logging.lastResort = last_resort
        log.removeHandler(handler)
        log.setLevel(logging.NOTSET)
