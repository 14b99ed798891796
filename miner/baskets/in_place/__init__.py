"""Baskets that never leave their database. Only distinct values, candidates and counts travel."""
