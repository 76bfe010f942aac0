### Dutch. Model-translated from en.ftl, whose comments explain the messages.

## The language itself

# Dutch of the Netherlands, with "je". A group is a "groepje", since "groep" is a school year there.
language_name = Nederlands
language_direction = ltr
example_players = Emma, Noah, Mila, Daan, Yara, Sem, Tess, Adam
example_rhyme = Iene, | miene, | mutte, / tien | pond | grutten, / tien | pond | kaas, / iene, | miene, | mutte / is | de | baas
example_rhyme_title = Iene, miene, mutte

## Before the app starts. The page holds these in every language, so they are short and take no arguments.

frame_title = Eeny: aftelspelletjes
frame_loading = We maken een kring…
frame_not_loaded = Eeny kon niet laden. Controleer de verbinding.
frame_old_browser = Eeny heeft WebAssembly nodig, en Safari 16.4, Chrome 105, Firefox 121 of nieuwer.
frame_crashed = Eeny is gestopt. Herlaad de pagina om hetzelfde spel weer te openen.
frame_reload = Herladen

## Building blocks

verbatim = { $text }
two_sentences = { $first } { $second }
quoted = “{ $text }”
list_rest = nog { $count }
list_rest_people = nog { $count }

## Pages

page_rhyme = Versje
page_josephus = Josephus
page_goose = Eend, eend, gans
page_lab = Lijstlab

## Checking a form

count_players = { $count ->
    [one] 1 speler
   *[other] { $count } spelers
}
count_players_and_away = { $count ->
    [one] 1 speler, { $away } afwezig
   *[other] { $count } spelers, { $away } afwezig
}
count_numbered_players = { $count } genummerde spelers
count_beats = { $count ->
    [one] 1 tel
   *[other] { $count } tellen
}
count_values = { $count ->
    [one] 1 waarde
   *[other] { $count } waarden
}
count_groups = { $count ->
    [one] 1 groepje
   *[other] { $count } groepjes
}
player_called = { $numbered ->
    [yes] Speler { $name }
   *[no] { $name }
}
players_too_few = Voor een kring zijn minstens 2 spelers nodig. Typ de namen op aparte regels of met komma’s ertussen, of typ een aantal.
players_too_few_here = Er moeten vandaag minstens 2 spelers aanwezig zijn.
players_too_many = Een kring heeft hoogstens { $most } spelers.
players_name_broken = Een naam is leeg of staat op meer dan één regel.
players_name_too_long = “{ $name }” is te lang: een naam heeft hoogstens { $most } tekens.
players_namesake = Naamgenoten doen allemaal mee: de tweede heet “{ $name }”.
rhyme_empty = Een versje heeft minstens één woord nodig. Leestekens tellen niet mee.
rhyme_too_long = Een versje heeft hoogstens { $most } tellen.
paste_refused = Er is niets geplakt.
lang_not_a_tag = De taal moet een code zijn, zoals nl, fr of pt-BR.
josephus_one_or_two = Is dat één getal of zijn het er twee? Laat de spatie weg, of zet het tweede getal bij Telgetal.
choice_range = Dat moet { $choices } zijn.
only_number = Dat kan alleen { $number } zijn.
seed_range = De seed moet een geheel getal van 0 tot en met { $most } zijn.
start_range = De beginplaats moet een geheel getal van { $least } tot en met { $most } zijn.
keep_range = Het aantal dat overblijft moet een geheel getal van { $least } tot en met { $most } zijn.
groups_too_few = Voor groepjes moeten er vandaag minstens 4 spelers zijn, zodat niemand alleen is.
group_count_range = Het aantal groepjes moet een geheel getal van { $least } tot en met { $most } zijn.
group_size_range = Het aantal per groepje moet een geheel getal van { $least } tot en met { $most } zijn.
groups_lowered = Verlaagd van { $wish }, zodat het bij deze klas past.
groups_impossible = Het is niet gelukt om { $count } groepjes te maken die alle regels bij Uit elkaar houden volgen. Maak meer groepjes of haal een regel weg.
players_range = Het aantal spelers moet een geheel getal van { $least } tot en met { $most } zijn.
count_range = Het telgetal moet een geheel getal van { $least } tot en met { $most } zijn.
count_range_when_huge = Bij meer dan { $players } spelers moet het telgetal een geheel getal van { $least } tot en met { $most } zijn.
rounds_range = Het aantal rondes moet een geheel getal van { $least } tot en met { $most } zijn.
picker_range = Het nummer van de eerste tikker moet een geheel getal van { $least } tot en met { $most } zijn.

## Links

link_cut_short = Deze link is afgebroken en bevat dus niet het hele spel. Vraag er opnieuw om.
link_class_missing = Dit adres hoort bij een klas die niet op dit apparaat staat. Deel of exporteer een klas om die te versturen.
link_newer = Deze link komt uit een nieuwere Eeny. Herlaad de pagina om die op te halen.
link_no_page = Deze link noemt geen pagina van Eeny: { $pages }.
link_bad_key = In deze link klopt “{ $key }” niet.
link_key_twice = Het staat er twee keer in.
link_key_empty = Het is leeg.
link_key_damaged = De tekst is beschadigd.
link_names_and_number = Het kan niet samen met “n”.
link_takes_a_number = De pagina { $page } verwacht een aantal spelers, “n”.
link_not_numbers = Het moeten getallen van { $least } tot en met { $most } zijn, met + ertussen.
link_nobody_waiting = Zo blijft er niemand over om te kiezen.
link_not_everyone_grouped = Er moet voor elke speler een groepje staan, en 0 voor wie afwezig is.
link_not_a_step = Het moet een geheel getal zijn.
link_step_range = In die ronde moet het een getal van { $least } tot en met { $most } zijn.
link_was_cut = Dit spel komt uit een afgebroken link, dus er kan een deel ontbreken.
link_unknown_key = Deze pagina kent geen sleutel “{ $key }”, dus dat deel van de link is genegeerd.
link_key_meant = Bedoelde je “{ $meant }”?
link_names_are_p = Geef elke naam een eigen “p”, zoals in p=Emma&p=Noah.
link_keys_known = De sleutels zijn { $keys }.
dismiss = Verbergen
link_not_a_round = Het moet een ronde zijn, of end.
link_round_range = Het moet een ronde van 0 tot en met { $last } zijn, of end.

## Any game

position_building = Opbouwen
position_ready = Startklaar
round_title = Ronde { $round }
round_place = Ronde { $round } van { $rounds }
story_earlier = Eerder
story_earlier_rounds = nog { $count }
bubble_ready = Klaar?
column_name = Naam
diagram_hidden = +{ $count }
diagram_assignment = { $owner }->{ $field } = { $target }

## Counting out

counting_line_ready = { $count } spelers maken een kring. { $name } begint.
counting_line_says = { $skipped ->
    [yes] … { $name } zegt “{ $word }”
   *[no] { $name } zegt “{ $word }”
}
counting_line_out = { $name } is af.
counting_nobody_left = Er blijft niemand over.
counting_one_left = { $name } blijft over.
counting_few_left = { $names } blijven over.
counting_many_left = Er blijven er { $count } over.
counting_line_ready_fair = { $count } spelers maken een kring.
counting_line_spin = De pijl heeft gekozen: { $name } begint.
counting_line_joins = { $name } gaat naar groepje { $group }.
counting_joins = { $name } gaat naar groepje { $group }
counting_is_placed = { $name } is nummer { $place }
counting_order_ready = Dit is de volgorde
counting_order_line = { $place }. { $name }
counting_groups_of = { $count ->
    [one] 1 groepje van { $size }
   *[other] { $count } groepjes van { $size }
}
group_title = Groepje { $group }
column_group = Groepje
bubble_tap = Tik en tel
bubble_joins = naar groepje { $group }
counting_gist_starts = begint bij { $name }
counting_is_out = { $name } is af
counting_is_it = { $name } is ’m!
counting_winner = { $name } wint!
counting_winners = { $numbered ->
    [yes] Spelers { $names } winnen!
   *[no] { $names } winnen!
}
counting_report_line = { $place }. { $name } ({ $result })
counting_result_it = is ’m
counting_result_out = af
counting_result_left = blijft over
column_order = Volgorde
column_result = Uitslag
bubble_starts = { $name } begint
bubble_beat = { $beat } van { $beats }
bubble_left = nog { $count }
bubble_hooray = Hoera!
bubble_is_out = is af
bubble_takes_place = is nummer { $place }

## Josephus

