//! The words of Duck Duck Goose.

use super::printout::joined;
use super::{NAMES_IN_A_SENTENCE, Outcome, Printout, Table, Tell, listing};
use crate::direction::Direction;
use crate::games::goose::{Goose, Phase};
use crate::list::NodeId;
use crate::play::{Frame, Reel};
use crate::words::{counted, grouped, listed};

/// What one player did in a whole game.
#[derive(Clone, Copy, Default)]
struct Tally {
    goose: usize,
    won: usize,
    picker: usize,
}

impl Goose {
    /// A player's name.
    pub fn name(&self, node: NodeId) -> &str {
        &self.settings.players[node.index()]
    }

    /// The same, as a sentence gives it.
    pub fn called(&self, node: NodeId) -> String {
        self.settings.players.called(node.index())
    }

    fn tallies(&self) -> Vec<Tally> {
        let mut tallies = vec![Tally::default(); self.settings.players.count()];
        for chase in self.chases() {
            tallies[chase.goose.index()].goose += 1;
            tallies[chase.winner.index()].won += 1;
            tallies[chase.picker.index()].picker += 1;
        }
        tallies
    }

    fn print_circle(&self, frame: &Frame<'_, Phase>, picker: NodeId, out: &mut Printout) {
        let seated = frame.links.nodes().map(|node| self.name(node));
        out.fixed(format_args!("Circle: {}.", joined(seated, ',')));
        out.fixed(format_args!("Picker: {}", self.called(picker)));
    }
}

fn way(direction: Direction) -> &'static str {
    match direction {
        Direction::Clockwise => "clockwise",
        Direction::Anticlockwise => "anticlockwise",
    }
}

impl Tell for Goose {
    fn line(&self, frame: &Frame<'_, Phase>) -> String {
        if frame.cue == Phase::Ready {
            let picker = self.called(self.first_picker());
            return format!("{picker} is the picker, and stands outside the ring.");
        }
        let chase = self.chase(frame.at.reel);
        let [picker, goose, winner, loser] =
            [chase.picker, chase.goose, chase.winner, chase.loser()].map(|node| self.called(node));
        match (frame.cue, frame.beat) {
            (Phase::Ready | Phase::Ducks, tap) => {
                let duck = self.called(self.tapped(frame.links, &chase, tap));
                format!("{picker} taps {duck}: “Duck”")
            }
            (Phase::Goose, _) => format!("{picker} taps {goose}: “Goose!”"),
            (Phase::Up, _) => format!("{goose} jumps up."),
            (Phase::Race, 0) => format!("{goose} chases {picker} round the ring."),
            (Phase::Race, _) => format!("{winner} is ahead!"),
            (Phase::Seated, _) => format!("{winner} wins the race and sits down. {loser} picks."),
        }
    }

    fn gist(&self, index: usize, _: &Reel<Phase>, over: bool) -> String {
        let chase = self.chase(index);
        if over {
            format!(
                "{} beats {} to the seat",
                self.called(chase.winner),
                self.called(chase.loser())
            )
        } else {
            format!("{} walks {}", self.called(chase.picker), way(chase.direction))
        }
    }

    fn spoken(&self, frame: &Frame<'_, Phase>) -> Option<String> {
        match frame.cue {
            Phase::Ducks => Some("Duck".into()),
            Phase::Goose => Some("Goose!".into()),
            _ => None,
        }
    }

    fn print(&self, frame: &Frame<'_, Phase>, out: &mut Printout) {
        let round = frame.at.reel;
        if frame.cue == Phase::Ready {
            let everyone = self.settings.players.names.iter().map(String::as_str);
            out.ours(format_args!("Players: {}.", joined(everyone, ',')));
            return self.print_circle(frame, self.first_picker(), out);
        }
        let chase = self.chase(round);
        let picker = self.called(chase.picker);
        match frame.cue {
            Phase::Ducks => {
                out.fixed(format_args!("Round {round}: {picker} walks {}", way(chase.direction)));
                let ducks = frame.links.walk(Some(chase.first_duck), chase.direction);
                for duck in ducks.take(chase.ducks) {
                    out.fixed(format_args!("{picker} taps {}: \"Duck\"", self.called(duck)));
                    out.step += 1;
                }
            }
            Phase::Goose => {
                out.fixed(format_args!("{picker} taps {}: \"Goose!\"", self.called(chase.goose)));
            }
            Phase::Seated => {
                out.fixed(format_args!("{} wins the race", self.called(chase.winner)));
                self.print_circle(frame, chase.loser(), out);
            }
            Phase::Ready | Phase::Up | Phase::Race => {}
        }
    }

    fn caller(&self, index: usize) -> &'static str {
        if index == 0 { listing::INSERT_BACK } else { listing::PLAY_ROUND }
    }

    fn outcome(&self, _: &Reel<Phase>) -> Outcome {
        let (players, tallies) = (&self.settings.players, self.tallies());
        let most = tallies.iter().fold(0, |most, tally| tally.won.max(most));
        let (mut fastest, mut details) = (Vec::new(), Vec::new());
        for (player, Tally { goose, won, picker }) in tallies.into_iter().enumerate() {
            if won == most {
                fastest.push(&players[player]);
            }
            if player < NAMES_IN_A_SENTENCE {
                let name = players.called(player);
                details.push(format!("{name}: goose {goose}×, won {won}×, picker {picker}×"));
            }
        }
        if let Some(more @ 1..) = players.count().checked_sub(NAMES_IN_A_SENTENCE) {
            details.push(format!("Copy or download for the other {}.", grouped(more)));
        }
        let headline = format!(
            "{}{} won {}{}!",
            if players.numbered {
                ["Player ", "Players "][usize::from(fastest.len() > 1)]
            } else {
                ""
            },
            listed(&fastest, 2),
            counted(most, "race"),
            if fastest.len() > 1 { " each" } else { "" },
        );
        Outcome { headline, details, caveat: "" }
    }

    fn table(&self) -> Table {
        let mut cells = Vec::new();
        for (player, Tally { goose, won, picker }) in self.tallies().into_iter().enumerate() {
            cells.extend([(player + 1).to_string(), self.settings.players[player].into()]);
            cells.extend([goose, won, picker].map(|count| count.to_string()));
        }
        Table {
            columns: &["Player", "Name", "Times goose", "Races won", "Rounds as picker"],
            cells,
        }
    }
}
