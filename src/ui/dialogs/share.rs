//! The link to the game, to copy, send or scan.

use leptos::prelude::*;

use crate::browser::address;
use crate::browser::files::Text;
use crate::errands::Job;
use crate::record::Record;
use crate::settings::link;
use crate::ui::kit::{alert, button, group, live, sentence};
use crate::ui::notice::Notice;
use crate::ui::state::App;
use crate::words::grouped;

/// Chat apps cut links at about this length.
const CHAT_CHARS: usize = 2_000;
/// The blank border that a QR code needs, in modules.
const QUIET_ZONE: u64 = 4;

pub fn view(app: App) -> AnyView {
    if let Some(why) = app.fault() {
        return alert(&format!("There is no game to share yet. {why}"));
    }
    // From the settings, since the address bar can be half a second behind.
    let link = address::with_hash(&link::write(&app.draft.read()));
    let (copied, drawing, code) = (Notice::new(), Notice::new(), RwSignal::new(Record::default()));
    drawing.send(
        &Job::QrCode.request().with("text", &link),
        Box::new(move |answer, _| code.set(answer.clone())),
    );

    let copy = {
        let link = link.clone();
        move || copied.copy(&Text::of(&link), "Link copied.")
    };
    let mut buttons = vec![button("primary", "Copy link", copy.clone())];
    if address::can_share() {
        let link = link.clone();
        buttons.push(button("", "Send with…", move || address::share(&link)));
    } else {
        copy();
    }
    buttons.push(copied.view());

    let mut parts = vec![
        group(
            "code-place",
            vec![live(move || qr_code(&code.read()).into_iter().collect()), drawing.view()],
        ),
        view! { <input type="text" readonly aria-label="Link" prop:value=link.clone() /> }
            .into_any(),
        group("row", buttons),
    ];
    if link.len() > CHAT_CHARS {
        let (length, most) = (grouped(link.len()), grouped(CHAT_CHARS));
        let warning = format!(
            "This link has {length} characters. Chat apps may cut a link past {most}, so send it by e-mail."
        );
        parts.push(sentence("warning", &warning));
    }
    if app.page().has_names() {
        parts.push(sentence(
            "hint",
            "The link holds the names, so anyone who has it can read them. Eeny uploads nothing.",
        ));
    }
    group("form", parts)
}

fn qr_code(code: &Record) -> Option<AnyView> {
    let side = code.number("side")? + 2 * QUIET_ZONE;
    let view = view! {
        <svg class="qr" role="img" aria-label="QR code" viewBox=format!("-{QUIET_ZONE} -{QUIET_ZONE} {side} {side}")>
            <path d=String::from(code.text("text")) />
        </svg>
    };
    Some(view.into_any())
}
