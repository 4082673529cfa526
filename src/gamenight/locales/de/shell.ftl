## Hints and second tries

chance = { $players ->
    [1] Chance auf ein Spitzenergebnis
   *[other] Siegchance
}
step-repeated = { $move }, { $times }-mal
panel-hint = Tipp
    .close = Tipp schließen
hint-thinking = Einen Moment …
hint-equal-rivals = gegen gleich starke Gegner
hint-rest = Der Rest des Zugs
panel-task = Aufgabe
    .close = Aufgabe schließen
panel-verdict = Urteil
    .close = Urteil schließen
retry-task = Zweiter Versuch: Finde einen besseren Zug als „{ $move }“.
verdict-tried = Jetzt
verdict-played = Vorher
verdict-better = Empfohlen
verdict-why-tried = <b>Dein Zug.</b> { $why }
verdict-why-better = <b>Der empfohlene Zug.</b> { $why }
verdict-weighing = Dein Zug wird geprüft …
verdict-once-more = Noch ein Versuch
verdict-back = Zurück zur Analyse

## The club

club = Der Club
club-page-title = { $page } · gamenight
club-welcome = Offene Tische, Tagespartie, Ligen und Rätsel
club-door = Dieser Club ist nur für Mitglieder. Öffne eine Einladung der Clubleitung, um beizutreten.
club-give-name = Gib deinen Namen an, um mitzumachen
club-enter = Weiter
named-action = { $action }: { $name }
choose-game = Welches Spiel?
choose-crowded = für höchstens { $most }
join-title = Dem Club beitreten
join-how = Es gibt kein Konto und kein Passwort. Dieser Browser merkt sich dich.
join-button = Beitreten
join-member = Du bist schon Mitglied, als <bdi>{ $name }</bdi>.
join-back = Mit diesem Link kommt <bdi>{ $name }</bdi> wieder hinein. Er gilt einmal und meldet alle anderen Geräte ab.
join-taken = Ein Mitglied heißt schon so, darum bist du <bdi>{ $name }</bdi>. Auf deiner Seite kannst du das ändern.
join-no-key = Dieser Link ist unvollständig. Öffne die ganze Einladung, samt dem Teil nach dem #.
club-open = Offene Tische
club-open-none = Kein Tisch sucht Mitspieler. Damit einer hier steht, schalte beim Einrichten „{ setup-listed }“ ein.
club-seats-open = { $count ->
    [one] ein Platz frei
   *[other] { $count } Plätze frei
}
club-expansions = { $count ->
    [one] eine Erweiterung
   *[other] { $count } Erweiterungen
}
club-sit = Mitspielen
club-yours = Öffnen
club-playing = Partien zum Zuschauen
club-watch = Zuschauen
club-members = Mitglieder
club-friends = Mit wem du gespielt hast
club-members-none = Noch niemand.
club-invite = Einladen
club-blocked = Blockiert
club-unblock = Freigeben
club-alerts = Melden, wenn ich dran bin
club-alerts-help = Im Chat des Clubs, wenn eine Partie mit anderen schon länger auf dich wartet.
daily = Die Tagespartie
daily-solo = { $game }, solo. Alle haben denselben Aufbau und einen Versuch.
daily-duel = { $game }, gegen einen Bot. Alle haben denselben Aufbau und einen Versuch.
daily-ends = Eine Partie zählt, wenn sie rechtzeitig endet: noch { $time }.
daily-next = Noch { $time } bis zur nächsten Tagespartie.
daily-play = Tagespartie spielen
daily-go-on = Partie fortsetzen
daily-see = Deine Partie ansehen
daily-streak = { $count ->
    [one] Deine Serie: ein Tag
   *[other] Deine Serie: { $count } Tage
}
daily-today = Heute
daily-yesterday = Gestern
daily-none = Niemand hat diese Tagespartie beendet.
daily-won = gewonnen
daily-lost = verloren
column-rank = Platz
column-player = Name
column-score = Punkte
column-lead = Abstand
column-streak = Serie
column-games = Partien
column-wins = Siege
column-points = Punkte
puzzles = Rätsel
puzzles-about = Deine teuersten Entscheidungen, für einen zweiten Versuch.
puzzles-open = Rätsel lösen
puzzles-searching = Deine letzten Partien werden durchgesehen; jede kann eine Minute dauern …
puzzles-none = Es gibt nichts zu lösen. Beende eine Partie, dann erscheinen ihre teuersten Entscheidungen hier.
puzzles-solved = Bisher gelöst: { $count }
puzzle-cost = Das kostete { $cost } deiner Chance
puzzle-solve = Lösen
leagues = Ligen
leagues-none = In einer Liga gibt es etwa jede Woche eine Runde Partien und eine gemeinsame Tabelle.
league-new = Liga gründen
league-name = Name der Liga
league-games = Spiele, die sich Runde für Runde abwechseln
league-house-rules = Mit meinen Hausregeln
league-size = Spieler pro Tisch
league-rounds = Runden
league-every = Abstand der Runden
league-listed = Partien auflisten und Ergebnisse melden
league-make = Anmeldung öffnen
league-waiting = Anmeldung offen
league-playing = Runde { $round } von { $rounds }
league-over = Beendet
league-members = { $count ->
    [one] eine Person
   *[other] { $count } Personen
}
league-signed-up = du bist angemeldet
league-terms = { $rounds ->
    [one] Eine Runde
   *[other] { $rounds } Runden (Abstand: { $time })
} an Tischen für bis zu { $size }.
league-clock = Zeit pro Zug: { $time }.
league-next = Noch { $time } bis zur nächsten Runde.
league-not-started = Die Ligaleitung startet die erste Runde.
league-join = Anmelden
league-start = Runde { $round } starten
league-standings = Tabelle
league-points = Der erste Platz bringt 12 Punkte, der letzte keinen, ein Freilos 6. Bei Gleichstand zählen die Siege.
league-dropped = ausgestiegen
league-round = Runde { $round }: { $game }
league-bye = Freilos: { $names }
league-unfinished = läuft
league-your-table = Dein Tisch
confirm-drop-out = Aussteigen
    .question = Aus der Liga aussteigen?
    .yes = Ja, aussteigen
