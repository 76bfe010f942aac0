//! Going to another page or game, and what Back then returns to.

use super::Session;
use super::session::end_replay;
use crate::form::Draft;
use crate::games::Page;
use crate::link;

impl Session {
    /// Goes to another page, as it was left, with the class that is open.
    pub fn visit(&mut self, page: Page) {
        if page == self.editor.page() {
            return;
        }
        self.leave();
        let mut draft = self.editor.parked(page).cloned().unwrap_or_else(|| self.bare_draft(page));
        // Half a link's players must not pass for a class.
        if self.classroom.class().players.is_empty() || self.editor.findings().link_fault.is_some()
        {
            self.classroom.open_latest();
        }
        let roster = self.classroom.class().roster();
        if page.spec().has_players && draft.roster().check().is_ok() && *draft.roster() != roster {
            draft.set_roster(roster);
            end_replay(page, &mut draft);
        }
        if self.playback.has_moved() || self.playback.is_playing() {
            self.address.linger();
        }
        self.turn_to(page, draft, true);
    }

    /// Leaves the form for what a bare address would give.
    pub fn start_afresh(&mut self) {
        let mut draft = self.bare_draft(self.editor.page());
        self.classroom.open_latest();
        draft.set_roster(self.classroom.class().roster());
        self.go_to(self.editor.page(), draft);
    }

    /// Goes to another game. Back returns to this one.
    pub fn go_to(&mut self, page: Page, draft: Draft) {
        self.turn_to(page, draft, false);
    }

    fn turn_to(&mut self, page: Page, draft: Draft, is_glance: bool) {
        self.write_address();
        // Half a link that was never mended is left behind whole.
        if self.editor.findings().link_fault.is_some() {
            self.dismiss_warning();
        }

        self.editor.open(page, draft, None);
        self.rebuild();
        let is_sound = self.editor.findings().first_fault().is_none();
        self.address.go(&if is_sound { self.address_link() } else { link::bare(page) }, is_glance);
    }
}
