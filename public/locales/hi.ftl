### Hindi. Model-translated from en.ftl, whose comments explain the messages.
### Everyday classroom Hindi, addressing the user as आप. Computing terms are the English loans that courses use.

## The language itself

language_name = हिन्दी
language_direction = ltr
example_players = आरव, अनन्या, कबीर, दिया, रोहन, ज़ोया, अर्जुन, मीरा
example_rhyme = अक्कड़ | बक्कड़ | बम्बे | बो / अस्सी | नब्बे | पूरे | सौ / सौ में | लगा | धागा / चोर | निकल के | भागा
example_rhyme_title = अक्कड़ बक्कड़

## Before the app starts. The page holds these in every language, so they are short and take no arguments.

frame_title = Eeny: गिनकर चुनने के खेल
frame_loading = घेरा बन रहा है…
frame_not_loaded = Eeny लोड नहीं हो पाया। इंटरनेट जाँचें।
frame_old_browser = Eeny को WebAssembly चाहिए, और Safari 16.4, Chrome 105, Firefox 121 या इनसे नया ब्राउज़र।
frame_crashed = Eeny रुक गया है। वही खेल फिर खोलने के लिए रीलोड करें।
frame_reload = रीलोड करें

## Building blocks

verbatim = { $text }
two_sentences = { $first } { $second }
quoted = “{ $text }”
list_rest = { $count } अन्य
list_rest_people = { $count } अन्य

## Pages

page_rhyme = तुकबंदी
page_josephus = जोसेफ़स
# The local ring game (कोड़ा जमालशाही) has no call for each child, so the calls follow the figures drawn.
page_goose = बत्तख बत्तख हंस
page_lab = लिस्ट लैब

## Checking a form

count_players = { $count } खिलाड़ी
count_players_and_away = { $count } खिलाड़ी, { $away } गैरहाज़िर
count_numbered_players = नंबर वाले { $count } खिलाड़ी
count_beats = { $count } बोल
count_values = { $count } वैल्यू
count_groups = { $count } समूह
player_called = { $numbered ->
    [yes] खिलाड़ी { $name }
   *[no] { $name }
}
players_too_few = घेरे के लिए कम से कम 2 खिलाड़ी चाहिए। नाम अलग-अलग लाइन में या कॉमा लगाकर लिखें, या कोई संख्या लिखें।
players_too_few_here = आज कम से कम 2 खिलाड़ी हाज़िर होने चाहिए।
players_too_many = घेरे में ज़्यादा से ज़्यादा { $most } खिलाड़ी हो सकते हैं।
players_name_broken = कोई नाम खाली है, या एक से ज़्यादा लाइनों में लिखा है।
players_name_too_long = “{ $name }” बहुत लंबा नाम है: ज़्यादा से ज़्यादा { $most } अक्षर हो सकते हैं।
players_namesake = एक जैसे नाम वाले सभी खेलेंगे: दूसरा नाम “{ $name }” है।
rhyme_empty = तुकबंदी में कम से कम एक शब्द चाहिए। विराम चिह्न नहीं गिने जाते।
rhyme_too_long = तुकबंदी में ज़्यादा से ज़्यादा { $most } बोल हो सकते हैं।
paste_refused = कुछ भी पेस्ट नहीं हुआ।
lang_not_a_tag = भाषा का कोड लिखें, जैसे hi, en या pt-BR।
josephus_one_or_two = यह एक संख्या है या दो? स्पेस हटाएँ, या दूसरी संख्या “गिनती” में लिखें।
choice_range = यह { $choices } होना चाहिए।
only_number = यह सिर्फ़ { $number } हो सकता है।
seed_range = सीड 0 से { $most } तक की पूर्ण संख्या होनी चाहिए।
start_range = शुरू करने वाली सीट { $least } से { $most } तक की पूर्ण संख्या होनी चाहिए।
keep_range = बचने वालों की संख्या { $least } से { $most } तक की पूर्ण संख्या होनी चाहिए।
groups_too_few = समूहों के लिए आज कम से कम 4 खिलाड़ी हाज़िर होने चाहिए, ताकि कोई अकेले न रहे।
group_count_range = समूहों की संख्या { $least } से { $most } तक की पूर्ण संख्या होनी चाहिए।
group_size_range = हर समूह में खिलाड़ियों की संख्या { $least } से { $most } तक की पूर्ण संख्या होनी चाहिए।
groups_lowered = इस कक्षा के हिसाब से { $wish } से घटाया गया।
groups_impossible = अलग रखने के सारे नियम मानते हुए { $count } समूह बनाने का तरीका नहीं मिला। समूह बढ़ाएँ, या कोई नियम हटाएँ।
players_range = खिलाड़ियों की संख्या { $least } से { $most } तक की पूर्ण संख्या होनी चाहिए।
count_range = गिनती { $least } से { $most } तक की पूर्ण संख्या होनी चाहिए।
count_range_when_huge = { $players } से ज़्यादा खिलाड़ी हों, तो गिनती { $least } से { $most } तक की पूर्ण संख्या होनी चाहिए।
rounds_range = राउंड की संख्या { $least } से { $most } तक की पूर्ण संख्या होनी चाहिए।
picker_range = पहले दाम देने वाले खिलाड़ी का नंबर { $least } से { $most } तक की पूर्ण संख्या होना चाहिए।

## Links

link_cut_short = यह लिंक कट गया है, इसलिए इसमें पूरा खेल नहीं है। इसे दोबारा मँगाएँ।
link_class_missing = यह पता ऐसी कक्षा का है जो इस डिवाइस पर नहीं है। कक्षा भेजने के लिए उसे शेयर या एक्सपोर्ट करें।
link_newer = यह लिंक Eeny के नए वर्शन का है। उसे पाने के लिए पेज रीलोड करें।
link_no_page = इस लिंक में Eeny के किसी पेज का नाम नहीं है: { $pages }।
link_bad_key = इस लिंक में “{ $key }” गलत है।
link_key_twice = यह दो बार दिया गया है।
link_key_empty = यह खाली है।
link_key_damaged = इसका टेक्स्ट बिगड़ गया है।
link_names_and_number = यह “n” के साथ नहीं आ सकता।
link_takes_a_number = { $page } पेज को खिलाड़ियों की संख्या, “n”, चाहिए।
link_not_numbers = इसमें { $least } से { $most } तक की संख्याएँ होनी चाहिए, जिनके बीच + हो।
link_nobody_waiting = इससे चुनने के लिए कोई नहीं बचता।
link_not_everyone_grouped = इसमें हर खिलाड़ी का समूह होना चाहिए, और गैरहाज़िर के लिए 0।
link_not_a_step = यह पूर्ण संख्या होनी चाहिए।
link_step_range = उस राउंड में यह { $least } से { $most } तक होना चाहिए।
link_was_cut = यह खेल कटे हुए लिंक से आया है, इसलिए अधूरा हो सकता है।
link_unknown_key = इस पेज में “{ $key }” नाम की कोई कुंजी नहीं है, इसलिए लिंक का वह हिस्सा छोड़ दिया गया।
link_key_meant = क्या आपका मतलब “{ $meant }” था?
link_names_are_p = हर नाम को अलग “p” दें, जैसे p=Ana&p=Ben।
link_keys_known = इसकी कुंजियाँ हैं: { $keys }।
dismiss = ठीक है
link_not_a_round = यह कोई राउंड या end होना चाहिए।
link_round_range = यह 0 से { $last } तक का कोई राउंड या end होना चाहिए।

## Any game

position_building = बन रहा है
position_ready = तैयार
round_title = राउंड { $round }
round_place = राउंड { $round } / { $rounds }
story_earlier = इससे पहले
story_earlier_rounds = { $count } और
bubble_ready = तैयार?
column_name = नाम
diagram_hidden = +{ $count }
diagram_assignment = { $owner }->{ $field } = { $target }

## Counting out

counting_line_ready = { $count } खिलाड़ियों ने घेरा बनाया। शुरुआत { $name } से।
counting_line_says = { $skipped ->
    [yes] … { $name } ने कहा “{ $word }”
   *[no] { $name } ने कहा “{ $word }”
}
counting_line_out = { $name } बाहर।
counting_nobody_left = अब कोई बाकी नहीं।
counting_one_left = अब सिर्फ़ { $name } बाकी है।
counting_few_left = { $names } बाकी हैं।
counting_many_left = { $count } बाकी हैं।
counting_line_ready_fair = { $count } खिलाड़ियों ने घेरा बनाया।
counting_line_spin = सुई ने शुरुआत के लिए { $name } को चुना।
counting_line_joins = { $name } अब समूह { $group } में।
counting_joins = { $name } अब समूह { $group } में
counting_is_placed = { $name } का नंबर { $place } है
counting_order_ready = यह रहा क्रम
counting_order_line = { $place }. { $name }
counting_groups_of = { $count ->
    [one] { $size } का { $count } समूह
   *[other] { $size }-{ $size } के { $count } समूह
}
group_title = समूह { $group }
column_group = समूह
bubble_tap = छूकर गिनें
bubble_joins = समूह { $group } में
counting_gist_starts = शुरुआत { $name } से
counting_is_out = { $name } बाहर
counting_is_it = { $name } की बारी!
counting_winner = { $name } की जीत हुई!
counting_winners = { $numbered ->
    [yes] खिलाड़ी { $names } की जीत हुई!
   *[no] { $names } की जीत हुई!
}
counting_report_line = { $place }. { $name } ({ $result })
counting_result_it = बारी
counting_result_out = बाहर
counting_result_left = खेल में
column_order = क्रम
column_result = नतीजा
bubble_starts = { $name } से शुरू
bubble_beat = { $beat } / { $beats }
bubble_left = { $count } बाकी
bubble_hooray = हुर्रे!
bubble_is_out = बाहर
bubble_takes_place = नंबर { $place } पर

## Josephus

josephus_line_ready = { $count } खिलाड़ियों ने घेरा बनाया, पर उल्टे क्रम में।
josephus_line_reversed = हर लिंक पलट गया, और घेरा सही क्रम में आ गया।
josephus_gist_reversed = घेरा पलटा गया
josephus_survivors = खिलाड़ी { $seats } की जीत!
bubble_count_to = { $count } तक गिनें
josephus_what_to_try = कौन-सी सीट बचेगी? “चलाएँ” दबाएँ: पहले घेरा क्रम में लगेगा, फिर गिनती होगी।
bubble_in_order = क्रम में
plot_players = खिलाड़ी
plot_seat = सीट

## Duck Duck Goose

