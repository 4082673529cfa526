## The game

blurb = Lass ein Taschenreich durch Magie, Baukunst oder Krieg wachsen und folge jedem Zug deiner Gegner.
option-factions = Völker
    .help = Zufällig verteilen oder der Reihe nach wählen.
    .random = Zufällig
    .pick = Wählen
option-quick-start = Schnellstart
    .help = Alle beginnen mit einer guten Mischung an Rohstoffen, ohne zu wählen.
option-exploration = Erkundung
    .help = Leere Regionen bergen Schätze, Festungen, Banditen und Drachen.
option-lost-kingdom-tokens = Marker im Verlorenen Reich
    .help = Mit Erkundung bergen auch die Regionen der neutralen Meeples Marker.
part-meeples = Meeples
part-magic = Magie
part-ability = Fähigkeit
part-tower = Turm
part-capitals = Hauptstädte
part-tokens = Marker
part-lost-kingdom = Verlorenes Reich
part-neutrals = Neutrale
part-handicap = Ausgleich

## Names

faction-centaurs = Zentauren
faction-dark-elves = Dunkel­elfen
faction-dwarves = Zwerge
faction-elves = Elfen
faction-goblins = Goblins
faction-halflings = Halblinge
faction-humans = Menschen
faction-lizardfolk = Echsen­menschen
faction-merfolk = Meer­menschen
faction-orcs = Orks
faction-satyrs = Satyrn
faction-undead = Untote
faction-valkyries = Walküren
handicap = Zum Ausgleich beginnen sie bei { $players } Spielern mit { $parts }.
handicap-vp = { $count } SP mehr
    .fewer = { $count } SP weniger
handicap-resources = { $count ->
    [one] { $count } Rohstoff mehr
   *[other] { $count } Rohstoffen mehr
}
    .fewer = { $count ->
        [one] { $count } Rohstoff weniger
       *[other] { $count } Rohstoffen weniger
    }
token-blank = Niete
    .noun = Niete
token-camp = Lager
    .noun = Lager
token-church = Kirche
    .noun = Kirche
token-treasure = Schatz
    .noun = Schatz
token-crown = Krone
    .noun = Krone
token-fort = Festung
    .noun = Festung
token-bandits = Banditen
    .noun = Banditen
    .noun-accusative = die Banditen
    .noun-dative = den Banditen
token-dragon = Drache
    .noun = Drache
    .noun-accusative = den Drachen
    .noun-dative = dem Drachen
region-at-home = { $terrain } { $letter }
region-of-seat = { $terrain } { $letter } (bei { $seat })
region-lost = { $terrain } { $letter } (Verlorenes Reich)
resource-ore = Erz
resource-mana = Mana
resource-food = Nahrung
amount-ore = <ore>{ $value } Erz</ore>
amount-mana = <mana>{ $value } Mana</mana>
amount-food = <food>{ $value } Nahrung</food>
amount-any = { $value ->
    [one] { $value } beliebigen Rohstoff
   *[other] { $value } beliebige Rohstoffe
}
amount-vp = { $value } SP
nothing = nichts
all-of = { $items }
any-of = { LIST($items, type: "or") }
either = { $first } oder { $second }

## Cards

action-patrol = Patrouille
    .text = Zieh einen Meeple in eine Nachbarregion oder richte einen in einer Ruine auf.
    .brief = In eine Nachbarregion
action-quest = Reise
    .text = Zieh einen Meeple aus einer Randregion in eine Randregion einer anderen Karte.
    .brief = Auf eine andere Karte
action-build = Bauen
    .text = Zahle Erz, um deinen Turm um eine Stufe zu erhöhen.
    .brief = Erz für deinen Turm
action-research = Forschen
    .text = Zahle Mana, um deine nächste Fähigkeit zu lernen.
    .brief = Mana für eine Fähigkeit
action-expand = Wachsen
    .text = Zahle Nahrung, um einen Meeple zu einem deiner einzelnen zu stellen.
    .brief = Nahrung für einen Meeple
action-trade = Handeln
    .text = Tausche beliebig viel von einem Rohstoff gegen ebenso viel von einem anderen.
    .brief = Rohstoffe tauschen
terrain-mountain = Gebirge
    .noun = Gebirge
    .text = Bringt beim Sammeln { $gain }.
terrain-forest = Wald
    .noun = Wald
    .text = Bringt beim Sammeln { $gain }.
terrain-plains = Ebene
    .noun = Ebene
    .text = Bringt beim Sammeln { $gain }.
terrain-ruins = Ruinen
    .noun = Ruine
    .text = Ein Meeple legt sich hier hin und bringt { $gain }. Zum Gehen muss er aufstehen, und ist er am Ende noch hier, punktet er nicht.
terrain-capital = Haupt­stadt
    .noun = Hauptstadt
    .text = Bringt keine Rohstoffe, aber am Ende { $vp } SP, geteilt { $shared } SP.
