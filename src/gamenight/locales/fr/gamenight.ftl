## Texte d’une capacité

# Un effet est toujours une proposition entière : impératif pour son propriétaire, sinon indicatif.
# Chaque condition a un attribut .si, car « si » se répète dans une liste.
ability = { CAPITAL($clause) }.
ability-label = { CAPITAL($effects) }
ability-none = Sans effet.
ability-when = { $moment }, { $rest }
ability-if = { FORM($rest, of: "kind") ->
    [may] { FORM($conditions, of: "si") } et que tu le souhaites, { FORM($rest, of: "bare") }
   *[other] { FORM($conditions, of: "si") }, { $rest }
}
ability-effects = { $effects }
ability-pay = { $own ->
    [true] tu peux payer { $price } : { $rest }
   *[false] tu peux payer { $price } : { $rest }
}
ability-may = { $own ->
    [true] si tu veux, { $rest }
   *[false] si tu veux, { $rest }
}
    .kind = may
    .bare = { $rest }
ability-per = { $most ->
    [none] { $effects } { $per }
    [1] { $effects } { $per } (une fois au plus)
   *[other] { $effects } { $per } (jusqu’à { $most } fois)
}
ability-limit = { $rest } ({ $limit })
limit-turn = une fois par tour
limit-round = une fois par manche
limit-game = une fois par partie
ability-gain = { $who ->
    [owner] gagne { $amounts }
   *[other] { $whom } gagne { $amounts }
}
ability-lose = { $who ->
    [owner] perds { $amounts }
   *[other] { $whom } perd { $amounts }
}
ability-steal = { $whom } te cède { $amounts }
ability-idle = ne fait rien : ajoute { LIST($keys, type: "or") }
ability-needs-moment = demande un `when` pour `{ $word }` : { LIST($moments, type: "or") }
ability-wrong-moment = ne peut pas avoir `{ $word }` au moment { $moment }, seulement à { LIST($moments, type: "or") }
ability-only-lasting = ne peut pas avoir de `when`, car `{ $word }` agit en permanence
ability-never = ne peut pas avoir `{ $word }`, qu’aucun moment de ce jeu ne permet
ability-needs-detail = demande `{ $detail }` pour `{ $word }`
ability-stray-detail = a `{ $detail }`, qui ne va pas avec son `{ $word }`
ability-nothing-to-count = a `per`, mais aucune quantité à multiplier
ability-steals-from-nobody = demande un `who` à qui voler : { LIST($targets, type: "or") }
ability-always = en permanence
ability-free-choice = rien, mais c’est facultatif
ability-part =
    .pay = { $amount }
    .gain = gagne { $amount }
    .lose = perds { $amount }
    .steal = vole { $amount }
field-abilities = Capacités
field-when = Quand
field-if = Si
field-may = Facultatif
field-pay = Payer
field-gain = Gagner
field-lose = Perdre
field-steal = Voler
field-change = Modifier
field-do = Faire
field-with = Avec
field-who = Qui
field-owner = Son propriétaire
field-per = Pour chaque
field-count = Compter
field-every = Par lots de
field-most = Fois au plus
field-limit = Une fois par
field-turn = Tour
field-round = Manche
field-game = Partie

## Le club

