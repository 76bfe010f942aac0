### Japanese. Model-translated from en.ftl, whose comments explain the messages.

## The language itself

language_name = 日本語
language_direction = ltr
example_players = ひまり, はると, つむぎ, みなと, さくら, れん, めい, そうた
# One beat for each kana, 22 in all. The endings that follow vary by region, and are left off.
example_rhyme = ど | ち | ら | に | し | よ | う | か | な / て | ん | の | か | み | さ | ま | の | い | う | と | お | り
example_rhyme_title = どちらにしようかな

## Before the app starts. The page holds these in every language, so they are short and take no arguments.

frame_title = Eeny：数え歌あそび
frame_loading = わを つくっています…
frame_not_loaded = Eenyを読み込めませんでした。接続を確認してください。
frame_old_browser = Eenyには、WebAssemblyと、Safari 16.4、Chrome 105、Firefox 121以降のいずれかが必要です。
frame_crashed = Eenyが停止しました。再読み込みすると、同じゲームが開きます。
frame_reload = 再読み込み

## Building blocks

verbatim = { $text }
two_sentences = { $first }{ $second }
quoted = 「{ $text }」
list_rest = ほか{ $count }件
list_rest_people = ほか{ $count }人

## Pages

page_rhyme = 数え歌
page_josephus = ヨセフス
page_goose = ハンカチ落とし
page_lab = リスト実験

## Checking a form

count_players = { $count }人
count_players_and_away = { $count }人、お休み{ $away }人
count_numbered_players = 番号で{ $count }人
count_beats = { $count }拍
count_values = 値{ $count }個
count_groups = { $count }グループ
player_called = { $numbered ->
    [yes] { $name }ばん
   *[no] { $name }
}
players_too_few = 輪を作るには2人以上必要です。名前を改行かカンマで区切って入力するか、人数を入力してください。
players_too_few_here = 今日の出席者が2人以上必要です。
players_too_many = 輪に入れるのは{ $most }人までです。
players_name_broken = 空の名前か、2行以上にまたがる名前があります。
players_name_too_long = 「{ $name }」は長すぎます。名前は{ $most }文字までです。
players_namesake = 同じ名前の人も全員参加します。2人目は「{ $name }」になります。
rhyme_empty = 数え歌には、ことばが1つ以上必要です。句読点は数えません。
rhyme_too_long = 数え歌は{ $most }拍までです。
paste_refused = 貼り付けは行われませんでした。
lang_not_a_tag = 言語は、ja、en、pt-BRのようなタグで指定してください。
josephus_one_or_two = 数は1つですか、2つですか？スペースを消すか、2つ目の数を「数える数」に入力してください。
choice_range = 指定できるのは{ $choices }です。
only_number = 指定できるのは{ $number }だけです。
seed_range = シード値は0から{ $most }までの整数にしてください。
start_range = 最初の席は{ $least }から{ $most }までの整数にしてください。
keep_range = 残す人数は{ $least }から{ $most }までの整数にしてください。
groups_too_few = 1人だけのグループができないように、今日の出席者が4人以上必要です。
group_count_range = グループの数は{ $least }から{ $most }までの整数にしてください。
group_size_range = 「何人ずつ」は{ $least }から{ $most }までの整数にしてください。
groups_lowered = このクラスに合わせて{ $wish }から減らしました。
groups_impossible = 「別々にする」のルールをすべて守って{ $count }グループに分ける方法が見つかりませんでした。グループを増やすか、ルールを減らしてください。
players_range = 人数は{ $least }から{ $most }までの整数にしてください。
count_range = 数える数は{ $least }から{ $most }までの整数にしてください。
count_range_when_huge = { $players }人を超えるときは、数える数を{ $least }から{ $most }までの整数にしてください。
rounds_range = 回数は{ $least }から{ $most }までの整数にしてください。
picker_range = 最初のおにの番号は{ $least }から{ $most }までの整数にしてください。

## Links

link_cut_short = このリンクは途中で切れていて、ゲームの一部が欠けています。もう一度送ってもらってください。
link_class_missing = このアドレスのクラスは、この端末にありません。クラスを送るには、共有するか書き出してください。
link_newer = このリンクは新しいバージョンのEenyで作られています。ページを再読み込みして更新してください。
link_no_page = このリンクには、Eenyのページ（{ $pages }）が指定されていません。
link_bad_key = このリンクの「{ $key }」が正しくありません。
link_key_twice = 2回指定されています。
link_key_empty = 値が空です。
link_key_damaged = 文字が壊れています。
link_names_and_number = 「n」と同時には使えません。
link_takes_a_number = 「{ $page }」のページでは、人数を「n」で指定します。
link_not_numbers = { $least }から{ $most }までの数を、+でつないで指定してください。
link_nobody_waiting = 選べる人がいなくなります。
link_not_everyone_grouped = 全員分のグループを指定し、お休みの人は0にしてください。
link_not_a_step = 整数にしてください。
link_step_range = その回では、{ $least }から{ $most }までにしてください。
link_was_cut = 途中で切れたリンクから開いたため、ゲームの一部が欠けているかもしれません。
link_unknown_key = このページには「{ $key }」というキーがないため、リンクのその部分は無視しました。
link_key_meant = 「{ $meant }」のことですか？
link_names_are_p = p=Ana&p=Benのように、名前ごとに「p」を付けてください。
link_keys_known = 使えるキーは{ $keys }です。
dismiss = 表示を消す
link_not_a_round = 何回目かを表す数か、endにしてください。
link_round_range = 何回目かを表す0から{ $last }までの数か、endにしてください。

## Any game

# The stage is in kana with spaces between phrases, as in first-grade books, and names take no さん. The rest is in です・ます.
position_building = じゅんびちゅう
position_ready = じゅんびOK
round_title = { $round }かいめ
round_place = { $round } / { $rounds }かいめ
story_earlier = これより まえ
story_earlier_rounds = ほか{ $count }かい
bubble_ready = いいかな？
column_name = 名前
diagram_hidden = +{ $count }
diagram_assignment = { $owner }->{ $field } = { $target }

## Counting out

counting_line_ready = { $count }人で わに なります。{ $name }から はじめます。
counting_line_says = { $skipped ->
    [yes] …{ $name }「{ $word }」
   *[no] { $name }「{ $word }」
}
counting_line_out = { $name }が ぬけます。
counting_nobody_left = これで ぜんいんです。
counting_one_left = のこりは { $name }です。
counting_few_left = のこりは { $names }です。
counting_many_left = のこりは { $count }人です。
counting_line_ready_fair = { $count }人で わに なります。
counting_line_spin = はりが とまりました。{ $name }から はじめます。
counting_line_joins = { $name }は グループ{ $group }に はいります。
counting_joins = { $name }は グループ{ $group }
counting_is_placed = { $name }は { $place }ばんめ
counting_order_ready = じゅんばんが きまったよ
counting_order_line = { $place }. { $name }
counting_groups_of = { $size }人ずつ { $count }グループ
group_title = グループ{ $group }
column_group = グループ
bubble_tap = おして スタート
bubble_joins = グループ{ $group }へ
counting_gist_starts = { $name }から
counting_is_out = { $name }が ぬける
counting_is_it = { $name }が おに！
counting_winner = { $name }の かち！
counting_winners = { $numbered ->
    [yes] かった ばんごうは { $names }！
   *[no] { $names }の かち！
}
counting_report_line = { $place }. { $name }（{ $result }）
counting_result_it = おに
counting_result_out = ぬけた
counting_result_left = のこった
column_order = 順番
column_result = 結果
bubble_starts = { $name }から
bubble_beat = { $beat } / { $beats }
bubble_left = のこり { $count }人
bubble_hooray = やったね！
bubble_is_out = ぬけます
bubble_takes_place = { $place }ばんめ

