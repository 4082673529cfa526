## The game

blurb = Treib deine Straßen aus Mira hinaus, nimm das Land ein und gewinne seine Dörfer mit Gaben oder Gewalt.
option-map = Karte
    .help = Eine zufällige Karte versetzt Dörfer und Rohstoffe und ist für beide gleich fair.
    .standard = Standard
    .random = Zufällig
option-build-from-sites = Ab Orten bauen
    .help = Deine Straße darf an jeder Seite eines übernommenen Orts weitergehen. Sonst dauern Partien viel länger.
part-roads = Straßen
part-main-village = Hauptdorf
part-resources = Rohstoffe
part-alliances = Bündnisse
part-anniversaries = Jahrestage
part-growth-bonus = Wachstumsbonus
part-head-start = Vorsprung

## Names

# `.the` and `.any` are accusative.
site-water-spring = Quelle
    .the = die Quelle
site-timber-forest = Wald
    .the = den Wald
site-stone-quarry = Stein­bruch
    .the = den Steinbruch
site-iron-ore-mine = Eisen­mine
    .the = die Eisenmine
site-small-village = Kleines Dorf
    .the = das Kleine Dorf
site-large-village = Großes Dorf
    .the = das Große Dorf
the-site = den Ort „{ $name }“
located = { $site } auf { $cell }
tile-straight = Gerade
    .any = eine Gerade
    .the = die Gerade
tile-corner = Kurve
    .any = eine Kurve
    .the = die Kurve
tile-t-piece = T-Stück
    .any = ein T-Stück
    .the = das T-Stück
tile-main-village = Haupt­dorf
arms = { $arms ->
    [3] Nord-Ost
    [5] Nord-Süd
    [6] Ost-Süd
    [7] Nord-Ost-Süd
    [9] Nord-West
    [10] Ost-West
    [11] Nord-Ost-West
    [12] Süd-West
    [13] Nord-Süd-West
   *[14] Ost-Süd-West
}
role-officials = Beamte
    .help = Sie regieren. Sie zählen zur Bevölkerung und werden nie ausgegeben.
role-hunters = Jäger
    .help = Sie bleiben bei Rohstoffen, gehen an friedliche Verbündete und sind dein Einsatz bei Angriffen.
role-engineers = Techniker
    .help = Sie bleiben bei Rohstoffen und bauen sie ab.
role-villagers = Dörfler
    .help = Sie bleiben bei Rohstoffen oder werden ausgebildet. Alle Neuen sind Dörfler.
amount-officials = { $count ->
    [one] { $count } Beamten
   *[other] { $count } Beamte
}
amount-hunters = { $count } Jäger
amount-engineers = { $count } Techniker
amount-villagers = { $count } Dörfler
amount-points = { $count ->
    [one] { $count } Punkt
   *[other] { $count } Punkte
}
amount-nothing = nichts
scored-points = { $points ->
    [one] { $points } Punkt
   *[other] { $points } Punkte
}
with-stake = { $stake ->
    [one] mit { $stake } Jäger
   *[other] mit { $stake } Jägern
}

## Rules

