import pytest

from miner.options.description import Description
from miner.readers.files import read_pairs
from tests.readers.loading import load_file

FILES = {
    "weather.csv": (14, {"layout": "table"}),
    "weather.numeric.arff": (14, {"bin": ("temperature", "humidity")}),
    "titanic.csv": (2_201, {"layout": "table"}),
    "vote.arff": (435, {}),
    "book.csv": (2_000, {"layout": "onehot"}),
    "groceries.csv": (9_835, {"layout": "baskets"}),
    "GoodsOrder.csv": (9_835, {"basket": ("id",), "item": "Goods", "encoding": "gbk"}),
    "Groceries_dataset.csv": (14_963, {"basket": ("Member_number", "Date"), "item": "itemDescription", "time": "Date"}),
    "BreadBasket_DMS.csv": (9_531, {"basket": ("Transaction",), "item": "Item", "ignore_item": ("NONE",)}),
    "online_retail.parquet": (25_900, {"basket": ("InvoiceNo",), "item": "StockCode", "fold_case": True}),
    "retail.dat.gz": (88_162, {}),
    "T10I4D100K.dat.gz": (100_000, {}),
    "mushroom.dat.gz": (8_124, {}),
    "chess.dat.gz": (3_196, {}),
    "similar24.dat": (24, {}),
}


@pytest.mark.parametrize("name", FILES)
def test_basket_counts(data, name):
    count, flags = FILES[name]
    loaded = load_file(data / name, **flags)
    assert (len(loaded.baskets), loaded.warnings) == (count, "")


def test_the_workbook_agrees_with_the_parquet_file_it_was_cut_from(data):
    flags = {"basket": ("InvoiceNo",), "item": "StockCode"}
    whole = load_file(data / "online_retail.parquet", where="Country <> 'United Kingdom'", **flags)
    assert load_file(data / "Online_Retail_subset.xlsx", **flags).baskets == whole.baskets


def test_groups(data):
    assert dict(read_pairs(str(data / "GoodsTypes.csv"), Description(names_encoding="gbk")))["白饭"] == "熟食"
