//! Who plays: a list as it was given, and the distinct names that the game uses.

use std::borrow::Cow;
use std::ops::Index;

use rustc_hash::FxHashMap;

use super::Face;
use super::import::typed;
use crate::language::{Message, msg};
use crate::record::Record;
use crate::text::shortened;
use crate::{limits, number};

/// A list of players as it was typed, linked or stored.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Roster {
    /// This many, with numbers for names.
    Numbered(u64),
    /// These names, literally.
    Named(Vec<String>),
}

impl Roster {
    /// Reads the Players field.
    pub fn typed(text: &str) -> Self {
        match number::whole(text) {
            Some(count) => Self::Numbered(count),
            None => Self::Named(typed::names(text).into_iter().map(String::from).collect()),
        }
    }

    /// Reads the keys `n` and `p`.
    pub fn read(record: &Record) -> Self {
        match record.get("n").and_then(number::whole) {
            Some(count) => Self::Numbered(count),
            None => Self::Named(record.all("p")),
        }
    }

    /// Writes the key `n` or `p`.
    pub fn write(&self, record: &mut Record) {
        match self {
            Self::Numbered(count) => record.push("n", &count.to_string()),
            Self::Named(names) => record.push_all("p", names),
        }
    }

    /// The list as the Players field shows it.
    pub fn text(&self) -> String {
        match self {
            Self::Numbered(count) => count.to_string(),
            Self::Named(names) => names.join("\n"),
        }
    }

    /// Everyone's name, for a list that can play.
    pub(super) fn names(&self) -> Cow<'_, [String]> {
        match self {
            Self::Numbered(count) => (1..=*count).map(|number| number.to_string()).collect(),
            Self::Named(names) => names.into(),
        }
    }

    /// Gives everyone a name of their own, or says why these cannot play.
    pub fn players(&self) -> Result<Players, Message> {
        let count = self.check()?;
        Ok(match self {
            Self::Named(names) => Players::told_apart(names),
            Self::Numbered(_) => {
                Players { names: self.names().into(), numbered: true, ..Players::unnamed(count) }
            }
        })
    }

    /// How many there are, or why they cannot play.
    pub fn check(&self) -> Result<usize, Message> {
        let count = match self {
            Self::Numbered(count) => usize::try_from(*count).unwrap_or(usize::MAX),
            Self::Named(names) => names.len(),
        };
        if count < 2 {
            return Err(msg!(players_too_few));
        }
        if count > limits::PLAYERS {
            return Err(msg!(players_too_many, most = limits::PLAYERS));
        }
        let Self::Named(names) = self else { return Ok(count) };
        for name in names {
            if name.trim().is_empty() || name.bytes().any(|byte| matches!(byte, b'\n' | b'\r')) {
                return Err(msg!(players_name_broken));
            }
            if name.len() > limits::NAME_CHARS && untold(name).chars().count() > limits::NAME_CHARS
            {
                return Err(msg!(
                    players_name_too_long,
                    name = shortened(name, 20),
                    most = limits::NAME_CHARS
                ));
            }
        }
        Ok(count)
    }
}

/// "Sam (2)" without its number, which a link may hold and which does not count towards the limit.
fn untold(name: &str) -> &str {
    let digits = |name| str::trim_end_matches(name, |c: char| c.is_ascii_digit());
    let base = name.strip_suffix(")").map(digits).and_then(|name| name.strip_suffix(" ("));
    base.filter(|base| name.len() - base.len() <= " (10000)".len()).unwrap_or(name)
}

/// All that a game knows of a player besides the name.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Standing {
    /// How they look.
    pub face: Face,
    /// Whether they are left out.
    pub away: bool,
    /// Whether they sit out a pick, having had a turn.
    pub excused: bool,
    /// The group, from 1, that they are to be in, or 0 if the count decides.
    pub group: usize,
}

impl Standing {
    /// That of a stranger at `place` in a list.
    pub fn at(place: usize) -> Self {
        Self { face: Face::drawn(place), ..Self::default() }
    }
}

/// The players of a game, each with a different name.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Players {
    /// Their names, in typed order.
    pub names: Vec<String>,
    /// Their faces, and how they stand.
    pub standings: Vec<Standing>,
    /// Their places, from 0, in the whole list, which also has those who are away.
    pub places: Vec<usize>,
    /// Whether the names are just 1, 2, 3 and so on.
    pub numbered: bool,
    /// The first name that had to be told apart, such as "Sam (2)".
    pub namesake: Option<String>,
}

impl Players {
    fn unnamed(count: usize) -> Self {
        let (standings, places) = (0..count).map(|place| (Standing::at(place), place)).unzip();
        Self { standings, places, ..Self::default() }
    }

    fn told_apart(typed: &[String]) -> Self {
        let mut uses = FxHashMap::default();
        uses.reserve(typed.len());
        for name in typed {
            uses.insert(name.as_str(), 0usize);
        }
        let mut players = Self::unnamed(typed.len());
        for name in typed {
            let mut label = name.clone();
            // A number is passed over if someone was typed in with it already.
            while let Some(count) = uses.get_mut(name.as_str()) {
                *count += 1;
                if *count == 1 {
                    break;
                }
                label = format!("{name} ({count})");
                if !uses.contains_key(label.as_str()) {
                    players.namesake.get_or_insert_with(|| label.clone());
                    break;
                }
            }
            players.names.push(label);
        }
        players
    }

    /// How many there are.
    pub fn count(&self) -> usize {
        self.names.len()
    }

    /// These players with their `standings`, less those who are away.
    #[must_use]
    pub fn with(mut self, standings: &[Standing]) -> Self {
        if standings.len() == self.count() {
            self.places.retain(|&place| !standings[place].away);
            self.standings = self.places.iter().map(|&place| standings[place]).collect();
            self.names =
                self.places.iter().map(|&place| std::mem::take(&mut self.names[place])).collect();
        }
        self
    }

    /// How `player` looks.
    pub fn face(&self, player: usize) -> Face {
        self.standings[player].face
    }

    /// Whoever is at `place` in the whole list, or if they are away, the next who is here.
    pub fn at_or_after(&self, place: usize) -> usize {
        self.places.partition_point(|&earlier| earlier < place) % self.count()
    }

    /// A player as a sentence names them: "Ana", or "Player 3".
    pub fn called(&self, player: usize) -> Message {
        msg!(player_called, name = &self[player], numbered = self.numbered)
    }
}

impl Index<usize> for Players {
    type Output = str;

    fn index(&self, player: usize) -> &str {
        &self.names[player]
    }
}
