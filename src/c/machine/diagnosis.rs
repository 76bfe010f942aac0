//! Says what went wrong, and why, in a student's own terms.

use super::memory::{Block, Origin, Value};
use super::state::{Machine, Stop};
use crate::c::code::Op;
use crate::c::pointer;
use crate::c::source::Span;
use crate::c::types::Type;
use crate::debug::Finding;
use crate::language::{Message, msg};
use crate::limits;

/// No block is this near to `NULL`.
const NULL_PAGE: u64 = 4096;

impl Machine {
    pub fn fault(&self, what: Message) -> Box<Finding> {
        Finding::new(self.line(), what)
    }

    pub fn quote_whole(&self) -> String {
        self.program.quote(self.program.sites[self.pc].whole)
    }

    pub fn quote_subject(&self) -> String {
        self.program.quote(self.program.sites[self.pc].subject)
    }

    /// What a heap block was first used as.
    pub fn held_type(&self, block: &Block) -> Option<&Type> {
        Some(&self.program.types[block.holds? as usize])
    }

    pub fn holds_nodes(&self, block: &Block) -> bool {
        self.held_type(block).is_some_and(|ty| self.program.records.node(ty).is_some())
    }

    /// The name of the variable that `block` is.
    pub fn name_of(&self, origin: Origin) -> Option<&str> {
        let variable = match origin {
            Origin::Static(id) => &self.program.statics[id as usize].variable,
            Origin::Local(id) => &self.program.locals[id as usize],
            _ => return None,
        };
        Some(&*variable.name).filter(|name| !name.is_empty())
    }

    /// `len` bytes could not be used, at `offset` past `pointer`, which the code at `subject` gave.
    #[cold]
    pub fn bad_access(
        &mut self,
        pointer: Value,
        offset: u64,
        len: usize,
        subject: Option<Span>,
    ) -> Stop {
        let code = subject.map_or_else(|| self.quote_subject(), |span| self.program.quote(span));
        if pointer.unset != 0 {
            return self.unset_fault(pointer, msg!(c_unset_pointer, code));
        }
        self.culprit = Some(pointer.bits);
        let block = self.memory.block(pointer.bits).filter(|block| block.origin != Origin::Nowhere);
        Stop::Fault(match block {
            None if pointer.bits == 0 => self.fault(msg!(c_null, code)).because(msg!(c_null_why)),
            None if pointer.bits < NULL_PAGE => {
                self.fault(msg!(c_number_as_pointer, code, number = pointer.bits))
            }
            None => self.fault(msg!(c_wild, code)),
            Some(block) => match block.ended {
                Some(ended) => self.used_after_end(block, ended as usize, code),
                None => self.out_of_bounds(block, pointer.bits.wrapping_add(offset), len, code),
            },
        })
    }

    fn used_after_end(&self, block: &Block, ended: usize, code: String) -> Box<Finding> {
        let (line, node) = (self.program.line(ended), self.holds_nodes(block));
        let finding = match block.origin {
            Origin::Heap(made) => {
                let made = self.program.line(made as usize);
                let moved = self.called_at(ended) == Some("realloc");
                let why =
                    if moved { msg!(c_moved_why, code) } else { msg!(c_freed_why, code, made) };
                self.fault(msg!(c_freed, node, line)).because(why).involving(made)
            }
            origin => {
                let name = self.name_of(origin).unwrap_or("…");
                self.fault(msg!(c_ended, name, line)).because(msg!(c_ended_why, code))
            }
        };
        finding.involving(line)
    }

    fn called_at(&self, pc: usize) -> Option<&str> {
        Some(&self.program.functions[self.program.call_at(pc)?.function?].name)
    }

    fn out_of_bounds(&self, block: &Block, address: u64, len: usize, code: String) -> Box<Finding> {
        let (size, offset) = (block.bytes.size(), pointer::offset(address));
        let (before, needed) = (offset < 0, (offset.max(0) as u64).saturating_add(len as u64));
        match (block.origin, self.name_of(block.origin)) {
            (Origin::Text, _) if !before && needed <= size as u64 => {
                self.fault(msg!(c_writes_literal, code)).because(msg!(c_writes_literal_why))
            }
            (Origin::Heap(made), _) => {
                let line = self.program.line(made as usize);
                let finding = self.fault(msg!(c_outside_heap, before, line)).involving(line);
                match self.why_too_small(block, made as usize, needed) {
                    Some(why) if !before => finding.because(why),
                    _ => finding,
                }
            }
            (_, name) => {
                let finding =
                    self.fault(msg!(c_outside_variable, before, name = name.unwrap_or(&code)));
                if before { finding } else { finding.because(msg!(c_room, size, needed)) }
            }
        }
    }