effect-gain = Erhalte { $gain }.
effect-loss = Verliere { $loss }.
effect-fort = Wer diese Region verteidigt, hat Kriegsbonus +{ $bonus }.
effect-fight = Zahle { $debt } wie im Krieg für { $vp } SP, oder flieh und verliere alle Nahrung.
effect-keep = Behalte den Marker für { $vp } SP.
effect-none = Nichts geschieht.
fine-print-start = { $meeples ->
    [one] Zu Beginn hast du { $meeples } Meeple und { $stock }; beim Schnellstart { $quick }.
   *[other] Zu Beginn hast du { $meeples } Meeples und { $stock }; beim Schnellstart { $quick }.
}
fine-print-handicap = Manche Völker beginnen zum Ausgleich mit mehr oder weniger SP oder Rohstoffen.
fine-print-meeples = Ein Meeple bringt { $vp } SP, und dein letzter sammelt zusätzlich { $more }. Ein Rückzug kostet { $retreat } pro Meeple im Spiel.
fine-print-end = Die Partie endet nach Runde { $rounds } oder nach { $idle } Runden ohne Fortschritt.
war-rules = { $food ->
    [0] Erz zählt { $ore } und Mana { $mana }. Beide zahlen ihr Gebot, und bei Gleichstand siegt die Verteidigung.
   *[other] Erz zählt { $ore }, Mana { $mana } und Nahrung { $food }. Beide zahlen ihr Gebot, und bei Gleichstand siegt die Verteidigung.
}

## Abilities

when-patrol = nach deiner Patrouille
when-quest = nach deiner Reise
when-build = nach dem Bauen
when-research = nach dem Forschen
when-expand = nach dem Wachsen
when-trade = nach dem Handeln
when-war-won = nach einem gewonnenen Krieg
when-war-lost = nach einem verlorenen Krieg
when-new-round = wenn die Schilde abgeräumt werden
when-retreat = nach deinem Rückzug
when-collect = beim Sammeln
when-learn = sofort
when-explore = wenn du einen Marker aufdeckst
when-scoring = am Ende
if-occupy = du { $value } besetzt
if-tower-from = dein Turm mindestens Stufe { $value } hat
if-meeples-from = du mindestens { $value } Meeples hast
if-lack = dein Vorrat an { $value } leer ist
if-own-turn = { $value ->
    [true] du am Zug bist
   *[false] ein Gegner am Zug ist
}
if-attacking = { $value ->
    [true] du angreifst
   *[false] du verteidigst
}
if-fighting-in = der Krieg um { $value } geht
less-or-more = { $sign ->
    [fewer] mehr
   *[more] weniger
}
change-build-discount = Bauen kostet { $size } { less-or-more }
change-build-with = du darfst Bauen mit { $value } bezahlen
change-research-discount = Forschen kostet { $size } { less-or-more }
change-research-with = du darfst Forschen mit { $value } bezahlen
change-expand-discount = Wachsen kostet { $size } { less-or-more }
change-expand-with = du darfst Wachsen mit { $value } bezahlen
change-retreat-discount = ein Rückzug kostet { $size } { less-or-more }
change-retreat-with = du darfst Rückzüge mit { $value } bezahlen
change-ore-worth = im Krieg zählt jedes Erz { $value }
change-mana-worth = im Krieg zählt jedes Mana { $value }
change-food-worth = im Krieg zählt jede Nahrung { $value }
change-war-bonus = du hast Kriegsbonus +{ $value }
change-ford = deine Patrouillen und Rückzüge dürfen Flüsse überqueren
change-stride = du darfst in jede Region derselben Karte patrouillieren
change-roam = deine Reisen dürfen in inneren Regionen beginnen und enden
change-twice = nach einer Patrouille darfst du mit einem zweiten Meeple patrouillieren
change-nimble = deine liegenden Meeples dürfen ziehen, ohne aufzustehen
who-rivals = jeder Gegner
    .dative = jedem Gegner
who-everyone = jeder
    .dative = jedem
who-enemy = der Feind
    .dative = deinem Feind
per-ore = { $every ->
    [1] pro Erz
   *[other] für je { $every } Erz
} in deinem Vorrat
per-mana = { $every ->
    [1] pro Mana
   *[other] für je { $every } Mana
} in deinem Vorrat
per-food = { $every ->
    [1] pro Nahrung
   *[other] für je { $every } Nahrung
} in deinem Vorrat
per-regions = { $every ->
    [1] für { $where_id ->
        [mountain] jedes von dir besetzte Gebirge
        [forest] jeden von dir besetzten Wald
        [plains] jede von dir besetzte Ebene
        [capital] jede von dir besetzte Hauptstadt
        [wet] jede von dir besetzte Region am Wasser
        [home] jede von dir besetzte Heimatregion
        [abroad] jede von dir besetzte fremde Region
       *[none] jede von dir besetzte Region
    }
   *[other] für je { $every } von dir besetzte { $where_id ->
        [mountain] Gebirge
        [forest] Wälder
        [plains] Ebenen
        [capital] Hauptstädte
        [wet] Regionen am Wasser
        [home] Heimatregionen
        [abroad] fremde Regionen
       *[none] Regionen
    }
}
per-kinds = { $every ->
    [1] für jede von dir besetzte Geländeart
   *[other] für je { $every } von dir besetzte Geländearten
}
per-pairs = { $every ->
    [1] pro Region mit zwei deiner Meeples
   *[other] für je { $every } Regionen mit zwei deiner Meeples
}
per-meeples = { $every ->
    [1] für jeden deiner Meeples
   *[other] für je { $every } deiner Meeples
}
per-tower = { $every ->
    [1] pro Turmstufe
   *[other] für je { $every } Turmstufen
}
per-magic = { $every ->
    [1] pro Magiestufe
   *[other] für je { $every } Magiestufen
}
per-sets = { $every ->
    [1] pro Satz aus Erz, Mana und Nahrung
   *[other] für je { $every } Sätze aus Erz, Mana und Nahrung
}
per-wins = { $every ->
    [1] für jeden gewonnenen Krieg
   *[other] für je { $every } gewonnene Kriege
}
per-unchallenged = { $every ->
    [1] pro Punkt Ruhe
   *[other] für je { $every } Punkte Ruhe
}
calm = Du hast { $limit } Ruhe, minus 1 für jeden gegnerischen Meeple in deiner Heimat.
word-mountain = ein Gebirge
word-forest = einen Wald
word-plains = eine Ebene
word-ruins = eine Ruine
word-capital = eine Hauptstadt
word-wet = eine Region am Wasser
word-home = eine Heimatregion
word-abroad = eine fremde Region
word-ore = Erz
word-mana = Mana
word-food = Nahrung
vp-limit = Höchstens { $limit } SP.

