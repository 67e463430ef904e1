//! What a saved game holds beyond its scene: the director's state, without its index and caches.
//!
//! It travels as text in a custom property of the scene's root, and a director that finds one there
//! carries on from it. It is written from the state's own fields, by name. So a new field needs a
//! default, and a renamed one needs `#[serde(alias)]`.

use super::{commands::Command, tick::Step, triggers::TriggerState, NextScene, SceneState};
use crate::{
    base::{NodeHandle, NodeMap},
    physics::{self, Prop, TrackedBody},
    runtime::{ActorState, AnimatorState, ControllerState, CutsceneState, EffectQueue, RigState},
    world::{OrbitProgress, Passenger, RailFollower, RailProgress, TrackedNode},
};
use fyrox::{
    graph::SceneGraph,
    scene::{
        animation::{Animation, AnimationPlayer},
        base::{Property, PropertyValue},
        graph::Graph,
    },
};
use serde::{de::DeserializeOwned, Deserialize, Serialize};
use std::cell::RefCell;

const PROPERTY: &str = "Tether saved game";
/// For a scene that has had no tick, and so has no state but the calls that wait for one.
const FIRST_COMMANDS: &str = "Tether saved commands";

/// A list for each map, because their order decides things, such as who the first player is.
type Saved<T> = Vec<(NodeHandle, T)>;

/// Where a clip has got to. Fyrox leaves that out of a prefab's instance, and a clip may be moving a platform.
#[derive(Serialize, Deserialize)]
struct ClipProgress {
    time: f32,
    is_enabled: bool,
}

/// Declares the saved state twice: as references for writing, and as values for reading.
macro_rules! saved_state {
    (values { $($value:ident: $value_type:ty,)* } maps { $($map:ident: $entry:ty,)* }) => {
        #[derive(Serialize)]
        struct Written<'a> {
            $($value: $value_type,)*
            $($map: Saved<&'a $entry>,)*
        }

        #[derive(Default, Deserialize)]
        #[serde(default)]
        struct Read {
            $($value: $value_type,)*
            $($map: Saved<$entry>,)*
        }
    };
}

saved_state! {
    values {
        time: f64,
        time_scale: Option<f32>,
        owes_step: bool,
        claims_made: u64,
        longest_plan_wait: u32,
        commands: Vec<Command>,
        effects: EffectQueue,
        next_scene: Option<NextScene>,
        platforms: Saved<TrackedBody>,
        motions: Saved<TrackedNode>,
        clips: Saved<Vec<ClipProgress>>,
    }
    maps {
        actors: ActorState,
        controllers: ControllerState,
        rigs: RigState,
        cutscenes: CutsceneState,
        triggers: TriggerState,
        animators: AnimatorState,
        followers: RailProgress,
        orbits: OrbitProgress,
        passengers: Passenger,
        props: Prop,
        opacities: f32,
    }
}

fn entries<T>(map: &NodeMap<T>) -> Saved<&T> {
    map.iter().map(|(&node, state)| (node, state)).collect()
}

/// Puts the saved entries first, in their order. One whose node is no longer on the list is dropped.
fn restore<T: DeserializeOwned>(map: &mut NodeMap<T>, saved: Saved<T>) {
    let mut restored: NodeMap<T> = saved.into_iter().filter(|(node, _)| map.contains_key(node)).collect();
    for (node, state) in map.drain(..) {
        restored.entry(node).or_insert(state);
    }
    *map = restored;
}

fn each_clip(
    saved: &Saved<Vec<ClipProgress>>,
    graph: &mut Graph,
    change: impl for<'a> Fn(&'a mut Animation, &ClipProgress) -> &'a mut Animation,
) {
    for (node, clips) in saved {
        let Ok(player) = graph.try_get_mut_of_type::<AnimationPlayer>(*node) else { continue };
        for (clip, progress) in player.animations_mut().get_value_mut_silent().iter_mut().zip(clips) {
            change(clip, progress);
        }
    }
}

impl SceneState {
    /// The property that lets a saved scene go on.
    pub fn saved(&self, graph: &Graph) -> Result<Property, ron::Error> {
        if self.graph_events.is_none() {
            let text = ron::to_string(&*self.commands.borrow())?;
            return Ok(Property { name: FIRST_COMMANDS.into(), value: PropertyValue::String(text) });
        }
        Ok(Property { name: PROPERTY.into(), value: PropertyValue::String(self.saved_text(graph)?) })
    }

    pub(super) fn saved_text(&self, graph: &Graph) -> Result<String, ron::Error> {
        let clips_of = |&node: &NodeHandle| {
            let clips = graph.try_get_of_type::<AnimationPlayer>(node).ok()?.animations().iter();
            let progress = clips.map(|clip| ClipProgress { time: clip.time_position(), is_enabled: clip.is_enabled() });
            Some((node, progress.collect()))
        };
        ron::to_string(&Written {
            time: self.clock.time,
            time_scale: Some(self.clock.running_scale()),
            owes_step: matches!(self.step, Step::Due | Step::Owed),
            claims_made: self.claims_made,
            longest_plan_wait: self.scene.plan_budget.borrow().longest_wait,
            commands: self.commands.borrow().clone(),
            effects: self.effects.clone(),
            next_scene: self.next_scene.clone(),
            platforms: self.scene.platforms.tracked(),
            motions: self.scene.motions.tracked.borrow().clone().into_iter().collect(),
            clips: self.clock.animation_players.keys().filter_map(clips_of).collect(),
            actors: entries(&self.actors),
            controllers: entries(&self.controllers),
            rigs: entries(&self.rigs),
            cutscenes: entries(&self.cutscenes),
            triggers: entries(&self.triggers),
            animators: entries(&self.animators),
            followers: entries(&self.followers),
            orbits: entries(&self.scene.orbits.nodes),
            passengers: entries(&self.scene.orbits.passengers),
            props: entries(&self.props),
            opacities: entries(&self.fades.opacities),
        })
    }