## Josephus

josephus_line_ready = { $count }人で わに なります。でも、ならびは ぎゃくです。
josephus_line_reversed = つなぎかたを ぜんぶ いれかえて、ばんごうじゅんに なりました。
josephus_gist_reversed = わを ぎゃくに する
josephus_survivors = { $seats ->
    [1] { $seats }ばんの かち！
   *[other] のこった ばんごうは { $seats }！
}
bubble_count_to = { $count }まで かぞえよう
josephus_what_to_try = のこるのは なんばんかな？「スタート」を おすと、じゅんに ならべてから かぞえます。
bubble_in_order = ならんだよ
plot_players = 人数
plot_seat = 席

## Duck Duck Goose

# ハンカチ落とし has no calls, so these name the duck and the goose that are drawn.
goose_duck = アヒル
goose_ducks = アヒル × { $count }
goose_goose = ガチョウ！
goose_line_ready = { $picker }が おにです。わの そとに たちます。
goose_line_duck = { $picker }が { $duck }に タッチ「アヒル」
goose_line_goose = { $picker }が { $goose }に タッチ「ガチョウ！」
goose_line_up = { $goose }が さっと たちます。
goose_line_chase = { $goose }が { $picker }を おいかけます。
goose_line_ahead = { $winner }が リード！
goose_line_seated = { $winner }が さきに すわりました。つぎの おには { $loser }です。
goose_gist_walks = { $clockwise ->
    [yes] { $picker }が とけいまわり
   *[no] { $picker }が はんとけいまわり
}
goose_gist_beats = { $winner }が { $loser }に かつ
goose_winner = { $numbered ->
    [yes] { $name }ばんが { $races }かい かったよ！
   *[no] { $name }が { $races }かい かったよ！
}
goose_winners = { $numbered ->
    [yes] ばんごう { $names }が { $races }かいずつ かったよ！
   *[no] { $names }が { $races }かいずつ かったよ！
}
goose_score = { $name }：ガチョウ×{ $goose }、かち×{ $won }、おに×{ $picker }
result_more = ほかの { $count }人は、コピーか ダウンロードで みられます。
goose_report_line = { $place }. { $name }、ガチョウ：{ $goose }かい、かち：{ $won }かい、おに：{ $picker }かい
column_player = 番号
column_times_goose = ガチョウの回数
column_races_won = 勝った回数
column_rounds_as_picker = おにの回数
bubble_picks = おには { $name }
bubble_run = はしれ！
bubble_ahead = { $name }が リード
bubble_safe = セーフ！

## The list lab

lab_round_title = { $round ->
    [0] 最初のソート
   *[other] 操作{ $round }
}
lab_round_place = { $round ->
    [0] 最初のソート
   *[other] 操作{ $round } / { $rounds }
}
lab_loaded = リストに値を{ $count }個読み込みました。
lab_cursor = カーソルは位置{ $index }（値は{ $value }）
lab_moves = { $value }を{ $before }の前へ移動
lab_inserted = 位置{ $index }に{ $value }を挿入
lab_removed = 位置{ $index }の{ $value }を削除
lab_got = 位置{ $index }のデータは{ $value }
lab_sorted = 移動{ $moves }回でソート
lab_reversed = { $count }個の値を反転
lab_printed = { $count }個の値を出力
lab_emptiness = { $count ->
    [0] リストは空です
   *[other] リストは空ではありません
}
lab_ended = プログラムを終了しました。
lab_what_to_try = 値の挿入や削除を試してみましょう。「ポインタ」でリンクの変化を1つずつ見られます。
lab_history_waits = 「スタート」を押すと、{ $count }個の操作を再生します。自分の操作はそのあとに追加されます。
lab_would_drop = いま操作するとこのステップから始まり、以降の{ $count }個の操作（{ $operations }）は置き換えられます。
lab_dropped = { $count }個の操作（{ $operations }）を破棄しました。
lab_empty = リストは空です。先に値を挿入してください。
lab_full = リストに入る値は{ $most }個までです。
lab_one_value = 値を1つ入力してください。スペースやカンマを含まない数か単語です。
lab_value_too_long = 「{ $value }」は長すぎます。値は{ $most }文字までです。
lab_index_range = 位置は{ $least }から{ $most }までの整数にしてください。
lab_first_node_range = ソートの起点のノードは{ $least }から{ $most }までの整数にしてください。
lab_unknown_operation = 「{ $text }」は、insert、insert-front、insert-back、remove-front、remove-back、delete、get、sort、reverse、empty、print、quitのどれでもありません。
lab_operation_unfit = 操作{ $number }は実行できません。
lab_too_many_operations = 履歴に残せる操作は{ $most }個までです。
lab_too_many_writes = 1つの履歴でのポインタの書き換えは{ $most }回までです。
lab_mend_first = 先に値を直すか、履歴を消去してください。
prompt_count_or_command = 0から{ $most }までの数か、コマンド（i、d、g、s、p、q）を入力してください。
prompt_unknown_command = 「{ $text }」はコマンドではありません。i、d、g、s、p、qのどれかを入力してください。rで反転、eで空かどうかの判定もできます。
prompt_wrong_count = 値を{ $count }個、スペースで区切って入力してください。
column_index = 位置
column_value = 値

## Check my output

check_matches = 一致：課題で指定された行は、すべてそのとおりです。
check_right_reworded = 答えは正解ですが、{ $line }行目の文言が違います。
check_right_moved = 答えは正解ですが、{ $line }行目はもっと前に来るはずです。
check_right_extra = 答えは正解ですが、{ $line }行目が余分です。
check_right_missing = 答えは正解ですが、{ $line }行目の前に1行足りません。
check_right_missing_last = 答えは正解ですが、最後に1行足りません。
check_right_crash = 答えは正解ですが、そのあとプログラムが異常終了しています（出力の{ $line }行目）。
check_wrong_list = 不正解：{ $line }行目のリストが違います。
check_wrong_starter = 不正解：{ $line }行目で、数え始める人が違います。
check_wrong_speaker = 不正解：{ $line }行目で、人か単語が違います。
check_wrong_leaver = 不正解：{ $line }行目で、抜ける人が違います。
check_wrong_winner = 不正解：{ $line }行目の勝者が違います。
check_wrong_value = 不正解：{ $line }行目は、その位置の値ではありません。
check_wrong_overrun = 不正解：ゲームは終わっているのに、{ $line }行目でまだ続いています。
check_stops_crash = 途中で終了：プログラムが異常終了しています。最後の動作は{ $line }行目です。
check_stops_end = 途中で終了：ゲームが終わる前に、出力が{ $line }行目で終わっています。
check_stops_unbegun = 途中で終了：この出力には、このページのゲームに当たる行がありません。
check_stops_silent = { $crashed ->
    [yes] 途中で終了：何も出力しないうちに異常終了しています。出力のあとにfflush(stdout)を呼ぶと、どこまで進んだか分かります。
   *[no] 途中で終了：プログラムは何も出力していません。
}
check_input_josephus = { $typed ->
    [yes] 出力に表示されている入力（n = { $players }、k = { $count }）でチェックしました。
   *[no] このページの入力（n = { $players }、k = { $count }）でチェックしました。
}
check_input_rhyme = { $typed ->
    [yes] 出力に表示されている入力（人数：{ $players }、単語数：{ $beats }）でチェックしました。
   *[no] このページの入力（人数：{ $players }、単語数：{ $beats }）でチェックしました。
}
check_input_lab = { $typed ->
    [yes] 出力に表示されている入力（値の数：{ $values }、操作の数：{ $operations }）でチェックしました。
   *[no] このページの入力（値の数：{ $values }、操作の数：{ $operations }）でチェックしました。
}
check_no_assignment = ここではチェックできません。このゲームの出力を定めた課題はありません。
check_not_goose = ここではチェックできません。プログラムごとに乱数が違うため、同じゲームにはなりません。代わりに「リスト実験」でリストをチェックするか、「ポインタ」で追いかけっこを1ステップずつ見てください。
check_not_fair = ここではチェックできません。「公平なくじ」はプログラムで再現できません。課題と同じゲームになる「入力どおり」を選んでください。
check_not_this_mode = ここではチェックできません。課題のプログラムは、最後の1人になるまで続けます。「勝ちのこり」を選んでください。
check_mend_first = 照らし合わせるゲームがありません。先に入力欄を直してください。
check_hidden_input = { $line }行目は、出力にもこのページにもない入力への応答です。先にここで同じ操作をするか、キーボードから入力したときの実行結果を貼り付けてください。
check_too_large = 上限の{ $megabytes } MBを超えています。もっと小さいゲームでプログラムを実行してください。