rule-mira = Das älteste und größte Dorf des Reichs. Sein Land ist ihm zu klein geworden.
rule-gate = Eine der acht Straßen aus Mira. Auf jede darf ein erstes Plättchen.
rule-link = Zeigt ein Arm deiner Straße auf einen Ort, darfst du ihn übernehmen.
rule-occupied = Dieses Feld ist nicht leer.
rule-turned = So gedreht passt das Plättchen nicht an die Straße.
rule-repelled = Dieses Dorf hat einen Angriff abgewehrt. In einem späteren Zug kannst du es erneut versuchen.
rule-join = Ein Plättchen muss an ein offenes Ende deiner eigenen Straße.
rule-first-tile = Dein erstes Plättchen kommt auf eine Straße aus Mira, mit einem Arm Richtung Mira.
rule-blocked = Deine Straße hat kein offenes Ende. Bau neben einem deiner Teile oder an einem freien Tor.
rule-year = In einem Monat ziehen beide einmal, und { $months } Monate sind ein Jahr.
rule-end = Die Partie endet, wenn alle Orte vergeben sind, spätestens nach Jahr { $years }.
rule-boost = Hast du zu Neujahr mindestens { $threshold } Dörfler, wächst deine Bevölkerung um { $percent } %.
rule-growth = An jedem Jahrestag wächst ein friedlich verbündetes Dorf um { $growth }, plus { $more } für jeden deiner Rohstoffe.
rule-growth-bonus = { $share ->
    [1] Am Ende zählt dieses ganze Wachstum als Punkte.
    [2] Am Ende zählt die Hälfte dieses Wachstums als Punkte.
   *[other] Am Ende erhältst du 1 Punkt für je { $share } Wachstum.
}
rule-tile = Bringt beim Legen { scored-points }.
rule-settling = Nach { $tiles } Plättchen darfst du es gründen, statt ein Plättchen zu legen.
rule-main-village = Es bringt { scored-points }, führt in vier Richtungen und lässt dich Dörfler ausbilden.
rule-passive = Gib { $cost } ab: Du erhältst { scored-points } und jedes Jahr { $yearly } weitere.
rule-resource = Lass { $cost } hier: Du erhältst { scored-points } und jedes Jahr { $yearly }.
rule-hostile = Setze bis zu { $most } Jäger und wirf einen Würfel mit { $faces } Seiten. Zeigt er höchstens deinen Einsatz, behältst du sie und erhältst { $points } Punkte; sonst sind sie verloren.

## Events

event-place = { $seat } legt { $tile } auf { $cell } (+{ $points }).
event-settle = { $seat } gründet das Hauptdorf auf { $cell } (+{ $points }).
event-pass = { $seat } kann nirgends bauen und passt.
event-promote = { $seat } bildet { $people } aus.
event-claim = { $seat } übernimmt { $site } und lässt { $pay } dort (+{ $points }).
event-ally = { $seat } gibt { $pay } und gewinnt { $site } als Verbündeten (+{ $points }).
event-conquer = { $seat } greift { $site } { with-stake } an, würfelt { $rolled } und siegt (+{ $points }).
event-repel = { $seat } greift { $site } { with-stake } an, würfelt { $rolled } und verliert den Einsatz.
event-new-year = Jahr { $year } beginnt.
event-boost = { $seat } erhält { $villagers } Dörfler.
event-no-boost = { $seat } hat weniger als { $threshold } Dörfler und erhält keine.
event-harvest = { $seat } erhält { $villagers } Dörfler durch { $site }.
event-anniversary = Jahrestag für { $site }, verbündet mit { $seat }: Es wächst um { $growth } (+{ $points }).
event-bonus = Die friedlichen Verbündeten von { $seat } sind insgesamt um { $growth } gewachsen (+{ $points }).
ending-claimed = { $count ->
    [one] Der einzige Ort ist vergeben.
   *[other] Alle { $count } Orte sind vergeben.
}
ending-cut-off = Alle übrigen Orte sind abgeschnitten.
ending-time = Nach { $months } Monaten ist die Zeit um.
ending-tie-sites = Den Gleichstand gewinnt { $seat } mit mehr Orten.
ending-tie-population = Den Gleichstand gewinnt { $seat } mit der größeren Bevölkerung.
ending-draw = Punkte, Orte und Bevölkerung sind gleich: unentschieden.

## Decisions and moves

