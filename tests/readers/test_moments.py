import pytest

from tests.readers.loading import LONG, NativeTable, load_table


@pytest.mark.parametrize(
    ("times", "warns"),
    [
        ([2460310.5, 2460311.25, None], True),
        ([45292, 45293, 3], True),
        ([5, 1_700_000_000, 7], False),
        ([20240201, 20240202, None], False),
        (["1969-07-20", "1970-01-02", None], False),
        ([None, None, None], False),
    ],
)
def test_numbers_that_are_unlikely_seconds_get_a_warning(times, warns):
    table = NativeTable(["order", "item", "day"], [(order, "a", time) for order, time in enumerate(times)])
    assert ("(day - 2440587.5) * 86400" in load_table(table, **LONG, time="day").warnings) == warns
