//! Who drives whom. Pairs are derived from claims each tick, so they cannot fall out of step.

use super::{Actor, ActorState, Controller, ControllerState};
use crate::{director::Roster, math::*, script::live, world::World, Event, NodeHandle};

/// Claims made by a scene's own wiring rank under all later ones, and there the player wins.
pub(crate) const FIRST_CLAIM_IN_PLAY: u64 = 2;

/// How far from the middle of the screen `possess` looks, in degrees.
const POSSESS_CONE: f32 = 40.0;

pub(crate) fn first_claim(node: NodeHandle, world: &World) -> Option<(NodeHandle, u64)> {
    let controller = world.script::<Controller>(node)?;
    Some((controller.first_actor(node, world)?, controller.player_brain(node, world).is_some().into()))
}

pub(crate) fn claim(controller: &mut ControllerState, actor: Option<NodeHandle>, order: u64) {
    let before = controller.claim.map(|(actor, _)| actor);
    if before != actor {
        controller.earlier_actor = before.filter(|_| actor.is_some());
    }
    controller.claim = actor.map(|actor| (actor, order));
}

pub(crate) fn pair(controllers: &mut Roster<ControllerState>, actors: &mut Roster<ActorState>, world: &World) {
    for actor in actors.values_mut() {
        actor.claimant = None;
    }
    for (&node, controller) in controllers.iter_mut() {
        if let Some((_, order)) = controller.claim.filter(|(actor, _)| !actors.contains_key(actor)) {
            controller.claim = controller.earlier_actor.take().map(|actor| (actor, order));
        }
        let Some((claimed, order)) = controller.claim.filter(|_| live(world.graph(), node).is_some()) else {
            continue;
        };
        if let Some(actor) = actors.get_mut(&claimed).filter(|it| it.claimant.is_none_or(|(_, best)| order > best)) {
            actor.claimant = Some((node, order));
        }
    }
    for (&node, actor) in actors.iter_mut() {
        let controller = actor.claimant.map(|(controller, _)| controller);
        actor.changed_hands = actor.controller != controller;
        if let Some(controller) = actor.controller.filter(|_| actor.changed_hands) {
            if !controllers.contains_key(&controller) && live(world.graph(), node).is_some() {
                world.advise(
                    node,
                    "lost its controller, which was deleted. Release the actor first, or possess it with another.",
                );
            }
            world.emit(Event::Released { controller, actor: node });
        }
        actor.controller = controller;
    }
    for (&node, controller) in controllers.iter_mut() {
        let holds = |actor: &NodeHandle| actors.get(actor).is_some_and(|it| it.controller == Some(node));
        let held = controller.claim.map(|(actor, _)| actor).filter(holds);
        let before = std::mem::replace(&mut controller.actor, held);
        if before == held {
            continue;
        }
        controller.forget_buttons();
        if let Some(actor) = before.filter(|actor| !actors.contains_key(actor)) {
            world.emit(Event::Released { controller: node, actor });
        }
        if let Some(actor) = held {
            world.emit(Event::Possessed { controller: node, actor });
        }
    }
}

/// The actor that the `possess` button would take: in range, in sight and nearest the middle.
pub(crate) fn in_sights(
    (node, controller): (NodeHandle, &ControllerState),
    view: Pose,
    actors: &Roster<ActorState>,
    world: &World,
) -> Option<NodeHandle> {
    let range = *world.script::<Controller>(node)?.possess_range;
    let own = controller.actor.and_then(|actor| actors.get(&actor)?.body.as_ref());
    let (own_node, from) = own.map_or((NodeHandle::NONE, view.position), |body| (body.node, body.centre));
    actors
        .values()
        .filter_map(|actor| actor.body.as_ref())
        .filter(|body| body.node != own_node && (body.centre - from).norm() <= range)
        .filter(|body| world.script::<Actor>(body.node).is_some_and(|actor| *actor.possessable))
        .map(|body| (body, view.frame.forward().angle_to(body.centre - view.position)))
        .filter(|(_, angle)| angle.to_degrees() < POSSESS_CONE)
        .filter(|(body, _)| world.first_solid(view.position, body.centre, &[own_node, body.node]).is_none())
        .min_by(|a, b| a.1.total_cmp(&b.1))
        .map(|(body, _)| body.node)
}