## Events

named-action = { $action ->
    [patrol] Patrouille
    [quest] Reise
    [build] Bauen
    [research] Forschen
    [expand] Wachsen
   *[trade] Handeln
}
event-select = { $seat } wählt „{ named-action }“.
event-pass = { $action ->
    [patrol] { $seat } patrouilliert nicht.
    [quest] { $seat } reist nicht.
    [build] { $seat } baut nicht.
    [research] { $seat } forscht nicht.
    [expand] { $seat } wächst nicht.
   *[trade] { $seat } handelt nicht.
}
event-unable = { $action ->
    [patrol] { $seat } kann nicht patrouillieren.
    [quest] { $seat } kann nicht reisen.
    [build] { $seat } kann nicht bauen.
    [research] { $seat } kann nicht forschen.
    [expand] { $seat } kann nicht wachsen.
   *[trade] { $seat } kann nicht handeln.
}
event-side = { $seat } wählt Seite { $map } als Heimat.
event-faction = { $seat } führt das Volk „{ $faction }“.
event-start = { $seat } startet in { $target }.
event-first = { $seat } beginnt.
event-build = { $seat } baut Turmstufe { $level } für { $paid }.
event-expand = { $seat } stellt für { $paid } einen neuen Meeple in { $target } auf.
event-trade = { $seat } tauscht { $paid } gegen { $gained }.
event-stand = { $seat } richtet in { $target } einen Meeple auf.
event-robbed = { $seat } verliert { $paid } an { FORM($token, of: "accusative") }.
event-flee = { $seat } flieht vor { FORM($token, of: "dative") } und verliert { $paid }.
event-slay = { $seat } besiegt { FORM($token, of: "accusative") } für { $paid }.
event-war = { $seat } greift { $defender } an!
event-pay = { $seat } zahlt { $paid } für den Krieg.
event-capture = { $seat } nimmt den Neutralen in { $target } gefangen.
event-peace = { $seat } und { $ally } schließen Frieden und teilen sich { $target }.
event-retreat = { $seat } zieht sich für { $paid } von { $origin } nach { $target } zurück.
    .free = { $seat } zieht sich von { $origin } nach { $target } zurück.
event-escape = { $seat } entkommt von { $origin } nach { $target }.
event-disband = { $seat } verliert den Meeple in { $origin }.
event-gain = { $action ->
    [collect] { $seat } sammelt { $gained }.
    [explore] { $seat } erhält { $gained }.
   *[other] { $seat } erhält durch Magie { $gained }.
}
event-take = { $action ->
    [collect] { $seat } nimmt { $gained }.
    [explore] { $seat } nimmt { $gained }.
   *[other] { $seat } nimmt durch Magie { $gained }.
}
event-magic = { $seat } nutzt Magiestufe { $level }.
    .paid = { $seat } nutzt Magiestufe { $level } für { $paid }.
event-drained = { $seat } verliert durch Magie { $paid }.
event-glory = { $seat } erhält durch Magie { $vp } SP.
    .lost = { $seat } verliert durch Magie { $vp } SP.
event-clear = { $seat } räumt die Schilde ab. Runde { $round } beginnt.
    .opener = { $seat } räumt die Schilde ab. Runde { $round } beginnt mit { $opener }.
event-trigger =
    .tower = { $seat } hat den Turm vollendet: Das ist die letzte Runde.
    .magic = { $seat } hat die Magie gemeistert: Das ist die letzte Runde.
    .meeples = { $seat } hat { meeples-in-words }: Das ist die letzte Runde.
meeples-in-words = { $count } Meeples
event-research = { $seat } lernt Magiestufe { $level } für { $paid }: „{ $ability }“
event-patrol = { $seat } patrouilliert von { $origin } nach { $target }.
event-quest = { $seat } reist von { $origin } nach { $target }.
    .home = { $seat } reist von { $origin } heim nach { $target }.
event-token = { $seat } deckt einen Marker auf: { $token }.
event-reveal = Die Würfel: { $seat } zeigt { $attack }, { $defender } zeigt { $defence }.
the-white-flag = die weiße Flagge
event-victory = { $seat } besiegt { $loser } und hält { $regions }.
    .allies = Ihr Bündnis ist beendet.
