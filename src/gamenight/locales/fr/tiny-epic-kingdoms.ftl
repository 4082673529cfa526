## Le jeu

blurb = Développe un royaume de poche par la magie, la pierre ou la guerre, et suis chaque action de tes adversaires.
option-factions = Factions
    .help = Distribuées au hasard, ou choisies dans l’ordre des places.
    .random = Au hasard
    .pick = Au choix
option-quick-start = Départ rapide
    .help = Chacun commence avec un bon assortiment de ressources, sans choisir.
option-exploration = Exploration
    .help = Les régions vides cachent des trésors, des forts, des bandits et des dragons.
option-lost-kingdom-tokens = Jetons dans le Royaume perdu
    .help = Avec l’exploration, les régions des meeples neutres cachent aussi des jetons.
part-meeples = Meeples
part-magic = Magie
part-ability = Capacité
part-tower = Tour
part-capitals = Capitales
part-tokens = Jetons
part-lost-kingdom = Royaume perdu
part-neutrals = Neutres
part-handicap = Handicap

## Noms

faction-centaurs = Centaures
faction-dark-elves = Elfes noirs
faction-dwarves = Nains
faction-elves = Elfes
faction-goblins = Gobelins
faction-halflings = Halfelins
faction-humans = Humains
faction-lizardfolk = Sauriens
faction-merfolk = Ondins
faction-orcs = Orques
faction-satyrs = Satyres
faction-undead = Morts-vivants
faction-valkyries = Valkyries
handicap = Pour équilibrer une partie à { $players }, cette faction commence avec { $parts }.
handicap-vp = { $count } PV de plus
    .fewer = { $count } PV de moins
handicap-resources = { $count ->
    [one] { $count } ressource de plus
   *[other] { $count } ressources de plus
}
    .fewer = { $count ->
        [one] { $count } ressource de moins
       *[other] { $count } ressources de moins
    }
token-blank = Vide
    .noun = vide
token-camp = Camp
    .noun = camp
    .noun-the = le camp
token-church = Église
    .noun = église
    .noun-the = l’église
token-treasure = Trésor
    .noun = trésor
    .noun-the = le trésor
token-crown = Couronne
    .noun = couronne
    .noun-the = la couronne
token-fort = Fort
    .noun = fort
    .noun-the = le fort
token-bandits = Bandits
    .noun = bandits
    .noun-the = les bandits
token-dragon = Dragon
    .noun = dragon
    .noun-the = le dragon

# Une région porte son article. On dit « dans », « depuis » et « vers », qui ne se contractent pas.
region-at-home = { FORM($terrain, of: "the") } { $letter }
region-of-seat = { FORM($terrain, of: "the") } { $letter } chez { $seat }
region-lost = { FORM($terrain, of: "the") } { $letter } du Royaume perdu

## Quantités

resource-ore = minerai
    .some = du minerai
resource-mana = mana
    .some = du mana
resource-food = nourriture
    .some = de la nourriture
amount-ore = { $value ->
    [one] <ore>{ $value } minerai</ore>
   *[other] <ore>{ $value } minerais</ore>
}
amount-mana = <mana>{ $value } mana</mana>
amount-food = { $value ->
    [one] <food>{ $value } nourriture</food>
   *[other] <food>{ $value } nourritures</food>
}
amount-any = { $value ->
    [one] { $value } ressource au choix
   *[other] { $value } ressources au choix
}
amount-vp = { $value } PV
nothing = rien
all-of = { $items }
any-of = { LIST($items, type: "or") }
either = { $first }, ou { $second }

## Cartes

action-patrol = Patrouille
    .text = Déplace un meeple vers une région voisine, ou relèves-en un dans des ruines.
    .brief = Région voisine
action-quest = Quête
    .text = Déplace un meeple d’une région de bordure vers une région de bordure d’une autre carte.
    .brief = Vers une autre carte
action-build = Chantier
    .text = Paie du minerai pour élever ta tour d’un niveau.
    .brief = Minerai pour ta tour
action-research = Recherche
    .text = Paie du mana pour apprendre ta prochaine capacité.
    .brief = Mana pour ta magie
action-expand = Expansion
    .text = Paie de la nourriture pour ajouter un meeple auprès d’un de tes meeples isolés.
    .brief = Un meeple à nourrir
action-trade = Troc
    .text = Échange autant que tu veux d’une ressource contre autant d’une autre.
    .brief = Un contre un
terrain-mountain = Montagne
    .noun = montagne
    .noun-the = la montagne
    .text = Donne { $gain } quand tu récoltes.
terrain-forest = Forêt
    .noun = forêt
    .noun-the = la forêt
    .text = Donne { $gain } quand tu récoltes.
terrain-plains = Plaine
    .noun = plaine
    .noun-the = la plaine
    .text = Donne { $gain } quand tu récoltes.
terrain-ruins = Ruines
    .noun = ruines
    .noun-the = les ruines
    .text = Un meeple s’y couche et donne { $gain }. Il doit se relever pour partir, et ne rapporte rien s’il y est encore à la fin.
terrain-capital = Capitale
    .noun = capitale
    .noun-the = la capitale
    .text = Ne donne pas de ressources, mais { $vp } PV à la fin, ou { $shared } PV si elle est partagée.
