"""Turns result files into pages."""