josephus_line_ready = { $count } spelers maken een kring, maar in omgekeerde volgorde.
josephus_line_reversed = Elke verwijzing is omgewisseld, en de kring staat op volgorde.
josephus_gist_reversed = de kring wordt omgekeerd
josephus_survivors = { $seats ->
    [one] Speler { $seats } blijft over!
   *[other] Spelers { $seats } blijven over!
}
bubble_count_to = Tel tot { $count }
josephus_what_to_try = Welke plaats blijft over? Druk op Start: de kring wordt op volgorde gezet en dan afgeteld.
bubble_in_order = Op volgorde
plot_players = spelers
plot_seat = plaats

## Duck Duck Goose

goose_duck = Eend
goose_ducks = Eend × { $count }
goose_goose = Gans!
goose_line_ready = { $picker } is de tikker en staat buiten de kring.
goose_line_duck = { $picker } tikt { $duck } aan: “Eend”
goose_line_goose = { $picker } tikt { $goose } aan: “Gans!”
goose_line_up = { $goose } springt op.
goose_line_chase = { $goose } rent achter { $picker } aan, de kring rond.
goose_line_ahead = { $winner } ligt voor!
goose_line_seated = { $winner } wint de race en gaat zitten. { $loser } is de tikker.
goose_gist_walks = { $clockwise ->
    [yes] { $picker } loopt met de klok mee
   *[no] { $picker } loopt tegen de klok in
}
goose_gist_beats = { $winner } wint van { $loser }
goose_winner = { $numbered ->
    [yes] { $races ->
        [one] Speler { $name } won 1 race!
       *[other] Speler { $name } won { $races } races!
    }
   *[no] { $races ->
        [one] { $name } won 1 race!
       *[other] { $name } won { $races } races!
    }
}
goose_winners = { $numbered ->
    [yes] { $races ->
        [one] Spelers { $names } wonnen elk 1 race!
       *[other] Spelers { $names } wonnen elk { $races } races!
    }
   *[no] { $races ->
        [one] { $names } wonnen elk 1 race!
       *[other] { $names } wonnen elk { $races } races!
    }
}
goose_score = { $name }: { $goose }× gans, { $won }× gewonnen, { $picker }× tikker
result_more = Kopieer of download de uitslag voor de overige { $count }.
goose_report_line = { $place }. { $name }, keren gans: { $goose }, races gewonnen: { $won }, rondes als tikker: { $picker }
column_player = Speler
column_times_goose = Keren gans
column_races_won = Races gewonnen
column_rounds_as_picker = Rondes als tikker
bubble_picks = { $name } tikt
bubble_run = Rennen!
bubble_ahead = { $name } ligt voor
bubble_safe = Veilig!

## The list lab

lab_round_title = { $round ->
    [0] Eerste sortering
   *[other] Bewerking { $round }
}
lab_round_place = { $round ->
    [0] Eerste sortering
   *[other] Bewerking { $round } van { $rounds }
}
lab_loaded = { $count ->
    [one] De lijst is gevuld met 1 waarde.
   *[other] De lijst is gevuld met { $count } waarden.
}
lab_cursor = De cursor staat op index { $index }, bij { $value }
lab_moves = { $value } komt vóór { $before }
lab_inserted = { $value } ingevoegd op index { $index }
lab_removed = { $value } verwijderd van index { $index }
lab_got = De waarde op index { $index } is { $value }
lab_sorted = { $moves ->
    [one] Gesorteerd in 1 zet
   *[other] Gesorteerd in { $moves } zetten
}
lab_reversed = { $count ->
    [one] 1 waarde omgekeerd
   *[other] { $count } waarden omgekeerd
}
lab_printed = { $count ->
    [one] 1 waarde geprint
   *[other] { $count } waarden geprint
}
lab_emptiness = { $count ->
    [0] De lijst is leeg
   *[other] De lijst is niet leeg
}
lab_ended = Einde van het programma.
lab_what_to_try = Probeer een bewerking: voeg een waarde in of verwijder er een. Bij Pointers zie je elke verwijzing veranderen.
lab_history_waits = { $count ->
    [one] Druk op Start om 1 bewerking te bekijken. Een eigen bewerking komt erachter.
   *[other] Druk op Start om { $count } bewerkingen te bekijken. Een eigen bewerking komt erachter.
}
lab_would_drop = { $count ->
    [one] Een bewerking begint nu bij deze stap en vervangt de latere: { $operations }.
   *[other] Een bewerking begint nu bij deze stap en vervangt { $count } latere: { $operations }.
}
lab_dropped = { $count ->
    [one] Daardoor is 1 bewerking vervallen: { $operations }.
   *[other] Daardoor zijn { $count } bewerkingen vervallen: { $operations }.
}
lab_empty = De lijst is leeg. Voeg eerst een waarde in.
lab_full = De lijst bevat hoogstens { $most } waarden.
lab_one_value = Typ één waarde: een getal of een woord, zonder spaties of komma’s.
lab_value_too_long = “{ $value }” is te lang: een waarde heeft hoogstens { $most } tekens.
lab_index_range = De index moet een geheel getal van { $least } tot en met { $most } zijn.
lab_first_node_range = De knoop waar het sorteren begint moet een geheel getal van { $least } tot en met { $most } zijn.
lab_unknown_operation =
    “{ $text }” is geen bewerking. Kies uit insert, insert-front, insert-back, remove-front, remove-back,
    delete, get, sort, reverse, empty, print en quit.
lab_operation_unfit = Bewerking { $number } past niet.
lab_too_many_operations = De historie heeft hoogstens { $most } bewerkingen.
lab_too_many_writes = De historie heeft hoogstens { $most } pointertoewijzingen.
lab_mend_first = Verbeter eerst de waarden of wis de historie.
prompt_count_or_command = Typ een getal van 0 tot en met { $most }, of een commando: i, d, g, s, p of q.
prompt_unknown_command = “{ $text }” is geen commando. Typ i, d, g, s, p of q; of r om om te keren, of e om te vragen of de lijst leeg is.
prompt_wrong_count = { $count ->
    [one] Typ 1 waarde.
   *[other] Typ { $count } waarden, met spaties ertussen.
}
column_index = Index
column_value = Waarde

## Check my output

check_matches = Klopt. Elke regel die de opdracht voorschrijft is exact goed.
check_right_reworded = Goed antwoord, maar regel { $line } is anders verwoord.
check_right_moved = Goed antwoord, maar regel { $line } moet eerder komen.
check_right_extra = Goed antwoord, maar regel { $line } is te veel.
check_right_missing = Goed antwoord, maar vóór regel { $line } ontbreekt een regel.
check_right_missing_last = Goed antwoord, maar aan het eind ontbreekt een regel.
check_right_crash = Goed antwoord, maar daarna crasht het programma, op regel { $line }.
check_wrong_list = Fout: de lijst op regel { $line } wijkt af.
check_wrong_starter = Fout: op regel { $line } begint de verkeerde speler.
check_wrong_speaker = Fout: op regel { $line } staat de verkeerde speler of het verkeerde woord.
check_wrong_leaver = Fout: op regel { $line } valt de verkeerde speler af.
check_wrong_winner = Fout: regel { $line } noemt de verkeerde winnaar.
check_wrong_value = Fout: regel { $line } geeft niet de waarde op die index.
check_wrong_overrun = Fout: regel { $line } speelt door terwijl het spel al voorbij is.
check_stops_crash = Stopt te vroeg: het programma crasht. Regel { $line } is het laatste wat het deed.
check_stops_end = Stopt te vroeg: de uitvoer eindigt op regel { $line }, voordat het spel voorbij is.
check_stops_unbegun = Stopt te vroeg: geen enkele regel van deze uitvoer hoort bij het spel op deze pagina.
check_stops_silent = { $crashed ->
    [yes] Stopt te vroeg: het programma crasht voordat er uitvoer is. Roep na het printen fflush(stdout) aan om te zien hoe ver het komt.
   *[no] Stopt te vroeg: het programma heeft niets geprint.
}
check_input_josephus = { $typed ->
    [yes] Gecontroleerd met de invoer die in je uitvoer staat: n = { $players } en k = { $count }.
   *[no] Gecontroleerd met de invoer op deze pagina: n = { $players } en k = { $count }.
}
check_input_rhyme = { $typed ->
    [yes] Gecontroleerd met de invoer die in je uitvoer staat. Spelers: { $players }. Woorden: { $beats }.
   *[no] Gecontroleerd met de invoer op deze pagina. Spelers: { $players }. Woorden: { $beats }.
}
check_input_lab = { $typed ->
    [yes] Gecontroleerd met de invoer die in je uitvoer staat. Waarden: { $values }. Bewerkingen: { $operations }.
   *[no] Gecontroleerd met de invoer op deze pagina. Waarden: { $values }. Bewerkingen: { $operations }.
}
check_no_assignment = Hier valt niets te controleren: geen enkele opdracht schrijft de uitvoer van dit spel voor.
check_not_goose =
    Hier valt niets te controleren: je programma trekt zelf willekeurige getallen, dus dat spel loopt
    anders dan dit. Controleer je lijst in het Lijstlab, of loop bij Pointers stap voor stap door een achtervolging.
