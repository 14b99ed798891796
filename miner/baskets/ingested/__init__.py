"""Ingested baskets: from files to the rows of a batch, and what a key that comes again does to its basket."""