goose_duck = बत्तख
goose_ducks = बत्तख × { $count }
goose_goose = हंस!
goose_line_ready = { $picker } को दाम देना है, घेरे के बाहर से।
goose_line_duck = { $picker } ने { $duck } को छुआ: “बत्तख”
goose_line_goose = { $picker } ने { $goose } को छुआ: “हंस!”
goose_line_up = { $goose } ने झट से उठकर दौड़ लगाई।
goose_line_chase = { $goose } ने घेरे के चारों ओर { $picker } का पीछा किया।
goose_line_ahead = { $winner } आगे है!
goose_line_seated = { $winner } ने दौड़ जीती और सीट ले ली। अब { $loser } को दाम देना है।
goose_gist_walks = { $clockwise ->
    [yes] { $picker } का चक्कर घड़ी की दिशा में
   *[no] { $picker } का चक्कर घड़ी की उल्टी दिशा में
}
goose_gist_beats = { $winner } ने { $loser } से पहले सीट ली
goose_winner = { $numbered ->
    [yes] { $races ->
        [one] खिलाड़ी { $name } ने { $races } दौड़ जीती!
       *[other] खिलाड़ी { $name } ने { $races } दौड़ें जीतीं!
    }
   *[no] { $races ->
        [one] { $name } ने { $races } दौड़ जीती!
       *[other] { $name } ने { $races } दौड़ें जीतीं!
    }
}
goose_winners = { $numbered ->
    [yes] { $races ->
        [one] खिलाड़ी { $names } ने { $races }-{ $races } दौड़ जीती!
       *[other] खिलाड़ी { $names } ने { $races }-{ $races } दौड़ें जीतीं!
    }
   *[no] { $races ->
        [one] { $names } ने { $races }-{ $races } दौड़ जीती!
       *[other] { $names } ने { $races }-{ $races } दौड़ें जीतीं!
    }
}
goose_score = { $name }: हंस { $goose } बार, जीत { $won } बार, दाम { $picker } बार
result_more = बाकी { $count } के लिए कॉपी या डाउनलोड करें।
goose_report_line = { $place }. { $name }, कितनी बार हंस: { $goose }, जीती दौड़ें: { $won }, कितनी बार दाम: { $picker }
column_player = खिलाड़ी
column_times_goose = कितनी बार हंस
column_races_won = जीती दौड़ें
column_rounds_as_picker = कितनी बार दाम
bubble_picks = दाम { $name } पर
bubble_run = भागो!
bubble_ahead = { $name } आगे है
bubble_safe = सीट मिली!

## The list lab

lab_round_title = { $round ->
    [0] पहला सॉर्ट
   *[other] ऑपरेशन { $round }
}
lab_round_place = { $round ->
    [0] पहला सॉर्ट
   *[other] ऑपरेशन { $round } / { $rounds }
}
lab_loaded = { $count ->
    [one] लिस्ट में { $count } वैल्यू लोड हुई।
   *[other] लिस्ट में { $count } वैल्यू लोड हुईं।
}
lab_cursor = कर्सर इंडेक्स { $index } पर है, जहाँ { $value } है
lab_moves = { $value } को { $before } से पहले रखा
lab_inserted = { $value } को इंडेक्स { $index } पर जोड़ा
lab_removed = { $value } को इंडेक्स { $index } से हटाया
lab_got = इंडेक्स { $index } पर वैल्यू { $value } है
lab_sorted = { $moves ->
    [one] { $moves } चाल में सॉर्ट पूरा
   *[other] { $moves } चालों में सॉर्ट पूरा
}
lab_reversed = { $count } वैल्यू का क्रम पलटा
lab_printed = { $count ->
    [one] { $count } वैल्यू प्रिंट हुई
   *[other] { $count } वैल्यू प्रिंट हुईं
}
lab_emptiness = { $count ->
    [0] लिस्ट खाली है
   *[other] लिस्ट खाली नहीं है
}
lab_ended = प्रोग्राम खत्म।
lab_what_to_try = कोई ऑपरेशन आज़माएँ: वैल्यू जोड़ें या हटाएँ। “पॉइंटर” में हर लिंक बदलता दिखेगा।
lab_history_waits = { $count ->
    [one] { $count } ऑपरेशन देखने के लिए “चलाएँ” दबाएँ। आपका ऑपरेशन उसके बाद जुड़ेगा।
   *[other] { $count } ऑपरेशन देखने के लिए “चलाएँ” दबाएँ। आपका ऑपरेशन उनके बाद जुड़ेगा।
}
lab_would_drop = { $count ->
    [one] नया ऑपरेशन अब इसी स्टेप से शुरू होगा, और बाद वाले की जगह लेगा: { $operations }।
   *[other] नया ऑपरेशन अब इसी स्टेप से शुरू होगा, और बाद के { $count } ऑपरेशन की जगह लेगा: { $operations }।
}
lab_dropped = { $count ->
    [one] इससे { $count } ऑपरेशन हट गया: { $operations }।
   *[other] इससे { $count } ऑपरेशन हट गए: { $operations }।
}
lab_empty = लिस्ट खाली है। पहले कोई वैल्यू जोड़ें।
lab_full = लिस्ट में ज़्यादा से ज़्यादा { $most } वैल्यू आ सकती हैं।
lab_one_value = एक वैल्यू लिखें: कोई संख्या या शब्द, बिना स्पेस या कॉमा के।
lab_value_too_long = “{ $value }” बहुत लंबी वैल्यू है: ज़्यादा से ज़्यादा { $most } अक्षर हो सकते हैं।
lab_index_range = इंडेक्स { $least } से { $most } तक की पूर्ण संख्या होना चाहिए।
lab_first_node_range = जिस नोड से सॉर्ट करना है, उसका नंबर { $least } से { $most } तक की पूर्ण संख्या होना चाहिए।
lab_unknown_operation = “{ $text }” इनमें से कोई नहीं है: insert, insert-front, insert-back, remove-front, remove-back, delete, get, sort, reverse, empty, print और quit।
lab_operation_unfit = ऑपरेशन { $number } यहाँ नहीं हो सकता।
lab_too_many_operations = हिस्ट्री में ज़्यादा से ज़्यादा { $most } ऑपरेशन हो सकते हैं।
lab_too_many_writes = हिस्ट्री में ज़्यादा से ज़्यादा { $most } पॉइंटर बदलाव हो सकते हैं।
lab_mend_first = पहले वैल्यू ठीक करें या हिस्ट्री मिटाएँ।
prompt_count_or_command = 0 से { $most } तक की संख्या लिखें, या कोई कमांड: i, d, g, s, p या q।
prompt_unknown_command = “{ $text }” कोई कमांड नहीं है। i, d, g, s, p या q लिखें; पलटने के लिए r, या लिस्ट खाली है या नहीं, यह पूछने के लिए e।
prompt_wrong_count = { $count ->
    [one] { $count } वैल्यू लिखें।
   *[other] बीच में स्पेस देकर { $count } वैल्यू लिखें।
}
column_index = इंडेक्स
column_value = वैल्यू

## Check my output

check_matches = मेल खाता है। असाइनमेंट में तय हर लाइन हूबहू है।
check_right_reworded = सही जवाब, पर लाइन { $line } के शब्द अलग हैं।
check_right_moved = सही जवाब, पर लाइन { $line } पहले आनी चाहिए।
check_right_extra = सही जवाब, पर लाइन { $line } अतिरिक्त है।
check_right_missing = सही जवाब, पर लाइन { $line } से पहले एक लाइन छूट गई है।
check_right_missing_last = सही जवाब, पर आखिर में एक लाइन छूट गई है।
check_right_crash = सही जवाब, पर उसके बाद लाइन { $line } पर प्रोग्राम क्रैश हो जाता है।
check_wrong_list = गलत: लाइन { $line } की लिस्ट अलग है।
check_wrong_starter = गलत: लाइन { $line } में शुरुआत गलत खिलाड़ी से हुई है।
check_wrong_speaker = गलत: लाइन { $line } में खिलाड़ी या शब्द गलत है।
check_wrong_leaver = गलत: लाइन { $line } में गलत खिलाड़ी को बाहर किया गया है।
check_wrong_winner = गलत: लाइन { $line } में विजेता गलत बताया गया है।
check_wrong_value = गलत: लाइन { $line } में उस इंडेक्स की वैल्यू नहीं है।
check_wrong_overrun = गलत: खेल खत्म होने के बाद भी लाइन { $line } में खेल जारी है।
check_stops_crash = अधूरा: प्रोग्राम क्रैश हो जाता है। लाइन { $line } उसका आखिरी काम है।
check_stops_end = अधूरा: खेल खत्म होने से पहले ही आउटपुट लाइन { $line } पर खत्म हो जाता है।
check_stops_unbegun = अधूरा: इस आउटपुट की कोई लाइन इस पेज के खेल की नहीं है।
check_stops_silent = { $crashed ->
    [yes] अधूरा: कुछ भी प्रिंट होने से पहले प्रोग्राम क्रैश हो जाता है। वह कहाँ तक पहुँचता है, यह देखने के लिए प्रिंट के बाद fflush(stdout) कॉल करें।
   *[no] अधूरा: प्रोग्राम ने कुछ प्रिंट नहीं किया।
}
check_input_josephus = { $typed ->
    [yes] आपके आउटपुट में दिख रहे इनपुट से जाँचा गया: n = { $players } और k = { $count }।
   *[no] इस पेज के इनपुट से जाँचा गया: n = { $players } और k = { $count }।
}
check_input_rhyme = { $typed ->
    [yes] आपके आउटपुट में दिख रहे इनपुट से जाँचा गया। खिलाड़ी: { $players }। शब्द: { $beats }।
   *[no] इस पेज के इनपुट से जाँचा गया। खिलाड़ी: { $players }। शब्द: { $beats }।
}
check_input_lab = { $typed ->
    [yes] आपके आउटपुट में दिख रहे इनपुट से जाँचा गया। वैल्यू: { $values }। ऑपरेशन: { $operations }।
   *[no] इस पेज के इनपुट से जाँचा गया। वैल्यू: { $values }। ऑपरेशन: { $operations }।
}
check_no_assignment = यहाँ जाँचने को कुछ नहीं है: इस खेल का आउटपुट किसी असाइनमेंट में तय नहीं है।
check_not_goose = यहाँ जाँचने को कुछ नहीं है: आपका प्रोग्राम अपने रैंडम नंबर खुद बनाता है, इसलिए उसका खेल इससे अलग होगा। अपनी लिस्ट “लिस्ट लैब” में जाँचें, या “पॉइंटर” में कोई दौड़ एक-एक स्टेप करके देखें।
check_not_fair = यहाँ जाँचने को कुछ नहीं है: यह निष्पक्ष ड्रॉ है, जिसे कोई प्रोग्राम दोहरा नहीं सकता। “जैसा लिखा है” चुनें, वही असाइनमेंट का खेल है।
check_not_this_mode = यहाँ जाँचने को कुछ नहीं है: असाइनमेंट का प्रोग्राम एक खिलाड़ी के बचने तक खेलता है। “आखिर में कौन” चुनें।
check_mend_first = मिलान के लिए कोई खेल नहीं है। पहले फ़ॉर्म ठीक करें।
check_hidden_input = लाइन { $line } ऐसे इनपुट का जवाब है जो न आपके आउटपुट में दिखता है, न इस पेज पर है। पहले यहाँ वही ऑपरेशन करें, या ऐसा रन पेस्ट करें जिसमें आपने इनपुट टाइप किया हो।
check_too_large = यह { $megabytes } MB की सीमा से ज़्यादा है। अपना प्रोग्राम छोटे खेल पर चलाएँ।

