"""What bots know of The Realm. This folder is compiled."""
