### Simplified Chinese. Model-translated from en.ftl, whose comments explain the messages.

## The language itself

# Mainland usage, addressing the reader as 你.
language_name = 简体中文
language_direction = ltr
example_players = 子涵, 浩然, 欣怡, 宇轩, 诗琪, 俊杰, 雨桐, 明哲
# One beat for each character, 10 in all. The longer regional forms often end in a taunt.
example_rhyme = 点 | 兵 | 点 | 将， / 点 | 到 | 谁 | 就 | 是 | 谁
example_rhyme_title = 点兵点将

## Before the app starts. The page holds these in every language, so they are short and take no arguments.

frame_title = Eeny：童谣点人游戏
frame_loading = 正在围成一圈…
frame_not_loaded = Eeny 无法加载，请检查网络。
frame_old_browser = Eeny 需要 WebAssembly，以及 Safari 16.4、Chrome 105、Firefox 121 或更新的版本。
frame_crashed = Eeny 已停止运行。刷新即可重新打开这局游戏。
frame_reload = 刷新

## Building blocks

verbatim = { $text }
two_sentences = { $first }{ $second }
quoted = “{ $text }”
list_rest = 另外{ $count }个
list_rest_people = 另外{ $count }人

## Pages

page_rhyme = 点兵点将
page_josephus = 约瑟夫环
page_goose = 丢手绢
page_lab = 链表实验

## Checking a form

count_players = { $count }人
count_players_and_away = { $count }人，{ $away }人缺席
count_numbered_players = { $count }人，按编号
count_beats = { $count }拍
count_values = { $count }个值
count_groups = { $count }个小组
player_called = { $numbered ->
    [yes] { $name }号
   *[no] { $name }
}
players_too_few = 至少要2人才能围成一圈。请每行写一个名字或用逗号隔开，也可以直接输入人数。
players_too_few_here = 今天至少要有2人到场。
players_too_many = 一圈最多{ $most }人。
players_name_broken = 有名字是空的，或者占了不止一行。
players_name_too_long = “{ $name }”太长了：名字最多{ $most }个字符。
players_namesake = 同名的人都会参加：第二位叫“{ $name }”。
rhyme_empty = 童谣至少要有一个字，标点不算。
rhyme_too_long = 童谣最多{ $most }拍。
paste_refused = 没有粘贴任何内容。
lang_not_a_tag = 语言须写成 zh、en 或 pt-BR 这样的标签。
josephus_one_or_two = 这是一个数还是两个数？请去掉空格，或把第二个数填在“数到几”里。
choice_range = 必须是{ $choices }。
only_number = 只能是{ $number }。
seed_range = 随机种子必须是0到{ $most }的整数。
start_range = 起始座位必须是{ $least }到{ $most }的整数。
keep_range = 留下的人数必须是{ $least }到{ $most }的整数。
groups_too_few = 分组时今天至少要有4人到场，这样才没有人落单。
group_count_range = 组数必须是{ $least }到{ $most }的整数。
group_size_range = 每组人数必须是{ $least }到{ $most }的整数。
groups_lowered = 已从{ $wish }调低，以适合这个班级。
groups_impossible = 没找到既能分成{ $count }组、又符合所有“不分在一组”规则的分法。请增加组数，或移除一条规则。
players_range = 人数必须是{ $least }到{ $most }的整数。
count_range = “数到几”必须是{ $least }到{ $most }的整数。
count_range_when_huge = 超过{ $players }人时，“数到几”必须是{ $least }到{ $most }的整数。
rounds_range = 轮数必须是{ $least }到{ $most }的整数。
picker_range = 先丢手绢的人的编号必须是{ $least }到{ $most }的整数。

## Links

link_cut_short = 这个链接被截断了，游戏不完整。请让对方重新发一次。
link_class_missing = 这个地址对应的班级不在此设备上。要发送班级，请使用分享或导出。
link_newer = 这个链接来自新版 Eeny。请刷新页面获取新版。
link_no_page = 这个链接没有指向 Eeny 的任何页面。可用的页面有{ $pages }。
link_bad_key = 这个链接里的“{ $key }”有误。
link_key_twice = 它出现了两次。
link_key_empty = 它是空的。
link_key_damaged = 它的文字已损坏。
link_names_and_number = 它不能和“n”同时使用。
link_takes_a_number = “{ $page }”页面需要用“n”给出人数。
link_not_numbers = 必须是{ $least }到{ $most }的数，中间用 + 连接。
link_nobody_waiting = 这样就没有人可选了。
link_not_everyone_grouped = 必须给出每个人的组号，缺席的人写0。
link_not_a_step = 必须是整数。
link_step_range = 在那一轮里，必须在{ $least }到{ $most }之间。
link_was_cut = 这局游戏来自被截断的链接，内容可能不全。
link_unknown_key = 本页没有“{ $key }”这个参数，已忽略链接中的这一部分。
link_key_meant = 你是想写“{ $meant }”吗？
link_names_are_p = 每个名字各用一个“p”，例如 p=Ana&p=Ben。
link_keys_known = 可用的参数有{ $keys }。
dismiss = 忽略
link_not_a_round = 必须是轮次或 end。
link_round_range = 必须是0到{ $last }的轮次，或 end。

## Any game

position_building = 准备中
position_ready = 准备好了
round_title = 第{ $round }轮
round_place = 第{ $round }轮，共{ $rounds }轮
story_earlier = 之前
story_earlier_rounds = 还有{ $count }轮
bubble_ready = 准备好了吗？
column_name = 姓名
diagram_hidden = +{ $count }
diagram_assignment = { $owner }->{ $field } = { $target }

## Counting out

counting_line_ready = { $count }人围成一圈，从{ $name }开始。
counting_line_says = { $skipped ->
    [yes] ……{ $name }说“{ $word }”
   *[no] { $name }说“{ $word }”
}
counting_line_out = { $name }出圈。
counting_nobody_left = 圈里没有人了。
counting_one_left = 只剩下{ $name }。
counting_few_left = 还剩{ $names }。
counting_many_left = 还剩{ $count }人。
counting_line_ready_fair = { $count }人围成一圈。
counting_line_spin = 箭头指向了{ $name }，从这里开始。
counting_line_joins = { $name }加入第{ $group }组。
counting_joins = { $name }加入第{ $group }组
counting_is_placed = { $name }排第{ $place }
counting_order_ready = 顺序排好啦
counting_order_line = { $place }. { $name }
counting_groups_of = { $count }个小组，每组{ $size }人
group_title = 第{ $group }组
column_group = 小组
bubble_tap = 点一下开始
bubble_joins = 加入第{ $group }组
counting_gist_starts = 从{ $name }开始
counting_is_out = { $name }出圈
counting_is_it = 就是{ $name }！
counting_winner = { $name }赢啦！
counting_winners = { $numbered ->
    [yes] 获胜的编号是{ $names }！
   *[no] { $names }赢啦！
}
counting_report_line = { $place }. { $name }（{ $result }）
counting_result_it = 点中
counting_result_out = 出圈
counting_result_left = 留下
column_order = 顺序
column_result = 结果
bubble_starts = 从{ $name }开始
bubble_beat = { $beat } / { $beats }
bubble_left = 还剩{ $count }人
bubble_hooray = 太棒啦！
bubble_is_out = 出圈
bubble_takes_place = 排第{ $place }

