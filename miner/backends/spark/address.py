"""The forms of --source that name Spark."""

import re

from miner.errors import UsageError

GIVEN_SESSION = "spark:session"  # Stands for a SparkSession that was passed from Python.

_SECRET = re.compile(r"pass|pwd|secret|token|auth|key|credential|cookie", re.IGNORECASE)


def is_spark(url: str | None) -> bool:
    return url is not None and url.startswith(("spark:", "sc://"))


def is_session(source: object) -> bool:
    """Known by name, so that pyspark need not be imported."""
    return any(kind.__name__ == "SparkSession" for kind in type(source).__mro__)


def master_of(url: str) -> str:
    return url if url.startswith("spark://") else url.removeprefix("spark:")


def without_secrets(url: str) -> str:
    place, *parameters = url.split(";")
    if re.search(r"[@?=]", place) or (parameters and not url.startswith("sc://")) or not master_of(url):
        raise UsageError(
            "--source names Spark as spark:MASTER, such as spark:local[2], or as sc://HOST:PORT/;name=value. "
            "Neither takes a user or a password before the host."
        )
    return ";".join([place, *(one for one in parameters if not _is_secret(one))])


def secrets(url: str) -> list[str]:
    values = (one.split("=", 1)[-1] for one in url.split(";")[1:] if _is_secret(one))
    return [value for value in values if value]


def _is_secret(parameter: str) -> bool:
    name, equals, _ = parameter.partition("=")
    return not equals or bool(_SECRET.search(name))
