"""What a game's rules are written with: states, options, events and results."""
