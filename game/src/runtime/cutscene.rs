use super::{ActorState, Controller, ControllerState, Cue, Effect, ModeOverride, Zone};
use crate::{
    base::{choice, non_empty, script, Blend, Button, Easing, Event, Intent, NodeHandle},
    brain::{BrainContext, Journey, Pilot, Trip},
    input::PlayerInput,
    math::{clamp, Frame, Vec3, Vec3Ext},
    registry::{Component, ScriptWorld},
    world::{Ink, Sketch, World},
};
use serde::{Deserialize, Serialize};

/// A face step gives up after this many seconds, as a turret at its limit must.
const FACE_PATIENCE: f32 = 4.0;
/// No trip in a cutscene lasts longer, in seconds, so the player always gets control back.
const LONGEST_TRIP: f32 = 120.0;
/// In seconds.
const LONGEST_WAIT: f32 = 3600.0;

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
        Camera(#[reflect(tag = "points at: camera")] NodeHandle),
        /// Does nothing.
        #[default]
        Nothing,
        /// Does what a trigger can. If the cutscene is skipped or loses its actor it is still done, unless it is a sound or a shake.
        Do(Effect),
    }
}

impl Step {
    pub(crate) fn effect(&self) -> Option<&Effect> {
        let Self::Do(effect) = self else { return None };
        Some(effect)
    }
}

choice! {
    /// What starts a cutscene. A trigger or code can always start one.
    pub enum Start("92438f9e-95c0-4926-b137-ac8026c44fed") {
        /// The scene's first tick.
        #[default]
        WithScene,
        /// The actor entering `zone`.
        InZone,
        /// Nothing but a trigger or code.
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
        #[reflect(tag = "points at: Zone, only if: start is InZone")]
        zone: NodeHandle = NodeHandle::NONE,
        /// Lets the zone start it on every entry, and not only the first.
        #[reflect(tag = "only if: start is InZone")]
        repeats: bool = false,
        /// The controller to borrow. Empty means the player's.
        #[reflect(tag = "points at: Controller, group: Control")]
        controller: NodeHandle = NodeHandle::NONE,
        /// Takes the move stick and the buttons.
        #[reflect(tag = "group: Control")]
        takes_movement: bool = true,
        /// Takes look, roll, zoom and recenter.
        #[reflect(tag = "group: Control")]
        takes_view: bool = true,
        /// Lets the skip button end it at once.
        #[reflect(tag = "group: Control")]
        skippable: bool = true,
        /// How long each change of camera takes, in seconds. 0 is a cut.
        #[reflect(min_value = 0.0, max_value = 60.0, step = 0.1, tag = "unit: s")]
        blend_time: f32 = 1.0,
    }
}

impl Component for Cutscene {
    fn check(&self, node: NodeHandle, world: &ScriptWorld) {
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

    fn sketch(&self, sketch: &mut Sketch) {
        let world = sketch.world;
        let here = sketch.pose.position;
        let mut last_stop = sketch.body.position;
        for step in self.steps.iter() {
            match *step {
                Step::GoTo(spot) => {
                    let Some(stop) = world.pose(spot) else { continue };
                    sketch.link(last_stop, stop.position, Ink::Good);
                    last_stop = stop.position;
                }
                Step::Camera(shot) => {
                    let Some(shot) = world.pose(shot) else { continue };
                    sketch.link(here, shot.position, Ink::Camera);
                }
                _ => {}
            }
        }
    }
}

/// How far a cutscene has got.
#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct CutsceneState {
    /// For how many more ticks a cue from code waits for the cutscene and its actor.
    cue_ticks_left: u8,
    pub is_skipped: bool,
    playback: Option<Playback>,
    has_played: bool,
    was_in_zone: bool,
    /// The effects of this tick's steps, until the director queues them.
    #[serde(skip)]
    pub cues: Vec<Cue>,
    /// See [`Cue::chain`]. It lasts until a step takes time.
    pub chain: u32,
}

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
struct Playback {
    actor: NodeHandle,
    controller: Option<NodeHandle>,
    step: usize,
    time_in_step: f32,
    trip: Trip,
    camera: Option<NodeHandle>,
    /// Written apart, so that only the channels taken reach the controller.
    intent: Intent,
    /// The actor that one of its own steps has possessed, with which it goes on.
    next_actor: Option<NodeHandle>,
}

