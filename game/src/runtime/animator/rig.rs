//! A model that has been measured and connected to its state machine, and showing a playback on it.

use super::{
    playback::{Playback, Playing},
    repertoire::Repertoire,
    Animator, Wiring,
};
use crate::{
    animation::{
        complete_tracks, give_back_bone,
        machine::{self, BlendPlace},
        ClipChoice, FootOverrides, Sampler,
    },
    base::{script_on, self_and_ancestors, NodeHandle},
};
use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    scene::{
        animation::{
            absm::prelude::{AnimationBlendingStateMachine, Machine, Parameter},
            prelude::{Animation, AnimationContainer, AnimationEvent, AnimationPlayer},
        },
        collider::Collider,
        graph::Graph,
    },
};

/// What turns the clips' weights and times into a pose. Both give the same one.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum PosedBy {
    Machine,
    /// While the machine has no clip to play, which is far cheaper.
    Sampler,
}

/// A parameter of the machine.
struct WeightParameter {
    name: String,
    /// If so, it need not be looked up to set it to zero again.
    is_known_to_be_zero: bool,
}

/// What has been measured and connected, and what that was done from.
pub(super) struct Rig {
    /// The state machine's, which has the `Animator`.
    node: NodeHandle,
    pub wiring: Wiring,
    table: Vec<ClipChoice>,
    feet: FootOverrides,
    pub repertoire: Repertoire,
    blend: BlendPlace,
    /// One for each slot.
    parameters: Vec<WeightParameter>,
    /// Its bones move hit boxes or the like, so the game depends on their pose.
    pub carries_colliders: bool,
    posed_by: PosedBy,
}

fn machine_on(graph: &Graph, node: NodeHandle) -> Option<&Machine> {
    Some(graph.try_get_of_type::<AnimationBlendingStateMachine>(node).ok()?.machine())
}

// Writing through these two does not count as overriding a prefab.
fn machine_mut(graph: &mut Graph, node: NodeHandle) -> Option<&mut Machine> {
    Some(graph.try_get_mut_of_type::<AnimationBlendingStateMachine>(node).ok()?.machine_mut().get_value_mut_silent())
}

fn clips_mut(graph: &mut Graph, player: NodeHandle) -> Option<&mut AnimationContainer> {
    Some(graph.try_get_mut_of_type::<AnimationPlayer>(player).ok()?.animations_mut().get_value_mut_silent())
}

impl Rig {
    pub fn new(node: NodeHandle, wiring: Wiring, earlier: &Playback, graph: &mut Graph) -> Option<Self> {
        for bone in graph.traverse_handle_iter(wiring.actor).collect::<Vec<_>>() {
            give_back_bone(graph, bone);
        }
        let animator = script_on::<Animator>(graph, node)?;
        let mut repertoire = Repertoire::measure(animator, wiring, graph)?;
        // A saved game may be in the middle of an ability's clip.
        for playing in earlier.clips.iter().filter(|playing| playing.weight > 0.0) {
            repertoire.slot_named(&playing.name, graph);
        }
        let skeleton = &repertoire.clips.anatomy.skeleton;
        let is_collider = |bone: usize| graph[skeleton.bones[bone].node].cast::<Collider>().is_some();
        let mut animated = (1..skeleton.bones.len()).filter(|&bone| skeleton.bones[bone].is_animated);
        let mut rig = Self {
            node,
            wiring,
            table: animator.clips.to_vec(),
            feet: animator.foot_overrides(),
            carries_colliders: animated.any(|bone| skeleton.subtree(bone).any(is_collider)),
            posed_by: PosedBy::Machine,
            repertoire,
            blend: BlendPlace::default(),
            parameters: Vec::new(),
        };
        rig.repertoire.clips.anatomy.borrow_bones(graph);
        rig.connect(graph)?;
        Some(rig)
    }

