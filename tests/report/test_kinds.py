"""Values, later orders and segments, each from content that is put together here."""

from dataclasses import replace
from decimal import Decimal
from functools import cache

import numpy as np
import pytest

from miner import RuleComparison
from miner.records import VALUES, Rule
from miner.report import SegmentsContent
from miner.report.matrix import MAX_COLUMNS, MAX_ROWS, matrix_of
from miner.rules.measures import NAMES, Counts
from tests.report.reading import cells, chromium_only, downloaded, each, open_rule, overflowing, said, sides, texts


@cache
def measures(*counts):
    return Counts(*(np.array([count]) for count in counts[:3]), counts[3]).records()[0]


@chromium_only
def test_values_show_in_the_findings_the_table_the_rule_and_the_product(content, write, view):
    worth = {
        (("milk",), ("tea",)): ("12.675", "10", "2.675"),
        (("jam",), ("bread",)): ("167839.1700", "167840", "-0.83"),
        (("jam",), ("butter",)): ("-9", "-4", "-5"),
    }

    def valued(rules):
        parts = (worth.get((one.antecedent, one.consequent), ()) for one in rules)
        return [
            replace(one, **dict(zip(VALUES, map(Decimal, some), strict=False)))
            for one, some in zip(rules, parts, strict=True)
        ]

    items = [replace(one, value=Decimal("30.2")) if one.items == ("tea",) else one for one in content.items]
    path = write(replace(content, rules=valued(content.rules), opening=valued(content.opening), items=items))
    page = view(path, "#product=tea")
    assert "It was worth 30.20 there." in said(page, "#product")
    assert "1.83 times the usual rate. Together they were worth 12.68 there." in said(page, "#findings")
    assert said(page, "#richest") == "Worth most: jam → bread, 167,839.17 in 2 baskets."
    for order in (["167,839.17", "12.68", "-9.00"], ["-9.00", "12.68", "167,839.17"]):
        page.click("#table th button:text-is('Value')")
        assert [row[-1] for row in cells(page)] == order + ["–"] * 6
    page.fill("[name=value]", "12.675")
    assert sides(page) == [("milk", "tea"), ("jam", "bread")]
    assert [tuple(row[name] for name in VALUES) for row in downloaded(page)[1]] == list(worth.values())[:2]
    open_rule(page, "milk", "tea")
    assert "In those 4 baskets these items were worth 12.68: 10.00 from milk and 2.68 from tea." in said(page, "#rule")
    assert overflowing(view(path, width=770)) == []


def test_without_values_nothing_speaks_of_them(page):
    assert not {"value", "worth"} & set(said(page, "body").lower().split())


def later_rule(rule_id, antecedent, consequent, *counts):
    kept = {*NAMES[:4], "support", "confidence", "lift", "leverage", "excess_baskets"}
    figures = {name: value if name in kept else None for name, value in vars(measures(*counts)).items()}
    return Rule(rule_id, (antecedent,), (consequent,), (antecedent,), (consequent,), **figures)


def test_later_order_rules_speak_of_customers(content, write, view):
    rules = [later_rule("a" * 16, "tea", "tea", 6, 7, 8, 16), later_rule("b" * 16, "jam", "bread", 1, 2, 4, 16)]
    trends = {rule.rule_id: {1: (rule.support_count, rule.antecedent_count, rule.consequent_count)} for rule in rules}
    version = replace(content.version, rule_count=2)
    later = replace(content, version=version, rules=rules, opening=rules, trends=trends, later="60d")
    page = view(write(replace(later, segment="Country=Eire")), "#product=jam")
    assert "2 rules about what customers buy later, from 16 customers with Country=Eire." in said(page, "header")
    sentences = [
        "Of the 7 customers who bought tea, 6 bought tea again within 60 days",
        "Of the 2 customers who bought jam, 1 bought bread within 60 days",
    ]
    assert texts(page, "#findings li a") == sentences
    assert cells(page)[0] == ["tea", "tea", "6", "37.5%", "85.7%", "1.71", "2.5"]
    assert "Bought by 2 of 16 customers: 12.5%. What follows it" in said(page, "#product")
    page.click("#findings li a")
    assert f"{sentences[0]}. That is 85.7%, against 50.0% of all customers" in said(page, "#rule")
    assert "basket" not in said(page, "body").lower()


