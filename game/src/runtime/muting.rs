//! Keeping what the player presses in a pause or a menu from acting afterward.

use crate::{base::Intent, math::Vec2};
use serde::{Deserialize, Serialize};

/// Who the player's devices are working.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Attention {
    Game,
    /// Time stands still. What was held before is still held after.
    Pause,
    /// The game goes on, and sees every button let go.
    Menu,
    /// The game has just got them back. What went down since the last tick was not meant for it.
    Returning,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum Hold {
    Up,
    Down,
    /// It went down while the game was not listening.
    Ignored,
}

/// It acts before an intent is recorded, so that a recording replays as it was played.
#[derive(Debug, Default, Serialize, Deserialize)]
pub(super) struct Muting {
    /// By index into the intent's entries.
    holds: Vec<Hold>,
}

impl Muting {
    pub fn apply(&mut self, intent: &mut Intent, attention: Attention) {
        self.holds.resize(intent.named.len(), Hold::Up);
        for (button, hold) in intent.named.iter_mut().zip(&mut self.holds) {
            *hold = match (attention, *hold) {
                _ if !button.held => Hold::Up,
                (Attention::Game, Hold::Ignored) if !button.pressed => Hold::Ignored,
                (Attention::Game, _) | (Attention::Pause | Attention::Returning, Hold::Down) => Hold::Down,
                (Attention::Pause | Attention::Menu | Attention::Returning, _) => Hold::Ignored,
            };
            if *hold == Hold::Ignored {
                button.held = false;
                button.value = Vec2::zeros();
            }
        }
        match attention {
            Attention::Game => {}
            Attention::Pause | Attention::Menu => intent.clear(),
            Attention::Returning => {
                intent.named.iter_mut().for_each(|button| button.pressed = false);
                intent.look_delta = Vec2::zeros();
                intent.zoom_delta = 0.0;
            }
        }
    }
}
