"""Values, adjusted lifts, later orders, outcomes and what is different lately, each beside its command."""

import random
import re
from datetime import date, timedelta

import pytest

from miner.records import VALUES
from tests.report.reading import (
    cells,
    chromium_only,
    downloaded,
    open_rule,
    overflowing,
    rule_ids,
    said,
    texts,
    visible,
)
from tests.report.shops import add_rows, run


def day(number):
    return date(2024, 1, 1) + timedelta(days=number)


@chromium_only
def test_values_show_in_the_findings_the_table_the_rule_and_the_product(shared, write, view):
    # The bundle that is worth most is no rule.
    rows = [{"items": "mt", "paid": "1.5875"}] * 4 + [{"items": items, "paid": 500} for items in ["xy", *"xyxy"] * 2]
    add_rows(shared, "worth", rows, value="paid")
    shared.mine("worth", min_count=2, min_confidence=0.9)
    page = view(path := write(shared, "worth"), "#product=t")
    assert "It was worth 6.35 there." in said(page, "#product")
    assert "3.50 times the usual rate. Together they were worth 12.70." in said(page, "#findings")
    richest = "Worth most, of this version’s sets of several items: x + y, 2,000.00 in 2 baskets."
    assert said(page, "#richest") == richest
    rules = shared.rules("worth")
    assert [[row[name] for name in VALUES] for row in downloaded(page)[1]] == [
        [str(getattr(rule, name)) for name in VALUES] for rule in rules
    ]
    open_rule(page, "m", "t")
    assert "In those 4 baskets these items were worth 12.70: 6.35 from m and 6.35 from t." in said(page, "#rule")
    assert overflowing(view(path, width=770)) == []
    shared.mine("worth", name="worth sets", min_count=2, no_rules=True)
    assert said(view(write(shared, "worth sets")), "#richest") == richest


def test_a_change_in_value_alone_is_counted(store, write, view, caplog):
    for paid in (1, 2):
        rows = [{"basket": n, "items": "ab" if n < 3 else "cd", "paid": paid if n < 3 else 1} for n in range(5)]
        add_rows(store, "shop", rows, value="paid", on_repeat="replace")
        store.mine("shop", min_count=2)
    page = view(write(store))
    assert "0 added, 0 removed, 0 changed, and 2 changed in value alone." in said(page, "header")
    with caplog.at_level("INFO", "miner"):
        assert store.diff("shop") == []
    assert "2 more rules changed in value alone" in caplog.text


def test_a_plain_page_speaks_of_no_values_and_no_adjusted_lift(page):
    assert not {"value", "worth", "adjusted", "lately"} & set(said(page, "body").lower().split())


def test_later_order_rules_speak_of_customers_orders_and_the_span(shared, write, view):
    orders = [(0, "ab"), (10, "c"), (100, "a")]
    rows = [{"items": items, "who": who, "day": day(n)} for who in range(3) for n, items in orders]
    # These two bought a, b and c, but c before the others or a and b apart.
    rows += [{"items": items, "who": 3, "day": day(n)} for n, items in [(0, "c"), (1, "ab"), (2, "c")]]
    rows += [{"items": items, "who": 4, "day": day(n)} for n, items in [(0, "a"), (1, "b"), (2, "c")]]
    rows += [{"items": "z", "who": who, "day": day(0)} for who in (5, 6)]
    add_rows(shared, "orders", rows, customer="who", time="day")
    notices = run(shared, "mine", "orders", "--later", "60d", "--new-only", "--min-count", "3").stderr
    (too_recent,) = (line for line in notices.splitlines() if line.startswith("Too recent"))
    assert "3 of 17 baskets" in too_recent
    page, when = view(write(shared, "orders"), "#product=a"), "within 60 days for the first time"
    assert f"3 rules about what customers buy {when}, from 7 customers." in said(page, "header")
    for place in ("#product", "#findings"):
        assert all(words in said(page, place) for words in (when, "in one order", too_recent)), place
    open_rule(page, "a + b", "c")
    assert f"Of the 4 customers who had a + b in one order, 3 bought c {when}. That is 75.0%" in said(page, "#rule")
    assert too_recent in said(page, "#rule")
    assert "basket" not in said(page, "body").replace(too_recent, "").lower()


