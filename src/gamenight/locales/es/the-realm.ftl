blurb = Tiende tus caminos desde Mira, reclama la tierra y gánate sus aldeas con regalos o por la fuerza.
option-map = Mapa
    .help = Un mapa al azar mueve las aldeas y los recursos, y es igual de justo para ambos.
    .standard = Normal
    .random = Al azar
option-build-from-sites = Construir desde enclaves
    .help = Tu camino puede seguir desde cualquier lado de un enclave tuyo. Sin esto, las partidas duran mucho más.
part-roads = Caminos
part-main-village = Aldea principal
part-resources = Recursos
part-alliances = Alianzas
part-anniversaries = Aniversarios
part-growth-bonus = Bono de crecimiento
part-head-start = Ventaja

## Nombres

# .the lleva artículo, así que nunca sigue a «a» ni a «de».
site-water-spring = Manantial
    .the = el Manantial
site-timber-forest = Bosque
    .the = el Bosque
site-stone-quarry = Cantera
    .the = la Cantera
site-iron-ore-mine = Mina de hierro
    .the = la Mina de hierro
site-small-village = Aldea pequeña
    .the = la Aldea pequeña
site-large-village = Aldea grande
    .the = la Aldea grande
the-site = «{ $name }»
located = { $site } de { $cell }
tile-straight = Recta
    .any = una recta
    .the = la recta
tile-corner = Curva
    .any = una curva
    .the = la curva
tile-t-piece = Cruce en T
    .any = un cruce en T
    .the = el cruce en T
tile-main-village = Aldea principal
arms = { $arms ->
    [3] norte-este
    [5] norte-sur
    [6] este-sur
    [7] norte-este-sur
    [9] norte-oeste
    [10] este-oeste
    [11] norte-este-oeste
    [12] sur-oeste
    [13] norte-sur-oeste
   *[14] este-sur-oeste
}
role-officials = Oficiales
    .help = Gobiernan. Cuentan en tu población y nunca se gastan.
role-hunters = Cazadores
    .help = Se dejan en los recursos, se dan a los aliados pacíficos y se arriesgan en los ataques.
role-engineers = Ingenieros
    .help = Se dejan en los recursos para explotarlos.
role-villagers = Aldeanos
    .help = Se dejan en los recursos o se ascienden. Todos los recién llegados son aldeanos.
amount-officials = { $count ->
    [one] { $count } oficial
   *[other] { $count } oficiales
}
amount-hunters = { $count ->
    [one] { $count } cazador
   *[other] { $count } cazadores
}
amount-engineers = { $count ->
    [one] { $count } ingeniero
   *[other] { $count } ingenieros
}
amount-villagers = { $count ->
    [one] { $count } aldeano
   *[other] { $count } aldeanos
}
amount-points = { $count ->
    [one] { $count } punto
   *[other] { $count } puntos
}
amount-nothing = nada
counted-points = { $points ->
    [one] { $points } punto
   *[other] { $points } puntos
}
counted-stake = { $stake ->
    [one] { $stake } cazador
   *[other] { $stake } cazadores
}
counted-threshold = { $threshold ->
    [one] { $threshold } aldeano
   *[other] { $threshold } aldeanos
}
counted-villagers = { $villagers ->
    [one] { $villagers } aldeano
   *[other] { $villagers } aldeanos
}
counted-months = { $months ->
    [one] { $months } mes
   *[other] { $months } meses
}

## Reglas

