## Noms. Dans une phrase, FORM(…, of: "the") ajoute l’article. On dit « chez » et « avec », qui ne se contractent pas.

advisor-jester = Bouffon
    .the = le Bouffon
advisor-squire = Écuyer
    .the = l’Écuyer
advisor-architect = Archi­tecte
    .the = l’Architecte
advisor-merchant = Mar­chand
    .the = le Marchand
advisor-sergeant = Sergent
    .the = le Sergent
advisor-alchemist = Alchi­miste
    .the = l’Alchimiste
advisor-astronomer = Astro­nome
    .the = l’Astronome
advisor-treasurer = Tréso­rier
    .the = le Trésorier
advisor-master-hunter = Grand Veneur
    .the = le Grand Veneur
advisor-general = Général
    .the = le Général
advisor-swordsmith = Armu­rier
    .the = l’Armurier
advisor-duchess = Duchesse
    .the = la Duchesse
advisor-champion = Cham­pion
    .the = le Champion
advisor-smuggler = Contre­bandier
    .the = le Contrebandier
advisor-inventor = Inven­teur
    .the = l’Inventeur
advisor-wizard = Mage
    .the = le Mage
advisor-queen = Reine
    .the = la Reine
advisor-king = Roi
    .the = le Roi
building-statue = Statue
    .the = la Statue
building-chapel = Chapelle
    .the = la Chapelle
building-church = Église
    .the = l’Église
building-cathedral = Cathé­drale
    .the = la Cathédrale
building-inn = Auberge
    .the = l’Auberge
building-market = Marché
    .the = le Marché
building-farms = Ferme
    .the = la Ferme
building-merchants-guild = Comptoir
    .the = le Comptoir
building-guard-tower = Tour de garde
    .the = la Tour de garde
building-blacksmith = Forge
    .the = la Forge
building-barracks = Caserne
    .the = la Caserne
building-wizards-guild = Tour des mages
    .the = la Tour des mages
building-palisade = Palissade
    .the = la Palissade
building-stable = Écurie
    .the = l’Écurie
building-stone-wall = Muraille
    .the = la Muraille
building-fortress = Forte­resse
    .the = la Forteresse
building-barricade = Barricade
    .the = la Barricade
building-crane = Grue
    .the = la Grue
building-town-hall = Hôtel de ville
    .the = l’Hôtel de ville
building-embassy = Ambas­sade
    .the = l’Ambassade
building-sawmill = Scierie
    .the = la Scierie
building-stonecutter = Marbrerie
    .the = la Marbrerie
building-goldsmith = Orfè­vrerie
    .the = l’Orfèvrerie
building-mint = Monnaie
    .the = la Monnaie
building-makeshift-wall = Mur de fortune
    .the = le Mur de fortune
building-muster-hall = Place d’armes
    .the = la Place d’armes
building-training-camp = Camp d’exercice
    .the = le Camp d’exercice
building-war-academy = École de guerre
    .the = l’École de guerre
building-joust = Joute
    .the = la Joute
building-circus = Cirque
    .the = le Cirque
building-fencing-school = École d’escrime
    .the = l’École d’escrime
building-arena = Arène
    .the = l’Arène
building-bridge = Pont
    .the = le Pont
building-altar = Autel
    .the = l’Autel
building-monastery = Monas­tère
    .the = le Monastère
building-minster = Basilique
    .the = la Basilique
building-brewery = Brasserie
    .the = la Brasserie
building-caravan = Caravane
    .the = la Caravane
building-vineyard = Vignoble
    .the = le Vignoble
building-port = Port
    .the = le Port
building-lookout-tower = Tour de guet
    .the = la Tour de guet
building-armoury = Armu­rerie
    .the = l’Armurerie
building-garrison = Garnison
    .the = la Garnison
building-alchemists-guild = Guilde d’alchimie
    .the = la Guilde d’alchimie
building-stockade = Enceinte
    .the = l’Enceinte
building-griffin-ranch = Enclos à griffons
    .the = l’Enclos à griffons
building-bastion = Bastion
    .the = le Bastion
building-manor = Manoir
    .the = le Manoir
building-hidden-refuge = Refuge secret
    .the = le Refuge secret
building-joinery = Menui­serie
    .the = la Menuiserie
building-exchange = Bourse
    .the = la Bourse
building-architects-guild = Loge des maçons
    .the = la Loge des maçons
building-fountain = Fontaine
    .the = la Fontaine
building-park = Parc
    .the = le Parc
building-school = École
    .the = l’École
building-university = Univer­sité
    .the = l’Université
governor-carpenter = Charpen­tier
    .the = le Charpentier
governor-damsel = Demoi­selle
    .the = la Demoiselle
governor-duke = Duc
    .the = le Duc
governor-fairy = Fée
    .the = la Fée
governor-heiress = Héritière
    .the = l’Héritière
governor-marshal = Maréchal
    .the = le Maréchal
governor-master-builder = Maître d’œuvre
    .the = le Maître d’œuvre
governor-mercenary = Merce­naire
    .the = le Mercenaire
governor-miner = Mineur
    .the = le Mineur
governor-minstrel = Ménestrel
    .the = le Ménestrel
governor-noble = Noble
    .the = le Noble
governor-paladin = Paladin
    .the = le Paladin
governor-philosopher = Philo­sophe
    .the = le Philosophe
governor-politician = Politicien
    .the = le Politicien
governor-preacher = Prédi­cateur
    .the = le Prédicateur
governor-priest = Prêtre
    .the = le Prêtre
governor-prince = Prince
    .the = le Prince
governor-princess = Princesse
    .the = la Princesse
governor-schemer = Intrigant
    .the = l’Intrigant
governor-sculptor = Sculpteur
    .the = le Sculpteur
governor-sorcerer = Sorcier
    .the = le Sorcier
governor-swindler = Escroc
    .the = l’Escroc
governor-tax-collector = Percep­teur
    .the = le Percepteur
governor-thief = Voleur
    .the = le Voleur
destiny-good-year = Année faste
    .the = la carte Année faste
destiny-war-chest = Trésor de guerre
    .the = la carte Trésor de guerre
destiny-call-to-arms = Appel aux armes
    .the = la carte Appel aux armes
destiny-diplomacy = Diplomatie
    .the = la carte Diplomatie
destiny-lasting-times = Rien ne change
    .the = la carte Rien ne change
destiny-royal-illness = Maladie du roi
    .the = la carte Maladie du roi
destiny-town-growth = Essor urbain
    .the = la carte Essor urbain
destiny-fog-of-war = Brouillard de guerre
    .the = la carte Brouillard de guerre
destiny-pincer-attack = Attaque en tenaille
    .the = la carte Attaque en tenaille
destiny-new-forest = Nouvelle forêt
    .the = la carte Nouvelle forêt
destiny-new-mine = Nouvelle mine
    .the = la carte Nouvelle mine
destiny-new-quarry = Nouvelle carrière
    .the = la carte Nouvelle carrière
destiny-higher-taxes = Hausse des impôts
    .the = la carte Hausse des impôts
destiny-flood = Inondation
    .the = la carte Inondation
destiny-royal-fleet = Flotte royale
    .the = la carte Flotte royale
destiny-military-parade = Défilé militaire
    .the = la carte Défilé militaire
destiny-heavy-snow = Neige épaisse
    .the = la carte Neige épaisse
destiny-sworn-enemies = Ennemis jurés
    .the = la carte Ennemis jurés
destiny-fierce-enemies = Ennemis féroces
    .the = la carte Ennemis féroces
destiny-great-horde = Grande horde
    .the = la carte Grande horde
destiny-haughty-court = Cour hautaine
    .the = la carte Cour hautaine
destiny-unruly-workers = Ouvriers indociles
    .the = la carte Ouvriers indociles
destiny-famine = Famine
    .the = la carte Famine
destiny-royal-cheer = Joie du roi
    .the = la carte Joie du roi
destiny-royal-gloom = Tristesse du roi
    .the = la carte Tristesse du roi
destiny-border-trade = Commerce frontalier
    .the = la carte Commerce frontalier
destiny-rising-stars = Étoiles montantes
    .the = la carte Étoiles montantes
destiny-secret-deals = Accords secrets
    .the = la carte Accords secrets
enemy-barbarians = Barbares
    .the = les Barbares
enemy-goblins = Gobelins
    .the = les Gobelins
enemy-orcs = Orques
    .the = les Orques
enemy-zombies = Zombies
    .the = les Zombies
enemy-demons = Démons
    .the = les Démons
enemy-dragons = Dragons
    .the = les Dragons
own-advisor = Conseiller { $number } ({ $governor })
    .the = le conseiller { $number } ({ $governor })
this-advisor = { FORM($advisor, of: "the") }
this-advisor-first = { CAPITAL(FORM($advisor, of: "the")) }
the-building = { FORM($building, of: "the") }
the-building-first = { CAPITAL(FORM($building, of: "the")) }
building-of = { $owner ->
    [none] { the-building }
   *[other] { the-building } (chez { $owner })
}
the-advisor = { this-advisor } ({ $number })
foe-of-strength = { $enemy } de force { $strength }

## Le jeu