check_not_fair =
    Hier valt niets te controleren: dit is een eerlijke loting, die geen programma kan herhalen. Kies
    Zoals getypt, want dat is het spel van de opdracht.
check_not_this_mode =
    Hier valt niets te controleren: het programma van de opdracht speelt tot er één overblijft. Kies
    Laatste wint.
check_mend_first = Er is geen spel om mee te vergelijken. Verbeter eerst het formulier.
check_hidden_input =
    Regel { $line } reageert op invoer die niet in je uitvoer staat en ook niet op deze pagina. Doe hier
    eerst dezelfde bewerkingen, of plak een run waarin je de invoer hebt getypt.
check_too_large = Dat is meer dan de limiet van { $megabytes } MB. Voer je programma uit met een kleiner spel.

## Why a program goes wrong. Words such as head, next and NULL are C, and stay as they are.

cause_counts_too_far =
    De telling zit er één naast: dit krijg je met telgetal { $counted }. Wie begint zegt de eerste
    tel, dus bij telgetal { $count } hoort de pointer maar { $hops } keer op te schuiven.
cause_counts_too_few =
    De telling zit er één naast: dit krijg je met telgetal { $counted }. Bij telgetal { $count } hoort
    de pointer { $hops } keer op te schuiven. Verwijder de knoop waar hij dan uitkomt.
cause_misses_first_word = De index van het versje begint bij 1, dus het eerste woord wordt nooit gezegd. Arrays beginnen bij 0.
cause_wrong_starter = De verkeerde speler begint: dit is het spel vanaf { $wrong }, niet vanaf { $right }.
cause_wrong_direction = De telling gaat de verkeerde kant op. Kijk waar je next volgt en waar prev.
cause_restarts_from_removed =
    Elke telling begint opnieuw bij de verwijderde knoop, die zo weer meetelt. Bewaar zijn next voordat
    je hem verwijdert, en begin daar.
cause_restarts_before = Elke telling begint opnieuw bij de speler vóór de verwijderde. Dat moet de speler erna zijn.
cause_restarts_beyond = Elke telling begint één speler te ver. De speler direct na de verwijderde moet als eerste worden geteld.
cause_restarts_from_head = Elke telling begint opnieuw bij head. Je moet verder tellen vanaf de speler na de verwijderde.
cause_no_reversal = Er wordt niets omgekeerd: de kring is nog zoals hij is opgebouwd. Verwissel next en prev in elke knoop en gebruik de nieuwe head.
cause_builds_upwards = De kring wordt opgebouwd van 1 naar n. Bouw hem op van n naar 1, zodat hij na het omkeren op volgorde staat.
cause_reversal_keeps_head = De head is niet bijgewerkt: de verwijzingen zijn omgekeerd, maar hij wijst nog naar n. De oude tail is de nieuwe head.
cause_reversal_keeps_links = Het omkeren verplaatst de head, maar niet de verwijzingen. Verwissel next en prev in elke knoop.
cause_stale_head_after_removal = De head is niet bijgewerkt: hij wijst nog naar een verwijderde knoop. Schuif hem op als je de eerste knoop verwijdert.
cause_stale_tail_after_removal = De tail is niet bijgewerkt: hij wijst nog naar een verwijderde knoop. Schuif hem terug als je de laatste knoop verwijdert.
cause_stale_head_after_insertion = De head is niet bijgewerkt: een vooraan ingevoegde knoop wordt nooit bereikt. Laat de head ernaar wijzen.
cause_stale_tail_after_insertion = De tail is niet bijgewerkt: hij blijft staan als er achteraan een knoop bij komt. Laat de tail naar de nieuwe knoop wijzen.
cause_stale_prev_after_insertion = Een prev is niet bijgewerkt: na het invoegen moet de volgende knoop terugwijzen naar de nieuwe.
cause_stale_prev_after_removal = Een prev is niet bijgewerkt: na het verwijderen moet de volgende knoop terugwijzen naar de knoop vóór de verwijderde.
cause_announces_leaver = Het programma noemt de speler die als laatste afvalt, niet de speler die overblijft.
cause_ends_too_soon = Het spel eindigt één ronde te vroeg. Speel door tot de next van een knoop die knoop zelf is.
cause_numbers_from_zero = De spelers zijn genummerd vanaf 0. De opdracht nummert ze vanaf 1.
cause_announces_index = Het programma print de index van de winnaar, vanaf 0. Spelers zijn genummerd vanaf 1.
cause_reads_freed = Een knoop wordt gelezen nadat hij is vrijgegeven. Kopieer de gegevens voordat je free aanroept.
cause_display_misses_last = Het printen stopt één knoop te vroeg. Test de knoop zelf en niet zijn next, of gebruik do … while.
cause_display_misses_first = Het printen slaat de eerste knoop over. Print een knoop voordat je naar de volgende gaat.
cause_display_never_ends = Het printen gaat eindeloos rond. Een kring heeft geen NULL: stop als je terug bent bij het begin.
cause_prints_backwards = Het printen gaat de verkeerde kant op, vanaf de tail via prev.
cause_index_from_one = De index wordt vanaf 1 geteld, dus je stopt één knoop te vroeg. Index 0 is de eerste knoop.
cause_index_too_far = Het lopen naar een index zit er één naast en gaat één knoop te ver. Index 0 is de eerste knoop.
cause_loads_at_front = De beginwaarden worden telkens vooraan ingevoegd, waardoor ze omgekeerd staan. Voeg ze achteraan in.
cause_no_sort = Het sorteren verandert niets. Controleer of het wordt uitgevoerd, en op de lijst zelf in plaats van op een kopie.
cause_sorts_downwards = Het sorteren gaat de verkeerde kant op. De kleinste waarde hoort vooraan.
cause_sorts_as_text = Getallen worden als tekst gesorteerd, waardoor 13 vóór 3 komt.
cause_sort_misses_last = Het sorteren bereikt de laatste knoop nooit.
cause_sorts_once = Het sorteren doorloopt de lijst maar één keer. Herhaal dat tot er niets meer wordt verwisseld.

## The frame

games = Spellen
language = Taal
language_not_loaded = Die taal is niet geladen. Controleer de verbinding en probeer het opnieuw.
sound = Geluid
voice_missing = Dit apparaat heeft geen stem voor het { $language }, dus je hoort alleen tikjes.
# The classroom's big screen: "Presenteren" is long for a phone.
present = Digibord
exit = Verlaten
share = Delen
close = Sluiten
add = Toevoegen
remove = Weghalen
help = Help
undo = Ongedaan maken
undo_draw = Loting terugnemen
copy = Kopiëren
copied = Gekopieerd.
download = Downloaden
cancel = Annuleren
cancelled = Geannuleerd.
working = Bezig
try_again = Probeer opnieuw
start_afresh = Opnieuw beginnen
part_not_loaded = Een deel van Eeny is niet geladen. Controleer de verbinding en probeer het opnieuw.
part_late = Het laden van een deel van Eeny duurt lang. Wacht even of probeer het opnieuw.
release_ready = Er staat een nieuwe versie van Eeny klaar.
release_gone = Eeny is bijgewerkt sinds deze pagina is geopend. Herlaad om verder te gaan: je werk blijft bewaard.
copy_refused = Deze browser stond kopiëren niet toe. Kopieer de tekst uit dit vak.
copy_refused_long = Deze browser stond kopiëren niet toe. Probeer het opnieuw of download de tekst.
copy_by_hand = Tekst om te kopiëren
file_unreadable = Dat bestand kon niet worden gelezen. Sla een kopie op en open die.

## The stage and the transport

stage_label = Het speelveld. { $place }
stage_words = Woorden
stage_empty = Nog niets om te spelen.
stage_too_many = Een spel met { $count } spelers is te groot om te laten zien, dus de uitslag wordt uitgerekend.
transport = Bediening
play = Start
pause = Pauze
play_again = Nog eens
restart = Naar begin
step_back = Stap terug
step_forward = Stap vooruit
skip_to_end = Naar einde
position = Positie
speed = Snelheid
speed_auto = Auto
speed_times = { $times }×
result = Uitslag
replay = Herhaling van een loting
last_winners = Vorige keer: { $names }
next_speaker = Volgende
same_every_time = Elke keer dezelfde uitslag
tapped_away = { $name } is er vandaag niet.
group_move_hint = Naar een ander groepje verplaatsen
group_move_here = Hierheen
group_move_to = Hierheen: groepje { $group }
order_missed = Niet in deze volgorde: { $names }.
latecomer_add = Laatkomer erbij
latecomer_hint = Een laatkomer gaat naar een van de kleinste groepjes. Verder wisselt er niemand.
latecomer_unnamed = Typ de naam van de laatkomer.
copy_result = Kopieer uitslag
download_csv = Download CSV

