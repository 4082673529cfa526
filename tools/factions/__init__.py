"""Evens out Tiny Epic Kingdoms' factions at every size of table, for several bots at once."""
