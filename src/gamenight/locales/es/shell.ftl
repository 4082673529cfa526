## Pistas y segundos intentos

chance = { $players ->
    [1] Probabilidad de gran puntuación
   *[other] Probabilidad de ganar
}
step-repeated = { $move }, { $times } veces
panel-hint = Pista
    .close = Cerrar la pista
hint-thinking = Pensando…
hint-equal-rivals = contra rivales parejos
hint-rest = El resto del turno
panel-task = Tarea
    .close = Cerrar la tarea
panel-verdict = Veredicto
    .close = Cerrar el veredicto
retry-task = Otro intento: busca una jugada mejor que «{ $move }».
verdict-tried = Ahora
verdict-played = Antes
verdict-better = Consejo
verdict-why-tried = <b>Tu jugada.</b> { $why }
verdict-why-better = <b>La jugada aconsejada.</b> { $why }
verdict-weighing = Evaluando tu jugada…
verdict-once-more = Probar otra vez
verdict-back = Volver al análisis

## El club

club = El club
club-page-title = { $page } · gamenight
club-welcome = Mesas abiertas, reto diario, ligas y problemas
club-door = Este club es solo para sus miembros. Para unirte, abre una invitación de quien lo administra.
club-give-name = Escribe tu nombre para participar
club-enter = Continuar
named-action = { $action }: { $name }
choose-game = ¿Qué juego?
choose-crowded = máximo { $most }
join-title = Únete al club
join-how = No hay cuenta ni contraseña. Este navegador te recordará.
join-button = Unirme
join-member = Ya eres miembro, como <bdi>{ $name }</bdi>.
join-back = Con este enlace, <bdi>{ $name }</bdi> vuelve a entrar. Sirve una vez y desconecta sus otros dispositivos.
join-taken = Otro miembro tiene ese nombre, así que eres <bdi>{ $name }</bdi>. Puedes cambiarlo en tu página.
join-no-key = Este enlace está cortado. Abre la invitación entera, con lo que sigue al signo #.
club-open = Mesas abiertas
club-open-none = Ninguna mesa busca jugadores. Para anunciar una, activa «{ setup-listed }» al prepararla.
club-seats-open = { $count ->
    [one] un asiento libre
   *[other] { $count } asientos libres
}
club-expansions = { $count ->
    [one] una expansión
   *[other] { $count } expansiones
}
club-sit = Sentarme
club-yours = Abrir
club-playing = Partidas para mirar
club-watch = Mirar
club-members = Miembros
club-friends = Gente con la que has jugado
club-members-none = Nadie todavía.
club-invite = Invitar
club-blocked = Bloqueados
club-unblock = Desbloquear
club-alerts = Anunciar mis turnos
club-alerts-help = En el canal del club, cuando una partida con más gente lleve un rato esperándote.
daily = El reto diario
daily-solo = { $game }, en solitario. El mismo reparto para todos, y un solo intento.
daily-duel = { $game }, contra un bot. El mismo reparto para todos, y un solo intento.
daily-ends = La partida cuenta si termina en menos de { $time }.
daily-next = El próximo reto llega en { $time }.
daily-play = Jugar el reto de hoy
daily-go-on = Seguir tu partida
daily-see = Ver tu partida
daily-streak = { $count ->
    [one] Tu racha: un día
   *[other] Tu racha: { $count } días
}
daily-today = Hoy
daily-yesterday = Ayer
daily-none = Nadie ha terminado este reto.
daily-won = ganó
daily-lost = perdió
column-rank = Puesto
column-player = Nombre
column-score = Puntos
column-lead = Margen
column-streak = Racha
column-games = Partidas
column-wins = Victorias
column-points = Puntos
puzzles = Problemas
puzzles-about = Las decisiones que más te costaron, para reintentarlas.
puzzles-open = Resolver algunos
puzzles-searching = Repasando tus últimas partidas; cada una puede tardar un minuto…
puzzles-none = No hay nada que resolver. Termina una partida y aquí verás las decisiones que más te costaron.
puzzles-solved = Resueltos hasta ahora: { $count }
puzzle-cost = Te costó { $cost } de probabilidad
puzzle-solve = Resolver
leagues = Ligas
leagues-none = Una liga es una jornada de partidas más o menos cada semana, con una clasificación común.
league-new = Crear una liga
league-name = Nombre de la liga
league-games = Juegos, que se alternan por jornadas
league-house-rules = Con mis reglas caseras
league-size = Jugadores por mesa
league-rounds = Jornadas
league-every = Una jornada cada
league-listed = Publicar sus partidas y anunciar sus resultados
league-make = Abrir la inscripción
league-waiting = Inscripción abierta
league-playing = Jornada { $round } de { $rounds }
league-over = Terminada
league-members = { $count ->
    [one] un jugador
   *[other] { $count } jugadores
}
league-signed-up = te has inscrito
league-terms = { $rounds ->
    [one] Una jornada
   *[other] { $rounds } jornadas, una cada { $time },
} en mesas de hasta { $size }.
league-clock = Hay { $time } por jugada.
league-next = La próxima jornada empieza en { $time }.
league-not-started = Quien organiza da inicio a la primera jornada.
league-join = Inscribirme
league-start = Empezar la jornada { $round }
league-standings = Clasificación
league-points = El primer puesto da 12 puntos y el último, ninguno. Descansar da 6. Las victorias desempatan.
league-dropped = se retiró
league-round = Jornada { $round }: { $game }
league-bye = Descanso: { $names }
league-unfinished = en juego
league-your-table = Tu mesa
confirm-drop-out = Retirarme
    .question = ¿Retirarte de la liga?
    .yes = Sí, retirarme
