"""DuckDB, as a source that counts."""
