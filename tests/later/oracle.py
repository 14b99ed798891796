"""Later orders by brute force, from the definition. A basket is (customer, day, items)."""

import math
from collections import Counter, defaultdict
from fractions import Fraction

from tests.oracle import order, strength, subsets


def links(baskets, later, new_only=False):
    """Each (customer, earlier basket's items, later item, wait in days)."""
    for customer, own in histories(baskets).items():
        for day, items in own:
            after = sorted(other for other, _ in own if other > day)
            last = {"any": math.inf, "next": min(after, default=day)}.get(later)
            last = day + int(later.removesuffix("d")) if last is None else last
            for other, bought in own:
                for item in bought if day < other <= last else ():
                    if not (new_only and any(item in before for when, before in own if when < other)):
                        yield customer, items, item, other - day


def histories(baskets):
    found = defaultdict(list)
    for customer, day, items in baskets:
        if customer is not None and day is not None:
            found[customer].append((day, frozenset(items)))
    return found


def four_counts(baskets, later, new_only=False):
    """For each rule that some customer bears out, with those that have no antecedent."""
    had, followed, everyone = defaultdict(set), defaultdict(set), histories(baskets)
    for customer, own in everyone.items():
        for left in {left for _, items in own for left in subsets(items, 0)}:
            had[left].add(customer)
    for customer, items, item in {link[:3] for link in links(baskets, later, new_only)}:
        for left in subsets(items, 0):
            followed[left, frozenset([item])].add(customer)
    return {
        (left, right): (len(who), len(had[left]), len(followed[frozenset(), right]), len(everyone))
        for (left, right), who in followed.items()
    }


def mine(
    baskets,
    *,
    later,
    new_only=False,
    min_count=1,
    min_support=0,
    min_confidence=0.5,
    min_lift=0,
    max_size=99,
    max_antecedent=99,
    consequent=(),
    antecedent=(),
    require=(),
    exclude=(),
    drop_redundant=False,
    min_improvement=None,
    top=None,
    per_antecedent=None,
    related=(),
    strategy=None,
):
    """As `tests.oracle.mine`."""
    counts = four_counts(baskets, later, new_only)

    def passes(left, right):
        s, a, c, n = counts[left, right]
        gain = Fraction(s, a) - max(Fraction(*counts[one, right][:2]) for one in subsets(left, 0) if one != left)
        return (
            s >= max(min_count, Fraction(str(min_support)) * n)
            and Fraction(s, a) >= Fraction(str(min_confidence))
            and Fraction(s * n, a * c) >= Fraction(str(min_lift))
            and len(left) <= min(max_antecedent, max_size - 1)
            and left <= set(antecedent or left)
            and right <= set(consequent or right)
            and (left | right) & set(require or right)
            and not (left | right) & set(exclude)
            and not any(set(pair) <= left for pair in related)
            and (not drop_redundant or gain > 0)
            and (min_improvement is None or gain >= Fraction(str(min_improvement)))
        )

    def first(rules, limit, key, group):
        seen = Counter()
        return [rule for rule in sorted(rules, key=key) if (seen.update([group(rule)]) or seen[group(rule)]) <= limit]

    rules = [rule for rule in counts if rule[0] and passes(*rule)]
    if top:
        rules = first(rules, top, lambda rule: (-counts[rule][0], order(*rule)), lambda rule: consequent and rule[1])
    if per_antecedent:
        rules = first(rules, per_antecedent, lambda rule: (*strength(counts[rule]), order(*rule)), lambda rule: rule[0])
    return {rule[0]: counts[rule][1] for rule in rules}, {rule: counts[rule] for rule in rules}


def random_baskets(rng, count, customers, items="abcde", days=range(8)):
    """On few days, so that equal times are common, and so are spans that end exactly on a basket."""
    return [
        (f"c{rng.randrange(customers)}", rng.choice(days), rng.sample(items, rng.choice([1, 2, 3, 3, len(items)])))
        for _ in range(count)
    ]


def random_settings(rng):
    threshold = rng.choice([{"min_count": 1}, {"min_count": 3}, {"min_support": 0.3}, {"top": 4}])
    more = [
        {"min_lift": 1.1},
        {"max_size": 2},
        {"max_antecedent": 2},
        {"consequent": ("a", "c")},
        {"antecedent": ("a", "b", "d")},
        {"require": ("b",)},
        {"exclude": ("d",)},
        {"drop_redundant": True},
        {"min_improvement": 0.1},
        {"per_antecedent": 2},
        {"new_only": True},
        {"new_only": True},
    ]
    return {
        "later": rng.choice(["1d", "2d", "4d", "next", "any"]),
        "min_confidence": rng.choice([0, 0.3, 0.5]),
        "strategy": rng.choice(["auto", "bitmap", "join"]),
        **threshold,
        **{name: value for one in rng.sample(more, rng.randrange(4)) for name, value in one.items()},
    }
