### Model-translated from en.ftl. No native speaker has checked it.

## Refusals: languages, options and puzzles

unknown-language = Je ne connais pas de langue appelée « { $name } ». Donne son nom anglais, son nom natif ou son code, comme Korean, 한국어 ou ko.
no-vocabulary = Je n’ai pas de mots intégrés en { $language }. Apporte ta propre liste.
no-course = Il n’y a pas de cours intégré pour cette langue ({ $language }). N’indique pas de leçon, ou apporte ta propre liste.
unknown-lesson = Il n’y a pas de leçon « { $lesson } ». Donne un numéro de { $first } à { $last }, ou une plage comme { $range }.
lesson-names = Un nom convient aussi, par exemple : { $names }
one-lesson-only = Cette liste n’a qu’une leçon, la numéro { $number }. N’indique pas l’option lesson, ou place chaque leçon sous un titre, seul sur sa ligne.
unknown-topic = Il n’y a pas de thème « { $topic } » en { $language }. Choisis parmi : { $topics }.
too-few-words = Il me faut au moins deux mots utilisables pour une grille. Ajoutes-en, comme ceci : chat:il ronronne; tigre:un grand félin
count-out-of-range = Une grille compte de 2 à { $most } mots.
size-malformed = « { $text } » n’est pas une taille. Écris par exemple 12 ou 15x10.
size-out-of-range = Une grille compte de { $least } à { $most } cases de côté.
size-not-for-style = Ce style est carré et existe dans ces tailles : { $sizes }.
style-unfillable = J’abandonne : je n’ai pas pu remplir une grille de ce style avec les mots en { $language }. Le style freeform marche dans toutes les langues.
fill-impossible = Ce modèle est impossible avec ces mots : j’ai tout essayé. Ajoute des cases noires ou utilise un plus grand dictionnaire.
fill-gave-up = J’abandonne ce modèle, même s’il a peut-être une solution. Essaie une autre valeur de seed, plus de cases noires ou un plus grand dictionnaire.
pattern-malformed = La ligne { $line } du modèle est incorrecte. Les lignes doivent avoir la même longueur, avec # pour une case noire et . pour une case blanche.
pattern-lone-square = La case du modèle en ligne { $row }, colonne { $column } n’appartient à aucun mot.
dictionary-bad-score = La ligne { $line } du dictionnaire, « { $text } », n’est pas de la forme WORD ou WORD;score.
word-search-unfillable = Je n’ai pas pu cacher ces mots de façon que chacun ne se lise qu’une fois. Utilise des mots plus longs ou une autre taille.
grid-malformed = Cette grille est endommagée ou incomplète.
grid-answer-differs = La réponse en ligne { $row }, colonne { $column } ne correspond pas à la grille.
grid-run-unclued = Le mot en ligne { $row }, colonne { $column } n’a pas exactement une définition.
grid-word-twice = Un mot se lit une deuxième fois à partir de la ligne { $row }, colonne { $column }.

## Refusals: files

file-too-big = Ce fichier dépasse la limite de { $limit } Mo.
file-unpacks-too-big = Une fois décompressé, ce fichier dépasse la limite de { $limit } Mo. Exporte-le sans les médias.
file-not-a-list = Ce fichier n’est pas une liste de mots. Utilise du texte, du CSV, un classeur, un export Anki, du JSON ou du YAML.
file-other-format = Ce fichier est au format { $format }, que je ne lis pas. Colle ses mots, ou enregistre-les en texte, CSV ou xlsx.
file-is-a-puzzle = Ce fichier est une grille toute faite, or il faut ici une liste de mots.
file-damaged = Ce fichier est endommagé ({ $reason }). Exporte-le à nouveau.
file-bad-json = Ce fichier n’est pas du JSON valide : { $reason }.
file-bad-encoding = La ligne { $line } de ce fichier contient un caractère endommagé. Corrige-le et enregistre le fichier en UTF-8.
list-empty = Je n’ai trouvé aucun mot dans cette liste. Écris-en un par ligne, comme ceci : chat:il ronronne
list-on-one-line = Cette liste tient sur une seule ligne et je ne vois pas où finit chaque entrée. Mets-en une par ligne, ou un point-virgule après chacune.
list-too-long = Une liste ou un paquet contient au plus { $limit } mots.
list-too-big = Une liste ou un paquet contient au plus { $limit } Mo de texte. Raccourcis ses définitions, ou divise son contenu.
list-too-big-to-keep = Cette liste est trop volumineuse pour que je la garde en attendant ta réponse : la limite est de { $limit } Mo, après compression. Divise-la en listes plus petites.
file-too-many-values = Ce fichier dépasse la limite de { $limit } valeurs.
file-too-many-sheets = Ce classeur dépasse la limite de { $limit } feuilles. Divise-le en fichiers plus petits.
no-such-column = Cette liste n’a pas de colonne { $column }.
no-such-sheet = Ce fichier n’a pas de feuille « { $name } ».
sheet-names = Ses feuilles sont : { $names }
no-such-way = Je ne vois que { $count } façons de lire cette liste.
puzzle-other-format = C’est une grille au format { $format }, que je ne lis pas. Enregistre-la en .ipuz ou .puz.
puzzle-unsupported = Je ne peux pas proposer cette grille, car elle a { $feature }.
feature-kind = un format autre que des mots croisés classiques ou des mots mêlés
feature-bars = des barres entre les cases
feature-directions = des définitions ni horizontales ni verticales
feature-no-solution = une solution absente ou brouillée
puzzle-clue-without-square = La définition { $number } n’a pas de case numérotée dans la grille.
puzzle-clue-too-long = La définition « { $clue } » dépasse la limite de { $limit } caractères.
puzzle-word-not-in-grid = « { $word } » n’est pas dans cette grille.
puz-only-crosswords = Un fichier .puz n’accepte que des mots croisés. Utilise .ipuz.
puz-one-cell-word = Un fichier .puz n’accepte pas le mot d’une seule case « { $word } ». Utilise .ipuz.
puz-cell-unfit = Un fichier .puz contient une lettre Latin-1 par case et n’accepte donc pas « { $cell } ». Utilise .ipuz.
pdf-failed = Je n’ai pas pu créer le PDF de cette grille.

