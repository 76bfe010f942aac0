//! The lab as its assignment's program.

use super::prompt::{DATA, DELETE, GET, HOW_MANY, MENU, VALUES, WHERE};
use super::{Cue, Lab, Op};
use crate::console::{Printout, joined, listing};
use crate::language::Message;
use crate::list::Links;
use crate::playback::{Frame, Program};
use crate::text::Isolated;

impl Lab {
    fn data(&self, links: &Links) -> String {
        joined(links.nodes().map(|node| self.list[node].text()), ' ')
    }

    /// Round `index` as a call of the assignment's function, such as `insertNode(30, 2)`.
    pub(super) fn call(&self, index: usize) -> Message {
        Message::verbatim(match self.op(index) {
            None => "DoublyLinkedList()".into(),
            Some(Op::Insert(value, at)) => format!("insertNode({}, {at})", value.text()),
            Some(Op::InsertFront(value)) => format!("insertFront({})", value.text()),
            Some(Op::InsertBack(value)) => format!("insertBack({})", value.text()),
            Some(Op::RemoveFront) => "removeFront()".into(),
            Some(Op::RemoveBack) => "removeBack()".into(),
            Some(Op::Delete(at)) => format!("deleteNode({at})"),
            Some(Op::Get(at)) => format!("get({at})"),
            Some(Op::Sort(from)) => format!("sort({from})"),
            Some(Op::Reverse) => "reverse()".into(),
            Some(Op::IsEmpty) => "isEmpty()".into(),
            Some(Op::Print) => "printList()".into(),
            Some(Op::Quit) => "quit".into(),
        })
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
                out.prompt(DATA, &Isolated(self.value(node)).to_string());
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

impl Program for Lab {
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
        let Cue::Done { node, index, len } = frame.cue else { return };
        let value = Isolated(self.value(node));
        let heading = match op {
            Op::Sort(_) if self.is_presort(round) => "After sorting of the whole list",
            Op::Sort(_) => "After sorting",
            Op::Reverse => "After reversing",
            Op::Print => "Data in the doubly linked list",
            Op::Get(_) => return out.fixed(format_args!("The data at {index} is {value}")),
            Op::IsEmpty if len == 0 => return out.fixed(format_args!("The list is empty")),
            Op::IsEmpty => return out.fixed(format_args!("The list is not empty")),
            Op::Quit => return out.fixed(format_args!("End of program.")),
            Op::RemoveFront | Op::RemoveBack => {
                return out.ours(format_args!("Removed {value} from {index}"));
            }
            Op::Insert(..) | Op::InsertFront(_) | Op::InsertBack(_) | Op::Delete(_) => return,
        };
        out.fixed(format_args!("{heading}: {}", self.data(frame.links)));
    }

    fn is_silent(cue: Cue) -> bool {
        matches!(cue, Cue::Moved { .. })
    }

    fn function(&self, index: usize) -> &'static str {
        match self.op(index) {
            None | Some(Op::InsertBack(_)) => listing::INSERT_BACK,
            Some(Op::InsertFront(_)) => INSERT_FRONT,
            Some(Op::Insert(..)) => INSERT_NODE,
            Some(Op::RemoveFront) => REMOVE_FRONT,
            Some(Op::RemoveBack) => REMOVE_BACK,
            Some(Op::Delete(_)) => DELETE_NODE,
            Some(Op::Get(_)) => GET_DATA,
            Some(Op::Sort(_)) => SORT,
            Some(Op::Reverse) => REVERSE,
            Some(Op::IsEmpty) => IS_EMPTY,
            Some(Op::Print | Op::Quit) => PRINT_LIST,
        }
    }
}

const INSERT_FRONT: &str = "\
void insertFront(List *list, T data) {
  linkFront(list, newNode(data));
}";

const INSERT_NODE: &str = "\
void insertNode(List *list, T data,
                int index) {
  Node *at = nodeAt(list, index);
  linkBefore(list, newNode(data), at);
}";

const REMOVE_FRONT: &str = "\
T removeFront(List *list) {
  Node *node = list->head;
  removeNode(list, node);
  return node->data;
}";

const REMOVE_BACK: &str = "\
T removeBack(List *list) {
  Node *node = list->tail;
  removeNode(list, node);
  return node->data;
}";

const DELETE_NODE: &str = "\
void deleteNode(List *list, int index) {
  removeNode(list, nodeAt(list, index));
}";

const GET_DATA: &str = "\
T get(List *list, int index) {
  return nodeAt(list, index)->data;
}";

const SORT: &str = "\
/* sort merges runs of 1, 2, 4... nodes.
   Each merge repeats this: */
if (right->data < left->data) {
  Node *node = right;
  right = right->next;
  removeNode(list, node);
  linkBefore(list, node, left);
} else {
  left = left->next;
}";

const REVERSE: &str = "\
void reverse(List *list) {
  if (!isEmpty(list)) swapLinks(list);
}";

const IS_EMPTY: &str = "\
bool isEmpty(List *list) {
  return list->head == NULL;
}";

const PRINT_LIST: &str = "\
void printList(List *list) {
  for (Node *node = list->head; node;
       node = node->next) {
    print(node->data);
    if (node == list->tail) break;
  }
}";
