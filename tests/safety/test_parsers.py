"""Whatever is typed gives a result or one of our own errors."""

import json
import os
from contextlib import suppress
from dataclasses import fields
from datetime import UTC, timedelta
from fractions import Fraction

import pytest
import sqlalchemy as sa
from hypothesis import example, given, settings
from hypothesis import strategies as st

import miner
from miner.backends import address
from miner.backends.sources import locate
from miner.baskets.changes.cursor import step_back
from miner.itemsets.vocabulary import Vocabulary
from miner.options.settings import Settings
from miner.readers.tables.source import dotted
from miner.rules.patterns import matching
from miner.text import quantities

many = settings(max_examples=100)


def made_of(*pieces):
    return st.lists(st.sampled_from(pieces) | st.text(max_size=1), max_size=8).map("".join)


QUANTITIES = made_of(*"0119.-/%e ٣", "e99", "e-99", "9" * 29, "GB", "k", "d", "y", "min")
VALUES = QUANTITIES | st.integers() | st.floats() | st.fractions() | st.booleans() | st.lists(st.text(), max_size=2)


READINGS = {
    "fraction": {"0.28": Fraction(7, 25), " -1.5e2 ": -150, ".5 %": Fraction(1, 200), "2/6": Fraction(1, 3), 3: 3},
    "share": {"1%": Fraction(1, 100), "1": 1, 0: 0, 0.28: Fraction(7, 25), "100%": 1},
    "whole": {1: 1, 2**40: 2**40},
    "byte_size": {"500MB": 500 * 2**20, "1.5 GiB": 3 * 2**29, "2k": 2048, 4096: 4096},
    "duration": {"90d": timedelta(90), "1.5 H": timedelta(hours=1.5), "2w": timedelta(14), "1y": timedelta(365)},
}
REFUSALS = {
    "fraction": ["", "1/0", "1,5", "1e999", float("nan"), float("inf"), True],
    "share": ["5", "-1%", "101%"],
    "whole": [0, 1.0, "1", True, 2**62],
    "byte_size": ["500", "-1GB", "GB"],
    "duration": ["90", "0d", "1m", "1001y"],
}
IN_RANGE = {
    "fraction": lambda read: isinstance(read, Fraction) and quantities.fraction("", quantities.plain(read)) == read,
    "share": lambda read: isinstance(read, Fraction) and 0 <= read <= 1,
    "whole": lambda read: type(read) is int and read >= 1,
    "byte_size": lambda read: isinstance(read, int),
    "duration": lambda read: timedelta(0) <= read <= timedelta(365_000),
}


@pytest.mark.parametrize("name", READINGS)
def test_quantities(name):
    read = getattr(quantities, name)
    assert {value: read("--flag", value) for value in READINGS[name]} == READINGS[name]
    for value in REFUSALS[name]:
        with pytest.raises(miner.UsageError, match="--flag"):
            read("--flag", value)


@many
@given(VALUES)
def test_any_quantity_is_in_range_or_refused(value):
    for name, is_in_range in IN_RANGE.items():
        with suppress(miner.UsageError):
            assert is_in_range(getattr(quantities, name)("--flag", value))


@many
@given(st.integers(1, 10**7), st.floats(0, 1))
@example(303, 21 / 303)
def test_a_computed_float_is_the_fraction_that_gave_it(baskets, share):
    count = round(share * baskets)
    assert quantities.share("--flag", count / baskets) == Fraction(count, baskets)


def test_only_computed_floats_are_simplified():
    typed = "0.3333333333333333"
    meant = {1 - 0.9: "0.1", 0.1 + 0.2: "0.3", 0.07 * 100: "7", 0.333333333: "0.333333333", typed: typed}
    assert [quantities.fraction("", one) for one in meant] == list(map(Fraction, meant.values()))


@many
@given(st.dictionaries(st.sampled_from([field.name for field in fields(Settings)]), VALUES, max_size=2))
@example({"min_support": "1e-99%"})
@example({"min_lift": "1e99"})
@example({"min_support": "0.3333333333333333"})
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
def test_any_url_is_refused_or_names_its_engine(scheme, rest):
    with suppress(miner.UsageError):  # Nothing is opened until a verb runs.
        session = miner.connect(scheme + rest)._session
        assert session.engine.name == ("postgresql" if scheme.startswith("postgresql") else "sqlite")
        path = address.file_of(session.engine.url) if session.engine.name == "sqlite" else None
        assert session.is_missing == (path is not None and not os.path.exists(path))


def test_urls(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for typed in ("a b.db", "./a b.db", "sqlite:///a b.db", f"sqlite:///{tmp_path}/a b.db", "sqlite:///file:a b.db"):
        assert address.file_of(address.parse(typed, "--db")) == tmp_path / "a b.db"
    for typed in (":memory:", "sqlite://"):
        assert address.file_of(address.parse(typed, "--db")) is None
    for scheme in ("postgres", "postgresql", "postgresql+psycopg"):
        url = address.parse(f"{scheme}://me:a%40b@localhost:6543/shop", "--db")
        assert url[:6] == ("postgresql+psycopg", "me", "a@b", "localhost", 6543, "shop")
    for typed in ("", "host=a password=b", "postgresql:/shop", "postgresql://me:a@b@localhost/shop", "sqlite://a/b"):
        with pytest.raises(miner.UsageError, match="--db is neither"):
            address.parse(typed, "--db")


@many
@given(made_of(*":/@?&=#%"), st.sampled_from(["postgresql://me:{}@/db", "mssql+pyodbc:///?odbc_connect=PWD%3D{}"]))
def test_no_end_of_a_password_is_kept(middle, form):
    with suppress(miner.UsageError):
        url = address.parse(form.format(f"FIRST{middle * ('@' in form)}LAST"), "--source")
        for text in (address.shown(url), locate(url).stored):
            assert "FIRST" not in text and "LAST" not in text


def test_the_name_of_a_password_file_is_no_secret():
    assert sa.make_url(locate("postgresql:///db?passfile=a").stored).query["passfile"]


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
