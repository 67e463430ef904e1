use super::{
    circling::stepped,
    ground::{ground_script, Motor, MoveRequest, Tuning},
    grounded::stick_on_ground,
    ControlScheme, Drive, Focus, FocusKind, Handling, MoveContext, MovementMode, PlayerPreset,
};
use crate::{
    base::{choice, script, Button, Gait, NodeHandle},
    math::{Frame, Pose, Vec3, Vec3Ext},
    physics,
    world::{Body, Ink, Sketch, World},
};

const NO_PLANE: &str =
    "has lost its `plane`, so the actor keeps to the one it is on. Pick another node, or clear the field.";

/// The fastest that an actor returns to the plane, in metres a second.
const RETURN_SPEED: f32 = 5.0;
const RETURN_ACCELERATION: f32 = 150.0;
/// The fastest that an actor pushes into something that would turn it off the plane, in metres a second.
const NUDGE: f32 = 0.5;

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

#[derive(Debug, Default)]
pub struct Flatland {
    motor: Motor,
    /// The pose that locates the plane.
    anchor: Option<Pose>,
    heading: Option<Vec3>,
}

impl Planar {
    fn named_plane(&self, node: NodeHandle, actor: NodeHandle, world: &World) -> Option<Pose> {
        world.optional(node, *self.plane, NO_PLANE).filter(|_| world.is_apart(node, *self.plane, actor))
    }

    /// A point of the plane, and the frame of someone who faces it.
    fn plane(&self, anchor: &mut Option<Pose>, node: NodeHandle, body: &Body, world: &World) -> Pose {
        let entry = || Pose::new(body.centre, body.frame.levelled(body.up));
        let anchor = anchor.insert(self.named_plane(node, body.node, world).or(*anchor).unwrap_or_else(entry));
        let frame = match *self.view {
            PlanarView::SideOn => Frame::facing(-anchor.frame.right(), anchor.frame.up()),
            PlanarView::TopDown => Frame::facing(-anchor.frame.up(), anchor.frame.forward()),
        };
        Pose::new(anchor.position, frame)
    }

    fn run(&self, memory: &mut Flatland, normal: Vec3, context: &MoveContext) -> Drive {
        let right = normal.cross(&context.body.up).tangent_to(normal);
        let stick = right * stick_on_ground(context).dot(&right);
        let facing = stick.direction().filter(|_| stick.norm() > 0.01);
        memory.motor.drive(&self.tuning(), MoveRequest::Toward { stick, facing }, context)
    }

    fn glide(&self, memory: &mut Flatland, normal: Vec3, context: &MoveContext) -> Drive {
        let (body, tuning, intent) = (context.body, self.tuning(), context.intent);
        let toward_viewer = if context.frame.forward().dot(&normal) > 0.9 { -normal } else { normal };
        let stick = context.frame.stick_on(toward_viewer, intent.movement);
        let sprints = intent.held(Button::Sprint);
        let wish = stick * if sprints { tuning.sprint_speed.max(tuning.top_speed) } else { tuning.top_speed };
        let rate = if stick == Vec3::zeros() { tuning.braking() } else { tuning.acceleration() };
        let heading = *memory.heading.insert(stick.direction().or(memory.heading).unwrap_or(body.frame.forward()));

        let mut drive = Drive::coasting(body).turning_to(
            Frame::facing(heading.tangent_to(normal), normal),
            tuning.turn_speed,
            context,
        );
        drive.velocity = body.velocity.project_on_plane(normal).moved_toward(wish, rate * context.dt);
        drive.gait = match drive.velocity.norm() {
            speed if speed < 0.2 => Gait::Idle,
            speed if speed < tuning.top_speed * 1.1 => Gait::Walk,
            _ => Gait::Sprint,
        };
        drive.handling = Handling {
            controls: ControlScheme::Walk,
            top_speed: tuning.top_speed,
            braking: tuning.braking().min(tuning.acceleration()),
        };
        drive
    }
}

/// Stops short of a slanted obstacle, which would deflect the actor before it could be pulled back.
fn braked_for_obstacle(velocity: Vec3, normal: Vec3, context: &MoveContext) -> Option<Vec3> {
    let (body, graph, dt) = (context.body, context.world.graph(), context.dt);
    let spine = body.hull.half_height - body.hull.radius - (body.stance.raise + body.stance.lower) / 2.0;
    // A little short, so that a floor which it brushes does not hide a wall.
    let shape = (body.frame.up() * (spine - 0.02).max(0.0), body.hull.radius);
    let hit = body.cast(|filter| physics::capsule_cast(graph, body.collider_centre(), shape, velocity * dt, filter))?;
    let away = hit.normal.project_on_plane(normal).direction().filter(|_| hit.normal.dot(&normal).abs() > 0.05)?;
    let its_speed = physics::rigid_body(graph, hit.body)?.lin_vel().dot(&away);
    let closing = -velocity.dot(&away);
    let allowed = closing * hit.distance / (velocity.norm() * dt) - its_speed + NUDGE / hit.normal.dot(&away);
    Some(velocity + away * (closing - allowed).max(0.0))
}

impl MovementMode for Planar {
    type Memory = Flatland;

    fn drive(&self, memory: &mut Flatland, context: &MoveContext) -> Drive {
        let (body, dt) = (context.body, context.dt);
        let plane = self.plane(&mut memory.anchor, context.node, body, &context.world);
        let normal = -plane.frame.forward();
        let mut drive = match *self.view {
            PlanarView::SideOn => self.run(memory, normal, context),
            PlanarView::TopDown => self.glide(memory, normal, context),
        };
        let error = (plane.position - body.centre).dot(&normal);
        let back = (error.abs() / dt).min((error.abs() * RETURN_ACCELERATION).sqrt()).min(RETURN_SPEED).copysign(error);
        let along = drive.velocity.project_on_plane(normal);
        drive.velocity = braked_for_obstacle(along, normal, context).unwrap_or(along)
            + normal * stepped(body.velocity.dot(&normal), back, RETURN_ACCELERATION * dt);
        memory.motor.set_requested_velocity(drive.velocity);
        drive
    }

    fn focus(&self, memory: &mut Flatland, context: &MoveContext) -> Option<Focus> {
        let plane = self.plane(&mut memory.anchor, context.node, context.body, &context.world);
        Some(Focus { point: plane.position, kind: FocusKind::Plane(plane.frame) })
    }

    fn check(&self, node: NodeHandle, world: &World) {
        self.named_plane(node, world.actor_over(node), world);
    }

    fn sketch(&self, sketch: &mut Sketch) {
        let plane = self.plane(&mut None, sketch.node, &sketch.body, &sketch.world);
        sketch.cuboid(plane, Vec3::new(8.0, 3.0, 0.0), Ink::Good);
        if *self.view == PlanarView::SideOn {
            self.tuning().sketch(sketch, plane.frame.right());
        }
    }

    fn player_preset(&self) -> PlayerPreset {
        PlayerPreset::walker().with_camera("Planar")
    }
}
