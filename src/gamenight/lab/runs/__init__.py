"""Plays many games: simulations, tournaments, their workers and their result files."""
