## The game

price-unit = Waren
blurb = Gewinne die Berater des Königs mit deinen Würfeln, bau eine Provinz auf und verteidige sie jeden Winter.
option-market-limit = Markt
    .help = Er verschiebt eine Würfelgruppe pro Jahreszeit oder jede Gruppe.
    .per-season = Pro Jahreszeit
    .per-group = Pro Gruppe
option-token-limit = +2-Marker
    .help = Einer darf zu jeder Würfelgruppe oder nur zu einer pro Jahreszeit.
    .per-season = Pro Jahreszeit
    .per-group = Pro Gruppe
module-extra-rows = Zwei Reihen mehr
    .help = Acht weitere Gebäude: Werkstätten, die Waren tauschen, und eine Kriegsschule.
module-alternative-rows = Andere Reihen
    .help = Alle dürfen bis zu zwei Reihen ihrer Provinz gegen neue tauschen.
module-governors = Statthalter
    .help = Alle behalten einen von drei Statthaltern, dessen Fähigkeit die ganze Partie gilt.
module-destiny = Schicksalskarten
    .help = Jedes Jahr ändert eine Karte die Regeln für alle.
module-soldier-tokens = Soldatenmarker
    .help = Statt des Königswürfels spielen alle jeden Winter geheim einen von sechs Markern.
part-buildings = Gebäude
part-advisors = Berater
part-kings-reward = Lohn des Königs
part-embassy = Gebäudeerträge
part-town-hall = Gekaufte Punkte
part-battles = Schlachten
part-cathedral = Endboni
part-governor = Statthalter
part-destiny = Schicksal
part-soldier-token = Soldatenmarker
part-lost = Bezahlt oder verloren
part-head-start = Vorsprung

## Names with their articles

# `.oblique` is a weak noun's accusative and dative. A name with no gender stands in quotation marks.
building-nominative = { FORM($building, of: "gender") ->
    [m] der { $building }
    [f] die { $building }
    [n] das { $building }
   *[other] „{ $building }“
}
building-accusative = { FORM($building, of: "gender") ->
    [m] den { FORM($building, of: "oblique") }
    [f] die { $building }
    [n] das { $building }
   *[other] „{ $building }“
}
building-dative = { FORM($building, of: "gender") ->
    [m] dem { FORM($building, of: "oblique") }
    [f] der { $building }
    [n] dem { $building }
   *[other] „{ $building }“
}
your-building = { FORM($building, of: "gender") ->
    [m] Dein { $building }
    [f] Deine { $building }
    [n] Dein { $building }
   *[other] „{ $building }“
}
advisor-nominative = { FORM($advisor, of: "gender") ->
    [m] Der { $advisor }
    [f] Die { $advisor }
    [n] Das { $advisor }
   *[other] „{ $advisor }“
}
advisor-accusative = { FORM($advisor, of: "gender") ->
    [m] den { FORM($advisor, of: "oblique") }
    [f] die { $advisor }
    [n] das { $advisor }
   *[other] „{ $advisor }“
}
advisor-from = { FORM($advisor, of: "gender") ->
    [m] vom { FORM($advisor, of: "oblique") }
    [f] von der { $advisor }
    [n] vom { $advisor }
   *[other] von „{ $advisor }“
}
advisor-at = { FORM($advisor, of: "gender") ->
    [m] beim { FORM($advisor, of: "oblique") }
    [f] bei der { $advisor }
    [n] beim { $advisor }
   *[other] bei „{ $advisor }“
}

## Names

advisor-jester = Hofnarr
    .gender = m
    .oblique = Hofnarren
advisor-squire = Knappe
    .gender = m
    .oblique = Knappen
advisor-architect = Archi­tekt
    .gender = m
    .oblique = Architekten
advisor-merchant = Händler
    .gender = m
advisor-sergeant = Feld­webel
    .gender = m
advisor-alchemist = Alche­mist
    .gender = m
    .oblique = Alchemisten
advisor-astronomer = Astro­nom
    .gender = m
    .oblique = Astronomen
advisor-treasurer = Schatz­meister
    .gender = m
advisor-master-hunter = Jagd­meister
    .gender = m
advisor-general = General
    .gender = m
advisor-swordsmith = Waffen­schmied
    .gender = m
advisor-duchess = Herzogin
    .gender = f
advisor-champion = Ritter
    .gender = m
advisor-smuggler = Schmugg­ler
    .gender = m
advisor-inventor = Erfinder
    .gender = m
advisor-wizard = Zauberer
    .gender = m
advisor-queen = Königin
    .gender = f
advisor-king = König
    .gender = m
building-statue = Statue
    .gender = f
building-chapel = Kapelle
    .gender = f
building-church = Kirche
    .gender = f
building-cathedral = Kathe­drale
    .gender = f
building-inn = Gasthaus
    .gender = n
building-market = Markt
    .gender = m
building-farms = Gutshof
    .gender = m
building-merchants-guild = Händler­gilde
    .gender = f
building-guard-tower = Wach­turm
    .gender = m
building-blacksmith = Schmiede
    .gender = f
building-barracks = Kaserne
    .gender = f
building-wizards-guild = Magier­gilde
    .gender = f
building-palisade = Palisade
    .gender = f
building-stable = Stall
    .gender = m
building-stone-wall = Stein­mauer
    .gender = f
building-fortress = Festung
    .gender = f
building-barricade = Barri­kade
    .gender = f
building-crane = Kran
    .gender = m
building-town-hall = Rathaus
    .gender = n
building-embassy = Bot­schaft
    .gender = f
building-sawmill = Säge­werk
    .gender = n
building-stonecutter = Stein­metz
    .gender = m
building-goldsmith = Gold­schmiede
    .gender = f
building-mint = Münz­stätte
    .gender = f
building-makeshift-wall = Behelfs­mauer
    .gender = f
building-muster-hall = Appell­halle
    .gender = f
building-training-camp = Übungs­lager
    .gender = n
building-war-academy = Kriegs­schule
    .gender = f
building-joust = Turnier­platz
    .gender = m
building-circus = Zirkus
    .gender = m
building-fencing-school = Fecht­schule
    .gender = f
building-arena = Arena
    .gender = f
building-bridge = Brücke
    .gender = f
building-altar = Altar
    .gender = m
building-monastery = Kloster
    .gender = n
building-minster = Münster
    .gender = n
building-brewery = Brauerei
    .gender = f
building-caravan = Kara­wane
    .gender = f
building-vineyard = Wein­berg
    .gender = m
building-port = Hafen
    .gender = m
building-lookout-tower = Späh­turm
    .gender = m
building-armoury = Zeug­haus
    .gender = n
building-garrison = Garnison
    .gender = f
building-alchemists-guild = Alchemie­gilde
    .gender = f
building-stockade = Schanze
    .gender = f
building-griffin-ranch = Greifen­hof
    .gender = m
building-bastion = Bastion
    .gender = f
building-manor = Herren­haus
    .gender = n
building-hidden-refuge = Versteck
    .gender = n
building-joinery = Tisch­lerei
    .gender = f
building-exchange = Börse
    .gender = f
building-architects-guild = Bau­gilde
    .gender = f
building-fountain = Brunnen
    .gender = m
building-park = Park
    .gender = m
building-school = Schule
    .gender = f
building-university = Univer­sität
    .gender = f
governor-carpenter = Zimmerer
    .gender = m
governor-damsel = Burg­fräulein
    .gender = n
governor-duke = Herzog
    .gender = m
governor-fairy = Fee
    .gender = f
governor-heiress = Erbin
    .gender = f
governor-marshal = Marschall
    .gender = m
governor-master-builder = Bau­meister
    .gender = m
governor-mercenary = Söldner
    .gender = m
governor-miner = Bergmann
    .gender = m
governor-minstrel = Spielmann
    .gender = m
governor-noble = Edelmann
    .gender = m
governor-paladin = Paladin
    .gender = m
governor-philosopher = Philosoph
    .gender = m
    .oblique = Philosophen
governor-politician = Politiker
    .gender = m
governor-preacher = Prediger
    .gender = m
governor-priest = Priester
    .gender = m
governor-prince = Prinz
    .gender = m
    .oblique = Prinzen
governor-princess = Prinzessin
    .gender = f
governor-schemer = Ränke­schmied
    .gender = m
governor-sculptor = Bild­hauer
    .gender = m
governor-sorcerer = Hexer
    .gender = m
governor-swindler = Schwindler
    .gender = m
governor-tax-collector = Steuer­eintreiber
    .gender = m
governor-thief = Dieb
    .gender = m
# A destiny has no article, so a sentence quotes it.
destiny-good-year = Gutes Jahr
    .quoted = „Gutes Jahr“
destiny-war-chest = Kriegskasse
    .quoted = „Kriegskasse“
destiny-call-to-arms = Zu den Waffen
    .quoted = „Zu den Waffen“
destiny-diplomacy = Diplomatie
    .quoted = „Diplomatie“
destiny-lasting-times = Beständige Zeiten
    .quoted = „Beständige Zeiten“
destiny-royal-illness = Kranker König
    .quoted = „Kranker König“
destiny-town-growth = Wachsende Stadt
    .quoted = „Wachsende Stadt“
destiny-fog-of-war = Nebel des Krieges
    .quoted = „Nebel des Krieges“
destiny-pincer-attack = Zangen­angriff
    .quoted = „Zangen­angriff“
destiny-new-forest = Neuer Wald
    .quoted = „Neuer Wald“
destiny-new-mine = Neue Mine
    .quoted = „Neue Mine“
destiny-new-quarry = Neuer Steinbruch
    .quoted = „Neuer Steinbruch“
