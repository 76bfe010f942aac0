//! All that the page remembers: the forms, the moment, playing and speed. The rest is derived.

mod address;
mod circles;
mod editing;
mod lab;
mod parts;
mod playback;
mod voice;

pub use playback::{SPEEDS, Tab};

use leptos::prelude::*;

use super::notice::Notice;
use super::parts::Part;
use crate::browser::sound::Sound;
use crate::browser::{self, storage};
use crate::circles::Shelf;
use crate::record::Record;
use crate::settings::link::Link;
use crate::settings::{Draft, Findings, Page, Roll};
use crate::show::{Show, Status, Study, study};

/// The state lives as long as the page, so views share it by plain reference.
pub type App = &'static State;

/// The dialog that is open.
#[derive(Clone, Debug, PartialEq)]
pub enum Dialog {
    None,
    Share,
    Circles,
    /// Ways to read an ambiguous table.
    Chooser(Vec<Record>),
}

pub struct State {
    /// The present page's form.
    pub draft: RwSignal<Draft>,
    /// Fires when something other than typing changes the form, so that its fields must follow.
    pub refilled: Trigger,
    /// What there is to say about it.
    pub findings: RwSignal<Findings>,
    /// Where playback stands, if there is a game to play. Views of the show track this.
    pub status: RwSignal<Option<Status>>,
    pub playing: RwSignal<bool>,
    /// An index into [`SPEEDS`].
    pub speed: RwSignal<usize>,
    pub tab: RwSignal<Tab>,
    pub presenting: RwSignal<bool>,
    pub sounding: RwSignal<bool>,
    pub dialog: RwSignal<Dialog>,
    /// Whether the user is waiting on this play, for a turn or a lab operation, so it is brisk.
    pub awaited: RwSignal<bool>,
    /// Fires when the saved circles change, here or in another tab.
    pub shelved: Trigger,
    /// What was last read into the Players field.
    pub import: Notice,
    /// The solver's work on a circle too large to play, and its answer.
    pub solving: Notice,
    pub solved: RwSignal<Record>,
    /// What was pasted into "Check my output". It outlives the tab.
    pub pasted_output: RwSignal<String>,
    /// Fires when a part has been fetched, or could not be.
    fetched: Trigger,
    unseen: StoredValue<Unseen, LocalStorage>,
}

/// What no view watches directly.
struct Unseen {
    show: Option<Box<dyn Show>>,
    /// The link that was opened, until the user edits something.
    link: Option<Link>,
    parts: Vec<(Part, parts::Fetch)>,
    /// The forms of the other pages.
    parked: Vec<Draft>,
    shelf: Shelf,
    /// The list as it was when its circle was last opened or stored.
    shelved_roll: Roll,
    /// Whether the list has been edited since.
    roll_edited: bool,
    address: address::Throttle,
    clock: playback::Clock,
    sound: Option<Sound>,
}

/// Opens whatever the address bar holds.
pub fn start() -> App {
    let app: App = Box::leak(Box::new(State {
        draft: RwSignal::new(Draft::new(Page::Rhyme)),
        refilled: Trigger::new(),
        findings: RwSignal::default(),
        status: RwSignal::default(),
        playing: RwSignal::default(),
        speed: RwSignal::default(),
        tab: RwSignal::new(Tab::Story),
        presenting: RwSignal::default(),
        sounding: RwSignal::default(),
        dialog: RwSignal::new(Dialog::None),
        awaited: RwSignal::default(),
        shelved: Trigger::new(),
        import: Notice::new(),
        solving: Notice::new(),
        solved: RwSignal::default(),
        pasted_output: RwSignal::default(),
        fetched: Trigger::new(),
        unseen: StoredValue::new_local(Unseen {
            show: None,
            link: None,
            parts: Vec::new(),
            parked: Vec::new(),
            shelf: Shelf::new(Box::new(storage::Local)),
            shelved_roll: Roll::Numbered(0),
            roll_edited: false,
            address: Default::default(),
            clock: Default::default(),
            sound: None,
        }),
    }));
    untrack(|| app.open_address());
    browser::on_window("hashchange", Box::new(|_| app.open_address()));
    browser::on_window("storage", Box::new(|_| app.shelved.notify()));
    browser::on_window("pagehide", Box::new(|_| app.remember_roll()));
    app
}

impl State {
    /// The present page.
    pub fn page(&self) -> Page {
        self.draft.read().page
    }

    /// What the show has to say about the present moment. A view that asks is redrawn at the next.
    pub fn ask<T>(&self, question: impl FnOnce(&mut dyn Show) -> T) -> Option<T> {
        self.status.track();
        self.unseen.write_value().show.as_deref_mut().map(question)
    }

    /// The same, for the Console and Pointers tabs.
    pub fn study<T>(&self, question: impl FnOnce(&mut dyn Study) -> T) -> Option<T> {
        self.ask(|show| study(show).map(question)).flatten()
    }

    /// Shows only the stage, on the whole screen where the browser can; or stops doing so.
    pub fn present(&self, presenting: bool) {
        self.presenting.set(presenting);
        browser::screen::fill(presenting);
        // So that Space plays, rather than pressing Present again.
        browser::screen::focus("#stage");
    }
}
