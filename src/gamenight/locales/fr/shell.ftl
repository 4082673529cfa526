## Conseils et second essai

chance =
    { $players ->
        [1] Chances d’un très bon score
       *[other] Chances de gagner
    }
step-repeated = { $move }, { $times } fois
panel-hint = Conseil
    .close = Fermer le conseil
hint-thinking = Réflexion…
hint-equal-rivals = à niveau égal
hint-rest = La suite du tour
panel-task = Défi
    .close = Fermer le défi
panel-verdict = Verdict
    .close = Fermer le verdict
retry-task = Réessaie : trouve un meilleur coup que « { $move } ».
verdict-tried = Cette fois
verdict-played = Avant
verdict-better = Conseillé
verdict-why-tried = <b>Ton coup.</b> { $why }
verdict-why-better = <b>Le coup conseillé.</b> { $why }
verdict-weighing = Évaluation de ton coup…
verdict-once-more = Encore un essai
verdict-back = Retour à l’analyse

## Le club

club = Le club
club-page-title = { $page } · gamenight
club-welcome = Tables ouvertes, donne du jour, ligues et problèmes
club-door = Ce club est réservé à ses membres. Pour y entrer, ouvre une invitation de son responsable.
club-give-name = Indique ton nom pour participer
club-enter = Continuer
named-action = { $action } : { $name }
choose-game = Quel jeu ?
choose-crowded = jusqu’à { $most } joueurs
join-title = Rejoindre le club
join-how = Ni compte ni mot de passe : ce navigateur se souviendra de toi.
join-button = Rejoindre
join-member = Tu es déjà membre, sous le nom <bdi>{ $name }</bdi>.
join-back = Ce lien permet à <bdi>{ $name }</bdi> de revenir. Il ne sert qu’une fois et déconnecte ses autres appareils.
join-taken = Un membre porte déjà ce nom, tu es donc <bdi>{ $name }</bdi>. Tu peux en changer sur ta page.
join-no-key = Ce lien est incomplet. Ouvre l’invitation en entier, avec ce qui suit le #.
club-open = Tables ouvertes
club-open-none = Aucune table ne cherche de joueurs. Pour en proposer une, active « { setup-listed } » en la créant.
club-seats-open =
    { $count ->
        [one] { $count } place libre
       *[other] { $count } places libres
    }
club-expansions =
    { $count ->
        [one] { $count } extension
       *[other] { $count } extensions
    }
club-sit = S’asseoir
club-yours = Ouvrir
club-playing = Parties à regarder
club-watch = Regarder
club-members = Membres
club-friends = Tes partenaires de jeu
club-members-none = Personne pour l’instant.
club-invite = Inviter
club-blocked = Joueurs bloqués
club-unblock = Débloquer
club-alerts = Me prévenir à mon tour
club-alerts-help = Dans la messagerie du club, quand une partie à plusieurs t’attend depuis un moment.

## La donne du jour

daily = La donne du jour
daily-solo = { $game }, en solo. La même donne pour tous, et un seul essai.
daily-duel = { $game }, contre un bot. La même donne pour tous, et un seul essai.
daily-ends = Pour compter, ta partie doit finir d’ici { $time }.
daily-next = Prochaine donne dans { $time }.
daily-play = Jouer la donne du jour
daily-go-on = Reprendre ta partie
daily-see = Voir ta partie
daily-streak =
    { $count ->
        [one] Ta série : { $count } jour
       *[other] Ta série : { $count } jours
    }
daily-today = Aujourd’hui
daily-yesterday = Hier
daily-none = Personne n’a terminé cette donne.
daily-won = victoire
daily-lost = défaite
column-rank = Rang
column-player = Joueur
column-score = Score
column-lead = Écart
column-streak = Série
column-games = Parties
column-wins = Victoires
column-points = Points

## Problèmes

puzzles = Problèmes
puzzles-about = Tes décisions les plus coûteuses, à rejouer.
puzzles-open = En résoudre
puzzles-searching = Analyse de tes dernières parties, jusqu’à une minute chacune…
puzzles-none = Rien à résoudre. Termine une partie : tes décisions les plus coûteuses arriveront ici.
puzzles-solved = Déjà résolus : { $count }
puzzle-cost = Ce coup a réduit tes chances de { $cost }
puzzle-solve = Résoudre

## Ligues

leagues = Ligues
leagues-none = Une ligue, c’est une ronde de parties chaque semaine ou presque, avec un classement commun.
league-new = Créer une ligue
league-name = Nom de la ligue
league-games = Jeux, en alternance d’une ronde à l’autre
league-house-rules = Avec mes règles maison
league-size = Joueurs par table
league-rounds = Rondes
league-every = Délai entre deux rondes
league-listed = Afficher ses parties et annoncer ses résultats
league-make = Ouvrir les inscriptions
league-waiting = Inscriptions ouvertes
league-playing = Ronde { $round } sur { $rounds }
league-over = Terminée
league-members =
    { $count ->
        [one] { $count } joueur
       *[other] { $count } joueurs
    }
league-signed-up = tu y participes
league-terms =
    { $rounds ->
        [one] Une ronde,
       *[other] { $rounds } rondes, à { $time } d’intervalle,
    } par tables de { $size } au plus.