## Why a word was left out

word-too-long = Le mot « { $word } » est écarté : la limite est de { $limit } cases.
word-has-no-letters = Le mot « { $word } » est écarté : il n’a aucune lettre.
word-starts-with-mark = Le mot « { $word } » est écarté : il commence par un signe diacritique. Tape d’abord sa lettre.
word-missing = La définition « { $clue } » n’a pas de mot.
word-in-other-script = Le mot « { $word } » est écarté : il n’est pas entièrement dans l’écriture utilisée en { $language }. Utilise une seule écriture par liste ou indique une autre langue.
word-undrawable = Le mot « { $word } » est écarté : aucune de mes polices ne contient { $character }.
word-needs-clue = Le mot « { $word } » est écarté : il n’a pas de définition et est trop court pour une anagramme. Donne-lui une définition.

## Remarks on a list

note-line = Ligne { $line } : { $reason }
note-title = Ligne { $line } : « { $text } » ressemble à un titre, je l’ai donc ignoré.
note-lesson-heading = Ligne { $line } : « { $text } » ressemble à un titre, j’en ai donc fait le nom d’une leçon.
note-header = Ligne { $line } : « { $text } » nomme les colonnes, je l’ai donc ignoré.
note-no-clue = Ligne { $line } : « { $text } » n’a pas de définition. Je l’ai pris pour un mot.
note-turned = Ligne { $line } : « { $text } » est dans l’ordre inverse du reste, je l’ai donc retourné.
note-duplicate = Ligne { $line } : « { $word } » répète la ligne { $first }, je les ai donc fusionnées.
note-clue-shortened = Ligne { $line } : la définition a été coupée à la limite de { $limit } caractères.
note-column-unused = La colonne { $column } n’a pas été utilisée.
note-sheet = Parmi les feuilles du fichier, j’ai lu : { $name }
note-doubt = Cette liste peut se lire de plusieurs façons. J’ai pris la première :
way = ({ $number }) { $entries }
note-preview = Je l’ai lue ainsi : { $entries }
note-language-assumed = J’ai supposé que la liste est en { $language }. L’option language permet de changer cela.
note-first-word-is-answer = J’ai pris le premier mot de chaque ligne pour la réponse, et le reste pour sa définition. Si les réponses sont des lignes entières, termine chacune par un deux-points.
note-swapped = Dans cette liste, la définition semble venir en premier : j’ai pris ce qui la suit pour la réponse.
note-zawgyi = La liste était en Zawgyi, je l’ai donc convertie en Unicode. Pour la garder telle quelle, règle l’option encoding sur unicode.
note-zawgyi-mixed = La liste mêle Zawgyi et Unicode. Je n’ai converti que les mots en Zawgyi, comme : { $words }
note-sampled = La liste compte { $total } mots, j’en ai donc choisi { $count }.
note-same-cells = Le mot « { $word } » est écarté de cette grille : il a les mêmes cases que « { $other } ».
note-no-room = Le mot « { $word } » est écarté : il ne tient pas dans une grille de { $size }.
note-no-room-count = Mots de la leçon qui ne tiennent pas en { $size } : { $count }.
note-clue-tells = La définition de « { $word } » révèle « { $other } ».
note-clue-undrawable = Sur les images, il manquera { $character } dans la définition de « { $word } », car aucune de mes polices ne le contient.
note-themes-seated = Mots du thème placés ({ $count } sur { $total }) : { $words }.
note-themes-count = Mots du thème placés : { $count }.
note-themes-dropped = Ces mots n’ont pas trouvé de place dans la grille : { $words }
note-lesson-in-play = Mots de cette leçon laissés de côté, car une autre grille ouverte les contient : { $count }.
note-no-sentence = Mots sans phrase d’exemple, définis par leur seul sens : { $count }.
note-no-reading = Mots sans lecture, définis par leur seul sens : { $count }.
note-clues-unchecked = Les définitions de ces mots viennent d’un dictionnaire, sans relecture. Vérifie-les ou donne les tiennes : { $words }
note-scattered = Ces mots ont peu de cases en commun, donc plus d’un tiers restent à part. Un autre type de grille leur irait mieux.
note-more = …et { $count } de plus.

## Puzzles on boards and paper

kind-crossword = Mots croisés
kind-word-search = Mots mêlés
heading-across = Horizontalement
heading-down = Verticalement
heading-words = Mots à trouver
clue-anagram = Anagramme : { $cells }
clue-bonus = bonus
sheet-key = Solution
sheet-name = Nom
sheet-version = Version { $number }
lesson-number = Leçon { $number }
lesson-range = Leçons { $first }–{ $last }
credit = Source : { $sources }

## Offline pages. A script fills their gaps, so they cannot choose a plural form. Keep the buttons short.

page-needs-script = Cette page a besoin de JavaScript.
page-all-levels = Tous les niveaux
page-next-level = Niveau suivant
page-play-level = Jouer au niveau { $number }
page-word-count = Mots : { $count }
page-zoom = Zoom
page-previous-clue = Définition précédente
page-next-clue = Définition suivante
page-type-here = Tape ici
page-enter = Valider ce mot
page-cancel = Annuler
page-check = Vérifier
page-reveal = Révéler
page-clear = Effacer
page-word = Mot
page-puzzle = Tout
page-tally = { $count } sur { $total }
page-bonus-words = ✦ Mots bonus
page-about-bonus = Ils servent seulement à relier les autres, dans les cases grises. Tu peux terminer sans eux.
page-help-crossword = Choisis une case ou une définition. Puis tape le mot, ou appuie sur { button-spell } et touche ses tuiles. Entrée passe à la suite, ↑ et ↓ changent de définition, et Échap annule ta saisie. Dans la grille, déplace-toi avec les flèches et change de sens avec Espace.
page-help-search = Fais glisser le long d’un mot, ou touche sa première et sa dernière case. Au clavier, déplace-toi avec les flèches, marque chaque extrémité avec Entrée ou Espace, et annule avec Échap.
page-too-long = Le mot « { $word } » est trop long.
page-clashes = Le mot « { $word } » ne va pas avec les cases déjà correctes.
page-full-but-wrong = La grille est remplie, mais il y a une erreur. « { page-check } » te montre où.
page-wrong-in = Il y a une erreur dans : { $clue }
page-is-right = C’est correct.
page-right-so-far = Tout est correct jusqu’ici.
page-nothing-to-check = Il n’y a encore rien à vérifier.
page-choose-word = Choisis d’abord un mot dans la liste.
page-ask-reveal = Révéler toute la solution ?
page-ask-clear = Tout effacer et recommencer ?
page-all-revealed = Tous les mots sont révélés.
page-word-cleared = Le mot est effacé.
page-cleared = La grille est effacée.
page-other-end = Choisis maintenant l’autre extrémité.
page-found = Trouvé : { $word }
page-found-already = Tu as déjà trouvé ce mot : { $word }
page-no-word = Ce n’est pas un des mots à trouver.
page-not-straight = Les mots sont en ligne droite.
page-left-to-find = Mots restant à trouver : { $count }.
page-still-hidden = Ce mot est encore caché. Nombre de cases : { $count }.
page-finished = La grille est terminée.
page-solved = Grille résolue. Bravo !
page-solution = Voici la solution
page-result = Mots : { $total }. Révélés : { $count }.
page-grid = Grille de jeu
page-place = ligne { $row }, colonne { $column }
page-empty = vide
page-filled = rempli
page-wrong = incorrect
page-right = correct
page-revealed = révélé

