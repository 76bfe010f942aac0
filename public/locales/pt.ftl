### Portuguese. Model-translated from en.ftl, whose comments explain the messages.

## The language itself

# Brazilian, with "você". Names take no article, which would guess a gender.
language_name = Português
language_direction = ltr
example_players = Alice, Bento, Clara, Davi, Helena, João, Lara, Miguel
example_rhyme = Uni, | duni, | tê, / sala | mê, | minguê, / um sor | vete | colo | rê, / o esco | lhido | foi | você
example_rhyme_title = Uni, duni, tê

## Before the app starts. The page holds these in every language, so they are short and take no arguments.

frame_title = Eeny: brincadeiras de sortear
frame_loading = Formando a roda…
frame_not_loaded = O Eeny não carregou. Verifique a conexão.
frame_old_browser = O Eeny precisa de WebAssembly e do Safari 16.4, Chrome 105, Firefox 121 ou mais recente.
frame_crashed = O Eeny parou. Recarregue para voltar ao mesmo jogo.
frame_reload = Recarregar

## Building blocks

verbatim = { $text }
two_sentences = { $first } { $second }
quoted = “{ $text }”
list_rest = mais { $count }
list_rest_people = mais { $count }

## Pages

page_rhyme = Parlenda
page_josephus = Josefo
page_goose = Pato, pato, ganso
page_lab = Listas

## Checking a form

count_players = { $count ->
    [0] { $count } jogadores
    [one] { $count } jogador
   *[other] { $count } jogadores
}
count_players_and_away = { $count ->
    [0] { $count } jogadores
    [one] { $count } jogador
   *[other] { $count } jogadores
}, { $away ->
    [one] { $away } ausente
   *[other] { $away } ausentes
}
count_numbered_players = { $count } jogadores numerados
count_beats = { $count ->
    [0] { $count } batidas
    [one] { $count } batida
   *[other] { $count } batidas
}
count_values = { $count ->
    [0] { $count } valores
    [one] { $count } valor
   *[other] { $count } valores
}
count_groups = { $count ->
    [one] { $count } grupo
   *[other] { $count } grupos
}
# "Número", because "Jogador" would guess a gender.
player_called = { $numbered ->
    [yes] Número { $name }
   *[no] { $name }
}
players_too_few = Uma roda precisa de pelo menos 2 jogadores. Ponha um nome por linha ou separe por vírgulas, ou digite um número.
players_too_few_here = É preciso ter pelo menos 2 jogadores presentes hoje.
players_too_many = Uma roda tem no máximo { $most } jogadores.
players_name_broken = Há um nome vazio ou que ocupa mais de uma linha.
players_name_too_long = O nome “{ $name }” é longo demais: o máximo é de { $most } caracteres.
players_namesake = Quem tem o mesmo nome também joga: a segunda pessoa é “{ $name }”.
rhyme_empty = Uma parlenda precisa de pelo menos uma palavra. A pontuação não conta.
rhyme_too_long = Uma parlenda tem no máximo { $most } batidas.
paste_refused = Nada foi colado.
lang_not_a_tag = O idioma deve ser um código como en, fr ou pt-BR.
josephus_one_or_two = É um número ou são dois? Tire o espaço ou ponha o segundo em “Contar até”.
choice_range = Deve ser { $choices }.
only_number = Só pode ser { $number }.
seed_range = A semente deve ser um número inteiro de 0 a { $most }.
start_range = O lugar que começa deve ser um número inteiro de { $least } a { $most }.
keep_range = A quantidade que fica deve ser um número inteiro de { $least } a { $most }.
groups_too_few = Para formar grupos, é preciso ter pelo menos 4 jogadores presentes, assim ninguém fica só.
group_count_range = A quantidade de grupos deve ser um número inteiro de { $least } a { $most }.
group_size_range = O tamanho do grupo deve ser um número inteiro de { $least } a { $most }.
groups_lowered = Reduzido de { $wish } para caber nesta turma.
groups_impossible = Não foi encontrada uma forma de fazer { $count } grupos que cumpram todas as regras de “Não juntar”. Faça mais grupos ou remova uma regra.
players_range = A quantidade de jogadores deve ser um número inteiro de { $least } a { $most }.
count_range = A contagem deve ser um número inteiro de { $least } a { $most }.
count_range_when_huge = Acima de { $players } jogadores, a contagem deve ser um número inteiro de { $least } a { $most }.
rounds_range = A quantidade de rodadas deve ser um número inteiro de { $least } a { $most }.
picker_range = O número de quem escolhe primeiro deve ser um inteiro de { $least } a { $most }.

## Links

link_cut_short = Este link foi cortado e não traz o jogo inteiro. Peça o link de novo.
link_class_missing = Este endereço é de uma turma que não está neste dispositivo. Para enviar uma turma, compartilhe-a ou exporte-a.
link_newer = Este link é de uma versão mais nova do Eeny. Recarregue a página para obtê-la.
link_no_page = Este link não indica nenhuma página do Eeny: { $pages }.
link_bad_key = Este link tem um erro em “{ $key }”.
link_key_twice = Aparece duas vezes.
link_key_empty = Está sem valor.
link_key_damaged = O texto está danificado.
link_names_and_number = Não pode aparecer junto com “n”.
link_takes_a_number = A página { $page } espera um número de jogadores, “n”.
link_not_numbers = Devem ser números de { $least } a { $most }, separados por +.
link_nobody_waiting = Não sobra ninguém para escolher.
link_not_everyone_grouped = Deve indicar um grupo para cada pessoa, e 0 para quem faltou.
link_not_a_step = Deve ser um número inteiro.
link_step_range = Nessa rodada, deve ser de { $least } a { $most }.
link_was_cut = Este jogo veio de um link cortado, por isso pode faltar uma parte.
link_unknown_key = Esta página não tem a chave “{ $key }”, por isso essa parte do link foi ignorada.
link_key_meant = Você quis dizer “{ $meant }”?
link_names_are_p = Dê a cada nome o seu próprio “p”, como em p=Ana&p=Davi.
link_keys_known = As chaves dela são { $keys }.
dismiss = Dispensar
link_not_a_round = Deve ser uma rodada, ou end.
link_round_range = Deve ser uma rodada de 0 a { $last }, ou end.

## Any game

position_building = Montando
position_ready = Tudo pronto
round_title = Rodada { $round }
round_place = Rodada { $round } de { $rounds }
story_earlier = Antes
story_earlier_rounds = mais { $count }
bubble_ready = Vamos?
column_name = Nome
diagram_hidden = +{ $count }
diagram_assignment = { $owner }->{ $field } = { $target }

## Counting out

counting_line_ready = { $count } jogadores formam uma roda. { $name } começa.
counting_line_says = { $skipped ->
    [yes] … { $name } diz “{ $word }”
   *[no] { $name } diz “{ $word }”
}
counting_line_out = { $name } sai.
counting_nobody_left = Não sobra ninguém.
counting_one_left = Fica { $name }.
counting_few_left = Ficam { $names }.
counting_many_left = Ficam { $count }.
counting_line_ready_fair = { $count } jogadores formam uma roda.
counting_line_spin = A seta escolheu { $name } para começar.
counting_line_joins = { $name } entra no grupo { $group }.
counting_joins = { $name } entra no grupo { $group }
counting_is_placed = { $name } fica em { $place }º lugar
counting_order_ready = A ordem é esta
counting_order_line = { $place }. { $name }
counting_groups_of = { $count ->
    [one] { $count } grupo de { $size }
   *[other] { $count } grupos de { $size }
}
group_title = Grupo { $group }
column_group = Grupo
bubble_tap = Toque e conte
bubble_joins = entra no grupo { $group }
counting_gist_starts = começa em { $name }
counting_is_out = { $name } sai
counting_is_it = É a vez de { $name }!
counting_winner = { $name } ganhou!
counting_winners = { $numbered ->
    [yes] Os números { $names } ganharam!
   *[no] { $names } ganharam!
}
counting_report_line = { $place }. { $name } ({ $result })
counting_result_it = é a sua vez
counting_result_out = saiu
counting_result_left = ficou
column_order = Ordem
column_result = Resultado
bubble_starts = { $name } começa
bubble_beat = { $beat } de { $beats }
bubble_left = { $count ->
    [one] Resta { $count }
   *[other] Restam { $count }
}
bubble_hooray = Viva!
bubble_is_out = sai
bubble_takes_place = em { $place }º lugar

