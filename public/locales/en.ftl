### Every sentence that Eeny shows or says, in Fluent's syntax (https://projectfluent.org).
### docs/languages.md says what a catalogue may hold, and how to add one.

## The language itself

# Its own name for itself, in the Language menu.
language_name = English
# ltr or rtl.
language_direction = ltr
# What a first visit finds in Players: eight given names, between commas.
example_players = Ana, Ben, Chloé, Dev, Emeka, Fatima, Gus, Hana
# And in Rhyme: a traditional counting-out rhyme, whole. A | ends a beat, and a / ends a line.
example_rhyme = Eeny, | meeny, | miny, | moe, / catch a | tiger | by the | toe. / If he | hollers, | let him | go, / eeny, | meeny, | miny, | moe
example_rhyme_title = Eeny, meeny, miny, moe

## Before the app starts. The page holds these in every language, so they are short and take no arguments.

frame_title = Eeny: counting-out games
frame_loading = Making a circle…
frame_not_loaded = Eeny could not load. Check the connection.
frame_old_browser = Eeny needs WebAssembly, and Safari 16.4, Chrome 105, Firefox 121 or newer.
frame_crashed = Eeny has stopped. Reload to open the same game again.
frame_reload = Reload

## Building blocks

verbatim = { $text }
two_sentences = { $first } { $second }
quoted = “{ $text }”
# The last item of a list that is cut short: "Ana, Ben and 7 more".
list_rest = { $count } more
# The same, where the list is of players.
list_rest_people = { $count } more

## Pages

page_rhyme = Rhyme
page_josephus = Josephus
page_goose = Duck Duck Goose
page_lab = List lab

## Checking a form

count_players = { $count ->
    [one] 1 player
   *[other] { $count } players
}
count_players_and_away = { $count ->
    [one] 1 player, { $away } away
   *[other] { $count } players, { $away } away
}
count_numbered_players = { $count } numbered players
count_beats = { $count ->
    [one] 1 beat
   *[other] { $count } beats
}
count_values = { $count ->
    [one] 1 value
   *[other] { $count } values
}
count_groups = { $count ->
    [one] 1 group
   *[other] { $count } groups
}
# Players who have only a number are called by it.
player_called = { $numbered ->
    [yes] Player { $name }
   *[no] { $name }
}
players_too_few = A circle needs at least 2 players. Put names on separate lines or between commas, or type a number.
players_too_few_here = At least 2 players must be here today.
players_too_many = A circle has at most { $most } players.
players_name_broken = A name is empty, or runs over more than one line.
players_name_too_long = “{ $name }” is too long: a name has at most { $most } characters.
players_namesake = Namesakes all play: the second is “{ $name }”.
rhyme_empty = A rhyme needs at least one word. Punctuation is not counted.
rhyme_too_long = A rhyme has at most { $most } beats.
paste_refused = Nothing was pasted.
lang_not_a_tag = The language must be a tag such as en, fr or pt-BR.
josephus_one_or_two = Is that one number or two? Leave out the space, or put the second number in Count.
choice_range = It must be { $choices }.
only_number = It can only be { $number }.
seed_range = The seed must be a whole number from 0 to { $most }.
start_range = The seat that starts must be a whole number from { $least } to { $most }.
keep_range = The number left must be a whole number from { $least } to { $most }.
groups_too_few = Groups need at least 4 players here today, so that nobody is alone.
group_count_range = The number of groups must be a whole number from { $least } to { $most }.
group_size_range = The group size must be a whole number from { $least } to { $most }.
groups_lowered = Lowered from { $wish } to suit this class.
groups_impossible = No way was found to make { $count } groups that follow every keep-apart rule. Make more groups, or remove a rule.
players_range = The number of players must be a whole number from { $least } to { $most }.
count_range = The count must be a whole number from { $least } to { $most }.
count_range_when_huge = Past { $players } players, the count must be a whole number from { $least } to { $most }.
rounds_range = The number of rounds must be a whole number from { $least } to { $most }.
picker_range = The player who picks first must be a whole number from { $least } to { $most }.

## Links

link_cut_short = This link was cut short, so it is not the whole game. Ask for it again.
link_class_missing = This address is for a class that is not on this device. To send a class, share or export it.
link_newer = This link is from a newer Eeny. Reload the page to get it.
link_no_page = This link names no page of Eeny: { $pages }.
link_bad_key = This link has a bad “{ $key }”.
link_key_twice = It is given twice.
link_key_empty = It is empty.
link_key_damaged = Its text is damaged.
link_names_and_number = It cannot stand together with “n”.
link_takes_a_number = The { $page } page takes a number of players, “n”.
link_not_numbers = It must be numbers from { $least } to { $most }, with + between them.
link_nobody_waiting = It leaves nobody to pick.
link_not_everyone_grouped = It must give a group for each player, and 0 for one who is away.
link_not_a_step = It must be a whole number.
link_step_range = In that round, it must be from { $least } to { $most }.
link_was_cut = This game came from a link that was cut short, so part of it may be missing.
link_unknown_key = This page has no key “{ $key }”, so that part of the link was ignored.
link_key_meant = Did you mean “{ $meant }”?
link_names_are_p = Give each name its own “p”, as in p=Ana&p=Ben.
link_keys_known = Its keys are { $keys }.
dismiss = Dismiss
link_not_a_round = It must be a round, or end.
link_round_range = It must be a round from 0 to { $last }, or end.

## Any game

position_building = Building
position_ready = Ready
round_title = Round { $round }
round_place = Round { $round } of { $rounds }
story_earlier = Earlier
story_earlier_rounds = { $count } more
bubble_ready = Ready?
column_name = Name
diagram_hidden = +{ $count }
# A line of C.
diagram_assignment = { $owner }->{ $field } = { $target }

## Counting out

counting_line_ready = { $count } players make a circle. { $name } starts.
counting_line_says = { $skipped ->
    [yes] … { $name } says “{ $word }”
   *[no] { $name } says “{ $word }”
}
counting_line_out = { $name } is out.
counting_nobody_left = Nobody is left.
counting_one_left = { $name } is left.
counting_few_left = { $names } are left.
counting_many_left = { $count } are left.
counting_line_ready_fair = { $count } players make a circle.
counting_line_spin = The needle chose { $name } to start.
counting_line_joins = { $name } joins group { $group }.
counting_joins = { $name } joins group { $group }
counting_is_placed = { $name } is number { $place }
counting_order_ready = Here is the order
counting_order_line = { $place }. { $name }
counting_groups_of = { $count ->
    [one] 1 group of { $size }
   *[other] { $count } groups of { $size }
}
group_title = Group { $group }
column_group = Group
bubble_tap = Tap to count
bubble_joins = joins group { $group }
counting_gist_starts = starts from { $name }
counting_is_out = { $name } is out
counting_is_it = { $name } is it!
counting_winner = { $name } is the winner!
counting_winners = { $numbered ->
    [yes] Players { $names } are the winners!
   *[no] { $names } are the winners!
}
counting_report_line = { $place }. { $name } ({ $result })
counting_result_it = it
counting_result_out = out
counting_result_left = left in
column_order = Order
column_result = Result
bubble_starts = { $name } starts
bubble_beat = { $beat } of { $beats }
bubble_left = { $count } left
bubble_hooray = Hooray!
# These two stand under a player's name.
bubble_is_out = is out
bubble_takes_place = is number { $place }

