//! Each page's settings. There is no submit button: the game follows the form.

mod fields;
pub mod lab;
pub mod players;
mod turns;

use std::sync::Arc;

use leptos::prelude::*;

use self::fields::{area, line, notes, options};
use super::kit::{button, choice, effect, fold, group, menu, sentence, when};
use super::parts::{self, Part};
use super::state::App;
use crate::settings::rhymes::RHYMES;
use crate::settings::{Key, Page, Tone};

/// Famous circles: a label, then `n`, `k` and how many remain.
const PRESETS: [(&str, [&str; 3]); 4] = [
    ("5 and 2", ["5", "2", "1"]),
    ("7 and 3", ["7", "3", "1"]),
    ("The legend: 41 and 3", ["41", "3", "2"]),
    ("15 of 30, by nines", ["30", "9", "15"]),
];

pub fn views(app: App) -> Vec<AnyView> {
    let form = move |page| Part::of(page).map_or_else(|| rhyme(app), |part| parts::view(app, part));
    Page::ALL.iter().map(|&page| when(move || app.page() == page, move || form(page))).collect()
}

fn rhyme(app: App) -> AnyView {
    let mut titles = vec!["Choose a rhyme"];
    titles.extend(RHYMES.iter().map(|rhyme| rhyme.title));
    let chosen =
        move || RHYMES.iter().position(|rhyme| rhyme.text == app.draft.read().get(Key::Rhyme));
    let choose = |index: usize| {
        let Some(rhyme) = RHYMES.get(index.wrapping_sub(1)) else { return };
        app.edit(&|draft| {
            draft.set(Key::Rhyme, rhyme.text);
            draft.set(Key::Lang, rhyme.lang);
        });
    };
    let seats = move || {
        String::from(if app.draft.read().get(Key::Seed).is_empty() { "typed" } else { "shuffled" })
    };
    let more = move || {
        group(
            "form",
            vec![
                line(app, Key::Start, "Seat that starts"),
                direction(app),
                when(
                    move || app.draft.read().uses(Key::Keep),
                    move || line(app, Key::Keep, "How many are left"),
                ),
                line(app, Key::Lang, "Language, for the voice"),
            ],
        )
    };
    group(
        "form",
        vec![
            players::view(app),
            turns::view(app),
            group(
                "field",
                vec![
                    area(app, Key::Rhyme, "Rhyme"),
                    menu(
                        "Choose a rhyme",
                        &titles,
                        Arc::new(move || chosen().map_or(0, |index| index + 1)),
                        Box::new(choose),
                    ),
                ],
            ),
            options(
                app,
                Key::Pick,
                "Pick",
                &[("last", "Last one left"), ("first", "First out"), ("teams", "Teams")],
            ),
            when(
                move || app.draft.read().uses(Key::Teams),
                move || line(app, Key::Teams, "How many teams"),
            ),
            choice(
                "Seats",
                &[("typed", "As typed"), ("shuffled", "Shuffled (fair)")],
                Arc::new(seats),
                Arc::new(|seats| app.shuffle(seats == "shuffled")),
            ),
            notes(app, Key::Seed),
            fold(
                "More options",
                unfolds_for(app, &[Key::Start, Key::Dir, Key::Keep, Key::Lang]),
                more,
            ),
        ],
    )
}

pub fn josephus(app: App) -> AnyView {
    let preset = |&(label, [n, k, keep]): &(&'static str, [&'static str; 3])| {
        let fields =
            [(Key::N, n), (Key::K, k), (Key::Keep, keep), (Key::Start, "1"), (Key::Dir, "cw")];
        button("small", label, move || {
            app.edit(&|draft| fields.iter().for_each(|&(key, text)| draft.set(key, text)));
        })
    };
    group(
        "form",
        vec![
            sentence(
                "hint",
                "People stand in a circle and count. Whoever says the last number is out. Who is left?",
            ),
            line(app, Key::N, "Number of players"),
            line(app, Key::K, "Count"),
            group("row", PRESETS.iter().map(preset).collect()),
            line(app, Key::Keep, "How many are left"),
            line(app, Key::Start, "Seat that starts"),
            direction(app),
        ],
    )
}

pub fn goose(app: App) -> AnyView {
    group(
        "form",
        vec![
            players::view(app),
            line(app, Key::Rounds, "Rounds"),
            line(app, Key::Start, "Who picks first, by number"),
            notes(app, Key::Seed),
        ],
    )
}

fn direction(app: App) -> AnyView {
    options(app, Key::Dir, "Direction", &[("cw", "Clockwise"), ("ccw", "Anticlockwise")])
}

/// Whether a fold is open. It opens by itself rather than hide a fault or a setting in `keys`.
fn unfolds_for(app: App, keys: &'static [Key]) -> RwSignal<bool> {
    let is_set = |&key: &Key| key != Key::Lang && app.draft.read().get(key) != key.if_absent();
    let open = RwSignal::new(keys.iter().any(is_set));
    effect(move || {
        if app
            .findings
            .read()
            .notes
            .iter()
            .any(|note| note.tone == Tone::Fault && keys.contains(&note.key))
        {
            open.set(true);
        }
    });
    open
}
