## El juego

blurb = Haz crecer un reino de bolsillo con magia, piedra o guerra, y sigue cada paso de tus rivales.
option-factions = Facciones
    .help = Se reparten al azar o se eligen por orden de asiento.
    .random = Al azar
    .pick = A elegir
option-quick-start = Inicio rápido
    .help = Todos empiezan con una buena mezcla de recursos, sin elegir.
option-exploration = Exploración
    .help = Las regiones vacías ocultan tesoros, fuertes, bandidos y dragones.
option-lost-kingdom-tokens = Fichas en el Reino Perdido
    .help = Con exploración, las regiones de los meeples neutrales también ocultan fichas.
part-meeples = Meeples
part-magic = Magia
part-ability = Habilidad
part-tower = Torre
part-capitals = Capitales
part-tokens = Fichas
part-lost-kingdom = Reino Perdido
part-neutrals = Neutrales
part-handicap = Hándicap

## Nombres

faction-centaurs = Centauros
    .the = los Centauros
faction-dark-elves = Elfos oscuros
    .the = los Elfos oscuros
faction-dwarves = Enanos
    .the = los Enanos
faction-elves = Elfos
    .the = los Elfos
faction-goblins = Goblins
    .the = los Goblins
faction-halflings = Medianos
    .the = los Medianos
faction-humans = Humanos
    .the = los Humanos
faction-lizardfolk = Saurios
    .the = los Saurios
faction-merfolk = Tritones
    .the = los Tritones
faction-orcs = Orcos
    .the = los Orcos
faction-satyrs = Sátiros
    .the = los Sátiros
faction-undead = No muertos
    .the = los No muertos
faction-valkyries = Valquirias
    .the = las Valquirias
handicap = Para equilibrar una partida de { $players }, empiezan con { $parts }.
handicap-vp = { $count } PV más
    .fewer = { $count } PV menos
handicap-resources = { $count ->
    [one] { $count } recurso más
   *[other] { $count } recursos más
}
    .fewer = { $count ->
        [one] { $count } recurso menos
       *[other] { $count } recursos menos
    }
token-blank = Nada
    .noun = nada
token-camp = Campa­mento
    .noun = campamento
    .noun-the = el campamento
token-church = Iglesia
    .noun = iglesia
    .noun-the = la iglesia
token-treasure = Tesoro
    .noun = tesoro
    .noun-the = el tesoro
token-crown = Corona
    .noun = corona
    .noun-the = la corona
token-fort = Fuerte
    .noun = fuerte
    .noun-the = el fuerte
token-bandits = Bandidos
    .noun = bandidos
    .noun-the = los bandidos
token-dragon = Dragón
    .noun = dragón
    .noun-the = el dragón
# Una región lleva artículo, así que nunca sigue a «a» ni a «de».
region-at-home = { FORM($terrain, of: "the") } { $letter }
region-of-seat = { FORM($terrain, of: "the") } { $letter } de { $seat }
region-lost = { FORM($terrain, of: "the") } { $letter } del Reino Perdido

## Cantidades

resource-ore = mineral
resource-mana = maná
resource-food = comida
amount-ore = <ore>{ $value } de mineral</ore>
amount-mana = <mana>{ $value } de maná</mana>
amount-food = <food>{ $value } de comida</food>
amount-any = { $value ->
    [one] { $value } recurso a elegir
   *[other] { $value } recursos a elegir
}
amount-vp = { $value } PV
nothing = nada
all-of = { $items }
any-of = { LIST($items, type: "or") }
either = { $first }, o bien { $second }

## Cartas

action-patrol = Patrullar
    .text = Mueve un meeple a una región adyacente, o levanta uno en unas ruinas.
    .brief = A una región vecina
action-quest = Viajar
    .text = Mueve un meeple de una región del borde a una región del borde de otra carta.
    .brief = A otra carta
action-build = Construir
    .text = Paga mineral para subir tu torre un nivel.
    .brief = Mineral para tu torre
action-research = Investigar
    .text = Paga maná para aprender tu siguiente habilidad.
    .brief = Maná por habilidad
action-expand = Expandir
    .text = Paga comida para añadir un meeple junto a uno tuyo que esté solo.
    .brief = Comida por meeple
action-trade = Comerciar
    .text = Cambia cualquier cantidad de un recurso por la misma de otro.
    .brief = Cambia recursos
terrain-mountain = Montaña
    .noun = montaña
    .noun-the = la montaña
    .text = Da { $gain } al recolectar.
terrain-forest = Bosque
    .noun = bosque
    .noun-the = el bosque
    .text = Da { $gain } al recolectar.
terrain-plains = Llanura
    .noun = llanura
    .noun-the = la llanura
    .text = Da { $gain } al recolectar.
terrain-ruins = Ruinas
    .noun = ruinas
    .noun-the = las ruinas
    .text = Aquí un meeple se tumba y da { $gain }. Debe levantarse para salir, y no puntúa si sigue aquí al final.
