"""Which cases `make test` runs. `make test-large` runs the rest.

A case that needs a database takes about a second, and most such tests have several, on each engine.
"""

from collections import defaultdict
from inspect import signature
from zlib import crc32

SLOW = {"data", "browser"}
DATABASES = {"url", "sqlite_url", "postgres_url"}
# Each takes seconds. Unlike a test marked `large`, it still runs when its file is named.
LONG = {
    "test_a_long_query_is_spelt_by_a_second_process",
    "test_a_page_shows_what_it_prints",
    "test_killed_runs_lose_nothing",
    "test_lists",
    "test_shuffled_baskets_have_no_rules",
    "test_the_corpus",
    "test_the_project_page",
    "test_two_runs_at_once_do_the_work_once",
    "test_values_customers_and_segments_open_whole_with_their_changes_waiting",
    "test_values_through_updates_equal_brute_force",
    "test_wide_layouts",
}
ABOUT_ENGINES = {"backends", "baskets", "safety"}


def quick_cases(cases):
    """Every case that needs no database. Of each other test, the cases marked `quick`, or one that its name draws."""
    quick, by_test = {case for case in cases if case.get_closest_marker("quick")}, defaultdict(list)
    chosen = {(case.path, case.originalname) for case in quick}
    for case in cases:
        if case.get_closest_marker("large") or SLOW.intersection(case.fixturenames) or case.originalname in LONG:
            continue
        if (case.path, case.originalname) in chosen:
            continue
        if DATABASES.intersection(case.fixturenames) or "request" in signature(case.function).parameters:
            by_test[case.path, case.originalname].append(case)
        else:
            quick.add(case)
    for (path, name), some in by_test.items():
        if ABOUT_ENGINES.isdisjoint(path.parts[-3:]):
            some = [case for case in some if "postgres" not in case.name] or some
        quick.add(some[crc32(name.encode()) % len(some)])
    return quick
