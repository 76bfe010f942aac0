### Spanish. Model-translated from en.ftl, whose comments explain the messages.

## The language itself

# Neutral between Spain and Latin America. The reader is "tú", and there is no "vosotros".
language_name = Español
language_direction = ltr
example_players = Ana, Bruno, Camila, Diego, Emma, Leo, Mateo, Sofía
example_rhyme = De tin | marín | de do | pingüé, / cúcara, | mácara, | títere | fue. / Yo no | fui, | fue | Teté, / pégale, | pégale, | que ella | fue
example_rhyme_title = De tin marín

## Before the app starts. The page holds these in every language, so they are short and take no arguments.

frame_title = Eeny: juegos para echar a suertes
frame_loading = Formando el círculo…
frame_not_loaded = Eeny no se pudo cargar. Revisa la conexión.
frame_old_browser = Eeny necesita WebAssembly y Safari 16.4, Chrome 105, Firefox 121 o posterior.
frame_crashed = Eeny se detuvo. Recarga para volver al mismo juego.
frame_reload = Recargar

## Building blocks

verbatim = { $text }
two_sentences = { $first } { $second }
quoted = «{ $text }»
list_rest = { $count } más
list_rest_people = { $count } más

## Pages

page_rhyme = Rima
page_josephus = Josefo
page_goose = Pato, pato, ganso
page_lab = Listas

## Checking a form

count_players = { $count ->
    [one] 1 jugador
   *[other] { $count } jugadores
}
count_players_and_away = { $count ->
    [one] 1 jugador
   *[other] { $count } jugadores
}, { $away ->
    [one] 1 ausente
   *[other] { $away } ausentes
}
count_numbered_players = { $count } jugadores numerados
count_beats = { $count ->
    [one] 1 tiempo
   *[other] { $count } tiempos
}
count_values = { $count ->
    [one] 1 valor
   *[other] { $count } valores
}
count_groups = { $count ->
    [one] 1 grupo
   *[other] { $count } grupos
}
# "Número", because "Jugador" would guess a gender.
player_called = { $numbered ->
    [yes] Número { $name }
   *[no] { $name }
}
players_too_few = Un círculo necesita al menos 2 jugadores. Pon un nombre por línea o sepáralos con comas, o escribe un número.
players_too_few_here = Hoy debe haber al menos 2 jugadores presentes.
players_too_many = Un círculo admite hasta { $most } jugadores.
players_name_broken = Hay un nombre vacío o que ocupa más de una línea.
players_name_too_long = El nombre «{ $name }» es demasiado largo: el máximo es de { $most } caracteres.
players_namesake = Quienes se llaman igual también juegan: la segunda persona es «{ $name }».
rhyme_empty = Una rima necesita al menos una palabra. La puntuación no cuenta.
rhyme_too_long = Una rima admite hasta { $most } tiempos.
paste_refused = No se pegó nada.
lang_not_a_tag = El idioma debe ser un código como es, en o pt-BR.
josephus_one_or_two = ¿Es un número o son dos? Quita el espacio o pon el segundo en «Contar hasta».
choice_range = Debe ser { $choices }.
only_number = Solo puede ser { $number }.
seed_range = La semilla debe ser un número entero entre 0 y { $most }.
start_range = El puesto que empieza debe ser un número entero entre { $least } y { $most }.
keep_range = La cantidad que queda debe ser un número entero entre { $least } y { $most }.
groups_too_few = Para hacer grupos hacen falta al menos 4 jugadores presentes, así nadie se queda sin compañía.
group_count_range = La cantidad de grupos debe ser un número entero entre { $least } y { $most }.
group_size_range = El tamaño del grupo debe ser un número entero entre { $least } y { $most }.
groups_lowered = Se bajó de { $wish } para ajustarse a esta clase.
groups_impossible = No se encontró cómo formar { $count } grupos que cumplan todas las reglas de «No juntar». Haz más grupos o quita una regla.
players_range = La cantidad de jugadores debe ser un número entero entre { $least } y { $most }.
count_range = La cuenta debe ser un número entero entre { $least } y { $most }.
count_range_when_huge = Con más de { $players } jugadores, la cuenta debe ser un número entero entre { $least } y { $most }.
rounds_range = La cantidad de rondas debe ser un número entero entre { $least } y { $most }.
picker_range = El número de quien elige primero debe ser un entero entre { $least } y { $most }.

## Links

link_cut_short = Este enlace está cortado y no trae el juego completo. Pídelo otra vez.
link_class_missing = Esta dirección es de una clase que no está en este dispositivo. Para enviar una clase, compártela o expórtala.
link_newer = Este enlace es de una versión más nueva de Eeny. Recarga la página para obtenerla.
link_no_page = Este enlace no indica ninguna página de Eeny: { $pages }.
link_bad_key = Este enlace tiene un error en «{ $key }».
link_key_twice = Aparece dos veces.
link_key_empty = No tiene valor.
link_key_damaged = Su texto está dañado.
link_names_and_number = No puede ir junto con «n».
link_takes_a_number = La página { $page } espera una cantidad de jugadores, «n».
link_not_numbers = Deben ser números entre { $least } y { $most }, separados por +.
link_nobody_waiting = No deja a nadie a quien elegir.
link_not_everyone_grouped = Debe indicar un grupo para cada persona, y 0 para quien falta.
link_not_a_step = Debe ser un número entero.
link_step_range = En esa ronda, debe estar entre { $least } y { $most }.
link_was_cut = Este juego viene de un enlace cortado, así que puede faltarle una parte.
link_unknown_key = Esta página no tiene la clave «{ $key }», así que se ignoró esa parte del enlace.
link_key_meant = ¿Querías decir «{ $meant }»?
link_names_are_p = Pon cada nombre con su propia «p», como en p=Ana&p=Leo.
link_keys_known = Sus claves son { $keys }.
dismiss = Descartar
link_not_a_round = Debe ser una ronda, o end.
link_round_range = Debe ser una ronda entre 0 y { $last }, o end.

## Any game

position_building = Preparando
position_ready = Todo listo
round_title = Ronda { $round }
round_place = Ronda { $round } de { $rounds }
story_earlier = Antes
story_earlier_rounds = { $count } más
bubble_ready = ¿Vamos?
column_name = Nombre
diagram_hidden = +{ $count }
diagram_assignment = { $owner }->{ $field } = { $target }

## Counting out

counting_line_ready = { $count } jugadores forman un círculo. Empieza { $name }.
counting_line_says = { $skipped ->
    [yes] … { $name } dice «{ $word }»
   *[no] { $name } dice «{ $word }»
}
counting_line_out = Sale { $name }.
counting_nobody_left = No queda nadie.
counting_one_left = Queda { $name }.
counting_few_left = Quedan { $names }.
counting_many_left = Quedan { $count }.
counting_line_ready_fair = { $count } jugadores forman un círculo.
counting_line_spin = La flecha decide que empieza { $name }.
counting_line_joins = { $name } va al grupo { $group }.
counting_joins = { $name } va al grupo { $group }
counting_is_placed = { $name } tiene el turno { $place }
counting_order_ready = Este es el orden
counting_order_line = { $place }. { $name }
counting_groups_of = { $count ->
    [one] 1 grupo de { $size }
   *[other] { $count } grupos de { $size }
}
group_title = Grupo { $group }
column_group = Grupo
bubble_tap = Toca y cuenta
bubble_joins = va al grupo { $group }
counting_gist_starts = empieza { $name }
counting_is_out = Sale { $name }
counting_is_it = ¡Le toca a { $name }!
counting_winner = ¡Gana { $name }!
counting_winners = { $numbered ->
    [yes] ¡Ganan los números { $names }!
   *[no] ¡Ganan { $names }!
}
counting_report_line = { $place }. { $name } ({ $result })
counting_result_it = le toca
counting_result_out = sale
counting_result_left = se queda
column_order = Orden
column_result = Resultado
bubble_starts = Empieza { $name }
bubble_beat = { $beat } de { $beats }
bubble_left = { $count ->
    [one] Queda 1
   *[other] Quedan { $count }
}
bubble_hooray = ¡Bravo!
bubble_is_out = sale
bubble_takes_place = tiene el turno { $place }

