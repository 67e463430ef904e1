//! Movement on a plane. The plane can lie any way, so no axis of the body is locked. The mode works
//! out a velocity as if there were no plane, keeps the part along it, and adds a pull back to it.

use super::{
    circling::move_toward,
    ground::{ground_script, Motor, MoveRequest, Tuning},
    grounded::stick_on_ground,
    ControlScheme, Drive, Focus, FocusKind, MoveContext, MovementMode, PlayerPreset,
};
use crate::{
    base::{choice, script, Button, Gait, MemoryFormat, NodeHandle},
    math::{Frame, Pose, Vec3, Vec3Ext},
    physics,
    world::{Body, Ink, Sketch, World},
};
use serde::{Deserialize, Serialize};

const NO_PLANE: &str =
    "has lost its `plane`, so the actor keeps to the one it is on. Pick another node, or clear the field.";

/// The fastest that an actor returns to the plane, in metres a second.
const RETURN_SPEED: f32 = 5.0;
/// In metres a second squared. It is high, so that a struck actor does not stray far.
const RETURN_ACCELERATION: f32 = 150.0;
/// The fastest that an actor pushes into something that would turn it off the plane, in metres a second.
const PUSH_SPEED: f32 = 0.5;

choice! {
    /// The two kinds of flat game.
    pub enum PlanarView("a0c39d99-8127-4d53-8043-da44031b1ffd") {
        /// An upright plane, with gravity and jumping.
        #[default]
        SideOn,
        /// A level plane, without either.
        TopDown,
    }
}

ground_script! {
    /// Keeps the actor on a plane: side-on with gravity and jumping, or top-down.
    pub struct Planar("1f89d3fb-16d3-4e4e-b380-fe0baea540d7") {
        /// SideOn runs and jumps on an upright plane. TopDown glides on a level one.
        view: PlanarView = PlanarView::SideOn,
        /// A node on the plane. Its forward is the screen's right when side-on, and its up when top-down. Empty uses the actor as it enters.
        #[reflect(tag = "points at: node")]
        plane: NodeHandle = NodeHandle::NONE,
    }
}

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct PlanarMemory {
    motor: Motor,
    /// The pose that locates the plane.
    anchor: Option<Pose>,
    /// Top-down, the way that the stick last pointed.
    heading: Option<Vec3>,
}

impl Planar {
    fn named_plane(&self, node: NodeHandle, actor: NodeHandle, world: &World) -> Option<Pose> {
        world.optional(node, *self.plane, NO_PLANE).filter(|_| world.is_apart(node, *self.plane, actor))
    }

    /// A point of the plane, and the frame of someone who faces it.
    fn plane(&self, anchor: &mut Option<Pose>, node: NodeHandle, body: &Body, world: &World) -> Pose {
        // The anchor is kept, so that the plane stays where it was if its node goes.
        let entry = || Pose::new(body.centre, body.frame.levelled(body.up));
        let anchor = anchor.insert(self.named_plane(node, body.node, world).or(*anchor).unwrap_or_else(entry));
        let frame = match *self.view {
            PlanarView::SideOn => Frame::facing(-anchor.frame.right(), anchor.frame.up()),
            PlanarView::TopDown => Frame::facing(-anchor.frame.up(), anchor.frame.forward()),
        };
        Pose::new(anchor.position, frame)
    }

    /// The orbiter that the plane goes with: the one over its node, or else the one whose field the actor is in.
    fn carrier(&self, context: &MoveContext) -> Option<NodeHandle> {
        let over_plane = context.world.scene.orbits.carriage_of(*self.plane, context.world.graph()).orbiter;
        over_plane.or(context.body.field.carriage.orbiter)
    }

    fn drive_side_on(&self, memory: &mut PlanarMemory, normal: Vec3, context: &MoveContext) -> Drive {
        /// A shorter stick, of a full 1, does not turn the actor. Otherwise pushing straight up could flip it.
        const LEAST_TURNING_STICK: f32 = 0.01;

        let right = normal.cross(&context.body.up).tangent_to(normal);
        let stick = right * stick_on_ground(context).dot(&right);
        let facing = stick.direction().filter(|_| stick.norm() > LEAST_TURNING_STICK);
        memory.motor.drive(&self.tuning().for_actor(context), MoveRequest::Toward { stick, facing }, context)
    }

    /// `rest` is the velocity of the plane.
    fn drive_top_down(&self, memory: &mut PlanarMemory, normal: Vec3, rest: Vec3, context: &MoveContext) -> Drive {
        /// A view that looks along the normal to within this cosine (26°) sees the plane from below.
        const FROM_BELOW_COSINE: f32 = 0.9;

        let MoveContext { body, intent, dt, .. } = *context;
        let tuning = self.tuning().for_actor(context);
        // From below, the stick would otherwise be mirrored.
        let toward_viewer = if context.frame.forward().dot(&normal) > FROM_BELOW_COSINE { -normal } else { normal };
        let stick = context.frame.stick_on(toward_viewer, intent.movement);
        let top_speed = if intent.held(Button::Sprint) { tuning.fastest_speed() } else { tuning.top_speed };
        let velocity = body.velocity - rest;
        let is_stopping =
            stick == Vec3::zeros() || (tuning.recent_top_speed > tuning.top_speed && velocity.norm() > top_speed);
        let rate = if is_stopping { tuning.braking() } else { tuning.acceleration() };
        memory.heading.take_if(|_| context.upsets.was_turned);
        let heading = *memory.heading.insert(stick.direction().or(memory.heading).unwrap_or(body.frame.forward()));

        let goal = Frame::facing(heading.tangent_to(normal), normal);
        let mut drive = Drive::coasting(body).turning_to(goal, tuning.turn_speed, context);
        let steered = velocity.project_on_plane(normal).moved_toward(stick * top_speed, rate * dt);
        drive.velocity = rest + steered;
        drive.gait = top_down_gait(steered.norm(), &tuning);
        drive.handling = tuning.handling(ControlScheme::Walk);
        drive.top_speed = tuning.top_speed;
        drive
    }
}

