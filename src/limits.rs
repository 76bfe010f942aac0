//! The sizes past which Eeny refuses, in one place.

/// What messages count sizes in.
pub const MEGABYTE: usize = 1_000_000;

/// Players in a game that is played on the list, and values in the lab.
pub const PLAYERS: usize = 10_000;
/// Lines pasted into a field. A list that is a little too long can be trimmed there, but
/// a browser takes seconds to lay out a much longer one.
pub const PASTED_LINES: usize = 12_000;
/// Bytes pasted into Rhyme or Values, for the same reason, unless they can be played.
pub const PASTED_BYTES: usize = 100_000;
/// Characters in a name or a lab value.
pub const NAME_CHARS: usize = 200;
/// Beats in a rhyme.
pub const BEATS: usize = 1_000;
/// Keep-apart rules in a class.
pub const RULES: usize = 200;
/// Rounds of Duck Duck Goose.
pub const GOOSE_ROUNDS: usize = 10_000;
/// Operations in one lab history.
pub const LAB_OPERATIONS: usize = 1_000;
/// Pointer writes in one lab history.
pub const LAB_WRITES: usize = 2_000_000;
/// The largest Josephus `n` or `k`.
pub const HUGE: u64 = 1_000_000_000_000_000_000;
/// The largest `n` for the whole order, and for a `k` above [`COUNT_FOR_HUGE_CIRCLES`].
pub const WHOLE_ORDER: u64 = 10_000_000;
/// The largest `k` once `n` is above [`WHOLE_ORDER`].
pub const COUNT_FOR_HUGE_CIRCLES: u64 = 1_000_000;
/// The largest `n` for "make this seat win".
pub const SEAT_SEARCH: u64 = 5_000;
/// Bytes in an opened file.
pub const FILE_BYTES: usize = 10_000_000;
/// Bytes in a photo, before it is scaled down.
pub const PHOTO_BYTES: usize = 20_000_000;
/// Bytes in an export, with its photos.
pub const EXPORT_BYTES: usize = 100_000_000;
/// Bytes that a workbook unpacks to: its archive, and again its cells.
pub const UNPACKED_BYTES: usize = 50_000_000;
/// Sheets in a workbook.
pub const SHEETS: usize = 30;
/// Bytes in a copied or downloaded transcript.
pub const TRANSCRIPT_BYTES: usize = 50_000_000;
/// Bytes in a C file.
pub const C_SOURCE_BYTES: usize = 200_000;
/// Bytes that a C file's macros may add to it.
pub const C_EXPANDED_BYTES: usize = 1_000_000;
/// Brackets inside each other in a C file, and macros inside each other's arguments.
pub const C_NESTING: usize = 64;
/// Bytes of a C program's input.
pub const C_INPUT_BYTES: usize = 1_000_000;
/// Bytes of a C program's output.
pub const C_OUTPUT_BYTES: usize = 1_000_000;
/// Bytes of a C program's variables and heap.
pub const C_MEMORY_BYTES: usize = 64_000_000;
/// Bytes of a C program's stack, as on Linux.
pub const C_STACK_BYTES: usize = 8 << 20;
/// Steps that a C program takes before it must be told to go on.
pub const C_STEPS: u64 = 50_000_000;
