"""Let a large version be written in several transactions, unseen until the last."""

import sqlalchemy as sa
from alembic import context, op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    schema = context.config.attributes["schema"]
    for table in ("rules", "itemsets"):
        op.add_column(f"miner_store_{table}", sa.Column("added_by", sa.Integer), schema=schema)
    if schema:  # Postgres writes a version in one transaction, since that keeps nobody waiting.
        return
    # The other views reach their rows through a rule set, and a draft has none.
    views = {
        "miner_rule_items": """
            SELECT r.id AS rule_id,
                CASE WHEN x.itemset_id = r.antecedent_id THEN 'antecedent' ELSE 'consequent' END AS side,
                i.item, coalesce(i.label, i.item) AS label
            FROM miner_store_rules r
            JOIN miner_store_itemset_items x ON x.itemset_id = r.antecedent_id OR x.itemset_id = r.consequent_id
            JOIN miner_store_items i ON i.id = x.item_id AND unlikely(i.id > 0)
            WHERE NOT EXISTS (SELECT 1 FROM miner_store_versions v WHERE v.id = r.added_by AND v.ruleset_id < 0)""",
        "miner_itemset_items": """
            SELECT x.itemset_id, i.item, coalesce(i.label, i.item) AS label
            FROM miner_store_itemset_items x JOIN miner_store_items i ON i.id = x.item_id AND unlikely(i.id > 0)
            WHERE NOT EXISTS (
                SELECT 1 FROM miner_store_versions v CROSS JOIN miner_store_itemsets t
                WHERE v.ruleset_id = -i.dataset_id AND t.id = x.itemset_id AND t.added_by = v.id)""",
    }
    for name, query in views.items():
        op.get_bind().exec_driver_sql(f"DROP VIEW {name}")
        op.get_bind().exec_driver_sql(f"CREATE VIEW {name} AS {query}")
