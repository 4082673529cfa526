## Noms. Dans une phrase, FORM(…, of: "the") ajoute l’article défini. Le .short d’un monument porte son possessif.

card-cottage = Chau­mière
    .noun = chaumière
    .the = la chaumière
    .noun-the = la chaumière
    .one = une chaumière
    .many = chaumières
card-farm = Ferme
    .noun = ferme
    .the = la ferme
    .noun-the = la ferme
    .one = une ferme
    .many = fermes
card-granary = Grenier
    .noun = grenier
    .the = le grenier
    .noun-the = le grenier
    .one = un grenier
    .many = greniers
card-greenhouse = Serre
    .noun = serre
    .the = la serre
    .noun-the = la serre
    .one = une serre
    .many = serres
card-orchard = Verger
    .noun = verger
    .the = le verger
    .noun-the = le verger
    .one = un verger
    .many = vergers
card-well = Puits
    .noun = puits
    .the = le puits
    .noun-the = le puits
    .one = un puits
    .many = puits
card-fountain = Fontaine
    .noun = fontaine
    .the = la fontaine
    .noun-the = la fontaine
    .one = une fontaine
    .many = fontaines
card-millstone = Meule
    .noun = meule
    .the = la meule
    .noun-the = la meule
    .one = une meule
    .many = meules
card-shed = Remise
    .noun = remise
    .the = la remise
    .noun-the = la remise
    .one = une remise
    .many = remises
card-chapel = Chapelle
    .noun = chapelle
    .the = la chapelle
    .noun-the = la chapelle
    .one = une chapelle
    .many = chapelles
card-abbey = Abbaye
    .noun = abbaye
    .the = l’abbaye
    .noun-the = l’abbaye
    .one = une abbaye
    .many = abbayes
card-cloister = Cloître
    .noun = cloître
    .the = le cloître
    .noun-the = le cloître
    .one = un cloître
    .many = cloîtres
card-temple = Temple
    .noun = temple
    .the = le temple
    .noun-the = le temple
    .one = un temple
    .many = temples
card-tavern = Taverne
    .noun = taverne
    .the = la taverne
    .noun-the = la taverne
    .one = une taverne
    .many = tavernes
card-almshouse = Hospice
    .noun = hospice
    .the = l’hospice
    .noun-the = l’hospice
    .one = un hospice
    .many = hospices
card-inn = Auberge
    .noun = auberge
    .the = l’auberge
    .noun-the = l’auberge
    .one = une auberge
    .many = auberges
card-feast-hall = Salle des fêtes
    .noun = salle des fêtes
    .the = la salle des fêtes
    .noun-the = la salle des fêtes
    .one = une salle des fêtes
    .many = salles des fêtes
card-theater = Théâtre
    .noun = théâtre
    .the = le théâtre
    .noun-the = le théâtre
    .one = un théâtre
    .many = théâtres
card-bakery = Boulan­gerie
    .noun = boulangerie
    .the = la boulangerie
    .noun-the = la boulangerie
    .one = une boulangerie
    .many = boulangeries
card-market = Marché
    .noun = marché
    .the = le marché
    .noun-the = le marché
    .one = un marché
    .many = marchés
card-tailor = Tailleur
    .noun = tailleur
    .the = le tailleur
    .noun-the = le tailleur
    .one = un tailleur
    .many = tailleurs
card-factory = Usine
    .noun = usine
    .the = l’usine
    .noun-the = l’usine
    .one = une usine
    .many = usines
card-bank = Banque
    .noun = banque
    .the = la banque
    .noun-the = la banque
    .one = une banque
    .many = banques
card-trading-post = Comptoir
    .noun = comptoir
    .the = le comptoir
    .noun-the = le comptoir
    .one = un comptoir
    .many = comptoirs
card-warehouse = Entrepôt
    .noun = entrepôt
    .the = l’entrepôt
    .noun-the = l’entrepôt
    .one = un entrepôt
    .many = entrepôts
card-root-cellar = Cellier
    .noun = cellier
    .the = le cellier
    .noun-the = le cellier
    .one = un cellier
    .many = celliers
card-tithe-barn = Grange à dîme
    .noun = grange à dîme
    .the = la grange à dîme
    .noun-the = la grange à dîme
    .one = une grange à dîme
    .many = granges à dîme
card-mine = Mine
    .noun = mine
    .the = la mine
    .noun-the = la mine
    .one = une mine
    .many = mines
card-statue = Statue
    .noun = statue
    .the = la statue
    .noun-the = la statue
    .one = une statue
    .many = statues
card-cathedral = Cathé­drale
    .noun = cathédrale
    .the = la cathédrale
    .noun-the = la cathédrale
    .one = une cathédrale
    .many = cathédrales
card-parsonage = Presby­tère
    .noun = presbytère
    .the = le presbytère
    .noun-the = le presbytère
    .one = un presbytère
    .many = presbytères
card-gamblers-den = Tripot
    .noun = tripot
    .the = le tripot
    .noun-the = le tripot
    .one = un tripot
    .many = tripots
card-schoolhouse = École
    .noun = école
    .the = l’école
    .noun-the = l’école
    .one = une école
    .many = écoles
card-jeweler = Bijou­terie
    .noun = bijouterie
    .the = la bijouterie
    .noun-the = la bijouterie
    .one = une bijouterie
    .many = bijouteries
card-teahouse = Salon de thé
    .noun = salon de thé
    .the = le salon de thé
    .noun-the = le salon de thé
    .one = un salon de thé
    .many = salons de thé
card-museum = Musée
    .noun = musée
    .the = le musée
    .noun-the = le musée
    .one = un musée
    .many = musées
card-oddity-shop = Brocante
    .noun = brocante
    .the = la brocante
    .noun-the = la brocante
    .one = une brocante
    .many = brocantes
card-architects-guild = Guilde des archi­tectes
    .the = la Guilde des architectes
    .short = ta guilde
card-archive-of-the-second-age = Archives du Second Âge
    .the = les Archives du Second Âge
    .short = ton dépôt d’archives
card-barrett-castle = Château Barrett
    .the = le Château Barrett
    .short = ton château
card-cathedral-of-caterina = Cathé­drale de Caterina
    .the = la Cathédrale de Caterina
    .short = ta cathédrale
card-fort-ironweed = Fort Ironweed
    .the = le Fort Ironweed
    .short = ton fort
card-grand-mausoleum-of-the-rodina = Grand Mausolée des Rodina
    .the = le Grand Mausolée des Rodina
    .short = ton mausolée
card-grove-university = Université du Bosquet
    .the = l’Université du Bosquet
    .short = ton université
card-mandras-palace = Palais Mandras
    .the = le Palais Mandras
    .short = ton palais
card-obelisk-of-the-crescent = Obélisque du Croissant
    .the = l’Obélisque du Croissant
    .short = ton obélisque
card-opaleyes-watch = Vigie d’Opaleye
    .the = la Vigie d’Opaleye
    .short = ta vigie
card-shrine-of-the-elder-tree = Sanctuaire du Vieil Arbre
    .the = le Sanctuaire du Vieil Arbre
    .short = ton sanctuaire
card-silva-forum = Forum Silva
    .the = le Forum Silva
    .short = ton forum
