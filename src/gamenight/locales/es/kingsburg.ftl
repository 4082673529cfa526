## El juego

price-unit = recursos
blurb = Gánate a los consejeros del rey con tus dados, levanta una provincia y defiéndela cada invierno.
option-market-limit = Mercado
    .help = Ajusta un grupo de dados por estación, o todos los grupos.
    .per-season = Por estación
    .per-group = Por grupo
option-token-limit = Fichas +2
    .help = Se puede sumar una a cada grupo de dados, o solo a un grupo por estación.
    .per-season = Por estación
    .per-group = Por grupo
module-extra-rows = Dos filas más
    .help = Ocho edificios más: talleres que cambian recursos y una escuela de guerra.
module-alternative-rows = Filas alternativas
    .help = Cada jugador puede cambiar hasta dos filas de su provincia por otras nuevas.
module-governors = Gobernadores
    .help = Cada jugador se queda uno de tres gobernadores, con un poder para toda la partida.
module-destiny = Cartas de destino
    .help = Cada año, una carta cambia las reglas para todos.
module-soldier-tokens = Fichas de soldado
    .help = En vez del dado del rey, cada invierno todos juegan en secreto una de sus seis fichas.
part-buildings = Edificios
part-advisors = Consejeros
part-kings-reward = Recompensa del rey
part-embassy = Rentas de edificios
part-town-hall = Puntos comprados
part-battles = Batallas
part-cathedral = Bonos finales
part-governor = Gobernadores
part-destiny = Destino
part-soldier-token = Ficha de soldado
part-lost = Pagados o perdidos
part-head-start = Ventaja

## Nombres

# .the lleva artículo, así que nunca sigue a «a» ni a «de».
advisor-jester = Bufón
    .the = el Bufón
advisor-squire = Escudero
    .the = el Escudero
advisor-architect = Arqui­tecto
    .the = el Arquitecto
advisor-merchant = Mercader
    .the = el Mercader
advisor-sergeant = Sargento
    .the = el Sargento
advisor-alchemist = Alqui­mista
    .the = el Alquimista
advisor-astronomer = Astró­nomo
    .the = el Astrónomo
advisor-treasurer = Tesorero
    .the = el Tesorero
advisor-master-hunter = Cazador
    .the = el Cazador
advisor-general = General
    .the = el General
advisor-swordsmith = Armero
    .the = el Armero
advisor-duchess = Duquesa
    .the = la Duquesa
advisor-champion = Campeón
    .the = el Campeón
advisor-smuggler = Contra­bandista
    .the = el Contrabandista
advisor-inventor = Inventor
    .the = el Inventor
advisor-wizard = Mago
    .the = el Mago
advisor-queen = Reina
    .the = la Reina
advisor-king = Rey
    .the = el Rey
building-statue = Estatua
    .the = la Estatua
building-chapel = Capilla
    .the = la Capilla
building-church = Iglesia
    .the = la Iglesia
building-cathedral = Catedral
    .the = la Catedral
building-inn = Posada
    .the = la Posada
building-market = Mercado
    .the = el Mercado
building-farms = Granja
    .the = la Granja
building-merchants-guild = Casa mercante
    .the = la Casa mercante
building-guard-tower = Torre de guardia
    .the = la Torre de guardia
building-blacksmith = Herrería
    .the = la Herrería
building-barracks = Cuartel
    .the = el Cuartel
building-wizards-guild = Gremio mágico
    .the = el Gremio mágico
building-palisade = Empa­lizada
    .the = la Empalizada
building-stable = Establo
    .the = el Establo
building-stone-wall = Muralla
    .the = la Muralla
building-fortress = Fortaleza
    .the = la Fortaleza
building-barricade = Barricada
    .the = la Barricada
building-crane = Grúa
    .the = la Grúa
building-town-hall = Ayunta­miento
    .the = el Ayuntamiento
building-embassy = Embajada
    .the = la Embajada
building-sawmill = Aserra­dero
    .the = el Aserradero
building-stonecutter = Cantería
    .the = la Cantería
building-goldsmith = Orfe­brería
    .the = la Orfebrería
building-mint = Casa de moneda
    .the = la Casa de moneda
building-makeshift-wall = Parapeto
    .the = el Parapeto
building-muster-hall = Casa de levas
    .the = la Casa de levas
building-training-camp = Patio de armas
    .the = el Patio de armas
building-war-academy = Academia militar
    .the = la Academia militar
building-joust = Justa
    .the = la Justa
building-circus = Circo
    .the = el Circo
building-fencing-school = Sala de esgrima
    .the = la Sala de esgrima
building-arena = Arena
    .the = la Arena
building-bridge = Puente
    .the = el Puente
building-altar = Altar
    .the = el Altar
building-monastery = Monas­terio
    .the = el Monasterio
building-minster = Basílica
    .the = la Basílica
building-brewery = Cerve­cería
    .the = la Cervecería
building-caravan = Caravana
    .the = la Caravana
building-vineyard = Viñedo
    .the = el Viñedo
building-port = Puerto
    .the = el Puerto
building-lookout-tower = Atalaya
    .the = la Atalaya
building-armoury = Armería
    .the = la Armería
building-garrison = Guarni­ción
    .the = la Guarnición
building-alchemists-guild = Labora­torio
    .the = el Laboratorio
building-stockade = Estacada
    .the = la Estacada
building-griffin-ranch = Nido de grifos
    .the = el Nido de grifos
building-bastion = Bastión
    .the = el Bastión
building-manor = Mansión
    .the = la Mansión
building-hidden-refuge = Refugio oculto
    .the = el Refugio oculto
building-joinery = Carpin­tería
    .the = la Carpintería
building-exchange = Lonja
    .the = la Lonja
building-architects-guild = Gremio de obras
    .the = el Gremio de obras
building-fountain = Fuente
    .the = la Fuente
building-park = Parque
    .the = el Parque
building-school = Escuela
    .the = la Escuela
building-university = Univer­sidad
    .the = la Universidad
governor-carpenter = Carpintero
    .the = el Carpintero
governor-damsel = Doncella
    .the = la Doncella
governor-duke = Duque
    .the = el Duque
governor-fairy = Hada
    .the = el Hada
governor-heiress = Heredera
    .the = la Heredera
governor-marshal = Mariscal
    .the = el Mariscal
governor-master-builder = Maestro de obras
    .the = el Maestro de obras
governor-mercenary = Mercenario
    .the = el Mercenario
governor-miner = Minero
    .the = el Minero
governor-minstrel = Juglar
    .the = el Juglar
governor-noble = Noble
    .the = el Noble
governor-paladin = Paladín
    .the = el Paladín
governor-philosopher = Filósofo
    .the = el Filósofo
governor-politician = Político
    .the = el Político
governor-preacher = Predicador
    .the = el Predicador
governor-priest = Sacerdote
    .the = el Sacerdote
governor-prince = Príncipe
    .the = el Príncipe
governor-princess = Princesa
    .the = la Princesa
governor-schemer = Intrigante
    .the = el Intrigante
governor-sculptor = Escultor
    .the = el Escultor
governor-sorcerer = Hechicero
    .the = el Hechicero
governor-swindler = Estafador
    .the = el Estafador
governor-tax-collector = Recaudador
    .the = el Recaudador
governor-thief = Ladrón
    .the = el Ladrón
destiny-good-year = Buen año
destiny-war-chest = Fondos de guerra
destiny-call-to-arms = A las armas
destiny-diplomacy = Diplomacia
destiny-lasting-times = Todo sigue igual
destiny-royal-illness = Enfermedad real
destiny-town-growth = Auge urbano
destiny-fog-of-war = Niebla de guerra
destiny-pincer-attack = Ataque en pinza
destiny-new-forest = Nuevo bosque
destiny-new-mine = Nueva mina
destiny-new-quarry = Nueva cantera
destiny-higher-taxes = Más impuestos
destiny-flood = Inundación
destiny-royal-fleet = Flota real
destiny-military-parade = Desfile militar
destiny-heavy-snow = Gran nevada
destiny-sworn-enemies = Enemigos jurados
destiny-fierce-enemies = Enemigos feroces
destiny-great-horde = Gran horda
destiny-haughty-court = Corte altiva
destiny-unruly-workers = Obreros rebeldes
destiny-famine = Hambruna
destiny-royal-cheer = Alegría real
destiny-royal-gloom = Melancolía real
destiny-border-trade = Comercio fronterizo
destiny-rising-stars = Nuevas promesas
destiny-secret-deals = Tratos secretos
own-advisor = { $number } ({ $governor })
    .the = el consejero { $number } ({ $governor })