## Josephus

josephus_line_ready = { $count } jugadores forman un círculo, pero al revés.
josephus_line_reversed = Se invierten todos los enlaces y el círculo queda en orden.
josephus_gist_reversed = se invierte el círculo
josephus_survivors = { $seats ->
    [one] ¡Se salva el número { $seats }!
   *[other] ¡Se salvan los números { $seats }!
}
bubble_count_to = Cuenta hasta { $count }
josephus_what_to_try = ¿Qué puesto quedará? Pulsa Jugar: el círculo se ordena y empieza la cuenta.
bubble_in_order = En orden
plot_players = jugadores
plot_seat = puesto

## Duck Duck Goose

goose_duck = Pato
goose_ducks = Pato × { $count }
goose_goose = ¡Ganso!
goose_line_ready = A { $picker } le toca elegir y se pone fuera del círculo.
goose_line_duck = { $picker } toca a { $duck }: «Pato»
goose_line_goose = { $picker } toca a { $goose }: «¡Ganso!»
goose_line_up = { $goose } se levanta de un salto.
goose_line_chase = { $goose } persigue a { $picker } alrededor del círculo.
goose_line_ahead = ¡{ $winner } va delante!
goose_line_seated = { $winner } gana la carrera y se sienta. Ahora elige { $loser }.
goose_gist_walks = { $clockwise ->
    [yes] { $picker } camina en sentido horario
   *[no] { $picker } camina en sentido antihorario
}
goose_gist_beats = { $winner } le gana a { $loser }
goose_winner = { $numbered ->
    [yes] { $races ->
        [one] ¡El número { $name } ganó 1 carrera!
       *[other] ¡El número { $name } ganó { $races } carreras!
    }
   *[no] { $races ->
        [one] ¡{ $name } ganó 1 carrera!
       *[other] ¡{ $name } ganó { $races } carreras!
    }
}
goose_winners = { $numbered ->
    [yes] { $races ->
        [one] ¡Los números { $names } empatan con 1 carrera ganada!
       *[other] ¡Los números { $names } empatan con { $races } carreras ganadas!
    }
   *[no] { $races ->
        [one] ¡{ $names } empatan con 1 carrera ganada!
       *[other] ¡{ $names } empatan con { $races } carreras ganadas!
    }
}
goose_score = { $name }: ganso { $goose }×, ganó { $won }×, eligió { $picker }×
result_more = Copia o descarga para ver { $count } más.
goose_report_line = { $place }. { $name }, veces como ganso: { $goose }, carreras ganadas: { $won }, rondas eligiendo: { $picker }
column_player = Participante
column_times_goose = Veces como ganso
column_races_won = Carreras ganadas
column_rounds_as_picker = Rondas eligiendo
bubble_picks = Elige { $name }
bubble_run = ¡Corre!
bubble_ahead = { $name } va delante
bubble_safe = ¡A salvo!

## The list lab

lab_round_title = { $round ->
    [0] Al cargar
   *[other] Operación { $round }
}
lab_round_place = { $round ->
    [0] Ordenación inicial
   *[other] Operación { $round } de { $rounds }
}
lab_loaded = { $count ->
    [one] La lista se carga con 1 valor.
   *[other] La lista se carga con { $count } valores.
}
lab_cursor = El cursor está en el índice { $index }, sobre { $value }
lab_moves = { $value } pasa delante de { $before }
lab_inserted = Se insertó { $value } en el índice { $index }
lab_removed = Se quitó { $value } del índice { $index }
lab_got = El dato del índice { $index } es { $value }
lab_sorted = { $moves ->
    [one] Se ordenó en 1 movimiento
   *[other] Se ordenó en { $moves } movimientos
}
lab_reversed = { $count ->
    [one] Se invirtió 1 valor
   *[other] Se invirtieron { $count } valores
}
lab_printed = { $count ->
    [one] Se imprimió 1 valor
   *[other] Se imprimieron { $count } valores
}
lab_emptiness = { $count ->
    [0] La lista está vacía
   *[other] La lista no está vacía
}
lab_ended = Fin del programa.
lab_what_to_try = Prueba una operación: inserta un valor o quita uno. La pestaña Punteros muestra cada cambio de enlace.
lab_history_waits = { $count ->
    [one] Pulsa Jugar para ver 1 operación. La que hagas tú irá después.
   *[other] Pulsa Jugar para ver { $count } operaciones. La que hagas tú irá después.
}
lab_would_drop = { $count ->
    [one] Una nueva operación partirá de este paso y sustituirá a la posterior: { $operations }.
   *[other] Una nueva operación partirá de este paso y sustituirá a las { $count } posteriores: { $operations }.
}
lab_dropped = { $count ->
    [one] Se descartó 1 operación: { $operations }.
   *[other] Se descartaron { $count } operaciones: { $operations }.
}
lab_empty = La lista está vacía. Inserta primero un valor.
lab_full = La lista admite hasta { $most } valores.
lab_one_value = Escribe un solo valor: un número o una palabra, sin espacios ni comas.
lab_value_too_long = El valor «{ $value }» es demasiado largo: el máximo es de { $most } caracteres.
lab_index_range = El índice debe ser un número entero entre { $least } y { $most }.
lab_first_node_range = El nodo desde el que se ordena debe ser un número entero entre { $least } y { $most }.
lab_unknown_operation = «{ $text }» no es insert, insert-front, insert-back, remove-front, remove-back, delete, get, sort, reverse, empty, print ni quit.
lab_operation_unfit = La operación { $number } no se puede aplicar.
lab_too_many_operations = Un historial admite hasta { $most } operaciones.
lab_too_many_writes = Un historial admite hasta { $most } asignaciones de puntero.
lab_mend_first = Primero corrige los valores o borra el historial.
prompt_count_or_command = Escribe un número entre 0 y { $most }, o un comando: i, d, g, s, p o q.
prompt_unknown_command = «{ $text }» no es un comando. Escribe i, d, g, s, p o q; también «r» para invertir, o «e» para saber si está vacía.
prompt_wrong_count = { $count ->
    [one] Escribe 1 valor.
   *[other] Escribe { $count } valores, separados por espacios.
}
column_index = Índice
column_value = Valor

## Check my output

check_matches = Coincide. Todas las líneas que fija el enunciado son exactas.
check_right_reworded = Respuesta correcta, pero la línea { $line } está redactada de otra forma.
check_right_moved = Respuesta correcta, pero la línea { $line } debería ir antes.
check_right_extra = Respuesta correcta, pero sobra la línea { $line }.
check_right_missing = Respuesta correcta, pero falta una línea antes de la línea { $line }.
check_right_missing_last = Respuesta correcta, pero falta una línea al final.
check_right_crash = Respuesta correcta, pero después el programa falla, en la línea { $line }.
check_wrong_list = Incorrecto: la lista de la línea { $line } es distinta.
check_wrong_starter = Incorrecto: en la línea { $line } empieza quien no debe.
check_wrong_speaker = Incorrecto: en la línea { $line } habla quien no debe o dice otra palabra.
check_wrong_leaver = Incorrecto: en la línea { $line } sale quien no debe.
check_wrong_winner = Incorrecto: en la línea { $line } gana quien no debe.
check_wrong_value = Incorrecto: la línea { $line } no da el valor de ese índice.
check_wrong_overrun = Incorrecto: la línea { $line } sigue jugando cuando el juego ya terminó.
check_stops_crash = Incompleto: el programa falla. La línea { $line } es lo último que hizo.
check_stops_end = Incompleto: la salida termina en la línea { $line }, antes que el juego.
check_stops_unbegun = Incompleto: ninguna línea de esta salida corresponde al juego de esta página.
check_stops_silent = { $crashed ->
    [yes] Incompleto: el programa falla antes de mostrar nada. Llama a fflush(stdout) después de imprimir para ver hasta dónde llega.
   *[no] Incompleto: el programa no imprimió nada.
}
check_input_josephus = { $typed ->
    [yes] Comprobado con la entrada que muestra tu salida: n = { $players } y k = { $count }.
   *[no] Comprobado con la entrada de esta página: n = { $players } y k = { $count }.
}
check_input_rhyme = { $typed ->
    [yes] Comprobado con la entrada que muestra tu salida. Jugadores: { $players }. Palabras: { $beats }.
   *[no] Comprobado con la entrada de esta página. Jugadores: { $players }. Palabras: { $beats }.
}
check_input_lab = { $typed ->
    [yes] Comprobado con la entrada que muestra tu salida. Valores: { $values }. Operaciones: { $operations }.
   *[no] Comprobado con la entrada de esta página. Valores: { $values }. Operaciones: { $operations }.
}
check_no_assignment = Aquí no hay nada que comprobar: ningún enunciado fija la salida de este juego.
check_not_goose = Aquí no hay nada que comprobar: tu programa genera sus propios números aleatorios, así que su partida será distinta de esta. Comprueba tu lista en la página Listas, o sigue una persecución paso a paso en Punteros.
check_not_fair = Aquí no hay nada que comprobar: es un sorteo justo, que ningún programa podría repetir. Elige «Tal cual», que es el juego del enunciado.
check_not_this_mode = Aquí no hay nada que comprobar: el programa del enunciado juega hasta que queda una persona. Elige «Quién queda».
check_mend_first = No hay juego con el que comparar. Corrige primero el formulario.
check_hidden_input = La línea { $line } responde a una entrada que no aparece en tu salida ni está en esta página. Haz antes aquí las mismas operaciones, o pega una ejecución en la que hayas tecleado la entrada.
check_too_large = Supera el límite de { $megabytes } MB. Ejecuta tu programa con un juego más pequeño.

