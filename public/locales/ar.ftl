### Arabic. Model-translated from en.ftl, whose comments explain the messages.
### Simple Modern Standard Arabic, with Western digits. Imperatives have a gender, so instructions use verbal nouns.

## The language itself

language_name = العربية
language_direction = rtl
example_players = ليلى, عمر, مريم, يوسف, سارة, آدم, نور, كريم
# Egyptian dialect, counted one beat a word.
example_rhyme = حادي | بادي / سيدي | محمد | البغدادي / شاله | وحطه / كله | على | دي
example_rhyme_title = حادي بادي

## Before the app starts. The page holds these in every language, so they are short and take no arguments.

frame_title = Eeny: ألعاب العدّ والقرعة
frame_loading = نصنع دائرة…
frame_not_loaded = تعذّر تحميل Eeny. يُرجى التحقق من الاتصال.
frame_old_browser = يحتاج Eeny إلى WebAssembly، وإلى Safari 16.4 أو Chrome 105 أو Firefox 121 أو أحدث.
frame_crashed = توقّف Eeny. إعادة التحميل تفتح اللعبة نفسها من جديد.
frame_reload = إعادة التحميل

## Building blocks

verbatim = { $text }
two_sentences = { $first } { $second }
quoted = «{ $text }»
# Ends lists of people and of things alike.
list_rest = المزيد ({ $count })
list_rest_people = المزيد ({ $count })

## Pages

page_rhyme = الأنشودة
page_josephus = جوزيفوس
# The local ring-and-chase game. Its calls stand for Duck and Goose.
page_goose = طاق طاق طاقية
page_lab = مختبر القوائم

## Checking a form

count_players = { $count ->
    [one] لاعب واحد
    [two] لاعبان
    [few] { $count } لاعبين
    [many] { $count } لاعبًا
   *[other] { $count } لاعب
}
count_players_and_away = { $count ->
    [one] لاعب واحد، الغياب: { $away }
    [two] لاعبان، الغياب: { $away }
    [few] { $count } لاعبين، الغياب: { $away }
    [many] { $count } لاعبًا، الغياب: { $away }
   *[other] { $count } لاعب، الغياب: { $away }
}
count_numbered_players = { $count ->
    [one] لاعب واحد مرقّم
    [two] لاعبان مرقّمان
    [few] { $count } لاعبين مرقّمين
    [many] { $count } لاعبًا مرقّمًا
   *[other] { $count } لاعب مرقّم
}
count_beats = { $count ->
    [one] مقطع واحد
    [two] مقطعان
    [few] { $count } مقاطع
    [many] { $count } مقطعًا
   *[other] { $count } مقطع
}
count_values = { $count ->
    [one] قيمة واحدة
    [two] قيمتان
    [few] { $count } قيم
    [many] { $count } قيمة
   *[other] { $count } قيمة
}
count_groups = { $count ->
    [one] مجموعة واحدة
    [two] مجموعتان
    [few] { $count } مجموعات
    [many] { $count } مجموعة
   *[other] { $count } مجموعة
}
player_called = { $numbered ->
    [yes] رقم { $name }
   *[no] { $name }
}
players_too_few = تحتاج الدائرة إلى لاعبَين على الأقل. يمكنك كتابة كل اسم في سطر، أو وضع فواصل بين الأسماء، أو كتابة عدد.
players_too_few_here = يلزم حضور لاعبَين على الأقل اليوم.
players_too_many = أقصى عدد للاعبين في الدائرة هو { $most }.
players_name_broken = أحد الأسماء فارغ، أو يمتد على أكثر من سطر.
players_name_too_long = الاسم «{ $name }» طويل جدًا: أقصى عدد للحروف هو { $most }.
players_namesake = الأسماء المتطابقة كلها تشارك: الاسم الثاني هو «{ $name }».
rhyme_empty = تحتاج الأنشودة إلى كلمة واحدة على الأقل. علامات الترقيم لا تُحسب.
rhyme_too_long = أقصى عدد لمقاطع الأنشودة هو { $most }.
paste_refused = لم يُلصق شيء.
lang_not_a_tag = يجب أن تكون اللغة رمزًا مثل ar أو en أو pt-BR.
josephus_one_or_two = أهذا عدد واحد أم عددان؟ يُرجى حذف المسافة، أو وضع العدد الثاني في «خطوة العدّ».
choice_range = يجب أن تكون القيمة { $choices }.
only_number = القيمة الوحيدة الممكنة هي { $number }.
seed_range = يجب أن تكون البذرة العشوائية عددًا صحيحًا من 0 إلى { $most }.
start_range = يجب أن يكون مقعد البداية عددًا صحيحًا من { $least } إلى { $most }.
keep_range = يجب أن يكون عدد الباقين عددًا صحيحًا من { $least } إلى { $most }.
groups_too_few = تحتاج المجموعات إلى حضور 4 لاعبين على الأقل اليوم، كي لا يبقى أحد وحده.
group_count_range = يجب أن يكون عدد المجموعات عددًا صحيحًا من { $least } إلى { $most }.
group_size_range = يجب أن يكون عدد الأفراد في المجموعة عددًا صحيحًا من { $least } إلى { $most }.
groups_lowered = خُفِّض العدد من { $wish } ليناسب هذا الفصل.
groups_impossible = لم نجد طريقة لتكوين مجموعات عددها { $count } تراعي كل قواعد التفريق. يمكنك زيادة المجموعات أو إزالة قاعدة.
players_range = يجب أن يكون عدد اللاعبين عددًا صحيحًا من { $least } إلى { $most }.
count_range = يجب أن تكون خطوة العدّ عددًا صحيحًا من { $least } إلى { $most }.
count_range_when_huge = إذا زاد عدد اللاعبين على { $players }، يجب أن تكون خطوة العدّ عددًا صحيحًا من { $least } إلى { $most }.
rounds_range = يجب أن يكون عدد الجولات عددًا صحيحًا من { $least } إلى { $most }.
picker_range = يجب أن يكون رقم من يدور أولًا عددًا صحيحًا من { $least } إلى { $most }.

## Links

link_cut_short = هذا الرابط مقطوع، فلا يحمل اللعبة كاملة. يُرجى طلبه من جديد.
link_class_missing = هذا العنوان لفصل غير موجود على هذا الجهاز. لإرسال فصل، يُرجى استخدام المشاركة أو التصدير.
link_newer = هذا الرابط من إصدار أحدث من Eeny. يُرجى إعادة تحميل الصفحة للحصول عليه.
link_no_page = لا يذكر هذا الرابط أي صفحة من صفحات Eeny: { $pages }.
link_bad_key = في هذا الرابط خطأ في المفتاح «{ $key }».
link_key_twice = ورد مرتين.
link_key_empty = قيمته فارغة.
link_key_damaged = نصّه تالف.
link_names_and_number = لا يمكن أن يجتمع مع «n».
link_takes_a_number = تأخذ صفحة { $page } عدد اللاعبين، «n».
link_not_numbers = يجب أن تكون قيمته أعدادًا من { $least } إلى { $most }، بينها علامة +.
link_nobody_waiting = لا يترك أحدًا للاختيار.
link_not_everyone_grouped = يجب أن يحدد مجموعة لكل لاعب، و0 لمن غاب.
link_not_a_step = يجب أن تكون قيمته عددًا صحيحًا.
link_step_range = في تلك الجولة، يجب أن تكون قيمته من { $least } إلى { $most }.
link_was_cut = جاءت هذه اللعبة من رابط مقطوع، فقد ينقصها جزء.
link_unknown_key = ليس لهذه الصفحة مفتاح «{ $key }»، فأُهمل ذلك الجزء من الرابط.
link_key_meant = هل المقصود «{ $meant }»؟
link_names_are_p = يحتاج كل اسم إلى «p» خاص به، كما في p=Ana&p=Ben.
link_keys_known = مفاتيحها: { $keys }.
dismiss = إخفاء
link_not_a_round = يجب أن تكون قيمته رقم جولة أو end.
link_round_range = يجب أن تكون قيمته رقم جولة من 0 إلى { $last }، أو end.

## Any game

position_building = جارٍ البناء
position_ready = استعداد
round_title = الجولة { $round }
round_place = الجولة { $round } من { $rounds }
story_earlier = ما سبق
story_earlier_rounds = { $count ->
    [one] جولة أخرى
    [two] جولتان أخريان
    [few] { $count } جولات أخرى
    [many] { $count } جولة أخرى
   *[other] { $count } جولة أخرى
}
bubble_ready = هل نبدأ؟
column_name = الاسم
diagram_hidden = +{ $count }
diagram_assignment = { $owner }->{ $field } = { $target }

## Counting out

counting_line_ready = في الدائرة { $count ->
    [one] لاعب واحد
    [two] لاعبان
    [few] { $count } لاعبين
    [many] { $count } لاعبًا
   *[other] { $count } لاعب
}. نبدأ من { $name }.
counting_line_says = { $skipped ->
    [yes] … { $name }: «{ $word }»
   *[no] { $name }: «{ $word }»
}
counting_line_out = { $name } خارج الدائرة.
counting_nobody_left = لم يبقَ أحد.
counting_one_left = لم يبقَ إلا { $name }.
counting_few_left = لم يبقَ إلا { $names }.
counting_many_left = الباقي: { $count }.
counting_line_ready_fair = في الدائرة { $count ->
    [one] لاعب واحد
    [two] لاعبان
    [few] { $count } لاعبين
    [many] { $count } لاعبًا
   *[other] { $count } لاعب
}.
counting_line_spin = اختار السهم أن نبدأ من { $name }.
counting_line_joins = { $name } إلى المجموعة { $group }.
counting_joins = { $name } إلى المجموعة { $group }
counting_is_placed = { $name } في الترتيب { $place }
counting_order_ready = هذا هو الترتيب
counting_order_line = { $place }. { $name }
counting_groups_of = { $count ->
    [one] مجموعة فيها { $size }
    [two] مجموعتان في كل منهما { $size }
    [few] { $count } مجموعات في كل منها { $size }
    [many] { $count } مجموعة في كل منها { $size }
   *[other] { $count } مجموعة في كل منها { $size }
}
group_title = المجموعة { $group }
column_group = المجموعة
bubble_tap = لمسة للعدّ
bubble_joins = إلى المجموعة { $group }
counting_gist_starts = البداية من { $name }
counting_is_out = { $name } خارج الدائرة
counting_is_it = الدور على { $name }!
counting_winner = الفوز من نصيب { $name }!
counting_winners = { $numbered ->
    [yes] الفوز من نصيب الأرقام { $names }!
   *[no] الفوز من نصيب { $names }!
}
counting_report_line = { $place }. { $name } ({ $result })
counting_result_it = وقع الاختيار
counting_result_out = خارج الدائرة
counting_result_left = داخل الدائرة
column_order = الترتيب
column_result = النتيجة
bubble_starts = نبدأ من { $name }
bubble_beat = { $beat } من { $beats }
bubble_left = الباقي: { $count }
bubble_hooray = مرحى!
bubble_is_out = خارج الدائرة
bubble_takes_place = في الترتيب { $place }

