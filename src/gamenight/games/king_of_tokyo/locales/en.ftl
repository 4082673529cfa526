### King of Tokyo. `$seat` is a player's name, and `$card` a card's.

blurb = Roll the dice, smash your rivals and hold the city for as long as you dare.
option-power-cards = Power cards
    .help = Spend energy on cards. Without them it is a pure dice duel.
option-two-player-variant = Two-player variant
    .help = Entering and holding Tokyo give 1 energy instead of victory points.
part-dice = Dice
part-tokyo = Tokyo
part-cards = Cards

## Names, and noun phrases for other messages

monster-emberjaw = Emberjaw
monster-squidlock = Squidlock
monster-toadstomp = Toadstomp
monster-mothilda = Mothilda
monster-clank = Clank
monster-snowball = Snowball
place-outside = the outskirts
place-city = Tokyo City
place-bay = Tokyo Bay
# A terminal shows `.die` as it is. Without the brackets, a number would read as a count.
face-1 = 1
    .any = a 1
    .die = <die-1>[1]</die-1>
face-2 = 2
    .any = a 2
    .die = <die-2>[2]</die-2>
face-3 = 3
    .any = a 3
    .die = <die-3>[3]</die-3>
face-energy = energy
    .any = an energy
    .die = <die-energy>[energy]</die-energy>
face-claw = claw
    .any = a claw
    .die = <die-claw>[claw]</die-claw>
face-heart = heart
    .any = a heart
    .die = <die-heart>[heart]</die-heart>
amount-vp = { $count } VP
amount-energy = { $count } energy
amount-poison = { $count ->
    [one] { $count } poison token
   *[other] { $count } poison tokens
}
amount-shrink = { $count ->
    [one] { $count } shrink token
   *[other] { $count } shrink tokens
}
origin-poison = poison
origin-claws = { $seat }'s claws
origin-card = { $seat }'s { $card }
absent-card = a card that is not in this game

## Events

event-turn = { $extra ->
    [true] { $seat } takes an extra turn.
   *[false] It is { $seat }'s turn.
}
event-roll = { $kept ->
    [none] { $seat } rolls { LIST($rolled, type: "space") }.
   *[other] { $seat } keeps { LIST($kept, type: "space") } and rolls { LIST($rolled, type: "space") }.
}
event-no-dice = { $seat } has no dice to roll.
event-extra-roll = { $seat } uses { $card } for another roll.
event-die = { $by_chance ->
    [true] { $seat } uses { $card }: { $face } is rerolled to { $to }.
   *[false] { $seat } uses { $card }: { $face } becomes { $to }.
}
event-vp = { $cause ->
    [dice] { $seat } scores { $change } VP from the dice.
    [entering] { $seat } scores { $change } VP for entering Tokyo.
    [holding] { $seat } scores { $change } VP for holding Tokyo.
   *[card] { $seat } scores { $change } VP from { $card }.
}
event-energy = { $cause ->
    [dice] { $seat } gains { $change } energy from the dice.
    [entering] { $seat } gains { $change } energy for entering Tokyo.
    [holding] { $seat } gains { $change } energy for holding Tokyo.
   *[card] { $seat } gains { $change } energy from { $card }.
}
event-heal = { $cause ->
    [dice] { $seat } heals { $change } life from the dice.
   *[card] { $seat } heals { $change } life from { $card }.
}
event-lose-vp = { $seat } loses { $change } VP to { $card }.
event-lose-energy = { $seat } loses { $change } energy to { $card }.
event-smash-nobody = { $seat }'s claws find nobody to smash.
event-hit = { $seat } takes { $change } from { $origin }: { $life } life left.
event-block = { $seat } avoids a hit of { $damage } with { $card }.
event-camouflage = { $seat }'s { $card } rolls { LIST($rolled, type: "space") } and cancels { $cancelled }.
event-tokens = { $seat } gets { $tokens }.
event-cure = { $seat } removes { $tokens }.
event-enter = { $seat } enters { $place }.
event-stay = { $seat } stays in { $place }.
event-yield = { $seat } yields { $place }.
event-shift = { $seat } moves to { $place }.
event-shift-out = { $seat } must leave Tokyo.
event-bay-closes = { $count ->
    [3] With fewer than three monsters left, Tokyo Bay closes.
    [4] With fewer than four monsters left, Tokyo Bay closes.
    [5] With fewer than five monsters left, Tokyo Bay closes.
    [6] With fewer than six monsters left, Tokyo Bay closes.
    [7] With fewer than seven monsters left, Tokyo Bay closes.
   *[other] With fewer than { $count } monsters left, Tokyo Bay closes.
}
event-reborn = { $seat } falls, but it has a child, which starts afresh.
event-eliminated = { $seat } is eliminated.
event-sweep = { $seat } sweeps the market.
event-reshuffle = The discards are shuffled into a new deck.
event-reveal = { $card } is turned up.
event-peek = { $seat } sees { $card } on top of the deck.
event-buy = { $seat } buys { $card } for { $price } energy.
event-buy-top = { $seat } buys { $card } off the deck for { $price } energy.
event-buy-held = { $seat } buys { $card } from { $seller } for { $price } energy.
event-sell = { $seat } sells { $card } for { $price } energy.
event-discard = { $seat }'s { $card } is used up.
event-mimic = { $seat }'s { $mimic } copies { $card }.
event-blank = With { $card } gone, { $seat }'s { $mimic } is blank.

