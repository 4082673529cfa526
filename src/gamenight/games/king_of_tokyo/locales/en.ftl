### King of Tokyo. `$seat` is a player's name, and `$card` a card's.

price-unit = energy
blurb = Roll the dice, smash your rivals and hold the city for as long as you dare.
option-power-cards = Power cards
    .help = Spend energy on cards. Without them it is a pure dice duel.
option-two-player-variant = Two-player variant
    .help = Entering and holding Tokyo give 1 energy instead of victory points.
option-tile-sides = Wickedness tiles
    .help = The side that the tiles lie on: all orange, all green, or each at random.
    .orange = Orange
    .green = Green
    .mixed = Mixed
module-power-up = Power Up!
    .help = Choose your monster, and roll three hearts to earn its secret evolutions.
module-wickedness = Wickedness gauge
    .help = Three 1s or 2s make you wicked, and wickedness wins powerful tiles.
module-costumes = Costumes
    .help = Start in a costume with a power, and tear others off with three claws.
module-cultists = Cultists
    .help = Four of a face win a cultist, to spend on life, energy or a roll.
module-tower = Tokyo Tower
    .help = Four 1s in Tokyo climb a level, and the top wins the game.
module-berserk = Berserk
    .help = Four claws give you a wild extra die until you heal.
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
monster-unchosen = A monster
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
origin-poison = poison
origin-skull = the berserk die
origin-claws = { $seat }'s claws
origin-card = { $seat }'s { $card }
absent-card = a card that is not in this game
wild-die = the berserk die
wild-claws = { $count ->
    [one] a claw
   *[other] { $count } claws
}
wild-energy = { $count } energy
wild-skulls = { $count ->
    [one] a skull
   *[other] { $count } skulls
}
wild-blank = nothing
lasts-now = Once
    .help = It acts, and is discarded.
lasts-turn = This turn
    .help = It lasts for this turn.
lasts-round = One round
    .help = It lasts until your next turn.
lasts-game = Permanent
    .help = It stays in play.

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
event-extra-roll = { $count ->
    [one] { $seat } uses { $card } for another roll.
   *[other] { $seat } uses { $card } for { $count } more rolls.
}
event-use = { $seat } uses { $card }.
event-claws = { $change ->
    [one] { $seat } gets { $change } more claw from { $card }.
   *[other] { $seat } gets { $change } more claws from { $card }.
}
event-counters = { $count ->
    [one] { $seat }'s { $card } now has { $count } counter.
   *[other] { $seat }'s { $card } now has { $count } counters.
}
event-lose-life = { $seat } pays { $change } life for { $card }.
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
event-tokens = { $seat } gets { $tokens } from { $card }.
event-shed = { $seat } loses { $tokens } to { $card }.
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
event-reborn = { $seat } falls, but uses { $card } and starts afresh.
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
event-mimic = { $seat }'s { $copier } copies { $card }.
event-blank = With { $card } gone, { $seat }'s { $copier } is blank.
event-become = { $seat } is { $monster }.
event-evolve = { $discarded ->
    [none] { $seat } evolves.
   *[other] { $seat } evolves, and discards { $discarded }.
}
event-evolution = { $seat } keeps { $card }.
event-play = { $seat } plays { $card }.
event-take = { $seat } takes { $card }.
event-turn-up = { $seat } turns up { $cards }.
event-trial = { $seat } rolls { LIST($rolled, type: "space") } for { $card }.
event-target = { $source } puts the target on { $seat }.
event-numbed = { $source }'s { $card } hits { $seat }.
event-numb = { $seat } names { $face }: it does nothing for { $target } this turn.
event-ice = { $seat } freezes { $face }.
event-win = { $seat } claims the game with { $card }.
event-wickedness = { $seat } gains { $change } wickedness, and has { $total }.
event-cultists = { $count ->
    [one] { $seat } gains a cultist.
   *[other] { $seat } gains { $count } cultists.
}
    .spent = { $count ->
        [one] { $seat } gives up a cultist.
       *[other] { $seat } gives up { $count } cultists.
    }
event-climb = { $source ->
    [none] { $seat } climbs to the { $card }.
   *[other] { $seat } takes the { $card } from { $source }.
}
event-berserk = { $seat } goes berserk.
event-calm = { $seat } is no longer berserk.
event-wild = { $seat }'s berserk die shows { $side }.

## Endings

ending-nobody = No monster is left standing, so nobody wins.
ending-last-standing = { $seat } is the last monster standing.
ending-card = { $seat } wins with { $card }.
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
ask-escape = Yield Tokyo to escape it?
ask-defend = Use your { LIST($cards, type: "or") }?
# `$text` is the ability's.
ask-use = Use { $card }? { $text }
card-says = { $card }: { $text }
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
ask-monster = Choose your monster. Each has its own evolutions.
ask-costume = Choose a costume to wear.
ask-evolve = You evolve: keep one card in secret, and discard the rest.
ask-tile = You have reached { $level } wickedness. Take a tile.
ask-play = You may play an evolution { $moment }.
ask-play-or-end = Play an evolution, or end your turn.
ask-use-or-end = Use something that you hold, or end your turn.
ask-use-on = Use { $card } on { $seat }? { $effect }.
ask-use-for = { $price ->
    [0] Use { $card }? { $effect }.
   *[other] Use { $card } for { $price } energy? { $effect }.
}
ask-reroll-with = { $card }: make { $seat } reroll one die, or pass.
ask-last-call = { $seat } is about to win.
ask-evolution = Play an evolution?
ask-no-evolution = You hold no evolution for this moment. You are asked so that rivals cannot tell.
    .brief = No evolution fits; asking anyway hides that.
