import pytest

import miner
from miner.report.figures import counted, fixed, percent
from miner.report.page import findings


@pytest.mark.parametrize(
    ("share", "text"),
    [(0, "0%"), (1, "100%"), (0.99999, "99.9%"), (1 / 16, "6.3%"), (0.00123, "0.12%"), (2e-7, "0.000020%")],
)
def test_percent_never_rounds_to_none_or_all(share, text):
    assert percent(share) == text


def test_numbers_are_grouped_and_nouns_agree():
    assert [counted(1, "rule"), counted(0, "rule"), counted(1200, "rule")] == ["1 rule", "0 rules", "1,200 rules"]
    assert fixed(1234.125) == "1,234.13"


def test_findings_open_with_what_is_most_correlated_and_no_fluke(sqlite_url):
    store = miner.connect(sqlite_url)
    common = [["milk", "bread"]] * 300 + [["milk"], ["bread"]] * 150 + [["soap"]] * 300
    store.ingest(
        "d", [*common, *[["gin", "tonic"]] * 20, ["gin"], ["odd", "once"], *[[str(n), "soap"] for n in range(50)]]
    )
    store.mine("d", min_count=1, min_confidence=0)
    found = [{*rule.antecedent, *rule.consequent} for rule in findings(list(store.rules("d")))]
    assert found[:2] == [{"gin", "tonic"}, {"milk", "bread"}]
