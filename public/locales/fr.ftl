### French. Model-translated from en.ftl, whose comments explain the messages.

## The language itself

# French of France, with "vous". A player is a "personne" or "N° 3", never a gendered "joueur". No "de" or "que" stands before a name, as it could not elide.
language_name = Français
language_direction = ltr
example_players = Léa, Hugo, Inès, Adam, Jade, Noé, Lina, Sacha
example_rhyme = Am, | stram, | gram, / pic et | pic et | colé | gram, / bour et | bour et | rata | tam, / am, | stram, | gram
example_rhyme_title = Am stram gram

## Before the app starts. The page holds these in every language, so they are short and take no arguments.

frame_title = Eeny : comptines et tirages au sort
frame_loading = On fait la ronde…
frame_not_loaded = Eeny n’a pas pu se charger. Vérifiez la connexion.
frame_old_browser = Eeny a besoin de WebAssembly et de Safari 16.4, Chrome 105, Firefox 121 ou plus récent.
frame_crashed = Eeny s’est arrêté. Rechargez la page pour retrouver la même partie.
frame_reload = Recharger

## Building blocks

verbatim = { $text }
two_sentences = { $first } { $second }
quoted = « { $text } »
list_rest = { $count ->
    [one] { $count } autre
   *[other] { $count } autres
}
list_rest_people = { $count ->
    [one] { $count } autre
   *[other] { $count } autres
}

## Pages

page_rhyme = Comptine
page_josephus = Josèphe
page_goose = Canard, canard, oie
page_lab = Labo

## Checking a form

count_players = { $count ->
    [one] { $count } personne
   *[other] { $count } personnes
}
count_players_and_away = { $count ->
    [one] { $away ->
        [one] { $count } personne, { $away } absence
       *[other] { $count } personne, { $away } absences
    }
   *[other] { $away ->
        [one] { $count } personnes, { $away } absence
       *[other] { $count } personnes, { $away } absences
    }
}
count_numbered_players = { $count } personnes numérotées
count_beats = { $count ->
   *[other] { $count } temps
}
count_values = { $count ->
    [one] { $count } valeur
   *[other] { $count } valeurs
}
count_groups = { $count ->
    [one] { $count } groupe
   *[other] { $count } groupes
}
player_called = { $numbered ->
    [yes] N° { $name }
   *[no] { $name }
}
players_too_few = Il faut au moins 2 personnes pour faire un cercle. Écrivez les noms (un par ligne ou séparés par des virgules), ou saisissez un nombre.
players_too_few_here = Il faut au moins 2 personnes présentes aujourd’hui.
players_too_many = Un cercle compte au plus { $most } personnes.
players_name_broken = Un nom est vide ou s’étend sur plusieurs lignes.
players_name_too_long = « { $name } » est trop long : un nom compte au plus { $most } caractères.
players_namesake = Les homonymes jouent aussi : le deuxième nom devient « { $name } ».
rhyme_empty = Il faut au moins un mot dans la comptine. La ponctuation ne compte pas.
rhyme_too_long = Une comptine a au plus { $most } temps.
paste_refused = Rien n’a été collé.
lang_not_a_tag = La langue doit être un code comme fr, en ou pt-BR.
josephus_one_or_two = Est-ce un nombre ou deux ? Retirez l’espace, ou mettez le second nombre dans « Compter jusqu’à ».
choice_range = La valeur doit être { $choices }.
only_number = La seule valeur possible est { $number }.
seed_range = La graine doit être un nombre entier de 0 à { $most }.
start_range = La place de départ doit être un nombre entier de { $least } à { $most }.
keep_range = Le nombre de personnes qui restent doit être un entier de { $least } à { $most }.
groups_too_few = Pour faire des groupes sans isoler personne, il faut au moins 4 personnes présentes aujourd’hui.
group_count_range = Le nombre de groupes doit être un entier de { $least } à { $most }.
group_size_range = La taille des groupes doit être un nombre entier de { $least } à { $most }.
groups_lowered = Réduit pour cette classe, au lieu de { $wish }.
groups_impossible = Aucune répartition en { $count } groupes respectant toutes les règles de séparation n’a été trouvée. Faites plus de groupes ou retirez une règle.
players_range = L’effectif doit être un nombre entier de { $least } à { $most }.
count_range = « Compter jusqu’à » doit être un nombre entier de { $least } à { $most }.
count_range_when_huge = Au-delà de { $players } personnes, « Compter jusqu’à » doit être un nombre entier de { $least } à { $most }.
rounds_range = Le nombre de manches doit être un entier de { $least } à { $most }.
picker_range = Le numéro de la personne qui choisit en premier doit être un entier de { $least } à { $most }.

## Links

link_cut_short = Ce lien a été coupé : il ne contient pas toute la partie. Demandez qu’on vous le renvoie.
link_class_missing = Cette adresse est celle d’une classe qui n’est pas sur cet appareil. Pour envoyer une classe, partagez-la ou exportez-la.
link_newer = Ce lien vient d’une version plus récente d’Eeny. Rechargez la page pour l’obtenir.
link_no_page = Ce lien ne désigne aucune page d’Eeny : { $pages }.
link_bad_key = Dans ce lien, le paramètre « { $key } » est incorrect.
link_key_twice = Il figure deux fois.
link_key_empty = Il est vide.
link_key_damaged = Son texte est endommagé.
link_names_and_number = Il ne peut pas figurer avec « n ».
link_takes_a_number = La page { $page } attend un nombre de personnes, « n ».
link_not_numbers = Il doit contenir des nombres de { $least } à { $most }, séparés par des +.
link_nobody_waiting = Il ne laisse personne à choisir.
link_not_everyone_grouped = Il doit donner un groupe pour chaque personne, et 0 en cas d’absence.
link_not_a_step = Ce doit être un nombre entier.
link_step_range = Dans cette manche, il doit être compris entre { $least } et { $most }.
link_was_cut = Cette partie vient d’un lien coupé : elle est peut-être incomplète.
link_unknown_key = Cette page n’a pas de paramètre « { $key } » : ce morceau du lien a été ignoré.
link_key_meant = Vouliez-vous dire « { $meant } » ?
link_names_are_p = Donnez à chaque nom son propre « p », comme dans p=Jade&p=Hugo.
link_keys_known = Ses paramètres sont { $keys }.
dismiss = Ignorer
link_not_a_round = Ce doit être un numéro de manche, ou end.
link_round_range = Ce doit être un numéro de manche de 0 à { $last }, ou end.

## Any game

position_building = Mise en place
position_ready = Prêt
# A round is a "manche", because "tour" is a child's turn.
round_title = Manche { $round }
round_place = Manche { $round } sur { $rounds }
story_earlier = Plus tôt
story_earlier_rounds = { $count } de plus
bubble_ready = On y va ?
column_name = Nom
diagram_hidden = +{ $count }
diagram_assignment = { $owner }->{ $field } = { $target }

## Counting out

counting_line_ready = { $count } personnes forment un cercle. { $name } commence.
counting_line_says = { $skipped ->
    [yes] … { $name } dit « { $word } »
   *[no] { $name } dit « { $word } »
}
counting_line_out = { $name } sort.
counting_nobody_left = Il ne reste personne.
counting_one_left = Il reste { $name }.
counting_few_left = Il reste { $names }.
counting_many_left = Il en reste { $count }.
counting_line_ready_fair = { $count } personnes forment un cercle.
counting_line_spin = L’aiguille a choisi : { $name } commence.
counting_line_joins = { $name } rejoint le groupe { $group }.
counting_joins = { $name } rejoint le groupe { $group }
counting_is_placed = { $name } passe en position { $place }
counting_order_ready = Voici l’ordre de passage
counting_order_line = { $place }. { $name }
counting_groups_of = { $count ->
    [one] { $count } groupe de { $size }
   *[other] { $count } groupes de { $size }
}
group_title = Groupe { $group }
column_group = Groupe
bubble_tap = Touchez ici
bubble_joins = rejoint le groupe { $group }
counting_gist_starts = { $name } commence
counting_is_out = { $name } sort
counting_is_it = C’est toi, { $name } !
counting_winner = { $name } gagne !
counting_winners = { $numbered ->
    [yes] Les numéros { $names } gagnent !
   *[no] { $names } gagnent !
}
counting_report_line = { $place }. { $name } ({ $result })
counting_result_it = c’est son tour
counting_result_out = sort
counting_result_left = reste
column_order = Ordre
column_result = Résultat
bubble_starts = { $name } commence
bubble_beat = { $beat } sur { $beats }
bubble_left = encore { $count }
bubble_hooray = Bravo !
bubble_is_out = sort
bubble_takes_place = en position { $place }