terrain-capital = Capital
    .noun = capital
    .noun-the = la capital
    .text = No da recursos, pero sí { $vp } PV al final, o { $shared } PV si se comparte.
effect-gain = Ganas { $gain }.
effect-loss = Pierdes { $loss }.
effect-fort = Quien defiende esta región tiene +{ $bonus } en la guerra.
effect-fight = Paga { $debt } como en una guerra para ganar { $vp } PV, o huye y pierde toda tu comida.
effect-keep = Te quedas la ficha, que vale { $vp } PV.
effect-none = No pasa nada.
fine-print-start = { $meeples ->
    [one] Empiezas con { $meeples } meeple y { $stock }; con inicio rápido, { $quick }.
   *[other] Empiezas con { $meeples } meeples y { $stock }; con inicio rápido, { $quick }.
}
fine-print-handicap = Para equilibrar las facciones, algunas empiezan con un hándicap: más o menos PV o recursos.
fine-print-meeples = Un meeple vale { $vp } PV, y si solo te queda uno recolecta { $more } más. Retirarse cuesta { $retreat } por cada meeple en juego.
fine-print-end = La partida acaba tras la ronda { $rounds }, o tras { $idle } sin avances.
war-rules = { $food ->
    [0] El mineral vale { $ore } y el maná, { $mana }. Ambos bandos pagan su apuesta, y el empate es para quien defiende.
   *[other] El mineral vale { $ore }; el maná, { $mana }; y la comida, { $food }. Ambos bandos pagan su apuesta, y el empate es para quien defiende.
}

## Habilidades

when-patrol = tras patrullar
when-quest = tras viajar
when-build = tras construir
when-research = tras investigar
when-expand = tras expandirte
when-trade = tras comerciar
when-war-won = tras ganar una guerra
when-war-lost = tras perder una guerra
when-new-round = cuando se retiran los escudos
when-retreat = tras retirarte
when-collect = al recolectar
when-learn = de inmediato
when-explore = tras revelar una ficha
when-scoring = al final
if-occupy = ocupas { $value }
if-tower-from = tu torre es de nivel { $value } o más
if-meeples-from = tienes { $value } meeples o más
if-lack = no tienes { $value }
if-own-turn = { $value ->
    [true] es tu turno
   *[false] es el turno de un rival
}
if-attacking = { $value ->
    [true] atacas tú
   *[false] defiendes tú
}
if-fighting-in = la guerra es en { $value }
discounted = { $sign ->
    [fewer] cuesta { $size } más
   *[more] cuesta { $size } menos
}
change-build-discount = construir { discounted }
change-build-with = puedes pagar con { $value } al construir
change-research-discount = investigar { discounted }
change-research-with = puedes pagar con { $value } al investigar
change-expand-discount = expandirte { discounted }
change-expand-with = puedes pagar con { $value } al expandirte
change-retreat-discount = retirarte { discounted }
change-retreat-with = puedes pagar con { $value } al retirarte
change-ore-worth = en la guerra, cada mineral vale { $value }
change-mana-worth = en la guerra, cada maná vale { $value }
change-food-worth = en la guerra, cada comida vale { $value }
change-war-bonus = tienes +{ $value } en la guerra
change-ford = tus patrullas y retiradas pueden cruzar ríos
change-stride = puedes patrullar a cualquier región de la misma carta
change-roam = tus viajes pueden empezar y acabar en regiones interiores
change-twice = tras patrullar, puedes patrullar con un segundo meeple
change-nimble = tus meeples tumbados pueden moverse sin levantarse
who-rivals = cada rival
who-everyone = cada jugador
who-enemy = tu enemigo
per-ore = { $every ->
    [1] por cada mineral que tengas
   *[other] por cada { $every } de mineral que tengas
}
per-mana = { $every ->
    [1] por cada maná que tengas
   *[other] por cada { $every } de maná que tengas
}
per-food = { $every ->
    [1] por cada comida que tengas
   *[other] por cada { $every } de comida que tengas
}
per-regions = por cada { $every ->
    [1] { $where_id ->
        [mountain] montaña
        [forest] bosque
        [plains] llanura
        [capital] capital
        [wet] región junto al agua
        [home] región de tu territorio
        [abroad] región extranjera
       *[none] región
    }
   *[other] { $every } { $where_id ->
        [mountain] montañas
        [forest] bosques
        [plains] llanuras
        [capital] capitales
        [wet] regiones junto al agua
        [home] regiones de tu territorio
        [abroad] regiones extranjeras
       *[none] regiones
    }
} que ocupes
per-kinds = { $every ->
    [1] por cada tipo de terreno que ocupes
   *[other] por cada { $every } tipos de terreno que ocupes
}
per-pairs = { $every ->
    [1] por cada región con dos meeples tuyos
   *[other] por cada { $every } regiones con dos meeples tuyos
}
per-meeples = { $every ->
    [1] por cada meeple tuyo
   *[other] por cada { $every } meeples tuyos
}
per-tower = { $every ->
    [1] por cada nivel de torre
   *[other] por cada { $every } niveles de torre
}
per-magic = { $every ->
    [1] por cada nivel de magia
   *[other] por cada { $every } niveles de magia
}
per-sets = { $every ->
    [1] por cada lote de mineral, maná y comida
   *[other] por cada { $every } lotes de mineral, maná y comida
}
per-wins = { $every ->
    [1] por cada guerra que hayas ganado
   *[other] por cada { $every } guerras que hayas ganado
}
per-unchallenged = { $every ->
    [1] por cada punto de calma
   *[other] por cada { $every } puntos de calma
}
calm = La calma es { $limit }, menos 1 por cada meeple rival en tu territorio.
word-mountain = una montaña
word-forest = un bosque
word-plains = una llanura
word-ruins = unas ruinas
word-capital = una capital
word-wet = una región junto al agua
word-home = una región de tu territorio
word-abroad = una región extranjera
word-ore = mineral
word-mana = maná
word-food = comida
vp-limit = Máximo { $limit } PV.

