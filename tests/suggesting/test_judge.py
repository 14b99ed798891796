"""The corpus's judge passes right options, and tells the ways of being wrong apart."""

from types import SimpleNamespace

import pytest

from tests.suggesting.corpus import SHAPES, example, judge


def verdict(made, sure=True, **changes):
    return judge(made, [SimpleNamespace(options=made.options | changes, sure=sure)] if made.options else [])


@pytest.mark.parametrize("shape", SHAPES)
def test_right_options_pass(shape, tmp_path):
    found = verdict(example(SHAPES.index(shape), tmp_path))
    assert (found.right, found.problem) == (True, "")


@pytest.mark.parametrize("shape", ["returns, status and fees", "database with a table of statuses"])
def test_filters_do_not_decide_what_is_right(shape, tmp_path):
    made = example(SHAPES.index(shape), tmp_path)
    for changes in ({"where": "1 = 1"}, {"ignore_item": ("*1*", "*e*")}):
        found = verdict(made, **changes)
        assert (found.right, found.purchases_only, found.value_right) == (True, False, False)


def test_a_second_reading_is_right_only_in_doubt(tmp_path):
    made = example(SHAPES.index("customer and day"), tmp_path)
    customer, day = made.options["basket"]
    assert verdict(made, sure=False, basket=(customer,)).right
    assert not verdict(made, basket=(customer,)).right
    assert not verdict(made, sure=False, basket=(day,)).right
    assert not judge(made, []).right