league-drop-warning = Te rindes en tus partidas de liga sin terminar y no tendrás más mesas, salvo que vuelvas a inscribirte.
confirm-close-league = Cerrar la liga
    .question = ¿Cerrar la liga?
    .yes = Sí, cerrarla
league-close-warning = No habrá más jornadas y las partidas sin terminar quedan en empate. La clasificación se conserva.
confirm-delete-league = Borrar la liga
    .question = ¿Borrar la liga?
    .yes = Sí, borrarla
league-delete-warning = Su clasificación se pierde para siempre. Los jugadores conservan sus partidas.
keeper = Administración
keeper-members = Miembros
keeper-tables = Mesas
keeper-invitations = Invitaciones
keeper-log = Historial
keeper-none = No hay nada.
keeper-search = Buscar por nombre
keeper-is-keeper = admin
keeper-is-banned = sin acceso
keeper-joined = se unió: { $when }
keeper-unban = Readmitir
keeper-link = Nuevo enlace
keeper-link-for = Para { $name }
keeper-link-warning = Envíaselo solo a esa persona. Sirve una vez, durante una semana, y se avisa en sus partidas en curso.
keeper-tables-of = Las mesas de <bdi>{ $name }</bdi>
keeper-all-tables = Ver todas
keeper-status-waiting = sin empezar
keeper-status-playing = en juego
keeper-status-over = terminada
keeper-status-damaged = dañada
keeper-chat = Chat
keeper-note = ¿Para quién es?
keeper-uses = Cuántos pueden unirse
keeper-any = Sin límite
keeper-lasts = Sirve durante
keeper-invite = Crear una invitación
keeper-invitation = Invitación
keeper-invitation-warning = Quien la abra se hace miembro. Solo se muestra ahora.
keeper-expires = vence en { $time }
keeper-uses-left = usos restantes: { $count }
keeper-withdraw = Retirar
keeper-by-command = la línea de comandos
keeper-did = { $action ->
    [invite] Creó una invitación
    [withdraw] Retiró una invitación
    [ban] Expulsó a { $member }
    [unban] Readmitió a { $member }
    [link] Creó un enlace nuevo para { $member }
    [appoint] Nombró admin a { $member }
    [dismiss] Quitó la administración a { $member }
    [end] Terminó una partida
    [delete-member] Borró a un miembro
    [delete-message] Borró un mensaje de { $member }
    [delete-table] Borró una mesa
    [delete-league] Borró una liga
    [start-round] Inició una jornada de liga
   *[close-league] Cerró una liga
}
keeper-somebody = un antiguo miembro
confirm-ban = Expulsar
    .question = ¿Expulsar a este miembro?
    .yes = Sí, expulsar
keeper-ban-warning = { $name } pierde el acceso al instante y un bot cuida sus asientos. Se retira la invitación con la que entró.
confirm-erase = Borrar
    .question = ¿Borrar para siempre?
    .yes = Sí, borrar
keeper-erase-member = El nombre, las estadísticas, el chat y las mesas propias de { $name } se pierden para siempre.
keeper-erase-table = La partida y su repetición desaparecen para todos. El resultado queda en las estadísticas de sus jugadores.
keeper-erase-message = Se avisa a la mesa de que has borrado un mensaje.
confirm-end = Terminar
    .question = ¿Terminar esta partida?
    .yes = Sí, terminarla
keeper-end-warning = Termina sin resultado.

## Esperas y errores

loading = Preparando la mesa…
language = Idioma
try-again = Reintentar
back-to-games = Volver a los juegos
error-page = Algo ha fallado en esta página.
error-unreachable = No se puede conectar con el servidor.
error-cookie = Permite la cookie de este sitio: es la que te guarda el asiento.
error-blocked = El servidor responde, pero la conexión en vivo de esta mesa no llega. Lo más probable es que un proxy no deje pasar los WebSockets y la cabecera Host.
offline-lost = Se perdió la conexión.
still-sending = Aún se está enviando tu jugada…
offline = { $cause } Reconectando… Tu partida está a salvo.

## Ventaja

head-start = Ventaja
    .help = Puntos extra para un asiento, a la vista de todos. Sin Elo.
head-start-nobody = Nadie
head-start-seat = Asiento { $number }: { $name }
head-start-points = Puntos de ventaja
head-start-tag = +{ $points }<span> de ventaja</span>
head-start-rule = { $points ->
    [one] <bdi>{ $name }</bdi> tiene { $points } punto de ventaja.
   *[other] <bdi>{ $name }</bdi> tiene { $points } puntos de ventaja.
}

## Inicio

