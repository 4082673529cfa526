## Abilities

# Effects are orders or main clauses, and conditions have their verb last.
ability = { CAPITAL($clause) }.
ability-label = { CAPITAL($effects) }
ability-none = Keine Wirkung.
ability-when = { FORM($rest, of: "kind") ->
    [condition] { $moment }, { $rest }
   *[other] { $moment }: { CAPITAL($rest) }
}
ability-if = falls { $conditions }: { CAPITAL($rest) }
    .kind = condition
ability-effects = { $effects }
ability-pay = { $own ->
    [true] gib auf Wunsch { $price } ab und { $rest }
   *[false] du darfst { $price } abgeben. Dann gilt: { CAPITAL($rest) }
}
ability-may = { $own ->
    [true] auf Wunsch { $rest }
   *[false] { $rest }, wenn du willst
}
ability-per = { $most ->
    [none] { $effects } { $per }
    [1] { $effects } { $per } (höchstens einmal)
   *[other] { $effects } { $per } (bis zu { $most }-mal)
}
ability-limit = { $rest } ({ $limit })
limit-turn = einmal pro Zug
limit-round = einmal pro Runde
limit-game = einmal pro Partie
ability-gain = { $who ->
    [owner] erhalte { $amounts }
   *[other] { $whom } erhält { $amounts }
}
ability-lose = { $who ->
    [owner] verliere { $amounts }
   *[other] { $whom } verliert { $amounts }
}
ability-steal = nimm { $amounts } von { FORM($whom, of: "dative") }
ability-idle = bewirkt nichts: Ergänze { LIST($keys, type: "or") }
ability-needs-moment = braucht für `{ $word }` ein `when`: { LIST($moments, type: "or") }
ability-wrong-moment = kann `{ $word }` nicht bei { $moment } haben, nur bei { LIST($moments, type: "or") }
ability-only-lasting = kann kein `when` haben, da `{ $word }` immer gilt
ability-never = kann `{ $word }` nicht haben, da kein Zeitpunkt dieses Spiels das erlaubt
ability-needs-detail = braucht `{ $detail }` für `{ $word }`
ability-stray-detail = hat `{ $detail }`, was nicht zu `{ $word }` passt
ability-nothing-to-count = hat `per`, aber keine Menge zum Vervielfachen
ability-steals-from-nobody = braucht zum Stehlen ein `who`: { LIST($targets, type: "or") }
ability-always = immer
ability-free-choice = nichts, aber freiwillig
ability-part =
    .pay = { $amount }
    .gain = erhalte { $amount }
    .lose = verliere { $amount }
    .steal = stiehl { $amount }
field-abilities = Fähigkeiten
field-when = Wann
field-if = Falls
field-may = Freiwillig
field-pay = Zahlen
field-gain = Erhalten
field-lose = Verlieren
field-steal = Stehlen
field-change = Ändern
field-do = Tun
field-with = Mit
field-who = Wer
field-owner = Wer es besitzt
field-per = Pro
field-count = Zählen
field-every = In Gruppen zu
field-most = Höchstens so oft
field-limit = Einmal pro
field-turn = Zug
field-round = Runde
field-game = Partie

## The club