league-clock = Temps par coup : { $time }.
league-next = La prochaine ronde commence dans { $time }.
league-not-started = L’organisateur lance la première ronde.
league-join = S’inscrire
league-start = Lancer la ronde { $round }
league-standings = Classement
league-points = La première place vaut 12 points, la dernière 0, une exemption 6. Les victoires départagent les ex æquo.
league-dropped = a quitté la ligue
league-round = Ronde { $round } : { $game }
league-bye = Exemption : { $names }
league-unfinished = en cours
league-your-table = Ta table
confirm-drop-out = Se retirer
    .question = Quitter la ligue ?
    .yes = Oui, me retirer
league-drop-warning = Tu abandonnes tes parties de ligue en cours, et n’auras plus de table sauf si tu te réinscris.
confirm-close-league = Clore la ligue
    .question = Clore la ligue ?
    .yes = Oui, la clore
league-close-warning = Il n’y aura plus de ronde, et les parties en cours seront déclarées nulles. Le classement reste.
confirm-delete-league = Supprimer la ligue
    .question = Supprimer la ligue ?
    .yes = Oui, la supprimer
league-delete-warning = Son classement disparaît pour de bon. Les joueurs gardent leurs parties.

## Le responsable

keeper = Responsable
keeper-members = Membres
keeper-tables = Tables
keeper-invitations = Invitations
keeper-log = Journal
keeper-none = Il n’y en a pas.
keeper-search = Chercher un nom
keeper-is-keeper = responsable
keeper-is-banned = membre banni
keeper-joined = inscription : { $when }
keeper-unban = Réintégrer
keeper-link = Nouveau lien
keeper-link-for = Pour { $name }
keeper-link-warning = Ne l’envoie qu’à cette personne. Il sert une fois, sous une semaine, et c’est annoncé dans ses parties en cours.
keeper-tables-of = Tables où joue <bdi>{ $name }</bdi>
keeper-all-tables = Tout afficher
keeper-status-waiting = pas commencée
keeper-status-playing = en cours
keeper-status-over = terminée
keeper-status-damaged = endommagée
keeper-chat = Discussion
keeper-note = Pour qui ?
keeper-uses = Nombre d’entrées
keeper-any = Sans limite
keeper-lasts = Valable pendant
keeper-invite = Créer une invitation
keeper-invitation = Invitation
keeper-invitation-warning = Quiconque l’ouvre devient membre. Elle ne s’affiche que cette fois-ci.
keeper-expires = expire dans { $time }
keeper-uses-left = entrées restantes : { $count }
keeper-withdraw = Retirer
keeper-by-command = la ligne de commande
keeper-did = { $action ->
    [invite] A créé une invitation
    [withdraw] A retiré une invitation
    [ban] A banni { $member }
    [unban] A réintégré { $member }
    [link] A créé un nouveau lien pour { $member }
    [appoint] A nommé { $member } responsable
    [dismiss] A retiré le rôle de responsable à { $member }
    [end] A arrêté une partie
    [delete-member] A supprimé un membre
    [delete-message] A supprimé un message écrit par { $member }
    [delete-table] A supprimé une table
    [delete-league] A supprimé une ligue
    [start-round] A lancé une ronde de ligue
   *[close-league] A clos une ligue
}
keeper-somebody = un ancien membre
confirm-ban = Bannir
    .question = Bannir ce membre ?
    .yes = Oui, bannir
keeper-ban-warning = { $name } perd aussitôt l’accès, et un bot garde ses places. L’invitation qui lui a servi est retirée.
confirm-erase = Supprimer
    .question = Supprimer pour de bon ?
    .yes = Oui, supprimer
keeper-erase-member = { $name } : son nom, son palmarès, ses messages et ses propres tables disparaissent pour de bon.
keeper-erase-table = La partie et sa rediffusion disparaissent pour tous. Le résultat reste au palmarès des joueurs.
keeper-erase-message = La table saura que tu as supprimé un message.
confirm-end = Arrêter
    .question = Arrêter cette partie ?
    .yes = Oui, l’arrêter
keeper-end-warning = Elle se termine sans résultat.

## Attente et erreurs

loading = Mise en place…
language = Langue
try-again = Réessayer
back-to-games = Retour aux jeux
error-page = Un problème est survenu sur cette page.
error-unreachable = Le serveur est injoignable.
error-cookie = Autorise le cookie de ce site : c’est lui qui te garde ta place.
error-blocked = Le serveur répond, mais la connexion en direct de cette table ne passe pas. Un proxy placé devant lui ne transmet sans doute pas les WebSockets et l’en-tête Host.
offline-lost = Connexion perdue.
still-sending = Envoi de ton coup en cours…
offline = { $cause } Reconnexion… ta partie ne risque rien.

## Points d’avance

head-start = Avance
    .help = Des points en plus pour un joueur, au vu de tous. La partie n’est alors pas classée.
head-start-nobody = Personne
head-start-seat = Place { $number } : { $name }
head-start-points = Points d’avance
head-start-tag = +{ $points }<span> d’avance</span>
head-start-rule = { $points ->
    [one] <bdi>{ $name }</bdi> part avec { $points } point d’avance.
   *[other] <bdi>{ $name }</bdi> part avec { $points } points d’avance.
}

## Accueil

