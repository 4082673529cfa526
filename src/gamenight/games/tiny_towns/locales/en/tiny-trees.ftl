### Tiny Trees.

module-tiny-trees = Tiny Trees
    .help = Sow a seed: build on it for a free cube, or leave it to the last and grow a tree.
field-seeds = Seeds
field-tree = Points for a tree
part-tree = Tree

decide-sow = Sow your seed on any square.
decide-sprout = You built on your seed: place a free cube of any resource, if you like.
move-sow = Sow the seed on { $square }
move-no-cube = No extra cube
event-sow = { $seat } sows a seed on { $square }.
event-sprout = { $seat } builds on their seed.
event-tree = The seed of { $seat } grows into a tree.
scorer-two-seeds = The town has two seeds, at { $both }, but a player sows only one.

seed = Seed
square-seed = A seed lies here. A building on it gives a free cube.
square-tree = The seed is a tree.
summary-seed = Sow a seed
    .text = Build on it for a free cube. If it is your last square without a building, it scores { $points } as a tree.
tip-sow = The seed takes no room. Build on it later for a free cube, or fill every other square and it becomes a tree.
tip-sprout = Pick any resource, then a square. You may build with it at once.
