"""What a run may ask of some baskets: a counter, sums, a split by segment, their customers, their order in time."""
