//! What is heard. Our clock drives play, and a voice can only delay it a little.

use leptos::prelude::*;

use super::State;
use crate::browser::clock;
use crate::browser::sound::Sound;
use crate::settings::Key;
use crate::ui::parts::{Code, Extra, Part};
use crate::words::unfenced;

/// Steps shorter than these get no word, and no tick.
const SHORTEST_WORD: f32 = 250.0;
const SHORTEST_TICK: f32 = 80.0;
/// How long a voice may hold a step past its end.
const LONGEST_HOLD: f64 = 450.0;

impl State {
    pub fn switch_sound(&'static self) {
        let on = !self.sounding.get();
        self.sounding.set(on);
        self.unseen.write_value().sound = on.then(Sound::start);
        self.code(Part::Voice);
    }

    /// Sounds the present step, if sound is on.
    pub(super) fn voice(&'static self, stepped: bool, millis: f32) {
        if self.sounding.get()
            && let Some(Code { extra: Extra::Voice(sound), .. }) = self.code(Part::Voice)
        {
            sound(self, stepped, millis);
        }
    }

    /// Announces the result, or if play has `stepped` on, sounds a step that lasts `millis`.
    pub fn sound_step(&self, stepped: bool, millis: f32) {
        let (word, outcome) = self.ask(|show| (show.spoken(), show.outcome())).unwrap_or_default();
        let unseen = &mut *self.unseen.write_value();
        let Some(sound) = &unseen.sound else { return };
        if let Some(outcome) = outcome {
            let _ = sound.tick(880.0);
            sound.say(&unfenced(&outcome.headline), "en");
        } else if stepped && millis >= SHORTEST_TICK {
            let _ = sound.tick(if word.is_some() { 620.0 } else { 410.0 });
            if let Some(word) = word.filter(|_| millis >= SHORTEST_WORD) {
                sound.say(&word, self.draft.read().get(Key::Lang));
                let nearly_due = clock::now() + f64::from(millis) * 0.8;
                unseen.clock.voice_holds = nearly_due..nearly_due + LONGEST_HOLD;
            }
        }
    }

    pub(super) fn voice_is_holding(&self) -> bool {
        let unseen = self.unseen.read_value();
        unseen.clock.voice_holds.contains(&clock::now())
            && unseen.sound.as_ref().is_some_and(Sound::is_speaking)
    }
}
