"""Imports are most of a small command's time, so each loads only what it runs."""

import subprocess
import sys

import miner

# Each command, with what has to be unloaded still when it has run after those above it.
NEVER = ("alembic", "jinja2", "pandas", "pyarrow", "duckdb", "psycopg", "sqlalchemy.dialects.postgresql")
MINING = ("miner.engine", "miner.counting", "miner.rules.search", "miner.baskets.store", "miner.readers.files")
UNLOADED = {
    "--version": ("numpy", "sqlalchemy", "rich"),
    "datasets --format json": (*MINING, "miner.rules", "rich"),
    "rules d --format csv": (*MINING, "rich"),
    "versions d": MINING,
    "update d": ("miner.suggesting", "miner.report", "miner.backends.spark.cluster", *NEVER),
}
SCRIPT = """
import sys
from miner.cli.app import app
for command in sys.argv[1:]:
    assert not app(command.split(), standalone_mode=False)
    print("modules:", *sys.modules)
"""


def test_commands_load_only_what_they_run(tmp_path):
    store = miner.connect(tmp_path / "miner.db")
    store.ingest("d", [["a", "b"]])
    store.mine("d", min_count=1)
    printed = subprocess.check_output([sys.executable, "-c", SCRIPT, *UNLOADED], cwd=tmp_path, text=True)
    loaded = [line.split() for line in printed.splitlines() if line.startswith("modules:")]
    for (command, unwanted), modules in zip(UNLOADED.items(), loaded, strict=True):
        assert [name for name in unwanted if name in modules] == [], command