refuse-door = Dieser Club ist nur für Mitglieder. Bitte die Clubleitung um eine Einladung.
refuse-invitation = Dieser Link ist abgelaufen, aufgebraucht oder zurückgezogen. Bitte die Clubleitung um einen neuen.
refuse-banned = Du bist in diesem Club gesperrt.
refuse-not-keeper = Das kann nur die Clubleitung.
refuse-no-member = Dieses Mitglied gibt es nicht.
refuse-no-invitation = Diese Einladung gibt es nicht.
refuse-no-message = Diese Nachricht gibt es nicht.
refuse-link-banned = Dieses Mitglied ist gesperrt. Entsperre es zuerst.
refuse-yourself = Das geht nicht bei dir selbst.
table-keeper-ends = Die Clubleitung beendet die Partie.
table-keeper-unsays = Die Clubleitung löscht eine Nachricht.
table-keeper-link = Der Platz von { $seat } wird mit einem neuen Link der Clubleitung geöffnet.
refuse-removed = Der Gastgeber hat dich von diesem Tisch entfernt.
refuse-unwelcome = An diesem Tisch kannst du nicht Platz nehmen.
refuse-uninvitable = Diese Person kann nicht an diesen Tisch eingeladen werden.
refuse-block-nobody = Dort sitzt niemand, den du blockieren könntest.
refuse-watching = Dieser Link ist nur zum Zuschauen.
refuse-watch-link = Der Gastgeber hat diesen Link erneuert. Frag nach dem neuen.
table-removed = { $seat } entfernt jemanden, und { $bot } spielt auf dem Platz weiter.
table-open-chat = { $on ->
    [true] { $seat } lässt Zuschauer ab jetzt den Chat lesen.
   *[false] { $seat } verbirgt den Chat vor Zuschauern.
}
table-listed = { $on ->
    [true] { $seat } zeigt diesen Tisch auf der Clubseite.
   *[false] { $seat } nimmt diesen Tisch von der Clubseite.
}
table-watch-link = { $seat } erneuert den Zuschauerlink.
table-next = { $seat } schlägt eine Partie { $game } vor.
refuse-next-crowded = Bei { $game } ist nur Platz für { $most } von euch.
refuse-fixed-terms = In einer Liga oder Tagespartie gelten an allen Tischen dieselben Bedingungen, darum kann der Gastgeber das nicht tun.
refuse-no-league = Diese Liga gibt es nicht.
refuse-leagues = Du hast { $most } Ligen gegründet, mehr geht nicht. Lösche zuerst eine alte.
refuse-league-game = In einer Liga kann { $game } nicht allein oder mit Vorsprung gespielt werden.
refuse-league-over = Diese Liga hat ihre letzte Runde hinter sich.
refuse-league-full = Diese Liga ist voll: Sie hat Platz für { $most }.
refuse-league-few = Eine Runde braucht mindestens { $least } Anmeldungen.
refuse-round-made = Diese Runde wurde schon gestartet.
refuse-not-organiser = Das kann nur die Liga- oder Clubleitung.
table-league-closed = Die Liga ist geschlossen, darum endet diese Partie unentschieden.
refuse-daily-private = Eine Tagespartie bleibt privat, bis der Tag vorbei ist.
refuse-daily-record = Die Aufzeichnung einer Tagespartie gibt es, wenn der Tag vorbei ist.
refuse-daily-undo = In einer Tagespartie kannst du keinen Zug zurücknehmen, der dir etwas gezeigt hat.
refuse-daily-again = Deinen heutigen Versuch hattest du schon. Morgen gibt es eine neue Tagespartie.
refuse-no-day = Für diesen Tag gibt es keine Tagespartie.
refuse-no-puzzle = Dieses Rätsel hast du nicht.
full-of-tables = Dieser Server hat { $limit } Tische, mehr geht nicht. Wer ihn betreibt, kann alte löschen.
full-of-players = Dieser Server hat { $limit } Spieler, mehr geht nicht. Sag dem Betreiber Bescheid.
full-of-bytes = Die Datenbank dieses Servers hat ihr Limit von { $limit } Bytes überschritten. Wer ihn betreibt, kann alte Tische löschen.
too-many-tables-today = Zu viele neue Tische: Das Limit ist { $limit } pro Tag.
too-many-players-today = Zu viele neue Spieler: Das Limit ist { $limit } pro Tag.
alert-turn = { $name }, du bist bei { $game } dran: { $link }
alert-table = { $host } hat bei { $game } { alert-seats }: { $link }
    .empty = Ein Tisch mit { $game } hat { alert-seats }: { $link }
alert-seats = { $count ->
    [one] einen freien Platz
   *[other] { $count } freie Plätze
}
alert-result = { $game } ist vorbei: { LIST($places, type: "comma") }.
alert-place = { $rank }. { $name } ({ $score })
    .resigned = { $rank }. { $name } (aufgegeben)