## Hints

hint-no-such-clue = Il n’y a pas de définition « { $clue } » à résoudre. Indiques-en une comme 3a (horizontal) ou 5d (vertical).
hint-nothing-left = Je ne peux rien dévoiler de plus sans donner un mot. /hint reveal:True en révèle un.

## Stats, in a picture: keep the labels short

stats-points = points
stats-known = mots connus
stats-streak = jours de suite
stats-calendar = Les { $weeks } dernières semaines

## Dailies

time-malformed = « { $text } » n’est pas une heure. Utilise le format 24 heures, comme 08:00 ou 19:30.
unknown-timezone = Je ne connais pas le fuseau horaire « { $text } ». Commence à taper une ville et choisis dans la liste, par exemple Asia/Seoul.
daily-heading = Grille du jour, { $date } · { $title }
daily-mix = nouveaux : { $new }, à réviser : { $old }
daily-solo = Appuie sur Jouer pour avoir ta copie privée. Le chrono démarre avec toi.
daily-together = Résolvez-la ensemble dans le fil.
daily-finishers = Ont terminé : { $count }
daily-players = Ont joué : { $count }
daily-other-players = Ont aussi joué : { $count }
daily-finisher =
    { $member } · ⏱️ { $time } · { $hints ->
        [0] aucun indice
        [one] { $hints } indice
       *[other] { $hints } indices
    } · 🔥 { $streak }
solution-comes = La solution paraîtra avec la prochaine grille du jour : { $time }.
solution-withheld = La solution reste cachée jusqu’à la prochaine grille du jour.
daily-set = Je publierai une grille dans { $channel } chaque jour à { $time } ({ $zone }). La prochaine : { $next }.
daily-source = La grille : { $source }
daily-posting-now = L’heure est déjà passée, je publie donc celle d’aujourd’hui maintenant.
daily-cannot-ping = Ce rôle ne peut pas être mentionné, donc personne ne sera notifié. Autorise-le dans les paramètres du rôle.
daily-not-in-thread = Une grille du jour demande un salon, pas un fil. Choisis-en un avec l’option channel.
daily-needs-threads = Une grille du jour partagée se joue dans un fil, et ce salon ne peut pas en avoir. Choisis un salon textuel avec l’option channel.
daily-stopped = La grille du jour de { $channel } est désactivée.
daily-none-here = { $channel } n’a pas de grille du jour. /daily status liste celles qui existent.
daily-none = Ce serveur n’a pas de grille du jour. Lances-en une avec /daily set.
daily-status = Grilles du jour de ce serveur :
daily-summary = { $channel } · { $source } · { $time } ({ $zone }) · prochaine : { $next }
daily-posted = ✅ Publiée pour le { $date }.
recap-players = 👏 La dernière fois : { $names }
recap-hardest = 🧩 Le plus dur : { $word } · { $clue }
recap-streak = 🔥 Ce salon : { $count } jours de suite
theme-review = Révision
theme-mixed = Pêle-mêle
daily-shared = Ton résultat est dans le salon.
daily-ran-out = Tous les mots sont passés : place aux révisions. Un modérateur peut en fournir de nouveaux avec /daily set ou /deck add.
daily-try = Relance /daily set avec l’une de ces options : { $options }
daily-failed = ⚠️ Non publiée pour le { $date } : { $reason } Relance /daily set pour réessayer.

## Homework

homework-heading = Devoir · { $title }
homework-open = À rendre : { $time }. Appuie sur { button-play } pour avoir ta copie privée.
homework-who-sees = La personne qui a donné ce devoir et les modérateurs verront ta progression et les mots que tu manques. Personne d’autre.
homework-closed-at = Fermé : { $time }.
homework-set =
    Un devoir de { $count ->
        [one] { $count } mot
       *[other] { $count } mots
    } arrive dans ce salon. À rendre : { $time }.
