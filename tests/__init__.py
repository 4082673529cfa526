"""A package, so that no library's stray `tests` can hide it."""