## Endings

ending-nobody = No monster is left standing, so nobody wins.
ending-last-standing = { $seat } is the last monster standing.
ending-vp = { $seat } rules Tokyo with { $vp } victory points.
ending-tie-active = Among monsters on { $goal } or more, the active one wins.
ending-tie-most = Among monsters on { $goal } or more, the most VP, then seat order, wins.
ending-moves = Play stops after { $count } moves: the most VP, then life, go to { $winners }.
ending-turns = { $count ->
    [one] Play stops after { $count } turn: the most VP, then life, go to { $winners }.
   *[other] Play stops after { $count } turns: the most VP, then life, go to { $winners }.
}
ending-idle = Play stops after { $count } turns with nothing to decide: the most VP, then life, go to { $winners }.

## Decisions

ask-hit = You face a hit of { $hit } from { $origin }.
ask-jets = Jet out of Tokyo?
ask-wings = Use your { $card }?
ask-save = Pay to survive it?
ask-roll = { $count ->
    [one] Keep the dice you like and roll the rest, or stop. { $count } roll left.
   *[other] Keep the dice you like and roll the rest, or stop. { $count } rolls left.
}
ask-only-roll = There is only one roll a turn. Take these dice.
ask-out-of-rolls = You are out of rolls. Use a card, or take these dice.
ask-move-mimic = Keep your { $card } as it is, or pay to copy another card.
ask-probe = Make { $seat } reroll one die, or pass.
ask-modify = Change a die with your cards, or take these dice.
ask-order = Choose which comes first: your hearts or your claws.
ask-heart = Choose a use for a heart ({ $count } left).
ask-yield = { $seat } smashed you. Stay in { $place }, or yield it?
ask-buy = Spend your { $energy } energy on cards, or end your turn.
ask-opportunist = { $card }: buy a card that was just turned up, or pass.
ask-mimic-target = Choose a card for your { $card } to copy.
ask-sell = { $card }: sell any of your cards, or end your turn.
ask-freeze = { $card }: take another turn with one die fewer?

## Moves. A `.detail` says what one leads to.

move-roll = { $count ->
    [one] Roll { $count } die
   *[other] Roll { $count } dice
}
move-keep = { $count ->
    [one] Keep { LIST($kept, type: "space") }, roll { $count } die
   *[other] Keep { LIST($kept, type: "space") }, roll { $count } dice
}
move-dweller = Reroll a 3
    .detail = { $card }: it is free, and uses no roll.
move-drink = Buy another roll
    .detail = { $card } gives one more roll.
move-smoke = Spend a smoke counter
    .detail = { $card } gives one more roll.
move-probe = Reroll { $face }
    .detail = If it lands on a heart, you lose the probe.
move-change = { $card }: turn { $face } to { $to }
move-leave-dice = Leave the dice alone
move-stop = Take these dice
move-hearts-first = Hearts first
    .detail = Use your hearts, then smash.
move-claws-first = Claws first
    .detail = Smash, then use your hearts from wherever you stand by then.
move-cure-poison = Remove a poison token
    .detail = You have { $count }; each costs 1 life a turn.
move-cure-shrink = Remove a shrink token
    .detail = You have { $count }; each costs you a die.
move-ray = Heal { $seat }
    .detail = { $seat } heals 1 and pays you { $fee } energy.
