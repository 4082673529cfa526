## Le jeu

price-unit = énergie
blurb = Lance les dés, cogne tes adversaires et tiens la ville aussi longtemps que tu l’oses.
option-power-cards = Cartes Énergie
    .help = L’énergie achète des cartes. Sans elles, c’est un pur duel de dés.
option-two-player-variant = Variante à deux
    .help = Entrer dans Tokyo et y rester rapportent 1 énergie au lieu de points de victoire.
option-tile-sides = Tuiles Méchanceté
    .help = La face visible des tuiles : toutes orange, toutes vertes, ou chacune au hasard.
    .orange = Orange
    .green = Verte
    .mixed = Au hasard
module-power-up = Power Up!
    .help = Choisis ton monstre, et obtiens trois cœurs pour gagner ses évolutions secrètes.
module-wickedness = Jauge de méchanceté
    .help = Trois 1 ou trois 2 font monter ta méchanceté, qui rapporte de puissantes tuiles.
module-costumes = Costumes
    .help = Commence avec un costume et son pouvoir, et arrache ceux des autres avec trois griffes.
module-cultists = Cultistes
    .help = Quatre faces identiques donnent un cultiste, à échanger contre une vie, une énergie ou un lancer.
module-tower = Tour de Tokyo
    .help = Dans Tokyo, quatre 1 font gravir un étage, et le sommet donne la victoire.
module-berserk = Berserk
    .help = Quatre griffes te donnent un dé furieux en plus, jusqu’à ton prochain soin.
part-dice = Dés
part-tokyo = Tokyo
part-cards = Cartes

## Noms

monster-emberjaw = Emberjaw
monster-squidlock = Squidlock
monster-toadstomp = Toadstomp
monster-mothilda = Mothilda
monster-clank = Clank
monster-snowball = Snowball
monster-unchosen = Un monstre
place-outside = Banlieue
    .the = la banlieue
place-city = Centre de Tokyo
    .the = le centre de Tokyo
place-bay = Baie de Tokyo
    .the = la baie de Tokyo
face-1 = 1
    .any = un 1
    .die = <die-1>[1]</die-1>
face-2 = 2
    .any = un 2
    .die = <die-2>[2]</die-2>
face-3 = 3
    .any = un 3
    .die = <die-3>[3]</die-3>
face-energy = énergie
    .any = une énergie
    .die = <die-energy>[énergie]</die-energy>
face-claw = griffe
    .any = une griffe
    .die = <die-claw>[griffe]</die-claw>
face-heart = cœur
    .any = un cœur
    .die = <die-heart>[cœur]</die-heart>
origin-poison = poison
origin-skull = dé berserk
origin-claws = attaque menée par { $seat }
origin-card = { $card }, carte jouée par { $seat }
absent-card = une carte absente de cette partie
wild-die = le dé berserk
wild-claws = { $count ->
    [one] { $count } griffe
   *[other] { $count } griffes
}
wild-energy = { n-energy }
wild-skulls = { $count ->
    [one] { $count } crâne
   *[other] { $count } crânes
}
wild-blank = une face vide
lasts-now = Une fois
    .help = Elle agit, puis est défaussée.
lasts-turn = Ce tour
    .help = Elle dure jusqu’à la fin de ce tour.
lasts-round = Une manche
    .help = Elle dure jusqu’à ton prochain tour.
lasts-game = Permanente
    .help = Elle reste en jeu.

# « énergie », « vie » et « dégât » s’accordent : un message par nom d’argument.
n-energy = { $count ->
    [one] { $count } énergie
   *[other] { $count } énergies
}
n-life = { $count ->
    [one] { $count } vie
   *[other] { $count } vies
}
of-energy = { $energy ->
    [one] { $energy } énergie
   *[other] { $energy } énergies
}
of-price = { $price ->
    [one] { $price } énergie
   *[other] { $price } énergies
}
of-life = { $life ->
    [one] { $life } vie
   *[other] { $life } vies
}
of-hit = { $hit ->
    [one] { $hit } dégât
   *[other] { $hit } dégâts
}
changed-energy = { $change ->
    [one] { $change } énergie
   *[other] { $change } énergies
}
changed-life = { $change ->
    [one] { $change } vie
   *[other] { $change } vies
}
value-damage = { $value ->
    [one] { $value } dégât
   *[other] { $value } dégâts
}
detail-damage = { $amount ->
    [one] { $amount } dégât
   *[other] { $amount } dégâts
}
detail-life = { $amount ->
    [one] { $amount } vie
   *[other] { $amount } vies
}

## Événements

event-turn = { $extra ->
    [true] { $seat } joue un tour de plus.
   *[false] C’est à { $seat } de jouer.
}
event-roll = { $kept ->
    [none] { $seat } obtient { LIST($rolled, type: "space") }.
   *[other] { $seat } garde { LIST($kept, type: "space") } et obtient { LIST($rolled, type: "space") }.
}
event-no-dice = { $seat } n’a aucun dé à lancer.
event-extra-roll = { $count ->
    [one] { $seat } utilise { $card } pour un lancer de plus.
   *[other] { $seat } utilise { $card } pour { $count } lancers de plus.
}
event-use = { $seat } utilise { $card }.
event-claws = { $change ->
    [one] { $seat } ajoute { $change } griffe grâce à { $card }.
   *[other] { $seat } ajoute { $change } griffes grâce à { $card }.
}
event-counters = { $count ->
    [one] { $seat } a maintenant { $count } marqueur sur { $card }.
   *[other] { $seat } a maintenant { $count } marqueurs sur { $card }.
}
event-lose-life = { $seat } paie { changed-life } pour { $card }.
event-die = { $by_chance ->
    [true] { $seat } utilise { $card } : relance { $face } et obtient { $to }.
   *[false] { $seat } utilise { $card } : { $face } devient { $to }.
}
event-vp = { $cause ->
    [dice] { $seat } marque { $change } PV aux dés.
    [entering] { $seat } marque { $change } PV en entrant dans Tokyo.
    [holding] { $seat } marque { $change } PV pour avoir tenu Tokyo.
   *[card] { $seat } marque { $change } PV grâce à { $card }.
}
event-energy = { $cause ->
    [dice] { $seat } gagne { changed-energy } aux dés.
    [entering] { $seat } gagne { changed-energy } en entrant dans Tokyo.
    [holding] { $seat } gagne { changed-energy } pour avoir tenu Tokyo.
   *[card] { $seat } gagne { changed-energy } grâce à { $card }.
}
event-heal = { $cause ->
    [dice] { $seat } récupère { changed-life } aux dés.
   *[card] { $seat } récupère { changed-life } grâce à { $card }.
}
event-lose-vp = { $seat } perd { $change } PV ({ $card }).
event-lose-energy = { $seat } perd { changed-energy } ({ $card }).
event-smash-nobody = { $seat } donne des coups de griffes dans le vide.
event-hit = { $seat } perd { changed-life } ({ $origin }) : il lui en reste { $life }.
event-block = { $seat } évite un coup de { $damage } grâce à { $card }.
event-camouflage = { $seat } obtient { LIST($rolled, type: "space") } avec { $card } et réduit le coup de { $cancelled }.
event-tokens = { $seat } reçoit { $tokens } ({ $card }).
event-shed = { $seat } perd { $tokens } ({ $card }).
event-cure = { $seat } retire { $tokens }.
event-enter = { $seat } entre dans { FORM($place, of: "the") }.
event-stay = { $seat } reste dans { FORM($place, of: "the") }.
event-yield = { $seat } fuit { FORM($place, of: "the") }.
event-shift = { $seat } passe dans { FORM($place, of: "the") }.
event-shift-out = { $seat } doit quitter Tokyo.
event-bay-closes = { $count ->
    [3] Il reste moins de trois monstres : la baie de Tokyo ferme.
    [4] Il reste moins de quatre monstres : la baie de Tokyo ferme.
    [5] Il reste moins de cinq monstres : la baie de Tokyo ferme.
    [6] Il reste moins de six monstres : la baie de Tokyo ferme.
    [7] Il reste moins de sept monstres : la baie de Tokyo ferme.
   *[other] Il reste moins de { $count } monstres : la baie de Tokyo ferme.
}
event-reborn = { $seat } tombe, mais utilise { $card } et repart de zéro.
event-eliminated = { $seat } est hors de combat.
event-sweep = { $seat } renouvelle le marché.
event-reshuffle = La défausse est mélangée pour former une nouvelle pioche.
event-reveal = La carte { $card } est révélée.
event-peek = { $seat } voit { $card } sur la pioche.
event-buy = { $seat } achète { $card } pour { of-price }.
event-buy-top = { $seat } achète { $card } sur le dessus de la pioche pour { of-price }.
event-buy-held = { $seat } achète { $card } à { $seller } pour { of-price }.
event-sell = { $seat } vend { $card } pour { of-price }.
event-discard = { $seat } a épuisé sa carte { $card }.
event-mimic = { $seat } copie { $card } avec { $copier }.
event-blank = La carte { $card } a disparu : { $seat } ne copie plus rien avec { $copier }.
event-become = { $seat } incarne { $monster }.
event-evolve = { $discarded ->
    [none] { $seat } évolue.
   *[other] { $seat } évolue et défausse { $discarded }.
}
event-evolution = { $seat } garde { $card }.
event-play = { $seat } joue { $card }.
event-take = { $seat } prend { $card }.
event-turn-up = { $seat } révèle { $cards }.
event-trial = { $seat } obtient { LIST($rolled, type: "space") } pour { $card }.
event-target = { $source } prend { $seat } pour cible.
event-numbed = { $source } touche { $seat } avec { $card }.
event-numb = { $seat } désigne { $face } : cette face est sans effet pour { $target } ce tour-ci.
event-ice = { $seat } gèle { $face }.
event-win = { $seat } s’adjuge la partie avec { $card }.
event-wickedness = { $seat } gagne { $change } en méchanceté, et passe à { $total }.
event-cultists = { $count ->
    [one] { $seat } gagne un cultiste.
   *[other] { $seat } gagne { $count } cultistes.
}
    .spent = { $count ->
        [one] { $seat } se sépare d’un cultiste.
       *[other] { $seat } se sépare de { $count } cultistes.
    }
