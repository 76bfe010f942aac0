### Swedish. Model-translated from en.ftl, whose comments explain the messages.

## The language itself

# Swedish of Sweden, with "du".
language_name = Svenska
language_direction = ltr
example_players = Alice, Noah, Maja, Hugo, Elsa, Ali, Vera, Liam
example_rhyme = Ole, | dole, | doff, / kinke, | lane, | koff, / koffe, | lane, | binke, | bane, / ole, | dole, | doff
example_rhyme_title = Ole, dole, doff

## Before the app starts. The page holds these in every language, so they are short and take no arguments.

frame_title = Eeny: lekar med räkneramsor
frame_loading = Vi gör en ring…
frame_not_loaded = Eeny kunde inte laddas. Kontrollera anslutningen.
frame_old_browser = Eeny kräver WebAssembly och Safari 16.4, Chrome 105, Firefox 121 eller senare.
frame_crashed = Eeny har stannat. Ladda om för att öppna samma lek igen.
frame_reload = Ladda om

## Building blocks

verbatim = { $text }
two_sentences = { $first } { $second }
quoted = ”{ $text }”
list_rest = { $count } till
list_rest_people = { $count } till

## Pages

page_rhyme = Ramsa
page_josephus = Josefus
page_goose = Anka, anka, gås
page_lab = Listlabb

## Checking a form

count_players = { $count } spelare
count_players_and_away = { $count } spelare, { $away } borta
count_numbered_players = { $count } numrerade spelare
count_beats = { $count } taktslag
count_values = { $count ->
    [one] 1 värde
   *[other] { $count } värden
}
count_groups = { $count ->
    [one] 1 grupp
   *[other] { $count } grupper
}
player_called = { $numbered ->
    [yes] Spelare { $name }
   *[no] { $name }
}
players_too_few = En ring behöver minst 2 spelare. Skriv namnen på var sin rad eller med kommatecken emellan, eller skriv ett antal.
players_too_few_here = Minst 2 spelare måste vara här i dag.
players_too_many = En ring kan ha högst { $most } spelare.
players_name_broken = Ett namn är tomt eller står på mer än en rad.
players_name_too_long = ”{ $name }” är för långt: ett namn kan ha högst { $most } tecken.
players_namesake = Alla med samma namn är med: nummer två kallas ”{ $name }”.
rhyme_empty = En ramsa behöver minst ett ord. Skiljetecken räknas inte.
rhyme_too_long = En ramsa kan ha högst { $most } taktslag.
paste_refused = Inget klistrades in.
lang_not_a_tag = Språket måste vara en kod, till exempel sv, fr eller pt-BR.
josephus_one_or_two = Är det ett tal eller två? Ta bort mellanslaget, eller skriv det andra talet under ”Räkna till”.
choice_range = Det måste vara { $choices }.
only_number = Det kan bara vara { $number }.
seed_range = Slumpfröet måste vara ett heltal från 0 till { $most }.
start_range = Platsen som börjar måste vara ett heltal från { $least } till { $most }.
keep_range = Antalet som blir kvar måste vara ett heltal från { $least } till { $most }.
groups_too_few = För grupper måste minst 4 spelare vara här i dag, så att ingen blir ensam.
group_count_range = Antalet grupper måste vara ett heltal från { $least } till { $most }.
group_size_range = Gruppstorleken måste vara ett heltal från { $least } till { $most }.
groups_lowered = Sänkt från { $wish } för att passa den här klassen.
groups_impossible = Eeny hittade inget sätt att göra { $count } grupper som följer alla regler under Håll isär. Gör fler grupper eller ta bort en regel.
players_range = Antalet spelare måste vara ett heltal från { $least } till { $most }.
count_range = Talet att räkna till måste vara ett heltal från { $least } till { $most }.
count_range_when_huge = Med fler än { $players } spelare måste talet att räkna till vara ett heltal från { $least } till { $most }.
rounds_range = Antalet rundor måste vara ett heltal från { $least } till { $most }.
picker_range = Numret på den som väljer först måste vara ett heltal från { $least } till { $most }.

## Links

link_cut_short = Länken är avklippt och innehåller inte hela leken. Be att få den igen.
link_class_missing = Adressen gäller en klass som inte finns på den här enheten. Dela eller exportera en klass för att skicka den.
link_newer = Länken kommer från en nyare version av Eeny. Ladda om sidan för att hämta den.
link_no_page = Länken anger ingen av Eenys sidor: { $pages }.
link_bad_key = Det är fel på ”{ $key }” i länken.
link_key_twice = Nyckeln anges två gånger.
link_key_empty = Värdet är tomt.
link_key_damaged = Texten är skadad.
link_names_and_number = Nyckeln kan inte stå tillsammans med ”n”.
link_takes_a_number = Sidan { $page } tar ett antal spelare, ”n”.
link_not_numbers = Det måste vara tal från { $least } till { $most }, med + emellan.
link_nobody_waiting = Då finns ingen kvar att välja.
link_not_everyone_grouped = Det måste stå en grupp för varje spelare, och 0 för den som är borta.
link_not_a_step = Det måste vara ett heltal.
link_step_range = I den rundan måste det vara från { $least } till { $most }.
link_was_cut = Leken kommer från en avklippt länk, så en del av den kan saknas.
link_unknown_key = Den här sidan har ingen nyckel ”{ $key }”, så den delen av länken ignorerades.
link_key_meant = Menade du ”{ $meant }”?
link_names_are_p = Ge varje namn ett eget ”p”, som i p=Maja&p=Hugo.
link_keys_known = Sidans nycklar är { $keys }.
dismiss = Dölj
link_not_a_round = Det måste vara en runda eller end.
link_round_range = Det måste vara en runda från 0 till { $last }, eller end.

## Any game

position_building = Bygger
position_ready = Redo
round_title = Runda { $round }
round_place = Runda { $round } av { $rounds }
story_earlier = Tidigare
story_earlier_rounds = { $count } till
bubble_ready = Redo?
column_name = Namn
diagram_hidden = +{ $count }
diagram_assignment = { $owner }->{ $field } = { $target }

## Counting out

counting_line_ready = { $count } spelare bildar en ring. { $name } börjar.
counting_line_says = { $skipped ->
    [yes] … { $name } säger ”{ $word }”
   *[no] { $name } säger ”{ $word }”
}
counting_line_out = { $name } åker ut.
counting_nobody_left = Ingen är kvar.
counting_one_left = { $name } är kvar.
counting_few_left = { $names } är kvar.
counting_many_left = { $count } är kvar.
counting_line_ready_fair = { $count } spelare bildar en ring.
counting_line_spin = Pilen har valt: { $name } börjar.
counting_line_joins = { $name } går till grupp { $group }.
counting_joins = { $name } går till grupp { $group }
counting_is_placed = { $name } blir nummer { $place }
counting_order_ready = Här är ordningen
counting_order_line = { $place }. { $name }
counting_groups_of = { $count ->
    [one] 1 grupp om { $size }
   *[other] { $count } grupper om { $size }
}
group_title = Grupp { $group }
column_group = Grupp
bubble_tap = Tryck och räkna
bubble_joins = till grupp { $group }
counting_gist_starts = börjar med { $name }
counting_is_out = { $name } åker ut
counting_is_it = { $name } är den!
counting_winner = { $name } vinner!
counting_winners = { $numbered ->
    [yes] Spelare { $names } vinner!
   *[no] { $names } vinner!
}
counting_report_line = { $place }. { $name } ({ $result })
counting_result_it = är den
counting_result_out = ute
counting_result_left = kvar
column_order = Ordning
column_result = Resultat
bubble_starts = { $name } börjar
bubble_beat = { $beat } av { $beats }
bubble_left = { $count } kvar
bubble_hooray = Hurra!
bubble_is_out = åker ut
bubble_takes_place = blir nummer { $place }

