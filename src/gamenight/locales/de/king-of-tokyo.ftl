## The game

price-unit = Energie
blurb = Würfle, hau deine Gegner um und halte die Stadt, solange du dich traust.
option-power-cards = Kraftkarten
    .help = Gib Energie für Karten aus. Ohne sie ist es ein reines Würfelduell.
option-two-player-variant = Variante für zwei
    .help = Tokio zu betreten und zu halten bringt 1 Energie statt Siegpunkten.
option-tile-sides = Bosheitsplättchen
    .help = Welche Seite oben liegt: überall Orange, überall Grün oder zufällig.
    .orange = Orange
    .green = Grün
    .mixed = Gemischt
module-power-up = Power Up!
    .help = Wähle dein Monster. Drei Herzen bringen dir seine geheimen Evolutionen.
module-wickedness = Bosheitsleiste
    .help = Drei Einsen oder Zweien machen dich böse, und Bosheit bringt starke Plättchen.
module-costumes = Kostüme
    .help = Starte in einem Kostüm mit einer Kraft und reiß anderen ihres mit drei Krallen vom Leib.
module-cultists = Kultisten
    .help = Vier gleiche Symbole bringen einen Kultisten, für Leben, Energie oder einen Wurf.
module-tower = Tokyo Tower
    .help = Mit vier Einsen in Tokio erklimmst du eine Etage. Die Spitze bringt den Sieg.
module-berserk = Berserker
    .help = Vier Krallen geben dir einen wilden Extrawürfel, bis du heilst.
part-dice = Würfel
part-tokyo = Tokio
part-cards = Karten

## Names

monster-emberjaw = Emberjaw
monster-squidlock = Squidlock
monster-toadstomp = Toadstomp
monster-mothilda = Mothilda
monster-clank = Clank
monster-snowball = Snowball
monster-unchosen = Ein Monster
place-outside = das Umland
place-city = Tokio City
place-bay = Tokio Bay
face-1 = 1
    .any = eine 1
    .die = <die-1>[1]</die-1>
face-2 = 2
    .any = eine 2
    .die = <die-2>[2]</die-2>
face-3 = 3
    .any = eine 3
    .die = <die-3>[3]</die-3>
face-energy = Energie
    .any = eine Energie
    .die = <die-energy>[Energie]</die-energy>
face-claw = Kralle
    .any = eine Kralle
    .die = <die-claw>[Kralle]</die-claw>
face-heart = Herz
    .any = ein Herz
    .die = <die-heart>[Herz]</die-heart>
# An origin follows "durch".
origin-poison = Gift
origin-skull = den Berserkerwürfel
origin-claws = die Krallen von { $seat }
origin-card = „{ $card }“ von { $seat }
absent-card = eine Karte, die nicht im Spiel ist
wild-die = den Berserkerwürfel
wild-claws = { $count ->
    [one] eine Kralle
   *[other] { $count } Krallen
}
wild-energy = { $count } Energie
wild-skulls = { $count ->
    [one] einen Totenkopf
   *[other] { $count } Totenköpfe
}
wild-blank = nichts
lasts-now = Einmalig
    .help = Sie wirkt und wird abgelegt.
lasts-turn = Dieser Zug
    .help = Sie gilt für diesen Zug.
lasts-round = Eine Runde
    .help = Sie gilt bis zu deinem nächsten Zug.
lasts-game = Dauerhaft
    .help = Sie bleibt im Spiel.

## Events

event-turn = { $extra ->
    [true] { $seat } macht einen Extrazug.
   *[false] { $seat } ist am Zug.
}
event-roll = { $kept ->
    [none] { $seat } würfelt { LIST($rolled, type: "space") }.
   *[other] { $seat } behält { LIST($kept, type: "space") } und würfelt { LIST($rolled, type: "space") }.
}
event-no-dice = { $seat } hat keine Würfel.
event-extra-roll = { $count ->
    [one] { $seat } nutzt „{ $card }“ für einen weiteren Wurf.
   *[other] { $seat } nutzt „{ $card }“ für { $count } weitere Würfe.
}
event-use = { $seat } nutzt „{ $card }“.
event-claws = { $change ->
    [one] { $seat } erhält durch „{ $card }“ { $change } Kralle mehr.
   *[other] { $seat } erhält durch „{ $card }“ { $change } Krallen mehr.
}
event-counters = { $count ->
    [one] „{ $card }“ von { $seat } hat jetzt { $count } Ladung.
   *[other] „{ $card }“ von { $seat } hat jetzt { $count } Ladungen.
}
event-lose-life = { $seat } zahlt { $change } Leben für „{ $card }“.
event-die = { $by_chance ->
    [true] { $seat } nutzt „{ $card }“: { CAPITAL($face) } wird neu gewürfelt und zeigt { $to }.
   *[false] { $seat } nutzt „{ $card }“ und dreht { $face } auf { $to }.
}
event-vp = { $cause ->
    [dice] { $seat } erwürfelt { $change } SP.
    [entering] { $seat } erhält { $change } SP für das Betreten von Tokio.
    [holding] { $seat } erhält { $change } SP für das Halten von Tokio.
   *[card] { $seat } erhält { $change } SP durch „{ $card }“.
}
event-energy = { $cause ->
    [dice] { $seat } erwürfelt { $change } Energie.
    [entering] { $seat } erhält { $change } Energie für das Betreten von Tokio.
    [holding] { $seat } erhält { $change } Energie für das Halten von Tokio.
   *[card] { $seat } erhält { $change } Energie durch „{ $card }“.
}
event-heal = { $cause ->
    [dice] { $seat } heilt { $change } Leben mit den Würfeln.
   *[card] { $seat } heilt { $change } Leben durch „{ $card }“.
}
event-lose-vp = { $seat } verliert { $change } SP durch „{ $card }“.
event-lose-energy = { $seat } verliert { $change } Energie durch „{ $card }“.
event-smash-nobody = Die Krallen von { $seat } treffen niemanden.
event-hit = { $seat } erleidet { $change } Schaden durch { $origin }: noch { $life } Leben.
event-block = { $seat } wehrt mit „{ $card }“ { $damage } Schaden ab.
event-camouflage = { $seat } würfelt für „{ $card }“ { LIST($rolled, type: "space") } und verhindert { $cancelled } Schaden.
event-tokens = { $seat } erhält { $tokens } durch „{ $card }“.
event-shed = { $seat } verliert { $tokens } durch „{ $card }“.
event-cure = { $seat } entfernt { $tokens }.
event-enter = { $seat } betritt { $place }.
event-stay = { $seat } bleibt in { $place }.
event-yield = { $seat } räumt { $place }.
event-shift = { $seat } zieht nach { $place }.
event-shift-out = { $seat } muss Tokio verlassen.
event-bay-closes = Weniger als { $count } Monster sind übrig, darum schließt Tokio Bay.
event-reborn = { $seat } fällt, nutzt aber „{ $card }“ und beginnt von vorn.
event-eliminated = { $seat } scheidet aus.
event-sweep = { $seat } tauscht die Auslage.
event-reshuffle = Die Ablage wird zu einem neuen Stapel gemischt.
event-reveal = „{ $card }“ wird aufgedeckt.
event-peek = { $seat } sieht „{ $card }“ oben auf dem Stapel.
event-buy = { $seat } kauft „{ $card }“ für { $price } Energie.
event-buy-top = { $seat } kauft „{ $card }“ für { $price } Energie vom Stapel.
event-buy-held = { $seat } kauft „{ $card }“ für { $price } Energie von { $seller }.
event-sell = { $seat } verkauft „{ $card }“ für { $price } Energie.
event-discard = „{ $card }“ von { $seat } ist verbraucht.
event-mimic = „{ $copier }“ von { $seat } kopiert „{ $card }“.
event-blank = Ohne „{ $card }“ ist „{ $copier }“ von { $seat } wirkungslos.
event-become = { $seat } ist { $monster }.
event-evolve = { $discarded ->
    [none] { $seat } entwickelt sich.
   *[other] { $seat } entwickelt sich und legt ab: { $discarded }.
}
event-evolution = { $seat } behält „{ $card }“.
event-play = { $seat } spielt „{ $card }“.
event-take = { $seat } nimmt „{ $card }“.
event-turn-up = { $seat } deckt auf: { $cards }.
event-trial = { $seat } würfelt { LIST($rolled, type: "space") } für „{ $card }“.
event-target = { $source } macht { $seat } zum Ziel.
event-numbed = „{ $card }“ von { $source } trifft { $seat }.
event-numb = { $seat } nennt { $face }: Das Symbol bringt { $target } in diesem Zug nichts.
event-ice = { $seat } friert { $face } ein.
event-win = { $seat } holt sich mit „{ $card }“ den Sieg.
event-wickedness = { $seat } erhält { $change } Bosheit und hat jetzt { $total }.
event-cultists = { $count ->
    [one] { $seat } erhält einen Kultisten.
   *[other] { $seat } erhält { $count } Kultisten.
}
    .spent = { $count ->
        [one] { $seat } gibt einen Kultisten ab.
       *[other] { $seat } gibt { $count } Kultisten ab.
    }
