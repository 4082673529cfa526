blurb = Forma patrones con cubos y levanta un pueblo en dieciséis casillas, antes de quedarte sin sitio.
tool-score = Puntuar

## Opciones

option-mode = Modo
    .help = En Ayuntamiento, las cartas nombran los recursos y cada { ordinal } ronda es de libre elección.
    .standard = Normal
    .town-hall = Ayuntamiento
option-buildings = Edificios
    .help = Las siete cartas en juego: al azar, las de la primera partida o las que tú elijas.
    .random = Al azar
    .first-play = Iniciación
option-monuments = Monumentos
    .help = Cada jugador tiene su propio edificio secreto.
option-cavern = Caverna
    .help = { $count ->
        [1] Una vez
        [2] Dos veces
       *[other] { $count } veces
    } por partida, puedes apartar un cubo que no hayas nombrado tú.

## Números

in-words = { $count ->
    [1] un
    [2] dos
    [3] tres
    [4] cuatro
    [5] cinco
    [6] seis
    [7] siete
    [8] ocho
    [9] nueve
    [10] diez
    [11] once
    [12] doce
   *[other] { $count }
}
# En femenino: ronda, posición.
ordinal = { $place ->
    [1] primera
    [2] segunda
    [3] tercera
    [4] cuarta
    [5] quinta
    [6] sexta
    [7] séptima
    [8] octava
    [9] novena
   *[10] décima
}
points = { $count ->
    [one] { $figure } punto
   *[other] { $figure } puntos
}

## Recursos y colores

resource-wood = <wood>madera</wood>
    .title = Madera
resource-wheat = <wheat>trigo</wheat>
    .title = Trigo
resource-brick = <brick>ladrillo</brick>
    .title = Ladrillo
resource-glass = <glass>vidrio</glass>
    .title = Vidrio
resource-stone = <stone>piedra</stone>
    .title = Piedra
colour-blue = azul
colour-red = rojo
colour-grey = gris
colour-orange = naranja
colour-green = verde
colour-yellow = amarillo
colour-black = negro
colour-monument = monumento

## Nombres

# .noun y .short van en singular, tras «tu» o «su».
card-cottage = Cabaña
    .noun = cabaña
    .one = una cabaña
    .many = cabañas
card-farm = Granja
    .noun = granja
    .one = una granja
    .many = granjas
card-granary = Granero
    .noun = granero
    .one = un granero
    .many = graneros
card-greenhouse = Inver­nadero
    .noun = invernadero
    .one = un invernadero
    .many = invernaderos
card-orchard = Huerto
    .noun = huerto
    .one = un huerto
    .many = huertos
card-well = Pozo
    .noun = pozo
    .one = un pozo
    .many = pozos
card-fountain = Fuente
    .noun = fuente
    .one = una fuente
    .many = fuentes
card-millstone = Molino
    .noun = molino
    .one = un molino
    .many = molinos
card-shed = Cober­tizo
    .noun = cobertizo
    .one = un cobertizo
    .many = cobertizos
card-chapel = Capilla
    .noun = capilla
    .one = una capilla
    .many = capillas
card-abbey = Abadía
    .noun = abadía
    .one = una abadía
    .many = abadías
card-cloister = Claustro
    .noun = claustro
    .one = un claustro
    .many = claustros
card-temple = Templo
    .noun = templo
    .one = un templo
    .many = templos
card-tavern = Taberna
    .noun = taberna
    .one = una taberna
    .many = tabernas
card-almshouse = Hospicio
    .noun = hospicio
    .one = un hospicio
    .many = hospicios
card-inn = Posada
    .noun = posada
    .one = una posada
    .many = posadas
card-feast-hall = Salón de fiestas
    .noun = salón de fiestas
    .one = un salón de fiestas
    .many = salones de fiestas
card-theater = Teatro
    .noun = teatro
    .one = un teatro
    .many = teatros
card-bakery = Pana­dería
    .noun = panadería
    .one = una panadería
    .many = panaderías
card-market = Mercado
    .noun = mercado
    .one = un mercado
    .many = mercados
card-tailor = Sastre­ría
    .noun = sastrería
    .one = una sastrería
    .many = sastrerías
card-factory = Fábrica
    .noun = fábrica
    .one = una fábrica
    .many = fábricas
card-bank = Banco
    .noun = banco
    .one = un banco
    .many = bancos
card-trading-post = Puesto comercial
    .noun = puesto comercial
    .one = un puesto comercial
    .many = puestos comerciales
card-warehouse = Almacén
    .noun = almacén
    .one = un almacén
    .many = almacenes
card-architects-guild = Gremio de Arqui­tectos
    .short = gremio
card-archive-of-the-second-age = Archivo de la Segunda Era
    .short = archivo
card-barrett-castle = Castillo Barrett
    .short = castillo
card-cathedral-of-caterina = Catedral de Caterina
    .short = catedral
card-fort-ironweed = Fuerte Ironweed
    .short = fuerte
card-grand-mausoleum-of-the-rodina = Gran Mausoleo de Rodina
    .short = mausoleo
card-grove-university = Univer­sidad de la Arboleda
    .short = universidad
card-mandras-palace = Palacio de Mandras
    .short = palacio
card-obelisk-of-the-crescent = Obelisco de la Media Luna
    .short = obelisco
card-opaleyes-watch = Atalaya de Opaleye
    .short = atalaya
card-shrine-of-the-elder-tree = Santuario del Viejo Árbol
    .short = santuario
card-silva-forum = Foro de Silva
    .short = foro
card-sky-baths = Balneario Celeste
    .short = balneario
card-starloom = Telar de Estrellas
    .short = telar
card-statue-of-the-bondmaker = Estatua de la Concordia
    .short = estatua
several-of = edificios «{ $card }»
rank-master-architect = Genio de la arquitectura
rank-town-planner = Urbanista
rank-engineer = As de la ingeniería
rank-carpenter = Ebanista
rank-builders-apprentice = Aprendiz de obra
rank-aspiring-architect = Principiante

## Textos de las cartas

scores-also = Además: { $sentence }
scores-if-so = En ese caso, además: { $sentence }
and-then = Después, { $rest }.
scores-nothing = No da puntos.
when-scoring = { "" }
    .if = { $rest } si { $conditions }