event-climb = { $source ->
    [none] { $seat } gravit un étage : { $card }.
   *[other] { $seat } prend un étage à { $source } : { $card }.
}
event-berserk = { $seat } devient berserk.
event-calm = { $seat } n’est plus berserk.
event-wild = { $seat } obtient { $side } au dé berserk.

## Fins

ending-nobody = Plus aucun monstre n’est debout : personne ne gagne.
ending-last-standing = { $seat } est le dernier monstre debout.
ending-card = { $seat } gagne avec { $card }.
ending-vp = { $seat } règne sur Tokyo avec { $vp } points de victoire.
ending-tie-active = Parmi les monstres à { $goal } ou plus, celui dont c’est le tour gagne.
ending-tie-most = Entre les monstres à { $goal } ou plus, les PV décident, puis l’ordre des places.
ending-moves = La partie s’arrête après { $count } coups : les PV, puis les vies, donnent la victoire à { $winners }.
ending-turns = { $count ->
    [one] La partie s’arrête après { $count } tour : les PV, puis les vies, donnent la victoire à { $winners }.
   *[other] La partie s’arrête après { $count } tours : les PV, puis les vies, donnent la victoire à { $winners }.
}
ending-idle = La partie s’arrête après { $count } tours sans décision : les PV, puis les vies, donnent la victoire à { $winners }.

## Décisions

ask-hit = Tu vas subir { of-hit } ({ $origin }).
ask-escape = Fuir Tokyo pour y échapper ?
ask-defend = Utiliser { LIST($cards, type: "or") } ?
ask-use = Utiliser { $card } ? { $text }
card-says = { $card } : { $text }
ask-save = Payer pour y survivre ?
ask-roll = { $count ->
    [one] Garde des dés et relance les autres, ou arrête-toi. Encore { $count } lancer.
   *[other] Garde des dés et relance les autres, ou arrête-toi. Encore { $count } lancers.
}
ask-only-roll = Il n’y a qu’un lancer par tour. Valide ces dés.
ask-out-of-rolls = Tu n’as plus de lancer. Utilise une carte, ou valide ces dés.
ask-move-mimic = Laisse ta carte { $card } telle quelle, ou paie pour en copier une autre.
ask-probe = Fais relancer un dé à { $seat }, ou passe.
ask-modify = Change un dé avec tes cartes, ou valide ces dés.
ask-order = Choisis ce qui agit d’abord : tes cœurs ou tes griffes.
ask-heart = Choisis à quoi sert un cœur (il en reste { $count }).
ask-yield = { $seat } t’attaque. Rester dans { FORM($place, of: "the") }, ou fuir ?
ask-buy = Tu as { of-energy } : achète des cartes, ou finis ton tour.
ask-opportunist = { $card } : achète une carte qui vient d’être révélée, ou passe.
ask-mimic-target = Choisis la carte à copier avec { $card }.
ask-sell = { $card } : vends des cartes, ou finis ton tour.
ask-freeze = { $card } : rejouer un tour avec un dé de moins ?
ask-monster = Choisis ton monstre. Chacun a ses propres évolutions.
ask-costume = Choisis ton costume.
ask-evolve = Tu évolues : garde une carte en secret et défausse le reste.
ask-tile = Ta méchanceté atteint { $level }. Prends une tuile.
ask-play = Tu peux jouer une évolution { $moment }.
ask-play-or-end = Joue une évolution, ou finis ton tour.
ask-use-or-end = Utilise un de tes pouvoirs, ou finis ton tour.
ask-use-on = Utiliser { $card } sur { $seat } ? { $effect }.
ask-use-for = { $price ->
    [0] Utiliser { $card } ? { $effect }.
   *[other] Utiliser { $card } pour { of-price } ? { $effect }.
}
ask-reroll-with = { $card } : fais relancer un dé à { $seat }, ou passe.
ask-last-call = { $seat } est sur le point de gagner.
ask-evolution = Jouer une évolution ?
ask-no-evolution = Tu n’as pas d’évolution à jouer maintenant. La question sert à le cacher à tes adversaires.
    .brief = Rien à jouer ; la question sert à le cacher.
ask-give = { $card } : donne 1 énergie ou 1 PV à { $seat }.
ask-numb = { $card } : désigne une face qui sera sans effet pour { $seat }.
ask-ice = { $card } : choisis un dé à geler jusqu’à ton prochain tour.
ask-take = { $card } : prends gratuitement une de ces cartes.
ask-bargain = { $card } : achète à ce prix, ou passe.

## Coups

move-roll = { $count ->
    [one] Lancer { $count } dé
   *[other] Lancer { $count } dés
}
move-keep = { $count ->
    [one] Garder { LIST($kept, type: "space") }, lancer { $count } dé
   *[other] Garder { LIST($kept, type: "space") }, lancer { $count } dés
}
move-reroll = Relancer { $face }
    .free = { $card } : c’est gratuit, et cela ne compte pas comme un lancer.
    .risk = S’il tombe sur un cœur, tu perds { $card }.
move-buy-roll = Acheter un lancer
    .detail = { $card } donne un lancer de plus.
move-spend-counter = Relancer pour un marqueur
move-for = { $move } pour { $price }
move-change = { $card } : changer { $face } en { $to }
move-leave-dice = Ne pas toucher aux dés
move-stop = Valider ces dés
move-hearts-first = Cœurs d’abord
    .detail = Utilise tes cœurs, puis attaque.
move-claws-first = Griffes d’abord
    .detail = Attaque, puis utilise tes cœurs là où tu seras.
move-cure-poison = Retirer un jeton Poison
    .detail = Tu en as { $count } ; chacun coûte 1 vie par tour.
move-cure-shrink = Retirer un jeton Réduction
    .detail = Tu en as { $count } ; chacun te coûte un dé.
move-ray = Soigner { $seat }
    .detail = { $seat } récupère 1 vie et te paie { $fee } en énergie.
move-waste-heart = Ne pas l’utiliser
    .detail = Tu n’as plus de vie à récupérer.
move-heal = Me soigner
move-stay = Rester dans { FORM($place, of: "the") }
    .detail = { $rivals ->
        [0] Gagne { $pay } si tu y es encore à ton tour ; personne d’autre ne peut t’attaquer d’ici là.
        [one] Gagne { $pay } si tu y es encore à ton tour ; { $rivals } adversaire peut t’attaquer d’ici là.
       *[other] Gagne { $pay } si tu y es encore à ton tour ; { $rivals } adversaires peuvent t’attaquer d’ici là.
    }
move-yield = Fuir { FORM($place, of: "the") }
    .detail = Pars avec { of-life } ; dehors, les cœurs te soignent.
move-use = Utiliser { $card }
    .detail = { $effect }.
move-take-hit = Encaisser le coup
move-buy = Acheter { $card }
move-sell = Vendre { $card }
    .detail = Défausse-la et gagne { of-energy }.
move-copy = Copier { $card }
move-sweep = Renouveler le marché
    .detail = Défausse les trois cartes et révèles-en de nouvelles.
move-freeze = Rejouer un tour
    .detail = { $count ->
        [one] Tu lances { $count } dé.
       *[other] Tu lances { $count } dés.
    }