## Josephus

josephus_line_ready = في الدائرة { $count ->
    [one] لاعب واحد
    [two] لاعبان
    [few] { $count } لاعبين
    [many] { $count } لاعبًا
   *[other] { $count } لاعب
}، لكن بترتيب معكوس.
josephus_line_reversed = عُكست كل الروابط، وصارت الدائرة مرتّبة.
josephus_gist_reversed = عكس الدائرة
josephus_survivors = { $seats ->
    [one] النجاة من نصيب رقم { $seats }!
    [two] النجاة من نصيب الرقمين { $seats }!
   *[other] النجاة من نصيب الأرقام { $seats }!
}
bubble_count_to = نعدّ حتى { $count }
josephus_what_to_try = أي مقعد سيبقى؟ عند الضغط على «تشغيل» تُرتَّب الدائرة ثم يبدأ العدّ.
bubble_in_order = بالترتيب
plot_players = اللاعبون
plot_seat = المقعد

## Duck Duck Goose

goose_duck = طاق
goose_ducks = طاق × { $count }
goose_goose = طاقية!
goose_line_ready = الدور على { $picker }، خارج الحلقة.
goose_line_duck = من { $picker } إلى { $duck }: «طاق»
goose_line_goose = من { $picker } إلى { $goose }: «طاقية!»
goose_line_up = قفزة سريعة من { $goose }.
goose_line_chase = مطاردة حول الحلقة: { $goose } وراء { $picker }.
goose_line_ahead = { $winner } في المقدمة!
goose_line_seated = الفوز والمقعد من نصيب { $winner }. الدور على { $loser }.
goose_gist_walks = { $clockwise ->
    [yes] دورة { $picker } مع عقارب الساعة
   *[no] دورة { $picker } عكس عقارب الساعة
}
goose_gist_beats = { $winner } إلى المقعد قبل { $loser }
goose_winner = { $numbered ->
    [yes] { $races ->
        [one] فوز واحد من نصيب رقم { $name }!
        [two] فوزان من نصيب رقم { $name }!
        [few] { $races } انتصارات من نصيب رقم { $name }!
        [many] { $races } فوزًا من نصيب رقم { $name }!
       *[other] { $races } فوز من نصيب رقم { $name }!
    }
   *[no] { $races ->
        [one] فوز واحد من نصيب { $name }!
        [two] فوزان من نصيب { $name }!
        [few] { $races } انتصارات من نصيب { $name }!
        [many] { $races } فوزًا من نصيب { $name }!
       *[other] { $races } فوز من نصيب { $name }!
    }
}
goose_winners = { $numbered ->
    [yes] { $races ->
        [one] فوز واحد لكلٍّ من الأرقام { $names }!
        [two] فوزان لكلٍّ من الأرقام { $names }!
        [few] { $races } انتصارات لكلٍّ من الأرقام { $names }!
        [many] { $races } فوزًا لكلٍّ من الأرقام { $names }!
       *[other] { $races } فوز لكلٍّ من الأرقام { $names }!
    }
   *[no] { $races ->
        [one] فوز واحد لكلٍّ من { $names }!
        [two] فوزان لكلٍّ من { $names }!
        [few] { $races } انتصارات لكلٍّ من { $names }!
        [many] { $races } فوزًا لكلٍّ من { $names }!
       *[other] { $races } فوز لكلٍّ من { $names }!
    }
}
goose_score = { $name }: الطاقية { $goose }، الفوز { $won }، الدوران { $picker }
result_more = بقية النتائج ({ $count }) متاحة بالنسخ أو التنزيل.
goose_report_line = { $place }. { $name }، مرات الطاقية: { $goose }، مرات الفوز: { $won }، مرات الدوران: { $picker }
column_player = الاسم
column_times_goose = مرات الطاقية
column_races_won = مرات الفوز
column_rounds_as_picker = مرات الدوران
bubble_picks = الدور على { $name }
bubble_run = بسرعة!
bubble_ahead = { $name } في المقدمة
bubble_safe = في أمان!

## The list lab

lab_round_title = { $round ->
    [0] الفرز الأول
   *[other] العملية { $round }
}
lab_round_place = { $round ->
    [0] الفرز الأول
   *[other] العملية { $round } من { $rounds }
}
lab_loaded = حُمّلت القائمة، وفيها { $count ->
    [one] قيمة واحدة
    [two] قيمتان
    [few] { $count } قيم
    [many] { $count } قيمة
   *[other] { $count } قيمة
}.
lab_cursor = المؤشر عند الفهرس { $index }، على { $value }
lab_moves = نقل { $value } إلى ما قبل { $before }
lab_inserted = إدراج { $value } عند الفهرس { $index }
lab_removed = حذف { $value } من الفهرس { $index }
lab_got = القيمة عند الفهرس { $index } هي { $value }
lab_sorted = تم الفرز { $moves ->
    [0] دون أي نقلة
    [one] في نقلة واحدة
    [two] في نقلتين
    [few] في { $moves } نقلات
    [many] في { $moves } نقلة
   *[other] في { $moves } نقلة
}
lab_reversed = تم عكس { $count ->
    [one] قيمة واحدة
    [two] قيمتين
    [few] { $count } قيم
    [many] { $count } قيمة
   *[other] { $count } قيمة
}
lab_printed = تمت طباعة { $count ->
    [one] قيمة واحدة
    [two] قيمتين
    [few] { $count } قيم
    [many] { $count } قيمة
   *[other] { $count } قيمة
}
lab_emptiness = { $count ->
    [0] القائمة فارغة
   *[other] القائمة غير فارغة
}
lab_ended = انتهى البرنامج.
lab_what_to_try = لنجرّب عملية: إدراج قيمة أو حذفها. يظهر كل تغيير في الروابط في تبويب «المؤشرات».
lab_history_waits = زر «تشغيل» يعرض { $count ->
    [one] عملية واحدة
    [two] عمليتين
    [few] { $count } عمليات
    [many] { $count } عملية
   *[other] { $count } عملية
}. تُضاف عمليتك بعد ذلك.
lab_would_drop = أي عملية الآن تبدأ من هذه الخطوة، وتحل محل { $count ->
    [one] العملية اللاحقة
    [two] العمليتين اللاحقتين
    [few] { $count } عمليات لاحقة
    [many] { $count } عملية لاحقة
   *[other] { $count } عملية لاحقة
}: { $operations }.
lab_dropped = أدّى ذلك إلى حذف { $count ->
    [one] عملية واحدة
    [two] عمليتين
    [few] { $count } عمليات
    [many] { $count } عملية
   *[other] { $count } عملية
}: { $operations }.
lab_empty = القائمة فارغة. يلزم إدراج قيمة أولًا.
lab_full = أقصى عدد للقيم في القائمة هو { $most }.
lab_one_value = المطلوب قيمة واحدة: عدد أو كلمة، بلا مسافات ولا فواصل.
lab_value_too_long = القيمة «{ $value }» طويلة جدًا: أقصى عدد للحروف هو { $most }.
lab_index_range = يجب أن يكون الفهرس عددًا صحيحًا من { $least } إلى { $most }.
lab_first_node_range = يجب أن يكون رقم العقدة التي يبدأ منها الفرز عددًا صحيحًا من { $least } إلى { $most }.
lab_unknown_operation = «{ $text }» ليست من هذه العمليات: insert، insert-front، insert-back، remove-front، remove-back، delete، get، sort، reverse، empty، print، quit.
lab_operation_unfit = العملية { $number } لا تناسب القائمة.
lab_too_many_operations = أقصى عدد للعمليات في السجل هو { $most }.
lab_too_many_writes = أقصى عدد لتعديلات المؤشرات في السجل هو { $most }.
lab_mend_first = يلزم أولًا تصحيح القيم أو مسح السجل.
prompt_count_or_command = المطلوب عدد من 0 إلى { $most }، أو أمر: i أو d أو g أو s أو p أو q.
prompt_unknown_command = «{ $text }» ليس أمرًا. الأوامر هي i أو d أو g أو s أو p أو q؛ أو r للعكس، أو e لمعرفة هل القائمة فارغة.
prompt_wrong_count = المطلوب { $count ->
    [one] قيمة واحدة
    [two] قيمتان بينهما مسافة
    [few] { $count } قيم بينها مسافات
    [many] { $count } قيمة بينها مسافات
   *[other] { $count } قيمة بينها مسافات
}.
column_index = الفهرس
column_value = القيمة

## Check my output