when-built = al construirlo
when-other-built = cuando construyes otro edificio
when-neighbour-built = tras una ronda en que construye un vecino
when-named = cuando se nombra un recurso
when-round-end = tras cada ronda
if-where = está { $value }
if-beside = está junto a un edificio { LIST($value, type: "or") }
if-not-beside = no está junto a ningún edificio { LIST($value, type: "or") }
if-in-lines = en su fila o columna hay un edificio { LIST($value, type: "or") }
if-not-in-lines = en su fila y columna no hay ningún edificio { LIST($value, type: "or") }
if-in-town = tienes un edificio { LIST($value, type: "or") }
if-not-in-town = no tienes ningún edificio { LIST($value, type: "or") }
if-alike = hay otro edificio igual { word-either }
if-none-alike = no hay otro edificio igual { word-either }
word-either = { $value_id ->
    [lines] en su fila o columna
   *[other] { $value }
}
if-at-least = tienes { $value } o más de su tipo
if-at-most = no tienes más de { $value } de su tipo
if-fed = { $value ->
    [true] tiene alimento
   *[false] no tiene alimento
}
if-fed-beside = { $value ->
    [1] está junto a una cabaña alimentada
   *[other] está junto a { $value } o más cabañas alimentadas
}
if-more-than-neighbour = { $value ->
    [true] tienes más de su tipo que el jugador de tu derecha
   *[false] no tienes más de su tipo que el jugador de tu derecha
}
if-new = un edificio nuevo es { LIST($value, type: "or") }
if-resource = el recurso es { LIST($value, type: "or") }
if-foreign = { $value ->
    [true] no lo nombraste tú
   *[false] lo nombraste tú
}
if-held = { $value ->
    [true] ese recurso está sobre este edificio
   *[false] ese recurso no está sobre este edificio
}
amount-vp = { $value ->
    [one] { $value } punto
   *[other] { $value } puntos
}
    .infinitive = ganar { amount-vp }
amount-vp-by-number = { LIST($value, type: "comma") } puntos en total por tener uno, dos, etcétera
amount-vp-by-order = { LIST($value, type: "comma") } puntos si es tu primer, segundo… edificio
amount-vp-by-place = { LIST($value, type: "comma") } puntos por terminar primero, segundo, etcétera
gain-vp = { $amount }
    .infinitive = { FORM($amount, of: "infinitive") }
gain-vp-by-number = { $amount }
    .infinitive = ganar { $amount }
gain-vp-by-order = { $amount }
    .infinitive = ganar { $amount }
gain-vp-by-place = { $amount }
    .infinitive = ganar { $amount }
lose-vp = −{ $amount }
    .infinitive = perder { $amount }
change-feeds = { $value ->
    [one] alimenta a { $value } cabaña cualquiera de tu pueblo
   *[other] alimenta a { $value } cabañas cualesquiera de tu pueblo
}
change-feeds-groups = { $value ->
    [1] alimenta a un grupo de cabañas conectadas
   *[other] alimenta a { $value } grupos de cabañas conectadas
}
change-feeds-where = alimenta a las cabañas que haya { $value }
change-eats = come igual que una cabaña
change-cottages = { $value ->
    [one] para otros edificios cuenta como { $value } cabaña
   *[other] para otros edificios cuenta como { $value } cabañas
}
change-unfed-score = tus cabañas sin alimento puntúan como si lo tuvieran
change-waives-empty = tus casillas vacías no restan
change-anywhere = puede ir en cualquier casilla vacía
change-all-anywhere = tus próximos edificios pueden ir en cualquier casilla vacía
change-exchanges = marcas un recurso: cuando otros lo nombran, colocas el que quieras
change-bars = marcas un recurso: ya nunca podrás nombrarlo
change-wild = desde la próxima ronda vale por cualquier cubo en tus patrones
change-stores = { $value ->
    [one] guarda o intercambia { $value } cubo que nombren otros
   *[other] guarda o intercambia { $value } cubos que nombren otros
}
change-shelters = cada cabaña tuya puede guardar 1 cubo que nombren otros
change-skips-naming = ya no nombras recursos mientras otros sigan jugando
do-free-building = { $amount ->
    [none] { one-building }
   *[other] { several-buildings }
}
    .infinitive = { $amount ->
        [none] { one-building.infinitive }
       *[other] { several-buildings.infinitive }
    }
one-building = { $colours_id ->
    [none] pones gratis un edificio en una casilla vacía
    [blue] pones gratis una cabaña en una casilla vacía
   *[other] pones gratis un edificio { LIST($colours, type: "or") } en una casilla vacía
}
    .infinitive = { $colours_id ->
        [none] poner gratis un edificio en una casilla vacía
        [blue] poner gratis una cabaña en una casilla vacía
       *[other] poner gratis un edificio { LIST($colours, type: "or") } en una casilla vacía
    }
do-free-cube = colocas un cubo a tu elección
    .infinitive = colocar un cubo a tu elección
do-replace = { $colours_id ->
    [none] cambias hasta { $amount } de tus edificios por otros
   *[other] cambias hasta { $amount } de tus edificios por otros { LIST(FORM($colours, of: "plural"), type: "or") }
}
    .infinitive = { $colours_id ->
        [none] cambiar hasta { $amount } de tus edificios por otros
       *[other] cambiar hasta { $amount } de tus edificios por otros { LIST(FORM($colours, of: "plural"), type: "or") }
    }
do-reserve = { $colours_id ->
    [none] reservas { reserved-cards }
   *[other] reservas { reserved-cards } ({ LIST($colours, type: "or") })
}: recibes cada uno cuando un vecino construye uno igual
    .infinitive = { $colours_id ->
        [none] reservar { reserved-cards }
       *[other] reservar { reserved-cards } ({ LIST($colours, type: "or") })
    }: recibes cada uno cuando un vecino construye uno igual
reserved-cards = { $amount ->
    [one] { $amount } edificio
   *[other] { $amount } edificios
}
per-cottages = { $every ->
    [1] por cada cabaña
   *[other] por cada { $every } cabañas
} { counted-where }
per-fed-cottages = { $every ->
    [1] por cada cabaña alimentada
   *[other] por cada { $every } cabañas alimentadas
} { counted-where }
per-unfed-cottages = { $every ->
    [1] por cada cabaña sin alimento
   *[other] por cada { $every } cabañas sin alimento
} { counted-where }
per-alike = { $every ->
    [1] por cada edificio de su tipo
   *[other] por cada { $every } edificios de su tipo
} { counted-where }
per-buildings = { $every ->
    [1] por cada edificio { counted-colours }
   *[other] por cada { $every } edificios { counted-colours.plural }
}{ counted-where }
per-empty = { $every ->
    [1] por cada casilla vacía
   *[other] por cada { $every } casillas vacías
} { counted-where }
per-colours = { $every ->
    [1] por cada color distinto
   *[other] por cada { $every } colores distintos
} { counted-where }
per-other-colours = { $every ->
    [1] por cada color distinto del suyo
   *[other] por cada { $every } colores distintos del suyo
} { counted-where }
per-missing-colours = { $every ->
    [1] por cada color que falte
   *[other] por cada { $every } colores que falten
} { counted-where }
per-largest-group = { $every ->
    [1] por cada edificio
   *[other] por cada { $every } edificios
} de tu mayor grupo de un solo color
per-commonest = { $every ->
    [1] por cada edificio
   *[other] por cada { $every } edificios
} del color más repetido { counted-where }
per-stored = { $every ->
    [1] por cada cubo
   *[other] por cada { $every } cubos
} que tenga encima
counted-where = { $where_id ->
    [none] en tu pueblo
   *[other] { $where }
}
counted-colours = { $colours_id ->
    [none] { "" }
   *[other] { LIST($colours, type: "or") }{ " " }
}
    .plural = { $colours_id ->
        [none] { "" }
       *[other] { LIST(FORM($colours, of: "plural"), type: "or") }{ " " }
    }
