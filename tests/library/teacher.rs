//! A teacher's class, from day to day.

use eeny::form::FAIR;
use eeny::games::Page;
use eeny::games::counting::PICK;
use eeny::games::counting::rhyme::{LANG, RHYME};
use eeny::model::{Home, Relisted};
use eeny::playback::{Seek, Speed};

use super::browser::Browser;
use super::device::Health;
use super::drive::{console, english};

const SIX: &str = "Ana Lopez,Ben Okafor,Chloé Martin,Dev Patel,Emeka Obi,Sam King";

/// Six names, with Ben away and one turn taken.
fn morning() -> (Browser, String) {
    let mut browser = Browser::with(SIX);
    browser.session.set_away(1, true);
    let picked = browser.pick();
    (browser, picked)
}

#[test]
fn every_way_back_finds_the_whole_class_and_its_turns() {
    let mut browser = Browser::at("");
    let mut bookmarks = vec![String::new(), "#/rhyme".into(), "#/goose".into(), browser.bookmark()];
    browser.retype("Ana Lopez,Ben Okafor");
    bookmarks.push(browser.bookmark());
    browser.retype(SIX);
    bookmarks.push(browser.bookmark());
    browser.session.set_away(1, true);
    let picked = browser.pick();
    bookmarks.push(browser.bookmark());
    for away in [vec!["Ben Okafor"], vec![]] {
        for bookmark in &bookmarks {
            let tab = browser.new_tab(bookmark);
            assert_eq!((&*tab.players(), tab.been()), (SIX, vec![picked.clone()]), "{bookmark}");
            assert_eq!(tab.away(), away, "{bookmark}");
            assert!(!bookmark.contains("seed") && !bookmark.contains("away"));
        }
        browser.sleep();
    }
}

#[test]
fn a_tab_left_open_overnight_has_everyone_back_and_then_rests() {
    let (mut browser, _) = morning();
    browser.sleep();
    browser.pause();
    assert_eq!((browser.away().len(), browser.session.alarm()), (0, None));
}

#[test]
fn a_write_that_fails_leaves_the_old_class_and_says_so() {
    let (mut browser, _) = morning();
    browser.pause();
    let before = browser.storage.contents();
    browser.storage.set_health(Health::Full);
    for list in [&format!("{SIX},Zoe Clark"), "Ida,Jo"] {
        browser.retype(list);
        assert!(browser.session.classroom.shelf().has_unsaved());
        assert_eq!(browser.storage.contents(), before);
    }
}

#[test]
fn another_list_is_another_class_however_it_is_typed() {
    let other = "Sam King\nIda Berg\nJo March";
    let over = || (1..=other.len()).map(|len| &other[..len]);
    let field = SIX.replace(',', "\n");
    let erased = (0..field.len()).rev().filter_map(|len| field.get(..len));
    for keystrokes in [vec![other], over().collect(), erased.chain(over()).collect()] {
        let (mut browser, picked) = morning();
        for text in keystrokes {
            browser.session.type_players(text);
            browser.pause();
        }
        assert_eq!(browser.stored(), [SIX, "Sam King,Ida Berg,Jo March"]);
        assert!(browser.been().is_empty() && browser.away().is_empty());
        browser.retype(SIX);
        assert_eq!((browser.been(), browser.stored().len()), (vec![picked], 2));
    }
}

#[test]
fn two_classes_of_one_size_have_their_own_turns() {
    let mut browser = Browser::with("28");
    let (picked, first) = (browser.pick(), browser.bookmark());
    browser.session.new_class();
    browser.session.name_class("Afternoon");
    browser.retype("2");
    browser.retype("28");
    assert_eq!((browser.been().len(), browser.stored().len()), (0, 2));
    assert_eq!(browser.session.classroom.class().name, "Afternoon");
    assert_eq!(browser.new_tab(&first).been(), [picked]);
}

#[test]
fn a_number_that_grows_can_be_called_the_same_class() {
    let mut browser = Browser::with("28");
    let picked = browser.pick();
    browser.retype("29");
    assert!(matches!(browser.session.classroom.relisted(), Some(Relisted::Beside(_))));
    browser.session.insist_on_same_class();
    assert_eq!((browser.been(), browser.stored()), (vec![picked], vec!["29".into()]));
}