box-player-range = { $least }–{ $most } jugadores
box-players = { $count ->
    [one] { $count } jugador
   *[other] { $count } jugadores
}
home-welcome = Elige un juego. Juega contra bots, pasa el dispositivo de mano en mano o envía un enlace a tus amigos.
open-record = Abrir un registro de partida
home-bring-games = Trae tus partidas de otro dispositivo
home-fan-project = Un proyecto de aficionados, sin relación con los autores ni las editoriales de los juegos.
box-play = Jugar
box-learn = Aprender
box-room = En la tele
box-room-help = La mesa se ve en esta pantalla y cada cual juega desde su teléfono
home-you = { $name }: tus estadísticas y ajustes
box-minutes = { $count } min
box-play-game = Jugar a { $game }
box-learn-game = Aprender { $game }
box-room-game = En la tele: { $game }
box-tool = { $tool }: { $game }
tables-your-turn = Te toca
tables-invitations = Invitaciones
tables-waiting = En espera
tables-finished = Terminadas
standing-open-seat = un asiento libre
standing-invited = { $host } te invita
    .by-a-friend = Alguien te invita
standing-to-move = Turno de { $names }
tables-with = con { $names }
confirm-delete = Borrar esta mesa
    .question = ¿Borrar esta mesa?
    .yes = Sí, borrar esta mesa
tables-show-game = Mostrar { $game }
tables-hide-game = Ocultar { $game }
tables-replay = Ver la repetición de { $game }
standing-practice-over = Práctica terminada
no-result = Sin resultado
standing-won = Ganaste
standing-over = Fin de la partida
standing-your-move = Te toca
standing-question = Una pregunta para ti
standing-minded = Un bot cuida tu asiento
standing-declined = Se rechazó una invitación
standing-not-started = Sin empezar
tables = Tus mesas
tables-hidden = Mesas ocultas
tables-none-hidden = No has ocultado ninguna mesa.
tables-new = Nueva partida
tables-earlier = Partidas anteriores
tables-back = Volver a tus mesas
tables-alone = en solitario
tables-helped = con ayuda
tables-unrated = no puntuable
accept = Aceptar
decline = Rechazar
tables-delete = Borrar
tables-delete-warning = La partida y su repetición se pierden para siempre. El resultado queda en tus estadísticas.
tables-show = Mostrar
unrated-hints = se pidió una pista
unrated-undo = se deshizo una jugada contra bots
unrated-rules = tiene reglas caseras
unrated-guided = es una partida guiada
unrated-shared = se compartieron asientos
unrated-replaced = un asiento cambió de manos
unrated-stand-in = un bot hizo muchas de las jugadas
unrated-daily = es un reto diario
unrated-removal = se sacó a alguien de la mesa
unrated-early = empezó antes de que hubiera Elo
unrated-branch = no empezó desde el principio
why-unrated = No puntuable: { $reasons }.
    .but-for-losses = Esta partida no puede subir tu Elo: { $reasons }. Perder contra una persona sí cuenta.
invite = Invitar a { $name }
setup-hosts-bot = { $bot } (bot del servidor)
bots-by-level = Bots · Elo
bots-by-name = Otros bots
rung-rated = Nivel { $number } · { $rating }
match-me = A mi nivel
match-newcomer = «A mi nivel» sienta a un bot: al principio uno suave, y luego el del nivel más cercano a tu Elo.
match-rated = «A mi nivel» sienta a un bot de nivel { $number }, el más cercano a tu Elo de { $rating }.
setup-seat = Asiento { $number }
setup-name = Nombre del asiento { $number }
setup-remove-seat = Quitar el asiento { $number }
numbered = { $name } { $number }
setup-here = Juega aquí
setup-by-link = Por enlace
setup-seats = ¿Quién juega?
setup-add-seat = Añadir asiento
setup-options = Opciones
setup-choose-each = Elegir uno a uno…
setup-hints = Pistas
setup-hints-help = Los jugadores pueden consultar las mejores jugadas.
invite-friends = Invitar a amigos
setup-start = Empezar la partida
setup-listed = Publicar en la página del club
setup-listed-help = Los miembros la verán allí y podrán sentarse o mirar.
setup-same-people = La misma gente

## Piezas comunes

typed = <bdi>{ $text }</bdi>
seat-open = Asiento libre
seat-unnamed = Jugador { $number }
seat-you = tú
seat-resigned = Se rindió
seat-away = Ausente
seat-offline = Sin conexión
seat-bot = Un bot: { $level }
rung = nivel { $number }
    .bot = Bot de nivel { $number }
level-easy = fácil
    .bot = Bot fácil
level-normal = normal
    .bot = Bot normal
level-hard = difícil
    .bot = Bot difícil
level-random = aleatorio
    .bot = Bot aleatorio
close = Cerrar
tabs = Partes de la mesa
tap-again = Toca otra vez para confirmar
no = No
your-name = Tu nombre
link-copied = Copiado
link-copy = Copiar
link-private = Enlace privado
link-private-code = El enlace privado como código QR
link-copy-named = Copiar: { $link }
clock-none = Sin reloj
clock-label = Tiempo por jugada
clock-help = Si se agota, un bot cuida el asiento mientras los demás siguen jugando.
all-games = Todos los juegos
time-just-now = ahora mismo
time-days = { $days } d { $hours } h
time-hours = { $hours } h { $minutes } min
board-failed = El tablero de este juego no se cargó, así que aquí tienes uno sencillo.
plain-table = La mesa
switch = { $on ->
    [true] sí
   *[false] no
}
flavour = «{ $line }»

