//! Grabbing a ledge, hanging from it and climbing on to it.
//!
//! A ray down in front of the actor finds a top, and a level ray just under that finds its face. The climb has three
//! legs: in to the face, up it, and over the edge. All are swept before it begins. They are kept in the space of the
//! ledge's body, and the actor is steered along them by its velocity, so a moving ledge takes it along.

use super::{Ability, AbilityContext, Precedence, Walker};
use crate::{
    base::{script, Button, MemoryFormat, NodeHandle},
    math::{Pose, Vec3, Vec3Ext},
    physics::Hit,
    world::{Ink, Sketch, World},
};
use serde::{Deserialize, Serialize};

/// How far beyond the body a top is looked for, in metres. The first finds a thin wall that the actor is against.
const PROBE_DISTANCES: [f32; 3] = [0.06, 0.2, 0.35];
/// How far under the top its face is looked for, in metres. The later ones get past a bevel.
const UNDER_TOP: [f32; 3] = [0.03, 0.12, 0.3];
/// The room that is kept between the body and the face, in metres.
const CLEARANCE: f32 = 0.03;
/// How far the stick must be pushed toward the ledge, away from it or along it, of a full 1.
const LEAST_STICK: f32 = 0.4;
/// How far the edge is above a hanging actor's feet, as a share of its height.
const HANG_SHARE: f32 = 1.0;
/// A stick that stays toward the ledge for this long climbs from a hang, in seconds.
const CLIMB_DELAY: f32 = 0.4;
/// After letting go, no ledge is grabbed for this long, in seconds.
const REGRAB_DELAY: f32 = 0.35;
/// The path is clear, so anything that changes the velocity by more than this is a blow, in metres a second.
const BLOW: f32 = 1.5;

script! {
    /// Lets a walker in the air grab a ledge that the stick points at, and climb on to it.
    pub struct Mantle("a4507be9-c1d3-4e86-9f25-68b3d2c04e71") {
        /// The lowest ledge that it grabs, in metres above the feet.
        #[reflect(min_value = 0.0, max_value = 50.0, step = 0.05, tag = "unit: m")]
        min_height: f32 = 0.5,
        /// The highest ledge that it grabs, in metres above the feet. A jump adds its own height.
        #[reflect(min_value = 0.0, max_value = 50.0, step = 0.05, tag = "unit: m")]
        max_height: f32 = 2.0,
        /// How fast it climbs, in metres a second.
        #[reflect(min_value = 0.1, max_value = 50.0, step = 0.25, tag = "unit: m/s")]
        climb_speed: f32 = 4.5,
        /// Hangs from a high ledge first. Jump, or the stick toward it, climbs. Crouch, or the stick away, lets go.
        hangs: bool = false,
        /// How fast the stick moves a hanging actor along the ledge, in metres a second. 0 turns shimmying off.
        #[reflect(min_value = 0.0, max_value = 20.0, step = 0.25, tag = "unit: m/s, only if: hangs is true")]
        shimmy_speed: f32 = 1.5,
    }
}

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct MantleMemory {
    hold: Option<Hold>,
    regrab_delay: f32,
}

