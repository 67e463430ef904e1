//! Who drives whom. Pairs are derived from claims each tick, so they cannot fall out of step.

use super::{Actor, ActorState, Controller, ControllerState};
use crate::{
    base::{enabled_node, Button, Event, NodeHandle, NodeMap},
    math::Vec3Ext,
    registry::ScriptWorld,
    world::{Body, World},
};
use fyrox::graph::SceneGraph;
use serde::{Deserialize, Serialize};

/// How far from the middle of the screen `possess` looks, in degrees.
const POSSESS_CONE: f32 = 40.0;

/// A controller's wish for an actor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Claim {
    pub actor: NodeHandle,
    pub rank: ClaimRank,
}

/// Of the claims on one actor, the highest holds it. The lowest is first here.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) enum ClaimRank {
    /// By the scene's own wiring.
    Wired,
    /// The same, for the player, who starts in an actor even if it has a brain of its own.
    WiredPlayer,
    /// By code or the `possess` button, after this many others.
    InPlay(u64),
}

/// A claim as its actor sees it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Claimant {
    controller: NodeHandle,
    rank: ClaimRank,
}

/// The claim that a scene's wiring gives a controller.
pub(crate) fn first_claim(node: NodeHandle, world: &ScriptWorld) -> Option<Claim> {
    let controller = world.script::<Controller>(node)?;
    let actor = controller.first_actor(node, world)?;
    let is_player = controller.player_brain(node, world).is_some();
    Some(Claim { actor, rank: if is_player { ClaimRank::WiredPlayer } else { ClaimRank::Wired } })
}

/// Gives a controller that claim, unless it has had one already.
pub(crate) fn make_first_claim(node: NodeHandle, controller: &mut ControllerState, world: &ScriptWorld) {
    if !controller.has_made_first_claim {
        controller.claim = first_claim(node, world);
        controller.has_made_first_claim = controller.claim.is_some();
    }
}

/// Replaces a controller's claim. With no actor, it lets go.
pub(crate) fn claim(controller: &mut ControllerState, actor: Option<NodeHandle>, rank: ClaimRank) {
    let claimed_before = controller.claim.map(|claim| claim.actor);
    if claimed_before != actor {
        controller.earlier_actor = claimed_before.filter(|_| actor.is_some());
        extend_trail(&mut controller.trail, claimed_before, actor);
    }
    controller.claim = actor.map(|actor| Claim { actor, rank });
    controller.has_made_first_claim = true;
}

/// Going back to an actor cuts the trail there, so that `leave` never leads round in a circle.
fn extend_trail(trail: &mut Vec<NodeHandle>, from: Option<NodeHandle>, to: Option<NodeHandle>) {
    /// The oldest are forgotten.
    const LONGEST: usize = 32;

    trail.extend(from);
    trail.truncate(to.map_or(0, |to| trail.iter().position(|&earlier| earlier == to).unwrap_or(trail.len())));
    trail.drain(..trail.len().saturating_sub(LONGEST));
}

/// Gives each actor to its highest claim, and announces what has changed.
pub(crate) fn pair(controllers: &mut NodeMap<ControllerState>, actors: &mut NodeMap<ActorState>, world: &World) {
    find_best_claims(controllers, actors, world);
    update_actors(controllers, actors, world);
    update_controllers(controllers, actors, world);
}

fn find_best_claims(controllers: &mut NodeMap<ControllerState>, actors: &mut NodeMap<ActorState>, world: &World) {
    for actor in actors.values_mut() {
        actor.claimant = None;
    }
    for (&node, controller) in controllers {
        // A controller whose actor was deleted goes back to the one that it had before.
        if let Some(lost) = controller.claim.filter(|claim| !world.graph().is_valid_handle(claim.actor)) {
            controller.claim = controller.earlier_actor.take().map(|actor| Claim { actor, ..lost });
        }
        // The player's brain may have been disabled when the claim was made.
        if let Some(claim) = controller.claim.as_mut().filter(|_| controller.is_player) {
            claim.rank = claim.rank.max(ClaimRank::WiredPlayer);
        }
        let Some(claim) = controller.claim.filter(|_| enabled_node(world.graph(), node).is_some()) else { continue };
        let Some(actor) = actors.get_mut(&claim.actor) else { continue };
        if actor.claimant.is_none_or(|best| claim.rank > best.rank) {
            actor.claimant = Some(Claimant { controller: node, rank: claim.rank });
        }
    }
}

