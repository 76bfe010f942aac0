//! The fields of a form, which are also the keys of its link. Each game declares its own.

/// The Players field. In a link it is `p`, or `n` for a number of players.
pub const PLAYERS: &Key = &Key::text("p", "Ana\nBen\nChloé\nDev\nEmeka\nFatima\nGus\nHana");
/// The seat that starts, from 1.
pub const START: &Key = &Key::number("start", "1");
/// What decides every chance in a game.
pub const SEED: &Key = &Key::number("seed", "");
/// Whether chance decides, `1`, or the seats as typed, `0`.
pub const FAIR: &Key = &Key::number("fair", "0").since(2);
/// The id of the stored class that the players stand for, or `latest` for the one used last.
pub const CLASS: &Key = &Key::text("class", "").since(2);

/// What a key holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A number, which a link gives in plain digits however it was typed.
    Number,
    /// Text, exactly as typed.
    Text,
    /// A history: the key is repeated for each entry.
    History,
}

/// A field, and its key in a link. Released links depend on every part of it.
#[derive(Debug)]
pub struct Key {
    /// Its name in a link.
    pub name: &'static str,
    /// Its value when a link leaves it out.
    pub if_absent: &'static str,
    /// What it holds.
    pub kind: Kind,
    /// Whether a link gives it even when it could be left out.
    pub essential: bool,
    /// Whether a later visit finds it as the user last set it.
    pub remembered: bool,
    /// Whether it stays out of the address bar, and is only in a link that is asked for.
    pub private: bool,
    /// The first version of links that has it.
    pub since: u64,
    /// Another key, and the value without which this one has no effect.
    pub needs: Option<(&'static Key, &'static str)>,
    /// Another key that asks for the same thing in another way.
    pub instead_of: Option<&'static Key>,
}

impl Key {
    /// A key that holds text.
    pub const fn text(name: &'static str, if_absent: &'static str) -> Self {
        Self {
            name,
            if_absent,
            kind: Kind::Text,
            essential: false,
            remembered: false,
            private: false,
            since: 1,
            needs: None,
            instead_of: None,
        }
    }

    /// A key that holds a number.
    pub const fn number(name: &'static str, if_absent: &'static str) -> Self {
        Self { kind: Kind::Number, ..Self::text(name, if_absent) }
    }

    /// A key that is repeated.
    pub const fn history(name: &'static str) -> Self {
        Self { kind: Kind::History, ..Self::text(name, "") }
    }

    /// The same key, given in every link.
    pub const fn essential(self) -> Self {
        Self { essential: true, ..self }
    }

    /// The same key, remembered between visits.
    pub const fn remembered(self) -> Self {
        Self { remembered: true, ..self }
    }

    /// The same key, kept out of the address bar.
    pub const fn private(self) -> Self {
        Self { private: true, ..self }
    }

    /// The same key, unknown to links before this `version`.
    pub const fn since(self, version: u64) -> Self {
        Self { since: version, ..self }
    }

    /// The same key, in effect only while `other` has this `value`.
    pub const fn only_when(self, other: &'static Key, value: &'static str) -> Self {
        Self { needs: Some((other, value)), ..self }
    }

    /// The same key, in place of `other`: filling in either one empties the other.
    pub const fn instead_of(self, other: &'static Key) -> Self {
        Self { instead_of: Some(other), ..self }
    }

    /// Whether only one of the two can be filled in.
    pub fn excludes(&self, other: &Self) -> bool {
        self.instead_of == Some(other) || other.instead_of == Some(self)
    }
}

impl PartialEq for Key {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Eq for Key {}
