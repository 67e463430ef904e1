//! The camera rig: it takes a subject and returns a view.
//!
//! In each tick it finds the winning camera mode, and starts a *shot* if that or the actor has
//! changed. Shots are kept on a stack, where all of them keep running until the newest has wholly
//! blended in. `correcting` then takes the blended pose through extensions and collision. The
//! sticks are relative to the newest shot's *raw* pose (or to its `input_frame`, if it has one),
//! so none of that ever steers the actor.
//!
//! Mouse motion that no tick has seen yet is previewed on top of each picture, so that looking has no lag.

mod aiming;
mod blend_stack;
mod camera_node;
mod choosing;
mod correcting;
mod crosshair;
mod extensions;
mod home;
mod input;
mod obstacles;
mod outlook;
mod saved_view;
mod script;
mod shake;
mod shot;
mod still;
mod turning;

pub(crate) use camera_node::{give_back_camera, place_camera, target_size};
pub use crosshair::Crosshair;
pub(crate) use home::Home;
pub(crate) use input::{RigInput, RigView};
pub(crate) use obstacles::is_bystander;
pub(crate) use outlook::{BadView, CameraTrouble};
pub use script::CameraRig;
pub(crate) use shake::SourcedShake;
pub(crate) use shot::{Shot, ShotContext};
pub(crate) use still::StillRig;

use crate::{
    base::{Event, Memory, NodeHandle},
    camera::{CameraOutput, CameraPose, Lens, Sight, Subject, ViewInput},
    math::{Turn, Vec2},
    registry::{ActiveMode, ScriptWorld},
    runtime::Winner,
    world::World,
};
use blend_stack::BlendStack;
use choosing::ShotChange;
use correcting::Samples;
use extensions::Extensions;
use fyrox::{graph::SceneGraph, scene::graph::Graph};
use saved_view::SavedView;
use serde::{Deserialize, Serialize};
use shake::NewShakes;

/// How hard a landing at just the `hard_landing` speed shakes the camera.
const LANDING_SHAKE: f32 = 0.5;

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
    extensions: Extensions,
    sight: Sight,
    /// The memory of the rig's own extension, which outlasts a cut.
    shake_memory: Memory,
    pub new_shakes: NewShakes,
    /// The player's factor on the last stage.
    shake_comfort: f32,
    samples: Option<Samples>,
    #[serde(skip)]
    pub crosshair: Option<Crosshair>,
    #[serde(skip)]
    pub has_camera: bool,
}