impl Playback {
    fn next_step(&mut self) {
        self.step += 1;
        self.time_in_step = 0.0;
        self.trip = Trip::default();
    }
}

impl CutsceneState {
    pub fn is_playing(&self) -> bool {
        self.playback.is_some()
    }

    pub fn cue(&mut self) {
        /// Fyrox shows a node as enabled a tick late, and starts its scripts then. So a cutscene
        /// or a player that code enables along with the cue is not there at once.
        const CUE_TICKS: u8 = 3;

        self.cue_ticks_left = CUE_TICKS;
    }

    /// A cue that finds no actor soon runs out, or it would seize the next one.
    pub fn stop(&mut self, cutscene: NodeHandle, world: &World) {
        self.cue_ticks_left = if self.is_skipped { 0 } else { self.cue_ticks_left.saturating_sub(1) };
        self.is_skipped = false;
        if self.playback.take().is_some() {
            world.emit(Event::CutsceneEnded { cutscene });
        }
    }
}

impl Cutscene {
    fn is_playable(&self, index: usize, node: NodeHandle, world: &ScriptWorld) -> bool {
        let fault = match self.steps[index] {
            Step::GoTo(spot) | Step::Face(spot) if world.pose(spot).is_none() => "names no node. Pick one",
            Step::GoTo(_) | Step::Press(_) if !*self.takes_movement => {
                "needs the movement channel. Turn on `takes_movement`"
            }
            Step::Camera(mode) if mode.is_some() && world.camera(mode).is_none() => {
                "names a node without a camera mode. Pick one that has one"
            }
            Step::Do(ref effect) => return effect.is_usable(node, world),
            _ => return true,
        };
        world.warn(node, &format!("has a step {} that {fault}, or remove the step.", index + 1));
        false
    }

    /// Plays one tick. Nothing is restored afterward: the channels are the brain's again as soon
    /// as this stops overwriting them.
    pub(crate) fn play(
        &self,
        node: NodeHandle,
        state: &mut CutsceneState,
        controller: &mut ControllerState,
        actor: &ActorState,
        world: ScriptWorld,
        dt: f32,
    ) {
        let Some(body) = &actor.body else { return self.cut_short(node, state, &world, dt) };
        if self.take_cue(state, actor) && !state.is_playing() {
            state.playback = Some(Playback { actor: body.node, controller: actor.controller, ..Playback::default() });
            state.has_played = true;
            world.emit(Event::CutsceneStarted { cutscene: node });
        }
        let player_skips = controller.written.pressed(Button::Skip) || controller.written.held(Button::Skip);
        let is_skipped = std::mem::take(&mut state.is_skipped) || (*self.skippable && player_skips);
        let Some(playback) = &mut state.playback else { return };

        let context = BrainContext {
            node,
            dt,
            body,
            status: &actor.status,
            world: *world,
            handling: actor.handling,
            drift: actor.drift,
            is_held: actor.is_held(),
            view: controller.view,
            player_input: PlayerInput::Given(&controller.written),
        };
        playback.intent.clear();
        if playback.next_actor.take_if(|actor| *actor == body.node).is_some() {
            playback.actor = body.node;
        }
        // Steps that take no time, and broken ones, are all passed in the same tick.
        while playback.step < self.steps.len() {
            let is_over = !self.is_playable(playback.step, node, &world) || self.play_step(playback, &context);
            if !is_over {
                match self.steps[playback.step].effect() {
                    Some(effect) => state.cues.push(Cue { chain: state.chain, ..cue(effect, node, body.node) }),
                    None => state.chain = 0,
                }
                break;
            }
            playback.next_step();
        }
        playback.time_in_step += dt;

        if is_skipped || playback.actor != body.node {
            return self.cut_short(node, state, &world, dt);
        }
        self.overwrite(controller, playback, body.frame);
        if playback.step >= self.steps.len() {
            state.stop(node, &world);
        }
    }

    /// Ends it early, and does the effects that are left, so that the level is as it would have been.
    pub(crate) fn cut_short(&self, node: NodeHandle, state: &mut CutsceneState, world: &World, dt: f32) {
        if let Some(playback) = &state.playback {
            let mut actor = playback.next_actor.unwrap_or(playback.actor);
            let rest = self.steps.iter().skip(playback.step + 1).filter_map(Step::effect);
            // One a tick, so that each sees what came of the last.
            let mut delay = if state.cues.is_empty() { 0.0 } else { dt };
            for effect in rest.filter(|effect| effect.is_lasting()) {
                delay += dt;
                state.cues.push(Cue { controller: playback.controller, delay, ..cue(effect, node, actor) });
                if let Effect::Possess(next) = *effect {
                    actor = next;
                }
            }
        }
        state.stop(node, world);
    }