## Sucesos

action-verb = { $action ->
    [patrol] patrullar
    [quest] viajar
    [build] construir
    [research] investigar
    [expand] expandirse
   *[trade] comerciar
}
event-select = { $seat } elige { action-verb }.
event-pass = { $seat } decide no { action-verb }.
event-unable = { $seat } no puede { action-verb }.
event-side = { $seat } elige el lado { $map } como territorio.
event-faction = { $seat } juega con { FORM($faction, of: "the") }.
event-start = { $seat } empieza en { $target }.
event-first = { $seat } abre la partida.
event-build = { $seat } construye el nivel { $level } de su torre por { $paid }.
event-expand = { $seat } se expande en { $target } por { $paid }.
event-trade = { $seat } cambia { $paid } por { $gained }.
event-stand = { $seat } levanta un meeple en { $target }.
event-robbed = { $seat } pierde { $paid } ante { FORM($token, of: "the") }.
event-flee = { $seat } huye ante { FORM($token, of: "the") } y pierde { $paid }.
event-slay = { $seat } acaba con { FORM($token, of: "the") } por { $paid }.
event-war = ¡{ $seat } ataca a { $defender }!
event-pay = { $seat } paga { $paid } por la guerra.
event-capture = { $seat } captura al neutral en { $target }.
event-peace = { $seat } y { $ally } firman la paz y comparten { $target }.
event-retreat = { $seat } se retira desde { $origin } hasta { $target } por { $paid }.
    .free = { $seat } se retira desde { $origin } hasta { $target }.
event-escape = { $seat } escapa desde { $origin } hasta { $target }.
event-disband = { $seat } pierde su meeple en { $origin }.
event-gain = { $action ->
    [collect] { $seat } recolecta { $gained }.
    [explore] { $seat } gana { $gained }.
   *[other] { $seat } gana { $gained } con magia.
}
event-take = { $action ->
    [collect] { $seat } toma { $gained }.
    [explore] { $seat } toma { $gained }.
   *[other] { $seat } toma { $gained } con magia.
}
event-magic = { $seat } usa su magia de nivel { $level }.
    .paid = { $seat } usa su magia de nivel { $level } por { $paid }.
event-drained = { $seat } pierde { $paid } por arte de magia.
event-glory = { $seat } gana { $vp } PV con magia.
    .lost = { $seat } pierde { $vp } PV por arte de magia.
event-clear = { $seat } retira los escudos. Empieza la ronda { $round }.
    .opener = { $seat } retira los escudos. { $opener } abre la ronda { $round }.
event-trigger =
    .tower = { $seat } ha terminado su torre: esta es la última ronda.
    .magic = { $seat } domina la magia: esta es la última ronda.
    .meeples = { $seat } tiene { meeples-in-words }: esta es la última ronda.
meeples-in-words = { $count ->
    [3] tres meeples
    [4] cuatro meeples
    [5] cinco meeples
    [6] seis meeples
    [7] siete meeples
    [8] ocho meeples
    [9] nueve meeples
   *[other] { $count } meeples
}
event-research = { $seat } aprende el nivel { $level } de magia por { $paid }: «{ $ability }»
event-patrol = { $seat } patrulla desde { $origin } hasta { $target }.
event-quest = { $seat } viaja desde { $origin } hasta { $target }.
    .home = { $seat } vuelve a casa, desde { $origin } hasta { $target }.
event-token = { $seat } revela una ficha: { $token }.
event-reveal = Los dados: { $seat } muestra { $attack } y { $defender } muestra { $defence }.
the-white-flag = la bandera blanca
event-victory = { $seat } vence a { $loser } y se queda con { $regions }.
    .allies = Su alianza se rompe.
