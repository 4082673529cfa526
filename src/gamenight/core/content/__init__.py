"""A game's cards, costs and scores as a value: read, changed, checked and written."""

BASE = "base"
VERSION_1 = "v1"
"""With `{BASE: VERSION_1}`, changes apply to the content of version 1, whatever is shipped."""
