//! The linked list against a `Vec`.

use std::cell::Cell;

use eeny::list::{List, NodeId, Shape};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::model::Pcg;
use crate::common::seeded;

const SHAPES: &[Shape] = &[Shape::Open, Shape::Circular];

/// The nodes from head to tail, once every pointer among them has been checked.
#[track_caller]
fn whole<T>(list: &List<T>) -> Vec<NodeId> {
    let links = list.links();
    let nodes: Vec<_> =
        std::iter::successors(links.head(), |&node| links.next(node)).take(list.len()).collect();
    assert_eq!((nodes.len(), nodes.is_empty()), (list.len(), list.is_empty()));
    assert_eq!((links.head(), links.tail()), (nodes.first().copied(), nodes.last().copied()));
    for pair in nodes.windows(2) {
        assert_eq!(links.prev(pair[1]), Some(pair[0]));
    }
    if let (Some(head), Some(tail)) = (links.head(), links.tail()) {
        let beyond = if list.is_circular() { (Some(tail), Some(head)) } else { (None, None) };
        assert_eq!((links.prev(head), links.next(tail)), beyond);
    }
    nodes
}

#[track_caller]
fn values<T: Copy>(list: &List<T>) -> Vec<T> {
    whole(list).into_iter().map(|node| list[node]).collect()
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn every_operation_agrees_with_a_vec(
        shape in select(SHAPES),
        ops in vec((0..10, any::<u8>(), any::<[Index; 2]>()), 0..60),
    ) {
        let (mut list, mut model) = (List::new(shape), Vec::new());
        for (op, value, [first, second]) in ops {
            // One past the last valid index is tried too.
            let (len, at) = (model.len(), first.index(model.len() + 2));
            match op {
                0 => _ = (list.push_front(value), model.insert(0, value)),
                1 => _ = (list.push_back(value), model.push(value)),
                2 | 3 => {
                    let expected = (at <= len).then(|| model.insert(at, value));
                    assert_eq!(list.insert(at, value).map(drop), expected);
                }
                4..=6 => {
let at = [0, len.saturating_sub(1), at][op as usize - 4];
                    let deleted = list.delete(at);
                    assert_eq!(deleted.map(|node| list[node]), (at < len).then(|| model.remove(at)));
                    if let Some(node) = deleted {
                        assert_eq!((list.links().next(node), list.links().prev(node)), (None, None));
                        assert!(!list.remove(node));
                    }
                }
                7 => _ = (list.reverse(), model.reverse()),
                8 if at < len => {
                    let (mut nodes, to) = (whole(&list), second.index(len));
                    list.link_before(nodes.remove(at), nodes.get(to).copied());
                    let moved = model.remove(at);
                    model.insert(to, moved);
                }
                _ => assert_eq!(list.node_at(at).map(|node| &list[node]), model.get(at)),
            }
            assert_eq!(values(&list), model);
            assert!(list.iter().eq(&model));
        }
    }

    #[test]
    fn sorting_is_stable_and_only_relinks(
        shape in select(SHAPES),
        keys in vec(0..6u8, 0..40),
        skip in 0..8usize,
    ) {
        let mut list = List::with_values(shape, keys.clone());
        let mut model: Vec<_> = keys.into_iter().zip(whole(&list)).collect();
        let len = model.len();
        model[skip.min(len)..].sort_by_key(|&(key, _)| key);
        list.sort_by(skip, u8::cmp, |list, moved, before| {
            assert_eq!(list.len(), len);
            assert!(whole(list).windows(2).any(|pair| pair == [moved, before]));
        });
        assert_eq!(values(&list).into_iter().zip(whole(&list)).collect::<Vec<_>>(), model);
    }
}

#[test]
fn an_emptied_list_fills_again() {
    for &shape in SHAPES {
        let mut list = List::with_values(shape, [1, 2]);
        for (index, expected) in [(1, Some(2)), (0, Some(1)), (0, None)] {
            assert_eq!(list.delete(index).map(|node| list[node]), expected);
        }
        assert_eq!(whole(&list), []);
        let three = list.push_back(3);
        assert_eq!(whole(&list), [three]);
    }
}

#[test]
fn sorting_compares_at_most_n_log_n_times() {
    let rising: Vec<_> = (0..2_000).collect();
    let mut shuffled = rising.clone();
    Pcg::new(1).shuffle(&mut shuffled);
    for start in [rising.clone(), rising.iter().rev().copied().collect(), shuffled] {
        let (mut list, comparisons) = (List::with_values(Shape::Open, start), Cell::new(0));
        let compare = |a: &u32, b: &u32| {
            comparisons.set(comparisons.get() + 1);
            a.cmp(b)
        };
        list.sort_by(0, compare, |_, _, _| {});
        assert_eq!(values(&list), rising);
        assert!(comparisons.get() <= 2_000 * 11, "{}", comparisons.get());
    }
}
