"""Describe each view and its columns on Postgres, for BI tools to show. SQLite has no comments.

Replacing a view keeps its comments, and dropping it loses them. The texts are ASCII, which every encoding can hold.
"""

from alembic import context, op

revision = "0011"
down_revision = "0010"

_VIEWS = {
    "miner_rules": "A row for each rule, antecedent => consequent, of each rule set's latest version.",
    "miner_rule_history": "A row for each rule, antecedent => consequent, of every stored version.",
    "miner_rule_items": "A row for each item of a rule. Join it to miner_rules or miner_rule_history on rule_id.",
    "miner_itemsets": "A row for each itemset, a set of items found together, of each rule set's latest version.",
    "miner_itemset_items": "A row for each item of an itemset. Join it to miner_itemsets on itemset_id.",
    "miner_items": "A row for each item or group that a dataset has ever held.",
    "miner_versions": "A row for each stored version of a rule set.",
    "miner_recommendations": "A row for each place in a list that recommend --save keeps up to date.",
    "miner_basket_items": "A row for each item of an ingested basket. Attached datasets have none.",
}

_OR_CUSTOMERS = "Rules of later orders count customers instead."
_NOT_LATER = "NULL for rules of later orders."
_WORTH = "The sum of --value for {}, over the baskets that hold the whole {}. NULL if the version has no values."

# By name, or by view and name where one view means something else by it.
_COLUMNS = {
    "dataset": "The name of the dataset.",
    "ruleset": "The name of the rule set.",
    "version": "The number of the rule set's version, from 1.",
    "created_at": "When the version was stored.",
    "segment": "The segment that the rule set was mined for with --by, as NAME=VALUE. Otherwise NULL.",
    "later": "For rules of later orders, the span given to --later, such as 30d. Otherwise NULL.",
    "item": "The item, as text. A group is written LEVEL=VALUE.",
    "label": "The item's name for display, or the item itself if it has none.",
    "basket": "The basket's key, as text.",
    "rule_id": "The rule's id, which is the same in every version. Rule sets of one dataset can share it.",
    "side": "antecedent or consequent. A repurchase such as bread => bread has a row for each.",
    "antecedent": "The rule's left side: its sorted items, joined by commas. For joins, use miner_rule_items.",
    "consequent": "The rule's right side: its sorted items, joined by commas. For joins, use miner_rule_items.",
    "antecedent_label": "The labels of the antecedent's items, joined by commas.",
    "consequent_label": "The labels of the consequent's items, joined by commas.",
    "antecedent_size": "The number of items in the antecedent.",
    "consequent_size": "The number of items in the consequent.",
    "support_count": f"The number of baskets that hold all the items. {_OR_CUSTOMERS}",
    "antecedent_count": f"The number of baskets that hold the antecedent. {_OR_CUSTOMERS}",
    "consequent_count": f"The number of baskets that hold the consequent. {_OR_CUSTOMERS}",
    "basket_count": f"The number of baskets that the version was mined from. {_OR_CUSTOMERS}",
    "support": "support_count / basket_count: the share of baskets that hold all the items.",
    "confidence": "Of the baskets that hold the antecedent, the share that also hold the consequent.",
    "lift": "Confidence divided by the consequent's share of all baskets. 1 if the sides are independent.",
    "leverage": "Support minus the support that independent sides would have.",
    "excess_baskets": "How many more baskets hold both sides than would if the sides were independent.",
    "conviction": (
        "How often the rule would fail if its sides were independent, divided by how often it does. "
        f"NULL if confidence is 1. {_NOT_LATER}"
    ),
    "jaccard": f"Of the baskets that hold either side, the share that hold both. {_NOT_LATER}",
    "kulczynski": f"The mean of the confidences of the rule and its reverse. {_NOT_LATER}",
    "all_confidence": f"The lower of the confidences of the rule and its reverse. {_NOT_LATER}",
    "imbalance": f"The gap between the sides' counts, divided by the baskets that hold either side. {_NOT_LATER}",
    "added_value": f"Confidence minus the consequent's share of all baskets. {_NOT_LATER}",
    "certainty": f"added_value divided by the share of baskets without the consequent, if any. {_NOT_LATER}",
    "zhang": f"Zhang's measure: from -1, if the sides exclude each other, to 1. 0 if independent. {_NOT_LATER}",
    "odds_ratio": (
        "The odds of the consequent with the antecedent, divided by its odds without. "
        f"NULL if one side never occurs without the other. {_NOT_LATER}"
    ),
    "chi_squared": f"Pearson's statistic for the sides' independence, with no continuity correction. {_NOT_LATER}",
    "adjusted_lift": (
        "Confidence divided by the confidence that basket sizes and each week's sales alone would give. "
        "NULL unless mined with --adjusted."
    ),
    "value": _WORTH.format("all the rule's items", "rule"),
    "antecedent_value": _WORTH.format("the antecedent's items", "rule"),
    "consequent_value": _WORTH.format("the consequent's items", "rule"),
    "itemset_id": "The itemset's id, which is the same in every version. Rule sets of one dataset can share it.",
    "items": "The itemset's sorted items, joined by commas. For joins, use miner_itemset_items.",
    "labels": "The labels of the itemset's items, joined by commas.",
    "size": "The number of items in the itemset.",
    "miner_itemsets.value": _WORTH.format("the itemset's items", "itemset"),
    "itemset_count": "The number of itemsets in the version.",
    "rule_count": "The number of rules in the version.",
    "method": "incremental if the version came from stored counts plus the change, and full if mined afresh.",
    "changes_found_by": "How changed baskets were found: batches, comparison, triggers or cursor.",
    "verified": "False if a change may have been missed, as with a cursor. update --verify compares everything.",
    "baskets_added": "The baskets that came since the rule set's last run. An edited one is both added and removed.",
    "baskets_removed": "The baskets that left since the rule set's last run. An edited one is both added and removed.",
    "settings": "The options that the version was mined with, as JSON text.",
    "tags": "The version's tags, joined by commas. NULL if it has none.",
    "name": "The name that the lists were saved under.",
    "key": "Whom the list is for: an item or group with --each, or a key of --baskets.",
    "place": "The offer's place in its list. 1 is the best.",
    "miner_recommendations.item": "The item or group that is offered, as text.",
    "miner_recommendations.rule_id": "The id of the rule that makes the offer. NULL for a best seller from --fill.",
    "miner_recommendations.confidence": "The rule's confidence. For a best seller, its share of the baskets.",
    "miner_recommendations.lift": "The rule's lift. For a best seller, 1.",
}


def upgrade() -> None:
    schema, bind = context.config.attributes["schema"], op.get_bind()
    if not schema:
        return
    quoted, comments = bind.dialect.identifier_preparer.quote_identifier, {}
    for view, meaning in _VIEWS.items():
        target = f"{quoted(schema)}.{view}"
        comments[f"VIEW {target}"] = meaning
        for name in bind.exec_driver_sql(f"SELECT * FROM {target} LIMIT 0").keys():  # noqa: SIM118
            comments[f"COLUMN {target}.{quoted(name)}"] = _COLUMNS.get(f"{view}.{name}") or _COLUMNS[name]
    bind.exec_driver_sql("; ".join(f"COMMENT ON {target} IS $${text}$$" for target, text in comments.items()))