card-sky-baths = Bain céleste
    .the = le Bain céleste
    .short = ton bain céleste
card-starloom = Tisse-étoiles
    .the = le Tisse-étoiles
    .short = ton tisse-étoiles
card-statue-of-the-bondmaker = Statue de la Concorde
    .the = la Statue de la Concorde
    .short = ta statue
card-caterinas-grotto = Grotte de Caterina
    .the = la Grotte de Caterina
    .short = ta grotte
card-eraflage-vineyard = Vignoble d’Eraflage
    .the = le Vignoble d’Eraflage
    .short = ton vignoble
card-estival-festival = Festival d’été
    .the = le Festival d’été
    .short = ton festival
card-hollow-hill = Colline creuse
    .the = la Colline creuse
    .short = ta colline
card-masons-guild = Guilde des maçons
    .the = la Guilde des maçons
    .short = ta guilde
card-petal-promenade = Allée des pétales
    .the = l’Allée des pétales
    .short = ton allée
card-prism-forge = Forge du prisme
    .the = la Forge du prisme
    .short = ta forge
card-shrine-of-the-windseed = Autel des graines au vent
    .the = l’Autel des graines au vent
    .short = ton autel
card-southern-semaphore = Séma­phore du Sud
    .the = le Sémaphore du Sud
    .short = ton sémaphore
card-treasury-at-okaver = Trésor d’Okaver
    .the = le Trésor d’Okaver
    .short = ton trésor
several-of = bâtiments { $card }
rank-master-architect = Grand architecte
rank-town-planner = Urbaniste
rank-engineer = Ingénieur
rank-carpenter = Charpentier
rank-builders-apprentice = Apprenti bâtisseur
rank-aspiring-architect = Architecte en herbe

## Le jeu

blurb = Assemble des cubes en motifs pour bâtir une ville sur seize cases, avant de manquer de place.
tool-score = Score
option-mode = Mode
    .help = En mode Mairie, des cartes annoncent les ressources, et chaque { ordinal } manche est au choix.
    .standard = Standard
    .town-hall = Mairie
option-buildings = Bâtiments
    .help = Les sept cartes en jeu : tirées au hasard, celles d’une première partie, ou à ton choix.
    .random = Au hasard
    .first-play = Découverte
option-monuments = Monuments
    .help = Chaque joueur a son propre bâtiment secret.
option-cavern = Caverne
    .help =
        { $count ->
            [1] Une fois
            [2] Deux fois
           *[other] { $count } fois
        } par partie, tu peux mettre de côté un cube que tu n’as pas annoncé.
in-words =
    { $count ->
        [1] un
        [2] deux
        [3] trois
        [4] quatre
        [5] cinq
        [6] six
        [7] sept
        [8] huit
        [9] neuf
        [10] dix
        [11] onze
        [12] douze
       *[other] { $count }
    }
# Au féminin : une manche, une ville.
ordinal =
    { $place ->
        [1] première
        [2] deuxième
        [3] troisième
        [4] quatrième
        [5] cinquième
        [6] sixième
        [7] septième
        [8] huitième
        [9] neuvième
       *[10] dixième
    }
points =
    { $count ->
        [one] { $figure } point
       *[other] { $figure } points
    }
n-points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }

## Ressources et couleurs

resource-wood = <wood>bois</wood>
    .title = Bois
    .some = du <wood>bois</wood>
    .the = le <wood>bois</wood>
resource-wheat = <wheat>blé</wheat>
    .title = Blé
    .some = du <wheat>blé</wheat>
    .the = le <wheat>blé</wheat>
resource-brick = <brick>brique</brick>
    .title = Brique
    .some = de la <brick>brique</brick>
    .the = la <brick>brique</brick>
resource-glass = <glass>verre</glass>
    .title = Verre
    .some = du <glass>verre</glass>
    .the = le <glass>verre</glass>
resource-stone = <stone>pierre</stone>
    .title = Pierre
    .some = de la <stone>pierre</stone>
    .the = la <stone>pierre</stone>
colour-blue = bleu
colour-red = rouge
colour-grey = gris
colour-orange = orange
colour-green = vert
colour-yellow = jaune
colour-black = noir
colour-monument = monument
some-resource = { FORM($resource, of: "some") }
the-resource = { FORM($resource, of: "the") }
the-card = { FORM($card, of: "the") }
the-monument = { FORM($monument, of: "the") }

## Textes des cartes

scores-also = En plus : { $sentence }
scores-if-so = Si oui, en plus : { $sentence }
and-then = Puis { $rest }.
scores-nothing = Aucun point.
when-scoring = { "" }
    .if = { $rest } { FORM($conditions, of: "si") }
when-built = à sa construction
when-other-built = quand tu construis un autre bâtiment
when-neighbour-built = après une manche où un voisin construit
when-named = quand une ressource est annoncée
when-round-end = après chaque manche
if-where = ce bâtiment est { $value }
    .si = si { if-where }
if-beside = un bâtiment { LIST($value, type: "or") } est à côté
    .si = si { if-beside }
if-not-beside = aucun bâtiment { LIST($value, type: "or") } n’est à côté
    .si = si { if-not-beside }
if-in-lines = sa ligne ou sa colonne a un bâtiment { LIST($value, type: "or") }
    .si = si { if-in-lines }
if-not-in-lines = sa ligne et sa colonne n’ont aucun bâtiment { LIST($value, type: "or") }
    .si = si { if-not-in-lines }
if-in-town = tu as un bâtiment { LIST($value, type: "or") }
    .si = si { if-in-town }
if-not-in-town = tu n’as aucun bâtiment { LIST($value, type: "or") }
    .si = si { if-not-in-town }
if-alike = un autre du même type est { word-either }
    .si = si { if-alike }
if-none-alike = aucun autre du même type n’est { word-either }
    .si = si { if-none-alike }
word-either =
    { $value_id ->
        [lines] dans sa ligne ou sa colonne
       *[other] { $value }
    }
if-at-least = tu en as au moins { $value } de ce type
    .si = si { if-at-least }
if-at-most = tu en as au plus { $value } de ce type
    .si = si { if-at-most }
if-fed =
    { $value ->
        [true] ce bâtiment est nourri
       *[false] ce bâtiment n’est pas nourri
    }
    .si = si { if-fed }
if-fed-beside =
    { $value ->
        [1] une chaumière nourrie est à côté
       *[other] au moins { $value } chaumières nourries sont à côté
    }
    .si = si { if-fed-beside }
if-more-than-neighbour =
    { $value ->
        [true] tu en as plus que ton voisin de droite
       *[false] tu n’en as pas plus que ton voisin de droite
    }
    .si = si { if-more-than-neighbour }
if-new = un nouveau bâtiment est { LIST($value, type: "or") }
    .si = si { if-new }
if-resource = la ressource est { LIST(FORM($value, of: "some"), type: "or") }
    .si = si { if-resource }
if-foreign =
    { $value ->
        [true] tu ne l’as pas annoncée
       *[false] tu l’as annoncée
    }
    .si = si { if-foreign }
if-held =
    { $value ->
        [true] cette ressource est sur ce bâtiment
       *[false] cette ressource n’est pas sur ce bâtiment
    }
    .si = si { if-held }
