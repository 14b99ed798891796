"""A shop's sales, from which tests write exports and schemas of many shapes."""

import csv
import random
from datetime import datetime, timedelta

ADJECTIVES = ["Red", "Oak", "Tiny", "Wool", "Plain", "Salted"]
NOUNS = ["Mug", "Tray", "Scarf", "Biscuit", "Candle"]
COUNTRIES = ["Spain", "Kenya", "Japan"]


def sales(orders=120, seed=1):
    """A row for each line of an order."""
    rng = random.Random(seed)
    products = [(100 + n, f"{ADJECTIVES[n % 6]} {NOUNS[n % 5]}", NOUNS[n % 5] + "s", 1.25 + n % 11) for n in range(30)]
    rows = []
    for order in range(orders):
        customer = 700 + rng.randrange(orders // 3)
        time = datetime(2024, 3, 13, 9) + timedelta(minutes=173 * order)
        chosen = dict.fromkeys(rng.choices(products, [1 / (n + 3) for n in range(30)], k=rng.choice([1, 2, 2, 3, 5])))
        for line, (product, name, category, price) in enumerate(chosen, 1):
            quantity = rng.choice([1, 1, 1, 2, 3, 6])
            rows.append(
                {
                    "row": len(rows) + 1,
                    "order": 5000 + order,
                    "line": line,
                    "time": time.isoformat(" "),
                    "day": time.date().isoformat(),
                    "customer": customer,
                    "country": COUNTRIES[customer % 3],
                    "product": product,
                    "sku": f"P-{product}",
                    "name": name,
                    "category": category,
                    "quantity": quantity,
                    "price": price,
                    "total": quantity * price,
                }
            )
    return rows


def export(path, rows, columns, *, header=True, **dialect):
    """`columns` gives each heading's key in a row."""
    with path.open("w", newline="", encoding="utf-8") as file:
        writer = csv.writer(file, **dialect)
        writer.writerows([list(columns)] * header + [[row[key] for key in columns.values()] for row in rows])
    return path


def shuffled(rows):
    return random.Random(2).sample(rows, len(rows))