homework-how-to-follow = /homework report montre qui a fait quoi.
homework-in-utc = Ce serveur n’a pas de fuseau horaire, les journées finissent donc à l’heure UTC. Choisis-en un avec /settings timezone.
homework-late = Ce devoir est fermé. Appuie sur { button-solution } pour voir ses réponses.
homework-ended = Le devoir est fermé, et sa solution est disponible.
homework-already-closed = Ce devoir est déjà fermé.
homework-which = Plusieurs devoirs sont ouverts ici. L’option homework permet d’en choisir un.
homework-still-open = Ce devoir est encore ouvert, et une partie en dévoilerait les mots. /homework close le ferme tout de suite.
homework-no-misses = Il y a trop peu de mots manqués pour en faire une partie.
homework-none-here = Il n’y a pas encore eu de devoir dans ce salon. Donnes-en un avec /homework set, ou indiques-en un avec l’option homework.
unknown-homework = Il n’y a pas de devoir « { $name } ». Choisis-en un dans la liste que propose l’option homework.
may-not-set-homework = Seuls les modérateurs et le rôle indiqué dans /settings role peuvent donner des devoirs.
homework-not-yours = Seul le membre qui a donné ce devoir, ou un modérateur, peut faire cela.
too-much-homework = Ce serveur a atteint sa limite de { $limit } devoirs ouverts. Fermes-en un d’abord.
homework-give-up-confirm = Abandonner ce devoir ? Tu ne pourras pas le recommencer.
homework-solution-withheld = La solution reste cachée jusqu’à la clôture du devoir.
homework-solution-comes = La solution paraîtra à la clôture du devoir : { $time }.
due-malformed = Je ne comprends pas l’échéance « { $text } ». Donne une date comme { $date }, un jour comme { $weekday } ou une durée comme 3d.
due-out-of-range = L’échéance doit être à venir, dans { $limit } jours au plus. Donne une date comme { $date }, un jour comme { $weekday } ou une durée comme 3d.
weekdays = lundi, mardi, mercredi, jeudi, vendredi, samedi, dimanche
tomorrow = demain
report-due = À rendre : { $time }
report-counts = Ont commencé : { $began } · Ont tout trouvé : { $solved }
report-nobody = Personne n’a encore commencé.
report-not-posted = ⚠️ Il n’a pas été publié : { $reason }
report-most-missed = Mots les plus manqués
report-missed-by = manqué par { $count }
report-pupils = Mots trouvés, par ordre croissant
report-absent = Ont déjà fait un devoir ici, mais n’ont pas commencé celui-ci
report-chart = Élèves par nombre de mots trouvés
report-columns = Nom, ID du membre, État, Trouvés, Sur, Indices, Révélés, Début, Dernière action, Non trouvés
report-state-finished = terminé
report-state-revealed = terminé avec { button-reveal }
report-state-playing = en cours
report-state-gave-up = abandonné
report-state-unfinished = inachevé
report-state-absent = non commencé

## Alone, in direct messages

started-here =
    Voici ta grille, avec { $count ->
        [one] { $count } mot
       *[other] { $count } mots
    }.
needs-server = Cela ne marche que sur un serveur qui m’a ajouté.
stats-only-own = Ici, je ne peux afficher que tes propres statistiques.
remind-set = Je t’enverrai un message privé à { $time } ({ $zone }) les jours où tu as des mots à réviser. Pour arrêter, utilise /remind off:True.
remind-none = Tu n’as pas de rappel. Crées-en un comme ceci : /remind time:18:00 timezone:Asia/Seoul
remind-stopped = Je ne t’enverrai plus de rappels.
remind-needs-zone = Donne aussi ton fuseau horaire : tape une ville dans l’option timezone et choisis dans la liste.
reminder = Tu as des mots à réviser.
reminder-line = { $language } : { $count }

## Matches

match-title = 🏁 Match · { $title }
match-made = Ton match est dans { $channel }. Appuie là-bas sur { button-start } quand tout le monde l’a rejoint.
match-rules = Manches : { $rounds }, de { $seconds } secondes chacune. Tous ceux qui trouvent marquent des points.
match-how-to-answer = Réponds en privé : appuie sur { button-answer } pour taper, ou sur { button-spell } pour toucher les tuiles. Tu as trois essais.
match-how-to-choose = Touche l’une des quatre propositions. Tu as un seul essai.
match-teams = Équipes : { $count }. Le score d’une équipe est la moyenne de ses membres.
match-team = { $colour } Équipe { $number }
match-players = Joueurs : { $count }
match-lobby-closes = Tu peux aussi rejoindre le match plus tard, en répondant. S’il n’est pas lancé, il ferme { $time }.
match-joined = Tu participes. Les manches s’afficheront dans ce salon.
match-joined-team = Tu participes : { $team }. Les manches s’afficheront dans ce salon.
match-started = Le match a commencé.
match-may-not-start = Seul le membre qui a créé ce match, ou un modérateur, peut le lancer.
match-round = Manche { $round } sur { $rounds }
match-ends = se termine { $time }
match-next = Prochaine manche { $time }
match-had-it = ✅ Bonnes réponses : { $right } sur { $players }.
match-right = ✅ Bonne réponse : { points }.
match-unranked = Ces points ne comptent pas au classement, car tu as fourni ce mot ou tu l’as vu ces dernières 24 heures.
match-wrong = ❌ Ce n’est pas ça.
match-tries = Essais restants : { $count }.
match-no-tries = Tu n’as plus d’essais pour cette manche.
match-already-right = Tu as déjà trouvé ce mot. Attends la prochaine manche.
match-round-over = Cette manche est terminée.
match-no-round = Aucune manche n’est en cours pour l’instant.
match-place = Place { $rank } sur { $players }, avec { points }
match-own-misses = Tu as manqué ces mots. /practice te les fera revoir.
match-not-joined = Tu n’as pas participé à ce match.
match-not-in-chat = 🤫 { $name }, pendant un match, ce qui est tapé ici ne rapporte rien, et tout le monde peut le lire. Utilise les boutons de la manche.
match-no-help = Un match n’a pas d’indices, ni de fiche avant sa fin.
match-unstarted = Ce match a fermé avant d’avoir commencé.
match-deserted = Personne n’a répondu pendant trois manches, le match est donc clos.
match-needs-crossword = Un match demande des mots croisés, et ce fichier contient des mots mêlés.
match-too-few-choices = Je n’ai pas assez d’autres mots pour faire quatre propositions. Ajoutes-en, ou n’indique pas l’option answers.

## The board