check_matches = مطابق. كل سطر يحدده الواجب صحيح حرفيًا.
check_right_reworded = إجابة صحيحة، لكن صياغة السطر { $line } مختلفة.
check_right_moved = إجابة صحيحة، لكن السطر { $line } يجب أن يأتي قبل موضعه.
check_right_extra = إجابة صحيحة، لكن السطر { $line } زائد.
check_right_missing = إجابة صحيحة، لكن ينقص سطر قبل السطر { $line }.
check_right_missing_last = إجابة صحيحة، لكن ينقص سطر في النهاية.
check_right_crash = إجابة صحيحة، لكن البرنامج ينهار بعدها، في السطر { $line }.
check_wrong_list = خطأ: القائمة في السطر { $line } مختلفة.
check_wrong_starter = خطأ: في السطر { $line } يبدأ لاعب غير المطلوب.
check_wrong_speaker = خطأ: في السطر { $line } لاعب غير المطلوب أو كلمة غير المطلوبة.
check_wrong_leaver = خطأ: في السطر { $line } يخرج لاعب غير المطلوب.
check_wrong_winner = خطأ: الفائز المذكور في السطر { $line } غير صحيح.
check_wrong_value = خطأ: السطر { $line } لا يعطي القيمة الموجودة عند ذلك الفهرس.
check_wrong_overrun = خطأ: السطر { $line } يواصل اللعب بعد انتهاء اللعبة.
check_stops_crash = توقف مبكر: البرنامج ينهار. السطر { $line } هو آخر ما فعله.
check_stops_end = توقف مبكر: تنتهي المخرجات عند السطر { $line }، قبل نهاية اللعبة.
check_stops_unbegun = توقف مبكر: لا سطر في هذه المخرجات يخص اللعبة التي في هذه الصفحة.
check_stops_silent = { $crashed ->
    [yes] توقف مبكر: ينهار البرنامج قبل أي مخرجات. استدعاء ⁦fflush(stdout)⁩ بعد الطباعة يبيّن إلى أين يصل.
   *[no] توقف مبكر: لم يطبع البرنامج شيئًا.
}
check_input_josephus = { $typed ->
    [yes] جرى الفحص بالمدخلات الظاهرة في مخرجاتك: n = { $players } و k = { $count }.
   *[no] جرى الفحص بمدخلات هذه الصفحة: n = { $players } و k = { $count }.
}
check_input_rhyme = { $typed ->
    [yes] جرى الفحص بالمدخلات الظاهرة في مخرجاتك. اللاعبون: { $players }. الكلمات: { $beats }.
   *[no] جرى الفحص بمدخلات هذه الصفحة. اللاعبون: { $players }. الكلمات: { $beats }.
}
check_input_lab = { $typed ->
    [yes] جرى الفحص بالمدخلات الظاهرة في مخرجاتك. القيم: { $values }. العمليات: { $operations }.
   *[no] جرى الفحص بمدخلات هذه الصفحة. القيم: { $values }. العمليات: { $operations }.
}
check_no_assignment = لا شيء يُفحص هنا: لا يوجد واجب يحدد مخرجات هذه اللعبة.
check_not_goose = لا شيء يُفحص هنا: برنامجك يولّد أعداده العشوائية بنفسه، فستختلف لعبته عن هذه. يمكنك فحص قائمتك في «مختبر القوائم»، أو تتبّع مطاردة خطوة بخطوة في «المؤشرات».
check_not_fair = لا شيء يُفحص هنا: هذه قرعة عادلة لا يستطيع أي برنامج تكرارها. يُرجى اختيار «حسب القائمة»، فهي لعبة الواجب.
check_not_this_mode = لا شيء يُفحص هنا: برنامج الواجب يلعب حتى يبقى لاعب واحد. يُرجى اختيار «آخر من يبقى».
check_mend_first = لا توجد لعبة للمقارنة. يلزم تصحيح الحقول أولًا.
check_hidden_input = السطر { $line } يردّ على مدخلات لا تظهر في مخرجاتك ولا توجد في هذه الصفحة. يمكنك إجراء العمليات نفسها هنا أولًا، أو لصق مخرجات تنفيذ كُتبت مدخلاته يدويًا.
check_too_large = هذا يتجاوز الحد، وهو { $megabytes } ميغابايت. يُرجى تنفيذ برنامجك على لعبة أصغر.

## Why a program goes wrong. Words such as head, next and NULL are C, and stay as they are.

cause_counts_too_far = في العدّ خطأ بمقدار واحد: هذه نتيجة العدّ حتى { $counted }. من يبدأ يقول المقطع الأول، فالعدّ حتى { $count } يحرّك المؤشر بمقدار { $hops } فقط.
cause_counts_too_few = في العدّ خطأ بمقدار واحد: هذه نتيجة العدّ حتى { $counted }. العدّ حتى { $count } يجب أن يحرّك المؤشر بمقدار { $hops }، ثم يحذف العقدة التي يصل إليها.
cause_misses_first_word = فهرس الأنشودة يبدأ من 1، فلا تُقال كلمتها الأولى أبدًا. المصفوفات تبدأ من 0.
cause_wrong_starter = البداية خاطئة: هذه هي اللعبة التي تبدأ من { $wrong }، لا من { $right }.
cause_wrong_direction = العدّ يسير في الاتجاه الخاطئ. يجب التحقق أين يتبع next وأين يتبع prev.
cause_restarts_from_removed = كل عدّ يبدأ من العقدة المحذوفة، فتُعدّ مرة أخرى. يجب حفظ next الخاص بها قبل حذفها، والبدء من هناك.
cause_restarts_before = كل عدّ يبدأ من اللاعب الذي قبل المحذوف. والصحيح أن يبدأ من الذي بعده.
cause_restarts_beyond = كل عدّ يتخطى لاعبًا في بدايته. والصحيح أن يبدأ من اللاعب الذي يلي المحذوف مباشرة.
cause_restarts_from_head = كل عدّ يبدأ من head. والصحيح أن يستمر من اللاعب الذي بعد المحذوف.
cause_no_reversal = لم يحدث عكس: ما زالت الدائرة كما بُنيت. يجب تبديل next و prev في كل عقدة، واستخدام head الجديد.
cause_builds_upwards = الدائرة مبنية تصاعديًا من 1 إلى n. يجب بناؤها تنازليًا من n إلى 1، كي يرتّبها العكس.
cause_reversal_keeps_head = لم يُحدَّث head: عُكست الروابط، لكنه ما زال يشير إلى n. يجب أن يصير tail القديم هو head الجديد.
cause_reversal_keeps_links = العكس ينقل head ولا يغيّر الروابط. يجب تبديل next و prev في كل عقدة.
cause_stale_head_after_removal = لم يُحدَّث head: ما زال يشير إلى عقدة محذوفة. يجب نقله إلى العقدة التالية عند حذف العقدة الأولى.
cause_stale_tail_after_removal = لم يُحدَّث tail: ما زال يشير إلى عقدة محذوفة. يجب نقله إلى العقدة السابقة عند حذف العقدة الأخيرة.
cause_stale_head_after_insertion = لم يُحدَّث head: العقدة المدرجة في البداية لا يُوصَل إليها أبدًا. يجب أن يشير head إليها.
cause_stale_tail_after_insertion = لم يُحدَّث tail: يبقى مكانه عند إدراج عقدة في النهاية. يجب أن يشير tail إلى العقدة الجديدة.
cause_stale_prev_after_insertion = لم يُحدَّث أحد مؤشرات prev: بعد الإدراج، يجب أن تشير العقدة التالية رجوعًا إلى العقدة الجديدة.
cause_stale_prev_after_removal = لم يُحدَّث أحد مؤشرات prev: بعد الحذف، يجب أن تشير العقدة التالية رجوعًا إلى ما قبل المحذوفة.
cause_announces_leaver = يعلن البرنامج آخر من خرج، لا من بقي.
cause_ends_too_soon = تنتهي اللعبة قبل موعدها بجولة. يجب أن تستمر حتى يشير next في عقدة إلى العقدة نفسها.
cause_numbers_from_zero = ترقيم اللاعبين يبدأ من 0. والواجب يرقّمهم من 1.
cause_announces_index = يطبع البرنامج فهرس الفائز، بدءًا من 0. وترقيم اللاعبين يبدأ من 1.
cause_reads_freed = تُقرأ عقدة بعد تحريرها. يجب نسخ بياناتها قبل استدعاء free.
cause_display_misses_last = تتوقف الطباعة قبل النهاية بعقدة. يجب اختبار العقدة نفسها لا next الخاص بها، أو استخدام do … while.
cause_display_misses_first = الطباعة تتخطى العقدة الأولى. يجب طباعة العقدة قبل الانتقال منها.
cause_display_never_ends = الطباعة تدور بلا نهاية. لا يوجد NULL في الدائرة: يجب التوقف عند العودة إلى البداية.
cause_prints_backwards = الطباعة تسير في الاتجاه الخاطئ، من tail عبر prev.
cause_index_from_one = الفهرس يُعدّ من 1، فيتوقف قبل الهدف بعقدة. الفهرس 0 هو العقدة الأولى.
cause_index_too_far = في السير إلى الفهرس خطأ بمقدار واحد، فيتجاوز الهدف بعقدة. الفهرس 0 هو العقدة الأولى.
cause_loads_at_front = تُدرج كل قيمة من القيم الأولى في البداية، فينعكس ترتيبها. يجب إدراجها في النهاية.
cause_no_sort = الفرز لا يغيّر شيئًا. يجب التأكد من أنه يُنفَّذ، وأنه يعمل على القائمة نفسها لا على نسخة منها.
cause_sorts_downwards = الفرز يسير في الاتجاه الخاطئ. يجب أن تأتي أصغر قيمة أولًا.
cause_sorts_as_text = تُفرز الأعداد كأنها نصوص، فيأتي 13 قبل 3.
cause_sort_misses_last = الفرز لا يصل أبدًا إلى العقدة الأخيرة.
cause_sorts_once = الفرز يمرّ على القائمة مرة واحدة فقط. يجب تكراره حتى يمرّ بلا أي تبديل.

## The frame

games = الألعاب
language = اللغة
language_not_loaded = تعذّر تحميل تلك اللغة. يُرجى التحقق من الاتصال ثم إعادة المحاولة.
sound = الصوت
voice_missing = ليس في هذا الجهاز صوت ينطق { $language }، فلن تُسمع إلا دقّات.
present = عرض
exit = خروج
share = مشاركة
close = إغلاق
add = إضافة
remove = إزالة
help = مساعدة
undo = تراجع
undo_draw = تراجع عن القرعة
copy = نسخ
copied = تم النسخ.
download = تنزيل
cancel = إلغاء
cancelled = تم الإلغاء.
working = جارٍ العمل
try_again = إعادة المحاولة
start_afresh = بداية جديدة
part_not_loaded = تعذّر تحميل جزء من Eeny. يُرجى التحقق من الاتصال ثم إعادة المحاولة.
part_late = تحميل جزء من Eeny يستغرق وقتًا طويلًا. يمكنك الانتظار أو إعادة المحاولة.
release_ready = إصدار جديد من Eeny جاهز.
release_gone = جرى تحديث Eeny بعد فتح هذه الصفحة. يُرجى إعادة التحميل للمتابعة، وعملك محفوظ.
copy_refused = لم يسمح هذا المتصفح بالنسخ. يمكنك نسخ النص من هذا المربع.
copy_refused_long = لم يسمح هذا المتصفح بالنسخ. يمكنك إعادة المحاولة أو تنزيل النص.
copy_by_hand = النص المراد نسخه
file_unreadable = تعذّرت قراءة الملف. يمكنك حفظ نسخة منه وفتحها.

## The stage and the transport