fn update_actors(controllers: &NodeMap<ControllerState>, actors: &mut NodeMap<ActorState>, world: &World) {
    for (&node, actor) in actors {
        let new_controller = actor.claimant.map(|claimant| claimant.controller);
        let changed_hands = actor.controller != new_controller;
        actor.upsets.forgets_presses |= changed_hands;
        if let Some(old_controller) = actor.controller.filter(|_| changed_hands) {
            if !controllers.contains_key(&old_controller) && enabled_node(world.graph(), node).is_some() {
                world.advise(
                    node,
                    "lost its controller, which was deleted. Release the actor first, or possess it with another.",
                );
            }
            world.emit(Event::Released { controller: old_controller, actor: node });
        }
        actor.controller = new_controller;
    }
}

fn update_controllers(controllers: &mut NodeMap<ControllerState>, actors: &NodeMap<ActorState>, world: &World) {
    for (&node, controller) in controllers {
        let is_won = |actor: &NodeHandle| actors.get(actor).is_some_and(|actor| actor.controller == Some(node));
        let new_actor = controller.claim.map(|claim| claim.actor).filter(is_won);
        let old_actor = std::mem::replace(&mut controller.actor, new_actor);
        if old_actor == new_actor {
            continue;
        }
        controller.forget_buttons();
        // An actor that still exists has announced its own release.
        if let Some(actor) = old_actor.filter(|actor| !actors.contains_key(actor)) {
            world.emit(Event::Released { controller: node, actor });
        }
        if let Some(actor) = new_actor {
            world.emit(Event::Possessed { controller: node, actor });
        }
    }
}

/// The actor that a press of `possess` takes in this tick: in range, in sight and nearest the middle of the screen.
pub(crate) fn picked_by_button(
    node: NodeHandle,
    controller: &ControllerState,
    actors: &NodeMap<ActorState>,
    world: &World,
) -> Option<NodeHandle> {
    let eye = controller.eye.filter(|_| controller.intent.pressed(Button::Possess))?;
    let range = *world.script::<Controller>(node)?.possess_range;
    let own_body = controller.actor.and_then(|actor| actors.get(&actor)?.body.as_ref());
    let own_node = own_body.map_or(NodeHandle::NONE, |body| body.node);
    let reach_from = own_body.map_or(eye.position, |body| body.centre);

    let off_centre = |body: &Body| eye.frame.forward().angle_to(body.centre - eye.position);
    actors
        .values()
        .filter_map(|actor| actor.body.as_ref())
        .filter(|body| body.node != own_node && (body.centre - reach_from).norm() <= range)
        .filter(|body| world.script::<Actor>(body.node).is_some_and(|actor| *actor.possessable))
        .filter(|body| off_centre(body).to_degrees() < POSSESS_CONE)
        .filter(|body| world.first_solid(eye.position, body.centre, &[own_node, body.node]).is_none())
        .min_by(|a, b| off_centre(a).total_cmp(&off_centre(b)))
        .map(|body| body.node)
}

/// The actor that a press of `leave` goes back to in this tick: the latest earlier one that is still there.
pub(crate) fn left_to(node: NodeHandle, controller: &ControllerState, world: &World) -> Option<NodeHandle> {
    let leaves = controller.intent.pressed(Button::Leave) && *world.script::<Controller>(node)?.can_leave;
    let is_other = |actor: &NodeHandle| controller.actor != Some(*actor) && world.is_actor(*actor);
    leaves.then(|| controller.trail.iter().rev().copied().find(is_other))?
}
