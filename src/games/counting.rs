//! Counting out: a rhyme and the Josephus problem are one rule.

use crate::direction::Direction;
use crate::limits;
use crate::list::{Links, List, NodeId, Shape};
use crate::play::{Dice, Game, Reel};
use crate::settings::{Chant, CountingSettings, Pick};

/// A count longer than any rhyme is shown by this many beats at each end.
const BEATS_AT_EACH_END: usize = 5;

/// What happens in a counting game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    /// The circle is built.
    Ready,
    /// The Josephus circle, built backwards, has been put in order.
    Reversed,
    /// The chant goes round.
    Count {
        /// Who says the first beat.
        from: NodeId,
        /// How many are in the circle.
        standing: usize,
    },
    /// Someone leaves.
    Out {
        /// Who.
        node: NodeId,
        /// Who starts again, if anyone is left.
        next: Option<NodeId>,
    },
}

/// A counting game. A node's index is its seat, and its value is the player who sits there.
pub struct Counting {
    /// What was asked for.
    pub settings: CountingSettings,
    circle: List<usize>,
    starter: NodeId,
    backwards: bool,
    out: Vec<NodeId>,
    /// For each seat, the round it left in, or 0.
    left_in: Vec<usize>,
}

impl Counting {
    /// A game that has not been set up yet.
    pub fn new(settings: CountingSettings) -> Self {
        Self {
            circle: List::new(Shape::Circular),
            starter: NodeId::nth(settings.start),
            backwards: matches!(settings.chant, Chant::Numbers(_)),
            out: Vec::new(),
            left_in: vec![0; settings.players.count()],
            settings,
        }
    }

    /// Who is counted out first, by arithmetic: for trying many seeds without playing them.
    pub fn first_out(settings: &CountingSettings) -> usize {
        let seats = settings.players.count();
        let hops = ((beats(settings) - 1) % seats as u64) as usize;
        let seat = match settings.direction {
            Direction::Clockwise => settings.start + hops,
            Direction::Anticlockwise => settings.start + seats - hops,
        };
        seating(settings)[seat % seats]
    }

    /// The player who sits at `node`.
    pub fn player(&self, node: NodeId) -> usize {
        self.circle[node]
    }

    /// How many beats the chant has.
    pub fn beats(&self) -> u64 {
        beats(&self.settings)
    }

    /// How many steps a count is shown in.
    pub fn steps(&self) -> usize {
        let beats = self.beats();
        if beats <= limits::BEATS as u64 { beats as usize } else { 2 * BEATS_AT_EACH_END }
    }

    /// The beat, from 0, that is said at `step` of a count.
    pub fn beat_at(&self, step: usize) -> u64 {
        let skipped = self.beats() - self.steps() as u64;
        step as u64 + if step < BEATS_AT_EACH_END { 0 } else { skipped }
    }

    /// Who says `beat` of a count that starts `from` a node.
    pub fn speaker(&self, links: &Links, from: NodeId, standing: usize, beat: u64) -> NodeId {
        links.around(from, beat, self.settings.direction, standing)
    }

    /// Those counted out so far, in order.
    pub fn out(&self) -> &[NodeId] {
        &self.out
    }

    /// The round in which `node` leaves, if that has been played.
    pub fn left_in(&self, node: NodeId) -> Option<usize> {
        Some(self.left_in[node.index()]).filter(|&round| round > 0)
    }

    /// The team, from 1, of whoever leaves in `round`.
    pub fn team(&self, round: usize) -> Option<usize> {
        let Pick::Teams(teams) = self.settings.pick else { return None };
        Some((round - 1) % teams + 1)
    }

    /// Those still in the circle after the rounds played so far, by seat.
    pub fn standing(&self) -> Vec<NodeId> {
        self.circle.links().nodes().collect()
    }
}

impl Game for Counting {
    type Cue = Cue;

    fn rounds(&self) -> usize {
        let players = self.settings.players.count();
        let counts = match self.settings.pick {
            Pick::Last(keep) => players - keep,
            Pick::First => 1,
            Pick::Teams(_) => players,
        };
        counts + 1 - self.first_round()
    }

    fn first_round(&self) -> usize {
        usize::from(matches!(self.settings.chant, Chant::Rhyme(_)))
    }

    fn set_up(&mut self, reel: &mut Reel<Cue>) {
        let seats = self.settings.players.count();
        for player in seating(&self.settings) {
            self.circle.create(player);
        }
        for seat in 0..seats {
            self.circle.link_back(NodeId::nth(if self.backwards {
                seats - 1 - seat
            } else {
                seat
            }));
        }
        reel.change(Cue::Ready, &mut self.circle);
    }

    fn play_round(&mut self, reel: &mut Reel<Cue>) {
        if std::mem::take(&mut self.backwards) {
            self.circle.reverse();
            return reel.change(Cue::Reversed, &mut self.circle);
        }
        let (from, standing) = (self.starter, self.circle.len());
        // The last to join a team has nobody to count with.
        if standing > 1 {
            reel.say(Cue::Count { from, standing }, self.steps());
        }
        let links = self.circle.links();
        let node = self.speaker(links, from, standing, self.beats() - 1);
        let next = links.lap(Some(node), self.settings.direction).nth(1);
        self.circle.remove(node);
        reel.change(Cue::Out { node, next }, &mut self.circle);

        self.starter = next.unwrap_or(node);
        self.out.push(node);
        self.left_in[node.index()] = self.out.len();
    }
}

fn beats(settings: &CountingSettings) -> u64 {
    match &settings.chant {
        Chant::Rhyme(beats) => beats.len() as u64,
        Chant::Numbers(count) => *count,
    }
}

/// The player at each seat.
fn seating(settings: &CountingSettings) -> Vec<usize> {
    let seats = settings.players.count();
    match settings.seed {
        Some(seed) => Dice::new(seed).permutation(seats),
        None => (0..seats).collect(),
    }
}