## Why a program goes wrong. Words such as head, next and NULL are C, and stay as they are.

cause_counts_too_far = 数え方が1つずれていて、{ $counted }まで数えたときの結果になっています。最初の人を1と数えるので、{ $count }まで数えるときは、ポインタを{ $hops }回だけ進めてください。
cause_counts_too_few = 数え方が1つずれていて、{ $counted }まで数えたときの結果になっています。{ $count }まで数えるときは、ポインタを{ $hops }回進め、着いたノードを削除します。
cause_misses_first_word = 数え歌の添字が1から始まっているため、最初の単語が使われません。配列は0から始まります。
cause_wrong_starter = 数え始める人が違います。{ $right }ではなく、{ $wrong }から始めたときの結果です。
cause_wrong_direction = 数える向きが逆です。nextをたどる所とprevをたどる所を確認してください。
cause_restarts_from_removed = 毎回、削除したノードから数え直しているため、そのノードをもう一度数えています。削除する前にnextを保存し、そこから始めてください。
cause_restarts_before = 毎回、抜けた人の前の人から数え直しています。正しくは次の人からです。
cause_restarts_beyond = 毎回、数え始める位置が1人分先にずれています。最初に数えるのは、抜けた人のすぐ次の人です。
cause_restarts_from_head = 毎回、headから数え直しています。抜けた人の次の人から続けてください。
cause_no_reversal = 反転されておらず、輪が作ったときのままです。すべてのノードでnextとprevを入れ替え、新しいheadを使ってください。
cause_builds_upwards = 輪を1からnの順に作っています。反転すると番号順になるように、nから1の順に作ってください。
cause_reversal_keeps_head = headが更新されていません。リンクは反転していますが、headはnを指したままです。元のtailが新しいheadになります。
cause_reversal_keeps_links = 反転でheadは動いていますが、リンクがそのままです。すべてのノードでnextとprevを入れ替えてください。
cause_stale_head_after_removal = headが更新されず、削除したノードを指したままです。先頭のノードを削除するときは、headを次へ進めてください。
cause_stale_tail_after_removal = tailが更新されず、削除したノードを指したままです。末尾のノードを削除するときは、tailを前へ戻してください。
cause_stale_head_after_insertion = headが更新されず、先頭に挿入したノードにたどり着けません。headがそのノードを指すようにしてください。
cause_stale_tail_after_insertion = 末尾にノードを挿入しても、tailが更新されていません。tailが新しいノードを指すようにしてください。
cause_stale_prev_after_insertion = prevが更新されていません。挿入のあと、次のノードのprevは新しいノードを指す必要があります。
cause_stale_prev_after_removal = prevが更新されていません。削除のあと、次のノードのprevは、削除したノードの1つ前を指す必要があります。
cause_announces_leaver = 残った人ではなく、最後に抜けた人を出力しています。
cause_ends_too_soon = ゲームが1回早く終わっています。ノードのnextがそのノード自身になるまで続けてください。
cause_numbers_from_zero = 番号を0から付けています。課題では1から付けます。
cause_announces_index = 勝者の添字（0始まり）を出力しています。人の番号は1から始まります。
cause_reads_freed = 解放したあとのノードを読んでいます。freeを呼ぶ前にデータをコピーしてください。
cause_display_misses_last = 出力が1ノード手前で止まっています。nextではなくノード自身を判定するか、do … whileを使ってください。
cause_display_misses_first = 出力で先頭のノードを飛ばしています。ノードを出力してから次へ進んでください。
cause_display_never_ends = 出力がいつまでも回り続けています。循環リストにNULLはありません。最初のノードに戻ったら止めてください。
cause_prints_backwards = 出力の向きが逆で、tailからprevをたどっています。
cause_index_from_one = 位置を1から数えているため、1ノード手前で止まっています。先頭のノードは位置0です。
cause_index_too_far = 指定位置までたどる回数が1つずれていて、1ノード行き過ぎています。先頭のノードは位置0です。
cause_loads_at_front = 最初の値を毎回先頭に挿入しているため、逆順になっています。末尾に挿入してください。
cause_no_sort = ソートしても何も変わっていません。ソートが実行されているか、コピーではなくリストそのものを操作しているかを確認してください。
cause_sorts_downwards = ソートの向きが逆です。最小の値を先頭にしてください。
cause_sorts_as_text = 数を文字列としてソートしているため、13が3より前に来ています。
cause_sort_misses_last = ソートが末尾のノードまで届いていません。
cause_sorts_once = ソートの走査が1回だけです。交換が起きなくなるまで繰り返してください。

## The frame

games = ゲーム
language = 言語
language_not_loaded = その言語を読み込めませんでした。接続を確認して、もう一度お試しください。
sound = 音
voice_missing = この端末には{ $language }の音声がないため、カチカチという音だけが鳴ります。
present = 全画面
exit = 終了
share = 共有
close = 閉じる
add = 追加
remove = 外す
help = ヘルプ
undo = 元に戻す
undo_draw = くじを取り消す
copy = コピー
copied = コピーしました。
download = ダウンロード
cancel = キャンセル
cancelled = キャンセルしました。
working = 処理中
try_again = 再試行
start_afresh = 新しく始める
part_not_loaded = Eenyの一部を読み込めませんでした。接続を確認して、もう一度お試しください。
part_late = Eenyの一部の読み込みに時間がかかっています。しばらく待つか、もう一度お試しください。
release_ready = Eenyの新しいバージョンを利用できます。
release_gone = このページを開いたあとにEenyが更新されました。続けるには再読み込みしてください。入力した内容は残ります。
copy_refused = ブラウザでコピーが許可されませんでした。この欄のテキストをコピーしてください。
copy_refused_long = ブラウザでコピーが許可されませんでした。もう一度試すか、テキストをダウンロードしてください。
copy_by_hand = コピーするテキスト
file_unreadable = ファイルを読み取れませんでした。コピーを保存して、そちらを開いてください。

## The stage and the transport