ask-give = { $card }: give { $seat } 1 energy or 1 VP.
ask-numb = { $card }: name a face that will do nothing for { $seat }.
ask-ice = { $card }: choose a die to freeze until your next turn.
ask-take = { $card }: take one of these for free.
ask-bargain = { $card }: buy at this price, or pass.

## Moves. A `.detail` says what one leads to.

move-roll = { $count ->
    [one] Roll { $count } die
   *[other] Roll { $count } dice
}
move-keep = { $count ->
    [one] Keep { LIST($kept, type: "space") }, roll { $count } die
   *[other] Keep { LIST($kept, type: "space") }, roll { $count } dice
}
move-reroll = Reroll { $face }
    .free = { $card }: it is free, and uses no roll.
    .risk = If it lands on a heart, you lose { $card }.
move-buy-roll = Buy another roll
    .detail = { $card } gives one more roll.
move-spend-counter = Spend a counter to roll again
move-for = { $move } for { $price }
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
    .detail = { $effect }.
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
move-leave-copy = Leave { $card } as it is
    .detail = It copies { $card }.
    .blank = It copies nothing.
move-pass = Pass
    .detail = { $seat } goes on buying.
    .unused = Leave { $card } unused.
    .play = Play nothing now.
    .none = Take nothing.
move-done = End turn
    .detail = You keep { $energy } energy.
move-be = Be { $monster }
    .detail = Its evolutions: { $cards }.
move-pick = Take { $card }
move-play = Play { $card }
move-steal = Steal { $card }
    .detail = Its wearer gets the energy.
move-rent = Rent { LIST($cards, type: "or") } at half price.
move-change-all = { $card }: turn each { $face } to { $to }
move-numb = No { $face }
move-ice = Freeze { $face }
move-give-energy = Give 1 energy
    .detail = You keep { $count } energy.
move-give-vp = Give 1 VP
    .detail = You keep { $count } VP.
move-roll-wild = Roll only the berserk die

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
outcome-shield = Stay on { $life } life, safe until this turn ends.
outcome-survive = You survive on { $life } life.
outcome-hit = A hit of { $hit } takes you from { $life } to { $left } life.
outcome-reborn = A hit of { $hit } is deadly: you would start again with no VP or cards.
outcome-deadly = A hit of { $hit } is deadly: you have { $life } life.
outcome-escape = With { $card }, the hit misses.
outcome-rival-enters = { $seat } enters Tokyo for { $pay }.
outcome-undying = A hit of { $hit } leaves you on 0 life, still standing.
outcome-start-over = A hit of { $hit } is deadly: { $card } would bring you back.
outcome-evolves = An evolution.
outcome-wickedness = +{ $count } wickedness.
outcome-cultists = { $count ->
    [one] A cultist.
   *[other] { $count } cultists.
}
outcome-level = The { $card }.
outcome-berserk = Berserk.
outcome-skulls = The skull costs { $count } life.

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
card-adapting-technology = Adapting Technology
card-alien-scourge = Alien Scourge
card-alpha-male = Alpha Male
card-anger-batteries = Anger Batteries
card-antimatter-beam = Antimatter Beam
card-astronaut = Astronaut
card-barbs = Barbs
card-black-diamond = Black Diamond
card-blizzard = Blizzard
card-breath-of-doom = Breath of Doom
card-cat-nip = Cat Nip
card-cheerleader = Cheerleader
card-chest-thumping = Chest Thumping
card-claws-of-steel = Claws of Steel
card-clown = Clown
card-cold-wave = Cold Wave
card-cultist = Cultist
card-cyberbrain = Cyberbrain
card-deep-dive = Deep Dive
card-defender-of-tokyo = Defender of Tokyo
card-defender-of-tokyo-tile = Defender of Tokyo
card-destructive-analysis = Destructive Analysis
card-detachable-tail = Detachable Tail
card-devil = Devil
card-devious = Devious
card-electro-scratch = Electro-Scratch
card-encased-in-ice = Encased in Ice
card-eternal = Eternal
card-evil-lair = Evil Lair
card-exotic-arms = Exotic Arms
card-feline-motor = Feline Motor
card-final-push = Final Push
card-final-roar = Final Roar
card-fluxling = Fluxling
card-freeze-ray = Freeze Ray
card-full-regeneration = Full Regeneration
card-funny-looking-but-dangerous = Funny Looking But Dangerous
card-gamma-breath = Gamma Breath
card-ghost = Ghost
card-giant-banana = Giant Banana
card-have-it-all = Have It All!
card-heat-vision = Heat Vision
card-i-am-the-king = I Am the King!
card-icy-reflection = Icy Reflection
card-jungle-frenzy = Jungle Frenzy
card-lightning-armor = Lightning Armor
card-mecha-blast = Mecha Blast
card-mega-purr = Mega Purr
card-meow-missile = Meow Missile
card-miraculous-catch = Miraculous Catch
card-monkey-rush = Monkey Rush
card-mothership-support = Mothership Support
card-mouse-hunter = Mouse Hunter
card-nine-lives = Nine Lives
card-pirate = Pirate
card-play-with-your-food = Play with Your Food
card-poison-spit-tile = Poison Spit
card-precision-field-support = Precision Field Support
card-primal-bellow = Primal Bellow
card-princess = Princess
card-programmed-to-destroy = Programmed to Destroy
card-radioactive-waste = Radioactive Waste
card-robot = Robot
card-saurian-adaptability = Saurian Adaptability
card-simian-scamper = Simian Scamper
card-skulking = Skulking
card-skybeam = Skybeam
card-sonic-boomer = Sonic Boomer
card-starburst = Starburst
card-statue-of-liberty = Statue of Liberty
card-superior-alien-technology = Superior Alien Technology
card-tail-sweep = Tail Sweep
card-target-acquired = Target Acquired
card-tireless = Tireless
card-tower-base = Tower Base
card-tower-deck = Tower Deck
card-tower-spire = Tower Spire
card-tune-up = Tune-Up
card-twas-beauty-killed-the-beast = Twas Beauty Killed the Beast
card-underdog = Underdog
card-vampire = Vampire
card-widespread-panic = Widespread Panic
card-witch = Witch
card-zombie = Zombie