## Josephus

josephus_line_ready = { $count } players make a circle, but backwards.
josephus_line_reversed = Every link is swapped, and the circle is in order.
josephus_gist_reversed = the circle is reversed
josephus_survivors = { $seats ->
    [one] Player { $seats } survives!
   *[other] Players { $seats } survive!
}
bubble_count_to = Count to { $count }
josephus_what_to_try = Which seat will be left? Press Play: the circle is put in order, then counted out.
bubble_in_order = In order
plot_players = players
plot_seat = seat

## Duck Duck Goose

goose_duck = Duck
goose_ducks = Duck × { $count }
goose_goose = Goose!
goose_line_ready = { $picker } is the picker, and stands outside the ring.
goose_line_duck = { $picker } taps { $duck }: “Duck”
goose_line_goose = { $picker } taps { $goose }: “Goose!”
goose_line_up = { $goose } jumps up.
goose_line_chase = { $goose } chases { $picker } round the ring.
goose_line_ahead = { $winner } is ahead!
goose_line_seated = { $winner } wins the race and sits down. { $loser } picks.
goose_gist_walks = { $clockwise ->
    [yes] { $picker } walks clockwise
   *[no] { $picker } walks anticlockwise
}
goose_gist_beats = { $winner } beats { $loser } to the seat
goose_winner = { $numbered ->
    [yes] { $races ->
        [one] Player { $name } won 1 race!
       *[other] Player { $name } won { $races } races!
    }
   *[no] { $races ->
        [one] { $name } won 1 race!
       *[other] { $name } won { $races } races!
    }
}
goose_winners = { $numbered ->
    [yes] { $races ->
        [one] Players { $names } won 1 race each!
       *[other] Players { $names } won { $races } races each!
    }
   *[no] { $races ->
        [one] { $names } won 1 race each!
       *[other] { $names } won { $races } races each!
    }
}
goose_score = { $name }: goose { $goose }×, won { $won }×, picker { $picker }×
result_more = Copy or download for the other { $count }.
goose_report_line = { $place }. { $name }, times goose: { $goose }, races won: { $won }, rounds as picker: { $picker }
column_player = Player
column_times_goose = Times goose
column_races_won = Races won
column_rounds_as_picker = Rounds as picker
bubble_picks = { $name } picks
bubble_run = Run!
bubble_ahead = { $name } is ahead
bubble_safe = Safe!

## The list lab

lab_round_title = { $round ->
    [0] First sort
   *[other] Operation { $round }
}
lab_round_place = { $round ->
    [0] First sort
   *[other] Operation { $round } of { $rounds }
}
lab_loaded = { $count ->
    [one] The list is loaded with 1 value.
   *[other] The list is loaded with { $count } values.
}
lab_cursor = The cursor is at index { $index }, on { $value }
lab_moves = { $value } moves before { $before }
lab_inserted = Inserted { $value } at { $index }
lab_removed = Removed { $value } from { $index }
lab_got = The data at { $index } is { $value }
lab_sorted = { $moves ->
    [one] Sorted in 1 move
   *[other] Sorted in { $moves } moves
}
lab_reversed = { $count ->
    [one] Reversed 1 value
   *[other] Reversed { $count } values
}
lab_printed = { $count ->
    [one] Printed 1 value
   *[other] Printed { $count } values
}
lab_emptiness = { $count ->
    [0] The list is empty
   *[other] The list is not empty
}
lab_ended = End of program.
lab_what_to_try = Try an operation: insert a value, or delete one. Pointers shows each link change.
lab_history_waits = { $count ->
    [one] Press Play to watch 1 operation. One of your own is added after it.
   *[other] Press Play to watch { $count } operations. One of your own is added after them.
}
lab_would_drop = { $count ->
    [one] An operation now starts from this step, and replaces the later one: { $operations }.
   *[other] An operation now starts from this step, and replaces { $count } later ones: { $operations }.
}
lab_dropped = { $count ->
    [one] That dropped 1 operation: { $operations }.
   *[other] That dropped { $count } operations: { $operations }.
}
lab_empty = The list is empty. Insert a value first.
lab_full = The list holds at most { $most } values.
lab_one_value = Type one value: a number or a word, with no spaces or commas.
lab_value_too_long = “{ $value }” is too long: a value has at most { $most } characters.
lab_index_range = The index must be a whole number from { $least } to { $most }.
lab_first_node_range = The node to sort from must be a whole number from { $least } to { $most }.
lab_unknown_operation =
    “{ $text }” is not one of insert, insert-front, insert-back, remove-front, remove-back,
    delete, get, sort, reverse, empty, print and quit.
lab_operation_unfit = Operation { $number } does not fit.
lab_too_many_operations = A history has at most { $most } operations.
lab_too_many_writes = A history makes at most { $most } pointer writes.
lab_mend_first = Mend the values or clear the history first.
prompt_count_or_command = Type a number from 0 to { $most }, or a command: i, d, g, s, p or q.
prompt_unknown_command = “{ $text }” is not a command. Type i, d, g, s, p or q; or r to reverse, or e to ask if it is empty.
prompt_wrong_count = { $count ->
    [one] Type 1 value, with spaces between.
   *[other] Type { $count } values, with spaces between.
}
column_index = Index
column_value = Value

## Check my output

