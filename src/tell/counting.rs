//! The words of a rhyme game and of a Josephus circle.

use super::printout::joined;
use super::{NAMES_IN_A_SENTENCE, Outcome, Printout, Table, Tell, listing};
use crate::direction::Direction;
use crate::games::counting::{Counting, Cue};
use crate::limits;
use crate::list::{Links, NodeId};
use crate::play::{Frame, Reel};
use crate::settings::{Chant, Pick};
use crate::words::{Grouped, Theirs, counted, grouped, listed};

impl Counting {
    /// The name of whoever sits at `node`.
    pub fn name(&self, node: NodeId) -> &str {
        &self.settings.players[self.player(node)]
    }

    /// The same, as a sentence gives it.
    pub fn called(&self, node: NodeId) -> String {
        self.settings.players.called(self.player(node))
    }

    /// What is said on `beat`, from 0.
    pub fn word(&self, beat: u64) -> String {
        match &self.settings.chant {
            Chant::Rhyme(beats) => beats[beat as usize].clone(),
            Chant::Numbers(_) => Grouped(beat + 1).to_string(),
        }
    }

    /// What becomes of `node`, who has been counted out: "is out", or "joins team 2".
    pub fn fate(&self, node: NodeId) -> String {
        match self.left_in(node).and_then(|round| self.team(round)) {
            Some(team) => format!("joins team {team}"),
            None if self.settings.pick == Pick::First => "is it!".into(),
            None => "is out".into(),
        }
    }

    fn display(&self, links: &Links, start: Option<NodeId>, separator: char) -> String {
        let names = links.lap(start, Direction::Clockwise).map(|node| self.name(node));
        joined(names, separator)
    }

    fn names(&self, nodes: &[NodeId]) -> Vec<&str> {
        nodes.iter().map(|&node| self.name(node)).collect()
    }

    fn headline(&self, most_names: usize) -> String {
        let standing = self.standing();
        match (self.settings.pick, &self.settings.chant) {
            (Pick::First, _) => format!("{} is it!", self.called(self.out()[0])),
            (Pick::Teams(teams), _) => format!("{teams} teams are ready!"),
            (Pick::Last(1), Chant::Rhyme(_)) => {
                format!("{} is the winner!", self.called(standing[0]))
            }
            (Pick::Last(1), Chant::Numbers(_)) => format!("{} survives!", self.called(standing[0])),
            (Pick::Last(_), chant) => format!(
                "{}{} {}!",
                if self.settings.players.numbered { "Players " } else { "" },
                listed(&self.names(&standing), most_names),
                if matches!(chant, Chant::Rhyme(_)) { "are the winners" } else { "survive" }
            ),
        }
    }

    fn print_rhyme(&self, beats: &[String], frame: &Frame<'_, Cue>, out: &mut Printout) {
        let (links, direction) = (frame.links, self.settings.direction);
        match frame.cue {
            Cue::Ready | Cue::Reversed => {
                out.ours(format_args!("Rhyme: {}", joined(beats.iter().map(String::as_str), ' ')));
                out.ours(format_args!("Players: {}.", self.display(links, links.head(), ',')));
            }
            Cue::Count { from, .. } => {
                out.fixed(format_args!("Starting this round from {}", self.called(from)));
                for (index, speaker) in links.walk(Some(from), direction).enumerate() {
                    let Some(word) = beats.get(index) else { break };
                    let comma = if index + 1 < beats.len() { "," } else { "" };
                    let (speaker, word) = (self.called(speaker), Theirs(word));
                    out.fixed(format_args!("{speaker} says \"{word}\"{comma}"));
                    out.step += 1;
                }
            }
            Cue::Out { node, next } => {
                let leaver = self.called(node);
                out.fixed(format_args!("{leaver} is removed"));
                if let Pick::Teams(_) = self.settings.pick {
                    out.ours(format_args!("{leaver} {}", self.fate(node)));
                }
                if let Some(starter) = next {
                    let starter = self.called(starter);
                    out.fixed(format_args!(
                        "Starting the next round from {starter} (next after {leaver})."
                    ));
                    let remaining = links.lap(next, direction).map(|node| self.name(node));
                    out.fixed(format_args!("Remaining players: {}.", joined(remaining, ',')));
                }
            }
        }
        if frame.finished {
            for line in self.teams(limits::PLAYERS) {
                out.ours(format_args!("{line}"));
            }
            out.ours(format_args!("{}", self.headline(limits::PLAYERS)));
        }
    }

    fn print_josephus(&self, frame: &Frame<'_, Cue>, out: &mut Printout) {
        let circle = || self.display(frame.links, frame.links.head(), ' ');
        match frame.cue {
            Cue::Ready => {
                out.fixed(format_args!("List: {}", circle()));
            }
            Cue::Reversed => out.fixed(format_args!("After ordering: {}", circle())),
            _ if frame.finished => out.fixed(format_args!("Survived: {}", circle())),
            _ => {}
        }
    }

