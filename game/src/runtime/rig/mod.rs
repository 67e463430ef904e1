//! The camera rig: it takes a subject and returns a view.
//!
//! In each tick it finds the winning camera mode, and starts a *shot* if that or the actor has
//! changed. Shots are kept on a stack, where all of them keep running until the newest has wholly
//! blended in. The blended pose is then corrected: collision shortens its arm, and shake turns it.
//! The sticks are relative to the newest shot's *raw* pose (or to its `input_frame`, if it has one),
//! so none of that ever steers the actor.
//!
//! Pictures are rendered between ticks. The rig keeps its last two samples uncorrected, and corrects
//! the pose between them afresh, because the way between two clear poses may cut a corner. Mouse
//! motion that no tick has seen yet is previewed on top, so that looking has no lag.

mod blend_stack;
mod camera_node;
mod input;
mod saved_view;
mod script;
mod turning;

pub(crate) use camera_node::give_back_camera;
pub(crate) use input::{RigInput, RigView};
pub use script::CameraRig;

use crate::{
    base::{self_and_ancestors, Blend, Event, Memory, NodeHandle},
    camera::{CameraOutput, CameraPose, Lens, Shake, SpringArm, Subject, ViewInput},
    math::{clamp, decay, Frame, Pose, Quat, Turn},
    physics::Filter,
    registry::{ActiveMode, ScriptWorld},
    runtime::{Contest, Fadeable, ModeSlot, ModeSource, Winner},
    world::{Body, OneWay, World},
};
use blend_stack::{BlendStack, NewShot, ShotStart};
use fyrox::{
    graph::SceneGraph,
    scene::{camera::Camera, graph::Graph},
};
use saved_view::SavedView;
use script::NO_MODE;
use serde::{Deserialize, Serialize};

// The near planes that collision works with, in metres.
const NEAREST_PLANE: f32 = 1e-3;
const FURTHEST_NEAR_PLANE: f32 = 10.0;

// What a mode may scale the field of view to, in radians.
const MIN_SCALED_FOV: f32 = 0.01;
const MAX_SCALED_FOV: f32 = 2.8;

/// What the near plane must fit within while there is no shot, in metres.
const FALLBACK_ACTOR_RADIUS: f32 = 1.0;

/// How hard a landing at just the `hard_landing` speed shakes the camera.
const LANDING_SHAKE: f32 = 0.5;

/// The camera node as the designer left it.
#[derive(Clone, Copy, Serialize, Deserialize)]
struct Home {
    pose: Pose,
    near_plane: f32,
}

/// A blended pose with the corrections that go with it.
#[derive(Clone, Copy, Serialize, Deserialize)]
struct CameraSample {
    pose: CameraPose,
    arm: SpringArm,
    shake: Frame,
}

/// The last two ticks, for pictures to be rendered between.
#[derive(Clone, Copy, Serialize, Deserialize)]
struct Samples {
    before: CameraSample,
    now: CameraSample,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct RigState {
    /// The controller that it gave a view to in the last tick.
    pub controller: Option<NodeHandle>,
    /// As of the last tick.
    pub output: Option<CameraOutput>,
    home: Option<Home>,
    shots: BlendStack,
    last_winner: Option<Winner>,
    /// The player's view, while a cutscene has the camera.
    saved_view: Option<SavedView>,
    view_input: ViewInput,
    shake: Shake,
    samples: Option<Samples>,
    #[serde(skip)]
    has_camera: bool,
}

/// What is the same for every rig in one tick.
#[derive(Clone, Copy)]
pub(crate) struct RigContext<'a> {
    pub world: ScriptWorld<'a>,
    /// The width of the picture over its height.
    pub aspect: f32,
    pub dt: f32,
}

impl Home {
    fn of(node: NodeHandle, world: &World) -> Self {
        let camera = world.graph().try_get_of_type::<Camera>(node);
        let near_plane = camera.map_or(Lens::default().near, |camera| camera.projection().z_near());
        Self {
            pose: world.pose(node).unwrap_or_default(),
            near_plane: clamp(near_plane, NEAREST_PLANE, FURTHEST_NEAR_PLANE),
        }
    }
}

impl RigState {
    pub fn mode(&self) -> Option<ActiveMode> {
        self.shots.top().map(|shot| shot.mode)
    }

    pub fn raw_pose(&self) -> Option<CameraPose> {
        self.shots.top().map(|shot| shot.pose)
    }

    pub fn subject(&self) -> Option<&Subject> {
        self.shots.top().map(|shot| &shot.subject)
    }

