### Italian. Model-translated from en.ftl, whose comments explain the messages.

## The language itself

# The reader is "tu". Sentences about a child avoid "essere" with a participle, which would guess a gender.
language_name = Italiano
language_direction = ltr
example_players = Anna, Diego, Emma, Giulia, Leo, Marco, Omar, Sofia
# "Timore alla figlia" is a known variant, chosen for the classroom over the usual "l’amore con la figlia".
example_rhyme = Amba | rabà | ciccì | coccò, / tre ci | vette | sul co | mò / che fa | ceva | no ti | more / alla | figlia | del dot | tore. / Il dot | tore | si amma | lò: / amba | rabà | ciccì | coccò
example_rhyme_title = Ambarabà ciccì coccò

## Before the app starts. The page holds these in every language, so they are short and take no arguments.

frame_title = Eeny: facciamo la conta
frame_loading = Facciamo un cerchio…
frame_not_loaded = Impossibile caricare Eeny. Controlla la connessione.
frame_old_browser = Eeny richiede WebAssembly e Safari 16.4, Chrome 105, Firefox 121 o successivi.
frame_crashed = Eeny si è fermato. Ricarica per riaprire la stessa partita.
frame_reload = Ricarica

## Building blocks

verbatim = { $text }
two_sentences = { $first } { $second }
quoted = «{ $text }»
list_rest = { $count ->
    [one] ancora 1
   *[other] altri { $count }
}
list_rest_people = { $count ->
    [one] ancora 1
   *[other] altri { $count }
}

## Pages

page_rhyme = Conta
# From "il problema di Giuseppe"; "Giuseppe Flavio" is too long for the row.
page_josephus = Giuseppe
page_goose = Anatra anatra oca
page_lab = Liste

## Checking a form

count_players = { $count ->
    [one] 1 giocatore
   *[other] { $count } giocatori
}
count_players_and_away = { $count ->
    [one] 1 giocatore
   *[other] { $count } giocatori
}, { $away ->
    [one] 1 assente
   *[other] { $away } assenti
}
count_numbered_players = { $count } giocatori numerati
count_beats = { $count ->
    [one] 1 battuta
   *[other] { $count } battute
}
count_values = { $count ->
    [one] 1 valore
   *[other] { $count } valori
}
count_groups = { $count ->
    [one] 1 gruppo
   *[other] { $count } gruppi
}
# "Numero", because "Giocatore" would guess a gender.
player_called = { $numbered ->
    [yes] Numero { $name }
   *[no] { $name }
}
players_too_few = Per un cerchio servono almeno 2 giocatori. Metti un nome per riga o separali con virgole, oppure scrivi un numero.
players_too_few_here = Oggi devono essere presenti almeno 2 giocatori.
players_too_many = Un cerchio ha al massimo { $most } giocatori.
players_name_broken = Un nome è vuoto o occupa più di una riga.
players_name_too_long = Il nome «{ $name }» è troppo lungo: il massimo è di { $most } caratteri.
players_namesake = Gioca anche chi ha lo stesso nome: la seconda persona è «{ $name }».
rhyme_empty = In una filastrocca serve almeno una parola. La punteggiatura non conta.
rhyme_too_long = Una filastrocca ha al massimo { $most } battute.
paste_refused = Non è stato incollato nulla.
lang_not_a_tag = La lingua deve essere un codice come it, en o pt-BR.
josephus_one_or_two = È un numero o sono due? Togli lo spazio, o metti il secondo in «Conta fino a».
choice_range = Deve essere { $choices }.
only_number = Può essere solo { $number }.
seed_range = Il seme deve essere un numero intero da 0 a { $most }.
start_range = Il posto di partenza deve essere un numero intero da { $least } a { $most }.
keep_range = Il numero di chi resta deve essere un intero da { $least } a { $most }.
groups_too_few = Per i gruppi servono almeno 4 giocatori presenti, così nessuno resta senza compagnia.
group_count_range = Il numero di gruppi deve essere un intero da { $least } a { $most }.
group_size_range = La grandezza del gruppo deve essere un numero intero da { $least } a { $most }.
groups_lowered = Valore ridotto da { $wish } per questa classe.
groups_impossible = Non è stato trovato un modo di formare { $count } gruppi che rispettino tutte le regole di «Mai insieme». Fai più gruppi o togli una regola.
players_range = Il numero di giocatori deve essere un intero da { $least } a { $most }.
count_range = Il conteggio deve essere un numero intero da { $least } a { $most }.
count_range_when_huge = Con più di { $players } giocatori, il conteggio deve essere un numero intero da { $least } a { $most }.
rounds_range = Il numero di giri deve essere un intero da { $least } a { $most }.
picker_range = Il numero di chi sta sotto all’inizio deve essere un intero da { $least } a { $most }.

## Links

link_cut_short = Questo link è troncato e non contiene tutta la partita. Chiedilo di nuovo.
link_class_missing = Questo indirizzo è di una classe che non è su questo dispositivo. Per inviare una classe, condividila o esportala.
link_newer = Questo link viene da una versione più recente di Eeny. Ricarica la pagina per averla.
link_no_page = Questo link non indica nessuna pagina di Eeny: { $pages }.
link_bad_key = Questo link ha un errore in «{ $key }».
link_key_twice = Compare due volte.
link_key_empty = Manca il valore.
link_key_damaged = Il testo è danneggiato.
link_names_and_number = Non può stare insieme a «n».
link_takes_a_number = La pagina { $page } vuole un numero di giocatori, «n».
link_not_numbers = Devono essere numeri da { $least } a { $most }, separati da +.
link_nobody_waiting = Non lascia nessuno da scegliere.
link_not_everyone_grouped = Deve indicare un gruppo per ogni persona, e 0 per chi è assente.
link_not_a_step = Deve essere un numero intero.
link_step_range = In quel giro deve andare da { $least } a { $most }.
link_was_cut = Questa partita viene da un link troncato, quindi potrebbe mancarne una parte.
link_unknown_key = Questa pagina non ha la chiave «{ $key }», quindi quella parte del link è stata ignorata.
link_key_meant = Forse intendevi «{ $meant }»?
link_names_are_p = Dai a ogni nome la sua «p», come in p=Anna&p=Leo.
link_keys_known = Le sue chiavi sono { $keys }.
dismiss = Ignora
link_not_a_round = Deve essere un giro, oppure end.
link_round_range = Deve essere un giro da 0 a { $last }, oppure end.

## Any game

position_building = Preparazione
position_ready = Tutto pronto
round_title = Giro { $round }
round_place = Giro { $round } di { $rounds }
story_earlier = Prima
story_earlier_rounds = ancora { $count }
bubble_ready = Si parte?
column_name = Nome
diagram_hidden = +{ $count }
diagram_assignment = { $owner }->{ $field } = { $target }

## Counting out

counting_line_ready = { $count } giocatori si mettono in cerchio. Comincia { $name }.
counting_line_says = { $skipped ->
    [yes] … { $name } dice «{ $word }»
   *[no] { $name } dice «{ $word }»
}
counting_line_out = Esce { $name }.
counting_nobody_left = Non resta nessuno.
counting_one_left = Resta { $name }.
counting_few_left = Restano { $names }.
counting_many_left = Restano in { $count }.
counting_line_ready_fair = { $count } giocatori si mettono in cerchio.
counting_line_spin = La freccia ha scelto: comincia { $name }.
counting_line_joins = { $name } va nel gruppo { $group }.
counting_joins = { $name } va nel gruppo { $group }
counting_is_placed = { $name } ha il turno { $place }
counting_order_ready = Ecco l’ordine
counting_order_line = { $place }. { $name }
counting_groups_of = { $count ->
    [one] 1 gruppo da { $size }
   *[other] { $count } gruppi da { $size }
}
group_title = Gruppo { $group }
column_group = Gruppo
bubble_tap = Tocca e conta
bubble_joins = va nel gruppo { $group }
counting_gist_starts = si parte da { $name }
counting_is_out = Esce { $name }
counting_is_it = Tocca a { $name }!
counting_winner = Vince { $name }!
counting_winners = { $numbered ->
    [yes] Vincono i numeri { $names }!
   *[no] Vincono { $names }!
}
counting_report_line = { $place }. { $name } ({ $result })
counting_result_it = è il suo turno
counting_result_out = esce
counting_result_left = resta
column_order = Ordine
column_result = Risultato
bubble_starts = Inizia { $name }
bubble_beat = { $beat } di { $beats }
bubble_left = { $count ->
    [one] Ne resta 1
   *[other] Ne restano { $count }
}
bubble_hooray = Evviva!
bubble_is_out = esce
bubble_takes_place = ha il turno { $place }

