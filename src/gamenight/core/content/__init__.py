"""A game's cards, costs and scores as a value: read, changed, checked and written."""

BASE = "base"
VERSION_1 = "v1"
"""With `{BASE: VERSION_1}`, changes apply to the content of version 1, whatever is shipped."""
MODULES = "modules"
"""The key of the list of those that are switched on, and the folder that has them."""
PLAYERS = "players"
"""The changes under `players.2` hold only at a table of two."""
