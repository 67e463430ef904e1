//! Pointing any camera mode in a given direction.
//!
//! A mode's memory is its own, so the only way to aim it is the player's: by `look` and `roll`. Some
//! modes yaw about up, some about their own axes, and most have limits. So each kind of turn is
//! previewed, the best is made, and that is repeated while it helps.

use super::{Shot, ShotContext};
use crate::{
    camera::CameraPose,
    math::{Frame, Turn, Vec3, Vec3Ext},
};

/// A mode that turns as it is told needs one or two. One that orbits a point needs more.
const MOST_ROUNDS: usize = 24;
/// How much a wrong roll counts against a wrong direction, so that a view is never aimed off to mend its roll.
const ROLL_WEIGHT: f32 = 0.01;

impl Shot {
    /// Turns the view as near to `goal` as its mode allows, with no time passing.
    pub(super) fn turn_to(&mut self, goal: Frame, context: &ShotContext) {
        self.run_mode(&context.instant(Turn::default()));
        self.forget_turning();
        for _ in 0..MOST_ROUNDS {
            let now = self.pose.view();
            let error_after =
                |turn| self.preview(&context.instant(turn)).map_or(f32::INFINITY, |pose| error(&pose, goal));
            let turns =
                [level_turn(now, goal, self.subject.body.up), now.swing_to(goal.forward()), roll_turn(now, goal)];
            let tried = turns.into_iter().map(|turn| (turn, error_after(turn)));
            let best = tried.filter(|&(_, after)| after < error(&self.pose, goal)).min_by(|a, b| a.1.total_cmp(&b.1));
            let Some((turn, _)) = best else { return };
            self.run_mode(&context.instant(turn));
        }
    }
}

fn error(pose: &CameraPose, goal: Frame) -> f32 {
    let view = pose.view();
    view.forward().angle_to(goal.forward()) + ROLL_WEIGHT * roll_turn(view, goal).roll.abs()
}

/// For a view that yaws about `up`.
fn level_turn(from: Frame, to: Frame, up: Vec3) -> Turn {
    let heading = |frame: Frame| frame.levelled(up).forward();
    Turn {
        yaw: -heading(from).angle_about(heading(to), up),
        pitch: from.forward().angle_to(up) - to.forward().angle_to(up),
        roll: 0.0,
    }
}

fn roll_turn(from: Frame, to: Frame) -> Turn {
    Turn { roll: from.carried_to(to.forward()).roll_to_level(to.up()), ..Turn::default() }
}