amount-vp =
    { $value ->
        [one] { $value } point
       *[other] { $value } points
    }
amount-vp-by-number = { LIST($value, type: "comma") } points en tout pour 1, 2, 3… exemplaires
amount-vp-by-order = { LIST($value, type: "comma") } points si c’est ton 1er, 2e… bâtiment
amount-vp-by-place = { LIST($value, type: "comma") } points si ta ville est la 1re, la 2e… à être achevée
gain-vp = { $amount }
gain-vp-by-number = { $amount }
gain-vp-by-order = { $amount }
gain-vp-by-place = { $amount }
lose-vp = −{ $amount }
change-feeds =
    { $value ->
        [one] nourrit { $value } chaumière, n’importe où dans ta ville
       *[other] nourrit { $value } chaumières, n’importe où dans ta ville
    }
change-feeds-groups =
    { $value ->
        [1] nourrit un groupe de chaumières contiguës
       *[other] nourrit { $value } groupes de chaumières contiguës
    }
change-feeds-where = nourrit les chaumières { $value }
change-eats = se nourrit comme une chaumière
change-cottages =
    { $value ->
        [one] vaut { $value } chaumière pour les autres bâtiments
       *[other] vaut { $value } chaumières pour les autres bâtiments
    }
change-unfed-score = tes chaumières non nourries marquent quand même
change-waives-empty = tes cases vides ne coûtent rien
change-anywhere = peut aller sur n’importe quelle case vide
change-all-anywhere = tes prochains bâtiments peuvent aller sur n’importe quelle case vide
change-exchanges = place une ressource dessus : quand d’autres l’annoncent, pose celle que tu veux
change-bars = place une ressource dessus : tu ne pourras plus l’annoncer
change-wild = dès la manche suivante, remplace n’importe quel cube dans tes motifs
change-stores =
    { $value ->
        [one] stocke ou échange { $value } cube annoncé par d’autres
       *[other] stocke ou échange { $value } cubes annoncés par d’autres
    }
change-shelters = chacune de tes chaumières peut abriter 1 cube annoncé par d’autres
change-skips-naming = tu n’annonces plus de ressource tant que d’autres jouent
do-free-building =
    { $amount ->
        [none] { one-building }
       *[other] { several-buildings }
    }
one-building =
    { $colours_id ->
        [none] place gratuitement un bâtiment sur une case vide
        [blue] place gratuitement une chaumière sur une case vide
       *[other] place gratuitement un bâtiment { LIST($colours, type: "or") } sur une case vide
    }
do-free-cube = pose un cube de ton choix
do-replace =
    { $colours_id ->
        [none] remplace jusqu’à { $amount } de tes bâtiments par d’autres
       *[other] remplace jusqu’à { $amount } de tes bâtiments par des bâtiments { LIST(FORM($colours, of: "many"), type: "or") }
    }
do-reserve =
    { $colours_id ->
        [none] réserve { reserved-cards }
       *[other] réserve { reserved-cards } ({ LIST($colours, type: "or") })
    } : reçois-en un quand un voisin construit le même
reserved-cards =
    { $amount ->
        [one] { $amount } bâtiment
       *[other] { $amount } bâtiments
    }
per-cottages =
    { $every ->
        [1] par chaumière
       *[other] par lot de { $every } chaumières
    } { counted-where }
per-fed-cottages =
    { $every ->
        [1] par chaumière nourrie
       *[other] par lot de { $every } chaumières nourries
    } { counted-where }
per-unfed-cottages =
    { $every ->
        [1] par chaumière non nourrie
       *[other] par lot de { $every } chaumières non nourries
    } { counted-where }
per-alike =
    { $every ->
        [1] par bâtiment de ce type
       *[other] par lot de { $every } bâtiments de ce type
    } { counted-where }
per-buildings =
    { $every ->
        [1] par bâtiment { counted-colours }
       *[other] par lot de { $every } bâtiments { counted-colours-many }
    }{ counted-where }
per-empty =
    { $every ->
        [1] par case vide
       *[other] par lot de { $every } cases vides
    } { counted-where }
per-colours =
    { $every ->
        [1] par couleur différente
       *[other] par lot de { $every } couleurs différentes
    } { counted-where }
per-other-colours =
    { $every ->
        [1] par autre couleur
       *[other] par lot de { $every } autres couleurs
    } { counted-where }
per-missing-colours =
    { $every ->
        [1] par couleur manquante
       *[other] par lot de { $every } couleurs manquantes
    } { counted-where }
per-largest-group =
    { $every ->
        [1] par bâtiment
       *[other] par lot de { $every } bâtiments
    } de ton plus grand groupe d’une même couleur
per-commonest =
    { $every ->
        [1] par bâtiment
       *[other] par lot de { $every } bâtiments
    } de la couleur la plus présente { counted-where }
per-stored =
    { $every ->
        [1] par cube
       *[other] par lot de { $every } cubes
    } dessus
counted-where =
    { $where_id ->
        [none] dans ta ville
       *[other] { $where }
    }
counted-colours =
    { $colours_id ->
        [none] { "" }
       *[other] { LIST($colours, type: "or") }{ " " }
    }
counted-colours-many =
    { $colours_id ->
        [none] { "" }
       *[other] { LIST(FORM($colours, of: "many"), type: "or") }{ " " }
    }
word-corner = dans un coin
word-edge = en bordure
word-centre = dans les 4 cases centrales
word-beside = à côté
word-around = dans les 8 cases autour
word-row = dans sa ligne
word-column = dans sa colonne
word-lines = dans sa ligne et sa colonne
word-best-line = soit dans sa ligne, soit dans sa colonne
word-blue = { colour-blue }
    .many = bleus
word-red = { colour-red }
    .many = rouges
word-grey = { colour-grey }
word-orange = { colour-orange }
word-green = { colour-green }
    .many = verts
word-yellow = { colour-yellow }
    .many = jaunes
word-black = { colour-black }
    .many = noirs
word-monument = de type { colour-monument }
word-wood = { resource-wood }
    .some = { resource-wood.some }
word-wheat = { resource-wheat }
    .some = { resource-wheat.some }
word-brick = { resource-brick }
    .some = { resource-brick.some }
word-glass = { resource-glass }
    .some = { resource-glass.some }
word-stone = { resource-stone }
    .some = { resource-stone.some }

## Événements