move-leave-copy = Ne pas changer { $card }
    .detail = Elle copie { $card }.
    .blank = Elle ne copie rien.
move-pass = Passer
    .detail = { $seat } poursuit ses achats.
    .unused = Ne pas utiliser { $card }.
    .play = Ne rien jouer pour l’instant.
    .none = Ne rien prendre.
move-done = Fin du tour
    .detail = Tu gardes { of-energy }.
move-be = Incarner { $monster }
    .detail = Ses évolutions : { $cards }.
move-pick = Prendre { $card }
move-play = Jouer { $card }
move-steal = Voler { $card }
    .detail = L’énergie va à son porteur.
move-rent = Loue { LIST($cards, type: "or") } à moitié prix.
move-change-all = { $card } : changer chaque { $face } en { $to }
move-numb = Bloquer { $face }
move-ice = Geler { $face }
move-give-energy = Donner 1 énergie
    .detail = Tu gardes { n-energy }.
move-give-vp = Donner 1 PV
    .detail = Tu gardes { $count } PV.
move-roll-wild = Ne lancer que le dé berserk

## Conséquences d’un choix

outcome-dice = Les dés donnent { $gains }.
    .vp = +{ $count } PV
    .energy = +{ n-energy }
    .life = +{ n-life }
    .smash = une attaque de { $count }
outcome-nothing = Les dés ne donnent rien.
outcome-no-healing = Les cœurs ne soignent pas dans Tokyo.
outcome-full-life = Les vies sont déjà au maximum.
outcome-own-full-life = Tu as déjà toutes tes vies.
outcome-no-target = Les griffes n’ont personne à frapper.
outcome-vacancy = Personne n’occupe { FORM($place, of: "the") } : { $seat } va y entrer.
outcome-heal = Tu remontes à { of-life }.
outcome-shield = Tu restes à { of-life }, à l’abri jusqu’à la fin du tour.
outcome-survive = Tu survis avec { of-life }.
outcome-hit = Avec { of-hit }, tu passes de { of-life } à { $left }.
outcome-reborn = Un coup de { $hit } est mortel : tu repartirais sans PV ni cartes.
outcome-deadly = Un coup de { $hit } est mortel : tu as { of-life }.
outcome-escape = Grâce à { $card }, tu échappes au coup.
outcome-rival-enters = { $seat } entre dans Tokyo et gagne { $pay }.
outcome-undying = Un coup de { $hit } te laisse à 0 vie, mais debout.
outcome-start-over = Un coup de { $hit } est mortel : { $card } te ferait revenir.
outcome-evolves = Une évolution.
outcome-wickedness = +{ $count } en méchanceté.
outcome-cultists = { $count ->
    [one] Un cultiste.
   *[other] { $count } cultistes.
}
outcome-level = { $card }.
outcome-berserk = Berserk.
outcome-skulls = Le crâne coûte { n-life }.

## Noms des cartes

card-acid-attack = Attaque acide
card-alien-origin = Origine extra­terrestre
card-alpha-monster = Monstre alpha
card-apartment-building = Immeuble
card-armor-plating = Blindage
card-background-dweller = Tapi dans le décor
card-battery-monster = Monstre à piles
card-burrowing = Fouisseur
card-camouflage = Camou­flage
card-commuter-train = Train de banlieue
card-complete-destruction = Destruc­tion totale
card-corner-store = Épicerie du coin
card-death-from-above = La mort vient du ciel
card-detritivore = Détri­tivore
card-eater-of-the-dead = Charo­gnard
card-energize = Recharge
card-energy-drink = Boisson énergi­sante
card-energy-hoarder = Stockeur d’énergie
card-evacuation-orders = Ordre d’évacua­tion
card-even-bigger = Encore plus gros
card-extra-head = Tête en plus
card-fire-breathing = Cracheur de feu
card-flame-thrower = Lance-flammes
card-freeze-time = Temps figé
card-frenzy = Frénésie
card-friend-of-children = Ami des enfants
card-gas-refinery = Raffinerie
card-giant-brain = Cerveau géant
card-gourmet = Gourmet
card-heal = Soins
card-healing-ray = Rayon guérisseur
card-herbivore = Herbivore
card-herd-culler = Sélection naturelle
card-high-altitude-bombing = Tapis de bombes
card-it-has-a-child = Il a un petit !
card-jet-fighters = Avions de chasse
card-jets = Réacteurs
card-made-in-a-lab = Créé en labo
card-media-friendly = Star des médias
card-metamorph = Méta­morphe
card-mimic = Imitation
card-national-guard = Garde nationale
card-nova-breath = Souffle nova
card-nuclear-power-plant = Centrale nucléaire
card-opportunist = Oppor­tuniste
card-parasitic-tentacles = Tentacules parasites
card-plot-twist = Coup de théâtre
card-poison-quills = Piquants venimeux
card-poison-spit = Crachat toxique
card-psychic-probe = Sonde psychique
card-rapid-healing = Guérison rapide
card-regeneration = Régéné­ration
card-rooting-for-the-underdog = Soutien au plus faible
card-shrink-ray = Rayon réducteur
card-skyscraper = Gratte-ciel
card-smoke-cloud = Nuage de fumée
card-solar-powered = Énergie solaire
card-spiked-tail = Queue à pointes
card-stretchy = Élastique
card-tank = Char d’assaut
card-urbavore = Urbivore
card-vast-storm = Grande tempête
card-were-only-making-it-stronger = Ça le rend plus fort !
card-wings = Ailes
card-adapting-technology = Techno­logie adaptative
card-alien-scourge = Fléau de l’espace
card-alpha-male = Mâle alpha
card-anger-batteries = Batteries de colère
card-antimatter-beam = Rayon d’anti­matière
card-astronaut = Astro­naute
card-barbs = Barbelés
card-black-diamond = Diamant noir
card-blizzard = Blizzard
card-breath-of-doom = Souffle funeste
card-cat-nip = Herbe à chat
card-cheerleader = Pom-pom girl
card-chest-thumping = Torse bombé
card-claws-of-steel = Griffes d’acier
card-clown = Clown
card-cold-wave = Vague de froid
card-cultist = Cultiste
card-cyberbrain = Cyber­cerveau
card-deep-dive = Plongée profonde
card-defender-of-tokyo = Défenseur de Tokyo
card-defender-of-tokyo-tile = Défenseur de Tokyo
card-destructive-analysis = Analyse destruc­trice
card-detachable-tail = Queue détachable
card-devil = Diable
card-devious = Sournois
card-electro-scratch = Électro­griffe
card-encased-in-ice = Pris dans la glace
card-eternal = Éternel
card-evil-lair = Antre du mal
card-exotic-arms = Armes exotiques
card-feline-motor = Moteur félin
card-final-push = Dernier effort
card-final-roar = Ultime rugisse­ment
card-fluxling = Être de flux
card-freeze-ray = Rayon glaçant
card-full-regeneration = Régéné­ration totale
card-funny-looking-but-dangerous = Rigolo mais dangereux
card-gamma-breath = Souffle gamma
card-ghost = Fantôme
card-giant-banana = Banane géante
card-have-it-all = Tout pour moi !
card-heat-vision = Regard brûlant
card-i-am-the-king = C’est moi le roi !
card-icy-reflection = Reflet de glace
card-jungle-frenzy = Fièvre de la jungle
card-lightning-armor = Armure de foudre
card-mecha-blast = Méca-décharge
card-mega-purr = Méga-ronron
card-meow-missile = Missile miaou
card-miraculous-catch = Pêche miracu­leuse
card-monkey-rush = Ruée du singe
card-mothership-support = Appui du vaisseau mère
card-mouse-hunter = Chasseur de souris
card-nine-lives = Neuf vies
card-pirate = Pirate
card-play-with-your-food = Joue avec ta proie
card-poison-spit-tile = Crachat toxique
card-precision-field-support = Appui de précision
card-primal-bellow = Cri primal
card-princess = Princesse
card-programmed-to-destroy = Conçu pour détruire
card-radioactive-waste = Déchets radio­actifs
card-robot = Robot
card-saurian-adaptability = Adaptation saurienne
card-simian-scamper = Esquive du singe
card-skulking = Rôdeur
card-skybeam = Rayon céleste
card-sonic-boomer = Bang sonique
card-starburst = Éclat d’étoile
card-statue-of-liberty = Statue de la Liberté
card-superior-alien-technology = Super­techno alien
card-tail-sweep = Coup de queue
card-target-acquired = Cible verrouillée
card-tireless = Infati­gable
card-tower-base = Pied de la tour
card-tower-deck = Terrasse de la tour
card-tower-spire = Flèche de la tour
card-tune-up = Révision
card-twas-beauty-killed-the-beast = La Belle a tué la Bête
card-underdog = Outsider
card-vampire = Vampire
card-widespread-panic = Panique générale
card-witch = Sorcière
card-zombie = Zombie

