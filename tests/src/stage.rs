//! The stage: how it is set up, stepped and watched. `building` adds things to it, `controls` plays the player,
//! and `picture` looks at what is drawn.

mod building;
mod controls;
mod picture;

use crate::*;
use fyrox::{
    core::log::Log,
    scene::{collider::Collider, graph::Graph, rigidbody::RigidBody, Scene},
    script::ScriptTrait,
};

/// In pixels.
pub const SCREEN: Vec2 = Vec2::new(1600.0, 900.0);

/// Ticks a second. The slow and the fast one show up whatever depends on the length of a tick.
const USUAL_RATE: f32 = 60.0;
const SLOW_RATE: f32 = 30.0;
const FAST_RATE: f32 = 144.0;

/// A player on the real engine. It starts at the origin facing +Z, with -X on its right.
pub struct Stage {
    pub simulation: Simulation,
    pub player: kit::Player,
    pub intent: Intent,
    /// Every event so far.
    pub events: Vec<Event>,
    pub dt: f32,
    /// What everything is built under, so that the whole stage can be tilted.
    pub root: NodeHandle,
    pub tilt: Quat,
    hears_devices: bool,
}

/// The player and the camera in one tick.
#[derive(Clone, Copy, Debug)]
pub struct Moment {
    /// As on a stage that is not tilted, and so is `velocity`.
    pub position: Vec3,
    pub velocity: Vec3,
    pub body: Body,
    pub status: Status,
    pub mode: &'static str,
    pub camera: CameraSnapshot,
    pub target: Option<Vec3>,
    /// What an ability shows.
    pub pose: Option<ShortName>,
}

impl Moment {
    pub fn shows(&self, pose: &str) -> bool {
        self.pose.is_some_and(|shown| shown == pose)
    }
}

impl Stage {
    /// With gravity and nothing to stand on.
    pub fn void(movement: MovementKind) -> Self {
        Self::with(Tether::new(), movement)
    }

    pub fn with(tether: Tether, movement: MovementKind) -> Self {
        Log::enable_writing_to_stdout(false);
        let mut scene = Scene::new();
        let root = kit::empty(&mut scene.graph, NodeHandle::NONE, "Stage", Vec3::zeros());
        let player = kit::player(&mut scene.graph, root, movement);
        Self {
            simulation: Simulation::new(tether, scene),
            player,
            intent: Intent::default(),
            events: Vec::new(),
            dt: 1.0 / USUAL_RATE,
            root,
            tilt: Quat::identity(),
            hears_devices: false,
        }
    }

    /// With no gravity and nothing to stand on.
    pub fn space(movement: MovementKind) -> Self {
        let mut stage = Self::void(movement);
        *stage.graph().physics.gravity = Vec3::zeros();
        stage
    }

    /// A walker on top of a ball at the origin, which has the only gravity.
    pub fn on_planet(radius: f32) -> Self {
        let mut stage = Self::space(MovementKind::Grounded);
        let root = stage.root;
        let ball = ColliderShape::ball(radius);
        let planet = kit::body(stage.graph(), root, "Planet", Vec3::zeros(), RigidBodyType::Static, ball);
        *stage.edit::<GravityField>(planet).radius = 2.5 * radius;
        stage.place(Vec3::y() * radius);
        stage
    }

    /// A ship that falls, and does not brake.
    pub fn coaster() -> Self {
        let mut stage = Self::space(MovementKind::Free);
        *stage.movement::<Free>().gravity_scale = 1.0;
        *stage.movement::<Free>().braking = 0.0;
        stage
    }

    /// With gravity and a floor.
    pub fn flat(movement: MovementKind) -> Self {
        let mut stage = Self::void(movement);
        stage.floor();
        stage
    }

    pub fn walker() -> Self {
        Self::flat(MovementKind::Grounded)
    }

    /// With whatever the mode needs to go round, ahead of the player.
    pub fn ready(movement: MovementKind) -> Self {
        let is_flown = movement.build() == Build::Ship;
        let mut stage = if is_flown { Self::space(movement) } else { Self::flat(movement) };
        let height = if movement == MovementKind::Turret { 2.0 } else { 0.0 };
        stage.place(Vec3::y() * height);
        stage.furnish(stage.player.movement, movement);
        stage
    }

