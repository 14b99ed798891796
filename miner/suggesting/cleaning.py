"""Flags that leave out what nobody bought, each with a note, so that the user can drop it."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from miner.compute.arrays import Ints, Mask
from miner.itemsets.outsized import outsized_above
from miner.readers.files.gaps import is_on_first_rows
from miner.readers.items import PLACEHOLDERS
from miner.readers.numerals import truth_of
from miner.readers.rows import Column
from miner.suggesting.sample import Field, Grouping
from miner.suggesting.words import meanings_of, words_of
from miner.text.shell import in_quotes

Options = dict[str, Any]

_STATUSES = 20  # The most values that a status has.
_FAILED = re.compile(r"(payment )?(failed|declined|rejected|abandoned)|credit note")
_NOT_UNDONE = re.compile(r"partial|partly|teil|parcial|partiel|部分|\b(no|not|non|nicht)\b|able\b|policy")
_FEE = re.compile(
    r"((standard|express|free|flat|rate|next|day|dotcom|international|order|cart|cash|staff) )*"
    r"(postage|shipping|delivery|carriage|freight|handling|discounts?|coupon|tips?|gratuity|rounding|adjustment|manual"
    r"|versand|porto|rabatt|trinkgeld|livraison|remise|pourboire|envio|descuento|propina|frete|desconto|gorjeta|доставка)"
    r"( (and|handling|packing|costs?|charge|protection|insurance|standard|express|\d+|%))*"
    r"|(\w+ ){0,2}(fees?|charges|surcharge|service charge)|versandkosten|frais de \w+|(gastos|taxa) de \w+|运费|配送费|小费|折扣"
    r"|.* (void|voided|cancell?ed|refunded)"
)


class Extra(NamedTuple):
    options: Options
    note: str = ""


@dataclass(frozen=True)
class TrialBaskets:
    """Each entry has a basket in `owners` and an item in `members`."""

    count: int
    items: Sequence[str]
    labels: Mapping[str, str]
    owners: Ints
    members: Ints
    notes: tuple[str, ...]

    @cached_property
    def sizes(self) -> Ints:
        return np.bincount(self.owners)

    @cached_property
    def tallies(self) -> Ints:
        return np.bincount(self.members, minlength=len(self.items))

    @cached_property
    def example(self) -> tuple[str, ...]:
        """The first basket that has several items, all with labels, and is short."""
        unlabelled = np.bincount(self.owners, np.array([item not in self.labels for item in self.items])[self.members])
        shown = np.lexsort((self.sizes > 8, unlabelled > 0, self.sizes < 2, self.sizes == 0))[0]
        items = (self.items[item] for item in self.members[self.owners == shown].tolist())
        return tuple(sorted(self.labels.get(item, item) for item in items))

    def share_with(self, items: Sequence[str]) -> str:
        held = np.isin(np.array(self.items, object), items)[self.members]
        return share(len(np.unique(self.owners[held])), self.count, "baskets")


def share(count: int, total: int, noun: str = "rows") -> str:
    return f"{count / total:.{1 if 1000 * count >= total else 3}%} of the sample's {noun}"


def row_cleanings(
    baskets: Grouping, fields: Sequence[Field], quantity: Field | None, money: Field | None, given: Options
) -> Iterator[Extra]:
    """--where for returns and cancelled orders. A column that the user's own condition names is theirs."""
    found = [(field, *one) for field in fields if (one := _undone(field))]
    if quantity:
        found.append((quantity, f"{quantity.sql} > 0", quantity.numbers <= 0, "returns"))
    if money:
        is_free, owners = money.numbers == 0, np.maximum(baskets.codes, 0)
        in_free_baskets = np.bincount(owners, money.numbers != 0)[owners] == 0
        if 2 * in_free_baskets.sum() > is_free.sum() >= 5:  # A gift comes with a purchase.
            found.append((money, f"{money.sql} > 0", money.numbers <= 0, "stock adjustments and other unpaid rows"))
        else:
            found.append((money, f"{money.sql} >= 0", money.numbers < 0, "refunds and discounts"))
    for field, condition, rows, what in found:
        if field is money and quantity and not (rows & ~(quantity.numbers <= 0)).any():
            continue
        if fills := on_first_rows(field, baskets):
            rows = np.isin(baskets.codes, baskets.codes[rows])
        if 0 < 2 * rows.sum() < len(rows) and field.name.casefold() not in given.get("where", "").casefold():
            if not condition.endswith("NULL") and (field.missing or field not in (quantity, money)):
                condition = f"{field.sql} IS NULL OR {condition}"
            note = f"--where leaves out {what}, by {field.name}: {share(int(rows.sum()), len(rows))}."
            yield Extra({"where": (condition,), "fill_down": (field.name,) * fills}, note)