## Josephus

josephus_line_ready = { $count } personnes forment un cercle, mais à l’envers.
josephus_line_reversed = Tous les liens sont inversés, et le cercle est dans l’ordre.
josephus_gist_reversed = le cercle est inversé
josephus_survivors = { $seats ->
    [one] Le numéro { $seats } survit !
   *[other] Les numéros { $seats } survivent !
}
bubble_count_to = Comptez jusqu’à { $count }
josephus_what_to_try = Quelle place restera ? Appuyez sur « Jouer » : le cercle se met dans l’ordre, puis on compte.
bubble_in_order = Dans l’ordre
plot_players = personnes
plot_seat = place

## Duck Duck Goose

# "Canard, canard, oie" and not "le facteur" or "le mouchoir", to match the figures. The picker is whoever "choisit".
goose_duck = Canard
goose_ducks = Canard × { $count }
goose_goose = Oie !
goose_line_ready = { $picker } va choisir, et se tient hors du cercle.
goose_line_duck = { $picker } touche { $duck } : « Canard »
goose_line_goose = { $picker } touche { $goose } : « Oie ! »
goose_line_up = { $goose } se lève d’un bond.
goose_line_chase = { $goose } poursuit { $picker } autour du cercle.
goose_line_ahead = { $winner } est en tête !
goose_line_seated = { $winner } gagne la course et s’assoit. { $loser } choisit.
goose_gist_walks = { $clockwise ->
    [yes] { $picker } tourne dans le sens horaire
   *[no] { $picker } tourne dans le sens antihoraire
}
goose_gist_beats = { $winner } devance { $loser }
goose_winner = { $numbered ->
    [yes] { $races ->
        [one] Le numéro { $name } a gagné { $races } course !
       *[other] Le numéro { $name } a gagné { $races } courses !
    }
   *[no] { $races ->
        [one] { $name } a gagné { $races } course !
       *[other] { $name } a gagné { $races } courses !
    }
}
goose_winners = { $numbered ->
    [yes] { $races ->
        [one] Les numéros { $names } sont ex æquo avec { $races } victoire !
       *[other] Les numéros { $names } sont ex æquo avec { $races } victoires !
    }
   *[no] { $races ->
        [one] { $names } sont ex æquo avec { $races } victoire !
       *[other] { $names } sont ex æquo avec { $races } victoires !
    }
}
goose_score = { $name } : oie { $goose }×, a gagné { $won }×, a choisi { $picker }×
result_more = Copiez ou téléchargez pour voir la suite ({ $count } de plus).
goose_report_line = { $place }. { $name }, manches comme oie : { $goose }, courses gagnées : { $won }, manches à choisir : { $picker }
column_player = Numéro
column_times_goose = Manches comme oie
column_races_won = Courses gagnées
column_rounds_as_picker = Manches à choisir
bubble_picks = { $name } choisit
bubble_run = Vite !
bubble_ahead = { $name } en tête
bubble_safe = Ouf !

## The list lab

lab_round_title = { $round ->
    [0] Tri initial
   *[other] Opération { $round }
}
lab_round_place = { $round ->
    [0] Tri initial
   *[other] Opération { $round } sur { $rounds }
}
lab_loaded = { $count ->
    [one] La liste est chargée avec { $count } valeur.
   *[other] La liste est chargée avec { $count } valeurs.
}
lab_cursor = Le curseur est à l’indice { $index }, sur { $value }
lab_moves = { $value } passe avant { $before }
lab_inserted = Valeur { $value } insérée à l’indice { $index }
lab_removed = Valeur { $value } retirée de l’indice { $index }
lab_got = La valeur à l’indice { $index } est { $value }
lab_sorted = { $moves ->
    [one] Liste triée en { $moves } déplacement
   *[other] Liste triée en { $moves } déplacements
}
lab_reversed = { $count ->
    [one] Liste de { $count } valeur inversée
   *[other] Liste de { $count } valeurs inversée
}
lab_printed = { $count ->
    [one] { $count } valeur affichée
   *[other] { $count } valeurs affichées
}
lab_emptiness = { $count ->
    [0] La liste est vide
   *[other] La liste n’est pas vide
}
lab_ended = Fin du programme.
lab_what_to_try = Essayez une opération : insérez une valeur ou supprimez-en une. « Pointeurs » montre chaque lien qui change.
lab_history_waits = { $count ->
    [one] Appuyez sur « Jouer » pour voir { $count } opération. La vôtre s’ajoutera à la suite.
   *[other] Appuyez sur « Jouer » pour voir { $count } opérations. La vôtre s’ajoutera à la suite.
}
lab_would_drop = { $count ->
    [one] Une nouvelle opération partira de cette étape et remplacera la suivante : { $operations }.
   *[other] Une nouvelle opération partira de cette étape et remplacera les { $count } suivantes : { $operations }.
}
lab_dropped = { $count ->
    [one] Cela a effacé { $count } opération : { $operations }.
   *[other] Cela a effacé { $count } opérations : { $operations }.
}
lab_empty = La liste est vide. Insérez d’abord une valeur.
lab_full = La liste contient au plus { $most } valeurs.
lab_one_value = Saisissez une seule valeur : un nombre ou un mot, sans espace ni virgule.
lab_value_too_long = « { $value } » est trop long : une valeur compte au plus { $most } caractères.
lab_index_range = L’indice doit être un nombre entier de { $least } à { $most }.
lab_first_node_range = Le nœud où commence le tri doit être un nombre entier de { $least } à { $most }.
lab_unknown_operation =
    « { $text } » n’est pas l’une des opérations insert, insert-front, insert-back, remove-front, remove-back,
    delete, get, sort, reverse, empty, print et quit.
lab_operation_unfit = L’opération { $number } ne convient pas.
lab_too_many_operations = Un historique compte au plus { $most } opérations.
lab_too_many_writes = Un historique compte au plus { $most } affectations de pointeur.
lab_mend_first = Corrigez d’abord les valeurs ou videz l’historique.
prompt_count_or_command = Saisissez un nombre de 0 à { $most }, ou une commande : i, d, g, s, p ou q.
prompt_unknown_command = « { $text } » n’est pas une commande. Saisissez i, d, g, s, p ou q ; ou bien r pour inverser la liste, e pour savoir si elle est vide.
prompt_wrong_count = { $count ->
    [one] Saisissez { $count } valeur.
   *[other] Saisissez { $count } valeurs, séparées par des espaces.
}
column_index = Indice
column_value = Valeur

## Check my output

check_matches = Conforme. Toutes les lignes imposées par l’énoncé sont exactes.
check_right_reworded = Bonne réponse, mais la ligne { $line } est formulée autrement.
check_right_moved = Bonne réponse, mais la ligne { $line } devrait venir plus tôt.
check_right_extra = Bonne réponse, mais la ligne { $line } est en trop.
check_right_missing = Bonne réponse, mais il manque une ligne avant la ligne { $line }.
check_right_missing_last = Bonne réponse, mais il manque une ligne à la fin.
check_right_crash = Bonne réponse, mais le programme plante ensuite, à la ligne { $line }.
check_wrong_list = Faux : la liste de la ligne { $line } est différente.
check_wrong_starter = Faux : la ligne { $line } fait commencer la mauvaise personne.
check_wrong_speaker = Faux : la ligne { $line } donne la mauvaise personne ou le mauvais mot.
check_wrong_leaver = Faux : la ligne { $line } fait sortir la mauvaise personne.
check_wrong_winner = Faux : la ligne { $line } fait gagner la mauvaise personne.
check_wrong_value = Faux : la ligne { $line } ne donne pas la valeur située à cet indice.
check_wrong_overrun = Faux : la ligne { $line } continue alors que la partie est finie.
check_stops_crash = Arrêt prématuré : le programme plante. La ligne { $line } est sa dernière action.
check_stops_end = Arrêt prématuré : la sortie se termine à la ligne { $line }, avant la fin de la partie.
check_stops_unbegun = Arrêt prématuré : aucune ligne de cette sortie ne correspond à la partie de cette page.
check_stops_silent = { $crashed ->
    [yes] Arrêt prématuré : le programme plante avant tout affichage. Appelez fflush(stdout) après chaque affichage pour voir jusqu’où il va.
   *[no] Arrêt prématuré : le programme n’a rien affiché.
}
check_input_josephus = { $typed ->
    [yes] Vérifié avec l’entrée visible dans votre sortie : n = { $players } et k = { $count }.
   *[no] Vérifié avec l’entrée de cette page : n = { $players } et k = { $count }.
}
check_input_rhyme = { $typed ->
    [yes] Vérifié avec l’entrée visible dans votre sortie. Personnes : { $players }. Mots : { $beats }.
   *[no] Vérifié avec l’entrée de cette page. Personnes : { $players }. Mots : { $beats }.
}
check_input_lab = { $typed ->
    [yes] Vérifié avec l’entrée visible dans votre sortie. Valeurs : { $values }. Opérations : { $operations }.
   *[no] Vérifié avec l’entrée de cette page. Valeurs : { $values }. Opérations : { $operations }.
}
check_no_assignment = Rien à vérifier ici : aucun énoncé n’impose la sortie de ce jeu.
check_not_goose =
    Rien à vérifier ici : votre programme tire ses propres nombres aléatoires, sa partie sera donc différente
    de celle-ci. Vérifiez plutôt votre liste dans le Labo, ou suivez une course pas à pas dans « Pointeurs ».
