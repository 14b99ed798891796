"""Counting customers who had some items in one basket, and another in a later one."""