## Josephus

josephus_line_ready = { $count } giocatori si mettono in cerchio, ma al contrario.
josephus_line_reversed = Ogni collegamento viene invertito e il cerchio è in ordine.
josephus_gist_reversed = il cerchio viene invertito
josephus_survivors = { $seats ->
    [one] Si salva il numero { $seats }!
   *[other] Si salvano i numeri { $seats }!
}
bubble_count_to = Conta fino a { $count }
josephus_what_to_try = Quale posto resterà? Premi Gioca: il cerchio si mette in ordine, poi parte la conta.
bubble_in_order = In ordine
plot_players = giocatori
plot_seat = posto

## Duck Duck Goose

goose_duck = Anatra
goose_ducks = Anatra × { $count }
goose_goose = Oca!
goose_line_ready = { $picker } sta sotto e si mette fuori dal cerchio.
goose_line_duck = { $picker } tocca { $duck }: «Anatra»
goose_line_goose = { $picker } tocca { $goose }: «Oca!»
goose_line_up = { $goose } salta in piedi.
goose_line_chase = { $goose } rincorre { $picker } intorno al cerchio.
goose_line_ahead = { $winner } è in testa!
goose_line_seated = { $winner } vince la corsa e si siede. Ora { $loser } sta sotto.
goose_gist_walks = { $clockwise ->
    [yes] { $picker } gira in senso orario
   *[no] { $picker } gira in senso antiorario
}
goose_gist_beats = { $winner } batte { $loser }
goose_winner = { $numbered ->
    [yes] { $races ->
        [one] Il numero { $name } ha vinto 1 corsa!
       *[other] Il numero { $name } ha vinto { $races } corse!
    }
   *[no] { $races ->
        [one] { $name } ha vinto 1 corsa!
       *[other] { $name } ha vinto { $races } corse!
    }
}
goose_winners = { $numbered ->
    [yes] { $races ->
        [one] I numeri { $names } hanno vinto 1 corsa a testa!
       *[other] I numeri { $names } hanno vinto { $races } corse a testa!
    }
   *[no] { $races ->
        [one] { $names } hanno vinto 1 corsa a testa!
       *[other] { $names } hanno vinto { $races } corse a testa!
    }
}
goose_score = { $name }: oca { $goose }×, ha vinto { $won }×, sotto { $picker }×
result_more = Copia o scarica per vederne ancora { $count }.
goose_report_line = { $place }. { $name }, volte come oca: { $goose }, corse vinte: { $won }, giri sotto: { $picker }
column_player = Partecipante
column_times_goose = Volte come oca
column_races_won = Corse vinte
column_rounds_as_picker = Giri sotto
bubble_picks = { $name } sta sotto
bubble_run = Corri!
bubble_ahead = { $name } è in testa
bubble_safe = In salvo!

## The list lab

lab_round_title = { $round ->
    [0] All’avvio
   *[other] Operazione { $round }
}
lab_round_place = { $round ->
    [0] Ordinamento iniziale
   *[other] Operazione { $round } di { $rounds }
}
lab_loaded = { $count ->
    [one] La lista è caricata con 1 valore.
   *[other] La lista è caricata con { $count } valori.
}
lab_cursor = Il cursore è all’indice { $index }, su { $value }
lab_moves = { $value } si sposta prima di { $before }
lab_inserted = Inserito { $value } all’indice { $index }
lab_removed = Rimosso { $value } dall’indice { $index }
lab_got = Il dato all’indice { $index } è { $value }
lab_sorted = { $moves ->
    [one] Ordinata in 1 mossa
   *[other] Ordinata in { $moves } mosse
}
lab_reversed = { $count ->
    [one] Invertito 1 valore
   *[other] Invertiti { $count } valori
}
lab_printed = { $count ->
    [one] Stampato 1 valore
   *[other] Stampati { $count } valori
}
lab_emptiness = { $count ->
    [0] La lista è vuota
   *[other] La lista non è vuota
}
lab_ended = Fine del programma.
lab_what_to_try = Prova un’operazione: inserisci un valore o rimuovine uno. La scheda Puntatori mostra ogni collegamento che cambia.
lab_history_waits = { $count ->
    [one] Premi Gioca per vedere 1 operazione. La tua verrà aggiunta dopo.
   *[other] Premi Gioca per vedere { $count } operazioni. La tua verrà aggiunta dopo.
}
lab_would_drop = { $count ->
    [one] Una nuova operazione parte da questo passo e sostituisce quella successiva: { $operations }.
   *[other] Una nuova operazione parte da questo passo e ne sostituisce { $count } successive: { $operations }.
}
lab_dropped = { $count ->
    [one] È stata scartata 1 operazione: { $operations }.
   *[other] Sono state scartate { $count } operazioni: { $operations }.
}
lab_empty = La lista è vuota. Inserisci prima un valore.
lab_full = La lista contiene al massimo { $most } valori.
lab_one_value = Scrivi un solo valore: un numero o una parola, senza spazi né virgole.
lab_value_too_long = Il valore «{ $value }» è troppo lungo: il massimo è di { $most } caratteri.
lab_index_range = L’indice deve essere un numero intero da { $least } a { $most }.
lab_first_node_range = Il nodo da cui ordinare deve essere un numero intero da { $least } a { $most }.
lab_unknown_operation = «{ $text }» non è tra insert, insert-front, insert-back, remove-front, remove-back, delete, get, sort, reverse, empty, print e quit.
lab_operation_unfit = L’operazione { $number } non si può applicare.
lab_too_many_operations = Una cronologia ha al massimo { $most } operazioni.
lab_too_many_writes = Una cronologia fa al massimo { $most } assegnamenti di puntatori.
lab_mend_first = Prima correggi i valori o svuota la cronologia.
prompt_count_or_command = Scrivi un numero da 0 a { $most }, o un comando: i, d, g, s, p o q.
prompt_unknown_command = «{ $text }» non è un comando. Scrivi i, d, g, s, p o q; oppure «r» per invertire, o «e» per sapere se è vuota.
prompt_wrong_count = { $count ->
    [one] Scrivi 1 valore.
   *[other] Scrivi { $count } valori, separati da spazi.
}
column_index = Indice
column_value = Valore

## Check my output