def compared(antecedent, consequent, segment, inside, outside, p_value):
    left, right = measures(*inside), measures(*outside)
    fields = (f"{antecedent}>{consequent}", (antecedent,), (consequent,), (antecedent,), (consequent,))
    return RuleComparison(*fields, "both", left, right, p_value, f"Country={segment}")


def segments(content, sizes, comparisons):
    versions = {
        f"Country={value}": replace(content.version, ruleset=f"shop/Country={value}", basket_count=size)
        for value, size in sizes.items()
    }
    return SegmentsContent("shop/Country", "Country", content.dataset, content.flags, versions, comparisons)


def test_segments_stand_side_by_side(content, write, view):
    odd = '<b a="1">=\x1b'
    comparisons = [
        compared("jam", "bread", "Eire", (2, 2, 9, 100), (5, 20, 50, 200), 0.9),
        compared("jam", "bread", odd, (5, 20, 50, 200), (2, 2, 9, 100), 0.9),
        compared("milk", "tea", "Eire", (40, 50, 60, 100), (10, 50, 60, 200), 1e-6),
        compared("milk", "tea", odd, (10, 50, 60, 200), (40, 50, 60, 100), 0.05),
        compared("tea", "milk", "Eire", (40, 60, 50, 100), (10, 60, 50, 200), 1e-5),
        compared("tea", "scone", "Eire", (50, 60, 50, 100), (0, 60, 0, 200), 1e-9),
        compared("salt", "egg", odd, (0, 0, 5, 200), (3, 4, 5, 100), None),
    ]
    path = write(segments(content, {"Eire": 100, odd: 200}, comparisons))
    page = view(path)
    assert "5 rules across 2 segments by Country, with 3 significant differences." in said(page, "header")
    assert texts(page, "#matrix th") == ["Rule", "Eire", '<b a="1">=\\x1b']
    # Scones were only ever sold in Eire, which is no difference in habit.
    assert cells(page, "#matrix") == [
        ["milk → tea", "80▲", "20▼"],
        ["jam → bread", "100", "25"],
        ["tea → scone", "83†", "–"],
        ["salt → egg", "–", "–†"],
    ]
    assert page.get_attribute("#matrix .significant", "title") == "Eire: 40 of 50 baskets. Elsewhere: 10 of 50."
    assert each(page, "#matrix .significant", "one.classList[1]") == [
        "more-3",
        "less-3",
    ]
    assert said(page, "#findings li").startswith(
        "Eire: Of the 50 baskets with milk, 40 also have tea Elsewhere it is 10"
    )
    assert "These are 4 of 5 rules" in said(page, "#left-out")
    assert texts(page, ".command")[0] == "miner report shop/Country=Eire"


@pytest.mark.parametrize("width", [390, 770])
def test_many_segments_fit_and_say_what_is_left_out(content, write, view, width):
    sizes = {f"Land {n}": 1000 - n for n in range(MAX_COLUMNS + 2)}
    smallest = list(sizes)[-1]
    comparisons = [
        compared(f"a{n}", "b", land, (9, 9, 9, 100), (1, 9, 9, 100), 0.01 if (n, land) == (7, smallest) else 1)
        for n in range(MAX_ROWS + 1)
        for land in sizes
    ]
    page = view(write(segments(content, sizes, comparisons)), width=width)
    assert texts(page, "#matrix th")[1:] == [*list(sizes)[: MAX_COLUMNS - 1], smallest]
    assert cells(page, "#matrix")[0] == ["a7 → b", *["100"] * (MAX_COLUMNS - 1), "100▲"]
    assert f"{MAX_ROWS} of {MAX_ROWS + 1} rules" in said(page, "#left-out")
    assert f"{MAX_COLUMNS} of {MAX_COLUMNS + 2} segments" in said(page, "#left-out")
    assert overflowing(page) == []


def test_segments_with_no_rules(content, write):
    empty = segments(content, {"Eire": 100}, [])
    assert matrix_of(empty).rows == []
    assert "There are no rules to compare" in write(empty).read_text(encoding="utf-8")