event-alliance-over = { $seat } und { $ally } teilen keine Region mehr: Ihr Bündnis ist beendet.
ending-triggered = Die letzte Runde ist vorbei.
ending-stalled = { $rounds ->
    [one] Seit { $rounds } Runde kommt niemand voran.
   *[other] Seit { $rounds } Runden kommt niemand voran.
}
ending-round-cap = { $rounds ->
    [one] Die Partie hat ihr Limit von { $rounds } Runde erreicht.
   *[other] Die Partie hat ihr Limit von { $rounds } Runden erreicht.
}
ending-tie = { $rule ->
    [meeples] Den Gleichstand entscheiden die meisten Meeples.
    [tower] Den Gleichstand entscheidet der höhere Turm.
    [magic] Den Gleichstand entscheidet die höhere Magiestufe.
   *[resources] Den Gleichstand entscheiden die meisten Rohstoffe.
}
ending-shared = Nichts löst den Gleichstand auf: Der Sieg wird geteilt.

## Decisions

ask-side = Wähle eine Seite deiner Gebietskarte als Heimat.
ask-faction = Wähle dein Volk.
ask-select = Leg einen Schild auf eine Aktion. Du beginnst, dann dürfen die anderen folgen.
ask-second-patrol = Patrouilliere mit einem zweiten Meeple oder passe.
ask-leave = Du hast den Krieg verloren. Zieh dich zurück oder nimm den Meeple in deinen Vorrat.
ask-patrol = Zieh einen Meeple in eine Nachbarregion oder passe.
    .follow = Zieh einen Meeple in eine Nachbarregion oder sammle stattdessen.
ask-quest = Reise mit einem Meeple auf eine andere Karte oder passe.
    .follow = Reise mit einem Meeple auf eine andere Karte oder sammle stattdessen.
ask-build = Bau deine nächste Turmstufe oder passe.
    .follow = Bau deine nächste Turmstufe oder sammle stattdessen.
ask-research = Erforsche deine nächste Fähigkeit oder passe.
    .follow = Erforsche deine nächste Fähigkeit oder sammle stattdessen.
ask-expand = Stell einen neuen Meeple zu einem einzelnen oder passe.
    .follow = Stell einen neuen Meeple zu einem einzelnen oder sammle stattdessen.
ask-trade = Tausche einen Rohstoff gegen einen anderen oder passe.
    .follow = Tausche einen Rohstoff gegen einen anderen oder sammle stattdessen.
ask-start = { $meeples ->
    [one] Wähle die Heimatregion, in der dein Meeple startet.
   *[other] Wähle die Heimatregion, in der deine zwei Meeples starten.
}
ask-cost = { $deed ->
    [build] Wähle, wie du { $price } fürs Bauen zahlst.
    [research] Wähle, wie du { $price } fürs Forschen zahlst.
    [expand] Wähle, wie du { $price } fürs Wachsen zahlst.
   *[retreat] Wähle, wie du { $price } für den Rückzug zahlst.
}
ask-attack = Du greifst { $region } an. Stell geheim deinen Kriegswürfel ein.
ask-defend = Du verteidigst { $region }. Stell geheim deinen Kriegswürfel ein.
ask-stock = Nimm zum Start { $gain }.
    .handicap = Nimm { $gain }. Der Ausgleich deines Volks ist eingerechnet.
ask-pay = Wähle, wie du { $debt } für den Krieg zahlst.
ask-bandits = { $token }! Wähle die Rohstoffe, die du verlierst.
ask-dragon = { $token }! Zahle { $debt } für { $vp } SP, oder flieh und verliere deine Nahrung.
ask-magic = Magiestufe { $level } nutzen? { $ability }
ask-escape = Du hast den Krieg verloren. Wähle, wohin dein letzter Meeple geht.
ask-gain = { $reason }: Nimm { $gain }.
reason-token = Dein Fund zahlt sich aus
reason-magic = { $deed ->
    [patrol] Deine Magie belohnt die Patrouille
    [quest] Deine Magie belohnt die Reise
    [build] Deine Magie belohnt das Bauen
    [research] Deine Magie belohnt das Forschen
    [expand] Deine Magie belohnt das Wachsen
    [trade] Deine Magie belohnt das Handeln
    [win] Deine Magie belohnt den Sieg
    [lose] Deine Magie entschädigt für die Niederlage
    [clear] Deine Magie wirkt beim Abräumen der Schilde
    [magic] Deine Magie wirkt
   *[grant] Deine Magie wirkt einmal beim Erlernen
}
reason-collect = Du sammelst durch { $sources }
source-ruins = Ruinen
source-last-meeple = deinen letzten Meeple
source-magic = deine Magie

## Moves

move-pass = Passen
move-collect = Sammeln: { $gain }
move-build = Für { $price } bauen
move-research = Für { $price } forschen
move-take = { $goods } nehmen
move-pay = { $goods } zahlen
move-patrol = Von { $origin } nach { $target } patrouillieren
move-quest = Von { $origin } nach { $target } reisen
move-use = { $effect }, für { $price }
move-flee = Fliehen und { amount-food } verlieren
move-side = Seite { $side }
move-select = „{ named-action }“ wählen
move-trade = { $pay } gegen { $gain } tauschen
move-start = In { $target } starten
move-escape = Nach { $target } entkommen
move-stand = In { $origin } aufstehen
move-expand = In { $target } wachsen
move-disband = Meeple in { $origin } aufgeben
move-retreat = Rückzug von { $origin } nach { $target }
move-flag = Weiße Flagge
move-bid = Gebot { $bid }
note-good-start = Ein guter Start
note-cost = Kostet { $price }.
note-build = Turmstufe { $level }: { $vp } SP.
note-research = { $vp } SP.
note-free = Gratis.
note-flag = Verliert gegen jede Zahl; zwei Flaggen schließen Frieden.
    .duel = Verliert gegen jede Zahl; bei zwei Flaggen siegt die Verteidigung.
