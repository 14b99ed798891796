"""The store's schema, migrating it, and all that differs between engines."""