stage_label = الساحة. { $place }
stage_words = الكلمات
stage_empty = لا توجد لعبة بعد.
stage_too_many = عدد اللاعبين ({ $count }) أكبر من أن يُعرض، فحُسبت النتيجة مباشرة.
transport = أزرار التحكم
play = تشغيل
pause = إيقاف مؤقت
play_again = مرة أخرى
restart = من البداية
step_back = خطوة للخلف
step_forward = خطوة للأمام
skip_to_end = إلى النهاية
position = الموضع
speed = السرعة
speed_auto = تلقائية
speed_times = { $times }×
result = النتيجة
replay = إعادة عرض لقرعة سابقة
last_winners = المرة السابقة: { $names }
next_speaker = التالي
same_every_time = النتيجة نفسها كل مرة
tapped_away = سُجّل غياب { $name } اليوم.
group_move_hint = نقل إلى مجموعة أخرى
group_move_here = هنا
group_move_to = نقل إلى هنا: المجموعة { $group }
order_missed = خارج هذا الترتيب: { $names }.
latecomer_add = إضافة من تأخّر
latecomer_hint = يُضاف الاسم إلى إحدى أصغر المجموعات، ولا يُنقل أحد آخر.
latecomer_unnamed = يُرجى كتابة اسم من تأخّر.
copy_result = نسخ النتيجة
download_csv = تنزيل CSV

## Forms

field_players = اللاعبون
field_rhyme = الأنشودة
field_start = مقعد البداية
field_direction = الاتجاه
field_keep = عدد الباقين
field_lang = لغة النطق
field_number_of_players = عدد اللاعبين
field_count = خطوة العدّ
field_rounds = الجولات
field_picker = رقم من يدور أولًا
field_pick = ماذا نفعل؟
pick_first = اختيار اسم
pick_order = ترتيب
pick_groups = مجموعات
field_chance = الحظ
chance_fair = قرعة عادلة
chance_typed = حسب القائمة
field_repeats = السماح بالتكرار
field_group_size = عدد الأفراد
field_group_count = عدد المجموعات
intro_rhyme = يختار Eeny اسمًا أو ترتيبًا أو مجموعات بأنشودة عدّ. نكتب الأسماء في «اللاعبون»، ثم نضغط «تشغيل».
intro_goose = من عليه الدور يدور حول الحلقة، ويقول «طاقية!» عند أحد الجالسين، ثم يسابقه إلى المقعد. نكتب الأسماء في «اللاعبون»، ثم نضغط «تشغيل».
intro_josephus = يعدّ الجميع بالدور، ومن يقول العدد الأخير يخرج. لنخمّن من سيبقى، ثم نضغط «تشغيل».
choose_rhyme = اختيار أنشودة
more_options = خيارات أخرى
pick_last = آخر من يبقى
clockwise = مع عقارب الساعة
anticlockwise = عكس عقارب الساعة
josephus_rules = يقف الجميع في دائرة ويعدّون. من يقول العدد الأخير يخرج. فمن يبقى؟
josephus_preset = { $n } و{ $k }
josephus_legend = الأسطورة: 41 و3
josephus_by_nines = 15 من 30، بخطوة 9

## Sharing

share_title = إرسال هذه اللعبة
share_no_game = لا توجد لعبة للمشاركة بعد.
share_what = ماذا نشارك؟
share_result = هذه النتيجة
share_setup = هذه الإعدادات
share_about = { $result ->
    [yes] يعيد الرابط عرض هذه اللعبة نفسها، بما فيها من غياب.
   *[no] يحمل الرابط القائمة كاملة والإعدادات، ليلعب من يفتحه لعبته الخاصة.
}
share_for_a_course = لمقرر دراسي
share_opens_here = الفتح على هذا التبويب، عند هذه الخطوة
share_embedded = الساحة وأزرار التحكم فقط، للتضمين في إطار
share_frame = كود HTML لصفحة المقرر
share_link = الرابط
share_code = رمز QR
share_copy = نسخ الرابط
share_copied = تم نسخ الرابط.
share_send = إرسال عبر…
share_long = عدد حروف هذا الرابط { $length }. قد تقطع تطبيقات المحادثة ما يزيد على { $most }، فالأفضل إرساله بالبريد الإلكتروني.
share_holds_names = يحمل الرابط الأسماء، فيستطيع قراءتها كل من لديه الرابط. لا يرفع Eeny أي شيء.

## Classes

who_is_away = من غاب اليوم؟
register_hint = يكفي لمس اسم هنا، أو وجه في الساحة قبل بدء اللعب.
register_bring_back = غياب { $name } · إلغاء الغياب
turns_tally = تم اختيار { $done } من { $count }.
turns_start_over = الاختيار التالي يبدأ الأدوار من جديد.
turns_undo = تراجع عن الدور
turns_reset = تصفير الأدوار
export_newer = ملف التصدير هذا من إصدار أحدث من Eeny. يُرجى إعادة تحميل الصفحة للحصول عليه. لم يتغيّر شيء.
export_cut_short = ملف التصدير هذا ناقص، فلم يتغيّر شيء. يُرجى تصديره من جديد.
export_empty = ليس في ملف التصدير هذا فصول يمكن قراءتها.
export_foreign = هذا ليس ملف تصدير من Eeny. لقوائم الفصول يمكنك استخدام «فتح ملف».
turns_were_reset = عاد الجميع إلى انتظار الدور.
rotas = جداول الأدوار
rota_name = اسم الجدول
rota_example = مناوبة اليوم
rota_unnamed = الأدوار
rota_new = جدول جديد
rota_delete = حذف الجدول
apart_title = التفريق
apart_hint = القرعة العادلة لا تجمع أي ثنائي من هؤلاء في مجموعة واحدة. تظهر القواعد هنا فقط: لا في الساحة ولا في رابط ولا في نتيجة منسوخة.
apart_one = الطرف الأول
apart_other = الطرف الآخر
apart_remove = إزالة قاعدة { $names }
apart_removed = أُزيلت القاعدة.
apart_same = يُرجى اختيار اسمين مختلفين.
apart_too_many = أقصى عدد للقواعد في الفصل هو { $most }.
apart_needs_fair = القرعة العادلة وحدها تراعي قواعد التفريق.
class_name = اسم الفصل
class_name_wanted = تسمية هذا الفصل
class_keep = حفظ هذا الفصل
class_removed = تمت إزالة { $names }.
class_beside = هذا فصل جديد. أما «{ $title }» فمحفوظ في «الفصول».
class_same = إنه الفصل نفسه
class_unreadable = { $newer ->
    [yes] حُفظ فصلك بإصدار أحدث من Eeny، وتُرك كما هو. يُرجى إعادة تحميل الصفحة للحصول عليه.
   *[no] أحد الفصول المحفوظة تالف، وتُرك كما هو. التصدير يحفظ نسخة منه.
}
classes_open = الفصول
classes_title = فصولك
classes_none = أي قائمة تُكتب أو تُفتح تُحفظ هنا.
classes_new = فصل جديد
classes_delete_one = حذف { $title }
classes_stay_here = تبقى الفصول على هذا الجهاز، في هذا المتصفح. ملف التصدير نسخة للاحتفاظ بها أو لاستيرادها على جهاز آخر.
classes_unsaved = لم يتم الحفظ: تخزين المتصفح محظور أو ممتلئ. تبقى تغييراتك حتى إغلاق هذه الصفحة، والتصدير يحفظ نسخة منها.
classes_unreadable = فصول محفوظة تُركت كما هي لأنها تالفة أو من إصدار أحدث من Eeny: { $count }.
classes_imported = الفصول المضافة: { $added }. المحدَّثة: { $updated }. التي لا تحتاج إلى تحديث: { $unchanged }.
classes_import_undone = تم التراجع عن الاستيراد.
export_too_large = هذا يتجاوز حد ملف التصدير، وهو { $megabytes } ميغابايت.
classes_delete = حذف
classes_export = تصدير الكل
classes_import = استيراد
classes_deleted = تم حذف «{ $title }».
classes_lines_unreadable = تعذّرت قراءة { $count ->
    [one] سطر واحد
    [two] سطرين
    [few] { $count } أسطر
    [many] { $count } سطرًا
   *[other] { $count } سطر
}.

## Faces

faces_title = الوجوه
faces_hint = يمكنك إضافة صورة لأي اسم، أو كتابة رمز تعبيري قبله. تبقى الصور على هذا الجهاز وفي ملفات التصدير، ولا تدخل في أي رابط.
faces_only_first = هذه أول الأسماء فقط، وعددها { $count }.
photo_choose = اختيار صورة
photo_remove = إزالة الصورة
photo_added = تم تحديث صورة { $name }.
photo_removed = أُزيلت صورة { $name }.
photo_too_large = هذا الملف يتجاوز حد الصورة، وهو { $megabytes } ميغابايت. لم يتغيّر شيء.
photo_not_a_picture = هذا الملف ليس صورة يستطيع المتصفح فتحها. يمكنك تجربة JPEG أو PNG.
photo_player_gone = لم يعد هذا الاسم في الفصل. لم يتغيّر شيء.
photos_not_saved = تخزين المتصفح محظور أو ممتلئ، فلم يتغيّر شيء.
photos_not_exported = تعذّرت قراءة الصور، فصُدّرت الفصول من دونها.
keeping_erased = قد يمحو Safari فصولك بعد أسبوع بلا زيارة. تصديرها يحفظ نسخة منها. وللاطمئنان دائمًا، يمكنك تثبيت Eeny («مشاركة»، ثم «إضافة إلى الشاشة الرئيسية» أو «إضافة إلى Dock») واستيراد النسخة هناك.
keeping_understood = فهمت

## Opening a class list

open_file = فتح ملف
first_names_only = الأسماء الأولى فقط
first_names_done = تم اختصار { $count ->
    [one] اسم واحد
    [two] اسمين
    [few] { $count } أسماء
    [many] { $count } اسمًا
   *[other] { $count } اسم
}.

## The side panel

