blurb = Five prizes, five cards: outguess the table.
module-stakes = Higher Stakes
    .help = A sixth round, and a prize that robs your rivals.

prize-tin-cup = Tin Cup
prize-lucky-coin = Lucky Coin
prize-old-map = Old Map
prize-silver-bell = Silver Bell
prize-gold-crown = Gold Crown
prize-black-pearl = Black Pearl

## Play

ask-bid = Bid a card for the { $prize }.
move-bid = Bid { $card }
event-bid = { $seat } bids { $card }.
event-tie = The highest bids are equal, so nobody gets the { $prize }.
event-gain = { $seat } scores <star>{ $points }</star> with the { $prize }.
event-loss = { $seat } loses <star>{ $points }</star> to the { $prize }.
part-points = Points

## The board

to-come = Still to come
your-cards = Your cards

## Abilities

when-won = when you win this
when-scoring = at the end
if-bid-up-to = you bid { $value } or less
if-behind = { $value ->
    [true] a rival has more points
   *[false] no rival has more points
}
amount-points = { $value ->
    [one] { $value } point
   *[other] { $value } points
}
who-rivals = every rival
per-prizes = { $every ->
    [1] for each of your prizes
   *[other] for every { $every } of your prizes
}

## The editor

field-hand = Hand
field-cards = Cards
field-prizes = Prizes
field-name = Name
field-points = Points
field-won = It is won
field-scoring = At the end
field-bid-up-to = Bid at most
field-behind = Behind a rival
field-rivals = Every rival
