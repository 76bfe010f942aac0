//! The loop that carries out instructions.

use super::code::{Code, Op, Program};
use super::machine::{Machine, Outcome, Place, Stop, Terminal, Value};
use super::pointer;
use super::scalar::{Operator, Scalar};
use super::{extended, library};
use crate::debug::Clock;
use crate::language::msg;

impl Machine {
    /// Runs until `steps` steps are done, or until it stops by itself.
    pub fn run_to(&mut self, steps: u64, terminal: &mut Terminal) -> Stop {
        self.run(Clock { steps, writes: u64::MAX }, terminal)
    }

    /// Runs until either count of `until` is reached.
    pub fn run(&mut self, until: Clock, terminal: &mut Terminal) -> Stop {
        let program = self.program.clone();
        let Err(stop) = self.execute(&program, until, terminal);
        stop
    }

    fn execute(
        &mut self,
        program: &Program,
        until: Clock,
        terminal: &mut Terminal,
    ) -> Outcome<std::convert::Infallible> {
        let (mut base, mut next) = (self.base(), self.pc);
        loop {
            self.pc = next;
            let op = program.ops[next];
            next += 1;
            match op {
                Op::Step if self.clock.steps >= until.steps => return Err(Stop::Paused),
                Op::Step => (self.clock.steps, self.step) = (self.clock.steps + 1, self.pc),
                Op::Push(bits) => self.stack.push(bits.into()),
                Op::Pop => drop(self.pop()),
                Op::Get(slot) => self.stack.push(self.stack[base + slot as usize]),
                Op::Set(slot) => self.stack[base + slot as usize] = self.pop(),
                Op::SetLink(slot) => {
                    let (at, new) = (base + slot as usize, self.pop());
                    let old = std::mem::replace(&mut self.stack[at], new);
                    self.note_write(Place::Stack(at), Some(old));
                    self.pause_at(until)?;
                }
                Op::Load(scalar, offset) => {
                    let pointer = self.pop();
                    let value = self.load(scalar, pointer, offset)?;
                    self.stack.push(value);
                }
                Op::Store(scalar, offset) => {
                    let (pointer, value) = (self.pop(), self.pop());
                    self.store(scalar, pointer, offset, value)?;
                }
                Op::StoreLink(offset) => {
                    let (pointer, value) = (self.pop(), self.pop());
                    let address = pointer.bits.wrapping_add(offset.into());
                    let old = self.memory.load(address, 8);
                    self.store(Scalar::ULong, pointer, offset, value)?;
                    self.note_write(Place::Memory(address), old);
                    self.pause_at(until)?;
                }
                Op::Offset(stride, bound) => {
                    let (count, from) = (self.pop(), self.pop());
                    let moved = self.offset(from, count, stride, bound)?;
                    self.stack.push(moved);
                }
                Op::Convert(from, to) if from.max(to) < Scalar::LongDouble => {
                    self.change(|bits| from.convert(bits, to))
                }
                Op::Binary(operator, scalar) => {
                    let right = self.pop();
                    self.binary(operator, scalar, right)?;
                }
                Op::BinaryWith(operator, scalar, right) => {
                    self.binary(operator, scalar, right.into())?
                }
                Op::Jump(target) => next = target as usize,
                Op::JumpIf(when, target) => {
                    if (self.decide()? != 0) == when {
                        next = target as usize;
                    }
                }
                Op::Locate(slot) => {
                    let address = self.locate(program, slot as usize)?;
                    self.stack.push(address);
                }
                Op::Declare(slot) => self.declare(program, slot as usize)?,
                Op::End(from, to) => self.end_locals(program, from as usize, to as usize),
                Op::Call(call) => {
                    let entry = self.call(program, call as usize, terminal)?;
                    (base, next) = (self.base(), entry.unwrap_or(next));
                    self.pause_at(until)?;
                }
                Op::Return | Op::ReturnRecord(_) => {
                    let result = self.pop();
                    if let Op::ReturnRecord(size) = op {
                        self.returned = self.read_bytes(result, size as usize, None)?;
                    }
                    self.leave(program);
                    self.stack.push(result);
                    (base, next) = (self.base(), self.pc + 1);
                }
                Op::Switch(switch) => {
                    let (cases, value) =
                        (&program.switches[switch as usize], self.decide()? as i64);
                    let case = cases.ranges.iter().find(|case| (case.0..=case.1).contains(&value));
                    next = case.map(|case| case.2).or(cases.default).unwrap_or(next);
                }
                _ => self.execute_rare(program, op)?,
            }
        }
    }