panel_hide = إخفاء اللوحة
panel_show = إظهار اللوحة
console_fair = القرعة العادلة ليست لعبة الواجب.
console_as_typed = اللعب حسب القائمة
tab_story = الأحداث
tab_console = الطرفية
tab_pointers = المؤشرات
pointers_was = سابقًا
pointers_hide_code = إخفاء الكود
pointers_show_code = إظهار الكود
pointers_code_hidden = الكود مخفي، هنا وفي كل رابط لهذه اللعبة.
pointers_hint = كل خطوة تعديل واحد لمؤشر. زر «من البداية» يعود إلى القائمة الفارغة.
console_output = مخرجات الطرفية
transcript_too_large = سيتجاوز النص الكامل { $megabytes } ميغابايت.
transcript_order_instead = تنزيل الترتيب بدلًا منه
check_my_output = فحص مخرجاتي
check_your_output = مخرجاتك
check_placeholder = هنا يُلصق ما طبعه برنامجك
check_verdict = الحكم
check_expected = المتوقع
check_actual = ما لديك
check_expected_next = المتوقع بعده
check_nothing = (لا يوجد سطر)
check_cause = السبب المرجّح
check_other_causes = { $count ->
    [one] خطأ آخر يعطي الأسطر نفسها
    [two] خطآن آخران يعطيان الأسطر نفسها
    [few] { $count } أخطاء أخرى تعطي الأسطر نفسها
    [many] { $count } خطأً آخر تعطي الأسطر نفسها
   *[other] { $count } خطأ آخر تعطي الأسطر نفسها
}
check_tell_apart = للتمييز بينها، يمكنك تنفيذ البرنامج بمدخلات أخرى، أو طباعة من يخرج في كل جولة.
check_no_cause = لا يعطي أي من الأخطاء المعتادة هذه الأسطر بالضبط. يُرجى التأكد من أن برنامجك تلقّى المدخلات أدناه.
check_show_round = إظهار تلك الجولة في «المؤشرات»
check_use_input = فتح تلك اللعبة
check_play_to_the_last = اللعب حتى آخر من يبقى
check_both = مخرجاتك والمتوقع
check_side_by_side = جنبًا إلى جنب
check_passed_over = { $count ->
    [0] لم يُهمل أي سطر.
   *[other] أُهملت الأسطر الرمادية، ولا أثر لها في الحكم.
}
mark_same = مطابق
mark_true = صحيح
mark_reworded = صياغة
mark_moved = ترتيب
mark_wrong = خطأ
mark_differs = مختلف
mark_extra = زائد
mark_missing = ناقص
mark_crash = انهيار
mark_prompt = طلب إدخال
mark_input = إدخال
mark_note = ملاحظة
mark_terminal = طرفية

## The lab's form

field_values = القيم
lab_circular = دائرية
lab_presort = فرز بعد التحميل
lab_group_insert = إدراج
lab_group_remove = حذف
lab_group_look = استعلام
lab_group_reorder = إعادة ترتيب
lab_front = البداية
lab_back = النهاية
lab_at_index = عند الفهرس
lab_insert_front = إدراج في البداية
lab_insert_back = إدراج في النهاية
lab_insert_at = إدراج عند الفهرس
lab_delete_at = حذف عند الفهرس
lab_remove_front = حذف من البداية
lab_remove_back = حذف من النهاية
lab_get = جلب
lab_reverse = عكس
lab_from_node = من العقدة
lab_sort = فرز
lab_is_empty = فارغة؟
lab_print = طباعة
lab_quit = إنهاء
lab_clear_history = مسح السجل
prompt_enter = إدخال

## Where should I stand?

puzzle_title = أين أقف؟
puzzle_seat_to_save = المقعد المراد إنقاذه
puzzle_make_win = كيف يفوز هذا المقعد؟
puzzle_round = الجولة
puzzle_who_leaves = من يخرج فيها؟
puzzle_seat = المقعد
puzzle_when_leaves = متى يخرج؟
puzzle_last_ten = إظهار آخر عشرة
puzzle_whole_order = تنزيل الترتيب كاملًا
puzzle_watch = مشاهدة
puzzle_too_many = يعمل هذا ما دام عدد اللاعبين لا يزيد على { $most }.
seat_range = يجب أن يكون رقم المقعد عددًا صحيحًا من { $least } إلى { $most }.
round_range = يجب أن يكون رقم الجولة عددًا صحيحًا من { $least } إلى { $most }.
plot_label = آخر مقعد يبقى، حسب حجم الدائرة. مفاتيح الأسهم للاختيار، و Enter للفتح.
plot_label_winners = المقاعد الفائزة، حسب حجم الدائرة. مفاتيح الأسهم للاختيار، و Enter للفتح.
plot_reading = { $seats ->
    [one] إذا كان عدد اللاعبين { $count }، فآخر مقعد يبقى هو { $seats }.
    [two] إذا كان عدد اللاعبين { $count }، يبقى المقعدان { $seats }.
   *[other] إذا كان عدد اللاعبين { $count }، تبقى المقاعد { $seats }.
}
plot_reading_first = إذا كان عدد اللاعبين { $count }، يقع الاختيار على المقعد { $seats }.
answer_last = آخر { $count } بالترتيب: { $seats }.
answer_last_to_leave = { $count ->
    [one] لا يخرج إلا المقعد { $seats }.
   *[other] آخر { $count } في الخروج، بالترتيب: { $seats }.
}
answer_order_saved = { $one_left ->
    [yes] مقعد في كل سطر، وفي النهاية آخر من يبقى.
   *[no] سطر لكل مقعد يخرج، بالترتيب.
}
answer_leaves = يخرج المقعد { $seat } في الجولة { $round }.
answer_stays = لا يخرج المقعد { $seat } أبدًا.
answer_winning_count = { $keep ->
    [1] أصغر خطوة عدّ تنقذ المقعد { $seat } هي { $count }.
   *[other] إذا كان عدد الباقين { $keep }، فأصغر خطوة عدّ تنقذ المقعد { $seat } هي { $count }.
}
answer_picking_count = أصغر خطوة عدّ تختار المقعد { $seat } هي { $count }.
answer_fair = لا فرق في القرعة العادلة: لكل المقاعد الفرصة نفسها. لا يوجد جواب إلا عند اللعب حسب القائمة.
puzzle_as_typed = الجواب حسب القائمة
answer_no_winner = لا يفوز أي مقعد في هذه اللعبة: يخرج الجميع بالدور.
answer_binary = العدد { $n } في النظام الثنائي هو { $binary }. ننقل الرقم 1 من أقصى اليسار إلى أقصى اليمين فنحصل على { $rotated }، أي { $seat }، وهو آخر مقعد يبقى إذا بدأ المقعد 1 مع عقارب الساعة.

## Help

help_pick_title = اختيار شخص
help_pick = نكتب الأسماء في «اللاعبون»، كل اسم في سطر أو بينها فواصل، أو نكتب عددًا. ثم نضغط «تشغيل» أو نلمس وسط الدائرة.
help_modes = «آخر من يبقى» يُخرج اللاعبين بالعدّ حتى يفوز واحد. «اختيار اسم» يختار اسمًا واحدًا، ولا يتكرر دور أحد حتى يأتي دور الجميع. «ترتيب» يرتّب الجميع. «مجموعات» يكوّن مجموعات حسب عدد الأفراد أو عدد المجموعات، ويمكنك لمس اسم في بطاقة لنقله.
help_chance = في القرعة العادلة للجميع الفرصة نفسها، وكل «تشغيل» قرعة جديدة. زر «من البداية» يعيدك لمشاهدتها مرة أخرى. أما «حسب القائمة» فهي لعبة ساحة المدرسة: القائمة نفسها والأنشودة نفسها تعطيان النتيجة نفسها دائمًا.
help_class_title = فصلك
help_class = تُحفظ القائمة أثناء كتابتها، مع أدوارها. يمكنك لصق جدول أو فتح ملف لقراءة قائمة الفصل؛ وزر «مراجعة» يُظهر ما استُبعد ويعيده. وعند فتح قائمة أحدث يُعرض عليك تحديث الفصل. الرمز التعبيري قبل الاسم يصير وجهًا له، وزر «الوجوه» يضيف إليه صورة.
help_away = لتسجيل الغياب، يكفي لمس وجه قبل اللعب أو استخدام «من غاب اليوم؟». يعود الجميع غدًا.
help_backup = تبقى الفصول على هذا الجهاز. من «الفصول» ثم «تصدير الكل» يمكنك عمل نسخة للاحتفاظ بها أو لنقلها إلى جهاز آخر.
help_room_title = أمام الفصل
help_present = زر «عرض» يملأ الشاشة. وزر Page Down في جهاز التحكم بالعرض يشغّل، ثم يقفز إلى النتيجة، ثم يشغّل مرة أخرى.
help_keys = مفتاح المسافة للتشغيل والإيقاف المؤقت، والأسهم للتنقل خطوة بخطوة، و Home للعودة إلى البداية، و End للقفز إلى النهاية، و Esc للخروج من العرض.
help_share = زر «مشاركة» يعطي رابطًا ورمز QR. بعد زيارة واحدة، يعمل Eeny بلا إنترنت.
help_study_title = دراسة القائمة المترابطة
help_study = كل لعبة تعمل على قائمة مترابطة حقيقية. تبويب «الطرفية» يعرض ما يطبعه برنامج الواجب، ويقارن مخرجاتك به. وتبويب «المؤشرات» يعرض تعديلات المؤشرات واحدًا واحدًا، بجانب سطر C الذي يجريه.
help_check = «فحص مخرجاتي» يحكم على القوائم ومن يخرج ومن يفوز، ثم على الصياغة. وهو يهمل طلبات الإدخال وملاحظاتك، ولا يرى الكود أبدًا.
help_course = للمقررات الدراسية، يتيح زر «مشاركة» فتح الرابط عند خطوة معيّنة، أو إخفاء الكود، أو تضمين الساحة وحدها في إطار. وزر «عرض» يُظهر «المؤشرات» مع الكود.

## Work in progress

worker_mismatch = يلزم لذلك إعادة تحميل الصفحة.
worker_died = تعذّر الإكمال: المحتوى كبير جدًا أو تالف.
share_too_long = هذا الرابط أطول من أن يتسع له رمز QR.

## Reading a class list

