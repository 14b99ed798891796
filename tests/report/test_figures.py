import pytest

from miner.cli import tables
from miner.report.figures import counted, fixed, percent
from miner.text.phrases import when_later


@pytest.mark.parametrize(
    ("share", "text"),
    [(0, "0%"), (1, "100%"), (0.99999, "99.9%"), (1 / 16, "6.2%"), (0.00123, "0.12%"), (2e-7, "0.000020%")],
)
def test_percent_never_rounds_to_none_or_all(share, text):
    assert percent(share) == text


def test_numbers_are_grouped_and_nouns_agree():
    assert [counted(1, "rule"), counted(0, "rule"), counted(1200, "rule")] == ["1 rule", "0 rules", "1,200 rules"]
    assert fixed(1234.375) == "1,234.38"


def test_the_template_the_script_and_the_terminal_round_alike(page):
    ratios = [(part, whole) for whole in (8, 16, 80, 200, 400, 1000) for part in range(1, whole)]
    shares, lifts = [part / whole for part, whole in ratios], [3001 * part / whole for part, whole in ratios]
    in_terminal = [list(map(tables.percent, shares)), [tables.number(lift, ",.2f") for lift in lifts]]
    assert [list(map(percent, shares)), list(map(fixed, lifts))] == in_terminal
    script = page.text_content("script[type=module]").partition("// Making elements")[0]
    written = f"([shares, lifts]) => {{ {script}; return [shares.map(percent), lifts.map(lift => fixed(lift))] }}"
    assert page.evaluate(written, [shares, lifts]) == in_terminal


@pytest.mark.parametrize(
    ("span", "new_only", "when"),
    [
        ("60d", False, "within 60 days"),
        ("1w", False, "within 1 week"),
        ("90min", False, "within 90 minutes"),
        ("next", False, "in their next order"),
        ("any", True, "later for the first time"),
    ],
)
def test_a_span_is_put_in_words(span, new_only, when):
    assert when_later(span, new_only=new_only) == when
