### German. Model-translated from en.ftl, whose comments explain the messages.

## The language itself

# Standard German of Germany, with "du". A player is a "Person" or "Nr. 3", never a gendered "Spieler".
language_name = Deutsch
language_direction = ltr
example_players = Mia, Ben, Elif, Noah, Lina, Emil, Ida, Yusuf
# The traditional ending. "Meck, und du bist weg" is credited to a television series of the 1970s.
example_rhyme = Ene, | mene, | miste, / es rappelt | in der | Kiste. / Ene, | mene, | muh, / und raus | bist | du
example_rhyme_title = Ene, mene, miste

## Before the app starts. The page holds these in every language, so they are short and take no arguments.

frame_title = Eeny: Abzählspiele
frame_loading = Wir bilden einen Kreis …
frame_not_loaded = Eeny konnte nicht geladen werden. Prüfe die Verbindung.
frame_old_browser = Eeny braucht WebAssembly und Safari 16.4, Chrome 105, Firefox 121 oder neuer.
frame_crashed = Eeny ist abgestürzt. Lade die Seite neu, um dasselbe Spiel wieder zu öffnen.
frame_reload = Neu laden

## Building blocks

verbatim = { $text }
two_sentences = { $first } { $second }
quoted = „{ $text }“
list_rest = { $count } weitere
list_rest_people = { $count } weitere

## Pages

page_rhyme = Reim
page_josephus = Josephus
page_goose = Ente, Ente, Gans
page_lab = Listenlabor

## Checking a form

count_players = { $count ->
    [one] 1 Person
   *[other] { $count } Personen
}
count_players_and_away = { $count ->
    [one] 1 Person, { $away } abwesend
   *[other] { $count } Personen, { $away } abwesend
}
count_numbered_players = { $count } Personen mit Nummern
count_beats = { $count ->
    [one] 1 Zählschritt
   *[other] { $count } Zählschritte
}
count_values = { $count ->
    [one] 1 Wert
   *[other] { $count } Werte
}
count_groups = { $count ->
    [one] 1 Gruppe
   *[other] { $count } Gruppen
}
player_called = { $numbered ->
    [yes] Nr. { $name }
   *[no] { $name }
}
players_too_few = Ein Kreis braucht mindestens 2 Personen. Schreib die Namen untereinander oder mit Kommas, oder gib eine Zahl ein.
players_too_few_here = Mindestens 2 Personen müssen heute da sein.
players_too_many = In einen Kreis passen höchstens { $most } Personen.
players_name_broken = Ein Name ist leer oder geht über mehrere Zeilen.
players_name_too_long = „{ $name }“ ist zu lang: Ein Name hat höchstens { $most } Zeichen.
players_namesake = Auch bei gleichem Namen spielen alle mit: Die zweite Person heißt „{ $name }“.
rhyme_empty = Ein Reim braucht mindestens ein Wort. Satzzeichen zählen nicht.
rhyme_too_long = Ein Reim hat höchstens { $most } Zählschritte.
paste_refused = Es wurde nichts eingefügt.
lang_not_a_tag = Die Sprache muss ein Kürzel wie de, fr oder pt-BR sein.
josephus_one_or_two = Ist das eine Zahl oder sind es zwei? Lass das Leerzeichen weg oder trag die zweite Zahl bei „Schrittweite“ ein.
choice_range = Erlaubt ist nur { $choices }.
only_number = Möglich ist nur { $number }.
seed_range = Der Zufallsstartwert muss eine ganze Zahl von 0 bis { $most } sein.
start_range = Der Startplatz muss eine ganze Zahl von { $least } bis { $most } sein.
keep_range = Die Anzahl der Übrigen muss eine ganze Zahl von { $least } bis { $most } sein.
groups_too_few = Für Gruppen müssen heute mindestens 4 Personen da sein, damit niemand allein ist.
group_count_range = Die Gruppenanzahl muss eine ganze Zahl von { $least } bis { $most } sein.
group_size_range = Die Gruppengröße muss eine ganze Zahl von { $least } bis { $most } sein.
groups_lowered = Von { $wish } gesenkt, damit es zu dieser Klasse passt.
groups_impossible = Eeny hat keine { $count } Gruppen gefunden, die alle Trennregeln einhalten. Bilde mehr Gruppen oder entferne eine Regel.
players_range = Die Personenzahl muss eine ganze Zahl von { $least } bis { $most } sein.
count_range = Die Schrittweite muss eine ganze Zahl von { $least } bis { $most } sein.
count_range_when_huge = Bei mehr als { $players } Personen muss die Schrittweite eine ganze Zahl von { $least } bis { $most } sein.
rounds_range = Die Rundenzahl muss eine ganze Zahl von { $least } bis { $most } sein.
picker_range = Die Nummer der Person, die beginnt, muss eine ganze Zahl von { $least } bis { $most } sein.

## Links

link_cut_short = Dieser Link wurde abgeschnitten und enthält nicht das ganze Spiel. Lass ihn dir noch einmal schicken.
link_class_missing = Diese Adresse gehört zu einer Klasse, die nicht auf diesem Gerät ist. Teile oder exportiere eine Klasse, um sie zu senden.
link_newer = Dieser Link stammt aus einer neueren Eeny-Version. Lade die Seite neu, um sie zu bekommen.
link_no_page = Dieser Link nennt keine Seite von Eeny: { $pages }.
link_bad_key = In diesem Link ist der Parameter „{ $key }“ fehlerhaft.
link_key_twice = Er kommt zweimal vor.
link_key_empty = Er ist leer.
link_key_damaged = Sein Text ist beschädigt.
link_names_and_number = Er darf nicht zusammen mit „n“ stehen.
link_takes_a_number = Die Seite „{ $page }“ erwartet eine Personenzahl, „n“.
link_not_numbers = Er muss aus Zahlen von { $least } bis { $most } bestehen, mit + dazwischen.
link_nobody_waiting = Er lässt niemanden zum Auswählen übrig.
link_not_everyone_grouped = Er muss für jede Person eine Gruppe angeben, und 0 für Abwesende.
link_not_a_step = Er muss eine ganze Zahl sein.
link_step_range = In dieser Runde muss er zwischen { $least } und { $most } liegen.
link_was_cut = Dieses Spiel stammt aus einem abgeschnittenen Link. Vielleicht fehlt ein Teil.
link_unknown_key = Diese Seite kennt den Parameter „{ $key }“ nicht. Dieser Teil des Links wurde ignoriert.
link_key_meant = Meintest du „{ $meant }“?
link_names_are_p = Gib jedem Namen ein eigenes „p“, wie in p=Mia&p=Ben.
link_keys_known = Ihre Parameter sind { $keys }.
dismiss = Ausblenden
link_not_a_round = Er muss eine Runde oder end sein.
link_round_range = Er muss eine Runde von 0 bis { $last } oder end sein.

## Any game

position_building = Aufbau
position_ready = Bereit
round_title = Runde { $round }
round_place = Runde { $round } von { $rounds }
story_earlier = Davor
story_earlier_rounds = { $count } weitere
bubble_ready = Bereit?
column_name = Name
diagram_hidden = +{ $count }
diagram_assignment = { $owner }->{ $field } = { $target }

## Counting out

counting_line_ready = { $count } Personen bilden einen Kreis. { $name } beginnt.
counting_line_says = { $skipped ->
    [yes] … { $name } sagt „{ $word }“
   *[no] { $name } sagt „{ $word }“
}
counting_line_out = { $name } ist raus.
counting_nobody_left = Niemand ist mehr übrig.
counting_one_left = { $name } bleibt übrig.
counting_few_left = { $names } sind noch dabei.
counting_many_left = { $count } sind noch dabei.
counting_line_ready_fair = { $count } Personen bilden einen Kreis.
counting_line_spin = Der Pfeil hat entschieden: { $name } beginnt.
counting_line_joins = { $name } kommt in Gruppe { $group }.
counting_joins = { $name } kommt in Gruppe { $group }
counting_is_placed = { $name } kommt an { $place }. Stelle
counting_order_ready = Das ist die Reihenfolge
counting_order_line = { $place }. { $name }
counting_groups_of = { $count ->
    [one] 1 Gruppe mit { $size } Personen
   *[other] { $count } Gruppen zu je { $size }
}
group_title = Gruppe { $group }
column_group = Gruppe
bubble_tap = Tipp hier!
bubble_joins = in Gruppe { $group }
counting_gist_starts = beginnt bei { $name }
counting_is_out = { $name } ist raus
counting_is_it = { $name } ist dran!
counting_winner = { $name } gewinnt!
counting_winners = { $numbered ->
    [yes] Die Nummern { $names } gewinnen!
   *[no] { $names } gewinnen!
}
counting_report_line = { $place }. { $name } ({ $result })
counting_result_it = dran
counting_result_out = raus
counting_result_left = übrig
column_order = Reihenfolge
column_result = Ergebnis
bubble_starts = { $name } beginnt
bubble_beat = { $beat } von { $beats }
bubble_left = noch { $count }
bubble_hooray = Hurra!
bubble_is_out = ist raus
bubble_takes_place = an { $place }. Stelle

## Josephus

