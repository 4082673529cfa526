"""What is stored: saves, records and weights."""