    pub fn add_shake(&mut self, strength: f32) {
        self.shake.add(strength);
    }

    /// Borrows the Camera node for as long as it has the script.
    pub fn hold_camera(&mut self, node: NodeHandle, graph: &mut Graph) {
        let has_script = graph.try_get_node(node).is_ok_and(|node| node.has_script::<CameraRig>());
        match (std::mem::replace(&mut self.has_camera, has_script), has_script) {
            (false, true) => camera_node::borrow_camera(graph, node),
            (true, false) => camera_node::leave_camera(graph, node),
            _ => {}
        }
    }

    /// Visits each mode's memory.
    pub fn memories(&mut self) -> impl Iterator<Item = &mut Memory> {
        self.shots.memories().chain(self.saved_view.as_mut().and_then(SavedView::memory))
    }

    /// A saved game holds modes by their nodes alone.
    pub fn find_names(&mut self, world: &ScriptWorld) {
        self.shots.find_names(world);
    }

    /// Works out one tick. `subject_of` finds the actors of the shots that are still blending out.
    pub fn aim(
        &mut self,
        node: NodeHandle,
        input: &RigInput,
        subject_of: impl Fn(NodeHandle) -> Option<Subject>,
        context: RigContext,
    ) -> Option<RigView> {
        let RigContext { world, aspect, dt } = context;
        let rig = world.script::<CameraRig>(node)?;
        let home = *self.home.get_or_insert_with(|| Home::of(node, &world));
        let is_new_shot = self.choose_shot(node, rig, home.pose, input, &world);

        let comfort = input.comfort;
        self.view_input = ViewInput {
            dt,
            lens: rig.lens(comfort.field_of_view, aspect, home.near_plane),
            may_recenter: comfort.recentering,
            turn: input.turn,
            zoom: input.zoom,
            recenter: input.recenter,
        };
        // Rendered pictures have already shown this tick's mouse motion, so it must not be eased in again.
        let before = self.samples.map(|Samples { now: last, .. }| CameraSample {
            pose: self.shots.turned(last.pose, input.mouse_turn, self.view_input, world),
            ..last
        });
        if let Some(goal) = input.wanted_view {
            self.shots.turn_to(goal, self.view_input, world);
        }
        let pose = self.shots.run(subject_of, self.view_input, world)?;

        // After a cut, no picture may be rendered on the way from the old place.
        let is_cut = (is_new_shot || input.wanted_view.is_some()) && !self.shots.is_blending();
        let before = before.filter(|_| !is_cut);
        let arm = before.map(|before| before.arm.eased_out(decay(*rig.ease_out_half_life, dt))).unwrap_or_default();
        let shake_angle = rig.shake_angle.to_radians() * comfort.shake;
        let shake = Frame::default().turned(self.shake.advance(shake_angle, *rig.shake_time, dt));
        let mut now = CameraSample { pose, arm, shake };
        let output = self.correct(&mut now, rig, &world);
        self.samples = Some(Samples { before: before.unwrap_or(now), now });
        self.output = Some(output);

        let top = self.shots.top()?;
        Some(RigView {
            frame: top.pose.view(),
            eye: output.pose.pose(),
            is_new_shot,
            up: top.subject.body.up,
            is_upright: top.subject.is_upright,
        })
    }

    /// For a pause, in which the player may be changing the field of view.
    pub fn widen_lens(&mut self, node: NodeHandle, widened_by: f32, world: &World) {
        let Lens { aspect, near, .. } = self.view_input.lens;
        if let Some(rig) = world.script::<CameraRig>(node) {
            self.view_input.lens = rig.lens(widened_by, aspect, near);
        }
    }

