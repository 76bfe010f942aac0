//! Keeps the form, the game, the address and the class in step.

use std::rc::Rc;

use super::bookmark::Bookmark;
use super::{Address, Classroom, Clock, Device, Editor, Playback, staging};
use crate::class::{Draw, Shelf, Unreadable};
use crate::form::{CLASS, Draft, FAIR, Key, PLAYERS, SEED};
use crate::games::{Build, Chance, Page};
use crate::language::{Examples, Message, msg};
use crate::link::{self, Link, View};
use crate::playback::Speed;

/// Past this many bytes in a field, writing the link would hold up a keystroke.
pub(super) const LONG_FIELD: usize = 20_000;
/// What the address says for the example, so that a bookmark of it finds a class typed later.
pub(super) const LATEST_CLASS: &str = "latest";
const SPEED_CHOICE: &str = "speed";

/// A result that a press took off the stage. Any edit forgets it.
pub(super) struct Replaced {
    pub draw: Option<Draw>,
    /// Its form, if the result was not the class's draw, as a link's is not.
    pub form: Option<Draft>,
}

/// One open tab of Eeny.
pub struct Session {
    /// The form. It changes only through the session, which then builds its game again.
    pub editor: Editor,
    /// The game.
    pub playback: Playback,
    /// The open class.
    pub classroom: Classroom,
    pub(super) bookmark: Bookmark,
    /// What of the link's view outlasts its opening.
    pub(super) view: View,
    /// Whether it was the user who hid the code.
    pub(super) hid_code: bool,
    /// A key that the link had, with its page, which has no use for it.
    pub(super) unknown_key: Option<(Page, String)>,
    pub(super) address: Address,
    /// The remembered keys that have been set since they were last stored.
    chosen: Vec<&'static Key>,
    /// The day that the form's absences are of.
    day: u64,
    pub(super) clock: Rc<dyn Clock>,
    pub(super) new_seed: Rc<dyn Fn() -> u64>,
    /// Whose turn it is in an order that no class keeps, as a link's.
    pub(super) unkept_speaker: usize,
    pub(super) replaced: Option<Replaced>,
    pub(super) pressed_at: Option<f64>,
    pub(super) refusal: Option<Message>,
}

impl Session {
    /// Opens whatever the address bar holds. There is no game until its page is [installed](Self::install).
    pub fn new(
        Device { clock, address_bar, store, tab_store, new_seed }: Device,
        examples: Examples,
    ) -> Self {
        let (shelf, guests) = (Shelf::new(store), Shelf::new(tab_store));
        let mut playback = Playback::new(clock.clone());
        playback.speed =
            shelf.choices().number(SPEED_CHOICE).map_or(Speed::Auto, Speed::from_percent);
        let mut session = Self {
            editor: Editor::default(),
            playback,
            classroom: Classroom::new(shelf, guests, clock.clone(), new_seed.clone(), examples),
            bookmark: Bookmark::default(),
            view: View::default(),
            hid_code: false,
            unknown_key: None,
            address: Address::new(address_bar),
            chosen: Vec::new(),
            day: clock.today(),
            clock,
            new_seed,
            unkept_speaker: 0,
            replaced: None,
            pressed_at: None,
            refusal: None,
        };
        session.open_address();
        session
    }

    /// Takes the code of a page, which is fetched on first use.
    pub fn install(&mut self, page: Page, build: Build) {
        if self.editor.install(page, build) && page == self.editor.page() {
            self.rebuild();
            self.write_address();
        }
    }

