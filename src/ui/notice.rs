//! A place in the page for one passing message: news, a refusal, or work in progress.

use std::rc::Rc;

use leptos::prelude::*;
use leptos::reactive::graph::ToAnySource;
use serde::de::DeserializeOwned;

use super::app::depend_on;
use super::part::Part;
use super::unsubscribe::unsubscribe_on_cleanup;
use super::words::{Alert, Sentence, t, words};
use crate::browser::clock::Timer;
use crate::browser::delivery::Delivery;
use crate::browser::worker::{Done, Order, Running};
use crate::language::{Message, msg};

#[derive(Default)]
enum Content {
    #[default]
    Nothing,
    News(Message),
    Fault(Message),
    View(Box<dyn Fn() -> AnyView>),
    /// Replacing this drops the work, which cancels it.
    Working {
        _work: Work,
        percent: f64,
    },
}

enum Work {
    Due { _timer: Timer },
    Running { _worker: Running },
    Fetching { _part: Delivery },
}

/// A button after the message, such as Undo.
#[derive(Clone)]
struct Offer {
    label: Message,
    accept: Rc<dyn Fn()>,
}

/// One message at a time. Each new one replaces the last.
#[derive(Clone, Copy)]
pub struct Notice(RwSignal<(Content, Vec<Offer>), LocalStorage>);

impl Notice {
    pub fn new() -> Self {
        Self(RwSignal::new_local(Default::default()))
    }

    /// A notice that is cleared, finished or not, whenever `subject` changes.
    pub fn about<T: Send + Sync + 'static>(subject: Memo<T>) -> Self {
        let notice = Self::new();
        Effect::watch(move || depend_on(subject), move |_, _, _| notice.clear(), false);
        notice
    }

    fn set(self, content: Content) {
        self.0.set((content, Vec::new()));
    }

    pub fn clear(self) {
        self.set(Content::Nothing);
    }

    pub fn say(self, news: Message) {
        self.set(Content::News(news));
    }

    pub fn refuse(self, why: Message) {
        self.set(Content::Fault(why));
    }

    /// Shows more than a sentence.
    pub fn show(self, view: impl Fn() -> AnyView + 'static) {
        self.set(Content::View(Box::new(view)));
    }

    /// Shows how something went.
    pub fn report(self, result: Result<Option<Message>, Message>) {
        self.set(
            result.map_or_else(Content::Fault, |news| news.map(Content::News).unwrap_or_default()),
        );
    }

    /// Puts a button after the present message.
    pub fn offer(self, label: Message, accept: impl Fn() + 'static) {
        self.0.update(|(_, offers)| offers.push(Offer { label, accept: Rc::new(accept) }));
    }

    pub fn has_offer(self) -> bool {
        unsubscribe_on_cleanup(self.0.to_any_source());
        !self.0.read().1.is_empty()
    }

    pub fn is_working(self) -> bool {
        matches!(self.0.read().0, Content::Working { .. })
    }

    /// Shows a worker's progress, and then its fault, or else clears and hands over to `then`.
    pub fn ask<A: DeserializeOwned>(
        self,
        order: impl Into<Order<A>>,
        then: impl Fn(Done<A>) + 'static,
    ) {
        let progress = move |done| {
            if let Some((Content::Working { percent, .. }, _)) = self.0.try_write().as_deref_mut() {
                *percent = done;
            }
        };
        let end = move |done| match done {
            Ok(done) => {
                self.clear();
                then(done);
            }
            Err(why) => self.refuse(why),
        };
        self.wait_on(Work::Running { _worker: order.into().place(progress, end) });
    }

    /// Shows that `part` is on its way, and hands it to `then` if it is still wanted.
    pub fn fetch<T: Copy + 'static>(self, part: Part<T>, then: Rc<dyn Fn(T)>) {
        if let Some(_part) = part.deliver(then) {
            self.wait_on(Work::Fetching { _part });
        }
    }

    /// Shows that work is about to begin, and calls `then` after `millis` if it is still wanted.
    pub fn after(self, millis: f64, then: impl FnOnce() + 'static) {
        self.wait_on(Work::Due { _timer: Timer::after(millis, then) });
    }

    /// The same, once she has stopped typing, so that no worker is started for each key.
    pub fn after_typing(self, then: impl FnOnce() + 'static) {
        self.after(120.0, then);
    }

    fn wait_on(self, _work: Work) {
        self.set(Content::Working { _work, percent: 0.0 });
        self.offer(msg!(cancel), move || self.say(msg!(cancelled)));
    }
}

#[component]
pub fn NoticeLine(notice: Notice) -> impl IntoView {
    let content = move || match &notice.0.read().0 {
        Content::Nothing => ().into_any(),
        Content::News(news) => view! { <Sentence class="news" message=news.clone() /> }.into_any(),
        Content::Fault(why) => view! { <Alert why=why.clone() /> }.into_any(),
        Content::View(view) => view(),
        &Content::Working { percent, .. } => {
            view! { <progress aria-label=t!(working) max="100" value=percent as usize /> }
                .into_any()
        }
    };
    let button = |Offer { label, accept }| {
        view! { <button class="small" on:click=move |_| accept.clone()()>{words(&label)}</button> }
    };
    let offers = move || notice.0.read().1.iter().cloned().map(button).collect_view();
    view! { <div class="notice" translate="no" aria-live="polite">{content} {offers}</div> }
}