effect-gain = Gagne { $gain }.
effect-loss = Perds { $loss }.
effect-fort = Qui défend cette région a un bonus de guerre de +{ $bonus }.
effect-fight = Paie { $debt } comme à la guerre pour { $vp } PV, ou fuis et perds toute ta nourriture.
effect-keep = Garde ce jeton : il vaut { $vp } PV.
effect-none = Il ne se passe rien.
fine-print-start = { $meeples ->
    [one] Tu commences avec { $meeples } meeple et { $stock } ; en départ rapide, { $quick }.
   *[other] Tu commences avec { $meeples } meeples et { $stock } ; en départ rapide, { $quick }.
}
fine-print-handicap = Pour équilibrer les factions, certaines ont un handicap de départ : des PV ou des ressources en plus ou en moins.
fine-print-meeples = Un meeple vaut { $vp } PV, et ton dernier meeple récolte { $more } de plus. Une retraite coûte { $retreat } par meeple en jeu.
fine-print-end = La partie finit après la manche { $rounds }, ou après { $idle } manches sans progrès.
war-rules = { $food ->
    [0] Le minerai vaut { $ore } et le mana { $mana }. Les deux camps paient leur mise, et le défenseur gagne en cas d’égalité.
   *[other] Le minerai vaut { $ore }, le mana { $mana } et la nourriture { $food }. Les deux camps paient leur mise, et le défenseur gagne en cas d’égalité.
}

## Capacités

when-patrol = après ta patrouille
when-quest = après ta quête
when-build = après ton chantier
when-research = après ta recherche
when-expand = après ton expansion
when-trade = après ton troc
when-war-won = quand tu gagnes une guerre
when-war-lost = quand tu perds une guerre
when-new-round = quand les boucliers sont retirés
when-retreat = après ta retraite
when-collect = quand tu récoltes
when-learn = aussitôt
when-explore = quand tu révèles un jeton
when-scoring = à la fin
if-occupy = tu occupes { $value }
    .si = si { if-occupy }
if-tower-from = ta tour est au moins au niveau { $value }
    .si = si { if-tower-from }
if-meeples-from = { $value ->
    [one] tu as au moins { $value } meeple
   *[other] tu as au moins { $value } meeples
}
    .si = si { if-meeples-from }
if-lack = tu n’as pas de { $value }
    .si = si { if-lack }
if-own-turn = { $value ->
    [true] c’est ton tour
   *[false] c’est un tour adverse
}
    .si = si { if-own-turn }
if-attacking = { $value ->
    [true] tu attaques
   *[false] tu défends
}
    .si = si { if-attacking }
if-fighting-in = la guerre a lieu dans { $value }
    .si = si { if-fighting-in }
cheaper-or-dearer = { $sign ->
    [fewer] { $size } de plus
   *[more] { $size } de moins
}
change-build-discount = le chantier coûte { cheaper-or-dearer }
change-build-with = tu peux payer le chantier en { $value }
change-research-discount = la recherche coûte { cheaper-or-dearer }
change-research-with = tu peux payer la recherche en { $value }
change-expand-discount = l’expansion coûte { cheaper-or-dearer }
change-expand-with = tu peux payer l’expansion en { $value }
change-retreat-discount = la retraite coûte { cheaper-or-dearer }
change-retreat-with = tu peux payer la retraite en { $value }
change-ore-worth = à la guerre, chaque minerai vaut { $value }
change-mana-worth = à la guerre, chaque mana vaut { $value }
change-food-worth = à la guerre, chaque nourriture vaut { $value }
change-war-bonus = tu as un bonus de guerre de +{ $value }
change-ford = tes patrouilles et retraites peuvent franchir les rivières
change-stride = tu peux patrouiller vers toute région de la même carte
change-roam = tes quêtes peuvent commencer et finir dans des régions intérieures
change-twice = après une patrouille, tu peux patrouiller avec un second meeple
change-nimble = tes meeples couchés peuvent bouger sans se relever
who-rivals = chaque adversaire
who-everyone = chaque joueur
who-enemy = l’ennemi
per-ore = { $every ->
    [1] par minerai que tu as
   *[other] par lot de { $every } minerais que tu as
}
per-mana = { $every ->
    [1] par mana que tu as
   *[other] par lot de { $every } mana que tu as
}
per-food = { $every ->
    [1] par nourriture que tu as
   *[other] par lot de { $every } nourritures que tu as
}
per-regions = { $every ->
    [1] par { $where_id ->
        [mountain] montagne
        [forest] forêt
        [plains] plaine
        [capital] capitale
        [wet] région au bord de l’eau
        [home] région de ton territoire
        [abroad] région étrangère
       *[none] région
    }
   *[other] par lot de { $every } { $where_id ->
        [mountain] montagnes
        [forest] forêts
        [plains] plaines
        [capital] capitales
        [wet] régions au bord de l’eau
        [home] régions de ton territoire
        [abroad] régions étrangères
       *[none] régions
    }
} que tu occupes
per-kinds = { $every ->
    [1] par type de terrain que tu occupes
   *[other] par lot de { $every } types de terrain que tu occupes
}
per-pairs = { $every ->
    [1] par région où tu as deux meeples
   *[other] par lot de { $every } régions où tu as deux meeples
}
per-meeples = { $every ->
    [1] par meeple que tu as
   *[other] par groupe de { $every } meeples que tu as
}
per-tower = { $every ->
    [1] par niveau de ta tour
   *[other] par tranche de { $every } niveaux de ta tour
}
per-magic = { $every ->
    [1] par niveau de magie
   *[other] par tranche de { $every } niveaux de magie
}
per-sets = { $every ->
    [1] par trio minerai, mana et nourriture
   *[other] par lot de { $every } trios minerai, mana et nourriture
}
per-wins = { $every ->
    [1] par guerre que tu as gagnée
   *[other] par tranche de { $every } guerres que tu as gagnées
}
per-unchallenged = { $every ->
    [1] par point de calme
   *[other] par tranche de { $every } points de calme
}
calm = Le calme vaut { $limit }, moins 1 par meeple adverse sur ton territoire.
word-mountain = une montagne
word-forest = une forêt
word-plains = une plaine
word-ruins = des ruines
word-capital = une capitale
word-wet = une région au bord de l’eau
word-home = une région de ton territoire
word-abroad = une région étrangère
word-ore = minerai
word-mana = mana
word-food = nourriture
vp-limit = { $limit } PV au plus.