event-climb = { $source ->
    [none] { $seat } erklimmt die Etage „{ $card }“.
   *[other] { $seat } nimmt { $source } die Etage „{ $card }“ ab.
}
event-berserk = { $seat } wird zum Berserker.
event-calm = { $seat } ist kein Berserker mehr.
event-wild = Der Berserkerwürfel von { $seat } zeigt { $side }.
ending-nobody = Kein Monster steht mehr, also gewinnt niemand.
ending-last-standing = { $seat } ist als letztes Monster übrig.
ending-card = { $seat } gewinnt mit „{ $card }“.
ending-vp = { $seat } beherrscht Tokio mit { $vp } Siegpunkten.
ending-tie-active = Von den Monstern mit mindestens { $goal } SP gewinnt das, das am Zug ist.
ending-tie-most = Unter den Monstern mit mindestens { $goal } SP entscheiden die meisten SP, dann die Sitzfolge.
ending-moves = Nach { $count } Aktionen ist Schluss. Vorn nach SP, dann nach Leben: { $winners }.
ending-turns = { $count ->
    [one] Nach { $count } Zug ist Schluss. Vorn nach SP, dann nach Leben: { $winners }.
   *[other] Nach { $count } Zügen ist Schluss. Vorn nach SP, dann nach Leben: { $winners }.
}
ending-idle = Nach { $count } Zügen ohne Entscheidung ist Schluss. Vorn nach SP, dann nach Leben: { $winners }.

## Decisions

ask-hit = Dir droht { $hit } Schaden durch { $origin }.
ask-escape = Tokio räumen, um zu entkommen?
ask-defend = { LIST($cards, type: "or") } nutzen?
ask-use = „{ $card }“ nutzen? { $text }
card-says = { $card }: { $text }
ask-save = Zahlen, um zu überleben?
ask-roll = { $count ->
    [one] Behalte Würfel und wirf den Rest neu, oder werte aus. Noch { $count } Wurf.
   *[other] Behalte Würfel und wirf den Rest neu, oder werte aus. Noch { $count } Würfe.
}
ask-only-roll = Es gibt nur einen Wurf pro Zug. Werte die Würfel aus.
ask-out-of-rolls = Du hast keinen Wurf mehr. Nutze eine Karte oder werte aus.
ask-move-mimic = Lass „{ $card }“ unverändert oder zahle, um eine andere Karte zu kopieren.
ask-probe = Lass { $seat } einen Würfel neu werfen oder passe.
ask-modify = Ändere mit deinen Karten einen Würfel oder werte aus.
ask-order = Was kommt zuerst: deine Herzen oder deine Krallen?
ask-heart = Wähle, wofür du ein Herz nutzt (noch { $count }).
ask-yield = { $seat } hat dich getroffen. { $place } halten oder räumen?
ask-buy = Gib deine { $energy } Energie für Karten aus oder beende deinen Zug.
ask-opportunist = { $card }: Kaufe eine eben aufgedeckte Karte oder passe.
ask-mimic-target = Wähle die Karte, die „{ $card }“ kopieren soll.
ask-sell = { $card }: Verkaufe Karten oder beende deinen Zug.
ask-freeze = { $card }: Noch ein Zug mit einem Würfel weniger?
ask-monster = Wähle dein Monster. Jedes hat eigene Evolutionen.
ask-costume = Wähle ein Kostüm.
ask-evolve = Du entwickelst dich: Behalte geheim eine Karte und leg den Rest ab.
ask-tile = Du hast { $level } Bosheit erreicht. Nimm ein Plättchen.
ask-play = { CAPITAL($moment) }: Du darfst eine Evolution spielen.
ask-play-or-end = Spiele eine Evolution oder beende deinen Zug.
ask-use-or-end = Nutze etwas, das du hast, oder beende deinen Zug.
ask-use-on = „{ $card }“ gegen { $seat } nutzen? { $effect }.
ask-use-for = { $price ->
    [0] „{ $card }“ nutzen? { $effect }.
   *[other] „{ $card }“ für { $price } Energie nutzen? { $effect }.
}
ask-reroll-with = { $card }: Lass { $seat } einen Würfel neu werfen oder passe.
ask-last-call = { $seat } steht kurz vor dem Sieg.
ask-evolution = Eine Evolution spielen?
ask-no-evolution = Du hast keine passende Evolution. Du wirst gefragt, damit deine Gegner das nicht merken.
    .brief = Keine Evolution passt; die Frage verbirgt das.
ask-give = { $card }: Gib { $seat } 1 Energie oder 1 SP.
ask-numb = { $card }: Nenne ein Symbol, das { $seat } nichts bringen soll.
ask-ice = { $card }: Friere einen Würfel bis zu deinem nächsten Zug ein.
ask-take = { $card }: Nimm eine davon gratis.
ask-bargain = { $card }: Kaufe zu diesem Preis oder passe.

## Moves

move-roll = { $count } Würfel werfen
move-keep = { LIST($kept, type: "space") } behalten, { $count } Würfel werfen
move-reroll = { CAPITAL($face) } neu werfen
    .free = { $card }: Das ist gratis und kostet keinen Wurf.
    .risk = Fällt ein Herz, verlierst du „{ $card }“.
move-buy-roll = Extrawurf kaufen
    .detail = „{ $card }“ gibt einen weiteren Wurf.
move-spend-counter = Für eine Ladung neu würfeln
move-for = { $move } für { $price }
move-change = { $card }: { $face } auf { $to } drehen
move-leave-dice = Würfel so lassen
move-stop = Auswerten
move-hearts-first = Erst Herzen
    .detail = Nutze deine Herzen und greif dann an.
move-claws-first = Erst Krallen
    .detail = Greif an und nutze deine Herzen dort, wo du dann stehst.
move-cure-poison = Giftmarker entfernen
    .detail = Du hast { $count }; jeder kostet 1 Leben pro Zug.
move-cure-shrink = Schrumpfmarker entfernen
    .detail = Du hast { $count }; jeder kostet dich einen Würfel.
move-ray = { $seat } heilen
    .detail = { $seat } heilt 1 Leben und zahlt dir { $fee } Energie.
move-waste-heart = Verfallen lassen
    .detail = Dir fehlt kein Leben mehr.
move-heal = Dich heilen
move-stay = { $place } halten
    .detail = { $rivals ->
        [0] Bist du in deinem Zug noch hier, erhältst du { $pay }; vorher kann dich niemand mehr angreifen.
        [one] Bist du in deinem Zug noch hier, erhältst du { $pay }; vorher kann dich { $rivals } Gegner angreifen.
       *[other] Bist du in deinem Zug noch hier, erhältst du { $pay }; vorher können dich { $rivals } Gegner angreifen.
    }
move-yield = { $place } räumen
    .detail = Du gehst mit { $life } Leben; draußen heilen dich Herzen.
move-use = „{ $card }“ nutzen
    .detail = { $effect }.
move-take-hit = Treffer einstecken
move-buy = „{ $card }“ kaufen
move-sell = „{ $card }“ verkaufen
    .detail = Leg die Karte ab und erhalte { $energy } Energie.
move-copy = „{ $card }“ kopieren
move-sweep = Auslage tauschen
    .detail = Leg alle drei Karten ab und deck neue auf.
move-freeze = Noch einen Zug machen
    .detail = Du wirfst { $count } Würfel.
move-leave-copy = „{ $card }“ so lassen
    .detail = Kopiert „{ $card }“.
    .blank = Kopiert nichts.
move-pass = Passen
    .detail = { $seat } kauft weiter.
    .unused = „{ $card }“ bleibt ungenutzt.
    .play = Jetzt nichts spielen.
    .none = Nichts nehmen.
move-done = Zug beenden
    .detail = Du behältst { $energy } Energie.
move-be = { $monster } wählen
    .detail = Evolutionen: { $cards }.
move-pick = „{ $card }“ nehmen
move-play = „{ $card }“ spielen
move-steal = „{ $card }“ stehlen
    .detail = Wer es trägt, bekommt die Energie.