josephus_line_ready = { $count } Personen bilden einen Kreis, aber verkehrt herum.
josephus_line_reversed = Alle Zeiger sind vertauscht, jetzt stimmt die Reihenfolge im Kreis.
josephus_gist_reversed = der Kreis wird umgekehrt
josephus_survivors = { $seats ->
    [one] Nr. { $seats } bleibt übrig!
   *[other] Die Nummern { $seats } bleiben übrig!
}
bubble_count_to = Zähl bis { $count }
josephus_what_to_try = Welcher Platz bleibt übrig? Drück auf „Start“: Der Kreis wird geordnet, dann wird abgezählt.
bubble_in_order = Geordnet
plot_players = Personen
plot_seat = Platz

## Duck Duck Goose

# "Ente, Ente, Gans" and not "Plumpsack", to match the figures. The picker is whoever "geht herum".
goose_duck = Ente
goose_ducks = Ente × { $count }
goose_goose = Gans!
goose_line_ready = { $picker } steht außerhalb des Kreises und geht gleich herum.
goose_line_duck = { $picker } tippt { $duck } an: „Ente“
goose_line_goose = { $picker } tippt { $goose } an: „Gans!“
goose_line_up = { $goose } springt auf.
goose_line_chase = { $goose } jagt { $picker } um den Kreis.
goose_line_ahead = { $winner } liegt vorn!
goose_line_seated = { $winner } gewinnt das Rennen und setzt sich. { $loser } geht außen herum.
goose_gist_walks = { $clockwise ->
    [yes] { $picker } geht im Uhrzeigersinn
   *[no] { $picker } geht gegen den Uhrzeigersinn
}
goose_gist_beats = { $winner } besiegt { $loser }
goose_winner = { $numbered ->
    [yes] Nr. { $name } hat { $races } Rennen gewonnen!
   *[no] { $name } hat { $races } Rennen gewonnen!
}
goose_winners = { $numbered ->
    [yes] Die Nummern { $names } haben je { $races } Rennen gewonnen!
   *[no] { $names } haben je { $races } Rennen gewonnen!
}
goose_score = { $name }: { $goose }× Gans, { $won }× gewonnen, { $picker }× außen
result_more = Kopiere oder speichere das Ergebnis, um den Rest ({ $count }) zu sehen.
goose_report_line = { $place }. { $name }, Runden als Gans: { $goose }, Rennen gewonnen: { $won }, Runden außen: { $picker }
column_player = Nr.
column_times_goose = Runden als Gans
column_races_won = Rennen gewonnen
column_rounds_as_picker = Runden außen
bubble_picks = { $name } geht herum
bubble_run = Lauf!
bubble_ahead = { $name } liegt vorn
bubble_safe = Geschafft!

## The list lab

lab_round_title = { $round ->
    [0] Erste Sortierung
   *[other] Operation { $round }
}
lab_round_place = { $round ->
    [0] Erste Sortierung
   *[other] Operation { $round } von { $rounds }
}
lab_loaded = { $count ->
    [one] Die Liste ist mit 1 Wert gefüllt.
   *[other] Die Liste ist mit { $count } Werten gefüllt.
}
lab_cursor = Der Cursor steht bei Index { $index }, auf { $value }
lab_moves = { $value } rückt vor { $before }
lab_inserted = { $value } bei Index { $index } eingefügt
lab_removed = { $value } bei Index { $index } entfernt
lab_got = Der Wert bei Index { $index } ist { $value }
lab_sorted = { $moves ->
    [one] In 1 Zug sortiert
   *[other] In { $moves } Zügen sortiert
}
lab_reversed = { $count ->
    [one] Liste mit 1 Wert umgekehrt
   *[other] Liste mit { $count } Werten umgekehrt
}
lab_printed = { $count ->
    [one] 1 Wert ausgegeben
   *[other] { $count } Werte ausgegeben
}
lab_emptiness = { $count ->
    [0] Die Liste ist leer
   *[other] Die Liste ist nicht leer
}
lab_ended = Programmende.
lab_what_to_try = Probier eine Operation aus: Füge einen Wert ein oder lösche einen. „Zeiger“ zeigt jede Änderung der Verkettung.
lab_history_waits = { $count ->
    [one] Drück auf „Start“, um 1 Operation anzusehen. Deine eigene wird danach angehängt.
   *[other] Drück auf „Start“, um { $count } Operationen anzusehen. Deine eigene wird danach angehängt.
}
lab_would_drop = { $count ->
    [one] Eine Operation beginnt jetzt bei diesem Schritt und ersetzt die spätere: { $operations }.
   *[other] Eine Operation beginnt jetzt bei diesem Schritt und ersetzt { $count } spätere: { $operations }.
}
lab_dropped = { $count ->
    [one] Dabei wurde 1 Operation verworfen: { $operations }.
   *[other] Dabei wurden { $count } Operationen verworfen: { $operations }.
}
lab_empty = Die Liste ist leer. Füge zuerst einen Wert ein.
lab_full = Die Liste fasst höchstens { $most } Werte.
lab_one_value = Gib einen Wert ein: eine Zahl oder ein Wort, ohne Leerzeichen und Kommas.
lab_value_too_long = „{ $value }“ ist zu lang: Ein Wert hat höchstens { $most } Zeichen.
lab_index_range = Der Index muss eine ganze Zahl von { $least } bis { $most } sein.
lab_first_node_range = Der Knoten, ab dem sortiert wird, muss eine ganze Zahl von { $least } bis { $most } sein.
lab_unknown_operation =
    „{ $text }“ ist keine der Operationen insert, insert-front, insert-back, remove-front, remove-back,
    delete, get, sort, reverse, empty, print und quit.
lab_operation_unfit = Operation { $number } passt nicht.
lab_too_many_operations = Ein Verlauf hat höchstens { $most } Operationen.
lab_too_many_writes = Ein Verlauf hat höchstens { $most } Zeigerzuweisungen.
lab_mend_first = Korrigiere zuerst die Werte oder leere den Verlauf.
prompt_count_or_command = Gib eine Zahl von 0 bis { $most } ein oder einen Befehl: i, d, g, s, p oder q.
prompt_unknown_command = „{ $text }“ ist kein Befehl. Gib i, d, g, s, p oder q ein; r kehrt die Liste um, e fragt, ob sie leer ist.
prompt_wrong_count = { $count ->
    [one] Gib 1 Wert ein.
   *[other] Gib { $count } Werte ein, mit Leerzeichen dazwischen.
}
column_index = Index
column_value = Wert

## Check my output

check_matches = Stimmt überein. Jede Zeile, die die Aufgabe vorgibt, ist exakt.
check_right_reworded = Richtiges Ergebnis, aber Zeile { $line } ist anders formuliert.
check_right_moved = Richtiges Ergebnis, aber Zeile { $line } müsste früher kommen.
check_right_extra = Richtiges Ergebnis, aber Zeile { $line } ist zu viel.
check_right_missing = Richtiges Ergebnis, aber vor Zeile { $line } fehlt eine Zeile.
check_right_missing_last = Richtiges Ergebnis, aber am Ende fehlt eine Zeile.
check_right_crash = Richtiges Ergebnis, aber dann stürzt das Programm ab, in Zeile { $line }.
check_wrong_list = Falsch: Die Liste in Zeile { $line } weicht ab.
check_wrong_starter = Falsch: In Zeile { $line } beginnt die falsche Person.
check_wrong_speaker = Falsch: In Zeile { $line } steht die falsche Person oder das falsche Wort.
check_wrong_leaver = Falsch: In Zeile { $line } scheidet die falsche Person aus.
check_wrong_winner = Falsch: In Zeile { $line } gewinnt die falsche Person.
check_wrong_value = Falsch: Zeile { $line } nennt nicht den Wert an diesem Index.
check_wrong_overrun = Falsch: Zeile { $line } spielt weiter, obwohl das Spiel zu Ende ist.
check_stops_crash = Endet zu früh: Das Programm stürzt ab. Zeile { $line } ist das Letzte, was es getan hat.
check_stops_end = Endet zu früh: Die Ausgabe hört mit Zeile { $line } auf, noch vor dem Spielende.
check_stops_unbegun = Endet zu früh: Keine Zeile dieser Ausgabe gehört zum Spiel auf dieser Seite.
check_stops_silent = { $crashed ->
    [yes] Endet zu früh: Das Programm stürzt vor der ersten Ausgabe ab. Ruf nach jeder Ausgabe fflush(stdout) auf, um zu sehen, wie weit es kommt.
   *[no] Endet zu früh: Das Programm hat nichts ausgegeben.
}
check_input_josephus = { $typed ->
    [yes] Geprüft mit der Eingabe, die in deiner Ausgabe steht: n = { $players } und k = { $count }.
   *[no] Geprüft mit der Eingabe auf dieser Seite: n = { $players } und k = { $count }.
}
check_input_rhyme = { $typed ->
    [yes] Geprüft mit der Eingabe, die in deiner Ausgabe steht. Personen: { $players }. Wörter: { $beats }.
   *[no] Geprüft mit der Eingabe auf dieser Seite. Personen: { $players }. Wörter: { $beats }.
}
check_input_lab = { $typed ->
    [yes] Geprüft mit der Eingabe, die in deiner Ausgabe steht. Werte: { $values }. Operationen: { $operations }.
   *[no] Geprüft mit der Eingabe auf dieser Seite. Werte: { $values }. Operationen: { $operations }.
}
check_no_assignment = Hier gibt es nichts zu prüfen: Keine Aufgabe gibt die Ausgabe dieses Spiels vor.
check_not_goose =
    Hier gibt es nichts zu prüfen: Dein Programm zieht eigene Zufallszahlen, sein Spiel verläuft also
    anders als dieses. Prüfe deine Liste stattdessen im Listenlabor oder geh ein Rennen unter „Zeiger“ schrittweise durch.