## Abilities. Each is a clause of a card's text; `$whom` takes a singular verb.

when-bought = when bought
when-turn-start = as your turn starts
when-rival-turn-start = as a rival's turn starts
when-rolling = while rolling
when-out-of-rolls = when out of rolls
when-rival-rolled = after a rival rolls
when-rolled = before your dice count
when-final-dice = after rolling
when-heal = when you heal
when-smash = when you smash
when-hit = when hit
when-deadly-hit = to outlive a hit
when-wound = when your claws hurt a rival
when-hurt = when a hit hurts you
when-fall = at 0 life
when-rival-fall = when a rival drops to 0 life
when-stay = when you stay in Tokyo
when-yield = when you yield
when-enter = when you enter Tokyo
when-rival-enter = when a rival enters Tokyo
when-replaced = when you yield and a rival enters
when-buying = while buying
when-buy = when you buy another card
when-rival-buy = when a rival buys a card
when-sweep = when you sweep
when-turn-end = as your turn ends
when-rival-turn-end = as a rival's turn ends
when-after-turn = after your turn
when-any-time = at any time
when-aim = before your claws hit a rival in Tokyo
when-wound-tokyo = when your claws hurt a rival in Tokyo
when-harm = when you hurt a rival
when-harm-tokyo = when you hurt a rival in Tokyo
when-leave = when you leave Tokyo
when-vacancy = before a rival can enter Tokyo
when-any-turn-end = as any turn ends
# `bought`, on a thing that is not bought.
when-gained = when you get this
if-in-tokyo = { $value ->
    [true] in Tokyo
   *[false] outside Tokyo
}
if-own-turn = { $value ->
    [true] it is your turn
   *[false] it is a rival's turn
}
if-fewest = { $value_id ->
    [vp] you alone have the fewest VP
    [cards] you alone have the fewest cards
   *[other] you alone have the least { $value }
}
if-most = you alone have the most { $value }
if-vp-at-least = you have { $value } VP or more
if-vp-at-most = { $value ->
    [0] you have no VP
   *[other] you have { $value } VP or less
}
if-energy-at-least = you have { $value } energy or more
if-energy-at-most = { $value ->
    [0] you have no energy
   *[other] you have { $value } energy or less
}
if-life-at-least = you have { $value } life or more
if-life-at-most = you have { $value } life or less
if-harmless = { $value ->
    [true] you hurt nobody
   *[false] you hurt anyone
}
if-shows = your dice show { $value }
if-lacks = your dice show no { $value }
if-triple = { $value_id ->
    [energy] you have three energy dice
   *[other] you have three { $value }s
}
if-alike = you have { $value } of one face
if-claws-at-least = { $value ->
    [one] you have a claw
   *[other] you have { $value } claws or more
}
if-hit-of = the hit is exactly { $value }
if-hit-at-least = the hit is { $value } or more
if-hit-at-most = the hit is { $value } or less
if-smashed = { $value ->
    [true] it is a smash
   *[false] it is no smash
}
if-keep-card = { $value ->
    [true] it is a keep card
   *[false] it is a discard card
}
if-showed = your dice have shown { $value }
if-threatened = { $value ->
    [true] its claws would hit you
   *[false] its claws would not hit you
}
if-was-hurt = { $value ->
    [true] you lost life this turn
   *[false] you lost no life this turn
}
if-harmed-rival = { $value ->
    [true] you hurt a rival this turn
   *[false] you hurt no rival this turn
}
if-wounded-tokyo = { $value ->
    [true] your claws hurt a rival in Tokyo
   *[false] your claws hurt nobody in Tokyo
}
if-vacated = { $value ->
    [true] a monster left Tokyo this turn
   *[false] nobody left Tokyo this turn
}
amount-vp = { $value } VP
amount-energy = { $value } energy
amount-life = { $value } life
amount-poison = { $value ->
    [one] { $value } poison token
   *[other] { $value } poison tokens
}
amount-shrink = { $value ->
    [one] { $value } shrink token
   *[other] { $value } shrink tokens
}
amount-rolls = { $value ->
    [one] { $value } roll
   *[other] { $value } rolls
}
amount-claws = { $value ->
    [one] { $value } claw
   *[other] { $value } claws
}
amount-counters = { $value ->
    [one] { $value } counter
   *[other] { $value } counters
}
amount-this-card = this card
amount-cultists = { $value ->
    [one] { $value } cultist
   *[other] { $value } cultists
}
gain-vp = { $who ->
    [owner] score { $amount }
   *[other] { $whom } scores { $amount }
}
gain-life = { $who ->
    [owner] heal { $value }
   *[other] { $whom } heals { $value }
}
gain-poison = { $who ->
    [owner] take { $amount }
   *[other] { $whom } takes { $amount }
}
gain-shrink = { $who ->
    [owner] take { $amount }
   *[other] { $whom } takes { $amount }
}
gain-claws = { $who ->
    [owner] add { $amount }
   *[other] { $whom } adds { $amount }
}
gain-counters = { $who ->
    [owner] put { $amount } on this
   *[other] you put { $amount } on this
}
lose-life = { $who ->
    [owner] take a hit of { $value }
   *[other] { $whom } takes a hit of { $value }
}
lose-counters = { $who ->
    [owner] take { $amount } off this
   *[other] you take { $amount } off this
}
lose-this-card = { $who ->
    [owner] discard this
   *[other] you discard this
}
change-dice = { $who ->
    [owner] { $sign ->
        [more] { $size ->
            [one] roll { $size } more die
           *[other] roll { $size } more dice
        }
       *[fewer] { $size ->
            [one] roll { $size } die fewer
           *[other] roll { $size } dice fewer
        }
    }
   *[other] { $sign ->
        [more] { $size ->
            [one] { $whom } rolls { $size } more die
           *[other] { $whom } rolls { $size } more dice
        }
       *[fewer] { $size ->
            [one] { $whom } rolls { $size } die fewer
           *[other] { $whom } rolls { $size } dice fewer
        }
    }
}
change-rolls = { $who ->
    [owner] { $sign ->
        [more] { $size ->
            [one] you have { $size } more roll every turn
           *[other] you have { $size } more rolls every turn
        }
       *[fewer] { $size ->
            [one] you have { $size } roll fewer every turn
           *[other] you have { $size } rolls fewer every turn
        }
    }
   *[other] { $sign ->
        [more] { $size ->
            [one] { $whom } has { $size } more roll every turn
           *[other] { $whom } has { $size } more rolls every turn
        }
       *[fewer] { $size ->
            [one] { $whom } has { $size } roll fewer every turn
           *[other] { $whom } has { $size } rolls fewer every turn
        }
    }
}
change-claws = { $who ->
    [owner] { $sign ->
        [more] { $size ->
            [one] add { $size } claw to your dice
           *[other] add { $size } claws to your dice
        }
       *[fewer] { $size ->
            [one] take { $size } claw off your dice
           *[other] take { $size } claws off your dice
        }
    }
   *[other] { $sign ->
        [more] { $size ->
            [one] { $whom } adds { $size } claw to its dice
           *[other] { $whom } adds { $size } claws to its dice
        }
       *[fewer] { $size ->
            [one] { $whom } takes { $size } claw off its dice
           *[other] { $whom } takes { $size } claws off its dice
        }
    }
}
change-discount = { $who ->
    [owner] { $sign ->
        [more] cards cost you { $size } energy less
       *[fewer] cards cost you { $size } energy more
    }
   *[other] { $sign ->
        [more] cards cost { $whom } { $size } energy less
       *[fewer] cards cost { $whom } { $size } energy more
    }
}
change-energy-gain = { $who ->
    [owner] whenever you gain energy, gain { $value } more
   *[other] { $whom } gains { $value } more whenever it gains energy
}
change-healing = { $who ->
    [owner] whenever you heal, heal { $value } more
   *[other] { $whom } heals { $value } more whenever it heals
}
change-life-limit = your life limit rises by { $value }
change-heart-fee = { $who ->
    [owner] your hearts may heal rivals, who must pay you { $value } energy a heart
   *[other] { $whom } may heal others with its hearts, for { $value } energy a heart
}
change-counters = { $value ->
    [one] this has { $value } counter
   *[other] this has { $value } counters
}
change-reach-all = { $who ->
    [owner] your claws hit every rival, wherever they stand
   *[other] { $whom } smashes all other monsters, wherever they stand
}
change-escape = { $who ->
    [owner] a smash does you no damage if you yield Tokyo to it
   *[other] { $whom } takes no damage from a smash that it yields Tokyo to
}
change-buy-top = { $who ->
    [owner] while you buy, you see the deck's top card and may buy it
   *[other] { $whom } sees the deck's top card while it buys, and may buy it
}
change-buy-fresh = { $who ->
    [owner] you may buy a card the moment it is turned up, out of turn
   *[other] { $whom } may buy a card the moment it is turned up, out of turn
}
change-buy-held = { $who ->
    [owner] you may buy your rivals' cards, paying them the price
   *[other] { $whom } may buy other monsters' cards, paying them the price
}
change-sell-cards = { $who ->
    [owner] as your turn ends, you may sell your cards for their full cost
   *[other] { $whom } may sell its cards for their full cost as its turn ends
}
change-kept = keep this card
change-goal = { $who ->
    [owner] { $sign ->
        [more] you need { $size } more VP to win
       *[fewer] you need { $size } VP fewer to win
    }
   *[other] { $sign ->
        [more] { $whom } needs { $size } more VP to win
       *[fewer] { $whom } needs { $size } VP fewer to win
    }
}
change-single-roll = { $who ->
    [owner] you get a single roll
   *[other] { $whom } gets a single roll
}
change-double-dice = { $who ->
    [owner] all that your dice give is doubled
   *[other] { $whom } gets double from its dice
}
change-double-claws = { $who ->
    [owner] your claws are doubled
   *[other] { $whom } has its claws doubled
}
change-energy-dice = { $who ->
    [owner] each energy die gives { $value } more
   *[other] { $whom } gains { $value } more from each energy die
}
change-heart-dice = { $who ->
    [owner] each heart heals you { $value } more
   *[other] { $whom } heals { $value } more with each heart
}
change-pinned = { $who ->
    [owner] you cannot yield
   *[other] { $whom } cannot yield
}
change-undying = you play on at 0 life, for as long as you have this
change-any-damage = { $who ->
    [owner] each rival that you hurt loses { $value } more life
   *[other] { $whom } deals { $value } more whenever it hurts another
}
change-smash-damage = { $who ->
    [owner] each rival that your claws hurt loses { $value } more life
   *[other] { $whom } deals { $value } more whenever its claws hurt
}
change-heavy-damage = { $who ->
    [owner] your hits of 3 or more cost a rival { $value } more life
   *[other] { $whom } deals { $value } more with each hit of 3 or more
}
change-target-damage = { $who ->
    [owner] your hits on the target deal { $value } more
   *[other] { $whom } deals { $value } more with each hit on the target
}
do-reroll-die = { $discard-on_id ->
    [none] reroll { $face_id ->
        [none] one die
        [energy] an energy
       *[other] a { $face }
    }
   *[other] reroll { $face_id ->
        [none] one die
        [energy] an energy
       *[other] a { $face }
    }, but discard this if it lands on { $discard-on_id ->
        [energy] an energy
       *[other] a { $discard-on }
    }
}
do-turn-die = turn { $face_id ->
    [none] a die
    [energy] an energy
   *[other] a { $face }
} to { $to_id ->
    [none] any face
    [energy] an energy
   *[other] a { $to }
}{ $or-to_id ->
    [none] { "" }
    [energy] { " " }or an energy
   *[other] { " " }or a { $or-to }
}
do-block = { $amount ->
    [none] ignore it
   *[other] cancel { $amount } of it
}
do-roll-to-block = roll a die for each point, and cancel one for each { $face }
do-shield = { $who ->
    [owner] ignore all hits for the rest of the turn
   *[other] { $whom } ignores all hits for the rest of the turn
}
do-revive = { $amount ->
    [none] start again with full life, no VP and no cards
   *[other] start again with { $amount } life, no VP and no cards
}
do-seize-tokyo = take Tokyo City and throw everyone else out of Tokyo
do-enter-tokyo = enter Tokyo if there is room
do-leave-tokyo = { $who ->
    [owner] leave Tokyo
   *[other] { $whom } leaves Tokyo
}
do-extra-turn = { $who ->
    [owner] take another turn after this one
   *[other] { $whom } takes an extra turn after this one
}
do-shorter-turn = take another turn with one die fewer
do-sweep-market = sweep the market
do-draw-energy = { $amount ->
    [none] take counters off this as energy
    [one] take { $amount } counter off this as energy
   *[other] take { $amount } counters off this as energy
}
do-copy-card = copy a held card
do-turn-dice = turn all dice of one face to another
do-absorb = cancel 1 of it, as often as you like
do-flee = yield and ignore all hits for the rest of the turn
do-spare = deal it { $amount } less
do-roll-to-hit = roll a die for each point: { $whom } takes a hit of 1 for each { $face }
do-target = { $whom } becomes the target
do-numb = you name a face that does nothing for { $whom } on its next turn
do-force-yield = { $who ->
    [owner] give up Tokyo
   *[other] { $whom } must give up Tokyo
}
do-take-place = enter Tokyo in that rival's place
do-wager = bet on three { $face } dice: win it back and claw for { $amount } more, or take a hit of { $amount }
do-end-turn = end your turn
do-forfeit = { $who ->
    [owner] drop to 0 VP
   *[other] { $whom } drops to 0 VP
}
do-start-over = start again with { $amount } life, { $amount } VP and no cards, evolutions or energy
do-win = win the game
do-play = you may play this
do-copy-evolution = copy a permanent evolution in play
do-find-card = take the deck's first keep card that costs { $amount } or less
do-pick-card = turn up { $amount } cards from the deck and take one
do-rent-card = rent up to { $amount } keep cards at half price; each turn, a claw on a die loses one
do-salvage = turn up a random discard and buy it for { $amount } less
do-tribute = { $whom } gives you 1 energy or 1 VP
do-freeze-die = freeze a die, which everyone must use until your next turn
who-rivals = every rival
who-everyone = every monster
who-neighbours = each neighbour
who-rivals-in-tokyo = every rival in Tokyo
who-rivals-outside = every rival outside Tokyo
who-rivals-ahead = every rival with more VP
who-attacker = the attacker
who-that-rival = that rival
who-that-rival-ahead = that rival, if it has more VP
per-energy = { $every ->
    [1] for each energy that you hold
   *[other] for every { $every } energy that you hold
}
per-hoards = { $every ->
    [1] for each hoard of energy
   *[other] for every { $every } hoards of energy
}
per-their-energy = { $every ->
    [1] for each energy that it holds
   *[other] for every { $every } energy that it holds
}
per-vp = { $every ->
    [1] for each VP that you have
   *[other] for every { $every } VP that you have
}
per-missing-life = { $every ->
    [1] for each life that you are missing
   *[other] for every { $every } life that you are missing
}
per-cards = { $every ->
    [1] for each card that you hold
   *[other] for every { $every } cards that you hold
}
per-counters = { $every ->
    [1] for each counter on this
   *[other] for every { $every } counters on this
}
per-rivals = { $every ->
    [1] for each rival
   *[other] for every { $every } rivals
}
per-dice = { $every ->
    [1] for each die that shows { $face_id ->
        [energy] an energy
       *[other] a { $face }
    }
   *[other] for every { $every } dice that show { $face_id ->
        [energy] an energy
       *[other] a { $face }
    }
}
per-damage = { $every ->
    [1] for each point of the hit
   *[other] for every { $every } points of the hit
}
per-life-lost = { $every ->
    [1] for each life that you lost this turn
   *[other] for every { $every } life that you lost this turn
}
per-sets = { $every ->
    [1] for each face that you have { $amount } of
   *[other] for every { $every } faces that you have { $amount } of
}
word-1 = 1
word-2 = 2
word-3 = 3
word-energy = energy
word-claw = claw
word-heart = heart
word-vp = VP
word-life = life
word-cards = cards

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
refuse-not-fresh = Out of turn, you may buy only a card that was just turned up.
refuse-too-dear = It takes { $energy } more energy.