def on_first_rows(field: Field, baskets: Grouping) -> bool:
    return field.is_in_file and is_on_first_rows(Column([*field.values, ""], field.codes), baskets.codes, {""})


def _undone(field: Field) -> tuple[str, Mask, str] | None:
    """From a status, a flag such as `Void?`, or a time such as `Cancelled at`."""
    if field.says("undone") and field.kind == "time":
        return f"{field.sql} IS NULL", field.codes >= 0, "cancelled or returned orders"
    if field.count > _STATUSES or field.says("customer") or field.is_linked:
        return None
    is_flag = field.says("undone") and field.count <= 2 and not _NOT_UNDONE.search(field.name.lower())
    codes = [n for n, value in enumerate(field.values) if (is_flag and truth_of(value) == 1) or _is_undone(value)]
    values = sorted(field.values[code] for code in codes)
    listed = ", ".join(one if field.kind == "whole" else "'" + one.replace("'", "''") + "'" for one in values)
    return (f"{field.sql} NOT IN ({listed})", np.isin(field.codes, codes), f"rows marked {listed}") if codes else None


def _is_undone(value: str) -> bool:
    text = " ".join(words := words_of(value[:60]))
    return (
        len(words) <= 3
        and not _NOT_UNDONE.search(text)
        and ("undone" in meanings_of(value) or bool(_FAILED.fullmatch(text)))
    )


def guest_note(baskets: Grouping, customer: Field) -> Iterator[Extra]:
    """One account that stands for everyone who gave no name."""
    _, firsts = np.unique(baskets.crossed(customer).codes, return_index=True)
    (top, most), *others = Counter(code for code in customer.codes[firsts].tolist() if code >= 0).most_common() or [
        (0, 0)
    ]
    if len(others) >= 10 and 10 * most > baskets.count and most > 5 * others[0][1]:
        value = (
            customer.values[top] if customer.kind == "whole" else "'" + customer.values[top].replace("'", "''") + "'"
        )
        condition = f"{customer.sql} IS NULL OR {customer.sql} <> {value}"
        yield Extra(
            {},
            f"{customer.name} {value} has {share(most, baskets.count, 'baskets')}. If it is a guest account, it would dominate --later: leave it out with --where {in_quotes(condition)}.",
        )


def item_cleanings(baskets: TrialBaskets, options: Options) -> list[Extra]:
    found, items, is_table = [], baskets.items, options.get("layout") in ("table", "onehot")
    names = {item: baskets.labels.get(item, item) for item in items}
    fees = sorted(item for item in items if _FEE.fullmatch(" ".join(words_of(names[item][:80]))))
    if fees and not is_table and len(fees) < len(items):
        shown = ", ".join(repr(names[item]) for item in fees[:5]) + ", …" * (len(fees) > 5)
        note = f"--ignore-item leaves out {shown}, as no purchase: in {baskets.share_with(fees)}."
        found.append(Extra({"ignore_item": tuple(fees)}, note))
    if not is_table and (blanks := sorted(item for item in items if item.lower() in {*PLACEHOLDERS, "none"})):
        note = f"--null reads {', '.join(map(repr, blanks))} as empty: in {baskets.share_with(blanks)}."
        found.append(Extra({"null": tuple(blanks)}, note))
    spellings = Counter(map(str.casefold, items))
    if alike := sorted(
        (item for item in items if spellings[item.casefold()] > 1), key=lambda one: (one.casefold(), one)
    ):
        note = f"--fold-case merges items such as {alike[0]!r} and {alike[1]!r}: in {baskets.share_with(alike)}."
        found.append(Extra({"fold_case": True}, note))
    pairs, fence = baskets.sizes * (baskets.sizes - 1), outsized_above(np.bincount(baskets.sizes))
    if 2 * pairs[is_huge := baskets.sizes > fence].sum() > pairs.sum() and "max_basket_size" not in options:
        note = f"Baskets of over {fence} items, {share(int(is_huge.sum()), baskets.count, 'baskets')}, hold {pairs[is_huge].sum() / pairs.sum():.0%} of all pairs. --max-basket-size {fence} would leave them out."
        found.append(Extra({}, note))
    return found