## Capacités

when-bought = à l’achat
when-turn-start = au début de ton tour
when-rival-turn-start = au début d’un tour adverse
when-rolling = pendant tes lancers
when-out-of-rolls = à court de lancers
when-rival-rolled = après les lancers d’un adversaire
when-rolled = avant de résoudre tes dés
when-final-dice = après tes lancers
when-heal = quand tu te soignes
when-smash = quand tu attaques
when-hit = face à un coup
when-deadly-hit = pour survivre à un coup
when-wound = quand tes griffes blessent un adversaire
when-hurt = quand un coup te blesse
when-fall = à 0 vie
when-rival-fall = quand un adversaire tombe à 0 vie
when-stay = quand tu restes dans Tokyo
when-yield = quand tu fuis
when-enter = quand tu entres dans Tokyo
when-rival-enter = quand un adversaire entre dans Tokyo
when-replaced = quand tu fuis et qu’un adversaire entre
when-buying = pendant tes achats
when-buy = quand tu achètes une autre carte
when-rival-buy = quand un adversaire achète une carte
when-sweep = quand tu renouvelles le marché
when-turn-end = à la fin de ton tour
when-rival-turn-end = à la fin d’un tour adverse
when-after-turn = après ton tour
when-any-time = à tout moment
when-aim = avant de griffer un adversaire dans Tokyo
when-wound-tokyo = quand tes griffes blessent un adversaire dans Tokyo
when-harm = quand tu blesses un adversaire
when-harm-tokyo = quand tu blesses un adversaire dans Tokyo
when-leave = quand tu quittes Tokyo
when-vacancy = avant qu’un adversaire entre dans Tokyo
when-any-turn-end = à la fin de n’importe quel tour
when-gained = quand tu obtiens ceci
if-in-tokyo = { $value ->
    [true] tu es dans Tokyo
   *[false] tu es hors de Tokyo
}
    .si = si { if-in-tokyo }
if-own-turn = { $value ->
    [true] c’est ton tour
   *[false] c’est un tour adverse
}
    .si = si { if-own-turn }
if-fewest = { $value_id ->
    [vp] tu as moins de PV que tous les autres
    [cards] tu as moins de cartes que tous les autres
   *[other] tu as moins { FORM($value, of: "de") } que tous les autres
}
    .si = si { if-fewest }
if-most = tu as plus { FORM($value, of: "de") } que tous les autres
    .si = si { if-most }
if-vp-at-least = tu as au moins { $value } PV
    .si = si { if-vp-at-least }
if-vp-at-most = { $value ->
    [0] tu n’as aucun PV
   *[other] tu as au plus { $value } PV
}
    .si = si { if-vp-at-most }
if-energy-at-least = tu as au moins { amount-energy }
    .si = si { if-energy-at-least }
if-energy-at-most = { $value ->
    [0] tu n’as pas d’énergie
   *[other] tu as au plus { amount-energy }
}
    .si = si { if-energy-at-most }
if-life-at-least = tu as au moins { amount-life }
    .si = si { if-life-at-least }
if-life-at-most = tu as au plus { amount-life }
    .si = si { if-life-at-most }
if-harmless = { $value ->
    [true] tu n’as blessé personne
   *[false] tu as blessé quelqu’un
}
    .si = si { if-harmless }
if-shows = tes dés montrent { $value }
    .si = si { if-shows }
if-lacks = tes dés ne montrent aucune face { $value }
    .si = si { if-lacks }
if-triple = { $value_id ->
    [energy] tu as trois faces énergie
   *[other] tu as trois { FORM($value, of: "many") }
}
    .si = si { if-triple }
if-alike = tu as { $value } faces identiques
    .si = si { if-alike }
if-claws-at-least = { $value ->
    [one] tu as au moins { $value } griffe
   *[other] tu as au moins { $value } griffes
}
    .si = si { if-claws-at-least }
if-hit-of = le coup fait exactement { value-damage }
    .si = si { if-hit-of }
if-hit-at-least = le coup fait au moins { value-damage }
    .si = si { if-hit-at-least }
if-hit-at-most = le coup fait au plus { value-damage }
    .si = si { if-hit-at-most }
if-smashed = { $value ->
    [true] le coup vient de griffes
   *[false] le coup ne vient pas de griffes
}
    .si = si { if-smashed }
if-keep-card = { $value ->
    [true] c’est une carte Pouvoir
   *[false] c’est une carte Action
}
    .si = si { if-keep-card }
if-showed = tes dés ont montré { $value }
    .si = si { if-showed }
if-threatened = { $value ->
    [true] ses griffes peuvent t’atteindre
   *[false] ses griffes ne peuvent pas t’atteindre
}
    .si = si { if-threatened }
if-was-hurt = { $value ->
    [true] tu as perdu une vie ce tour-ci
   *[false] tu n’as perdu aucune vie ce tour-ci
}
    .si = si { if-was-hurt }
if-harmed-rival = { $value ->
    [true] tu as blessé un adversaire ce tour-ci
   *[false] tu n’as blessé aucun adversaire ce tour-ci
}
    .si = si { if-harmed-rival }
if-wounded-tokyo = { $value ->
    [true] tes griffes ont blessé un adversaire dans Tokyo
   *[false] tes griffes n’ont blessé personne dans Tokyo
}
    .si = si { if-wounded-tokyo }
if-vacated = { $value ->
    [true] un monstre a quitté Tokyo ce tour-ci
   *[false] personne n’a quitté Tokyo ce tour-ci
}
    .si = si { if-vacated }
