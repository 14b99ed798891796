"""A made-up shop to try miner on. Each run adds a month of orders, and tastes shift with the months.

python examples/shop.py shop.db
"""

import random
import sys
from datetime import datetime

import sqlalchemy as sa

AISLES = {
    "bakery": ["bread", "croissant", "buns"],
    "dairy": ["milk", "butter", "eggs", "parmesan", "ice cream"],
    "pantry": ["pasta", "tomato sauce", "flour", "jam", "charcoal"],
    "drinks": ["coffee", "tea", "beer", "lemonade"],
    "fresh": ["sausages", "strawberries", "lemons"],
}
NAMES = [name for names in AISLES.values() for name in names]
ALL_YEAR = [["bread", "butter", "jam"], ["pasta", "tomato sauce", "parmesan"], ["coffee", "croissant"]]
SEASONS = [
    [["flour", "eggs", "butter"], ["tea", "lemons"]],
    [["sausages", "buns", "charcoal"], ["strawberries", "ice cream"]],
]
ORDERS = 1000
PRICES = [2.4, 1.3, 1.9, 1.1, 2.6, 3.2, 6.5, 4.5, 1.4, 2.1, 0.9, 2.8, 8.9, 5.5, 2.7, 1.6, 1.2, 5.9, 3.9, 0.6]
STORES = ["Harbour", "Old Town", "Station"]

metadata = sa.MetaData()
products = sa.Table(
    "products",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    sa.Column("name", sa.Text),
    sa.Column("aisle", sa.Text),
)
order_lines = sa.Table(
    "order_lines",
    metadata,
    sa.Column("order_id", sa.Integer, index=True),
    sa.Column("product_id", sa.Integer),
    sa.Column("price", sa.Numeric(6, 2, asdecimal=False)),
    sa.Column("store", sa.Text),
    sa.Column("ordered_at", sa.DateTime),
    sa.Column("customer_id", sa.Integer),
)


def circumstances(order, meal, names):
    """Commuters take a croissant with their coffee, and most customers have a favourite meal."""
    rng, (month, place) = random.Random(-order), divmod(order - 1, ORDERS)
    commutes = {"coffee", "croissant"} <= names and rng.random() < 0.5
    favourite = NAMES.index(meal[0]) if rng.random() < 0.8 else rng.randrange(len(NAMES))
    day, minute = divmod(place * 28 * 720 // ORDERS, 720)
    return {
        "store": "Station" if commutes else rng.choice(STORES),
        "ordered_at": datetime(2025 + month // 12, month % 12 + 1, day + 1, 8 + minute // 60, minute % 60),
        "customer_id": 100 * favourite + rng.randint(1, 60),
    }


def add_month(target):
    with sa.create_engine(
        target if "://" in target else f"sqlite:///{target}", poolclass=sa.NullPool
    ).begin() as connection:
        metadata.create_all(connection)
        last = connection.scalar(sa.select(sa.func.max(order_lines.c.order_id))) or 0
        if not last:
            listed = [(name, aisle) for aisle, names in AISLES.items() for name in names]
            connection.execute(products.insert().values([(number, *row) for number, row in enumerate(listed, 1)]))
        rng, lines = random.Random(last), []
        for order in range(last + 1, last + ORDERS + 1):
            meal = rng.choice(ALL_YEAR + SEASONS[last // ORDERS % 2])
            names = {name for name in meal if rng.random() < 0.8} | set(rng.sample(NAMES, rng.randint(1, 2)))
            shared = {"order_id": order, **circumstances(order, meal, names)}
            lines += [{"product_id": n + 1, "price": PRICES[n], **shared} for n in map(NAMES.index, sorted(names))]
        connection.execute(order_lines.insert(), lines)
    print(f"The shop now has {last + ORDERS:,} orders.")


if __name__ == "__main__":
    add_month(sys.argv[1])
