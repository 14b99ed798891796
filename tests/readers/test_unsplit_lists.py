import pytest

from miner.errors import InputError
from tests.readers.loading import advised


def carts(cells):
    return "order,cart\n" + "".join(f"{order},{cell}\n" for order, cell in enumerate(cells))


@pytest.mark.parametrize("mark", ";|")
def test_a_few_lists_with_another_separator_are_refused(load, mark):
    text = carts(cell.replace(";", mark) for cell in ["tea;jam", "tea;bun", "jam;bun;tea", "egg;ham"])
    with pytest.raises(InputError, match="would be one item") as error:
        load(text, items="cart")
    assert load(text, items="cart", delimiter=advised(error.value, "--delimiter")[0]).lists[0] == ["jam", "tea"]


def test_paths_stay_whole(load):
    paths = ["Drinks|Tea", "Drinks|Coffee", "Food|Jam"]
    assert load(carts(paths), items="cart").lists == [[path] for path in paths]
