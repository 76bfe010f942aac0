//! Directives: includes, definitions and conditionals.

use rustc_hash::FxHashSet;

use super::condition::holds;
use super::headers;
use super::macros::{Macros, spelled};
use super::token::{Token, library_tokens};
use crate::c::source::Checked;
use crate::debug::Finding;
use crate::language::msg;
use crate::text::shortened;

/// An `#if` that has not met its `#endif`.
struct Conditional {
    line: usize,
    is_active: bool,
    /// Whether no later branch can be taken.
    is_settled: bool,
}

#[derive(Default)]
struct Preprocessor {
    macros: Macros,
    included: FxHashSet<&'static str>,
    open: Vec<Conditional>,
    output: Vec<Token>,
}

/// The tokens that are left to compile. Each keeps the line that it came from.
pub fn preprocess(file: &[Token]) -> Checked<Vec<Token>> {
    let mut preprocessor = Preprocessor::default();
    preprocessor.read_header(headers::PREDEFINED)?;
    preprocessor.read(file)?;
    match preprocessor.open.last() {
        Some(open) => Err(Finding::new(open.line, msg!(c_never_closed, bracket = "#if"))),
        None => Ok(preprocessor.output),
    }
}

fn is_directive(token: &Token) -> bool {
    token.starts_line && token.is("#")
}

impl Preprocessor {
    fn is_active(&self) -> bool {
        self.open.last().is_none_or(|open| open.is_active)
    }

    fn read(&mut self, mut rest: &[Token]) -> Checked<()> {
        while let Some(first) = rest.first() {
            let ends = |token: &Token| token.starts_line && (is_directive(first) || token.is("#"));
            let part;
            (part, rest) =
                rest.split_at(rest[1..].iter().position(ends).map_or(rest.len(), |at| at + 1));
            match part {
                [_] if is_directive(first) => {}
                [_, name, words @ ..] if is_directive(first) => self.obey(name, words)?,
                _ if self.is_active() => self.output.extend(self.macros.expand(part)?),
                _ => {}
            }
        }
        Ok(())
    }

    fn read_header(&mut self, text: &'static str) -> Checked<()> {
        if !self.included.insert(text) {
            return Ok(());
        }
        self.read(&library_tokens(text))
    }

    fn obey(&mut self, name: &Token, words: &[Token]) -> Checked<()> {
        let fault = |what| Finding::new(name.line, what);
        let malformed = || fault(msg!(c_bad_directive, name = &*name.text));
        let unopened = || fault(msg!(c_never_opened, bracket = format!("#{}", name.text)));
        let subject = || words.first().map(|word| &*word.text).ok_or_else(malformed);
        match &*name.text {
            "if" | "ifdef" | "ifndef" => {
                let is_skipped = !self.is_active();
                let is_active = match &*name.text {
                    _ if is_skipped => false,
                    "if" => holds(name, words, &mut self.macros)?,
                    _ => self.macros.is_defined(subject()?) == name.is("ifdef"),
                };
                let is_settled = is_active || is_skipped;
                self.open.push(Conditional { line: name.line, is_active, is_settled });
            }
            "elif" | "else" => {
                let open = self.open.last_mut().ok_or_else(unopened)?;
                open.is_active =
                    !open.is_settled && (name.is("else") || holds(name, words, &mut self.macros)?);
                open.is_settled |= open.is_active;
            }
            "endif" => _ = self.open.pop().ok_or_else(unopened)?,
            _ if !self.is_active() => {}
            "define" => self.macros.define(words).ok_or_else(malformed)?,
            "undef" => self.macros.undefine(subject()?),
            "include" => {
                let written = spelled(words);
                let (file, _) = (written.strip_prefix(['<', '"']))
                    .and_then(|rest| rest.split_once(['>', '"']))
                    .ok_or_else(malformed)?;
                let missing = || fault(headers::why_missing(file, written.starts_with('"')));
                self.read_header(headers::standard(file.trim()).ok_or_else(missing)?)?;
            }
            "error" => {
                return Err(fault(msg!(c_error_directive, text = shortened(&spelled(words), 80))));
            }
            "pragma" if subject().is_ok_and(|pragma| pragma == "pack") => {
                return Err(fault(msg!(c_unsupported, name = "#pragma pack")));
            }
            "pragma" | "warning" | "line" => {}
            _ => return Err(malformed()),
        }
        Ok(())
    }
}