# A verdict begins with one of four terms: Matches, Right answer, Wrong, Stops early.
check_matches = Matches. Every line that the assignment fixes is exact.
check_right_reworded = Right answer, but line { $line } is worded differently.
check_right_moved = Right answer, but line { $line } should come sooner.
check_right_extra = Right answer, but line { $line } is extra.
check_right_missing = Right answer, but a line is missing before line { $line }.
check_right_missing_last = Right answer, but a line is missing at the end.
check_right_crash = Right answer, but then the program crashes, on line { $line }.
check_wrong_list = Wrong: the list on line { $line } differs.
check_wrong_starter = Wrong: line { $line } has the wrong player start.
check_wrong_speaker = Wrong: line { $line } has the wrong player or the wrong word.
check_wrong_leaver = Wrong: line { $line } has the wrong player leave.
check_wrong_winner = Wrong: line { $line } names the wrong winner.
check_wrong_value = Wrong: line { $line } does not give the value at that index.
check_wrong_overrun = Wrong: line { $line } plays on after the game is over.
check_stops_crash = Stops early: the program crashes. Line { $line } is the last thing that it did.
check_stops_end = Stops early: the output ends at line { $line }, before the game does.
check_stops_unbegun = Stops early: no line of this output belongs to the game on this page.
check_stops_silent = { $crashed ->
    [yes] Stops early: the program crashes before any output. Call fflush(stdout) after printing, to see how far it gets.
   *[no] Stops early: the program printed nothing.
}
check_input_josephus = { $typed ->
    [yes] Checked with the input that your output shows: n = { $players } and k = { $count }.
   *[no] Checked with the input on this page: n = { $players } and k = { $count }.
}
check_input_rhyme = { $typed ->
    [yes] Checked with the input that your output shows. Players: { $players }. Words: { $beats }.
   *[no] Checked with the input on this page. Players: { $players }. Words: { $beats }.
}
check_input_lab = { $typed ->
    [yes] Checked with the input that your output shows. Values: { $values }. Operations: { $operations }.
   *[no] Checked with the input on this page. Values: { $values }. Operations: { $operations }.
}
check_no_assignment = There is nothing to check here: no assignment fixes this game's output.
check_not_goose =
    There is nothing to check here: your program draws its own random numbers, so its game will
    differ from this one. Check your list in the List lab instead, or step through a chase in Pointers.
check_not_fair =
    There is nothing to check here: this is a fair draw, which no program could repeat. Choose As
    typed, which is the assignment's game.
check_not_this_mode =
    There is nothing to check here: the assignment's program plays until one is left. Choose Last
    one left.
check_mend_first = There is no game to check against. Mend the form first.
check_hidden_input =
    Line { $line } answers input that your output does not show and this page does not have. Do the
    same operations here first, or paste a run in which you typed the input.
check_too_large = That is over the limit of { $megabytes } MB. Run your program on a smaller game.

## Why a program goes wrong. Words such as head, next and NULL are C, and stay as they are.
## Each says what the program does, and then what a right one does: keep the two apart.

cause_counts_too_far =
    The count is off by one: this is what a count of { $counted } gives. The starter says the first
    beat, so a count of { $count } moves the pointer by only { $hops }.
cause_counts_too_few =
    The count is off by one: this is what a count of { $counted } gives. A count of { $count } moves
    the pointer by { $hops }, and removes the node that it reaches.
cause_misses_first_word = The rhyme's index starts from 1, so its first word is never said. Arrays start from 0.
cause_wrong_starter = The wrong player starts: this is the game from { $wrong }, not from { $right }.
cause_wrong_direction = The count goes in the wrong direction. Check where it follows next and where prev.
cause_restarts_from_removed =
    Each count restarts from the removed node, which is counted again. Save its next before you
    remove it, and start from there.
cause_restarts_before = Each count restarts from the player before the removed one. It should be the player after.
cause_restarts_beyond = Each count restarts one player too far on. The player just after the removed one is counted first.
cause_restarts_from_head = Each count restarts from the head. It should go on from the player after the removed one.
cause_no_reversal = There is no reversal: the circle is still as it was built. Swap next and prev in every node, and use the new head.
cause_builds_upwards = The circle is built from 1 up to n. Build it from n down to 1, so that reversing puts it in order.
cause_reversal_keeps_head = The head is stale: the links are reversed, but it still points at n. The old tail is the new head.
cause_reversal_keeps_links = The reversal moves the head, but not the links. Swap next and prev in every node.
cause_stale_head_after_removal = The head is stale: it still points at a removed node. Move it on when you remove the first node.
cause_stale_tail_after_removal = The tail is stale: it still points at a removed node. Move it back when you remove the last node.
cause_stale_head_after_insertion = The head is stale: a node inserted at the front is never reached. Point the head at it.
cause_stale_tail_after_insertion = The tail is stale: it stays put when a node is inserted at the end. Point the tail at the new node.
cause_stale_prev_after_insertion = A prev is stale: after an insertion, the following node must point back at the new one.
cause_stale_prev_after_removal = A prev is stale: after a removal, the following node must point back past the removed one.
cause_announces_leaver = It announces the last player to leave, not the one who is left.
cause_ends_too_soon = The game ends one round too soon. Play until a node's next is the node itself.
cause_numbers_from_zero = The players are numbered from 0. The assignment numbers them from 1.
cause_announces_index = It prints the winner's index, from 0. Players are numbered from 1.
cause_reads_freed = A node is read after it is freed. Copy its data before you call free.
cause_display_misses_last = Printing stops one node short. Test the node itself, not its next, or use do … while.
cause_display_misses_first = Printing skips the first node. Print a node before you move on from it.
cause_display_never_ends = Printing goes round for ever. A circle has no NULL: stop when you are back at the start.
cause_prints_backwards = Printing goes in the wrong direction, from the tail along prev.
cause_index_from_one = The index is counted from 1, so it stops one node short. Index 0 is the first node.
cause_index_too_far = The walk to an index is off by one, and goes one node too far. Index 0 is the first node.
cause_loads_at_front = The first values are each inserted at the front, which reverses them. Insert them at the back.
cause_no_sort = The sort changes nothing. Check that it runs, and that it works on the list itself, not on a copy.
cause_sorts_downwards = The sort goes in the wrong direction. The smallest value comes first.
cause_sorts_as_text = Numbers are sorted as text, which puts 13 before 3.
cause_sort_misses_last = The sort never reaches the last node.
cause_sorts_once = The sort makes only one pass. Repeat it until a pass swaps nothing.

## The frame

games = Games
# Labels the menu of languages.
language = Language
language_not_loaded = That language did not load. Check the connection, then try again.
sound = Sound
# $language is a language's name, as the browser gives it: "French".
voice_missing = This device has no voice for { $language }, so you will hear only ticks.
present = Present
exit = Exit
share = Share
close = Close
add = Add
remove = Remove
help = Help
undo = Undo
undo_draw = Undo draw
copy = Copy
copied = Copied.
download = Download
cancel = Cancel
cancelled = Cancelled.
working = Working
try_again = Try again
start_afresh = Start afresh
part_not_loaded = Part of Eeny did not load. Check the connection, then try again.
part_late = Part of Eeny is taking a long time to load. Wait, or try again.
release_ready = A new version of Eeny is ready.
release_gone = Eeny has been updated since this page opened. Reload to go on: your work is kept.
copy_refused = This browser did not allow copying. Copy the text from this box.
copy_refused_long = This browser did not allow copying. Try again, or download the text.
# Labels that box.
copy_by_hand = Text to copy
file_unreadable = That file could not be read. Save a copy, and open that.

## The stage and the transport

