"""Which store a call opens: the one that is named, else that of the environment, else the project file's."""

import os
import re
from pathlib import Path
from typing import Any

import sqlalchemy as sa

from miner.backends import address
from miner.errors import UsageError
from miner.store.session import Session


def session_for(db: Any, schema: str | None, project: Path) -> Session:
    """`project` need not exist."""
    if not isinstance(db, str | os.PathLike | sa.URL | sa.Engine | None):
        raise UsageError(f"Cannot connect through a {type(db).__name__}. Give a path, a URL or a SQLAlchemy Engine.")
    db, schema = db or os.environ.get("MINER_DB"), schema or os.environ.get("MINER_SCHEMA")
    url = db.url if isinstance(db, sa.Engine) else db and address.parse(_in_full(db), "--db")
    is_settled = url and (schema or url.get_backend_name() == "sqlite")  # SQLite has no schemas.
    theirs = store_keys(project) if not is_settled and os.path.isfile(project) else {}
    schema = schema or theirs.get("schema") or "miner"
    if len(schema.encode()) > 40 or not schema.replace("-", "_").replace(" ", "_").isidentifier():
        raise UsageError(f"--schema {schema[:60]!r} will not do. Use up to 40 letters, digits and underscores.")
    if isinstance(db, sa.Engine):
        return Session(db, schema)
    return Session(address.engine_for(url or address.parse(theirs.get("db", "miner.db"), "db", project.parent)), schema)


def _in_full(db: Any) -> Any:
    return db.render_as_string(hide_password=False) if isinstance(db, sa.URL) else db


def store_keys(project: Path) -> dict[str, str]:
    """`db` and `schema`, where the file has them."""
    from miner.options import project_file as file

    keys = {key: value for key, value in file.load(project).items() if key not in file.KINDS}
    with file.blaming(str(project), file.STORE_KEYS):
        found = file.typed(keys, file.STORE_KEYS | dict.fromkeys(file.KINDS))
        db = found.get("db")
        if db is not None and (re.search(r"password\s*=", db) or address.secrets(address.parse(db, "db"))):
            raise file.password_error("db")
    return found
