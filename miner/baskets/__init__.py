"""A dataset's baskets: gathering them from rows, keeping them up to date, and offering them to be counted."""
