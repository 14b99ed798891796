"""What chance gives, the slow way: by shuffling baskets, and by listing every basket that could be."""

from collections import Counter, defaultdict
from itertools import combinations
from math import prod


def shuffled(baskets, rng, rounds=15):
    """Every basket keeps its size and every item its count. Two baskets at a time deal out what they do not share."""
    baskets, places = [set(basket) for basket in baskets], list(range(len(baskets)))
    for _ in range(rounds):
        rng.shuffle(places)
        for one, other in zip(places[::2], places[1::2], strict=False):
            shared, pool = baskets[one] & baskets[other], sorted(baskets[one] ^ baskets[other])
            rng.shuffle(pool)
            cut = len(baskets[one]) - len(shared)
            baskets[one], baskets[other] = shared.union(pool[:cut]), shared.union(pool[cut:])
    return baskets


def expected_baskets(baskets):
    """How often each possible basket would occur, if its chance among those of its size were a product of weights."""
    counts, sizes = Counter(item for basket in baskets for item in basket), Counter(map(len, baskets))
    possible = {size: list(map(frozenset, combinations(counts, size))) for size in sizes}
    weights = dict.fromkeys(counts, 1.0)
    for _ in range(2000):
        expected, sold = {}, Counter()
        for size, some in possible.items():
            products = [prod(map(weights.get, basket)) for basket in some]
            scale = sizes[size] / sum(products)
            expected |= {basket: scale * product for basket, product in zip(some, products, strict=True)}
        for basket, times in expected.items():
            sold.update(dict.fromkeys(basket, times))
        if all(abs(sold[item] / count - 1) < 1e-6 for item, count in counts.items()):
            return expected
        weights = {item: weight * counts[item] / sold[item] for item, weight in weights.items()}
    raise AssertionError("The weights did not settle.")


def periods(dated_baskets):
    """From (time, basket). A week of under 30 baskets joins the next, and the last the one before it."""
    weeks, found = defaultdict(list), [[]]
    for time, basket in dated_baskets:
        weeks[time.isocalendar()[:2] if time else ()].append(basket)
    for _, baskets in sorted(weeks.items()):
        found += [[]] * (len(found[-1]) >= 30)
        found[-1] += baskets
    return found if len(found) == 1 or len(found[-1]) >= 30 else [*found[:-2], found[-2] + found[-1]]


def adjusted_lifts(dated_baskets, rules):
    expected = Counter()
    for baskets in periods(dated_baskets):
        expected.update(expected_baskets(baskets))

    def count(items):
        return sum(times for basket, times in expected.items() if basket.issuperset(items))

    return [one.confidence * count(one.antecedent) / count(one.antecedent + one.consequent) for one in rules]
