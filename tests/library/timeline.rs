//! Stepping, scrubbing and pace, for every game.

use eeny::play::{Grain, Moment};
use eeny::scene::{Point, Scene};
use eeny::settings::rhymes::RHYMES;
use eeny::show::{Block, Move, Show, Speed, Status, Story};
use eeny::tell::{Outcome, Table};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::drive::{each_step, open, study};
use super::games::{any_game, keys, rhyme_of};
use crate::common::seeded;

const GRAINS: &[Grain] = &[Grain::Story, Grain::Pointers];

/// All that the page shows of one moment.
#[derive(Debug, PartialEq)]
struct View(
    Status,
    Scene,
    Story,
    Vec<Block>,
    (Scene, &'static str),
    Option<Outcome>,
    Option<Table>,
);

fn view(show: &mut dyn Show) -> View {
    let size = Point::new(800.0, 600.0);
    let (status, scene, story, outcome) =
        (show.status(), show.scene(size), show.story(), show.outcome());
    let study = study(show);
    let pointers = (study.diagram().draw(size), study.caller());
    View(status, scene, story, study.console(), pointers, outcome, study.table())
}

fn start(link: &str, grain: Grain) -> Box<dyn Show> {
    let mut show = open(link);
    show.set_grain(grain);
    show.steer(Move::Restart);
    show
}

/// Every moment of a game that is only ever stepped forwards.
fn straight(link: &str, grain: Grain) -> Vec<View> {
    let mut views = Vec::new();
    each_step(&mut *start(link, grain), |show| views.push(view(show)));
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
        let (mut show, mut chosen) = (open(&link), 0);
        for (kind, some) in path {
            chosen ^= usize::from(kind == 0);
            let (grain, views, was) = (GRAINS[chosen], &replays[chosen], show.status());
            let of = |view: &&View| place(view.0.at, grain);
            let (from, last) = (place(was.at, grain), views.last());
            let reel = some.index(last.unwrap().0.at.reel + 1);
            let mut in_reel = views.iter().filter(|view| of(view).0 == reel);
            let (to, expected) = match kind {
                0 => (None, None),
                1 => (Some(Move::Restart), views.first()),
                2 => (Some(Move::End), last),
                3 | 4 => (Some(Move::Forward), views.iter().find(|view| of(view) > from).or(last)),
                5 | 6 => (Some(Move::Back), views.iter().rfind(|view| of(view) < from).or(views.first())),
                7 => (Some(Move::Into(reel)), in_reel.find(|view| of(view).1 == 1)),
                8 => (Some(Move::After(reel)), in_reel.next_back()),
                _ => (Some(Move::Scrub(some.index(was.span + 1))), None),
            };
            match to {
                Some(to) => show.steer(to),
                None => show.set_grain(grain),
            }
            let now = view(&mut *show);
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
        let (mut show, mut steps) = (start(&link, grain), Vec::new());
        each_step(&mut *show, |show| steps.push(show.status()));
        for (index, step) in steps.iter().enumerate().rev() {
            assert_eq!(&show.status(), step);
            assert_eq!(step.at_start, index == 0, "{step:?}");
            show.steer(Move::Back);
        }
    }

    #[test]
    fn the_slider_returns_to_each_step(link in any_game(8), grain in select(GRAINS)) {
        let (mut show, mut steps) = (start(&link, grain), Vec::new());
        each_step(&mut *show, |show| steps.push(show.status()));
        assert!(steps.is_sorted_by(|a, b| a.position < b.position));
        assert_eq!(show.status().position, show.status().span);
        for step in steps {
            show.steer(Move::Scrub(step.position));
            assert_eq!(show.status(), step);
        }
    }

    #[test]
    fn playing_ends_where_skipping_does(link in any_game(5), grain in select(GRAINS)) {
        let (mut played, mut skipped) = (start(&link, grain), start(&link, grain));
        millis_to_finish(&mut *played, Speed::Times(8.0));
        skipped.steer(Move::End);
        assert_eq!(view(&mut *played), view(&mut *skipped));
    }
}

#[test]
fn the_slider_stays_where_it_is_put_in_rounds_of_thousands_of_steps() {
    let mut show = start("#/josephus?n=2000", Grain::Pointers);
    for position in (0..=2_000).step_by(7) {
        show.steer(Move::Scrub(position));
        assert_eq!(show.status().position, position);
    }
}

/// On the game's own clock, in frames of 20 ms.
fn millis_to_finish(show: &mut dyn Show, speed: Speed) -> usize {
    let finishes = |_: &usize| show.advance(20.0, speed) && show.outcome().is_some();
    20 * (1..10_000).find(finishes).unwrap_or(10_000)
}

#[test]
fn auto_chants_the_first_round_and_counts_out_thirty_within_a_minute() {
    for rhyme in RHYMES {
        let mut show = open(&format!("#/rhyme?n=30{}", keys("rhyme", [rhyme.text])));
        show.steer(Move::Into(1));
        assert_eq!(show.hold(Speed::Auto), show.hold(Speed::Times(1.0)), "{}", rhyme.title);
        show.steer(Move::Restart);
        let millis = millis_to_finish(&mut *show, Speed::Auto);
        assert!((20_000..60_000).contains(&millis), "{}: {millis} ms", rhyme.title);
    }
}

#[test]
fn a_brisk_pick_takes_under_ten_seconds_at_any_size() {
    for (n, beats) in [(2, 1), (30, 16), (10_000, 1_000)] {
        let mut show = open(&format!("#/rhyme?n={n}&pick=first&rhyme={}", rhyme_of(beats)));
        let millis = millis_to_finish(&mut *show, Speed::Brisk);
        assert!((500..10_000).contains(&millis), "{n} players: {millis} ms");
    }
}
