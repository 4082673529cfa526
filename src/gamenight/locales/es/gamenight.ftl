## Habilidades

# Las cláusulas van en presente («ganas 2 PV»). Cada efecto tiene además un .infinitive, para «puedes…» y los botones.
ability = { CAPITAL($clause) }.
ability-label = { CAPITAL(FORM($effects, of: "infinitive")) }
    .present = { CAPITAL($effects) }
ability-none = No hace nada.
ability-when = { $moment }, { $rest }
ability-if = si { $conditions }, { $rest }
ability-effects = { $effects }
    .infinitive = { FORM($effects, of: "infinitive") }
ability-pay = { $own ->
    [true] puedes pagar { $price } para { FORM($rest, of: "infinitive") }
   *[false] puedes pagar { $price }; si lo haces, { $rest }
}
ability-may = { $own ->
    [true] puedes { FORM($rest, of: "infinitive") }
   *[false] { $rest }, si así lo decides
}
ability-per = { $most ->
    [none] { $effects } { $per }
    [1] { $effects } { $per } (una vez como máximo)
   *[other] { $effects } { $per } (hasta { $most } veces)
}
    .infinitive = { FORM($effects, of: "infinitive") } { $most ->
        [none] { $per }
        [1] { $per } (una vez como máximo)
       *[other] { $per } (hasta { $most } veces)
    }
ability-limit = { $rest } ({ $limit })
limit-turn = una vez por turno
limit-round = una vez por ronda
limit-game = una vez por partida
ability-gain = { $who ->
    [owner] ganas { $amounts }
   *[other] { $whom } gana { $amounts }
}
    .infinitive = { $who ->
        [owner] ganar { $amounts }
       *[other] { $whom } gana { $amounts }
    }
ability-lose = { $who ->
    [owner] pierdes { $amounts }
   *[other] { $whom } pierde { $amounts }
}
    .infinitive = { $who ->
        [owner] perder { $amounts }
       *[other] { $whom } pierde { $amounts }
    }
ability-steal = le quitas { $amounts } a { $whom }
    .infinitive = quitarle { $amounts } a { $whom }
ability-idle = no hace nada: añade { LIST($keys, type: "or") }
ability-needs-moment = necesita un `when` para `{ $word }`: { LIST($moments, type: "or") }
ability-wrong-moment = no puede tener `{ $word }` en { $moment }, solo en { LIST($moments, type: "or") }
ability-only-lasting = no puede tener `when`, porque `{ $word }` se aplica siempre
ability-never = no puede tener `{ $word }`: ningún momento de este juego lo permite
ability-needs-detail = necesita `{ $detail }` para `{ $word }`
ability-stray-detail = tiene `{ $detail }`, que no encaja con su `{ $word }`
ability-nothing-to-count = tiene `per`, pero ninguna cantidad que multiplicar
ability-steals-from-nobody = necesita un `who` a quien robar: { LIST($targets, type: "or") }
ability-always = siempre
ability-free-choice = nada, pero es opcional
ability-part =
    .pay = { $amount }
    .gain = ganar { $amount }
    .lose = perder { $amount }
    .steal = quitar { $amount }
field-abilities = Habilidades
field-when = Cuándo
field-if = Si
field-may = Opcional
field-pay = Pagar
field-gain = Ganar
field-lose = Perder
field-steal = Robar
field-change = Cambiar
field-do = Hacer
field-with = Con
field-who = Quién
field-owner = Su dueño
field-per = Por cada
field-count = Contar
field-every = En grupos de
field-most = Máximo de veces
field-limit = Una vez por
field-turn = Turno
field-round = Ronda
field-game = Partida

## El club

