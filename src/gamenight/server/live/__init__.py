"""The tables that are in memory: their sockets, who is there, and their bots' turns."""
