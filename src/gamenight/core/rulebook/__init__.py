"""Rulebooks that follow the content: marks in a `rules.md` say where its figures come from."""
