"""Values, quantities and records as people read and type them."""
