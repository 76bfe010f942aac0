//! The C that the Pointers view shows: an assignment's function, and the primitive it calls.

use crate::list::{Routine, Write};

/// Ends each line of a primitive that writes a pointer. The nth such line is statement n.
const WRITES: &str = " //";

/// A line of C.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Line {
    /// The code.
    pub code: &'static str,
    /// Whether it made the write being shown.
    pub lit: bool,
}

/// The primitive that made `write`, with the line that made it lit.
pub fn primitive(write: Write) -> Vec<Line> {
    let source = match write.routine {
        Routine::LinkFront => LINK_FRONT,
        Routine::LinkBack => LINK_BACK,
        Routine::LinkBefore => LINK_BEFORE,
        Routine::Remove => REMOVE_NODE,
        Routine::Reverse => SWAP_LINKS,
    };
    let mut statements = 0..;
    let line = |line: &'static str| match line.strip_suffix(WRITES) {
        Some(code) => Line { code, lit: statements.next() == Some(write.statement) },
        None => Line { code: line, lit: false },
    };
    source.split(['\n']).map(line).collect()
}

const LINK_FRONT: &str = "\
void linkFront(List *list, Node *node) {
  if (list->head == NULL) {
    list->tail = node; //
  } else {
    node->next = list->head; //
    list->head->prev = node; //
  }
  list->head = node; //
  if (list->circular) {
    node->prev = list->tail; //
    list->tail->next = node; //
  }
}";

const LINK_BACK: &str = "\
void linkBack(List *list, Node *node) {
  if (list->tail == NULL) {
    list->head = node; //
  } else {
    node->prev = list->tail; //
    list->tail->next = node; //
  }
  list->tail = node; //
  if (list->circular) {
    node->next = list->head; //
    list->head->prev = node; //
  }
}";

const LINK_BEFORE: &str = "\
void linkBefore(List *list, Node *node,
                Node *at) {
  if (at == NULL) {
    linkBack(list, node);
  } else if (at == list->head) {
    linkFront(list, node);
  } else {
    node->prev = at->prev; //
    node->next = at; //
    node->prev->next = node; //
    node->next->prev = node; //
  }
}";

const REMOVE_NODE: &str = "\
void removeNode(List *list, Node *node) {
  if (list->head == list->tail) {
    list->head = NULL; //
    list->tail = NULL; //
  } else {
    if (node->prev != NULL)
      node->prev->next = node->next; //
    if (node->next != NULL)
      node->next->prev = node->prev; //
    if (node == list->head)
      list->head = node->next; //
    if (node == list->tail)
      list->tail = node->prev; //
  }
  node->next = NULL; //
  node->prev = NULL; //
}";

const SWAP_LINKS: &str = "\
void swapLinks(List *list) {
  Node *first = list->head;
  Node *node = first;
  do {
    Node *after = node->next;
    node->next = node->prev; //
    node->prev = after; //
    node = after;
  } while (node && node != first);
  list->head = list->tail; //
  list->tail = first; //
}";

pub(super) const INSERT_TAIL: &str = "\
void insertTail(List *list, int data) {
  linkBack(list, newNode(data));
}";

pub(super) const SAY_RHYME: &str = "\
Node *sayRhyme(int words, List *list,
               Node *node) {
  for (int i = 1; i < words; i++)
    node = following(node);
  Node *starter = following(node);
  removeNode(list, node);
  return starter;
}";

pub(super) const CREATE_REVERSE_CIRCLE: &str = "\
List *create_reverse_circle(int n) {
  List *list = initLinkedList();
  for (int i = n; i >= 1; i--)
    linkBack(list, create_soldier(i));
  return list;
}";

pub(super) const REARRANGE_CIRCLE: &str = "\
Node *rearrange_circle(List *list) {
  swapLinks(list);
  return list->head;
}";

pub(super) const ELIMINATE: &str = "\
int eliminate(List *list, Node *node,
              int n, int k) {
  for (; n > 1; n--) {
    for (int i = 1; i < k; i++)
      node = following(node);
    Node *starter = following(node);
    removeNode(list, node);
    node = starter;
  }
  return node->data;
}";

pub(super) const PLAY_ROUND: &str = "\
void playRound(List *list, Node *goose,
               Node *winner) {
  Node *at = goose == list->tail
           ? NULL : goose->next;
  removeNode(list, goose);
  linkBefore(list, winner, at);
}";

pub(super) const INSERT_FRONT: &str = "\
void insertFront(List *list, T data) {
  linkFront(list, newNode(data));
}";

pub(super) const INSERT_BACK: &str = "\
void insertBack(List *list, T data) {
  linkBack(list, newNode(data));
}";

pub(super) const INSERT_NODE: &str = "\
void insertNode(List *list, T data,
                int index) {
  Node *at = nodeAt(list, index);
  linkBefore(list, newNode(data), at);
}";

pub(super) const REMOVE_FRONT: &str = "\
T removeFront(List *list) {
  Node *node = list->head;
  removeNode(list, node);
  return node->data;
}";

pub(super) const REMOVE_BACK: &str = "\
T removeBack(List *list) {
  Node *node = list->tail;
  removeNode(list, node);
  return node->data;
}";

pub(super) const DELETE_NODE: &str = "\
void deleteNode(List *list, int index) {
  removeNode(list, nodeAt(list, index));
}";

pub(super) const GET: &str = "\
T get(List *list, int index) {
  return nodeAt(list, index)->data;
}";

pub(super) const SORT: &str = "\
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

pub(super) const REVERSE: &str = "\
void reverse(List *list) {
  if (!isEmpty(list)) swapLinks(list);
}";

pub(super) const IS_EMPTY: &str = "\
bool isEmpty(List *list) {
  return list->head == NULL;
}";

pub(super) const PRINT_LIST: &str = "\
void printList(List *list) {
  for (Node *node = list->head; node;
       node = node->next) {
    print(node->data);
    if (node == list->tail) break;
  }
}";