stage_label = The stage. { $place }
stage_words = Words
stage_empty = Nothing to play yet.
stage_too_many = { $count } players are too many to watch, so this is worked out instead.
transport = Transport
play = Play
pause = Pause
play_again = Play again
restart = Restart
step_back = Step back
step_forward = Step forward
skip_to_end = Skip to end
position = Position
speed = Speed
speed_auto = Auto
speed_times = { $times }×
result = Result
replay = Replay of an earlier draw
last_winners = Last time: { $names }
next_speaker = Next
same_every_time = Same result every time
tapped_away = { $name } is away today.
group_move_hint = Move to another group
group_move_here = Move here
group_move_to = Move here: group { $group }
order_missed = Not in this order: { $names }.
latecomer_add = Add a latecomer
latecomer_hint = A latecomer joins a smallest group. Nobody else moves.
latecomer_unnamed = Type the latecomer's name.
copy_result = Copy result
download_csv = Download CSV

## Forms

field_players = Players
field_rhyme = Rhyme
field_start = Seat that starts
field_direction = Direction
field_keep = How many are left
field_lang = Language, for the voice
field_number_of_players = Number of players
field_count = Count
field_rounds = Rounds
field_picker = Who picks first, by number
field_pick = What to do
pick_first = Pick one
pick_order = Order
pick_groups = Groups
field_chance = Chance
chance_fair = Fair draw
chance_typed = As typed
field_repeats = Allow repeats
field_group_size = Group size
field_group_count = Number of groups
intro_rhyme = Eeny picks a person, an order or groups with a counting-out rhyme. Type your names in Players, then press Play.
intro_goose = The picker walks round the ring, names a goose, and races them for the seat. Type your names in Players, then press Play.
intro_josephus = Everyone counts in turn, and whoever says the last number is out. Guess who will be left, then press Play.
choose_rhyme = Choose a rhyme
more_options = More options
pick_last = Last one left
clockwise = Clockwise
anticlockwise = Anticlockwise
josephus_rules = People stand in a circle and count. Whoever says the last number is out. Who is left?
josephus_preset = { $n } and { $k }
josephus_legend = The legend: 41 and 3
josephus_by_nines = 15 of 30, by nines

## Sharing

share_title = Send this game
share_no_game = There is no game to share yet.
share_what = What to share
share_result = This result
share_setup = This set-up
share_about = { $result ->
    [yes] The link replays this very game, with who was away.
   *[no] The link has the whole list and the settings, for a game of their own.
}
share_for_a_course = For a course
share_opens_here = Open on this tab, at this step
share_embedded = Only the stage and transport, for a frame
share_frame = HTML for a course page
share_link = Link
share_code = QR code
share_copy = Copy link
share_copied = Link copied.
share_send = Send with…
share_long = This link has { $length } characters. Chat apps may cut a link past { $most }, so send it by e-mail.
share_holds_names = The link holds the names, so anyone who has it can read them. Eeny uploads nothing.

## Classes

who_is_away = Who is away today?
register_hint = Tap a name here, or a face on the stage before play begins.
register_bring_back = { $name } is away · Bring back
turns_tally = { $done } of { $count } have had a turn.
turns_start_over = The next pick starts over.
turns_undo = Undo turn
turns_reset = Reset turns
export_newer = That export is from a newer Eeny. Reload the page to get it. Nothing was changed.
export_cut_short = That export was cut short, so nothing was changed. Export it again.
export_empty = That export holds no classes that can be read.
export_foreign = That is not an export from Eeny. For a class list, use Open file.
turns_were_reset = Everyone is waiting again.
rotas = Rotas
rota_name = Rota name
rota_example = Today's helper
rota_unnamed = Turns
rota_new = New rota
rota_delete = Delete rota
apart_title = Keep apart
apart_hint = A fair draw never puts these pairs in one group. The rules show only here: not on the stage, in a link or in a copied result.
apart_one = One player
apart_other = The other player
apart_remove = Remove the rule for { $names }
apart_removed = The rule is removed.
apart_same = Choose two different players.
apart_too_many = A class has at most { $most } rules.
apart_needs_fair = Only a fair draw follows keep-apart rules.
class_name = Class name
class_name_wanted = Name this class
class_keep = Keep this class
class_removed = Removed { $names }.
class_beside = This is a new class. “{ $title }” is kept in Classes.
class_same = It is the same class
class_unreadable = { $newer ->
    [yes] Your class was stored by a newer Eeny, and is left as it is. Reload the page to get it.
   *[no] A stored class is damaged, and is left as it is. Export keeps a copy of it.
}
classes_open = Classes
classes_title = Your classes
classes_none = Type or open a list, and it is kept here.
classes_new = New class
classes_delete_one = Delete { $title }
classes_stay_here = Classes stay on this device, in this browser. An export is a copy to keep, or to import on another.
classes_unsaved = Not saved: this browser's storage is blocked or full. Your changes last until this page closes, and Export keeps a copy.
classes_unreadable = { $count ->
    [one] 1 stored class is damaged or from a newer Eeny, and is left as it is.
   *[other] { $count } stored classes are damaged or from a newer Eeny, and are left as they are.
}
classes_imported = Classes added: { $added }. Updated: { $updated }. Already up to date: { $unchanged }.
classes_import_undone = The import is undone.
export_too_large = That is over the limit of { $megabytes } MB for an export.
classes_delete = Delete
classes_export = Export all
classes_import = Import
# Of a class, or of a rota.
classes_deleted = Deleted “{ $title }”.
classes_lines_unreadable = { $count ->
    [one] 1 line could not be read.
   *[other] { $count } lines could not be read.
}

## Faces

faces_title = Faces
faces_hint = Give a player a photo, or type an emoji before their name. Photos stay on this device and in your exports, and are never in a link.
faces_only_first = These are the first { $count } players.
photo_choose = Choose photo
photo_remove = Remove
photo_added = { $name } has a new photo.
photo_removed = { $name } has no photo now.
photo_too_large = That file is over the limit of { $megabytes } MB for a photo. Nothing was changed.
photo_not_a_picture = That file is not a picture that this browser can open. Try a JPEG or a PNG.
photo_player_gone = That player is no longer in this class. Nothing was changed.
photos_not_saved = This browser's storage is blocked or full, so nothing was changed.
photos_not_exported = The photos could not be read, so that export has the classes without them.
keeping_erased =
    Safari may erase your classes after a week without a visit. Export them to keep a copy.
    To be safe for good, install Eeny (Share, then Add to Home Screen or Add to Dock) and import the copy there.
keeping_understood = Got it

## Opening a class list

open_file = Open file
first_names_only = First names only
first_names_done = { $count ->
    [one] Shortened 1 name.
   *[other] Shortened { $count } names.
}

## The side panel

