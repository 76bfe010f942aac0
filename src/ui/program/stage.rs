//! Her nodes, under the line that has just run.

use leptos::html::Div;
use leptos::prelude::*;

use super::bench::Bench;
use crate::debug::Snapshot;
use crate::draw::heap;
use crate::games::program::CODE;
use crate::language::{Argument, Message, msg};
use crate::model::program::Verdict;
use crate::playback::Grain;
use crate::text::shortened;
use crate::ui::app::use_app;
use crate::ui::controls::Choice;
use crate::ui::glide::Glide;
use crate::ui::picture::{Picture, on_canvas, use_size};
use crate::ui::words::{Sentence, plain, t};

#[component]
pub fn Heap(bench: Bench) -> impl IntoView {
    let (app, stage) = (use_app(), NodeRef::<Div>::new());
    let (size, glide) = (use_size(stage), Glide::of(app));
    let snapshot = Memo::new(move |_| bench.follow(|run| run.snapshot.clone()).unwrap_or_default());
    let scene = Memo::new(move |_| on_canvas(size.get(), |canvas| heap(&snapshot.read(), canvas)));
    let line = move || {
        let Snapshot { line, written, .. } = &*snapshot.read();
        let whole = app.draft(|draft| {
            Some(shortened(draft.get(CODE).lines().nth(line.checked_sub(1)?)?.trim(), 80))
        })?;
        let by_write = written.as_ref().filter(|_| bench.grain.get() == Grain::Pointers);
        let code = by_write.map_or(whole, |written| written.code.clone());
        Some(view! { <p class="chip code" dir="ltr"><b>{*line}</b> " " {code}</p> })
    };
    let stand_in = move || {
        let message = match &*bench.verdict.read() {
            _ if !snapshot.read().chains.is_empty() => return None,
            None => msg!(program_intro),
            Some(Verdict::Clean(_)) if app.finished.get() => msg!(program_all_freed),
            Some(Verdict::Running | Verdict::Refused(_)) => return None,
            Some(_) => msg!(program_no_nodes),
        };
        Some(view! { <Sentence class="stand-in" message /> })
    };
    let key = Memo::new(move |_| {
        let snapshot = snapshot.read();
        let links = snapshot
            .chains
            .first()
            .and_then(|chain| chain.nodes.first())
            .map(|(_, node)| &node.links);
        (
            Vec::from_iter(links.into_iter().flatten().map(|link| link.name.clone())),
            snapshot.more_nodes,
        )
    });
    let key = move || {
        let (names, count) = key.get();
        let name = |(name, class): (String, &'static str)| view! { <p class=class>{name}</p> };
        let names = names.into_iter().zip(["key-next", "key-prev"]).map(name).collect_view();
        view! { {names} {(count > 0).then(|| view! { <span>{t!(program_more_nodes, count)}</span> })} }
    };
    let choose = move |grain| {
        let grain = if grain == "write" { Grain::Pointers } else { Grain::Story };
        bench.grain.set(grain);
        bench.change(|run| run.set_grain(grain));
    };
    view! {
        <div class="modes">
            <Choice
                legend=t!(program_step_by)
                options=vec![("line", t!(program_by_line)), ("write", t!(program_by_write))]
                chosen=move || if bench.grain.get() == Grain::Pointers { "write" } else { "line" }
                on_choose=UnsyncCallback::new(choose)
            />
        </div>
        <div class="chips" translate="no">{line}</div>
        <div translate="no" class="stage" node_ref=stage>
            <Picture scene glide label=move || plain(&described(&snapshot.read())) />
            {stand_in}
        </div>
        <div class="key" translate="no">{key}</div>
    }
}

/// The picture, for a screen reader.
fn described(snapshot: &Snapshot) -> Message {
    let nodes = snapshot.chains.iter().flat_map(|chain| &chain.nodes);
    let labels = Vec::from_iter(nodes.map(|(_, node)| &node.label).take(12));
    let count = snapshot.chains.iter().map(|chain| chain.len).sum::<usize>() + snapshot.more_nodes;
    msg!(program_picture, count, labels = Argument::from_iter(labels))
}