price-unit = ressources
blurb = Influence les conseillers du roi avec tes dés, bâtis une province et défends-la chaque hiver.
option-market-limit = Marché
    .help = Il décale un seul groupe de dés par saison, ou chacun d’eux.
    .per-season = Par saison
    .per-group = Par groupe
option-token-limit = Jetons +2
    .help = Un jeton dans chaque groupe de dés, ou dans un seul groupe par saison.
    .per-season = Par saison
    .per-group = Par groupe
module-extra-rows = Deux rangées de plus
    .help = Huit bâtiments de plus : des ateliers qui échangent des ressources, et une école de guerre.
module-alternative-rows = Rangées alternatives
    .help = Chaque joueur peut remplacer jusqu’à deux rangées de sa province.
module-governors = Gouverneurs
    .help = Chaque joueur garde un gouverneur sur trois, avec un pouvoir pour toute la partie.
module-destiny = Cartes Destin
    .help = Chaque année, une carte change les règles pour tous.
module-soldier-tokens = Jetons Soldats
    .help = Au lieu du dé du roi, chacun joue en secret un de ses six jetons chaque hiver.
part-buildings = Bâtiments
part-advisors = Conseillers
part-kings-reward = Récompense du roi
part-embassy = Revenus
part-town-hall = Points achetés
part-battles = Batailles
part-cathedral = Bonus de fin
part-governor = Gouverneurs
part-destiny = Destin
part-soldier-token = Jeton Soldats
part-lost = Payés ou perdus
part-head-start = Avance

## Quantités

good-gold = or
good-wood = bois
good-stone = pierre
amount-gold = <gold>{ $value } or</gold>
    .brief = or
amount-wood = <wood>{ $value } bois</wood>
    .brief = bois
amount-stone = { $value ->
    [one] <stone>{ $value } pierre</stone>
   *[other] <stone>{ $value } pierres</stone>
}
    .brief = pierre
amount-goods = { $value ->
    [one] { $value } ressource
   *[other] { $value } ressources
}
amount-any = { amount-goods } au choix
    .brief = ressources
amount-good-or-token = une ressource ou un jeton
amount-this-card = cette carte
amount-tokens = { $value ->
    [one] { $value } jeton +2
   *[other] { $value } jetons +2
}
    .brief = +2
amount-soldiers = { $value ->
    [one] { $value } soldat
   *[other] { $value } soldats
}
    .brief = soldats
amount-buildings = { $value ->
    [one] { $value } bâtiment
   *[other] { $value } bâtiments
}
amount-vp = { $value } PV
    .brief = PV
amount-peek = un coup d’œil sur l’ennemi
nothing = rien
all-of = { $items }
either = { $first }, ou { $second }
white-die = { $face } blanc
dice-rolled = { LIST($dice, type: "comma") }
dice-added = { LIST($terms, type: "space") }

## Capacités

limit-turn = une fois par saison
limit-round = une fois par an
when-year-start = au début de chaque année
    .brief = par an
when-season-start = avant le lancer de chaque saison
    .brief = par saison
when-rolled = après ton lancer
    .brief = au lancer
when-dice-kept = une fois l’ordre du tour fixé
    .brief = au lancer
when-placed = quand tu places des dés
    .brief = par visite
when-rival-placed = quand un adversaire place des dés
    .brief = par visite adverse
when-rewarded = quand un conseiller te récompense
    .brief = des conseillers
when-completed = quand tu construis ceci
    .brief = une fois bâti
when-built = quand tu construis un autre bâtiment
    .brief = en bâtissant
when-rival-built = quand un adversaire construit
    .brief = si un autre bâtit
when-season-end = à la fin de chaque saison
    .brief = par saison
when-kings-reward = quand tu reçois la récompense du roi
    .brief = du roi
when-recruiting = avant le recrutement
    .brief = par an
when-winter-start = après le recrutement
    .brief = par hiver
when-battle-won = quand tu gagnes une bataille
    .brief = par victoire
when-battle-drawn = quand tu fais égalité dans une bataille
    .brief = par égalité
when-battle-lost = quand tu perds une bataille
    .brief = par défaite
when-hero = quand tu es le plus fort des vainqueurs
    .brief = au plus fort
when-destroyed = quand ceci est détruit
    .brief = si détruit
when-year-end = à la fin de chaque année
    .brief = par an
when-game-end = à la fin de la partie
    .brief = à la fin
when-game-start = au début de la partie
when-all-passed = quand tout le monde a passé
    .brief = par saison
when-points-bought = quand un bâtiment te vend des PV
    .brief = par achat de PV
when-defeat = quand tu vas perdre une bataille
    .brief = par défaite
when-reckoning = chaque année, après tous les autres décomptes
    .brief = par an
if-enemy = tu affrontes des { $value }
    .si = si { if-enemy }
if-strength-from = la force ennemie est d’au moins { $value }
    .si = si { if-strength-from }
if-strength-up-to = la force ennemie est d’au plus { $value }
    .si = si { if-strength-up-to }
if-advisor-from = le numéro du conseiller est d’au moins { $value }
    .si = si { if-advisor-from }
if-advisor-up-to = le numéro du conseiller est d’au plus { $value }
    .si = si { if-advisor-up-to }
if-column-from = le nouveau bâtiment est en colonne { $value } ou au-delà
    .si = si { if-column-from }
if-column-up-to = le nouveau bâtiment est en colonne { $value } ou avant
    .si = si { if-column-up-to }
if-late-column = le nouveau bâtiment est dans les dernières colonnes
    .si = si { if-late-column }
if-season = c’est { LIST(FORM($value, of: "the"), type: "or") }
    .si = si { if-season }
if-year = c’est l’an { LIST($value, type: "or") }
    .si = si { if-year }
if-dice-from = tes dés font au moins { $value }
    .si = si { if-dice-from }
if-dice-up-to = tes dés font au plus { $value }
    .si = si { if-dice-up-to }
if-dice-alike = { $value ->
    [true] tous tes dés sont identiques
   *[false] tes dés ne sont pas tous identiques
}
    .si = si { if-dice-alike }
if-die-shows = un de tes dés montre un { $value }
    .si = si { if-die-shows }
if-groups-from = { $value ->
    [one] tu as rendu visite à un conseiller cette saison
   *[other] tu as placé au moins { $value } groupes cette saison
}
    .si = si { if-groups-from }
if-goods-from = tu as au moins { amount-goods }
    .si = si { if-goods-from }
if-goods-up-to = { $value ->
    [0] tu n’as aucune ressource
   *[other] tu as au plus { amount-goods }
}
    .si = si { if-goods-up-to }
if-soldiers-from = tu as au moins { amount-soldiers }
    .si = si { if-soldiers-from }
if-soldiers-up-to = { $value ->
    [0] tu n’as aucun soldat
   *[other] tu as au plus { amount-soldiers }
}
    .si = si { if-soldiers-up-to }
if-buildings-from = tu as au moins { amount-buildings }
    .si = si { if-buildings-from }
if-buildings-up-to = tu as au plus { amount-buildings }
    .si = si { if-buildings-up-to }
if-most = personne n’a plus de { $value } que toi
    .si = si { if-most }
if-fewest = personne n’a moins de { $value } que toi
    .si = si { if-fewest }
if-behind = un adversaire a plus de { $value } que toi
    .si = si { if-behind }
if-gold = { $value ->
    [0] tu n’as pas d’or
   *[other] tu as exactement { amount-gold }
}
    .si = si { if-gold }
if-wood = { $value ->
    [0] tu n’as pas de bois
   *[other] tu as exactement { amount-wood }
}
    .si = si { if-wood }
if-stone = { $value ->
    [0] tu n’as pas de pierre
   *[other] tu as exactement { amount-stone }
}
    .si = si { if-stone }
if-has = tu as un bâtiment { $value }
    .si = si { if-has }
if-lacks = tu n’as aucun bâtiment { $value }
    .si = si { if-lacks }
if-coloured-shows = un de tes dés de couleur montre un { $value }
    .si = si { if-coloured-shows }
if-worsened = { $value ->
    [true] cela a baissé ton total et que tu l’as gardé
   *[false] cela n’a pas baissé ton total
}
    .si = si { if-worsened }
if-anyone-idle = { $value ->
    [true] un joueur, même toi, n’a rien construit
   *[false] tous les joueurs ont construit
}
    .si = si { if-anyone-idle }
if-army-from = tu as combattu avec au moins { amount-soldiers }
    .si = si { if-army-from }
if-omen-from = un dé lancé pour toute la table fait au moins { $value }
    .si = si { if-omen-from }
word-cheap-recruits = qui baisse le prix des recrues
word-extra-soldiers = qui ajoute aux soldats des conseillers
word-discounts = qui donne une remise
word-points-for-sale = qui vend des PV
word-good = une ressource au choix
word-barbarians = barbares
word-goblins = gobelins
word-orcs = orques
word-zombies = zombies
word-demons = démons
word-dragons = dragons
word-spring = printemps
    .the = le printemps
    .in = au printemps
    .of = du printemps
word-summer = été
    .the = l’été
    .in = en été
    .of = de l’été