stage_label = ステージ。{ $place }
stage_words = ことば
stage_empty = まだ あそべません。
stage_too_many = { $count }人は おおすぎて みせられないので、けいさんで こたえを だします。
transport = 再生コントロール
play = スタート
pause = ストップ
play_again = もういちど
restart = 最初に戻る
step_back = 1つ戻る
step_forward = 1つ進む
skip_to_end = 最後へ進む
position = 再生位置
speed = 速さ
speed_auto = 自動
speed_times = { $times }倍
result = けっか
replay = まえの くじの リプレイ
last_winners = まえの けっか：{ $names }
next_speaker = つぎの人
same_every_time = いつも おなじ けっかです
tapped_away = { $name }は きょう おやすみです。
group_move_hint = ほかのグループへ移す
group_move_here = 移す
group_move_to = グループ{ $group }へ移す
order_missed = この順番に入っていない人：{ $names }
latecomer_add = 遅れた人を追加
latecomer_hint = 遅れて来た人は、いちばん人数の少ないグループに入ります。ほかの人は動きません。
latecomer_unnamed = 遅れて来た人の名前を入力してください。
copy_result = 結果をコピー
download_csv = CSVを保存

## Forms

field_players = メンバー
field_rhyme = 数え歌
field_start = 最初の席
field_direction = 向き
field_keep = 残す人数
field_lang = 読み上げの言語
field_number_of_players = 人数
field_count = 数える数
field_rounds = 回数
field_picker = 最初のおに（番号）
field_pick = すること
pick_first = 1人えらぶ
pick_order = 順番
pick_groups = グループ
field_chance = 決め方
chance_fair = 公平なくじ
chance_typed = 入力どおり
field_repeats = 同じ人も当てる
field_group_size = 何人ずつ
field_group_count = グループの数
intro_rhyme = Eenyは数え歌で、1人を選んだり、順番やグループを決めたりします。「メンバー」に名前を入れて、「スタート」を押してください。
intro_goose = おにが輪の外を歩き、ハンカチを落とすかわりに「ガチョウ！」と言って、その人と席まで競走します。「メンバー」に名前を入れて、「スタート」を押してください。
intro_josephus = 順番に数えて、最後の数を言った人が抜けます。だれが残るか予想して、「スタート」を押してください。
choose_rhyme = 数え歌を選ぶ
more_options = 詳しい設定
pick_last = 勝ちのこり
clockwise = 時計回り
anticlockwise = 反時計回り
josephus_rules = 輪になって数え、最後の数を言った人が抜けます。残るのはだれ？
josephus_preset = { $n }と{ $k }
josephus_legend = 伝説の41と3
josephus_by_nines = 30人中15人、9人ごと

## Sharing

share_title = このゲームを送る
share_no_game = 共有できるゲームはまだありません。
share_what = 共有するもの
share_result = この結果
share_setup = この設定
share_about = { $result ->
    [yes] リンクを開くと、お休みの人も含めて、このゲームがそのまま再現されます。
   *[no] リンクには名簿全体と設定が入っていて、開いた人が自分でゲームを始められます。
}
share_for_a_course = 講義用
share_opens_here = このタブの、このステップで開く
share_embedded = ステージと再生コントロールのみ（埋め込み用）
share_frame = 講義ページ用のHTML
share_link = リンク
share_code = QRコード
share_copy = リンクをコピー
share_copied = リンクをコピーしました。
share_send = アプリで送る…
share_long = このリンクは{ $length }文字あります。チャットアプリでは{ $most }文字を超えると切れることがあるため、メールで送ってください。
share_holds_names = リンクには名前が入っていて、リンクを知っている人ならだれでも読めます。Eenyは何もアップロードしません。

## Classes

who_is_away = 今日のお休みは？
register_hint = ここで名前をタップするか、始める前にステージの顔をタップしてください。
register_bring_back = { $name }はお休み · 出席に戻す
turns_tally = { $count }人のうち{ $done }人が当たりました。
turns_start_over = 次から新しい1巡が始まります。
turns_undo = 当番を取り消す
turns_reset = 当番をリセット
export_newer = 新しいバージョンのEenyで書き出されたファイルです。ページを再読み込みして更新してください。何も変更していません。
export_cut_short = ファイルが途中で切れているため、何も変更していません。もう一度書き出してください。
export_empty = このファイルには、読み取れるクラスがありません。
export_foreign = Eenyから書き出したファイルではありません。名簿は「ファイルを開く」で開いてください。
turns_were_reset = 全員、まだ当たっていない状態に戻しました。
rotas = 当番表
rota_name = 当番表の名前
rota_example = きょうの にっちょく
rota_unnamed = とうばん
rota_new = 新しい当番表
rota_delete = 当番表を削除
apart_title = 別々にする
apart_hint = 「公平なくじ」では、ここで決めた2人を同じグループにしません。ルールはここにだけ表示され、ステージ、リンク、コピーした結果には出ません。
apart_one = 1人目
apart_other = 2人目
apart_remove = { $names }のルールを外す
apart_removed = ルールを外しました。
apart_same = 別々の2人を選んでください。
apart_too_many = ルールは1クラスに{ $most }件までです。
apart_needs_fair = 「別々にする」のルールが使われるのは、「公平なくじ」のときだけです。
class_name = クラス名
class_name_wanted = クラス名
class_keep = このクラスを保存
class_removed = { $names }を外しました。
class_beside = 新しいクラスにしました。「{ $title }」は「クラス一覧」に残っています。
class_same = 同じクラスです
class_unreadable = { $newer ->
    [yes] このクラスは新しいバージョンのEenyで保存されたため、そのままにしてあります。ページを再読み込みして更新してください。
   *[no] 保存されたクラスが壊れているため、そのままにしてあります。「すべて書き出す」でコピーを残せます。
}
classes_open = クラス一覧
classes_title = 保存したクラス
classes_none = 名簿を入力するか開くと、ここに保存されます。
classes_new = 新しいクラス
classes_delete_one = { $title }を削除
classes_stay_here = クラスは、この端末のこのブラウザにだけ保存されます。書き出したファイルは、控えにしたり、別の端末に取り込んだりできます。
classes_unsaved = 保存されていません。ブラウザの保存領域が使えないか、いっぱいです。変更はこのページを閉じると消えますが、「すべて書き出す」でコピーを残せます。
classes_unreadable = 保存されたクラスのうち{ $count }件は、壊れているか新しいバージョンのEenyのものなので、そのままにしてあります。
classes_imported = クラスの追加：{ $added }件、更新：{ $updated }件、変更なし：{ $unchanged }件。
classes_import_undone = 取り込みを元に戻しました。
export_too_large = 書き出しファイルの上限（{ $megabytes } MB）を超えています。
classes_delete = 削除
classes_export = すべて書き出す
classes_import = 取り込む
classes_deleted = 「{ $title }」を削除しました。
classes_lines_unreadable = 読み取れない行が{ $count }行ありました。

## Faces

faces_title = 顔
faces_hint = メンバーに写真を付けるか、名前の前に絵文字を入力してください。写真はこの端末と書き出したファイルにだけ保存され、リンクには入りません。
faces_only_first = 最初の{ $count }人を表示しています。
photo_choose = 写真を選ぶ
photo_remove = 写真を外す
photo_added = { $name }の写真を設定しました。
photo_removed = { $name }の写真を外しました。
photo_too_large = 写真の上限（{ $megabytes } MB）を超えています。何も変更していません。
photo_not_a_picture = このブラウザで開ける画像ではありません。JPEGかPNGでお試しください。
photo_player_gone = その人はもうこのクラスにいません。何も変更していません。
photos_not_saved = ブラウザの保存領域が使えないか、いっぱいのため、何も変更していません。
photos_not_exported = 写真を読み取れなかったため、写真なしでクラスを書き出しました。
keeping_erased = Safariでは、1週間開かないとクラスが消えることがあります。書き出してコピーを残してください。消えないようにするには、Eenyをインストールして（「共有」から「ホーム画面に追加」または「Dockに追加」）、そこにコピーを取り込んでください。
keeping_understood = わかりました

## Opening a class list

open_file = ファイルを開く
first_names_only = 下の名前だけ
first_names_done = { $count }人の名前を短くしました。

