//! Numbers and names as they stand in a sentence.

use std::fmt::{self, Display};

/// Opens a stretch of text that must not reorder its surroundings (Unicode's FSI).
pub const ISOLATE: char = '\u{2068}';
/// Closes it (PDI).
pub const END_ISOLATE: char = '\u{2069}';

/// A user's text, fenced off if it could scramble a left-to-right sentence.
#[derive(Clone, Copy)]
pub struct Theirs<'a>(pub &'a str);

impl Theirs<'_> {
    /// Appends it to `text`: quicker than formatting, for lists of thousands.
    pub fn append_to(self, text: &mut String) {
        if self.needs_fence() { say!(text, "{self}") } else { text.push_str(self.0) }
    }

    fn needs_fence(self) -> bool {
        let turns_text = |c| {
            matches!(c, '\u{590}'..='\u{8ff}' | '\u{200f}' | '\u{202a}'..='\u{202e}'
                | '\u{2066}'..='\u{2069}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefe}'
                | '\u{10800}'..='\u{10fff}' | '\u{1e800}'..='\u{1efff}')
        };
        !self.0.is_ascii() && self.0.chars().any(turns_text)
    }
}

impl Display for Theirs<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.needs_fence() {
            write!(f, "{ISOLATE}{}{END_ISOLATE}", unfenced(self.0))
        } else {
            f.write_str(self.0)
        }
    }
}

/// `text` without the fences of [`Theirs`], for anywhere but the page.
pub fn unfenced(text: &str) -> String {
    text.split([ISOLATE, END_ISOLATE]).collect()
}

/// A number with commas between its thousands.
#[derive(Clone, Copy)]
pub struct Grouped(pub u64);

impl Display for Grouped {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            small @ ..1000 => small.fmt(f),
            large => write!(f, "{},{:03}", Self(large / 1000), large % 1000),
        }
    }
}

/// A count with commas between its thousands.
pub fn grouped(count: usize) -> Grouped {
    Grouped(count as u64)
}

/// "1 beat", "1,000 beats".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{} {noun}{}", grouped(count), if count == 1 { "" } else { "s" })
}

/// "Ana, Ben and Cy", or past `most` names "Ana, Ben and 7 more".
pub fn listed(names: &[impl AsRef<str>], most: usize) -> String {
    let shown = if names.len() > most + 1 { most } else { names.len() };
    let mut text = String::new();
    for (index, name) in names[..shown].iter().enumerate() {
        let joint = match index {
            0 => "",
            _ if index + 1 == names.len() => " and ",
            _ => ", ",
        };
        say!(text, "{joint}{}", Theirs(name.as_ref()));
    }
    if shown < names.len() {
        say!(text, " and {} more", grouped(names.len() - shown));
    }
    text
}

/// `text`, or its first `most` characters with an ellipsis for the last.
pub fn shortened(text: &str, most: usize) -> String {
    if text.chars().nth(most).is_none() {
        return text.into();
    }
    text.chars().take(most.saturating_sub(1)).chain(['…']).collect()
}

/// Appends formatted text to a `String`, which cannot fail.
macro_rules! say {
    ($text:expr, $($format:tt)*) => {{
        use std::fmt::Write as _;
        let _ = $text.write_fmt(format_args!($($format)*));
    }};
}
pub(crate) use say;