enemy-barbarians = Bárbaros
enemy-goblins = Goblins
enemy-orcs = Orcos
enemy-zombies = Zombis
enemy-demons = Demonios
enemy-dragons = Dragones

## Cantidades

good-gold = oro
good-wood = madera
good-stone = piedra
amount-gold = <gold>{ $value } de oro</gold>
    .brief = oro
amount-wood = <wood>{ $value } de madera</wood>
    .brief = madera
amount-stone = <stone>{ $value } de piedra</stone>
    .brief = piedra
amount-goods = { $value ->
    [one] { $value } recurso
   *[other] { $value } recursos
}
amount-any = { $value ->
    [one] { $value } recurso a elegir
   *[other] { $value } recursos a elegir
}
    .brief = recursos
amount-good-or-token = un recurso o una ficha
amount-this-card = esta carta
amount-tokens = { $value ->
    [one] una ficha +2
   *[other] { $value } fichas +2
}
    .brief = +2
amount-soldiers = { $value ->
    [one] { $value } soldado
   *[other] { $value } soldados
}
    .brief = soldados
amount-buildings = { $value ->
    [one] { $value } edificio
   *[other] { $value } edificios
}
amount-vp = { $value } PV
    .brief = PV
amount-peek = un vistazo al enemigo
nothing = nada
all-of = { $items }
either = { $first }, o bien { $second }
white-die = { $face } blanco
dice-rolled = { LIST($dice, type: "comma") }
dice-added = { LIST($terms, type: "space") }
the-building = { FORM($building, of: "the") }
advisor-with-article = { FORM($advisor, of: "the") }
building-of = { $owner ->
    [none] { the-building }
   *[other] { the-building } de { $owner }
}
the-advisor = { advisor-with-article } ({ $number })
foe-of-strength = { $enemy } de fuerza { $strength }

## Habilidades

limit-turn = una vez por estación
limit-round = una vez al año
when-year-start = al empezar cada año
    .brief = cada año
when-season-start = antes de la tirada de cada estación
    .brief = por estación
when-rolled = tras tu tirada
    .brief = al tirar
when-dice-kept = una vez fijado el orden de turno
    .brief = al tirar
when-placed = cuando colocas dados
    .brief = por visita
when-rival-placed = cuando un rival coloca dados
    .brief = por visita rival
when-rewarded = cuando un consejero te recompensa
    .brief = por consejero
when-completed = al construir esto
    .brief = al hacerlo
when-built = cuando construyes otro edificio
    .brief = al construir
when-rival-built = cuando un rival construye
    .brief = por obra rival
when-season-end = al final de cada estación
    .brief = por estación
when-kings-reward = cuando recibes la recompensa del rey
    .brief = del rey
when-recruiting = antes de reclutar
    .brief = cada año
when-winter-start = después de reclutar
    .brief = en invierno
when-battle-won = cuando ganas una batalla
    .brief = al vencer
when-battle-drawn = cuando empatas una batalla
    .brief = al empatar
when-battle-lost = cuando pierdes una batalla
    .brief = al perder
when-hero = cuando vences con la mayor fuerza
    .brief = al más fuerte
when-destroyed = cuando esto se destruye
    .brief = si cae
when-year-end = al final de cada año
    .brief = cada año
when-game-end = al final de la partida
    .brief = al final
when-game-start = al empezar la partida
when-all-passed = cuando todos han pasado
    .brief = por estación
when-points-bought = cuando un edificio te vende PV
    .brief = al comprar PV
when-defeat = cuando vas a perder una batalla
    .brief = al perder
when-reckoning = cada año, tras puntuar todo lo demás
    .brief = cada año
if-enemy = los enemigos son { $value }
if-strength-from = la fuerza del enemigo es { $value } o más
if-strength-up-to = la fuerza del enemigo es { $value } o menos
if-advisor-from = el número del consejero es { $value } o más
if-advisor-up-to = el número del consejero es { $value } o menos
if-column-from = el edificio nuevo está en la columna { $value } o posterior
if-column-up-to = el edificio nuevo está en la columna { $value } o anterior
if-late-column = el edificio nuevo está en una de las últimas columnas
if-season = es { LIST($value, type: "or") }
if-year = es el año { LIST($value, type: "or") }
if-dice-from = tus dados suman { $value } o más
if-dice-up-to = tus dados suman { $value } o menos
if-dice-alike = { $value ->
    [true] todos tus dados son iguales
   *[false] tus dados no son todos iguales
}
if-die-shows = uno de tus dados muestra un { $value }
if-groups-from = { $value ->
    [one] has visitado a un consejero esta estación
   *[other] has colocado al menos { $value } grupos esta estación
}
if-goods-from = tienes al menos { amount-goods }
if-goods-up-to = { $value ->
    [0] no tienes recursos
   *[other] tienes como máximo { amount-goods }
}
if-soldiers-from = tienes al menos { amount-soldiers }
if-soldiers-up-to = { $value ->
    [0] no tienes soldados
   *[other] tienes como máximo { amount-soldiers }
}
if-buildings-from = tienes al menos { amount-buildings }
if-buildings-up-to = tienes como máximo { amount-buildings }
if-most = ningún rival tiene más { $value }
if-fewest = ningún rival tiene menos { $value }
if-behind = algún rival tiene más { $value }
if-gold = { $value ->
    [0] no tienes oro
   *[other] tienes exactamente { amount-gold }
}
if-wood = { $value ->
    [0] no tienes madera
   *[other] tienes exactamente { amount-wood }
}
if-stone = { $value ->
    [0] no tienes piedra
   *[other] tienes exactamente { amount-stone }
}
if-has = tienes un edificio { $value }
if-lacks = no tienes ningún edificio { $value }
if-coloured-shows = uno de tus dados de color muestra un { $value }
if-worsened = { $value ->
    [true] esto bajó tu total y lo conservaste
   *[false] esto no bajó tus dados
}
if-anyone-idle = { $value ->
    [true] alguien, aunque seas tú, no construyó nada
   *[false] todos construyeron
}
if-army-from = luchaste con al menos { amount-soldiers }
if-omen-from = un dado tirado para toda la mesa muestra { $value } o más
word-cheap-recruits = que abarate los reclutas
word-extra-soldiers = que dé soldados extra
word-discounts = que dé un descuento
word-points-for-sale = que venda PV
word-good = un recurso a elegir
word-barbarians = bárbaros
word-goblins = goblins
word-orcs = orcos
word-zombies = zombis
word-demons = demonios
word-dragons = dragones
word-spring = primavera
    .the = la primavera
word-summer = verano
    .the = el verano
word-autumn = otoño
    .the = el otoño
word-goods = recursos
word-soldiers = soldados
word-buildings = edificios
word-vp = PV
who-rivals = cada rival
who-everyone = cada jugador
who-leader = cada rival que lidere en PV
who-that-rival = ese rival
signed-change = { $sign ->
    [fewer] −{ $size }
   *[more] +{ $size }
}
who-pays = { $who ->
    [owner] pagas
   *[other] { $whom } paga
}
discounted = { $sign ->
    [fewer] más
   *[more] menos
} al construir
change-battle = { $who ->
    [owner] tienes { signed-change } en batalla
   *[other] { $whom } tiene { signed-change } en batalla
}
change-draws-win = { $who ->
    [owner] ganas las batallas que empatas
   *[other] { $whom } gana las batallas que empata
}
    .brief = Gana empates
change-white-die = { $who ->
    [owner] tiras un dado blanco con los tuyos
   *[other] { $whom } tira un dado blanco con los suyos
}
    .brief = Dado blanco
change-shift = { $who ->
    [owner] puedes
   *[other] { $whom } puede
} colocar un grupo de dados como si sumara 1 más o 1 menos
    .brief = Dados ±1
change-gold-discount = { who-pays } <gold>{ $size } de oro</gold> { discounted }
    .brief = { $sign ->
        [fewer] Cuesta oro
       *[more] Ahorra oro
    }
change-wood-discount = { who-pays } <wood>{ $size } de madera</wood> { discounted }
    .brief = { $sign ->
        [fewer] Cuesta madera
       *[more] Ahorra madera
    }
change-stone-discount = { who-pays } <stone>{ $size } de piedra</stone> { discounted }
    .brief = { $sign ->
        [fewer] Cuesta piedra
       *[more] Ahorra piedra
    }
change-recruit-discount = { who-pays } { amount-goods } menos por recluta
    .brief = Reclutas baratos
change-extra-soldiers = { $who ->
    [owner] un consejero que te da soldados te da
   *[other] un consejero que da soldados le da a { $whom }
} { $size } { $sign ->
    [fewer] menos
   *[more] más
}
    .brief = { $sign ->
        [fewer] Menos soldados
       *[more] Soldado extra
    }
