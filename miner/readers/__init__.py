"""Files, frames and tables, turned into (basket, item) entries."""