## Josephus

josephus_line_ready = { $count } jogadores formam uma roda, mas ao contrário.
josephus_line_reversed = Todas as ligações são invertidas, e a roda fica em ordem.
josephus_gist_reversed = a roda é invertida
josephus_survivors = { $seats ->
    [one] O número { $seats } sobrevive!
   *[other] Os números { $seats } sobrevivem!
}
bubble_count_to = Conte até { $count }
josephus_what_to_try = Que lugar vai ficar? Aperte Jogar: a roda é posta em ordem e a contagem começa.
bubble_in_order = Em ordem
plot_players = jogadores
plot_seat = lugar

## Duck Duck Goose

goose_duck = Pato
goose_ducks = Pato × { $count }
goose_goose = Ganso!
goose_line_ready = { $picker } é quem escolhe e fica fora da roda.
goose_line_duck = { $picker } toca em { $duck }: “Pato”
goose_line_goose = { $picker } toca em { $goose }: “Ganso!”
goose_line_up = { $goose } se levanta num pulo.
goose_line_chase = { $goose } corre atrás de { $picker } em volta da roda.
goose_line_ahead = { $winner } está na frente!
goose_line_seated = { $winner } ganha a corrida e se senta. Agora { $loser } escolhe.
goose_gist_walks = { $clockwise ->
    [yes] { $picker } anda no sentido horário
   *[no] { $picker } anda no sentido anti-horário
}
goose_gist_beats = { $winner } ganha de { $loser }
goose_winner = { $numbered ->
    [yes] { $races ->
        [one] O número { $name } ganhou { $races } corrida!
       *[other] O número { $name } ganhou { $races } corridas!
    }
   *[no] { $races ->
        [one] { $name } ganhou { $races } corrida!
       *[other] { $name } ganhou { $races } corridas!
    }
}
goose_winners = { $numbered ->
    [yes] { $races ->
        [one] Os números { $names } ganharam { $races } corrida cada!
       *[other] Os números { $names } ganharam { $races } corridas cada!
    }
   *[no] { $races ->
        [one] { $names } ganharam { $races } corrida cada!
       *[other] { $names } ganharam { $races } corridas cada!
    }
}
goose_score = { $name }: ganso { $goose }×, ganhou { $won }×, escolheu { $picker }×
result_more = Copie ou baixe para ver mais { $count }.
goose_report_line = { $place }. { $name }, vezes como ganso: { $goose }, corridas ganhas: { $won }, rodadas escolhendo: { $picker }
column_player = Participante
column_times_goose = Vezes como ganso
column_races_won = Corridas ganhas
column_rounds_as_picker = Rodadas escolhendo
bubble_picks = { $name } escolhe
bubble_run = Corre!
bubble_ahead = { $name } na frente
bubble_safe = A salvo!

## The list lab

lab_round_title = { $round ->
    [0] Ao carregar
   *[other] Operação { $round }
}
lab_round_place = { $round ->
    [0] Ordenação inicial
   *[other] Operação { $round } de { $rounds }
}
lab_loaded = { $count ->
    [0] A lista é carregada sem valores.
    [one] A lista é carregada com { $count } valor.
   *[other] A lista é carregada com { $count } valores.
}
lab_cursor = O cursor está no índice { $index }, sobre { $value }
lab_moves = { $value } passa para antes de { $before }
lab_inserted = Valor { $value } inserido no índice { $index }
lab_removed = Valor { $value } removido do índice { $index }
lab_got = O dado no índice { $index } é { $value }
lab_sorted = { $moves ->
    [0] Ordenada sem movimentos
    [one] Ordenada em { $moves } movimento
   *[other] Ordenada em { $moves } movimentos
}
lab_reversed = { $count ->
    [0] Nenhum valor invertido
    [one] { $count } valor invertido
   *[other] { $count } valores invertidos
}
lab_printed = { $count ->
    [0] Nenhum valor impresso
    [one] { $count } valor impresso
   *[other] { $count } valores impressos
}
lab_emptiness = { $count ->
    [0] A lista está vazia
   *[other] A lista não está vazia
}
lab_ended = Fim do programa.
lab_what_to_try = Experimente uma operação: insira ou remova um valor. A aba Ponteiros mostra cada ligação que muda.
lab_history_waits = { $count ->
    [one] Aperte Jogar para ver { $count } operação. A que você fizer entra depois dela.
   *[other] Aperte Jogar para ver { $count } operações. A que você fizer entra depois delas.
}
lab_would_drop = { $count ->
    [one] Uma nova operação parte deste passo e substitui a seguinte: { $operations }.
   *[other] Uma nova operação parte deste passo e substitui as { $count } seguintes: { $operations }.
}
lab_dropped = { $count ->
    [one] Isso descartou { $count } operação: { $operations }.
   *[other] Isso descartou { $count } operações: { $operations }.
}
lab_empty = A lista está vazia. Insira um valor primeiro.
lab_full = A lista comporta no máximo { $most } valores.
lab_one_value = Digite um só valor: um número ou uma palavra, sem espaços nem vírgulas.
lab_value_too_long = O valor “{ $value }” é longo demais: o máximo é de { $most } caracteres.
lab_index_range = O índice deve ser um número inteiro de { $least } a { $most }.
lab_first_node_range = O nó em que a ordenação começa deve ser um número inteiro de { $least } a { $most }.
lab_unknown_operation = “{ $text }” não é insert, insert-front, insert-back, remove-front, remove-back, delete, get, sort, reverse, empty, print nem quit.
lab_operation_unfit = A operação { $number } não pode ser aplicada.
lab_too_many_operations = Um histórico tem no máximo { $most } operações.
lab_too_many_writes = Um histórico faz no máximo { $most } atribuições de ponteiro.
lab_mend_first = Primeiro corrija os valores ou limpe o histórico.
prompt_count_or_command = Digite um número de 0 a { $most }, ou um comando: i, d, g, s, p ou q.
prompt_unknown_command = “{ $text }” não é um comando. Digite i, d, g, s, p ou q; ou “r” para inverter, ou “e” para saber se está vazia.
prompt_wrong_count = { $count ->
    [one] Digite { $count } valor.
   *[other] Digite { $count } valores, separados por espaços.
}
column_index = Índice
column_value = Valor

## Check my output