panel_hide = Hide the panel
panel_show = Show the panel
console_fair = A fair draw is not the assignment's game.
console_as_typed = Play as typed
tab_story = Story
tab_console = Console
tab_pointers = Pointers
# In the key to the arrows: where a pointer pointed before the latest write.
pointers_was = was
pointers_hide_code = Hide the code
pointers_show_code = Show the code
pointers_code_hidden = The code is hidden, here and in every link to this game.
pointers_hint = One step is one pointer write. Restart goes back to the empty list.
console_output = Console output
transcript_too_large = The whole transcript would pass { $megabytes } MB.
transcript_order_instead = Download the order instead
check_my_output = Check my output
check_your_output = Your output
check_placeholder = Paste what your program printed
check_verdict = Verdict
check_expected = Expected
check_actual = Yours
check_expected_next = Expected next
check_nothing = (no such line)
check_cause = Likely cause
check_other_causes = { $count ->
    [one] 1 other mistake gives the same lines
   *[other] { $count } other mistakes give the same lines
}
check_tell_apart = Run it with other input, or print who leaves in each round, to tell them apart.
check_no_cause = None of the usual mistakes gives exactly these lines. Make sure that your program had the input below.
check_show_round = Show that round in Pointers
check_use_input = Open that game
check_play_to_the_last = Play to the last one left
check_both = Both outputs
check_side_by_side = Side by side
check_passed_over = { $count ->
    [0] No line was passed over.
   *[other] Grey lines were passed over, and play no part in the verdict.
}
# Beside each line of the output: what became of it.
mark_same = exact
mark_true = true
mark_reworded = wording
mark_moved = order
mark_wrong = wrong
mark_differs = differs
mark_extra = extra
mark_missing = missing
mark_crash = crash
mark_prompt = prompt
mark_input = input
mark_note = note
mark_terminal = terminal

## The lab's form

field_values = Values
lab_circular = Circular
lab_presort = Sort after loading
# The four groups of buttons.
lab_group_insert = Insert
lab_group_remove = Remove
lab_group_look = Look
lab_group_reorder = Reorder
# On a button in one of those groups. A screen reader hears the longer name below, which must hold these words.
lab_front = Front
lab_back = Back
lab_at_index = At index
lab_insert_front = Insert front
lab_insert_back = Insert back
lab_insert_at = Insert at index
lab_delete_at = Delete at index
lab_remove_front = Remove front
lab_remove_back = Remove back
lab_get = Get
lab_reverse = Reverse
lab_from_node = From node
lab_sort = Sort
lab_is_empty = Is empty
lab_print = Print
lab_quit = Quit
lab_clear_history = Clear history
prompt_enter = Enter

## Where should I stand?

puzzle_title = Where should I stand?
puzzle_seat_to_save = Seat to save
puzzle_make_win = Make this seat win
puzzle_round = Round
puzzle_who_leaves = Who leaves then?
puzzle_seat = Seat
puzzle_when_leaves = When does it leave?
puzzle_last_ten = Show the last ten
puzzle_whole_order = Download the whole order
puzzle_watch = Watch it
puzzle_too_many = That works for up to { $most } players.
seat_range = The seat must be a whole number from { $least } to { $most }.
round_range = The round must be a whole number from { $least } to { $most }.
plot_label = The last seat left, by size of circle. Arrow keys choose one, and Enter opens it.
plot_label_winners = The winning seats, by size of circle. Arrow keys choose one, and Enter opens it.
plot_reading = { $seats ->
    [one] With { $count } players, seat { $seats } is the last one left.
   *[other] With { $count } players, seats { $seats } are left.
}
plot_reading_first = With { $count } players, seat { $seats } is picked.
answer_last = The last { $count } in order: { $seats }.
answer_last_to_leave = { $count ->
    [one] Only seat { $seats } leaves.
   *[other] The last { $count } to leave, in order: { $seats }.
}
answer_order_saved = { $one_left ->
    [yes] One seat a line, ending with the last one left.
   *[no] One line for each seat that leaves, in order.
}
answer_leaves = Seat { $seat } leaves in round { $round }.
answer_stays = Seat { $seat } never leaves.
answer_winning_count = { $keep ->
    [1] The smallest count that saves seat { $seat } is { $count }.
   *[other] With { $keep } left, the smallest count that saves seat { $seat } is { $count }.
}
answer_picking_count = The smallest count that picks seat { $seat } is { $count }.
answer_fair = In a fair draw it makes no difference: every seat has the same chance. Only the game as typed has an answer.
puzzle_as_typed = Answer it as typed
answer_no_winner = No seat wins this game: everyone is counted out in turn.
answer_binary = { $n } is { $binary } in binary. Move the first 1 to the end: { $rotated } is { $seat }, the last seat left when seat 1 starts clockwise.

## Help

help_pick_title = Pick someone
help_pick = Type names in Players, one a line or between commas, or type a number. Then press Play, or tap the middle of the ring.
help_modes = Last one left counts players out until one wins. Pick one chooses a player, and gives everyone a turn before anyone has a second. Order lines everyone up. Groups makes groups by size or by number; tap a name on a card to move it.
help_chance = In a fair draw everyone has the same chance, and each Play is a new draw. Restart goes back to watch one again. As typed is the playground game: the same list and rhyme always end the same way.
help_class_title = Your class
help_class = A list is kept as you type it, with its turns. Paste a table or open a file to read in a class list; Review shows what was left out, and puts it back. A newer list offers to update the class. An emoji before a name becomes that player's face, and Faces gives them a photo.
help_away = Tap a face before play, or use “Who is away today?”. Everyone is back tomorrow.
help_backup = Classes stay on this device. Classes, then Export all, makes a copy to keep or to take to another.
help_room_title = In front of a room
help_present = Present fills the screen. A clicker's Page Down plays, jumps to the result, and plays again.
help_keys = Space plays and pauses. The arrow keys step, Home restarts, End skips to the end, and Esc leaves Present.
help_share = Share gives a link and a QR code. After one visit, Eeny works with no network.
help_study_title = Study a linked list
help_study = Every game runs on a real linked list. Console shows what the assignment's program prints, and checks your output against it. Pointers steps one pointer write at a time, beside the line of C that makes it.
help_check = Check my output judges the lists, who leaves and who wins, and then the wording. It passes over prompts and your own remarks, and never sees your code.
help_course = For a course, Share can open a link at one step, hide the code, or give only the stage for a frame. Present shows Pointers with its code.

## Work in progress

worker_mismatch = Reload the page to do that.
worker_died = That was too large or too damaged to finish with.
share_too_long = This link is too long for a QR code.

## Reading a class list

