## Le jeu

blurb = Lance tes routes depuis Mira, revendique les terres et gagne leurs villages par un don ou par la force.
option-map = Carte
    .help = Une carte aléatoire déplace les villages et les ressources, tout en restant équitable.
    .standard = Standard
    .random = Aléatoire
option-build-from-sites = Repartir des sites
    .help = Ta route peut repartir de n’importe quel côté d’un site que tu revendiques. Sinon, les parties sont bien plus longues.
part-roads = Routes
part-main-village = Chef-lieu
part-resources = Ressources
part-alliances = Alliances
part-anniversaries = Anniversaires
part-growth-bonus = Bonus de croissance
part-head-start = Avance

## Noms

site-water-spring = Source
    .the = la source
site-timber-forest = Forêt
    .the = la forêt
site-stone-quarry = Carrière
    .the = la carrière
site-iron-ore-mine = Mine de fer
    .the = la mine de fer
site-small-village = Petit village
    .the = le petit village
site-large-village = Grand village
    .the = le grand village
the-site = le site { $name }
located = { $site } en { $cell }
tile-straight = Ligne droite
    .any = une ligne droite
    .the = la ligne droite
tile-corner = Virage
    .any = un virage
    .the = le virage
tile-t-piece = Jonction
    .any = une jonction
    .the = la jonction
tile-main-village = Chef-lieu
arms = { $arms ->
    [3] nord-est
    [5] nord-sud
    [6] est-sud
    [7] nord-est-sud
    [9] nord-ouest
    [10] est-ouest
    [11] nord-est-ouest
    [12] sud-ouest
    [13] nord-sud-ouest
   *[14] est-sud-ouest
}
role-officials = Notables
    .help = Ils gouvernent. Ils comptent dans ta population et ne sont jamais dépensés.
role-hunters = Chasseurs
    .help = Laissés sur les ressources, donnés aux alliés pacifiques et engagés dans les attaques.
role-engineers = Ingénieurs
    .help = Laissés sur les ressources pour les exploiter.
role-villagers = Villageois
    .help = Laissés sur les ressources, ou promus. Tous les nouveaux venus sont des villageois.
amount-officials = { $count ->
    [one] { $count } notable
   *[other] { $count } notables
}
amount-hunters = { $count ->
    [one] { $count } chasseur
   *[other] { $count } chasseurs
}
amount-engineers = { $count ->
    [one] { $count } ingénieur
   *[other] { $count } ingénieurs
}
amount-villagers = { $count } villageois
amount-points = { $count ->
    [one] { $count } point
   *[other] { $count } points
}
amount-nothing = rien
n-points = { $points ->
    [one] { $points } point
   *[other] { $points } points
}
n-staked = { $stake ->
    [one] { $stake } chasseur
   *[other] { $stake } chasseurs
}

## Règles

rule-mira = Le plus ancien et le plus grand village du royaume. Ses terres ne lui suffisent plus.
rule-gate = Une des huit routes qui sortent de Mira. La première tuile va sur n’importe laquelle.
rule-link = Dirige une branche de ta route vers un site, et tu pourras le revendiquer.
rule-occupied = Cette case n’est pas vide.
rule-turned = Dans ce sens, la tuile ne rejoint pas la route.
rule-repelled = Ce village a repoussé une attaque. Tu pourras réessayer à un prochain tour.
rule-join = Une tuile doit prolonger un bout libre de ta propre route.
rule-first-tile = Ta première tuile va à une sortie de Mira, avec une branche tournée vers Mira.
rule-blocked = Ta route n’a plus de bout libre. Construis à côté d’un de tes éléments, ou à une porte libre.
rule-year = Un mois, c’est un tour chacun, et { $months } mois font une année.
rule-end = La partie finit quand tous les sites sont revendiqués, ou sinon après l’an { $years }.
rule-boost = Avec au moins { $threshold } villageois au nouvel an, ta population croît de { $percent } %.
rule-growth = À chaque anniversaire, un allié pacifique grandit de { $growth }, plus { $more } par ressource que tu détiens.
rule-growth-bonus = { $share ->
    [1] À la fin, tu marques toute cette croissance.
    [2] À la fin, tu marques la moitié de cette croissance.
   *[other] À la fin, tu marques 1 point par tranche de { $share } de cette croissance.
}
rule-tile = Rapporte { n-points } à la pose.
rule-settling = { $tiles ->
    [one] Après { $tiles } tuile, fonde-le à la place d’une tuile piochée.
   *[other] Après { $tiles } tuiles, fonde-le à la place d’une tuile piochée.
}
rule-main-village = Il rapporte { n-points }, ouvre quatre directions et permet de promouvoir des villageois.
rule-passive = Donne { $cost } pour { n-points }, puis { $yearly } de plus chaque année.
rule-resource = Laisse { $cost } pour { n-points }, et gagne { $yearly } chaque année.
rule-hostile = Engage jusqu’à { $most ->
    [one] { $most } chasseur
   *[other] { $most } chasseurs
} et lance un dé à { $faces } faces. S’il ne dépasse pas leur nombre, tu les gardes et marques { $points } ; sinon, ils sont perdus.