move-rent = Miete { LIST($cards, type: "or") } zum halben Preis.
move-change-all = { $card }: alle mit { $face } auf { $to } drehen
move-numb = Ohne { $face }
move-ice = { CAPITAL($face) } einfrieren
move-give-energy = 1 Energie geben
    .detail = Du behältst { $count } Energie.
move-give-vp = 1 SP geben
    .detail = Du behältst { $count } SP.
move-roll-wild = Nur den Berserkerwürfel werfen
outcome-dice = Die Würfel bringen { $gains }.
    .vp = +{ $count } SP
    .energy = +{ $count } Energie
    .life = +{ $count } Leben
    .smash = einen Angriff mit { $count } Schaden
outcome-nothing = Die Würfel bringen nichts.
outcome-no-healing = In Tokio heilen Herzen nicht.
outcome-full-life = Es fehlt kein Leben.
outcome-own-full-life = Du hast schon volles Leben.
outcome-no-target = Die Krallen treffen niemanden.
outcome-vacancy = { $place } ist leer, also zieht { $seat } dort ein.
outcome-heal = Du kommst auf { $life } Leben.
outcome-shield = Du bleibst bei { $life } Leben und bist bis zum Zugende sicher.
outcome-survive = Du überlebst mit { $life } Leben.
outcome-hit = { $hit } Schaden bringt dich von { $life } auf { $left } Leben.
outcome-reborn = { $hit } Schaden ist tödlich: Du würdest ohne SP und Karten neu beginnen.
outcome-deadly = { $hit } Schaden ist tödlich: Du hast { $life } Leben.
outcome-escape = Dank „{ $card }“ geht der Angriff daneben.
outcome-rival-enters = { $seat } betritt Tokio und erhält { $pay }.
outcome-undying = { $hit } Schaden bringt dich auf 0 Leben, aber du stehst noch.
outcome-start-over = { $hit } Schaden ist tödlich: „{ $card }“ würde dich zurückholen.
outcome-evolves = Eine Evolution.
outcome-wickedness = +{ $count } Bosheit.
outcome-cultists = { $count ->
    [one] Ein Kultist.
   *[other] { $count } Kultisten.
}
outcome-level = Die Etage „{ $card }“.
outcome-berserk = Berserker.
outcome-skulls = Der Totenkopf kostet { $count } Leben.

## Cards' names

card-acid-attack = Säure­angriff
card-alien-origin = Außer­irdisch
card-alpha-monster = Alpha­monster
card-apartment-building = Wohnblock
card-armor-plating = Panzerung
card-background-dweller = Hinter­grund­wesen
card-battery-monster = Batterie­monster
card-burrowing = Eingraben
card-camouflage = Tarnung
card-commuter-train = Pendler­zug
card-complete-destruction = Totale Zerstörung
card-corner-store = Eckladen
card-death-from-above = Tod von oben
card-detritivore = Reste­fresser
card-eater-of-the-dead = Aas­fresser
card-energize = Aufladen
card-energy-drink = Energy­drink
card-energy-hoarder = Energie­hamster
card-evacuation-orders = Evaku­ierung
card-even-bigger = Noch größer
card-extra-head = Extrakopf
card-fire-breathing = Feueratem
card-flame-thrower = Flammen­werfer
card-freeze-time = Zeitstopp
card-frenzy = Raserei
card-friend-of-children = Kinder­freund
card-gas-refinery = Raffinerie
card-giant-brain = Riesen­hirn
card-gourmet = Fein­schmecker
card-heal = Heilung
card-healing-ray = Heilstrahl
card-herbivore = Pflanzen­fresser
card-herd-culler = Herden­jäger
card-high-altitude-bombing = Bomben­hagel
card-it-has-a-child = Es hat ein Junges!
card-jet-fighters = Kampfjets
card-jets = Düsen
card-made-in-a-lab = Aus dem Labor
card-media-friendly = Medien­liebling
card-metamorph = Gestalt­wandler
card-mimic = Mimikry
card-national-guard = National­garde
card-nova-breath = Nova-Atem
card-nuclear-power-plant = Atom­kraftwerk
card-opportunist = Oppor­tunist
card-parasitic-tentacles = Parasiten­tentakel
card-plot-twist = Jähe Wendung
card-poison-quills = Gift­stacheln
card-poison-spit = Gift­spucke
card-psychic-probe = Gedanken­sonde
card-rapid-healing = Schnell­heilung
card-regeneration = Regene­ration
card-rooting-for-the-underdog = Herz für Außen­seiter
card-shrink-ray = Schrumpf­strahl
card-skyscraper = Wolken­kratzer
card-smoke-cloud = Rauch­wolke
card-solar-powered = Solar­antrieb
card-spiked-tail = Stachel­schwanz
card-stretchy = Dehnbar
card-tank = Panzer
card-urbavore = Städte­fresser
card-vast-storm = Riesen­sturm
card-were-only-making-it-stronger = Es wird nur stärker
card-wings = Flügel
card-adapting-technology = Lernende Technik
card-alien-scourge = Alien­plage
card-alpha-male = Alphatier
card-anger-batteries = Wut­batterien
card-antimatter-beam = Anti­materie­strahl
card-astronaut = Astronaut
card-barbs = Wider­haken
card-black-diamond = Schwarzer Diamant
card-blizzard = Schnee­sturm
card-breath-of-doom = Todes­hauch
card-cat-nip = Katzen­minze
card-cheerleader = Cheer­leader
card-chest-thumping = Brust­trommeln
card-claws-of-steel = Stahl­krallen
card-clown = Clown
card-cold-wave = Kälte­welle
card-cultist = Kultist
card-cyberbrain = Cyberhirn
card-deep-dive = Tauchgang
card-defender-of-tokyo = Beschützer Tokios
card-defender-of-tokyo-tile = Beschützer Tokios
card-destructive-analysis = Zerstörende Analyse
card-detachable-tail = Abwerfbarer Schwanz
card-devil = Teufel
card-devious = Hinter­listig
card-electro-scratch = Elektro­kratzer
card-encased-in-ice = Eispanzer
card-eternal = Ewig
card-evil-lair = Finsterer Bau
card-exotic-arms = Exotische Waffen
card-feline-motor = Katzen­motor
card-final-push = Endspurt
card-final-roar = Letztes Brüllen
card-fluxling = Fluxling
card-freeze-ray = Frost­strahl
card-full-regeneration = Volle Regene­ration
card-funny-looking-but-dangerous = Drollig, aber gefährlich
card-gamma-breath = Gamma-Atem
card-ghost = Gespenst
card-giant-banana = Riesen­banane
card-have-it-all = Alles meins!
card-heat-vision = Hitzeblick
card-i-am-the-king = Ich bin der König!
card-icy-reflection = Eisspiegel
card-jungle-frenzy = Dschungel­fieber
card-lightning-armor = Blitz­rüstung
card-mecha-blast = Mecha-Salve
card-mega-purr = Mega­schnurren
card-meow-missile = Miau-Rakete
card-miraculous-catch = Wunder­fang
card-monkey-rush = Affenzahn
card-mothership-support = Hilfe vom Mutter­schiff
card-mouse-hunter = Mäuse­jäger
card-nine-lives = Neun Leben
card-pirate = Pirat
card-play-with-your-food = Spiel mit der Beute
card-poison-spit-tile = Gift­spucke
card-precision-field-support = Gezielter Nachschub
card-primal-bellow = Urschrei
card-princess = Prinzessin
card-programmed-to-destroy = Zerstörungs­programm
card-radioactive-waste = Atommüll
card-robot = Roboter
card-saurian-adaptability = Saurier­anpassung
card-simian-scamper = Affen­sprung
card-skulking = Auf der Lauer
card-skybeam = Himmels­strahl
card-sonic-boomer = Schall­kanone
card-starburst = Sternen­feuer
card-statue-of-liberty = Freiheits­statue
card-superior-alien-technology = Überlegene Alien­technik
card-tail-sweep = Schwanz­hieb
card-target-acquired = Ziel erfasst
card-tireless = Uner­müdlich
card-tower-base = Turm­sockel
card-tower-deck = Turm­plattform
card-tower-spire = Turm­spitze
card-tune-up = Wartung
card-twas-beauty-killed-the-beast = Der Schönen verfallen
card-underdog = Außen­seiter
card-vampire = Vampir
card-widespread-panic = Massen­panik
card-witch = Hexe
card-zombie = Zombie

## Abilities