league-drop-warning = Du gibst deine laufenden Ligapartien auf und bekommst keine Tische mehr, bis du dich neu anmeldest.
confirm-close-league = Liga schließen
    .question = Liga schließen?
    .yes = Ja, schließen
league-close-warning = Es gibt keine weiteren Runden, und laufende Partien enden unentschieden. Die Tabelle bleibt.
confirm-delete-league = Liga löschen
    .question = Liga löschen?
    .yes = Ja, löschen
league-delete-warning = Die Tabelle wird endgültig gelöscht. Die Partien bleiben den Spielern erhalten.
keeper = Clubleitung
keeper-members = Mitglieder
keeper-tables = Tische
keeper-invitations = Einladungen
keeper-log = Verlauf
keeper-none = Es gibt keine.
keeper-search = Nach Namen suchen
keeper-is-keeper = Leitung
keeper-is-banned = gesperrt
keeper-joined = beigetreten: { $when }
keeper-unban = Entsperren
keeper-link = Neuer Link
keeper-link-for = Für { $name }
keeper-link-warning = Schick ihn nur dieser Person. Er gilt einmal, innerhalb einer Woche, und ihre laufenden Partien erfahren davon.
keeper-tables-of = Die Tische von <bdi>{ $name }</bdi>
keeper-all-tables = Alle zeigen
keeper-status-waiting = nicht begonnen
keeper-status-playing = läuft
keeper-status-over = beendet
keeper-status-damaged = beschädigt
keeper-chat = Chat
keeper-note = Für wen ist sie?
keeper-uses = Wie viele beitreten dürfen
keeper-any = Beliebig viele
keeper-lasts = Sie gilt
keeper-invite = Einladung erstellen
keeper-invitation = Einladung
keeper-invitation-warning = Wer sie öffnet, wird Mitglied. Sie wird nur jetzt angezeigt.
keeper-expires = gilt noch { $time }
keeper-uses-left = freie Beitritte: { $count }
keeper-withdraw = Zurückziehen
keeper-by-command = die Kommandozeile
keeper-did = { $action ->
    [invite] Einladung erstellt
    [withdraw] Einladung zurückgezogen
    [ban] { $member } gesperrt
    [unban] { $member } entsperrt
    [link] Neuen Link für { $member } erstellt
    [appoint] { $member } in die Clubleitung aufgenommen
    [dismiss] { $member } aus der Clubleitung entlassen
    [end] Partie beendet
    [delete-member] Mitglied gelöscht
    [delete-message] Nachricht gelöscht (Absender: { $member })
    [delete-table] Tisch gelöscht
    [delete-league] Liga gelöscht
    [start-round] Ligarunde gestartet
   *[close-league] Liga geschlossen
}
keeper-somebody = ein früheres Mitglied
confirm-ban = Sperren
    .question = Dieses Mitglied sperren?
    .yes = Ja, sperren
keeper-ban-warning = { $name } wird sofort ausgesperrt, und ein Bot hütet die Plätze. Die benutzte Einladung wird zurückgezogen.
confirm-erase = Löschen
    .question = Endgültig löschen?
    .yes = Ja, löschen
keeper-erase-member = Name, Bilanz, Chat und eigene Tische von { $name } werden endgültig gelöscht.
keeper-erase-table = Die Partie und ihre Wiederholung werden für alle gelöscht. Das Ergebnis bleibt in den Bilanzen.
keeper-erase-message = Der Tisch erfährt, dass du eine Nachricht gelöscht hast.
confirm-end = Beenden
    .question = Diese Partie beenden?
    .yes = Ja, beenden
keeper-end-warning = Sie endet ohne Ergebnis.

## Waiting and errors

loading = Der Tisch wird aufgebaut …
language = Sprache
try-again = Erneut versuchen
back-to-games = Zurück zu den Spielen
error-page = Auf dieser Seite ist etwas schiefgegangen.
error-unreachable = Der Server ist nicht erreichbar.
error-cookie = Erlaube das Cookie dieser Seite: Es hält deinen Platz fest.
error-blocked = Der Server antwortet, aber die Live-Verbindung zu diesem Tisch kommt nicht durch. Vermutlich reicht ein Proxy davor WebSockets und den Host-Header nicht weiter.
offline-lost = Verbindung verloren.
still-sending = Dein Zug wird noch gesendet …
offline = { $cause } Verbinde neu … Deine Partie ist sicher.

## A head start

head-start = Vorsprung
    .help = Extrapunkte für einen Platz, für alle sichtbar. Die Partie ist dann ungewertet.
head-start-nobody = Niemand
head-start-seat = Platz { $number }: { $name }
head-start-points = Punkte Vorsprung
head-start-tag = +{ $points }<span> Vorsprung</span>
head-start-rule = { $points ->
    [one] <bdi>{ $name }</bdi> hat { $points } Punkt Vorsprung.
   *[other] <bdi>{ $name }</bdi> hat { $points } Punkte Vorsprung.
}

## Home

