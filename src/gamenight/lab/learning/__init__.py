"""Trains bots."""