amount-vp = { $value } PV
amount-energy = { $value ->
    [one] { $value } énergie
   *[other] { $value } énergies
}
amount-life = { $value ->
    [one] { $value } vie
   *[other] { $value } vies
}
amount-poison = { $value ->
    [one] { $value } jeton Poison
   *[other] { $value } jetons Poison
}
amount-shrink = { $value ->
    [one] { $value } jeton Réduction
   *[other] { $value } jetons Réduction
}
amount-rolls = { $value ->
    [one] { $value } lancer
   *[other] { $value } lancers
}
amount-claws = { $value ->
    [one] { $value } griffe
   *[other] { $value } griffes
}
amount-counters = { $value ->
    [one] { $value } marqueur
   *[other] { $value } marqueurs
}
amount-this-card = cette carte
amount-cultists = { $value ->
    [one] { $value } cultiste
   *[other] { $value } cultistes
}
gain-vp = { $who ->
    [owner] marque { $amount }
   *[other] { $whom } marque { $amount }
}
gain-life = { $who ->
    [owner] récupère { amount-life }
   *[other] { $whom } récupère { amount-life }
}
gain-poison = { $who ->
    [owner] prends { $amount }
   *[other] { $whom } prend { $amount }
}
gain-shrink = { $who ->
    [owner] prends { $amount }
   *[other] { $whom } prend { $amount }
}
gain-claws = { $who ->
    [owner] ajoute { $amount }
   *[other] { $whom } ajoute { $amount }
}
gain-counters = { $who ->
    [owner] pose { $amount } ici
   *[other] tu poses { $amount } ici
}
lose-life = { $who ->
    [owner] subis { value-damage }
   *[other] { $whom } subit { value-damage }
}
lose-counters = { $who ->
    [owner] retire { $amount } d’ici
   *[other] tu retires { $amount } d’ici
}
lose-this-card = { $who ->
    [owner] défausse cette carte
   *[other] tu défausses cette carte
}
more-or-fewer = { $sign ->
    [more] de plus
   *[fewer] de moins
}
size-dice = { $size ->
    [one] { $size } dé
   *[other] { $size } dés
}
size-rolls = { $size ->
    [one] { $size } lancer
   *[other] { $size } lancers
}
size-claws = { $size ->
    [one] { $size } griffe
   *[other] { $size } griffes
}
change-dice = { $who ->
    [owner] lance
   *[other] { $whom } lance
} { size-dice } { more-or-fewer }
change-rolls = { $who ->
    [owner] tu as
   *[other] { $whom } a
} { size-rolls } { more-or-fewer } à chaque tour
change-claws = { $who ->
    [owner] { $sign ->
        [more] ajoute { size-claws } à tes dés
       *[fewer] retire { size-claws } de tes dés
    }
   *[other] { $sign ->
        [more] { $whom } ajoute { size-claws } à ses dés
       *[fewer] { $whom } retire { size-claws } de ses dés
    }
}
change-discount = { $who ->
    [owner] tu paies
   *[other] { $whom } paie
} les cartes { $size ->
    [one] { $size } énergie
   *[other] { $size } énergies
} { $sign ->
    [more] de moins
   *[fewer] de plus
}
change-energy-gain = { $who ->
    [owner] chaque gain d’énergie t’en donne { $value } de plus
   *[other] { $whom } gagne { amount-energy } de plus à chaque gain d’énergie
}
change-healing = { $who ->
    [owner] chaque soin te rend { amount-life } de plus
   *[other] { $whom } récupère { amount-life } de plus à chaque soin
}
change-life-limit = ton maximum de vies augmente de { $value }
change-heart-fee = { $who ->
    [owner] tes cœurs peuvent soigner tes adversaires, qui te paient { amount-energy } par cœur
   *[other] { $whom } peut soigner les autres avec ses cœurs, pour { amount-energy } par cœur
}
change-counters = { $value ->
    [one] cette carte porte { $value } marqueur
   *[other] cette carte porte { $value } marqueurs
}
change-reach-all = { $who ->
    [owner] tes griffes touchent tous tes adversaires, où qu’ils soient
   *[other] { $whom } attaque tous les autres monstres, où qu’ils soient
}
change-escape = { $who ->
    [owner] une attaque ne te fait aucun dégât si tu fuis Tokyo
   *[other] { $whom } évite les dégâts d’une attaque en fuyant Tokyo
}
change-buy-top = { $who ->
    [owner] pendant tes achats, tu vois la carte du dessus de la pioche et peux l’acheter
   *[other] { $whom } voit la carte du dessus de la pioche pendant ses achats et peut l’acheter
}
change-buy-fresh = { $who ->
    [owner] tu peux acheter une carte dès qu’elle est révélée, hors de ton tour
   *[other] { $whom } peut acheter une carte dès qu’elle est révélée, hors de son tour
}
change-buy-held = { $who ->
    [owner] tu peux acheter les cartes de tes adversaires en leur payant le prix
   *[other] { $whom } peut acheter les cartes des autres monstres en leur payant le prix
}
change-sell-cards = { $who ->
    [owner] à la fin de ton tour, tu peux revendre tes cartes à leur prix
   *[other] { $whom } peut revendre ses cartes à leur prix à la fin de son tour
}
change-kept = garde cette carte
change-goal = { $who ->
    [owner] il te faut
   *[other] { $whom } a besoin de
} { $size } PV { more-or-fewer } pour gagner
change-single-roll = { $who ->
    [owner] tu n’as qu’un lancer
   *[other] { $whom } n’a qu’un lancer
}
change-double-dice = { $who ->
    [owner] tout ce que donnent tes dés est doublé
   *[other] { $whom } double l’effet de ses dés
}
change-double-claws = { $who ->
    [owner] tes griffes comptent double
   *[other] { $whom } double ses griffes
}
change-energy-dice = { $who ->
    [owner] chaque face énergie en donne { $value } de plus
   *[other] { $whom } gagne { amount-energy } de plus par face énergie
}
change-heart-dice = { $who ->
    [owner] chaque cœur te rend { amount-life } de plus
   *[other] { $whom } récupère { amount-life } de plus par cœur
}
change-pinned = { $who ->
    [owner] tu ne peux pas fuir
   *[other] { $whom } a interdiction de fuir
}
change-undying = tu continues de jouer à 0 vie tant que tu as cette carte
change-any-damage = { $who ->
    [owner] chaque adversaire que tu blesses perd { amount-life } de plus
   *[other] { $whom } inflige { value-damage } de plus à chaque blessure
}
change-smash-damage = { $who ->
    [owner] chaque adversaire blessé par tes griffes perd { amount-life } de plus
   *[other] { $whom } inflige { value-damage } de plus quand ses griffes blessent
}
change-heavy-damage = { $who ->
    [owner] tes coups d’au moins 3 dégâts en font { $value } de plus
   *[other] { $whom } inflige { value-damage } de plus à chaque coup d’au moins 3
}
change-target-damage = { $who ->
    [owner] tes coups sur la cible font { value-damage } de plus
   *[other] { $whom } inflige { value-damage } de plus à chaque coup sur la cible
}
do-reroll-die = relance { $face_id ->
    [none] un dé
   *[other] { FORM($face, of: "any") }
}{ $discard-on_id ->
    [none] { "" }
   *[other] , mais défausse cette carte si tu obtiens { FORM($discard-on, of: "any") }
}
do-turn-die = change { $face_id ->
    [none] un dé
   *[other] { FORM($face, of: "any") }
} en { $to_id ->
    [none] la face de ton choix
   *[other] { $to }
}{ $or-to_id ->
    [none] { "" }
   *[other] { " " }ou en { $or-to }
}
do-block = { $amount ->
    [none] ignore-le
   *[other] annule { detail-damage }
}
do-roll-to-block = lance un dé par dégât, et annules-en un par { $face }
do-shield = { $who ->
    [owner] ignore tous les coups jusqu’à la fin du tour
   *[other] { $whom } ignore tous les coups jusqu’à la fin du tour
}
do-revive = { $amount ->
    [none] repars avec toutes tes vies, sans PV ni cartes
   *[other] repars avec { detail-life }, sans PV ni cartes
}
do-seize-tokyo = prends le centre de Tokyo et chasse tous les autres de Tokyo
do-enter-tokyo = entre dans Tokyo s’il y a de la place
do-leave-tokyo = { $who ->
    [owner] quitte Tokyo
   *[other] { $whom } quitte Tokyo
}
do-extra-turn = { $who ->
    [owner] rejoue un tour après celui-ci
   *[other] { $whom } joue un tour de plus après celui-ci
}
do-shorter-turn = rejoue un tour avec un dé de moins
do-sweep-market = renouvelle le marché
do-draw-energy = { $amount ->
    [none] convertis des marqueurs de cette carte en énergie
    [one] convertis { $amount } marqueur de cette carte en énergie
   *[other] convertis { $amount } marqueurs de cette carte en énergie
}
do-copy-card = copie une carte détenue par un monstre
do-turn-dice = change tous les dés d’une même face en une autre
do-absorb = annule 1 dégât, autant de fois que tu veux
do-flee = fuis et ignore tous les coups jusqu’à la fin du tour
do-spare = inflige-lui { detail-damage } de moins
do-roll-to-hit = lance un dé par dégât : { $whom } subit 1 dégât par { $face }
do-target = { $whom } devient la cible
do-numb = tu désignes une face dont { $whom } ne tirera rien à son prochain tour
do-force-yield = { $who ->
    [owner] abandonne Tokyo
   *[other] { $whom } doit abandonner Tokyo
}
do-take-place = entre dans Tokyo à la place de cet adversaire
do-wager = parie sur trois { FORM($face, of: "many") } : reprends ta mise et inflige { detail-damage } de plus, ou subis-en { $amount } en cas d’échec
do-end-turn = finis ton tour
do-forfeit = { $who ->
    [owner] retombe à 0 PV
   *[other] { $whom } retombe à 0 PV
}
do-start-over = repars avec { detail-life } et { $amount } PV, sans cartes, évolutions ni énergie
do-win = gagne la partie
do-play = tu peux jouer cette carte
do-copy-evolution = copie une évolution permanente en jeu
do-find-card = prends la première carte Pouvoir de la pioche coûtant { $amount } ou moins
do-pick-card = révèle { $amount ->
    [one] { $amount } carte de la pioche et prends-la
   *[other] { $amount } cartes de la pioche et prends-en une
}
do-rent-card = loue à moitié prix jusqu’à { $amount ->
    [one] { $amount } carte
   *[other] { $amount } cartes
} Pouvoir ; à chaque tour, un dé qui tombe sur une griffe en fait perdre une
do-salvage = révèle une carte de la défausse au hasard et achète-la pour { $amount } de moins
do-tribute = { $whom } te donne 1 énergie ou 1 PV
do-freeze-die = gèle un dé, que tous devront utiliser jusqu’à ton prochain tour
who-rivals = chaque adversaire
who-everyone = chaque monstre
who-neighbours = chaque voisin
who-rivals-in-tokyo = chaque adversaire dans Tokyo
who-rivals-outside = chaque adversaire hors de Tokyo
who-rivals-ahead = chaque adversaire ayant plus de PV
who-attacker = l’attaquant
who-that-rival = cet adversaire
who-that-rival-ahead = cet adversaire (s’il a plus de PV)
per-energy = { $every ->
    [1] par énergie que tu as
   *[other] par lot de { $every } énergies que tu as
}
per-hoards = { $every ->
    [1] par réserve d’énergie
   *[other] par lot de { $every } réserves d’énergie
}
per-their-energy = { $every ->
    [1] par énergie qu’il a
   *[other] par lot de { $every } énergies qu’il a
}
per-vp = { $every ->
    [1] par PV que tu as
   *[other] par tranche de { $every } PV que tu as
}
per-missing-life = { $every ->
    [1] par vie qui te manque
   *[other] par tranche de { $every } vies qui te manquent
}
per-cards = { $every ->
    [1] par carte que tu as
   *[other] par lot de { $every } cartes que tu as
}
per-counters = { $every ->
    [1] par marqueur sur cette carte
   *[other] par lot de { $every } marqueurs sur cette carte
}
per-rivals = { $every ->
    [1] par adversaire
   *[other] par groupe de { $every } adversaires
}
per-dice = { $every ->
    [1] par dé montrant
   *[other] par lot de { $every } dés montrant
} { FORM($face, of: "any") }
per-damage = { $every ->
    [1] par dégât du coup
   *[other] par tranche de { $every } dégâts du coup
}
per-life-lost = { $every ->
    [1] par vie que tu as perdue ce tour-ci
   *[other] par tranche de { $every } vies que tu as perdues ce tour-ci
}
per-sets = { $every ->
    [1] par face obtenue { $amount } fois
   *[other] par lot de { $every } faces obtenues { $amount } fois
}
word-1 = 1
    .any = un 1
