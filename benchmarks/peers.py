"""The peers, as their users would write them: read `sales`, mine, write `peer_rules` to the same database.

    python -m benchmarks.peers PEER DATABASE SUPPORT CONFIDENCE

Each returns N, its count of itemsets if it lists them, and rules as (antecedent, consequent, three counts).
"""

import json
import math
import sys
from collections import defaultdict
from fractions import Fraction

SELECT = "SELECT order_id, product FROM sales"
CREATE = """CREATE TABLE peer_rules (antecedent TEXT, consequent TEXT, support_count INTEGER, antecedent_count INTEGER,
consequent_count INTEGER, basket_count INTEGER, support FLOAT, confidence FLOAT, lift FLOAT)"""


class SqliteClient:
    def __init__(self, path):
        import sqlite3

        self.connection = sqlite3.connect(path)

    def aggregated(self):
        cursor = self.connection.execute("SELECT group_concat(product) FROM sales GROUP BY order_id")
        return [items.split(",") for (items,) in cursor]

    def write(self, rows):
        self.connection.executemany("INSERT INTO peer_rules VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", rows)


class PostgresClient:
    def __init__(self, url):
        import psycopg

        self.connection = psycopg.connect(url.replace("+psycopg", ""))

    def aggregated(self):
        cursor = self.connection.execute("SELECT array_agg(product) FROM sales GROUP BY order_id")
        return [items for (items,) in cursor.fetchall()]

    def write(self, rows):
        with self.connection.cursor().copy("COPY peer_rules FROM STDIN") as copy:
            for row in rows:
                copy.write_row(row)


def fetch_baskets(client):
    baskets = defaultdict(list)
    cursor = client.connection.execute(SELECT)
    while rows := cursor.fetchmany(500):
        for key, item in rows:
            baskets[key].append(item)
    return list(baskets.values())


def float_support(support, n):
    """Half a basket under the threshold, where no rounding can move an itemset across it."""
    return (math.ceil(support * n) - 0.5) / n


def float_confidence(confidence):
    """Just under the threshold, and above any lower ratio of two counts."""
    return float(confidence) - 1e-11


def pyfim_rules(baskets, min_count, confidence):
    import fim

    # Mode "o" takes support from the whole rule, not its antecedent. Two items at least: no empty antecedents.
    percent = 100 * float_confidence(confidence)
    found = fim.fpgrowth(baskets, target="r", supp=-min_count, conf=percent, zmin=2, mode="o", report="abh")
    return ((body, head, both, left, right) for head, body, both, left, right in found)


def single_rules(counts, confidence):
    """Rules with one-item consequents, from {itemset: count}.

    The libraries' own generators cannot limit a consequent. On dense data they would spend most of their time,
    and gigabytes, on rules that nobody else is asked for.
    """
    threshold = float_confidence(confidence)
    for itemset, both in counts.items():
        for head in itemset:
            if (body := itemset - {head}) and both >= threshold * counts[body]:
                yield body, head, both, counts[body], counts[frozenset([head])]


def frame_counts(frame, n):
    pairs = zip(frame["itemsets"], frame["support"], strict=True)
    return {frozenset(items): round(support * n) for items, support in pairs}


def pyfim(client, support, confidence):
    baskets = fetch_baskets(client)
    return len(baskets), None, pyfim_rules(baskets, math.ceil(support * len(baskets)), confidence)


def pyfim_aggregated(client, support, confidence):
    baskets = client.aggregated()
    return len(baskets), None, pyfim_rules(baskets, math.ceil(support * len(baskets)), confidence)


def rusket(client, support, confidence):
    import pandas as pd
    from rusket import fpgrowth, from_transactions_csr

    frame = pd.DataFrame(client.connection.execute(SELECT).fetchall(), columns=["order_id", "product"])
    # One chunk, since a basket that straddles two would count as two baskets.
    matrix, names = from_transactions_csr(frame, chunk_size=len(frame))
    n = matrix.shape[0]
    counts = frame_counts(fpgrowth(matrix, float_support(support, n), column_names=names), n)
    return n, len(counts), single_rules(counts, confidence)


def mlxtend(client, support, confidence):
    import pandas as pd
    from mlxtend.frequent_patterns import fpgrowth
    from mlxtend.preprocessing import TransactionEncoder

    baskets = fetch_baskets(client)
    n = len(baskets)
    encoder = TransactionEncoder()
    frame = pd.DataFrame(encoder.fit_transform(baskets), columns=encoder.columns_, copy=False)
    counts = frame_counts(fpgrowth(frame, float_support(support, n), use_colnames=True), n)
    return n, len(counts), single_rules(counts, confidence)


def efficient_apriori(client, support, confidence):
    from efficient_apriori import itemsets_from_transactions

    baskets = fetch_baskets(client)
    n = len(baskets)
    levels, _ = itemsets_from_transactions(baskets, float_support(support, n), max_length=sys.maxsize)
    counts = {frozenset(items): count for level in levels.values() for items, count in level.items()}
    return n, len(counts), single_rules(counts, confidence)


BASELINE = "pyfim"
PEERS = {
    BASELINE: pyfim,
    "pyfim-aggregated": pyfim_aggregated,
    "rusket": rusket,
    "mlxtend": mlxtend,
    "efficient-apriori": efficient_apriori,
}


def main(peer, url, support, confidence):
    client = PostgresClient(url) if url.startswith("postgresql") else SqliteClient(url)
    n, itemset_count, rules = PEERS[peer](client, Fraction(support), Fraction(confidence))
    client.connection.execute(CREATE)
    client.write(
        (", ".join(map(str, body)), str(head), both, left, right, n, both / n, both / left, both * n / (left * right))
        for body, head, both, left, right in rules
    )
    client.connection.commit()
    print(json.dumps(itemset_count))


if __name__ == "__main__":
    main(*sys.argv[1:])
