"""Finding the way in which a dataset's baskets are kept."""

from miner.backends.base import StoreDatabase
from miner.baskets.packed.store import PackedBaskets
from miner.baskets.spark import SparkBaskets, is_on_spark
from miner.baskets.store import BasketStore
from miner.store.datasets import StoredDataset
from miner.store.session import Session


def open_baskets(session: Session, database: StoreDatabase, dataset: StoredDataset) -> BasketStore:
    """As the last load left them."""
    return (SparkBaskets if is_on_spark(dataset) else PackedBaskets)(session, database, dataset)