change-sturdy = esto nunca se destruye
    .brief = Indestructible
change-year-round = los edificios anteriores de su fila funcionan en todas las estaciones
    .brief = Fila activa todo el año
change-extra-die = tiras un dado blanco extra
    .brief = Dado extra
change-lost-die = solo tiras dos dados de color
    .brief = Un dado menos
change-high-dice = en las estaciones, cada 5 que sacas pasa a ser { $size ->
    [1] un 4, y cada 6, un 5
    [2] un 3, y cada 6, un 4
    [3] un 2, y cada 6, un 3
   *[4] un 1, y cada 6, un 2
}
    .brief = Dados más bajos
change-roaming-die = una vez por estación, puedes colocar un solo dado de color en cualquier consejero del 1 al 6
    .brief = Un dado del 1 al 6
change-token-stretch = cada ficha tuya puede sumar 1, 2 o 3
    .brief = Fichas de 1 a 3
change-token-per-group = puedes sumar una ficha a cada grupo, aunque la mesa solo permita una por estación
    .brief = Ficha por grupo
change-token-recruits = tus fichas cuentan como recursos al reclutar
    .brief = Recluta con fichas
change-any-discount = pagas 1 recurso menos, a tu elección, al construir
    .brief = Ahorra un recurso
change-wood-for-gold = puedes pagar madera en vez de oro al construir
    .brief = Madera por oro
change-stone-for-gold = puedes pagar piedra en vez de oro al construir
    .brief = Piedra por oro
change-extra-build = puedes construir un segundo edificio por estación
    .brief = Construye dos
change-own-die = en invierno tiras un dado propio, y lo usas si da más soldados
    .brief = Dado propio en invierno
change-double-spoils = una victoria te da el doble del botín del enemigo
    .brief = Botín doble
change-no-spoils = una victoria no te da el botín del enemigo
    .brief = Sin botín
change-keep-vp = una derrota no te quita los PV de la carta del enemigo
    .brief = Derrota sin perder PV
change-peek-token = en vez de cada vistazo al enemigo recibes una ficha +2
    .brief = Espiar da +2
change-favoured = solo tú recibes la ayuda del rey
    .brief = Ayuda del rey
change-kings-reward = la recompensa del rey por tener más edificios da { $size } PV { $sign ->
    [fewer] menos
   *[more] más
}
change-hero-vp = el vencedor más fuerte de la batalla gana { $size } PV { $sign ->
    [fewer] menos
   *[more] más
}
change-enemy-strength = la fuerza del enemigo sube en { $size }
change-kings-die = el dado del rey no se tira, y cuenta como { $value }
change-second-enemy = hay un segundo enemigo boca abajo, y solo ataca el más fuerte
change-closed = nadie puede visitar al consejero { $value }
do-reroll-all = { $who ->
    [owner] relanzas todos tus dados
   *[other] { $whom } relanza todos sus dados
}
    .brief = { $most ->
        [none] Relanza todo
       *[other] Relanza con ≤{ $most }
    }
    .infinitive = { $who ->
        [owner] relanzar todos tus dados
       *[other] { $whom } relanza todos sus dados
    }
do-reroll-die = { $who ->
    [owner] relanzas uno de tus dados
   *[other] { $whom } relanza uno de sus dados
}
    .brief = { $alike ->
        [true] Relanza con trío
       *[false] Relanza un dado
    }
    .infinitive = { $who ->
        [owner] relanzar uno de tus dados
       *[other] { $whom } relanza uno de sus dados
    }
do-set-die = { $who ->
    [owner] cambias uno de tus dados a { $face }
   *[other] { $whom } cambia uno de sus dados a { $face }
}
    .brief = Un dado a { $face }
    .infinitive = { $who ->
        [owner] cambiar uno de tus dados a { $face }
       *[other] { $whom } cambia uno de sus dados a { $face }
    }
do-peek = { $who ->
    [owner] espías al enemigo de este año
   *[other] { $whom } espía al enemigo de este año
}
    .brief = Espía al enemigo
    .infinitive = { $who ->
        [owner] espiar al enemigo de este año
       *[other] { $whom } espía al enemigo de este año
    }
do-destroy = { $who ->
    [owner] pierdes tu edificio más expuesto
   *[other] { $whom } pierde su edificio más expuesto
}
    .brief = Destruye
    .infinitive = { $who ->
        [owner] perder tu edificio más expuesto
       *[other] { $whom } pierde su edificio más expuesto
    }
do-set-dice = pones tus dados de color en { $faces }
    .brief = Fija tus dados
    .infinitive = poner tus dados de color en { $faces }
do-lend-die = { $who ->
    [owner] tiras un dado blanco o, si ya tienes uno, ganas
   *[other] { $whom } tira un dado blanco o, si ya tiene uno, gana
} { $instead_id ->
    [vp] 1 PV
   *[good] 1 recurso a elegir
}
    .brief = Dado blanco
    .infinitive = { $who ->
        [owner] tirar un dado blanco o, si ya tienes uno, ganar
       *[other] { $whom } tira un dado blanco o, si ya tiene uno, gana
    } { $instead_id ->
        [vp] 1 PV
       *[good] 1 recurso a elegir
    }
do-move-group = mueves tu grupo más alto al consejero { $advisor }, si está libre
    .brief = Mueve un grupo
    .infinitive = mover tu grupo más alto al consejero { $advisor }, si está libre
do-mark = marcas a un consejero, que ya solo recibe a quienes lo marcaron
    .brief = Marca un consejero
    .infinitive = marcar a un consejero, que ya solo recibe a quienes lo marcaron
do-found = { $amount ->
    [one] tomas el primer edificio de una fila, gratis y sin sus PV
   *[other] tomas el primer edificio de hasta { $amount } filas, gratis y sin sus PV
}
    .brief = Edificios gratis
    .infinitive = { $amount ->
        [one] tomar el primer edificio de una fila, gratis y sin sus PV
       *[other] tomar el primer edificio de hasta { $amount } filas, gratis y sin sus PV
    }
do-rally = tienes +{ $amount } en la batalla de este invierno
    .brief = Más en batalla
    .infinitive = tener +{ $amount } en la batalla de este invierno
do-escape = te libras de toda la pena
    .brief = Evita la pena
    .infinitive = librarte de toda la pena
do-take-envoy = tomas al enviado
    .brief = El enviado
    .infinitive = tomar al enviado
do-draw-store = tomas una cosa de esta carta, o 1 PV si ya está vacía
    .infinitive = tomar una cosa de esta carta, o 1 PV si ya está vacía
per-white-dice = { $every ->
    [1] por cada dado blanco tuyo que muestre { $face } o menos
   *[other] por cada { $every } dados blancos tuyos que muestren { $face } o menos
}
    .brief = por dados blancos
per-goods = { $every ->
    [1] por cada recurso que tengas
   *[other] por cada { $every } recursos que tengas
}
    .brief = por recursos
per-gold = { $every ->
    [1] por cada oro que tengas
   *[other] por cada { $every } de oro que tengas
}
    .brief = por oro
per-wood = { $every ->
    [1] por cada madera que tengas
   *[other] por cada { $every } de madera que tengas
}
    .brief = por madera
per-stone = { $every ->
    [1] por cada piedra que tengas
   *[other] por cada { $every } de piedra que tengas
}
    .brief = por piedra
per-tokens = { $every ->
    [1] por cada ficha que tengas
   *[other] por cada { $every } fichas que tengas
}
    .brief = por fichas
per-soldiers = { $every ->
    [1] por cada soldado que tengas
   *[other] por cada { $every } soldados que tengas
}
    .brief = por soldados
per-buildings = { $every ->
    [1] por cada edificio que tengas
   *[other] por cada { $every } edificios que tengas
}
    .brief = por edificios
per-full-rows = { $every ->
    [1] por cada fila completa que tengas
   *[other] por cada { $every } filas completas que tengas
}
    .brief = por filas llenas
per-groups = { $every ->
    [1] por cada grupo de dados que hayas colocado
   *[other] por cada { $every } grupos de dados que hayas colocado
}
    .brief = por visitas
card-best-only = Si tienes varias ofertas así, solo cuenta la mejor.
brief-battle = { $bonus } en batalla
brief-against = { $bonus } vs. { $kind }
brief-buy = Compra { $things }
brief-things = bienes
brief-season = cada { $season }
brief-amounts = { $verb ->
    [lose] Pierde { $things } { $when }
    [steal] Roba { $things } { $when }
   *[gain] { CAPITAL($things) } { $when }
}
brief-others = { $who ->
    [everyone] Afecta a todos
   *[other] Afecta a rivales
}
brief-and-more = { $brief } …
moment-year-start = al empezar el año { LIST($value, type: "or") }
    .this = al empezar el año