someone = quelqu’un
heading-solved = Trouvés
page-number = Page { $page } sur { $pages }
board-standings = Points
board-progress = Mots trouvés : { $solved } sur { $total }
board-solved = 🎉 Les { $total } mots sont trouvés !
board-finished = Grille terminée, { $solved } sur { $total } trouvés
board-ended = Partie terminée, mots trouvés : { $solved } sur { $total }
board-timed-out = Partie fermée, mots trouvés : { $solved } sur { $total }
board-unranked = Hors classement : les points de cette partie ne comptent pas au classement.
board-partly-unranked = En partie hors classement : les mots vus ou ayant rapporté des points ces dernières 24 heures ne comptent pas au classement.
board-alt = { $title } : une grille de { $size } cases. { $progress }
how-to-type = Tape une réponse dans ce salon.
how-to-press = Appuie sur Répondre, ou utilise /guess, pour donner une réponse.
how-to-play-solo = Appuie sur { button-answer } pour écrire.
how-to-spell = Pas le bon clavier ? Appuie sur { button-spell } et touche les cases.
how-readings-work = Quand la définition donne le son, les lettres latines ne comptent pas. Tape l’écriture d’origine, ou appuie sur { button-spell } et touche les cases.
how-to-find = Indique où est chaque mot : le mot et une extrémité (apple b3), ou les deux extrémités (b3 f3).
how-bonus-works = ✦ signale un mot bonus : il rapporte des points, mais la partie se termine sans lui.
how-to-go-on = /print crée une fiche à imprimer de cette grille.

## Buttons (80 characters at most) and forms (45)

button-answer = Répondre
button-spell = Épeler
button-hint = Indice
button-reveal = Révéler
button-undo = Annuler
button-next-clue = Suivant
button-choose-clue = Définitions
button-board = Grille
button-give-up = Abandonner
button-keep-playing = Continuer
button-more-clues = Plus de définitions
button-page = Aller à la page { $page }
button-again = Rejouer
button-next-lesson = Leçon suivante
button-misses = Réviser les mots manqués
button-class-misses = Créer une partie avec les mots manqués
button-practise = Réviser : { $language }
button-stop-reminders = Arrêter les rappels
button-play = Jouer
button-solution = Solution
button-share = Partager
button-join = Rejoindre
button-start = Lancer
button-own-result = Mon résultat
button-thread = Lancer dans un fil
button-another-way = Lire autrement
button-in-letters = Passer à une grille de lettres
button-word-search = En faire des mots mêlés
button-edit = Modifier la liste
button-remove = Supprimer le paquet
button-daily-off = Désactiver : { $time } · { $source }
button-use-language = Parler français sur ce serveur
button-server-settings = Utiliser les paramètres du serveur
button-forget = Supprimer mes données
form-answer = Toute réponse va dans n’importe quel champ
form-find = Un mot et sa position, ex. : apple b3
form-words = Mots et définitions, un par ligne
form-words-example =
    chat: un animal qui ronronne
    ours polaire: un chasseur blanc
form-language = Langue (facultatif)

## Starting and playing

started =
    Ta grille est dans { $channel }, avec { $count ->
        [one] { $count } mot
       *[other] { $count } mots
    }.
started-with-bridges = Mots bonus ajoutés pour les relier : { $count }.
started-by-supplier = Ces mots viennent de toi : tu peux jouer, mais tes points ici ne comptent pas au classement.
board-delayed = Discord est lent, la grille arrive dans un instant.
board-moved = La grille est en bas du salon.
cannot-tick = Je ne peux pas mettre de ✅ aux bonnes réponses ici, mais elles comptent quand même.
one-source = Choisis une seule source de mots : words, file, deck ou topic.
lesson-or-topic = Choisis une leçon ou un thème, pas les deux.
file-names-a-path = Ce fichier renvoie à un autre pour ses mots. Envoie l’autre, ou mets les mots dans celui-ci.
download-failed = Je n’ai pas pu récupérer ce fichier sur Discord. Joins-le à nouveau.
which-way = Quelle est la bonne façon de lire ta liste ? Chaque réponse précède sa définition.
game-begun = Quelqu’un a déjà joué dans cette partie. Termine-la ou utilise /end, puis relance la commande.
deck-changed = Ce paquet a changé entre-temps. Renvoie la liste.
channel-has-game = Une partie est déjà en cours dans ce salon. Termine-la, utilise /end ou lance la tienne dans un fil.
thread-has-game = Une partie est déjà en cours dans ce fil. Termine-la ou utilise /end.
voice-chat-has-game = Une partie est déjà en cours dans ce salon. Termine-la ou utilise /end.
draft-gone = Cette demande a expiré. Relance la commande.
no-game = Aucune partie n’est en cours ici. Lances-en une avec /crossword ou /wordsearch.
daily-not-begun = Appuie d’abord sur { button-play } sous la grille du jour.
game-elsewhere = Il n’y a pas de partie en cours ici, mais il y en a une dans { $channel }.
game-gone = Cette partie n’existe plus. Lances-en une autre avec /crossword.
game-over = Cette partie est terminée.
already-done = C’est déjà fait.
may-not-start = Sur ce serveur, seuls certains membres peuvent lancer une partie commune. Tu peux toujours jouer en solo avec /practice solo:True.
may-not-end = Seul le membre qui a lancé cette partie, ou un modérateur, peut y mettre fin.
give-up-confirm = Abandonner cette grille du jour ? Tu ne pourras pas la recommencer.
solo-ends-by-button = Il n’y a pas de partie commune ici. Pour finir la tienne, utilise /board et appuie sur { button-give-up }.
ended = La partie est terminée.
points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
guess-right = ✅ { $guess } : { points }.
guess-unranked = ✅ { $guess } : { points }, hors classement car tu as vu les mots.
guess-late = ✅ { $guess }: { $points }, hors classement car cette grille du jour est close.
guess-scored-before = ✅ { $guess } : { points }, hors classement car ce mot t’a déjà rapporté des points ces dernières 24 heures.
guess-rest = ⏳ Tu pourras répondre à nouveau { $time }.
guess-cooling = ⏳ { $guess } : pas vérifié pendant ton temps de pause, qui se termine { $time }.
guess-over-limit = ⏳ Cela fait trop de mauvaises réponses. Dans cette partie, tu as maintenant un essai toutes les { $seconds } secondes.
guess-empty = Tape une réponse dans au moins un champ.
guess-just-taken = 👍 { $guess } : correct, mais quelqu’un l’a trouvé juste avant toi.
guess-close-article = 🤏 { $guess } : bon mot, mauvais article.
guess-close-tone = 🤏 { $guess } : presque, mais un ton est faux.
guess-close-mark = 🤏 { $guess } : presque, mais un accent ou un signe est faux.
guess-close-cell = 🤏 { $guess } : presque, mais une case est fausse.
guess-close-letter = 🤏 { $guess } : presque, mais une lettre est fausse.
guess-is-clue = ✍️ { $guess } : ce n’est que la définition. Tape le mot dans son écriture d’origine, ou avec une autre graphie.
guess-recalled = 🔎 { $guess } : c’est le bon mot, pour 1 point. Trouve maintenant sa position.
guess-wrong = ❌ { $guess } : ce n’est pas une des réponses.
guess-needs-script = ✍️ { $guess } : dans cette partie, seules comptent les réponses dans l’écriture de la langue.
guess-synonym = 🔁 { $guess } : le sens est bon, mais c’est un autre mot.
guess-taken = ☑️ { $guess } : déjà trouvé.
guess-needs-place = 📍 { $guess } : dis où il commence ou finit, comme apple b3.
guess-wrong-place = 📍 { $guess } : bon mot, mauvais endroit.
hint-across = 💡 Regarde le { $number } horizontal.
hint-down = 💡 Regarde le { $number } vertical.
hint-so-far = { $clue } · { $cells }
hint-marked = 💡 Le mot { $number } commence en { $square }.
hints-left = Indices qu’il te reste dans cette partie : { $count }.
hints-used = Tu as utilisé tes { $limit } indices pour cette partie. /hint reveal:True révèle un mot.
reveals-used = Tu as révélé tes { $limit } mots pour cette partie.
revealed = 🏳️ { $number }, c’est **{ $word }** · { $clue }
tiles-how = Touche les cases manquantes dans l’ordre. Une tuile peut servir deux fois. Les tuiles rapportent la moitié des points.
tiles-tries = Essais restants avec les tuiles pour ce mot : { $count }.
tiles-spent = Tu n’as plus d’essais avec les tuiles pour ce mot. Tu peux encore le taper, ou le révéler avec /hint reveal:True.
tiles-spent-solo = Tu n’as plus d’essais avec les tuiles pour ce mot. Tu peux encore le taper, ou appuyer sur { button-reveal }.
tiles-close = 🤏 { $guess } : presque, mais la case { $cell } est fausse.
note-practice = Mots à réviser dans cette grille : { $count } sur { $total }.
practice-resumed = Voici ton entraînement en cours. Termine-le ou abandonne pour en lancer un autre.
nothing-to-print = Il n’y a pas encore eu de grille dans ce salon. Lances-en une avec /crossword.
print-clue-too-tall = La définition { $number } occupe plus d’une page. Raccourcis-la.
print-too-long = Les définitions dépasseraient la limite de { $limit } pages. Raccourcis-les.
versions-over-limit = Un PDF contient au plus { $limit } versions d’une grille de { $words } mots au maximum.
too-few-versions = Grilles différentes obtenues avec ces mots : seulement { $count }. Demande moins de versions, ou utilise plus de mots.
printed-with-key = Voici la fiche, avec la solution sur une page à part.
printed-without-key = Voici la fiche. La solution et la banque de mots pourront être imprimées une fois la partie terminée.
printed-daily = Voici la fiche. Le corrigé et la liste des mots pourront être imprimés à la prochaine grille du jour.