word-corner = en una esquina
word-edge = en el borde
word-centre = en las 4 casillas centrales
word-beside = a su lado
word-around = en las 8 casillas de alrededor
word-row = en su fila
word-column = en su columna
word-lines = en su fila y su columna
word-best-line = en su fila, o bien en su columna
word-blue = { colour-blue }
    .plural = azules
word-red = { colour-red }
    .plural = rojos
word-grey = { colour-grey }
    .plural = grises
word-orange = { colour-orange }
    .plural = naranjas
word-green = { colour-green }
    .plural = verdes
word-yellow = { colour-yellow }
    .plural = amarillos
word-black = { colour-black }
    .plural = negros
word-monument = monumental
    .plural = monumentales
word-wood = { resource-wood }
word-wheat = { resource-wheat }
word-brick = { resource-brick }
word-glass = { resource-glass }
word-stone = { resource-stone }

## Sucesos

event-setup = En juego: { $cards }.
event-keep = { $seat } se queda con { $monument }.
event-name = Ronda { $round }: { $seat } nombra { $resource }.
event-choose = Ronda { $round }: { $seat } elige { $resource }.
event-card = Ronda { $round }: la carta muestra { $resource }.
event-free = La ronda { $round } es libre: cada cual elige su recurso.
event-shuffle = Las cartas de recurso se barajan de nuevo.
event-complete = { $points ->
    [one] { $seat } termina su pueblo con { $points } punto.
   *[other] { $seat } termina su pueblo con { $points } puntos.
}
event-earn = { $points ->
    [one] { $seat } gana { $points } punto por { $card }.
   *[other] { $seat } gana { $points } puntos por { $card }.
}
event-forfeit = { $points ->
    [one] { $seat } pierde { $points } punto por { $card }.
   *[other] { $seat } pierde { $points } puntos por { $card }.
}
event-deeds = { $seat } { $deeds }.
deed-place = coloca { $resource } en { $square }
deed-cavern = aparta { $resource } en la caverna
deed-mark = marca su { $card } de { $square } con { $resource }
deed-store = guarda { $resource } en su { $card } de { $square }
deed-build = construye { $card } en { $square }
deed-receive = recibe { $card } en { $square }
deed-replace = convierte su { $old } de { $square } en { $card }
deed-marked = { $deed } (con marca de { $resource })
deed-reserve = reserva { $cards }

## El final

ending-solo = { $points ->
    [one] El pueblo está terminado, con { $points } punto: { $rank }.
   *[other] El pueblo está terminado, con { $points } puntos: { $rank }.
}
ending-complete = Todos los pueblos están terminados.
ending-fewer-turns = { ending-complete } El empate a { $points } lo gana quien fue menos veces Capataz.
ending-fewer-empty = { ending-complete } El empate a { $points } lo gana quien tiene menos casillas vacías.
ending-more-cottages = { ending-complete } El empate a { $points } lo gana quien tiene más cabañas.
ending-shared = { ending-complete } Nada deshace el empate a { $points }: la victoria es compartida.
part-monument = Monumento
part-empty-squares = Casillas vacías
part-head-start = Ventaja

## Decisiones

decide-card = { $count ->
    [one] Elige la carta de recurso.
   *[other] Elige una de las { in-words } cartas de recurso.
}
decide-name = Eres Capataz: nombra un recurso para todos.
decide-keep = Quédate con uno de tus { in-words } monumentos.
decide-end = No tienes nada que construir. Termina tu ronda.
decide-full = Tu pueblo está lleno: construye para hacer sitio, o dalo por terminado.
decide-build = Construye un patrón completo, o déjalo para después.
decide-site = Elige una casilla para tu { $card }.
decide-bar = Marca tu { $card } con un recurso que ya nunca nombrarás.
decide-exchange = Marca tu { $card } con un recurso que podrás cambiar cuando otros lo nombren.
decide-replace = Elige una carta y luego el edificio que tu { $monument } sustituirá (usos: { $left }).
decide-gain = Tu { $monument } da un edificio gratis: elige su carta y luego una casilla.
decide-reserve = Elige una carta para reservarla con tu { $monument } (usos: { $left }).
decide-receive = Tu { $monument } te trae { $cards }: elige una casilla vacía.
decide-free-cube = Tu { $card } da un cubo: elige un recurso y una casilla vacía.
decide-free = En esta ronda libre, elige un recurso y una casilla vacía.
decide-take = Coloca { $resource } en una casilla vacía.
    .or-store = Coloca { $resource } en una casilla vacía, o usa tu { LIST($stores, type: "or") }.
    .or-exchange = Coloca { $resource } en una casilla vacía, o elige otro recurso con tu { $card }.
    .or-both = Coloca { $resource } en una casilla vacía, elige otro recurso con tu { $card } o usa tu { LIST($stores, type: "or") }.
    .or-buy = Coloca { $resource } en una casilla vacía, o paga { coins } por otro recurso.
    .or-buy-or-store = Coloca { $resource }, paga { coins } por otro recurso o usa tu { LIST($stores, type: "or") }.
    .on-a-coin = Coloca { $resource } en una casilla con moneda.
    .on-a-coin-or-buy = Coloca { $resource } en una casilla con moneda, o paga { coins } para poner ahí otro recurso.
cavern-noun = caverna

## Jugadas

warning-full = Tu pueblo está lleno, así que esto termina tu partida. Podrías construir { LIST($cards, type: "or") } y seguir.
move-name = Nombrar { $resource }
move-place = Colocar { $resource } en { $square }
move-store = Guardar { $resource } en tu { $card } de { $square }
move-swap = Cambiar { $old } por { $resource } en tu { $card } de { $square }
move-cavern = Apartar { $resource } en la caverna
move-site = Poner tu { $card } en { $square }
move-mark = Marcar tu { $card } con { $resource }
move-replace = Sustituir tu { $old } de { $square } por { $card }
move-gain = Poner { $card } en { $square }
move-reserve = Reservar { $card }
move-keep = Quedarse con { $monument }
move-build = Construir { $card } con { $squares }
move-stop-replacing = No sustituir más
move-end-round = Terminar ronda
move-finish = Terminar mi pueblo