refuse-door = Ce club est réservé à ses membres. Demande une invitation à son responsable.
refuse-invitation = Ce lien a expiré, a déjà servi ou a été retiré. Demandes-en un autre au responsable.
refuse-banned = L’accès à ce club t’est interdit.
refuse-not-keeper = Seul le responsable du club peut faire cela.
refuse-no-member = Ce membre n’existe pas.
refuse-no-invitation = Cette invitation n’existe pas.
refuse-no-message = Ce message n’existe pas.
refuse-link-banned = Ce membre est banni. Réintègre-le d’abord.
refuse-yourself = Tu ne peux pas te faire cela à toi-même.
table-keeper-ends = Le responsable arrête la partie.
table-keeper-unsays = Le responsable supprime un message.
table-keeper-link = Quelqu’un rejoint la place où joue { $seat } avec un nouveau lien du responsable.
refuse-removed = L’hôte t’a retiré ta place à cette table.
refuse-unwelcome = Tu ne peux pas t’asseoir à cette table.
refuse-uninvitable = Cette personne ne peut pas être invitée à cette table.
refuse-block-nobody = Aucun joueur n’occupe cette place : il n’y a personne à bloquer.
refuse-watching = Ce lien ne sert qu’à regarder.
refuse-watch-link = L’hôte a changé ce lien. Demande le nouveau.
table-removed = { $seat } exclut un joueur, et { $bot } prend sa place.
table-open-chat = { $on ->
    [true] { $seat } ouvre désormais la discussion aux spectateurs.
   *[false] { $seat } masque la discussion aux spectateurs.
}
table-listed = { $on ->
    [true] { $seat } affiche cette table sur la page du club.
   *[false] { $seat } retire cette table de la page du club.
}
table-watch-link = { $seat } change le lien des spectateurs.
table-next = { $seat } propose une partie de { $game }.
refuse-next-crowded = { $game } se joue à { $most } au plus.
refuse-fixed-terms = Toutes les tables d’une ligue ou d’une donne du jour jouent aux mêmes conditions : l’hôte ne peut pas faire cela.
refuse-no-league = Cette ligue n’existe pas.
refuse-leagues = Tu as créé { $most } ligues, c’est le maximum. Supprimes-en d’abord une ancienne.
refuse-league-game = En ligue, { $game } ne se joue ni en solo ni avec des points d’avance.
refuse-league-over = Cette ligue a joué sa dernière ronde.
refuse-league-full = Cette ligue est complète : elle accueille { $most } joueurs.
refuse-league-few = Il faut au moins { $least } inscrits pour une ronde.
refuse-round-made = Cette ronde est déjà lancée.
refuse-not-organiser = Seuls l’organisateur de la ligue et le responsable peuvent faire cela.
table-league-closed = La ligue est close : cette partie est déclarée nulle.
refuse-daily-private = Une donne du jour reste privée jusqu’à la fin de la journée.
refuse-daily-record = Le fichier d’une donne du jour est disponible à la fin de la journée.
refuse-daily-undo = Dans une donne du jour, un coup qui t’a révélé quelque chose ne s’annule pas.
refuse-daily-again = Tu as déjà tenté la donne du jour. Il y en aura une autre demain.
refuse-no-day = Il n’y a pas de donne pour ce jour-là.
refuse-no-puzzle = Ce problème ne fait pas partie des tiens.
full-of-tables = Ce serveur a atteint sa limite de { $limit } tables. Son administrateur peut supprimer les anciennes.
full-of-players = Ce serveur a atteint sa limite de { $limit } joueurs. Préviens son administrateur.
full-of-bytes = La base de données de ce serveur dépasse sa limite de { $limit } octets. Son administrateur peut supprimer d’anciennes tables.
too-many-tables-today = Trop de nouvelles tables : la limite est de { $limit } par jour.
too-many-players-today = Trop de nouveaux joueurs : la limite est de { $limit } par jour.
alert-turn = { $name }, c’est à toi de jouer à { $game } : { $link }
alert-table = { $host } a { alert-seats } pour { $game } : { $link }
    .empty = Une table de { $game } a { alert-seats } : { $link }
alert-seats = { $count ->
    [one] { $count } place libre
   *[other] { $count } places libres
}
alert-result = La partie de { $game } est finie : { LIST($places, type: "comma") }.
alert-place = { $rank }. { $name } ({ $score })
    .resigned = { $rank }. { $name } (abandon)

## Conseils