## Why a program goes wrong. Words such as head, next and NULL are C, and stay as they are.

cause_counts_too_far = La cuenta se desvía en uno: esto es lo que da contar hasta { $counted }. Quien empieza dice el primer tiempo, así que al contar hasta { $count } el puntero solo debe avanzar { $hops }.
cause_counts_too_few = La cuenta se desvía en uno: esto es lo que da contar hasta { $counted }. Al contar hasta { $count }, el puntero debe avanzar { $hops }, y se elimina el nodo al que llega.
cause_misses_first_word = El índice de la rima empieza en 1, así que nunca se dice su primera palabra. Los arrays empiezan en 0.
cause_wrong_starter = Empieza quien no debe: este es el juego desde { $wrong }, no desde { $right }.
cause_wrong_direction = La cuenta va en sentido contrario. Revisa dónde sigue next y dónde prev.
cause_restarts_from_removed = Cada cuenta se reanuda en el nodo eliminado, que se vuelve a contar. Guarda su next antes de eliminarlo y empieza por ahí.
cause_restarts_before = Cada cuenta se reanuda en el nodo anterior al eliminado. Debería ser en el siguiente.
cause_restarts_beyond = Cada cuenta se reanuda un nodo más allá de lo debido. Primero se cuenta el que va justo después del eliminado.
cause_restarts_from_head = Cada cuenta se reanuda en head. Debería seguir desde el nodo posterior al eliminado.
cause_no_reversal = Falta la inversión: el círculo sigue tal como se construyó. Intercambia next y prev en cada nodo y usa el nuevo head.
cause_builds_upwards = El círculo se construye de 1 a n. Constrúyelo de n a 1, para que al invertirlo quede en orden.
cause_reversal_keeps_head = No se actualiza head: los enlaces se invierten, pero sigue apuntando a n. El antiguo tail es el nuevo head.
cause_reversal_keeps_links = La inversión mueve head, pero no los enlaces. Intercambia next y prev en cada nodo.
cause_stale_head_after_removal = No se actualiza head: sigue apuntando a un nodo eliminado. Hazlo avanzar cuando elimines el primer nodo.
cause_stale_tail_after_removal = No se actualiza tail: sigue apuntando a un nodo eliminado. Hazlo retroceder cuando elimines el último nodo.
cause_stale_head_after_insertion = No se actualiza head: nunca se llega al nodo insertado al inicio. Haz que head apunte a él.
cause_stale_tail_after_insertion = No se actualiza tail: no se mueve al insertar un nodo al final. Haz que tail apunte al nodo nuevo.
cause_stale_prev_after_insertion = No se actualiza un prev: tras una inserción, el nodo siguiente debe apuntar hacia atrás al nuevo.
cause_stale_prev_after_removal = No se actualiza un prev: tras una eliminación, el nodo siguiente debe apuntar al anterior al eliminado.
cause_announces_leaver = Anuncia a la última persona que sale, no a la que queda.
cause_ends_too_soon = El juego termina una ronda antes de tiempo. Sigue hasta que el next de un nodo sea el propio nodo.
cause_numbers_from_zero = Los jugadores se numeran desde 0. El enunciado los numera desde 1.
cause_announces_index = Imprime el índice de quien gana, desde 0. Los jugadores se numeran desde 1.
cause_reads_freed = Se lee un nodo después de liberarlo. Copia sus datos antes de llamar a free.
cause_display_misses_last = La impresión se detiene un nodo antes. Comprueba el propio nodo, no su next, o usa do … while.
cause_display_misses_first = La impresión se salta el primer nodo. Imprime cada nodo antes de avanzar.
cause_display_never_ends = La impresión da vueltas sin fin. En un círculo no hay NULL: detente al volver al inicio.
cause_prints_backwards = La impresión va en sentido contrario, desde tail y siguiendo prev.
cause_index_from_one = El índice se cuenta desde 1, así que se detiene un nodo antes. El índice 0 es el primer nodo.
cause_index_too_far = El recorrido hasta un índice se desvía en uno y avanza un nodo de más. El índice 0 es el primer nodo.
cause_loads_at_front = Los primeros valores se insertan al inicio, lo que los invierte. Insértalos al final.
cause_no_sort = La ordenación no cambia nada. Comprueba que se ejecuta y que actúa sobre la propia lista, no sobre una copia.
cause_sorts_downwards = La ordenación va en sentido contrario. El valor menor va primero.
cause_sorts_as_text = Los números se ordenan como texto, lo que pone el 13 antes del 3.
cause_sort_misses_last = La ordenación nunca llega al último nodo.
cause_sorts_once = La ordenación hace una sola pasada. Repítela hasta que una pasada no intercambie nada.

## The frame

games = Juegos
language = Idioma
language_not_loaded = Ese idioma no se cargó. Revisa la conexión y vuelve a intentarlo.
sound = Sonido
voice_missing = Este dispositivo no tiene voz en { $language }, así que solo oirás el tictac.
present = Proyectar
exit = Salir
share = Compartir
close = Cerrar
add = Añadir
remove = Quitar
help = Ayuda
undo = Deshacer
undo_draw = Deshacer sorteo
copy = Copiar
copied = Copiado.
download = Descargar
cancel = Cancelar
cancelled = Cancelado.
working = Procesando
try_again = Reintentar
start_afresh = Empezar de cero
part_not_loaded = Una parte de Eeny no se cargó. Revisa la conexión y vuelve a intentarlo.
part_late = Una parte de Eeny está tardando en cargarse. Espera o vuelve a intentarlo.
release_ready = Hay una nueva versión de Eeny lista.
release_gone = Eeny se actualizó desde que abriste esta página. Recarga para continuar: tu trabajo se conserva.
copy_refused = Este navegador no permitió copiar. Copia el texto de este cuadro.
copy_refused_long = Este navegador no permitió copiar. Vuelve a intentarlo o descarga el texto.
copy_by_hand = Texto para copiar
file_unreadable = No se pudo leer ese archivo. Guarda una copia y ábrela.

## The stage and the transport