## Negativas

refuse-not-face-up = No hay ninguna carta de ese recurso boca arriba (TT-124).
refuse-barred = Ese recurso marca uno de tus bancos (TT-75).
refuse-site = Un edificio va en la casilla de uno de sus cubos (TT-60, TT-62).
refuse-mark = Ese recurso marca otro de tus bancos (TT-75).
refuse-replace = Un edificio común se sustituye, una sola vez, por otro color disponible (TT-80, TT-84).
refuse-gain = Esa casilla no está vacía.
refuse-not-on-offer = Esa carta no está disponible (TT-149).
refuse-keep = No te ha tocado ese monumento (TT-53).
refuse-barred-free = Ese recurso marca uno de tus bancos (TT-130).
refuse-own-cube = Un cubo que elegiste tú hay que colocarlo (TT-73).
refuse-cavern = No tienes sitio en una caverna (TT-121).
refuse-swap = Un intercambio saca del almacén un recurso distinto (TT-78).
refuse-store = En esa casilla no hay un edificio con sitio para un cubo (TT-78, TT-79).
refuse-build-early = Primero toma el cubo y luego construye (TT-57).
refuse-second-monument = Un monumento solo se construye una vez (TT-58).
refuse-sixth-bank = Un pueblo tiene cinco bancos como máximo (TT-75).
refuse-taken = La casilla { $square } no está vacía (TT-55).
refuse-other-cube = El cubo que hay que colocar es de { $resource } (TT-55).
refuse-card = { $card } no es una carta que puedas construir (TT-58).
refuse-pattern = Esas casillas no forman el patrón de { $card } (TT-59).
refuse-in-solo = La carta { $card } no se usa en solitario; elige otra.

## Pistas

measure-horizon = { $rounds ->
    [none] al final
    [one] en { $rounds } ronda
   *[other] en { $rounds } rondas
}
measure-build = { measure-horizon } construyes { $card }
measure-unfed = { measure-horizon } tienes una cabaña sin alimento
measure-score = { measure-horizon } tu pueblo suma { $amount } puntos
measure-buildings = { measure-horizon } tienes { $amount } edificios
measure-rival = { measure-horizon } el rival en cabeza suma { $amount } puntos
measure-full = { measure-horizon } tu pueblo está lleno
measure-free = { measure-horizon } tienes { $amount } casillas libres
measure-short = { $count ->
    [one] así te quedas a { in-words } cubo de { $card }
   *[other] así te quedas a { in-words } cubos de { $card }
}
measure-size = este monumento necesita { $amount } cubos
measure-score-now = así tu pueblo llega a { $amount } puntos
measure-room = así quedan { $amount } sitios para un patrón
your-monument = tu monumento

## El puntuador

number-stored = los cubos que guarda
number-order = los edificios del pueblo una vez construido
number-place = el puesto en que terminaste
number-earned = los puntos que ganó o perdió durante la partida
scorer-no-neighbour = Tus { $cards } se puntuaron como si tu vecino de la derecha tuviera la misma cantidad. Para comparar, añade una línea como «{ $example }».
scorer-banks = El pueblo tiene { $count } { $cards }, pero el máximo es cinco: uno por recurso.
scorer-two-monuments = El pueblo tiene dos monumentos, { $both }, pero cada jugador solo construye uno.
scorer-two-of-a-colour = El pueblo tiene dos edificios distintos de color { $colour }, { $both }, pero una partida solo usa una carta de cada color.
scorer-needless-number = { $building } no lleva número; quita el { $number }.
scorer-number-too-many = { $building } tiene un número de más; quita el { $number }.
scorer-two-places = { $both } indican puestos finales distintos.
scorer-needs-number = { $building } necesita un número entre { $least } y { $most }, { $meaning }: escríbelo como «{ $example }».
scorer-shape = Un pueblo son 4 filas de 4 casillas, separadas por comas, con un punto (.) en las casillas sin edificio.
scorer-building = { $card } ({ $square })
scorer-too-long = Esto es demasiado largo para ser un solo pueblo. { scorer-shape }
scorer-neighbour-twice = La línea { $line } repite los mismos edificios del vecino.
scorer-neighbour-number = La línea { $line } necesita un número entre 0 y { $most }, como «{ $example }».
scorer-no-town = Aquí no hay ningún pueblo. { scorer-shape }
scorer-rows = { $count ->
    [one] El pueblo tiene { $count } fila. { scorer-shape }
   *[other] El pueblo tiene { $count } filas. { scorer-shape }
}
scorer-row = { $count ->
    [one] La fila { $row } (línea { $line }) tiene { $count } casilla. { scorer-shape }
   *[other] La fila { $row } (línea { $line }) tiene { $count } casillas. { scorer-shape }
}
scorer-last-empty = La fila { $row } (línea { $line }) tiene { $count } casillas, así que la última se dio por vacía.
scorer-unclear-rows = Hay { $count } filas y no está claro cuáles son del pueblo. Escribe un punto (.) en sus casillas vacías o quita las otras filas.
scorer-unclear-columns = Hay { $count } columnas y no está claro cuáles son del pueblo. Escribe un punto (.) en sus casillas vacías o quita las otras columnas.
scorer-unknown = No hay ningún edificio llamado { $typed } ({ $square }). El nombre más parecido es { $nearest }.
scorer-square = fila { $row }, columna { $column }

## Reglas caseras

