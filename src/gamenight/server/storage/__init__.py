"""Tables on disk: SQLite for one process, PostgreSQL for several."""