move-waste-heart = Leave it unused
    .detail = You have no more life to heal.
move-heal = Heal yourself
move-stay = Stay in { $place }
    .detail = { $rivals ->
        [0] Gain { $pay } if you are still here on your turn; nobody else can claw you before then.
        [one] Gain { $pay } if you are still here on your turn; { $rivals } rival can claw you before then.
       *[other] Gain { $pay } if you are still here on your turn; { $rivals } rivals can claw you before then.
    }
move-yield = Yield { $place }
    .detail = Leave with { $life } life; outside, hearts heal you.
move-use = Use { $card }
move-take-hit = Take the hit
move-buy = Buy { $card }
move-sell = Sell { $card }
    .detail = Discard it and gain { $energy } energy.
move-copy = Copy { $card }
move-sweep = Sweep the market
    .detail = Discard all three cards and turn up new ones.
move-freeze = Take another turn
    .detail = { $count ->
        [one] You roll { $count } die.
       *[other] You roll { $count } dice.
    }
move-leave-mimic = Leave { $card } as it is
    .detail = It copies { $card }.
    .blank = It copies nothing.
move-pass = Pass
    .detail = { $seat } goes on buying.
move-done = End turn
    .detail = You keep { $energy } energy.

## What a choice would lead to

outcome-dice = The dice give { $gains }.
    .vp = +{ $count } VP
    .energy = +{ $count } energy
    .life = +{ $count } life
    .smash = a smash of { $count }
outcome-nothing = The dice give nothing.
outcome-no-healing = Hearts do not heal in Tokyo.
outcome-full-life = Life is already full.
outcome-own-full-life = Your life is already full.
outcome-no-target = The claws have nobody to hit.
outcome-vacancy = { $place } is empty, so { $seat } will enter it.
outcome-heal = You go up to { $life } life.
outcome-wings = Stay on { $life } life, safe until this turn ends.
outcome-survive = You survive on { $life } life.
outcome-hit = A hit of { $hit } takes you from { $life } to { $left } life.
outcome-reborn = A hit of { $hit } is deadly: you would start again with no VP or cards.
outcome-deadly = A hit of { $hit } is deadly: you have { $life } life.
outcome-jets = { $card } cancel the hit.
outcome-rival-enters = { $seat } enters Tokyo for { $pay }.

## Cards' names

card-acid-attack = Acid Attack
card-alien-origin = Alien Origin
card-alpha-monster = Alpha Monster
card-apartment-building = Apartment Building
card-armor-plating = Armor Plating
card-background-dweller = Background Dweller
card-battery-monster = Battery Monster
card-burrowing = Burrowing
card-camouflage = Camouflage
card-commuter-train = Commuter Train
card-complete-destruction = Complete Destruction
card-corner-store = Corner Store
card-death-from-above = Death from Above
card-detritivore = Detritivore
card-eater-of-the-dead = Eater of the Dead
card-energize = Energize
card-energy-drink = Energy Drink
card-energy-hoarder = Energy Hoarder
card-evacuation-orders = Evacuation Orders
card-even-bigger = Even Bigger
card-extra-head = Extra Head
card-fire-breathing = Fire Breathing
card-flame-thrower = Flame Thrower
card-freeze-time = Freeze Time
card-frenzy = Frenzy
card-friend-of-children = Friend of Children
card-gas-refinery = Gas Refinery
card-giant-brain = Giant Brain
card-gourmet = Gourmet
card-heal = Heal
card-healing-ray = Healing Ray
card-herbivore = Herbivore
card-herd-culler = Herd Culler
card-high-altitude-bombing = High Altitude Bombing
card-it-has-a-child = It Has a Child!
card-jet-fighters = Jet Fighters
card-jets = Jets
card-made-in-a-lab = Made in a Lab
card-media-friendly = Media Friendly
card-metamorph = Metamorph
card-mimic = Mimic
card-national-guard = National Guard
card-nova-breath = Nova Breath
card-nuclear-power-plant = Nuclear Power Plant
card-opportunist = Opportunist
card-parasitic-tentacles = Parasitic Tentacles
card-plot-twist = Plot Twist
card-poison-quills = Poison Quills
card-poison-spit = Poison Spit
card-psychic-probe = Psychic Probe
card-rapid-healing = Rapid Healing
card-regeneration = Regeneration
card-rooting-for-the-underdog = Rooting for the Underdog
card-shrink-ray = Shrink Ray
card-skyscraper = Skyscraper
card-smoke-cloud = Smoke Cloud
card-solar-powered = Solar Powered
card-spiked-tail = Spiked Tail
card-stretchy = Stretchy
card-tank = Tank
card-urbavore = Urbavore
card-vast-storm = Vast Storm
card-were-only-making-it-stronger = We're Only Making It Stronger
card-wings = Wings

