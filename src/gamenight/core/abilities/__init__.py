"""What a card, a building or a faction does, as data: its shape, its checker and its text."""