when-bought = beim Kauf
when-turn-start = zu Beginn deines Zugs
when-rival-turn-start = zu Beginn eines Gegnerzugs
when-rolling = beim Würfeln
when-out-of-rolls = nach deinem letzten Wurf
when-rival-rolled = nach dem Würfeln eines Gegners
when-rolled = bevor deine Würfel zählen
when-final-dice = nach dem Würfeln
when-heal = wenn du heilst
when-smash = wenn du angreifst
when-hit = wenn du getroffen wirst
when-deadly-hit = um einen Treffer zu überleben
when-wound = wenn deine Krallen einen Gegner verletzen
when-hurt = wenn dich ein Treffer verletzt
when-fall = bei 0 Leben
when-rival-fall = wenn ein Gegner auf 0 Leben fällt
when-stay = wenn du in Tokio bleibst
when-yield = wenn du Tokio räumst
when-enter = wenn du Tokio betrittst
when-rival-enter = wenn ein Gegner Tokio betritt
when-replaced = wenn du Tokio räumst und ein Gegner einzieht
when-buying = beim Einkaufen
when-buy = wenn du eine andere Karte kaufst
when-rival-buy = wenn ein Gegner eine Karte kauft
when-sweep = wenn du die Auslage tauschst
when-turn-end = am Ende deines Zugs
when-rival-turn-end = am Ende eines Gegnerzugs
when-after-turn = nach deinem Zug
when-any-time = jederzeit
when-aim = bevor deine Krallen einen Gegner in Tokio treffen
when-wound-tokyo = wenn deine Krallen einen Gegner in Tokio verletzen
when-harm = wenn du einen Gegner verletzt
when-harm-tokyo = wenn du einen Gegner in Tokio verletzt
when-leave = wenn du Tokio verlässt
when-vacancy = bevor ein Gegner Tokio betreten kann
when-any-turn-end = am Ende jedes Zugs
when-gained = bei Erhalt
if-in-tokyo = { $value ->
    [true] du in Tokio bist
   *[false] du nicht in Tokio bist
}
if-own-turn = { $value ->
    [true] du am Zug bist
   *[false] ein Gegner am Zug ist
}
if-fewest = du allein am wenigsten { $value } hast
if-most = du allein am meisten { $value } hast
if-vp-at-least = du mindestens { $value } SP hast
if-vp-at-most = { $value ->
    [0] du keine SP hast
   *[other] du höchstens { $value } SP hast
}
if-energy-at-least = du mindestens { $value } Energie hast
if-energy-at-most = { $value ->
    [0] du keine Energie hast
   *[other] du höchstens { $value } Energie hast
}
if-life-at-least = du mindestens { $value } Leben hast
if-life-at-most = du höchstens { $value } Leben hast
if-harmless = { $value ->
    [true] du niemanden verletzt hast
   *[false] du jemanden verletzt hast
}
if-shows = deine Würfel { $value } zeigen
if-lacks = deinen Würfeln { $value } fehlt
if-triple = du drei { FORM($value, of: "plural") } hast
if-alike = du { $value } gleiche Symbole hast
if-claws-at-least = { $value ->
    [one] du eine Kralle hast
   *[other] du mindestens { $value } Krallen hast
}
if-hit-of = der Schaden genau { $value } beträgt
if-hit-at-least = der Schaden mindestens { $value } beträgt
if-hit-at-most = der Schaden höchstens { $value } beträgt
if-smashed = { $value ->
    [true] es ein Krallenangriff ist
   *[false] es kein Krallenangriff ist
}
if-keep-card = { $value ->
    [true] es eine Dauerkarte ist
   *[false] es eine Sofortkarte ist
}
if-showed = deine Würfel { $value } gezeigt haben
if-threatened = { $value ->
    [true] seine Krallen dich treffen würden
   *[false] seine Krallen dich nicht treffen würden
}
if-was-hurt = { $value ->
    [true] du in diesem Zug Leben verloren hast
   *[false] du in diesem Zug kein Leben verloren hast
}
if-harmed-rival = { $value ->
    [true] du in diesem Zug einen Gegner verletzt hast
   *[false] du in diesem Zug keinen Gegner verletzt hast
}
if-wounded-tokyo = { $value ->
    [true] deine Krallen einen Gegner in Tokio verletzt haben
   *[false] deine Krallen niemanden in Tokio verletzt haben
}
if-vacated = { $value ->
    [true] in diesem Zug ein Monster Tokio verlassen hat
   *[false] in diesem Zug niemand Tokio verlassen hat
}
amount-vp = { $value } SP
amount-energy = { $value } Energie
amount-life = { $value } Leben
amount-poison = { $value } Giftmarker
amount-shrink = { $value } Schrumpfmarker
amount-rolls = { $value ->
    [one] { $value } Wurf
   *[other] { $value } Würfe
}
amount-claws = { $value ->
    [one] { $value } Kralle
   *[other] { $value } Krallen
}
amount-counters = { $value ->
    [one] { $value } Ladung
   *[other] { $value } Ladungen
}
amount-this-card = diese Karte
amount-cultists = { $value } Kultisten
gain-vp = { $who ->
    [owner] erhalte { $amount }
   *[other] { $whom } erhält { $amount }
}
gain-life = { $who ->
    [owner] heile { $value } Leben
   *[other] { $whom } heilt { $value } Leben
}
gain-poison = { $who ->
    [owner] nimm { $amount }
   *[other] { $whom } nimmt { $amount }
}
gain-shrink = { $who ->
    [owner] nimm { $amount }
   *[other] { $whom } nimmt { $amount }
}
gain-claws = { $who ->
    [owner] erhalte { $amount } extra
   *[other] { $whom } erhält { $amount } extra
}
gain-counters = { $who ->
    [owner] leg { $amount } auf diese Karte
   *[other] du legst { $amount } auf diese Karte
}
lose-life = { $who ->
    [owner] erleide { $value } Schaden
   *[other] { $whom } erleidet { $value } Schaden
}
lose-counters = { $who ->
    [owner] nimm { $amount } von dieser Karte
   *[other] du nimmst { $amount } von dieser Karte
}
lose-this-card = { $who ->
    [owner] leg diese Karte ab
   *[other] du legst diese Karte ab
}
more-or-less = { $sign ->
    [more] mehr
   *[fewer] weniger
}
subject-has = { $who ->
    [owner] du hast
   *[other] { $whom } hat
}
change-dice = { $who ->
    [owner] du wirfst
   *[other] { $whom } wirft
} { $size } Würfel { more-or-less }
change-rolls = { subject-has } pro Zug { $size ->
    [one] { $size } Wurf
   *[other] { $size } Würfe
} { more-or-less }
change-claws = { subject-has } { $size ->
    [one] { $size } Kralle
   *[other] { $size } Krallen
} { more-or-less } als gewürfelt
change-discount = { $who ->
    [owner] du zahlst
   *[other] { $whom } zahlt
} für Karten { $size } Energie { $sign ->
    [more] weniger
   *[fewer] mehr
}
change-energy-gain = { $who ->
    [owner] du erhältst bei jedem Energiegewinn { $value } mehr
   *[other] { $whom } erhält bei jedem Energiegewinn { $value } mehr
}
change-healing = { $who ->
    [owner] du heilst bei jeder Heilung { $value } mehr
   *[other] { $whom } heilt bei jeder Heilung { $value } mehr
}
change-life-limit = dein Höchstwert an Leben steigt um { $value }
change-heart-fee = { $who ->
    [owner] deine Herzen dürfen Gegner heilen, die dir pro Herz { $value } Energie zahlen müssen
   *[other] { $whom } darf mit Herzen andere heilen, für { $value } Energie pro Herz
}
change-counters = { $value ->
    [one] diese Karte hat { $value } Ladung
   *[other] diese Karte hat { $value } Ladungen
}
change-reach-all = { $who ->
    [owner] deine Krallen treffen jeden Gegner, egal wo er steht
   *[other] { $whom } greift alle anderen Monster an, egal wo sie stehen
}
change-escape = { $who ->
    [owner] ein Angriff schadet dir nicht, wenn du Tokio räumst
   *[other] { $whom } erleidet beim Räumen von Tokio keinen Schaden durch den Angriff
}
change-buy-top = { $who ->
    [owner] du siehst beim Einkaufen die oberste Karte des Stapels und darfst sie kaufen
   *[other] { $whom } sieht beim Einkaufen die oberste Karte des Stapels und darf sie kaufen
}
change-buy-fresh = { $who ->
    [owner] du darfst
   *[other] { $whom } darf
} eine eben aufgedeckte Karte sofort kaufen, auch in fremden Zügen
change-buy-held = { $who ->
    [owner] du darfst Gegnern Karten abkaufen und zahlst ihnen den Preis
   *[other] { $whom } darf anderen Karten abkaufen und zahlt ihnen den Preis
}
change-sell-cards = { $who ->
    [owner] du darfst
   *[other] { $whom } darf
} am Zugende eigene Karten zum vollen Preis verkaufen
change-kept = behalte diese Karte
change-goal = { $who ->
    [owner] du brauchst
   *[other] { $whom } braucht
} zum Sieg { $size } SP { more-or-less }
change-single-roll = { subject-has } nur einen Wurf
change-double-dice = { $who ->
    [owner] deine Würfel bringen alles doppelt
   *[other] { $whom } erhält alles Gewürfelte doppelt
}
change-double-claws = { $who ->
    [owner] deine Krallen zählen doppelt
   *[other] { $whom } zählt Krallen doppelt
}
change-energy-dice = { $who ->
    [owner] jeder Energiewürfel bringt { $value } mehr
   *[other] { $whom } erhält pro Energiewürfel { $value } mehr
}
change-heart-dice = { $who ->
    [owner] jedes Herz heilt dir { $value } Leben mehr
   *[other] { $whom } heilt pro Herz { $value } Leben mehr
}
change-pinned = { $who ->
    [owner] du kannst Tokio nicht räumen
   *[other] { $whom } kann Tokio nicht räumen
}
change-undying = du spielst mit 0 Leben weiter, solange du diese Karte hast
change-any-damage = { $who ->
    [owner] jeder Gegner, den du verletzt, verliert { $value } Leben mehr
   *[other] { $whom } macht mit jedem Treffer { $value } Schaden mehr
}
change-smash-damage = { $who ->
    [owner] jeder Gegner, den deine Krallen verletzen, verliert { $value } Leben mehr
   *[other] { $whom } macht mit jedem Krallentreffer { $value } Schaden mehr
}
change-heavy-damage = { $who ->
    [owner] deine Treffer ab 3 Schaden kosten einen Gegner { $value } Leben mehr
   *[other] { $whom } macht mit Treffern ab 3 Schaden noch { $value } mehr
}
change-target-damage = { $who ->
    [owner] du machst am Ziel { $value } Schaden mehr
   *[other] { $whom } macht am Ziel { $value } Schaden mehr
}
chosen-die = { $face_id ->
    [none] einen Würfel
   *[other] { FORM($face, of: "any") }
}
do-reroll-die = { $discard-on_id ->
    [none] wirf { chosen-die } neu
   *[other] wirf { chosen-die } neu (fällt { FORM($discard-on, of: "any") }, leg diese Karte ab)
}
do-turn-die = dreh { chosen-die } auf { $to_id ->
    [none] ein beliebiges Symbol
   *[other] { FORM($to, of: "any") }
}{ $or-to_id ->
    [none] { "" }
   *[other] { " " }oder { FORM($or-to, of: "any") }
}
do-block = { $amount ->
    [none] ignoriere den Schaden
   *[other] verhindere { $amount } Schaden
}
do-roll-to-block = wirf pro Schaden einen Würfel und verhindere 1 Schaden pro { $face }
do-shield = { $who ->
    [owner] ignoriere bis zum Zugende jeden Schaden
   *[other] { $whom } ignoriert bis zum Zugende jeden Schaden
}
do-revive = { $amount ->
    [none] beginne neu mit vollem Leben, ohne SP und Karten
   *[other] beginne neu mit { $amount } Leben, ohne SP und Karten
}
do-seize-tokyo = besetze Tokio City und wirf alle anderen aus Tokio
do-enter-tokyo = betritt Tokio, sofern Platz ist
do-leave-tokyo = { $who ->
    [owner] verlass Tokio
   *[other] { $whom } verlässt Tokio
}
do-extra-turn = { $who ->
    [owner] mach nach diesem Zug noch einen
   *[other] { $whom } macht nach diesem Zug einen Extrazug
}
do-shorter-turn = mach noch einen Zug mit einem Würfel weniger
do-sweep-market = tausche die Auslage
do-draw-energy = { $amount ->
    [none] nimm Ladungen von dieser Karte als Energie
    [one] nimm { $amount } Ladung von dieser Karte als Energie
   *[other] nimm { $amount } Ladungen von dieser Karte als Energie
}
do-copy-card = kopiere die Karte eines Monsters
do-turn-dice = dreh alle Würfel eines Symbols auf ein anderes
do-absorb = verhindere 1 Schaden (beliebig oft)
do-flee = räume Tokio und ignoriere bis zum Zugende jeden Schaden
do-spare = füge ihm { $amount } Schaden weniger zu
do-roll-to-hit = wirf pro Schaden einen Würfel: { CAPITAL($whom) } erleidet 1 Schaden pro { $face }
do-target = { $whom } wird zum Ziel
do-numb = du nennst ein Symbol, das { FORM($whom, of: "dative") } im nächsten Zug nichts bringt
do-force-yield = { $who ->
    [owner] räume Tokio
   *[other] { $whom } muss Tokio räumen
}
do-take-place = betritt Tokio anstelle dieses Gegners
do-wager = wette auf drei { FORM($face, of: "plural") }: Klappt es, bekommst du den Einsatz zurück und machst { $amount } Schaden mehr, sonst erleidest du { $amount } Schaden
do-end-turn = beende deinen Zug
do-forfeit = { $who ->
    [owner] falle auf 0 SP
   *[other] { $whom } fällt auf 0 SP
}
do-start-over = beginne neu mit { $amount } Leben und { $amount } SP, ohne Karten, Evolutionen und Energie
do-win = gewinne die Partie
do-play = du darfst diese Karte spielen
do-copy-evolution = kopiere eine ausliegende dauerhafte Evolution
do-find-card = nimm die erste Dauerkarte im Stapel, die höchstens { $amount } kostet
do-pick-card = deck { $amount } Karten vom Stapel auf und nimm eine
do-rent-card = miete bis zu { $amount } Dauerkarten zum halben Preis; würfle jeden Zug für sie: Bei einer Kralle ist die Karte weg
do-salvage = deck eine zufällige Karte der Ablage auf und kaufe sie um { $amount } billiger
do-tribute = { $whom } gibt dir 1 Energie oder 1 SP
do-freeze-die = friere einen Würfel ein, den alle bis zu deinem nächsten Zug nutzen müssen
who-rivals = jeder Gegner
    .dative = jedem Gegner