moment-year-end = al acabar el año { LIST($value, type: "or") }
    .this = al acabar el año
moment-season-end = al acabar { LIST(FORM($value, of: "the"), type: "or") }
moment-rival-placed = cuando un rival visita al consejero { $value } o superior
moment-rewarded = cuando te recompensa el consejero { $value } o superior
moment-rival-built = cuando un rival construye en la columna { $value } o posterior
prose-sentence = { CAPITAL($clause) }.
prose-when = { $several ->
    [true] { $moment }: { $rest }
   *[false] { $moment }, { $rest }
}
prose-next = { $last ->
    [true] { $first }; después, { $second }
   *[false] { $first }; { $second }
}
prose-still-held = { $moment ->
    [none] mientras tengas esta carta
   *[other] { $moment }, si aún tienes esta carta
}
prose-year = en el año { LIST($value, type: "or") }, { $rest }
prose-season = en { $value }, { $rest }
prose-column-from = a partir de la columna { $value }, { $rest }
prose-column-up-to = hasta la columna { $value }, { $rest }
prose-enemy = si los enemigos son { LIST($value, type: "or") }, { $rest }
prose-more = ganas { $amounts } más
prose-if = si { $conditions }, { $rest }
prose-discard = { $own ->
    [true] puedes descartar esta carta para { FORM($effects, of: "infinitive") }
   *[false] puedes descartar esta carta; si lo haces, { $effects }
}

## Rótulos de los solares

caption = { CAPITAL($words) }
caption-both = { $first }; { $second }
caption-season = { $season }: { $rest }
caption-trade = { $forced ->
    [true] { $price } por { $rest }
   *[false] { $price } da { $rest }
}
caption-things = { LIST($things, type: "comma") }
caption-gold = { $value ->
    [one] oro
   *[other] { $value } oros
}
caption-wood = { $value ->
    [one] madera
   *[other] { $value } maderas
}
caption-stone = { $value ->
    [one] piedra
   *[other] { $value } piedras
}
caption-any = { $value ->
    [one] recurso
   *[other] { $value } recursos
}
caption-tokens = { $value ->
    [one] +2
   *[other] { $value } fichas
}
caption-soldiers = { $value ->
    [one] soldado
   *[other] { $value } soldados
}
caption-vp = { $value ->
    [one] PV
   *[other] { $value } PV
}
caption-battle = { $bonus } en batalla
    .short = { $bonus }
caption-against = { $usual ->
    [none] { $bonus } vs. { LIST($kinds, type: "or") }
   *[other] { $usual }; { $bonus } vs. { LIST($kinds, type: "or") }
}
caption-except = { $usual }, salvo { LIST($kinds, type: "or") }
caption-peek = espía
caption-white-die = dado blanco
caption-draws-win = gana empates
caption-years = { $rest } el año { $years }
caption-by-year = { $vp } PV el año { $years }
caption-stays = el más fuerte retiene { $rest }
caption-when-built = { $rest } por obra
caption-when-game-end = { $rest } al final
caption-if-strength-up-to = { $rest } vs. { $value } o menos
caption-if-dice-up-to = { $rest } si sacas { $value } o menos
caption-if-groups-from = { $rest } con { $value } grupos
caption-if-goods-up-to = { $value ->
    [0] { $rest } si no hay recursos
   *[other] { $rest } con hasta { amount-goods }
}
caption-if-soldiers-from = { $value ->
    [one] { $rest } con un soldado
   *[other] { $rest } con { $value } soldados
}
caption-top-up = { $rest } si tienes 0 o 1
caption-if-soldiers-up-to = { $value ->
    [0] { $rest } si no hay soldados
   *[other] { $rest } con hasta { amount-soldiers }
}
caption-if-most = { $value_id ->
    [buildings] { $rest } si lideras
   *[other] { $rest } si lideras en { $value }
}

## Cartas

card-trades = Puedes cambiar 1 recurso por 1 de cada uno de los otros dos tipos.
card-sells = { $optional ->
    [true] Puedes pagar { $price } por { $gift }.
   *[false] Debes pagar { $price } por { $gift }.
}
card-gives = { $optional ->
    [true] Ofrece { $gift }.
   *[false] Da { $gift }.
}
card-times = { $count ->
    [2] Puedes hacerlo dos veces.
   *[other] Puedes hacerlo hasta { $count } veces.
}
card-store = Esta carta empieza con { $things }.
card-own-advisor = Tienes tu propio consejero { $number }, que da { $gift }.
    .terms = Tienes tu propio consejero { $number }. { $terms }
card-least = Para { $players } o más jugadores.
card-blank = No hace nada.
card-snow = Una ficha de soldado da 1 soldado menos, y no se puede jugar el 0.
card-gift = { $things } en el { $number }
card-gifts = La primera visita a un consejero se lleva su regalo: { $gifts }.
card-repeats = Vuelve a regir la carta del año pasado.
card-fatal = El segundo año con esta carta es el último de la partida.
card-enemy = Quien vence gana { $reward }. Quien es derrotado pierde { $penalty }.
season-text = Tira, coloca tus dados en los consejeros, cobra sus recompensas y construye.
phase-kings-aid = Ayuda del rey
    .text = Quien tenga menos edificios, y luego menos recursos, tira un dado blanco esta primavera. Si hay empate, los empatados toman un recurso.
phase-spring = Primavera
    .text = { season-text }
phase-kings-reward = Recompensa del rey
    .text = Quien tenga más edificios gana { $reward } PV.
phase-summer = Verano
    .text = { season-text }
phase-kings-envoy = Enviado del rey
    .text = Quien tenga menos edificios, y luego menos recursos, recibe al enviado. Si hay empate, nadie.
phase-autumn = Otoño
    .text = { season-text }
phase-recruit = Reclutar
    .text = Recluta los soldados que quieras por { $price } cada uno.
phase-winter = Invierno
    .text = Suma el dado del rey a tus soldados y edificios, y supera la fuerza del enemigo.
    .tokens = Suma una de tus fichas de soldado a tus soldados y edificios, y supera la fuerza del enemigo.
term-gold =
    Oro
    Un recurso: paga edificios y reclutas.
term-wood =
    Madera
    Un recurso: paga edificios y reclutas.
term-stone =
    Piedra
    Un recurso: paga edificios y reclutas.
term-tokens =
    Fichas +2
    Gasta una para sumar 2 a un grupo de dados.
term-soldiers =
    Soldados
    Cada uno suma 1 en la batalla de este invierno. Luego todos vuelven a casa.
term-envoy =
    El enviado del rey
    Sirve una vez: para colocar dados en un consejero ocupado o para construir dos veces en una estación.
term-aid =
    La ayuda del rey
    Un dado blanco extra esta primavera.
term-peek = Ha espiado al enemigo de este año.
term-market = Un edificio tuyo puede sumar o restar 1 a un grupo.
term-white = Un dado blanco solo cuenta en un grupo con uno de color.
term-order =
    Orden de turno
    Empieza la tirada más baja.
term-blocked = Unos dados neutrales ocupan este consejero toda la estación.
term-army =
    El marcador de ejército
    Soldados más edificios. En invierno, el dado del rey suma de 1 a 6.
    .tokens =
        El marcador de ejército
        Soldados más edificios. En invierno sumas una de tus fichas de soldado.
term-exposed = Si un enemigo destruye un edificio, será este.
term-hero = El vencedor más fuerte gana { $vp } PV.

## Sucesos