    /// Gives a mode its target or its rail.
    pub fn furnish(&mut self, mode: NodeHandle, movement: MovementKind) {
        match movement {
            MovementKind::ObjectOrbit => *self.edit::<ObjectOrbit>(mode).target = self.marker(v(0.0, 0.0, 20.0)),
            MovementKind::ChaseOrbit => *self.edit::<ChaseOrbit>(mode).target = self.marker(v(0.0, 0.0, 15.0)),
            MovementKind::TargetLock => *self.edit::<TargetLock>(mode).target = self.marker(v(0.0, 1.0, 8.0)),
            MovementKind::RailOrbit => {
                *self.edit::<RailOrbit>(mode).rail = self.rail(&[v(0.0, -3.0, -200.0), v(0.0, -3.0, 200.0)], false);
            }
            MovementKind::Grounded | MovementKind::Free | MovementKind::Planar | MovementKind::Turret => {}
        }
    }

    pub fn at_rate(mut self, hertz: f32) -> Self {
        self.dt = 1.0 / hertz;
        self
    }

    /// Turns the stage and its gravity together.
    pub fn tilted(mut self, tilt: Quat) -> Self {
        let root = self.root;
        self.graph()[root].set_rotation(tilt);
        *self.graph().physics.gravity = tilt * *self.graph().physics.gravity;
        self.tilt = tilt;
        self
    }

    /// Plays a case on an empty stage at 30, 60 and 144 Hz, and on one that is tilted.
    pub fn every_way(mut case: impl FnMut(Self)) {
        // The tilt is about no axis of the world, so that nothing can lean on one.
        for (hertz, degrees) in [(USUAL_RATE, 0.0), (SLOW_RATE, 0.0), (FAST_RATE, 0.0), (USUAL_RATE, 50.0)] {
            case(Self::way(hertz, turn(v(1.0, 0.3, 0.6), degrees)));
        }
    }

    /// An empty stage at one of those rates, level or with any tilt.
    pub fn any_way(random: &mut StdRng) -> Self {
        let tilt = if random.gen() { Quat::from_scaled_axis(any_vector(random, 1.5)) } else { Quat::identity() };
        let hertz = [SLOW_RATE, USUAL_RATE, FAST_RATE][random.gen_range(0..3)];
        Self::way(hertz, tilt)
    }

    fn way(hertz: f32, tilt: Quat) -> Self {
        // Shown if the test fails.
        println!("{hertz} Hz, tilted {:.0}°", tilt.angle().to_degrees());
        Self::void(MovementKind::Grounded).at_rate(hertz).tilted(tilt)
    }

    /// Saves the game, and goes on from that file in a new engine.
    pub fn reload(&mut self) -> &mut Self {
        self.reload_with(Tether::new())
    }

    pub fn reload_with(&mut self, tether: Tether) -> &mut Self {
        let folder = tempfile::TempDir::new().unwrap();
        let path = folder.path().join("game.sav");
        self.simulation.save_game(&path).unwrap();
        let _outside_any_project = Project::stay_out();
        self.simulation = Simulation::open(tether, path).unwrap();
        self
    }

    pub fn link(&mut self) -> Link {
        self.simulation.tether().link()
    }

    /// The height of a held jump from where the player is.
    pub fn jump_height(&mut self) -> f32 {
        let ground = self.now().position.y;
        let highest = most(self.hold(Button::Jump).watch(1.2).iter().map(|now| now.position.y));
        self.release();
        highest - ground
    }

    pub fn graph(&mut self) -> &mut Graph {
        self.simulation.graph_mut()
    }

    pub fn director(&mut self) -> &mut Director {
        self.simulation.director_mut()
    }

    pub fn edit<T: ScriptTrait + Default>(&mut self, node: NodeHandle) -> &mut T {
        kit::edit(self.graph(), node)
    }

    pub fn movement<T: ScriptTrait + Default>(&mut self) -> &mut T {
        self.edit(self.player.movement)
    }

    pub fn camera<T: ScriptTrait + Default>(&mut self) -> &mut T {
        self.edit(self.player.camera)
    }

    pub fn rig(&mut self) -> &mut CameraRig {
        self.edit(self.player.rig)
    }

    pub fn body(&mut self, node: NodeHandle) -> &mut RigidBody {
        self.graph()[node].as_rigid_body_mut()
    }

    /// As on a stage that is not tilted.
    pub fn pose_of(&mut self, node: NodeHandle) -> Pose {
        let transform = self.graph()[node].local_transform();
        Pose::new(**transform.position(), Frame(**transform.rotation()))
    }

    /// In the world, as the last step left it.
    pub fn position_of(&self, node: NodeHandle) -> Vec3 {
        let graph = self.simulation.graph();
        let locals = internal::self_and_ancestors(graph, node).map(|node| graph[node].local_transform().matrix());
        locals.fold(Vec3::zeros(), |point, local| local.transform_point(&point.into()).coords)
    }