## Josephus

josephus_line_ready = { $count } spelare bildar en ring, men baklänges.
josephus_line_reversed = Alla länkar är vända, och ringen står i ordning.
josephus_gist_reversed = ringen vänds
josephus_survivors = Spelare { $seats } klarar sig!
bubble_count_to = Räkna till { $count }
josephus_what_to_try = Vilken plats blir kvar? Tryck på Spela: ringen ställs i ordning, och sedan börjar räkningen.
bubble_in_order = I ordning
plot_players = spelare
plot_seat = plats

## Duck Duck Goose

goose_duck = Anka
goose_ducks = Anka × { $count }
goose_goose = Gås!
goose_line_ready = { $picker } ska välja och står utanför ringen.
goose_line_duck = { $picker } klappar { $duck }: ”Anka”
goose_line_goose = { $picker } klappar { $goose }: ”Gås!”
goose_line_up = { $goose } hoppar upp.
goose_line_chase = { $goose } jagar { $picker } runt ringen.
goose_line_ahead = { $winner } leder!
goose_line_seated = { $winner } vinner loppet och sätter sig. { $loser } väljer.
goose_gist_walks = { $clockwise ->
    [yes] { $picker } går medsols
   *[no] { $picker } går motsols
}
goose_gist_beats = { $winner } hinner före { $loser }
goose_winner = { $numbered ->
    [yes] Spelare { $name } vann { $races } lopp!
   *[no] { $name } vann { $races } lopp!
}
goose_winners = { $numbered ->
    [yes] Spelare { $names } vann { $races } lopp var!
   *[no] { $names } vann { $races } lopp var!
}
goose_score = { $name }: gås { $goose }×, vann { $won }×, valde { $picker }×
result_more = Kopiera eller ladda ner för att se { $count } till.
goose_report_line = { $place }. { $name }, gånger som gås: { $goose }, vunna lopp: { $won }, rundor som väljare: { $picker }
column_player = Spelare
column_times_goose = Gånger som gås
column_races_won = Vunna lopp
column_rounds_as_picker = Rundor som väljare
bubble_picks = { $name } väljer
bubble_run = Spring!
bubble_ahead = { $name } leder
bubble_safe = Framme!

## The list lab

lab_round_title = { $round ->
    [0] Första sorteringen
   *[other] Operation { $round }
}
lab_round_place = { $round ->
    [0] Första sorteringen
   *[other] Operation { $round } av { $rounds }
}
lab_loaded = { $count ->
    [one] Listan har fyllts med 1 värde.
   *[other] Listan har fyllts med { $count } värden.
}
lab_cursor = Markören står på index { $index }, vid { $value }
lab_moves = { $value } flyttas till platsen före { $before }
lab_inserted = Satte in { $value } på index { $index }
lab_removed = Tog bort { $value } från index { $index }
lab_got = Värdet på index { $index } är { $value }
lab_sorted = { $moves ->
    [one] Sorterad med 1 flytt
   *[other] Sorterad med { $moves } flyttar
}
lab_reversed = { $count ->
    [one] Vände på 1 värde
   *[other] Vände på { $count } värden
}
lab_printed = { $count ->
    [one] Skrev ut 1 värde
   *[other] Skrev ut { $count } värden
}
lab_emptiness = { $count ->
    [0] Listan är tom
   *[other] Listan är inte tom
}
lab_ended = Programmet är slut.
lab_what_to_try = Prova en operation: sätt in ett värde eller ta bort ett. Fliken Pekare visar varje länk som ändras.
lab_history_waits = { $count ->
    [one] Tryck på Spela för att se 1 operation. En egen operation läggs till efter den.
   *[other] Tryck på Spela för att se { $count } operationer. En egen operation läggs till efter dem.
}
lab_would_drop = { $count ->
    [one] En operation utgår nu från det här steget och ersätter den senare: { $operations }.
   *[other] En operation utgår nu från det här steget och ersätter { $count } senare: { $operations }.
}
lab_dropped = { $count ->
    [one] 1 operation föll bort: { $operations }.
   *[other] { $count } operationer föll bort: { $operations }.
}
lab_empty = Listan är tom. Sätt in ett värde först.
lab_full = Listan rymmer högst { $most } värden.
lab_one_value = Skriv ett värde: ett tal eller ett ord, utan mellanslag eller kommatecken.
lab_value_too_long = ”{ $value }” är för långt: ett värde kan ha högst { $most } tecken.
lab_index_range = Indexet måste vara ett heltal från { $least } till { $most }.
lab_first_node_range = Noden att sortera från måste vara ett heltal från { $least } till { $most }.
lab_unknown_operation =
    ”{ $text }” är inte någon av insert, insert-front, insert-back, remove-front, remove-back,
    delete, get, sort, reverse, empty, print och quit.
lab_operation_unfit = Operation { $number } passar inte.
lab_too_many_operations = Historiken kan ha högst { $most } operationer.
lab_too_many_writes = Historiken kan ha högst { $most } pekartilldelningar.
lab_mend_first = Rätta värdena eller rensa historiken först.
prompt_count_or_command = Skriv ett tal från 0 till { $most } eller ett kommando: i, d, g, s, p eller q.
prompt_unknown_command = ”{ $text }” är inget kommando. Skriv i, d, g, s, p eller q, eller r för att vända listan, eller e för att fråga om den är tom.
prompt_wrong_count = { $count ->
    [one] Skriv 1 värde.
   *[other] Skriv { $count } värden med mellanslag emellan.
}
column_index = Index
column_value = Värde

## Check my output

check_matches = Stämmer. Varje rad som uppgiften föreskriver är exakt rätt.
check_right_reworded = Rätt svar, men rad { $line } är annorlunda formulerad.
check_right_moved = Rätt svar, men rad { $line } ska komma tidigare.
check_right_extra = Rätt svar, men rad { $line } är överflödig.
check_right_missing = Rätt svar, men det saknas en rad före rad { $line }.
check_right_missing_last = Rätt svar, men det saknas en rad i slutet.
check_right_crash = Rätt svar, men sedan kraschar programmet, på rad { $line }.
check_wrong_list = Fel: listan på rad { $line } avviker.
check_wrong_starter = Fel: på rad { $line } börjar fel spelare.
check_wrong_speaker = Fel: rad { $line } har fel spelare eller fel ord.
check_wrong_leaver = Fel: på rad { $line } åker fel spelare ut.
check_wrong_winner = Fel: rad { $line } anger fel vinnare.
check_wrong_value = Fel: rad { $line } ger inte värdet på det indexet.
check_wrong_overrun = Fel: rad { $line } fortsätter fast leken är slut.
check_stops_crash = Slutar för tidigt: programmet kraschar. Rad { $line } är det sista det gjorde.
check_stops_end = Slutar för tidigt: utskriften tar slut på rad { $line }, innan leken är slut.
check_stops_unbegun = Slutar för tidigt: ingen rad i utskriften hör till leken på den här sidan.
check_stops_silent = { $crashed ->
    [yes] Slutar för tidigt: programmet kraschar innan något har skrivits ut. Anropa fflush(stdout) efter utskrifterna för att se hur långt det kommer.
   *[no] Slutar för tidigt: programmet skrev inte ut något.
}
check_input_josephus = { $typed ->
    [yes] Kontrollerat med de indata som syns i din utskrift: n = { $players } och k = { $count }.
   *[no] Kontrollerat med indata från den här sidan: n = { $players } och k = { $count }.
}
check_input_rhyme = { $typed ->
    [yes] Kontrollerat med de indata som syns i din utskrift. Spelare: { $players }. Ord: { $beats }.
   *[no] Kontrollerat med indata från den här sidan. Spelare: { $players }. Ord: { $beats }.
}
check_input_lab = { $typed ->
    [yes] Kontrollerat med de indata som syns i din utskrift. Värden: { $values }. Operationer: { $operations }.
   *[no] Kontrollerat med indata från den här sidan. Värden: { $values }. Operationer: { $operations }.
}
check_no_assignment = Här finns inget att kontrollera: ingen uppgift föreskriver utskriften för den här leken.
check_not_goose =
    Här finns inget att kontrollera: ditt program drar egna slumptal, så dess lek blir inte likadan som
    den här. Kontrollera din lista i Listlabb i stället, eller stega igenom en jakt under Pekare.