event-alliance-over = { $seat } y { $ally } ya no comparten ninguna región: su alianza termina.
ending-triggered = La última ronda ha terminado.
ending-stalled = { $rounds ->
    [one] Nadie ha avanzado en { $rounds } ronda.
   *[other] Nadie ha avanzado en { $rounds } rondas.
}
ending-round-cap = { $rounds ->
    [one] La partida ha llegado a su límite de { $rounds } ronda.
   *[other] La partida ha llegado a su límite de { $rounds } rondas.
}
ending-tie = El empate lo gana quien tiene { $rule ->
    [meeples] más meeples.
    [tower] la torre más alta.
    [magic] más magia.
   *[resources] más recursos.
}
ending-shared = Nada deshace el empate entre los ganadores.

## Decisiones

ask-side = Elige un lado de tu carta de territorio.
ask-faction = Elige tu facción.
ask-select = Pon un escudo en una acción. La haces tú primero, y luego los demás pueden seguirte.
ask-second-patrol = Patrulla con un segundo meeple, o pasa.
ask-leave = Has perdido la guerra. Retírate o devuelve el meeple a tu reserva.
ask-patrol = Patrulla con un meeple a una región vecina, o pasa.
    .follow = Patrulla con un meeple a una región vecina, o recolecta.
ask-quest = Viaja con un meeple a otra carta, o pasa.
    .follow = Viaja con un meeple a otra carta, o recolecta.
ask-build = Construye el siguiente nivel de tu torre, o pasa.
    .follow = Construye el siguiente nivel de tu torre, o recolecta.
ask-research = Investiga tu siguiente habilidad, o pasa.
    .follow = Investiga tu siguiente habilidad, o recolecta.
ask-expand = Añade un meeple junto a uno que esté solo, o pasa.
    .follow = Añade un meeple junto a uno que esté solo, o recolecta.
ask-trade = Cambia un recurso por otro, o pasa.
    .follow = Cambia un recurso por otro, o recolecta.
ask-start = { $meeples ->
    [one] Elige en qué región de tu territorio empieza tu meeple.
   *[other] Elige en qué región de tu territorio empiezan tus dos meeples.
}
ask-cost = Elige cómo pagar { $price } para { $deed ->
    [build] construir.
    [research] investigar.
    [expand] expandirte.
   *[retreat] retirarte.
}
ask-attack = Atacas { $region }. Fija tu dado de guerra en secreto.
ask-defend = Defiendes { $region }. Fija tu dado de guerra en secreto.
ask-stock = Para empezar, toma { $gain }.
    .handicap = Toma { $gain }, contando el hándicap de tu facción.
ask-pay = Elige cómo pagar { $debt } por la guerra.
ask-bandits = ¡{ $token }! Elige qué recursos se llevan.
ask-dragon = ¡{ CAPITAL($token) }! Paga { $debt } para ganar { $vp } PV, o huye y pierde tu comida.
ask-magic = ¿Usas tu magia de nivel { $level }? { $ability }
ask-escape = Has perdido la guerra. Elige adónde va tu último meeple.
ask-gain = { $reason }: toma { $gain }.
reason-token = La ficha que encontraste tiene premio
reason-magic = { $deed ->
    [patrol] Tu magia te premia por patrullar
    [quest] Tu magia te premia por viajar
    [build] Tu magia te premia por construir
    [research] Tu magia te premia por investigar
    [expand] Tu magia te premia por expandirte
    [trade] Tu magia te premia por comerciar
    [win] Tu magia te premia por ganar una guerra
    [lose] Tu magia te compensa por perder una guerra
    [clear] Tu magia te premia al retirarse los escudos
    [magic] Tu magia te premia
   *[grant] Tu magia te premia una vez, al aprenderla
}
reason-collect = Recolectas con { $sources }
source-ruins = las ruinas
source-last-meeple = tu último meeple
source-magic = tu magia

## Jugadas

move-pass = Pasar
move-collect = Recolectar { $gain }
move-build = Construir por { $price }
move-research = Investigar por { $price }
move-take = Tomar { $goods }
move-pay = Pagar { $goods }
move-patrol = Patrullar desde { $origin } hasta { $target }
move-quest = Viajar desde { $origin } hasta { $target }
move-use = { $effect }, a cambio de { $price }
move-flee = Huir y perder { amount-food }
move-side = Lado { $side }
move-select = Elegir { action-verb }
move-trade = Cambiar { $pay } por { $gain }
move-start = Empezar en { $target }
move-escape = Escapar hacia { $target }
move-stand = Levantarse en { $origin }
move-expand = Expandirse en { $target }
move-disband = Renunciar al meeple en { $origin }
move-retreat = Retirarse desde { $origin } hasta { $target }
move-flag = Bandera blanca
move-bid = Apuesta de { $bid }
note-good-start = Un buen comienzo
note-cost = Cuesta { $price }.
note-build = Torre de nivel { $level }: { $vp } PV.
note-research = { $vp } PV.
note-free = Gratis.
note-flag = Pierde contra cualquier número; dos banderas traen la paz.
    .duel = Pierde contra cualquier número; con dos banderas gana quien defiende.
