//! Any language's grammar, from the browser.

use std::cell::OnceCell;

use js_sys::Intl::{
    DisplayNames, DisplayNamesOptions, DisplayNamesType, ListFormat, ListFormatOptions,
    ListFormatType, NumberFormat, PluralRules, PluralRulesOptions, PluralRulesType,
};
use js_sys::{Array, Function, Object, Reflect};
use wasm_bindgen::JsValue;

use crate::language::{Counting, Grammar, Joint};

/// `Intl`, for one locale. Each kind is made on first use, as a slow phone feels its data load.
#[derive(Default)]
pub struct Intl {
    locales: Array,
    /// By [`Counting`].
    plurals: [OnceCell<PluralRules>; 2],
    numbers: OnceCell<Function>,
    /// By [`Joint`].
    lists: [OnceCell<ListFormat>; 2],
}

impl Intl {
    /// For a well-formed `tag`.
    pub fn new(tag: &str) -> Self {
        Self { locales: Array::of1(&tag.into()), ..Self::default() }
    }
}

fn plurals(locales: &Array, counting: Counting) -> PluralRules {
    let options = PluralRulesOptions::new();
    options.set_type(match counting {
        Counting::Cardinal => PluralRulesType::Cardinal,
        Counting::Ordinal => PluralRulesType::Ordinal,
    });
    PluralRules::new(locales, &options)
}

fn lists(locales: &Array, joint: Joint) -> ListFormat {
    let options = ListFormatOptions::new();
    options.set_type(match joint {
        Joint::And => ListFormatType::Conjunction,
        Joint::Or => ListFormatType::Disjunction,
    });
    ListFormat::new(locales, &options)
}

/// Seats, fields and the Console have the digits 0 to 9, so sentences about them do too.
fn numbers(locales: &Array) -> Function {
    let options = Object::new();
    let _ = Reflect::set(&options, &"numberingSystem".into(), &"latn".into());
    NumberFormat::new(locales, &options).format()
}

impl Grammar for Intl {
    fn is_in(&self, category: &str, count: u64, counting: Counting) -> bool {
        // A float would lose the last digits, which are all that matters of so large a number.
        let count = count.min(1_000_000_000 + count % 1_000_000_000) as f64;
        let rules =
            self.plurals[counting as usize].get_or_init(|| plurals(&self.locales, counting));
        rules.select(count) == category
    }

    fn number(&self, number: u64) -> String {
        if number < 1000 {
            return number.to_string();
        }
        let format = self.numbers.get_or_init(|| numbers(&self.locales));
        let formatted = format.call1(&JsValue::NULL, &number.into());
        formatted.ok().and_then(|text| text.as_string()).unwrap_or_default()
    }

    fn list(&self, items: &[String], joint: Joint) -> String {
        let format = self.lists[joint as usize].get_or_init(|| lists(&self.locales, joint));
        format.format(&Array::from_iter(items.iter().map(JsValue::from))).into()
    }
}

/// What speakers of `reader` call `language`.
pub fn name_of_language(language: &str, reader: &str) -> Option<String> {
    // `Intl` throws at what is not a language's code.
    if !matches!(language.len(), 2 | 3) || !language.bytes().all(|byte| byte.is_ascii_alphabetic())
    {
        return None;
    }
    let options = DisplayNamesOptions::new();
    options.set_type(DisplayNamesType::Language);
    DisplayNames::new(&Array::of1(&reader.into()), &options).of(language).map(String::from)
}