    /// These stay out of the loop above, to keep that small.
    #[inline(never)]
    fn execute_rare(&mut self, program: &Program, op: Op) -> Outcome<()> {
        let top = self.stack.last().copied().unwrap_or_default();
        match op {
            Op::PushUnset => self.stack.push(self.unset_here()),
            Op::Duplicate => self.stack.push(top),
            Op::Swap => {
                let pair = [self.pop(), self.pop()];
                self.stack.extend(pair);
            }
            Op::DeclareSized(slot) => {
                self.pop();
                self.declare_sized(program, slot as usize, top)?;
            }
            Op::Spill(slot) => self.spill(program, slot as usize)?,
            Op::Extract(scalar, bits) => self.change(|unit| bits.extract(unit, scalar)),
            Op::StoreBits(scalar, offset, bits) => {
                let (pointer, value) = (self.pop(), self.pop());
                self.store_bits((scalar, offset, bits), pointer, value)?;
            }
            Op::Copy(size) => {
                let (to, from) = (self.pop(), self.pop());
                let bytes =
                    self.read_bytes(from, size as usize, Some(program.sites[self.pc].whole))?;
                self.write_bytes(to, &bytes, None)?;
            }
            Op::Zero(size) => {
                self.pop();
                self.memory.fill(top.bits, size as usize, 0);
            }
            Op::Field(_) if top.bits == 0 => return Err(self.bad_access(top, 0, 1, None)),
            Op::Field(offset) => self.change(|bits| pointer::moved(bits, offset.into())),
            Op::Adopt(ty) => self.adopt(top.bits, ty),
            Op::PushLongDouble(bits, top) => self.stack.push(Value { bits, unset: 0, top }),
            Op::Convert(from, to) => self.change_wide(|bits| extended::convert(from, bits, to)),
            Op::Negate(Scalar::LongDouble) => self.change_wide(extended::negate),
            Op::Negate(scalar) => self.change(|bits| scalar.negate(bits)),
            Op::Receive => {
                let (address, result) = (self.pop(), self.pop());
                let record = std::mem::take(&mut self.returned);
                self.write_bytes(address, &record, None)?;
                self.stack.push(Value { unset: result.unset, ..address });
            }
            // Only `Halt` is left.
            _ => return Err(Stop::Exited(if top.unset == 0 { top.bits as u8 } else { 0 })),
        }
        Ok(())
    }

    /// Stops after the present instruction, if that made the pointer write that was asked for.
    #[inline(always)]
    fn pause_at(&mut self, until: Clock) -> Outcome<()> {
        if self.clock.writes >= until.writes {
            self.pc += 1;
            return Err(Stop::Paused);
        }
        Ok(())
    }

    #[inline(always)]
    fn change(&mut self, change: impl FnOnce(u64) -> u64) {
        if let Some(top) = self.stack.last_mut() {
            top.bits = change(top.bits);
        }
    }

    fn change_wide(&mut self, change: impl FnOnce(u128) -> u128) {
        let value = self.pop();
        self.stack.push(value.with_wide(change(value.wide())));
    }

    #[inline(always)]
    fn decide(&mut self) -> Outcome<u64> {
        let value = self.pop();
        self.require_set(value, |this| msg!(c_unset_decides, code = this.quote_whole()))
    }

    #[inline(always)]
    fn binary(&mut self, operator: Operator, scalar: Scalar, right: Value) -> Outcome<()> {
        let Some(left) = self.stack.last_mut() else { return Ok(()) };
        left.unset = left.unset.max(right.unset);
        match scalar.apply(operator, left.bits, right.bits) {
            Some(bits) => left.bits = bits,
            None if scalar.is_float() => {
                *left = left.with_wide(extended::apply(operator, left.wide(), right.wide()))
            }
            None => return Err(self.bad_division(right)),
        }
        Ok(())
    }

    fn adopt(&mut self, address: u64, ty: u32) {
        let is_new = self
            .memory
            .live(address)
            .is_some_and(|block| block.holds.is_none() && block.origin.is_heap());
        if is_new {
            self.memory.blocks[pointer::slot(address)].holds = Some(ty);
        }
    }

    /// Makes a call. One of her own functions says where its code begins.
    fn call(
        &mut self,
        program: &Program,
        call: usize,
        terminal: &mut Terminal,
    ) -> Outcome<Option<usize>> {
        let site = &program.calls[call];
        let target = site.function.is_none().then(|| self.pop());
        let id =
            site.function.or_else(|| pointer::function(target.filter(|to| to.unset == 0)?.bits));
        let Some((id, function)) = id.and_then(|id| Some((id, program.functions.get(id)?))) else {
            return Err(self.bad_call(target.unwrap_or_default()));
        };
        let (wanted, given) = (function.parameters, site.arguments.len());
        match function.code {
            Code::At(_) if wanted > given && !self.frames.is_empty() => {
                Err(self.fault(msg!(c_argument_count, name = &function.name, wanted, given)).into())
            }
            Code::At(entry) => self.enter(program, id, given).map(|()| Some(entry)),
            Code::Library(row) => {
                // A call that must wait for input leaves the stack as it found it.
                let result = library::call(row, self, site, terminal)
                    .inspect_err(|_| self.stack.extend(target))?;
                self.stack.truncate(self.stack.len() - given);
                self.stack.push(result.into());
                Ok(None)
            }
            Code::Missing => {
                Err(self.fault(msg!(c_undefined_function, name = &function.name)).into())
            }
        }
    }

    #[cold]
    fn bad_call(&mut self, target: Value) -> Stop {
        match target {
            Value { bits: 1.., unset: 0, .. } => {
                self.fault(msg!(c_wild, code = self.quote_subject())).into()
            }
            _ => self.bad_access(target, 0, 1, None),
        }
    }
}