ask-start = Leg dein erstes Plättchen, { $tile }, auf eine Straße aus Mira.
ask-pass = Du bist blockiert und kannst nirgends mehr bauen. Passe.
ask-blocked = Du bist blockiert. { rule-blocked }
ask-settle = Leg { $tile } oder gründe stattdessen dein Hauptdorf.
ask-build = Leg { $tile } an ein offenes Ende deiner Straße.
ask-end-turn = Beende deinen Zug.
ask-promote = Dir fehlen Leute für { $site }. Bilde Dörfler aus oder beende deinen Zug.
ask-short = Dir fehlen Leute für { $site }. Beende deinen Zug.
ask-ally = Gewinne { $site } durch eine Gabe oder einen Angriff, oder beende deinen Zug.
ask-claim = Übernimm { $site } oder beende deinen Zug.
any-site = einen Ort an deiner Straße
move-place = { $tile } auf { $cell }, { $arms }
    .note = Damit erreichst du { $sites }.
move-settle = Hauptdorf auf { $cell } gründen
move-promote-hunter = Dörfler zum Jäger ausbilden
move-promote-engineer = Dörfler zum Techniker ausbilden
move-claim = { CAPITAL($site) } übernehmen
move-ally = { CAPITAL($site) } friedlich gewinnen
move-attack = { CAPITAL($site) } { with-stake } angreifen
    .note = Zu { $percent } % gibt es { scored-points }; sonst verlierst du { $stake } Jäger.
move-pass = Passen
move-end-turn = Zugende
warning-boost = Dann hast du weniger als { $threshold } Dörfler: kein Zuwachs zu Neujahr.
warning-last-site = Das ist der letzte Ort: Nimmst du ihn, endet die Partie.

## Hints

measure-take = binnen { $months } Monaten übernimmst du { $site } ({ $cell })
measure-rival-takes = binnen { $months } Monaten übernimmt dein Gegner { $site } ({ $cell })
measure-won = binnen { $months } Monaten hast du gewonnen
measure-blocked = in { $months } Monaten ist deine Straße blockiert
measure-rival-blocked = in { $months } Monaten ist die Straße deines Gegners blockiert
measure-points = in { $months } Monaten hast du { $amount } Punkte
measure-rival-points = in { $months } Monaten hat dein Gegner { $amount } Punkte
measure-sites = in { $months } Monaten hältst du { $amount } Orte
measure-people = in { $months } Monaten hast du { $amount } Leute

## Refusals

refuse-no-site = Diesen Ort gibt es in dieser Partie nicht.
refuse-build-first = Leg zuerst dein Plättchen.
refuse-built = Du hast in diesem Zug schon gebaut.
refuse-pass = Passen darfst du nur, wenn du nirgends bauen kannst.
refuse-unsettled = Gründe dein Hauptdorf, bevor du ausbildest.
refuse-promotions = Du hast die { $count } Ausbildungen einer Partie aufgebraucht.
refuse-no-villager = Du hast keinen Dörfler zum Ausbilden.
refuse-settled = Dein Hauptdorf ist schon gegründet.
refuse-settle-early = Leg vor der Gründung noch { $count } Plättchen.
refuse-rotation = Eine Gerade hat nur die Drehungen 0 und 1.
refuse-claimed = Dieser Ort ist schon vergeben.
refuse-unlinked = Kein Arm deiner Straße zeigt auf diesen Ort.
refuse-stake = Du darfst höchstens { $count } Jäger setzen.
refuse-lack = Du brauchst noch { $people }.
refuse-many-months = { $path } darf höchstens { $most } Monate ergeben.
refuse-no-tiles = { $path } braucht einige Exemplare.
refuse-many-hunters = { $path } darf die Bevölkerung nicht übersteigen.
refuse-no-cell = { $path } enthält { $cell }, erlaubt ist aber x,y von 0 bis 19.
refuse-in-mira = { $path } enthält { $cell }, was außerhalb von Mira und seinen Toren liegen muss.
refuse-crowded = { $path } hat einen Standort auf { $cell }, also auf oder neben { $site } auf { $other }.
refuse-many-cells = { $path } darf insgesamt { $most } Standorte haben.

## Board

map = Karte
map-zoom-in = Vergrößern
map-zoom-out = Verkleinern
map-whole = Ganze Karte oder Nahansicht
map-mira = Mira
    .banner = MIRA