## Événements

the-action = { $action ->
    [patrol] la patrouille
    [quest] la quête
    [build] le chantier
    [research] la recherche
    [expand] l’expansion
   *[trade] le troc
}
event-select = { $seat } choisit { the-action }.
event-pass = { $action ->
    [patrol] { $seat } ne patrouille pas.
    [quest] { $seat } ne part pas en quête.
    [build] { $seat } ne construit pas.
    [research] { $seat } ne fait pas de recherche.
    [expand] { $seat } ne s’étend pas.
   *[trade] { $seat } ne fait pas de troc.
}
event-unable = { $action ->
    [patrol] { $seat } ne peut pas patrouiller.
    [quest] { $seat } ne peut pas partir en quête.
    [build] { $seat } ne peut pas construire.
    [research] { $seat } ne peut pas faire de recherche.
    [expand] { $seat } ne peut pas s’étendre.
   *[trade] { $seat } ne peut pas faire de troc.
}
event-side = { $seat } prend la face { $map } comme territoire.
event-faction = { $seat } mène la faction « { $faction } ».
event-start = { $seat } s’installe dans { $target }.
event-first = { $seat } commence.
event-build = { $seat } construit le niveau { $level } de sa tour pour { $paid }.
event-expand = { $seat } s’étend dans { $target } pour { $paid }.
event-trade = { $seat } échange { $paid } contre { $gained }.
event-stand = { $seat } relève un meeple dans { $target }.
event-robbed = { $seat } tombe sur { FORM($token, of: "the") }. Perte : { $paid }.
event-flee = { $seat } fuit { FORM($token, of: "the") }. Perte : { $paid }.
event-slay = { $seat } terrasse { FORM($token, of: "the") } pour { $paid }.
event-war = { $seat } attaque { $defender } !
event-pay = { $seat } paie la guerre : { $paid }.
event-capture = { $seat } capture le meeple neutre dans { $target }.
event-peace = { $seat } et { $ally } font la paix et partagent { $target }.
event-retreat = { $seat } quitte { $origin } et se replie dans { $target } pour { $paid }.
    .free = { $seat } quitte { $origin } et se replie dans { $target }.
event-escape = { $seat } fuit { $origin } vers { $target }.
event-disband = { $seat } perd son meeple dans { $origin }.
event-gain = { $action ->
    [collect] { $seat } récolte { $gained }.
    [explore] { $seat } gagne { $gained }.
   *[other] { $seat } gagne { $gained } par magie.
}
event-take = { $action ->
    [collect] { $seat } prend { $gained }.
    [explore] { $seat } prend { $gained }.
   *[other] { $seat } prend { $gained } par magie.
}
event-magic = { $seat } utilise sa magie de niveau { $level }.
    .paid = { $seat } utilise sa magie de niveau { $level } pour { $paid }.
event-drained = { $seat } perd { $paid } par magie.
event-glory = { $seat } gagne { $vp } PV par magie.
    .lost = { $seat } perd { $vp } PV par magie.
event-clear = { $seat } retire les boucliers. La manche { $round } commence.
    .opener = { $seat } retire les boucliers. { $opener } ouvre la manche { $round }.
event-trigger =
    .tower = { $seat } a achevé sa tour : c’est la dernière manche.
    .magic = { $seat } maîtrise toute sa magie : c’est la dernière manche.
    .meeples = { $seat } a { meeples-in-words } : c’est la dernière manche.
meeples-in-words = { $count ->
    [3] trois meeples
    [4] quatre meeples
    [5] cinq meeples
    [6] six meeples
    [7] sept meeples
    [8] huit meeples
    [9] neuf meeples
   *[other] { $count } meeples
}
event-research = { $seat } apprend la magie de niveau { $level } pour { $paid } : « { $ability } »
event-patrol = { $seat } patrouille depuis { $origin } vers { $target }.
event-quest = { $seat } part en quête depuis { $origin } vers { $target }.
    .home = { $seat } quitte { $origin } et rentre de quête dans { $target }.