destiny-higher-taxes = Höhere Steuern
    .quoted = „Höhere Steuern“
destiny-flood = Hochwasser
    .quoted = „Hochwasser“
destiny-royal-fleet = Flotte des Königs
    .quoted = „Flotte des Königs“
destiny-military-parade = Heerschau
    .quoted = „Heerschau“
destiny-heavy-snow = Tiefer Schnee
    .quoted = „Tiefer Schnee“
destiny-sworn-enemies = Erzfeinde
    .quoted = „Erzfeinde“
destiny-fierce-enemies = Wilde Feinde
    .quoted = „Wilde Feinde“
destiny-great-horde = Große Horde
    .quoted = „Große Horde“
destiny-haughty-court = Hochmütiger Hof
    .quoted = „Hochmütiger Hof“
destiny-unruly-workers = Murrende Arbeiter
    .quoted = „Murrende Arbeiter“
destiny-famine = Hungersnot
    .quoted = „Hungersnot“
destiny-royal-cheer = Heiterer König
    .quoted = „Heiterer König“
destiny-royal-gloom = Betrübter König
    .quoted = „Betrübter König“
destiny-border-trade = Grenzhandel
    .quoted = „Grenzhandel“
destiny-rising-stars = Aufsteiger
    .quoted = „Aufsteiger“
destiny-secret-deals = Geheime Absprachen
    .quoted = „Geheime Absprachen“
own-advisor = Berater { $number } ({ $governor })
    .gender = m
enemy-barbarians = Barbaren
enemy-goblins = Goblins
enemy-orcs = Orks
enemy-zombies = Zom­bies
enemy-demons = Dämonen
enemy-dragons = Drachen

## Amounts, in the accusative

good-gold = Gold
good-wood = Holz
good-stone = Stein
amount-gold = <gold>{ $value } Gold</gold>
    .brief = Gold
amount-wood = <wood>{ $value } Holz</wood>
    .brief = Holz
amount-stone = <stone>{ $value } Stein</stone>
    .brief = Stein
amount-goods = { $value ->
    [one] { $value } Ware
   *[other] { $value } Waren
}
amount-any = { $value ->
    [one] { $value } beliebige Ware
   *[other] { $value } beliebige Waren
}
    .brief = Waren
amount-good-or-token = eine Ware oder einen Marker
amount-this-card = diese Karte
amount-tokens = { $value ->
    [one] einen +2-Marker
   *[other] { $value } Marker
}
    .brief = +2
amount-soldiers = { $value } Soldaten
    .brief = Soldaten
amount-buildings = { $value } Gebäude
amount-vp = { $value } SP
    .brief = SP
amount-peek = einen Blick auf den Feind
nothing = nichts
all-of = { $items }
either = entweder { $first } oder { $second }
white-die = weiße { $face }
dice-rolled = { LIST($dice, type: "comma") }
dice-added = { LIST($terms, type: "space") }
the-building = { building-accusative }
    .bare = { $building }
of-owner = { $owner ->
    [none] { "" }
   *[other] { " " }von { $owner }
}
building-of = { building-accusative }{ of-owner }
    .nominative = { building-nominative }{ of-owner }
the-advisor = { advisor-accusative } ({ $number })
foe-of-strength = { $enemy } mit Stärke { $strength }

## Abilities

limit-turn = einmal pro Jahreszeit
limit-round = einmal pro Jahr
when-year-start = zu Beginn jedes Jahres
    .brief = pro Jahr
when-season-start = vor dem Wurf jeder Jahreszeit
    .brief = pro Jahreszeit
when-rolled = nach deinem Wurf
    .brief = beim Wurf
when-dice-kept = sobald die Reihenfolge feststeht
    .brief = beim Wurf
when-placed = wenn du Würfel einsetzt
    .brief = pro Besuch
when-rival-placed = wenn ein Gegner Würfel einsetzt
    .brief = bei Gegnerbesuch
when-rewarded = wenn dich ein Berater belohnt
    .brief = von Beratern
when-completed = wenn du dies baust
    .brief = beim Bau
when-built = wenn du ein anderes Gebäude baust
    .brief = pro Bau
when-rival-built = wenn ein Gegner baut
    .brief = bei Gegnerbau
when-season-end = am Ende jeder Jahreszeit
    .brief = pro Jahreszeit
when-kings-reward = wenn du den Lohn des Königs erhältst
    .brief = vom König
when-recruiting = vor dem Anwerben
    .brief = pro Jahr
when-winter-start = nach dem Anwerben
    .brief = pro Winter
when-battle-won = wenn du eine Schlacht gewinnst
    .brief = pro Sieg
when-battle-drawn = wenn deine Schlacht unentschieden endet
    .brief = bei Remis
when-battle-lost = wenn du eine Schlacht verlierst
    .brief = bei Niederlage
when-hero = wenn du der stärkste Sieger bist
    .brief = als Stärkster
when-destroyed = wenn dies zerstört wird
    .brief = bei Zerstörung
when-year-end = am Ende jedes Jahres
    .brief = pro Jahr
when-game-end = am Spielende
    .brief = am Ende
when-game-start = zu Spielbeginn
when-all-passed = wenn alle gepasst haben
    .brief = pro Jahreszeit
when-points-bought = wenn dir ein Gebäude SP verkauft
    .brief = beim SP-Kauf
when-defeat = wenn du eine Schlacht verlieren würdest
    .brief = bei Niederlage
when-reckoning = nach allen anderen Wertungen jedes Jahres
    .brief = pro Jahr
if-enemy = { $value } angreifen
if-strength-from = der Feind mindestens Stärke { $value } hat
if-strength-up-to = der Feind höchstens Stärke { $value } hat
if-advisor-from = der Berater mindestens die Nummer { $value } hat
if-advisor-up-to = der Berater höchstens die Nummer { $value } hat
if-column-from = das neue Gebäude in Spalte { $value } oder weiter rechts steht
if-column-up-to = das neue Gebäude in Spalte { $value } oder weiter links steht
if-late-column = das neue Gebäude in einer hinteren Spalte steht
if-season = es { LIST($value, type: "or") } ist
if-year = es Jahr { LIST($value, type: "or") } ist
if-dice-from = deine Würfel zusammen mindestens { $value } zeigen
if-dice-up-to = deine Würfel zusammen höchstens { $value } zeigen
if-dice-alike = { $value ->
    [true] alle deine Würfel gleich sind
   *[false] nicht alle deine Würfel gleich sind
}
if-die-shows = einer deiner Würfel eine { $value } zeigt
if-groups-from = { $value ->
    [one] du in dieser Jahreszeit einen Berater besucht hast
   *[other] du in dieser Jahreszeit mindestens { $value } Gruppen eingesetzt hast
}
if-goods-from = du mindestens { amount-goods } hast
if-goods-up-to = { $value ->
    [0] du keine Waren hast
   *[other] du höchstens { amount-goods } hast
}
if-soldiers-from = du mindestens { amount-soldiers } hast
if-soldiers-up-to = { $value ->
    [0] du keine Soldaten hast
   *[other] du höchstens { amount-soldiers } hast
}
if-buildings-from = du mindestens { amount-buildings } hast
if-buildings-up-to = du höchstens { amount-buildings } hast
if-most = kein Gegner mehr { $value } hat als du
if-fewest = kein Gegner weniger { $value } hat als du
if-behind = ein Gegner mehr { $value } hat als du
if-gold = { $value ->
    [0] du kein Gold hast
   *[other] du genau { amount-gold } hast
}
if-wood = { $value ->
    [0] du kein Holz hast
   *[other] du genau { amount-wood } hast
}
if-stone = { $value ->
    [0] du keinen Stein hast
   *[other] du genau { amount-stone } hast
}
if-has = du ein Gebäude { $value } hast
if-lacks = du kein Gebäude { $value } hast
if-coloured-shows = einer deiner farbigen Würfel eine { $value } zeigt
if-worsened = { $value ->
    [true] deine Summe dadurch gesunken ist und du sie behalten hast
   *[false] deine Summe dadurch nicht gesunken ist
}
if-anyone-idle = { $value ->
    [true] irgendwer (auch du) nichts gebaut hat
   *[false] alle darin gebaut haben
}
if-army-from = du mit mindestens { $value } Soldaten gekämpft hast
if-omen-from = ein Würfel für den ganzen Tisch mindestens { $value } zeigt
word-cheap-recruits = für billigeres Anwerben
word-extra-soldiers = für mehr Soldaten von Beratern
word-discounts = mit Rabatt
word-points-for-sale = zum Kauf von SP
word-good = eine Ware nach Wahl
word-barbarians = Barbaren
word-goblins = Goblins
word-orcs = Orks
word-zombies = Zom­bies
word-demons = Dämonen
word-dragons = Drachen
word-spring = Frühling
word-summer = Sommer
word-autumn = Herbst
word-goods = Waren
word-soldiers = Soldaten
word-buildings = Gebäude
word-vp = SP
who-rivals = jeder Gegner
    .dative = jedem Gegner
who-everyone = jeder Spieler
    .dative = jedem Spieler
who-leader = jeder Gegner mit den meisten SP
    .dative = jedem Gegner mit den meisten SP
who-that-rival = dieser Gegner
    .dative = diesem Gegner
signed-change = { $sign ->
    [fewer] −{ $size }
   *[more] +{ $size }
}
more-or-less = { $sign ->
    [fewer] weniger
   *[more] mehr
}
less-or-more = { $sign ->
    [fewer] mehr
   *[more] weniger
}
subject-pays = { $who ->
    [owner] du zahlst
   *[other] { $whom } zahlt
}
change-battle = { $who ->
    [owner] du hast { signed-change } in der Schlacht
   *[other] { $whom } hat { signed-change } in der Schlacht
}
change-draws-win = { $who ->
    [owner] du gewinnst die Schlacht auch bei Gleichstand
   *[other] { $whom } gewinnt die Schlacht auch bei Gleichstand
}
    .brief = Remis siegt