## Événements

event-place = { $seat } pose { $tile } en { $cell } (+{ $points }).
event-settle = { $seat } fonde son chef-lieu en { $cell } (+{ $points }).
event-pass = { $seat } n’a nulle part où construire, et passe.
event-promote = { $seat } forme { $people }.
event-claim = { $seat } laisse { $pay } pour revendiquer { $site } (+{ $points }).
event-ally = { $seat } donne { $pay } pour s’allier avec { $site } (+{ $points }).
event-conquer = { $seat } attaque { $site } avec { n-staked }, obtient { $rolled } et s’en empare (+{ $points }).
event-repel = { $stake ->
    [one] { $seat } attaque { $site } avec { $stake } chasseur, obtient { $rolled } et le perd.
   *[other] { $seat } attaque { $site } avec { $stake } chasseurs, obtient { $rolled } et les perd.
}
event-new-year = L’an { $year } commence.
event-boost = { $seat } gagne { $villagers } villageois.
event-no-boost = { $seat } a moins de { $threshold } villageois, et n’en gagne aucun.
event-harvest = { $seat } gagne { $villagers } villageois avec { $site }.
event-anniversary = { $seat } fête l’anniversaire de son alliance avec { $site }, qui grandit de { $growth } (+{ $points }).
event-bonus = { $seat } a fait grandir ses alliés pacifiques de { $growth } en tout (+{ $points }).
ending-claimed = { $count ->
    [one] L’unique site est revendiqué.
   *[other] Les { $count } sites sont tous revendiqués.
}
ending-cut-off = Tous les sites restants sont inaccessibles.
ending-time = Le temps est écoulé après { $months } mois.
ending-tie-sites = À égalité, { $seat } l’emporte avec plus de sites.
ending-tie-population = À égalité, { $seat } l’emporte avec une plus grande population.
ending-draw = Égalité aux points, aux sites et à la population : match nul.

## Décisions

ask-start = Pose ta première tuile, { $tile }, à une sortie de Mira.
ask-pass = Ta route est bloquée, et tu n’as plus où construire. Passe.
ask-blocked = Impasse ! { rule-blocked }
ask-settle = Pose { $tile }, ou fonde plutôt ton chef-lieu.
ask-build = Pose { $tile } à un bout libre de ta route.
ask-end-turn = Finis ton tour.
ask-promote = Il te manque du monde pour { $site }. Promeus des villageois, ou finis ton tour.
ask-short = Il te manque du monde pour { $site }. Finis ton tour.
ask-ally = Rallie { $site } par un don ou une attaque, ou finis ton tour.
ask-claim = Revendique { $site }, ou finis ton tour.
any-site = un site sur ta route

## Coups

move-place = { $tile } en { $cell }, { $arms }
    .note = Ta route atteint alors { $sites }.
move-settle = Fonder le chef-lieu en { $cell }
move-promote-hunter = Promouvoir un villageois en chasseur
move-promote-engineer = Promouvoir un villageois en ingénieur
move-claim = Revendiquer { $site }
move-ally = S’allier en paix avec { $site }
move-attack = Attaquer { $site } avec { n-staked }
    .note = { $percent } % de chances de marquer { $points } ; sinon, tu perds { n-staked }.
move-pass = Passer
move-end-turn = Terminer
warning-boost = Il te restera moins de { $threshold } villageois : pas de croissance au nouvel an.
warning-last-site = C’est le dernier site : le prendre met fin à la partie.

## Conseils

