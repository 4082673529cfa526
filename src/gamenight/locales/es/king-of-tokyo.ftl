price-unit = energía
blurb = Tira los dados, machaca a tus rivales y aguanta en la ciudad tanto como te atrevas.
option-power-cards = Cartas de poder
    .help = Gasta energía en cartas. Sin ellas es un puro duelo de dados.
option-two-player-variant = Variante para dos
    .help = Entrar y seguir en Tokio da 1 de energía en vez de puntos de victoria.
option-tile-sides = Losetas de maldad
    .help = El lado que muestran las losetas: todas naranja, todas verde o cada una al azar.
    .orange = Naranja
    .green = Verde
    .mixed = Mezcla
module-power-up = Power Up!
    .help = Elige tu monstruo y saca tres corazones para ganar sus evoluciones secretas.
module-wickedness = Medidor de maldad
    .help = Tres unos o tres doses te dan maldad, y la maldad da losetas poderosas.
module-costumes = Disfraces
    .help = Empieza con un disfraz con poderes y arranca los ajenos con tres garras.
module-cultists = Sectarios
    .help = Cuatro dados iguales dan un sectario, que cambias por vida, energía o una tirada.
module-tower = Torre de Tokio
    .help = Con cuatro unos en Tokio subes un nivel, y la cima gana la partida.
module-berserk = Furia
    .help = Cuatro garras te dan un dado salvaje extra hasta que te cures.
part-dice = Dados
part-tokyo = Tokio
part-cards = Cartas

## Nombres

monster-emberjaw = Emberjaw
monster-squidlock = Squidlock
monster-toadstomp = Toadstomp
monster-mothilda = Mothilda
monster-clank = Clank
monster-snowball = Snowball
monster-unchosen = Un monstruo
place-outside = las afueras
place-city = Ciudad de Tokio
place-bay = Bahía de Tokio
face-1 = 1
    .any = un 1
    .die = <die-1>[1]</die-1>
face-2 = 2
    .any = un 2
    .die = <die-2>[2]</die-2>
face-3 = 3
    .any = un 3
    .die = <die-3>[3]</die-3>
face-energy = rayo
    .any = un rayo
    .die = <die-energy>[rayo]</die-energy>
face-claw = garra
    .any = una garra
    .die = <die-claw>[garra]</die-claw>
face-heart = corazón
    .any = un corazón
    .die = <die-heart>[corazón]</die-heart>
origin-poison = el veneno
origin-skull = el dado de furia
origin-claws = las garras de { $seat }
origin-card = { $card } de { $seat }
absent-card = una carta que no está en esta partida
wild-die = el dado de furia
wild-claws = { $count ->
    [one] una garra
   *[other] { $count } garras
}
wild-energy = { $count } de energía
wild-skulls = { $count ->
    [one] una calavera
   *[other] { $count } calaveras
}
wild-blank = una cara en blanco
lasts-now = Una vez
    .help = Actúa y se descarta.
lasts-turn = Este turno
    .help = Dura este turno.
lasts-round = Una ronda
    .help = Dura hasta tu próximo turno.
lasts-game = Permanente
    .help = Se queda en juego.

## Sucesos

event-turn = { $extra ->
    [true] { $seat } juega un turno extra.
   *[false] Turno de { $seat }.
}
event-roll = { $kept ->
    [none] { $seat } saca { LIST($rolled, type: "space") }.
   *[other] { $seat } guarda { LIST($kept, type: "space") } y saca { LIST($rolled, type: "space") }.
}
event-no-dice = { $seat } no tiene dados que tirar.
event-extra-roll = { $count ->
    [one] { $seat } usa { $card } para tirar otra vez.
   *[other] { $seat } usa { $card } para tirar { $count } veces más.
}
event-use = { $seat } usa { $card }.
event-claws = { $change ->
    [one] { $seat } suma { $change } garra con { $card }.
   *[other] { $seat } suma { $change } garras con { $card }.
}
event-counters = { $count ->
    [one] { $seat } tiene ahora { $count } contador en { $card }.
   *[other] { $seat } tiene ahora { $count } contadores en { $card }.
}
event-lose-life = { $seat } paga { $change } de vida por { $card }.
event-die = { $by_chance ->
    [true] { $seat } usa { $card }: se relanza { $face } y sale { $to }.
   *[false] { $seat } usa { $card }: { $face } pasa a ser { $to }.
}
event-vp = { $cause ->
    [dice] { $seat } gana { $change } PV con los dados.
    [entering] { $seat } gana { $change } PV por entrar en Tokio.
    [holding] { $seat } gana { $change } PV por seguir en Tokio.
   *[card] { $seat } gana { $change } PV con { $card }.
}
event-energy = { $cause ->
    [dice] { $seat } gana { $change } de energía con los dados.
    [entering] { $seat } gana { $change } de energía por entrar en Tokio.
    [holding] { $seat } gana { $change } de energía por seguir en Tokio.
   *[card] { $seat } gana { $change } de energía con { $card }.
}
event-heal = { $cause ->
    [dice] { $seat } recupera { $change } de vida con los dados.
   *[card] { $seat } recupera { $change } de vida con { $card }.
}
event-lose-vp = { $seat } pierde { $change } PV por { $card }.
event-lose-energy = { $seat } pierde { $change } de energía por { $card }.
event-smash-nobody = Las garras de { $seat } no encuentran a quién atacar.
event-hit = { $seat } sufre { $change } de daño por { $origin }: su vida baja a { $life }.
event-block = { $seat } evita un golpe de { $damage } con { $card }.
event-camouflage = Con { $card }, { $seat } saca { LIST($rolled, type: "space") } y anula { $cancelled }.
event-tokens = { $seat } recibe { $tokens } por { $card }.
event-shed = { $seat } pierde { $tokens } por { $card }.
event-cure = { $seat } se quita { $tokens }.
event-enter = { $seat } entra en { $place }.
event-stay = { $seat } se queda en { $place }.
event-yield = { $seat } cede { $place }.
event-shift = { $seat } pasa a { $place }.
event-shift-out = { $seat } debe salir de Tokio.
event-bay-closes = Quedan menos de { $count } monstruos, así que se cierra Bahía de Tokio.
event-reborn = { $seat } cae, pero usa { $card } y empieza de nuevo.
event-eliminated = { $seat } queda fuera de combate.
event-sweep = { $seat } renueva el mercado.
event-reshuffle = Los descartes se barajan y forman un mazo nuevo.
event-reveal = Se revela { $card }.
event-peek = { $seat } ve { $card } encima del mazo.
event-buy = { $seat } compra { $card } por { $price } de energía.
event-buy-top = { $seat } compra { $card } del mazo por { $price } de energía.
event-buy-held = { $seat } le compra { $card } a { $seller } por { $price } de energía.
event-sell = { $seat } vende { $card } por { $price } de energía.
event-discard = { $seat } agota { $card }.
event-mimic = { $seat } copia { $card } con { $copier }.
event-blank = Sin { $card }, la carta { $copier } de { $seat } queda en blanco.
event-become = { $seat } es { $monster }.
event-evolve = { $discarded ->
    [none] { $seat } evoluciona.
   *[other] { $seat } evoluciona y descarta { $discarded }.
}
event-evolution = { $seat } se queda con { $card }.
event-play = { $seat } juega { $card }.
event-take = { $seat } toma { $card }.
event-turn-up = { $seat } revela { $cards }.
event-trial = { $seat } saca { LIST($rolled, type: "space") } para { $card }.
event-target = { $source } marca a { $seat } como objetivo.
event-numbed = { $source } alcanza a { $seat } con { $card }.
event-numb = { $seat } nombra { $face }: a { $target } no le sirve este turno.
event-ice = { $seat } congela { $face }.
event-win = { $seat } se lleva la partida con { $card }.
event-wickedness = { $seat } gana { $change } de maldad y tiene { $total }.
event-cultists = { $count ->
    [one] { $seat } gana un sectario.
   *[other] { $seat } gana { $count } sectarios.
}
    .spent = { $count ->
        [one] { $seat } entrega un sectario.
       *[other] { $seat } entrega { $count } sectarios.
    }
event-climb = { $source ->
    [none] { $seat } sube un nivel: { $card }.
   *[other] { $seat } le quita un nivel a { $source }: { $card }.
}
event-berserk = { $seat } se enfurece.
event-calm = { $seat } se calma.
event-wild = El dado de furia de { $seat } muestra { $side }.

## Finales

