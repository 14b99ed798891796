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
from miner.suggesting.sample import Field, Grouping, has_digit
from miner.suggesting.words import meanings_of, words_of
from miner.text.phrases import first_few
from miner.text.shell import pasteable

Options = dict[str, Any]

STATUSES = 20  # The most values that a status has.
_REAL_NAMES = ("NAN", "Nan", "Na", "Nat")  # A bread, an element, a person.
_FAILED = re.compile(
    r"(payment )?(failed|declined|rejected|abandoned)|credit note|rechazad[oa]|abgelehnt|(refus|rejet)ee?"
)
_NOT_UNDONE = re.compile(
    r"partial|partly|teil|parcial|partiel|部分|\b(no|not|non|nicht)\b|able\b|policy"
    r"|\b(free|gratuite?|kostenlose?|eligible|insurance|aller|return (visit|trip|ticket|flight))\b"
)
_ONE_WAY = re.compile(r"(?i)single|one.?way|enkele?( reis)?|(aller )?simple")  # Beside it, a return is a ticket.
_FEE = re.compile(
    r"((standard|express|free|flat|rate|next|day|dotcom|international|order|cart|cash|staff) )*"
    r"(postage|shipping|delivery|carriage|freight|handling|discounts?|coupon|tips?|gratuity|rounding|adjustment|manual"
    r"|versand|porto|rabatt|trinkgeld|livraison|remise|pourboire|envio|descuento|propina|frete|desconto|gorjeta|доставка)"
    r"( (and|handling|packing|costs?|charge|protection|insurance|standard|express|\d+|%))*"
    r"|(\w+ ){0,2}(fees?|charges|surcharge|service charge)|versandkosten|frais de \w+|(gastos|taxa) de \w+"
    r"|运费|配送费|小费|折扣|.* (voided|cancell?ed|refunded)"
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
    baskets: Grouping, fields: Sequence[Field], quantity: Field | None, money: Field | None
) -> Iterator[tuple[Field, Extra]]:
    """--where for returns and cancelled orders, each with its column."""
    found = [(field, *one) for field in fields if (one := undone(field))]
    if quantity:
        found.append((quantity, f"{quantity.number_sql} > 0", quantity.numbers <= 0, "returns"))
    if money:
        is_free, owners = money.numbers == 0, np.maximum(baskets.codes, 0)
        in_free_baskets = np.bincount(owners, money.numbers != 0)[owners] == 0
        if 2 * in_free_baskets.sum() > is_free.sum() >= 5:  # A gift comes with a purchase.
            found.append(
                (money, f"{money.number_sql} > 0", money.numbers <= 0, "stock adjustments and other unpaid rows")
            )
        else:
            found.append((money, f"{money.number_sql} >= 0", money.numbers < 0, "refunds and discounts"))
    for field, condition, rows, what in found:
        if field is money and quantity and not (rows & ~(quantity.numbers <= 0)).any():
            continue
        if fills := on_first_rows(field, baskets):
            rows = np.isin(baskets.codes, baskets.codes[rows])
        if 0 < 2 * rows.sum() < len(rows):
            is_amount = field in (quantity, money)
            if not condition.endswith("NULL") and (field.missing or not is_amount):
                condition = f"{field.number_sql if is_amount else field.sql} IS NULL OR {condition}"
            note = f"--where leaves out {what}, by {field.name}: {share(int(rows.sum()), len(rows))}."
            yield field, Extra({"where": (condition,), "fill_down": (field.name,) * fills}, note)


def on_first_rows(field: Field, baskets: Grouping) -> bool:
    return field.is_in_file and is_on_first_rows(Column([*field.values, ""], field.codes), baskets.codes, {""})


