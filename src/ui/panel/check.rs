//! "Check my output".

use leptos::prelude::*;

use crate::settings::{Key, Page, Value};
use crate::tell::compare::{Comparison, Difference};
use crate::tell::{Printout, prompt};
use crate::ui::kit::{button, fold, group, live, sentence, value_of};
use crate::ui::state::App;

pub fn view(app: App) -> AnyView {
    let pasted = app.pasted_output;
    let verdict = move || {
        app.findings.track();
        app.solved.track();
        let pasted = pasted.read();
        if pasted.trim().is_empty() {
            return Vec::new();
        }
        let difference = match untrack(|| compare(app, &pasted)) {
            None => return Vec::new(),
            Some(Ok(())) => return vec![sentence("verdict good", "Your output matches.")],
            Some(Err(difference)) => difference,
        };
        let [expected, actual] = difference.excerpts().map(|[before, first, rest]| {
            view! { <p class="excerpt">{before} <mark>{first}</mark> {rest}</p> }.into_any()
        });
        vec![
            sentence("verdict", &format!("Line {} differs.", difference.line)),
            group(
                "difference",
                vec![sentence("title", "Expected"), sentence("title", "Actual"), expected, actual],
            ),
            same_input(app, &pasted),
        ]
    };
    fold("Check my output", RwSignal::new(false), move || {
        view! {
            <textarea
                class="pasted"
                aria-label="Your output"
                placeholder="Paste what your program printed"
                prop:value=pasted.get_untracked()
                on:input=move |event| pasted.set(value_of(&event))
            />
            <div aria-live="polite">{live(verdict)}</div>
        }
        .into_any()
    })
}

/// Offers to play what the program was given, or else reminds that the two must be alike.
fn same_input(app: App, pasted: &str) -> AnyView {
    let draft = app.draft.read_untracked();
    let differs = |(values, ops): &(String, _)| {
        Value::words(values) != Value::words(draft.get(Key::Values)) || *ops != draft.ops
    };
    let input = (draft.page == Page::Lab).then(|| prompt::typed_in(pasted)).flatten();
    match input.filter(differs) {
        Some((values, ops)) => button("small", "Use the input that it shows", move || {
            app.start_run(Some(&values), ops.clone())
        }),
        None => sentence(
            "hint",
            "This compares with the game on this page, so give both the same input.",
        ),
    }
}

/// `None` while there is nothing to compare with.
fn compare(app: App, pasted: &str) -> Option<Result<(), Difference>> {
    app.study(|show| show.compare(pasted)).or_else(|| {
        // Of a circle too large to play, only the last line is known.
        let mut printout = Printout::default();
        printout.fixed(format_args!("{}", app.solved.read().get("console")?));
        let last = pasted.trim_end().rsplit(['\n']).next()?;
        Some(Comparison::new(last).round(&printout))
    })
}