## The side panel

panel_hide = パネルを隠す
panel_show = パネルを表示
console_fair = 「公平なくじ」は、課題のゲームとは異なります。
console_as_typed = 入力どおりで遊ぶ
tab_story = ながれ
tab_console = コンソール
tab_pointers = ポインタ
pointers_was = 変更前
pointers_hide_code = コードを隠す
pointers_show_code = コードを表示
pointers_code_hidden = コードは、ここでも、このゲームのどのリンクでも表示されません。
pointers_hint = 1ステップは、ポインタの書き換え1回です。「最初に戻る」で空のリストに戻ります。
console_output = コンソールの出力
transcript_too_large = 出力全体が{ $megabytes } MBを超えてしまいます。
transcript_order_instead = 代わりに順番をダウンロード
check_my_output = 自分の出力をチェック
check_your_output = 自分の出力
check_placeholder = プログラムの出力を貼り付けてください
check_verdict = 判定
check_expected = 正しい出力
check_actual = 実際の出力
check_expected_next = 次に来るはずの行
check_nothing = （該当する行なし）
check_cause = 考えられる原因
check_other_causes = 同じ出力になる間違い：ほか{ $count }件
check_tell_apart = 別の入力で実行するか、毎回だれが抜けたかを出力すると、見分けられます。
check_no_cause = よくある間違いの中に、ちょうどこの出力になるものはありません。プログラムに下の入力を与えたか確認してください。
check_show_round = その回を「ポインタ」で見る
check_use_input = そのゲームを開く
check_play_to_the_last = 最後の1人まで続ける
check_both = 両方の出力
check_side_by_side = 並べて表示
check_passed_over = { $count ->
    [0] 読み飛ばした行はありません。
   *[other] 灰色の行は読み飛ばしたため、判定には影響しません。
}
mark_same = 一致
mark_true = 正しい
mark_reworded = 文言
mark_moved = 順序
mark_wrong = 誤り
mark_differs = 相違
mark_extra = 余分
mark_missing = 不足
mark_crash = 異常終了
mark_prompt = 入力案内
mark_input = 入力
mark_note = メモ
mark_terminal = 端末

## The lab's form

field_values = 初期値
lab_circular = 循環リスト
lab_presort = 読み込み後にソート
lab_group_insert = 挿入
lab_group_remove = 削除
lab_group_look = 参照
lab_group_reorder = 並べ替え
lab_front = 先頭
lab_back = 末尾
lab_at_index = 位置で
lab_insert_front = 先頭に挿入
lab_insert_back = 末尾に挿入
lab_insert_at = 位置で指定して挿入
lab_delete_at = 位置で指定して削除
lab_remove_front = 先頭を削除
lab_remove_back = 末尾を削除
lab_get = 取得
lab_reverse = 反転
lab_from_node = 起点
lab_sort = ソート
lab_is_empty = 空判定
lab_print = 出力
lab_quit = 実行終了
lab_clear_history = 履歴を消去
prompt_enter = 確定

## Where should I stand?

puzzle_title = どこに立てば残れる？
puzzle_seat_to_save = 残したい席
puzzle_make_win = この席を勝たせる
puzzle_round = 何回目
puzzle_who_leaves = だれが抜ける？
puzzle_seat = 席
puzzle_when_leaves = いつ抜ける？
puzzle_last_ten = 最後の10人を表示
puzzle_whole_order = 全員の順番をダウンロード
puzzle_watch = 見てみる
puzzle_too_many = これが使えるのは{ $most }人までです。
seat_range = 席は{ $least }から{ $most }までの整数にしてください。
round_range = 何回目かは{ $least }から{ $most }までの整数にしてください。
plot_label = 輪の人数ごとの、最後に残る席。矢印キーで選び、Enterで開きます。
plot_label_winners = 輪の人数ごとの、勝つ席。矢印キーで選び、Enterで開きます。
plot_reading = { $seats ->
    [1] { $count }人のとき、最後に残るのは{ $seats }番の席です。
   *[other] { $count }人のとき、残る席は{ $seats }です。
}
plot_reading_first = { $count }人のとき、選ばれるのは{ $seats }番の席です。
answer_last = 最後の{ $count }人は、順に{ $seats }です。
answer_last_to_leave = { $count ->
    [1] 抜けるのは{ $seats }番の席だけです。
   *[other] 最後に抜ける{ $count }人は、順に{ $seats }です。
}
answer_order_saved = { $one_left ->
    [yes] 1行に1席ずつ並び、最後の行が残る席です。
   *[no] 抜ける席が、1行に1つずつ順に並びます。
}
answer_leaves = { $seat }番の席は{ $round }回目に抜けます。
answer_stays = { $seat }番の席は最後まで抜けません。
answer_winning_count = { $keep ->
    [1] { $seat }番の席が残る最小の「数える数」は{ $count }です。
   *[other] { $keep }人残すとき、{ $seat }番の席が残る最小の「数える数」は{ $count }です。
}
answer_picking_count = { $seat }番の席が選ばれる最小の「数える数」は{ $count }です。
answer_fair = 「公平なくじ」では、どの席でも確率は同じです。答えがあるのは「入力どおり」のときだけです。
puzzle_as_typed = 入力どおりで解く
answer_no_winner = このゲームに勝つ席はありません。全員が順に抜けます。
answer_binary = { $n }は2進数で{ $binary }です。先頭の1を末尾に移すと{ $rotated }、つまり{ $seat }になります。これが、1番の席から時計回りに数えたとき最後に残る席です。

## Help

help_pick_title = 人を選ぶ
help_pick = 「メンバー」に、名前を改行かカンマで区切って入力するか、人数を入力します。そのあと「スタート」を押すか、輪の真ん中をタップします。
help_modes = 「勝ちのこり」は、最後の1人になるまで順に抜けていきます。「1人えらぶ」は1人を選び、全員に回るまで同じ人は当てません。「順番」は全員の順番を決めます。「グループ」は、人数かグループの数を決めて分けます。カードの名前をタップすると、ほかへ移せます。
help_chance = 「公平なくじ」では全員の確率が同じで、「スタート」のたびに引き直します。「最初に戻る」で同じくじを見直せます。「入力どおり」は、ふだんの遊びと同じです。名簿と数え歌が同じなら、結果もいつも同じです。
help_class_title = クラス
help_class = 名簿は入力するとすぐに、当番の記録といっしょに保存されます。表を貼り付けるかファイルを開くと、名簿を読み込めます。「確認」では、除かれた行を見て、戻すことができます。新しい名簿を読み込むと、クラスを更新するかどうかを選べます。名前の前の絵文字はその人の顔になり、「顔」では写真も付けられます。
help_away = 始める前に顔をタップするか、「今日のお休みは？」を使います。次の日には全員が出席に戻ります。
help_backup = クラスはこの端末にだけ保存されます。「クラス一覧」の「すべて書き出す」で、控えや別の端末用のコピーを作れます。
help_room_title = みんなの前で使う
help_present = 「全画面」で画面いっぱいに表示します。プレゼン用リモコンのPage Downで、スタート、結果へジャンプ、もういちど、と進みます。
help_keys = スペースキーでスタートとストップ、矢印キーで1つずつ移動します。Homeで最初に戻り、Endで最後へ進み、Escで「全画面」を終了します。
help_share = 「共有」でリンクとQRコードを作れます。一度開けば、Eenyはネットにつながっていなくても使えます。
help_study_title = 連結リストを学ぶ
help_study = どのゲームも、本物の連結リストで動いています。「コンソール」は課題のプログラムの出力を表示し、自分の出力と照らし合わせます。「ポインタ」はポインタの書き換えを1回ずつ、対応するCの行と並べて見せます。
help_check = 「自分の出力をチェック」は、リスト、抜ける人、勝つ人を判定し、そのあと文言を判定します。入力案内や自分で加えたメモは読み飛ばし、コードは一切見ません。
help_course = 講義用には、「共有」で、特定のステップで開くリンク、コードを隠したリンク、ステージだけの埋め込みを作れます。「全画面」では「ポインタ」をコード付きで表示します。