check_not_fair =
    Rien à vérifier ici : c’est un tirage au sort, qu’aucun programme ne pourrait reproduire. Choisissez
    « Sans hasard », qui est le jeu de l’énoncé.
check_not_this_mode =
    Rien à vérifier ici : le programme de l’énoncé joue jusqu’à ce qu’il ne reste qu’une personne. Choisissez
    « Qui reste ? ».
check_mend_first = Il n’y a aucune partie à comparer. Corrigez d’abord le formulaire.
check_hidden_input =
    La ligne { $line } répond à une entrée qui ne figure ni dans votre sortie ni sur cette page. Faites d’abord
    les mêmes opérations ici, ou collez une exécution où vous avez tapé l’entrée au clavier.
check_too_large = Cela dépasse la limite de { $megabytes } Mo. Exécutez votre programme sur une partie plus petite.

## Why a program goes wrong. Words such as head, next and NULL are C, and stay as they are.

cause_counts_too_far =
    Le comptage va un cran trop loin : c’est ce qu’on obtient en comptant jusqu’à { $counted }. La personne qui commence
    compte déjà pour 1, donc pour compter jusqu’à { $count }, le pointeur n’avance que de { $hops }.
cause_counts_too_few =
    Le comptage s’arrête un cran trop tôt : c’est ce qu’on obtient en comptant jusqu’à { $counted }. Pour compter jusqu’à { $count },
    le pointeur avance de { $hops }, et on retire le nœud atteint.
cause_misses_first_word = L’indice de la comptine part de 1, donc son premier mot n’est jamais dit. Les tableaux commencent à 0.
cause_wrong_starter = La mauvaise personne commence : c’est la partie où l’on commence par { $wrong }, et non par { $right }.
cause_wrong_direction = Le comptage va dans le mauvais sens. Vérifiez où il suit next et où il suit prev.
cause_restarts_from_removed =
    Chaque comptage repart du nœud retiré, qui est compté une fois de plus. Mémorisez son next avant de le
    retirer, et repartez de là.
cause_restarts_before = Chaque comptage repart de la personne qui précède celle qui est sortie. Il faut repartir de la suivante.
cause_restarts_beyond = Chaque comptage repart une personne trop loin. On compte d’abord celle qui suit immédiatement la personne sortie.
cause_restarts_from_head = Chaque comptage repart de head. Il doit reprendre à la personne qui suit celle qui est sortie.
cause_no_reversal = Il manque l’inversion : le cercle est resté tel qu’il a été construit. Échangez next et prev dans chaque nœud, et utilisez le nouveau head.
cause_builds_upwards = Le cercle est construit de 1 à n. Construisez-le de n à 1, pour que l’inversion le remette dans l’ordre.
cause_reversal_keeps_head = head n’est pas à jour : les liens sont inversés, mais il pointe toujours sur n. L’ancien tail est le nouveau head.
cause_reversal_keeps_links = L’inversion déplace head, mais pas les liens. Échangez next et prev dans chaque nœud.
cause_stale_head_after_removal = head n’est pas à jour : il pointe toujours sur un nœud retiré. Faites-le avancer quand vous retirez le premier nœud.
cause_stale_tail_after_removal = tail n’est pas à jour : il pointe toujours sur un nœud retiré. Faites-le reculer quand vous retirez le dernier nœud.
cause_stale_head_after_insertion = head n’est pas à jour : un nœud inséré en tête n’est jamais atteint. Faites pointer head sur ce nœud.
cause_stale_tail_after_insertion = tail n’est pas à jour : il ne bouge pas quand un nœud est inséré en queue. Faites pointer tail sur le nouveau nœud.
cause_stale_prev_after_insertion = Un prev n’est pas à jour : après une insertion, celui du nœud suivant doit pointer sur le nouveau nœud.
cause_stale_prev_after_removal = Un prev n’est pas à jour : après un retrait, celui du nœud suivant doit pointer sur le prédécesseur du nœud retiré.
cause_announces_leaver = Le programme annonce la dernière personne sortie, et non celle qui reste.
cause_ends_too_soon = La partie finit une manche trop tôt. Continuez jusqu’à ce que le next d’un nœud soit ce nœud lui-même.
cause_numbers_from_zero = Les personnes sont numérotées à partir de 0. L’énoncé les numérote à partir de 1.
cause_announces_index = Le programme affiche l’indice de la personne qui gagne, compté à partir de 0. Les numéros commencent à 1.
cause_reads_freed = Un nœud est lu après sa libération. Copiez ses données avant d’appeler free.
cause_display_misses_last = L’affichage s’arrête un nœud trop tôt. Testez le nœud lui-même et non son next, ou utilisez do … while.
cause_display_misses_first = L’affichage saute le premier nœud. Affichez un nœud avant de passer au suivant.
cause_display_never_ends = L’affichage tourne sans fin. Une liste circulaire n’a pas de NULL : arrêtez-vous en revenant au point de départ.
cause_prints_backwards = L’affichage va dans le mauvais sens : il part de tail et suit prev.
cause_index_from_one = L’indice est compté à partir de 1, donc le parcours s’arrête un nœud trop tôt. L’indice 0 est le premier nœud.
cause_index_too_far = Le parcours jusqu’à un indice va un nœud trop loin. L’indice 0 est le premier nœud.
cause_loads_at_front = Les valeurs de départ sont toutes insérées en tête, ce qui inverse leur ordre. Insérez-les en queue.
cause_no_sort = Le tri ne change rien. Vérifiez qu’il s’exécute, et qu’il agit sur la liste elle-même et non sur une copie.
cause_sorts_downwards = Le tri se fait dans le mauvais sens. La plus petite valeur vient en premier.
cause_sorts_as_text = Les nombres sont triés comme du texte, ce qui place 13 avant 3.
cause_sort_misses_last = Le tri n’atteint jamais le dernier nœud.
cause_sorts_once = Le tri ne fait qu’une passe. Recommencez jusqu’à ce qu’une passe n’échange plus rien.

## The frame

games = Jeux
language = Langue
language_not_loaded = Cette langue ne s’est pas chargée. Vérifiez la connexion, puis réessayez.
sound = Son
voice_missing = Cet appareil n’a pas de voix en { $language } : vous n’entendrez que le tic-tac.
present = Projeter
exit = Sortir
share = Partager
close = Fermer
add = Ajouter
remove = Retirer
help = Aide
undo = Annuler
undo_draw = Annuler le tirage
copy = Copier
copied = Copié.
download = Télécharger
# "Annuler" is Undo, so Cancel needs another word.
cancel = Abandonner
cancelled = Opération abandonnée.
working = En cours
try_again = Réessayer
start_afresh = Repartir de zéro
part_not_loaded = Un élément d’Eeny ne s’est pas chargé. Vérifiez la connexion, puis réessayez.
part_late = Un élément d’Eeny met du temps à se charger. Patientez ou réessayez.
release_ready = Une nouvelle version d’Eeny est prête.
release_gone = Eeny a été mis à jour depuis l’ouverture de cette page. Rechargez-la pour continuer : votre travail est conservé.
copy_refused = Ce navigateur n’a pas autorisé la copie. Copiez le texte depuis ce cadre.
copy_refused_long = Ce navigateur n’a pas autorisé la copie. Réessayez ou téléchargez le texte.
copy_by_hand = Texte à copier
file_unreadable = Impossible de lire ce fichier. Enregistrez-en une copie et ouvrez-la.

## The stage and the transport