refuse-door = Este club es solo para sus miembros. Pide una invitación a quien lo administra.
refuse-invitation = Este enlace ha vencido, se ha agotado o se ha retirado. Pide otro a quien administra el club.
refuse-banned = Te han expulsado de este club.
refuse-not-keeper = Solo puede hacerlo quien administra el club.
refuse-no-member = Ese miembro no existe.
refuse-no-invitation = Esa invitación no existe.
refuse-no-message = Ese mensaje no existe.
refuse-link-banned = Ese miembro está expulsado. Readmítelo primero.
refuse-yourself = No puedes hacerte eso a ti.
table-keeper-ends = La administración termina la partida.
table-keeper-unsays = La administración borra un mensaje.
table-keeper-link = El asiento de { $seat } se abre con un enlace nuevo de la administración.
refuse-removed = El anfitrión te ha sacado de esta mesa.
refuse-unwelcome = No puedes sentarte a esta mesa.
refuse-uninvitable = No se puede invitar a esa persona a esta mesa.
refuse-block-nobody = Ahí no se sienta nadie a quien bloquear.
refuse-watching = Este enlace solo sirve para mirar.
refuse-watch-link = El anfitrión ha cambiado este enlace. Pide el nuevo.
table-removed = { $seat } saca a alguien de la mesa, y { $bot } sigue jugando en su lugar.
table-open-chat = { $on ->
    [true] { $seat } deja que el público lea el chat desde ahora.
   *[false] { $seat } oculta el chat al público.
}
table-listed = { $on ->
    [true] { $seat } publica esta mesa en la página del club.
   *[false] { $seat } quita esta mesa de la página del club.
}
table-watch-link = { $seat } cambia el enlace para mirar.
table-next = { $seat } propone una partida de { $game }.
refuse-next-crowded = En { $game } solo hay sitio para { $most }.
refuse-fixed-terms = Todas las mesas de una liga o de un reto diario juegan en las mismas condiciones, así que el anfitrión no puede hacer eso.
refuse-no-league = Esa liga no existe.
refuse-leagues = Has creado { $most } ligas, que es el límite. Borra antes alguna antigua.
refuse-league-game = En una liga no se puede jugar a { $game } en solitario ni con ventaja.
refuse-league-over = Esta liga ya jugó su última jornada.
refuse-league-full = Esta liga está completa: admite { $most } jugadores.
refuse-league-few = Una jornada necesita al menos { $least } jugadores inscritos.
refuse-round-made = Esa jornada ya ha empezado.
refuse-not-organiser = Solo puede hacerlo quien organiza la liga o administra el club.
table-league-closed = La liga se ha cerrado, así que esta partida queda en empate.
refuse-daily-private = Un reto diario es privado hasta que acaba el día.
refuse-daily-record = El registro de un reto diario se abre al acabar el día.
refuse-daily-undo = En un reto diario no se puede deshacer una jugada que te haya revelado algo.
refuse-daily-again = Ya has usado tu intento de hoy. Mañana habrá otro reto.
refuse-no-day = No hay reto para ese día.
refuse-no-puzzle = No tienes ese problema.
full-of-tables = Este servidor tiene { $limit } mesas, que es su límite. Quien lo aloja puede borrar las antiguas.
full-of-players = Este servidor tiene { $limit } jugadores, que es su límite. Avisa a quien lo aloja.
full-of-bytes = La base de datos de este servidor ha superado su límite de { $limit } bytes. Quien lo aloja puede borrar mesas antiguas.
too-many-tables-today = Demasiadas mesas nuevas: el límite es de { $limit } al día.
too-many-players-today = Demasiados jugadores nuevos: el límite es de { $limit } al día.
alert-turn = { $name }, te toca en { $game }: { $link }
alert-table = { $host } tiene { alert-seats } en { $game }: { $link }
    .empty = Una mesa de { $game } tiene { alert-seats }: { $link }
alert-seats = { $count ->
    [one] un asiento libre
   *[other] { $count } asientos libres
}
alert-result = Fin de la partida de { $game }: { LIST($places, type: "comma") }.
alert-place = { $rank }. { $name } ({ $score })
    .resigned = { $rank }. { $name } (se rindió)

## Pistas y análisis

