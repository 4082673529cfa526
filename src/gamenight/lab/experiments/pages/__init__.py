"""Each experiment's result as one self-contained page."""
