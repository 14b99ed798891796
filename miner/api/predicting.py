"""`predict`: the rate of an outcome for each new row, by the most confident rule that applies."""

import logging
import re
from collections.abc import Iterator
from contextlib import contextmanager
from os import PathLike, fspath
from typing import Any

from miner.engine.predictions import Predictor
from miner.listing import Listing
from miner.readers.files import is_data_file, open_file
from miner.readers.memory import memory_table
from miner.readers.rows import Table
from miner.readers.tables.source import Source
from miner.readers.tables.table import SourceTable
from miner.records import Prediction
from miner.store.session import Session

log = logging.getLogger("miner")


def predict(session: Session, name: str, source: Any, version: int | str | None) -> Listing[Prediction]:
    with session.store() as database:
        predictor = Predictor(database, name, version)
    with _opened(session, predictor, source) as table:
        predictions = predictor.predict(table)
    if scores := predictor.scores():
        log.info("%s", scores)
    return predictions


@contextmanager
def _opened(session: Session, predictor: Predictor, source: Any) -> Iterator[Table]:
    dataset, description = predictor.dataset, predictor.description
    if not isinstance(source, str | PathLike):
        yield memory_table(source, description)
    elif isinstance(source, PathLike) or is_data_file(source):
        with open_file(fspath(source), description, with_digest=False) as table:
            yield table
    else:
        is_query = re.match(r"(?i)\s*(--|/\*|\(|(select|with|values|from)[\s(*])", source)
        with session.source(dataset.source and dataset.source.url, None, dataset.name) as database, database.reading():
            yield SourceTable(database, Source(query=source) if is_query else Source(source))
