### A player's own page.

## Arriving by a private link

arrival = Play as <bdi>{ $name }</bdi> here
arrival-question = Play as <bdi>{ $name }</bdi> here?
arrival-clash = This device plays as <bdi>{ $name }</bdi>. To get back to those games you will need their own private link, so keep it first.
arrival-accept = Play as <bdi>{ $name }</bdi>
arrival-not-now = Not now
paste-title = Already play on another device?
paste-label = Link from the other device
paste-placeholder = Paste its private link
paste-open = Open
paste-wrong = That is not a player's private link.

## The account

account-renamed = You are now <bdi>{ $name }</bdi>.
confirm-replace-secret = Replace my secret
    .question = Replace my secret?
    .yes = Yes, replace my secret
confirm-forget = Forget me
    .question = Forget me?
    .yes = Yes, forget me
account-forget-warning = Your name, record, chat and own tables are deleted for good. Your friends keep their games, and a bot takes your seat in those that go on.
account = You
account-page-title = You · gamenight
account-none = You become a player when you first sit at a table.
rename = Rename
account-secret-warning = Your private link stops working, and every other device has to open the new one.
account-secret-replaced = Only this device plays as you now.
account-export = Export my games
device-link = Play on another device
device-link-warning = Keep this link private: whoever opens it plays all your games as you.

## Notifications

notify = Notifications
notify-help = Of your turn, an invitation or a question, when you are not looking.
notify-needs-https = Browsers allow notifications only over HTTPS, and this server is on plain HTTP.
notify-needs-home-screen = On an iPhone or iPad, first add gamenight to the Home Screen from the Share menu.
notify-unsupported = This browser has no Web Push.
notify-blocked = Notifications are blocked for this site in the browser's settings.
notify-no-service = The browser's push service cannot be reached, so you are told only while a table is open.

## The record. Ratings come as text, so that they have no thousands separator.

record-played = Played
record-won = Won
record-best = Best score
record-rating = Rating
record-match = Your match here is level { $number }.
record-bot = { $level } · { $rating }
record-unrated = { $count } unrated: solo, or with hints, undo against bots, a stand-in, house rules or a seat that was shared or given back.
record-curve = Your rating went from { $first } to { $last }.
record-title = Your record
record-empty = Finish a game, and it shows here.
record-provisional = Provisional: it takes more games against rivals of about your strength.
record-level = Bot, { $level }
record-against = Against
record-games = Games
record-ahead = Ahead
record-behind = Behind