stage_label = La scène. { $place }
stage_words = Mots
stage_empty = Rien à jouer pour l’instant.
stage_too_many = { $count } personnes, c’est trop pour l’animation : le résultat est donc calculé.
transport = Commandes
play = Jouer
pause = Pause
play_again = Rejouer
restart = Au début
step_back = Reculer
step_forward = Avancer
skip_to_end = À la fin
position = Position
speed = Vitesse
speed_auto = Auto
speed_times = { $times }×
result = Résultat
replay = Tirage précédent
last_winners = La dernière fois : { $names }
next_speaker = Suite
same_every_time = Toujours le même résultat
tapped_away = { $name } n’est pas là aujourd’hui.
group_move_hint = Changer de groupe
group_move_here = Ici
group_move_to = Ici, dans le groupe { $group }
order_missed = Pas dans cet ordre : { $names }.
latecomer_add = Ajouter quelqu’un
latecomer_hint = Une personne en retard rejoint l’un des plus petits groupes. Les autres ne bougent pas.
latecomer_unnamed = Saisissez le nom de la personne en retard.
copy_result = Copier le résultat
download_csv = Télécharger le CSV

## Forms

field_players = Noms
field_rhyme = Comptine
field_start = Place de départ
field_direction = Sens
field_keep = Personnes qui restent
field_lang = Langue de la voix
field_number_of_players = Effectif
field_count = Compter jusqu’à
field_rounds = Manches
field_picker = Qui choisit en premier (n°)
field_pick = Mode
pick_first = Désigner
pick_order = Ordre
pick_groups = Groupes
field_chance = Hasard
chance_fair = Tirage au sort
chance_typed = Sans hasard
field_repeats = Répétitions permises
field_group_size = Taille des groupes
field_group_count = Nombre de groupes
intro_rhyme = Avec une comptine, Eeny désigne une personne, fixe un ordre ou forme des groupes. Remplissez « Noms », puis appuyez sur « Jouer ».
intro_goose = Quelqu’un fait le tour du cercle, choisit une oie et court pour lui prendre sa place. Remplissez « Noms », puis appuyez sur « Jouer ».
intro_josephus = On compte à tour de rôle, et la personne qui dit le dernier nombre sort. Devinez qui restera, puis appuyez sur « Jouer ».
choose_rhyme = Choisir une comptine
more_options = Plus d’options
pick_last = Qui reste ?
clockwise = Horaire
anticlockwise = Antihoraire
josephus_rules = Le problème de Josèphe : on se met en cercle et on compte. La personne qui dit le dernier nombre sort. Qui reste ?
josephus_preset = { $n } et { $k }
josephus_legend = La légende : 41 et 3
josephus_by_nines = 15 sur 30, de 9 en 9

## Sharing

share_title = Envoyer cette partie
share_no_game = Il n’y a pas encore de partie à partager.
share_what = Que partager ?
share_result = Ce résultat
share_setup = Ces réglages
share_about = { $result ->
    [yes] Le lien rejoue exactement cette partie, absences comprises.
   *[no] Le lien contient toute la liste et les réglages, pour jouer sa propre partie.
}
share_for_a_course = Pour un cours
share_opens_here = Ouvrir sur cet onglet, à cette étape
share_embedded = Scène et commandes seules, à intégrer
share_frame = HTML pour une page de cours
share_link = Lien
share_code = Code QR
share_copy = Copier le lien
share_copied = Lien copié.
share_send = Envoyer via…
share_long = Ce lien compte { $length } caractères. Les messageries instantanées peuvent couper un lien au-delà de { $most } : envoyez-le par e-mail.
share_holds_names = Le lien contient les noms : toute personne qui l’a peut les lire. Eeny ne met rien en ligne.

## Classes

who_is_away = Qui manque aujourd’hui ?
register_hint = Touchez un nom ici, ou un visage sur la scène avant de jouer.
register_bring_back = { $name } n’est pas là · Faire revenir
turns_tally = { $done ->
    [one] { $done } sur { $count } a eu son tour.
   *[other] { $done } sur { $count } ont eu leur tour.
}
turns_start_over = Au prochain tirage, on repart de zéro.
turns_undo = Annuler le tour
turns_reset = Effacer les tours
export_newer = Cet export vient d’une version plus récente d’Eeny. Rechargez la page pour l’obtenir. Rien n’a été modifié.
export_cut_short = Cet export est incomplet : rien n’a été modifié. Refaites l’export.
export_empty = Cet export ne contient aucune classe lisible.
export_foreign = Ce n’est pas un export d’Eeny. Pour une liste de classe, utilisez « Ouvrir un fichier ».
turns_were_reset = Tout le monde attend de nouveau son tour.
rotas = Roulements
rota_name = Nom du roulement
rota_example = Responsable du jour
rota_unnamed = Tours
rota_new = Nouveau roulement
rota_delete = Supprimer le roulement
apart_title = À séparer
apart_hint = Un tirage au sort ne met jamais ces paires dans le même groupe. Les règles ne sont visibles qu’ici : elles n’apparaissent ni sur la scène, ni dans un lien, ni dans un résultat copié.
apart_one = Une personne
apart_other = L’autre personne
apart_remove = Retirer la règle pour { $names }
apart_removed = La règle est retirée.
apart_same = Choisissez deux personnes différentes.
apart_too_many = Une classe a au plus { $most } règles.
apart_needs_fair = Seul un tirage au sort respecte les règles de séparation.
class_name = Nom de la classe
class_name_wanted = Nom de classe
class_keep = Garder la classe
class_removed = Vous avez retiré { $names }.
class_beside = C’est une nouvelle classe. « { $title } » reste dans « Classes ».
class_same = C’est la même classe
class_unreadable = { $newer ->
    [yes] Votre classe a été enregistrée par une version plus récente d’Eeny et reste intacte. Rechargez la page pour obtenir cette version.
   *[no] Une classe enregistrée est endommagée et reste en l’état. Un export en garde une copie.
}
classes_open = Classes
classes_title = Vos classes
classes_none = Saisissez ou ouvrez une liste : elle sera gardée ici.
classes_new = Nouvelle classe
classes_delete_one = Supprimer { $title }
classes_stay_here = Les classes restent sur cet appareil, dans ce navigateur. Un export est une copie à conserver ou à importer sur un autre appareil.
classes_unsaved = Non enregistré : le stockage de ce navigateur est bloqué ou plein. Vos modifications durent jusqu’à la fermeture de la page, et un export en garde une copie.
classes_unreadable = { $count ->
    [one] { $count } classe enregistrée est endommagée ou vient d’une version plus récente d’Eeny, et reste en l’état.
   *[other] { $count } classes enregistrées sont endommagées ou viennent d’une version plus récente d’Eeny, et restent en l’état.
}
classes_imported = Classes ajoutées : { $added }. Mises à jour : { $updated }. Déjà à jour : { $unchanged }.
classes_import_undone = L’import est annulé.
export_too_large = Cela dépasse la limite de { $megabytes } Mo pour un export.
classes_delete = Supprimer
classes_export = Tout exporter
classes_import = Importer
classes_deleted = Vous avez supprimé « { $title } ».
classes_lines_unreadable = { $count ->
    [one] { $count } ligne n’a pas pu être lue.
   *[other] { $count } lignes n’ont pas pu être lues.
}

## Faces

faces_title = Visages
faces_hint = Donnez une photo à une personne, ou tapez un émoji devant son nom. Les photos restent sur cet appareil et dans vos exports, et ne figurent jamais dans un lien.
faces_only_first = Voici les { $count } premières personnes.
photo_choose = Choisir une photo
photo_remove = Enlever
photo_added = { $name } a une nouvelle photo.
photo_removed = { $name } n’a plus de photo.
photo_too_large = Ce fichier dépasse la limite de { $megabytes } Mo pour une photo. Rien n’a été modifié.
photo_not_a_picture = Ce fichier n’est pas une image que ce navigateur sait ouvrir. Essayez un JPEG ou un PNG.
photo_player_gone = Cette personne n’est plus dans la classe. Rien n’a été modifié.
photos_not_saved = Le stockage de ce navigateur est bloqué ou plein : rien n’a été modifié.
photos_not_exported = Les photos n’ont pas pu être lues : cet export contient les classes sans les photos.
keeping_erased =
    Safari peut effacer vos classes après une semaine sans visite. Exportez-les pour en garder une copie.
    Pour ne plus rien risquer, installez Eeny (dans Safari, « Partager », puis « Sur l’écran d’accueil » ou « Ajouter au Dock ») et importez-y la copie.
keeping_understood = Compris

## Opening a class list

open_file = Ouvrir un fichier
first_names_only = Prénoms seuls
first_names_done = { $count ->
    [one] { $count } nom raccourci.
   *[other] { $count } noms raccourcis.
}

## The side panel