## Josephus

josephus_line_ready = { $count }人围成一圈，不过顺序是反的。
josephus_line_reversed = 每个指针都调了头，圈里的顺序排好了。
josephus_gist_reversed = 把圈反转过来
josephus_survivors = { $seats ->
    [1] { $seats }号留到了最后！
   *[other] 留到最后的编号是{ $seats }！
}
bubble_count_to = 数到{ $count }
josephus_what_to_try = 几号会留到最后？点“开始”：先排好顺序，再报数出圈。
bubble_in_order = 排好了
plot_players = 人数
plot_seat = 座位

## Duck Duck Goose

# 丢手绢 has a song but no calls, so these name the duck and the goose that are drawn.
goose_duck = 小鸭
goose_ducks = 小鸭 × { $count }
goose_goose = 大鹅！
goose_line_ready = { $picker }来丢手绢，站到圈外。
goose_line_duck = { $picker }拍拍{ $duck }：“小鸭”
goose_line_goose = { $picker }拍拍{ $goose }：“大鹅！”
goose_line_up = { $goose }跳了起来。
goose_line_chase = { $goose }绕着圈追{ $picker }。
goose_line_ahead = { $winner }跑在前面！
goose_line_seated = { $winner }跑赢了，坐了下来。下一轮由{ $loser }丢手绢。
goose_gist_walks = { $clockwise ->
    [yes] { $picker }顺时针走
   *[no] { $picker }逆时针走
}
goose_gist_beats = { $winner }比{ $loser }先抢到座位
goose_winner = { $numbered ->
    [yes] { $name }号跑赢了{ $races }次！
   *[no] { $name }跑赢了{ $races }次！
}
goose_winners = { $numbered ->
    [yes] 编号{ $names }各跑赢了{ $races }次！
   *[no] { $names }各跑赢了{ $races }次！
}
goose_score = { $name }：当大鹅{ $goose }次，跑赢{ $won }次，丢手绢{ $picker }次
result_more = 复制或下载，可以看到其余{ $count }人。
goose_report_line = { $place }. { $name }，当大鹅：{ $goose }次，跑赢：{ $won }次，丢手绢：{ $picker }次
column_player = 编号
column_times_goose = 当大鹅次数
column_races_won = 跑赢次数
column_rounds_as_picker = 丢手绢次数
bubble_picks = { $name }丢手绢
bubble_run = 快跑！
bubble_ahead = { $name }领先
bubble_safe = 抢到啦！

## The list lab

lab_round_title = { $round ->
    [0] 初始排序
   *[other] 操作{ $round }
}
lab_round_place = { $round ->
    [0] 初始排序
   *[other] 第{ $round }个操作，共{ $rounds }个
}
lab_loaded = 链表已载入{ $count }个值。
lab_cursor = 游标在下标{ $index }处，值为{ $value }
lab_moves = { $value }移到{ $before }之前
lab_inserted = 已在下标{ $index }处插入{ $value }
lab_removed = 已删除下标{ $index }处的{ $value }
lab_got = 下标{ $index }处的数据是{ $value }
lab_sorted = 排序完成，移动了{ $moves }次
lab_reversed = 已反转{ $count }个值
lab_printed = 已输出{ $count }个值
lab_emptiness = { $count ->
    [0] 链表为空
   *[other] 链表不为空
}
lab_ended = 程序结束。
lab_what_to_try = 试着插入或删除一个值。在“指针”里可以看到每个指针的变化。
lab_history_waits = 点“开始”观看{ $count }个操作。你自己的操作会接在后面。
lab_would_drop = 现在操作会从这一步开始，并替换后面的{ $count }个操作：{ $operations }。
lab_dropped = 已丢弃{ $count }个操作：{ $operations }。
lab_empty = 链表为空，请先插入一个值。
lab_full = 链表最多容纳{ $most }个值。
lab_one_value = 请输入一个值：一个数或一个词，不含空格和逗号。
lab_value_too_long = “{ $value }”太长了：一个值最多{ $most }个字符。
lab_index_range = 下标必须是{ $least }到{ $most }的整数。
lab_first_node_range = 排序的起始结点必须是{ $least }到{ $most }的整数。
lab_unknown_operation = “{ $text }”不是 insert、insert-front、insert-back、remove-front、remove-back、delete、get、sort、reverse、empty、print、quit 中的任何一个。
lab_operation_unfit = 操作{ $number }无法执行。
lab_too_many_operations = 历史记录最多有{ $most }个操作。
lab_too_many_writes = 历史记录中最多有{ $most }次指针赋值。
lab_mend_first = 请先改正初始值，或清空历史。
prompt_count_or_command = 请输入0到{ $most }的数，或一个命令：i、d、g、s、p 或 q。
prompt_unknown_command = “{ $text }”不是命令。请输入 i、d、g、s、p 或 q；也可以用 r 反转，用 e 判空。
prompt_wrong_count = 请输入{ $count }个值，用空格隔开。
column_index = 下标
column_value = 值

## Check my output

check_matches = 完全一致。作业规定的每一行都准确无误。
check_right_reworded = 答案正确，但第{ $line }行的措辞不同。
check_right_moved = 答案正确，但第{ $line }行应该更早出现。
check_right_extra = 答案正确，但第{ $line }行是多余的。
check_right_missing = 答案正确，但第{ $line }行之前少了一行。
check_right_missing_last = 答案正确，但末尾少了一行。
check_right_crash = 答案正确，但随后程序崩溃了，见输出的第{ $line }行。
check_wrong_list = 答案错误：第{ $line }行的链表不对。
check_wrong_starter = 答案错误：第{ $line }行中，开始的人不对。
check_wrong_speaker = 答案错误：第{ $line }行的人或词不对。
check_wrong_leaver = 答案错误：第{ $line }行中，出圈的人不对。
check_wrong_winner = 答案错误：第{ $line }行的获胜者不对。
check_wrong_value = 答案错误：第{ $line }行给出的不是该下标处的值。
check_wrong_overrun = 答案错误：游戏已经结束，第{ $line }行却还在继续。
check_stops_crash = 提前结束：程序崩溃了。第{ $line }行是它最后做的事。
check_stops_end = 提前结束：游戏还没完，输出就在第{ $line }行结束了。
check_stops_unbegun = 提前结束：这段输出里没有一行属于本页的游戏。
check_stops_silent = { $crashed ->
    [yes] 提前结束：程序还没有输出就崩溃了。在输出后调用 fflush(stdout)，看看它运行到了哪里。
   *[no] 提前结束：程序没有任何输出。
}
check_input_josephus = { $typed ->
    [yes] 检查时用的是你的输出中显示的输入：n = { $players }，k = { $count }。
   *[no] 检查时用的是本页的输入：n = { $players }，k = { $count }。
}
check_input_rhyme = { $typed ->
    [yes] 检查时用的是你的输出中显示的输入。人数：{ $players }。词数：{ $beats }。
   *[no] 检查时用的是本页的输入。人数：{ $players }。词数：{ $beats }。
}
check_input_lab = { $typed ->
    [yes] 检查时用的是你的输出中显示的输入。值的个数：{ $values }。操作数量：{ $operations }。
   *[no] 检查时用的是本页的输入。值的个数：{ $values }。操作数量：{ $operations }。
}
check_no_assignment = 这里没有可检查的内容：没有作业规定这个游戏的输出。
check_not_goose = 这里没有可检查的内容：你的程序会自己生成随机数，游戏过程和这里不同。请改到“链表实验”里检查你的链表，或在“指针”里单步查看一次追逐。
check_not_fair = 这里没有可检查的内容：这是公平抽签，任何程序都无法重现。请选择“按名单顺序”，那才是作业里的游戏。
check_not_this_mode = 这里没有可检查的内容：作业的程序要一直玩到只剩一人。请选择“留到最后”。
check_mend_first = 没有可对照的游戏，请先改正填写的内容。
check_hidden_input = 第{ $line }行所回应的输入，在你的输出里和本页上都没有。请先在这里做同样的操作，或粘贴一次手动输入的运行结果。
check_too_large = 超过了{ $megabytes } MB 的上限。请用规模小一些的游戏运行你的程序。

