"""Callers of `baskets/` know its interface, and none of its storages."""

import ast
from pathlib import Path

import miner

PACKAGE = Path(miner.__file__).parent
KINDS = ("Scope", "Storage", "Baskets", "Segments", "BasketStore")


def nodes(paths):
    return ((path, node) for path in paths for node in ast.walk(ast.parse(path.read_text("utf-8"))))


def importers(paths, prefix):
    found = nodes(paths)
    return {path.name for path, node in found if isinstance(node, ast.ImportFrom) and node.module.startswith(prefix)}


def test_no_caller_imports_a_storage_or_asks_for_a_type():
    outside = [path for path in PACKAGE.rglob("*.py") if "baskets" not in path.relative_to(PACKAGE).parts]
    assert importers(outside, "miner.baskets.store") and not importers(outside, "miner.baskets.storage")
    calls = (node for _, node in nodes(PACKAGE.rglob("*.py")) if isinstance(node, ast.Call))
    tested = [ast.unparse(call.args[1]) for call in calls if ast.unparse(call.func) == "isinstance"]
    assert tested and [name for name in tested if name.endswith(KINDS)] == []


def test_imports_point_one_way():
    assert not importers((PACKAGE / "store").glob("*.py"), "miner.baskets")
    assert not importers((PACKAGE / "baskets/storage").glob("*.py"), "miner.baskets.refresh")
    assert not importers((PACKAGE / "engine").glob("*.py"), "miner.api")