ending-nobody = No queda ningún monstruo en pie, así que no gana nadie.
ending-last-standing = { $seat } es el último monstruo en pie.
ending-card = { $seat } gana con { $card }.
ending-vp = { $seat } reina en Tokio con { $vp } puntos de victoria.
ending-tie-active = Entre los monstruos con { $goal } o más, gana el que tiene el turno.
ending-tie-most = Entre los monstruos con { $goal } o más, deciden los PV y luego el orden de asientos.
ending-moves = La partida se detiene tras { $count } jugadas: por PV y luego por vida, victoria de { $winners }.
ending-turns = { $count ->
    [one] La partida se detiene tras { $count } turno: por PV y luego por vida, victoria de { $winners }.
   *[other] La partida se detiene tras { $count } turnos: por PV y luego por vida, victoria de { $winners }.
}
ending-idle = La partida se detiene tras { $count } turnos sin nada que decidir: por PV y luego por vida, victoria de { $winners }.

## Decisiones

ask-hit = Vas a sufrir { $hit } de daño por { $origin }.
ask-escape = ¿Cedes Tokio para esquivarlo?
ask-defend = ¿Usas { LIST($cards, type: "or") }?
ask-use = ¿Usas { $card }? { $text }
card-says = { $card }: { $text }
ask-save = ¿Pagas para sobrevivir?
ask-roll = { $count ->
    [one] Guarda los dados que quieras y tira el resto, o plántate. Queda { $count } tirada.
   *[other] Guarda los dados que quieras y tira el resto, o plántate. Quedan { $count } tiradas.
}
ask-only-roll = Solo hay una tirada por turno. Plántate con estos dados.
ask-out-of-rolls = No te quedan tiradas. Usa una carta o plántate.
ask-move-mimic = Deja { $card } como está, o paga para copiar otra carta.
ask-probe = Haz que { $seat } relance un dado, o pasa.
ask-modify = Cambia un dado con tus cartas, o plántate.
ask-order = Elige qué va primero: tus corazones o tus garras.
ask-heart = Elige cómo usar un corazón (tienes { $count }).
ask-yield = { $seat } te ataca. ¿Te quedas en { $place } o la cedes?
ask-buy = Tienes { $energy } de energía: compra cartas o termina tu turno.
ask-opportunist = { $card }: compra una carta recién revelada, o pasa.
ask-mimic-target = Elige una carta para copiarla con { $card }.
ask-sell = { $card }: vende las cartas que quieras, o termina tu turno.
ask-freeze = { $card }: ¿juegas otro turno con un dado menos?
ask-monster = Elige tu monstruo. Cada uno tiene sus propias evoluciones.
ask-costume = Elige un disfraz.
ask-evolve = Evolucionas: quédate una carta en secreto y descarta el resto.
ask-tile = Has llegado a { $level } de maldad. Toma una loseta.
ask-play = Puedes jugar una evolución { $moment }.
ask-play-or-end = Juega una evolución o termina tu turno.
ask-use-or-end = Usa algo que tengas o termina tu turno.
ask-use-on = ¿Usas { $card } con { $seat }? { FORM($effect, of: "present") }.
ask-use-for = { $price ->
    [0] ¿Usas { $card }? { FORM($effect, of: "present") }.
   *[other] ¿Usas { $card } por { $price } de energía? { FORM($effect, of: "present") }.
}
ask-reroll-with = { $card }: haz que { $seat } relance un dado, o pasa.
ask-last-call = { $seat } está a punto de ganar.
ask-evolution = ¿Juegas una evolución?
ask-no-evolution = No tienes ninguna evolución para este momento. Se te pregunta para que tus rivales no lo sepan.
    .brief = Nada que jugar: se pregunta para ocultarlo.
ask-give = { $card }: dale a { $seat } 1 de energía o 1 PV.
ask-numb = { $card }: nombra una cara que no le servirá a { $seat }.
ask-ice = { $card }: elige un dado para congelarlo hasta tu próximo turno.
ask-take = { $card }: toma una de estas gratis.
ask-bargain = { $card }: compra a este precio, o pasa.

## Jugadas

move-roll = { $count ->
    [one] Tirar { $count } dado
   *[other] Tirar { $count } dados
}
move-keep = { $count ->
    [one] Guardar { LIST($kept, type: "space") }, tirar { $count } dado
   *[other] Guardar { LIST($kept, type: "space") }, tirar { $count } dados
}
move-reroll = Relanzar { $face }
    .free = { $card }: es gratis y no gasta tirada.
    .risk = Si sale un corazón, pierdes { $card }.
move-buy-roll = Comprar otra tirada
    .detail = { $card } da una tirada más.
move-spend-counter = Gastar un contador y tirar
move-for = { $move } por { $price }
move-change = { $card }: cambiar { $face } por { $to }
move-leave-dice = No tocar los dados
move-stop = Plantarse
move-hearts-first = Primero corazones
    .detail = Usas tus corazones y luego atacas.
move-claws-first = Primero garras
    .detail = Atacas y luego usas tus corazones desde donde estés.
move-cure-poison = Quitar una ficha de veneno
    .detail = Tienes { $count }; cada una cuesta 1 de vida por turno.
move-cure-shrink = Quitar una ficha de reducción
    .detail = Tienes { $count }; cada una te quita un dado.
move-ray = Curar a { $seat }
    .detail = { $seat } recupera 1 de vida y te paga { $fee } de energía.
move-waste-heart = No usarlo
    .detail = No tienes más vida que recuperar.
move-heal = Curarte
move-stay = Seguir en { $place }
    .detail = { $rivals ->
        [0] Ganas { $pay } si sigues aquí en tu turno; nadie más puede atacarte antes.
        [one] Ganas { $pay } si sigues aquí en tu turno; { $rivals } rival puede atacarte antes.
       *[other] Ganas { $pay } si sigues aquí en tu turno; { $rivals } rivales pueden atacarte antes.
    }
move-yield = Ceder { $place }
    .detail = Sales con { $life } de vida; fuera, los corazones te curan.
move-use = Usar { $card }
    .detail = { FORM($effect, of: "present") }.
move-take-hit = Recibir el golpe
move-buy = Comprar { $card }
move-sell = Vender { $card }
    .detail = La descartas y ganas { $energy } de energía.
move-copy = Copiar { $card }
move-sweep = Renovar el mercado
    .detail = Descartas las tres cartas y revelas otras.
move-freeze = Jugar otro turno
    .detail = { $count ->
        [one] Tiras { $count } dado.
       *[other] Tiras { $count } dados.
    }
move-leave-copy = Dejar { $card } como está
    .detail = Copia { $card }.
    .blank = No copia nada.
move-pass = Pasar
    .detail = { $seat } sigue comprando.
    .unused = No usas { $card }.
    .play = No juegas nada ahora.
    .none = No tomas nada.
move-done = Terminar turno
    .detail = Conservas { $energy } de energía.
move-be = Ser { $monster }
    .detail = Sus evoluciones: { $cards }.
move-pick = Tomar { $card }
move-play = Jugar { $card }
move-steal = Robar { $card }
    .detail = Quien lo lleva recibe la energía.
move-rent = Alquila { LIST($cards, type: "or") } a mitad de precio.
move-change-all = { $card }: cambiar cada { $face } por { $to }
move-numb = Sin { $face }
move-ice = Congelar { $face }
move-give-energy = Dar 1 de energía
    .detail = Conservas { $count } de energía.
move-give-vp = Dar 1 PV
    .detail = Conservas { $count } PV.
move-roll-wild = Tirar solo el dado de furia
outcome-dice = Los dados dan { $gains }.
    .vp = +{ $count } PV
    .energy = +{ $count } de energía
    .life = +{ $count } de vida
    .smash = un ataque de { $count }
outcome-nothing = Los dados no dan nada.
outcome-no-healing = Los corazones no curan en Tokio.
outcome-full-life = La vida ya está al máximo.
outcome-own-full-life = Tu vida ya está al máximo.
outcome-no-target = Las garras no tienen a quién golpear.
outcome-vacancy = { $seat } entrará en { $place }, que está libre.
outcome-heal = Subes a { $life } de vida.
outcome-shield = Sigues con { $life } de vida, a salvo hasta el final de este turno.
outcome-survive = Sobrevives con { $life } de vida.
outcome-hit = Un golpe de { $hit } te baja de { $life } a { $left } de vida.
outcome-reborn = Un golpe de { $hit } es mortal: empezarías de nuevo sin PV ni cartas.
outcome-deadly = Un golpe de { $hit } es mortal: tienes { $life } de vida.
outcome-escape = Con { $card }, el golpe falla.
outcome-rival-enters = { $seat } entra en Tokio y gana { $pay }.
outcome-undying = Un golpe de { $hit } te deja con 0 de vida, pero en pie.
outcome-start-over = Un golpe de { $hit } es mortal: volverías gracias a { $card }.
outcome-evolves = Una evolución.
outcome-wickedness = +{ $count } de maldad.
outcome-cultists = { $count ->
    [one] Un sectario.
   *[other] { $count } sectarios.
}
outcome-level = { $card }.
outcome-berserk = Furia.
outcome-skulls = La calavera cuesta { $count } de vida.

