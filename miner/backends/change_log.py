"""The table that triggers write to. It is the one table of the store that an engine has to know."""

import hashlib

import sqlalchemy as sa

SCHEMA = "miner"  # A placeholder, translated to the user's choice on Postgres and to none on SQLite.
KEY_PARTS = 4  # Columns of a composite key that the change log can hold.

metadata = sa.MetaData(schema=SCHEMA)

Big = sa.BigInteger().with_variant(sa.Integer(), "sqlite")  # As a key on SQLite, only INTEGER is the rowid.
Text = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")

# Nothing is unique but the id, so that no write of the owner's can fail.
change_log = sa.Table(
    "miner_store_change_log",
    metadata,
    sa.Column("id", Big, primary_key=True),
    sa.Column("dataset_id", sa.Integer, nullable=False),
    # BLOB is SQLite's name for "keep the value's own type".
    *(sa.Column(f"key_{part}", sa.Text().with_variant(sa.BLOB(), "sqlite")) for part in range(KEY_PARTS)),
)


def digest(facts: object) -> str:
    """Signatures are stored, so the same facts must always give the same text."""
    return hashlib.sha256(repr(facts).encode()).hexdigest()