## Tu página

arrival = Jugar aquí como <bdi>{ $name }</bdi>
arrival-question = ¿Jugar aquí como <bdi>{ $name }</bdi>?
arrival-clash = Este dispositivo juega como <bdi>{ $name }</bdi>. Para volver a esas partidas necesitarás su enlace privado, así que guárdalo antes.
arrival-accept = Jugar como <bdi>{ $name }</bdi>
arrival-not-now = Ahora no
paste-title = ¿Ya juegas en otro dispositivo?
paste-label = Enlace del otro dispositivo
paste-placeholder = Pega su enlace privado
paste-open = Abrir
paste-wrong = Eso no es el enlace privado de un jugador.
account-renamed = Ahora eres <bdi>{ $name }</bdi>.
confirm-replace-secret = Cambiar mi clave secreta
    .question = ¿Cambiar tu clave secreta?
    .yes = Sí, cambiarla
confirm-forget = Borrar mis datos
    .question = ¿Borrar tus datos?
    .yes = Sí, borrar mis datos
account-forget-warning = Tu nombre, tus estadísticas, tu chat y tus mesas se borran para siempre. Tus amigos conservan sus partidas, y un bot ocupa tu asiento en las que sigan.
account = Tú
account-page-title = Tú · gamenight
account-none = Tendrás un perfil cuando te sientes a una mesa por primera vez.
rename = Cambiar nombre
account-secret-warning = Tu enlace privado deja de funcionar, y tendrás que abrir el nuevo en los demás dispositivos.
account-secret-replaced = Ahora solo este dispositivo juega en tu nombre.
account-export = Exportar mis partidas
device-link = Jugar en otro dispositivo
device-link-warning = No compartas este enlace: quien lo abra jugará todas tus partidas en tu nombre.
notify = Notificaciones
notify-help = De tu turno, una invitación o una pregunta, cuando no estés mirando.
notify-needs-https = Los navegadores solo permiten notificaciones con HTTPS, y este servidor usa HTTP.
notify-needs-home-screen = En un iPhone o iPad, añade antes gamenight a la pantalla de inicio desde el menú Compartir.
notify-unsupported = Este navegador no tiene Web Push.
notify-blocked = Los ajustes del navegador bloquean las notificaciones de este sitio.
notify-no-service = No hay conexión con el servicio de notificaciones del navegador, así que solo recibirás avisos con una mesa abierta.
record-played = Partidas
record-won = Victorias
record-best = Récord
record-rating = Elo
record-match = Aquí tu rival ideal es el nivel { $number }.
record-bot = { $level } · { $rating }
record-unrated = { $count } sin Elo: en solitario o con pistas, jugadas deshechas contra bots, suplente, reglas caseras o un asiento compartido o devuelto.
record-curve = Tu Elo pasó de { $first } a { $last }.
record-title = Tus estadísticas
record-empty = Termina una partida y aparecerá aquí.
record-provisional = Provisional: faltan más partidas contra rivales de tu nivel.
record-level = Bot, { $level }
record-against = Contra
record-games = Partidas
record-ahead = Delante
record-behind = Detrás

## Repetición y análisis

replay-not-a-record = «{ $file }» no es un registro de partida, o está incompleto.
replay = Repetición
replay-choose = Elige un registro descargado al final de una partida.
replay-previous = Jugada anterior
replay-next = Jugada siguiente
replay-pause = Pausa
replay-play = Reproducir
replay-move = Jugada
replay-seen-by = Vista de
chart-score = Puntuación
replay-as = Como { $name }
chart-spoken = { $title } a lo largo de la partida
replay-unfinished = Este registro se corta antes del final de la partida.
play-on = Jugar desde aquí
play-on-against = Contra
play-on-same-bots = Los mismos bots
review-played = Se jugó: { $move }
review-better = Mejor: { $move }
review-found = { $players ->
    [1] Las jugadas que más costaron, con la probabilidad de una gran puntuación. Elige una para ver por qué.
   *[other] Las jugadas que más costaron, con la probabilidad de ganar. Elige una para ver por qué.
}
review-move = jugada { $number }
review = Análisis
review-start = Buscar las peores jugadas
review-working = Repasando la partida; puede tardar un minuto…
review-nothing = Ninguna decisión fue claramente mala.
panel-lesson = Mejor turno
    .close = Cerrar el mejor turno
lesson-title = Mejor para { $name } <small>{ $better } en vez de { $played }</small>
lesson-try = Reintentar

## En la tele

room-seats = Asientos:
room-starts = La partida empieza cuando estén todos, o cuando <bdi>{ $host }</bdi> complete la mesa con bots.
room-local = Los teléfonos aún no pueden conectarse a este equipo. Reinicia con <code>{ $command }</code>; la mesa seguirá aquí.
room-join = Únete con tu teléfono
room-page-title = { $game } · en la tele · gamenight
room-code = El enlace de esta mesa como código QR
room-rematch-coming = Preparando la revancha…
room-next-coming = Preparando el siguiente juego…
room-rematch-how = Para seguir, toca Revancha u Otro juego en un teléfono.