box-player-range = { $least }–{ $most } joueurs
box-players =
    { $count ->
        [one] { $count } joueur
       *[other] { $count } joueurs
    }
home-welcome = Choisis un jeu. Affronte les bots, fais circuler l’appareil ou envoie un lien à tes amis.
open-record = Ouvrir un fichier de partie
home-bring-games = Récupérer tes parties d’un autre appareil
home-fan-project = Un projet de fans, sans lien avec les auteurs ni les éditeurs des jeux.
box-play = Jouer
box-learn = Apprendre
box-room = Salon
box-room-help = Affiche la table sur cet écran, et chacun joue sur son téléphone
home-you = { $name } : ton palmarès et tes réglages
box-minutes = { $count } min
box-play-game = Jouer à { $game }
box-learn-game = Apprendre { $game }
box-room-game = Salon : { $game }
box-tool = { $tool } : { $game }
tables-your-turn = À toi
tables-invitations = Invitations
tables-waiting = En attente
tables-finished = Terminées
standing-open-seat = une place libre
standing-invited = { $host } t’invite
    .by-a-friend = On t’invite
standing-to-move = On attend { $names }
tables-with = avec { $names }
confirm-delete = Supprimer cette table
    .question = Supprimer cette table ?
    .yes = Oui, la supprimer
tables-show-game = Afficher { $game }
tables-hide-game = Masquer { $game }
tables-replay = Revoir { $game }
standing-practice-over = Entraînement terminé
no-result = Sans résultat
standing-won = Tu as gagné
standing-over = Partie terminée
standing-your-move = À toi de jouer
standing-question = Une question pour toi
standing-minded = Un bot garde ta place
standing-declined = Une invitation a été refusée
standing-not-started = Pas commencée
tables = Tes tables
tables-hidden = Tables masquées
tables-none-hidden = Tu n’as masqué aucune table.
tables-new = Nouvelle partie
tables-earlier = Parties plus anciennes
tables-back = Retour à tes tables
tables-alone = en solo
tables-helped = avec de l’aide
tables-unrated = non classée
accept = Accepter
decline = Refuser
tables-delete = Supprimer
tables-delete-warning = La partie et sa rediffusion disparaissent pour de bon. Le résultat reste à ton palmarès.
tables-show = Afficher
unrated-hints = un conseil a été demandé
unrated-undo = un coup a été annulé contre des bots
unrated-rules = elle a des règles maison
unrated-guided = c’est une partie guidée
unrated-shared = des places ont été partagées
unrated-replaced = une place a changé de mains
unrated-stand-in = un bot a joué une bonne part des coups
unrated-daily = c’est une donne du jour
unrated-removal = un joueur a été exclu
unrated-early = elle date d’avant les cotes
unrated-branch = elle n’a pas commencé au début
why-unrated = Partie non classée : { $reasons }.
    .but-for-losses = Cette partie ne peut pas faire monter ta cote : { $reasons }. Une défaite contre un humain compte quand même.

## Créer une table

invite = Inviter { $name }
setup-hosts-bot = { $bot } (bot de l’hôte)
bots-by-level = Bots · cotes
bots-by-name = Autres bots
rung-rated = Niveau { $number } · { $rating }
match-me = À mon niveau
match-newcomer = « À mon niveau » installe un bot : indulgent au début, puis du niveau le plus proche de ta cote.
match-rated = « À mon niveau » installe un bot de niveau { $number }, le plus proche de ta cote de { $rating }.
setup-seat = Place { $number }
setup-name = Nom pour la place { $number }
setup-remove-seat = Retirer la place { $number }
numbered = { $name } { $number }
setup-here = Cet appareil
setup-by-link = Ami, par lien
setup-seats = Qui joue ?
setup-add-seat = Ajouter une place
setup-options = Options
setup-choose-each = Choisir en détail…
setup-hints = Conseils
setup-hints-help = Les joueurs peuvent demander les meilleurs coups.
invite-friends = Inviter des amis
setup-start = Lancer la partie
setup-listed = Afficher sur la page du club
setup-listed-help = Les membres l’y trouveront, pour jouer ou regarder.
setup-same-people = Les mêmes joueurs

## Éléments communs

typed = <bdi>{ $text }</bdi>
seat-open = Place libre
seat-unnamed = Joueur { $number }
seat-you = toi
seat-resigned = Abandon
seat-away = En pause
seat-offline = Hors ligne
seat-bot = Un bot : { $level }
rung = niveau { $number }
    .bot = Bot niveau { $number }
level-easy = facile
    .bot = Bot facile
level-normal = normal
    .bot = Bot normal
level-hard = difficile
    .bot = Bot difficile
level-random = aléatoire
    .bot = Bot aléatoire
close = Fermer
tabs = Zones de la table
tap-again = Appuie encore pour confirmer
no = Non
your-name = Ton nom
link-copied = Copié
link-copy = Copier
link-private = Lien privé
link-private-code = Le lien privé en code QR
link-copy-named = Copier : { $link }
clock-none = Sans chrono
clock-label = Temps par coup
clock-help = Une fois le temps écoulé, un bot garde la place et les autres continuent.
all-games = Tous les jeux
time-just-now = à l’instant
time-days = { $days } j { $hours } h
time-hours = { $hours } h { $minutes } min
board-failed = Le plateau de ce jeu ne s’est pas chargé : en voici une version simple.
plain-table = La table
switch =
    { $on ->
        [true] oui
       *[false] non
    }