check_not_fair =
    Här finns inget att kontrollera: det här är en lottning, som inget program kan upprepa. Välj
    ”Som skrivet”, för det är uppgiftens lek.
check_not_this_mode =
    Här finns inget att kontrollera: uppgiftens program fortsätter tills en är kvar. Välj ”Sist kvar”.
check_mend_first = Det finns ingen lek att jämföra med. Rätta formuläret först.
check_hidden_input =
    Rad { $line } svarar på indata som varken syns i din utskrift eller finns på den här sidan. Gör samma
    operationer här först, eller klistra in en körning där du skrev in indata för hand.
check_too_large = Det är över gränsen på { $megabytes } MB. Kör programmet med en mindre lek.

## Why a program goes wrong. Words such as head, next and NULL are C, and stay as they are.

cause_counts_too_far =
    Räkningen slår fel på ett steg: så här blir det om man räknar till { $counted }. Den som börjar räknas
    som nummer ett, så för att räkna till { $count } ska pekaren bara flyttas { $hops } steg.
cause_counts_too_few =
    Räkningen slår fel på ett steg: så här blir det om man räknar till { $counted }. För att räkna till
    { $count } ska pekaren flyttas { $hops } steg. Ta bort noden som den då pekar på.
cause_misses_first_word = Ramsans index börjar på 1, så det första ordet sägs aldrig. Arrayer börjar på 0.
cause_wrong_starter = Fel spelare börjar: så här går leken från { $wrong }, inte från { $right }.
cause_wrong_direction = Räkningen går åt fel håll. Kontrollera var den följer next och var den följer prev.
cause_restarts_from_removed =
    Varje räkning börjar om från den borttagna noden, som då räknas igen. Spara dess next innan du
    tar bort den, och börja där.
cause_restarts_before = Varje räkning börjar om från spelaren före den borttagna. Det ska vara spelaren efter.
cause_restarts_beyond = Varje räkning börjar en spelare för långt fram. Spelaren närmast efter den borttagna ska räknas först.
cause_restarts_from_head = Varje räkning börjar om från head. Den ska fortsätta från spelaren efter den borttagna.
cause_no_reversal = Ringen vänds aldrig: den ser ut som när den byggdes. Byt plats på next och prev i varje nod och använd det nya head.
cause_builds_upwards = Ringen byggs från 1 upp till n. Bygg den från n ner till 1, så att den hamnar i ordning när den vänds.
cause_reversal_keeps_head = Pekaren head är inaktuell: länkarna är vända, men den pekar fortfarande på n. Det som var tail ska bli head.
cause_reversal_keeps_links = Vändningen flyttar head men inte länkarna. Byt plats på next och prev i varje nod.
cause_stale_head_after_removal = Pekaren head är inaktuell: den pekar fortfarande på en borttagen nod. Flytta fram den när du tar bort den första noden.
cause_stale_tail_after_removal = Pekaren tail är inaktuell: den pekar fortfarande på en borttagen nod. Flytta tillbaka den när du tar bort den sista noden.
cause_stale_head_after_insertion = Pekaren head är inaktuell: en nod som sätts in först i listan nås aldrig. Låt head peka på den.
cause_stale_tail_after_insertion = Pekaren tail är inaktuell: den står kvar när en nod sätts in sist i listan. Låt tail peka på den nya noden.
cause_stale_prev_after_insertion = En prev är inaktuell: efter en insättning måste nästa nod peka tillbaka på den nya.
cause_stale_prev_after_removal = En prev är inaktuell: efter en borttagning måste nästa nod peka tillbaka förbi den borttagna.
cause_announces_leaver = Programmet anger den som åker ut sist, inte den som blir kvar.
cause_ends_too_soon = Leken slutar en runda för tidigt. Fortsätt tills en nods next är noden själv.
cause_numbers_from_zero = Spelarna numreras från 0. I uppgiften numreras de från 1.
cause_announces_index = Programmet skriver ut vinnarens index, räknat från 0. Spelarna numreras från 1.
cause_reads_freed = En nod läses efter att den har frigjorts. Kopiera dess data innan du anropar free.
cause_display_misses_last = Utskriften slutar en nod för tidigt. Testa själva noden, inte dess next, eller använd do … while.
cause_display_misses_first = Utskriften hoppar över den första noden. Skriv ut en nod innan du går vidare från den.
cause_display_never_ends = Utskriften går runt i all oändlighet. En ring har inget NULL: stanna när du är tillbaka vid början.
cause_prints_backwards = Utskriften går åt fel håll, från tail längs prev.
cause_index_from_one = Indexet räknas från 1, så programmet stannar en nod för tidigt. Index 0 är den första noden.
cause_index_too_far = Vägen till ett index slår fel på ett steg och går en nod för långt. Index 0 är den första noden.
cause_loads_at_front = Varje startvärde sätts in i början av listan, så ordningen blir omvänd. Sätt in dem i slutet.
cause_no_sort = Sorteringen ändrar ingenting. Kontrollera att den körs och att den arbetar på själva listan, inte på en kopia.
cause_sorts_downwards = Sorteringen går åt fel håll. Det minsta värdet ska komma först.
cause_sorts_as_text = Talen sorteras som text, så 13 hamnar före 3.
cause_sort_misses_last = Sorteringen når aldrig den sista noden.
cause_sorts_once = Sorteringen går bara igenom listan en gång. Upprepa tills en genomgång inte byter plats på något.

## The frame

games = Lekar
language = Språk
language_not_loaded = Språket kunde inte laddas. Kontrollera anslutningen och försök igen.
sound = Ljud
voice_missing = Den här enheten har ingen röst för { $language }, så du hör bara ett tickande.
present = Helskärm
exit = Lämna
share = Dela
close = Stäng
add = Lägg till
remove = Ta bort
help = Hjälp
undo = Ångra
undo_draw = Ångra lottning
copy = Kopiera
copied = Kopierat.
download = Ladda ner
cancel = Avbryt
cancelled = Avbrutet.
working = Arbetar
try_again = Försök igen
start_afresh = Börja på nytt
part_not_loaded = En del av Eeny kunde inte laddas. Kontrollera anslutningen och försök igen.
part_late = En del av Eeny tar lång tid att ladda. Vänta eller försök igen.
release_ready = En ny version av Eeny är klar.
release_gone = Eeny har uppdaterats sedan sidan öppnades. Ladda om för att fortsätta: ditt arbete finns kvar.
copy_refused = Webbläsaren tillät inte kopiering. Kopiera texten från den här rutan.
copy_refused_long = Webbläsaren tillät inte kopiering. Försök igen eller ladda ner texten.
copy_by_hand = Text att kopiera
file_unreadable = Filen kunde inte läsas. Spara en kopia och öppna den.

## The stage and the transport

stage_label = Scenen. { $place }
stage_words = Ord
stage_empty = Inget att spela än.
stage_too_many = { $count } spelare är för många att visa, så resultatet beräknas i stället.
transport = Uppspelning
play = Spela
pause = Pausa
play_again = Spela igen
restart = Till början
step_back = Steg bakåt
step_forward = Steg framåt
skip_to_end = Till slutet
position = Position
speed = Hastighet
speed_auto = Auto
speed_times = { $times }×
result = Resultat
replay = Repris av en lottning
last_winners = Förra gången: { $names }
next_speaker = Nästa
same_every_time = Samma resultat varje gång
tapped_away = { $name } är borta i dag.
group_move_hint = Flytta till en annan grupp
group_move_here = Flytta hit
group_move_to = Flytta hit: grupp { $group }
order_missed = Inte med i ordningen: { $names }.
latecomer_add = Lägg till sen elev
latecomer_hint = Den som kommer sent hamnar i en av de minsta grupperna. Ingen annan flyttas.
latecomer_unnamed = Skriv namnet på den som kom sent.
copy_result = Kopiera resultat
download_csv = Ladda ner CSV