#[test]
fn all_that_is_a_players_follows_an_edit() {
    let ids = |browser: &Browser| {
        let players = browser.session.classroom.class().players.iter();
        let mut players =
            Vec::from_iter(players.map(|player| (player.id, player.face.look, player.away_on)));
        players.sort();
        players
    };
    for edited in [
        "Anna Lopez,Ben Okafro,Chloe Martin,Dev Patel,Emeka Obi,Sam King",
        "Ana,Ben,Chloé,Dev,Emeka,Sam K.",
        "ANA LOPEZ,BEN OKAFOR,CHLOÉ MARTIN,DEV PATEL,EMEKA OBI,SAM KING",
        "Sam King,Emeka Obi,Dev Patel,Chloé Martin,Ben Okafor,Ana Lopez",
        "🦊 Ana Lopez,Okafor Ben,Chloé Martin-Roy,Dev Patel,Emeka Obi,Sam King",
    ] {
        let (mut browser, _) = morning();
        let before = ids(&browser);
        browser.retype(edited);
        browser.reload();
        assert_eq!((ids(&browser), browser.stored()), (before, vec![edited.into()]));
        assert!(browser.away()[0].to_lowercase().contains("ben") && browser.been().len() == 1);
    }
}

#[test]
fn a_line_that_is_cut_and_pasted_is_the_same_player_and_a_removal_can_be_undone() {
    let (mut browser, _) = morning();
    let without = SIX.replace("Ben Okafor,", "");
    browser.retype(&without);
    browser.pass(60_000.0);
    assert_eq!(
        browser.session.classroom.relisted(),
        Some(Relisted::Removed(vec!["Ben Okafor".into()]))
    );
    browser.retype(&format!("{without},Ben Okafor"));
    assert_eq!(browser.away(), ["Ben Okafor"]);
    browser.retype(&without);
    browser.session.undo_relisting();
    assert_eq!((browser.stored(), browser.away()), (vec![SIX.into()], vec!["Ben Okafor".into()]));
}

#[test]
fn of_two_namesakes_the_one_whose_line_goes_is_removed() {
    let mut browser = Browser::with("Sam,Ana,Ben,Sam");
    browser.session.set_away(3, true);
    browser.retype("Ana,Ben,Sam");
    assert_eq!(browser.away(), ["Sam"]);
}

#[test]
fn first_names_only_keeps_the_whole_name() {
    let (mut browser, _) = morning();
    browser.session.change_class(eeny::class::Class::shorten_names);
    browser.reload();
    let ben = &browser.session.classroom.class().players[1];
    assert_eq!(
        (browser.away(), ben.full_name.as_deref()),
        (vec!["Ben".into()], Some("Ben Okafor"))
    );
}

#[test]
fn two_tabs_and_two_pages_share_absences_and_another_class_does_not() {
    let mut left = Browser::with(SIX);
    let mut right = left.new_tab("#/goose");
    left.session.set_away(5, true);
    right.session.set_away(0, true);
    left.session.catch_up();
    assert_eq!([left.away(), right.away()], [["Ana Lopez", "Sam King"]; 2]);
    right.session.visit(Page::Rhyme);
    assert_eq!(right.away().len(), 2);
    right.retype("Sam King,Ida,Jo");
    assert!(right.away().is_empty());
}

#[test]
fn nothing_is_evicted() {
    let mut browser = Browser::at("");
    for letter in 'a'..='t' {
        let [short, long] = [4, 8].map(|len| letter.to_string().repeat(len));
        browser.session.type_players(&format!("{short}\n{long}"));
    }
    browser.session.leave();
    assert_eq!(browser.stored().len(), 20);
}

#[test]
fn the_mode_the_rhyme_and_the_speed_are_remembered_but_never_as_typed() {
    let mut browser = Browser::with(SIX);
    browser.session.type_in(RHYME, "my own rhyme");
    browser.session.set_all(&[(PICK, "order"), (FAIR, "0")]);
    browser.session.set_speed(Speed::Times(0.5));
    browser.load("");
    let draft = browser.session.editor.draft();
    assert_eq!([RHYME, PICK, FAIR].map(|key| draft.get(key)), ["my own rhyme", "order", "1"]);
    assert_eq!(browser.session.playback.speed, Speed::Times(0.5));
}