check_matches = Confere. Todas as linhas que o enunciado define estão exatas.
check_right_reworded = Resposta certa, mas a linha { $line } está escrita de outra forma.
check_right_moved = Resposta certa, mas a linha { $line } deveria vir antes.
check_right_extra = Resposta certa, mas a linha { $line } está a mais.
check_right_missing = Resposta certa, mas falta uma linha antes da linha { $line }.
check_right_missing_last = Resposta certa, mas falta uma linha no fim.
check_right_crash = Resposta certa, mas depois o programa falha, na linha { $line }.
check_wrong_list = Incorreto: a lista da linha { $line } é diferente.
check_wrong_starter = Incorreto: na linha { $line }, começa a pessoa errada.
check_wrong_speaker = Incorreto: a linha { $line } tem a pessoa errada ou a palavra errada.
check_wrong_leaver = Incorreto: na linha { $line }, sai a pessoa errada.
check_wrong_winner = Incorreto: na linha { $line }, ganha a pessoa errada.
check_wrong_value = Incorreto: a linha { $line } não dá o valor desse índice.
check_wrong_overrun = Incorreto: a linha { $line } continua o jogo depois do fim.
check_stops_crash = Incompleto: o programa falha. A linha { $line } foi a última coisa que ele fez.
check_stops_end = Incompleto: a saída termina na linha { $line }, antes do fim do jogo.
check_stops_unbegun = Incompleto: nenhuma linha desta saída pertence ao jogo desta página.
check_stops_silent = { $crashed ->
    [yes] Incompleto: o programa falha antes de qualquer saída. Chame fflush(stdout) depois de imprimir, para ver até onde ele chega.
   *[no] Incompleto: o programa não imprimiu nada.
}
check_input_josephus = { $typed ->
    [yes] Conferido com a entrada que a sua saída mostra: n = { $players } e k = { $count }.
   *[no] Conferido com a entrada desta página: n = { $players } e k = { $count }.
}
check_input_rhyme = { $typed ->
    [yes] Conferido com a entrada que a sua saída mostra. Jogadores: { $players }. Palavras: { $beats }.
   *[no] Conferido com a entrada desta página. Jogadores: { $players }. Palavras: { $beats }.
}
check_input_lab = { $typed ->
    [yes] Conferido com a entrada que a sua saída mostra. Valores: { $values }. Operações: { $operations }.
   *[no] Conferido com a entrada desta página. Valores: { $values }. Operações: { $operations }.
}
check_no_assignment = Aqui não há o que conferir: nenhum enunciado define a saída deste jogo.
check_not_goose = Aqui não há o que conferir: o seu programa gera os próprios números aleatórios, por isso o jogo dele será diferente deste. Confira a sua lista na página Listas, ou siga uma corrida passo a passo em Ponteiros.
check_not_fair = Aqui não há o que conferir: este é um sorteio justo, que nenhum programa conseguiria repetir. Escolha “Como está”, que é o jogo do enunciado.
check_not_this_mode = Aqui não há o que conferir: o programa do enunciado joga até ficar uma só pessoa. Escolha “Quem fica”.
check_mend_first = Não há jogo para comparar. Corrija o formulário primeiro.
check_hidden_input = A linha { $line } responde a uma entrada que não aparece na sua saída nem está nesta página. Faça antes as mesmas operações aqui, ou cole uma execução em que você digitou a entrada.
check_too_large = Isso passa do limite de { $megabytes } MB. Execute o seu programa com um jogo menor.

## Why a program goes wrong. Words such as head, next and NULL are C, and stay as they are.

cause_counts_too_far = A contagem erra por um: este é o resultado de contar até { $counted }. Quem começa diz a primeira batida, por isso, ao contar até { $count }, o ponteiro deve avançar só { $hops }.
cause_counts_too_few = A contagem erra por um: este é o resultado de contar até { $counted }. Ao contar até { $count }, o ponteiro deve avançar { $hops }, e o nó a que ele chega é removido.
cause_misses_first_word = O índice da parlenda começa em 1, por isso a primeira palavra nunca é dita. Os vetores começam em 0.
cause_wrong_starter = Começa a pessoa errada: este é o jogo a partir de { $wrong }, não de { $right }.
cause_wrong_direction = A contagem vai no sentido errado. Veja onde ela segue next e onde segue prev.
cause_restarts_from_removed = Cada contagem recomeça no nó removido, que é contado de novo. Guarde o next dele antes de removê-lo e comece por aí.
cause_restarts_before = Cada contagem recomeça no nó anterior ao removido. Deveria ser no seguinte.
cause_restarts_beyond = Cada contagem recomeça um nó além do certo. O primeiro a ser contado é o que vem logo após o removido.
cause_restarts_from_head = Cada contagem recomeça em head. Deveria continuar do nó seguinte ao removido.
cause_no_reversal = Falta a inversão: a roda continua como foi montada. Troque next e prev em cada nó e use o novo head.
cause_builds_upwards = A roda é montada de 1 até n. Monte de n até 1, para que a inversão a deixe em ordem.
cause_reversal_keeps_head = O head está desatualizado: as ligações foram invertidas, mas ele ainda aponta para n. O antigo tail é o novo head.
cause_reversal_keeps_links = A inversão muda o head, mas não as ligações. Troque next e prev em cada nó.
cause_stale_head_after_removal = O head está desatualizado: ainda aponta para um nó removido. Avance-o ao remover o primeiro nó.
cause_stale_tail_after_removal = O tail está desatualizado: ainda aponta para um nó removido. Recue-o ao remover o último nó.
cause_stale_head_after_insertion = O head está desatualizado: um nó inserido no início nunca é alcançado. Faça o head apontar para ele.
cause_stale_tail_after_insertion = O tail está desatualizado: não muda quando um nó é inserido no fim. Faça o tail apontar para o novo nó.
cause_stale_prev_after_insertion = Um prev está desatualizado: após uma inserção, o nó seguinte deve apontar de volta para o novo.
cause_stale_prev_after_removal = Um prev está desatualizado: após uma remoção, o nó seguinte deve apontar para o anterior ao removido.
cause_announces_leaver = O programa anuncia a última pessoa a sair, e não a que fica.
cause_ends_too_soon = O jogo termina uma rodada antes da hora. Continue até o next de um nó ser o próprio nó.
cause_numbers_from_zero = Os jogadores são numerados a partir de 0. O enunciado numera a partir de 1.
cause_announces_index = O programa imprime o índice de quem ganha, a partir de 0. Os jogadores são numerados a partir de 1.
cause_reads_freed = Um nó é lido depois de ser liberado. Copie os dados dele antes de chamar free.
cause_display_misses_last = A impressão termina um nó antes. Teste o próprio nó, não o next dele, ou use do … while.
cause_display_misses_first = A impressão pula o primeiro nó. Imprima cada nó antes de avançar.
cause_display_never_ends = A impressão dá voltas sem fim. Uma lista circular não tem NULL: pare ao voltar ao início.
cause_prints_backwards = A impressão vai no sentido errado, a partir de tail, seguindo prev.
cause_index_from_one = O índice é contado a partir de 1, por isso o percurso termina um nó antes. O índice 0 é o primeiro nó.
cause_index_too_far = O percurso até um índice erra por um e avança um nó a mais. O índice 0 é o primeiro nó.
cause_loads_at_front = Os primeiros valores são inseridos no início, o que os inverte. Insira-os no fim.
cause_no_sort = A ordenação não muda nada. Veja se ela é executada e se atua na própria lista, não em uma cópia.
cause_sorts_downwards = A ordenação vai no sentido errado. O menor valor vem primeiro.
cause_sorts_as_text = Os números são ordenados como texto, o que põe 13 antes de 3.
cause_sort_misses_last = A ordenação nunca chega ao último nó.
cause_sorts_once = A ordenação faz uma só passagem. Repita até uma passagem não trocar nada.

## The frame

games = Jogos
language = Idioma
language_not_loaded = Esse idioma não carregou. Verifique a conexão e tente de novo.
sound = Som
voice_missing = Este dispositivo não tem voz em { $language }, por isso você só vai ouvir o tique-taque.
present = Projetar
exit = Sair
share = Compartilhar
close = Fechar
add = Adicionar
remove = Remover
help = Ajuda
undo = Desfazer
undo_draw = Desfazer sorteio
copy = Copiar
copied = Copiado.
download = Baixar
cancel = Cancelar
cancelled = Cancelado.
working = Processando
try_again = Tentar de novo
start_afresh = Começar do zero
part_not_loaded = Uma parte do Eeny não carregou. Verifique a conexão e tente de novo.
part_late = Uma parte do Eeny está demorando para carregar. Aguarde ou tente de novo.
release_ready = Uma nova versão do Eeny está pronta.
release_gone = O Eeny foi atualizado desde que esta página foi aberta. Recarregue para continuar: seu trabalho será mantido.
copy_refused = Este navegador não permitiu copiar. Copie o texto desta caixa.
copy_refused_long = Este navegador não permitiu copiar. Tente de novo ou baixe o texto.
copy_by_hand = Texto para copiar
file_unreadable = Não foi possível ler esse arquivo. Salve uma cópia e abra a cópia.

## The stage and the transport