content-deck-offer = { $path } debe tener al menos { $other } cartas.
content-deck-discards = { $path } debe superar a { $other }.
content-monuments = { $path } debe tener { $count }: { $other } por cada uno de los { $players } jugadores.
content-solo-monuments = { $path } debe tener { $other } para el solitario.
content-colour = { $path } debe tener una carta de color { $colour } que se use en solitario.
content-name = { $path } tiene un nombre demasiado parecido a { $other }.
content-name-of-a-square = { $path } tiene un nombre demasiado parecido al de un recurso u otra cosa que va en una casilla.
content-pattern-letters = { $path } solo puede contener { $signs }.
content-pattern-cubes = { $path } debe tener de 1 a 6 cubos.
content-pattern-rows = { $path } debe tener hasta 4 filas de igual longitud, de 4 como máximo.
content-pattern-edges = { $path } debe tener un cubo en cada borde.
content-needs-neighbours = { $path } debe ser false, porque `{ $key }` necesita vecinos.
content-mark-and-store = { $path } no puede marcar un edificio y guardar cubos en él a la vez.
content-stores = { $path } puede guardar { $most } cubos en total.
content-cottages-twice = { $path } solo puede tener `cottages` una vez.
content-eats = { $path } no necesita `eats`, porque una cabaña ya come.
content-by-order = { $path } solo puede tener `vp-by-order` en scoring si es un monumento; úsalo en built.
content-fed = { $path } solo puede tener `fed` en una carta azul, o que tenga `eats` o `cottages`.
content-stored = { $path } solo puede contar `stored` en una carta con `stores`.
content-held = { $path } solo puede tener `held` en una carta que lleve marca o guarde cubos.
fault-loss = debe perder al menos 1 punto
fault-series = no puede tener `per` ni otra cantidad con `{ $word }`
fault-off = no puede desactivar `{ $word }`: quítalo
fault-conditional = no puede tener `if`, porque `{ $word }` se decide antes de que el edificio tenga casilla
fault-uncountable = no puede tener `per` con `{ $word }`, solo con { LIST($words, type: "or") }
fault-free-monument = no puede dar un monumento
field-game = Partida
field-empty-square = Puntos por casilla vacía
field-monuments-dealt = Monumentos repartidos
field-cavern = Sitio en la caverna
field-solo-offer = Cartas boca arriba en solitario
field-town-hall-discards = Cartas apartadas en Ayuntamiento
field-free-round-every = Ronda libre cada
field-lowest-rank = Rango más bajo
field-deck = Mazo
field-wood = Madera
field-wheat = Trigo
field-brick = Ladrillo
field-glass = Vidrio
field-stone = Piedra
field-ranks = Rangos
field-least = Puntuación mínima
field-buildings = Edificios
field-monuments = Monumentos
field-name = Nombre
field-pattern = Patrón
field-solo = Se usa en solitario
field-first-play = En la primera partida
field-colour = Color
field-blue = Azul
field-red = Rojo
field-grey = Gris
field-orange = Naranja
field-green = Verde
field-yellow = Amarillo
field-black = Negro
field-monument = Monumento
field-scoring = Al puntuar
field-built = Al construirlo
field-other-built = Al construir otro
field-neighbour-built = Cuando construye un vecino
field-named = Al nombrarse un recurso
field-round-end = Tras cada ronda
field-where = Dónde
field-corner = En una esquina
field-edge = En el borde
field-centre = En el centro
field-beside = A su lado
field-around = Alrededor
field-row = En su fila
field-column = En su columna
field-lines = En su fila o columna
field-best-line = En la mejor: fila o columna
field-not-beside = No a su lado
field-in-lines = En su fila o columna
field-not-in-lines = Ni en su fila ni en su columna
field-in-town = En el pueblo
field-not-in-town = No en el pueblo
field-alike = De su tipo
field-none-alike = Ninguno de su tipo
field-at-least = Mínimo de su tipo
field-at-most = Máximo de su tipo
field-fed = Tiene alimento
field-fed-beside = Cabañas alimentadas a su lado
field-more-than-neighbour = Más que el vecino de la derecha
field-new = El edificio nuevo
field-resource = El recurso
field-foreign = Nombrado por otro
field-held = Tiene el recurso encima
field-vp = Puntos
field-vp-by-number = Puntos totales, por cantidad
field-vp-by-order = Puntos por orden de construcción
field-vp-by-place = Puntos por puesto al terminar
field-feeds = Alimenta
field-feeds-groups = Alimenta grupos
field-feeds-where = Alimenta a todas
field-eats = Necesita alimento
field-cottages = Cabañas
field-unfed-score = Cabañas sin alimento puntúan
field-waives-empty = Casillas vacías no restan
field-anywhere = Va en cualquier sitio
field-all-anywhere = Los siguientes, en cualquier sitio
field-exchanges = Cambia un recurso
field-bars = Veta un recurso
field-wild = Vale por cualquier cubo
field-stores = Guarda
field-shelters = Las cabañas guardan un cubo
field-skips-naming = El martillo te salta
field-colours = Colores
field-amount = Cuántos
field-free-building = Edificio gratis
field-free-cube = Cubo gratis
field-replace = Sustituir edificios
field-reserve = Reservar edificios
field-fed-cottages = Cabañas alimentadas
field-unfed-cottages = Cabañas sin alimento
field-empty = Casillas vacías
field-other-colours = Otros colores
field-missing-colours = Colores que faltan
field-largest-group = Edificios del mayor grupo
field-commonest = Edificios del color más repetido
field-stored = Cubos encima

## El tablero

actions-cavern =
    Caverna
    En toda la partida admite { $count } de los cubos que nombren otros.
actions = Tus opciones
actions-how = Para construir, toca un cubo o una carta que brille.
actions-finish = Terminar así
actions-swap = <i>Cambiar por { $resource } de </i>{ $square }
actions-build = Construir { $card }
building-tip =
    { $card } ({ $colour })
    { $text }
pattern-gap = hueco
pattern-row = { LIST($cubes, type: "comma") }
pattern-rows = { $rows }; luego { $next }
pattern-spoken = Patrón: { $rows }.
building-spoken = { $card }. { $text } { $pattern }
rival-look = Ver el pueblo de { $name }
score-pad = Puntos por edificio
score-final = Puntuación
score-so-far = Puntos si acabara ahora
master-builder = Capataz
belongings-unbuilt = No se construyó.
belongings-reserved = En reserva: lo recibes cuando un vecino construya uno.
ranks = Rangos
score-line = { $name } ×{ $count }: { $points }
    .uncounted = { $name }: { $points }
score-turns = Turnos como Capataz: { $count }
town-finished = Este pueblo está terminado. Acabó en { ordinal } posición.
belongings-cavern =
    Caverna
    Admite { $count } más de los cubos que nombren otros, sin ocupar casilla.
mode-solo = Solitario
mode-town-hall = Ayuntamiento
supply = Recursos
supply-setting-up = Preparación
supply-free = Libre elección
supply-barred = Marca uno de tus bancos.
deck = Cartas de recurso
deck-offer = Boca arriba
deck-unseen = Siguientes, en orden desconocido
deck-used = Volverán, en este orden
supply-round = Ronda { $round }
supply-builder =
    Capataz
    Nombra el recurso que toman todos.