word-autumn = automne
    .the = l’automne
    .in = en automne
    .of = de l’automne
word-goods = ressources
word-soldiers = soldats
word-buildings = bâtiments
word-vp = PV
who-rivals = chaque adversaire
who-everyone = chaque joueur
who-leader = chaque adversaire en tête aux PV
who-that-rival = cet adversaire
signed-change = { $sign ->
    [fewer] −{ $size }
   *[more] +{ $size }
}
more-or-fewer = { $sign ->
    [fewer] de moins
   *[more] de plus
}
cheaper-or-dearer = { $sign ->
    [fewer] de plus
   *[more] de moins
}
who-pays = { $who ->
    [owner] paie
   *[other] { $whom } paie
}
change-battle = { $who ->
    [owner] tu as { signed-change } en bataille
   *[other] { $whom } a { signed-change } en bataille
}
change-draws-win = { $who ->
    [owner] tu gagnes la bataille en cas d’égalité
   *[other] { $whom } gagne la bataille en cas d’égalité
}
    .brief = Égalité gagnée
change-white-die = { $who ->
    [owner] lance un dé blanc avec tes dés
   *[other] { $whom } lance un dé blanc avec ses dés
}
    .brief = Dé blanc
change-shift = { $who ->
    [owner] tu peux placer un groupe de dés 1 plus haut ou 1 plus bas
   *[other] { $whom } peut placer un groupe de dés 1 plus haut ou 1 plus bas
}
    .brief = Dés ±1
change-gold-discount = { who-pays } <gold>{ $size } or</gold> { cheaper-or-dearer } pour construire
    .brief = { $sign ->
        [fewer] Surcoût en or
       *[more] Remise en or
    }
change-wood-discount = { who-pays } <wood>{ $size } bois</wood> { cheaper-or-dearer } pour construire
    .brief = { $sign ->
        [fewer] Surcoût en bois
       *[more] Remise en bois
    }
change-stone-discount = { who-pays } { $size ->
    [one] <stone>{ $size } pierre</stone>
   *[other] <stone>{ $size } pierres</stone>
} { cheaper-or-dearer } pour construire
    .brief = { $sign ->
        [fewer] Surcoût en pierre
       *[more] Remise en pierre
    }
change-recruit-discount = { who-pays } { amount-goods } de moins par recrue
    .brief = Recrues moins chères
change-extra-soldiers = { $who ->
    [owner] un conseiller qui te donne des soldats en donne { $size } { more-or-fewer }
   *[other] quand un conseiller lui donne des soldats, { $whom } en reçoit { $size } { more-or-fewer }
}
    .brief = { $sign ->
        [fewer] Moins de soldats
       *[more] Soldat en plus
    }
change-sturdy = ce bâtiment n’est jamais détruit
    .brief = Indestruc­tible
change-year-round = les bâtiments qui le précèdent dans sa rangée agissent à chaque saison
    .brief = Rangée toute l’année
change-extra-die = lance un dé blanc de plus
    .brief = Dé en plus
change-lost-die = ne lance que deux dés de couleur
    .brief = Un dé de moins
change-high-dice = { $size ->
    [1] hors hiver, tes 5 deviennent des 4, et tes 6 des 5
    [2] hors hiver, tes 5 deviennent des 3, et tes 6 des 4
    [3] hors hiver, tes 5 deviennent des 2, et tes 6 des 3
   *[4] hors hiver, tes 5 deviennent des 1, et tes 6 des 2
}
    .brief = Dés réduits
change-roaming-die = une fois par saison, tu peux placer un dé de couleur seul chez n’importe quel conseiller de 1 à 6
    .brief = Un dé de 1 à 6
change-token-stretch = chacun de tes jetons peut ajouter 1, 2 ou 3
    .brief = Jetons +1 à +3
change-token-per-group = tu peux ajouter un jeton à chacun de tes groupes, même si la table n’en permet qu’un par saison
    .brief = Un jeton par groupe
change-token-recruits = tes jetons valent des ressources quand tu recrutes
    .brief = Jetons pour recruter
change-any-discount = paie 1 ressource au choix de moins pour construire
    .brief = Remise au choix
change-wood-for-gold = tu peux payer en bois au lieu d’or pour construire
    .brief = Bois pour or
change-stone-for-gold = tu peux payer en pierre au lieu d’or pour construire
    .brief = Pierre pour or
change-extra-build = tu peux construire un second bâtiment par saison
    .brief = Bâtir deux fois
change-own-die = en hiver, lance ton propre dé, et garde-le s’il donne plus de soldats
    .brief = Ton dé d’hiver
change-double-spoils = une victoire te rapporte deux fois le butin
    .brief = Double butin
change-no-spoils = une victoire ne te rapporte aucun butin
    .brief = Pas de butin
change-keep-vp = une défaite ne te coûte pas les PV de la carte ennemie
    .brief = PV protégés
change-peek-token = chaque coup d’œil sur l’ennemi te donne un jeton +2 à la place
    .brief = +2 au lieu de voir
change-favoured = l’aide du roi ne va qu’à toi
    .brief = Aide du roi
change-kings-reward = la récompense du roi pour le plus de bâtiments vaut { $size } PV { more-or-fewer }
change-hero-vp = le plus fort des vainqueurs de la bataille gagne { $size } PV { more-or-fewer }
change-enemy-strength = la force ennemie augmente de { $size }
change-kings-die = le dé du roi n’est pas lancé et vaut { $value }
change-second-enemy = un second ennemi attend face cachée, et seul le plus fort attaque
change-closed = le conseiller { $value } ne reçoit personne
do-reroll-all = { $who ->
    [owner] relance tous tes dés
   *[other] { $whom } relance tous ses dés
}
    .brief = { $most ->
        [none] Tout relancer
       *[other] Relance si ≤ { $most }
    }
do-reroll-die = { $who ->
    [owner] relance un de tes dés
   *[other] { $whom } relance un de ses dés
}
    .brief = { $alike ->
        [true] Relance si triple
       *[false] Relance un dé
    }
do-set-die = { $who ->
    [owner] tourne un de tes dés sur { $face }
   *[other] { $whom } tourne un de ses dés sur { $face }
}
    .brief = Un dé sur { $face }
do-peek = { $who ->
    [owner] regarde l’ennemi de l’année
   *[other] { $whom } regarde l’ennemi de l’année
}
    .brief = Voir l’ennemi
do-destroy = { $who ->
    [owner] détruis ton bâtiment le plus exposé
   *[other] { $whom } perd son bâtiment le plus exposé
}
    .brief = Détruit
do-set-dice = mets tes dés de couleur sur { $faces }
    .brief = Fixer tes dés
lent-instead = { $instead_id ->
    [vp] 1 PV
   *[good] 1 ressource au choix
}
do-lend-die = { $who ->
    [owner] lance un dé blanc, ou gagne { lent-instead } si tu en as déjà un
   *[other] { $whom } lance un dé blanc, ou gagne { lent-instead } s’il en a déjà un
}
    .brief = Dé blanc
do-move-group = déplace ton plus haut groupe chez le conseiller { $advisor }, s’il est libre
    .brief = Déplacer un groupe
do-mark = réserve un conseiller, qui ne reçoit plus que ceux qui l’ont réservé
    .brief = Réserver un conseiller
do-found = { $amount ->
    [one] prends le premier bâtiment d’une rangée, gratuitement et sans PV
   *[other] prends le premier bâtiment de { $amount } rangées au plus, gratuitement et sans PV
}
    .brief = Bâtiments gratuits
do-rally = gagne +{ $amount } dans la bataille de cet hiver
    .brief = Bonus en bataille
do-escape = évite toute la pénalité
    .brief = Défaite évitée
do-take-envoy = prends l’émissaire
    .brief = L’émissaire
do-draw-store = prends un élément sur cette carte, ou 1 PV quand elle est vide
per-white-dice = { $every ->
    [1] par dé blanc à toi montrant { $face } ou moins
   *[other] par lot de { $every } dés blancs à toi montrant { $face } ou moins
}
    .brief = selon dés blancs
per-goods = { $every ->
    [1] par ressource que tu as
   *[other] par lot de { $every } ressources que tu as
}
    .brief = selon ressources
per-gold = { $every ->
    [1] par or que tu as
   *[other] par lot de { $every } or que tu as
}
    .brief = selon l’or
per-wood = { $every ->
    [1] par bois que tu as
   *[other] par lot de { $every } bois que tu as
}
    .brief = selon le bois
per-stone = { $every ->
    [1] par pierre que tu as
   *[other] par lot de { $every } pierres que tu as
}
    .brief = selon la pierre
per-tokens = { $every ->
    [1] par jeton que tu as
   *[other] par lot de { $every } jetons que tu as
}
    .brief = selon jetons
per-soldiers = { $every ->
    [1] par soldat que tu as
   *[other] par groupe de { $every } soldats que tu as
}
    .brief = selon soldats
per-buildings = { $every ->
    [1] par bâtiment que tu as
   *[other] par lot de { $every } bâtiments que tu as
}
    .brief = selon bâtiments
per-full-rows = { $every ->
    [1] par rangée complète que tu as
   *[other] par lot de { $every } rangées complètes que tu as
}
    .brief = selon rangées