flavour = « { $line } »

## La page du joueur

arrival = Jouer ici sous le nom <bdi>{ $name }</bdi>
arrival-question = Jouer ici sous le nom <bdi>{ $name }</bdi> ?
arrival-clash = Cet appareil joue sous le nom <bdi>{ $name }</bdi>. Pour retrouver ces parties, il te faudra leur lien privé : note-le d’abord.
arrival-accept = Je suis <bdi>{ $name }</bdi>
arrival-not-now = Plus tard
paste-title = Tu joues déjà sur un autre appareil ?
paste-label = Lien de l’autre appareil
paste-placeholder = Colle son lien privé
paste-open = Ouvrir
paste-wrong = Ce n’est pas le lien privé d’un joueur.
account-renamed = Tu t’appelles maintenant <bdi>{ $name }</bdi>.
confirm-replace-secret = Changer ma clé secrète
    .question = Changer ma clé secrète ?
    .yes = Oui, la changer
confirm-forget = Effacer mon profil
    .question = Effacer mon profil ?
    .yes = Oui, l’effacer
account-forget-warning = Ton nom, ton palmarès, tes messages et tes propres tables sont supprimés pour de bon. Tes amis gardent leurs parties, et un bot te remplace dans celles qui continuent.
account = Ton profil
account-page-title = Ton profil · gamenight
account-none = Ton profil se crée dès que tu t’assois à une table.
rename = Renommer
account-secret-warning = Ton lien privé cesse de fonctionner, et tes autres appareils devront ouvrir le nouveau.
account-secret-replaced = Seul cet appareil joue désormais sous ton nom.
account-export = Exporter mes parties
device-link = Jouer sur un autre appareil
device-link-warning = Garde ce lien pour toi : quiconque l’ouvre joue toutes tes parties à ta place.
notify = Notifications
notify-help = Pour ton tour, une invitation ou une question, quand tu n’es pas sur la page.
notify-needs-https = Les navigateurs n’autorisent les notifications qu’en HTTPS, et ce serveur est en simple HTTP.
notify-needs-home-screen = Sur iPhone ou iPad, ajoute d’abord gamenight à l’écran d’accueil depuis le menu Partager.
notify-unsupported = Ce navigateur ne gère pas Web Push.
notify-blocked = Les réglages du navigateur bloquent les notifications de ce site.
notify-no-service = Le service de notification du navigateur est injoignable : tu ne recevras d’alertes que si une table est ouverte.
record-played = Jouées
record-won = Gagnées
record-best = Record
record-rating = Cote
record-match = Ici, le niveau { $number } est à ta mesure.
record-bot = { $level } · { $rating }
record-unrated = Hors classement : { $count } (solo, conseils, annulation contre des bots, remplaçant, règles maison, place partagée ou rendue).
record-curve = Ta cote est passée de { $first } à { $last }.
record-title = Ton palmarès
record-empty = Termine une partie et elle apparaîtra ici.
record-provisional = Provisoire : il faut plus de parties contre des adversaires de ta force.
record-level = Bot, { $level }
record-against = Contre
record-games = Parties
record-ahead = Devant
record-behind = Derrière

## Rediffusion et analyse

replay-not-a-record = « { $file } » n’est pas un fichier de partie, ou il est incomplet.
replay = Rediffusion
replay-choose = Choisis un fichier téléchargé à la fin d’une partie.
replay-previous = Coup précédent
replay-next = Coup suivant
replay-pause = Pause
replay-play = Lecture
replay-move = Coup
replay-seen-by = Point de vue
chart-score = Score
replay-as = Vu par { $name }
chart-spoken = { $title } au fil de la partie
replay-unfinished = Ce fichier s’arrête avant la fin de la partie.
play-on = Jouer à partir d’ici
play-on-against = Contre
play-on-same-bots = Mêmes bots
review-played = Joué : { $move }
review-better = Mieux : { $move }
review-found =
    { $players ->
        [1] Les coups les plus coûteux, avec les chances d’un très bon score. Choisis-en un pour comprendre.
       *[other] Les coups les plus coûteux, avec les chances de gagner. Choisis-en un pour comprendre.
    }
review-move = coup { $number }
review = Analyse
review-start = Trouver les coups coûteux
review-working = Analyse de la partie, cela peut prendre une minute…
review-nothing = Aucune décision n’a vraiment coûté.
panel-lesson = Meilleur tour
    .close = Fermer le meilleur tour
lesson-title = Mieux pour { $name } <small>{ $better } au lieu de { $played }</small>
lesson-try = Réessayer

## Le salon

room-seats = Places :
room-starts = La partie commence quand tout le monde est là, ou quand <bdi>{ $host }</bdi> complète avec des bots.
room-local = Les téléphones ne peuvent pas encore joindre cet ordinateur. Relance avec <code>{ $command }</code> ; la table sera toujours là.
room-join = Rejoins avec ton téléphone
room-page-title = { $game } · salon · gamenight
room-code = Le lien de cette table en code QR
room-rematch-coming = La revanche se prépare…
room-next-coming = Le jeu suivant se prépare…
room-rematch-how = Pour continuer, appuie sur Revanche ou Autre jeu sur un téléphone.