/// An edge, in the world or in its body's own space.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Ledge {
    body: NodeHandle,
    collider: NodeHandle,
    /// Where the feet are when they are level with the edge, and the body is just clear of all below it.
    brink: Vec3,
    /// Where they end.
    stand: Vec3,
    /// Out of the face, across up.
    outward: Vec3,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Hold {
    /// In its body's space, and so is `feet`.
    ledge: Ledge,
    /// Where the feet have got to.
    feet: Vec3,
    phase: Phase,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum Phase {
    /// With how long the stick has been toward the ledge, in seconds.
    Hanging(f32),
    Closing,
    Rising,
    Crossing,
    Done,
}

impl Ledge {
    fn within(self, pose: Pose) -> Self {
        let outward = pose.frame.to_own(self.outward);
        Self { brink: pose.locate(self.brink), stand: pose.locate(self.stand), outward, ..self }
    }

    fn in_world(self, pose: Pose) -> Self {
        let outward = pose.frame.to_world(self.outward);
        Self { brink: pose.point(self.brink), stand: pose.point(self.stand), outward, ..self }
    }

    /// Against the face, at the height of `feet`.
    fn foot_of_climb(&self, feet: Vec3, up: Vec3) -> Vec3 {
        self.brink + up * (feet - self.brink).dot(&up)
    }

    fn hanging_place(&self, context: &AbilityContext) -> Vec3 {
        self.brink - context.body.up * context.body.height() * HANG_SHARE
    }

    fn can_be_climbed(&self, feet: Vec3, context: &AbilityContext) -> bool {
        let path = [feet, self.foot_of_climb(feet, context.body.up), self.brink, self.stand];
        path.windows(2).all(|leg| context.sweep(leg[0], leg[1] - leg[0]).is_none())
    }

    fn can_be_hung_from(&self, feet: Vec3, context: &AbilityContext) -> bool {
        let place = self.hanging_place(context);
        let has_floor = context.floor_under(self.brink, (self.brink - place).norm()).is_some();
        !has_floor && context.sweep(feet, place - feet).is_none()
    }
}

/// The ledge that is `toward` from `feet`, and from `lowest` to `highest` above them.
fn find_ledge(feet: Vec3, toward: Vec3, [lowest, highest]: [f32; 2], context: &AbilityContext) -> Option<Ledge> {
    /// How far in front of the face the ground is looked for, in metres.
    const BEFORE_FACE: f32 = 0.1;

    let up = context.body.up;
    let radius = context.body.radius();
    let top_at = |beyond: f32| {
        let top =
            context.raycast(feet + toward * (radius + beyond) + up * highest, -up * (highest - lowest).max(0.0))?;
        (top.distance > 0.0 && context.can_stand_on(top.normal) && !context.world.is_actor(top.body)).then_some(top)
    };
    let top = PROBE_DISTANCES.into_iter().find_map(top_at)?;
    let face = find_face(feet, &top, context)?;
    let outward = context.within_plane(face.normal.project_on_plane(up)).direction()?;
    let edge = face.point + up * (top.point - face.point).dot(&top.normal) / top.normal.dot(&up);

    let step_height = context.walker?.step_height;
    let is_stair = context.floor_under(edge + outward * BEFORE_FACE, step_height.max(lowest) - UNDER_TOP[0]).is_some();
    if is_stair {
        return None;
    }
    // A face that leans back, a plinth or a corner keeps the body further out than the edge does.
    let above_feet = feet + up * (edge - feet).dot(&up);
    let brink = above_feet + clear_way(feet, edge + outward * (radius + CLEARANCE) - above_feet, -outward, context);
    let inner = brink + clear_way(brink, edge - outward * radius - brink, -outward, context);
    // On a top that is too narrow for the whole body, it stands where the ray met it.
    let stand = context.floor_under(inner + up * step_height, 2.0 * step_height).map_or(top.point, |floor| floor.point);
    Some(Ledge { body: top.body, collider: top.collider, brink, stand, outward })
}

/// The steep face under a top, on the side of `feet`.
fn find_face(feet: Vec3, top: &Hit, context: &AbilityContext) -> Option<Hit> {
    let up = context.body.up;
    // The rays rise with a top that slopes, so that they meet the thin edge of a roof.
    let level = (top.point - feet).project_on_plane(up);
    let way = level + up * (-level.dot(&top.normal) / top.normal.dot(&up)).max(0.0);
    let mut hits = UNDER_TOP.into_iter().map_while(|depth| context.raycast(top.point - way - up * depth, way));
    hits.find(|hit| !context.can_stand_on(hit.normal)).filter(|face| face.distance > 0.0)
}

/// As much of a level `way` from `feet` as leaves the body clear of what is `ahead`.
fn clear_way(feet: Vec3, way: Vec3, ahead: Vec3, context: &AbilityContext) -> Vec3 {
    /// A sweep is slimmer than the body by up to this share of its radius.
    const SLIMMER: f32 = 0.1;

    let margin = SLIMMER * context.body.radius();
    let swept = way + ahead * margin;
    let Some(hit) = context.sweep(feet, swept) else { return way };
    let away = context.within_plane(hit.normal.project_on_plane(context.body.up)).direction().unwrap_or(-ahead);
    swept.clamp_length(hit.distance) + away * (margin + CLEARANCE / 2.0)
}

impl Mantle {
    fn grab(&self, walker: Walker, context: &AbilityContext) -> Option<Hold> {
        /// The share of a step's height that a jump may fall short by, and be left to the legs.
        const STEP_SHARE: f32 = 0.8;

        let up = context.body.up;
        let feet = context.body.feet();
        let toward = context.stick.direction().filter(|_| context.stick.norm() > LEAST_STICK)?;
        let ledge = find_ledge(feet, toward, [*self.min_height, *self.max_height], context)?;

        let rise = (context.drive.velocity - context.velocity_of(ledge.body, ledge.brink)).dot(&up).max(0.0);
        let rest_of_jump = if rise > 0.0 { rise * rise / (2.0 * walker.rising_gravity) } else { 0.0 };
        let is_cleared_anyway = (ledge.brink - feet).dot(&up) - rest_of_jump < walker.step_height * STEP_SHARE;
        if is_cleared_anyway || -context.stick.dot(&ledge.outward) < LEAST_STICK {
            return None;
        }
        let phase = if *self.hangs && ledge.can_be_hung_from(feet, context) {
            Phase::Hanging(0.0)
        } else {
            ledge.can_be_climbed(feet, context).then_some(Phase::Closing)?
        };
        let pose = context.world.pose(ledge.body)?;
        Some(Hold { ledge: ledge.within(pose), feet: pose.locate(feet), phase })
    }

    /// Where the feet go next, and in which phase. `ledge` changes as the actor shimmies.
    fn hang(&self, ledge: &mut Ledge, feet: Vec3, pushed_for: f32, context: &AbilityContext) -> (Vec3, Phase) {
        let is_pushed = -context.stick.dot(&ledge.outward) > LEAST_STICK;
        let pushed_for = if is_pushed { pushed_for + context.dt } else { 0.0 };
        let is_told_to_climb = pushed_for >= CLIMB_DELAY || context.jump_press().is_some();
        if is_told_to_climb && context.speed_scale > 0.0 && ledge.can_be_climbed(feet, context) {
            return (feet, Phase::Closing);
        }
        let sideways = context.stick.project_on_plane(ledge.outward);
        if sideways.norm() > LEAST_STICK {
            *ledge = shimmy(ledge, sideways * *self.shimmy_speed * context.speed_scale * context.dt, context)
                .unwrap_or(*ledge);
        }
        let speed = self.climb_speed.max(*self.shimmy_speed);
        (feet.moved_toward(ledge.hanging_place(context), speed * context.dt), Phase::Hanging(pushed_for))
    }

    /// Where the feet go next, and in which phase.
    fn climb(&self, ledge: &Ledge, mut feet: Vec3, mut phase: Phase, context: &AbilityContext) -> (Vec3, Phase) {
        let mut travel = *self.climb_speed * context.dt;
        loop {
            let (goal, next_phase) = match phase {
                Phase::Closing => (ledge.foot_of_climb(feet, context.body.up), Phase::Rising),
                Phase::Rising => (ledge.brink, Phase::Crossing),
                Phase::Crossing => (ledge.stand, Phase::Done),
                Phase::Hanging(_) | Phase::Done => return (feet, phase),
            };
            let distance = (goal - feet).norm();
            if distance > travel {
                return (feet.moved_toward(goal, travel), phase);
            }
            travel -= distance;
            feet = goal;
            phase = next_phase;
        }
    }
}

/// The same edge, a little further along. It must go on for the width of the body.
fn shimmy(ledge: &Ledge, shift: Vec3, context: &AbilityContext) -> Option<Ledge> {
    /// How much higher or lower the edge may be there, in metres.
    const UNEVENNESS: f32 = 0.25;
    /// The widest gap in it that a hand gets across, in metres.
    const SEAM: f32 = 0.1;

    let feet = ledge.hanging_place(context);
    let height = (ledge.brink - feet).norm();
    let ledge_at =
        |shift: Vec3| find_ledge(feet + shift, -ledge.outward, [height - UNEVENNESS, height + UNEVENNESS], context);
    let along = shift.direction()?;
    let hand = shift + along * context.body.radius();
    let goes_on = ledge_at(hand).or_else(|| ledge_at(hand + along * SEAM)).is_some();
    let across_seam = || Ledge { brink: ledge.brink + shift, stand: ledge.stand + shift, ..*ledge };
    (goes_on && context.sweep(feet, shift + along * CLEARANCE).is_none())
        .then(|| ledge_at(shift).unwrap_or_else(across_seam))
}

impl Hold {
    fn is_kept(&self, context: &AbilityContext) -> bool {
        /// An actor that is this far from where it was sent has been blocked, or its ledge teleported, in metres.
        const LOST: f32 = 0.5;

        let world = context.world;
        let Some(pose) = world.pose(self.ledge.collider).and(world.pose(self.ledge.body)) else { return false };
        let is_on_course = (pose.point(self.feet) - context.body.feet()).norm() < LOST;
        let is_pulled_away = context.stick.dot(&self.ledge.in_world(pose).outward) > LEAST_STICK;
        let lets_go =
            matches!(self.phase, Phase::Hanging(_)) && (is_pulled_away || context.intent.held(Button::Crouch));
        is_on_course && context.external_velocity.norm() < BLOW && !lets_go && self.phase != Phase::Done
    }
}

impl Ability for Mantle {
    type Memory = MantleMemory;

    fn wants_to_run(&self, memory: &mut MantleMemory, context: &AbilityContext) -> bool {
        memory.regrab_delay = (memory.regrab_delay - context.dt).max(0.0);
        let Some(walker) = context.walker else { return false };
        if context.is_running {
            return memory.hold.is_some_and(|hold| hold.is_kept(context));
        }
        let is_free = !context.has_footing && !context.is_interrupted && !context.intent.held(Button::Crouch);
        memory.hold = (is_free && memory.regrab_delay == 0.0).then(|| self.grab(walker, context)).flatten();
        memory.hold.is_some()
    }

    fn run(&self, memory: &mut MantleMemory, context: &mut AbilityContext) {
        let Some(hold) = &mut memory.hold else { return };
        let Some(pose) = context.world.pose(hold.ledge.body) else { return };
        let mut ledge = hold.ledge.in_world(pose);
        let (feet, phase) = match hold.phase {
            Phase::Hanging(pushed_for) => self.hang(&mut ledge, pose.point(hold.feet), pushed_for, context),
            phase => self.climb(&ledge, pose.point(hold.feet), phase, context),
        };
        // A shimmy may have led on to another body.
        let pose = context.world.pose(ledge.body).unwrap_or(pose);
        *hold = Hold { ledge: ledge.within(pose), feet: pose.locate(feet), phase };

        context.set_ground_velocity(context.velocity_of(ledge.body, feet));
        context.set_own_velocity((feet - context.body.feet()) / context.dt);
        if phase != Phase::Done {
            context.leave_ground();
        }
        context.spend_jump_press();
        context.take_control();
        context.face(-ledge.outward);
        context.show(if matches!(phase, Phase::Hanging(_)) { "hang" } else { "mantle" });
    }

    fn end(&self, memory: &mut MantleMemory, context: &mut AbilityContext) {
        if memory.hold.take().is_some_and(|hold| hold.phase == Phase::Done) && !context.is_interrupted {
            // It would otherwise slide on, and off a narrow top.
            context.set_own_velocity(Vec3::zeros());
        } else {
            memory.regrab_delay = REGRAB_DELAY;
        }
    }

    fn precedence(&self) -> Precedence {
        Precedence::Exclusive(40)
    }

    fn memory_format(&self) -> MemoryFormat<MantleMemory> {
        MemoryFormat::serde()
    }

    fn check(&self, node: NodeHandle, world: &World) {
        if *self.min_height >= *self.max_height {
            world.warn(node, "has a `min_height` that is not under its `max_height`, so it grabs nothing. Lower it.");
        }
    }

    fn sketch(&self, sketch: &mut Sketch) {
        let body = sketch.body;
        let ahead = body.feet() + body.frame.forward() * 2.0 * body.radius();
        sketch.line(ahead + body.up * *self.min_height, ahead + body.up * *self.max_height, Ink::Good);
        sketch.length_handle("min_height", ahead, body.up, *self.min_height);
        sketch.length_handle("max_height", ahead, body.up, *self.max_height);
    }
}
