### What is said of any game.

sentences = { LIST($parts, type: "space") }
measure-score = you finish the game with { $amount } points
