import gzip
import io
import sys
import zipfile
from itertools import chain, repeat
from types import SimpleNamespace

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from miner.errors import InputError, MinerError
from tests.readers.files.test_formats import ARFF, ORDERS, parquet, workbook
from tests.readers.loading import LONG, load_file

MEGABYTE = 1 << 20


def endless_input(monkeypatch, piece, first=b"a,b\n"):
    pieces = chain([first], repeat(piece, 2_000))
    monkeypatch.setattr(sys, "stdin", SimpleNamespace(buffer=SimpleNamespace(read=lambda size: next(pieces))))


@pytest.mark.parametrize("packed", [False, True])
@pytest.mark.parametrize(("unit", "message"), [(b"a", "line 2: .*longer"), (b"\n", "blank"), (b",,\r\n", "blank")])
def test_input_without_end_is_refused(monkeypatch, unit, message, packed):
    pack = gzip.compress if packed else bytes
    endless_input(monkeypatch, pack(unit * (MEGABYTE // len(unit))), pack(b"a,b\n"))
    with pytest.raises(InputError, match=message):
        load_file("-", layout="baskets")


def test_a_gzip_that_expands_without_end_is_refused_before_any_row(load):
    with pytest.raises(InputError, match="expands to over 200 times"):
        load(gzip.compress(b"a,b\n" * MEGABYTE) * 2_000, "a.csv.gz", layout="baskets")


def test_an_open_quote_does_not_swallow_a_large_file(load):
    with pytest.raises(InputError, match="line 2: a quote is never closed"):
        load(b'a,b\n"' + (b"a" * 999 + b"\n") * 17_000 + b'"\n', layout="baskets")


@pytest.mark.large
def test_the_limit_on_a_basket_counts_distinct_items(load):
    items = list(map(str, range(100_001)))
    assert len(load("a\n" + ",".join(items[1:] * 2), layout="baskets").lists[1]) == 100_000
    with pytest.raises(InputError, match=r"line 2: .*100,000 items"):
        load("a\n" + ",".join(items), layout="baskets")
    with pytest.raises(InputError, match=r"line 100003: basket 'k' .*100,000 items"):
        load("order,item\nj,a\n" + "".join(f"k,{item}\n" for item in items), **LONG)


def test_a_zip_bomb(load):
    with zipfile.ZipFile(saved := io.BytesIO(workbook(Orders=ORDERS)), "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/worksheets/sheet9.xml", b" " * 20 * MEGABYTE)
    with pytest.raises(InputError, match="unpacks to"):
        load(saved.getvalue(), "a.xlsx", **LONG)


def test_a_far_cell_is_refused_only_if_it_has_a_value(tmp_path):
    book = openpyxl.Workbook()
    for row in ORDERS:
        book.active.append(row)
    book.active["XFD1048576"].number_format = "0.00"
    book.save(path := tmp_path / "a.xlsx")
    assert len(load_file(path, **LONG).baskets) == 2
    book.active["XFD1048576"] = 1
    book.save(path)
    with pytest.raises(InputError, match="1,048,576 rows and 16,384 columns"):
        load_file(path, **LONG)


FLAGS = st.sampled_from(
    [
        {},
        {"layout": "baskets"},
        {"layout": "table"},
        {"layout": "onehot", "no_header": True},
        {"layout": "table", "bin": ("item",), "skip_rows": 1},
        {"bin": ("item=2",), "time": "order"},
        {"items": "item", "delimiter": ";"},
        {"items": "item", "encoding": "utf-16"},
        {"where": "item > 1 OR item LIKE 'a%'", "label": "item", "fold_case": True, **LONG},
    ]
)
SYNTAX = [*(bytes([byte]) for byte in b"\n\n\r,,;\t \"'{}[]:%?\\\0\xff.01a"), b"1e999", b"\\ud800", b"1,234", b'"item"']
NOISE = st.lists(st.sampled_from(SYNTAX) | st.binary(max_size=3), max_size=25).map(b"".join)
TEXTS = {
    "a.csv": b'order,item\n1,2\n2,"[""a""]"\n',
    "a.dat": b"1 2\n3\n",
    "a.arff": ARFF.replace(" n ", " item ").encode() + b"grey,TRUE,1\n{2 5}\n",
    "a.jsonl": b'{"order": 1, "item": 2}\n{"order": 1, "item": ["a"]}\n',
    "unnamed": b'["a", 1]\n',
}
SAMPLES = TEXTS | {
    "a.gz": gzip.compress(TEXTS["a.csv"], mtime=0),
    "a.parquet": parquet(order=[1, 2], item=["a", "b"]),
    "a.xlsx": workbook(Orders=ORDERS),
}


def gives_baskets_or_our_error(load, content, name, flags):
    try:
        loaded = load(content, name, **flags)
    except MinerError as error:
        assert str(error)
    else:
        texts = [*loaded.baskets, *chain.from_iterable(loaded.lists)]
        assert all(0 < len(text.encode()) <= 2_000 and "\0" not in text for text in texts)


@pytest.mark.large
@pytest.mark.parametrize("name", SAMPLES)
@settings(max_examples=150)
@given(noise=NOISE, start=st.floats(0, 1), cut=st.sampled_from([None, 0, 10_000]), flags=FLAGS)
def test_any_bytes(load, name, noise, start, cut, flags):
    sample = SAMPLES[name]
    position = int(start * len(sample))
    content = sample[:position] + noise + sample[position + (len(noise) if cut is None else cut) :]
    gives_baskets_or_our_error(load, content, name, flags)


@pytest.mark.large
@settings(max_examples=150)
@given(st.lists(st.sampled_from(["item", '"order"', "'a'", "1", *"()'\"[]>=-,;?", "OR", "NOT"]) | st.text(max_size=2)))
def test_any_condition(load, tokens):
    gives_baskets_or_our_error(load, TEXTS["a.csv"], "a.csv", {"where": " ".join(tokens), **LONG})
