"""Files with a row for each order line."""

import csv
from collections import Counter

from tests.suggesting.corpus.sales import NOISE
from tests.suggesting.corpus.truth import grouped, truth_of
from tests.suggesting.corpus.words import HEADERS

# The columns, and how they give what was paid.
MONEY = (
    (("quantity", "price", "gross", "discount", "net", "cost", "tax"), '"{net}"'),
    (("quantity", "cost", "net"), '"{net}"'),
    (("quantity", "price", "discount"), '"{quantity}" * "{price}" - "{discount}"'),
)


def write(business, path, rows, delimiters=",,,;\t|"):
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file, delimiter=(delimiter := business.random.choice(delimiters))).writerows(rows)
    return {} if delimiter == "," else {"delimiter": delimiter}


def export(business, path, lines, roles, *, key=("order",), headers=None, in_order=False):
    """Writes these roles among an item's columns and some noise, and gives the options for its baskets."""
    random = business.random
    item = random.choice([["name"], ["name"], ["name", "code"], ["code", "name"], ["code"]])
    if any(line["name"] in business.fees for line in lines):
        item = ["name", *item]  # Nobody could tell a fee by its code.
    roles = list(dict.fromkeys([*key, *roles, *item, *business.some(NOISE)]))
    if random.random() < 0.5:
        random.shuffle(roles)
    order = "line" if in_order else random.choice(["line", "line", "line", "name", "customer", None])
    lines = sorted(lines, key=lambda line: line[order] if order else random.random())
    names = {role: f"c{n}" for n, role in enumerate(roles, 1)} if headers else business.headers
    header = [names[role] for role in roles]
    rows = [[line[role] for role in roles] for line in lines]
    options = write(business, path, rows if headers == "none" else [header, *rows])
    if headers == "none":
        options |= {"no_header": True, "column_names": tuple(header)}
    return options | {"basket": tuple(names[role] for role in key), "item": names[item[0]]}


def plain(business, path, headers=None, orders=None):
    lines = business.lines(orders and business.random.randint(*orders))[: 40 if orders else None]
    roles = business.random.choice([["moment"], ["day"], ["day", "clock"], []])
    roles += business.some(["customer", "store", "quantity", "price"])
    return {"options": export(business, path, lines, roles, headers=headers), **truth_of(business, lines)}


def misleading(business, path):
    business.headers = HEADERS["misleading"]
    lines = business.lines()
    options = export(business, path, lines, ["line", "position", "moment", "customer", "store", "payment"])
    return {"options": options, **truth_of(business, lines)}


def restarting(business, path, within):
    lines, counts = business.lines(), Counter()
    for line in lines:
        counts[line[within]] += line["position"] == 1
        line["order"] = counts[line[within]]
    roles = ["day", *business.some(["quantity", "price"])]
    return {"options": export(business, path, lines, roles, key=(within, "order")), **truth_of(business, lines)}


def without_order(business, path, has_clock):
    lines, key = business.lines(), ("customer", "day")
    visits = (*key, "clock") if has_clock else key
    options = export(business, path, lines, business.some(["quantity", "price"]), key=visits)
    others = (grouped(lines, *key), grouped(lines, "customer"))
    return {"options": options, "other_readings": others, **truth_of(business, lines, visits)}


def by_customer_and_moment(business, path):
    lines, key = business.lines(), ("customer", "day")
    options = export(business, path, lines, ["quantity"], key=("customer", "moment"))
    return {"options": options, "other_readings": (grouped(lines, *key),), **truth_of(business, lines)}


def till(business, path, *, first_row=(), **troubles):
    """With money, and perhaps with what nobody bought. Roles in `first_row` are blank on an order's other rows."""
    names, (money, value) = business.headers, business.random.choice(MONEY)
    lines = business.lines(discounts=True, **troubles)
    roles = [*business.random.choice([["moment"], ["day", "clock"]]), *money, *business.some(["customer", "store"])]
    roles += ["status"] * troubles.get("cancelled", False)
    shown = [line | dict.fromkeys(first_row if line["position"] > 1 else (), "") for line in lines]
    options = export(business, path, shown, roles, in_order=bool(first_row))
    truth = truth_of(business, lines, valued=True)
    where = [f'"{names["quantity"]}" > 0'] * troubles.get("returns", False)
    where += [f""""{names["status"]}" = '{business.statuses[0]}'"""] * troubles.get("cancelled", False)
    options |= {"value": value.format(**names), "ignore_item": tuple(sorted(truth["fees"]))}
    options["fill_down"] = tuple(names[role] for role in first_row if role in ("order", *roles))
    return {"options": options | ({"where": " AND ".join(where)} if where else {}), **truth}
