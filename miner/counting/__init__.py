"""The per-level SQL, in two strategies behind one protocol."""