event-token = { $seat } révèle un jeton : { $token }.
event-reveal = Les dés : { $seat } montre { $attack }, { $defender } montre { $defence }.
the-white-flag = le drapeau blanc
event-victory = { $seat } bat { $loser } et tient { $regions }.
    .allies = Leur alliance est rompue.
event-alliance-over = { $seat } et { $ally } ne partagent plus de région : leur alliance prend fin.
ending-triggered = La dernière manche est terminée.
ending-stalled = { $rounds ->
    [one] Personne n’a progressé depuis { $rounds } manche.
   *[other] Personne n’a progressé depuis { $rounds } manches.
}
ending-round-cap = { $rounds ->
    [one] La partie a atteint sa limite de { $rounds } manche.
   *[other] La partie a atteint sa limite de { $rounds } manches.
}
ending-tie = { $rule ->
    [meeples] À égalité, qui a le plus de meeples l’emporte.
    [tower] À égalité, la plus haute tour l’emporte.
    [magic] À égalité, la plus haute magie l’emporte.
   *[resources] À égalité, qui a le plus de ressources l’emporte.
}
ending-shared = Rien ne départage les vainqueurs.

## Décisions

ask-side = Choisis la face de ta carte qui sera ton territoire.
ask-faction = Choisis ta faction.
ask-select = Pose un bouclier sur une action. Tu agis d’abord, puis les autres peuvent suivre.
ask-second-patrol = Patrouille avec un second meeple, ou passe.
ask-leave = Tu as perdu la guerre. Bats en retraite, ou remets le meeple dans ta réserve.
ask-patrol = Patrouille vers une région voisine, ou passe.
    .follow = Patrouille vers une région voisine, ou récolte.
ask-quest = Envoie un meeple en quête sur une autre carte, ou passe.
    .follow = Envoie un meeple en quête sur une autre carte, ou récolte.
ask-build = Construis le prochain niveau de ta tour, ou passe.
    .follow = Construis le prochain niveau de ta tour, ou récolte.
ask-research = Apprends ta prochaine capacité, ou passe.
    .follow = Apprends ta prochaine capacité, ou récolte.
ask-expand = Ajoute un meeple auprès d’un meeple isolé, ou passe.
    .follow = Ajoute un meeple auprès d’un meeple isolé, ou récolte.
ask-trade = Échange une ressource contre une autre, ou passe.
    .follow = Échange une ressource contre une autre, ou récolte.
ask-start = { $meeples ->
    [one] Choisis sur ton territoire la région de départ de ton meeple.
   *[other] Choisis sur ton territoire la région de départ de tes deux meeples.
}
ask-cost = { $deed ->
    [build] Choisis comment payer { $price } pour le chantier.
    [research] Choisis comment payer { $price } pour la recherche.
    [expand] Choisis comment payer { $price } pour l’expansion.
   *[retreat] Choisis comment payer { $price } pour la retraite.
}
ask-attack = Tu attaques { $region }. Règle ton dé de guerre en secret.
ask-defend = Tu défends { $region }. Règle ton dé de guerre en secret.
ask-stock = Prends { $gain } pour commencer.
    .handicap = Prends { $gain }, handicap de ta faction compris.
ask-pay = Choisis comment payer { $debt } pour la guerre.
ask-bandits = { $token } ! Choisis les ressources que tu perds.
ask-dragon = { CAPITAL($token) } ! Paie { $debt } pour { $vp } PV, ou fuis et perds ta nourriture.
ask-magic = Utiliser la magie de niveau { $level } ? { $ability }
ask-escape = Tu as perdu la guerre. Choisis où va ton dernier meeple.
ask-gain = { $reason } : prends { $gain }.
reason-token = Le jeton trouvé te rapporte
reason-magic = { $deed ->
    [patrol] Ta magie récompense ta patrouille
    [quest] Ta magie récompense ta quête
    [build] Ta magie récompense ton chantier
    [research] Ta magie récompense ta recherche
    [expand] Ta magie récompense ton expansion
    [trade] Ta magie récompense ton troc
    [win] Ta magie récompense ta victoire
    [lose] Ta magie compense ta défaite
    [clear] Ta magie agit quand les boucliers sont retirés
    [magic] Ta magie agit
   *[grant] Ta magie agit une fois, quand tu l’apprends
}
reason-collect = Tu récoltes avec { $sources }
source-ruins = les ruines
source-last-meeple = ton dernier meeple
source-magic = ta magie

## Coups

move-pass = Passer
move-collect = Récolter { $gain }
move-build = Construire pour { $price }
move-research = Apprendre pour { $price }
move-take = Prendre { $goods }
move-pay = Payer { $goods }
move-patrol = Patrouiller depuis { $origin } vers { $target }
move-quest = Partir en quête depuis { $origin } vers { $target }
move-use = { $effect }, pour { $price }
move-flee = Fuir et perdre { amount-food }
move-side = Face { $side }
move-select = Choisir { the-action }
move-trade = Échanger { $pay } contre { $gain }
move-start = Commencer dans { $target }
move-escape = Fuir vers { $target }
move-stand = Se relever dans { $origin }
move-expand = S’étendre dans { $target }
move-disband = Abandonner le meeple dans { $origin }
move-retreat = Se replier depuis { $origin } vers { $target }
move-flag = Drapeau blanc
move-bid = Mise de { $bid }
note-good-start = Un bon départ
note-cost = Coût : { $price }.
note-build = Tour de niveau { $level } : { $vp } PV.
note-research = { $vp } PV.
note-free = Gratuit.
note-flag = Il perd contre tout nombre ; deux drapeaux font la paix.
    .duel = Il perd contre tout nombre ; avec deux drapeaux, le défenseur gagne.
