### Tiny Epic Kingdoms: all that its players read.

## The game

blurb = Grow a pocket realm by magic, masonry or war, and follow your rivals' every move.
option-factions = Factions
    .help = Deal them at random, or pick in seat order.
    .random = Random
    .pick = Pick
option-quick-start = Quick start
    .help = Everyone begins with a good mix of resources, without choosing.
option-exploration = Exploration
    .help = Empty regions hide treasure, forts, bandits and dragons.
option-lost-kingdom-tokens = Tokens in the Lost Kingdom
    .help = With exploration, the neutral meeples' regions hide tokens too.
part-meeples = Meeples
part-magic = Magic
part-ability = Ability
part-tower = Tower
part-capitals = Capitals
part-tokens = Tokens
part-lost-kingdom = Lost kingdom
part-neutrals = Neutrals
part-handicap = Handicap

## Names

faction-centaurs = Centaurs
faction-dark-elves = Dark Elves
faction-dwarves = Dwarves
faction-elves = Elves
faction-goblins = Goblins
faction-halflings = Halflings
faction-humans = Humans
faction-lizardfolk = Lizardfolk
faction-merfolk = Merfolk
faction-orcs = Orcs
faction-satyrs = Satyrs
faction-undead = Undead
faction-valkyries = Valkyries
handicap = To even out a game of { $players }, they start with { $parts }.
handicap-vp = { $count } VP more
    .fewer = { $count } VP less
handicap-resources = { $count ->
    [one] { $count } resource more
   *[other] { $count } resources more
}
    .fewer = { $count ->
        [one] { $count } resource fewer
       *[other] { $count } resources fewer
    }

# A `noun` is the name inside a sentence.
token-blank = Blank
    .noun = blank
token-camp = Camp
    .noun = camp
token-church = Church
    .noun = church
token-treasure = Treasure
    .noun = treasure
token-crown = Crown
    .noun = crown
token-fort = Fort
    .noun = fort
token-bandits = Bandits
    .noun = bandits
token-dragon = Dragon
    .noun = dragon

# `terrain` is a terrain's `noun`.
region-at-home = { $terrain } { $letter }
region-of-seat = { $seat }'s { $terrain } { $letter }
region-lost = the Lost Kingdom's { $terrain } { $letter }

## Amounts and lists

resource-ore = ore
resource-mana = mana
resource-food = food
amount-ore = <ore>{ $value } ore</ore>
amount-mana = <mana>{ $value } mana</mana>
amount-food = <food>{ $value } food</food>
amount-any = { $value ->
    [one] any { $value } resource
   *[other] any { $value } resources
}
amount-vp = { $value } VP
nothing = nothing
all-of = { $items }
any-of = { LIST($items, type: "or") }
either = { $first }, or { $second }

## Cards

action-patrol = Patrol
    .text = Move a meeple to an adjacent region, or stand one up in ruins.
    .brief = To a region nearby
action-quest = Quest
    .text = Move a meeple from an edge region to an edge region of another card.
    .brief = To another card
action-build = Build
    .text = Pay ore to raise your tower by one level.
    .brief = Ore for your tower
action-research = Research
    .text = Pay mana to learn your next ability.
    .brief = Mana for an ability
action-expand = Expand
    .text = Pay food to add a meeple beside a lone meeple of yours.
    .brief = Food for a meeple
action-trade = Trade
    .text = Swap any amount of one resource for as much of another.
    .brief = Swap resources
terrain-mountain = Mountain
    .noun = mountain
    .text = Gives { $gain } when you collect.
terrain-forest = Forest
    .noun = forest
    .text = Gives { $gain } when you collect.
terrain-plains = Plains
    .noun = plains
    .text = Gives { $gain } when you collect.
terrain-ruins = Ruins
    .noun = ruins
    .text = A meeple lies down here and gives { $gain }. It must stand up to leave, and scores nothing if it is still here at the end.
terrain-capital = Capital
    .noun = capital
    .text = Gives no resources, but { $vp } VP at the end, or { $shared } VP if shared.