import_read = { $count ->
    [one] Read 1 name.
   *[other] Read { $count } names.
}
import_read_headings = { $count ->
    [one] Read 1 name from { $headings }.
   *[other] Read { $count } names from { $headings }.
}
import_read_columns = { $count ->
    [one] { $letters ->
        [one] Read 1 name from column { $letters }.
       *[other] Read 1 name from columns { $letters }.
    }
   *[other] { $letters ->
        [one] Read { $count } names from column { $letters }.
       *[other] Read { $count } names from columns { $letters }.
    }
}
import_read_last_first = { $count ->
    [one] Read 1 name written as “Last, First”.
   *[other] Read { $count } names written as “Last, First”.
}
# $things is a list of the items below, and $rows quotes the first few rows of each.
import_left_out = Left out { $things }.
import_titles = { $count ->
    [one] a title ({ $rows })
   *[other] { $count } titles ({ $rows })
}
import_headers = { $count ->
    [one] a header
   *[other] { $count } headers
}
import_summaries = { $count ->
    [one] a row of figures ({ $rows })
   *[other] { $count } rows of figures ({ $rows })
}
import_notes = { $count ->
    [one] a note ({ $rows })
   *[other] { $count } notes ({ $rows })
}
import_mail_headers = { $count ->
    [one] a mail header ({ $rows })
   *[other] { $count } mail headers ({ $rows })
}
import_other_sections = { $count ->
    [one] a row of another section ({ $rows })
   *[other] { $count } rows of other sections ({ $rows })
}
import_adults = { $count ->
    [one] a teacher or parent ({ $rows })
   *[other] { $count } teachers or parents ({ $rows })
}
import_hidden_rows = { $count ->
    [one] a hidden row ({ $rows })
   *[other] { $count } hidden rows ({ $rows })
}
import_repeats = { $count ->
    [one] a repeat ({ $rows })
   *[other] { $count } repeats ({ $rows })
}
import_bare_addresses = { $count ->
    [one] an address with no name
   *[other] { $count } addresses with no name
}
import_nameless_rows = { $count ->
    [one] a row with no name
   *[other] { $count } rows with no name
}
import_unticked_rows = { $count ->
    [one] a row that you unticked ({ $rows })
   *[other] { $count } rows that you unticked ({ $rows })
}
import_dropped_columns = { $count ->
    [one] the last column
   *[other] the last { $count } columns
}
# Beside a row of the review table that is left out.
import_row_title = Title
import_row_header = Header
import_row_summary = Figures
import_row_note = Note
import_row_mail_header = Mail header
import_row_other_section = Another section
import_row_adult = Teacher or parent
import_row_hidden = Hidden in the workbook
import_row_repeat = Repeat
import_row_bare_address = Address only
import_row_no_name = No name
import_row_unticked = Unticked
import_ask_sheet = More than one sheet has names. Which one do you want?
import_ask_columns = Which columns hold the names? Tick them, and check the list.
import_ask_rows = { $count ->
    [one] Is { $rows } a player? Tick the rows that play.
   *[other] Are { $rows } players? Tick the rows that play.
}
import_ask_two_in_one = Some rows may hold more than one person. Should they be split?
import_ask_repeats = Some names are on several rows. Is each of them one person?
import_split_offer = “{ $name }” plays as one person.
import_split = Split
import_split_done = Each person now plays alone.
review_open = Review
review_title = Review the list
review_how = Tick the columns that hold the names, and the rows that play.
review_sheet = Sheet
review_sheet_named = Sheet “{ $name }”
review_table = Rows of the list
# Heads the column of ticks, which shows the name that each row gives.
review_plays = Plays as
review_column = Column { $letters }
review_row = Row { $number }: { $text }
# Stands in for an e-mail address, which is never shown.
review_address = address
review_only_left_out = Show only rows that are left out or in doubt
review_arrangement = The ticked columns are
review_joined = One name
review_side_by_side = People, down
review_row_by_row = People, across
review_swap = Swap order
review_merge_repeats = Rows with the same name are one person
review_split_at_and = “And”, “&” and “/” stand between people
review_split_at_commas = Commas stand between people
review_nothing_ticked = No names are ticked. Tick a column that holds them, and the rows that play.
review_use = { $count ->
    [one] Use 1 name
   *[other] Use { $count } names
}
review_classes = Make classes
update_title = Update this class?
update_waiting = That is a newer list of a class that you have. Nothing has changed yet.
update_others_keep = Everyone else keeps their turns and face.
update_class = Update
update_keep_apart = Make a new class
update_classes_title = One class for each group
update_classes = { $count ->
    [one] Use 1 class
   *[other] Use { $count } classes
}
update_classes_done = { $count ->
    [one] 1 class is ready.
   *[other] { $count } classes are ready: switch between them in Classes.
}
update_others = { $count ->
    [one] 1 name was not taken.
   *[other] { $count } names were not taken.
}
update_alone = { $name } is alone here, and a class needs at least 2 players.
update_one_class = Keep as one class
update_new_class = A new class: { $names }.
update_no_class = In no class
full_names = Full names
full_names_done = Everyone has their full name again.
import_preview = { $count }: { $names }
import_joiners = { $names ->
    [0] Nobody joins.
    [one] { $names } joins.
   *[other] { $names } join.
}
import_leavers = { $names ->
    [0] Nobody leaves.
    [one] { $names } leaves.
   *[other] { $names } leave.
}
import_too_large = That is over the limit of { $megabytes } MB. Copy just the names and paste them here.
import_unpacks_too_large =
    That workbook unpacks to more than the limit of { $megabytes } MB. Copy just the names and
    paste them here.
import_too_many_sheets =
    That workbook has more than the limit of { $most } sheets. Copy just the names and paste them here.
import_too_many_rows = That list has more than the limit of { $most } rows. Split it into shorter lists.
import_too_many_names = That list has more than the limit of { $most } names. Split it into shorter lists.
import_name_too_long =
    The { NUMBER($place, type: "ordinal") ->
        [one] { $place }st
        [two] { $place }nd
        [few] { $place }rd
       *[other] { $place }th
    } name is longer than the limit of { $most } characters. Shorten it, or put each name on its
    own line.
import_no_names = No names were found. Put one name on each line and try again.
import_only_addresses = That list has e-mail addresses but no names. Add the names and try again.
import_unclosed_quote = A quotation mark on line { $line } is never closed. Close or remove it and try again.
import_not_text =
    That file is not UTF-8 text or a workbook. Save it as “CSV UTF-8” or xlsx, or copy the names
    and paste them here.
import_web_page =
    That file is a web page, not a workbook. Open it in a spreadsheet program and save it as xlsx,
    or copy the names and paste them here.
import_document = That file is a document, not a spreadsheet. Open it, copy the names and paste them here.
import_program_data =
    That file is data for another program, not a list. Export it as CSV or xlsx, or copy the names
    and paste them here.
import_picture = That file is a picture, and Eeny cannot read names from it. Type or paste them here.
import_not_a_workbook =
    That file is damaged, has a password, or is not a spreadsheet. Save it as xlsx with no
    password, or copy the names and paste them here.

