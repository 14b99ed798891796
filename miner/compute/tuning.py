"""The sizes of chunks, blocks and batches. None changes a result, so tests shrink them to cross every boundary."""

from dataclasses import dataclass


@dataclass(slots=True)
class Tuning:
    few_baskets: int = 5_000  # Any way of counting so many is quick, so an update is always incremental.

    # In place
    in_place_rows: int = 100_000  # Of (basket, item). A larger dataset is packed, unless it is told otherwise.
    spot_checks: int = 200  # Untouched baskets that an update reads again.
    bitmap_width: int | None = None  # Baskets in one part of a bitmap, if not the engine's choice.
    spare_bitmap_bytes: int = 16 * 2**20  # Of bitmaps that are built before anything asks for them.
    rows_per_bitmap: int = 6  # The rows of a self-join that cost as much as joining two short bitmaps.
    candidates_at_once: int = 500_000
    first_self_join: int = 3_000_000  # Rows. Each later one is larger.

    # Later orders
    few_customers: int = 500  # As `few_baskets`.
    few_items: int = 200  # To count more than these, every item's purchases are listed.


tuning = Tuning()
