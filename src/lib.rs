//! Counting-out games, played on a real doubly linked list.

pub mod direction;
pub mod limits;
pub mod roster;
pub mod solve;
