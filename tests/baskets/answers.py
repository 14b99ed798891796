"""What the verbs should say of some orders, by plain loops over the two oracles."""

import math
from collections import Counter
from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction

from miner import Evaluation
from tests import oracle
from tests.baskets.orders import AISLES
from tests.later import oracle as later_oracle

RELATED = [(item, f"aisle={aisle}") for item, aisle in AISLES.items()]


def at_levels(items, settings):
    """The names under which these items count."""
    levels = settings.get("level", ["item"])
    aisles = {f"aisle={AISLES[item]}" for item in items if item in AISLES and "aisle" in levels}
    return frozenset(aisles | set(items if "item" in levels else ()))


def visits(orders):
    return [(one.who, one.day, one.items) for one in orders]


def mined(orders, settings):
    """As `oracle.stored`."""
    if "later" in settings:
        return later_oracle.mine(visits(orders), **settings)
    plain = {name: value for name, value in settings.items() if name != "level"}
    return oracle.mine([at_levels(one.items, settings) for one in orders], related=RELATED, **plain)


def four_counts(orders, settings, left, right):
    if "later" in settings:
        return later_oracle.four_counts(visits(orders), settings["later"])[left, right]
    baskets = [at_levels(one.items, settings) for one in orders]
    return (*(sum(side <= basket for basket in baskets) for side in (left | right, left, right)), len(baskets))


def worth(orders, settings, whole, side):
    """What `side` brought in the orders that hold `whole`."""
    return sum(
        (Decimal(str(price or 0)) * units).quantize(Decimal("0.0001"), ROUND_HALF_UP)
        for order in orders
        if whole <= at_levels(order.items, settings)
        for item, price, units in order.lines
        if at_levels([item], settings) & side
    )


def corrected_p_values(pairs):
    """Fisher's two-sided test of each pair of rules' confidences, with Holm's correction."""

    def two_sided(s, a, t, b):
        weights = [math.comb(a, k) * math.comb(b, s + t - k) for k in range(s + t + 1)]
        return Fraction(sum(one for one in weights if one <= weights[s]), sum(weights))

    raw = [two_sided(*left[:2], *right[:2]) for left, right in pairs]
    scaled = [(p, min(1, p * (len(raw) - rank))) for rank, p in enumerate(sorted(raw))]
    return [float(max(one for other, one in scaled if other <= p)) for p in raw]


def fillers(orders, settings):
    """Best sellers, as rules with no antecedent."""
    if "later" in settings:
        every = later_oracle.four_counts(visits(orders), settings["later"])
        return {rule: four for rule, four in every.items() if not rule[0]}
    return oracle.best_sellers([at_levels(one.items, settings) for one in orders])


def offers(rules, items, settings, limit):
    if "later" not in settings:
        return [item for item, _, _ in oracle.offers(rules, at_levels(items, settings))[:limit]]
    # What the basket holds may be bought again.
    ranked = sorted(rules, key=lambda rule: (oracle.strength(rules[rule]), *rule[1]))
    return list(dict.fromkeys(item for left, (item,) in ranked if left <= set(items)))[:limit]


def cut(orders, settings, share, *, by_time):
    """The earlier orders, and those held out."""
    if "later" in settings:
        orders = [one for one in orders if one.who and one.time]
    orders = sorted(orders, key=lambda one: (one.day if by_time and one.time else -1, one.key))
    first = len(orders) - math.floor(share * len(orders))
    if "later" in settings:
        first = sum(one.day < orders[first].day for one in orders)
    return orders[:first], orders[first:]


def _trials(earlier, held_out, settings):
    """Each is the items that are shown, and those that would be a hit."""
    if "later" not in settings:
        return [(one.items - {item}, {item}) for one in held_out if len(one.items) > 1 for item in one.items]
    lasts = {one.who: one for one in earlier if any(other.who == one.who for other in held_out)}

    def following(last):
        history = [*visits(one for one in held_out if one.who == last.who), (last.who, last.day, ["last"])]
        return {item for _, start, item, _ in later_oracle.links(history, settings["later"]) if "last" in start}

    return [(last.items, following(last)) for last in lasts.values()]


def evaluations(earlier, held_out, settings, limit):
    rules, trials = mined(earlier, settings)[1], _trials(earlier, held_out, settings)
    sold = {name: value for name, value in settings.items() if name != "later"}
    methods = {
        "rules": rules,
        "rules_filled": rules | fillers(earlier, settings),
        "best_sellers": fillers(earlier, sold),
        "recent_best_sellers": fillers(earlier[-len(held_out) :], sold),
    }
    rows, count = [], len(trials)
    for method, table in methods.items():
        lists = [offers(table, shown, settings, limit) for shown, _ in trials]
        hits = sum(not wanted.isdisjoint(offered) for (_, wanted), offered in zip(trials, lists, strict=True))
        answered, items = sum(map(bool, lists)) / count, len(set().union(*lists))
        rows.append(Evaluation(method, count, hits, hits / count, answered, items))
    return rows


def greedy_cover(baskets, size):
    """(items, baskets covered) after each step."""
    chosen = set()
    for _ in range(size):
        gains = Counter(item for basket in baskets if not basket & chosen for item in basket)
        chosen.add(min(gains, key=lambda item: (-gains[item], item)))
        yield tuple(sorted(chosen)), sum(bool(basket & chosen) for basket in baskets)