box-player-range = { $least }–{ $most } Spieler
box-players = { $count } Spieler
home-welcome = Wähle ein Spiel. Spiel gegen Bots, reich das Gerät herum oder schick Freunden einen Link.
open-record = Aufzeichnung öffnen
home-bring-games = Partien von einem anderen Gerät holen
home-fan-project = Ein Fanprojekt ohne Verbindung zu den Autoren oder Verlagen der Spiele.
box-play = Spielen
box-learn = Lernen
box-room = Wohnzimmer
box-room-help = Dieser Bildschirm zeigt den Tisch, gespielt wird auf euren Handys
home-you = { $name }: deine Bilanz und Einstellungen
box-minutes = { $count } Min.
box-play-game = { $game } spielen
box-learn-game = { $game } lernen
box-room-game = Wohnzimmer: { $game }
box-tool = { $tool }: { $game }
tables-your-turn = Du bist dran
tables-invitations = Einladungen
tables-waiting = Warten auf andere
tables-finished = Beendet
standing-open-seat = ein freier Platz
standing-invited = { $host } lädt dich ein
    .by-a-friend = Jemand lädt dich ein
standing-to-move = Am Zug: { $names }
tables-with = mit { $names }
confirm-delete = Diesen Tisch löschen
    .question = Diesen Tisch löschen?
    .yes = Ja, Tisch löschen
tables-show-game = { $game } einblenden
tables-hide-game = { $game } ausblenden
tables-replay = Wiederholung von { $game }
standing-practice-over = Übung beendet
no-result = Kein Ergebnis
standing-won = Du hast gewonnen
standing-over = Partie beendet
standing-your-move = Du bist dran
standing-question = Eine Frage an dich
standing-minded = Ein Bot hütet deinen Platz
standing-declined = Eine Einladung wurde abgelehnt
standing-not-started = Nicht begonnen
tables = Deine Tische
tables-hidden = Ausgeblendete Tische
tables-none-hidden = Du hast keine Tische ausgeblendet.
tables-new = Neue Partie starten
tables-earlier = Frühere Partien
tables-back = Zurück zu deinen Tischen
tables-alone = allein
tables-helped = mit Hilfe
tables-unrated = ungewertet
accept = Annehmen
decline = Ablehnen
tables-delete = Löschen
tables-delete-warning = Die Partie und ihre Wiederholung werden endgültig gelöscht. Das Ergebnis bleibt in deiner Bilanz.
tables-show = Zeigen
unrated-hints = ein Tipp wurde genutzt
unrated-undo = gegen Bots wurde ein Zug zurückgenommen
unrated-rules = es gelten Hausregeln
unrated-guided = es ist eine Lernpartie
unrated-shared = Plätze wurden geteilt
unrated-replaced = ein Platz wurde weitergegeben
unrated-stand-in = ein Bot hat viele Züge übernommen
unrated-daily = es ist eine Tagespartie
unrated-removal = jemand wurde vom Tisch entfernt
unrated-early = die Partie begann, bevor es Wertungen gab
unrated-branch = die Partie begann mittendrin
why-unrated = Ungewertet: { CAPITAL($reasons) }.
    .but-for-losses = Diese Partie kann deine Wertung nicht erhöhen: { CAPITAL($reasons) }. Eine Niederlage gegen einen Menschen zählt trotzdem.
invite = { $name } einladen
setup-hosts-bot = { $bot } (Bot des Gastgebers)
bots-by-level = Bots · Wertungen
bots-by-name = Andere Bots
rung-rated = Stufe { $number } · { $rating }
match-me = Passend
match-newcomer = „Passend“ wählt einen Bot: erst einen leichten, später die Stufe, die deiner Wertung am nächsten liegt.
match-rated = „Passend“ wählt einen Bot der Stufe { $number }, die deiner Wertung von { $rating } am nächsten liegt.
setup-seat = Platz { $number }
setup-name = Name für Platz { $number }
setup-remove-seat = Platz { $number } entfernen
numbered = { $name } { $number }
setup-here = Spielt hier
setup-by-link = Per Link
setup-seats = Wer spielt mit?
setup-add-seat = Platz hinzufügen
setup-options = Optionen
setup-choose-each = Einzeln wählen …
setup-hints = Tipps
setup-hints-help = Alle dürfen nach den besten Zügen fragen.
invite-friends = Freunde einladen
setup-start = Partie starten
setup-listed = Auf der Clubseite zeigen
setup-listed-help = Mitglieder finden den Tisch dort und können mitspielen oder zuschauen.
setup-same-people = Dieselben Leute

## Shared pieces

typed = <bdi>{ $text }</bdi>
seat-open = Freier Platz
seat-unnamed = Spieler { $number }
seat-you = du
seat-resigned = Aufgegeben
seat-away = Abwesend
seat-offline = Nicht verbunden
seat-bot = Ein Bot: { $level }
rung = Stufe { $number }
    .bot = Bot, Stufe { $number }
level-easy = leicht
    .bot = Leichter Bot
level-normal = normal
    .bot = Normaler Bot
level-hard = schwer
    .bot = Schwerer Bot
level-random = zufällig
    .bot = Zufallsbot
close = Schließen
tabs = Bereiche des Tischs
tap-again = Zum Bestätigen erneut tippen
no = Nein
your-name = Dein Name
link-copied = Kopiert
link-copy = Kopieren
link-private = Privater Link
link-private-code = Der private Link als QR-Code
link-copy-named = Kopieren: { $link }
clock-none = Ohne Uhr
clock-label = Zeit pro Zug
clock-help = Läuft sie ab, hütet ein Bot den Platz, und die anderen spielen weiter.
all-games = Alle Spiele
time-just-now = gerade eben
time-days = { $days } T. { $hours } Std.
time-hours = { $hours } Std. { $minutes } Min.
board-failed = Der Spielplan dieses Spiels wurde nicht geladen, darum siehst du einen einfachen.
plain-table = Der Tisch
switch = { $on ->
    [true] ja
   *[false] nein
}
flavour = „{ $line }“