note-unbeatable = Cette mise est imbattable.
note-war = Guerre contre { $rival } : tu peux miser jusqu’à { $ours }, ton adversaire jusqu’à { $theirs }.
note-capture = Capture le meeple neutre pour { $vp } PV, dans une guerre qui coûte { $cost }.
note-token = Révèle le jeton.

## Conseils

measure-tower = à la fin de la manche { $round }, ta tour atteint le niveau { $level }
measure-magic = à la fin de la manche { $round }, ta magie atteint le niveau { $level }
measure-won = à la fin de la manche { $round }, tu as gagné
measure-war = à la fin de la manche { $round }, tu as gagné une guerre
measure-meeples = à la fin de la manche { $round }, tu as { $amount } meeples
measure-capital = à la fin de la manche { $round }, tu tiens une capitale
measure-points = à la fin de la manche { $round }, tu as { $amount } points
measure-rival = à la fin de la manche { $round }, l’adversaire en tête a { $amount } points
measure-resources = à la fin de la manche { $round }, tu as { $amount } ressources

## Refus

why-shielded = L’action { $action } a déjà un bouclier.
why-other-action = L’action choisie est { the-action }.
why-no-region = Cette région n’existe pas dans cette partie.
why-bid-limit = Tu peux miser { $limit } au plus.
why-no-collecting = Seuls ceux qui suivent peuvent récolter, à la place de l’action.
why-no-passing = Qui suit fait l’action ou récolte.
why-bad-trade = Il faut avoir ce que tu donnes, et de la place pour ce que tu prends.
why-tower-complete = La tour est achevée.
why-all-learned = Toutes les capacités sont apprises.
why-all-in-play = Les { meeples-in-words } sont déjà en jeu.
why-all-stuck = Aucun meeple ne peut se déplacer.
why-no-trade = Il n’y a rien à échanger, ou pas de place.
why-short = Coûte { $price } : il manque { $short }.
why-none-alone = Aucun meeple n’est seul dans sa région.
why-no-meeple = Tu n’as pas de meeple là.
why-just-patrolled = Ce meeple vient de patrouiller.
why-lying = Un meeple couché doit d’abord se relever, ce qui prend une patrouille.
why-inner-origin = Une quête ne peut pas partir d’une région intérieure.
why-stuck = Ce meeple n’a nulle part où aller.
why-full = Cette région a déjà deux meeples.
why-not-alone = Il t’y faut un meeple isolé.
why-inner-target = Une quête ne peut pas finir dans une région intérieure.
why-too-weak = Cette guerre coûte { $cost }, et tu peux réunir { $limit }.
why-last-attacker = Ton dernier meeple ne peut pas attaquer.
why-last-defender = Le dernier meeple d’un joueur ne peut pas être attaqué.
why-same-card = Une quête doit finir sur une autre carte.
why-river = Une rivière barre le passage.
why-too-far = Une patrouille doit finir dans une région voisine.
refuse-levels = { $path } doit avoir une entrée pour chacun des { $levels } niveaux dans { $costs }.
refuse-few-cards = { $path } doit former au moins cinq cartes, une par joueur.
refuse-many-sides = { $path } peut avoir deux faces pour la carte { $card }, et non { $count }.
refuse-kept-fort = { $path } reste dans sa région, et n’a donc ni points ni prix.
refuse-conditional-change = ne peut avoir de `if` qu’avec la modification `war-bonus`
refuse-gait-off = ne peut qu’activer un mode de déplacement
refuse-any-for-others = ne peut donner `any` qu’à son propriétaire
refuse-steal-from-all = ne peut pas voler tout le monde, car son propriétaire en fait partie
refuse-count-ruins = ne peut pas compter les ruines, où les meeples ne comptent pas
refuse-hook = { $path } ne peut pas commencer par { $word } ; { $advice }.
refuse-extra-word = { $path } n’attend plus rien là où figure { $word }.
refuse-missing-word = { $path } attend un mot parmi { LIST($known, type: "comma") } là où il n’y a rien.
refuse-wrong-word = { $path } attend un mot parmi { LIST($known, type: "comma") } là où figure { $word }.
refuse-grid-rows = { $path } doit avoir des lignes de même longueur, de 2 à 18.
refuse-grid-letters = { $path } ne peut contenir que les lettres A à E, W et X.
refuse-grid-region = { $path } doit avoir au moins une case de la région { $region }.
refuse-rivers = { $path } ne peut contenir que des régions qui se touchent, chaque paire une seule fois : { LIST($pairs, type: "comma") }.

## Plateau