## Trouble

permission-view-channel = Voir le salon
permission-send-messages = Envoyer des messages
permission-attach-files = Joindre des fichiers
permission-add-reactions = Ajouter des réactions
permission-read-history = Voir les anciens messages
permission-create-threads = Créer des fils publics
permission-send-in-threads = Envoyer des messages dans les fils
permissions-missing = Il me manque ces permissions dans { $channel } : { $permissions }. Une personne qui gère le salon peut les accorder dans Modifier le salon, Permissions.
needs-manage-server = Il faut pour cela la permission Gérer le serveur.
post-forbidden = Je n’ai pas le droit de publier à cet endroit. Il me faut { permission-view-channel }, { permission-send-messages }, { permission-attach-files } et { permission-read-history } et, pour les fils, { permission-create-threads } et { permission-send-in-threads }.
post-refused = Discord a refusé le message ({ $reason }).
channel-gone = Ce salon n’existe plus.
discord-unavailable = Discord n’a pas répondu. Réessaie dans un instant.
too-many-puzzles = Cela dépasse la limite de { $limit } grilles par minute. Réessaie dans un instant.
busy = Je suis occupé pour le moment. Réessaie dans un instant.
fault = Un problème est survenu de mon côté. Réessaie dans un instant.

## Standings

leaderboard-title = Classement
leaderboard-empty = Pas encore de points. Lance une partie avec /crossword.
leaderboard-hidden = Tu n’apparais plus dans le classement ni dans les résultats du jour de ce serveur. Reviens avec /leaderboard hide:False.
leaderboard-shown = Tu apparais dans le classement de ce serveur.
stats-alt = { $name }. Points : { $points }. Mots connus : { $known }. Jours de suite : { $streak }.
stats-hardest = Tes mots les plus difficiles, que /practice te fera revoir :
stats-hidden = Ce membre garde ses statistiques privées.
forget-confirm = Cela supprime définitivement ton nom, tes points, tes séries, tes parties en solo, tes résultats aux devoirs et ton historique d’entraînement sur tous les serveurs, ainsi que ton rappel et tes paquets privés. Les paquets que tu as ajoutés à un serveur y restent. Pour simplement quitter le classement, utilise /leaderboard hide:True.
forget-leaves-posts = Les messages des parties terminées et des anciennes grilles du jour restent dans leurs salons.
forgotten = Tes données sont supprimées.

## Decks and settings