change-white-die = { $who ->
    [owner] du wirfst zusätzlich einen weißen Würfel
   *[other] { $whom } wirft zusätzlich einen weißen Würfel
}
    .brief = Weißer Würfel
change-shift = { $who ->
    [owner] du darfst eine Würfelgruppe um 1 höher oder niedriger einsetzen
   *[other] { $whom } darf eine Würfelgruppe um 1 höher oder niedriger einsetzen
}
    .brief = Würfel ±1
change-gold-discount = { subject-pays } beim Bauen <gold>{ $size } Gold</gold> { less-or-more }
    .brief = { $sign ->
        [fewer] Kostet Gold
       *[more] Spart Gold
    }
change-wood-discount = { subject-pays } beim Bauen <wood>{ $size } Holz</wood> { less-or-more }
    .brief = { $sign ->
        [fewer] Kostet Holz
       *[more] Spart Holz
    }
change-stone-discount = { subject-pays } beim Bauen <stone>{ $size } Stein</stone> { less-or-more }
    .brief = { $sign ->
        [fewer] Kostet Stein
       *[more] Spart Stein
    }
change-recruit-discount = { subject-pays } pro Rekrut { amount-goods } weniger
    .brief = Billige Rekruten
change-extra-soldiers = { $who ->
    [owner] ein Berater, der dir Soldaten gibt, gibt { $size } { more-or-less }
   *[other] { $whom } erhält von Beratern, die Soldaten geben, { $size } { more-or-less }
}
    .brief = { $sign ->
        [fewer] Weniger Soldaten
       *[more] Extra­soldat
    }
change-sturdy = dies wird nie zerstört
    .brief = Unzer­störbar
change-year-round = die Gebäude links davon wirken in jeder Jahreszeit
    .brief = Reihe wirkt ganzjährig
change-extra-die = du wirfst einen weiteren weißen Würfel
    .brief = Extra­würfel
change-lost-die = du wirfst nur zwei farbige Würfel
    .brief = Ein Würfel weniger
change-high-dice = { $size ->
    [1] in den Jahreszeiten wird jede deiner Fünfen zur 4 und jede Sechs zur 5
    [2] in den Jahreszeiten wird jede deiner Fünfen zur 3 und jede Sechs zur 4
    [3] in den Jahreszeiten wird jede deiner Fünfen zur 2 und jede Sechs zur 3
   *[4] in den Jahreszeiten wird jede deiner Fünfen zur 1 und jede Sechs zur 2
}
    .brief = Kleinere Würfe
change-roaming-die = du darfst einmal pro Jahreszeit einen einzelnen farbigen Würfel bei einem beliebigen Berater von 1 bis 6 einsetzen
    .brief = Ein Würfel auf 1 bis 6
change-token-stretch = jeder deiner Marker darf 1, 2 oder 3 zählen
    .brief = Marker: 1 bis 3
change-token-per-group = du darfst jeder deiner Gruppen einen Marker beilegen, auch wenn sonst nur einer pro Jahreszeit erlaubt ist
    .brief = Marker pro Gruppe
change-token-recruits = deine Marker zählen beim Anwerben als Waren
    .brief = Marker werben an
change-any-discount = du zahlst beim Bauen 1 Ware deiner Wahl weniger
    .brief = Spart eine Ware
change-wood-for-gold = du darfst beim Bauen Holz statt Gold zahlen
    .brief = Holz statt Gold
change-stone-for-gold = du darfst beim Bauen Stein statt Gold zahlen
    .brief = Stein statt Gold
change-extra-build = du darfst pro Jahreszeit ein zweites Gebäude bauen
    .brief = Zweimal bauen
change-own-die = du wirfst im Winter einen eigenen Würfel und nutzt ihn, wenn er mehr Soldaten bringt
    .brief = Eigener Winterwürfel
change-double-spoils = ein Sieg bringt dir die Beute doppelt
    .brief = Doppelte Beute
change-no-spoils = ein Sieg bringt dir keine Beute
    .brief = Keine Beute
change-keep-vp = eine Niederlage kostet dich die SP auf der Feindkarte nicht
    .brief = Kein SP-Verlust
change-peek-token = statt jedes Blicks auf den Feind erhältst du einen +2-Marker
    .brief = +2 statt Spähen
change-favoured = nur du erhältst die Hilfe des Königs
    .brief = Hilfe des Königs
change-kings-reward = der Lohn des Königs für die meisten Gebäude bringt { $size } SP { more-or-less }
change-hero-vp = der stärkste Sieger der Schlacht erhält { $size } SP { more-or-less }
change-enemy-strength = der Feind ist um { $size } stärker
change-kings-die = der Königswürfel wird nicht geworfen und zählt { $value }
change-second-enemy = ein zweiter Feind liegt verdeckt aus, und nur der stärkere greift an
change-closed = niemand darf Berater { $value } besuchen
do-reroll-all = { $who ->
    [owner] wirf alle deine Würfel neu
   *[other] { $whom } wirft alle Würfel neu
}
    .brief = { $most ->
        [none] Alle neu werfen
       *[other] Neuwurf bis { $most }
    }
do-reroll-die = { $who ->
    [owner] wirf einen deiner Würfel neu
   *[other] { $whom } wirft einen Würfel neu
}
    .brief = { $alike ->
        [true] Neuwurf bei Pasch
       *[false] Einen neu werfen
    }
do-set-die = { $who ->
    [owner] dreh einen deiner Würfel auf { $face }
   *[other] { $whom } dreht einen Würfel auf { $face }
}
    .brief = Ein Würfel auf { $face }
do-peek = { $who ->
    [owner] sieh dir den Feind dieses Jahres an
   *[other] { $whom } sieht sich den Feind dieses Jahres an
}
    .brief = Feind ansehen
do-destroy = { $who ->
    [owner] zerstöre dein gefährdetstes Gebäude
   *[other] { $whom } verliert sein gefährdetstes Gebäude
}
    .brief = Zerstört
do-set-dice = dreh deine farbigen Würfel auf { $faces }
    .brief = Würfel drehen
lent-instead = { $instead_id ->
    [vp] 1 SP
   *[good] 1 beliebige Ware
}
do-lend-die = { $who ->
    [owner] wirf einen weißen Würfel oder erhalte { lent-instead }, wenn du schon einen hast
   *[other] { $whom } wirft einen weißen Würfel oder erhält { lent-instead }, wenn er schon einen hat
}
    .brief = Weißer Würfel
do-move-group = versetze deine höchste Gruppe zu Berater { $advisor }, sofern er frei ist
    .brief = Gruppe versetzen
do-mark = markiere einen Berater: Er empfängt nur noch Spieler, die ihn markiert haben
    .brief = Berater markieren
do-found = { $amount ->
    [one] nimm das erste Gebäude einer Reihe, gratis und ohne SP
   *[other] nimm das erste Gebäude von bis zu { $amount } Reihen, gratis und ohne SP
}
    .brief = Gratis­gebäude
do-rally = erhalte +{ $amount } in der Schlacht dieses Winters
    .brief = Mehr im Kampf
do-escape = entgehe allen Verlusten
    .brief = Keine Verluste
do-take-envoy = nimm den Gesandten
    .brief = Der Gesandte
do-draw-store = nimm 1 Teil von dieser Karte (oder 1 SP, wenn sie leer ist)
per-white-dice = { $every ->
    [1] für jeden deiner weißen Würfel mit höchstens { $face }
   *[other] für je { $every } deiner weißen Würfel mit höchstens { $face }
}
    .brief = für weiße Würfel
per-goods = { $every ->
    [1] für jede deiner Waren
   *[other] für je { $every } deiner Waren
}
    .brief = für Waren
per-gold = { $every ->
    [1] pro Gold
   *[other] für je { $every } Gold
} in deinem Vorrat
    .brief = für Gold
per-wood = { $every ->
    [1] pro Holz
   *[other] für je { $every } Holz
} in deinem Vorrat
    .brief = für Holz
per-stone = { $every ->
    [1] pro Stein
   *[other] für je { $every } Stein
} in deinem Vorrat
    .brief = für Stein
per-tokens = { $every ->
    [1] für jeden deiner Marker
   *[other] für je { $every } deiner Marker
}
    .brief = für Marker
per-soldiers = { $every ->
    [1] für jeden deiner Soldaten
   *[other] für je { $every } deiner Soldaten
}
    .brief = für Soldaten
per-buildings = { $every ->
    [1] für jedes deiner Gebäude
   *[other] für je { $every } deiner Gebäude
}
    .brief = für Gebäude
per-full-rows = { $every ->
    [1] für jede deiner vollen Reihen
   *[other] für je { $every } deiner vollen Reihen
}
    .brief = für volle Reihen
per-groups = { $every ->
    [1] für jede deiner eingesetzten Würfelgruppen
   *[other] für je { $every } deiner eingesetzten Würfelgruppen
}
    .brief = für Besuche
card-best-only = Von mehreren solchen Angeboten zählt nur dein bestes.
brief-battle = { $bonus } im Kampf
brief-against = { $bonus } gg. { $kind }
brief-buy = { $things } kaufen
brief-things = Vorräte
brief-season = im { $season }
brief-amounts = { $verb ->
    [lose] Kostet { $things } { $when }
    [steal] Stiehlt { $things } { $when }
   *[gain] { CAPITAL($things) } { $when }
}
brief-others = { $who ->
    [everyone] Betrifft alle
   *[other] Betrifft Gegner
}
brief-and-more = { $brief } …
moment-year-start = zu Beginn von Jahr { LIST($value, type: "or") }
    .this = zu Jahresbeginn