## Règles et règles maison

rules = Règles
help-title = Comment jouer à { $game }
help-summary = En bref
help-rulebook = Livret de règles
help-search = Chercher dans les règles
help-found =
    { $count ->
        [0] Aucun résultat.
        [one] { $count } résultat.
       *[other] { $count } résultats.
    }
modules = Extensions
house-rules = Règles maison
value-path = { $outer } › { $inner }
value-quoted = « { $name } »
value-with-text = { $values }. { $text }
value-at-size = À une table de { $players }
value-pair = { $key } : { $value }
value-list = { LIST($items, type: "comma") }
value-nested = ({ $value })
difference-changed = <span>{ $path } :</span> <s>{ $was }</s> → <b>{ $value }</b>
difference-set = <span>{ $path } :</span> <b>{ $value }</b>
difference-new = ajout, avec { $values }
difference-removed = retrait
card-new = Nouvelle
card-changed = Modifiée
card-removed = Retirée
card-before = Avant :
house-rules-help = Invente une carte, ou modifie les cartes et les valeurs. La partie n’est alors pas classée.
house-rules-edit = Modifier
house-rules-edit-spoken = Modifier les règles maison
confirm-drop-rules = Jouer sans
    .question = Effacer tes règles maison ?
    .yes = Oui, les effacer
house-rules-drop-warning = Elles disparaissent pour de bon, sauf si tu les as enregistrées dans « { sets } ».
editor-changed = Modifiés ({ $count })
editor-numbers = Valeurs
editor-empty-file = « { $file } » ne contient pas de règles maison : rien n’a été importé.
confirm-reset = Tout rétablir
    .question = Tout rétablir ?
    .yes = Oui, tout rétablir
editor-search = Chercher
editor-search-spoken = Chercher dans les cartes et les valeurs
editor-done = Terminé
editor-not-found = Aucun résultat.
editor-unchanged = Rien n’est modifié.
editor-export = Exporter
editor-print = Imprimer
editor-reset-warning = Toutes les valeurs redeviennent celles du jeu d’origine.
editor-import = Importer
editor-mistake = Il y a une erreur dans <bdi>{ $name }</bdi>.
editor-show = La voir
thing-new = Créer
    .spoken = Créer dans { $group }
thing-no-room = Il n’y a de place que pour { $most }. Retire un élément pour en créer un autre.
thing-name = Quel est son nom ?
thing-make = Créer
thing-edit = Modifier
    .spoken = Modifier { $name }
thing-reset = Rétablir
    .spoken = Rétablir { $name }
thing-copy = Copier
    .spoken = Copier { $name }
thing-remove = Retirer
    .spoken = Retirer { $name }
confirm-discard-thing = Retirer
    .question = Retirer cet élément ?
    .yes = Oui, le retirer
thing-discard-warning = « { $name } » est ta création : tu ne pourras pas la récupérer.
workshop-preview = Aperçu de la carte
workshop-stale = Voir l’erreur
workshop-done = Retour aux cartes
icon-usual = Son image habituelle
editor-add = Ajouter { $name }
editor-add-another = Ajouter
    .spoken = Ajouter un élément à { $name }
editor-raise = Augmenter { $name }
editor-lower = Diminuer { $name }
editor-own-word = Autre chose
fault-this-ability = Cette capacité
ability-add = Capacité
    .spoken = Ajouter une capacité à { $name }
ability-choose = Choisir…
ability-phrase = { CAPITAL($clause) }
ability-line-when = Quand
ability-line-if = Si
ability-line-pay = Coût
ability-line-what = Effet
ability-line-who = Qui
ability-line-per = Par
ability-line-limit = Limite
paint-with = Peindre avec
paint-erase = Effacer
paint-square = Ligne { $row }, colonne { $column } : { $holds }
paint-empty = vide
paint-closed = fermée
paint-here = c’est ici
paint-region = { $region } : { $kind }
paint-region-name = Région { $region }
paint-between = { $one } et { $other }
paint-columns = Colonnes
paint-rows = Lignes
paint-pattern-help = Choisis un cube, puis appuie ou glisse sur les cases. Appuie de nouveau sur un cube pour l’enlever.
paint-regions-help = Choisis une région, puis appuie ou glisse sur les cases.
paint-places-help = Appuie sur une case pour en poser un ou l’enlever. Les étoiles marquent ses emplacements, les points ceux des autres.

## À table

lobby-was-declined = <b>Une invitation a été refusée.</b> Quelqu’un d’autre ou un bot peut prendre la place.
lobby-local = Ce lien ne fonctionne que sur cet ordinateur. Pour des amis sur ton réseau, relance avec <code>{ $command }</code> ; la table sera toujours là.
lobby-remove = Retirer { $name }
lobby-seat-invited = invitation
lobby-seat-declined = a refusé
lobby-seat-host = hôte
lobby-rules = Règles
lobby-join = Rejoindre cette table
lobby-watching = Tu regardes
lobby-unseated = Tu n’as plus de place ici.
lobby-sit = S’asseoir
lobby-full = Toutes les places sont prises ou réservées à des invités.
lobby-invited = On t’invite
lobby-waiting = En attente de joueurs
lobby-leave = Partir
lobby-starts = La partie commence quand tout le monde est assis.
lobby-level = Niveau des bots
lobby-fill = Lancer avec des bots
invitation-link = Lien d’invitation
invitation-code = Le lien d’invitation en code QR
page-title = { $game } · gamenight
    .your-turn = ● À toi · { $game } · gamenight