check_matches = Corrisponde. Tutte le righe fissate dalla traccia sono esatte.
check_right_reworded = Risposta giusta, ma la riga { $line } è formulata in altro modo.
check_right_moved = Risposta giusta, ma la riga { $line } dovrebbe venire prima.
check_right_extra = Risposta giusta, ma la riga { $line } è di troppo.
check_right_missing = Risposta giusta, ma manca una riga prima della riga { $line }.
check_right_missing_last = Risposta giusta, ma manca una riga alla fine.
check_right_crash = Risposta giusta, ma poi il programma va in crash, alla riga { $line }.
check_wrong_list = Errato: la lista alla riga { $line } è diversa.
check_wrong_starter = Errato: alla riga { $line } comincia la persona sbagliata.
check_wrong_speaker = Errato: alla riga { $line } la persona o la parola non è quella giusta.
check_wrong_leaver = Errato: alla riga { $line } esce la persona sbagliata.
check_wrong_winner = Errato: alla riga { $line } vince la persona sbagliata.
check_wrong_value = Errato: la riga { $line } non dà il valore che sta a quell’indice.
check_wrong_overrun = Errato: la riga { $line } continua a giocare a partita finita.
check_stops_crash = Incompleto: il programma va in crash. La riga { $line } è l’ultima cosa che ha fatto.
check_stops_end = Incompleto: l’output si ferma alla riga { $line }, prima della fine della partita.
check_stops_unbegun = Incompleto: nessuna riga di questo output appartiene alla partita di questa pagina.
check_stops_silent = { $crashed ->
    [yes] Incompleto: il programma va in crash prima di ogni output. Chiama fflush(stdout) dopo le stampe, per vedere fin dove arriva.
   *[no] Incompleto: il programma non ha stampato nulla.
}
check_input_josephus = { $typed ->
    [yes] Verificato con l’input che compare nel tuo output: n = { $players } e k = { $count }.
   *[no] Verificato con l’input di questa pagina: n = { $players } e k = { $count }.
}
check_input_rhyme = { $typed ->
    [yes] Verificato con l’input che compare nel tuo output. Giocatori: { $players }. Parole: { $beats }.
   *[no] Verificato con l’input di questa pagina. Giocatori: { $players }. Parole: { $beats }.
}
check_input_lab = { $typed ->
    [yes] Verificato con l’input che compare nel tuo output. Valori: { $values }. Operazioni: { $operations }.
   *[no] Verificato con l’input di questa pagina. Valori: { $values }. Operazioni: { $operations }.
}
check_no_assignment = Qui non c’è nulla da verificare: nessuna traccia fissa l’output di questo gioco.
check_not_goose = Qui non c’è nulla da verificare: il tuo programma estrae i propri numeri casuali, quindi la sua partita sarà diversa da questa. Verifica la tua lista nella pagina Liste, o segui una corsa passo passo in Puntatori.
check_not_fair = Qui non c’è nulla da verificare: è un sorteggio, che nessun programma potrebbe ripetere. Scegli «Così com’è», che è il gioco della traccia.
check_not_this_mode = Qui non c’è nulla da verificare: il programma della traccia gioca finché non resta una sola persona. Scegli «Chi resta».
check_mend_first = Non c’è una partita con cui confrontare. Prima correggi il modulo.
check_hidden_input = La riga { $line } risponde a un input che non compare nel tuo output e non è in questa pagina. Fai prima qui le stesse operazioni, o incolla un’esecuzione in cui hai digitato l’input.
check_too_large = Supera il limite di { $megabytes } MB. Esegui il programma su una partita più piccola.

## Why a program goes wrong. Words such as head, next and NULL are C, and stay as they are.

cause_counts_too_far = Il conteggio sbaglia di uno: questo è ciò che si ottiene contando fino a { $counted }. Chi comincia dice la prima battuta, quindi contando fino a { $count } il puntatore deve avanzare solo di { $hops }.
cause_counts_too_few = Il conteggio sbaglia di uno: questo è ciò che si ottiene contando fino a { $counted }. Contando fino a { $count } il puntatore deve avanzare di { $hops }, e si rimuove il nodo a cui arriva.
cause_misses_first_word = L’indice della filastrocca parte da 1, quindi la prima parola non viene mai detta. Gli array partono da 0.
cause_wrong_starter = Comincia la persona sbagliata: questa è la partita che parte da { $wrong }, non da { $right }.
cause_wrong_direction = Il conteggio va nel verso sbagliato. Controlla dove segue next e dove prev.
cause_restarts_from_removed = Ogni conteggio riparte dal nodo rimosso, che viene contato di nuovo. Salva il suo next prima di rimuoverlo e parti da lì.
cause_restarts_before = Ogni conteggio riparte dal nodo che precede quello rimosso. Dovrebbe ripartire dal successivo.
cause_restarts_beyond = Ogni conteggio riparte un nodo troppo avanti. Si conta per primo quello subito dopo il nodo rimosso.
cause_restarts_from_head = Ogni conteggio riparte da head. Dovrebbe proseguire dal nodo che segue quello rimosso.
cause_no_reversal = Manca l’inversione: il cerchio è ancora come è stato costruito. Scambia next e prev in ogni nodo e usa il nuovo head.
cause_builds_upwards = Il cerchio è costruito da 1 a n. Costruiscilo da n a 1, così l’inversione lo mette in ordine.
cause_reversal_keeps_head = Il puntatore head non è aggiornato: i collegamenti sono invertiti, ma punta ancora a n. Il vecchio tail è il nuovo head.
cause_reversal_keeps_links = L’inversione sposta head, ma non i collegamenti. Scambia next e prev in ogni nodo.
cause_stale_head_after_removal = Il puntatore head non è aggiornato: punta ancora a un nodo rimosso. Fallo avanzare quando rimuovi il primo nodo.
cause_stale_tail_after_removal = Il puntatore tail non è aggiornato: punta ancora a un nodo rimosso. Fallo arretrare quando rimuovi l’ultimo nodo.
cause_stale_head_after_insertion = Il puntatore head non è aggiornato: un nodo inserito in testa non viene mai raggiunto. Fai puntare head a quel nodo.
cause_stale_tail_after_insertion = Il puntatore tail non è aggiornato: resta fermo quando si inserisce un nodo in coda. Fai puntare tail al nuovo nodo.
cause_stale_prev_after_insertion = Un prev non è aggiornato: dopo un inserimento, il nodo successivo deve puntare indietro a quello nuovo.
cause_stale_prev_after_removal = Un prev non è aggiornato: dopo una rimozione, il nodo successivo deve puntare al predecessore di quello rimosso.
cause_announces_leaver = Annuncia l’ultima persona che esce, non quella che resta.
cause_ends_too_soon = La partita finisce con un’eliminazione di anticipo. Continua fino a quando il next di un nodo diventa il nodo stesso.
cause_numbers_from_zero = I giocatori sono numerati da 0. La traccia li numera da 1.
cause_announces_index = Stampa l’indice di chi vince, partendo da 0. I giocatori sono numerati da 1.
cause_reads_freed = Un nodo viene letto dopo essere stato liberato. Copia i suoi dati prima di chiamare free.
cause_display_misses_last = La stampa si ferma un nodo prima. Controlla il nodo stesso, non il suo next, oppure usa do … while.
cause_display_misses_first = La stampa salta il primo nodo. Stampa ogni nodo prima di avanzare.
cause_display_never_ends = La stampa gira all’infinito. In un cerchio non c’è NULL: fermati quando torni all’inizio.
cause_prints_backwards = La stampa va nel verso sbagliato, da tail seguendo prev.
cause_index_from_one = L’indice è contato da 1, quindi ci si ferma un nodo prima. L’indice 0 è il primo nodo.
cause_index_too_far = Lo scorrimento fino a un indice sbaglia di uno e va un nodo troppo avanti. L’indice 0 è il primo nodo.
cause_loads_at_front = I primi valori sono inseriti in testa, e così si invertono. Inseriscili in coda.
cause_no_sort = L’ordinamento non cambia nulla. Controlla che venga eseguito e che lavori sulla lista stessa, non su una copia.
cause_sorts_downwards = L’ordinamento va nel verso sbagliato. Il valore più piccolo viene per primo.
cause_sorts_as_text = I numeri sono ordinati come testo, e così 13 viene prima di 3.
cause_sort_misses_last = L’ordinamento non arriva mai all’ultimo nodo.
cause_sorts_once = L’ordinamento fa una sola passata. Ripetila finché non ci sono più scambi.

## The frame

games = Giochi
language = Lingua
language_not_loaded = Quella lingua non è stata caricata. Controlla la connessione e riprova.
sound = Audio
voice_missing = Questo dispositivo non ha una voce in { $language }, quindi sentirai solo il ticchettio.
present = Proietta
exit = Esci
share = Condividi
close = Chiudi
add = Aggiungi
remove = Rimuovi
help = Aiuto
undo = Annulla
undo_draw = Annulla sorteggio
copy = Copia
copied = Copiato.
download = Scarica
# Not "Annulla", which is Undo.
cancel = Interrompi
cancelled = Interrotto.
working = In corso
try_again = Riprova
start_afresh = Riparti da zero
part_not_loaded = Una parte di Eeny non è stata caricata. Controlla la connessione e riprova.
part_late = Una parte di Eeny ci mette molto a caricarsi. Aspetta o riprova.
release_ready = È pronta una nuova versione di Eeny.
release_gone = Eeny è stato aggiornato da quando hai aperto questa pagina. Ricarica per continuare: il tuo lavoro non andrà perso.
copy_refused = Questo browser non ha permesso di copiare. Copia il testo da questo riquadro.
copy_refused_long = Questo browser non ha permesso di copiare. Riprova o scarica il testo.
copy_by_hand = Testo da copiare
file_unreadable = Impossibile leggere quel file. Salvane una copia e apri quella.

## The stage and the transport

