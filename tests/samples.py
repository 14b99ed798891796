"""Random baskets and settings, to compare with brute force."""

ITEMS = ["a", "a b", "a, c", "B", "c", "é", "z"]  # Their order differs by code point, by collation and when joined.


def random_baskets(rng, most=40):
    chances = [rng.choice([0.1, 0.3, 0.5, 0.8, 1]) for _ in ITEMS]
    baskets = [
        {item for item, p in zip(ITEMS, chances, strict=True) if rng.random() < p} for _ in range(rng.randint(1, most))
    ]
    for basket in baskets:
        if "a" in basket and rng.random() < 0.9:
            basket.add("c")
    return [*baskets, set(ITEMS)]


def random_settings(rng):
    def some():
        return rng.sample(ITEMS, rng.randint(1, 3))

    choices = {
        "min_confidence": lambda: rng.choice([0, 0.3, "2/3", 0.8, 1]),
        "min_lift": lambda: rng.choice([1, 1.1, 1.5]),
        "max_size": lambda: rng.randint(1, 4),
        "max_antecedent": lambda: rng.randint(1, 3),
        "max_consequent": lambda: rng.randint(1, 2),
        "kind": lambda: rng.choice(["closed", "maximal"]),
        "consequent": some,
        "antecedent": some,
        "require": some,
        "exclude": some,
        "drop_redundant": lambda: True,
        "min_improvement": lambda: rng.choice([0, 0.05, 0.1]),
        "significance": lambda: rng.choice([0.05, 0.5, 1]),
        "correction": lambda: rng.choice(["bonferroni", "bh"]),
    }
    settings = {name: choose() for name, choose in choices.items() if rng.random() < 0.2}
    thresholds = [{"min_count": rng.randint(1, 6)}, {"min_support": rng.choice([0.05, 0.125, 0.28])}]
    if settings.get("kind") != "maximal":
        thresholds.append({"top": rng.randint(1, 12), "no_rules": rng.random() < 0.2})
    return settings | rng.choice(thresholds)