## Hints and reviews

why-sensible = Das wirkt am vernünftigsten, noch vor „{ $rival }“.
why-no-one-thing = Damit stehen deine Chancen besser als mit „{ $rival }“, auch wenn kein einzelner Grund heraussticht.
why-decided = Die Partie wirkt entschieden, ob du nun dies wählst oder „{ $rival }“.
why-equal = Das ist etwa so gut wie „{ $rival }“.
why = Verglichen mit „{ $rival }“: { CAPITAL($reason) }.
why-close = Es ist knapp, aber verglichen mit „{ $rival }“ gilt: { CAPITAL($reason) }.
why-only = Das ist dein einziger Zug.
why-mixed = Bleib unberechenbar: Das ist eine der guten Möglichkeiten, zufällig gewählt.
hint-note = Die Chancen gelten für gleich starke Gegner: Alle, auch du, spielen so gut weiter wie der Bot.
measure-score = du beendest die Partie mit { $amount } Punkten
reason-at-once = { $measure } (statt { $other })
reason-share = { $measure } (in { $share } % der Fälle statt in { $other } %)
reason-average = { $measure } (im Schnitt; sonst { $other })
tenths = { NUMBER($n, minimumFractionDigits: 1, maximumFractionDigits: 1) }
retry-same = Das ist derselbe Zug wie zuvor.
retry-worse = Das ist schlechter als zuvor.
retry-found = Du hast den besten Zug gefunden.
retry-even-better = Das ist sogar besser als der Zug der Analyse.
retry-as-good = Das ist etwa so gut wie der beste Zug.
retry-better = Das ist besser als zuvor, aber nicht der beste Zug.
retry-no-better = Das ist etwa so gut wie der Zug zuvor.

## House rules

