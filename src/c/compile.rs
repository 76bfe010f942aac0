//! From the text of a C file to a program.

use super::check::check;
use super::code::Program;
use super::emit::emit;
use super::library;
use super::read::{Token, library_tokens, other_language, parse, preprocess, tokens};
use super::source::Checked;
use crate::debug::Finding;
use crate::language::msg;
use crate::limits;

pub fn compile(text: &str) -> Checked<Program> {
    if text.len() > limits::C_SOURCE_BYTES {
        return Err(Finding::new(
            0,
            msg!(c_source_too_large, most = limits::C_SOURCE_BYTES / 1000),
        ));
    }
    let file = tokens(text);
    compile_tokens(&file).map_err(|finding| other_language(&file).unwrap_or(finding))
}

fn compile_tokens(file: &[Token]) -> Checked<Program> {
    let file = preprocess(file)?;
    let declarations = library::declarations(&file.iter().map(|token| &*token.text).collect());
    let (tree, source) = parse([library_tokens(&declarations.join(" ")), file].concat())?;
    let unit = check(&tree, declarations.len(), &source)?;
    Ok(emit(unit, source, library::row_of))
}