why-sensible = Ce coup semble le plus sensé, devant « { $rival } ».
why-no-one-thing = Ce coup te donne plus de chances que « { $rival } », sans qu’une raison ressorte.
why-decided = La partie semble jouée, que tu choisisses ce coup ou « { $rival } ».
why-equal = Ce coup vaut à peu près « { $rival } ».
why = Par rapport à « { $rival } », { $reason }.
why-close = C’est serré, mais par rapport à « { $rival } », { $reason }.
why-only = C’est ton seul coup.
why-mixed = Reste imprévisible : voici l’un des bons choix, tiré au hasard.
hint-note = Ces chances supposent un niveau égal : tout le monde, toi aussi, joue la suite aussi bien que le bot.
measure-score = tu finis la partie avec { $amount } points
reason-at-once = { $measure } au lieu de { $other }
reason-share = { $measure } dans { $share } % des cas au lieu de { $other } %
reason-average = { $measure } en moyenne au lieu de { $other }
tenths = { NUMBER($n, minimumFractionDigits: 1, maximumFractionDigits: 1) }
retry-same = C’est le coup qui avait été joué.
retry-worse = C’est moins bien qu’avant.
retry-found = Tu as trouvé le meilleur coup.
retry-even-better = C’est encore mieux que le coup de l’analyse.
retry-as-good = Cela vaut à peu près le meilleur coup.
retry-better = C’est mieux qu’avant, mais il y a encore mieux.
retry-no-better = Cela vaut à peu près le coup qui avait été joué.

## Erreurs dans les règles maison

the-file = Le fichier
content-toml = { $line ->
    [none] { $name } n’est pas du TOML valide.
   *[other] { $name } n’est pas du TOML valide à la ligne { $line }.
} Écris chaque clé une seule fois, sous la forme `key = value`, avec le texte entre guillemets et tous les crochets fermés.
content-kinds = Une variante ne contient que des nombres entiers, du texte, true ou false, des listes et des tables.
content-size = Une variante ne peut pas dépasser { $kb } ko.
content-depth = { $path } n’existe pas : le contenu n’a pas autant de niveaux.
content-list = { $path } est une liste : donne-la en entier, comme dans { $example }.
content-no-removal = Impossible de retirer { $path }, qui n’existe pas ; { $advice }.
content-no-original = Impossible de copier { $path }, qui n’existe pas ; { $advice }.
content-no-group = Aucun groupe d’éléments ne s’appelle { $path } ; { $advice }.
content-nameless = Il faut un nom à un nouvel élément.
content-no-room = Il n’y a pas de place pour une copie : { $cause }
content-newer = Cette variante vient d’une version plus récente de gamenight ({ $key } { $value }).
content-none = { $game } n’a pas de contenu à modifier.
content-single = { $given } n’existe pas : { $path } est une valeur simple.
content-other-game = Ces règles maison sont pour { LIST($owners, type: "or") }, pas pour { $game }.
content-twice = { $path } et { $other } doivent être différents.
content-unknown-name = { $path } mentionne { $name }, qui n’est pas dans le jeu ; { $advice }.
content-unknown = { $path } n’existe pas ; { $advice }.
content-incomplete = { content-unknown } Pour l’ajouter, indique aussi { LIST($lacking, type: "comma") }.
content-key = { $path } est impossible : ici, un nom doit être { $allowed }.
content-missing = { $path } est obligatoire et doit être { $allowed }.
content-too-long = { $path } aurait { $count } entrées, mais doit être { $allowed }.
content-wrong = { $path } doit être { $allowed }, et non { $given }.
content-wrong-choice = { $path } ne peut pas être { $given } ; { $advice }.
content-shorthand = { $path } ne peut pas être { $given } ici : une clé qui l’accompagne manque ou est incorrecte.
content-modules = modules doit être une liste d’identifiants, et non { $given }.
content-module-off = { $path } appartient au module { $module }, qui n’est pas activé.
content-no-module = Le module { $id } n’existe pas ; { $advice }.
content-sizes = { $path } doit être une table de modifications pour un nombre de joueurs : { LIST($counts, type: "or") }.
content-at-size = À une table de { $players } : { $fault }
content-half-character = { $path } contient un caractère incomplet, comme un émoji tronqué.
content-fault = { $path } { $fault }.
text-markup = doit être un texte sans accolades ni crochets, mais contient { $letter }
text-invisible = contient un caractère invisible, U+{ $code } ({ $name })
text-blank = ne contient que des caractères invisibles
head-start-alone = Il faut au moins deux joueurs pour donner des points d’avance.
head-start-no-seat = L’avance est pour la place { $seat }, mais les places de cette table vont de 0 à { $last }.
head-start-by-size = head_start ne peut pas dépendre du nombre de joueurs.
choose = choisis parmi { LIST($names, type: "comma") }
choose-nothing = il n’y a rien à choisir
choose-nearest = voulais-tu dire { $nearest } ? Choisis parmi { LIST($names, type: "comma") }
allowed-number = un nombre entier de { $least } à { $most }
allowed-flag = true ou false
allowed-id = un identifiant comme iron-hide, d’au plus { $most } minuscules, chiffres et tirets
allowed-text = { $size ->
    [none] une ligne de texte
    [exactly] une ligne de texte de { $most } caractères
   *[between] une ligne de texte de { $least } à { $most } caractères
}
allowed-list = { $size ->
    [none] une liste dont chaque entrée est { $each }
    [exactly] une liste de { $most } entrées, chacune étant { $each }
   *[between] une liste de { $least } à { $most } entrées, chacune étant { $each }
}
allowed-table = { $size ->
    [none] une table dont chaque entrée est { $each }
    [exactly] une table de { $most } entrées, chacune étant { $each }
   *[between] une table de { $least } à { $most } entrées, chacune étant { $each }
}
allowed-keys = une table avec des clés parmi { LIST($keys, type: "comma") }
allowed-choice = une valeur parmi { LIST($choices, type: "comma") }
field-icon = Icône
field-flavour = Texte d’ambiance
icon-star = Étoile
icon-heart = Cœur
icon-bolt = Éclair
icon-flame = Flamme
icon-drop = Goutte
icon-snowflake = Flocon
icon-sun = Soleil
icon-moon = Lune
icon-cloud = Nuage
icon-wave = Vague
icon-mountain = Montagne
icon-tree = Arbre
icon-leaf = Feuille
icon-flower = Fleur
icon-fish = Poisson
icon-bird = Oiseau
icon-paw = Patte
icon-skull = Crâne
icon-ghost = Fantôme
icon-eye = Œil
icon-crown = Couronne
icon-sword = Épée
icon-shield = Bouclier
icon-bow = Arc
icon-flag = Drapeau
icon-castle = Château
icon-house = Maison
icon-ship = Navire
icon-rocket = Fusée
icon-hammer = Marteau
icon-key = Clé
icon-coin = Pièce
icon-gem = Gemme
icon-potion = Potion
icon-book = Livre
icon-bell = Cloche
icon-cup = Coupe
icon-hourglass = Sablier
icon-die = Dé
icon-mask = Masque

