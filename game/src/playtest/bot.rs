//! A player that presses the sticks and buttons of one simulation, and notes what comes of it.

use super::{
    athlete::Athlete,
    ground::Ground,
    level::Level,
    place::{carrier_of, Place},
    switches::{Fact, Facts},
};
use crate::{
    base::{Button, Event, Gait, Intent, NodeHandle},
    director::{Bookmark, SceneState},
    files::InputText,
    math::{Vec2, Vec3},
    movement::{
        planar::{Planar, PlanarView},
        ControlScheme,
    },
    physics,
    registry::ScriptWorld,
    runtime::{ActorState, BadView, Cue, Effect, ZoneProbe},
    simulation::Simulation,
    world::{Body, Goal},
};
use fyrox::scene::graph::Graph;

/// Ticks a second: the executor's, and the default of `simulate`.
pub(super) const RATE: f32 = 60.0;
pub(super) const DT: f32 = 1.0 / RATE;

pub(super) fn ticks_in(seconds: f32) -> u32 {
    (seconds * RATE).round() as u32
}

/// What the player does in one tick.
#[derive(Clone, Copy, Default)]
pub(super) struct Controls<'a> {
    /// The stick, as a direction in the world with a length of up to 1.
    pub way: Vec3,
    pub hold: [Option<Button>; 2],
    pub press: Option<&'a str>,
    /// Mouse motion to the right, in degrees.
    pub look: f32,
}

impl Controls<'_> {
    pub fn toward(way: Vec3) -> Self {
        Self { way, ..Self::default() }
    }
}

/// Why a move cannot go on as it was meant.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Interruption {
    Respawned,
    /// A teleport, a launcher, a cutscene or a possession has taken over.
    Taken,
    /// The next level has been asked for.
    Exit,
    /// The player has the movement mode on this node, or no actor at all.
    NotWalking(Option<NodeHandle>),
}

/// What has happened since a move began.
#[derive(Clone, Default)]
pub(super) struct Notes {
    /// The goals, zones and level pieces that the player has been in.
    pub visited: Vec<NodeHandle>,
    pub bounces: u32,
    pub air_dashes: u32,
    /// The launchers and the teleporting triggers that have taken it, in order.
    pub senders: Vec<NodeHandle>,
    /// The last ladder that it took hold of.
    pub ladder: Option<NodeHandle>,
    /// Where it last stood, and on which body.
    pub last_footing: Option<(Vec3, NodeHandle)>,
}

/// What a replay is made of.
#[derive(Default)]
pub(super) struct Recording {
    pub input: InputText,
    /// Where the feet were in each tick.
    pub trail: Vec<Vec3>,
    /// The index in that of the last leap's press of jump, if that was on the ground.
    pub take_off: Option<usize>,
}

pub(super) struct Bot<'a> {
    pub level: &'a Level,
    simulation: Simulation,
    pub notes: Notes,
    pub recording: Option<Recording>,
    /// All that it has played.
    pub ticks: u64,
    last_follower_positions: Vec<Vec3>,
}

impl<'a> Bot<'a> {
    /// For the search. It can go back to a bookmark.
    pub fn searching(level: &'a Level) -> Self {
        Self::on(level.play_bare(), level)
    }

    /// For a replay. It plays as `simulate` does, from the first tick.
    pub fn recording(level: &'a Level) -> Self {
        Self { recording: Some(Recording::default()), ..Self::on(level.play_whole(), level) }
    }

    fn on(simulation: Simulation, level: &'a Level) -> Self {
        Self {
            level,
            simulation,
            notes: Notes::default(),
            recording: None,
            ticks: 0,
            last_follower_positions: Vec::new(),
        }
    }

    pub fn graph(&self) -> &Graph {
        self.simulation.graph()
    }

    pub fn state(&self) -> &SceneState {
        &self.simulation.director().state
    }

