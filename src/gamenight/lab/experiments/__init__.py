"""Measures what content does: compares variants, appraises things, and searches for balance."""
