## The game

blurb = Leg Würfel zu Mustern und bau auf sechzehn Feldern eine Stadt, bevor dir der Platz ausgeht.
tool-score = Wertung
option-mode = Modus
    .help = Im Rathaus-Modus bestimmen Karten die Rohstoffe, und jede { ordinal } Runde ist frei wählbar.
    .standard = Standard
    .town-hall = Rathaus
option-buildings = Gebäude
    .help = Die sieben Karten im Spiel: zufällig, der Satz für die erste Partie oder deine eigene Wahl.
    .random = Zufällig
    .first-play = Erste Partie
option-monuments = Monumente
    .help = Alle haben ein eigenes, geheimes Gebäude.
option-cavern = Höhle
    .help = { $count ->
        [1] Einmal
        [2] Zweimal
       *[other] { $count }-mal
    } pro Partie darfst du einen Würfel beiseitelegen, den du nicht angesagt hast.
module-fortune = Fortune
    .help = Verdiene Münzen und tausche damit den Rohstoff. Mit 12 weiteren Gebäuden und 10 Monumenten.
module-tiny-trees = Tiny Trees
    .help = Säe einen Samen: Bau darauf für einen Gratiswürfel, oder lass ihn bis zuletzt frei und zum Baum wachsen.
in-words = { $count ->
    [2] zwei
    [3] drei
    [4] vier
    [5] fünf
    [6] sechs
    [7] sieben
    [8] acht
    [9] neun
    [10] zehn
    [11] elf
    [12] zwölf
   *[other] { $count }
}
ordinal = { $place ->
    [1] erste
    [2] zweite
    [3] dritte
    [4] vierte
    [5] fünfte
    [6] sechste
    [7] siebte
    [8] achte
    [9] neunte
   *[10] zehnte
}
points = { $count ->
    [one] { $figure } Punkt
   *[other] { $figure } Punkte
}
coins = { $count ->
    [one] <coin>{ $count } Münze</coin>
   *[other] <coin>{ $count } Münzen</coin>
}
resource-wood = <wood>Holz</wood>
    .title = Holz
resource-wheat = <wheat>Weizen</wheat>
    .title = Weizen
resource-brick = <brick>Ziegel</brick>
    .title = Ziegel
resource-glass = <glass>Glas</glass>
    .title = Glas
resource-stone = <stone>Stein</stone>
    .title = Stein
colour-blue = blau
colour-red = rot
colour-grey = grau
colour-orange = orange
colour-green = grün
colour-yellow = gelb
colour-black = schwarz
colour-monument = Monument

## Names

# `.one` is accusative. A name with no gender stands in quotation marks, with no article.
the-card-accusative = { FORM($card, of: "gender") ->
    [m] den { $card }
    [f] die { $card }
    [n] das { $card }
   *[other] „{ $card }“
}
the-card-dative = { FORM($card, of: "gender") ->
    [m] dem { $card }
    [f] der { $card }
    [n] dem { $card }
   *[other] „{ $card }“
}
the-old = { FORM($old, of: "gender") ->
    [m] den { $old }
    [f] die { $old }
    [n] das { $old }
   *[other] „{ $old }“
}
your-card = { FORM($card, of: "gender") ->
    [m] Dein { $card }
    [f] Deine { $card }
    [n] Dein { $card }
   *[other] „{ $card }“
}
your-card-accusative = { FORM($card, of: "gender") ->
    [m] deinen { $card }
    [f] deine { $card }
    [n] dein { $card }
   *[other] „{ $card }“
}
your-source = { FORM($monument, of: "gender") ->
    [m] Dein { $monument }
    [f] Deine { $monument }
    [n] Dein { $monument }
   *[other] „{ $monument }“
}
card-cottage = Hütte
    .noun = Hütte
    .noun-gender = f
    .one = eine Hütte
    .many = Hütten
card-farm = Bauern­hof
    .noun = Bauern­hof
    .noun-gender = m
    .one = einen Bauern­hof
    .many = Bauernhöfe
card-granary = Korn­speicher
    .noun = Korn­speicher
    .noun-gender = m
    .one = einen Korn­speicher
    .many = Kornspeicher
card-greenhouse = Gewächs­haus
    .noun = Gewächs­haus
    .noun-gender = n
    .one = ein Gewächs­haus
    .many = Gewächshäuser
card-orchard = Obst­garten
    .noun = Obst­garten
    .noun-gender = m
    .one = einen Obst­garten
    .many = Obstgärten
card-well = Brunnen
    .noun = Brunnen
    .noun-gender = m
    .one = einen Brunnen
    .many = Brunnen
card-fountain = Fontäne
    .noun = Fontäne
    .noun-gender = f
    .one = eine Fontäne
    .many = Fontänen
card-millstone = Mühl­stein
    .noun = Mühl­stein
    .noun-gender = m
    .one = einen Mühl­stein
    .many = Mühlsteine
card-shed = Schuppen
    .noun = Schuppen
    .noun-gender = m
    .one = einen Schuppen
    .many = Schuppen
card-chapel = Kapelle
    .noun = Kapelle
    .noun-gender = f
    .one = eine Kapelle
    .many = Kapellen
card-abbey = Abtei
    .noun = Abtei
    .noun-gender = f
    .one = eine Abtei
    .many = Abteien
card-cloister = Kloster
    .noun = Kloster
    .noun-gender = n
    .one = ein Kloster
    .many = Klöster
card-temple = Tempel
    .noun = Tempel
    .noun-gender = m
    .one = einen Tempel
    .many = Tempel
card-tavern = Taverne
    .noun = Taverne
    .noun-gender = f
    .one = eine Taverne
    .many = Tavernen
card-almshouse = Armen­haus
    .noun = Armen­haus
    .noun-gender = n
    .one = ein Armen­haus
    .many = Armenhäuser
card-inn = Gast­haus
    .noun = Gast­haus
    .noun-gender = n
    .one = ein Gast­haus
    .many = Gasthäuser
card-feast-hall = Fest­halle
    .noun = Fest­halle
    .noun-gender = f
    .one = eine Fest­halle
    .many = Festhallen
card-theater = Theater
    .noun = Theater
    .noun-gender = n
    .one = ein Theater
    .many = Theater
card-bakery = Bäckerei
    .noun = Bäckerei
    .noun-gender = f
    .one = eine Bäckerei
    .many = Bäckereien
card-market = Markt
    .noun = Markt
    .noun-gender = m
    .one = einen Markt
    .many = Märkte
card-tailor = Schnei­derei
    .noun = Schnei­derei
    .noun-gender = f
    .one = eine Schnei­derei
    .many = Schneidereien
card-factory = Fabrik
    .noun = Fabrik
    .noun-gender = f
    .one = eine Fabrik
    .many = Fabriken
card-bank = Bank
    .noun = Bank
    .noun-gender = f
    .one = eine Bank
    .many = Banken
card-trading-post = Handels­posten
    .noun = Handels­posten
    .noun-gender = m
    .one = einen Handels­posten
    .many = Handelsposten
card-warehouse = Lager­haus
    .noun = Lager­haus
    .noun-gender = n
    .one = ein Lager­haus
    .many = Lagerhäuser
card-root-cellar = Erd­keller
    .noun = Erd­keller
    .noun-gender = m
    .one = einen Erd­keller
    .many = Erdkeller
card-tithe-barn = Zehnt­scheune
    .noun = Zehnt­scheune
    .noun-gender = f
    .one = eine Zehnt­scheune
    .many = Zehntscheunen