note-unbeatable = Nicht zu schlagen.
note-war = Krieg mit { $rival }: Du kannst bis zu { $ours } bieten, die Gegenseite bis zu { $theirs }.
note-capture = Nimm den Neutralen für { $vp } SP gefangen; der Krieg kostet { $cost }.
note-token = Deckt den Marker auf.

## Hints

measure-tower = bis zum Ende von Runde { $round } erreichst du Turmstufe { $level }
measure-magic = bis zum Ende von Runde { $round } erreichst du Magiestufe { $level }
measure-won = bis zum Ende von Runde { $round } hast du gewonnen
measure-war = bis zum Ende von Runde { $round } gewinnst du einen Krieg
measure-meeples = nach Runde { $round } hast du { $amount } Meeples
measure-capital = nach Runde { $round } hältst du eine Hauptstadt
measure-points = nach Runde { $round } hast du { $amount } Punkte
measure-rival = nach Runde { $round } hat der führende Gegner { $amount } Punkte
measure-resources = nach Runde { $round } hast du { $amount } Rohstoffe

## Refusals

why-shielded = Auf „{ $action }“ liegt schon ein Schild.
why-other-action = Die gewählte Aktion ist „{ named-action }“.
why-no-region = Diese Region gibt es in dieser Partie nicht.
why-bid-limit = Du kannst höchstens { $limit } bieten.
why-no-collecting = Sammeln darf nur, wer folgt, und nur statt der Aktion.
why-no-passing = Wer folgt, führt die Aktion aus oder sammelt.
why-bad-trade = Du musst haben, was du gibst, und Platz haben für das, was du nimmst.
why-tower-complete = Der Turm ist vollendet.
why-all-learned = Alle Fähigkeiten sind gelernt.
why-all-in-play = Alle { meeples-in-words } sind im Spiel.
why-all-stuck = Kein Meeple kann irgendwohin.
why-no-trade = Es gibt nichts zu tauschen oder keinen Platz dafür.
why-short = Kostet { $price }. Es fehlt: { $short }.
why-none-alone = Kein Meeple ist allein in seiner Region.
why-no-meeple = Dort hast du keinen Meeple.
why-just-patrolled = Dieser Meeple hat eben patrouilliert.
why-lying = Ein liegender Meeple muss erst aufstehen, und das kostet eine Patrouille.
why-inner-origin = Eine Reise kann nicht in einer inneren Region beginnen.
why-stuck = Dieser Meeple kann nirgendwohin.
why-full = In dieser Region stehen schon zwei Meeples.
why-not-alone = Du brauchst dort einen einzelnen eigenen Meeple.
why-inner-target = Eine Reise kann nicht in einer inneren Region enden.
why-too-weak = Dieser Krieg kostet { $cost }, und du bringst nur { $limit } auf.
why-last-attacker = Dein letzter Meeple darf nicht angreifen.
why-last-defender = Der letzte Meeple eines Volks darf nicht angegriffen werden.
why-same-card = Eine Reise muss auf einer anderen Karte enden.
why-river = Ein Fluss ist im Weg.
why-too-far = Eine Patrouille muss in einer Nachbarregion enden.
refuse-levels = { $path } braucht einen Eintrag für jede der { $levels } Stufen in { $costs }.
refuse-few-cards = { $path } muss mindestens fünf Karten ergeben, eine pro Platz.
refuse-many-sides = { $path } darf zwei Seiten mit der Karte { $card } haben, nicht { $count }.
refuse-kept-fort = { $path } bleibt in der Region und hat darum weder Punkte noch Kosten.
refuse-conditional-change = kann mit `if` nur `war-bonus` ändern
refuse-gait-off = kann eine Bewegungsart nur einschalten
refuse-any-for-others = kann `any` nur dem eigenen Volk geben
refuse-steal-from-all = kann nicht von allen stehlen, da das eigene Volk dazugehört
refuse-count-ruins = kann keine Ruinen zählen, da Meeples dort nicht zählen
refuse-hook = { $path } darf nicht mit { $word } beginnen; { $advice }.
refuse-extra-word = { $path } braucht nichts mehr, wo { $word } steht.
refuse-missing-word = { $path } braucht eins von { LIST($known, type: "comma") }, wo nichts steht.
refuse-wrong-word = { $path } braucht eins von { LIST($known, type: "comma") }, wo { $word } steht.
refuse-grid-rows = { $path } muss gleich lange Reihen haben, von 2 bis 18.
refuse-grid-letters = { $path } darf nur die Buchstaben A bis E, W und X enthalten.
refuse-grid-region = { $path } braucht mindestens ein Feld der Region { $region }.
refuse-rivers = { $path } darf nur angrenzende Regionen enthalten, jedes Paar einmal: { LIST($pairs, type: "comma") }.

## Board