who-everyone = jedes Monster
    .dative = jedem Monster
who-neighbours = jeder Nachbar
    .dative = jedem Nachbarn
who-rivals-in-tokyo = jeder Gegner in Tokio
    .dative = jedem Gegner in Tokio
who-rivals-outside = jeder Gegner außerhalb Tokios
    .dative = jedem Gegner außerhalb Tokios
who-rivals-ahead = jeder Gegner mit mehr SP
    .dative = jedem Gegner mit mehr SP
who-attacker = der Angreifer
    .dative = dem Angreifer
who-that-rival = dieser Gegner
    .dative = diesem Gegner
who-that-rival-ahead = dieser Gegner (falls er mehr SP hat)
    .dative = diesem Gegner (falls er mehr SP hat)
per-energy = { $every ->
    [1] pro Energie
   *[other] für je { $every } Energie
} in deinem Vorrat
per-hoards = { $every ->
    [1] pro Energiehort
   *[other] für je { $every } Energiehorte
}
per-their-energy = { $every ->
    [1] pro Energie
   *[other] für je { $every } Energie
} in seinem Vorrat
per-vp = { $every ->
    [1] für jeden deiner SP
   *[other] für je { $every } deiner SP
}
per-missing-life = { $every ->
    [1] für jedes dir fehlende Leben
   *[other] für je { $every } dir fehlende Leben
}
per-cards = { $every ->
    [1] für jede deiner Karten
   *[other] für je { $every } deiner Karten
}
per-counters = { $every ->
    [1] pro Ladung auf dieser Karte
   *[other] für je { $every } Ladungen auf dieser Karte
}
per-rivals = { $every ->
    [1] pro Gegner
   *[other] für je { $every } Gegner
}
per-dice = { $every ->
    [1] pro Würfel mit { $face }
   *[other] für je { $every } Würfel mit { $face }
}
per-damage = { $every ->
    [1] pro Schadenspunkt
   *[other] für je { $every } Schadenspunkte
}
per-life-lost = { $every ->
    [1] für jedes in diesem Zug verlorene Leben
   *[other] für je { $every } in diesem Zug verlorene Leben
}
per-sets = { $every ->
    [1] für jedes { $amount }-mal gewürfelte Symbol
   *[other] für je { $every } Symbole, die du { $amount }-mal hast
}
word-1 = 1
    .any = eine 1
    .plural = Einsen
