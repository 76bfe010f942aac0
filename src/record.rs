//! Keys and values in the form of a query string. Links and stored classes both use it.

use std::fmt;

/// Keys with values, in order. A key may be repeated.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Record(Vec<(String, String)>);

impl Record {
    /// Reads `a=1&b=2`. Any text is some record.
    pub fn parse(query: &str) -> Self {
        // A large class would otherwise ask for twice the room.
        let mut pairs =
            Vec::with_capacity(query.split(['&']).filter(|pair| !pair.is_empty()).count());
        pairs.extend(form_urlencoded::parse(query.as_bytes()).into_owned());
        Self(pairs)
    }

    /// Adds a value.
    pub fn push(&mut self, key: &str, value: &str) {
        self.0.push((key.into(), value.into()));
    }

    /// This record, with one more value.
    #[must_use]
    pub fn with(mut self, key: &str, value: &str) -> Self {
        self.push(key, value);
        self
    }

    /// This record, with no value for `key`.
    #[must_use]
    pub fn without(mut self, key: &str) -> Self {
        self.0.retain(|(name, _)| name != key);
        self
    }

    /// This record, and then another.
    #[must_use]
    pub fn then(mut self, mut other: Self) -> Self {
        self.0.append(&mut other.0);
        self
    }

    /// Adds a number.
    pub fn push_number(&mut self, key: &str, number: u64) {
        self.push_numbers(key, &[number]);
    }

    /// Adds `numbers` as one value, with spaces between, unless there are none.
    pub fn push_numbers(&mut self, key: &str, numbers: &[u64]) {
        if !numbers.is_empty() {
            self.0.push((key.into(), Vec::from_iter(numbers.iter().map(u64::to_string)).join(" ")));
        }
    }

    /// Adds each of `values` under one key.
    pub fn push_all(&mut self, key: &str, values: &[String]) {
        for value in values {
            self.push(key, value);
        }
    }

    /// Every key, in order.
    pub fn keys(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|(key, _)| key.as_str())
    }

    /// The first value of `key`.
    pub fn get(&self, key: &str) -> Option<&str> {
        self.0.iter().find(|(name, _)| name == key).map(|(_, value)| value.as_str())
    }

    /// The first value of `key`, or nothing.
    pub fn text(&self, key: &str) -> &str {
        self.get(key).unwrap_or_default()
    }

    /// The first value of `key`, if it is a number in plain digits.
    pub fn number(&self, key: &str) -> Option<u64> {
        self.get(key)?.parse().ok()
    }

    /// The numbers in the first value of `key`, unless it holds anything else.
    pub fn numbers(&self, key: &str) -> Option<Vec<u64>> {
        self.text(key).split_ascii_whitespace().map(|number| number.parse().ok()).collect()
    }

    /// This record, cut before each key that is one of `openers`.
    pub fn sections(self, openers: &[&str]) -> Vec<Self> {
        let (mut sections, mut section) = (Vec::new(), Self::default());
        for pair in self.0 {
            if openers.contains(&pair.0.as_str()) {
                sections.push(std::mem::take(&mut section));
            }
            section.0.push(pair);
        }
        sections.push(section);
        sections
    }

    /// Every value of `key`.
    pub fn all(&self, key: &str) -> Vec<String> {
        self.0.iter().filter(|(name, _)| name == key).map(|(_, value)| value.clone()).collect()
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut separator = "";
        for (key, value) in &self.0 {
            write!(f, "{separator}{key}=")?;
            form_urlencoded::byte_serialize(value.as_bytes()).try_for_each(|s| f.write_str(s))?;
            separator = "&";
        }
        Ok(())
    }
}