alert-your-turn = À toi de jouer
result = Résultat
bar-hint = Conseil
bar-undo = Annuler
bar-menu = Menu
bar-log = Journal et messages
bar-unread = Journal et messages : { $count } à lire
bar-mute = Couper le son
next-table = Table suivante
next-table-title = On t’attend
next-table-spoken = en attente : table suivante
status-playing =
    { $count ->
        [one] { $names } joue.
       *[other] { $names } jouent.
    }
status-named = <bdi>{ $name }</bdi> :
status-your-move = À toi :
status-resting = La partie est en pause jusqu’au retour d’un joueur.
status-since = Depuis ton dernier coup :
status-so-far = Jusqu’ici :
status-over = Partie terminée.
status-skip = Passer
status-skip-ahead = Avancer
clock-restart = Relancer le chrono
clock-pause = Arrêter le chrono
log = Journal
chat-said = <bdi>{ $name }</bdi> : <bdi>{ $text }</bdi>
spectators = { $count ->
    [one] { $count } spectateur
   *[other] { $count } spectateurs
}
chat-doubtful = Le message n’est peut-être pas parti. { $why }
chat-unsent = Non envoyé. { $why }
chat = Discussion
chat-placeholder = Écris un mot…
chat-send = Envoyer
chat-send-again = Renvoyer
chat-discard = Effacer
coach = Astuce
got-it = Compris
coach-skip = Sans astuces
hand-over = Passe l’appareil à <bdi>{ $name }</bdi>
hand-over-question = Une question pour <bdi>{ $name }</bdi>
hand-over-taken = Je suis <bdi>{ $name }</bdi>
undo-theirs = Annuler le coup joué par { $name }
pass-on = Passer à <bdi>{ $name }</bdi>
pass-on-question = As-tu bien vu ton secret ?
hand-over-secrets = Il y a des secrets sur la table : les autres regardent ailleurs.
panel-news = Nouvelles
    .close = Fermer les nouvelles
news-title = Du nouveau pour <bdi>{ $name }</bdi>
news-lines = { LIST($lines, type: "space") }
request-waiting = { $request } On attend { $names }.
request-undo = <b>{ $name }</b> demande à annuler <i>{ $move }</i>.
    .erasing = { request-undo } Cela obligerait { $others } à rejouer à partir de là.
request-abandon = <b>{ $name }</b> propose d’arrêter la partie sans résultat.
request-your-seat = <b><bdi>{ $name }</bdi></b> dit que tu as perdu l’accès à ta place, et a créé un lien qui l’ouvrirait. Si tu n’as rien demandé, refuse.
request-recovery = <b>{ $name }</b> demande à rendre à { $owner } sa place perdue, secrets compris.
    .later = { request-recovery } Le lien s’ouvrira dans { $time }.
recovery-for = Pour { $name }
away-clock = Le temps est écoulé.
away-waiting = La partie attend <b><bdi>{ $name }</bdi></b>.
away-minded = Un bot joue pour <b><bdi>{ $name }</bdi></b>.
absent = <b><bdi>{ $name }</bdi></b> n’est plus là depuis un moment. Un bot peut garder sa place jusqu’à son retour.
request-withdraw = Tant pis
request-allow = Autoriser
request-agree = Accepter
request-refuse = Refuser
recovery-show = Afficher le lien
recovery-send = Envoie-lui ce lien
recovery-once = Il ne sert qu’une fois.
away-back = Me revoilà
absent-wait = Attendre encore
absent-replace = Faire jouer un bot
played-for-you = En ton absence, un bot a joué pour toi :
watching-just = Regarder seulement
watching-you = Tu regardes la partie.
watching-help = Une de ces places est à toi ? <a>Ouvre ton lien privé</a>, ou demande à un autre joueur de choisir { bar-menu }, puis « { menu-lost-seat } ».
recovered = Tu as retrouvé cette place. Pour tes autres parties et ton palmarès, il faut ton lien privé.

## Le menu

speed-slow = Lente
speed-normal = Normale
speed-fast = Rapide
speed-instant = Immédiate
menu-own-device = Faire jouer { $name } sur son appareil
menu-give-back = Rendre sa place à { $name }
menu-give-back-warning = Envoie-lui ce lien. Il sert une fois, quand les autres joueurs ont accepté et que le titulaire de la place a eu le temps de refuser. Tout le monde est prévenu.
confirm-resign = Abandonner
    .question = Abandonner ?
    .yes = Oui, j’abandonne
confirm-abandon = Arrêter la partie
    .question = Arrêter la partie ?
    .yes = Oui, l’arrêter
menu-abandon-warning = Si tout le monde est d’accord, la partie se termine sans résultat.
    .alone = La partie se termine sans résultat.
menu-title = Cette table
menu-speed = Vitesse du jeu
menu-sound = Signal sonore à mon tour
menu-asking = Me consulter hors de mon tour
menu-asking-for = Consulter { $name } hors de son tour
asking-always = Toujours
    .help = Même sans rien à jouer, pour que personne ne devine ta main.
