//! A page's form as typed: text under the same keys as its link.

use super::Roll;
use super::rhymes::RHYMES;

/// One of the four pages.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    /// Counting-out rhymes.
    Rhyme,
    /// The Josephus problem.
    Josephus,
    /// Duck Duck Goose.
    Goose,
    /// The list lab.
    Lab,
}

impl Page {
    /// The pages, in the order of the menu.
    pub const ALL: [Self; 4] = [Self::Rhyme, Self::Josephus, Self::Goose, Self::Lab];

    /// Its name in a link.
    pub fn path(self) -> &'static str {
        ["rhyme", "josephus", "goose", "list"][self as usize]
    }

    /// Its name in the menu.
    pub fn title(self) -> &'static str {
        ["Rhyme", "Josephus", "Duck Duck Goose", "List lab"][self as usize]
    }

    /// Whether it has the Players field.
    pub fn has_names(self) -> bool {
        matches!(self, Self::Rhyme | Self::Goose)
    }

    /// Its keys that hold one value, in the order that links give them.
    pub fn keys(self) -> &'static [Key] {
        use Key::*;
        match self {
            Self::Rhyme => &[Rhyme, Lang, Pick, Keep, Teams, Start, Dir, Seed],
            Self::Josephus => &[N, K, Keep, Start, Dir],
            Self::Goose => &[Rounds, Start, Seed],
            Self::Lab => &[Values, Circular, Presort],
        }
    }
}

/// A field of a form, and a key of a link. `docs/links.md` says what each means.
#[allow(missing_docs)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Players,
    N,
    Rhyme,
    Lang,
    K,
    Rounds,
    Start,
    Dir,
    Keep,
    Pick,
    Teams,
    Seed,
    Values,
    Circular,
    Presort,
    Op,
}

/// Each key's name, and what a link means by leaving it out. Links depend on this table.
const KEYS: [(&str, &str); 16] = [
    ("p", "Ana\nBen\nChloé\nDev\nEmeka\nFatima\nGus\nHana"),
    ("n", "13"),
    ("rhyme", "eeny meeny miny moe"),
    ("lang", "en"),
    ("k", "2"),
    ("rounds", "5"),
    ("start", "1"),
    ("dir", "cw"),
    ("keep", "1"),
    ("pick", "last"),
    ("teams", "2"),
    ("seed", ""),
    ("values", ""),
    ("circular", "0"),
    ("presort", "1"),
    ("op", ""),
];

impl Key {
    /// Its name in a link.
    pub fn name(self) -> &'static str {
        KEYS[self as usize].0
    }

    /// Its value when a link leaves it out.
    pub fn if_absent(self) -> &'static str {
        KEYS[self as usize].1
    }
}

/// What one page's form holds, valid or not.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    /// The page.
    pub page: Page,
    fields: Vec<String>,
    roll: Roll,
    /// Players who are left out today.
    pub away: Vec<String>,
    /// The lab's history, in the words of a link.
    pub ops: Vec<String>,
    /// Whether the seed came from a link, so that this is not a new draw.
    pub replay: bool,
}

impl Draft {
    /// What a link with no keys would mean.
    pub fn new(page: Page) -> Self {
        let fields = KEYS.iter().map(|(_, if_absent)| String::from(*if_absent)).collect();
        let roll = Roll::typed(Key::Players.if_absent());
        Self { page, fields, roll, away: Vec::new(), ops: Vec::new(), replay: false }
    }

    /// What a bare page opens on.
    pub fn example(page: Page) -> Self {
        let mut draft = Self::new(page);
        draft.set(Key::Rhyme, RHYMES[0].text);
        draft.set(Key::K, "3");
        draft.set(Key::Values, "8 3 5 13 1");
        draft
    }

    /// A field's text.
    pub fn get(&self, key: Key) -> &str {
        &self.fields[key as usize]
    }

    /// Types into a field.
    pub fn set(&mut self, key: Key, text: &str) {
        self.fields[key as usize] = text.into();
        match key {
            Key::Players => self.roll = Roll::typed(text),
            Key::Seed => self.replay = false,
            _ => {}
        }
    }

    /// Everyone on the list, away or not.
    pub fn roll(&self) -> &Roll {
        &self.roll
    }

    /// Fills the Players field with names that stay literal until it is typed in.
    pub fn set_roll(&mut self, roll: Roll) {
        self.fields[Key::Players as usize] = roll.text();
        self.roll = roll;
    }

    /// Makes the players, and who is away, what they are in `other`.
    pub fn copy_players(&mut self, other: &Self) {
        self.fields[Key::Players as usize] = other.get(Key::Players).into();
        self.roll = other.roll.clone();
        self.away.clone_from(&other.away);
    }

    /// Those who play: the list itself, or with someone away, the others by name.
    pub fn present(&self) -> Roll {
        self.roll.without(&self.away)
    }

    /// Whether the Players field still holds the example.
    pub fn has_example_players(&self) -> bool {
        self.get(Key::Players) == Key::Players.if_absent()
    }

    /// Whether `key` has any effect, given the other fields.
    pub fn uses(&self, key: Key) -> bool {
        match key {
            Key::Keep => self.get(Key::Pick) == "last",
            Key::Teams => self.get(Key::Pick) == "teams",
            _ => true,
        }
    }
}