event-season = { $season ->
    [spring] Primavera del año { $year }
    [summer] Verano del año { $year }
    [autumn] Otoño del año { $year }
   *[winter] Invierno del año { $year }
}
event-aid = { $seat ->
    [none] El rey ayuda a { $seats } con un recurso por cabeza.
   *[other] El rey ayuda a { $seats } con un dado blanco para la primavera.
}
event-envoy = { $seat ->
    [none] Los más necesitados están empatados, así que el enviado se queda en la corte.
   *[other] El rey le manda su enviado a { $seat }.
}
event-aid-good = { $seat } toma { $gain }.
event-kings-reward = El rey premia a { $seats } con { $vp } PV por tener más edificios.
event-block = Los dados neutrales se colocan en { $advisors }.
event-guild = { $seat } gana <gold>{ $gold } de oro</gold> con { $buildings }.
event-roll = { $seat } saca { $dice } (total: { $total }).
event-reroll = { $seat } relanza con { the-building }: { $dice } (total: { $total }).
event-order = El orden de turno es { LIST($order, type: "comma") }.
event-pass = { $seat } pasa y deja sin usar { $dice }.
event-trade = { $seat } cambia { $pay } por { $gain } con { advisor-with-article }.
event-decline = { $seat } rechaza lo que ofrece { advisor-with-article }.
event-peek = { $seat } espía al enemigo de este año.
event-idle = { $seat } no construye nada.
event-inn = { $seat } gana { $tokens } con { $buildings }.
event-embassy = { $seat } gana { $vp } PV con { $buildings }.
event-recruit = { $seat } recluta un soldado por { $pay }.
event-invasion = { $die ->
    [0] Atacan: { $enemy }.
   *[other] Atacan: { $enemy }. El dado del rey suma { $die } a cada ejército.
}
event-hero = { $seat } vence con la mayor fuerza y gana { $vp } PV.
event-cathedral = { $seat } gana { $vp } PV con { $buildings }.
event-use = { $pay ->
    [none] { $seat } usa { $building }.
   *[other] { $seat } paga { $pay } para usar { $building }.
}
event-gain = { $seat } gana { $things } con { $building }.
event-loss = { $seat } pierde { $things } por { $building }.
event-theft = { CAPITAL($building) } le quita { $things } a { $seat }.
event-turn-die = { $seat } cambia un dado con { the-building }: { $dice } (total: { $total }).
event-lookout = Con { $building }, { $seat } espía al enemigo.
event-ruin = { CAPITAL($building) } destruye { FORM($ruin, of: "the") } de { $seat }.
event-strip = { $seat } recibe una tira: { $buildings }.
event-lay = { $seat } coloca una tira: { $buildings }.
event-chosen = { $seat } ya ha elegido.
event-governor = { $seat } revela su gobernador: { FORM($card, of: "the") }.
event-dismiss = { $seat } descarta la carta { $card }.
event-destiny = El destino de este año: { $card }.
    .again = Vuelve a regir { $card }.
event-doom = { $card } ha salido dos veces, así que la partida acaba este año.
event-omen = El dado de { $card } muestra un { $die }.
event-no-reward = Este año el rey no da recompensa.
event-gift = { $seat } encuentra { $gain } ante { advisor-with-article }.
event-mark = { $seat } pone su marca en { advisor-with-article } para todo el año.
event-fog = { $seat } gana una ficha +2 en vez de espiar al enemigo.
event-lend = Con { $building }, { $seat } recibe un dado blanco para la estación.
event-set-dice = { $seat } fija sus dados con { the-building }: { $dice } (total: { $total }).
event-move-group = Con { the-building }, { $seat } mueve un grupo desde { FORM($left, of: "the") } hasta { advisor-with-article }.
event-found = { $seat } toma gratis { the-building } con { FORM($source, of: "the") }.
event-token-recruit = { $seat } recluta un soldado por { $pay }.
event-rally = { $seat } tiene +{ $bonus } en batalla con { the-building }.
event-soldier-token = { $soldiers ->
    [one] { $seat } juega la ficha de soldado { $token } y gana { $soldiers } soldado.
   *[other] { $seat } juega la ficha de soldado { $token } y gana { $soldiers } soldados.
}
event-pincer = Se acercan dos enemigos: { $first } y { $second }.
event-own-die = { $seat } saca un { $die } en su propio dado, y suma { $soldiers } en total.
event-escape = { $seat } se libra de la pena con { the-building }.
event-token-score = { $seat } gana { $vp } PV por la ficha de soldado que le queda.
event-place = { $seat } coloca { $dice } en { advisor-with-article }.
    .helped = { $seat } coloca { $dice } en { advisor-with-article } con { $helpers }.
event-reward = { $price ->
    [0] { CAPITAL(advisor-with-article) } le da { $gain } a { $seat }.
   *[other] { CAPITAL(advisor-with-article) } le da { $gain } a { $seat } por { $price } PV.
}
event-donate = { $tokens ->
    [0] { $seat } paga { $pay } en { the-building } por { $vp } PV.
   *[other] { $seat } paga una ficha +2 en { the-building } por { $vp } PV.
}
event-build = { $seat } construye { the-building }{ $vp ->
    [0] { "" }
   *[other] { " " }({ $vp } PV)
}{ $envoy ->
    [true] { " " }con el enviado.
   *[false] { "." }
}
event-enemy = Ves al enemigo: { $enemy }.
    .of-two = Ves a uno de los dos enemigos: { $enemy }.
event-battle =
    .draw = { $seat } empata, { $combat } a { $strength }.
    .win = { $seat } vence, { $combat } a { $strength }. Botín: { $spoils }.
    .loss = { $seat } pierde, { $combat } a { $strength }. Pena: { $spoils }.
destroyed = Se destruye { the-building }.
event-end = Ha terminado el { $year ->
    [1] primer
    [2] segundo
    [3] tercer
    [4] cuarto
    [5] quinto
    [6] sexto
    [7] séptimo
    [8] octavo
    [9] noveno
   *[10] décimo
} invierno.
years-passed = { $years ->
    [1] Ha pasado un año
    [2] Han pasado dos años
    [3] Han pasado tres años
    [4] Han pasado cuatro años
    [5] Han pasado cinco años
    [6] Han pasado seis años
    [7] Han pasado siete años
    [8] Han pasado ocho años
    [9] Han pasado nueve años
   *[10] Han pasado diez años
}
ending-points = { years-passed }, y gana quien tiene más puntos de victoria.
ending-shared = { years-passed }. Hay empate en puntos, recursos y edificios: la victoria es compartida.
ending-goods = { years-passed }. El empate a puntos lo gana quien tiene más recursos.
ending-buildings = { years-passed }. El empate a puntos lo gana quien tiene más edificios.

## Decisiones

ask-battle-reward = { $count ->
    [one] Has ganado la batalla. Toma un recurso.
   *[other] Has ganado la batalla. Toma tus recursos.
}
ask-battle-loss = Has perdido la batalla. Entrega { $goods }.
ask-offer = { CAPITAL(advisor-with-article) } tiene una oferta. { $terms }
ask-reward = Elige qué recursos te da { advisor-with-article }.
ask-town-hall = Tu { $building } ofrece { $vp } PV por un recurso o una ficha.
ask-aid-good = El rey envía ayuda. Toma un recurso.
ask-reroll = Tus dados suman { $total }. Relánzalos o consérvalos.
ask-influence = Coloca dados en el consejero cuyo número sumen, o pasa.
ask-build = Construye un edificio o guarda tus recursos.
ask-second-build = Usa al enviado para un segundo edificio, o consérvalo.
ask-recruit = Se acerca el invierno. Recluta soldados por { $price } cada uno, o termina.
ask-governor = Quédate con uno de estos gobernadores. Todos se revelan a la vez.
ask-strips = Cubre una fila con su tira para toda la partida, o conserva tus filas.
ask-soldier-token = Juega una ficha de soldado en secreto. La más alta que te quede al final puntúa.
ask-payment = Elige cómo pagar { the-building }.
ask-extra-build = Puedes pagar un edificio más.
ask-ability = Tu { $building } tiene una oferta. { $terms }
    .short = { $limit ->
        [turn] Tu { $building } tiene una oferta, una vez por estación.
        [round] Tu { $building } tiene una oferta, una vez al año.
        [game] Tu { $building } tiene una oferta, una vez por partida.
       *[none] Tu { $building } tiene una oferta.
    }
    .destiny = { $terms ->
        [none] { $building }: usa la carta o recházala.
       *[other] { $building }: { $terms }
    }
ask-ability-gain = { $count ->
    [one] Toma un recurso por { $building }.
   *[other] Toma { $count } recursos por { $building }.
}
ask-ability-loss = { $count ->
    [one] Entrega un recurso por { $building }.
   *[other] Entrega { $count } recursos por { $building }.
}
ask-set-dice = Solo tienes dos dados de color. Elige sus caras.
ask-lend-die = Ya tienes un dado blanco, así que toma otra cosa por { $building }.
ask-mark = Marca a un consejero: solo te recibirá a ti y a los rivales que también lo marquen.
ask-draw-store = Toma una de las cosas que guarda { $building }.
ask-found = { $count ->
    [one] Con { $building }, toma el primer edificio de una fila, gratis y sin sus PV.
   *[other] Con { $building }, toma el primer edificio de hasta { $count } filas, gratis y sin sus PV.
}
ask-ability-die = { $face ->
    [0] Elige un dado para relanzarlo con { $building }.
   *[other] Elige un dado para cambiarlo a { $face } con { $building }.
}

