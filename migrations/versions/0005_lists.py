"""Keep each version's counts of items, and saved lists of offers with their view."""

from typing import Any

import sqlalchemy as sa
from alembic import context, op

revision = "0005"
down_revision = "0004"

Big = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
Text = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")


def _key(name: str, kind: Any = sa.Integer) -> sa.Column[Any]:
    return sa.Column(name, kind, primary_key=True, autoincrement=False)


def _required(kind: Any, *names: str) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind, nullable=False) for name in names]


def upgrade() -> None:
    schema = context.config.attributes["schema"]

    def table(name: str, *columns: sa.Column[Any], **options: Any) -> None:
        op.create_table(f"miner_store_{name}", *columns, schema=schema, **options)

    table("version_items", _key("version_id"), *_required(sa.LargeBinary, "counts"))
    table(
        "lists",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("name", Text, nullable=False, unique=True),
        *_required(sa.Integer, "ruleset_id", "version"),
        *_required(sa.JSON, "options"),
        *_required(Text, "digest"),
    )
    table(
        "list_offers",
        _key("list_id"),
        _key("offer"),
        *_required(Big, "item_id"),
        sa.Column("rule_id", Text),
        *_required(sa.Double, "confidence", "lift"),
        sqlite_with_rowid=False,
    )
    table(
        "list_places",
        _key("list_id"),
        _key("key", Text),
        _key("place"),
        *_required(sa.Integer, "offer"),
        sqlite_with_rowid=False,
    )
    bind = op.get_bind()
    prefix = f"{bind.dialect.identifier_preparer.quote_identifier(schema)}." if schema else ""
    store = f"{prefix}miner_store_"
    bind.exec_driver_sql(
        f"""CREATE VIEW {prefix}miner_recommendations AS
            SELECT l.name, s.name AS ruleset, l.version, p."key", p.place, i.item, coalesce(i.label, i.item) AS label,
                o.rule_id, o.confidence, o.lift
            FROM {store}lists l
            JOIN {store}rulesets s ON s.id = l.ruleset_id
            JOIN {store}list_places p ON p.list_id = l.id
            JOIN {store}list_offers o ON o.list_id = p.list_id AND o.offer = p.offer
            JOIN {store}items i ON i.id = o.item_id"""
    )