    pub fn world(&self) -> ScriptWorld<'_> {
        self.state().world(self.graph())
    }

    pub fn actor(&self) -> Option<&ActorState> {
        self.state().player_actor()
    }

    pub fn athlete(&self) -> Option<Athlete> {
        Athlete::of(self.state(), *self.world())
    }

    pub fn ground(&self) -> Option<Ground<'_>> {
        Some(Ground::new(self.state(), self.world(), self.athlete()?, self.level))
    }

    pub fn is_grounded(&self) -> bool {
        self.actor().is_some_and(|actor| actor.status.grounded)
    }

    /// Whether an ability shows the pose of this name.
    pub fn shows(&self, pose: &str) -> bool {
        self.actor().and_then(|actor| actor.abilities.requests.pose).is_some_and(|shown| shown == pose)
    }

    /// Such as a wind.
    pub fn is_in_piece(&self) -> bool {
        self.actor().is_some_and(|actor| self.state().abilities.overlapping(&actor.zones).next().is_some())
    }

    pub fn is_in_cutscene(&self) -> bool {
        self.state().player_state().is_some_and(|(_, player)| player.movement_is_taken)
    }

    fn body(&self) -> Option<Body> {
        self.actor()?.body
    }

    pub fn up(&self) -> Vec3 {
        self.body().map_or(Vec3::y(), |body| body.up)
    }

    /// As the last step left them. The actor's `Body` is from before that.
    pub fn feet(&self) -> Vec3 {
        let Some(body) = self.body() else { return Vec3::zeros() };
        body.feet() + physics::position_of(self.graph(), body.node).map_or(Vec3::zeros(), |now| now - body.position)
    }

    /// Relative to any world that moves.
    pub fn velocity(&self) -> Vec3 {
        let Some(body) = self.body() else { return Vec3::zeros() };
        physics::motion_of(self.graph(), body.node).unwrap_or_default().velocity - body.carried_velocity()
    }

    /// Where the feet are.
    pub fn place(&self) -> Place {
        let graph = self.graph();
        let ground = self.actor().and_then(|actor| actor.footing).map(|footing| footing.body);
        let world = || self.actor()?.body?.field.carriage.orbiter;
        Place::new(self.feet(), ground.map_or_else(world, |ground| carrier_of(ground, graph)), graph)
    }

    pub fn bad_view(&self) -> Option<BadView> {
        self.state().main_rig()?.1.bad_view(self.world())
    }

    pub fn facts(&self) -> Facts {
        let mut facts = self.level.switches.facts(self.state(), self.graph(), &self.last_follower_positions);
        facts.extend(
            self.state().played_actor().filter(|&actor| Some(actor) != self.level.player_actor).map(Fact::Driving),
        );
        facts
    }

    pub fn bookmark(&self) -> Bookmark {
        self.state().bookmark(&self.level.baseline, self.graph())
    }

    pub fn go_back_to(&mut self, bookmark: &Bookmark) {
        // The first tick makes the index, and the bodies.
        if self.ticks == 0 {
            self.idle().ok();
        }
        self.simulation.go_back_to(bookmark, &self.level.baseline);
        self.notes = Notes::default();
    }

    pub fn idle(&mut self) -> Result<(), Interruption> {
        self.tick(Controls::default())
    }

    pub fn tick(&mut self, controls: Controls) -> Result<(), Interruption> {
        // Another tick would load that level.
        if self.state().next_scene.is_some() {
            return Err(Interruption::Exit);
        }
        self.last_follower_positions.clear();
        self.last_follower_positions.extend(self.level.switches.follower_positions(self.simulation.graph()));
        let intent = self.intent(controls);
        if let Some(recording) = &mut self.recording {
            recording.input.record(Some(&intent), DT);
        }
        let actor_before = self.state().played_actor();
        let teleporter = self.due_teleporter();
        self.notes.senders.extend(teleporter);
        self.simulation.give(Some(intent));
        self.simulation.step(DT);
        self.ticks += 1;

        let feet = self.feet();
        if let Some(recording) = &mut self.recording {
            recording.trail.push(feet);
        }
        if let Some(footing) = self.actor().and_then(|actor| actor.footing) {
            self.notes.last_footing = Some((feet, footing.body));
        }
        self.note_goals();
        let by_event = self.note_events();
        if self.state().next_scene.is_some() {
            return Err(Interruption::Exit);
        }
        self.check_walks()?;
        by_event?;
        let is_possession = self.state().played_actor() != actor_before;
        if teleporter.is_some() || is_possession || self.is_in_cutscene() || self.shows("launch") {
            return Err(Interruption::Taken);
        }
        Ok(())
    }

    fn intent(&self, controls: Controls) -> Intent {
        /// The stick has this many steps, so that an input file has short numbers.
        const STICK_STEPS: f32 = 1000.0;

        let mut intent = Intent::default();
        if let Some(((_, player), body)) = self.state().player_state().zip(self.body()) {
            let (right, ahead) = player.frame(&body).laid_on(body.up);
            let stick = Vec2::new(controls.way.dot(&right), controls.way.dot(&ahead)).cap_magnitude(1.0);
            // Adding zero gets rid of a negative one.
            intent.movement = stick.map(|part| (part * STICK_STEPS).trunc() / STICK_STEPS + 0.0);
        }
        for button in controls.hold.into_iter().flatten() {
            intent.hold(button);
        }
        if let Some(action) = controls.press {
            intent.press(action);
        }
        intent.look_delta.x = controls.look;
        intent
    }

    /// The trigger that will teleport the player in the coming tick. No event says so.
    fn due_teleporter(&self) -> Option<NodeHandle> {
        let is_teleport =
            |cue: &&Cue| matches!(cue.effect, Effect::Teleport(_)) && cue.actor == self.state().played_actor();
        let mut teleports = self.state().effects.waiting().iter().filter(is_teleport);
        teleports.find(|cue| ticks_in(cue.delay) <= 1).map(|cue| cue.source)
    }

    fn check_walks(&self) -> Result<(), Interruption> {
        let actor = self.actor().ok_or(Interruption::NotWalking(None))?;
        let mode = actor.mode.map(|mode| mode.node);
        let is_top_down =
            mode.and_then(|mode| self.world().script::<Planar>(mode)).is_some_and(|it| *it.view == PlanarView::TopDown);
        // A game's own mode counts as a walker until it shows flight.
        let may_walk = actor.handling.is_guess && actor.status.gait != Gait::Fly;
        let walks = mode.is_some() && !is_top_down && (actor.handling.controls == ControlScheme::Walk || may_walk);
        walks.then_some(()).ok_or(Interruption::NotWalking(mode))
    }

    fn note_goals(&mut self) {
        let Some(body) = self.body() else { return };
        let probe = ZoneProbe::of(&body, true);
        for &node in &self.level.goals {
            let world = self.world();
            let volume = world.script::<Goal>(node).zip(world.pose(node)).map(|(goal, pose)| goal.volume(pose));
            if volume.is_some_and(|volume| probe.is_in(&volume, 0.0)) {
                self.note_visit(node);
            }
        }
    }

    fn note_visit(&mut self, node: NodeHandle) {
        if !self.notes.visited.contains(&node) {
            self.notes.visited.push(node);
        }
    }

    fn note_events(&mut self) -> Result<(), Interruption> {
        let player = self.state().played_actor().unwrap_or_default();
        let mut outcome = Ok(());
        for event in self.simulation.events() {
            match event {
                Event::ZoneEntered { actor, zone } if actor == player => self.note_visit(zone),
                Event::AbilityStarted { actor, ability, name } if actor == player => {
                    self.note_visit(ability);
                    self.notes.senders.extend((name == "Launcher").then_some(ability));
                    self.notes.air_dashes += u32::from(name == "Dash");
                    self.notes.ladder = (name == "Ladder").then_some(ability).or(self.notes.ladder);
                }
                Event::Bounced { actor, .. } if actor == player => self.notes.bounces += 1,
                Event::Respawned { actor, .. } if actor == player => outcome = Err(Interruption::Respawned),
                _ => {}
            }
        }
        outcome
    }
}