## A player's page

arrival = Hier als <bdi>{ $name }</bdi> spielen
arrival-question = Hier als <bdi>{ $name }</bdi> spielen?
arrival-clash = Dieses Gerät spielt als <bdi>{ $name }</bdi>. Zu diesen Partien kommst du nur mit dem zugehörigen privaten Link zurück. Sichere ihn also zuerst.
arrival-accept = Als <bdi>{ $name }</bdi> spielen
arrival-not-now = Jetzt nicht
paste-title = Spielst du schon auf einem anderen Gerät?
paste-label = Link vom anderen Gerät
paste-placeholder = Privaten Link einfügen
paste-open = Öffnen
paste-wrong = Das ist kein privater Link eines Spielers.
account-renamed = Du heißt jetzt <bdi>{ $name }</bdi>.
confirm-replace-secret = Meinen Schlüssel erneuern
    .question = Schlüssel erneuern?
    .yes = Ja, erneuern
confirm-forget = Meine Daten löschen
    .question = Deine Daten löschen?
    .yes = Ja, alles löschen
account-forget-warning = Dein Name, deine Bilanz, dein Chat und deine eigenen Tische werden endgültig gelöscht. Deine Freunde behalten ihre Partien, und in laufenden übernimmt ein Bot deinen Platz.
account = Du
account-page-title = Du · gamenight
account-none = Dein Profil entsteht, sobald du dich zum ersten Mal an einen Tisch setzt.
rename = Umbenennen
account-secret-warning = Dein privater Link wird ungültig, und jedes andere Gerät muss den neuen öffnen.
account-secret-replaced = Nur dieses Gerät spielt jetzt unter deinem Namen.
account-export = Meine Partien exportieren
device-link = Auf einem anderen Gerät spielen
device-link-warning = Halte diesen Link geheim: Wer ihn öffnet, spielt all deine Partien unter deinem Namen.
notify = Mitteilungen
notify-help = Wenn du dran bist, eingeladen oder gefragt wirst und gerade nicht hinschaust.
notify-needs-https = Browser erlauben Mitteilungen nur über HTTPS, und dieser Server nutzt einfaches HTTP.
notify-needs-home-screen = Füge gamenight auf iPhone oder iPad zuerst über das Teilen-Menü zum Home-Bildschirm hinzu.
notify-unsupported = Dieser Browser kann kein Web Push.
notify-blocked = Mitteilungen sind für diese Seite in den Browsereinstellungen blockiert.
notify-no-service = Der Push-Dienst des Browsers ist nicht erreichbar. Du wirst nur benachrichtigt, solange ein Tisch offen ist.
record-played = Gespielt
record-won = Gewonnen
record-best = Bestwert
record-rating = Wertung
record-match = Zu dir passt hier Stufe { $number }.
record-bot = { $level } · { $rating }
record-unrated = { $count } ungewertet: solo oder mit Tipps, Rücknahmen gegen Bots, Vertretung, Hausregeln oder einem geteilten oder zurückgegebenen Platz.
record-curve = Deine Wertung ging von { $first } auf { $last }.
record-title = Deine Bilanz
record-empty = Beende eine Partie, dann erscheint sie hier.
record-provisional = Vorläufig: Es braucht mehr Partien gegen etwa gleich starke Gegner.
record-level = Bot, { $level }
record-against = Gegen
record-games = Partien
record-ahead = Vorn
record-behind = Hinten

## Replays and reviews

replay-not-a-record = „{ $file }“ ist keine Aufzeichnung einer Partie oder ist unvollständig.
replay = Wiederholung
replay-choose = Wähle eine Aufzeichnung, die am Ende einer Partie heruntergeladen wurde.
replay-previous = Voriger Zug
replay-next = Nächster Zug
replay-pause = Pause
replay-play = Abspielen
replay-move = Zug
replay-seen-by = Sicht
chart-score = Punkte
replay-as = Als { $name }
chart-spoken = { $title } im Lauf der Partie
replay-unfinished = Diese Aufzeichnung bricht vor dem Ende der Partie ab.
play-on = Ab hier spielen
play-on-against = Gegen
play-on-same-bots = Dieselben Bots
review-played = Gespielt: { $move }
review-better = Besser: { $move }
review-found = { $players ->
    [1] Die teuersten Züge, mit der Chance auf ein Spitzenergebnis. Wähle einen, um den Grund zu sehen.
   *[other] Die teuersten Züge, mit der Siegchance. Wähle einen, um den Grund zu sehen.
}
review-move = Zug { $number }
review = Analyse
review-start = Teuerste Züge finden
review-working = Die Partie wird durchgesehen; das kann eine Minute dauern …
review-nothing = Keine Entscheidung hat eindeutig geschadet.
panel-lesson = Besserer Zug
    .close = Besseren Zug schließen
lesson-title = Besser für { $name } <small>{ $better } statt { $played }</small>
lesson-try = Neu versuchen

## The living room

room-seats = Plätze:
room-starts = Die Partie beginnt, wenn alle da sind oder <bdi>{ $host }</bdi> den Rest mit Bots füllt.
room-local = Handys erreichen diesen Computer noch nicht. Starte neu mit <code>{ $command }</code>; der Tisch bleibt erhalten.
room-join = Mit dem Handy mitspielen
room-page-title = { $game } · Wohnzimmer · gamenight
room-code = Der Link zu diesem Tisch als QR-Code
room-rematch-coming = Die Revanche wird aufgebaut …
room-next-coming = Das nächste Spiel wird aufgebaut …
room-rematch-how = Zum Weiterspielen auf einem Handy „Revanche“ oder „Nächstes Spiel“ antippen.