select-anyway = Tu peux quand même la choisir, et passer.
select-followers = { $count ->
    [0] Qui peut suivre : personne.
   *[other] Qui peut suivre : { LIST($seats, type: "comma") }.
}
select-shielded = Elle a un bouclier jusqu’à la fin de la manche.
round-set-up = Préparation
round-last = Dernière manche
round-number = Manche { $round }
shields-left = { $count ->
    [0] Aucun bouclier
    [one] Encore { $count } bouclier
   *[other] Encore { $count } boucliers
}
lost-tab = Royaume perdu
desk-purse = Ton stock : <goods/>
desk-collect = Récolter <goods/>
desk-region = Choisis une région entourée.
desk-region-or-back = Choisis une région entourée, ou de nouveau ton meeple pour le reposer.
desk-meeple = Choisis un meeple entouré.
desk-select = Choisis une action ci-dessus. Ses petites marques montrent qui pourrait suivre.
heading-side = Choix des territoires
heading-faction = Choix des factions
heading-start = Installation
heading-stock = Ressources de départ
heading-gain = Ressources à prendre
heading-cost = Un prix à payer
heading-pay = Le prix de la guerre
heading-leave = Retraite
heading-bandits = Des bandits !
heading-dragon = Un dragon !
heading-magic = Magie
cue-magic = Magie { $level }
cue-glory = { $vp } PV
heading-over = La partie est terminée
desk-selected = <seat/> a choisi : { $action }
desk-next = Prochain choix : <seat/>
legend-terrain = <b>{ $name }.</b> { $text }
legend-more = Autres valeurs…
realm-tower =
    Tour de niveau { $level }
    Vaut { $vp } PV. Les étages montrent sa valeur à chaque niveau.
realm-tower-level = Tour de niveau { $level }
realm-part = { $part ->
    [meeples] meeples { $vp }
    [magic] magie { $vp }
    [ability] capacité { $vp }
    [tower] tour { $vp }
    [capitals] capitales { $vp }
    [tokens] jetons { $vp }
    [lost_kingdom] Royaume perdu { $vp }
    [handicap] handicap { $vp }
    [head_start] avance { $vp }
   *[neutrals] neutres { $vp }
}
numbered-ability = { $level }. { $ability }
realm-ally = Alliance avec { $seat }
realm-points =
    { $vp } PV si la partie finissait maintenant
    { LIST($parts, type: "comma") }
realm-stock = { $held }, sur { $most } au plus
realm-income = { $free ->
    [0] Récolte { $count }. Tout le stock vaut { $worth } à la guerre.
   *[other] Récolte { $count }, plus { $free } au choix. Tout le stock vaut { $worth } à la guerre.
}
realm-meeples = Meeples en jeu : { $count } sur { $most }
realm-magic = Magie de niveau { $level } : { $ability }
realm-learned = Magie de niveau { $level }, apprise
realm-unlearned = Magie de niveau { $level }, pour { amount-mana }
lost-title = Le Royaume perdu
lost-capture = Capturer un meeple neutre coûte { $cost } et rapporte { $vp } PV.
lost-regions = Chaque région tenue ici rapporte { $vp } PV.
map-region = { $seat } : { $terrain } { $letter }
map-lost-region = Le Royaume perdu : { $terrain } { $letter }
map-meeples = Meeples : { LIST($meeples, type: "comma") }.
map-neutral = un neutre
map-fort = Un fort. { $effect }
map-meeple = { $lying ->
    [true] { $seat } (meeple couché)
   *[false] { $seat }
}
map-edge = { $wet ->
    [true] Une région de bordure, au bord de l’eau.
   *[false] Une région de bordure.
}
map-inner = { $wet ->
    [true] Une région intérieure, au bord de l’eau.
   *[false] Une région intérieure.
}
map-token = Il y a ici un jeton face cachée.
map-out-of-reach = Le meeple choisi ne peut pas y aller.
war-label = Guerre
war-attacks = { $bonus ->
    [0] Attaque jusqu’à <b>{ $limit }</b>
   *[other] Attaque jusqu’à <b>{ $limit }</b> (bonus { $bonus })
}
war-defends = { $bonus ->
    [0] Défend jusqu’à <b>{ $limit }</b>
   *[other] Défend jusqu’à <b>{ $limit }</b> (bonus { $bonus })
}
war-set = { $strength }. Dé réglé.
war-outcome = { $outcome ->
    [peace] { $die } : <b>paix</b>
    [win] { $die } : <b>gagne</b>
   *[loss] { $die } : <b>perd</b>
}
war-dice = Les dés
war-close-label = Fermer les dés
war-close = Fermer
war-too-dear = Tu ne peux pas payer une mise de { $bid }.
war-face = { $die } :
war-free = gratuit
war-pick-first = Choisis d’abord une face.
war-commit = Miser
side-terrains = { LIST($terrains, type: "comma") }
bundle-slay = Le terrasser avec <goods/>
bundle-lose = Perdre <goods/>
bundle-pay = Payer <goods/>
bundle-take = Prendre <goods/>
basket-add = pour l’instant ; en ajouter 1
basket-empty = Recommencer
basket-missing = Encore { $count } à choisir
basket-take = Prendre
basket-usual = { $note } : <goods/>
market-pair = Échanger { FORM($give, of: "some") } contre { FORM($take, of: "some") }
market-amount = Combien de { $give } contre { FORM($take, of: "some") } ?
goods-any = au choix
cue-move = se déplace
cue-first = Commence
cue-pass = Passe
cue-trigger = Dernière manche !
cue-build = Tour { $level }
cue-research = Magie { $level }
cue-token = { $token } !
cue-war = Guerre !
cue-peace = Paix
cue-alliance-over = Fin de l’alliance