select-anyway = Du darfst sie trotzdem wählen und passen.
select-followers = { $count ->
    [0] Folgen kann niemand.
   *[other] Kann folgen: { LIST($seats, type: "comma") }.
}
select-shielded = Hier liegt bis zum Rundenende ein Schild.
round-set-up = Aufbau
round-last = Letzte Runde
round-number = Runde { $round }
shields-left = { $count ->
    [one] Noch { $count } Schild
   *[other] Noch { $count } Schilde
}
lost-tab = Verlorenes Reich
desk-purse = Du hast <goods/>
desk-collect = Sammeln <goods/>
desk-region = Wähle eine umrandete Region.
desk-region-or-back = Wähle eine umrandete Region, oder noch einmal deinen Meeple, um ihn abzusetzen.
desk-meeple = Wähle einen umrandeten Meeple.
desk-select = Wähle oben eine Aktion. Die kleinen Zeichen zeigen, wer folgen könnte.
heading-side = Wahl der Heimat
heading-faction = Wahl der Völker
heading-start = Ansiedeln
heading-stock = Startrohstoffe
heading-gain = Rohstoffe nehmen
heading-cost = Bezahlen
heading-pay = Der Preis des Krieges
heading-leave = Rückzug
heading-bandits = Banditen!
heading-dragon = Ein Drache!
heading-magic = Magie
cue-magic = Magie { $level }
cue-glory = { $vp } SP
heading-over = Die Partie ist vorbei
desk-selected = { $action }, gewählt von <seat/>
desk-next = Als Nächstes wählt <seat/>
legend-terrain = <b>{ $name }.</b> { $text }
legend-more = Mehr Zahlen …
realm-tower =
    Turmstufe { $level }
    Bringt { $vp } SP. Die Stockwerke zeigen den Wert auf jeder Stufe.
realm-tower-level = Turmstufe { $level }
realm-part = { $part ->
    [meeples] Meeples { $vp }
    [magic] Magie { $vp }
    [ability] Fähigkeit { $vp }
    [tower] Turm { $vp }
    [capitals] Hauptstädte { $vp }
    [tokens] Marker { $vp }
    [lost_kingdom] Verlorenes Reich { $vp }
    [handicap] Ausgleich { $vp }
    [head_start] Vorsprung { $vp }
   *[neutrals] Neutrale { $vp }
}
numbered-ability = { $level }. { $ability }
realm-ally = Verbündet mit { $seat }
realm-points =
    { $vp } SP, wenn jetzt Schluss wäre
    { LIST($parts, type: "comma") }
realm-stock = { $held }, von höchstens { $most }
realm-income = { $free ->
    [0] Sammelt { $count }. Der ganze Vorrat zählt im Krieg { $worth }.
   *[other] Sammelt { $count } und { $free } nach Wahl. Der ganze Vorrat zählt im Krieg { $worth }.
}
realm-meeples = { $count } von { $most } Meeples im Spiel
realm-magic = Magiestufe { $level }: { $ability }
realm-learned = Magiestufe { $level }, gelernt
realm-unlearned = Magiestufe { $level }, für { amount-mana }
lost-title = Das Verlorene Reich
lost-capture = Einen Neutralen zu fangen kostet { $cost } und bringt { $vp } SP.
lost-regions = Jede hier gehaltene Region bringt { $vp } SP.
map-region = { $seat }: { $terrain } { $letter }
map-lost-region = Das Verlorene Reich: { $terrain } { $letter }
map-meeples = Meeples: { LIST($meeples, type: "comma") }.
map-neutral = ein Neutraler
map-fort = Eine Festung. { $effect }
map-meeple = { $lying ->
    [true] { $seat } (liegend)
   *[false] { $seat }
}
map-edge = { $wet ->
    [true] Eine Randregion am Wasser.
   *[false] Eine Randregion.
}
map-inner = { $wet ->
    [true] Eine innere Region am Wasser.
   *[false] Eine innere Region.
}
map-token = Hier liegt ein verdeckter Marker.
map-out-of-reach = Der gewählte Meeple kommt dort nicht hin.
war-label = Krieg
war-attacks = { $bonus ->
    [0] Angriff mit bis zu <b>{ $limit }</b>
   *[other] Angriff mit bis zu <b>{ $limit }</b> ({ $bonus } gratis)
}
war-defends = { $bonus ->
    [0] Abwehr mit bis zu <b>{ $limit }</b>
   *[other] Abwehr mit bis zu <b>{ $limit }</b> ({ $bonus } gratis)
}
war-set = { $strength }. Bereit.
war-outcome = { $outcome ->
    [peace] { $die }: <b>Frieden</b>
    [win] { $die }: <b>siegt</b>
   *[loss] { $die }: <b>verliert</b>
}
war-dice = Die Würfel
war-close-label = Würfel schließen
war-close = Schließen
war-too-dear = Ein Gebot von { $bid } kannst du nicht bezahlen.
war-face = { $die }:
war-free = gratis
war-pick-first = Wähle zuerst ein Gebot.
war-commit = Festlegen
side-terrains = { LIST($terrains, type: "comma") }
bundle-slay = Besiegen mit <goods/>
bundle-lose = Verliere <goods/>
bundle-pay = Zahle <goods/>
bundle-take = Nimm <goods/>
basket-add = bisher; eins dazu
basket-empty = Von vorn
basket-missing = Wähle noch { $count }
basket-take = Nehmen
basket-usual = { $note }: <goods/>
market-pair = { $give } gegen { $take } tauschen
market-amount = Wie viel { $give } gegen { $take }?
goods-any = nach Wahl
cue-move = zieht
cue-first = Beginnt
cue-pass = Passt
cue-trigger = Die letzte Runde!
cue-build = Turm { $level }
cue-research = Magie { $level }
cue-token = { $token }!
cue-war = Krieg!
cue-peace = Frieden
cue-alliance-over = Bündnis beendet

## Tips and summary

