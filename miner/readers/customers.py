"""Whose basket it is."""

import numpy as np

from miner.errors import InputError
from miner.readers.columns import Places, combine, values_at
from miner.readers.rows import Column
from miner.readers.text import check_texts, shown


def customers_of(keys: Column, customers: Column, nulls: set[str], places: Places) -> list[str | None]:
    """For each key. A row with no customer leaves that to the basket's other rows."""
    places.convert(customers, lambda customer: check_texts([customer], "customer"))
    rows = np.sort(combine([keys, customers], len(keys.codes))[0])
    found: list[str | None] = [None] * len(keys.values)
    for row, key, customer in zip(rows.tolist(), keys.codes[rows].tolist(), values_at(customers, rows), strict=True):
        if customer not in nulls:
            if (earlier := found[key] or customer) != customer:
                raise places.error(row, two_customers(keys.values[key], earlier, customer))
            found[key] = customer
    return found


def two_customers(key: str, one: str, other: str) -> InputError:
    return InputError(
        f"Basket {shown(key)} has rows of two customers, {shown(one)} and {shown(other)}. Correct them, "
        "or make the customer a part of the key with one more --basket."
    )