## Why a program goes wrong. Words such as head, next and NULL are C, and stay as they are.

cause_counts_too_far = गिनती में एक का फ़र्क है: यह नतीजा { $counted } की गिनती से आता है। शुरू करने वाले पर ही 1 गिना जाता है, इसलिए { $count } की गिनती में पॉइंटर सिर्फ़ { $hops } कदम बढ़ना चाहिए।
cause_counts_too_few = गिनती में एक का फ़र्क है: यह नतीजा { $counted } की गिनती से आता है। { $count } की गिनती में पॉइंटर { $hops } कदम बढ़ना चाहिए, और जिस नोड पर पहुँचे, वही हटना चाहिए।
cause_misses_first_word = तुकबंदी का इंडेक्स 1 से शुरू होता है, इसलिए पहला शब्द कभी नहीं बोला जाता। ऐरे 0 से शुरू होते हैं।
cause_wrong_starter = शुरुआत गलत खिलाड़ी से हुई है: आपका खेल { $wrong } से शुरू होता है, जबकि { $right } से होना चाहिए।
cause_wrong_direction = गिनती गलत दिशा में जाती है। जाँचें कि कहाँ next लिया गया है और कहाँ prev।
cause_restarts_from_removed = हर गिनती हटाए गए नोड से शुरू होती है, और वह फिर गिना जाता है। हटाने से पहले उसका next रख लें, और वहीं से शुरू करें।
cause_restarts_before = हर गिनती हटाए गए खिलाड़ी के पहले वाले से शुरू होती है। उसे बाद वाले से शुरू होना चाहिए।
cause_restarts_beyond = हर गिनती एक खिलाड़ी आगे से शुरू होती है। हटाए गए खिलाड़ी के ठीक बाद वाले को सबसे पहले गिनना है।
cause_restarts_from_head = हर गिनती head से शुरू होती है। उसे हटाए गए खिलाड़ी के बाद वाले से आगे बढ़ना चाहिए।
cause_no_reversal = घेरा पलटा नहीं गया: वह जैसा बना था, वैसा ही है। हर नोड में next और prev की अदला-बदली करें, और नया head इस्तेमाल करें।
cause_builds_upwards = घेरा 1 से n तक बना है। उसे n से 1 तक बनाएँ, ताकि पलटने पर वह सही क्रम में आए।
cause_reversal_keeps_head = head अपडेट नहीं हुआ: लिंक पलट गए, पर वह अब भी n को पॉइंट करता है। पुराना tail ही नया head है।
cause_reversal_keeps_links = पलटने पर head बदलता है, पर लिंक नहीं। हर नोड में next और prev की अदला-बदली करें।
cause_stale_head_after_removal = head अपडेट नहीं हुआ: वह अब भी हटाए गए नोड को पॉइंट करता है। पहला नोड हटाते समय उसे आगे बढ़ाएँ।
cause_stale_tail_after_removal = tail अपडेट नहीं हुआ: वह अब भी हटाए गए नोड को पॉइंट करता है। आखिरी नोड हटाते समय उसे पीछे लाएँ।
cause_stale_head_after_insertion = head अपडेट नहीं हुआ: शुरू में जोड़े गए नोड तक कभी पहुँच नहीं होती। head को उस पर पॉइंट कराएँ।
cause_stale_tail_after_insertion = tail अपडेट नहीं हुआ: अंत में नोड जोड़ने पर वह वहीं रहता है। tail को नए नोड पर पॉइंट कराएँ।
cause_stale_prev_after_insertion = एक prev अपडेट नहीं हुआ: जोड़ने के बाद अगले नोड का prev नए नोड पर होना चाहिए।
cause_stale_prev_after_removal = एक prev अपडेट नहीं हुआ: हटाने के बाद अगले नोड का prev हटाए गए नोड के पहले वाले पर होना चाहिए।
cause_announces_leaver = प्रोग्राम बचे हुए खिलाड़ी की जगह सबसे बाद में बाहर हुए खिलाड़ी का नाम बताता है।
cause_ends_too_soon = खेल एक राउंड पहले खत्म हो जाता है। तब तक खेलें जब तक किसी नोड का next खुद वही नोड न हो।
cause_numbers_from_zero = खिलाड़ियों के नंबर 0 से शुरू हैं। असाइनमेंट में वे 1 से शुरू होते हैं।
cause_announces_index = प्रोग्राम विजेता का इंडेक्स प्रिंट करता है, जो 0 से शुरू होता है। खिलाड़ियों के नंबर 1 से शुरू होते हैं।
cause_reads_freed = नोड को free करने के बाद पढ़ा गया है। free कॉल करने से पहले उसका डेटा कॉपी कर लें।
cause_display_misses_last = प्रिंटिंग एक नोड पहले रुक जाती है। नोड के next की जगह खुद नोड को जाँचें, या do … while इस्तेमाल करें।
cause_display_misses_first = प्रिंटिंग में पहला नोड छूट जाता है। आगे बढ़ने से पहले नोड को प्रिंट करें।
cause_display_never_ends = प्रिंटिंग घूमती ही रहती है। घेरे में NULL नहीं होता: शुरुआत पर लौटते ही रुकें।
cause_prints_backwards = प्रिंटिंग गलत दिशा में जाती है, tail से prev के सहारे।
cause_index_from_one = इंडेक्स 1 से गिना गया है, इसलिए प्रोग्राम एक नोड पहले रुक जाता है। पहले नोड का इंडेक्स 0 है।
cause_index_too_far = इंडेक्स तक जाने में एक का फ़र्क है, और प्रोग्राम एक नोड आगे निकल जाता है। पहले नोड का इंडेक्स 0 है।
cause_loads_at_front = हर शुरुआती वैल्यू शुरू में जोड़ी जाती है, जिससे क्रम पलट जाता है। उन्हें अंत में जोड़ें।
cause_no_sort = सॉर्ट से कुछ नहीं बदलता। जाँचें कि वह चलता है, और असली लिस्ट पर काम करता है, उसकी कॉपी पर नहीं।
cause_sorts_downwards = सॉर्ट गलत दिशा में है। सबसे छोटी वैल्यू पहले आनी चाहिए।
cause_sorts_as_text = संख्याएँ टेक्स्ट की तरह सॉर्ट हुई हैं, जिससे 3 से पहले 13 आ जाता है।
cause_sort_misses_last = सॉर्ट आखिरी नोड तक कभी नहीं पहुँचता।
cause_sorts_once = सॉर्ट सिर्फ़ एक पास करता है। उसे तब तक दोहराएँ जब तक किसी पास में अदला-बदली होना बंद न हो जाए।

## The frame

games = खेल
language = भाषा
language_not_loaded = वह भाषा लोड नहीं हुई। इंटरनेट जाँचें, फिर दोबारा कोशिश करें।
sound = आवाज़
voice_missing = इस डिवाइस में { $language } की आवाज़ नहीं है, इसलिए सिर्फ़ टिक-टिक सुनाई देगी।
present = प्रस्तुति
exit = बाहर आएँ
share = शेयर
close = बंद करें
add = जोड़ें
remove = हटाएँ
help = मदद
undo = पहले जैसा करें
undo_draw = ड्रॉ वापस लें
copy = कॉपी करें
copied = कॉपी हो गया।
download = डाउनलोड
cancel = रद्द करें
cancelled = रद्द हो गया।
working = काम जारी है
try_again = फिर कोशिश करें
start_afresh = नई शुरुआत
part_not_loaded = Eeny का एक हिस्सा लोड नहीं हुआ। इंटरनेट जाँचें, फिर दोबारा कोशिश करें।
part_late = Eeny का एक हिस्सा लोड होने में देर लग रही है। इंतज़ार करें, या दोबारा कोशिश करें।
release_ready = Eeny का नया वर्शन तैयार है।
release_gone = यह पेज खुलने के बाद Eeny अपडेट हुआ है। आगे बढ़ने के लिए रीलोड करें: आपका काम बना रहेगा।
copy_refused = इस ब्राउज़र ने कॉपी नहीं करने दिया। इस बॉक्स से टेक्स्ट कॉपी करें।
copy_refused_long = इस ब्राउज़र ने कॉपी नहीं करने दिया। फिर कोशिश करें, या टेक्स्ट डाउनलोड करें।
copy_by_hand = कॉपी करने के लिए टेक्स्ट
file_unreadable = यह फ़ाइल पढ़ी नहीं जा सकी। इसकी कॉपी सेव करें, और उसे खोलें।

## The stage and the transport

stage_label = मंच। { $place }
stage_words = शब्द
stage_empty = अभी खेलने को कुछ नहीं है।
stage_too_many = { $count } खिलाड़ी दिखाने के लिए बहुत ज़्यादा हैं, इसलिए नतीजा हिसाब से निकाला गया है।
transport = कंट्रोल
play = चलाएँ
pause = रोकें
play_again = फिर चलाएँ
restart = शुरू से
step_back = एक स्टेप पीछे
step_forward = एक स्टेप आगे
skip_to_end = अंत पर जाएँ
position = स्थिति
speed = रफ़्तार
speed_auto = ऑटो
speed_times = { $times }×
result = नतीजा
replay = पिछले ड्रॉ का रीप्ले
last_winners = पिछली बार: { $names }
next_speaker = आगे
same_every_time = हर बार वही नतीजा
tapped_away = { $name } आज गैरहाज़िर है।
group_move_hint = दूसरे समूह में भेजें
group_move_here = यहाँ लाएँ
group_move_to = यहाँ लाएँ: समूह { $group }
order_missed = इस क्रम में शामिल नहीं: { $names }।
latecomer_add = देर से आए? जोड़ें
latecomer_hint = देर से आने वालों को सबसे छोटे समूह में जगह मिलती है। बाकी सब वहीं रहते हैं।
latecomer_unnamed = जिन्हें जोड़ना है, उनका नाम लिखें।
copy_result = नतीजा कॉपी करें
download_csv = CSV डाउनलोड

