"""Brute force with fractions: the independent answer that the product is compared with."""

import math
from collections import Counter
from fractions import Fraction
from itertools import combinations


def subsets(items, least=1):
    return (frozenset(some) for size in range(least, len(items) + 1) for some in combinations(sorted(items), size))


def supports(baskets):
    return Counter(itemset for basket in baskets for itemset in subsets(set(basket)))


def fisher(s, a, c, n):
    return Fraction(sum(math.comb(c, k) * math.comb(n - c, a - k) for k in range(s, min(a, c) + 1)), math.comb(n, a))


def order(*sides):
    return sum(map(len, sides)), [sorted(side) for side in sides]


def strength(four):
    """Sorts by confidence, then lift."""
    s, a, c, n = four
    return -Fraction(s, a), -Fraction(s * n, a * c)


def mine(baskets, *, top=None, per_antecedent=None, **settings):
    """({itemset: count}, {(antecedent, consequent): four counts})"""
    counts = supports(baskets)
    if per_antecedent:
        _, rules = mine(baskets, top=top, **settings)
        kept, seen = {}, Counter()
        for rule in sorted(rules, key=lambda rule: (*strength(rules[rule]), order(*rule))):
            seen[rule[0]] += 1
            if seen[rule[0]] <= per_antecedent:
                kept[rule] = rules[rule]
        return {left | right: counts[left | right] for left, right in kept}, kept
    if top is None:
        support = Fraction(str(settings.pop("min_support", 0)))
        threshold = settings.pop("min_count", None) or max(1, math.ceil(support * len(baskets)))
        return _mine(counts, len(baskets), threshold, **settings)
    if settings.get("no_rules") or (settings.get("kind") == "closed" and "max_consequent" not in settings):
        itemsets, _ = _mine(counts, len(baskets), 1, **settings)
        return {one: itemsets[one] for one in sorted(itemsets, key=lambda one: (-itemsets[one], order(one)))[:top]}, {}
    kept = {}
    for target in settings.get("consequent", [None]):
        for threshold in range(len(baskets), 0, -1):
            _, rules = _mine(counts, len(baskets), threshold, target=target, **settings)
            if len(rules) >= top:
                break
        kept |= {rule: rules[rule] for rule in sorted(rules, key=lambda rule: (-rules[rule][0], order(*rule)))[:top]}
    return {left | right: counts[left | right] for left, right in kept}, kept


def _mine(
    counts,
    n,
    threshold,
    *,
    min_confidence=0.5,
    min_lift=0,
    max_size=99,
    max_antecedent=99,
    max_consequent=None,
    no_rules=False,
    kind="frequent",
    consequent=(),
    antecedent=(),
    require=(),
    exclude=(),
    drop_redundant=False,
    min_improvement=None,
    significance=None,
    correction="holm",
    related=(),
    target=None,
):
    makes_rules = not no_rules and (kind == "frequent" or max_consequent is not None)
    max_consequent = max_consequent or 99
    frequent = {
        itemset: count
        for itemset, count in counts.items()
        if count >= threshold and not itemset & set(exclude) and not any(set(pair) <= itemset for pair in related)
        if not (antecedent and consequent) or itemset <= {*antecedent, *consequent}
    }
    itemsets = {
        itemset: count
        for itemset, count in frequent.items()
        if kind == "frequent"
        or not any(itemset < other and (kind == "maximal" or count == frequent[other]) for other in frequent)
        if len(itemset) <= min(max_size, max_antecedent + max_consequent if makes_rules else 99)
        if all(itemset & set(some) for some in (require, consequent, antecedent) if some)
    }
    tried = [
        (itemset - right, right)
        for itemset in (itemsets if makes_rules else ())
        for right in subsets(itemset)
        if right != itemset and len(right) <= max_consequent and len(itemset - right) <= max_antecedent
        if (not consequent or right <= set(consequent)) and (not antecedent or itemset - right <= set(antecedent))
        if target is None or target in right
    ]

    def confidence(left, right):
        return Fraction(counts[left | right], counts[left] if left else n)

    def passes(left, right):
        own = confidence(left, right)
        gain = own - max(confidence(simpler, right) for simpler in subsets(left, 0) if simpler != left)
        return (
            own >= Fraction(str(min_confidence))
            and own / Fraction(counts[right], n) >= Fraction(str(min_lift))
            and (not drop_redundant or gain > 0)
            and (min_improvement is None or gain >= Fraction(str(min_improvement)))
        )

    rules = {(a, c): (counts[a | c], counts[a], counts[c], n) for a, c in tried if passes(a, c)}
    if significance is not None:
        p_values = {rule: fisher(*four) for rule, four in rules.items()}
        limit = _largest_significant(sorted(p_values.values()), len(tried), Fraction(str(significance)), correction)
        rules = {rule: four for rule, four in rules.items() if p_values[rule] <= limit}
    return itemsets, rules


def _largest_significant(p_values, tests, alpha, correction):
    limit = -1
    for rank, p in enumerate(p_values):
        if (
            p
            <= {"bonferroni": alpha / tests, "holm": alpha / (tests - rank), "bh": alpha * (rank + 1) / tests}[
                correction
            ]
        ):
            limit = p
        elif correction == "holm":
            break
    return limit


def stored(store, ruleset, **selection):
    """What the product stored, in the form of `mine`."""
    itemsets = {frozenset(one.items): one.support_count for one in store.itemsets(ruleset, **selection)}
    rules = {
        (frozenset(rule.antecedent), frozenset(rule.consequent)): (
            rule.support_count,
            rule.antecedent_count,
            rule.consequent_count,
            rule.basket_count,
        )
        for rule in store.rules(ruleset, **selection)
    }
    return itemsets, rules


def best_sellers(baskets):
    """As rules with an empty antecedent."""
    sold = Counter(item for basket in baskets for item in set(basket))
    return {(frozenset(), frozenset([item])): (n, len(baskets), n, len(baskets)) for item, n in sold.items()}


def offers(rules, basket):
    """[(item, its rule's antecedent, support count)], best first."""
    best = {}
    for rule in sorted(rules, key=lambda rule: (strength(rules[rule]), order(*rule))):
        if rule[0] <= set(basket):
            for item in rule[1] - set(basket):
                best.setdefault(item, rule)
    ranked = sorted(best, key=lambda item: (strength(rules[best[item]]), item))
    return [(item, tuple(sorted(best[item][0])), rules[best[item]][0]) for item in ranked]