## Why a program goes wrong. Words such as head, next and NULL are C, and stay as they are.

cause_counts_too_far = 计数差了1：这是数到{ $counted }的结果。开始的人自己就算第1个，所以数到{ $count }时，指针只应移动{ $hops }次。
cause_counts_too_few = 计数差了1：这是数到{ $counted }的结果。数到{ $count }时，指针应移动{ $hops }次，再删除所到的结点。
cause_misses_first_word = 童谣的下标从1开始，所以第一个词从未念到。数组下标是从0开始的。
cause_wrong_starter = 开始的人不对：这是从{ $wrong }开始的结果，应该从{ $right }开始。
cause_wrong_direction = 报数的方向反了。请检查哪里该沿 next 走，哪里该沿 prev 走。
cause_restarts_from_removed = 每轮都从已删除的结点重新数起，把它又数了一次。删除前先保存它的 next，再从那里开始。
cause_restarts_before = 每轮都从出圈者的前一个人重新数起，应该从后一个人开始。
cause_restarts_beyond = 每轮重新数起时都多走了一个人。应该先数紧跟在出圈者后面的人。
cause_restarts_from_head = 每轮都从 head 重新数起，应该从出圈者的后一个人接着数。
cause_no_reversal = 没有反转：环还是建立时的样子。请交换每个结点的 next 和 prev，并使用新的 head。
cause_builds_upwards = 环是从1到 n 建立的。应该从 n 到1建立，这样反转后才是正序。
cause_reversal_keeps_head = head 没有更新：指针都反转了，它却仍指向 n。原来的 tail 才是新的 head。
cause_reversal_keeps_links = 反转时只移动了 head，没有改结点间的指针。请交换每个结点的 next 和 prev。
cause_stale_head_after_removal = head 没有更新：它仍指向已删除的结点。删除第一个结点时，要把它后移。
cause_stale_tail_after_removal = tail 没有更新：它仍指向已删除的结点。删除最后一个结点时，要把它前移。
cause_stale_head_after_insertion = head 没有更新：插在头部的结点永远访问不到。请让 head 指向它。
cause_stale_tail_after_insertion = tail 没有更新：在尾部插入结点后，它还留在原处。请让 tail 指向新结点。
cause_stale_prev_after_insertion = 有个 prev 没有更新：插入后，后继结点必须指回新结点。
cause_stale_prev_after_removal = 有个 prev 没有更新：删除后，后继结点必须指回被删结点的前驱。
cause_announces_leaver = 输出的是最后一个出圈的人，而不是留下的人。
cause_ends_too_soon = 游戏早结束了一轮。要一直进行到某个结点的 next 是它自己。
cause_numbers_from_zero = 编号是从0开始的，作业要求从1开始。
cause_announces_index = 输出的是获胜者从0开始的下标，而编号是从1开始的。
cause_reads_freed = 结点释放后又被读取了。请在调用 free 之前复制它的数据。
cause_display_misses_last = 输出时少了最后一个结点。请判断结点本身而不是它的 next，或改用 do … while。
cause_display_misses_first = 输出时跳过了第一个结点。请先输出结点，再往后移。
cause_display_never_ends = 输出时一直在绕圈。循环链表里没有 NULL：回到起点就要停下。
cause_prints_backwards = 输出的方向反了，是从 tail 沿着 prev 走的。
cause_index_from_one = 下标是从1数起的，所以少走了一个结点。第一个结点的下标是0。
cause_index_too_far = 按下标查找时差了1，多走了一个结点。第一个结点的下标是0。
cause_loads_at_front = 初始值用了头插法，顺序因此颠倒。请改用尾插法。
cause_no_sort = 排序没有任何效果。请检查它是否执行了，以及操作的是不是链表本身而非副本。
cause_sorts_downwards = 排序的方向反了，最小的值应该在最前面。
cause_sorts_as_text = 数被当成字符串排序了，所以13排在3前面。
cause_sort_misses_last = 排序始终没有处理到最后一个结点。
cause_sorts_once = 排序只做了一趟。要重复到某一趟不再发生交换为止。

## The frame

games = 游戏
language = 语言
language_not_loaded = 该语言未能加载。请检查网络后重试。
sound = 声音
voice_missing = 这台设备没有{ $language }语音，所以只能听到嘀嗒声。
present = 演示
exit = 退出
share = 分享
close = 关闭
add = 添加
remove = 移除
help = 帮助
undo = 撤销
undo_draw = 撤销抽签
copy = 复制
copied = 已复制。
download = 下载
cancel = 取消
cancelled = 已取消。
working = 处理中
try_again = 重试
start_afresh = 重新开始
part_not_loaded = Eeny 有一部分未能加载。请检查网络后重试。
part_late = Eeny 有一部分加载较慢。请稍候，或者重试。
release_ready = Eeny 的新版本已就绪。
release_gone = 打开此页面后，Eeny 已更新。请刷新以继续，已输入的内容会保留。
copy_refused = 浏览器不允许复制。请从这个文本框中复制文字。
copy_refused_long = 浏览器不允许复制。请重试，或者下载文字。
copy_by_hand = 要复制的文字
file_unreadable = 无法读取该文件。请另存一份，再打开副本。

## The stage and the transport

