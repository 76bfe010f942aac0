//! Turns a draft into settings, or into messages for the fields that are at fault.

use super::{
    Chant, CountingSettings, Draft, GooseSettings, Key, LabSettings, Op, Pick, Players, Roll,
    Value, beats, number,
};
use crate::direction::Direction;
use crate::limits;
use crate::list::Shape;
use crate::solve::Circle;
use crate::words::{Grouped, Theirs, counted, grouped};

/// How many may remain in a circle too large to play: the solver finds the last ten.
const UNPLAYED_KEEP: u64 = 10;

/// What kind of thing a [`Note`] says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    /// What was read, such as "8 players".
    Tally,
    /// Something worth knowing that stops nothing.
    Notice,
    /// Why there is no game.
    Fault,
}

/// Something to say beside a field.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    /// The field.
    pub key: Key,
    /// The kind of note.
    pub tone: Tone,
    /// The words.
    pub text: String,
}

/// What there is to say about a draft, besides its settings.
#[derive(Clone, Debug, Default)]
pub struct Findings {
    /// What to say beside the fields.
    pub notes: Vec<Note>,
    /// A counting game as the solver sees it, and how many remain.
    pub puzzle: Option<(Circle, u64)>,
    /// Why the link that the draft came from cannot be played.
    pub link_fault: Option<String>,
}

impl Findings {
    /// Adds a note.
    pub fn note(&mut self, key: Key, tone: Tone, text: String) {
        self.notes.push(Note { key, tone, text });
    }

    /// The first fault in a field.
    pub fn fault(&self) -> Option<&Note> {
        self.notes.iter().find(|note| note.tone == Tone::Fault)
    }
}

/// Checks the rhyme page.
pub fn rhyme(draft: &Draft) -> (Option<CountingSettings>, Findings) {
    run(draft, Checker::rhyme)
}

/// Checks the Josephus page. A circle too large to play has a puzzle but no settings.
pub fn josephus(draft: &Draft) -> (Option<CountingSettings>, Findings) {
    run(draft, Checker::josephus)
}

/// Checks the goose page.
pub fn goose(draft: &Draft) -> (Option<GooseSettings>, Findings) {
    run(draft, Checker::goose)
}

/// Checks the lab.
pub fn lab(draft: &Draft) -> (Option<LabSettings>, Findings) {
    run(draft, Checker::lab)
}

fn run<'a, S>(draft: &'a Draft, page: fn(&mut Checker<'a>) -> Option<S>) -> (Option<S>, Findings) {
    let mut checker = Checker { draft, findings: Findings::default() };
    (page(&mut checker), checker.findings)
}

/// Its methods return `None` after noting a fault. Callers ask about every field before they
/// use `?`, so that one fault does not hide another.
struct Checker<'a> {
    draft: &'a Draft,
    findings: Findings,
}