## Astuces

tip-start = Marque le plus de points avec tes meeples, ta magie, ta tour et les capitales. La partie finit après la manche où quelqu’un a { $meeples } meeples, une tour achevée ou toute sa magie ; sinon, après { $idle } manches sans progrès, ou la manche { $rounds }.
tip-start-home = Voici ton territoire. Tu y vois ta carte, ta tour, ton stock et ta magie.
tip-decision-side = Choisis une carte. Les montagnes donnent du minerai, les forêts du mana et les plaines de la nourriture ; une capitale donne des points.
tip-decision-faction = Chaque faction apprend cinq capacités bien à elle. Survoles-en une, ou touche-la une fois, pour les lire.
tip-decision-start = Tes meeples commencent dans une même région. Choisis-en une qui produit, voisine d’autres qui produisent aussi.
tip-decision-stock = Le minerai paie ta tour, le mana ta magie et la nourriture tes meeples. Prends ce que tu dépenseras en premier.
tip-decision-select = Choisis une action que tu peux faire et pas tes adversaires. Les petites marques montrent qui pourrait suivre.
tip-decision-patrol = Tu récoltes une fois par région occupée : disperse-toi. Les rivières bloquent les patrouilles.
tip-decision-quest = Une quête va de la bordure d’une carte à celle d’une autre. Arriver sur un meeple adverse déclenche une guerre.
tip-decision-build = Le minerai élève ta tour. Chaque étage montre ce que vaut alors la tour entière.
tip-decision-research = Le mana achète des niveaux de magie. Chacun rapporte des points et te donne une capacité pour de bon.
tip-decision-expand = Un nouveau meeple rejoint un meeple isolé. Il rapporte des points, et une paire ne peut pas être attaquée.
tip-decision-trade = Choisis quoi échanger contre quoi, puis combien. C’est toujours un contre un.
tip-decision-second-patrol = Ta capacité permet à un second meeple de patrouiller.
tip-decision-cost = Ta capacité te permet de payer avec une autre ressource. Choisis ce dont tu peux te passer.
tip-decision-gain = À toi de choisir ces ressources. Ce qui dépasse d’un stock plein est perdu.
tip-decision-bid = Tu paies ta mise même si tu perds. Regarde jusqu’où ton adversaire peut miser ; le drapeau est gratuit.
tip-decision-pay = Choisis ce dont tu peux te passer. On ne rend pas la monnaie.
tip-decision-leave = La retraite coûte de la nourriture pour chacun de tes meeples. Sinon, celui-ci est perdu.
tip-decision-bandits = Donne aux bandits ce qui te sert le moins.
tip-decision-dragon = Paie comme à la guerre pour gagner les points du dragon, ou fuis et perds toute ta nourriture.
tip-event-gain = Au tour d’un adversaire, tu suis son action ou tu récoltes ; si tu ne peux pas suivre, tu récoltes d’office. Les petits chiffres montrent ta récolte.
tip-event-clear = Tous les boucliers sont posés : on les retire, et toutes les actions redeviennent libres.
tip-event-capture = Un meeple neutre capturé rapporte des points, et le suivant coûte moins cher.
tip-event-peace = Deux drapeaux blancs font des alliés, qui partagent la région. Une nouvelle guerre entre eux décide de tout ce qu’ils partagent.
tip-event-trigger = La partie finit avec le dernier bouclier de cette manche. Dépense ce que tu as, et sors des ruines.

## Résumé

summary-goal = Marque le plus de points de victoire avec tes meeples, ta magie, ta tour et les capitales.
summary-select = Choisis une action
    .text = Pose un bouclier sur une action libre, puis fais-la ou passe. Une manche en compte { $shields }, puis on les retire tous.
summary-follow = Suis ou récolte
    .text = Les autres font la même action, ou récoltent : minerai en montagne, mana en forêt, nourriture en plaine.
summary-spread = Déploie-toi
    .text = Patrouille vers une région voisine, ou pars en quête vers la bordure d’une autre carte. Les rivières, l’eau et les rochers barrent le passage.
summary-grow = Développe-toi
    .text = Le minerai bâtit ta tour, le mana achète des capacités et la nourriture ajoute des meeples.
summary-war = Pars en guerre
    .text = Entre dans la région d’un adversaire : chacun mise en secret. { $rules }
summary-score = Compte les points
    .text = Avec { $meeples } meeples, une tour achevée ou le dernier niveau de magie, la manche en cours est la dernière. Les meeples dans des ruines ne rapportent rien.

## Éditeur

