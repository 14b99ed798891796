"""The searches for itemsets. They ask a counter for every support, and know no database."""