check_not_fair =
    Hier gibt es nichts zu prüfen: Dies ist eine faire Ziehung, die kein Programm wiederholen könnte. Wähle
    „Ohne Zufall“, das ist das Spiel aus der Aufgabe.
check_not_this_mode =
    Hier gibt es nichts zu prüfen: Das Programm aus der Aufgabe spielt, bis nur eine Person übrig ist. Wähle
    „Wer bleibt?“.
check_mend_first = Es gibt kein Spiel zum Vergleichen. Korrigiere zuerst das Formular.
check_hidden_input =
    Zeile { $line } antwortet auf eine Eingabe, die weder in deiner Ausgabe noch auf dieser Seite steht. Führe
    hier zuerst dieselben Operationen aus oder füge einen Lauf ein, bei dem du die Eingabe getippt hast.
check_too_large = Das ist mehr als die erlaubten { $megabytes } MB. Lass dein Programm mit einem kleineren Spiel laufen.

## Why a program goes wrong. Words such as head, next and NULL are C, and stay as they are.

cause_counts_too_far =
    Es wird um eins zu weit gezählt: Das käme bei Schrittweite { $counted } heraus. Wer beginnt, zählt schon
    mit, also rückt der Zeiger bei Schrittweite { $count } nur um { $hops } weiter.
cause_counts_too_few =
    Es wird um eins zu kurz gezählt: Das käme bei Schrittweite { $counted } heraus. Bei Schrittweite { $count }
    rückt der Zeiger um { $hops } weiter, und der erreichte Knoten wird entfernt.
cause_misses_first_word = Der Index im Reim beginnt bei 1, deshalb wird das erste Wort nie gesagt. Arrays beginnen bei 0.
cause_wrong_starter = Die falsche Person beginnt: Das ist das Spiel ab { $wrong }, nicht ab { $right }.
cause_wrong_direction = Es wird in die falsche Richtung gezählt. Prüfe, wo du next folgst und wo prev.
cause_restarts_from_removed =
    Jedes Abzählen beginnt beim entfernten Knoten, der dadurch noch einmal mitzählt. Merk dir sein next,
    bevor du ihn entfernst, und beginne dort.
cause_restarts_before = Jedes Abzählen beginnt bei der Person vor der ausgeschiedenen. Richtig wäre die Person danach.
cause_restarts_beyond = Jedes Abzählen beginnt eine Person zu weit. Zuerst wird die Person direkt nach der ausgeschiedenen gezählt.
cause_restarts_from_head = Jedes Abzählen beginnt wieder bei head. Es müsste bei der Person nach der ausgeschiedenen weitergehen.
cause_no_reversal = Die Umkehrung fehlt: Der Kreis ist noch so, wie er aufgebaut wurde. Vertausche next und prev in jedem Knoten und verwende den neuen head.
cause_builds_upwards = Der Kreis wird von 1 bis n aufgebaut. Bau ihn von n abwärts bis 1 auf, damit er nach dem Umkehren geordnet ist.
cause_reversal_keeps_head = head ist veraltet: Die Verkettung ist umgekehrt, aber head zeigt noch auf n. Der alte tail ist der neue head.
cause_reversal_keeps_links = Die Umkehrung ändert head, aber nicht die Verkettung. Vertausche next und prev in jedem Knoten.
cause_stale_head_after_removal = head ist veraltet und zeigt noch auf einen entfernten Knoten. Setz head weiter, wenn du den ersten Knoten entfernst.
cause_stale_tail_after_removal = tail ist veraltet und zeigt noch auf einen entfernten Knoten. Setz tail auf den Vorgänger, wenn du den letzten Knoten entfernst.
cause_stale_head_after_insertion = head ist veraltet: Ein vorn eingefügter Knoten wird nie erreicht. Lass head auf ihn zeigen.
cause_stale_tail_after_insertion = tail ist veraltet und bleibt stehen, wenn hinten ein Knoten eingefügt wird. Lass tail auf den neuen Knoten zeigen.
cause_stale_prev_after_insertion = Ein prev ist veraltet: Nach dem Einfügen muss der Nachfolger auf den neuen Knoten zurückzeigen.
cause_stale_prev_after_removal = Ein prev ist veraltet: Nach dem Entfernen muss der Nachfolger auf den Vorgänger des entfernten Knotens zurückzeigen.
cause_announces_leaver = Das Programm nennt die zuletzt ausgeschiedene Person, nicht die, die übrig bleibt.
cause_ends_too_soon = Das Spiel endet eine Runde zu früh. Spiel weiter, bis das next eines Knotens auf ihn selbst zeigt.
cause_numbers_from_zero = Die Personen sind ab 0 nummeriert. Die Aufgabe nummeriert sie ab 1.
cause_announces_index = Ausgegeben wird der Index der Person, die gewinnt, gezählt ab 0. Die Nummern beginnen aber bei 1.
cause_reads_freed = Ein Knoten wird nach der Freigabe gelesen. Kopiere seine Daten, bevor du free aufrufst.
cause_display_misses_last = Die Ausgabe hört einen Knoten zu früh auf. Prüfe den Knoten selbst statt sein next, oder verwende do … while.
cause_display_misses_first = Die Ausgabe überspringt den ersten Knoten. Gib einen Knoten aus, bevor du weitergehst.
cause_display_never_ends = Die Ausgabe läuft endlos im Kreis. In einer Ringliste gibt es kein NULL: Hör auf, wenn du wieder am Anfang bist.
cause_prints_backwards = Die Ausgabe läuft in die falsche Richtung, von tail aus über prev.
cause_index_from_one = Der Index wird ab 1 gezählt, deshalb endet der Durchlauf einen Knoten zu früh. Index 0 ist der erste Knoten.
cause_index_too_far = Der Durchlauf bis zu einem Index geht einen Knoten zu weit. Index 0 ist der erste Knoten.
cause_loads_at_front = Die Anfangswerte werden jeweils vorn eingefügt, das kehrt ihre Reihenfolge um. Füge sie hinten ein.
cause_no_sort = Das Sortieren ändert nichts. Prüfe, ob es ausgeführt wird und ob es auf der Liste selbst arbeitet statt auf einer Kopie.
cause_sorts_downwards = Es wird in die falsche Richtung sortiert. Der kleinste Wert kommt zuerst.
cause_sorts_as_text = Zahlen werden als Text sortiert, dadurch steht 13 vor 3.
cause_sort_misses_last = Das Sortieren erreicht nie den letzten Knoten.
cause_sorts_once = Das Sortieren macht nur einen Durchlauf. Wiederhole ihn, bis nichts mehr vertauscht wird.

## The frame

games = Spiele
language = Sprache
language_not_loaded = Diese Sprache wurde nicht geladen. Prüfe die Verbindung und versuch es noch einmal.
sound = Ton
voice_missing = Dieses Gerät hat keine Stimme für { $language }, du hörst also nur ein Ticken.
present = Vollbild
exit = Verlassen
share = Teilen
close = Schließen
add = Hinzufügen
remove = Entfernen
help = Hilfe
undo = Rückgängig
undo_draw = Ziehung zurücknehmen
copy = Kopieren
copied = Kopiert.
download = Speichern
cancel = Abbrechen
cancelled = Abgebrochen.
working = In Arbeit
try_again = Neuer Versuch
start_afresh = Neu anfangen
part_not_loaded = Ein Teil von Eeny wurde nicht geladen. Prüfe die Verbindung und versuch es noch einmal.
part_late = Ein Teil von Eeny lädt sehr lange. Warte oder versuch es noch einmal.
release_ready = Eine neue Version von Eeny ist bereit.
release_gone = Eeny wurde aktualisiert, seit diese Seite offen ist. Lade sie neu, um weiterzumachen: Deine Eingaben bleiben erhalten.
copy_refused = Dieser Browser hat das Kopieren nicht erlaubt. Kopiere den Text aus diesem Feld.
copy_refused_long = Dieser Browser hat das Kopieren nicht erlaubt. Versuch es noch einmal oder speichere den Text.
copy_by_hand = Text zum Kopieren
file_unreadable = Die Datei konnte nicht gelesen werden. Speichere eine Kopie und öffne diese.

## The stage and the transport

stage_label = Die Bühne. { $place }
stage_words = Wörter
stage_empty = Noch gibt es nichts zu spielen.
stage_too_many = { $count } Personen sind zu viele zum Zuschauen, deshalb wird das Ergebnis berechnet.
transport = Steuerung
play = Start
pause = Pause
play_again = Noch mal
restart = Zum Anfang
step_back = Schritt zurück
step_forward = Schritt vor
skip_to_end = Zum Ende
position = Position
speed = Tempo
speed_auto = Auto
speed_times = { $times }×
result = Ergebnis
replay = Frühere Ziehung
last_winners = Letztes Mal: { $names }
next_speaker = Weiter
same_every_time = Immer dasselbe Ergebnis
tapped_away = { $name } fehlt heute.
group_move_hint = In eine andere Gruppe verschieben
group_move_here = Hier
group_move_to = Hier einordnen: Gruppe { $group }
order_missed = Nicht in dieser Reihenfolge: { $names }.
latecomer_add = Jemanden nachtragen
latecomer_hint = Wer später kommt, geht in eine der kleinsten Gruppen. Alle anderen bleiben, wo sie sind.
latecomer_unnamed = Gib ein, wer noch dazukommt.
copy_result = Ergebnis kopieren
download_csv = CSV speichern