stage_label = 舞台。{ $place }
stage_words = 念的词
stage_empty = 还没有可以玩的游戏。
stage_too_many = { $count }人太多，看不过来，所以直接算出结果。
transport = 播放控制
play = 开始
pause = 暂停
play_again = 再来一次
restart = 回到开头
step_back = 上一步
step_forward = 下一步
skip_to_end = 跳到结尾
position = 进度
speed = 速度
speed_auto = 自动
speed_times = { $times }×
result = 结果
replay = 之前抽签的回放
last_winners = 上一次：{ $names }
next_speaker = 下一位
same_every_time = 每次结果都一样
tapped_away = { $name }今天没来。
group_move_hint = 移到别的小组
group_move_here = 移到这里
group_move_to = 移到这里：第{ $group }组
order_missed = 不在这个顺序里：{ $names }。
latecomer_add = 添加晚到的人
latecomer_hint = 晚到的人加入人数最少的小组，其他人不动。
latecomer_unnamed = 请输入晚到的人的名字。
copy_result = 复制结果
download_csv = 下载 CSV

## Forms

field_players = 名单
field_rhyme = 童谣
field_start = 起始座位
field_direction = 方向
field_keep = 留下几人
field_lang = 朗读语言
field_number_of_players = 人数
field_count = 数到几
field_rounds = 轮数
field_picker = 几号先丢手绢
field_pick = 玩法
pick_first = 选一人
pick_order = 排顺序
pick_groups = 分组
field_chance = 怎么选
chance_fair = 公平抽签
chance_typed = 按名单顺序
field_repeats = 允许重复
field_group_size = 每组人数
field_group_count = 组数
intro_rhyme = Eeny 念着童谣来选人、排顺序或分组。在“名单”里输入名字，再点“开始”。
intro_goose = 丢手绢的人绕着圈走，对谁喊“大鹅”，就算把手绢丢给了谁，两人赛跑抢座位。在“名单”里输入名字，再点“开始”。
intro_josephus = 大家依次报数，报到最后一个数的人出圈。猜猜谁会留下，再点“开始”。
choose_rhyme = 选一首童谣
more_options = 更多选项
pick_last = 留到最后
clockwise = 顺时针
anticlockwise = 逆时针
josephus_rules = 大家围成一圈报数，报到最后一个数的人出圈。谁会留下？
josephus_preset = { $n }和{ $k }
josephus_legend = 传说：41和3
josephus_by_nines = 30人留15，数到9

## Sharing

share_title = 发送这局游戏
share_no_game = 还没有可分享的游戏。
share_what = 分享内容
share_result = 本次结果
share_setup = 当前设置
share_about = { $result ->
    [yes] 链接会原样回放这局游戏，包括谁缺席。
   *[no] 链接里有完整的名单和设置，对方可以自己玩一局。
}
share_for_a_course = 用于课程
share_opens_here = 打开时停在当前面板的这一步
share_embedded = 只含舞台和播放控制，用于嵌入
share_frame = 用于课程网页的 HTML
share_link = 链接
share_code = 二维码
share_copy = 复制链接
share_copied = 链接已复制。
share_send = 发送到…
share_long = 这个链接有{ $length }个字符。聊天软件可能会截断超过{ $most }个字符的链接，请用电子邮件发送。
share_holds_names = 链接里含有名字，拿到链接的人都能看到。Eeny 不会上传任何内容。

## Classes

who_is_away = 今天谁没来？
register_hint = 点这里的名字，或在开始前点舞台上的头像。
register_bring_back = { $name }缺席 · 改为到场
turns_tally = { $count }人中已有{ $done }人轮到过。
turns_start_over = 下次将重新轮一遍。
turns_undo = 撤销这次
turns_reset = 重新轮流
export_newer = 这个导出文件来自新版 Eeny。请刷新页面获取新版。未做任何更改。
export_cut_short = 这个导出文件不完整，未做任何更改。请重新导出。
export_empty = 这个导出文件里没有可读取的班级。
export_foreign = 这不是 Eeny 导出的文件。班级名单请用“打开文件”。
turns_were_reset = 轮流记录已清空，所有人重新轮一遍。
rotas = 轮值表
rota_name = 轮值表名称
rota_example = 今日值日生
rota_unnamed = 轮流点名
rota_new = 新建轮值表
rota_delete = 删除轮值表
apart_title = 不分在一组
apart_hint = 公平抽签时，这里的每一对同学都不会分到同一组。规则只在这里显示，不会出现在舞台、链接或复制的结果里。
apart_one = 一位同学
apart_other = 另一位同学
apart_remove = 移除{ $names }的规则
apart_removed = 规则已移除。
apart_same = 请选择两位不同的同学。
apart_too_many = 一个班级最多有{ $most }条规则。
apart_needs_fair = 只有公平抽签才会遵守“不分在一组”规则。
class_name = 班级名称
class_name_wanted = 给班级起个名字
class_keep = 保存这个班级
class_removed = 已移除{ $names }。
class_beside = 这是一个新班级。“{ $title }”仍保存在“班级”里。
class_same = 这是同一个班
class_unreadable = { $newer ->
    [yes] 你的班级是新版 Eeny 保存的，已保持原样。请刷新页面获取新版。
   *[no] 有一个已保存的班级损坏了，已保持原样。用“全部导出”可以留一份副本。
}
classes_open = 班级
classes_title = 你的班级
classes_none = 输入或打开一份名单，它就会保存在这里。
classes_new = 新建班级
classes_delete_one = 删除{ $title }
classes_stay_here = 班级只保存在这台设备的这个浏览器里。导出的文件可以留作备份，也可以导入其他设备。
classes_unsaved = 未保存：浏览器的存储被禁用或已满。你的更改只保留到本页关闭为止，用“全部导出”可以留一份副本。
classes_unreadable = 有{ $count }个已保存的班级损坏了或来自新版 Eeny，已保持原样。
classes_imported = 新增班级{ $added }个，更新{ $updated }个，已是最新{ $unchanged }个。
classes_import_undone = 已撤销导入。
export_too_large = 超过了导出文件{ $megabytes } MB 的上限。
classes_delete = 删除
classes_export = 全部导出
classes_import = 导入
classes_deleted = 已删除“{ $title }”。
classes_lines_unreadable = 有{ $count }行无法读取。

## Faces

faces_title = 头像
faces_hint = 给同学配一张照片，或在名字前输入一个表情符号。照片只保存在这台设备和你导出的文件里，绝不会放进链接。
faces_only_first = 这里是前{ $count }人。
photo_choose = 选择照片
photo_remove = 移除照片
photo_added = { $name }有新照片了。
photo_removed = 已移除{ $name }的照片。
photo_too_large = 该文件超过了照片{ $megabytes } MB 的上限。未做任何更改。
photo_not_a_picture = 该文件不是这个浏览器能打开的图片。请试试 JPEG 或 PNG。
photo_player_gone = 这位同学已不在本班。未做任何更改。
photos_not_saved = 浏览器的存储被禁用或已满，未做任何更改。
photos_not_exported = 无法读取照片，所以导出的班级不含照片。
keeping_erased = 一周没有访问，Safari 就可能清除你的班级。请导出一份备份。想长期保存，请安装 Eeny（点“共享”，再选“添加到主屏幕”或“添加到程序坞”），然后在那里导入备份。
keeping_understood = 知道了