moment-year-end = am Ende von Jahr { LIST($value, type: "or") }
    .this = am Jahresende
moment-season-end = wenn der { LIST($value, type: "or") } endet
moment-rival-placed = wenn ein Gegner Berater { $value } oder höher besucht
moment-rewarded = wenn dich Berater { $value } oder höher belohnt
moment-rival-built = wenn ein Gegner in Spalte { $value } oder weiter rechts baut
prose-sentence = { CAPITAL($clause) }.
# A comma joins conditions, and a colon comes before the effect.
prose-rest = { FORM($rest, of: "kind") ->
    [condition] , { $rest }
   *[other] : { CAPITAL($rest) }
}
prose-when = { $moment }{ prose-rest }
prose-next = { $last ->
    [true] { $first }. Danach{ FORM($second, of: "kind") ->
        [condition] , { $second }
       *[other] : { CAPITAL($second) }
    }
   *[false] { $first }. { CAPITAL($second) }
}
prose-still-held = { $moment ->
    [none] solange du diese Karte hast
   *[other] { $moment }, sofern du diese Karte noch hast
}
prose-year = in Jahr { LIST($value, type: "or") }{ prose-rest }
    .kind = condition
prose-season = im { $value }{ prose-rest }
    .kind = condition
prose-column-from = ab Spalte { $value }{ prose-rest }
    .kind = condition
prose-column-up-to = bis Spalte { $value }{ prose-rest }
    .kind = condition
prose-enemy = gegen { LIST($value, type: "or") }{ prose-rest }
    .kind = condition
prose-more = erhalte zusätzlich { $amounts }
prose-if = falls { $conditions }{ prose-rest }
    .kind = condition
prose-discard = { $own ->
    [true] leg auf Wunsch diese Karte ab und { $effects }
   *[false] du darfst diese Karte ablegen. Dann gilt: { CAPITAL($effects) }
}

## Captions

caption = { CAPITAL($words) }
caption-both = { $first }; { $second }
caption-season = { $season }: { $rest }
caption-trade = { $forced ->
    [true] { $price } gegen { $rest }
   *[false] { $price } kauft { $rest }
}
caption-things = { LIST($things, type: "comma") }
caption-gold = { $value ->
    [one] Gold
   *[other] { $value } Gold
}
caption-wood = { $value ->
    [one] Holz
   *[other] { $value } Holz
}
caption-stone = { $value ->
    [one] Stein
   *[other] { $value } Stein
}
caption-any = { $value ->
    [one] Ware
   *[other] { $value } Waren
}
caption-tokens = { $value ->
    [one] +2
   *[other] { $value } Marker
}
caption-soldiers = { $value ->
    [one] Soldat
   *[other] { $value } Soldaten
}
caption-vp = { $value ->
    [one] SP
   *[other] { $value } SP
}
caption-battle = { $bonus } im Kampf
    .short = { $bonus }
caption-against = { $usual ->
    [none] { $bonus } gg. { LIST($kinds, type: "or") }
   *[other] { $usual }; { $bonus } gg. { LIST($kinds, type: "or") }
}
caption-except = { $usual }, außer { LIST($kinds, type: "comma") }
caption-peek = Feind sehen
caption-white-die = weißer Würfel
caption-draws-win = Remis siegt
caption-years = { $rest } in Jahr { $years }
caption-by-year = { $vp } SP in Jahr { $years }
caption-stays = { $rest } bleibt beim Stärksten
caption-when-built = { $rest } pro Bau
caption-when-game-end = { $rest } am Ende
caption-if-strength-up-to = { $rest } bis Stärke { $value }
caption-if-dice-up-to = { $rest } bei Wurf bis { $value }
caption-if-groups-from = { $rest } ab { $value } Gruppen
caption-if-goods-up-to = { $value ->
    [0] { $rest } ohne Waren
   *[other] { $rest } bis { amount-goods }
}
caption-if-soldiers-from = { $value ->
    [one] { $rest } mit Soldat
   *[other] { $rest } ab { $value } Soldaten
}
caption-top-up = { $rest } bei 0 oder 1
caption-if-soldiers-up-to = { $value ->
    [0] { $rest } ohne Soldaten
   *[other] { $rest } bis { amount-soldiers }
}
caption-if-most = { $value_id ->
    [buildings] { $rest } bei Mehrheit
   *[other] { $rest } für meiste { $value }
}

## Cards

card-trades = Du darfst 1 Ware gegen je 1 der beiden anderen Sorten tauschen.
card-sells = { $optional ->
    [true] Du darfst { $price } für { $gift } zahlen.
   *[false] Du musst { $price } für { $gift } zahlen.
}
card-gives = { $optional ->
    [true] Bietet { $gift }.
   *[false] Gibt { $gift }.
}
card-times = { $count ->
    [2] Das darfst du zweimal tun.
   *[other] Das darfst du bis zu { $count }-mal tun.
}
card-store = Leg zu Beginn { $things } auf diese Karte.
card-own-advisor = Du hast einen eigenen Berater { $number }. Er gibt { $gift }.
    .terms = Du hast einen eigenen Berater { $number }. { $terms }
card-least = Ab { $players } Spielern.
card-blank = Keine Wirkung.
card-snow = Ein Soldatenmarker gibt 1 Soldaten weniger, und die 0 darf nicht gespielt werden.
card-gift = { $things } bei { $number }
card-gifts = Wer einen Berater zuerst besucht, nimmt sein Geschenk: { $gifts }.
card-repeats = Die Karte des Vorjahrs gilt erneut.
card-fatal = Das zweite Jahr mit dieser Karte ist das letzte der Partie.
card-enemy = Ein Sieg bringt { $reward }. Eine Niederlage kostet { $penalty }.
season-text = Würfle, setze deine Würfel bei Beratern ein, hol ihre Gaben ab und bau.
phase-kings-aid = Hilfe des Königs
    .text = Wer die wenigsten Gebäude hat, dann die wenigsten Waren, wirft im Frühling einen weißen Würfel. Bei Gleichstand gibt es stattdessen je eine Ware.
phase-spring = Frühling
    .text = { season-text }
phase-kings-reward = Lohn des Königs
    .text = Wer die meisten Gebäude hat, erhält { $reward } SP.
phase-summer = Sommer
    .text = { season-text }
phase-kings-envoy = Gesandter
    .text = Wer die wenigsten Gebäude hat, dann die wenigsten Waren, erhält den Gesandten. Bei Gleichstand erhält ihn niemand.
phase-autumn = Herbst
    .text = { season-text }
phase-recruit = Anwerben
    .text = Wirb beliebig viele Soldaten für je { $price } an.
phase-winter = Winter
    .text = Zähle den Königswürfel zu deinen Soldaten und Gebäuden und übertriff die Stärke des Feindes.
    .tokens = Zähle einen deiner Soldatenmarker zu deinen Soldaten und Gebäuden und übertriff die Stärke des Feindes.
term-gold =
    Gold
    Eine Ware: Damit bezahlst du Gebäude und Rekruten.
term-wood =
    Holz
    Eine Ware: Damit bezahlst du Gebäude und Rekruten.
term-stone =
    Stein
    Eine Ware: Damit bezahlst du Gebäude und Rekruten.
term-tokens =
    +2-Marker
    Gib einen ab, um eine Würfelgruppe um 2 zu erhöhen.
term-soldiers =
    Soldaten
    Jeder zählt 1 in der Schlacht dieses Winters. Dann gehen alle heim.
term-envoy =
    Der Gesandte des Königs
    Nutze ihn einmal: für einen besetzten Berater oder um in einer Jahreszeit zweimal zu bauen.
term-aid =
    Die Hilfe des Königs
    Ein zusätzlicher weißer Würfel in diesem Frühling.
term-peek = Hat den Feind dieses Jahres gesehen.
term-market = Eins deiner Gebäude kann eine Gruppe um 1 erhöhen oder senken.
term-white = Ein weißer Würfel zählt nur zusammen mit einem farbigen.
term-order =
    Reihenfolge
    Der niedrigste Wurf beginnt.
term-blocked = Neutrale Würfel sperren diesen Berater für die Jahreszeit.
term-army =
    Die Heeresleiste
    Soldaten plus Gebäude. Im Winter bringt der Königswürfel 1 bis 6 dazu.
    .tokens =
        Die Heeresleiste
        Soldaten plus Gebäude. Im Winter kommt einer deiner Soldatenmarker dazu.
term-exposed = Zerstört ein Feind ein Gebäude, trifft es dieses.
term-hero = Der stärkste Sieger erhält { $vp } SP.

## Events