effect-gain = Gain { $gain }.
effect-loss = Lose { $loss }.
effect-fort = Whoever defends this region has a war bonus of +{ $bonus }.
effect-fight = Pay { $debt } as in a war for { $vp } VP, or flee and lose all food.
effect-keep = Keep it for { $vp } VP.
effect-none = Nothing happens.
fine-print-start = { $meeples ->
    [one] You start with { $meeples } meeple and { $stock }; with a quick start, { $quick }.
   *[other] You start with { $meeples } meeples and { $stock }; with a quick start, { $quick }.
}
fine-print-handicap = To even out the factions, some start with a handicap: more or fewer VP or resources.
fine-print-meeples = A meeple scores { $vp } VP, and your last one collects { $more } more. A retreat costs { $retreat } for each meeple in play.
fine-print-end = The game ends after round { $rounds }, or { $idle } without progress.
war-rules = { $food ->
    [0] Ore is worth { $ore } and mana { $mana }. Both sides pay their bids, and the defender wins a tie.
   *[other] Ore is worth { $ore }, mana { $mana } and food { $food }. Both sides pay their bids, and the defender wins a tie.
}

## Abilities

when-patrol = after you patrol
when-quest = after you quest
when-build = after you build
when-research = after you research
when-expand = after you expand
when-trade = after you trade
when-war-won = after you win a war
when-war-lost = after you lose a war
when-new-round = when the shields are cleared
when-retreat = after you retreat
when-collect = when you collect
when-learn = at once
when-explore = after you turn up a token
when-scoring = at the end
if-occupy = you occupy { $value }
if-tower-from = your tower has level { $value } or more
if-meeples-from = you have { $value } meeples or more
if-lack = you have no { $value }
if-own-turn = { $value ->
    [true] it is your turn
   *[false] it is a rival's turn
}
if-attacking = { $value ->
    [true] you are the attacker
   *[false] you are the defender
}
if-fighting-in = the war is in { $value }
change-build-discount = { $sign ->
    [fewer] building costs { $size } more
   *[more] building costs { $size } less
}
change-build-with = you may pay for building with { $value }
change-research-discount = { $sign ->
    [fewer] research costs { $size } more
   *[more] research costs { $size } less
}
change-research-with = you may pay for research with { $value }
change-expand-discount = { $sign ->
    [fewer] expanding costs { $size } more
   *[more] expanding costs { $size } less
}
change-expand-with = you may pay for expanding with { $value }
change-retreat-discount = { $sign ->
    [fewer] retreat costs { $size } more
   *[more] retreat costs { $size } less
}
change-retreat-with = you may pay for retreat with { $value }
change-ore-worth = in war, each ore is worth { $value }
change-mana-worth = in war, each mana is worth { $value }
change-food-worth = in war, each food is worth { $value }
change-war-bonus = you have war bonus +{ $value }
change-ford = your patrols and retreats may cross rivers
change-stride = you may patrol to any region of the same card
change-roam = your quests may start and end in inner regions
change-twice = after a patrol, you may patrol with a second meeple
change-nimble = your lying meeples may move without standing up
who-rivals = every rival
who-everyone = everyone
who-enemy = the enemy
per-ore = { $every ->
    [1] for each ore you hold
   *[other] for every { $every } ore you hold
}
per-mana = { $every ->
    [1] for each mana you hold
   *[other] for every { $every } mana you hold
}
per-food = { $every ->
    [1] for each food you hold
   *[other] for every { $every } food you hold
}
per-regions = { $where_id ->
    [mountain] { $every ->
        [1] for each mountain you occupy
       *[other] for every { $every } mountains you occupy
    }
    [forest] { $every ->
        [1] for each forest you occupy
       *[other] for every { $every } forests you occupy
    }
    [plains] { $every ->
        [1] for each plains region you occupy
       *[other] for every { $every } plains regions you occupy
    }
    [capital] { $every ->
        [1] for each capital you occupy
       *[other] for every { $every } capitals you occupy
    }
    [wet] { $every ->
        [1] for each region by water you occupy
       *[other] for every { $every } regions by water you occupy
    }
    [home] { $every ->
        [1] for each home region you occupy
       *[other] for every { $every } home regions you occupy
    }
    [abroad] { $every ->
        [1] for each region abroad you occupy
       *[other] for every { $every } regions abroad you occupy
    }
   *[none] { $every ->
        [1] for each region you occupy
       *[other] for every { $every } regions you occupy
    }
}
per-kinds = { $every ->
    [1] for each terrain type you occupy
   *[other] for every { $every } terrain types you occupy
}
per-pairs = { $every ->
    [1] for each region with two of your meeples
   *[other] for every { $every } regions with two of your meeples
}
per-meeples = { $every ->
    [1] for each of your meeples
   *[other] for every { $every } of your meeples
}
per-tower = { $every ->
    [1] for each tower level
   *[other] for every { $every } tower levels
}
per-magic = { $every ->
    [1] for each magic level
   *[other] for every { $every } magic levels
}
per-sets = { $every ->
    [1] for each set of ore, mana and food
   *[other] for every { $every } sets of ore, mana and food
}
per-wins = { $every ->
    [1] for each war you have won
   *[other] for every { $every } wars you have won
}
per-unchallenged = { $every ->
    [1] for each point of calm
   *[other] for every { $every } points of calm
}
calm = Calm is { $limit }, less 1 for each rival meeple in your home.
word-mountain = a mountain
word-forest = a forest
word-plains = plains
word-ruins = ruins
word-capital = a capital
word-wet = a region by water
word-home = a home region
word-abroad = a region abroad
word-ore = ore
word-mana = mana
word-food = food
vp-limit = { $limit } VP at most.

