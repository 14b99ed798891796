"""Running statements, and all that differs between engines."""
