//! Code on its way from the host. Whatever is held up shares one message, and one retry.

use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};

use js_sys::Reflect;

use super::clock::Timer;
use super::js::{announce, window};

/// The window's event for a change in [`holdup`].
pub const EVENT: &str = "delivery";

const PATIENCE_MILLIS: f64 = 6_000.0;
/// Requests that were stopped need a moment to fail, or a new attempt would wait on them.
const RETRY_MILLIS: f64 = 150.0;

thread_local! {
    static AWAITED: RefCell<Vec<Weak<Parcel>>> = const { RefCell::new(Vec::new()) };
}

/// Why code is not here, mildest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Holdup {
    /// It may yet come.
    Late,
    /// The attempt has failed.
    Lost,
}

/// Code that is wanted. Dropping this gives it up.
#[must_use]
pub struct Delivery {
    _parcel: Rc<Parcel>,
}

impl Delivery {
    /// Calls `send_for` now, and again at each [`retry`] until the code has arrived.
    pub fn start(send_for: Box<dyn Fn(Attempt)>) -> Self {
        let (retries, holdup, timer) = Default::default();
        let parcel = Rc::new(Parcel { send_for, retries, holdup, timer });
        AWAITED.with_borrow_mut(|awaited| awaited.push(Rc::downgrade(&parcel)));
        parcel.attempt().begin();
        Self { _parcel: parcel }
    }
}

struct Parcel {
    send_for: Box<dyn Fn(Attempt)>,
    retries: Cell<u32>,
    holdup: Cell<Option<Holdup>>,
    timer: Cell<Option<Timer>>,
}

impl Parcel {
    fn attempt(self: &Rc<Self>) -> Attempt {
        Attempt { parcel: Rc::downgrade(self), number: self.retries.get() }
    }

    fn report(&self, holdup: Option<Holdup>) {
        self.timer.set(None);
        if self.holdup.replace(holdup) != holdup {
            announce(EVENT);
        }
    }

    fn stop_awaiting(&self) {
        AWAITED.with_borrow_mut(|awaited| awaited.retain(|it| !std::ptr::eq(it.as_ptr(), self)));
        self.report(None);
    }
}

impl Drop for Parcel {
    fn drop(&mut self) {
        self.stop_awaiting();
    }
}

/// One try at a [`Delivery`]. Only the latest counts.
#[derive(Clone)]
pub struct Attempt {
    parcel: Weak<Parcel>,
    number: u32,
}

impl Attempt {
    /// Notes that the code is here, and says whether it is still wanted.
    pub fn arrive(&self) -> bool {
        self.parcel().inspect(|parcel| parcel.stop_awaiting()).is_some()
    }

    /// Notes that the code will not come.
    pub fn fail(&self) {
        self.report(Holdup::Lost);
    }

    /// `address`, made unlike that of an earlier attempt, which a browser would queue this behind.
    pub fn afresh(&self, address: String) -> String {
        if self.number == 0 { address } else { format!("{address}?retry={}", self.number) }
    }

    fn begin(self) {
        if let Some(parcel) = self.parcel() {
            let late = self.clone();
            parcel
                .timer
                .set(Some(Timer::after(PATIENCE_MILLIS, move || late.report(Holdup::Late))));
            (parcel.send_for)(self);
        }
    }

    fn report(&self, holdup: Holdup) {
        self.parcel().inspect(|parcel| parcel.report(Some(holdup)));
    }

    fn parcel(&self) -> Option<Rc<Parcel>> {
        self.parcel.upgrade().filter(|parcel| parcel.retries.get() == self.number)
    }
}

/// Whether the user has asked sites to fetch no more than they must.
pub fn saves_data() -> bool {
    let connection = Reflect::get(&window().navigator(), &"connection".into());
    connection.and_then(|it| Reflect::get(&it, &"saveData".into())).is_ok_and(|it| it.is_truthy())
}

fn awaited() -> Vec<Rc<Parcel>> {
    AWAITED.with_borrow(|awaited| awaited.iter().filter_map(Weak::upgrade).collect())
}

/// The worst that has befallen any code that is awaited.
pub fn holdup() -> Option<Holdup> {
    awaited().iter().filter_map(|parcel| parcel.holdup.get()).max()
}

/// Sends again for all that is awaited.
pub fn retry() {
    // The splitter's loader would go on waiting for a request that hangs.
    let _ = window().stop();
    for parcel in awaited() {
        parcel.retries.set(parcel.retries.get() + 1);
        parcel.report(None);
        let attempt = parcel.attempt();
        parcel.timer.set(Some(Timer::after(RETRY_MILLIS, || attempt.begin())));
    }
}
