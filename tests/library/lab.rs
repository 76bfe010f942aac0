//! The list lab: its operations, its prompt and the order of its values.

use eeny::games::lab::Value;
use eeny::games::lab::prompt::{Prompt, Reply};
use proptest::prelude::*;

use super::drive::{assert_follows_the_model, english, open, result, sample, transcript};
use super::games::{keys, lab};
use crate::common::seeded;

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn every_history_follows_the_model(link in lab(10)) {
        assert_follows_the_model(&link);
    }

    #[test]
    fn short_numbers_compare_as_floats_do(words in ["[-+]?[0019.]{1,5}"; 2]) {
        let values = words.each_ref().map(|word| Value::parse(word).unwrap());
        let floats = words.each_ref().map(|word| word.parse::<f64>().ok());
        assert_eq!(values.each_ref().map(Value::is_number), floats.map(|float| float.is_some()));
        if let [Some(one), Some(other)] = floats {
            assert_eq!(Some(values[0].compare_numbers(&values[1])), one.partial_cmp(&other));
        }
    }
}

#[test]
fn the_sample_run_can_be_typed_at_the_prompt() {
    let (_, expected) = sample("list.txt");
    let (mut prompt, mut link) = (Prompt::Menu, String::from("#/list?at=end"));
    let mut begin = true;
    for typed in "5|8 3 5 13 1|i|30|2|p|g|5|d|3|p|i|7|4|p|s|q".split('|') {
        let echo = format!("{} {typed}", prompt.question(begin));
        assert!(expected.lines().any(|line| line == echo), "{echo}");
        let reply = prompt.answer(typed, result(&link).len(), begin).unwrap();
        (prompt, begin) = (Prompt::Menu, false);
        match reply {
            Reply::Ask(question) => prompt = question,
            Reply::Run(op) => link += &keys("op", [op]),
            Reply::Load(values) => link += &keys("values", [values]),
        }
    }
    assert_eq!(transcript(&mut *open(&link)), expected);
}

#[test]
fn a_bad_answer_is_told_the_valid_choices() {
    for (prompt, typed, len, choices) in [
        (Prompt::Menu, "x", 3, "i, d, g, s, p or q"),
        (Prompt::Menu, "", 3, "i, d, g, s, p or q"),
        (Prompt::Menu, "d", 0, "empty"),
        (Prompt::Menu, "g", 0, "empty"),
        (Prompt::Menu, "i", 10_000, "10,000"),
        (Prompt::Menu, "s 4", 3, "from 0 to 3"),
        (Prompt::Data, "1 2", 3, "one value"),
        (Prompt::Data, " ", 3, "one value"),
        (Prompt::Where("7".into()), "4", 3, "from 0 to 3"),
        (Prompt::Delete, "3", 3, "from 0 to 2"),
        (Prompt::Delete, "-1", 3, "from 0 to 2"),
        (Prompt::Get, "two", 3, "from 0 to 2"),
        (Prompt::Get, "1.5", 3, "from 0 to 2"),
        (Prompt::Values(3), "1 2", 0, "3 values"),
    ] {
        let why = english(&prompt.answer(typed, len, false).unwrap_err());
        assert!(why.contains(choices), "{prompt:?} {typed}: {why}");
    }
}

#[test]
fn numbers_sort_by_value_and_anything_else_by_code_point() {
    for (values, sorted) in [
        ("10 9,-12,  1.5\n-2", "-12 -2 1.5 9 10"),
        ("0.5 0.05 .25 -0.5 -0.05 100 +7 −3", "−3 -0.5 -0.05 0.05 .25 0.5 +7 100"),
        ("1.0 01 1 0 -0 0.0", "0 -0 0.0 1.0 01 1"),
        ("9007199254740993 9007199254740992", "9007199254740992 9007199254740993"),
        ("10 9 x", "10 9 x"),
        ("2 1e1", "1e1 2"),
        ("9 10 NaN", "10 9 NaN"),
        ("9 10 1.2.3", "1.2.3 10 9"),
        ("9 10 -", "- 10 9"),
        ("é b a B 🍎 ～", "B a b é ～ 🍎"),
    ] {
        assert_eq!(result(&format!("#/list?{}", keys("values", [values]))).join(" "), sorted);
    }
}

#[test]
fn sorting_from_the_fifth_node_leaves_four_alone() {
    for (from, sorted) in [(0, "123456"), (1, "123456"), (5, "654312"), (6, "654321")] {
        let link = format!("#/list?values=6+5+4+3+2+1&presort=0&op=sort+{from}");
        assert_eq!(result(&link).concat(), sorted);
    }
}
