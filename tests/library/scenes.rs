//! The stage at every size, and its agreement with the Story, the Console and the Result.

use eeny::draw::{Canvas, Point, Scene};
use eeny::playback::{Chapter, Game, Grain, Seek};
use proptest::prelude::*;
use proptest::sample::select;

use super::drive::{PROJECTOR, canvas, console, each_step, english, open, result, transcript};
use super::games::{any_game, goose, rhyme, rhyme_of};
use crate::common::seeded;

/// Draws this moment, which must be finite and of a bounded number of elements.
#[track_caller]
pub fn assert_drawable(game: &dyn Game, stage: Point) {
    assert_sound(game.scene(canvas(stage)), stage);
    assert_sound(game.diagram().draw(canvas(stage)), stage);
}

#[track_caller]
fn assert_sound(Scene { sprites, strokes, chips, .. }: Scene, stage: Point) {
    assert!((1..=410).contains(&sprites.len()), "{} sprites on {stage:?}", sprites.len());
    assert!(strokes.len() <= 100 && chips.len() <= 60);
    for sprite in sprites {
        let numbers = [sprite.place().x, sprite.place().y, sprite.size];
        assert!(numbers.iter().all(|n| n.is_finite()) && sprite.size >= 0.0, "{sprite:?}");
    }
}

/// The text of each sprite of a class.
fn texts(scene: &Scene, class: &str) -> Vec<String> {
    let sprites = scene.sprites.iter().filter(|s| s.class.split(' ').any(|name| name == class));
    sprites.map(|sprite| sprite.text.clone()).collect()
}

fn last_line(game: &dyn Game) -> String {
    console(game).last().unwrap().lines().last().unwrap().into()
}

fn stages() -> impl Strategy<Value = Point> {
    let side = || prop_oneof![1 => Just(0u16), 1 => 0..100u16, 4 => 100..=4000u16];
    (side(), side()).prop_map(|(x, y)| Point::new(x.into(), y.into()))
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn every_step_can_be_drawn_on_any_stage(
        link in any_game(6),
        stage in stages(),
        grain in select(&[Grain::Story, Grain::Pointers][..]),
    ) {
        let mut game = open(&link);
        game.set_grain(grain);
        game.seek(Seek::Start);
        each_step(&mut *game, |game| assert_drawable(game, stage));
    }

    #[test]
    fn the_console_only_grows_and_the_result_waits_for_the_end(link in any_game(4)) {
        let (mut game, mut printed) = (open(&link), String::new());
        each_step(&mut *game, |game| {
            let now = console(&*game).join("\n") + "\n";
            assert!(now.starts_with(&printed), "{printed}\nbecame\n{now}");
            printed = now;
            let finished = game.position().finished;
            assert_eq!((game.outcome().is_some(), game.report().is_some()), (finished, finished));
        });
        assert_eq!(printed, transcript(&mut *game));
    }

    #[test]
    fn picture_story_console_and_voice_name_the_same_speaker(link in prop_oneof![rhyme(5), goose(5)]) {
        let mut words = 0;
        each_step(&mut *open(&link), |game| {
            let Some(word) = game.spoken().as_ref().map(english) else { return };
            let (scene, line) = (game.scene(canvas(PROJECTOR)), english(&game.story().lines.pop().unwrap()));
            assert_eq!(line.replace(['“', '”'], "\""), last_line(game).trim_end_matches(','));
            let who = texts(&scene, "who").concat();
            let tells = [format!("{who} says “{word}”"), format!("taps {who}: “{word}”")];
            assert!(tells.iter().any(|end| line.ends_with(end)), "{line}: {who}");
            assert_eq!(texts(&scene, "word"), [word]);
            words += 1;
        });
        assert!(words > 0);
    }

    #[test]
    fn picture_story_console_and_result_end_alike(link in rhyme(8)) {
        let (game, rows) = (open(&format!("{link}&at=end")), result(&link));
        // The Console's text is frozen, and calls groups teams.
        let headline = english(&game.outcome().unwrap().headline);
        let teams = headline.split_once(" groups").map(|(count, _)| format!("{count} teams are ready!"));
        assert_eq!(last_line(&*game), teams.unwrap_or(headline));
        let gist = |chapter: Chapter| {
            let gist = english(&chapter.gist).replace("Player ", "");
            gist.replace(" is ", " ").replace(" joins group ", " team ").replace('!', "")
        };
        let told: Vec<_> = game.story().chapters.into_iter().map(gist).collect();
        let (left, out): (Vec<_>, Vec<_>) = rows.iter().cloned().partition(|row| row.ends_with("left in"));
        assert_eq!(told, out);
        let chosen = if link.contains("pick=first") { out } else { left };
        let scene = game.scene(canvas(PROJECTOR));
        let cheered = scene.sprites.iter().filter(|sprite| sprite.class.contains("chosen"));
        let number = |row: &String| row.split(' ').find_map(|word| word.parse().ok());
        let cheered: Vec<_> = cheered.map(|sprite| sprite.player.map(|player| player + 1)).collect();
        let mut chosen: Vec<_> = chosen.iter().map(number).collect();
        chosen.sort();
        assert_eq!(cheered, chosen);
    }
}

