//! The ring of faces: its shape, its names, and who can be told from whom.

use std::collections::BTreeSet;

use eeny::class::Face;
use eeny::draw::{Point, Scene, Sprite};
use eeny::language::LANGUAGES;
use proptest::prelude::*;
use proptest::sample::{select, subsequence};

use super::catalogues::examples;
use super::drive::{canvas, each_step, open};
use super::games::keys;
use crate::common::seeded;

/// The stage at 1280x720, between both side cards and in Present; and on a phone.
pub const LAPTOP: Point = Point::new(690.0, 500.0);
pub const PRESENT: Point = Point::new(1250.0, 600.0);
pub const PHONE: Point = Point::new(366.0, 480.0);

const CLASS: &str = "Amelia Richardson|Mohammed Al-Rashid|Chloé Beaumont|Oliver Thompson|Wei Zhang|\
    Priya Ramaswamy|Sofia Hernández|Jack O’Connor|Emeka Okonkwo|Isabella Rossi|Noah Williams|\
    Fatima Abdullah|Alexander Kowalski|Hana Yamamoto|Mary-Jane Watson|Lucas Oliveira|Mia Lee|\
    Christopher Montgomery|Aaliyah Washington|Ben Cohen|Nguyen Thi Mai|Charlotte MacDonald|\
    Juan Carlos Ramírez|Zoë van der Berg|William Andersson|Ava Patel|Maximilian Schneider|\
    Grace Mwangi|Ethan Brown|Anastasia Ivanova|Liam Murphy|Gabriela Fernandes|Omar Haddad|\
    Elizabeth Cunningham|Kim Min-jun|Samuel Johnson";

pub fn class(
    size: impl Into<prop::collection::SizeRange>,
) -> impl Strategy<Value = Vec<&'static str>> {
    subsequence(Vec::from_iter(CLASS.split('|')), size).prop_shuffle()
}

pub fn scene(link: &str, stage: Point) -> Scene {
    open(link).scene(canvas(stage))
}

pub fn is(sprite: &Sprite, class: &str) -> bool {
    sprite.class.split(' ').any(|name| name == class)
}

pub fn all<'a>(scene: &'a Scene, class: &str) -> Vec<&'a Sprite> {
    scene.sprites.iter().filter(|sprite| is(sprite, class)).collect()
}

pub fn words(scene: &Scene, class: &str) -> String {
    String::from_iter(all(scene, class).iter().map(|sprite| sprite.text.replace(' ', "")))
}

/// Left, top, right and bottom of a line of type whose letters average half an em.
fn bounds(line: &Sprite) -> [f32; 4] {
    let (Point { x, y }, width) =
        (line.place(), line.text.chars().count() as f32 * line.size / 2.0);
    let before = if is(line, "start") {
        0.0
    } else if is(line, "end") {
        1.0
    } else {
        0.5
    };
    [x - width * before, y - line.size / 2.0, x + width * (1.0 - before), y + line.size / 2.0]
}

