"""For designers: named sets of house rules, games with a thing at hand, and experiments."""