supply-current = Esta ronda: { $resource }
deck-to-draw = Por salir antes de barajar: { $count }
monument-built = construido
monument-unbuilt = sin construir
monument-yours = tuyo
monument-secret = Monumento secreto
cards-in-play = Edificios en juego
town-first = El primer pueblo
town-yours = Tu pueblo
square-fed = Tiene alimento.
square-unfed = No tiene alimento.
square-holds = Encima: { LIST($cubes, type: "comma") }.
square-finishes = Completa un patrón: { LIST($cards, type: "comma") }.
square-points = Tu puntuación: { $points }
square-label = { $square }: { $contents }
square-empty = { $square }: vacía
square-taken = Esta casilla está ocupada.
cube-unpick = Soltar este cubo
cube-pick = Elegir este cubo, que está en { $count } patrones
    .tip = Este cubo está en { $count } patrones. Elígelo, y luego otro del mismo patrón.
supply-take = Tomar { $resource }
town-complete = Pueblo terminado
scorer-choose = Elige…
scorer-palette = Edificios
scorer-sums = Puntuación
scorer-again = Puntuar de nuevo
scorer-total = Total
scorer-unanswered = El total depende de algo que solo tú sabes:
scorer-alone = Jugué en solitario
scorer-clear = Vaciar el pueblo
scorer-brush = Toca para poner o quitar: <b>{ $card }</b>
scorer-number = { $card } en { $square }: { $meaning }
scorer-neighbour = { CAPITAL($cards) } de tu vecino de la derecha

## Resumen

summary-goal = Construye el mejor pueblo en 16 casillas. Cada cubo ocupa sitio hasta que se convierte en edificio.
summary-name = Nombra un recurso
    .text = Quien es Capataz nombra uno de los cinco. Luego el martillo pasa a la izquierda.
summary-place = Todos lo colocan
    .text = Debes poner ese cubo en una casilla vacía, lo quieras o no. Ya no se mueve.
summary-match = Forma un patrón
    .text = Vale girado o reflejado. Retira sus cubos y pon el edificio en una de sus casillas.
summary-feed = Combina los edificios
    .text = Los rojos alimentan a los azules, y cada carta dice cómo puntúa. { $name }: { $text }
summary-monument = Levanta tu monumento
    .text = Es tu secreto, y solo tú puedes construirlo, una vez.
summary-end = Hasta quedarte sin sitio
    .text = Un pueblo lleno que no construye está terminado. Cada casilla sin edificio vale { $points }.

## Consejos

tip-start = Construye el pueblo con más puntos. La partida acaba cuando todos están llenos, y entonces cada casilla sin edificio vale { $points }.
tip-cards = Para construir una carta, forma su patrón con cubos, girado o reflejado como quieras. Toca o señala una carta para leer cómo puntúa.
tip-food = Las cabañas necesitan alimento, o no puntúan. Este edificio rojo las alimenta. Un cuenco tachado señala una cabaña que pasa hambre.
tip-cavern = La caverna recibe un cubo que no quieras, para que no ocupe casilla. Admite { $count } en toda la partida, y nunca uno que hayas nombrado tú.
tip-keep = Quédate con un monumento. Solo tú puedes construirlo, una vez, y nadie lo ve hasta entonces.
tip-name = Tienes el martillo. Nombra un recurso que necesites: todos tendrán que colocarlo.
tip-card = Elige una carta. Irá debajo del mazo, así que las que elijas volverán en el mismo orden.
tip-take = Pon el cubo en una casilla vacía; ya no se moverá. Empieza los patrones por los bordes y deja libre el centro.
tip-build = Has completado un patrón y sus cubos brillan. Toca uno para construir: liberarás todas sus casillas menos una.
tip-site = Elige dónde se queda el edificio para siempre. Cada casilla muestra cuánto sumaría ahora.
tip-mark = Marca el edificio nuevo con un recurso. Suele convenir uno que casi nunca quieras.
tip-guild = Elige una carta y luego el edificio que se convertirá en ella. También puedes parar.
tip-university = Elige una carta que brille y luego una casilla vacía. No cuesta cubos.
tip-reserve = Reserva cartas que tus vecinos vayan a construir: así recibirás una gratis.
tip-receive = Un vecino construyó algo que habías reservado. Pon el tuyo en una casilla vacía.
tip-together = Todos juegan a la vez. Verás las jugadas de los demás al cerrarse la ronda.
tip-score = Esta es tu puntuación si la partida acabara ahora. Cuenta también las casillas sin edificio.
tip-complete = Un pueblo lleno está terminado y deja de jugar. El último jugador que queda nombra todos los recursos.

## Cartas impresas y la mesa en palabras

print-monument = Monumento
print-solo = En solitario: { $text }
spoken-used = Usadas, de la más antigua a la última
spoken-rank = Tu rango por ahora
spoken-town = El pueblo de { $seat }
spoken-score = Puntuación: { $points } ({ $parts })
spoken-pending = Espera una casilla: { $card }
spoken-dealt = Para elegir
spoken-monument = { $built ->
    [true] Monumento, construido
   *[false] Monumento, sin construir
}
spoken-monument-secret = El monumento es secreto.
spoken-rows = Fila
spoken-row = Fila { $number }
spoken-column = Columna { $number }
spoken-price = Cuesta { coins }.
spoken-uses = Usa los cubos de { $squares }.
town-empty = Un pueblo vacío

## Fortuna

module-fortune = Fortuna
    .help = Gana monedas y gástalas para cambiar el recurso, con 12 edificios y 10 monumentos más.
coins = { $count ->
    [one] <coin>{ $count } moneda</coin>
   *[other] <coin>{ $count } monedas</coin>
}
part-coins = Monedas
card-root-cellar = Despensa
    .noun = despensa
    .one = una despensa
    .many = despensas
card-tithe-barn = Silo del diezmo
    .noun = silo del diezmo
    .one = un silo del diezmo
    .many = silos del diezmo
card-mine = Mina
    .noun = mina
    .one = una mina
    .many = minas
card-statue = Estatua
    .noun = estatua
    .one = una estatua
    .many = estatuas
card-cathedral = Catedral
    .noun = catedral
    .one = una catedral
    .many = catedrales
card-parsonage = Rectoría
    .noun = rectoría
    .one = una rectoría
    .many = rectorías
card-gamblers-den = Casa de juego
    .noun = casa de juego
    .one = una casa de juego
    .many = casas de juego
card-schoolhouse = Escuela
    .noun = escuela
    .one = una escuela
    .many = escuelas
card-jeweler = Joyería
    .noun = joyería
    .one = una joyería
    .many = joyerías
card-teahouse = Casa de té
    .noun = casa de té
    .one = una casa de té
    .many = casas de té
card-museum = Museo
    .noun = museo
    .one = un museo
    .many = museos
card-oddity-shop = Bazar
    .noun = bazar
    .one = un bazar
    .many = bazares
