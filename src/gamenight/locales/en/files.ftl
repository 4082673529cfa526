### What is wrong with a record or a save. $kind is the sort of file.

kind-record = record
kind-save = save
kind-table = table
file-damaged = { $sentence ->
    [true] This { $kind } is damaged: { $cause } { file-remedy }
   *[false] This { $kind } is damaged: { $cause }. { file-remedy }
}
file-remedy = Undo any edit, or use another copy of the file.
file-newer = This { $kind } comes from a newer gamenight (format version { $found }, where this release reads up to { $newest }); upgrade gamenight to open it.
file-other = This is not a gamenight { $kind }.
file-edited = This { $kind } is damaged or was edited: it does not match its checksum. If you edited it on purpose, delete its "checksum" entry; if not, use another copy of the file.

## Causes

damage-missing = { $name } is missing
damage-value = a value in it is not of the kind that belongs there
damage-json = it is not valid JSON
damage-json-at = it is not valid JSON from line { $line }, character { $column } on
damage-version = it has no valid version
damage-details = its details are invalid
damage-variant = its variant is not a table of changes
damage-stuck = a seat is to act but has no legal move
damage-names = it does not name every seat
damage-turn = a move is made out of turn
damage-event = an event has no text
damage-ending = its result or its ending does not fit the game
damage-in = in { $name }, { $cause }
damage-number = { $given } is not a number in range
damage-flag = { $given } is not true or false
damage-name = { $given } is not a known name
damage-name-list = { $given } is not known names
damage-object = { $given } is not an object
damage-list = { $given } is not a list

## Printed cards

print-how = Print this page at 100%, not “fit to page”, on A4 or Letter. Cut along the marks for cards of { $width } by { $height } mm.
print-no-cards = { $game } has no cards to print.
print-no-change = These house rules change no card, so there is nothing to print.