rule-mira = La aldea más antigua y grande del reino. Sus tierras ya no le bastan.
rule-gate = Una de las ocho salidas de Mira. La primera loseta va en cualquiera de ellas.
rule-link = Si un ramal de tu camino apunta a un enclave, puedes reclamarlo.
rule-occupied = Esa casilla no está vacía.
rule-turned = Girada así, la loseta no conecta con el camino.
rule-repelled = Esa aldea ha rechazado un ataque. Se puede volver a intentar en otro turno.
rule-join = Una loseta debe unirse a un extremo abierto de tu propio camino.
rule-first-tile = Tu primera loseta va en una salida de Mira, con un ramal apuntando a Mira.
rule-blocked = Tu camino no tiene extremos abiertos. Construye junto a cualquier pieza tuya o en una salida libre.
rule-year = Un mes es un turno de cada jugador, y un año tiene { counted-months }.
rule-end = La partida acaba cuando todos los enclaves tienen dueño o, si no, tras el año { $years }.
rule-boost = Con { $threshold } aldeanos o más en año nuevo, tu población crece un { $percent } %.
rule-growth = En cada aniversario, un aliado pacífico crece en { $growth }, y en { $more } más por cada recurso que tengas.
rule-growth-bonus = { $share ->
    [1] Al final puntúas todo ese crecimiento.
    [2] Al final puntúas la mitad de todo ese crecimiento.
   *[other] Al final ganas 1 punto por cada { $share } de ese crecimiento.
}
rule-tile = Da { counted-points } al colocar la loseta.
rule-settling = { $tiles ->
    [one] Tras { $tiles } loseta, puedes fundarla en vez de colocar la loseta robada.
   *[other] Tras { $tiles } losetas, puedes fundarla en vez de colocar la loseta robada.
}
rule-main-village = Da { counted-points }, abre cuatro direcciones y te deja ascender aldeanos.
rule-passive = Entrega { $cost } para ganar { counted-points }, y { $yearly } más cada año.
rule-resource = Deja { $cost } para ganar { counted-points }, y { $yearly } cada año.
rule-hostile = Arriesga hasta { $most ->
    [one] { $most } cazador
   *[other] { $most } cazadores
} y tira un dado de { $faces } caras. Si no sacas más de lo arriesgado, los conservas y ganas { counted-points }; si sacas más, los pierdes.

## Sucesos

event-place = { $seat } coloca { $tile } en { $cell } (+{ $points }).
event-settle = { $seat } funda su Aldea principal en { $cell } (+{ $points }).
event-pass = { $seat } no tiene dónde construir y pasa.
event-promote = { $seat } forma { $people }.
event-claim = { $seat } deja { $pay } para reclamar { $site } (+{ $points }).
event-ally = { $seat } entrega { $pay } para aliarse con { $site } (+{ $points }).
event-conquer = { $seat } ataca { $site } con { counted-stake }, saca un { $rolled } y vence (+{ $points }).
event-repel = { $seat } ataca { $site } con { counted-stake }, saca un { $rolled } y { $stake ->
    [one] lo pierde.
   *[other] los pierde.
}
event-new-year = Empieza el año { $year }.
event-boost = { $seat } gana { counted-villagers }.
event-no-boost = { $seat } tiene menos de { counted-threshold } y no gana ninguno.
event-harvest = { $seat } gana { counted-villagers } con { $site }.
event-anniversary = { CAPITAL($site) }, en alianza con { $seat }, cumple un año más y crece en { $growth } (+{ $points }).
event-bonus = Los aliados pacíficos de { $seat } crecieron { $growth } en total (+{ $points }).

## Finales

ending-claimed = { $count ->
    [one] El único enclave ya tiene dueño.
   *[other] Los { $count } enclaves ya tienen dueño.
}
ending-cut-off = Todos los enclaves que quedan están aislados.
ending-time = Se acabó el tiempo, tras { counted-months }.
ending-tie-sites = El empate lo gana { $seat }, con más enclaves.
ending-tie-population = El empate lo gana { $seat }, con más población.
ending-draw = Mismos puntos, enclaves y población: es un empate.

## Decisiones

ask-start = Coloca tu primera loseta, { $tile }, en una salida de Mira.
ask-pass = Tu camino está bloqueado y no tienes dónde construir. Pasa.
ask-blocked = Hay un bloqueo. { rule-blocked }
ask-settle = Coloca { $tile } o funda tu Aldea principal.
ask-build = Coloca { $tile } en un extremo abierto de tu camino.
ask-end-turn = Termina tu turno.
ask-promote = Te falta gente para { $site }. Asciende aldeanos o termina tu turno.
ask-short = Te falta gente para { $site }. Termina tu turno.
ask-ally = Alíate con { $site } mediante un regalo o un ataque, o termina tu turno.
ask-claim = Reclama { $site } o termina tu turno.
any-site = un enclave de tu camino

## Jugadas

move-place = { $tile } en { $cell }, { $arms }
    .note = Te conecta con { $sites }.
move-settle = Fundar la Aldea principal en { $cell }
move-promote-hunter = Ascender un aldeano a cazador
move-promote-engineer = Ascender un aldeano a ingeniero
move-claim = Reclamar { $site }
move-ally = Aliarse en paz con { $site }
move-attack = Atacar { $site } con { counted-stake }
    .note = { $percent } % de ganar { counted-points }; si no, pierdes { counted-stake }.