## Events

event-select = { $action ->
    [patrol] { $seat } selects patrol.
    [quest] { $seat } selects quest.
    [build] { $seat } selects build.
    [research] { $seat } selects research.
    [expand] { $seat } selects expand.
   *[trade] { $seat } selects trade.
}
event-pass = { $action ->
    [patrol] { $seat } does not patrol.
    [quest] { $seat } does not quest.
    [build] { $seat } does not build.
    [research] { $seat } does not research.
    [expand] { $seat } does not expand.
   *[trade] { $seat } does not trade.
}
event-unable = { $action ->
    [patrol] { $seat } cannot patrol.
    [quest] { $seat } cannot quest.
    [build] { $seat } cannot build.
    [research] { $seat } cannot research.
    [expand] { $seat } cannot expand.
   *[trade] { $seat } cannot trade.
}
event-side = { $seat } picks side { $map } as their home.
event-faction = { $seat } leads the { $faction }.
event-start = { $seat } starts in { $target }.
event-first = { $seat } goes first.
event-build = { $seat } builds tower level { $level } for { $paid }.
event-expand = { $seat } expands in { $target } for { $paid }.
event-trade = { $seat } trades { $paid } for { $gained }.
event-stand = { $seat } stands a meeple up in { $target }.
event-robbed = { $seat } loses { $paid } to the { $token }.
event-flee = { $seat } flees from the { $token } and loses { $paid }.
event-slay = { $seat } slays the { $token } for { $paid }.
event-war = { $seat } attacks { $defender }!
event-pay = { $seat } pays { $paid } for the war.
event-capture = { $seat } captures the neutral in { $target }.
event-peace = { $seat } and { $ally } make peace, and share { $target }.
event-retreat = { $seat } retreats from { $origin } to { $target } for { $paid }.
    .free = { $seat } retreats from { $origin } to { $target }.
event-escape = { $seat } escapes from { $origin } to { $target }.
event-disband = { $seat } loses the meeple in { $origin }.
event-gain = { $action ->
    [collect] { $seat } collects { $gained }.
    [explore] { $seat } gains { $gained }.
   *[other] { $seat } gains { $gained } by magic.
}
event-take = { $action ->
    [collect] { $seat } takes { $gained }.
    [explore] { $seat } takes { $gained }.
   *[other] { $seat } takes { $gained } by magic.
}
event-magic = { $seat } uses magic level { $level }.
    .paid = { $seat } uses magic level { $level } for { $paid }.
event-drained = { $seat } loses { $paid } by magic.
event-glory = { $seat } gains { $vp } VP by magic.
    .lost = { $seat } loses { $vp } VP by magic.
event-clear = { $seat } clears the shields. Round { $round } begins.
    .opener = { $seat } clears the shields. Round { $round } begins with { $opener }.
event-trigger =
    .tower = { $seat } has finished their tower: this is the last round.
    .magic = { $seat } has mastered magic: this is the last round.
    .meeples = { $seat } has { meeples-in-words }: this is the last round.
meeples-in-words = { $count ->
    [3] three meeples
    [4] four meeples
    [5] five meeples
    [6] six meeples
    [7] seven meeples
    [8] eight meeples
    [9] nine meeples
   *[other] { $count } meeples
}
event-research = { $seat } learns magic level { $level } for { $paid }: "{ $ability }"
event-patrol = { $seat } patrols from { $origin } to { $target }.
event-quest = { $seat } quests from { $origin } to { $target }.
    .home = { $seat } quests from { $origin } home to { $target }.