## Forms

field_players = Spelers
field_rhyme = Aftelversje
field_start = Beginplaats
field_direction = Richting
field_keep = Hoeveel blijven er over
field_lang = Taal, voor de stem
field_number_of_players = Aantal spelers
field_count = Telgetal
field_rounds = Rondes
field_picker = Eerste tikker (nummer)
field_pick = Wat wil je doen
pick_first = Kies één
pick_order = Volgorde
pick_groups = Groepjes
field_chance = Toeval
chance_fair = Eerlijk loten
chance_typed = Zoals getypt
field_repeats = Mag vaker aan de beurt
field_group_size = Per groepje
field_group_count = Aantal groepjes
intro_rhyme = Eeny kiest met een aftelversje één speler, een volgorde of groepjes. Typ de namen bij Spelers en druk op Start.
intro_goose = De tikker loopt om de kring en kiest een gans. Wie is het eerst bij de lege plaats? Typ de namen bij Spelers en druk op Start.
intro_josephus = Iedereen telt om de beurt, en wie het laatste getal zegt is af. Raad wie er overblijft en druk op Start.
choose_rhyme = Kies een versje
more_options = Meer opties
pick_last = Laatste wint
clockwise = Rechtsom
anticlockwise = Linksom
josephus_rules = Iedereen staat in een kring en telt. Wie het laatste getal zegt is af. Wie blijft er over?
josephus_preset = { $n } en { $k }
josephus_legend = De legende: 41 en 3
josephus_by_nines = 15 van 30, elke 9e

## Sharing

share_title = Dit spel versturen
share_no_game = Er is nog geen spel om te delen.
share_what = Wat wil je delen
share_result = Deze uitslag
share_setup = Deze opzet
share_about = { $result ->
    [yes] De link speelt precies dit spel opnieuw af, met dezelfde afwezigen.
   *[no] De link bevat de hele lijst en de instellingen, zodat de ontvanger zelf kan spelen.
}
share_for_a_course = Voor een cursus
share_opens_here = Openen op dit tabblad, bij deze stap
share_embedded = Alleen speelveld en bediening, voor een frame
share_frame = HTML voor een cursuspagina
share_link = Link
share_code = QR-code
share_copy = Kopieer link
share_copied = Link gekopieerd.
share_send = Versturen via…
share_long = Deze link heeft { $length } tekens. Chatapps kunnen een link na { $most } tekens afbreken, dus stuur hem per e-mail.
share_holds_names = De link bevat de namen, dus iedereen met de link kan ze lezen. Eeny uploadt niets.

## Classes

who_is_away = Wie is er vandaag niet?
register_hint = Tik hier op een naam, of vóór het spel op een gezicht in de kring.
register_bring_back = { $name } is afwezig · Toch aanwezig
turns_tally = { $done ->
    [one] { $done } van de { $count } is geweest.
   *[other] { $done } van de { $count } zijn geweest.
}
turns_start_over = Bij de volgende keuze beginnen de beurten opnieuw.
turns_undo = Beurt terugnemen
turns_reset = Beurten wissen
export_newer = Die export komt uit een nieuwere Eeny. Herlaad de pagina om die op te halen. Er is niets veranderd.
export_cut_short = Die export is onvolledig, dus er is niets veranderd. Exporteer opnieuw.
export_empty = Die export bevat geen leesbare klassen.
export_foreign = Dat is geen export van Eeny. Gebruik Open bestand voor een klassenlijst.
turns_were_reset = Iedereen kan weer aan de beurt komen.
rotas = Beurtenlijsten
rota_name = Naam van de beurtenlijst
rota_example = Hulpje van de dag
rota_unnamed = Beurten
rota_new = Nieuwe beurtenlijst
rota_delete = Verwijder beurtenlijst
apart_title = Uit elkaar houden
apart_hint = Bij Eerlijk loten komen deze paren nooit in één groepje. De regels zie je alleen hier: niet op het speelveld, in een link of in een gekopieerde uitslag.
apart_one = De ene speler
apart_other = De andere speler
apart_remove = Regel voor { $names } weghalen
apart_removed = De regel is weggehaald.
apart_same = Kies twee verschillende spelers.
apart_too_many = Een klas heeft hoogstens { $most } regels.
apart_needs_fair = Uit elkaar houden werkt alleen bij Eerlijk loten.
class_name = Naam van de klas
class_name_wanted = Klasnaam
class_keep = Bewaar deze klas
class_removed = Weggehaald: { $names }.
class_beside = Dit is een nieuwe klas. “{ $title }” blijft bewaard bij Klassen.
class_same = Het is dezelfde klas
class_unreadable = { $newer ->
    [yes] Je klas is opgeslagen door een nieuwere Eeny en blijft ongewijzigd. Herlaad de pagina om die versie op te halen.
   *[no] Een opgeslagen klas is beschadigd en blijft ongewijzigd. Met Exporteer alles bewaar je er een kopie van.
}
classes_open = Klassen
classes_title = Je klassen
classes_none = Typ of open een lijst, dan wordt die hier bewaard.
classes_new = Nieuwe klas
classes_delete_one = Verwijder { $title }
classes_stay_here = Klassen blijven op dit apparaat, in deze browser. Een export is een kopie om te bewaren of op een ander apparaat te importeren.
classes_unsaved = Niet opgeslagen: de opslag van deze browser is geblokkeerd of vol. Je wijzigingen blijven tot je deze pagina sluit. Met Exporteer alles bewaar je een kopie.
classes_unreadable = { $count ->
    [one] 1 opgeslagen klas is beschadigd of komt uit een nieuwere Eeny, en blijft ongewijzigd.
   *[other] { $count } opgeslagen klassen zijn beschadigd of komen uit een nieuwere Eeny, en blijven ongewijzigd.
}
classes_imported = Klassen toegevoegd: { $added }. Bijgewerkt: { $updated }. Al actueel: { $unchanged }.
classes_import_undone = De import is ongedaan gemaakt.
export_too_large = Dat is meer dan de limiet van { $megabytes } MB voor een export.
classes_delete = Verwijder
classes_export = Exporteer alles
classes_import = Importeer
classes_deleted = “{ $title }” is verwijderd.
classes_lines_unreadable = { $count ->
    [one] 1 regel kon niet worden gelezen.
   *[other] { $count } regels konden niet worden gelezen.
}

## Faces

faces_title = Gezichten
faces_hint = Geef een speler een foto, of typ een emoji vóór de naam. Foto’s blijven op dit apparaat en in je exports, en staan nooit in een link.
faces_only_first = Dit zijn de eerste { $count } spelers.
photo_choose = Kies foto
photo_remove = Weghalen
photo_added = { $name } heeft een nieuwe foto.
photo_removed = { $name } heeft nu geen foto meer.
photo_too_large = Dat bestand is groter dan de limiet van { $megabytes } MB voor een foto. Er is niets veranderd.
photo_not_a_picture = Dat bestand is geen afbeelding die deze browser kan openen. Probeer een JPEG of een PNG.
photo_player_gone = Die speler zit niet meer in deze klas. Er is niets veranderd.
photos_not_saved = De opslag van deze browser is geblokkeerd of vol, dus er is niets veranderd.
photos_not_exported = De foto’s konden niet worden gelezen, dus die export bevat de klassen zonder foto’s.
keeping_erased =
    Safari kan je klassen wissen als je hier een week niet bent geweest. Exporteer ze om een kopie te bewaren.
    Wil je ze zeker houden, installeer Eeny dan (Deel, en dan Zet op beginscherm of Voeg toe aan Dock) en importeer de kopie daar.
keeping_understood = Begrepen

## Opening a class list

open_file = Open bestand
first_names_only = Alleen voornamen
first_names_done = { $count ->
    [one] 1 naam ingekort.
   *[other] { $count } namen ingekort.
}

## The side panel