move-pass = Pasar
move-end-turn = Terminar
warning-boost = Quedan menos de { counted-threshold }: no crecerás en año nuevo.
warning-last-site = Es el último enclave: tomarlo termina la partida.

## Pistas

measure-take = en { counted-months } has tomado { $site } ({ $cell })
measure-rival-takes = en { counted-months } tu rival ha tomado { $site } ({ $cell })
measure-won = en { counted-months } has ganado
measure-blocked = en { counted-months } tu camino está bloqueado
measure-rival-blocked = en { counted-months } el camino de tu rival está bloqueado
measure-points = en { counted-months } tienes { $amount } puntos
measure-rival-points = en { counted-months } tu rival tiene { $amount } puntos
measure-sites = en { counted-months } tienes { $amount } enclaves
measure-people = en { counted-months } tienes { $amount } habitantes

## Negativas

refuse-no-site = Ese enclave no existe en esta partida.
refuse-build-first = Coloca antes tu loseta.
refuse-built = Ya has construido en este turno.
refuse-pass = Solo puedes pasar si no hay dónde construir.
refuse-unsettled = Funda tu Aldea principal antes de ascender a nadie.
refuse-promotions = Ya has hecho los { $count } ascensos que permite una partida.
refuse-no-villager = No tienes aldeanos que ascender.
refuse-settled = Tu Aldea principal ya está fundada.
refuse-settle-early = { $count ->
    [one] Coloca { $count } loseta más antes de fundar.
   *[other] Coloca { $count } losetas más antes de fundar.
}
refuse-rotation = Una recta solo tiene los giros 0 y 1.
refuse-claimed = Ese enclave ya tiene dueño.
refuse-unlinked = Ningún ramal de tu camino apunta a ese enclave.
refuse-stake = Puedes arriesgar { amount-hunters } como máximo.
refuse-lack = Necesitas { $people } más.
refuse-many-months = { $path } puede dar { $most } meses como máximo.
refuse-no-tiles = { $path } debe tener alguna copia.
refuse-many-hunters = { $path } no puede superar su población.
refuse-no-cell = { $path } tiene { $cell }, que debe ser x,y entre 0 y 19.
refuse-in-mira = { $path } tiene { $cell }, que debe quedar fuera de Mira y de sus salidas.
refuse-crowded = { $path } tiene uno en { $cell }, encima o al lado de { $site } en { $other }.
refuse-many-cells = { $path } puede tener { $most } lugares en total.

## Tablero

map = Mapa
map-zoom-in = Acercar
map-zoom-out = Alejar
map-whole = Mapa entero o de cerca
map-mira = Mira
    .banner = MIRA
map-gate = Salida
map-piece = { $name } en { $cell }
map-scored = { $seat } ganó { counted-points }.
map-turn = Girar la loseta para que encaje en { $cell }
    .help = Toca esta casilla para girarla hasta que encaje.
map-village = Aldea principal de { $seat }
    .help = Tócala para ver el panel de población.
map-site = { $title }. { $standing }
standing-unclaimed = Sin dueño.
standing-linked = Sin dueño; conecta con { $seats }.
standing-held = { $how ->
    [passive] Alianza pacífica con { $seat }.
    [hostile] Alianza forzada con { $seat }.
   *[resource] Lo explota { $seat }.
}
standing-due = Da { $gain } dentro de { counted-months }.
roll-won = Victoria: { $rolled } frente a { $stake } en juego
roll-lost = Derrota: { $rolled } frente a { $stake } en juego
news-pass = Sin sitio para construir
news-year = Año { $year }
news-no-boost = Menos de { counted-threshold }: no crece
news-growth = Crece <points/>
console = Consola de juego
console-icon = Icono de fin de turno de { $seat }
    .theirs = Solo puede usarlo { $seat }.
    .waiting = No es tu turno.
console-date = Año { $year }, mes { $month }
console-month = Mes { $month } de cada año
    .due = { $name }: { $gain } para { $seat }.
    .quiet = Sin aniversarios.
console-unclaimed = { $count ->
    [one] { $count } enclave libre
   *[other] { $count } enclaves libres
}
deck = El mazo
deck-turn = { $tile ->
    [straight] Girar la recta
    [corner] Girar la curva
    [t-piece] Girar el cruce en T
   *[main-village] Girar la Aldea principal
}
deck-empty = Vacío
    .label = El mazo está vacío
    .help = La siguiente loseta se roba al empezar el próximo turno.