## Rules and the editor

rules = Regeln
help-title = So geht { $game }
help-summary = Kurz erklärt
help-rulebook = Regelheft
help-search = Regeln durchsuchen
help-found = { $count ->
    [0] Nichts gefunden.
   *[other] { $count } Treffer.
}
modules = Erweiterungen
house-rules = Hausregeln
value-path = { $outer } › { $inner }
value-quoted = „{ $name }“
value-with-text = { $values }. { $text }
value-at-size = An einem Tisch für { $players }
value-pair = { $key }: { $value }
value-list = { LIST($items, type: "comma") }
value-nested = ({ $value })
difference-changed = <span>{ $path }:</span> <s>{ $was }</s> → <b>{ $value }</b>
difference-set = <span>{ $path }:</span> <b>{ $value }</b>
difference-new = neu, mit { $values }
difference-removed = entfernt
card-new = Neu
card-changed = Geändert
card-removed = Entfernt
card-before = Vorher:
house-rules-help = Erfinde eine Karte oder ändere beliebige Karten und Zahlen. Die Partie ist dann ungewertet.
house-rules-edit = Ändern
house-rules-edit-spoken = Hausregeln ändern
confirm-drop-rules = Ohne sie spielen
    .question = Deine Hausregeln verwerfen?
    .yes = Ja, verwerfen
house-rules-drop-warning = Sie gehen endgültig verloren, sofern sie nicht unter „{ sets }“ gespeichert sind.
editor-changed = Geändert ({ $count })
editor-numbers = Zahlen
editor-empty-file = „{ $file }“ enthält keine Hausregeln, darum wurde nichts importiert.
confirm-reset = Zurücksetzen
    .question = Alles zurücksetzen?
    .yes = Ja, alles zurücksetzen
editor-search = Suchen
editor-search-spoken = Karten und Zahlen durchsuchen
editor-done = Fertig
editor-not-found = Nichts gefunden.
editor-unchanged = Nichts ist geändert.
editor-export = Export
editor-print = Drucken
editor-reset-warning = Alle Werte sind dann wieder die des Originalspiels.
editor-import = Import
editor-mistake = In <bdi>{ $name }</bdi> steckt ein Fehler.
editor-show = Zeigen
thing-new = Neu
    .spoken = Neu in { $group }
thing-no-room = Davon haben nur { $most } Platz. Entferne etwas, um Neues anzulegen.
thing-name = Wie soll es heißen?
thing-make = Anlegen
confirm-discard-thing = Entfernen
    .question = Wirklich entfernen?
    .yes = Ja, entfernen
thing-discard-warning = „{ $name }“ stammt von dir und lässt sich darum nicht zurückholen.
thing-edit = Ändern
    .spoken = { $name } ändern
thing-reset = Zurücksetzen
    .spoken = { $name } zurücksetzen
thing-copy = Kopieren
    .spoken = { $name } kopieren
thing-remove = Entfernen
    .spoken = { $name } entfernen
workshop-preview = So wird die Karte aussehen
workshop-stale = Fehler zeigen
workshop-done = Zurück zu den Karten
icon-usual = Das übliche Bild
editor-add = { $name } hinzufügen
editor-add-another = Mehr hinzufügen
    .spoken = Mehr zu { $name } hinzufügen
editor-raise = { $name } erhöhen
editor-lower = { $name } verringern
editor-own-word = Nichts davon
fault-this-ability = Diese Fähigkeit
ability-add = Fähigkeit
    .spoken = Fähigkeit zu { $name } hinzufügen
ability-choose = Wählen …
# Lower case, so that a condition reads on from its line's "Falls".
ability-phrase = { $clause }
ability-line-when = Wann
ability-line-if = Falls
ability-line-pay = Preis
ability-line-what = Was
ability-line-who = Wer
ability-line-per = Pro
ability-line-limit = Limit
paint-with = Malen mit
paint-erase = Radieren
paint-square = Reihe { $row }, Spalte { $column }: { $holds }
paint-empty = leer
paint-closed = gesperrt
paint-here = liegt hier
paint-region = { $region }: { $kind }
paint-region-name = Region { $region }
paint-between = { $one } und { $other }
paint-columns = Spalten
paint-rows = Reihen
paint-pattern-help = Wähle einen Würfel und tippe oder zieh dann über die Felder. Erneutes Tippen entfernt einen Würfel.
paint-regions-help = Wähle eine Region und tippe oder zieh dann über die Felder.
paint-places-help = Tippe auf ein Feld, um dort etwas zu setzen oder zu entfernen. Sterne zeigen die Standorte dieses Eintrags, Punkte die der anderen.

## A live table

lobby-was-declined = <b>Eine Einladung wurde abgelehnt.</b> Jemand anders oder ein Bot kann den Platz nehmen.
lobby-local = Dieser Link geht nur auf diesem Computer. Für Freunde in deinem Netzwerk starte neu mit <code>{ $command }</code>; der Tisch bleibt erhalten.
lobby-remove = { $name } entfernen
lobby-seat-invited = eingeladen
lobby-seat-declined = abgelehnt
lobby-seat-host = Gastgeber
lobby-rules = So geht’s
lobby-join = An diesem Tisch mitspielen
lobby-watching = Du schaust zu
lobby-unseated = Du hast hier keinen Platz mehr.
lobby-sit = Platz nehmen
lobby-full = Alle Plätze sind besetzt oder für Eingeladene reserviert.
lobby-invited = Du bist eingeladen
lobby-waiting = Warten auf Mitspieler
lobby-leave = Verlassen
lobby-starts = Die Partie beginnt, wenn alle sitzen.
lobby-level = Stufe der Bots
lobby-fill = Mit Bots füllen und starten
invitation-link = Einladungslink
invitation-code = Der Einladungslink als QR-Code
page-title = { $game } · gamenight
    .your-turn = ● Du bist dran · { $game } · gamenight
