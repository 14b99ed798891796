"""Files with a row for each basket, and files with no baskets."""

from collections import Counter
from datetime import date, timedelta

from tests.suggesting.corpus.exports import write
from tests.suggesting.corpus.words import ATTRIBUTES


def _baskets(business):
    baskets = [business.basket() for _ in range(business.random.randint(150, 300))]
    return baskets, {"baskets": Counter(map(frozenset, baskets))}


def _person(business, columns):
    return [business.random.choice(ATTRIBUTES[column]) for column in columns]


def lists(business, path):
    business.names = [name for name in business.names if "," not in name]
    (baskets, truth), random, names = _baskets(business), business.random, business.headers
    between, extra = random.choice([", ", ",", "; ", "|"]), business.some(list(ATTRIBUTES), most=2)
    rows = [[700 + n, between.join(basket), *_person(business, extra)] for n, basket in enumerate(baskets)]
    write(business, path, [[names["order"], names["items"], *extra], *rows], ",")
    return {"options": {"basket": (names["order"],), "items": names["items"], "delimiter": between.strip()}, **truth}


def basket_file(business, path, padded):
    baskets, truth = _baskets(business)
    width = max(map(len, baskets)) if padded else 0
    options = write(business, path, [basket + [""] * (width - len(basket)) for basket in baskets], ",,;\t")
    return {"options": options | {"layout": "baskets"}, **truth}


def one_hot(business, path, survey=False):
    business.names = business.names[:20]
    (baskets, truth), random = _baskets(business), business.random
    yes, no = random.choice([("1", "0"), ("True", "False"), ("yes", "no"), ("1", "")])
    columns = {name: f"Which do you choose? ({name})" if survey else name for name in business.names}
    # Some survey tools repeat the option in its cell.
    repeats = survey and random.random() < 0.5
    cells = {name: (name, "") if repeats else (yes, no) for name in columns}
    extra = list(dict.fromkeys(["Spend"] * survey + business.some(list(ATTRIBUTES), most=3)))
    key = "Respondent" if survey else business.headers["order"]
    rows = [
        [700 + n, *_person(business, extra), *(cells[name][name not in basket] for name in columns)]
        for n, basket in enumerate(baskets)
    ]
    options = write(business, path, [[key, *extra, *columns.values()], *rows])
    options |= {"layout": "table" if repeats else "onehot", "basket": (key,), "exclude_column": tuple(extra)}
    twins = {twin: name for name, column in columns.items() for twin in (column, f"{column}={cells[name][0]}")}
    return {"options": options, "twins": twins, "optional": tuple(extra), **truth}


def attributes(business, path):
    random, columns = business.random, business.some(list(ATTRIBUTES), 4, 6)
    people = [_person(business, columns) for _ in range(random.randint(150, 400))]
    rows = [[n, random.randint(18, 80), *person] for n, person in enumerate(people, 1)]
    key = random.choice(["id", "No", business.headers["customer"]])
    options = write(business, path, [[key, "Age", *columns], *rows])
    baskets = Counter(frozenset(map("{}={}".format, columns, person)) for person in people)
    options |= {"layout": "table", "basket": (key,), "exclude_column": ("Age",)}
    return {"options": options, "baskets": baskets, "optional": ("Age",)}


def daily_totals(business, path):
    rows = [[business.headers[role] for role in ("day", "quantity", "net", "tax")]]
    for day in range(business.random.randint(150, 400)):
        net = business.random.randrange(20_000, 400_000) / 100
        rows.append([date(2024, 1, 1) + timedelta(day), business.random.randint(40, 600), net, round(net * 0.07, 2)])
    write(business, path, rows)
    return {}


def price_list(business, path):
    roles = ["code", "name", "price", *business.some(["weight"])]
    rows = [[product[role] for role in roles] for product in business.products.values()]
    write(business, path, [[business.headers[role] for role in roles], *rows])
    return {}
