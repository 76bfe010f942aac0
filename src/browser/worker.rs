//! Both ends of an errand. A worker runs just one, so to cancel it is to end the worker.
//!
//! The worker posts `null` when it is ready, a percentage as it goes, and at last its answer and
//! its file as a pair.

use std::cell::Cell;
use std::rc::Rc;

use js_sys::Array;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Blob, DedicatedWorkerGlobalScope, MessageEvent, Worker};

use super::files::Text;
use super::{callback, screen};
use crate::errands::{self, Outbox};
use crate::record::Record;

/// What to say when code that is fetched on first use does not arrive.
pub const NOT_LOADED: &str = "Part of Eeny did not load. Check the connection, then try again.";
const DIED: &str = "That was too large or too damaged to finish with.";

/// What a worker has to say.
pub enum News {
    /// How far it has got, out of 100.
    Progress(f64),
    /// Its answer, and any file that it wrote.
    Done(Record, Option<Blob>),
}

/// A worker at work. Dropping this ends it.
pub struct Errand(Option<Worker>);

impl Errand {
    /// Gives `request` to a new worker of the `kind` that `index.html` lists.
    pub fn start(kind: &str, request: JsValue, hear: Rc<dyn Fn(News)>) -> Self {
        let (started, hear_failure) = (Rc::new(Cell::new(false)), hear.clone());
        let has_started = started.clone();
        let failed = move || {
            let why = if has_started.get() { DIED } else { NOT_LOADED };
            hear_failure(News::Done(errands::fault(why), None));
        };
        let listed = screen::find(&format!("meta[name=worker-{kind}]"));
        let Some(worker) =
            listed.and_then(|meta| Worker::new(&meta.get_attribute("content")?).ok())
        else {
            super::clock::after(0.0, Box::new(failed));
            return Self(None);
        };
        let sender = worker.clone();
        worker.set_onmessage(Some(&callback(Box::new(move |event| {
            let data = event.unchecked_into::<MessageEvent>().data();
            if let Some(percent) = data.as_f64() {
                hear(News::Progress(percent));
            } else if let Some(pair) = data.dyn_ref::<Array>() {
                let answer = Record::parse(&pair.get(0).as_string().unwrap_or_default());
                hear(News::Done(answer, Some(pair.get(1).unchecked_into())));
            } else {
                started.set(true);
                let _ = sender.post_message(&request);
            }
        }))));
        worker.set_onerror(Some(&callback(Box::new(move |event| {
            event.unchecked_into::<web_sys::Event>().prevent_default();
            failed();
        }))));
        Self(Some(worker))
    }
}

impl Drop for Errand {
    fn drop(&mut self) {
        if let Some(worker) = &self.0 {
            worker.set_onmessage(None);
            worker.set_onerror(None);
            worker.terminate();
        }
    }
}

struct Post {
    scope: DedicatedWorkerGlobalScope,
    file: Text,
    percent: u32,
}

impl Outbox for Post {
    fn progress(&mut self, done: u64, of: u64) {
        let percent = (100.0 * done as f64 / of as f64) as u32;
        if std::mem::replace(&mut self.percent, percent) != percent {
            let _ = self.scope.post_message(&percent.into());
        }
    }

    fn write(&mut self, text: &str) {
        self.file.push(text);
    }
}

/// In a worker: answers the page's request with `run`.
pub fn serve(run: fn(JsValue, &mut dyn Outbox) -> Record) {
    let scope = || js_sys::global().unchecked_into::<DedicatedWorkerGlobalScope>();
    scope().set_onmessage(Some(&callback(Box::new(move |event| {
        let mut post = Post { scope: scope(), file: Text::default(), percent: 0 };
        let answer = run(event.unchecked_into::<MessageEvent>().data(), &mut post).to_string();
        let _ = post.scope.post_message(&Array::of2(&answer.into(), &post.file.blob().into()));
    }))));
    let _ = scope().post_message(&JsValue::NULL);
}