stage_label = La scena. { $place }
stage_words = Parole
stage_empty = Ancora niente con cui giocare.
stage_too_many = { $count } giocatori sono troppi da guardare, quindi il risultato viene calcolato.
transport = Comandi
play = Gioca
pause = Pausa
play_again = Rigioca
restart = Da capo
step_back = Passo indietro
step_forward = Passo avanti
skip_to_end = Vai alla fine
position = Posizione
speed = Velocità
speed_auto = Auto
speed_times = { $times }×
result = Risultato
replay = Replay di un sorteggio
last_winners = L’ultima volta: { $names }
next_speaker = Avanti
same_every_time = Sempre lo stesso risultato
tapped_away = Oggi { $name } è assente.
group_move_hint = Sposta in un altro gruppo
group_move_here = Qui
group_move_to = Sposta qui: gruppo { $group }
order_missed = Non in quest’ordine: { $names }.
latecomer_add = Aggiungi chi arriva
latecomer_hint = Chi arriva tardi va in uno dei gruppi più piccoli. Nessun altro si sposta.
latecomer_unnamed = Scrivi il nome di chi arriva tardi.
copy_result = Copia risultato
download_csv = Scarica CSV

## Forms

field_players = Giocatori
field_rhyme = Filastrocca
field_start = Posto di partenza
field_direction = Senso
field_keep = Quanti restano
field_lang = Lingua della voce
field_number_of_players = Numero di giocatori
field_count = Conta fino a
field_rounds = Giri
field_picker = Chi sta sotto all’inizio (numero)
field_pick = Cosa fare
pick_first = A chi tocca
pick_order = Ordine
pick_groups = Gruppi
field_chance = Sorte
chance_fair = Sorteggio
chance_typed = Così com’è
field_repeats = Consenti ripetizioni
field_group_size = Grandezza
field_group_count = Numero di gruppi
intro_rhyme = Eeny fa la conta per scegliere una persona, un ordine o dei gruppi. Scrivi i nomi in Giocatori, poi premi Gioca.
intro_goose = Chi sta sotto gira intorno al cerchio, sceglie l’oca e la sfida a correre fino al posto libero. Scrivi i nomi in Giocatori, poi premi Gioca.
intro_josephus = Il problema di Giuseppe Flavio: si conta a turno, ed esce chi dice l’ultimo numero. Indovina chi resterà, poi premi Gioca.
choose_rhyme = Scegli una filastrocca
more_options = Altre opzioni
pick_last = Chi resta
clockwise = Orario
anticlockwise = Antiorario
josephus_rules = Ci si mette in cerchio e si conta. Esce chi dice l’ultimo numero. Chi resta?
josephus_preset = { $n } e { $k }
josephus_legend = La leggenda: 41 e 3
josephus_by_nines = 15 su 30, uno ogni 9

## Sharing

share_title = Invia questa partita
share_no_game = Non c’è ancora una partita da condividere.
share_what = Cosa condividere
share_result = Il risultato
share_setup = Le impostazioni
share_about = { $result ->
    [yes] Il link ripete proprio questa partita, con le sue assenze.
   *[no] Il link contiene tutto l’elenco e le impostazioni, per una partita nuova.
}
share_for_a_course = Per un corso
share_opens_here = Apri su questa scheda, a questo passo
share_embedded = Solo scena e comandi, da incorporare
share_frame = HTML per la pagina del corso
share_link = Link
share_code = Codice QR
share_copy = Copia link
share_copied = Link copiato.
share_send = Invia con…
share_long = Questo link ha { $length } caratteri. Le chat possono troncare quelli che ne hanno più di { $most }, quindi invialo per e-mail.
share_holds_names = Il link contiene i nomi, quindi chiunque lo abbia può leggerli. Eeny non carica nulla in rete.

## Classes

who_is_away = Chi manca oggi?
register_hint = Tocca un nome qui, o una faccia sulla scena prima di giocare.
register_bring_back = { $name } è assente · Fai rientrare
turns_tally = { $done ->
    [one] 1 su { $count } ha già avuto il turno.
   *[other] { $done } su { $count } hanno già avuto il turno.
}
turns_start_over = Con la prossima conta si ricomincia.
turns_undo = Annulla turno
turns_reset = Azzera turni
export_newer = Quell’esportazione viene da una versione più recente di Eeny. Ricarica la pagina per averla. Non è cambiato nulla.
export_cut_short = Quell’esportazione è incompleta, quindi non è cambiato nulla. Esporta di nuovo.
export_empty = Quell’esportazione non contiene classi leggibili.
export_foreign = Non è un’esportazione di Eeny. Per l’elenco di una classe usa «Apri file».
turns_were_reset = Tutta la classe aspetta di nuovo il turno.
rotas = Incarichi
rota_name = Nome dell’incarico
rota_example = Aiutante del giorno
rota_unnamed = Turni
rota_new = Nuovo incarico
rota_delete = Elimina incarico
apart_title = Mai insieme
apart_hint = Il sorteggio non mette mai queste coppie nello stesso gruppo. Le regole si vedono solo qui: non sulla scena, in un link o in un risultato copiato.
apart_one = Una persona
apart_other = L’altra persona
apart_remove = Rimuovi la regola per { $names }
apart_removed = La regola è stata rimossa.
apart_same = Scegli due persone diverse.
apart_too_many = Una classe ha al massimo { $most } regole.
apart_needs_fair = Solo il sorteggio rispetta le regole di «Mai insieme».
class_name = Nome della classe
class_name_wanted = Nome classe
class_keep = Salva questa classe
class_removed = Hai rimosso { $names }.
class_beside = Questa è una classe nuova. «{ $title }» resta in Classi.
class_same = È la stessa classe
class_unreadable = { $newer ->
    [yes] La tua classe è stata salvata da una versione più recente di Eeny e resta com’è. Ricarica la pagina per avere quella versione.
   *[no] Una classe salvata è danneggiata e resta com’è. «Esporta tutto» ne conserva una copia.
}
classes_open = Classi
classes_title = Le tue classi
classes_none = Scrivi o apri un elenco, e resterà salvato qui.
classes_new = Nuova classe
classes_delete_one = Elimina { $title }
classes_stay_here = Le classi restano su questo dispositivo, in questo browser. Un’esportazione è una copia da conservare o da importare su un altro.
classes_unsaved = Non salvato: la memoria di questo browser è bloccata o piena. Le modifiche durano fino alla chiusura della pagina; «Esporta tutto» ne conserva una copia.
classes_unreadable = { $count ->
    [one] 1 classe salvata è danneggiata o viene da una versione più recente di Eeny, e resta com’è.
   *[other] { $count } classi salvate sono danneggiate o vengono da una versione più recente di Eeny, e restano come sono.
}
classes_imported = Classi aggiunte: { $added }. Aggiornate: { $updated }. Invariate: { $unchanged }.
classes_import_undone = L’importazione è stata annullata.
export_too_large = Supera il limite di { $megabytes } MB per un’esportazione.
classes_delete = Elimina
classes_export = Esporta tutto
classes_import = Importa
classes_deleted = Hai eliminato «{ $title }».
classes_lines_unreadable = { $count ->
    [one] Impossibile leggere 1 riga.
   *[other] Impossibile leggere { $count } righe.
}

## Faces

faces_title = Facce
faces_hint = Assegna una foto a chi gioca, o scrivi un’emoji prima del nome. Le foto restano su questo dispositivo e nelle tue esportazioni, e non finiscono mai in un link.
faces_only_first = Questi sono i primi { $count } giocatori.
photo_choose = Scegli foto
photo_remove = Rimuovi
photo_added = { $name } ha una nuova foto.
photo_removed = { $name } non ha più una foto.
photo_too_large = Quel file supera il limite di { $megabytes } MB per una foto. Non è cambiato nulla.
photo_not_a_picture = Quel file non è un’immagine che questo browser sa aprire. Prova con un JPEG o un PNG.
photo_player_gone = Quella persona non è più in questa classe. Non è cambiato nulla.
photos_not_saved = La memoria di questo browser è bloccata o piena, quindi non è cambiato nulla.
photos_not_exported = Impossibile leggere le foto, quindi le classi sono state esportate senza.
keeping_erased = Safari può cancellare le tue classi dopo una settimana senza visite. Esportale per averne una copia. Per non rischiare più, installa Eeny (Condividi, poi «Aggiungi alla schermata Home» o «Aggiungi al Dock») e importa lì la copia.
keeping_understood = Ho capito