## Reglas y reglas caseras

rules = Reglas
help-title = Cómo se juega a { $game }
help-summary = En resumen
help-rulebook = Reglamento
help-search = Buscar en las reglas
help-found = { $count ->
    [0] Sin resultados.
    [one] { $count } resultado.
   *[other] { $count } resultados.
}
modules = Expansiones
house-rules = Reglas caseras
value-path = { $outer } › { $inner }
value-quoted = «{ $name }»
value-with-text = { $values }. { $text }
value-at-size = En una mesa de { $players }
value-pair = { $key }: { $value }
value-list = { LIST($items, type: "comma") }
value-nested = ({ $value })
difference-changed = <span>{ $path }:</span> <s>{ $was }</s> → <b>{ $value }</b>
difference-set = <span>{ $path }:</span> <b>{ $value }</b>
difference-new = se añade, con { $values }
difference-removed = se quita
card-new = Nueva
card-changed = Cambiada
card-removed = Quitada
card-before = Antes:
house-rules-help = Inventa una carta o cambia cualquier carta o número. La partida no será puntuable.
house-rules-edit = Editar
house-rules-edit-spoken = Editar las reglas caseras
confirm-drop-rules = Jugar sin ellas
    .question = ¿Borrar tus reglas caseras?
    .yes = Sí, borrarlas
house-rules-drop-warning = Se pierden para siempre, salvo que estén guardadas en { sets }.
editor-changed = Cambios ({ $count })
editor-numbers = Números
editor-empty-file = «{ $file }» no contiene reglas caseras, así que no se importó nada.
confirm-reset = Restaurar todo
    .question = ¿Restaurar todo?
    .yes = Sí, restaurar todo
editor-search = Buscar
editor-search-spoken = Buscar entre las cartas y los números
editor-done = Listo
editor-not-found = Sin resultados.
editor-unchanged = No hay cambios.
editor-export = Exportar
editor-print = Imprimir
editor-reset-warning = Todos los valores vuelven a ser los del juego original.
editor-import = Importar
editor-mistake = Hay un error en <bdi>{ $name }</bdi>.
editor-show = Verlo
thing-new = Crear
    .spoken = Crear en { $group }
thing-no-room = Solo caben { $most }. Quita algo para crear más.
thing-name = ¿Cómo se llama?
thing-make = Crear
thing-edit = Editar
    .spoken = Editar { $name }
thing-reset = Restaurar
    .spoken = Restaurar { $name }
thing-copy = Copiar
    .spoken = Copiar { $name }
thing-remove = Quitar
    .spoken = Quitar { $name }
confirm-discard-thing = Quitar
    .question = ¿Quitar esto?
    .yes = Sí, quitar
thing-discard-warning = «{ $name }» es creación tuya, así que no se podrá recuperar.
workshop-preview = Así quedará la carta
workshop-stale = Ver el error
workshop-done = Volver a las cartas
icon-usual = Su imagen habitual
editor-add = Añadir { $name }
editor-add-another = Añadir más
    .spoken = Añadir más a { $name }
editor-raise = Subir { $name }
editor-lower = Bajar { $name }
editor-own-word = Ninguna de las otras
fault-this-ability = Esta habilidad
ability-add = Habilidad
    .spoken = Añadir una habilidad a { $name }
ability-choose = Elige…
ability-phrase = { CAPITAL($clause) }
ability-line-when = Cuándo
ability-line-if = Si
ability-line-pay = Pagas
ability-line-what = Qué
ability-line-who = Quién
ability-line-per = Por
ability-line-limit = Límite
paint-with = Pintar con
paint-erase = Borrar
paint-square = Fila { $row }, columna { $column }: { $holds }
paint-empty = vacía
paint-closed = cerrada
paint-here = está aquí
paint-region = { $region }: { $kind }
paint-region-name = Región { $region }
paint-between = { $one } y { $other }
paint-columns = Columnas
paint-rows = Filas
paint-pattern-help = Elige un cubo y toca las casillas o arrastra sobre ellas. Toca un cubo otra vez para quitarlo.
paint-regions-help = Elige una región y toca las casillas o arrastra sobre ellas.
paint-places-help = Toca una casilla para poner o quitar uno. Las estrellas son los lugares de este; los puntos, los de los demás.

## La mesa

lobby-was-declined = <b>Se rechazó una invitación.</b> Otra persona o un bot puede ocupar ese asiento.
lobby-local = Este enlace solo funciona en este equipo. Para jugar con amigos de tu red, reinicia con <code>{ $command }</code>; la mesa seguirá aquí.
lobby-remove = Sacar a { $name }
lobby-seat-invited = con invitación
lobby-seat-declined = dijo que no
lobby-seat-host = anfitrión
lobby-rules = Cómo se juega
lobby-join = Únete a esta mesa
lobby-watching = Estás mirando
lobby-unseated = Ya no tienes asiento aquí.
lobby-sit = Sentarme
lobby-full = Todos los asientos están ocupados o reservados para invitados.
lobby-invited = Te han invitado
lobby-waiting = Esperando jugadores
lobby-leave = Salir
lobby-starts = La partida empieza cuando todos se hayan sentado.
lobby-level = Nivel de los bots
lobby-fill = Completar con bots y empezar
invitation-link = Enlace de invitación
invitation-code = El enlace de invitación como código QR
page-title = { $game } · gamenight
    .your-turn = ● Te toca · { $game } · gamenight
