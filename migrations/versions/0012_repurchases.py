"""Give the consequent of a repurchase an itemset of its own, so that miner_rule_items shows both of its sides."""

from alembic import context, op

revision = "0012"
down_revision = "0011"


def upgrade() -> None:
    schema, bind = context.config.attributes["schema"], op.get_bind()
    store = f"{bind.dialect.identifier_preparer.quote_identifier(schema)}.miner_store_" if schema else "miner_store_"
    repurchased = f"SELECT consequent_id FROM {store}rules WHERE consequent_id = antecedent_id"
    # Where only a failed run's draft has such a rule, the copy stays until the next `prune` finds that nothing uses it.
    for statement in (
        f"""INSERT INTO {store}itemsets (id, dataset_id, size, items)
            SELECT ~id, dataset_id, size, items FROM {store}itemsets WHERE id IN ({repurchased})""",
        f"""INSERT INTO {store}itemset_items (itemset_id, item_id)
            SELECT ~itemset_id, item_id FROM {store}itemset_items WHERE itemset_id IN ({repurchased})""",
        f"UPDATE {store}rules SET consequent_id = ~consequent_id WHERE consequent_id = antecedent_id",
    ):
        bind.exec_driver_sql(statement)