panel_hide = Verberg het paneel
panel_show = Toon het paneel
console_fair = Een eerlijke loting is niet het spel van de opdracht.
console_as_typed = Speel zoals getypt
tab_story = Verhaal
tab_console = Console
tab_pointers = Pointers
pointers_was = was
pointers_hide_code = Verberg de code
pointers_show_code = Toon de code
pointers_code_hidden = De code is verborgen, hier en in elke link naar dit spel.
pointers_hint = Eén stap is één pointertoewijzing. Met Naar begin ga je terug naar de lege lijst.
console_output = Console-uitvoer
transcript_too_large = De volledige uitvoer zou groter zijn dan { $megabytes } MB.
transcript_order_instead = Download alleen de volgorde
check_my_output = Check mijn uitvoer
check_your_output = Jouw uitvoer
check_placeholder = Plak wat je programma heeft geprint
check_verdict = Oordeel
check_expected = Verwacht
check_actual = Van jou
check_expected_next = Hierna verwacht
check_nothing = (geen regel)
check_cause = Waarschijnlijke oorzaak
check_other_causes = { $count ->
    [one] 1 andere fout geeft dezelfde regels
   *[other] { $count } andere fouten geven dezelfde regels
}
check_tell_apart = Probeer andere invoer, of print wie er in elke ronde afvalt, om te zien welke fout het is.
check_no_cause = Geen van de gebruikelijke fouten geeft precies deze regels. Controleer of je programma de invoer hieronder heeft gekregen.
check_show_round = Toon die ronde bij Pointers
check_use_input = Open dat spel
check_play_to_the_last = Speel tot er één overblijft
check_both = De uitvoer van beide
check_side_by_side = Naast elkaar
check_passed_over = { $count ->
    [0] Er is geen regel overgeslagen.
   *[other] Grijze regels zijn overgeslagen en tellen niet mee voor het oordeel.
}
mark_same = exact
mark_true = juist
mark_reworded = woordkeus
mark_moved = volgorde
mark_wrong = fout
mark_differs = wijkt af
mark_extra = te veel
mark_missing = ontbreekt
mark_crash = crash
mark_prompt = prompt
mark_input = invoer
mark_note = opmerking
mark_terminal = terminal

## The lab's form

field_values = Waarden
lab_circular = Circulair
lab_presort = Sorteren na het laden
lab_group_insert = Invoegen
lab_group_remove = Verwijderen
lab_group_look = Bekijken
lab_group_reorder = Ordenen
lab_front = Vooraan
lab_back = Achteraan
lab_at_index = Op index
lab_insert_front = Vooraan invoegen
lab_insert_back = Achteraan invoegen
lab_insert_at = Op index invoegen
lab_delete_at = Op index verwijderen
lab_remove_front = Vooraan verwijderen
lab_remove_back = Achteraan verwijderen
lab_get = Ophalen
lab_reverse = Omkeren
lab_from_node = Vanaf nr.
lab_sort = Sorteren
lab_is_empty = Is leeg?
lab_print = Printen
lab_quit = Afsluiten
lab_clear_history = Wis historie
prompt_enter = Enter

## Where should I stand?

puzzle_title = Waar moet ik staan?
puzzle_seat_to_save = Te redden plaats
puzzle_make_win = Red deze plaats
puzzle_round = Ronde
puzzle_who_leaves = Wie valt er dan af?
puzzle_seat = Plaats
puzzle_when_leaves = Wanneer valt die af?
puzzle_last_ten = Toon de laatste tien
puzzle_whole_order = Download de hele volgorde
puzzle_watch = Bekijk het
puzzle_too_many = Dat kan met hoogstens { $most } spelers.
seat_range = De plaats moet een geheel getal van { $least } tot en met { $most } zijn.
round_range = De ronde moet een geheel getal van { $least } tot en met { $most } zijn.
plot_label = De plaats die overblijft, per kringgrootte. Kies er een met de pijltjestoetsen en open die met Enter.
plot_label_winners = De winnende plaatsen, per kringgrootte. Kies er een met de pijltjestoetsen en open die met Enter.
plot_reading = { $seats ->
    [one] Met { $count } spelers blijft plaats { $seats } als laatste over.
   *[other] Met { $count } spelers blijven de plaatsen { $seats } over.
}
plot_reading_first = Met { $count } spelers wordt plaats { $seats } gekozen.
answer_last = De laatste { $count } op volgorde: { $seats }.
answer_last_to_leave = { $count ->
    [one] Alleen plaats { $seats } valt af.
   *[other] De laatste { $count } die afvallen, op volgorde: { $seats }.
}
answer_order_saved = { $one_left ->
    [yes] Eén plaats per regel, met als laatste de plaats die overblijft.
   *[no] Eén regel voor elke plaats die afvalt, op volgorde.
}
answer_leaves = Plaats { $seat } valt af in ronde { $round }.
answer_stays = Plaats { $seat } valt nooit af.
answer_winning_count = { $keep ->
    [1] Het kleinste telgetal dat plaats { $seat } redt is { $count }.
   *[other] Als er { $keep } overblijven, is { $count } het kleinste telgetal dat plaats { $seat } redt.
}
answer_picking_count = Het kleinste telgetal dat plaats { $seat } kiest is { $count }.
answer_fair = Bij een eerlijke loting maakt het niet uit: elke plaats heeft evenveel kans. Alleen het spel zoals getypt heeft een antwoord.
puzzle_as_typed = Beantwoord zoals getypt
answer_no_winner = In dit spel wint geen enkele plaats: iedereen valt om de beurt af.
answer_binary = { $n } is binair { $binary }. Zet de eerste 1 achteraan: { $rotated } is { $seat }, de plaats die overblijft als plaats 1 rechtsom begint.

## Help

help_pick_title = Iemand kiezen
help_pick = Typ namen bij Spelers, één per regel of met komma’s ertussen, of typ een aantal. Druk dan op Start, of tik midden in de kring.
help_modes = “Laatste wint” telt spelers af tot er één wint. “Kies één” kiest een speler, en iedereen komt aan de beurt voordat iemand een tweede keer mag. “Volgorde” zet iedereen op een rij. “Groepjes” maakt groepjes op grootte of op aantal; tik op een naam op een kaart om die te verplaatsen.
help_chance = Bij “Eerlijk loten” heeft iedereen evenveel kans, en elke Start is een nieuwe loting. Met “Naar begin” bekijk je een loting opnieuw. “Zoals getypt” is het spel van het schoolplein: dezelfde lijst en hetzelfde versje lopen altijd hetzelfde af.
help_class_title = Je klas
help_class = Een lijst wordt bewaard terwijl je typt, met de beurten erbij. Plak een tabel of open een bestand om een klassenlijst in te lezen; bij Nakijken zie je wat is weggelaten en zet je het terug. Met een nieuwere lijst kun je de klas bijwerken. Een emoji vóór een naam wordt het gezicht van die speler, en bij Gezichten kies je een foto.
help_away = Tik vóór het spel op een gezicht, of gebruik “Wie is er vandaag niet?”. Morgen is iedereen er weer.
help_backup = Klassen blijven op dit apparaat. Met Klassen en dan Exporteer alles maak je een kopie om te bewaren of mee te nemen naar een ander apparaat.
help_room_title = Voor de klas
help_present = Met Digibord vult het spel het hele scherm. Page Down op een presenter start het spel, springt naar de uitslag en speelt nog een keer.
help_keys = De spatiebalk start en pauzeert. De pijltjestoetsen gaan stap voor stap, Home gaat naar het begin, End naar het einde, en Esc sluit Digibord.
help_share = Delen geeft een link en een QR-code. Na één bezoek werkt Eeny ook zonder internet.
help_study_title = Een gelinkte lijst bestuderen
help_study = Elk spel draait op een echte gelinkte lijst. Console toont wat het programma van de opdracht print, en vergelijkt jouw uitvoer daarmee. Pointers toont één pointertoewijzing per stap, naast de bijbehorende regel C-code.
help_check = “Check mijn uitvoer” beoordeelt de lijsten, wie afvalt en wie wint, en daarna de woordkeus. Het slaat prompts en je eigen opmerkingen over, en ziet je code nooit.
help_course = Voor een cursus maak je bij Delen een link die opent bij één stap, de code verbergt of alleen het speelveld geeft voor een frame. Digibord toont Pointers met de code erbij.

## Work in progress

worker_mismatch = Herlaad de pagina om dat te doen.
worker_died = Dat was te groot of te beschadigd om te verwerken.
share_too_long = Deze link is te lang voor een QR-code.

## Reading a class list

