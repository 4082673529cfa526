"""The rules of Tiny Epic Kingdoms. This folder is compiled."""