## Forms

field_players = खिलाड़ी
field_rhyme = तुकबंदी
field_start = शुरू करने वाली सीट
field_direction = दिशा
field_keep = कितने बचेंगे
field_lang = आवाज़ की भाषा
field_number_of_players = खिलाड़ियों की संख्या
field_count = गिनती
field_rounds = कितने राउंड
field_picker = पहला दाम किस नंबर पर
field_pick = क्या करना है
pick_first = एक चुनें
pick_order = क्रम
pick_groups = समूह
field_chance = चुनने का तरीका
chance_fair = निष्पक्ष ड्रॉ
chance_typed = जैसा लिखा है
field_repeats = दोबारा बारी आने दें
field_group_size = हर समूह में
field_group_count = समूहों की संख्या
intro_rhyme = Eeny तुकबंदी से गिनकर किसी एक को चुनता है, या क्रम या समूह बनाता है। “खिलाड़ी” में नाम लिखें, फिर “चलाएँ” दबाएँ।
intro_goose = जिस पर दाम है, उसे घेरे का चक्कर लगाकर किसी को “हंस” कहना है। फिर सीट के लिए दोनों की दौड़ होती है। “खिलाड़ी” में नाम लिखें, फिर “चलाएँ” दबाएँ।
intro_josephus = सब बारी-बारी गिनते हैं, और जिस पर आखिरी संख्या आए, वह बाहर। सोचें कि कौन बचेगा, फिर “चलाएँ” दबाएँ।
choose_rhyme = तुकबंदी चुनें
more_options = और विकल्प
pick_last = आखिर में कौन
clockwise = घड़ी की दिशा
anticlockwise = उल्टी दिशा
josephus_rules = लोग घेरे में खड़े होकर गिनते हैं। जिस पर आखिरी संख्या आए, वह बाहर। कौन बचेगा?
josephus_preset = { $n } और { $k }
josephus_legend = मशहूर किस्सा: 41 और 3
josephus_by_nines = 30 में से 15, हर नौवाँ

## Sharing

share_title = यह खेल भेजें
share_no_game = अभी शेयर करने के लिए कोई खेल नहीं है।
share_what = क्या शेयर करें
share_result = यह नतीजा
share_setup = यह सेटअप
share_about = { $result ->
    [yes] लिंक ठीक यही खेल दोबारा दिखाता है, गैरहाज़िरी समेत।
   *[no] लिंक में पूरी सूची और सेटिंग हैं, ताकि पाने वाले अपना खेल खेल सकें।
}
share_for_a_course = कोर्स के लिए
share_opens_here = लिंक इसी टैब और इसी स्टेप पर खुले
share_embedded = फ़्रेम के लिए सिर्फ़ मंच और कंट्रोल
share_frame = कोर्स के पेज के लिए HTML
share_link = लिंक
share_code = QR कोड
share_copy = लिंक कॉपी करें
share_copied = लिंक कॉपी हो गया।
share_send = ऐप से भेजें…
share_long = इस लिंक में { $length } अक्षर हैं। चैट ऐप { $most } से लंबा लिंक काट सकते हैं, इसलिए इसे ईमेल से भेजें।
share_holds_names = लिंक में नाम हैं, इसलिए जिसके पास भी लिंक होगा, उसे नाम दिखेंगे। Eeny कुछ अपलोड नहीं करता।

## Classes

who_is_away = आज कौन गैरहाज़िर है?
register_hint = यहाँ किसी नाम को छुएँ, या खेल शुरू होने से पहले मंच पर किसी चेहरे को।
register_bring_back = { $name } गैरहाज़िर · वापस लाएँ
turns_tally = { $count } में से { $done } की बारी आ चुकी है।
turns_start_over = अगली बार बारियाँ फिर से शुरू होंगी।
turns_undo = बारी वापस लें
turns_reset = बारियाँ रीसेट करें
export_newer = यह एक्सपोर्ट Eeny के नए वर्शन का है। उसे पाने के लिए पेज रीलोड करें। कुछ नहीं बदला गया।
export_cut_short = यह एक्सपोर्ट अधूरा है, इसलिए कुछ नहीं बदला गया। दोबारा एक्सपोर्ट करें।
export_empty = इस एक्सपोर्ट में ऐसी कोई कक्षा नहीं है जो पढ़ी जा सके।
export_foreign = यह Eeny का एक्सपोर्ट नहीं है। कक्षा की सूची के लिए “फ़ाइल खोलें” दबाएँ।
turns_were_reset = अब फिर से सबकी बारी बाकी है।
rotas = बारी-सूचियाँ
rota_name = बारी-सूची का नाम
rota_example = आज के मॉनिटर
rota_unnamed = बारियाँ
rota_new = नई बारी-सूची
rota_delete = बारी-सूची मिटाएँ
apart_title = अलग रखें
apart_hint = निष्पक्ष ड्रॉ इन जोड़ियों को कभी एक समूह में नहीं रखता। नियम सिर्फ़ यहाँ दिखते हैं: मंच पर, लिंक में या कॉपी किए नतीजे में नहीं।
apart_one = पहला खिलाड़ी
apart_other = दूसरा खिलाड़ी
apart_remove = { $names } का नियम हटाएँ
apart_removed = नियम हट गया।
apart_same = दो अलग खिलाड़ी चुनें।
apart_too_many = एक कक्षा में ज़्यादा से ज़्यादा { $most } नियम हो सकते हैं।
apart_needs_fair = अलग रखने के नियम सिर्फ़ निष्पक्ष ड्रॉ में लागू होते हैं।
class_name = कक्षा का नाम
class_name_wanted = कक्षा को नाम दें
class_keep = कक्षा सेव करें
class_removed = { $names } को हटा दिया।
class_beside = यह नई कक्षा है। “{ $title }” आपको “कक्षाएँ” में मिलेगी।
class_same = यह वही कक्षा है
class_unreadable = { $newer ->
    [yes] आपकी कक्षा Eeny के नए वर्शन ने सेव की थी, और उसे छेड़ा नहीं गया है। उसे पाने के लिए पेज रीलोड करें।
   *[no] सेव की हुई एक कक्षा का डेटा खराब है, और उसे छेड़ा नहीं गया है। एक्सपोर्ट में उसकी कॉपी रहती है।
}
classes_open = कक्षाएँ
classes_title = आपकी कक्षाएँ
classes_none = कोई सूची लिखें या खोलें, वह यहाँ सेव रहेगी।
classes_new = नई कक्षा
classes_delete_one = { $title } मिटाएँ
classes_stay_here = कक्षाएँ इसी डिवाइस पर, इसी ब्राउज़र में रहती हैं। एक्सपोर्ट उनकी कॉपी है: उसे सँभालकर रखें, या दूसरे डिवाइस पर इंपोर्ट करें।
classes_unsaved = सेव नहीं हुआ: इस ब्राउज़र का स्टोरेज बंद है या भर गया है। आपके बदलाव पेज बंद होने तक रहेंगे, और एक्सपोर्ट से उनकी कॉपी रखी जा सकती है।
classes_unreadable = { $count ->
    [one] सेव की हुई { $count } कक्षा का डेटा खराब है या Eeny के नए वर्शन का है, और उसे छेड़ा नहीं गया है।
   *[other] सेव की हुई { $count } कक्षाओं का डेटा खराब है या Eeny के नए वर्शन का है, और उसे छेड़ा नहीं गया है।
}
classes_imported = नई कक्षाएँ: { $added }। अपडेट हुईं: { $updated }। पहले से अपडेट: { $unchanged }।
classes_import_undone = इंपोर्ट वापस ले लिया गया।
export_too_large = यह एक्सपोर्ट की { $megabytes } MB की सीमा से ज़्यादा है।
classes_delete = मिटाएँ
classes_export = सब एक्सपोर्ट करें
classes_import = इंपोर्ट करें
classes_deleted = “{ $title }” को मिटा दिया।
classes_lines_unreadable = { $count ->
    [one] { $count } लाइन पढ़ी नहीं जा सकी।
   *[other] { $count } लाइनें पढ़ी नहीं जा सकीं।
}

## Faces

faces_title = चेहरे
faces_hint = खिलाड़ी की फ़ोटो लगाएँ, या नाम से पहले कोई इमोजी लिखें। फ़ोटो इसी डिवाइस पर और आपके एक्सपोर्ट में रहती हैं, लिंक में कभी नहीं जातीं।
faces_only_first = ये पहले { $count } खिलाड़ी हैं।
photo_choose = फ़ोटो चुनें
photo_remove = फ़ोटो हटाएँ
photo_added = { $name } की नई फ़ोटो लग गई।
photo_removed = { $name } की फ़ोटो हट गई।
photo_too_large = यह फ़ाइल फ़ोटो की { $megabytes } MB की सीमा से बड़ी है। कुछ नहीं बदला गया।
photo_not_a_picture = यह ऐसी तस्वीर नहीं है जिसे यह ब्राउज़र खोल सके। JPEG या PNG आज़माएँ।
photo_player_gone = वह खिलाड़ी अब इस कक्षा में नहीं है। कुछ नहीं बदला गया।
photos_not_saved = इस ब्राउज़र का स्टोरेज बंद है या भर गया है, इसलिए कुछ नहीं बदला गया।
photos_not_exported = फ़ोटो पढ़ी नहीं जा सकीं, इसलिए इस एक्सपोर्ट में कक्षाएँ बिना फ़ोटो के हैं।
keeping_erased = एक हफ़्ते तक Eeny न खोलने पर Safari आपकी कक्षाएँ मिटा सकता है। कॉपी रखने के लिए उन्हें एक्सपोर्ट करें। पक्के इंतज़ाम के लिए Eeny इंस्टॉल करें (“शेयर करें”, फिर “होम स्क्रीन में जोड़ें” या “Dock में जोड़ें”) और कॉपी वहाँ इंपोर्ट करें।
keeping_understood = समझ लिया

## Opening a class list

open_file = फ़ाइल खोलें
first_names_only = सिर्फ़ पहला नाम
first_names_done = { $count ->
    [one] { $count } नाम छोटा किया।
   *[other] { $count } नाम छोटे किए।
}

## The side panel

