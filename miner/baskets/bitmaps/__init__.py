"""Counting packed baskets: NumPy builds bitmaps and tallies, and SQL joins and sums them."""