card-mine = Mine
    .noun = Mine
    .noun-gender = f
    .one = eine Mine
    .many = Minen
card-statue = Statue
    .noun = Statue
    .noun-gender = f
    .one = eine Statue
    .many = Statuen
card-cathedral = Kathe­drale
    .noun = Kathe­drale
    .noun-gender = f
    .one = eine Kathe­drale
    .many = Kathedralen
card-parsonage = Pfarr­haus
    .noun = Pfarr­haus
    .noun-gender = n
    .one = ein Pfarr­haus
    .many = Pfarrhäuser
card-gamblers-den = Spiel­hölle
    .noun = Spiel­hölle
    .noun-gender = f
    .one = eine Spiel­hölle
    .many = Spielhöllen
card-schoolhouse = Schule
    .noun = Schule
    .noun-gender = f
    .one = eine Schule
    .many = Schulen
card-jeweler = Juwelier
    .noun = Juwelier
    .noun-gender = m
    .one = einen Juwelier
    .many = Juweliere
card-teahouse = Teehaus
    .noun = Teehaus
    .noun-gender = n
    .one = ein Teehaus
    .many = Teehäuser
card-museum = Museum
    .noun = Museum
    .noun-gender = n
    .one = ein Museum
    .many = Museen
card-oddity-shop = Trödel­laden
    .noun = Trödel­laden
    .noun-gender = m
    .one = einen Trödel­laden
    .many = Trödelläden
card-architects-guild = Archi­tekten­gilde
    .short = Gilde
    .short-gender = f
card-archive-of-the-second-age = Archiv des Zweiten Zeitalters
    .short = Archiv
    .short-gender = n
card-barrett-castle = Burg Barrett
    .short = Burg
    .short-gender = f
card-cathedral-of-caterina = Caterinas Dom
    .short = Dom
    .short-gender = m
card-fort-ironweed = Fort Eisenkraut
    .short = Fort
    .short-gender = n
card-grand-mausoleum-of-the-rodina = Mausoleum der Rodina
    .short = Mausoleum
    .short-gender = n
card-grove-university = Hain­univer­sität
    .short = Univer­sität
    .short-gender = f
card-mandras-palace = Mandras-Palast
    .short = Palast
    .short-gender = m
card-obelisk-of-the-crescent = Halbmond­obelisk
    .short = Obelisk
    .short-gender = m
card-opaleyes-watch = Opalauges Warte
    .short = Warte
    .short-gender = f
card-shrine-of-the-elder-tree = Schrein des Alten Baums
    .short = Schrein
    .short-gender = m
card-silva-forum = Silva-Forum
    .short = Forum
    .short-gender = n
card-sky-baths = Himmels­therme
    .short = Therme
    .short-gender = f
card-starloom = Sternen­webstuhl
    .short = Webstuhl
    .short-gender = m
card-statue-of-the-bondmaker = Statue des Bund­stifters
    .short = Statue
    .short-gender = f
card-caterinas-grotto = Caterinas Grotte
    .short = Grotte
    .short-gender = f
card-eraflage-vineyard = Weingut Eraflage
    .short = Weingut
    .short-gender = n
card-estival-festival = Sommer­fest
    .short = Fest
    .short-gender = n
card-hollow-hill = Hohler Hügel
    .short = Hügel
    .short-gender = m
card-masons-guild = Maurer­gilde
    .short = Gilde
    .short-gender = f
card-petal-promenade = Blüten­promenade
    .short = Promenade
    .short-gender = f
card-prism-forge = Prismen­schmiede
    .short = Schmiede
    .short-gender = f
card-shrine-of-the-windseed = Windsaat­schrein
    .short = Schrein
    .short-gender = m
card-southern-semaphore = Südlicher Signalturm
    .short = Signal­turm
    .short-gender = m
card-treasury-at-okaver = Schatzhaus von Okaver
    .short = Schatz­haus
    .short-gender = n
several-of = Gebäude „{ $card }“
rank-master-architect = Meisterarchitekt
rank-town-planner = Stadtplaner
rank-engineer = Ingenieur
rank-carpenter = Zimmerer
rank-builders-apprentice = Baulehrling
rank-aspiring-architect = Angehender Architekt

## Abilities

scores-also = Dazu { $sentence }
scores-if-so = Wenn ja, dazu { $sentence }
and-then = Danach: { CAPITAL($rest) }.
scores-nothing = Keine Punkte.
when-scoring = { "" }
    .if = { $rest }, falls { $conditions }
when-built = beim Bau
when-other-built = wenn du ein anderes Gebäude baust
when-neighbour-built = nach einer Runde, in der ein Nachbar baut
when-named = wenn ein Rohstoff angesagt wird
when-round-end = nach jeder Runde
when-resource-bought = wenn du für einen anderen Rohstoff zahlst
when-chest-filled = wenn deine Truhe voll wird
who-rivals = jeder Gegner
    .dative = jedem Gegner