word-2 = 2
    .any = un 2
word-3 = 3
    .any = un 3
word-energy = énergie
    .any = une énergie
    .many = énergies
    .de = d’énergie
word-claw = griffe
    .any = une griffe
    .many = griffes
word-heart = cœur
    .any = un cœur
    .many = cœurs
word-vp = PV
    .de = de PV
word-life = vies
    .de = de vies
word-cards = cartes
    .de = de cartes

## Conseils

horizon = { $turns ->
    [0] à ton prochain tour
    [one] dans { $turns } tour
   *[other] dans { $turns } tours
}
measure-won = { horizon }, tu as gagné
measure-knocked-out = { horizon }, tu es hors de combat
measure-outscored = { horizon }, un adversaire a gagné aux points
measure-rival-knocked-out = { horizon }, un adversaire est hors de combat
measure-vp = { horizon }, tu as { $amount } PV
measure-life = { horizon }, tes vies sont à { $amount }
measure-weakest-life = { horizon }, les vies du plus faible adversaire sont à { $amount }
measure-rival-life = { horizon }, les vies de ton adversaire sont à { $amount }
measure-leader-vp = { horizon }, l’adversaire en tête a { $amount } PV
measure-rival-vp = { horizon }, ton adversaire a { $amount } PV
measure-energy = { horizon }, ta réserve d’énergie est de { $amount }
measure-cards = { horizon }, ton nombre de cartes est de { $amount }

## Refus

refuse-needs-card = Il faut pour cela { $card }.
refuse-no-roll = Il ne reste aucun lancer.
refuse-other-dice = Les dés montrent { LIST($dice, type: "space") }.
refuse-keep-all = Pour garder tous les dés, valide-les.
refuse-not-for-sale = La carte { $card } n’est pas à vendre.
refuse-sweep = Renouveler le marché coûte { of-energy }.
refuse-yield = Un monstre ne peut fuir que si une attaque vient de le blesser dans Tokyo.
refuse-buy-early = Les cartes s’achètent une fois les dés résolus.
refuse-not-fresh = Hors de ton tour, tu ne peux acheter qu’une carte qui vient d’être révélée.
refuse-too-dear = Il te manque { of-energy }.
refuse-head-start = Une avance de { $points } PV, c’est trop : { $goal } PV peuvent suffire pour gagner.
refuse-many-cards = { $path } peut compter { $most } exemplaires en tout.
refuse-few-discard-cards = { $path } demande { $least } cartes Action, sinon la pioche pourrait s’épuiser.
refuse-id-of-copy = { $path } est l’identifiant d’un exemplaire de la carte { $card }.
refuse-no-counters = { $path } utilise des marqueurs, mais la carte n’en a pas et n’en gagne pas.
refuse-copier-with-counters = { $path } ne peut pas à la fois copier une carte et avoir des marqueurs.
refuse-not-kept = { $path } demande une carte que l’on garde, mais tous ses effets ont lieu à l’achat.
refuse-needs-module = { $path } demande `{ $word }` : active le module { $module }.
refuse-not-in-play = { $path } ne peut ni avoir de marqueurs, ni copier une carte, ni défausser celle-ci, qui n’est jamais posée devant un monstre.
refuse-same-id = { $path } et { $other } ont le même identifiant.
refuse-play = { $path } ne peut avoir `play` que sur une évolution qui reste en jeu, et pas à `bought`.
refuse-no-way-to-play = { $path } se joue puis se défausse : chaque capacité demande donc un `when`, autre que `bought` ou `deadly-hit`, et `fall` seulement pour repartir de zéro.
refuse-common = { $path } appartient à tous les monstres, et ne peut donc avoir ni `bought` ni `limit`.
fault-needs-choice = demande `pay` ou `may` pour `{ $word }`
fault-apart = ne peut pas associer `{ $word }` à ce `{ $other }`
fault-needs-who = demande que `who` soit { $who } pour `{ $word }`, que seul le lanceur peut utiliser
fault-needs-rival = demande un `who` désignant des adversaires pour `{ $word }`
fault-hit-in-a-hit = ne peut pas porter de coup à `hit` : utilise `hurt`
fault-rescue = ne peut, à `deadly-hit`, que rendre des vies à son propriétaire, sans en coûter
fault-nought = ne fait rien avec `{ $word }` : donne-lui une valeur, ou enlève-le
fault-lasting-dice = demande un `when` pour regarder les dés, sauf pour ne modifier que les griffes de son propriétaire

## Plateau

seated-monster = { $monster } ({ $seat })
panel-city = Dans Tokyo
    .short = Centre
panel-bay = Baie de Tokyo
    .short = Baie
panel-out = { $monster } est K.-O.
panel-life = { of-life } sur { $most }
panel-vp = Points de victoire : { $vp } sur les { $goal } qui font gagner
panel-poison = Poison : { $count }
    .help = Chaque jeton coûte 1 vie en fin de tour. Hors de Tokyo, un cœur en retire un.
panel-shrink = Réduction : { $count }
    .help = Chaque jeton coûte un dé. Hors de Tokyo, un cœur en retire un.
panel-shield = À l’abri
panel-extra-turn = Va rejouer
panel-cards = Cartes : { $seat }
    .heading = { $monster } a ces cartes :
fate-eliminated = hors de combat
gear-hand = { $count ->
    [one] { $count } évolution en main
   *[other] { $count } évolutions en main
}
    .help = Une évolution reste secrète tant qu’elle n’est pas jouée.
gear-wickedness = Méchanceté : { $count }
    .help = Les tuiles se gagnent à { $levels }.
gear-berserk = Berserk
    .help = Ce monstre lance aussi le dé berserk, jusqu’à son prochain soin.
gear-target = La cible
    .help = Les coups d’un adversaire lui font plus de dégâts.
gear-numbed = Engourdi
    .help = Un adversaire désigne une face qui sera sans effet au prochain tour de ce monstre.
scene = Tokyo
scene-pay-vp = { $entry } PV en entrant, { $holding } PV par tour.
scene-pay-energy = { of-energy } en entrant, { $energy } par tour.
scene-rules = Tes griffes touchent tous ceux du dehors, mais ici les cœurs ne te soignent pas.
scene-bay-closed = Baie fermée
    .help = La baie n’est ouverte que s’il reste au moins { $count } monstres.
scene-standing = { $place ->
    [outside] { of-life }, hors de Tokyo
   *[other] { of-life }, dans Tokyo
}
scene-eliminated = K.-O.
scene-stays = Reste !
scene-yields = Fuit !
scene-copy = Copie { $card }
scene-calm = Se calme
gauge = Jauge de méchanceté
    .help = Voir les tuiles restantes.
gauge-level = À { $level } en méchanceté
gauge-empty = Il ne reste aucune tuile.
tower-help = Dans Tokyo, avec { $count } dés montrant un 1, prends l’étage le plus bas qui te manque, même à un adversaire.
price = { $energy }<sign/><unseen>en énergie</unseen>
priced = { $what } pour { of-energy }
market = Cartes en vente
market-fresh = Juste révélée
market-top = Sur la pioche
market-deck = { $count ->
    [one] { $count } carte dans la pioche
   *[other] { $count } cartes dans la pioche
}
market-seen = Tu as vu { $card } sur le dessus.
market-discards = Défausse : { LIST($cards, type: "comma") }.
market-no-discards = Défausse : vide.
market-sweep = Changer <price/>
    .why = Il faut { of-energy }, une fois tes dés résolus.
