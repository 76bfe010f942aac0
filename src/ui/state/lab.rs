//! Runs operations in the lab, from wherever its history is being shown.

use leptos::prelude::*;

use super::{State, Tab};
use crate::settings::{Key, Op, Value};
use crate::show::Move;
use crate::words::counted;

impl State {
    /// How many operations lie behind the moment being shown, counting one that is under way.
    fn operations_done(&self) -> usize {
        let reel = self.status.read().as_ref().map_or(0, |status| status.at.reel);
        reel.saturating_sub(self.presorts())
    }

    fn presorts(&self) -> usize {
        usize::from(self.draft.read().get(Key::Presort) == "1")
    }

    /// How long the list is after those operations.
    pub fn lab_len(&self) -> usize {
        let draft = self.draft.read();
        let loaded = Value::words(draft.get(Key::Values)).len();
        let done = draft.ops.get(..self.operations_done()).unwrap_or_default();
        Op::parse_history(done, loaded).map_or(loaded, |(_, len)| len)
    }

    /// Begins again with other `values` or the same, and with `ops` already run.
    pub fn start_run(&'static self, values: Option<&str>, ops: Vec<String>) {
        let mut draft = self.draft.get();
        draft.ops = ops;
        if let Some(values) = values {
            draft.set(Key::Values, values);
        }
        self.go_to(draft);
        self.steer(Move::End);
    }

    /// Runs `op`, in the words of a link. If it is refused, nothing changes.
    /// Otherwise this returns what there is to say about a branch, which is usually nothing.
    pub fn run(&'static self, op: &str, watch: bool) -> Result<String, String> {
        Op::parse(op, self.lab_len())?;
        let (was, done) = (self.draft.get(), self.operations_done());
        let Some(position) = self.status.read().as_ref().map(|status| status.position) else {
            return Err("Mend the values or clear the history first.".into());
        };
        let mut draft = was.clone();
        draft.ops.truncate(done);
        draft.ops.push(op.trim().into());
        if done < was.ops.len() {
            // A branch gets its own place in the browser's history, so Back finds the old one.
            self.go_to(draft);
        } else {
            self.edit(&|present| present.ops.clone_from(&draft.ops));
        }
        if let Some(why) = self.fault() {
            self.edit(&|present| present.ops.clone_from(&was.ops));
            self.steer(Move::Scrub(position));
            return Err(why);
        }
        if watch || self.tab.get() == Tab::Pointers {
            self.steer(Move::Into(usize::MAX));
            self.awaited.set(true);
            self.play();
        } else {
            self.steer(Move::End);
        }
        Ok(match was.ops.len() - done {
            0 => String::new(),
            later => format!(
                "That replaced {}. The browser's Back undoes it.",
                counted(later, "later operation")
            ),
        })
    }
}