coloured-building = { LIST(FORM($value, of: "strong"), type: "or") } Gebäude
if-where = es { $value } steht
if-beside = daneben ein { coloured-building } steht
if-not-beside = daneben kein { coloured-building } steht
if-in-lines = in seiner Reihe oder Spalte ein { coloured-building } steht
if-not-in-lines = in seiner Reihe und Spalte kein { coloured-building } steht
if-in-town = du ein { coloured-building } hast
if-not-in-town = du kein { coloured-building } hast
if-alike = ein gleiches { word-either } steht
if-none-alike = kein gleiches { word-either } steht
word-either = { $value_id ->
    [lines] in seiner Reihe oder Spalte
   *[other] { $value }
}
if-at-least = du mindestens { $value } davon hast
if-at-most = du höchstens { $value } davon hast
if-fed = { $value ->
    [true] das Gebäude ernährt wird
   *[false] das Gebäude nicht ernährt wird
}
if-fed-beside = { $value ->
    [1] daneben eine ernährte Hütte steht
   *[other] daneben mindestens { $value } ernährte Hütten stehen
}
if-more-than-neighbour = { $value ->
    [true] du mehr davon hast als dein rechter Nachbar
   *[false] du nicht mehr davon hast als dein rechter Nachbar
}
if-new = ein neues Gebäude { LIST($value, type: "or") } ist
if-resource = der Rohstoff { LIST($value, type: "or") } ist
if-foreign = { $value ->
    [true] du ihn nicht angesagt hast
   *[false] du ihn angesagt hast
}
if-held = { $value ->
    [true] dieser Rohstoff auf diesem Gebäude liegt
   *[false] dieser Rohstoff nicht auf diesem Gebäude liegt
}
if-coins = { $value ->
    [0] du keine Münzen hast
    [one] du genau { $value } Münze hast
   *[other] du genau { $value } Münzen hast
}
if-coins-unlike = { $value_id ->
    [blue] du mehr oder weniger Münzen als Hütten hast
   *[other] du mehr oder weniger Münzen als { LIST(FORM($value, of: "weak"), type: "or") } Gebäude hast
}
if-as-rich-as-neighbour = { $value ->
    [true] dein rechter Nachbar nicht mehr Münzen hat als du
   *[false] dein rechter Nachbar mehr Münzen hat als du
}
amount-vp = { $value ->
    [one] { $value } Punkt
   *[other] { $value } Punkte
}
amount-vp-by-number = insgesamt { LIST($value, type: "comma") } Punkte für 1, 2 usw. dieser Gebäude
amount-vp-by-order = { LIST($value, type: "comma") } Punkte als dein erstes, zweites … Gebäude
amount-vp-by-place = { LIST($value, type: "comma") } Punkte, wenn deine Stadt als erste, zweite … fertig wird
amount-coins = { $value ->
    [one] { $value } Münze
   *[other] { $value } Münzen
}
gain-vp = { $amount }
gain-vp-by-number = { $amount }
gain-vp-by-order = { $amount }
gain-vp-by-place = { $amount }
lose-vp = −{ $amount }
lose-coins = { $value ->
    [9] verliere alle deine Münzen
   *[other] verliere { $amount }
}
chosen-points = erhalte { $amount }
offer-priced = { $price } zahlen: { CAPITAL($effects) }
change-feeds = { $value ->
    [one] ernährt { $value } beliebige Hütte in deiner Stadt
   *[other] ernährt { $value } beliebige Hütten in deiner Stadt
}
change-feeds-groups = { $value ->
    [1] ernährt eine zusammenhängende Gruppe von Hütten
   *[other] ernährt { $value } zusammenhängende Gruppen von Hütten
}
change-feeds-where = ernährt die Hütten { $value }
change-eats = es braucht Nahrung wie eine Hütte
change-cottages = { $value ->
    [one] es zählt für andere Gebäude als { $value } Hütte
   *[other] es zählt für andere Gebäude als { $value } Hütten
}
change-unfed-score = deine hungrigen Hütten punkten wie ernährte
change-waives-empty = deine leeren Felder kosten nichts
change-anywhere = es darf auf jedes leere Feld
change-all-anywhere = deine späteren Gebäude dürfen auf jedes leere Feld
change-exchanges = markiere einen Rohstoff: Sagen andere ihn an, leg einen beliebigen
change-bars = markiere einen Rohstoff: Du darfst ihn nie mehr ansagen
change-wild = es gilt ab der nächsten Runde in deinen Mustern als beliebiger Würfel
change-stores = { $value ->
    [one] lagert oder tauscht { $value } Würfel, den andere ansagen
   *[other] lagert oder tauscht { $value } Würfel, die andere ansagen
}
change-shelters = jede deiner Hütten fasst 1 Würfel, den andere ansagen
change-skips-naming = du sagst nichts mehr an, solange andere mitspielen
change-chest = deine Truhe fasst { $value } mehr
change-coin-points = jede deiner Münzen bringt { $value } mehr
change-coin-feeds = { $value ->
    [one] eine Münze kann am Ende { $value } beliebige Hütte ernähren
   *[other] eine Münze kann am Ende { $value } beliebige Hütten ernähren
}
change-coin-feeds-line = eine Münze kann am Ende eine Reihe oder Spalte ernähren
change-price = es kostet { amount-coins }
change-unpaid = zahlst du nicht, baust du das { FORM($value, of: "weak") } Gebäude
change-sells = { $value ->
    [one] beginnt mit { $value } Würfel deiner Wahl: Sagen andere ihn an, darfst du ihn für eine Münze verkaufen und legst keinen
   *[other] beginnt mit { $value } Würfeln deiner Wahl: Sagen andere einen davon an, darfst du ihn für eine Münze verkaufen und legst keinen
}
change-offers = { $value ->
    [one] lagert { $value } Würfel, den andere ansagen: Ein Gegner darf ihn als Baumeister nehmen und erhält eine Münze
   *[other] lagert { $value } Würfel, die andere ansagen: Ein Gegner darf als Baumeister einen nehmen und erhält eine Münze
}
change-second-cube = sagen andere einen Rohstoff an, darfst du einen zweiten Würfel davon legen und erhältst eine Münze
change-shares-cubes = zwei verschiedene Muster dürfen sich einmal pro Runde Würfel teilen
needs-coins = Zum Bau brauchst du { amount-coins }.
do-free-building = { $amount ->
    [none] { one-building }
   *[other] { several-buildings }
}
one-building = { $colours_id ->
    [none] setze gratis ein Gebäude auf ein leeres Feld
    [blue] setze gratis eine Hütte auf ein leeres Feld
   *[other] setze gratis ein { LIST(FORM($colours, of: "strong"), type: "or") } Gebäude auf ein leeres Feld
}
several-buildings = { $colours_id ->
    [none] setze ein Gebäude dazu
   *[other] setze ein { LIST(FORM($colours, of: "strong"), type: "or") } Gebäude dazu
}{ $amount ->
    [1] { "" }
   *[other] , bis zu { $amount }-mal, keins doppelt
}
do-free-cube = leg einen Würfel deiner Wahl
do-replace = { $colours_id ->
    [none] ersetze bis zu { $amount } deiner Gebäude durch andere
   *[other] ersetze bis zu { $amount } deiner Gebäude durch { LIST(FORM($colours, of: "weak"), type: "or") }
}
do-reserve = { $colours_id ->
    [none] reserviere { reserved-cards }
   *[other] reserviere { reserved-cards } ({ LIST($colours, type: "or") })
}: Baut ein Nachbar so eins, erhältst du es auch
reserved-cards = { $amount } Gebäude
do-bury-coins = leg Münzen aus ({ $where }); ein Gebäude dort gewinnt seine Münze
do-lay-coins = { $amount ->
    [one] leg { $amount } Münze aus: Der nächste Würfel, den andere ansagen, muss darauf und gewinnt sie
   *[other] leg { $amount } Münzen aus: Würfel, die andere ansagen, müssen darauf und gewinnen sie
}
per-cottages = { $every ->
    [1] pro Hütte
   *[other] für je { $every } Hütten
} { counted-where }
per-fed-cottages = { $every ->
    [1] für jede ernährte Hütte
   *[other] für je { $every } ernährte Hütten
} { counted-where }
per-unfed-cottages = { $every ->
    [1] für jede hungrige Hütte
   *[other] für je { $every } hungrige Hütten
} { counted-where }
per-alike = { $every ->
    [1] pro Gebäude dieser Art
   *[other] für je { $every } Gebäude dieser Art
} { counted-where }
per-buildings = { $every ->
    [1] für jedes { counted-colours }Gebäude
   *[other] für je { $every } { counted-colours }Gebäude
} { counted-where }
per-empty = { $every ->
    [1] für jedes leere Feld
   *[other] für je { $every } leere Felder
} { counted-where }
per-colours = { $every ->
    [1] pro Farbe
   *[other] für je { $every } verschiedene Farben
} { counted-where }
per-other-colours = { $every ->
    [1] für jede andere Farbe
   *[other] für je { $every } andere Farben
} { counted-where }
per-missing-colours = { $every ->
    [1] für jede fehlende Farbe
   *[other] für je { $every } fehlende Farben
} { counted-where }
per-largest-group = { $every ->
    [1] pro Gebäude
   *[other] für je { $every } Gebäude
} in deiner größten einfarbigen Gruppe
per-commonest = { $every ->
    [1] pro Gebäude
   *[other] für je { $every } Gebäude
} der häufigsten Farbe { counted-where }
per-stored = { $every ->
    [1] pro Würfel
   *[other] für je { $every } Würfel
} darauf
per-kinds = { $every ->
    [1] pro Art unter den anderen Gebäuden
   *[other] für je { $every } Arten unter den anderen Gebäuden
} { counted-where }
per-sets = { $every ->
    [1] pro Gebäudeart, von der
   *[other] für je { $every } Gebäudearten, von denen
} du mindestens { $amount } hast
counted-where = { $where_id ->
    [none] in deiner Stadt
   *[other] { $where }
}
counted-colours = { $colours_id ->
    [none] { "" }
   *[other] { LIST(FORM($colours, of: "weak"), type: "or") }{ " " }
}
word-corner = in einer Ecke
word-edge = am Rand
word-centre = auf den 4 Mittelfeldern
word-beside = daneben
word-around = auf den 8 Feldern ringsum
word-row = in seiner Reihe
word-column = in seiner Spalte
word-lines = in seiner Reihe und Spalte
word-best-line = entweder in seiner Reihe oder in seiner Spalte
word-blue = { colour-blue }
    .strong = blaues
    .weak = blaue
