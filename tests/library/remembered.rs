//! What is carried from one class, or one visit, to the next.

use eeny::form::Key;
use eeny::games::Page;
use eeny::games::counting::PICK;
use eeny::games::counting::rhyme::{GROUP_COUNT, GROUP_SIZE};
use eeny::playback::Seek;

use super::browser::Browser;
use super::device::Health;
use super::drive::english;
use super::handover::update;

const SIX: &str = "Ana,Ben,Cy,Dev,Eve,Flo";

/// A class of 28 that has been put in groups by an 8 in the field of `key`.
fn by_eight(key: &'static Key) -> Browser {
    let mut browser = Browser::with("28");
    browser.session.set(PICK, "teams");
    browser.session.type_in(key, "8");
    browser.pause();
    browser
}

fn fields(browser: &Browser) -> [&str; 2] {
    [GROUP_SIZE, GROUP_COUNT].map(|key| browser.session.editor.draft().get(key))
}

#[test]
fn a_smaller_class_plays_and_the_larger_one_keeps_its_number() {
    for (key, lowered, groups) in [(GROUP_SIZE, ["3", ""], 2), (GROUP_COUNT, ["", "3"], 3)] {
        let mut browser = by_eight(key);
        let large = browser.session.classroom.class().id;
        browser.retype(SIX);
        for link in [String::new(), browser.bookmark()] {
            browser.load(&link);
            browser.play("teams");
            assert_eq!((fields(&browser), browser.groups().len()), (lowered, groups));
        }
        let mut notes = browser.session.editor.findings().notes.iter();
        assert!(notes.any(|note| english(&note.message).starts_with("Lowered from")));
        for link in [browser.session.setup_link(), browser.bookmark()] {
            assert!(Browser::at(&link).session.editor.is_valid(), "{link}");
        }
        browser.session.open_class(large);
        assert_eq!(browser.session.editor.draft().get(key), "8");
    }
}

#[test]
fn a_lowered_size_is_still_wished_for_after_a_new_release() {
    let mut browser = by_eight(GROUP_SIZE);
    let large = browser.session.classroom.class().id;
    browser.retype(SIX);
    browser.session.visit(Page::Goose);
    update(&mut browser);
    browser.session.visit(Page::Rhyme);
    browser.session.open_class(large);
    assert_eq!(fields(&browser), ["8", ""]);
}

#[test]
fn a_link_that_is_drawn_as_it_opens_is_not_said_to_lack_its_class() {
    let browser = Browser::at("#/rhyme?class=latest&fair=1&at=end");
    assert!(browser.session.playback.is_finished());
}

#[test]
fn groups_of_a_lowered_size_outlast_a_latecomer_and_a_reload() {
    let mut browser = by_eight(GROUP_SIZE);
    browser.retype(SIX);
    browser.play("teams");
    let before = browser.groups();
    browser.session.add_player("Zed").unwrap();
    browser.pause();
    browser.reload();
    let mut after = browser.groups();
    after.iter_mut().for_each(|group| group.retain(|name| name != "Zed"));
    assert_eq!((after, fields(&browser)), (before, ["4", ""]));
}

#[test]
fn a_number_that_is_typed_or_in_a_link_is_not_lowered() {
    let mut browser = Browser::with(SIX);
    browser.session.set(PICK, "teams");
    browser.session.type_in(GROUP_SIZE, "8");
    for browser in [browser, Browser::at("#/rhyme?n=6&pick=teams&size=8")] {
        assert_eq!((fields(&browser), browser.session.editor.is_valid()), (["8", ""], false));
    }
}

#[test]
fn groups_are_asked_for_in_the_way_that_was_typed_last() {
    let mut browser = by_eight(GROUP_SIZE);
    browser.load("#/rhyme?n=28&pick=teams");
    browser.session.type_in(GROUP_COUNT, "5");
    browser.load("");
    assert_eq!(fields(&browser), ["", "5"]);
    browser.session.type_in(GROUP_SIZE, "2");
    assert_eq!(fields(&browser), ["2", ""]);
    assert_eq!(fields(&Browser::at("#/rhyme?n=9&pick=teams&size=3&teams=4")), ["3", ""]);
}

fn long_list() -> String {
    Vec::from_iter((0..200).map(|place| format!("{}{place}", "N".repeat(190)))).join(",")
}

#[test]
fn a_long_class_is_bookmarked_by_its_id_alone() {
    let mut browser = Browser::with(&long_list());
    browser.session.seek(Seek::End);
    let bookmark = browser.bookmark();
    assert!(bookmark.len() < 1_000, "{}", bookmark.len());
    assert_eq!(browser.new_tab(&bookmark).players(), long_list());
    assert_eq!(Browser::at(&browser.session.setup_link()).players(), long_list());
    let elsewhere = Browser::at(&bookmark).session;
    assert!(english(elsewhere.editor.findings().first_fault().unwrap()).contains("not on this"));
}

#[test]
fn a_long_class_that_cannot_be_stored_stays_in_the_address() {
    let mut browser = Browser::at("");
    browser.storage.set_health(Health::Full);
    browser.retype(&long_list());
    browser.reload();
    assert_eq!(browser.players(), long_list());
}
