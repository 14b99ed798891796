"""Files as tables, a module for each format."""

from miner.sources.files.base import FileTable
from miner.sources.files.opening import is_data_file, open_file
from miner.sources.files.pairs import read_pairs

__all__ = ["FileTable", "is_data_file", "open_file", "read_pairs"]