player-part = { $part }: { $points }
player-bonus = Bono de crecimiento pendiente: { $points }
player-population = Población: { $count }
player-holding = { $how ->
    [passive] { $name }, alianza pacífica
    [hostile] { $name }, alianza forzada
   *[resource] { $name }
}
player-no-sites = Aún sin enclaves
settle = Fundar
    .label = Fundar tu Aldea principal
    .icon = Icono de la Aldea principal de { $seat }
    .undo = Tócalo otra vez para volver a la loseta robada.
    .done = Fundada.
    .why = Se funda cuando te toca construir.
population = Población
population-count = { $count ->
    [one] { $seat } tiene { $count } habitante.
   *[other] { $seat } tiene { $count } habitantes.
}
population-short = Menos de { counted-threshold }: no crecerá en año nuevo.
population-warning = ¿Otro ascenso? { $warning }
population-boost = Ahora eso supondría { amount-villagers }.
population-waiting = Solo puedes ascender aldeanos en tu turno.
legend = Enclaves
    .cost = Precio
    .score = Puntos
    .yearly = Al año
terms-passive = En paz: { $terms }
terms-hostile = Por la fuerza: { $terms }
desk-close = Cerrar
desk-village = { $hunters ->
    [one] { $population } habitantes, con { $hunters } cazador.
   *[other] { $population } habitantes, con { $hunters } cazadores.
}
desk-grown = Ha crecido en { $growth }.
desk-passive = <b>En paz.</b> { $terms }
desk-hostile = <b>Por la fuerza.</b> { $terms }
    .brief = Arriesga cazadores en una tirada, por { counted-points }.
desk-give = Dar { $count }
desk-ally = Aliarse
desk-claim = Reclamar
desk-stake = Arriesgar { $count }
desk-attack = Atacar
desk-short = Te falta gente.
desk-early = Reclámalo después de construir.
desk-chance = { $stake } { $percent } % es la probabilidad si arriesgas esto
desk-highest = La tirada más alta siempre falla.
desk-few-hunters = Tienes menos de { amount-hunters }.
needs-lack = Necesitas { $count } más
needs-have = Tienes { $count }
needs-promote = Ascender { $count } aldeanos de una vez
    .help = Te quedas con { $count }.

## Consejos

tip-start = Suma más puntos que tu rival reclamando las aldeas y los recursos que rodean Mira. La partida acaba cuando todos los enclaves tienen dueño o están aislados o, si no, tras { $months } meses de un turno por jugador.
tip-start-roads = Cada turno colocas una loseta de camino y luego puedes reclamar un enclave al que llegue. Los enclaves cuestan gente, y esta es la tuya.
tip-first-tile = Esta es tu loseta. Tócala para girarla y elige una salida que brille: mejor con enclaves cerca.
tip-end-turn = Toca tu icono en la consola de juego para terminar el turno.
tip-build = En las casillas que brillan la loseta encaja tal cual; en las punteadas hay que girarla. Una estrella indica que apuntaría a un enclave, y así podrás reclamarlo.
tip-settle = Ya puedes fundar tu Aldea principal en vez de colocar una loseta: toca este icono y luego una casilla. Puntúa bien y abre tres salidas, así que no tardes.
tip-claim = Tu camino apunta a un enclave. Reclamarlo cuesta gente, y luego tu camino puede seguir desde cualquiera de sus lados.
tip-ally = Un aliado pacífico paga cada año, así que conviene al principio. Un ataque paga una vez y no cuesta nada si sale bien, así que conviene al final.
tip-short = Te falta gente para este enclave. Con una Aldea principal, cada + asciende a un aldeano. Tu conexión se mantiene, pero tu rival también puede llegar.
tip-blocked = Tu camino no tiene extremos abiertos, así que este turno puedes construir junto a cualquier pieza tuya o empezar de nuevo en una salida libre.
tip-pass = Ya no tienes dónde construir. Después de pasar aún puedes reclamar.
tip-event-settle = Toca una Aldea principal para abrir su panel de población. En el de la tuya, los botones + ascienden aldeanos a cazadores e ingenieros.
tip-event-promote = Ascender es gratis pero definitivo, así que asciende solo lo que necesites para reclamar.
tip-event-claim = Un recurso trae aldeanos en este mes de cada año. Las marcas del calendario indican cuándo cae cada aniversario y de quién es.
tip-event-ally = Un aliado pacífico puntúa en este mes de cada año, mientras dure la partida.
tip-event-conquer = La tirada no superó lo arriesgado, así que la aldea cae y no se pierde ningún cazador. Cuantos más arriesgas, más seguro es.
tip-event-repel = La tirada superó lo arriesgado, así que esos cazadores se pierden. Se puede volver a atacar la aldea el próximo turno.
tip-event-new-year = Cada año nuevo tu población crece, pero solo si has conservado suficientes aldeanos. Si no, su número se pone rojo.
tip-event-anniversary = Un aliado pacífico ha pagado y ha crecido. Crece más rápido por cada recurso de su dueño, y el crecimiento puntúa al final.

