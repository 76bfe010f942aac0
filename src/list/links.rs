//! The pointers of a list, apart from its values, so that a tape can replay them.

use std::num::NonZeroU16;

use crate::direction::Direction;

/// A node's address. It stays valid after the node is removed.
///
/// Sixteen bits keep a [`Write`] small: a tape holds millions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NodeId(NonZeroU16);

impl NodeId {
    /// The id of the node that a list creates `index`-th, from 0.
    ///
    /// # Panics
    /// From 65,535 up.
    pub fn nth(index: usize) -> Self {
        let id = u16::try_from(index + 1).ok().and_then(NonZeroU16::new);
        Self(id.expect("a list has at most 65,535 nodes"))
    }

    /// How many nodes the list created before this one.
    pub fn index(self) -> usize {
        usize::from(self.0.get()) - 1
    }
}

/// One of the places that hold a node's address.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pointer {
    /// The list's first node.
    Head,
    /// The list's last node.
    Tail,
    /// The node after this one.
    Next(NodeId),
    /// The node before this one.
    Prev(NodeId),
}

impl Pointer {
    /// The node that this pointer is a field of, if it is not the list's own.
    pub fn owner(self) -> Option<NodeId> {
        match self {
            Self::Head | Self::Tail => None,
            Self::Next(node) | Self::Prev(node) => Some(node),
        }
    }
}

/// The primitives that change a list. Nothing else writes a pointer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Routine {
    /// [`List::link_front`](super::List::link_front)
    LinkFront,
    /// [`List::link_back`](super::List::link_back)
    LinkBack,
    /// [`List::link_before`](super::List::link_before), anywhere but at the head.
    LinkBefore,
    /// [`List::remove`](super::List::remove)
    Remove,
    /// [`List::reverse`](super::List::reverse)
    Reverse,
}

/// One assignment to one pointer, with enough to redo it, undo it and show it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Write {
    /// The primitive that made it.
    pub routine: Routine,
    /// Which of that primitive's assignments it is, from 0 in source order.
    pub statement: u8,
    /// The node that the primitive was working on.
    pub node: NodeId,
    /// What was assigned to.
    pub pointer: Pointer,
    /// The pointer's value before.
    pub old: Option<NodeId>,
    /// The pointer's value after.
    pub new: Option<NodeId>,
}

/// Every pointer of a list. `None` is C's `NULL`.
#[derive(Clone, Debug, Default)]
pub struct Links {
    /// `head` and `tail`, then `next` and `prev` for each node in turn.
    slots: Vec<Option<NodeId>>,
}

impl Links {
    #[inline(always)]
    fn slot(pointer: Pointer) -> usize {
        match pointer {
            Pointer::Head => 0,
            Pointer::Tail => 1,
            Pointer::Next(node) => 2 + 2 * node.index(),
            Pointer::Prev(node) => 3 + 2 * node.index(),
        }
    }

    /// Where `pointer` points.
    #[inline(always)]
    pub fn get(&self, pointer: Pointer) -> Option<NodeId> {
        self.slots.get(Self::slot(pointer)).copied().flatten()
    }

    /// Points `pointer` at `target`, and returns where it pointed before.
    pub(crate) fn set(&mut self, pointer: Pointer, target: Option<NodeId>) -> Option<NodeId> {
        let slot = Self::slot(pointer);
        if slot >= self.slots.len() {
            self.slots.resize(2 * slot + 2, None);
        }
        std::mem::replace(&mut self.slots[slot], target)
    }

    /// The first node.
    pub fn head(&self) -> Option<NodeId> {
        self.get(Pointer::Head)
    }

    /// The last node.
    pub fn tail(&self) -> Option<NodeId> {
        self.get(Pointer::Tail)
    }

    /// The node after `node`.
    pub fn next(&self, node: NodeId) -> Option<NodeId> {
        self.get(Pointer::Next(node))
    }

    /// The node before `node`.
    pub fn prev(&self, node: NodeId) -> Option<NodeId> {
        self.get(Pointer::Prev(node))
    }

    /// Whether `node` is linked in.
    pub fn contains(&self, node: NodeId) -> bool {
        self.next(node).is_some() || self.tail() == Some(node)
    }

    /// `start` and the nodes after it. In a circle this never ends.
    pub fn walk(&self, start: Option<NodeId>, direction: Direction) -> Walk<'_> {
        Walk { links: self, upcoming: start, stop: None, direction }
    }

    /// `start` and the nodes after it, once round a circle or up to an open end.
    pub fn lap(&self, start: Option<NodeId>, direction: Direction) -> Walk<'_> {
        Walk { stop: start, ..self.walk(start, direction) }
    }

    /// Every node, from head to tail.
    pub fn nodes(&self) -> Walk<'_> {
        self.lap(self.head(), Direction::Clockwise)
    }

    /// The node `hops` along from `start` in a circle of `len` nodes.
    ///
    /// Whole laps are skipped, and what is left is walked the shorter way round.
    pub fn around(&self, start: NodeId, hops: u64, direction: Direction, len: usize) -> NodeId {
        let ahead = hops.checked_rem(len as u64).unwrap_or(0) as usize;
        let (hops, direction) =
            if 2 * ahead <= len { (ahead, direction) } else { (len - ahead, direction.opposite()) };
        self.walk(Some(start), direction).nth(hops).unwrap_or(start)
    }
}

/// An iterator over nodes that follows one kind of pointer.
#[derive(Clone, Debug)]
pub struct Walk<'a> {
    links: &'a Links,
    upcoming: Option<NodeId>,
    stop: Option<NodeId>,
    direction: Direction,
}

impl Iterator for Walk<'_> {
    type Item = NodeId;

    fn next(&mut self) -> Option<NodeId> {
        let node = self.upcoming?;
        let following = self.links.get(match self.direction {
            Direction::Clockwise => Pointer::Next(node),
            Direction::Anticlockwise => Pointer::Prev(node),
        });
        self.upcoming = following.filter(|_| following != self.stop);
        Some(node)
    }

    /// Most of a large game's time is spent here, so this is one tight loop.
    fn nth(&mut self, hops: usize) -> Option<NodeId> {
        let (slots, field) = (self.links.slots.as_slice(), self.direction as usize);
        for _ in 0..hops {
            let following =
                *slots.get(2 * usize::from(self.upcoming?.0.get()) + field).unwrap_or(&None);
            self.upcoming = if following == self.stop { None } else { following };
        }
        self.next()
    }
}