event-setup = En jeu : { $cards }.
event-keep = { $seat } garde { the-monument }.
event-name = Manche { $round } : { $seat } annonce { some-resource }.
event-choose = Manche { $round } : { $seat } choisit { some-resource }.
event-card = Manche { $round } : la carte indique { some-resource }.
event-free = La manche { $round } est libre : chacun choisit sa ressource.
event-shuffle = Les cartes Ressource sont remélangées.
event-complete = { $seat } achève sa ville avec { n-points }.
event-earn = { $seat } gagne { n-points } avec { the-card }.
event-forfeit = { $seat } perd { n-points } avec { the-card }.
event-deeds = { $seat } { $deeds }.
deed-place = pose { some-resource } en { $square }
deed-cavern = range { the-resource } dans la caverne
deed-mark = marque { the-card } en { $square } avec { some-resource }
deed-store = stocke { the-resource } sur { the-card } en { $square }
deed-build = construit { the-card } en { $square }
deed-receive = reçoit { the-card } en { $square }
deed-replace = remplace { FORM($old, of: "the") } en { $square } par { the-card }
deed-marked = { $deed } (marque : { $resource })
deed-reserve = réserve { $cards }
ending-solo = La ville est achevée avec { n-points } : { $rank }.
ending-complete = Toutes les villes sont achevées.
ending-fewer-turns = { ending-complete } À égalité à { $points }, qui a été le moins souvent maître d’œuvre l’emporte.
ending-fewer-empty = { ending-complete } À égalité à { $points }, qui a le moins de cases vides l’emporte.
ending-more-cottages = { ending-complete } À égalité à { $points }, qui a le plus de chaumières l’emporte.
ending-shared = { ending-complete } Rien ne départage les villes à { $points } : la victoire est partagée.
part-monument = Monument
part-empty-squares = Cases vides
part-head-start = Avance

## Décisions

decide-card =
    { $count ->
        [one] Choisis la carte Ressource.
       *[other] Choisis une des { in-words } cartes Ressource.
    }
decide-name = Tu es maître d’œuvre : annonce une ressource pour tous.
decide-keep = Garde un de tes { in-words } monuments.
decide-end = Tu n’as rien à construire. Finis ta manche.
decide-full = Ta ville est pleine : construis pour faire de la place, ou achève-la pour de bon.
decide-build = Construis un motif complet, ou garde-le pour plus tard.
decide-site = Choisis une case pour { the-card }.
decide-bar = Marque { the-card } d’une ressource que tu n’annonceras plus.
decide-exchange = Marque { the-card } d’une ressource à échanger quand d’autres l’annoncent.
decide-replace = Choisis une carte, puis un bâtiment à remplacer avec { the-monument } (encore { $left }).
decide-gain = { CAPITAL(FORM($monument, of: "the")) } offre un bâtiment : choisis sa carte, puis une case.
decide-reserve = Choisis une carte à réserver avec { the-monument } (encore { $left }).
decide-receive = { CAPITAL(FORM($monument, of: "the")) } t’apporte { $cards } : choisis une case vide.
decide-free-cube = { CAPITAL(FORM($card, of: "the")) } offre un cube : choisis une ressource et une case vide.
decide-free = Manche libre : choisis une ressource et une case vide.
decide-take = Pose { some-resource } sur une case vide.
    .or-store = Pose { some-resource } sur une case vide, ou utilise { the-stores }.
    .or-exchange = Pose { some-resource } sur une case vide, ou choisis une autre ressource avec { the-card }.
    .or-both = Pose { some-resource } sur une case vide, choisis une autre ressource avec { the-card }, ou utilise { the-stores }.
    .or-buy = Pose { some-resource } sur une case vide, ou paie { coins } pour une autre ressource.
    .or-buy-or-store = Pose { some-resource }, paie { coins } pour une autre ressource, ou utilise { the-stores }.
    .on-a-coin = Pose { some-resource } sur une case avec une pièce.
    .on-a-coin-or-buy = Pose { some-resource } sur une case avec une pièce, ou paie { coins } pour y mettre une autre ressource.
the-stores = { LIST(FORM($stores, of: "the"), type: "or") }
cavern-noun = caverne
    .the = la caverne

## Coups

warning-full = Ta ville est pleine : cela met fin à ta partie. Tu pourrais construire { LIST(FORM($cards, of: "the"), type: "or") } et continuer.
move-name = Annoncer { some-resource }
move-place = Poser { some-resource } en { $square }
move-store = Stocker { the-resource } sur { the-card } en { $square }
move-swap = Échanger { FORM($old, of: "the") } contre { the-resource } sur { the-card } en { $square }
move-cavern = Ranger { the-resource } dans la caverne
move-site = Placer { the-card } en { $square }
move-mark = Marquer { the-card } avec { some-resource }
move-replace = Remplacer { FORM($old, of: "the") } en { $square } par { the-card }
move-gain = Placer { the-card } en { $square }
move-reserve = Réserver { the-card }
move-keep = Garder { the-monument }
move-build = Construire { the-card } avec { $squares }
move-stop-replacing = Ne plus remplacer
move-end-round = Finir ma manche
move-finish = Achever ma ville

## Refus

refuse-not-face-up = Aucune carte de cette ressource n’est visible (TT-124).
refuse-barred = Cette ressource marque une de tes banques (TT-75).
refuse-site = Un bâtiment va sur une case qu’occupait un de ses cubes (TT-60, TT-62).
refuse-mark = Cette ressource marque une autre de tes banques (TT-75).
refuse-replace = Un bâtiment commun se remplace une seule fois, par une autre couleur en jeu (TT-80, TT-84).
refuse-gain = Cette case n’est pas vide.
refuse-not-on-offer = Cette carte n’est pas proposée (TT-149).
refuse-keep = Tu n’as pas reçu ce monument (TT-53).
refuse-barred-free = Cette ressource marque une de tes banques (TT-130).
refuse-own-cube = Un cube que tu as choisi toi-même doit être posé (TT-73).
refuse-cavern = Tu n’as pas de place dans une caverne (TT-121).
refuse-swap = Un échange doit sortir une ressource différente de l’entrepôt (TT-78).
refuse-store = Aucun bâtiment de cette case n’a de place pour un cube (TT-78, TT-79).
refuse-build-early = Prends d’abord le cube, puis construis (TT-57).
refuse-second-monument = Un monument ne se construit qu’une fois (TT-58).
refuse-sixth-bank = Une ville a cinq banques au plus (TT-75).
refuse-taken = La case { $square } n’est pas vide (TT-55).
refuse-other-cube = Il faut poser { some-resource } (TT-55).
refuse-card = { $card } : tu ne peux pas construire cette carte (TT-58).
refuse-pattern = Ces cases ne forment pas le motif pour { the-card } (TT-59).
refuse-in-solo = En solo, on ne joue pas avec { the-card } ; choisis autre chose.

## Conseils

horizon =
    { $rounds ->
        [none] à la fin
        [one] dans { $rounds } manche
       *[other] dans { $rounds } manches
    }
measure-build = { horizon }, tu as construit { the-card }
measure-unfed = { horizon }, une de tes chaumières n’est pas nourrie
measure-score = { horizon }, ta ville vaut { $amount } points
measure-buildings = { horizon }, tu as { $amount } bâtiments
measure-rival = { horizon }, l’adversaire en tête a { $amount } points
measure-full = { horizon }, ta ville est pleine
measure-free = { horizon }, tu as { $amount } cases libres
measure-short =
    { $count ->
        [one] il te manque alors { in-words } cube pour { the-card }
       *[other] il te manque alors { in-words } cubes pour { the-card }
    }
measure-size = ce monument demande { $amount } cubes
measure-score-now = le score de ta ville passe à { $amount }
measure-room = il reste { $amount } emplacements pour un motif
your-monument = ton monument

## Le calcul du score

