"""The default database: one file, and one server."""
