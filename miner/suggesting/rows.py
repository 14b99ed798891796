"""Data with a row for each basket: a column of lists, a column for each item, or a table of attributes."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

import numpy as np

from miner.errors import InputError
from miner.readers.fitness import SAMPLE_ROWS, unfit
from miner.readers.lists import census_of, items_of, written_list
from miner.readers.numerals import marks_column, truth_of
from miner.suggesting.cleaning import Extra, Options, some_of
from miner.suggesting.lines import Lines
from miner.suggesting.roles import extras_of
from miner.suggesting.sample import Field, Grouping, Sample, has_digit
from miner.suggesting.trial import FEW_ROWS, Reading
from miner.suggesting.weights import WEAK, Features, ramp, score_of
from miner.text.values import text_of

_DELIMITERS = {",": None, ";": ";", "|": "|", "\n": "newline", " ": "space"}
_CODE = re.compile(r"[\w#./-]+")
_THOUSANDS = re.compile(r"\d,\d{3}\b(?!,)")
_OUTCOMES = 5  # The most values that an outcome has.
_BAD = re.compile(r"(?i)fail|err|defect|fraud|reject|\bbad\b")
_LISTS = 500  # Distinct cells that are split, to judge a column.


def row_readings(sample: Sample, key: Sequence[str], items: str | None, lines: Sequence[Lines]) -> Iterator[Reading]:
    """`key` is known to name each row, and `items` to hold lists. `lines` are the other readings, best first."""
    fields = [field for field in sample.fields.values() if field.name not in key]
    if not key and not sample.is_partial:  # Further on, the column might repeat.
        key = [field.name for field in fields if field.name != items and _names_rows(field, field is fields[0])][:1]
        fields = [field for field in fields if field.name not in key]
    ids = {field for one in lines if one.score > WEAK for field in (*one.key.fields, one.item)}
    lists = (one for one in fields if one.name == items or (one.kind == "text" and one.count))
    found = [reading for field in lists for reading in _listed(sample, field, key, is_given=field.name == items)]
    against = {"rows_are_lines": ramp(lines[0].score, 4, 8) if lines else 0}
    for one in (*found, *_onehot(sample, fields), *_attributes(sample, fields, ids)):
        yield replace(one, features={**one.features, **against}, options={"basket": tuple(key), **one.options})


def mobility(lists: Iterable[Sequence[str]]) -> float:
    """The share of entries whose value also stands in another place."""
    places: defaultdict[str, list[int]] = defaultdict(list)
    for values in lists:
        for place, value in enumerate(values):
            places[value] += [place] * bool(value)
    return sum(len(some) for some in places.values() if len(set(some)) > 1) / max(sum(map(len, places.values())), 1)


def _names_rows(field: Field, is_first: bool) -> bool:
    if not field.is_unique or field.kind not in ("whole", "text") or not all(map(_CODE.fullmatch, field.examples)):
        return False
    counts_up = field.kind == "whole" and field.count > 2 and bool((np.diff(field.numbers) == 1).all())
    return field.is_id or (is_first and field.looks_coded and (field.kind == "text" or counts_up))


def _listed(sample: Sample, field: Field, key: Sequence[str], *, is_given: bool) -> Iterator[Reading]:
    cells, found = field.values[:_LISTS], {}
    for separator in _DELIMITERS:
        is_likely = separator != " " or len(sample.names) == 1 or all(map(has_digit, cells[0].split()))
        if (is_given and separator == ",") or (
            is_likely and any(separator in cell or cell[0] == "[" for cell in cells)
        ):
            with suppress(InputError):
                found[separator] = _list_features(sample, field, separator)
    for separator in sorted(found, key=lambda one: -score_of(found[one]))[:1]:
        if is_given or (
            found[separator]["list_has_several"]
            and found[separator]["list_items_move"] + found[separator]["list_is_marked"]
        ):
            others = [other for other in sample.fields.values() if other is not field]
            extras = extras_of(Grouping(np.arange(sample.length)), [sample.fields[name] for name in key], None, others)
            why = f"A row for each basket, whose items are listed in {field.name}."
            options = {"items": field.name, "delimiter": _DELIMITERS[separator]}
            yield Reading(
                sample, found[separator], why, "one row", f"one of those listed in {field.name}", options, extras
            )


def _list_features(sample: Sample, field: Field, separator: str) -> Features:
    cells = field.values[:_LISTS]
    forms = census_of((cell, separator) for cell in cells).forms()
    lists = [[text for item in items_of(cell, separator, forms) if (text := text_of(item))] for cell in cells]
    counts = Counter(item for items in lists for item in items)
    bracketed = sum(written_list(cell) is not None for cell in cells)
    is_money = separator == "," and 2 * sum(bool(_THOUSANDS.search(cell)) and " " in cell for cell in cells) > len(
        cells
    )
    return {
        "list": 1,
        "list_is_marked": separator == "," and bool(forms or 2 * bracketed > len(cells)),
        "list_items_move": not is_money and ramp(mobility(lists) if sample.length > 2 else 1, 0.1, 0.6),
        "list_items_recur": ramp(len(counts) / max(counts.total(), 1), 0.9, 0.2 if len(cells) > FEW_ROWS else 0.7),
        "list_has_several": ramp(sum(len(items) > 1 for items in lists) / len(lists), 0.1, 0.5),
        "list_named_items": field.says("item", "basket", "group"),
        "list_by_spaces": separator == " ",
        "list_by_lines": separator == "\n",
        "list_is_a_title": FEW_ROWS < len(cells) <= len(counts) and field.mean_size > 3,
        "list_is_prose": ramp(sum(len(item.split()) for item in counts) / max(len(counts), 1), 4, 8),
        "list_is_missing": field.missing,
    }


def _columns(sample: Sample, used: Sequence[Field], others: Sequence[Field]) -> tuple[Options, list[Extra]]:
    """The shorter way to choose them, and a note."""
    left_out = [*(one.name for one in others), *sample.repeated]
    nulls = tuple(sorted({text for field in used for text in field.placeholders}))
    note = f"{len(left_out)} of {len(left_out) + len(used)} columns give no items: {some_of(left_out)}."
    chosen = {"exclude_column": tuple(left_out)}
    if sample.repeated or len(others) > len(used) + FEW_ROWS:
        chosen = {"column": tuple(one.name for one in used)}
    return {**chosen, "null": nulls}, [Extra({}, note)] * bool(left_out)


def _onehot(sample: Sample, fields: Sequence[Field]) -> Iterator[Reading]:
    flags, absent, has_amounts = [], 0, False
    for field in (one for one in fields if 0 < one.count <= 200 and not one.is_linked):
        truths = np.array([1 if marks_column(value, field.name) else truth_of(value) for value in field.values])
        present = int(field.sizes[truths > 0].sum())
        if truths.min() >= 0 and (
            truths.max() <= 1 or (present < 0.9 * sample.length and not field.says("id", "total"))
        ):
            flags.append(field)
            absent, has_amounts = absent + sample.length - present, has_amounts or truths.max() > 1
    others = [field for field in fields if field not in flags]
    if len(flags) > 1 and not (has_amounts and 4 * absent < len(flags) * sample.length):
        counted = sum(not field.is_unique and field.kind != "time" and field.count > 0 for field in others)
        features = {
            "onehot": 1,
            "onehot_share": ramp(len(flags) / (len(flags) + counted), 0.2, 1),
            "onehot_has_many_columns": ramp(len(flags), 3, 8),
            "onehot_has_amounts": has_amounts,
        }
        why = f"A row for each basket, and a column of {'amounts' if has_amounts else 'yes or no'} for each item."
        options, extras = _columns(sample, flags, others)
        yield Reading(
            sample, features, why, "one row", "a column that is marked", {"layout": "onehot", **options}, extras
        )


def _attributes(sample: Sample, fields: Sequence[Field], ids: set[Field]) -> Iterator[Reading]:
    binned, excluded = [], []
    for field in fields:
        codes = field.codes[:SAMPLE_ROWS]
        problem = unfit(Counter(field.values[code] for code in codes[codes >= 0].tolist()))
        is_rare = field.count > max(FEW_ROWS, min(1000, sample.length / 4)) or field.mean_length > 100
        if problem == "numeric" and field.kind in ("whole", "decimal") and not field.is_id and field not in ids:
            binned.append(field)
        elif problem or is_rare or (field.kind in ("time", "clock") and field.count > FEW_ROWS):
            excluded.append(field)
    used = [field for field in fields if field not in excluded]
    categories = sum(field.mean_size >= 2 and field.rows > 0 for field in used if field not in binned)
    features = {
        "table": 1,
        "table_format": sample.default_layout == "table",
        "table_fits": len(used) / max(len(fields), 1),
        "table_has_categories": ramp(categories, 2, 4) - ramp(categories, 2, 1),
        "table_has_keys": bool(ids),
        "table_is_short": sample.length < FEW_ROWS,
    }
    options, extras = _columns(sample, used, excluded)
    options |= {
        "bin": tuple(one.name for one in binned),
        "null": tuple(sorted({text for one in binned for text in one.placeholders})),
    }
    why = "A row for each basket, whose items are its values, as column=value."
    yield Reading(sample, features, why, "one row", "any column's value", {"layout": "table", **options}, extras)
    for field in [one for one in used if one.says("outcome") and 1 < one.count <= _OUTCOMES and not ids][-1:]:
        ranked = sorted(range(field.count), key=lambda code: (not _BAD.search(field.values[code]), field.sizes[code]))
        outcome = f"{field.name}={field.values[ranked[0]]}"
        why = f"A row for each sample, and {outcome} looks like the outcome to explain."
        options = {"outcome": outcome, "column": options.get("column") and tuple(one.name for one in used)}
        yield Reading(
            sample,
            {**features, "table_has_outcome": 1},
            why,
            "one row",
            "any column's value",
            {"layout": "table", **options},
        )
