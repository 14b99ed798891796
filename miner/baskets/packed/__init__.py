"""Baskets read out of their table, and kept as chunks of arrays."""