panel_hide = Masquer le panneau
panel_show = Afficher le panneau
console_fair = Un tirage au sort n’est pas le jeu de l’énoncé.
console_as_typed = Jouer sans hasard
tab_story = Récit
tab_console = Console
tab_pointers = Pointeurs
pointers_was = avant
pointers_hide_code = Masquer le code
pointers_show_code = Afficher le code
pointers_code_hidden = Le code est masqué, ici et dans tous les liens vers cette partie.
pointers_hint = Chaque étape est une affectation de pointeur. « Au début » ramène à la liste vide.
console_output = Sortie de la console
transcript_too_large = La transcription complète dépasserait { $megabytes } Mo.
transcript_order_instead = Télécharger plutôt l’ordre
check_my_output = Vérifier ma sortie
check_your_output = Votre sortie
check_placeholder = Collez ce que votre programme a affiché
check_verdict = Verdict
check_expected = Attendu
check_actual = Obtenu
check_expected_next = Attendu ensuite
check_nothing = (ligne absente)
check_cause = Cause probable
check_other_causes = { $count ->
    [one] { $count } autre erreur donne les mêmes lignes
   *[other] { $count } autres erreurs donnent les mêmes lignes
}
check_tell_apart = Pour les distinguer, essayez une autre entrée ou affichez qui sort à chaque manche.
check_no_cause = Aucune des erreurs habituelles ne donne exactement ces lignes. Vérifiez que votre programme a bien reçu l’entrée ci-dessous.
check_show_round = Voir cette manche dans « Pointeurs »
check_use_input = Ouvrir cette partie
check_play_to_the_last = Jouer jusqu’à la dernière personne
check_both = Les deux sorties
check_side_by_side = Côte à côte
check_passed_over = { $count ->
    [0] Aucune ligne n’a été ignorée.
   *[other] Les lignes grises ont été ignorées et ne comptent pas dans le verdict.
}
mark_same = exact
mark_true = juste
mark_reworded = reformulé
mark_moved = ordre
mark_wrong = faux
mark_differs = diffère
mark_extra = en trop
mark_missing = manque
mark_crash = plantage
mark_prompt = invite
mark_input = entrée
mark_note = note
mark_terminal = terminal

## The lab's form

field_values = Valeurs
lab_circular = Circulaire
lab_presort = Trier au chargement
lab_group_insert = Insérer
lab_group_remove = Retirer
lab_group_look = Consulter
lab_group_reorder = Réordonner
lab_front = Tête
lab_back = Queue
lab_at_index = À l’indice
lab_insert_front = Insérer en tête
lab_insert_back = Insérer en queue
lab_insert_at = Insérer à l’indice
lab_delete_at = Supprimer à l’indice
lab_remove_front = Retirer en tête
lab_remove_back = Retirer en queue
lab_get = Lire
lab_reverse = Inverser
lab_from_node = Depuis
lab_sort = Trier
lab_is_empty = Vide ?
lab_print = Afficher
lab_quit = Quitter
lab_clear_history = Vider l’historique
prompt_enter = Valider

## Where should I stand?

puzzle_title = Où me placer ?
puzzle_seat_to_save = Place à sauver
puzzle_make_win = Sauver cette place
puzzle_round = Manche
puzzle_who_leaves = Qui sort alors ?
puzzle_seat = Place
puzzle_when_leaves = Jusqu’à quand ?
puzzle_last_ten = Voir les dix dernières
puzzle_whole_order = Télécharger l’ordre complet
puzzle_watch = Regarder
puzzle_too_many = Cela fonctionne jusqu’à { $most } personnes.
seat_range = La place doit être un nombre entier de { $least } à { $most }.
round_range = La manche doit être un nombre entier de { $least } à { $most }.
plot_label = La dernière place restante, selon la taille du cercle. Les flèches en choisissent une, et Entrée l’ouvre.
plot_label_winners = Les places gagnantes, selon la taille du cercle. Les flèches en choisissent une, et Entrée l’ouvre.
plot_reading = { $seats ->
    [one] Avec { $count } personnes, il ne reste que la place { $seats }.
   *[other] Avec { $count } personnes, il reste les places { $seats }.
}
plot_reading_first = Avec { $count } personnes, la place { $seats } est désignée.
answer_last = Les { $count } dernières places, dans l’ordre : { $seats }.
answer_last_to_leave = { $count ->
    [one] Seule la place { $seats } sort.
   *[other] Les { $count } dernières places à sortir, dans l’ordre : { $seats }.
}
answer_order_saved = { $one_left ->
    [yes] Une place par ligne, en finissant par celle qui reste.
   *[no] Une ligne pour chaque place qui sort, dans l’ordre.
}
answer_leaves = La place { $seat } sort à la manche { $round }.
answer_stays = La place { $seat } ne sort jamais.
answer_winning_count = { $keep ->
    [1] Pour sauver la place { $seat }, il faut compter jusqu’à { $count } : c’est le plus petit nombre qui convient.
   *[other] S’il en reste { $keep }, il faut compter jusqu’à { $count } pour sauver la place { $seat } : c’est le plus petit nombre qui convient.
}
answer_picking_count = Pour désigner la place { $seat }, il faut compter jusqu’à { $count } : c’est le plus petit nombre qui convient.
answer_fair = Dans un tirage au sort, peu importe : toutes les places ont la même chance. Seul le jeu « Sans hasard » a une réponse.
puzzle_as_typed = Résoudre sans hasard
answer_no_winner = Aucune place ne gagne à ce jeu : tout le monde sort à son tour.
answer_binary = { $n } s’écrit { $binary } en binaire. Déplacez le premier 1 à la fin : { $rotated } vaut { $seat }, la place qui reste quand on part de la place 1 dans le sens horaire.

## Help

help_pick_title = Désigner quelqu’un
help_pick = Dans « Noms », écrivez les noms (un par ligne ou séparés par des virgules), ou saisissez un nombre. Appuyez ensuite sur « Jouer », ou touchez le centre du cercle.
help_modes = « Qui reste ? » élimine jusqu’à ce qu’une personne gagne. « Désigner » choisit une personne, et tout le monde passe une fois avant que quiconque repasse. « Ordre » fixe un ordre de passage. « Groupes » forme des groupes selon leur taille ou leur nombre ; touchez un nom sur une carte pour le déplacer.
help_chance = Avec « Tirage au sort », tout le monde a la même chance, et chaque appui sur « Jouer » lance un nouveau tirage. « Au début » permet de revoir le même. « Sans hasard », c’est le jeu de la cour de récré : la même liste et la même comptine donnent toujours le même résultat.
help_class_title = Votre classe
help_class = La liste est enregistrée au fil de la saisie, avec ses tours. Collez un tableau ou ouvrez un fichier pour lire une liste de classe ; « Relire » montre ce qui a été écarté et permet de le remettre. Avec une liste plus récente, Eeny propose de mettre la classe à jour. Un émoji devant un nom devient le visage de cette personne, et « Visages » permet de lui donner une photo.
help_away = Touchez un visage avant de jouer, ou utilisez « Qui manque aujourd’hui ? ». Demain, tout le monde sera de retour.
help_backup = Les classes restent sur cet appareil. « Classes », puis « Tout exporter », crée une copie à conserver ou à emporter sur un autre appareil.
help_room_title = Devant la classe
help_present = « Projeter » passe en plein écran. La touche Page suivante d’une télécommande lance la partie, saute au résultat, puis rejoue.
help_keys = Espace lance et met en pause. Les flèches avancent ou reculent d’une étape, Début revient au début, Fin saute à la fin, et Échap quitte la projection.
help_share = « Partager » donne un lien et un code QR. Après une première visite, Eeny fonctionne sans réseau.
help_study_title = Étudier une liste chaînée
help_study = Chaque jeu repose sur une vraie liste chaînée. « Console » montre ce qu’affiche le programme de l’énoncé et y compare votre sortie. « Pointeurs » déroule les affectations de pointeur une à une, à côté de la ligne de C correspondante.
help_check = « Vérifier ma sortie » juge les listes, qui sort et qui gagne, puis la formulation. Les invites et vos propres remarques sont ignorées, et votre code n’est jamais lu.
help_course = Pour un cours, « Partager » peut ouvrir un lien à une étape précise, masquer le code ou donner la scène seule, à intégrer dans une page. « Projeter » montre « Pointeurs » avec son code.

## Work in progress

worker_mismatch = Pour cela, rechargez la page.
worker_died = C’était trop volumineux ou trop endommagé pour être traité.
share_too_long = Ce lien est trop long pour un code QR.

## Reading a class list