alert-your-turn = Du bist dran
result = Ergebnis
bar-hint = Tipp
bar-undo = Zurück
bar-menu = Menü
bar-log = Verlauf und Nachrichten
bar-unread = Verlauf und Nachrichten: { $count } ungelesen
bar-mute = Ton aus
next-table = Nächster Tisch
next-table-title = Wartet auf dich
next-table-spoken = wartend: nächster Tisch
status-playing = { $count ->
    [one] { $names } ist dran.
   *[other] { $names } sind dran.
}
status-named = <bdi>{ $name }</bdi>:
status-your-move = Dein Zug:
status-resting = Die Partie ruht, bis jemand zurück ist.
status-since = Seit deinem letzten Zug:
status-so-far = Bisher:
status-over = Partie beendet.
status-skip = Weiter
status-skip-ahead = Vorspulen
clock-restart = Uhr wieder starten
clock-pause = Uhr anhalten
log = Verlauf
chat-said = <bdi>{ $name }</bdi>: <bdi>{ $text }</bdi>
spectators = { $count } Zuschauer
chat-doubtful = Vielleicht nicht gesendet. { $why }
chat-unsent = Nicht gesendet. { $why }
chat = Chat
chat-placeholder = Schreib etwas …
chat-send = Senden
chat-send-again = Erneut senden
chat-discard = Verwerfen
coach = Hinweis
got-it = Alles klar
coach-skip = Hinweise aus
hand-over = Gib das Gerät an <bdi>{ $name }</bdi>
hand-over-question = Eine Frage an <bdi>{ $name }</bdi>
hand-over-taken = Ich bin <bdi>{ $name }</bdi>
undo-theirs = Zug von { $name } zurücknehmen
pass-on = Weiter an <bdi>{ $name }</bdi>
pass-on-question = Dein Geheimnis gesehen?
hand-over-secrets = Auf dem Tisch liegt Geheimes, also schauen alle anderen weg.
panel-news = Neues
    .close = Neuigkeiten schließen
news-title = Neues für <bdi>{ $name }</bdi>
news-lines = { LIST($lines, type: "space") }
request-waiting = { $request } Warten auf { $names }.
request-undo = <b>{ $name }</b> möchte zurücknehmen: <i>{ $move }</i>.
    .erasing = { request-undo } Für { $others } hieße das, ab dort neu zu spielen.
request-abandon = <b>{ $name }</b> schlägt vor, die Partie ohne Ergebnis zu beenden.
request-your-seat = <b><bdi>{ $name }</bdi></b> sagt, du hättest deinen Platz verloren, und hat einen Link dafür erstellt. Wenn du nicht darum gebeten hast, lehne ab.
request-recovery = <b>{ $name }</b> möchte { $owner } den verlorenen Platz zurückgeben, samt allen Geheimnissen.
    .later = { request-recovery } Noch { $time }, dann gilt der Link.
recovery-for = Für { $name }
away-clock = Die Zeit ist abgelaufen.
away-waiting = Die Partie wartet auf <b><bdi>{ $name }</bdi></b>.
away-minded = Ein Bot hütet den Platz von <b><bdi>{ $name }</bdi></b>.
absent = <b><bdi>{ $name }</bdi></b> ist schon länger weg. Ein Bot kann den Platz so lange hüten.
request-withdraw = Doch nicht
request-allow = Erlauben
request-agree = Zustimmen
request-refuse = Ablehnen
recovery-show = Link zeigen
recovery-send = Schick der Person diesen Link
recovery-once = Er gilt einmal.
away-back = Ich bin zurück
absent-wait = Weiter warten
absent-replace = Bot spielen lassen
played-for-you = Während du weg warst, hat ein Bot für dich gespielt:
watching-just = Nur zuschauen
watching-you = Du schaust zu.
watching-help = Gehört dir einer dieser Plätze? <a>Öffne deinen privaten Link</a> oder bitte jemanden am Tisch, im { bar-menu } „{ menu-lost-seat }“ zu wählen.
recovered = Du hast diesen Platz zurück. Für deine anderen Partien und deine Bilanz brauchst du deinen privaten Link.
speed-slow = Langsam
speed-normal = Normal
speed-fast = Schnell
speed-instant = Sofort
menu-own-device = { $name } ein eigenes Gerät geben
menu-give-back = { $name } den Platz zurückgeben
menu-give-back-warning = Schick der Person diesen Link. Er gilt einmal, sobald die anderen zugestimmt haben und am Platz selbst Zeit zum Widersprechen war. Alle erfahren davon.
confirm-resign = Aufgeben
    .question = Aufgeben?
    .yes = Ja, aufgeben
confirm-abandon = Partie abbrechen
    .question = Partie abbrechen?
    .yes = Ja, Partie abbrechen
menu-abandon-warning = Wenn alle zustimmen, endet die Partie ohne Ergebnis.
    .alone = Die Partie endet ohne Ergebnis.
menu-title = Dieser Tisch
menu-speed = Spieltempo
menu-sound = Ton, wenn ich dran bin
menu-asking = Mich in fremden Zügen fragen
menu-asking-for = { $name } in fremden Zügen fragen
asking-always = Immer
    .help = Auch wenn du nichts spielen kannst, damit niemand deine Hand errät.