stage_label = El escenario. { $place }
stage_words = Palabras
stage_empty = Aún no hay nada que jugar.
stage_too_many = { $count } jugadores son demasiados para verlos, así que el resultado se calcula.
transport = Controles
play = Jugar
pause = Pausa
play_again = Otra vez
restart = Reiniciar
step_back = Paso atrás
step_forward = Paso adelante
skip_to_end = Ir al final
position = Posición
speed = Velocidad
speed_auto = Auto
speed_times = { $times }×
result = Resultado
replay = Repetición de un sorteo
last_winners = La última vez: { $names }
next_speaker = Siguiente
same_every_time = Siempre el mismo resultado
tapped_away = Hoy falta { $name }.
group_move_hint = Mover a otro grupo
group_move_here = Aquí
group_move_to = Mover aquí: grupo { $group }
order_missed = Fuera de este orden: { $names }.
latecomer_add = Añadir a alguien
latecomer_hint = Quien llega tarde va a uno de los grupos más pequeños. Nadie más se mueve.
latecomer_unnamed = Escribe el nombre de quien llega tarde.
copy_result = Copiar resultado
download_csv = Descargar CSV

## Forms

field_players = Jugadores
field_rhyme = Rima
field_start = Puesto que empieza
field_direction = Sentido
field_keep = Cuántos quedan
field_lang = Idioma de la voz
field_number_of_players = N.º de jugadores
field_count = Contar hasta
field_rounds = Rondas
field_picker = Quién elige primero (número)
field_pick = Qué hacer
pick_first = Elegir
pick_order = Orden
pick_groups = Grupos
field_chance = Azar
chance_fair = Sorteo justo
chance_typed = Tal cual
field_repeats = Permitir repetir
field_group_size = Tamaño
field_group_count = Número de grupos
intro_rhyme = Eeny sortea una persona, un orden o grupos con una rima. Escribe los nombres en Jugadores y pulsa Jugar.
intro_goose = Alguien rodea el círculo, elige al ganso y echan una carrera hasta el puesto libre. Escribe los nombres en Jugadores y pulsa Jugar.
intro_josephus = Se cuenta por turnos y sale quien dice el último número. Adivina quién quedará y pulsa Jugar.
choose_rhyme = Elegir una rima
more_options = Más opciones
pick_last = Quién queda
clockwise = Horario
anticlockwise = Antihorario
josephus_rules = Varias personas cuentan en círculo. Sale quien dice el último número. ¿Quién queda?
josephus_preset = { $n } y { $k }
josephus_legend = La leyenda: 41 y 3
josephus_by_nines = 15 de 30, de 9 en 9

## Sharing

share_title = Enviar este juego
share_no_game = Aún no hay ningún juego que compartir.
share_what = Qué compartir
share_result = Este resultado
share_setup = Estos ajustes
share_about = { $result ->
    [yes] El enlace repite esta misma partida, con sus ausencias.
   *[no] El enlace lleva toda la lista y los ajustes, para jugar una partida nueva.
}
share_for_a_course = Para un curso
share_opens_here = Abrir en esta pestaña y este paso
share_embedded = Solo escenario y controles, para insertar
share_frame = HTML para la página del curso
share_link = Enlace
share_code = Código QR
share_copy = Copiar enlace
share_copied = Enlace copiado.
share_send = Enviar con…
share_long = Este enlace tiene { $length } caracteres. Las apps de chat pueden cortar los que pasan de { $most }, así que envíalo por correo.
share_holds_names = El enlace contiene los nombres, así que quien lo tenga podrá leerlos. Eeny no sube nada a internet.

## Classes

who_is_away = ¿Quién falta hoy?
register_hint = Toca un nombre aquí, o una cara en el escenario antes de jugar.
register_bring_back = Falta { $name } · Reincorporar
turns_tally = { $done ->
    [one] 1 de { $count } ya tuvo su turno.
   *[other] { $done } de { $count } ya tuvieron su turno.
}
turns_start_over = El próximo sorteo empieza otra vuelta.
turns_undo = Deshacer turno
turns_reset = Reiniciar turnos
export_newer = Esa exportación es de una versión más nueva de Eeny. Recarga la página para obtenerla. No se cambió nada.
export_cut_short = Esa exportación está incompleta, así que no se cambió nada. Vuelve a exportar.
export_empty = Esa exportación no contiene clases que se puedan leer.
export_foreign = Eso no es una exportación de Eeny. Para una lista de clase, usa «Abrir archivo».
turns_were_reset = Todo el mundo vuelve a esperar turno.
rotas = Rotaciones
rota_name = Nombre de la rotación
rota_example = Ayudante del día
rota_unnamed = Turnos
rota_new = Nueva rotación
rota_delete = Eliminar rotación
apart_title = No juntar
apart_hint = Un sorteo justo nunca pone a estas parejas en el mismo grupo. Las reglas solo se ven aquí: no en el escenario, ni en un enlace, ni en un resultado copiado.
apart_one = Una persona
apart_other = La otra persona
apart_remove = Quitar la regla de { $names }
apart_removed = Se quitó la regla.
apart_same = Elige a dos personas distintas.
apart_too_many = Una clase admite hasta { $most } reglas.
apart_needs_fair = Solo un sorteo justo cumple las reglas de «No juntar».
class_name = Nombre de la clase
class_name_wanted = Nombra la clase
class_keep = Guardar esta clase
class_removed = Se quitó a { $names }.
class_beside = Esta es una clase nueva. «{ $title }» sigue en Clases.
class_same = Es la misma clase
class_unreadable = { $newer ->
    [yes] Tu clase se guardó con una versión más nueva de Eeny y se deja como está. Recarga la página para obtener esa versión.
   *[no] Una clase guardada está dañada y se deja como está. «Exportar todo» guarda una copia.
}
classes_open = Clases
classes_title = Tus clases
classes_none = Escribe o abre una lista y se guardará aquí.
classes_new = Nueva clase
classes_delete_one = Eliminar { $title }
classes_stay_here = Las clases se quedan en este dispositivo y en este navegador. Una exportación es una copia para guardar o para importar en otro.
classes_unsaved = Sin guardar: el almacenamiento de este navegador está bloqueado o lleno. Tus cambios durarán hasta que se cierre la página; «Exportar todo» guarda una copia.
classes_unreadable = { $count ->
    [one] 1 clase guardada está dañada o es de una versión más nueva de Eeny, y se deja como está.
   *[other] { $count } clases guardadas están dañadas o son de una versión más nueva de Eeny, y se dejan como están.
}
classes_imported = Clases añadidas: { $added }. Actualizadas: { $updated }. Ya al día: { $unchanged }.
classes_import_undone = Se deshizo la importación.
export_too_large = Supera el límite de { $megabytes } MB para una exportación.
classes_delete = Eliminar
classes_export = Exportar todo
classes_import = Importar
classes_deleted = Se eliminó «{ $title }».
classes_lines_unreadable = { $count ->
    [one] No se pudo leer 1 línea.
   *[other] No se pudieron leer { $count } líneas.
}

## Faces

faces_title = Caras
faces_hint = Ponle una foto a alguien, o escribe un emoji delante de su nombre. Las fotos se quedan en este dispositivo y en tus exportaciones, y nunca van en un enlace.
faces_only_first = Estos son los primeros { $count } jugadores.
photo_choose = Elegir foto
photo_remove = Quitar
photo_added = { $name } tiene foto nueva.
photo_removed = { $name } ya no tiene foto.
photo_too_large = Ese archivo supera el límite de { $megabytes } MB para una foto. No se cambió nada.
photo_not_a_picture = Ese archivo no es una imagen que este navegador pueda abrir. Prueba con un JPEG o un PNG.
photo_player_gone = Esa persona ya no está en esta clase. No se cambió nada.
photos_not_saved = El almacenamiento de este navegador está bloqueado o lleno, así que no se cambió nada.
photos_not_exported = No se pudieron leer las fotos, así que las clases se exportaron sin ellas.
keeping_erased = Safari puede borrar tus clases si pasas una semana sin entrar. Expórtalas para tener una copia. Para no perderlas nunca, instala Eeny (Compartir y luego «Añadir a pantalla de inicio» o «Añadir al Dock») e importa allí la copia.
keeping_understood = Entendido

## Opening a class list

open_file = Abrir archivo
first_names_only = Sin apellidos
first_names_done = { $count ->
    [one] Se acortó 1 nombre.
   *[other] Se acortaron { $count } nombres.
}