stage_label = O palco. { $place }
stage_words = Palavras
stage_empty = Ainda não há nada para jogar.
stage_too_many = { $count } jogadores é gente demais para mostrar, por isso o resultado é calculado.
transport = Controles
play = Jogar
pause = Pausar
play_again = De novo
restart = Reiniciar
step_back = Voltar um passo
step_forward = Avançar um passo
skip_to_end = Ir para o fim
position = Posição
speed = Velocidade
speed_auto = Auto
speed_times = { $times }×
result = Resultado
replay = Reprise de um sorteio
last_winners = Da última vez: { $names }
next_speaker = Próximo
same_every_time = Sempre o mesmo resultado
tapped_away = { $name } faltou hoje.
group_move_hint = Mover para outro grupo
group_move_here = Aqui
group_move_to = Colocar aqui: grupo { $group }
order_missed = Fora desta ordem: { $names }.
latecomer_add = Chegou mais alguém
latecomer_hint = Quem chega depois entra em um dos grupos menores. Ninguém mais muda.
latecomer_unnamed = Digite o nome de quem chegou.
copy_result = Copiar resultado
download_csv = Baixar CSV

## Forms

field_players = Jogadores
field_rhyme = Parlenda
field_start = Lugar que começa
field_direction = Sentido
field_keep = Quantos ficam
field_lang = Idioma da voz
field_number_of_players = Nº de jogadores
field_count = Contar até
field_rounds = Rodadas
field_picker = Quem escolhe primeiro (número)
field_pick = O que fazer
pick_first = Escolher
pick_order = Ordem
pick_groups = Grupos
field_chance = Sorte
chance_fair = Sorteio justo
chance_typed = Como está
field_repeats = Permitir repetir
field_group_size = Tamanho
field_group_count = Número de grupos
intro_rhyme = O Eeny sorteia uma pessoa, uma ordem ou grupos com uma parlenda. Digite os nomes em Jogadores e aperte Jogar.
intro_goose = Alguém anda em volta da roda, escolhe o ganso e aposta corrida até o lugar vago. Digite os nomes em Jogadores e aperte Jogar.
intro_josephus = Cada pessoa conta na sua vez, e sai quem diz o último número. Adivinhe quem vai ficar e aperte Jogar.
choose_rhyme = Escolher parlenda
more_options = Mais opções
pick_last = Quem fica
clockwise = Horário
anticlockwise = Anti-horário
josephus_rules = As pessoas fazem uma roda e contam. Sai quem diz o último número. Quem fica?
josephus_preset = { $n } e { $k }
josephus_legend = A lenda: 41 e 3
josephus_by_nines = 15 de 30, de 9 em 9

## Sharing

share_title = Enviar este jogo
share_no_game = Ainda não há jogo para compartilhar.
share_what = O que compartilhar
share_result = Este resultado
share_setup = Estes ajustes
share_about = { $result ->
    [yes] O link repete este mesmo jogo, com as faltas.
   *[no] O link leva a lista inteira e os ajustes, para um jogo novo.
}
share_for_a_course = Para um curso
share_opens_here = Abrir nesta aba, neste passo
share_embedded = Só o palco e os controles, para incorporar
share_frame = HTML para a página do curso
share_link = Link
share_code = Código QR
share_copy = Copiar link
share_copied = Link copiado.
share_send = Enviar por…
share_long = Este link tem { $length } caracteres. Apps de mensagens podem cortar links com mais de { $most }, por isso envie por e-mail.
share_holds_names = O link contém os nomes, por isso quem o tiver poderá lê-los. O Eeny não envia nada para a internet.

## Classes

who_is_away = Quem faltou hoje?
register_hint = Toque em um nome aqui, ou em um rosto no palco antes de jogar.
register_bring_back = { $name } faltou · Trazer de volta
turns_tally = { $done ->
    [0] { $done } de { $count } já tiveram a vez.
    [one] { $done } de { $count } já teve a vez.
   *[other] { $done } de { $count } já tiveram a vez.
}
turns_start_over = O próximo sorteio recomeça do zero.
turns_undo = Desfazer a vez
turns_reset = Zerar o rodízio
export_newer = Essa exportação é de uma versão mais nova do Eeny. Recarregue a página para obtê-la. Nada foi alterado.
export_cut_short = Essa exportação está incompleta, por isso nada foi alterado. Exporte de novo.
export_empty = Essa exportação não tem turmas que possam ser lidas.
export_foreign = Isso não é uma exportação do Eeny. Para uma lista de turma, use “Abrir arquivo”.
turns_were_reset = Todo mundo volta a esperar a vez.
rotas = Rodízios
rota_name = Nome do rodízio
rota_example = Ajudante do dia
rota_unnamed = Vez de cada um
rota_new = Novo rodízio
rota_delete = Excluir rodízio
apart_title = Não juntar
apart_hint = Um sorteio justo nunca põe estas duplas no mesmo grupo. As regras só aparecem aqui: não no palco, nem em um link, nem em um resultado copiado.
apart_one = Uma pessoa
apart_other = A outra pessoa
apart_remove = Remover a regra de { $names }
apart_removed = A regra foi removida.
apart_same = Escolha duas pessoas diferentes.
apart_too_many = Uma turma tem no máximo { $most } regras.
apart_needs_fair = Só um sorteio justo segue as regras de “Não juntar”.
class_name = Nome da turma
class_name_wanted = Nome da turma
class_keep = Guardar esta turma
class_removed = Você removeu { $names }.
class_beside = Esta é uma turma nova. “{ $title }” continua em Turmas.
class_same = É a mesma turma
class_unreadable = { $newer ->
    [yes] A sua turma foi guardada por uma versão mais nova do Eeny e fica como está. Recarregue a página para obter essa versão.
   *[no] Uma turma guardada está danificada e fica como está. “Exportar tudo” guarda uma cópia dela.
}
classes_open = Turmas
classes_title = Suas turmas
classes_none = Digite ou abra uma lista, e ela fica guardada aqui.
classes_new = Nova turma
classes_delete_one = Excluir { $title }
classes_stay_here = As turmas ficam neste dispositivo, neste navegador. Uma exportação é uma cópia para guardar ou importar em outro.
classes_unsaved = Não foi salvo: o armazenamento deste navegador está bloqueado ou cheio. As alterações duram até a página fechar, e “Exportar tudo” guarda uma cópia.
classes_unreadable = { $count ->
    [one] { $count } turma guardada está danificada ou é de uma versão mais nova do Eeny, e fica como está.
   *[other] { $count } turmas guardadas estão danificadas ou são de uma versão mais nova do Eeny, e ficam como estão.
}
classes_imported = Turmas adicionadas: { $added }. Atualizadas: { $updated }. Já em dia: { $unchanged }.
classes_import_undone = A importação foi desfeita.
export_too_large = Isso passa do limite de { $megabytes } MB para uma exportação.
classes_delete = Excluir
classes_export = Exportar tudo
classes_import = Importar
classes_deleted = Você excluiu “{ $title }”.
classes_lines_unreadable = { $count ->
    [one] Não foi possível ler { $count } linha.
   *[other] Não foi possível ler { $count } linhas.
}

## Faces

faces_title = Rostos
faces_hint = Dê uma foto a alguém, ou digite um emoji antes do nome. As fotos ficam neste dispositivo e nas suas exportações, e nunca vão em um link.
faces_only_first = Estes são os primeiros { $count } jogadores.
photo_choose = Escolher foto
photo_remove = Remover
photo_added = { $name } tem uma foto nova.
photo_removed = { $name } agora está sem foto.
photo_too_large = Esse arquivo passa do limite de { $megabytes } MB para uma foto. Nada foi alterado.
photo_not_a_picture = Esse arquivo não é uma imagem que este navegador consiga abrir. Tente um JPEG ou um PNG.
photo_player_gone = Essa pessoa já não está nesta turma. Nada foi alterado.
photos_not_saved = O armazenamento deste navegador está bloqueado ou cheio, por isso nada foi alterado.
photos_not_exported = Não foi possível ler as fotos, por isso as turmas foram exportadas sem elas.
keeping_erased = O Safari pode apagar as suas turmas após uma semana sem visitas. Exporte-as para ter uma cópia. Para não correr mais esse risco, instale o Eeny (Compartilhar e depois “Adicionar à Tela de Início” ou “Adicionar ao Dock”) e importe a cópia lá.
keeping_understood = Entendi

## Opening a class list

open_file = Abrir arquivo
first_names_only = Só o primeiro nome
first_names_done = { $count ->
    [one] { $count } nome encurtado.
   *[other] { $count } nomes encurtados.
}

