"""Datasets, rule sets and versions in the store's tables. Callers open the transactions."""