def undone(field: Field) -> tuple[str, Mask, str] | None:
    """From a status, a flag such as `Void?`, or a time such as `Cancelled at`. Also lines that are no data."""
    if field.says("undone") and field.kind == "time":
        return f"{field.sql} IS NULL", field.codes >= 0, "cancelled or returned orders"
    if field.kind == "time" and field.is_in_file and not field.missing:
        strays = [code for code, value in enumerate(field.values) if not has_digit(value)]
        what = f"stray lines, with {some_of([field.values[code] for code in strays])} for a time"
        return (
            (f"date({field.sql}) IS NOT NULL", np.isin(field.codes, strays), what)
            if 0 < 50 * field.sizes[strays].sum() < field.rows
            else None
        )
    if (
        field.count > STATUSES
        or field.says("customer")
        or field.is_linked
        or any(map(_ONE_WAY.fullmatch, field.values))
    ):
        return None
    if field.says("undone") and _NOT_UNDONE.search(" ".join(words_of(field.name))):
        return None
    is_flag = field.says("undone") and field.count <= 2
    codes = [n for n, value in enumerate(field.values) if (is_flag and truth_of(value) == 1) or _is_undone(value)]
    listed = ", ".join(sorted(map(field.literal, codes)))
    if listed == "'true'" and not (field.is_in_file or field.is_text):
        listed += ", '1'"  # As SQLite keeps a boolean.
    return (f"{field.sql} NOT IN ({listed})", np.isin(field.codes, codes), f"rows marked {listed}") if codes else None


def _is_undone(value: str) -> bool:
    text = " ".join(words_of(value[:60]))
    is_undone = "undone" in meanings_of(value) or _FAILED.fullmatch(text)
    return bool(is_undone and text.count(" ") < 3 and not _NOT_UNDONE.search(text))


def guest_note(baskets: Grouping, customer: Field) -> Iterator[Extra]:
    """One account that stands for everyone who gave no name."""
    codes = customer.codes[np.unique(baskets.codes, return_index=True)[1]]
    top = int(np.argmax(counts := np.bincount(codes[codes >= 0], minlength=2)))
    if customer.count > 10 and counts[top] > max(baskets.count / 10, 5 * np.sort(counts)[-2]):
        flag = pasteable(["--where", f"{customer.sql} IS NULL OR {customer.sql} <> {customer.literal(top)}"])
        has = f"{customer.name} {customer.literal(top)} has {share(counts[top], baskets.count, 'baskets')}"
        yield Extra({}, f"{has}. If it is a guest account, it would dominate the rules: {flag} leaves it out.")


def item_cleanings(baskets: TrialBaskets, options: Options) -> Iterator[Extra]:
    items = [] if options.get("layout") in ("table", "onehot") else sorted(baskets.items)
    names = {item: baskets.labels.get(item, item) for item in items}
    if 0 < len(fees := [one for one in items if _FEE.fullmatch(" ".join(words_of(names[one][:80])))]) < len(items):
        shown = some_of([names[item] for item in fees])
        yield Extra({"ignore_item": tuple(fees)}, f"--ignore-item leaves out {shown}: in {baskets.share_with(fees)}.")
    if blanks := [item for item in items if item.lower() in {*PLACEHOLDERS, "none"} and item not in _REAL_NAMES]:
        yield Extra(
            {"null": tuple(blanks)}, f"--null reads {some_of(blanks)} as empty: in {baskets.share_with(blanks)}."
        )
    spellings = Counter(map(str.casefold, baskets.items))
    if alike := sorted((item for item in baskets.items if spellings[item.casefold()] > 1), key=str.casefold):
        yield Extra({"fold_case": True}, f"--fold-case merges {some_of(alike, 2)}: in {baskets.share_with(alike)}.")
    pairs, fence = baskets.sizes * (baskets.sizes - 1), outsized_above(np.bincount(baskets.sizes))
    if 2 * (theirs := pairs[baskets.sizes > fence]).sum() > pairs.sum() and "max_basket_size" not in options:
        huge = f"Baskets of over {fence} items, {share(len(theirs), baskets.count, 'baskets')}"
        yield Extra(
            {},
            f"{huge}, hold {theirs.sum() / pairs.sum():.0%} of all pairs. --max-basket-size {fence} leaves them out.",
        )


def some_of(names: Sequence[str], most: int = 5) -> str:
    return first_few([repr(name[:60]) for name in names], most)