per-groups = { $every ->
    [1] par groupe de dés que tu as placé
   *[other] par lot de { $every } groupes de dés que tu as placés
}
    .brief = selon visites
card-best-only = Parmi plusieurs offres de ce genre, seule ta meilleure compte.
brief-battle = { $bonus } en bataille
brief-against = { $bonus } vs { $kind }
brief-buy = Achat : { $things }
brief-things = vivres
brief-season = chaque { $season }
brief-amounts = { $verb ->
    [lose] Perte : { $things } { $when }
    [steal] Vol : { $things } { $when }
   *[gain] { CAPITAL($things) } { $when }
}
brief-others = { $who ->
    [everyone] Agit sur tous
   *[other] Agit sur les autres
}
brief-and-more = { $brief } …
moment-year-start = au début de l’an { LIST($value, type: "or") }
    .this = au début de l’année
moment-year-end = à la fin de l’an { LIST($value, type: "or") }
    .this = à la fin de l’année
moment-season-end = à la fin { LIST(FORM($value, of: "of"), type: "or") }
moment-rival-placed = quand un adversaire va chez le conseiller { $value } ou plus
moment-rewarded = quand le conseiller { $value } ou plus te récompense
moment-rival-built = quand un adversaire construit en colonne { $value } ou au-delà
prose-sentence = { CAPITAL($clause) }.
prose-when = { $several ->
    [true] { $moment } : { $rest }
   *[false] { $moment }, { $rest }
}
prose-next = { $last ->
    [true] { $first } ; puis { $second }
   *[false] { $first } ; { $second }
}
prose-still-held = { $moment ->
    [none] tant que tu as cette carte
   *[other] { $moment }, si tu as encore cette carte
}
prose-year = en l’an { LIST($value, type: "or") }, { $rest }
prose-season = { FORM($value, of: "in") }, { $rest }
prose-column-from = en colonne { $value } ou au-delà, { $rest }
prose-column-up-to = en colonne { $value } ou avant, { $rest }
prose-enemy = contre des { LIST($value, type: "or") }, { $rest }
prose-more = gagne { $amounts } de plus
prose-if = { FORM($conditions, of: "si") }, { $rest }
prose-discard = { $own ->
    [true] tu peux défausser cette carte : { $effects }
   *[false] tu peux défausser cette carte : { $effects }
}

## Légendes, sur deux lignes courtes

caption = { CAPITAL($words) }
caption-both = { $first } ; { $second }
caption-season = { $season } : { $rest }
caption-trade = { $forced ->
    [true] { $price } contre { $rest }
   *[false] { $price } → { $rest }
}
caption-things = { LIST($things, type: "comma") }
caption-gold = { $value ->
    [one] or
   *[other] { $value } or
}
caption-wood = { $value ->
    [one] bois
   *[other] { $value } bois
}
caption-stone = { $value ->
    [one] pierre
   *[other] { $value } pierres
}
caption-any = { $value } ress.
caption-tokens = { $value ->
    [one] +2
   *[other] { $value } jetons
}
caption-soldiers = { $value ->
    [one] soldat
   *[other] { $value } soldats
}
caption-vp = { $value ->
    [one] PV
   *[other] { $value } PV
}
caption-battle = { $bonus } en bataille
    .short = { $bonus }
caption-against = { $usual ->
    [none] { $bonus } vs { LIST($kinds, type: "or") }
   *[other] { $usual } ; { $bonus } vs { LIST($kinds, type: "or") }
}
caption-except = { $usual }, sauf { LIST($kinds, type: "or") }
caption-peek = voir l’ennemi
caption-white-die = dé blanc
caption-draws-win = égalité gagnée
caption-years = { $rest } en l’an { $years }
caption-by-year = { $vp } PV en l’an { $years }
caption-stays = { $rest } gardé si plus fort
caption-when-built = { $rest } par bâtiment
caption-when-game-end = { $rest } à la fin
caption-if-strength-up-to = { $rest } vs force ≤ { $value }
caption-if-dice-up-to = { $rest } si dés ≤ { $value }
caption-if-groups-from = { $rest } si { $value } groupes
caption-if-goods-up-to = { $value ->
    [0] { $rest } si 0 ress.
   *[other] { $rest } si ≤ { $value } ress.
}
caption-if-soldiers-from = { $rest } avec { amount-soldiers }
caption-top-up = { $rest } si 0 ou 1
caption-if-soldiers-up-to = { $value ->
    [0] { $rest } si 0 soldat
   *[other] { $rest } si ≤ { amount-soldiers }
}
caption-if-most = { $value_id ->
    [buildings] { $rest } si majorité
   *[other] { $rest } si le plus de { $value }
}

## Cartes

card-trades = Tu peux échanger 1 ressource contre 1 de chacune des deux autres sortes.
card-sells = { $optional ->
    [true] Tu peux payer { $price } pour { $gift }.
   *[false] Tu dois payer { $price } pour { $gift }.
}
card-gives = { $optional ->
    [true] Propose { $gift }.
   *[false] Donne { $gift }.
}
card-times = { $count ->
    [2] Tu peux le faire deux fois.
   *[other] Tu peux le faire jusqu’à { $count } fois.
}
card-store = Au départ, cette carte porte { $things }.
card-own-advisor = Tu as ton propre conseiller { $number }, qui donne { $gift }.
    .terms = Tu as ton propre conseiller { $number }. { $terms }
card-least = À partir de { $players } joueurs.
card-blank = Sans effet.
card-snow = Un jeton Soldats donne 1 soldat de moins, et le 0 ne peut pas être joué.
card-gift = { $things } sur le { $number }
card-gifts = Le premier visiteur d’un conseiller prend son cadeau : { $gifts }.
card-repeats = La carte de l’an dernier s’applique encore.
card-fatal = La deuxième année avec cette carte est la dernière de la partie.
card-enemy = Butin des vainqueurs : { $reward }. Perte des vaincus : { $penalty }.
season-text = Lance tes dés, place-les chez des conseillers, reçois leurs récompenses et construis.
phase-kings-aid = Aide du roi
    .text = Qui a le moins de bâtiments, puis de ressources, lance un dé blanc ce printemps. Les ex æquo prennent plutôt une ressource.
phase-spring = Printemps
    .text = { season-text }
phase-kings-reward = Récompense du roi
    .text = Qui a le plus de bâtiments gagne { $reward } PV.
phase-summer = Été
    .text = { season-text }
phase-kings-envoy = Émissaire du roi
    .text = Qui a le moins de bâtiments, puis de ressources, reçoit l’émissaire. En cas d’égalité, personne.
phase-autumn = Automne
    .text = { season-text }
phase-recruit = Recrutement
    .text = Engage autant de soldats que tu veux, pour { $price } chacun.
phase-winter = Hiver
    .text = Ajoute le dé du roi à tes soldats et bâtiments, et dépasse la force ennemie.
    .tokens = Ajoute un de tes jetons Soldats à tes soldats et bâtiments, et dépasse la force ennemie.
term-gold =
    Or
    Une ressource : elle paie les bâtiments et les recrues.
term-wood =
    Bois
    Une ressource : elle paie les bâtiments et les recrues.
term-stone =
    Pierre
    Une ressource : elle paie les bâtiments et les recrues.
term-tokens =
    Jetons +2
    Dépenses-en un pour ajouter 2 à un groupe de dés.
term-soldiers =
    Soldats
    Chacun ajoute 1 à la bataille de cet hiver. Ensuite, ils rentrent tous chez eux.
term-envoy =
    L’émissaire du roi
    Il sert une fois : pour placer des dés chez un conseiller occupé, ou construire deux fois en une saison.
term-aid =
    L’aide du roi
    Un dé blanc de plus ce printemps.
term-peek = A vu l’ennemi de l’année.
term-market = Un de tes bâtiments peut ajouter ou retirer 1 à un groupe.
term-white = Un dé blanc ne compte que dans un groupe avec un dé de couleur.
term-order =
    Ordre du tour
    Le plus petit total commence.
term-blocked = Des dés neutres bloquent ce conseiller pour la saison.
term-army =
    La piste des armées
    Soldats plus bâtiments. En hiver, le dé du roi ajoute de 1 à 6.
    .tokens =
        La piste des armées
        Soldats plus bâtiments. En hiver, tu ajoutes un de tes jetons Soldats.
term-exposed = Un ennemi qui détruit un bâtiment prendrait celui-ci.
term-hero = Le plus fort des vainqueurs gagne { $vp } PV.

## Événements