## Forms

field_players = Namen
field_rhyme = Reim
field_start = Startplatz
field_direction = Richtung
field_keep = Wie viele bleiben übrig?
field_lang = Sprache der Stimme
field_number_of_players = Personenzahl
field_count = Schrittweite
field_rounds = Runden
field_picker = Wer beginnt? (Nr.)
field_pick = Modus
pick_first = Auswählen
pick_order = Reihenfolge
pick_groups = Gruppen
field_chance = Zufall
chance_fair = Faire Ziehung
# Not "Wie getippt": beside a draw, "tippen" means to bet.
chance_typed = Ohne Zufall
field_repeats = Wiederholungen erlauben
field_group_size = Pro Gruppe
field_group_count = Anzahl Gruppen
intro_rhyme = Eeny bestimmt mit einem Abzählreim eine Person, eine Reihenfolge oder Gruppen. Trag bei „Namen“ ein, wer mitspielt, und drück auf „Start“.
intro_goose = Ein Kind geht um den Kreis, wählt eine Gans und rennt mit ihr um die Wette zum freien Platz. Trag bei „Namen“ ein, wer mitspielt, und drück auf „Start“.
intro_josephus = Alle zählen reihum, und wer die letzte Zahl sagt, ist raus. Rate, wer übrig bleibt, und drück auf „Start“.
choose_rhyme = Reim wählen
more_options = Mehr Optionen
pick_last = Wer bleibt?
clockwise = Rechtsherum
anticlockwise = Linksherum
josephus_rules = Das Josephus-Problem: Alle stehen im Kreis und zählen ab. Wer die letzte Zahl sagt, ist raus. Wer bleibt übrig?
josephus_preset = { $n } und { $k }
josephus_legend = Die Legende: 41 und 3
josephus_by_nines = 15 von 30, immer bis 9

## Sharing

share_title = Dieses Spiel senden
share_no_game = Es gibt noch kein Spiel zum Teilen.
share_what = Was teilen?
share_result = Dieses Ergebnis
share_setup = Diese Einstellungen
share_about = { $result ->
    [yes] Der Link spielt genau dieses Spiel noch einmal ab und zeigt auch, wer gefehlt hat.
   *[no] Der Link enthält die ganze Liste und die Einstellungen, für ein eigenes Spiel.
}
share_for_a_course = Für einen Kurs
share_opens_here = In dieser Ansicht bei diesem Schritt öffnen
share_embedded = Nur Bühne und Steuerung, zum Einbetten
share_frame = HTML für eine Kursseite
share_link = Link
share_code = QR-Code
share_copy = Link kopieren
share_copied = Link kopiert.
share_send = Senden mit …
share_long = Dieser Link hat { $length } Zeichen. Messenger schneiden Links mit mehr als { $most } Zeichen manchmal ab, schick ihn also per E-Mail.
share_holds_names = Der Link enthält die Namen: Wer ihn hat, kann sie lesen. Eeny lädt nichts hoch.

## Classes

who_is_away = Wer fehlt heute?
register_hint = Tippe hier auf einen Namen oder vor dem Start auf ein Gesicht auf der Bühne.
register_bring_back = { $name } fehlt · Zurückholen
turns_tally = { $done ->
    [one] { $done } von { $count } war schon dran.
   *[other] { $done } von { $count } waren schon dran.
}
turns_start_over = Beim nächsten Mal geht es von vorn los.
turns_undo = Wahl zurücknehmen
turns_reset = Neuer Durchgang
export_newer = Dieser Export stammt aus einer neueren Eeny-Version. Lade die Seite neu, um sie zu bekommen. Es wurde nichts geändert.
export_cut_short = Dieser Export ist unvollständig, deshalb wurde nichts geändert. Exportiere noch einmal.
export_empty = Dieser Export enthält keine lesbaren Klassen.
export_foreign = Das ist kein Export aus Eeny. Nimm für eine Klassenliste „Datei öffnen“.
turns_were_reset = Alle können wieder drankommen.
# A rota is a "Dienst", as in "Tafeldienst".
rotas = Dienste
rota_name = Name des Dienstes
rota_example = Tafeldienst
rota_unnamed = Reihum
rota_new = Neuer Dienst
rota_delete = Dienst löschen
apart_title = Getrennt halten
apart_hint = Bei einer fairen Ziehung kommen diese Paare nie in dieselbe Gruppe. Die Regeln sind nur hier zu sehen: nicht auf der Bühne, nicht im Link und nicht im kopierten Ergebnis.
apart_one = Eine Person
apart_other = Die andere Person
apart_remove = Regel für { $names } entfernen
apart_removed = Die Regel wurde entfernt.
apart_same = Wähle zwei verschiedene Personen.
apart_too_many = Eine Klasse hat höchstens { $most } Regeln.
apart_needs_fair = Trennregeln gelten nur bei einer fairen Ziehung.
class_name = Name der Klasse
class_name_wanted = Klassenname
class_keep = Klasse behalten
class_removed = { $names } entfernt.
class_beside = Das ist eine neue Klasse. „{ $title }“ bleibt unter „Klassen“ gespeichert.
class_same = Es ist dieselbe Klasse
class_unreadable = { $newer ->
    [yes] Deine Klasse wurde mit einer neueren Eeny-Version gespeichert und bleibt unverändert. Lade die Seite neu, um diese Version zu bekommen.
   *[no] Eine gespeicherte Klasse ist beschädigt und bleibt unverändert. Ein Export sichert eine Kopie davon.
}
classes_open = Klassen
classes_title = Deine Klassen
classes_none = Gib eine Liste ein oder öffne eine, dann wird sie hier gespeichert.
classes_new = Neue Klasse
classes_delete_one = { $title } löschen
classes_stay_here = Klassen bleiben auf diesem Gerät, in diesem Browser. Ein Export ist eine Kopie zum Aufbewahren oder zum Importieren auf einem anderen Gerät.
classes_unsaved = Nicht gespeichert: Der Speicher dieses Browsers ist gesperrt oder voll. Deine Änderungen bleiben, bis du die Seite schließt. Ein Export sichert eine Kopie.
classes_unreadable = { $count ->
    [one] 1 gespeicherte Klasse ist beschädigt oder stammt aus einer neueren Eeny-Version und bleibt unverändert.
   *[other] { $count } gespeicherte Klassen sind beschädigt oder stammen aus einer neueren Eeny-Version und bleiben unverändert.
}
classes_imported = Neue Klassen: { $added }. Aktualisiert: { $updated }. Schon aktuell: { $unchanged }.
classes_import_undone = Der Import wurde rückgängig gemacht.
export_too_large = Das ist mehr als die für einen Export erlaubten { $megabytes } MB.
classes_delete = Löschen
classes_export = Alle exportieren
classes_import = Importieren
classes_deleted = „{ $title }“ gelöscht.
classes_lines_unreadable = { $count ->
    [one] 1 Zeile konnte nicht gelesen werden.
   *[other] { $count } Zeilen konnten nicht gelesen werden.
}

## Faces

faces_title = Gesichter
faces_hint = Gib einer Person ein Foto oder schreib ein Emoji vor ihren Namen. Fotos bleiben auf diesem Gerät und in deinen Exporten und sind nie in einem Link enthalten.
faces_only_first = Das sind die ersten { $count } Personen.
photo_choose = Foto wählen
photo_remove = Foto löschen
photo_added = { $name } hat ein neues Foto.
photo_removed = { $name } hat jetzt kein Foto mehr.
photo_too_large = Die Datei ist größer als die für ein Foto erlaubten { $megabytes } MB. Es wurde nichts geändert.
photo_not_a_picture = Die Datei ist kein Bild, das dieser Browser öffnen kann. Versuch es mit JPEG oder PNG.
photo_player_gone = Diese Person ist nicht mehr in der Klasse. Es wurde nichts geändert.
photos_not_saved = Der Speicher dieses Browsers ist gesperrt oder voll, deshalb wurde nichts geändert.
photos_not_exported = Die Fotos konnten nicht gelesen werden. Der Export enthält die Klassen deshalb ohne Fotos.
keeping_erased =
    Safari löscht deine Klassen möglicherweise nach einer Woche ohne Besuch. Exportiere sie, um eine Kopie zu haben.
    Dauerhaft sicher sind sie, wenn du Eeny installierst (in Safari „Teilen“, dann „Zum Home-Bildschirm“ oder „Zum Dock hinzufügen“) und die Kopie dort importierst.
keeping_understood = Alles klar

## Opening a class list

open_file = Datei öffnen
first_names_only = Nur Vornamen
first_names_done = { $count ->
    [one] 1 Name gekürzt.
   *[other] { $count } Namen gekürzt.
}

## The side panel

