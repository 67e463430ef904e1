//! What a level's triggers can change about where the player can go.
//!
//! A coin that disables itself changes nothing, and a door does. The search explores the level again for each new
//! set of *facts*, so only effects that matter may make one.

use crate::{
    base::{NodeHandle, NodeSet},
    director::SceneState,
    math::Vec3,
    physics,
    registry::{Registry, Role},
    runtime::{animation_player_under, Cutscene, Effect, Step, Trigger, Zone},
    world::{rail_follower::AtEnd, Goal, GravityField, RailFollower},
};
use fyrox::{
    graph::SceneGraph,
    scene::{animation::AnimationPlayer, collider::Collider, graph::Graph, node::Node},
};
use std::collections::BTreeSet;

/// One way in which a level is not as it began.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Fact {
    /// It is enabled and was not, or the other way round.
    Toggled(NodeHandle),
    /// The same for a follower's `running`.
    Switched(NodeHandle),
    /// A follower has stopped at an end of its rail, at this place in whole metres.
    Parked(NodeHandle, [i32; 3]),
    /// An animation player has been set to its clip of this index.
    Playing(NodeHandle, usize),
    /// The player has this other actor.
    Driving(NodeHandle),
    /// A trigger has imposed this movement mode.
    Mode(NodeHandle),
    /// A door is on its way, or a trigger's delay is running. This passes by itself.
    Underway(NodeHandle),
}

impl Fact {
    pub fn node(&self) -> NodeHandle {
        let (Self::Toggled(node)
        | Self::Switched(node)
        | Self::Parked(node, _)
        | Self::Playing(node, _)
        | Self::Driving(node)
        | Self::Mode(node)
        | Self::Underway(node)) = *self;
        node
    }

    pub fn passes(&self) -> bool {
        matches!(self, Self::Underway(_))
    }
}

pub(super) type Facts = BTreeSet<Fact>;

#[derive(Default)]
pub(super) struct Switches {
    /// The nodes with a trigger or a cutscene that moves the player, or changes where it can go.
    pub causes: NodeSet,
    /// Each with whether it began enabled.
    toggled: Vec<(NodeHandle, bool)>,
    /// Each with whether it began running.
    followers: Vec<(NodeHandle, bool)>,
    /// Each with which of its clips began enabled.
    animation_players: Vec<(NodeHandle, Vec<bool>)>,
}

fn effects_of(node: &Node) -> impl Iterator<Item = &Effect> {
    let of_triggers = node.try_get_scripts::<Trigger>().flat_map(|trigger| trigger.effects.iter());
    let steps = node.try_get_scripts::<Cutscene>().flat_map(|cutscene| cutscene.steps.iter());
    of_triggers.chain(steps.filter_map(Step::effect))
}

impl Switches {
    pub fn of(graph: &Graph, registry: &Registry) -> Self {
        let directors: Vec<_> = graph.pair_iter().filter(|(_, node)| effects_of(node).next().is_some()).collect();
        let mut switches = Self::default();
        // A key matters only because the trigger that it enables does, so this goes on until nothing is added.
        loop {
            let is_new_cause = |&&(handle, node): &&(NodeHandle, &Node)| {
                !switches.causes.contains_key(&handle)
                    && effects_of(node).any(|it| switches.matters(it, graph, registry))
            };
            let new_causes: Vec<_> = directors.iter().filter(is_new_cause).map(|&(handle, _)| (handle, ())).collect();
            if new_causes.is_empty() {
                break;
            }
            switches.causes.extend(new_causes);
        }
        for effect in directors.iter().flat_map(|(_, node)| effects_of(node)) {
            if switches.matters(effect, graph, registry) {
                switches.watch(effect, graph);
            }
        }
        switches
    }

