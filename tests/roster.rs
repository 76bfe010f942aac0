//! Lists of names, as people type, paste and save them.

#![cfg(not(target_arch = "wasm32"))]

mod common;

/// One file for each way in.
mod roster {
    #[cfg(feature = "files")]
    mod files;
    mod first_names;
    mod generated;
    mod generator;
    mod kinds;
    mod pastes;
    mod properties;
    mod review;
    mod typed;
    mod updates;
}

use std::collections::BTreeMap;
use std::fs;

use eeny::class::import::{Paste, Review, read_text, typed};
use serde::Deserialize;

use crate::common::{english, fixture_path};

fn fixture(path: &str) -> Vec<u8> {
    fs::read(fixture_path(path)).unwrap()
}

/// What a sample comes to.
#[derive(Deserialize)]
#[serde(untagged)]
enum Expected {
    Names(Vec<String>),
    /// A question, with these names as the guess.
    Guess {
        guess: Vec<String>,
    },
    /// Words of the message.
    Refusal(String),
}

impl Expected {
    #[track_caller]
    fn check(&self, file: &str, reading: Result<(Vec<String>, bool), String>) {
        match self {
            Self::Names(names) => assert_eq!(reading, Ok((names.clone(), false)), "{file}"),
            Self::Guess { guess } => assert_eq!(reading, Ok((guess.clone(), true)), "{file}"),
            Self::Refusal(words) => assert!(reading.unwrap_err().contains(words), "{file}"),
        }
    }
}

/// Each sample's path, bytes and result.
fn samples() -> Vec<(String, Vec<u8>, Expected)> {
    let of_folder = |folder: &'static str| {
        let expected: BTreeMap<String, Expected> =
            serde_json::from_slice(&fixture(&format!("{folder}/expected.json"))).unwrap();
        expected.into_iter().map(move |(file, expected)| {
            let path = format!("{folder}/{file}");
            (path.clone(), fixture(&path), expected)
        })
    };
    ["rosters", "awkward", "exports"].into_iter().flat_map(of_folder).collect()
}

fn names(review: &Review) -> Vec<String> {
    review.names().into_iter().map(|name| name.full).collect()
}

/// The players after a paste, and whether they are only a guess.
fn try_paste(text: &str) -> Result<(Vec<String>, bool), String> {
    match read_text(text) {
        Ok(Paste::Plain) => Ok((typed::names(text).into_iter().map(String::from).collect(), false)),
        Ok(Paste::Read(review)) => Ok((names(&review), review.question().is_some())),
        Ok(Paste::OverLimit { refusal, .. }) | Err(refusal) => Err(english(&refusal.message())),
    }
}

/// Each of `texts` gives these players, with no question.
#[track_caller]
fn all_give(expected: &[&str], texts: &[&str]) {
    let expected: Vec<_> = expected.iter().map(ToString::to_string).collect();
    for text in texts {
        assert_eq!(try_paste(text), Ok((expected.clone(), false)), "{text:?}");
    }
}

#[track_caller]
fn review(text: &str) -> Review {
    match read_text(text) {
        Ok(Paste::Read(review)) => review,
        other => panic!("{text:?} gave {other:?}"),
    }
}

#[test]
fn samples_can_be_pasted() {
    for (file, bytes, expected) in samples() {
        let text = match &bytes[..] {
            [b'P', b'K', ..] | [b'<', ..] => continue,
            [0xff, 0xfe, rest @ ..] => {
                let units = rest.chunks(2).map(|pair| u16::from_le_bytes([pair[0], pair[1]]));
                String::from_utf16(&units.collect::<Vec<_>>()).unwrap()
            }
            _ => String::from_utf8(bytes).unwrap(),
        };
        expected.check(&file, try_paste(&text));
    }
}