import_read = تمت قراءة { $count ->
    [one] اسم واحد
    [two] اسمين
    [few] { $count } أسماء
    [many] { $count } اسمًا
   *[other] { $count } اسم
}.
import_read_headings = تمت قراءة { $count ->
    [one] اسم واحد
    [two] اسمين
    [few] { $count } أسماء
    [many] { $count } اسمًا
   *[other] { $count } اسم
} من { $headings }.
import_read_columns = تمت قراءة { $count ->
    [one] اسم واحد
    [two] اسمين
    [few] { $count } أسماء
    [many] { $count } اسمًا
   *[other] { $count } اسم
} من { $letters ->
    [one] العمود { $letters }
    [two] العمودين { $letters }
   *[other] الأعمدة { $letters }
}.
import_read_last_first = تمت قراءة { $count ->
    [one] اسم واحد
    [two] اسمين
    [few] { $count } أسماء
    [many] { $count } اسمًا
   *[other] { $count } اسم
} بصيغة «العائلة، الاسم».
import_left_out = تم استبعاد { $things }.
import_titles = { $count ->
    [one] عنوان
    [two] عنوانين
    [few] { $count } عناوين
    [many] { $count } عنوانًا
   *[other] { $count } عنوان
} ({ $rows })
import_headers = { $count ->
    [one] ترويسة
    [two] ترويستين
    [few] { $count } ترويسات
    [many] { $count } ترويسة
   *[other] { $count } ترويسة
}
import_summaries = { $count ->
    [one] صفّ
    [two] صفّين
    [few] { $count } صفوف
    [many] { $count } صفًا
   *[other] { $count } صف
} من الأرقام ({ $rows })
import_notes = { $count ->
    [one] ملاحظة
    [two] ملاحظتين
    [few] { $count } ملاحظات
    [many] { $count } ملاحظة
   *[other] { $count } ملاحظة
} ({ $rows })
import_mail_headers = { $count ->
    [one] ترويسة
    [two] ترويستَي
    [few] { $count } ترويسات
    [many] { $count } ترويسة
   *[other] { $count } ترويسة
} بريد ({ $rows })
import_other_sections = { $count ->
    [one] صفّ من شعبة
    [two] صفّين من شعب
    [few] { $count } صفوف من شعب
    [many] { $count } صفًا من شعب
   *[other] { $count } صف من شعب
} أخرى ({ $rows })
import_adults = { $count } من المعلمين أو أولياء الأمور ({ $rows })
import_hidden_rows = { $count ->
    [one] صفّ مخفي
    [two] صفّين مخفيين
    [few] { $count } صفوف مخفية
    [many] { $count } صفًا مخفيًا
   *[other] { $count } صف مخفي
} ({ $rows })
import_repeats = { $count ->
    [one] اسم مكرر
    [two] اسمين مكررين
    [few] { $count } أسماء مكررة
    [many] { $count } اسمًا مكررًا
   *[other] { $count } اسم مكرر
} ({ $rows })
import_bare_addresses = { $count ->
    [one] عنوان
    [two] عنوانَي
    [few] { $count } عناوين
    [many] { $count } عنوان
   *[other] { $count } عنوان
} بريد بلا اسم
import_nameless_rows = { $count ->
    [one] صفّ
    [two] صفّين
    [few] { $count } صفوف
    [many] { $count } صفًا
   *[other] { $count } صف
} بلا اسم
import_unticked_rows = { $count ->
    [one] صفّ أُلغي تحديده
    [two] صفّين أُلغي تحديدهما
    [few] { $count } صفوف أُلغي تحديدها
    [many] { $count } صفًا أُلغي تحديدها
   *[other] { $count } صف أُلغي تحديدها
} ({ $rows })
import_dropped_columns = { $count ->
    [one] العمود الأخير
    [two] آخر عمودين
    [few] آخر { $count } أعمدة
    [many] آخر { $count } عمودًا
   *[other] آخر { $count } عمود
}
import_row_title = عنوان
import_row_header = ترويسة
import_row_summary = أرقام
import_row_note = ملاحظة
import_row_mail_header = ترويسة بريد
import_row_other_section = شعبة أخرى
import_row_adult = من المعلمين أو الأهل
import_row_hidden = مخفي في المصنّف
import_row_repeat = مكرر
import_row_bare_address = بريد فقط
import_row_no_name = بلا اسم
import_row_unticked = أُلغي تحديده
import_ask_sheet = توجد أسماء في أكثر من ورقة. أيّها المطلوبة؟
import_ask_columns = أي الأعمدة فيها الأسماء؟ يُرجى تحديدها ومراجعة القائمة.
import_ask_rows = { $count ->
    [one] هل { $rows } من اللاعبين؟ يُرجى تحديد الصفوف المشاركة.
   *[other] هل { $rows } من أسماء اللاعبين؟ يُرجى تحديد الصفوف المشاركة.
}
import_ask_two_in_one = قد يكون في بعض الصفوف أكثر من شخص. هل نقسّمها؟
import_ask_repeats = بعض الأسماء وردت في عدة صفوف. هل كل اسم منها لشخص واحد؟
import_split_offer = الاسم «{ $name }» محسوب شخصًا واحدًا.
import_split = تقسيم
import_split_done = صار كل شخص يلعب وحده.
review_open = مراجعة
review_title = مراجعة القائمة
review_how = يُرجى تحديد أعمدة الأسماء والصفوف المشاركة.
review_sheet = الورقة
review_sheet_named = الورقة «{ $name }»
review_table = صفوف القائمة
review_plays = الاسم في اللعبة
review_column = العمود { $letters }
review_row = الصف { $number }: { $text }
review_address = بريد
review_only_left_out = إظهار الصفوف المستبعدة أو المشكوك فيها فقط
review_arrangement = الأعمدة المحددة هي
review_joined = اسم واحد
review_side_by_side = أشخاص، عموديًا
review_row_by_row = أشخاص، أفقيًا
review_swap = تبديل الترتيب
review_merge_repeats = الصفوف التي تحمل الاسم نفسه لشخص واحد
review_split_at_and = حرف «و» والرمزان «&» و«/» تفصل بين الأشخاص
review_split_at_commas = الفواصل تفصل بين الأشخاص
review_nothing_ticked = لم يُحدَّد أي اسم. يُرجى تحديد عمود الأسماء والصفوف المشاركة.
review_use = اعتماد { $count ->
    [one] اسم واحد
    [two] اسمين
    [few] { $count } أسماء
    [many] { $count } اسمًا
   *[other] { $count } اسم
}
review_classes = إنشاء فصول
update_title = هل نحدّث هذا الفصل؟
update_waiting = هذه قائمة أحدث لأحد فصولك. لم يتغيّر شيء بعد.
update_others_keep = يحتفظ الباقون بأدوارهم ووجوههم.
update_class = تحديث
update_keep_apart = إنشاء فصل جديد
update_classes_title = فصل لكل مجموعة
update_classes = اعتماد { $count ->
    [one] فصل واحد
    [two] فصلين
    [few] { $count } فصول
    [many] { $count } فصلًا
   *[other] { $count } فصل
}
update_classes_done = { $count ->
    [one] فصل واحد جاهز.
    [two] فصلان جاهزان: يمكنك التنقل بينهما من «الفصول».
    [few] { $count } فصول جاهزة: يمكنك التنقل بينها من «الفصول».
    [many] { $count } فصلًا جاهزًا: يمكنك التنقل بينها من «الفصول».
   *[other] { $count } فصل جاهز: يمكنك التنقل بينها من «الفصول».
}
update_others = تم استبعاد { $count ->
    [one] اسم واحد
    [two] اسمين
    [few] { $count } أسماء
    [many] { $count } اسمًا
   *[other] { $count } اسم
}.
update_alone = ليس هنا إلا { $name }، والفصل يحتاج إلى لاعبَين على الأقل.
update_one_class = إبقاؤها فصلًا واحدًا
update_new_class = فصل جديد: { $names }.
update_no_class = بلا فصل
full_names = الأسماء الكاملة
full_names_done = عادت الأسماء كلها كاملة.
import_preview = { $count }: { $names }
import_joiners = { $names ->
    [0] لا ينضم أحد.
   *[other] انضمام: { $names }.
}
import_leavers = { $names ->
    [0] لا يغادر أحد.
   *[other] مغادرة: { $names }.
}
import_too_large = هذا يتجاوز الحد، وهو { $megabytes } ميغابايت. يمكنك نسخ الأسماء وحدها ولصقها هنا.
import_unpacks_too_large = حجم المصنّف بعد فك ضغطه يتجاوز الحد، وهو { $megabytes } ميغابايت. يمكنك نسخ الأسماء وحدها ولصقها هنا.
import_too_many_sheets = عدد أوراق المصنّف يتجاوز الحد، وهو { $most }. يمكنك نسخ الأسماء وحدها ولصقها هنا.
import_too_many_rows = عدد صفوف القائمة يتجاوز الحد، وهو { $most }. يُرجى تقسيمها إلى قوائم أقصر.
import_too_many_names = عدد أسماء القائمة يتجاوز الحد، وهو { $most }. يُرجى تقسيمها إلى قوائم أقصر.
import_name_too_long = عدد حروف الاسم رقم { $place } يتجاوز الحد، وهو { $most }. يُرجى اختصاره، أو وضع كل اسم في سطر.
import_no_names = لم نجد أي اسم. يُرجى وضع اسم في كل سطر وإعادة المحاولة.
import_only_addresses = في هذه القائمة عناوين بريد إلكتروني بلا أسماء. يُرجى إضافة الأسماء وإعادة المحاولة.
import_unclosed_quote = في السطر { $line } علامة اقتباس لم تُغلق. يُرجى إغلاقها أو حذفها وإعادة المحاولة.
import_not_text = هذا الملف ليس نصًا بترميز UTF-8 ولا مصنّفًا. يمكنك حفظه بصيغة «CSV UTF-8» أو xlsx، أو نسخ الأسماء ولصقها هنا.
import_web_page = هذا الملف صفحة ويب، لا مصنّف. يمكنك فتحه في برنامج جداول وحفظه بصيغة xlsx، أو نسخ الأسماء ولصقها هنا.
import_document = هذا الملف مستند، لا جدول بيانات. يمكنك فتحه ونسخ الأسماء ولصقها هنا.
import_program_data = هذا الملف بيانات لبرنامج آخر، لا قائمة. يمكنك تصديره بصيغة CSV أو xlsx، أو نسخ الأسماء ولصقها هنا.
import_picture = هذا الملف صورة، ولا يستطيع Eeny قراءة الأسماء منها. يمكنك كتابتها أو لصقها هنا.
import_not_a_workbook = هذا الملف تالف، أو محمي بكلمة مرور، أو ليس جدول بيانات. يمكنك حفظه بصيغة xlsx بلا كلمة مرور، أو نسخ الأسماء ولصقها هنا.

## My program: why it cannot run. Each $what follows "Line 12:", so it begins in lower case.

