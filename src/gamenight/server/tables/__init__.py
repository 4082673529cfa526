"""What a table is and how it changes, free of I/O."""