    /// Opens the link in the address bar. That never changes anything stored.
    pub fn open_address(&mut self) {
        self.leave();
        let mut link = link::read(&self.address.open(), (self.new_seed)());
        let is_sound = link.fault.is_none();
        (self.view, self.hid_code) = (View { tab: None, step: None, ..link.view }, false);
        self.unknown_key = link.unknown_key.take().map(|key| (link.page, key));
        self.playback.open_tab(link.view.tab.unwrap_or(self.playback.tab()));
        if is_sound && link.bare {
            link.draft = self.bare_draft(link.page);
        }
        let is_own = link.page.spec().has_players && self.open_class_of(&link);
        // A link that needs nothing added is left as its author wrote it.
        if is_sound && (link.bare || is_own) {
            self.address.fall_behind();
        }
        if is_sound && !is_own && link.needs_its_class && !link.is_result() {
            let unreadable = |why| msg!(class_unreadable, newer = why == Unreadable::Newer);
            link.fault =
                Some(self.classroom.trouble().map_or(msg!(link_class_missing), unreadable));
        }
        if is_own {
            link.draft.set_roster(self.classroom.class().roster());
        }
        let mut draft = link.draft.clone();
        draft.set(CLASS, "");
        // A bare page has no author to blame, so its faults stand beside their fields.
        self.editor.open(link.page, draft, Some(link).filter(|link| !(is_sound && link.bare)));
        self.rebuild();
        self.write_address();
    }

    /// Opens the class that `link` stands for, and says whether it is one of this device's.
    fn open_class_of(&mut self, link: &Link) -> bool {
        let (draft, is_result) = (&link.draft, link.is_result());
        let class = if link.fault.is_none() && !is_result { draft.get(CLASS) } else { "" };
        if link.fault.is_none() && link.bare {
            self.classroom.open_latest();
            return true;
        }
        if class == LATEST_CLASS {
            self.classroom.open_latest_or(draft);
            return true;
        }
        if class.parse().is_ok_and(|id| self.classroom.open(id)) {
            return true;
        }
        self.classroom.welcome(draft, !is_result && link.page.spec().is_fair(draft));
        self.note_replayed_turn(draft);
        false
    }

    /// Has the address follow the view.
    pub(super) fn view_changed(&mut self) {
        self.address.edited(self.clock.now(), false);
    }

    /// Chooses the speed, for later visits too.
    pub fn set_speed(&mut self, speed: Speed) {
        self.playback.speed = speed;
        self.classroom.shelf.choose(SPEED_CHOICE, &speed.percent().to_string());
    }

    /// When, by the clock, the session next wants to be [woken](Self::wake).
    pub fn alarm(&self) -> Option<f64> {
        // With nobody away a new day changes nothing, and the page can stay idle.
        let has_absences = self.editor.draft().standings.iter().any(|standing| standing.away);
        self.address.due().or_else(|| has_absences.then(|| self.clock.end_of(self.day)))
    }

    /// Has the address and what is stored follow the form, and the form follow the day.
    pub fn wake(&mut self) {
        if self.address.take_due(self.clock.now()) {
            self.classroom.save();
            self.store_choices();
            self.write_address();
        }
        if self.day != self.clock.today() {
            self.catch_up();
        }
    }

    /// Stores what would otherwise be lost with the page.
    pub fn leave(&mut self) {
        self.classroom.settle();
        self.store_choices();
        // Those of a form that cannot play must not be looked for in the next one.
        self.chosen.clear();
    }

    fn store_choices(&mut self) {
        if self.editor.is_valid() {
            for key in std::mem::take(&mut self.chosen) {
                self.classroom.shelf.choose(key.name, self.editor.draft().wish(key));
            }
        }
    }

    /// The settings that a bare page opens on: those last chosen, or the example's.
    pub(super) fn bare_draft(&self, page: Page) -> Draft {
        let mut draft = page.spec().example(&self.classroom.examples);
        let choices = self.classroom.shelf().choices();
        for &key in page.spec().keys.iter().filter(|key| key.remembered) {
            choices.get(key.name).inspect(|text| draft.set(key, text));
        }
        draft
    }

    pub(super) fn remember(&mut self, key: &'static Key) {
        let rivals = self.editor.page().spec().keys.iter().filter(|other| other.excludes(key));
        for &key in rivals.chain([&key]) {
            if key.remembered && !self.chosen.contains(&key) {
                self.chosen.push(key);
            }
        }
    }

