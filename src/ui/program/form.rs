//! Her code and its input, where they come from, and Run.

use leptos::html::Textarea;
use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::{File, HtmlSelectElement, KeyboardEvent};

use super::editor::Editor;
use super::switchboard::{Switchboard, Wish};
use crate::browser::files;
use crate::browser::storage::Web;
use crate::form::Key;
use crate::games::Page;
use crate::games::program::{CODE, INPUT};
use crate::language::msg;
use crate::limits;
use crate::model::program::{Desk, EXAMPLES, Work};
use crate::ui::app::{App, depend_on, use_app};
use crate::ui::controls::FileButton;
use crate::ui::fields::refill;
use crate::ui::notice::{Notice, NoticeLine};
use crate::ui::part::{Draw, Lazy, part};
use crate::ui::words::{plain, t};

/// The form, and the desk that keeps what it holds.
#[derive(Clone, Copy)]
struct Keeper {
    app: App,
    desk: StoredValue<Desk, LocalStorage>,
    notice: Notice,
    /// Fires when the desk may have put a program aside.
    kept: Trigger,
}

impl Keeper {
    fn work(self) -> Work {
        self.app.peek(|session| Work::of(session.editor.draft()))
    }

    fn fill(self, work: &Work) {
        self.app.act(|session| session.set_all(&[(CODE, &work.code), (INPUT, &work.input)]));
    }

    /// A bare address opens her own work, and a link opens its own, which changes nothing stored.
    fn open(self) {
        let is_ours = self.app.peek(|session| {
            session.editor.page() == Page::MyProgram
                && session.editor.findings().link_fault.is_none()
        });
        match self.work() {
            _ if !is_ours => {}
            work if work == Work::default() => {
                let stored = self.desk.write_value().open();
                if stored != work {
                    self.fill(&stored);
                }
            }
            work => self.desk.write_value().adopt(&work),
        }
    }

    fn keep(self) {
        let is_kept = self.desk.write_value().keep(&self.work());
        self.notice.report(if is_kept { Ok(None) } else { Err(msg!(program_not_kept)) });
    }

    fn type_in(self, key: &'static Key, text: &str) {
        self.app.act(|session| session.type_in(key, text));
        self.keep();
    }

    fn replace(self, work: &Work) {
        self.desk.write_value().adopt(work);
        self.fill(work);
        self.keep();
        self.kept.notify();
    }

    async fn open_file(self, file: File) {
        if file.size() > limits::C_SOURCE_BYTES as f64 {
            return self
                .notice
                .refuse(msg!(c_source_too_large, most = limits::C_SOURCE_BYTES / 1000));
        }
        match files::read_text(&file).await {
            _ if self.desk.is_disposed() => {}
            None => self.notice.refuse(msg!(file_unreadable)),
            Some(text) if text.contains('\0') => self.notice.refuse(msg!(program_not_text)),
            Some(text) => {
                self.replace(&Work {
                    code: text.replace("\r\n", "\n").replace('\r', "\n"),
                    ..self.work()
                });
                if text.contains(char::REPLACEMENT_CHARACTER) {
                    self.notice.say(msg!(program_not_unicode));
                }
            }
        }
    }
}

#[component]
pub fn Form() -> impl IntoView {
    let (app, desk) = (use_app(), StoredValue::new_local(Desk::new(Box::new(Web::local()))));
    let (keeper, input) = (
        Keeper { app, desk, notice: Notice::new(), kept: Trigger::new() },
        NodeRef::<Textarea>::new(),
    );
    provide_context(keeper);
    Effect::watch(move || depend_on(app.refills), move |_, _, _| keeper.open(), true);
    let Switchboard { wish, is_running, .. } = Switchboard::shared();
    let pressed = move |event: KeyboardEvent| {
        if event.key() == "Enter" && (event.ctrl_key() || event.meta_key()) {
            event.prevent_default();
            wish.set(Some(Wish::Run));
        }
    };
    view! {
        <div class="workshop" on:keydown=pressed>
            <div class="row">
                <label class="title" for="code">{t!(program_code)}</label>
                <Lazy part=part!(program_menu in console: Draw = || Programs().into_any()) />
            </div>
            <Lazy part=part!(program_news in console: Draw = || News().into_any()) />
            <Editor exit=input on_type=UnsyncCallback::new(move |code: String| keeper.type_in(CODE, &code)) />
            <div class="launch">
                <label class="title" for="input">{t!(program_input)}</label>
                <textarea
                    id="input"
                    node_ref=input
                    dir="ltr"
                    rows="2"
                    autocapitalize="off"
                    prop:value=move || refill(app, INPUT)
                    on:input=move |event| keeper.type_in(INPUT, &event_target_value(&event))
                />
                // Once there is a run to play, Play is the one filled button.
                <button
                    translate="no"
                    class=move || if app.has_game() { "run" } else { "run primary" }
                    on:click=move |_| wish.set(Some(if is_running.get() { Wish::Stop } else { Wish::Run }))
                >
                    {move || if is_running.get() { t!(program_stop) } else { t!(program_run) }}
                </button>
            </div>
        </div>
    }
}

#[component]
fn News() -> impl IntoView {
    let Keeper { notice, .. } = expect_context();
    view! { <NoticeLine notice /> }
}

/// The examples, her own programs that something else has replaced, and a file.
#[component]
fn Programs() -> impl IntoView {
    let keeper: Keeper = expect_context();
    let programs = Memo::new(move |_| {
        keeper.kept.track();
        depend_on(keeper.app.refills);
        let examples = EXAMPLES.iter().map(|example| ((example.title)(), Work::from(example)));
        let own = keeper.desk.read_value().others(&keeper.work().code).into_iter().enumerate();
        let own = own.map(|(place, work)| {
            (msg!(program_earlier, place = place + 1, lines = work.code.lines().count()), work)
        });
        Vec::from_iter(own.chain(examples))
    });
    let chosen = move |event| {
        let place: Option<usize> = event_target_value(&event).parse().ok();
        event_target::<HtmlSelectElement>(&event).set_selected_index(0);
        if let Some((_, work)) =
            place.and_then(|place| programs.get_untracked().into_iter().nth(place))
        {
            let code = keeper.work().code;
            keeper.replace(&work);
            if keeper.desk.read_value().others(&work.code).iter().any(|kept| kept.code == code) {
                keeper.notice.say(msg!(program_kept));
            }
        }
    };
    let options = move || {
        let titles = Vec::from_iter(programs.read().iter().map(|(title, _)| plain(title)));
        titles
            .into_iter()
            .enumerate()
            .map(|(place, title)| view! { <option value=place>{title}</option> })
            .collect_view()
    };
    view! {
        <select translate="no" aria-label=t!(program_examples) on:focus=move |_| keeper.kept.notify() on:change=chosen>
            <option value="">{t!(program_examples)}</option>
            {options}
        </select>
                <FileButton label=t!(open_file) on_open=UnsyncCallback::new(move |file| spawn_local(keeper.open_file(file))) />
    }
}