## The side panel

panel_hide = Ocultar el panel
panel_show = Mostrar el panel
console_fair = Un sorteo justo no es el juego del enunciado.
console_as_typed = Jugar tal cual
tab_story = Relato
tab_console = Consola
tab_pointers = Punteros
pointers_was = antes
pointers_hide_code = Ocultar el código
pointers_show_code = Mostrar el código
pointers_code_hidden = El código está oculto, aquí y en todos los enlaces a este juego.
pointers_hint = Cada paso es una asignación de puntero. Reiniciar vuelve a la lista vacía.
console_output = Salida de la consola
transcript_too_large = La transcripción completa superaría los { $megabytes } MB.
transcript_order_instead = Descargar solo el orden
check_my_output = Comprobar mi salida
check_your_output = Tu salida
check_placeholder = Pega lo que imprimió tu programa
check_verdict = Veredicto
check_expected = Esperada
check_actual = La tuya
check_expected_next = Debía seguir
check_nothing = (no existe esa línea)
check_cause = Causa probable
check_other_causes = { $count ->
    [one] Otro error da las mismas líneas
   *[other] Otros { $count } errores dan las mismas líneas
}
check_tell_apart = Para distinguirlos, ejecútalo con otra entrada o imprime quién sale en cada ronda.
check_no_cause = Ninguno de los errores habituales da exactamente estas líneas. Asegúrate de que tu programa recibió la entrada de abajo.
check_show_round = Ver esa ronda en Punteros
check_use_input = Abrir ese juego
check_play_to_the_last = Jugar hasta ver quién queda
check_both = Ambas salidas
check_side_by_side = Lado a lado
check_passed_over = { $count ->
    [0] No se omitió ninguna línea.
   *[other] Las líneas grises se omitieron y no influyen en el veredicto.
}
mark_same = exacta
mark_true = cierta
mark_reworded = redacción
mark_moved = orden
mark_wrong = errónea
mark_differs = distinta
mark_extra = sobra
mark_missing = falta
mark_crash = fallo
mark_prompt = pregunta
mark_input = entrada
mark_note = nota
mark_terminal = terminal

## The lab's form

field_values = Valores
lab_circular = Circular
lab_presort = Ordenar al cargar
lab_group_insert = Insertar
lab_group_remove = Quitar
lab_group_look = Consultar
lab_group_reorder = Reordenar
lab_front = Inicio
lab_back = Final
lab_at_index = En índice
lab_insert_front = Insertar al inicio
lab_insert_back = Insertar al final
lab_insert_at = Insertar en índice
lab_delete_at = Quitar en índice
lab_remove_front = Quitar del inicio
lab_remove_back = Quitar del final
lab_get = Leer
lab_reverse = Invertir
lab_from_node = Desde
lab_sort = Ordenar
lab_is_empty = ¿Vacía?
lab_print = Imprimir
lab_quit = Terminar
lab_clear_history = Borrar historial
prompt_enter = Intro

## Where should I stand?

puzzle_title = ¿Dónde me pongo?
puzzle_seat_to_save = Puesto que salvar
puzzle_make_win = Que gane este puesto
puzzle_round = Ronda
puzzle_who_leaves = ¿Quién sale en ella?
puzzle_seat = Puesto
puzzle_when_leaves = ¿Cuándo sale?
puzzle_last_ten = Ver los diez últimos
puzzle_whole_order = Descargar todo el orden
puzzle_watch = Verlo
puzzle_too_many = Eso funciona con un máximo de { $most } jugadores.
seat_range = El puesto debe ser un número entero entre { $least } y { $most }.
round_range = La ronda debe ser un número entero entre { $least } y { $most }.
plot_label = El último puesto que queda, según el tamaño del círculo. Elige uno con las flechas y ábrelo con Intro.
plot_label_winners = Los puestos ganadores, según el tamaño del círculo. Elige uno con las flechas y ábrelo con Intro.
plot_reading = { $seats ->
    [one] Con { $count } jugadores, al final queda el puesto { $seats }.
   *[other] Con { $count } jugadores, quedan los puestos { $seats }.
}
plot_reading_first = Con { $count } jugadores, le toca al puesto { $seats }.
answer_last = Los últimos { $count }, en orden: { $seats }.
answer_last_to_leave = { $count ->
    [one] Solo sale el puesto { $seats }.
   *[other] Los últimos { $count } en salir, en orden: { $seats }.
}
answer_order_saved = { $one_left ->
    [yes] Un puesto por línea; el último es el que queda.
   *[no] Una línea por cada puesto que sale, en orden.
}
answer_leaves = El puesto { $seat } sale en la ronda { $round }.
answer_stays = El puesto { $seat } nunca sale.
answer_winning_count = { $keep ->
    [1] La cuenta más corta que salva al puesto { $seat } es { $count }.
   *[other] Si quedan { $keep }, la cuenta más corta que salva al puesto { $seat } es { $count }.
}
answer_picking_count = La cuenta más corta que elige al puesto { $seat } es { $count }.
answer_fair = En un sorteo justo da igual: todos los puestos tienen la misma probabilidad. Solo el juego «Tal cual» tiene respuesta.
puzzle_as_typed = Resolverlo tal cual
answer_no_winner = En este juego no gana ningún puesto: van saliendo todos, uno tras otro.
answer_binary = { $n } es { $binary } en binario. Pasa el primer 1 al final: { $rotated } es { $seat }, el puesto que queda si se empieza por el 1 en sentido horario.

## Help

help_pick_title = Elegir a alguien
help_pick = Escribe los nombres en Jugadores, uno por línea o separados por comas, o escribe un número. Después pulsa Jugar o toca el centro del círculo.
help_modes = «Quién queda» va eliminando hasta que alguien gana. «Elegir» escoge a una persona, y nadie repite hasta que todo el mundo ha tenido turno. «Orden» pone a toda la clase en fila. «Grupos» forma equipos por tamaño o por cantidad; toca un nombre en una tarjeta para moverlo.
help_chance = En un sorteo justo todo el mundo tiene la misma probabilidad, y cada vez que pulsas Jugar hay un sorteo nuevo. Reiniciar permite volver a verlo. «Tal cual» es el juego del recreo: la misma lista y la misma rima siempre acaban igual.
help_class_title = Tu clase
help_class = La lista se guarda mientras la escribes, con sus turnos. Pega una tabla o abre un archivo para cargar una lista de clase; Revisar muestra lo que quedó fuera y permite recuperarlo. Con una lista más nueva puedes actualizar la clase. Un emoji delante de un nombre pasa a ser su cara, y en Caras puedes ponerle una foto.
help_away = Toca una cara antes de jugar, o usa «¿Quién falta hoy?». Mañana vuelve todo el mundo.
help_backup = Las clases se quedan en este dispositivo. En Clases, «Exportar todo» crea una copia para guardarla o llevarla a otro.
help_room_title = Frente a la clase
help_present = Proyectar llena la pantalla. Con un control de presentaciones, Av Pág inicia el juego, salta al resultado y juega otra vez.
help_keys = Espacio inicia y pausa. Las flechas van paso a paso, Inicio reinicia, Fin salta al final y Esc sale de Proyectar.
help_share = Compartir da un enlace y un código QR. Tras la primera visita, Eeny funciona sin conexión.
help_study_title = Estudiar una lista enlazada
help_study = Cada juego funciona con una lista enlazada de verdad. Consola muestra lo que imprime el programa del enunciado y lo compara con tu salida. Punteros recorre las asignaciones de puntero una a una, junto a la línea de C que las hace.
help_check = «Comprobar mi salida» evalúa las listas, quién sale y quién gana, y después la redacción. Omite las peticiones de datos y tus propios mensajes, y nunca ve tu código.
help_course = Para un curso, Compartir puede abrir un enlace en un paso concreto, ocultar el código o dar solo el escenario para insertarlo. Proyectar muestra Punteros con su código.

## Work in progress

worker_mismatch = Recarga la página para hacer eso.
worker_died = No se pudo terminar: era demasiado grande o estaba muy dañado.
share_too_long = Este enlace es demasiado largo para un código QR.

