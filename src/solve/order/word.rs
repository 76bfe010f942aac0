//! Finds the n-th set bit of a word, without a branch.

/// 1 in every byte.
const ONES: u64 = u64::MAX / 0xff;

/// `SELECT_IN_BYTE[byte][rank]` is [`select`] for a single byte.
static SELECT_IN_BYTE: [[u8; 8]; 256] = {
    let mut table = [[0; 8]; 256];
    let mut byte = 0;
    while byte < table.len() {
        let (mut bits, mut rank) = (byte, 0);
        while bits != 0 {
            table[byte][rank] = bits.trailing_zeros() as u8;
            bits &= bits - 1;
            rank += 1;
        }
        byte += 1;
    }
    table
};

/// The index of the set bit of `word` that has `rank` set bits below it. There must be one.
pub fn select(word: u64, rank: u32) -> u32 {
    let per_pair = word - ((word >> 1) & (ONES * 0x55));
    let per_nibble = (per_pair & (ONES * 0x33)) + ((per_pair >> 2) & (ONES * 0x33));
    let per_byte = (per_nibble + (per_nibble >> 4)) & (ONES * 0x0f);
    let running_totals = per_byte.wrapping_mul(ONES);

    // Adding `127 - rank` sets the top bit of exactly the totals that exceed `rank`.
    let exceeding = (running_totals + u64::from(127 - rank) * ONES) & (ONES * 0x80);
    let shift = exceeding.trailing_zeros() - 7;
    let below = ((running_totals << 8) >> shift) as u8;
    let byte = (word >> shift) as u8;
    shift + u32::from(SELECT_IN_BYTE[usize::from(byte)][(rank - u32::from(below)) as usize % 8])
}
