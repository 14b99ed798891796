"""What each of our transactions sets, on any connection."""

PATIENT = "SET LOCAL idle_in_transaction_session_timeout = 0"  # A transaction is idle while Python works.
# Values as the driver can read them, in full. The order of day and month in the user's literals stays theirs.
_OUTPUT = "SET LOCAL DateStyle = ISO; SET LOCAL IntervalStyle = postgres; SET LOCAL extra_float_digits = 1"
ALWAYS = f"{PATIENT}; {_OUTPUT}; SET LOCAL jit = off"  # Compiling takes longer than these statements run.