## Cartas

card-acid-attack = Ataque ácido
card-alien-origin = Origen alienígena
card-alpha-monster = Monstruo alfa
card-apartment-building = Edificio de viviendas
card-armor-plating = Blindaje
card-background-dweller = Siempre al acecho
card-battery-monster = Monstruo a pilas
card-burrowing = Excavador
card-camouflage = Camuflaje
card-commuter-train = Tren suburbano
card-complete-destruction = Destruc­ción total
card-corner-store = Tienda de barrio
card-death-from-above = Muerte desde el cielo
card-detritivore = Detritívoro
card-eater-of-the-dead = Carroñero
card-energize = Recarga
card-energy-drink = Bebida energética
card-energy-hoarder = Acapa­rador de energía
card-evacuation-orders = Orden de evacuación
card-even-bigger = Aún más grande
card-extra-head = Cabeza extra
card-fire-breathing = Aliento de fuego
card-flame-thrower = Lanza­llamas
card-freeze-time = Tiempo congelado
card-frenzy = Frenesí
card-friend-of-children = Amigo de los niños
card-gas-refinery = Refinería de gas
card-giant-brain = Cerebro gigante
card-gourmet = Sibarita
card-heal = Curación
card-healing-ray = Rayo curativo
card-herbivore = Herbívoro
card-herd-culler = Cazador de manadas
card-high-altitude-bombing = Bombar­deo aéreo
card-it-has-a-child = ¡Tiene una cría!
card-jet-fighters = Aviones de caza
card-jets = Propul­sores
card-made-in-a-lab = De labo­ratorio
card-media-friendly = Mediático
card-metamorph = Meta­morfo
card-mimic = Imitador
card-national-guard = Guardia Nacional
card-nova-breath = Aliento de nova
card-nuclear-power-plant = Central nuclear
card-opportunist = Oportu­nista
card-parasitic-tentacles = Tentáculos parásitos
card-plot-twist = Giro inesperado
card-poison-quills = Púas venenosas
card-poison-spit = Saliva venenosa
card-psychic-probe = Sonda psíquica
card-rapid-healing = Curación rápida
card-regeneration = Regene­ración
card-rooting-for-the-underdog = Ánimo al más débil
card-shrink-ray = Rayo reductor
card-skyscraper = Rasca­cielos
card-smoke-cloud = Nube de humo
card-solar-powered = Energía solar
card-spiked-tail = Cola con pinchos
card-stretchy = Elástico
card-tank = Tanque
card-urbavore = Urbívoro
card-vast-storm = Gran tormenta
card-were-only-making-it-stronger = Solo lo hacemos más fuerte
card-wings = Alas
card-adapting-technology = Tecnología adaptable
card-alien-scourge = Azote alienígena
card-alpha-male = Macho alfa
card-anger-batteries = Baterías de ira
card-antimatter-beam = Rayo de anti­materia
card-astronaut = Astronauta
card-barbs = Espinas
card-black-diamond = Diamante negro
card-blizzard = Ventisca
card-breath-of-doom = Aliento fatal
card-cat-nip = Hierba gatera
card-cheerleader = Animadora
card-chest-thumping = Golpes de pecho
card-claws-of-steel = Garras de acero
card-clown = Payaso
card-cold-wave = Ola de frío
card-cultist = Sectario
card-cyberbrain = Ciber­cerebro
card-deep-dive = Inmersión profunda
card-defender-of-tokyo = Defensor de Tokio
card-defender-of-tokyo-tile = Defensor de Tokio
card-destructive-analysis = Análisis destructivo
card-detachable-tail = Cola despren­dible
card-devil = Diablo
card-devious = Retorcido
card-electro-scratch = Electro­arañazo
card-encased-in-ice = Coraza de hielo
card-eternal = Eterno
card-evil-lair = Guarida maligna
card-exotic-arms = Armas exóticas
card-feline-motor = Motor felino
card-final-push = Último esfuerzo
card-final-roar = Rugido final
card-fluxling = Cambiante
card-freeze-ray = Rayo congelante
card-full-regeneration = Regene­ración total
card-funny-looking-but-dangerous = Gracioso pero peligroso
card-gamma-breath = Aliento gamma
card-ghost = Fantasma
card-giant-banana = Banana gigante
card-have-it-all = ¡Todo mío!
card-heat-vision = Visión calorífica
card-i-am-the-king = ¡Soy el rey!
card-icy-reflection = Reflejo helado
card-jungle-frenzy = Frenesí selvático
card-lightning-armor = Armadura de rayos
card-mecha-blast = Meca­descarga
card-mega-purr = Mega­rronroneo
card-meow-missile = Misil miau
card-miraculous-catch = Pesca milagrosa
card-monkey-rush = Embestida simiesca
card-mothership-support = Apoyo de la nave nodriza
card-mouse-hunter = Caza­rratones
card-nine-lives = Siete vidas
card-pirate = Pirata
card-play-with-your-food = Jugar con la comida
card-poison-spit-tile = Saliva venenosa
card-precision-field-support = Apoyo de precisión
card-primal-bellow = Bramido primitivo
card-princess = Princesa
card-programmed-to-destroy = Progra­mado para destruir
card-radioactive-waste = Residuos radiactivos
card-robot = Robot
card-saurian-adaptability = Adaptación sauria
card-simian-scamper = Huida simiesca
card-skulking = Sigiloso
card-skybeam = Rayo celeste
card-sonic-boomer = Estampido sónico
card-starburst = Estallido estelar
card-statue-of-liberty = Estatua de la Libertad
card-superior-alien-technology = Alta tecnología alienígena
card-tail-sweep = Coletazo
card-target-acquired = Objetivo fijado
card-tireless = Incansable
card-tower-base = Base de la torre
card-tower-deck = Mirador de la torre
card-tower-spire = Aguja de la torre
card-tune-up = Puesta a punto
card-twas-beauty-killed-the-beast = La bella mató a la bestia
card-underdog = El más débil
card-vampire = Vampiro
card-widespread-panic = Pánico general
card-witch = Bruja
card-zombie = Zombi

## Habilidades

