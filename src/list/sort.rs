//! A merge sort that moves one node at a time, so the list is whole between moves.

use std::cmp::Ordering;

use super::{List, NodeId};
use crate::direction::Direction;

impl<T> List<T> {
    /// Sorts all but the first `skip` nodes by relinking them: stable, and O(n log n).
    ///
    /// After each move, `moved` gets the list, the node that moved and the one it now stands before.
    ///
    /// ```
    /// # use eeny::list::{List, Shape};
    /// let mut list = List::with_values(Shape::Open, [9, 3, 1, 2]);
    /// list.sort_by(1, i32::cmp, |_, _, _| {});
    /// assert!(list.iter().eq(&[9, 1, 2, 3]));
    /// ```
    pub fn sort_by(
        &mut self,
        skip: usize,
        compare: impl Fn(&T, &T) -> Ordering,
        mut moved: impl FnMut(&mut Self, NodeId, NodeId),
    ) {
        let count = self.len.saturating_sub(skip);
        let mut width = 1;
        while width < count {
            let mut left = self.node_at(skip);
            let mut unmerged = count;
            while unmerged > width {
                let mut right = self.links.walk(left, Direction::Clockwise).nth(width);
                let (mut lefts, mut rights) = (width, width.min(unmerged - width));
                unmerged -= lefts + rights;
                while let (Some(earlier), Some(later), 1.., 1..) = (left, right, lefts, rights) {
                    if compare(&self[later], &self[earlier]).is_lt() {
                        (right, rights) = (self.links.next(later), rights - 1);
                        self.link_before(later, left);
                        moved(self, later, earlier);
                    } else {
                        (left, lefts) = (self.links.next(earlier), lefts - 1);
                    }
                }
                left = self.links.walk(right, Direction::Clockwise).nth(rights);
            }
            width *= 2;
        }
    }
}
