"""Tables, views and queries in a database, read in place."""