## The side panel

panel_hide = Ocultar o painel
panel_show = Mostrar o painel
console_fair = Um sorteio justo não é o jogo do enunciado.
console_as_typed = Jogar como está
tab_story = História
tab_console = Console
tab_pointers = Ponteiros
pointers_was = antes
pointers_hide_code = Ocultar o código
pointers_show_code = Mostrar o código
pointers_code_hidden = O código está oculto, aqui e em todos os links para este jogo.
pointers_hint = Cada passo é uma atribuição de ponteiro. Reiniciar volta à lista vazia.
console_output = Saída do console
transcript_too_large = A transcrição completa passaria de { $megabytes } MB.
transcript_order_instead = Baixar só a ordem
check_my_output = Conferir minha saída
check_your_output = Sua saída
check_placeholder = Cole o que o seu programa imprimiu
check_verdict = Veredito
check_expected = Esperada
check_actual = A sua
check_expected_next = Deveria vir
check_nothing = (essa linha não existe)
check_cause = Causa provável
check_other_causes = { $count ->
    [one] Mais { $count } erro dá as mesmas linhas
   *[other] Mais { $count } erros dão as mesmas linhas
}
check_tell_apart = Para distingui-los, execute com outra entrada ou imprima quem sai em cada rodada.
check_no_cause = Nenhum dos erros comuns dá exatamente estas linhas. Confirme que o seu programa recebeu a entrada abaixo.
check_show_round = Ver essa rodada em Ponteiros
check_use_input = Abrir esse jogo
check_play_to_the_last = Jogar até ver quem fica
check_both = As duas saídas
check_side_by_side = Lado a lado
check_passed_over = { $count ->
    [0] Nenhuma linha foi ignorada.
   *[other] As linhas em cinza foram ignoradas e não contam para o veredito.
}
mark_same = exata
mark_true = correta
mark_reworded = redação
mark_moved = ordem
mark_wrong = errada
mark_differs = difere
mark_extra = a mais
mark_missing = ausente
mark_crash = falha
mark_prompt = pergunta
mark_input = entrada
mark_note = nota
mark_terminal = terminal

## The lab's form

field_values = Valores
lab_circular = Circular
lab_presort = Ordenar ao carregar
lab_group_insert = Inserir
lab_group_remove = Remover
lab_group_look = Consultar
lab_group_reorder = Reordenar
lab_front = Início
lab_back = Fim
lab_at_index = No índice
lab_insert_front = Inserir no início
lab_insert_back = Inserir no fim
lab_insert_at = Inserir no índice
lab_delete_at = Remover no índice
lab_remove_front = Remover do início
lab_remove_back = Remover do fim
lab_get = Obter
lab_reverse = Inverter
lab_from_node = Do nó
lab_sort = Ordenar
lab_is_empty = Vazia?
lab_print = Imprimir
lab_quit = Encerrar
lab_clear_history = Limpar histórico
prompt_enter = Enter

## Where should I stand?

puzzle_title = Onde devo ficar?
puzzle_seat_to_save = Lugar a salvar
puzzle_make_win = Fazer ganhar
puzzle_round = Rodada
puzzle_who_leaves = Quem sai nela?
puzzle_seat = Lugar
puzzle_when_leaves = Quando sai?
puzzle_last_ten = Ver os dez últimos
puzzle_whole_order = Baixar a ordem toda
puzzle_watch = Assistir
puzzle_too_many = Isso funciona com até { $most } jogadores.
seat_range = O lugar deve ser um número inteiro de { $least } a { $most }.
round_range = A rodada deve ser um número inteiro de { $least } a { $most }.
plot_label = O último lugar que fica, por tamanho da roda. Escolha um com as setas e abra com Enter.
plot_label_winners = Os lugares vencedores, por tamanho da roda. Escolha um com as setas e abra com Enter.
plot_reading = { $seats ->
    [one] Com { $count } jogadores, no fim fica o lugar { $seats }.
   *[other] Com { $count } jogadores, ficam os lugares { $seats }.
}
plot_reading_first = Com { $count } jogadores, o lugar { $seats } é o escolhido.
answer_last = Os últimos { $count }, em ordem: { $seats }.
answer_last_to_leave = { $count ->
    [one] Só sai o lugar { $seats }.
   *[other] Os últimos { $count } a sair, em ordem: { $seats }.
}
answer_order_saved = { $one_left ->
    [yes] Um lugar por linha; o último é o que fica.
   *[no] Uma linha para cada lugar que sai, em ordem.
}
answer_leaves = O lugar { $seat } sai na rodada { $round }.
answer_stays = O lugar { $seat } nunca sai.
answer_winning_count = { $keep ->
    [1] A menor contagem que salva o lugar { $seat } é { $count }.
   *[other] Se ficam { $keep }, a menor contagem que salva o lugar { $seat } é { $count }.
}
answer_picking_count = A menor contagem que escolhe o lugar { $seat } é { $count }.
answer_fair = Em um sorteio justo, tanto faz: todos os lugares têm a mesma chance. Só o jogo “Como está” tem resposta.
puzzle_as_typed = Resolver como está
answer_no_winner = Nenhum lugar ganha este jogo: todos saem, um por vez.
answer_binary = { $n } é { $binary } em binário. Passe o primeiro 1 para o fim: { $rotated } é { $seat }, o lugar que fica quando o 1 começa no sentido horário.

## Help

help_pick_title = Escolher alguém
help_pick = Digite os nomes em Jogadores, um por linha ou separados por vírgulas, ou digite um número. Depois aperte Jogar ou toque no meio da roda.
help_modes = “Quem fica” vai eliminando até alguém ganhar. “Escolher” sorteia uma pessoa, e ninguém repete antes de todo mundo ter a sua vez. “Ordem” põe a turma em fila. “Grupos” divide por tamanho ou por quantidade; toque em um nome no cartão para movê-lo.
help_chance = Em um sorteio justo, todo mundo tem a mesma chance, e cada toque em Jogar faz um sorteio novo. Reiniciar volta para você assistir outra vez. “Como está” é a brincadeira do recreio: a mesma lista e a mesma parlenda sempre terminam igual.
help_class_title = Sua turma
help_class = A lista é guardada enquanto você digita, com a vez de cada pessoa. Cole uma tabela ou abra um arquivo para carregar a lista da turma; Revisar mostra o que ficou de fora e permite recuperar. Com uma lista mais nova, você pode atualizar a turma. Um emoji antes do nome vira o rosto da pessoa, e em Rostos você põe uma foto.
help_away = Toque em um rosto antes de jogar, ou use “Quem faltou hoje?”. Amanhã todo mundo volta.
help_backup = As turmas ficam neste dispositivo. Em Turmas, “Exportar tudo” cria uma cópia para guardar ou levar para outro.
help_room_title = Diante da turma
help_present = Projetar ocupa a tela inteira. No passador de slides, Page Down inicia o jogo, salta para o resultado e joga de novo.
help_keys = Espaço inicia e pausa. As setas andam passo a passo, Home reinicia, End vai para o fim e Esc sai de Projetar.
help_share = Compartilhar dá um link e um código QR. Depois da primeira visita, o Eeny funciona sem internet.
help_study_title = Estudar uma lista encadeada
help_study = Cada jogo usa uma lista encadeada de verdade. A aba Console mostra o que o programa do enunciado imprime e compara com a sua saída. A aba Ponteiros avança uma atribuição de ponteiro por vez, ao lado da linha de C que a faz.
help_check = “Conferir minha saída” avalia as listas, quem sai e quem ganha, e depois a redação. Ignora os pedidos de entrada e as suas próprias mensagens, e nunca vê o seu código.
help_course = Para um curso, Compartilhar pode abrir um link em um passo específico, ocultar o código ou dar só o palco para incorporar. Projetar mostra Ponteiros com o código.

## Work in progress

worker_mismatch = Recarregue a página para fazer isso.
worker_died = Não foi possível terminar: era grande demais ou estava muito danificado.
share_too_long = Este link é longo demais para um código QR.

## Reading a class list

