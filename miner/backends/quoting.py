"""Names and texts in SQL that is written out, and not built by SQLAlchemy."""

import re


def quoted(name: str, mark: str = '"') -> str:
    return f"{mark}{name.replace(mark, 2 * mark)}{mark}"


def literal(text: str) -> str:
    return quoted(text, "'")


def other_than(engine: str, column: str, value: str) -> str:
    """For a message to print: true for every row whose column is empty, or does not spell this value."""
    is_mysql = engine in ("mysql", "mariadb")
    name = quoted(column, "`" if is_mysql else '"')
    text = literal(value.replace("\\", "\\\\") if is_mysql else value)
    if engine == "sqlite" and re.fullmatch(r"0|-?[1-9][0-9]{0,17}", value):  # With no type, 0 is not '0' there.
        return f"{name} IS NULL OR {name} NOT IN ({text}, {value})"
    return f"{name} IS NULL OR {name} <> {text}"