alert-your-turn = Te toca
result = Resultado
bar-hint = Pista
bar-undo = Deshacer
bar-menu = Menú
bar-log = Historial y mensajes
bar-unread = Historial y mensajes: { $count } sin leer
bar-mute = Silenciar
next-table = Otra mesa
next-table-title = Te esperan
next-table-spoken = en espera: otra mesa
status-playing = { $count ->
    [one] Juega { $names }.
   *[other] Juegan { $names }.
}
status-named = <bdi>{ $name }</bdi>:
status-your-move = Te toca:
status-resting = La partida queda en pausa hasta que vuelva alguien.
status-since = Desde tu última jugada:
status-so-far = Hasta ahora:
status-over = Fin de la partida.
status-skip = Saltar
status-skip-ahead = Adelantar
clock-restart = Reanudar el reloj
clock-pause = Detener el reloj
log = Historial
chat-said = <bdi>{ $name }</bdi>: <bdi>{ $text }</bdi>
spectators = { $count } mirando
chat-doubtful = Puede que no se haya enviado. { $why }
chat-unsent = No se envió. { $why }
chat = Chat
chat-placeholder = Di algo…
chat-send = Enviar
chat-send-again = Reenviar
chat-discard = Descartar
coach = Consejo
got-it = Entendido
coach-skip = Sin consejos
hand-over = Pasa el dispositivo a <bdi>{ $name }</bdi>
hand-over-question = Una pregunta para <bdi>{ $name }</bdi>
hand-over-taken = Soy <bdi>{ $name }</bdi>
undo-theirs = Deshacer la jugada de { $name }
pass-on = Pasar a <bdi>{ $name }</bdi>
pass-on-question = ¿Ya viste tu secreto?
hand-over-secrets = Hay secretos en la mesa: que los demás no miren.
panel-news = Novedades
    .close = Cerrar las novedades
news-title = Novedades para <bdi>{ $name }</bdi>
news-lines = { LIST($lines, type: "space") }
request-waiting = { $request } Esperando a { $names }.
request-undo = <b>{ $name }</b> pide deshacer <i>{ $move }</i>.
    .erasing = { request-undo } También se perdería lo jugado después por { $others }.
request-abandon = <b>{ $name }</b> propone terminar la partida sin resultado.
request-your-seat = <b><bdi>{ $name }</bdi></b> dice que has perdido tu asiento y ha creado un enlace que lo abriría. Si no se lo pediste, recházalo.
request-recovery = <b>{ $name }</b> pide devolverle a { $owner } el asiento que perdió, con todos sus secretos.
    .later = { request-recovery } El enlace se abrirá en { $time }.
recovery-for = Para { $name }
away-clock = Se acabó el tiempo.
away-waiting = La partida espera a <b><bdi>{ $name }</bdi></b>.
away-minded = Un bot cuida el asiento de <b><bdi>{ $name }</bdi></b>.
absent = <b><bdi>{ $name }</bdi></b> lleva un rato ausente. Un bot puede cuidar su asiento hasta que vuelva.
request-withdraw = Mejor no
request-allow = Permitir
request-agree = Aceptar
request-refuse = Rechazar
recovery-show = Ver el enlace
recovery-send = Envíale este enlace
recovery-once = Sirve una sola vez.
away-back = Ya volví
absent-wait = Seguir esperando
absent-replace = Que juegue un bot
played-for-you = Mientras no estabas, un bot jugó por ti:
watching-just = Solo mirar
watching-you = Estás mirando.
watching-help = ¿Es tuyo alguno de estos asientos? <a>Abre tu enlace privado</a> o pide a otro jugador que elija { bar-menu } y luego «{ menu-lost-seat }».
recovered = Has recuperado este asiento. Para tus otras partidas y tus estadísticas necesitas tu enlace privado.
speed-slow = Lenta
speed-normal = Normal
speed-fast = Rápida
speed-instant = Inmediata
menu-own-device = Pasar a { $name } a su propio dispositivo
menu-give-back = Devolverle el asiento a { $name }
menu-give-back-warning = Envíale este enlace. Sirve una vez, cuando los demás hayan aceptado y quien ocupa el asiento haya tenido tiempo de negarse. Se avisa a todos.
confirm-resign = Rendirme
    .question = ¿Te rindes?
    .yes = Sí, me rindo
confirm-abandon = Cancelar la partida
    .question = ¿Cancelar la partida?
    .yes = Sí, cancelar la partida
menu-abandon-warning = Si todos aceptan, la partida termina sin resultado.
    .alone = La partida termina sin resultado.