panel_hide = पैनल छिपाएँ
panel_show = पैनल दिखाएँ
console_fair = निष्पक्ष ड्रॉ असाइनमेंट वाला खेल नहीं है।
console_as_typed = जैसा लिखा है, वैसे खेलें
tab_story = कहानी
tab_console = कंसोल
tab_pointers = पॉइंटर
pointers_was = पहले
pointers_hide_code = कोड छिपाएँ
pointers_show_code = कोड दिखाएँ
pointers_code_hidden = कोड छिपा है, यहाँ भी और इस खेल के हर लिंक में भी।
pointers_hint = एक स्टेप यानी पॉइंटर में एक बदलाव। “शुरू से” खाली लिस्ट पर ले जाता है।
console_output = कंसोल आउटपुट
transcript_too_large = पूरा आउटपुट { $megabytes } MB से बड़ा हो जाएगा।
transcript_order_instead = इसकी जगह क्रम डाउनलोड करें
check_my_output = मेरा आउटपुट जाँचें
check_your_output = आपका आउटपुट
check_placeholder = आपके प्रोग्राम ने जो प्रिंट किया, वह पेस्ट करें
check_verdict = फ़ैसला
check_expected = अपेक्षित
check_actual = आपका
check_expected_next = आगे अपेक्षित
check_nothing = (ऐसी कोई लाइन नहीं)
check_cause = संभावित कारण
check_other_causes = { $count ->
    [one] { $count } अन्य गलती से भी यही लाइनें आती हैं
   *[other] { $count } अन्य गलतियों से भी यही लाइनें आती हैं
}
check_tell_apart = इनमें फ़र्क करने के लिए दूसरे इनपुट से चलाएँ, या हर राउंड में बाहर होने वाले का नाम प्रिंट करें।
check_no_cause = किसी भी आम गलती से ठीक यही लाइनें नहीं आतीं। पक्का करें कि आपके प्रोग्राम को नीचे वाला इनपुट ही मिला था।
check_show_round = वह राउंड “पॉइंटर” में देखें
check_use_input = वह खेल खोलें
check_play_to_the_last = एक के बचने तक खेलें
check_both = दोनों आउटपुट
check_side_by_side = अगल-बगल
check_passed_over = { $count ->
    [0] कोई लाइन छोड़ी नहीं गई।
   *[other] स्लेटी लाइनें छोड़ दी गईं, और फ़ैसले पर उनका असर नहीं है।
}
mark_same = हूबहू
mark_true = सही
mark_reworded = शब्द
mark_moved = क्रम
mark_wrong = गलत
mark_differs = अलग
mark_extra = अतिरिक्त
mark_missing = गायब
mark_crash = क्रैश
mark_prompt = प्रॉम्प्ट
mark_input = इनपुट
mark_note = नोट
mark_terminal = टर्मिनल

## The lab's form

field_values = वैल्यू की सूची
lab_circular = सर्कुलर
lab_presort = लोड के बाद सॉर्ट करें
lab_group_insert = जोड़ना
lab_group_remove = हटाना
lab_group_look = देखना
lab_group_reorder = क्रम बदलना
lab_front = शुरू में
lab_back = अंत में
lab_at_index = इंडेक्स पर
lab_insert_front = शुरू में जोड़ें
lab_insert_back = अंत में जोड़ें
lab_insert_at = इंडेक्स पर जोड़ें
lab_delete_at = इंडेक्स पर से हटाएँ
lab_remove_front = शुरू में से हटाएँ
lab_remove_back = अंत में से हटाएँ
lab_get = पढ़ें
lab_reverse = पलटें
lab_from_node = इस नोड से
lab_sort = सॉर्ट
lab_is_empty = खाली है?
lab_print = प्रिंट
lab_quit = खत्म करें
lab_clear_history = हिस्ट्री मिटाएँ
prompt_enter = एंटर

## Where should I stand?

puzzle_title = मैं कौन-सी जगह चुनूँ?
puzzle_seat_to_save = कौन-सी सीट बचानी है
puzzle_make_win = इस सीट को जिताएँ
puzzle_round = राउंड
puzzle_who_leaves = तब कौन बाहर होगा?
puzzle_seat = सीट
puzzle_when_leaves = यह कब बाहर होगी?
puzzle_last_ten = आखिरी दस दिखाएँ
puzzle_whole_order = पूरा क्रम डाउनलोड करें
puzzle_watch = खेल देखें
puzzle_too_many = यह { $most } खिलाड़ियों तक ही काम करता है।
seat_range = सीट { $least } से { $most } तक की पूर्ण संख्या होनी चाहिए।
round_range = राउंड { $least } से { $most } तक की पूर्ण संख्या होना चाहिए।
plot_label = घेरे के आकार के हिसाब से आखिर में बचने वाली सीट। ऐरो बटन से चुनें, और Enter से खोलें।
plot_label_winners = घेरे के आकार के हिसाब से जीतने वाली सीटें। ऐरो बटन से चुनें, और Enter से खोलें।
plot_reading = { $seats ->
    [one] { $count } खिलाड़ी हों, तो आखिर में सीट { $seats } बचती है।
   *[other] { $count } खिलाड़ी हों, तो सीटें { $seats } बचती हैं।
}
plot_reading_first = { $count } खिलाड़ी हों, तो सीट { $seats } चुनी जाती है।
answer_last = आखिरी { $count }, क्रम से: { $seats }।
answer_last_to_leave = { $count ->
    [one] सिर्फ़ सीट { $seats } बाहर होती है।
   *[other] बाहर होने वाली आखिरी { $count } सीटें, क्रम से: { $seats }।
}
answer_order_saved = { $one_left ->
    [yes] हर लाइन में एक सीट, और सबसे नीचे आखिर में बची सीट।
   *[no] बाहर होने वाली हर सीट की एक लाइन, क्रम से।
}
answer_leaves = सीट { $seat } राउंड { $round } में बाहर होती है।
answer_stays = सीट { $seat } कभी बाहर नहीं होती।
answer_winning_count = { $keep ->
    [1] सीट { $seat } को बचाने वाली सबसे छोटी गिनती { $count } है।
   *[other] { $keep } खिलाड़ी बचने हों, तो सीट { $seat } को बचाने वाली सबसे छोटी गिनती { $count } है।
}
answer_picking_count = सीट { $seat } को चुनने वाली सबसे छोटी गिनती { $count } है।
answer_fair = निष्पक्ष ड्रॉ में इससे फ़र्क नहीं पड़ता: हर सीट का मौका बराबर है। जवाब सिर्फ़ “जैसा लिखा है” वाले खेल में मिलता है।
puzzle_as_typed = “जैसा लिखा है” का जवाब
answer_no_winner = इस खेल में कोई सीट नहीं जीतती: बारी-बारी सब बाहर होते हैं।
answer_binary = बाइनरी में { $n } को { $binary } लिखते हैं। सबसे बाएँ वाले 1 को अंत में ले जाएँ: { $rotated } यानी { $seat }। सीट 1 से घड़ी की दिशा में शुरू करने पर आखिर में यही सीट बचती है।

## Help

help_pick_title = किसी को चुनें
help_pick = “खिलाड़ी” में नाम लिखें, हर लाइन में एक या कॉमा लगाकर, या कोई संख्या लिखें। फिर “चलाएँ” दबाएँ, या घेरे के बीच में छुएँ।
help_modes = “आखिर में कौन” में खिलाड़ी तब तक बाहर होते हैं जब तक एक की जीत न हो जाए। “एक चुनें” एक खिलाड़ी को चुनता है, और सबकी बारी आने से पहले किसी की दोबारा नहीं आती। “क्रम” सबको नंबर से लगाता है। “समूह” आकार या संख्या के हिसाब से समूह बनाता है; किसी का समूह बदलने के लिए कार्ड पर उसका नाम छुएँ।
help_chance = निष्पक्ष ड्रॉ में सबका मौका बराबर होता है, और हर बार “चलाएँ” दबाने पर नया ड्रॉ होता है। वही ड्रॉ फिर देखने के लिए “शुरू से” दबाएँ। “जैसा लिखा है” मैदान वाला खेल है: वही सूची और वही तुकबंदी हो, तो नतीजा हमेशा वही आता है।
help_class_title = आपकी कक्षा
help_class = सूची लिखते-लिखते ही सेव हो जाती है, बारियों समेत। कक्षा की सूची लाने के लिए टेबल पेस्ट करें या फ़ाइल खोलें; जो छूटा, उसे “जाँच लें” में देखें और वापस जोड़ें। नई सूची आने पर कक्षा अपडेट करने का विकल्प मिलता है। नाम से पहले लिखा इमोजी उस खिलाड़ी का चेहरा बन जाता है, और “चेहरे” से फ़ोटो लगती है।
help_away = खेल से पहले किसी चेहरे को छुएँ, या “आज कौन गैरहाज़िर है?” दबाएँ। कल सब फिर हाज़िर दिखेंगे।
help_backup = कक्षाएँ इसी डिवाइस पर रहती हैं। सँभालकर रखने या दूसरे डिवाइस पर ले जाने के लिए “कक्षाएँ”, फिर “सब एक्सपोर्ट करें” से कॉपी बनाएँ।
help_room_title = कक्षा के सामने
help_present = “प्रस्तुति” से खेल पूरी स्क्रीन पर आ जाता है। क्लिकर का Page Down खेल चलाता है, नतीजे पर ले जाता है, और फिर से चलाता है।
help_keys = Space से खेल चलता और रुकता है। ऐरो बटन एक-एक स्टेप चलाते हैं, Home शुरू में और End अंत पर ले जाता है, और Esc “प्रस्तुति” से बाहर लाता है।
help_share = “शेयर” से लिंक और QR कोड मिलता है। एक बार खोलने के बाद Eeny बिना इंटरनेट के चलता है।
help_study_title = लिंक्ड लिस्ट समझें
help_study = हर खेल असली लिंक्ड लिस्ट पर चलता है। “कंसोल” दिखाता है कि असाइनमेंट का प्रोग्राम क्या प्रिंट करता है, और उससे आपका आउटपुट मिलाता है। “पॉइंटर” में पॉइंटर का हर बदलाव एक-एक करके दिखता है, उसे करने वाली C की लाइन के साथ।
help_check = “मेरा आउटपुट जाँचें” पहले लिस्ट, बाहर होने वालों और विजेता को जाँचता है, फिर शब्दों को। वह प्रॉम्प्ट और आपकी अपनी टिप्पणियाँ छोड़ देता है, और आपका कोड कभी नहीं देखता।
help_course = कोर्स के लिए “शेयर” से लिंक को किसी एक स्टेप पर खोला जा सकता है, कोड छिपाया जा सकता है, या फ़्रेम के लिए सिर्फ़ मंच दिया जा सकता है। “प्रस्तुति” में “पॉइंटर” अपने कोड के साथ दिखता है।

## Work in progress

worker_mismatch = इसके लिए पेज रीलोड करें।
worker_died = यह इतना बड़ा या खराब था कि काम पूरा नहीं हो सका।
share_too_long = यह लिंक QR कोड के लिए बहुत लंबा है।

## Reading a class list

