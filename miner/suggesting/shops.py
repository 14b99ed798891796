"""The order exports of shop systems, known by their columns."""

from collections.abc import Iterator
from typing import NamedTuple

from miner.readers.text import loosely
from miner.suggesting.sample import Sample
from miner.suggesting.trial import Options, Reading


class Export(NamedTuple):
    """Each role has the names that its column may go by."""

    name: str
    basket: tuple[str, ...]
    item: tuple[str, ...]
    signs: tuple[str, ...]  # One of these is there too.
    time: tuple[str, ...]
    customer: tuple[str, ...]
    factors: tuple[tuple[str, ...], ...] = ()  # Of a row's value.
    segment: tuple[str, ...] = ()
    is_listed: bool = False


_EXPORTS = (
    Export(
        "Shopify's orders",
        basket=("Name",),
        item=("Lineitem name",),
        signs=("Lineitem name",),
        time=("Created at",),
        customer=("Email",),
        factors=(("Lineitem quantity",), ("Lineitem price",)),
        segment=("Shipping Country", "Billing Country"),
    ),
    Export(
        "WooCommerce's orders",
        basket=("Order #", "Order Number"),
        item=("Product(s)",),
        signs=("Product(s)",),
        time=("Date",),
        customer=("Customer",),
        segment=("Customer type",),
        is_listed=True,
    ),
    Export(
        "WooCommerce's order lines",
        basket=("Order Number", "Order ID"),
        item=("Item Name", "Product Name"),
        signs=("Email (Billing)", "Item Cost", "Item #"),
        time=("Order Date",),
        customer=("Email (Billing)",),
        factors=(("Quantity (- Refund)", "Quantity"), ("Item Cost",)),
        segment=("Country Code (Billing)",),
    ),
    Export(
        "Square's item details",
        basket=("Transaction ID",),
        item=("Item",),
        signs=("Net Sales", "Gross Sales", "Price Point Name"),
        time=("Date",),
        customer=("Customer ID",),
        factors=(("Net Sales", "Gross Sales"),),
        segment=("Location",),
    ),
    Export(
        "Square's transactions",
        basket=("Transaction ID",),
        item=("Description",),
        signs=("Total Collected",),
        time=("Date",),
        customer=("Customer ID",),
        segment=("Location",),
        is_listed=True,
    ),
)


def shop_readings(sample: Sample) -> Iterator[Reading]:
    fields = {loosely(name): field for name, field in sample.fields.items() if field.count}

    def find(names: tuple[str, ...], values: int = 1) -> str | None:
        found = (fields[name] for name in map(loosely, names) if name in fields)
        return next((field.name for field in found if field.count >= values), None)

    for export in _EXPORTS:
        basket, item, time = find(export.basket), find(export.item), find(export.time)
        if not (basket and item and find(export.signs)):
            continue
        factors, segment = [find(names) for names in export.factors], find(export.segment, 2)
        extras: Options = {
            "time": time,
            "customer": time and find(export.customer, 2),
            "segment": (segment,) if segment else (),
            "value": all(factors) and " * ".join(f'"{name}"' for name in factors),
        }
        options = {"basket": (basket,), "items" if export.is_listed else "item": item}
        yield Reading(sample, 4, f"These are the columns of {export.name}.", options, extras, is_trusted=True)