event-token = { $seat } turns up a token: { $token }.

# `attack` and `defence` are numbers, or `the-white-flag`.
event-reveal = The dice: { $seat } shows { $attack }, { $defender } shows { $defence }.
the-white-flag = the white flag
event-victory = { $seat } beats { $loser } and holds { $regions }.
    .allies = Their alliance is over.
event-alliance-over = { $seat } and { $ally } share no region now: their alliance is over.
ending-triggered = The last round is over.
ending-stalled = { $rounds ->
    [one] Nobody has made progress for { $rounds } round.
   *[other] Nobody has made progress for { $rounds } rounds.
}
ending-round-cap = { $rounds ->
    [one] The game has reached its limit of { $rounds } round.
   *[other] The game has reached its limit of { $rounds } rounds.
}
ending-tie = { $rule ->
    [meeples] The tie goes to the most meeples.
    [tower] The tie goes to the higher tower.
    [magic] The tie goes to the higher magic.
   *[resources] The tie goes to the most resources.
}
ending-shared = No tie-break separates the winners.

## Decisions

ask-side = Pick a side of your territory card as your home.
ask-faction = Pick your faction.
ask-select = Put a shield on an action. You go first, then the others may follow.
ask-second-patrol = Patrol with a second meeple, or pass.
ask-leave = You lost the war. Retreat, or return the meeple to your supply.

# `follow` is for a rival of the player who selected the action.
ask-patrol = Patrol with a meeple to a region nearby, or pass.
    .follow = Patrol with a meeple to a region nearby, or collect instead.
ask-quest = Quest with a meeple to another card, or pass.
    .follow = Quest with a meeple to another card, or collect instead.
ask-build = Build your tower's next level, or pass.
    .follow = Build your tower's next level, or collect instead.
ask-research = Research your next ability, or pass.
    .follow = Research your next ability, or collect instead.
ask-expand = Expand with a new meeple beside a lone one, or pass.
    .follow = Expand with a new meeple beside a lone one, or collect instead.
ask-trade = Trade one resource for another, or pass.
    .follow = Trade one resource for another, or collect instead.
ask-start = { $meeples ->
    [one] Pick the home region where your meeple starts.
   *[other] Pick the home region where your two meeples start.
}
ask-cost = { $deed ->
    [build] Choose how to pay { $price } to build.
    [research] Choose how to pay { $price } to research.
    [expand] Choose how to pay { $price } to expand.
   *[retreat] Choose how to pay { $price } to retreat.
}
ask-attack = You attack { $region }. Set your war die in secret.
ask-defend = You defend { $region }. Set your war die in secret.
ask-stock = Take { $gain } to start with.
    .handicap = Take { $gain }, with your faction's handicap.
ask-pay = Choose how to pay { $debt } for the war.
ask-bandits = { $token }! Choose the resources that they take.
ask-dragon = A { $token }! Pay { $debt } for { $vp } VP, or flee and lose your food.
ask-magic = Use magic level { $level }? { $ability }
ask-escape = You lost the war. Pick where your last meeple goes.

# `reason` is one of the clauses below.
ask-gain = { $reason }: take { $gain }.
reason-token = The token that you found pays
reason-magic = { $deed ->
    [patrol] Your magic pays when you patrol
    [quest] Your magic pays when you quest
    [build] Your magic pays when you build
    [research] Your magic pays when you research
    [expand] Your magic pays when you expand
    [trade] Your magic pays when you trade
    [win] Your magic pays for winning a war
    [lose] Your magic pays for losing a war
    [clear] Your magic pays when the shields are cleared
    [magic] Your magic pays
   *[grant] Your magic pays once, as you learn it
}
reason-collect = You collect from { $sources }
source-ruins = ruins
source-last-meeple = your last meeple
source-magic = your magic

## Moves

