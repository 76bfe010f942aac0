//! What the program has printed so far, and what its variables hold.

use std::ops::Range;

use leptos::html::Div;
use leptos::prelude::*;

use super::bench::Bench;
use crate::console::{PIECE, pieces};
use crate::debug::{Snapshot, Target, Variable};
use crate::model::program::Run;
use crate::ui::slots::stills;
use crate::ui::words::t;

/// How much of what is yet to be printed is shown faintly.
const LATER_BYTES: usize = 2_000;

#[component]
pub fn Output(bench: Bench) -> impl IntoView {
    let log = NodeRef::<Div>::new();
    let printed = Memo::new(move |_| bench.follow(|run| run.snapshot.printed).unwrap_or_default());
    let text = move |stream: usize, range: Range<usize>| {
        let read = |run: &Run| {
            let output = &run.output[stream];
            let bytes = output.get(range.start..range.end.min(output.len())).unwrap_or_default();
            String::from_utf8_lossy(bytes).into_owned()
        };
        untrack(|| bench.follow(read)).unwrap_or_default()
    };
    let ranges = move || {
        let len = printed.get()[0];
        untrack(|| bench.follow(|run| pieces(&run.output[0][..len]))).unwrap_or_default()
    };
    let piece = move |range: Range<usize>| {
        let is_long = range.len() > PIECE / 2;
        view! { <pre class:piece=is_long>{text(0, range)}</pre> }.into_any()
    };
    Effect::new(move || {
        let (_, log) = (printed.get(), log.get());
        request_animation_frame(move || {
            log.iter().for_each(|log| log.set_scroll_top(log.scroll_height()))
        });
    });
    let later = Memo::new(move |_| {
        let from = bench.follow(|run| run.snapshot.printed[0]).unwrap_or(0);
        text(0, from..from + LATER_BYTES)
    });
    view! {
        <h2 class="title">{t!(program_output)}</h2>
        <div class="console" translate="no" dir="ltr" node_ref=log role="log" aria-live="off" tabindex="0" aria-label=t!(program_output)>
            {stills(ranges, piece)}
            <pre class="stderr">{move || text(1, 0..printed.get()[1])}</pre>
        </div>
        <Show when=move || !later.read().is_empty()>
            <p class="hint">{t!(program_later)}</p>
            <pre class="later" translate="no" dir="ltr">{move || later.get()}</pre>
        </Show>
    }
}

#[component]
pub fn Variables(bench: Bench) -> impl IntoView {
    let shown = Memo::new(move |_| {
        let rows = |snapshot: &Snapshot| {
            let own = snapshot.variables.iter().filter(|variable| variable.caller.is_none());
            (
                snapshot.function.clone(),
                Vec::from_iter(own.map(|variable| {
                    (variable.name.clone(), value(variable, snapshot), variable.is_written)
                })),
            )
        };
        bench.follow(|run| rows(&run.snapshot)).unwrap_or_default()
    });
    let row = |(name, value, is_written): (String, String, bool)| view! { <li class:lit=is_written><b>{name}</b> " " {value}</li> };
    view! {
        <Show when=move || !shown.read().0.is_empty() && !shown.read().1.is_empty()>
            <h2 class="title" translate="no">{move || t!(program_variables, function = &shown.read().0)}</h2>
            <ul class="variables" translate="no" dir="ltr" tabindex="0">{move || shown.get().1.into_iter().map(row).collect_view()}</ul>
        </Show>
    }
}

fn value(variable: &Variable, snapshot: &Snapshot) -> String {
    let mut nodes = snapshot.chains.iter().flat_map(|chain| &chain.nodes);
    match (variable.target, &variable.value) {
        (Some(Target::Node(address)), _) => {
            format!(
                "→ {}",
                nodes
                    .find(|(_, node)| node.address == address)
                    .map_or("…", |(_, node)| &node.label)
            )
        }
        (Some(Target::Null), _) => "= NULL".into(),
        (_, value) => format!("= {}", value.as_deref().unwrap_or("?")),
    }
}