    /// Whether code, the scene's start or the zone starts it in this tick.
    fn take_cue(&self, state: &mut CutsceneState, actor: &ActorState) -> bool {
        let is_in_zone = actor.zones.is_in(*self.zone);
        let has_entered = is_in_zone && !state.was_in_zone;
        state.was_in_zone = is_in_zone;
        let is_due = match *self.start {
            Start::WithScene => !state.has_played,
            Start::InZone => has_entered && (*self.repeats || !state.has_played),
            Start::FromCode => false,
        };
        std::mem::take(&mut state.cue_ticks_left) > 0 || is_due
    }

    /// Returns whether the step is over.
    fn play_step(&self, playback: &mut Playback, context: &BrainContext) -> bool {
        let intent = &mut playback.intent;
        match &self.steps[playback.step] {
            Step::GoTo(spot) => {
                const FULL_PACE: f32 = 1.0;
                let journey = playback.trip.go_to(context, *spot, FULL_PACE, intent);
                journey != Some(Journey::Underway) || playback.time_in_step > LONGEST_TRIP
            }
            Step::Face(spot) => {
                let point = context.world.pose(*spot).unwrap_or_default().position;
                let is_facing = if *self.takes_movement {
                    Pilot::face(context, point, intent)
                } else {
                    look_toward(context, point, intent)
                };
                is_facing || playback.time_in_step > FACE_PATIENCE
            }
            Step::Press(action) => {
                intent.press(action);
                true
            }
            Step::Wait(seconds) => {
                if let Some(Step::Press(action)) = playback.step.checked_sub(1).map(|before| &self.steps[before]) {
                    intent.hold(action);
                }
                playback.time_in_step >= clamp(*seconds, 0.0, LONGEST_WAIT)
            }
            Step::Camera(mode) => {
                playback.camera = non_empty(*mode);
                true
            }
            Step::Nothing => true,
            // It is queued in one tick and done in the next, and later steps wait for that.
            Step::Do(effect) => {
                if let Effect::Possess(actor) = *effect {
                    playback.next_actor = Some(actor);
                }
                playback.time_in_step > 0.0
            }
        }
    }

    /// Puts what the steps wrote in place of the brain's, on the channels that are taken.
    fn overwrite(&self, controller: &mut ControllerState, playback: &mut Playback, own_frame: Frame) {
        playback.intent.sanitize();
        let written = &playback.intent;
        let intent = &mut controller.intent;
        if *self.takes_movement {
            controller.movement_is_taken = true;
            intent.clear_movement();
            intent.movement = written.movement;
            intent.lift = written.lift;
            intent.frame = written.frame.or(Some(own_frame));
            for button in written.named.iter().filter(|button| button.held) {
                intent.hold(&button.name);
            }
            for button in written.named.iter().filter(|button| button.pressed) {
                intent.press(&button.name);
            }
        }
        if *self.takes_view {
            intent.clear_view();
            intent.look = written.look;
            controller.view_is_taken = true;
        }
        if let Some(mode) = playback.camera {
            let blend = Some(Blend::new(*self.blend_time, Easing::Smooth));
            controller.cutscene_overrides.camera = Some(ModeOverride { blend, ..ModeOverride::to(mode) });
        }
    }
}

fn cue(effect: &Effect, cutscene: NodeHandle, actor: NodeHandle) -> Cue {
    Cue { effect: effect.clone(), source: cutscene, actor: Some(actor), ..Cue::default() }
}

/// Works the look stick until the view heads from the actor toward a point.
fn look_toward(context: &BrainContext, point: Vec3, intent: &mut Intent) -> bool {
    /// How far the stick is pushed for each radian still to turn.
    const STICK_PER_RADIAN: f32 = 2.0;
    /// In degrees.
    const NEAR_ENOUGH: f32 = 2.0;

    let Some(view) = context.view else { return true };
    let off = -view.forward().angle_about(point - context.body.centre, context.body.up);
    intent.look.x = (off * STICK_PER_RADIAN).clamp(-1.0, 1.0);
    off.abs().to_degrees() < NEAR_ENOUGH
}
