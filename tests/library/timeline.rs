//! Stepping, scrubbing and pace, for every game.

use std::cell::Cell;
use std::rc::Rc;

use eeny::console::Block;
use eeny::draw::{Point, Scene};
use eeny::games::counting::rhymes::menu;
use eeny::model::{Clock, Playback};
use eeny::playback::{Game, Grain, Moment, Outcome, Position, Report, Seek, Speed, Story};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::drive::{canvas, each_step, open};
use super::games::{any_game, keys, rhyme_of};
use crate::common::seeded;

const GRAINS: &[Grain] = &[Grain::Story, Grain::Pointers];

/// All that the page shows of one moment.
#[derive(Debug, PartialEq)]
struct View(
    Position,
    Scene,
    Story,
    Vec<Block>,
    (Scene, &'static str),
    Option<Outcome>,
    Option<Report>,
);

fn view(game: &dyn Game) -> View {
    let size = Point::new(800.0, 600.0);
    let (position, scene, story, outcome) =
        (game.position(), game.scene(canvas(size)), game.story(), game.outcome());
    let pointers = (game.diagram().draw(canvas(size)), game.function());
    View(position, scene, story, game.console(), pointers, outcome, game.report())
}

fn start(link: &str, grain: Grain) -> Box<dyn Game> {
    let mut game = open(link);
    game.set_grain(grain);
    game.seek(Seek::Start);
    game
}

/// Every moment of a game that is only ever stepped forwards.
fn straight(link: &str, grain: Grain) -> Vec<View> {
    let mut views = Vec::new();
    each_step(&mut *start(link, grain), |game| views.push(view(game)));
    views
}

fn place(at: Moment, grain: Grain) -> (usize, usize) {
    (at.reel, if grain == Grain::Story { at.step } else { at.write })
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn any_path_of_seeks_equals_a_straight_replay(
        link in any_game(4),
        path in vec((0..10, any::<Index>()), 40),
    ) {
        let replays = [straight(&link, Grain::Story), straight(&link, Grain::Pointers)];
        let (mut game, mut chosen) = (open(&link), 0);
        for (kind, some) in path {
            chosen ^= usize::from(kind == 0);
            let (grain, views, was) = (GRAINS[chosen], &replays[chosen], game.position());
            let of = |view: &&View| place(view.0.at, grain);
            let (from, last) = (place(was.at, grain), views.last());
            let reel = some.index(last.unwrap().0.at.reel + 1);
            let mut in_reel = views.iter().filter(|view| of(view).0 == reel);
            let (to, expected) = match kind {
                0 => (None, None),
                1 => (Some(Seek::Start), views.first()),
                2 => (Some(Seek::End), last),
                3 | 4 => (Some(Seek::Forward), views.iter().find(|view| of(view) > from).or(last)),
                5 | 6 => (Some(Seek::Back), views.iter().rfind(|view| of(view) < from).or(views.first())),
                7 => (Some(Seek::Into(reel)), in_reel.find(|view| of(view).1 == 1)),
                8 => (Some(Seek::After(reel)), in_reel.next_back()),
                _ => (Some(Seek::Notch(some.index(was.notches + 1))), None),
            };
            match to {
                Some(to) => game.seek(to),
                None => game.set_grain(grain),
            }
            let now = view(&*game);
            match expected.or_else(|| views.iter().find(|view| view.0.at == now.0.at)) {
                Some(expected) => assert_eq!(&now, expected, "{to:?}"),
                // Pointers has no step of its own for a word, or for a round that writes nothing.
                None => {
                    let is_told = replays[0].iter().any(|view| view.0.at == now.0.at);
                    assert!(grain == Grain::Pointers && is_told, "{:?}", now.0);
                }
            }
        }
    }

    #[test]
    fn back_retraces_every_step(link in any_game(5), grain in select(GRAINS)) {
        let (mut game, mut steps) = (start(&link, grain), Vec::new());
        each_step(&mut *game, |game| steps.push(game.position()));
        for (index, step) in steps.iter().enumerate().rev() {
            assert_eq!(&game.position(), step);
            assert_eq!(step.at_start, index == 0, "{step:?}");
            game.seek(Seek::Back);
        }
    }

    #[test]
    fn the_slider_returns_to_each_step(link in any_game(8), grain in select(GRAINS)) {
        let (mut game, mut steps) = (start(&link, grain), Vec::new());
        each_step(&mut *game, |game| steps.push(game.position()));
        assert!(steps.is_sorted_by(|a, b| a.notch < b.notch));
        assert_eq!(game.position().notch, game.position().notches);
        for step in steps {
            game.seek(Seek::Notch(step.notch));
            assert_eq!(game.position(), step);
        }
    }

    #[test]
    fn playing_ends_where_skipping_does(link in any_game(5), grain in select(GRAINS)) {
        let (mut played, mut skipped) = (start(&link, grain), start(&link, grain));
        millis_to_finish(&mut *played, Speed::Times(8.0));
        skipped.seek(Seek::End);
        assert_eq!(view(&*played), view(&*skipped));
    }
}

#[test]
fn leaps_through_thousands_of_writes_equal_a_straight_replay() {
    let values = Vec::from_iter((0..150).map(|index| (index * 83 % 150).to_string())).join("+");
    let link = format!("#/list?values={values}&op=reverse&op=sort");
    let views = straight(&link, Grain::Story);
    let mut game = open(&link);
    for leap in 0..60 {
        let expected = &views[leap * 379 % views.len()];
        game.seek(Seek::Step(expected.0.at.reel, expected.0.at.step));
        assert_eq!(&view(&*game), expected);
    }
}

#[test]
fn the_slider_stays_where_it_is_put_in_rounds_of_thousands_of_steps() {
    let mut game = start("#/josephus?n=2000", Grain::Pointers);
    for notch in (0..=2_000).step_by(7) {
        game.seek(Seek::Notch(notch));
        assert_eq!(game.position().notch, notch);
    }
}

/// A device so slow that milliseconds pass between any two looks at its clock.
#[derive(Default)]
struct SlowClock(Cell<f64>);

impl Clock for SlowClock {
    fn now(&self) -> f64 {
        self.0.replace(self.0.get() + 2.0)
    }

    fn date(&self) -> u64 {
        0
    }
}

/// A long game, part of the way through a drag to `notch`.
fn dragging(notch: usize, grain: Grain) -> (Playback, Box<dyn Game>) {
    let (link, mut playback) = ("#/josephus?n=300&k=7", Playback::new(Rc::<SlowClock>::default()));
    playback.load(|| Some(open(link)));
    playback.game_mut().unwrap().set_grain(grain);
    playback.drag(notch);
    assert_eq!(playback.dragged_to(), Some(notch));
    let mut sought = start(link, grain);
    sought.seek(Seek::Notch(notch));
    (playback, sought)
}

#[test]
fn a_long_drag_takes_a_few_frames_and_ends_where_one_seek_would() {
    for (notch, &grain) in [123_456, 300_000].into_iter().zip(GRAINS) {
        let (mut playback, sought) = dragging(notch, grain);
        let frames = (0..100).take_while(|_| playback.tick(false)).count();
        assert!((2..100).contains(&frames), "{frames} frames");
        assert_eq!(view(playback.game().unwrap()), view(&*sought));
    }
}

#[test]
fn a_drag_that_is_under_way_takes_a_new_goal_and_no_second_share_of_the_frame() {
    let ((mut playback, _), (_, sought)) =
        (dragging(300_000, Grain::Story), dragging(100_000, Grain::Story));
    let reached = playback.position();
    playback.drag(100_000);
    assert_eq!(playback.position(), reached);
    while playback.tick(false) {}
    assert_eq!(playback.position(), Some(sought.position()));
}

#[test]
fn play_goes_on_from_the_end_of_a_drag_and_any_other_move_replaces_it() {
    let (mut playback, sought) = dragging(200_000, Grain::Story);
    playback.play();
    assert_eq!((playback.position(), playback.is_playing()), (Some(sought.position()), true));

    let (mut playback, _) = dragging(200_000, Grain::Story);
    playback.seek(Seek::Start);
    assert!(!playback.tick(false) && playback.position().unwrap().at_start);
}

/// On the game's own clock, in frames of 20 ms.
fn millis_to_finish(game: &mut dyn Game, speed: Speed) -> usize {
    let finishes = |_: &usize| game.advance(20.0, speed) && game.outcome().is_some();
    20 * (1..10_000).find(finishes).unwrap_or(10_000)
}

#[test]
fn auto_chants_the_first_round_and_counts_out_thirty_within_twenty_seconds() {
    for rhyme in menu("en") {
        let mut game = open(&format!("#/rhyme?n=30{}", keys("rhyme", [&rhyme.text])));
        game.seek(Seek::Into(1));
        // Long enough for a voice to say each word.
        assert!(game.hold(Speed::Auto) >= 250.0, "{}", rhyme.title);
        game.seek(Seek::Start);
        let millis = millis_to_finish(&mut *game, Speed::Auto);
        assert!((12_000..20_000).contains(&millis), "{}: {millis} ms", rhyme.title);
    }
}

#[test]
fn a_brisk_pick_takes_under_ten_seconds_at_any_size() {
    for (n, beats) in [(2, 1), (30, 16), (10_000, 1_000)] {
        let mut game = open(&format!("#/rhyme?n={n}&pick=first&rhyme={}", rhyme_of(beats)));
        let millis = millis_to_finish(&mut *game, Speed::Brisk);
        assert!((500..10_000).contains(&millis), "{n} players: {millis} ms");
    }
}