word-red = { colour-red }
    .strong = rotes
    .weak = rote
word-grey = { colour-grey }
    .strong = graues
    .weak = graue
word-orange = { colour-orange }
    .strong = oranges
    .weak = orange
word-green = { colour-green }
    .strong = grünes
    .weak = grüne
word-yellow = { colour-yellow }
    .strong = gelbes
    .weak = gelbe
word-black = { colour-black }
    .strong = schwarzes
    .weak = schwarze
word-monument = monumental
    .strong = monumentales
    .weak = monumentale
word-wood = { resource-wood }
word-wheat = { resource-wheat }
word-brick = { resource-brick }
word-glass = { resource-glass }
word-stone = { resource-stone }

## Events

event-setup = Im Spiel: { $cards }.
event-keep = { $seat } behält „{ $monument }“.
event-name = Runde { $round }: { $seat } sagt { $resource } an.
event-choose = Runde { $round }: { $seat } wählt { $resource }.
event-card = Runde { $round }: Die Karte zeigt { $resource }.
event-free = Runde { $round } ist frei: Alle wählen ihren Rohstoff selbst.
event-shuffle = Die Rohstoffkarten werden neu gemischt.
event-complete = { $points ->
    [one] { $seat } vollendet die Stadt mit { $points } Punkt.
   *[other] { $seat } vollendet die Stadt mit { $points } Punkten.
}
event-earn = { $points ->
    [one] { $seat } erhält { $points } Punkt durch { the-card-accusative }.
   *[other] { $seat } erhält { $points } Punkte durch { the-card-accusative }.
}
event-forfeit = { $points ->
    [one] { $seat } verliert { $points } Punkt durch { the-card-accusative }.
   *[other] { $seat } verliert { $points } Punkte durch { the-card-accusative }.
}
event-deeds = { $seat } { $deeds }.
event-coins-won = { $seat } erhält { coins }.
event-coins-spent = { $seat } zahlt { coins }.
event-coins-both = { $seat } zahlt { $spent } und erhält { $won }.
event-fetch = { $seat } nimmt { $resource } aus { the-card-dative } von { $rival } und legt den Würfel auf { $square }.
event-sow = { $seat } sät einen Samen auf { $square }.
event-sprout = { $seat } baut auf dem Samen.
event-tree = Der Samen von { $seat } wächst zum Baum.
deed-place = legt { $resource } auf { $square }
deed-cavern = legt { $resource } in die Höhle
deed-mark = markiert { the-card-accusative } auf { $square } mit { $resource }
deed-store = lagert { $resource } in { the-card-dative } auf { $square }
deed-build = baut { $card } auf { $square }
deed-receive = erhält { $card } auf { $square }
deed-replace = ersetzt { the-old } auf { $square } durch { $card }
deed-marked = { $deed } (markiert mit { $resource })
deed-reserve = reserviert { $cards }
deed-sell = verkauft { $resource } aus { the-card-dative } auf { $square }
deed-stock = legt { $resources } in { the-card-accusative } auf { $square }
deed-stocked = { $deed } (mit { $resources })
deed-lay = legt Münzen auf { $squares }
ending-solo = { $points ->
    [one] Die Stadt ist mit { $points } Punkt vollendet: { $rank }.
   *[other] Die Stadt ist mit { $points } Punkten vollendet: { $rank }.
}
ending-complete = Alle Städte sind vollendet.
ending-fewer-turns = { ending-complete } Beim Gleichstand ({ $points }) gewinnt, wer seltener Baumeister war.
ending-fewer-empty = { ending-complete } Beim Gleichstand ({ $points }) gewinnt, wer weniger leere Felder hat.
ending-more-cottages = { ending-complete } Beim Gleichstand ({ $points }) gewinnt, wer mehr Hütten hat.
ending-shared = { ending-complete } Nichts löst den Gleichstand ({ $points }) auf: Der Sieg wird geteilt.
part-monument = Monument
part-empty-squares = Leere Felder
part-head-start = Vorsprung
part-coins = Münzen
part-tree = Baum

## Decisions

decide-card = { $count ->
    [one] Wähle die Rohstoffkarte.
   *[other] Wähle eine der { in-words } Rohstoffkarten.
}
decide-name = Du bist Baumeister: Sag einen Rohstoff an.
decide-keep = Behalte eins deiner { in-words } Monumente.
decide-end = Du kannst nichts bauen. Beende deine Runde.
decide-full = Deine Stadt ist voll: Bau, um Platz zu schaffen, oder vollende sie.
decide-build = Bau aus einem fertigen Muster oder heb es für später auf.
decide-site = Wähle ein Feld für { your-card-accusative }.
decide-bar = Markiere { your-card-accusative } mit einem Rohstoff, den du nie mehr ansagen wirst.
decide-exchange = Markiere { your-card-accusative } mit einem Rohstoff, den du tauschst, wenn andere ihn ansagen.
decide-replace = { your-source } ersetzt Gebäude: Wähle eine Karte, dann ein Gebäude (noch { $left }).
decide-gain = { your-source } schenkt dir ein Gebäude: Wähle die Karte, dann ein Feld.
decide-reserve = { your-source } reserviert Gebäude: Wähle eine Karte (noch { $left }).
decide-receive = { your-source } bringt dir { $cards }: Wähle ein leeres Feld.
decide-free-cube = { your-card } schenkt dir einen Würfel: Wähle einen Rohstoff und ein leeres Feld.
decide-free = Freie Runde: Wähle einen Rohstoff und ein leeres Feld.
decide-take = Leg { $resource } auf ein leeres Feld.
    .or-store = Leg { $resource } auf ein leeres Feld oder nutze: { LIST($stores, type: "or") }.
    .or-exchange = Leg { $resource } auf ein leeres Feld oder wähle dank { the-card-dative } einen anderen Rohstoff.
    .or-both = Leg { $resource } auf ein leeres Feld, wähle dank { the-card-dative } einen anderen Rohstoff oder nutze: { LIST($stores, type: "or") }.
    .or-buy = Leg { $resource } auf ein leeres Feld oder zahle { coins } für einen anderen Rohstoff.
    .or-buy-or-store = Leg { $resource }, zahle { coins } für einen anderen Rohstoff oder nutze: { LIST($stores, type: "or") }.
    .on-a-coin = Leg { $resource } auf ein Feld mit Münze.
    .on-a-coin-or-buy = Leg { $resource } auf ein Feld mit Münze oder zahle { coins } für einen anderen Rohstoff dort.
