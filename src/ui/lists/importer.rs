//! The ways to fill the Players field. All but these doors is fetched on first use.

use std::rc::Rc;

use leptos::prelude::*;
use web_sys::File;

use super::destination::{Destination, Surroundings};
use super::jobs::{self, Job};
use crate::ui::notice::Notice;
use crate::ui::part::part;

#[derive(Clone, Copy)]
pub struct Importer(Destination);

/// Makes the importer of this form.
pub fn provide_importer() -> Importer {
    let importer = Importer(Destination::new());
    provide_context(importer);
    importer
}

pub fn use_importer() -> Importer {
    expect_context()
}

impl Importer {
    pub fn notice(self) -> Notice {
        self.0.notice
    }

    /// Whether the notice belongs beside the field, which on a phone is far from the buttons.
    pub fn answers_above_stage(self) -> bool {
        self.0.screen.is_phone.get() && self.0.is_from_field.get()
    }

    /// Reads a file in place of the list.
    pub fn open(self, file: File) {
        self.start(Job::Open(file));
    }

    /// Reads `text` into the list.
    pub fn paste(self, text: String, around: Surroundings) {
        self.start(Job::Paste(text, around));
    }

    /// Goes from full names to first names, or back.
    pub fn switch_names(self) {
        self.start(Job::SwitchNames);
    }

    pub(super) fn start(self, job: Job) {
        self.0.is_from_field.set(matches!(job, Job::Paste(..) | Job::Split(_)));
        let part = part!(class_lists in extras: fn(Destination, &Job) = jobs::run);
        self.0.notice.fetch(part, Rc::new(move |run| run(self.0, &job)));
    }
}