when-bought = al comprarla
when-turn-start = al empezar tu turno
when-rival-turn-start = al empezar el turno de un rival
when-rolling = durante tus tiradas
when-out-of-rolls = al quedarte sin tiradas
when-rival-rolled = tras las tiradas de un rival
when-rolled = antes de resolver tus dados
when-final-dice = tras tus tiradas
when-heal = cuando te curas
when-smash = cuando atacas
when-hit = al recibir un golpe
when-deadly-hit = para sobrevivir a un golpe
when-wound = cuando tus garras hieren a un rival
when-hurt = cuando un golpe te hiere
when-fall = al llegar a 0 de vida
when-rival-fall = cuando un rival llega a 0 de vida
when-stay = cuando te quedas en Tokio
when-yield = cuando cedes Tokio
when-enter = cuando entras en Tokio
when-rival-enter = cuando un rival entra en Tokio
when-replaced = cuando cedes Tokio y entra un rival
when-buying = durante tus compras
when-buy = cuando compras otra carta
when-rival-buy = cuando un rival compra una carta
when-sweep = cuando renuevas el mercado
when-turn-end = al final de tu turno
when-rival-turn-end = al final del turno de un rival
when-after-turn = después de tu turno
when-any-time = en cualquier momento
when-aim = antes de que tus garras golpeen a un rival en Tokio
when-wound-tokyo = cuando tus garras hieren a un rival en Tokio
when-harm = cuando hieres a un rival
when-harm-tokyo = cuando hieres a un rival en Tokio
when-leave = cuando sales de Tokio
when-vacancy = antes de que un rival pueda entrar en Tokio
when-any-turn-end = al final de cualquier turno
when-gained = al obtener esto
if-in-tokyo = { $value ->
    [true] estás en Tokio
   *[false] estás fuera de Tokio
}
if-own-turn = { $value ->
    [true] es tu turno
   *[false] es el turno de un rival
}
if-fewest = tienes menos { FORM($value, of: "amount") } que nadie
if-most = tienes más { FORM($value, of: "amount") } que nadie
if-vp-at-least = tienes { $value } PV o más
if-vp-at-most = { $value ->
    [0] no tienes PV
   *[other] tienes { $value } PV o menos
}
if-energy-at-least = tienes { $value } o más de energía
if-energy-at-most = { $value ->
    [0] no tienes energía
   *[other] tienes { $value } o menos de energía
}
if-life-at-least = tienes { $value } o más de vida
if-life-at-most = tienes { $value } o menos de vida
if-harmless = { $value ->
    [true] no has herido a nadie
   *[false] has herido a alguien
}
if-shows = tus dados muestran { $value }
if-lacks = tus dados no muestran { FORM($value, of: "plural") }
if-triple = tienes tres { FORM($value, of: "plural") }
if-alike = tienes { $value } dados iguales
if-claws-at-least = { $value ->
    [one] tienes alguna garra
   *[other] tienes { $value } garras o más
}
if-hit-of = el golpe es justo de { $value }
if-hit-at-least = el golpe es de { $value } o más
if-hit-at-most = el golpe es de { $value } o menos
if-smashed = { $value ->
    [true] es un ataque de garras
   *[false] no es un ataque de garras
}
if-keep-card = { $value ->
    [true] es una carta permanente
   *[false] es una carta inmediata
}
if-showed = tus dados han mostrado { $value }
if-threatened = { $value ->
    [true] sus garras van a golpearte
   *[false] sus garras no van a golpearte
}
if-was-hurt = { $value ->
    [true] has perdido vida este turno
   *[false] no has perdido vida este turno
}
if-harmed-rival = { $value ->
    [true] has herido a un rival este turno
   *[false] no has herido a ningún rival este turno
}
if-wounded-tokyo = { $value ->
    [true] tus garras han herido a un rival en Tokio
   *[false] tus garras no han herido a nadie en Tokio
}
if-vacated = { $value ->
    [true] un monstruo ha salido de Tokio este turno
   *[false] nadie ha salido de Tokio este turno
}
amount-vp = { $value } PV
amount-energy = { $value } de energía
amount-life = { $value } de vida
amount-poison = { $value ->
    [one] { $value } ficha de veneno
   *[other] { $value } fichas de veneno
}
amount-shrink = { $value ->
    [one] { $value } ficha de reducción
   *[other] { $value } fichas de reducción
}
amount-rolls = { $value ->
    [one] { $value } tirada
   *[other] { $value } tiradas
}
amount-claws = { $value ->
    [one] { $value } garra
   *[other] { $value } garras
}
amount-counters = { $value ->
    [one] { $value } contador
   *[other] { $value } contadores
}
amount-this-card = esta carta
amount-cultists = { $value ->
    [one] { $value } sectario
   *[other] { $value } sectarios
}
gain-vp = { $who ->
    [owner] anotas { $amount }
   *[other] { $whom } anota { $amount }
}
    .infinitive = { $who ->
        [owner] anotar { $amount }
       *[other] { $whom } anota { $amount }
    }
gain-life = { $who ->
    [owner] recuperas { $value } de vida
   *[other] { $whom } recupera { $value } de vida
}
    .infinitive = { $who ->
        [owner] recuperar { $value } de vida
       *[other] { $whom } recupera { $value } de vida
    }
gain-poison = { $who ->
    [owner] recibes { $amount }
   *[other] { $whom } recibe { $amount }
}
    .infinitive = { $who ->
        [owner] recibir { $amount }
       *[other] { $whom } recibe { $amount }
    }
gain-shrink = { $who ->
    [owner] recibes { $amount }
   *[other] { $whom } recibe { $amount }
}
    .infinitive = { $who ->
        [owner] recibir { $amount }
       *[other] { $whom } recibe { $amount }
    }
gain-claws = { $who ->
    [owner] sumas { $amount }
   *[other] { $whom } suma { $amount }
}
    .infinitive = { $who ->
        [owner] sumar { $amount }
       *[other] { $whom } suma { $amount }
    }
gain-counters = pones { $amount } en esta carta
    .infinitive = poner { $amount } en esta carta
lose-life = { $who ->
    [owner] sufres { $value } de daño
   *[other] { $whom } sufre { $value } de daño
}
    .infinitive = { $who ->
        [owner] sufrir { $value } de daño
       *[other] { $whom } sufre { $value } de daño
    }
lose-counters = quitas { $amount } de esta carta
    .infinitive = quitar { $amount } de esta carta
lose-this-card = descartas esta carta
    .infinitive = descartar esta carta
change-dice = { $who ->
    [owner] tiras
   *[other] { $whom } tira
} { $size ->
    [one] { $size } dado
   *[other] { $size } dados
} { $sign ->
    [more] más
   *[fewer] menos
}
change-rolls = { $who ->
    [owner] tienes
   *[other] { $whom } tiene
} { $size ->
    [one] { $size } tirada
   *[other] { $size } tiradas
} { $sign ->
    [more] más
   *[fewer] menos
} por turno
change-claws = { $who ->
    [owner] tus dados tienen
   *[other] los dados de { $whom } tienen
} { $size ->
    [one] { $size } garra
   *[other] { $size } garras
} { $sign ->
    [more] más
   *[fewer] menos
}
change-discount = { $who ->
    [owner] las cartas te cuestan
   *[other] a { $whom } las cartas le cuestan
} { $size } { $sign ->
    [more] menos
   *[fewer] más
} de energía
change-energy-gain = { $who ->
    [owner] siempre que ganas energía, ganas { $value } más
   *[other] { $whom } gana { $value } más siempre que gana energía
}
change-healing = { $who ->
    [owner] siempre que te curas, recuperas { $value } más
   *[other] { $whom } recupera { $value } más siempre que se cura
}
change-life-limit = tu vida máxima sube en { $value }
change-heart-fee = { $who ->
    [owner] tus corazones pueden curar a rivales, que deben pagarte { $value } de energía por corazón
   *[other] { $whom } puede curar a otros con sus corazones, por { $value } de energía cada uno
}
change-counters = { $value ->
    [one] esta carta tiene { $value } contador
   *[other] esta carta tiene { $value } contadores
}
change-reach-all = { $who ->
    [owner] tus garras golpean a todos los rivales, estén donde estén
   *[other] { $whom } ataca a todos los demás monstruos, estén donde estén
}
change-escape = { $who ->
    [owner] un ataque no te hace daño si cedes Tokio ante él
   *[other] { $whom } no sufre daño de un ataque ante el que cede Tokio
}
change-buy-top = { $who ->
    [owner] durante tus compras, ves la primera carta del mazo y puedes comprarla
   *[other] { $whom } ve la primera carta del mazo durante sus compras y puede comprarla
}
change-buy-fresh = { $who ->
    [owner] puedes
   *[other] { $whom } puede
} comprar una carta en cuanto se revela, fuera de turno
change-buy-held = { $who ->
    [owner] puedes comprar las cartas de tus rivales pagándoles su precio
   *[other] { $whom } puede comprar las cartas de otros monstruos pagándoles su precio
}
change-sell-cards = { $who ->
    [owner] al final de tu turno, puedes vender tus cartas por todo su precio
   *[other] { $whom } puede vender sus cartas por todo su precio al final de su turno
}
change-kept = conservas esta carta
change-goal = { $who ->
    [owner] necesitas
   *[other] { $whom } necesita
} { $size } PV { $sign ->
    [more] más
   *[fewer] menos
} para ganar
change-single-roll = { $who ->
    [owner] tienes una sola tirada
   *[other] { $whom } tiene una sola tirada
}
change-double-dice = { $who ->
    [owner] todo lo que dan tus dados se duplica
   *[other] { $whom } obtiene el doble de sus dados
}
change-double-claws = { $who ->
    [owner] tus garras se duplican
   *[other] { $whom } duplica sus garras
}
change-energy-dice = { $who ->
    [owner] cada rayo te da { $value } más de energía
   *[other] { $whom } gana { $value } más de energía por cada rayo
}
change-heart-dice = { $who ->
    [owner] cada corazón te cura { $value } más
   *[other] { $whom } recupera { $value } más con cada corazón
}
change-pinned = { $who ->
    [owner] no puedes ceder Tokio
   *[other] { $whom } no puede ceder Tokio
}
change-undying = sigues jugando con 0 de vida mientras tengas esta carta
change-any-damage = { $who ->
    [owner] cada rival al que hieres pierde { $value } más de vida
   *[other] { $whom } hace { $value } más de daño siempre que hiere a otro
}
change-smash-damage = { $who ->
    [owner] cada rival al que hieren tus garras pierde { $value } más de vida
   *[other] { $whom } hace { $value } más de daño siempre que sus garras hieren
}
change-heavy-damage = { $who ->
    [owner] tus golpes de 3 o más quitan a un rival { $value } más de vida
   *[other] { $whom } hace { $value } más de daño con cada golpe de 3 o más
}
change-target-damage = { $who ->
    [owner] tus golpes al objetivo hacen { $value } más de daño
   *[other] { $whom } hace { $value } más de daño con cada golpe al objetivo
}
do-reroll-die = relanzas { $face_id ->
    [none] un dado
   *[other] { FORM($face, of: "any") }
}{ $discard-on_id ->
    [none] { "" }
   *[other] , pero descartas esta carta si sale { FORM($discard-on, of: "any") }
}
    .infinitive = relanzar { $face_id ->
        [none] un dado
       *[other] { FORM($face, of: "any") }
    }{ $discard-on_id ->
        [none] { "" }
       *[other] , pero descartas esta carta si sale { FORM($discard-on, of: "any") }
    }
