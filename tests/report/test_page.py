"""What a page says, made through the API and opened in a browser."""

import shlex
from dataclasses import replace

import pytest

from miner.report.content import MAX_CHANGES, MAX_ROWS, MAX_VERSIONS
from tests.report.reading import cells, chromium_only, downloaded, each, open_rule, said, sides, texts, visible
from tests.report.shops import BASKETS, add, content_of, run, three_versions

AWKWARD = [
    "<img src=x onerror=console.error(1)>",
    "</script><script>console.error(2)</script>",
    "<!--<script>",
    "</style></title></svg>",
    "\"double\" 'single' `back`",
    "&amp; &lt; \\u003c \\",
    "{{ 7 * 7 }} {% raw %} ${1}",
    "=1+1 [bold]x[/bold]",
    "__proto__",
    "a, b + c",
    "line\u2028separator",
    "全脂牛奶 🥛 חלב",
]
CONTROLS = {"\x1b[31mred": r"\x1b[31mred", "two\nlines": r"two\nlines", "a\u202eb": r"a\u202eb"}


def test_a_first_version_shows_its_rules_items_and_settings(shared, page):
    assert "9 rules about which items go together, from 16 baskets" in said(page, "header")
    assert sides(page) == [(" + ".join(r.antecedent), " + ".join(r.consequent)) for r in shared.rules("shop")]
    assert ["butter", "bread", "6", "37.5%", "100%", "2.00", "3.0"] in cells(page)
    assert said(page, "#items li") == "bread 8 50.0%"
    assert "--min-count 2" in said(page, "#about")
    assert "may be luck" in said(page, "#findings")
    assert "first version" in said(page, "#changes")
    assert visible(page, ".notice") == 0


def test_it_opens_with_the_rules_that_mine_opens_with(shared, write, view):
    shown = run(shared, "mine", "shop", "--name", "opening", "--min-count", "2").stdout
    in_terminal = [line.split()[-1] for line in shown.splitlines() if "⇒" in line]
    page = view(write(shared, "opening"))
    found = each(page, "#findings li", "one.dataset.rule")
    assert found == in_terminal[:5]
    # The table and the graph take the same direction of the first.
    assert page.get_attribute("#table tbody tr", "data-rule") == found[0]
    assert page.get_attribute("#graph path", "data-rule") == found[0]


def test_the_graph_does_not_repeat_itself(shared, page):
    drawn = each(page, "#graph path", "one.dataset.rule")
    items = {rule.rule_id: frozenset(rule.antecedent + rule.consequent) for rule in shared.rules("shop")}
    assert len({items[rule_id] for rule_id in drawn}) == len(drawn) >= 4


def test_changes_and_trends(store, write, view):
    three_versions(store, "shop")
    page = view(write(store))
    assert "Since version 2: 1 added, 1 removed, 1 changed." in said(page, "header")
    assert cells(page, "#added") == [["tea", "milk", "4 → 6", "44.4% → 54.5%", "1.60 → 1.95"]]
    assert cells(page, "#removed") == [["bread", "butter", "6 → 6", "75.0% → 46.2%", "2.25 → 1.92"]]
    assert cells(page, "#changed") == [["milk", "tea", "4 → 6", "80.0% → 85.7%", "1.60 → 1.95"]]
    open_rule(page, "tea", "milk")
    assert [row[1:] for row in cells(page, "#rule")] == [
        ["6", "24.0%", "54.5%", "1.95"],
        ["did not meet the settings"],
        ["4", "25.0%", "57.1%", "1.83"],
    ]
    assert visible(page, "#rule .confidence circle") == 2
    assert "L" not in page.get_attribute("#rule .confidence path", "d")
    store.mine("shop", name="maximal", min_count=2, kind="maximal")
    assert content_of(store, "maximal").items[0].labels == ("bread",)


