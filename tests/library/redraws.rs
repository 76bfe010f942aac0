//! A result outlasts a stray press, a reload and the way to someone else.

use eeny::form::FAIR;
use eeny::games::counting::PICK;
use eeny::games::counting::rhyme::RHYME;
use eeny::model::{Button, Handout};
use eeny::playback::Seek;

use super::browser::Browser;

const EIGHT: &str = "Ana,Ben,Cy,Dev,Eve,Flo,Gus,Hal";
const MODES: [&str; 4] = ["last", "first", "order", "teams"];

fn speaker(browser: &Browser) -> Option<usize> {
    browser.session.speaker().map(|(speaker, _)| speaker)
}

fn shared_result(browser: &Browser) -> String {
    browser.session.handout(Handout { is_result: true, ..Handout::default() })
}

#[test]
fn a_new_draw_can_be_undone_while_it_counts_or_after() {
    for (mode, to) in MODES.into_iter().flat_map(|mode| [(mode, Seek::Forward), (mode, Seek::End)])
    {
        let mut browser = Browser::with(EIGHT);
        let told = (browser.play(mode), browser.been());
        assert!(!browser.session.can_undo_draw());
        browser.session.play_again();
        browser.session.seek(to);
        browser.session.undo_draw();
        assert!(!browser.session.can_undo_draw());
        assert_eq!((browser.lineup(), browser.been()), told, "{mode}");
        browser.reload();
        assert_eq!((browser.lineup(), browser.been()), told, "{mode}");
    }
}

#[test]
fn undo_brings_back_moves_by_hand_even_as_typed() {
    for fair in ["0", "1"] {
        let mut browser = Browser::with(EIGHT);
        browser.session.set(FAIR, fair);
        browser.play("teams");
        (0..5).for_each(|place| browser.session.move_to_group(place, 1));
        let moved = browser.groups();
        browser.play("teams");
        assert_ne!(browser.groups(), moved);
        browser.session.undo_draw();
        assert_eq!(browser.groups(), moved);
    }
}

#[test]
fn undo_turn_brings_back_the_pick_before() {
    let mut browser = Browser::with(EIGHT);
    let picked = [browser.pick(), browser.pick()];
    let told = browser.lineup();
    browser.pick();
    browser.session.undo_turn();
    assert_eq!((browser.lineup(), browser.been()), (told, picked.to_vec()));
}

#[test]
fn an_order_as_typed_follows_the_list_though_it_has_been_stepped_through() {
    let mut browser = Browser::with(EIGHT);
    browser.session.set(FAIR, "0");
    browser.play("order");
    browser.pause();
    browser.session.press();
    browser.session.add_player("Zed").unwrap();
    browser.session.seek(Seek::End);
    assert_eq!(browser.session.speaker(), Some((0, 9)));
}

#[test]
fn another_tabs_speaker_is_followed_and_restarts_nothing() {
    let mut browser = Browser::with(EIGHT);
    browser.play("order");
    browser.pause();
    let (mut order, mut goose) = (browser.new_tab(""), browser.new_tab("#/goose"));
    let editions = |tabs: [&Browser; 2]| tabs.map(|tab| tab.session.editor.edition());
    let before = editions([&order, &goose]);
    browser.session.press();
    order.session.catch_up();
    goose.session.catch_up();
    assert_eq!((editions([&order, &goose]), speaker(&order)), (before, Some(1)));
}

#[test]
fn an_edit_or_another_class_ends_the_offer() {
    let edits: [fn(&mut Browser); 2] =
        [|browser| browser.session.type_in(RHYME, "ip dip"), |browser| browser.retype("Ida,Jo")];
    for edit in edits {
        let mut browser = Browser::with(EIGHT);
        browser.play("order");
        browser.play("order");
        edit(&mut browser);
        assert!(!browser.session.can_undo_draw());
    }
}

#[test]
fn the_speaker_outlasts_a_reload_and_an_undone_draw_but_not_the_order() {
    for fair in ["0", "1"] {
        let mut browser = Browser::with(EIGHT);
        browser.session.set(FAIR, fair);
        let order = browser.play("order");
        browser.pause();
        (0..4).for_each(|_| browser.session.press());
        browser.session.go_back();
        browser.reload();
        assert_eq!((browser.lineup(), speaker(&browser)), (order, Some(3)));
        assert_eq!(browser.session.is_as_typed(), fair == "0");
        browser.play("order");
        assert_eq!(speaker(&browser), Some(0));
        browser.session.undo_draw();
        assert_eq!(speaker(&browser), Some(3));
        browser.retype("Ida,Jo,Kim,Lou,Max");
        browser.session.seek(Seek::End);
        assert_eq!(speaker(&browser), Some(0));
    }
}

#[test]
fn a_shared_result_opens_on_it_and_play_shows_how_it_came_about() {
    for mode in MODES {
        let mut host = Browser::with(EIGHT);
        let told = host.play(mode);
        let mut guest = Browser::at(&shared_result(&host));
        assert_eq!((guest.lineup(), guest.session.button()), (told.clone(), Button::Play));
        guest.session.press();
        assert!(guest.session.playback.is_playing());
        guest.session.seek(Seek::End);
        assert_eq!(guest.lineup(), told);
        guest.session.play_again();
        guest.session.undo_draw();
        assert_eq!((guest.lineup(), guest.session.editor.draft().replay), (told, true));
    }
}

#[test]
fn a_result_that_the_host_has_not_reached_is_not_given_away() {
    let mut host = Browser::with(EIGHT);
    host.session.set(PICK, "first");
    host.session.press();
    assert!(!Browser::at(&shared_result(&host)).session.playback.is_finished());
}