move-pass = Pass
move-collect = Collect { $gain }
move-build = Build for { $price }
move-research = Research for { $price }
move-take = Take { $goods }
move-pay = Pay { $goods }
move-patrol = Patrol from { $origin } to { $target }
move-quest = Quest from { $origin } to { $target }
move-use = { $effect }, for { $price }
move-flee = Flee and lose { amount-food }
move-side = Side { $side }
move-select = { $action ->
    [patrol] Select patrol
    [quest] Select quest
    [build] Select build
    [research] Select research
    [expand] Select expand
   *[trade] Select trade
}
move-trade = Trade { $pay } for { $gain }
move-start = Start in { $target }
move-escape = Escape to { $target }
move-stand = Stand up in { $origin }
move-expand = Expand in { $target }
move-disband = Give up the meeple in { $origin }
move-retreat = Retreat from { $origin } to { $target }
move-flag = White flag
move-bid = Bid { $bid }
note-good-start = A good start
note-cost = Costs { $price }.
note-build = Tower level { $level }: { $vp } VP.
note-research = { $vp } VP.
note-free = Free.
note-flag = It loses to any number; two flags make peace.
    .duel = It loses to any number; two flags leave the defender the winner.
note-unbeatable = It cannot be beaten.
note-war = War with { $rival }: you can bid up to { $ours }, they up to { $theirs }.
note-capture = Capture the neutral for { $vp } VP, in a war that costs { $cost }.
note-token = Turns up the token.

## Hints

measure-tower = by the end of round { $round } you reach level { $level } of the tower
measure-magic = by the end of round { $round } you reach level { $level } of magic
measure-won = by the end of round { $round } you have won
measure-war = by the end of round { $round } you win a war
measure-meeples = by the end of round { $round } you have { $amount } meeples
measure-capital = by the end of round { $round } you hold a capital
measure-points = by the end of round { $round } you have { $amount } points
measure-rival = by the end of round { $round } the leading rival has { $amount } points
measure-resources = by the end of round { $round } you hold { $amount } resources

## Refusals

why-shielded = { $action } already has a shield.
why-other-action = { $action ->
    [patrol] The selected action is patrol.
    [quest] The selected action is quest.
    [build] The selected action is build.
    [research] The selected action is research.
    [expand] The selected action is expand.
   *[trade] The selected action is trade.
}
why-no-region = There is no such region in this game.
why-bid-limit = You can bid at most { $limit }.
why-no-collecting = Only a follower may collect, and only instead of the action.
why-no-passing = A follower performs the action or collects.
why-bad-trade = You must hold what you give, and have room for what you take.
why-tower-complete = The tower is complete.
why-all-learned = Every ability is learned.
why-all-in-play = All { meeples-in-words } are in play.
why-all-stuck = No meeple has anywhere to go.
why-no-trade = There is nothing to trade, or no room for it.
why-short = Costs { $price }: { $short } short.
why-none-alone = No meeple is alone in its region.
why-no-meeple = You have no meeple there.
why-just-patrolled = That meeple has just patrolled.
why-lying = A lying meeple must stand up first, which takes a patrol.
why-inner-origin = A quest cannot start in an inner region.
why-stuck = That meeple has nowhere to go.
why-full = That region already holds two meeples.
why-not-alone = You need a lone meeple of yours there.
why-inner-target = A quest cannot end in an inner region.
why-too-weak = That war costs { $cost }, and you can muster { $limit }.
why-last-attacker = Your last meeple may not attack.
why-last-defender = A player's last meeple may not be attacked.
why-same-card = A quest must end on another card.
why-river = A river is in the way.
why-too-far = A patrol must end in an adjacent region.

# `path` is a place in the content, such as `tower.points`.
refuse-levels = { $path } must have an entry for each of the { $levels } levels in { $costs }.
refuse-few-cards = { $path } must make at least five cards, one for each seat.
refuse-many-sides = { $path } may have two sides with the card { $card }, not { $count }.
refuse-kept-fort = { $path } stays in its region, so has no points or debt.
refuse-conditional-change = can have an `if` with no change but `war-bonus`
refuse-gait-off = can only switch a way of moving on
refuse-any-for-others = can give `any` only to its owner
refuse-steal-from-all = cannot steal from everyone, since its owner is among them
refuse-count-ruins = cannot count ruins, where meeples count for nothing
refuse-hook = { $path } cannot begin with { $word }; { $advice }.
refuse-extra-word = { $path } needs nothing more where it has { $word }.
refuse-missing-word = { $path } needs one of { LIST($known, type: "comma") } where it has nothing.
refuse-wrong-word = { $path } needs one of { LIST($known, type: "comma") } where it has { $word }.
refuse-grid-rows = { $path } must have rows of one length, from 2 to 18.
refuse-grid-letters = { $path } may have only the letters A to E, W and X.
refuse-grid-region = { $path } must have at least one square of region { $region }.
refuse-rivers = { $path } may hold only regions that touch, each pair once: { LIST($pairs, type: "comma") }.