import_read = { $count ->
    [one] { $count } nom lu.
   *[other] { $count } noms lus.
}
import_read_headings = { $count ->
    [one] { $count } nom lu dans { $headings }.
   *[other] { $count } noms lus dans { $headings }.
}
import_read_columns = { $count ->
    [one] { $letters ->
        [one] { $count } nom lu dans la colonne { $letters }.
       *[other] { $count } nom lu dans les colonnes { $letters }.
    }
   *[other] { $letters ->
        [one] { $count } noms lus dans la colonne { $letters }.
       *[other] { $count } noms lus dans les colonnes { $letters }.
    }
}
import_read_last_first = { $count ->
    [one] { $count } nom lu, écrit sous la forme « Nom, Prénom ».
   *[other] { $count } noms lus, écrits sous la forme « Nom, Prénom ».
}
import_left_out = Eeny a écarté { $things }.
import_titles = { $count ->
    [one] un titre ({ $rows })
   *[other] { $count } titres ({ $rows })
}
import_headers = { $count ->
    [one] un en-tête
   *[other] { $count } en-têtes
}
import_summaries = { $count ->
    [one] une ligne de chiffres ({ $rows })
   *[other] { $count } lignes de chiffres ({ $rows })
}
import_notes = { $count ->
    [one] une remarque ({ $rows })
   *[other] { $count } remarques ({ $rows })
}
import_mail_headers = { $count ->
    [one] un en-tête d’e-mail ({ $rows })
   *[other] { $count } en-têtes d’e-mail ({ $rows })
}
import_other_sections = { $count ->
    [one] une ligne d’une autre section ({ $rows })
   *[other] { $count } lignes d’autres sections ({ $rows })
}
import_adults = { $count ->
    [one] un nom d’adulte ({ $rows })
   *[other] { $count } noms d’adultes ({ $rows })
}
import_hidden_rows = { $count ->
    [one] une ligne masquée ({ $rows })
   *[other] { $count } lignes masquées ({ $rows })
}
import_repeats = { $count ->
    [one] un doublon ({ $rows })
   *[other] { $count } doublons ({ $rows })
}
import_bare_addresses = { $count ->
    [one] une adresse sans nom
   *[other] { $count } adresses sans nom
}
import_nameless_rows = { $count ->
    [one] une ligne sans nom
   *[other] { $count } lignes sans nom
}
import_unticked_rows = { $count ->
    [one] une ligne que vous avez décochée ({ $rows })
   *[other] { $count } lignes que vous avez décochées ({ $rows })
}
import_dropped_columns = { $count ->
    [one] la dernière colonne
   *[other] les { $count } dernières colonnes
}
import_row_title = Titre
import_row_header = En-tête
import_row_summary = Chiffres
import_row_note = Remarque
import_row_mail_header = En-tête d’e-mail
import_row_other_section = Autre section
import_row_adult = Prof ou parent
import_row_hidden = Ligne masquée
import_row_repeat = Doublon
import_row_bare_address = Adresse seule
import_row_no_name = Sans nom
import_row_unticked = Ligne décochée
import_ask_sheet = Plusieurs feuilles contiennent des noms. Laquelle voulez-vous ?
import_ask_columns = Quelles colonnes contiennent les noms ? Cochez-les, puis vérifiez la liste.
import_ask_rows = { $count ->
   *[other] Faut-il faire jouer { $rows } ? Cochez les lignes des personnes qui jouent.
}
import_ask_two_in_one = Certaines lignes contiennent peut-être plusieurs personnes. Faut-il les scinder ?
import_ask_repeats = Certains noms figurent sur plusieurs lignes. S’agit-il chaque fois d’une seule personne ?
import_split_offer = « { $name } » compte pour une seule personne.
import_split = Scinder
import_split_done = Chaque personne joue maintenant séparément.
review_open = Relire
review_title = Relire la liste
review_how = Cochez les colonnes qui contiennent les noms, et les lignes des personnes qui jouent.
review_sheet = Feuille
review_sheet_named = Feuille « { $name } »
review_table = Lignes de la liste
review_plays = Nom retenu
review_column = Colonne { $letters }
review_row = Ligne { $number } : { $text }
review_address = adresse
review_only_left_out = N’afficher que les lignes écartées ou douteuses
review_arrangement = Les colonnes cochées donnent
review_joined = Un seul nom
review_side_by_side = Noms par colonne
review_row_by_row = Noms par ligne
review_swap = Permuter
review_merge_repeats = Les lignes de même nom sont une seule personne
review_split_at_and = « Et », « & » et « / » séparent les personnes
review_split_at_commas = Les virgules séparent les personnes
review_nothing_ticked = Aucun nom n’est coché. Cochez une colonne qui contient les noms, et les lignes des personnes qui jouent.
review_use = { $count ->
    [one] Utiliser { $count } nom
   *[other] Utiliser { $count } noms
}
review_classes = Créer des classes
update_title = Mettre à jour cette classe ?
update_waiting = C’est une liste plus récente de l’une de vos classes. Rien n’a encore changé.
update_others_keep = Les autres gardent leurs tours et leur visage.
update_class = Mettre à jour
update_keep_apart = Créer une autre classe
update_classes_title = Une classe par groupe
update_classes = { $count ->
    [one] Utiliser { $count } classe
   *[other] Utiliser { $count } classes
}
update_classes_done = { $count ->
    [one] { $count } classe est prête.
   *[other] { $count } classes sont prêtes : passez de l’une à l’autre dans « Classes ».
}
update_others = { $count ->
    [one] { $count } nom n’a pas été repris.
   *[other] { $count } noms n’ont pas été repris.
}
update_alone = Ici, il y a seulement { $name }, et il faut au moins 2 personnes pour une classe.
update_one_class = Garder une seule classe
update_new_class = Une nouvelle classe : { $names }.
update_no_class = Sans classe
full_names = Noms complets
full_names_done = Tout le monde a retrouvé son nom complet.
import_preview = { $count } : { $names }
import_joiners = { $names ->
    [0] Personne n’arrive.
    [one] { $names } arrive.
   *[other] { $names } arrivent.
}
import_leavers = { $names ->
    [0] Personne ne part.
    [one] { $names } part.
   *[other] { $names } partent.
}
import_too_large = Cela dépasse la limite de { $megabytes } Mo. Copiez seulement les noms et collez-les ici.
import_unpacks_too_large =
    Une fois décompressé, ce classeur dépasse la limite de { $megabytes } Mo. Copiez seulement les noms et
    collez-les ici.
import_too_many_sheets =
    Ce classeur dépasse la limite de { $most } feuilles. Copiez seulement les noms et collez-les ici.
import_too_many_rows = Cette liste dépasse la limite de { $most } lignes. Divisez-la en listes plus courtes.
import_too_many_names = Cette liste dépasse la limite de { $most } noms. Divisez-la en listes plus courtes.
import_name_too_long =
    Le { NUMBER($place, type: "ordinal") ->
        [one] { $place }er
       *[other] { $place }e
    } nom dépasse la limite de { $most } caractères. Raccourcissez-le, ou mettez un seul nom par
    ligne.
import_no_names = Aucun nom n’a été trouvé. Mettez un nom par ligne et réessayez.
import_only_addresses = Cette liste contient des adresses e-mail, mais aucun nom. Ajoutez les noms et réessayez.
import_unclosed_quote = Un guillemet de la ligne { $line } n’est jamais refermé. Fermez-le ou supprimez-le, puis réessayez.
import_not_text =
    Ce fichier n’est ni du texte UTF-8 ni un classeur. Enregistrez-le en « CSV UTF-8 » ou en xlsx, ou copiez
    les noms et collez-les ici.
import_web_page =
    Ce fichier est une page web, pas un classeur. Ouvrez-le dans un tableur et enregistrez-le en xlsx,
    ou copiez les noms et collez-les ici.
import_document = Ce fichier est un document, pas une feuille de calcul. Ouvrez-le, copiez les noms et collez-les ici.
import_program_data =
    Ce fichier contient les données d’un autre logiciel, pas une liste. Exportez-le en CSV ou en xlsx, ou copiez
    les noms et collez-les ici.
import_picture = Ce fichier est une image, et Eeny ne peut pas y lire les noms. Saisissez-les ou collez-les ici.
import_not_a_workbook =
    Ce fichier est endommagé, a un mot de passe ou n’est pas une feuille de calcul. Enregistrez-le en xlsx sans
    mot de passe, ou copiez les noms et collez-les ici.

## My program: why it cannot run. Each $what follows "Line 12:", so it begins in lower case.