## Opening a class list

open_file = Apri file
first_names_only = Senza cognomi
first_names_done = { $count ->
    [one] Accorciato 1 nome.
   *[other] Accorciati { $count } nomi.
}

## The side panel

panel_hide = Nascondi il pannello
panel_show = Mostra il pannello
console_fair = Il sorteggio non è il gioco della traccia.
console_as_typed = Gioca così com’è
tab_story = Racconto
tab_console = Console
tab_pointers = Puntatori
pointers_was = prima
pointers_hide_code = Nascondi il codice
pointers_show_code = Mostra il codice
pointers_code_hidden = Il codice è nascosto, qui e in ogni link a questa partita.
pointers_hint = Ogni passo è l’assegnamento di un puntatore. «Da capo» torna alla lista vuota.
console_output = Output della console
transcript_too_large = La trascrizione completa supererebbe { $megabytes } MB.
transcript_order_instead = Scarica solo l’ordine
check_my_output = Verifica il mio output
check_your_output = Il tuo output
check_placeholder = Incolla ciò che ha stampato il tuo programma
check_verdict = Esito
check_expected = Atteso
check_actual = Il tuo
check_expected_next = Atteso dopo
check_nothing = (riga assente)
check_cause = Causa probabile
check_other_causes = { $count ->
    [one] Un altro errore dà le stesse righe
   *[other] Altri { $count } errori danno le stesse righe
}
check_tell_apart = Per distinguerli, eseguilo con un altro input o stampa chi esce a ogni giro.
check_no_cause = Nessuno degli errori più comuni dà proprio queste righe. Assicurati che il programma abbia ricevuto l’input qui sotto.
check_show_round = Mostra quel giro in Puntatori
check_use_input = Apri quella partita
check_play_to_the_last = Gioca per vedere chi resta
check_both = I due output
check_side_by_side = Affiancati
check_passed_over = { $count ->
    [0] Nessuna riga è stata ignorata.
   *[other] Le righe grigie sono state ignorate e non influiscono sull’esito.
}
mark_same = esatta
mark_true = vera
mark_reworded = forma
mark_moved = ordine
mark_wrong = errata
mark_differs = diversa
mark_extra = in più
mark_missing = manca
mark_crash = crash
mark_prompt = richiesta
mark_input = input
mark_note = nota
mark_terminal = terminale

## The lab's form

field_values = Valori
lab_circular = Circolare
lab_presort = Ordina all’avvio
lab_group_insert = Inserisci
lab_group_remove = Rimuovi
lab_group_look = Consulta
lab_group_reorder = Riordina
lab_front = Testa
lab_back = Coda
lab_at_index = All’indice
lab_insert_front = Inserisci in testa
lab_insert_back = Inserisci in coda
lab_insert_at = Inserisci all’indice
lab_delete_at = Rimuovi all’indice
lab_remove_front = Rimuovi in testa
lab_remove_back = Rimuovi in coda
lab_get = Leggi
lab_reverse = Inverti
lab_from_node = Dal nodo
lab_sort = Ordina
lab_is_empty = È vuota?
lab_print = Stampa
lab_quit = Termina
lab_clear_history = Svuota cronologia
prompt_enter = Invio

## Where should I stand?

puzzle_title = Dove mi metto?
puzzle_seat_to_save = Posto da salvare
puzzle_make_win = Fallo vincere
puzzle_round = Giro
puzzle_who_leaves = Chi esce allora?
puzzle_seat = Posto
puzzle_when_leaves = Quando esce?
puzzle_last_ten = Mostra gli ultimi dieci
puzzle_whole_order = Scarica tutto l’ordine
puzzle_watch = Guarda
puzzle_too_many = Funziona fino a { $most } giocatori.
seat_range = Il posto deve essere un numero intero da { $least } a { $most }.
round_range = Il giro deve essere un numero intero da { $least } a { $most }.
plot_label = L’ultimo posto rimasto, per grandezza del cerchio. Scegline uno con le frecce e aprilo con Invio.
plot_label_winners = I posti vincenti, per grandezza del cerchio. Scegline uno con le frecce e aprilo con Invio.
plot_reading = { $seats ->
    [one] Con { $count } giocatori, alla fine resta il posto { $seats }.
   *[other] Con { $count } giocatori, restano i posti { $seats }.
}
plot_reading_first = Con { $count } giocatori, tocca al posto { $seats }.
answer_last = Gli ultimi { $count }, in ordine: { $seats }.
answer_last_to_leave = { $count ->
    [one] Esce solo il posto { $seats }.
   *[other] Gli ultimi { $count } a uscire, in ordine: { $seats }.
}
answer_order_saved = { $one_left ->
    [yes] Un posto per riga; l’ultimo è quello che resta.
   *[no] Una riga per ogni posto che esce, in ordine.
}
answer_leaves = Il posto { $seat } esce al giro { $round }.
answer_stays = Il posto { $seat } non esce mai.
answer_winning_count = { $keep ->
    [1] Il conteggio più piccolo che salva il posto { $seat } è { $count }.
   *[other] Se restano in { $keep }, il conteggio più piccolo che salva il posto { $seat } è { $count }.
}
answer_picking_count = Il conteggio più piccolo che sceglie il posto { $seat } è { $count }.
answer_fair = In un sorteggio non fa differenza: ogni posto ha la stessa probabilità. Solo il gioco «Così com’è» ha una risposta.
puzzle_as_typed = Risolvi così com’è
answer_no_winner = In questo gioco non vince nessun posto: escono tutti, uno alla volta.
answer_binary = { $n } in binario è { $binary }. Sposta il primo 1 in fondo: { $rotated } è { $seat }, il posto che resta se si parte dal posto 1 in senso orario.

## Help

help_pick_title = Scegliere qualcuno
help_pick = Scrivi i nomi in Giocatori, uno per riga o separati da virgole, oppure scrivi un numero. Poi premi Gioca o tocca il centro del cerchio.
help_modes = «Chi resta» fa uscire una persona alla volta finché una vince. «A chi tocca» ne sceglie una, e nessuno ha un secondo turno prima che tutti abbiano avuto il primo. «Ordine» mette in fila la classe. «Gruppi» forma le squadre per grandezza o per numero; tocca un nome in un riquadro per spostarlo.
help_chance = Nel sorteggio tutti hanno la stessa probabilità, e ogni volta che premi Gioca è un sorteggio nuovo. «Da capo» te lo fa rivedere. «Così com’è» è la conta del cortile: con lo stesso elenco e la stessa filastrocca finisce sempre allo stesso modo.
help_class_title = La tua classe
help_class = L’elenco si salva mentre lo scrivi, con i suoi turni. Incolla una tabella o apri un file per caricare l’elenco di una classe; Rivedi mostra ciò che è stato escluso e permette di recuperarlo. Con un elenco più recente puoi aggiornare la classe. Un’emoji prima di un nome diventa la sua faccia, e in Facce puoi mettere una foto.
help_away = Tocca una faccia prima di giocare, o usa «Chi manca oggi?». Domani tornano tutti.
help_backup = Le classi restano su questo dispositivo. In Classi, «Esporta tutto» crea una copia da conservare o da portare su un altro.
help_room_title = Davanti alla classe
help_present = Proietta riempie lo schermo. Con un telecomando per presentazioni, Pag giù avvia, salta al risultato e fa rigiocare.
help_keys = Spazio avvia e mette in pausa. Le frecce vanno passo passo, Home torna da capo, Fine salta alla fine ed Esc esce da Proietta.
help_share = Condividi dà un link e un codice QR. Dopo la prima visita, Eeny funziona anche senza rete.
help_study_title = Studiare una lista concatenata
help_study = Ogni gioco usa una vera lista concatenata. La scheda Console mostra ciò che stampa il programma della traccia e lo confronta con il tuo output. La scheda Puntatori procede un assegnamento alla volta, accanto alla riga di C che lo esegue.
help_check = «Verifica il mio output» valuta le liste, chi esce e chi vince, e poi la forma. Ignora le richieste di input e i tuoi messaggi, e non vede mai il tuo codice.
help_course = Per un corso, Condividi può aprire un link a un passo preciso, nascondere il codice o dare solo la scena da incorporare. Proietta mostra Puntatori con il suo codice.

