import pytest

import miner


def test_explain_takes_a_rule_by_items_or_labels():
    store = miner.connect(":memory:")
    baskets = [["1", "2", "age=>30"], ["3", "4", "1"]]
    store.ingest("d", baskets, labels={"1": "Comb, Large", "2": "Soap", "3": "Twin", "4": "Twin"})
    store.mine("d", min_count=1)
    for written, expected in [
        ("2=>1", (("2",), ("1",))),
        (" soap, Comb, Large ⇒ age=>30", (("1", "2"), ("age=>30",))),
        ('{age=>30} => {"Comb, Large", 2}', (("age=>30",), ("1", "2"))),
    ]:
        rule = store.explain("d", written).rule
        assert (rule.antecedent, rule.consequent) == expected
    for written, message in [
        ("Soup => 1", "Did you mean 'Soap'"),
        ("2 => Twin", "itself: 3, 4"),
        ("Twin => 1", "share"),
    ]:
        with pytest.raises(miner.MinerError, match=message):
            store.explain("d", written)