panel_hide = Seitenleiste ausblenden
panel_show = Seitenleiste einblenden
console_fair = Eine faire Ziehung ist nicht das Spiel aus der Aufgabe.
console_as_typed = Ohne Zufall spielen
tab_story = Ablauf
tab_console = Konsole
tab_pointers = Zeiger
pointers_was = vorher
pointers_hide_code = Code verbergen
pointers_show_code = Code zeigen
pointers_code_hidden = Der Code ist verborgen, hier und in jedem Link zu diesem Spiel.
pointers_hint = Ein Schritt ist eine Zeigerzuweisung. „Zum Anfang“ führt zurück zur leeren Liste.
console_output = Konsolenausgabe
transcript_too_large = Das ganze Protokoll wäre größer als { $megabytes } MB.
transcript_order_instead = Nur die Reihenfolge speichern
check_my_output = Meine Ausgabe prüfen
check_your_output = Deine Ausgabe
check_placeholder = Füge ein, was dein Programm ausgegeben hat
check_verdict = Befund
check_expected = Erwartet
check_actual = Bei dir
check_expected_next = Danach erwartet
check_nothing = (keine solche Zeile)
check_cause = Vermutliche Ursache
check_other_causes = { $count ->
    [one] 1 anderer Fehler ergibt dieselben Zeilen
   *[other] { $count } andere Fehler ergeben dieselben Zeilen
}
check_tell_apart = Um sie zu unterscheiden, probier eine andere Eingabe oder gib aus, wer in jeder Runde ausscheidet.
check_no_cause = Keiner der üblichen Fehler ergibt genau diese Zeilen. Prüfe, ob dein Programm die Eingabe unten bekommen hat.
check_show_round = Diese Runde in „Zeiger“ ansehen
check_use_input = Dieses Spiel öffnen
check_play_to_the_last = Bis zur letzten Person spielen
check_both = Beide Ausgaben
check_side_by_side = Nebeneinander
check_passed_over = { $count ->
    [0] Keine Zeile wurde übersprungen.
   *[other] Graue Zeilen wurden übersprungen und zählen nicht für den Befund.
}
mark_same = exakt
mark_true = richtig
mark_reworded = Wortlaut
mark_moved = Abfolge
mark_wrong = falsch
mark_differs = anders
mark_extra = zu viel
mark_missing = fehlt
mark_crash = Absturz
mark_prompt = Prompt
mark_input = Eingabe
mark_note = Notiz
mark_terminal = Terminal

## The lab's form

field_values = Werte
lab_circular = Ringliste
lab_presort = Nach dem Laden sortieren
lab_group_insert = Einfügen
lab_group_remove = Entfernen
lab_group_look = Ansehen
lab_group_reorder = Umordnen
lab_front = Vorn
lab_back = Hinten
lab_at_index = Bei Index
lab_insert_front = Vorn einfügen
lab_insert_back = Hinten einfügen
lab_insert_at = Bei Index einfügen
lab_delete_at = Bei Index löschen
lab_remove_front = Vorn entfernen
lab_remove_back = Hinten entfernen
lab_get = Lesen
lab_reverse = Umkehren
lab_from_node = Ab Nr.
lab_sort = Sortieren
lab_is_empty = Leer?
lab_print = Ausgeben
lab_quit = Beenden
lab_clear_history = Verlauf leeren
prompt_enter = Eingeben

## Where should I stand?

puzzle_title = Wo soll ich stehen?
puzzle_seat_to_save = Wunschplatz
puzzle_make_win = Diesen Platz retten
puzzle_round = Runde
puzzle_who_leaves = Wer ist dann raus?
puzzle_seat = Platz
puzzle_when_leaves = Wie lange dabei?
puzzle_last_ten = Die letzten zehn zeigen
puzzle_whole_order = Ganze Reihenfolge speichern
puzzle_watch = Zuschauen
puzzle_too_many = Das geht mit bis zu { $most } Personen.
seat_range = Der Platz muss eine ganze Zahl von { $least } bis { $most } sein.
round_range = Die Runde muss eine ganze Zahl von { $least } bis { $most } sein.
plot_label = Der Platz, der übrig bleibt, nach Kreisgröße. Mit den Pfeiltasten auswählen, mit Enter öffnen.
plot_label_winners = Die Plätze, die gewinnen, nach Kreisgröße. Mit den Pfeiltasten auswählen, mit Enter öffnen.
plot_reading = { $seats ->
    [one] Bei { $count } Personen bleibt Platz { $seats } übrig.
   *[other] Bei { $count } Personen bleiben die Plätze { $seats } übrig.
}
plot_reading_first = Bei { $count } Personen wird Platz { $seats } ausgewählt.
answer_last = Die letzten { $count } der Reihe nach: { $seats }.
answer_last_to_leave = { $count ->
    [one] Nur Platz { $seats } scheidet aus.
   *[other] Die letzten { $count }, die ausscheiden, der Reihe nach: { $seats }.
}
answer_order_saved = { $one_left ->
    [yes] Ein Platz pro Zeile, am Ende der, der übrig bleibt.
   *[no] Eine Zeile für jeden Platz, der ausscheidet, der Reihe nach.
}
answer_leaves = Platz { $seat } scheidet in Runde { $round } aus.
answer_stays = Platz { $seat } scheidet nie aus.
answer_winning_count = { $keep ->
    [1] Die kleinste Schrittweite, die Platz { $seat } rettet, ist { $count }.
   *[other] Wenn { $keep } übrig bleiben, ist { $count } die kleinste Schrittweite, die Platz { $seat } rettet.
}
answer_picking_count = Die kleinste Schrittweite, die Platz { $seat } auswählt, ist { $count }.
answer_fair = Bei einer fairen Ziehung ist es egal: Jeder Platz hat dieselbe Chance. Eine Antwort gibt es nur für „Ohne Zufall“.
puzzle_as_typed = Ohne Zufall lösen
answer_no_winner = In diesem Spiel gewinnt kein Platz: Alle werden nacheinander ausgezählt.
answer_binary = { $n } ist binär { $binary }. Schieb die erste 1 ans Ende: { $rotated } ist { $seat }. Dieser Platz bleibt übrig, wenn ab Platz 1 im Uhrzeigersinn gezählt wird.

## Help

help_pick_title = Jemanden auswählen
help_pick = Trag bei „Namen“ ein, wer mitspielt, untereinander oder mit Kommas, oder gib eine Zahl ein. Drück dann auf „Start“ oder tippe in die Mitte des Kreises.
help_modes = „Wer bleibt?“ zählt ab, bis eine Person gewinnt. „Auswählen“ bestimmt eine Person, und alle kommen einmal dran, bevor jemand zum zweiten Mal dran ist. „Reihenfolge“ stellt alle in eine Reihe. „Gruppen“ bildet Gruppen nach Größe oder Anzahl; tippe auf einer Karte auf einen Namen, um ihn zu verschieben.
help_chance = Bei einer fairen Ziehung haben alle dieselbe Chance, und jeder „Start“ ist eine neue Ziehung. Mit „Zum Anfang“ siehst du dieselbe noch einmal. „Ohne Zufall“ ist das Spiel vom Schulhof: Mit derselben Liste und demselben Reim geht es immer gleich aus.
help_class_title = Deine Klasse
help_class = Eine Liste wird schon beim Tippen gespeichert, und auch, wer schon dran war. Füge eine Tabelle ein oder öffne eine Datei, um eine Klassenliste einzulesen; „Durchsehen“ zeigt, was ausgelassen wurde, und holt es zurück. Bei einer neueren Liste bietet Eeny an, die Klasse zu aktualisieren. Ein Emoji vor einem Namen wird zum Gesicht dieser Person, und unter „Gesichter“ bekommt sie ein Foto.
help_away = Tippe vor dem Start auf ein Gesicht oder nutze „Wer fehlt heute?“. Morgen sind alle wieder dabei.
help_backup = Klassen bleiben auf diesem Gerät. Mit „Klassen“ und dann „Alle exportieren“ erhältst du eine Kopie zum Aufbewahren oder für ein anderes Gerät.
help_room_title = Vor der Klasse
help_present = „Vollbild“ füllt den Bildschirm. Die Taste „Bild ab“ eines Presenters startet, springt zum Ergebnis und spielt noch einmal.
help_keys = Die Leertaste startet und pausiert. Die Pfeiltasten gehen schrittweise vor und zurück, Pos1 springt zum Anfang, Ende zum Ende, und Esc verlässt das Vollbild.
help_share = „Teilen“ liefert einen Link und einen QR-Code. Nach dem ersten Besuch funktioniert Eeny auch ohne Netz.
help_study_title = Verkettete Listen verstehen
help_study = Jedes Spiel läuft auf einer echten verketteten Liste. „Konsole“ zeigt, was das Programm aus der Aufgabe ausgibt, und vergleicht deine Ausgabe damit. „Zeiger“ geht jede Zeigerzuweisung einzeln durch, neben der C-Zeile, die sie ausführt.
help_check = „Meine Ausgabe prüfen“ beurteilt die Listen, wer ausscheidet und wer gewinnt, und danach den Wortlaut. Eingabeaufforderungen und deine eigenen Anmerkungen werden übersprungen, und dein Code wird nie angesehen.
help_course = Für einen Kurs kann „Teilen“ einen Link bei einem bestimmten Schritt öffnen, den Code verbergen oder nur die Bühne zum Einbetten liefern. „Vollbild“ zeigt „Zeiger“ samt Code.

## Work in progress

worker_mismatch = Lade dafür die Seite neu.
worker_died = Das war zu groß oder zu stark beschädigt, um es zu verarbeiten.
share_too_long = Dieser Link ist zu lang für einen QR-Code.

## Reading a class list