## Opening a class list

open_file = 打开文件
first_names_only = 去掉姓氏
first_names_done = 已缩短{ $count }个名字。

## The side panel

panel_hide = 收起面板
panel_show = 展开面板
console_fair = 公平抽签不是作业里的游戏。
console_as_typed = 改为按名单顺序
tab_story = 过程
tab_console = 控制台
tab_pointers = 指针
pointers_was = 原指向
pointers_hide_code = 隐藏代码
pointers_show_code = 显示代码
pointers_code_hidden = 代码已隐藏，在这里和这局游戏的所有链接里都看不到。
pointers_hint = 一步就是一次指针赋值。点“回到开头”可回到空链表。
console_output = 控制台输出
transcript_too_large = 完整的输出会超过{ $megabytes } MB。
transcript_order_instead = 改为下载出圈顺序
check_my_output = 检查我的输出
check_your_output = 你的输出
check_placeholder = 粘贴你的程序输出的内容
check_verdict = 判定
check_expected = 预期
check_actual = 实际
check_expected_next = 预期的下一行
check_nothing = （没有这一行）
check_cause = 可能的原因
check_other_causes = 另有{ $count }种错误也会产生同样的输出
check_tell_apart = 换一组输入运行，或输出每轮出圈的人，就能区分它们。
check_no_cause = 常见错误都不会恰好产生这些输出。请确认你的程序用的是下面的输入。
check_show_round = 在“指针”里查看那一轮
check_use_input = 打开那局游戏
check_play_to_the_last = 玩到只剩一人
check_both = 两份输出
check_side_by_side = 并排对比
check_passed_over = { $count ->
    [0] 没有跳过任何行。
   *[other] 灰色的行已跳过，不影响判定。
}
mark_same = 一致
mark_true = 正确
mark_reworded = 措辞
mark_moved = 顺序
mark_wrong = 错误
mark_differs = 不同
mark_extra = 多余
mark_missing = 缺少
mark_crash = 崩溃
mark_prompt = 提示
mark_input = 输入
mark_note = 备注
mark_terminal = 终端

## The lab's form

field_values = 初始值
lab_circular = 循环链表
lab_presort = 载入后排序
lab_group_insert = 插入
lab_group_remove = 删除
lab_group_look = 查看
lab_group_reorder = 重排
lab_front = 头部
lab_back = 尾部
lab_at_index = 按下标
lab_insert_front = 头部插入
lab_insert_back = 尾部插入
lab_insert_at = 按下标插入
lab_delete_at = 按下标删除
lab_remove_front = 头部删除
lab_remove_back = 尾部删除
lab_get = 取值
lab_reverse = 反转
lab_from_node = 起始结点
lab_sort = 排序
lab_is_empty = 判空
lab_print = 输出
lab_quit = 结束程序
lab_clear_history = 清空历史
prompt_enter = 回车

## Where should I stand?

puzzle_title = 我该站在哪儿？
puzzle_seat_to_save = 要留下的座位
puzzle_make_win = 让这个座位赢
puzzle_round = 轮次
puzzle_who_leaves = 这轮谁出圈？
puzzle_seat = 座位
puzzle_when_leaves = 第几轮出圈？
puzzle_last_ten = 显示最后十个
puzzle_whole_order = 下载完整顺序
puzzle_watch = 看一看
puzzle_too_many = 这项功能最多支持{ $most }人。
seat_range = 座位必须是{ $least }到{ $most }的整数。
round_range = 轮次必须是{ $least }到{ $most }的整数。
plot_label = 不同人数下留到最后的座位。用方向键选择，按 Enter 打开。
plot_label_winners = 不同人数下获胜的座位。用方向键选择，按 Enter 打开。
plot_reading = { $seats ->
    [1] { $count }人时，{ $seats }号留到最后。
   *[other] { $count }人时，留下的座位是{ $seats }。
}
plot_reading_first = { $count }人时，{ $seats }号被选中。
answer_last = 最后{ $count }个依次是：{ $seats }。
answer_last_to_leave = { $count ->
    [1] 只有{ $seats }号出圈。
   *[other] 最后出圈的{ $count }个依次是：{ $seats }。
}
answer_order_saved = { $one_left ->
    [yes] 每行一个座位，末行是留到最后的那个。
   *[no] 每行一个出圈的座位，按先后排列。
}
answer_leaves = { $seat }号在第{ $round }轮出圈。
answer_stays = { $seat }号不会出圈。
answer_winning_count = { $keep ->
    [1] 要让{ $seat }号留下，“数到几”最小可取{ $count }。
   *[other] 留{ $keep }人时，要让{ $seat }号留下，“数到几”最小可取{ $count }。
}
answer_picking_count = 要选中{ $seat }号，“数到几”最小可取{ $count }。
answer_fair = 公平抽签时站在哪儿都一样：每个座位的机会相同。只有“按名单顺序”才有答案。
puzzle_as_typed = 按名单顺序解答
answer_no_winner = 这个游戏没有获胜的座位：所有人都会依次出圈。
answer_binary = { $n }的二进制是{ $binary }。把开头的1移到末尾，得到{ $rotated }，也就是{ $seat }：从1号开始顺时针报数时，留到最后的就是这个座位。

## Help

help_pick_title = 选人
help_pick = 在“名单”里输入名字，每行一个或用逗号隔开，也可以直接输入人数。然后点“开始”，或点圆圈的中间。
help_modes = “留到最后”让大家逐个出圈，直到一人获胜。“选一人”每次选一位，人人都轮到之后才会重复。“排顺序”给所有人排好先后。“分组”按每组人数或组数来分；点卡片上的名字可以换组。
help_chance = 用“公平抽签”时，每个人的机会相同，每点一次“开始”都是重新抽签。点“回到开头”可以重看。“按名单顺序”就是平时的玩法：名单和童谣不变，结果就不变。
help_class_title = 你的班级
help_class = 名单边输入边保存，轮流记录也一起保存。粘贴表格或打开文件就能读入班级名单；“核对”会显示略去了什么，还能把它加回来。读入较新的名单时，可以选择更新班级。名字前的表情符号会成为这位同学的头像，在“头像”里还可以配照片。
help_away = 开始前点一下头像，或使用“今天谁没来？”。第二天所有人都会恢复到场。
help_backup = 班级只保存在这台设备上。点“班级”，再点“全部导出”，就能备份或带到其他设备。
help_room_title = 在课堂上
help_present = “演示”会全屏显示。按翻页笔的 Page Down，可以依次开始、跳到结果、再来一次。
help_keys = 空格键开始和暂停。方向键单步移动，Home 回到开头，End 跳到结尾，Esc 退出演示。
help_share = “分享”会生成链接和二维码。访问过一次后，Eeny 没有网络也能用。
help_study_title = 学习链表
help_study = 每个游戏都在真正的链表上运行。“控制台”显示作业程序应有的输出，并用它检查你的输出。“指针”每步演示一次指针赋值，旁边是对应的那行 C 代码。
help_check = “检查我的输出”先判定链表、谁出圈、谁获胜，再判定措辞。它会跳过输入提示和你自己加的说明，也不会看到你的代码。
help_course = 用于课程时，“分享”可以让链接停在某一步、隐藏代码，或只给出舞台以便嵌入。“演示”会把“指针”连同代码一起显示。