note-unbeatable = No se puede superar.
note-war = Guerra con { $rival }: puedes apostar hasta { $ours }, y tu rival hasta { $theirs }.
note-capture = Capturas al neutral y ganas { $vp } PV, en una guerra que cuesta { $cost }.
note-token = Revela la ficha.

## Pistas

measure-tower = al acabar la ronda { $round } tienes el nivel { $level } de torre
measure-magic = al acabar la ronda { $round } tienes el nivel { $level } de magia
measure-won = al acabar la ronda { $round } has ganado
measure-war = al acabar la ronda { $round } has ganado una guerra
measure-meeples = al acabar la ronda { $round } tienes { $amount } meeples
measure-capital = al acabar la ronda { $round } ocupas una capital
measure-points = al acabar la ronda { $round } tienes { $amount } puntos
measure-rival = al acabar la ronda { $round } el rival en cabeza tiene { $amount } puntos
measure-resources = al acabar la ronda { $round } tienes { $amount } recursos

## Negativas

why-shielded = { $action } ya tiene un escudo.
why-other-action = La acción elegida es { action-verb }.
why-no-region = Esa región no existe en esta partida.
why-bid-limit = Puedes apostar { $limit } como máximo.
why-no-collecting = Solo se puede recolectar en el turno de otro, y en vez de hacer la acción.
why-no-passing = En el turno de otro, haces la acción o recolectas.
why-bad-trade = Debes tener lo que das, y sitio para lo que tomas.
why-tower-complete = La torre está terminada.
why-all-learned = Ya no quedan habilidades por aprender.
why-all-in-play = Los { meeples-in-words } ya están en juego.
why-all-stuck = Ningún meeple tiene adónde ir.
why-no-trade = No hay nada que cambiar, o no cabe.
why-short = Cuesta { $price }: necesitas { $short } más.
why-none-alone = Ningún meeple está solo en su región.
why-no-meeple = No tienes ningún meeple ahí.
why-just-patrolled = Ese meeple acaba de patrullar.
why-lying = Un meeple tumbado debe levantarse antes, y eso gasta una patrulla.
why-inner-origin = Un viaje no puede empezar en una región interior.
why-stuck = Ese meeple no tiene adónde ir.
why-full = Esa región ya tiene dos meeples.
why-not-alone = Necesitas tener ahí un meeple solo.
why-inner-target = Un viaje no puede acabar en una región interior.
why-too-weak = Esa guerra cuesta { $cost }, y tú reúnes { $limit }.
why-last-attacker = Tu último meeple no puede atacar.
why-last-defender = No se puede atacar al último meeple de un jugador.
why-same-card = Un viaje debe acabar en otra carta.
why-river = Hay un río en medio.
why-too-far = Una patrulla debe acabar en una región adyacente.
refuse-levels = { $path } debe tener una entrada por cada uno de los { $levels } niveles de { $costs }.
refuse-few-cards = { $path } debe formar al menos cinco cartas, una por asiento.
refuse-many-sides = { $path } puede tener dos lados con la carta { $card }, no { $count }.
refuse-kept-fort = { $path } se queda en su región, así que no tiene puntos ni precio.
refuse-conditional-change = solo puede tener `if` con el cambio `war-bonus`
refuse-gait-off = solo puede activar una forma de moverse
refuse-any-for-others = solo puede dar `any` a su dueño
refuse-steal-from-all = no puede robar a todos, porque eso incluye a su dueño
refuse-count-ruins = no puede contar ruinas, donde los meeples no cuentan
refuse-hook = { $path } no puede empezar por { $word }; { $advice }.
refuse-extra-word = { $path } no necesita nada más donde tiene { $word }.
refuse-missing-word = { $path } necesita { LIST($known, type: "or") } donde no tiene nada.
refuse-wrong-word = { $path } necesita { LIST($known, type: "or") } donde tiene { $word }.
refuse-grid-rows = { $path } debe tener filas de igual longitud, entre 2 y 18.
refuse-grid-letters = { $path } solo puede tener las letras de la A a la E, W y X.
refuse-grid-region = { $path } debe tener al menos una casilla de la región { $region }.
refuse-rivers = { $path } solo puede tener regiones que se toquen, cada par una vez: { LIST($pairs, type: "comma") }.

## Tablero