## Reading a class list

import_read = { $count ->
    [one] Se leyó 1 nombre.
   *[other] Se leyeron { $count } nombres.
}
import_read_headings = { $count ->
    [one] Se leyó 1 nombre de { $headings }.
   *[other] Se leyeron { $count } nombres de { $headings }.
}
import_read_columns = { $count ->
    [one] { $letters ->
        [one] Se leyó 1 nombre de la columna { $letters }.
       *[other] Se leyó 1 nombre de las columnas { $letters }.
    }
   *[other] { $letters ->
        [one] Se leyeron { $count } nombres de la columna { $letters }.
       *[other] Se leyeron { $count } nombres de las columnas { $letters }.
    }
}
import_read_last_first = { $count ->
    [one] Se leyó 1 nombre escrito como «Apellido, Nombre».
   *[other] Se leyeron { $count } nombres escritos como «Apellido, Nombre».
}
import_left_out = Quedó fuera: { $things }.
import_titles = { $count ->
    [one] un título ({ $rows })
   *[other] { $count } títulos ({ $rows })
}
import_headers = { $count ->
    [one] un encabezado
   *[other] { $count } encabezados
}
import_summaries = { $count ->
    [one] una fila de cifras ({ $rows })
   *[other] { $count } filas de cifras ({ $rows })
}
import_notes = { $count ->
    [one] una anotación ({ $rows })
   *[other] { $count } anotaciones ({ $rows })
}
import_mail_headers = { $count ->
    [one] un encabezado de correo ({ $rows })
   *[other] { $count } encabezados de correo ({ $rows })
}
import_other_sections = { $count ->
    [one] una fila de otra sección ({ $rows })
   *[other] { $count } filas de otras secciones ({ $rows })
}
import_adults = { $count ->
    [one] 1 docente o familiar ({ $rows })
   *[other] { $count } docentes o familiares ({ $rows })
}
import_hidden_rows = { $count ->
    [one] una fila oculta ({ $rows })
   *[other] { $count } filas ocultas ({ $rows })
}
import_repeats = { $count ->
    [one] una repetición ({ $rows })
   *[other] { $count } repeticiones ({ $rows })
}
import_bare_addresses = { $count ->
    [one] una dirección sin nombre
   *[other] { $count } direcciones sin nombre
}
import_nameless_rows = { $count ->
    [one] una fila sin nombre
   *[other] { $count } filas sin nombre
}
import_unticked_rows = { $count ->
    [one] una fila que desmarcaste ({ $rows })
   *[other] { $count } filas que desmarcaste ({ $rows })
}
import_dropped_columns = { $count ->
    [one] la última columna
   *[other] las últimas { $count } columnas
}
import_row_title = Título
import_row_header = Encabezado
import_row_summary = Cifras
import_row_note = Anotación
import_row_mail_header = Encabezado de correo
import_row_other_section = Otra sección
import_row_adult = Docente o familiar
import_row_hidden = Oculta en el libro
import_row_repeat = Repetida
import_row_bare_address = Solo dirección
import_row_no_name = Sin nombre
import_row_unticked = Desmarcada
import_ask_sheet = Hay nombres en más de una hoja. ¿Cuál quieres?
import_ask_columns = ¿En qué columnas están los nombres? Márcalas y revisa la lista.
import_ask_rows = { $count ->
    [one] ¿Juega { $rows }? Marca las filas que juegan.
   *[other] ¿Juegan { $rows }? Marca las filas que juegan.
}
import_ask_two_in_one = Puede que algunas filas tengan más de una persona. ¿Hay que separarlas?
import_ask_repeats = Algunos nombres están en varias filas. ¿Es cada uno una sola persona?
import_split_offer = «{ $name }» juega como una sola persona.
import_split = Separar
import_split_done = Ahora cada persona juega por separado.
review_open = Revisar
review_title = Revisar la lista
review_how = Marca las columnas con los nombres y las filas que juegan.
review_sheet = Hoja
review_sheet_named = Hoja «{ $name }»
review_table = Filas de la lista
review_plays = Juega como
review_column = Columna { $letters }
review_row = Fila { $number }: { $text }
review_address = dirección
review_only_left_out = Mostrar solo las filas omitidas o dudosas
review_arrangement = Las columnas marcadas son
review_joined = Un nombre
review_side_by_side = Personas, por columnas
review_row_by_row = Personas, por filas
review_swap = Invertir orden
review_merge_repeats = Las filas con el mismo nombre son una sola persona
review_split_at_and = «Y», «&» y «/» separan personas
review_split_at_commas = Las comas separan personas
review_nothing_ticked = No hay nombres marcados. Marca una columna que los contenga y las filas que juegan.
review_use = { $count ->
    [one] Usar 1 nombre
   *[other] Usar { $count } nombres
}
review_classes = Crear clases
update_title = ¿Actualizar esta clase?
update_waiting = Es una lista más nueva de una clase que ya tienes. Aún no ha cambiado nada.
update_others_keep = El resto conserva sus turnos y su cara.
update_class = Actualizar
update_keep_apart = Crear otra clase
update_classes_title = Una clase por grupo
update_classes = { $count ->
    [one] Usar 1 clase
   *[other] Usar { $count } clases
}
update_classes_done = { $count ->
    [one] 1 clase está lista.
   *[other] { $count } clases están listas: cambia de una a otra en Clases.
}
update_others = { $count ->
    [one] No se incluyó 1 nombre.
   *[other] No se incluyeron { $count } nombres.
}
update_alone = Aquí solo está { $name }, y una clase necesita al menos 2 jugadores.
update_one_class = Dejar en una sola clase
update_new_class = Una clase nueva: { $names }.
update_no_class = Sin clase
full_names = Con apellidos
full_names_done = Todo el mundo vuelve a tener su nombre completo.
import_preview = { $count }: { $names }
import_joiners = { $names ->
    [0] No entra nadie.
    [one] Entra { $names }.
   *[other] Entran { $names }.
}
import_leavers = { $names ->
    [0] No se va nadie.
    [one] Se va { $names }.
   *[other] Se van { $names }.
}
import_too_large = Supera el límite de { $megabytes } MB. Copia solo los nombres y pégalos aquí.
import_unpacks_too_large = Ese libro, descomprimido, supera el límite de { $megabytes } MB. Copia solo los nombres y pégalos aquí.
import_too_many_sheets = Ese libro supera el límite de { $most } hojas. Copia solo los nombres y pégalos aquí.
import_too_many_rows = Esa lista supera el límite de { $most } filas. Divídela en listas más cortas.
import_too_many_names = Esa lista supera el límite de { $most } nombres. Divídela en listas más cortas.
import_name_too_long = El nombre n.º { $place } supera el límite de { $most } caracteres. Acórtalo o pon un nombre por línea.
import_no_names = No se encontraron nombres. Pon uno por línea y vuelve a intentarlo.
import_only_addresses = Esa lista tiene direcciones de correo, pero no nombres. Añádelos y vuelve a intentarlo.
import_unclosed_quote = En la línea { $line } hay unas comillas sin cerrar. Ciérralas o quítalas y vuelve a intentarlo.
import_not_text = Ese archivo no es texto UTF-8 ni una hoja de cálculo. Guárdalo como «CSV UTF-8» o xlsx, o copia los nombres y pégalos aquí.
import_web_page = Ese archivo es una página web, no una hoja de cálculo. Ábrelo con un programa de hojas de cálculo y guárdalo como xlsx, o copia los nombres y pégalos aquí.
import_document = Ese archivo es un documento, no una hoja de cálculo. Ábrelo, copia los nombres y pégalos aquí.
import_program_data = Ese archivo contiene datos de otro programa, no una lista. Expórtalo como CSV o xlsx, o copia los nombres y pégalos aquí.
import_picture = Ese archivo es una imagen, y Eeny no puede leer nombres en ella. Escríbelos o pégalos aquí.
import_not_a_workbook = Ese archivo está dañado, tiene contraseña o no es una hoja de cálculo. Guárdalo como xlsx sin contraseña, o copia los nombres y pégalos aquí.

