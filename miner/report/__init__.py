"""One self-contained HTML page, about a version or about a dataset's segments. It only lays out records."""