map-gate = Tor
map-piece = { $name } auf { $cell }
map-scored = { $seat } hat { scored-points } erhalten.
map-turn = Plättchen passend für { $cell } drehen
    .help = Wähle dieses Feld, um es zu drehen, bis es passt.
map-village = Hauptdorf von { $seat }
    .help = Wähle es, um die Bevölkerung zu sehen.
map-site = { $title }. { $standing }
standing-unclaimed = Frei.
standing-linked = Frei und mit { $seats } verbunden.
standing-held = { $how ->
    [passive] Friedlich verbündet mit { $seat }.
    [hostile] Unterworfen von { $seat }.
   *[resource] Genutzt von { $seat }.
}
standing-due = { $months ->
    [one] Bringt in { $months } Monat { $gain }.
   *[other] Bringt in { $months } Monaten { $gain }.
}
roll-won = Erobert: { $rolled } bei Einsatz { $stake }
roll-lost = Abgewehrt: { $rolled } bei Einsatz { $stake }
news-pass = Kein Bauplatz
news-year = Jahr { $year }
news-no-boost = Weniger als { $threshold } Dörfler: kein Zuwachs
news-growth = Wachstum <points/>
console = Spielkonsole
console-icon = Zugende-Symbol von { $seat }
    .theirs = Nur { $seat } kann es nutzen.
    .waiting = Du bist nicht am Zug.
console-date = Jahr { $year }, Monat { $month }
console-month = Monat { $month } jedes Jahres
    .due = { $name }: { $gain } für { $seat }.
    .quiet = Keine Jahrestage.
console-unclaimed = { $count ->
    [one] { $count } Ort frei
   *[other] { $count } Orte frei
}
deck = Stapel
deck-turn = { $tile ->
    [straight] Gerade drehen
    [corner] Kurve drehen
    [t-piece] T-Stück drehen
   *[main-village] Hauptdorf drehen
}
deck-empty = Leer
    .label = Der Stapel ist leer
    .help = Das nächste Plättchen wird zu Beginn des nächsten Zugs gezogen.
player-part = { $part }: { $points }
player-bonus = Kommender Wachstumsbonus: { $points }
player-population = Bevölkerung: { $count }
player-holding = { $how ->
    [passive] { $name }, friedlich verbündet
    [hostile] { $name }, unterworfen
   *[resource] { $name }
}
player-no-sites = Noch keine Orte
settle = Gründen
    .label = Dein Hauptdorf gründen
    .icon = Hauptdorf-Symbol von { $seat }
    .undo = Wähle es erneut, um das gezogene Plättchen zurückzuholen.
    .done = Gegründet.
    .why = Gründe es, wenn du mit Bauen dran bist.
population = Bevölkerung
population-count = { $count ->
    [one] { $seat } hat { $count } Person.
   *[other] { $seat } hat { $count } Leute.
}
population-short = Weniger als { $threshold } Dörfler: kein Zuwachs zu Neujahr.
population-warning = Noch jemanden ausbilden? { $warning }
population-boost = { $count ->
    [one] Das wäre jetzt { $count } Dörfler.
   *[other] Das wären jetzt { $count } Dörfler.
}
population-waiting = Ausbilden darfst du nur in deinem eigenen Zug.
legend = Orte
    .cost = Kosten
    .score = Punkte
    .yearly = Jährlich
terms-passive = Friedlich: { $terms }
terms-hostile = Mit Gewalt: { $terms }
desk-close = Schließen
desk-village = { $population } Leute, darunter { $hunters } Jäger.
desk-grown = Um { $growth } gewachsen.
desk-passive = <b>Friedlich.</b> { $terms }
desk-hostile = <b>Mit Gewalt.</b> { $terms }
    .brief = Setze Jäger auf einen Wurf, für { scored-points }.