why-sensible = Parece la jugada más sensata, por delante de «{ $rival }».
why-no-one-thing = Te da más opciones que «{ $rival }», aunque por nada en particular.
why-decided = La partida parece decidida, elijas esto o «{ $rival }».
why-equal = Es más o menos igual de buena que «{ $rival }».
why = Frente a «{ $rival }», { $reason }.
why-close = Hay poca diferencia, pero frente a «{ $rival }», { $reason }.
why-only = Es tu única jugada.
why-mixed = Que tu rival no te adivine: esta es una de las buenas opciones, elegida al azar.
hint-note = Las probabilidades suponen rivales parejos: todos, tú también, siguen jugando tan bien como el bot.
measure-score = terminas la partida con { $amount } puntos
reason-at-once = { $measure } en vez de { $other }
reason-share = { $measure } el { $share } % de las veces en vez del { $other } %
reason-average = { $measure } en promedio en vez de { $other }
tenths = { NUMBER($n, minimumFractionDigits: 1, maximumFractionDigits: 1) }
retry-same = Es la misma jugada de antes.
retry-worse = Es peor que la de antes.
retry-found = Has encontrado la mejor jugada.
retry-even-better = Es aún mejor que la jugada del análisis.
retry-as-good = Es casi tan buena como la mejor jugada.
retry-better = Es mejor que la de antes, pero no la mejor.
retry-no-better = Es más o menos igual que la de antes.

## Errores en las reglas caseras

the-file = El archivo
content-toml = { $line ->
    [none] { $name } no es TOML válido.
   *[other] { $name } no es TOML válido en la línea { $line }.
} Escribe cada clave una sola vez, como `clave = valor`, con el texto entre comillas y todos los corchetes cerrados.
content-kinds = Una variante solo contiene números enteros, texto, true o false, listas y tablas.
content-size = Una variante puede ocupar { $kb } kB como máximo.
content-depth = No existe { $path }: el contenido no tiene tantos niveles.
content-list = { $path } es una lista, así que escríbela entera, como en { $example }.
content-no-removal = No se puede quitar { $path }, porque no existe; { $advice }.
content-no-original = No se puede copiar { $path }, porque no existe; { $advice }.
content-no-group = No hay ningún grupo llamado { $path }; { $advice }.
content-nameless = Un elemento nuevo necesita un nombre.
content-no-room = No cabe una copia: { $cause }
content-newer = Esta variante viene de un gamenight más reciente ({ $key } { $value }).
content-none = { $game } no tiene contenido que cambiar.
content-single = No existe { $given }: { $path } es un solo valor.
content-other-game = Estas reglas caseras son para { LIST($owners, type: "or") }, no para { $game }.
content-twice = { $path } no puede ser igual que { $other }.
content-unknown-name = { $path } menciona { $name }, que no está en el juego; { $advice }.
content-unknown = No existe { $path }; { $advice }.
content-incomplete = { content-unknown } Para añadirlo, indica también { LIST($lacking, type: "comma") }.
content-key = No puede existir { $path }: ahí un nombre debe ser { $allowed }.
content-missing = No se puede omitir { $path }: debe ser { $allowed }.
content-too-long = { $path } tendría { $count } entradas; debe ser { $allowed }.
content-wrong = { $path } debe ser { $allowed }, no { $given }.
content-wrong-choice = { $path } no puede ser { $given }; { $advice }.
content-shorthand = { $path } no puede ser { $given } aquí: una clave que lo acompaña falta o está mal.
content-modules = modules debe ser una lista de identificadores, no { $given }.
content-module-off = { $path } pertenece al módulo { $module }, que no está activado.
content-no-module = No existe el módulo { $id }; { $advice }.
content-sizes = { $path } debe ser una tabla de cambios para un número de jugadores: { LIST($counts, type: "or") }.
content-at-size = En una mesa de { $players }: { $fault }
content-half-character = { $path } tiene medio carácter, por ejemplo un emoji cortado.
content-fault = { $path } { $fault }.
text-markup = debe ser texto sin llaves ni corchetes, pero tiene { $letter }
text-invisible = tiene un carácter invisible, U+{ $code } ({ $name })
text-blank = solo tiene caracteres invisibles
head-start-alone = Para dar ventaja hacen falta dos asientos o más.
head-start-no-seat = La ventaja es para el asiento { $seat }, pero los de esta mesa van del 0 al { $last }.
head-start-by-size = head_start no puede depender del número de jugadores.
choose = elige entre { LIST($names, type: "comma") }
choose-nothing = no hay nada que elegir
choose-nearest = ¿querías decir { $nearest }? Elige entre { LIST($names, type: "comma") }
allowed-number = un número entero entre { $least } y { $most }
allowed-flag = true o false
allowed-id = un identificador como piel-dura, de hasta { $most } minúsculas, cifras y guiones
allowed-text = { $size ->
    [none] una línea de texto
    [exactly] una línea de texto de { $most } caracteres
   *[between] una línea de texto de { $least } a { $most } caracteres
}
allowed-list = { $size ->
    [none] una lista en la que cada entrada sea { $each }
    [exactly] una lista de { $most } entradas en la que cada una sea { $each }
   *[between] una lista de { $least } a { $most } entradas en la que cada una sea { $each }
}
allowed-table = { $size ->
    [none] una tabla en la que cada entrada sea { $each }
    [exactly] una tabla de { $most } entradas en la que cada una sea { $each }
   *[between] una tabla de { $least } a { $most } entradas en la que cada una sea { $each }
}
allowed-keys = una tabla con cualquiera de las claves { LIST($keys, type: "comma") }
allowed-choice = uno de los valores { LIST($choices, type: "comma") }
field-icon = Icono
field-flavour = Tu propia frase
icon-star = Estrella
icon-heart = Corazón
icon-bolt = Rayo
icon-flame = Llama
icon-drop = Gota
icon-snowflake = Copo de nieve
icon-sun = Sol
icon-moon = Luna
icon-cloud = Nube
icon-wave = Ola
icon-mountain = Montaña
icon-tree = Árbol
icon-leaf = Hoja
icon-flower = Flor
icon-fish = Pez
icon-bird = Pájaro
icon-paw = Huella
icon-skull = Calavera
icon-ghost = Fantasma
icon-eye = Ojo
icon-crown = Corona
icon-sword = Espada
icon-shield = Escudo
icon-bow = Arco
icon-flag = Bandera
icon-castle = Castillo
icon-house = Casa
icon-ship = Barco
icon-rocket = Cohete
icon-hammer = Martillo
icon-key = Llave
icon-coin = Moneda
icon-gem = Gema
icon-potion = Poción
icon-book = Libro
icon-bell = Campana
icon-cup = Copa
icon-hourglass = Reloj de arena
icon-die = Dado
icon-mask = Máscara