market-buy = <unseen>Acheter pour </unseen><price/>
market-offer = { $title }. { $text }
market-keep = Pouvoir
    .help = Tu gardes cette carte, et elle continue d’agir.
market-now = Action
    .help = Elle agit tout de suite.
held-copy = { $card } : { $copied }
    .text = Copie { $copied } : { $text }
held-counters = { $count ->
    [one] Il reste { $count } marqueur.
   *[other] Il reste { $count } marqueurs.
}
held-move = { $verb ->
    [buy] acheter { $card } { $counters }
    [sell] vendre { $card } { $counters }
   *[mimic] copier { $card } { $counters }
}
held-none = Aucune carte.
held-rented = Louée
market-costume = Costume
    .help = Tu le gardes, sauf si un adversaire te le vole.
chooser = Au choix
chooser-taken = Ce monstre est déjà pris.
hand = Tes évolutions et autres pouvoirs
hand-not-now = Impossible de la jouer maintenant.
hand-note = En main · { $lasts }
tray = Dés et choix
tray-rolls = { $count ->
    [one] Encore { $count } lancer
   *[other] Encore { $count } lancers
}
tray-die = Dé { $number } : { $face }
tray-kept = GARDÉ
tray-all-kept = Tous gardés
    .why = Tu gardes tous les dés.
meaning-number = Trois { $face } rapportent { $vp } PV, et chaque autre { $face } en ajoute { $further }.
meaning-energy = L’énergie sert à acheter des cartes.
meaning-claw = Une griffe touche ceux de Tokyo ou, depuis Tokyo, tous ceux du dehors.
meaning-heart = Un cœur rend 1 vie, sauf dans Tokyo.
preview = Résultat :<gains/>
    .vp = { $count } PV
    .energy = { n-energy }
    .life = { n-life }
    .damage = { $count ->
        [one] { $count } dégât
       *[other] { $count } dégâts
    }
preview-nothing = Résultat : rien.
tray-numb = Face { $face } sans effet
tray-ice = Face { $face } gelée : elle compte parmi les dés et ne peut pas changer.
tray-wild = Dé berserk : griffes { $claws }, énergie { $energy }, crânes { $skulls }. Un crâne te coûte 1 vie.

## Astuces

tip-start = Tu es un monstre géant. Pour gagner, atteins { $vp } points de victoire (PV, les étoiles) ou sois le dernier en vie.
tip-roll = Choisis les dés à garder et relance les autres, tant qu’il te reste des lancers. Trois chiffres identiques marquent, les griffes attaquent, les cœurs soignent et les éclairs donnent de l’énergie.
tip-event-enter = Si Tokyo est vide, il faut y entrer, et cela rapporte. Commence un tour là-bas et tu marques encore, mais les cœurs ne t’y soignent pas.
tip-event-hit = Les griffes du dehors touchent le monstre de Tokyo. Les siennes touchent tous ceux du dehors.
tip-yield = Reste pour les PV, ou fuis pour te soigner. Trois griffes en un tour, c’est courant : pars avant de tomber aussi bas.
tip-buy = Tu peux t’offrir les cartes qui brillent. L’énergie non dépensée reste pour plus tard.
tip-buy-sweep = Rien ne te tente, ou tout est trop cher ? Pour { of-energy }, « Changer » remplace ces cartes par de nouvelles. Sinon, finis ton tour et économise.
tip-event-tokens = À chaque tour, le poison coûte des vies et la réduction des dés. Hors de Tokyo, un cœur retire un jeton.
tip-heart = Tes cœurs ont maintenant plusieurs usages. Choisis pour chacun d’eux.
tip-order = Tes griffes peuvent changer l’effet de tes cœurs : à toi de choisir l’ordre.
tip-modify = Tes cartes peuvent changer un dé avant qu’il compte. Choisis un dé qui brille pour voir comment.
tip-probe = Choisis le dé dont ton adversaire a le plus besoin : il sera relancé.
tip-escape = Tu décides avant que le coup porte. Si tu fuis, tu y échappes.
tip-defend = Une de tes cartes peut amortir ce coup, ou l’arrêter.
tip-save = Ce coup t’achèverait, mais une de tes cartes peut te garder en vie.
tip-opportunist = Tu peux acheter la carte qui vient d’être révélée, même si ce n’est pas ton tour.
tip-mimic-target = Choisis une carte qui brille : la tienne agira comme elle.
tip-move-mimic = En payant, tu peux choisir une autre carte à copier.
tip-sell = Choisis une de tes cartes pour la revendre à son prix.
tip-use = Une de tes cartes te propose un choix. Tu peux toujours passer.
tip-freeze = Tes trois 1 te valent un autre tour, avec un dé de moins.
tip-monster = Chaque monstre a ses propres évolutions. Choisis-en un pour lire leurs noms.
tip-costume = Un costume est une carte que tu gardes. Un adversaire qui te blesse avec { $count } griffes peut te l’acheter.
tip-evolve = Une évolution est gratuite, et secrète tant que tu ne la joues pas. { $count } cœurs aux dés en donnent une autre, même dans Tokyo.
tip-hand = Tu peux jouer maintenant une évolution qui brille, ou la garder pour plus tard.
tip-play = On te consulte chaque fois que tu pourrais avoir une carte à jouer : passer ne révèle donc rien. Le menu permet d’espacer ces questions.
tip-tile = Une tuile agit tout de suite, et personne ne peut te la prendre.
tip-event-wickedness = Trois 1 ou trois 2 font monter la méchanceté. Assez haut sur la jauge, un monstre prend une tuile.
tip-event-cultists = Quatre faces identiques donnent un cultiste. Échange-le contre une vie, une énergie ou un lancer.
tip-event-climb = Chaque étage de la tour rapporte à son détenteur à chaque tour. Prends le sommet et tu gagnes.
tip-event-berserk = Un monstre berserk lance aussi un dé rouge, jusqu’à son prochain soin. Gare au crâne.

## Résumé

summary-goal = Atteins { $vp } points de victoire avant les autres, ou sois le dernier monstre debout.
summary-roll = { $count ->
    [one] Lance une fois
   *[other] Lance jusqu’à { $count } fois
}
    .text = Choisis les dés à garder et relance les autres.
summary-numbers = Trois chiffres identiques marquent
    .text = Trois 3 valent { $threes } points de victoire (PV), trois 2 en valent { $twos } et trois 1 en valent { $ones }. Chaque dé identique en plus ajoute { $further }.
summary-claws = Les griffes attaquent
    .text = Du dehors, tu frappes ceux de Tokyo. De Tokyo, tu frappes tous ceux du dehors.
summary-tokyo = Tokyo rapporte
    .text = Si la ville est vide, tu dois y entrer, et tu marques { $entry } PV. Commence un tour là-bas pour en marquer { $holding } de plus.
summary-hearts = Les cœurs soignent, sauf dans Tokyo
    .text = Quand des griffes te blessent dans Tokyo, tu peux fuir : ton attaquant doit alors y entrer.
summary-energy = L’énergie achète des cartes
    .text = Certaines agissent tout de suite, d’autres te restent. Pour { of-energy }, tu peux en révéler trois nouvelles.
summary-evolve = Les cœurs te font évoluer
    .text = Avec { $count } cœurs, garde en secret une évolution de ton monstre. Joue-la gratuitement, quand tu veux ou quand elle l’indique.
summary-wicked = Les petits chiffres rendent méchant
    .text = Trois 1, trois 2 ou trois 3 donnent { LIST($amounts, type: "or") } en méchanceté. Prends une tuile à { $levels }.
summary-costumes = Les costumes se volent
    .text = Avec { $count } griffes, tu peux acheter les costumes de ceux que tu blesses.
summary-berserk = Avec { $count } griffes, tu deviens berserk et lances aussi un dé rouge jusqu’à ton prochain soin.

## Éditeur

