//! An animator in play: it joins the actor, the playback and the state machine.

use super::{
    detail::{Detail, Viewpoint},
    ground_fit::Terrain,
    playback::{Activity, Playback, Step, Tread},
    posture::{Cornering, Posture, Shown},
    repertoire::Repertoire,
    report,
    rig::{PosedBy, Rig},
    Animator, Wiring,
};
use crate::{
    animation::{level, ClipState, Clips, Poser, PoserBuffer, Sampler},
    base::{script_on, Event, Foot, NodeHandle, NodeMap},
    math::{axis_angle, Vec3},
    physics,
    registry::Registry,
    runtime::ActorState,
    world::{SceneContext, World},
};
use fyrox::scene::graph::Graph;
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

/// The animator's part in the present tick.
#[derive(Clone, Copy)]
struct Turn {
    activity: Activity,
    detail: Detail,
    /// Ticks until it is next posed. At 0, it is posed in this one.
    wait: u32,
}

impl Turn {
    fn wait_in_next_tick(self) -> u32 {
        self.wait.checked_sub(1).unwrap_or(self.detail.ticks_between_poses() - 1)
    }
}

/// Room to pose one model after another in. It is kept so that a tick need not allocate.
#[derive(Default)]
pub(crate) struct PosingBuffers {
    sampler: Sampler,
    poser: PoserBuffer,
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
        let animator = world.script::<Animator>(node);
        // A model that is seldom posed is checked as seldom.
        if let Some(rig) = self.rig.as_ref().filter(|_| animator.is_some() && !self.is_pose_due()) {
            return Some((rig.wiring.actor, rig.repertoire.clips.clone()));
        }
        let Some((animator, wiring)) = animator.and_then(|it| Some((it, Wiring::of(node, &world)?))) else {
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

    /// Whether the model is to be posed in the tick that is beginning.
    fn is_pose_due(&self) -> bool {
        self.turn.is_none_or(|turn| turn.wait_in_next_tick() == 0)
    }

    pub fn let_go(&mut self, graph: &mut Graph) {
        if let Some((rig, _)) = self.rig.as_mut().zip(self.turn.take()) {
            rig.let_go(&self.playback, graph);
        }
    }

    /// Runs before the physics step.
    pub fn play(&mut self, node: NodeHandle, cast: Cast, graph: &mut Graph, dt: f32) -> Option<()> {
        let is_pose_due = self.is_pose_due();
        let rig = self.rig.as_mut()?;
        let actor = cast.actors.get(&rig.wiring.actor).filter(|_| cast.scene.clips.contains_key(&rig.wiring.actor))?;
        let requests = actor.abilities.requests;
        let pose = requests.pose.and_then(|pose| ClipState::of_pose(&pose)).filter(|_| requests.clip_time.is_none());
        let slot = requests.pose.filter(|_| pose.is_none()).and_then(|name| rig.repertoire.slot_named(&name, graph));
        if rig.has_new_slots() {
            rig.connect(graph)?;
            self.playback.align(&rig.repertoire);
        }

        let world = cast.scene.world(graph);
        let animator = world.script::<Animator>(node)?;
        let climb =
            actor.body.zip(actor.footing).map_or(0.0, |(body, ground)| (body.velocity - ground.velocity).dot(&body.up));
        let activity =
            Activity { status: actor.status, pose, named_clip: slot.map(|slot| (slot, requests.clip_time)), climb, dt };
        let step = self.playback.advance(&activity, &rig.repertoire, animator);
        if let Some(step) = step.filter(|_| rig.share_of_pose(graph) > MOSTLY) {
            announce(&step, self.playback.twist, actor, &rig.repertoire, &world);
        }

        let may_thin = *animator.detail_distance > 0.0 && !cast.is_played(actor);
        let may_thin = may_thin && !rig.carries_colliders && !(is_pose_due && rig.has_own_states(graph));
        let body = actor.body.filter(|_| may_thin);
        let details = cast
            .viewpoints
            .iter()
            .filter_map(|&from| Some(Detail::of(body.as_ref()?, from, *animator.detail_distance)));
        let detail = details.min().unwrap_or_default();
        let wait = match self.turn {
            None => 0,
            // Each starts from a count of its own, so that a crowd is not all posed in one tick.
            Some(turn) if turn.detail != detail => node.index() % detail.ticks_between_poses(),
            Some(turn) => turn.wait_in_next_tick(),
        };
        self.turn = Some(Turn { activity, detail, wait });
        if wait == 0 {
            let is_sampled = may_thin && rig.suits_sampler(&self.playback, graph);
            rig.hand_to(if is_sampled { PosedBy::Sampler } else { PosedBy::Machine }, &self.playback, graph);
        }
        rig.show(&self.playback, wait == 0, graph)
    }

    /// See [`Rig::note_part`].
    pub fn note_part(&mut self, part: NodeHandle, graph: &Graph) {
        if let Some(rig) = &mut self.rig {
            rig.note_part(part, graph);
        }
    }

    /// Its actor, if no camera can see that.
    pub fn unseen_actor(&self) -> Option<NodeHandle> {
        let (rig, turn) = self.rig.as_ref().zip(self.turn)?;
        (turn.detail == Detail::Unseen).then_some(rig.wiring.actor)
    }

    /// Runs after the physics step, in which the machine has had its turn to pose the model.
    pub fn adjust(
        &mut self,
        node: NodeHandle,
        cast: Cast,
        buffers: &mut PosingBuffers,
        graph: &mut Graph,
    ) -> Option<()> {
        let (rig, Turn { activity, detail, .. }) = self.rig.as_ref().zip(self.turn.filter(|turn| turn.wait == 0))?;
        // A script may have disabled it since the tick, to pose the model itself.
        let animator = script_on::<Animator>(graph, node)?;
        let most_lean = *animator.lean;
        let places_feet = *animator.foot_placement;
        rig.sample(&self.playback, &mut buffers.sampler, graph);
        let world = cast.scene.world(graph);
        let actor = cast.actors.get(&rig.wiring.actor)?;
        let body = actor.body.as_ref()?;
        let anatomy = &rig.repertoire.clips.anatomy;
        let dt = activity.dt * detail.ticks_between_poses() as f32;
        let footing = actor.footing.filter(|_| detail == Detail::Full && activity.status.grounded);

        let turn_rate = footing.map_or(0.0, |_| body.spin.dot(&body.up));
        self.posture.lean_into(Cornering { velocity: activity.velocity(), turn_rate, most_lean }, dt);
        let share = rig.share_of_pose(graph);
        let terrain = footing.filter(|_| places_feet).and_then(|footing| {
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
        let mut poser = Poser::new(anatomy, graph, &mut buffers.poser)?;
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
