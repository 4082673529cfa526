"""What every game shares: states, chance, options, saves and records."""