## Board

select-anyway = You may still select it, and pass.
select-followers = { $count ->
    [0] Able to follow: nobody.
   *[other] Able to follow: { LIST($seats, type: "comma") }.
}
select-shielded = It has a shield until the round ends.
round-set-up = Set-up
round-last = Last round
round-number = Round { $round }
shields-left = { $count ->
    [one] { $count } shield left
   *[other] { $count } shields left
}
lost-tab = Lost Kingdom
desk-purse = You have <goods/>
desk-collect = Collect <goods/>
desk-region = Pick a ringed region.
desk-region-or-back = Pick a ringed region, or your meeple again to put it down.
desk-meeple = Pick a ringed meeple.
desk-select = Pick an action above. Its small marks show who could follow.
heading-side = Choosing homes
heading-faction = Choosing factions
heading-start = Settling in
heading-stock = Starting resources
heading-gain = Resources to take
heading-cost = A price to pay
heading-pay = The price of war
heading-leave = Retreat
heading-bandits = Bandits!
heading-dragon = A dragon!
heading-magic = Magic
cue-magic = Magic { $level }
cue-glory = { $vp } VP
heading-over = The game is over
desk-selected = { $action }, selected by <seat/>
desk-next = Next to select: <seat/>
legend-terrain = <b>{ $name }.</b> { $text }
legend-more = More numbers…
realm-tower =
    Tower level { $level }
    Worth { $vp } VP. The storeys show its worth at each level.
realm-tower-level = Tower level { $level }
realm-part = { $part ->
    [meeples] meeples { $vp }
    [magic] magic { $vp }
    [ability] ability { $vp }
    [tower] tower { $vp }
    [capitals] capitals { $vp }
    [tokens] tokens { $vp }
    [lost_kingdom] lost kingdom { $vp }
    [handicap] handicap { $vp }
    [head_start] head start { $vp }
   *[neutrals] neutrals { $vp }
}
numbered-ability = { $level }. { $ability }
realm-ally = Allied with { $seat }
realm-points =
    { $vp } VP if the game ended now
    { LIST($parts, type: "comma") }
realm-stock = { $held }, of at most { $most }
realm-income = { $free ->
    [0] Collects { $count }. The whole stock is worth { $worth } in a war.
   *[other] Collects { $count }, plus any { $free }. The whole stock is worth { $worth } in a war.
}
realm-meeples = { $count } of { $most } meeples in play
realm-magic = Magic level { $level }: { $ability }
realm-learned = Magic level { $level }, learned
realm-unlearned = Magic level { $level }, for { amount-mana }
lost-title = The Lost Kingdom
lost-capture = Capturing a neutral costs { $cost } and scores { $vp } VP.
lost-regions = Each region held here scores { $vp } VP.
map-region = { $seat }: { $terrain } { $letter }
map-lost-region = The Lost Kingdom: { $terrain } { $letter }
map-meeples = Meeples: { LIST($meeples, type: "comma") }.
map-neutral = a neutral
map-fort = A fort. { $effect }
map-meeple = { $lying ->
    [true] { $seat } (lying)
   *[false] { $seat }
}
map-edge = { $wet ->
    [true] An edge region, by water.
   *[false] An edge region.
}
map-inner = { $wet ->
    [true] An inner region, by water.
   *[false] An inner region.
}
map-token = A token lies face down here.
map-out-of-reach = The meeple that you picked cannot get there.
war-label = War
war-attacks = { $bonus ->
    [0] Attacks with up to <b>{ $limit }</b>
   *[other] Attacks with up to <b>{ $limit }</b> ({ $bonus } free)
}
war-defends = { $bonus ->
    [0] Defends with up to <b>{ $limit }</b>
   *[other] Defends with up to <b>{ $limit }</b> ({ $bonus } free)
}