word-2 = 2
    .any = eine 2
    .plural = Zweien
word-3 = 3
    .any = eine 3
    .plural = Dreien
word-energy = Energie
    .any = eine Energie
    .plural = Energiewürfel
word-claw = Kralle
    .any = eine Kralle
    .plural = Krallen
word-heart = Herz
    .any = ein Herz
    .plural = Herzen
word-vp = SP
word-life = Leben
word-cards = Karten

## Hints

horizon = { $turns ->
    [0] bis zu deinem nächsten Zug
   *[other] in { $turns } Zügen
}
measure-won = { horizon } hast du gewonnen
measure-knocked-out = { horizon } bist du ausgeschieden
measure-outscored = { horizon } hat ein Gegner nach Punkten gewonnen
measure-rival-knocked-out = { horizon } ist ein Gegner ausgeschieden
measure-vp = { horizon } hast du { $amount } SP
measure-life = { horizon } hast du { $amount } Leben
measure-weakest-life = { horizon } hat der schwächste Gegner { $amount } Leben
measure-rival-life = { horizon } hat dein Gegner { $amount } Leben
measure-leader-vp = { horizon } hat der führende Gegner { $amount } SP
measure-rival-vp = { horizon } hat dein Gegner { $amount } SP
measure-energy = { horizon } hast du { $amount } Energie
measure-cards = { horizon } hast du { $amount } Karten

## Refusals

refuse-needs-card = Dafür fehlt dir: { $card }.
refuse-no-roll = Es ist kein Wurf mehr übrig.
refuse-other-dice = Die Würfel zeigen { LIST($dice, type: "space") }.
refuse-keep-all = Um alle Würfel zu behalten, werte sie aus.
refuse-not-for-sale = „{ $card }“ steht nicht zum Verkauf.
refuse-sweep = Die Auslage zu tauschen kostet { $energy } Energie.
refuse-yield = Ein Monster darf Tokio nur räumen, wenn es dort eben durch Krallen verletzt wurde.
refuse-buy-early = Karten kaufst du erst, wenn die Würfel ausgewertet sind.
refuse-not-fresh = In fremden Zügen darfst du nur eine eben aufgedeckte Karte kaufen.
refuse-too-dear = Dafür fehlt dir noch { $energy } Energie.
refuse-head-start = { $points } SP Vorsprung sind zu viel: { $goal } SP können zum Sieg reichen.
refuse-many-cards = { $path } darf insgesamt { $most } Exemplare haben.
refuse-few-discard-cards = { $path } braucht { $least } Sofortkarten, sonst könnte der Stapel ausgehen.
refuse-id-of-copy = { $path } ist die ID eines Exemplars von { $card }.
refuse-no-counters = { $path } nutzt Ladungen, aber die Karte hat keine und erhält keine.
refuse-copier-with-counters = { $path } kann nicht zugleich eine Karte kopieren und Ladungen haben.
refuse-not-kept = { $path } braucht eine Dauerkarte, aber alles geschieht schon beim Kauf.
refuse-needs-module = { $path } braucht `{ $word }`: Schalte das Modul { $module } ein.
refuse-not-in-play = { $path } kann weder Ladungen haben noch eine Karte kopieren oder diese ablegen, da sie nie vor einem einzelnen Monster liegt.
refuse-same-id = { $path } hat dieselbe ID wie { $other }.
refuse-play = { $path } kann `play` nur bei einer dauerhaften Evolution haben, und nicht bei `bought`.
refuse-no-way-to-play = { $path } wird gespielt und abgelegt, also braucht jede Fähigkeit ein `when`: nicht `bought` oder `deadly-hit`, und `fall` nur für einen Neubeginn.
refuse-common = { $path } gehört allen Monstern und kann darum weder `bought` noch ein `limit` haben.
fault-needs-choice = braucht `pay` oder `may` für `{ $word }`
fault-apart = kann `{ $word }` nicht zusammen mit diesem `{ $other }` haben
fault-needs-who = braucht für `{ $word }` als `who` { $who }, da es nur nutzen kann, wer würfelt
fault-needs-rival = braucht für `{ $word }` Gegner als `who`
fault-hit-in-a-hit = kann bei `hit` keinen Schaden machen: Nimm `hurt`
fault-rescue = kann bei `deadly-hit` nur dem eigenen Monster Leben geben und nicht mit Leben zahlen
fault-nought = bewirkt mit `{ $word }` nichts: Gib einen Wert an oder lass es weg
fault-lasting-dice = braucht ein `when`, um die Würfel zu prüfen, außer es ändern sich nur die eigenen Krallen

## Board

seated-monster = { $monster } ({ $seat })
panel-city = In Tokio
    .short = City
panel-bay = Tokio Bay
    .short = Bay
panel-out = { $monster } ist raus
panel-life = { $life } von { $most } Leben
panel-vp = { $vp } von { $goal } Siegpunkten zum Sieg
panel-poison = { $count } Gift
    .help = Jeder Marker kostet am Zugende 1 Leben. Außerhalb Tokios entfernt ein Herz einen.
panel-shrink = { $count } Schrumpf
    .help = Jeder Marker kostet einen Würfel. Außerhalb Tokios entfernt ein Herz einen.
panel-shield = Geschützt
panel-extra-turn = Extrazug folgt
panel-cards = Die Karten von { $seat }
    .heading = Karten von { $monster }:
fate-eliminated = ausgeschieden
gear-hand = { $count ->
    [one] { $count } Evolution auf der Hand
   *[other] { $count } Evolutionen auf der Hand
}
    .help = Bis zum Ausspielen geheim.
gear-wickedness = { $count } Bosheit
    .help = Plättchen gibt es bei { $levels }.
gear-berserk = Berserker
    .help = Wirft bis zur nächsten Heilung auch den Berserkerwürfel.
gear-target = Das Ziel
    .help = Die Treffer eines Gegners machen hier mehr Schaden.
gear-numbed = Betäubt
    .help = Ein Gegner nennt ein Symbol, das im nächsten Zug nichts bringt.
scene = Tokio
scene-pay-vp = { $entry } SP beim Betreten, { $holding } SP pro Zug.
scene-pay-energy = { $energy } Energie beim Betreten, { $energy } pro Zug.
scene-rules = Deine Krallen treffen alle draußen, aber Herzen heilen dich hier nicht.
scene-bay-closed = Bay gesperrt
    .help = Tokio Bay ist nur offen, solange { $count } Monster leben.
scene-standing = { $place ->
    [outside] { $life } Leben, außerhalb Tokios
   *[other] { $life } Leben, in Tokio
}
scene-eliminated = Besiegt
scene-stays = Bleibt!
scene-yields = Flieht!
scene-copy = Kopiert { $card }
scene-calm = Beruhigt sich
gauge = Bosheitsleiste
    .help = Übrige Plättchen ansehen.
gauge-level = Bei { $level } Bosheit
gauge-empty = Es sind keine Plättchen übrig.
tower-help = Zeigen in Tokio { $count } deiner Würfel eine 1, nimm die unterste Etage, die dir fehlt, auch von einem Gegner.
price = { $energy }<sign/><unseen>Energie</unseen>
priced = { $what } für { $energy } Energie
market = Kraftkarten zum Kauf
market-fresh = Eben aufgedeckt
market-top = Oben auf dem Stapel
market-deck = { $count ->
    [one] { $count } Karte im Stapel
   *[other] { $count } Karten im Stapel
}
market-seen = Du hast oben „{ $card }“ gesehen.
market-discards = Ablage: { LIST($cards, type: "comma") }.
market-no-discards = Ablage: leer.
market-sweep = Tausch <price/>
    .why = Das kostet { $energy } Energie und geht erst nach dem Auswerten deiner Würfel.
market-buy = <unseen>Kaufen für </unseen><price/>
market-offer = { $title }. { $text }
market-keep = Dauer
    .help = Du behältst die Karte, und sie wirkt weiter.
market-now = Sofort
    .help = Die Karte wirkt sofort.
held-copy = { $card }: { $copied }
    .text = Jetzt „{ $copied }“: { $text }
held-counters = { $count ->
    [one] Noch { $count } Ladung.
   *[other] Noch { $count } Ladungen.
}
held-move = { $verb ->
    [buy] kaufen: { $card } { $counters }
    [sell] verkaufen: { $card } { $counters }
   *[mimic] kopieren: { $card } { $counters }
}
held-none = Keine Karten.
held-rented = Gemietet
market-costume = Kostüm
    .help = Du behältst es, bis ein Gegner es stiehlt.
