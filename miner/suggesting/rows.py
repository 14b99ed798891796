"""Data with a row for each basket: a column of lists, a column for each item, or a table of attributes."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence

import numpy as np

from miner.errors import InputError
from miner.readers.fitness import SAMPLE_ROWS, unfit
from miner.readers.lists import census_of, items_of, written_list
from miner.readers.numerals import truth_of
from miner.readers.text import text_of
from miner.suggesting.roles import basket_roles
from miner.suggesting.sample import Field, Grouping, Sample, has_digit
from miner.suggesting.trial import FEW_ROWS, Options, Reading

_DELIMITERS = {",": None, ";": ";", "|": "|", "\n": "newline", " ": "space"}
_CODE = re.compile(r"[\w#./-]+")
_LISTED = re.compile(r"^\[|^\{(?!\")|[,;|].*[,;|]")
_LISTS = 500  # Distinct cells that are split, to judge a column.


def row_readings(
    sample: Sample, key: Sequence[str] = (), items: str | None = None, ids: Collection[Field] = ()
) -> Iterator[Reading]:
    """`key` is known to name each row, `items` to hold lists, and `ids` to be keys in another reading."""
    fields = [field for field in sample.fields.values() if field.name not in key]
    if not key and not sample.is_partial:  # Further on, the column might repeat.
        key = [field.name for field in fields if field.name != items and _names_rows(field, field is fields[0])][:1]
        fields = [field for field in fields if field.name not in key]
    options: Options = {"basket": tuple(key)}
    for field in fields:
        if field.name == items or (field.kind == "text" and field.count):
            yield from _list_reading(sample, field, options, is_given=field.name == items)
    yield from _onehot(sample, fields, options)
    yield from _attributes(sample, fields, options, ids)


def may_hold_baskets(sample: Sample) -> bool:
    """A glance: whether there are lists, or many columns of yes or no."""
    texts = [field for field in sample.fields.values() if field.kind == "text"]
    flags = [field for field in sample.fields.values() if 0 < field.count <= 2 and truth_of(field.values[0]) in (0, 1)]
    return len(flags) > 3 or any(_LISTED.search(value) for field in texts for value in field.values[:5])


def mobility(lists: Iterable[Sequence[str]]) -> float:
    """The share of entries whose value also stands in another place. Items move about; parts of an address do not."""
    places: defaultdict[str, set[int]] = defaultdict(set)
    counts: Counter[str] = Counter()
    for values in lists:
        counts.update(values)
        for place, value in enumerate(values):
            places[value].add(place)
    return sum(count for value, count in counts.items() if len(places[value]) > 1) / max(counts.total(), 1)


def _names_rows(field: Field, is_first: bool) -> bool:
    if not field.is_unique or field.kind not in ("whole", "text") or not all(map(_CODE.fullmatch, field.examples)):
        return False
    counts_up = field.kind == "whole" and field.count > 2 and bool((np.diff(field.numbers) == 1).all())
    return field.is_id or (is_first and field.looks_coded and (field.kind == "text" or counts_up))


def _list_reading(sample: Sample, field: Field, options: Options, *, is_given: bool) -> Iterator[Reading]:
    cells, scores = field.values[:_LISTS], {}
    for separator in _DELIMITERS:
        is_likely = separator != " " or len(sample.names) < 3 or all(map(has_digit, cells[0].split()))
        if separator == "," or (is_likely and any(separator in cell for cell in cells)):
            try:
                scores[separator] = _list_score(cells, separator, sample)
            except InputError:
                return
    separator = max(scores, key=scores.__getitem__)
    if score := max(scores[separator] * (field.rows / sample.length) ** 0.5, 0.1 * is_given):
        roles = basket_roles(Grouping(np.arange(sample.length)), _others(sample, field), _key(sample, options))
        yield Reading(
            sample,
            score * (1.2 if field.says("item", "basket") else 1),
            f"A row for each basket, whose items are listed in {field.name}.",
            {**options, "items": field.name, "delimiter": _DELIMITERS[separator]},
            roles,
        )


def _others(sample: Sample, field: Field) -> list[Field]:
    return [other for other in sample.fields.values() if other is not field]


def _key(sample: Sample, options: Options) -> list[Field]:
    return [sample.fields[name] for name in options["basket"]]


def _list_score(cells: Sequence[str], separator: str, sample: Sample) -> float:
    forms = census_of((cell, separator) for cell in cells).forms()
    lists = [[text for item in items_of(cell, separator, forms) if (text := text_of(item))] for cell in cells]
    several = sum(len(items) > 1 for items in lists) / len(lists)
    if several and separator == "," and 2 * sum(written_list(cell) is not None for cell in cells) > len(cells):
        return 0.9
    moving = mobility(lists) or 0.2 * (sample.length < 3)
    if several < 0.1 or moving < 0.15:
        return 0
    score = 0.55 + 0.25 * moving + 0.05 * several
    if separator == " ":  # The words of any names move about.
        are_codes = all(has_digit(item) for items in lists for item in items)
        return 0.7 * score if are_codes or len(sample.names) == 1 else 0.15 if len(sample.names) == 2 else 0
    # Commas also split at line ends, so they are the worse only where names hold them.
    return score * (0.99 if separator == "\n" else 1)


def _placeholders(fields: Iterable[Field]) -> tuple[str, ...]:
    return tuple(sorted({text for field in fields for text in field.placeholders}))


def _onehot(sample: Sample, fields: Sequence[Field], options: Options) -> Iterator[Reading]:
    flags, absent, has_amounts = [], 0, False
    for field in fields:
        if field.count > 200 or field.is_linked or any(truth_of(value) < 0 for value in field.examples):
            continue
        truths = np.array(list(map(truth_of, field.values)), np.int64)
        present = int(field.sizes[truths > 0].sum())
        if not (truths > 1).any() or (present < 0.9 * sample.length and not field.is_id):
            flags.append(field)
            absent, has_amounts = absent + sample.length - present, has_amounts or bool((truths > 1).any())
    others = [field for field in fields if field not in flags]
    counted = [field for field in others if not field.is_unique and field.kind != "time"]
    if len(flags) < 2 or (has_amounts and 4 * absent < len(flags) * sample.length):
        return
    yield Reading(
        sample,
        (0.6 if has_amounts else 0.8) * (len(flags) / (len(flags) + len(counted))) ** 1.5,
        f"A row for each basket, and a column of {'amounts' if has_amounts else 'yes or no'} for each item.",
        {
            **options,
            "layout": "onehot",
            "exclude_column": tuple(one.name for one in others),
            "null": _placeholders(flags),
        },
    )


def _attributes(sample: Sample, fields: Sequence[Field], options: Options, ids: Collection[Field]) -> Iterator[Reading]:
    binned, excluded = [], []
    for field in fields:
        codes = field.codes[:SAMPLE_ROWS]
        problem = unfit(Counter(field.values[code] for code in codes[codes >= 0].tolist()))
        is_rare = field.count > max(FEW_ROWS, min(1000, sample.length / 4)) or field.mean_length > 100
        if problem == "numeric" and field.kind in ("whole", "decimal") and not field.is_id and field not in ids:
            binned.append(field)
        elif problem or is_rare or (field.kind in ("time", "clock") and field.count > FEW_ROWS):
            excluded.append(field)
    plain = sum(field.count > 1 for field in fields if field not in binned and field not in excluded)
    if plain + len(binned) < 2 and sample.length >= FEW_ROWS:
        return
    fitting = (plain + 0.7 * len(binned) + 1) / (len(fields) + 1)
    yield Reading(
        sample,
        0.85 if sample.default_layout == "table" else (0.25 if ids else 0.4) * fitting**0.5,
        "A row for each basket, whose items are its values, as column=value.",
        {
            **options,
            "layout": "table",
            "bin": tuple(field.name for field in binned),
            "exclude_column": tuple(field.name for field in excluded),
            "null": _placeholders(binned),
        },
    )