# `strength` is `war-attacks` or `war-defends`.
war-set = { $strength }. Set.
war-outcome = { $outcome ->
    [peace] { $die }: <b>peace</b>
    [win] { $die }: <b>wins</b>
   *[loss] { $die }: <b>loses</b>
}
war-dice = The dice
war-close-label = Close the dice
war-close = Close
war-too-dear = You cannot pay for a bid of { $bid }.
war-face = { $die }:
war-free = free
war-pick-first = Pick a face first.
war-commit = Set the die
side-terrains = { LIST($terrains, type: "comma") }
bundle-slay = Slay it with <goods/>
bundle-lose = Lose <goods/>
bundle-pay = Pay <goods/>
bundle-take = Take <goods/>
basket-add = so far; add one
basket-empty = Start again
basket-missing = Pick { $count } more
basket-take = Take these
basket-usual = { $note }: <goods/>
market-pair = Trade { $give } for { $take }
market-amount = How much { $give } for { $take }?
goods-any = of your choice
cue-move = moves
cue-first = Goes first
cue-pass = Passes
cue-trigger = The last round!
cue-build = Tower { $level }
cue-research = Magic { $level }
cue-token = { $token }!
cue-war = War!
cue-peace = Peace
cue-alliance-over = Alliance over

## Tips

tip-start = Score most with meeples, magic, tower and capitals. The game ends after the round in which anyone has { $meeples } meeples, a finished tower or all their magic; or else after { $idle } rounds without progress, or round { $rounds }.
tip-start-home = This card is your home. It shows your map, your tower, your stock and your magic.
tip-decision-side = Pick a map. Mountains give ore, forests mana and plains food; a capital gives points.
tip-decision-faction = Each faction learns five abilities of its own. Point at one, or tap it once, to read them.
tip-decision-start = Your meeples start in one region. Pick one that gives a resource, next to others that do.
tip-decision-stock = Ore pays for your tower, mana for magic and food for meeples. Take what you will spend first.
tip-decision-select = Select an action that you can use and your rivals cannot. The small marks show who could follow.
tip-decision-patrol = You collect once for each region that you occupy, so spread out. Rivers block patrols.
tip-decision-quest = A quest goes from the edge of one card to the edge of another. Moving onto a meeple starts a war.
tip-decision-build = Ore raises your tower. Each storey shows what the whole tower then scores.
tip-decision-research = Mana buys magic levels. Each one scores, and gives you an ability for good.
tip-decision-expand = A new meeple joins one that is alone. It scores, and a pair cannot be attacked.
tip-decision-trade = Pick what to swap for what, then how much. It is always one for one.
tip-decision-second-patrol = Your ability lets a second meeple patrol.
tip-decision-cost = Your ability lets you pay with another resource. Pick the mix that you can spare.
tip-decision-gain = These resources are yours to choose. What a full stock cannot hold is lost.
tip-decision-bid = You pay your bid even if you lose. Look at the most that your rival can bid; the flag is free.
tip-decision-pay = Pick the mix that you can spare. There is no change.
tip-decision-leave = Retreating costs food for every meeple that you have. Otherwise this one is lost.
tip-decision-bandits = Give the bandits what you need least.
tip-decision-dragon = Pay as in a war to score the dragon, or flee and lose all your food.
tip-event-gain = On a rival's turn you follow their action or collect; if you cannot follow, you collect unasked. The small numbers show what you would collect.
tip-event-clear = All the shields were placed, so they come off and every action is free again.
tip-event-capture = A captured neutral scores, and the next one costs less.
tip-event-peace = Two white flags make allies, who share the region. A later war between them decides all that they share.
tip-event-trigger = The game ends when this round's shields run out. Spend what you have, and get out of ruins.

## Summary

summary-goal = Score the most victory points with meeples, magic, your tower and capitals.
summary-select = Select an action
    .text = Put a shield on a free action, then perform it or pass. A round has { $shields }, and then all are cleared.
summary-follow = Follow or collect
    .text = Everyone else performs it too, or collects: ore from mountains, mana from forests, food from plains.
summary-spread = Spread out
    .text = Patrol to an adjacent region, or quest to the edge of another card. Rivers, water and crags block the way.
summary-grow = Grow
    .text = Ore builds your tower, mana buys abilities, and food adds meeples.
summary-war = Go to war
    .text = Move onto a rival, and both bid in secret. { $rules }
summary-score = Score
    .text = { $meeples } meeples, a finished tower or the last magic level makes this round the last. Meeples in ruins score nothing.

## Editor

