"""The rules of King of Tokyo, compiled by mypyc. Comments cite the ids in rules.md."""