event-season = { $season ->
    [spring] Frühling, Jahr { $year }
    [summer] Sommer, Jahr { $year }
    [autumn] Herbst, Jahr { $year }
   *[winter] Winter, Jahr { $year }
}
event-aid = { $seat ->
    [none] Der König hilft { $seats } mit je einer Ware.
   *[other] Der König hilft { $seats } mit einem weißen Würfel für den Frühling.
}
event-envoy = { $seat ->
    [none] Die Bedürftigsten liegen gleichauf, darum bleibt der Gesandte am Hof.
   *[other] Der König schickt seinen Gesandten zu { $seat }.
}
event-aid-good = { $seat } nimmt { $gain }.
event-kings-reward = Der König belohnt { $seats } mit { $vp } SP für die meisten Gebäude.
event-block = Neutrale Würfel sperren { $advisors }.
event-guild = { $seat } erhält <gold>{ $gold } Gold</gold> durch { $buildings }.
event-roll = { $seat } würfelt { $dice } (Summe { $total }).
event-reroll = { $seat } würfelt mit { building-dative } neu: { $dice } (Summe { $total }).
event-order = Die Reihenfolge ist { LIST($order, type: "comma") }.
event-pass = { $seat } passt; übrig: { $dice }.
event-trade = { $seat } tauscht { advisor-at } { $pay } gegen { $gain }.
event-decline = { $seat } nimmt nichts { advisor-from }.
event-peek = { $seat } sieht sich den Feind dieses Jahres an.
event-idle = { $seat } baut nichts.
event-inn = { $seat } erhält { $tokens } durch { $buildings }.
event-embassy = { $seat } erhält { $vp } SP durch { $buildings }.
event-recruit = { $seat } wirbt für { $pay } einen Soldaten an.
event-invasion = { $die ->
    [0] { $enemy } greifen an.
   *[other] { $enemy } greifen an. Der Königswürfel verstärkt jedes Heer um { $die }.
}
event-hero = { $seat } ist der stärkste Sieger und erhält { $vp } SP.
event-cathedral = { $seat } erhält { $vp } SP durch { $buildings }.
event-use = { $pay ->
    [none] { $seat } nutzt { FORM($building, of: "quoted") }.
   *[other] { $seat } zahlt { $pay } und nutzt { FORM($building, of: "quoted") }.
}
event-gain = { $seat } erhält { $things } durch { FORM($building, of: "quoted") }.
event-loss = { $seat } verliert { $things } durch { FORM($building, of: "quoted") }.
event-theft = { CAPITAL(FORM(FORM($building, of: "nominative"), of: "quoted")) } nimmt { $seat } { $things } weg.
event-turn-die = { $seat } dreht mit { building-dative } einen Würfel: { $dice } (Summe { $total }).
event-lookout = { CAPITAL(FORM(FORM($building, of: "nominative"), of: "quoted")) } zeigt { $seat } den Feind.
event-ruin = { CAPITAL(FORM(FORM($building, of: "nominative"), of: "quoted")) } zerstört „{ $ruin }“ von { $seat }.
event-strip = { $seat } bekommt einen Streifen: { FORM($buildings, of: "bare") }.
event-lay = { $seat } legt einen Streifen: { FORM($buildings, of: "bare") }.
event-chosen = { $seat } hat gewählt.
event-governor = { $seat } zeigt einen Statthalter: { $card }.
event-dismiss = { $seat } legt „{ $card }“ ab.
event-destiny = Das Schicksal dieses Jahres: { $card }.
    .again = „{ $card }“ gilt erneut.
event-doom = „{ $card }“ kam zweimal, darum endet die Partie mit diesem Jahr.
event-omen = Der Würfel für „{ $card }“ zeigt { $die }.
event-no-reward = Dieses Jahr gibt der König keinen Lohn.
event-gift = { $seat } findet { advisor-at } { $gain }.
event-mark = { $seat } markiert { advisor-accusative } für dieses Jahr.
event-fog = { $seat } erhält einen +2-Marker statt eines Blicks auf den Feind.
event-lend = { CAPITAL(FORM(FORM($building, of: "nominative"), of: "quoted")) } gibt { $seat } für die Jahreszeit einen weißen Würfel.
event-set-dice = { $seat } dreht mit { building-dative } die Würfel: { $dice } (Summe { $total }).
event-move-group = { $seat } versetzt mit { building-dative } eine Gruppe von „{ $left }“ zu „{ $advisor }“.
event-found = { $seat } nimmt dank „{ $source }“ gratis { building-accusative }.
event-token-recruit = { $seat } wirbt für { $pay } einen Soldaten an.
event-rally = { $seat } erhält durch { building-accusative } +{ $bonus } in der Schlacht.
event-soldier-token = { $seat } spielt Soldatenmarker { $token } und erhält { $soldiers } Soldaten.
event-pincer = Zwei Feinde nahen: { $first } und { $second }.
event-own-die = { $seat } wirft mit dem eigenen Würfel eine { $die } und erhält so insgesamt { $soldiers } dazu.
event-escape = { $seat } entgeht durch { building-accusative } den Verlusten.
event-token-score = { $seat } erhält { $vp } SP für den übrigen Soldatenmarker.
event-place = { $seat } setzt { $dice } { advisor-at } ein.
    .helped = { $seat } setzt { $dice } { advisor-at } ein, mit { $helpers }.
event-reward = { $price ->
    [0] { $seat } erhält { advisor-from } { $gain }.
   *[other] { $seat } erhält { advisor-from } { $gain } für { $price } SP.
}
event-donate = { $tokens ->
    [0] { $seat } zahlt { building-dative } { $pay } für { $vp } SP.
   *[other] { $seat } zahlt { building-dative } einen +2-Marker für { $vp } SP.
}
event-build = { $envoy ->
    [true] { $seat } baut mit dem Gesandten
   *[false] { $seat } baut
} { $vp ->
    [0] { building-accusative }.
   *[other] { building-accusative } ({ $vp } SP).
}
event-enemy = Du siehst den Feind: { $enemy }.
    .of-two = Du siehst einen der beiden Feinde: { $enemy }.
event-battle =
    .draw = { $seat } kämpft unentschieden, { $combat } zu { $strength }.
    .win = { $seat } siegt { $combat } zu { $strength } und erhält { $spoils }.
    .loss = { $seat } unterliegt { $combat } zu { $strength } und verliert { $spoils }.
destroyed = { CAPITAL(building-nominative) } wird zerstört.
event-end = Der { $year }. Winter ist vorbei.
years-passed = { $years ->
    [1] Ein Jahr ist vergangen
   *[other] { $years } Jahre sind vergangen
}
ending-points = { years-passed }, und die meisten Siegpunkte gewinnen.
ending-shared = { years-passed }. Punkte, Waren und Gebäude sind gleich: Der Sieg wird geteilt.
ending-goods = { years-passed }. Bei gleichen Punkten gewinnt, wer mehr Waren hat.
ending-buildings = { years-passed }. Bei gleichen Punkten gewinnt, wer mehr Gebäude hat.

## Decisions

ask-battle-reward = { $count ->
    [one] Du hast die Schlacht gewonnen. Nimm eine Ware.
   *[other] Du hast die Schlacht gewonnen. Nimm deine Waren.
}
ask-battle-loss = Du hast die Schlacht verloren. Gib { $goods } ab.
ask-offer = { advisor-nominative } hat ein Angebot. { $terms }
ask-reward = Wähle, welche Waren du { advisor-from } erhältst.
ask-town-hall = { your-building } bietet { $vp } SP für eine Ware oder einen Marker.
ask-aid-good = Der König schickt Hilfe. Nimm eine Ware.
ask-reroll = Deine Würfel ergeben { $total }. Würfle neu oder behalte sie.
ask-influence = Setze Würfel bei dem Berater ein, dessen Zahl sie ergeben, oder passe.
ask-build = Bau ein Gebäude oder spare deine Waren.
ask-second-build = Nutze den Gesandten für ein zweites Gebäude oder behalte ihn.
ask-recruit = Der Winter naht. Wirb Soldaten für je { $price } an oder hör auf.
ask-governor = Behalte einen dieser Statthalter. Alle decken gleichzeitig auf.
ask-strips = Leg einen Streifen für die ganze Partie über seine Reihe oder behalte deine Reihen.
ask-soldier-token = Spiele geheim einen Soldatenmarker. Der höchste, der am Ende übrig ist, punktet.
ask-payment = Wähle, wie du { building-accusative } bezahlst.
ask-extra-build = Du darfst noch ein Gebäude kaufen.
ask-ability = { your-building } hat ein Angebot. { $terms }
    .short = { $limit ->
        [turn] { your-building } hat ein Angebot, einmal pro Jahreszeit.
        [round] { your-building } hat ein Angebot, einmal pro Jahr.
        [game] { your-building } hat ein Angebot, einmal pro Partie.
       *[none] { your-building } hat ein Angebot.
    }
    .destiny = { $terms ->
        [none] { $building }: nutzen oder ablehnen.
       *[other] { $building }: { $terms }
    }
ask-ability-gain = { $count ->
    [one] Nimm eine Ware durch { FORM($building, of: "quoted") }.
   *[other] Nimm { $count } Waren durch { FORM($building, of: "quoted") }.
}
ask-ability-loss = { $count ->
    [one] Gib eine Ware für { FORM($building, of: "quoted") } ab.
   *[other] Gib { $count } Waren für { FORM($building, of: "quoted") } ab.
}
ask-set-dice = Du hast nur zwei farbige Würfel. Wähle ihre Zahlen.
ask-lend-die = Du hast schon einen weißen Würfel. Nimm durch { FORM($building, of: "quoted") } etwas anderes.
ask-mark = Markiere einen Berater. Er empfängt dann nur dich und Gegner, die ihn auch markieren.
ask-draw-store = { CAPITAL(FORM(FORM($building, of: "nominative"), of: "quoted")) } gibt dir etwas: Nimm 1 Teil von der Karte.
ask-found = { $count ->
    [one] Nimm durch { FORM($building, of: "quoted") } das erste Gebäude einer Reihe, gratis und ohne SP.
   *[other] Nimm durch { FORM($building, of: "quoted") } bis zu { $count } erste Gebäude, gratis und ohne SP.
}
ask-ability-die = { $face ->
    [0] Wähle einen Würfel, den { FORM(FORM($building, of: "nominative"), of: "quoted") } neu wirft.
   *[other] Wähle einen Würfel, den { FORM(FORM($building, of: "nominative"), of: "quoted") } auf { $face } dreht.
}

## Moves