def test_borderline_rules_are_counted_and_not_listed(shared, write, view):
    add(shared, "edge", ["ab"] * 49 + ["a"] * 51 + ["b"] * 200)
    shared.mine("edge", min_count=2, min_confidence=0.5)
    add(shared, "edge", ["ab"] * 3)
    shared.update("edge")
    page = view(write(shared, "edge"))
    assert "1 borderline rule" in said(page, "#borderline")
    assert "0 added, 0 removed, 0 changed. Not counted: 1 borderline." in said(page, "header")
    assert not cells(page, "#changes")


def test_only_tested_rules_are_said_to_beat_chance(shared, page):
    assert "chance" not in said(page, "#findings") + said(page, "#terms")


def test_a_finding_or_a_change_opens_its_rule(view, changed_page):
    page = view(changed_page)
    finding = said(page, "#findings li a")
    page.click("#findings li .rates")
    assert said(page, "#rule").count(finding) == 1
    page.click("#close")
    page.click("#changed tbody tr")
    assert said(page, "#rule h3") == "milk → tea"
    page.click("#close")
    page.click("#removed tbody tr")
    assert said(page, "#rule h3") == "bread → butter"
    assert "Its last figures are from version 2. Of the 8 baskets with bread, 6 also have" in said(page, "#rule")
    assert [row[1:] for row in cells(page, "#rule")] == [
        ["did not meet the settings"],
        ["6", "33.3%", "75.0%", "2.25"],
        ["6", "37.5%", "75.0%", "2.00"],
    ]
    assert visible(page, "#rule .confidence circle") == 2


def test_it_says_when_settings_changed_and_versions_are_left_out(shared, write, view):
    for step in range(MAX_VERSIONS + 1):
        shared.mine("shop", name="long", min_count=2, min_confidence=f"{40 + step}%")
    page = view(write(shared, "long"))
    assert "The settings changed" in said(page, "#changes")
    assert len(cells(page, "#versions")) == MAX_VERSIONS
    assert "Versions before 2 are left out" in said(page, "#about")


@pytest.mark.large
def test_a_large_version_says_what_it_leaves_out(shared, write, view):
    add(shared, "large", [["x", "y"]] * 3)
    shared.mine("large", min_count=2, min_confidence=0.5)
    add(shared, "large", ["abcdefghij"] * 2)
    shared.update("large")
    added, held = 3**10 - 2 * 2**10 + 1, len(content_of(shared, "large").rules)
    page = view(write(shared, "large"))
    notice = said(page, "#left-out")
    assert MAX_ROWS <= held < MAX_ROWS + 100
    assert f"holds {held:,} of {added + 2:,} rules: the {MAX_ROWS:,} strongest" in notice
    assert f"other {added + 2 - held:,}" in notice
    assert f"{added:,} rules added" in said(page, "#added")
    assert f"The {MAX_CHANGES} most notable" in said(page, "#added")
    assert len(cells(page, "#added")) == MAX_CHANGES
    first = sides(page)
    page.click("#forward")
    assert said(page, "#range") == f"21–40 of {held:,}"
    assert not set(first) & set(sides(page))
    page.click("#back")
    assert sides(page) == first
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    assert (len(cells(page)), texts(page, "#unprinted")) == (
        200,
        ["The first 200 are printed. Download CSV has them all."],
    )


def test_a_removed_rule_opens_where_nothing_is_left(shared, write, view):
    for count in (2, 99):
        shared.mine("shop", name="emptied", min_count=count)
    page = view(write(shared, "emptied"))
    page.click("#removed tbody tr")
    assert "Its last figures are from version 1" in said(page, "#rule")