import_read = { $count ->
    [one] 1 naam gelezen.
   *[other] { $count } namen gelezen.
}
import_read_headings = { $count ->
    [one] 1 naam gelezen uit { $headings }.
   *[other] { $count } namen gelezen uit { $headings }.
}
import_read_columns = { $count ->
    [one] { $letters ->
        [one] 1 naam gelezen uit kolom { $letters }.
       *[other] 1 naam gelezen uit de kolommen { $letters }.
    }
   *[other] { $letters ->
        [one] { $count } namen gelezen uit kolom { $letters }.
       *[other] { $count } namen gelezen uit de kolommen { $letters }.
    }
}
import_read_last_first = { $count ->
    [one] 1 naam gelezen in de vorm “Achternaam, Voornaam”.
   *[other] { $count } namen gelezen in de vorm “Achternaam, Voornaam”.
}
import_left_out = Weggelaten: { $things }.
import_titles = { $count ->
    [one] een titel ({ $rows })
   *[other] { $count } titels ({ $rows })
}
import_headers = { $count ->
    [one] een kopregel
   *[other] { $count } kopregels
}
import_summaries = { $count ->
    [one] een rij met getallen ({ $rows })
   *[other] { $count } rijen met getallen ({ $rows })
}
import_notes = { $count ->
    [one] een opmerking ({ $rows })
   *[other] { $count } opmerkingen ({ $rows })
}
import_mail_headers = { $count ->
    [one] een e-mailkop ({ $rows })
   *[other] { $count } e-mailkoppen ({ $rows })
}
import_other_sections = { $count ->
    [one] een rij uit een ander deel ({ $rows })
   *[other] { $count } rijen uit andere delen ({ $rows })
}
import_adults = { $count ->
    [one] een leerkracht of ouder ({ $rows })
   *[other] { $count } leerkrachten of ouders ({ $rows })
}
import_hidden_rows = { $count ->
    [one] een verborgen rij ({ $rows })
   *[other] { $count } verborgen rijen ({ $rows })
}
import_repeats = { $count ->
    [one] een herhaalde naam ({ $rows })
   *[other] { $count } herhaalde namen ({ $rows })
}
import_bare_addresses = { $count ->
    [one] een adres zonder naam
   *[other] { $count } adressen zonder naam
}
import_nameless_rows = { $count ->
    [one] een rij zonder naam
   *[other] { $count } rijen zonder naam
}
import_unticked_rows = { $count ->
    [one] een rij die je hebt uitgevinkt ({ $rows })
   *[other] { $count } rijen die je hebt uitgevinkt ({ $rows })
}
import_dropped_columns = { $count ->
    [one] de laatste kolom
   *[other] de laatste { $count } kolommen
}
import_row_title = Titel
import_row_header = Kopregel
import_row_summary = Getallen
import_row_note = Opmerking
import_row_mail_header = E-mailkop
import_row_other_section = Ander deel
import_row_adult = Leerkracht of ouder
import_row_hidden = Verborgen in de werkmap
import_row_repeat = Herhaald
import_row_bare_address = Alleen adres
import_row_no_name = Geen naam
import_row_unticked = Uitgevinkt
import_ask_sheet = Er staan namen op meer dan één werkblad. Welk blad wil je?
import_ask_columns = In welke kolommen staan de namen? Vink ze aan en controleer de lijst.
import_ask_rows = { $count ->
    [one] Is { $rows } een speler? Vink de rijen aan die meedoen.
   *[other] Zijn { $rows } spelers? Vink de rijen aan die meedoen.
}
import_ask_two_in_one = In sommige rijen staat misschien meer dan één persoon. Wil je ze splitsen?
import_ask_repeats = Sommige namen staan in meerdere rijen. Is dat telkens één persoon?
import_split_offer = “{ $name }” doet mee als één persoon.
import_split = Splitsen
import_split_done = Iedereen doet nu apart mee.
review_open = Nakijken
review_title = De lijst nakijken
review_how = Vink de kolommen met de namen aan, en de rijen die meedoen.
review_sheet = Werkblad
review_sheet_named = Werkblad “{ $name }”
review_table = Rijen van de lijst
review_plays = Doet mee als
review_column = Kolom { $letters }
review_row = Rij { $number }: { $text }
review_address = adres
review_only_left_out = Toon alleen weggelaten rijen en twijfelgevallen
review_arrangement = De aangevinkte kolommen zijn
review_joined = Eén naam
review_side_by_side = Personen, per kolom
review_row_by_row = Personen, per rij
review_swap = Volgorde omdraaien
review_merge_repeats = Rijen met dezelfde naam zijn één persoon
review_split_at_and = “En”, “&” en “/” staan tussen personen
review_split_at_commas = Komma’s staan tussen personen
review_nothing_ticked = Er zijn geen namen aangevinkt. Vink een kolom met namen aan, en de rijen die meedoen.
review_use = { $count ->
    [one] Gebruik 1 naam
   *[other] Gebruik { $count } namen
}
review_classes = Maak klassen
update_title = Deze klas bijwerken?
update_waiting = Dat is een nieuwere lijst van een klas die je al hebt. Er is nog niets veranderd.
update_others_keep = Alle anderen houden hun beurten en hun gezicht.
update_class = Bijwerken
update_keep_apart = Maak een nieuwe klas
update_classes_title = Eén klas voor elke groep
update_classes = { $count ->
    [one] Gebruik 1 klas
   *[other] Gebruik { $count } klassen
}
update_classes_done = { $count ->
    [one] 1 klas staat klaar.
   *[other] { $count } klassen staan klaar: wissel ertussen bij Klassen.
}
update_others = { $count ->
    [one] 1 naam is niet overgenomen.
   *[other] { $count } namen zijn niet overgenomen.
}
update_alone = { $name } is hier alleen, en een klas heeft minstens 2 spelers nodig.
update_one_class = Houd het bij één klas
update_new_class = Een nieuwe klas: { $names }.
update_no_class = In geen enkele klas
full_names = Volledige namen
full_names_done = Iedereen heeft weer de volledige naam.
import_preview = { $count }: { $names }
import_joiners = { $names ->
    [0] Er komt niemand bij.
    [one] { $names } komt erbij.
   *[other] { $names } komen erbij.
}
import_leavers = { $names ->
    [0] Er gaat niemand weg.
    [one] { $names } gaat weg.
   *[other] { $names } gaan weg.
}
import_too_large = Dat is meer dan de limiet van { $megabytes } MB. Kopieer alleen de namen en plak ze hier.
import_unpacks_too_large = Die werkmap is uitgepakt groter dan de limiet van { $megabytes } MB. Kopieer alleen de namen en plak ze hier.
import_too_many_sheets = Die werkmap heeft meer dan de limiet van { $most } werkbladen. Kopieer alleen de namen en plak ze hier.
import_too_many_rows = Die lijst heeft meer dan de limiet van { $most } rijen. Splits hem in kortere lijsten.
import_too_many_names = Die lijst heeft meer dan de limiet van { $most } namen. Splits hem in kortere lijsten.
import_name_too_long = De { $place }e naam is langer dan de limiet van { $most } tekens. Kort hem in, of zet elke naam op een eigen regel.
import_no_names = Er zijn geen namen gevonden. Zet op elke regel één naam en probeer het opnieuw.
import_only_addresses = Die lijst bevat e-mailadressen, maar geen namen. Voeg de namen toe en probeer het opnieuw.
import_unclosed_quote = Een aanhalingsteken op regel { $line } wordt nergens gesloten. Sluit het of haal het weg, en probeer het opnieuw.
import_not_text =
    Dat bestand is geen UTF-8-tekst en geen werkmap. Sla het op als “CSV UTF-8” of xlsx, of kopieer de
    namen en plak ze hier.
import_web_page =
    Dat bestand is een webpagina, geen werkmap. Open het in een spreadsheetprogramma en sla het op als
    xlsx, of kopieer de namen en plak ze hier.
import_document = Dat bestand is een document, geen spreadsheet. Open het, kopieer de namen en plak ze hier.
import_program_data =
    Dat bestand bevat gegevens voor een ander programma en is geen lijst. Exporteer het als CSV of xlsx,
    of kopieer de namen en plak ze hier.
import_picture = Dat bestand is een afbeelding, en daaruit kan Eeny geen namen lezen. Typ of plak ze hier.
import_not_a_workbook =
    Dat bestand is beschadigd, heeft een wachtwoord of is geen spreadsheet. Sla het zonder wachtwoord
    op als xlsx, of kopieer de namen en plak ze hier.

## My program: why it cannot run. Each $what follows "Line 12:", so it begins in lower case.