## Work in progress

worker_mismatch = Ricarica la pagina per farlo.
worker_died = Impossibile finire: era troppo grande o troppo danneggiato.
share_too_long = Questo link è troppo lungo per un codice QR.

## Reading a class list

import_read = { $count ->
    [one] Letto 1 nome.
   *[other] Letti { $count } nomi.
}
import_read_headings = { $count ->
    [one] Letto 1 nome da { $headings }.
   *[other] Letti { $count } nomi da { $headings }.
}
import_read_columns = { $count ->
    [one] { $letters ->
        [one] Letto 1 nome dalla colonna { $letters }.
       *[other] Letto 1 nome dalle colonne { $letters }.
    }
   *[other] { $letters ->
        [one] Letti { $count } nomi dalla colonna { $letters }.
       *[other] Letti { $count } nomi dalle colonne { $letters }.
    }
}
import_read_last_first = { $count ->
    [one] Letto 1 nome scritto come «Cognome, Nome».
   *[other] Letti { $count } nomi scritti come «Cognome, Nome».
}
import_left_out = Parti escluse: { $things }.
import_titles = { $count ->
    [one] un titolo ({ $rows })
   *[other] { $count } titoli ({ $rows })
}
import_headers = { $count ->
    [one] un’intestazione
   *[other] { $count } intestazioni
}
import_summaries = { $count ->
    [one] una riga di cifre ({ $rows })
   *[other] { $count } righe di cifre ({ $rows })
}
import_notes = { $count ->
    [one] una nota ({ $rows })
   *[other] { $count } note ({ $rows })
}
import_mail_headers = { $count ->
    [one] un’intestazione di e-mail ({ $rows })
   *[other] { $count } intestazioni di e-mail ({ $rows })
}
import_other_sections = { $count ->
    [one] una riga di un’altra sezione ({ $rows })
   *[other] { $count } righe di altre sezioni ({ $rows })
}
import_adults = { $count ->
    [one] 1 docente o genitore ({ $rows })
   *[other] { $count } docenti o genitori ({ $rows })
}
import_hidden_rows = { $count ->
    [one] una riga nascosta ({ $rows })
   *[other] { $count } righe nascoste ({ $rows })
}
import_repeats = { $count ->
    [one] un doppione ({ $rows })
   *[other] { $count } doppioni ({ $rows })
}
import_bare_addresses = { $count ->
    [one] un indirizzo senza nome
   *[other] { $count } indirizzi senza nome
}
import_nameless_rows = { $count ->
    [one] una riga senza nome
   *[other] { $count } righe senza nome
}
import_unticked_rows = { $count ->
    [one] una riga che hai deselezionato ({ $rows })
   *[other] { $count } righe che hai deselezionato ({ $rows })
}
import_dropped_columns = { $count ->
    [one] l’ultima colonna
   *[other] le ultime { $count } colonne
}
import_row_title = Titolo
import_row_header = Intestazione
import_row_summary = Cifre
import_row_note = Nota
import_row_mail_header = Intestazione e-mail
import_row_other_section = Altra sezione
import_row_adult = Docente o genitore
import_row_hidden = Nascosta nel foglio
import_row_repeat = Doppione
import_row_bare_address = Solo indirizzo
import_row_no_name = Senza nome
import_row_unticked = Deselezionata
import_ask_sheet = Ci sono nomi in più di un foglio. Quale vuoi?
import_ask_columns = In quali colonne sono i nomi? Selezionale e controlla l’elenco.
import_ask_rows = { $count ->
    [one] Gioca anche { $rows }? Seleziona le righe che giocano.
   *[other] Giocano anche { $rows }? Seleziona le righe che giocano.
}
import_ask_two_in_one = Alcune righe potrebbero contenere più di una persona. Vuoi dividerle?
import_ask_repeats = Alcuni nomi sono su più righe. Ognuno è una sola persona?
import_split_offer = «{ $name }» gioca come una sola persona.
import_split = Dividi
import_split_done = Ora ogni persona gioca per conto suo.
review_open = Rivedi
review_title = Rivedi l’elenco
review_how = Seleziona le colonne con i nomi e le righe che giocano.
review_sheet = Foglio
review_sheet_named = Foglio «{ $name }»
review_table = Righe dell’elenco
review_plays = Gioca come
review_column = Colonna { $letters }
review_row = Riga { $number }: { $text }
review_address = indirizzo
review_only_left_out = Mostra solo le righe escluse o dubbie
review_arrangement = Le colonne selezionate sono
review_joined = Un nome
review_side_by_side = Persone, per colonna
review_row_by_row = Persone, per riga
review_swap = Scambia l’ordine
review_merge_repeats = Le righe con lo stesso nome sono una sola persona
review_split_at_and = «E», «&» e «/» separano le persone
review_split_at_commas = Le virgole separano le persone
review_nothing_ticked = Nessun nome è selezionato. Seleziona una colonna che li contiene e le righe che giocano.
review_use = { $count ->
    [one] Usa 1 nome
   *[other] Usa { $count } nomi
}
review_classes = Crea classi
update_title = Aggiornare questa classe?
update_waiting = È un elenco più recente di una classe che hai già. Per ora non è cambiato nulla.
update_others_keep = Il resto della classe mantiene turni e facce.
update_class = Aggiorna
update_keep_apart = Crea un’altra classe
update_classes_title = Una classe per ogni gruppo
update_classes = { $count ->
    [one] Usa 1 classe
   *[other] Usa { $count } classi
}
update_classes_done = { $count ->
    [one] 1 classe è pronta.
   *[other] { $count } classi sono pronte: passa dall’una all’altra in Classi.
}
update_others = { $count ->
    [one] 1 nome non è stato incluso.
   *[other] { $count } nomi non sono stati inclusi.
}
update_alone = Qui c’è solo { $name }, e per una classe servono almeno 2 giocatori.
update_one_class = Tieni una sola classe
update_new_class = Una nuova classe: { $names }.
update_no_class = Senza classe
full_names = Nomi completi
full_names_done = Tutti hanno di nuovo il nome completo.
import_preview = { $count }: { $names }
import_joiners = { $names ->
    [0] Non entra nessuno.
    [one] Entra { $names }.
   *[other] Entrano { $names }.
}
import_leavers = { $names ->
    [0] Non esce nessuno.
    [one] Esce { $names }.
   *[other] Escono { $names }.
}
import_too_large = Supera il limite di { $megabytes } MB. Copia solo i nomi e incollali qui.
import_unpacks_too_large = Una volta decompresso, quel file supera il limite di { $megabytes } MB. Copia solo i nomi e incollali qui.
import_too_many_sheets = Quel file supera il limite di { $most } fogli. Copia solo i nomi e incollali qui.
import_too_many_rows = Quell’elenco supera il limite di { $most } righe. Dividilo in elenchi più corti.
import_too_many_names = Quell’elenco supera il limite di { $most } nomi. Dividilo in elenchi più corti.
import_name_too_long = Il nome n. { $place } supera il limite di { $most } caratteri. Accorcialo o metti un nome per riga.
import_no_names = Non è stato trovato nessun nome. Mettine uno per riga e riprova.
import_only_addresses = Quell’elenco ha indirizzi e-mail ma non nomi. Aggiungi i nomi e riprova.
import_unclosed_quote = Alla riga { $line } ci sono virgolette mai chiuse. Chiudile o toglile e riprova.
import_not_text = Quel file non è testo UTF-8 né un foglio di calcolo. Salvalo come «CSV UTF-8» o xlsx, oppure copia i nomi e incollali qui.
import_web_page = Quel file è una pagina web, non un foglio di calcolo. Aprilo con un programma per fogli di calcolo e salvalo come xlsx, oppure copia i nomi e incollali qui.
import_document = Quel file è un documento, non un foglio di calcolo. Aprilo, copia i nomi e incollali qui.
import_program_data = Quel file contiene dati per un altro programma, non un elenco. Esportalo come CSV o xlsx, oppure copia i nomi e incollali qui.
import_picture = Quel file è un’immagine, ed Eeny non sa leggerne i nomi. Scrivili o incollali qui.
import_not_a_workbook = Quel file è danneggiato, ha una password o non è un foglio di calcolo. Salvalo come xlsx senza password, oppure copia i nomi e incollali qui.

