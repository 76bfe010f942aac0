//! Messages, and how the catalogue words them.

use eeny::language::{Argument, Catalogue, English, Message, Tag, msg};

use super::catalogues::{catalogue, compiled};
use super::drive::english;

#[test]
fn a_number_chooses_its_plural_and_gets_separators() {
    for (count, words) in [
        (0_u64, "0 players"),
        (1, "1 player"),
        (999, "999 players"),
        (1_001, "1,001 players"),
        (u64::MAX, "18,446,744,073,709,551,615 players"),
    ] {
        assert_eq!(english(&msg!(count_players, count)), words);
    }
}

#[test]
fn an_exact_variant_fits_only_its_number() {
    let words = [0_u64, 1, 10].map(|count| english(&msg!(lab_emptiness, count)));
    assert_eq!(words, ["The list is empty", "The list is not empty", "The list is not empty"]);
}

#[test]
fn flags_and_plurals_nest() {
    let won = |numbered, races: u64| english(&msg!(goose_winner, name = "7", numbered, races));
    assert_eq!([won(true, 1), won(false, 2)], ["Player 7 won 1 race!", "7 won 2 races!"]);
}

#[test]
fn a_list_is_joined_and_its_length_chooses_a_plural() {
    for (seats, words) in [
        (&["4"][..], "Player 4 survives!"),
        (&["1", "4"], "Players 1 and 4 survive!"),
        (&["1", "4", "5"], "Players 1, 4 and 5 survive!"),
    ] {
        let seats = Argument::from_iter(seats.iter().copied());
        assert_eq!(english(&msg!(josephus_survivors, seats)), words);
    }
    let choices = Argument::Any(["a", "b", "c"].map(Argument::from).into());
    assert_eq!(english(&msg!(choice_range, choices)), "It must be a, b or c.");
}

#[test]
fn a_list_is_cut_short_only_where_that_saves_room() {
    let some = |names: &[&str]| english(&Message::verbatim(Argument::some_of(names, 2)));
    assert_eq!(some(&["A", "B", "C"]), "A, B and C");
    assert_eq!(some(&["A", "B", "C", "D"]), "A, B and 2 more");
}

#[test]
fn only_text_that_could_reorder_a_sentence_is_isolated() {
    for (name, shown) in [
        ("Chloé", "Chloé"),
        ("{ $name }", "{ $name }"),
        ("ليلى", "\u{2068}ليلى\u{2069}"),
        ("a\u{2069}\u{202e}b", "\u{2068}a\u{202e}b\u{2069}"),
    ] {
        assert_eq!(english(&msg!(counting_line_out, name)), format!("{shown} is out."));
        let nested = msg!(counting_line_out, name = Message::verbatim(name));
        assert_eq!(english(&nested), format!("{shown} is out."));
    }
}

#[test]
fn sentences_follow_each_other_and_a_wrapped_one_is_one_line() {
    let both = msg!(link_bad_key, key = "n").then(msg!(link_key_twice));
    assert_eq!(english(&both), "This link has a bad “n”. It is given twice.");
    assert!(english(&msg!(lab_unknown_operation, text = "x")).contains("remove-back, delete"));
}

#[test]
fn an_ordinal_has_its_ending() {
    for (place, written) in [
        (1_u64, "1st"),
        (2, "2nd"),
        (3, "3rd"),
        (4, "4th"),
        (11, "11th"),
        (112, "112th"),
        (1_021, "1,021st"),
    ] {
        let words = english(&msg!(import_name_too_long, place, most = 9_u64));
        assert!(words.starts_with(&format!("The {written} name is longer")), "{words}");
    }
}

#[test]
fn a_right_to_left_sentence_fences_every_name() {
    let words = catalogue("ar").text(&msg!(counting_line_out, name = "Ana B."));
    assert!(words.contains("\u{2068}Ana B.\u{2069}"), "{words}");
    assert!(!catalogue("de").text(&msg!(counting_line_out, name = "Ana")).contains('\u{2068}'));
}

#[test]
fn what_a_host_sends_in_place_of_a_catalogue_is_refused() {
    let whole = compiled("de");
    let cut = &whole[..whole.find("Eeny").unwrap()];
    for text in ["", "<!doctype html>\n<style>a{b:c}</style>{é=", cut] {
        assert!(Catalogue::read("de", text, Box::new(English)).is_none());
    }
}

#[test]
fn the_reader_s_region_is_added_only_when_it_is_well_formed() {
    for (preferred, regional) in [
        (&["en-US", "de-CH"][..], "de-CH"),
        (&["DE_at"], "de-AT"),
        (&["de-Latn-150"], "de-150"),
        (&["de-DE@euro", "de-CH"], "de"),
        (&[], "de"),
    ] {
        let preferred = Vec::from_iter(preferred.iter().map(|&tag| tag.into()));
        assert_eq!(Tag::regional("de", &preferred), regional);
    }
}

#[test]
fn japanese_counts_the_rest_of_a_list_as_people_or_as_things() {
    let items = ["a", "b", "c", "d"];
    let said = |list: Argument| catalogue("ja").text(&Message::verbatim(list));
    assert!(said(Argument::some_of(&items, 1)).ends_with("ほか3人"));
    assert!(said(Argument::some_things(&items, 1)).ends_with("ほか3件"));
}