unknown-deck = Il n’y a pas de paquet nommé « { $name } » ici. /deck list affiche ceux qui existent.
deck-gone = Ce paquet a été supprimé.
deck-needs-name = Le paquet doit avoir un nom.
deck-none = Il n’y a aucun paquet ici. Ajoutes-en un avec /deck add.
deck-list = Paquets ({ $count }) :
deck-line = **{ $name }** · { $language } · mots : { $count } · { $owner }
deck-added = Paquet « { $name } » enregistré. Nouveaux mots : { $count }. Au total : { $total }. Joue-le avec l’option deck de /crossword, /practice ou /daily set.
deck-lessons = Leçons : { $count }. /deck show les affiche, et l’option lesson permet d’en jouer une.
deck-lesson-runs = Les leçons { $first } à { $last } reprennent ses mots dans l’ordre, vingt par vingt.
deck-updated = Mots déjà présents, qui ont maintenant les définitions de cette liste : { $count }.
deck-replaced = Mots qu’il contenait, remplacés par cette liste : { $count }.
deck-not-replaced = Le paquet est inchangé, car une partie de la nouvelle liste serait écartée. Corrige d’abord ceci :
deck-other-language = Ce paquet est en { $language }. N’indique pas de langue, ou choisis un autre nom.
deck-not-yours = Seul le propriétaire de « { $name } », ou un modérateur, peut le modifier.
deck-confirm-removal = Supprimer « { $name } » définitivement ? Mots qu’il contient : { $count }.
deck-removed = Paquet « { $name } » supprimé.
deck-exported = Voici « { $name } », à ouvrir dans un tableur ou à importer dans Anki.
deck-fed-a-daily = Une grille du jour utilisait ce paquet. Donne-lui-en un autre avec /daily set, ou arrête-la avec /daily off.
deck-seen = Pendant 24 heures, tes points pour ces mots ne compteront pas au classement.
deck-in-game = Les mots de ce paquet sont dans une partie encore en cours, et une autre grille les dévoilerait. Termine cette partie, ou utilise /practice solo:True.
deck-in-daily = Les mots de ce paquet sont dans une grille du jour ou un devoir en cours, et une autre grille les dévoilerait. Prends un autre paquet jusqu’à la clôture, ou résous la grille en cours, puis utilise /practice solo:True.
lesson-in-play = Les mots de cette leçon sont dans une grille encore ouverte, et une autre les trahirait. Termine cette grille, ou choisis une autre leçon.
too-many-decks = La limite de { $limit } paquets est atteinte. Supprimes-en un d’abord.
decks-too-big = Les paquets enregistrés ici dépasseraient leur limite de { $limit } Mo. Supprimes-en un d’abord.
too-many-blocked = Un serveur peut bloquer au plus { $limit } mots.
settings-heading = Paramètres de ce serveur. Pour en changer un, donne son option à /settings ; auto réinitialise une langue.
settings-channel-heading = Paramètres de { $channel } et de ses fils. 📌 signale ceux qui lui sont propres.
settings-own-channels = Salons ayant leurs propres paramètres : { $channels }
settings-not-for-channel = Un salon peut avoir ses propres valeurs pour language, clues, strictness et cooldown. Règle le reste sans l’option channel.
language-set = Je parle désormais français à tout le monde sur ce serveur. Pour annuler, utilise /settings interface:auto.
seconds = { $seconds } s
on = activé
off = désactivé

## Help

help =
    { "**" }Commencer**
    `/crossword language:Korean lesson:1` lance le cours intégré. Pour tes mots, ajoute `words` ou `file`.

    { "**" }Répondre**
    { $how } Sans clavier pour la langue, utilise l’alphabet latin ou appuie sur { button-spell }.
    ✅ rapporte des points · 👍 correct, mais en second · 🤏 presque · 🔁 sens correct, autre mot · ⏳ temps de pause

    { "**" }Continuer**
help-moderators =
    { "**" }Modérateurs**
    `/daily set` publie une grille chaque jour, `/deck add` enregistre une liste, `/homework set` donne une leçon à une classe et `/settings` règle les valeurs par défaut.
help-credits = Mots tirés de WordNet, Wiktionary, Unicode CLDR, JMdict et EDICT (EDRDG), CC-CEDICT et WikDict. Certaines définitions sont écrites par un modèle. Émojis de Twemoji. Cette traduction a été faite par un modèle de langage.
locale-name = Français

## Descriptions of commands and options, and the names of choices: 100 characters at most

