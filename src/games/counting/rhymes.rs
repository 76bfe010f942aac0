//! Traditional counting-out rhymes, all in the public domain, and which language a rhyme is in.

use crate::language::{Examples, LANGUAGES, Language};

/// Each catalogue has its own language's rhyme. These are the other English ones, with their titles.
const MORE_IN_ENGLISH: [(&str, &str); 3] = [
    (
        "One potato",
        "One potato, | two potato, / three potato, | four, / five potato, | six potato, / seven potato, | more",
    ),
    (
        "Ip dip",
        "Ip | dip, | sky | blue, / who’s | it? | Not | you. / Not be | cause you’re | dir | ty, / not be | cause you’re | clean. / My | mother | says | you’re the / fai | ry | queen",
    ),
    (
        "Engine number nine",
        "Engine, | engine, | number | nine, / going | down Chi | cago | line. / If the | train goes | off the | track, / do you | want your | money | back?",
    ),
];

/// A rhyme to choose from the menu.
#[derive(Clone, Debug)]
pub struct Rhyme {
    /// Its first words.
    pub title: &'static str,
    /// Its language's own name.
    pub language: &'static str,
    /// Its language tag, for the voice.
    pub lang: &'static str,
    /// Its words, with a `|` or a line end after each beat.
    pub text: String,
}

/// The menu, with the rhymes in the `reader`'s language first.
pub fn menu(reader: &str) -> Vec<Rhyme> {
    let (hers, others): (Vec<_>, Vec<_>) =
        presets().partition(|(language, _)| language.tag == reader);
    let rhyme = |(language, (title, text)): (&Language, _)| Rhyme {
        title,
        language: language.name,
        lang: language.tag,
        text: Examples::in_lines(text),
    };
    hers.into_iter().chain(others).map(rhyme).collect()
}

/// Each rhyme's language, title and words.
fn presets() -> impl Iterator<Item = (&'static Language, (&'static str, &'static str))> {
    LANGUAGES.iter().flat_map(|language| {
        let more = MORE_IN_ENGLISH.into_iter().filter(|_| language.tag == "en");
        [(language.rhyme_title, language.rhyme)]
            .into_iter()
            .chain(more)
            .map(move |it| (language, it))
    })
}

/// The language of a rhyme that was in `lang`, and has been edited from `before` to `after`.
/// A language that the words do not account for was somebody's choice, and stays.
pub fn language_after<'a>(lang: &'a str, before: &str, after: &str, reader: &'a str) -> &'a str {
    if lang == likely_language(before, reader) { likely_language(after, reader) } else { lang }
}

fn likely_language<'a>(text: &str, reader: &'a str) -> &'a str {
    let alike = presets().filter(|&(_, (_, preset))| opening(preset).eq(opening(text)));
    let preset = alike.map(|(language, _)| language.tag).min_by_key(|&tag| tag != reader);
    match (preset, language_of_script(text)) {
        (Some(preset), _) => preset,
        // Japanese has these characters too.
        (None, Some("zh")) if reader == "ja" => reader,
        (None, Some(language)) => language,
        (None, None) if text.contains(|c: char| c.is_ascii_alphabetic()) => latin_for(reader),
        (None, None) => reader,
    }
}

/// The first few letters, however they are cut into beats.
fn opening(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|c| c.is_alphabetic()).take(6).map(|c| c.to_ascii_lowercase())
}

fn language_of_script(text: &str) -> Option<&'static str> {
    const SCRIPTS: [(&str, char, char); 4] = [
        ("ja", '\u{3041}', '\u{30ff}'),
        ("zh", '\u{4e00}', '\u{9fff}'),
        ("hi", '\u{900}', '\u{97f}'),
        ("ar", '\u{620}', '\u{6ff}'),
    ];
    let is_used = |&(_, first, last): &_| text.contains(|c| (first..=last).contains(&c));
    SCRIPTS.into_iter().find(is_used).map(|(language, ..)| language)
}

/// The language that Latin letters are likely to be in: the reader's, if it is written in them.
fn latin_for(reader: &str) -> &str {
    let hers = LANGUAGES.iter().find(|language| language.tag == reader);
    if hers.is_some_and(|hers| language_of_script(hers.name).is_some()) { "en" } else { reader }
}