pass-ability = Ablehnen
move-use = { $pay ->
    [none] { CAPITAL(FORM($building, of: "quoted")) } nutzen
   *[other] { CAPITAL(FORM($building, of: "quoted")) } für { $pay } nutzen
}
    .spelt = { $use }: { $effect }
move-die = { $face ->
    [0] Eine { $die } neu werfen
   *[other] Eine { $die } auf { $face } drehen
}
effect-discard = { $effect } und leg diese Karte ab
move-keep = „{ $governor }“ behalten
move-lay = Streifen legen: { $buildings }
move-deploy = Marker { $number } für { $gain } spielen
move-pay = { CAPITAL($pay) } zahlen
move-mark = { CAPITAL(advisor-accusative) } markieren
move-found = { CAPITAL(building-accusative) } nehmen
move-set = Würfel auf { $dice } drehen
pass-strips = { $laid ->
    [true] Keinen mehr legen
   *[false] Reihen behalten
}
pass-extra-build = Nichts mehr bauen
pass-reroll = Würfel behalten
pass-influence = Passen
pass-reward = Ablehnen
pass-build = Nichts bauen
pass-second-build = Gesandten behalten
pass-town-hall = Nichts zahlen
pass-recruit = Aufhören
move-chapel = { $building }: alle Würfel neu werfen
move-statue = { $building }: eine { $die } neu werfen
move-trade = { CAPITAL($pay) } gegen { $gain } tauschen
move-donate = { CAPITAL($pay) } für { $gain } zahlen
move-lose = { CAPITAL($pay) } abgeben
move-recruit = Soldaten für { $pay } anwerben
# A helper follows "mit".
helper-token = einem +2-Marker
    .stretched = einem Marker als +{ $pips }
helper-roam = deinem Wanderwürfel
helper-market = dem Markt ({ $shift })
helper-envoy = dem Gesandten
move-place = { $dice } { advisor-at }
    .helped = { $dice } { advisor-at } mit { $helpers }
move-take-for = { CAPITAL($gain) } für { $pay } nehmen
move-accept-for = Für { $pay } annehmen
note-only-white = Dann bleiben nur weiße Würfel, die du nicht allein einsetzen kannst.
move-build = { CAPITAL(building-accusative) } für { $price } bauen
    .choosing = { CAPITAL(building-accusative) } bauen und wählen, wie du { $price } zahlst
move-take = { CAPITAL($gain) } nehmen
move-accept = Annehmen

## Hints

which-winter = { $winter ->
    [next] im nächsten Winter
   *[this] in diesem Winter
}
horizon = { $end ->
    [game] am Spielende
    [next] am Ende des nächsten Jahres
   *[this] am Jahresende
}
measure-lose = { which-winter } verlierst du die Schlacht
measure-win = { which-winter } gewinnst du die Schlacht
measure-ruin = { which-winter } wird eins deiner Gebäude zerstört
measure-building = { horizon } hast du { building-accusative }
measure-buildings = { horizon } hast du { $amount } Gebäude
measure-vp = { horizon } hast du { $amount } SP
measure-rival = { horizon } hat der führende Gegner { $amount } SP
measure-abilities = { horizon } haben die Fähigkeiten deiner Gebäude { $amount } SP gebracht
measure-goods = du beginnst Jahr { $year } mit { $amount } Waren

## Refusals

why-no-building = „{ $building }“ gibt es in dieser Partie nicht.
why-other-sheet = { CAPITAL(building-nominative) } gehört nicht zu deiner Provinz.
why-closed = { advisor-nominative } empfängt dieses Jahr niemanden.
why-reserved = { advisor-nominative } empfängt nur andere.
why-built = Du hast { building-accusative } schon.
why-row-order = In dieser Reihe kommt zuerst { building-nominative }.
why-lacking = Für { building-accusative } brauchst du noch { $goods }.
why-no-advisor = In dieser Partie gibt es keinen Berater { $number }.
why-not-in-hand = Diese Würfel hast du nicht.
why-only-white = Eine Gruppe braucht einen farbigen Würfel.
why-no-token = Du hast keinen +2-Marker, den du nutzen darfst.
why-wrong-total = Die Gruppe ergibt { $total }. { advisor-nominative } hat die { $number }.
why-occupied = { advisor-nominative } ist besetzt.
why-equal-dice = Von zwei gleichen Würfeln wird der erste zuerst eingesetzt.
refuse-trader-gives = { $path } muss bei einem Berater, der tauscht, leer sein.
refuse-free-recruits = { $path } darf höchstens { $most } sein, da ein Soldat immer eine Ware kostet.
refuse-no-enemy = { $path } muss einen für Jahr { $year } enthalten, außer { $years } ist kleiner.
refuse-questions = { $path } darf pro Jahr und Person höchstens { $most } Fragen stellen, nicht { $count }; gib einigen Angeboten ein `limit`.
refuse-full-court = Am Hof ist Platz für { $most }; entferne zuerst einen Berater.
refuse-full-province = Die Provinz hat keinen freien Bauplatz; entferne zuerst ein Gebäude.
refuse-no-sheet = { $path } muss eins enthalten, das nicht `alternative` ist.
refuse-undealt = { $path } werden nie ausgeteilt, solange { $key } 0 ist; erhöhe den Wert oder schalte das Modul `governors` ein.
refuse-undealt-strips = { $path } enthält Gebäude mit `alternative`, aber es werden keine Streifen ausgeteilt; schalte das Modul `alternative-rows` ein und lass `setup.strips` und `setup.strip_copies` über 0.
refuse-few-governors = { $path } muss bei { $players } Spielern einen pro Person enthalten.
refuse-own-advisors = { $path } dürfen zusammen höchstens { $most } Berater haben.
refuse-store = { $path } hat einen `store`, also muss eine Fähigkeit `draw-store` ausführen.
refuse-repeats = { $path } wiederholt eine andere Karte und kann darum selbst nichts bewirken.
refuse-misplaced = { $path } hat `{ $word }`, was nur bei { $home ->
    [buildings] einem Gebäude
    [governors] einem Statthalter
   *[destiny] einer Schicksalskarte
} wirkt.
refuse-any-and-either = { $path } darf `any` oder `either` haben, nicht beides.
refuse-same-choices = { $path } muss zwei verschiedene Warensätze anbieten.
fault-nothing = hat `{ $word }` als 0 oder false; lass es weg
fault-no-bearing = hat `{ $word }` und kann darum nur { LIST($numbers, type: "or") } ändern
fault-two-choices = darf `any` oder `good-or-token` verlangen, nicht beides
fault-counted-switch = hat `per`, was `{ $word }` nicht vervielfachen kann
fault-only-owner = hat `{ $word }`, was nicht zu `who` passt
fault-unconditional = hat `{ $word }`, was nicht zu `if` passt
fault-whole-table = ändert `{ $word }` für den ganzen Tisch und kann darum nur `year`, `season` oder `enemy` prüfen
fault-three-faces = braucht drei `faces`
fault-many-chosen = braucht in `per` ein `most`, das `any` auf { $most } Waren begrenzt

## Board

foe-title = { $enemy }, Stärke { $strength }
foe-unknown = Einer davon ist der Feind dieses Winters
foe-line = { $enemy } { $strength }: { $terms }
army-sum = { $seat }: { $army } (Soldaten { $soldiers }, Gebäude { $buildings })
army-label = Die kommende Schlacht
army-title = Heer
last-battle = Letzte Schlacht
army-odds = Käme jetzt der Winter, würde { $seat } { $win } der Schlachten gewinnen und { $loss } verlieren.
    .tokens = Käme jetzt der Winter, würde { $seat } mit dem höchsten Soldatenmarker { $win } der Schlachten gewinnen und { $loss } verlieren.
tab-players = Gegner und Heer
tab-sighting = Heer gg. <foe/> { $enemy } { $strength }
year-of = Jahr { $year } von { $years }
year = Jahr { $year }
order-title = Folge
court-label = Die Berater des Königs
court-advisor = { $number }: { $advisor }
court-taken = Besetzt von { $seats }.
court-place = Setze { $placement } ein.
court-ways = { $count ->
    [one] Du erreichst die { $number } auf eine Art.
   *[other] Du erreichst die { $number } auf { $count } Arten.
}
court-out-of-reach = Deine Würfel ergeben keine { $number }.
desk-over = Die Partie ist vorbei.
desk-build = Wähle ein leuchtendes Gebäude in deiner Provinz.
desk-label = Deine Möglichkeiten
desk-pass = Du setzt in dieser Jahreszeit keine Würfel mehr ein.
offer-affords = Dann reicht es für: { $buildings }.
offer-odds = Dann: Sieg { $win }, Niederlage { $loss }.
offer-reroll = <dice/> neu werfen
offer-pay = Zahle
offer-lose = Verliere
foe-reward = Sieg
foe-penalty = Malus
hand-die = Deine { $die }
hand-empty = Alle deine Würfel sind eingesetzt.
uses-token = +2-Marker
uses-market = Markt { $shift }
uses-envoy = Gesandter
ways-prompt = Wähle Würfel oder einen leuchtenden Berater.
ways-none = Diese Würfel erreichen keinen freien Berater.
way-place = { $placement } einsetzen
way-on = auf { $number }
way-advisor = { $number } { $advisor }
way-uses = nötig: { LIST($things, type: "comma") }
player-points = { $count ->
    [one] { $count } Siegpunkt
   *[other] { $count } Siegpunkte
}
player-part = { $part }: { $vp }
player-dice = Würfel in der Hand: { LIST($dice, type: "comma") }
player-passed = gepasst
player-plot = Provinz von { $seat } zeigen: { amount-buildings }
player-visit = Provinz von { $seat } zeigen
player-unbuilt = Nichts ist gebaut.
province-own = Deine Provinz
province-of = Provinz von { $name }
province-rule = Bau jede Reihe von links
site-title = { $building }, { $vp } SP
site-is-built = Gebaut.
site-cost = Kostet { $goods }.
site-needs = Braucht zuerst { building-accusative }.
site-short = Du brauchst noch { $goods }.
site-envoy = Das verbraucht den Gesandten.
site-spent = Vorerst verbraucht.
site-at-risk = In Gefahr
site-free = Gratis
site-built = Gebaut
report-verdict = { $outcome ->
    [win] Sieg
    [draw] Remis
   *[loss] Verloren
}
report-title = Der Winter in Jahr { $year }
report-player = Spieler
report-soldiers = Soldaten
report-king = König
report-buildings = Gebäude
report-outcome = Ausgang
report-versus = gg. { $strength }
report-die = plus { $die }
report-close = Zurück zum Hof
report-open = Bericht
report-own = Deine { $combat } gg. { $enemy } { $strength }:
report-changes = { $outcome ->
    [win] Erhält { LIST($changes, type: "comma") }
   *[loss] Verliert { LIST($changes, type: "comma") }
}
risk = { $outcome ->
    [loss] Verlust { $chance }
    [draw] Remis { $chance }
   *[win] Sieg { $chance }
}
tab-court = Hof
tab-winter = Winter
tab-battle = Schlacht
tab-province = Provinz
threats-known = Du hast gesehen, was kommt
threats-unknown = Einer davon greift im Winter an
threats-faces = Von den sechs Seiten des Königswürfels siegen { $win } und verlieren { $loss }.
    .ways = Davon siegen { $win } und verlieren { $loss }.