import_read = { $count ->
    [0] Nenhum nome lido.
    [one] { $count } nome lido.
   *[other] { $count } nomes lidos.
}
import_read_headings = { $count ->
    [one] { $count } nome lido de { $headings }.
   *[other] { $count } nomes lidos de { $headings }.
}
import_read_columns = { $count ->
    [one] { $letters ->
        [one] { $count } nome lido da coluna { $letters }.
       *[other] { $count } nome lido das colunas { $letters }.
    }
   *[other] { $letters ->
        [one] { $count } nomes lidos da coluna { $letters }.
       *[other] { $count } nomes lidos das colunas { $letters }.
    }
}
import_read_last_first = { $count ->
    [one] { $count } nome lido no formato “Sobrenome, Nome”.
   *[other] { $count } nomes lidos no formato “Sobrenome, Nome”.
}
import_left_out = Ficou de fora: { $things }.
import_titles = { $count ->
    [one] um título ({ $rows })
   *[other] { $count } títulos ({ $rows })
}
import_headers = { $count ->
    [one] um cabeçalho
   *[other] { $count } cabeçalhos
}
import_summaries = { $count ->
    [one] uma linha de números ({ $rows })
   *[other] { $count } linhas de números ({ $rows })
}
import_notes = { $count ->
    [one] uma observação ({ $rows })
   *[other] { $count } observações ({ $rows })
}
import_mail_headers = { $count ->
    [one] um cabeçalho de e-mail ({ $rows })
   *[other] { $count } cabeçalhos de e-mail ({ $rows })
}
import_other_sections = { $count ->
    [one] uma linha de outra seção ({ $rows })
   *[other] { $count } linhas de outras seções ({ $rows })
}
import_adults = { $count ->
    [one] { $count } docente ou responsável ({ $rows })
   *[other] { $count } docentes ou responsáveis ({ $rows })
}
import_hidden_rows = { $count ->
    [one] uma linha oculta ({ $rows })
   *[other] { $count } linhas ocultas ({ $rows })
}
import_repeats = { $count ->
    [one] uma repetição ({ $rows })
   *[other] { $count } repetições ({ $rows })
}
import_bare_addresses = { $count ->
    [one] um endereço sem nome
   *[other] { $count } endereços sem nome
}
import_nameless_rows = { $count ->
    [one] uma linha sem nome
   *[other] { $count } linhas sem nome
}
import_unticked_rows = { $count ->
    [one] uma linha que você desmarcou ({ $rows })
   *[other] { $count } linhas que você desmarcou ({ $rows })
}
import_dropped_columns = { $count ->
    [one] a última coluna
   *[other] as últimas { $count } colunas
}
import_row_title = Título
import_row_header = Cabeçalho
import_row_summary = Números
import_row_note = Observação
import_row_mail_header = Cabeçalho de e-mail
import_row_other_section = Outra seção
import_row_adult = Docente ou responsável
import_row_hidden = Oculta na planilha
import_row_repeat = Repetida
import_row_bare_address = Só endereço
import_row_no_name = Sem nome
import_row_unticked = Desmarcada
import_ask_sheet = Há nomes em mais de uma planilha. Qual você quer?
import_ask_columns = Em que colunas estão os nomes? Marque-as e confira a lista.
import_ask_rows = { $count ->
    [one] { $rows } joga? Marque as linhas que jogam.
   *[other] { $rows } jogam? Marque as linhas que jogam.
}
import_ask_two_in_one = Algumas linhas podem ter mais de uma pessoa. Quer separá-las?
import_ask_repeats = Alguns nomes estão em várias linhas. Cada um é uma só pessoa?
import_split_offer = “{ $name }” joga como uma só pessoa.
import_split = Separar
import_split_done = Agora cada pessoa joga por si.
review_open = Revisar
review_title = Revisar a lista
review_how = Marque as colunas com os nomes e as linhas que jogam.
review_sheet = Planilha
review_sheet_named = Planilha “{ $name }”
review_table = Linhas da lista
review_plays = Joga como
review_column = Coluna { $letters }
review_row = Linha { $number }: { $text }
review_address = endereço
review_only_left_out = Mostrar só as linhas de fora ou em dúvida
review_arrangement = As colunas marcadas são
review_joined = Um nome
review_side_by_side = Pessoas, por coluna
review_row_by_row = Pessoas, por linha
review_swap = Trocar a ordem
review_merge_repeats = Linhas com o mesmo nome são uma só pessoa
review_split_at_and = “E”, “&” e “/” separam pessoas
review_split_at_commas = Vírgulas separam pessoas
review_nothing_ticked = Nenhum nome está marcado. Marque uma coluna com nomes e as linhas que jogam.
review_use = { $count ->
    [0] Usar { $count } nomes
    [one] Usar { $count } nome
   *[other] Usar { $count } nomes
}
review_classes = Criar turmas
update_title = Atualizar esta turma?
update_waiting = Essa é uma lista mais nova de uma turma que você já tem. Nada mudou ainda.
update_others_keep = O resto da turma mantém a vez e o rosto.
update_class = Atualizar
update_keep_apart = Criar outra turma
update_classes_title = Uma turma para cada grupo
update_classes = { $count ->
    [0] Usar { $count } turmas
    [one] Usar { $count } turma
   *[other] Usar { $count } turmas
}
update_classes_done = { $count ->
    [one] { $count } turma está pronta.
   *[other] { $count } turmas estão prontas: alterne entre elas em Turmas.
}
update_others = { $count ->
    [one] { $count } nome não foi incluído.
   *[other] { $count } nomes não foram incluídos.
}
update_alone = Aqui só há { $name }, e uma turma precisa de pelo menos 2 jogadores.
update_one_class = Manter uma só turma
update_new_class = Uma turma nova: { $names }.
update_no_class = Sem turma
full_names = Nomes completos
full_names_done = Todo mundo voltou a ter o nome completo.
import_preview = { $count }: { $names }
import_joiners = { $names ->
    [0] Ninguém entra.
    [one] { $names } entra.
   *[other] { $names } entram.
}
import_leavers = { $names ->
    [0] Ninguém sai.
    [one] { $names } sai.
   *[other] { $names } saem.
}
import_too_large = Isso passa do limite de { $megabytes } MB. Copie só os nomes e cole aqui.
import_unpacks_too_large = Descompactado, esse arquivo passa do limite de { $megabytes } MB. Copie só os nomes e cole aqui.
import_too_many_sheets = Esse arquivo passa do limite de { $most } planilhas. Copie só os nomes e cole aqui.
import_too_many_rows = Essa lista passa do limite de { $most } linhas. Divida-a em listas menores.
import_too_many_names = Essa lista passa do limite de { $most } nomes. Divida-a em listas menores.
import_name_too_long = O { $place }º nome passa do limite de { $most } caracteres. Encurte-o ou ponha um nome por linha.
import_no_names = Nenhum nome foi encontrado. Ponha um nome por linha e tente de novo.
import_only_addresses = Essa lista tem endereços de e-mail, mas não tem nomes. Adicione os nomes e tente de novo.
import_unclosed_quote = Há aspas sem fechar na linha { $line }. Feche-as ou remova-as e tente de novo.
import_not_text = Esse arquivo não é texto UTF-8 nem uma planilha. Salve como “CSV UTF-8” ou xlsx, ou copie os nomes e cole aqui.
import_web_page = Esse arquivo é uma página da web, não uma planilha. Abra-o em um programa de planilhas e salve como xlsx, ou copie os nomes e cole aqui.
import_document = Esse arquivo é um documento, não uma planilha. Abra-o, copie os nomes e cole aqui.
import_program_data = Esse arquivo tem dados de outro programa, não uma lista. Exporte como CSV ou xlsx, ou copie os nomes e cole aqui.
import_picture = Esse arquivo é uma imagem, e o Eeny não consegue ler nomes nela. Digite ou cole os nomes aqui.
import_not_a_workbook = Esse arquivo está danificado, tem senha ou não é uma planilha. Salve como xlsx sem senha, ou copie os nomes e cole aqui.

## My program: why it cannot run. Each $what follows "Line 12:", so it begins in lower case.