## Fichiers

kind-record = partie
kind-save = sauvegarde
kind-table = table
file-damaged = { $sentence ->
    [true] Ce fichier de { $kind } est endommagé : { $cause } { file-remedy }
   *[false] Ce fichier de { $kind } est endommagé : { $cause }. { file-remedy }
}
file-remedy = Annule toute modification, ou prends une autre copie du fichier.
file-newer = Ce fichier de { $kind } vient d’une version plus récente de gamenight (format { $found }, alors que celle-ci lit jusqu’au format { $newest }) ; mets gamenight à jour pour l’ouvrir.
file-other = Ce n’est pas un fichier de { $kind } gamenight.
file-edited = Ce fichier de { $kind } est endommagé ou a été modifié : sa somme de contrôle ne correspond pas. Si tu l’as modifié exprès, supprime son entrée "checksum" ; sinon, prends une autre copie du fichier.
damage-missing = il manque { $name }
damage-value = une valeur n’est pas du type attendu
damage-json = ce n’est pas du JSON valide
damage-json-at = ce n’est plus du JSON valide à partir de la ligne { $line }, caractère { $column }
damage-version = il n’a pas de version valide
damage-details = ses informations ne sont pas valides
damage-variant = sa variante n’est pas une table de modifications
damage-stuck = un joueur doit jouer mais n’a aucun coup permis
damage-names = il ne nomme pas tous les joueurs
damage-turn = un coup est joué hors tour
damage-event = un événement n’a pas de texte
damage-ending = son résultat ou sa fin ne correspond pas à la partie
damage-in = dans { $name }, { $cause }
damage-number = { $given } n’est pas un nombre dans les limites
damage-flag = { $given } n’est ni true ni false
damage-name = { $given } n’est pas un nom connu
damage-name-list = { $given } n’est pas une liste de noms connus
damage-object = { $given } n’est pas un objet
damage-list = { $given } n’est pas une liste
print-how = Imprime cette page à 100 %, sans « ajuster à la page », en A4 ou Letter. Découpe selon les repères pour obtenir des cartes de { $width } sur { $height } mm.
print-no-cards = { $game } n’a pas de cartes à imprimer.
print-no-change = Ces règles maison ne modifient aucune carte : il n’y a rien à imprimer.