## Forms

field_players = Spelare
field_rhyme = Räkneramsa
field_start = Plats som börjar
field_direction = Riktning
field_keep = Hur många blir kvar
field_lang = Språk för rösten
field_number_of_players = Antal spelare
field_count = Räkna till
field_rounds = Rundor
field_picker = Vem väljer först (nummer)
field_pick = Vad ska göras
pick_first = Välj en
pick_order = Ordning
pick_groups = Grupper
field_chance = Slump
chance_fair = Lottning
chance_typed = Som skrivet
field_repeats = Tillåt upprepning
field_group_size = Gruppstorlek
field_group_count = Antal grupper
intro_rhyme = Eeny väljer en person, en ordning eller grupper med en räkneramsa. Skriv namnen under Spelare och tryck på Spela.
intro_goose = En spelare går runt ringen och väljer en gås, och så tävlar de om vem som hinner först till den lediga platsen. Skriv namnen under Spelare och tryck på Spela.
intro_josephus = Alla räknar i tur och ordning, och den som säger det sista talet åker ut. Gissa vem som blir kvar och tryck på Spela.
choose_rhyme = Välj en ramsa
more_options = Fler alternativ
pick_last = Sist kvar
clockwise = Medsols
anticlockwise = Motsols
josephus_rules = Alla står i en ring och räknar. Den som säger det sista talet åker ut. Vem blir kvar?
josephus_preset = { $n } och { $k }
josephus_legend = Legenden: 41 och 3
josephus_by_nines = 15 av 30, var nionde

## Sharing

share_title = Skicka den här leken
share_no_game = Det finns ingen lek att dela än.
share_what = Vad ska delas
share_result = Resultatet
share_setup = Upplägget
share_about = { $result ->
    [yes] Länken spelar upp just den här leken, med samma frånvaro.
   *[no] Länken innehåller hela listan och inställningarna, så att mottagaren kan starta en egen lek.
}
share_for_a_course = För en kurs
share_opens_here = Öppna på den här fliken, vid det här steget
share_embedded = Bara scenen och uppspelningen, för inbäddning
share_frame = HTML för en kurssida
share_link = Länk
share_code = QR-kod
share_copy = Kopiera länk
share_copied = Länken är kopierad.
share_send = Skicka via…
share_long = Länken har { $length } tecken. Chattappar kan klippa av en länk efter { $most }, så skicka den med e-post.
share_holds_names = Länken innehåller namnen, så alla som har den kan läsa dem. Eeny laddar inte upp något.

## Classes

who_is_away = Vem är borta i dag?
register_hint = Tryck på ett namn här, eller på ett ansikte på scenen innan leken börjar.
register_bring_back = { $name } är borta · Ta tillbaka
turns_tally = { $done } av { $count } har fått sin tur.
turns_start_over = Med nästa val börjar ett nytt varv.
turns_undo = Ångra tur
turns_reset = Nollställ turer
export_newer = Exporten kommer från en nyare version av Eeny. Ladda om sidan för att hämta den. Inget har ändrats.
export_cut_short = Exporten är avklippt, så inget har ändrats. Exportera igen.
export_empty = Exporten innehåller inga klasser som går att läsa.
export_foreign = Det där är ingen export från Eeny. Använd Öppna fil för en klasslista.
turns_were_reset = Alla väntar på sin tur igen.
rotas = Turlistor
rota_name = Turlistans namn
rota_example = Dagens klassvärd
rota_unnamed = Turer
rota_new = Ny turlista
rota_delete = Radera turlista
apart_title = Håll isär
apart_hint = Vid lottning hamnar de här paren aldrig i samma grupp. Reglerna syns bara här: inte på scenen, i en länk eller i ett kopierat resultat.
apart_one = Den ena spelaren
apart_other = Den andra spelaren
apart_remove = Ta bort regeln för { $names }
apart_removed = Regeln är borttagen.
apart_same = Välj två olika spelare.
apart_too_many = En klass kan ha högst { $most } regler.
apart_needs_fair = Reglerna under Håll isär följs bara vid lottning.
class_name = Klassens namn
class_name_wanted = Klassnamn
class_keep = Spara klassen
class_removed = Tog bort { $names }.
class_beside = Det här är en ny klass. ”{ $title }” finns kvar under Klasser.
class_same = Det är samma klass
class_unreadable = { $newer ->
    [yes] Din klass sparades av en nyare version av Eeny och lämnas som den är. Ladda om sidan för att hämta den versionen.
   *[no] En sparad klass är skadad och lämnas som den är. Med ”Exportera alla” sparar du en kopia av den.
}
classes_open = Klasser
classes_title = Dina klasser
classes_none = Skriv eller öppna en lista, så sparas den här.
classes_new = Ny klass
classes_delete_one = Radera { $title }
classes_stay_here = Klasserna stannar på den här enheten, i den här webbläsaren. En export är en kopia att spara eller importera på en annan enhet.
classes_unsaved = Inte sparat: webbläsarens lagring är blockerad eller full. Dina ändringar finns kvar tills sidan stängs. Med ”Exportera alla” sparar du en kopia.
classes_unreadable = { $count ->
    [one] 1 sparad klass är skadad eller kommer från en nyare version av Eeny, och lämnas som den är.
   *[other] { $count } sparade klasser är skadade eller kommer från en nyare version av Eeny, och lämnas som de är.
}
classes_imported = Nya klasser: { $added }. Uppdaterade: { $updated }. Redan aktuella: { $unchanged }.
classes_import_undone = Importen har ångrats.
export_too_large = Det är över gränsen på { $megabytes } MB för en export.
classes_delete = Radera
classes_export = Exportera alla
classes_import = Importera
classes_deleted = ”{ $title }” har raderats.
classes_lines_unreadable = { $count ->
    [one] 1 rad kunde inte läsas.
   *[other] { $count } rader kunde inte läsas.
}

## Faces

faces_title = Ansikten
faces_hint = Ge en spelare ett foto, eller skriv en emoji före namnet. Foton stannar på den här enheten och i dina exporter, och följer aldrig med i en länk.
faces_only_first = Det här är de { $count } första spelarna.
photo_choose = Välj foto
photo_remove = Ta bort
photo_added = { $name } har ett nytt foto.
photo_removed = { $name } har inget foto längre.
photo_too_large = Filen är över gränsen på { $megabytes } MB för ett foto. Inget har ändrats.
photo_not_a_picture = Filen är inte en bild som webbläsaren kan öppna. Prova JPEG eller PNG.
photo_player_gone = Spelaren finns inte längre i klassen. Inget har ändrats.
photos_not_saved = Webbläsarens lagring är blockerad eller full, så inget har ändrats.
photos_not_exported = Fotona kunde inte läsas, så exporten innehåller klasserna utan dem.
keeping_erased =
    Safari kan radera dina klasser efter en vecka utan besök. Exportera dem så att du har en kopia.
    Säkrast är att installera Eeny (Dela och sedan Lägg till på hemskärmen eller Lägg till i Dock) och importera kopian där.
keeping_understood = Jag förstår

## Opening a class list

open_file = Öppna fil
first_names_only = Bara förnamn
first_names_done = { $count } namn har kortats.

## The side panel

