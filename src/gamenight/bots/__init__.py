"""Bots and their search. Nothing here knows a game by name."""
