//! "Check my output".

use leptos::prelude::*;

use crate::play::Replay;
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
        if pasted.trim().is_empty() || untrack(|| app.fault()).is_some() {
            return Vec::new();
        }
        let Err(difference) = untrack(|| compare(app, &pasted)) else {
            return vec![sentence("verdict good", "Your output matches.")];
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

fn compare(app: App, pasted: &str) -> Result<(), Difference> {
    if let Some(line) = app.solved.read().get("console") {
        // Of a circle too large to play, only the last line is known.
        let mut printout = Printout::default();
        printout.fixed(format_args!("{line}"));
        return Comparison::new(pasted.trim_end().rsplit(['\n']).next().unwrap_or_default())
            .round(&printout);
    }
    let (mut comparison, mut replay, mut reel) = (Comparison::new(pasted), Replay::default(), 0);
    while let Some(printout) = app.study(|show| show.printout(reel, &mut replay)).flatten() {
        comparison.round(&printout)?;
        reel += 1;
    }
    comparison.finish()
}