## Cards' texts

power-acid-attack = { $count ->
    [one] Add { $count } claw every turn, even if you roll none.
   *[other] Add { $count } claws every turn, even if you roll none.
}
power-alien-origin = Cards cost you { $count } energy less.
power-alpha-monster = Score { $count } VP on each turn that you have a claw.
power-armor-plating = A hit of exactly { $count } does nothing to you.
power-background-dweller = Reroll any 3 for free, as often as you like.
power-battery-monster = Stores { $count } energy. Take { $draw } of it as each of your turns starts.
power-burrowing = { $count ->
    [one] Add { $count } claw in Tokyo. When you yield, whoever enters takes a hit of { $count }.
   *[other] Add { $count } claws in Tokyo. When you yield, whoever enters takes a hit of { $count }.
}
power-camouflage = Roll a die for each point of a hit. Each heart cancels one.
power-complete-destruction = Score { $count } VP for having all six faces.
power-detritivore = Score { $count } VP for having a 1, a 2 and a 3.
power-eater-of-the-dead = Score { $count } VP whenever a rival drops to 0 life.
power-energy-drink = Out of rolls? Pay { $count } energy for another, as often as you like.
power-energy-hoarder = As your turn ends, score { $count } VP for every { $hoard } energy that you hold.
power-even-bigger = Your life limit rises by { $count }. Heal { $count } when you get this.
power-extra-head = { $count ->
    [one] Roll { $count } more die.
   *[other] Roll { $count } more dice.
}
power-fire-breathing = When you have a claw, both neighbours take { $count } more damage.
power-freeze-time = With three 1s, you may take another turn with one die fewer.
power-friend-of-children = Whenever you gain energy, gain { $count } more.
power-giant-brain = { $count ->
    [one] You have { $count } more roll every turn.
   *[other] You have { $count } more rolls every turn.
}
power-gourmet = Three 1s score { $count } VP more.
power-healing-ray = Your hearts may heal rivals, who must pay you { $count } energy a heart.
power-herbivore = Score { $count } VP as your turn ends if you hurt nobody.
power-herd-culler = Once a turn, you may turn one die to a 1.
power-it-has-a-child = At 0 life, start again with { $life } life, no VP and no cards.
power-jets = Yield Tokyo to a smash and it does you no damage.
power-made-in-a-lab = While you buy, you see the deck's top card and may buy it.
power-media-friendly = Score { $count } VP for each card that you buy after this.
power-metamorph = As your turn ends, you may sell your cards for their full cost.
power-mimic = Copies any card in play. Pay { $count } energy as your turn starts to switch.
power-nova-breath = Your claws hit every rival, wherever they stand.
power-opportunist = You may buy a card the moment it is turned up, out of turn.
power-parasitic-tentacles = You may buy your rivals' cards, paying them the price.
power-plot-twist = Turn one die to any face, then discard this.
power-poison-quills = { $count ->
    [one] Three 2s add { $count } claw.
   *[other] Three 2s add { $count } claws.
}
power-poison-spit = { $count ->
    [one] Rivals hurt by your claws take { $count } poison token. Each costs them 1 life a turn.
   *[other] Rivals hurt by your claws take { $count } poison tokens. Each costs them 1 life a turn.
}
power-psychic-probe = Reroll one of each rival's final dice. If it lands on a heart, discard this.
power-rapid-healing = Pay { $count } energy to heal 1, while you buy or to outlive a hit.
power-regeneration = Whenever you heal, heal { $count } more.
power-underdog = Score { $count } VP as your turn ends if you alone are last.
power-shrink-ray = { $count ->
    [one] Rivals hurt by your claws take { $count } shrink token. Each costs them a die.
   *[other] Rivals hurt by your claws take { $count } shrink tokens. Each costs them a die.
}
power-smoke-cloud = { $count ->
    [one] Holds { $count } extra roll, for when you run out.
   *[other] Holds { $count } extra rolls, for when you run out.
}
power-solar-powered = Gain { $count } energy if you end your turn with none.
power-spiked-tail = When you have a claw, add { $count } more.
power-stretchy = Pay { $count } energy to turn a die to any face, as often as you like.
power-urbavore = { $count ->
    [one] In Tokyo: score { $count } more VP as your turn starts, and add { $count } claw if you have any.
   *[other] In Tokyo: score { $count } more VP as your turn starts, and add { $count } claws if you have any.
}
power-stronger = Gain { $count } energy when one hit costs you 2 life or more.
power-wings = When hit, pay { $count } energy to lose no life for the rest of that turn.
now-vp = Score { $count } VP.
now-energy = Gain { $count } energy.
now-heal = Heal { $count }.
now-drain = Every rival loses { $count } VP.
now-hit-others = Every rival takes a hit of { $count }.
now-hit-self = You take a hit of { $count }.
now-seize = Take Tokyo City and throw everyone else out of Tokyo.
now-extra-turn = Take another turn after this one.
now-storm = Rivals lose half their energy.
no-effect = It does nothing.