c_on_line = Linha { $line }: { $what }
c_source_too_large = Este arquivo é grande demais: um programa tem no máximo { $most } KB.
c_input_too_large = A entrada é grande demais: o máximo é de { $most } MB.
c_no_main = Não há função main, por isso não há nada para executar.
c_other_language = isto é { $language }, e o Eeny só executa C.
c_header_local = “{ $name }” é outro arquivo seu, e o Eeny executa um só arquivo. Cole o texto dele no lugar desta linha.
c_header_not_linux = o Linux não tem “{ $name }”, e o Eeny executa C como o Linux. Remova esse cabeçalho e as chamadas que precisam dele.
c_header_unsupported = o Eeny não aceita o cabeçalho “{ $name }”.
c_unsupported = o Eeny não aceita “{ $name }”.
c_no_files = Aqui os programas não têm arquivos. Leia da Entrada com scanf ou fgets e imprima com printf.
c_bad_directive = não foi possível entender este “#{ $name }”.
c_error_directive = o próprio programa se interrompe com #error { $text }
c_macros_too_large = as macros se expandem para mais de { $most } MB.
c_too_deep = há mais de { $most } níveis de aninhamento aqui.
c_chain_too_long = há mais de { $most } operadores ou ramos encadeados aqui.
c_never_closed = este { $bracket } nunca é fechado.
c_never_opened = este { $bracket } não fecha nada.
c_curly_quote = { $text } é uma aspa curva. Em C, ela precisa ser reta.
c_stray = “{ $text }” não significa nada aqui em C.
c_invisible = há um caractere invisível ({ $code }), talvez de um texto colado. Digite a linha de novo.
c_name_not_ascii = o Eeny não aceita o nome “{ $name }”: use só as letras a–z (sem acento nem ç), dígitos e _.
c_missing_semicolon = falta um ponto e vírgula no fim.
c_expected = talvez falte “{ $wanted }” antes de “{ $text }”.
c_unexpected = “{ $text }” não deveria estar aqui.
c_ends_early = o arquivo termina com algo pela metade.
c_lone_else = este “else” não tem “if”. Veja se faltam chaves ou se há um ponto e vírgula logo após o if.
c_nested_function = Se uma função começa aqui, feche antes a anterior: o Eeny não aceita uma dentro de outra.
c_unknown_type = não existe um tipo chamado “{ $name }”.
c_needs_struct = Escreva “struct { $name }”. O nome sozinho só funciona depois do fim de um typedef.
c_needs_include = É preciso #include <{ $header }>.
c_undeclared = “{ $name }” não foi declarado.
c_undefined_function = a função “{ $name }” não está definida em lugar nenhum. Confira a grafia.
c_declared_twice = “{ $name }” é declarado duas vezes.
c_conflicting = “{ $name }” não corresponde à declaração ou ao primeiro uso, na linha { $line }.
c_declared_late = “{ $name }” precisa de um protótipo correspondente, antes do primeiro uso.
c_argument_count = { $wanted ->
    [0] “{ $name }” não espera argumentos, mas recebe { $given }.
    [one] “{ $name }” espera { $wanted } argumento, mas recebe { $given }.
   *[other] “{ $name }” espera { $wanted } argumentos, mas recebe { $given }.
}
c_wrong_type = “{ $code }” é do tipo { $ty }, que não pode ser usado assim.
c_cannot_convert = “{ $code }” é do tipo { $from }, mas é preciso { $to }.
c_bad_result = uma função não pode retornar { $ty }.
c_no_size = “{ $ty }” não tem tamanho conhecido aqui. Pode estar mal escrito ou ainda não ter sido definido.
c_no_field = “{ $ty }” não tem um campo chamado “{ $field }”.
c_needs_dot = “{ $code }” não é um ponteiro, por isso leva ponto, e não ->.
c_needs_arrow = “{ $code }” é um ponteiro, por isso leva ->, e não ponto.
c_not_a_variable = “{ $code }” é um valor, não uma variável. Para comparar, escreva ==.
c_assigns_const = “{ $code }” é const, por isso não pode ser alterado.
c_assigns_array = “{ $code }” é um vetor, por isso não aceita atribuição. Para copiar uma string, use strcpy.
c_not_constant = “{ $code }” precisa ser uma constante aqui.
c_negative_length = um vetor não pode ter tamanho negativo.
c_misplaced = “{ $word }” não está dentro de um laço ou de um switch a que possa pertencer.
c_case_twice = este switch tem o mesmo case duas vezes.

## My program: faults. A line of code is quoted as $code.

