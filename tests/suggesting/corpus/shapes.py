"""The shapes of the corpus. The seed picks one, and all that varies within it."""

from functools import partial
from pathlib import Path
from random import Random

from tests.suggesting.corpus import databases, exports, wide
from tests.suggesting.corpus.sales import Business
from tests.suggesting.corpus.truth import Example

WRITERS = {
    "order lines": exports.plain,
    "few rows": partial(exports.plain, orders=(9, 12)),
    "meaningless header": partial(exports.plain, headers="numbered"),
    "no header": partial(exports.plain, headers="none"),
    "misleading header": exports.misleading,
    "key restarts daily": partial(exports.restarting, within="day"),
    "key restarts by store": partial(exports.restarting, within="store"),
    "key on first row": partial(exports.till, first_row=("order", "moment", "day", "clock", "customer")),
    "customer and day": partial(exports.without_order, has_clock=False),
    "customer, day and clock": partial(exports.without_order, has_clock=True),
    "customer and moment": exports.by_customer_and_moment,
    "money columns": exports.till,
    "returns": partial(exports.till, returns=True),
    "fees": partial(exports.till, fees=True),
    "status on each row": partial(exports.till, cancelled=True),
    "status on first row": partial(exports.till, cancelled=True, first_row=("status", "customer", "payment")),
    "returns, status and fees": partial(exports.till, returns=True, cancelled=True, fees=True),
    "lists in a cell": wide.lists,
    "one-hot": wide.one_hot,
    "survey": partial(wide.one_hot, survey=True),
    "attributes": wide.attributes,
    "basket file": partial(wide.basket_file, padded=False),
    "padded basket file": partial(wide.basket_file, padded=True),
    "database": databases.shop,
    "database with a status": partial(databases.shop, status="orders"),
    "database with a table of statuses": partial(databases.shop, status="statuses"),
    "daily totals": wide.daily_totals,
    "price list": wide.price_list,
}
SHAPES = tuple(WRITERS)


def example(seed, folder):
    shape = SHAPES[seed % len(SHAPES)]
    path = Path(folder) / f"export_{seed}.{'sqlite' if shape.startswith('database') else 'csv'}"
    path.unlink(missing_ok=True)
    return Example(shape, path, **WRITERS[shape](Business(Random(seed)), path))
