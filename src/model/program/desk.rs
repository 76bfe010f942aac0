//! Her work, kept on the device. Whatever is replaced is put aside, not lost.

use super::{EXAMPLES, Example};
use crate::class::Store;
use crate::form::Draft;
use crate::games::program::{CODE, INPUT};
use crate::record::Record;

const LATEST_KEY: &str = "eeny.program";
const EARLIER_KEY: &str = "eeny.programs";
const MOST_EARLIER: usize = 10;

/// A program and its input.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Work {
    /// The C file.
    pub code: String,
    /// What is typed for it.
    pub input: String,
}

impl Work {
    /// What the form holds.
    pub fn of(draft: &Draft) -> Self {
        Self { code: draft.get(CODE).into(), input: draft.get(INPUT).into() }
    }

    fn is_worth_keeping(&self) -> bool {
        !self.code.trim().is_empty() && EXAMPLES.iter().all(|example| example.code != self.code)
    }
}

impl From<&Example> for Work {
    fn from(example: &Example) -> Self {
        Self { code: example.code.into(), input: example.input.into() }
    }
}

/// The work in a store, which other tabs may write too.
pub struct Desk {
    store: Box<dyn Store>,
    /// The code that the form's own has grown from.
    known: Option<String>,
}

impl Desk {
    /// The work in `store`.
    pub fn new(store: Box<dyn Store>) -> Self {
        Self { store, known: None }
    }

    /// What she last worked on, to go on with; or on a first visit, an example.
    pub fn open(&mut self) -> Work {
        let work = self.read(LATEST_KEY).pop().unwrap_or_else(|| Work::from(&EXAMPLES[0]));
        self.adopt(&work);
        work
    }

    /// Notes that the form has been filled from elsewhere, such as a link or a file.
    pub fn adopt(&mut self, work: &Work) {
        self.known = Some(work.code.clone());
    }

    /// Stores `work`, and says whether that worked.
    pub fn keep(&mut self, work: &Work) -> bool {
        let is_other =
            |stored: &Work| Some(&stored.code) != self.known.as_ref() && stored.code != work.code;
        let replaced = self
            .read(LATEST_KEY)
            .pop()
            .filter(|stored| is_other(stored) && stored.is_worth_keeping());
        if let Some(replaced) = replaced {
            let others =
                self.read(EARLIER_KEY).into_iter().filter(|other| other.code != replaced.code);
            let earlier =
                Vec::from_iter([replaced.clone()].into_iter().chain(others).take(MOST_EARLIER));
            if !self.write(EARLIER_KEY, &earlier) {
                return false;
            }
        }
        let is_kept = self.write(LATEST_KEY, std::slice::from_ref(work));
        if is_kept {
            self.adopt(work);
        }
        is_kept
    }

    /// Her stored programs other than the one that the form holds, the latest first.
    pub fn others(&self, code: &str) -> Vec<Work> {
        let mut all = [self.read(LATEST_KEY), self.read(EARLIER_KEY)].concat();
        all.retain(|work| work.code != code && work.is_worth_keeping());
        all
    }

    fn read(&self, key: &str) -> Vec<Work> {
        let record = Record::parse(&self.store.get(key).unwrap_or_default());
        let pairs = record.all(CODE.name).into_iter().zip(record.all(INPUT.name));
        pairs.map(|(code, input)| Work { code, input }).collect()
    }

    fn write(&mut self, key: &str, works: &[Work]) -> bool {
        let add = |record: Record, work: &Work| {
            record.with(CODE.name, &work.code).with(INPUT.name, &work.input)
        };
        self.store.set(key, Some(&works.iter().fold(Record::default(), add).to_string()))
    }
}