event-season = { $season ->
    [spring] Printemps de l’an { $year }
    [summer] Été de l’an { $year }
    [autumn] Automne de l’an { $year }
   *[winter] Hiver de l’an { $year }
}
event-aid = { $seat ->
    [none] Le roi aide { $seats } : une ressource par personne.
   *[other] Le roi aide { $seats } : un dé blanc pour le printemps.
}
event-envoy = { $seat ->
    [none] Les plus démunis sont à égalité : l’émissaire reste à la cour.
   *[other] Le roi envoie son émissaire à { $seat }.
}
event-aid-good = { $seat } prend { $gain }.
event-kings-reward = Le roi accorde { $vp } PV à { $seats } pour le plus grand nombre de bâtiments.
event-block = Des dés neutres bloquent { $advisors }.
event-guild = { $seat } gagne <gold>{ $gold } or</gold> avec { $buildings }.
event-roll = { $seat } obtient { $dice } (total { $total }).
event-reroll = { $seat } relance avec { the-building } : { $dice } (total { $total }).
event-order = Ordre du tour : { LIST($order, type: "comma") }.
event-pass = { $seat } passe et laisse { $dice }.
event-trade = { $seat } échange { $pay } contre { $gain } chez { this-advisor }.
event-decline = { $seat } ne prend rien chez { this-advisor }.
event-peek = { $seat } regarde l’ennemi de l’année.
event-idle = { $seat } ne construit rien.
event-inn = { $seat } gagne { $tokens } avec { $buildings }.
event-embassy = { $seat } gagne { $vp } PV avec { $buildings }.
event-recruit = { $seat } recrute un soldat pour { $pay }.
event-invasion = { $die ->
    [0] Invasion : { $enemy }.
   *[other] Invasion : { $enemy }. Le dé du roi ajoute { $die } à chaque armée.
}
event-hero = { $seat } a la plus forte armée victorieuse, et gagne { $vp } PV.
event-cathedral = { $seat } gagne { $vp } PV avec { $buildings }.
event-use = { $pay ->
    [none] { $seat } utilise { the-building }.
   *[other] { $seat } paie { $pay } pour utiliser { the-building }.
}
event-gain = { $seat } gagne { $things } avec { the-building }.
event-loss = { the-building-first } fait perdre { $things } à { $seat }.
event-theft = { the-building-first } prend { $things } à { $seat }.
event-turn-die = { $seat } tourne un dé avec { the-building } : { $dice } (total { $total }).
event-lookout = { the-building-first } permet à { $seat } de voir l’ennemi.
event-ruin = { the-building-first } détruit { FORM($ruin, of: "the") } chez { $seat }.
event-strip = { $seat } reçoit un bandeau : { $buildings }.
event-lay = { $seat } pose un bandeau : { $buildings }.
event-chosen = { $seat } a choisi.
event-governor = { $seat } révèle son gouverneur : { FORM($card, of: "the") }.
event-dismiss = { $seat } défausse { FORM($card, of: "the") }.
event-destiny = Destin de l’année : { $card }.
    .again = La carte { $card } s’applique encore.
event-doom = La carte { $card } est sortie deux fois : cette année est la dernière.
event-omen = Le dé de la carte { $card } montre un { $die }.
event-no-reward = Le roi ne donne pas de récompense cette année.
event-gift = { $seat } trouve { $gain } chez { this-advisor }.
event-mark = { $seat } réserve { this-advisor } pour l’année.
event-fog = { $seat } gagne un jeton +2 au lieu de regarder l’ennemi.
event-lend = { the-building-first } donne à { $seat } un dé blanc pour la saison.
event-set-dice = { $seat } fixe ses dés avec { the-building } : { $dice } (total { $total }).
event-move-group = Avec { the-building }, { $seat } déplace un groupe de chez { FORM($left, of: "the") } vers { this-advisor }.
event-found = { $seat } prend gratuitement { the-building } avec { FORM($source, of: "the") }.
event-token-recruit = { $seat } recrute un soldat pour { $pay }.
event-rally = { $seat } gagne +{ $bonus } en bataille avec { the-building }.
event-soldier-token = { $soldiers ->
    [one] { $seat } joue le jeton Soldats { $token } et gagne { $soldiers } soldat.
   *[other] { $seat } joue le jeton Soldats { $token } et gagne { $soldiers } soldats.
}
event-pincer = Deux ennemis approchent : { $first } et { $second }.
event-own-die = { $seat } obtient { $die } avec son propre dé, et ajoute donc { $soldiers } en tout.
event-escape = { $seat } échappe à la pénalité avec { the-building }.
event-token-score = { $seat } gagne { $vp } PV pour son dernier jeton Soldats.
event-place = { $seat } place { $dice } chez { this-advisor }.
    .helped = { $seat } place { $dice } chez { this-advisor } avec { $helpers }.
event-reward = { $price ->
    [0] { $seat } obtient { $gain } chez { this-advisor }.
   *[other] { $seat } obtient { $gain } chez { this-advisor } pour { $price } PV.
}
event-donate = { $tokens ->
    [0] { $seat } échange { $pay } contre { $vp } PV avec { the-building }.
   *[other] { $seat } échange un jeton +2 contre { $vp } PV avec { the-building }.
}
event-build = { $envoy ->
    [true] { $vp ->
        [0] { $seat } construit { the-building } avec l’émissaire.
       *[other] { $seat } construit { the-building } ({ $vp } PV) avec l’émissaire.
    }
   *[false] { $vp ->
        [0] { $seat } construit { the-building }.
       *[other] { $seat } construit { the-building } ({ $vp } PV).
    }
}
event-enemy = Tu vois l’ennemi : { $enemy }.
    .of-two = Tu vois un des deux ennemis : { $enemy }.
event-battle =
    .draw = { $seat } fait égalité, { $combat } à { $strength }.
    .win = { $seat } l’emporte, { $combat } à { $strength }. Butin : { $spoils }.
    .loss = { $seat } s’incline, { $combat } à { $strength }. Perte : { $spoils }.
destroyed = { the-building-first } tombe en ruine.
event-end = { $year ->
    [1] Le premier hiver est passé.
    [2] Le deuxième hiver est passé.
    [3] Le troisième hiver est passé.
    [4] Le quatrième hiver est passé.
    [5] Le cinquième hiver est passé.
    [6] Le sixième hiver est passé.
    [7] Le septième hiver est passé.
    [8] Le huitième hiver est passé.
    [9] Le neuvième hiver est passé.
   *[10] Le dixième hiver est passé.
}
years-passed = { $years ->
    [1] Un an a passé
    [2] Deux ans ont passé
    [3] Trois ans ont passé
    [4] Quatre ans ont passé
    [5] Cinq ans ont passé
    [6] Six ans ont passé
    [7] Sept ans ont passé
    [8] Huit ans ont passé
    [9] Neuf ans ont passé
   *[10] Dix ans ont passé
}
ending-points = { years-passed } : le meilleur score l’emporte.
ending-shared = { years-passed }. Égalité aux points, aux ressources et aux bâtiments : la victoire est partagée.
ending-goods = { years-passed }. À égalité de points, qui a le plus de ressources l’emporte.
ending-buildings = { years-passed }. À égalité de points, qui a le plus de bâtiments l’emporte.

## Décisions

ask-battle-reward = { $count ->
    [one] Tu as gagné la bataille. Prends une ressource.
   *[other] Tu as gagné la bataille. Prends tes ressources.
}
ask-battle-loss = Tu as perdu la bataille. Cède { $goods }.
ask-offer = { this-advisor-first } te fait une offre. { $terms }
ask-reward = Choisis tes ressources chez { this-advisor }.
ask-town-hall = { the-building-first } propose { $vp } PV contre une ressource ou un jeton.
ask-aid-good = Le roi t’envoie son aide. Prends une ressource.
ask-reroll = Tes dés font { $total }. Relance, ou garde-les.
ask-influence = Place des dés chez le conseiller dont le numéro est leur total, ou passe.
ask-build = Construis un bâtiment, ou garde tes ressources.
ask-second-build = Utilise l’émissaire pour un second bâtiment, ou garde-le.
ask-recruit = L’hiver approche. Recrute des soldats pour { $price } chacun, ou arrête.
ask-governor = Garde un de ces gouverneurs. Tous seront révélés en même temps.
ask-strips = Pose un bandeau sur sa rangée pour toute la partie, ou garde tes rangées.
ask-soldier-token = Joue un jeton Soldats en secret. Le plus haut qui reste à la fin rapporte des PV.
ask-payment = Choisis comment payer { the-building }.
ask-extra-build = Tu peux payer un bâtiment de plus.
ask-ability = { the-building-first } te fait une offre. { $terms }
    .short = { $limit ->
        [turn] { the-building-first } te fait une offre, une fois par saison.
        [round] { the-building-first } te fait une offre, une fois par an.
        [game] { the-building-first } te fait une offre, une fois par partie.
       *[none] { the-building-first } te fait une offre.
    }
    .destiny = { $terms ->
        [none] { $building } : utilise cette carte, ou refuse.
       *[other] { $building } : { $terms }
    }
ask-ability-gain = { $count ->
    [one] Prends une ressource avec { the-building }.
   *[other] Prends { $count } ressources avec { the-building }.
}
ask-ability-loss = { $count ->
    [one] { the-building-first } te fait céder une ressource.
   *[other] { the-building-first } te fait céder { $count } ressources.
}
ask-set-dice = Tu n’as que deux dés de couleur. Choisis leurs faces.
ask-lend-die = Tu as déjà un dé blanc : prends autre chose avec { the-building }.
ask-mark = Réserve un conseiller : il ne recevra que toi, et ceux qui le réservent aussi.
ask-draw-store = Prends un élément sur { the-building }.
ask-found = { $count ->
    [one] Avec { the-building }, prends le premier bâtiment d’une rangée, gratuitement et sans PV.
   *[other] Avec { the-building }, prends jusqu’à { $count } premiers bâtiments, gratuitement et sans PV.
}
ask-ability-die = { $face ->
    [0] Choisis un dé à relancer avec { the-building }.
   *[other] Choisis un dé à tourner sur { $face } avec { the-building }.
}