asking-playable = Wenn ich kann
    .help = Schneller, aber Gegner können deine Hand erraten, wenn die Partie auf dich wartet.
asking-urgent = Nur in Gefahr
    .help = Am schnellsten und verrät nichts: nur wenn du verlieren könntest. Sonst passt du.
menu-hints = Tipps für alle
menu-keys = Mit den Pfeiltasten wechselst du zwischen allem Spielbaren, die Eingabetaste spielt es, und Tab führt zu allem anderen. M listet alle Züge auf, die du dann per Nummer spielen kannst.
menu-room = Diesen Tisch im Wohnzimmer zeigen
menu-spectators = Zum Zuschauen einladen
menu-spectators-link = Link für Zuschauer
menu-own-device-warning = Wer diesen Link öffnet, spielt diesen Platz, aber keinen deiner anderen.
menu-lost-seat = Jemand hat den Platz verloren
menu-step-away = Meinen Platz vorerst einem Bot überlassen
menu-resign-warning = Du landest in dieser Partie auf dem letzten Rang und kannst nicht wieder einsteigen.
final-winners = { $count ->
    [0] Niemand gewinnt
    [one] { $names } gewinnt
   *[other] { $names } teilen sich den Sieg
}
final-scored = Deine Punkte: { $score }
final-resigned = aufgegeben
final-you-win = Du gewinnst!
final-counting = Es wird gezählt …
final-skip = Gleich zum Ergebnis
final-rematch = Revanche
final-join = Bei der Revanche mitspielen
final-watch = Revanche ansehen
final-replay = Wiederholung und Analyse
final-download = Speichern
company = Mitspieler und Zuschauer
company-open-chat = Zuschauer dürfen den Chat lesen
company-blocked = { $name } ist blockiert. Auf der Clubseite kannst du das aufheben.
confirm-block = Blockieren
    .question = Diese Person blockieren?
    .yes = Ja, blockieren
block-warning = { $name } kann dir dann weder Einladungen noch Nachrichten schicken, sich nicht an deine Tische setzen und erfährt nichts davon.
confirm-remove = Entfernen
    .question = Diese Person entfernen?
    .yes = Ja, entfernen
remove-warning = Ein Bot übernimmt den Platz, und { $name } kann nicht zurückkommen. Diese Partie kann deine Wertung dann nicht erhöhen.
confirm-replace-link = Zuschauerlink erneuern
    .question = Zuschauerlink erneuern?
    .yes = Ja, erneuern
replace-link-warning = Der alte Link wird ungültig, auch für alle, die gerade damit zuschauen, und der Tisch verschwindet von der Clubseite.
lobby-watch-link = Dieser Link ist nur zum Zuschauen. Die Partie erscheint hier, sobald sie beginnt.
night = { $games ->
    [one] Spieleabend, nach einer Partie
   *[other] Spieleabend, nach { $games } Partien
}
final-next = Nächstes Spiel, gleiche Leute
final-join-next = Bei { $game } mitspielen
final-watch-next = Bei { $game } zuschauen
final-league = Ligatabelle
final-daily = Ergebnisse des Tages
final-sealed = Die Wiederholung gibt es, wenn der Tag vorbei ist.
verdict-puzzles = Mehr Rätsel

## The board in words

words-mode = Spielplan als Text, für Screenreader
    .help = Überschriften, Tabellen und eine Zugliste ersetzen die Zeichnung.
words-latest = Was gerade geschehen ist
words-empty = leer
words-pair = { $name }: { $text }
words-series = { LIST($items, type: "comma") }
words-seats = Plätze, der Reihe nach
words-seat = { $acts ->
    [true] { words-sitter }: am Zug
   *[false] { words-sitter }
}
words-sitter = { $kind ->
    [you] { $name } (du)
    [bot] { $name } (Bot)
    [away] { $name } (abwesend)
    [resigned] { $name } (aufgegeben)
   *[none] { $name }
}
moves = Deine Züge
moves-find = Nummer oder Wörter eines Zugs eintippen, dann Eingabetaste
moves-count = { $count ->
    [0] Du hast gerade keinen Zug.
    [one] Du hast einen möglichen Zug.
   *[other] Du hast { $count } mögliche Züge.
}
moves-found = { $count ->
    [0] Diesen Zug gibt es nicht.
    [one] Die Eingabetaste spielt: { $move }. { $more }
   *[other] { $count } Züge passen.
}
moves-played = Gespielt: { $move }.
moves-numbered = { $number }. { $move }.
moves-suggested = Empfohlen.

## Trying things out

try-it = Testen
    .spoken = { $name } testen