    /// From a node to the player, as the last step left both.
    pub fn offset_from(&self, node: NodeHandle) -> Vec3 {
        self.position_of(self.player.actor) - self.position_of(node)
    }

    pub fn collider(&mut self, body: NodeHandle) -> &mut Collider {
        let collider = self.graph()[body].children()[0];
        self.graph()[collider].as_collider_mut()
    }

    pub fn player_body(&mut self) -> &mut RigidBody {
        self.body(self.player.actor)
    }

    pub fn place(&mut self, position: Vec3) {
        self.player_body().set_position(position);
    }

    pub fn use_camera(&mut self, camera: CameraKind) {
        self.player.camera = camera.add(self.simulation.graph_mut(), self.player.rig);
        *self.rig().mode = self.player.camera;
        if camera == CameraKind::Dolly {
            *self.camera::<Dolly>().rail = self.rail(&[v(6.0, 3.0, -20.0), v(6.0, 3.0, 20.0)], false);
        }
    }

    pub fn step(&mut self) -> &mut Self {
        self.simulation.give((!self.hears_devices).then(|| self.intent.clone()));
        self.simulation.step(self.dt);
        self.events.extend(self.simulation.events());
        self
    }

    pub fn ticks(&self, seconds: f32) -> std::ops::Range<u32> {
        0..(seconds / self.dt).round() as u32
    }

    pub fn run(&mut self, seconds: f32) -> &mut Self {
        for _ in self.ticks(seconds) {
            self.step();
        }
        self
    }

    /// Runs, and returns every tick.
    pub fn watch(&mut self, seconds: f32) -> Vec<Moment> {
        self.ticks(seconds).map(|_| self.step().now()).collect()
    }

    /// Runs until something holds, and returns how long that took.
    #[track_caller]
    pub fn until(&mut self, holds: impl Fn(&Moment) -> bool) -> f32 {
        let Some(tick) = self.ticks(60.0).find(|_| holds(&self.step().now())) else {
            panic!("it did not happen in a minute: {:?}", self.now());
        };
        (tick + 1) as f32 * self.dt
    }

    #[track_caller]
    pub fn now(&self) -> Moment {
        let snapshot = self.simulation.snapshot();
        let ActorSnapshot { body, status, mode, .. } = snapshot.actor.expect("the player has an actor");
        Moment {
            position: self.tilt.inverse() * body.position,
            velocity: self.tilt.inverse() * body.velocity,
            body,
            status,
            mode: mode.unwrap_or("none"),
            camera: snapshot.camera.expect("there is a camera"),
            target: snapshot.target,
            pose: self.simulation.director().ability_pose(body.node),
        }
    }

    #[track_caller]
    pub fn body_of(&self, actor: NodeHandle) -> Body {
        self.simulation.actor(actor).expect("it is an actor").body
    }

    pub fn count(&self, which: impl Fn(&Event) -> bool) -> usize {
        self.events.iter().filter(|event| which(event)).count()
    }

    pub fn jumps(&self) -> usize {
        self.count(|event| matches!(event, Event::Jumped { .. }))
    }

    /// How often the ability of this name has started.
    pub fn starts(&self, ability: &str) -> usize {
        self.count(|event| matches!(event, Event::AbilityStarted { name, .. } if name == ability))
    }

    /// The names of the signals so far.
    pub fn signals(&self) -> Vec<String> {
        let name = |event: &Event| match event {
            Event::Signal { name, .. } => Some(name.to_string()),
            _ => None,
        };
        self.events.iter().filter_map(name).collect()
    }

    /// What `check` would say of the stage as it is.
    pub fn checked(&self) -> Vec<String> {
        internal::inspect(&self.simulation).problems(self.simulation.graph()).iter().map(Problem::to_string).collect()
    }

    /// The speed of each landing so far.
    pub fn landings(&self) -> Vec<f32> {
        let speed = |event: &Event| match event {
            Event::Landed { impact_speed, .. } => Some(*impact_speed),
            _ => None,
        };
        self.events.iter().filter_map(speed).collect()
    }

    /// What the running game has warned of.
    pub fn warnings(&self) -> Vec<String> {
        self.simulation.director().problems().iter().map(Problem::to_string).collect()
    }

    #[track_caller]
    pub fn assert_one_warning(&self, words: &[&str]) {
        let warnings = self.warnings();
        let has_the_words = |warning: &String| words.iter().all(|word| warning.contains(word));
        assert!(warnings.len() == 1 && has_the_words(&warnings[0]), "{words:?}: {warnings:#?}");
    }
}
