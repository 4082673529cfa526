"""The rules of Tiny Towns. Compiled by mypyc."""