#[test]
fn circles_of_every_size_have_a_bounded_picture() {
    let stages = [Point::new(0.0, 0.0), Point::new(320.0, 400.0), Point::new(4000.0, 4000.0)];
    for n in [15, 44, 45, 100, 101, 102, 700, 10_000] {
        let values: String = (0..n).map(|index| format!("{}+", index * 7 % 11)).collect();
        for link in [
            format!("#/rhyme?n={n}&pick=teams&rhyme={}", rhyme_of(100)),
            format!("#/josephus?n={n}&k=1e18"),
            format!("#/goose?n={n}"),
            format!("#/list?presort=0&circular={}&values={values}&op=delete+9&op=reverse", n % 2),
        ] {
            let mut game = open(&link);
            for stage in stages {
                for grain in [Grain::Story, Grain::Pointers] {
                    game.set_grain(grain);
                    for to in [Seek::Start, Seek::Notch(500), Seek::Notch(1_999), Seek::After(3)] {
                        game.seek(to);
                        assert_drawable(&*game, stage);
                    }
                }
            }
        }
    }
}

#[test]
fn the_largest_game_ends_with_a_bounded_picture_story_and_console() {
    let mut game = open(&format!("#/rhyme?n=10000&rhyme={}", rhyme_of(1_000)));
    for to in [Seek::Notch(5_000_500), Seek::End] {
        game.seek(to);
        assert_drawable(&*game, PROJECTOR);
        let scene = game.scene(canvas(PROJECTOR));
        assert_ne!(texts(&scene, "who").concat().len() > 1, scene.headline.is_some());
        let story = game.story();
        assert!(story.chapters.len() + story.lines.len() < 100);
        assert!((200..300).contains(&console(&*game).join("\n").lines().count()));
    }
    let winner = super::model::survivor(10_000, 1_000);
    assert_eq!(
        english(&game.outcome().unwrap().headline),
        format!("Player {winner} is the winner!")
    );
}

/// The picture after a seek, drawn over the one `before`.
fn following(before: &Scene, game: &mut dyn Game, to: Seek) -> Scene {
    game.seek(to);
    game.scene(Canvas { berths: &before.berths, ..canvas(PROJECTOR) })
}

#[test]
fn a_node_keeps_its_sprites_for_as_long_as_it_is_in_view() {
    let values = Vec::from_iter((0..90).map(|index| (index * 37 % 90).to_string())).join("+");
    let mut game = open(&format!("#/list?values={values}"));
    let mut before = following(&Scene::default(), &mut *game, Seek::Start);
    while !game.position().finished {
        let now = following(&before, &mut *game, Seek::Forward);
        let [was, is] = [&before, &now].map(|scene| texts(scene, "value"));
        let place = |scene: &Scene, value: &String| {
            scene.sprites.iter().position(|it| it.class == "value" && it.text == *value)
        };
        for value in is.iter().filter(|value| was.contains(value)) {
            assert_eq!(place(&before, value), place(&now, value), "{value}");
        }
        before = now;
    }
}

#[test]
fn a_leap_along_a_long_list_changes_the_nodes_and_moves_none() {
    let values = Vec::from_iter((0..5_000).map(|value| value.to_string())).join("+");
    let mut game = open(&format!("#/list?values={values}&presort=0&op=get+4999"));
    let before = following(&Scene::default(), &mut *game, Seek::Step(1, 1_000));
    let now = following(&before, &mut *game, Seek::Step(1, 3_000));
    let places = |scene: &Scene| {
        let values = scene.sprites.iter().enumerate().filter(|(_, it)| it.class == "value");
        Vec::from_iter(values.map(|(slot, it)| (slot, it.place())))
    };
    assert!(texts(&now, "value").contains(&"2999".into()));
    assert_eq!((places(&now), now.strokes), (places(&before), before.strokes));
}