do-turn-die = cambias { $face_id ->
    [none] un dado
   *[other] { FORM($face, of: "any") }
} a { $to_id ->
    [none] cualquier cara
   *[other] { FORM($to, of: "any") }
}{ $or-to_id ->
    [none] { "" }
   *[other] { " " }o a { FORM($or-to, of: "any") }
}
    .infinitive = cambiar { $face_id ->
        [none] un dado
       *[other] { FORM($face, of: "any") }
    } a { $to_id ->
        [none] cualquier cara
       *[other] { FORM($to, of: "any") }
    }{ $or-to_id ->
        [none] { "" }
       *[other] { " " }o a { FORM($or-to, of: "any") }
    }
do-block = { $amount ->
    [none] ignoras el golpe
   *[other] anulas { $amount } de daño
}
    .infinitive = { $amount ->
        [none] ignorar el golpe
       *[other] anular { $amount } de daño
    }
do-roll-to-block = tiras un dado por cada punto de daño y anulas uno por cada { $face }
    .infinitive = tirar un dado por cada punto de daño y anular uno por cada { $face }
do-shield = { $who ->
    [owner] ignoras
   *[other] { $whom } ignora
} todos los golpes el resto del turno
    .infinitive = { $who ->
        [owner] ignorar
       *[other] { $whom } ignora
    } todos los golpes el resto del turno
do-revive = { $amount ->
    [none] empiezas de nuevo con toda la vida, sin PV ni cartas
   *[other] empiezas de nuevo con { $amount } de vida, sin PV ni cartas
}
    .infinitive = { $amount ->
        [none] empezar de nuevo con toda la vida, sin PV ni cartas
       *[other] empezar de nuevo con { $amount } de vida, sin PV ni cartas
    }
do-seize-tokyo = tomas Ciudad de Tokio y echas de Tokio a todos los demás
    .infinitive = tomar Ciudad de Tokio y echar de Tokio a todos los demás
do-enter-tokyo = entras en Tokio si hay sitio
    .infinitive = entrar en Tokio si hay sitio
do-leave-tokyo = { $who ->
    [owner] sales de Tokio
   *[other] { $whom } sale de Tokio
}
    .infinitive = { $who ->
        [owner] salir de Tokio
       *[other] { $whom } sale de Tokio
    }
do-extra-turn = { $who ->
    [owner] juegas
   *[other] { $whom } juega
} otro turno después de este
    .infinitive = { $who ->
        [owner] jugar
       *[other] { $whom } juega
    } otro turno después de este
do-shorter-turn = juegas otro turno con un dado menos
    .infinitive = jugar otro turno con un dado menos
do-sweep-market = renuevas el mercado
    .infinitive = renovar el mercado
do-draw-energy = { $amount ->
    [none] conviertes contadores de esta carta en energía
    [one] conviertes { $amount } contador de esta carta en energía
   *[other] conviertes { $amount } contadores de esta carta en energía
}
    .infinitive = { $amount ->
        [none] convertir contadores de esta carta en energía
        [one] convertir { $amount } contador de esta carta en energía
       *[other] convertir { $amount } contadores de esta carta en energía
    }
do-copy-card = copias una carta de un monstruo
    .infinitive = copiar una carta de un monstruo
do-turn-dice = cambias todos los dados de una cara a otra
    .infinitive = cambiar todos los dados de una cara a otra
do-absorb = anulas 1 de daño, tantas veces como quieras
    .infinitive = anular 1 de daño, tantas veces como quieras
do-flee = cedes Tokio e ignoras todos los golpes el resto del turno
    .infinitive = ceder Tokio e ignorar todos los golpes el resto del turno
do-spare = le haces { $amount } menos de daño
    .infinitive = hacerle { $amount } menos de daño
do-roll-to-hit = tiras un dado por cada punto de daño: { $whom } sufre 1 de daño por cada { $face }
    .infinitive = tirar un dado por cada punto de daño: { $whom } sufre 1 de daño por cada { $face }
do-target = { $whom } pasa a ser el objetivo
do-numb = nombras una cara que no le sirve a { $whom } en su próximo turno
    .infinitive = nombrar una cara que no le sirve a { $whom } en su próximo turno
do-force-yield = { $who ->
    [owner] dejas Tokio
   *[other] { $whom } debe dejar Tokio
}
    .infinitive = { $who ->
        [owner] dejar Tokio
       *[other] { $whom } debe dejar Tokio
    }
do-take-place = entras en Tokio en lugar de ese rival
    .infinitive = entrar en Tokio en lugar de ese rival
do-wager = apuestas a sacar tres { FORM($face, of: "plural") }: si aciertas, recuperas lo apostado y atacas con { $amount } más; si no, sufres { $amount } de daño
    .infinitive = apostar a sacar tres { FORM($face, of: "plural") }: si aciertas, recuperas lo apostado y atacas con { $amount } más; si no, sufres { $amount } de daño
do-end-turn = terminas tu turno
    .infinitive = terminar tu turno
do-forfeit = { $who ->
    [owner] bajas a 0 PV
   *[other] { $whom } baja a 0 PV
}
    .infinitive = { $who ->
        [owner] bajar a 0 PV
       *[other] { $whom } baja a 0 PV
    }
do-start-over = empiezas de nuevo con { $amount } de vida y { $amount } PV, sin cartas, evoluciones ni energía
    .infinitive = empezar de nuevo con { $amount } de vida y { $amount } PV, sin cartas, evoluciones ni energía
do-win = ganas la partida
    .infinitive = ganar la partida
do-play = puedes jugar esta carta
    .infinitive = jugar esta carta
do-copy-evolution = copias una evolución permanente en juego
    .infinitive = copiar una evolución permanente en juego
do-find-card = tomas la primera carta permanente del mazo que cueste { $amount } o menos
    .infinitive = tomar la primera carta permanente del mazo que cueste { $amount } o menos
do-pick-card = revelas { $amount } cartas del mazo y tomas una
    .infinitive = revelar { $amount } cartas del mazo y tomar una
do-rent-card = alquilas hasta { $amount } cartas permanentes a mitad de precio; cada turno tiras un dado, y con una garra pierdes una
    .infinitive = alquilar hasta { $amount } cartas permanentes a mitad de precio; cada turno tiras un dado, y con una garra pierdes una
do-salvage = revelas un descarte al azar y lo compras por { $amount } menos
    .infinitive = revelar un descarte al azar y comprarlo por { $amount } menos
do-tribute = { $whom } te da 1 de energía o 1 PV
do-freeze-die = congelas un dado, que todos deben usar hasta tu próximo turno
    .infinitive = congelar un dado, que todos deben usar hasta tu próximo turno
