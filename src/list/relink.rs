//! The five primitives that write pointers. Each mirrors a C listing, statement for statement.

use super::Pointer::{self, Head, Next, Prev, Tail};
use super::{Links, List, NodeId, Routine, Write};

/// One call of a primitive: the only way to write a pointer, so no write goes unrecorded.
struct Call<'a> {
    links: &'a mut Links,
    journal: &'a mut Vec<Write>,
    routine: Routine,
    node: NodeId,
}

impl Call<'_> {
    fn set(&mut self, statement: u8, pointer: Pointer, new: Option<NodeId>) {
        let old = self.links.set(pointer, new);
        let Self { routine, node, .. } = *self;
        self.journal.push(Write { routine, statement, node, pointer, old, new });
    }
}

impl<T> List<T> {
    fn call(&mut self, routine: Routine, node: NodeId) -> Call<'_> {
        Call { links: &mut self.links, journal: &mut self.journal, routine, node }
    }

    /// Makes `node` the head, moving it if it is linked in already.
    ///
    /// ```
    /// # use eeny::list::{List, Shape};
    /// let mut list = List::with_values(Shape::Open, [2]);
    /// let one = list.create(1);
    /// list.link_front(one);
    /// assert!(list.iter().eq(&[1, 2]));
    /// ```
    pub fn link_front(&mut self, node: NodeId) {
        self.link_end(node, Routine::LinkFront);
    }

    /// Makes `node` the tail, moving it if it is linked in already.
    ///
    /// ```
    /// # use eeny::list::{List, Shape};
    /// let mut list = List::with_values(Shape::Circular, [1, 2, 3]);
    /// list.link_back(list.node_at(0).unwrap());
    /// assert!(list.iter().eq(&[2, 3, 1]));
    /// ```
    pub fn link_back(&mut self, node: NodeId) {
        self.link_end(node, Routine::LinkBack);
    }

    /// The two ends are mirror images.
    fn link_end(&mut self, node: NodeId, routine: Routine) {
        type Field = fn(NodeId) -> Pointer;
        let (near, far, outward, inward): (_, _, Field, Field) = match routine {
            Routine::LinkFront => (Head, Tail, Prev, Next),
            _ => (Tail, Head, Next, Prev),
        };
        self.remove(node);
        self.len += 1;
        let circular = self.is_circular();
        let mut call = self.call(routine, node);
        match call.links.get(near) {
            None => call.set(0, far, Some(node)),
            Some(end) => {
                call.set(1, inward(node), Some(end));
                call.set(2, outward(end), Some(node));
            }
        }
        call.set(3, near, Some(node));
        if circular && let Some(other_end) = call.links.get(far) {
            call.set(4, outward(node), Some(other_end));
            call.set(5, inward(other_end), Some(node));
        }
    }

    /// Links `node` in before `at`, moving it if it is linked in already.
    /// With no `at`, or one that is not another node of the list, it goes last.
    ///
    /// ```
    /// # use eeny::list::{List, Shape};
    /// let mut list = List::with_values(Shape::Open, [1, 3]);
    /// let two = list.create(2);
    /// list.link_before(two, list.node_at(1));
    /// assert!(list.iter().eq(&[1, 2, 3]));
    /// ```
    pub fn link_before(&mut self, node: NodeId, at: Option<NodeId>) {
        self.remove(node);
        let Some(at) = at.filter(|&at| self.links.contains(at)) else {
            return self.link_back(node);
        };
        let Some(before) = self.links.prev(at).filter(|_| self.links.head() != Some(at)) else {
            return self.link_front(node);
        };
        self.len += 1;
        let mut call = self.call(Routine::LinkBefore, node);
        call.set(0, Prev(node), Some(before));
        call.set(1, Next(node), Some(at));
        call.set(2, Next(before), Some(node));
        call.set(3, Prev(at), Some(node));
    }

    /// Unlinks `node`, and says whether it was linked in. It keeps its id and its value.
    ///
    /// ```
    /// # use eeny::list::{List, Shape};
    /// let mut list = List::new(Shape::Circular);
    /// let ana = list.push_back("Ana");
    /// assert!(list.remove(ana));
    /// assert!(!list.remove(ana));
    /// assert_eq!((list.len(), list[ana]), (0, "Ana"));
    /// ```
    pub fn remove(&mut self, node: NodeId) -> bool {
        if !self.links.contains(node) {
            return false;
        }
        self.len -= 1;
        let mut call = self.call(Routine::Remove, node);
        let (before, after) = (call.links.prev(node), call.links.next(node));
        if call.links.head() == call.links.tail() {
            call.set(0, Head, None);
            call.set(1, Tail, None);
        } else {
            if let Some(before) = before {
                call.set(2, Next(before), after);
            }
            if let Some(after) = after {
                call.set(3, Prev(after), before);
            }
            if call.links.head() == Some(node) {
                call.set(4, Head, after);
            }
            if call.links.tail() == Some(node) {
                call.set(5, Tail, before);
            }
        }
        call.set(6, Next(node), None);
        call.set(7, Prev(node), None);
        true
    }

    /// Reverses the list by swapping each node's two pointers, then the list's own.
    ///
    /// ```
    /// # use eeny::list::{List, Shape};
    /// let mut list = List::with_values(Shape::Circular, [3, 2, 1]);
    /// list.reverse();
    /// assert!(list.iter().eq(&[1, 2, 3]));
    /// ```
    pub fn reverse(&mut self) {
        let Some(first) = self.links.head() else { return };
        let len = self.len;
        let mut call = self.call(Routine::Reverse, first);
        for _ in 0..len {
            let node = call.node;
            let after = call.links.next(node);
            call.set(0, Next(node), call.links.prev(node));
            call.set(1, Prev(node), after);
            call.node = after.unwrap_or(node);
        }
        call.node = first;
        call.set(2, Head, call.links.tail());
        call.set(3, Tail, Some(first));
    }
}
