//! What a game gives to the table of pages.

use crate::form::{Checker, Draft, FAIR, Findings, Key, SEED};
use crate::language::{Examples, Message};
use crate::playback::{Game, Narration, Picture, Program, Running};

/// All that is known of a page before its code arrives.
pub struct Spec {
    /// Its name in a link.
    pub path: &'static str,
    /// Its name in the menu.
    pub title: fn() -> Message,
    /// Whether it has the Players field.
    pub has_players: bool,
    /// Its other keys, in the order that links give them.
    pub keys: &'static [&'static Key],
    /// What a first visit finds in some of them.
    pub example: fn(&mut Draft, &Examples),
    /// The most that each remembered number can be, for the players of a form.
    pub ceilings: fn(&Draft) -> Vec<(&'static Key, usize)>,
    /// Whether it needs a seed.
    pub chance: Chance,
    /// Whether a form gives a key of version 1 a value that version 1 refuses.
    pub outgrows_version_1: fn(&Draft) -> bool,
}

/// What part chance plays in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Chance {
    /// None.
    Never,
    /// The user chooses.
    Optional,
    /// There is no game without it.
    Always,
}

impl Spec {
    /// A page with no players, no keys and no chance, for a game to fill in.
    pub const fn new(path: &'static str, title: fn() -> Message) -> Self {
        let (has_players, chance) = (false, Chance::Never);
        Self {
            path,
            title,
            has_players,
            keys: &[],
            example: |_, _| {},
            ceilings: |_| Vec::new(),
            chance,
            outgrows_version_1: |_| false,
        }
    }

    /// Whether chance decides the game of `draft`.
    pub fn is_fair(&self, draft: &Draft) -> bool {
        match self.chance {
            Chance::Never => false,
            Chance::Optional => draft.get(FAIR) == "1" || !draft.is_default(SEED),
            Chance::Always => true,
        }
    }

    /// What a first visit opens on.
    pub fn example(&self, examples: &Examples) -> Draft {
        let mut draft = Draft::default();
        (self.example)(&mut draft, examples);
        draft
    }
}

/// One page's way from its form to its game, where that opens.
pub type Build = fn(&Draft) -> Built;

/// What a form comes to.
#[derive(Default)]
pub struct Built {
    /// The game. There is none after a fault, or for a circle too large to play.
    pub game: Option<Box<dyn Game>>,
    /// What to say about the form.
    pub findings: Findings,
}

impl Built {
    /// Checks `draft`, and sets up the rules that `check` makes of it.
    pub fn checking<R: Picture + Narration + Program + 'static>(
        draft: &Draft,
        check: impl FnOnce(&mut Checker<'_>) -> Option<R>,
    ) -> Self {
        let mut checker = Checker::new(draft);
        let game = check(&mut checker).map(|rules| Box::new(Running::new(rules)) as _);
        Self { game, findings: checker.findings }
    }
}