## Hints. Each is a clause in the coach's sentence.

measure-won = { $turns ->
    [0] by your next turn you have won
   *[other] within { $turns } turns you have won
}
measure-knocked-out = { $turns ->
    [0] by your next turn you are knocked out
   *[other] within { $turns } turns you are knocked out
}
measure-outscored = { $turns ->
    [0] by your next turn a rival has won on points
   *[other] within { $turns } turns a rival has won on points
}
measure-rival-knocked-out = { $turns ->
    [0] by your next turn a rival is knocked out
   *[other] within { $turns } turns a rival is knocked out
}
measure-vp = { $turns ->
    [0] by your next turn you have { $amount } VP
   *[other] { $turns } turns from now you have { $amount } VP
}
measure-life = { $turns ->
    [0] by your next turn you have { $amount } life
   *[other] { $turns } turns from now you have { $amount } life
}
measure-weakest-life = { $turns ->
    [0] by your next turn the weakest rival has { $amount } life
   *[other] { $turns } turns from now the weakest rival has { $amount } life
}
measure-rival-life = { $turns ->
    [0] by your next turn your rival has { $amount } life
   *[other] { $turns } turns from now your rival has { $amount } life
}
measure-leader-vp = { $turns ->
    [0] by your next turn the leading rival has { $amount } VP
   *[other] { $turns } turns from now the leading rival has { $amount } VP
}
measure-rival-vp = { $turns ->
    [0] by your next turn your rival has { $amount } VP
   *[other] { $turns } turns from now your rival has { $amount } VP
}
measure-energy = { $turns ->
    [0] by your next turn you have { $amount } energy
   *[other] { $turns } turns from now you have { $amount } energy
}
measure-cards = { $turns ->
    [0] by your next turn you hold { $amount } cards
   *[other] { $turns } turns from now you hold { $amount } cards
}

## Refusals

refuse-needs-card = That needs { $card }.
refuse-no-roll = There is no roll left.
refuse-other-dice = The dice show { LIST($dice, type: "space") }.
refuse-keep-all = To keep every die, stop.
refuse-not-for-sale = { $card } is not for sale.
refuse-sweep = A sweep costs { $energy } energy.
refuse-yield = A monster may yield only when a smash has just hurt it in Tokyo.
refuse-buy-early = Cards are bought after the dice are resolved.
refuse-not-fresh = Opportunist buys only a card that was just turned up.
refuse-too-dear = It takes { $energy } more energy.

## Refusals of house rules. `$path` and the other arguments are keys of the content.

refuse-many-cards = { $path } may have { $most } copies in all.
refuse-many-keep-cards = { $path } may have { $most } copies of keep cards in all.
refuse-few-discard-cards = { $path } needs { $least } discard cards, or the deck could run out.
refuse-shared-power = { $path } may have one copy with { $power } in all, not { LIST($holders, type: "comma") }.
refuse-id-of-copy = { $path } is the id of a copy of { $card }.
refuse-keep-and-now = { $path } cannot go with `now`.
refuse-beside-mimic = { $path } can have nothing beside mimic.
refuse-spent-powers = { $path } may have just one of { LIST($powers, type: "comma") }.
refuse-copy = Only one card in a game may have this power, so it cannot be copied.

## Board: the monsters. `<unseen>` is only for screen readers, and `<sign/>` is an icon.

