"""A made-up business and its order lines, each a dict by role."""

from datetime import datetime, timedelta

from tests.suggesting.corpus import words

NOISE = ("cashier", "payment", "note", "weight", "address", "kind", "category", "line", "position")


class Business:
    def __init__(self, random):
        self.random = random
        self.language = random.choice(["English", "English", *words.HEADERS])
        self.headers = words.HEADERS[self.language]
        self.statuses = words.STATUSES.get(self.language, words.ENGLISH_STATUSES)
        self.fees = random.sample(words.FEES.get(self.language, words.ENGLISH_FEES), 2)
        goods = random.choice(list(words.GOODS.values())).split("|")
        self.names = [name + size for size in words.SIZES[: random.randint(1, 4)] for name in goods]
        code = random.choice(["{}", "SKU-{}", "40063810{}", "{}A"])
        numbers = random.sample(range(10_000, 99_999), len(self.names) + 2)
        self.products = {
            name: {
                "name": name,
                "code": code.format(number),
                "category": random.choice(["Everyday", "Seasonal", "Premium", "Basics"]),
                "price": random.randrange(150, 4000, 5) / 100,
                "weight": random.randrange(20, 900, 10),
            }
            for name, number in zip(self.names + self.fees, numbers, strict=True)
        }

    def some(self, roles, least=0, most=4):
        return self.random.sample(roles, self.random.randint(least, min(most, len(roles))))

    def basket(self):
        """Popular items come more often, and tend to bring their neighbour."""
        random, count = self.random, len(self.names)
        picks = random.choices(range(count), [1 / (n + 3) for n in range(count)], k=random.choice([1, 2, 2, 3, 3, 5]))
        picks += [(n ^ 1) % count for n in picks if random.random() < 0.3]
        return [self.names[n] for n in dict.fromkeys(picks)]

    def lines(self, orders=None, *, returns=False, cancelled=False, fees=False, discounts=False):
        random, lines = self.random, []
        orders = orders or random.randint(70, 250)
        key = random.choice(["{}", "#{}", "SO-{}", "2024/{}"])
        day = random.choice(["%Y-%m-%d", "%Y-%m-%d", "%d.%m.%Y", "%m/%d/%Y", "%d/%m/%Y"])
        clock = random.choice(["%H:%M:%S", "%H:%M"])
        start, daily = datetime(2024, random.randint(1, 12), 13, 8), random.randint(6, 14)
        for number in range(orders):
            moment = start + timedelta(
                days=number // daily, minutes=number % daily * 45, seconds=random.randrange(2400)
            )
            customer = random.randrange(max(3, orders // 4))
            is_return = returns and number % 13 == 5
            is_cancelled = cancelled and not is_return and random.random() < 0.12
            order = {
                "basket": number,
                "order": "C" * is_return + key.format(5001 + number),
                "customer": f"K{300 + customer * 7}",
                "address": f"{customer + 1} Mill Road, Flat {customer % 5 + 1}",
                "kind": "Returning customer" if customer % 3 else "New customer",
                "day": moment.strftime(day),
                "clock": moment.strftime(clock),
                "moment": moment.strftime(f"{day} {clock}"),
                "store": random.choice(["Harbour", "Station", "Market"]),
                "cashier": f"Till {random.randint(1, 5)}",
                "payment": random.choice(["Card", "Card", "Cash", "Voucher"]),
                "status": random.choice(self.statuses[1:]) if is_cancelled else self.statuses[0],
            }
            names = self.basket() + [fee for fee in self.fees if fees and random.random() < 0.3]
            for position, name in enumerate(names, 1):
                quantity = random.choice([1, 1, 1, 2, 2, 3, 6]) * (-1 if is_return else 1)
                gross = round(quantity * self.products[name]["price"], 2)
                discount = round(gross * random.choice([0, 0, 0.1, 0.25]), 2) if discounts else 0
                money = {"gross": gross, "discount": discount, "net": round(gross - discount, 2)}
                money |= {"cost": round(gross * 0.55, 2), "tax": round((gross - discount) * 0.07, 2)}
                line = {"line": 90_001 + len(lines), "position": position, "quantity": quantity}
                line["note"] = random.choice([""] * 8 + ["gift, wrap it", "call first", "no bag"])
                line["stands"] = not (is_return or is_cancelled)
                lines.append(order | self.products[name] | money | line)
        return lines