## Jugadas

pass-ability = Rechazar
move-use = { $pay ->
    [none] Usar { $building }
   *[other] Pagar { $pay } para usar { $building }
}
    .spelt = { $use }: { $effect }
move-die = { $face ->
    [0] Relanzar un { $die }
   *[other] Cambiar un { $die } a { $face }
}
effect-discard = { $effect } y descartar esta carta
move-keep = Quedarse con { FORM($governor, of: "the") }
move-lay = Colocar la tira de { $buildings }
move-deploy = Jugar la ficha { $number } ({ $gain })
move-pay = Pagar { $pay }
move-mark = Marcar: { $advisor }
move-found = Tomar { the-building }
move-set = Poner tus dados en { $dice }
pass-strips = { $laid ->
    [true] No colocar más
   *[false] Conservar mis filas
}
pass-extra-build = No construir más
pass-reroll = Conservar dados
pass-influence = Pasar
pass-reward = Rechazar
pass-build = No construir
pass-second-build = Conservar al enviado
pass-town-hall = No pagar
pass-recruit = No reclutar más
move-chapel = { $building }: relanzar todos los dados
move-statue = { $building }: relanzar un { $die }
move-trade = Cambiar { $pay } por { $gain }
move-donate = Pagar { $pay } por { $gain }
move-lose = Entregar { $pay }
move-recruit = Reclutar un soldado por { $pay }
helper-token = una ficha +2
    .stretched = una ficha como +{ $pips }
helper-roam = tu dado errante
helper-market = el mercado ({ $shift })
helper-envoy = el enviado
move-place = { $dice } en { advisor-with-article }
    .helped = { $dice } en { advisor-with-article } con { $helpers }
move-take-for = Tomar { $gain } por { $pay }
move-accept-for = Aceptar por { $pay }
note-only-white = Así solo te quedan dados blancos, que no pueden colocarse solos.
move-build = Construir { the-building } por { $price }
    .choosing = Construir { the-building } y elegir cómo pagar { $price }
move-take = Tomar { $gain }
move-accept = Aceptar

## Pistas

measure-battle = { $winter ->
    [next] la batalla del próximo invierno
   *[this] la batalla de este invierno
}
measure-span = { $end ->
    [game] la partida
    [next] el año que viene
   *[this] el año
}
measure-lose = pierdes { measure-battle }
measure-win = ganas { measure-battle }
measure-ruin = { measure-battle } te destruye un edificio
measure-building = terminas { measure-span } con { the-building }
measure-buildings = terminas { measure-span } con { $amount } edificios
measure-vp = terminas { measure-span } con { $amount } PV
measure-rival = el rival en cabeza termina { measure-span } con { $amount } PV
measure-abilities = al terminar { measure-span }, las habilidades de tus edificios han dado { $amount } PV
measure-goods = empiezas el año { $year } con { $amount } recursos

## Negativas

why-no-building = En esta partida no hay { $building }.
why-other-sheet = { CAPITAL(the-building) } no está en tu provincia.
why-closed = { CAPITAL(advisor-with-article) } no recibe a nadie este año.
why-reserved = { CAPITAL(advisor-with-article) } solo recibe a otros jugadores.
why-built = Ya tienes { the-building }.
why-row-order = En esa fila va antes { the-building }.
why-lacking = Necesitas { $goods } más para { the-building }.
why-no-advisor = En esta partida no hay consejero { $number }.
why-not-in-hand = Esos dados no están en tu mano.
why-only-white = Un grupo necesita un dado de color.
why-no-token = No tienes ninguna ficha +2 que puedas usar.
why-wrong-total = El grupo suma { $total }, y { advisor-with-article } es el { $number }.
why-occupied = { CAPITAL(advisor-with-article) } ya tiene visita.
why-equal-dice = De dos dados iguales, se coloca antes el primero.
refuse-trader-gives = { $path } debe estar vacío en un consejero que intercambia.
refuse-free-recruits = { $path } debe ser como máximo { $most }, porque un soldado siempre cuesta un recurso.
refuse-no-enemy = { $path } debe tener uno para el año { $year }, salvo que { $years } sea menor.
refuse-questions = { $path } puede hacerle a un jugador { $most } preguntas al año como máximo, no { $count }; pon un `limit` a algunas opciones.
refuse-full-court = En la corte caben { $most }; quita antes a un consejero.
refuse-full-province = La provincia no tiene solares libres; quita antes un edificio.
refuse-no-sheet = { $path } debe tener uno que no sea `alternative`.
refuse-undealt = { $path } nunca se reparten mientras { $key } sea 0; súbelo o activa el módulo `governors`.
refuse-undealt-strips = { $path } tiene algunos `alternative`, pero no se reparten tiras; activa el módulo `alternative-rows` y deja `setup.strips` y `setup.strip_copies` por encima de 0.
refuse-few-governors = { $path } debe tener uno para cada uno de los { $players } jugadores.
refuse-own-advisors = { $path } pueden tener como máximo { $most } consejeros entre todos.
refuse-store = { $path } tiene `store`, así que una de sus habilidades debe hacer `draw-store`.
refuse-repeats = { $path } repite otra carta, así que no puede hacer nada propio.
refuse-misplaced = { $path } tiene `{ $word }`, que solo funciona en { $home ->
    [buildings] un edificio
    [governors] un gobernador
   *[destiny] una carta de destino
}.
refuse-any-and-either = { $path } puede tener `any` o `either`, pero no ambos.
refuse-same-choices = { $path } debe ofrecer dos lotes de recursos distintos.
fault-nothing = tiene `{ $word }` en 0 o false; quítalo
fault-no-bearing = tiene `{ $word }`, así que solo puede cambiar { LIST($numbers, type: "or") }
fault-two-choices = puede pedir `any` o `good-or-token`, pero no ambos
fault-counted-switch = tiene `per`, que no puede multiplicar `{ $word }`
fault-only-owner = tiene `{ $word }`, que no puede ir con `who`
fault-unconditional = tiene `{ $word }`, que no puede ir con `if`
fault-whole-table = cambia `{ $word }` para toda la mesa, así que solo puede comprobar `year`, `season` o `enemy`
fault-three-faces = necesita tres `faces`
fault-many-chosen = necesita un `most` en `per` que limite `any` a { $most } recursos

## Tablero

foe-title = { $enemy }, fuerza { $strength }
foe-unknown = El enemigo de este invierno es uno de estos
foe-line = { $enemy } { $strength }: { $terms }
army-sum = { $seat }: { $army } (soldados { $soldiers }, edificios { $buildings })
army-label = La próxima batalla
army-title = Ejército
last-battle = Última batalla
army-odds = Si el invierno llegara ahora, { $seat } ganaría el { $win } de las batallas y perdería el { $loss }.
    .tokens = Si el invierno llegara ahora, con su ficha de soldado más alta { $seat } ganaría el { $win } de las batallas y perdería el { $loss }.
tab-players = Rivales y ejército
tab-sighting = Ejército vs. <foe/> { $enemy } { $strength }
year-of = Año { $year } de { $years }
year = Año { $year }
order-title = Orden
court-label = Los consejeros del rey
court-advisor = { $number }: { $advisor }
court-taken = Recibe a { $seats }.
court-place = Coloca { $placement }.
court-ways = { $count ->
    [one] Tienes una forma de llegar al { $number }.
   *[other] Tienes { $count } formas de llegar al { $number }.
}
court-out-of-reach = Tus dados no pueden sumar { $number }.
desk-over = La partida ha terminado.
desk-build = Elige uno de los edificios que brillan en tu provincia.
desk-label = Tus opciones
desk-pass = No colocas más dados esta estación.
offer-affords = Así podrías pagar { $buildings }.
offer-odds = Así ganarías el { $win } y perderías el { $loss }.
offer-reroll = Relanzar <dice/>
offer-pay = Pagar
offer-lose = Perder
foe-reward = Botín
foe-penalty = Pena
hand-die = Tu { $die }
hand-empty = Has colocado todos tus dados.
uses-token = ficha +2
uses-market = mercado { $shift }
uses-envoy = enviado
ways-prompt = Selecciona dados o elige un consejero que brille.
ways-none = Estos dados no llegan a ningún consejero libre.
way-place = Colocar { $placement }
way-on = en el { $number }
way-advisor = { $number } { $advisor }
way-uses = usa { LIST($things, type: "comma") }
player-points = { $count ->
    [one] { $count } punto de victoria
   *[other] { $count } puntos de victoria
}
player-part = { $part }: { $vp }
player-dice = Dados en la mano: { LIST($dice, type: "comma") }
player-passed = pasó
player-plot = Ver la provincia de { $seat }: { amount-buildings }
player-visit = Ver la provincia de { $seat }
player-unbuilt = No hay nada construido.
province-own = Tu provincia
province-of = Provincia de { $name }
province-rule = Cada fila, de izquierda a derecha
site-title = { $building }, { $vp } PV
site-is-built = Edificio construido.
site-cost = Cuesta { $goods }.
site-needs = Antes hace falta: { $building }.
site-short = Necesitas { $goods } más.
site-envoy = Requiere usar al enviado.
site-spent = Agotado por ahora.
site-at-risk = Peligra
site-free = Gratis
site-built = Hecho
report-verdict = { $outcome ->
    [win] Victoria
    [draw] Empate
   *[loss] Derrota
}
report-title = El invierno del año { $year }
report-player = Jugador
report-soldiers = Soldados
report-king = Rey
report-buildings = Edificios
report-outcome = Resultado
report-versus = vs. { $strength }
report-die = más { $die }
report-close = Volver a la corte
report-open = Informe
report-own = Tu { $combat } vs. { $enemy } { $strength }:
report-changes = { $outcome ->
    [win] Gana { LIST($changes, type: "comma") }
   *[loss] Pierde { LIST($changes, type: "comma") }
}
risk = { $outcome ->
    [loss] derrota { $chance }
    [draw] empate { $chance }
   *[win] victoria { $chance }
}
tab-court = Corte
tab-winter = Invierno
tab-battle = Batalla
tab-province = Provincia
threats-known = Has visto lo que viene
threats-unknown = Uno de estos ataca este invierno
threats-faces = De las seis caras del dado del rey, ganas con { $win } y pierdes con { $loss }.
    .ways = De estas, ganas con { $win } y pierdes con { $loss }.