    pub fn is_for(&self, animator: &Animator, wiring: Wiring) -> bool {
        self.wiring == wiring && self.feet == animator.foot_overrides() && self.table == *animator.clips
    }

    pub fn has_own_states(&self, graph: &Graph) -> bool {
        machine_on(graph, self.node).is_none_or(machine::has_own_states)
    }

    /// A game may change the machine or a clip at any time.
    pub fn suits_sampler(&self, playback: &Playback, graph: &Graph) -> bool {
        let Ok(player) = graph.try_get_of_type::<AnimationPlayer>(self.wiring.player) else { return false };
        let mut clips = self.weighted_clips(playback).filter_map(|(_, clip)| player.animations().try_get(clip).ok());
        machine_on(graph, self.node).is_some_and(|machine| self.blend.is_all_of(machine))
            && clips.all(Sampler::can_play)
    }

    /// For a body that the actor has come to carry since the model was measured, such as a weapon's.
    pub fn note_part(&mut self, part: NodeHandle, graph: &Graph) {
        let skeleton = &self.repertoire.clips.anatomy.skeleton;
        let is_animated = |node| skeleton.index_of(node).is_some_and(|bone| skeleton.bones[bone].is_animated);
        self.carries_colliders |= self_and_ancestors(graph, part).any(is_animated);
    }

    /// Whether an ability has named a clip that the machine has no input for.
    pub fn has_new_slots(&self) -> bool {
        self.repertoire.slots.len() > self.parameters.len()
    }

    /// How much of the legs' pose is from the animator's clips, and not from a designer's own, from 0 to 1.
    pub fn share_of_pose(&self, graph: &Graph) -> f32 {
        let anatomy = &self.repertoire.clips.anatomy;
        let thigh = anatomy.legs.map(|[left, _]| anatomy.skeleton.bones[left.bones.hip].node);
        machine_on(graph, self.node).map_or(0.0, |machine| self.blend.share_of_pose(machine, thigh))
    }

    /// Gives the machine an input for each slot.
    pub fn connect(&mut self, graph: &mut Graph) -> Option<()> {
        let clips = clips_mut(graph, self.wiring.player)?;
        let handles: Vec<_> = self.repertoire.slots.iter().map(|slot| slot.clip.handle).collect();
        complete_tracks(clips, &handles, &self.repertoire.clips.anatomy.skeleton);
        let inputs = machine::inputs(clips, handles);
        self.blend = machine::connect(machine_mut(graph, self.node)?, &inputs);
        self.parameters = inputs
            .into_iter()
            .map(|input| WeightParameter { name: input.parameter, is_known_to_be_zero: false })
            .collect();
        // A clip that is new to the machine may be playing.
        self.posed_by = PosedBy::Machine;
        Some(())
    }

    pub fn hand_to(&mut self, posed_by: PosedBy, playback: &Playback, graph: &mut Graph) {
        if std::mem::replace(&mut self.posed_by, posed_by) != posed_by {
            self.enable_clips(playback, posed_by == PosedBy::Machine, graph);
        }
    }

    /// Sets the clips for the coming step. They stand still between ticks, so a pause stops them too.
    pub fn show(&mut self, playback: &Playback, is_due: bool, graph: &mut Graph) -> Option<()> {
        let clips = clips_mut(graph, self.wiring.player)?;
        for (playing, clip) in self.weighted_clips(playback) {
            let Ok(clip) = clips.try_get_mut(clip) else { continue };
            send_signals(clip, playing);
            let time = clip.time_slice().start + playing.time;
            clip.set_speed(0.0).set_time_position(time);
        }
        if self.posed_by == PosedBy::Machine {
            self.enable_clips(playback, is_due, graph);
        }
        // Also for the sampler, because a game that asks the machine for signals may go by the weights.
        if is_due {
            self.set_weights(playback, graph)?;
        }
        Some(())
    }

