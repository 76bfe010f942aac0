//! The words of the list lab.

use super::printout::joined;
use super::prompt::{DATA, DELETE, GET, HOW_MANY, MENU, VALUES, WHERE};
use super::{Outcome, Printout, Table, Tell, listing};
use crate::games::lab::{Cue, Lab};
use crate::list::{Links, NodeId};
use crate::play::{Frame, Game, Reel};
use crate::settings::Op;
use crate::words::{Theirs, counted};

impl Lab {
    fn value(&self, node: Option<NodeId>) -> Theirs<'_> {
        Theirs(node.map_or("", |node| self.list[node].text()))
    }

    fn data(&self, links: &Links) -> String {
        joined(links.nodes().map(|node| self.list[node].text()), ' ')
    }

    /// Round `index` as a call of the assignment's function, such as `insertNode(30, 2)`.
    pub fn call(&self, index: usize) -> String {
        match self.op(index) {
            None => "DoublyLinkedList()".into(),
            Some(Op::Insert(value, at)) => format!("insertNode({}, {at})", Theirs(value.text())),
            Some(Op::InsertFront(value)) => format!("insertFront({})", Theirs(value.text())),
            Some(Op::InsertBack(value)) => format!("insertBack({})", Theirs(value.text())),
            Some(Op::RemoveFront) => "removeFront()".into(),
            Some(Op::RemoveBack) => "removeBack()".into(),
            Some(Op::Delete(at)) => format!("deleteNode({at})"),
            Some(Op::Get(at)) => format!("get({at})"),
            Some(Op::Sort(from)) => format!("sort({from})"),
            Some(Op::Reverse) => "reverse()".into(),
            Some(Op::IsEmpty) => "isEmpty()".into(),
            Some(Op::Print) => "printList()".into(),
            Some(Op::Quit) => "quit".into(),
        }
    }

    /// What round `index` came to.
    fn answer(&self, round: usize, last: Cue, moves: usize) -> String {
        let (Some(op), Cue::Done { node, index, len }) = (self.op(round), last) else {
            return format!("The list is loaded with {}.", counted(self.loaded, "value"));
        };
        let (value, values) = (self.value(node), counted(len.into(), "value"));
        match op {
            Op::Insert(..) | Op::InsertFront(_) | Op::InsertBack(_) => {
                format!("Inserted {value} at {index}")
            }
            Op::RemoveFront | Op::RemoveBack | Op::Delete(_) => {
                format!("Removed {value} from {index}")
            }
            Op::Get(_) => format!("The data at {index} is {value}"),
            Op::Sort(_) => format!("Sorted in {}", counted(moves, "move")),
            Op::Reverse => format!("Reversed {values}"),
            Op::IsEmpty if len == 0 => "The list is empty".into(),
            Op::IsEmpty => "The list is not empty".into(),
            Op::Print => format!("Printed {values}"),
            Op::Quit => "End of program.".into(),
        }
    }

    /// The command and its answers, as they would be typed at the assignment's prompt.
    fn print_request(&self, op: &Op, frame: &Frame<'_, Cue>, out: &mut Printout) {
        let Some(Cue::Done { node, index, .. }) = frame.round.last().map(|entry| entry.cue) else {
            return;
        };
        let index = index.to_string();
        match op {
            Op::Insert(..) | Op::InsertFront(_) | Op::InsertBack(_) => {
                out.prompt(MENU, "i");
                out.prompt(DATA, &self.value(node).to_string());
                out.prompt(WHERE, &index);
            }
            Op::RemoveFront | Op::RemoveBack | Op::Delete(_) => {
                out.prompt(MENU, "d");
                out.prompt(DELETE, &index);
            }
            Op::Get(_) => {
                out.prompt(MENU, "g");
                out.prompt(GET, &index);
            }
            Op::Sort(0 | 1) => out.prompt(MENU, "s"),
            Op::Sort(from) => out.prompt(MENU, &format!("s {from}")),
            Op::Reverse => out.prompt(MENU, "r"),
            Op::IsEmpty => out.prompt(MENU, "e"),
            Op::Print => out.prompt(MENU, "p"),
            Op::Quit => out.prompt(MENU, "q"),
        }
    }
}

impl Tell for Lab {
    const ROUND: &'static str = "Operation";

    fn line(&self, frame: &Frame<'_, Cue>) -> String {
        match frame.cue {
            Cue::Walk => {
                let value = self.value(frame.links.nodes().nth(frame.beat));
                format!("The cursor is at index {}, on {value}", frame.beat)
            }
            Cue::Moved { node, before } => {
                format!("{} moves before {}", self.value(Some(node)), self.value(Some(before)))
            }
            done => self.answer(frame.at.reel, done, frame.round.len() - 1),
        }
    }

    fn gist(&self, index: usize, reel: &Reel<Cue>, over: bool) -> String {
        if over {
            self.answer(index, reel.last(), reel.entries().len() - 1)
        } else {
            self.call(index)
        }
    }

    fn print(&self, frame: &Frame<'_, Cue>, out: &mut Printout) {
        let round = frame.at.reel;
        let Some(op) = self.op(round) else {
            let data = self.data(frame.links);
            out.prompt(HOW_MANY, &self.loaded.to_string());
            out.prompt(VALUES, &data);
            return out.fixed(format_args!("Data in the doubly linked list: {data}"));
        };
        if out.step == 1 && !self.is_presort(round) {
            self.print_request(op, frame, out);
        }
        if !matches!(frame.cue, Cue::Done { .. }) {
            return;
        }
        let heading = match op {
            Op::Sort(_) if self.is_presort(round) => "After sorting of the whole list",
            Op::Sort(_) => "After sorting",
            Op::Reverse => "After reversing",
            Op::Print => "Data in the doubly linked list",
            Op::Get(_) | Op::IsEmpty | Op::Quit => {
                return out.fixed(format_args!("{}", self.line(frame)));
            }
            Op::RemoveFront | Op::RemoveBack => {
                return out.ours(format_args!("{}", self.line(frame)));
            }
            Op::Insert(..) | Op::InsertFront(_) | Op::InsertBack(_) | Op::Delete(_) => return,
        };
        out.fixed(format_args!("{heading}: {}", self.data(frame.links)));
    }

    fn caller(&self, index: usize) -> &'static str {
        match self.op(index) {
            None | Some(Op::InsertBack(_)) => listing::INSERT_BACK,
            Some(Op::InsertFront(_)) => listing::INSERT_FRONT,
            Some(Op::Insert(..)) => listing::INSERT_NODE,
            Some(Op::RemoveFront) => listing::REMOVE_FRONT,
            Some(Op::RemoveBack) => listing::REMOVE_BACK,
            Some(Op::Delete(_)) => listing::DELETE_NODE,
            Some(Op::Get(_)) => listing::GET,
            Some(Op::Sort(_)) => listing::SORT,
            Some(Op::Reverse) => listing::REVERSE,
            Some(Op::IsEmpty) => listing::IS_EMPTY,
            Some(Op::Print | Op::Quit) => listing::PRINT_LIST,
        }
    }

    fn outcome(&self, last: &Reel<Cue>) -> Outcome {
        Outcome { headline: self.gist(self.rounds(), last, true), ..Outcome::default() }
    }

    fn table(&self) -> Table {
        let mut cells = Vec::new();
        for (index, value) in self.list.iter().enumerate() {
            cells.extend([index.to_string(), value.text().into()]);
        }
        Table { columns: &["Index", "Value"], cells }
    }
}