chooser = Zur Auswahl
chooser-taken = Dieses Monster ist schon vergeben.
hand = Deine Evolutionen und anderen Kräfte
hand-not-now = Gerade nicht spielbar.
hand-note = Auf der Hand · { $lasts }
tray = Würfel und Auswahl
tray-rolls = { $count ->
    [one] Noch { $count } Wurf
   *[other] Noch { $count } Würfe
}
tray-die = Würfel { $number }: { $face }
tray-kept = BLEIBT
tray-all-kept = Alle bleiben
    .why = Du behältst alle Würfel.
meaning-number = Dreimal die { $face } bringt { $vp } SP, jede weitere { $face } noch { $further }.
meaning-energy = Mit Energie kaufst du Kraftkarten.
meaning-claw = Eine Kralle trifft alle in Tokio, von Tokio aus alle draußen.
meaning-heart = Ein Herz heilt 1 Leben, aber nicht in Tokio.
preview = Das bringt:<gains/>
    .vp = { $count } SP
    .energy = { $count } Energie
    .life = { $count } Leben
    .damage = { $count } Schaden
preview-nothing = Das bringt nichts.
tray-numb = { $face } zählt nicht
tray-ice = Eingefroren: { $face }. Dieser Würfel zählt mit und lässt sich nicht ändern.
tray-wild = Berserkerwürfel: Krallen { $claws }, Energie { $energy }, Totenköpfe { $skulls }. Ein Totenkopf kostet dich 1 Leben.

## Tips and summary

tip-start = Du bist ein Riesenmonster. Wer { $vp } Siegpunkte (SP, die Sterne) hat oder als Letzter noch lebt, gewinnt die Partie.
tip-roll = Wähle Würfel, die du behältst, und wirf den Rest, solange du Würfe hast. Drei gleiche Zahlen punkten, Krallen greifen an, Herzen heilen, Blitze sind Energie.
tip-event-enter = Ist Tokio leer, musst du hinein und punktest. Beginnst du dort einen Zug, punktest du wieder, aber Herzen heilen dich nicht.
tip-event-hit = Krallen von draußen treffen das Monster in Tokio. Dessen Krallen treffen alle draußen.
tip-yield = Bleib für die SP oder räume Tokio, um zu heilen. Drei Krallen pro Zug sind häufig, also geh, bevor du nur noch so wenig Leben hast.
tip-buy = Die leuchtenden Karten kannst du dir leisten. Übrige Energie bleibt dir für später.
tip-buy-sweep = Nichts Passendes dabei? Für { $energy } Energie legt „Tausch“ diese Karten ab und deckt neue auf. Oder beende deinen Zug und spare.
tip-event-tokens = Gift kostet jeden Zug Leben, Schrumpfen kostet Würfel. Außerhalb Tokios entfernt ein Herz einen Marker.
tip-heart = Deine Herzen können jetzt Verschiedenes. Entscheide für jedes einzeln.
tip-order = Deine Krallen können ändern, was deine Herzen bewirken. Darum wählst du die Reihenfolge.
tip-modify = Deine Karten können einen Würfel ändern, bevor er zählt. Wähle einen leuchtenden Würfel, um zu sehen, wie.
tip-probe = Wähle den Würfel, den dein Gegner am meisten braucht. Er wird neu geworfen.
tip-escape = Du entscheidest vor dem Treffer. Räumst du Tokio, geht er daneben.
tip-defend = Eine deiner Karten kann diesen Treffer mildern oder abwehren.
tip-save = Dieser Treffer wäre dein Ende, aber eine deiner Karten kann dich retten.
tip-opportunist = Du darfst die eben aufgedeckte Karte kaufen, obwohl du nicht am Zug bist.
tip-mimic-target = Wähle eine leuchtende Karte, dann wirkt deine genauso.
tip-move-mimic = Gegen eine Gebühr darf deine Karte eine andere kopieren.
tip-sell = Wähle eine deiner Karten, um sie zum vollen Preis zurückzugeben.
tip-use = Eine deiner Karten bietet dir etwas an. Du darfst immer passen.
tip-freeze = Deine drei Einsen bringen dir noch einen Zug, mit einem Würfel weniger.
tip-monster = Jedes Monster hat eigene Evolutionen. Wähle eins, um ihre Namen zu lesen.
tip-costume = Ein Kostüm ist eine Dauerkarte. Ein Gegner, der dich mit { $count } Krallen verletzt, darf es dir abkaufen.
tip-evolve = Eine Evolution ist gratis und geheim, bis du sie spielst. { $count } gewürfelte Herzen bringen eine weitere, sogar in Tokio.
tip-hand = Eine leuchtende Evolution darfst du jetzt spielen oder für später aufheben.
tip-play = Du wirst immer gefragt, wenn du eine passende Karte haben könntest. So verrät Passen nichts. Im Menü kannst du das seltener machen.
tip-tile = Ein Plättchen wirkt sofort, und niemand kann es dir nehmen.
tip-event-wickedness = Drei Einsen oder drei Zweien steigern die Bosheit. Weit genug oben auf der Leiste gibt es ein Plättchen.
tip-event-cultists = Vier gleiche Symbole bringen einen Kultisten. Gib ihn für Leben, Energie oder einen weiteren Wurf ab.
tip-event-climb = Jede Etage des Turms bringt in jedem Zug etwas ein. Eroberst du die Spitze, gewinnst du.
tip-event-berserk = Ein Berserker wirft auch einen roten Würfel, bis er heilt. Vorsicht vor dem Totenkopf.
summary-goal = Erreiche als Erster { $vp } Siegpunkte oder bleib als letztes Monster übrig.
summary-roll = { $count ->
    [one] Würfle einmal
   *[other] Würfle bis zu { $count }-mal
}
    .text = Wähle die Würfel, die du behalten willst, und wirf den Rest neu.
summary-numbers = Drei gleiche Zahlen punkten
    .text = Drei Dreien bringen { $threes } Siegpunkte (SP), drei Zweien { $twos } und drei Einsen { $ones }. Jede weitere gleiche Zahl bringt { $further } dazu.
summary-claws = Krallen greifen an
    .text = Von draußen triffst du alle in Tokio. Von Tokio aus triffst du alle draußen.
summary-tokyo = Tokio lohnt sich
    .text = Ist es leer, musst du hinein und erhältst { $entry } SP. Beginnst du dort einen Zug, gibt es { $holding } dazu.
summary-hearts = Herzen heilen, aber nicht in Tokio
    .text = Verletzen dich Krallen in Tokio, darfst du es räumen, und dein Angreifer muss hinein.
summary-energy = Mit Energie kaufst du Karten
    .text = Manche wirken sofort, andere bleiben bei dir. Für { $energy } Energie kommen drei neue in die Auslage.
summary-evolve = Herzen bringen Evolutionen
    .text = Mit { $count } Herzen erhältst du eine geheime Evolution deines Monsters. Spiele sie gratis, wann du willst oder wann sie es sagt.
summary-wicked = Kleine Zahlen machen böse
    .text = Drei Einsen, Zweien oder Dreien bringen { LIST($amounts, type: "or") } Bosheit. Bei { $levels } nimmst du ein Plättchen.
summary-costumes = Kostüme lassen sich stehlen
    .text = Mit { $count } Krallen darfst du denen, die du verletzt, ihre Kostüme abkaufen.
summary-berserk = Mit { $count } Krallen wirst du zum Berserker und wirfst auch einen roten Würfel, bis du heilst.

## Editor