threats-key = Je nach Königswürfel für <seat/> (Soldaten { $soldiers }, Gebäude { $buildings })
    .tokens = Je nach Marker für <seat/> (Soldaten { $soldiers }, Gebäude { $buildings })
cue-pass = Passt
cue-idle = Baut nichts
cue-decline = Lehnt ab
court-closed = Empfängt dieses Jahr niemanden.
court-reserved = Empfängt nur { $seats }.
court-gift = Wer zuerst kommt, erhält auch { $things }.
court-own = Privat
desk-setup = Alle richten ihre Provinzen ein.
desk-keep = Wähle den Statthalter, den du behältst.
desk-lay = Wähle einen leuchtenden Streifen, um ihn zu legen.
desk-mark = Wähle den Berater, den du markierst.
player-chosen = hat gewählt
report-token = Marker
tab-governors = Statthalter
tab-strips = Streifen
realm-destiny = Dieses Jahr: { $card }
realm-again = Gilt wegen „{ $card }“ erneut.
realm-omen = In dieser Jahreszeit zeigt der Würfel { $die }.
realm-doom = Die Partie endet mit diesem Jahr.
realm-store = Die Karte bietet noch { $things }.
realm-reserves = Soldatenmarker: { LIST($numbers, type: "comma") }
    .help = Jeden Winter wird einer gespielt. Der höchste übrige punktet am Ende.
realm-deployed = Du hast die { $number } gewählt.
realm-candidates = Die Statthalter zur Auswahl
realm-choosing = Alle wählen geheim ihre Statthalter.
realm-strips = Die Streifen zur Auswahl
realm-laying = Alle legen ihre Streifen.
realm-strip = Die neue Reihe
realm-row = Die Reihe, die sie verdecken würde
realm-covers = statt
realm-site = { $building }, { $vp } SP. { $text }
realm-seen = Du hast { $enemies } gesehen.
realm-pincer = Zwei liegen verdeckt, und der stärkere greift an.
realm-roam = Einmal pro Jahreszeit darf ein einzelner farbiger Würfel jeden Berater von 1 bis 6 besuchen.
realm-spared = Den Verlusten entgangen.

## Tips and summary

tip-start = Die Partie endet nach dem Winter in Jahr { $years }, und die meisten Siegpunkte (SP) gewinnen. Jedes Jahr hat drei Jahreszeiten zum Bauen, dann eine Schlacht.
tip-start-province = Das ist deine Provinz. Gebäude bringen die meisten Punkte; sie stehen auf den Sternen.
tip-decision-aid-good = Mit Gold, Holz und Stein bezahlst du Gebäude. Eine Ware schenkt dir der König, mehr bringen deine Würfel. „Tipp“ schlägt dir jederzeit etwas vor.
tip-decision-influence = Wähle einen oder mehrere Würfel und dann den Berater mit dieser Zahl. Übrige Würfel können in deinem nächsten Zug einen anderen besuchen.
tip-decision-reward = Dieser Berater lässt dich wählen. Ein kleines Gebäude an einer Auswahl heißt, dass du es dir dann leisten kannst.
tip-decision-build = Die leuchtenden Gebäude kannst du dir leisten. Bau möglichst in jeder Jahreszeit: Es gibt nur drei pro Jahr.
tip-decision-second-build = Mit dem Gesandten darfst du jetzt noch einmal bauen. Behältst du ihn, kann er dir stattdessen einen besetzten Berater öffnen.
tip-decision-reroll = Ein Gebäude lässt dich neu würfeln. Der neue Wurf gilt, auch wenn er schlechter ist.
tip-decision-town-hall = Punkte für eine Ware sind ein guter Handel, außer du brauchst sie zum Bauen.
tip-decision-recruit = Gleich ist Winter. Die Würfel unter jedem Feind zeigen, welche Würfe siegen würden. Jeder Rekrut hilft, geht aber nach dem Winter heim.
    .tokens = Gleich ist Winter. Unter jedem Feind siehst du, welche deiner Soldatenmarker siegen würden. Jeder Rekrut hilft, geht aber nach dem Winter heim.
tip-decision-battle-reward = Du hast die Schlacht gewonnen und darfst deine Beute wählen.
tip-decision-battle-loss = Gib die Waren ab, die dein nächstes Gebäude nicht braucht.
tip-decision-ability = Eins deiner Gebäude hat ein Angebot. Du darfst immer ablehnen.
    .cards = Ein Gebäude oder eine Karte hat ein Angebot für dich. Du darfst immer ablehnen.
tip-decision-governor = Die Fähigkeit eines Statthalters gilt die ganze Partie. Niemand sieht deine Wahl, bis alle gewählt haben.
tip-decision-strips = Ein Streifen ersetzt die Reihe darunter, nur für dich. Du darfst beide legen, einen oder keinen.
tip-decision-soldier-token = Dein Marker bringt so viele Soldaten und ist dann weg. Der, den du nie spielst, bringt seine Zahl als Punkte.
tip-decision-payment = Du kannst auf mehrere Arten zahlen. Behalte, was dein nächstes Gebäude braucht.
tip-decision-mark = Gegner können deinen markierten Berater nur besuchen, wenn sie ihn auch markieren.
tip-event-destiny = Diese Karte ändert bis zum Jahresende die Regeln für alle. Tippe darauf, um sie zu lesen.
tip-event-block = Zu zweit sperren graue Würfel in jeder Jahreszeit einige Berater.
tip-event-order = Der niedrigste Wurf setzt zuerst ein. Schau auf die Würfel deiner Gegner und nimm einen umkämpften Berater früh.
tip-event-reward = Alle haben gepasst. Jetzt zahlen die Berater aus, von der kleinsten Zahl aufwärts.
tip-event-kings-reward = Nach dem Frühling vergibt der König SP für die meisten Gebäude.
tip-event-envoy = Nach dem Sommer erhält den Gesandten, wer die wenigsten Gebäude hat: für einen Besuch bei einem besetzten Berater oder ein zweites Gebäude.
tip-event-enemy = Du hast den Feind dieses Winters gesehen und kennst deine Chancen jetzt genau.
    .of-two = Du hast einen von zwei Feinden gesehen. Der stärkere greift an, es kann also noch schlimmer kommen.
tip-event-invasion = Alle kämpfen einzeln gegen denselben Feind. Er wird jedes Jahr stärker, also sorge für Verteidigung.
tip-white = Ein weißer Würfel ergänzt deine farbigen, kann aber nie ohne einen davon zu einem Berater.
tip-token = Ein +2-Marker erhöht eine Würfelgruppe um 2. Berater, für die du ihn brauchst, zeigen ihn an, und du wirst vorher gefragt.
tip-market = Einmal pro Jahreszeit erreicht eine Würfelgruppe dank deines Markts den Berater eins über oder unter ihrer Summe. Diese Berater zeigen +1 oder −1.
summary-goal = Hab am Ende von Jahr { $years } die meisten Siegpunkte.
summary-roll = Würfeln
    .text = Im Frühling, Sommer und Herbst wirft jeder drei Würfel. Die kleinste Summe beginnt.
summary-sway = Berater gewinnen
    .text = Setzt reihum Würfel ein, die die Zahl eines freien Beraters ergeben. Ein Marker erhöht die Summe um 2.
summary-collect = Kassieren
    .text = Haben alle gepasst, belohnt jeder Berater seinen Gast: mit Waren, Soldaten, Punkten oder einem Blick auf den Feind.
summary-build = Bauen
    .text = Errichte pro Jahreszeit ein Gebäude, in jeder Reihe von links. Gebäude bringen Punkte und Fähigkeiten.
summary-favours = Die Gunst des Königs
    .text = Wer am wenigsten gebaut hat, erhält einen weißen Würfel und später den Gesandten. Wer am meisten gebaut hat, erhält SP.
