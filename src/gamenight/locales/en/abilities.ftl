### An ability's text, from its game's clauses. $rest is all that follows in the sentence.

ability = { CAPITAL($clause) }.
ability-label = { CAPITAL($effects) }
ability-none = It does nothing.
ability-when = { $moment }, { $rest }
ability-if = if { $conditions }, { $rest }
ability-effects = { $effects }
# If it is the owner's $own deed, $rest is an order: "gain 2 energy".
ability-pay = { $own ->
    [true] you may pay { $price } to { $rest }
   *[false] you may pay { $price }: { $rest }
}
ability-may = { $own ->
    [true] you may { $rest }
   *[false] if you wish, { $rest }
}
ability-per = { $most ->
    [none] { $effects } { $per }
    [1] { $effects } { $per }, once at most
   *[other] { $effects } { $per }, up to { $most } times
}
ability-limit = { $rest } ({ $limit })
limit-turn = once a turn
limit-round = once a round
limit-game = once a game
# $whom takes a singular verb: "every rival".
ability-gain = { $who ->
    [owner] gain { $amounts }
   *[other] { $whom } gains { $amounts }
}
ability-lose = { $who ->
    [owner] lose { $amounts }
   *[other] { $whom } loses { $amounts }
}
ability-steal = take { $amounts } from { $whom }

## What is wrong with one. Each is a clause after its path.

ability-idle = does nothing: give it { LIST($keys, type: "or") }
ability-needs-moment = needs a `when` for `{ $word }`: { LIST($moments, type: "or") }
ability-wrong-moment = cannot have `{ $word }` at { $moment }, only at { LIST($moments, type: "or") }
ability-only-lasting = cannot have a `when`, since `{ $word }` holds all the time
ability-never = cannot have `{ $word }`, which no moment of this game allows
ability-needs-detail = needs `{ $detail }` for `{ $word }`
ability-stray-detail = has `{ $detail }`, which does not go with its `{ $word }`
ability-nothing-to-count = has `per`, but no amount for it to multiply
ability-steals-from-nobody = needs a `who` to steal from: { LIST($targets, type: "or") }

## The editor

ability-always = all the time
ability-free-choice = nothing, but it is a choice
ability-part =
    .pay = { $amount }
    .gain = gain { $amount }
    .lose = lose { $amount }
    .steal = take { $amount }

field-abilities = Abilities
field-when = When
field-if = If
field-may = By choice
field-pay = Pay
field-gain = Gain
field-lose = Lose
field-steal = Steal
field-change = Change
field-do = Do
field-with = With
field-who = Who
field-owner = Its owner
field-per = For each
field-count = Count
field-every = In sets of
field-most = Times at most
field-limit = Once a
field-turn = Turn
field-round = Round
field-game = Game