## Archivos

# Los tres son masculinos.
kind-record = registro
kind-save = archivo de partida
kind-table = archivo de mesa
file-damaged = { $sentence ->
    [true] Este { $kind } está dañado: { $cause } { file-remedy }
   *[false] Este { $kind } está dañado: { $cause }. { file-remedy }
}
file-remedy = Deshaz los cambios o usa otra copia del archivo.
file-newer = Este { $kind } viene de un gamenight más reciente (formato { $found }, y esta versión lee hasta el { $newest }); actualiza gamenight para abrirlo.
file-other = Esto no es un { $kind } de gamenight.
file-edited = Este { $kind } está dañado o se ha editado: no coincide con su suma de control. Si lo editaste a propósito, borra su entrada "checksum"; si no, usa otra copia del archivo.
damage-missing = falta { $name }
damage-value = uno de sus valores no es del tipo que corresponde
damage-json = no es JSON válido
damage-json-at = no es JSON válido a partir de la línea { $line }, carácter { $column }
damage-version = no tiene una versión válida
damage-details = sus datos no son válidos
damage-variant = su variante no es una tabla de cambios
damage-stuck = le toca a un asiento que no tiene jugadas válidas
damage-names = no nombra todos los asientos
damage-turn = hay una jugada fuera de turno
damage-event = hay un evento sin texto
damage-ending = su resultado o su final no encajan con la partida
damage-in = en { $name }, { $cause }
damage-number = { $given } no es un número dentro del rango
damage-flag = { $given } no es true ni false
damage-name = { $given } no es un nombre conocido
damage-name-list = { $given } no es una lista de nombres conocidos
damage-object = { $given } no es un objeto
damage-list = { $given } no es una lista
print-how = Imprime esta página al 100 %, sin «ajustar a la página», en A4 o carta. Corta por las marcas para obtener cartas de { $width } por { $height } mm.
print-no-cards = { $game } no tiene cartas que imprimir.
print-no-change = Estas reglas caseras no cambian ninguna carta, así que no hay nada que imprimir.