    /// Looks for the mistake in the call at `made`.
    fn why_too_small(&self, block: &Block, made: usize, needed: u64) -> Option<Message> {
        let (program, size) = (&self.program, block.bytes.size());
        let (line, arguments) = (program.line(made), &program.call_at(made)?.arguments);
        let Some(held) = self.held_type(block) else { return Some(msg!(c_room, size, needed)) };
        let (ty, each) = (program.records.describe(held), program.size(held).max(1));
        let asks_length = program.source.slice(program.sites[made].whole).contains("strlen");
        Some(match arguments.iter().find_map(|argument| argument.measured.as_ref()) {
            Some(measured) if measured.pointee().is_some() && held.pointee().is_none() => {
                msg!(c_sized_as_pointer, line, ty, each)
            }
            Some(measured) if program.size(measured) < each => {
                msg!(c_sized_as_other, line, ty, other = program.records.describe(measured))
            }
            _ if asks_length && needed == size as u64 + 1 => msg!(c_sized_without_end, line),
            None if each > 1 => msg!(c_sized_in_bytes, line, size, ty, each),
            _ => msg!(
                c_room_for_elements,
                count = size / each,
                index = (needed.max(1) - 1) / each as u64
            ),
        })
    }

    #[cold]
    pub fn bad_index(&mut self, array: Value, index: i64, len: u32) -> Stop {
        self.culprit = Some(array.bits);
        let (name, index) = (self.quote_subject(), index.to_string());
        let (count, last) = (u64::from(len), (i64::from(len) - 1).to_string());
        self.fault(msg!(c_bad_index, name, index))
            .because(msg!(c_bad_index_why, count, last))
            .into()
    }

    /// `what` has happened to an unset value. This adds where that came from.
    #[cold]
    pub fn unset_fault(&self, value: Value, what: Message) -> Stop {
        let (finding, program, born) = (self.fault(what), &self.program, value.unset as usize - 1);
        let Some(op) = program.ops.get(born) else { return finding.into() };
        let (line, code) = (program.line(born), program.quote(program.sites[born].whole));
        let code = code.trim_start_matches(['*', ' ']).to_owned();
        Stop::Fault(match (op, self.fresh_reads.get(&born)) {
            (Op::PushUnset, _) => finding.because(msg!(c_unset_result, line)).involving(line),
            (_, Some(&Origin::Heap(made))) => {
                let line = program.line(made as usize);
                let why = match op {
                    Op::Load(..) => {
                        msg!(c_unset_field, code = program.quote(program.sites[born].whole), line)
                    }
                    _ => msg!(c_unset_heap, line),
                };
                finding.because(why).involving(line)
            }
            (_, Some(&Origin::Local(id))) => {
                let local = &program.locals[id as usize];
                let (name, line) = (&local.name, program.source.line(local.span));
                let why = match local.ty.is_aggregate() {
                    true => msg!(c_unset_part, name, line),
                    false => msg!(c_unset_variable, name, line),
                };
                finding.because(why).involving(line)
            }
            _ => finding.because(msg!(c_unset_variable, name = code, line)).involving(line),
        })
    }

    #[cold]
    pub fn bad_division(&self, divisor: Value) -> Stop {
        let code = self.quote_subject();
        match divisor {
            Value { unset: 1.., .. } => self.unset_fault(divisor, msg!(c_unset_divisor, code)),
            Value { bits: 0, .. } => self.fault(msg!(c_divides_by_zero, code)).into(),
            _ => self.fault(msg!(c_division_overflows)).into(),
        }
    }

    #[cold]
    pub fn runaway(&self, function: usize) -> Stop {
        let (name, depth) = (&self.program.functions[function].name, self.frames.len());
        self.fault(msg!(c_runaway, name, depth)).because(msg!(c_runaway_why)).into()
    }

    #[cold]
    pub fn stack_overflow(&self, name: &str, size: u64) -> Stop {
        let (outer, innermost) = self.frames.split_at(self.frames.len().saturating_sub(1));
        match innermost
            .iter()
            .find(|frame| outer.iter().any(|other| other.function == frame.function))
        {
            Some(frame) => self.runaway(frame.function),
            None => {
                let what = msg!(c_stack_overflow, name, size, most = limits::C_STACK_BYTES >> 20);
                self.fault(what).because(msg!(c_stack_overflow_why)).into()
            }
        }
    }

    #[cold]
    pub fn out_of_memory(&self, bytes: u64) -> Stop {
        let most = limits::C_MEMORY_BYTES / limits::MEGABYTE;
        let count = self.memory.blocks.iter().filter(|block| block.is_live_heap()).count();
        let why = if bytes > limits::MEGABYTE as u64 {
            msg!(c_asks_for, bytes)
        } else {
            msg!(c_holds_blocks, count)
        };
        self.fault(msg!(c_out_of_memory, most)).because(why).into()
    }
}