number-stored = les cubes stockés dessus
number-order = les bâtiments en ville une fois celui-ci construit
number-place = ton rang d’achèvement
number-earned = les points gagnés ou perdus avec lui en jeu
scorer-no-neighbour = Pour tes { $cards }, le calcul suppose que ton voisin de droite en a autant. Pour comparer, ajoute une ligne comme « { $example } ».
scorer-banks = La ville a { $count } { $cards }, mais le maximum est de cinq : une par ressource.
scorer-two-monuments = La ville a deux monuments, { $both }, mais un joueur n’en construit qu’un.
scorer-two-of-a-colour = La ville a deux bâtiments différents de la catégorie { $colour }, { $both }, mais une partie n’utilise qu’une carte par couleur.
scorer-needless-number = { $building } ne prend pas de nombre ; enlève le { $number }.
scorer-number-too-many = { $building } a un nombre en trop ; enlève le { $number }.
scorer-two-places = { $both } indiquent des rangs d’achèvement différents.
scorer-needs-number = { $building } demande un nombre de { $least } à { $most }, { $meaning } : écris par exemple « { $example } ».
scorer-shape = Une ville a 4 lignes de 4 cases, séparées par des virgules, avec . pour une case sans bâtiment.
scorer-building = { $card } ({ $square })
scorer-too-long = C’est trop long pour une seule ville. { scorer-shape }
scorer-neighbour-twice = La ligne { $line } redonne les mêmes bâtiments du voisin.
scorer-neighbour-number = La ligne { $line } demande un seul nombre de 0 à { $most }, comme « { $example } ».
scorer-no-town = Il n’y a pas de ville ici. { scorer-shape }
scorer-rows =
    { $count ->
        [one] La ville a { $count } ligne. { scorer-shape }
       *[other] La ville a { $count } lignes. { scorer-shape }
    }
scorer-row =
    { $count ->
        [one] La ligne { $row } (ligne { $line } du texte) a { $count } case. { scorer-shape }
       *[other] La ligne { $row } (ligne { $line } du texte) a { $count } cases. { scorer-shape }
    }
scorer-last-empty = La ligne { $row } (ligne { $line } du texte) a { $count } cases : la dernière est donc comptée comme vide.
scorer-unclear-rows = Il y a { $count } lignes, sans qu’on sache lesquelles forment la ville. Mets . dans ses cases vides, ou enlève les autres lignes.
scorer-unclear-columns = Il y a { $count } colonnes, sans qu’on sache lesquelles forment la ville. Mets . dans ses cases vides, ou enlève les autres colonnes.
scorer-unknown = Aucun bâtiment ne s’appelle { $typed } ({ $square }). Le nom le plus proche est { $nearest }.
scorer-square = ligne { $row }, colonne { $column }

## Erreurs dans les règles maison

content-deck-offer = { $path } doit contenir au moins { $other } cartes.
content-deck-discards = { $path } doit dépasser { $other }.
content-monuments = { $path } doit en contenir { $count }, soit { $other } pour chacun des { $players } joueurs.
content-solo-monuments = { $path } doit en contenir { $other } pour le solo.
content-colour = { $path } doit contenir une carte de la catégorie { $colour } jouable en solo.
content-name = { $path } et { $other } ont des noms trop proches.
content-name-of-a-square = { $path } a un nom trop proche de celui d’une ressource ou d’un autre contenu de case.
content-pattern-letters = { $path } ne peut contenir que { $signs }.
content-pattern-cubes = { $path } doit avoir de 1 à 6 cubes.
content-pattern-rows = { $path } doit avoir au plus 4 lignes de même longueur, de 4 au plus.
content-pattern-edges = { $path } doit avoir un cube sur chaque bord.
content-needs-neighbours = { $path } doit valoir false, car `{ $key }` demande des voisins.
content-mark-and-store = { $path } ne peut pas à la fois marquer un bâtiment et y stocker des cubes.
content-stores = { $path } peut stocker { $most } cubes en tout.
content-cottages-twice = { $path } ne peut avoir `cottages` qu’une fois.
content-eats = { $path } n’a pas besoin de `eats` : une chaumière mange déjà.
content-by-order = { $path } ne peut avoir `vp-by-order` au décompte que sur un monument ; utilise-le à built.
content-fed = { $path } ne peut avoir `fed` que sur une carte bleue, ou qui a `eats` ou `cottages`.
content-stored = { $path } ne peut compter `stored` que sur une carte qui a `stores`.
content-held = { $path } ne peut avoir `held` que sur une carte qui a une marque ou garde des cubes.
fault-loss = doit faire perdre au moins 1 point
fault-series = ne peut avoir ni `per` ni autre quantité avec `{ $word }`
fault-off = ne peut pas désactiver `{ $word }` : enlève-le
fault-conditional = ne peut pas avoir de `if`, car `{ $word }` se règle avant que le bâtiment ait une case
fault-uncountable = ne peut pas avoir `per` avec `{ $word }`, seulement avec { LIST($words, type: "or") }
fault-free-monument = ne peut pas donner de monument

## Éditeur

field-game = Partie
field-empty-square = Points par case vide
field-monuments-dealt = Monuments distribués
field-cavern = Places dans la caverne
field-solo-offer = Cartes visibles en solo
field-town-hall-discards = Cartes écartées en mode Mairie
field-free-round-every = Manche libre toutes les
field-lowest-rank = Titre le plus bas
field-deck = Pioche
field-wood = Bois
field-wheat = Blé
field-brick = Brique
field-glass = Verre
field-stone = Pierre
field-ranks = Titres
field-least = Score minimal
field-buildings = Bâtiments
field-monuments = Monuments
field-name = Nom
field-pattern = Motif
field-solo = Jouable en solo
field-first-play = En première partie
field-colour = Couleur
field-blue = Bleu
field-red = Rouge
field-grey = Gris
field-orange = Orange
field-green = Vert
field-yellow = Jaune
field-black = Noir
field-monument = Monument
field-scoring = Au décompte
field-built = À sa construction
field-other-built = Quand tu en construis un autre
field-neighbour-built = Quand un voisin construit
field-named = Quand une ressource est annoncée
field-round-end = Après chaque manche
field-where = Où
field-corner = Dans un coin
field-edge = En bordure
field-centre = Au centre
field-beside = À côté
field-around = Autour
field-row = Dans sa ligne
field-column = Dans sa colonne
field-lines = Dans sa ligne ou sa colonne
field-best-line = Ligne ou colonne, la meilleure
field-not-beside = Pas à côté
field-in-lines = Dans sa ligne ou sa colonne
field-not-in-lines = Ni dans sa ligne ni dans sa colonne
field-in-town = Dans la ville
field-not-in-town = Pas dans la ville
field-alike = Du même type
field-none-alike = Aucun du même type
field-at-least = Exemplaires au moins
field-at-most = Exemplaires au plus
field-fed = Est nourri
field-fed-beside = Chaumières nourries à côté
field-more-than-neighbour = Plus que le voisin de droite
field-new = Le nouveau bâtiment
field-resource = La ressource
field-foreign = Annoncée par un autre
field-held = La ressource est dessus
field-vp = Points
field-vp-by-number = Points en tout, selon le nombre
field-vp-by-order = Points selon l’ordre de construction
field-vp-by-place = Points selon le rang d’achèvement
field-feeds = Nourrit
field-feeds-groups = Nourrit des groupes
field-feeds-where = Nourrit tout
field-eats = Doit être nourri
field-cottages = Chaumières
field-unfed-score = Les chaumières non nourries marquent
field-waives-empty = Les cases vides ne coûtent rien
field-anywhere = Se place n’importe où
field-all-anywhere = Les suivants se placent n’importe où
field-exchanges = Échange une ressource
field-bars = Interdit une ressource
field-wild = Remplace n’importe quel cube
field-stores = Stocke
field-shelters = Les chaumières abritent un cube
field-skips-naming = Le marteau saute ton tour
field-colours = Couleurs
field-amount = Combien
field-free-building = Bâtiment gratuit
field-free-cube = Cube gratuit
field-replace = Remplacer des bâtiments
field-reserve = Réserver des bâtiments
field-fed-cottages = Chaumières nourries
field-unfed-cottages = Chaumières non nourries
field-empty = Cases vides
field-other-colours = Autres couleurs
field-missing-colours = Couleurs manquantes
field-largest-group = Bâtiments du plus grand groupe
field-commonest = Bâtiments de la couleur la plus présente
field-stored = Cubes dessus

