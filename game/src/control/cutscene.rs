use super::{brains::Trip, ActorState, BrainContext, Button, Controller, ControllerState, Intent, Journey, Pilot};
use crate::{
    camera::{Blend, Easing},
    input::PlayerInput,
    script::prelude::*,
    world::{Imposed, Zone},
    Event,
};

/// A face step gives up after this many seconds, as a turret at its limit must.
const FACE_PATIENCE: f32 = 4.0;
/// No trip in a cutscene lasts longer, in seconds, so the player always gets control back.
const LONGEST_TRIP: f32 = 120.0;

choice! {
    /// One step of a cutscene. Each ends before the next begins.
    pub enum Step("9e2e1a6c-ce41-4a96-9eda-2df9546f1c14") {
        /// Takes the actor to a node, and stops there.
        GoTo(NodeHandle),
        /// Turns the actor to a node or, in a cutscene that has only the view, the view.
        Face(NodeHandle),
        /// Presses the action of this name, and holds it through a wait that comes next.
        Press(String),
        /// Waits this many seconds.
        Wait(#[reflect(min_value = 0.0, max_value = 3600.0, step = 0.1)] f32),
        /// Blends to the camera mode on a node. Empty goes back to the usual camera.
        Camera(NodeHandle),
        /// Does nothing.
        #[default]
        Nothing,
    }
}

choice! {
    /// What starts a cutscene. Code can always start one.
    pub enum Start("92438f9e-95c0-4926-b137-ac8026c44fed") {
        /// The scene's first tick.
        #[default]
        WithScene,
        /// The actor entering `zone`.
        InZone,
        /// Nothing but code.
        FromCode,
    }
}

script! {
    /// Borrows a controller's movement, its view or both for a list of steps, and hands them back.
    pub struct Cutscene("a12c8f55-1b60-4390-93e4-1062ad9034ba") {
        /// What happens, in order.
        steps: Vec<Step> = Vec::new(),
        /// What starts it.
        start: Start = Start::WithScene,
        /// The zone that starts it, when Start is InZone.
        zone: NodeHandle = NodeHandle::NONE,
        /// Lets the zone start it on every entry, and not only the first.
        repeats: bool = false,
        /// The controller to borrow. Empty means the player's.
        controller: NodeHandle = NodeHandle::NONE,
        /// Takes the move stick and the buttons.
        takes_movement: bool = true,
        /// Takes look, roll, zoom and recenter.
        takes_view: bool = true,
        /// Lets the skip button end it at once.
        skippable: bool = true,
        /// How long each change of camera takes, in seconds. 0 is a cut.
        #[reflect(min_value = 0.0, max_value = 60.0, step = 0.1)]
        blend_time: f32 = 1.0,
    }
}

impl Part for Cutscene {
    fn check(&self, node: NodeHandle, world: &World) {
        if *self.start == Start::InZone && world.script::<Zone>(*self.zone).is_none() {
            world.warn(node, "starts in a zone but has no `zone`. Set it to a node with a Zone script.");
        }
        if self.controller.is_some() && world.script::<Controller>(*self.controller).is_none() {
            world.warn(node, "names a `controller` that is no controller. Pick a node with one, or clear the field.");
        }
        for index in 0..self.steps.len() {
            self.is_playable(index, node, world);
        }
    }
}

/// How far a cutscene has got.
#[derive(Debug, Default)]
pub(crate) struct Performance {
    pub is_cued: bool,
    pub is_skipped: bool,
    run: Option<Run>,
    has_played: bool,
    was_in_zone: bool,
}

#[derive(Debug, Default)]
struct Run {
    actor: NodeHandle,
    step: usize,
    time_in_step: f32,
    trip: Trip,
    camera: Option<NodeHandle>,
    /// Written apart, so that only the channels taken reach the controller.
    intent: Intent,
}

impl Performance {
    pub fn is_playing(&self) -> bool {
        self.run.is_some()
    }

    /// A cue that finds no actor is dropped too, or it would seize the next one.
    pub fn stop(&mut self, cutscene: NodeHandle, world: &World) {
        (self.is_cued, self.is_skipped) = (false, false);
        if self.run.take().is_some() {
            world.emit(Event::CutsceneEnded { cutscene });
        }
    }
}

impl Cutscene {
    fn is_playable(&self, index: usize, node: NodeHandle, world: &World) -> bool {
        let fault = match self.steps[index] {
            Step::GoTo(spot) | Step::Face(spot) if world.pose(spot).is_none() => "names no node. Pick one",
            Step::GoTo(_) | Step::Press(_) if !*self.takes_movement => {
                "needs the movement channel. Turn on `takes_movement`"
            }
            Step::Camera(mode) if mode.is_some() && world.registry().camera(world.graph(), mode).is_none() => {
                "names a node without a camera mode. Pick one that has one"
            }
            _ => return true,
        };
        world.warn(node, &format!("has a step {index} that {fault}, or remove the step."));
        false
    }

    /// Plays one tick. Nothing is restored afterward: the channels are the brain's again as soon
    /// as this stops overwriting them.
    pub(crate) fn perform(
        &self,
        node: NodeHandle,
        performance: &mut Performance,
        (controller, actor): (&mut ControllerState, &ActorState),
        world: World,
        dt: f32,
    ) {
        let Some(body) = &actor.body else { return performance.stop(node, &world) };
        let in_zone = actor.zones.is_in(*self.zone);
        let entered = in_zone && !std::mem::replace(&mut performance.was_in_zone, in_zone);
        performance.was_in_zone = in_zone;
        let is_due = match *self.start {
            Start::WithScene => !performance.has_played,
            Start::InZone => entered && (*self.repeats || !performance.has_played),
            Start::FromCode => false,
        };
        if (std::mem::take(&mut performance.is_cued) || is_due) && performance.run.is_none() {
            performance.run = Some(Run { actor: body.node, ..Run::default() });
            performance.has_played = true;
            world.emit(Event::CutsceneStarted { cutscene: node });
        }
        let skipped = std::mem::take(&mut performance.is_skipped)
            || (*self.skippable && (controller.written.pressed(Button::Skip) || controller.written.held(Button::Skip)));
        let Some(run) = &mut performance.run else { return };
        let context = BrainContext {
            node,
            dt,
            body,
            status: &actor.status,
            world,
            handling: actor.handling,
            view: controller.view,
            player_input: PlayerInput::Given(&controller.written),
        };
        run.intent.clear();
        while run.step < self.steps.len()
            && (!self.is_playable(run.step, node, &world) || self.play_step(run, &context))
        {
            (run.step, run.time_in_step, run.trip) = (run.step + 1, 0.0, Trip::default());
        }
        run.time_in_step += dt;
        if skipped || run.actor != body.node {
            return performance.stop(node, &world);
        }
        self.overwrite(controller, run, body.frame);
        if run.step >= self.steps.len() {
            performance.stop(node, &world);
        }
    }

    /// Returns whether the step is over.
    fn play_step(&self, run: &mut Run, context: &BrainContext) -> bool {
        let intent = &mut run.intent;
        match &self.steps[run.step] {
            Step::GoTo(spot) => {
                run.trip.go_to(context, *spot, 1.0, intent) != Some(Journey::Underway)
                    || run.time_in_step > LONGEST_TRIP
            }
            Step::Face(spot) => {
                let point = context.world.pose(*spot).unwrap_or_default().position;
                let is_facing = match *self.takes_movement {
                    true => Pilot::face(context, point, intent),
                    false => look_toward(context, point, intent),
                };
                is_facing || run.time_in_step > FACE_PATIENCE
            }
            Step::Press(action) => {
                intent.press(action);
                true
            }
            Step::Wait(seconds) => {
                if let Some(Step::Press(action)) = run.step.checked_sub(1).map(|before| &self.steps[before]) {
                    intent.hold(action);
                }
                run.time_in_step >= between(*seconds, 0.0, 3600.0)
            }
            Step::Camera(mode) => {
                run.camera = crate::script::filled(*mode);
                true
            }
            Step::Nothing => true,
        }
    }

    fn overwrite(&self, controller: &mut ControllerState, run: &mut Run, own_frame: Frame) {
        run.intent.tidy();
        let (intent, written) = (&mut controller.intent, &run.intent);
        if *self.takes_movement {
            controller.movement_is_taken = true;
            intent.clear_movement();
            (intent.movement, intent.lift) = (written.movement, written.lift);
            intent.frame = written.frame.or(Some(own_frame));
            written.named.iter().filter(|it| it.held).for_each(|it| intent.hold(&it.name));
            written.named.iter().filter(|it| it.pressed).for_each(|it| intent.press(&it.name));
        }
        if *self.takes_view {
            intent.clear_view();
            intent.look = written.look;
            controller.view_is_taken = true;
        }
        let blend = Some(Blend::new(*self.blend_time, Easing::Smooth));
        controller.camera = run.camera.map(|mode| Imposed { mode, blend }).or(controller.camera);
    }
}

/// Works the look stick until the view heads from the actor toward a point.
fn look_toward(context: &BrainContext, point: Vec3, intent: &mut Intent) -> bool {
    let Some(view) = context.view else { return true };
    let off = -view.forward().angle_about(point - context.body.centre, context.body.up);
    intent.look.x = (off * 2.0).clamp(-1.0, 1.0);
    off.abs().to_degrees() < 2.0
}