c_on_line = Regel { $line }: { $what }
c_source_too_large = Dit bestand is te groot: een programma is hoogstens { $most } KB.
c_input_too_large = De invoer is te groot: die is hoogstens { $most } MB.
c_no_main = Er is geen functie main, dus er valt niets uit te voeren.
c_other_language = dit is { $language }, en Eeny voert alleen C uit.
c_header_local = “{ $name }” is een ander bestand van jou, en Eeny voert maar één bestand uit. Plak de tekst van dat bestand op de plaats van deze regel.
c_header_not_linux = Linux heeft geen “{ $name }”, en Eeny voert C uit zoals Linux dat doet. Haal de header weg, en ook de aanroepen die hem nodig hebben.
c_header_unsupported = Eeny ondersteunt de header “{ $name }” niet.
c_unsupported = Eeny ondersteunt “{ $name }” niet.
c_no_files = Programma’s hebben hier geen bestanden. Lees uit Invoer met scanf of fgets, en print met printf.
c_bad_directive = deze “#{ $name }” is niet te begrijpen.
c_error_directive = het programma stopt zichzelf met #error { $text }
c_macros_too_large = de macro’s expanderen tot meer dan { $most } MB.
c_too_deep = hier zijn meer dan { $most } dingen in elkaar genest.
c_chain_too_long = hier zijn meer dan { $most } operatoren of vertakkingen aan elkaar geschakeld.
c_never_closed = deze { $bracket } wordt nergens gesloten.
c_never_opened = deze { $bracket } sluit niets af.
c_curly_quote = { $text } is een gekruld aanhalingsteken. C heeft een recht aanhalingsteken nodig.
c_stray = “{ $text }” betekent hier niets in C.
c_invisible = hier staat een onzichtbaar teken ({ $code }), misschien door het plakken. Typ de regel opnieuw.
c_name_not_ascii = Eeny ondersteunt de naam “{ $name }” niet: gebruik alleen a tot en met z, cijfers en _.
c_missing_semicolon = aan het eind ontbreekt een puntkomma.
c_expected = misschien ontbreekt “{ $wanted }” vóór “{ $text }”.
c_unexpected = “{ $text }” hoort hier niet.
c_ends_early = het bestand houdt ergens middenin op.
c_lone_else = deze “else” heeft geen “if”. Zoek naar ontbrekende accolades, of naar een puntkomma direct na de if.
c_nested_function = Als hier een functie begint, sluit dan eerst de vorige af: Eeny ondersteunt geen functie binnen een functie.
c_unknown_type = er is geen type met de naam “{ $name }”.
c_needs_struct = Schrijf “struct { $name }”. De naam alleen werkt pas na het einde van een typedef.
c_needs_include = Daarvoor is #include <{ $header }> nodig.
c_undeclared = “{ $name }” is niet gedeclareerd.
c_undefined_function = de functie “{ $name }” is nergens gedefinieerd. Controleer de spelling.
c_declared_twice = “{ $name }” is twee keer gedeclareerd.
c_conflicting = “{ $name }” komt niet overeen met de declaratie of het eerste gebruik, op regel { $line }.
c_declared_late = “{ $name }” heeft een passend prototype nodig, boven het eerste gebruik.
c_argument_count = { $wanted ->
    [one] “{ $name }” verwacht 1 argument, maar krijgt er { $given }.
   *[other] “{ $name }” verwacht { $wanted } argumenten, maar krijgt er { $given }.
}
c_wrong_type = “{ $code }” is van het type { $ty }, en dat kun je zo niet gebruiken.
c_cannot_convert = “{ $code }” is van het type { $from }, maar hier is { $to } nodig.
c_bad_result = een functie kan geen { $ty } teruggeven.
c_no_size = de grootte van “{ $ty }” is hier niet bekend. Misschien is het verkeerd gespeld of nog niet gedefinieerd.
c_no_field = “{ $ty }” heeft geen veld met de naam “{ $field }”.
c_needs_dot = “{ $code }” is geen pointer, dus gebruik een punt en geen ->.
c_needs_arrow = “{ $code }” is een pointer, dus gebruik -> en geen punt.
c_not_a_variable = “{ $code }” is een waarde, geen variabele. Schrijf == om te vergelijken.
c_assigns_const = “{ $code }” is const en kan dus niet worden gewijzigd.
c_assigns_array = “{ $code }” is een array, dus je kunt er niets aan toewijzen. Kopieer een string met strcpy.
c_not_constant = “{ $code }” moet hier een constante zijn.
c_negative_length = een array kan geen negatieve lengte hebben.
c_misplaced = “{ $word }” staat niet in een lus of switch waar het bij kan horen.
c_case_twice = deze switch heeft twee keer dezelfde case.

## My program: faults. A line of code is quoted as $code.