## My program: why it cannot run. Each $what follows "Line 12:", so it begins in lower case.

c_on_line = Riga { $line }: { $what }
c_source_too_large = Questo file è troppo grande: un programma occupa al massimo { $most } KB.
c_input_too_large = L’input è troppo grande: il massimo è di { $most } MB.
c_no_main = Manca la funzione main, quindi non c’è nulla da eseguire.
c_other_language = questo è { $language }, ed Eeny esegue solo C.
c_header_local = «{ $name }» è un altro tuo file, ed Eeny ne esegue uno solo. Incolla il suo testo al posto di questa riga.
c_header_not_linux = Linux non ha «{ $name }», ed Eeny esegue il C come Linux. Toglilo, insieme alle chiamate che lo richiedono.
c_header_unsupported = Eeny non supporta l’header «{ $name }».
c_unsupported = Eeny non supporta «{ $name }».
c_no_files = Qui i programmi non hanno file. Leggi da Input con scanf o fgets, e stampa con printf.
c_bad_directive = questo «#{ $name }» non è comprensibile.
c_error_directive = il programma si ferma da sé con #error { $text }
c_macros_too_large = le macro si espandono a più di { $most } MB.
c_too_deep = qui ci sono più di { $most } livelli di annidamento.
c_chain_too_long = qui sono concatenati più di { $most } operatori o rami.
c_never_closed = questo simbolo { $bracket } non viene mai chiuso.
c_never_opened = questo simbolo { $bracket } non chiude nulla.
c_curly_quote = { $text } è una virgoletta curva. In C ne serve una dritta.
c_stray = qui «{ $text }» non ha significato in C.
c_invisible = c’è un carattere invisibile ({ $code }), forse dovuto a un copia e incolla. Riscrivi la riga.
c_name_not_ascii = Eeny non supporta il nome «{ $name }»: usa solo le lettere a–z (senza accenti), cifre e _.
c_missing_semicolon = manca un punto e virgola alla fine.
c_expected = forse manca «{ $wanted }» prima di «{ $text }».
c_unexpected = «{ $text }» qui è fuori posto.
c_ends_early = il file finisce lasciando qualcosa a metà.
c_lone_else = questo «else» non ha un «if». Cerca graffe mancanti, o un punto e virgola subito dopo l’if.
c_nested_function = Se qui comincia una funzione, chiudi prima la precedente: Eeny non ne supporta una dentro l’altra.
c_unknown_type = non esiste un tipo chiamato «{ $name }».
c_needs_struct = Scrivi «struct { $name }». Il solo nome funziona soltanto dopo la fine di un typedef.
c_needs_include = Serve #include <{ $header }>.
c_undeclared = «{ $name }» non è stato dichiarato.
c_undefined_function = la funzione «{ $name }» non è definita da nessuna parte. Controlla come è scritta.
c_declared_twice = «{ $name }» è dichiarato due volte.
c_conflicting = «{ $name }» non corrisponde alla sua dichiarazione o al suo primo uso, alla riga { $line }.
c_declared_late = per «{ $name }» serve un prototipo corrispondente, prima del primo uso.
c_argument_count = { $wanted ->
    [one] «{ $name }» vuole 1 argomento, ma ne riceve { $given }.
   *[other] «{ $name }» vuole { $wanted } argomenti, ma ne riceve { $given }.
}
c_wrong_type = «{ $code }» è di tipo { $ty }, che non si può usare così.
c_cannot_convert = «{ $code }» è di tipo { $from }, ma serve { $to }.
c_bad_result = una funzione non può restituire { $ty }.
c_no_size = qui la dimensione di «{ $ty }» non è nota. Forse è scritto male o non è ancora definito.
c_no_field = «{ $ty }» non ha un campo chiamato «{ $field }».
c_needs_dot = «{ $code }» non è un puntatore, quindi vuole il punto e non ->.
c_needs_arrow = «{ $code }» è un puntatore, quindi vuole -> e non il punto.
c_not_a_variable = «{ $code }» è un valore, non una variabile. Per confrontare, scrivi ==.
c_assigns_const = «{ $code }» è const, quindi non si può modificare.
c_assigns_array = «{ $code }» è un array, quindi non ammette assegnamenti. Per copiare una stringa usa strcpy.
c_not_constant = qui «{ $code }» deve essere una costante.
c_negative_length = un array non può avere lunghezza negativa.
c_misplaced = «{ $word }» non è dentro un ciclo o uno switch a cui possa appartenere.
c_case_twice = questo switch ha due volte lo stesso case.

## My program: faults. A line of code is quoted as $code.