## Resumen

summary-goal = Ten más puntos que tu rival cuando se reclame la última aldea o recurso en torno a Mira.
summary-road = Construye tu camino
    .text = Cada turno, gira la loseta robada y añádela a tu camino. { rule-link }
summary-settle = Funda tu Aldea principal
summary-resources = Reclama recursos
    .text = Deja allí cazadores, ingenieros y aldeanos. Puntúas al instante y ganas aldeanos en cada aniversario.
summary-passive = Haz una alianza pacífica
    .text = Entrega { LIST($people, type: "or") } personas por { LIST($points, type: "or") } puntos, y { LIST($yearly, type: "or") } más cada año. Su crecimiento puntúa al final.
summary-hostile = O una por la fuerza
    .text = Arriesga cazadores y tira. Si no sacas más de lo arriesgado, los conservas y ganas { LIST($points, type: "or") } puntos. Si sacas más, los pierdes.
summary-calendar = Vigila el calendario
    .text = { rule-year } { $boost }

## Editor

field-after-tiles = Losetas previas
field-boost-per-thousand = Aumento por mil
field-boost-threshold = Aldeanos necesarios para crecer
field-cells = Lugares
field-copies = Copias
field-corner = Curva
field-cost = Precio
field-engineers = Ingenieros
field-game = Partida
field-growth = Crecimiento
field-growth-per-point = Crecimiento por punto
field-growth-per-resource = Crecimiento por recurso
field-hostile-score = Puntos al tomarla por la fuerza
field-hunters = Cazadores
field-main-village = Aldea principal
field-months-in-year = Meses por año
field-name = Nombre
field-officials = Oficiales
field-population = Población
field-score = Puntos
field-sites = Enclaves
field-spacing = Pasos entre enclaves al azar
field-start = Inicio
field-straight = Recta
field-t-piece = Cruce en T
field-tiles = Losetas
field-village = Aldea
field-villagers = Aldeanos
field-yearly = Ganancia anual
field-years = Años

## Cartas impresas y la mesa en palabras

print-site = Enclave
print-tile = Loseta
spoken-road = Camino de { $seat }: { $name }, { $arms }
spoken-end = extremo abierto de { $seat }
spoken-step = { $step ->
    [build] A { $seat } le toca construir.
   *[claim] { $seat } ha construido y puede reclamar.
}
spoken-tile = Loseta robada: { $tile }
spoken-month = Es el mes { $month } de un máximo de { $last }.
spoken-from-sites = Un camino puede seguir desde un enclave tuyo.
spoken-player = Jugador
spoken-realm = Los caminos y la gente de { $seat }
spoken-ends = { $count ->
    [0] Ningún camino tiene un extremo abierto.
   *[other] Los extremos abiertos llevan a: { $cells }
}
spoken-tiles = Losetas colocadas: { $count }
spoken-latest = Última construcción en { $cell }
spoken-may-settle = Se puede hacer en vez de colocar una loseta.
spoken-no-promotion = Sin ascensos. { $why }
spoken-boost = Aldeanos que traería ahora un año nuevo: { $count }
spoken-claimed = Se reclamó en el mes { $month }.
spoken-linked = Conecta con { $seats }.
spoken-repelled = Ha rechazado un ataque este turno.
spoken-sites =
    .site = Enclave
    .standing = De quién es
spoken-terms = Qué cuestan y qué dan los enclaves
spoken-coordinates = Una casilla se nombra por su columna y luego su fila, desde 0,0 en el noroeste.
spoken-rows = Fila
spoken-row = Fila { $number }
spoken-column = Columna { $number }
spoken-away = { $count ->
    [one] { $site }, a { $count } paso
   *[other] { $site }, a { $count } pasos
}
spoken-nearest = Más cerca: { LIST($sites, type: "comma") }.