## Work in progress

worker_mismatch = 请刷新页面后再试。
worker_died = 内容太大或损坏严重，无法处理完。
share_too_long = 链接太长，无法生成二维码。

## Reading a class list

import_read = 已读入{ $count }个名字。
import_read_headings = 已从{ $headings }读入{ $count }个名字。
import_read_columns = 已从{ $letters }列读入{ $count }个名字。
import_read_last_first = 已读入{ $count }个写成“姓, 名”的名字。
import_left_out = 已略去{ $things }。
import_titles = { $count }个标题（{ $rows }）
import_headers = { $count }行表头
import_summaries = { $count }行统计数字（{ $rows }）
import_notes = { $count }条备注（{ $rows }）
import_mail_headers = { $count }行邮件头（{ $rows }）
import_other_sections = 其他部分的{ $count }行（{ $rows }）
import_adults = { $count }位老师或家长（{ $rows }）
import_hidden_rows = { $count }个隐藏行（{ $rows }）
import_repeats = { $count }个重复项（{ $rows }）
import_bare_addresses = { $count }个没有名字的邮箱地址
import_nameless_rows = 没有名字的{ $count }行
import_unticked_rows = 你取消勾选的{ $count }行（{ $rows }）
import_dropped_columns = 最后{ $count }列
import_row_title = 标题
import_row_header = 表头
import_row_summary = 统计数字
import_row_note = 备注
import_row_mail_header = 邮件头
import_row_other_section = 其他部分
import_row_adult = 老师或家长
import_row_hidden = 在工作簿中已隐藏
import_row_repeat = 重复
import_row_bare_address = 只有邮箱
import_row_no_name = 没有名字
import_row_unticked = 未勾选
import_ask_sheet = 不止一个工作表里有名字。你要用哪一个？
import_ask_columns = 名字在哪几列？请勾选这些列，再核对名单。
import_ask_rows = { $count ->
   *[other] { $rows }是参加的人吗？请勾选要参加的行。
}
import_ask_two_in_one = 有些行里可能不止一个人。要拆开吗？
import_ask_repeats = 有些名字出现在多行里。同名的是同一个人吗？
import_split_offer = “{ $name }”会算作一个人。
import_split = 拆开
import_split_done = 现在每个人都单独参加。
review_open = 核对
review_title = 核对名单
review_how = 请勾选名字所在的列和要参加的行。
review_sheet = 工作表
review_sheet_named = 工作表“{ $name }”
review_table = 名单的各行
review_plays = 所用名字
review_column = { $letters }列
review_row = 第{ $number }行：{ $text }
review_address = 邮箱
review_only_left_out = 只显示略去的或有疑问的行
review_arrangement = 勾选的列是
review_joined = 同一个名字
review_side_by_side = 多人，竖着读
review_row_by_row = 多人，横着读
review_swap = 调换顺序
review_merge_repeats = 同名的行算作一个人
review_split_at_and = “and”“&”和“/”隔开的是不同的人
review_split_at_commas = 逗号隔开的是不同的人
review_nothing_ticked = 还没有勾选名字。请勾选名字所在的列和要参加的行。
review_use = 使用这{ $count }个名字
review_classes = 分成多个班级
update_title = 要更新这个班级吗？
update_waiting = 这是你已有班级的新名单。目前还没有做任何更改。
update_others_keep = 其他人的轮流记录和头像保持不变。
update_class = 更新
update_keep_apart = 另建一个班级
update_classes_title = 每组建一个班级
update_classes = 使用这{ $count }个班级
update_classes_done = { $count ->
    [1] 1个班级已建好。
   *[other] { $count }个班级已建好，可在“班级”里切换。
}
update_others = 有{ $count }个名字未采用。
update_alone = 这里只有{ $name }一人，而一个班级至少要有2人。
update_one_class = 保留为一个班级
update_new_class = 新班级：{ $names }。
update_no_class = 未分班
full_names = 全名
full_names_done = 所有人都已恢复全名。
import_preview = { $count }：{ $names }
import_joiners = { $names ->
    [0] 没有人加入。
   *[other] { $names }加入。
}
import_leavers = { $names ->
    [0] 没有人离开。
   *[other] { $names }离开。
}
import_too_large = 超过了{ $megabytes } MB 的上限。请只复制名字，粘贴到这里。
import_unpacks_too_large = 该工作簿解压后超过了{ $megabytes } MB 的上限。请只复制名字，粘贴到这里。
import_too_many_sheets = 该工作簿超过了{ $most }个工作表的上限。请只复制名字，粘贴到这里。
import_too_many_rows = 该名单超过了{ $most }行的上限。请拆成几份短一些的名单。
import_too_many_names = 该名单超过了{ $most }个名字的上限。请拆成几份短一些的名单。
import_name_too_long = 第{ $place }个名字超过了{ $most }个字符的上限。请把它缩短，或每行只写一个名字。
import_no_names = 没有找到名字。请每行写一个名字后重试。
import_only_addresses = 该名单只有邮箱地址，没有名字。请加上名字后重试。
import_unclosed_quote = 第{ $line }行有个引号没有配对。请补全或删掉后重试。
import_not_text = 该文件既不是 UTF-8 文本，也不是工作簿。请另存为“CSV UTF-8”或 xlsx，或复制名字粘贴到这里。
import_web_page = 该文件是网页，不是工作簿。请用表格软件打开并另存为 xlsx，或复制名字粘贴到这里。
import_document = 该文件是文档，不是电子表格。请打开它，复制名字粘贴到这里。
import_program_data = 该文件是其他程序的数据，不是名单。请导出为 CSV 或 xlsx，或复制名字粘贴到这里。
import_picture = 该文件是图片，Eeny 无法从中读取名字。请在这里输入或粘贴。
import_not_a_workbook = 该文件已损坏、设有密码，或者不是电子表格。请另存为不带密码的 xlsx，或复制名字粘贴到这里。

## My program: why it cannot run. Each $what follows "Line 12:", so it begins in lower case.