## My program: why it cannot run. Each $what follows "Line 12:", so it begins in lower case.

c_on_line = Line { $line }: { $what }
c_source_too_large = This file is too large: a program has at most { $most } KB.
c_input_too_large = The input is too large: it has at most { $most } MB.
c_no_main = There is no main function, so there is nothing to run.
c_other_language = this is { $language }, and Eeny runs only C.
c_header_local = “{ $name }” is another file of yours, and Eeny runs one file. Paste that file’s text in place of this line.
c_header_not_linux = Linux has no “{ $name }”, and Eeny runs C as Linux does. Remove it, and the calls that need it.
c_header_unsupported = Eeny does not support the header “{ $name }”.
c_unsupported = Eeny does not support “{ $name }”.
c_no_files = Programs here have no files. Read from Input with scanf or fgets, and print with printf.
c_bad_directive = this “#{ $name }” cannot be understood.
c_error_directive = the program stops itself with #error { $text }
c_macros_too_large = the macros expand to more than { $most } MB.
c_too_deep = more than { $most } things are nested inside each other here.
c_chain_too_long = more than { $most } operators or branches are chained together here.
c_never_closed = this { $bracket } is never closed.
c_never_opened = this { $bracket } closes nothing.
c_curly_quote = { $text } is a curly quote. C needs a straight one.
c_stray = “{ $text }” has no meaning in C here.
c_invisible = there is an invisible character ({ $code }), perhaps from pasting. Type the line again.
c_name_not_ascii = Eeny does not support the name “{ $name }”: use only a to z, digits and _.
c_missing_semicolon = a semicolon is missing at the end.
c_expected = “{ $wanted }” may be missing before “{ $text }”.
c_unexpected = “{ $text }” does not belong here.
c_ends_early = the file ends in the middle of something.
c_lone_else = this “else” has no “if”. Look for missing braces, or for a semicolon straight after the if.
c_nested_function = If a function begins here, close the one before it first: Eeny does not support one inside another.
c_unknown_type = there is no type called “{ $name }”.
c_needs_struct = Write “struct { $name }”. The name alone works only after a typedef has ended.
c_needs_include = It needs #include <{ $header }>.
c_undeclared = “{ $name }” has not been declared.
c_undefined_function = the function “{ $name }” is not defined anywhere. Check its spelling.
c_declared_twice = “{ $name }” is declared twice.
c_conflicting = “{ $name }” does not match how it was declared or first used, on line { $line }.
c_declared_late = “{ $name }” needs a prototype that matches it, above its first use.
c_argument_count = { $wanted ->
    [one] “{ $name }” takes 1 argument, but is given { $given }.
   *[other] “{ $name }” takes { $wanted } arguments, but is given { $given }.
}
c_wrong_type = “{ $code }” is of type { $ty }, which cannot be used like this.
c_cannot_convert = “{ $code }” is of type { $from }, but { $to } is needed.
c_bad_result = a function cannot return { $ty }.
c_no_size = “{ $ty }” has no known size here. It may be misspelt, or not defined yet.
c_no_field = “{ $ty }” has no field called “{ $field }”.
c_needs_dot = “{ $code }” is not a pointer, so it takes a dot and not ->.
c_needs_arrow = “{ $code }” is a pointer, so it takes -> and not a dot.
c_not_a_variable = “{ $code }” is a value, not a variable. To compare, write ==.
c_assigns_const = “{ $code }” is const, so it cannot be changed.
c_assigns_array = “{ $code }” is an array, so it cannot be assigned to. Copy a string with strcpy.
c_not_constant = “{ $code }” must be a constant here.
c_negative_length = an array cannot have a negative length.
c_misplaced = “{ $word }” is not inside a loop or a switch that it could belong to.
c_case_twice = this switch has the same case twice.

## My program: faults. A line of code is quoted as $code.

