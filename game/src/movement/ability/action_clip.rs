//! An action that plays a clip, and may move the body as that clip's root moves.
//!
//! Each tick asks for the distance between two times of the clip. So the whole way is exact at any tick rate, and
//! there is no spike where the clip starts again.

use super::{Ability, AbilityContext, Clip, Precedence};
use crate::{
    base::{script, Button, MemoryFormat, NodeHandle},
    math::{Frame, Vec3, Vec3Ext},
    world::World,
};
use serde::{Deserialize, Serialize};

const NO_CLIP: &str = "cannot play its `clip`. Give the actor an Animator, and name one of its model's clips.";
const SLOWEST_RATE: f32 = 0.1;

script! {
    /// Plays one of the model's clips, such as a roll or an attack, when an action is pressed. The actor needs an Animator.
    pub struct ActionClip("a7c92e41-0f6d-4b38-85a3-d14e6b7f20c9") {
        /// The action that starts it.
        action: String = Button::Interact.as_ref(),
        /// The name of the clip.
        clip: String = "Roll",
        /// How fast it plays, as a ratio to its own speed.
        #[reflect(min_value = 0.1, max_value = 10.0, step = 0.05)]
        rate: f32 = 1.0,
        /// Whether the clip moves the actor, as far as its root goes. With a clip that stays in place, the actor stands still. Off, the stick goes on moving it.
        root_motion: bool = true,
        /// Whether the actor first turns to where the stick points. Turn it off for a clip that dodges sideways.
        turns_to_stick: bool = true,
        /// Whether it plays again for as long as the action is held.
        repeats: bool = false,
        /// Whether a walker can start it in the air.
        in_air: bool = false,
    }
}

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct ActionClipMemory {
    /// In seconds of the clip.
    time: f32,
    /// The clip's forward.
    direction: Vec3,
    /// The action was pressed again as the clip was ending.
    is_queued: bool,
}

impl ActionClip {
    /// Game code can put any number in the field, and a clip that never ended would keep the actor for good.
    fn rate(&self) -> f32 {
        self.rate.max(SLOWEST_RATE)
    }

    fn may_start(&self, context: &AbilityContext) -> bool {
        let is_in_air = context.walker.is_some() && !context.drive.grounded;
        (*self.in_air || !is_in_air) && context.speed_scale > 0.0
    }

    fn plays_again(&self, memory: &ActionClipMemory, context: &AbilityContext) -> bool {
        let is_asked_for = memory.is_queued || (*self.repeats && context.intent.held(&*self.action));
        is_asked_for && self.may_start(context)
    }

    fn start(&self, context: &AbilityContext) -> ActionClipMemory {
        let direction = if *self.turns_to_stick { context.ahead() } else { context.body.frame.forward() };
        ActionClipMemory { direction, ..ActionClipMemory::default() }
    }

    /// Plays for up to `seconds` of the clip. Returns how far that takes the actor, in the world.
    fn play(memory: &mut ActionClipMemory, clip: &Clip, seconds: f32, context: &AbilityContext) -> Vec3 {
        let before = memory.time;
        memory.time = (before + seconds).min(clip.length());
        let up = if context.walker.is_some() { context.body.up } else { context.body.frame.up() };
        // On a planet, up turns under the actor.
        memory.direction = memory.direction.tangent_to(up);
        Frame::facing(memory.direction, up).to_world(clip.travel(memory.time) - clip.travel(before))
    }
}

impl Ability for ActionClip {
    type Memory = ActionClipMemory;

    fn wants_to_run(&self, memory: &mut ActionClipMemory, context: &AbilityContext) -> bool {
        /// A press this near to the clip's end starts it again, in seconds.
        const PRESS_BUFFER: f32 = 0.2;

        let is_pressed = context.intent.pressed(&*self.action);
        let is_wanted = context.is_running || (is_pressed && self.may_start(context));
        if !is_wanted {
            return false;
        }
        let Some(clip) = context.clip(&self.clip) else {
            context.world.warn(context.node, NO_CLIP);
            return false;
        };
        if !context.is_running {
            return clip.length() > 0.0;
        }
        let time_left = clip.length() - memory.time;
        memory.is_queued |= is_pressed && time_left < PRESS_BUFFER * self.rate();
        (time_left > 0.0 || self.plays_again(memory, context)) && context.speed_scale > 0.0
    }

    fn run(&self, memory: &mut ActionClipMemory, context: &mut AbilityContext) {
        let Some(clip) = context.clip(&self.clip) else { return };
        if !context.is_running {
            *memory = self.start(context);
        }
        let seconds = context.dt * self.rate();
        let left_over = memory.time + seconds - clip.length();
        let mut step = Self::play(memory, &clip, seconds, context);
        if left_over > 0.0 && self.plays_again(memory, context) {
            *memory = self.start(context);
            step += Self::play(memory, &clip, left_over, context);
        }

        context.show_clip(&self.clip, memory.time);
        if *self.root_motion {
            go(context.clear_of_walls(context.within_plane(step)) / context.dt, context);
            context.take_control();
            if context.walker.is_some() {
                context.face(memory.direction);
            }
        }
    }

    fn end(&self, _: &mut ActionClipMemory, context: &mut AbilityContext) {
        // It keeps only as much of its speed as the stick asks for, so that it stops where the clip does.
        if *self.root_motion && !context.is_interrupted && (context.drive.grounded || context.walker.is_none()) {
            let wanted = context.stick * context.top_speed;
            let way = wanted.direction().unwrap_or_default();
            go(way * context.own_velocity().dot(&way).clamp(0.0, wanted.norm()), context);
        }
    }

    fn precedence(&self) -> Precedence {
        Precedence::Exclusive(25)
    }

    fn action(&self) -> Option<&str> {
        Some(&self.action)
    }

    fn memory_format(&self) -> MemoryFormat<ActionClipMemory> {
        MemoryFormat::serde()
    }

    fn check(&self, node: NodeHandle, world: &World) {
        if self.action.is_empty() {
            world.warn(node, "has no `action`, so nothing starts it. Name one, such as interact.");
        }
    }
}

/// Sets the actor's own velocity. Along up, a walker keeps what its legs or gravity give it, and follows the slope.
fn go(velocity: Vec3, context: &mut AbilityContext) {
    if context.walker.is_none() {
        context.set_own_velocity(velocity);
        return;
    }
    let up = context.body.up;
    let change = (velocity - context.own_velocity()).project_on_plane(up);
    let climb = context.footing().map_or(0.0, |footing| -change.dot(&footing.normal) / footing.normal.dot(&up));
    context.drive.velocity += change + up * climb;
}