import_read = { $count ->
    [one] 1 Name gelesen.
   *[other] { $count } Namen gelesen.
}
import_read_headings = { $count ->
    [one] 1 Name aus { $headings } gelesen.
   *[other] { $count } Namen aus { $headings } gelesen.
}
import_read_columns = { $count ->
    [one] { $letters ->
        [one] 1 Name aus Spalte { $letters } gelesen.
       *[other] 1 Name aus den Spalten { $letters } gelesen.
    }
   *[other] { $letters ->
        [one] { $count } Namen aus Spalte { $letters } gelesen.
       *[other] { $count } Namen aus den Spalten { $letters } gelesen.
    }
}
import_read_last_first = { $count ->
    [one] 1 Name in der Form „Nachname, Vorname“ gelesen.
   *[other] { $count } Namen in der Form „Nachname, Vorname“ gelesen.
}
import_left_out = Ausgelassen: { $things }.
import_titles = { $count ->
    [one] eine Überschrift ({ $rows })
   *[other] { $count } Überschriften ({ $rows })
}
import_headers = { $count ->
    [one] eine Kopfzeile
   *[other] { $count } Kopfzeilen
}
import_summaries = { $count ->
    [one] eine Zeile mit Zahlen ({ $rows })
   *[other] { $count } Zeilen mit Zahlen ({ $rows })
}
import_notes = { $count ->
    [one] eine Notiz ({ $rows })
   *[other] { $count } Notizen ({ $rows })
}
import_mail_headers = { $count ->
    [one] eine E-Mail-Kopfzeile ({ $rows })
   *[other] { $count } E-Mail-Kopfzeilen ({ $rows })
}
import_other_sections = { $count ->
    [one] eine Zeile aus einem anderen Abschnitt ({ $rows })
   *[other] { $count } Zeilen aus anderen Abschnitten ({ $rows })
}
import_adults = { $count ->
    [one] eine Lehrkraft oder ein Elternteil ({ $rows })
   *[other] { $count } Lehrkräfte oder Eltern ({ $rows })
}
import_hidden_rows = { $count ->
    [one] eine ausgeblendete Zeile ({ $rows })
   *[other] { $count } ausgeblendete Zeilen ({ $rows })
}
import_repeats = { $count ->
    [one] ein doppelter Eintrag ({ $rows })
   *[other] { $count } doppelte Einträge ({ $rows })
}
import_bare_addresses = { $count ->
    [one] eine Adresse ohne Namen
   *[other] { $count } Adressen ohne Namen
}
import_nameless_rows = { $count ->
    [one] eine Zeile ohne Namen
   *[other] { $count } Zeilen ohne Namen
}
import_unticked_rows = { $count ->
    [one] eine von dir abgewählte Zeile ({ $rows })
   *[other] { $count } von dir abgewählte Zeilen ({ $rows })
}
import_dropped_columns = { $count ->
    [one] die letzte Spalte
   *[other] die letzten { $count } Spalten
}
import_row_title = Überschrift
import_row_header = Kopfzeile
import_row_summary = Zahlen
import_row_note = Notiz
import_row_mail_header = E-Mail-Kopfzeile
import_row_other_section = Anderer Abschnitt
import_row_adult = Lehrkraft oder Elternteil
import_row_hidden = In der Datei ausgeblendet
import_row_repeat = Doppelt
import_row_bare_address = Nur Adresse
import_row_no_name = Kein Name
import_row_unticked = Abgewählt
import_ask_sheet = Mehrere Tabellenblätter enthalten Namen. Welches möchtest du?
import_ask_columns = In welchen Spalten stehen die Namen? Kreuze sie an und prüfe die Liste.
import_ask_rows = { $count ->
    [one] Spielt { $rows } mit? Kreuze die Zeilen an, die mitspielen.
   *[other] Spielen { $rows } mit? Kreuze die Zeilen an, die mitspielen.
}
import_ask_two_in_one = In manchen Zeilen stehen vielleicht mehrere Personen. Sollen sie aufgeteilt werden?
import_ask_repeats = Manche Namen stehen in mehreren Zeilen. Ist das jeweils dieselbe Person?
import_split_offer = „{ $name }“ spielt als eine Person mit.
import_split = Aufteilen
import_split_done = Jede Person spielt jetzt einzeln mit.
review_open = Durchsehen
review_title = Liste durchsehen
review_how = Kreuze die Spalten mit den Namen an und die Zeilen, die mitspielen.
review_sheet = Blatt
review_sheet_named = Blatt „{ $name }“
review_table = Zeilen der Liste
review_plays = Spielt als
review_column = Spalte { $letters }
review_row = Zeile { $number }: { $text }
review_address = Adresse
review_only_left_out = Nur ausgelassene oder unklare Zeilen zeigen
review_arrangement = Die angekreuzten Spalten sind
review_joined = Ein Name
review_side_by_side = Namen, spaltenweise
review_row_by_row = Namen, zeilenweise
review_swap = Vertauschen
review_merge_repeats = Zeilen mit demselben Namen sind eine Person
review_split_at_and = „Und“, „&“ und „/“ trennen Personen
review_split_at_commas = Kommas trennen Personen
review_nothing_ticked = Es sind keine Namen angekreuzt. Kreuze eine Spalte mit Namen an und die Zeilen, die mitspielen.
review_use = { $count ->
    [one] 1 Namen übernehmen
   *[other] { $count } Namen übernehmen
}
review_classes = Klassen anlegen
update_title = Diese Klasse aktualisieren?
update_waiting = Das ist eine neuere Liste einer Klasse, die du schon hast. Noch wurde nichts geändert.
update_others_keep = Alle anderen behalten ihr Gesicht, und wer schon dran war, bleibt vermerkt.
update_class = Aktualisieren
update_keep_apart = Neue Klasse anlegen
update_classes_title = Eine Klasse pro Gruppe
update_classes = { $count ->
    [one] 1 Klasse übernehmen
   *[other] { $count } Klassen übernehmen
}
update_classes_done = { $count ->
    [one] 1 Klasse ist bereit.
   *[other] { $count } Klassen sind bereit: Unter „Klassen“ kannst du wechseln.
}
update_others = { $count ->
    [one] 1 Name wurde nicht übernommen.
   *[other] { $count } Namen wurden nicht übernommen.
}
update_alone = { $name } ist hier allein, eine Klasse braucht aber mindestens 2 Personen.
update_one_class = Als eine Klasse behalten
update_new_class = Eine neue Klasse: { $names }.
update_no_class = In keiner Klasse
full_names = Volle Namen
full_names_done = Alle haben wieder ihren vollen Namen.
import_preview = { $count }: { $names }
import_joiners = { $names ->
    [0] Niemand kommt dazu.
    [one] { $names } kommt dazu.
   *[other] { $names } kommen dazu.
}
import_leavers = { $names ->
    [0] Niemand geht.
    [one] { $names } geht.
   *[other] { $names } gehen.
}
import_too_large = Das ist mehr als die erlaubten { $megabytes } MB. Kopiere nur die Namen und füge sie hier ein.
import_unpacks_too_large =
    Diese Arbeitsmappe ist entpackt größer als die erlaubten { $megabytes } MB. Kopiere nur die Namen und
    füge sie hier ein.
import_too_many_sheets =
    Diese Arbeitsmappe hat mehr als die erlaubten { $most } Blätter. Kopiere nur die Namen und füge sie hier ein.
import_too_many_rows = Diese Liste hat mehr als die erlaubten { $most } Zeilen. Teile sie in kürzere Listen auf.
import_too_many_names = Diese Liste hat mehr als die erlaubten { $most } Namen. Teile sie in kürzere Listen auf.
import_name_too_long =
    Der { $place }. Name ist länger als die erlaubten { $most } Zeichen. Kürze ihn oder schreib jeden Namen
    in eine eigene Zeile.
import_no_names = Es wurden keine Namen gefunden. Schreib in jede Zeile einen Namen und versuch es noch einmal.
import_only_addresses = Diese Liste enthält E-Mail-Adressen, aber keine Namen. Ergänze die Namen und versuch es noch einmal.
import_unclosed_quote = Ein Anführungszeichen in Zeile { $line } wird nie geschlossen. Schließe oder entferne es und versuch es noch einmal.
import_not_text =
    Diese Datei ist weder UTF-8-Text noch eine Arbeitsmappe. Speichere sie als „CSV UTF-8“ oder xlsx, oder kopiere
    die Namen und füge sie hier ein.
import_web_page =
    Diese Datei ist eine Webseite, keine Arbeitsmappe. Öffne sie in einer Tabellenkalkulation und speichere sie als xlsx,
    oder kopiere die Namen und füge sie hier ein.
import_document = Diese Datei ist ein Dokument, keine Tabelle. Öffne sie, kopiere die Namen und füge sie hier ein.
import_program_data =
    Diese Datei enthält Daten für ein anderes Programm, keine Liste. Exportiere sie als CSV oder xlsx, oder kopiere
    die Namen und füge sie hier ein.
import_picture = Diese Datei ist ein Bild, daraus kann Eeny keine Namen lesen. Tippe sie ab oder füge sie hier ein.
import_not_a_workbook =
    Diese Datei ist beschädigt, hat ein Passwort oder ist keine Tabelle. Speichere sie ohne Passwort als xlsx,
    oder kopiere die Namen und füge sie hier ein.

## My program: why it cannot run. Each $what follows "Line 12:", so it begins in lower case.

