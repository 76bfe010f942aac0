//! The header's icons, each a path in a square of 24 units.

pub const QUERY: &str =
    "M12 2a10 10 0 1 0 0 20 10 10 0 0 0 0-20M9 9.5c0-4 6-4 6-.3 0 2.3-3 2-3 4.5M12 17v.2";
pub const SPEAKER: &str = "M3 9h4l5-4v14l-5-4H3zM16 9q2 3 0 6M19 6q4 6 0 12";
pub const CORNERS: &str = "M3 9V4h5M16 4h5v5M21 15v5h-5M8 20H3v-5";
pub const SEND: &str = "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8";
pub const GLOBE: &str =
    "M12 2a10 10 0 1 0 0 20 10 10 0 0 0 0-20c-6 6-6 14 0 20 6-6 6-14 0-20M3 8.5h18M3 15.5h18";
