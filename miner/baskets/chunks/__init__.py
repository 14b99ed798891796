"""Baskets as arrays, and holding any number of them in flat memory."""