## Plateau

actions-cavern =
    Caverne
    Sur toute la partie, elle accueille { $count } des cubes annoncés par d’autres.
actions = Tes possibilités
actions-how = Pour construire, choisis un cube ou une carte qui brille.
actions-finish = Achever quand même
actions-swap = <i>Échanger contre { some-resource } en </i>{ $square }
actions-build = Bâtir { the-card }
building-tip =
    { $card } ({ $colour })
    { $text }
pattern-gap = vide
pattern-row = { LIST($cubes, type: "comma") }
pattern-rows = { $rows } ; puis { $next }
pattern-spoken = Motif : { $rows }.
building-spoken = { $card }. { $text } { $pattern }
rival-look = Voir la ville bâtie par { $name }
score-pad = Score par bâtiment
score-final = Score
score-so-far = Score actuel
master-builder = Maître d’œuvre
belongings-unbuilt = Il n’a pas été construit.
belongings-reserved = Réservé : tu le reçois quand un voisin en construit un.
ranks = Titres
score-line = { $name } ×{ $count } : { $points }
    .uncounted = { $name } : { $points }
score-turns = Tours comme maître d’œuvre : { $count }
town-finished = Cette ville a été achevée la { ordinal }.
belongings-cavern =
    Caverne
    Elle peut encore accueillir { $count } des cubes annoncés par d’autres, à la place d’une case.
mode-solo = Solo
mode-town-hall = Mairie
supply = Ressources
supply-setting-up = Mise en place
supply-free = Au choix
supply-barred = Elle marque une de tes banques.
deck = Cartes Ressource
deck-offer = Visibles
deck-unseen = À venir, ordre inconnu
deck-used = De retour, dans cet ordre
supply-round = Manche { $round }
supply-builder =
    Maître d’œuvre
    Annonce la ressource que tout le monde prend.
supply-current = Cette manche : { $resource }
deck-to-draw = Encore { $count } avant de remélanger
monument-built = construit
monument-unbuilt = à bâtir
monument-yours = à toi
monument-secret = Monument secret
cards-in-play = Bâtiments en jeu
town-first = La première ville
town-yours = Ta ville
square-fed = Ce bâtiment est nourri.
square-unfed = Ce bâtiment n’est pas nourri.
square-holds = Dessus : { LIST($cubes, type: "comma") }.
square-finishes = Complète un motif : { LIST($cards, type: "comma") }.
square-points = Ton score : { $points }
square-label = { $square } : { $contents }
square-empty = { $square } : vide
square-taken = Cette case est occupée.
cube-unpick = Désélectionner ce cube
cube-pick = Choisir ce cube, qui est dans { $count } motifs
    .tip = Ce cube est dans { $count } motifs. Choisis-le, puis un autre du même motif.
supply-take = Prendre { some-resource }
town-complete = Ville achevée
scorer-choose = Choisir…
scorer-palette = Bâtiments
scorer-sums = Score
scorer-again = Recompter
scorer-total = Total
scorer-unanswered = Le total dépend de tes réponses :
scorer-alone = J’ai joué en solo
scorer-clear = Vider la ville
scorer-brush = Appuie pour ajouter ou retirer : <b>{ $card }</b>
scorer-number = { $card } en { $square } : { $meaning }
scorer-neighbour = Les { $cards } de ton voisin de droite

## Résumé

summary-goal = Bâtis la meilleure ville sur 16 cases. Chaque cube prend de la place tant qu’il n’est pas devenu un bâtiment.
summary-name = Annonce une ressource
    .text = Le maître d’œuvre en annonce une parmi cinq. Le marteau passe ensuite à gauche.
summary-place = Tout le monde la pose
    .text = Tu dois poser ce cube sur une case vide, que tu le veuilles ou non. Il ne bougera plus.
summary-match = Forme un motif
    .text = Tourné ou en miroir, peu importe. Retire ses cubes et place le bâtiment sur une de leurs cases.
summary-feed = Combine tes bâtiments
    .text = Les rouges nourrissent les bleus, et chaque carte dit ce qu’elle rapporte. { $name } : { $text }
summary-monument = Érige ton monument
    .text = C’est ton secret : personne d’autre ne peut le construire, et toi une seule fois.
summary-end = Quand la place manque
    .text = Une ville pleine qui ne construit pas est achevée. Chaque case sans bâtiment vaut { $points }.

## Astuces

tip-start = Bâtis la ville qui rapporte le plus. La partie finit quand toutes les villes sont pleines ; chaque case sans bâtiment vaut alors { $points }.
tip-cards = Pour construire une carte, reproduis son motif avec des cubes, tourné ou en miroir si tu veux. Touche ou survole une carte pour lire ce qu’elle rapporte.
tip-food = Les chaumières doivent être nourries, sinon elles ne rapportent rien. Ce bâtiment rouge les nourrit. Un bol barré signale une chaumière affamée.
tip-cavern = La caverne accueille un cube dont tu ne veux pas, sans occuper de case. Elle en prend { $count } par partie, jamais un que tu as annoncé.
tip-keep = Garde un monument. Il n’est qu’à toi, ne se construit qu’une fois, et personne ne le voit avant.
tip-name = Tu as le marteau. Annonce une ressource qu’il te faut : tout le monde devra la poser.
tip-card = Choisis une des cartes. Elle va sous la pile : tes choix reviendront donc dans le même ordre.
tip-take = Pose le cube sur une case vide ; il ne bougera plus. Commence tes motifs par les bords et garde le centre libre.
tip-build = Un motif est complet, et ses cubes brillent. Choisis-en un pour construire : cela libère toutes ses cases sauf une.
tip-site = Choisis l’emplacement définitif du bâtiment. Chaque case montre ce qu’il ajouterait à ton score actuel.
tip-mark = Marque le nouveau bâtiment d’une ressource. En général, mieux vaut en prendre une qui te sert peu.
tip-guild = Choisis une carte, puis le bâtiment qu’elle remplacera. Tu peux aussi t’arrêter.
tip-university = Choisis une carte qui brille, puis une case vide. Cela ne coûte aucun cube.
tip-reserve = Réserve des cartes que tes voisins construiront sans doute : tu en recevras une gratuitement.
tip-receive = Un voisin a construit un bâtiment que tu as réservé. Place le tien sur une case vide.
tip-together = Tout le monde joue en même temps. Tu verras les coups des autres à la fin de la manche.
tip-score = Voici ton score si la partie finissait maintenant. Il compte aussi les cases sans bâtiment.
tip-complete = Une ville pleine est achevée et ne joue plus. Le dernier joueur en lice annonce toutes les ressources.