summary-winter = Den Winter überstehen
    .text = Soldaten, Gebäude und der Königswürfel müssen den Feind schlagen, sonst kannst du Waren, Punkte oder ein Gebäude verlieren.
    .tokens = Soldaten, Gebäude und ein geheim gewählter Soldatenmarker müssen den Feind schlagen. Dein letzter Marker punktet.
summary-realm = Dein Reich
    .governors = Dein Statthalter hat eine dauerhafte Fähigkeit.
    .strips = Streifen können einige deiner Reihen ersetzen.
    .destiny = Eine Schicksalskarte prägt jedes Jahr.

## Editor

field-advisors = Berater
field-buildings = Gebäude
field-enemies = Feinde
field-name = Name
field-number = Nummer
field-gives = Gibt
field-optional = Freiwillig
field-trades = Tauscht
field-row = Reihe
field-column = Spalte
field-cost = Kosten
field-vp = SP
field-battle = Schlacht
field-shift = Um 1 verschieben
field-white-die = Weißer Würfel
field-extra-soldiers = Extrasoldaten
field-draws-win = Remis siegt
field-gold = Gold
field-wood = Holz
field-stone = Stein
field-year = Jahr
field-kind = Art
field-strength = Stärke
field-reward = Beute
field-penalty = Verluste
field-any = Beliebig
field-either = Wahlweise
field-tokens = Marker
field-soldiers = Soldaten
field-peek = Spähen
field-years = Jahre
field-start = Start
field-kings-reward = Lohn des Königs
field-soldier-price = Soldatenpreis
field-discount-column = Rabattspalte
field-hero-vp = SP für den Stärksten
field-building = Gebäude
field-year-start = Ein Jahr beginnt
field-season-start = Eine Jahreszeit beginnt
field-rolled = Du würfelst
field-dice-kept = Die Reihenfolge steht fest
field-placed = Du setzt Würfel ein
field-rival-placed = Ein Gegner setzt Würfel ein
field-rewarded = Ein Berater belohnt dich
field-completed = Du baust dies
field-built = Du baust ein anderes
field-rival-built = Ein Gegner baut
field-season-end = Eine Jahreszeit endet
field-recruiting = Das Anwerben beginnt
field-winter-start = Der Winter beginnt
field-battle-won = Du gewinnst eine Schlacht
field-battle-drawn = Deine Schlacht endet remis
field-battle-lost = Du verlierst eine Schlacht
field-hero = Du bist der stärkste Sieger
field-destroyed = Dies wird zerstört
field-year-end = Ein Jahr endet
field-game-end = Die Partie endet
field-enemy = Feind
field-strength-from = Feindstärke mindestens
field-strength-up-to = Feindstärke höchstens
field-advisor-from = Berater mindestens
field-advisor-up-to = Berater höchstens
field-column-from = Spalte mindestens
field-column-up-to = Spalte höchstens
field-late-column = Eine hintere Spalte
field-season = Jahreszeit
field-dice-from = Würfelsumme mindestens
field-dice-up-to = Würfelsumme höchstens
field-dice-alike = Alle Würfel gleich
field-die-shows = Ein Würfel zeigt
field-groups-from = Eingesetzte Gruppen mindestens
field-goods-from = Waren mindestens
field-goods-up-to = Waren höchstens
field-soldiers-from = Soldaten mindestens
field-soldiers-up-to = Soldaten höchstens
field-buildings-from = Gebäude mindestens
field-buildings-up-to = Gebäude höchstens
field-fewest = Am wenigsten
field-behind = Im Rückstand bei
field-spring = Frühling
field-summer = Sommer
field-autumn = Herbst
field-goods = Waren
field-good-or-token = Ware oder Marker
field-gold-discount = Goldrabatt beim Bau
field-wood-discount = Holzrabatt beim Bau
field-stone-discount = Steinrabatt beim Bau
field-recruit-discount = Rabatt auf Rekruten
field-face = Augenzahl
field-reroll-all = Alle Würfel neu werfen
field-reroll-die = Einen Würfel neu werfen
field-set-die = Einen Würfel drehen
field-destroy = Ein Gebäude zerstören
field-rivals = Jeder Gegner
field-everyone = Alle
field-leader = Der führende Gegner
field-that-rival = Dieser Gegner
field-full-rows = Volle Reihen
field-groups = Eingesetzte Gruppen
field-sturdy = Unzerstörbar
field-year-round = Reihe wirkt in jeder Jahreszeit
field-extra-die = Ein weiterer weißer Würfel
field-lost-die = Nur zwei farbige Würfel
field-high-dice = 5 und 6 sinken um
field-roaming-die = Ein einzelner Würfel auf 1 bis 6
field-token-stretch = Marker zählen 1 bis 3
field-token-per-group = Ein Marker pro Gruppe
field-token-recruits = Marker zahlen Rekruten
field-any-discount = Beliebiger Rabatt beim Bau
field-wood-for-gold = Holz ersetzt Gold
field-stone-for-gold = Stein ersetzt Gold
field-extra-build = Ein Gebäude mehr
field-own-die = Eigener Winterwürfel
field-double-spoils = Doppelte Beute bei Sieg
field-no-spoils = Keine Beute bei Sieg
field-keep-vp = SP bei Niederlage behalten
field-peek-token = Marker statt Spähen
field-favoured = Erhält die Hilfe des Königs
field-alternative = Auf einem Streifen
field-setup = Aufbau
field-strips = Ausgeteilte Streifen
field-strip-copies = Exemplare pro Streifen
field-governors = Statthalter
field-soldier-tokens = Soldatenmarker
field-destiny = Schicksalskarten
field-least = Mindestzahl an Spielern
field-store = Auf der Karte
field-or-tokens = Oder Marker
field-copies = Exemplare
field-repeats = Wiederholt das Vorjahr
field-fatal = Beendet beim zweiten Mal die Partie
field-gifts = Geschenke
field-advisor = Berater
field-game-start = Die Partie beginnt
field-all-passed = Alle haben gepasst
field-points-bought = Ein Gebäude verkauft dir SP
field-defeat = Du würdest verlieren
field-reckoning = Nach der Jahreswertung
field-has = Hat ein Gebäude für
field-lacks = Hat kein Gebäude für
field-cheap-recruits = Billige Rekruten
field-discounts = Rabatte
field-points-for-sale = SP-Kauf
field-coloured-shows = Ein farbiger Würfel zeigt
field-worsened = Dies hat deinen Wurf gesenkt
field-anyone-idle = Jemand hat nichts gebaut
field-army-from = Heer mindestens
field-omen-from = Tischwürfel mindestens
field-this-card = Diese Karte
field-enemy-strength = Feindstärke
field-kings-die = Königswürfel zählt
field-second-enemy = Ein zweiter Feind
field-closed = Gesperrter Berater
field-faces = Augenzahlen
field-instead = Stattdessen
field-good = Eine Ware
field-amount = Menge
field-set-dice = Farbige Würfel drehen
field-lend-die = Weißen Würfel leihen
field-move-group = Gruppe versetzen
field-mark = Berater markieren
field-found = Erste Gebäude nehmen
field-rally = Bonus in dieser Schlacht
field-escape = Verlusten entgehen
field-take-envoy = Gesandten nehmen
field-draw-store = Von der Karte nehmen
field-white-dice = Niedrige weiße Würfel

## Printed cards, and the table in words

print-buildings = Gebäude: Reihe { $row }, Spalte { $column }
print-strips = Andere Reihe { $row }, Spalte { $column }
print-vp = Bringt { $vp } SP.
print-advisor = Berater { $number }
print-enemy = Feind in Jahr { $year }
print-governors = Statthalter
print-destiny = Schicksal
spoken-year = Jahr { $year } von { $years }: { $phase }
spoken-order = Reihenfolge: { $seats }
spoken-paying = Berater { $number } zahlt gerade aus.
spoken-pending = { $seat } entscheidet über { $card }
spoken-turned = Bisheriges Schicksal: { $cards }
spoken-kept = Du hast „{ $governor }“ gewählt.
spoken-players = Spieler
    .seat = Spieler
    .vp = Siegpunkte
    .gold = Gold
    .wood = Holz
    .stone = Stein
    .tokens = +2-Marker
    .soldiers = Soldaten
    .dice = Würfel in der Hand
spoken-neutral = Neutrale Würfel
spoken-court =
    .advisor = Berater
    .gives = Gibt
    .visitors = Besetzt von
    .free = niemandem
spoken-threats = Mögliche Angreifer: { $enemies }
spoken-peeked = hat den Feind gesehen
spoken-fought = Bisher bekämpft: { $enemies }
spoken-enemies =
    .enemy = Die Feinde dieses Jahres
    .strength = Stärke
    .terms = Beute und Verluste
spoken-unsettled = noch offen
spoken-kings-die = Der Königswürfel zeigte { $die }.
spoken-own-die = eigener Würfel { $die }
spoken-next = Kommt in seiner Reihe als Nächstes.
spoken-project = Wird gerade bezahlt.
spoken-built = Gebaut: { $buildings }
spoken-roll = Gewürfelt: { $dice }, zusammen { $total }
spoken-may-boost = In dieser Jahreszeit ist noch ein +2-Marker erlaubt.
spoken-may-shift = In dieser Jahreszeit darf noch eine Würfelgruppe verschoben werden.
spoken-dismissed = Entlassen: { $governor }
spoken-playable = In diesem Winter spielbar: { LIST($numbers, type: "comma") }
spoken-levies = Soldaten, die der Winter bringen kann: { LIST($numbers, type: "or") }
spoken-rows = Reihe
spoken-row = Reihe { $number }
spoken-step = Gebäude { $number }
spoken-gives = Gibt { $things }.
spoken-affords = Dann reicht es für: { $buildings }.
badge-vp = { $value } SP
badge-shield = { $value } im Kampf