panel_hide = Dölj panelen
panel_show = Visa panelen
console_fair = En lottning är inte uppgiftens lek.
console_as_typed = Spela som skrivet
tab_story = Förlopp
tab_console = Konsol
tab_pointers = Pekare
pointers_was = förut
pointers_hide_code = Dölj koden
pointers_show_code = Visa koden
pointers_code_hidden = Koden är dold, här och i alla länkar till den här leken.
pointers_hint = Ett steg är en pekartilldelning. ”Till början” går tillbaka till den tomma listan.
console_output = Konsolens utskrift
transcript_too_large = Hela utskriften skulle bli större än { $megabytes } MB.
transcript_order_instead = Ladda ner ordningen i stället
check_my_output = Kolla min utskrift
check_your_output = Din utskrift
check_placeholder = Klistra in det ditt program skrev ut
check_verdict = Bedömning
check_expected = Förväntat
check_actual = Ditt svar
check_expected_next = Förväntat härnäst
check_nothing = (ingen sådan rad)
check_cause = Trolig orsak
check_other_causes = { $count ->
    [one] 1 annat misstag ger samma rader
   *[other] { $count } andra misstag ger samma rader
}
check_tell_apart = Kör med andra indata, eller skriv ut vem som åker ut i varje runda, för att skilja dem åt.
check_no_cause = Inget av de vanliga misstagen ger exakt de här raderna. Kontrollera att ditt program fick indata enligt nedan.
check_show_round = Visa rundan under Pekare
check_use_input = Öppna den leken
check_play_to_the_last = Spela tills en är kvar
check_both = Båda utskrifterna
check_side_by_side = Sida vid sida
check_passed_over = { $count ->
    [0] Ingen rad hoppades över.
   *[other] Grå rader hoppades över och påverkar inte bedömningen.
}
mark_same = exakt
mark_true = korrekt
mark_reworded = ordval
mark_moved = ordning
mark_wrong = fel
mark_differs = avviker
mark_extra = extra
mark_missing = saknas
mark_crash = krasch
mark_prompt = ledtext
mark_input = indata
mark_note = kommentar
mark_terminal = terminal

## The lab's form

field_values = Värden
lab_circular = Cirkulär
lab_presort = Sortera efter inläsning
lab_group_insert = Sätt in
lab_group_remove = Ta bort
lab_group_look = Titta
lab_group_reorder = Ordna om
lab_front = Först
lab_back = Sist
lab_at_index = På index
lab_insert_front = Sätt in först
lab_insert_back = Sätt in sist
lab_insert_at = Sätt in på index
lab_delete_at = Ta bort på index
lab_remove_front = Ta bort först i listan
lab_remove_back = Ta bort sist i listan
lab_get = Hämta
lab_reverse = Vänd
lab_from_node = Från nod
lab_sort = Sortera
lab_is_empty = Är tom?
lab_print = Skriv ut
lab_quit = Avsluta
lab_clear_history = Rensa historik
prompt_enter = Enter

## Where should I stand?

puzzle_title = Var ska jag stå?
puzzle_seat_to_save = Plats att rädda
puzzle_make_win = Låt platsen vinna
puzzle_round = Runda
puzzle_who_leaves = Vem åker ut då?
puzzle_seat = Plats
puzzle_when_leaves = När åker den ut?
puzzle_last_ten = Visa de tio sista
puzzle_whole_order = Ladda ner hela ordningen
puzzle_watch = Se leken
puzzle_too_many = Det fungerar för upp till { $most } spelare.
seat_range = Platsen måste vara ett heltal från { $least } till { $most }.
round_range = Rundan måste vara ett heltal från { $least } till { $most }.
plot_label = Platsen som blir sist kvar, efter ringens storlek. Välj med piltangenterna och öppna med Enter.
plot_label_winners = De vinnande platserna, efter ringens storlek. Välj med piltangenterna och öppna med Enter.
plot_reading = { $seats ->
    [one] Med { $count } spelare blir plats { $seats } sist kvar.
   *[other] Med { $count } spelare blir platserna { $seats } kvar.
}
plot_reading_first = Med { $count } spelare väljs plats { $seats }.
answer_last = De { $count } sista i ordning: { $seats }.
answer_last_to_leave = { $count ->
    [one] Bara plats { $seats } åker ut.
   *[other] De { $count } sista som åker ut, i ordning: { $seats }.
}
answer_order_saved = { $one_left ->
    [yes] En plats per rad, och sist den som blir kvar.
   *[no] En rad för varje plats som åker ut, i ordning.
}
answer_leaves = Plats { $seat } åker ut i runda { $round }.
answer_stays = Plats { $seat } åker aldrig ut.
answer_winning_count = { $keep ->
    [1] Räkna till { $count }: det är det minsta tal som räddar plats { $seat }.
   *[other] Räkna till { $count }: det är det minsta tal som räddar plats { $seat } när { $keep } blir kvar.
}
answer_picking_count = Räkna till { $count }: det är det minsta tal som väljer plats { $seat }.
answer_fair = Vid lottning spelar det ingen roll: alla platser har samma chans. Bara med ”Som skrivet” finns det ett svar.
puzzle_as_typed = Svara utan lottning
answer_no_winner = Ingen plats vinner den här leken: alla åker ut i tur och ordning.
answer_binary = { $n } skrivs binärt { $binary }. Flytta den första ettan till slutet: { $rotated } är { $seat }, platsen som blir sist kvar när plats 1 börjar medsols.

## Help

help_pick_title = Välj någon
help_pick = Skriv namn under Spelare, ett per rad eller med kommatecken emellan, eller skriv ett antal. Tryck sedan på Spela eller mitt i ringen.
help_modes = ”Sist kvar” räknar bort spelare tills en vinner. ”Välj en” väljer en spelare, och alla får sin tur innan någon får en till. ”Ordning” ställer alla på led. ”Grupper” gör grupper efter storlek eller antal. Tryck på ett namn på ett kort för att flytta det.
help_chance = Med ”Lottning” har alla samma chans, och varje tryck på Spela är en ny lottning. Med ”Till början” ser du samma lottning igen. ”Som skrivet” är leken från skolgården: samma lista och ramsa slutar alltid likadant.
help_class_title = Din klass
help_class = En lista sparas medan du skriver, med sina turer. Klistra in en tabell eller öppna en fil för att läsa in en klasslista. Under ”Granska” ser du vad som utelämnades och kan ta med det igen. Med en nyare lista kan du uppdatera klassen. En emoji före ett namn blir spelarens ansikte, och under Ansikten kan du lägga till ett foto.
help_away = Tryck på ett ansikte före leken, eller använd ”Vem är borta i dag?”. I morgon är alla tillbaka.
help_backup = Klasserna stannar på den här enheten. Välj Klasser och sedan Exportera alla för att få en kopia att spara eller ta med till en annan enhet.
help_room_title = Inför klassen
help_present = Helskärm låter scenen fylla skärmen. Page Down på en presentationsklickare spelar, hoppar till resultatet och spelar igen.
help_keys = Mellanslag spelar och pausar. Piltangenterna stegar, Home går till början, End går till slutet och Esc lämnar Helskärm.
help_share = Med ”Dela” får du en länk och en QR-kod. Efter ett besök fungerar Eeny utan internet.
help_study_title = Studera en länkad lista
help_study = Varje lek körs på en riktig länkad lista. Konsol visar vad uppgiftens program skriver ut och jämför din utskrift med det. Pekare stegar en pekartilldelning i taget, bredvid den rad C-kod som gör den.
help_check = ”Kolla min utskrift” bedömer listorna, vem som åker ut och vem som vinner, och sedan ordvalet. Ledtexter och dina egna kommentarer hoppas över, och din kod läses aldrig.
help_course = För en kurs kan ”Dela” ge en länk som öppnas vid ett visst steg, döljer koden eller bara visar scenen för inbäddning. Helskärm visar Pekare tillsammans med koden.

## Work in progress