## Cartes imprimées et lecteur d’écran

print-monument = Monument
print-solo = Solo : { $text }
spoken-used = Jouées, de la plus ancienne à la plus récente
spoken-rank = Ton titre actuel
spoken-town = La ville bâtie par { $seat }
spoken-score = Score : { $points } ({ $parts })
spoken-pending = En attente d’une case : { $card }
spoken-dealt = Au choix
spoken-monument = { $built ->
    [true] Monument, construit
   *[false] Monument, pas encore construit
}
spoken-monument-secret = Le monument est secret.
spoken-rows = Ligne
spoken-row = Ligne { $number }
spoken-column = Colonne { $number }
spoken-price = Coûte { coins }.
spoken-uses = Utilise les cubes en { $squares }.
town-empty = Une ville vide

## Fortune

module-fortune = Fortune
    .help = Gagne des pièces et dépense-les pour changer de ressource, avec 12 bâtiments et 10 monuments de plus.
coins =
    { $count ->
        [one] <coin>{ $count } pièce</coin>
       *[other] <coin>{ $count } pièces</coin>
    }
part-coins = Pièces
when-resource-bought = quand tu paies pour changer de ressource
when-chest-filled = quand ton coffre devient plein
who-rivals = chaque adversaire
if-coins =
    { $value ->
        [0] tu n’as aucune pièce
       *[other] tu as exactement { amount-coins }
    }
    .si = si { if-coins }
if-coins-unlike =
    { $value_id ->
        [blue] ton nombre de pièces diffère de ton nombre de chaumières
       *[other] ton nombre de pièces diffère de ton nombre de bâtiments { LIST(FORM($value, of: "many"), type: "or") }
    }
    .si = si { if-coins-unlike }
if-as-rich-as-neighbour =
    { $value ->
        [true] ton voisin de droite n’a pas plus de pièces que toi
       *[false] ton voisin de droite a plus de pièces que toi
    }
    .si = si { if-as-rich-as-neighbour }
amount-coins =
    { $value ->
        [one] { $value } pièce
       *[other] { $value } pièces
    }
lose-coins =
    { $value ->
        [9] perds toutes tes pièces
       *[other] perds { $amount }
    }
chosen-points = gagne { $amount }
offer-priced = Paie { $price } : { $effects }
change-chest = ton coffre contient { amount-coins } de plus
change-coin-points = chacune de tes pièces vaut { amount-vp } de plus
change-coin-feeds =
    { $value ->
        [one] à la fin, une pièce peut nourrir { $value } chaumière au choix
       *[other] à la fin, une pièce peut nourrir { $value } chaumières au choix
    }
change-coin-feeds-line = à la fin, une pièce peut nourrir une ligne ou une colonne au choix
change-price = coûte { amount-coins }
change-unpaid = si tu ne paies pas, construis le bâtiment { $value }
change-sells =
    { $value ->
        [one] reçoit { $value } cube au choix : quand d’autres l’annoncent, tu peux le vendre une pièce et ne rien poser
       *[other] reçoit { $value } cubes au choix : quand d’autres en annoncent un, tu peux le vendre une pièce et ne rien poser
    }
change-offers =
    { $value ->
        [one] stocke { $value } cube annoncé par d’autres : un maître d’œuvre adverse peut le prendre et gagner une pièce
       *[other] stocke { $value } cubes annoncés par d’autres : un maître d’œuvre adverse peut en prendre un et gagner une pièce
    }
change-second-cube = quand d’autres annoncent une ressource, tu peux en poser un second cube et gagner une pièce
change-shares-cubes = une fois par manche, deux motifs différents peuvent partager des cubes
needs-coins = Il te faut { amount-coins } pour le construire.
several-buildings =
    { $colours_id ->
        [none] ajoute un bâtiment
       *[other] ajoute un bâtiment { LIST($colours, type: "or") }
    }{ $amount ->
        [1] { "" }
       *[other] , jusqu’à { $amount } fois, jamais deux fois le même
    }
do-bury-coins = pose des pièces { $where }, à gagner en construisant dessus
do-lay-coins =
    { $amount ->
        [one] pose { $amount } pièce : le prochain cube annoncé par d’autres doit aller dessus, et te la fait gagner
       *[other] pose { $amount } pièces : les cubes annoncés par d’autres doivent aller dessus, et te les font gagner
    }
per-kinds =
    { $every ->
        [1] par type parmi les autres bâtiments
       *[other] par lot de { $every } types parmi les autres bâtiments
    } { counted-where }
per-sets =
    { $every ->
        [1] par type de bâtiment
       *[other] par lot de { $every } types de bâtiments
    } que tu as au moins { $amount } fois
event-coins-won = { $seat } gagne { coins }.
event-coins-spent = { $seat } paie { coins }.
event-coins-both = { $seat } paie { $spent } et gagne { $won }.
event-fetch = { $seat } prend { some-resource } sur { the-card } chez { $rival }, et pose ce cube en { $square }.
deed-sell = vend { the-resource } depuis { the-card } en { $square }
deed-stock = met { FORM($resources, of: "some") } sur { the-card } en { $square }
deed-stocked = { $deed } (avec { FORM($resources, of: "some") })
deed-lay = pose des pièces en { $squares }
decide-name-or-fetch = Annonce une ressource pour tous. Avant, tu peux prendre un cube adverse et gagner une pièce.
decide-second-cube = Tu peux poser un second cube de { $resource } et gagner une pièce.
decide-stock = Choisis une ressource que { the-card } vendra quand d’autres l’annonceront (encore { $left }).
decide-lay = Avec { the-card }, pose une pièce sur une case vide (encore { $left }).
decide-pay = Paie { coins } pour { the-card }, ou construis plutôt { $other }.
decide-accept = { CAPITAL(FORM($card, of: "the")) } te fait une offre, à prendre ou à laisser.
decide-buy-building = { CAPITAL(FORM($card, of: "the")) } vend des bâtiments à { coins } l’un : choisis une carte, puis une case.
decide-take-building = { CAPITAL(FORM($card, of: "the")) } offre un bâtiment : choisis une case, ou refuse.
move-buy = Payer { coins } pour poser { some-resource } en { $square }
move-build-unpaid = Construire { $other } avec { $squares }, faute de pouvoir payer { the-card }
move-lay = Poser une pièce en { $square }
move-stock = Mettre { some-resource } sur { the-card }
move-sell = Vendre { the-resource } depuis { the-card } en { $square }
move-fetch = Prendre { some-resource } à { $rival } et poser ce cube en { $square }
move-pay = Payer { coins } pour { the-card }
move-unpaid = Construire plutôt { $other }
move-no-building =
    { $more ->
        [true] Pas d’autre bâtiment
       *[false] Pas de bâtiment
    }