card-caterinas-grotto = Gruta de Caterina
    .short = gruta
card-eraflage-vineyard = Viñedo de Eraflage
    .short = viñedo
card-estival-festival = Festival Estival
    .short = festival
card-hollow-hill = Colina Hueca
    .short = colina
card-masons-guild = Gremio de Canteros
    .short = gremio
card-petal-promenade = Paseo de los Pétalos
    .short = paseo
card-prism-forge = Forja del Prisma
    .short = forja
card-shrine-of-the-windseed = Santuario del Vilano
    .short = santuario
card-southern-semaphore = Semáforo del Sur
    .short = semáforo
card-treasury-at-okaver = Tesorería de Okaver
    .short = tesorería
when-resource-bought = cuando pagas por cambiar un recurso
when-chest-filled = cuando se llena tu cofre
who-rivals = cada rival
if-coins = { $value ->
    [0] no tienes monedas
    [one] tienes exactamente { $value } moneda
   *[other] tienes exactamente { $value } monedas
}
if-coins-unlike = { $value_id ->
    [blue] no tienes el mismo número de monedas que de cabañas
   *[other] no tienes el mismo número de monedas que de edificios { LIST(FORM($value, of: "plural"), type: "or") }
}
if-as-rich-as-neighbour = { $value ->
    [true] el jugador de tu derecha no tiene más monedas que tú
   *[false] el jugador de tu derecha tiene más monedas que tú
}
amount-coins = { $value ->
    [one] { $value } moneda
   *[other] { $value } monedas
}
lose-coins = { $value ->
    [9] pierdes todas tus monedas
   *[other] pierdes { $amount }
}
    .infinitive = { $value ->
        [9] perder todas tus monedas
       *[other] perder { $amount }
    }
chosen-points = ganas { $amount }
    .infinitive = ganar { $amount }
offer-priced = Pagar { $price }: { FORM($effects, of: "infinitive") }
change-chest = tu cofre admite { $value } más
change-coin-points = cada moneda tuya puntúa { $value } más
change-coin-feeds = { $value ->
    [one] al final, una moneda puede alimentar a { $value } cabaña cualquiera
   *[other] al final, una moneda puede alimentar a { $value } cabañas cualesquiera
}
change-coin-feeds-line = al final, una moneda puede alimentar cualquier fila o columna
change-price = cuesta { amount-coins }
change-unpaid = si no pagas, construyes el edificio { $value }
change-sells = { $value ->
    [one] empieza con { $value } cubo cualquiera: cuando otros lo nombran, puedes venderlo por una moneda y no colocar ninguno
   *[other] empieza con { $value } cubos cualesquiera: cuando otros nombran uno, puedes venderlo por una moneda y no colocar ninguno
}
change-offers = { $value ->
    [one] guarda { $value } cubo que nombren otros: un Capataz rival puede tomarlo y ganar una moneda
   *[other] guarda { $value } cubos que nombren otros: un Capataz rival puede tomar uno y ganar una moneda
}
change-second-cube = cuando otros nombran un recurso, puedes colocar un segundo cubo igual y ganar una moneda
change-shares-cubes = una vez por ronda, dos patrones distintos pueden compartir cubos
needs-coins = Necesitas { amount-coins } para construir esto.
several-buildings = { $colours_id ->
    [none] añades un edificio
   *[other] añades un edificio { LIST($colours, type: "or") }
}{ $amount ->
    [1] { "" }
   *[other] , hasta { $amount } veces y sin repetir
}
    .infinitive = { $colours_id ->
        [none] añadir un edificio
       *[other] añadir un edificio { LIST($colours, type: "or") }
    }{ $amount ->
        [1] { "" }
       *[other] , hasta { $amount } veces y sin repetir
    }
do-bury-coins = pones monedas { $where }, y ganas cada una al construir encima
    .infinitive = poner monedas { $where } y ganar cada una al construir encima
do-lay-coins = { $amount ->
    [one] pones { $amount } moneda: el próximo cubo que nombren otros debe ir encima, y la gana
   *[other] pones { $amount } monedas: los cubos que nombren otros deben ir encima, y las ganan
}
    .infinitive = { $amount ->
        [one] poner { $amount } moneda: el próximo cubo que nombren otros debe ir encima, y la gana
       *[other] poner { $amount } monedas: los cubos que nombren otros deben ir encima, y las ganan
    }