    /// Starts a scene whose index has just been made, or carries on from a saved game if it is one.
    pub(super) fn begin(&mut self, graph: &mut Graph) {
        let first_commands: Vec<Vec<Command>> = std::iter::from_fn(|| self.take_saved(FIRST_COMMANDS, graph)).collect();
        self.commands.get_mut().splice(..0, first_commands.into_iter().flatten());
        let Some(saved) = self.take_saved::<Read>(PROPERTY, graph) else {
            self.wake(graph);
            return;
        };
        self.resume(saved, graph);
    }

    /// Drops all that a running scene remembers, for what [`Self::saved_text`] has written of it or of a copy.
    pub(super) fn carry_on_from(&mut self, text: &str, graph: &mut Graph) {
        let Ok(mut saved) = ron::from_str::<Read>(text) else { return };
        // What is borrowed stays borrowed.
        for (node, actor) in &mut saved.actors {
            if let Some(present) = self.actors.get_mut(node) {
                actor.take_body_from(present);
            }
        }
        for (node, rig) in &mut saved.rigs {
            rig.has_camera = self.rigs.get(node).is_some_and(|present| present.has_camera);
        }
        self.commands.get_mut().clear();
        self.scene.platforms = Default::default();
        self.resume(saved, graph);
    }

    fn resume(&mut self, mut saved: Read, graph: &mut Graph) {
        let clips = std::mem::take(&mut saved.clips);
        self.restore(saved, graph);

        // Waking takes steps of no length. In those a clip would show its next pose, and a lift would stop its load.
        let motion_of = |&node: &NodeHandle| Some((node, physics::motion_of(graph, node)?));
        let loose = self.movers.keys().filter(|&&node| physics::is_dynamic(graph, node));
        let motions: Vec<_> = loose.filter_map(motion_of).collect();
        each_clip(&clips, graph, |clip, _| clip.set_enabled(false));
        self.wake(graph);
        each_clip(&clips, graph, |clip, progress| {
            clip.set_time_position(progress.time).set_enabled(progress.is_enabled)
        });
        for (node, motion) in motions {
            if physics::motion_of(graph, node).is_some_and(|now| now.velocity != motion.velocity) {
                physics::set_motion(graph, node, motion);
            }
        }
        if self.step == Step::Owed {
            self.repeat_pushes(graph);
        }
    }

    /// Takes a property of a saved game off the scene's root, and reads it.
    fn take_saved<T: DeserializeOwned>(&self, name: &str, graph: &mut Graph) -> Option<T> {
        let root = graph.get_root();
        let index = graph[root].properties.iter().position(|property| property.name == name)?;
        let PropertyValue::String(text) = graph[root].properties.remove(index).value else { return None };
        let warn = |error: &ron::error::SpannedError| {
            let message = format!("has a saved game that cannot be read ({error}), and starts afresh. Save it again.");
            self.scene.world(graph).warn(root, &message);
        };
        ron::from_str(&text).inspect_err(warn).ok()
    }

    fn restore(&mut self, saved: Read, graph: &Graph) {
        self.clock.time = saved.time;
        self.clock.restore_scale(saved.time_scale.unwrap_or(1.0));
        if saved.owes_step {
            self.step = Step::Owed;
        }
        self.claims_made = saved.claims_made;
        self.scene.plan_budget.get_mut().longest_wait = saved.longest_plan_wait;
        self.commands.get_mut().splice(..0, saved.commands);
        self.effects = saved.effects;
        self.next_scene = saved.next_scene;
        self.scene.platforms.restore(saved.platforms);
        self.scene.motions.tracked = RefCell::new(saved.motions.into_iter().collect());
        self.scene.orbits.passengers =
            saved.passengers.into_iter().filter(|(node, _)| graph.is_valid_handle(*node)).collect();
        self.fades.opacities = saved.opacities.into_iter().collect();
        restore(&mut self.actors, saved.actors);
        restore(&mut self.controllers, saved.controllers);
        restore(&mut self.rigs, saved.rigs);
        restore(&mut self.cutscenes, saved.cutscenes);
        restore(&mut self.triggers, saved.triggers);
        restore(&mut self.animators, saved.animators);
        restore(&mut self.followers, saved.followers);
        restore(&mut self.scene.orbits.nodes, saved.orbits);
        restore(&mut self.props, saved.props);

        let world = self.registry.world(&self.scene, graph);
        for mode in self.actors.values_mut().filter_map(|actor| actor.mode.as_mut()) {
            mode.find_name(world.movement(mode.node));
        }
        for (&node, rig) in &mut self.rigs {
            rig.find_names(node, &world);
        }
    }

    /// Brings a new scene's bodies into the physics at once, so that actors answer in its first tick.
    fn wake(&mut self, graph: &mut Graph) {
        self.review_bodies(graph);
        if self.actors.is_empty() {
            return;
        }
        self.scene.refresh_gravity(graph);
        for (&node, actor) in &mut self.actors {
            actor.wake(node, &self.scene, graph);
        }
        self.keep_parts_apart(graph);
        self.keep_one_ways(graph);
        physics::wake_scene(graph);
    }

    /// Does again what the last tick did to the physics, for a game that was saved before that tick's step.
    fn repeat_pushes(&mut self, graph: &mut Graph) {
        self.scene.orbits.carry(&self.scene.platforms, graph);
        RailFollower::advance_all(&mut self.followers, &self.scene, graph, 0.0);
        self.pull_props(graph, 0.0);
        for (&node, actor) in &self.actors {
            actor.repeat_push(node, graph);
        }
    }
}