## Tous les jeux

sentences = { LIST($parts, type: "space") }
decision = Choisis un coup.
game-over = La partie est terminée.
ending-abandoned = La partie a été arrêtée.
ending-stopped = La partie a dépassé les limites du serveur et s’est arrêtée sans résultat.
ending-stand-in = Abandon : { $seats }. Un remplaçant a fini premier, mais qui abandonne est dernier.
ending-resigned = Abandon : { $seats }.
ending-knocked-out = { $count ->
    [one] { $seats } est hors jeu.
   *[other] { $seats } sont hors jeu.
}
refuse-not-to-act = Ce n’est pas à la place { $seat } de jouer ; la partie attend la place { $waiting }.

## Refus du serveur

refuse-no-table = Cette table n’existe pas. Vérifie le lien.
refuse-too-fast = La table change trop vite : rien n’a été modifié. Réessaie.
refuse-not-started = La partie n’a pas encore commencé.
refuse-started = La partie a déjà commencé.
refuse-not-host = Seul l’hôte peut faire cela.
refuse-no-such-seat = Cette table n’a pas de place { $number }.
refuse-resigned = Cette personne a abandonné.
refuse-no-person = Aucun humain n’occupe cette place.
refuse-nobody = Personne n’occupe cette place.
refuse-full = Toutes les places de cette table sont prises, mais tu peux regarder.
refuse-none-open = Aucune place n’est libre.
refuse-nameless = Indique un nom pour t’asseoir.
refuse-seated = { $name } a déjà une place à cette table.
refuse-token = Ce jeton ne correspond à aucune place de cette table.
refuse-link-worn = Trop de personnes ont ouvert le lien de cette place.
refuse-spectator = Tu n’as pas de place à cette table.
refuse-not-your-table = Tu n’as pas de place à cette table-là.
refuse-seat-lost = Tu n’as plus cette place.
refuse-not-yours = La place { $number } n’est pas la tienne.
refuse-unknown-player = Ce profil est inconnu ici : sa clé secrète a changé, ou il a été effacé.
refuse-stranger = Tu ne peux inviter que les personnes avec qui tu as déjà joué. Aux autres, envoie le lien.
refuse-early-rematch = La revanche pourra commencer une fois cette partie finie.
refuse-delete = D’autres personnes sont à cette table : tu peux la masquer, mais pas la supprimer.
refuse-stale = Cette décision n’est plus à prendre : la partie a avancé.
refuse-hints-off = Les conseils sont désactivés à cette table.
refuse-not-absent = Un bot ne peut prendre une place qu’après quelques minutes d’absence.
refuse-not-playing = Il faut être encore en jeu pour confier une place à un bot.
refuse-undo-waiting = Une demande d’annulation attend déjà une réponse.
refuse-no-move = Tu n’as aucun coup à annuler.
refuse-undo-settled = Quelqu’un a quitté la partie depuis ce coup : il reste donc joué.
refuse-no-windows = Dans ce jeu, personne n’est consulté hors de son tour.
refuse-no-undo = Personne ne demande d’annulation.
refuse-own-seat = Cette place est déjà la tienne.
refuse-recovery-open = Une demande pour rendre une place est déjà en cours.
refuse-no-recovery = Personne ne demande à rendre une place.
refuse-link-void = Ce lien a déjà servi, ou a été refusé ou retiré. Demandes-en un autre.
refuse-link-not-yours = Tu es déjà à cette table. Ce lien est pour la personne qui a perdu sa place.
refuse-link-unagreed = Ce lien s’ouvrira quand les autres joueurs auront accepté.
refuse-link-early = Le titulaire de la place peut encore refuser : ce lien s’ouvrira dans { $time }.
refuse-not-lost = Le titulaire de la place est à table : elle n’est donc pas perdue.
refuse-push-service = Ce serveur n’envoie rien à ce service de notification. Son administrateur peut l’autoriser avec --push-service.
refuse-push-keys = Les clés de l’abonnement ne sont pas celles d’un navigateur.
refuse-early-record = Le fichier sera disponible à la fin de la partie.
refuse-past-the-end = Cette partie ne compte que { $moves } coups.
refuse-no-seat-in-game = Cette partie n’a pas de place { $number }.
refuse-branch-over = À ce stade, la partie est finie. Choisis un coup antérieur.
refuse-branch-out = À ce stade, ce joueur est hors jeu. Choisis un coup antérieur.
refuse-retry-seat = Le coup { $move } n’était pas celui de ce joueur : impossible de le rejouer.
refuse-branch-size = Les règles maison de cette partie sont trop volumineuses pour une table.
refuse-no-retry = Cette table n’est pas un second essai.
refuse-untried = Joue d’abord ton coup.
refuse-job = { $job ->
    [hint] Impossible de calculer un conseil pour cette partie.
    [verdict] Impossible de calculer le verdict pour cette partie.
    [review] Impossible d’analyser cette partie.
    [tryout] Impossible de préparer une partie avec ces règles.
    [branch] Impossible de reprendre cette partie à cet endroit.
   *[replay] Impossible de préparer la rediffusion de cette partie.
}
too-many-requests = Trop de requêtes : { too-many }
too-many-tables = Trop de nouvelles tables : { too-many }
too-many-chats = Trop de messages : { too-many }
too-many-hints = Trop de conseils : { too-many }
too-many-replays = Trop de rediffusions et d’analyses : { too-many }
too-many-records = Trop de téléchargements : { too-many }
too-many-players = Trop de nouveaux joueurs : { too-many }
too-many-changes = Trop de modifications : { too-many }
too-many-exports = Trop d’exports : { too-many }
too-many-trials = Trop de simulations : { too-many }
too-many = la limite est de { $limit } par minute. Patiente un instant.
refuse-too-large = La requête est trop volumineuse : la limite est de { $bytes } octets.
database-unreachable = elle est verrouillée ou inaccessible
refuse-bots-busy = Tous les bots du serveur sont occupés. Réessaie dans une minute.
refuse-thinking = Le serveur a trop de calculs en cours. Réessaie dans un instant.
refuse-connections = Trop de connexions viennent de ton adresse.
refuse-no-connection = Il n’y a plus de place pour une autre connexion.
refuse-spectators = Cette table ne peut pas accueillir d’autre spectateur.
database-lost = Le serveur a perdu sa base de données : { $cause }. Préviens son administrateur.
database-in-doubt = Le serveur a perdu le contact avec sa base de données et ignore si cela a été enregistré. Regarde la table avant de réessayer.
database-refused = Le serveur ne peut pas utiliser sa base de données ({ $cause }) : rien n’a été modifié. Réessaie.
invalid = { $subject } { $fault }.
subject-name = Un nom
subject-text = Le texte
subject-clock = Le chrono, en secondes,
fault-string-too-long = ne peut pas dépasser { $max_length } caractères
fault-greater-than-equal = doit valoir au moins { $ge }
fault-less-than-equal = ne peut pas dépasser { $le }
fault-invisible = ne doit être ni vide ni invisible
fault-blank = ne doit pas être vide
fault-control = ne doit pas contenir de caractères de contrôle
refuse-game = Jeu inconnu : { $given } ; choisis parmi { LIST($games, type: "comma") }.

