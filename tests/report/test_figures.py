import pytest

from miner.report.figures import counted, fixed, percent


@pytest.mark.parametrize(
    ("share", "text"),
    [(0, "0%"), (1, "100%"), (0.99999, "99.9%"), (1 / 16, "6.3%"), (0.00123, "0.12%"), (2e-7, "0.000020%")],
)
def test_percent_never_rounds_to_none_or_all(share, text):
    assert percent(share) == text


def test_numbers_are_grouped_and_nouns_agree():
    assert [counted(1, "rule"), counted(0, "rule"), counted(1200, "rule")] == ["1 rule", "0 rules", "1,200 rules"]
    assert fixed(1234.125) == "1,234.13"
