//! Playing again, and taking that back: a stray press must not lose what the class has been told.

use super::Session;
use super::session::Replaced;
use crate::games::counting::rhyme::takes_turns;
use crate::playback::Seek;

impl Session {
    /// Plays from the start, after a new draw if the game is fair.
    pub fn play_again(&mut self) {
        let (class, is_drawn) = (self.classroom.class(), self.editor.is_drawn());
        let replaced = self.playback.is_finished().then(|| Replaced {
            draw: class.draw.clone(),
            form: (!is_drawn).then(|| self.editor.draft().clone()),
        });
        if self.is_fair() {
            if !self.draw() {
                return;
            }
            (self.replaced, self.pressed_at) = (replaced, Some(self.clock.now()));
        } else if is_drawn {
            // What was adjusted by hand gives way to the game as typed.
            self.follow_class(&mut |classroom| classroom.change(&mut |class| class.draw = None));
            self.replaced = replaced;
        }
        self.play_from_start();
    }

    pub(super) fn play_from_start(&mut self) {
        self.unkept_speaker = 0;
        self.playback.seek(Seek::Start);
        self.playback.play();
    }

    /// Whether the game on the stage took the place of a result.
    pub fn can_undo_draw(&self) -> bool {
        self.replaced.is_some()
    }

    /// Brings that result back, with its moves and its speaker, and gives back the turn.
    pub fn undo_draw(&mut self) {
        let Some(Replaced { draw, form }) = self.replaced.take() else { return };
        let took_turn = takes_turns(self.editor.draft());
        self.classroom.change(&mut |class| {
            class.draw.clone_from(&draw);
            if took_turn {
                class.rota.undo();
            }
        });
        if let Some(form) = form {
            self.editor.open(self.editor.page(), form, None);
        }
        self.edited();
        self.playback.seek(Seek::End);
    }
}