c_on_line = 第{ $line }行：{ $what }
c_source_too_large = 文件太大：程序最多{ $most } KB。
c_input_too_large = 输入太大：最多{ $most } MB。
c_no_main = 没有 main 函数，无法运行。
c_other_language = 这是 { $language }，而 Eeny 只能运行 C。
c_header_local = “{ $name }”是你的另一个文件，而 Eeny 只运行一个文件。请用那个文件的内容替换这一行。
c_header_not_linux = Linux 没有“{ $name }”，而 Eeny 按 Linux 的方式运行 C。请删掉它和依赖它的调用。
c_header_unsupported = Eeny 不支持头文件“{ $name }”。
c_unsupported = Eeny 不支持“{ $name }”。
c_no_files = 这里的程序不能使用文件。请用 scanf 或 fgets 从“输入”读取，用 printf 输出。
c_bad_directive = 无法理解这条“#{ $name }”。
c_error_directive = 程序自行终止于 #error { $text }
c_macros_too_large = 宏展开后超过了{ $most } MB。
c_too_deep = 这里的嵌套超过了{ $most }层。
c_chain_too_long = 这里连在一起的运算符或分支超过了{ $most }个。
c_never_closed = 这个 { $bracket } 没有闭合。
c_never_opened = 这个 { $bracket } 没有对应的左括号。
c_curly_quote = { $text } 是中文引号（弯引号），C 需要英文直引号。
c_stray = “{ $text }”在这里不是有效的 C 代码。
c_invisible = 有一个不可见字符（{ $code }），可能是全角空格，或是粘贴时带入的。请重新输入这一行。
c_name_not_ascii = Eeny 不支持“{ $name }”这个名称：只能使用 a 到 z、数字和 _。
c_missing_semicolon = 末尾缺少分号。
c_expected = “{ $text }”之前可能缺少“{ $wanted }”。
c_unexpected = “{ $text }”不该出现在这里。
c_ends_early = 代码还没写完，文件就结束了。
c_lone_else = 这个“else”没有对应的“if”。请检查是否漏了花括号，或 if 后面紧跟了分号。
c_nested_function = 如果这里是一个函数的开头，请先结束上一个函数：Eeny 不支持函数嵌套定义。
c_unknown_type = 没有名为“{ $name }”的类型。
c_needs_struct = 请写成“struct { $name }”。只有在 typedef 结束之后，才能单独使用这个名称。
c_needs_include = 需要 #include <{ $header }>。
c_undeclared = “{ $name }”未声明。
c_undefined_function = 函数“{ $name }”没有定义。请检查拼写。
c_declared_twice = “{ $name }”重复声明了。
c_conflicting = “{ $name }”与它在第{ $line }行的声明或首次使用不一致。
c_declared_late = 首次使用“{ $name }”之前，需要有与它一致的函数原型。
c_argument_count = “{ $name }”需要{ $wanted }个参数，却传入了{ $given }个。
c_wrong_type = “{ $code }”的类型是 { $ty }，不能这样使用。
c_cannot_convert = “{ $code }”的类型是 { $from }，但这里需要 { $to }。
c_bad_result = 函数不能返回 { $ty }。
c_no_size = 这里无法确定“{ $ty }”的大小。可能是拼写有误，或者尚未定义。
c_no_field = “{ $ty }”没有名为“{ $field }”的成员。
c_needs_dot = “{ $code }”不是指针，应该用点号而不是 ->。
c_needs_arrow = “{ $code }”是指针，应该用 -> 而不是点号。
c_not_a_variable = “{ $code }”是值，不是变量。要比较请写 ==。
c_assigns_const = “{ $code }”是 const，不能修改。
c_assigns_array = “{ $code }”是数组，不能给它赋值。复制字符串请用 strcpy。
c_not_constant = “{ $code }”在这里必须是常量。
c_negative_length = 数组的长度不能是负数。
c_misplaced = “{ $word }”不在与它对应的循环或 switch 里。
c_case_twice = 这个 switch 里有重复的 case。

## My program: faults. A line of code is quoted as $code.

