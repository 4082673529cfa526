"""The rules of The Realm. This folder is compiled."""
