//! "Check my output".

use leptos::prelude::*;

use crate::tell::Printout;
use crate::tell::compare::{Comparison, Difference};
use crate::ui::kit::{fold, group, live, sentence, value_of};
use crate::ui::state::App;

pub fn view(app: App) -> AnyView {
    let pasted = app.pasted_output;
    let verdict = move || {
        app.findings.track();
        app.solved.track();
        let pasted = pasted.read();
        let difference =
            match untrack(|| compare(app, &pasted)).filter(|_| !pasted.trim().is_empty()) {
                None => return Vec::new(),
                Some(Ok(())) => return vec![sentence("verdict good", "Your output matches.")],
                Some(Err(difference)) => difference,
            };
        let [expected, actual] = difference.excerpts();
        vec![
            sentence("verdict", &format!("Line {} differs.", difference.line)),
            group(
                "difference",
                vec![
                    sentence("title", "Expected"),
                    sentence("title", "Actual"),
                    sentence("excerpt", &expected),
                    sentence("excerpt", &actual),
                ],
            ),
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
