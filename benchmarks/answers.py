"""Whether stored rules are right: they must equal PyFIM's on the same baskets, taken straight from the generator."""

import hashlib
import json
import math
from fractions import Fraction
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from benchmarks.files import cached
from benchmarks.peers import pyfim_rules
from benchmarks.processes import Failure

COLUMNS = "antecedent, consequent, support_count, antecedent_count, consequent_count, basket_count"


class Answer(NamedTuple):
    itemsets: int
    rules: int
    digest: str

    def __str__(self):
        return f"{self.itemsets:,} itemsets, {self.rules:,} rules, digest {self.digest}"


def summarise(itemset_count, rows):
    """Rows hold `COLUMNS`. No item in these workloads holds a comma, so the joined antecedent is safe to split."""
    lines = sorted(repr((sorted(antecedent.split(", ")), *rest)) for antecedent, *rest in rows)
    return Answer(itemset_count, len(lines), hashlib.sha256("\n".join(lines).encode()).hexdigest()[:12])


def as_lists(sources):
    for chunk in (chunk for source in sources for chunk in source.chunks()):
        keys = chunk["order_id"].to_numpy()
        # One object for each distinct item, or ten million baskets would take several gigabytes more.
        encoded = chunk["product"].combine_chunks().dictionary_encode()
        items = np.array(encoded.dictionary.to_pylist(), object)[encoded.indices.to_numpy()].tolist()
        edges = [0, *(np.flatnonzero(keys[1:] != keys[:-1]) + 1).tolist(), len(keys)]
        yield from (tuple(items[start:end]) for start, end in pairwise(edges))


def expected(work, workload, arrivals=()):
    sources = (workload.baskets, *arrivals)

    def build(path):
        import fim

        baskets = list(as_lists(sources))
        n, confidence = len(baskets), Fraction(workload.confidence)
        min_count = math.ceil(Fraction(workload.support) * n)
        # PyFIM omits an itemset that is in every basket. With an empty basket there is none.
        baskets.append(())
        rows = (
            (", ".join(map(str, body)), str(head), both, left, right, n)
            for body, head, both, left, right in pyfim_rules(baskets, min_count, confidence)
            if both * confidence.denominator >= left * confidence.numerator
        )
        path.write_text(json.dumps(summarise(len(fim.fpgrowth(baskets, supp=-min_count)), rows)))

    return Answer(*json.loads(cached(work, (sources, workload.flags), ".json", build).read_text()))


def require(what, found, wanted):
    if found != wanted:
        raise Failure(f"{what}: found {found}, expected {wanted}.")


def check_product(database, wanted):
    [(itemset_count,)] = database.query(f"SELECT count(*) FROM {database.views}miner_itemsets")
    rows = database.query(f"SELECT {COLUMNS} FROM {database.views}miner_rules")
    require("miner's answer", summarise(itemset_count, rows), wanted)


def check_peer(database, peer, run, wanted):
    """PyFIM goes straight to rules, so it has no count of itemsets to check."""
    itemset_count = json.loads(run.stdout)
    rows = database.query(f"SELECT {COLUMNS} FROM peer_rules")
    require(f"{peer}'s answer", summarise(wanted.itemsets if itemset_count is None else itemset_count, rows), wanted)
