"""The verbs of the command line, for Python. `miner.Miner` is the way in.

`from miner.api import mining` costs nothing until the module is used, so a command loads only what it runs.
"""

from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any


class _OnFirstUse:
    """Not importlib's LazyLoader, which before Python 3.12 shows other threads a half-loaded module."""

    def __init__(self, module: str) -> None:
        vars(self)["_module"] = module

    def __getattr__(self, name: str) -> Any:
        return getattr(import_module(self._module), name)

    def __setattr__(self, name: str, value: Any) -> None:
        setattr(import_module(self._module), name, value)


if not TYPE_CHECKING:

    def __getattr__(name: str) -> Any:
        if not find_spec(module := f"{__name__}.{name}"):
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return _OnFirstUse(module)