asking-playable = Si je peux jouer
    .help = Plus rapide, mais tes adversaires peuvent deviner ta main quand la partie t’attend.
asking-urgent = Si je risque de perdre
    .help = Le plus rapide, et rien ne te trahit. Tu laisses passer les autres occasions.
menu-hints = Conseils pour tous
menu-keys = Au clavier, les flèches parcourent ce que tu peux jouer, Entrée le joue et Tab visite tout le reste. M liste tous les coups, pour en jouer un par son numéro.
menu-room = Afficher cette table au salon
menu-spectators = Inviter quelqu’un à regarder
menu-spectators-link = Lien pour les spectateurs
menu-own-device-warning = Quiconque ouvre ce lien joue à cette place, mais à aucune de tes autres places.
menu-lost-seat = Quelqu’un a perdu sa place
menu-step-away = Confier un moment ma place à un bot
menu-resign-warning = Tu finis au dernier rang de cette partie, et ne pourras pas reprendre ta place.

## Fin de partie

final-winners =
    { $count ->
        [0] Personne ne gagne
        [one] { $names } gagne
       *[other] { $names } se partagent la victoire
    }
final-scored = Ton score : { $score }
final-resigned = abandon
final-you-win = Tu as gagné !
final-counting = Décompte…
final-skip = Voir le résultat
final-rematch = Revanche
final-join = Jouer la revanche
final-watch = Regarder la revanche
final-replay = Revoir et analyser
final-download = Télécharger
company = Joueurs et spectateurs
company-open-chat = Les spectateurs peuvent lire la discussion
company-blocked = Tu as bloqué { $name }. Tu peux lever le blocage sur la page du club.
confirm-block = Bloquer
    .question = Bloquer cette personne ?
    .yes = Oui, la bloquer
block-warning = { $name } ne pourra plus t’inviter, t’écrire ni rejoindre tes tables, et n’en saura rien.
confirm-remove = Exclure
    .question = Exclure cette personne ?
    .yes = Oui, l’exclure
remove-warning = Un bot remplace { $name }, qui ne pourra pas revenir. Cette partie ne pourra plus faire monter ta cote.
confirm-replace-link = Changer le lien des spectateurs
    .question = Changer le lien des spectateurs ?
    .yes = Oui, le changer
replace-link-warning = L’ancien lien cesse de fonctionner, même pour ceux qui regardent déjà, et la table quitte la page du club.
lobby-watch-link = Ce lien ne sert qu’à regarder. La partie s’affichera ici dès qu’elle commencera.
night =
    { $games ->
        [one] La soirée, après { $games } partie
       *[other] La soirée, après { $games } parties
    }
final-next = Autre jeu, mêmes joueurs
final-join-next = Les rejoindre pour { $game }
final-watch-next = Regarder leur partie de { $game }
final-league = Classement de la ligue
final-daily = Résultats du jour
final-sealed = La rediffusion sera disponible à la fin de la journée.
verdict-puzzles = Autres problèmes

## Le plateau en texte

words-mode = Plateau en texte, pour lecteur d’écran
    .help = Des titres, des tableaux et une liste de coups remplacent le dessin.
words-latest = Ce qui vient de se passer
words-empty = vide
words-pair = { $name } : { $text }
words-series = { LIST($items, type: "comma") }
words-seats = Joueurs, dans l’ordre
words-seat =
    { $acts ->
        [true] { words-sitter } : doit jouer
       *[false] { words-sitter }
    }
words-sitter =
    { $kind ->
        [you] { $name } (toi)
        [bot] { $name } (bot)
        [away] { $name } (en pause)
        [resigned] { $name } (a abandonné)
       *[none] { $name }
    }
moves = Tes coups
moves-find = Tape le numéro d’un coup ou quelques-uns de ses mots, puis Entrée
moves-count =
    { $count ->
        [0] Tu n’as aucun coup à jouer.
        [one] Tu as un coup possible.
       *[other] Tu as { $count } coups possibles.
    }
moves-found =
    { $count ->
        [0] Aucun coup ne correspond.
        [one] Entrée joue : { $move }. { $more }
       *[other] { $count } coups correspondent.
    }
moves-played = Coup joué : { $move }.
moves-numbered = { $number }. { $move }.
moves-suggested = Conseillé.

## Essais

try-it = Essayer
    .spoken = Essayer : { $name }
try-title = Essayer { $name }
try-all = Tester ces règles
try-all-name = ces règles maison
try-players = Joueurs
try-bots = Bots
try-play = Jouer avec
try-play-help = Contre des bots. Si un joueur peut l’obtenir, tu l’as sous la main dès le départ.
try-play-help-rules = Une partie contre des bots avec ces règles.
try-measure = Mesurer
try-measure-help = Des bots jouent des centaines de parties sur le serveur. Tu peux partir entre-temps.
trial-waiting =
    { $ahead ->
        [0] Lancement…
        [one] Une autre simulation passe avant.
       *[other] { $ahead } autres simulations passent avant.
    }