## Refusals of house rules. `$path` and the other arguments are keys of the content.

refuse-head-start = A head start of { $points } VP is too much: { $goal } VP can win the game.
refuse-many-cards = { $path } may have { $most } copies in all.
refuse-few-discard-cards = { $path } needs { $least } discard cards, or the deck could run out.
refuse-id-of-copy = { $path } is the id of a copy of { $card }.
refuse-no-counters = { $path } uses counters, but the card neither comes with any nor gains any.
refuse-copier-with-counters = { $path } cannot both copy a card and have counters.
refuse-not-kept = { $path } needs a card that is kept, but all of them happen as it is bought.
refuse-needs-module = { $path } needs `{ $word }`: switch on the module { $module }.
refuse-not-in-play = { $path } cannot have counters, copy a card or discard this one, which never lies before one monster.
refuse-same-id = { $path } has the same id as { $other }.
refuse-play = { $path } can have `play` only on an evolution that stays in play, and not at `bought`.
refuse-no-way-to-play = { $path } is played and discarded, so each needs a `when` to play it at: not `bought` or `deadly-hit`, and `fall` only to start again.
refuse-common = { $path } belongs to every monster, so it cannot have `bought` or a `limit`.

## What is wrong with an ability. Each is a clause after its path.

fault-needs-choice = needs `pay` or `may` for `{ $word }`
fault-apart = cannot have `{ $word }` together with this `{ $other }`
fault-needs-who = needs `who` to be { $who } for `{ $word }`, which only the roller can use
fault-needs-rival = needs a `who` of rivals for `{ $word }`
fault-hit-in-a-hit = cannot deal a hit at `hit`: use `hurt`
fault-rescue = can only gain life for its owner at `deadly-hit`, and cannot pay life
fault-nought = does nothing with `{ $word }`: give it a value, or leave it out
fault-lasting-dice = needs a `when` to look at the dice, unless it changes only its owner's claws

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
panel-shield = Shielded
panel-extra-turn = Extra turn next
panel-cards = The cards of { $seat }
    .heading = { $monster } has cards:
fate-eliminated = eliminated
gear-hand = { $count ->
    [one] { $count } evolution in hand
   *[other] { $count } evolutions in hand
}
    .help = Secret until played.
gear-wickedness = { $count } wickedness
    .help = Tiles are won at { $levels }.
gear-berserk = Berserk
    .help = It also rolls the berserk die, until it heals.
gear-target = The target
    .help = A rival's hits on it deal more.
gear-numbed = Numbed
    .help = A rival names a face that does nothing on its next turn.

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
scene-copy = Copies { $card }
scene-calm = Calms down
gauge = Wickedness gauge
    .help = See the tiles that are left.
gauge-level = At { $level } wickedness
gauge-empty = No tiles are left.
tower-help = In Tokyo, with { $count } dice that show 1, take the lowest level that you lack, even from a rival.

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
held-rented = Rented
market-costume = Costume
    .help = You keep it, unless a rival steals it.
chooser = To choose from
chooser-taken = Somebody else is this monster.
hand = Your evolutions and other powers
hand-not-now = It cannot be played just now.
hand-note = In your hand · { $lasts }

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
tray-numb = No { $face } counts
tray-ice = A frozen { $face }: it counts as one of the dice, and cannot be changed.
tray-wild = Berserk die: claws { $claws }, energy { $energy }, skulls { $skulls }. A skull costs you 1 life.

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
tip-escape = You decide before the hit lands. Yield, and it misses.
tip-defend = One of your cards can soften this hit, or stop it.
tip-save = This hit would finish you, but one of your cards can keep you alive.
tip-opportunist = You may buy the card that was just turned up, though it is not your turn.
tip-mimic-target = Pick any glowing card, and yours will act just like it.
tip-move-mimic = For a fee, pick another card for yours to copy.
tip-sell = Pick one of your cards to trade it back for its full cost.
tip-use = One of your cards offers you a choice. You may always pass.
tip-freeze = Your three 1s have earned another turn, with one die fewer.
tip-monster = Each monster has its own evolutions. Pick one to read their names.
tip-costume = A costume is a card that you keep. With { $count } claws, a rival that hurts you may buy it off you.
tip-evolve = An evolution is free, and secret until you play it. { $count } hearts on your dice earn another, even in Tokyo.
tip-hand = You may play a glowing evolution now, or save it for later.
tip-play = You are asked whenever you might hold a card for the moment, so a pass tells your rivals nothing. The menu can make that rarer.
tip-tile = A tile works at once, and nobody can take it from you.
tip-event-wickedness = Three 1s or three 2s raise wickedness. Far enough up the gauge, a monster takes a tile.
tip-event-cultists = Four of a face win a cultist. Spend one for life, energy or another roll.
tip-event-climb = Each level of the tower pays its holder every turn. Take the top, and you win.
tip-event-berserk = A berserk monster rolls a red die too, until it heals. Mind the skull.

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
summary-evolve = Hearts evolve you
    .text = With { $count } hearts, keep a secret evolution of your monster's. Play it for free, when you like or when it says.
