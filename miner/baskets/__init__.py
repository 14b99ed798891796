"""The kept copy of a dataset's baskets: packed segments, and finding what changed in them."""
