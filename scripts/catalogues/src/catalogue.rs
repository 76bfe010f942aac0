//! One language's messages.

use fluent_syntax::ast;
use fluent_syntax::parser::parse;

use crate::Fallible;
use crate::pattern::Pattern;

/// A Fluent file, compiled.
pub struct Catalogue {
    /// Its language tag, which is the file's name.
    pub tag: String,
    pub(crate) messages: Vec<(String, Pattern)>,
}

impl Catalogue {
    /// Compiles the Fluent in `source`.
    pub fn parse(tag: &str, source: &str) -> Fallible<Self> {
        let resource = parse(source).map_err(|(_, errors)| {
            let line =
                source.as_bytes()[..errors[0].pos.start].split(|&byte| byte == b'\n').count();
            format!("line {line}: {}", errors[0])
        })?;
        let mut catalogue = Self { tag: tag.into(), messages: Vec::new() };
        for entry in &resource.body {
            let ast::Entry::Message(ast::Message { id, value: Some(value), .. }) = entry else {
                continue;
            };
            if catalogue.find(id.name).is_some() {
                return Err(format!("{} is there twice", id.name).into());
            }
            let pattern = Pattern::compile(value).map_err(|why| format!("{}: {why}", id.name))?;
            catalogue.messages.push((id.name.into(), pattern));
        }
        Ok(catalogue)
    }

    /// The same messages in the order of `english`, provided that they are its messages.
    pub fn matched_to(self, english: &Self) -> Fallible<Self> {
        if let Some((id, _)) = self.messages.iter().find(|(id, _)| english.find(id).is_none()) {
            return Err(format!("{id} is not in the English catalogue").into());
        }
        let matched = |(id, original): &(String, Pattern)| {
            let pattern = self.find(id).ok_or(format!("{id} is missing"))?;
            pattern.check_against(original).map_err(|why| format!("{id}: {why}"))?;
            Ok((id.clone(), pattern.clone()))
        };
        let messages = english.messages.iter().map(matched).collect::<Fallible<_>>()?;
        Ok(Self { messages, ..self })
    }

    /// The words of a message that has no arguments.
    pub fn words(&self, id: &str) -> Fallible<&str> {
        let pattern = self.find(id).filter(|pattern| pattern.arguments.is_empty());
        Ok(&pattern.ok_or(format!("{id} must be there, with no arguments"))?.compiled)
    }

    /// What a page fetches: a line for each message.
    pub fn compiled(&self) -> String {
        self.messages.iter().flat_map(|(_, pattern)| [&pattern.compiled, "\n"]).collect()
    }

    /// The same, with a blank line for each message whose English is nowhere in `code`.
    pub fn opening(&self, english: &Self, code: &str) -> String {
        let line = |((_, own), (_, original)): (&(_, Pattern), &(_, Pattern))| {
            if code.contains(&original.compiled) {
                own.compiled.clone() + "\n"
            } else {
                "\n".into()
            }
        };
        self.messages.iter().zip(&english.messages).map(line).collect()
    }

    fn find(&self, id: &str) -> Option<&Pattern> {
        self.messages.iter().find(|(known, _)| known == id).map(|(_, pattern)| pattern)
    }
}
