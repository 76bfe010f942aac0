//! Who has which photo, and when one may be thrown away.

use eeny::class::Id;
use eeny::model::{Home, Sitter};

use super::browser::Browser;
use super::device::{Health, Storage};
use super::drive::{PROJECTOR, canvas, english};

fn sitter(browser: &Browser, place: usize) -> Sitter {
    let class = browser.session.classroom.class();
    Sitter { class: class.id, player: class.players[place].id }
}

fn give(browser: &mut Browser, place: usize, photo: Option<Id>) -> (Sitter, Option<Id>) {
    let sitter = sitter(browser, place);
    browser.session.set_photo(sitter, photo).unwrap()
}

/// The photo of each face on the stage.
fn on_stage(browser: &Browser) -> Vec<Option<Id>> {
    let sprites = browser.session.playback.game().unwrap().scene(canvas(PROJECTOR)).sprites;
    let faces = sprites.iter().filter(|sprite| sprite.player.is_some());
    faces.map(|face| face.front.strip_prefix("#photo").map(|id| id.parse().unwrap())).collect()
}

fn unwanted(browser: &Browser) -> Vec<Id> {
    browser.session.classroom.unwanted_photos(vec![71, 72, 73])
}

#[test]
fn a_photo_stays_with_its_player_can_be_undone_and_is_in_no_link() {
    let mut browser = Browser::with("Ana,Ben,Cy");
    let bookmark = browser.bookmark();
    give(&mut browser, 1, Some(71));
    let (ben, before) = give(&mut browser, 1, Some(72));
    assert_eq!((on_stage(&browser), browser.bookmark()), (vec![None, Some(72), None], bookmark));
    browser.session.set_photo(ben, before).unwrap();
    browser.retype("Benn,Ana,Cy");
    browser.reload();
    assert_eq!(on_stage(&browser), [Some(71), None, None]);
}

#[test]
fn a_photo_leaves_the_result_as_it_was() {
    let mut browser = Browser::with("Ana,Ben,Cy");
    let picked = browser.pick();
    give(&mut browser, 0, Some(71));
    let headline = browser.session.playback.outcome().unwrap().headline;
    assert_eq!((english(&headline), browser.been()), (format!("{picked} is it!"), vec![picked]));
    assert_eq!(on_stage(&browser), [Some(71), None, None]);
}

#[test]
fn a_photo_makes_the_example_or_a_guest_a_class() {
    for link in ["", "#/rhyme?p=Ana&p=Ben"] {
        let mut browser = Browser::at(link);
        let (them, before) = give(&mut browser, 1, Some(71));
        assert_eq!(browser.session.classroom.home(), Home::Kept);
        assert_eq!(Vec::from_iter(browser.storage.tab().classes()[0].photos()), [71]);
        browser.session.set_photo(them, before).unwrap();
        assert_eq!(browser.storage.tab().classes()[0].photos().count(), 0);
    }
}

#[test]
fn a_photo_that_cannot_be_stored_is_refused_and_changes_nothing() {
    let mut browser = Browser::with("Ana,Ben");
    give(&mut browser, 0, Some(71));
    let (stored, ana) = (browser.storage.contents(), sitter(&browser, 0));
    browser.storage.set_health(Health::Full);
    for photo in [Some(72), None] {
        let why = english(&browser.session.set_photo(ana, photo).unwrap_err());
        assert!(why.contains("blocked or full"), "{why}");
        assert_eq!(
            (on_stage(&browser), &browser.storage.contents()),
            (vec![Some(71), None], &stored)
        );
    }
}

#[test]
fn a_photo_for_someone_whom_another_tab_has_removed_goes_to_nobody_else() {
    let mut browser = Browser::with("Ana,Ben,Cy,Dev");
    let ben = sitter(&browser, 1);
    browser.new_tab("").retype("Ana,Cy,Dev");
    assert!(browser.session.set_photo(ben, Some(71)).is_err());
    assert_eq!(on_stage(&browser), [None; 3]);
}

#[test]
fn a_photo_is_unwanted_only_once_no_class_has_it_and_nothing_can_be_undone() {
    let mut browser = Browser::with("Ana,Ben");
    give(&mut browser, 0, Some(71));
    let first = sitter(&browser, 0).class;
    browser.retype("Xia,Yan,Zed");
    give(&mut browser, 0, Some(72));
    give(&mut browser, 1, Some(73));
    give(&mut browser, 1, None);
    assert_eq!(unwanted(&browser), [0; 0]);
    browser.reload();
    assert_eq!(unwanted(&browser), [73]);
    browser.session.change_shelf(|shelf| shelf.delete(first));
    assert_eq!(unwanted(&browser), [0; 0]);
    browser.reload();
    assert_eq!(unwanted(&browser), [71, 73]);
}

#[test]
fn no_photo_is_unwanted_while_a_class_is_unreadable() {
    let browser = Browser::loading("", Storage::holding(["v=9&id=4&end"])).installed();
    assert_eq!(browser.session.classroom.shelf().unreadable().len(), 1);
    assert_eq!(unwanted(&browser), [0; 0]);
}
