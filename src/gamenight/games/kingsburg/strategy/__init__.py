"""What bots know of Kingsburg. This folder is compiled."""
