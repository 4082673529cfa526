### Waiting, and what can go wrong.

loading = Setting the table…
language = Language
try-again = Try again
back-to-games = Back to the games
error-page = Something went wrong on this page.
error-unreachable = The server cannot be reached.
error-cookie = Allow this site's cookie: it is what keeps your seat.

## The connection

error-blocked = The server answers, but this table's live connection does not get through. Most likely a proxy in front of it does not pass on WebSockets and the Host header.
offline-lost = Connection lost.
still-sending = Still sending your move…
offline = { $cause } Reconnecting… your game is safe.