#[test]
fn a_tap_marks_one_player_away_and_leaves_the_picker() {
    let mut browser = Browser::at("#/goose?p=Ana&p=Ben&p=Cy&p=Dev&start=3");
    assert_eq!(browser.session.tap(0), Some((0, "Ana".into())));
    assert_eq!(browser.session.tap(2), Some((3, "Dev".into())));
    let story = browser.session.playback.game().unwrap().story();
    assert!(english(&story.lines[0]).starts_with("Cy is the picker"));
}

#[test]
fn someone_elses_link_plays_its_own_game_and_changes_nothing() {
    let (mut browser, _) = morning();
    browser.pause();
    let (before, players) = (browser.storage.contents(), SIX.replace(' ', "+").replace(',', "&p="));
    for keys in
        ["at=end", "seed=5&at=end", "fair=1&pick=first&seed=5&been=1&at=end", "class=1&at=end"]
    {
        let link = format!("#/rhyme?p={players}&{keys}");
        browser.load(&link);
        let games = [&browser, &Browser::at(&link)]
            .map(|tab| console(tab.session.playback.game().unwrap()));
        assert_eq!((&games[0], browser.session.classroom.home()), (&games[1], Home::Guest));
        browser.session.play_again();
        browser.reload();
        assert_eq!(browser.storage.contents(), before);
    }
}

#[test]
fn an_old_bookmark_becomes_her_class_once_she_works_with_it() {
    let (mut browser, picked) = morning();
    browser.load(&format!("#/rhyme?v=1&p={}&rhyme=a+b&end", SIX.replace(',', "&p=")));
    browser.session.set(FAIR, "1");
    assert_eq!(
        (browser.been(), browser.away().len(), browser.stored().len()),
        (vec![picked], 1, 1)
    );
}

#[test]
fn each_rota_has_its_own_turns_and_a_reset_can_be_undone_after_a_reload() {
    let (mut browser, helper) = morning();
    browser.session.change_class(|class| class.use_rota(1));
    let readers = [browser.pick(), browser.pick()];
    browser.session.reset_turns();
    browser.reload();
    assert!(browser.been().is_empty());
    browser.session.undo_turn();
    assert_eq!(browser.been(), readers);
    browser.session.change_class(|class| class.use_rota(0));
    assert_eq!(browser.been(), [helper]);
}

#[test]
fn the_last_result_stays_until_the_next_draw() {
    for mode in ["last", "first", "order", "teams"] {
        let mut browser = Browser::with(SIX);
        let result = browser.play(mode);
        browser.reload();
        assert_eq!((browser.lineup(), browser.session.editor.draft().replay), (result, false));
        browser.session.set_away(0, true);
        assert!(
            browser.session.playback.is_finished() || browser.session.last_winners().is_some(),
            "{mode}"
        );
    }
}

#[test]
fn a_rhyme_typed_into_a_form_that_cannot_play_is_not_looked_for_on_another_page() {
    let mut browser = Browser::with("Ana,Ben");
    browser.session.type_rhyme("red green");
    browser.pause();
    browser.session.new_class();
    browser.session.type_rhyme("blue");
    browser.session.visit(Page::Josephus);
    browser.session.leave();
    assert_eq!(browser.new_tab("").session.editor.draft().get(RHYME), "red green");
}

#[test]
fn a_new_class_that_is_abandoned_does_not_fork_the_old_one() {
    let abandonments: [fn(&mut Browser); 3] = [
        |browser| browser.session.visit(Page::Goose),
        |browser| browser.session.open_address(),
        |browser| {
            browser.new_tab("").session.add_player("Eve").unwrap();
            browser.session.catch_up();
        },
    ];
    for abandon in abandonments {
        let mut browser = Browser::with("Ana,Ben,Cy");
        browser.pause();
        browser.session.new_class();
        abandon(&mut browser);
        browser.retype("Ana,Ben,Cy,Dev");
        browser.pause();
        assert_eq!(browser.session.classroom.shelf().classes().len(), 1);
    }
}

#[test]
fn groups_as_typed_give_way_to_those_of_a_chosen_rhyme() {
    let mut browser = Browser::at("#/rhyme?n=6&rhyme=a+b&pick=teams&at=end");
    let before = browser.groups();
    browser.session.set_all(&[(RHYME, "a b c d"), (LANG, "en")]);
    browser.session.seek(Seek::End);
    let wanted = Browser::at("#/rhyme?n=6&rhyme=a+b+c+d&pick=teams&at=end").groups();
    assert_ne!(before, wanted);
    assert_eq!(browser.groups(), wanted);
}
