//! A scene's time: pauses and slow motion, whether the game sets them on the physics or through Tether.

use crate::base::{give_back, AnySetting, NodeHandle, NodeMap, Setting};
use fyrox::{
    graph::SceneGraph,
    scene::{
        animation::AnimationPlayer,
        graph::{physics::PhysicsWorld, Graph},
    },
};
use std::cell::Cell;

const FASTEST: f32 = 10.0;

const PHYSICS_ENABLED: Setting<PhysicsWorld, bool> =
    Setting { name: "physics_enabled", read: |physics| *physics.enabled, write: |physics, on| *physics.enabled = on };

const PHYSICS_DT: Setting<PhysicsWorld, Option<f32>> = Setting {
    name: "physics_dt",
    read: |physics| physics.integration_parameters.dt,
    write: |physics, dt| physics.integration_parameters.dt = dt,
};

const ANIMATION_SPEEDS: Setting<AnimationPlayer, Vec<f32>> = Setting {
    name: "animation_speeds",
    read: |player| speeds(player).collect(),
    write: |player, speeds| {
        // Silently, or a prefab's instance would save all of its clips.
        for (animation, speed) in player.animations_mut().get_value_mut_silent().iter_mut().zip(speeds) {
            animation.set_speed(speed);
        }
    },
};

const SETTINGS: [&dyn AnySetting; 3] = [&PHYSICS_ENABLED, &PHYSICS_DT, &ANIMATION_SPEEDS];

fn speeds(player: &AnimationPlayer) -> impl Iterator<Item = f32> + '_ {
    player.animations().iter().map(|animation| animation.speed())
}

/// Whether a tick of `dt` seconds can be run.
pub(crate) fn is_tick_length(dt: f32) -> bool {
    /// Velocities are distances over `dt`. In a much shorter tick, a rounding error becomes a huge one.
    const SHORTEST_TICK: f32 = 1e-6;

    dt >= SHORTEST_TICK && dt.is_finite()
}

/// The length of the physics' coming step, in a frame of `real_dt`. `None` if it will take none.
pub(super) fn step_length(graph: &Graph, real_dt: f32) -> Option<f32> {
    let dt = own_length(graph.physics.integration_parameters.dt, real_dt);
    (*graph.physics.enabled && is_tick_length(dt)).then_some(dt)
}

/// Fyrox takes a `dt` of zero for none.
fn own_length(physics_dt: Option<f32>, real_dt: f32) -> f32 {
    physics_dt.filter(|&dt| dt != 0.0).unwrap_or(real_dt)
}

/// For a node that has come in a copy or a file.
pub(super) fn give_back_time(graph: &mut Graph, node: NodeHandle) {
    give_back(&SETTINGS, graph, node);
}

/// Keeps a scene's physics still until a director first meets it. One that a plugin adds after Tether's tick would
/// otherwise take a step without it.
pub(crate) fn hold_until_met(graph: &mut Graph) {
    PHYSICS_ENABLED.borrow_as(graph, graph.get_root(), false);
}

/// What the physics was last set to, and why.
#[derive(Clone, Copy, PartialEq)]
struct Applied {
    scale: f32,
    real_dt: f32,
    physics_enabled: bool,
    physics_dt: Option<f32>,
}

impl Applied {
    fn now(scale: f32, real_dt: f32, graph: &Graph) -> Self {
        let physics = &graph.physics;
        Self { scale, real_dt, physics_enabled: *physics.enabled, physics_dt: physics.integration_parameters.dt }
    }
}

pub(super) struct Clock {
    /// Since the start, in seconds of the scene's own time.
    pub time: f64,
    /// Each animation player, with the speeds that it was last given.
    pub animation_players: NodeMap<Vec<f32>>,
    /// `None` until the game has set it.
    scale: Cell<Option<f32>>,
    /// The last that was no pause, which a saved game goes on with.
    running_scale: Cell<f32>,
    /// `None` while nothing is borrowed.
    applied: Option<Applied>,
}

impl Default for Clock {
    fn default() -> Self {
        Self {
            time: 0.0,
            animation_players: NodeMap::default(),
            scale: Cell::new(None),
            running_scale: 1.0.into(),
            applied: None,
        }
    }
}

impl Clock {
    pub fn scale(&self) -> f32 {
        self.scale.get().unwrap_or(1.0)
    }

    pub fn running_scale(&self) -> f32 {
        self.running_scale.get()
    }

    pub fn set_scale(&self, scale: f32) {
        let scale = if scale.is_nan() { self.scale() } else { scale.clamp(0.0, FASTEST) };
        self.scale.set(Some(scale));
        if scale > 0.0 {
            self.running_scale.set(scale);
        }
    }

    /// Takes up a saved game's scale, unless the game has set one since it added the scene.
    pub fn restore_scale(&self, saved: f32) {
        let own = self.scale.get();
        self.set_scale(saved);
        if let Some(own) = own {
            self.set_scale(own);
        }
    }

    /// A clock for another scene, which keeps a scale that has been set since the last frame.
    pub fn restarted(&self) -> Self {
        let clock = Self::default();
        if self.scale() != self.applied.map_or(1.0, |applied| applied.scale) {
            clock.set_scale(self.scale());
        }
        clock
    }

    /// Borrows the physics' step and the animations' speeds for as long as the scale is not 1.
    pub fn apply(&mut self, graph: &mut Graph, real_dt: f32) {
        let scale = self.scale();
        if scale == 1.0 {
            self.give_back(graph);
            return;
        }
        let is_new_scale = self.applied.is_none_or(|applied| applied.scale != scale);
        if self.applied != Some(Applied::now(scale, real_dt, graph)) {
            scale_physics(graph, scale, real_dt);
            self.applied = Some(Applied::now(scale, real_dt, graph));
        }
        for (&node, given) in &mut self.animation_players {
            let Ok(player) = graph.try_get_of_type::<AnimationPlayer>(node) else { continue };
            if is_new_scale || !speeds(player).eq(given.iter().copied()) {
                ANIMATION_SPEEDS.borrow_with(graph, node, |authored| {
                    *given = authored.iter().map(|speed| speed * scale).collect();
                    given.clone()
                });
            }
        }
    }

    fn give_back(&mut self, graph: &mut Graph) {
        if self.applied.take().is_some() {
            give_back_time(graph, graph.get_root());
            for &node in self.animation_players.keys() {
                give_back_time(graph, node);
            }
        }
    }
}

fn scale_physics(graph: &mut Graph, scale: f32, real_dt: f32) {
    let root = graph.get_root();
    let dt = own_length(PHYSICS_DT.authored(graph, root).flatten(), real_dt) * scale;
    PHYSICS_ENABLED.borrow_with(graph, root, |&authored| authored && is_tick_length(dt));
    PHYSICS_DT.borrow_with(graph, root, |&authored| if is_tick_length(dt) { Some(dt) } else { authored });
}