select-anyway = Aun así puedes elegirla y pasar.
select-followers = { $count ->
    [0] Nadie puede seguirla.
   *[other] Pueden seguirla: { LIST($seats, type: "comma") }.
}
select-shielded = Tiene un escudo hasta el final de la ronda.
round-set-up = Preparación
round-last = Última ronda
round-number = Ronda { $round }
shields-left = { $count ->
    [one] Queda { $count } escudo
   *[other] Quedan { $count } escudos
}
lost-tab = Reino Perdido
desk-purse = Tienes <goods/>
desk-collect = Recolectar <goods/>
desk-region = Elige una región resaltada.
desk-region-or-back = Elige una región resaltada, o toca otra vez tu meeple para soltarlo.
desk-meeple = Elige un meeple resaltado.
desk-select = Elige arriba. Las marcas indican quién podría seguirte.
heading-side = Elección de territorio
heading-faction = Elección de facción
heading-start = Asentamiento
heading-stock = Recursos iniciales
heading-gain = Recursos a elegir
heading-cost = Hay que pagar
heading-pay = El precio de la guerra
heading-leave = Retirada
heading-bandits = ¡Bandidos!
heading-dragon = ¡Un dragón!
heading-magic = Magia
cue-magic = Magia { $level }
cue-glory = { $vp } PV
heading-over = Fin de la partida
desk-selected = { $action }, elección de <seat/>
desk-next = Elige acción: <seat/>
legend-terrain = <b>{ $name }.</b> { $text }
legend-more = Más números…
realm-tower =
    Torre de nivel { $level }
    Vale { $vp } PV. Los pisos muestran lo que vale en cada nivel.
realm-tower-level = Torre de nivel { $level }
realm-part = { $part ->
    [meeples] meeples { $vp }
    [magic] magia { $vp }
    [ability] habilidad { $vp }
    [tower] torre { $vp }
    [capitals] capitales { $vp }
    [tokens] fichas { $vp }
    [lost_kingdom] Reino Perdido { $vp }
    [handicap] hándicap { $vp }
    [head_start] ventaja { $vp }
   *[neutrals] neutrales { $vp }
}
numbered-ability = { $level }. { $ability }
realm-ally = Alianza con { $seat }
realm-points =
    { $vp } PV si la partida acabara ahora
    { LIST($parts, type: "comma") }
realm-stock = { $held }, de un máximo de { $most }
realm-income = { $free ->
    [0] Recolecta { $count }. Toda la reserva vale { $worth } en una guerra.
   *[other] Recolecta { $count }, más { $free } a elegir. Toda la reserva vale { $worth } en una guerra.
}
realm-meeples = { $count } de { $most } meeples en juego
realm-magic = Magia de nivel { $level }: { $ability }
realm-learned = Magia de nivel { $level }, aprendida
realm-unlearned = Magia de nivel { $level }, por { amount-mana }
lost-title = El Reino Perdido
lost-capture = Capturar a un neutral cuesta { $cost } y da { $vp } PV.
lost-regions = Cada región ocupada aquí da { $vp } PV.
map-region = { $seat }: { $terrain } { $letter }
map-lost-region = El Reino Perdido: { $terrain } { $letter }
map-meeples = Meeples: { LIST($meeples, type: "comma") }.
map-neutral = un neutral
map-fort = Un fuerte. { $effect }
map-meeple = { $lying ->
    [true] { $seat } (meeple tumbado)
   *[false] { $seat }
}
map-edge = { $wet ->
    [true] Región del borde, junto al agua.
   *[false] Región del borde.
}
map-inner = { $wet ->
    [true] Región interior, junto al agua.
   *[false] Región interior.
}
map-token = Aquí hay una ficha boca abajo.
map-out-of-reach = El meeple que elegiste no puede llegar ahí.
war-label = Guerra
war-attacks = { $bonus ->
    [0] Ataque máx. <b>{ $limit }</b>
   *[other] Ataque máx. <b>{ $limit }</b> ({ $bonus } gratis)
}
war-defends = { $bonus ->
    [0] Defensa máx. <b>{ $limit }</b>
   *[other] Defensa máx. <b>{ $limit }</b> ({ $bonus } gratis)
}
war-set = { $strength }. Dado fijado.
war-outcome = { $outcome ->
    [peace] { $die }: <b>paz</b>
    [win] { $die }: <b>gana</b>
   *[loss] { $die }: <b>pierde</b>
}
war-dice = Los dados
war-close-label = Cerrar los dados
war-close = Cerrar
war-too-dear = No puedes pagar una apuesta de { $bid }.
war-face = { $die }:
war-free = gratis
war-pick-first = Elige antes una cara.
war-commit = Fijar el dado
side-terrains = { LIST($terrains, type: "comma") }
bundle-slay = Vencerlo con <goods/>
bundle-lose = Perder <goods/>
bundle-pay = Pagar <goods/>
bundle-take = Tomar <goods/>
basket-add = por ahora; añadir uno
basket-empty = Vaciar
basket-missing = Elige { $count } más
basket-take = Tomar esto
basket-usual = { $note }: <goods/>
market-pair = Cambiar { $give } por { $take }
market-amount = ¿Qué cantidad de { $give } cambias por { $take }?
goods-any = a elegir
cue-move = se mueve
cue-first = Empieza
cue-pass = Pasa
cue-trigger = ¡Última ronda!
cue-build = Torre { $level }
cue-research = Magia { $level }
cue-token = ¡{ $token }!
cue-war = ¡Guerra!
cue-peace = Paz
cue-alliance-over = Fin de la alianza

