"""The verbs of the command line, for Python. `miner.Miner` is the way in."""
