//! The past of a run: checkpoints, from which any moment can be reached again.

use std::rc::Rc;

use crate::c::code::Program;
use crate::c::machine::{Machine, Terminal};
use crate::debug::Clock;

/// When the checkpoints pass either of these, every other one goes.
const MOST_BYTES: usize = 64_000_000;
const MOST_CHECKPOINTS: usize = 256;
/// A few milliseconds of replay. Much closer, and a long list would spend its run being copied.
const FIRST_INTERVAL: u64 = 65_536;

pub struct History {
    program: Rc<Program>,
    now: u64,
    checkpoints: Vec<Machine>,
    interval: u64,
    next_due: u64,
    /// The moment last visited, from which the next is often a step away.
    visited: Option<Machine>,
}

impl History {
    pub fn new(program: Rc<Program>, now: u64) -> Self {
        let (interval, next_due) = (FIRST_INTERVAL, FIRST_INTERVAL);
        Self { program, now, checkpoints: Vec::new(), interval, next_due, visited: None }
    }

    /// The step at which the next checkpoint should be offered.
    pub fn next_due(&self) -> u64 {
        self.next_due
    }

    pub fn offer(&mut self, machine: &Machine) {
        if machine.clock.steps < self.next_due {
            return;
        }
        if machine.weight() <= MOST_BYTES / 2 {
            self.checkpoints.push(machine.clone());
        }
        while self.checkpoints.len() > MOST_CHECKPOINTS
            || self.checkpoints.iter().map(Machine::weight).sum::<usize>() > MOST_BYTES
        {
            self.interval *= 2;
            self.checkpoints.retain(|kept| kept.clock.steps % self.interval == 0);
        }
        self.next_due = (machine.clock.steps + 1).next_multiple_of(self.interval);
    }

    /// The latest checkpoint that `is_early`, or else the start.
    fn latest(&self, is_early: impl Fn(&Machine) -> bool) -> Option<&Machine> {
        self.checkpoints[..self.checkpoints.partition_point(is_early)].last()
    }

    fn restore(&self, checkpoint: Option<&Machine>) -> Machine {
        checkpoint.cloned().unwrap_or_else(|| Machine::new(self.program.clone(), self.now))
    }

    /// The machine as it was when either count of `until` was reached.
    pub fn visit(&mut self, until: Clock, terminal: &mut Terminal) -> &Machine {
        let is_early = |machine: &Machine| {
            machine.clock.steps < until.steps && machine.clock.writes < until.writes
        };
        let visited = self.visited.take().filter(is_early);
        let checkpoint = self.latest(is_early);
        let nearer = visited.filter(|visited| {
            checkpoint.is_none_or(|other| other.clock.steps <= visited.clock.steps)
        });
        let mut machine = nearer.unwrap_or_else(|| self.restore(checkpoint));
        machine.run(until, terminal);
        self.visited.insert(machine)
    }

    /// The machine one step before `has_happened` first holds, which it does by step `last`.
    pub fn just_before(
        &self,
        mut last: u64,
        has_happened: impl Fn(&Machine) -> bool,
        terminal: &mut Terminal,
    ) -> Machine {
        let mut before = self.restore(self.latest(|machine| !has_happened(machine)));
        let mut later = self.checkpoints.iter().map(|machine| machine.clock.steps);
        last = later.find(|&steps| steps > before.clock.steps).unwrap_or(last);
        while before.clock.steps + 1 < last {
            let (mut middle, steps) = (before.clone(), before.clock.steps.midpoint(last));
            middle.run_to(steps, terminal);
            if has_happened(&middle) { last = steps } else { before = middle }
        }
        before
    }
}
