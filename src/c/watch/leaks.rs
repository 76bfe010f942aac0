//! Finds what was never freed, and replays the run to see where the last pointer to it went.

use super::history::History;
use super::reach::lost;
use crate::c::machine::{Block, Machine, Origin, Terminal};
use crate::c::pointer;
use crate::debug::Finding;
use crate::language::{Message, msg};

/// The first loss and, if it is on another line, the last. The step is that of the first.
pub fn find(
    end: &Machine,
    history: &History,
    terminal: &mut Terminal,
) -> Option<(Vec<Finding>, u64)> {
    let slots = lost(end, false).into_iter().enumerate().filter(|&(_, is_lost)| is_lost);
    let leaked: Vec<_> = slots
        .map(|(slot, _)| pointer::to_block(slot, end.memory.blocks[slot].generation))
        .collect();
    let lost_by = |machine: &Machine| {
        let lost = lost(machine, false);
        let is_lost =
            |&address: &u64| machine.memory.live(address).is_some() && lost[pointer::slot(address)];
        leaked.iter().copied().filter(is_lost).collect::<Vec<_>>()
    };
    let mut loss = |count: usize| {
        let before = history.just_before(
            end.clock.steps,
            |machine| lost_by(machine).len() >= count,
            terminal,
        );
        let mut after = before.clone();
        after.run_to(before.clock.steps + 1, terminal);
        let (earlier, mut now) = (lost_by(&before), lost_by(&after));
        now.retain(|address| {
            earlier
                .binary_search_by_key(&pointer::slot(*address), |&old| pointer::slot(old))
                .is_err()
        });
        Some((explain(&before, &after, &now)?, after.clock.steps, now.len()))
    };
    let (first, step, count) = (!leaked.is_empty()).then(|| loss(1))??;
    if count == leaked.len() {
        return Some((vec![*first], step));
    }
    let blocks = leaked.iter().filter_map(|&address| end.memory.live(address));
    let bytes: usize = blocks.map(|block| block.bytes.size()).sum();
    let last = loss(leaked.len()).map(|(last, ..)| *last).filter(|last| last.line != first.line);
    let first = first.because(msg!(c_leaked_in_all, count = leaked.len(), bytes));
    Some(([*first].into_iter().chain(last).collect(), step))
}

fn made_on(machine: &Machine, block: &Block) -> usize {
    if let Origin::Heap(pc) = block.origin { machine.program.line(pc as usize) } else { 0 }
}

/// The step from `before` to `after` loses the blocks at `addresses`.
fn explain(before: &Machine, after: &Machine, addresses: &[u64]) -> Option<Box<Finding>> {
    let blocks: Vec<_> =
        addresses.iter().filter_map(|&address| after.memory.live(address)).collect();
    let nodes: Vec<_> = blocks.iter().copied().filter(|block| after.holds_nodes(block)).collect();
    let (node, told) = if nodes.is_empty() { (false, blocks) } else { (true, nodes) };
    let (program, made) = (&after.program, made_on(after, told.first()?));
    let frees = before
        .memory
        .blocks
        .iter()
        .zip(&after.memory.blocks)
        .any(|(was, is)| was.is_live_heap() && !is.is_live_heap());
    let why = match before.frames.get(after.frames.len()) {
        Some(frame) => msg!(c_lost_on_return, name = &program.functions[frame.function].name),
        None if frees => msg!(c_lost_with_holder),
        None if program.source.slice(program.sites[after.step].whole) == "}" => {
            msg!(c_lost_with_block)
        }
        None => msg!(c_lost_by_overwriting),
    };
    let finding =
        Finding::new(program.line(after.step), msg!(c_leak, node, count = told.len(), made));
    Some(finding.because(why).involving(made))
}

/// What was not freed but was never lost, which Valgrind too counts as no error.
pub fn still_held(end: &Machine) -> Option<Message> {
    let mut held = end.memory.blocks.iter().filter(|block| block.is_live_heap());
    let line = made_on(end, held.next()?);
    Some(msg!(c_still_held, count = 1 + held.count(), line))
}