import_read = { $count ->
    [one] { $count } नाम पढ़ा।
   *[other] { $count } नाम पढ़े।
}
import_read_headings = { $count ->
    [one] { $headings } से { $count } नाम पढ़ा।
   *[other] { $headings } से { $count } नाम पढ़े।
}
import_read_columns = { $count ->
    [one] कॉलम { $letters } से { $count } नाम पढ़ा।
   *[other] कॉलम { $letters } से { $count } नाम पढ़े।
}
import_read_last_first = { $count ->
    [one] “सरनेम, नाम” की तरह लिखा { $count } नाम पढ़ा।
   *[other] “सरनेम, नाम” की तरह लिखे { $count } नाम पढ़े।
}
import_left_out = छोड़ दिया: { $things }।
import_titles = { $count } शीर्षक ({ $rows })
import_headers = { $count } हेडर
import_summaries = { $count ->
    [one] आँकड़ों की { $count } पंक्ति ({ $rows })
   *[other] आँकड़ों की { $count } पंक्तियाँ ({ $rows })
}
import_notes = { $count } नोट ({ $rows })
import_mail_headers = { $count } ईमेल हेडर ({ $rows })
import_other_sections = { $count ->
    [one] दूसरे सेक्शन की { $count } पंक्ति ({ $rows })
   *[other] दूसरे सेक्शन की { $count } पंक्तियाँ ({ $rows })
}
import_adults = { $count } टीचर या अभिभावक ({ $rows })
import_hidden_rows = { $count ->
    [one] { $count } छिपी पंक्ति ({ $rows })
   *[other] { $count } छिपी पंक्तियाँ ({ $rows })
}
import_repeats = { $count ->
    [one] { $count } दोहराया गया नाम ({ $rows })
   *[other] { $count } दोहराए गए नाम ({ $rows })
}
import_bare_addresses = { $count ->
    [one] बिना नाम का { $count } ईमेल पता
   *[other] बिना नाम के { $count } ईमेल पते
}
import_nameless_rows = { $count ->
    [one] बिना नाम की { $count } पंक्ति
   *[other] बिना नाम की { $count } पंक्तियाँ
}
import_unticked_rows = { $count ->
    [one] { $count } पंक्ति जिससे आपने टिक हटाया ({ $rows })
   *[other] { $count } पंक्तियाँ जिनसे आपने टिक हटाया ({ $rows })
}
import_dropped_columns = { $count ->
    [one] आखिरी कॉलम
   *[other] आखिरी { $count } कॉलम
}
import_row_title = शीर्षक
import_row_header = हेडर
import_row_summary = आँकड़े
import_row_note = नोट
import_row_mail_header = ईमेल हेडर
import_row_other_section = दूसरा सेक्शन
import_row_adult = टीचर या अभिभावक
import_row_hidden = वर्कबुक में छिपी
import_row_repeat = दोहराव
import_row_bare_address = सिर्फ़ ईमेल पता
import_row_no_name = नाम नहीं
import_row_unticked = टिक नहीं
import_ask_sheet = एक से ज़्यादा शीट में नाम हैं। आपको कौन-सी चाहिए?
import_ask_columns = नाम किन कॉलम में हैं? उन्हें टिक करें, और सूची देख लें।
import_ask_rows = { $count ->
    [one] क्या { $rows } खिलाड़ी है? खेलने वालों की पंक्तियाँ टिक करें।
   *[other] क्या { $rows } खिलाड़ी हैं? खेलने वालों की पंक्तियाँ टिक करें।
}
import_ask_two_in_one = कुछ पंक्तियों में एक से ज़्यादा लोग हो सकते हैं। क्या उन्हें अलग करना है?
import_ask_repeats = कुछ नाम कई पंक्तियों में हैं। क्या ऐसा हर नाम एक ही व्यक्ति का है?
import_split_offer = “{ $name }” को एक ही खिलाड़ी माना गया है।
import_split = अलग करें
import_split_done = अब सब अलग-अलग खेलेंगे।
review_open = जाँच लें
review_title = सूची जाँच लें
review_how = नाम वाले कॉलम और खेलने वालों की पंक्तियाँ टिक करें।
review_sheet = शीट
review_sheet_named = शीट “{ $name }”
review_table = सूची की पंक्तियाँ
review_plays = खेल में नाम
review_column = कॉलम { $letters }
review_row = पंक्ति { $number }: { $text }
review_address = ईमेल पता
review_only_left_out = सिर्फ़ छोड़ी गई या शक वाली पंक्तियाँ दिखाएँ
review_arrangement = टिक किए कॉलम में है
review_joined = एक नाम
review_side_by_side = लोग, ऊपर से नीचे
review_row_by_row = लोग, बाएँ से दाएँ
review_swap = क्रम पलटें
review_merge_repeats = एक ही नाम वाली पंक्तियाँ एक ही व्यक्ति की हैं
review_split_at_and = “और”, “&” और “/” से लोग अलग होते हैं
review_split_at_commas = कॉमा से लोग अलग होते हैं
review_nothing_ticked = कोई नाम टिक नहीं है। नाम वाला कॉलम और खेलने वालों की पंक्तियाँ टिक करें।
review_use = { $count } नाम लें
review_classes = कक्षाएँ बनाएँ
update_title = यह कक्षा अपडेट करें?
update_waiting = यह आपकी एक कक्षा की नई सूची है। अभी कुछ नहीं बदला है।
update_others_keep = बाकी सबकी बारियाँ और चेहरे वैसे ही रहेंगे।
update_class = अपडेट करें
update_keep_apart = नई कक्षा बनाएँ
update_classes_title = हर समूह की एक कक्षा
update_classes = { $count ->
    [one] { $count } कक्षा लें
   *[other] { $count } कक्षाएँ लें
}
update_classes_done = { $count ->
    [one] { $count } कक्षा तैयार है।
   *[other] { $count } कक्षाएँ तैयार हैं: कक्षा बदलने के लिए “कक्षाएँ” खोलें।
}
update_others = { $count ->
    [one] { $count } नाम नहीं लिया गया।
   *[other] { $count } नाम नहीं लिए गए।
}
update_alone = यहाँ सिर्फ़ { $name } है, और कक्षा में कम से कम 2 खिलाड़ी चाहिए।
update_one_class = एक ही कक्षा रखें
update_new_class = नई कक्षा: { $names }।
update_no_class = किसी कक्षा में नहीं
full_names = पूरे नाम
full_names_done = सबके पूरे नाम वापस आ गए।
import_preview = { $count }: { $names }
import_joiners = { $names ->
    [0] कोई नाम नहीं जुड़ेगा।
    [one] { $names } का नाम जुड़ेगा।
   *[other] { $names } के नाम जुड़ेंगे।
}
import_leavers = { $names ->
    [0] कोई नाम नहीं हटेगा।
    [one] { $names } का नाम हटेगा।
   *[other] { $names } के नाम हटेंगे।
}
import_too_large = यह { $megabytes } MB की सीमा से ज़्यादा है। सिर्फ़ नाम कॉपी करके यहाँ पेस्ट करें।
import_unpacks_too_large = खुलने पर यह वर्कबुक { $megabytes } MB की सीमा से बड़ी हो जाती है। सिर्फ़ नाम कॉपी करके यहाँ पेस्ट करें।
import_too_many_sheets = इस वर्कबुक में { $most } की सीमा से ज़्यादा शीट हैं। सिर्फ़ नाम कॉपी करके यहाँ पेस्ट करें।
import_too_many_rows = इस सूची में { $most } की सीमा से ज़्यादा पंक्तियाँ हैं। इसे छोटी सूचियों में बाँटें।
import_too_many_names = इस सूची में { $most } की सीमा से ज़्यादा नाम हैं। इसे छोटी सूचियों में बाँटें।
import_name_too_long = नंबर { $place } का नाम { $most } अक्षरों की सीमा से लंबा है। उसे छोटा करें, या हर नाम अलग लाइन में लिखें।
import_no_names = कोई नाम नहीं मिला। हर लाइन में एक नाम लिखकर फिर कोशिश करें।
import_only_addresses = इस सूची में ईमेल पते हैं, पर नाम नहीं। नाम जोड़कर फिर कोशिश करें।
import_unclosed_quote = लाइन { $line } का उद्धरण चिह्न बंद नहीं हुआ। उसे बंद करें या हटाएँ, और फिर कोशिश करें।
import_not_text = यह फ़ाइल न UTF-8 टेक्स्ट है, न वर्कबुक। इसे “CSV UTF-8” या xlsx में सेव करें, या नाम कॉपी करके यहाँ पेस्ट करें।
import_web_page = यह फ़ाइल वेब पेज है, वर्कबुक नहीं। इसे स्प्रेडशीट प्रोग्राम में खोलकर xlsx में सेव करें, या नाम कॉपी करके यहाँ पेस्ट करें।
import_document = यह फ़ाइल डॉक्यूमेंट है, स्प्रेडशीट नहीं। इसे खोलें, और नाम कॉपी करके यहाँ पेस्ट करें।
import_program_data = यह फ़ाइल किसी दूसरे प्रोग्राम का डेटा है, सूची नहीं। इसे CSV या xlsx में एक्सपोर्ट करें, या नाम कॉपी करके यहाँ पेस्ट करें।
import_picture = यह फ़ाइल तस्वीर है, और Eeny इससे नाम नहीं पढ़ सकता। नाम यहाँ लिखें या पेस्ट करें।
import_not_a_workbook = यह फ़ाइल खराब है, इस पर पासवर्ड है, या यह स्प्रेडशीट नहीं है। इसे बिना पासवर्ड के xlsx में सेव करें, या नाम कॉपी करके यहाँ पेस्ट करें।

## My program: why it cannot run. Each $what follows "Line 12:", so it begins in lower case.