    fn teams(&self, most_names: usize) -> Vec<String> {
        let Pick::Teams(teams) = self.settings.pick else { return Vec::new() };
        let line = |team: usize| {
            let members: Vec<_> = self.out().iter().copied().skip(team).step_by(teams).collect();
            format!("Team {}: {}", team + 1, listed(&self.names(&members), most_names))
        };
        (0..teams).map(line).collect()
    }
}

impl Tell for Counting {
    fn line(&self, frame: &Frame<'_, Cue>) -> String {
        match frame.cue {
            Cue::Ready => {
                let players = counted(self.settings.players.count(), "player");
                let starter = self.called(NodeId::nth(self.settings.start));
                match self.settings.chant {
                    Chant::Rhyme(_) => format!("{players} make a circle. {starter} starts."),
                    Chant::Numbers(_) => format!("{players} make a circle, but backwards."),
                }
            }
            Cue::Reversed => "Every link is swapped, and the circle is in order.".into(),
            Cue::Count { from, standing } => {
                let beat = self.beat_at(frame.beat);
                let speaker = self.called(self.speaker(frame.links, from, standing, beat));
                let skipped = frame.beat > 0 && beat > self.beat_at(frame.beat - 1) + 1;
                let word = self.word(beat);
                format!("{}{speaker} says “{}”", if skipped { "… " } else { "" }, Theirs(&word))
            }
            Cue::Out { node, next } => {
                let news = format!("{} {}", self.called(node), self.fate(node));
                let standing = self.settings.players.count() - self.left_in(node).unwrap_or(0);
                let left: Vec<_> = frame.links.lap(next, self.settings.direction).take(9).collect();
                match standing {
                    _ if self.settings.pick == Pick::First => news,
                    0 => format!("{news}. Nobody is left."),
                    1 => format!("{news}. {} is left.", self.called(left[0])),
                    2..9 => format!("{news}. {} are left.", listed(&self.names(&left), 8)),
                    _ => format!("{news}. {} are left.", grouped(standing)),
                }
            }
        }
    }

    fn gist(&self, _: usize, reel: &Reel<Cue>, over: bool) -> String {
        match if over { reel.last() } else { reel.entries()[0].cue } {
            Cue::Ready | Cue::Reversed => "the circle is reversed".into(),
            Cue::Count { from, .. } => format!("starts from {}", self.called(from)),
            Cue::Out { node, .. } => format!("{} {}", self.called(node), self.fate(node)),
        }
    }

    fn spoken(&self, frame: &Frame<'_, Cue>) -> Option<String> {
        matches!(frame.cue, Cue::Count { .. }).then(|| self.word(self.beat_at(frame.beat)))
    }

    fn print(&self, frame: &Frame<'_, Cue>, out: &mut Printout) {
        match &self.settings.chant {
            Chant::Rhyme(beats) => self.print_rhyme(beats, frame, out),
            Chant::Numbers(_) => self.print_josephus(frame, out),
        }
    }

    fn caller(&self, index: usize) -> &'static str {
        match (&self.settings.chant, index) {
            (Chant::Rhyme(_), 0) => listing::INSERT_TAIL,
            (Chant::Rhyme(_), _) => listing::SAY_RHYME,
            (Chant::Numbers(_), 0) => listing::CREATE_REVERSE_CIRCLE,
            (Chant::Numbers(_), 1) => listing::REARRANGE_CIRCLE,
            (Chant::Numbers(_), _) => listing::ELIMINATE,
        }
    }

    fn outcome(&self, _: &Reel<Cue>) -> Outcome {
        let caveat = match (&self.settings.chant, self.settings.seed) {
            (Chant::Numbers(_), _) => "",
            (_, None) => "Seats as typed: the same seats and rhyme always end this way.",
            (_, Some(_)) => "Seats were shuffled, so this was a fair draw.",
        };
        let details = self.teams(NAMES_IN_A_SENTENCE);
        Outcome { headline: self.headline(NAMES_IN_A_SENTENCE), details, caveat }
    }

    fn table(&self) -> Table {
        let mut cells = Vec::new();
        for (index, &node) in self.out().iter().chain(&self.standing()).enumerate() {
            let result = match (self.left_in(node), self.settings.pick) {
                (Some(round), Pick::Teams(_)) => format!("team {}", self.team(round).unwrap_or(0)),
                (Some(_), Pick::First) => "it".into(),
                (Some(_), Pick::Last(_)) => "out".into(),
                (None, Pick::First) => break,
                (None, _) => "left in".into(),
            };
            cells.extend([(index + 1).to_string(), self.name(node).into(), result]);
        }
        Table { columns: &["Order", "Name", "Result"], cells }
    }
}