seated-monster = { $monster } ({ $seat })
panel-city = In Tokyo
    .short = City
panel-bay = Tokyo Bay
    .short = Bay
panel-out = { $monster } is out
panel-life = { $life } of { $most } life
panel-vp = { $vp } of the { $goal } victory points that win
panel-poison = { $count } poison
    .help = Each costs 1 life as the turn ends. Outside Tokyo, a heart removes one.
panel-shrink = { $count } shrink
    .help = Each costs a die. Outside Tokyo, a heart removes one.
panel-wings = Wings on
panel-extra-turn = Extra turn next
panel-cards = The cards of { $seat }
    .heading = { $monster } has cards:
fate-eliminated = eliminated

## Board: Tokyo

scene = Tokyo
scene-pay-vp = { $entry } VP to enter, { $holding } VP a turn.
scene-pay-energy = { $energy } energy to enter, { $energy } a turn.
scene-rules = Your claws hit everyone outside, but hearts do not heal you here.
scene-bay-closed = Bay closed
    .help = The Bay is open only while { $count } monsters live.
scene-standing = { $place ->
    [outside] { $life } life, outside Tokyo
   *[other] { $life } life, in Tokyo
}
scene-eliminated = Eliminated
scene-stays = Stays!
scene-yields = Yields!
scene-mimic = Mimic: { $card }

## Board: the cards

price = { $energy }<sign/><unseen>energy</unseen>
# `$what` is a card's name, or a move such as "Buy Jets".
priced = { $what } for { $energy } energy
market = Power cards for sale
market-fresh = Just turned up
market-top = Top of the deck
market-deck = { $count ->
    [one] { $count } card in the deck
   *[other] { $count } cards in the deck
}
market-seen = You saw { $card } on top.
market-discards = Discards: { LIST($cards, type: "comma") }.
market-no-discards = Discards: none.
market-sweep = Sweep <price/>
    .why = It takes { $energy } energy, once your dice are resolved.
market-buy = <unseen>Buy for </unseen><price/>
market-offer = { $title }. { $text }
market-keep = Keep
    .help = You keep it, and it goes on working.
market-now = At once
    .help = It acts at once.
held-copy = { $card }: { $copied }
    .text = Now { $copied }: { $text }
held-counters = { $count ->
    [one] { $count } counter left.
   *[other] { $count } counters left.
}
# `$counters` is the figure on the card, or empty.
held-move = { $verb ->
    [buy] buy { $card } { $counters }
    [sell] sell { $card } { $counters }
   *[mimic] mimic { $card } { $counters }
}
held-none = No cards.

## Board: the dice

tray = Dice and choices
tray-rolls = { $count ->
    [one] { $count } roll left
   *[other] { $count } rolls left
}
tray-die = Die { $number }: { $face }
tray-kept = KEPT
tray-all-kept = All kept
    .why = You are keeping every die.
meaning-number = Three { $face }s score { $vp } VP, and each further { $face } scores { $further } more.
meaning-energy = Energy buys power cards.
meaning-claw = A claw hits those in Tokyo, or from Tokyo everyone outside.
meaning-heart = A heart heals 1 life, but not in Tokyo.
preview = These give:<gains/>
    .vp = { $count } VP
    .energy = { $count } energy
    .life = { $count } life
    .damage = { $count } damage
preview-nothing = These give: nothing.

## Tips

tip-start = You are a giant monster. The game ends when one has { $vp } victory points (VP, the stars) or is the last with any life. That monster wins.
tip-roll = Pick dice to keep them, and roll the rest while you have rolls left. Three of a number score, claws attack, hearts heal and bolts are energy.
tip-event-enter = An empty Tokyo must be entered, and scores. Start a turn there and you score again, but hearts cannot heal you.
tip-event-hit = Claws from outside hit the monster in Tokyo. Its claws hit everyone outside.
tip-yield = Stay for the VP, or yield so that you can heal. Three claws in a turn are common, so leave before your life gets that low.
tip-buy = You can afford the glowing cards. Energy that you do not spend is saved for later.
tip-buy-sweep = Nothing you want, or can afford? For { $energy } energy, Sweep discards these cards and turns up new ones. Or end your turn, and save up.
tip-event-tokens = Poison costs life and shrinking costs dice, every turn. Outside Tokyo, a heart removes a token.
tip-heart = Your hearts have more than one use now. Choose for each in turn.
tip-order = Your claws may change what your hearts can do, so you choose the order.
tip-modify = Your cards can change a die before it counts. Pick a glowing die to see how.
tip-probe = Pick the die that your rival needs most, and it is rolled again.
tip-jets = With Jets you decide before the hit lands. Yield, and it misses.
tip-wings = Wings stop this hit and every other until the turn ends.
tip-save = This hit would finish you, but Rapid Healing can keep you alive.
tip-opportunist = You may buy the card that was just turned up, though it is not your turn.
tip-mimic-target = Pick any glowing card, and your Mimic will act just like it.
tip-move-mimic = For a fee, pick another card for your Mimic to copy.
tip-sell = Pick one of your cards to trade it back for its full cost.
tip-freeze = Your three 1s have earned another turn, with one die fewer.