## Work in progress

worker_mismatch = この操作をするには、ページを再読み込みしてください。
worker_died = データが大きすぎるか壊れているため、最後まで処理できませんでした。
share_too_long = このリンクは長すぎて、QRコードにできません。

## Reading a class list

import_read = { $count }人の名前を読み込みました。
import_read_headings = { $headings }から{ $count }人の名前を読み込みました。
import_read_columns = { $letters }列から{ $count }人の名前を読み込みました。
import_read_last_first = 「姓, 名」の形で書かれた{ $count }人の名前を読み込みました。
import_left_out = { $things }を除きました。
import_titles = タイトル{ $count }行（{ $rows }）
import_headers = 見出し{ $count }行
import_summaries = 集計{ $count }行（{ $rows }）
import_notes = メモ{ $count }行（{ $rows }）
import_mail_headers = メールのヘッダー{ $count }行（{ $rows }）
import_other_sections = 別の区分の{ $count }行（{ $rows }）
import_adults = 先生・保護者{ $count }人（{ $rows }）
import_hidden_rows = 非表示の{ $count }行（{ $rows }）
import_repeats = 重複{ $count }件（{ $rows }）
import_bare_addresses = 名前のないアドレス{ $count }件
import_nameless_rows = 名前のない{ $count }行
import_unticked_rows = チェックを外した{ $count }行（{ $rows }）
import_dropped_columns = 最後の{ $count }列
import_row_title = タイトル
import_row_header = 見出し
import_row_summary = 集計
import_row_note = メモ
import_row_mail_header = メールのヘッダー
import_row_other_section = 別の区分
import_row_adult = 先生・保護者
import_row_hidden = ブックで非表示
import_row_repeat = 重複
import_row_bare_address = アドレスのみ
import_row_no_name = 名前なし
import_row_unticked = チェックなし
import_ask_sheet = 名前のあるシートが複数あります。どれを使いますか？
import_ask_columns = 名前はどの列にありますか？その列にチェックを入れて、名簿を確かめてください。
import_ask_rows = { $count ->
   *[other] { $rows }はメンバーですか？参加する行にチェックを入れてください。
}
import_ask_two_in_one = 2人以上の名前が入っていそうな行があります。分けますか？
import_ask_repeats = 同じ名前が複数の行にあります。同じ人ですか？
import_split_offer = 「{ $name }」は1人として参加します。
import_split = 分ける
import_split_done = 1人ずつに分けました。
review_open = 確認
review_title = 名簿の確認
review_how = 名前のある列と、参加する行にチェックを入れてください。
review_sheet = シート
review_sheet_named = シート「{ $name }」
review_table = 名簿の行
review_plays = 使う名前
review_column = { $letters }列
review_row = { $number }行目：{ $text }
review_address = アドレス
review_only_left_out = 除いた行と、確認が必要な行だけ表示
review_arrangement = チェックした列の読み方
review_joined = つなげて1人
review_side_by_side = 別の人（縦順）
review_row_by_row = 別の人（横順）
review_swap = 順序を入れ替え
review_merge_repeats = 同じ名前の行は1人にまとめる
review_split_at_and = 「and」「&」「/」で人を区切る
review_split_at_commas = カンマで人を区切る
review_nothing_ticked = 名前が選ばれていません。名前のある列と、参加する行にチェックを入れてください。
review_use = この{ $count }人を使う
review_classes = クラスに分ける
update_title = このクラスを更新しますか？
update_waiting = 保存済みのクラスの、新しい名簿です。まだ何も変更していません。
update_others_keep = ほかの人の当番の記録と顔は、そのまま残ります。
update_class = 更新
update_keep_apart = 別のクラスにする
update_classes_title = グループごとにクラスを作る
update_classes = この{ $count }クラスを使う
update_classes_done = { $count ->
    [1] クラスができました。
   *[other] { $count }クラスができました。「クラス一覧」で切り替えられます。
}
update_others = { $count }人の名前は取り込みませんでした。
update_alone = ここには{ $name }しかいません。クラスには2人以上必要です。
update_one_class = 1クラスのままにする
update_new_class = 新しいクラス：{ $names }。
update_no_class = クラスなし
full_names = フルネーム
full_names_done = 全員をフルネームに戻しました。
import_preview = { $count }：{ $names }
import_joiners = { $names ->
    [0] 加わる人はいません。
   *[other] { $names }が加わります。
}
import_leavers = { $names ->
    [0] 外れる人はいません。
   *[other] { $names }が外れます。
}
import_too_large = 上限の{ $megabytes } MBを超えています。名前だけをコピーして、ここに貼り付けてください。
import_unpacks_too_large = このブックは、展開すると上限の{ $megabytes } MBを超えます。名前だけをコピーして、ここに貼り付けてください。
import_too_many_sheets = このブックのシートは、上限の{ $most }枚を超えています。名前だけをコピーして、ここに貼り付けてください。
import_too_many_rows = この名簿は、上限の{ $most }行を超えています。短い名簿に分けてください。
import_too_many_names = この名簿は、上限の{ $most }人を超えています。短い名簿に分けてください。
import_name_too_long = { $place }番目の名前が、上限の{ $most }文字を超えています。短くするか、名前を1行に1人ずつ書いてください。
import_no_names = 名前が見つかりませんでした。1行に1人ずつ書いて、もう一度お試しください。
import_only_addresses = この名簿にはメールアドレスだけで、名前がありません。名前を加えて、もう一度お試しください。
import_unclosed_quote = { $line }行目の引用符が閉じていません。閉じるか消して、もう一度お試しください。
import_not_text = このファイルは、UTF-8のテキストでもブックでもありません。「CSV UTF-8」かxlsxで保存するか、名前をコピーしてここに貼り付けてください。
import_web_page = このファイルはブックではなく、ウェブページです。表計算ソフトで開いてxlsxで保存するか、名前をコピーしてここに貼り付けてください。
import_document = このファイルは表計算のファイルではなく、文書です。開いて名前をコピーし、ここに貼り付けてください。
import_program_data = このファイルは名簿ではなく、ほかのソフト用のデータです。CSVかxlsxで書き出すか、名前をコピーしてここに貼り付けてください。
import_picture = このファイルは画像なので、Eenyは名前を読み取れません。ここに入力するか、貼り付けてください。
import_not_a_workbook = このファイルは、壊れているか、パスワード付きか、表計算のファイルではありません。パスワードなしのxlsxで保存するか、名前をコピーしてここに貼り付けてください。

## My program: why it cannot run. Each $what follows "Line 12:", so it begins in lower case.

