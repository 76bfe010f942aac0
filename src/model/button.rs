//! The one button, and the other ways to move through a game.

use super::Session;
use crate::class::Draw;
use crate::games::Page;
use crate::games::counting::PICK;
use crate::language::{Argument, Message, msg};
use crate::playback::{Lineup, NAMES_IN_A_SENTENCE, Seek};

/// A press this soon after one that drew, or that jumped to the result, is the same press.
const BOUNCE_MILLIS: f64 = 400.0;

/// What the one button does next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    /// Plays on, after a draw if there has been none.
    Play,
    /// Stops where it is.
    Pause,
    /// Goes on to the next in an order.
    Next,
    /// Plays from the start, after a new draw if the game is fair.
    PlayAgain,
}

impl Session {
    /// What the one button does next.
    pub fn button(&self) -> Button {
        if self.playback.is_playing() {
            Button::Pause
        } else if !self.playback.is_finished() || self.is_unwatched() {
            Button::Play
        } else if self.speaker().is_some_and(|(speaker, of)| speaker + 1 < of) {
            Button::Next
        } else {
            Button::PlayAgain
        }
    }

    /// The lab and a shared result open at their end, which nobody has played to yet.
    fn is_unwatched(&self) -> bool {
        (self.editor.page() == Page::Lab || self.editor.is_shared_result())
            && !self.playback.has_moved()
    }

    /// In a finished order: whose turn it is to speak, from 0, and out of how many.
    pub fn speaker(&self) -> Option<(usize, usize)> {
        let played = self.editor.played();
        let count = self
            .playback
            .position()
            .filter(|at| at.finished && played.get(PICK) == "order")?
            .at
            .reel;
        let draw = self.classroom.class().draw.as_ref().filter(|_| self.editor.is_drawn());
        Some((draw.map_or(self.unkept_speaker, |draw| draw.speaker).min(count - 1), count))
    }

    /// The same, for a screen reader.
    pub fn speaker_news(&self) -> Option<Message> {
        let ((speaker, _), Lineup::Order(order)) = (self.speaker()?, self.playback.lineup()?)
        else {
            return None;
        };
        Some(msg!(counting_is_placed, name = &order.get(speaker)?.name, place = speaker + 1))
    }

    /// Who has come since a finished order was drawn, and so is not in it.
    pub fn missed_by_order(&self) -> Option<Message> {
        let (class, then) = (self.classroom.class(), &self.editor.played().standings);
        self.speaker().filter(|_| self.editor.is_drawn())?;
        let players = class.players.iter().zip(then).zip(&self.editor.draft().standings);
        let late = players.filter(|((_, then), now)| then.away && !now.away);
        let names = class.labels(&Vec::from_iter(late.map(|((player, _), _)| player.id)));
        let names = (!names.is_empty()).then(|| Argument::some_of(&names, NAMES_IN_A_SENTENCE))?;
        Some(msg!(order_missed, names))
    }

    /// Goes to one of an order's speakers. The class remembers which.
    pub fn set_speaker(&mut self, speaker: usize) {
        if let Some(draw) = self.draw_of_order() {
            self.classroom.change(&mut |class| class.draw = Some(Draw { speaker, ..draw.clone() }));
            self.restage();
        }
        self.unkept_speaker = speaker;
    }

    /// Presses the one button.
    pub fn press(&mut self) {
        match self.button() {
            Button::Pause => self.playback.pause(),
            Button::Play if !self.awaits_draw() && !self.playback.is_finished() => {
                self.playback.play()
            }
            Button::Play if self.playback.is_finished() => self.play_from_start(),
            _ if self.is_bounce() => {}
            Button::Next => self.set_speaker(self.speaker().map_or(0, |(speaker, _)| speaker + 1)),
            Button::Play | Button::PlayAgain => self.play_again(),
        }
    }

    /// A clicker's press, or a tap on the ring: the same, but during a count it jumps to the end.
    pub fn hurry(&mut self) {
        if !self.playback.is_playing() {
            self.press();
        } else if !self.is_bounce() {
            self.playback.seek(Seek::End);
            self.pressed_at = Some(self.clock.now());
        }
    }

    /// Pauses, and moves to another moment. To go past the opening of a fair game is to draw it.
    pub fn seek(&mut self, to: Seek) {
        self.pressed_at = None;
        let goes_on = !matches!(to, Seek::Start | Seek::Back | Seek::Notch(0));
        let place = self.playback.position();
        if goes_on && self.awaits_draw() {
            if !self.draw() {
                return;
            }
            // The Pointers view may have been part of the way through building the list.
            self.playback.seek(Seek::Notch(place.map_or(0, |place| place.notch)));
        }
        match to {
            Seek::Notch(notch) => self.playback.drag(notch),
            _ => self.playback.seek(to),
        }
    }

    /// A clicker's other button: to the speaker before, or else one step back.
    pub fn go_back(&mut self) {
        match self.speaker() {
            Some((speaker @ 1.., _)) => self.set_speaker(speaker - 1),
            _ => self.seek(Seek::Back),
        }
    }

    fn is_bounce(&self) -> bool {
        self.pressed_at.is_some_and(|then| self.clock.now() < then + BOUNCE_MILLIS)
    }
}
