"""The sizes of chunks, blocks and batches. None changes a result, so tests shrink them to cross every boundary."""

from dataclasses import dataclass


@dataclass(slots=True)
class Tuning:
    few_baskets: int = 5_000  # Any way of counting so many is quick, so an update is always incremental.
    spot_checks: int = 300  # Untouched baskets that an update reads again.
    prefix_bytes: int = 256 * 2**20  # Of the prefixes that a counter keeps.

    # A long write on SQLite: the seconds of one turn, and of the pause after it. A writer that waits tries again at
    # least every 50 ms for its first quarter second, and then every 100 ms.
    busy_turn: tuple[float, float] = (0.12, 0.052)
    quiet_turn: tuple[float, float] = (0.6, 0.105)  # Until another program has been seen to write.

    # In place
    in_place_rows: int = 100_000  # Of (basket, item). A larger dataset is packed, unless it is told otherwise.
    bitmap_width: int | None = None  # Baskets in one part of a bitmap, if not the engine's choice.
    spare_bitmap_bytes: int = 16 * 2**20  # Of bitmaps that are built before anything asks for them.
    rows_per_bitmap: int = 6  # The rows of a self-join that cost as much as joining two short bitmaps.
    candidates_at_once: int = 500_000
    joins_at_once: int = 8  # Items of an itemset whose amounts one statement sums.
    first_self_join: int = 3_000_000  # Rows. Each later one is larger.

    # Later orders
    few_customers: int = 500  # As `few_baskets`.
    few_items: int = 200  # To count more than these, every item's purchases are listed.

    # Reading and keeping packed
    scan_rows: int = 200_000  # Rows in one slice of a scan.
    chunk_weight: int = 500_000  # Of a full chunk, in entries.
    small_chunk_weight: int = 50_000
    small_chunks: int = 16  # More are merged, so that frequent small updates leave no trail.
    run_stride: int = 1_000  # The weight between two keys of a run's index.
    run_weight: int = 600_000  # Of one sorted run.
    spool_bytes: int = 8 * 2**20  # That a spool holds in memory.

    # Counting packed
    block_entries: int = 2_000_000  # Larger blocks mean fewer calls of NumPy, and more memory.
    block_baskets: int = 180_000
    blocks_per_stretch: int = 10
    waiting_bitmap_bytes: int = 40 * 2**20  # Of bitmaps that wait for the rest of their stretch.
    pair_filter_from: int = 160  # Items. With fewer, counting every pair is cheaper than ruling some out.
    partners_at_once: int = 96  # Their planes then fit in the processor's cache.
    many_bitmaps: int = 50_000
    long_bitmap: int = 400  # Bits in one block. From there on, a call of NumPy for each bitmap is the quicker way.
    pair_cells: int = 10_000_000  # Of the table of tallies, four bytes each.
    sorted_pairs: int = 2_000_000  # Pairs that one pass may collect, where sorting them beats a table.
    pairs_per_step: int = 250_000
    sum_cells: int = 4_000_000  # Of the table in which amounts are looked up, four bytes each.
    large_basket: int = 1_000  # Items. Such a basket has as many pairs as ten thousand ordinary ones.

    # The searches
    probe_from: int = 5_000  # Candidates in a level. Under that, counting them is as quick as probing.
    candidate_cells: int = 1_000_000
    closure_candidates: int = 120_000  # Candidates counted at once.
    rule_cells: int = 1_000_000


tuning = Tuning()
