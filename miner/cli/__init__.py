"""Parse, call, print; nothing else."""