    fn matters(&self, effect: &Effect, graph: &Graph, registry: &Registry) -> bool {
        let acts_on_walkers = |(handle, node): (NodeHandle, &Node)| {
            node.cast::<Collider>().is_some_and(|collider| !collider.is_sensor())
                || registry.has_role(node, Role::Ability)
                || registry.has_role(node, Role::Movement)
                || node.has_script::<GravityField>()
                || node.has_script::<Goal>()
                || node.try_get_script::<Zone>().is_some_and(|zone| zone.movement.is_some())
                || self.causes.contains_key(&handle)
        };
        let holds_any = |root| graph.is_valid_handle(root) && graph.traverse_iter(root).any(acts_on_walkers);
        match effect {
            Effect::Teleport(_) | Effect::Respawn | Effect::Possess(_) | Effect::LoadScene(_) => true,
            Effect::SwitchModes { movement, .. } => movement.is_some(),
            Effect::Signal(name) => {
                let mut triggers = self.causes.keys().flat_map(|&node| graph[node].try_get_scripts::<Trigger>());
                triggers.any(|trigger| trigger.listens_for(name))
            }
            Effect::PlayAnimation { player, .. } => animation_player(graph, *player).is_some_and(|(_, player)| {
                let mut tracks = player.animations().iter().flat_map(|clip| clip.track_bindings().values());
                tracks.any(|track| holds_any(track.target()))
            }),
            _ => effect.is_lasting() && effect.target().is_some_and(holds_any),
        }
    }

    fn watch(&mut self, effect: &Effect, graph: &Graph) -> Option<()> {
        match *effect {
            Effect::Enable(node) | Effect::Disable(node) => self.toggled.push((node, graph[node].is_enabled())),
            Effect::StartFollower(node) | Effect::StopFollower(node) | Effect::ReverseFollower(node) => {
                self.followers.push((node, *graph[node].try_get_script::<RailFollower>()?.running));
            }
            Effect::PlayAnimation { player, .. } => {
                let (node, player) = animation_player(graph, player)?;
                self.animation_players.push((node, player.animations().iter().map(|clip| clip.is_enabled()).collect()));
            }
            _ => {}
        }
        Some(())
    }

    pub fn toggles(&self, node: NodeHandle) -> bool {
        self.toggled.iter().any(|&(toggled, _)| toggled == node)
    }

    /// Where the followers are, for telling which of them move.
    pub fn follower_positions<'a>(&'a self, graph: &'a Graph) -> impl Iterator<Item = Vec3> + 'a {
        self.followers.iter().map(|&(node, _)| physics::local_pose(graph, node).position)
    }

    /// `last_positions` are [`Self::follower_positions`] of a tick ago.
    pub fn facts(&self, state: &SceneState, graph: &Graph, last_positions: &[Vec3]) -> Facts {
        let toggled = self.toggled.iter().filter(|&&(node, was_enabled)| graph[node].is_enabled() != was_enabled);
        let mut facts: Facts = toggled.map(|&(node, _)| Fact::Toggled(node)).collect();

        let positions = self.follower_positions(graph).zip(last_positions);
        for (&(node, was_running), (position, &last_position)) in self.followers.iter().zip(positions) {
            let Some(follower) = graph[node].try_get_script::<RailFollower>() else { continue };
            let goes_once = *follower.running && *follower.at_end == AtEnd::Stop;
            if goes_once && position != last_position {
                facts.insert(Fact::Underway(node));
            } else if goes_once {
                facts.insert(Fact::Parked(node, position.map(|part| part.round() as i32).into()));
            } else if *follower.running != was_running {
                facts.insert(Fact::Switched(node));
            }
        }

        for (node, were_enabled) in &self.animation_players {
            let clips = animation_player(graph, *node).into_iter().flat_map(|(_, player)| player.animations().iter());
            for (index, clip) in clips.enumerate().filter(|(index, clip)| clip.is_enabled() && !were_enabled[*index]) {
                facts.insert(Fact::Playing(*node, index));
                facts.extend((!clip.is_loop() && !clip.has_ended()).then_some(Fact::Underway(*node)));
            }
        }

        let delayed = state.effects.waiting().iter().map(|cue| cue.source);
        facts.extend(delayed.filter(|source| self.causes.contains_key(source)).map(Fact::Underway));
        let imposed = state.player_actor().and_then(|actor| actor.orders.overrides.movement);
        facts.extend(imposed.filter(|it| it.mode.is_some()).map(|it| Fact::Mode(it.mode)));
        facts
    }
}

fn animation_player(graph: &Graph, model: NodeHandle) -> Option<(NodeHandle, &AnimationPlayer)> {
    let node = animation_player_under(graph, model)?;
    Some((node, graph.try_get_of_type(node).ok()?))
}