c_on_line = Zeile { $line }: { $what }
c_source_too_large = Diese Datei ist zu groß: Ein Programm hat höchstens { $most } KB.
c_input_too_large = Die Eingabe ist zu groß: Erlaubt sind höchstens { $most } MB.
c_no_main = Es gibt keine main-Funktion, also kann nichts ausgeführt werden.
c_other_language = das ist { $language }, und Eeny führt nur C aus.
c_header_local = „{ $name }“ ist eine weitere Datei von dir, Eeny führt aber nur eine Datei aus. Ersetze diese Zeile durch den Text jener Datei.
c_header_not_linux = unter Linux gibt es „{ $name }“ nicht, und Eeny führt C wie unter Linux aus. Entferne den Header und die Aufrufe, die ihn brauchen.
c_header_unsupported = Eeny unterstützt den Header „{ $name }“ nicht.
c_unsupported = Eeny unterstützt „{ $name }“ nicht.
c_no_files = Programme haben hier keine Dateien. Lies mit scanf oder fgets aus „Eingabe“ und gib mit printf aus.
c_bad_directive = dieses „#{ $name }“ ist nicht verständlich.
c_error_directive = das Programm bricht selbst ab mit #error { $text }
c_macros_too_large = die Makros expandieren zu mehr als { $most } MB.
c_too_deep = hier sind mehr als { $most } Ebenen ineinander verschachtelt.
c_chain_too_long = hier sind mehr als { $most } Operatoren oder Zweige aneinandergereiht.
c_never_closed = dieses { $bracket } wird nie geschlossen.
c_never_opened = dieses { $bracket } schließt nichts.
c_curly_quote = { $text } ist ein typografisches Anführungszeichen. C braucht ein gerades.
c_stray = „{ $text }“ hat in C hier keine Bedeutung.
c_invisible = hier steht ein unsichtbares Zeichen ({ $code }), vielleicht vom Einfügen. Tippe die Zeile neu.
c_name_not_ascii = Eeny unterstützt den Namen „{ $name }“ nicht: Verwende nur a bis z, Ziffern und _.
c_missing_semicolon = am Ende fehlt ein Semikolon.
c_expected = vor „{ $text }“ fehlt vielleicht „{ $wanted }“.
c_unexpected = „{ $text }“ gehört nicht hierher.
c_ends_early = die Datei hört mittendrin auf.
c_lone_else = zu diesem „else“ gibt es kein „if“. Such nach fehlenden geschweiften Klammern oder einem Semikolon direkt nach dem if.
c_nested_function = Falls hier eine Funktion beginnt, schließe zuerst die vorige: Eeny unterstützt keine verschachtelten Funktionen.
c_unknown_type = es gibt keinen Typ namens „{ $name }“.
c_needs_struct = Schreib „struct { $name }“. Der Name allein geht erst nach einem abgeschlossenen typedef.
c_needs_include = Dafür braucht es #include <{ $header }>.
c_undeclared = „{ $name }“ wurde nicht deklariert.
c_undefined_function = die Funktion „{ $name }“ ist nirgends definiert. Prüfe die Schreibweise.
c_declared_twice = „{ $name }“ ist doppelt deklariert.
c_conflicting = „{ $name }“ passt nicht zur Deklaration oder ersten Verwendung in Zeile { $line }.
c_declared_late = „{ $name }“ braucht vor der ersten Verwendung einen passenden Prototyp.
c_argument_count = { $wanted ->
    [one] „{ $name }“ erwartet 1 Argument, bekommt aber { $given }.
   *[other] „{ $name }“ erwartet { $wanted } Argumente, bekommt aber { $given }.
}
c_wrong_type = „{ $code }“ hat den Typ { $ty }, der sich so nicht verwenden lässt.
c_cannot_convert = „{ $code }“ hat den Typ { $from }, gebraucht wird aber { $to }.
c_bad_result = eine Funktion kann { $ty } nicht zurückgeben.
c_no_size = die Größe von „{ $ty }“ ist hier unbekannt. Vielleicht ist der Typ falsch geschrieben oder noch nicht definiert.
c_no_field = „{ $ty }“ hat keine Komponente namens „{ $field }“.
c_needs_dot = „{ $code }“ ist kein Zeiger, braucht also einen Punkt statt ->.
c_needs_arrow = „{ $code }“ ist ein Zeiger, braucht also -> statt eines Punkts.
c_not_a_variable = „{ $code }“ ist ein Wert, keine Variable. Zum Vergleichen schreib ==.
c_assigns_const = „{ $code }“ ist const und kann nicht geändert werden.
c_assigns_array = „{ $code }“ ist ein Array, dem kann man nichts zuweisen. Einen String kopierst du mit strcpy.
c_not_constant = „{ $code }“ muss hier eine Konstante sein.
c_negative_length = ein Array kann keine negative Länge haben.
c_misplaced = „{ $word }“ steht in keiner Schleife und keinem switch, wozu es gehören könnte.
c_case_twice = in diesem switch kommt derselbe case zweimal vor.

## My program: faults. A line of code is quoted as $code.