c_on_line = السطر { $line }: { $what }
c_source_too_large = هذا الملف كبير جدًا: أقصى حجم للبرنامج { $most } كيلوبايت.
c_input_too_large = المدخلات كبيرة جدًا: أقصى حجم لها { $most } ميغابايت.
c_no_main = لا توجد دالة main، فلا شيء يُنفَّذ.
c_other_language = هذه لغة { $language }، ولا ينفّذ Eeny إلا لغة C.
c_header_local = «{ $name }» ملف آخر من ملفاتك، ولا ينفّذ Eeny إلا ملفًا واحدًا. يمكنك لصق نص ذلك الملف مكان هذا السطر.
c_header_not_linux = لا يوجد «{ $name }» في Linux، وينفّذ Eeny لغة C كما ينفّذها Linux. يجب حذفه مع الاستدعاءات التي تحتاج إليه.
c_header_unsupported = لا يدعم Eeny ملف الترويسة «{ $name }».
c_unsupported = لا يدعم Eeny استخدام «{ $name }».
c_no_files = ليس للبرامج هنا ملفات. القراءة من «المدخلات» تكون باستخدام scanf أو fgets، والطباعة باستخدام printf.
c_bad_directive = تعذّر فهم التوجيه «⁦#{ $name }⁩».
c_error_directive = يوقف البرنامج نفسه بالتوجيه ⁦#error { $text }⁩
c_macros_too_large = حجم وحدات الماكرو بعد توسيعها يتجاوز { $most } ميغابايت.
c_too_deep = عدد مستويات التداخل هنا يتجاوز { $most }.
c_chain_too_long = عدد العوامل أو الفروع المتسلسلة هنا يتجاوز { $most }.
c_never_closed = الرمز { $bracket } هنا لا يُغلق أبدًا.
c_never_opened = الرمز { $bracket } هنا لا يغلق شيئًا.
c_curly_quote = الرمز { $text } علامة اقتباس منحنية. تحتاج لغة C إلى علامة مستقيمة.
c_stray = لا معنى للرمز «{ $text }» هنا في لغة C.
c_invisible = يوجد محرف غير مرئي ({ $code })، ربما بسبب اللصق. يُرجى كتابة السطر من جديد.
c_name_not_ascii = لا يدعم Eeny الاسم «{ $name }»: المسموح فقط الحروف من a إلى z والأرقام والرمز _.
c_missing_semicolon = تنقص فاصلة منقوطة في النهاية.
c_expected = ربما ينقص «{ $wanted }» قبل «{ $text }».
c_unexpected = «{ $text }» في غير مكانه.
c_ends_early = ينتهي الملف قبل أن يكتمل الكود.
c_lone_else = هذه «else» بلا «if». قد تنقص أقواس معقوفة، أو توجد فاصلة منقوطة بعد if مباشرة.
c_nested_function = إذا كانت تبدأ هنا دالة، فيجب إغلاق التي قبلها أولًا: لا يدعم Eeny دالة داخل دالة.
c_unknown_type = لا يوجد نوع باسم «{ $name }».
c_needs_struct = يجب كتابة «⁦struct { $name }⁩». الاسم وحده لا يصلح إلا بعد انتهاء typedef.
c_needs_include = يلزم لذلك ⁦#include <{ $header }>⁩.
c_undeclared = لم يُصرَّح عن «{ $name }».
c_undefined_function = الدالة «{ $name }» غير معرّفة في أي مكان. يُرجى التحقق من كتابة اسمها.
c_declared_twice = صُرّح عن «{ $name }» مرتين.
c_conflicting = «{ $name }» لا يطابق التصريح عنه أو أول استخدام له، في السطر { $line }.
c_declared_late = تحتاج الدالة «{ $name }» إلى نموذج أولي (prototype) يطابقها، قبل أول استخدام لها.
c_argument_count = عدد وسائط الدالة «{ $name }» هو { $wanted }، لكن مُرّر إليها { $given }.
c_wrong_type = «{ $code }» من النوع { $ty }، ولا يمكن استخدامه هكذا.
c_cannot_convert = «{ $code }» من النوع { $from }، والمطلوب { $to }.
c_bad_result = لا يمكن لدالة أن تعيد { $ty }.
c_no_size = حجم «{ $ty }» غير معروف هنا. ربما في كتابته خطأ، أو لم يُعرَّف بعد.
c_no_field = ليس في «{ $ty }» حقل باسم «{ $field }».
c_needs_dot = «{ $code }» ليس مؤشرًا، فتُستخدم معه النقطة لا ⁦->⁩.
c_needs_arrow = «{ $code }» مؤشر، فيُستخدم معه ⁦->⁩ لا النقطة.
c_not_a_variable = «{ $code }» قيمة، لا متغير. للمقارنة يُستخدم ⁦==⁩.
c_assigns_const = «{ $code }» معرَّف بأنه const، فلا يمكن تغييره.
c_assigns_array = «{ $code }» مصفوفة، فلا يمكن الإسناد إليها. تُنسخ السلسلة النصية باستخدام strcpy.
c_not_constant = يجب أن يكون «{ $code }» ثابتًا هنا.
c_negative_length = لا يمكن أن يكون طول المصفوفة سالبًا.
c_misplaced = «{ $word }» ليست داخل حلقة تكرار أو switch يمكن أن تتبعها.
c_case_twice = تتكرر case نفسها مرتين في جملة switch هذه.

## My program: faults. A line of code is quoted as $code.

