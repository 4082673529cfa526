"""The rules of Kingsburg. This folder is compiled."""