c_freed = { $node ->
    [yes] uses a node that was freed on line { $line }.
   *[no] uses memory that was freed on line { $line }.
}
c_freed_why = It was made on line { $made }, and “{ $code }” still points to it. Read what you need from it before you free it, and repoint whatever leads to it.
c_moved_why = realloc moved it, and “{ $code }” still points to the old place. Use the pointer that realloc returns.
c_freed_twice = { $node ->
    [yes] frees a node that was already freed on line { $line }.
   *[no] frees memory that was already freed on line { $line }.
}
c_freed_twice_why = It was made on line { $made }. Freeing it did not change “{ $code }”, or any other pointer to it.
c_frees_middle = frees “{ $code }”, which no longer points to the start of what line { $line } allocated.
c_frees_unallocated = frees “{ $code }”, which did not come from malloc.
c_frees_variable = It points to the variable “{ $name }”, which needs no freeing.
c_frees_literal = It points to a string in quotes, which needs no freeing.
c_null = follows “{ $code }”, which is NULL.
c_null_why = Check for NULL first, or see why nothing was linked there.
c_number_as_pointer = uses “{ $code }” as an address, but it is the number { $number }.
c_wild = follows “{ $code }”, which points to nothing that the program has.
c_ended = uses the local variable “{ $name }”, which ended on line { $line }.
c_ended_why = “{ $code }” still points to it. What must outlive its function or block needs malloc.
c_writes_literal = changes a string in quotes, through “{ $code }”.
c_writes_literal_why = Such a string is read-only. Copy it into an array first.
c_outside_heap = { $before ->
    [yes] reaches before the start of what line { $line } allocated.
   *[no] reaches past the end of what line { $line } allocated.
}
c_outside_variable = { $before ->
    [yes] reaches before the start of “{ $name }”.
   *[no] reaches past the end of “{ $name }”.
}
c_room = { $size ->
    [one] It has room for 1 byte, and this needs { $needed }.
   *[other] It has room for { $size } bytes, and this needs { $needed }.
}
c_room_for_elements = { $count ->
    [one] It has room for 1 element, and this is index { $index }. Indexes start at 0.
   *[other] It has room for { $count } elements, and this is index { $index }. Indexes start at 0.
}
c_sized_as_pointer = Line { $line } made room for a pointer (8 bytes), not for a whole { $ty } ({ $each } bytes). Write sizeof({ $ty }) there.
c_sized_as_other = Line { $line } measured { $other }, but the memory is used as { $ty }. Write sizeof({ $ty }) there.
c_sized_without_end = Line { $line } left no room for the \0 that ends a string. Add 1 to strlen there.
c_sized_in_bytes = Line { $line } asked for a size of { $size } in bytes, but each { $ty } takes { $each }. Multiply by sizeof({ $ty }) there.
c_bad_index = uses index { $index }, which is outside “{ $name }”.
c_bad_index_why = { $count ->
    [one] It has 1 element, with index 0.
   *[other] It has { $count } elements, with indexes 0 to { $last }.
}
c_string_unended = “{ $code }” has no \0 to mark the end of its text.
c_unset_decides = “{ $code }” depends on a value that was never set.
c_unset_printed = prints “{ $code }”, whose value was never set.
c_unset_pointer = follows “{ $code }”, a pointer that was never set.
c_unset_index = the index in “{ $code }” was never set.
c_unset_size = the length of “{ $code }” was never set.
c_unset_divisor = divides by “{ $code }”, whose value was never set.
c_unset_argument = gives { $name } “{ $code }”, whose value was never set.
c_unset_string = reads characters of “{ $code }” that were never set.
c_unset_variable = “{ $name }” is declared on line { $line } with no value, and has not been given one.
c_unset_part = “{ $name }” is declared on line { $line }, and this part of it has not been given a value.
c_unset_field = Nothing has set “{ $code }” since line { $line } allocated it. malloc does not clear memory, so a pointer there is not NULL.
c_unset_heap = Nothing has set it since line { $line } allocated it. malloc does not clear memory.
c_unset_result = It comes from a function that ends on line { $line } without returning a value.
c_divides_by_zero = divides by “{ $code }”, which is 0.
c_division_overflows = divides the least number there is by -1, and the answer does not fit.
c_format_misfit = { $format } does not fit “{ $code }”, which is of type { $ty }.
c_format_suited = That takes { $format }.
c_format_needs_address = scanf needs an address: write &{ $code }.
c_format_lacks = { $format } has no argument to go with it.
c_format_unknown = { $format } is not a format that { $name } has here. For a percent sign, write %%.
c_bad_stream = { $name } cannot use “{ $code }” as its stream.
c_negative_size = asks for a negative amount of memory: { $size }.
c_assertion = the assertion “{ $code }” is false.
c_aborts = the program calls abort.
c_runaway = “{ $name }” is called { $depth } calls deep, and the stack is full.
c_runaway_why = The recursion never reaches a case that stops it. In a ring, no pointer is ever NULL.
c_stack_overflow = “{ $name }” needs { $size } bytes, and the whole stack has { $most } MB.
c_stack_overflow_why = Make it smaller or static, or get it from malloc.
c_out_of_memory = the program needs more than { $most } MB of memory, which is the most it can have here.
c_asks_for = It asks for { $bytes } bytes at once.
c_holds_blocks = { $count ->
    [one] It holds 1 block from malloc.
   *[other] It holds { $count } blocks from malloc. Look for a loop that allocates and never ends.
}
c_flooded = the output passes { $most } MB, which is the most it can be here.
c_flooded_why = Look for a loop that prints and never ends.
c_endless = this loop never ends.
c_endless_ring = It goes round a ring of nodes, so “{ $code }” never becomes NULL. Stop when you are back at the node where you began.
c_endless_test = It has come back to where it was before, and “{ $code }” is still true.
c_endless_no_exit = It has come back to where it was before, without reaching a break or a return.
c_endless_at_end = The input has ended, and line { $line } keeps trying to read. Check what that call returns.
c_endless_unread = Line { $line } cannot read the “{ $text }” in the input, and leaves it there each time. Check what scanf returns.
c_leak = { $node ->
    [yes] { $count ->
        [one] leaks a node that was made on line { $made }.
       *[other] leaks { $count } nodes that were made on line { $made }.
    }
   *[no] { $count ->
        [one] leaks memory that was allocated on line { $made }.
       *[other] leaks { $count } blocks of memory, the first allocated on line { $made }.
    }
}
c_lost_on_return = The last pointer is lost when “{ $name }” ends. Free the memory before then.
c_lost_with_holder = The last pointer was inside what this line frees. Free what it leads to first.
c_lost_with_block = The last pointer is lost when this block ends. Free the memory before then.
c_lost_by_overwriting = The last pointer is overwritten or dropped here. Keep it, and free the memory.
c_leaked_in_all = { $count ->
   *[other] In all, { $count } blocks are never freed. Their size in bytes is { $bytes }.
}
c_still_held = { $count ->
    [one] 1 block from line { $line } was not freed, but a variable still led to it at the end.
   *[other] { $count } blocks, the first from line { $line }, were not freed, but variables still led to them at the end.
}
c_exit_status = It ended with status { $status }.

## My program: the page

page_program = My program
program_intro = Paste your C program and press Run. Eeny checks every pointer, draws your list, and names any bug with its line.
program_private = Your program runs on this device, and stays on it.
program_code = C code
program_keys = Tab indents. Esc leaves the editor.
program_input = Input
program_run = Run
program_stop = Stop
program_examples = Examples
program_example_josephus = Josephus, done right
program_example_reverse = Reversing a list, done right
program_example_freed = Bug: a freed node is used
program_example_leak = Bug: a node is lost
program_example_endless = Bug: looking for NULL in a ring
program_example_small = Bug: too little room for a node
program_earlier = { $lines ->
    [one] Your earlier program { $place } (1 line)
   *[other] Your earlier program { $place } ({ $lines } lines)
}
program_kept = Your own program is kept, in Examples.
program_checked_against = Compared with this assignment: { $page }.
program_not_kept = This browser could not store your program, so it will be gone when this page closes.
program_not_text = That file is not C text. Open the file that ends in .c.
program_not_unicode = That file is not saved as UTF-8, so some of its characters show as �.
program_verdict = Verdict
program_running = Running…
program_stopped = Stopped.
program_waiting = Line { $line } is waiting for input.
program_out_of_steps = Still running after { $steps } steps, now on line { $line }. It may never end. Step back to look, or go on for { $more } more.
program_go_on = Go on
program_next_line = Next line
program_send = Send
program_end_input = End the input
program_clean = Ran cleanly.
program_clean_why = Every use of memory was sound, and nothing leaked.
program_show_fault = Go to the fault
program_check = Check the output
program_is_no_game = Run the program, and then check its output there.
program_output = Program output
program_later = Printed later:
program_variables = Variables in { $function }
program_step_by = Step by
program_by_line = Line
program_by_write = Pointer write
program_step_place = Step { $step } of { $steps }
program_write_place = Write { $write } of { $writes }
program_end_place = The end
program_all_freed = No nodes are left. Play the run, or drag the slider, to watch it.
program_no_nodes = There are no nodes at this moment. Any struct that points to its own type is drawn here.
program_node_freed = freed
program_node_lost = lost
program_more_nodes = { $count ->
    [one] 1 more node is not shown
   *[other] { $count } more nodes are not shown
}
program_picture = { $count ->
    [0] No nodes
    [one] 1 node: { $labels }
   *[other] { $count } nodes, among them { $labels }
}
share_holds_program = This link holds your code and its input.
help_program = My program runs your own C file on this device. It names any memory fault or leak with its line, and draws your nodes at every step.