c_on_line = Ligne { $line } : { $what }
c_source_too_large = Ce fichier est trop volumineux : un programme fait au plus { $most } Ko.
c_input_too_large = L’entrée est trop volumineuse : la limite est de { $most } Mo.
c_no_main = Il n’y a pas de fonction main, donc rien à exécuter.
c_other_language = c’est du { $language }, et Eeny n’exécute que du C.
c_header_local = « { $name } » est un autre de vos fichiers, or Eeny n’en exécute qu’un. Collez son contenu à la place de cette ligne.
c_header_not_linux = « { $name } » n’existe pas sous Linux, et Eeny exécute le C comme Linux. Retirez-le, ainsi que les appels qui en dépendent.
c_header_unsupported = Eeny ne prend pas en charge l’en-tête « { $name } ».
c_unsupported = Eeny ne prend pas en charge « { $name } ».
c_no_files = Ici, les programmes n’ont pas de fichiers. Lisez dans « Entrée » avec scanf ou fgets, et affichez avec printf.
c_bad_directive = ce « #{ $name } » est incompréhensible.
c_error_directive = le programme s’arrête de lui-même avec #error { $text }
c_macros_too_large = une fois développées, les macros dépassent { $most } Mo.
c_too_deep = il y a ici plus de { $most } niveaux d’imbrication.
c_chain_too_long = plus de { $most } opérateurs ou branches s’enchaînent ici.
c_never_closed = ce { $bracket } n’est jamais refermé.
c_never_opened = ce { $bracket } ne ferme rien.
c_curly_quote = { $text } est un guillemet typographique. En C, il faut un guillemet droit.
c_stray = « { $text } » n’a pas de sens ici en C.
c_invisible = il y a un caractère invisible ({ $code }), peut-être dû à un copier-coller. Retapez la ligne.
c_name_not_ascii = Eeny ne prend pas en charge le nom « { $name } » : n’utilisez que les lettres de a à z, les chiffres et _.
c_missing_semicolon = il manque un point-virgule à la fin.
c_expected = il manque peut-être « { $wanted } » avant « { $text } ».
c_unexpected = « { $text } » n’a pas sa place ici.
c_ends_early = le fichier se termine sur du code inachevé.
c_lone_else = ce « else » n’a pas de « if ». Cherchez des accolades manquantes, ou un point-virgule juste après le if.
c_nested_function = Si une fonction commence ici, fermez d’abord la précédente : Eeny ne prend pas en charge les fonctions imbriquées.
c_unknown_type = il n’existe pas de type nommé « { $name } ».
c_needs_struct = Écrivez « struct { $name } ». Le nom seul ne fonctionne qu’après la fin d’un typedef.
c_needs_include = Il faut #include <{ $header }>.
c_undeclared = « { $name } » n’a pas été déclaré.
c_undefined_function = la fonction « { $name } » n’est définie nulle part. Vérifiez son orthographe.
c_declared_twice = « { $name } » est déclaré deux fois.
c_conflicting = « { $name } » ne correspond pas à sa déclaration ou à sa première utilisation, à la ligne { $line }.
c_declared_late = « { $name } » a besoin d’un prototype qui lui corresponde, avant sa première utilisation.
c_argument_count = { $wanted ->
    [one] « { $name } » attend { $wanted } argument, mais en reçoit { $given }.
   *[other] « { $name } » attend { $wanted } arguments, mais en reçoit { $given }.
}
c_wrong_type = « { $code } » est de type { $ty }, qui ne peut pas s’utiliser ainsi.
c_cannot_convert = « { $code } » est de type { $from }, alors qu’il faut le type { $to }.
c_bad_result = une fonction ne peut pas renvoyer le type { $ty }.
c_no_size = la taille de « { $ty } » est inconnue ici. Ce type est peut-être mal écrit, ou pas encore défini.
c_no_field = « { $ty } » n’a pas de champ nommé « { $field } ».
c_needs_dot = « { $code } » n’est pas un pointeur : il faut un point, et non ->.
c_needs_arrow = « { $code } » est un pointeur : il faut ->, et non un point.
c_not_a_variable = « { $code } » est une valeur, pas une variable. Pour comparer, écrivez ==.
c_assigns_const = « { $code } » est const, on ne peut donc pas le modifier.
c_assigns_array = « { $code } » est un tableau, on ne peut donc rien lui affecter. Pour copier une chaîne, utilisez strcpy.
c_not_constant = « { $code } » doit être une constante ici.
c_negative_length = un tableau ne peut pas avoir une taille négative.
c_misplaced = « { $word } » n’est dans aucune boucle ni aucun switch auquel se rattacher.
c_case_twice = ce switch contient deux fois le même case.

## My program: faults. A line of code is quoted as $code.