/// What is the same for every rig in one tick.
#[derive(Clone, Copy)]
pub(crate) struct RigContext<'a> {
    pub world: ScriptWorld<'a>,
    /// What the scene is rendered to, in pixels.
    pub screen: Vec2,
    pub dt: f32,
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

    /// Borrows the Camera node for as long as it has the script.
    pub fn hold_camera(&mut self, node: NodeHandle, graph: &mut Graph) {
        let has_script = graph.try_get_node(node).is_ok_and(|node| node.has_script::<CameraRig>());
        match (std::mem::replace(&mut self.has_camera, has_script), has_script) {
            (false, true) => camera_node::borrow_camera(graph, node),
            (true, false) => camera_node::leave_camera(graph, node),
            _ => {}
        }
    }

    /// Visits the memory of each mode and extension.
    pub fn memories(&mut self) -> impl Iterator<Item = &mut Memory> {
        let saved = self.saved_view.as_mut().and_then(SavedView::memory);
        self.shots.memories().chain(self.extensions.memories()).chain(saved)
    }

    /// A saved game holds modes by their nodes alone.
    pub fn find_names(&mut self, node: NodeHandle, world: &ScriptWorld) {
        if let Some(home) = &mut self.home {
            home.rig = node;
        }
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
        let world = context.world;
        let rig = world.script::<CameraRig>(node)?;
        let context = self.begin_tick(node, rig, input, context);
        let change = self.choose_shot(rig, input, &context);
        // Rendered pictures have already shown this tick's mouse motion, so it must not be eased in again.
        let mut before = self.samples.map(|samples| samples.now);
        if let Some(before) = &mut before {
            before.pose = self.turned(before.pose, input.mouse_turn, &context);
        }

        let subject_of = |actor| {
            let subject = subject_of(actor)?;
            Some(Subject { platform: subject.platform.filter(|_| *rig.turns_with_platforms), ..subject })
        };
        let top = self.shots.top()?;
        let subject = subject_of(top.actor()).unwrap_or(top.subject);
        let obstacles = self.obstacles(rig, &subject, *world);
        let blended = obstacles.probe(self.lens_for(&top.pose, &subject), |probe| {
            if let Some(goal) = input.wanted_view {
                self.shots.top_mut()?.turn_to(goal, &context);
            } else if change == ShotChange::NewKeepingAim {
                self.shots.keep_aim(&context, probe);
            }
            self.shots.run(subject_of, &context, probe)
        })?;

        // After a cut, no picture may be rendered on the way from the old place.
        let has_jumped = change != ShotChange::None || input.wanted_view.is_some() || blended.is_cut;
        if has_jumped && !self.shots.is_blending() {
            before = None;
            self.extensions = Extensions::default();
            self.sight = Sight::default();
        }
        let context = self.shots.top()?.as_taken(&context);
        let output = self.correct(blended, before, &obstacles, &context);
        self.output = Some(output);

        let raw = self.shots.top()?.pose;
        Some(RigView {
            frame: raw.view(),
            eye: output.pose.pose(),
            // A view that keeps its aim has turned to where the player means to go.
            is_new_shot: change == ShotChange::New,
            ignores_up: subject.is_upright && subject.body.field.is_shaped && !raw.follows_up(),
            up: subject.body.up,
            is_upright: subject.is_upright,
        })
    }

    /// Takes in what the player and the camera's node are like in this tick.
    fn begin_tick<'a>(
        &mut self,
        node: NodeHandle,
        rig: &CameraRig,
        input: &RigInput,
        context: RigContext<'a>,
    ) -> ShotContext<'a> {
        let RigContext { world, screen, dt } = context;
        let home = self.home.get_or_insert_with(|| Home::of(node, &world));
        home.ride(&world);
        let nodes_lens = Lens { near: home.near_plane, ..camera_node::lens_of(world.graph(), node, screen) };
        self.shake_comfort = input.comfort.shake;
        self.view_input = ViewInput {
            dt,
            turn: input.turn,
            zoom: input.zoom,
            recenter: input.recenter,
            may_recenter: input.comfort.recentering,
            max_turn_speed: rig.turn_speed_limit(),
            platform_turn: 0.0,
            lens: rig.lens(input.comfort.field_of_view, nodes_lens),
        };
        let camera = self.output.filter(|_| !input.was_teleported).map(|output| output.pose.position);
        let shakes = self.new_shakes.take([camera, input.subject.map(|subject| subject.body.centre)]);
        ShotContext { shakes, ..ShotContext::new(world, self.view_input, *home) }
    }

    /// For a pause, in which the player may be changing the field of view.
    pub fn widen_lens(&mut self, node: NodeHandle, widening: f32, world: ScriptWorld) {
        if let Some(rig) = world.script::<CameraRig>(node).filter(|_| widening != self.view_input.lens.widening) {
            self.change_lens(rig.lens(widening, self.view_input.lens), world);
        }
    }

    /// Shakes for a hard landing among this tick's events.
    pub fn shake_for_landings(&mut self, node: NodeHandle, world: &World) {
        let Some(rig) = world.script::<CameraRig>(node) else { return };
        let Some(shown_actor) = self.subject().map(|subject| subject.body.node) else { return };
        for event in world.scene.events.borrow().iter() {
            let Event::Landed { actor, impact_speed } = *event else { continue };
            if actor == shown_actor && impact_speed > *rig.hard_landing {
                self.new_shakes.add(impact_speed / *rig.hard_landing * LANDING_SHAKE);
            }
        }
    }

    /// What to draw `share` of the way from the last tick but one to the last, with the mouse motion that has
    /// come since.
    pub fn output_between(&self, share: f32, pending: Turn, world: ScriptWorld) -> Option<CameraOutput> {
        let context = ShotContext::new(world, self.view_input, self.home?);
        let subject = self.subject()?;
        let mut sample = self.samples?.between(share);
        sample.pose = self.turned(sample.pose, pending, &context);
        let obstacles = self.obstacles(world.script(context.home.rig)?, subject, *world);
        let clear = self.collide(&mut sample, &obstacles);
        Some(self.finish(clear, &sample, &obstacles))
    }
}
