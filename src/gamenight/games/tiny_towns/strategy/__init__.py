"""How bots play Tiny Towns. Compiled by mypyc."""
