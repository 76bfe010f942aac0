//! A call to the library, and checked ways to reach its arguments.

use crate::c::code::{Argument, CallSite};
use crate::c::machine::{Bytes, Machine, Outcome, Stop, Terminal, Value};
use crate::c::pointer;
use crate::c::scalar::Scalar;
use crate::language::{Message, msg};

/// A function's prototype, and its code. The result is held as the machine holds values.
pub type Row = (&'static str, fn(&mut Call<'_>) -> Outcome<u64>);

pub const EOF: u64 = u64::MAX;

pub fn name_in(prototype: &str) -> &str {
    let before = prototype.split('(').next().unwrap_or_default();
    before.rsplit([' ', '*']).next().unwrap_or_default()
}

pub struct Call<'a> {
    pub prototype: &'static str,
    pub machine: &'a mut Machine,
    pub site: &'a CallSite,
    pub terminal: &'a mut Terminal,
}

impl<'a> Call<'a> {
    pub fn name(&self) -> &'static str {
        name_in(self.prototype)
    }

    pub fn fault(&self, what: Message) -> Stop {
        self.machine.fault(what).into()
    }

    /// Through a pointer of the wrong type, a call can have too few.
    pub fn argument(&self, index: usize) -> Outcome<(&'a Argument, Value)> {
        let given = self.site.arguments.len();
        let missing =
            || self.fault(msg!(c_argument_count, name = self.name(), wanted = index + 1, given));
        let argument = self.site.arguments.get(index).ok_or_else(missing)?;
        Ok((argument, self.machine.stack[self.machine.stack.len() - 1 - index]))
    }

    pub fn quote(&self, index: usize) -> String {
        let span = self.site.arguments.get(index).map(|argument| argument.span);
        self.machine.program.quote(span.unwrap_or_default())
    }

    /// An argument that must have been set.
    pub fn bits(&self, index: usize) -> Outcome<u64> {
        let what =
            |_: &Machine| msg!(c_unset_argument, name = self.name(), code = self.quote(index));
        self.machine.require_set(self.argument(index)?.1, what)
    }

    /// An argument that is printed. A trial prints nothing, so there it need not be set.
    pub fn printed(&self, index: usize) -> Outcome<u64> {
        let what = |_: &Machine| msg!(c_unset_printed, code = self.quote(index));
        match self.argument(index)?.1 {
            value if self.machine.is_trial && !self.name().starts_with('s') => Ok(value.bits),
            value => self.machine.require_set(value, what),
        }
    }

    pub fn size(&self, index: usize) -> Outcome<usize> {
        Ok(self.bits(index)?.try_into().unwrap_or(usize::MAX))
    }

    pub fn float(&self, index: usize) -> Outcome<f64> {
        self.bits(index).map(f64::from_bits)
    }

    /// Which of `stdin`, `stdout` and `stderr` an argument is, if it is among those `allowed`.
    pub fn stream(&self, index: usize, allowed: std::ops::Range<u64>) -> Outcome<usize> {
        let stream = self.bits(index)?.wrapping_sub(pointer::STREAMS);
        match allowed.contains(&stream) {
            true => Ok(stream as usize),
            false => {
                Err(self.fault(msg!(c_bad_stream, name = self.name(), code = self.quote(index))))
            }
        }
    }

    pub fn string(&mut self, index: usize) -> Outcome<Vec<u8>> {
        self.string_within(index, usize::MAX)
    }

    /// The string that an argument points to, or its first `most` characters.
    pub fn string_within(&mut self, index: usize, most: usize) -> Outcome<Vec<u8>> {
        self.string_at(self.argument(index)?.1, index, most)
    }

    /// The same at `start`, for which argument `index` takes any blame.
    pub fn string_at(&mut self, start: Value, index: usize, most: usize) -> Outcome<Vec<u8>> {
        let span = self.argument(index)?.0.span;
        let rest = self.machine.memory.rest(start.bits).filter(|_| start.unset == 0);
        let Some((data, marks)) = rest else {
            return Err(self.machine.bad_access(start, 0, 1, Some(span)));
        };
        // A byte that was never set holds 0.
        let len = data.iter().take(most).take_while(|&&byte| byte != 0).count();
        let looked_at = if len < most { len + 1 } else { len };
        let unset = marks.iter().take(looked_at).position(|&mark| mark != 0);
        let (stop, code) = match unset {
            None if looked_at <= data.len() => return Ok(data[..len].to_vec()),
            None => (self.machine.bad_access(start, len as u64, 1, Some(span)), self.quote(index)),
            Some(at) => {
                let unset = self.machine.memory.unset(marks[at]);
                let (value, code) =
                    (self.machine.found_unset(start.bits, unset), self.quote(index));
                let stop = self.machine.unset_fault(value, msg!(c_unset_string, code = &code));
                if at == 0 {
                    return Err(stop);
                }
                (stop, code)
            }
        };
        Err(match stop {
            Stop::Fault(mut finding) => {
                finding.why = vec![msg!(c_string_unended, code)];
                finding.into()
            }
            other => other,
        })
    }

    pub fn read(&mut self, index: usize, len: usize) -> Outcome<Bytes> {
        let (argument, pointer) = self.argument(index)?;
        self.machine.read_bytes(pointer, len, Some(argument.span))
    }

    /// Checks that `len` bytes can be written where an argument points, and gives that address.
    pub fn room(&mut self, index: usize, len: usize) -> Outcome<u64> {
        let (argument, pointer) = self.argument(index)?;
        let is_live = self.machine.memory.live(pointer.bits).is_some();
        if let Some(size) = argument.room.filter(|&size| is_live && len as u64 > size) {
            let what = msg!(c_outside_variable, before = false, name = self.quote(index));
            self.machine.culprit = Some(pointer.bits);
            return Err(self.machine.fault(what).because(msg!(c_room, size, needed = len)).into());
        } else if pointer.unset != 0 || self.machine.memory.writable(pointer.bits, len).is_none() {
            return Err(self.machine.bad_access(pointer, 0, len, Some(argument.span)));
        }
        Ok(pointer.bits)
    }

    /// Writes where an argument points, and gives that address.
    pub fn write(&mut self, index: usize, bytes: &Bytes) -> Outcome<u64> {
        let address = self.room(index, bytes.size())?;
        self.machine.memory.copy_in(address, bytes);
        Ok(address)
    }

    /// Stores a number where an argument points.
    pub fn store(&mut self, index: usize, scalar: Scalar, bits: u64) -> Outcome<()> {
        let address = self.room(index, scalar.size())?;
        self.machine.store(scalar, address.into(), 0, bits.into())
    }

    pub fn write_string(&mut self, index: usize, text: &[u8]) -> Outcome<u64> {
        self.write(index, &Bytes::set(&[text, &[0]].concat()))
    }
}