the-file = Die Datei
content-toml = { $line ->
    [none] { $name } ist kein gültiges TOML.
   *[other] { $name } ist in Zeile { $line } kein gültiges TOML.
} Schreib jeden Schlüssel nur einmal, als `key = value`, setze Text in Anführungszeichen und schließe alle Klammern.
content-kinds = Eine Variante enthält nur ganze Zahlen, Text, true oder false, Listen und Tabellen.
content-size = Eine Variante darf höchstens { $kb } kB groß sein.
content-depth = { $path } gibt es nicht: So tief ist der Inhalt nicht verschachtelt.
content-list = { $path } ist eine Liste. Gib sie ganz an, wie in { $example }.
content-no-removal = { $path } gibt es nicht und lässt sich nicht entfernen; { $advice }.
content-no-original = { $path } gibt es nicht und lässt sich nicht kopieren; { $advice }.
content-no-group = Es gibt keine Gruppe namens { $path }; { $advice }.
content-nameless = Etwas Neues braucht einen Namen.
content-no-room = Für eine Kopie ist kein Platz: { $cause }
content-newer = Diese Variante stammt aus einem neueren gamenight ({ $key } { $value }).
content-none = { $game } hat keinen änderbaren Inhalt.
content-single = { $given } gibt es nicht: { $path } ist ein einzelner Wert.
content-other-game = Diese Hausregeln sind für { LIST($owners, type: "or") }, nicht für { $game }.
content-twice = { $path } muss sich von { $other } unterscheiden.
content-unknown-name = { $path } nennt { $name }, was es im Spiel nicht gibt; { $advice }.
content-unknown = { $path } gibt es nicht; { $advice }.
content-incomplete = { content-unknown } Um es anzulegen, gib auch { LIST($lacking, type: "comma") } an.
content-key = { $path } kann es nicht geben. Als Name ist dort erlaubt: { $allowed }.
content-missing = { $path } darf nicht fehlen. Erlaubt ist: { $allowed }.
content-too-long = { $path } hätte { $count } Einträge. Erlaubt ist: { $allowed }.
content-wrong = { $path } darf nicht { $given } sein. Erlaubt ist: { $allowed }.
content-wrong-choice = { $path } darf nicht { $given } sein; { $advice }.
content-shorthand = { $path } darf hier nicht { $given } sein: Ein zugehöriger Schlüssel fehlt oder ist falsch.
content-modules = modules muss eine Liste von IDs sein, nicht { $given }.
content-module-off = { $path } gehört zum Modul { $module }, das nicht eingeschaltet ist.
content-no-module = Es gibt kein Modul { $id }; { $advice }.
content-sizes = { $path } muss eine Tabelle mit Änderungen für eine Spielerzahl sein: { LIST($counts, type: "or") }.
content-at-size = An einem Tisch für { $players }: { $fault }
content-half-character = { $path } enthält ein halbes Zeichen, etwa ein abgeschnittenes Emoji.
content-fault = { $path } { $fault }.
text-markup = muss Text ohne geschweifte oder eckige Klammern sein, enthält aber { $letter }
text-invisible = enthält ein unsichtbares Zeichen, U+{ $code } ({ $name })
text-blank = enthält nur unsichtbare Zeichen
head-start-alone = Ein Vorsprung braucht mindestens zwei Plätze.
head-start-no-seat = Der Vorsprung gilt für Platz { $seat }, aber dieser Tisch hat die Plätze 0 bis { $last }.
head-start-by-size = head_start darf nicht von der Spielerzahl abhängen.
choose = zur Wahl stehen { LIST($names, type: "comma") }
choose-nothing = es steht nichts zur Wahl
choose-nearest = meintest du { $nearest }? Zur Wahl stehen { LIST($names, type: "comma") }
allowed-number = eine ganze Zahl von { $least } bis { $most }
allowed-flag = true oder false
allowed-id = eine ID wie iron-hide, aus bis zu { $most } Kleinbuchstaben, Ziffern und Bindestrichen
allowed-text = { $size ->
    [none] eine Textzeile
    [exactly] eine Textzeile mit { $most } Zeichen
   *[between] eine Textzeile mit { $least } bis { $most } Zeichen
}
allowed-list = { $size ->
    [none] eine Liste, jeder Eintrag { $each }
    [exactly] eine Liste mit { $most } Einträgen, jeder { $each }
   *[between] eine Liste mit { $least } bis { $most } Einträgen, jeder { $each }
}
allowed-table = { $size ->
    [none] eine Tabelle, jeder Eintrag { $each }
    [exactly] eine Tabelle mit { $most } Einträgen, jeder { $each }
   *[between] eine Tabelle mit { $least } bis { $most } Einträgen, jeder { $each }
}
allowed-keys = eine Tabelle mit Schlüsseln aus { LIST($keys, type: "comma") }
allowed-choice = eins von { LIST($choices, type: "comma") }
field-icon = Bild
field-flavour = Dein eigener Spruch
icon-star = Stern
icon-heart = Herz
icon-bolt = Blitz
icon-flame = Flamme
icon-drop = Tropfen
icon-snowflake = Schneeflocke
icon-sun = Sonne
icon-moon = Mond
icon-cloud = Wolke
icon-wave = Welle
icon-mountain = Berg
icon-tree = Baum
icon-leaf = Blatt
icon-flower = Blume
icon-fish = Fisch
icon-bird = Vogel
icon-paw = Pfote
icon-skull = Totenkopf
icon-ghost = Gespenst
icon-eye = Auge
icon-crown = Krone
icon-sword = Schwert
icon-shield = Schild
icon-bow = Bogen
icon-flag = Flagge
icon-castle = Burg
icon-house = Haus
icon-ship = Schiff
icon-rocket = Rakete
icon-hammer = Hammer
icon-key = Schlüssel
icon-coin = Münze
icon-gem = Edelstein
icon-potion = Trank
icon-book = Buch
icon-bell = Glocke
icon-cup = Pokal
icon-hourglass = Sanduhr
icon-die = Würfel
icon-mask = Maske

## Files