threats-key = <seat/> según el dado del rey (soldados { $soldiers }, edificios { $buildings }).
    .tokens = <seat/> según su ficha (soldados { $soldiers }, edificios { $buildings }).
cue-pass = Pasa
cue-idle = No construye
cue-decline = Rechaza
court-closed = No recibe a nadie este año.
court-reserved = Solo recibe a { $seats }.
court-gift = La primera visita se lleva además { $things }.
court-own = Privado
desk-setup = Los jugadores preparan sus provincias.
desk-keep = Elige con qué gobernador te quedas.
desk-lay = Elige una tira que brille para colocarla.
desk-mark = Elige a qué consejero marcas.
player-chosen = ya eligió
report-token = Ficha
tab-governors = Gobernadores
tab-strips = Tiras
realm-destiny = Este año: { $card }
realm-again = Vuelve a regir por { $card }.
realm-omen = Esta estación el dado muestra un { $die }.
realm-doom = La partida acaba este año.
realm-store = En la carta: { $things }.
realm-reserves = Fichas de soldado: { LIST($numbers, type: "comma") }
    .help = Se juega una cada invierno. La más alta que quede puntúa al final.
realm-deployed = Has elegido el { $number }.
realm-candidates = Los gobernadores que puedes elegir
realm-choosing = Los jugadores eligen sus gobernadores en secreto.
realm-strips = Las tiras que se pueden colocar
realm-laying = Los jugadores colocan sus tiras.
realm-strip = La fila nueva
realm-row = La fila que cubriría
realm-covers = en lugar de
realm-site = { $building }, { $vp } PV. { $text }
realm-seen = Has visto: { $enemies }.
realm-pincer = Hay dos boca abajo, y ataca el más fuerte.
realm-roam = Una vez por estación, un solo dado de color puede visitar a cualquier consejero del 1 al 6.
realm-spared = Se libró de la pena.

## Consejos

tip-start = La partida acaba tras el invierno del año { $years }, y gana quien tenga más puntos de victoria (PV). Cada año tiene tres estaciones para construir y luego una batalla.
tip-start-province = Esta es tu provincia. Los edificios dan casi todos tus puntos, que se ven en sus estrellas.
tip-decision-aid-good = El oro, la madera y la piedra pagan edificios. El rey te da uno para empezar, y tus dados traerán más. Pista te sugiere una jugada cuando quieras.
tip-decision-influence = Selecciona uno o varios dados y luego el consejero con ese número. Los dados que sobren pueden visitar a otro en tu próximo turno.
tip-decision-reward = Este consejero te deja elegir. Un edificio pequeño en una opción indica que con ella podrías pagarlo.
tip-decision-build = Puedes pagar los edificios que brillan. Intenta construir cada estación: solo hay tres al año.
tip-decision-second-build = El enviado te deja construir otra vez ahora. Si lo conservas, puede abrirte un consejero ocupado.
tip-decision-reroll = Un edificio te deja relanzar. Los dados nuevos valen aunque sean peores.
tip-decision-town-hall = Cambiar un recurso por puntos es buen trato, salvo que lo necesites para construir.
tip-decision-recruit = Llega el invierno. Los dados bajo cada enemigo muestran con qué tiradas ganarías. Cada recluta ayuda, pero vuelve a casa tras el invierno.
    .tokens = Llega el invierno. Bajo cada enemigo ves con qué fichas de soldado ganarías. Cada recluta ayuda, pero vuelve a casa tras el invierno.
tip-decision-battle-reward = Has ganado la batalla y puedes elegir tu botín.
tip-decision-battle-loss = Entrega los recursos que no necesite tu próximo edificio.
tip-decision-ability = Uno de tus edificios tiene una oferta. Siempre puedes rechazarla.
    .cards = Un edificio o una carta tiene una oferta para ti. Siempre puedes rechazarla.
tip-decision-governor = El poder de un gobernador es tuyo toda la partida. Nadie ve tu elección hasta que todos han elegido.
tip-decision-strips = Una tira sustituye la fila que se ve debajo, solo para ti. Puedes colocar las dos, una o ninguna.
tip-decision-soldier-token = Tu ficha trae esa cantidad de soldados y luego se pierde. La que nunca juegues puntúa su número.
tip-decision-payment = Tienes más de una forma de pagar. Guarda lo que necesite tu próximo edificio.
tip-decision-mark = Tus rivales no pueden visitar al consejero que marques, salvo que marquen al mismo.
tip-event-destiny = Esta carta cambia las reglas para todos hasta fin de año. Tócala para leerla.
tip-event-block = Con dos jugadores, unos dados grises ocupan algunos consejeros cada estación.
tip-event-order = La tirada más baja coloca primero. Mira los dados de tus rivales y ocupa pronto a un consejero disputado.
tip-event-reward = Todos han pasado, así que los consejeros pagan, del número más bajo al más alto.
tip-event-kings-reward = Tras la primavera, el rey da PV a quien tiene más edificios.
tip-event-envoy = Tras el verano, quien tiene menos edificios recibe al enviado: una visita a un consejero ocupado o un segundo edificio.
tip-event-enemy = Has espiado al enemigo de este invierno, así que tus probabilidades ya son exactas.
    .of-two = Has espiado a uno de los dos enemigos. Ataca el más fuerte, y el otro podría ser peor.
tip-event-invasion = Todos luchan contra el mismo enemigo, cada cual por su cuenta. Cada año es más fuerte, así que construye defensas.
tip-white = Un dado blanco se suma a tus dados de color, pero nunca puede visitar a un consejero sin uno de ellos.
tip-token = Una ficha +2 suma 2 a un grupo de dados. Los consejeros que la requieren la muestran, y se te pregunta antes de gastarla.
tip-market = Una vez por estación, tu mercado deja que un grupo de dados llegue al consejero justo por encima o por debajo de su total. Esos consejeros muestran +1 o −1.

## Resumen

summary-goal = Ten más puntos de victoria que nadie al final del año { $years }.
summary-roll = Tira
    .text = En primavera, verano y otoño todos tiran tres dados. Empieza el total más bajo.
summary-sway = Gánate a los consejeros
    .text = Por turnos, coloca dados que sumen el número de un consejero libre. Una ficha suma 2.
summary-collect = Cobra
    .text = Cuando todos han pasado, cada consejero paga a su visita: recursos, soldados, puntos o un vistazo al enemigo.
summary-build = Construye
    .text = Levanta un edificio por estación, empezando cada fila por la izquierda. Dan puntos y poderes.
summary-favours = Los favores del rey
    .text = Quien menos ha construido recibe un dado blanco y, más tarde, al enviado. Quien más ha construido gana PV.
summary-winter = Sobrevive al invierno
    .text = Soldados, edificios y el dado del rey deben superar al enemigo, o puedes perder recursos, puntos o un edificio.
    .tokens = Soldados, edificios y una ficha de soldado elegida en secreto deben superar al enemigo. Tu última ficha puntúa.
