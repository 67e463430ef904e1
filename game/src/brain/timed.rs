use super::{Brain, BrainContext};
use crate::{
    base::{script, Button, Intent, MemoryFormat},
    math::{rotation_between, Frame, Vec2, Vec3},
    world::Body,
};
use serde::{Deserialize, Serialize};

script! {
    /// Holds a direction, and presses a button every few seconds.
    pub struct Timed("2a905ff3-f201-49cc-a05b-84acab610079") {
        /// The move stick, right and up from -1 to 1, as the actor faced when it started.
        #[reflect(min_value = -1.0, max_value = 1.0, step = 0.1)]
        direction: Vec2 = Vec2::y(),
        /// The action to press. Empty presses none.
        action: String = Button::Jump.as_ref(),
        /// The time from one press to the next, in seconds.
        #[reflect(min_value = 0.05, max_value = 3600.0, step = 0.1, tag = "unit: s")]
        interval: f32 = 2.0,
        /// How long each press lasts, in seconds.
        #[reflect(min_value = 0.0, max_value = 3600.0, step = 0.1, tag = "unit: s")]
        hold_time: f32 = 0.5,
    }
}

/// The frame that a timed brain's direction is relative to, and the timing of its presses.
#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct TimedMemory {
    bearing: Option<Bearing>,
    /// In seconds. Before the first press, it counts from the start.
    since_press: f32,
    has_pressed: bool,
}

/// The actor's frame at the start, and the up that it was last carried to.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Bearing {
    frame: Frame,
    up: Vec3,
}

impl TimedMemory {
    /// Tilts the frame as the actor's up tilts, so that the direction holds round a planet.
    fn carry_frame(&mut self, body: &Body) -> Frame {
        let frame = match self.bearing {
            Some(bearing) => bearing.frame.rotated(rotation_between(bearing.up, body.up)),
            None => body.frame,
        };
        self.bearing = Some(Bearing { frame, up: body.up });
        frame
    }
}

impl Brain for Timed {
    type Memory = TimedMemory;

    fn memory_format(&self) -> MemoryFormat<TimedMemory> {
        MemoryFormat::serde()
    }

    fn think(&self, memory: &mut TimedMemory, context: &BrainContext, intent: &mut Intent) {
        intent.frame = Some(memory.carry_frame(context.body));
        intent.movement = *self.direction;

        memory.since_press += context.dt;
        if self.action.is_empty() {
            return;
        }
        if memory.since_press >= *self.interval {
            // Keeping the remainder stops the presses from drifting late by part of a tick each time.
            memory.since_press -= *self.interval;
            memory.has_pressed = true;
            intent.press(&*self.action);
        }
        if memory.has_pressed && memory.since_press < *self.hold_time {
            intent.hold(&*self.action);
        }
    }
}