c_on_line = { $line }行目：{ $what }
c_source_too_large = ファイルが大きすぎます。プログラムは{ $most } KBまでです。
c_input_too_large = 入力が大きすぎます。入力は{ $most } MBまでです。
c_no_main = main関数がないため、実行できません。
c_other_language = これは{ $language }です。Eenyで実行できるのはCだけです。
c_header_local = 「{ $name }」は別の自作ファイルですが、Eenyで実行できるのは1ファイルだけです。この行の代わりに、そのファイルの内容を貼り付けてください。
c_header_not_linux = Linuxに「{ $name }」はありません。EenyはLinuxと同じようにCを実行します。これと、これを必要とする呼び出しを削除してください。
c_header_unsupported = Eenyはヘッダ「{ $name }」に対応していません。
c_unsupported = Eenyは「{ $name }」に対応していません。
c_no_files = ここではファイルを使えません。scanfかfgetsで「入力」から読み、printfで出力してください。
c_bad_directive = この「#{ $name }」を解釈できません。
c_error_directive = プログラム自身の指示で停止しました：#error { $text }
c_macros_too_large = マクロの展開結果が{ $most } MBを超えます。
c_too_deep = ここで入れ子が{ $most }段を超えています。
c_chain_too_long = ここで演算子や分岐が{ $most }個を超えて連なっています。
c_never_closed = この { $bracket } が閉じられていません。
c_never_opened = この { $bracket } に対応する開き括弧がありません。
c_curly_quote = { $text } は全角の（曲がった）引用符です。Cでは半角のまっすぐな引用符を使います。
c_stray = 「{ $text }」は、Cではここに書けません。
c_invisible = 見えない文字（{ $code }）があります。全角スペースか、貼り付けたときに入った文字かもしれません。この行を入力し直してください。
c_name_not_ascii = Eenyでは「{ $name }」という名前は使えません。半角のa～z、数字、_だけを使ってください。
c_missing_semicolon = 末尾にセミコロンがありません。
c_expected = 「{ $text }」の前に「{ $wanted }」が抜けているかもしれません。
c_unexpected = ここに「{ $text }」は書けません。
c_ends_early = ファイルが途中で終わっています。
c_lone_else = この「else」に対応する「if」がありません。波括弧の抜けや、ifの直後のセミコロンがないか確認してください。
c_nested_function = ここから関数が始まるなら、先に前の関数を閉じてください。Eenyは関数の中での関数定義に対応していません。
c_unknown_type = 「{ $name }」という型はありません。
c_needs_struct = 「struct { $name }」と書いてください。名前だけで使えるのは、typedefが終わったあとです。
c_needs_include = #include <{ $header }> が必要です。
c_undeclared = 「{ $name }」は宣言されていません。
c_undefined_function = 関数「{ $name }」はどこにも定義されていません。つづりを確認してください。
c_declared_twice = 「{ $name }」が2回宣言されています。
c_conflicting = 「{ $name }」が、{ $line }行目の宣言または最初の使い方と一致しません。
c_declared_late = 「{ $name }」を最初に使う所より上に、定義と一致するプロトタイプ宣言が必要です。
c_argument_count = 「{ $name }」の引数は{ $wanted }個ですが、{ $given }個渡されています。
c_wrong_type = 「{ $code }」は{ $ty }型なので、このようには使えません。
c_cannot_convert = 「{ $code }」は{ $from }型ですが、{ $to }型が必要です。
c_bad_result = 関数は{ $ty }を返せません。
c_no_size = ここでは「{ $ty }」のサイズが分かりません。つづりが違うか、まだ定義されていない可能性があります。
c_no_field = 「{ $ty }」に「{ $field }」というメンバはありません。
c_needs_dot = 「{ $code }」はポインタではないので、-> ではなくドットを使います。
c_needs_arrow = 「{ $code }」はポインタなので、ドットではなく -> を使います。
c_not_a_variable = 「{ $code }」は変数ではなく値です。比較するには == と書きます。
c_assigns_const = 「{ $code }」はconstなので、変更できません。
c_assigns_array = 「{ $code }」は配列なので、代入できません。文字列はstrcpyでコピーしてください。
c_not_constant = ここでは「{ $code }」は定数でなければなりません。
c_negative_length = 配列の長さを負にはできません。
c_misplaced = 「{ $word }」が、対応するループやswitchの中にありません。
c_case_twice = このswitchには同じcaseが2つあります。

## My program: faults. A line of code is quoted as $code.