## My program: why it cannot run. Each $what follows "Line 12:", so it begins in lower case.

c_on_line = Línea { $line }: { $what }
c_source_too_large = Este archivo es demasiado grande: un programa puede ocupar hasta { $most } KB.
c_input_too_large = La entrada es demasiado grande: puede ocupar hasta { $most } MB.
c_no_main = No hay función main, así que no hay nada que ejecutar.
c_other_language = esto es { $language }, y Eeny solo ejecuta C.
c_header_local = «{ $name }» es otro archivo tuyo, y Eeny ejecuta un solo archivo. Pega su texto en lugar de esta línea.
c_header_not_linux = Linux no tiene «{ $name }», y Eeny ejecuta C como Linux. Quita esa cabecera y las llamadas que la necesiten.
c_header_unsupported = Eeny no admite la cabecera «{ $name }».
c_unsupported = Eeny no admite «{ $name }».
c_no_files = Aquí los programas no tienen archivos. Lee de Entrada con scanf o fgets, e imprime con printf.
c_bad_directive = no se entiende este «#{ $name }».
c_error_directive = el programa se detiene a sí mismo con #error { $text }
c_macros_too_large = las macros se expanden a más de { $most } MB.
c_too_deep = aquí hay más de { $most } niveles de anidamiento.
c_chain_too_long = aquí se encadenan más de { $most } operadores o ramas.
c_never_closed = este { $bracket } nunca se cierra.
c_never_opened = este { $bracket } no cierra nada.
c_curly_quote = { $text } es una comilla tipográfica. C necesita una recta.
c_stray = «{ $text }» no significa nada aquí en C.
c_invisible = hay un carácter invisible ({ $code }), quizá por haber pegado texto. Vuelve a escribir la línea.
c_name_not_ascii = Eeny no admite el nombre «{ $name }»: usa solo las letras a–z (sin ñ ni tildes), dígitos y _.
c_missing_semicolon = falta un punto y coma al final.
c_expected = puede que falte «{ $wanted }» antes de «{ $text }».
c_unexpected = «{ $text }» no va aquí.
c_ends_early = el archivo termina con algo a medias.
c_lone_else = este «else» no tiene «if». Mira si faltan llaves o si hay un punto y coma justo después del if.
c_nested_function = Si aquí empieza una función, cierra antes la anterior: Eeny no admite una dentro de otra.
c_unknown_type = no hay ningún tipo llamado «{ $name }».
c_needs_struct = Escribe «struct { $name }». El nombre sin «struct» solo sirve una vez terminado su typedef.
c_needs_include = Necesita #include <{ $header }>.
c_undeclared = no se ha declarado «{ $name }».
c_undefined_function = la función «{ $name }» no está definida en ninguna parte. Revisa cómo está escrita.
c_declared_twice = «{ $name }» se declara dos veces.
c_conflicting = «{ $name }» no coincide con su declaración o su primer uso, en la línea { $line }.
c_declared_late = «{ $name }» necesita un prototipo que coincida, antes de su primer uso.
c_argument_count = { $wanted ->
    [one] «{ $name }» espera 1 argumento, pero recibe { $given }.
   *[other] «{ $name }» espera { $wanted } argumentos, pero recibe { $given }.
}
c_wrong_type = «{ $code }» es de tipo { $ty }, que no se puede usar así.
c_cannot_convert = «{ $code }» es de tipo { $from }, pero se necesita { $to }.
c_bad_result = una función no puede devolver { $ty }.
c_no_size = aquí no se conoce el tamaño de «{ $ty }». Puede estar mal escrito o aún sin definir.
c_no_field = «{ $ty }» no tiene ningún campo llamado «{ $field }».
c_needs_dot = «{ $code }» no es un puntero, así que lleva un punto y no ->.
c_needs_arrow = «{ $code }» es un puntero, así que lleva -> y no un punto.
c_not_a_variable = «{ $code }» es un valor, no una variable. Para comparar, escribe ==.
c_assigns_const = «{ $code }» es const, así que no se puede modificar.
c_assigns_array = «{ $code }» es un array, así que no admite asignaciones. Para copiar una cadena, usa strcpy.
c_not_constant = aquí «{ $code }» debe ser una constante.
c_negative_length = un array no puede tener longitud negativa.
c_misplaced = «{ $word }» no está dentro de un bucle o un switch al que pueda pertenecer.
c_case_twice = este switch tiene el mismo case dos veces.

## My program: faults. A line of code is quoted as $code.