c_freed = { $node ->
    [yes] usa um nó que foi liberado na linha { $line }.
   *[no] usa memória que foi liberada na linha { $line }.
}
c_freed_why = A alocação foi na linha { $made }, e “{ $code }” ainda aponta para lá. Leia o que precisar antes de liberar e atualize os ponteiros que levam até lá.
c_moved_why = realloc moveu o bloco, e “{ $code }” ainda aponta para o lugar antigo. Use o ponteiro que realloc retorna.
c_freed_twice = { $node ->
    [yes] libera um nó que já foi liberado na linha { $line }.
   *[no] libera memória que já foi liberada na linha { $line }.
}
c_freed_twice_why = A alocação foi na linha { $made }. Liberar não alterou “{ $code }”, nem qualquer outro ponteiro para lá.
c_frees_middle = libera “{ $code }”, que já não aponta para o início do que a linha { $line } alocou.
c_frees_unallocated = libera “{ $code }”, que não veio de malloc.
c_frees_variable = Ele aponta para a variável “{ $name }”, que não precisa ser liberada.
c_frees_literal = Ele aponta para uma string entre aspas, que não precisa ser liberada.
c_null = desreferencia “{ $code }”, que é NULL.
c_null_why = Teste antes se é NULL, ou veja por que nada foi ligado ali.
c_number_as_pointer = usa “{ $code }” como endereço, mas é o número { $number }.
c_wild = desreferencia “{ $code }”, que não aponta para nada do programa.
c_ended = usa a variável local “{ $name }”, que deixou de existir na linha { $line }.
c_ended_why = “{ $code }” ainda aponta para ela. O que tem de durar mais que a sua função ou o seu bloco precisa de malloc.
c_writes_literal = altera uma string entre aspas, por meio de “{ $code }”.
c_writes_literal_why = Uma string assim é somente leitura. Copie-a antes para um vetor.
c_outside_heap = { $before ->
    [yes] acessa antes do início do que a linha { $line } alocou.
   *[no] acessa além do fim do que a linha { $line } alocou.
}
c_outside_variable = { $before ->
    [yes] acessa antes do início de “{ $name }”.
   *[no] acessa além do fim de “{ $name }”.
}
c_room = { $size ->
    [one] Há espaço para { $size } byte, e isto precisa de { $needed }.
   *[other] Há espaço para { $size } bytes, e isto precisa de { $needed }.
}
c_room_for_elements = { $count ->
    [one] Há espaço para { $count } elemento, e este é o índice { $index }. Os índices começam em 0.
   *[other] Há espaço para { $count } elementos, e este é o índice { $index }. Os índices começam em 0.
}
c_sized_as_pointer = A linha { $line } reservou espaço para um ponteiro (8 bytes), não para todo um { $ty } ({ $each } bytes). Escreva sizeof({ $ty }) ali.
c_sized_as_other = A linha { $line } mediu { $other }, mas a memória é usada como { $ty }. Escreva sizeof({ $ty }) ali.
c_sized_without_end = A linha { $line } não deixou espaço para o \0 que termina uma string. Some 1 ao strlen ali.
c_sized_in_bytes = A linha { $line } pediu um tamanho de { $size } em bytes, mas cada { $ty } ocupa { $each }. Multiplique por sizeof({ $ty }) ali.
c_bad_index = usa o índice { $index }, que está fora de “{ $name }”.
c_bad_index_why = { $count ->
    [0] Ele não tem elementos.
    [one] Ele tem { $count } elemento, de índice 0.
   *[other] Ele tem { $count } elementos, com índices de 0 a { $last }.
}
c_string_unended = “{ $code }” não tem um \0 para marcar o fim do texto.
c_unset_decides = “{ $code }” depende de um valor não inicializado.
c_unset_printed = imprime “{ $code }”, cujo valor não foi inicializado.
c_unset_pointer = desreferencia “{ $code }”, um ponteiro não inicializado.
c_unset_index = o índice em “{ $code }” não foi inicializado.
c_unset_size = o tamanho de “{ $code }” não foi inicializado.
c_unset_divisor = divide por “{ $code }”, cujo valor não foi inicializado.
c_unset_argument = passa a { $name } o argumento “{ $code }”, cujo valor não foi inicializado.
c_unset_string = lê caracteres de “{ $code }” que não foram inicializados.
c_unset_variable = A variável “{ $name }” é declarada sem valor na linha { $line } e não recebeu nenhum.
c_unset_part = A variável “{ $name }” é declarada na linha { $line }, e esta parte dela não recebeu valor.
c_unset_field = Nada deu valor a “{ $code }” desde a alocação na linha { $line }. malloc não limpa a memória, por isso um ponteiro ali não é NULL.
c_unset_heap = Nada lhe deu valor desde a alocação na linha { $line }. malloc não limpa a memória.
c_unset_result = Vem de uma função que termina na linha { $line } sem retornar um valor.
c_divides_by_zero = divide por “{ $code }”, que é 0.
c_division_overflows = divide o menor número possível por -1, e o resultado não cabe.
c_format_misfit = { $format } não serve para “{ $code }”, que é do tipo { $ty }.
c_format_suited = Esse tipo pede { $format }.
c_format_needs_address = scanf precisa de um endereço: escreva &{ $code }.
c_format_lacks = { $format } não tem um argumento correspondente.
c_format_unknown = { $format } não é um formato que { $name } aceite aqui. Para o sinal de porcentagem, escreva %%.
c_bad_stream = { $name } não pode usar “{ $code }” como fluxo.
c_negative_size = pede uma quantidade negativa de memória: { $size }.
c_assertion = a asserção “{ $code }” é falsa.
c_aborts = o programa chama abort.
c_runaway = “{ $name }” chega a { $depth } chamadas aninhadas, e a pilha está cheia.
c_runaway_why = A recursão nunca chega a um caso base. Em uma lista circular, nenhum ponteiro é NULL.
c_stack_overflow = “{ $name }” precisa de { $size } bytes, e a pilha inteira tem { $most } MB.
c_stack_overflow_why = Diminua o tamanho, use static ou aloque com malloc.
c_out_of_memory = o programa precisa de mais de { $most } MB de memória, que é o máximo aqui.
c_asks_for = Ele pede { $bytes } bytes de uma vez.
c_holds_blocks = { $count ->
    [one] Ele mantém { $count } bloco de malloc.
   *[other] Ele mantém { $count } blocos de malloc. Procure um laço que aloca e nunca termina.
}
c_flooded = a saída passa de { $most } MB, que é o máximo aqui.
c_flooded_why = Procure um laço que imprime e nunca termina.
c_endless = este laço nunca termina.
c_endless_ring = Ele percorre um ciclo de nós, por isso “{ $code }” nunca chega a NULL. Pare ao voltar ao nó em que começou.
c_endless_test = Ele voltou ao mesmo estado de antes, e “{ $code }” continua verdadeiro.
c_endless_no_exit = Ele voltou ao mesmo estado de antes, sem chegar a um break nem a um return.
c_endless_at_end = A entrada acabou, e a linha { $line } continua tentando ler. Verifique o que essa chamada retorna.
c_endless_unread = A linha { $line } não consegue ler “{ $text }” na entrada e sempre o deixa lá. Verifique o que scanf retorna.
c_leak = { $node ->
    [yes] { $count ->
        [one] vazamento de um nó criado na linha { $made }.
       *[other] vazamento de { $count } nós criados na linha { $made }.
    }
   *[no] { $count ->
        [one] vazamento de memória alocada na linha { $made }.
       *[other] vazamento de { $count } blocos de memória, o primeiro alocado na linha { $made }.
    }
}
c_lost_on_return = O último ponteiro se perde quando “{ $name }” termina. Libere a memória antes disso.
c_lost_with_holder = O último ponteiro estava dentro do que esta linha libera. Libere primeiro aquilo para o qual ele aponta.
c_lost_with_block = O último ponteiro se perde quando este bloco termina. Libere a memória antes disso.
c_lost_by_overwriting = O último ponteiro é sobrescrito ou descartado aqui. Guarde-o e libere a memória.
c_leaked_in_all = { $count ->
   *[other] Ao todo, { $count } blocos nunca são liberados. O tamanho deles em bytes é { $bytes }.
}
c_still_held = { $count ->
    [one] { $count } bloco da linha { $line } não foi liberado, mas uma variável ainda levava a ele no fim.
   *[other] { $count } blocos, o primeiro da linha { $line }, não foram liberados, mas variáveis ainda levavam a eles no fim.
}
c_exit_status = Terminou com o código de saída { $status }.

## My program: the page

page_program = Meu código
program_intro = Cole o seu programa em C e aperte Executar. O Eeny verifica cada ponteiro, desenha a sua lista e aponta qualquer erro, com a linha.
program_private = O seu programa é executado neste dispositivo e não sai dele.
program_code = Código C
program_keys = Tab indenta. Esc sai do editor.
program_input = Entrada
program_run = Executar
program_stop = Parar
program_examples = Exemplos
program_example_josephus = Josefo, sem erros
program_example_reverse = Inverter uma lista, sem erros
program_example_freed = Erro: uso de um nó liberado
program_example_leak = Erro: um nó se perde
program_example_endless = Erro: procurar NULL em lista circular
program_example_small = Erro: pouco espaço para um nó
program_earlier = { $lines ->
    [one] Seu programa anterior { $place } ({ $lines } linha)
   *[other] Seu programa anterior { $place } ({ $lines } linhas)
}
program_kept = Seu programa ficou guardado em “Exemplos”.
program_checked_against = Comparado com este exercício: { $page }.
program_not_kept = Este navegador não conseguiu guardar o seu programa, por isso ele será perdido quando a página fechar.
program_not_text = Esse arquivo não é código C. Abra o que termina em .c.
program_not_unicode = Esse arquivo não foi salvo em UTF-8, por isso alguns caracteres aparecem como �.
program_verdict = Veredito
program_running = Executando…
program_stopped = Parado.
program_waiting = A linha { $line } espera uma entrada.
program_out_of_steps = Ainda em execução após { $steps } passos, agora na linha { $line }. Talvez nunca termine. Volte para examinar, ou continue por mais { $more }.
program_go_on = Continuar
program_next_line = Próxima linha
program_send = Enviar
program_end_input = Encerrar a entrada
program_clean = Executou sem erros.
program_clean_why = Todo uso de memória foi correto, e nada vazou.
program_show_fault = Ir para o erro
program_check = Conferir a saída
program_is_no_game = Execute o programa e depois confira a saída lá.
program_output = Saída do programa
program_later = Impresso depois:
program_variables = Variáveis em { $function }
program_step_by = Avançar por
program_by_line = Linha
program_by_write = Ponteiro atribuído
program_step_place = Passo { $step } de { $steps }
program_write_place = Atribuição { $write } de { $writes }
program_end_place = Final
program_all_freed = Não restam nós. Aperte Jogar ou arraste a barra para ver a execução.
program_no_nodes = Não há nós neste momento. Qualquer struct que aponte para o próprio tipo é desenhada aqui.
program_node_freed = liberado
program_node_lost = perdido
program_more_nodes = { $count ->
    [one] Há mais { $count } nó não exibido
   *[other] Há mais { $count } nós não exibidos
}
program_picture = { $count ->
    [0] Nenhum nó
    [one] { $count } nó: { $labels }
   *[other] { $count } nós, entre eles { $labels }
}
share_holds_program = Este link contém o seu código e a entrada dele.
help_program = “Meu código” executa o seu próprio arquivo C neste dispositivo. Aponta qualquer erro ou vazamento de memória, com a linha, e desenha os seus nós a cada passo.