worker_mismatch = Ladda om sidan för att göra det.
worker_died = Det var för stort eller för skadat för att kunna slutföras.
share_too_long = Länken är för lång för en QR-kod.

## Reading a class list

import_read = Läste in { $count } namn.
import_read_headings = Läste in { $count } namn från { $headings }.
import_read_columns = { $letters ->
    [one] Läste in { $count } namn från kolumn { $letters }.
   *[other] Läste in { $count } namn från kolumnerna { $letters }.
}
import_read_last_first = Läste in { $count } namn på formen ”Efternamn, Förnamn”.
import_left_out = Utelämnade { $things }.
import_titles = { $count ->
    [one] en titel ({ $rows })
   *[other] { $count } titlar ({ $rows })
}
import_headers = { $count ->
    [one] en rubrikrad
   *[other] { $count } rubrikrader
}
import_summaries = { $count ->
    [one] en rad med siffror ({ $rows })
   *[other] { $count } rader med siffror ({ $rows })
}
import_notes = { $count ->
    [one] en anteckning ({ $rows })
   *[other] { $count } anteckningar ({ $rows })
}
import_mail_headers = { $count ->
    [one] ett e-posthuvud ({ $rows })
   *[other] { $count } e-posthuvuden ({ $rows })
}
import_other_sections = { $count ->
    [one] en rad från ett annat avsnitt ({ $rows })
   *[other] { $count } rader från andra avsnitt ({ $rows })
}
import_adults = { $count ->
    [one] en lärare eller förälder ({ $rows })
   *[other] { $count } lärare eller föräldrar ({ $rows })
}
import_hidden_rows = { $count ->
    [one] en dold rad ({ $rows })
   *[other] { $count } dolda rader ({ $rows })
}
import_repeats = { $count ->
    [one] en dubblett ({ $rows })
   *[other] { $count } dubbletter ({ $rows })
}
import_bare_addresses = { $count ->
    [one] en adress utan namn
   *[other] { $count } adresser utan namn
}
import_nameless_rows = { $count ->
    [one] en rad utan namn
   *[other] { $count } rader utan namn
}
import_unticked_rows = { $count ->
    [one] en rad som du avmarkerade ({ $rows })
   *[other] { $count } rader som du avmarkerade ({ $rows })
}
import_dropped_columns = { $count ->
    [one] den sista kolumnen
   *[other] de { $count } sista kolumnerna
}
import_row_title = Titel
import_row_header = Rubrikrad
import_row_summary = Siffror
import_row_note = Anteckning
import_row_mail_header = E-posthuvud
import_row_other_section = Annat avsnitt
import_row_adult = Lärare eller förälder
import_row_hidden = Dold i arbetsboken
import_row_repeat = Dubblett
import_row_bare_address = Bara adress
import_row_no_name = Inget namn
import_row_unticked = Avmarkerad
import_ask_sheet = Det finns namn på mer än ett blad. Vilket vill du använda?
import_ask_columns = I vilka kolumner står namnen? Markera dem och kontrollera listan.
import_ask_rows = { $count ->
    [one] Är { $rows } en spelare? Markera raderna som ska vara med.
   *[other] Är { $rows } spelare? Markera raderna som ska vara med.
}
import_ask_two_in_one = Vissa rader innehåller kanske mer än en person. Ska de delas upp?
import_ask_repeats = Vissa namn står på flera rader. Är varje sådant namn en och samma person?
import_split_offer = ”{ $name }” är med som en enda person.
import_split = Dela upp
import_split_done = Nu är alla med var för sig.
review_open = Granska
review_title = Granska listan
review_how = Markera kolumnerna med namnen och raderna som ska vara med.
review_sheet = Blad
review_sheet_named = Bladet ”{ $name }”
review_table = Listans rader
review_plays = Är med som
review_column = Kolumn { $letters }
review_row = Rad { $number }: { $text }
review_address = adress
review_only_left_out = Visa bara utelämnade eller osäkra rader
review_arrangement = De markerade kolumnerna är
review_joined = Ett namn
review_side_by_side = Personer, kolumnvis
review_row_by_row = Personer, radvis
review_swap = Byt ordning
review_merge_repeats = Rader med samma namn är samma person
review_split_at_and = ”Och”, ”&” och ”/” står mellan personer
review_split_at_commas = Kommatecken står mellan personer
review_nothing_ticked = Inga namn är markerade. Markera en kolumn med namn och raderna som ska vara med.
review_use = Använd { $count } namn
review_classes = Skapa klasser
update_title = Uppdatera klassen?
update_waiting = Det är en nyare lista för en klass som du redan har. Inget har ändrats än.
update_others_keep = Alla andra behåller sina turer och sitt ansikte.
update_class = Uppdatera
update_keep_apart = Skapa en ny klass
update_classes_title = En klass för varje grupp
update_classes = { $count ->
    [one] Använd 1 klass
   *[other] Använd { $count } klasser
}
update_classes_done = { $count ->
    [one] 1 klass är klar.
   *[other] { $count } klasser är klara: växla mellan dem under Klasser.
}
update_others = { $count } namn togs inte med.
update_alone = Här finns bara { $name }, och en klass behöver minst 2 spelare.
update_one_class = Behåll som en enda klass
update_new_class = En ny klass: { $names }.
update_no_class = Utan klass
full_names = Fullständiga namn
full_names_done = Alla har sitt fullständiga namn igen.
import_preview = { $count }: { $names }
import_joiners = { $names ->
    [0] Ingen tillkommer.
   *[other] { $names } tillkommer.
}
import_leavers = { $names ->
    [0] Ingen slutar.
   *[other] { $names } slutar.
}
import_too_large = Det är över gränsen på { $megabytes } MB. Kopiera bara namnen och klistra in dem här.
import_unpacks_too_large = Uppackad är arbetsboken över gränsen på { $megabytes } MB. Kopiera bara namnen och klistra in dem här.
import_too_many_sheets = Arbetsboken har fler blad än gränsen på { $most }. Kopiera bara namnen och klistra in dem här.
import_too_many_rows = Listan har fler rader än gränsen på { $most }. Dela upp den i kortare listor.
import_too_many_names = Listan har fler namn än gränsen på { $most }. Dela upp den i kortare listor.
import_name_too_long = Namn nummer { $place } är längre än gränsen på { $most } tecken. Korta det, eller skriv varje namn på en egen rad.
import_no_names = Inga namn hittades. Skriv ett namn på varje rad och försök igen.
import_only_addresses = Listan har e-postadresser men inga namn. Lägg till namnen och försök igen.
import_unclosed_quote = Ett citattecken på rad { $line } avslutas aldrig. Avsluta eller ta bort det och försök igen.
import_not_text =
    Filen är varken UTF-8-text eller en arbetsbok. Spara den som ”CSV UTF-8” eller xlsx, eller kopiera
    namnen och klistra in dem här.
import_web_page =
    Filen är en webbsida, inte en arbetsbok. Öppna den i ett kalkylprogram och spara den som xlsx,
    eller kopiera namnen och klistra in dem här.
import_document = Filen är ett dokument, inte ett kalkylark. Öppna den, kopiera namnen och klistra in dem här.
import_program_data =
    Filen är data för ett annat program, inte en lista. Exportera den som CSV eller xlsx, eller kopiera
    namnen och klistra in dem här.
import_picture = Filen är en bild, och Eeny kan inte läsa namn ur den. Skriv eller klistra in dem här.
import_not_a_workbook =
    Filen är skadad, har ett lösenord eller är inget kalkylark. Spara den som xlsx utan lösenord,
    eller kopiera namnen och klistra in dem här.

## My program: why it cannot run. Each $what follows "Line 12:", so it begins in lower case.