## Consejos

tip-start = Suma más puntos que nadie con meeples, magia, torre y capitales. La partida acaba tras la ronda en que alguien tenga { $meeples } meeples, la torre terminada o toda su magia; si no, tras { $idle } rondas sin avances o tras la ronda { $rounds }.
tip-start-home = Esta carta es tu territorio. Muestra tu mapa, tu torre, tu reserva y tu magia.
tip-decision-side = Elige un mapa. Las montañas dan mineral; los bosques, maná; las llanuras, comida; y una capital, puntos.
tip-decision-faction = Cada facción aprende cinco habilidades propias. Señala una, o tócala una vez, para leerlas.
tip-decision-start = Tus meeples empiezan en una región. Elige una que dé un recurso, junto a otras que también lo hagan.
tip-decision-stock = El mineral paga tu torre; el maná, la magia; y la comida, los meeples. Toma lo que vayas a gastar primero.
tip-decision-select = Elige una acción que te sirva a ti y no a tus rivales. Las marcas pequeñas indican quién podría seguirla.
tip-decision-patrol = Recolectas una vez por cada región que ocupas, así que dispersa tus meeples. Los ríos cortan las patrullas.
tip-decision-quest = Un viaje va del borde de una carta al borde de otra. Entrar donde hay un meeple ajeno inicia una guerra.
tip-decision-build = El mineral levanta tu torre. Cada piso muestra lo que vale entonces la torre entera.
tip-decision-research = El maná compra niveles de magia. Cada uno puntúa y te da una habilidad para siempre.
tip-decision-expand = Un meeple nuevo se une a uno que está solo. Puntúa, y a una pareja no se la puede atacar.
tip-decision-trade = Elige qué cambias por qué, y luego cuánto. Siempre es uno por uno.
tip-decision-second-patrol = Tu habilidad deja patrullar a un segundo meeple.
tip-decision-cost = Tu habilidad te deja pagar con otro recurso. Elige la mezcla que menos falta te haga.
tip-decision-gain = Estos recursos los eliges tú. Lo que no quepa en tu reserva se pierde.
tip-decision-bid = Pagas tu apuesta aunque pierdas. Mira cuánto puede apostar tu rival; la bandera es gratis.
tip-decision-pay = Elige la mezcla que menos falta te haga. No se da cambio.
tip-decision-leave = Retirarse cuesta comida por cada meeple que tengas. Si no, pierdes este.
tip-decision-bandits = Dales a los bandidos lo que menos necesites.
tip-decision-dragon = Paga como en una guerra para puntuar el dragón, o huye y pierde toda tu comida.
tip-event-gain = En el turno de un rival sigues su acción o recolectas; si no puedes seguirla, recolectas sin más. Los números pequeños indican qué recolectarías.
tip-event-clear = Se han puesto todos los escudos, así que se retiran y todas las acciones quedan libres.
tip-event-capture = Un neutral capturado puntúa, y el siguiente cuesta menos.
tip-event-peace = Dos banderas blancas crean una alianza y la región se comparte. Una guerra posterior entre aliados decide todo lo que comparten.
tip-event-trigger = La partida acaba cuando se agoten los escudos de esta ronda. Gasta lo que tengas y sal de las ruinas.

## Resumen

summary-goal = Consigue más puntos de victoria que nadie con meeples, magia, tu torre y capitales.
summary-select = Elige una acción
    .text = Pon un escudo en una acción libre, y hazla o pasa. Una ronda tiene { $shields }, y luego se retiran todos.
summary-follow = Sigue o recolecta
    .text = Los demás la hacen también, o recolectan: mineral en las montañas, maná en los bosques y comida en las llanuras.
summary-spread = Extiéndete
    .text = Patrulla a una región adyacente o viaja al borde de otra carta. Los ríos, el agua y los riscos cortan el paso.
summary-grow = Crece
    .text = El mineral construye tu torre, el maná compra habilidades y la comida añade meeples.
summary-war = Ve a la guerra
    .text = Entra donde hay un rival, y ambos apuestan en secreto. { $rules }
summary-score = Puntúa
    .text = Con { $meeples } meeples, una torre terminada o el último nivel de magia, esa ronda es la última. Los meeples en ruinas no puntúan.

## Editor

