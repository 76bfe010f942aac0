//! Stored and exported classes, on storage that may be blocked, full, shared or damaged.

use eeny::class::export::{self, Photo};
use eeny::class::{self, Class, Draw, Face, Player, Role, Roster, Rota, Shelf, Store, Unreadable};
use proptest::collection::vec;
use proptest::prelude::*;

use super::browser::Browser;
use super::device::{Health, Storage};
use super::drive::{english, fixture};
use crate::common::seeded;

fn class(id: u64, name: &str, names: &str) -> Class {
    Class { name: name.into(), ..Class::new(id, &Roster::typed(names), 0) }
}

fn ids(shelf: &Shelf) -> Vec<u64> {
    shelf.classes().iter().map(|class| class.id).collect()
}

/// A class's name, players, absentees on day 20,400, turns and earlier turns.
fn summary(class: &Class) -> [String; 5] {
    let away = Vec::from_iter(
        class.players.iter().filter(|player| player.is_away(20_400)).map(|player| player.id),
    );
    let [away, been, earlier] =
        [&away, &class.rota.been, &class.rota.earlier].map(|ids| class.labels(ids).join("|"));
    [class.name.clone(), class.roster().text().replace('\n', "|"), away, been, earlier]
}

const VERSION_1: [[&str; 5]; 3] = [
    ["Class 3B", "Ana|Ben|Chloé|Sam|Sam", "Ben", "Chloé|Sam (2)", "Sam|Ana"],
    ["Q&A = 100%", "Tom & Jo|Lopez, Ana|a+b|ليلى|王芳|🙂", "", "", ""],
    ["", "30", "", "17", ""],
];

fn version_1() -> Storage {
    Storage::holding(fixture("circles-v1.txt").lines())
}

#[test]
fn version_1_opens_whole_from_storage_and_from_an_export() {
    let mut imported = Storage::default().tab();
    imported.import(export::read(&fixture("circles-v1.txt")).unwrap().classes);
    for shelf in [version_1().tab(), imported] {
        assert_eq!(Vec::from_iter(shelf.classes().iter().map(summary)), VERSION_1);
    }
}

#[test]
fn a_version_1_class_goes_on_with_its_turns_and_moves_only_once_it_is_stored() {
    let mut browser = Browser::loading("", version_1()).installed();
    assert_eq!(
        (&*browser.players(), browser.away()),
        ("Ana,Ben,Chloé,Sam,Sam", vec!["Ben".into()])
    );
    assert_eq!(browser.storage.contents(), version_1().contents());

    browser.storage.set_health(Health::Full);
    let first = browser.pick();
    assert_eq!(browser.storage.contents(), version_1().contents());
    browser.storage.set_health(Health::Sound);
    let mut picked = [first, browser.pick()];
    picked.sort();
    assert_eq!(picked, ["Ana", "Sam"]);
    assert!(browser.storage.get("eeny.circle.1").is_none() && browser.stored().len() == 3);
    browser.reload();
    assert_eq!(browser.been().len(), 4);
}

#[test]
fn version_2_opens_whole() {
    let export = export::read(&fixture("classes-v2.txt")).unwrap();
    let player = |id, name: &str, look| Player {
        id,
        name: name.into(),
        face: Face::drawn(look),
        ..Player::default()
    };
    let role = |player, group| Role { player, excused: false, group };
    let year_5 = Class {
        id: 7,
        name: "Year 5 & co".into(),
        changed: 1_798_884_000_000,
        numbered: false,
        players: vec![
            Player {
                full_name: Some("Xin Yi Tan".into()),
                given_name: Some("Xin Yi".into()),
                ..player(11, "Xin Yi", 0)
            },
            Player { away_on: Some(20_820), ..player(12, "🦊 Sam", 3) },
            Player { face: Face { look: 1, photo: Some(99) }, ..player(13, "ليلى", 1) },
            player(14, "Lopez, Ana", 2),
        ],
        rota: Rota {
            id: 5,
            name: "Today's helper".into(),
            lap: 1,
            been: vec![13],
            earlier: vec![12, 14, 11, 13],
        },
        other_rotas: vec![Rota { been: vec![11], ..Rota::default() }],
        apart: vec![[11, 14]],
        draw: Some(Draw {
            setup: "rhyme=ip+dip&pick=teams&fair=1&page=rhyme".into(),
            seed: Some(42),
            cast: vec![role(11, 1), role(12, 2), role(13, 1), role(14, 2)],
            ..Draw::default()
        }),
    };
    assert_eq!(export.classes, [year_5, Class { changed: 5, ..class(8, "", "3") }]);
    assert_eq!(export.photos, [Photo { id: 99, data: "data:image/jpeg;base64,/9j/+A==".into() }]);
    assert_eq!(export.unreadable, 0);
}

proptest! {
    #![proptest_config(seeded(50))]

    #[test]
    fn a_class_survives_storage_and_no_part_of_it_reads_as_whole(
        [id, changed, day, photo]: [u64; 4],
        [name, rota, full] in prop::array::uniform3("(?s).{0,6}"),
        names in vec("x\\PC{0,4}", 2..5),
        been in vec(any::<u64>(), 0..3),
    ) {
        let mut class = Class { name, changed, ..Class::new(id, &Roster::Named(names), id) };
        class.players[0].away_on = Some(day);
        (class.players[1].face.photo, class.players[1].full_name) = (Some(photo), Some(full));
        class.use_rota(1);
        (class.rota.name, class.rota.been) = (rota, been);
        let line = class::write(&class);
        assert_eq!(class::read(&line), Ok(class));
        assert_eq!(line.lines().count(), 1);
        assert_eq!((0..line.len()).find_map(|len| class::read(&line[..len]).ok()), None);
    }
}

