use super::{Ability, AbilityContext, Precedence, Walker};
use crate::{
    base::{script, Button, MemoryFormat, NodeHandle},
    math::{clamp, Pose, Vec3, Vec3Ext},
    physics::Hit,
    world::{Ink, NodeTracker, Sketch, World},
};
use serde::{Deserialize, Serialize};

/// How far the stick must be pushed toward the ladder, or away from it at the top, to get on. Of a full 1.
const LEAST_STICK: f32 = 0.5;
/// How fast a climber is drawn to the middle of the box, in metres a second.
const CENTRING_SPEED: f32 = 2.0;
/// The room that a climber keeps from the wall, and from the back of the box, in metres.
const CLEARANCE: f32 = 0.05;
/// After letting go, the ladder is not grabbed for this long, in seconds.
const REGRAB_DELAY: f32 = 0.4;
/// A jump off the ladder rises by this, in metres.
const JUMP_HEIGHT: f32 = 0.6;
/// And leaves at this, in metres a second.
const JUMP_SPEED: f32 = 4.0;
/// The box reaches this far over its top, to the ankles of someone who stands there, in metres.
const ANKLE_HEIGHT: f32 = 0.1;
/// A box that is as thin as the rungs would not reach the middle of a walker, in metres.
const LEAST_DEPTH: f32 = 0.8;

script! {
    /// A box that walkers climb. They face the way that this node does: the stick that way goes up, and the other way goes down. Jump leaps off, and crouch lets go.
    pub struct Ladder("62b1e0d7-f34c-4a58-8c96-b05d7e2a19c4") {
        /// The sides of the box, which stands on this node, in metres. A climber is in its middle, so put its front against the wall, and its top level with the floor above.
        #[reflect(min_value = 0.01, max_value = 100000.0, step = 0.1, tag = "unit: m")]
        size: Vec3 = Vec3::new(1.0, 4.0, 0.8),
        /// How fast a full stick climbs, in metres a second.
        #[reflect(min_value = 0.1, max_value = 50.0, step = 0.25, tag = "unit: m/s")]
        speed: f32 = 3.0,
    }
}

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct LadderMemory {
    ladder: NodeTracker,
    /// The floor that the climber is stepping off on to, in the ladder's space.
    exit: Option<Vec3>,
    has_let_go: bool,
    regrab_delay: f32,
}

/// How far the stick is pushed toward the ladder. It is not [`AbilityContext::stick`], which a side-on mode keeps from
/// pointing into the screen.
fn push_toward(pose: Pose, context: &AbilityContext) -> f32 {
    let up = context.body.up;
    context.frame.stick_on(up, context.intent.movement).dot(&pose.frame.forward().tangent_to(up))
}

/// Whether a floor is the one that the ladder stands on.
fn is_at_foot(floor: &Hit, pose: Pose, walker: Walker, context: &AbilityContext) -> bool {
    (floor.point - pose.position).dot(&context.body.up) < walker.step_height
}

/// Whether the feet are at a one-way floor that the ladder goes on down through.
fn is_at_hatch(pose: Pose, walker: Walker, context: &AbilityContext) -> bool {
    let floor = context.floor_under(context.body.feet() + context.body.up * ANKLE_HEIGHT, 2.0 * walker.step_height);
    floor.is_some_and(|floor| context.is_one_way(&floor) && !is_at_foot(&floor, pose, walker, context))
}

impl Ladder {
    fn is_grabbed(&self, pose: Pose, walker: Walker, context: &AbilityContext) -> bool {
        let under_top = self.size.y - pose.locate(context.body.feet()).y;
        let push = push_toward(pose, context);
        let height = context.body.height();
        let has_stepped_off = || under_top < height || self.floor_ahead(pose, height, height, context).is_some();
        let goes_up = push > LEAST_STICK && under_top > walker.step_height;
        let goes_down = -push > LEAST_STICK
            && if context.drive.grounded { is_at_hatch(pose, walker, context) } else { has_stepped_off() };
        (goes_up || goes_down) && context.is_inside && !context.intent.held(Button::Crouch)
    }

    /// A floor beyond the ladder, within `depth` metres under a point that is `height` over the feet.
    fn floor_ahead(&self, pose: Pose, height: f32, depth: f32, context: &AbilityContext) -> Option<Hit> {
        /// How far beyond the ladder the top of a thin wall is looked for, in metres.
        const THIN_WALL: f32 = 0.05;

        let up = context.body.up;
        let feet = context.body.feet();
        let to_front = self.size.z / 2.0 - pose.locate(feet).z;
        [context.body.radius(), THIN_WALL].into_iter().find_map(|beyond| {
            let ahead = context.within_plane(pose.frame.forward().tangent_to(up) * (to_front + beyond));
            context.floor_under(feet + ahead + up * height, depth)
        })
    }

    /// A floor in front of the climber's feet, with nothing in the way.
    fn find_exit(&self, pose: Pose, walker: Walker, context: &AbilityContext) -> Option<Vec3> {
        let up = context.body.up;
        let feet = context.body.feet();
        let floor = self.floor_ahead(pose, walker.step_height, 1.5 * walker.step_height, context)?;
        // Side-on, the floor is in the climber's own way, and one that it has passed is no exit.
        let is_passed = context.is_one_way(&floor) && (floor.point - feet).dot(&up) < 0.0;
        let is_exit = !is_at_foot(&floor, pose, walker, context) && !is_passed;
        (is_exit && context.sweep(feet, floor.point - feet).is_none()).then(|| pose.locate(floor.point))
    }

