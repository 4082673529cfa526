### The pieces that every table shares.

seat-open = Open seat
