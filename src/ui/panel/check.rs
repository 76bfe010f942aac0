//! "Check my output".

use leptos::html::Div;
use leptos::prelude::*;

use super::aligned::{Aligned, Excerpted};
use super::pasted::Pasted;
use crate::browser::editing;
use crate::browser::screen;
use crate::check::{self, Cause, Report, Row, Verdict};
use crate::games::counting::PICK;
use crate::language::{Message, msg};
use crate::link;
use crate::model::{Session, Tab};
use crate::playback::Seek;
use crate::ui::app::{App, depend_on, use_app};
use crate::ui::controls::Fold;
use crate::ui::notice::{Notice, NoticeLine};
use crate::ui::screen::use_screen;
use crate::ui::words::{Sentence, t};
use crate::workers::CheckOutput;

#[component]
pub fn Check() -> impl IntoView {
    let (app, Pasted { is_open, .. }) = (use_app(), expect_context());
    let obstacle = Memo::new(move |_| app.draft(|draft| check::obstacle(app.page.get(), draft)));
    view! {
        <div class="check">
            <Fold summary=t!(check_my_output) open=is_open>
                {move || match obstacle.get() {
                    Some(why) => view! { <NothingToCheck why /> }.into_any(),
                    None => Checker().into_any(),
                }}
            </Fold>
        </div>
    }
}

#[component]
fn NothingToCheck(why: Message) -> impl IntoView {
    let app = use_app();
    // The Console itself offers a fair game as typed.
    let is_fair = app.follow(Session::is_fair);
    view! {
        <Sentence class="hint" message=why />
        <Show when=move || !is_fair.get()>
            <button class="small" on:click=move |_| app.act(|session| session.set(PICK, "last"))>
                {t!(check_play_to_the_last)}
            </button>
        </Show>
    }
}

#[component]
fn Checker() -> impl IntoView {
    let (app, Pasted { text, .. }) = (use_app(), expect_context());
    let (notice, report, finding) = (Notice::new(), RwSignal::new(None), NodeRef::<Div>::new());
    // Only a paste scrolls: someone who edits the form is looking at that.
    let was_pasted = StoredValue::new(false);
    let show = move |answer| {
        report.set(Some(answer));
        if std::mem::take(&mut *was_pasted.write_value()) {
            request_animation_frame(move || {
                finding.try_get_untracked().flatten().inspect(|it| screen::reveal(it));
            });
        }
    };
    let paste = move |event| {
        was_pasted.set_value(true);
        text.set(event_target_value(&event));
    };
    Effect::new(move || {
        depend_on(app.edition);
        report.set(None);
        if text.read().trim().is_empty() {
            return notice.clear();
        }
        if !app.peek(|session| session.editor.is_valid()) {
            return notice.refuse(msg!(check_mend_first));
        }
        notice.after_typing(move || {
            let task =
                CheckOutput { link: app.peek(Session::result_link), printed: text.get_untracked() };
            notice.ask(task, move |done| show(done.answer));
        });
    });
    view! {
        <textarea
            on:beforeinput=editing::make_way_for_paste
            class="pasted"
            dir="ltr"
            spellcheck="false"
            aria-label=t!(check_your_output)
            placeholder=t!(check_placeholder)
            prop:value=text.get_untracked()
            on:input=paste
        />
        <NoticeLine notice />
        <div class="finding" node_ref=finding role="status" aria-label=t!(check_verdict)>
            {move || report.get().map(|report| view! { <Finding report /> })}
        </div>
        {move || report.get().map(|report| view! { <Evidence report /> })}
    }
}

/// The verdict, its line and its cause.
#[component]
fn Finding(report: Report) -> impl IntoView {
    let Report { verdict, headline, focus, causes, .. } = report;
    let class = match verdict {
        Verdict::Matches | Verdict::RightAnswer => "verdict good",
        Verdict::Wrong | Verdict::StopsEarly => "verdict",
    };
    let cause = match causes.into_iter().next() {
        Some(Cause { explanation, .. }) => Some(
            view! {
                <p class="title">{t!(check_cause)}</p>
                <Sentence class="cause" message=explanation />
            }
            .into_any(),
        ),
        None => (verdict == Verdict::Wrong)
            .then(|| view! { <Sentence class="hint" message=msg!(check_no_cause) /> }.into_any()),
    };
    let expected =
        if verdict == Verdict::StopsEarly { t!(check_expected_next) } else { t!(check_expected) };
    let focus = focus.filter(|row| verdict != Verdict::StopsEarly || row.actual.is_some());
    let difference = |row: Row| {
        let has_expected = row.expected.is_some() || verdict != Verdict::StopsEarly;
        view! {
            <dl class="difference">
                {has_expected.then(|| view! { <dt>{expected}</dt> <dd><Excerpted excerpt=row.expected /></dd> })}
                <dt>{t!(check_actual)}</dt>
                <dd><Excerpted excerpt=row.actual /></dd>
            </dl>
        }
    };
    view! {
        <Sentence class message=headline />
        {focus.map(difference)}
        {cause}
    }
}

/// What the verdict rests on, and the ways to look closer.
#[component]
fn Evidence(report: Report) -> impl IntoView {
    let (app, screen) = (use_app(), use_screen());
    let Report { causes, reel, input, other_game, rows, .. } = report;
    let (other_game, rows) = (StoredValue::new(other_game), StoredValue::new(rows));
    let reel =
        causes.first().map(|cause| cause.reel).or(reel).filter(|_| untrack(|| app.has_game()));
    let show = move |reel| {
        open(app, other_game.get_value());
        app.act(|session| {
            session.playback.open_tab(Tab::Pointers);
            session.playback.seek(Seek::Into(reel));
        });
        screen.reveal_stage();
        screen.focus_stage();
    };
    let others = StoredValue::new(Vec::from_iter(causes.into_iter().skip(1)));
    let count = others.read_value().len();
    let explain = |cause: Cause| view! { <li><Sentence message=cause.explanation /></li> };
    let side_by_side = move |_| {
        let rows = rows.get_value();
        screen.open_dialog(msg!(check_both), move || view! { <Aligned rows=rows.clone() /> });
    };
    view! {
        {reel.map(|reel| view! { <button class="small" on:click=move |_| show(reel)>{t!(check_show_round)}</button> })}
        <Show when=move || { count > 0 }>
            <Fold summary=t!(check_other_causes, count)>
                <ul>{others.get_value().into_iter().map(explain).collect_view()}</ul>
                <Sentence class="hint" message=msg!(check_tell_apart) />
            </Fold>
        </Show>
        <Sentence class="hint" message=input />
        <div class="row">
            <Show when=move || other_game.read_value().is_some()>
                <button class="small" on:click=move |_| open(app, other_game.get_value())>{t!(check_use_input)}</button>
            </Show>
            <button class="small" on:click=side_by_side>{t!(check_side_by_side)}</button>
        </div>
        <Aligned rows=rows.get_value() />
    }
}

/// Goes to the game of a link, if there is one.
fn open(app: App, game: Option<String>) {
    if let Some(link) = game.map(|link| link::read(&link, 0)) {
        app.act(|session| session.go_to(link.page, link.draft));
    }
}
