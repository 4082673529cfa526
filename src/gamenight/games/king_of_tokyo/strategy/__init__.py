"""What bots know of King of Tokyo, compiled by mypyc."""