c_on_line = Rad { $line }: { $what }
c_source_too_large = Filen är för stor: ett program får vara högst { $most } kB.
c_input_too_large = Det är för mycket indata: gränsen är { $most } MB.
c_no_main = Det finns ingen main-funktion, så det finns inget att köra.
c_other_language = det här är { $language }, och Eeny kör bara C.
c_header_local = ”{ $name }” är en annan av dina filer, och Eeny kör bara en fil. Klistra in den filens text i stället för den här raden.
c_header_not_linux = Linux har ingen ”{ $name }”, och Eeny kör C som Linux gör. Ta bort den och anropen som behöver den.
c_header_unsupported = Eeny stöder inte headerfilen ”{ $name }”.
c_unsupported = Eeny stöder inte ”{ $name }”.
c_no_files = Här har program inga filer. Läs från Indata med scanf eller fgets, och skriv ut med printf.
c_bad_directive = det går inte att tolka detta ”#{ $name }”.
c_error_directive = programmet stoppar sig självt med #error { $text }
c_macros_too_large = makrona expanderar till mer än { $most } MB.
c_too_deep = här är fler än { $most } saker nästlade i varandra.
c_chain_too_long = här är fler än { $most } operatorer eller grenar sammankedjade.
c_never_closed = detta { $bracket } avslutas aldrig.
c_never_opened = detta { $bracket } avslutar ingenting.
c_curly_quote = { $text } är ett typografiskt citattecken. C kräver ett rakt.
c_stray = ”{ $text }” är inte giltig C-kod här.
c_invisible = här finns ett osynligt tecken ({ $code }), kanske från en inklistring. Skriv in raden på nytt.
c_name_not_ascii = Eeny stöder inte namnet ”{ $name }”: använd bara a till z, siffror och _.
c_missing_semicolon = det saknas ett semikolon i slutet.
c_expected = det kan saknas ”{ $wanted }” före ”{ $text }”.
c_unexpected = ”{ $text }” hör inte hemma här.
c_ends_early = filen tar slut mitt i något.
c_lone_else = detta ”else” har inget ”if”. Leta efter klamrar som saknas, eller ett semikolon direkt efter if.
c_nested_function = Om en funktion börjar här måste du först avsluta den förra: Eeny stöder inte funktioner inuti varandra.
c_unknown_type = det finns ingen typ som heter ”{ $name }”.
c_needs_struct = Skriv ”struct { $name }”. Enbart namnet fungerar först efter en avslutad typedef.
c_needs_include = Det kräver #include <{ $header }>.
c_undeclared = ”{ $name }” har inte deklarerats.
c_undefined_function = funktionen ”{ $name }” är inte definierad någonstans. Kontrollera stavningen.
c_declared_twice = ”{ $name }” deklareras två gånger.
c_conflicting = ”{ $name }” stämmer inte med deklarationen eller den första användningen, på rad { $line }.
c_declared_late = ”{ $name }” behöver en prototyp som stämmer, ovanför den första användningen.
c_argument_count = ”{ $name }” tar { $wanted } argument men får { $given }.
c_wrong_type = ”{ $code }” har typen { $ty }, som inte kan användas så här.
c_cannot_convert = ”{ $code }” har typen { $from }, men här krävs { $to }.
c_bad_result = en funktion kan inte returnera { $ty }.
c_no_size = ”{ $ty }” har ingen känd storlek här. Typen kan vara felstavad eller ännu inte definierad.
c_no_field = ”{ $ty }” har inget fält som heter ”{ $field }”.
c_needs_dot = ”{ $code }” är ingen pekare, så det ska vara punkt och inte ->.
c_needs_arrow = ”{ $code }” är en pekare, så det ska vara -> och inte punkt.
c_not_a_variable = ”{ $code }” är ett värde, inte en variabel. Skriv == för att jämföra.
c_assigns_const = ”{ $code }” är const och kan inte ändras.
c_assigns_array = ”{ $code }” är en array och kan inte tilldelas. Kopiera en sträng med strcpy.
c_not_constant = ”{ $code }” måste vara en konstant här.
c_negative_length = en array kan inte ha negativ längd.
c_misplaced = ”{ $word }” står inte i någon loop eller switch som det kan höra till.
c_case_twice = denna switch har samma case två gånger.

## My program: faults. A line of code is quoted as $code.

