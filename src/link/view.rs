//! The keys that say how a game is shown. They change no game, so every version has them.

use crate::language::{Argument, Message, msg};
use crate::number;
use crate::playback::Grain;
use crate::record::Record;

/// The keys that this module reads and writes.
pub(super) const KEYS: [&str; 6] = ["tab", "write", "step", "code", "embed", "cut"];
/// In the order of [`Tab`].
const TABS: [(&str, Tab); 3] =
    [("story", Tab::Story), ("console", Tab::Console), ("pointers", Tab::Pointers)];

/// A tab of the side panel.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tab {
    /// The game in sentences.
    #[default]
    Story,
    /// What the assignment's program prints.
    Console,
    /// Each pointer write, with its line of C.
    Pointers,
}

impl Tab {
    /// What a step is while it is open.
    pub fn grain(self) -> Grain {
        if self == Self::Pointers { Grain::Pointers } else { Grain::Story }
    }
}

/// Where a link opens, paused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum At {
    /// Before the first round.
    Start,
    /// After this round.
    Round(u64),
    /// After the last.
    End,
    /// The same, for someone who has yet to see how it came about.
    Result,
}

/// How a game is shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct View {
    /// The tab to open.
    pub tab: Option<Tab>,
    /// Which step of its round it opens at, if not the last.
    pub step: Option<(Grain, u64)>,
    /// Whether Pointers leaves out the C.
    pub hides_code: bool,
    /// Whether there is only the stage and the transport.
    pub is_embedded: bool,
    /// Whether the form began as a link that was cut short.
    pub is_cut: bool,
}

/// The key that counts steps of this `grain`.
pub(super) fn step_key(grain: Grain) -> &'static str {
    if grain == Grain::Pointers { "write" } else { "step" }
}

impl View {
    /// The view that `record` asks for, or the key at fault and why.
    pub(super) fn read(record: &Record) -> Result<Self, (&'static str, Message)> {
        let choice = |key: &'static str, words: &[&str]| match record.get(key) {
            None => Ok(None),
            Some(text) => words.iter().position(|&word| word == text).map(Some).ok_or_else(|| {
                let choices = Argument::one_of(words.iter().copied());
                (key, msg!(choice_range, choices))
            }),
        };
        let flag = |key| choice(key, &["0", "1"]);
        let mut view = Self {
            tab: choice("tab", &TABS.map(|(word, _)| word))?.map(|place| TABS[place].1),
            step: None,
            hides_code: flag("code")? == Some(0),
            is_embedded: flag("embed")? == Some(1),
            is_cut: flag("cut")? == Some(1),
        };
        for grain in [Grain::Story, Grain::Pointers] {
            if let Some(text) = record.get(step_key(grain)) {
                let step = number::whole(text).ok_or((step_key(grain), msg!(link_not_a_step)))?;
                view.step = Some((grain, step));
            }
        }
        if let Some((Grain::Pointers, _)) = view.step {
            view.tab.get_or_insert(Tab::Pointers);
        }
        Ok(view)
    }

    /// Adds the keys that say something.
    pub(super) fn write(self, record: &mut Record) {
        if let Some((grain, step)) = self.step {
            record.push_number(step_key(grain), step);
        }
        if let Some(tab) = self.tab {
            record.push("tab", TABS[tab as usize].0);
        }
        let flags = [
            (self.hides_code, "code", "0"),
            (self.is_embedded, "embed", "1"),
            (self.is_cut, "cut", "1"),
        ];
        for (_, key, value) in flags.into_iter().filter(|&(is_set, ..)| is_set) {
            record.push(key, value);
        }
    }
}