field-1 = 1
field-2 = 2
field-3 = 3
field-absorb = Annuler 1 dégât, à volonté
field-after-turn = Après ton tour
field-aim = Avant de griffer un adversaire dans Tokyo
field-alike = Dés identiques
field-amount = Quantité
field-any-damage = Bonus à chaque coup
field-any-time = À tout moment
field-any-turn-end = Fin de n’importe quel tour
field-attacker = L’attaquant
field-battery-draw = Énergie tirée d’une carte
field-bay-monsters = Monstres requis pour la baie
field-berserk = Berserk
field-block = Parer le coup
field-bought = Tu obtiens ceci
field-buy = Tu achètes une carte
field-buy-fresh = Acheter hors de ton tour
field-buy-held = Acheter les cartes adverses
field-buy-top = Acheter sur la pioche
field-buying = Pendant tes achats
field-cards = Cartes
field-choices = Cartes au choix
field-clank = Clank
field-claw = Griffe
field-claws = Griffes
field-claws-at-least = Griffes au moins
field-copies = Exemplaires
field-copy-card = Copier une carte
field-copy-evolution = Copier une évolution
field-cost = Coût
field-costumes = Costumes
field-count = Nombre
field-counters = Marqueurs
field-cultists = Cultistes
field-damage = Dégâts du coup
field-deadly-hit = Face à un coup mortel
field-dice = Dés
field-die-claws = Griffes par face
field-die-energy = Énergie par face
field-die-skulls = Crânes par face
field-discard-on = Défaussée sur
field-discount = Remise sur les cartes
field-double-claws = Griffes doublées
field-double-dice = Dés doublés
field-draw-energy = Convertir des marqueurs en énergie
field-dressing = Règles des costumes
field-duel-energy = Énergie à la place, en duel
field-emberjaw = Emberjaw
field-end-turn = Finir le tour
field-energy = Énergie
field-energy-at-least = Énergie au moins
field-energy-at-most = Énergie au plus
field-energy-dice = Bonus par face énergie
field-energy-gain = Bonus par gain d’énergie
field-enter = Tu entres dans Tokyo
field-enter-tokyo = Entrer dans Tokyo
field-enter-vp = PV en entrant
field-escape = Fuir évite l’attaque
field-everyone = Chaque monstre
field-evolutions = Évolutions
field-evolving = Évoluer
field-extra-turn = Tour en plus
field-face = Face
field-fall = Tu tombes
field-fewest = Moins que tous les autres
field-final-dice = Tes dés sont définitifs
field-find-card = Trouver un Pouvoir bon marché
field-flee = Fuir indemne
field-force-yield = Abandonner Tokyo
field-forfeit = Retomber à 0 PV
field-freeze-die = Geler un dé
field-further = PV par dé en plus
field-goal = Objectif
field-green = Verte
field-harm = Tu blesses un adversaire
field-harm-tokyo = Tu blesses un adversaire dans Tokyo
field-harmed-rival = Adversaire blessé ce tour-ci
field-harmless = N’a blessé personne
field-heal = Tu te soignes
field-healing = Bonus à chaque soin
field-heart = Cœur
field-heart-dice = Bonus par cœur
field-heart-fee = Soins payants aux adversaires
field-hearts = Cœurs
field-heavy-damage = Bonus aux coups d’au moins 3
field-hit = Face à un coup
field-hit-at-least = Coup d’au moins
field-hit-at-most = Coup d’au plus
field-hit-of = Coup d’exactement
field-hoard = Énergie par réserve
field-hoards = Réserves d’énergie
field-hold-vp = PV pour y commencer un tour
field-hurt = Un coup te blesse
field-in-tokyo = Dans Tokyo
field-keep-card = Une carte Pouvoir
field-kept = Reste à son acheteur
field-lacks = Dés sans
field-lasts = Durée
field-leave = Tu quittes Tokyo
field-leave-tokyo = Quitter Tokyo
field-level = Niveau
field-levels = Étages de la tour
field-life = Vies
field-life-at-least = Vies au moins
field-life-at-most = Vies au plus
field-life-limit = Maximum de vies
field-life-lost = Vies perdues ce tour-ci
field-market = Marché
field-missing-life = Vies manquantes
field-monster = Monstre
field-most = Le plus
field-mothilda = Mothilda
field-name = Nom
field-neighbours = Chaque voisin
field-now = Un instant
field-numb = Bloquer une face
field-ones = Nombre de 1 par étage
field-or-to = Ou en
field-orange = Orange
field-out-of-rolls = À court de lancers
field-own-turn = Ton tour
field-pick-card = Choisir une carte gratuite
field-pinned = Ne peut pas fuir
field-play = Jouer cette carte
field-poison = Jetons Poison
field-powers = Pouvoirs
field-reach-all = Les griffes touchent tous les adversaires
field-rent-card = Louer une carte
field-replaced = Un adversaire prend ta place
field-reroll-die = Relancer un dé
field-revive = Repartir de zéro
field-rival-buy = Un adversaire achète une carte
field-rival-enter = Un adversaire entre dans Tokyo
field-rival-fall = Un adversaire tombe
field-rival-rolled = Un adversaire a lancé
field-rival-turn-end = Fin d’un tour adverse
field-rival-turn-start = Début d’un tour adverse
field-rivals = Chaque adversaire
field-rivals-ahead = Chaque adversaire ayant plus de PV
field-rivals-in-tokyo = Chaque adversaire dans Tokyo
field-rivals-outside = Chaque adversaire dehors
field-roll-to-block = Lancer pour parer
field-roll-to-hit = Lancer pour riposter
field-rolled = Avant de résoudre tes dés
field-rolling = Pendant tes lancers
field-rolls = Lancers
field-salvage = Acheter dans la défausse
field-seize-tokyo = S’emparer de Tokyo
field-sell-cards = Vendre des cartes
field-sets = Séries d’une même face
field-shield = Aucune vie perdue ce tour-ci
field-shorter-turn = Tour en plus avec un dé de moins
field-showed = Les dés ont montré
field-shows = Les dés montrent
field-shrink = Jetons Réduction
field-side = Face
field-single-roll = Un seul lancer
field-slot = Numéro de tuile
field-smash = Tu attaques
field-smash-damage = Bonus à chaque blessure
field-smashed = Le coup vient de griffes
field-snowball = Snowball
field-spare = Réduire le coup
field-squidlock = Squidlock
field-start-over = Repartir avec des PV
field-stay = Tu restes dans Tokyo
field-sweep = Renouveler
field-sweep-market = Renouveler le marché
field-take-place = Entrer à sa place
field-target = En faire la cible
field-target-damage = Bonus sur la cible
field-that-rival = Cet adversaire
field-that-rival-ahead = Cet adversaire, s’il mène
field-their-energy = L’énergie de la cible
field-this-card = Cette carte
field-threatened = Ses griffes t’atteignent
field-tiles = Tuiles Méchanceté
field-to = Nouvelle face
field-toadstomp = Toadstomp
field-tokyo = Tokyo
field-tower = Tour de Tokyo
field-tribute = Lever un tribut
field-triple = Brelan de
field-triples = Points pour trois 1, 2 et 3
field-turn-dice = Changer tous les dés d’une face
field-turn-die = Changer un dé
field-turn-end = Fin de ton tour
field-turn-start = Début de ton tour
field-turns = Tours
field-undying = Continue à 0 vie
field-vacancy = Tokyo a de la place
field-vacated = Quelqu’un a quitté Tokyo
field-vp = PV
field-vp-at-least = PV au moins
field-vp-at-most = PV au plus
field-wager = Parier sur les dés
field-was-hurt = Vie perdue ce tour-ci
field-wickedness = Méchanceté
field-win = Gagner la partie
field-wound = Tes griffes blessent un adversaire
field-wound-tokyo = Tes griffes blessent un adversaire dans Tokyo
field-wounded-tokyo = A griffé un adversaire dans Tokyo
field-yield = Tu fuis

## Cartes imprimées

print-energy = Énergie
print-card =
    { $keep ->
        [true] Pouvoir
       *[false] Action
    }
print-evolution =
    { $keep ->
        [true] { $monster } : évolution permanente
       *[false] { $monster } : évolution temporaire
    }
print-tile = Méchanceté { $level }, face { $side }
print-costume = Costume
print-level = Tour de Tokyo
print-common = Pour tous les monstres

## Lecteur d’écran

spoken-dice = Dés lancés par { $seat }
spoken-rolled = Lancés : { $dice }
spoken-kept = Gardés : { $dice }
spoken-wild-kept = Le dé berserk est gardé.
spoken-hearts-left = Cœurs à utiliser : { $count }
spoken-outcome = En l’état : PV { $vp }, énergie { $energy }, vies { $life }, griffes { $claws }
spoken-hit = { $seat } subirait { of-hit }.
spoken-monsters = Monstres
    .seat = Joueur
    .place = Lieu
    .life = Vies
    .vp = Points de victoire
    .energy = Énergie
spoken-vp = { $vp } PV sur { $goal }
spoken-incoming = Va subir { of-hit }.
spoken-hearts = Cœurs reçus ce tour-ci : { $count }
spoken-offer = { $title }. { $text } { $obstacle }
spoken-turn = Tour { $number } : { $seat }
spoken-resolving = En cours : { $card }
spoken-bay-open = La baie de Tokyo est ouverte.
spoken-rolls = Relancer
spoken-cards = Cartes
spoken-cost = Coûte { of-energy }.
