//! The rules. They hold no text and no drawing, and never run backwards.

pub mod counting;
pub mod goose;
pub mod lab;