summary-wicked = Low numbers are wicked
    .text = Three 1s, 2s or 3s give { LIST($amounts, type: "or") } wickedness. Take a tile at { $levels }.
summary-costumes = Costumes can be stolen
    .text = With { $count } claws, you may buy the costumes of those that you hurt.
summary-berserk = With { $count } claws you go berserk, and roll a red die too until you heal.

## Editor

field-1 = 1
field-2 = 2
field-3 = 3
field-absorb = Cancel 1, again and again
field-after-turn = After your turn
field-aim = Before you claw a rival in Tokyo
field-alike = Dice alike
field-amount = Amount
field-any-damage = Extra on each hit
field-any-time = At any time
field-any-turn-end = Any turn ends
field-attacker = The attacker
field-battery-draw = Energy drawn from a card
field-bay-monsters = Monsters that keep the Bay open
field-berserk = Berserk
field-block = Block the hit
field-bought = You get this
field-buy = You buy a card
field-buy-fresh = Buy out of turn
field-buy-held = Buy rivals' cards
field-buy-top = Buy from the deck
field-buying = While you buy
field-cards = Cards
field-choices = Cards to choose from
field-clank = Clank
field-claw = Claw
field-claws = Claws
field-claws-at-least = Claws at least
field-copies = Copies
field-copy-card = Copy a card
field-copy-evolution = Copy an evolution
field-cost = Cost
field-costumes = Costumes
field-count = Count
field-counters = Counters
field-cultists = Cultists
field-damage = Points of the hit
field-deadly-hit = You face a deadly hit
field-dice = Dice
field-die-claws = Claws on each side
field-die-energy = Energy on each side
field-die-skulls = Skulls on each side
field-discard-on = Discarded on
field-discount = Discount on cards
field-double-claws = Claws are doubled
field-double-dice = Dice give double
field-draw-energy = Turn counters into energy
field-dressing = Costume rules
field-duel-energy = Energy instead, in the duel
field-emberjaw = Emberjaw
field-end-turn = End the turn
field-energy = Energy
field-energy-at-least = Energy at least
field-energy-at-most = Energy at most
field-energy-dice = Extra on each energy die
field-energy-gain = Extra on each energy gain
field-enter = You enter Tokyo
field-enter-tokyo = Enter Tokyo
field-enter-vp = VP for entering
field-escape = Yielding escapes a smash
field-everyone = Every monster
field-evolutions = Evolutions
field-evolving = Evolving
field-extra-turn = Extra turn
field-face = Face
field-fall = You fall
field-fewest = Alone has the least
field-final-dice = Your dice are final
field-find-card = Find a cheap keep card
field-flee = Yield unhurt
field-force-yield = Give up Tokyo
field-forfeit = Drop to 0 VP
field-freeze-die = Freeze a die
field-further = VP for each further die
field-goal = Goal
field-green = Green
field-harm = You hurt a rival
field-harm-tokyo = You hurt a rival in Tokyo
field-harmed-rival = Hurt a rival this turn
field-harmless = Hurt nobody
field-heal = You heal
field-healing = Extra on each heal
field-heart = Heart
field-heart-dice = Extra on each heart
field-heart-fee = Hearts heal rivals for a fee
field-hearts = Hearts
field-heavy-damage = Extra on hits of 3 or more
field-hit = You face a hit
field-hit-at-least = Hit of at least
field-hit-at-most = Hit of at most
field-hit-of = Hit of exactly
field-hoard = Energy in a hoard
field-hoards = Hoards of energy
field-hold-vp = VP for starting a turn there
field-hurt = A hit hurts you
field-in-tokyo = In Tokyo
field-keep-card = A keep card
field-kept = Stays with its buyer
field-lacks = Dice lack
field-lasts = Lasts
field-leave = You leave Tokyo
field-leave-tokyo = Leave Tokyo
field-level = Level
field-levels = Tower levels
field-life = Life
field-life-at-least = Life at least
field-life-at-most = Life at most
field-life-limit = Life limit
field-life-lost = Life lost this turn
field-market = Market
field-missing-life = Missing life
field-monster = Monster
field-most = Most
field-mothilda = Mothilda
field-name = Name
field-neighbours = Each neighbour
field-now = An instant
field-numb = Numb a face
field-ones = 1s for a level
field-or-to = Or to
field-orange = Orange
field-out-of-rolls = Out of rolls
field-own-turn = Your turn
field-pick-card = Pick a free card
field-pinned = Cannot yield
field-play = Play this
field-poison = Poison tokens
field-powers = Powers
field-reach-all = Claws reach every rival
field-rent-card = Rent a card
field-replaced = A rival takes your place
field-reroll-die = Reroll a die
field-revive = Start again
field-rival-buy = A rival buys a card
field-rival-enter = A rival enters Tokyo
field-rival-fall = A rival falls
field-rival-rolled = A rival has rolled
field-rival-turn-end = A rival's turn ends
field-rival-turn-start = A rival's turn starts
field-rivals = Every rival
field-rivals-ahead = Every rival with more VP
field-rivals-in-tokyo = Every rival in Tokyo
field-rivals-outside = Every rival outside
field-roll-to-block = Roll against the hit
field-roll-to-hit = Roll to hit back
field-rolled = Before your dice count
field-rolling = While you roll
field-rolls = Rolls
field-salvage = Buy a discard
field-seize-tokyo = Seize Tokyo
field-sell-cards = Sell cards
field-sets = Sets of one face
field-shield = Lose no life this turn
field-shorter-turn = Extra turn with a die fewer
field-showed = Dice have shown
field-shows = Dice show
field-shrink = Shrink tokens
field-side = Side
field-single-roll = A single roll
field-slot = Tile number
field-smash = You smash
field-smash-damage = Extra on each wound
field-smashed = The hit is a smash
field-snowball = Snowball
field-spare = Lower the hit
field-squidlock = Squidlock
field-start-over = Start again with VP
field-stay = You stay in Tokyo
field-sweep = Sweep
field-sweep-market = Sweep the market
field-take-place = Enter in its place
field-target = Make it the target
field-target-damage = Extra on the target
field-that-rival = That rival
field-that-rival-ahead = That rival, if ahead
field-their-energy = The target's energy
field-this-card = This card
field-threatened = Its claws reach you
field-tiles = Wickedness tiles
field-to = New face
field-toadstomp = Toadstomp
field-tokyo = Tokyo
field-tower = Tokyo Tower
field-tribute = Take a tribute
field-triple = Three of
field-triples = Points for three 1s, 2s and 3s
field-turn-dice = Turn all dice of a face
field-turn-die = Turn a die
field-turn-end = Your turn ends
field-turn-start = Your turn starts
field-turns = Turns
field-undying = Plays on at 0 life
field-vacancy = Tokyo has room
field-vacated = Somebody left Tokyo
field-vp = VP
field-vp-at-least = VP at least
field-vp-at-most = VP at most
field-wager = Bet on the dice
field-was-hurt = Lost life this turn
field-wickedness = Wickedness
field-win = Win the game
field-wound = Your claws hurt a rival
field-wound-tokyo = Your claws hurt a rival in Tokyo
field-wounded-tokyo = Clawed a rival in Tokyo
field-yield = You yield

