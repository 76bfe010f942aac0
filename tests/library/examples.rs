//! What a first visit finds in each language, and the menu of rhymes.

use eeny::form::PLAYERS;
use eeny::games::counting::beats::split;
use eeny::games::counting::rhyme::{LANG, RHYME};
use eeny::games::counting::rhymes::{language_after, menu};
use eeny::language::LANGUAGES;

use super::browser::Browser;
use super::catalogues::examples;
use super::device::Storage;

fn field(browser: &Browser, key: &eeny::form::Key) -> String {
    browser.session.editor.draft().get(key).into()
}

#[test]
fn a_first_visit_has_eight_names_and_a_rhyme_of_its_language() {
    assert_eq!(LANGUAGES.len(), 12);
    for language in LANGUAGES {
        let browser = Browser::reading(language.tag, "", Storage::default());
        assert!(browser.session.editor.is_valid() && browser.session.has_example_players());
        assert_eq!(field(&browser, PLAYERS).lines().count(), 8, "{}", language.tag);
        assert_eq!(field(&browser, LANG), language.tag);
        assert_eq!(field(&browser, RHYME), menu(language.tag)[0].text);
    }
}

#[test]
fn every_preset_has_its_beats_marked_and_is_known_by_its_opening() {
    for rhyme in menu("en") {
        assert!(rhyme.text.contains('|') && split(&rhyme.text).len() >= 8, "{}", rhyme.title);
        assert_eq!(language_after("en", "", &rhyme.text, "en"), rhyme.lang, "{}", rhyme.title);
    }
    assert_eq!(split(&menu("en")[0].text).len(), 16);
}

#[test]
fn a_link_means_the_same_to_every_reader() {
    for link in ["#/rhyme?n=5", "#/rhyme?rhyme=a+b", "#/goose?seed=7&rounds=2"] {
        let [english, arabic] =
            ["en", "ar"].map(|tag| Browser::reading(tag, link, Storage::default()));
        assert_eq!(english.session.editor.draft(), arabic.session.editor.draft(), "{link}");
    }
}

#[test]
fn the_example_in_an_address_is_the_same_game_in_another_language() {
    let mut german = Browser::reading("de", "", Storage::default());
    let hindi = Browser::reading("hi", &german.bookmark(), Storage::default());
    for key in [PLAYERS, RHYME, LANG] {
        assert_eq!(field(&german, key), field(&hindi, key));
    }
    assert!(hindi.session.has_example_players());
}

#[test]
fn the_voice_follows_the_words_unless_it_was_chosen() {
    let french = &examples("fr").rhyme;
    let shorter = french.rsplit_once('\n').unwrap().0;
    for (lang, before, after, reader, wanted) in [
        ("fr", &french[..], "Red, green", "en", "en"),
        ("fr", french, "", "de", "de"),
        ("fr", french, shorter, "en", "fr"),
        ("fr", "Am, stram, gram, pic", "Rot", "de", "de"),
        ("fr", french, "एक दो", "en", "hi"),
        ("fr", french, "一二三", "en", "zh"),
        ("fr", french, "一二三", "ja", "ja"),
        ("fr", french, "one two", "ar", "en"),
        ("pl", french, "Ene due", "en", "pl"),
        ("fr-CA", "Ma petite", "Ma petite vache", "en", "fr-CA"),
    ] {
        assert_eq!(language_after(lang, before, after, reader), wanted, "{before} to {after}");
    }
}

#[test]
fn her_own_rhyme_is_remembered_with_its_language() {
    let storage = Storage::default();
    let mut first = Browser::reading("de", "", storage.clone());
    first.session.type_rhyme("Eins, zwei");
    first.session.leave();
    let later = Browser::reading("es", "", storage);
    assert_eq!([field(&later, RHYME), field(&later, LANG)], ["Eins, zwei", "de"]);
}

#[test]
fn a_keystroke_that_changes_the_voice_builds_one_game() {
    let mut browser = Browser::reading("de", "", Storage::default());
    let edition = browser.session.editor.edition();
    browser.session.type_rhyme("一二三");
    assert_eq!([field(&browser, RHYME), field(&browser, LANG)], ["一二三", "zh"]);
    assert_eq!(browser.session.editor.edition(), edition + 1);
}