# Every kind is feminine.
kind-record = Aufzeichnung
kind-save = Spielstanddatei
kind-table = Tischdatei
file-damaged = { $sentence ->
    [true] Diese { $kind } ist beschädigt: { $cause } { file-remedy }
   *[false] Diese { $kind } ist beschädigt: { $cause }. { file-remedy }
}
file-remedy = Mach Änderungen rückgängig oder nimm eine andere Kopie der Datei.
file-newer = Diese { $kind } stammt aus einem neueren gamenight (Formatversion { $found }, diese Ausgabe liest bis { $newest }). Aktualisiere gamenight, um sie zu öffnen.
file-other = Das ist keine { $kind } von gamenight.
file-edited = Diese { $kind } ist beschädigt oder wurde bearbeitet: Ihre Prüfsumme stimmt nicht. Hast du sie absichtlich bearbeitet, lösche den Eintrag "checksum"; sonst nimm eine andere Kopie der Datei.
damage-missing = { $name } fehlt
damage-value = ein Wert darin hat die falsche Art
damage-json = sie ist kein gültiges JSON
damage-json-at = ab Zeile { $line }, Zeichen { $column } ist sie kein gültiges JSON
damage-version = sie hat keine gültige Version
damage-details = ihre Angaben sind ungültig
damage-variant = ihre Variante ist keine Tabelle mit Änderungen
damage-stuck = ein Platz ist am Zug, hat aber keinen erlaubten Zug
damage-names = sie nennt nicht jeden Platz
damage-turn = ein Zug erfolgt außer der Reihe
damage-event = ein Ereignis hat keinen Text
damage-ending = ihr Ergebnis oder ihr Ende passt nicht zur Partie
damage-in = in { $name }: { $cause }
damage-number = { $given } ist keine Zahl im erlaubten Bereich
damage-flag = { $given } ist weder true noch false
damage-name = { $given } ist kein bekannter Name
damage-name-list = { $given } sind keine bekannten Namen
damage-object = { $given } ist kein Objekt
damage-list = { $given } ist keine Liste
print-how = Drucke diese Seite mit 100 %, nicht „an Seite anpassen“, auf A4 oder Letter. Schneide an den Marken entlang, für Karten von { $width } × { $height } mm.
print-no-cards = { $game } hat keine Karten zum Drucken.
print-no-change = Diese Hausregeln ändern keine Karte, also gibt es nichts zu drucken.

## Any game

sentences = { LIST($parts, type: "space") }
decision = Wähle einen Zug.
game-over = Die Partie ist vorbei.
ending-abandoned = Die Partie wurde abgebrochen.
ending-stopped = Die Partie wurde zu groß für den Server und ohne Ergebnis beendet.
ending-stand-in = Aufgegeben: { $seats }. Eine Vertretung lag vorn, aber wer aufgibt, landet hinten.
ending-resigned = Aufgegeben: { $seats }.
ending-knocked-out = { $count ->
    [one] { $seats } ist ausgeschieden.
   *[other] { $seats } sind ausgeschieden.
}
refuse-not-to-act = Platz { $seat } ist nicht am Zug; die Partie wartet auf Platz { $waiting }.

## Refusals