c_freed = { $node ->
    [yes] usa un nodo liberato alla riga { $line }.
   *[no] usa memoria liberata alla riga { $line }.
}
c_freed_why = L’allocazione è alla riga { $made }, e «{ $code }» punta ancora lì. Leggi ciò che ti serve prima di liberare, e aggiorna i puntatori che portano lì.
c_moved_why = realloc ha spostato il blocco, e «{ $code }» punta ancora alla vecchia posizione. Usa il puntatore restituito da realloc.
c_freed_twice = { $node ->
    [yes] libera un nodo già liberato alla riga { $line }.
   *[no] libera memoria già liberata alla riga { $line }.
}
c_freed_twice_why = L’allocazione è alla riga { $made }. Liberare non ha cambiato «{ $code }», né gli altri puntatori che portano lì.
c_frees_middle = libera «{ $code }», che non punta più all’inizio di ciò che ha allocato la riga { $line }.
c_frees_unallocated = libera «{ $code }», che non viene da malloc.
c_frees_variable = Punta alla variabile «{ $name }», che non va liberata.
c_frees_literal = Punta a una stringa tra virgolette, che non va liberata.
c_null = dereferenzia «{ $code }», che è NULL.
c_null_why = Controlla prima se è NULL, o cerca perché lì non è stato collegato nulla.
c_number_as_pointer = usa «{ $code }» come indirizzo, ma è il numero { $number }.
c_wild = dereferenzia «{ $code }», che non punta a nulla che appartenga al programma.
c_ended = usa la variabile locale «{ $name }», che ha smesso di esistere alla riga { $line }.
c_ended_why = «{ $code }» punta ancora lì. Per ciò che deve durare più della sua funzione o del suo blocco serve malloc.
c_writes_literal = modifica una stringa tra virgolette, tramite «{ $code }».
c_writes_literal_why = Una stringa così è di sola lettura. Copiala prima in un array.
c_outside_heap = { $before ->
    [yes] accede prima dell’inizio di ciò che ha allocato la riga { $line }.
   *[no] accede oltre la fine di ciò che ha allocato la riga { $line }.
}
c_outside_variable = { $before ->
    [yes] accede prima dell’inizio di «{ $name }».
   *[no] accede oltre la fine di «{ $name }».
}
c_room = { $size ->
    [one] C’è spazio per 1 byte, e qui ne servono { $needed }.
   *[other] C’è spazio per { $size } byte, e qui ne servono { $needed }.
}
c_room_for_elements = { $count ->
    [one] C’è spazio per 1 elemento, e questo è l’indice { $index }. Gli indici partono da 0.
   *[other] C’è spazio per { $count } elementi, e questo è l’indice { $index }. Gli indici partono da 0.
}
c_sized_as_pointer = La riga { $line } ha riservato spazio per un puntatore (8 byte), non per un intero elemento di tipo { $ty } ({ $each } byte). Scrivi lì sizeof({ $ty }).
c_sized_as_other = La riga { $line } ha misurato { $other }, ma la memoria è usata come { $ty }. Scrivi lì sizeof({ $ty }).
c_sized_without_end = La riga { $line } non ha lasciato spazio per il \0 che termina una stringa. Aggiungi lì 1 a strlen.
c_sized_in_bytes = La riga { $line } ha chiesto { $size } byte, ma ogni { $ty } ne occupa { $each }. Moltiplica lì per sizeof({ $ty }).
c_bad_index = usa l’indice { $index }, che è fuori da «{ $name }».
c_bad_index_why = { $count ->
    [one] Ha 1 elemento, con indice 0.
   *[other] Ha { $count } elementi, con indici da 0 a { $last }.
}
c_string_unended = «{ $code }» non ha un \0 che segni la fine del testo.
c_unset_decides = «{ $code }» dipende da un valore mai inizializzato.
c_unset_printed = stampa «{ $code }», il cui valore non è mai stato inizializzato.
c_unset_pointer = dereferenzia «{ $code }», un puntatore mai inizializzato.
c_unset_index = l’indice in «{ $code }» non è mai stato inizializzato.
c_unset_size = la lunghezza di «{ $code }» non è mai stata inizializzata.
c_unset_divisor = divide per «{ $code }», il cui valore non è mai stato inizializzato.
c_unset_argument = passa a { $name } l’argomento «{ $code }», il cui valore non è mai stato inizializzato.
c_unset_string = legge caratteri di «{ $code }» mai inizializzati.
c_unset_variable = La variabile «{ $name }» è dichiarata senza valore alla riga { $line }, e non ne ha ricevuto uno.
c_unset_part = La variabile «{ $name }» è dichiarata alla riga { $line }, e questa sua parte non ha ricevuto un valore.
c_unset_field = Nulla ha dato un valore a «{ $code }» dopo l’allocazione alla riga { $line }. malloc non azzera la memoria, quindi lì un puntatore non è NULL.
c_unset_heap = Nulla gli ha dato un valore dopo l’allocazione alla riga { $line }. malloc non azzera la memoria.
c_unset_result = Viene da una funzione che termina alla riga { $line } senza restituire un valore.
c_divides_by_zero = divide per «{ $code }», che è 0.
c_division_overflows = divide il numero più piccolo possibile per -1, e il risultato non è rappresentabile.
c_format_misfit = { $format } non va bene per «{ $code }», che è di tipo { $ty }.
c_format_suited = Quel tipo vuole { $format }.
c_format_needs_address = scanf vuole un indirizzo: scrivi &{ $code }.
c_format_lacks = { $format } non ha un argomento corrispondente.
c_format_unknown = { $format } non è un formato che { $name } accetta qui. Per il segno di percentuale, scrivi %%.
c_bad_stream = { $name } non può usare «{ $code }» come stream.
c_negative_size = chiede una quantità negativa di memoria: { $size }.
c_assertion = l’asserzione «{ $code }» è falsa.
c_aborts = il programma chiama abort.
c_runaway = «{ $name }» arriva a { $depth } chiamate annidate, e lo stack è pieno.
c_runaway_why = La ricorsione non arriva mai a un caso base. In una lista circolare nessun puntatore è mai NULL.
c_stack_overflow = «{ $name }» richiede { $size } byte, e l’intero stack ha { $most } MB.
c_stack_overflow_why = Riduci la dimensione, usa static o alloca con malloc.
c_out_of_memory = il programma richiede più di { $most } MB di memoria, che qui è il massimo.
c_asks_for = Chiede { $bytes } byte in una volta.
c_holds_blocks = { $count ->
    [one] Tiene 1 blocco ottenuto da malloc.
   *[other] Tiene { $count } blocchi ottenuti da malloc. Cerca un ciclo che alloca e non finisce mai.
}
c_flooded = l’output supera { $most } MB, che qui è il massimo.
c_flooded_why = Cerca un ciclo che stampa e non finisce mai.
c_endless = questo ciclo non finisce mai.
c_endless_ring = Percorre un anello di nodi, quindi «{ $code }» non diventa mai NULL. Fermati quando torni al nodo di partenza.
c_endless_test = È tornato allo stato di prima, e «{ $code }» è ancora vero.
c_endless_no_exit = È tornato allo stato di prima, senza arrivare a un break o a un return.
c_endless_at_end = L’input è finito, e la riga { $line } continua a provare a leggere. Controlla cosa restituisce quella chiamata.
c_endless_unread = La riga { $line } non riesce a leggere «{ $text }» nell’input, e ogni volta lo lascia lì. Controlla cosa restituisce scanf.
c_leak = { $node ->
    [yes] { $count ->
        [one] perde, senza liberarlo, un nodo creato alla riga { $made }.
       *[other] perde, senza liberarli, { $count } nodi creati alla riga { $made }.
    }
   *[no] { $count ->
        [one] perde, senza liberarla, memoria allocata alla riga { $made }.
       *[other] perde, senza liberarli, { $count } blocchi di memoria, il primo allocato alla riga { $made }.
    }
}
c_lost_on_return = L’ultimo puntatore si perde quando termina «{ $name }». Libera la memoria prima.
c_lost_with_holder = L’ultimo puntatore era dentro ciò che questa riga libera. Libera prima ciò a cui punta.
c_lost_with_block = L’ultimo puntatore si perde quando termina questo blocco. Libera la memoria prima.
c_lost_by_overwriting = Qui l’ultimo puntatore viene sovrascritto o scartato. Conservalo e libera la memoria.
c_leaked_in_all = { $count ->
   *[other] In tutto, { $count } blocchi non vengono mai liberati. Occupano { $bytes } byte.
}
c_still_held = { $count ->
    [one] 1 blocco della riga { $line } non è stato liberato, ma alla fine era ancora raggiungibile da una variabile.
   *[other] { $count } blocchi, il primo della riga { $line }, non sono stati liberati, ma alla fine erano ancora raggiungibili da variabili.
}
c_exit_status = È terminato con codice di uscita { $status }.

## My program: the page

page_program = Programma C
program_intro = Incolla il tuo programma C e premi Esegui. Eeny controlla ogni puntatore, disegna la tua lista e segnala ogni errore con la sua riga.
program_private = Il tuo programma viene eseguito su questo dispositivo e resta qui.
program_code = Codice C
program_keys = Tab indenta. Esc esce dall’editor.
program_input = Input
program_run = Esegui
program_stop = Ferma
program_examples = Esempi
program_example_josephus = Problema di Giuseppe, senza errori
program_example_reverse = Invertire una lista, senza errori
program_example_freed = Errore: si usa un nodo liberato
program_example_leak = Errore: si perde un nodo
program_example_endless = Errore: cercare NULL in un anello
program_example_small = Errore: poco spazio per un nodo
program_earlier = { $lines ->
    [one] Tuo programma precedente { $place } (1 riga)
   *[other] Tuo programma precedente { $place } ({ $lines } righe)
}
program_kept = Il tuo programma è conservato in «Esempi».
program_checked_against = Confrontato con questo esercizio: { $page }.
program_not_kept = Questo browser non ha potuto salvare il tuo programma, che andrà perso alla chiusura della pagina.
program_not_text = Quel file non è codice C. Apri quello che finisce in .c.
program_not_unicode = Quel file non è salvato in UTF-8, quindi alcuni caratteri appaiono come �.
program_verdict = Esito
program_running = In esecuzione…
program_stopped = Fermato.
program_waiting = La riga { $line } aspetta un input.
program_out_of_steps = Ancora in esecuzione dopo { $steps } passi, ora alla riga { $line }. Potrebbe non finire mai. Torna indietro per controllare, o continua per altri { $more }.
program_go_on = Continua
program_next_line = Riga successiva
program_send = Invia
program_end_input = Termina l’input
program_clean = Eseguito senza errori.
program_clean_why = Ogni uso della memoria era corretto, senza memory leak.
program_show_fault = Vai all’errore
program_check = Verifica l’output
program_is_no_game = Esegui il programma, poi verifica lì il suo output.
program_output = Output del programma
program_later = Stampato dopo:
program_variables = Variabili in { $function }
program_step_by = Avanza per
program_by_line = Riga
program_by_write = Puntatore assegnato
program_step_place = Passo { $step } di { $steps }
program_write_place = Assegnamento { $write } di { $writes }
program_end_place = Fine
program_all_freed = Non restano nodi. Premi Gioca o trascina il cursore per vedere l’esecuzione.
program_no_nodes = In questo momento non ci sono nodi. Qui viene disegnata ogni struct che punta al proprio tipo.
program_node_freed = liberato
program_node_lost = perso
program_more_nodes = { $count ->
    [one] Un altro nodo non è mostrato
   *[other] Altri { $count } nodi non sono mostrati
}
program_picture = { $count ->
    [0] Nessun nodo
    [one] 1 nodo: { $labels }
   *[other] { $count } nodi, tra cui { $labels }
}
share_holds_program = Questo link contiene il tuo codice e il suo input.
help_program = «Programma C» esegue il tuo file C su questo dispositivo. Segnala ogni errore di memoria o memory leak con la sua riga, e disegna i tuoi nodi a ogni passo.