field-game = Game
field-start = Start
field-collect = Collect
field-tower = Tower
field-magic = Magic
field-meeples = Meeples
field-points = Points
field-war = War
field-factions = Factions
field-maps = Maps
field-tokens = Tokens
field-mountain = Mountain
field-forest = Forest
field-plains = Plains
field-ruins = Ruins
field-last-meeple = Extra for a last meeple
field-name = Name
field-level1 = Level 1
field-level2 = Level 2
field-level3 = Level 3
field-level4 = Level 4
field-level5 = Level 5
field-handicap = Handicap
field-two = Two players
field-three = Three players
field-four = Four players
field-five = Five players
field-ore = Ore
field-mana = Mana
field-food = Food
field-any = Any
field-costs = Costs
field-card = Shares a card with
field-grid = Map
field-terrains = Terrains
field-rivers = Rivers
field-water = Water
field-crags = Crags
field-shields = Shields
field-stock-limit = Stock limit
field-max-rounds = Rounds at most
field-idle-rounds = Rounds without progress that end it
field-meeple = Meeple
field-capital = Capital
field-shared-capital = Shared capital
field-ability-limit = Most from one ability
field-lost-kingdom = Lost kingdom
field-neutral = Neutral
field-resources = Resources
field-quick = With a quick start
field-A = A
field-B = B
field-C = C
field-D = D
field-E = E
field-copies = Copies
field-more-for-five = More with five players
field-gain = Gain
field-loss = Resources lost
field-debt = Price to keep it
field-fort = Fort
field-max-bid = Highest bid
field-worth = Worth
field-retreat = Retreat
field-fort-bonus = Fort bonus
field-patrol = Patrol
field-quest = Quest
field-build = Build
field-research = Research
field-expand = Expand
field-trade = Trade
field-learn = At once
field-explore = Token turned up
field-scoring = At the end
field-occupy = Occupies
field-lack = Has no
field-attacking = Is the attacker
field-wet = By water
field-home = At home
field-abroad = Abroad
field-vp = VP
field-ford = Crosses rivers
field-stride = Patrols anywhere on a card
field-roam = Quests from inner regions
field-twice = Patrols twice
field-nimble = Moves while lying
field-rivals = Every rival
field-everyone = Everyone
field-enemy = The enemy
field-where = Where
field-regions = Regions
field-kinds = Terrain types
field-pairs = Pairs of meeples
field-sets = Sets of resources
field-wins = Wars won
field-unchallenged = Calm at home
field-war-won = War won
field-war-lost = War lost
field-new-round = New round
field-own-turn = Own turn
field-fighting-in = Fighting in
field-war-bonus = War bonus
field-build-discount = Build discount
field-build-with = Build with
field-research-discount = Research discount
field-research-with = Research with
field-expand-discount = Expand discount
field-expand-with = Expand with
field-retreat-discount = Retreat discount
field-retreat-with = Retreat with
field-ore-worth = Ore worth
field-mana-worth = Mana worth
field-food-worth = Food worth
field-tower-from = Tower at least
field-meeples-from = Meeples at least

## Printed cards

print-faction = Faction, by level of magic
print-level = { $level }. { $text }
print-map = Territory
print-side = Territory { $number }, side { $side }
print-rivers = A thick blue line is a river.
print-token = Exploration token

## The table in words, for a screen reader

map-nobody = Nobody is there.
map-neighbour = { $river ->
    [true] { $terrain } { $letter } across a river
   *[false] { $terrain } { $letter }
}
map-neighbours = { $count ->
    [0] It borders on no region.
   *[other] It borders on { $regions }.
}
spoken-war = The war is in { $region }.
spoken-stakes = At stake: { $regions }.
spoken-last-war = { $winner ->
    [none] The last war, in { $region }: { $attacker } with { $attack } against { $defender } with { $defence }. They made peace.
   *[other] The last war, in { $region }: { $attacker } with { $attack } against { $defender } with { $defence }. { $winner } won.
}
spoken-selected = { $action }, selected by { $seat }
spoken-selects = Next to select: { $seat }
spoken-responds = Acting now: { $seat }
spoken-actions = Actions
spoken-kingdoms = Kingdoms
    .seat = Player
    .points = Victory points
    .ore = Ore
    .mana = Mana
    .food = Food
    .meeples = Meeples
    .tower = Tower level
    .magic = Magic level
spoken-kingdom = The kingdom of { $seat }
spoken-income = { $free ->
    [0] Collects { $goods }.
   *[other] Collects { $goods }, and { $free } more by choice.
}
spoken-war-chest = The stock is worth { $worth } in a war. Wars won: { $wins }.
spoken-captives = Neutrals captured: { $count }
spoken-regions =
    .region = Region
    .holds = Who is there
    .neighbours = Neighbours
    .terrain = Terrain
spoken-no-leaving = No way out. { $why }
spoken-no-entering = No way in. { $why }
spoken-from = From { $region }
