//! Blocks of bytes that know how they were made, when they ended, and which bytes were ever set.

use std::collections::VecDeque;
use std::rc::Rc;

use crate::c::pointer;

/// How many ended blocks are remembered, of the heap and of the stack, before a slot is used again.
const REMEMBERED: [usize; 2] = [100_000, 4_000];
/// An ended block keeps this few bytes, so that a freed node can still be drawn.
const KEPT_BYTES: usize = 256;
/// What a block costs besides its bytes.
const OVERHEAD: usize = 32;

/// A byte's mark: it is set, or it has never been written. Any other is the code of an `unset`.
const SET: u8 = 0;
const FRESH: u8 = 1;

/// What the machine computes with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Value {
    pub bits: u64,
    /// 0 if it is set. Otherwise the instruction that first met it unset, plus 1.
    pub unset: u32,
    /// The sign and exponent of a `long double`.
    pub top: u16,
}

impl Value {
    /// What a local's slot holds outside its scope. It is also unset for no known reason.
    pub const ABSENT: Self = Self { bits: 0, unset: u32::MAX, top: 0 };
    /// The `unset` of a value loaded from bytes that have never been written.
    pub const FRESH: u32 = u32::MAX - 1;

    pub fn wide(self) -> u128 {
        u128::from(self.top) << 64 | u128::from(self.bits)
    }

    /// The same, with other bits.
    pub fn with_wide(self, bits: u128) -> Self {
        Self { bits: bits as u64, top: (bits >> 64) as u16, ..self }
    }
}

