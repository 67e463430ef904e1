//! A script that launches an actor by setting its velocity, in the tick of a landing or a jump.
//!
//! Scripts run after Tether's tick, and Fyrox adds the tick's impulse to whatever velocity they set.
//! That is right for an acceleration. But the impulse that stops a fall would add the whole fall to a
//! bounce. So a sudden impulse is watched until the scripts have run, and is then taken back if one
//! of them has launched the body.

use super::{rigid_body_mut, Push};
use crate::{
    base::{AfterScripts, Footing, NodeHandle},
    math::Vec3,
};
use fyrox::{core::parking_lot::Mutex, scene::graph::Graph};
use std::sync::Arc;

/// A change of speed along up by more than this in one tick is no acceleration, in metres a second.
const SUDDEN: f32 = 1.0;

/// Whether a game that has changed a body's velocity has launched it, and not only nudged it.
pub(crate) fn is_launch(before: Vec3, after: Vec3, up: Vec3) -> bool {
    (after - before).dot(&up) > SUDDEN && after.dot(&up) > 0.0
}

struct Watched {
    push: Push,
    up: Vec3,
    is_launched: bool,
}

/// The sudden impulses of one tick. They are shared with the message that checks them, so one that is delivered
/// late finds only those that still wait.
#[derive(Default)]
pub(crate) struct LateLaunches(Arc<Mutex<Vec<Watched>>>);

impl LateLaunches {
    pub fn watch(&self, push: Push, up: Vec3, footing: Option<Footing>) {
        // A landing can take a few ticks, in which the motor counts the speed into the ground as its legs' doing.
        let is_landing = footing.is_some_and(|it| (push.from + push.change - it.velocity).dot(&it.normal) < -SUDDEN);
        if is_landing || push.change.dot(&up).abs() > SUDDEN {
            self.0.lock().push(Watched { push, up, is_launched: false });
        }
    }

    /// The message that checks them, if there are any.
    pub fn message(&self) -> Option<AfterScripts> {
        let shared = (!self.0.lock().is_empty()).then(|| Self(self.0.clone()))?;
        Some(AfterScripts::new(move |graph| shared.check(graph)))
    }

    /// Takes back the impulse, along up, of each body that has been launched since it was pushed.
    fn check(&self, graph: &mut Graph) {
        for Watched { push, up, is_launched } in self.0.lock().iter_mut().filter(|watched| !watched.is_launched) {
            let Some(body) = rigid_body_mut(graph, push.body) else { continue };
            *is_launched = is_launch(push.from, body.lin_vel(), *up);
            if *is_launched {
                body.apply_impulse(-*up * push.change.dot(up) * push.mass);
            }
        }
    }

    /// Ends the watch, once the physics has stepped, and names the bodies that were launched.
    pub fn finish(&self, mut launched: impl FnMut(NodeHandle)) {
        for watched in self.0.lock().drain(..).filter(|watched| watched.is_launched) {
            launched(watched.push.body);
        }
    }
}
