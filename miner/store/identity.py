"""The ids of itemsets and rules: hashes of the dataset's name and the raw items, the same wherever they are made."""

import hashlib

import numpy as np
from numpy.typing import NDArray

from miner.compute.arrays import Hashes, Ints, scramble
from miner.itemsets.vocabulary import Vocabulary
from miner.options.later import Later


def _digest(text: bytes) -> int:
    return int.from_bytes(hashlib.blake2b(text, digest_size=8).digest())


class Identities:
    def __init__(self, dataset: str, vocabulary: Vocabulary) -> None:
        self._prefix, self._items = dataset.encode() + b"\0", vocabulary.items
        self._hashes = np.zeros(len(vocabulary), np.uint64)

    def itemset_ids(self, itemsets: Ints) -> Ints:
        """A sum, so that the order of the items makes no difference."""
        used = np.flatnonzero(np.bincount(itemsets.ravel()))
        for number in used[self._hashes[used] == 0].tolist():
            self._hashes[number] = _digest(self._prefix + self._items[number].encode())
        return (scramble(self._hashes[itemsets].sum(axis=1)) >> np.uint64(1)).astype(np.int64)


def rule_hashes(antecedent_ids: Ints, consequent_ids: Ints, later: Later | None = None) -> Hashes:
    """Two set bits, 14 of the antecedent's id, and 48 of a hash of both sides.

    So an id starts with a letter, and no spreadsheet takes it for a number. And rules in the order of their ids
    are nearly in the order of their antecedents, so that both indexes fill from left to right.
    """
    antecedents = antecedent_ids.astype(np.uint64)
    both = scramble(antecedents + scramble(consequent_ids.astype(np.uint64)))
    if later:
        both = scramble(both ^ np.uint64(_digest(later.meaning.encode())))
    return (antecedents >> np.uint64(49) | np.uint64(3 << 14)) << np.uint64(48) | both >> np.uint64(16)


def rule_ids(hashes: Hashes) -> NDArray[np.bytes_]:
    return np.frombuffer(hashes.astype(">u8").tobytes().hex().encode(), "S16")
