//! Keeping a view from whipping round, whatever its mode or its target does.
//!
//! What is shown follows the raw pose exactly, until that turns by more than is allowed in one tick.
//! It then goes after it at the allowed rate, and the arm swings with it. The raw pose is untouched,
//! so the sticks and the threshold rules do not change.

use super::{swing::Swing, CameraPose, ViewInput};
use crate::math::{turned_toward, Frame, Vec3, Vec3Ext};
use serde::{Deserialize, Serialize};

/// Rounding must not count as turning too fast, in radians.
const ROUNDING: f32 = 1e-4;

/// Limits what a mode does.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct TurnLimit {
    last: Option<Shown>,
    is_behind: bool,
    /// The player has asked to recentre, which takes some ticks and may be faster than the limit.
    is_recentering: bool,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Shown {
    frame: Frame,
    /// From the pivot to the camera.
    arm: Vec3,
}

impl TurnLimit {
    pub fn follow(&mut self, raw: CameraPose, up: Vec3, input: &ViewInput) -> CameraPose {
        let most = input.allowed_turn();
        let is_too_fast = self.last.is_some_and(|last| is_beyond(last.frame, raw.frame, most));
        self.is_recentering = (input.recenter && !self.is_behind) || (self.is_recentering && is_too_fast);
        self.is_behind |= is_too_fast && !self.is_recentering && !raw.is_rigid;

        let mut shown = raw;
        if let Some(last) = self.last.filter(|_| self.is_behind) {
            let frame = stepped(last.frame, raw.frame, up, most);
            let arm = swung_arm(last, frame, raw.position - raw.pivot, most);
            self.is_behind = frame != raw.frame || arm.is_some();
            shown = raw.placed(arm.map_or(raw.position, |arm| raw.pivot + arm), frame);
        }
        self.last = Some(Shown { frame: shown.frame, arm: shown.position - shown.pivot });
        shown
    }
}

/// The arm on its way to `goal`, or `None` if it is there.
fn swung_arm(last: Shown, frame: Frame, goal: Vec3, most: f32) -> Option<Vec3> {
    let from = last.arm.direction()?;
    let to = goal.direction()?;
    if from.angle_to(to) <= most {
        return None;
    }
    // Going round with the frame keeps the pivot on screen. Where the view only pans, that would lead away.
    let carried = frame.to_world(last.frame.to_own(from));
    let start = if carried.angle_to(to) < from.angle_to(to) { carried } else { from };
    Some(turned_toward(start, to, most - from.angle_to(start)) * goal.norm())
}

/// Limits what extensions add to a view that is within its limit already.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct CorrectionLimit(Option<Corrected>);

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Corrected {
    before: Frame,
    after: Frame,
}

impl CorrectionLimit {
    /// `before` and `after` are without the corrections and with them.
    pub fn follow(&mut self, before: Frame, after: Frame, up: Vec3, input: &ViewInput) -> Frame {
        let is_uncorrected = |last: &Corrected| last.before == last.after && before == after;
        let after = self.0.filter(|last| !is_uncorrected(last)).map_or(after, |last| {
            // A blend, or a rigid camera, may be turning faster than the limit by the designer's wish.
            let most = input.allowed_turn().max(last.before.error_to(before).norm());
            stepped(last.after, after, up, most)
        });
        self.0 = Some(Corrected { before, after });
        after
    }
}

fn is_beyond(from: Frame, to: Frame, most: f32) -> bool {
    from.error_to(to).norm() > most + ROUNDING
}

/// Up to `most` radians of the way to `to`. Between level frames it stays level.
fn stepped(from: Frame, to: Frame, up: Vec3, most: f32) -> Frame {
    if !is_beyond(from, to, most) {
        to
    } else if from.is_level(up) && to.is_level(up) {
        let swing = Swing::shortest(from, to, up);
        let level = swing.frame_at(most / swing.angle());
        // Frames that are only nearly level make that a little too far.
        from.eased_to(level, (most / from.error_to(level).norm()).min(1.0))
    } else {
        from.eased_to(to, most / from.error_to(to).norm())
    }
}