## Summary

summary-goal = Be the first to { $vp } victory points, or the last monster standing.
summary-roll = { $count ->
    [one] Roll once
   *[other] Roll up to { $count } times
}
    .text = Click the dice that you want to keep, and roll the rest again.
summary-numbers = Three of a number score
    .text = Three 3s are { $threes } victory points (VP), three 2s are { $twos } and three 1s are { $ones }. Each further match adds { $further }.
summary-claws = Claws smash
    .text = From outside you hit whoever is in Tokyo. From Tokyo you hit everyone outside.
summary-tokyo = Tokyo pays
    .text = If it is empty you must enter, for { $entry } VP. Start a turn there and score { $holding } more.
summary-hearts = Hearts heal, but not in Tokyo
    .text = When claws hurt you in Tokyo you may yield, and your attacker has to go in.
summary-energy = Energy buys cards
    .text = Some act at once, and others stay with you. For { $energy } energy you can sweep in three new ones.

## Editor

field-acid-attack = Acid attack
field-alien-origin = Alien origin
field-alpha-monster = Alpha monster
field-armor-plating = Armor plating
field-background-dweller = Background dweller
field-battery-draw = Battery draw
field-battery-monster = Battery monster
field-bay-monsters = Bay monsters
field-burrowing = Burrowing
field-camouflage = Camouflage
field-cards = Cards
field-complete-destruction = Complete destruction
field-copies = Copies
field-cost = Cost
field-count = Count
field-detritivore = Detritivore
field-dice = Dice
field-drain = Drain
field-duel-energy = Duel energy
field-eater-of-the-dead = Eater of the dead
field-energy = Energy
field-energy-drink = Energy drink
field-energy-hoarder = Energy hoarder
field-enter-vp = Enter VP
field-even-bigger = Even bigger
field-extra-head = Extra head
field-extra-turn = Extra turn
field-fire-breathing = Fire breathing
field-freeze-time = Freeze time
field-friend-of-children = Friend of children
field-further = Further
field-giant-brain = Giant brain
field-goal = Goal
field-gourmet = Gourmet
field-heal = Heal
field-healing-ray = Healing ray
field-herbivore = Herbivore
field-herd-culler = Herd culler
field-hit-others = Hit others
field-hit-self = Hit self
field-hoard = Hoard
field-hold-vp = Hold VP
field-it-has-a-child = It has a child
field-jets = Jets
field-keep = Keep
field-life = Life
field-made-in-a-lab = Made in a lab
field-market = Market
field-media-friendly = Media friendly
field-metamorph = Metamorph
field-mimic = Mimic
field-monster = Monster
field-name = Name
field-nova-breath = Nova breath
field-now = Now
field-opportunist = Opportunist
field-parasitic-tentacles = Parasitic tentacles
field-plot-twist = Plot twist
field-poison-quills = Poison quills
field-poison-spit = Poison spit
field-powers = Powers
field-psychic-probe = Psychic probe
field-rapid-healing = Rapid healing
field-regeneration = Regeneration
field-rolls = Rolls
field-seize = Seize
field-shrink-ray = Shrink ray
field-smoke-cloud = Smoke cloud
field-solar-powered = Solar powered
field-spiked-tail = Spiked tail
field-storm = Storm
field-stretchy = Stretchy
field-stronger = Stronger
field-sweep = Sweep
field-tokyo = Tokyo
field-triples = Triples
field-turns = Turns
field-underdog = Underdog
field-urbavore = Urbavore
field-vp = VP
field-wings = Wings
