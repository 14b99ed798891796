import re
from datetime import UTC, datetime
from pathlib import Path

import pandas as pd
import pytest

import miner
from miner.errors import InputError, UsageError
from tests.readers.loading import LONG, load_file, load_memory


def at(*parts):
    return round(datetime(*parts, tzinfo=UTC).timestamp() * 10**6)


def rows(times):
    return "order;item;day\n" + "".join(f"{n};a;{time}\n" for n, time in enumerate(times))


@pytest.mark.parametrize(
    ("cell", "unit"),
    [
        (1_704_103_200, None),
        (1_704_103_200_000, None),
        (1_704_103_200_000_000, None),
        (1_704_103_200_000, "ms"),
        (45292.416666666664, "spreadsheet"),
        ("45292,4166666667", "spreadsheet"),
        (2460310.9166666665, "julian"),
    ],
)
def test_a_number_is_read_in_its_unit(load, cell, unit):
    expected = {"0": at(2024, 1, 1, 10), "1": at(2024, 2, 1)}
    assert load(rows([cell, 20240201]), **LONG, time="day", time_unit=unit).times == expected
    frame = pd.DataFrame({"order": [0, 1], "item": "a", "day": [cell, 20240201]})
    assert load_memory(frame, **LONG, time="day", time_unit=unit).times == expected


@pytest.mark.parametrize(
    ("times", "unit", "way_out"),
    [
        ([45292, 45293], None, "--time-unit spreadsheet"),
        ([2460310.5, 2460311.25], None, "--time-unit julian"),
        ([1, 2, 3], None, "--time-unit s, ms"),
        ([0, 1_700_000_000], None, "--null"),
        ([1_700_000_000, 1_700_000_000_000], None, "--time-unit s, ms"),
        ([202402011030, 202402021030], None, "ISO.*--time-unit ms"),
        ([2024020110, 2024020223], None, "ISO.*--time-unit s"),
        ([1_700_000_000_000], "s", "--time-unit ms"),
    ],
)
def test_other_numbers_need_a_unit(load, times, unit, way_out):
    with pytest.raises(InputError, match=way_out):
        load(rows(times), **LONG, time="day", time_unit=unit)


def test_what_is_left_out_does_not_decide_the_unit(load):
    text = rows([0, 1_704_103_200, 7]) + ";total;3\n"
    loaded = load(text, **LONG, time="day", null=("0",), where="day IS NOT 7")
    assert loaded.times["1"] == at(2024, 1, 1, 10)


def test_a_unit_needs_a_time(load):
    with pytest.raises(UsageError, match="--time-unit needs --time"):
        load(rows([1]), **LONG, time_unit="s")


def test_a_later_file_in_another_unit_is_refused_and_its_flag_reads_it(write, sqlite_url):
    with miner.connect(sqlite_url) as store:
        store.ingest("d", write(rows([1_704_103_200_000])), **LONG, time="day", keep_last="1d")
        later = write("order;item;day\n9;b;45292\n", "later.csv")
        with pytest.raises(InputError, match="line 2: the time 45292 is out of range for milliseconds") as refusal:
            store.ingest("d", later)
        store.ingest("d", later, time_unit=re.search(r"--time-unit (\w+)", str(refusal.value))[1])
        assert store.mine("d", min_count=1).basket_count == 2


@pytest.mark.parametrize(
    ("cells", "first"),
    [
        (["12/26/21"], (2021, 12, 26)),
        (["01/02/21 2:30 PM", "26/12/21"], (2021, 2, 1, 14, 30)),
        (["26-Dec-99"], (1999, 12, 26)),
        (["Dec 26, 68"], (2068, 12, 26)),
    ],
)
def test_years_of_two_digits(load, cells, first):
    assert load(rows(cells), **LONG, time="day").times["0"] == at(*first)


def test_a_till_export_with_short_years():
    path = Path(__file__).with_name("cases") / "two-digit-year.csv"
    times = load_file(path, basket=("Order ID",), item="Item", time="Sale Date").times
    dates = pd.read_csv(path, dtype=str).set_index("Order ID")["Sale Date"]
    assert times == {key: at(*datetime.strptime(text, "%m/%d/%y").timetuple()[:3]) for key, text in dates.items()}


def test_a_short_year_that_seems_to_stand_first_is_refused(load):
    with pytest.raises(InputError, match="'21/12/01' could have the day or the year first"):
        load(rows(f"21/12/{day:02}" for day in range(1, 9)), **LONG, time="day")