tip-start = Punkte mit Meeples, Magie, Turm und Hauptstädten. Die Partie endet nach der Runde, in der jemand { $meeples } Meeples, einen fertigen Turm oder alle Magie hat; sonst nach { $idle } Runden ohne Fortschritt oder nach Runde { $rounds }.
tip-start-home = Diese Karte ist deine Heimat. Sie zeigt dein Land, deinen Turm, deinen Vorrat und deine Magie.
tip-decision-side = Wähle ein Land. Gebirge bringen Erz, Wälder Mana und Ebenen Nahrung; eine Hauptstadt bringt Punkte.
tip-decision-faction = Jedes Volk lernt fünf eigene Fähigkeiten. Zeig auf eins oder tippe es einmal an, um sie zu lesen.
tip-decision-start = Deine Meeples starten in einer Region. Wähle eine mit Rohstoff, neben der weitere liegen.
tip-decision-stock = Erz bezahlt deinen Turm, Mana die Magie und Nahrung die Meeples. Nimm, was du zuerst brauchst.
tip-decision-select = Wähle eine Aktion, die du nutzen kannst und deine Gegner nicht. Die kleinen Zeichen zeigen, wer folgen könnte.
tip-decision-patrol = Du sammelst einmal pro besetzter Region, also breite dich aus. Flüsse halten Patrouillen auf.
tip-decision-quest = Eine Reise führt vom Rand einer Karte zum Rand einer anderen. Ziehst du zu einem fremden Meeple, gibt es Krieg.
tip-decision-build = Erz erhöht deinen Turm. Jedes Stockwerk zeigt, was der ganze Turm dann bringt.
tip-decision-research = Mit Mana kaufst du Magiestufen. Jede punktet und gibt dir dauerhaft eine Fähigkeit.
tip-decision-expand = Ein neuer Meeple kommt zu einem einzelnen. Er punktet, und ein Paar kann nicht angegriffen werden.
tip-decision-trade = Wähle, was du wogegen tauschst, und dann wie viel. Getauscht wird immer eins zu eins.
tip-decision-second-patrol = Deine Fähigkeit lässt einen zweiten Meeple patrouillieren.
tip-decision-cost = Deine Fähigkeit lässt dich mit einem anderen Rohstoff zahlen. Wähle, was du entbehren kannst.
tip-decision-gain = Diese Rohstoffe darfst du aussuchen. Was nicht mehr in den Vorrat passt, verfällt.
tip-decision-bid = Dein Gebot zahlst du auch, wenn du verlierst. Sieh nach, wie viel dein Gegner höchstens bieten kann; die Flagge ist gratis.
tip-decision-pay = Wähle, was du entbehren kannst. Wechselgeld gibt es nicht.
tip-decision-leave = Ein Rückzug kostet Nahrung für jeden deiner Meeples. Sonst ist dieser verloren.
tip-decision-bandits = Gib den Banditen, was du am wenigsten brauchst.
tip-decision-dragon = Zahle wie im Krieg, um mit dem Drachen zu punkten, oder flieh und verliere all deine Nahrung.
tip-event-gain = Ist ein Gegner am Zug, folgst du seiner Aktion oder sammelst. Kannst du nicht folgen, sammelst du automatisch. Die kleinen Zahlen zeigen, was du sammeln würdest.
tip-event-clear = Alle Schilde sind gelegt. Sie werden abgeräumt, und jede Aktion ist wieder frei.
tip-event-capture = Ein gefangener Neutraler punktet, und der nächste kostet weniger.
tip-event-peace = Zwei weiße Flaggen stiften ein Bündnis, das sich die Region teilt. Ein späterer Krieg zwischen beiden entscheidet über alles Geteilte.
tip-event-trigger = Die Partie endet, wenn die Schilde dieser Runde ausgehen. Gib aus, was du hast, und verlass die Ruinen.
summary-goal = Hol mit Meeples, Magie, deinem Turm und Hauptstädten die meisten Siegpunkte.
summary-select = Eine Aktion wählen
    .text = Leg einen Schild auf eine freie Aktion und führe sie aus oder passe. Eine Runde hat { $shields } Schilde, dann werden alle abgeräumt.
summary-follow = Folgen oder sammeln
    .text = Alle anderen führen sie auch aus oder sammeln: Erz im Gebirge, Mana im Wald, Nahrung in der Ebene.
summary-spread = Sich ausbreiten
    .text = Patrouilliere in eine Nachbarregion oder reise an den Rand einer anderen Karte. Flüsse, Wasser und Felsen versperren den Weg.
summary-grow = Aufbauen
    .text = Erz baut deinen Turm, Mana kauft Fähigkeiten, und Nahrung bringt Meeples.
summary-war = Krieg führen
    .text = Zieh zu einem Gegner, dann bieten beide geheim. { $rules }
summary-score = Werten
    .text = { $meeples } Meeples, ein fertiger Turm oder die letzte Magiestufe machen diese Runde zur letzten. Meeples in Ruinen punkten nicht.

## Editor