## Coups

pass-ability = Refuser
move-use = { $pay ->
    [none] Utiliser { the-building }
   *[other] Payer { $pay } pour utiliser { the-building }
}
    .spelt = { $use } : { $effect }
move-die = { $face ->
    [0] Relancer un { $die }
   *[other] Tourner un { $die } sur { $face }
}
effect-discard = { $effect }, et défausse cette carte
move-keep = Garder { FORM($governor, of: "the") }
move-lay = Poser le bandeau : { $buildings }
move-deploy = Jouer le jeton { $number } ({ $gain })
move-pay = Payer { $pay }
move-mark = Réserver { this-advisor }
move-found = Prendre { the-building }
move-set = Mettre tes dés sur { $dice }
pass-strips = { $laid ->
    [true] Ne plus en poser
   *[false] Garder mes rangées
}
pass-extra-build = Ne plus construire
pass-reroll = Garder les dés
pass-influence = Passer
pass-reward = Refuser
pass-build = Ne rien construire
pass-second-build = Garder l’émissaire
pass-town-hall = Ne rien payer
pass-recruit = Ne plus recruter
move-chapel = { $building } : relancer tous les dés
move-statue = { $building } : relancer un { $die }
move-trade = Échanger { $pay } contre { $gain }
move-donate = Payer { $pay } pour { $gain }
move-lose = Céder { $pay }
move-recruit = Recruter un soldat pour { $pay }
helper-token = un jeton +2
    .stretched = un jeton valant +{ $pips }
helper-roam = ton dé itinérant
helper-market = le marché ({ $shift })
helper-envoy = l’émissaire
move-place = { $dice } chez { this-advisor }
    .helped = { $dice } chez { this-advisor } avec { $helpers }
move-take-for = Prendre { $gain } pour { $pay }
move-accept-for = Accepter pour { $pay }
note-only-white = Il ne restera que des dés blancs, qui ne se placent pas seuls.
move-build = Construire { the-building } pour { $price }
    .choosing = Construire { the-building }, et choisir comment payer { $price }
move-take = Prendre { $gain }
move-accept = Accepter

## Conseils

that-winter = { $winter ->
    [next] la bataille de l’hiver prochain
   *[this] la bataille de cet hiver
}
that-end = { $end ->
    [game] la partie
    [next] l’année prochaine
   *[this] l’année
}
measure-lose = tu perds { that-winter }
measure-win = tu gagnes { that-winter }
measure-ruin = { that-winter } détruit un de tes bâtiments
measure-building = tu finis { that-end } avec { the-building }
measure-buildings = tu finis { that-end } avec { $amount } bâtiments
measure-vp = tu finis { that-end } avec { $amount } PV
measure-rival = l’adversaire en tête finit { that-end } avec { $amount } PV
measure-abilities = à la fin de { that-end }, les capacités de tes bâtiments ont rapporté { $amount } PV
measure-goods = tu commences l’an { $year } avec { $amount } ressources

## Refus

why-no-building = { the-building-first } n’est pas dans cette partie.
why-other-sheet = { the-building-first } n’est pas dans ta province.
why-closed = { this-advisor-first } ne reçoit personne cette année.
why-reserved = { this-advisor-first } ne reçoit que d’autres joueurs.
why-built = Tu as déjà { the-building }.
why-row-order = Dans cette rangée, il faut d’abord { the-building }.
why-lacking = Il te manque { $goods } pour { the-building }.
why-no-advisor = Cette partie n’a pas de conseiller { $number }.
why-not-in-hand = Tu n’as pas ces dés en main.
why-only-white = Il faut un dé de couleur dans un groupe.
why-no-token = Tu n’as aucun jeton +2 utilisable.
why-wrong-total = Le groupe fait { $total }, et { this-advisor } a le numéro { $number }.
why-occupied = Il y a déjà quelqu’un chez { this-advisor }.
why-equal-dice = De deux dés identiques, le premier se place d’abord.
refuse-trader-gives = { $path } doit être vide pour un conseiller qui fait des échanges.
refuse-free-recruits = { $path } ne peut pas dépasser { $most }, car un soldat coûte toujours une ressource.
refuse-no-enemy = { $path } doit en contenir un pour l’an { $year }, à moins de baisser { $years }.
refuse-questions = { $path } peut poser à un joueur { $most } questions par an au plus, et non { $count } ; ajoute `limit` à certains choix.
refuse-full-court = La cour n’a que { $most } places ; retire d’abord un conseiller.
refuse-full-province = La province n’a plus d’emplacement libre ; retire d’abord un bâtiment.
refuse-no-sheet = { $path } doit en contenir un qui ne soit pas `alternative`.
refuse-undealt = { $path } : rien n’est distribué tant que { $key } vaut 0 ; augmente cette valeur, ou active le module `governors`.
refuse-undealt-strips = { $path } a des bâtiments `alternative`, mais aucun bandeau n’est distribué ; active le module `alternative-rows`, et garde `setup.strips` et `setup.strip_copies` au-dessus de 0.
refuse-few-governors = { $path } doit en contenir un pour chacun des { $players } joueurs.
refuse-own-advisors = { $path } peut compter au plus { $most } conseillers en tout.
refuse-store = { $path } a un `store` : une de ses capacités doit donc faire `draw-store`.
refuse-repeats = { $path } répète une autre carte, et ne peut donc rien faire d’autre.
refuse-misplaced = { $path } a `{ $word }`, qui ne fonctionne que pour { $home ->
    [buildings] un bâtiment
    [governors] un gouverneur
   *[destiny] une carte Destin
}.
refuse-any-and-either = { $path } peut avoir `any` ou `either`, mais pas les deux.
refuse-same-choices = { $path } doit proposer deux lots de ressources différents.
fault-nothing = a `{ $word }` à 0 ou false ; enlève-le
fault-no-bearing = a `{ $word }`, et ne peut donc modifier que { LIST($numbers, type: "or") }
fault-two-choices = peut demander `any` ou `good-or-token`, mais pas les deux
fault-counted-switch = a `per`, qui ne peut pas multiplier `{ $word }`
fault-only-owner = a `{ $word }`, qui ne va pas avec `who`
fault-unconditional = a `{ $word }`, qui ne va pas avec `if`
fault-whole-table = modifie `{ $word }` pour toute la table, et ne peut donc tester que `year`, `season` ou `enemy`
fault-three-faces = demande trois `faces`
fault-many-chosen = demande dans `per` un `most` qui limite `any` à { $most } ressources

## Plateau

foe-title = { $enemy }, force { $strength }
foe-unknown = L’ennemi de cet hiver est l’un de ceux-ci
foe-line = { $enemy } { $strength } : { $terms }
army-sum = { $seat } : { $army } (soldats { $soldiers }, bâtiments { $buildings })
army-label = La prochaine bataille
army-title = Armée
last-battle = Dernière bataille
army-odds = Si l’hiver venait maintenant, { $seat } gagnerait { $win } des batailles et en perdrait { $loss }.
    .tokens = Si l’hiver venait maintenant, avec son plus haut jeton Soldats, { $seat } gagnerait { $win } des batailles et en perdrait { $loss }.