/// Checks that each of `names` is whole, on the stage and clear of the rest. Gives the type's size.
#[track_caller]
fn fitted(page: &str, names: &[&str], stage: Point) -> f32 {
    let scene = scene(&format!("#/{page}?{}", keys("p", names)), stage);
    let seated = &names[usize::from(page == "goose")..];
    assert_eq!(words(&scene, "name"), seated.concat().replace(' ', ""));
    let mut lines = all(&scene, "name");
    lines.retain(|line| !line.text.is_empty());
    for (index, line) in lines.iter().enumerate() {
        let [left, top, right, bottom] = bounds(line);
        assert!(right.max(-left) <= stage.x / 2.0 && bottom.max(-top) <= stage.y / 2.0, "{line:?}");
        for other in &lines[..index] {
            let [l, t, r, b] = bounds(other);
            assert!(r < left || right < l || b < top || bottom < t, "{line:?} meets {other:?}");
        }
        for face in all(&scene, "person") {
            let at = face.place();
            let nearest = Point::new(at.x.clamp(left, right), at.y.clamp(top, bottom));
            assert!((nearest - at).length() > face.size / 2.0, "{line:?} covers {face:?}");
        }
    }
    lines[0].size
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn twenty_eight_full_names_are_readable_on_a_laptop(names in class(28), fewer in class(2..28)) {
        for names in [names, fewer] {
            let size = fitted("rhyme", &names, LAPTOP);
            assert!(size >= 14.0, "{size} px");
        }
    }

    #[test]
    fn thirty_six_full_names_are_readable_in_present(names in class(36), fewer in class(2..36)) {
        for names in [names, fewer] {
            let size = fitted("rhyme", &names, PRESENT);
            assert!(size >= 14.0, "{size} px");
            // Everyone may change seats here, so each place must hold the longest name.
            fitted("goose", &names, PRESENT);
        }
    }

    #[test]
    fn no_name_stands_over_the_winner(names in class(20..=36), stage in select(&[LAPTOP, PRESENT][..])) {
        let end = scene(&format!("#/rhyme?{}&at=end", keys("p", &names)), stage);
        let (top_seat, winner) = (all(&end, "person")[0].place().y, all(&end, "winner")[0].at.y);
        for line in all(&end, "name").into_iter().filter(|line| !line.text.is_empty()) {
            let [left, top, right, _] = bounds(line);
            assert!(!(left < 0.0 && right > 0.0 && top > top_seat && top < winner), "{line:?}");
        }
    }

    #[test]
    fn the_bubble_has_the_whole_of_a_long_name(names in class(9..=30)) {
        let link = format!("#/rhyme?p=Alexandria+Papadopoulos&{}&rhyme=you&at=1", keys("p", &names));
        for (step, line) in [("&step=1", "who"), ("", "word")] {
            let scene = scene(&format!("{link}{step}"), PHONE);
            assert_eq!(words(&scene, line), "AlexandriaPapadopoulos");
        }
    }

    #[test]
    fn short_names_in_any_script_are_readable_on_any_phone(
        language in select(LANGUAGES),
        count in 2..=8_usize,
        x in 296..420u16,
        y in 300..700u16,
    ) {
        let players = examples(language.tag).players;
        let names = Vec::from_iter(players.lines().take(count));
        let scene = scene(&format!("#/rhyme?{}", keys("p", &names)), Point::new(x.into(), y.into()));
        assert_eq!(words(&scene, "name"), names.concat());
        assert!(all(&scene, "name")[0].size >= 14.0, "{:?}", all(&scene, "name")[0]);
    }

    #[test]
    fn seats_are_evenly_spaced_on_any_stage(n in 12..=60, x in 300..2000u16, y in 300..1200u16) {
        let stage = Point::new(x.into(), y.into());
        let scene = scene(&format!("#/rhyme?n={n}"), stage);
        let faces = all(&scene, "person");
        prop_assume!(faces.len() > 1);
        let neighbours = faces.iter().zip(faces.iter().cycle().skip(1));
        let gaps: Vec<_> = neighbours.map(|(a, b)| (a.place() - b.place()).length()).collect();
        let widest = gaps.iter().copied().fold(0.0, f32::max);
        for (face, gap) in faces.iter().zip(gaps) {
            assert!(gap > widest * 0.88 && gap > face.size, "{gap} against {widest}");
            let Point { x, y } = face.place();
            assert!(2.0 * x.abs() + face.size <= stage.x && 2.0 * y.abs() + face.size <= stage.y);
        }
    }

    #[test]
    fn both_runners_are_named_on_the_stage(
        names in class(3..=36),
        stage in select(&[LAPTOP, PRESENT][..]),
        seed: u32,
    ) {
        let mut chases = 0;
        each_step(&mut *open(&format!("#/goose?{}&rounds=1&seed={seed}", keys("p", &names))), |game| {
            let scene = game.scene(canvas(stage));
            let (mut people, tags): (Vec<_>, Vec<_>) =
                all(&scene, "running").into_iter().partition(|sprite| is(sprite, "person"));
            chases += people.len();
            for person in &people {
                let Point { x, y } = person.place();
                assert!(2.0 * x.abs() + person.size < stage.x && 2.0 * y.abs() + person.size < stage.y);
            }
            for tag in tags {
                people.retain(|person| names[person.player.unwrap()] != tag.text || person.turns != tag.turns);
                let [left, top, right, bottom] = bounds(tag);
                assert!(right.max(-left) <= stage.x / 2.0 && bottom.max(-top) <= stage.y / 2.0);
            }
            assert!(people.is_empty(), "{people:?}");
        });
        assert!(chases > 0);
    }
}

#[test]
fn the_ring_is_wide_on_a_projector_and_tall_on_a_phone() {
    for stage in [PRESENT, PHONE] {
        let scene = scene("#/rhyme?n=28", stage);
        let reach = |of: fn(Point) -> f32| {
            all(&scene, "person").iter().map(|face| of(face.place())).fold(0.0, f32::max)
        };
        assert!(reach(|at| at.x) > 0.36 * stage.x && reach(|at| at.y) > 0.36 * stage.y);
    }
}

#[test]
fn no_two_looks_have_one_shape_and_neighbours_differ_in_outline_and_colour() {
    let faces =
        Vec::from_iter((0..48).map(|look| Sprite::portrait(Face::drawn(look), "Ana", "#smile")));
    let shapes = BTreeSet::from_iter(faces.iter().map(|face| (face.back, &face.front)));
    let outlines = BTreeSet::from_iter(faces.iter().map(|face| (face.back, &face.class)));
    assert_eq!((shapes.len(), outlines.len()), (48, 48));
    for pair in faces.windows(2) {
        assert!(pair[0].back != pair[1].back && pair[0].class != pair[1].class);
    }
    let page = super::drive::read(&super::drive::in_repository("index.html"));
    for figure in faces.iter().flat_map(Sprite::symbols) {
        assert!(page.contains(&format!("id=\"{}\"", &figure[1..])), "{figure}");
    }
}

#[test]
fn an_emoji_before_a_name_is_the_face_and_leaves_the_label() {
    let scene = scene(&format!("#/rhyme?{}", keys("p", ["🦊 Ana", "Ben 🐸", "🐙"])), LAPTOP);
    let faces = Vec::from_iter(all(&scene, "person").iter().map(|face| face.text.as_str()));
    assert_eq!((faces, words(&scene, "name").as_str()), (vec!["🦊", "", "🐙"], "AnaBen🐸🐙"));
}

#[test]
fn those_who_are_out_stay_whole_in_their_seats() {
    let link = format!("#/rhyme?{}", keys("p", ["Ana", "Ben", "Cy", "Dev"]));
    let (start, end) = (scene(&link, LAPTOP), scene(&format!("{link}&at=end"), LAPTOP));
    assert_eq!(words(&end, "name"), "AnaBenCyDev");
    let mut faces: Vec<_> = all(&start, "person").into_iter().zip(all(&end, "person")).collect();
    faces.retain(|(_, now)| is(now, "out"));
    assert_eq!(faces.len(), 3);
    assert!(faces.iter().all(|(was, now)| (was.place(), was.size) == (now.place(), now.size)));
}