## Cualquier juego

sentences = { LIST($parts, type: "space") }
decision = Elige una jugada.
game-over = La partida ha terminado.
ending-abandoned = La partida se canceló.
ending-stopped = La partida superó los límites del servidor y se detuvo sin resultado.
ending-stand-in = Rendición de { $seats }. Un suplente quedó primero, pero quien se rinde ocupa el último puesto.
ending-resigned = Rendición de { $seats }.
ending-knocked-out = { $count ->
    [one] { $seats } quedó fuera de juego.
   *[other] { $seats } quedaron fuera de juego.
}
refuse-not-to-act = No le toca al asiento { $seat }; la partida espera al asiento { $waiting }.

## Negativas del servidor

refuse-no-table = Esa mesa no existe. Revisa el enlace.
refuse-too-fast = La mesa cambia demasiado rápido, así que no se hizo nada. Vuelve a intentarlo.
refuse-not-started = La partida aún no ha empezado.
refuse-started = La partida ya ha empezado.
refuse-not-host = Solo puede hacerlo el anfitrión.
refuse-no-such-seat = Esta mesa no tiene asiento { $number }.
refuse-resigned = Esa persona se ha rendido.
refuse-no-person = Ahí no se sienta ninguna persona.
refuse-nobody = Ahí no se sienta nadie.
refuse-full = Todos los asientos de esta mesa están ocupados, pero puedes mirar.
refuse-none-open = No hay asientos libres.
refuse-nameless = Escribe un nombre para sentarte.
refuse-seated = { $name } ya tiene asiento en esta mesa.
refuse-token = Esta clave no es de ningún asiento de esta mesa.
refuse-link-worn = Demasiadas personas han abierto el enlace de ese asiento.
refuse-spectator = No tienes asiento en esta mesa.
refuse-not-your-table = No tienes asiento en esa mesa.
refuse-seat-lost = Ese asiento ya no es tuyo.
refuse-not-yours = El asiento { $number } no es tuyo.
refuse-unknown-player = Aquí no se conoce a este jugador: se cambió su clave secreta o se borraron sus datos.
refuse-stranger = Solo puedes invitar a gente con la que hayas jugado. A los demás, envíales el enlace.
refuse-early-rematch = La revancha podrá empezar cuando termine esta partida.
refuse-delete = Hay más gente en esta mesa, así que puedes ocultarla, pero no borrarla.
refuse-stale = Esa decisión ya pasó; la partida ha avanzado.
refuse-hints-off = En esta mesa las pistas están desactivadas.
refuse-not-absent = Un asiento solo puede pasar a un bot tras unos minutos de ausencia.
refuse-not-playing = Solo quien sigue jugando puede pasarle un asiento a un bot.
refuse-undo-waiting = Ya hay una petición de deshacer esperando respuesta.
refuse-no-move = No tienes ninguna jugada que deshacer.
refuse-undo-settled = Alguien dejó la partida después de esa jugada, así que se mantiene.
refuse-no-windows = En este juego no se pregunta a nadie fuera de turno.
refuse-no-undo = Nadie ha pedido deshacer.
refuse-own-seat = Ese asiento ya es tuyo.
refuse-recovery-open = Ya hay una petición para devolver un asiento.
refuse-no-recovery = Nadie ha pedido devolver un asiento.
refuse-link-void = Este enlace ya se usó, se rechazó o se retiró. Pide otro.
refuse-link-not-yours = Ya estás en esta mesa. El enlace es para quien perdió su asiento.
refuse-link-unagreed = Este enlace se abrirá cuando acepten los demás jugadores.
refuse-link-early = Quien ocupa el asiento tiene tiempo para negarse, así que este enlace se abrirá en { $time }.
refuse-not-lost = Quien ocupa el asiento está en la mesa, así que no lo ha perdido.
refuse-push-service = Este servidor no envía a ese servicio de notificaciones. Quien lo aloja puede permitir otro con --push-service.
refuse-push-keys = Las claves de la suscripción no son de un navegador.
refuse-early-record = El registro estará disponible cuando termine la partida.
refuse-past-the-end = Esta partida solo tiene { $moves } jugadas.
refuse-no-seat-in-game = Esta partida no tiene asiento { $number }.
refuse-branch-over = En ese punto la partida ya ha terminado. Elige una jugada anterior.
refuse-branch-out = En ese punto ese asiento ya está fuera de juego. Elige una jugada anterior.
refuse-retry-seat = La jugada { $move } no fue de ese asiento, así que no se puede reintentar.
refuse-branch-size = Las reglas caseras de esa partida ocupan demasiado para una mesa.
refuse-no-retry = Esta mesa no es un segundo intento de una decisión.
refuse-untried = Haz primero tu jugada.
refuse-job = { $job ->
    [hint] No se pudo calcular la pista en esta partida.
    [verdict] No se pudo calcular el veredicto en esta partida.
    [review] No se pudo analizar esta partida.
    [tryout] No se pudo preparar una partida con estas reglas.
    [branch] No se pudo continuar esta partida desde ahí.
   *[replay] No se pudo preparar la repetición de esta partida.
}
too-many-requests = Demasiadas peticiones: { too-many }
too-many-tables = Demasiadas mesas nuevas: { too-many }
too-many-chats = Demasiados mensajes de chat: { too-many }
too-many-hints = Demasiadas pistas: { too-many }
too-many-replays = Demasiadas repeticiones y análisis: { too-many }
too-many-records = Demasiadas descargas de registros: { too-many }
too-many-players = Demasiados jugadores nuevos: { too-many }
too-many-changes = Demasiados cambios: { too-many }
too-many-exports = Demasiadas exportaciones: { too-many }
too-many-trials = Demasiados experimentos: { too-many }
too-many = el límite es de { $limit } por minuto. Espera un momento.
refuse-too-large = La petición es demasiado grande: el límite es de { $bytes } bytes.
database-unreachable = está bloqueada o inaccesible
refuse-bots-busy = Todos los bots del servidor están ocupados. Vuelve a intentarlo en un minuto.
refuse-thinking = El servidor tiene demasiado en qué pensar. Vuelve a intentarlo en un momento.
refuse-connections = Llegan demasiadas conexiones desde tu dirección.
refuse-no-connection = No cabe otra conexión.
refuse-spectators = En esta mesa no cabe más público.
database-lost = El servidor ha perdido su base de datos: { $cause }. Avisa a quien lo aloja.
database-in-doubt = El servidor perdió el contacto con su base de datos y no sabe si esto se guardó. Mira la mesa antes de volver a intentarlo.
database-refused = El servidor no puede usar su base de datos ({ $cause }), así que no se cambió nada. Vuelve a intentarlo.
invalid = { $subject } { $fault }.
subject-name = Un nombre
subject-text = El texto
subject-clock = El reloj, en segundos,
fault-string-too-long = puede tener { $max_length } caracteres como máximo
fault-greater-than-equal = debe ser como mínimo { $ge }
fault-less-than-equal = puede ser como máximo { $le }
fault-invisible = no puede estar en blanco ni ser invisible
fault-blank = no puede estar en blanco
fault-control = no puede tener caracteres de control
refuse-game = Juego desconocido: { $given }; elige entre { LIST($games, type: "comma") }.