tab-players = Joueurs et armée
tab-sighting = Armée vs <foe/> { $enemy } { $strength }
year-of = An { $year } sur { $years }
year = An { $year }
order-title = Ordre
court-label = Les conseillers du roi
court-advisor = { $number } : { $advisor }
court-taken = Place prise par { $seats }.
court-place = Placer { $placement }.
court-ways = { $count ->
    [one] Tu as une façon de faire { $number }.
   *[other] Tu as { $count } façons de faire { $number }.
}
court-out-of-reach = Tes dés ne peuvent pas faire { $number }.
desk-over = La partie est terminée.
desk-build = Choisis un des bâtiments qui brillent dans ta province.
desk-label = Tes choix
desk-pass = Tu ne places plus de dés cette saison.
offer-affords = Tu pourrais alors payer { FORM($buildings, of: "the") }.
offer-odds = Tu aurais alors { $win } de victoires et { $loss } de défaites.
offer-reroll = Relancer <dice/>
offer-pay = Payer
offer-lose = Perdre
foe-reward = Gain
foe-penalty = Perte
hand-die = Ton { $die }
hand-empty = Tous tes dés sont placés.
uses-token = jeton +2
uses-market = marché { $shift }
uses-envoy = émissaire
ways-prompt = Choisis des dés, ou un conseiller qui brille.
ways-none = Ces dés n’atteignent aucun conseiller libre.
way-place = Placer { $placement }
way-on = sur { $number }
way-advisor = { $number } { $advisor }
way-uses = avec { LIST($things, type: "comma") }
player-points = { $count ->
    [one] { $count } point de victoire
   *[other] { $count } points de victoire
}
player-part = { $part } : { $vp }
player-dice = Dés en main : { LIST($dice, type: "comma") }
player-passed = a passé
player-plot = Voir la province bâtie par { $seat } : { amount-buildings }
player-visit = Voir la province bâtie par { $seat }
player-unbuilt = Rien n’est construit.
province-own = Ta province
province-of = Province : { $name }
province-rule = Bâtis de gauche à droite
site-title = { $building }, { $vp } PV
site-is-built = Construit.
site-cost = Coût : { $goods }.
site-needs = Il faut d’abord { the-building }.
site-short = Il manque { $goods }.
site-envoy = Cela utilise l’émissaire.
site-spent = Épuisé pour l’instant.
site-at-risk = Exposé
site-free = Gratuit
site-built = Bâti
report-verdict = { $outcome ->
    [win] Victoire
    [draw] Égalité
   *[loss] Défaite
}
report-title = L’hiver de l’an { $year }
report-player = Joueur
report-soldiers = Soldats
report-king = Roi
report-buildings = Bâtiments
report-outcome = Issue
report-versus = vs { $strength }
report-die = plus { $die }
report-close = Retour à la cour
report-open = Bilan
report-own = Ton { $combat } vs { $enemy } { $strength } :
report-changes = { $outcome ->
    [win] Gagne { LIST($changes, type: "comma") }
   *[loss] Perd { LIST($changes, type: "comma") }
}
risk = { $outcome ->
    [loss] défaite { $chance }
    [draw] égalité { $chance }
   *[win] victoire { $chance }
}
tab-court = Cour
tab-winter = Hiver
tab-battle = Bataille
tab-province = Province
threats-known = Tu as vu ce qui arrive
threats-unknown = L’un d’eux attaque cet hiver
threats-faces = Sur les six faces du dé du roi, victoire : { $win }, défaite : { $loss }.
    .ways = Sur ces cas, victoire : { $win }, défaite : { $loss }.
threats-key = <seat/> : issue par dé du roi (soldats { $soldiers }, bâtiments { $buildings }).
    .tokens = <seat/> : issue par jeton (soldats { $soldiers }, bâtiments { $buildings }).
cue-pass = Passe
cue-idle = Ne bâtit rien
cue-decline = Refuse
court-closed = Ne reçoit personne cette année.
court-reserved = Ne reçoit que { $seats }.
court-gift = Le premier visiteur prend aussi { $things }.
court-own = Privé
desk-setup = Les joueurs préparent leur province.
desk-keep = Choisis le gouverneur que tu gardes.
desk-lay = Choisis un bandeau qui brille pour le poser.
desk-mark = Choisis le conseiller que tu réserves.
player-chosen = a choisi
report-token = Jeton
tab-governors = Gouverneurs
tab-strips = Bandeaux
realm-destiny = Cette année : { $card }
realm-again = Elle s’applique encore à cause de la carte { $card }.
realm-omen = Cette saison, le dé montre un { $die }.
realm-doom = Cette année est la dernière.
realm-store = Sur la carte : { $things }.
realm-reserves = Jetons Soldats : { LIST($numbers, type: "comma") }
    .help = On en joue un chaque hiver. Le plus haut qui reste rapporte des PV à la fin.
realm-deployed = Tu as choisi le { $number }.
realm-candidates = Les gouverneurs que tu peux garder
realm-choosing = Les joueurs choisissent leur gouverneur en secret.
realm-strips = Les bandeaux à poser
realm-laying = Les joueurs posent leurs bandeaux.
realm-strip = La nouvelle rangée
realm-row = La rangée qu’elle couvrirait
realm-covers = à la place de
realm-site = { $building }, { $vp } PV. { $text }
realm-seen = Tu as vu : { $enemies }.
realm-pincer = Deux sont face cachée, et le plus fort attaque.
realm-roam = Une fois par saison, un dé de couleur seul peut aller chez n’importe quel conseiller de 1 à 6.
realm-spared = A échappé à la pénalité.

## Astuces

tip-start = La partie finit après l’hiver de l’an { $years } : qui a le plus de points de victoire (PV) gagne. Chaque année offre trois saisons pour construire, puis une bataille.
tip-start-province = Voici ta province. L’essentiel de tes points vient des bâtiments : regarde leurs étoiles.
tip-decision-aid-good = L’or, le bois et la pierre paient les bâtiments. Le roi t’offre une ressource pour commencer, et tes dés en apporteront d’autres. Le bouton Conseil t’aide à tout moment.
tip-decision-influence = Choisis un ou plusieurs dés, puis le conseiller qui porte ce numéro. Les dés restants pourront aller chez un autre à ton prochain tour.
tip-decision-reward = Ce conseiller te laisse le choix. Un petit bâtiment sur une option indique que tu pourrais ensuite le payer.
tip-decision-build = Tu peux payer les bâtiments qui brillent. Essaie de construire à chaque saison : il n’y en a que trois par an.
tip-decision-second-build = L’émissaire te permet de construire encore. Si tu le gardes, il pourra plutôt t’ouvrir la porte d’un conseiller occupé.
tip-decision-reroll = Un bâtiment te permet de relancer. Le nouveau résultat compte, même s’il est pire.
tip-decision-town-hall = Des points contre une ressource, c’est une bonne affaire, sauf s’il te la faut pour construire.
tip-decision-recruit = L’hiver arrive. Sous chaque ennemi, les dés montrent les résultats gagnants. Chaque recrue aide, mais repart après l’hiver.
    .tokens = L’hiver arrive. Sous chaque ennemi, tu vois lesquels de tes jetons Soldats gagneraient. Chaque recrue aide, mais repart après l’hiver.
tip-decision-battle-reward = Tu as gagné la bataille et peux choisir ton butin.
tip-decision-battle-loss = Cède les ressources dont ton prochain bâtiment n’a pas besoin.
tip-decision-ability = Un de tes bâtiments te fait une offre. Tu peux toujours refuser.
    .cards = Un bâtiment ou une carte te fait une offre. Tu peux toujours refuser.
tip-decision-governor = Le pouvoir d’un gouverneur est à toi pour toute la partie. Personne ne voit ton choix avant que tous aient choisi.
tip-decision-strips = Un bandeau remplace, pour toi uniquement, la rangée montrée dessous. Tu peux poser les deux, un seul ou aucun.
tip-decision-soldier-token = Ton jeton apporte autant de soldats que son chiffre, puis disparaît. Celui que tu ne joues jamais vaut son chiffre en PV.
tip-decision-payment = Tu peux payer de plusieurs façons. Garde ce qu’il faut pour ton prochain bâtiment.
tip-decision-mark = Tes adversaires ne peuvent pas aller chez le conseiller que tu réserves, sauf s’ils réservent le même.
tip-event-destiny = Cette carte change les règles pour tous jusqu’à la fin de l’année. Touche-la pour la lire.
tip-event-block = À deux joueurs, des dés gris bloquent quelques conseillers à chaque saison.
tip-event-order = Le plus petit total place en premier. Regarde les dés adverses, et prends tôt un conseiller convoité.
tip-event-reward = Tout le monde a passé : les conseillers paient, du plus petit numéro au plus grand.
tip-event-kings-reward = Après le printemps, le roi donne des PV à qui a le plus de bâtiments.
tip-event-envoy = Après l’été, qui a le moins de bâtiments reçoit l’émissaire : une visite chez un conseiller occupé, ou un second bâtiment.
tip-event-enemy = Tu as vu l’ennemi de cet hiver : tes chances sont maintenant exactes.
    .of-two = Tu as vu un des deux ennemis. C’est le plus fort qui attaque : l’autre peut être pire.
tip-event-invasion = Chacun affronte seul le même ennemi. Il est plus fort chaque année : construis des défenses.
tip-white = Un dé blanc s’ajoute à tes dés de couleur, mais ne va jamais chez un conseiller sans l’un d’eux.
tip-token = Un jeton +2 ajoute 2 à un groupe de dés. Il s’affiche sur les conseillers qui l’exigent, et on te demande avant de le dépenser.
tip-market = Une fois par saison, ton marché permet à un groupe de dés d’aller juste au-dessus ou au-dessous de son total. Ces conseillers affichent +1 ou −1.

## Résumé

summary-goal = Marque le plus de points de victoire en { $years } ans.
summary-roll = Lance les dés
    .text = Au printemps, en été et en automne, chacun lance trois dés. Le plus petit total commence.
summary-sway = Influence les conseillers
    .text = À tour de rôle, place des dés dont le total est le numéro d’un conseiller libre. Un jeton ajoute 2.
summary-collect = Récolte
    .text = Quand tous ont passé, chaque conseiller paie son visiteur : ressources, soldats, points ou coup d’œil sur l’ennemi.
summary-build = Construis
    .text = Un bâtiment par saison, de gauche à droite dans sa rangée. Les bâtiments donnent des points et des pouvoirs.
summary-favours = Les faveurs du roi
    .text = Qui a le moins construit reçoit un dé blanc, puis l’émissaire. Qui a le plus construit gagne des PV.
