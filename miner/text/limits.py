"""The stated limits on input."""

MAX_TEXT_BYTES = 2_000  # An item or a key. Postgres cannot index much more.
MAX_BASKET_ITEMS = 100_000