c_freed = { $node ->
    [yes] 使用了已在第{ $line }行释放的结点。
   *[no] 使用了已在第{ $line }行释放的内存。
}
c_freed_why = 它是在第{ $made }行分配的，“{ $code }”仍指向它。请在释放前读出需要的内容，并修改所有指向它的指针。
c_moved_why = realloc 移动了它，而“{ $code }”仍指向原来的位置。请使用 realloc 返回的指针。
c_freed_twice = { $node ->
    [yes] 再次释放了已在第{ $line }行释放的结点。
   *[no] 再次释放了已在第{ $line }行释放的内存。
}
c_freed_twice_why = 它是在第{ $made }行分配的。释放并不会改变“{ $code }”或其他指向它的指针。
c_frees_middle = 释放了“{ $code }”，但它已不再指向第{ $line }行所分配内存的开头。
c_frees_unallocated = 释放了“{ $code }”，但它不是 malloc 分配的。
c_frees_variable = 它指向变量“{ $name }”，不需要释放。
c_frees_literal = 它指向字符串常量，不需要释放。
c_null = 解引用了“{ $code }”，但它是 NULL。
c_null_why = 请先判断是否为 NULL，或查一查那里为什么没有链接任何东西。
c_number_as_pointer = 把“{ $code }”当成地址使用，但它是数值{ $number }。
c_wild = 解引用了野指针“{ $code }”，它没有指向程序拥有的任何内存。
c_ended = 使用了局部变量“{ $name }”，但它的生存期已在第{ $line }行结束。
c_ended_why = “{ $code }”仍指向它。函数或语句块结束后还要用的数据，需要用 malloc 分配。
c_writes_literal = 通过“{ $code }”修改了字符串常量。
c_writes_literal_why = 字符串常量是只读的。请先把它复制到数组里。
c_outside_heap = { $before ->
    [yes] 越界访问到了第{ $line }行所分配内存的开头之前。
   *[no] 越界访问到了第{ $line }行所分配内存的末尾之后。
}
c_outside_variable = { $before ->
    [yes] 越界访问到了“{ $name }”的开头之前。
   *[no] 越界访问到了“{ $name }”的末尾之后。
}
c_room = 它只有{ $size }字节的空间，而这里需要{ $needed }字节。
c_room_for_elements = 它只能容纳{ $count }个元素，而这里的下标是{ $index }。下标从0开始。
c_sized_as_pointer = 第{ $line }行分配的是一个指针的空间（8字节），而不是整个 { $ty }（{ $each }字节）。请在那里写 sizeof({ $ty })。
c_sized_as_other = 第{ $line }行按 { $other } 计算大小，但这块内存被当作 { $ty } 使用。请在那里写 sizeof({ $ty })。
c_sized_without_end = 第{ $line }行没有给字符串结尾的 \0 留出空间。请在那里给 strlen 加1。
c_sized_in_bytes = 第{ $line }行申请了{ $size }字节，但每个 { $ty } 要占{ $each }字节。请在那里乘以 sizeof({ $ty })。
c_bad_index = 使用的下标{ $index }超出了“{ $name }”的范围。
c_bad_index_why = { $count ->
    [1] 它只有1个元素，下标为0。
   *[other] 它有{ $count }个元素，下标从0到{ $last }。
}
c_string_unended = “{ $code }”缺少标记字符串结束的 \0。
c_unset_decides = “{ $code }”依赖于一个未初始化的值。
c_unset_printed = 输出了未初始化的“{ $code }”。
c_unset_pointer = 解引用了未初始化的指针“{ $code }”。
c_unset_index = “{ $code }”中的下标未初始化。
c_unset_size = “{ $code }”的长度未初始化。
c_unset_divisor = 除数“{ $code }”未初始化。
c_unset_argument = 把未初始化的“{ $code }”传给了 { $name }。
c_unset_string = 读取了“{ $code }”中未初始化的字符。
c_unset_variable = “{ $name }”在第{ $line }行声明时没有初值，之后也没有赋值。
c_unset_part = “{ $name }”在第{ $line }行声明，它的这一部分还没有赋值。
c_unset_field = 自第{ $line }行分配以来，“{ $code }”从未赋值。malloc 不会清零内存，所以其中的指针不会自动成为 NULL。
c_unset_heap = 自第{ $line }行分配以来，它从未赋值。malloc 不会清零内存。
c_unset_result = 它来自一个函数，该函数在第{ $line }行结束时没有返回值。
c_divides_by_zero = 除数“{ $code }”为0。
c_division_overflows = 用该类型的最小值除以-1，结果溢出了。
c_format_misfit = { $format } 与“{ $code }”不匹配，后者的类型是 { $ty }。
c_format_suited = 这种类型应该用 { $format }。
c_format_needs_address = scanf 需要地址：请写成 &{ $code }。
c_format_lacks = { $format } 没有对应的参数。
c_format_unknown = 这里的 { $name } 不支持 { $format } 这种格式。要表示百分号，请写 %%。
c_bad_stream = { $name } 不能把“{ $code }”当作流使用。
c_negative_size = 申请的内存大小是负数：{ $size }。
c_assertion = 断言“{ $code }”不成立。
c_aborts = 程序调用了 abort。
c_runaway = “{ $name }”的调用深度达到{ $depth }层，栈已满。
c_runaway_why = 递归始终没有到达终止条件。在循环链表里，指针永远不会是 NULL。
c_stack_overflow = “{ $name }”需要{ $size }字节，而整个栈只有{ $most } MB。
c_stack_overflow_why = 请把它改小、改为 static，或用 malloc 分配。
c_out_of_memory = 程序需要的内存超过了这里{ $most } MB 的上限。
c_asks_for = 它一次申请了{ $bytes }字节。
c_holds_blocks = { $count ->
    [1] 它占用着 malloc 分配的1块内存。
   *[other] 它占用着 malloc 分配的{ $count }块内存。请检查是否有不断分配内存的死循环。
}
c_flooded = 输出超过了这里{ $most } MB 的上限。
c_flooded_why = 请检查是否有不断输出的死循环。
c_endless = 这是一个死循环。
c_endless_ring = 它在绕着结点组成的环转，所以“{ $code }”永远不会变成 NULL。回到起始结点时就要停下。
c_endless_test = 它回到了之前的状态，而“{ $code }”仍然为真。
c_endless_no_exit = 它回到了之前的状态，却没有遇到 break 或 return。
c_endless_at_end = 输入已经结束，第{ $line }行却还在不停地读取。请检查该调用的返回值。
c_endless_unread = 第{ $line }行读不了输入中的“{ $text }”，每次都把它留在原处。请检查 scanf 的返回值。
c_leak = { $node ->
    [yes] 泄漏了第{ $made }行分配的{ $count }个结点。
   *[no] { $count ->
        [1] 泄漏了第{ $made }行分配的内存。
       *[other] 泄漏了{ $count }块内存，第一块是在第{ $made }行分配的。
    }
}
c_lost_on_return = “{ $name }”结束时，最后一个指向它的指针就丢失了。请在此之前释放内存。
c_lost_with_holder = 最后一个指向它的指针就在这一行释放的内存里。请先释放该指针指向的内容。
c_lost_with_block = 这个语句块结束时，最后一个指向它的指针就丢失了。请在此之前释放内存。
c_lost_by_overwriting = 最后一个指向它的指针在这里被覆盖或丢弃了。请保留该指针，并释放内存。
c_leaked_in_all = 共有{ $count }块内存始终没有释放，合计{ $bytes }字节。
c_still_held = { $count ->
    [1] 第{ $line }行分配的1块内存没有释放，但程序结束时仍可通过变量访问到它。
   *[other] 有{ $count }块内存没有释放（第一块在第{ $line }行分配），但程序结束时仍可通过变量访问到它们。
}
c_exit_status = 程序的退出码是{ $status }。

## My program: the page

page_program = 我的程序
program_intro = 粘贴你的 C 程序，再点“运行”。Eeny 会检查每个指针，画出你的链表，并指出错误和所在的行。
program_private = 你的程序只在这台设备上运行，不会上传。
program_code = C 代码
program_keys = 按 Tab 缩进，按 Esc 离开编辑器。
program_input = 输入
program_run = 运行
program_stop = 停止
program_examples = 示例
program_example_josephus = 正确写法：约瑟夫环
program_example_reverse = 正确写法：反转链表
program_example_freed = 错误：使用已释放的结点
program_example_leak = 错误：结点丢失
program_example_endless = 错误：在循环链表里找 NULL
program_example_small = 错误：给结点分配的空间太小
program_earlier = 你之前的程序{ $place }（{ $lines }行）
program_kept = 你的程序已保留在“示例”里。
program_checked_against = 对照的作业：{ $page }。
program_not_kept = 浏览器无法保存你的程序，关闭本页后它就会丢失。
program_not_text = 该文件不是 C 源代码。请打开以 .c 结尾的文件。
program_not_unicode = 该文件不是以 UTF-8 保存的，所以有些字符显示为 �。
program_verdict = 判定
program_running = 运行中…
program_stopped = 已停止。
program_waiting = 第{ $line }行正在等待输入。
program_out_of_steps = 已执行{ $steps }步，仍未结束，现在在第{ $line }行。它可能永远不会结束。可以点“上一步”查看，或再继续{ $more }步。
program_go_on = 继续
program_next_line = 下一行
program_send = 发送
program_end_input = 结束输入
program_clean = 运行正常。
program_clean_why = 每次内存使用都正确，也没有泄漏。
program_show_fault = 跳到出错处
program_check = 检查输出
program_is_no_game = 请先运行程序，再在那里检查它的输出。
program_output = 程序输出
program_later = 之后的输出：
program_variables = { $function } 中的变量
program_step_by = 单步方式
program_by_line = 按行
program_by_write = 按指针赋值
program_step_place = 第{ $step }步，共{ $steps }步
program_write_place = 第{ $write }次赋值，共{ $writes }次
program_end_place = 结束
program_all_freed = 已经没有结点了。播放一遍或拖动滑块，可以观看运行过程。
program_no_nodes = 此刻没有结点。凡是含有指向自身类型的指针的 struct，都会画在这里。
program_node_freed = 已释放
program_node_lost = 已丢失
program_more_nodes = 另有{ $count }个结点未显示
program_picture = { $count ->
    [0] 没有结点
    [1] 1个结点：{ $labels }
   *[other] { $count }个结点，其中有{ $labels }
}
share_holds_program = 这个链接含有你的代码和它的输入。
help_program = “我的程序”在这台设备上运行你自己的 C 文件。它会指出内存错误或泄漏及其所在的行，并画出每一步的结点。
