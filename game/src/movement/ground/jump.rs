//! Taking off.

use super::{motor::Tick, probe::Ground, Motor, MoveRequest};
use crate::{
    base::{Button, Event},
    math::{clamp, Vec3, Vec3Ext},
};

impl Motor {
    pub(super) fn wants_jump(&mut self, is_supported: bool, tick: &Tick) -> bool {
        let (context, tuning) = (tick.context, tick.tuning);
        let count_down = |left: Option<f32>| left.map(|left| left - context.dt).filter(|left| *left > -1e-4);
        self.grace = if is_supported { Some(tuning.ledge_grace) } else { count_down(self.grace) };
        self.buffered = match context.intent.pressed(Button::Jump) {
            true => Some(tuning.jump_buffer),
            false => count_down(self.buffered).filter(|_| !context.changed_hands),
        };
        let has_room = self.crush.is_none_or(|crush| !crush.is_pinned && crush.headroom().is_none());
        let can_jump = has_room && tuning.launch_speed(context.body, tuning.jump_height) > 0.0;
        self.grace.is_some() && self.buffered.is_some() && can_jump
    }

    pub(super) fn jump(&mut self, velocity: Vec3, floor: Option<Ground>, tick: &Tick) -> Vec3 {
        let (context, body, tuning) = (tick.context, tick.context.body, tick.tuning);
        let above_floor = floor.map_or(0.0, |floor| clamp(floor.gap, -tuning.step_height, tuning.jump_height / 2.0));
        // Half a tick of gravity puts every later tick exactly on the parabola, at any tick rate.
        let launch =
            tuning.launch_speed(body, tuning.jump_height - above_floor) - tuning.gravity(body, 1.0) * context.dt / 2.0;
        let footing = self.footing.take();
        let climb = footing.map_or(0.0, |footing| footing.momentum(tick).max(0.0));
        let rise = match tick.course {
            MoveRequest::Heading { .. } => launch + climb,
            MoveRequest::Toward { .. } => launch.max(climb + launch / 3.0),
        };
        self.grace = None;
        self.buffered = None;
        self.is_jumping = true;
        context.world.emit(Event::Jumped { actor: body.node });
        let level = (velocity - footing.map(|it| it.legwork).unwrap_or_default()).project_on_plane(body.up);
        level + body.up * (rise + self.ride.velocity.dot(&body.up))
    }
}