cavern-noun = Höhle
decide-name-or-fetch = Sag einen Rohstoff für alle an. Vorher darfst du einen Würfel eines Gegners nehmen und erhältst eine Münze.
decide-second-cube = Du darfst noch einmal { $resource } legen und erhältst dafür eine Münze.
decide-stock = { your-card } verkauft Rohstoffe, wenn andere sie ansagen: Wähle einen (noch { $left }).
decide-lay = Leg für { your-card-accusative } eine Münze auf ein leeres Feld (noch { $left }).
decide-pay = Zahle { coins } für { the-card-accusative } oder bau stattdessen { $other }.
decide-accept = { your-card } macht dir ein Angebot. Nimm es an oder verzichte.
decide-buy-building = { your-card } verkauft Gebäude für je { coins }: Wähle eine Karte, dann ein Feld.
decide-take-building = { your-card } bietet dir gratis ein Gebäude: Wähle ein Feld oder lehne ab.
decide-sow = Säe deinen Samen auf ein beliebiges Feld.
decide-sprout = Du hast auf deinem Samen gebaut: Du darfst gratis einen beliebigen Würfel legen.

## Moves

warning-full = Deine Stadt ist voll, also endet damit deine Partie. Du könntest { LIST($cards, type: "or") } bauen und weiterspielen.
move-name = { $resource } ansagen
move-place = { $resource } auf { $square } legen
move-store = { $resource } in { the-card-dative } auf { $square } lagern
move-swap = { $old } gegen { $resource } aus { the-card-dative } auf { $square } tauschen
move-cavern = { $resource } in die Höhle legen
move-site = { $card } auf { $square } setzen
move-mark = { $card } mit { $resource } markieren
move-replace = { $old } auf { $square } durch { $card } ersetzen
move-gain = { CAPITAL($card) } auf { $square } setzen
move-reserve = { CAPITAL($card) } reservieren
move-keep = „{ $monument }“ behalten
move-build = { CAPITAL($card) } aus { $squares } bauen
move-stop-replacing = Nichts mehr ersetzen
move-end-round = Runde beenden
move-finish = Stadt vollenden
move-buy = { coins } zahlen und { $resource } auf { $square } legen
move-build-unpaid = { CAPITAL($other) } aus { $squares } bauen, da du { $card } nicht bezahlen kannst
move-lay = Münze auf { $square } legen
move-stock = { $resource } in { the-card-accusative } legen
move-sell = { $resource } aus { the-card-dative } auf { $square } verkaufen
move-fetch = { $resource } von { $rival } nehmen und auf { $square } legen
move-pay = { coins } für { the-card-accusative } zahlen
move-unpaid = Stattdessen { $other } bauen
move-no-building = { $more ->
    [true] Keine weiteren Gebäude
   *[false] Kein Gebäude
}
move-decline = Verzichten
move-sow = Samen auf { $square } säen
move-no-cube = Kein Extrawürfel

## Refusals

refuse-not-face-up = Keine Karte dieses Rohstoffs liegt offen (TT-124).
refuse-barred = Dieser Rohstoff markiert eine deiner Banken (TT-75).
refuse-site = Ein Gebäude kommt auf ein Feld, auf dem einer seiner Würfel lag (TT-60, TT-62).
refuse-mark = Dieser Rohstoff markiert schon eine andere deiner Banken (TT-75).
refuse-replace = Ein gewöhnliches Gebäude wird einmal durch eine andere verfügbare Farbe ersetzt (TT-80, TT-84).
refuse-gain = Dieses Feld ist nicht leer.
refuse-not-on-offer = Diese Karte steht nicht zur Wahl (TT-149).
refuse-keep = Dieses Monument hast du nicht bekommen (TT-53).
refuse-barred-free = Dieser Rohstoff markiert eine deiner Banken (TT-130).
refuse-own-cube = Einen selbst gewählten Würfel musst du legen (TT-73).
refuse-cavern = Du hast keinen Platz in einer Höhle (TT-121).
refuse-swap = Ein Tausch holt einen anderen Rohstoff aus einem Lagerhaus (TT-78).
refuse-store = Kein Gebäude auf diesem Feld hat Platz für einen Würfel (TT-78, TT-79).
refuse-build-early = Nimm erst den Würfel und bau dann (TT-57).
refuse-second-monument = Ein Monument wird nur einmal gebaut (TT-58).
refuse-sixth-bank = Eine Stadt hat höchstens fünf Banken (TT-75).
refuse-taken = { $square } ist nicht leer (TT-55).
refuse-other-cube = Du musst { $resource } legen (TT-55).
refuse-card = { CAPITAL($card) } kannst du nicht bauen (TT-58).
refuse-pattern = Auf diesen Feldern liegt nicht das Muster für { $card } (TT-59).
refuse-in-solo = „{ $card }“ gibt es im Solospiel nicht; wähle eine andere Karte.
refuse-fetch = Einmal pro Zug darf ein Baumeister mit zwei leeren Feldern vor dem Ansagen einen Würfel nehmen, den ein aktiver Gegner anbietet (TT-221).
refuse-off-coin = Ein Würfel, den andere angesagt haben, muss auf eine deiner Münzen (TT-235).
refuse-on-coin = Ein selbst gewählter Würfel darf nur auf eine Münze, wenn kein anderes Feld leer ist (TT-235).
refuse-sell = Kein Gebäude auf diesem Feld kann diesen Würfel verkaufen, oder du hast ihn selbst angesagt (TT-220).
refuse-price = Du hast zu wenige Münzen für { $card } (TT-207, TT-208).

## Hints

horizon = { $rounds ->
    [none] am Ende
   *[other] in { $rounds } Runden
}
measure-build = { $rounds ->
    [none] bis zum Ende baust du { $card }
   *[other] binnen { $rounds } Runden baust du { $card }
}
measure-unfed = { horizon } hungert eine deiner Hütten
measure-score = { horizon } bringt deine Stadt { $amount } Punkte
measure-buildings = { horizon } hast du { $amount } Gebäude
measure-rival = { horizon } hat der führende Gegner { $amount } Punkte
measure-coins = { horizon } hast du { $amount } Münzen
measure-full = binnen { $rounds } Runden ist deine Stadt voll
measure-free = in { $rounds } Runden hast du { $amount } freie Felder
measure-short = { $count ->
    [one] danach fehlt dir ein Würfel für { $card }
   *[other] danach fehlen dir { in-words } Würfel für { $card }
}
measure-size = dieses Monument braucht { $amount } Würfel
measure-score-now = damit steht deine Stadt bei { $amount }
measure-room = so bleiben { $amount } Plätze für ein Muster
your-monument = dein Monument

## The scorer