c_freed = { $node ->
    [yes] { $line }行目で解放したノードを使っています。
   *[no] { $line }行目で解放したメモリを使っています。
}
c_freed_why = { $made }行目で確保したもので、「{ $code }」がまだそこを指しています。必要な値は解放する前に読み出し、そこを指すポインタは付け替えてください。
c_moved_why = reallocで移動しましたが、「{ $code }」は元の場所を指したままです。reallocが返すポインタを使ってください。
c_freed_twice = { $node ->
    [yes] { $line }行目で解放済みのノードを、もう一度解放しています。
   *[no] { $line }行目で解放済みのメモリを、もう一度解放しています。
}
c_freed_twice_why = { $made }行目で確保したものです。解放しても、「{ $code }」や、そこを指すほかのポインタの値は変わりません。
c_frees_middle = 「{ $code }」を解放していますが、これはもう{ $line }行目で確保した領域の先頭を指していません。
c_frees_unallocated = 「{ $code }」を解放していますが、これはmallocで確保したものではありません。
c_frees_variable = 指しているのは変数「{ $name }」なので、解放は不要です。
c_frees_literal = 指しているのは文字列リテラルなので、解放は不要です。
c_null = 「{ $code }」をたどっていますが、これはNULLです。
c_null_why = 先にNULLかどうかを調べるか、そこに何もつながっていない理由を確かめてください。
c_number_as_pointer = 「{ $code }」をアドレスとして使っていますが、これは数値の{ $number }です。
c_wild = 「{ $code }」をたどっていますが、これはプログラムの持つどの領域も指していません。
c_ended = { $line }行目で寿命が終わったローカル変数「{ $name }」を使っています。
c_ended_why = 「{ $code }」がまだそこを指しています。関数やブロックが終わったあとも使うものは、mallocで確保してください。
c_writes_literal = 「{ $code }」を通して、文字列リテラルを書き換えています。
c_writes_literal_why = 文字列リテラルは読み取り専用です。先に配列へコピーしてください。
c_outside_heap = { $before ->
    [yes] { $line }行目で確保した領域の先頭より前にアクセスしています。
   *[no] { $line }行目で確保した領域の末尾を越えてアクセスしています。
}
c_outside_variable = { $before ->
    [yes] 「{ $name }」の先頭より前にアクセスしています。
   *[no] 「{ $name }」の末尾を越えてアクセスしています。
}
c_room = 領域は{ $size }バイトですが、ここでは{ $needed }バイト必要です。
c_room_for_elements = 領域は{ $count }要素分ですが、ここでの添字は{ $index }です。添字は0から始まります。
c_sized_as_pointer = { $line }行目で確保したのはポインタ1つ分（8バイト）で、{ $ty }全体（{ $each }バイト）ではありません。そこをsizeof({ $ty })にしてください。
c_sized_as_other = { $line }行目では{ $other }のサイズで確保していますが、メモリは{ $ty }として使われています。そこをsizeof({ $ty })にしてください。
c_sized_without_end = { $line }行目で、文字列の終端の \0 の分を確保していません。そこでstrlenに1を足してください。
c_sized_in_bytes = { $line }行目で確保したのは{ $size }バイトですが、{ $ty }は1つあたり{ $each }バイトです。そこでsizeof({ $ty })を掛けてください。
c_bad_index = 「{ $name }」の範囲外の添字{ $index }を使っています。
c_bad_index_why = { $count ->
    [1] 要素は1個で、添字は0だけです。
   *[other] 要素は{ $count }個で、添字は0から{ $last }までです。
}
c_string_unended = 「{ $code }」には、文字列の終わりを示す \0 がありません。
c_unset_decides = 「{ $code }」の結果が、未初期化の値に左右されています。
c_unset_printed = 未初期化の「{ $code }」を出力しています。
c_unset_pointer = 未初期化のポインタ「{ $code }」をたどっています。
c_unset_index = 「{ $code }」の添字が未初期化です。
c_unset_size = 「{ $code }」の長さが未初期化です。
c_unset_divisor = 未初期化の「{ $code }」で割っています。
c_unset_argument = 未初期化の「{ $code }」を{ $name }に渡しています。
c_unset_string = 「{ $code }」の未初期化の文字を読んでいます。
c_unset_variable = 「{ $name }」は{ $line }行目で初期値なしに宣言され、その後も値が代入されていません。
c_unset_part = 「{ $name }」は{ $line }行目で宣言されていますが、この部分には値が代入されていません。
c_unset_field = { $line }行目で確保してから、「{ $code }」には何も代入されていません。mallocはメモリを初期化しないので、その中のポインタが自動でNULLになることはありません。
c_unset_heap = { $line }行目で確保してから、何も代入されていません。mallocはメモリを初期化しません。
c_unset_result = これは、{ $line }行目で値を返さずに終わった関数の戻り値です。
c_divides_by_zero = 「{ $code }」で割っていますが、その値は0です。
c_division_overflows = 型の最小値を-1で割っているため、結果がその型に収まりません。
c_format_misfit = { $format }は、{ $ty }型の「{ $code }」に合いません。
c_format_suited = この型には{ $format }を使います。
c_format_needs_address = scanfにはアドレスが必要です。&{ $code }と書いてください。
c_format_lacks = { $format }に対応する引数がありません。
c_format_unknown = { $format }は、ここの{ $name }では使えない書式です。パーセント記号は %% と書きます。
c_bad_stream = { $name }は「{ $code }」をストリームとして使えません。
c_negative_size = 負のサイズ（{ $size }）のメモリを要求しています。
c_assertion = アサーション「{ $code }」が偽です。
c_aborts = プログラムがabortを呼び出しました。
c_runaway = 「{ $name }」の呼び出しの深さが{ $depth }に達し、スタックがあふれました。
c_runaway_why = 再帰が終了条件に達しません。循環リストでは、ポインタがNULLになることはありません。
c_stack_overflow = 「{ $name }」には{ $size }バイト必要ですが、スタックは全体で{ $most } MBです。
c_stack_overflow_why = 小さくするか、staticにするか、mallocで確保してください。
c_out_of_memory = プログラムに必要なメモリが、ここでの上限の{ $most } MBを超えています。
c_asks_for = 一度に{ $bytes }バイトを要求しています。
c_holds_blocks = { $count ->
    [1] mallocで確保した領域が1個あります。
   *[other] mallocで確保した領域が{ $count }個あります。確保を繰り返して終わらないループがないか確認してください。
}
c_flooded = 出力が、ここでの上限の{ $most } MBを超えています。
c_flooded_why = 出力を繰り返して終わらないループがないか確認してください。
c_endless = 無限ループになっています。
c_endless_ring = 循環するノードを回っているため、「{ $code }」はNULLになりません。最初のノードに戻ったら止めてください。
c_endless_test = 前と同じ状態に戻りましたが、「{ $code }」は真のままです。
c_endless_no_exit = breakにもreturnにも達しないまま、前と同じ状態に戻りました。
c_endless_at_end = 入力は終わっているのに、{ $line }行目が読み込みを続けています。その呼び出しの戻り値を調べてください。
c_endless_unread = { $line }行目は入力中の「{ $text }」を読み取れず、毎回そのまま残しています。scanfの戻り値を調べてください。
c_leak = { $node ->
    [yes] { $made }行目で確保したノード{ $count }個がリークしています。
   *[no] { $count ->
        [1] { $made }行目で確保したメモリがリークしています。
       *[other] メモリ領域{ $count }個がリークしています。最初の領域は{ $made }行目で確保したものです。
    }
}
c_lost_on_return = 「{ $name }」が終わると、最後のポインタが失われます。その前にメモリを解放してください。
c_lost_with_holder = 最後のポインタは、この行で解放する領域の中にありました。それが指すものを先に解放してください。
c_lost_with_block = このブロックが終わると、最後のポインタが失われます。その前にメモリを解放してください。
c_lost_by_overwriting = 最後のポインタが、ここで上書きされるか捨てられています。ポインタを残しておき、メモリを解放してください。
c_leaked_in_all = 合計{ $count }個の領域（{ $bytes }バイト）が解放されていません。
c_still_held = { $count ->
    [1] { $line }行目で確保した領域1個が解放されていませんが、終了時にも変数からたどれる状態でした。
   *[other] { $count }個の領域（最初は{ $line }行目で確保）が解放されていませんが、終了時にも変数からたどれる状態でした。
}
c_exit_status = 終了ステータスは{ $status }でした。

## My program: the page

page_program = 自作コード
program_intro = Cのプログラムを貼り付けて、「実行」を押してください。Eenyがすべてのポインタを調べ、リストを図にして、バグがあれば行番号とともに示します。
program_private = プログラムはこの端末で実行され、外部には送られません。
program_code = Cのコード
program_keys = Tabでインデント、Escでエディタから出ます。
program_input = 入力
program_run = 実行
program_stop = 中止
program_examples = サンプル
program_example_josephus = 正しい例：ヨセフスの問題
program_example_reverse = 正しい例：リストの反転
program_example_freed = バグ：解放したノードを使う
program_example_leak = バグ：ノードを見失う
program_example_endless = バグ：循環リストでNULLを探す
program_example_small = バグ：ノードの領域が足りない
program_earlier = 以前のプログラム{ $place }（{ $lines }行）
program_kept = 自分のプログラムは「サンプル」に残っています。
program_checked_against = 比べた課題：{ $page }
program_not_kept = ブラウザにプログラムを保存できなかったため、このページを閉じると消えます。
program_not_text = このファイルはCのソースではありません。拡張子が .c のファイルを開いてください。
program_not_unicode = このファイルはUTF-8で保存されていないため、一部の文字が � と表示されます。
program_verdict = 判定
program_running = 実行中…
program_stopped = 中止しました。
program_waiting = { $line }行目で入力を待っています。
program_out_of_steps = { $steps }ステップ実行してもまだ終わらず、いま{ $line }行目です。終わらないかもしれません。「1つ戻る」で調べるか、あと{ $more }ステップ続けてください。
program_go_on = 続ける
program_next_line = 次の行
program_send = 送信
program_end_input = 入力を終える
program_clean = 問題なく実行できました。
program_clean_why = メモリの使い方はすべて正しく、リークもありません。
program_show_fault = 問題の箇所へ
program_check = 出力をチェック
program_is_no_game = プログラムを実行してから、そのページで出力をチェックしてください。
program_output = プログラムの出力
program_later = このあとの出力：
program_variables = { $function }の変数
program_step_by = 進む単位
program_by_line = 1行ずつ
program_by_write = ポインタ書き換えごと
program_step_place = ステップ{ $step } / { $steps }
program_write_place = 書き換え{ $write } / { $writes }
program_end_place = 最後
program_all_freed = ノードは残っていません。再生するかスライダーを動かすと、実行の様子を見られます。
program_no_nodes = この時点ではノードがありません。自分と同じ型を指すstruct（自己参照構造体）が、ここに描かれます。
program_node_freed = 解放済
program_node_lost = リーク
program_more_nodes = ほか{ $count }個のノードは省略
program_picture = { $count ->
    [0] ノードなし
    [1] ノード1個：{ $labels }
   *[other] ノード{ $count }個：{ $labels }など
}
share_holds_program = このリンクには、コードとその入力が入っています。
help_program = 「自作コード」は、自分のCのファイルをこの端末で実行します。メモリの誤りやリークを行番号とともに示し、ステップごとにノードを図にします。