## Le journal d’une table

table-seat-open = Une place est de nouveau libre.
table-declined = Une invitation a été refusée : une place est de nouveau libre.
table-hints = { $on ->
    [true] { $seat } active les conseils.
   *[false] { $seat } désactive les conseils.
}
table-join = { $seat } s’assoit.
table-invite = { $seat } invite quelqu’un.
table-rename = { $seat } change de nom.
table-stuck = { $seat } a eu une panne, et continue au niveau { $level }.
table-link = Quelqu’un rejoint la place où joue { $seat } avec son lien.
table-rematch = { $seat } propose une revanche.
table-hint = { $seat } demande un conseil.
table-head-start = { $points ->
    [one] { $seat } part avec { $points } point d’avance.
   *[other] { $seat } part avec { $points } points d’avance.
}
table-tryout = Dans cette partie préparée, { $seat } a { $name } sous la main. Des bots ont joué les éventuels coups précédents.
table-branch = Le jeu reprend à une position d’une ancienne partie. Le hasard et les secrets sont tirés à nouveau.
table-sharer-gone = Une personne qui partageait sa place avec { $seat } est partie pour de bon.
table-gone = { $seat } a quitté la table pour de bon.
away-left = { $seat } s’absente
away-clock = { $seat } n’a plus de temps
away-chosen = { $seat } cesse d’attendre { $absent }
table-minded = { $cause } ; un bot garde la place.
table-waits = { $cause } ; la partie attend.
table-back = { $moves ->
    [0] { $seat } est de retour.
    [one] { $seat } est de retour ; un bot a joué { $moves } coup à sa place.
   *[other] { $seat } est de retour ; un bot a joué { $moves } coups à sa place.
}
table-pause = { $seat } arrête le chrono.
table-restart = { $seat } relance le chrono.
table-clock = { $seat } règle le chrono sur { $time } par coup.
table-no-clock = { $seat } supprime le chrono.
time-day = { $count ->
    [one] { $count } jour
   *[other] { $count } jours
}
time-hour = { $count ->
    [one] { $count } heure
   *[other] { $count } heures
}
time-minute = { $count ->
    [one] { $count } minute
   *[other] { $count } minutes
}
time-second = { $count ->
    [one] { $count } seconde
   *[other] { $count } secondes
}
undo-ask = { $seat } demande à annuler un coup.
undo-ask-also = { $seat } demande à annuler un coup, ainsi que les coups joués par { $others }.
undo-withdrawn = { $seat } retire sa demande d’annulation.
undo-refused = { $seat } refuse l’annulation.
undo-agreed = { $seat } accepte l’annulation.
undo-afresh = { $seat } annule un coup ; la suite est tirée à nouveau.
undo-done = { $seat } annule un coup.
undo-secret = un coup secret
undo-played-on = { $seat } continue de jouer : rien n’est annulé.
undo-away = { $seat } n’est pas là : rien n’est annulé.
resign-stand-in = { $seat } abandonne ; un bot prend sa place.
resign = { $seat } abandonne.
abandon-refused = { $seat } veut continuer.
abandon-ask = { $seat } propose d’arrêter la partie.
abandon-agreed = { $seat } accepte d’arrêter la partie.
abandon-played-on = { $seat } continue de jouer : la partie se poursuit.
recovery-ask = { $seat } demande à rendre sa place à { $lost }.
recovery-refused = { $seat } refuse : le lien n’est plus valable.
recovery-agreed = { $seat } accepte de rendre la place.
recovery-opened = Quelqu’un rejoint la place où joue { $lost } avec le lien créé par { $seat }.
recovery-played-on = { $seat } a toujours sa place : le lien n’est plus valable.
call-title = { $game } avec { LIST($others, type: "comma") }
call-turn = C’est à toi de jouer.
call-invitation = On t’invite à une partie.
call-undo = Quelqu’un demande à annuler un coup.
call-abandon = Quelqu’un propose d’arrêter la partie.
call-recovery = Quelqu’un demande à rendre une place perdue. Ouvre la table pour accepter ou refuser.
call-minded = Un bot garde ta place.

## Simulations et variantes

trial-unchanged = Aucun joueur n’obtient cet élément, et il est d’origine : il n’y a rien à mesurer. Modifie-le d’abord.
trial-not-in-play = Avec ces options, { $name } n’est jamais en jeu.
trial-no-thing = { $game } n’a rien à l’emplacement { $path }.
trial-failed = La simulation n’a pas pu tourner avec ces règles.
trial-busy = Une de tes simulations est déjà en cours. Attends-la ou arrête-la.
trial-queue = Le serveur a { $limit } simulations en attente. Réessaie dans quelques minutes.
trial-unknown = Cette simulation ne fait pas partie des tiennes.
rule-set-unknown = Cette variante n’existe pas. Elle a peut-être été supprimée.
rule-set-taken = Tu as déjà une variante nommée { $name }.
rule-set-limit = Tu peux garder { $limit } variantes. Supprimes-en d’abord une.
