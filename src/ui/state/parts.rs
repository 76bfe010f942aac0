//! Which parts of the code have arrived.

use leptos::prelude::*;

use super::State;
use crate::browser::worker::NOT_LOADED;
use crate::ui::chores::Chore;
use crate::ui::notice::Notice;
use crate::ui::parts::{self, Code, Extra, Part};

#[derive(Clone, Copy)]
pub enum Fetch {
    Waiting,
    Failed,
    Here(Code),
}

impl State {
    fn fetch_of(&self, part: Part) -> Option<Fetch> {
        self.fetched.track();
        let unseen = self.unseen.read_value();
        unseen.parts.iter().rfind(|(known, _)| *known == part).map(|&(_, fetch)| fetch)
    }

    /// The code of `part` if it is here. If not, it is sent for, and a view that asked is redrawn.
    pub fn code(&'static self, part: Part) -> Option<Code> {
        match self.fetch_of(part) {
            Some(Fetch::Here(code)) => return Some(code),
            Some(Fetch::Waiting | Fetch::Failed) => {}
            None => self.send_for(part),
        }
        None
    }

    /// Has `chore` done, unless `notice` shows something else before its code arrives.
    pub fn have_done(&'static self, chore: Chore, notice: Notice) {
        let is_wanted = notice.wait();
        spawn(
            Part::Chores,
            Box::new(move |code| match code {
                _ if !is_wanted() => {}
                Some(Code { extra: Extra::Chores(run), .. }) => run(self, notice, chore),
                _ => notice.refuse(NOT_LOADED),
            }),
        );
    }

    pub fn has_failed(&self, part: Part) -> bool {
        matches!(self.fetch_of(part), Some(Fetch::Failed))
    }

    pub fn send_for(&'static self, part: Part) {
        self.unseen.write_value().parts.push((part, Fetch::Waiting));
        spawn(
            part,
            Box::new(move |code| {
                let fetch = code.map_or(Fetch::Failed, Fetch::Here);
                self.unseen.write_value().parts.push((part, fetch));
                self.fetched.notify();
                if Part::of(self.page()) == Some(part) {
                    self.restage();
                    self.write_address(false);
                }
            }),
        );
    }
}

fn spawn(part: Part, then: Box<dyn FnOnce(Option<Code>)>) {
    js_sys::futures::spawn_local(async move { then(parts::fetch(part).await) });
}