c_freed = { $node ->
    [yes] استخدام عقدة حُرّرت في السطر { $line }.
   *[no] استخدام ذاكرة حُرّرت في السطر { $line }.
}
c_freed_why = أُنشئت في السطر { $made }، وما زال «{ $code }» يشير إليها. يجب قراءة ما يلزم منها قبل تحريرها، وإعادة توجيه كل ما يشير إليها.
c_moved_why = نقلتها realloc، وما زال «{ $code }» يشير إلى مكانها القديم. يجب استخدام المؤشر الذي تعيده realloc.
c_freed_twice = { $node ->
    [yes] تحرير عقدة سبق تحريرها في السطر { $line }.
   *[no] تحرير ذاكرة سبق تحريرها في السطر { $line }.
}
c_freed_twice_why = أُنشئت في السطر { $made }. تحريرها لم يغيّر «{ $code }» ولا أي مؤشر آخر إليها.
c_frees_middle = تحرير «{ $code }»، وهو لم يعد يشير إلى بداية ما حجزه السطر { $line }.
c_frees_unallocated = تحرير «{ $code }»، وهو لم يأتِ من malloc.
c_frees_variable = إنه يشير إلى المتغير «{ $name }»، الذي لا يحتاج إلى تحرير.
c_frees_literal = إنه يشير إلى سلسلة نصية بين علامتي اقتباس، وهي لا تحتاج إلى تحرير.
c_null = محاولة وصول عبر المؤشر «{ $code }»، وقيمته NULL.
c_null_why = يجب التحقق من NULL أولًا، أو معرفة لماذا لم يُربط شيء هناك.
c_number_as_pointer = استخدام «{ $code }» عنوانًا، مع أنه العدد { $number }.
c_wild = محاولة وصول عبر المؤشر «{ $code }»، وهو لا يشير إلى شيء يملكه البرنامج.
c_ended = استخدام المتغير المحلي «{ $name }»، الذي انتهى عمره في السطر { $line }.
c_ended_why = ما زال «{ $code }» يشير إليه. ما يجب أن يبقى بعد انتهاء دالته أو كتلته يحتاج إلى malloc.
c_writes_literal = تغيير سلسلة نصية بين علامتي اقتباس، عبر «{ $code }».
c_writes_literal_why = هذه السلسلة للقراءة فقط. يجب نسخها إلى مصفوفة أولًا.
c_outside_heap = { $before ->
    [yes] وصول إلى ما قبل بداية ما حجزه السطر { $line }.
   *[no] وصول إلى ما بعد نهاية ما حجزه السطر { $line }.
}
c_outside_variable = { $before ->
    [yes] وصول إلى ما قبل بداية «{ $name }».
   *[no] وصول إلى ما بعد نهاية «{ $name }».
}
c_room = المساحة المتاحة { $size } بايت، والمطلوب هنا { $needed }.
c_room_for_elements = المساحة تكفي { $count ->
    [one] عنصرًا واحدًا
    [two] عنصرين
    [few] { $count } عناصر
    [many] { $count } عنصرًا
   *[other] { $count } عنصر
}، وهذا هو الفهرس { $index }. الفهارس تبدأ من 0.
c_sized_as_pointer = حجز السطر { $line } مساحة لمؤشر (8 بايت)، لا لعنصر كامل من النوع { $ty } ({ $each } بايت). يجب كتابة ⁦sizeof({ $ty })⁩ هناك.
c_sized_as_other = قاس السطر { $line } حجم { $other }، لكن الذاكرة تُستخدم للنوع { $ty }. يجب كتابة ⁦sizeof({ $ty })⁩ هناك.
c_sized_without_end = لم يترك السطر { $line } مكانًا للمحرف ⁦\0⁩ الذي ينهي السلسلة النصية. يجب إضافة 1 إلى strlen هناك.
c_sized_in_bytes = طلب السطر { $line } مساحة { $size } بايت، لكن كل { $ty } يشغل { $each }. يجب الضرب في ⁦sizeof({ $ty })⁩ هناك.
c_bad_index = استخدام الفهرس { $index }، وهو خارج حدود «{ $name }».
c_bad_index_why = { $count ->
    [one] فيها عنصر واحد، فهرسه 0.
    [two] فيها عنصران، فهرساهما 0 و{ $last }.
    [few] فيها { $count } عناصر، فهارسها من 0 إلى { $last }.
    [many] فيها { $count } عنصرًا، فهارسها من 0 إلى { $last }.
   *[other] فيها { $count } عنصر، فهارسها من 0 إلى { $last }.
}
c_string_unended = ليس في «{ $code }» المحرف ⁦\0⁩ الذي يحدد نهاية النص.
c_unset_decides = يعتمد «{ $code }» على قيمة غير مهيّأة.
c_unset_printed = طباعة «{ $code }»، وقيمته غير مهيّأة.
c_unset_pointer = محاولة وصول عبر «{ $code }»، وهو مؤشر غير مهيّأ.
c_unset_index = الفهرس في «{ $code }» غير مهيّأ.
c_unset_size = طول «{ $code }» غير مهيّأ.
c_unset_divisor = قسمة على «{ $code }»، وقيمته غير مهيّأة.
c_unset_argument = تمرير «{ $code }» إلى { $name }، وقيمته غير مهيّأة.
c_unset_string = قراءة محارف غير مهيّأة من «{ $code }».
c_unset_variable = صُرّح عن «{ $name }» في السطر { $line } بلا قيمة، ولم تُسند إليه قيمة بعد ذلك.
c_unset_part = صُرّح عن «{ $name }» في السطر { $line }، ولم تُسند قيمة إلى هذا الجزء منه.
c_unset_field = لم تُسند قيمة إلى «{ $code }» منذ حجزه في السطر { $line }. الدالة malloc لا تصفّر الذاكرة، فالمؤشر فيها ليس NULL.
c_unset_heap = لم تُسند إليه قيمة منذ حجزه في السطر { $line }. الدالة malloc لا تصفّر الذاكرة.
c_unset_result = مصدره دالة تنتهي في السطر { $line } دون أن تعيد قيمة.
c_divides_by_zero = قسمة على «{ $code }»، وقيمته 0.
c_division_overflows = قسمة أصغر عدد ممكن على ⁦-1⁩، والناتج لا يتسع له النوع.
c_format_misfit = التنسيق { $format } لا يناسب «{ $code }»، وهو من النوع { $ty }.
c_format_suited = المناسب له { $format }.
c_format_needs_address = تحتاج scanf إلى عنوان: يجب كتابة ⁦&{ $code }⁩.
c_format_lacks = لا يوجد وسيط يقابل التنسيق { $format }.
c_format_unknown = التنسيق { $format } ليس من تنسيقات { $name } هنا. علامة النسبة المئوية تُكتب ⁦%%⁩.
c_bad_stream = لا تستطيع { $name } استخدام «{ $code }» مجرى بيانات (stream).
c_negative_size = طلب مقدار سالب من الذاكرة: { $size }.
c_assertion = شرط assert غير متحقق: «{ $code }».
c_aborts = يستدعي البرنامج abort.
c_runaway = وصلت استدعاءات «{ $name }» إلى العمق { $depth }، وامتلأ المكدّس.
c_runaway_why = الاستدعاء الذاتي لا يصل أبدًا إلى حالة توقف. في القائمة الدائرية لا يكون أي مؤشر NULL أبدًا.
c_stack_overflow = يحتاج «{ $name }» إلى { $size } بايت، وحجم المكدّس كله { $most } ميغابايت.
c_stack_overflow_why = يمكنك تصغيره، أو جعله static، أو حجزه باستخدام malloc.
c_out_of_memory = يحتاج البرنامج إلى أكثر من { $most } ميغابايت من الذاكرة، وهو أقصى المتاح هنا.
c_asks_for = إنه يطلب { $bytes } بايت دفعة واحدة.
c_holds_blocks = { $count ->
    [one] لديه كتلة واحدة من malloc.
   *[other] عدد الكتل التي لديه من malloc هو { $count }. ربما توجد حلقة تكرار تحجز الذاكرة ولا تنتهي.
}
c_flooded = تتجاوز المخرجات { $most } ميغابايت، وهو أقصى المتاح هنا.
c_flooded_why = ربما توجد حلقة تكرار تطبع ولا تنتهي.
c_endless = حلقة التكرار هذه لا تنتهي أبدًا.
c_endless_ring = إنها تدور في قائمة دائرية، فلا يصير «{ $code }» مساويًا NULL أبدًا. يجب التوقف عند العودة إلى عقدة البداية.
c_endless_test = عادت إلى حالة سبق أن مرّت بها، وما زال الشرط «{ $code }» متحققًا.
c_endless_no_exit = عادت إلى حالة سبق أن مرّت بها، دون أن تصل إلى break أو return.
c_endless_at_end = انتهت المدخلات، وما زال السطر { $line } يحاول القراءة. يجب التحقق مما يعيده ذلك الاستدعاء.
c_endless_unread = لا يستطيع السطر { $line } قراءة «{ $text }» من المدخلات، ويتركه مكانه كل مرة. يجب التحقق مما تعيده scanf.
c_leak = { $node ->
    [yes] { $count ->
        [one] تسريب عقدة أُنشئت في السطر { $made }.
        [two] تسريب عقدتين أُنشئتا في السطر { $made }.
        [few] تسريب { $count } عُقد أُنشئت في السطر { $made }.
        [many] تسريب { $count } عقدة أُنشئت في السطر { $made }.
       *[other] تسريب { $count } عقدة أُنشئت في السطر { $made }.
    }
   *[no] { $count ->
        [one] تسريب ذاكرة حُجزت في السطر { $made }.
        [two] تسريب كتلتين من الذاكرة، حُجزت أولاهما في السطر { $made }.
        [few] تسريب { $count } كتل من الذاكرة، حُجزت أولاها في السطر { $made }.
        [many] تسريب { $count } كتلة من الذاكرة، حُجزت أولاها في السطر { $made }.
       *[other] تسريب { $count } كتلة من الذاكرة، حُجزت أولاها في السطر { $made }.
    }
}
c_lost_on_return = يضيع آخر مؤشر عند انتهاء «{ $name }». يجب تحرير الذاكرة قبل ذلك.
c_lost_with_holder = كان آخر مؤشر داخل ما يحرّره هذا السطر. يجب أولًا تحرير الذاكرة التي يشير إليها ذلك المؤشر.
c_lost_with_block = يضيع آخر مؤشر عند انتهاء كتلة الكود هذه. يجب تحرير الذاكرة قبل ذلك.
c_lost_by_overwriting = هنا يُكتب فوق آخر مؤشر أو يُهمل. يجب الاحتفاظ به وتحرير الذاكرة.
c_leaked_in_all = مجموع الكتل التي لا تُحرَّر أبدًا { $count }، وحجمها { $bytes } بايت.
c_still_held = { $count ->
    [one] بقيت كتلة من السطر { $line } دون تحرير، لكن أحد المتغيرات ظل يؤدي إليها حتى النهاية.
   *[other] عدد الكتل التي لم تُحرَّر { $count }، أولاها من السطر { $line }، لكن بقيت متغيرات تؤدي إليها حتى النهاية.
}
c_exit_status = انتهى برمز الخروج { $status }.

## My program: the page

page_program = برنامجي
program_intro = يكفي لصق برنامجك بلغة C والضغط على «تنفيذ». يفحص Eeny كل مؤشر، ويرسم قائمتك، ويذكر كل خطأ مع سطره.
program_private = يعمل برنامجك على هذا الجهاز، ولا يغادره.
program_code = كود C
program_keys = مفتاح Tab للإزاحة، و Esc للخروج من المحرر.
program_input = المدخلات
program_run = تنفيذ
program_stop = إيقاف
program_examples = أمثلة
program_example_josephus = مسألة جوزيفوس، حل صحيح
program_example_reverse = عكس قائمة، حل صحيح
program_example_freed = خطأ: استخدام عقدة محرَّرة
program_example_leak = خطأ: ضياع عقدة
program_example_endless = خطأ: البحث عن NULL في قائمة دائرية
program_example_small = خطأ: مساحة لا تكفي العقدة
program_earlier = برنامجك السابق { $place } ({ $lines ->
    [one] سطر واحد
    [two] سطران
    [few] { $lines } أسطر
    [many] { $lines } سطرًا
   *[other] { $lines } سطر
})
program_kept = برنامجك محفوظ في «أمثلة».
program_checked_against = جرت المقارنة مع هذا الواجب: { $page }.
program_not_kept = لم يستطع المتصفح حفظ برنامجك، فسيضيع عند إغلاق هذه الصفحة.
program_not_text = هذا الملف ليس نصًا بلغة C. يُرجى فتح الملف ذي الامتداد ⁦.c⁩.
program_not_unicode = هذا الملف غير محفوظ بترميز UTF-8، فتظهر بعض محارفه بالشكل �.
program_verdict = الحكم
program_running = جارٍ التنفيذ…
program_stopped = تم الإيقاف.
program_waiting = السطر { $line } ينتظر إدخالًا.
program_out_of_steps = بلغ عدد الخطوات { $steps } وما زال البرنامج يعمل، وهو الآن في السطر { $line }. قد لا ينتهي أبدًا. يمكنك الرجوع للخلف لتفحّصه، أو المتابعة لخطوات أخرى عددها { $more }.
program_go_on = متابعة
program_next_line = السطر التالي
program_send = إرسال
program_end_input = إنهاء المدخلات
program_clean = تم التنفيذ بلا أخطاء.
program_clean_why = كل استخدام للذاكرة كان سليمًا، ولم يتسرّب شيء.
program_show_fault = الانتقال إلى الخطأ
program_check = فحص المخرجات
program_is_no_game = يُرجى تنفيذ البرنامج، ثم فحص مخرجاته هناك.
program_output = مخرجات البرنامج
program_later = يُطبع لاحقًا:
program_variables = المتغيرات في { $function }
program_step_by = وحدة الخطوة
program_by_line = سطر
program_by_write = تعديل مؤشر
program_step_place = الخطوة { $step } من { $steps }
program_write_place = التعديل { $write } من { $writes }
program_end_place = نهاية التنفيذ
program_all_freed = لم تبقَ أي عقدة. يمكنك الضغط على «تشغيل» أو سحب الشريط لمشاهدة ما حدث.
program_no_nodes = لا توجد عُقد في هذه اللحظة. يُرسم هنا كل struct يشير إلى نوعه نفسه.
program_node_freed = محرَّرة
program_node_lost = ضائعة
program_more_nodes = { $count ->
    [one] عقدة أخرى غير معروضة
    [two] عقدتان أخريان غير معروضتين
    [few] { $count } عُقد أخرى غير معروضة
    [many] { $count } عقدة أخرى غير معروضة
   *[other] { $count } عقدة أخرى غير معروضة
}
program_picture = { $count ->
    [0] لا توجد عُقد
    [one] عقدة واحدة: { $labels }
    [two] عقدتان: { $labels }
    [few] { $count } عُقد، منها { $labels }
    [many] { $count } عقدة، منها { $labels }
   *[other] { $count } عقدة، منها { $labels }
}
share_holds_program = يحمل هذا الرابط الكود الخاص بك ومدخلاته.
help_program = صفحة «برنامجي» تنفّذ ملفك بلغة C على هذا الجهاز. وتذكر كل خطأ أو تسريب في الذاكرة مع سطره، وترسم العُقد عند كل خطوة.
