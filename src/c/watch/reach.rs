//! Which blocks some variable still leads to.

use crate::c::machine::{Block, Machine};
use crate::c::pointer;

/// For each slot, whether it holds a heap block that has been neither freed nor kept hold of.
/// A way that leads through a freed block counts only if `through_freed`.
pub fn lost(machine: &Machine, through_freed: bool) -> Vec<bool> {
    let memory = &machine.memory;

    let is_sought =
        |block: &Block| block.origin.is_heap() && (through_freed || block.ended.is_none());
    let mut unseen: Vec<_> = memory.blocks.iter().map(is_sought).collect();
    let is_root = |block: &&Block| block.ended.is_none() && !block.origin.is_heap();
    let mut waiting: Vec<_> = memory.blocks.iter().filter(is_root).collect();
    let mut reach = |address: u64| {
        let block = memory.block(address)?;
        std::mem::take(&mut unseen[pointer::slot(address)]).then_some(block)
    };
    let held = machine.stack.iter().filter(|value| value.unset == 0);
    waiting.extend(held.filter_map(|value| reach(value.bits)));
    while let Some(block) = waiting.pop() {
        waiting.extend(block.bytes.words().filter_map(&mut reach));
    }
    unseen
        .into_iter()
        .zip(&memory.blocks)
        .map(|(unseen, block)| unseen && block.ended.is_none())
        .collect()
}
