"""Whatever is typed gives a result or one of our own errors."""

import json
from contextlib import suppress
from dataclasses import fields
from datetime import UTC
from fractions import Fraction

import pytest
import sqlalchemy as sa
from hypothesis import example, given, settings
from hypothesis import strategies as st

import miner
from miner.backends import address
from miner.baskets.changes.cursor import step_back
from miner.itemsets.vocabulary import Vocabulary
from miner.options.settings import Settings
from miner.readers.tables.source import dotted, without_password
from miner.rules.patterns import matching
from miner.text import quantities

many = settings(max_examples=100)


def made_of(*pieces):
    return st.lists(st.sampled_from(pieces) | st.text(max_size=1), max_size=8).map("".join)


QUANTITIES = made_of(*"0119.-/%e ٣", "e99", "e-99", "9" * 29, "GB", "k", "d", "y", "min")
VALUES = QUANTITIES | st.integers() | st.floats() | st.fractions() | st.booleans() | st.lists(st.text(), max_size=2)


@pytest.mark.parametrize("name", ["fraction", "share", "whole", "byte_size", "duration"])
@many
@given(value=VALUES)
def test_quantities(name, value):
    with suppress(miner.UsageError):
        assert getattr(quantities, name)("--flag", value) is not None


@many
@given(st.dictionaries(st.sampled_from([field.name for field in fields(Settings)]), VALUES, max_size=2))
@example({"min_support": "1e-99%"})
@example({"min_lift": "1e99"})
@example({"min_support": "0." + "3" * 30})
def test_settings_that_are_accepted_can_be_stored_and_read_back(options):
    try:
        parsed = Settings.parse(options)
    except miner.UsageError:
        return
    assert Settings.parse(json.loads(json.dumps(parsed.as_json()))) == parsed


@given(st.decimals(0, 1, places=6))
def test_a_share_is_exact(number):
    assert quantities.share("--flag", str(number)) == quantities.share("--flag", f"{number * 100}%") == Fraction(number)


SCHEMES = st.sampled_from(["", "sqlite://", "sqlite:///", "postgresql://", "postgresql+a+b://", "a://"])


@many
@given(SCHEMES, made_of(*":/@?&=%~,[\0", "file:", "%00", "host=", "port=", "mode=", "timeout=", "1", "x" * 300))
@example("", "~absent user/a.db")
@example("", "x" * 300)
def test_urls(scheme, rest):
    with suppress(miner.UsageError):  # Nothing is opened until a verb runs.
        assert miner.connect(scheme + rest)._session.is_missing in (True, False)


@many
@given(made_of(*":/@?&=#%"), st.sampled_from(["postgresql://me:{}@/db", "mssql+pyodbc:///?odbc_connect=PWD%3D{}"]))
def test_no_end_of_a_password_is_kept(middle, form):
    with suppress(miner.UsageError):
        url = address.parse(form.format(f"FIRST{middle * ('@' in form)}LAST"), "--source")
        for text in (address.shown(url), without_password(url)):
            assert "FIRST" not in text and "LAST" not in text


def test_the_name_of_a_password_file_is_no_secret():
    assert sa.make_url(without_password(address.parse("postgresql:///db?passfile=a", "--source"))).query["passfile"]


@many
@given(made_of(*'."\n\0 a'), st.lists(made_of(*'."\n a').filter(bool), min_size=1, max_size=3))
def test_dotted_names(text, parts):
    assert dotted(text)
    assert dotted(".".join('"' + part.replace('"', '""') + '"' for part in parts)) == parts


@many
@given(st.lists(made_of(*"*?[]!-\\a\n"), min_size=1, max_size=4, unique=True), made_of(*"[]!-\\a"))
def test_patterns(items, start):
    vocabulary = Vocabulary(items)
    assert matching(vocabulary, items[:1]).tolist() == [item == items[0] for item in items]
    if not {"*", "?"} & set(start) and f"{start}*" not in items:
        assert matching(vocabulary, [f"{start}*"]).tolist() == [item.startswith(start) for item in items]


MOMENTS = st.dates() | st.datetimes(timezones=st.sampled_from([None, UTC]))


@many
@given(
    st.integers(-(2**63), 2**63 - 1)
    | st.floats()
    | st.decimals()
    | MOMENTS
    | MOMENTS.map(str)
    | st.text()
    | st.binary(),
    st.sampled_from([None, "5", "1e99", "2d", "999y"]) | QUANTITIES,
)
@example("0001-01-01", None)
@example(-(2**63), None)
def test_a_cursor_never_steps_forward(highest, overlap):
    with suppress(miner.UsageError, miner.InputError):
        since = step_back(highest, "changed", overlap).value
        assert since <= highest
        assert not isinstance(since, int) or since >= -(2**63)
