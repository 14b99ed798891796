"""The list of commands."""

from collections.abc import Iterator, Mapping
from functools import cache
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from miner.cli import comparing, data, managing, mining, predicting, reading, recommending, running, suggesting
from miner.cli.command import as_command, without_types
from miner.cli.terminal import allow_any_text


class _OnDemand(Mapping[str, Any]):
    """Typer would build every command's options, and a run needs those of one."""

    def __getitem__(self, name: str) -> Any:
        return _built(name)

    def __iter__(self) -> Iterator[str]:
        return iter(_FUNCTIONS)

    def __len__(self) -> int:
        return len(_FUNCTIONS)


class _Commands(TyperGroup):
    def __init__(self, **options: Any) -> None:
        options["commands"] = _OnDemand()
        super().__init__(**options)

    def get_params(self, ctx: Any) -> list[Any]:
        return without_types(super().get_params(ctx))

    def main(self, *arguments: Any, **options: Any) -> Any:
        allow_any_text()
        # On Windows, Typer would turn a pattern of items or a query's * into the names of files.
        options["windows_expand_args"] = False
        return super().main(*arguments, **options)


app = typer.Typer(
    cls=_Commands,
    help="Association rules, mined where the data lives and kept exact as it changes.",
    epilog="Example: miner suggest --db shop.db --format toml > miner.toml && miner run",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,  # Its tracebacks can show local values, and so a password.
    context_settings={"help_option_names": ["-h", "--help"]},
)

_PANELS = {
    "Start here": (suggesting.suggest, running.run, reading.rules, reading.report),
    "Data": (data.ingest, data.attach, data.remove, data.datasets, data.batches, data.profile),
    "Mining": (mining.mine, mining.update, mining.cover),
    "Results": (
        reading.itemsets,
        recommending.recommend,
        recommending.evaluate,
        predicting.predict,
        reading.explain,
        comparing.compare,
        reading.sql,
    ),
    "Versions": (
        managing.versions,
        managing.diff,
        managing.tag,
        managing.untag,
        managing.prune,
        managing.drop,
        managing.uninstall,
    ),
}
_FUNCTIONS = {function.__name__: (function, panel) for panel, functions in _PANELS.items() for function in functions}


@cache
def _built(name: str) -> Any:
    return as_command(*_FUNCTIONS[name])


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"miner {version('basket-miner')}")
        raise typer.Exit


@app.callback()
def _root(
    _: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the release.")
    ] = False,
) -> None:
    pass