summary-realm = Tu reino
    .governors = Tu gobernador tiene un poder duradero.
    .strips = Las tiras pueden sustituir algunas de tus filas.
    .destiny = Una carta de destino cambia cada año.

## Editor

field-advisors = Consejeros
field-buildings = Edificios
field-enemies = Enemigos
field-name = Nombre
field-number = Número
field-gives = Da
field-optional = Opcional
field-trades = Intercambia
field-row = Fila
field-column = Columna
field-cost = Precio
field-vp = PV
field-battle = Batalla
field-shift = Ajustar en 1
field-white-die = Dado blanco
field-extra-soldiers = Soldados extra
field-draws-win = Gana empates
field-gold = Oro
field-wood = Madera
field-stone = Piedra
field-year = Año
field-kind = Tipo
field-strength = Fuerza
field-reward = Botín
field-penalty = Pena
field-any = A elegir
field-either = Uno u otro
field-tokens = Fichas
field-soldiers = Soldados
field-peek = Espiar
field-years = Años
field-start = Inicio
field-kings-reward = Recompensa del rey
field-soldier-price = Precio del soldado
field-discount-column = Columna con descuento
field-hero-vp = PV del más fuerte
field-building = Edificio
field-year-start = Empieza un año
field-season-start = Empieza una estación
field-rolled = Tiras
field-dice-kept = Se fija el orden de turno
field-placed = Colocas dados
field-rival-placed = Un rival coloca dados
field-rewarded = Un consejero te recompensa
field-completed = Construyes esto
field-built = Construyes otro
field-rival-built = Un rival construye
field-season-end = Acaba una estación
field-recruiting = Empieza el reclutamiento
field-winter-start = Empieza el invierno
field-battle-won = Ganas una batalla
field-battle-drawn = Empatas una batalla
field-battle-lost = Pierdes una batalla
field-hero = Vences con la mayor fuerza
field-destroyed = Esto se destruye
field-year-end = Acaba un año
field-game-end = Acaba la partida
field-enemy = Enemigo
field-strength-from = Fuerza enemiga mínima
field-strength-up-to = Fuerza enemiga máxima
field-advisor-from = Consejero mínimo
field-advisor-up-to = Consejero máximo
field-column-from = Columna mínima
field-column-up-to = Columna máxima
field-late-column = Una de las últimas columnas
field-season = Estación
field-dice-from = Total mínimo de los dados
field-dice-up-to = Total máximo de los dados
field-dice-alike = Todos los dados iguales
field-die-shows = Un dado muestra
field-groups-from = Mínimo de grupos colocados
field-goods-from = Mínimo de recursos
field-goods-up-to = Máximo de recursos
field-soldiers-from = Mínimo de soldados
field-soldiers-up-to = Máximo de soldados
field-buildings-from = Mínimo de edificios
field-buildings-up-to = Máximo de edificios
field-fewest = Nadie tiene menos
field-behind = Por detrás en
field-spring = Primavera
field-summer = Verano
field-autumn = Otoño
field-goods = Recursos
field-good-or-token = Un recurso o una ficha
field-gold-discount = Descuento de oro
field-wood-discount = Descuento de madera
field-stone-discount = Descuento de piedra
field-recruit-discount = Descuento en reclutas
field-face = Cara
field-reroll-all = Relanzar todos los dados
field-reroll-die = Relanzar un dado
field-set-die = Cambiar un dado
field-destroy = Destruir un edificio
field-rivals = Cada rival
field-everyone = Cada jugador
field-leader = El rival en cabeza
field-that-rival = Ese rival
field-full-rows = Filas completas
field-groups = Grupos colocados
field-sturdy = Indestructible
field-year-round = Su fila funciona todo el año
field-extra-die = Un dado blanco extra
field-lost-die = Solo dos dados de color
field-high-dice = Los 5 y los 6 bajan en
field-roaming-die = Un dado solo, del 1 al 6
field-token-stretch = Las fichas suman de 1 a 3
field-token-per-group = Una ficha en cada grupo
field-token-recruits = Las fichas pagan reclutas
field-any-discount = Descuento a elegir
field-wood-for-gold = Madera en vez de oro
field-stone-for-gold = Piedra en vez de oro
field-extra-build = Un edificio más
field-own-die = Dado propio en invierno
field-double-spoils = Botín doble al vencer
field-no-spoils = Sin botín al vencer
field-keep-vp = Conserva PV al perder
field-peek-token = Ficha en vez de espiar
field-favoured = Recibe la ayuda del rey
field-alternative = En una tira
field-setup = Preparación
field-strips = Tiras repartidas
field-strip-copies = Copias de cada tira
field-governors = Gobernadores
field-soldier-tokens = Fichas de soldado
field-destiny = Cartas de destino
field-least = Mínimo de jugadores
field-store = En la carta
field-or-tokens = O fichas
field-copies = Copias
field-repeats = Repite la del año pasado
field-fatal = La segunda vez acaba la partida
field-gifts = Regalos
field-advisor = Consejero
field-game-start = Empieza la partida
field-all-passed = Todos han pasado
field-points-bought = Un edificio te vende PV
field-defeat = Vas a perder
field-reckoning = Tras puntuar el año
field-has = Tiene un edificio para
field-lacks = No tiene edificio para
field-cheap-recruits = Reclutas baratos
field-discounts = Descuentos
field-points-for-sale = Comprar PV
field-coloured-shows = Un dado de color muestra
field-worsened = Esto bajó tus dados
field-anyone-idle = Alguien no construyó
field-army-from = Ejército mínimo
field-omen-from = Mínimo en el dado de la mesa
field-this-card = Esta carta
field-enemy-strength = Fuerza del enemigo
field-kings-die = El dado del rey vale
field-second-enemy = Un segundo enemigo
field-closed = Consejero cerrado
field-faces = Caras
field-instead = En su lugar
field-good = Un recurso
field-amount = Cantidad
field-set-dice = Fijar los dados de color
field-lend-die = Prestar un dado blanco
field-move-group = Mover un grupo
field-mark = Marcar a un consejero
field-found = Tomar primeros edificios
field-rally = Sumar en esta batalla
field-escape = Evitar la pena
field-take-envoy = Tomar al enviado
field-draw-store = Tomar de la carta
field-white-dice = Dados blancos bajos

## Cartas impresas y la mesa en palabras

print-buildings = Edificio: fila { $row }, columna { $column }
print-strips = Fila alternativa { $row }, columna { $column }
print-vp = Vale { $vp } PV.
print-advisor = Consejero { $number }
print-enemy = Enemigo del año { $year }
print-governors = Gobernador
print-destiny = Destino
spoken-year = Año { $year } de { $years }: { $phase }
spoken-order = Orden de juego: { $seats }
spoken-paying = El consejero { $number } está dando su recompensa.
spoken-pending = { $seat } decide sobre { $card }
spoken-turned = Destino hasta ahora: { $cards }
spoken-kept = Has elegido: { $governor }.
spoken-players = Jugadores
    .seat = Jugador
    .vp = Puntos de victoria
    .gold = Oro
    .wood = Madera
    .stone = Piedra
    .tokens = Fichas +2
    .soldiers = Soldados
    .dice = Dados en la mano
spoken-neutral = Dados neutrales
spoken-court =
    .advisor = Consejero
    .gives = Da
    .visitors = Lo ocupa
    .free = nadie
spoken-threats = Pueden atacar: { $enemies }
spoken-peeked = ha visto al enemigo
spoken-fought = Combatidos hasta ahora: { $enemies }
spoken-enemies =
    .enemy = Enemigos de este año
    .strength = Fuerza
    .terms = Botín y pena
spoken-unsettled = aún por resolver
spoken-kings-die = El dado del rey mostró un { $die }.
spoken-own-die = dado propio: { $die }
spoken-next = Es el siguiente de su fila.
spoken-project = Se está pagando.
spoken-built = Construido: { $buildings }
spoken-roll = Tirada: { $dice }, en total { $total }
spoken-may-boost = Esta estación aún se puede sumar una ficha +2.
spoken-may-shift = Esta estación aún se puede ajustar un grupo de dados.
spoken-dismissed = Carta descartada: { $governor }
spoken-playable = Jugables este invierno: { LIST($numbers, type: "comma") }
spoken-levies = Soldados que puede sumar el invierno: { LIST($numbers, type: "or") }
spoken-rows = Fila
spoken-row = Fila { $number }
spoken-step = Edificio { $number }
spoken-gives = Da { $things }.
spoken-affords = Así podrías pagar: { $buildings }.
badge-vp = { $value } PV
badge-shield = { $value } en batalla