c_freed = { $node ->
    [yes] gebruikt een knoop die op regel { $line } is vrijgegeven.
   *[no] gebruikt geheugen dat op regel { $line } is vrijgegeven.
}
c_freed_why = Dat geheugen is gealloceerd op regel { $made }, en “{ $code }” wijst er nog naar. Lees wat je nodig hebt voordat je het vrijgeeft, en pas elke pointer aan die ernaar wijst.
c_moved_why = realloc heeft het verplaatst, en “{ $code }” wijst nog naar de oude plek. Gebruik de pointer die realloc teruggeeft.
c_freed_twice = { $node ->
    [yes] geeft een knoop vrij die op regel { $line } al is vrijgegeven.
   *[no] geeft geheugen vrij dat op regel { $line } al is vrijgegeven.
}
c_freed_twice_why = Dat geheugen is gealloceerd op regel { $made }. Het vrijgeven heeft niets veranderd aan “{ $code }” of aan andere pointers ernaar.
c_frees_middle = geeft “{ $code }” vrij, maar dat wijst niet meer naar het begin van wat regel { $line } heeft gealloceerd.
c_frees_unallocated = geeft “{ $code }” vrij, maar dat komt niet van malloc.
c_frees_variable = Het wijst naar de variabele “{ $name }”, die je niet hoeft vrij te geven.
c_frees_literal = Het wijst naar een string tussen aanhalingstekens, die je niet hoeft vrij te geven.
c_null = volgt “{ $code }”, maar dat is NULL.
c_null_why = Controleer eerst op NULL, of zoek uit waarom daar niets aan is gekoppeld.
c_number_as_pointer = gebruikt “{ $code }” als adres, maar het is het getal { $number }.
c_wild = volgt “{ $code }”, maar dat wijst niet naar geheugen van het programma.
c_ended = gebruikt de lokale variabele “{ $name }”, die sinds regel { $line } niet meer bestaat.
c_ended_why = “{ $code }” wijst er nog naar. Voor wat langer moet bestaan dan zijn functie of blok heb je malloc nodig.
c_writes_literal = wijzigt een string tussen aanhalingstekens, via “{ $code }”.
c_writes_literal_why = Zo’n string is alleen-lezen. Kopieer hem eerst naar een array.
c_outside_heap = { $before ->
    [yes] gebruikt geheugen vóór het begin van wat regel { $line } heeft gealloceerd.
   *[no] gebruikt geheugen voorbij het einde van wat regel { $line } heeft gealloceerd.
}
c_outside_variable = { $before ->
    [yes] gebruikt geheugen vóór het begin van “{ $name }”.
   *[no] gebruikt geheugen voorbij het einde van “{ $name }”.
}
c_room = { $size ->
    [one] Er is ruimte voor 1 byte, en hiervoor zijn er { $needed } nodig.
   *[other] Er is ruimte voor { $size } bytes, en hiervoor zijn er { $needed } nodig.
}
c_room_for_elements = { $count ->
    [one] Er is ruimte voor 1 element, en dit is index { $index }. Indexen beginnen bij 0.
   *[other] Er is ruimte voor { $count } elementen, en dit is index { $index }. Indexen beginnen bij 0.
}
c_sized_as_pointer = Regel { $line } maakte ruimte voor een pointer (8 bytes), niet voor een hele { $ty } ({ $each } bytes). Schrijf daar sizeof({ $ty }).
c_sized_as_other = Regel { $line } nam de grootte van { $other }, maar het geheugen wordt gebruikt als { $ty }. Schrijf daar sizeof({ $ty }).
c_sized_without_end = Regel { $line } liet geen ruimte voor de \0 die een string afsluit. Tel daar 1 op bij strlen.
c_sized_in_bytes = Regel { $line } vroeg om een grootte van { $size } in bytes, maar elke { $ty } neemt er { $each } in. Vermenigvuldig daar met sizeof({ $ty }).
c_bad_index = gebruikt index { $index }, die buiten “{ $name }” valt.
c_bad_index_why = { $count ->
    [one] Er is 1 element, met index 0.
   *[other] Er zijn { $count } elementen, met index 0 tot en met { $last }.
}
c_string_unended = “{ $code }” heeft geen \0 die het einde van de tekst aangeeft.
c_unset_decides = “{ $code }” hangt af van een waarde die nooit is geïnitialiseerd.
c_unset_printed = print “{ $code }”, dat nooit een waarde heeft gekregen.
c_unset_pointer = volgt “{ $code }”, een pointer die nooit een waarde heeft gekregen.
c_unset_index = de index in “{ $code }” heeft nooit een waarde gekregen.
c_unset_size = de lengte van “{ $code }” heeft nooit een waarde gekregen.
c_unset_divisor = deelt door “{ $code }”, dat nooit een waarde heeft gekregen.
c_unset_argument = roept { $name } aan met “{ $code }”, dat nooit een waarde heeft gekregen.
c_unset_string = leest tekens van “{ $code }” die nooit een waarde hebben gekregen.
c_unset_variable = “{ $name }” is op regel { $line } zonder waarde gedeclareerd, en heeft er ook geen gekregen.
c_unset_part = “{ $name }” is op regel { $line } gedeclareerd, en dit deel ervan heeft geen waarde gekregen.
c_unset_field = “{ $code }” heeft geen waarde gekregen sinds regel { $line } het alloceerde. malloc maakt het geheugen niet leeg, dus een pointer daarin is niet vanzelf NULL.
c_unset_heap = Het heeft geen waarde gekregen sinds regel { $line } het alloceerde. malloc maakt het geheugen niet leeg.
c_unset_result = Het komt uit een functie die op regel { $line } eindigt zonder een waarde terug te geven.
c_divides_by_zero = deelt door “{ $code }”, en dat is 0.
c_division_overflows = deelt het kleinst mogelijke getal door -1, en de uitkomst past niet.
c_format_misfit = { $format } past niet bij “{ $code }”, dat van het type { $ty } is.
c_format_suited = Daar hoort { $format } bij.
c_format_needs_address = scanf heeft een adres nodig: schrijf &{ $code }.
c_format_lacks = { $format } heeft geen bijbehorend argument.
c_format_unknown = { $format } is geen formaat dat { $name } hier kent. Schrijf %% voor een procentteken.
c_bad_stream = { $name } kan “{ $code }” niet als stream gebruiken.
c_negative_size = vraagt om een negatieve hoeveelheid geheugen: { $size }.
c_assertion = de assertie “{ $code }” is onwaar.
c_aborts = het programma roept abort aan.
c_runaway = “{ $name }” zit { $depth } aanroepen diep, en de stack is vol.
c_runaway_why = De recursie bereikt nooit een basisgeval. In een circulaire lijst is geen enkele pointer ooit NULL.
c_stack_overflow = “{ $name }” heeft { $size } bytes nodig, en de hele stack is { $most } MB.
c_stack_overflow_why = Maak het kleiner of static, of gebruik malloc.
c_out_of_memory = het programma heeft meer dan { $most } MB geheugen nodig, en meer kan het hier niet krijgen.
c_asks_for = Het vraagt om { $bytes } bytes in één keer.
c_holds_blocks = { $count ->
    [one] Het heeft 1 blok van malloc in gebruik.
   *[other] Het heeft { $count } blokken van malloc in gebruik. Zoek naar een lus die alloceert en nooit eindigt.
}
c_flooded = de uitvoer wordt groter dan { $most } MB, en meer kan hier niet.
c_flooded_why = Zoek naar een lus die print en nooit eindigt.
c_endless = deze lus eindigt nooit.
c_endless_ring = Hij loopt rond in een kring van knopen, dus “{ $code }” wordt nooit NULL. Stop als je terug bent bij de knoop waar je begon.
c_endless_test = Hij is terug waar hij al eerder was, en “{ $code }” is nog steeds waar.
c_endless_no_exit = Hij is terug waar hij al eerder was, zonder een break of return te bereiken.
c_endless_at_end = De invoer is op, en regel { $line } blijft proberen te lezen. Controleer wat die aanroep teruggeeft.
c_endless_unread = Regel { $line } kan “{ $text }” in de invoer niet lezen en laat het elke keer staan. Controleer wat scanf teruggeeft.
c_leak = { $node ->
    [yes] { $count ->
        [one] lekt een knoop die op regel { $made } is gemaakt.
       *[other] lekt { $count } knopen die op regel { $made } zijn gemaakt.
    }
   *[no] { $count ->
        [one] lekt geheugen dat op regel { $made } is gealloceerd.
       *[other] lekt { $count } blokken geheugen, waarvan het eerste op regel { $made } is gealloceerd.
    }
}
c_lost_on_return = De laatste pointer gaat verloren als “{ $name }” eindigt. Geef het geheugen vóór die tijd vrij.
c_lost_with_holder = De laatste pointer zat in wat deze regel vrijgeeft. Geef eerst vrij waar hij naar wijst.
c_lost_with_block = De laatste pointer gaat verloren als dit blok eindigt. Geef het geheugen vóór die tijd vrij.
c_lost_by_overwriting = De laatste pointer wordt hier overschreven of weggegooid. Bewaar hem en geef het geheugen vrij.
c_leaked_in_all = In totaal worden { $count } blokken nooit vrijgegeven. Hun grootte in bytes is { $bytes }.
c_still_held = { $count ->
    [one] 1 blok van regel { $line } is niet vrijgegeven, maar was aan het eind nog via een variabele bereikbaar.
   *[other] { $count } blokken, het eerste van regel { $line }, zijn niet vrijgegeven, maar waren aan het eind nog via variabelen bereikbaar.
}
c_exit_status = Het programma eindigde met status { $status }.

## My program: the page

page_program = Mijn code
program_intro = Plak je C-programma en druk op Uitvoeren. Eeny controleert elke pointer, tekent je lijst en noemt elke fout met het regelnummer.
program_private = Je programma draait op dit apparaat en blijft daar ook.
program_code = C-code
program_keys = Tab springt in. Esc verlaat de editor.
program_input = Invoer
program_run = Uitvoeren
program_stop = Stop
program_examples = Voorbeeld
program_example_josephus = Josephus, zoals het hoort
program_example_reverse = Een lijst omkeren, zoals het hoort
program_example_freed = Fout: een vrijgegeven knoop gebruikt
program_example_leak = Fout: een knoop raakt zoek
program_example_endless = Fout: NULL zoeken in een kring
program_example_small = Fout: te weinig ruimte voor een knoop
program_earlier = { $lines ->
    [one] Je eerdere programma { $place } (1 regel)
   *[other] Je eerdere programma { $place } ({ $lines } regels)
}
program_kept = Je eigen programma is bewaard, onder “Voorbeeld”.
program_checked_against = Vergeleken met deze opdracht: { $page }.
program_not_kept = Deze browser kon je programma niet opslaan, dus het is weg zodra je deze pagina sluit.
program_not_text = Dat bestand is geen C-code. Open het bestand dat eindigt op .c.
program_not_unicode = Dat bestand is niet opgeslagen als UTF-8, dus sommige tekens verschijnen als �.
program_verdict = Oordeel
program_running = Bezig met uitvoeren…
program_stopped = Gestopt.
program_waiting = Regel { $line } wacht op invoer.
program_out_of_steps = Na { $steps } stappen nog steeds bezig, nu op regel { $line }. Misschien eindigt het nooit. Stap terug om te kijken, of ga nog { $more } stappen door.
program_go_on = Doorgaan
program_next_line = Volgende regel
program_send = Verstuur
program_end_input = Beëindig invoer
program_clean = Foutloos uitgevoerd.
program_clean_why = Al het geheugengebruik was in orde, en er is niets gelekt.
program_show_fault = Ga naar de fout
program_check = Check de uitvoer
program_is_no_game = Voer het programma uit en check dan daar de uitvoer.
program_output = Programma-uitvoer
program_later = Later geprint:
program_variables = Variabelen in { $function }
program_step_by = Stap per
program_by_line = Regel
program_by_write = Pointertoewijzing
program_step_place = Stap { $step } van { $steps }
program_write_place = Toewijzing { $write } van { $writes }
program_end_place = Einde
program_all_freed = Er zijn geen knopen over. Druk op Start of sleep de schuif om het verloop te bekijken.
program_no_nodes = Op dit moment zijn er geen knopen. Elke struct die naar zijn eigen type wijst, wordt hier getekend.
program_node_freed = vrij
program_node_lost = kwijt
program_more_nodes = { $count ->
    [one] Nog 1 knoop wordt niet getoond
   *[other] Nog { $count } knopen worden niet getoond
}
program_picture = { $count ->
    [0] Geen knopen
    [one] 1 knoop: { $labels }
   *[other] { $count } knopen, waaronder { $labels }
}
share_holds_program = Deze link bevat je code en de invoer.
help_program = “Mijn code” voert je eigen C-bestand uit op dit apparaat. Het noemt elke geheugenfout en elk geheugenlek met het regelnummer, en tekent je knopen bij elke stap.