#[test]
fn storage_that_refuses_loses_nothing_while_the_page_is_open() {
    for (health, listed) in [(Health::Blocked, &[7][..]), (Health::Full, &[7, 1, 2, 3])] {
        let storage = version_1();
        let (before, mut shelf) = (storage.contents(), storage.tab());
        storage.set_health(health);
        shelf.put(Class { changed: 10, ..class(7, "New", "Ana, Ben") });
        assert_eq!((ids(&shelf), shelf.has_unsaved()), (listed.to_vec(), true));
        assert!(export::write(&shelf, &[]).contains("name=New"));
        assert_eq!(storage.contents(), before);
        storage.set_health(Health::Sound);
        assert!(shelf.open(7).is_some() && !shelf.has_unsaved() && storage.tab().open(7).is_some());
    }
}

#[test]
fn a_write_that_crosses_another_tabs_keeps_both() {
    let storage = Storage::default();
    let (mut left, mut right) = (storage.tab(), storage.tab());
    let mut ours = left.put(class(1, "3B", "Ana, Ben"));
    let mut theirs = right.open(1).unwrap();
    theirs.rota.been.push(1);
    right.put(theirs);
    ours.players[1].away_on = Some(20_400);
    left.put(ours);
    assert_eq!(summary(&right.open(1).unwrap()), ["3B", "Ana|Ben", "Ben", "Ana", ""]);
}

#[test]
fn what_cannot_be_read_is_reported_kept_and_exported() {
    let garbage = ["{\"a\":1}", "v=1&id=2&used=0&day=0&p=A&p=B", "v=3&id=3&n=5&end"];
    let storage = Storage::holding(garbage);
    let (before, mut shelf) = (storage.contents(), storage.tab());
    (1..=4).for_each(|id| drop(shelf.put(class(id, "", "Ana, Ben"))));
    let reasons = Vec::from_iter(shelf.unreadable().into_iter().map(|(_, why)| why));
    assert_eq!(reasons, [Unreadable::Damaged, Unreadable::CutShort, Unreadable::Newer]);
    for (key, line) in before {
        assert!(storage.contents()[&key] == line && export::write(&shelf, &[]).contains(&line));
    }
    let browser = Browser::loading("#/rhyme?v=2&class=3&p=Di&p=Ed&end", storage);
    assert_eq!(browser.session.classroom.trouble(), Some(Unreadable::Newer));
}

#[test]
fn an_import_merges_by_id_and_can_be_undone() {
    let (mut school, mut home) = (Storage::default().tab(), Storage::default().tab());
    let mut monday = class(1, "3B", "Ana, Ben, Cy");
    monday.rota.been = vec![1];
    let mut tuesday = Class { changed: 1, ..monday.clone() };
    (tuesday.rota.been, tuesday.players[2].name) = (vec![1, 3], "Cyrus".into());
    school.put(monday);
    home.put(tuesday);
    home.put(class(2, "3B", "Di, Ed"));
    let before = school.classes();

    let file = format!("\u{feff}{}", export::write(&home, &[]).replace('\n', "\r\n"));
    let imported = school.import(export::read(&file).unwrap().classes);
    assert_eq!((imported.added.len(), imported.updated.len(), imported.unchanged), (1, 1, 0));
    let merged = [["3B", "Ana|Ben|Cyrus", "", "Ana|Cyrus", ""], ["3B (2)", "Di|Ed", "", "", ""]];
    assert_eq!(Vec::from_iter(school.classes().iter().map(summary)), merged);
    assert_eq!(school.import(export::read(&file).unwrap().classes).unchanged, 2);
    school.undo_import(&imported);
    assert_eq!(school.classes(), before);
}

#[test]
fn an_older_export_takes_nothing_away() {
    let (old, mut shelf) = (class(1, "3B", "Ana, Ben"), Storage::default().tab());
    let mut now = Class { changed: 1, ..class(1, "4B", "Ana, Ben, Cy") };
    (now.rota.lap, now.rota.been, now.apart) = (1, vec![2], vec![[1, 3]]);
    shelf.put(now.clone());
    assert_eq!(shelf.import(vec![old]).unchanged, 1);
    assert_eq!(shelf.classes(), [now]);
}

#[test]
fn an_export_that_is_cut_anywhere_says_so() {
    let (new, old) = (fixture("classes-v2.txt"), fixture("circles-v1.txt"));
    let cuts = ("eeny-export".len()..new.trim_end().len()).map(|len| &new[..len]);
    // Version 1 cannot tell a cut between two lines.
    let old_cuts =
        (4..old.len()).map(|len| &old[..len]).filter(|cut| !cut.trim_end().ends_with("&end"));
    for cut in cuts.chain(old_cuts) {
        assert!(english(&export::read(cut).unwrap_err()).contains("cut short"), "{cut}");
    }
    for (text, cause) in
        [("Ana\nBen", "not an export"), ("", "not an export"), ("eeny-export=3\n", "newer")]
    {
        assert!(english(&export::read(text).unwrap_err()).contains(cause), "{text}");
    }
}