## El historial de una mesa

table-seat-open = Vuelve a haber un asiento libre.
table-declined = Se rechazó una invitación, así que vuelve a haber un asiento libre.
table-hints = { $on ->
    [true] { $seat } activa las pistas.
   *[false] { $seat } desactiva las pistas.
}
table-join = { $seat } se sienta.
table-invite = { $seat } invita a alguien.
table-rename = { $seat } cambia de nombre.
table-stuck = { $seat } se atascó y sigue jugando en el nivel { $level }.
table-link = El asiento de { $seat } se abre con su enlace.
table-rematch = { $seat } pide la revancha.
table-hint = { $seat } pide una pista.
table-head-start = { $points ->
    [one] { $seat } tiene { $points } punto de ventaja.
   *[other] { $seat } tiene { $points } puntos de ventaja.
}
table-tryout = Esta partida está preparada para que { $seat } tenga { $name } a su alcance. Las jugadas anteriores, si las hay, son de los bots.
table-branch = Se sigue desde una posición de una partida anterior. El azar y los secretos se sortean de nuevo.
table-sharer-gone = Alguien que compartía el asiento de { $seat } se ha ido para siempre.
table-gone = { $seat } se ha ido para siempre.
away-left = { $seat } se ausenta
away-clock = { $seat } se queda sin tiempo
away-chosen = { $seat } deja de esperar a { $absent }
table-minded = { $cause }; un bot cuida el asiento.
table-waits = { $cause }; la partida espera.
table-back = { $moves ->
    [0] { $seat } ha vuelto.
    [one] { $seat } ha vuelto; un bot hizo { $moves } jugada en su lugar.
   *[other] { $seat } ha vuelto; un bot hizo { $moves } jugadas en su lugar.
}
table-pause = { $seat } detiene el reloj.
table-restart = { $seat } reanuda el reloj.
table-clock = { $seat } pone el reloj a { $time } por jugada.
table-no-clock = { $seat } quita el reloj.
time-day = { $count ->
    [one] { $count } día
   *[other] { $count } días
}
time-hour = { $count ->
    [one] { $count } hora
   *[other] { $count } horas
}
time-minute = { $count ->
    [one] { $count } minuto
   *[other] { $count } minutos
}
time-second = { $count ->
    [one] { $count } segundo
   *[other] { $count } segundos
}
undo-ask = { $seat } pide deshacer una jugada.
undo-ask-also = { $seat } pide deshacer una jugada, y con ella lo jugado por { $others }.
undo-withdrawn = { $seat } retira su petición de deshacer.
undo-refused = { $seat } no acepta deshacer.
undo-agreed = { $seat } acepta deshacer.
undo-afresh = { $seat } deshace una jugada; lo que sigue se sortea de nuevo.
undo-done = { $seat } deshace una jugada.
undo-secret = una jugada secreta
undo-played-on = { $seat } sigue jugando, así que no se deshace nada.
undo-away = { $seat } está ausente, así que no se deshace nada.
resign-stand-in = { $seat } se rinde; un bot sigue jugando en su lugar.
resign = { $seat } se rinde.
abandon-refused = { $seat } quiere seguir jugando.
abandon-ask = { $seat } propone cancelar la partida.
abandon-agreed = { $seat } acepta cancelar la partida.
abandon-played-on = { $seat } sigue jugando, así que la partida no se cancela.
recovery-ask = { $seat } pide devolverle su asiento a { $lost }.
recovery-refused = { $seat } dice que no, así que el enlace se anula.
recovery-agreed = { $seat } acepta devolver el asiento.
recovery-opened = El asiento de { $lost } se abre con el enlace que creó { $seat }.
recovery-played-on = { $seat } conserva el asiento, así que el enlace se anula.
call-title = { $game } con { LIST($others, type: "comma") }
call-turn = Te toca.
call-invitation = Te invitan a una partida.
call-undo = Alguien pide deshacer una jugada.
call-abandon = Alguien propone cancelar la partida.
call-recovery = Alguien pide devolver un asiento perdido. Abre la mesa para responder o negarte.
call-minded = Un bot está cuidando tu asiento.

## El taller

trial-unchanged = Nadie puede conseguir esto y está como en el original, así que no hay nada que medir. Cámbialo primero.
trial-not-in-play = Con estas opciones, { $name } nunca entra en juego.
trial-no-thing = { $game } no tiene nada en { $path }.
trial-failed = No se pudo hacer el experimento con estas reglas.
trial-busy = Ya tienes un experimento en marcha. Espera a que acabe o detenlo.
trial-queue = El servidor tiene { $limit } experimentos en espera. Vuelve a intentarlo en unos minutos.
trial-unknown = No tienes ese experimento.
rule-set-unknown = Esa variante no existe. Puede que se haya borrado.
rule-set-taken = Ya tienes una variante llamada { $name }.
rule-set-limit = Puedes guardar { $limit } variantes. Borra alguna primero.