c_on_line = लाइन { $line }: { $what }
c_source_too_large = यह फ़ाइल बहुत बड़ी है: प्रोग्राम ज़्यादा से ज़्यादा { $most } KB का हो सकता है।
c_input_too_large = इनपुट बहुत बड़ा है: वह ज़्यादा से ज़्यादा { $most } MB का हो सकता है।
c_no_main = main फ़ंक्शन नहीं है, इसलिए चलाने को कुछ नहीं है।
c_other_language = यह { $language } है, और Eeny सिर्फ़ C चलाता है।
c_header_local = “{ $name }” आपकी दूसरी फ़ाइल है, और Eeny एक ही फ़ाइल चलाता है। इस लाइन की जगह उस फ़ाइल का टेक्स्ट पेस्ट करें।
c_header_not_linux = Linux में “{ $name }” नहीं होता, और Eeny C को Linux की तरह चलाता है। इसे और इसकी ज़रूरत वाले कॉल हटाएँ।
c_header_unsupported = Eeny में हेडर “{ $name }” नहीं चलता।
c_unsupported = Eeny में “{ $name }” नहीं चलता।
c_no_files = यहाँ प्रोग्राम के पास फ़ाइलें नहीं होतीं। scanf या fgets से “इनपुट” पढ़ें, और printf से प्रिंट करें।
c_bad_directive = यह “#{ $name }” समझ में नहीं आया।
c_error_directive = प्रोग्राम खुद को इससे रोक देता है: #error { $text }
c_macros_too_large = मैक्रो फैलकर { $most } MB से बड़े हो जाते हैं।
c_too_deep = यहाँ { $most } से ज़्यादा चीज़ें एक-दूसरे के अंदर हैं।
c_chain_too_long = यहाँ { $most } से ज़्यादा ऑपरेटर या ब्रांच एक के बाद एक जुड़े हैं।
c_never_closed = यह { $bracket } कहीं बंद नहीं होता।
c_never_opened = यह { $bracket } किसी चीज़ को बंद नहीं करता।
c_curly_quote = { $text } घुमावदार कोट है। C में सीधा कोट चाहिए।
c_stray = C में यहाँ “{ $text }” का कोई मतलब नहीं है।
c_invisible = यहाँ एक न दिखने वाला कैरेक्टर ({ $code }) है, शायद पेस्ट करने से आया हो। लाइन दोबारा टाइप करें।
c_name_not_ascii = Eeny में “{ $name }” नाम नहीं चलता: सिर्फ़ a से z, अंक और _ इस्तेमाल करें।
c_missing_semicolon = अंत में सेमीकोलन छूट गया है।
c_expected = शायद “{ $text }” से पहले “{ $wanted }” छूट गया है।
c_unexpected = “{ $text }” यहाँ नहीं आ सकता।
c_ends_early = फ़ाइल बीच में ही खत्म हो जाती है।
c_lone_else = इस “else” का कोई “if” नहीं है। देखें कि कहीं ब्रेस तो नहीं छूटे, या if के ठीक बाद सेमीकोलन तो नहीं है।
c_nested_function = अगर यहाँ फ़ंक्शन शुरू होता है, तो पहले पिछला फ़ंक्शन बंद करें: Eeny में फ़ंक्शन के अंदर फ़ंक्शन नहीं चलता।
c_unknown_type = “{ $name }” नाम का कोई टाइप नहीं है।
c_needs_struct = “struct { $name }” लिखें। अकेला नाम typedef पूरा होने के बाद ही चलता है।
c_needs_include = इसके लिए #include <{ $header }> चाहिए।
c_undeclared = “{ $name }” डिक्लेयर नहीं किया गया है।
c_undefined_function = फ़ंक्शन “{ $name }” कहीं डिफ़ाइन नहीं है। इसकी स्पेलिंग जाँचें।
c_declared_twice = “{ $name }” दो बार डिक्लेयर किया गया है।
c_conflicting = “{ $name }” लाइन { $line } के अपने डिक्लेरेशन या पहले इस्तेमाल से मेल नहीं खाता।
c_declared_late = “{ $name }” के पहले इस्तेमाल से ऊपर, उससे मेल खाता प्रोटोटाइप चाहिए।
c_argument_count = “{ $name }” को { $wanted } आर्गुमेंट चाहिए, पर { $given ->
    [one] { $given } दिया गया है
   *[other] { $given } दिए गए हैं
}।
c_wrong_type = “{ $code }” का टाइप { $ty } है, जो इस तरह इस्तेमाल नहीं हो सकता।
c_cannot_convert = “{ $code }” का टाइप { $from } है, पर { $to } चाहिए।
c_bad_result = फ़ंक्शन { $ty } रिटर्न नहीं कर सकता।
c_no_size = यहाँ “{ $ty }” का साइज़ पता नहीं है। शायद स्पेलिंग गलत है, या यह अभी डिफ़ाइन नहीं हुआ।
c_no_field = “{ $ty }” में “{ $field }” नाम का कोई फ़ील्ड नहीं है।
c_needs_dot = “{ $code }” पॉइंटर नहीं है, इसलिए इसके साथ डॉट लगेगा, -> नहीं।
c_needs_arrow = “{ $code }” पॉइंटर है, इसलिए इसके साथ -> लगेगा, डॉट नहीं।
c_not_a_variable = “{ $code }” वैल्यू है, वेरिएबल नहीं। तुलना के लिए == लिखें।
c_assigns_const = “{ $code }” const है, इसलिए बदला नहीं जा सकता।
c_assigns_array = “{ $code }” ऐरे है, इसलिए इसमें असाइन नहीं किया जा सकता। स्ट्रिंग को strcpy से कॉपी करें।
c_not_constant = यहाँ “{ $code }” कॉन्स्टेंट होना चाहिए।
c_negative_length = ऐरे की लंबाई नेगेटिव नहीं हो सकती।
c_misplaced = “{ $word }” किसी ऐसे लूप या switch के अंदर नहीं है जिसका यह हिस्सा बन सके।
c_case_twice = इस switch में एक ही case दो बार है।

## My program: faults. A line of code is quoted as $code.