    /// Makes a replay an ordinary form, with no draw. Says whether it was one.
    pub(super) fn end_replay(&mut self) -> bool {
        let (page, draft) = (self.editor.page(), self.editor.draft());
        (draft.replay || !draft.is_default(SEED)) && end_replay(page, self.editor.change_unseen())
    }

    /// Has the form and the game follow whatever `act` does to the class.
    pub(super) fn follow_class(&mut self, act: &mut dyn FnMut(&mut Classroom)) {
        if self.refill_after(act) {
            self.edited();
        }
    }

    /// The same, for an act of the user's own, after which the game is no longer a replay.
    pub(super) fn act_on_class(&mut self, act: &mut dyn FnMut(&mut Classroom)) {
        let was_replay = self.end_replay();
        if self.refill_after(act) || was_replay {
            self.edited();
        }
    }

    /// Has the form follow whatever `act` does to the class, and says whether the game must too.
    fn refill_after(&mut self, act: &mut dyn FnMut(&mut Classroom)) -> bool {
        let (mut before, home) = (self.classroom.class().clone(), self.classroom.home());
        act(&mut self.classroom);
        let class = self.classroom.class();
        // Another tab's Next moves the speaker on, but must not restart a game here.
        if let (Some(was), Some(draw)) = (&mut before.draw, &class.draw) {
            was.speaker = draw.speaker;
        }
        let is_same = (&class.players, &class.draw, &class.rota.been, class.rota.id, class.id)
            == (&before.players, &before.draw, &before.rota.been, before.rota.id, before.id);
        let is_same_day = std::mem::replace(&mut self.day, self.clock.today()) == self.day;
        if !self.editor.page().spec().has_players
            || is_same && is_same_day && home == self.classroom.home()
        {
            return false;
        }
        // What is being typed stays, unless the names have changed under it.
        let roster = self.classroom.class().roster();
        if roster != before.roster() {
            self.editor.change().set_roster(roster);
        }
        true
    }

    pub(super) fn edited(&mut self) {
        self.rebuild();
        let mut keys = [PLAYERS].into_iter().chain(self.editor.page().spec().keys.iter().copied());
        let is_long = keys.any(|key| self.editor.draft().get(key).len() > LONG_FIELD);
        self.address.edited(self.clock.now(), is_long);
    }

    pub(super) fn rebuild(&mut self) {
        self.replaced = None;
        self.restage();
        self.bookmark.leave(&self.playback);
        self.playback.load(|| self.editor.build());
        self.bookmark.resume(&self.editor, &mut self.playback);
        if self.editor.page().spec().has_players {
            self.classroom.stop_awaiting(self.editor.draft().roster());
        }
    }

    /// Gives the form what the class knows today: how its players stand, and its latest draw.
    pub(super) fn restage(&mut self) {
        let (page, class, today) = (self.editor.page(), self.classroom.class(), self.clock.today());
        (self.day, self.refusal, self.unkept_speaker) = (today, None, 0);
        if page.spec().has_players && !self.editor.draft().replay {
            self.editor.seat(staging::standings(class, today, self.editor.draft()));
            self.editor.fit();
            self.editor.stage(staging::drawn(page, self.editor.draft(), class, today));
        }
    }

    pub(super) fn write_address(&mut self) {
        if self.editor.is_valid() && self.address.is_behind() {
            let link = self.address_link();
            self.address.catch_up(&link);
        }
    }
}

/// Takes the draw out of `draft`, and says whether it had one. A shuffle becomes a fair game.
pub(super) fn end_replay(page: Page, draft: &mut Draft) -> bool {
    let was_drawn = !draft.is_default(SEED);
    if was_drawn && page.spec().chance == Chance::Optional {
        draft.set(FAIR, "1");
    }
    let was_replay = std::mem::take(&mut draft.replay);
    draft.set(SEED, "");
    was_drawn || was_replay
}
