//! Pastes, files and drops on their way to the Players field. Workers do the reading, so that
//! e-mail addresses and marks never reach the page.

use std::rc::Rc;

use leptos::prelude::*;
use web_sys::File;

use super::{Dialog, State};
use crate::browser::files;
use crate::errands::Job;
use crate::limits;
use crate::record::Record;
use crate::roster;
use crate::settings::{Key, Roll};

impl State {
    /// Reads `pasted`, which is to go between the text `before` and `after` it.
    pub fn read_paste(&'static self, pasted: String, before: String, after: String) {
        if pasted.len() > limits::FILE_BYTES {
            return self.refuse_size();
        }
        let request = Job::ReadPaste.request().with("text", &pasted);
        self.import.send(
            &request,
            Box::new(move |answer, _| {
                if *answer == Record::default() {
                    self.fill_players(&[&*before, &pasted, &after].concat());
                } else {
                    self.take_reading(answer, &before, &after);
                }
            }),
        );
    }

    /// Reads a file in place of the list.
    pub fn read_file(&'static self, file: &File) {
        if file.size() > limits::FILE_BYTES as f64 {
            return self.refuse_size();
        }
        files::read_bytes(
            file,
            Box::new(|bytes| match bytes {
                Some(bytes) => self.import.send_to(
                    "workbook",
                    bytes,
                    Box::new(|answer, _| self.take_reading(answer, "", "")),
                ),
                None => {
                    self.import.refuse("That file could not be read. Save a copy, and open that.")
                }
            }),
        );
    }

    /// Shortens every name to its first.
    pub fn first_names_only(&'static self) {
        let mut request = Job::FirstNames.request();
        if let Roll::Named(names) = self.draft.read().roll() {
            request.push_all("p", names);
            self.import.send(&request, Box::new(|answer, _| self.take_reading(answer, "", "")));
        }
    }

    /// Puts the names that a worker found among those `before` and `after`, or offers its choices.
    pub fn take_reading(&'static self, reading: &Record, before: &str, after: &str) {
        let choices = reading.all("choice");
        if !choices.is_empty() {
            let placed =
                |choice: &String| Record::parse(choice).with("before", before).with("after", after);
            return self.dialog.set(Dialog::Chooser(choices.iter().map(placed).collect()));
        }
        let lines = |text| roster::typed::names(text).into_iter().map(String::from);
        let mut names: Vec<String> = lines(before).collect();
        names.append(&mut reading.all("p"));
        names.extend(lines(after));
        let was = self.draft.get();
        self.fill_players(&names.join("\n"));
        self.import.say(reading.text("text"));
        self.import.offer(
            "Undo",
            Rc::new(move || {
                self.unseen.write_value().roll_edited = !was.has_example_players();
                self.edit(&|draft| draft.copy_players(&was));
                self.import.clear();
            }),
        );
    }

    fn fill_players(&'static self, text: &str) {
        self.typed(Key::Players, text);
        self.refilled.notify();
    }

    fn refuse_size(&self) {
        self.import.refuse(&roster::too_large());
    }
}
