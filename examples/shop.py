"""A made-up shop to try miner on. Each run adds a month of orders, and tastes shift with the months.

python examples/shop.py shop.db
"""

import random
import sys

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

metadata = sa.MetaData()
products = sa.Table(
    "products",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    sa.Column("name", sa.Text),
    sa.Column("aisle", sa.Text),
)
order_lines = sa.Table(
    "order_lines", metadata, sa.Column("order_id", sa.Integer, index=True), sa.Column("product_id", sa.Integer)
)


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
            lines += [{"order_id": order, "product_id": NAMES.index(name) + 1} for name in sorted(names)]
        connection.execute(order_lines.insert(), lines)
    print(f"The shop now has {last + ORDERS:,} orders.")


if __name__ == "__main__":
    add_month(sys.argv[1])