menu-title = Esta mesa
menu-speed = Velocidad de juego
menu-sound = Sonido en mi turno
menu-asking = Preguntarme fuera de turno
menu-asking-for = Preguntar a { $name } fuera de turno
asking-always = Siempre
    .help = Aunque no tengas nada que jugar, para que nadie sepa qué llevas.
asking-playable = Si puedo jugar
    .help = Más rápido, pero tus rivales pueden adivinar tu mano cuando la partida te espera.
asking-urgent = Si puedo perder
    .help = Lo más rápido, y no revela nada. En las demás ocasiones pasas.
menu-hints = Pistas para todos
menu-keys = Con el teclado, las flechas recorren lo que puedes jugar, Enter lo juega y Tab visita todo lo demás. M enumera todas las jugadas, para elegir una por su número.
menu-room = Mostrar esta mesa en la tele
menu-spectators = Invitar a alguien a mirar
menu-spectators-link = Enlace para el público
menu-own-device-warning = Quien abra este enlace jugará en ese asiento, y en ningún otro de los tuyos.
menu-lost-seat = Alguien perdió su asiento
menu-step-away = Dejar mi asiento a un bot por ahora
menu-resign-warning = Quedas en último lugar y no podrás recuperar tu asiento.
final-winners = { $count ->
    [0] No gana nadie
    [one] Gana { $names }
   *[other] { $names } comparten la victoria
}
final-scored = Tu puntuación: { $score }
final-resigned = se rindió
final-you-win = ¡Ganaste!
final-counting = Contando…
final-skip = Ir al resultado
final-rematch = Revancha
final-join = Unirme a la revancha
final-watch = Mirar la revancha
final-replay = Repetición y análisis
final-download = Descargar
company = Jugadores y público
company-open-chat = El público puede leer el chat
company-blocked = Has bloqueado a { $name }. Puedes quitar el bloqueo en la página del club.
confirm-block = Bloquear
    .question = ¿Bloquear a esta persona?
    .yes = Sí, bloquear
block-warning = No recibirás invitaciones ni mensajes de { $name }, que tampoco podrá unirse a tus mesas. No se le avisa.
confirm-remove = Sacar
    .question = ¿Sacar a esta persona de la mesa?
    .yes = Sí, sacarla
remove-warning = Un bot ocupa el asiento de { $name }, que no podrá volver. Esta partida ya no podrá subir tu Elo.
confirm-replace-link = Cambiar el enlace para mirar
    .question = ¿Cambiar el enlace para mirar?
    .yes = Sí, cambiarlo
replace-link-warning = El enlace anterior deja de funcionar, también para quienes lo están usando, y la mesa sale de la página del club.
lobby-watch-link = Este enlace solo sirve para mirar. La partida se verá aquí cuando empiece.
night = { $games ->
    [one] Noche de juegos, tras una partida
   *[other] Noche de juegos, tras { $games } partidas
}
final-next = Otro juego, misma gente
final-join-next = Unirme a { $game }
final-watch-next = Mirar su partida de { $game }
final-league = Clasificación de la liga
final-daily = Resultados del día
final-sealed = La repetición se abre al acabar el día.
verdict-puzzles = Más problemas

## El tablero en palabras

words-mode = Tablero en palabras, para lector de pantalla
    .help = Encabezados, tablas y una lista de jugadas sustituyen al dibujo.
words-latest = Lo que acaba de pasar
words-empty = vacío
words-pair = { $name }: { $text }
words-series = { LIST($items, type: "comma") }
words-seats = Asientos, por orden
words-seat = { $acts ->
    [true] { words-sitter }: le toca
   *[false] { words-sitter }
}
words-sitter = { $kind ->
    [you] { $name } (tú)
    [bot] { $name } (bot)
    [away] { $name } (ausente)
    [resigned] { $name } (se rindió)
   *[none] { $name }
}
moves = Tus jugadas
moves-find = Escribe el número de una jugada o alguna de sus palabras, y luego Enter
moves-count = { $count ->
    [0] Ahora no tienes jugadas.
    [one] Tienes una jugada.
   *[other] Tienes { $count } jugadas.
}
moves-found = { $count ->
    [0] No hay tal jugada.
    [one] Enter juega: { $move }. { $more }
   *[other] Coinciden { $count } jugadas.
}
moves-played = Has jugado: { $move }.
moves-numbered = { $number }. { $move }.
moves-suggested = Sugerida.

## El taller

try-it = Probar
    .spoken = Probar: { $name }
