"""Each suite has `run(bench)`, which measures on one engine and prints its tables."""