move-decline = Refuser
refuse-fetch = Une fois par tour, avant d’annoncer, un maître d’œuvre qui a deux cases vides peut prendre un cube proposé par un adversaire encore en jeu (TT-221).
refuse-off-coin = Un cube annoncé par quelqu’un d’autre doit aller sur une de tes pièces (TT-235).
refuse-on-coin = Un cube de ton choix ne va sur une pièce que si aucune autre case n’est vide (TT-235).
refuse-sell = Aucun bâtiment de cette case n’a ce cube à vendre, ou c’est toi qui l’as annoncé (TT-220).
refuse-price = Tu n’as pas assez de pièces pour { the-card } (TT-207, TT-208).
measure-coins = { horizon }, tu as { $amount } pièces
scorer-coins-number = La ligne { $line } demande un seul nombre de 0 à { $most }, comme « { $example } ».
scorer-coins-twice = La ligne { $line } redonne les mêmes pièces.
scorer-chest = La ville a { $count } pièces, mais son coffre n’en contient que { $most }.
scorer-needs-coins = Pour les bâtiments de Fortune, ajoute une ligne comme « { $example } ».
scorer-no-neighbour-coins = Pour tes { $cards }, le calcul suppose que ton voisin de droite a plus de pièces. Pour comparer, ajoute une ligne comme « { $example } ».
scorer-paid = Nourrir au mieux coûte { coins }.
scorer-coins = Pièces dans ton coffre
scorer-neighbour-coins = Pièces de ton voisin de droite
content-needs-fortune = { $path } demande le module Fortune, comme les pièces, `pay`, `may` et `who`.
content-holds-twice = { $path } ne peut garder des cubes que d’une seule façon : une marque, `stores`, `sells` ou `offers`.
content-twice-over = { $path } ne peut avoir `{ $key }` qu’une fois.
content-unpaid = { $path } ne peut avoir `unpaid` que sur un bâtiment commun avec un `price`, et pour une autre couleur.
fault-both-ways = ne peut pas faire à la fois gagner et perdre des pièces
fault-refill = ne peut pas faire gagner de pièces quand le coffre vient de se remplir
fault-rivals = ne peut donner que des pièces aux adversaires : avec `who`, il faut `gain` et rien d’autre
fault-choice = est un choix, qui peut faire gagner des points et des pièces mais pas en perdre : utilise `pay`
fault-best-line = ne peut pas poser de pièces dans `best-line`
field-coins = Pièces
field-cards-in-play = Minimum de cartes à pièces en jeu
field-chest = Places dans le coffre
field-constructions = Constructions pour une pièce
field-resource-price = Prix d’une autre ressource
field-coin-points = Points par pièce
field-resource-bought = Quand tu paies une ressource
field-chest-filled = Quand ton coffre devient plein
field-rivals = Chaque adversaire
field-coins-unlike = Pièces en nombre différent de
field-as-rich-as-neighbour = Autant de pièces que le voisin de droite
field-coin-feeds = Une pièce nourrit
field-coin-feeds-line = Une pièce nourrit une ligne ou une colonne
field-price = Prix en pièces
field-unpaid = Sans payer, devient
field-sells = Cubes à vendre
field-offers = Cubes offerts aux adversaires
field-second-cube = Second cube
field-shares-cubes = Les motifs partagent des cubes
field-bury-coins = Poser des pièces pour les bâtiments
field-lay-coins = Poser des pièces pour les cubes
field-kinds = Types de bâtiments
field-sets = Types ayant assez de bâtiments
chest =
    Pièces dans le coffre : { $count } sur { $room }
    { coins-earned } { coins-paid }
coins-earned =
    { $constructions ->
        [one] Chaque manche où tu construis rapporte une pièce.
       *[other] Construis { $constructions } bâtiments en une manche pour gagner une pièce.
    }
coins-paid =
    { $price ->
        [one] Paie { $price } pièce
       *[other] Paie { $price } pièces
    } pour changer une ressource annoncée par un adversaire ou une carte.
chest-food =
    { $count ->
        [one] { $count } pièce paie la nourriture et ne rapporte donc rien.
       *[other] { $count } pièces paient la nourriture et ne rapportent donc rien.
    }
chest-due = Une pièce arrive à la fin de la manche.
square-coin-laid = Il y a une pièce ici. Pose un cube dessus pour la gagner.
square-coin-buried = Il y a une pièce ici. Construis dessus pour la gagner.
square-off-coin = Un cube annoncé par quelqu’un d’autre doit aller sur une de tes pièces.
square-on-coin = Cette pièce attend un cube annoncé par quelqu’un d’autre.
square-coins = Tes pièces : { $coins }
supply-buy = Payer { coins } pour { some-resource }
actions-fetch = Prendre { some-resource } à { $rival }
actions-fetch-title = Prendre un cube adverse
summary-coins = Gagne et dépense des pièces
    .text = { coins-earned } { coins-paid } Chaque pièce restante vaut { n-points }.
tip-chest = Ton coffre peut contenir { $room } pièces. { coins-earned } Certaines cartes en donnent d’autres.
tip-buy = Tu as une pièce. Pour poser une autre ressource, choisis-la d’abord ici. Une pièce gardée rapporte à la fin.
tip-fetch = Une boutique adverse a un cube. Avant d’annoncer, tu peux le poser dans ta ville et gagner une pièce.
tip-pay = Les pièces dépensées ne rapportent plus. Chaque bouton montre ce qu’il ajouterait à ton score actuel.
tip-stock = Choisis des ressources que les autres annonceront sans doute et qui te servent peu. Tu pourras les vendre au lieu de poser un cube.
tip-lay = Les prochains cubes annoncés par d’autres devront aller sur ces cases : tiens-les à l’écart de tes motifs.
tip-second-cube = Un second cube rapporte une pièce, mais prend une case.

## Tiny Trees

module-tiny-trees = Tiny Trees
    .help = Sème une graine : construis dessus pour un cube gratuit, ou garde-la jusqu’au bout pour en faire un arbre.
field-seeds = Graines
field-tree = Points pour un arbre
part-tree = Arbre
decide-sow = Sème ta graine sur la case de ton choix.
decide-sprout = Tu as construit sur ta graine : si tu veux, pose un cube gratuit de ton choix.
move-sow = Semer la graine en { $square }
move-no-cube = Pas de cube en plus
event-sow = { $seat } sème une graine en { $square }.
event-sprout = { $seat } construit sur sa graine.
event-tree = La graine semée par { $seat } devient un arbre.
scorer-two-seeds = La ville a deux graines, en { $both }, mais un joueur n’en sème qu’une.
seed = Graine
square-seed = Il y a une graine ici. Construire dessus donne un cube gratuit.
square-tree = La graine est devenue un arbre.
summary-seed = Sème une graine
    .text = Construis dessus pour un cube gratuit. Si c’est ta dernière case sans bâtiment, elle devient un arbre qui vaut { $points }.
tip-sow = La graine ne prend pas de place. Construis dessus plus tard pour un cube gratuit, ou bâtis toutes les autres cases pour en faire un arbre.
tip-sprout = Choisis une ressource, puis une case. Tu peux t’en servir aussitôt pour construire.
