### The living room.

room-seats = Seats:
room-starts = The game starts when everyone is here, or when <bdi>{ $host }</bdi> fills the rest with bots.
room-local = Phones cannot reach this computer yet. Restart with <code>{ $command }</code>; the table will still be here.
room-join = Join with your phone
room-page-title = { $game } · living room · gamenight
room-code = This table's link as a QR code
room-rematch-coming = The rematch is being set up…
room-next-coming = The next game is being set up…
room-rematch-how = To play on, tap Rematch or Next game on a phone.
