//! The rhyme page.

use leptos::prelude::*;

use super::counting::PuzzleCard;
use super::rhyme_modes;
use crate::form::{FAIR, Key, SEED, START};
use crate::games::Page;
use crate::games::counting::rhyme::{LANG, RHYME, check_beats, takes_turns};
use crate::games::counting::rhymes::{self, Rhyme};
use crate::games::counting::{DIRECTION, KEEP, PICK};
use crate::language::{Message, msg};
use crate::model::Session;
use crate::ui::app::{App, use_app};
use crate::ui::controls::{Choice, Fold, Menu};
use crate::ui::fields::{Notes, Options, is_at_fault};
use crate::ui::game_view::GameView;
use crate::ui::guarded_area::GuardedArea;
use crate::ui::lineup::{LineupActions, Lineups};
use crate::ui::part::{Draw, Lazy, Part, lazy, part};
use crate::ui::players::{PlayersCard, PlayersTools, TurnTally};
use crate::ui::result_actions::ResultActions;
use crate::ui::screen::use_screen;
use crate::ui::words::{Sentence, catalogue, t, verbatim};

pub const VIEW: GameView = GameView {
    intro: || msg!(intro_rhyme),
    heading: lazy!(rhyme_heading in screen: Heading()),
    result: lazy!(rhyme_result in screen: view! { <LineupIfAny part={part!(lineup_cards in sequel: Draw = || Lineups().into_any())} /> }),
    actions: lazy!(rhyme_actions in screen: Actions()),
    // Its answers would give away the ending, so it starts folded away.
    footer: lazy!(rhyme_footer in screen: view! { <PuzzleCard open=false /> }),
    ..GameView::new(Page::Rhyme.builder(), lazy!(rhyme_form in screen: Form()))
};

fn is_mode(app: App, modes: &[&str]) -> bool {
    app.draft(|draft| modes.contains(&draft.get(PICK)))
}

#[component]
fn Heading() -> impl IntoView {
    let (app, screen) = (use_app(), use_screen());
    let options = vec![
        ("last", t!(pick_last)),
        ("first", t!(pick_first)),
        ("order", t!(pick_order)),
        ("teams", t!(pick_groups)),
    ];
    let title = app.follow(|session| {
        let name = session.classroom.class().rota.name.trim();
        (takes_turns(session.editor.draft()) && !name.is_empty()).then(|| Message::verbatim(name))
    });
    let caveat = app.follow(|session| match session.is_as_typed() {
        true => Some(msg!(same_every_time)),
        false => session.last_winners(),
    });
    view! {
        <div class="modes"><Options key=PICK legend=t!(field_pick) options /></div>
        // A phone has the other settings out of sight, under the stage.
        <Show when=move || screen.is_phone.get() && is_mode(app, &["teams"])>
            <Lazy part={part!(group_numbers in sequel: Draw = || rhyme_modes::GroupNumbers().into_any())} />
        </Show>
        <div class="captions">
            {move || title.get().map(|message| view! { <Sentence class="stage-title" message /> }).into_any()}
            {move || caveat.get().map(|message| view! { <Sentence class="caveat" message /> }).into_any()}
        </div>
    }
}

#[component]
fn Form() -> impl IntoView {
    let app = use_app();
    let options = vec![("1", t!(chance_fair)), ("0", t!(chance_typed))];
    let is_fair = app.follow(Session::is_fair);
    let chosen = move || if is_fair.get() { "1" } else { "0" };
    let on_choose = UnsyncCallback::new(move |fair| app.act(|session| session.set(FAIR, fair)));
    view! {
        <PlayersCard />
        <div class="form">
            <PlayersTools />
            <Show when=move || is_mode(app, &["first", "teams"])>
                <Lazy part={part!(mode_fields in sequel: Draw = || rhyme_modes::ModeFields().into_any())} />
            </Show>
            <div class="field">
                <GuardedArea key=RHYME label=t!(field_rhyme) on_type=Session::type_rhyme check=|form| drop(check_beats(form)) />
                {move || view! { <RhymeMenu reader=catalogue().tag().to_owned() /> }.into_any()}
            </div>
            <Choice legend=t!(field_chance) options chosen on_choose />
            <Notes key=SEED />
            <MoreOptions />
        </div>
    }
}

#[component]
fn RhymeMenu(reader: String) -> impl IntoView {
    let (app, rhymes) = (use_app(), rhymes::menu(&reader));
    let title = |&Rhyme { title, language, lang, .. }: &Rhyme| match lang == reader {
        true => verbatim(title.into()),
        false => verbatim(format!("{title} ({language})")),
    };
    let options = [t!(choose_rhyme)].into_iter().chain(rhymes.iter().map(title)).collect();
    let rhymes = StoredValue::new(rhymes);
    let shown = Memo::new(move |_| {
        let is_shown = |rhyme: &Rhyme| app.draft(|draft| rhyme.text == draft.get(RHYME));
        rhymes.read_value().iter().position(is_shown).map_or(0, |place| place + 1)
    });
    let on_choose = UnsyncCallback::new(move |place: usize| {
        let Some(place) = place.checked_sub(1) else { return };
        let rhyme = &rhymes.read_value()[place];
        app.act(|session| session.set_all(&[(RHYME, &rhyme.text), (LANG, rhyme.lang)]));
    });
    view! { <div class="rhymes"><Menu label=t!(choose_rhyme) options shown on_choose /></div> }
}

/// It opens by itself rather than hide a fault or a setting.
#[component]
fn MoreOptions() -> impl IntoView {
    const SETTINGS: [&Key; 3] = [START, DIRECTION, KEEP];
    let app = use_app();
    let open = RwSignal::new(app.draft(|draft| !SETTINGS.iter().all(|key| draft.is_default(key))));
    Effect::new(move || {
        if SETTINGS.into_iter().chain([LANG]).any(|key| is_at_fault(app, key)) {
            open.set(true);
        }
    });
    let part = part!(more_fields in sequel: Draw = || rhyme_modes::MoreFields().into_any());
    view! { <Fold summary=t!(more_options) open><Lazy part /></Fold> }
}

/// Shows `part` once an order or groups have been counted out.
#[component]
fn LineupIfAny(part: Part<Draw>) -> impl IntoView {
    let app = use_app();
    view! { <Show when=move || app.finished.get() && is_mode(app, &["order", "teams"])><Lazy part /></Show> }
}

#[component]
fn Actions() -> impl IntoView {
    let app = use_app();
    view! {
        <Show when=move || app.draft(takes_turns)>
            <Lazy part={part!(turn_tally in sequel: Draw = || TurnTally().into_any())} />
        </Show>
        <LineupIfAny part={part!(lineup_actions in sequel: Draw = || LineupActions().into_any())} />
        <ResultActions />
    }
}