number-stored = die darauf gelagerten Würfel
number-order = die Zahl deiner Gebäude direkt nach dem Bau
number-place = als wievielte deine Stadt fertig war
number-earned = die im Spiel damit gewonnenen oder verlorenen Punkte
scorer-no-neighbour = Deine { $cards } wurden gewertet, als hätte dein rechter Nachbar genauso viele. Ergänze zum Vergleich eine Zeile wie „{ $example }“.
scorer-banks = Die Stadt hat { $count } { $cards }, erlaubt sind aber nur fünf: eine pro Rohstoff.
scorer-two-monuments = Die Stadt hat zwei Monumente, { $both }, aber man baut nur eins.
scorer-two-of-a-colour = Die Stadt hat zwei verschiedene Gebäude einer Farbe ({ $colour }), { $both }, aber eine Partie nutzt nur eine Karte pro Farbe.
scorer-needless-number = { $building } braucht keine Zahl; entferne die { $number }.
scorer-number-too-many = { $building } hat eine Zahl zu viel; entferne die { $number }.
scorer-two-places = { $both } nennen verschiedene Plätze beim Fertigwerden.
scorer-needs-number = { $building } braucht eine Zahl von { $least } bis { $most } ({ $meaning }). Schreib es wie „{ $example }“.
scorer-shape = Eine Stadt hat 4 Reihen mit je 4 Feldern, durch Kommas getrennt, mit . für ein Feld ohne Gebäude.
scorer-building = { $card } ({ $square })
scorer-too-long = Das ist zu lang für eine Stadt. { scorer-shape }
scorer-neighbour-twice = Zeile { $line } nennt dieselben Gebäude des Nachbarn ein zweites Mal.
scorer-neighbour-number = Zeile { $line } braucht eine Zahl von 0 bis { $most }, wie „{ $example }“.
scorer-no-town = Hier steht keine Stadt. { scorer-shape }
scorer-rows = { $count ->
    [one] Die Stadt hat { $count } Reihe. { scorer-shape }
   *[other] Die Stadt hat { $count } Reihen. { scorer-shape }
}
scorer-row = { $count ->
    [one] Reihe { $row } (Zeile { $line }) hat { $count } Feld. { scorer-shape }
   *[other] Reihe { $row } (Zeile { $line }) hat { $count } Felder. { scorer-shape }
}
scorer-last-empty = Reihe { $row } (Zeile { $line }) hat { $count } Felder, darum gilt das letzte als leer.
scorer-unclear-rows = Es gibt { $count } Reihen, und es ist unklar, welche zur Stadt gehören. Schreib . in ihre leeren Felder oder entferne die anderen Reihen.
scorer-unclear-columns = Es gibt { $count } Spalten, und es ist unklar, welche zur Stadt gehören. Schreib . in ihre leeren Felder oder entferne die anderen Spalten.
scorer-unknown = Es gibt kein Gebäude namens { $typed } ({ $square }). Am ähnlichsten ist { $nearest }.
scorer-square = Reihe { $row }, Spalte { $column }
scorer-coins-number = Zeile { $line } braucht eine Zahl von 0 bis { $most }, wie „{ $example }“.
scorer-coins-twice = Zeile { $line } nennt dieselben Münzen ein zweites Mal.
scorer-chest = Die Stadt hat { $count } Münzen, aber ihre Truhe fasst nur { $most }.
scorer-needs-coins = Ergänze für Gebäude aus Fortune eine Zeile wie „{ $example }“.
scorer-no-neighbour-coins = Deine { $cards } wurden gewertet, als hätte dein rechter Nachbar mehr Münzen. Ergänze zum Vergleich eine Zeile wie „{ $example }“.
scorer-paid = Die beste Ernährung kostet { coins }.
scorer-coins = Münzen in deiner Truhe
scorer-neighbour-coins = Münzen deines rechten Nachbarn
scorer-two-seeds = Die Stadt hat zwei Samen, auf { $both }, aber man sät nur einen.
scorer-choose = Wählen …
scorer-palette = Gebäude
scorer-sums = Wertung
scorer-again = Neu werten
scorer-total = Summe
scorer-unanswered = Die Summe hängt von etwas ab, das nur du weißt:
scorer-alone = Ich habe allein gespielt
scorer-clear = Stadt leeren
scorer-brush = Zum Setzen oder Entfernen tippen: <b>{ $card }</b>
scorer-number = { $card } auf { $square }: { $meaning }
scorer-neighbour = { $cards } deines rechten Nachbarn

## House rules