field-game = Partie
field-start = Start
field-collect = Sammeln
field-tower = Turm
field-magic = Magie
field-meeples = Meeples
field-points = Punkte
field-war = Krieg
field-factions = Völker
field-maps = Länder
field-tokens = Marker
field-mountain = Gebirge
field-forest = Wald
field-plains = Ebene
field-ruins = Ruinen
field-last-meeple = Letzter Meeple
field-name = Name
field-level1 = Stufe 1
field-level2 = Stufe 2
field-level3 = Stufe 3
field-level4 = Stufe 4
field-level5 = Stufe 5
field-handicap = Ausgleich
field-two = Zu zweit
field-three = Zu dritt
field-four = Zu viert
field-five = Zu fünft
field-ore = Erz
field-mana = Mana
field-food = Nahrung
field-any = Beliebig
field-costs = Kosten
field-card = Teilt die Karte mit
field-grid = Land
field-terrains = Gelände
field-rivers = Flüsse
field-water = Wasser
field-crags = Felsen
field-shields = Schilde
field-stock-limit = Vorratslimit
field-max-rounds = Runden höchstens
field-idle-rounds = Runden ohne Fortschritt
field-meeple = Meeple
field-capital = Hauptstadt
field-shared-capital = Geteilte Hauptstadt
field-ability-limit = Limit für Fähigkeiten
field-lost-kingdom = Verlorenes Reich
field-neutral = Neutraler
field-resources = Rohstoffe
field-quick = Schnellstart
field-A = A
field-B = B
field-C = C
field-D = D
field-E = E
field-copies = Exemplare
field-more-for-five = Zusätzlich zu fünft
field-gain = Gewinn
field-loss = Verlust
field-debt = Kampfkosten
field-fort = Festung
field-max-bid = Höchstgebot
field-worth = Wert
field-retreat = Rückzug
field-fort-bonus = Festungsbonus
field-patrol = Patrouille
field-quest = Reise
field-build = Bauen
field-research = Forschen
field-expand = Wachsen
field-trade = Handeln
field-learn = Sofort
field-explore = Marker aufgedeckt
field-scoring = Am Ende
field-occupy = Besetzt
field-lack = Hat nichts von
field-attacking = Greift an
field-wet = Am Wasser
field-home = In der Heimat
field-abroad = In der Fremde
field-vp = SP
field-ford = Überquert Flüsse
field-stride = Patrouilliert auf der ganzen Karte
field-roam = Reist aus inneren Regionen
field-twice = Patrouilliert zweimal
field-nimble = Zieht im Liegen
field-rivals = Jeder Gegner
field-everyone = Alle
field-enemy = Der Feind
field-where = Wo
field-regions = Regionen
field-kinds = Geländearten
field-pairs = Meeplepaare
field-sets = Rohstoffsätze
field-wins = Gewonnene Kriege
field-unchallenged = Ruhe in der Heimat
field-war-won = Krieg gewonnen
field-war-lost = Krieg verloren
field-new-round = Neue Runde
field-own-turn = Eigener Zug
field-fighting-in = Kampf in
field-war-bonus = Kriegsbonus
field-build-discount = Rabatt aufs Bauen
field-build-with = Bauen mit
field-research-discount = Rabatt aufs Forschen
field-research-with = Forschen mit
field-expand-discount = Rabatt aufs Wachsen
field-expand-with = Wachsen mit
field-retreat-discount = Rabatt auf Rückzüge
field-retreat-with = Rückzug mit
field-ore-worth = Wert von Erz
field-mana-worth = Wert von Mana
field-food-worth = Wert von Nahrung
field-tower-from = Turm mindestens
field-meeples-from = Meeples mindestens

## Printed cards, and the table in words

print-faction = Volk, nach Magiestufen
print-level = { $level }. { $text }
print-map = Gebiet
print-side = Gebiet { $number }, Seite { $side }
print-rivers = Eine dicke blaue Linie ist ein Fluss.
print-token = Erkundungsmarker
map-nobody = Dort ist niemand.
map-neighbour = { $river ->
    [true] { $terrain } { $letter } jenseits eines Flusses
   *[false] { $terrain } { $letter }
}
map-neighbours = { $count ->
    [0] Grenzt an keine Region.
   *[other] Grenzt an { $regions }.
}
spoken-war = Der Krieg tobt in { $region }.
spoken-stakes = Es geht um: { $regions }.
spoken-last-war = { $winner ->
    [none] Der letzte Krieg, in { $region }: { $attacker } ({ $attack }) gegen { $defender } ({ $defence }). Sie schlossen Frieden.
   *[other] Der letzte Krieg, in { $region }: { $attacker } ({ $attack }) gegen { $defender } ({ $defence }). { $winner } hat gesiegt.
}
spoken-selected = { $action }, gewählt von { $seat }
spoken-selects = Wählt danach: { $seat }
spoken-responds = Jetzt am Zug: { $seat }
spoken-actions = Aktionen
spoken-kingdoms = Reiche
    .seat = Spieler
    .points = Siegpunkte
    .ore = Erz
    .mana = Mana
    .food = Nahrung
    .meeples = Meeples
    .tower = Turmstufe
    .magic = Magiestufe
spoken-kingdom = Das Reich von { $seat }
spoken-income = { $free ->
    [0] Sammelt { $goods }.
   *[other] Sammelt { $goods } und { $free } nach Wahl.
}
spoken-war-chest = Der Vorrat zählt im Krieg { $worth }. Gewonnene Kriege: { $wins }.
spoken-captives = Gefangene Neutrale: { $count }
spoken-regions =
    .region = Region
    .holds = Wer dort ist
    .neighbours = Nachbarn
    .terrain = Gelände
    .obstacles = Hindernisse
spoken-no-leaving = Kein Weg hinaus. { $why }
spoken-no-entering = Kein Weg hinein. { $why }
spoken-from = Von { $region }