command-crossword = Lancer des mots croisés, dans n’importe quelle langue
command-wordsearch = Lancer des mots mêlés, dans n’importe quelle langue
command-match = Jouer des mots croisés une définition à la fois : tous ceux qui trouvent marquent
command-guess = Répondre en privé
command-hint = Dévoiler une partie d’un mot
command-board = Réafficher la grille en bas du salon
command-end = Terminer la partie et afficher la solution
command-leaderboard = Voir qui a le plus de points
command-stats = Voir les points, les mots connus et la série
command-daily = Publier une grille chaque jour
command-daily-set = Lancer ou modifier la grille du jour d’un salon
command-daily-status = Voir les grilles du jour de ce serveur, et celles qui ont échoué
command-daily-off = Arrêter la grille du jour d’un salon
command-deck = Gérer les listes de mots enregistrées sur ce serveur
command-deck-add = Enregistrer une liste de mots, ou en compléter une
command-deck-list = Lister les paquets de ce serveur
command-deck-show = Voir les mots d’un paquet
command-deck-export = Télécharger un paquet en CSV, pour Anki ou un tableur
command-deck-remove = Supprimer un paquet
command-practice = Lancer des mots croisés avec les mots que tu es sur le point d’oublier
command-print = Obtenir la grille de ce salon, ou une leçon, en fiche PDF
command-homework = Donner une grille en devoir à une classe, et voir qui l’a faite
command-homework-set = Publier une grille que chaque élève résout en privé
command-homework-report = Voir qui a commencé, où chacun en est, et les mots les plus manqués
command-homework-close = Fermer un devoir maintenant, et rendre sa solution disponible
command-remind = Recevoir un message privé les jours où tu as des mots à réviser
command-settings = Voir ou modifier les paramètres de ce serveur
command-forget-me = Supprimer tout ce que le bot a enregistré sur toi
command-help = Comment jouer
option-language = La langue des réponses
option-words = Tes propres mots, comme ceci : chat:il ronronne; tigre:un grand félin
option-file = Une liste (texte, CSV, classeur, Anki, JSON) ou une grille toute faite (ipuz, puz)
option-deck = Une liste de mots enregistrée
option-topic = Un thème parmi les mots intégrés
option-lesson = Une leçon du cours ou du paquet : numéro, plage comme 1-7 ou nom
option-style = La forme de la grille
option-show = Ce qui est listé avec la grille
option-level = La difficulté
option-count = Le nombre de mots
option-seconds = Secondes par manche (20 par défaut)
option-teams = En combien d’équipes répartir les joueurs
option-answers = Comment les joueurs répondent
option-size = Le nombre de cases par côté
option-height = Lignes, si la grille n’est pas carrée
option-clues = La langue des définitions intégrées, ou images, phrases ou lectures
option-bridges = Le maximum de mots bonus à ajouter pour relier ta liste
option-case = Majuscules ou minuscules dans la grille
option-encoding = Pour une liste tapée dans une ancienne police birmane ou népalaise
option-answer = Ta réponse ; aux mots mêlés, avec sa position (apple b3)
option-clue = Quelle définition, comme 3a (horizontal) ou 5d (vertical)
option-reveal = Révéler le mot entier, sans marquer de points
option-period = Les points à compter
option-only-language = Ne compter que cette langue
option-hide = Te retirer du classement, ou y revenir
option-member = Le membre dont afficher les statistiques
option-time = L’heure de publication, au format 24 heures, comme 08:00
option-timezone = Le fuseau horaire ; tape une ville
option-channel = Le salon, si ce n’est pas celui-ci
option-mode = Une copie privée par personne, ou une grille commune
option-ping = Un rôle à mentionner
option-due = L’échéance : une date comme 2027-03-15, un jour de la semaine ou 3d
option-homework = Le devoir, si ce n’est pas le dernier de ce salon
option-remind-time = L’heure du rappel, au format 24 heures, comme 18:00
option-remind-off = Arrêter les rappels
option-deck-lesson = La leçon à laquelle appartiennent ces mots
option-show-lesson = Aller à cette leçon
option-settings-channel = Régler language, clues, strictness ou cooldown pour ce salon seulement
option-server-timezone = Le fuseau horaire du serveur, pour les devoirs ; tape une ville
option-only-channel = Ne compter que ce salon et ses fils
option-first-lesson = La leçon de départ ; la grille du jour passe ensuite aux suivantes
option-pace = Le nombre de jours par leçon
option-deck-name = Le nom du paquet
option-replace = Remplacer les mots du paquet par cette liste, au lieu de l’ajouter
option-solo = T’entraîner en privé, en solo
option-paper = Le format du papier
option-word-bank = Lister les réponses au-dessus des définitions
option-versions = Le nombre de grilles différentes avec les mêmes mots, pour ne pas copier sur son voisin
option-default-language = La langue à utiliser quand aucune n’est indiquée
option-interface = La langue que le bot parle ici
option-strictness = La précision exigée des réponses
option-cooldown = Secondes après avoir marqué pendant lesquelles les réponses d’un membre ne sont pas vérifiées
option-threads = Lancer chaque partie dans un fil
option-starters = Qui peut lancer des parties communes
option-starter-role = Réserver le lancement des parties communes à ce rôle et aux modérateurs
option-block = Les mots à exclure des grilles intégrées, séparés par des virgules
option-unblock = Un mot à autoriser de nouveau
choice-freeform = Forme libre
choice-mini = Mini
choice-british = Britannique
choice-american = Américain
choice-wordsearch = Mots mêlés
choice-easy = Facile
choice-medium = Moyen
choice-hard = Difficile
choice-clues = Définitions
choice-words = Mots
choice-upper = Majuscules
choice-lower = Minuscules
choice-unicode = Unicode (ne jamais convertir)
choice-zawgyi = Zawgyi (birman)
choice-preeti = Preeti (népalais)
choice-pictures = Images
choice-sentences = Phrases
choice-readings = Lectures
choice-week = Cette semaine
choice-month = Ce mois-ci
choice-all = Depuis le début
choice-solo = En solo
choice-together = Ensemble
choice-type = Taper, ou toucher les tuiles
choice-choose = Choisir parmi quatre propositions
choice-a4 = A4
choice-letter = Lettre US
choice-auto = Automatique
choice-lenient = Accepter les réponses romanisées
choice-script = Seulement l’écriture de la langue
choice-exact = Écriture de la langue, avec les accents exacts
choice-everyone = Tout le monde
choice-moderators = Modérateurs
topic-animals = Animaux
topic-food = Nourriture et boissons
topic-nature = Nature
topic-body = Le corps
topic-people = Les gens
topic-clothes = Vêtements
topic-home = La maison
topic-school = L’école
topic-work = Le travail
topic-travel = Voyages
topic-city = En ville
topic-sport = Sport
topic-arts = Les arts
topic-time = Le temps qui passe
topic-colours = Couleurs
topic-technology = Technologie

## The course's lessons

lesson-1 = Les salutations
lesson-2 = Les gens
lesson-3 = Les questions
lesson-4 = Les nombres
lesson-5 = La famille
lesson-6 = Manger et boire
lesson-7 = Premiers verbes
lesson-8 = Les jours
lesson-9 = Premiers adjectifs
lesson-10 = À la maison
lesson-11 = Ma journée
lesson-12 = Dire l'heure
lesson-13 = Couleurs et formes
lesson-14 = Le corps
lesson-15 = En ville
lesson-16 = Trouver son chemin
lesson-17 = Se débrouiller
lesson-18 = À l'école
lesson-19 = Les vêtements
lesson-20 = Fruits et légumes
lesson-21 = Les quantités
lesson-22 = Les achats
lesson-23 = Les transports
lesson-24 = Mois et saisons
lesson-25 = La météo
lesson-26 = Animaux domestiques
lesson-27 = Les métiers
lesson-28 = Les émotions
lesson-29 = Petits mots utiles
lesson-30 = Les loisirs
lesson-31 = Au restaurant
lesson-32 = La santé
lesson-33 = Les voyages
lesson-34 = Parler et penser
lesson-35 = Les objets de la maison
lesson-36 = La nature
lesson-37 = Le sport
lesson-38 = Téléphones et ordinateurs
lesson-39 = Décrire les choses
lesson-40 = En cuisine
lesson-41 = En mouvement
lesson-42 = Au travail
lesson-43 = Décrire les gens
lesson-44 = Les tâches ménagères
lesson-45 = Musique et art
lesson-46 = Animaux sauvages
lesson-47 = Les fêtes
lesson-48 = Les études
lesson-49 = Les matériaux
lesson-50 = Le monde