@pytest.mark.parametrize(
    ("described", "settings"),
    [({"outcome": "failed=yes"}, {}), ({"layout": "table"}, {"preset": "causes", "consequent": "failed=yes"})],
    ids=["outcome", "consequent"],
)
def test_an_outcome_leads_with_its_causes(shared, write, view, tmp_path, caplog, described, settings):
    caplog.set_level("INFO", "miner")
    rows = ["old,eu,yes"] * 30 + ["old,eu,no"] * 470 + ["new,us,yes"] * 10 + ["new,us,no", "new,eu,no"] * 1745
    (tmp_path / "log.csv").write_text("\n".join(["client,region,failed", *rows]))
    shared.ingest(name := f"log {len(settings)}", tmp_path / "log.csv", **described)
    shared.mine(name, **settings)
    page = view(write(shared, name))
    assert "about what leads to failed=yes, from 4,000 rows. It is in 40 of them: 1.0%." in said(page, "header")
    assert rule_ids(page, "#findings") == [rule.rule_id for rule in shared.rules(name)]
    (reach,) = (line for line in caplog.messages if line.startswith("The rules account for"))
    assert reach in said(page, "#findings")
    assert said(page, "#findings li") == (
        "Of the 500 rows with client=old, 30 have failed=yes That is 6.00 times the overall rate, "
        "and 75.0% of all 40 cases. These rows 6.0% All rows 1.0%"
    )
    assert texts(page, "#table th") == [
        "If a row has",
        "Rows",
        "Cases",
        "Rate",
        "Share of cases",
        "Lift",
        "Extra cases",
    ]
    assert cells(page)[0] == ["client=old", "500", "30", "6.0%", "75.0%", "6.00", "25.0"]
    assert page.get_attribute("#pick", "placeholder") == "Pick a condition"
    page.click("#items a:has-text('client=old')")
    page.click("#product-item tbody tr")
    assert "These rows hold 75.0% of all 40 cases." in said(page, "#rule")
    assert not re.findall(r"basket|product|tends|\bitems?\b", said(page, "body").lower())
    assert not visible(page, ".charts")
    shared.mine(name, min_lift=1000, **settings | {"consequent": "failed=yes", "preset": "causes"})
    page = view(write(shared, name))
    assert "0 rules about what leads to failed=yes, from 4,000 rows." in said(page, "header")
    assert not visible(page, "#findings")


def test_adjusted_lifts_and_what_is_different_lately(shared, write, view):
    rng, rows = random.Random(1), []
    for number in range(3000):
        is_recent, items = number >= 2000, {rng.choice("uvwxyz")}
        if rng.random() < 0.25:  # Buyers of tea stop taking a scone, and others take it up.
            items |= {"tea", "scone"} if rng.random() < (0.15 if is_recent else 0.8) else {"tea"}
        elif rng.random() < (0.3 if is_recent else 0.05):
            items.add("scone")
        if rng.random() < 0.2:  # Jam runs out.
            items |= {"bread", "jam"} if rng.random() < 0.7 and not is_recent else {"bread"}
        rows.append({"items": sorted(items), "day": day(number * 90 // 3000)})
    add_rows(shared, "café", rows, time="day")
    shared.mine("café")
    page, first = view(write(shared, "café")), shared.rules("café")[0]
    assert f"{first.lift:.2f} times the usual rate (adjusted: {first.adjusted_lift:.2f})." in said(page, "#findings li")
    assert cells(page)[0][texts(page, "#table th").index("Adjusted lift")] == f"{first.adjusted_lift:.2f}"
    habits, sales = run(shared, "compare", "café", "--last", "30d").stdout.split("Changed sales")
    for place, printed in (("#habits", habits), ("#sales", sales)):
        lines = [line for line in printed.splitlines() if "%" in line]
        assert len(cells(page, place)) == len(lines) > 0
        for (left, right, way, figures, _), line in zip(cells(page, place), lines, strict=True):
            subject = f"{left} ⇒ {right}" if place == "#habits" else left
            assert re.match(f" *{subject.replace(' + ', ', ')} +{way} +{figures.removesuffix('0%')}", line)
    assert {"tea", "scone", "weaker"} < set(cells(page, "#habits")[0])
    assert ["jam", "bread", "down"] in [row[:3] for row in cells(page, "#sales")]
    add_rows(shared, "café", rows[:1])
    shared.update("café")
    assert not visible(view(write(shared, "café", version=1)), "#lately")