# Ninguno empieza por «el», para que puedan seguir a «a» y a «de».
who-rivals = cada rival
who-everyone = cada monstruo
who-neighbours = cada vecino
who-rivals-in-tokyo = cada rival en Tokio
who-rivals-outside = cada rival fuera de Tokio
who-rivals-ahead = cada rival con más PV
who-attacker = tu atacante
who-that-rival = ese rival
who-that-rival-ahead = ese rival (si tiene más PV)
per-energy = { $every ->
    [1] por cada punto de energía que tengas
   *[other] por cada { $every } de energía que tengas
}
per-hoards = { $every ->
    [1] por cada reserva de energía
   *[other] por cada { $every } reservas de energía
}
per-their-energy = { $every ->
    [1] por cada punto de energía que tenga
   *[other] por cada { $every } de energía que tenga
}
per-vp = { $every ->
    [1] por cada PV que tengas
   *[other] por cada { $every } PV que tengas
}
per-missing-life = { $every ->
    [1] por cada punto de vida que te falte
   *[other] por cada { $every } puntos de vida que te falten
}
per-cards = { $every ->
    [1] por cada carta que tengas
   *[other] por cada { $every } cartas que tengas
}
per-counters = { $every ->
    [1] por cada contador en esta carta
   *[other] por cada { $every } contadores en esta carta
}
per-rivals = { $every ->
    [1] por cada rival
   *[other] por cada { $every } rivales
}
per-dice = { $every ->
    [1] por cada dado que muestre { FORM($face, of: "any") }
   *[other] por cada { $every } dados que muestren { FORM($face, of: "any") }
}
per-damage = { $every ->
    [1] por cada punto del golpe
   *[other] por cada { $every } puntos del golpe
}
per-life-lost = { $every ->
    [1] por cada punto de vida que hayas perdido este turno
   *[other] por cada { $every } puntos de vida que hayas perdido este turno
}
per-sets = { $every ->
    [1] por cada cara que tengas en { $amount } dados
   *[other] por cada { $every } caras que tengas en { $amount } dados
}
word-1 = 1
    .any = un 1
    .plural = unos
word-2 = 2
    .any = un 2
    .plural = doses
word-3 = 3
    .any = un 3
    .plural = treses
# La cara del dado es un rayo; lo que se acumula (.amount) es energía.
word-energy = rayo
    .any = un rayo
    .plural = rayos
    .amount = energía
word-claw = garra
    .any = una garra
    .plural = garras
word-heart = corazón
    .any = un corazón
    .plural = corazones
word-vp = PV
word-life = vida
word-cards = cartas

## Pistas

measure-horizon = { $turns ->
    [0] para tu próximo turno
    [one] dentro de { $turns } turno
   *[other] dentro de { $turns } turnos
}
measure-won = { measure-horizon } has ganado
measure-knocked-out = { measure-horizon } te han eliminado
measure-outscored = { measure-horizon } un rival ha ganado por puntos
measure-rival-knocked-out = { measure-horizon } ha caído un rival
measure-vp = { measure-horizon } tienes { $amount } PV
measure-life = { measure-horizon } tienes { $amount } de vida
measure-weakest-life = { measure-horizon } el rival más débil tiene { $amount } de vida
measure-rival-life = { measure-horizon } tu rival tiene { $amount } de vida
measure-leader-vp = { measure-horizon } el rival en cabeza tiene { $amount } PV
measure-rival-vp = { measure-horizon } tu rival tiene { $amount } PV
measure-energy = { measure-horizon } tienes { $amount } de energía
measure-cards = { measure-horizon } tienes { $amount } cartas

## Negativas

refuse-needs-card = Para eso hace falta { $card }.
refuse-no-roll = No quedan tiradas.
refuse-other-dice = Los dados muestran { LIST($dice, type: "space") }.
refuse-keep-all = Para guardar todos los dados, plántate.
refuse-not-for-sale = { $card } no está a la venta.
refuse-sweep = Renovar cuesta { $energy } de energía.
refuse-yield = Un monstruo solo puede ceder Tokio cuando un ataque acaba de herirlo allí.
refuse-buy-early = Las cartas se compran después de resolver los dados.
refuse-not-fresh = Fuera de turno solo puedes comprar una carta recién revelada.
refuse-too-dear = Necesitas { $energy } más de energía.
refuse-head-start = Una ventaja de { $points } PV es demasiada: con { $goal } PV se puede ganar la partida.
refuse-many-cards = { $path } admite { $most } copias en total.
refuse-few-discard-cards = { $path } necesita { $least } cartas inmediatas, o el mazo podría agotarse.
refuse-id-of-copy = { $path } es el identificador de una copia de { $card }.
refuse-no-counters = { $path } usa contadores, pero la carta ni los trae ni los gana.
refuse-copier-with-counters = { $path } no puede copiar una carta y tener contadores a la vez.
refuse-not-kept = { $path } necesita una carta que se conserve, pero todo ocurre al comprarla.
refuse-needs-module = { $path } necesita `{ $word }`: activa el módulo { $module }.
refuse-not-in-play = { $path } no puede tener contadores, copiar una carta ni descartar esta, que nunca está ante un monstruo.
refuse-same-id = { $path } tiene el mismo identificador que { $other }.
refuse-play = { $path } solo puede tener `play` en una evolución que se quede en juego, y no en `bought`.
refuse-no-way-to-play = { $path } se juega y se descarta, así que cada habilidad necesita un `when` en que jugarla: ni `bought` ni `deadly-hit`, y `fall` solo para empezar de nuevo.
refuse-common = { $path } es de todos los monstruos, así que no puede tener `bought` ni `limit`.
fault-needs-choice = necesita `pay` o `may` para `{ $word }`
fault-apart = no puede tener `{ $word }` junto con este `{ $other }`
fault-needs-who = necesita que `who` sea { $who } para `{ $word }`, que solo puede usar quien tira
fault-needs-rival = necesita un `who` de rivales para `{ $word }`
fault-hit-in-a-hit = no puede dar un golpe en `hit`: usa `hurt`
fault-rescue = en `deadly-hit` solo puede dar vida a su dueño, y no puede pagar vida
fault-nought = no hace nada con `{ $word }`: dale un valor o quítalo
fault-lasting-dice = necesita un `when` para mirar los dados, salvo que solo cambie las garras de su dueño

## Tablero

seated-monster = { $monster } ({ $seat })
panel-city = En Tokio
    .short = Ciudad
panel-bay = Bahía de Tokio
    .short = Bahía
panel-out = { $monster } ha caído
panel-life = Vida: { $life } de { $most }
panel-vp = { $vp } de los { $goal } puntos de victoria necesarios
panel-poison = { $count } de veneno
    .help = Cada ficha cuesta 1 de vida al final del turno. Fuera de Tokio, un corazón quita una.
panel-shrink = { $count } de reducción
    .help = Cada ficha quita un dado. Fuera de Tokio, un corazón quita una.
panel-shield = Con escudo
panel-extra-turn = Tiene turno extra
panel-cards = Las cartas de { $seat }
    .heading = Cartas de { $monster }:
fate-eliminated = fuera de combate
gear-hand = { $count ->
    [one] { $count } evolución en la mano
   *[other] { $count } evoluciones en la mano
}
    .help = Son secretas hasta que se juegan.
gear-wickedness = { $count } de maldad
    .help = Las losetas se ganan con { $levels }.
gear-berserk = Furia
    .help = Tira también el dado de furia, hasta que se cure.
gear-target = El objetivo
    .help = Los golpes de un rival le hacen más daño.
gear-numbed = Entumecido
    .help = Un rival nombra una cara que no le servirá en su próximo turno.
scene = Tokio
scene-pay-vp = { $entry } PV al entrar, { $holding } PV por turno.
scene-pay-energy = { $energy } de energía al entrar, { $energy } por turno.
scene-rules = Tus garras golpean a todos los de fuera, pero aquí los corazones no te curan.
scene-bay-closed = Bahía cerrada
    .help = La bahía solo está abierta mientras vivan { $count } monstruos.
scene-standing = { $place ->
    [outside] { $life } de vida, fuera de Tokio
   *[other] { $life } de vida, en Tokio
}
scene-eliminated = Eliminado
scene-stays = ¡Se queda!
scene-yields = ¡Cede!
scene-copy = Copia { $card }
scene-calm = Se calma
gauge = Medidor de maldad
    .help = Mira las losetas que quedan.
gauge-level = Con { $level } de maldad
gauge-empty = No quedan losetas.
tower-help = En Tokio, con { $count } dados que muestren 1, tomas el nivel más bajo que te falte, aunque sea de un rival.
price = { $energy }<sign/><unseen>de energía</unseen>
priced = { $what } por { $energy } de energía
market = Cartas de poder a la venta
market-fresh = Recién revelada
market-top = Primera del mazo
market-deck = { $count ->
    [one] { $count } carta en el mazo
   *[other] { $count } cartas en el mazo
}
market-seen = Viste { $card } encima.
market-discards = Descartes: { LIST($cards, type: "comma") }.
market-no-discards = Descartes: ninguno.
market-sweep = Renovar <price/>
    .why = Cuesta { $energy } de energía, una vez resueltos tus dados.