field-1 = 1
field-2 = 2
field-3 = 3
field-absorb = 1 verhindern, beliebig oft
field-after-turn = Nach deinem Zug
field-aim = Vor deinem Angriff auf Tokio
field-alike = Gleiche Würfel
field-amount = Menge
field-any-damage = Extra pro Treffer
field-any-time = Jederzeit
field-any-turn-end = Ein Zug endet
field-attacker = Der Angreifer
field-battery-draw = Energie von einer Karte
field-bay-monsters = Monster für die Bay
field-berserk = Berserker
field-block = Treffer abwehren
field-bought = Du erhältst dies
field-buy = Du kaufst eine Karte
field-buy-fresh = In fremden Zügen kaufen
field-buy-held = Karten von Gegnern kaufen
field-buy-top = Vom Stapel kaufen
field-buying = Beim Einkaufen
field-cards = Karten
field-choices = Karten zur Auswahl
field-clank = Clank
field-claw = Kralle
field-claws = Krallen
field-claws-at-least = Krallen mindestens
field-copies = Exemplare
field-copy-card = Karte kopieren
field-copy-evolution = Evolution kopieren
field-cost = Kosten
field-costumes = Kostüme
field-count = Anzahl
field-counters = Ladungen
field-cultists = Kultisten
field-damage = Schadenspunkte
field-deadly-hit = Ein tödlicher Treffer droht
field-dice = Würfel
field-die-claws = Krallen pro Seite
field-die-energy = Energie pro Seite
field-die-skulls = Totenköpfe pro Seite
field-discard-on = Abgelegt bei
field-discount = Rabatt auf Karten
field-double-claws = Krallen zählen doppelt
field-double-dice = Würfel zählen doppelt
field-draw-energy = Ladungen zu Energie machen
field-dressing = Kostümregeln
field-duel-energy = Energie im Duell
field-emberjaw = Emberjaw
field-end-turn = Zug beenden
field-energy = Energie
field-energy-at-least = Energie mindestens
field-energy-at-most = Energie höchstens
field-energy-dice = Extra pro Energiewürfel
field-energy-gain = Extra pro Energiegewinn
field-enter = Du betrittst Tokio
field-enter-tokyo = Tokio betreten
field-enter-vp = SP fürs Betreten
field-escape = Räumen verhindert Schaden
field-everyone = Jedes Monster
field-evolutions = Evolutionen
field-evolving = Entwicklung
field-extra-turn = Extrazug
field-face = Symbol
field-fall = Du fällst
field-fewest = Hat allein am wenigsten
field-final-dice = Deine Würfel stehen fest
field-find-card = Billige Dauerkarte suchen
field-flee = Unverletzt räumen
field-force-yield = Tokio räumen
field-forfeit = Auf 0 SP fallen
field-freeze-die = Würfel einfrieren
field-further = Jede weitere
field-goal = Ziel
field-green = Grün
field-harm = Du verletzt einen Gegner
field-harm-tokyo = Du verletzt einen Gegner in Tokio
field-harmed-rival = In diesem Zug Gegner verletzt
field-harmless = Niemanden verletzt
field-heal = Du heilst
field-healing = Extra pro Heilung
field-heart = Herz
field-heart-dice = Extra pro Herz
field-heart-fee = Herzen heilen Gegner gegen Gebühr
field-hearts = Herzen
field-heavy-damage = Extra ab 3 Schaden
field-hit = Ein Treffer droht
field-hit-at-least = Schaden mindestens
field-hit-at-most = Schaden höchstens
field-hit-of = Schaden genau
field-hoard = Hort
field-hoards = Energiehorte
field-hold-vp = SP fürs Halten
field-hurt = Ein Treffer verletzt dich
field-in-tokyo = In Tokio
field-keep-card = Eine Dauerkarte
field-kept = Bleibt beim Käufer
field-lacks = Den Würfeln fehlt
field-lasts = Dauer
field-leave = Du verlässt Tokio
field-leave-tokyo = Tokio verlassen
field-level = Stufe
field-levels = Turmetagen
field-life = Leben
field-life-at-least = Leben mindestens
field-life-at-most = Leben höchstens
field-life-limit = Höchstwert an Leben
field-life-lost = In diesem Zug verlorene Leben
field-market = Auslage
field-missing-life = Fehlende Leben
field-monster = Monster
field-most = Am meisten
field-mothilda = Mothilda
field-name = Name
field-neighbours = Jeder Nachbar
field-now = Einmalig
field-numb = Symbol sperren
field-ones = Einsen pro Etage
field-or-to = Oder auf
field-orange = Orange
field-out-of-rolls = Kein Wurf mehr
field-own-turn = Dein Zug
field-pick-card = Gratiskarte wählen
field-pinned = Kann nicht räumen
field-play = Diese Karte spielen
field-poison = Giftmarker
field-powers = Kräfte
field-reach-all = Krallen treffen jeden Gegner
field-rent-card = Karte mieten
field-replaced = Ein Gegner löst dich ab
field-reroll-die = Würfel neu werfen
field-revive = Neu beginnen
field-rival-buy = Ein Gegner kauft eine Karte
field-rival-enter = Ein Gegner betritt Tokio
field-rival-fall = Ein Gegner fällt
field-rival-rolled = Ein Gegner hat gewürfelt
field-rival-turn-end = Ein Gegnerzug endet
field-rival-turn-start = Ein Gegnerzug beginnt
field-rivals = Jeder Gegner
field-rivals-ahead = Jeder Gegner mit mehr SP
field-rivals-in-tokyo = Jeder Gegner in Tokio
field-rivals-outside = Jeder Gegner draußen
field-roll-to-block = Gegen den Treffer würfeln
field-roll-to-hit = Gegenschlag würfeln
field-rolled = Bevor deine Würfel zählen
field-rolling = Beim Würfeln
field-rolls = Würfe
field-salvage = Aus der Ablage kaufen
field-seize-tokyo = Tokio erobern
field-sell-cards = Karten verkaufen
field-sets = Sätze eines Symbols
field-shield = In diesem Zug kein Schaden
field-shorter-turn = Extrazug mit einem Würfel weniger
field-showed = Würfel zeigten
field-shows = Würfel zeigen
field-shrink = Schrumpfmarker
field-side = Seite
field-single-roll = Nur ein Wurf
field-slot = Plättchennummer
field-smash = Du greifst an
field-smash-damage = Extra pro Krallentreffer
field-smashed = Treffer durch Krallen
field-snowball = Snowball
field-spare = Schaden senken
field-squidlock = Squidlock
field-start-over = Mit SP neu beginnen
field-stay = Du bleibst in Tokio
field-sweep = Tausch
field-sweep-market = Auslage tauschen
field-take-place = An seiner Stelle einziehen
field-target = Zum Ziel machen
field-target-damage = Extra am Ziel
field-that-rival = Dieser Gegner
field-that-rival-ahead = Dieser Gegner, falls vorn
field-their-energy = Energie des Ziels
field-this-card = Diese Karte
field-threatened = Seine Krallen erreichen dich
field-tiles = Bosheitsplättchen
field-to = Neues Symbol
field-toadstomp = Toadstomp
field-tokyo = Tokio
field-tower = Tokyo Tower
field-tribute = Tribut fordern
field-triple = Dreimal
field-triples = Drillinge
field-turn-dice = Alle Würfel eines Symbols drehen
field-turn-die = Würfel drehen
field-turn-end = Dein Zug endet
field-turn-start = Dein Zug beginnt
field-turns = Züge
field-undying = Spielt mit 0 Leben weiter
field-vacancy = In Tokio ist Platz
field-vacated = Jemand hat Tokio verlassen
field-vp = SP
field-vp-at-least = SP mindestens
field-vp-at-most = SP höchstens
field-wager = Auf die Würfel wetten
field-was-hurt = In diesem Zug Leben verloren
field-wickedness = Bosheit
field-win = Partie gewinnen
field-wound = Deine Krallen verletzen einen Gegner
field-wound-tokyo = Deine Krallen verletzen einen Gegner in Tokio
field-wounded-tokyo = Gegner in Tokio mit Krallen verletzt
field-yield = Du räumst Tokio

## Printed cards, and the table in words

print-energy = Energie
print-card = { $keep ->
    [true] Dauerkarte
   *[false] Sofortkarte
}
print-evolution = { $keep ->
    [true] Evolution von { $monster }: dauerhaft
   *[false] Evolution von { $monster }: vorübergehend
}
print-tile = Bosheit { $level }, Seite: { $side }
print-costume = Kostüm
print-level = Tokyo Tower
print-common = Für jedes Monster
spoken-dice = Die Würfel von { $seat }
spoken-rolled = Gewürfelt: { $dice }
spoken-kept = Behalten: { $dice }
spoken-wild-kept = Der Berserkerwürfel bleibt liegen.
spoken-hearts-left = Noch zu nutzende Herzen: { $count }
spoken-outcome = So wie sie liegen: SP { $vp }, Energie { $energy }, Leben { $life }, Krallen { $claws }
spoken-hit = { $seat } würde { $hit } Schaden erleiden.
spoken-monsters = Monster
    .seat = Spieler
    .place = Ort
    .life = Leben
    .vp = Siegpunkte
    .energy = Energie
spoken-vp = { $vp } von { $goal } SP
spoken-incoming = Erleidet gleich { $hit } Schaden.
spoken-hearts = In diesem Zug erhaltene Herzen: { $count }
spoken-offer = { $title }. { $text } { $obstacle }
spoken-turn = Zug { $number }: { $seat }
spoken-resolving = Wird gespielt: { $card }
spoken-bay-open = Tokio Bay ist offen.
spoken-rolls = Neu würfeln
spoken-cards = Karten
spoken-cost = Kostet { $energy } Energie.