c_freed = { $node ->
    [yes] utilise un nœud libéré à la ligne { $line }.
   *[no] utilise de la mémoire libérée à la ligne { $line }.
}
c_freed_why = Ce bloc a été alloué à la ligne { $made }, et « { $code } » pointe toujours dessus. Lisez-y ce qu’il vous faut avant de le libérer, et redirigez tout ce qui y mène.
c_moved_why = realloc a déplacé ce bloc, et « { $code } » pointe toujours sur l’ancien emplacement. Utilisez le pointeur que renvoie realloc.
c_freed_twice = { $node ->
    [yes] libère un nœud déjà libéré à la ligne { $line }.
   *[no] libère de la mémoire déjà libérée à la ligne { $line }.
}
c_freed_twice_why = Ce bloc a été alloué à la ligne { $made }. Le libérer n’a modifié ni « { $code } » ni aucun autre pointeur vers lui.
c_frees_middle = libère « { $code } », qui ne pointe plus sur le début du bloc alloué à la ligne { $line }.
c_frees_unallocated = libère « { $code } », qui ne vient pas de malloc.
c_frees_variable = Il pointe sur la variable « { $name } », qui n’a pas à être libérée.
c_frees_literal = Il pointe sur une chaîne littérale, qui n’a pas à être libérée.
c_null = déréférence « { $code } », qui vaut NULL.
c_null_why = Testez d’abord s’il vaut NULL, ou cherchez pourquoi rien n’a été chaîné à cet endroit.
c_number_as_pointer = utilise « { $code } » comme adresse, alors que c’est le nombre { $number }.
c_wild = déréférence « { $code } », qui ne pointe sur rien qui appartienne au programme.
c_ended = utilise la variable locale « { $name } », qui a cessé d’exister à la ligne { $line }.
c_ended_why = « { $code } » pointe toujours dessus. Ce qui doit survivre à sa fonction ou à son bloc s’alloue avec malloc.
c_writes_literal = modifie une chaîne littérale, via « { $code } ».
c_writes_literal_why = Une telle chaîne est en lecture seule. Copiez-la d’abord dans un tableau.
c_outside_heap = { $before ->
    [yes] accède à la mémoire avant le début du bloc alloué à la ligne { $line }.
   *[no] dépasse la fin du bloc alloué à la ligne { $line }.
}
c_outside_variable = { $before ->
    [yes] accède à la mémoire avant le début de « { $name } ».
   *[no] dépasse la fin de « { $name } ».
}
c_room = { $size ->
    [one] Il y a de la place pour { $size } octet, et il en faut { $needed }.
   *[other] Il y a de la place pour { $size } octets, et il en faut { $needed }.
}
c_room_for_elements = { $count ->
    [one] Il y a de la place pour { $count } élément, et l’indice vaut ici { $index }. Les indices commencent à 0.
   *[other] Il y a de la place pour { $count } éléments, et l’indice vaut ici { $index }. Les indices commencent à 0.
}
c_sized_as_pointer = La ligne { $line } a réservé la place d’un pointeur (8 octets), pas celle de tout un { $ty } ({ $each } octets). Écrivez-y sizeof({ $ty }).
c_sized_as_other = La ligne { $line } a pris la taille du type { $other }, mais la mémoire est utilisée comme { $ty }. Écrivez-y sizeof({ $ty }).
c_sized_without_end = La ligne { $line } n’a pas laissé de place pour le \0 qui termine une chaîne. Ajoutez-y 1 à strlen.
c_sized_in_bytes = La ligne { $line } a demandé une taille de { $size } en octets, mais chaque { $ty } en occupe { $each }. Multipliez cette taille par sizeof({ $ty }).
c_bad_index = utilise l’indice { $index }, qui est hors des limites de « { $name } ».
c_bad_index_why = { $count ->
    [0] Ce tableau n’a aucun élément.
    [one] Ce tableau a { $count } élément, d’indice 0.
   *[other] Ce tableau a { $count } éléments, d’indices 0 à { $last }.
}
c_string_unended = « { $code } » n’a pas de \0 pour marquer la fin de son texte.
c_unset_decides = « { $code } » dépend d’une valeur jamais initialisée.
c_unset_printed = affiche « { $code } », dont la valeur n’a jamais été initialisée.
c_unset_pointer = déréférence « { $code } », un pointeur jamais initialisé.
c_unset_index = l’indice dans « { $code } » n’a jamais été initialisé.
c_unset_size = la taille de « { $code } » n’a jamais été initialisée.
c_unset_divisor = divise par « { $code } », dont la valeur n’a jamais été initialisée.
c_unset_argument = passe à { $name } l’argument « { $code } », dont la valeur n’a jamais été initialisée.
c_unset_string = lit dans « { $code } » des caractères jamais initialisés.
c_unset_variable = La variable « { $name } » est déclarée sans valeur à la ligne { $line }, et n’en a pas reçu depuis.
c_unset_part = La variable « { $name } » est déclarée à la ligne { $line }, et cette partie n’a pas reçu de valeur.
c_unset_field = Rien n’a initialisé « { $code } » depuis son allocation à la ligne { $line }. malloc ne met pas la mémoire à zéro : un pointeur n’y vaut donc pas NULL.
c_unset_heap = Rien n’a initialisé cette mémoire depuis son allocation à la ligne { $line }. malloc ne la met pas à zéro.
c_unset_result = Cette valeur vient d’une fonction qui se termine à la ligne { $line } sans rien renvoyer.
c_divides_by_zero = divise par « { $code } », qui vaut 0.
c_division_overflows = divise le plus petit entier possible par -1, et le résultat ne tient pas dans le type.
c_format_misfit = { $format } ne convient pas à « { $code } », qui est de type { $ty }.
c_format_suited = Il faut { $format }.
c_format_needs_address = scanf a besoin d’une adresse : écrivez &{ $code }.
c_format_lacks = aucun argument ne correspond à { $format }.
c_format_unknown = { $format } n’est pas un format que { $name } connaît ici. Pour afficher le signe %, écrivez %%.
c_bad_stream = { $name } ne peut pas utiliser « { $code } » comme flux.
c_negative_size = demande une quantité de mémoire négative : { $size }.
c_assertion = l’assertion « { $code } » est fausse.
c_aborts = le programme appelle abort.
c_runaway = « { $name } » atteint une profondeur de { $depth } appels, et la pile est pleine.
c_runaway_why = La récursion n’atteint jamais de cas d’arrêt. Dans une liste circulaire, aucun pointeur ne vaut jamais NULL.
c_stack_overflow = « { $name } » a besoin de { $size } octets, et la pile entière fait { $most } Mo.
c_stack_overflow_why = Réduisez cette variable, déclarez-la static ou allouez-la avec malloc.
c_out_of_memory = le programme a besoin de plus de { $most } Mo de mémoire, le maximum possible ici.
c_asks_for = Il demande { $bytes } octets d’un coup.
c_holds_blocks = { $count ->
    [one] Il détient { $count } bloc alloué par malloc.
   *[other] Il détient { $count } blocs alloués par malloc. Cherchez une boucle qui alloue sans fin.
}
c_flooded = la sortie dépasse { $most } Mo, le maximum possible ici.
c_flooded_why = Cherchez une boucle qui affiche sans fin.
c_endless = cette boucle ne se termine jamais.
c_endless_ring = Elle parcourt une liste circulaire, donc « { $code } » ne vaut jamais NULL. Arrêtez-vous en revenant au nœud de départ.
c_endless_test = Elle est revenue au même état qu’avant, et « { $code } » est toujours vrai.
c_endless_no_exit = Elle est revenue au même état qu’avant, sans atteindre de break ni de return.
c_endless_at_end = L’entrée est terminée, et la ligne { $line } essaie toujours de lire. Vérifiez ce que renvoie cet appel.
c_endless_unread = La ligne { $line } n’arrive pas à lire « { $text } » dans l’entrée, et l’y laisse à chaque fois. Vérifiez ce que renvoie scanf.
c_leak = { $node ->
    [yes] { $count ->
        [one] perd un nœud créé à la ligne { $made } (fuite de mémoire).
       *[other] perd { $count } nœuds créés à la ligne { $made } (fuite de mémoire).
    }
   *[no] { $count ->
        [one] perd un bloc alloué à la ligne { $made } (fuite de mémoire).
       *[other] perd { $count } blocs, dont le premier a été alloué à la ligne { $made } (fuite de mémoire).
    }
}
c_lost_on_return = Le dernier pointeur est perdu quand « { $name } » se termine. Libérez la mémoire avant.
c_lost_with_holder = Le dernier pointeur se trouvait dans ce que cette ligne libère. Libérez d’abord ce sur quoi il pointe.
c_lost_with_block = Le dernier pointeur est perdu à la fin de ce bloc de code. Libérez la mémoire avant.
c_lost_by_overwriting = Le dernier pointeur est écrasé ou abandonné ici. Conservez-le, et libérez la mémoire.
c_leaked_in_all = { $count ->
   *[other] Au total, { $count } blocs ne sont jamais libérés. Leur taille en octets est de { $bytes }.
}
c_still_held = { $count ->
    [one] { $count } bloc alloué à la ligne { $line } n’a pas été libéré, mais une variable y menait encore à la fin.
   *[other] { $count } blocs, dont le premier alloué à la ligne { $line }, n’ont pas été libérés, mais des variables y menaient encore à la fin.
}
c_exit_status = Le programme s’est terminé avec le code de retour { $status }.

## My program: the page

page_program = Mon code
program_intro = Collez votre programme C et appuyez sur « Exécuter ». Eeny vérifie chaque pointeur, dessine votre liste et signale les bugs avec leur ligne.
program_private = Votre programme s’exécute sur cet appareil et y reste.
program_code = Code C
program_keys = Tab indente. Échap quitte l’éditeur.
program_input = Entrée
program_run = Exécuter
program_stop = Arrêter
program_examples = Exemples
program_example_josephus = Josèphe, sans erreur
program_example_reverse = Inverser une liste, sans erreur
program_example_freed = Bug : un nœud libéré est utilisé
program_example_leak = Bug : un nœud est perdu
program_example_endless = Bug : chercher NULL en liste circulaire
program_example_small = Bug : trop peu de place pour un nœud
program_earlier = { $lines ->
    [one] Votre ancien programme { $place } ({ $lines } ligne)
   *[other] Votre ancien programme { $place } ({ $lines } lignes)
}
program_kept = Votre programme est conservé dans « Exemples ».
program_checked_against = Comparé à cet exercice : { $page }.
program_not_kept = Ce navigateur n’a pas pu enregistrer votre programme : il sera perdu à la fermeture de la page.
program_not_text = Ce fichier n’est pas du code source C. Ouvrez celui qui se termine par .c.
program_not_unicode = Ce fichier n’est pas enregistré en UTF-8 : certains caractères s’affichent donc comme �.
program_verdict = Verdict
program_running = Exécution…
program_stopped = Exécution arrêtée.
program_waiting = La ligne { $line } attend une entrée.
program_out_of_steps = Toujours en cours après { $steps } étapes, à la ligne { $line }. Le programme ne finira peut-être jamais. Reculez pour regarder, ou continuez pendant { $more } étapes de plus.
program_go_on = Continuer
program_next_line = Ligne suivante
program_send = Envoyer
program_end_input = Terminer l’entrée
program_clean = Exécution sans erreur.
program_clean_why = Tous les accès à la mémoire étaient corrects, et il n’y a eu aucune fuite.
program_show_fault = Aller à l’erreur
program_check = Vérifier la sortie
program_is_no_game = Exécutez le programme, puis vérifiez sa sortie depuis sa page.
program_output = Sortie du programme
program_later = Affiché plus tard :
program_variables = Variables dans { $function }
program_step_by = Avancer par
program_by_line = Ligne
program_by_write = Affectation de pointeur
program_step_place = Étape { $step } sur { $steps }
program_write_place = Affectation { $write } sur { $writes }
program_end_place = Fin
program_all_freed = Il ne reste aucun nœud. Appuyez sur « Jouer » ou faites glisser le curseur pour voir l’exécution.
program_no_nodes = Il n’y a aucun nœud pour l’instant. Toute struct qui pointe sur son propre type est dessinée ici.
program_node_freed = libéré
program_node_lost = perdu
program_more_nodes = { $count ->
    [one] { $count } autre nœud n’est pas affiché
   *[other] { $count } autres nœuds ne sont pas affichés
}
program_picture = { $count ->
    [0] Aucun nœud
    [one] { $count } nœud : { $labels }
   *[other] { $count } nœuds, dont { $labels }
}
share_holds_program = Ce lien contient votre code et son entrée.
help_program = « Mon code » exécute votre fichier C sur cet appareil, signale les erreurs et les fuites de mémoire avec leur ligne, et dessine vos nœuds à chaque étape.