field-game = Partie
field-start = Départ
field-collect = Récolte
field-tower = Tour
field-magic = Magie
field-meeples = Meeples
field-points = Points
field-war = Guerre
field-factions = Factions
field-maps = Territoires
field-tokens = Jetons
field-mountain = Montagne
field-forest = Forêt
field-plains = Plaine
field-ruins = Ruines
field-last-meeple = Bonus du dernier meeple
field-name = Nom
field-level1 = Niveau 1
field-level2 = Niveau 2
field-level3 = Niveau 3
field-level4 = Niveau 4
field-level5 = Niveau 5
field-handicap = Handicap
field-two = Deux joueurs
field-three = Trois joueurs
field-four = Quatre joueurs
field-five = Cinq joueurs
field-ore = Minerai
field-mana = Mana
field-food = Nourriture
field-any = Au choix
field-costs = Coûts
field-card = Partage une carte avec
field-grid = Plan
field-terrains = Terrains
field-rivers = Rivières
field-water = Eau
field-crags = Rochers
field-shields = Boucliers
field-stock-limit = Limite du stock
field-max-rounds = Manches au plus
field-idle-rounds = Manches sans progrès avant la fin
field-meeple = Meeple
field-capital = Capitale
field-shared-capital = Capitale partagée
field-ability-limit = Maximum par capacité
field-lost-kingdom = Royaume perdu
field-neutral = Neutre
field-resources = Ressources
field-quick = En départ rapide
field-A = A
field-B = B
field-C = C
field-D = D
field-E = E
field-copies = Exemplaires
field-more-for-five = En plus à cinq joueurs
field-gain = Gain
field-loss = Ressources perdues
field-debt = Prix pour le garder
field-fort = Fort
field-max-bid = Mise maximale
field-worth = Valeur
field-retreat = Retraite
field-fort-bonus = Bonus du fort
field-patrol = Patrouille
field-quest = Quête
field-build = Chantier
field-research = Recherche
field-expand = Expansion
field-trade = Troc
field-learn = Aussitôt
field-explore = Jeton révélé
field-scoring = À la fin
field-occupy = Occupe
field-lack = N’a pas de
field-attacking = Est l’attaquant
field-wet = Au bord de l’eau
field-home = Sur son territoire
field-abroad = À l’étranger
field-vp = PV
field-ford = Franchit les rivières
field-stride = Patrouille partout sur une carte
field-roam = Quêtes depuis l’intérieur
field-twice = Patrouille deux fois
field-nimble = Bouge sans se relever
field-rivals = Chaque adversaire
field-everyone = Tout le monde
field-enemy = L’ennemi
field-where = Où
field-regions = Régions
field-kinds = Types de terrain
field-pairs = Paires de meeples
field-sets = Trios de ressources
field-wins = Guerres gagnées
field-unchallenged = Calme du territoire
field-war-won = Guerre gagnée
field-war-lost = Guerre perdue
field-new-round = Nouvelle manche
field-own-turn = À son tour
field-fighting-in = Lieu du combat
field-war-bonus = Bonus de guerre
field-build-discount = Remise sur le chantier
field-build-with = Chantier payé en
field-research-discount = Remise sur la recherche
field-research-with = Recherche payée en
field-expand-discount = Remise sur l’expansion
field-expand-with = Expansion payée en
field-retreat-discount = Remise sur la retraite
field-retreat-with = Retraite payée en
field-ore-worth = Valeur du minerai
field-mana-worth = Valeur du mana
field-food-worth = Valeur de la nourriture
field-tower-from = Tour au moins
field-meeples-from = Meeples au moins

## Cartes imprimées et lecteur d’écran

print-faction = Faction, par niveau de magie
print-level = { $level }. { $text }
print-map = Territoire
print-side = Territoire { $number }, face { $side }
print-rivers = Un gros trait bleu est une rivière.
print-token = Jeton Exploration
map-nobody = Il n’y a personne.
map-neighbour = { $river ->
    [true] { $terrain } { $letter } de l’autre côté d’une rivière
   *[false] { $terrain } { $letter }
}
map-neighbours = { $count ->
    [0] Aucune région voisine.
   *[other] Régions voisines : { $regions }.
}
spoken-war = Lieu de la guerre : { $region }.
spoken-stakes = En jeu : { $regions }.
spoken-last-war = { $winner ->
    [none] Dernière guerre ({ $region }) : { $attacker } avec { $attack } contre { $defender } avec { $defence }. La paix a été conclue.
   *[other] Dernière guerre ({ $region }) : { $attacker } avec { $attack } contre { $defender } avec { $defence }. { $winner } a gagné.
}
spoken-selected = Action choisie par { $seat } : { $action }
spoken-selects = Prochain choix : { $seat }
spoken-responds = En train de jouer : { $seat }
spoken-actions = Actions
spoken-kingdoms = Royaumes
    .seat = Joueur
    .points = Points de victoire
    .ore = Minerai
    .mana = Mana
    .food = Nourriture
    .meeples = Meeples
    .tower = Niveau de la tour
    .magic = Niveau de magie
spoken-kingdom = Royaume : { $seat }
spoken-income = { $free ->
    [0] Récolte : { $goods }.
   *[other] Récolte : { $goods }, plus { $free } au choix.
}
spoken-war-chest = Le stock vaut { $worth } à la guerre. Guerres gagnées : { $wins }.
spoken-captives = Neutres capturés : { $count }
spoken-regions =
    .region = Région
    .holds = Occupants
    .neighbours = Voisines
    .terrain = Terrain
spoken-no-leaving = Impossible d’en sortir. { $why }
spoken-no-entering = Impossible d’y entrer. { $why }
spoken-from = Départ : { $region }