    /// The velocity of a climber, relative to the ladder.
    fn climb(&self, pose: Pose, push: f32, context: &AbilityContext) -> Vec3 {
        let feet = pose.locate(context.body.feet());
        // A wide ladder, such as a net, has room to climb anywhere along it.
        let room = (self.size.x / 2.0 - 2.0 * context.body.radius()).max(0.0);
        // A stout climber keeps further back, or it would stand on the edge at the top.
        let deepest = self.size.z.max(LEAST_DEPTH) / 2.0 - CLEARANCE;
        let back = clamp(context.body.radius() + CLEARANCE - self.size.z / 2.0, 0.0, deepest);
        let off_middle = Vec3::new(feet.x - clamp(feet.x, -room, room), 0.0, feet.z + back);
        let rise = (push * *self.speed * context.speed_scale).min((self.size.y - feet.y).max(0.0) / context.dt);
        pose.frame.to_world(Vec3::y() * rise - (off_middle / context.dt).clamp_length(CENTRING_SPEED))
    }
}

impl Ability for Ladder {
    type Memory = LadderMemory;

    fn wants_to_run(&self, memory: &mut LadderMemory, context: &AbilityContext) -> bool {
        memory.regrab_delay = (memory.regrab_delay - context.dt).max(0.0);
        let pose = memory.ladder.track(&context.world, context.node, context.dt);
        let Some((pose, walker)) = pose.zip(context.walker) else { return false };
        if !context.is_running {
            return memory.regrab_delay == 0.0 && self.is_grabbed(pose, walker, context);
        }
        let push = push_toward(pose, context);
        let is_down = context.drive.grounded && push <= 0.0 && !(push < 0.0 && is_at_hatch(pose, walker, context));
        let is_at_top = pose.locate(context.body.feet()).y > self.size.y - walker.step_height;
        let is_on_it = (context.is_inside || is_at_top) && !is_down && !context.intent.held(Button::Crouch);
        !memory.has_let_go && (is_on_it || memory.exit.is_some())
    }

    fn run(&self, memory: &mut LadderMemory, context: &mut AbilityContext) {
        /// A step off the top that loses this much speed has met something, in metres a second.
        const BLOCKED: f32 = 0.5;

        let Some((pose, walker)) = context.world.pose(context.node).zip(context.walker) else { return };
        let feet = context.body.feet();
        let facing = pose.frame.forward().tangent_to(context.body.up);
        let push = push_toward(pose, context);
        context.set_ground_velocity(memory.ladder.velocity_at(feet, context.dt));
        context.hold_on();

        if context.is_running && context.intent.pressed(Button::Jump) {
            context.set_own_velocity(-facing * JUMP_SPEED);
            context.leap(JUMP_HEIGHT);
            memory.has_let_go = true;
            return;
        }
        let was_stepping_off = memory.exit.is_some();
        if !was_stepping_off && push > 0.0 {
            memory.exit = self.find_exit(pose, walker, context);
        }
        let velocity = match memory.exit {
            Some(exit) => {
                let way = pose.point(exit) - feet;
                let is_blocked = was_stepping_off && context.external_velocity.norm() > BLOCKED.min(*self.speed / 2.0);
                memory.has_let_go = way.norm() <= *self.speed * context.dt || is_blocked;
                (way / context.dt).clamp_length(*self.speed)
            }
            None => self.climb(pose, push, context),
        };
        context.set_own_velocity(velocity);
        // On the way down, the motor is left to find the floor.
        if (push > 0.0 && !memory.has_let_go) || (push < 0.0 && is_at_hatch(pose, walker, context)) {
            context.leave_ground();
        }
        let height = pose.locate(feet).y;
        let is_at_end = if push > 0.0 { height > self.size.y - walker.step_height } else { height < 0.0 };
        if is_at_end && memory.exit.is_none() {
            context.give_way();
        }
        context.spend_jump_press();
        context.take_control();
        context.face(facing);
        context.show("ladder");
    }

    fn end(&self, memory: &mut LadderMemory, context: &mut AbilityContext) {
        let has_stepped_off = memory.exit.take().is_some();
        memory.has_let_go = false;
        memory.regrab_delay = if has_stepped_off || context.drive.grounded { 0.0 } else { REGRAB_DELAY };
    }

    fn precedence(&self) -> Precedence {
        Precedence::Exclusive(30)
    }

    fn volume(&self) -> Option<Vec3> {
        Some(Vec3::new(self.size.x, self.size.y + ANKLE_HEIGHT, self.size.z.max(LEAST_DEPTH)))
    }

    fn memory_format(&self) -> MemoryFormat<LadderMemory> {
        MemoryFormat::serde()
    }

    fn check(&self, node: NodeHandle, world: &World) {
        /// Of 60°.
        const FLATTEST_COSINE: f32 = 0.5;

        if world.pose(node).is_some_and(|pose| pose.frame.up().dot(&world.up_at(pose)) < FLATTEST_COSINE) {
            world.warn(node, "lies too flat to be climbed. Turn the node so that its own up is the way up the ladder.");
        }
    }

    fn sketch(&self, sketch: &mut Sketch) {
        /// In metres, or further on a long ladder.
        const RUNG_SPACING: f32 = 0.4;
        const MOST_RUNGS: f32 = 100.0;

        // The rungs are on the side that a climber faces.
        let half = *self.size / 2.0;
        let rungs = clamp((self.size.y / RUNG_SPACING).round(), 1.0, MOST_RUNGS);
        for rung in 1..rungs as usize {
            let end =
                |side: f32| sketch.pose.point(Vec3::new(side * half.x, self.size.y * rung as f32 / rungs, half.z));
            sketch.line(end(-1.0), end(1.0), Ink::Good);
        }
    }
}
