"""How readings are scored. A feature is a fact about a reading, mostly from 0 to 1, and a score is their weighted sum.

A point is about a factor of e in the odds. `python -m benchmarks suggest` shows what a change of weights does.
"""

from collections.abc import Mapping
from typing import TypeAlias

Features: TypeAlias = Mapping[str, float]

CLOSE = 1.2  # A lead under this is not sure,
WEAK = 3.1  # and nor is a score under this.
FAR_BEHIND = 5.0  # A reading that trails by more is not offered,
HOPELESS = 1.6  # and nor is one that scores less.

WEIGHTS: Features = {
    "lines": -5.2,  # A row for each item. Its key:
    "key_in_runs": 2.5,
    "key_has_one_time": 1.6,
    "key_fixes_a_column": 0.6,  # As an order does its customer.
    "key_is_a_code": 1.0,
    "key_is_linked": 0.7,
    "key_named_basket": 2.2,
    "key_named_customer": 1.0,
    "key_named_otherwise": -2.5,
    "key_is_wordy": -0.8,
    "key_is_computed": -0.3,
    "key_is_a_day": -1.7,
    "key_on_first_rows": -1.8,
    "key_has_several_columns": -0.6,
    "key_with_time": 0.6,
    "key_is_a_visit": 1.0,  # A customer or a receipt's number, with a time.
    "key_passes_over_an_id": -2.5,
    "key_spans_days": -0.6,
    "key_merges_baskets": -1.6,  # Another good key cuts its baskets, as orders do a customer's rows.
    "key_is_missing": -4.0,
    "baskets_are_huge": -1.8,  # For each factor of ten.
    "baskets_are_single": -2.5,
    "visits_are_small": -4.5,
    "item_varies": 3.0,  # And its item:
    "item_recurs": 1.5,
    "item_has_many_values": 2.4,
    "item_fixes_a_column": 0.5,  # As a product does its price.
    "item_is_wordy": 0.7,
    "item_is_linked": 1.0,
    "item_named_item": 1.9,
    "item_named_name": 0.6,
    "item_named_group": -1.4,
    "item_named_otherwise": -2.4,
    "item_is_unique": -1.5,
    "item_is_a_count": -2.0,
    "item_has_one_time": -2.5,
    "item_belongs_to_customer": -2.0,
    "item_is_prose": -3.0,
    "item_is_missing": -2.5,
    "other_columns_vary": -2.0,  # As in a log. Among order lines, most follow the order or the item.
    "rows_are_lines": -5.0,  # Against all that follow: a good reading has a row for each item.
    "list": -0.5,  # A cell lists the items.
    "list_is_marked": 3.5,  # By brackets, or by quantities such as 2x.
    "list_items_move": 2.5,  # They turn up in different places, as the parts of an address do not.
    "list_items_recur": 2.5,
    "list_has_several": 1.5,
    "list_named_items": 1.2,
    "list_by_spaces": -2.5,
    "list_by_lines": -0.1,  # Commas also split at line ends.
    "list_is_a_title": -5.0,
    "list_is_prose": -3.0,
    "list_is_missing": -2.0,
    "onehot": 1.5,  # A column for each item.
    "onehot_share": 4.5,
    "onehot_has_many_columns": 1.5,
    "onehot_has_amounts": -1.2,
    "table": 0.0,  # Each column is an attribute.
    "table_format": 6.0,
    "table_fits": 1.5,
    "table_has_categories": 2.0,
    "table_has_outcome": 1.3,
    "table_has_keys": -1.0,
    "table_is_short": -1.5,
    "baskets": -0.5,  # A basket on each line.
    "baskets_format": 3.7,
    "baskets_are_uneven": 3.0,
    "baskets_items_move": 5.0,
    "baskets_have_gaps": -6.0,
    "baskets_repeat_values": -4.0,
    "baskets_are_even_numbers": -3.0,
    "relation_is_small": -4.0,  # In a database, sales are told from other tables that link two things.
    "relation_has_times": 1.5,
    "relation_has_amounts": 0.8,
    "relation_names_items": 1.4,
    "relation_named_basket": 0.5,
    "relation_is_attributes": -2.0,
    "relation_leads_on": 5.0,  # Only for a first glance: its parents may hold what it lacks.
    "key_is_the_customer": -3.0,  # Offered beside a good key.
    "money_named_amount": 2.0,  # The column for --value. It needs one point.
    "money_named_net": 2.0,
    "money_named_list_price": -0.9,
    "money_named_otherwise": -5.0,
    "money_is_a_count": -5.0,
    "money_is_a_price": 1.0,
    "money_is_a_total": 1.2,
    "money_is_missing": -3.0,
}


def score_of(features: Features) -> float:
    return sum(WEIGHTS[name] * float(value) for name, value in features.items())


def ramp(value: float, zero: float, one: float) -> float:
    """A measurement as a feature."""
    return min(1, max(0, (value - zero) / (one - zero)))