desk-give = { $count } geben
desk-ally = Verbünden
desk-claim = Übernehmen
desk-stake = { $count } setzen
desk-attack = Angreifen
desk-short = Dir fehlen Leute.
desk-early = Übernimm den Ort nach dem Bauen.
desk-chance = { $stake } { $percent } % ist die Chance bei diesem Einsatz
desk-highest = Der höchste Wurf scheitert immer.
desk-few-hunters = Du hast weniger als { $count } Jäger.
needs-lack = Du brauchst noch { $count }
needs-have = Du hast { $count }
needs-promote = { $count } Dörfler auf einmal ausbilden
    .help = Dann hast du noch { $count }.

## Tips and summary

tip-start = Hol die meisten Punkte, indem du die Dörfer und Rohstoffe rund um Mira übernimmst. Die Partie endet, wenn alle Orte vergeben oder abgeschnitten sind, spätestens nach { $months } Monaten mit je einem Zug.
tip-start-roads = In jedem Zug legst du ein Straßenplättchen und darfst dann einen Ort übernehmen, den deine Straße erreicht. Orte kosten Leute, und das hier sind deine.
tip-first-tile = Das ist dein Plättchen. Wähle es, um es zu drehen, und dann ein leuchtendes Tor, am besten mit Orten in der Nähe.
tip-end-turn = Wähle dein Symbol auf der Spielkonsole, um deinen Zug zu beenden.
tip-build = Auf leuchtende Felder passt das Plättchen so, für gestrichelte musst du es drehen. Ein Stern heißt, dass es auf einen Ort zeigt, den du dann übernehmen darfst.
tip-settle = Statt ein Plättchen zu legen, darfst du jetzt dein Hauptdorf gründen: Wähle dieses Symbol, dann ein Feld. Es bringt viele Punkte und drei neue Wege, also warte nicht lange.
tip-claim = Deine Straße zeigt auf einen Ort. Ihn zu übernehmen kostet Leute, und deine Straße darf dann an jeder seiner Seiten weitergehen.
tip-ally = Ein friedliches Bündnis zahlt jedes Jahr und lohnt sich früh. Ein Angriff zahlt einmal, kostet bei Erfolg nichts und lohnt sich spät.
tip-short = Für diesen Ort fehlen dir Leute. Mit einem Hauptdorf bildet jedes + einen Dörfler aus. Deine Verbindung bleibt, aber dein Gegner kann auch herkommen.
tip-blocked = Deine Straße hat kein offenes Ende. In diesem Zug darfst du neben jedem deiner Teile bauen oder an einem freien Tor neu beginnen.
tip-pass = Du kannst nirgends mehr bauen. Nach dem Passen darfst du trotzdem Orte übernehmen.
tip-event-settle = Wähle ein Hauptdorf, um seine Bevölkerung zu sehen. In deinem bildest du mit + Dörfler zu Jägern und Technikern aus.
tip-event-promote = Ausbilden ist gratis, aber endgültig. Bilde also nur aus, wen du für einen Ort brauchst.
tip-event-claim = Ein Rohstoff bringt jedes Jahr in diesem Monat Dörfler. Die Zeichen im Kalender zeigen, wer wann einen Jahrestag hat.
tip-event-ally = Ein friedliches Bündnis punktet jedes Jahr in diesem Monat, solange die Partie dauert.
tip-event-conquer = Der Wurf lag nicht über dem Einsatz: Das Dorf ist erobert, und kein Jäger geht verloren. Je höher der Einsatz, desto sicherer.
tip-event-repel = Der Wurf lag über dem Einsatz, also sind diese Jäger verloren. Im nächsten Zug ist ein neuer Versuch möglich.
tip-event-new-year = Zu jedem Neujahr wächst deine Bevölkerung, aber nur, wenn du genug Dörfler behalten hast. Sonst wird ihre Zahl rot.
tip-event-anniversary = Ein friedlich verbündetes Dorf hat gezahlt und ist gewachsen. Jeder eigene Rohstoff lässt es schneller wachsen, und Wachstum punktet am Ende.
summary-goal = Hab die meisten Punkte, wenn alle Dörfer und Rohstoffe rund um Mira vergeben sind.
summary-road = Deine Straße bauen
    .text = Dreh in jedem Zug das gezogene Plättchen und leg es an deine Straße. { rule-link }