c_freed = { $node ->
    [yes] ऐसा नोड इस्तेमाल हुआ है जो लाइन { $line } पर free हो चुका था।
   *[no] ऐसी मेमोरी इस्तेमाल हुई है जो लाइन { $line } पर free हो चुकी थी।
}
c_freed_why = इसे लाइन { $made } पर बनाया गया था, और “{ $code }” अब भी इसे पॉइंट करता है। free करने से पहले ज़रूरी डेटा पढ़ लें, और इस तक आने वाले हर पॉइंटर को बदलें।
c_moved_why = realloc ने इसकी जगह बदल दी, और “{ $code }” अब भी पुरानी जगह को पॉइंट करता है। realloc का लौटाया पॉइंटर इस्तेमाल करें।
c_freed_twice = { $node ->
    [yes] ऐसा नोड free किया गया है जो लाइन { $line } पर पहले ही free हो चुका था।
   *[no] ऐसी मेमोरी free की गई है जो लाइन { $line } पर पहले ही free हो चुकी थी।
}
c_freed_twice_why = इसे लाइन { $made } पर बनाया गया था। free करने से न “{ $code }” बदला, न इसका कोई और पॉइंटर।
c_frees_middle = “{ $code }” को free किया गया है, जो अब लाइन { $line } पर एलोकेट हुई मेमोरी की शुरुआत को पॉइंट नहीं करता।
c_frees_unallocated = “{ $code }” को free किया गया है, जो malloc से नहीं मिला था।
c_frees_variable = यह वेरिएबल “{ $name }” को पॉइंट करता है, जिसे free करने की ज़रूरत नहीं।
c_frees_literal = यह कोट में लिखी स्ट्रिंग को पॉइंट करता है, जिसे free करने की ज़रूरत नहीं।
c_null = “{ $code }” को डीरेफ़रेंस किया गया है, जो NULL है।
c_null_why = पहले NULL की जाँच करें, या देखें कि वहाँ कुछ लिंक क्यों नहीं हुआ।
c_number_as_pointer = “{ $code }” को एड्रेस की तरह इस्तेमाल किया गया है, पर वह संख्या { $number } है।
c_wild = “{ $code }” को डीरेफ़रेंस किया गया है, जो प्रोग्राम की किसी मेमोरी को पॉइंट नहीं करता।
c_ended = लोकल वेरिएबल “{ $name }” इस्तेमाल हुआ है, जो लाइन { $line } पर खत्म हो चुका था।
c_ended_why = “{ $code }” अब भी इसे पॉइंट करता है। जिसे अपने फ़ंक्शन या ब्लॉक के बाद भी रहना है, उसके लिए malloc चाहिए।
c_writes_literal = “{ $code }” के ज़रिए कोट में लिखी स्ट्रिंग बदली गई है।
c_writes_literal_why = ऐसी स्ट्रिंग सिर्फ़ पढ़ी जा सकती है। पहले उसे किसी ऐरे में कॉपी करें।
c_outside_heap = { $before ->
    [yes] लाइन { $line } पर एलोकेट हुई मेमोरी की शुरुआत से पहले की जगह एक्सेस हुई है।
   *[no] लाइन { $line } पर एलोकेट हुई मेमोरी के अंत से आगे की जगह एक्सेस हुई है।
}
c_outside_variable = { $before ->
    [yes] “{ $name }” की शुरुआत से पहले की जगह एक्सेस हुई है।
   *[no] “{ $name }” के अंत से आगे की जगह एक्सेस हुई है।
}
c_room = इसमें { $size } बाइट की जगह है, और यहाँ { $needed } की ज़रूरत है।
c_room_for_elements = इसमें { $count } एलिमेंट की जगह है, और यह इंडेक्स { $index } है। इंडेक्स 0 से शुरू होते हैं।
c_sized_as_pointer = लाइन { $line } ने पॉइंटर (8 बाइट) जितनी जगह ली, पूरे { $ty } ({ $each } बाइट) जितनी नहीं। वहाँ sizeof({ $ty }) लिखें।
c_sized_as_other = लाइन { $line } ने { $other } का साइज़ लिया, पर मेमोरी { $ty } की तरह इस्तेमाल होती है। वहाँ sizeof({ $ty }) लिखें।
c_sized_without_end = लाइन { $line } ने स्ट्रिंग के अंत वाले \0 के लिए जगह नहीं छोड़ी। वहाँ strlen में 1 जोड़ें।
c_sized_in_bytes = लाइन { $line } ने { $size } बाइट की जगह माँगी, पर हर { $ty } को { $each } बाइट चाहिए। वहाँ sizeof({ $ty }) से गुणा करें।
c_bad_index = इंडेक्स { $index } इस्तेमाल हुआ है, जो “{ $name }” के बाहर है।
c_bad_index_why = { $count ->
    [1] इसमें 1 एलिमेंट है, जिसका इंडेक्स 0 है।
   *[other] इसमें { $count } एलिमेंट हैं, जिनके इंडेक्स 0 से { $last } तक हैं।
}
c_string_unended = “{ $code }” में टेक्स्ट का अंत बताने वाला \0 नहीं है।
c_unset_decides = “{ $code }” ऐसी वैल्यू पर निर्भर है जो कभी सेट नहीं हुई।
c_unset_printed = “{ $code }” प्रिंट हुआ है, जिसकी वैल्यू कभी सेट नहीं हुई।
c_unset_pointer = पॉइंटर “{ $code }” को डीरेफ़रेंस किया गया है, जो कभी सेट नहीं हुआ।
c_unset_index = “{ $code }” का इंडेक्स कभी सेट नहीं हुआ।
c_unset_size = “{ $code }” की लंबाई कभी सेट नहीं हुई।
c_unset_divisor = “{ $code }” से भाग दिया गया है, जिसकी वैल्यू कभी सेट नहीं हुई।
c_unset_argument = { $name } को “{ $code }” दिया गया है, जिसकी वैल्यू कभी सेट नहीं हुई।
c_unset_string = “{ $code }” के ऐसे कैरेक्टर पढ़े गए हैं जो कभी सेट नहीं हुए।
c_unset_variable = “{ $name }” लाइन { $line } पर बिना वैल्यू के डिक्लेयर हुआ है, और बाद में भी इसे वैल्यू नहीं मिली।
c_unset_part = “{ $name }” लाइन { $line } पर डिक्लेयर हुआ है, और इसके इस हिस्से को वैल्यू नहीं मिली।
c_unset_field = लाइन { $line } पर एलोकेट होने के बाद “{ $code }” कभी सेट नहीं हुआ। malloc मेमोरी साफ़ नहीं करता, इसलिए वहाँ पॉइंटर NULL नहीं होता।
c_unset_heap = लाइन { $line } पर एलोकेट होने के बाद इसे कभी सेट नहीं किया गया। malloc मेमोरी साफ़ नहीं करता।
c_unset_result = यह ऐसे फ़ंक्शन से आई है जो लाइन { $line } पर बिना वैल्यू रिटर्न किए खत्म होता है।
c_divides_by_zero = “{ $code }” से भाग दिया गया है, जो 0 है।
c_division_overflows = सबसे छोटी संभव संख्या को -1 से भाग दिया गया है, और जवाब उस टाइप में नहीं समाता।
c_format_misfit = { $format } का “{ $code }” से मेल नहीं है, जिसका टाइप { $ty } है।
c_format_suited = उसके लिए { $format } लगता है।
c_format_needs_address = scanf को एड्रेस चाहिए: &{ $code } लिखें।
c_format_lacks = { $format } के लिए कोई आर्गुमेंट नहीं है।
c_format_unknown = यहाँ { $name } में { $format } कोई फ़ॉर्मैट नहीं है। प्रतिशत के चिह्न के लिए %% लिखें।
c_bad_stream = { $name } में “{ $code }” को स्ट्रीम की तरह इस्तेमाल नहीं किया जा सकता।
c_negative_size = नेगेटिव साइज़ की मेमोरी माँगी गई है: { $size }।
c_assertion = assert की शर्त “{ $code }” पूरी नहीं होती।
c_aborts = प्रोग्राम abort कॉल करता है।
c_runaway = “{ $name }” की कॉल { $depth } की गहराई तक पहुँच गई है, और स्टैक भर गया है।
c_runaway_why = रिकर्शन कभी बेस केस तक नहीं पहुँचता। सर्कुलर लिस्ट में कोई पॉइंटर कभी NULL नहीं होता।
c_stack_overflow = “{ $name }” को { $size } बाइट चाहिए, और पूरा स्टैक { $most } MB का है।
c_stack_overflow_why = इसे छोटा या static बनाएँ, या malloc से लें।
c_out_of_memory = प्रोग्राम को { $most } MB से ज़्यादा मेमोरी चाहिए, और यहाँ इससे ज़्यादा नहीं मिल सकती।
c_asks_for = यह एक साथ { $bytes } बाइट माँगता है।
c_holds_blocks = { $count ->
    [one] इसके पास malloc का { $count } ब्लॉक है।
   *[other] इसके पास malloc के { $count } ब्लॉक हैं। ऐसा लूप ढूँढें जो एलोकेट करता रहता है और कभी खत्म नहीं होता।
}
c_flooded = आउटपुट { $most } MB से बड़ा हो जाता है, और यहाँ यही उसकी सीमा है।
c_flooded_why = ऐसा लूप ढूँढें जो प्रिंट करता रहता है और कभी खत्म नहीं होता।
c_endless = यह लूप कभी खत्म नहीं होता।
c_endless_ring = यह सर्कुलर लिस्ट में घूमता रहता है, इसलिए “{ $code }” कभी NULL नहीं होता। जिस नोड से शुरू किया था, उस पर लौटते ही रुकें।
c_endless_test = यह फिर उसी हालत में आ गया है जिसमें पहले था, और “{ $code }” अब भी true है।
c_endless_no_exit = यह किसी break या return तक पहुँचे बिना फिर उसी हालत में आ गया है जिसमें पहले था।
c_endless_at_end = इनपुट खत्म हो चुका है, और लाइन { $line } पढ़ने की कोशिश करती रहती है। जाँचें कि वह कॉल क्या रिटर्न करती है।
c_endless_unread = लाइन { $line } इनपुट का “{ $text }” नहीं पढ़ पाती, और हर बार उसे वहीं छोड़ देती है। जाँचें कि scanf क्या रिटर्न करता है।
c_leak = { $node ->
    [yes] { $count ->
        [one] लाइन { $made } पर बना नोड लीक होता है।
       *[other] लाइन { $made } पर बने { $count } नोड लीक होते हैं।
    }
   *[no] { $count ->
        [one] लाइन { $made } पर एलोकेट हुई मेमोरी लीक होती है।
       *[other] मेमोरी के { $count } ब्लॉक लीक होते हैं, जिनमें पहला लाइन { $made } पर एलोकेट हुआ था।
    }
}
c_lost_on_return = “{ $name }” खत्म होते ही आखिरी पॉइंटर खो जाता है। उससे पहले मेमोरी free करें।
c_lost_with_holder = आखिरी पॉइंटर उसी के अंदर था जिसे यह लाइन free करती है। वह जिसे पॉइंट करता है, पहले उसे free करें।
c_lost_with_block = यह ब्लॉक खत्म होते ही आखिरी पॉइंटर खो जाता है। उससे पहले मेमोरी free करें।
c_lost_by_overwriting = यहाँ आखिरी पॉइंटर ओवरराइट हो जाता है या छूट जाता है। उसे सँभालकर रखें, और मेमोरी free करें।
c_leaked_in_all = कुल { $count } ब्लॉक कभी free नहीं होते। उनका साइज़ { $bytes } बाइट है।
c_still_held = { $count ->
    [one] लाइन { $line } का { $count } ब्लॉक free नहीं हुआ, पर अंत में भी एक वेरिएबल से उस तक पहुँचा जा सकता था।
   *[other] { $count } ब्लॉक free नहीं हुए, जिनमें पहला लाइन { $line } का है, पर अंत में भी वेरिएबल से उन तक पहुँचा जा सकता था।
}
c_exit_status = यह स्टेटस { $status } के साथ खत्म हुआ।

## My program: the page

page_program = मेरा प्रोग्राम
program_intro = अपना C प्रोग्राम पेस्ट करें और “रन करें” दबाएँ। Eeny हर पॉइंटर जाँचता है, आपकी लिस्ट का चित्र बनाता है, और हर बग उसकी लाइन के साथ बताता है।
program_private = आपका प्रोग्राम इसी डिवाइस पर चलता है, और यहीं रहता है।
program_code = C कोड
program_keys = Tab से इंडेंट करें। Esc से एडिटर से बाहर आएँ।
program_input = इनपुट
program_run = रन करें
program_stop = रन रोकें
program_examples = उदाहरण
program_example_josephus = जोसेफ़स समस्या, सही हल
program_example_reverse = लिस्ट पलटना, सही हल
program_example_freed = बग: free हुए नोड का इस्तेमाल
program_example_leak = बग: नोड खो जाता है
program_example_endless = बग: सर्कुलर लिस्ट में NULL की तलाश
program_example_small = बग: नोड के लिए कम जगह
program_earlier = { $lines ->
    [one] आपका पिछला प्रोग्राम { $place } ({ $lines } लाइन)
   *[other] आपका पिछला प्रोग्राम { $place } ({ $lines } लाइनें)
}
program_kept = आपका प्रोग्राम “उदाहरण” में सुरक्षित है।
program_checked_against = इस असाइनमेंट से मिलान किया गया: { $page }।
program_not_kept = यह ब्राउज़र आपका प्रोग्राम सेव नहीं कर पाया, इसलिए पेज बंद होते ही वह मिट जाएगा।
program_not_text = इस फ़ाइल में C का टेक्स्ट नहीं है। वह फ़ाइल खोलें जिसके नाम के अंत में .c है।
program_not_unicode = यह फ़ाइल UTF-8 में सेव नहीं है, इसलिए इसके कुछ अक्षर � जैसे दिखते हैं।
program_verdict = फ़ैसला
program_running = चल रहा है…
program_stopped = रुक गया।
program_waiting = लाइन { $line } को इनपुट का इंतज़ार है।
program_out_of_steps = { $steps } स्टेप के बाद भी चल रहा है, अभी लाइन { $line } पर है। शायद यह कभी खत्म न हो। पीछे जाकर देखें, या { $more } स्टेप और जारी रखें।
program_go_on = जारी रखें
program_next_line = अगली लाइन
program_send = भेजें
program_end_input = इनपुट खत्म करें
program_clean = बिना गड़बड़ी के चला।
program_clean_why = मेमोरी का हर इस्तेमाल सही था, और कुछ लीक नहीं हुआ।
program_show_fault = गड़बड़ी पर जाएँ
program_check = आउटपुट जाँचें
program_is_no_game = प्रोग्राम रन करें, फिर वहीं उसका आउटपुट जाँचें।
program_output = प्रोग्राम का आउटपुट
program_later = बाद में प्रिंट हुआ:
program_variables = { $function } के वेरिएबल
program_step_by = एक स्टेप में
program_by_line = लाइन
program_by_write = पॉइंटर बदलाव
program_step_place = स्टेप { $step } / { $steps }
program_write_place = बदलाव { $write } / { $writes }
program_end_place = अंत
program_all_freed = कोई नोड नहीं बचा। रन देखने के लिए “चलाएँ” दबाएँ, या स्लाइडर खींचें।
program_no_nodes = इस समय कोई नोड नहीं है। अपने ही टाइप को पॉइंट करने वाला हर struct यहाँ दिखता है।
program_node_freed = फ़्री
program_node_lost = खो गया
program_more_nodes = { $count ->
    [one] { $count } और नोड नहीं दिखाया गया
   *[other] { $count } और नोड नहीं दिखाए गए
}
program_picture = { $count ->
    [0] कोई नोड नहीं
    [one] { $count } नोड: { $labels }
   *[other] { $count } नोड, जिनमें शामिल हैं: { $labels }
}
share_holds_program = इस लिंक में आपका कोड और उसका इनपुट है।
help_program = “मेरा प्रोग्राम” आपकी अपनी C फ़ाइल इसी डिवाइस पर चलाता है। वह मेमोरी की हर गड़बड़ी या लीक उसकी लाइन के साथ बताता है, और हर स्टेप पर आपके नोड का चित्र बनाता है।