measure-take = d’ici { $months } mois, tu prends { $site } ({ $cell })
measure-rival-takes = d’ici { $months } mois, ton adversaire prend { $site } ({ $cell })
measure-won = d’ici { $months } mois, tu as gagné
measure-blocked = dans { $months } mois, ta route est bloquée
measure-rival-blocked = dans { $months } mois, la route adverse est bloquée
measure-points = dans { $months } mois, tu as { $amount } points
measure-rival-points = dans { $months } mois, ton adversaire a { $amount } points
measure-sites = dans { $months } mois, tu détiens { $amount } sites
measure-people = dans { $months } mois, tu as { $amount } habitants

## Refus

refuse-no-site = Ce site n’existe pas dans cette partie.
refuse-build-first = Pose d’abord ta tuile.
refuse-built = Tu as déjà construit ce tour-ci.
refuse-pass = Tu ne peux passer que si tu n’as nulle part où construire.
refuse-unsettled = Fonde ton chef-lieu avant de promouvoir.
refuse-promotions = Tu as fait les { $count } promotions permises par partie.
refuse-no-villager = Tu n’as aucun villageois à promouvoir.
refuse-settled = Ton chef-lieu est déjà fondé.
refuse-settle-early = { $count ->
    [one] Pose encore { $count } tuile avant de le fonder.
   *[other] Pose encore { $count } tuiles avant de le fonder.
}
refuse-rotation = Une ligne droite n’a que les rotations 0 et 1.
refuse-claimed = Ce site est déjà revendiqué.
refuse-unlinked = Aucune branche de ta route ne mène à ce site.
refuse-stake = Tu peux engager au plus { amount-hunters }.
refuse-lack = Il te manque { $people }.
refuse-many-months = { $path } ne peut pas dépasser { $most } mois.
refuse-no-tiles = { $path } doit avoir des exemplaires.
refuse-many-hunters = { $path } ne peut pas dépasser sa population.
refuse-no-cell = { $path } contient { $cell }, qui doit être de la forme x,y, de 0 à 19.
refuse-in-mira = { $path } contient { $cell }, qui doit être hors de Mira et de ses portes.
refuse-crowded = { $path } en place un en { $cell }, sur le site { $site } en { $other } ou juste à côté.
refuse-many-cells = { $path } peut avoir { $most } emplacements en tout.

## La carte

map = Carte
map-zoom-in = Zoomer
map-zoom-out = Dézoomer
map-whole = Carte entière ou gros plan
map-mira = Mira
    .banner = MIRA
map-gate = Porte
map-piece = { $name } en { $cell }
map-scored = { $seat } a marqué { n-points }.
map-turn = Tourner la tuile pour la case { $cell }
    .help = Choisis cette case pour tourner la tuile jusqu’à ce qu’elle s’y adapte.
map-village = Chef-lieu fondé par { $seat }
    .help = Choisis-le pour voir sa population.
map-site = { $title }. { $standing }
standing-unclaimed = Site libre.
standing-linked = Site libre, relié à { $seats }.
standing-held = { $how ->
    [passive] Alliance pacifique avec { $seat }.
    [hostile] Village soumis par { $seat }.
   *[resource] Site exploité par { $seat }.
}
standing-due = Rapporte { $gain } dans { $months } mois.
roll-won = Victoire : { $rolled } contre { n-staked }
roll-lost = Échec : { $rolled } contre { n-staked }
news-pass = Nulle part où construire
news-year = An { $year }
news-no-boost = Moins de { $threshold } villageois : pas de croissance
news-growth = Croissance <points/>

## Le tableau de bord et la pioche

console = Tableau de bord
console-icon = Icône de fin de tour : { $seat }
    .theirs = Il n’y a que { $seat } qui puisse l’utiliser.
    .waiting = Ce n’est pas ton tour.
console-date = An { $year }, mois { $month }
console-month = Mois { $month } de chaque année
    .due = { $name } : { $gain } pour { $seat }.
    .quiet = Aucun anniversaire.
console-unclaimed = { $count ->
    [one] { $count } site libre
   *[other] { $count } sites libres
}
deck = Pioche
deck-turn = { $tile ->
    [straight] Tourner la ligne droite
    [corner] Tourner le virage
    [t-piece] Tourner la jonction
   *[main-village] Tourner le chef-lieu
}
deck-empty = Vide
    .label = La pioche est vide
    .help = La prochaine tuile sera piochée au début du prochain tour.

## Les joueurs