c_freed = { $node ->
    [yes] usa un nodo que se liberó en la línea { $line }.
   *[no] usa memoria que se liberó en la línea { $line }.
}
c_freed_why = Se creó en la línea { $made }, y «{ $code }» todavía apunta ahí. Lee lo que necesites antes de liberar, y actualiza los punteros que lleven ahí.
c_moved_why = realloc movió el bloque, y «{ $code }» todavía apunta al lugar anterior. Usa el puntero que devuelve realloc.
c_freed_twice = { $node ->
    [yes] libera un nodo que ya se liberó en la línea { $line }.
   *[no] libera memoria que ya se liberó en la línea { $line }.
}
c_freed_twice_why = Se creó en la línea { $made }. Al liberar no cambió «{ $code }», ni ningún otro puntero que apunte ahí.
c_frees_middle = libera «{ $code }», que ya no apunta al inicio de lo que reservó la línea { $line }.
c_frees_unallocated = libera «{ $code }», que no viene de malloc.
c_frees_variable = Apunta a la variable «{ $name }», que no hay que liberar.
c_frees_literal = Apunta a una cadena entre comillas, que no hay que liberar.
c_null = desreferencia «{ $code }», que es NULL.
c_null_why = Comprueba antes si es NULL, o averigua por qué no se enlazó nada ahí.
c_number_as_pointer = usa «{ $code }» como dirección, pero es el número { $number }.
c_wild = desreferencia «{ $code }», que no apunta a nada del programa.
c_ended = usa la variable local «{ $name }», que dejó de existir en la línea { $line }.
c_ended_why = «{ $code }» todavía apunta a ella. Lo que deba durar más que su función o su bloque necesita malloc.
c_writes_literal = modifica una cadena entre comillas a través de «{ $code }».
c_writes_literal_why = Esas cadenas son de solo lectura. Cópiala antes en un array.
c_outside_heap = { $before ->
    [yes] accede antes del inicio de lo que reservó la línea { $line }.
   *[no] accede más allá del final de lo que reservó la línea { $line }.
}
c_outside_variable = { $before ->
    [yes] accede antes del inicio de «{ $name }».
   *[no] accede más allá del final de «{ $name }».
}
c_room = { $size ->
    [one] Tiene espacio para 1 byte, y esto necesita { $needed }.
   *[other] Tiene espacio para { $size } bytes, y esto necesita { $needed }.
}
c_room_for_elements = { $count ->
    [one] Tiene espacio para 1 elemento, y este es el índice { $index }. Los índices empiezan en 0.
   *[other] Tiene espacio para { $count } elementos, y este es el índice { $index }. Los índices empiezan en 0.
}
c_sized_as_pointer = La línea { $line } reservó espacio para un puntero (8 bytes), no para todo un { $ty } ({ $each } bytes). Escribe ahí sizeof({ $ty }).
c_sized_as_other = La línea { $line } midió { $other }, pero la memoria se usa como { $ty }. Escribe ahí sizeof({ $ty }).
c_sized_without_end = La línea { $line } no dejó espacio para el \0 que termina una cadena. Suma ahí 1 a strlen.
c_sized_in_bytes = La línea { $line } pidió un tamaño de { $size } en bytes, pero cada { $ty } ocupa { $each }. Multiplica ahí por sizeof({ $ty }).
c_bad_index = usa el índice { $index }, que está fuera de «{ $name }».
c_bad_index_why = { $count ->
    [one] Tiene 1 elemento, con índice 0.
   *[other] Tiene { $count } elementos, con índices de 0 a { $last }.
}
c_string_unended = «{ $code }» no tiene un \0 que marque el final de su texto.
c_unset_decides = «{ $code }» depende de un valor sin inicializar.
c_unset_printed = imprime «{ $code }», que está sin inicializar.
c_unset_pointer = desreferencia «{ $code }», un puntero sin inicializar.
c_unset_index = el índice de «{ $code }» está sin inicializar.
c_unset_size = la longitud de «{ $code }» está sin inicializar.
c_unset_divisor = divide por «{ $code }», que está sin inicializar.
c_unset_argument = pasa a { $name } el argumento «{ $code }», que está sin inicializar.
c_unset_string = lee caracteres de «{ $code }» que están sin inicializar.
c_unset_variable = «{ $name }» se declara sin valor en la línea { $line }, y no se le ha asignado ninguno.
c_unset_part = «{ $name }» se declara en la línea { $line }, y a esta parte no se le ha asignado ningún valor.
c_unset_field = Nada ha dado valor a «{ $code }» desde que se reservó en la línea { $line }. malloc no limpia la memoria, así que un puntero que esté ahí no es NULL.
c_unset_heap = Nada le ha dado valor desde que se reservó en la línea { $line }. malloc no limpia la memoria.
c_unset_result = Viene de una función que termina en la línea { $line } sin devolver ningún valor.
c_divides_by_zero = divide por «{ $code }», que es 0.
c_division_overflows = divide el menor número posible por -1, y el resultado no cabe.
c_format_misfit = { $format } no sirve para «{ $code }», que es de tipo { $ty }.
c_format_suited = Le corresponde { $format }.
c_format_needs_address = scanf necesita una dirección: escribe &{ $code }.
c_format_lacks = a { $format } le falta su argumento.
c_format_unknown = { $format } no es un formato que { $name } admita aquí. Para un signo de porcentaje, escribe %%.
c_bad_stream = { $name } no puede usar «{ $code }» como flujo.
c_negative_size = pide una cantidad negativa de memoria: { $size }.
c_assertion = la aserción «{ $code }» es falsa.
c_aborts = el programa llama a abort.
c_runaway = «{ $name }» llega a { $depth } llamadas anidadas, y la pila está llena.
c_runaway_why = La recursión nunca llega a un caso base. En una lista circular, ningún puntero es NULL.
c_stack_overflow = «{ $name }» necesita { $size } bytes, y la pila entera tiene { $most } MB.
c_stack_overflow_why = Reduce su tamaño, usa static o pide la memoria a malloc.
c_out_of_memory = el programa necesita más de { $most } MB de memoria, que es el máximo aquí.
c_asks_for = Pide { $bytes } bytes de una vez.
c_holds_blocks = { $count ->
    [one] Tiene 1 bloque de malloc.
   *[other] Tiene { $count } bloques de malloc. Busca un bucle que reserve memoria y nunca termine.
}
c_flooded = la salida supera los { $most } MB, que es el máximo aquí.
c_flooded_why = Busca un bucle que imprima y nunca termine.
c_endless = este bucle nunca termina.
c_endless_ring = Recorre un círculo de nodos, así que «{ $code }» nunca llega a ser NULL. Detente al volver al nodo donde empezaste.
c_endless_test = Ha vuelto al mismo estado de antes, y «{ $code }» se sigue cumpliendo.
c_endless_no_exit = Ha vuelto al mismo estado de antes sin llegar a un break ni a un return.
c_endless_at_end = La entrada terminó, y la línea { $line } sigue intentando leer. Comprueba qué devuelve esa llamada.
c_endless_unread = La línea { $line } no puede leer «{ $text }» de la entrada, y lo deja ahí cada vez. Comprueba qué devuelve scanf.
c_leak = { $node ->
    [yes] { $count ->
        [one] fuga de un nodo creado en la línea { $made }.
       *[other] fuga de { $count } nodos creados en la línea { $made }.
    }
   *[no] { $count ->
        [one] fuga de memoria reservada en la línea { $made }.
       *[other] fuga de { $count } bloques de memoria, el primero reservado en la línea { $made }.
    }
}
c_lost_on_return = El último puntero se pierde cuando termina «{ $name }». Libera antes la memoria.
c_lost_with_holder = El último puntero estaba dentro de lo que libera esta línea. Libera primero aquello a lo que apunta.
c_lost_with_block = El último puntero se pierde cuando termina este bloque. Libera antes la memoria.
c_lost_by_overwriting = El último puntero se sobrescribe o se descarta aquí. Consérvalo y libera la memoria.
c_leaked_in_all = { $count ->
   *[other] En total, { $count } bloques nunca se liberan. Su tamaño en bytes es { $bytes }.
}
c_still_held = { $count ->
    [one] No se liberó 1 bloque de la línea { $line }, pero al final aún era accesible desde una variable.
   *[other] No se liberaron { $count } bloques, el primero de la línea { $line }, pero al final aún eran accesibles desde variables.
}
c_exit_status = Terminó con el código de salida { $status }.

## My program: the page

page_program = Mi programa
program_intro = Pega tu programa en C y pulsa Ejecutar. Eeny comprueba cada puntero, dibuja tu lista y señala cualquier error con su línea.
program_private = Tu programa se ejecuta en este dispositivo y no sale de él.
program_code = Código C
program_keys = Tab añade sangría. Esc sale del editor.
program_input = Entrada
program_run = Ejecutar
program_stop = Detener
program_examples = Ejemplos
program_example_josephus = Josefo, bien hecho
program_example_reverse = Invertir una lista, bien hecho
program_example_freed = Error: se usa un nodo liberado
program_example_leak = Error: se pierde un nodo
program_example_endless = Error: buscar NULL en un círculo
program_example_small = Error: poco espacio para un nodo
program_earlier = { $lines ->
    [one] Tu programa anterior { $place } (1 línea)
   *[other] Tu programa anterior { $place } ({ $lines } líneas)
}
program_kept = Tu programa queda guardado en «Ejemplos».
program_checked_against = Comparado con este ejercicio: { $page }.
program_not_kept = Este navegador no pudo guardar tu programa, así que se perderá al cerrar la página.
program_not_text = Ese archivo no es código C. Abre el que termina en .c.
program_not_unicode = Ese archivo no está guardado en UTF-8, así que algunos caracteres se ven como �.
program_verdict = Veredicto
program_running = Ejecutando…
program_stopped = Detenido.
program_waiting = La línea { $line } espera una entrada.
program_out_of_steps = Sigue en ejecución tras { $steps } pasos, ahora en la línea { $line }. Puede que nunca termine. Retrocede para examinarlo, o continúa { $more } más.
program_go_on = Continuar
program_next_line = Línea siguiente
program_send = Enviar
program_end_input = Terminar la entrada
program_clean = Se ejecutó sin errores.
program_clean_why = Todos los usos de la memoria fueron correctos y no hubo fugas.
program_show_fault = Ir al error
program_check = Comprobar la salida
program_is_no_game = Ejecuta el programa y después comprueba allí su salida.
program_output = Salida del programa
program_later = Se imprime después:
program_variables = Variables de { $function }
program_step_by = Avanzar por
program_by_line = Línea
program_by_write = Puntero asignado
program_step_place = Paso { $step } de { $steps }
program_write_place = Asignación { $write } de { $writes }
program_end_place = Fin
program_all_freed = No quedan nodos. Pulsa Jugar o arrastra la barra para ver la ejecución.
program_no_nodes = En este momento no hay nodos. Aquí se dibuja cualquier struct que apunte a su propio tipo.
program_node_freed = liberado
program_node_lost = perdido
program_more_nodes = { $count ->
    [one] Hay 1 nodo más sin mostrar
   *[other] Hay { $count } nodos más sin mostrar
}
program_picture = { $count ->
    [0] Sin nodos
    [one] 1 nodo: { $labels }
   *[other] { $count } nodos, entre ellos { $labels }
}
share_holds_program = Este enlace contiene tu código y su entrada.
help_program = «Mi programa» ejecuta tu propio archivo de C en este dispositivo. Señala cualquier error o fuga de memoria con su línea, y dibuja tus nodos en cada paso.
