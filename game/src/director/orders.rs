//! What game code has asked for since the last tick.

use super::Director;
use crate::{
    camera::{Blend, Easing},
    control::possession,
    script::filled,
    world::Imposed,
    NodeHandle, Pose,
};
use fyrox::scene::graph::Graph;

/// Modes to put in place of an actor's own. The default imposes none, and so undoes a switch.
///
/// ```
/// use fyrox_tether::{Director, Easing, NodeHandle, Switch};
///
/// fn take_off(director: &mut Director, hero: NodeHandle, flight: NodeHandle, orbit: NodeHandle) {
///     director.switch(hero, Switch::default().movement(flight).camera(orbit).blend(0.5, Easing::Out));
/// }
/// ```
#[derive(Clone, Copy, Debug, Default)]
#[must_use]
pub struct Switch {
    movement: NodeHandle,
    camera: NodeHandle,
    blend: Option<Blend>,
}

impl Switch {
    /// Imposes the movement mode on this node.
    pub fn movement(self, movement: NodeHandle) -> Self {
        Self { movement, ..self }
    }

    /// Imposes the camera mode on this node.
    pub fn camera(self, camera: NodeHandle) -> Self {
        Self { camera, ..self }
    }

    /// Changes the camera over this many seconds, and not over the rig's own time. Zero is a cut.
    pub fn blend(self, seconds: f32, easing: Easing) -> Self {
        Self { blend: Some(Blend::new(seconds, easing)), ..self }
    }
}

pub(super) enum Order {
    Possess { controller: NodeHandle, actor: Option<NodeHandle> },
    Switch { actor: NodeHandle, switch: Switch },
    Teleport { actor: NodeHandle, pose: Pose },
    StartCutscene(NodeHandle),
    SkipCutscene(NodeHandle),
}

impl Director {
    pub(super) fn carry_out_orders(&mut self, graph: &mut Graph) {
        let mut orders = std::mem::take(&mut self.orders);
        for order in orders.drain(..) {
            if let Err((node, fault)) = self.carry_out(order, graph) {
                self.around.world(graph).warn(node, fault);
            }
        }
        self.orders = orders;
    }

    fn carry_out(&mut self, order: Order, graph: &mut Graph) -> Result<(), (NodeHandle, &'static str)> {
        const NO_ACTOR: &str =
            "was given to code as an actor, but has no Actor script. Pass the rigid body that has one.";
        const NO_CONTROLLER: &str =
            "was given to code as a controller, but has no Controller script. Pass the node that has one.";
        const NO_CUTSCENE: &str =
            "was given to code as a cutscene, but has no Cutscene script. Pass the node that has one.";
        const NO_MODE: &str =
            "was given to `switch`, but has no mode of that kind. Pass the node that has the mode's script.";
        match order {
            Order::Possess { actor: Some(actor), .. } if !self.actors.contains_key(&actor) => {
                return Err((actor, NO_ACTOR))
            }
            Order::Possess { controller, actor } => {
                let state = self.controllers.get_mut(&controller).ok_or((controller, NO_CONTROLLER))?;
                possession::claim(state, actor, possession::FIRST_CLAIM_IN_PLAY + self.claims_made);
                self.claims_made += 1;
            }
            Order::Switch { actor, switch: Switch { movement, camera, blend } } => {
                let state = self.actors.get_mut(&actor).ok_or((actor, NO_ACTOR))?;
                (state.forced_movement, state.forced_camera) =
                    (filled(movement), Some(Imposed { mode: camera, blend }));
                let registry = &self.around.registry;
                let bad_movement = filled(movement).filter(|&node| registry.movement(graph, node).is_none());
                if let Some(node) =
                    bad_movement.or(filled(camera).filter(|&node| registry.camera(graph, node).is_none()))
                {
                    return Err((node, NO_MODE));
                }
            }
            Order::Teleport { actor, pose } if !pose.is_sane() => {
                return Err((
                    actor,
                    "was teleported to an impossible place, and stays where it is. Pass a finite pose.",
                ));
            }
            Order::Teleport { actor, pose } => {
                self.actors.get_mut(&actor).ok_or((actor, NO_ACTOR))?.teleport(actor, pose, graph);
                self.movers.insert(actor, None);
            }
            Order::StartCutscene(node) => self.cutscenes.get_mut(&node).ok_or((node, NO_CUTSCENE))?.is_cued = true,
            Order::SkipCutscene(node) => self.cutscenes.get_mut(&node).ok_or((node, NO_CUTSCENE))?.is_skipped = true,
        }
        Ok(())
    }
}