player-part = { $part } : { $points }
player-bonus = Bonus de croissance à venir : { $points }
player-population = Population : { $count }
player-holding = { $how ->
    [passive] { $name }, allié pacifique
    [hostile] { $name }, allié soumis
   *[resource] { $name }
}
player-no-sites = Aucun site
settle = Fonder
    .label = Fonder ton chef-lieu
    .icon = Icône du chef-lieu : { $seat }
    .undo = Choisis-la de nouveau pour reprendre la tuile piochée.
    .done = Déjà fondé.
    .why = Fonde-le à ton étape de construction.
population = Population
population-count = { $count ->
    [one] { $seat } a { $count } habitant.
   *[other] { $seat } a { $count } habitants.
}
population-short = Moins de { $threshold } villageois : pas de croissance au nouvel an.
population-warning = Encore une promotion ? { $warning }
population-boost = Cela ferait { $count } villageois pour l’instant.
population-waiting = Tu ne peux promouvoir que pendant ton tour.

## Les sites

legend = Sites
    .cost = Coût
    .score = Points
    .yearly = Par an
terms-passive = Par un don : { $terms }
terms-hostile = Par la force : { $terms }
desk-close = Fermer
desk-village = { $hunters ->
    [one] { $population } habitants, dont { $hunters } chasseur.
   *[other] { $population } habitants, dont { $hunters } chasseurs.
}
desk-grown = Il a grandi de { $growth }.
desk-passive = <b>Par un don.</b> { $terms }
desk-hostile = <b>Par la force.</b> { $terms }
    .brief = Risque des chasseurs sur un dé, pour { n-points }.
desk-give = Donner { $count }
desk-ally = S’allier
desk-claim = Revendiquer
desk-stake = Engager { $count }
desk-attack = Attaquer
desk-short = Il te manque du monde.
desk-early = Revendique-le après avoir construit.
desk-chance = { $stake } { $percent } % de chances avec cet effectif
desk-highest = Le plus haut résultat échoue toujours.
desk-few-hunters = Tu as moins de { amount-hunters }.
needs-lack = Il en manque { $count }
needs-have = Tu en as { $count }
needs-promote = Promouvoir { $count } villageois d’un coup
    .help = Il t’en restera { $count }.

## Astuces

tip-start = Marque le plus de points en revendiquant les villages et les ressources autour de Mira. La partie finit quand tous les sites sont pris ou inaccessibles, ou sinon après { $months } mois d’un tour chacun.
tip-start-roads = À chaque tour, tu poses une tuile de route, puis tu peux revendiquer un site qu’elle atteint. Les sites coûtent des habitants : voici les tiens.
tip-first-tile = Voici ta tuile. Touche-la pour la tourner, puis choisis une porte qui brille, avec des sites à proximité.
tip-end-turn = Choisis ton icône sur le tableau de bord pour finir ton tour.
tip-build = Les cases qui brillent acceptent la tuile telle quelle ; pour celles en pointillés, il faut la tourner. Une étoile indique qu’elle mènerait à un site, que tu pourrais revendiquer.
tip-settle = Tu peux maintenant fonder ton chef-lieu à la place d’une tuile : choisis cette icône, puis une case. Il rapporte gros et ouvre trois directions, alors ne tarde pas.
tip-claim = Ta route mène à un site. Le revendiquer coûte des habitants, et ta route pourra ensuite repartir de n’importe lequel de ses côtés.
tip-ally = Un allié pacifique rapporte chaque année : c’est mieux au début. Une attaque rapporte une fois et ne coûte rien si elle réussit : c’est mieux à la fin.
tip-short = Il te manque du monde pour ce site. Avec un chef-lieu, chaque + promeut un villageois. Ta route y reste reliée, mais ton adversaire peut y arriver aussi.
tip-blocked = Ta route n’a plus de bout libre : ce tour-ci, tu peux construire à côté d’un de tes éléments, ou repartir d’une porte libre.
tip-pass = Tu n’as plus nulle part où construire. Après avoir passé, tu peux encore revendiquer.
tip-event-settle = Choisis un chef-lieu pour voir sa population. Dans le tien, les boutons + font des villageois des chasseurs ou des ingénieurs.
tip-event-promote = Une promotion est gratuite mais définitive : ne fais que celles qu’exige un site.
tip-event-claim = Une ressource apporte des villageois chaque année, ce mois-ci. Les marques du calendrier montrent les anniversaires de chacun.
tip-event-ally = Un allié pacifique rapporte des points chaque année, ce mois-ci, jusqu’à la fin de la partie.
tip-event-conquer = Le dé n’a pas dépassé le nombre de chasseurs engagés : le village est pris, sans perte. Plus tu en engages, plus c’est sûr.
tip-event-repel = Le dé a dépassé le nombre de chasseurs engagés : ils sont perdus. Une nouvelle attaque est possible au prochain tour.
tip-event-new-year = À chaque nouvel an, ta population croît, si tu as gardé assez de villageois. Sinon, leur nombre s’affiche en rouge.
tip-event-anniversary = Un allié pacifique a rapporté des points et grandi. Chaque ressource de son joueur le fait grandir plus vite, et la croissance compte à la fin.