impl From<u64> for Value {
    #[inline]
    fn from(bits: u64) -> Self {
        Self { bits, unset: 0, top: 0 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Nowhere,
    Static(u32),
    /// A string literal.
    Text,
    Local(u32),
    /// Made by the call at this instruction.
    Heap(u32),
}

impl Origin {
    pub fn is_heap(self) -> bool {
        matches!(self, Self::Heap(_))
    }
}

/// Bytes, and then a mark for each. Checkpoints share them until they change.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Bytes(Rc<[u8]>);

impl Bytes {
    pub fn fresh(len: usize) -> Self {
        Self((0..2 * len).map(|at| if at < len { 0 } else { FRESH }).collect())
    }

    pub fn zeroed(len: usize) -> Self {
        Self(std::iter::repeat_n(0, 2 * len).collect())
    }

    pub fn set(data: &[u8]) -> Self {
        Self(data.iter().copied().chain(std::iter::repeat_n(SET, data.len())).collect())
    }

    #[inline]
    pub fn size(&self) -> usize {
        self.0.len() / 2
    }

    #[inline]
    pub fn parts(&self) -> (&[u8], &[u8]) {
        self.0.split_at(self.size())
    }

    #[inline]
    pub fn parts_mut(&mut self) -> (&mut [u8], &mut [u8]) {
        let size = self.size();
        Rc::make_mut(&mut self.0).split_at_mut(size)
    }

    pub fn is_shared_with(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }

    /// Each aligned 8 bytes that are set, any of which may be a pointer.
    pub fn words(&self) -> impl Iterator<Item = u64> {
        let (data, marks) = self.parts();
        let words = data.as_chunks::<8>().0.iter().zip(marks.as_chunks::<8>().0);
        words.filter(|(_, marks)| **marks == [SET; 8]).map(|(word, _)| u64::from_le_bytes(*word))
    }

    /// Forgets the values of some bytes.
    pub fn forget(&mut self, range: std::ops::Range<usize>) {
        self.parts_mut().1[range].fill(FRESH);
    }
}

#[derive(Clone, Debug)]
pub struct Block {
    pub bytes: Bytes,
    pub generation: u16,
    pub origin: Origin,
    /// The instruction that freed or ended it.
    pub ended: Option<u32>,
    /// Which of the program's `types` a heap block was first used as.
    pub holds: Option<u32>,
    /// How many blocks of its kind were made before it.
    pub serial: u32,
}

impl Block {
    pub fn is_live_heap(&self) -> bool {
        self.ended.is_none() && self.origin.is_heap()
    }
}

#[derive(Clone, Debug)]
pub struct Memory {
    pub blocks: Vec<Block>,
    /// The slots of ended blocks, oldest first: of the heap, and of the stack.
    ended: [VecDeque<u32>; 2],
    made: [u32; 2],
    /// The `unset` that each mark past [`FRESH`] stands for.
    unsets: Vec<u32>,
    /// What the live blocks cost.
    pub used: usize,
}

impl Default for Memory {
    fn default() -> Self {
        let (bytes, origin) = (Bytes::default(), Origin::Nowhere);
        let null = Block { bytes, generation: 0, origin, ended: Some(0), holds: None, serial: 0 };
        let (ended, made, unsets, used) = Default::default();
        Self { blocks: vec![null], ended, made, unsets, used }
    }
}

fn pool(origin: Origin) -> usize {
    usize::from(!origin.is_heap())
}

impl Memory {
    pub fn allocate(&mut self, bytes: Bytes, origin: Origin) -> u64 {
        let pool = pool(origin);
        self.used += bytes.size() + OVERHEAD;
        let serial = self.made[pool];
        self.made[pool] = serial.wrapping_add(1);
        let mut block = Block { bytes, generation: 0, origin, ended: None, holds: None, serial };
        let is_full = self.ended[pool].len() > REMEMBERED[pool];
        let Some(slot) = is_full.then(|| self.ended[pool].pop_front()).flatten() else {
            self.blocks.push(block);
            return pointer::to_block(self.blocks.len() - 1, 0);
        };
        let old = &mut self.blocks[slot as usize];
        block.generation = (old.generation + 1) % pointer::GENERATIONS;
        *old = block;
        pointer::to_block(slot as usize, old.generation)
    }

    /// Ends the live block at `address`, at instruction `pc`.
    pub fn end(&mut self, address: u64, pc: usize) {
        let slot = pointer::slot(address);
        let block = &mut self.blocks[slot];
        self.used -= block.bytes.size() + OVERHEAD;
        self.ended[pool(block.origin)].push_back(slot as u32);
        block.ended = Some(pc as u32);
        if block.bytes.size() > KEPT_BYTES {
            let (data, marks) = block.bytes.parts();
            block.bytes = Bytes([&data[..KEPT_BYTES], &marks[..KEPT_BYTES]].concat().into());
        }
    }

    /// The block that `address` came from, live or not, if it is still remembered.
    #[inline]
    pub fn block(&self, address: u64) -> Option<&Block> {
        let block = self.blocks.get(pointer::slot(address))?;
        (block.generation == pointer::generation(address)).then_some(block)
    }

    #[inline]
    pub fn live(&self, address: u64) -> Option<&Block> {
        self.block(address).filter(|block| block.ended.is_none())
    }

    /// The bytes from `address` to the end of its block, and their marks.
    #[inline]
    pub fn rest(&self, address: u64) -> Option<(&[u8], &[u8])> {
        let ((data, marks), from) =
            (self.live(address)?.bytes.parts(), pointer::offset(address) as usize);
        Some((data.get(from..)?, marks.get(from..)?))
    }

    /// The `len` bytes at `address` and their marks, if they may be written.
    #[inline]
    pub fn writable(&mut self, address: u64, len: usize) -> Option<(&mut [u8], &mut [u8])> {
        self.live(address).filter(|block| block.origin != Origin::Text)?;
        let (data, marks) = self.blocks[pointer::slot(address)].bytes.parts_mut();
        let from = pointer::offset(address) as usize;
        Some((data.get_mut(from..)?.get_mut(..len)?, &mut marks[from..][..len]))
    }

    /// The `unset` of a byte with this mark.
    pub fn unset(&self, mark: u8) -> u32 {
        match mark {
            SET => 0,
            FRESH => Value::FRESH,
            _ => self.unsets.get(usize::from(mark) - 2).copied().unwrap_or(Value::ABSENT.unset),
        }
    }

    fn mark(&mut self, unset: u32) -> u8 {
        let known = self.unsets.iter().position(|&known| known == unset);
        if known.is_none() && self.unsets.len() < usize::from(u8::MAX) - 2 {
            self.unsets.push(unset);
            return self.unsets.len() as u8 + 1;
        }
        known.map_or(u8::MAX, |index| index as u8 + 2)
    }

    /// The value of `size` bytes at `address`.
    #[inline(always)]
    pub fn load(&self, address: u64, size: usize) -> Option<Value> {
        self.load_from(self.live(address)?, address, size)
    }

    /// The same, from a block that may have ended.
    #[inline(always)]
    pub fn load_from(&self, block: &Block, address: u64, size: usize) -> Option<Value> {
        let ((data, marks), from) = (block.bytes.parts(), pointer::offset(address) as usize);
        let (data, marks) = (data.get(from..)?.get(..size)?, marks.get(from..)?.get(..size)?);
        let unset = match word(marks) {
            0 => 0,
            marks => self.unset((marks >> (marks.trailing_zeros() / 8 * 8)) as u8),
        };
        Some(Value { bits: word(data), unset, top: data.get(8..10).map_or(0, word) as u16 })
    }

    #[inline(always)]
    pub fn store(&mut self, address: u64, size: usize, value: Value) -> Option<()> {
        let mark = if value.unset == 0 { SET } else { self.mark(value.unset) };
        let (data, marks) = self.writable(address, size)?;
        set_word(data, value.wide().to_le_bytes());
        set_word(marks, [mark; 16]);
        Some(())
    }

    pub fn copy_out(&self, address: u64, len: usize) -> Option<Bytes> {
        let (data, marks) = self.rest(address)?;
        Some(Bytes(data.get(..len)?.iter().chain(&marks[..len]).copied().collect()))
    }

    pub fn copy_in(&mut self, address: u64, bytes: &Bytes) -> Option<()> {
        let (data, marks) = self.writable(address, bytes.size())?;
        data.copy_from_slice(bytes.parts().0);
        marks.copy_from_slice(bytes.parts().1);
        Some(())
    }

    pub fn fill(&mut self, address: u64, len: usize, byte: u8) -> Option<()> {
        let (data, marks) = self.writable(address, len)?;
        data.fill(byte);
        marks.fill(SET);
        Some(())
    }

    /// About how many bytes a copy of this may come to hold by itself.
    pub fn weight(&self) -> usize {
        2 * self.used + 2 * size_of_val(&self.blocks[..])
    }
}

/// Each size has its own arm, because copying an unknown length is slow in wasm.
#[inline(always)]
fn word(bytes: &[u8]) -> u64 {
    match *bytes {
        [a] => a.into(),
        [a, b] => u16::from_le_bytes([a, b]).into(),
        [a, b, c, d] => u32::from_le_bytes([a, b, c, d]).into(),
        _ => bytes.first_chunk().copied().map_or(0, u64::from_le_bytes),
    }
}

#[inline(always)]
fn set_word(bytes: &mut [u8], from: [u8; 16]) {
    match bytes.len() {
        1 => bytes.copy_from_slice(&from[..1]),
        4 => bytes.copy_from_slice(&from[..4]),
        8 => bytes.copy_from_slice(&from[..8]),
        len => bytes.copy_from_slice(&from[..len]),
    }
}