refuse-no-table = Diesen Tisch gibt es nicht. Prüfe den Link.
refuse-too-fast = Am Tisch passiert gerade zu viel, darum wurde nichts geändert. Versuch es noch einmal.
refuse-not-started = Die Partie hat noch nicht begonnen.
refuse-started = Die Partie hat schon begonnen.
refuse-not-host = Das kann nur der Gastgeber.
refuse-no-such-seat = Dieser Tisch hat keinen Platz { $number }.
refuse-resigned = Diese Person hat aufgegeben.
refuse-no-person = Dort sitzt kein Mensch.
refuse-nobody = Dort sitzt niemand.
refuse-full = Alle Plätze an diesem Tisch sind besetzt, aber du kannst zuschauen.
refuse-none-open = Kein Platz ist frei.
refuse-nameless = Gib einen Namen an, um Platz zu nehmen.
refuse-seated = { $name } hat schon einen Platz an diesem Tisch.
refuse-token = Dieser Schlüssel gehört zu keinem Platz an diesem Tisch.
refuse-link-worn = Den Link zu diesem Platz haben zu viele geöffnet.
refuse-spectator = Du hast keinen Platz an diesem Tisch.
refuse-not-your-table = An dem Tisch hast du keinen Platz.
refuse-seat-lost = Diesen Platz hast du nicht mehr.
refuse-not-yours = Platz { $number } gehört dir nicht.
refuse-unknown-player = Diese Person ist hier unbekannt: Ihr Schlüssel wurde erneuert, oder ihre Daten wurden gelöscht.
refuse-stranger = Einladen kannst du nur Leute, mit denen du schon gespielt hast. Schick anderen den Link.
refuse-early-rematch = Eine Revanche gibt es erst, wenn diese Partie vorbei ist.
refuse-delete = An diesem Tisch sitzen auch andere. Du kannst ihn ausblenden, aber nicht löschen.
refuse-stale = Diese Entscheidung steht nicht mehr an; die Partie ist schon weiter.
refuse-hints-off = An diesem Tisch sind Tipps ausgeschaltet.
refuse-not-absent = Ein Bot darf einen Platz erst übernehmen, wenn dort einige Minuten niemand war.
refuse-not-playing = Nur wer noch mitspielt, kann einen Platz einem Bot geben.
refuse-undo-waiting = Eine Bitte um Rücknahme wartet schon auf Antwort.
refuse-no-move = Du hast keinen Zug zum Zurücknehmen.
refuse-undo-settled = Seit diesem Zug hat jemand die Partie verlassen, darum bleibt er bestehen.
refuse-no-windows = In diesem Spiel wird niemand in fremden Zügen gefragt.
refuse-no-undo = Niemand bittet um eine Rücknahme.
refuse-own-seat = Dieser Platz gehört dir schon.
refuse-recovery-open = Es läuft schon eine Anfrage, einen Platz zurückzugeben.
refuse-no-recovery = Niemand möchte einen Platz zurückgeben.
refuse-link-void = Dieser Link wurde benutzt, abgelehnt oder zurückgezogen. Bitte um einen neuen.
refuse-link-not-yours = Du sitzt schon an diesem Tisch. Der Link ist für die Person, die ihren Platz verloren hat.
refuse-link-unagreed = Dieser Link gilt, sobald die anderen zugestimmt haben.
refuse-link-early = Wer den Platz hat, darf noch widersprechen. Noch { $time }, dann gilt dieser Link.
refuse-not-lost = Die Person ist am Tisch, ihr Platz ist also nicht verloren.
refuse-push-service = An diesen Push-Dienst sendet der Server nicht. Wer ihn betreibt, kann mit --push-service einen weiteren erlauben.
refuse-push-keys = Die Schlüssel des Abonnements stammen nicht von einem Browser.
refuse-early-record = Die Aufzeichnung gibt es, sobald die Partie vorbei ist.
refuse-past-the-end = Diese Partie hat nur { $moves } Züge.
refuse-no-seat-in-game = Diese Partie hat keinen Platz { $number }.
refuse-branch-over = An dieser Stelle ist die Partie vorbei. Wähle einen früheren Zug.
refuse-branch-out = Dieser Platz ist dann schon ausgeschieden. Wähle einen früheren Zug.
refuse-retry-seat = Zug { $move } kam nicht von diesem Platz und lässt sich darum nicht neu versuchen.
refuse-branch-size = Die Hausregeln dieser Partie sind zu groß für einen Tisch.
refuse-no-retry = Dieser Tisch ist kein zweiter Versuch einer Entscheidung.
refuse-untried = Mach zuerst deinen Zug.
refuse-job = { $job ->
    [hint] Der Tipp ließ sich für diese Partie nicht berechnen.
    [verdict] Das Urteil ließ sich für diese Partie nicht berechnen.
    [review] Die Analyse ließ sich für diese Partie nicht berechnen.
    [tryout] Mit diesen Regeln ließ sich keine Partie einrichten.
    [branch] Die Fortsetzung ließ sich für diese Partie nicht berechnen.
   *[replay] Die Wiederholung ließ sich für diese Partie nicht berechnen.
}
too-many-requests = Zu viele Anfragen: { too-many }
too-many-tables = Zu viele neue Tische: { too-many }
too-many-chats = Zu viele Nachrichten: { too-many }
too-many-hints = Zu viele Tipps: { too-many }
too-many-replays = Zu viele Wiederholungen und Analysen: { too-many }
too-many-records = Zu viele Downloads: { too-many }
too-many-players = Zu viele neue Spieler: { too-many }
too-many-changes = Zu viele Änderungen: { too-many }
too-many-exports = Zu viele Exporte: { too-many }
too-many-trials = Zu viele Experimente: { too-many }
too-many = Das Limit ist { $limit } pro Minute. Warte einen Moment.
refuse-too-large = Die Anfrage ist zu groß: Das Limit ist { $bytes } Bytes.
database-unreachable = sie ist gesperrt oder nicht erreichbar
refuse-bots-busy = Alle Bots des Servers sind beschäftigt. Versuch es in einer Minute noch einmal.
refuse-thinking = Der Server hat zu viel zu rechnen. Versuch es gleich noch einmal.
refuse-connections = Von deiner Adresse kommen zu viele Verbindungen.
refuse-no-connection = Für eine weitere Verbindung ist kein Platz.
refuse-spectators = An diesem Tisch ist kein Platz für weitere Zuschauer.
database-lost = Der Server hat seine Datenbank verloren: { $cause }. Sag dem Betreiber Bescheid.
database-in-doubt = Der Server hat den Kontakt zur Datenbank verloren und weiß nicht, ob das gespeichert wurde. Sieh dir den Tisch an, bevor du es erneut versuchst.
database-refused = Der Server kann seine Datenbank nicht nutzen ({ $cause }), darum wurde nichts geändert. Versuch es noch einmal.
invalid = { $subject } { $fault }.
subject-name = Ein Name
subject-text = Der Text
subject-clock = Die Zeit in Sekunden
fault-string-too-long = darf höchstens { $max_length } Zeichen haben
fault-greater-than-equal = muss mindestens { $ge } sein
fault-less-than-equal = darf höchstens { $le } sein
fault-invisible = darf nicht leer oder unsichtbar sein
fault-blank = darf nicht leer sein
fault-control = darf keine Steuerzeichen enthalten
refuse-game = Unbekanntes Spiel { $given }; zur Wahl stehen { LIST($games, type: "comma") }.