fn top_down_gait(speed: f32, tuning: &Tuning) -> Gait {
    /// Slower than this, in metres a second, shows as standing.
    const WALK_SPEED: f32 = 0.2;
    /// In times the top speed, so that a full stick alone never shows as a sprint.
    const SPRINT_FACTOR: f32 = 1.1;

    if speed < WALK_SPEED {
        Gait::Idle
    } else if speed < tuning.top_speed * SPRINT_FACTOR {
        Gait::Walk
    } else {
        Gait::Sprint
    }
}

/// Stops short of a slanted obstacle, which would deflect the actor before it could be pulled back.
/// `None` if there is none in the coming step. Velocities are relative to `rest`, which is the plane's.
fn braked_for_obstacle(velocity: Vec3, normal: Vec3, rest: Vec3, context: &MoveContext) -> Option<Vec3> {
    /// The swept capsule is this much shorter at each end, in metres, so that a floor which it brushes hides no wall.
    const END_MARGIN: f32 = 0.02;
    /// A face whose normal is within this sine of the plane deflects nothing, and is left to the solver.
    const LEAST_SLANT: f32 = 0.05;

    let MoveContext { body, dt, .. } = *context;
    let graph = context.world.graph();
    let half_spine = body.hull.half_height - body.hull.radius - (body.stance.raise + body.stance.lower) / 2.0;
    let spine = body.frame.up() * (half_spine - END_MARGIN).max(0.0);
    let radius = body.hull.radius;
    let hit =
        body.cast(|filter| physics::capsule_cast(graph, body.collider_centre(), spine, radius, velocity * dt, filter))?;
    let is_slanted = hit.normal.dot(&normal).abs() > LEAST_SLANT;
    let away = hit.normal.project_on_plane(normal).direction().filter(|_| is_slanted)?;

    // The actor may close the gap, follow an obstacle that retreats, and push a little, so that props still move.
    let obstacle_speed = (physics::rigid_body(graph, hit.body)?.lin_vel() - rest).dot(&away);
    let closing = -velocity.dot(&away);
    let allowed = closing * hit.distance / (velocity.norm() * dt) - obstacle_speed + PUSH_SPEED / hit.normal.dot(&away);
    Some(velocity + away * (closing - allowed).max(0.0))
}

/// The speed along the normal that brings back an actor for which the plane is `error` away.
/// It never crosses the plane in one tick, and can always stop on it.
fn return_speed(error: f32, dt: f32) -> f32 {
    let distance = error.abs();
    let stoppable = (distance * RETURN_ACCELERATION).sqrt();
    (distance / dt).min(stoppable).min(RETURN_SPEED).copysign(error)
}

impl MovementMode for Planar {
    type Memory = PlanarMemory;

    fn memory_format(&self) -> MemoryFormat<PlanarMemory> {
        MemoryFormat::serde()
    }

    fn drive(&self, memory: &mut PlanarMemory, context: &MoveContext) -> Drive {
        let MoveContext { body, dt, world, .. } = *context;
        let plane = self.plane(&mut memory.anchor, context.node, body, &world);
        let normal = -plane.frame.forward();
        let carrier = self.carrier(context);
        let rest = carrier.and_then(|node| world.carried_velocity_at(node, body.centre, dt)).unwrap_or_default();
        let mut drive = match *self.view {
            PlanarView::SideOn => self.drive_side_on(memory, normal, context),
            PlanarView::TopDown => self.drive_top_down(memory, normal, rest, context),
        };
        let along = (drive.velocity - rest).project_on_plane(normal);
        let along = braked_for_obstacle(along, normal, rest, context).unwrap_or(along);
        let error = (plane.position - body.centre).dot(&normal);
        let across =
            move_toward((body.velocity - rest).dot(&normal), return_speed(error, dt), RETURN_ACCELERATION * dt);
        drive.velocity = rest + along + normal * across;
        drive.plane = Some(normal);
        match carrier.zip(memory.anchor) {
            Some((node, anchor)) => memory.anchor = world.scene.orbits.carried_pose(node, anchor, world.graph()),
            None => drive.anchor = memory.anchor.filter(|_| self.plane.is_none()),
        }
        memory.motor.set_requested_velocity(drive.velocity);
        drive
    }

    fn focus(&self, memory: &mut PlanarMemory, context: &MoveContext) -> Option<Focus> {
        let plane = self.plane(&mut memory.anchor, context.node, context.body, &context.world);
        Some(Focus { point: plane.position, kind: FocusKind::Plane(plane.frame) })
    }

    fn check(&self, node: NodeHandle, world: &World) {
        self.named_plane(node, world.actor_over(node), world);
    }

    fn sketch(&self, sketch: &mut Sketch) {
        /// The patch of the plane that is drawn, in metres.
        const PATCH: Vec3 = Vec3::new(8.0, 3.0, 0.0);

        let plane = self.plane(&mut None, sketch.node, &sketch.body, &sketch.world);
        sketch.cuboid(plane, PATCH, Ink::Good);
        if *self.view == PlanarView::SideOn {
            self.tuning().sketch(sketch, plane.frame.right());
        }
    }

    fn player_preset(&self) -> PlayerPreset {
        PlayerPreset::walker().with_camera("Planar")
    }
}