## Résumé

summary-goal = Marque le plus de points, jusqu’à ce que tous les villages et ressources autour de Mira soient revendiqués.
summary-road = Construis ta route
    .text = À chaque tour, oriente la tuile piochée et ajoute-la à ta route. { rule-link }
summary-settle = Fonde ton chef-lieu
summary-resources = Revendique des ressources
    .text = Laisses-y des chasseurs, des ingénieurs et des villageois. Tu marques aussitôt, et gagnes des villageois à chaque anniversaire.
summary-passive = Fais-toi un allié pacifique
    .text = Donne { LIST($people, type: "or") } habitants pour { LIST($points, type: "or") } points, puis { LIST($yearly, type: "or") } de plus chaque année. Sa croissance compte à la fin.
summary-hostile = Ou soumets un village
    .text = Engage des chasseurs et lance le dé. S’il ne dépasse pas leur nombre, tu les gardes et marques { LIST($points, type: "or") }. Sinon, ils sont perdus.
summary-calendar = Surveille le calendrier
    .text = { rule-year } { $boost }

## Éditeur

field-after-tiles = Tuiles à poser avant
field-boost-per-thousand = Croissance pour mille
field-boost-threshold = Villageois requis pour croître
field-cells = Emplacements
field-copies = Exemplaires
field-corner = Virage
field-cost = Coût
field-engineers = Ingénieurs
field-game = Partie
field-growth = Croissance
field-growth-per-point = Croissance par point
field-growth-per-resource = Croissance par ressource
field-hostile-score = Points si pris de force
field-hunters = Chasseurs
field-main-village = Chef-lieu
field-months-in-year = Mois par an
field-name = Nom
field-officials = Notables
field-population = Population
field-score = Points
field-sites = Sites
field-spacing = Écart entre sites aléatoires
field-start = Départ
field-straight = Ligne droite
field-t-piece = Jonction
field-tiles = Tuiles
field-village = Village
field-villagers = Villageois
field-yearly = Gain annuel
field-years = Années

## Cartes imprimées et lecteur d’écran

print-site = Site
print-tile = Tuile
spoken-road = Route posée par { $seat } : { $name }, { $arms }
spoken-end = bout libre pour { $seat }
spoken-step = { $step ->
    [build] { $seat } doit construire.
   *[claim] { $seat } a construit, et peut revendiquer.
}
spoken-tile = Tuile piochée : { $tile }
spoken-month = C’est le mois { $month } sur { $last } au plus.
spoken-from-sites = Une route peut repartir d’un site que tu détiens.
spoken-player = Joueur
spoken-realm = Routes et habitants : { $seat }
spoken-ends = { $count ->
    [0] Aucune route n’a de bout libre.
   *[other] Les bouts libres mènent en : { $cells }
}
spoken-tiles = Tuiles posées : { $count }
spoken-latest = Dernière construction en { $cell }
spoken-may-settle = C’est possible à la place d’une tuile.
spoken-no-promotion = Pas de promotion. { $why }
spoken-boost = Villageois qu’apporterait un nouvel an maintenant : { $count }
spoken-claimed = Site revendiqué au mois { $month }.
spoken-linked = Site relié à { $seats }.
spoken-repelled = Il a repoussé une attaque ce tour-ci.
spoken-sites =
    .site = Site
    .standing = Détenteur
spoken-terms = Ce que les sites coûtent et rapportent
spoken-coordinates = Une case se désigne par sa colonne puis sa ligne, à partir de 0,0 au nord-ouest.
spoken-rows = Ligne
spoken-row = Ligne { $number }
spoken-column = Colonne { $number }
spoken-away = { $count ->
    [one] { $site }, à { $count } case
   *[other] { $site }, à { $count } cases
}
spoken-nearest = Les plus proches : { LIST($sites, type: "comma") }.