@pytest.mark.parametrize("name", ["Ann's $HOME; shop", "-x"])
def test_every_command_on_the_page_works(shared, write, view, name):
    dataset = f"{name} data"
    for confidence, baskets in ((0.5, BASKETS[:4]), (0.5, BASKETS[4:]), (0.8, ["x"])):
        add(shared, dataset, baskets)
        shared.mine(dataset, name=name, min_count=2, min_confidence=confidence)
    whole = content_of(shared, name, 2)
    version = replace(whole.version, verified=False)
    added = replace(whole.changes["added"], listed=whole.changes["added"].listed[:1])
    cut = replace(whole, version=version, rules=whole.rules[:-1], changes={**whole.changes, "added": added})
    commands = [shlex.split(command) for command in texts(view(write(cut)), ".command")]
    shown = {words[1]: run(shared, *words[1:]).stdout for words in commands if words[0] == "miner"}
    assert shown.keys() == {"rules", "diff", "update", "itemsets"}
    assert len(shown["rules"].splitlines()) - 1 == 9
    assert len(shown["diff"].splitlines()) - 1 == len(shared.diff(name, 1, 2)) > 1


def test_a_page_goes_to_stdout(shared, shop_page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert run(shared, "report", "shop", "-o", "-").stdout_bytes == shop_page.read_bytes()
    assert not list(tmp_path.iterdir())


def test_no_rules(shared, write, view):
    shared.mine("shop", name="none", min_count=4, min_lift=5)
    page = view(write(shared, "none"))
    assert said(page, "#rules h2") == "No rules"
    assert "Looser settings may find some: miner profile shop" in said(page, "#rules")
    assert texts(page, "#items bdi") == ["bread", "tea", "butter", "milk"]
    assert len(cells(page)) == 6
    shared.mine("shop", name="nothing", min_count=9, no_rules=True)
    page = view(write(shared, "nothing"))
    assert said(page, "#itemsets h2") == "No itemsets"
    assert "No item is frequent" in said(page, "#items")


@chromium_only
def test_a_version_of_itemsets_shows_them(shared, write, view):
    shared.mine("shop", name="sets", min_count=2, no_rules=True)
    page = view(write(shared, "sets"))
    assert "10 frequent itemsets, from 16 baskets" in said(page, "header")
    assert "Looser" not in said(page, "body")
    assert said(page, "#findings li") == "bread + butter 6 37.5%"
    assert [row[0] for row in cells(page)] == [" + ".join(one.items) for one in shared.itemsets("sets")]
    page.fill("#search", "jam")
    page.fill("[name=size]", "3")
    assert cells(page) == [["bread + butter + jam", "3", "2", "12.5%"]]
    items = "bread, butter, jam"
    row = {"items": items, "labels": items, "support_count": "2", "basket_count": "16", "support": "0.125"}
    assert downloaded(page) == ("sets-itemsets-v1.csv", [row])
    page.click("#items a:has-text('milk')")
    assert cells(page, "#product-members") == [["milk + tea", "4", "25.0%"]]


@pytest.mark.parametrize(
    "settings",
    [{"kind": "maximal"}, {"kind": "closed"}, {"consequent": "jam"}, {"require": "jam"}, {"exclude": "bread"}],
    ids=str,
)
def test_frequent_items_are_those_of_the_baskets_whatever_was_mined(shared, settings):
    shared.mine("shop", name="some", min_count=2, **settings)
    found = [(*one.items, one.support_count) for one in content_of(shared, "some").items]
    assert found == [("bread", 8), ("tea", 7), ("butter", 6), ("milk", 5), ("jam", 2)]


def test_frequent_items_are_of_the_level_that_was_mined(shared, tmp_path):
    (tmp_path / "aisles.csv").write_text("item,aisle\nmilk,dairy\nbutter,dairy\ntea,drinks\n")
    shared.ingest("aisles", BASKETS, groups=f"aisle={tmp_path / 'aisles.csv'}")
    shared.mine("aisles", min_count=2, level="aisle")
    found = [(*one.items, one.support_count) for one in content_of(shared, "aisles").items]
    assert found == [("aisle=dairy", 11), ("aisle=drinks", 7)]


def test_rules_that_are_all_alike_and_no_better_than_chance(shared, write, view):
    add(shared, "alike", ["ab", "ab"])
    shared.mine("alike", min_count=2)
    page = view(write(shared, "alike"))
    assert "Nothing does" in said(page, "#findings")
    assert visible(page, "#scatter circle")
    assert texts(page, "#legend span") == ["≤ 1"]


@pytest.mark.parametrize("as_labels", [False, True])
def test_names_stay_text(shared, write, view, as_labels):
    shown, dataset = {name: name for name in AWKWARD} | CONTROLS, f"awkward {as_labels}"
    items = {f"item{number}" if as_labels else name: name for number, name in enumerate(shown)}
    labels = items if as_labels else None
    add(shared, dataset, [["other"]] * 2, labels)
    shared.mine(dataset, min_count=2, min_confidence=0.5)
    add(shared, dataset, [[item, "milk"] for item in items] * 2, labels)
    shared.update(dataset)
    page = view(write(shared, dataset))
    for place in ("#table", "#graph", "#added", "#items"):
        assert set(texts(page, f"{place} bdi")) - {"milk", "other"} == set(shown.values()), place
    assert len(texts(page, "#findings bdi")) == 10
    assert set(texts(page, "#findings bdi")) <= {"milk", *shown.values()}
    # For each name: search for it, open its rule, and follow its link in the list of items to the table.
    seen = page.evaluate(
        """names => names.map(name => {
            const one = (selector) => document.querySelector(selector);
            one("#clear").click();
            one("#search").value = name;
            one("#search").dispatchEvent(new Event("input", { bubbles: true }));
            one("#table tbody tr").click();
            const rule = one("#rule h3").textContent;
            [...document.querySelectorAll("#items a")].find(link => link.textContent === name).click();
            one("#product a").click();
            return [rule, one("#product h2 bdi").textContent, one("#matches").textContent];
        })""",
        list(shown.values()),
    )
    assert seen == [[f"{name} → milk", name, f"1 of 15 rules, with {name}"] for name in shown.values()]
    assert (len(texts(page, "img")), len(texts(page, "script"))) == (0, 2)


def test_items_that_share_a_label_can_be_told_apart(shared, write, view):
    add(shared, "mugs", [["17", "23"]] * 2 + [["23", "42"]] * 2, {"17": "Mug", "23": "Mug", "42": "Tea"})
    shared.mine("mugs", min_count=2, min_confidence=1)
    page = view(write(shared, "mugs"))
    assert set(sides(page)) == {("Mug (code 17)", "Mug (code 23)"), ("Tea", "Mug (code 23)")}
    for text, found in [('"mug"', 2), ("Mug (code 17)", 1), ("code", 0)]:
        page.fill("#search", text)
        assert len(sides(page)) * visible(page, "#table") == found, text
    page.fill("#search", "42")
    assert sides(page) == [("Tea", "Mug (code 23)")]


@chromium_only
def test_without_javascript_the_summary_still_reads(browser, shop_page):
    with browser.new_context(java_script_enabled=False) as context:
        page = context.new_page()
        page.goto(shop_page.as_uri())
        assert "Of the 5 baskets with milk, 4 also have tea" in said(page, "#findings")
        assert visible(page, "noscript .notice")
        assert not visible(page, "#search")
        assert not visible(page, "#pick")


@chromium_only
def test_the_policy_stops_other_scripts_and_loads(page, tmp_path):
    other = tmp_path / "other.css"
    other.write_text("h1 { display: none }")
    page.evaluate("document.body.append(Object.assign(document.createElement('script'), {text: 'window.ran = 1'}))")
    assert page.evaluate("window.ran") is None
    with pytest.raises(Exception, match="Content Security Policy"):
        page.add_style_tag(url=other.as_uri())
    assert visible(page, "h1")
    assert page.complaints
    page.complaints.clear()