per-kinds = { $every ->
    [1] por cada tipo entre los demás edificios
   *[other] por cada { $every } tipos entre los demás edificios
} { counted-where }
per-sets = { $every ->
    [1] por cada tipo de edificio del
   *[other] por cada { $every } tipos de edificio de los
} que tengas { $amount } o más
event-coins-won = { $seat } gana { coins }.
event-coins-spent = { $seat } paga { coins }.
event-coins-both = { $seat } paga { $spent } y gana { $won }.
event-fetch = { $seat } toma de { $rival } ({ $card }) un cubo de { $resource } y lo coloca en { $square }.
deed-sell = vende { $resource } de su { $card } de { $square }
deed-stock = pone { $resources } en su { $card } de { $square }
deed-stocked = { $deed } (con { $resources })
deed-lay = pone monedas en { $squares }
decide-name-or-fetch = Nombra un recurso para todos. Antes puedes tomar un cubo de un rival y ganar una moneda.
decide-second-cube = Puedes colocar un segundo cubo de { $resource } y ganar una moneda.
decide-stock = Elige un recurso para que tu { $card } lo venda cuando otros lo nombren (por elegir: { $left }).
decide-lay = Pon una moneda de tu { $card } en una casilla vacía (por poner: { $left }).
decide-pay = Paga { coins } por tu { $card }, o construye { $other } en su lugar.
decide-accept = Tu { $card } te hace una oferta. Tómala o déjala.
decide-buy-building = Tu { $card } vende edificios a { coins } cada uno: elige una carta y luego una casilla.
decide-take-building = Tu { $card } ofrece un edificio gratis: elige una casilla o recházalo.
move-buy = Pagar { coins } para colocar { $resource } en { $square }
move-build-unpaid = Construir { $other } con { $squares }, ya que no puedes pagar { $card }
move-lay = Poner una moneda en { $square }
move-stock = Poner { $resource } en tu { $card }
move-sell = Vender { $resource } de tu { $card } de { $square }
move-fetch = Tomar { $resource } de { $rival } y colocar el cubo en { $square }
move-pay = Pagar { coins } por tu { $card }
move-unpaid = Construir { $other } en su lugar
move-no-building = { $more ->
    [true] No más edificios
   *[false] Ningún edificio
}
move-decline = Dejarlo
refuse-fetch = Una vez por turno, antes de nombrar, un Capataz con dos casillas vacías puede tomar un cubo que ofrezca un rival activo (TT-221).
refuse-off-coin = Un cubo que nombró otra persona debe ir sobre una de tus monedas (TT-235).
refuse-on-coin = Un cubo que eliges tú solo va sobre una moneda si no hay otra casilla vacía (TT-235).
refuse-sell = En esa casilla no hay un edificio que venda ese cubo, o lo nombraste tú (TT-220).
refuse-price = No tienes monedas suficientes para { $card } (TT-207, TT-208).
measure-coins = { measure-horizon } tienes { $amount } monedas
scorer-coins-number = La línea { $line } necesita un número entre 0 y { $most }, como «{ $example }».
scorer-coins-twice = La línea { $line } repite las mismas monedas.
scorer-chest = El pueblo tiene { $count } monedas, pero su cofre admite { $most }.
scorer-needs-coins = Para los edificios de Fortuna, añade una línea como «{ $example }».
scorer-no-neighbour-coins = Tus { $cards } se puntuaron como si tu vecino de la derecha tuviera más monedas. Para comparar, añade una línea como «{ $example }».
scorer-paid = La mejor forma de alimentar gasta { coins }.
scorer-coins = Monedas en tu cofre
scorer-neighbour-coins = Monedas de tu vecino de la derecha
content-needs-fortune = { $path } necesita el módulo Fortuna, igual que las monedas, `pay`, `may` y `who`.
content-holds-twice = { $path } solo puede tener cubos de una manera: con una marca, `stores`, `sells` u `offers`.
content-twice-over = { $path } solo puede tener `{ $key }` una vez.
content-unpaid = { $path } solo puede tener `unpaid` en un edificio común con `price`, y para otro color.
fault-both-ways = no puede ganar y perder monedas a la vez
fault-refill = no puede ganar monedas cuando el cofre acaba de llenarse
fault-rivals = solo puede dar monedas a los rivales, así que con `who` necesita `gain` y nada más
fault-choice = es opcional, así que puede ganar puntos y monedas, pero no perderlos: usa `pay`
fault-best-line = no puede poner monedas en `best-line`
field-coins = Monedas
field-cards-in-play = Mínimo de cartas con monedas
field-chest = Sitio en el cofre
field-constructions = Construcciones por moneda
field-resource-price = Precio de otro recurso
field-coin-points = Puntos por moneda
field-resource-bought = Al pagar por un recurso
field-chest-filled = Al llenarse tu cofre
field-rivals = Cada rival
field-coins-unlike = Distinto número de monedas que
field-as-rich-as-neighbour = Tantas monedas como el vecino de la derecha
field-coin-feeds = Una moneda alimenta
field-coin-feeds-line = Una moneda alimenta fila o columna
field-price = Precio en monedas
field-unpaid = Si no se paga, es
field-sells = Cubos para vender
field-offers = Cubos para los rivales
field-second-cube = Segundo cubo
field-shares-cubes = Los patrones comparten cubos
field-bury-coins = Poner monedas para edificios
field-lay-coins = Poner monedas para cubos
field-kinds = Tipos de edificio
field-sets = Tipos con tantos edificios
chest =
    Cofre: { $count } de { $room } monedas
    { coins-earned } { coins-paid }
coins-earned = { $constructions ->
    [one] Cada ronda en que construyes te da una moneda.
   *[other] Construye { $constructions } edificios en una ronda para ganar una moneda.
}
coins-paid = { $price ->
    [one] Paga { $price } moneda
   *[other] Paga { $price } monedas
} para cambiar un recurso que nombre un rival o una carta.
chest-food = { $count ->
    [one] { $count } moneda compra alimento, así que no puntúa.
   *[other] { $count } monedas compran alimento, así que no puntúan.
}
chest-due = Al cerrarse la ronda llega una moneda.
square-coin-laid = Aquí hay una moneda. La gana el cubo que se coloque aquí.
square-coin-buried = Aquí hay una moneda. La gana el edificio que se levante aquí.
square-off-coin = Un cubo que nombró otra persona debe ir sobre una de tus monedas.
square-on-coin = Esta moneda espera un cubo que nombre otra persona.
square-coins = Tus monedas: { $coins }
supply-buy = Pagar { coins } por { $resource }
actions-fetch = Tomar { $resource } de { $rival }
actions-fetch-title = Tomar un cubo de un rival
summary-coins = Gana y gasta monedas
    .text = { coins-earned } { coins-paid } Cada moneda que te quede vale { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    }.
tip-chest = En tu cofre caben { $room } monedas. { coins-earned } Algunas cartas dan más.
tip-buy = Tienes una moneda. Para colocar otro recurso, elígelo antes aquí. Las monedas que guardes puntúan al final.
tip-fetch = El bazar de un rival tiene un cubo. Antes de nombrar, puedes ponerlo en tu pueblo y ganar una moneda.
tip-pay = Las monedas que gastas ya no puntúan. Cada botón muestra cuánto sumaría ahora.
tip-stock = Elige recursos que otros vayan a nombrar y tú casi nunca quieras. Luego podrás vender cada uno en vez de colocar un cubo.
tip-lay = Los próximos cubos que nombren otros irán en estas casillas, así que aléjalas de tus patrones.
tip-second-cube = Un segundo cubo da una moneda, pero ocupa una casilla.

## Arbolitos

module-tiny-trees = Arbolitos
    .help = Siembra una semilla: construye encima y gana un cubo, o déjala para el final y crecerá un árbol.
field-seeds = Semillas
field-tree = Puntos por árbol
part-tree = Árbol
decide-sow = Siembra tu semilla en cualquier casilla.
decide-sprout = Construiste sobre tu semilla: si quieres, coloca gratis un cubo de cualquier recurso.
move-sow = Sembrar en { $square }
move-no-cube = Sin cubo extra
event-sow = { $seat } siembra una semilla en { $square }.
event-sprout = { $seat } construye sobre su semilla.
event-tree = La semilla de { $seat } se convierte en árbol.
scorer-two-seeds = El pueblo tiene dos semillas, en { $both }, pero cada jugador solo siembra una.
seed = Semilla
square-seed = Aquí hay una semilla. Construir encima da un cubo gratis.
square-tree = La semilla ya es un árbol.
summary-seed = Siembra una semilla
    .text = Construye encima y ganas un cubo. Si es tu última casilla sin edificio, se vuelve árbol y vale { $points }.
tip-sow = La semilla no ocupa sitio. Construye encima más tarde para ganar un cubo, o llena las demás casillas y será un árbol.
tip-sprout = Elige un recurso y luego una casilla. Puedes construir con él de inmediato.
