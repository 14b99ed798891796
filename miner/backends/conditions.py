"""Conditions for a message to print, in the SQL of the engine that will run them."""

import re


def other_than(engine: str, column: str, value: str) -> str:
    """True for every row whose column is empty, or does not spell this value."""
    is_mysql = engine in ("mysql", "mariadb")
    quote = "`" if is_mysql else '"'
    name = f"{quote}{column.replace(quote, quote * 2)}{quote}"
    text = "'" + (value.replace("\\", "\\\\") if is_mysql else value).replace("'", "''") + "'"
    if engine == "sqlite" and re.fullmatch(r"0|-?[1-9][0-9]{0,17}", value):  # With no type, 0 is not '0' there.
        return f"{name} IS NULL OR {name} NOT IN ({text}, {value})"
    return f"{name} IS NULL OR {name} <> {text}"