try-title = Probar { $name }
try-all = Probar estas reglas
try-all-name = estas reglas caseras
try-players = Jugadores
try-bots = Bots
try-play = Jugar con esto
try-play-help = Contra bots. Si un jugador puede conseguirlo, empiezas con ello a tu alcance.
try-play-help-rules = Una partida contra bots con estas reglas.
try-measure = Medirlo
try-measure-help = Los bots juegan cientos de partidas en el servidor. Mientras, puedes irte.
trial-waiting = { $ahead ->
    [0] Empezando…
    [one] Hay otro experimento por delante.
   *[other] Hay { $ahead } experimentos por delante.
}
trial-running = Los bots están jugando; usarán como máximo { $limit } del tiempo libre del servidor.
trial-progress = Progreso del experimento
trial-stop = Detener
trial-stopped = Se detuvo antes de tiempo: esto es solo lo hallado hasta entonces.
trial-stopped-empty = Se detuvo antes de hallar nada.
trial-too-few = Los bots tuvieron muy pocas ocasiones de conseguirlo, así que no hay respuesta.
trial-outdated = Las reglas caseras han cambiado desde esta medición.
trial-basis = Según { $games } partidas de { $players } bots de nivel { $level }. Las personas pueden jugar de otro modo.
trial-level-easy = fácil
trial-level-normal = normal
trials = Experimentos
trial-entry = { $name }, jugadores: { $players }
trial-state = { $status ->
    [waiting] En espera
    [running] Al { NUMBER($progress, maximumFractionDigits: 0) } %
    [stopped] Detenido
    [failed] Falló
   *[done] Listo
}
verdict-strong = Demasiado fuerte
verdict-weak = Demasiado débil
verdict-fair = En equilibrio
verdict-unclear = Aún no está claro
found-range = de { NUMBER($low, maximumFractionDigits: 1) } a { NUMBER($high, maximumFractionDigits: 1) }
found-cost = Cuesta { $now } y debería costar cerca de { NUMBER($value, maximumFractionDigits: 1) } de { $unit } ({ $range }).
found-cost-none = Cuesta { $now }. Incluso gratis rendiría menos de lo que se espera de uno original.
found-cost-any = Cuesta { $now }, y seguiría siendo una ganga por { $most } de { $unit }.
found-cost-unknown = Cuesta { $now }. Estas partidas no bastan para saber cuánto debería costar.
found-wins = { $sign ->
    [more] Quien lo tiene gana { $count } de cada cien partidas más que con uno original de su tipo ({ $range }).
    [less] Quien lo tiene gana { $count } de cada cien partidas menos que con uno original de su tipo ({ $range }).
   *[same] Quien lo tiene gana tanto como con uno original de su tipo.
}
found-score-draw = { $sign ->
    [more] Con esto en juego, cada jugador anota { $count } más que con uno original en su lugar ({ $range }).
    [less] Con esto en juego, cada jugador anota { $count } menos que con uno original en su lugar ({ $range }).
   *[same] Con esto en juego se anota lo mismo que con uno original en su lugar.
}
found-score-rule = { $sign ->
    [more] Cada jugador anota { $count } más que sin el cambio ({ $range }).
    [less] Cada jugador anota { $count } menos que sin el cambio ({ $range }).
   *[same] Las puntuaciones quedan más o menos igual.
}
found-no-price = No se compra con una sola moneda, así que no se le puede poner precio.
found-no-verdict = Solo se juzga fuerte o débil lo que un jugador puede conseguir, como una carta.
found-taken = Los bots lo eligieron { $taken } de las { $offered } veces que pudieron, es decir, el { $share } %.
found-taken-usual = Los originales los eligen el { $share } % de las veces.
found-never-offered = Ningún bot tuvo ocasión de elegirlo por su cuenta.
found-dealt = Se reparte, así que nadie lo elige.
found-length = { $sign ->
    [more] { found-length-of } dura { $count } rondas más que las { $usual } habituales.
    [less] { found-length-of } dura { $count } rondas menos que las { $usual } habituales.
   *[same] No cambia claramente las { $usual } rondas que dura la partida.
}
found-length-of = { $method ->
    [gift] Una partida en la que alguien lo recibe
    [rule] Una partida
    [choice] Una partida
   *[other] Una partida con esto
}
gauge-cost = Según su precio en { $unit }
gauge-wins = Victorias en cien partidas, frente a los originales
gauge-score = Puntos por jugador
gauge-now = ahora { $now }
sets = Mis variantes
sets-title = Mis variantes de reglas caseras
sets-none = Aún no tienes variantes de este juego.
sets-nothing = Cambia una regla o activa una expansión, y podrás guardarlo aquí con un nombre.
sets-name = Un nombre para estas reglas
sets-save = Guardar
sets-replace-warning = «{ $name }» se sustituye por las reglas que tienes ahora. Su enlace pasará a mostrar estas.
confirm-replace-set = Guardar
    .question = ¿Sustituir esta variante?
    .yes = Sí, sustituirla
sets-in-use = En uso
sets-saved = Guardada: { $when }
sets-open = Usar
sets-open-warning = Tus reglas caseras actuales no están en ninguna variante y se perderán.
confirm-open-set = Usar
    .question = ¿Descartar tus reglas actuales?
    .yes = Sí, usar esta variante
sets-share = Compartir
sets-link = Enlace a { $name }
sets-link-help = Quien tenga este enlace puede ver, copiar y jugar la variante.
sets-delete-warning = Su enlace deja de funcionar. Las partidas que la usan continúan.
confirm-delete-set = Borrar
    .question = ¿Borrar esta variante?
    .yes = Sí, borrarla
set-by = Reglas caseras para { $game }, de <bdi>{ $name }</bdi>
set-play = Jugar con estas reglas
set-copy = Copiar a mis variantes
set-copied = Guardada como «{ $name }» en { sets }.
set-borrowed = Juegas con «<bdi>{ $name }</bdi>». Tus reglas caseras quedan como están.
set-own = Usar las mías
