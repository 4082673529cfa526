"""What makes a server a club: its door, its keeper, leagues, the daily deal and alerts."""
