//! The picker stands outside the ring, so nobody is ever seated twice.

use super::Settings;
use crate::direction::Direction;
use crate::list::{Links, List, NodeId, Shape};
use crate::playback::{Dice, Reel, Rules};

/// The steps of a race: half way round, then nearly home.
pub const RACE_STEPS: usize = 2;

/// The part of a round that is being shown. Its facts are in [`Goose::chase`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// The ring is built, and no round has begun.
    Ready,
    /// The picker taps the ducks, one a step.
    Ducks,
    /// The picker taps the goose.
    Goose,
    /// The goose leaves the ring.
    Up,
    /// Both run round it.
    Race,
    /// The winner takes the goose's seat.
    Seated,
}

/// Everything that one round decided.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chase {
    /// Who walks round.
    pub picker: NodeId,
    /// Who is tapped first.
    pub first_duck: NodeId,
    /// How many are called "Duck".
    pub ducks: usize,
    /// Which way the picker walks.
    pub direction: Direction,
    /// Who is called "Goose".
    pub goose: NodeId,
    /// The goose's seat, from 0.
    pub seat: usize,
    /// Who reaches it first: the picker or the goose.
    pub winner: NodeId,
}

impl Chase {
    /// Who picks next.
    pub fn loser(&self) -> NodeId {
        if self.winner == self.picker { self.goose } else { self.picker }
    }
}

/// A game of Duck Duck Goose. A node's index is its player.
pub struct Goose {
    /// What was asked for.
    pub settings: Settings,
    ring: List<()>,
    dice: Dice,
    chases: Vec<Chase>,
}

impl Goose {
    /// A game that has not been set up yet.
    pub fn new(settings: Settings) -> Self {
        let dice = Dice::new(settings.seed);
        Self { settings, ring: List::new(Shape::Circular), dice, chases: Vec::new() }
    }

    /// A player's name.
    pub fn name(&self, node: NodeId) -> &str {
        &self.settings.players[node.index()]
    }

    /// The rounds played so far.
    pub fn chases(&self) -> &[Chase] {
        &self.chases
    }

    /// Round `round`, from 1, which must have been played.
    pub fn chase(&self, round: usize) -> Chase {
        self.chases[round - 1]
    }

    /// How many seats the ring has.
    pub fn seats(&self) -> usize {
        self.settings.players.count() - 1
    }

    /// Who picks in round 1.
    pub fn first_picker(&self) -> NodeId {
        NodeId::nth(self.settings.picker)
    }

    /// Who gets tap number `tap` of `chase`, from 0.
    pub fn tapped(&self, links: &Links, chase: &Chase, tap: usize) -> NodeId {
        links.around(chase.first_duck, tap as u64, chase.direction, self.seats())
    }

    /// The seat of the first duck: beside the last goose's seat, or the first picker's gap.
    fn first_seat(&self, direction: Direction) -> usize {
        let (from, hops) = match self.chases.last() {
            Some(last) => (last.seat, 1),
            // The gap has closed, so the seat with the picker's number is the next one clockwise.
            None => (self.settings.picker, u64::from(direction == Direction::Anticlockwise)),
        };
        direction.along(from, hops, self.seats())
    }
}

impl Rules for Goose {
    type Cue = Phase;

    fn rounds(&self) -> usize {
        self.settings.rounds
    }

    fn set_up(&mut self, reel: &mut Reel<Phase>) {
        for player in 0..self.settings.players.count() {
            let node = self.ring.create(());
            if player != self.settings.picker {
                self.ring.link_back(node);
            }
        }
        reel.change(Phase::Ready, &mut self.ring);
    }

    fn play_round(&mut self, reel: &mut Reel<Phase>) {
        let seats = self.seats();
        // Links depend on the order of these three draws.
        let ducks = 1 + self.dice.below(seats);
        let direction = [Direction::Clockwise, Direction::Anticlockwise][self.dice.below(2)];
        let picker_wins = self.dice.below(2) == 0;

        let links = self.ring.links();
        let (picker, first_duck) = match self.chases.last() {
            Some(last) => (last.loser(), links.around(last.winner, 1, direction, seats)),
            None => {
                let neighbour = self.ring.node_at(self.first_seat(direction));
                (self.first_picker(), neighbour.expect("the ring has every seat"))
            }
        };
        let goose = links.around(first_duck, ducks as u64, direction, seats);
        let seat = direction.along(self.first_seat(direction), ducks as u64, seats);
        let winner = if picker_wins { picker } else { goose };
        // Going in before the head would make a new head, and move every seat along.
        let after = links.next(goose).filter(|_| links.tail() != Some(goose));

        reel.say(Phase::Ducks, ducks);
        reel.say(Phase::Goose, 1);
        self.ring.remove(goose);
        reel.change(Phase::Up, &mut self.ring);
        reel.say(Phase::Race, RACE_STEPS);
        self.ring.link_before(winner, after);
        reel.change(Phase::Seated, &mut self.ring);
        self.chases.push(Chase { picker, first_duck, ducks, direction, goose, seat, winner });
    }
}