field-game = Partida
field-start = Inicio
field-collect = Recolectar
field-tower = Torre
field-magic = Magia
field-meeples = Meeples
field-points = Puntos
field-war = Guerra
field-factions = Facciones
field-maps = Mapas
field-tokens = Fichas
field-mountain = Montaña
field-forest = Bosque
field-plains = Llanura
field-ruins = Ruinas
field-last-meeple = Extra del último meeple
field-name = Nombre
field-level1 = Nivel 1
field-level2 = Nivel 2
field-level3 = Nivel 3
field-level4 = Nivel 4
field-level5 = Nivel 5
field-handicap = Hándicap
field-two = Dos jugadores
field-three = Tres jugadores
field-four = Cuatro jugadores
field-five = Cinco jugadores
field-ore = Mineral
field-mana = Maná
field-food = Comida
field-any = A elegir
field-costs = Precios
field-card = Comparte carta con
field-grid = Mapa
field-terrains = Terrenos
field-rivers = Ríos
field-water = Agua
field-crags = Riscos
field-shields = Escudos
field-stock-limit = Límite de la reserva
field-max-rounds = Máximo de rondas
field-idle-rounds = Rondas sin avances para acabar
field-meeple = Meeple
field-capital = Capital
field-shared-capital = Capital compartida
field-ability-limit = Máximo por habilidad
field-lost-kingdom = Reino Perdido
field-neutral = Neutral
field-resources = Recursos
field-quick = Con inicio rápido
field-A = A
field-B = B
field-C = C
field-D = D
field-E = E
field-copies = Copias
field-more-for-five = Más con cinco jugadores
field-gain = Ganar
field-loss = Recursos perdidos
field-debt = Precio por quedársela
field-fort = Fuerte
field-max-bid = Apuesta máxima
field-worth = Valor
field-retreat = Retirada
field-fort-bonus = Bono del fuerte
field-patrol = Patrullar
field-quest = Viajar
field-build = Construir
field-research = Investigar
field-expand = Expandir
field-trade = Comerciar
field-learn = De inmediato
field-explore = Ficha revelada
field-scoring = Al final
field-occupy = Ocupa
field-lack = No tiene
field-attacking = Es atacante
field-wet = Junto al agua
field-home = En tu territorio
field-abroad = En el extranjero
field-vp = PV
field-ford = Cruza ríos
field-stride = Patrulla por toda la carta
field-roam = Viaja desde el interior
field-twice = Patrulla dos veces
field-nimble = Se mueve tumbado
field-rivals = Cada rival
field-everyone = Todos
field-enemy = Tu enemigo
field-where = Dónde
field-regions = Regiones
field-kinds = Tipos de terreno
field-pairs = Parejas de meeples
field-sets = Lotes de recursos
field-wins = Guerras ganadas
field-unchallenged = Calma en tu territorio
field-war-won = Guerra ganada
field-war-lost = Guerra perdida
field-new-round = Nueva ronda
field-own-turn = Turno propio
field-fighting-in = Lucha en
field-war-bonus = Bono de guerra
field-build-discount = Descuento al construir
field-build-with = Construir con
field-research-discount = Descuento al investigar
field-research-with = Investigar con
field-expand-discount = Descuento al expandirse
field-expand-with = Expandirse con
field-retreat-discount = Descuento al retirarse
field-retreat-with = Retirarse con
field-ore-worth = Valor del mineral
field-mana-worth = Valor del maná
field-food-worth = Valor de la comida
field-tower-from = Torre mínima
field-meeples-from = Mínimo de meeples

## Cartas impresas y la mesa en palabras

print-faction = Facción, por nivel de magia
print-level = { $level }. { $text }
print-map = Territorio
print-side = Territorio { $number }, lado { $side }
print-rivers = Una línea azul gruesa es un río.
print-token = Ficha de exploración
map-nobody = No hay nadie.
map-neighbour = { $river ->
    [true] { $terrain } { $letter } al otro lado de un río
   *[false] { $terrain } { $letter }
}
map-neighbours = { $count ->
    [0] No limita con ninguna región.
   *[other] Limita con { $regions }.
}
spoken-war = La guerra es en { $region }.
spoken-stakes = En juego: { $regions }.
spoken-last-war = La última guerra, en { $region }: { $attacker } con { $attack } contra { $defender } con { $defence }. { $winner ->
    [none] Firmaron la paz.
   *[other] Ganó { $winner }.
}
spoken-selected = { $action }, elección de { $seat }
spoken-selects = Después elige: { $seat }
spoken-responds = Ahora actúa: { $seat }
spoken-actions = Acciones
spoken-kingdoms = Reinos
    .seat = Jugador
    .points = Puntos de victoria
    .ore = Mineral
    .mana = Maná
    .food = Comida
    .meeples = Meeples
    .tower = Nivel de torre
    .magic = Nivel de magia
spoken-kingdom = El reino de { $seat }
spoken-income = { $free ->
    [0] Recolecta { $goods }.
   *[other] Recolecta { $goods }, y { $free } más a elegir.
}
spoken-war-chest = La reserva vale { $worth } en una guerra. Guerras ganadas: { $wins }.
spoken-captives = Neutrales capturados: { $count }
spoken-regions =
    .region = Región
    .holds = Quién está
    .neighbours = Vecinas
    .terrain = Terreno
spoken-no-leaving = No se puede salir. { $why }
spoken-no-entering = No se puede entrar. { $why }
spoken-from = Desde { $region }
