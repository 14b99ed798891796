"""Files as tables, a module for each format."""

from miner.readers.files.base import FileTable
from miner.readers.files.opening import is_data_file, open_file
from miner.readers.files.pairs import names_file, read_pairs

__all__ = ["FileTable", "is_data_file", "names_file", "open_file", "read_pairs"]
