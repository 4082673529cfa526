"""Bots, hints and reviews, run in other processes so that no table waits on them."""
