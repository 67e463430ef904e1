//! Running modes on a still scene, to show what they would do.

use super::{inspector::body_of, SceneInspector};
use crate::{
    base::{non_empty, self_and_ancestors, Blend, Intent, Memory, NodeHandle, Status},
    camera::{CameraOutput, CameraPose, CameraStage, Lens, LimitedAngle, Subject, ViewInput},
    math::{Pose, Turn},
    movement::{AnyMovement, MoveContext, Upsets},
    registry::{Found, ScriptWorld},
    runtime::{Actor, CameraRig, Home, Shot, ShotContext, Zone},
    world::{Body, World},
};
use fyrox::scene::graph::Graph;

/// The tick that modes are told of, in seconds.
const PREVIEW_DT: f32 = 1.0 / 60.0;

/// What a previewed camera sees from.
pub struct View {
    pub pose: Pose,
    /// In radians.
    pub field_of_view: f32,
    pub angle: Option<LimitedAngle>,
}

/// A camera mode run on a still scene.
pub struct CameraPreview {
    pub mode: NodeHandle,
    shot: Option<Shot>,
}

impl CameraPreview {
    pub fn new(mode: NodeHandle) -> Self {
        Self { mode, shot: None }
    }

    /// Turns the view, and returns it.
    pub fn look(&mut self, inspector: &SceneInspector, graph: &Graph, turn: Turn) -> Option<View> {
        let CameraOutput { pose, lens } = self.step(inspector, graph, turn)?;
        Some(View { pose: pose.pose(), field_of_view: lens.field_of_view, angle: pose.angle() })
    }

    /// Runs the mode and its extensions for one tick, without noise.
    pub(super) fn step(&mut self, inspector: &SceneInspector, graph: &Graph, turn: Turn) -> Option<CameraOutput> {
        let world = inspector.world(graph);
        let subject = inspector.subject(self.mode, &world);
        let rig_node = inspector.rig(graph).unwrap_or_default();
        let usual_rig = CameraRig::default();
        let rig = world.script::<CameraRig>(rig_node).unwrap_or(&usual_rig);
        let lens = rig.lens(0.0, Lens::default());
        let max_turn_speed = rig.turn_speed_limit();
        let input = ViewInput { dt: PREVIEW_DT, turn, lens, max_turn_speed, ..ViewInput::default() };
        let context = ShotContext::new(world, input, Home::of(rig_node, &world));

        let mode = world.camera(self.mode)?.as_active();
        let first_pose = CameraPose::fixed(world.pose(self.mode)?);
        let shot = self.shot.get_or_insert_with(|| Shot::new(mode, subject, first_pose, Blend::CUT, &context));
        shot.subject = subject;
        shot.advance(&context);
        let pose = shot.extend(CameraStage::Aim, shot.framed, &context);
        Some(CameraOutput { pose, lens: lens.scaled_for(&pose) })
    }
}

impl SceneInspector {
    /// Who a mode would act on. For a zone's mode that is the player, as if just inside the zone.
    pub(super) fn subject(&self, mode: NodeHandle, world: &ScriptWorld) -> Subject {
        let graph = world.graph();
        let zone_node = self.zone_that_names(mode, world);
        let zone = zone_node.and_then(|node| world.script::<Zone>(node));
        let actor = (self.actor_that_uses(mode, world))
            .or_else(|| non_empty(*zone?.only_actor))
            .or_else(|| self.player_actor(graph));

        let nobody = Body::at(world.pose(mode).unwrap_or_default());
        let mut body = actor.and_then(|actor| body_of(actor, world)).unwrap_or(nobody);
        let volume = zone.zip(zone_node.and_then(|node| world.pose(node))).map(|(zone, pose)| zone.volume(pose));
        if let Some(volume) = volume.filter(|volume| !volume.contains(body.centre, 0.0)) {
            let shift = volume.inner_point() - body.centre;
            body.position += shift;
            body.centre += shift;
        }

        let zones_movement = zone.and_then(|zone| non_empty(*zone.movement));
        let movement = zones_movement.or_else(|| self.modes_of(graph, actor?).movement);
        match movement.and_then(|node| world.movement(node)) {
            Some(movement) => subject_at_rest(body, &movement, **world),
            None => Subject::still(body),
        }
    }

    fn zone_that_names(&self, mode: NodeHandle, world: &World) -> Option<NodeHandle> {
        let names_mode = |zone: &Zone| *zone.movement == mode || *zone.camera == mode;
        self.state.zones.nodes.keys().copied().find(|&node| world.script(node).is_some_and(names_mode))
    }

    /// The actor that a mode is under or, failing that, one that names it.
    fn actor_that_uses(&self, mode: NodeHandle, world: &World) -> Option<NodeHandle> {
        let actors = &self.state.actors;
        let names_mode = |actor: &Actor| *actor.movement == mode || *actor.camera == mode;
        self_and_ancestors(world.graph(), mode)
            .find(|node| actors.contains_key(node))
            .or_else(|| actors.keys().copied().find(|&node| world.script(node).is_some_and(names_mode)))
    }
}

/// A body as a camera would see it in its first tick with this movement, and no input.
fn subject_at_rest(body: Body, movement: &Found<dyn AnyMovement + '_>, world: World) -> Subject {
    let context = MoveContext {
        node: movement.node,
        dt: PREVIEW_DT,
        body: &body,
        intent: &Intent::default(),
        frame: body.frame,
        turn: Turn::default(),
        world,
        eye: None,
        status: Status::IDLE,
        speed_scale: 1.0,
        recent_top_speed: 0.0,
        jump_timers: Default::default(),
        upsets: Upsets::default(),
    };
    Subject {
        focus: movement.script.focus(&mut Memory::default(), &context),
        is_upright: movement.script.drive(&mut Memory::default(), &context).handling.is_surely_upright(),
        ..Subject::still(body)
    }
}