    /// Starts a shot of the winning mode, unless that is showing already. Returns whether it did.
    fn choose_shot(
        &mut self,
        node: NodeHandle,
        rig: &CameraRig,
        home: Pose,
        input: &RigInput,
        world: &ScriptWorld,
    ) -> bool {
        // With no actor, it stays on the last one that it saw, or else where it was placed.
        let subject = input.subject.or(self.subject().copied()).unwrap_or(Subject::still(Body::at(home)));
        let actor = subject.body.node;
        let contest = Contest { actor, rig: node, ..input.contest };
        let Some(winner) = contest.winning_mode(ModeSlot::Camera, world) else {
            world.warn(node, NO_MODE);
            return false;
        };
        if input.was_teleported {
            self.shots.clear();
        }
        let last_winner = self.last_winner.replace(winner);
        let restored_view = self.save_or_restore_view(winner, last_winner, input, &subject.body, world);

        let top = self.shots.top();
        // A cutscene that moved the actor has left the player's view behind, even if the mode is the same.
        let is_left_behind = restored_view.as_ref().is_some_and(|view| view.has_moved(&subject.body));
        let is_showing = top.is_some_and(|top| top.is_of(winner.mode.node, actor)) && !is_left_behind;
        if is_showing || (!input.has_actor && top.is_some()) {
            return false;
        }

        // Whatever imposed a mode also says how to leave it.
        let is_same_actor = top.is_some_and(|top| top.actor() == actor);
        let ended_override = last_winner.filter(|last| is_same_actor && last.source < winner.source);
        let leaving_blend = ended_override.and_then(|last| {
            let latest_request = contest.request_of(last.source, ModeSlot::Camera, world);
            latest_request.and_then(|request| request.blend).or(last.blend)
        });
        let blend = match top {
            Some(_) => leaving_blend.or(winner.blend).unwrap_or(Blend::new(*rig.blend_time, *rig.easing)),
            None => Blend::CUT,
        };
        let start = restored_view.map_or(ShotStart::Continued, |view| view.give_back(winner.mode.node, &subject.body));
        self.shots.push(NewShot { mode: winner.mode, subject, blend, start }, node, home, world);
        true
    }

    /// Saves the player's view as a cutscene takes it, and returns it as the cutscene lets go. A cutscene has the
    /// view if it has a camera of its own, or takes both the look and the movement.
    fn save_or_restore_view(
        &mut self,
        winner: Winner,
        last_winner: Option<Winner>,
        input: &RigInput,
        body: &Body,
        world: &ScriptWorld,
    ) -> Option<SavedView> {
        let is_from_cutscene = |winner: Winner| winner.source == ModeSource::Cutscene;
        let is_let_go =
            !is_from_cutscene(winner) && (last_winner.is_some_and(is_from_cutscene) || !input.cutscene_has_view);
        if is_let_go && self.saved_view.is_some() {
            return self.saved_view.take();
        }
        if input.cutscene_has_view && self.saved_view.is_none() {
            self.saved_view = Some(SavedView::keep(self.shots.top(), body, world));
        }
        None
    }

    /// Applies collision and shake, and shortens the sample's arm to what is clear.
    fn correct(&self, sample: &mut CameraSample, rig: &CameraRig, world: &World) -> CameraOutput {
        let mut lens = self.view_input.lens;
        lens.field_of_view = clamp(lens.field_of_view * sample.pose.lens_scale, MIN_SCALED_FOV, MAX_SCALED_FOV);
        let lens = lens.fitted(self.subject().map_or(FALLBACK_ACTOR_RADIUS, |subject| subject.body.hull.radius));

        let is_passed = |node| world.script::<Fadeable>(node).is_some() || world.script::<OneWay>(node).is_some();
        let is_shown = |body| self.shots.actors().any(|actor| world.counts_as(body, actor));
        let ignores = |collider, body| is_shown(body) || self_and_ancestors(world.graph(), collider).any(is_passed);
        let mut filter = Filter::ignoring(&ignores);
        filter.groups.filter = *rig.collides_with;

        let mut pose = sample.arm.resolve(sample.pose, lens, world.graph(), filter);
        pose.frame = sample.shake.rotated(pose.frame.0);
        CameraOutput { pose, lens }
    }

    /// Shakes for a hard landing among this tick's events.
    pub fn shake_for_landings(&mut self, node: NodeHandle, world: &World) {
        let Some(rig) = world.script::<CameraRig>(node) else { return };
        let Some(shown_actor) = self.subject().map(|subject| subject.body.node) else { return };
        for event in world.scene.events.borrow().iter() {
            let Event::Landed { actor, impact_speed } = *event else { continue };
            if actor == shown_actor && impact_speed > *rig.hard_landing {
                self.shake.add(impact_speed / *rig.hard_landing * LANDING_SHAKE);
            }
        }
    }

    /// What to draw `share` of the way from the last tick but one to the last, with the mouse
    /// motion that has come since.
    pub fn output_between(
        &self,
        node: NodeHandle,
        share: f32,
        pending: Turn,
        world: ScriptWorld,
    ) -> Option<CameraOutput> {
        let Samples { before, now } = self.samples?;
        let pose = before.pose.blended(&now.pose, share, &mut Quat::identity());
        let mut sample = CameraSample {
            pose: self.shots.turned(pose, pending, self.view_input, world),
            arm: before.arm.toward(now.arm, share),
            shake: before.shake.eased_to(now.shake, share),
        };
        Some(self.correct(&mut sample, world.script(node)?, &world))
    }
}
