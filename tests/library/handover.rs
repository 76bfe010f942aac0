//! The reload for a new release keeps every form.

use eeny::class::Store;
use eeny::games::Page;
use eeny::games::counting::josephus::N;

use super::browser::Browser;
use super::device::Storage;

pub fn update(browser: &mut Browser) {
    let mut store = Storage::default();
    browser.session.hand_over(&mut store);
    browser.reload();
    browser.session.take_over(&mut store);
    assert_eq!(store.keys(), Vec::<String>::new(), "it is taken only once");
}

#[test]
fn an_edit_that_the_address_does_not_yet_hold_is_kept() {
    let mut browser = Browser::at("#/josephus?n=5");
    browser.session.type_in(N, "6");
    update(&mut browser);
    assert_eq!(browser.session.editor.draft().get(N), "6");
}

#[test]
fn a_list_that_cannot_play_is_kept_and_so_is_the_class() {
    let mut browser = Browser::with("Xia,Yan,Zed");
    browser.session.type_players("Xia & co");
    update(&mut browser);
    assert_eq!(browser.players(), "Xia & co");
    assert!(!browser.session.editor.is_valid());
    assert_eq!(browser.new_tab("").players(), "Xia,Yan,Zed");
}

#[test]
fn the_other_pages_are_found_as_they_were_left() {
    let mut browser = Browser::at("#/list?values=8+3&op=insert-front+1&op=remove-back");
    let history = browser.session.editor.draft().history.clone();
    browser.session.visit(Page::Josephus);
    browser.session.type_in(N, "nine");
    browser.session.visit(Page::Rhyme);
    browser.retype("Xia,Yan,Zed");
    browser.session.visit(Page::Goose);
    update(&mut browser);

    assert_eq!(browser.session.editor.page(), Page::Goose);
    browser.session.visit(Page::Rhyme);
    assert_eq!(browser.players(), "Xia,Yan,Zed");
    browser.session.visit(Page::Josephus);
    assert_eq!(browser.session.editor.draft().get(N), "nine");
    browser.session.visit(Page::Lab);
    assert_eq!((history.len(), &browser.session.editor.draft().history), (2, &history));
}

#[test]
fn a_link_that_this_release_refuses_is_left_for_the_next_to_read() {
    let mut browser = Browser::at("#/josephus?v=99&n=41&end");
    let mut store = Storage::default();
    browser.session.hand_over(&mut store);
    assert_eq!((&*browser.bookmark(), store.keys().len()), ("#/josephus?v=99&n=41&end", 0));
}