try-title = Test: { $name }
try-all = Diese Regeln testen
try-all-name = diese Hausregeln
try-players = Spieler
try-bots = Bots
try-play = Damit spielen
try-play-help = Gegen Bots. Wenn man es bekommen kann, hast du es gleich zur Hand.
try-play-help-rules = Eine Partie gegen Bots mit diesen Regeln.
try-measure = Messen
try-measure-help = Bots spielen Hunderte Partien auf dem Server. Du musst nicht dabeibleiben.
trial-waiting = { $ahead ->
    [0] Es geht los …
    [one] Warten auf ein anderes Experiment.
   *[other] Warten auf { $ahead } andere Experimente.
}
trial-running = Die Bots spielen, wenn der Server Zeit hat, höchstens { $limit } lang.
trial-progress = Fortschritt des Experiments
trial-stop = Stopp
trial-stopped = Vorzeitig gestoppt, darum ist das nur ein Zwischenstand.
trial-stopped-empty = Gestoppt, bevor es ein Ergebnis gab.
trial-too-few = Die Bots konnten es zu selten bekommen, darum gibt es keine Antwort.
trial-outdated = Die Hausregeln wurden seit dieser Messung geändert.
trial-basis = Aus { $games } Partien mit { $players } { $level } Bots. Menschen spielen vielleicht anders.
trial-level-easy = leichten
trial-level-normal = normalen
trials = Experimente
trial-entry = { $name }, { $players } Spieler
trial-state = { $status ->
    [waiting] Wartet
    [running] { NUMBER($progress, maximumFractionDigits: 0) } % erledigt
    [stopped] Gestoppt
    [failed] Gescheitert
   *[done] Fertig
}
verdict-strong = Zu stark
verdict-weak = Zu schwach
verdict-fair = Ausgewogen
verdict-unclear = Noch unklar
found-range = { NUMBER($low, maximumFractionDigits: 1) } bis { NUMBER($high, maximumFractionDigits: 1) }
found-cost = Es kostet { $now } und sollte etwa { NUMBER($value, maximumFractionDigits: 1) } { $unit } kosten ({ $range }).
found-cost-none = Es kostet { $now }. Selbst gratis brächte es weniger, als ein Original bringen sollte.
found-cost-any = Es kostet { $now } und wäre auch für { $most } { $unit } noch ein Schnäppchen.
found-cost-unknown = Es kostet { $now }. Für einen fairen Preis waren es zu wenige Partien.
found-wins = { $sign ->
    [more] Wer es hat, gewinnt von hundert Partien { $count } mehr als mit einem Original derselben Art ({ $range }).
    [less] Wer es hat, gewinnt von hundert Partien { $count } weniger als mit einem Original derselben Art ({ $range }).
   *[same] Wer es hat, gewinnt so oft wie mit einem Original derselben Art.
}
found-score-draw = { $sign ->
    [more] Ist es im Spiel, liegen die Punkte pro Person um { $count } höher als mit einem Original ({ $range }).
    [less] Ist es im Spiel, liegen die Punkte pro Person um { $count } niedriger als mit einem Original ({ $range }).
   *[same] Ist es im Spiel, gibt es so viele Punkte wie mit einem Original.
}
found-score-rule = { $sign ->
    [more] Die Punkte pro Person liegen um { $count } höher als ohne die Änderung ({ $range }).
    [less] Die Punkte pro Person liegen um { $count } niedriger als ohne die Änderung ({ $range }).
   *[same] Die Punkte bleiben etwa gleich.
}
found-no-price = Es wird nicht mit einer einzigen Währung gekauft, darum lässt sich kein Preis nennen.
found-no-verdict = Als stark oder schwach gilt nur, was man bekommen kann, etwa eine Karte.
found-taken = Die Bots nahmen es in { $taken } von { $offered } möglichen Fällen, also zu { $share } %.
found-taken-usual = Die Originale nehmen sie zu { $share } %.
found-never-offered = Kein Bot hatte Gelegenheit, es von sich aus zu nehmen.
found-dealt = Es wird ausgeteilt, also wählt es niemand.
found-length = { $sign ->
    [more] { found-length-of } dauert { $count } Runden länger als die üblichen { $usual }.
    [less] { found-length-of } ist { $count } Runden kürzer als die üblichen { $usual }.
   *[same] An den { $usual } Runden einer Partie ändert es nichts Eindeutiges.
}
found-length-of = { $method ->
    [gift] Eine Partie, in der es jemand bekommt,
    [rule] Eine Partie
    [choice] Eine Partie
   *[other] Eine Partie damit
}
gauge-cost = Bei diesem Preis ({ $unit })
gauge-wins = Siege in hundert Partien, verglichen mit den Originalen
gauge-score = Punkte pro Person
gauge-now = jetzt { $now }
sets = Meine Regelsätze
sets-title = Meine gespeicherten Hausregeln
sets-none = Für dieses Spiel hast du noch keine Regelsätze.
sets-nothing = Ändere eine Regel oder schalte eine Erweiterung ein, dann kannst du das hier unter einem Namen speichern.
sets-name = Ein Name für diese Regeln
sets-save = Speichern
sets-replace-warning = „{ $name }“ wird durch deine jetzigen Regeln ersetzt. Der Link zeigt dann diese.
confirm-replace-set = Speichern
    .question = Diesen Regelsatz ersetzen?
    .yes = Ja, ersetzen
sets-in-use = Aktiv
sets-saved = Gespeichert: { $when }
sets-open = Nutzen
sets-open-warning = Deine jetzigen Hausregeln sind nicht gespeichert und gehen verloren.
confirm-open-set = Nutzen
    .question = Jetzige Regeln verwerfen?
    .yes = Ja, diesen Regelsatz nutzen
sets-share = Teilen
sets-link = Link zu { $name }
sets-link-help = Wer diesen Link hat, kann den Regelsatz ansehen, kopieren und spielen.
sets-delete-warning = Sein Link wird ungültig. Partien damit laufen weiter.
confirm-delete-set = Löschen
    .question = Diesen Regelsatz löschen?
    .yes = Ja, löschen
set-by = Hausregeln für { $game }, von <bdi>{ $name }</bdi>
set-play = Mit diesen Regeln spielen
set-copy = Zu meinen Regelsätzen
set-copied = Als „{ $name }“ unter „{ sets }“ gespeichert.
set-borrowed = Du spielst mit „<bdi>{ $name }</bdi>“. Deine eigenen Hausregeln bleiben, wie sie sind.
set-own = Eigene nutzen