c_freed = { $node ->
    [yes] använder en nod som frigjordes på rad { $line }.
   *[no] använder minne som frigjordes på rad { $line }.
}
c_freed_why = Minnet allokerades på rad { $made }, och ”{ $code }” pekar fortfarande på det. Läs det du behöver innan du frigör det, och peka om allt som leder dit.
c_moved_why = realloc flyttade minnet, och ”{ $code }” pekar fortfarande på det gamla stället. Använd pekaren som realloc returnerar.
c_freed_twice = { $node ->
    [yes] frigör en nod som redan frigjordes på rad { $line }.
   *[no] frigör minne som redan frigjordes på rad { $line }.
}
c_freed_twice_why = Minnet allokerades på rad { $made }. Att det frigjordes ändrade varken ”{ $code }” eller någon annan pekare till det.
c_frees_middle = frigör ”{ $code }”, som inte längre pekar på början av det som rad { $line } allokerade.
c_frees_unallocated = frigör ”{ $code }”, som inte kommer från malloc.
c_frees_variable = Pekaren pekar på variabeln ”{ $name }”, som inte behöver frigöras.
c_frees_literal = Pekaren pekar på en sträng inom citattecken, som inte behöver frigöras.
c_null = följer ”{ $code }”, som är NULL.
c_null_why = Testa mot NULL först, eller ta reda på varför inget har länkats in där.
c_number_as_pointer = använder ”{ $code }” som adress, men det är talet { $number }.
c_wild = följer ”{ $code }”, som inte pekar på något som tillhör programmet.
c_ended = använder den lokala variabeln ”{ $name }”, som upphörde på rad { $line }.
c_ended_why = ”{ $code }” pekar fortfarande på den. Det som ska leva längre än sin funktion eller sitt block behöver malloc.
c_writes_literal = ändrar en sträng inom citattecken, via ”{ $code }”.
c_writes_literal_why = En sådan sträng är skrivskyddad. Kopiera den till en array först.
c_outside_heap = { $before ->
    [yes] använder minne före början av det som rad { $line } allokerade.
   *[no] använder minne efter slutet av det som rad { $line } allokerade.
}
c_outside_variable = { $before ->
    [yes] använder minne före början av ”{ $name }”.
   *[no] använder minne efter slutet av ”{ $name }”.
}
c_room = Där finns plats för { $size } byte, och det här kräver { $needed }.
c_room_for_elements = Där finns plats för { $count } element, och det här är index { $index }. Index börjar på 0.
c_sized_as_pointer = Rad { $line } gjorde plats för en pekare (8 byte), inte för en hel { $ty } ({ $each } byte). Skriv sizeof({ $ty }) där.
c_sized_as_other = Rad { $line } tog storleken på { $other }, men minnet används som { $ty }. Skriv sizeof({ $ty }) där.
c_sized_without_end = Rad { $line } lämnade ingen plats för det \0 som avslutar en sträng. Lägg till 1 till strlen där.
c_sized_in_bytes = Rad { $line } bad om { $size } byte, men varje { $ty } tar { $each }. Multiplicera med sizeof({ $ty }) där.
c_bad_index = använder index { $index }, som ligger utanför ”{ $name }”.
c_bad_index_why = { $count ->
    [one] Där finns 1 element, med index 0.
   *[other] Där finns { $count } element, med index 0 till { $last }.
}
c_string_unended = ”{ $code }” har inget \0 som markerar slutet på texten.
c_unset_decides = ”{ $code }” beror på ett värde som aldrig har initierats.
c_unset_printed = skriver ut ”{ $code }”, som aldrig har fått något värde.
c_unset_pointer = följer ”{ $code }”, en pekare som aldrig har fått något värde.
c_unset_index = indexet i ”{ $code }” har aldrig fått något värde.
c_unset_size = längden på ”{ $code }” har aldrig fått något värde.
c_unset_divisor = dividerar med ”{ $code }”, som aldrig har fått något värde.
c_unset_argument = anropar { $name } med ”{ $code }”, som aldrig har fått något värde.
c_unset_string = läser tecken i ”{ $code }” som aldrig har fått något värde.
c_unset_variable = ”{ $name }” deklareras på rad { $line } utan värde och har inte fått något sedan dess.
c_unset_part = ”{ $name }” deklareras på rad { $line }, och den här delen har inte fått något värde.
c_unset_field = ”{ $code }” har inte fått något värde sedan allokeringen på rad { $line }. malloc nollställer inte minnet, så en pekare där är inte automatiskt NULL.
c_unset_heap = Det har inte fått något värde sedan allokeringen på rad { $line }. malloc nollställer inte minnet.
c_unset_result = Det kommer från en funktion som slutar på rad { $line } utan att returnera något värde.
c_divides_by_zero = dividerar med ”{ $code }”, som är 0.
c_division_overflows = dividerar det minsta möjliga talet med -1, och svaret får inte plats.
c_format_misfit = { $format } passar inte till ”{ $code }”, som har typen { $ty }.
c_format_suited = Där ska det vara { $format }.
c_format_needs_address = scanf behöver en adress: skriv &{ $code }.
c_format_lacks = { $format } har inget tillhörande argument.
c_format_unknown = { $format } är inget format som { $name } har här. Skriv %% för ett procenttecken.
c_bad_stream = { $name } kan inte använda ”{ $code }” som ström.
c_negative_size = ber om en negativ mängd minne: { $size }.
c_assertion = villkoret ”{ $code }” i assert är falskt.
c_aborts = programmet anropar abort.
c_runaway = ”{ $name }” har nått ett anropsdjup på { $depth }, och stacken är full.
c_runaway_why = Rekursionen når aldrig något basfall. I en ring är ingen pekare någonsin NULL.
c_stack_overflow = ”{ $name }” behöver { $size } byte, och hela stacken är { $most } MB.
c_stack_overflow_why = Gör variabeln mindre eller static, eller använd malloc.
c_out_of_memory = programmet behöver mer än { $most } MB minne, och mer kan det inte få här.
c_asks_for = Det ber om { $bytes } byte på en gång.
c_holds_blocks = { $count ->
    [one] Det har 1 block från malloc.
   *[other] Det har { $count } block från malloc. Leta efter en loop som allokerar och aldrig tar slut.
}
c_flooded = utskriften blir större än { $most } MB, och större får den inte bli här.
c_flooded_why = Leta efter en loop som skriver ut och aldrig tar slut.
c_endless = den här loopen tar aldrig slut.
c_endless_ring = Den går runt i en ring av noder, så ”{ $code }” blir aldrig NULL. Stanna när du är tillbaka vid noden där du började.
c_endless_test = Den är tillbaka där den var förut, och ”{ $code }” är fortfarande sant.
c_endless_no_exit = Den är tillbaka där den var förut, utan att ha nått break eller return.
c_endless_at_end = Indata är slut, och rad { $line } försöker läsa om och om igen. Kontrollera vad anropet returnerar.
c_endless_unread = Rad { $line } kan inte läsa ”{ $text }” i indata och lämnar kvar det varje gång. Kontrollera vad scanf returnerar.
c_leak = { $node ->
    [yes] { $count ->
        [one] läcker en nod som skapades på rad { $made }.
       *[other] läcker { $count } noder som skapades på rad { $made }.
    }
   *[no] { $count ->
        [one] läcker minne som allokerades på rad { $made }.
       *[other] läcker { $count } minnesblock, varav det första allokerades på rad { $made }.
    }
}
c_lost_on_return = Den sista pekaren går förlorad när ”{ $name }” tar slut. Frigör minnet innan dess.
c_lost_with_holder = Den sista pekaren låg i det som den här raden frigör. Frigör först det som den leder till.
c_lost_with_block = Den sista pekaren går förlorad när det här blocket tar slut. Frigör minnet innan dess.
c_lost_by_overwriting = Den sista pekaren skrivs över eller kastas här. Behåll den och frigör minnet.
c_leaked_in_all = Totalt är det { $count } block som aldrig frigörs, sammanlagt { $bytes } byte.
c_still_held = { $count ->
    [one] 1 block från rad { $line } frigjordes inte, men en variabel ledde fortfarande till det vid slutet.
   *[other] { $count } block, det första från rad { $line }, frigjordes inte, men variabler ledde fortfarande till dem vid slutet.
}
c_exit_status = Programmet avslutades med status { $status }.

## My program: the page

page_program = Mitt program
program_intro = Klistra in ditt C-program och tryck på Kör. Eeny kontrollerar varje pekare, ritar din lista och pekar ut varje fel med radnummer.
program_private = Ditt program körs på den här enheten och stannar där.
program_code = C-kod
program_keys = Tab gör indrag. Esc lämnar editorn.
program_input = Indata
program_run = Kör
program_stop = Stoppa
program_examples = Exempel
program_example_josephus = Josefus, rätt gjort
program_example_reverse = Vända en lista, rätt gjort
program_example_freed = Bugg: en frigjord nod används
program_example_leak = Bugg: en nod tappas bort
program_example_endless = Bugg: letar efter NULL i en ring
program_example_small = Bugg: för lite plats för en nod
program_earlier = { $lines ->
    [one] Ditt tidigare program { $place } (1 rad)
   *[other] Ditt tidigare program { $place } ({ $lines } rader)
}
program_kept = Ditt eget program finns kvar under ”Exempel”.
program_checked_against = Jämfört med den här uppgiften: { $page }.
program_not_kept = Webbläsaren kunde inte spara ditt program, så det försvinner när sidan stängs.
program_not_text = Filen är inte C-kod. Öppna filen som slutar på .c.
program_not_unicode = Filen är inte sparad som UTF-8, så vissa tecken visas som �.
program_verdict = Bedömning
program_running = Kör…
program_stopped = Stoppat.
program_waiting = Rad { $line } väntar på indata.
program_out_of_steps = Programmet kör fortfarande efter { $steps } steg, nu på rad { $line }. Det kanske aldrig tar slut. Stega bakåt för att titta, eller fortsätt { $more } steg till.
program_go_on = Fortsätt
program_next_line = Nästa rad
program_send = Skicka
program_end_input = Avsluta indata
program_clean = Kördes utan fel.
program_clean_why = All minnesanvändning var korrekt, och inget läckte.
program_show_fault = Gå till felet
program_check = Kolla utskriften
program_is_no_game = Kör programmet och kolla sedan utskriften där.
program_output = Programmets utskrift
program_later = Skrivs ut senare:
program_variables = Variabler i { $function }
program_step_by = Stega per
program_by_line = Rad
program_by_write = Pekartilldelning
program_step_place = Steg { $step } av { $steps }
program_write_place = Tilldelning { $write } av { $writes }
program_end_place = Slut
program_all_freed = Inga noder finns kvar. Tryck på Spela eller dra i reglaget för att se körningen.
program_no_nodes = Just nu finns inga noder. Varje struct som pekar på sin egen typ ritas här.
program_node_freed = frigjord
program_node_lost = tappad
program_more_nodes = { $count ->
    [one] Ytterligare 1 nod visas inte
   *[other] Ytterligare { $count } noder visas inte
}
program_picture = { $count ->
    [0] Inga noder
    [one] 1 nod: { $labels }
   *[other] { $count } noder, bland annat { $labels }
}
share_holds_program = Länken innehåller din kod och dess indata.
help_program = ”Mitt program” kör din egen C-fil på den här enheten. Det pekar ut varje minnesfel och minnesläcka med radnummer, och ritar dina noder vid varje steg.