impl Checker<'_> {
    fn rhyme(&mut self) -> Option<CountingSettings> {
        let players = self.players();
        let count = players.as_ref().map_or(limits::PLAYERS, Players::count);
        let (beats, lang, direction) = (self.beats(), self.lang(), self.direction());
        let start = self.size(Key::Start, "The seat that starts", 1, count);
        let pick = match self.choice(Key::Pick, &["last", "first", "teams"])? {
            0 => self.size(Key::Keep, "The number left", 1, count - 1).map(Pick::Last),
            1 => Some(Pick::First),
            _ => {
                let most = count.min(limits::TEAMS);
                self.size(Key::Teams, "The number of teams", 2, most).map(Pick::Teams)
            }
        };
        let seed = if self.draft.get(Key::Seed).is_empty() { None } else { Some(self.seed()?) };
        let ((), players, beats, start, direction, pick) =
            (lang?, players?, beats?, start?, direction?, pick?);
        let (n, k) = (count as u64, beats.len() as u64);
        self.findings.puzzle = Some((Circle { n, k, start: start as u64, direction }, 1));
        if seed.is_none() {
            self.findings.note(Key::Start, Tone::Tally, players.called(start - 1));
        }
        let (chant, start) = (Chant::Rhyme(beats), start - 1);
        Some(CountingSettings { players, seed, chant, start, direction, pick })
    }

    fn josephus(&mut self) -> Option<CountingSettings> {
        let n = if number::could_be_pair(self.draft.get(Key::N)) {
            let message = "Is that one number or two? Leave out the space, or put the second \
                           number in Count.";
            self.fault(Key::N, message.into())
        } else {
            self.number(Key::N, "The number of players", 2, limits::HUGE)
        };
        let k = if n > Some(limits::WHOLE_ORDER) {
            let subject = format!("Past {} players, the count", Grouped(limits::WHOLE_ORDER));
            self.number(Key::K, &subject, 1, limits::COUNT_FOR_HUGE_CIRCLES)
        } else {
            self.number(Key::K, "The count", 1, limits::HUGE)
        };
        let n = n?;
        self.findings.note(Key::N, Tone::Tally, format!("{} players", Grouped(n)));
        let played = n <= limits::PLAYERS as u64;
        let start = self.number(Key::Start, "The seat that starts", 1, n);
        let most_left = if played { n - 1 } else { UNPLAYED_KEEP };
        let keep = self.number(Key::Keep, "The number left", 1, most_left);
        let (direction, k, start, keep) = (self.direction()?, k?, start?, keep?);
        self.findings.puzzle = Some((Circle { n, k, start, direction }, keep));
        if !played {
            return None;
        }
        Some(CountingSettings {
            players: Roll::Numbered(n).players().ok()?,
            seed: None,
            chant: Chant::Numbers(k),
            start: start as usize - 1,
            direction,
            pick: Pick::Last(keep as usize),
        })
    }

    fn goose(&mut self) -> Option<GooseSettings> {
        let players = self.players();
        let count = players.as_ref().map_or(limits::PLAYERS, Players::count);
        let rounds = self.size(Key::Rounds, "The number of rounds", 1, limits::GOOSE_ROUNDS);
        let picker = self.size(Key::Start, "The player who picks first", 1, count);
        let (seed, players, picker, rounds) = (self.seed()?, players?, picker? - 1, rounds?);
        self.findings.note(Key::Start, Tone::Tally, players.called(picker));
        Some(GooseSettings { players, picker, rounds, seed })
    }

    fn lab(&mut self) -> Option<LabSettings> {
        let circular = self.choice(Key::Circular, &["0", "1"]);
        let presort = self.choice(Key::Presort, &["0", "1"]);
        let values = self.values()?;
        let ops = match Op::parse_history(&self.draft.ops, values.len()) {
            Ok((ops, _)) => ops,
            Err(why) => return self.fault(Key::Op, why),
        };
        let shape = if circular? == 1 { Shape::Circular } else { Shape::Open };
        Some(LabSettings { values, shape, presort: presort? == 1, ops })
    }

    fn values(&mut self) -> Option<Vec<Value>> {
        let words = Value::words(self.draft.get(Key::Values));
        self.findings.note(Key::Values, Tone::Tally, counted(words.len(), "value"));
        if words.len() > limits::PLAYERS {
            let most = counted(limits::PLAYERS, "value");
            return self.fault(Key::Values, format!("The list holds at most {most}."));
        }
        let mut values = Vec::with_capacity(words.len());
        for word in words {
            match Value::parse(word) {
                Ok(value) => values.push(value),
                Err(why) => return self.fault(Key::Values, why),
            }
        }
        Some(values)
    }

    fn players(&mut self) -> Option<Players> {
        let everyone = match self.draft.roll().players() {
            Ok(everyone) => everyone,
            Err(why) => return self.fault(Key::Players, why),
        };
        let listed = everyone.count();
        let players = everyone.without(&self.draft.away);
        let mut tally = counted(players.count(), "player");
        if players.count() < listed {
            tally = format!("{tally}, {} away", grouped(listed - players.count()));
        }
        self.findings.note(Key::Players, Tone::Tally, tally);
        if let Some(name) = &players.namesake {
            let text = format!("Namesakes all play: the second is “{}”.", Theirs(name));
            self.findings.note(Key::Players, Tone::Notice, text);
        }
        if players.count() < 2 {
            return self.fault(Key::Players, "At least 2 players must be here today.".into());
        }
        Some(players)
    }

    fn beats(&mut self) -> Option<Vec<String>> {
        let beats = beats::split(self.draft.get(Key::Rhyme));
        self.findings.note(Key::Rhyme, Tone::Tally, counted(beats.len(), "beat"));
        let why = match beats.len() {
            0 => "A rhyme needs at least one word. Punctuation is not counted.".into(),
            1..=limits::BEATS => return Some(beats.into_iter().map(String::from).collect()),
            _ => format!("A rhyme has at most {}.", counted(limits::BEATS, "beat")),
        };
        self.fault(Key::Rhyme, why)
    }

    fn lang(&mut self) -> Option<()> {
        let tag = self.draft.get(Key::Lang);
        let is_subtag = |part: &str| {
            (1..=8).contains(&part.len()) && part.bytes().all(|byte| byte.is_ascii_alphanumeric())
        };
        if tag.split(['-']).all(is_subtag) {
            return Some(());
        }
        self.fault(Key::Lang, "The language must be a tag such as en, fr or pt-BR.".into())
    }

    fn direction(&mut self) -> Option<Direction> {
        let choice = self.choice(Key::Dir, &["cw", "ccw"])?;
        Some([Direction::Clockwise, Direction::Anticlockwise][choice])
    }

    fn seed(&mut self) -> Option<u64> {
        let why = || format!("The seed must be a whole number from 0 to {}.", u64::MAX);
        self.draft.get(Key::Seed).parse().ok().or_else(|| self.fault(Key::Seed, why()))
    }

    fn choice(&mut self, key: Key, choices: &[&str]) -> Option<usize> {
        let chosen = choices.iter().position(|choice| *choice == self.draft.get(key));
        chosen.or_else(|| self.fault(key, format!("It must be {}.", choices.join(" or "))))
    }

    fn size(&mut self, key: Key, subject: &str, least: usize, most: usize) -> Option<usize> {
        self.number(key, subject, least as u64, most as u64).map(|number| number as usize)
    }

    fn number(&mut self, key: Key, subject: &str, least: u64, most: u64) -> Option<u64> {
        let number = number::within(self.draft.get(key), subject, least, most);
        number.map_or_else(|why| self.fault(key, why), Some)
    }

    fn fault<T>(&mut self, key: Key, text: String) -> Option<T> {
        self.findings.note(key, Tone::Fault, text);
        None
    }
}
