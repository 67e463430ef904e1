//! Running modes on a still scene, to show what they would do.

use super::{inspector::body_of, SceneInspector};
use crate::{
    base::{non_empty, self_and_ancestors, Blend, Intent, Memory, NodeHandle, Status},
    camera::{CameraOutput, CameraPose, CameraStage, Lens, LimitedAngle, Subject, ViewInput},
    math::{Pose, Turn},
    movement::{AnyMovement, MoveContext, Upsets},
    registry::{Found, ScriptWorld},
    runtime::{gap_to, CameraRig, Home, Shot, ShotContext, StillRig, Zone},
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
    /// The factor on an orthographic camera's size.
    pub flat_scale: f32,
    pub angle: Option<LimitedAngle>,
    /// An actor that the camera is so near that the game would fade it away.
    pub faded_actor: Option<NodeHandle>,
}

/// A camera mode run on a still scene.
pub struct CameraPreview {
    pub mode: NodeHandle,
    shot: Option<Shot>,
    rig: StillRig,
}

impl CameraPreview {
    pub fn new(mode: NodeHandle) -> Self {
        Self { mode, shot: None, rig: StillRig::default() }
    }

    /// Turns the view, and returns it as the rig would show it: corrected by its extensions, and out of walls.
    pub fn look(&mut self, inspector: &SceneInspector, graph: &Graph, turn: Turn) -> Option<View> {
        /// An actor is left out when the game would fade it to less than this.
        const LEAST_OPACITY: f32 = 0.5;

        let (context, rig) = tick_of(inspector, graph, turn);
        let shot = advance(&mut self.shot, self.mode, inspector, &context)?;
        let pose = self.rig.correct(shot, inspector.rig().unwrap_or_default(), &rig, &context);
        let lens = context.input.lens.scaled_for(&pose);
        let actor = &shot.subject.body;
        let is_faded = gap_to(actor, pose.position) < *rig.actor_fade_distance * LEAST_OPACITY;
        Some(View {
            pose: pose.pose(),
            field_of_view: lens.field_of_view,
            flat_scale: lens.flat_scale,
            angle: shot.framed.angle(),
            faded_actor: non_empty(actor.node).filter(|_| is_faded && *rig.actor_fade_distance > 0.0),
        })
    }

    /// Runs the mode and its own extensions for one tick, without noise.
    pub(super) fn step(&mut self, inspector: &SceneInspector, graph: &Graph, turn: Turn) -> Option<CameraOutput> {
        let (context, _) = tick_of(inspector, graph, turn);
        let shot = advance(&mut self.shot, self.mode, inspector, &context)?;
        let pose = shot.extend(CameraStage::Aim, shot.framed, &context);
        Some(CameraOutput { pose, lens: context.input.lens.scaled_for(&pose) })
    }
}

/// What a previewed shot is told in one tick, and the rig that it is shown by.
fn tick_of<'a>(inspector: &'a SceneInspector, graph: &'a Graph, turn: Turn) -> (ShotContext<'a>, CameraRig) {
    let world = inspector.world(graph);
    let rig_node = inspector.rig().unwrap_or_default();
    let rig = world.script::<CameraRig>(rig_node).cloned().unwrap_or_default();
    let lens = rig.lens(0.0, Lens::default());
    let max_turn_speed = rig.turn_speed_limit();
    let input = ViewInput { dt: PREVIEW_DT, turn, lens, max_turn_speed, ..ViewInput::default() };
    (ShotContext::new(world, input, Home::of(rig_node, &world)), rig)
}

/// Runs a mode's shot for one tick, and begins it if need be.
fn advance<'a>(
    shot: &'a mut Option<Shot>,
    mode: NodeHandle,
    inspector: &SceneInspector,
    context: &ShotContext,
) -> Option<&'a mut Shot> {
    let world = &context.world;
    let active_mode = world.camera(mode)?.as_active();
    let subject = inspector.subject(mode, world);
    let first_pose = CameraPose::fixed(world.pose(mode)?);
    let shot = shot.get_or_insert_with(|| Shot::new(active_mode, subject, first_pose, Blend::CUT, context));
    shot.subject = subject;
    shot.advance(context);
    Some(shot)
}

impl SceneInspector {
    /// Who a mode would act on. For a zone's mode that is the player, as if just inside the zone.
    pub(super) fn subject(&self, mode: NodeHandle, world: &ScriptWorld) -> Subject {
        let graph = world.graph();
        let zone_node = self.zones_by_mode.get(&mode).copied();
        let zone = zone_node.and_then(|node| world.script::<Zone>(node));
        let actor = (self.actor_that_uses(mode, world))
            .or_else(|| non_empty(*zone?.only_actor))
            .or_else(|| self.player_actor());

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

    /// The actor that a mode is under or, failing that, one that names it.
    fn actor_that_uses(&self, mode: NodeHandle, world: &World) -> Option<NodeHandle> {
        self_and_ancestors(world.graph(), mode)
            .find(|node| self.state.actors.contains_key(node))
            .or_else(|| self.actors_by_mode.get(&mode).copied())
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
        matched: None,
        upsets: Upsets::default(),
    };
    Subject {
        focus: movement.script.focus(&mut Memory::default(), &context),
        is_upright: movement.script.drive(&mut Memory::default(), &context).handling.is_surely_upright(),
        ..Subject::still(body)
    }
}