summary-winter = Survis à l’hiver
    .text = Soldats, bâtiments et dé du roi doivent battre l’ennemi, sinon tu peux perdre des ressources, des points ou un bâtiment.
    .tokens = Soldats, bâtiments et un jeton Soldats choisi en secret doivent battre l’ennemi. Ton dernier jeton rapporte des PV.
summary-realm = Ton domaine
    .governors = Ton gouverneur a un pouvoir durable.
    .strips = Des bandeaux peuvent remplacer certaines de tes rangées.
    .destiny = La carte Destin change chaque année.

## Éditeur

field-advisors = Conseillers
field-buildings = Bâtiments
field-enemies = Ennemis
field-name = Nom
field-number = Numéro
field-gives = Donne
field-optional = Facultatif
field-trades = Échange
field-row = Rangée
field-column = Colonne
field-cost = Coût
field-vp = PV
field-battle = Bataille
field-shift = Décalage de 1
field-white-die = Dé blanc
field-extra-soldiers = Soldats en plus
field-draws-win = Égalité gagnée
field-gold = Or
field-wood = Bois
field-stone = Pierre
field-year = Année
field-kind = Type
field-strength = Force
field-reward = Butin
field-penalty = Pénalité
field-any = Au choix
field-either = L’un ou l’autre
field-tokens = Jetons
field-soldiers = Soldats
field-peek = Coup d’œil
field-years = Années
field-start = Départ
field-kings-reward = Récompense du roi
field-soldier-price = Prix d’un soldat
field-discount-column = Colonne de la remise
field-hero-vp = PV du plus fort
field-building = Bâtiment
field-year-start = Début d’année
field-season-start = Début de saison
field-rolled = Tu lances les dés
field-dice-kept = L’ordre du tour est fixé
field-placed = Tu places des dés
field-rival-placed = Un adversaire place des dés
field-rewarded = Un conseiller te récompense
field-completed = Tu construis ceci
field-built = Tu en construis un autre
field-rival-built = Un adversaire construit
field-season-end = Fin de saison
field-recruiting = Début du recrutement
field-winter-start = Début de l’hiver
field-battle-won = Tu gagnes une bataille
field-battle-drawn = Tu fais égalité
field-battle-lost = Tu perds une bataille
field-hero = Tu es le plus fort des vainqueurs
field-destroyed = Ceci est détruit
field-year-end = Fin d’année
field-game-end = Fin de partie
field-enemy = Ennemi
field-strength-from = Force ennemie au moins
field-strength-up-to = Force ennemie au plus
field-advisor-from = Conseiller au moins
field-advisor-up-to = Conseiller au plus
field-column-from = Colonne au moins
field-column-up-to = Colonne au plus
field-late-column = Une des dernières colonnes
field-season = Saison
field-dice-from = Total des dés au moins
field-dice-up-to = Total des dés au plus
field-dice-alike = Dés tous identiques
field-die-shows = Un dé montre
field-groups-from = Groupes placés au moins
field-goods-from = Ressources au moins
field-goods-up-to = Ressources au plus
field-soldiers-from = Soldats au moins
field-soldiers-up-to = Soldats au plus
field-buildings-from = Bâtiments au moins
field-buildings-up-to = Bâtiments au plus
field-fewest = Le moins de
field-behind = En retard en
field-spring = Printemps
field-summer = Été
field-autumn = Automne
field-goods = Ressources
field-good-or-token = Une ressource ou un jeton
field-gold-discount = Remise en or
field-wood-discount = Remise en bois
field-stone-discount = Remise en pierre
field-recruit-discount = Remise sur les recrues
field-face = Face
field-reroll-all = Relancer tous les dés
field-reroll-die = Relancer un dé
field-set-die = Tourner un dé
field-destroy = Détruire un bâtiment
field-rivals = Chaque adversaire
field-everyone = Chaque joueur
field-leader = L’adversaire en tête
field-that-rival = Cet adversaire
field-full-rows = Rangées complètes
field-groups = Groupes placés
field-sturdy = Indestructible
field-year-round = Sa rangée agit à chaque saison
field-extra-die = Un dé blanc de plus
field-lost-die = Deux dés de couleur seulement
field-high-dice = Les 5 et les 6 baissent de
field-roaming-die = Un dé seul de 1 à 6
field-token-stretch = Les jetons ajoutent 1 à 3
field-token-per-group = Un jeton par groupe
field-token-recruits = Les jetons paient les recrues
field-any-discount = Remise au choix
field-wood-for-gold = Le bois remplace l’or
field-stone-for-gold = La pierre remplace l’or
field-extra-build = Un bâtiment de plus
field-own-die = Ton propre dé d’hiver
field-double-spoils = Double butin
field-no-spoils = Pas de butin
field-keep-vp = PV gardés en cas de défaite
field-peek-token = Un jeton au lieu d’un coup d’œil
field-favoured = Reçoit l’aide du roi
field-alternative = Sur un bandeau
field-setup = Mise en place
field-strips = Bandeaux distribués
field-strip-copies = Exemplaires de chaque bandeau
field-governors = Gouverneurs
field-soldier-tokens = Jetons Soldats
field-destiny = Cartes Destin
field-least = Joueurs au moins
field-store = Sur la carte
field-or-tokens = Ou des jetons
field-copies = Exemplaires
field-repeats = Répète l’an dernier
field-fatal = Finit la partie la deuxième fois
field-gifts = Cadeaux
field-advisor = Conseiller
field-game-start = Début de partie
field-all-passed = Tout le monde a passé
field-points-bought = Un bâtiment te vend des PV
field-defeat = Tu vas perdre
field-reckoning = Après les décomptes de l’année
field-has = A un bâtiment pour
field-lacks = N’a pas de bâtiment pour
field-cheap-recruits = Recrues moins chères
field-discounts = Remises
field-points-for-sale = Achat de PV
field-coloured-shows = Un dé de couleur montre
field-worsened = Cela a baissé tes dés
field-anyone-idle = Quelqu’un n’a rien construit
field-army-from = Armée au moins
field-omen-from = Dé de la table au moins
field-this-card = Cette carte
field-enemy-strength = Force ennemie
field-kings-die = Le dé du roi vaut
field-second-enemy = Un second ennemi
field-closed = Conseiller absent
field-faces = Faces
field-instead = À la place
field-good = Une ressource
field-amount = Quantité
field-set-dice = Fixer les dés de couleur
field-lend-die = Prêter un dé blanc
field-move-group = Déplacer un groupe
field-mark = Réserver un conseiller
field-found = Prendre des premiers bâtiments
field-rally = Bonus pour cette bataille
field-escape = Échapper à la pénalité
field-take-envoy = Prendre l’émissaire
field-draw-store = Prendre sur la carte
field-white-dice = Petits dés blancs

## Cartes imprimées et lecteur d’écran

print-buildings = Bâtiment : rangée { $row }, colonne { $column }
print-strips = Rangée alternative { $row }, colonne { $column }
print-vp = Vaut { $vp } PV.
print-advisor = Conseiller { $number }
print-enemy = Ennemi de l’an { $year }
print-governors = Gouverneur
print-destiny = Destin
spoken-year = An { $year } sur { $years } : { $phase }
spoken-order = Ordre du tour : { $seats }
spoken-paying = Le conseiller { $number } donne sa récompense.
spoken-pending = { $seat } décide pour { FORM($card, of: "the") }
spoken-turned = Destins déjà sortis : { $cards }
spoken-kept = Tu as choisi { FORM($governor, of: "the") }.
spoken-players = Joueurs
    .seat = Joueur
    .vp = Points de victoire
    .gold = Or
    .wood = Bois
    .stone = Pierre
    .tokens = Jetons +2
    .soldiers = Soldats
    .dice = Dés en main
spoken-neutral = Dés neutres
spoken-court =
    .advisor = Conseiller
    .gives = Donne
    .visitors = Pris par
    .free = personne
spoken-threats = Attaquants possibles : { $enemies }
spoken-peeked = a vu l’ennemi
spoken-fought = Déjà combattus : { $enemies }
spoken-enemies =
    .enemy = Ennemis de l’année
    .strength = Force
    .terms = Butin et pénalité
spoken-unsettled = reste à régler
spoken-kings-die = Le dé du roi a donné { $die }.
spoken-own-die = dé personnel { $die }
spoken-next = C’est le prochain de sa rangée.
spoken-project = Son paiement est en cours.
spoken-built = Construits : { $buildings }
spoken-roll = Lancer : { $dice }, soit { $total } en tout
spoken-may-boost = Un jeton +2 peut encore être ajouté cette saison.
spoken-may-shift = Un groupe de dés peut encore être décalé cette saison.
spoken-dismissed = Gouverneur défaussé : { $governor }
spoken-playable = Jouables cet hiver : { LIST($numbers, type: "comma") }
spoken-levies = Soldats que l’hiver peut ajouter : { LIST($numbers, type: "or") }
spoken-rows = Rangée
spoken-row = Rangée { $number }
spoken-step = Bâtiment { $number }
spoken-gives = Donne { $things }.
spoken-affords = Tu pourrais alors payer : { $buildings }.
badge-vp = { $value } PV
badge-shield = { $value } en bataille