## The table's log

table-seat-open = Ein Platz ist wieder frei.
table-declined = Eine Einladung wurde abgelehnt, darum ist ein Platz wieder frei.
table-hints = { $on ->
    [true] { $seat } schaltet Tipps ein.
   *[false] { $seat } schaltet Tipps aus.
}
table-join = { $seat } nimmt Platz.
table-invite = { $seat } lädt jemanden ein.
table-rename = { $seat } hat einen neuen Namen.
table-stuck = { $seat } kam nicht weiter und spielt nun auf Stufe { $level }.
table-link = Der Platz von { $seat } wird mit seinem Link geöffnet.
table-rematch = { $seat } fordert eine Revanche.
table-hint = { $seat } holt sich einen Tipp.
table-head-start = { $points ->
    [one] { $seat } hat { $points } Punkt Vorsprung.
   *[other] { $seat } hat { $points } Punkte Vorsprung.
}
table-tryout = Diese Partie ist so eingerichtet, dass { $seat } „{ $name }“ zur Hand hat. Alle früheren Züge haben Bots gespielt.
table-branch = Es geht ab einer Stellung aus einer früheren Partie weiter. Zufall und Geheimnisse werden neu ausgelost.
table-sharer-gone = Jemand, der den Platz mit { $seat } geteilt hat, ist endgültig gegangen.
table-gone = { $seat } ist endgültig gegangen.
away-left = { $seat } macht Pause
away-clock = Die Zeit von { $seat } ist abgelaufen
away-chosen = { $seat } wartet nicht länger auf { $absent }
table-minded = { $cause }; ein Bot hütet den Platz.
table-waits = { $cause }; die Partie wartet.
table-back = { $moves ->
    [0] { $seat } ist zurück.
    [one] { $seat } ist zurück; ein Bot hat { $moves } Zug übernommen.
   *[other] { $seat } ist zurück; ein Bot hat { $moves } Züge übernommen.
}
table-pause = { $seat } hält die Uhr an.
table-restart = { $seat } startet die Uhr wieder.
table-clock = { $seat } stellt die Uhr auf { $time } pro Zug.
table-no-clock = { $seat } schaltet die Uhr ab.
time-day = { $count ->
    [one] { $count } Tag
   *[other] { $count } Tage
}
time-hour = { $count ->
    [one] { $count } Stunde
   *[other] { $count } Stunden
}
time-minute = { $count ->
    [one] { $count } Minute
   *[other] { $count } Minuten
}
time-second = { $count ->
    [one] { $count } Sekunde
   *[other] { $count } Sekunden
}
undo-ask = { $seat } möchte einen Zug zurücknehmen.
undo-ask-also = { $seat } möchte einen Zug zurücknehmen, und damit auch die Züge von { $others }.
undo-withdrawn = { $seat } zieht die Bitte um Rücknahme zurück.
undo-refused = { $seat } lehnt die Rücknahme ab.
undo-agreed = { $seat } stimmt der Rücknahme zu.
undo-afresh = { $seat } nimmt einen Zug zurück; was folgt, wird neu ausgelost.
undo-done = { $seat } nimmt einen Zug zurück.
undo-secret = ein geheimer Zug
undo-played-on = { $seat } spielt weiter, darum wird nichts zurückgenommen.
undo-away = { $seat } ist abwesend, darum wird nichts zurückgenommen.
resign-stand-in = { $seat } gibt auf; ein Bot spielt auf dem Platz weiter.
resign = { $seat } gibt auf.
abandon-refused = { $seat } möchte weiterspielen.
abandon-ask = { $seat } schlägt vor, die Partie abzubrechen.
abandon-agreed = { $seat } stimmt dem Abbruch zu.
abandon-played-on = { $seat } spielt weiter, darum wird die Partie nicht abgebrochen.
recovery-ask = { $seat } möchte { $lost } den Platz zurückgeben.
recovery-refused = { $seat } sagt Nein, darum ist der Link ungültig.
recovery-agreed = { $seat } stimmt der Rückgabe des Platzes zu.
recovery-opened = Der Platz von { $lost } wird mit dem Link von { $seat } geöffnet.
recovery-played-on = { $seat } hat den Platz noch, darum ist der Link ungültig.
call-title = { $game } mit { LIST($others, type: "comma") }
call-turn = Du bist dran.
call-invitation = Du bist zu einer Partie eingeladen.
call-undo = Jemand möchte einen Zug zurücknehmen.
call-abandon = Jemand schlägt vor, die Partie abzubrechen.
call-recovery = Jemand möchte einen verlorenen Platz zurückgeben. Öffne den Tisch, um zuzustimmen oder abzulehnen.
call-minded = Ein Bot hütet deinen Platz.

## The workshop

trial-unchanged = Das bekommt niemand, und es ist unverändert, also gibt es nichts zu messen. Ändere es zuerst.
trial-not-in-play = Mit diesen Optionen ist „{ $name }“ nie im Spiel.
trial-no-thing = { $game } hat nichts unter { $path }.
trial-failed = Mit diesen Regeln ließ sich das Experiment nicht ausführen.
trial-busy = Ein Experiment von dir läuft schon. Warte darauf oder stoppe es.
trial-queue = Auf dem Server warten { $limit } Experimente. Versuch es in ein paar Minuten noch einmal.
trial-unknown = Dieses Experiment hast du nicht.
rule-set-unknown = Diesen Regelsatz gibt es nicht. Vielleicht wurde er gelöscht.
rule-set-taken = Du hast schon einen Regelsatz namens { $name }.
rule-set-limit = Du kannst { $limit } Regelsätze speichern. Lösche zuerst einen.