market-buy = <unseen>Comprar por </unseen><price/>
market-offer = { $title }. { $text }
market-keep = Permanente
    .help = Te la quedas y sigue haciendo efecto.
market-now = Inmediata
    .help = Actúa al instante.
held-copy = { $card }: { $copied }
    .text = Ahora es { $copied }: { $text }
held-counters = { $count ->
    [one] Queda { $count } contador.
   *[other] Quedan { $count } contadores.
}
held-move = { $verb ->
    [buy] comprar { $card } { $counters }
    [sell] vender { $card } { $counters }
   *[mimic] imitar { $card } { $counters }
}
held-none = Sin cartas.
held-rented = Alquilada
market-costume = Disfraz
    .help = Te lo quedas, salvo que un rival te lo robe.
chooser = Para elegir
chooser-taken = Otra persona es este monstruo.
hand = Tus evoluciones y otros poderes
hand-not-now = Ahora no se puede jugar.
hand-note = En tu mano · { $lasts }
tray = Dados y opciones
tray-rolls = { $count ->
    [one] { $count } tirada
   *[other] { $count } tiradas
}
tray-die = Dado { $number }: { $face }
tray-kept = FIJO
tray-all-kept = Todos fijos
    .why = Estás guardando todos los dados.
meaning-number = Tres dados con { $face } dan { $vp } PV, y cada { $face } adicional da { $further } más.
meaning-energy = Los rayos dan energía para comprar cartas de poder.
meaning-claw = Una garra golpea a quien esté en Tokio o, desde Tokio, a todos los de fuera.
meaning-heart = Un corazón cura 1 de vida, pero no en Tokio.
preview = Dan:<gains/>
    .vp = { $count } PV
    .energy = { $count } de energía
    .life = { $count } de vida
    .damage = { $count } de daño
preview-nothing = No dan nada.
tray-numb = No cuenta: { $face }
tray-ice = Dado congelado ({ $face }): cuenta como uno de los dados y no se puede cambiar.
tray-wild = Dado de furia: garras { $claws }, energía { $energy }, calaveras { $skulls }. Una calavera te cuesta 1 de vida.

## Consejos

tip-start = Eres un monstruo gigante. Gana el que llegue a { $vp } puntos de victoria (PV, las estrellas) o el último que quede con vida.
tip-roll = Toca los dados que quieras guardar y tira el resto mientras te queden tiradas. Tres números iguales puntúan, las garras atacan, los corazones curan y los rayos dan energía.
tip-event-enter = Si Tokio está vacío hay que entrar, y eso puntúa. Si empiezas un turno allí puntúas de nuevo, pero los corazones no te curan.
tip-event-hit = Las garras de fuera golpean al monstruo de Tokio. Las suyas golpean a todos los de fuera.
tip-yield = Quédate por los PV, o cede Tokio para poder curarte. Es normal ver tres garras en un turno, así que sal antes de que tu vida baje tanto.
tip-buy = Puedes pagar las cartas que brillan. La energía que no gastes se guarda para después.
tip-buy-sweep = ¿Nada te gusta o no te alcanza? Por { $energy } de energía, Renovar descarta estas cartas y revela otras. O termina tu turno y ahorra.
tip-event-tokens = El veneno quita vida y la reducción quita dados, cada turno. Fuera de Tokio, un corazón elimina una ficha.
tip-heart = Ahora tus corazones tienen más de un uso. Decide uno por uno.
tip-order = Tus garras pueden cambiar lo que hacen tus corazones, así que tú eliges el orden.
tip-modify = Tus cartas pueden cambiar un dado antes de que cuente. Toca un dado que brille para ver cómo.
tip-probe = Elige el dado que más necesita tu rival, y se volverá a tirar.
tip-escape = Decides antes de que llegue el golpe. Si cedes Tokio, falla.
tip-defend = Una de tus cartas puede amortiguar este golpe, o pararlo.
tip-save = Este golpe acabaría contigo, pero una de tus cartas puede salvarte.
tip-opportunist = Puedes comprar la carta recién revelada, aunque no sea tu turno.
tip-mimic-target = Elige cualquier carta que brille, y la tuya actuará igual.
tip-move-mimic = Si pagas, puedes elegir otra carta para que la tuya la copie.
tip-sell = Elige una de tus cartas para devolverla y recuperar todo su precio.
tip-use = Una de tus cartas te da una opción. Siempre puedes pasar.
tip-freeze = Tus tres unos te dan otro turno, con un dado menos.
tip-monster = Cada monstruo tiene sus propias evoluciones. Elige uno para leer sus nombres.
tip-costume = Un disfraz es una carta que conservas. Con { $count } garras, un rival que te hiera puede comprártelo.
tip-evolve = Una evolución es gratis, y secreta hasta que la juegas. Con { $count } corazones en tus dados ganas otra, incluso en Tokio.
tip-hand = Puedes jugar ahora una evolución que brille, o guardarla para después.
tip-play = Se te pregunta siempre que podrías tener una carta para ese momento, así que pasar no revela nada. En el menú puedes hacer que ocurra menos.
tip-tile = Una loseta funciona al instante y nadie puede quitártela.
tip-event-wickedness = Tres unos o tres doses dan maldad. Al subir lo suficiente en el medidor, un monstruo toma una loseta.
tip-event-cultists = Cuatro dados iguales dan un sectario. Cámbialo por vida, energía u otra tirada.
tip-event-climb = Cada nivel de la torre premia a su dueño cada turno. Si tomas la cima, ganas.
tip-event-berserk = Un monstruo enfurecido tira además un dado rojo, hasta que se cura. Cuidado con la calavera.

## Resumen

summary-goal = Llega antes que nadie a { $vp } puntos de victoria, o sé el último monstruo en pie.
summary-roll = { $count ->
    [one] Tira una vez
   *[other] Tira hasta { $count } veces
}
    .text = Toca los dados que quieras guardar y vuelve a tirar el resto.
summary-numbers = Tres números iguales puntúan
    .text = Tres treses son { $threes } puntos de victoria (PV); tres doses, { $twos }; y tres unos, { $ones }. Cada dado igual adicional suma { $further }.
summary-claws = Las garras atacan
    .text = Desde fuera golpeas a quien esté en Tokio. Desde Tokio golpeas a todos los de fuera.
summary-tokyo = Tokio da puntos
    .text = Si está vacío debes entrar, y ganas { $entry } PV. Si empiezas un turno allí, ganas { $holding } más.
summary-hearts = Los corazones curan, pero no en Tokio
    .text = Cuando unas garras te hieren en Tokio puedes cederlo, y tu atacante tiene que entrar.
summary-energy = La energía compra cartas
    .text = Unas actúan al instante y otras se quedan contigo. Por { $energy } de energía puedes sacar tres nuevas.
summary-evolve = Los corazones te hacen evolucionar
    .text = Con { $count } corazones te quedas una evolución secreta de tu monstruo. Juégala gratis, cuando quieras o cuando ella indique.
summary-wicked = Los números bajos dan maldad
    .text = Tres unos, doses o treses dan { LIST($amounts, type: "or") } de maldad. Tomas una loseta al llegar a { $levels }.
summary-costumes = Los disfraces se pueden robar
    .text = Con { $count } garras puedes comprar los disfraces de quienes hieras.
summary-berserk = Con { $count } garras te enfureces, y tiras además un dado rojo hasta que te cures.

## Editor

