//! Duck Duck Goose, read from its Console.

use proptest::prelude::*;

use super::drive::{Settings, assert_follows_the_model, open, settings, transcript};
use super::games::goose;
use super::model::{Pcg, assert_even};
use crate::common::seeded;

#[derive(Clone, Debug, Default)]
struct Round {
    clockwise: bool,
    ducks: usize,
    goose: String,
    winner: String,
    circle: Vec<String>,
    picker: String,
}

/// The opening circle, then each round.
fn rounds(link: &str) -> Vec<Round> {
    let (mut rounds, mut round) = (Vec::new(), Round::default());
    for line in transcript(&mut *open(link)).replace("Player ", "").lines() {
        round.clockwise |= line.ends_with(" clockwise");
        round.ducks += usize::from(line.ends_with("\"Duck\""));
        if let Some(tap) = line.strip_suffix(": \"Goose!\"") {
            round.goose = tap.split_once(" taps ").unwrap().1.into();
        } else if let Some(winner) = line.strip_suffix(" wins the race") {
            round.winner = winner.into();
        } else if let Some(circle) = line.strip_prefix("Circle: ") {
            round.circle = circle.trim_end_matches('.').split(',').map(String::from).collect();
        } else if let Some(picker) = line.strip_prefix("Picker: ") {
            round.picker = picker.into();
            rounds.push(std::mem::take(&mut round));
        }
    }
    rounds
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn every_game_follows_the_model(link in goose(12)) {
        assert_follows_the_model(&link);
    }

    #[test]
    fn only_the_gooses_seat_changes_and_nobody_is_lost(link in goose(12)) {
        let Settings::Goose(game) = settings(&link) else { panic!() };
        let (rounds, mut pcg, mut everyone) = (rounds(&link), Pcg::new(game.seed), game.players.names);
        everyone.sort();
        assert_eq!(rounds.len(), game.rounds + 1);
        for (before, round) in rounds.iter().zip(&rounds[1..]) {
            let mut present = [round.circle.clone(), vec![round.picker.clone()]].concat();
            present.sort();
            assert_eq!(present, everyone);
            assert!([&round.goose, &before.picker].contains(&&round.winner));
            for (was, is) in before.circle.iter().zip(&round.circle) {
                assert_eq!(is, if *was == round.goose { &round.winner } else { was });
            }
            let [drawn, ..] = [round.circle.len(), 2, 2].map(|bound| pcg.below(bound));
            assert_eq!(round.ducks, drawn + 1);
        }
    }
}

#[test]
fn goose_direction_and_race_are_even_and_independent() {
    let one_long_game = vec![rounds("#/goose?n=6&rounds=3000&seed=1")];
    let first_rounds = (0..1_200).map(|seed| rounds(&format!("#/goose?n=6&rounds=1&seed={seed}")));
    for games in [one_long_game, first_rounds.collect()] {
        let (mut seats, mut ways, mut races, mut together) = ([0; 5], [0; 2], [0; 2], [0; 20]);
        for (before, round) in games.iter().flat_map(|game| game.iter().zip(&game[1..])) {
            let seat = before.circle.iter().position(|name| *name == round.goose).unwrap();
            let [way, race] = [round.clockwise, round.winner == round.goose].map(usize::from);
            seats[seat] += 1;
            ways[way] += 1;
            races[race] += 1;
            together[4 * seat + 2 * way + race] += 1;
        }
        [&seats[..], &ways, &races, &together].into_iter().for_each(assert_even);
    }
}
