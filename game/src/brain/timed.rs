use super::{Brain, BrainContext};
use crate::{
    base::{script, Button, Intent},
    math::{rotation_between, Frame, Vec2, Vec3},
};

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

#[derive(Debug, Default)]
pub struct Beat {
    /// With the up that it was last carried to, so that the direction holds round a planet.
    frame: Option<(Frame, Vec3)>,
    since_press: f32,
    has_pressed: bool,
}

impl Brain for Timed {
    type Memory = Beat;

    fn think(&self, beat: &mut Beat, context: &BrainContext, intent: &mut Intent) {
        let body = context.body;
        let frame = beat.frame.map_or(body.frame, |(frame, up)| frame.rotated(rotation_between(up, body.up)));
        beat.frame = Some((frame, body.up));
        (intent.frame, intent.movement) = (Some(frame), *self.direction);
        beat.since_press += context.dt;
        if self.action.is_empty() {
            return;
        }
        if beat.since_press >= *self.interval {
            (beat.since_press, beat.has_pressed) = (beat.since_press - *self.interval, true);
            intent.press(&*self.action);
        }
        if beat.has_pressed && beat.since_press < *self.hold_time {
            intent.hold(&*self.action);
        }
    }
}
