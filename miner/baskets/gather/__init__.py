"""From rows to baskets: inside the database by SQL, or outside it by NumPy."""
