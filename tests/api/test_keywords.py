"""The verbs' typed keywords, against the options' declarations and against mypy."""

import inspect
import os
import re
import subprocess
import sys
from collections.abc import Iterable
from fractions import Fraction
from pathlib import Path
from types import NoneType, UnionType
from typing import Literal, Union, get_args, get_origin, get_overloads, get_type_hints

import pytest

import miner
from miner.options.declaring import declared
from miner.options.description import FILE_OPTIONS, TABLE_OPTIONS, Description
from miner.options.filters import ItemsetFilters, RuleFilters
from miner.options.offering import Offering
from miner.options.settings import Settings

OPTIONS = {
    "suggest": (Description, FILE_OPTIONS),
    "ingest": (Description, FILE_OPTIONS),
    "attach": (Description, TABLE_OPTIONS),
    "mine": (Settings, declared(Settings)),
    "rules": (RuleFilters, declared(RuleFilters)),
    "itemsets": (ItemsetFilters, declared(ItemsetFilters)),
    "recommend": (Offering, declared(Offering)),
}
# A comment names the error that its line should give.
PROGRAM = """
from fractions import Fraction
from pathlib import Path
from typing import assert_type

import pandas

import miner

store = miner.connect()
store.ingest("d", "a.csv", basket=["day", "till"], item=2, labels={7: "tea"}, groups={"aisle": Path("aisles.csv")})
store.ingest("d", pandas.DataFrame(), labels=pandas.Series(["tea"]), groups={"aisle": pandas.DataFrame()})
store.attach("d", table="t", segment={"shop": "upper(shop)"}, where=["a > 0", "b > 0"], time=None)
assert_type(store.mine("d", name="e", min_support="1%", min_lift=Fraction(3, 2), kind="closed"), miner.Version)
assert_type(store.mine("d", by="shop", min_baskets=5, preset="recommend", top=3), miner.Listing[miner.Version])
store.rules("d", item=7, min={"value": 500}, min_confidence=0.5)
store.recommend("d", baskets={"ann": ["tea"]}, fill=True)
store.mine("d", min_suport=0.1)  # call-overload
store.mine("d", max_size="3")  # call-overload
store.mine("d", kind="close")  # call-overload
store.suggest("a.csv", baskett="id")  # call-arg
store.ingest("d", "a.csv", fold_case="yes")  # arg-type
store.attach("d", table="t", sheet="Orders")  # call-arg
store.rules("d", min_lift=[1])  # arg-type
store.itemsets("d", min_confidence=0.5)  # call-arg
store.recommend("d", "tea", fil=True)  # call-arg
"""


def further_keywords(function):
    """The annotation of its `**` parameter, if it has one."""
    parameters = inspect.signature(function).parameters.values()
    return next((one.annotation for one in parameters if one.kind is one.VAR_KEYWORD), None)


def members(hint):
    return set(get_args(hint)) - {NoneType} if get_origin(hint) in (Union, UnionType) else {hint}


def choices(hint):
    return {word for one in members(hint) if get_origin(one) is Literal for word in get_args(one)} - {""}


def fits(hint, option, stored):
    """`stored` is the type of the option once it is parsed."""
    accepted = members(hint)
    is_repeatable = any(get_origin(one) is Iterable for one in accepted)
    if option.typed_as in (bool, int):
        return accepted == {option.typed_as}
    if choices(stored):
        return len(accepted) == 1 and choices(hint) == choices(stored)
    if Fraction in members(stored):
        return accepted == {str, float, Fraction}
    return str in accepted and is_repeatable == (option.typed_as == list[str])


def test_no_other_verb_takes_further_keywords():
    verbs = inspect.getmembers(miner.Miner, inspect.isfunction)
    assert {name for name, verb in verbs if further_keywords(verb)} == set(OPTIONS)


@pytest.mark.parametrize("name", OPTIONS)
def test_keywords_are_the_declared_options(name):
    verb, (group, options) = getattr(miner.Miner, name), OPTIONS[name]
    (keywords,) = {get_args(further_keywords(one))[0] for one in (verb, *get_overloads(verb))}
    hints, stored = get_type_hints(keywords), get_type_hints(group)
    assert hints.keys() == options.keys() == keywords.__optional_keys__
    assert [key for key, hint in hints.items() if not fits(hint, options[key], stored[key])] == []
    assert [key for key, hint in hints.items() if NoneType not in get_args(hint)] == []


def test_the_overloads_of_mine_have_all_its_parameters():
    by_segment, whole = (inspect.signature(one).parameters.keys() for one in get_overloads(miner.Miner.mine))
    assert by_segment == whole | {"min_baskets"} == inspect.signature(miner.Miner.mine).parameters.keys()


@pytest.mark.large
def test_mypy_reports_wrong_keywords_and_no_others(tmp_path):
    (tmp_path / "program.py").write_text(PROGRAM)
    command = [sys.executable, "-m", "mypy", "--strict", "--follow-imports=silent", "program.py"]
    environment = os.environ | {"MYPYPATH": str(Path(miner.__file__).parents[1])}
    printed = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True).stdout
    expected = [(str(n), line.partition("# ")[2]) for n, line in enumerate(PROGRAM.splitlines(), 1) if "# " in line]
    errors = re.findall(r"^program\.py:(\d+): error: .*\[([\w-]+)\]$", printed, re.MULTILINE)
    assert list(dict.fromkeys(errors)) == expected, printed
    assert "min_suport" in printed