## Printed cards

print-energy = Energy
print-card =
    { $keep ->
        [true] Keep
       *[false] At once
    }
print-evolution =
    { $keep ->
        [true] Evolution of { $monster }: permanent
       *[false] Evolution of { $monster }: temporary
    }
print-tile = Wickedness { $level }, { $side } side
print-costume = Costume
print-level = Tokyo Tower
print-common = For every monster

## The table in words, for a screen reader

spoken-dice = The dice of { $seat }
spoken-rolled = Rolled: { $dice }
spoken-kept = Kept: { $dice }
spoken-wild-kept = The berserk die is kept.
spoken-hearts-left = Hearts still to use: { $count }
spoken-outcome = As they lie: VP { $vp }, energy { $energy }, life { $life }, claws { $claws }
spoken-hit = { $seat } would take a hit of { $hit }.
spoken-monsters = Monsters
    .seat = Player
    .place = Place
    .life = Life
    .vp = Victory points
    .energy = Energy
spoken-vp = { $vp } of { $goal } VP
spoken-incoming = About to take a hit of { $hit }.
spoken-hearts = Hearts given to it this turn: { $count }
spoken-offer = { $title }. { $text } { $obstacle }
spoken-turn = Turn { $number }: { $seat }
spoken-resolving = Being played: { $card }
spoken-bay-open = Tokyo Bay is open.
spoken-rolls = Roll again
spoken-cards = Cards
spoken-cost = Costs { $energy } energy.
