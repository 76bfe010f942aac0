//! The list itself: its values, and the operations that its primitives add up to.

use std::ops::Index;

use super::{Links, NodeId, Write};
use crate::direction::Direction;

/// What lies past the ends of a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// `NULL`.
    Open,
    /// The other end.
    Circular,
}

/// A doubly linked list that can create up to 65,535 nodes.
#[derive(Clone, Debug)]
pub struct List<T> {
    shape: Shape,
    values: Vec<T>,
    pub(super) links: Links,
    pub(super) len: usize,
    pub(super) journal: Vec<Write>,
}

impl<T> List<T> {
    /// An empty list: `head` and `tail` are `NULL`.
    ///
    /// ```
    /// # use eeny::list::*;
    /// let list = List::<u8>::new(Shape::Open);
    /// assert_eq!(list.links().head(), None);
    /// ```
    pub fn new(shape: Shape) -> Self {
        Self { shape, values: Vec::new(), links: Links::default(), len: 0, journal: Vec::new() }
    }

    /// A list of `values`, each inserted at the tail.
    ///
    /// ```
    /// # use eeny::list::*;
    /// let list = List::with_values(Shape::Open, ['a', 'b']);
    /// assert_eq!(list.len(), 2);
    /// ```
    pub fn with_values(shape: Shape, values: impl IntoIterator<Item = T>) -> Self {
        let mut list = Self::new(shape);
        for value in values {
            list.push_back(value);
        }
        list
    }

    /// How many nodes are linked in.
    ///
    /// ```
    /// # use eeny::list::*;
    /// assert_eq!(List::with_values(Shape::Circular, 1..=3).len(), 3);
    /// ```
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether no node is linked in.
    ///
    /// ```
    /// # use eeny::list::*;
    /// assert!(List::<u8>::new(Shape::Open).is_empty());
    /// ```
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// Whether the ends point at each other.
    ///
    /// ```
    /// # use eeny::list::*;
    /// assert!(List::<u8>::new(Shape::Circular).is_circular());
    /// ```
    pub fn is_circular(&self) -> bool {
        self.shape == Shape::Circular
    }

    /// The pointers, for walking.
    ///
    /// ```
    /// # use eeny::list::*;
    /// let list = List::with_values(Shape::Circular, ['a', 'b']);
    /// let links = list.links();
    /// assert_eq!(links.next(links.tail().unwrap()), links.head());
    /// ```
    pub fn links(&self) -> &Links {
        &self.links
    }

    /// The values from head to tail.
    ///
    /// ```
    /// # use eeny::list::*;
    /// let list = List::with_values(Shape::Open, ['a', 'b']);
    /// assert_eq!(list.iter().collect::<String>(), "ab");
    /// ```
    pub fn iter(&self) -> impl Iterator<Item = &T> {
        self.links.nodes().map(|node| &self[node])
    }

    /// The node at `index`, reached from the nearer end.
    ///
    /// ```
    /// # use eeny::list::*;
    /// let list = List::with_values(Shape::Open, ['a', 'b']);
    /// assert_eq!(list.node_at(1), list.links().tail());
    /// ```
    pub fn node_at(&self, index: usize) -> Option<NodeId> {
        let from_tail = self.len.checked_sub(index)?.checked_sub(1)?;
        if index <= from_tail {
            self.links.nodes().nth(index)
        } else {
            self.links.walk(self.links.tail(), Direction::Anticlockwise).nth(from_tail)
        }
    }

    /// Makes a node that is not linked in yet.
    ///
    /// # Panics
    /// When the list has already created 65,535 nodes.
    ///
    /// ```
    /// # use eeny::list::*;
    /// let mut list = List::with_values(Shape::Open, ['a', 'b']);
    /// let node = list.create('c');
    /// assert_eq!((list[node], list.len()), ('c', 2));
    /// ```
    pub fn create(&mut self, value: T) -> NodeId {
        let node = NodeId::nth(self.values.len());
        self.values.push(value);
        node
    }

    /// Inserts `value` at the head.
    ///
    /// ```
    /// # use eeny::list::*;
    /// let mut list = List::with_values(Shape::Open, ['a', 'b']);
    /// list.push_front('z');
    /// assert!(list.iter().eq(&['z', 'a', 'b']));
    /// ```
    pub fn push_front(&mut self, value: T) -> NodeId {
        let node = self.create(value);
        self.link_front(node);
        node
    }

    /// Inserts `value` at the tail.
    ///
    /// ```
    /// # use eeny::list::*;
    /// let mut list = List::with_values(Shape::Open, ['a', 'b']);
    /// list.push_back('c');
    /// assert!(list.iter().eq(&['a', 'b', 'c']));
    /// ```
    pub fn push_back(&mut self, value: T) -> NodeId {
        let node = self.create(value);
        self.link_back(node);
        node
    }

    /// Inserts `value` so that it stands at `index`, unless that is past the end.
    ///
    /// ```
    /// # use eeny::list::*;
    /// let mut list = List::with_values(Shape::Open, ['a', 'b']);
    /// assert!(list.insert(3, 'x').is_none());
    /// list.insert(1, 'x');
    /// assert!(list.iter().eq(&['a', 'x', 'b']));
    /// ```
    pub fn insert(&mut self, index: usize, value: T) -> Option<NodeId> {
        let node = (index <= self.len).then(|| self.create(value))?;
        self.link_before(node, self.node_at(index));
        Some(node)
    }

    /// Removes the node at `index`, and returns it.
    ///
    /// ```
    /// # use eeny::list::*;
    /// let mut list = List::with_values(Shape::Open, ['a', 'b']);
    /// let node = list.delete(0).unwrap();
    /// assert_eq!((list[node], list.len()), ('a', 1));
    /// ```
    pub fn delete(&mut self, index: usize) -> Option<NodeId> {
        let node = self.node_at(index)?;
        self.remove(node);
        Some(node)
    }

    /// Hands over the writes made since the last call, oldest first, to the end of `record`.
    ///
    /// ```
    /// # use eeny::list::*;
    /// let (mut list, mut record) = (List::with_values(Shape::Open, ['a']), Vec::new());
    /// list.move_writes(&mut record);
    /// assert!(record.iter().map(|write| write.pointer).eq([Pointer::Head, Pointer::Tail]));
    /// ```
    pub fn move_writes(&mut self, record: &mut Vec<Write>) {
        // Those that build a long list are better not copied, nor their room kept.
        if record.is_empty() {
            std::mem::swap(record, &mut self.journal);
        }
        record.append(&mut self.journal);
    }
}

impl<T> Index<NodeId> for List<T> {
    type Output = T;

    fn index(&self, node: NodeId) -> &T {
        &self.values[node.index()]
    }
}
