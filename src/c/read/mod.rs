//! From text to a syntax tree: the preprocessor, then `lang-c`, with its errors in plain words.

mod condition;
mod headers;
mod language;
mod leniency;
mod macros;
mod nesting;
mod preprocessor;
mod syntax;
mod token;

pub use language::other_language;
pub use preprocessor::preprocess;
pub use syntax::parse;
pub use token::{Token, library_tokens, tokens};
