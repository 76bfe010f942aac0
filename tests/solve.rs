//! The solver against a circle that is really counted out, and against well-known answers.
#![cfg(not(target_arch = "wasm32"))]

mod common;

use eeny::direction::Direction::{self, Anticlockwise, Clockwise};
use eeny::limits::{COUNT_FOR_HUGE_CIRCLES, HUGE, WHOLE_ORDER};
use eeny::solve::{Circle, Goal, Puzzle, smallest_count, winners};
use proptest::prelude::*;

/// The leaving order, by taking seats out of a `Vec`.
fn model(circle: Circle) -> Vec<u64> {
    let mut seats: Vec<u64> = (1..=circle.n).collect();
    if circle.direction == Anticlockwise {
        seats.reverse();
    }
    let mut at = seats.iter().position(|&seat| seat == circle.start).unwrap();
    let mut order = Vec::new();
    while !seats.is_empty() {
        at = ((at as u64 + circle.k - 1) % seats.len() as u64) as usize;
        order.push(seats.remove(at));
    }
    order
}

fn model_survivor(circle: Circle) -> u64 {
    model(circle).pop().unwrap()
}

fn order(circle: Circle) -> Vec<u64> {
    let mut order = Vec::new();
    circle.order(&mut |seats| {
        assert!(!seats.is_empty());
        order.extend(seats.iter().copied().map(u64::from));
    });
    order
}

fn plain(n: u64, k: u64) -> Circle {
    Circle { n, k, start: 1, direction: Clockwise }
}

fn quiet(_done: u64, _of: u64) {}

fn directions() -> impl Strategy<Value = Direction> {
    prop_oneof![Just(Clockwise), Just(Anticlockwise)]
}

fn any_count() -> impl Strategy<Value = u64> {
    prop_oneof![1..=8u64, 1..=200u64, 1..=20_000u64, 1..=HUGE]
}

fn circles(max_n: u64, counts: impl Strategy<Value = u64>) -> impl Strategy<Value = Circle> {
    (1..=max_n, counts, any::<u64>(), directions()).prop_map(|(n, k, start, direction)| {
        let start = start % n + 1;
        Circle { n, k, start, direction }
    })
}

proptest! {
    #![proptest_config(common::seeded(128))]

    #[test]
    fn every_round_and_seat_matches_the_model(circle in circles(300, any_count())) {
        for (round, seat) in (1..).zip(model(circle)) {
            prop_assert_eq!(circle.leaver(round, &mut quiet), seat);
            prop_assert_eq!(circle.round_of(seat, &mut quiet), round);
        }
    }

    #[test]
    fn the_last_few_match_the_model(circle in circles(2_000, any_count()), count in 1..=10u64) {
        let count = count.min(circle.n);
        let expected = model(circle).split_off((circle.n - count) as usize);
        prop_assert_eq!(circle.last(count, &mut quiet), expected);
    }

    #[test]
    fn the_order_matches_the_model(circle in circles(10_000, any_count())) {
        prop_assert_eq!(order(circle), model(circle));
    }

    #[test]
    fn round_of_undoes_leaver_in_huge_circles(circle in circles(HUGE, 1..=300u64), pick: u64) {
        let round = pick % circle.n + 1;
        let seat = circle.leaver(round, &mut quiet);
        prop_assert_eq!(circle.round_of(seat, &mut quiet), round);
        for (round, seat) in (circle.n - 2..).zip(circle.last(3, &mut quiet)) {
            prop_assert_eq!(circle.round_of(seat, &mut quiet), round);
        }
    }

    #[test]
    fn the_smallest_count_is_the_first_that_wins(circle in circles(40, 1..=100u64), pick: u64) {
        let seat = pick % circle.n + 1;
        let expected = (1..).find(|&k| model_survivor(Circle { k, ..circle }) == seat);
        prop_assert_eq!(smallest_count(Puzzle { circle, goal: Goal::Remain(1) }, seat, &mut quiet), expected);
    }

    #[test]
    fn the_plot_matches_the_model(k in any_count(), start in 1..=60u64, direction in directions()) {
        let expected = (2..=50).map(|n| {
            let start = (1..=n).cycle().nth(start as usize - 1).unwrap();
            model_survivor(Circle { n, k, start, direction })
        });
        let puzzle = Puzzle { circle: Circle { n: 60, k, start, direction }, goal: Goal::Remain(1) };
        prop_assert!(winners(puzzle, 50).concat().into_iter().eq(expected));
    }
}

#[test]
fn every_tiny_circle_matches_the_model() {
    for n in 1..=12 {
        for k in (1..=40).chain([HUGE]) {
            let circle = plain(n, k);
            assert_eq!(order(circle), model(circle), "{circle:?}");
            assert_eq!(circle.last(n, &mut quiet), model(circle), "{circle:?}");
        }
    }
}

#[test]
fn the_order_is_right_on_both_sides_of_each_power_of_two() {
    // Words, batches and the tree's levels all fill up at powers of two.
    for n in (5..=15).flat_map(|power| [(1 << power) - 1, 1 << power, (1 << power) + 1]) {
        for k in [2, 3, 6, 100, 129, 1_000_000_007] {
            assert!(order(plain(n, k)) == model(plain(n, k)), "n={n}, k={k}");
        }
    }
}

#[test]
fn a_long_order_agrees_with_the_single_answers() {
    for k in [3, 500, HUGE] {
        let circle = plain(1_100_000, k);
        let order = order(circle);
        assert!(order.ends_with(&circle.last(10, &mut quiet)), "k={k}");
        for (round, &seat) in (1..).zip(&order).step_by(200_000) {
            assert_eq!(circle.leaver(round, &mut quiet), seat, "k={k}");
        }
    }
}

#[test]
fn well_known_answers() {
    assert_eq!(order(plain(7, 3)), [3, 6, 2, 7, 5, 1, 4]);
    assert_eq!(plain(41, 3).last(2, &mut quiet), [16, 31]);
    assert_eq!(plain(23_482, 3_343).last(3, &mut quiet), [13_318, 1_088, 1_336]);
    assert_eq!(plain(HUGE, 1).leaver(HUGE, &mut quiet), HUGE);
    assert_eq!(plain(HUGE, 2).leaver(HUGE, &mut quiet), 2 * (HUGE - (1 << 59)) + 1);
    assert_eq!(plain(HUGE, 3).leaver(HUGE, &mut quiet), 774_011_304_974_515_843);
}

/// Runs `work`, and checks that it reports a steady rise to near its end.
fn with_checked_progress(work: impl FnOnce(eeny::solve::Progress<'_>) -> u64) -> u64 {
    let mut percents = Vec::new();
    let answer = work(&mut |done, of| percents.push(done * 100 / of));
    assert!(percents.is_sorted(), "{percents:?}");
    assert!(matches!(percents[..], [..=20, .., 80..=100]), "{percents:?}");
    answer
}

#[test]
fn the_largest_circle_is_solved_with_progress() {
    let circle = plain(HUGE, COUNT_FOR_HUGE_CIRCLES);
    let survivor = with_checked_progress(|progress| circle.leaver(circle.n, progress));
    assert_eq!(survivor, 285_939_544_668_917_008);
}

#[test]
fn the_largest_count_is_solved_with_progress() {
    let circle = plain(WHOLE_ORDER, HUGE);
    let survivor = with_checked_progress(|progress| circle.leaver(circle.n, progress));
    let round = with_checked_progress(|progress| circle.round_of(survivor, progress));
    assert_eq!(round, circle.n);
}