    fn clips_in<'a>(&'a self, playback: &'a Playback) -> impl Iterator<Item = (&'a Playing, Handle<Animation>)> {
        playback.clips.iter().zip(self.repertoire.slots.iter().map(|slot| slot.clip.handle))
    }

    fn weighted_clips<'a>(&'a self, playback: &'a Playback) -> impl Iterator<Item = (&'a Playing, Handle<Animation>)> {
        self.clips_in(playback).filter(|(playing, _)| playing.weight > 0.0)
    }

    /// Poses the model, unless the machine has done that.
    pub fn sample(&self, playback: &Playback, sampler: &mut Sampler, graph: &mut Graph) {
        if self.posed_by == PosedBy::Machine {
            return;
        }
        let Ok(player) = graph.try_get_of_type::<AnimationPlayer>(self.wiring.player) else { return };
        let mut sum = 0.0;
        for (playing, clip) in self.weighted_clips(playback) {
            let Ok(clip) = player.animations().try_get(clip) else { continue };
            sum += playing.weight;
            sampler.blend_in(clip, playing.weight / sum);
        }
        sampler.finish(graph);
    }

    /// Lets the machine play the clips that have weight if it `is_due` to pose the model, and none otherwise.
    fn enable_clips(&self, playback: &Playback, is_due: bool, graph: &mut Graph) {
        let Some(clips) = clips_mut(graph, self.wiring.player) else { return };
        for (playing, clip) in self.clips_in(playback) {
            let Ok(clip) = clips.try_get_mut(clip) else { continue };
            if playing.weight > 0.0 && is_due {
                clip.set_enabled(true);
            } else if clip.is_enabled() || !clip.pose().poses().is_empty() {
                machine::silence(clip);
            }
        }
    }

    fn set_weights(&mut self, playback: &Playback, graph: &mut Graph) -> Option<()> {
        // Fyrox blends each input into the mix of those before it, so each weight is a share of the sum so far.
        let machine = machine_mut(graph, self.node)?;
        let mut sum = 0.0;
        for (playing, parameter) in playback.clips.iter().zip(&mut self.parameters) {
            let was_zero = std::mem::replace(&mut parameter.is_known_to_be_zero, playing.weight == 0.0);
            if was_zero && parameter.is_known_to_be_zero {
                continue;
            }
            sum += playing.weight;
            if let Some(Parameter::Weight(weight)) = machine.parameters_mut().get_mut(&parameter.name) {
                *weight = if playing.weight > 0.0 { playing.weight / sum } else { 0.0 };
            }
        }
        // Over a designer's own layers, it shows only as much as it has to show.
        if self.blend.layer > 0 {
            machine.layers_mut().get_mut(self.blend.layer)?.set_weight(sum.min(1.0));
        }
        Some(())
    }

    /// Leaves the model in the pose that it has, for a ragdoll or the game's own code to take over.
    pub fn let_go(&mut self, playback: &Playback, graph: &mut Graph) {
        self.hand_to(PosedBy::Machine, playback, graph);
        self.repertoire.clips.anatomy.bake_adjustments(graph);
        let Some(clips) = clips_mut(graph, self.wiring.player) else { return };
        for slot in &self.repertoire.slots {
            if let Ok(clip) = clips.try_get_mut(slot.clip.handle) {
                clip.set_speed(1.0);
            }
        }
    }
}

/// Queues the signals that a designer has put on a clip, as Fyrox would if it kept that clip's time.
fn send_signals(clip: &mut Animation, playing: &Playing) {
    let time_before = clip.time_slice().start + playing.time - playing.advance;
    for index in 0..clip.signals().len() {
        let signal = &clip.signals()[index];
        let ahead = ((signal.time - time_before) * playing.advance.signum()).rem_euclid(clip.length());
        if signal.enabled && ahead < playing.advance.abs() && clip.events_ref().len() < clip.get_max_event_capacity() {
            let event = AnimationEvent { signal_id: signal.id, name: signal.name.clone() };
            clip.events_mut().push_back(event);
        }
    }
}
