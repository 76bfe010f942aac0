//! Cuts text into the preprocessor's tokens.

use std::rc::Rc;

const PUNCTUATORS: [&str; 23] = [
    "<<=", ">>=", "...", "->", "++", "--", "<<", ">>", "<=", ">=", "==", "!=", "&&", "||", "+=",
    "-=", "*=", "/=", "%=", "&=", "|=", "^=", "##",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Class {
    Name,
    Number,
    /// A string or a character.
    Quoted,
    Punctuator,
    /// What C has no use for, or an opening quote or comment that is never closed.
    Stray,
}

#[derive(Clone, Debug)]
pub struct Token {
    pub text: Rc<str>,
    pub class: Class,
    pub line: usize,
    pub starts_line: bool,
    pub follows_space: bool,
    /// A macro's name inside its own expansion, which is never expanded again.
    pub is_final: bool,
}

impl Token {
    pub fn is(&self, text: &str) -> bool {
        &*self.text == text
    }

    pub fn is_any(&self, texts: &[&str]) -> bool {
        texts.contains(&&*self.text)
    }

    /// Another token in this one's place.
    pub fn replaced(&self, text: &str, class: Class) -> Self {
        Self { text: text.into(), class, ..self.clone() }
    }
}

/// The tokens of `text`, without its comments.
pub fn tokens(text: &str) -> Vec<Token> {
    let (text, line_ends) = spliced(text);
    let (mut tokens, mut rest) = (Vec::new(), text.as_str());
    let (mut starts_line, mut follows_space) = (true, false);
    while let Some(first) = rest.chars().next() {
        let blank = match first {
            ' ' | '\t' | '\n' | '\x0b' | '\x0c' => Some(1),
            _ if rest.starts_with("//") => Some(rest.find('\n').unwrap_or(rest.len())),
            _ if rest.starts_with("/*") => rest[2..].find("*/").map(|end| end + 4),
            _ => None,
        };
        if let Some(len) = blank {
            (starts_line, follows_space, rest) = (starts_line || first == '\n', true, &rest[len..]);
            continue;
        }
        let line = 1 + line_ends.partition_point(|&end| end <= text.len() - rest.len());
        let (class, len) = measure(rest, first);
        let text = rest[..len].into();
        tokens.push(Token { text, class, line, starts_line, follows_space, is_final: false });
        // An open comment takes all that is left, and an open quote the rest of its line.
        let taken = match (class, first) {
            (Class::Stray, '/') => rest.len(),
            (Class::Stray, '"' | '\'') => rest.find('\n').unwrap_or(rest.len()),
            _ => len,
        };
        (starts_line, follows_space, rest) = (false, false, &rest[taken..]);
    }
    tokens
}

/// The same for a header or the library, whose code is on no line of hers.
pub fn library_tokens(text: &str) -> Vec<Token> {
    tokens(text).into_iter().map(|token| Token { line: 0, ..token }).collect()
}

/// `text` with each line that ends in a backslash joined to the next, and where each line ended.
fn spliced(text: &str) -> (String, Vec<usize>) {
    let (mut joined, mut ends) = (String::new(), Vec::new());
    for line in text.trim_start_matches('\u{feff}').lines().flat_map(|line| line.split('\r')) {
        match line.trim_end_matches([' ', '\t']).strip_suffix('\\') {
            Some(start) => joined.push_str(start),
            None => joined.extend([line, "\n"]),
        }
        ends.push(joined.len());
    }
    (joined, ends)
}

fn is_in_name(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

/// The class and length of the token that `text` starts with.
fn measure(text: &str, first: char) -> (Class, usize) {
    let second = text[first.len_utf8()..].chars().next().unwrap_or(' ');
    match first {
        '"' | '\'' => quoted_len(text, first).map_or((Class::Stray, 1), |len| (Class::Quoted, len)),
        '/' if second == '*' => (Class::Stray, 2),
        '0'..='9' => (Class::Number, number_len(text)),
        '.' if second.is_ascii_digit() => (Class::Number, number_len(text)),
        _ if is_in_name(first) => {
            (Class::Name, text.find(|c| !is_in_name(c)).unwrap_or(text.len()))
        }
        _ if !first.is_ascii_punctuation() || "@$`\\".contains(first) => {
            (Class::Stray, first.len_utf8())
        }
        _ => {
            let long = PUNCTUATORS.iter().find(|&punctuator| text.starts_with(punctuator));
            (Class::Punctuator, long.map_or(1, |punctuator| punctuator.len()))
        }
    }
}

fn quoted_len(text: &str, quote: char) -> Option<usize> {
    let mut is_escaped = true;
    for (at, c) in text.char_indices().take_while(|&(_, c)| c != '\n') {
        if c == quote && !is_escaped {
            return Some(at + 1);
        }
        is_escaped = c == '\\' && !is_escaped;
    }
    None
}

fn number_len(text: &str) -> usize {
    let mut before = ' ';
    let ends = |c: char| {
        let is_sign = matches!(c, '+' | '-') && matches!(before, 'e' | 'E' | 'p' | 'P');
        before = c;
        !(c.is_ascii_alphanumeric() || c == '.' || c == '_' || is_sign)
    };
    text.find(ends).unwrap_or(text.len())
}