summary-settle = Dein Hauptdorf gründen
summary-resources = Rohstoffe übernehmen
    .text = Lass Jäger, Techniker und Dörfler dort. Du punktest sofort und erhältst an jedem Jahrestag Dörfler.
summary-passive = Ein friedliches Bündnis schließen
    .text = Gib { LIST($people, type: "or") } Leute ab: Du erhältst { LIST($points, type: "or") } Punkte und jedes Jahr { LIST($yearly, type: "or") } weitere. Das Wachstum des Dorfs punktet am Ende.
summary-hostile = Oder ein Bündnis erzwingen
    .text = Setze Jäger und würfle. Bis zur Höhe deines Einsatzes behältst du sie und erhältst { LIST($points, type: "or") } Punkte. Darüber sind sie verloren.
summary-calendar = Auf den Kalender achten
    .text = { rule-year } { $boost }

## Editor

field-after-tiles = Nach Plättchen
field-boost-per-thousand = Zuwachs pro Tausend
field-boost-threshold = Schwelle für Zuwachs
field-cells = Standorte
field-copies = Exemplare
field-corner = Kurve
field-cost = Kosten
field-engineers = Techniker
field-game = Partie
field-growth = Wachstum
field-growth-per-point = Wachstum pro Punkt
field-growth-per-resource = Wachstum pro Rohstoff
field-hostile-score = Punkte für Eroberung
field-hunters = Jäger
field-main-village = Hauptdorf
field-months-in-year = Monate pro Jahr
field-name = Name
field-officials = Beamte
field-population = Bevölkerung
field-score = Punkte
field-sites = Orte
field-spacing = Abstand
field-start = Start
field-straight = Gerade
field-t-piece = T-Stück
field-tiles = Plättchen
field-village = Dorf
field-villagers = Dörfler
field-yearly = Jährlich
field-years = Jahre

## Printed cards, and the table in words

print-site = Ort
print-tile = Plättchen
spoken-road = Straße von { $seat }: { $name }, { $arms }
spoken-end = offenes Ende von { $seat }
spoken-step = { $step ->
    [build] { $seat } muss bauen.
   *[claim] { $seat } hat gebaut und darf Orte übernehmen.
}
spoken-tile = Gezogenes Plättchen: { $tile }
spoken-month = Es ist Monat { $month } von höchstens { $last }.
spoken-from-sites = Eine Straße darf an einem deiner Orte weitergehen.
spoken-player = Spieler
spoken-realm = Die Straßen und Leute von { $seat }
spoken-ends = { $count ->
    [0] Keine Straße hat ein offenes Ende.
   *[other] Offene Enden führen nach: { $cells }
}
spoken-tiles = Gelegte Plättchen: { $count }
spoken-latest = Zuletzt gebaut auf { $cell }
spoken-may-settle = Das geht anstelle eines Plättchens.
spoken-no-promotion = Keine Ausbildung. { $why }
spoken-boost = Dörfler, die ein Neujahr jetzt brächte: { $count }
spoken-claimed = Übernommen in Monat { $month }.
spoken-linked = Verbunden mit { $seats }.
spoken-repelled = Hat in diesem Zug einen Angriff abgewehrt.
spoken-sites =
    .site = Ort
    .standing = Wem er gehört
spoken-terms = Was Orte kosten und bringen
spoken-coordinates = Ein Feld heißt nach seiner Spalte und dann seiner Reihe, ab 0,0 im Nordwesten.
spoken-rows = Reihe
spoken-row = Reihe { $number }
spoken-column = Spalte { $number }
spoken-away = { $count ->
    [one] { $site }, { $count } Schritt entfernt
   *[other] { $site }, { $count } Schritte entfernt
}
spoken-nearest = Am nächsten: { LIST($sites, type: "comma") }.
