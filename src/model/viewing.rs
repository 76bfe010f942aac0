//! How the game is shown: what its link asked for, and what there is to say about that link.

use super::Session;
use crate::language::{Message, msg};
use crate::link::{self, At, View};
use crate::playback::Grain;

/// What to put in a link for a class.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Handout {
    /// Whether it is the game on the stage, and not only its set-up.
    pub is_result: bool,
    /// Whether it opens on the present tab, at the present step.
    pub opens_here: bool,
    /// Whether it hides the code. One that was hidden already stays so.
    pub hides_code: bool,
    /// Whether it has only the stage and the transport.
    pub is_embedded: bool,
}

impl Session {
    /// How the game is shown. This lasts from edit to edit, and from page to page.
    pub fn view(&self) -> View {
        self.view
    }

    /// Whether the code was hidden by a link, and so cannot be shown again.
    pub fn is_code_withheld(&self) -> bool {
        self.view.hides_code && !self.hid_code
    }

    /// Hides the code, here and in every link; or shows it, unless it is withheld.
    pub fn hide_code(&mut self, hidden: bool) {
        if !self.is_code_withheld() {
            (self.view.hides_code, self.hid_code) = (hidden, hidden);
            self.view_changed();
        }
    }

    /// Whether there is something to say about the link that was opened.
    pub fn has_warning(&self) -> bool {
        self.view.is_cut || self.unknown_key.is_some()
    }

    /// What that is. It stays until it is dismissed.
    pub fn warning(&self) -> Option<Message> {
        match &self.unknown_key {
            _ if self.view.is_cut => Some(msg!(link_was_cut)),
            unknown => {
                unknown.as_ref().map(|(page, key)| link::about_unknown_key(page.spec(), key))
            }
        }
    }

    /// Dismisses that.
    pub fn dismiss_warning(&mut self) {
        self.unknown_key = None;
        if std::mem::take(&mut self.view.is_cut) {
            self.view_changed();
        }
    }

    /// The link of a `handout`.
    pub fn handout(&self, handout: Handout) -> String {
        let Handout { is_result, opens_here, hides_code, is_embedded } = handout;
        let hides_code = hides_code || self.view.hides_code;
        let mut view = View { hides_code, is_embedded, ..View::default() };
        let mut at = (is_result && self.playback.is_finished()).then_some(At::Result);
        if opens_here {
            view.tab = Some(self.playback.tab());
            (at, view.step) = self.place().unzip();
        }
        let draft = if is_result { self.editor.played().clone() } else { self.setup() };
        link::write_viewed(self.editor.page(), &draft, at, view)
    }

    /// The present round and step.
    fn place(&self) -> Option<(At, (Grain, u64))> {
        let game = self.playback.game()?;
        let now = game.position().at;
        let round = now.reel.checked_sub(game.reel_of(0).ok()?).filter(|_| now.reel > 0);
        let grain = self.playback.tab().grain();
        let step = (grain, grain.taken(now) as u64);
        Some((round.map_or(At::Start, |round| At::Round(round as u64)), step))
    }
}