trial-running = Les bots jouent, pendant { $limit } au plus du temps libre du serveur.
trial-progress = Avancement de la simulation
trial-stop = Arrêter
trial-stopped = Simulation interrompue : ces résultats sont partiels.
trial-stopped-empty = Simulation interrompue avant tout résultat.
trial-too-few = Les bots ont eu trop peu d’occasions de l’obtenir pour conclure.
trial-outdated = Les règles maison ont changé depuis cette mesure.
trial-basis = D’après { $games } parties entre { $players } bots de niveau { $level }. Des humains joueraient peut-être autrement.
trial-level-easy = facile
trial-level-normal = normal
trials = Simulations
trial-entry = { $name }, { $players } joueurs
trial-state =
    { $status ->
        [waiting] En attente
        [running] Faite à { NUMBER($progress, maximumFractionDigits: 0) } %
        [stopped] Arrêtée
        [failed] Échec
       *[done] Terminée
    }
verdict-strong = Trop fort
verdict-weak = Trop faible
verdict-fair = Équilibré
verdict-unclear = Encore incertain
found-range = de { NUMBER($low, maximumFractionDigits: 1) } à { NUMBER($high, maximumFractionDigits: 1) }
found-cost = Son coût est de { $now }, et devrait être d’environ { NUMBER($value, maximumFractionDigits: 1) } en { $unit } ({ $range }).
found-cost-none = Son coût est de { $now }. Même gratuit, cet élément ferait moins bien que ceux d’origine.
found-cost-any = Son coût est de { $now }, et à { $most } en { $unit }, ce serait encore une affaire.
found-cost-unknown = Son coût est de { $now }. Il y a eu trop peu de parties pour trouver le juste prix.
found-wins =
    { $sign ->
        [more] Son propriétaire gagne plus souvent qu’avec un équivalent d’origine : { $count } de plus sur cent parties ({ $range }).
        [less] Son propriétaire gagne moins souvent qu’avec un équivalent d’origine : { $count } de moins sur cent parties ({ $range }).
       *[same] Son propriétaire gagne aussi souvent qu’avec un équivalent d’origine.
    }
found-score-draw =
    { $sign ->
        [more] Chaque joueur marque { $count } de plus qu’avec un équivalent d’origine en jeu ({ $range }).
        [less] Chaque joueur marque { $count } de moins qu’avec un équivalent d’origine en jeu ({ $range }).
       *[same] Les joueurs marquent autant qu’avec un équivalent d’origine en jeu.
    }
found-score-rule =
    { $sign ->
        [more] Chaque joueur marque { $count } de plus que sans ce changement ({ $range }).
        [less] Chaque joueur marque { $count } de moins que sans ce changement ({ $range }).
       *[same] Les scores ne changent guère.
    }
found-no-price = Cela ne s’achète pas avec une seule monnaie : impossible d’en fixer le coût.
found-no-verdict = Seul ce qu’un joueur peut obtenir, comme une carte, est jugé fort ou faible.
found-taken = Les bots ont pris cet élément { $taken } fois sur { $offered }, soit { $share } %.
found-taken-usual = Ils prennent { $share } % de ceux d’origine.
found-never-offered = Aucun bot n’a eu l’occasion de le prendre de lui-même.
found-dealt = Cet élément est distribué : personne ne le choisit.
found-length =
    { $sign ->
        [more] { found-length-of } compte plus de manches : { $count } de plus que les { $usual } habituelles.
        [less] { found-length-of } compte moins de manches : { $count } de moins que les { $usual } habituelles.
       *[same] Pas d’effet net sur les { $usual } manches de la partie.
    }
found-length-of =
    { $method ->
        [gift] Une partie où quelqu’un reçoit cet élément
        [rule] Une partie
        [choice] Une partie
       *[other] Une partie avec cet élément
    }
gauge-cost = Selon son coût en { $unit }
gauge-wins = Victoires sur cent parties, face aux éléments d’origine
gauge-score = Points par joueur
gauge-now = actuel : { $now }

## Variantes enregistrées

sets = Mes variantes
sets-title = Mes variantes de règles maison
sets-none = Tu n’as pas encore de variante pour ce jeu.
sets-nothing = Modifie une règle ou active une extension, et tu pourras l’enregistrer ici sous un nom.
sets-name = Un nom pour ces règles
sets-save = Enregistrer
sets-replace-warning = Tes règles actuelles remplacent « { $name } ». Son lien mènera désormais à celles-ci.
confirm-replace-set = Enregistrer
    .question = Remplacer cette variante ?
    .yes = Oui, la remplacer
sets-in-use = Active
sets-saved = Enregistrée { $when }
sets-open = Utiliser
sets-open-warning = Tes règles maison actuelles ne sont pas enregistrées et seront perdues.
confirm-open-set = Utiliser
    .question = Renoncer à tes règles actuelles ?
    .yes = Oui, utiliser celle-ci
sets-share = Partager
sets-link = Lien vers { $name }
sets-link-help = Avec ce lien, on peut voir la variante, la copier et y jouer.
sets-delete-warning = Son lien cesse de fonctionner. Les parties qui l’utilisent continuent.
confirm-delete-set = Supprimer
    .question = Supprimer cette variante ?
    .yes = Oui, la supprimer
set-by = Règles maison pour { $game }, par <bdi>{ $name }</bdi>
set-play = Jouer avec ces règles
set-copy = Copier dans mes variantes
set-copied = Enregistrée sous le nom « { $name } » dans { sets }.
set-borrowed = Tu joues avec « <bdi>{ $name }</bdi> ». Tes propres règles maison ne changent pas.
set-own = Utiliser les miennes