content-deck-offer = { $path } muss mindestens { $other } Karten enthalten.
content-deck-discards = { $path } muss größer sein als { $other }.
content-monuments = { $path } muss { $count } enthalten: { $other } pro Person bei { $players } Spielern.
content-solo-monuments = { $path } muss { $other } für das Solospiel enthalten.
content-colour = { $path } muss eine Karte enthalten, die { $colour } ist und im Solospiel vorkommt.
content-name = { $path } braucht eine andere ID und einen anderen Namen als { $other }.
content-name-of-a-square = { $path } braucht eine ID und einen Namen, die keinem Feld gleichen.
content-pattern-letters = { $path } darf nur { $signs } enthalten.
content-pattern-cubes = { $path } muss 1 bis 6 Würfel haben.
content-pattern-rows = { $path } muss bis zu 4 gleich lange Reihen mit bis zu 4 Feldern haben.
content-pattern-edges = { $path } muss an jedem Rand einen Würfel haben.
content-needs-neighbours = { $path } muss false sein, da `{ $key }` Nachbarn braucht.
content-mark-and-store = { $path } kann ein Gebäude nicht zugleich markieren und Würfel darauf lagern.
content-stores = { $path } darf insgesamt { $most } Würfel lagern.
content-cottages-twice = { $path } darf `cottages` nur einmal haben.
content-eats = { $path } braucht kein `eats`, da eine Hütte ohnehin Nahrung braucht.
content-by-order = { $path } darf `vp-by-order` bei der Wertung nur als Monument haben; nutze es bei `built`.
content-fed = { $path } darf `fed` nur auf einer Karte haben, die blau ist oder `eats` oder `cottages` hat.
content-stored = { $path } darf `stored` nur auf einer Karte mit `stores` zählen.
content-held = { $path } darf `held` nur auf einer Karte haben, die markiert wird oder Würfel hält.
content-needs-fortune = { $path } braucht das Modul Fortune, ebenso wie Münzen, `pay`, `may` und `who`.
content-holds-twice = { $path } darf Würfel nur auf eine Art halten: als Markierung, mit `stores`, `sells` oder `offers`.
content-twice-over = { $path } darf `{ $key }` nur einmal haben.
content-unpaid = { $path } darf `unpaid` nur bei einem gewöhnlichen Gebäude mit `price` haben, und nur für eine andere Farbe.
fault-loss = muss mindestens 1 Punkt kosten
fault-series = kann mit `{ $word }` weder `per` noch eine weitere Menge haben
fault-off = kann `{ $word }` nicht ausschalten: Lass es weg
fault-conditional = kann kein `if` haben, da `{ $word }` feststeht, bevor ein Gebäude ein Feld hat
fault-uncountable = kann `per` nicht mit `{ $word }` haben, nur mit { LIST($words, type: "or") }
fault-free-monument = kann kein Monument bringen
fault-both-ways = kann nicht zugleich Münzen bringen und kosten
fault-refill = kann keine Münzen bringen, wenn die Truhe eben voll wurde
fault-rivals = darf Gegnern nur Münzen geben und braucht mit `who` also nur `gain`
fault-choice = ist freiwillig und kann darum Punkte und Münzen bringen, aber keine abziehen: Nimm `pay`
fault-best-line = kann in `best-line` keine Münzen legen
field-game = Partie
field-empty-square = Punkte pro leeres Feld
field-monuments-dealt = Ausgeteilte Monumente
field-cavern = Platz in der Höhle
field-solo-offer = Offene Karten im Solospiel
field-town-hall-discards = Weggelegte Karten im Rathaus-Modus
field-free-round-every = Freie Runde alle
field-lowest-rank = Niedrigster Rang
field-deck = Stapel
field-wood = Holz
field-wheat = Weizen
field-brick = Ziegel
field-glass = Glas
field-stone = Stein
field-ranks = Ränge
field-least = Mindestpunkte
field-buildings = Gebäude
field-monuments = Monumente
field-name = Name
field-pattern = Muster
field-solo = Im Solospiel dabei
field-first-play = In der ersten Partie
field-colour = Farbe
field-blue = Blau
field-red = Rot
field-grey = Grau
field-orange = Orange
field-green = Grün
field-yellow = Gelb
field-black = Schwarz
field-monument = Monument
field-scoring = Bei der Wertung
field-built = Beim Bau
field-other-built = Wenn du ein anderes baust
field-neighbour-built = Wenn ein Nachbar baut
field-named = Wenn ein Rohstoff angesagt wird
field-round-end = Nach jeder Runde
field-where = Wo
field-corner = In einer Ecke
field-edge = Am Rand
field-centre = In der Mitte
field-beside = Daneben
field-around = Ringsum
field-row = In seiner Reihe
field-column = In seiner Spalte
field-lines = In seiner Reihe oder Spalte
field-best-line = In der besseren von Reihe und Spalte
field-not-beside = Nicht daneben
field-in-lines = In seiner Reihe oder Spalte
field-not-in-lines = Nicht in seiner Reihe oder Spalte
field-in-town = In der Stadt
field-not-in-town = Nicht in der Stadt
field-alike = Gleicher Art
field-none-alike = Keins gleicher Art
field-at-least = Mindestens so viele davon
field-at-most = Höchstens so viele davon
field-fed = Es wird ernährt
field-fed-beside = Ernährte Hütten daneben
field-more-than-neighbour = Mehr als der rechte Nachbar
field-new = Das neue Gebäude
field-resource = Der Rohstoff
field-foreign = Von anderen angesagt
field-held = Der Rohstoff liegt darauf
field-vp = Punkte
field-vp-by-number = Gesamtpunkte nach Anzahl
field-vp-by-order = Punkte nach Baureihenfolge
field-vp-by-place = Punkte nach Fertigwerden
field-feeds = Ernährt
field-feeds-groups = Ernährt Gruppen
field-feeds-where = Ernährt alle
field-eats = Braucht Nahrung
field-cottages = Hütten
field-unfed-score = Hungrige Hütten punkten
field-waives-empty = Leere Felder kosten nichts
field-anywhere = Darf überallhin
field-all-anywhere = Spätere Gebäude dürfen überallhin
field-exchanges = Tauscht einen Rohstoff
field-bars = Sperrt einen Rohstoff
field-wild = Gilt als beliebiger Würfel
field-stores = Lagert
field-shelters = Hütten fassen einen Würfel
field-skips-naming = Der Hammer überspringt dich
field-colours = Farben
field-amount = Wie viele
field-free-building = Gratisgebäude
field-free-cube = Gratiswürfel
field-replace = Gebäude ersetzen
field-reserve = Gebäude reservieren
field-fed-cottages = Ernährte Hütten
field-unfed-cottages = Hungrige Hütten
field-empty = Leere Felder
field-other-colours = Andere Farben
field-missing-colours = Fehlende Farben
field-largest-group = Gebäude der größten Gruppe
field-commonest = Gebäude der häufigsten Farbe
field-stored = Würfel darauf
field-coins = Münzen
field-cards-in-play = Mindestzahl an Münzkarten im Spiel
field-chest = Platz in der Truhe
field-constructions = Bauten für eine Münze
field-resource-price = Preis eines anderen Rohstoffs
field-coin-points = Punkte pro Münze
field-resource-bought = Wenn du für einen Rohstoff zahlst
field-chest-filled = Wenn deine Truhe voll wird
field-rivals = Jeder Gegner
field-coins-unlike = Münzzahl weicht ab von
field-as-rich-as-neighbour = So viele Münzen wie der rechte Nachbar
field-coin-feeds = Eine Münze ernährt
field-coin-feeds-line = Eine Münze ernährt Reihe oder Spalte
field-price = Preis in Münzen
field-unpaid = Unbezahlt ist es
field-sells = Würfel zum Verkauf
field-offers = Würfel für Gegner
field-second-cube = Zweiter Würfel
field-shares-cubes = Muster teilen Würfel
field-bury-coins = Münzen für Gebäude legen
field-lay-coins = Münzen für Würfel legen
field-kinds = Gebäudearten
field-sets = Arten mit so vielen Gebäuden
field-seeds = Samen
field-tree = Punkte für einen Baum

## The board

actions-cavern =
    Höhle
    In der ganzen Partie fasst sie { $count } der Würfel, die andere ansagen.
actions = Deine Möglichkeiten
actions-how = Zum Bauen wähle, was leuchtet: Würfel oder Karte.
actions-finish = Trotzdem vollenden
actions-swap = <i>Tausch gegen { $resource } auf </i>{ $square }
actions-build = { CAPITAL($card) } bauen
actions-fetch = { $resource } von { $rival } nehmen
actions-fetch-title = Würfel eines Gegners nehmen
building-tip =
    { $card } ({ $colour })
    { $text }
pattern-gap = Lücke
pattern-row = { LIST($cubes, type: "comma") }
pattern-rows = { $rows }; dann { $next }
pattern-spoken = Muster: { $rows }.
building-spoken = { $card }. { $text } { $pattern }
rival-look = Stadt von { $name } ansehen
score-pad = Punkte nach Gebäuden
score-final = Punkte
score-so-far = Punkte, wenn jetzt Schluss wäre
master-builder = Baumeister
belongings-unbuilt = Es wurde nicht gebaut.
belongings-reserved = Reserviert: Du erhältst es, wenn ein Nachbar eins baut.
ranks = Ränge
score-line = { $name } ×{ $count }: { $points }
    .uncounted = { $name }: { $points }
score-turns = Züge als Baumeister: { $count }
town-finished = Diese Stadt ist vollendet. Sie wurde als { ordinal } fertig.
belongings-cavern =
    Höhle
    Sie fasst noch { $count } der Würfel, die andere ansagen. Das spart Felder.
mode-solo = Solo
mode-town-hall = Rathaus
supply = Rohstoffe
supply-setting-up = Aufbau
supply-free = Freie Wahl
supply-barred = Markiert eine deiner Banken.
deck = Rohstoffkarten
deck-offer = Offen
deck-unseen = Danach, in unbekannter Folge
deck-used = Kommen in dieser Folge wieder
supply-round = Runde { $round }
supply-builder =
    Baumeister
    Sagt den Rohstoff an, den alle nehmen.
supply-current = Diese Runde: { $resource }
deck-to-draw = Davon noch vor dem Mischen: { $count }
monument-built = gebaut
monument-unbuilt = ungebaut
monument-yours = deins
monument-secret = Geheimes Monument
cards-in-play = Gebäude im Spiel
town-first = Die erste Stadt
town-yours = Deine Stadt
square-fed = Wird ernährt.
square-unfed = Wird nicht ernährt.
square-holds = Darauf: { LIST($cubes, type: "comma") }.
square-finishes = Vollendet ein Muster: { LIST($cards, type: "comma") }.
square-points = Deine Punkte: { $points }
square-label = { $square }: { $contents }
square-empty = { $square }: leer
square-taken = Dieses Feld ist belegt.
cube-unpick = Diesen Würfel abwählen
cube-pick = Diesen Würfel wählen, der zu { $count } Mustern gehört
    .tip = Dieser Würfel gehört zu { $count } Mustern. Wähle ihn und dann einen weiteren aus demselben Muster.
