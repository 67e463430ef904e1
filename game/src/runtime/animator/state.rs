//! An animator in play: it joins the actor, the playback and the state machine.

use super::{
    detail::{Detail, Viewpoint},
    ground_fit::Terrain,
    playback::{Activity, Playback, Playing, Step, Tread},
    posture::{Cornering, Posture, Shown},
    repertoire::Repertoire,
    report, Animator, Wiring,
};
use crate::{
    animation::{
        complete_tracks, give_back_bone, level,
        machine::{self, BlendPlace},
        ClipChoice, ClipState, Clips, FootOverrides, Poser, PoserBuffer,
    },
    base::{script_on, Event, Foot, NodeHandle, NodeMap},
    math::{axis_angle, Vec3},
    physics,
    registry::Registry,
    runtime::ActorState,
    world::{SceneContext, World},
};
use fyrox::{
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
use serde::{Deserialize, Serialize};
use std::rc::Rc;

/// With less than this share of the pose, the steps that are seen are not the animator's.
const MOSTLY: f32 = 0.5;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct AnimatorState {
    playback: Playback,
    posture: Posture,
    #[serde(skip)]
    rig: Option<Rig>,
    /// `None` while the animator is not at work.
    #[serde(skip)]
    turn: Option<Turn>,
}

/// What has been measured and connected, and what that was done from.
struct Rig {
    wiring: Wiring,
    table: Vec<ClipChoice>,
    feet: FootOverrides,
    repertoire: Repertoire,
    blend: BlendPlace,
    /// The machine's parameter for each slot.
    parameters: Vec<String>,
    /// Its bones move hit boxes or the like, so the game depends on their pose.
    carries_colliders: bool,
}

/// The animator's part in the present tick.
#[derive(Clone, Copy)]
struct Turn {
    activity: Activity,
    detail: Detail,
    /// Ticks until it is next posed. At 0, it is posed in this one.
    wait: u32,
}

// Writing through these two does not count as overriding a prefab.
fn machine_mut(graph: &mut Graph, node: NodeHandle) -> Option<&mut Machine> {
    Some(graph.try_get_mut_of_type::<AnimationBlendingStateMachine>(node).ok()?.machine_mut().get_value_mut_silent())
}

fn clips_mut(graph: &mut Graph, player: NodeHandle) -> Option<&mut AnimationContainer> {
    Some(graph.try_get_mut_of_type::<AnimationPlayer>(player).ok()?.animations_mut().get_value_mut_silent())
}

impl Rig {
    fn new(node: NodeHandle, wiring: Wiring, earlier: &Playback, graph: &mut Graph) -> Option<Self> {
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
            wiring,
            table: animator.clips.to_vec(),
            feet: animator.foot_overrides(),
            carries_colliders: animated.any(|bone| skeleton.subtree(bone).any(is_collider)),
            repertoire,
            blend: BlendPlace::default(),
            parameters: Vec::new(),
        };
        rig.repertoire.clips.anatomy.borrow_bones(graph);
        rig.connect(node, graph)?;
        Some(rig)
    }

    fn is_for(&self, animator: &Animator, wiring: Wiring) -> bool {
        self.wiring == wiring && self.feet == animator.foot_overrides() && self.table == *animator.clips
    }

    /// How much of the legs' pose is from the animator's clips, and not from a designer's own, from 0 to 1.
    fn share_of_pose(&self, node: NodeHandle, graph: &Graph) -> f32 {
        let anatomy = &self.repertoire.clips.anatomy;
        let thigh = anatomy.legs.map(|[left, _]| anatomy.skeleton.bones[left.bones.hip].node);
        let machine = graph[node].cast::<AnimationBlendingStateMachine>();
        machine.map_or(0.0, |node| self.blend.share_of_pose(node.machine(), thigh))
    }

    /// Gives the machine an input for each slot.
    fn connect(&mut self, node: NodeHandle, graph: &mut Graph) -> Option<()> {
        let clips = clips_mut(graph, self.wiring.player)?;
        let handles: Vec<_> = self.repertoire.slots.iter().map(|slot| slot.clip.handle).collect();
        complete_tracks(clips, &handles, &self.repertoire.clips.anatomy.skeleton);
        let inputs = machine::inputs(clips, handles);
        self.blend = machine::connect(machine_mut(graph, node)?, &inputs);
        self.parameters = inputs.into_iter().map(|input| input.parameter).collect();
        Some(())
    }

    /// Sets the clips for the coming step. They stand still between ticks, so a pause stops them too.
    fn show(&self, playback: &Playback, is_due: bool, node: NodeHandle, graph: &mut Graph) -> Option<()> {
        let clips = clips_mut(graph, self.wiring.player)?;
        for (playing, slot) in playback.clips.iter().zip(&self.repertoire.slots) {
            let Ok(clip) = clips.try_get_mut(slot.clip.handle) else { continue };
            if playing.weight > 0.0 {
                send_signals(clip, playing);
                let time = clip.time_slice().start + playing.time;
                clip.set_speed(0.0).set_time_position(time);
            }
            if playing.weight > 0.0 && is_due {
                clip.set_enabled(true);
            } else if clip.is_enabled() || !clip.pose().poses().is_empty() {
                machine::silence(clip);
            }
        }

        // Fyrox blends each input into the mix of those before it, so each weight is a share of the sum so far.
        let machine = machine_mut(graph, node).filter(|_| is_due)?;
        let mut sum = 0.0;
        for (playing, parameter) in playback.clips.iter().zip(&self.parameters) {
            sum += playing.weight;
            if let Some(Parameter::Weight(weight)) = machine.parameters_mut().get_mut(parameter) {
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
    fn let_go(&self, graph: &mut Graph) {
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

impl AnimatorState {
    /// Measures the model, if that has not been done for these settings. Returns its actor and its clips.
    pub fn prepare(
        &mut self,
        node: NodeHandle,
        registry: &Registry,
        scene: &SceneContext,
        graph: &mut Graph,
    ) -> Option<(NodeHandle, Rc<Clips>)> {
        let world = scene.world(graph);
        let Some((animator, wiring)) =
            world.script::<Animator>(node).and_then(|it| Some((it, Wiring::of(node, &world)?)))
        else {
            self.let_go(graph);
            return None;
        };
        if !self.rig.as_ref().is_some_and(|rig| rig.is_for(animator, wiring)) {
            self.let_go(graph);
            self.rig = Rig::new(node, wiring, &self.playback, graph);
            let repertoire = &self.rig.as_ref()?.repertoire;
            self.playback.align(repertoire);
            report::check(node, wiring, repertoire, &registry.world(scene, graph));
        }
        Some((wiring.actor, self.rig.as_ref()?.repertoire.clips.clone()))
    }

    pub fn let_go(&mut self, graph: &mut Graph) {
        if let Some((rig, _)) = self.rig.as_ref().zip(self.turn.take()) {
            rig.let_go(graph);
        }
    }

    /// Runs before the physics step.
    pub fn play(&mut self, node: NodeHandle, cast: Cast, graph: &mut Graph, dt: f32) -> Option<()> {
        let rig = self.rig.as_mut()?;
        let actor = cast.actors.get(&rig.wiring.actor).filter(|_| cast.scene.clips.contains_key(&rig.wiring.actor))?;
        let requests = actor.abilities.requests;
        let pose = requests.pose.and_then(|pose| ClipState::of_pose(&pose)).filter(|_| requests.clip_time.is_none());
        let slot = requests.pose.filter(|_| pose.is_none()).and_then(|name| rig.repertoire.slot_named(&name, graph));
        if rig.repertoire.slots.len() > rig.parameters.len() {
            rig.connect(node, graph)?;
            self.playback.align(&rig.repertoire);
        }

        let world = cast.scene.world(graph);
        let animator = world.script::<Animator>(node)?;
        let climb =
            actor.body.zip(actor.footing).map_or(0.0, |(body, ground)| (body.velocity - ground.velocity).dot(&body.up));
        let activity =
            Activity { status: actor.status, pose, named_clip: slot.map(|slot| (slot, requests.clip_time)), climb, dt };
        let step = self.playback.advance(&activity, &rig.repertoire, animator);
        if let Some(step) = step.filter(|_| rig.share_of_pose(node, graph) > MOSTLY) {
            announce(&step, self.playback.twist, actor, &rig.repertoire, &world);
        }

        let is_plain = graph[node]
            .cast::<AnimationBlendingStateMachine>()
            .is_some_and(|it| !machine::has_own_states(it.machine()));
        let may_thin = is_plain && !rig.carries_colliders && !cast.is_played(actor) && *animator.detail_distance > 0.0;
        let body = actor.body.filter(|_| may_thin);
        let details = cast
            .viewpoints
            .iter()
            .filter_map(|&from| Some(Detail::of(body.as_ref()?, from, *animator.detail_distance)));
        let detail = details.min().unwrap_or_default();
        let interval = detail.ticks_between_poses();
        let wait = match self.turn {
            None => 0,
            // Each starts from a count of its own, so that a crowd is not all posed in one tick.
            Some(turn) if turn.detail != detail => node.index() % interval,
            Some(turn) => turn.wait.checked_sub(1).unwrap_or(interval - 1),
        };
        self.turn = Some(Turn { activity, detail, wait });
        rig.show(&self.playback, wait == 0, node, graph)
    }

    /// Runs after the physics step, in which the machine has posed the model.
    pub fn adjust(&mut self, node: NodeHandle, cast: Cast, buffer: &mut PoserBuffer, graph: &mut Graph) -> Option<()> {
        let (rig, Turn { activity, detail, .. }) = self.rig.as_ref().zip(self.turn.filter(|turn| turn.wait == 0))?;
        let world = cast.scene.world(graph);
        let animator = world.script::<Animator>(node)?;
        let actor = cast.actors.get(&rig.wiring.actor)?;
        let body = actor.body.as_ref()?;
        let anatomy = &rig.repertoire.clips.anatomy;
        let dt = activity.dt * detail.ticks_between_poses() as f32;
        let footing = actor.footing.filter(|_| detail == Detail::Full && activity.status.grounded);

        let turn_rate = footing.map_or(0.0, |_| body.spin.dot(&body.up));
        self.posture.lean_into(Cornering { velocity: activity.velocity(), turn_rate, most_lean: *animator.lean }, dt);
        let share = rig.share_of_pose(node, graph);
        let terrain = footing.filter(|_| *animator.foot_placement).and_then(|footing| {
            Some(Terrain {
                world,
                body,
                pose: physics::pose_of(graph, body.node)?,
                floor: rig.repertoire.floor(),
                height: anatomy.height,
                footing,
                motion: cast.scene.platforms.motion_at(graph, footing.body, footing.point, body.up),
                tread: if share > MOSTLY { self.playback.tread } else { Tread::Free },
            })
        });
        let shown = Shown { playback: &self.playback, repertoire: &rig.repertoire, share };
        let mut poser = Poser::new(anatomy, graph, buffer)?;
        self.posture.apply(&mut poser, shown, terrain.as_ref(), dt);
        poser.finish(graph);
        Some(())
    }
}

/// Who is in the scene, and who is watching.
#[derive(Clone, Copy)]
pub(crate) struct Cast<'a> {
    pub scene: &'a SceneContext,
    pub actors: &'a NodeMap<ActorState>,
    pub viewpoints: &'a [Viewpoint],
    /// The player's controller.
    pub player: Option<NodeHandle>,
}

impl Cast<'_> {
    fn is_played(&self, actor: &ActorState) -> bool {
        actor.controller.is_some() && actor.controller == self.player
    }
}

fn announce(step: &Step, twist: f32, actor: &ActorState, repertoire: &Repertoire, world: &World) -> Option<()> {
    /// How far above and below the actor's feet the ground under one of them is looked for, as a share of its height.
    const REACH: f32 = 0.25;

    let anatomy = &repertoire.clips.anatomy;
    let (body, footing) = actor.body.as_ref().zip(actor.footing)?;
    let leg = anatomy.legs?[usize::from(step.foot == Foot::Right)];
    let hip = axis_angle(Vec3::y(), twist) * anatomy.skeleton.bones[leg.bones.hip].joint();
    let place = body.feet() + body.frame.0 * level(hip + step.lead);
    let reach = REACH * body.height();
    let hit = body.ground_under(place + body.up * reach, 2.0 * reach, world);
    let (ground, point) = hit.map_or((footing.body, footing.point), |hit| (hit.body, hit.point));
    world.emit(Event::Footstep { actor: body.node, foot: step.foot, ground, point });
    Some(())
}
