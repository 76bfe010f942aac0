//! "Pick next": everyone gets one turn before anyone gets a second.

use crate::games::counting::Counting;
use crate::settings::CountingSettings;

/// Who has been picked, by name.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Turns {
    /// This time round, in order.
    pub been: Vec<String>,
    /// The time before, so that Undo can reach back into it.
    pub earlier: Vec<String>,
}

impl Turns {
    /// Gives the next turn, and returns a seed whose game of "first out" picks that player.
    ///
    /// Seeds are drawn until one picks someone who is waiting. That is even among them, and leaves
    /// an ordinary game with the whole class in it, which a link can replay.
    pub fn pick(&mut self, mut game: CountingSettings, new_seed: &mut dyn FnMut() -> u64) -> u64 {
        let mut excused = game.players.among(&self.been);
        if !excused.contains(&false) {
            self.earlier = std::mem::take(&mut self.been);
            // Starting over must not give anyone two turns running.
            excused = game.players.among(&self.earlier[self.earlier.len() - 1..]);
        }
        loop {
            let seed = new_seed();
            game.seed = Some(seed);
            let player = Counting::first_out(&game);
            if !excused[player] {
                self.been.push(game.players[player].into());
                return seed;
            }
        }
    }

    /// Takes back the latest turn.
    pub fn undo(&mut self) {
        self.been.pop();
        if self.been.is_empty() {
            std::mem::swap(&mut self.been, &mut self.earlier);
        }
    }
}