field-1 = 1
field-2 = 2
field-3 = 3
field-absorb = Anular 1, una y otra vez
field-after-turn = Después de tu turno
field-aim = Antes de atacar a un rival en Tokio
field-alike = Dados iguales
field-amount = Cantidad
field-any-damage = Extra en cada golpe
field-any-time = En cualquier momento
field-any-turn-end = Termina cualquier turno
field-attacker = Tu atacante
field-battery-draw = Energía extraída de una carta
field-bay-monsters = Monstruos para abrir la bahía
field-berserk = Furia
field-block = Parar el golpe
field-bought = Obtienes esto
field-buy = Compras una carta
field-buy-fresh = Comprar fuera de turno
field-buy-held = Comprar cartas a rivales
field-buy-top = Comprar del mazo
field-buying = Durante tus compras
field-cards = Cartas
field-choices = Cartas para elegir
field-clank = Clank
field-claw = Garra
field-claws = Garras
field-claws-at-least = Mínimo de garras
field-copies = Copias
field-copy-card = Copiar una carta
field-copy-evolution = Copiar una evolución
field-cost = Precio
field-costumes = Disfraces
field-count = Cantidad
field-counters = Contadores
field-cultists = Sectarios
field-damage = Puntos del golpe
field-deadly-hit = Te llega un golpe mortal
field-dice = Dados
field-die-claws = Garras en cada cara
field-die-energy = Energía en cada cara
field-die-skulls = Calaveras en cada cara
field-discard-on = Se descarta con
field-discount = Descuento en cartas
field-double-claws = Garras dobles
field-double-dice = Los dados dan el doble
field-draw-energy = Convertir contadores en energía
field-dressing = Reglas de los disfraces
field-duel-energy = Energía a cambio, en el duelo
field-emberjaw = Emberjaw
field-end-turn = Terminar el turno
field-energy = Energía
field-energy-at-least = Energía mínima
field-energy-at-most = Energía máxima
field-energy-dice = Extra por cada rayo
field-energy-gain = Extra al ganar energía
field-enter = Entras en Tokio
field-enter-tokyo = Entrar en Tokio
field-enter-vp = PV por entrar
field-escape = Ceder esquiva el ataque
field-everyone = Cada monstruo
field-evolutions = Evoluciones
field-evolving = Evolucionar
field-extra-turn = Turno extra
field-face = Cara
field-fall = Caes
field-fewest = Menos que nadie
field-final-dice = Tus dados son definitivos
field-find-card = Buscar una permanente barata
field-flee = Ceder sin daño
field-force-yield = Dejar Tokio
field-forfeit = Bajar a 0 PV
field-freeze-die = Congelar un dado
field-further = PV por dado adicional
field-goal = Meta
field-green = Verde
field-harm = Hieres a un rival
field-harm-tokyo = Hieres a un rival en Tokio
field-harmed-rival = Hirió a un rival este turno
field-harmless = No hirió a nadie
field-heal = Te curas
field-healing = Extra en cada curación
field-heart = Corazón
field-heart-dice = Extra por cada corazón
field-heart-fee = Curar a rivales cobrando
field-hearts = Corazones
field-heavy-damage = Extra en golpes de 3 o más
field-hit = Te llega un golpe
field-hit-at-least = Golpe mínimo
field-hit-at-most = Golpe máximo
field-hit-of = Golpe exacto
field-hoard = Energía por reserva
field-hoards = Reservas de energía
field-hold-vp = PV por empezar allí el turno
field-hurt = Un golpe te hiere
field-in-tokyo = En Tokio
field-keep-card = Carta permanente
field-kept = Se queda con quien la compra
field-lacks = Falta en los dados
field-lasts = Duración
field-leave = Sales de Tokio
field-leave-tokyo = Salir de Tokio
field-level = Nivel
field-levels = Niveles de la torre
field-life = Vida
field-life-at-least = Vida de al menos
field-life-at-most = Vida de como mucho
field-life-limit = Vida máxima
field-life-lost = Vida perdida este turno
field-market = Mercado
field-missing-life = Vida que falta
field-monster = Monstruo
field-most = Máximo
field-mothilda = Mothilda
field-name = Nombre
field-neighbours = Cada vecino
field-now = Un instante
field-numb = Anular una cara
field-ones = Unos por nivel
field-or-to = O a
field-orange = Naranja
field-out-of-rolls = Sin tiradas
field-own-turn = Tu turno
field-pick-card = Elegir una carta gratis
field-pinned = No puede ceder
field-play = Jugar esta carta
field-poison = Fichas de veneno
field-powers = Poderes
field-reach-all = Las garras alcanzan a todos
field-rent-card = Alquilar una carta
field-replaced = Un rival ocupa tu lugar
field-reroll-die = Relanzar un dado
field-revive = Empezar de nuevo
field-rival-buy = Un rival compra una carta
field-rival-enter = Un rival entra en Tokio
field-rival-fall = Un rival cae
field-rival-rolled = Un rival ha tirado
field-rival-turn-end = Termina el turno de un rival
field-rival-turn-start = Empieza el turno de un rival
field-rivals = Cada rival
field-rivals-ahead = Cada rival con más PV
field-rivals-in-tokyo = Cada rival en Tokio
field-rivals-outside = Cada rival de fuera
field-roll-to-block = Tirar contra el golpe
field-roll-to-hit = Tirar para contraatacar
field-rolled = Antes de resolver tus dados
field-rolling = Durante tus tiradas
field-rolls = Tiradas
field-salvage = Comprar un descarte
field-seize-tokyo = Tomar Tokio
field-sell-cards = Vender cartas
field-sets = Grupos de una cara
field-shield = No perder vida este turno
field-shorter-turn = Turno extra con un dado menos
field-showed = Los dados han mostrado
field-shows = Los dados muestran
field-shrink = Fichas de reducción
field-side = Lado
field-single-roll = Una sola tirada
field-slot = Número de loseta
field-smash = Atacas
field-smash-damage = Extra en cada herida
field-smashed = El golpe es de garras
field-snowball = Snowball
field-spare = Reducir el golpe
field-squidlock = Squidlock
field-start-over = Empezar de nuevo con PV
field-stay = Te quedas en Tokio
field-sweep = Renovar
field-sweep-market = Renovar el mercado
field-take-place = Entrar en su lugar
field-target = Marcarlo como objetivo
field-target-damage = Extra contra el objetivo
field-that-rival = Ese rival
field-that-rival-ahead = Ese rival, si va delante
field-their-energy = La energía del objetivo
field-this-card = Esta carta
field-threatened = Sus garras te alcanzan
field-tiles = Losetas de maldad
field-to = Nueva cara
field-toadstomp = Toadstomp
field-tokyo = Tokio
field-tower = Torre de Tokio
field-tribute = Cobrar un tributo
field-triple = Trío de
field-triples = Puntos por trío de 1, 2 y 3
field-turn-dice = Cambiar los dados de una cara
field-turn-die = Cambiar un dado
field-turn-end = Termina tu turno
field-turn-start = Empieza tu turno
field-turns = Turnos
field-undying = Sigue con 0 de vida
field-vacancy = Hay sitio en Tokio
field-vacated = Alguien salió de Tokio
field-vp = PV
field-vp-at-least = Mínimo de PV
field-vp-at-most = Máximo de PV
field-wager = Apostar a los dados
field-was-hurt = Perdió vida este turno
field-wickedness = Maldad
field-win = Ganar la partida
field-wound = Tus garras hieren a un rival
field-wound-tokyo = Tus garras hieren a un rival en Tokio
field-wounded-tokyo = Hirió con garras en Tokio
field-yield = Cedes Tokio

## Cartas impresas

print-energy = Energía
print-card = { $keep ->
    [true] Permanente
   *[false] Inmediata
}
print-evolution = { $keep ->
    [true] Evolución de { $monster }: permanente
   *[false] Evolución de { $monster }: temporal
}
print-tile = Maldad { $level }, lado { $side }
print-costume = Disfraz
print-level = Torre de Tokio
print-common = Para todos los monstruos

## La mesa en palabras

spoken-dice = Los dados de { $seat }
spoken-rolled = Tirados: { $dice }
spoken-kept = Guardados: { $dice }
spoken-wild-kept = El dado de furia está guardado.
spoken-hearts-left = Corazones por usar: { $count }
spoken-outcome = Tal como están: PV { $vp }, energía { $energy }, vida { $life }, garras { $claws }
spoken-hit = { $seat } recibiría un golpe de { $hit }.
spoken-monsters = Monstruos
    .seat = Jugador
    .place = Lugar
    .life = Vida
    .vp = Puntos de victoria
    .energy = Energía
spoken-vp = { $vp } de { $goal } PV
spoken-incoming = Va a recibir un golpe de { $hit }.
spoken-hearts = Corazones recibidos este turno: { $count }
spoken-offer = { $title }. { $text } { $obstacle }
spoken-turn = Turno { $number }: { $seat }
spoken-resolving = Se está jugando: { $card }
spoken-bay-open = Bahía de Tokio está abierta.
spoken-rolls = Volver a tirar
spoken-cards = Cartas
spoken-cost = Cuesta { $energy } de energía.