c_freed = { $node ->
    [yes] verwendet einen Knoten, der in Zeile { $line } freigegeben wurde.
   *[no] verwendet Speicher, der in Zeile { $line } freigegeben wurde.
}
c_freed_why = Er wurde in Zeile { $made } angelegt, und „{ $code }“ zeigt noch auf ihn. Lies vor der Freigabe aus, was du brauchst, und setz alle Zeiger um, die zu ihm führen.
c_moved_why = realloc hat ihn verschoben, und „{ $code }“ zeigt noch auf die alte Stelle. Verwende den Zeiger, den realloc zurückgibt.
c_freed_twice = { $node ->
    [yes] gibt einen Knoten frei, der schon in Zeile { $line } freigegeben wurde.
   *[no] gibt Speicher frei, der schon in Zeile { $line } freigegeben wurde.
}
c_freed_twice_why = Er wurde in Zeile { $made } angelegt. Die Freigabe hat weder „{ $code }“ noch andere Zeiger auf ihn geändert.
c_frees_middle = gibt „{ $code }“ frei, das nicht mehr auf den Anfang des in Zeile { $line } reservierten Speichers zeigt.
c_frees_unallocated = gibt „{ $code }“ frei, das nicht von malloc stammt.
c_frees_variable = Es zeigt auf die Variable „{ $name }“, die nicht freigegeben werden darf.
c_frees_literal = Es zeigt auf ein Stringliteral, das nicht freigegeben werden darf.
c_null = dereferenziert „{ $code }“, das NULL ist.
c_null_why = Prüfe vorher auf NULL oder finde heraus, warum dort nichts verkettet wurde.
c_number_as_pointer = verwendet „{ $code }“ als Adresse, es ist aber die Zahl { $number }.
c_wild = dereferenziert „{ $code }“, das auf keinen Speicher des Programms zeigt.
c_ended = verwendet die lokale Variable „{ $name }“, deren Lebensdauer in Zeile { $line } endete.
c_ended_why = „{ $code }“ zeigt noch auf sie. Was länger leben soll als seine Funktion oder sein Block, braucht malloc.
c_writes_literal = ändert über „{ $code }“ ein Stringliteral.
c_writes_literal_why = Ein solcher String ist schreibgeschützt. Kopiere ihn zuerst in ein Array.
c_outside_heap = { $before ->
    [yes] greift auf eine Stelle vor dem Anfang des in Zeile { $line } reservierten Speichers zu.
   *[no] greift auf eine Stelle hinter dem Ende des in Zeile { $line } reservierten Speichers zu.
}
c_outside_variable = { $before ->
    [yes] greift auf Speicher vor dem Anfang von „{ $name }“ zu.
   *[no] greift auf Speicher hinter dem Ende von „{ $name }“ zu.
}
c_room = { $size ->
    [one] Dort ist Platz für 1 Byte, der Zugriff braucht aber { $needed }.
   *[other] Dort ist Platz für { $size } Bytes, der Zugriff braucht aber { $needed }.
}
c_room_for_elements = { $count ->
    [one] Dort ist Platz für 1 Element, und dies ist Index { $index }. Indizes beginnen bei 0.
   *[other] Dort ist Platz für { $count } Elemente, und dies ist Index { $index }. Indizes beginnen bei 0.
}
c_sized_as_pointer = Zeile { $line } hat Platz für einen Zeiger (8 Bytes) reserviert, nicht für ein ganzes { $ty } ({ $each } Bytes). Schreib dort sizeof({ $ty }).
c_sized_as_other = Zeile { $line } hat die Größe von { $other } genommen, der Speicher wird aber als { $ty } verwendet. Schreib dort sizeof({ $ty }).
c_sized_without_end = Zeile { $line } hat keinen Platz für das \0 am Ende des Strings gelassen. Addiere dort 1 zu strlen.
c_sized_in_bytes = Zeile { $line } hat die Größe { $size } in Bytes angefordert, aber jedes { $ty } braucht { $each }. Multipliziere dort mit sizeof({ $ty }).
c_bad_index = verwendet Index { $index }, der außerhalb von „{ $name }“ liegt.
c_bad_index_why = { $count ->
    [one] Das Array hat 1 Element, mit Index 0.
   *[other] Das Array hat { $count } Elemente, mit den Indizes 0 bis { $last }.
}
c_string_unended = „{ $code }“ hat kein \0, das das Ende des Texts markiert.
c_unset_decides = „{ $code }“ hängt von einem Wert ab, der nie initialisiert wurde.
c_unset_printed = gibt „{ $code }“ aus, das nie initialisiert wurde.
c_unset_pointer = dereferenziert „{ $code }“, einen Zeiger, der nie initialisiert wurde.
c_unset_index = der Index in „{ $code }“ wurde nie initialisiert.
c_unset_size = die Länge von „{ $code }“ wurde nie initialisiert.
c_unset_divisor = teilt durch „{ $code }“, das nie initialisiert wurde.
c_unset_argument = übergibt an { $name } das Argument „{ $code }“, das nie initialisiert wurde.
c_unset_string = liest Zeichen aus „{ $code }“, die nie initialisiert wurden.
c_unset_variable = „{ $name }“ wird in Zeile { $line } ohne Wert deklariert und hat seitdem keinen bekommen.
c_unset_part = „{ $name }“ wird in Zeile { $line } deklariert, und dieser Teil davon hat keinen Wert bekommen.
c_unset_field = „{ $code }“ hat seit der Reservierung in Zeile { $line } keinen Wert bekommen. malloc initialisiert den Speicher nicht, ein Zeiger darin ist also nicht NULL.
c_unset_heap = Seit der Reservierung in Zeile { $line } wurde dort nichts gespeichert. malloc initialisiert den Speicher nicht.
c_unset_result = Der Wert stammt aus einer Funktion, die in Zeile { $line } endet, ohne etwas zurückzugeben.
c_divides_by_zero = teilt durch „{ $code }“, das 0 ist.
c_division_overflows = teilt die kleinste darstellbare Zahl durch -1, und das Ergebnis passt nicht in den Typ.
c_format_misfit = { $format } passt nicht zu „{ $code }“, das den Typ { $ty } hat.
c_format_suited = Dazu passt { $format }.
c_format_needs_address = scanf braucht eine Adresse: Schreib &{ $code }.
c_format_lacks = zu { $format } fehlt das Argument.
c_format_unknown = { $format } ist kein Format, das { $name } hier kennt. Für ein Prozentzeichen schreib %%.
c_bad_stream = { $name } kann „{ $code }“ nicht als Stream verwenden.
c_negative_size = fordert eine negative Menge Speicher an: { $size }.
c_assertion = die Assertion „{ $code }“ ist falsch.
c_aborts = das Programm ruft abort auf.
c_runaway = „{ $name }“ erreicht die Aufruftiefe { $depth }, und der Stack ist voll.
c_runaway_why = Die Rekursion erreicht nie einen Abbruchfall. In einer Ringliste ist kein Zeiger jemals NULL.
c_stack_overflow = „{ $name }“ braucht { $size } Bytes, und der ganze Stack hat { $most } MB.
c_stack_overflow_why = Mach es kleiner oder static, oder hol den Speicher mit malloc.
c_out_of_memory = das Programm braucht mehr als { $most } MB Speicher, und mehr gibt es hier nicht.
c_asks_for = Es fordert { $bytes } Bytes auf einmal an.
c_holds_blocks = { $count ->
    [one] Es belegt 1 Block von malloc.
   *[other] Es belegt { $count } Blöcke von malloc. Such nach einer Endlosschleife, die Speicher reserviert.
}
c_flooded = die Ausgabe überschreitet { $most } MB, und mehr geht hier nicht.
c_flooded_why = Such nach einer Endlosschleife, die etwas ausgibt.
c_endless = diese Schleife endet nie.
c_endless_ring = Sie läuft durch einen Ring aus Knoten, deshalb wird „{ $code }“ nie NULL. Hör auf, wenn du wieder beim Startknoten bist.
c_endless_test = Sie ist wieder im selben Zustand wie zuvor, und „{ $code }“ ist immer noch wahr.
c_endless_no_exit = Sie ist wieder im selben Zustand wie zuvor, ohne ein break oder return zu erreichen.
c_endless_at_end = Die Eingabe ist zu Ende, und Zeile { $line } versucht immer weiter zu lesen. Prüfe den Rückgabewert dieses Aufrufs.
c_endless_unread = Zeile { $line } kann „{ $text }“ in der Eingabe nicht lesen und lässt es jedes Mal dort stehen. Prüfe den Rückgabewert von scanf.
c_leak = { $node ->
    [yes] { $count ->
        [one] verliert einen Knoten, der in Zeile { $made } angelegt wurde (Speicherleck).
       *[other] verliert { $count } Knoten, die in Zeile { $made } angelegt wurden (Speicherleck).
    }
   *[no] { $count ->
        [one] verliert Speicher, der in Zeile { $made } reserviert wurde (Speicherleck).
       *[other] verliert { $count } Speicherblöcke, von denen der erste in Zeile { $made } reserviert wurde (Speicherleck).
    }
}
c_lost_on_return = Der letzte Zeiger geht verloren, wenn „{ $name }“ endet. Gib den Speicher vorher frei.
c_lost_with_holder = Der letzte Zeiger lag in dem, was diese Zeile freigibt. Gib zuerst frei, worauf er zeigt.
c_lost_with_block = Der letzte Zeiger geht verloren, wenn dieser Block endet. Gib den Speicher vorher frei.
c_lost_by_overwriting = Der letzte Zeiger wird hier überschrieben oder verworfen. Behalte ihn und gib den Speicher frei.
c_leaked_in_all = { $count ->
   *[other] Insgesamt werden { $count } Blöcke nie freigegeben. Ihre Größe in Bytes: { $bytes }.
}
c_still_held = { $count ->
    [one] 1 Block aus Zeile { $line } wurde nicht freigegeben, war am Ende aber noch über eine Variable erreichbar.
   *[other] { $count } Blöcke, der erste aus Zeile { $line }, wurden nicht freigegeben, waren am Ende aber noch über Variablen erreichbar.
}
c_exit_status = Das Programm endete mit Status { $status }.

## My program: the page

page_program = Mein Code
program_intro = Füge dein C-Programm ein und drück auf „Ausführen“. Eeny prüft jeden Zeiger, zeichnet deine Liste und nennt Fehler mit ihrer Zeile.
program_private = Dein Programm läuft auf diesem Gerät und bleibt auch dort.
program_code = C-Code
program_keys = Tab rückt ein. Esc verlässt den Editor.
program_input = Eingabe
program_run = Ausführen
program_stop = Stopp
program_examples = Beispiele
program_example_josephus = Josephus, richtig gelöst
program_example_reverse = Liste umkehren, richtig gelöst
program_example_freed = Fehler: Zugriff nach free
program_example_leak = Fehler: Ein Knoten geht verloren
program_example_endless = Fehler: Suche nach NULL im Ring
program_example_small = Fehler: zu wenig Platz für einen Knoten
program_earlier = { $lines ->
    [one] Dein früheres Programm { $place } (1 Zeile)
   *[other] Dein früheres Programm { $place } ({ $lines } Zeilen)
}
program_kept = Dein eigenes Programm bleibt unter „Beispiele“ erhalten.
program_checked_against = Verglichen mit dieser Aufgabe: { $page }.
program_not_kept = Dieser Browser konnte dein Programm nicht speichern. Es geht verloren, wenn du die Seite schließt.
program_not_text = Diese Datei ist kein C-Quelltext. Öffne die Datei mit der Endung .c.
program_not_unicode = Diese Datei ist nicht als UTF-8 gespeichert, deshalb erscheinen manche Zeichen als �.
program_verdict = Befund
program_running = Läuft …
program_stopped = Gestoppt.
program_waiting = Zeile { $line } wartet auf eine Eingabe.
program_out_of_steps = Läuft nach { $steps } Schritten immer noch, jetzt in Zeile { $line }. Vielleicht endet es nie. Geh zurück, um nachzusehen, oder lass es mit „Fortsetzen“ noch { $more } Schritte laufen.
program_go_on = Fortsetzen
program_next_line = Nächste Zeile
program_send = Senden
program_end_input = Eingabe beenden
program_clean = Fehlerfrei gelaufen.
program_clean_why = Jeder Speicherzugriff war in Ordnung, und es gab kein Speicherleck.
program_show_fault = Zum Fehler
program_check = Ausgabe prüfen
program_is_no_game = Führe das Programm aus und prüfe seine Ausgabe dann dort.
program_output = Programmausgabe
program_later = Später ausgegeben:
program_variables = Variablen in { $function }
program_step_by = Ein Schritt pro
program_by_line = Zeile
program_by_write = Zeigerzuweisung
program_step_place = Schritt { $step } von { $steps }
program_write_place = Zuweisung { $write } von { $writes }
program_end_place = Ende
program_all_freed = Es sind keine Knoten mehr da. Drück auf „Start“ oder zieh den Regler, um den Lauf anzusehen.
program_no_nodes = Im Moment gibt es keine Knoten. Hier wird jedes struct gezeichnet, das auf seinen eigenen Typ zeigt.
program_node_freed = frei
program_node_lost = Leck
program_more_nodes = { $count ->
    [one] 1 weiterer Knoten wird nicht gezeigt
   *[other] { $count } weitere Knoten werden nicht gezeigt
}
program_picture = { $count ->
    [0] Keine Knoten
    [one] 1 Knoten: { $labels }
   *[other] { $count } Knoten, darunter { $labels }
}
share_holds_program = Dieser Link enthält deinen Code und seine Eingabe.
help_program = „Mein Code“ führt deine eigene C-Datei auf diesem Gerät aus, nennt Speicherfehler und Speicherlecks mit ihrer Zeile und zeichnet bei jedem Schritt deine Knoten.
