"""What the bots know of Tiny Epic Kingdoms. This folder is compiled."""
