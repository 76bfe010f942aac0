//! What is heard. The session's clock drives play, and a voice can only delay it a little.

use leptos::prelude::*;

use super::app::{App, depend_on, use_app};
use super::controls::{Caption, aria};
use super::icons;
use super::words::{Sentence, catalogue, plain, t};
use crate::browser::clock::Timer;
use crate::browser::intl::name_of_language;
use crate::browser::sound::Speaker;
use crate::games::counting::rhyme::LANG;
use crate::language::{Tag, msg};
use crate::model::Sound;

/// A browser lists its voices a moment after it is first asked.
const LISTING_MILLIS: f64 = 500.0;

/// The speaker, while sound is on.
#[derive(Clone, Copy)]
pub struct Voice(RwSignal<Option<Speaker>, LocalStorage>);

impl Voice {
    pub fn off() -> Self {
        Self(RwSignal::new_local(None))
    }

    pub fn is_speaking(self) -> bool {
        self.0.read_untracked().as_ref().is_some_and(Speaker::is_speaking)
    }
}

/// Switches the voice on and off. While it is on, it sounds each step.
#[component]
pub fn SoundButton() -> impl IntoView {
    let (app, Voice(speaker)) = (use_app(), expect_context());
    Effect::new(move || {
        depend_on(app.position);
        let sound = app.act_unseen(|session| session.playback.take_sound());
        if let (Some(sound), Some(speaker)) = (sound, &*speaker.read_untracked()) {
            untrack(|| play(app, speaker, sound));
        }
    });
    let start = move || Speaker::start(&chant_language(app), move || speaker.notify());
    let switch = move |_| speaker.set(speaker.with_untracked(Option::is_none).then(start));
    view! {
        <button class="quiet toggle" aria-pressed=move || aria(speaker.read().is_some()) on:click=switch>
            <Caption figure=icons::SPEAKER label=t!(sound) />
        </button>
    }
}

/// Says so while sound is on and the device has no voice for the chant.
#[component]
pub fn NoVoice() -> impl IntoView {
    let (app, Voice(speaker)) = (use_app(), expect_context());
    let missing = Memo::new(move |_| {
        speaker.read().as_ref().and_then(|speaker| {
            let lang = chant_language(app);
            (app.has_game() && !speaker.has_voice(&lang)).then_some(lang)
        })
    });
    let said = RwSignal::new(None);
    Effect::new(move |_| {
        said.set(None);
        missing.get().map(|lang| Timer::after(LISTING_MILLIS, move || said.set(Some(lang))))
    });
    let sentence = |lang: String| {
        let code = Tag::read(&lang).language;
        let language = name_of_language(&code, catalogue().tag()).unwrap_or(lang);
        view! { <Sentence class="news" message=msg!(voice_missing, language) /> }
    };
    view! { <div class="notice" aria-live="polite">{move || said.get().map(sentence)}</div> }
}

/// Follows the language of the beats: the rhyme's, or on a page with no rhyme, the reader's.
fn chant_language(app: App) -> String {
    match app.page.get().spec().keys.contains(&LANG) {
        true => app.draft(|draft| draft.get(LANG).into()),
        false => catalogue().tag().into(),
    }
}

fn play(app: App, speaker: &Speaker, sound: Sound) {
    let (hertz, speech) = match sound {
        Sound::Move => (410.0, None),
        Sound::Beat(word) => (620.0, word.map(|word| (word, chant_language(app)))),
        Sound::Finish(result) => (880.0, Some((result, catalogue().tag().into()))),
    };
    let _ = speaker.tick(hertz);
    if let Some((words, language)) = speech {
        speaker.say(&plain(&words), &language);
    }
}