supply-take = { $resource } nehmen
supply-buy = { coins } für { $resource } zahlen
town-complete = Stadt vollendet
chest =
    Truhe: { $count } von { $room } Münzen
    { coins-earned } { coins-paid }
coins-earned = { $constructions ->
    [one] Jede Runde, in der du baust, bringt eine Münze.
   *[other] { $constructions } Bauten in einer Runde bringen eine Münze.
}
coins-paid = { $price ->
    [one] Für { $price } Münze
   *[other] Für { $price } Münzen
} tauschst du einen Rohstoff, den ein Gegner oder eine Karte ansagt.
chest-food = { $count ->
    [one] { $count } Münze kauft Nahrung und punktet darum nicht.
   *[other] { $count } Münzen kaufen Nahrung und punkten darum nicht.
}
chest-due = Am Ende der Runde kommt eine Münze dazu.
square-coin-laid = Hier liegt eine Münze. Der Würfel, der hierher kommt, gewinnt sie.
square-coin-buried = Hier liegt eine Münze. Das Gebäude, das hier entsteht, gewinnt sie.
square-off-coin = Ein Würfel, den andere angesagt haben, muss auf eine deiner Münzen.
square-on-coin = Diese Münze wartet auf einen Würfel, den andere ansagen.
square-coins = Deine Münzen: { $coins }
seed = Samen
square-seed = Hier liegt ein Samen. Ein Gebäude darauf bringt einen Gratiswürfel.
square-tree = Der Samen ist ein Baum.

## Summary and tips

summary-goal = Bau auf 16 Feldern die beste Stadt. Jeder Würfel braucht Platz, bis er zum Gebäude wird.
summary-name = Einen Rohstoff ansagen
    .text = Der Baumeister sagt einen von fünf an. Dann wandert der Hammer nach links.
summary-place = Alle legen ihn
    .text = Du musst diesen Würfel auf ein leeres Feld legen, ob du willst oder nicht. Er wird nie verschoben.
summary-match = Ein Muster bilden
    .text = Gedreht oder gespiegelt gilt auch. Räum die Würfel ab und setze das Gebäude auf eins ihrer Felder.
summary-feed = Gebäude zusammenwirken lassen
    .text = Rote Gebäude ernähren blaue, und jede Karte sagt, wie sie punktet. { $name }: { $text }
summary-monument = Dein Monument errichten
    .text = Es ist geheim, und nur du kannst es bauen, ein einziges Mal.
summary-end = Der Platz geht aus
    .text = Eine volle Stadt, die nicht baut, ist vollendet. Jedes Feld ohne Gebäude zählt { $points }.
summary-coins = Münzen verdienen und ausgeben
    .text = { coins-earned } { coins-paid } Jede übrige Münze bringt { $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    }.
summary-seed = Einen Samen säen
    .text = Bau darauf für einen Gratiswürfel. Ist es dein letztes Feld ohne Gebäude, zählt es als Baum { $points }.
tip-start = Bau die Stadt mit den meisten Punkten. Die Partie endet, wenn alle Städte voll sind. Jedes Feld ohne Gebäude zählt dann { $points }.
tip-cards = Leg Würfel im Muster einer Karte, gern gedreht oder gespiegelt, um sie zu bauen. Tippe oder zeig auf eine Karte, um ihre Wertung zu lesen.
tip-food = Hütten punkten nur, wenn sie ernährt werden. Das macht dieses rote Gebäude. Eine durchgestrichene Schale zeigt eine hungrige Hütte.
tip-cavern = Die Höhle nimmt einen unerwünschten Würfel auf, damit er kein Feld belegt. Sie fasst { $count } in der ganzen Partie, aber nie einen, den du angesagt hast.
tip-keep = Behalte ein Monument. Nur du kannst es bauen, ein einziges Mal, und bis dahin sieht es niemand.
tip-name = Du hast den Hammer. Sag einen Rohstoff an, den du brauchst: Alle müssen ihn legen.
tip-card = Wähle eine der Karten. Sie kommt unter den Stapel, also kehren deine Karten in derselben Folge wieder.
tip-take = Leg den Würfel auf ein leeres Feld; dort bleibt er. Beginne Muster am Rand und halte die Mitte frei.
tip-build = Ein Muster ist fertig, und seine Würfel leuchten. Wähle einen, um zu bauen. Das macht alle seine Felder bis auf eins frei.
tip-site = Wähle, wo das Gebäude für immer steht. Jedes Feld zeigt, wie viele Punkte es dort jetzt brächte.
tip-mark = Markiere das neue Gebäude mit einem Rohstoff, am besten mit einem, den du selten brauchst.
tip-guild = Wähle eine Karte und dann das Gebäude, das dazu werden soll. Du darfst auch aufhören.
tip-university = Wähle eine leuchtende Karte und dann ein leeres Feld. Das kostet keine Würfel.
tip-reserve = Reserviere Karten, die deine Nachbarn wohl bauen werden: Dann erhältst du eins gratis.
tip-receive = Ein Nachbar hat etwas gebaut, das du reserviert hast. Setze deins auf ein leeres Feld.
tip-together = Alle spielen gleichzeitig. Die Züge der anderen siehst du am Ende der Runde.
tip-score = Das sind deine Punkte, wenn jetzt Schluss wäre. Felder ohne Gebäude sind mitgezählt.
tip-complete = Eine volle Stadt ist vollendet und setzt aus. Wer zuletzt übrig ist, sagt alle Rohstoffe an.
tip-chest = Deine Truhe fasst { $room } Münzen. { coins-earned } Manche Karten bringen mehr.
tip-buy = Du hast eine Münze. Um einen anderen Rohstoff zu legen, wähle ihn zuerst hier. Behältst du die Münze, punktet sie am Ende.
tip-fetch = Im Laden eines Gegners liegt ein Würfel. Vor dem Ansagen darfst du ihn in deine Stadt legen und erhältst eine Münze.
tip-pay = Ausgegebene Münzen punkten nicht mehr. Jede Taste zeigt, wie viele Punkte sie dir jetzt brächte.
tip-stock = Wähle Rohstoffe, die andere wohl ansagen und die du selten brauchst. Später kannst du sie verkaufen, statt einen Würfel zu legen.
tip-lay = Die nächsten Würfel, die andere ansagen, müssen auf diese Felder. Halte sie also von deinen Mustern fern.
tip-second-cube = Ein zweiter Würfel bringt eine Münze, belegt aber ein Feld.
tip-sow = Der Samen braucht keinen Platz. Bau später darauf für einen Gratiswürfel, oder bebaue alle anderen Felder, dann wird er zum Baum.
tip-sprout = Wähle einen Rohstoff und dann ein Feld. Du darfst sofort damit bauen.

## Printed cards, and the table in words

print-monument = Monument
print-solo = Solo: { $text }
spoken-used = Benutzt, die älteste zuerst
spoken-rank = Dein Rang bisher
spoken-town = Die Stadt von { $seat }
spoken-score = Punkte: { $points } ({ $parts })
spoken-pending = Wartet auf ein Feld: { $card }
spoken-dealt = Zur Auswahl
spoken-monument = { $built ->
    [true] Monument, gebaut
   *[false] Monument, noch nicht gebaut
}
spoken-monument-secret = Das Monument ist geheim.
spoken-rows = Reihe
spoken-row = Reihe { $number }
spoken-column = Spalte { $number }
spoken-price = Kostet { coins }.
spoken-uses = Nutzt die Würfel auf { $squares }.
town-empty = Eine leere Stadt
